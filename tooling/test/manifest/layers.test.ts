import { dump } from "js-yaml";
import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { HEAD, load, loadClean, MANIFEST } from "./support.ts";

const ORG = "node_modules/@acme/policy/wazir.manifest.yaml";
const INCLUDE = `${HEAD}include: [${ORG}]\n`;
const denies = (id: string, command: string, more = {}) => ({
  id,
  trigger: "pre_tool",
  match: { command },
  deny: "No.",
  ...more,
});
const POLICY = {
  manifest_version: 1,
  hosts: ["gemini"],
  protected_paths: ["vendor", { path: "*.lock", writers: ["pnpm", "cargo"] }],
  hooks: [
    denies("deploy", "deploy", { locked: true }),
    denies("publish", "npm publish"),
    { use: "secret_guard", with: { paths: ["a"] } },
  ],
};
const org = { [ORG]: dump(POLICY) };
const problems = (manifest: string, files = org) =>
  load(manifest, files).diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`);

test("an included manifest adds its hooks, protected paths and hosts", () => {
  const own =
    'protected_paths: [db, { path: "*.lock", writers: [pnpm, sed], on_change: restore }]\nhooks: [use: command_safety]';
  const manifest = load(INCLUDE + own, org).manifest;
  expect(manifest).toMatchObject({
    hosts: ["claude", "codex", "gemini"],
    protectedPaths: ["vendor", "*.lock", "db"],
    pathSettings: [{ path: "*.lock", writers: ["pnpm"], onChange: "restore" }],
  });
  expect(manifest.hooks.map(({ id, layer }) => [id, layer])).toEqual([
    ...["protected_path_write_guard", "deploy", "publish", "secret_guard"].map((id) => [id, ORG]),
    ["command_safety", undefined],
  ]);
});

test("a policy may include others, from beside it or hoisted, and what two ways lead to counts once", () => {
  const { hooks } = loadClean(`${HEAD}include: [node_modules/team/policy.yaml, ${ORG}]`, {
    ...org,
    "node_modules/team/policy.yaml": `include: [${ORG}, "*.yaml"]`,
    "node_modules/team/more.yaml": dump(denies("more", "more")),
  });
  expect(hooks.slice(1).map(({ id, layer }) => `${id} ${layer.split("/")[1]}`)).toEqual([
    "deploy @acme",
    "publish @acme",
    "secret_guard @acme",
    "more team",
  ]);
});

test("a circle of includes is an error that shows the way", () => {
  const files = { "a/m.yaml": "include: [../b.yaml]", "b.yaml": `include: [${MANIFEST}]` };
  expect(load(`${HEAD}include: [a/m.yaml]`, files).diagnostics).toMatchObject([
    {
      code: "include-cycle",
      file: "b.yaml",
      message: expect.stringContaining(`a/m.yaml -> b.yaml -> ${MANIFEST}`),
    },
  ]);
});

test("`overrides` changes keys, options and the handler of an included hook", () => {
  const overrides = { publish: { ask: "Sure?", mode: "observe" }, secret_guard: { with: { except: ["b"] } } };
  expect(loadClean(INCLUDE + dump({ overrides }), org).hooks.slice(2)).toMatchObject([
    { id: "publish", layer: ORG, observe: true, handler: { kind: "ask", reason: "Sure?" } },
    { id: "secret_guard", handler: { options: { paths: ["a"], except: ["b"] } } },
  ]);
  expect(
    loadClean(`${INCLUDE}overrides: { publish: { match: null } }`, org).hooks[2].bindings[0].match,
  ).toEqual({});
});

test.each([
  ["overrides: { publsh: { enabled: false } }", "unknown-hook"],
  ["overrides: { publish: { enabeld: false } }", "unknown-key"],
  ["overrides: { publish: { match: { command: 'a | b' } } }", "bad-command"],
  ["overrides: { publish: { id: other } }", "key-mismatch"],
  ["overrides: { deploy: { enabled: false } }", "locked-hook"],
  ["overrides: { deploy: { locked: false } }", "locked-hook"],
  ['protected_paths: ["!vendor/a"]', "loosened-path"],
  ['protected_paths: ["!**/*.lock"]', "loosened-path"],
])("%s is refused where it stands", (line, code) => {
  expect(problems(INCLUDE + line)).toEqual([`${MANIFEST}:4 ${code}`]);
});

test("an exclusion within the project's own paths is fine", () => {
  expect(problems(`${INCLUDE}protected_paths: [db, "!db/README.md"]`)).toEqual([]);
});

test("a hook that two layers declare alike runs once, and one that differs takes nothing away", () => {
  const alike = { deny: "No.", match: { command: ["deploy"] }, id: "deploy", trigger: ["pre_tool"] };
  expect(
    loadClean(INCLUDE + dump({ hooks: [alike] }), org).hooks.filter(({ locked }) => locked),
  ).toHaveLength(1);

  const p = project({ ...org, [MANIFEST]: INCLUDE + dump({ hooks: [{ ...alike, enabled: false }] }) });
  expect(p.wazir(["validate"]).stdout).toContain('both hold, this one as "deploy.2"');
  p.deploy("claude");
  expect(p.wazir(["disable", "deploy"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("locked"),
  });
  const call = { session_id: "s", cwd: p.root, tool_name: "Bash", tool_input: { command: "deploy" } };
  expect(p.dispatch("claude", "PreToolUse", call).json.hookSpecificOutput.permissionDecision).toBe("deny");
  expect(p.wazir(["explain", "--shell", "deploy"]).stdout).toContain(`deploy (${ORG})`);
  expect(p.wazir(["list"]).stdout).toMatch(new RegExp(`^deploy .* ${ORG}, locked$`, "m"));
});

test("`validate --require` fails unless the policy's paths and locked hooks are in force", () => {
  const p = project({ ...org, "../elsewhere/policy.yaml": dump(POLICY) });
  const unmet = (manifest: string) => {
    p.write(MANIFEST, manifest);
    const { code, stdout } = p.wazir(["validate", "--json", "--require", "../elsewhere/policy.yaml"]);
    const errors = JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === "error");
    expect(code).toBe(errors.length > 0 ? 1 : 0);
    return errors.map(({ message }) => message.replace(/ of .* in force/, ""));
  };
  expect(unmet(`${INCLUDE}overrides: { publish: { enabled: false } }`)).toEqual([]);
  expect(unmet(HEAD)).toEqual([
    'the protected path "vendor": the project does not list it',
    'the protected path "*.lock": the project does not list it',
    "protected_path_write_guard: the project does not have it",
    'the locked hook "deploy": the project does not have it',
  ]);
  expect(unmet(`${INCLUDE}hooks: [{ use: protected_path_write_guard, mode: observe }]`)).toEqual([
    "protected_path_write_guard: the project's differs from it",
  ]);
  const copy = {
    protected_paths: ["vendor", "!vendor/a", { path: "*.lock", writers: "sed" }],
    hooks: [denies("deploy", "deploy")],
  };
  expect(unmet(HEAD + dump(copy))).toEqual([
    'the protected path "vendor": "!vendor/a" frees a part of it',
    'the protected path "*.lock": the project lets "sed" change it',
    'the locked hook "deploy": the project\'s is not locked',
  ]);

  const late = dump({
    hooks: [{ id: "late", trigger: "notification", run: "true", locked: true, host_fallback: "skip" }],
  });
  for (const file of [ORG, "../elsewhere/policy.yaml"]) p.write(file, late);
  expect(unmet(INCLUDE)).toEqual(['the locked hook "late": codex has no notification event']);
});

test.each([
  ["a manifest in node_modules", "node_modules/policy", (hooks) => ({ hooks }), "."],
  ["a list of hooks in node_modules", "node_modules/policy", (hooks) => hooks, "node_modules/policy"],
  ["a manifest in a submodule", "shared", (hooks) => ({ hooks }), "."],
])("the scripts and context files of %s hold in a fresh clone", (_, folder, wrap, from) => {
  const hooks = [
    {
      id: "guard",
      trigger: "pre_tool",
      match: { command: "deploy" },
      script: ["node", `${from}/bin/guard.js`],
    },
    { id: "brief", trigger: "session_start", context: { file: `${from}/brief.md` } },
    { id: "name", trigger: "session_start", run: `"${from}/bin/show" package.json` },
    { id: "in_line", trigger: "session_start", run: `sh -c 'true && ${from}/bin/show a.txt'` },
    { id: "in_list", trigger: "session_start", script: ["bash", "-ec", `${from}/bin/show a.txt | tr A B`] },
  ];
  const p = project({
    "a.txt": "A",
    [MANIFEST]: `${HEAD}include: [${folder}/policy.yaml]`,
    "package.json": '{ "name": "the project" }',
    [`${folder}/policy.yaml`]: dump(wrap(hooks)),
    [`${folder}/package.json`]: '{ "type": "module" }',
    [`${folder}/bin/guard.js`]: 'import { why } from "../why.js"; console.error(why); process.exit(2);',
    [`${folder}/why.js`]: 'export const why = "Ask ops.";',
    [`${folder}/brief.md`]: "Be brief.",
  });
  p.script(`${folder}/bin/show`, '#!/bin/sh\ncat "$1"\n');
  for (const repository of [".", "shared"]) p.git("init", repository);
  expect(p.wazir(["run", "guard"], { stdin: { command: "deploy" } }).stdout).toContain("Ask ops.");
  expect(p.wazir(["install"]).code).toBe(0);
  rmSync(p.path(folder), { recursive: true });

  const send = (event: string, fields = {}) =>
    p.dispatch("claude", event, { session_id: "s", cwd: p.root, ...fields }).json.hookSpecificOutput;
  expect(
    send("PreToolUse", { tool_name: "Bash", tool_input: { command: "deploy" } }).permissionDecisionReason,
  ).toBe("Ask ops.");
  expect(send("SessionStart", { source: "startup" }).additionalContext).toBe(
    'Be brief.\n\n{ "name": "the project" }\n\nA\n\nB',
  );
});

test.each([
  ["*.sql", "**/*.sql"],
  ["Migrations", "migrations"],
  ["Migrations/*.sql", "migrations/*.sql"],
  ["migrations ", "migrations"],
  ["migrations", undefined],
  ["*.lock", undefined],
  ["dist/**", undefined],
])("the protected path %j, beside migrations/1.sql, is likely to mean %j", (glob, meant) => {
  const { diagnostics } = load(`${HEAD}protected_paths: ["${glob}"]`, { "migrations/1.sql": "" });
  expect(diagnostics).toMatchObject(
    meant ? [{ severity: "warning", message: expect.stringContaining(`mean "${meant}"?`) }] : [],
  );
});

test.each(['writes: "*.sql"', "reads: [a, Migrations]", "command: a, cwd: Migrations"])(
  "so is a rule's %s",
  (match) => {
    const rule = `hooks: [{ id: a, trigger: pre_tool, match: { ${match} }, deny: No. }]`;
    expect(load(HEAD + rule, { "migrations/1.sql": "" }).diagnostics).toMatchObject([
      { severity: "warning", message: expect.stringContaining("did you mean") },
    ]);
  },
);

test("`list` and `explain` show the personal layer, also without a project, and a stale install", () => {
  const p = project({
    "../home/.config/wazir/wazir.manifest.yaml": HEAD + dump({ hooks: [denies("mine", "deploy")] }),
  });
  const explain = () => p.wazir(["explain", "--shell", "deploy"]).stdout;
  expect(explain()).toMatch(/^mine \(personal\) +deny[^]*verdict: deny/m);

  p.write(MANIFEST, HEAD + dump({ hooks: [denies("theirs", "publish")] }));
  p.wazir(["install"]);
  expect(p.wazir(["list"]).stdout).toMatch(/^theirs [^]*^mine .* personal$/m);
  expect(explain()).toMatch(/^theirs +- [^]*^mine [^]*verdict: deny/m);
  expect(explain()).not.toContain("stale");
  p.write(MANIFEST, p.read(MANIFEST).replace("publish", "deploy"));
  expect(explain()).toContain("The install is stale");
});
