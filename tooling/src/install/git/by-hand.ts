import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../util/errors.ts";
import { readText } from "../../util/text.ts";
import { callIfPresent, commandFor, type GitHookCall } from "./block.ts";
import { hookFile, type GitHookPaths } from "./repository.ts";

/** A hook that Wazir must not edit, and what the user can do about it. */
export interface ManualStep {
  /** The file that needs the line. */
  file: string;
  advice: string;
  /** Git does not run the file, so the line is not enough. */
  skipped?: boolean;
}

/** A `#!` line that names sh, bash, dash, ksh or zsh, directly or through `env`. */
const SHELL_SCRIPT = /^#!\s*\S*\/(?:env\s+(?:-S\s+)?)?(?:ba|da|k|z)?sh\b.*\n/;
const LEFTHOOK_CONFIGS = [
  "lefthook.yml",
  ".lefthook.yml",
  "lefthook.yaml",
  ".lefthook.yaml",
  ".config/lefthook.yml",
];

/** Nothing if Wazir can put its call into this hook itself. */
export function manualStepFor(repository: GitHookPaths, call: GitHookCall): ManualStep | undefined {
  const file = hookFile(repository, call.event);
  const line = `${callIfPresent(call)} || exit`;
  const manualStep = (why: string): ManualStep => ({
    file,
    advice: `${file} ${why}. Make it run this line${call.event === "pre-push" ? ", with git's stdin" : ""}:\n  ${line}`,
  });

  if (repository.shared) {
    return manualStep("is outside this repository (core.hooksPath), and may serve others");
  }
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) return manualStep("is a link, or no plain file");
  if (repository.husky) return undefined;

  const text = readText(file);
  if (text.includes("call_lefthook")) return forLefthook(repository, call);
  if (!SHELL_SCRIPT.test(text)) return manualStep("is not a shell script");
  const switchedOff = process.platform !== "win32" && (stats.mode & 0o100) === 0;
  if (!switchedOff) return undefined;
  const skipped = "is not executable, so git skips it";
  if (!mentions(file, call.script)) return manualStep(skipped);
  return { file, advice: `${file} ${skipped}. Run \`chmod +x\` on it.`, skipped: true };
}

/** Whether a line of the file, other than a comment, names the script. */
export function mentions(file: string, script: string): boolean {
  const lines = attempt(() => readText(file).split("\n")) ?? [];
  // By a path of its own: `a/.wazir/...` is another project's.
  const names = (line: string): boolean =>
    line
      .split(script)
      .slice(0, -1)
      .some((before) => !/\w\/$/.test(before));
  return lines.some((line) => !line.trimStart().startsWith("#") && names(line));
}

/** Lefthook writes its scripts anew whenever its config changes. */
function forLefthook({ top }: GitHookPaths, call: GitHookCall): ManualStep {
  const configs = LEFTHOOK_CONFIGS.map((name) => join(top, name));
  const file = configs.find((path) => existsSync(path)) ?? join(top, "lefthook.yml");
  const takesArgument = call.event === "pre-push" || call.event === "commit-msg";
  const run = JSON.stringify(commandFor(call) + (takesArgument ? " {1}" : ""));
  const command = `run: ${run}${call.event === "pre-push" ? ", use_stdin: true" : ""}`;
  return {
    file,
    advice: `lefthook runs ${call.event}. In ${file}, add this line under "${call.event}:", "commands:":\n  wazir: { ${command} }`,
  };
}
