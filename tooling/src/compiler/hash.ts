import { createHash } from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

const hashes = new Map<string, string>();

/** The hash of a generated text. Every package holds the same dispatcher, which is hashed once. */
export function hashText(text: string): string {
  let hash = hashes.get(text);
  if (hash === undefined) hashes.set(text, (hash = sha256(text)));
  return hash;
}
