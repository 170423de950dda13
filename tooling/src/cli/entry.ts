import { join } from "node:path";
import { cachedLoader } from "../util/code-cache.ts";

// This is the `wazir` program. All that it does is load the CLI, through the code cache where that pays.

/** The commands that run often. The others leave no cache behind: some promise to change nothing. */
const CACHED = ["validate", "export", "list", "run", "tick", "log"];

const command = process.argv.find((arg) => CACHED.includes(arg));
const loader = cachedLoader(command ?? "");
if (command) process.on("exit", (code) => loader.save(String(code)));
loader.load(join(__dirname, "cli.cjs"), require);
