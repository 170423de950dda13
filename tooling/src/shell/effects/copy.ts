import { accessSync, constants } from "node:fs";
import { basename, dirname } from "node:path";
import { attempt } from "../../util/errors.ts";
import { hasFlag, valuesOf } from "../args.ts";
import { isFolder, joinName, locate, stat, walkFolder } from "../disk.ts";
import { makeFolder } from "../folders.ts";
import { anyGlobMatcher } from "../glob.ts";
import { recordRead, recordWrite } from "../record.ts";
import type { Shell } from "../shell.ts";
import { UNKNOWN_OUTPUT } from "../stream.ts";
import type { ProgramCall } from "./call.ts";
import { isRecursive } from "./declared.ts";

/** Each source with the name it gets: the destination itself, or a name inside it if that is a folder. */
function destinations(call: ProgramCall, nameOf: (source: string) => string = basename): [string, string][] {
  const folder = call.entry.special === "sync" ? undefined : valuesOf(call, "-t --target-directory")[0];
  const sources = folder ? call.rest : call.rest.slice(0, -1);
  const destination = folder ?? call.rest.at(-1) ?? "";
  const inside =
    !hasFlag(call, "-T --no-target-directory") &&
    (folder || sources.length > 1 || destination.endsWith("/") || isFolder(call.shell, destination));
  return sources.map((source) => [source, inside ? joinName(destination, nameOf(source)) : destination]);
}

export function copy(call: ProgramCall): void {
  const nameOf = hasFlag(call, "--parents") ? (source: string) => source : basename;
  for (const [source, target] of destinations(call, nameOf)) transfer(call, source, target);
}

export function move(call: ProgramCall): void {
  const { shell } = call;
  for (const [source, target] of destinations(call)) {
    const tree = isFolder(shell, source);
    recordWrite(shell, {
      path: source,
      action: "delete",
      link: true,
      tree,
      movedTo: locate(shell.cwd, target),
    });
    recordWrite(shell, { path: target, action: "write", link: true, tree });
    if (tree) makeFolder(shell, target);
  }
}

export function link(call: ProgramCall): void {
  const alone = call.rest.length === 1 && !hasFlag(call, "-t --target-directory");
  // With -n, a link to a folder is replaced, not entered.
  const replaces = call.rest.length === 2 && hasFlag(call, "-n -h") && !call.rest[1]?.endsWith("/");
  const flags = replaces ? ["-T"] : call.flags;
  for (const [, path] of destinations({ ...call, flags, rest: alone ? [...call.rest, "."] : call.rest })) {
    recordWrite(call.shell, { path, action: "write", link: true });
  }
}

export function mkdir(call: ProgramCall): void {
  const { shell } = call;
  const isFree = (path: string): boolean => isFolder(shell, dirname(path)) && !isFolder(shell, path);
  const isRefused = (path: string): boolean => !mayMakeFolder(shell, locate(shell.cwd, path));
  const succeeds = (hasFlag(call, "-p --parents") || call.rest.every(isFree)) && !call.rest.some(isRefused);
  for (const path of call.rest) {
    // `mkdir -p` of a folder that is there changes nothing.
    if (!isFolder(shell, path)) recordWrite(shell, { path, action: "write" });
    if (!isRefused(path)) makeFolder(shell, path);
  }
  if (succeeds) shell.ends = { ok: shell.variables };
}

/** False if a file is in the way, or the nearest folder is closed to us and the line does nothing about that. */
function mayMakeFolder(shell: Shell, path: string, isParent = false): boolean {
  shell.spend("characters", path.length);
  if (shell.folders.get(path)) return true;
  const found = shell.folders.has(path) ? undefined : stat(shell, path);
  if (!found) return path === dirname(path) || mayMakeFolder(shell, dirname(path), true);
  if (!isParent) return found.isDirectory();
  return (
    (found.isDirectory() && attempt(() => accessSync(path, constants.W_OK) === undefined)) ||
    shell.found.commands.some(({ program }) => /^(sudo|doas|su|mv|ch(mod|own|grp))$/.test(program))
  );
}

const withoutMachine = (name: string): string => name.replace(/^[^/:]+:/, "");
const isRemote = (name: string): boolean => withoutMachine(name) !== name;

/** rsync and scp: a name may be on another machine, and to rsync `a/` means what is inside `a`. */
export function sync(call: ProgramCall): void {
  const { shell, rest, command } = call;
  const nameOf = (source: string): string =>
    command.program === "rsync" && source.endsWith("/") ? "." : basename(withoutMachine(source));
  const excluded = valuesOf(call, "--exclude").map((glob) => glob.replace(/^\/|\/$/g, ""));
  const isExcluded = anyGlobMatcher(excluded);
  const deletes = excluded.length === 0 && call.flags.some((flag) => flag.startsWith("--del"));

  for (const [source, target] of destinations(call, nameOf)) {
    if (hasFlag(call, "--remove-source-files")) {
      recordWrite(shell, { path: source, action: "delete", tree: true });
    }
    if (isRemote(rest.at(-1) ?? "")) recordRead(shell, { path: source, tree: isFolder(shell, source) });
    else if (isRemote(source)) recordWrite(shell, { path: target, action: "write" });
    else transfer(call, source, target, isExcluded);
    if (deletes && !isRemote(target)) {
      recordWrite(shell, { path: target, action: "write", tree: true });
      (command.removes ??= []).push(locate(shell.cwd, `${target}/${UNKNOWN_OUTPUT}`));
    }
  }
}

/** A folder copied over another writes only the names that it brings. */
function transfer(
  call: ProgramCall,
  source: string,
  target: string,
  skips?: (name: string) => boolean,
): void {
  const { shell } = call;
  const tree = isRecursive(call) && isFolder(shell, source);
  recordRead(shell, { path: source, ...(tree && { tree }), copiedTo: locate(shell.cwd, target) });
  if (!tree || !stat(shell, target)) {
    if (tree) makeFolder(shell, target);
    return recordWrite(shell, { path: target, action: "write", tree });
  }
  recordWrite(shell, { path: target, action: "write" });
  walkFolder(shell, source, (name, entry) => {
    const below = name.slice(joinName(source, "").length);
    if (skips?.(entry.name) || skips?.(below)) return false;
    const path = joinName(target, below);
    const merges = entry.isDirectory() && isFolder(shell, path);
    if (!merges) recordWrite(shell, { path, action: "write", tree: entry.isDirectory() });
    return merges;
  });
}
