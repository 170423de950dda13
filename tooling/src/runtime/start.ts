import { writeSync } from "node:fs";
import { prepareCall, wouldDropEntries } from "../launch/call.ts";
import { parseHostArgs, startFolder, type HostArgs } from "../launch/flags.ts";
import { findStandIn, loadOrLastGood } from "../launch/last-good.ts";
import { LAST_GOOD_FILE } from "../model/plan.ts";
import type { CachedLoader } from "../util/code-cache.ts";
import { exitNow } from "./callers/answer.ts";

// Finds out what there is to judge, and loads the dispatcher only if there is something.

type Extras = { parts: Record<string, () => unknown> };
type Cli = { run(packageDir: string, args: string[]): Promise<void> };

const EXTRAS = "./extras.cjs";

const args = process.argv.slice(2);
let loader: CachedLoader;
const loaded = new Map<string, unknown>();

/** A part with no file of its own is in extras.cjs. */
function loadPart(name: string): unknown {
  const file = `${__dirname}/lib${name.slice(1)}`;
  try {
    return loader.load(file, load);
  } catch (error) {
    const part = name === EXTRAS ? undefined : (load(EXTRAS) as Extras).parts[name];
    if (!part) throw error;
    return part();
  }
}

/** The bundles' `require`. They ask for the same few modules many times, and Node's own is slow to answer. */
function load(name: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- for Node's own modules
  if (!loaded.has(name)) loaded.set(name, name[0] === "." ? loadPart(name) : require(name));
  return loaded.get(name);
}

const dispatcher = (): typeof import("./main.ts") => load("./dispatcher.cjs") as typeof import("./main.ts");

/** With no copy, the entry that called says what to repair. */
function startLastGood(call: HostArgs): void {
  const found = findStandIn(startFolder(call) ?? "", call.host);
  if (!found) return void (process.exitCode = 1);
  process.argv.push(`--root=${found.root}`);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it may be of another version
  require(`${found.packageDir}/hook.cjs`);
}

async function serve(): Promise<void> {
  const [first] = args;
  if (first === "wazir") return (load("./cli.cjs") as Cli).run(__dirname, args.slice(1));
  if (first === "run" || first === "job") return dispatcher().serveWazir(__dirname, args, loader);
  if (__filename.endsWith(LAST_GOOD_FILE)) return startLastGood(parseHostArgs(args));

  if (args.includes("--standby")) dispatcher().standBy(__dirname, first ?? "", loader);
  const call = prepareCall(__dirname, parseHostArgs(args));
  if (wouldDropEntries(call)) {
    writeSync(
      2,
      "Wazir keeps this session's hooks, which the new settings lack. `wazir uninstall` removes them.\n",
    );
    return exitNow(2);
  }
  if (call.layers.length > 0) return dispatcher().serveHost(call, loader);
  if (call.own.plan.neutralAnswer) writeSync(1, call.own.plan.neutralAnswer);
  exitNow();
}

export function start(cached: CachedLoader): void {
  loader = { ...cached, load: loadOrLastGood(cached.load, args[0] ?? "") };
  // A gate's entry is registered to close when the dispatcher fails like this.
  serve().catch((error: Error) => {
    writeSync(2, `Wazir's dispatcher failed: ${error.message}\n`);
    process.exitCode = 1;
  });
}
