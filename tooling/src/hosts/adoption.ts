import type { Adoption } from "../model/adoption.ts";
import { adoption as antigravity } from "./antigravity/adopt.ts";
import { adoption as claude } from "./claude/adopt.ts";
import { adoption as codex } from "./codex/adopt.ts";
import { adoption as copilot } from "./copilot/adopt.ts";
import { adoption as cursor } from "./cursor/adopt.ts";
import { adoption as gemini } from "./gemini/adopt.ts";

/** Every host that keeps its hooks in a JSON file. */
export const adoptions: Record<string, Adoption> = { claude, codex, gemini, cursor, copilot, antigravity };
