import type { Result } from "./play.ts";
import type { HostReport } from "./suite.ts";

export function formatResult({ topic, title, failure }: Result, prefix = ""): string {
  const name = `${prefix}${topic}: ${title}`;
  return failure === undefined ? `ok    ${name}` : `FAIL  ${name}\n      ${failure}`;
}

export function formatSummary({ host, version, testedVersion, notRun, results }: HostReport): string {
  const tested = version && version !== testedVersion ? ` (Wazir is tested on ${testedVersion})` : "";
  const name = version ? `${host} ${version}${tested}` : host;
  if (notRun) return `${name}: not run: ${notRun}`;
  const held = results.filter(({ failure }) => failure === undefined).length;
  return `${name}: ${held} of ${results.length} held`;
}

/** One line for each reason. */
export function formatNotReached({ notReached }: HostReport): string[] {
  return [...new Set(notReached.map(({ reason }) => reason))].map((reason) => {
    const claims = notReached.filter((entry) => entry.reason === reason).map(({ claim }) => claim);
    return `not reached: ${claims.join(", ")}\n      ${reason}`;
  });
}
