import { hasFlag, valuesOf } from "../args.ts";
import { locate, textOf } from "../disk.ts";
import { parsePatch } from "../patch.ts";
import { recordRead, recordWrite } from "../record.ts";
import type { Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { fileOperands, recordOperands } from "./declared.ts";

// Programs that change text, and show on the line what they add.

export function tee(call: Call): Stream {
  recordOperands(call, call.rest, call.stdin.text);
  return call.stdin;
}

export function awk(call: Call): void {
  const inPlace = valuesOf(call, "-i --include").includes("inplace");
  const files = fileOperands(call).filter((name) => !/^\w+=/.test(name));
  recordOperands({ ...call, entry: { operands: inPlace ? "edit" : "read" } }, files);
  for (const [, path = ""] of (call.rest[0] ?? "").matchAll(/\bprintf?\b[^;{}>\n]{0,200}>>? ?"([^"]+)"/g)) {
    recordWrite(call.shell, { path, action: "write" });
  }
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

  const sources = patches.map((name) => shell.streams.get(name) ?? { file: locate(shell.cwd, name) });
  const text = (sources.length > 0 ? sources : [call.stdin])
    .map((source) => inputText(call, source))
    .join("\n");
  const strip = Number(valuesOf(call, "-p --strip")[0] ?? (isGit ? 1 : -1));
  const stripped = (name: string): string => name.split("/").slice(strip).join("/");

  for (const section of text.split(/^(?=--- .*\r?\n\+\+\+ )/m)) {
    const [, before = "", after = ""] = /^--- ([^\t\r\n]+).*\r?\n\+\+\+ ([^\t\r\n]+)/.exec(section) ?? [];
    const content = [...section.matchAll(/^\+(?!\+\+ )(.*)/gm)].map((line) => line[1]).join("\n");
    if (after === "/dev/null") recordWrite(shell, { path: target ?? stripped(before), action: "delete" });
    else if (after || target)
      recordWrite(shell, { path: target ?? stripped(after), action: "edit", content });
  }
  for (const [, side, path = ""] of text.matchAll(/^rename (from|to) (.+)/gm)) {
    recordWrite(shell, { path, action: side === "from" ? "delete" : "write" });
  }
}

function inputText({ shell }: Call, { text, file }: Stream): string {
  const written = file && shell.streams.get(file)?.text;
  const input = text ?? written ?? (file && textOf(shell, file)) ?? "";
  shell.spend("characters", input.length);
  return input;
}
