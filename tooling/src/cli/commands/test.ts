import type { Command } from "commander";
import { openProject } from "../../project/open.ts";
import { runExamples, type ExampleResult } from "../examples.ts";
import { findHook } from "../find-hook.ts";
import { exitWhenPrinted, print, printJson, table } from "../output.ts";

export function register(program: Command): void {
  program
    .command("test")
    .description("run each hook's examples in scratch state; an example's shell line is never run")
    .argument("[id...]", "only these hooks")
    .option("--json", "print JSON")
    .action(test);
}

async function test(ids: string[], flags: { json?: boolean }): Promise<void> {
  const project = openProject(process.cwd());
  for (const id of ids) findHook(project, id);
  const results = await runExamples(project, ids);
  const failed = results.filter(({ ok }) => !ok);
  const passed = results.length - failed.length;

  if (flags.json) printJson({ passed, failed: failed.length, results });
  else if (results.length === 0) print("No hook has examples.");
  else {
    const rows = results.map(({ ok, hook, expected, example }) => [
      ok ? "ok" : "FAIL",
      hook,
      expected,
      example,
    ]);
    print([table(rows), ...failed.map(describe), `${passed} passed, ${failed.length} failed`].join("\n\n"));
  }
  process.exitCode = failed.length > 0 ? 1 : 0;
  exitWhenPrinted();
}

function describe({ file, line, column, hook, example, expected, got, reason }: ExampleResult): string {
  const because = reason ? `\n  ${reason.replaceAll("\n", "\n  ")}` : "";
  return `${file}:${line}:${column}: ${hook} gave ${got}, not ${expected}, for ${example}${because}`;
}
