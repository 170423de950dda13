import { hasFlag, readArgs, valuesOf } from "../args.ts";
import { includesFlag } from "../programs/program.ts";
import type { Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { find } from "./find.ts";

/** fd is followed as the `find` that does the same. Its pattern counts only as far as it is plain text. */
export function fd(call: Call): Stream {
  const { command } = call;
  const at = command.args.findIndex((word) => includesFlag("-x --exec -X --exec-batch", word));
  const own = readArgs("fd", at < 0 ? command.args : command.args.slice(0, at));
  const [pattern = "", ...starts] = own.rest;
  const plain = `*${pattern}*`.replace(/\*\^|\$\*$|\\/g, "").replace(/\.[*+]|^\*\.\*$/g, "*");
  const skipped = [
    ...valuesOf(own, "-E --exclude"),
    "node_modules",
    hasFlag(own, "-H --hidden") ? ".git" : ".?*",
  ];
  const endings = valuesOf(own, "-e --extension").flatMap((ending) => ["-o", "-name", `*.${ending}`]);
  const words = at < 0 ? [] : command.args.slice(at + 1);
  const args = [
    ...starts,
    ...["-mindepth", "1", ...valuesOf(own, "-d --max-depth").flatMap((depth) => ["-maxdepth", depth])],
    ...skipped.flatMap((glob) => ["-name", glob, "-prune", "-o"]),
    ...["-iname", hasFlag(own, "-g --glob") ? pattern : plain],
    ...valuesOf(own, "-t --type").flatMap((type) => ["-type", type.slice(0, 1)]),
    ...(endings.length > 0 ? ["(", ...endings.slice(1), ")"] : []),
    ...(at < 0
      ? ["-print"]
      : ["-exec", ...words, ...(words.some((word) => word.includes("{}")) ? [] : ["{}"]), ";"]),
  ];
  return find(call, args);
}
