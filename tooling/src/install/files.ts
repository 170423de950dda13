import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../compiler/hash.ts";
import { fileListPath, type Package } from "../compiler/package.ts";
import { allHosts } from "../hosts/index.ts";
import { UserError } from "../model/diagnostic.ts";
import { PACKAGE_DIR } from "../model/plan.ts";
import { findDrift, type Drift, type OwnedFiles } from "../project/drift.ts";
import { hashAt } from "../project/inspect.ts";
import { readLedger, type Hashes, type Ledger } from "../project/ledger.ts";
import { refuseForeign } from "../project/sync.ts";
import { ancestors } from "../util/ancestors.ts";
import { attempt } from "../util/errors.ts";
import { memo } from "../util/memo.ts";
import { readText } from "../util/text.ts";
import { canonical } from "./json/canonical.ts";

const LEDGER_FILE = `${PACKAGE_DIR}/ledger.json`;

/** The files that are Wazir's alone, and how the project differs from them. */
export interface FilePlan {
  owned: OwnedFiles;
  ledger: Ledger;
  drift: Drift[];
}

export const hasPackage = (root: string, host: string): boolean => existsSync(join(root, fileListPath(host)));

/** What a host's package in the project says of itself, which is all there is to know of one copied in. */
function listedFiles(root: string, host: string): Hashes {
  const path = fileListPath(host);
  const ownHash = hashAt(join(root, path));
  // The ledger knows the same, unless the package was copied; a damaged list is simply written again.
  const listed = attempt(() => readLedger(root, path).files) ?? [];
  return new Map(ownHash ? [...listed, [path, ownHash]] : []);
}

/** The ledger, and the packages' own lists. A checkout that changed a file's line ends has not edited it. */
function knownFiles(root: string, lists: Hashes[]): Ledger {
  const ledger = readLedger(root, LEDGER_FILE);
  // Every list names the dispatcher's files.
  const foundAt = memo((path: string) => hashAt(join(root, path)));
  for (const [path, hash] of [...ledger.files, ...lists.flatMap((list) => [...list])]) {
    const found = foundAt(path);
    const isAsMade = found && (found === hash || sha256(readText(join(root, path))) === hash);
    if (isAsMade) ledger.files.set(path, found);
    else if (!ledger.files.has(path)) ledger.files.set(path, hash);
  }
  return ledger;
}

/** The packages' files, to lie beside those of the `untouched` hosts. */
export function planFiles(root: string, packages: Package[], untouched: string[]): FilePlan {
  const lists = new Map(allHosts.map(({ name }) => [name, listedFiles(root, name)]));
  const wanted = packages.flatMap(({ host, files }) => files.filter(({ path }) => path !== host.config.path));
  const owned: OwnedFiles = {
    folder: root,
    ledger: LEDGER_FILE,
    files: [...new Map(wanted.map((file) => [file.path, file])).values()],
    covers: (path) => !untouched.some((name) => lists.get(name)?.has(path)),
    throughLinks: true,
  };
  const ledger = knownFiles(root, [...lists.values()]);
  return { owned, ledger, drift: findDrift(owned, ledger) };
}

/** Throws if writing would destroy somebody's work. */
export function refuseLoss({ owned, drift }: FilePlan): void {
  refuseForeign(owned.folder, drift);
  const edited = drift.filter(({ kind, path }) => kind === "edited" && !path.startsWith(`${PACKAGE_DIR}/`));
  if (edited.length === 0) return;
  throw new UserError(
    ["these generated files were changed by hand:", ...edited.map(({ path }) => path)].join("\n  ") +
      "\nMake the change in their source, delete them, and try again. Nothing was written.",
  );
}

/** The drift that is more than line ends, or the layout of JSON. */
export function realDrift({ owned, drift }: FilePlan): Drift[] {
  const texts = new Map(owned.files.map(({ path, text }) => [path, text]));
  const meaningOf = (text: string): string => attempt(() => canonical(JSON.parse(text))) ?? text;
  return drift.filter(({ path, kind }) => {
    if (kind !== "outdated" && kind !== "edited") return true;
    return meaningOf(readText(join(owned.folder, path))) !== meaningOf(texts.get(path) ?? "");
  });
}

/** Those of the folders above these paths that exist and hold nothing. */
export function emptyFolders(root: string, paths: string[]): string[] {
  const folders = new Set(paths.flatMap((path) => ancestors(path).slice(1, -1)));
  const isUsers = (folder: string): boolean =>
    !folder.startsWith(PACKAGE_DIR) && !folder.startsWith("/") && !folder.includes("..");
  const isEmpty = (folder: string): boolean => attempt(() => readdirSync(join(root, folder)).length) === 0;
  return [...folders].filter((folder) => isUsers(folder) && isEmpty(folder));
}
