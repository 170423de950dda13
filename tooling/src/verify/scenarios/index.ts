import type { Topic } from "../scenario.ts";
import { approvals } from "./approvals.ts";
import { codeMode } from "./code-mode.ts";
import { effects } from "./effects.ts";
import { failures } from "./failures.ts";
import { guards } from "./guards.ts";
import { lifecycle } from "./lifecycle.ts";
import { missingDispatcher } from "./missing-dispatcher.ts";
import { ownEvents } from "./own-events.ts";
import { patches } from "./patches.ts";
import { permissions } from "./permissions.ts";
import { stops } from "./stops.ts";

/** The scenarios that need nothing but Node and git, and do no harm if a guard fails. */
export const topics: Topic[] = [
  guards,
  patches,
  missingDispatcher,
  permissions,
  stops,
  lifecycle,
  effects,
  codeMode,
  ownEvents,
  failures,
  approvals,
];
