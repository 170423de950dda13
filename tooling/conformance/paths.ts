import { fileURLToPath } from "node:url";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The pinned hosts. */
export const PROGRAMS = at("node_modules/.bin");
export const REPOSITORY = at("../..");
export const CLI = at("../../dist/wazir.cjs");
