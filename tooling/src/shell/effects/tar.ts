import { type Args, hasFlag, readArgs, valuesOf } from "../args.ts";
import { cwdAfter, inputOf, isFolder, locate } from "../disk.ts";
import { anyGlobMatcher } from "../glob.ts";
import { recordRead, recordWrite } from "../record.ts";
import { type Shell, type Stream, subshell } from "../shell.ts";
import type { Call } from "./call.ts";
import { isUntracked, packedFiles } from "./listing.ts";
import { unpack } from "./unpack.ts";

export function tar({ shell, command, stdin }: Call): Stream {
  const args = readArgs("tar", withDashes(command.args));
  const inside = subshell(shell, cwdAfter(shell, valuesOf(args, "-C --directory")));
  const [path = "-"] = valuesOf(args, "-f --file");

  if (hasFlag(args, "-c --create -r --append -u --update")) {
    const archive = pack(inside, args);
    recordWrite(shell, { path, action: "write" });
    shell.streams.set(locate(shell.cwd, path), archive);
    return archive;
  }
  if (hasFlag(args, "--delete")) recordWrite(shell, { path, action: "write" });
  else recordRead(shell, { path });
  if (hasFlag(args, "-x --extract --get") && !hasFlag(args, "-O --to-stdout")) {
    const strip = Number(valuesOf(args, "--strip-components")[0] ?? 0);
    unpack(inside, {
      archive: inputOf(shell, path, stdin),
      format: "tar",
      wanted: args.rest,
      excluded: valuesOf(args, "--exclude"),
      rename: (parts) => parts.slice(strip),
    });
  }
  return {};
}

/** In the old form, `tar cfz a.tgz`, the first word holds flags without a dash, and `f` need not be last. */
function withDashes([first = "", ...others]: string[]): string[] {
  if (first.startsWith("-")) return [first, ...others];
  return [`-${first.replace("f", "")}`, first.includes("f") ? "-f" : "-v", ...others];
}

function pack(shell: Shell, args: Args): Stream {
  const excluded = valuesOf(args, "--exclude").map((glob) => glob.replace(/^\.\//, ""));
  const isExcluded = anyGlobMatcher(excluded);
  const skips = (name: string): boolean => isUntracked(name) || isExcluded(name);
  for (const path of args.rest) {
    recordRead(shell, { path, tree: isFolder(shell, path) && excluded.length === 0 });
    if (hasFlag(args, "--remove-files")) recordWrite(shell, { path, action: "delete", tree: true });
  }
  return { members: () => packedFiles(shell, args.rest, skips) };
}
