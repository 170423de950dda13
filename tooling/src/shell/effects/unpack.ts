import { normalize } from "node:path";
import { memo } from "../../util/memo.ts";
import { isFolder, locate, stat } from "../disk.ts";
import { anyGlobMatcher } from "../glob.ts";
import { recordWrite } from "../record.ts";
import type { ArchiveFormat, Shell, Stream } from "../shell.ts";

export interface Unpacking {
  archive: Stream;
  format: ArchiveFormat;
  /** Globs for members, each with what lies below it. With none, all are wanted. */
  wanted: string[];
  excluded: string[];
  /** The folders and the name that a member gets, given those that it has. */
  rename(parts: string[]): string[];
}

const partsOf = (name: string): string[] =>
  normalize(name)
    .split("/")
    .filter((part) => part !== "" && part !== ".");

/** Records what unpacking an archive writes into the shell's folder. */
export function unpack(shell: Shell, { archive, format, wanted, excluded, rename }: Unpacking): void {
  const tidy = (globs: string[]): string[] => globs.map((glob) => partsOf(glob).join("/"));
  const isWanted = anyGlobMatcher(tidy(wanted).flatMap((glob) => [glob, `${glob}/*`]));
  // To tar, an exclusion is a file or a folder at any depth.
  const reach = (glob: string): string[] =>
    format === "tar" ? [glob, `${glob}/*`, `*/${glob}`, `*/${glob}/*`] : [glob];
  const isExcluded = anyGlobMatcher(tidy(excluded).flatMap(reach));
  // A folder comes with its files, and is no change by itself.
  const listed = membersOf(shell, archive, format)
    ?.filter((name) => !name.endsWith("/"))
    .map(partsOf);
  shell.spend("characters", (listed?.length ?? 0) * (wanted.length + excluded.length));
  const found = listed?.filter((parts) => wanted.length === 0 || isWanted(parts.join("/")));
  const members = found?.length ? found : wanted.map(partsOf);

  const isThere = memo((name: string) => stat(shell, name) !== undefined);
  const paths = members
    .filter((parts) => !isExcluded(parts.join("/")))
    .map(rename)
    // All that goes into a new folder is one write.
    .map((parts) => (isThere(parts[0] ?? "") ? parts.join("/") : (parts[0] ?? "")));
  for (const path of new Set([".", ...paths])) recordWrite(shell, { path, action: "write" });
}

/** A folder that is not there yet is one write whatever goes into it, so then no archive is opened. */
function membersOf(shell: Shell, { members, file }: Stream, format: ArchiveFormat): string[] | undefined {
  if (members) return members();
  if (!file || !stat(shell, file)?.isFile() || !isFolder(shell, ".")) return undefined;
  return shell.listArchive?.(locate(shell.cwd, file), format, shell.cwd);
}
