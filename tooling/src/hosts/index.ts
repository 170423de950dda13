import type { Host } from "../model/host.ts";
import { host as antigravity } from "./antigravity/host.ts";
import { host as claude } from "./claude/host.ts";
import { host as codex } from "./codex/host.ts";
import { host as copilot } from "./copilot/host.ts";
import { host as cursor } from "./cursor/host.ts";
import { host as gemini } from "./gemini/host.ts";

/** Every host, as the compiler sees it. */
export const hosts: Host[] = [claude, codex, gemini, cursor, copilot, antigravity];
