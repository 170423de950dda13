import type { Event } from "../model/event.ts";
import type { JsonObject } from "../model/json.ts";
import type { PortableTrigger, Trigger, TRIGGERS } from "../model/triggers.ts";
import type { HookContext } from "./context.ts";
import type { OutcomeOf } from "./effects.ts";

/** The outcomes that a trigger can have. For several triggers, those that any of them can. */
export type OutcomeFor<T extends Trigger> = T extends PortableTrigger
  ? OutcomeOf<(typeof TRIGGERS)[T]["effects"][number]>
  : OutcomeOf<"raw">;

/** Nothing is a pass. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a handler need not return
export type HookResult<T extends Trigger> = OutcomeFor<T> | OutcomeFor<T>[] | undefined | void;

export type HookHandler<T extends Trigger, Options> = (
  event: Event<T>,
  hook: HookContext<Options>,
) => HookResult<T> | Promise<HookResult<T>>;

export interface HookDefinition<T extends Trigger = Trigger, Options = JsonObject> {
  triggers: readonly T[];
  handler: HookHandler<T, Options>;
}

/** A module's default export. To type `options`, annotate the second argument as `HookContext<Options>`. */
export function defineHook<const T extends Trigger, Options = JsonObject>(
  trigger: T | readonly T[],
  handler: HookHandler<NoInfer<T>, Options>,
): HookDefinition<T, Options> {
  return { triggers: typeof trigger === "string" ? [trigger] : trigger, handler };
}

/** A module's named export that `background` starts. */
export type Job<Data = JsonObject, Options = JsonObject> = (
  data: Data,
  hook: HookContext<Options>,
) => void | Promise<void>;

/** What a command is called with: its arguments in order, and its flags by camel-cased name. */
export interface CommandInput {
  args: (string | undefined)[];
  flags: Record<string, string | boolean | undefined>;
  stdin(): string;
}

/** `text` is printed, or `json` under `--json`. */
export interface CommandReport {
  text: string;
  json?: unknown;
  exitCode?: number;
}

/** A terminal command that a standard hook declares and the CLI mounts, with `--run` and `--json`. */
export interface CommandDefinition<Options = JsonObject> {
  /** As it is typed: `checkpoint restore <name>`. */
  usage: string;
  description: string;
  /** Flag to description: `{ "--path <p>": "..." }`. */
  flags?: Record<string, string>;
  /** `--run` may name a new run, which this starts. */
  startsRun?: boolean;
  /** A thrown error is printed as a message, with exit code 1. */
  run(input: CommandInput, hook: HookContext<Options>): CommandReport;
}
