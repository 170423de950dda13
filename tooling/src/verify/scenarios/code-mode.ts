import type { Topic } from "../scenario.ts";
import { basics } from "./basics.ts";
import { effects } from "./effects.ts";

/** The same guarantees, for a model that calls its tools from a script. */
export const codeMode: Topic = {
  ...effects,
  name: "code mode",
  options: { codeMode: true },
  scenarios: [...basics, ...effects.scenarios],
};
