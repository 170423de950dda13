import { readdirSync } from "node:fs";
import { medians, runOnce, type Subject } from "./measure.ts";
import { deployed, GUARDS, manifest, payload, rules, shellCall, type Project } from "./projects.ts";
import { slower, type Row, type Suite } from "./report.ts";

const CLAUDE = ["claude"];
const NODE = "empty Node";
const LONG_RUN_EVENTS = 10_000;

const withHooks = (hooks: string[], files: Record<string, string> = {}): Project =>
  deployed(CLAUDE, { ...manifest(CLAUDE, hooks), ...files });

function tenModules(): Project {
  const ids = Array.from({ length: 10 }, (_, i) => `check_${i}`);
  const source = (id: string, i: number): string =>
    `import { defineHook, deny } from "wazir-hooks";
     export default defineHook("pre_tool", ${i % 2 ? "async " : ""}(event) => {
       if (event.commands.some(({ program }) => program === "${id}")) return deny("No.");
     });`;
  return withHooks(
    ids.map((id) => `{ id: ${id}, trigger: pre_tool, module: ${id}.ts }`),
    Object.fromEntries(ids.map((id, i) => [`${id}.ts`, source(id, i)])),
  );
}

/** A call before and after its tool, each in a new run and in one that has had 10,000 events. */
function everyStandardHook(): Record<string, Subject> {
  const names = readdirSync("dist/package/hooks").map((file) => file.replace(".cjs", ""));
  const made = withHooks(names.map((name) => `use: ${name}`));
  let count = 0;
  const call = (event: string, run: () => string): Subject => ({
    ...made.dispatcher(event, {}),
    // A new line each time, or the loop guard would deny.
    stdin: () =>
      payload(made.root, event, {
        ...shellCall(`ls src && cat notes-${count++}.md`),
        session_id: run(),
        tool_response: { stdout: "app.js" },
      }),
  });
  const [fresh, long] = [(): string => `new-${count}`, (): string => "long"];
  runOnce(call("PostToolUse", long));
  const lengthen = `f=$(echo ~/.wazir/projects/*/runs/long/events.ndjson); yes "$(cat $f)" | head -n ${2 * LONG_RUN_EVENTS} > x; mv x $f`;
  runOnce(made.subject(["sh", "-c", lengthen], /^$/));
  return {
    "before a tool, first event of a run": call("PreToolUse", fresh),
    "after a tool, first event of a run": call("PostToolUse", fresh),
    "before a tool, after 10,000 events": call("PreToolUse", long),
    "after a tool, after 10,000 events": call("PostToolUse", long),
  };
}

function peakMegabytes(made: Project, subject: Subject): number {
  made.write(
    "peak.cjs",
    `const exit = process.reallyExit;
    const report = () => require("fs").writeSync(2, /VmHWM:\\s*(\\d+)/.exec(require("fs").readFileSync("/proc/self/status", "utf8"))[1]);
    process.on("exit", report);
    process.reallyExit = (code) => { report(); exit(code); };`,
  );
  const command = ["node", "--require", "./peak.cjs", ...subject.command.slice(1)];
  return Math.max(...[1, 2, 3, 4, 5].map(() => Number(runOnce({ ...subject, command }).stderr))) / 1024;
}

function memory(made: Project): Row[] {
  if (process.platform !== "linux") return [];
  const [ours, node] = [made.dispatcher("PreToolUse", shellCall()), made.emptyNode].map((subject) =>
    peakMegabytes(made, subject),
  ) as [number, number];
  const size = (megabytes: number): string => `${megabytes.toFixed(1)} MB`;
  const row = { work: "Peak memory, three guards", measured: size(ours), beside: `${NODE}, ${size(node)}` };
  return [
    { ...row, result: `${size(ours - node)} more`, target: "at most 15 MB more", met: ours - node <= 15 },
  ];
}

function run(rounds: number): Row[] {
  const guards = withHooks(GUARDS);
  const wrapped = withHooks(["{ use: protected_path_write_guard, host_fallback: wrapper_command }"]);
  const onShell = (made: Project): Subject => made.dispatcher("PreToolUse", shellCall());
  const write = {
    tool_name: "Write",
    tool_input: { file_path: "src/app.js", content: "let a = 1;\n".repeat(200) },
  };
  const standard = Object.entries(everyStandardHook());

  const cases: [string, Subject, number?][] = [
    ["Path guard, shell call", onShell(withHooks([])), 1.4],
    ["Three guards, shell call", onShell(guards), 1.25],
    ["Three guards, file write", guards.dispatcher("PreToolUse", write)],
    ["Path guard and ten modules, shell call", onShell(tenModules()), 1.4],
    ["Path guard and 1,000 rules, shell call", onShell(withHooks(rules(1000))), 1.5],
    ...standard.map(([when, subject]): [string, Subject, number] => [
      `Every standard hook, ${when}`,
      subject,
      1.5,
    ]),
    [
      "Path guard's wrapper",
      wrapped.subject([".wazir/wrappers/protected_path_write_guard"], /true/, '{"target_path":"a"}'),
    ],
  ];
  const ms = medians<string>({ [NODE]: guards.emptyNode, ...Object.fromEntries(cases) }, rounds);
  const rows = cases.map(([work, , atMost]) => slower(work, ms[work] ?? NaN, NODE, ms[NODE] ?? NaN, atMost));
  return [...rows, ...memory(guards)];
}

export const suite: Suite = { name: "dispatcher", run };
