import { writeSync } from "node:fs";
import { cachedLoader } from "../util/code-cache.ts";

// This is hook.cjs. V8 parses it anew on every call, so all that it does is load the rest from the code cache.

const args = process.argv.slice(2);
const loader = cachedLoader(encodeURIComponent(`${args[0]}-${args[1]}`));
const loaded = new Map<string, unknown>();

/** The bundles' `require`. They ask for the same few modules many times, and Node's own is slow to answer. */
function load(name: string): unknown {
  if (!loaded.has(name)) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- for Node's own modules
    loaded.set(name, name[0] === "." ? loader.load(`${__dirname}/lib${name.slice(1)}`, load) : require(name));
  }
  return loaded.get(name);
}

async function start(): Promise<void> {
  const { main } = load("./dispatcher.cjs") as typeof import("./main.ts");
  await main(__dirname, args, loader);
}

// A gate's entry is registered to close when the dispatcher fails like this.
start().catch((error: Error) => {
  writeSync(2, `Wazir's dispatcher failed: ${error.message}\n`);
  process.exitCode = 1;
});
