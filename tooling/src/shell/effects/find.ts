import { basename, dirname } from "node:path";
import { isFolder, locate, walkFolder } from "../disk.ts";
import { invoke } from "../invoke.ts";
import { recordWrite } from "../record.ts";
import { type Stream, subshell, UNKNOWN_OUTPUT } from "../shell.ts";
import type { Call } from "./call.ts";
import { type Action, type Found, parseFind, type Search } from "./find-expression.ts";

/** Tries the expression on the disk, and only if something depends on what it finds. */
export function find(call: Call): Stream {
  const search = parseFind(call.command.args);
  for (const path of search.outputs) recordWrite(call.shell, { path, action: "write" });

  let searched = false;
  const selected = (action: Action): Found[] => {
    if (!searched) run(call, search);
    searched = true;
    return action.selected;
  };
  for (const action of search.actions) {
    if (action.name === "-delete") remove(call, search, selected(action));
    else if (action.words) execute(call, search, action, selected(action));
  }
  const printing = search.actions.filter(({ name }) => name.startsWith("-print"));
  return { names: () => printing.flatMap(selected).map(({ path }) => path) };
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

function remove({ shell, command }: Call, search: Search, selected: Found[]): void {
  if (!search.narrowed) command.removes = search.starts.map((start) => locate(shell.cwd, start));
  for (const { path } of selected) recordWrite(shell, { path, action: "delete", link: true });
}

function execute({ shell }: Call, search: Search, action: Action, selected: Found[]): void {
  const { name, words = [], batch } = action;
  // With nothing found the command is still one that the line would run.
  const paths =
    selected.length > 0 ? selected.map(({ path }) => path) : [`${search.starts[0]}/${UNKNOWN_OUTPUT}`];
  const inFolder = name.endsWith("dir");
  if (batch && !inFolder) {
    invoke(subshell(shell), [...words.slice(0, -1), ...paths], {});
    return;
  }
  for (const path of paths) {
    const cwd = inFolder ? locate(shell.cwd, dirname(path)) : shell.cwd;
    const given = inFolder ? `./${basename(path)}` : path;
    invoke(
      subshell(shell, cwd),
      words.map((word) => word.replaceAll("{}", () => given)),
      {},
    );
  }
}
