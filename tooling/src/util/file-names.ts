// A file's name is bytes, and need not be UTF-8. Such bytes are spelled out: Latin-1 `café` is `caf‹E9›`.
// That form can be shown, stored and typed, and leads back to the same bytes.

export const SPELLED_BYTE = /‹([89A-F][\dA-F])›/g;

/** In Latin-1: bytes past ASCII, and what follows them if they could then pass for a spelled byte. */
const HIGH_BYTES = /[\x80-\xff]+(?=([89A-F][\dA-F]\xe2\x80\xba)?)/g;

export const hasSpelledBytes = (path: string): boolean => path.includes("‹");

/** A name, or a list of names. */
export function nameOf(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes);
  const text = buffer.toString();
  if (!/[\uFFFD‹]/.test(text)) return text;
  return buffer.toString("latin1").replace(HIGH_BYTES, (run, lookalike?: string) => {
    const part = Buffer.from(run, "latin1");
    const isText = !lookalike && part.equals(Buffer.from(part.toString()));
    return isText ? part.toString() : part.toString("hex").toUpperCase().replace(/../g, "‹$&›");
  });
}

/** The names that git printed with `-z`. */
export const namesInList = (list: Uint8Array): string[] => nameOf(list).split("\0").slice(0, -1);

/**
 * A path as `node:fs` must be given it.
 * @internal The SDK's types must not need Node's.
 */
export function onDisk(path: string): string | Buffer {
  if (!hasSpelledBytes(path)) return path;
  return Buffer.concat(path.split(SPELLED_BYTE).map((part, i) => Buffer.from(part, i % 2 ? "hex" : "utf8")));
}
