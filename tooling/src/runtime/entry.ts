import { writeSync } from "node:fs";
import { cachedLoader } from "../util/code-cache.ts";

// This is hook.cjs. V8 parses it anew on every call, so all that it does is load the rest from the code cache.

async function start(args: string[]): Promise<void> {
  const loader = cachedLoader(encodeURIComponent(`${args[0]}-${args[1]}`));
  const { main } = loader.load(`${__dirname}/lib/dispatcher.cjs`, require) as typeof import("./main.ts");
  await main(__dirname, args, loader);
}

// A gate's entry is registered to close when the dispatcher fails like this.
start(process.argv.slice(2)).catch((error: Error) => {
  writeSync(2, `Wazir's dispatcher failed: ${error.message}\n`);
  process.exitCode = 1;
});
