import { Option, type Command } from "commander";
import type { FileAccess } from "../../model/files.ts";
import type { Sample } from "../../model/hook.ts";
import { openProject } from "../../project/open.ts";
import { explain, type Explanation } from "../explain.ts";
import { exitWhenPrinted, print, printJson, table } from "../output.ts";

const SUBJECTS = ["shell", "write", "read", "prompt"] as const;

const subject = (name: (typeof SUBJECTS)[number], value: string, description: string): Option =>
  new Option(`--${name} <${value}>`, description).conflicts(SUBJECTS.filter((other) => other !== name));

export function register(program: Command): void {
  program
    .command("explain")
    .description("show what a call reads, writes and runs, which hooks match it, and the verdict")
    .addOption(subject("shell", "line", "a shell line; it is not run"))
    .addOption(subject("write", "path", "a file written by a tool"))
    .addOption(subject("read", "path", "a file read by a tool"))
    .addOption(subject("prompt", "text", "a prompt"))
    .option("--content <text>", "the text that --write adds")
    .option("--json", "print JSON")
    .action(async (flags: Sample & { json?: boolean }, command: Command) => {
      if (SUBJECTS.every((name) => flags[name] === undefined)) {
        command.error("error: give one of --shell, --write, --read and --prompt");
      }
      if (flags.content !== undefined && flags.write === undefined) {
        command.error("error: --content needs --write");
      }
      const explanation = await explain(openProject(process.cwd()), flags, process.cwd());
      if (flags.json) printJson(explanation);
      else print(describe(explanation));
      exitWhenPrinted();
    });
}

function describe({ commands, reads, writes, unparsed, hooks, verdict }: Explanation): string {
  const name = ({ path, tree }: FileAccess): string => (tree ? `${path} (and all below it)` : path);
  const call = [
    ...commands.map(({ program, args }) => ["runs", [program, ...args].join(" ")]),
    ...[...new Set(reads.map(name))].map((path) => ["reads", path]),
    ...[...new Set(writes.map(name))].map((path) => ["writes", path]),
    ...(unparsed ? [["unparsed", `${unparsed}; the lines above are guesses`]] : []),
  ];
  const rows = hooks.map(({ hook, matches, result, why }) => [
    hook,
    result ?? (matches ? "matches" : "-"),
    why,
  ]);
  const said = [verdict.reason, verdict.context && `context: ${verdict.context}`, verdict.notice];
  const conclusion = [`verdict: ${verdict.decision}`, ...said].filter(Boolean).join("\n");
  return [table(call), table(rows), conclusion].filter(Boolean).join("\n\n");
}
