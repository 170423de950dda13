import { existsSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import type { FileAccess } from "../../model/files.ts";
import { onDisk } from "../../util/file-names.ts";
import { worktreeRoot } from "../../util/git-folder.ts";
import { slashed } from "../../util/paths.ts";
import { locator } from "../event/paths.ts";
import type { Selected } from "../judging/select.ts";

const BEFORE_THE_WRITE = ["pre_tool", "permission_request"];

/** The project's root in the worktree of what a hook matched: its command, its file, or else the agent's folder. */
export function worktreeOfCall({ event, command, files }: Selected): string {
  const [file] = event.tool ? (files ?? (event.shell === undefined ? event.writes : [])) : [];
  const folder = command?.cwd ?? (file && dirname(file.absolute));
  const own = worktreeRoot(event.cwd, event.root);
  return folder ? worktreeRoot(folder, own) : own;
}

/** What `{files}` stands for. None can pass for an option. */
export function fileArguments({ step, event, files }: Selected, cwd: string): string[] {
  const locate = locator(event.root);
  // A formatter would follow the link, and change a file that is not the project's.
  function leadsOutside({ path, alias, absolute }: FileAccess): boolean {
    const isNamedInside = alias !== undefined || !isAbsolute(path);
    return isNamedInside && step.trigger !== "commit_msg" && isAbsolute(locate({ path: absolute }, cwd).path);
  }
  const paths = new Set((files ?? event.writes).flatMap((file) => (leadsOutside(file) ? [] : file.absolute)));
  return (
    [...paths]
      .filter((path) => BEFORE_THE_WRITE.includes(step.trigger) || [path, onDisk(path)].some(existsSync))
      .map((path) => slashed(relative(cwd, path)))
      // On another drive, it stays absolute.
      .map((name) => (isAbsolute(name) ? name : `./${name}`))
  );
}
