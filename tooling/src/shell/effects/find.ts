import { basename, dirname } from "node:path";
import { hasFlag, readArgs, valuesOf } from "../args.ts";
import { isFolder, locate, walkFolder } from "../disk.ts";
import { invoke } from "../invoke.ts";
import { includesFlag } from "../programs/program.ts";
import { recordWrite } from "../record.ts";
import { type Stream, subshell, UNKNOWN_OUTPUT } from "../shell.ts";
import type { Call } from "./call.ts";
import { type Action, type Found, parseFind, type Search } from "./find-expression.ts";

/** Tries the expression on the disk, and only if something depends on what it finds. */
export function find(call: Call, args = call.command.args): Stream {
  const search = parseFind(args);
  for (const path of search.outputs) recordWrite(call.shell, { path, action: "write" });

  let searched = false;
  const selected = (action: Action): Found[] => {
    if (!searched) run(call, search);
    searched = true;
    return action.selected;
  };
  const outputs: Stream[] = [];
  for (const action of search.actions) {
    if (action.name === "-delete") remove(call, selected(action));
    else if (action.words) outputs.push(...execute(call, search, action, selected(action)));
    if (action.name === "-delete" || action.words?.[0] === "rm") {
      const below = search.narrowed ? `/${UNKNOWN_OUTPUT}` : "";
      call.command.removes = search.starts.map((start) => locate(call.shell.cwd, start + below));
    }
  }
  const printing = search.actions.filter(({ name }) => name.startsWith("-print"));
  return {
    names: () => [
      ...printing.flatMap(selected).map(({ path }) => path),
      ...outputs.flatMap((output) => output.names?.() ?? []),
    ],
  };
}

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

function run({ shell }: Call, { starts, test, minDepth, maxDepth }: Search): void {
  const visit = (found: Found, depth: number): boolean => {
    shell.spend("characters", test.size);
    if (depth >= minDepth) test.run(found);
    return depth < maxDepth && !found.pruned;
  };
  for (const path of starts) {
    const type = isFolder(shell, path) ? "d" : "f";
    if (!visit({ shell, path, name: basename(path), type }, 0) || type !== "d") continue;
    walkFolder(shell, path, (below, entry, depth) => {
      const kind = entry.isDirectory() ? "d" : entry.isSymbolicLink() ? "l" : "f";
      return visit({ shell, path: below, name: entry.name, type: kind }, depth);
    });
  }
}

function remove({ shell }: Call, selected: Found[]): void {
  for (const { path } of selected) recordWrite(shell, { path, action: "delete", link: true });
}

function execute({ shell }: Call, search: Search, action: Action, selected: Found[]): Stream[] {
  const { name, words = [], batch } = action;
  // With nothing found the command is still one that the line would run.
  const paths =
    selected.length > 0 ? selected.map(({ path }) => path) : [`${search.starts[0]}/${UNKNOWN_OUTPUT}`];
  const inFolder = name.endsWith("dir");
  if (batch && !inFolder) return [invoke(subshell(shell), [...words.slice(0, -1), ...paths], {})];
  return paths.map((path) => {
    const cwd = inFolder ? locate(shell.cwd, dirname(path)) : shell.cwd;
    const given = inFolder ? `./${basename(path)}` : path;
    return invoke(
      subshell(shell, cwd),
      words.map((word) => word.replaceAll("{}", () => given)),
      {},
    );
  });
}
