import type { Host } from "../../model/host.ts";
import { capabilities } from "./capabilities.ts";
import { config } from "./config.ts";

export const host: Host = { name: "git", capabilities, config };
