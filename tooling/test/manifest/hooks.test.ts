import { expect, test } from "vitest";
import schema from "../../../schemas/manifest.schema.json";
import { standardHooks } from "../../src/generated/standard-hooks.ts";
import { cover } from "../../src/compiler/coverage.ts";
import { targetsOf } from "../../src/compiler/targets.ts";
import { TRIGGERS } from "../../src/model/triggers.ts";
import { HEAD, loadClean, MANIFEST, withHooks } from "./support.ts";

const GUARD = "protected_path_write_guard";
const hookOf = (keys: string) => loadClean(withHooks(keys), { "a.ts": "" }).hooks[0];

test("the schema and the model know the same triggers", () => {
  expect(schema.definitions.portableTrigger.enum).toEqual(Object.keys(TRIGGERS));
});

test.each([
  ["pre_tool", "deny: x", "block", ["deny"], "native_hook", 5000],
  ["pre_tool", "ask: x", "block", ["ask"], "native_hook", 5000],
  ["pre_tool", "context: x", "warn", ["context"], "native_or_wrapper", 5000],
  ["pre_tool", "run: x, background: true", "warn", [], "native_or_wrapper", 60_000],
  ["pre_tool", "run: x, failure_mode: warn, timeout: 1.5", "warn", [], "native_or_wrapper", 1500],
  ["post_tool", "run: x, timeout: 2m", "block", ["deny"], "native_hook", 120_000],
  ["post_tool", "script: x", "warn", [], "native_or_wrapper", 60_000],
  ["prompt_submit", "run: x", "warn", [], "native_or_wrapper", 60_000],
  ["prompt_submit", "module: a.ts", "warn", ["deny"], "native_or_wrapper", 5000],
  ["stop", "script: [a, b], host_fallback: { codex: skip }", "block", ["deny"], "native_hook", 60_000],
  ["pre_commit", "run: x, host_fallback: skip", "block", ["deny"], "skip", 60_000],
])("defaults on %s for %s", (trigger, keys, failureMode, needs, fallback, timeoutMs) => {
  expect(hookOf(`id: a, trigger: ${trigger}, ${keys}`)).toMatchObject({
    bindings: [{ trigger, failureMode, needs }],
    fallback: { claude: fallback, "*": fallback },
    timeoutMs,
  });
});

test("each trigger of a list has its own failure mode", () => {
  const { bindings } = hookOf("id: a, trigger: [stop, session_end, stop], run: x");
  expect(bindings.map((binding) => binding.failureMode)).toEqual(["block", "warn"]);
});

test("single values become lists, and environment values text", () => {
  const match = "match: { writes: a, tool: [shell], event: { failed: false } }";
  expect(hookOf(`id: a, trigger: post_tool, ${match}, run: x, cwd: ./, env: { CI: 1 }`)).toMatchObject({
    bindings: [{ match: { writes: ["a"], tool: ["shell"], event: { failed: [false] } } }],
    handler: { kind: "run", cwd: ".", env: { CI: "1" } },
  });
});

test("a hook on one host's own event is for that host only", () => {
  expect(hookOf("id: a, trigger: claude:WorktreeCreate, run: x").hosts).toEqual(["claude"]);
});

test("a hook that is switched off may name what does not exist", () => {
  const manifest = withHooks(
    "id: a, enabled: false, trigger: stop, module: gone.ts",
    "id: b, enabled: false, native: { claude: { event: Gone, entry: {} } }",
  );
  expect(loadClean(manifest).hooks).toHaveLength(2);
});

test("protected_paths puts the path guard first, unless it is listed", () => {
  const ids = (...hooks: string[]) =>
    loadClean(`${withHooks("id: a, trigger: stop, deny: x", ...hooks)}protected_paths: [db]`).hooks.map(
      (h) => h.id,
    );
  expect(ids()).toEqual([GUARD, "a"]);
  expect(ids(`use: ${GUARD}, id: paths`)).toEqual(["a", "paths"]);
});

