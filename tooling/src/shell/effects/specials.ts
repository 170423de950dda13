import { hasFlag } from "../args.ts";
import type { Special } from "../programs/program.ts";
import { recordWrite } from "../record.ts";
import type { Call, Effect } from "./call.ts";
import { copy, link, mkdir, move, sync } from "./copy.ts";
import { curl, wget } from "./downloads.ts";
import { awk, dd, ed, tee, vim } from "./editors.ts";
import { fd } from "./fd.ts";
import { find } from "./find.ts";
import {
  gitArchive,
  gitCheckout,
  gitClean,
  gitDiff,
  gitList,
  gitReset,
  gitRestore,
  gitStash,
  gitStatus,
  gitTree,
  gitUnstash,
} from "./git.ts";
import { grep } from "./grep.ts";
import { applyDiff, applyPatch } from "./patches.ts";
import { sed } from "./sed.ts";
import { sqlite } from "./sqlite.ts";
import { tar } from "./tar.ts";
import { parallel, xargs } from "./xargs.ts";
import { unzip, zip } from "./zip.ts";

export const SPECIALS: Record<Special, Effect> = {
  applyDiff,
  applyPatch,
  awk,
  copy,
  curl,
  dd,
  ed,
  fd,
  find,
  gitArchive,
  gitCheckout,
  gitClean,
  gitDiff,
  gitList,
  gitReset,
  gitRestore,
  gitStash,
  gitStatus,
  gitTree,
  gitUnstash,
  grep,
  link,
  mkdir,
  move,
  packages,
  parallel,
  sed,
  sqlite,
  sync,
  tar,
  tee,
  unzip,
  vim,
  wget,
  xargs,
  zip,
};

/** `npm install` changes `package.json` only when it is given a package. */
function packages(call: Call): void {
  if (call.rest.length === 0 || hasFlag(call, "--no-save")) return;
  recordWrite(call.shell, { path: "package.json", action: "edit" });
}
