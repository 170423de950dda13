import { readFileSync } from "node:fs";
import { isAbsolute, posix, resolve } from "node:path";
import type { PolicyFile, Process } from "../../model/hook.ts";
import type { OutputFile } from "../../model/host.ts";
import { PACKAGE_DIR } from "../../model/plan.ts";
import { attempt } from "../../util/errors.ts";
import { kebabCase } from "../../util/kebab-case.ts";
import { isWithin } from "../../util/paths.ts";
import { isOwnFolder, walk, type WalkEntry } from "../../util/walk.ts";
import { toList } from "../lists.ts";
import { PROJECT_DIR, wordsOf } from "../policy.ts";
import { fromRoot, statOf } from "../reader.ts";
import { at, quote, warning, type Spot } from "../source.ts";
import type { WrittenHook } from "./written.ts";

/** Of all that is copied with one policy's scripts. */
const MAX_BYTES = 1_000_000;

/** A `context` file, which an included manifest may have beside it. */
export function contextFile(draft: WrittenHook, written: string, fromProject: string): PolicyFile {
  const file = besidePolicy(draft, written) ?? fromProject;
  return { file, copy: copied(draft, file, [file], at(draft.spot, "context", "file")) };
}

/**
 * The words of a command that name files of its policy. Beside a whole manifest that is the script, and any other
 * file that the project does not have: `package.json` is the project's, though the policy has one too.
 */
export function policyFilesOf(draft: WrittenHook, process: Process, spot: Spot): Process["policyFiles"] {
  const { root, origin } = draft;
  if (!origin) return undefined;
  const { whole, script } = wordsOf(process);
  const named = whole.flatMap((word): [string, PolicyFile][] => {
    const path = word.replace(PROJECT_DIR, "");
    const inProject = fromRoot(root, path === word ? (process.cwd ?? "") : "", path);
    const exists = isFile(root, inProject);
    const beside = word === script || !exists ? besidePolicy(draft, path) : undefined;
    const file = beside ?? (exists && isAtHome(draft, inProject) ? inProject : undefined);
    return file ? [[word, { file, copy: copied(draft, file, filesAtHome(draft), spot) }]] : [];
  });
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

const isFile = (root: string, file: string): boolean => statOf(root, file)?.isFile() === true;

function besidePolicy({ root, origin }: WrittenHook, path: string): string | undefined {
  if (origin?.start === undefined || isAbsolute(path)) return undefined;
  const file = fromRoot(root, origin.start, path);
  return isFile(root, file) ? file : undefined;
}

/** A policy's own dependencies are not copied. */
function isAtHome({ origin }: WrittenHook, file: string): boolean {
  if (origin?.home === undefined || !isWithin(file, origin.home)) return false;
  return !/^\.\.\/|(^|\/)node_modules\//.test(posix.relative(origin.home, file));
}

/** A script may load any file beside it, so all go with it, but for the YAML that names it and its README. */
function* filesAtHome({ root, origin, spot }: WrittenHook): Generator<string> {
  const home = origin?.home ?? ".";
  const isShown = (entry: WalkEntry): boolean => isOwnFolder(entry) && !entry.dirent.name.startsWith(".");
  for (const entry of walk(resolve(root, home), isShown)) {
    const file = posix.join(home, entry.path);
    const isUnread = file === spot.source.file || /^(readme|changelog)\b/i.test(entry.dirent.name);
    if (isShown(entry) && !isUnread && isFile(root, file)) yield file;
  }
}

/** Gives the hook copies of a file and of those that go with it, and returns the first one's place in the package. */
function copied(draft: WrittenHook, file: string, others: Iterable<string>, spot: Spot): string | undefined {
  if (!isAtHome(draft, file)) return undefined;
  const { root, copies } = draft;
  const refuse = (why: string): undefined => {
    const hint = "Until the policy is there, as in a fresh clone, the hook fails each time it fires.";
    return void warning(spot, "missing-file", `${quote(file)} cannot go into the package: ${why}`, hint);
  };

  const files = new Set([file]);
  let bytes = 0;
  for (const other of others) {
    files.add(other);
    bytes += statOf(root, other)?.size ?? 0;
    if (bytes > MAX_BYTES) {
      return refuse(`with the files beside it, it is larger than ${MAX_BYTES / 1e6} MB`);
    }
  }
  const own = copyOf(draft, file);
  if (!own) return refuse("it is not UTF-8 text");
  for (const one of files) copies.push(...toList(copyOf(draft, one)));
  return posix.relative(PACKAGE_DIR, own.path);
}

function copyOf({ root, origin }: WrittenHook, file: string): OutputFile | undefined {
  const home = origin?.home ?? ".";
  const text = attempt(() =>
    new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(resolve(root, file))),
  );
  if (text === undefined) return undefined;
  const name = kebabCase(home.replace(/^.*node_modules\//, "")) || "own";
  return {
    path: `${PACKAGE_DIR}/policies/${name}/${posix.relative(home, file)}`,
    text: text.replaceAll("\r\n", "\n"),
    // By its first line, not its mode, which differs between systems and would make their packages differ.
    executable: text.startsWith("#!"),
  };
}
