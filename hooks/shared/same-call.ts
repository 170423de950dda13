import { type Event, fingerprint } from "wazir-hooks";

/** 64 bits with no pattern, so that no simple edit leaves a remainder as it was. */
const PRIME = 0x9e3779b97f4a7c55n;
const MAX_DIVIDED_LENGTH = 100_000;

/** Equal for calls that do the same. Of a shell call only the line counts: its description is worded anew each time. */
export function callFingerprint({ tool, cwd, shell, input }: Event): string {
  const call = JSON.stringify([tool?.name, cwd, shell ?? input]);
  // On a file's text, V8 stops for 2 ms to optimise the loop in `fingerprint`. That pays only for a very long one.
  return call.length <= MAX_DIVIDED_LENGTH ? remainderOf(call) : fingerprint(call);
}

/** A hash with no loop in JavaScript: the text's bytes as one number, modulo a prime. */
function remainderOf(text: string): string {
  const number = BigInt(`0x${Buffer.from(text).toString("hex")}`);
  return (number % PRIME).toString(16);
}
