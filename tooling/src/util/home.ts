import { join, resolve } from "node:path";
import { builtin } from "./builtin.ts";

export function homeDir(): string {
  return process.env["HOME"] || builtin("os").homedir();
}

/** Where Wazir keeps its state and its caches. */
export function wazirHome(): string {
  const moved = process.env["WAZIR_HOME"];
  return moved ? resolve(moved) : join(homeDir(), ".wazir");
}
