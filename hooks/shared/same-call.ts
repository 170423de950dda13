import { type Event, fingerprint } from "wazir-hooks";

/** Equal for calls that do the same. Of a shell call only the line counts: its description is worded anew each time. */
export function callFingerprint({ tool, cwd, shell, input }: Event): string {
  return fingerprint(JSON.stringify([tool?.name, cwd, shell ?? input]));
}
