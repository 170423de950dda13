import type { Wire } from "../model/wire.ts";
import { wire as antigravity } from "./antigravity/wire.ts";
import { wire as claude } from "./claude/wire.ts";
import { wire as codex } from "./codex/wire.ts";
import { wire as copilot } from "./copilot/wire.ts";
import { wire as cursor } from "./cursor/wire.ts";
import { wire as gemini } from "./gemini/wire.ts";
import { wire as git } from "./git/wire.ts";

/** Every host, as the dispatcher sees it. */
export const wires: Record<string, () => Wire> = {
  claude: () => claude,
  codex: () => codex,
  gemini: () => gemini,
  cursor: () => cursor,
  copilot: () => copilot,
  antigravity: () => antigravity,
  git: () => git,
};
