import { hasFlag, valuesOf } from "../args.ts";
import { linesOf } from "../disk.ts";
import { recordRead, recordWrite } from "../record.ts";
import type { Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { fileOperands, recordOperands } from "./declared.ts";

const LONGEST_SCRIPT = 200;

export function sed(call: Call): Stream {
  // On macOS the backup suffix is a word of its own, and mostly empty.
  const suffix = hasFlag(call, "-i") && call.rest.length > 1 && /^(\.\w+)?$/.test(call.rest[0] ?? "-");
  const given = valuesOf(call, "-e --expression");
  const rest = suffix && (given.length === 0 || call.rest[0] === "") ? call.rest.slice(1) : call.rest;
  const script = given.length > 0 ? given.join("\n") : (rest[0] ?? "");
  recordOperands(call, fileOperands({ ...call, rest }), addedBy(script));

  // The commands `r file` and `w file`, and the flag of `s/a/b/w file`.
  for (const [, verb, path = ""] of script.matchAll(/(?:^|[;{/\d$])g?([rw]) +([^\s;}]+)$/gm)) {
    if (verb === "r") recordRead(call.shell, { path });
    else recordWrite(call.shell, { path, action: "write" });
  }
  return fileOperands(call).length === 0 ? substituted(call, script) : {};
}

/** The names on the input after one `s` command, if its pattern is plain text. */
function substituted({ shell, stdin }: Call, script: string): Stream {
  // While the script is split, a line end stands for an escaped slash.
  const [from, to, flags] = script
    .replaceAll("\\/", "\n")
    .split(script[1] ?? "")
    .slice(1);
  if (script[0] !== "s" || !from || to === undefined || !/^g?$/.test(flags ?? "-")) return {};
  // Nothing in it repeats, so it is safe to run.
  const isPlain = /^\^?([\w/\n -]|\\?\.)*\$?$/.test(from) && !/[&\\]/.test(to);
  if (!isPlain || script.length > LONGEST_SCRIPT) return {};
  const pattern = new RegExp(from.replaceAll("\n", "/"), flags);
  const replacement = (): string => to.replaceAll("\n", "/");
  const rename = (name: string): string => {
    shell.spend("characters", name.length * (to.length + 1));
    return name.replace(pattern, replacement);
  };
  return { names: () => linesOf(shell, stdin)?.map(rename) };
}

/** An editing script with each `s/old/new/g`, whatever its delimiter, cut down to `new`. */
export function addedBy(script: string): string {
  return script.replace(
    /\bs([/|#,@])(?:\\.|(?!\1)[^\\\n]){0,999}\1((?:\\.|(?!\1)[^\\\n]){0,999})\1\w*/g,
    "$2",
  );
}
