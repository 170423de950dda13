import { writeSync } from "node:fs";
import { join } from "node:path";
import { cachedLoader } from "../util/code-cache.ts";

// This is hook.cjs. V8 parses it anew on every call, so all that it does is load the rest from the code cache.

const args = process.argv.slice(2);
const loader = cachedLoader(args.slice(0, 2).join(" "));

function load(name: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the bundles' own `require`
  return name.startsWith("./") ? loader.load(join(__dirname, "lib", name), load) : require(name);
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
