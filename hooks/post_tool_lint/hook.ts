import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { clip, defineHook, deny, type FileAccess, type HookContext, pathSet } from "wazir-hooks";
import { asArgument, existingFiles, withFiles } from "../shared/written-files.ts";
import { javascriptProblem } from "./javascript.ts";
import { jsonProblem, mayHoldComments } from "./json.ts";
import { describe } from "./problem.ts";

interface Options {
  checkers: Record<string, string>;
  json_with_comments: string[];
}

type Hook = HookContext<Options>;

const EXTENSIONS = [".js", ".mjs", ".cjs", ".json"];
const MOST_BYTES = 5 * 1024 * 1024;
const MOST_REPORTS = 5;
/** What a shell exits with when it cannot start the program. */
const NOT_STARTED = [126, 127];

export default defineHook("post_tool", (event, hook: Hook) => {
  // A failed edit changed nothing, but a shell line may have written before it failed.
  if (event.failed && event.shell === undefined) return;
  const reports: string[] = [];
  for (const file of existingFiles(hook.files)) {
    const problem = problemIn(file, hook);
    if (problem) reports.push(`Syntax error in ${file.path}: ${problem}`);
    if (reports.length === MOST_REPORTS) break;
  }
  return reports.length > 0 ? deny(reports.join("\n")) : undefined;
});

function problemIn(file: FileAccess, hook: Hook): string | undefined {
  const checkers = Object.entries(hook.options.checkers).filter(([glob]) => pathSet([glob]).find(file));
  if (checkers.length === 0) return builtInCheck(file, hook);
  return checkers.map(([, command]) => runChecker(command, file, hook)).find(Boolean);
}

function builtInCheck(file: FileAccess, { options, exec }: Hook): string | undefined {
  const extension = extname(file.path).toLowerCase();
  if (!EXTENSIONS.includes(extension) || statSync(file.absolute).size > MOST_BYTES) return undefined;
  const source = readFileSync(file.absolute, "utf8")
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
  // UTF-16, as some Windows tools save it.
  if (source.startsWith("\uFFFD\uFFFD")) return undefined;

  const commentsAllowed = (): boolean =>
    mayHoldComments(file.path) || pathSet(options.json_with_comments).find(file) !== undefined;
  const problem =
    extension === ".json" ? jsonProblem(source, commentsAllowed) : javascriptProblem(source, extension, exec);
  return problem && describe(problem, source);
}

function runChecker(command: string, file: FileAccess, { exec, project }: Hook): string | undefined {
  const { exitCode, stdout, stderr } = exec(withFiles(command), { files: [asArgument(file, project.root)] });
  if (exitCode === 0) return undefined;
  const output = clip(`${stdout}\n${stderr}`.trim(), 2000);
  if (NOT_STARTED.includes(exitCode)) throw new Error(`the checker \`${command}\` did not start: ${output}`);
  return output || `\`${command}\` exited with ${exitCode}`;
}
