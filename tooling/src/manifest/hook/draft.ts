import type { HookEntry } from "../../generated/schema-types.ts";
import type { Spot } from "../source.ts";

/** A hook as it was written, less the keys that the schema refused. */
export interface Draft {
  entry: HookEntry;
  /** The keys that were refused. */
  broken: Set<string>;
  spot: Spot;
  root: string;
  /** The manifest's hosts. */
  hosts: string[];
}

export const HANDLER_KEYS = ["deny", "ask", "context", "run", "script", "module", "use", "native"] as const;

export type HandlerKey = (typeof HANDLER_KEYS)[number];

/** A hook that is switched off may name files and host events that do not exist. */
export const isEnabled = (draft: Draft): boolean => draft.entry.enabled !== false;
