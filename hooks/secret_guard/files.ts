import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import {
  attempt,
  type Event,
  homeDir,
  isOwnFolder,
  isWithin,
  notice,
  type OutcomeOf,
  type Store,
  walk,
} from "wazir-hooks";
import { credentialsIn, isSecretFile } from "../shared/secret-files.ts";
import { type SecretContext, type SecretList, secretList } from "./list.ts";

// The secret files whose values are hidden. Only their names are stored.

/** They are searched once for a run. */
const MAX_FOLDERS = 20_000;
/** Each is read after every call. */
const MAX_FILES = 200;
const FILES_KEY = "files";

export type Place = Pick<Event, "root" | "worktree" | "cwd">;
/** As much of its context as the guard has when redaction asks it for values. */
export type SourceContext = Pick<SecretContext, "options"> & { state: { run: Store } };

export const rememberedFiles = ({ state }: SourceContext): string[] | undefined => state.run.get(FILES_KEY);

/** Searches the project once, so that no call has to. */
export function findSecretFiles({ root }: Event, hook: SecretContext): OutcomeOf<"notice"> | undefined {
  const list = secretList(hook.options);
  const files: string[] = [];
  let folders = 0;
  for (const { path, dirent } of walk(root, (folder) => isOwnFolder(folder) && ++folders <= MAX_FOLDERS)) {
    if (!dirent.isDirectory() && list.describePath(root, `${root}/${path}`)) files.push(`${root}/${path}`);
  }
  remember(hook, [...files.slice(0, MAX_FILES), ...homeFiles()]);
  if (files.length <= MAX_FILES && folders <= MAX_FOLDERS) return undefined;
  return notice(
    `secret_guard hides the values of the nearest ${MAX_FILES} secret files in ${MAX_FOLDERS} folders, and this project has more. It adds any other once a call names it.`,
  );
}

/** A file that a call creates, loads or tries to read, wherever it is. */
export function rememberNamedFiles(event: Event, list: SecretList, hook: SecretContext): void {
  const named = [...event.reads, ...event.writes].filter((file) => list.describe(file));
  if (named.length > 0) {
    attempt(() => remember(hook, [...secretFiles(event, hook), ...named.map(({ absolute }) => absolute)]));
  }
}

function remember({ state }: SourceContext, files: string[]): void {
  state.run.update<string[]>(FILES_KEY, (known = []) => [...new Set([...known, ...files])]);
}

const homeFiles = (): string[] => credentialsIn(homeDir()).filter((file) => existsSync(file));

/** Those that the run knows of, and environment files since made in the working folder or above it. */
export function secretFiles({ worktree, cwd }: Place, hook: SourceContext): string[] {
  const folders = [worktree];
  for (
    let folder = cwd;
    folder.length > worktree.length && isWithin(folder, worktree);
    folder = dirname(folder)
  ) {
    folders.push(folder);
  }
  const near = (isWanted: (name: string) => boolean): string[] =>
    folders.flatMap((folder) =>
      (attempt(() => readdirSync(folder)) ?? []).filter(isWanted).map((name) => `${folder}/${name}`),
    );
  // Not every host says when a run begins.
  const stored = rememberedFiles(hook);
  const known = stored ?? [...near(() => true).filter(isSecretFile), ...homeFiles()];
  if (!stored) attempt(() => remember(hook, known));
  return [...new Set([...known, ...near((name) => name.startsWith(".env") && !name.endsWith(".example"))])];
}
