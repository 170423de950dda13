import glob from "fast-glob";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { medians, runOnce, type Subject } from "./measure.ts";
import { peakMemory } from "./memory.ts";
import {
  atWork,
  deployed,
  PACKS,
  shellResult,
  GUARDS,
  manifest,
  payload,
  rules,
  shellCall,
  writeCall,
  type Project,
} from "./projects.ts";
import { slower, type Row, type Suite } from "./report.ts";

const CLAUDE = ["claude"];
const NODE = "empty Node";
const LONG_RUN_EVENTS = 10_000;
const GUARD_CASES = "tooling/test/fixtures/guard-cases.jsonl";

type Case = [work: string, subject: Subject, atMost?: number];

const withHooks = (hooks: string[]): Project => deployed(CLAUDE, manifest(CLAUDE, hooks));

function tenModules(): Project {
  const ids = Array.from({ length: 10 }, (_, i) => `check_${i}`);
  const source = (id: string, i: number): string =>
    `import { defineHook, deny } from "wazir-hooks";
     export default defineHook("pre_tool", ${i % 2 ? "async " : ""}(event) => {
       if (event.commands.some(({ program }) => program === "${id}")) return deny("No.");
     });`;
  const hooks = ids.map((id) => `{ id: ${id}, trigger: pre_tool, module: ${id}.ts }`);
  const modules = Object.fromEntries(ids.map((id, i) => [`${id}.ts`, source(id, i)]));
  return deployed(CLAUDE, { ...manifest(CLAUDE, hooks, []), ...modules });
}

/** A run's record, grown by repeating the entries of one call. */
function lengthen(made: Project, run: string): void {
  const [record = ""] = glob.sync(`.wazir/projects/*/runs/${run}/events.ndjson`, {
    cwd: made.home,
    absolute: true,
  });
  writeFileSync(record, readFileSync(record, "utf8").repeat(LONG_RUN_EVENTS));
}

function everyStandardHook(): Case[] {
  const names = readdirSync("hooks").filter((name) => name !== "shared");
  const made = withHooks(names.map((name) => `use: ${name}`));
  // A new call each time, or the loop guard would deny.
  let count = 0;
  const shell = (): object => shellCall(`ls src && cat notes-${count}.md`);
  const call = (event: string, tool: () => object, run?: string): Subject => ({
    ...made.dispatcher(event, {}),
    prepare: () => count++,
    stdin: () =>
      payload(made.root, event, {
        ...tool(),
        session_id: run ?? `new-${count}`,
        tool_response: { stdout: "" },
      }),
  });
  runOnce(call("PostToolUse", shell, "long"));
  lengthen(made, "long");

  const subjects = {
    "before a shell call, first event of a run": call("PreToolUse", shell),
    "after a shell call, first event of a run": call("PostToolUse", shell),
    "before a shell call, after 10,000 events": call("PreToolUse", shell, "long"),
    "after a shell call, after 10,000 events": call("PostToolUse", shell, "long"),
  };
  return Object.entries(subjects).map(([when, subject]) => [`Every standard hook, ${when}`, subject]);
}

/** Another line each time, passed or denied, so that the code cache cannot have been fitted to it. */
function variedLines(made: Project): Subject {
  const cases = readFileSync(GUARD_CASES, "utf8").trim().split("\n");
  const lines = cases.map((line) => (JSON.parse(line) as { shell: string }).shell);
  let next = 0;
  const stdin = (): string => payload(made.root, "PreToolUse", shellCall(lines[next++ % lines.length]));
  return { ...made.dispatcher("PreToolUse", {}, /^$|"permissionDecision"/), stdin };
}

function withoutCache(made: Project): Subject {
  const prepare = (): void => rmSync(`${made.home}/.wazir/cache`, { recursive: true, force: true });
  return { ...made.dispatcher("PreToolUse", shellCall()), prepare };
}

function run(rounds: number): Row[] {
  const guards = atWork(CLAUDE, GUARDS);
  const packs = atWork(CLAUDE, [...GUARDS, ...PACKS]);
  const wrapped = withHooks(["{ use: protected_path_write_guard, host_fallback: wrapper_command }"]);
  const wrapper = wrapped.subject(
    [".wazir/wrappers/protected_path_write_guard"],
    /true/,
    '{"target_path":"a"}',
  );
  const modules = tenModules();
  const onWrite = (made: Project): Subject =>
    made.dispatcher("PreToolUse", writeCall("let a = 1;\n".repeat(200)));
  const onShell = (made: Project): Subject => made.dispatcher("PreToolUse", shellCall());

  const cases: Case[] = [
    ["Three guards, before a shell call", onShell(guards), 1.4],
    ["Three guards and five packs, before a shell call", onShell(packs), 1.4],
    [
      "The same, on a line that a pack looks into",
      packs.dispatcher("PreToolUse", shellCall("kubectl get pods")),
    ],
    [
      "The same, before a program that may write anything",
      packs.dispatcher("PreToolUse", shellCall("pytest -x tests")),
    ],
    ["The same, another shell line each time", variedLines(withHooks([...GUARDS, ...PACKS]))],
    ["Three guards, after a shell call", guards.dispatcher("PostToolUse", shellResult()), 1.35],
    ["Three guards, before a file write", onWrite(guards)],
    [
      "Three guards, before a tool that none watches",
      guards.dispatcher("PreToolUse", { tool_name: "TodoWrite", tool_input: {} }),
    ],
    ["Three guards, before a shell call, no code cache", withoutCache(atWork(CLAUDE, GUARDS)), 1.8],
    ["Ten modules, half of them `async`, before a shell call", onShell(modules)],
    ["Path guard and 1,000 rules, before a shell call", onShell(withHooks(rules(1000)))],
    ...everyStandardHook(),
    ["Path guard's wrapper", wrapper],
  ];
  const ms = medians<string>({ [NODE]: guards.emptyNode, ...Object.fromEntries(cases) }, rounds);
  const rows = cases.map(([work, , atMost]) => slower(work, ms[work] ?? NaN, NODE, ms[NODE] ?? NaN, atMost));
  return [...rows, ...peakMemory(guards)];
}

export const suite: Suite = { name: "dispatcher", run };
