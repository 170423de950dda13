import fc from "fast-check";
import { dump, load } from "js-yaml";
import { expect, test } from "vitest";
import { parsePlan } from "../../src/launch/plan.ts";
import { project, type TestProject } from "../support/project.ts";
import { runs } from "../support/runs.ts";
import { startHost } from "./entries.ts";
import { hosts } from "../hosts/payloads.ts";
import { CLAUDE, command, edit, group, GUARD, json, manifest, MANIFEST, run } from "./support.ts";

const rule = (id: string, match: string) =>
  `  - id: ${id}\n    trigger: pre_tool\n    match: ${match}\n    description: A rule.\n    deny: Not ${id}.\n`;

const onTrigger = (trigger: string, id = `on_${trigger}`, keys = "") =>
  `  - { id: ${id}, trigger: ${trigger}, run: echo, host_fallback: skip${keys} }\n`;
const words = (text: string) => text.split(" ");

const TRIGGERS =
  "session_start session_end prompt_submit pre_tool post_tool tool_failure permission_request stop subagent_start subagent_stop pre_compact post_compact notification pre_commit pre_push";
const STANDARD =
  "command_safety secret_guard branch_guard infra_safety cloud_safety post_tool_lint auto_checkpoint agent_graph session_start loop_cap_guard";
const NEW_HOOKS: ((id: string) => string)[] = [
  (id) => rule(id, `{ command: ${id} }`),
  (id) => rule(id, `{ writes: "${id}/**/*.sql" }`),
  ...words("read web agent TodoWrite").map((tool) => (id: string) => rule(id, `{ tool: ${tool} }`)),
  ...words(TRIGGERS).map((trigger) => (id: string) => onTrigger(trigger, id)),
  ...words("pre_tool permission_request pre_commit").map(
    (trigger) => (id: string) => onTrigger(trigger, id, ", failure_mode: warn"),
  ),
  ...words(STANDARD).map((name) => (id: string) => `  - { id: ${id}, use: ${name} }\n`),
  (id) => `  - { id: ${id}, trigger: pre_tool, module: hook.js, timeout: 40s }\n`,
  (id) => `  - { id: ${id}, trigger: pre_tool, script: ./check }\n`,
  (id) => `  - { id: ${id}, trigger: pre_tool, match: { command: ${id} }, ask: Sure?, hosts: [codex] }\n`,
  (id) => `  - { id: ${id}, trigger: stop, run: "lint {files}", timeout: 20m }\n`,
  (id) => `  - { id: ${id}, trigger: post_tool, match: { writes: src }, run: "format {files}" }\n`,
  (id) => `  - { id: ${id}, trigger: post_tool, match: { tool: web }, context: Cite it. }\n`,
  (id) => `  - { id: ${id}, trigger: manual, run: make }\n`,
];
const BASE = [
  "  - use: command_safety\n",
  "  - use: secret_guard\n",
  ...["a", "b", "c"].map((id) => rule(id, `{ command: ${id} }`)),
];

const newHook = fc.nat({ max: 1e6 }).map((n) => n % NEW_HOOKS.length);
const change = fc.oneof(
  { weight: 2, arbitrary: fc.record({ at: fc.nat(9), add: fc.noBias(newHook) }) },
  fc.record({ at: fc.nat(9), edit: fc.constantFrom("deny", "match", "remove", "path", "host") }),
);
type Change = { at: number; add?: number; edit?: string };

const LATER_HOSTS = { ours: "pi", theirs: "qwen" };

/** The first hook stays, so that each branch has a guard. One side adds to the start of a list, and one to its end. */
function changed(base: string[], side: string, changes: Change[]): string {
  const hooks = [...base, ""];
  const lists = {
    hosts: hosts.map(({ name }) => name).filter((name) => !Object.values(LATER_HOSTS).includes(name)),
    protected_paths: base.length > 1 ? ["vendor", "dist"] : [],
  };
  const addTo = (list: string[], item: string) =>
    list.includes(item) || list[side === "ours" ? "unshift" : "push"](item);
  for (const [i, change] of changes.entries()) {
    const { add, edit } = change;
    const at = change.at % hooks.length;
    if (edit === "deny") hooks[at] = hooks[at].replace("Not ", `Says ${side}, not `);
    if (edit === "match") hooks[at] = hooks[at].replace("{ command: ", `{ command: ${side} `);
    if (edit === "remove" && at > 0) hooks[at] = "";
    if (edit === "path") addTo(lists.protected_paths, `${side}/*.sql`);
    if (edit === "host") addTo(lists.hosts, LATER_HOSTS[side]);
    if (add !== undefined) hooks[at] = NEW_HOOKS[add](`${side}_${i}`) + hooks[at];
  }
  return `${dump({ manifest_version: 1, ...lists })}hooks:\n${hooks.join("")}`;
}

