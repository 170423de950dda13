import { statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt, clip, type HookContext, readText } from "wazir-hooks";

/** Past 10,000 characters, hosts drop a context or put a preview in its place. */
const ROOM = 9000;
const GIT_STATUS_ROOM = 1000;
const MAX_BYTES_PER_CHARACTER = 4;

export function gitStatus(hook: HookContext<unknown>): string | undefined {
  const result = attempt(() => hook.exec(["git", "--no-optional-locks", "status", "--short", "--branch"]));
  return result?.exitCode === 0
    ? `git status:\n${clip(result.stdout.trimEnd(), GIT_STATUS_ROOM)}`
    : undefined;
}

/** Each file whole while there is room, and otherwise by name: half of a set of rules would mislead. */
export function bootstrap(
  root: string,
  files: string[],
  used: number,
): { texts: string[]; missing: string[] } {
  const texts: string[] = [];
  const missing: string[] = [];
  let room = ROOM - used;
  for (const file of files) {
    const text = attempt(() => present(resolve(root, file), file, room));
    if (text === undefined) missing.push(file);
    else texts.push(text);
    room -= text?.length ?? 0;
  }
  return { texts, missing };
}

function present(path: string, name: string, room: number): string | undefined {
  const stats = statSync(path);
  if (!stats.isFile()) return undefined;
  const whole = stats.size <= room * MAX_BYTES_PER_CHARACTER && `${name}:\n${readText(path).trimEnd()}`;
  return whole && whole.length <= room
    ? whole
    : `Read ${name} before you start; it is too long to show here.`;
}
