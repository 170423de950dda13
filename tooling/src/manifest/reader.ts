import { statSync, type Stats } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { Diagnostic } from "../model/diagnostic.ts";
import { attempt, codeOf } from "../util/errors.ts";
import { readText } from "../util/text.ts";
import { LIMITS } from "./limits.ts";
import { atOffset, error, quote, type Source, type Spot } from "./source.ts";

/** One reading of a project's files. */
export interface Reader {
  root: string;
  diagnostics: Diagnostic[];
  sources: Record<string, string>;
  spent: { bytes: number; entries: number; hooks: number };
}

export function createReader(root: string): Reader {
  return { root, diagnostics: [], sources: {}, spent: { bytes: 0, entries: 0, hooks: 0 } };
}

const LIMIT_NAMES = {
  bytes: `${LIMITS.bytes / 1024 / 1024} MB of text, with aliases written out`,
  entries: `${LIMITS.entries} YAML entries, with aliases written out`,
  hooks: `${LIMITS.hooks} hooks`,
};

/** Counts an amount towards a limit. Past it, reports the problem and returns false. */
export function spend(reader: Reader, limit: keyof Reader["spent"], amount: number, spot: Spot): boolean {
  if (reader.spent[limit] + amount <= LIMITS[limit]) {
    reader.spent[limit] += amount;
    return true;
  }
  const message = `the manifest and its files hold more than ${LIMIT_NAMES[limit]}`;
  const hint = "Merge rules that share a handler, and move long text to a `context` file.";
  error(spot, "limit-exceeded", message, hint);
  return false;
}

/** A path as the manifest's model holds it: from the root, with `/`. */
export function fromRoot(root: string, ...parts: string[]): string {
  return relative(root, resolve(root, ...parts)).replaceAll(sep, "/") || ".";
}

export function statOf(root: string, file: string): Stats | undefined {
  return attempt(() => statSync(resolve(root, file), { throwIfNoEntry: false }));
}

/** Reads a file. If that fails, the problem is reported where it was named. */
export function readSource(reader: Reader, file: string, namedAt?: Spot): Source | undefined {
  const source: Source = { file, text: "", diagnostics: reader.diagnostics };
  const spot = namedAt ?? atOffset(source, 0);
  const stats = statOf(reader.root, file);
  if (!stats?.isFile()) {
    const hint = "Create it, or correct the path.";
    return void error(spot, "missing-file", `${quote(file)} is not a file`, hint);
  }
  if (!spend(reader, "bytes", stats.size, atOffset(source, 0))) return undefined;

  try {
    source.text = readText(resolve(reader.root, file)).replaceAll("\r", "\n");
  } catch (thrown) {
    const message = `cannot read ${quote(file)}: ${codeOf(thrown)}`;
    return void error(spot, "missing-file", message, "Check the file's permissions.");
  }

  const garbled = source.text.search(/[\0\ufffd]/);
  if (garbled >= 0) {
    const message = source.text.includes("\0")
      ? "the file holds NUL bytes, as UTF-16 does"
      : "the file is not UTF-8; it may be in Windows-1252";
    return void error(atOffset(source, garbled), "bad-encoding", message, "Save it as UTF-8.");
  }
  reader.sources[file] = source.text;
  return source;
}
