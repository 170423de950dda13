import type { Host } from "../model/host.ts";
import { host as antigravity } from "./antigravity/host.ts";
import { host as claude } from "./claude/host.ts";
import { host as codex } from "./codex/host.ts";
import { host as copilot } from "./copilot/host.ts";
import { host as cursor } from "./cursor/host.ts";
import { host as gemini } from "./gemini/host.ts";
import { host as git } from "./git/host.ts";

/** Every coding agent, as the compiler sees it. */
export const hosts: Host[] = [claude, codex, gemini, cursor, copilot, antigravity];

/** The hosts that a manifest never names: each gets a package when one of its triggers is used. */
export const impliedHosts: Host[] = [git];

export const allHosts: Host[] = [...hosts, ...impliedHosts];
