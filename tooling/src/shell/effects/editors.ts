import { hasFlag, valuesOf } from "../args.ts";
import { joinName, linesOf, locate, streamOf, textOf } from "../disk.ts";
import { globMatcher } from "../glob.ts";
import { parsePatch } from "../patch.ts";
import { READER } from "../programs/program.ts";
import { recordRead, recordWrite } from "../record.ts";
import type { Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { fileOperands, recordOperands } from "./declared.ts";

// Programs that change text, and show on the line what they add.

export function tee(call: Call): Stream {
  recordOperands(call, call.rest, call.stdin.text);
  const { shell, stdin } = call;
  if (!hasFlag(call, "-a --append")) {
    for (const name of call.rest) shell.streams.set(locate(shell.cwd, name), { ...stdin, from: undefined });
  }
  return stdin;
}

export function awk(call: Call): Stream {
  const inPlace = valuesOf(call, "-i --include").includes("inplace");
  const files = fileOperands(call).filter((name) => !/^\w+=/.test(name));
  recordOperands({ ...call, entry: { operands: inPlace ? "edit" : "read" } }, files);
  for (const [, path = ""] of (call.rest[0] ?? "").matchAll(/\bprintf?\b[^;{}>\n]{0,200}>>? ?"([^"]+)"/g)) {
    recordWrite(call.shell, { path, action: "write" });
  }
  const [, field] = /^\{ ?print \$(\d|NF) ?\}$/.exec(call.rest[0] ?? "") ?? [];
  const [separator] = valuesOf(call, "-F");
  if (separator === ":" && field === "1" && call.stdin.members) return { names: call.stdin.members };
  const pick = (line: string): string =>
    line
      .trim()
      .split(separator ?? /\s+/)
      .at(field === "NF" ? -1 : Number(field) - 1) ?? "";
  return field && files.length === 0 ? { names: () => linesOf(call.shell, call.stdin)?.map(pick) } : {};
}

/** Given commands, vim changes its files only if one of them saves. */
export function vim(call: Call): void {
  const commands = [...valuesOf(call, "-c"), ...call.rest.filter((word) => word.startsWith("+"))];
  const quits = commands.some((text) => /\bq(a|uit)?!?$/.test(text));
  const saves = commands.some((text) => /(^|[|:+ ])(w|wq|wq?a|x|xa|write|up|update)\b/.test(text));
  recordOperands(
    quits && !saves ? { ...call, entry: READER } : call,
    call.rest.filter((word) => !commands.includes(word)),
  );
}

export function dd({ shell, rest, stdin }: Call): void {
  for (const word of rest) {
    if (word.startsWith("if=")) recordRead(shell, { path: word.slice(3) });
    if (word.startsWith("of="))
      recordWrite(shell, { path: word.slice(3), action: "write", content: stdin.text });
  }
}

export function applyPatch(call: Call): void {
  const text = call.command.args[0] ?? inputText(call, call.stdin);
  for (const write of parsePatch(text) ?? []) recordWrite(call.shell, write);
}

/** `patch` and `git apply` change the files that a unified diff names. */
export function diff(call: Call): void {
  const { shell, rest, command } = call;
  const isGit = command.program === "git";
  const target = isGit ? undefined : rest[0];
  const files = rest.slice(isGit ? 0 : 1);
  const patches = [...files, ...valuesOf(call, "-i --input")].filter((file) => file !== "-");
  for (const path of patches) recordRead(shell, { path });
  if (hasFlag(call, "-o --output")) return;

  const sources = patches.length > 0 ? patches.map((name) => streamOf(shell, name)) : [pipedDiff(call)];
  const folder = isGit ? (valuesOf(call, "--directory")[0] ?? "") : "";
  const matchers = (flag: string): ((name: string) => boolean)[] =>
    valuesOf(call, flag).map((glob) => globMatcher(glob));
  const [only, except] = [matchers("--include"), matchers("--exclude")];
  const change = (name: string, action: "write" | "edit" | "delete", content?: string): void => {
    if (except.some((is) => is(name)) || (only.length > 0 && !only.some((is) => is(name)))) return;
    recordWrite(shell, { path: target ?? joinName(folder, name), action, content });
  };
  for (const name of sources.flatMap((source) => source.members?.() ?? [])) change(name, "edit");

  const text = sources.map((source) => inputText(call, source)).join("\n");
  const strip = Number(valuesOf(call, "-p --strip")[0] ?? (isGit ? 1 : -1));
  const stripped = (name: string): string => name.split("/").slice(strip).join("/");

  for (const section of text.split(/^(?=--- .*\r?\n\+\+\+ )/m)) {
    const [, before = "", after = ""] = /^--- ([^\t\r\n]+).*\r?\n\+\+\+ ([^\t\r\n]+)/.exec(section) ?? [];
    const content = [...section.matchAll(/^\+(?!\+\+ )(.*)/gm)].map((line) => line[1]).join("\n");
    if (after === "/dev/null") change(stripped(before), "delete");
    else if (after || target) change(stripped(after), "edit", content);
  }
  for (const [, side, path = ""] of text.matchAll(/^rename (from|to) (.+)/gm)) {
    change(path, side === "from" ? "delete" : "write");
  }
}

/** A diff that comes through a filter probably still names the files of the one that the line has read. */
function pipedDiff({ shell, stdin }: Call): Stream {
  const known = stdin.text ?? stdin.file ?? stdin.members;
  const read = known ? undefined : shell.found.reads.findLast(({ path }) => /\.(patch|diff)$/.test(path));
  return read ? streamOf(shell, read.path) : stdin;
}

function inputText({ shell }: Call, { text, file }: Stream): string {
  const input = text ?? (file && textOf(shell, file)) ?? "";
  shell.spend("characters", input.length);
  return input;
}