test("a user's keys override a standard hook's", () => {
  expect(hookOf(`use: ${GUARD}`)).toMatchObject({ id: GUARD, exitCode: 42 });
  expect(
    hookOf(`use: ${GUARD}, trigger: pre_tool, match: { branch: main }, failure_mode: warn, exit_code: 7`),
  ).toMatchObject({
    bindings: [{ trigger: "pre_tool", match: { branch: ["main"] }, failureMode: "warn" }],
    exitCode: 7,
    examples: [],
  });
});

test("a bare use of each standard hook builds on every host", () => {
  const all = withHooks(...Object.keys(standardHooks).map((name) => `use: ${name}`));
  const manifest = loadClean(all.replace("claude, codex", schema.definitions.host.examples.join(", ")));
  expect(cover(manifest, targetsOf(manifest)).diagnostics).toEqual([]);
});

test("includes come first, from anywhere, and a module's path starts from its file", () => {
  const include = "include: [rules/*.yaml, '!rules/off.yaml', node_modules/pack/hooks.yaml, ../shared.yaml]";
  const manifest = loadClean(withHooks("id: own, trigger: stop, deny: x") + include, {
    "rules/b.yaml": "- { id: b1, trigger: stop, deny: x }\n- { id: b2, trigger: stop, deny: x }",
    "rules/a.yaml": "id: a\ntrigger: stop\ndeny: x",
    "rules/empty.yaml": "# nothing yet",
    "rules/off.yaml": "not a hook",
    "node_modules/pack/hooks.yaml": "{ id: pack, trigger: stop, module: ./lib/check.js, with: { n: 1 } }",
    "node_modules/pack/lib/check.js": "",
    "../shared.yaml": "{ id: shared, trigger: stop, deny: x }",
  });
  expect(manifest.hooks.map((hook) => hook.id)).toEqual(["a", "b1", "b2", "pack", "shared", "own"]);
  expect(manifest.hooks[3].handler).toEqual({
    kind: "module",
    file: "node_modules/pack/lib/check.js",
    options: { n: 1 },
  });
  expect(manifest.policyPaths).toEqual([
    MANIFEST,
    "node_modules/pack/lib/check.js",
    "rules/*.yaml",
    "node_modules/pack/hooks.yaml",
  ]);
});

test("the files that commands name are a part of the policy", () => {
  const manifest = withHooks(
    `id: a, trigger: stop, run: 'sh -c "node tools/a.js --config=a.json" >> out.log'`,
    `id: b, trigger: stop, script: '"$CLAUDE_PROJECT_DIR"/"my tools/[b].sh"'`,
    "id: c, trigger: stop, script: [python3, c.py], cwd: tools",
  );
  const files = ["tools/a.js", "a.json", "out.log", "my tools/[b].sh", "tools/c.py"];
  const { policyPaths } = loadClean(manifest, Object.fromEntries(files.map((file) => [file, ""])));
  expect(policyPaths).toEqual([MANIFEST, "tools/a.js", "a.json", "my tools/\\[b\\].sh", "tools/c.py"]);
});

test("anchors, merge keys and empty lists work", () => {
  const hooks = "hooks:\n  - &base { id: a, trigger: stop, deny: x }\n  - { <<: *base, id: b }\ninclude:\n";
  expect(loadClean(HEAD + hooks).hooks).toMatchObject([{ id: "a" }, { id: "b", handler: { reason: "x" } }]);
});

test.each(["\r\n", "\r"])("a BOM and %j line ends change nothing", (lineEnd) => {
  const manifest = `${HEAD}hooks:\n  - id: a\n    trigger: stop\n    deny: |\n      one\n      two\n`;
  expect(loadClean(`\ufeff${manifest.replaceAll("\n", lineEnd)}`)).toEqual(loadClean(manifest));
});

test("options get their defaults, and an example's lie over the hook's", () => {
  const examples = "examples: [{ with: { max_repeats: 2 }, shell: ls, expect: pass }]";
  expect(hookOf(`use: loop_cap_guard, with: { max_rounds: 9 }, ${examples}`)).toMatchObject({
    handler: { options: { max_rounds: 9, max_repeats: 5 } },
    examples: [{ with: { max_rounds: 9, max_repeats: 2, phases: {} } }],
  });
});
