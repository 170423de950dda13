import type { Guest, Wire } from "../model/wire.ts";
import { guest as copilot } from "./copilot/guest.ts";
import { guest as cursor } from "./cursor/guest.ts";

/* eslint-disable @typescript-eslint/no-require-imports -- a call needs one host, so only that one is loaded */

/** Every host, as the dispatcher sees it. */
export const wires: Record<string, () => Wire> = {
  claude: () => require("./claude/wire.ts").wire,
  codex: () => require("./codex/wire.ts").wire,
  gemini: () => require("./gemini/wire.ts").wire,
  cursor: () => require("./cursor/wire.ts").wire,
  copilot: () => require("./copilot/wire.ts").wire,
  antigravity: () => require("./antigravity/wire.ts").wire,
  git: () => require("./git/wire.ts").wire,
};

export const guests: Guest[] = [cursor, copilot];

export const terminal = (): typeof import("./terminal/index.ts") => require("./terminal/index.ts");

/** What `script` handlers speak, on every host. */
export const scriptProtocol = (): typeof import("./claude/script.ts") => require("./claude/script.ts");
