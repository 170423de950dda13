import { hasFlag } from "../args.ts";
import { stat } from "../disk.ts";
import { isGlob } from "../glob.ts";
import type { Special } from "../programs/program.ts";
import { recordRead, recordWrite } from "../record.ts";
import type { Call, Effect } from "./call.ts";
import { copy, link, mkdir, move, sync } from "./copy.ts";
import { recordOperands } from "./declared.ts";
import { applyPatch, awk, dd, diff, tee } from "./editors.ts";
import { find } from "./find.ts";
import { grep } from "./grep.ts";
import { sed } from "./sed.ts";
import { curl, tar, wget } from "./transfers.ts";
import { parallel, xargs } from "./xargs.ts";

export const SPECIALS: Record<Special, Effect> = {
  applyPatch,
  awk,
  checkout,
  copy,
  curl,
  dd,
  diff,
  find,
  gitShow,
  grep,
  link,
  mkdir,
  move,
  packages,
  parallel,
  sed,
  sync,
  tar,
  tee,
  wget,
  xargs,
};

/** Without `--`, a lone operand of `git checkout` is a path only if it is on disk. */
function checkout(call: Call): void {
  const { shell, rest, dashes } = call;
  const first = rest[0] ?? "";
  // A branch may have a folder's name, as `docs` often does, and git then takes the branch.
  const isBranch = stat(shell, `.git/refs/heads/${first}`)?.isFile();
  const isPath = !isBranch && (isGlob(first) || first === ":/" || stat(shell, first));
  const paths = rest.slice(dashes ?? (isPath ? 0 : 1));
  recordOperands(call, paths);
  if (paths.length > 0) call.command.values["--"] = paths;
}

/** `git show HEAD:a` prints the file `a`. */
function gitShow({ shell, rest }: Call): void {
  for (const word of rest) {
    if (word.includes(":")) recordRead(shell, { path: word.slice(word.indexOf(":") + 1) });
  }
}

/** `npm install` changes `package.json` only when it is given a package. */
function packages(call: Call): void {
  if (call.rest.length === 0 || hasFlag(call, "--no-save")) return;
  recordWrite(call.shell, { path: "package.json", action: "edit" });
}
