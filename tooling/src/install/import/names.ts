import { RESERVED_ID } from "../../manifest/formats.ts";
import type { JsonObject } from "../../model/json.ts";

const SCRIPT = /([\w-]+)\.(?:sh|bash|zsh|py|[cm]?[jt]s|rb|ps1|cmd)\b/;
const LONGEST = 40;

const slug = (text: string): string =>
  text
    .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .slice(0, LONGEST)
    .replace(/^_|_$/g, "");

/** What a handler runs, in a word: its script's name, or a plain command's. Empty for anything longer. */
export function subjectOf({ command, bash, exec, args }: JsonObject): string {
  const line = [command ?? bash ?? exec, args]
    .flat()
    .filter((word) => typeof word === "string")
    .join(" ")
    .slice(0, 1000);
  const isPlain = /^[\w :-]+$/.test(line);
  return slug(isPlain ? line : (SCRIPT.exec(line)?.[1] ?? ""));
}

/** Returns a function that gives a hook the first of these names, with a number if that is taken or reserved. */
export function idMaker(taken: string[]): (...names: unknown[]) => string {
  const used = new Set(taken.map((id) => id.toLowerCase()));
  const counts = new Map<string, number>();
  return (...names) => {
    const stem = names.map((name) => (typeof name === "string" ? slug(name) : "")).find(Boolean) ?? "hook";
    let id = stem;
    while (used.has(id) || RESERVED_ID.test(id)) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
      id = `${stem}_${counts.get(stem)}`;
    }
    used.add(id);
    return id;
  };
}
