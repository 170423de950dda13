import type { Driver } from "../model/driver.ts";
import { driver as claude } from "./claude/driver.ts";
import { driver as codex } from "./codex/driver.ts";
import { driver as copilot } from "./copilot/driver.ts";
import { driver as gemini } from "./gemini/driver.ts";

/** The hosts that run headless against a scripted model. */
export const drivers: Driver[] = [claude, codex, gemini, copilot];
