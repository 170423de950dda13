import { attempt } from "../../util/errors.ts";
import { git } from "./program.ts";

// Git runs a hook at the top of the work tree. `folder` is the project's, from there; files outside it are left out.

export interface ChangedFile {
  /** From the project's root. */
  path: string;
  /** Git's letter: `A`, `M`, `D` or `T`. A move is a `D` and an `A`. */
  status: string;
}

/** A line of what git gives a pre-push hook. A side that does not exist has no id. */
export interface PushedRef {
  localRef: string;
  localId?: string;
  remoteRef: string;
  remoteId?: string;
}

/** Under `git commit -a` or with paths, git names a temporary index in the environment, which this inherits. */
export function staged(folder: string): ChangedFile[] {
  return changes(folder, ["diff", "--cached", "--ignore-submodules=none"]);
}

/** What these commits change themselves, the newest first. A merge counts for what none of its parents has. */
export function committed(folder: string, commits: string): ChangedFile[] {
  return changes(folder, ["diff-tree", "-r", "--root", "-c", "--no-commit-id", "--stdin"], commits);
}

/** A file that one commit adds and the next removes is pushed too. */
export function pushed(folder: string, remote: string, { localId, remoteId }: PushedRef): ChangedFile[] {
  if (!localId) return [];
  // After someone else's push, the remote's commit may be unknown here.
  const difference = remoteId && attempt(() => changes(folder, ["diff-tree", "-r", remoteId, localId]));
  const commits = git(["rev-list", localId, "--not", difference ? remoteId : `--remotes=${remote}`, "--"]);
  return [...(difference || []), ...committed(folder, commits)];
}

export function parseRefs(text: string): PushedRef[] {
  const id = (name: string | undefined): string | undefined => (/^0+$/.test(name ?? "") ? undefined : name);
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      // The local side is as it was typed, and may hold spaces.
      const [, localRef, localId, remoteRef, remoteId] =
        /^(.+) ([\da-f]+) (\S+) ([\da-f]+)$/.exec(line) ?? [];
      if (!localRef || !remoteRef) throw new Error("stdin does not hold git's list of pushed refs");
      return { localRef, localId: id(localId), remoteRef, remoteId: id(remoteId) };
    });
}

function changes(folder: string, command: string[], input?: string): ChangedFile[] {
  const words = git([...command, "--name-status", "--no-renames", "-z", "--"], { input }).split("\0");
  const prefix = folder && `${folder}/`;
  return words.flatMap((path, index) =>
    index % 2 === 1 && path.startsWith(prefix)
      ? { path: path.slice(prefix.length), status: words[index - 1]?.charAt(0) ?? "" }
      : [],
  );
}
