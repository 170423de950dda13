import { hasSpelledBytes, namesInList, onDisk, SPELLED_BYTE } from "../../util/file-names.ts";

export interface FileName {
  path: string;
  /** The name on disk, in hex, where that is not UTF-8. `path` then has those bytes as Latin-1, for a command to open. */
  bytes?: string;
}

/** The names in a list that git printed with `-z`. */
export function namesIn(list: Buffer): FileName[] {
  return namesInList(list).map((name) => {
    const path = hasSpelledBytes(name) ? name.replace(SPELLED_BYTE, asLatin1) : name;
    return path === name ? { path } : { path, bytes: onDisk(name).toString("hex") };
  });
}

const asLatin1 = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
