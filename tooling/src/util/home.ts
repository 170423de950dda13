import { join, resolve } from "node:path";
import { builtin } from "./builtin.ts";
import { attempt } from "./errors.ts";

/** By convention the home of a user who has none. Nothing can be written there, and hooks go on without state. */
const NO_HOME = "/nonexistent";

export function homeDir(): string {
  // With HOME set but empty, `homedir` is empty too, which would put the state into the project.
  return (
    process.env["HOME"] ||
    attempt(() => builtin("os").homedir() || builtin("os").userInfo().homedir) ||
    NO_HOME
  );
}

/** Where Wazir keeps its state and its caches. */
export function wazirHome(): string {
  const moved = process.env["WAZIR_HOME"];
  return moved ? resolve(moved) : join(homeDir(), ".wazir");
}
