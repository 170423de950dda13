import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { attempt, type Command, type Event, isWithin } from "wazir-hooks";

const TEMPORARY = ["/tmp", "/var/tmp", "/dev/shm"];

export function removesTooMuch(command: Command, event: Event): boolean {
  // What `git rm` removes is still in the history.
  if (!command.removes || command.program === "git") return false;
  const { root } = event;
  return (
    emptiesProject(command, root) ||
    command.removes.map(withoutLinks).some((path) => {
      if (isWithin(root, path) || path === join(root, ".git")) return true;
      return !isWithin(path, root) && !isTemporary(path, root) && !isInWorktree(path, event);
    })
  );
}

/** As `rm -rf *` does at the root. */
function emptiesProject({ operands, cwd }: Command, root: string): boolean {
  if (operands.length < 2) return false;
  const named = new Set(operands.map((name) => withoutLinks(resolve(cwd, name))));
  const entries = readdirSync(root).filter((name) => !name.startsWith("."));
  return entries.length > 1 && entries.every((name) => named.has(join(root, name)));
}

/** A last part that is a symlink is removed itself, unless a slash follows it. */
function withoutLinks(path: string): string {
  return /\/\.{0,2}$/.test(path) ? real(path) : join(real(dirname(path)), basename(path));
}

/** With symlinks resolved, as far as the path exists. */
function real(path: string): string {
  if (path === dirname(path)) return path;
  return attempt(() => realpathSync.native(path)) ?? join(real(dirname(path)), basename(path));
}

/** Below a temporary folder, but not in the part of it that holds the project or the home folder. */
export function isTemporary(path: string, root: string): boolean {
  const { TMPDIR, HOME } = process.env;
  const kept = HOME ? [root, real(HOME)] : [root];
  return [...TEMPORARY, ...(TMPDIR ? [TMPDIR] : [])].map(real).some((folder) => {
    if (path === folder || !isWithin(path, folder)) return false;
    const top = join(folder, relative(folder, path).split(sep)[0] ?? "");
    return !kept.some((place) => isWithin(place, top));
  });
}

/** Outside the root, only a file in a linked worktree has a relative `path`. */
function isInWorktree(absolute: string, { writes }: Event): boolean {
  return writes.some((file) => file.absolute === absolute && !isAbsolute(file.path) && file.path !== ".");
}
