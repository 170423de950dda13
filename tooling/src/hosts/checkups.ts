import type { Checkup } from "../model/checkup.ts";
import { checkup as claude } from "./claude/checkup.ts";
import { checkup as codex } from "./codex/checkup.ts";
import { checkup as copilot } from "./copilot/checkup.ts";
import { checkup as gemini } from "./gemini/checkup.ts";

/** The hosts that could be run, and so asked what they load. */
export const checkups: Record<string, Checkup> = { claude, codex, gemini, copilot };
