import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { JsonObject } from "../../model/json.ts";
import { attempt } from "../../util/errors.ts";
import { parseObject } from "./payload.ts";

/** A transcript grows without limit, and what is wanted lies at its end. */
const TAIL_BYTES = 1 << 20;

/** The last record that passes the test, in a transcript of JSON lines. */
export function lastRecord(
  file: string | undefined,
  test: (record: JsonObject) => unknown,
): JsonObject | undefined {
  const tail = (file && attempt(() => readTail(file))) ?? "";
  for (const line of tail.split("\n").reverse()) {
    const record = parseObject(line);
    if (record && test(record)) return record;
  }
  return undefined;
}

function readTail(file: string): string {
  const descriptor = openSync(file, "r");
  try {
    const { size } = fstatSync(descriptor);
    const buffer = Buffer.alloc(Math.min(size, TAIL_BYTES));
    return buffer.toString("utf8", 0, readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
  } finally {
    closeSync(descriptor);
  }
}
