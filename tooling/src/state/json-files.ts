import { closeSync, existsSync, openSync, readFileSync, writeSync } from "node:fs";
import { isObject } from "../model/json.ts";
import { attempt } from "../util/errors.ts";
import { inFolder, OWNER_ONLY, writePrivateFile } from "../util/private-files.ts";
import { redactedJson } from "../util/secrets.ts";

/** Nothing if the file is missing or damaged. */
export function readJson<T>(file: string): T | undefined {
  return existsSync(file) ? attempt(() => JSON.parse(readFileSync(file, "utf8")) as T) : undefined;
}

export function writeJson(file: string, value: unknown): void {
  writePrivateFile(file, `${redactedJson(value)}\n`);
}

/** One write in append mode, so that lines from parallel processes never mix. */
export function appendLines(file: string, values: object[]): void {
  const text = values.map((value) => `${redactedJson(value)}\n`).join("");
  const fd = inFolder(file, () => openSync(file, "a", OWNER_ONLY));
  try {
    writeSync(fd, text);
  } finally {
    closeSync(fd);
  }
}

/** Skips a line that a crash or a full disk cut short. */
export function readLines<T>(file: string): T[] {
  if (!existsSync(file)) return [];
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.map((line) => line && attempt(() => JSON.parse(line) as unknown)).filter(isObject) as T[];
}
