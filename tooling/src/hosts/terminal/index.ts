export { expandShortForm, triggerFor } from "./sample.ts";
export { fromTerminal } from "./wire.ts";
