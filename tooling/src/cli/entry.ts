import { join } from "node:path";
import { cachedLoader } from "../util/code-cache.ts";
import { saveCaches } from "../util/save-caches.ts";

// This is the `wazir` program. All that it does is load the CLI through the code cache.

/** The commands that run often. The others borrow `export`'s cache and save none: some promise to change nothing. */
const CACHED = ["validate", "export", "list", "run", "tick", "log"];

const command = process.argv.find((arg) => CACHED.includes(arg));
const loader = cachedLoader(command ?? "export");
if (command) process.on("exit", (code) => saveCaches(loader, String(code)));
loader.load(join(__dirname, "cli.cjs"), require);
