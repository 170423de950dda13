import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import { attempt, type Command, type Event, type HookContext, isWithin } from "wazir-hooks";
import { protectedFiles } from "./files.ts";

type Hook = HookContext<unknown>;

/** A protected file that a formatter would reach in the folders that it is given. */
export function reformatted(
  { root }: Event,
  hook: Hook,
  globs: string[],
  { formats }: Command,
): string | undefined {
  if (!formats || globs.length === 0) return undefined;
  const { folders, endings, ignoreFile } = formats;
  const reached = protectedFiles(root, globs).filter(
    (path) =>
      endings.includes(extname(path).slice(1)) &&
      folders.some((folder) => isWithin(join(root, path), folder)),
  );
  return (ignoreFile && reached.length > 0 ? notIgnored(hook, reached, ignoreFile) : reached)[0];
}

function notIgnored(hook: Hook, paths: string[], ignoreFile: string): string[] {
  const git = ["git", "-c", `core.excludesFile=${ignoreFile}`, "check-ignore", "--no-index", "--stdin", "-z"];
  const answer = attempt(() => hook.exec(git, { stdin: paths.join("\0") }));
  // Without git the list cannot be read, and whoever wrote it has probably thought of these files.
  if (!answer || answer.exitCode > 1) return existsSync(ignoreFile) ? [] : paths;
  const ignored = new Set(answer.stdout.split("\0"));
  return paths.filter((path) => !ignored.has(path));
}
