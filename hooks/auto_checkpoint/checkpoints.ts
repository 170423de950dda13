import { basename } from "node:path";
import { attempt, fingerprint } from "wazir-hooks";
import { headOf, type Repository } from "../shared/repository.ts";

export interface Options {
  prefix: string;
  max_checkpoints: number;
}

export interface Checkpoint {
  /** The prefix and the number. */
  name: string;
  number: number;
  ref: string;
  commit: string;
  /** ISO 8601. */
  time: string;
  subject: string;
}

const FORMAT = "v1";
const MAX_TRIES = 20;
const IDENTITY = {
  GIT_AUTHOR_NAME: "Wazir",
  GIT_AUTHOR_EMAIL: "wazir@localhost",
  GIT_COMMITTER_NAME: "Wazir",
  GIT_COMMITTER_EMAIL: "wazir@localhost",
};

/** Refs are shared by all worktrees, and by all projects in the repository, so each has a folder of them. */
function refFolder({ gitDir, commonDir, folder }: Repository, prefix: string): string {
  const place = gitDir === commonDir ? folder : `${basename(gitDir)}:${folder}`;
  return `refs/wazir/checkpoints/${FORMAT}/${place ? fingerprint(place) : "main"}/${prefix}/`;
}

/** The latest first. */
export function listCheckpoints(repo: Repository, prefix: string): Checkpoint[] {
  const folder = refFolder(repo, prefix);
  const format = "--format=%(refname)%00%(objectname)%00%(committerdate:iso-strict)%00%(subject)";
  const lines = repo.git(["for-each-ref", format, folder]).split("\n");
  const found = lines.map((line): Checkpoint => {
    const [ref = "", commit = "", time = "", subject = ""] = line.split("\0");
    const number = Number(ref.slice(folder.length));
    return { name: `${prefix}-${number}`, number, ref, commit, time, subject };
  });
  return found.filter(({ number }) => number > 0).sort((a, b) => b.number - a.number);
}

export function sameFiles({ git, pathspec }: Repository, one: string, other: string): boolean {
  return git(["diff-tree", "-r", "--name-only", one, other, "--", pathspec]) === "";
}

/** Makes a tree the latest checkpoint, unless it is that already. */
export function saveCheckpoint(repo: Repository, prefix: string, tree: string, subject: string): Checkpoint {
  let commit: string | undefined;
  let number = 0;
  let failure: unknown;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const [latest] = listCheckpoints(repo, prefix);
    if (latest && sameFiles(repo, latest.commit, tree)) return latest;
    commit ??= commitOf(repo, tree, subject);
    number = Math.max(number, latest?.number ?? 0) + 1;
    const ref = refFolder(repo, prefix) + number;
    try {
      // The empty old value refuses a number that another stop has just taken, or that a killed one left locked.
      repo.git(["update-ref", ref, commit, ""]);
      return { name: `${prefix}-${number}`, number, ref, commit, time: new Date().toISOString(), subject };
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

function commitOf(repo: Repository, tree: string, subject: string): string {
  const head = headOf(repo);
  const parent = head ? ["-p", head] : [];
  const args = ["commit-tree", "--no-gpg-sign", ...parent, tree];
  return repo.git(args, { stdin: subject, env: IDENTITY }).trim();
}

export function prune(repo: Repository, { prefix, max_checkpoints }: Options): void {
  for (const { ref } of listCheckpoints(repo, prefix).slice(max_checkpoints)) {
    // Another stop may be removing it too, and the next one tries again.
    attempt(() => repo.git(["update-ref", "-d", ref]));
  }
}