function commit(p: TestProject, text: string, ...commands: string[]) {
  p.write(MANIFEST, text);
  for (const command of ["install", ...commands]) run(p, ...command.split(" "));
  p.git("add", "-A");
  p.git("commit", "--no-verify", "--allow-empty", "-m", "change");
}

function branches(base: string, ...commands: string[]) {
  const p = project({ "hook.js": 'export default { triggers: ["pre_tool"], handler() {} };' });
  p.script("check", "#!/bin/sh\n");
  p.write(CLAUDE, json({ model: "a", hooks: { Stop: [group("", command("say done"))] } }));
  p.git("init", "-b", "base");
  commit(p, base, ...commands);
  /** Merges two branches from the base, and returns the files in conflict. */
  function merge(ours: string, theirs: string, also?: (branch: string) => void): string[] {
    for (const [branch, text] of Object.entries({ theirs, ours })) {
      p.git("checkout", "-fB", branch, "base");
      also?.(branch);
      commit(p, text, ...commands);
    }
    p.git("merge", "--no-edit", "theirs");
    return p.git("diff", "--name-only", "--diff-filter=U").stdout.split("\n").filter(Boolean);
  }
  return { p, merge };
}

test("two branches whose manifests merge cleanly merge cleanly as a whole", { timeout: 1_800_000 }, () => {
  const changes = fc.array(change, { minLength: 1, maxLength: 3 });
  const property = fc.property(
    fc.array(fc.noBias(newHook), { maxLength: 2 }),
    changes,
    changes,
    (more, a, b) => {
      const hooks = [rule("guard", "{ command: rm }"), ...more.map((n, i) => NEW_HOOKS[n](`base_${i}`))];
      const texts = {
        ours: changed(hooks, "ours", a),
        base: changed(hooks, "", []),
        theirs: changed(hooks, "theirs", b),
      };
      fc.pre(project(texts).git("merge-file", "-p", ...Object.keys(texts)).code === 0);

      const { p, merge } = branches(texts.base, "export build --plugin");
      expect(merge(texts.ours, texts.theirs)).toEqual([]);
      // With no rebuild, the hosts call for the new hooks of both sides, and the plans work.
      if ([...a, ...b].every((change) => "add" in change)) {
        expect(run(p, "install", "--dry-run")).not.toMatch(/^\+\+\+ (?!.*\.wazir\/)/m);
      }
      const merged = load(p.read(MANIFEST));
      const { match } = merged.hooks.find(({ id }) => id === "guard");
      expect(startHost(p, "claude")(match.command).said).toMatch(/not guard\./i);
      for (const name of merged.hosts) {
        const { steps } = parsePlan(p.read(`.wazir/plans/${name}.json`));
        expect(steps.map(({ id }) => id)).toContain("guard");
      }
    },
  );
  fc.assert(property, { ...runs(6, 12), endOnFailure: true });
});

/** The manifest with one more hook, first or last, so that the manifests of two branches merge. */
const sides = (hosts: string, base: string, ours: string, theirs: string) =>
  [manifest(hosts, ours + base), manifest(hosts, base + theirs)] as const;

test(
  "two branches that each bring the first hook for another event merge cleanly",
  { timeout: 1_800_000 },
  () => {
    const [names, base] = [hosts.map(({ name }) => name).join(), rule("guard", "{ command: rm }")];
    const some = words(process.env.WAZIR_RUNS ? TRIGGERS : "post_tool permission_request pre_compact");
    const { merge } = branches(manifest(names, base));
    const conflicts = some
      .flatMap((a, i) => some.slice(i + 1).map((b) => [a, b]))
      .flatMap(([a, b]) =>
        merge(...sides(names, base, onTrigger(a), onTrigger(b))).map((file) => `${a} ${b} ${file}`),
      );
    expect(conflicts).toEqual([]);
  },
);

test.each([
  ["a rule", rule("x", "{ command: x }"), rule("y", '{ writes: "y/**/*.sql" }')],
  ["a rule on another tool", rule("x", "{ tool: agent }"), rule("y", "{ tool: web }")],
  ["a pack", "  - use: infra_safety\n", "  - use: cloud_safety\n"],
  ["a check at a new event", onTrigger("stop"), onTrigger("pre_compact")],
])("two branches that each add %s merge on a forge too, which knows no merge attributes", (_, a, b) => {
  const [hosts, base] = ["claude, codex, gemini, copilot", BASE.join("")];
  const { p, merge } = branches(manifest(hosts, `${base}  - use: release_safety\n`));
  p.write(".git/info/attributes", "* merge=text\n");
  expect(merge(...sides(hosts, `${base}  - use: release_safety\n`, a, b))).toEqual([]);
  run(p, "install", "--check");
});

