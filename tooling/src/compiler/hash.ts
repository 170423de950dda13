import { createHash } from "node:crypto";
import { memo } from "../util/memo.ts";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The hash of a generated text. Every package holds the same dispatcher, which is hashed once. */
export const hashText = memo<string, string>(sha256);