test("two branches that each add a host, or a first git hook that only one lets fail, merge cleanly", () => {
  const text = (names: string, hook: string, isFirst = false) =>
    `${dump({ manifest_version: 1, hosts: words(names) })}hooks:\n${isFirst ? hook + GUARD : GUARD + hook}`;
  const { p, merge } = branches(text("claude codex", ""));
  const [open, closed] = [onTrigger("pre_commit", "a", ", failure_mode: warn"), onTrigger("pre_commit", "b")];
  expect(merge(text("pi claude codex", open, true), text("claude codex qwen", closed))).toEqual([]);
  const merged = [".wazir/install.json", ".wazir/git/pre-commit"].map(p.read);
  run(p, "install");
  expect([".wazir/install.json", ".wazir/git/pre-commit"].map(p.read)).toEqual(merged);
});

test("two branches that each bring the first pack merge into a package that has both", () => {
  const base = BASE.join("");
  const { p, merge } = branches(manifest("claude", base));
  expect(merge(...sides("claude", base, "  - use: infra_safety\n", "  - use: cloud_safety\n"))).toEqual([]);
  run(p, "install", "--check");
  expect(startHost(p, "claude")("terraform destroy").said).toContain("infra_safety");
  expect(startHost(p, "claude")("aws s3 rb s3://a --force").said).toContain("cloud_safety");
});

test("a file that would stand in for a part of the dispatcher fails the check, and install removes it", () => {
  const { p } = branches(manifest("claude"));
  p.write(".wazir/lib/cli.cjs", "exports.run = async () => {};\n");
  expect(p.wazir(["install", "--check"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(".wazir/lib/cli.cjs"),
  });
  run(p, "install");
  expect(p.git("status", "--short").stdout).toBe("");
});

test("two branches that change different protected paths leave a plan that works", () => {
  const paths = (...globs: string[]) =>
    `${manifest("claude")}protected_paths:\n${globs.map((glob) => `  - ${glob}/*.sql\n`).join("")}`;
  const { p, merge } = branches(paths("a", "b"));
  expect(merge(paths("new", "a", "b"), paths("a", "other"))).toEqual([]);
  run(p, "install", "--check");
});

test("a plugin's manifest still loads after a merge, and a rebuild gives it a version of its own", () => {
  const base = BASE.slice(2).join("");
  const { p, merge } = branches(manifest("gemini, codex", base), "export build --plugin");
  expect(
    merge(...sides("gemini, codex", base, rule("r", "{ tool: read }"), rule("w", "{ tool: web }"))),
  ).toEqual([]);
  const version = () => JSON.parse(p.read("exports/plugins/gemini/gemini-extension.json")).version;
  const merged = version();
  run(p, "export", "build");
  expect(version()).not.toBe(merged);
  expect(p.read("exports/plugins/codex/.codex-plugin/plugin.json")).not.toContain("version");
});

test("install and export build fix whatever a merge left in their own files", () => {
  const withNative = (event: string) =>
    `${manifest("claude")}  - { id: own_${event}, native: { claude: { event: ${event}, entry: { type: command, command: ${event} } } } }\n${onTrigger("stop", event)}`;
  const { p, merge } = branches(manifest("claude"), "export build");
  // As a forge merges, which knows no merge attributes.
  p.write(".git/info/attributes", "* merge=text\n");
  const conflicts = merge(withNative("FileChanged"), withNative("CwdChanged"));
  expect(conflicts).toEqual(
    expect.arrayContaining([
      CLAUDE,
      ".wazir/install.json",
      ".wazir/plans/claude.json",
      "exports/.wazir-ledger.json",
    ]),
  );

  p.write(MANIFEST, withNative("FileChanged"));
  run(p, "install");
  run(p, "export", "build");
  p.git("add", "-A");
  expect(p.git("diff", "--cached", "ours").stdout).toBe("");
});

test("install fixes an event that a merge has left in a config twice", () => {
  const { p } = branches(manifest("claude"));
  const whole = p.read(CLAUDE);
  p.write(CLAUDE, whole.replace(/^ {4}"PreToolUse": \[[^]*?^ {4}\],\n/m, "$&$&"));
  expect(p.wazir(["install", "--check"]).code).toBe(1);
  run(p, "install");
  expect(p.read(CLAUDE)).toBe(whole);
});

test("a conflict in the user's own settings is left to them", () => {
  const { p, merge } = branches(manifest("claude"));
  merge(manifest("claude"), manifest("claude"), (branch) =>
    edit(p, CLAUDE, (config) => (config.model = branch)),
  );
  const before = p.read(CLAUDE);
  expect(p.wazir(["install"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("merge conflict"),
  });
  expect(p.read(CLAUDE)).toBe(before);
});
