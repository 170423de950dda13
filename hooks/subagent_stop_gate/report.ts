import { attempt } from "wazir-hooks";
import { sentences } from "../shared/prose.ts";

const TESTS = String.raw`(?:tests?|specs|test (?:suite|cases)|pytest|vitest|jest|rspec)\x60?`;
const RAN = new RegExp(
  String.raw`(?:^|\b(?:I|we|I've|have|and|then) )(?:re-?)?(?:ran|executed) (?:\S+ ){0,4}\x60?${TESTS}(?![\w/-])`,
  "i",
);
const PASSED = new RegExp(
  String.raw`\b${TESTS}:? (?:(?:\(?[\d/]+\)?|all|are|is|now|still|have|has) ){0,3}(?:pass(?:ed|es|ing)?|green)(?=$|[.,;:!]| (?:[^\w\x60"']|\d|now|again|locally|successfully|with no|and|after))`,
  "i",
);
const HEDGED =
  /\b(?:not|never|unable|cannot|should|would|will|could|may|might|must|if|once|when|until|unless|whether|before|ensure|makes?|get|expect\w*|likely|(?:^|please )(?:verify|confirm|check|run)|need\w*|says?|said|claims?|states?|reports?|according|shows?|CI|previous\w*|earlier|commit|log|README|criteria|goal)\b|n't\b|\?$/i;

const STATUS = /(?<!\b(?:not|NOT|or|nor) |[\w`/|-])BLOCKED(?![\w`/|-])/;
const FILLER =
  /\b(?:status|result|reason|null|none|n\/a|tbd|unknown|sorry|i|am|is|it|task|this|the|on|by)\b/gi;
const CAUSE =
  /\b(?:because|since|due|cannot|unable|missing|needs?|requires?|fail\w*|denied|refused|errors?|no|not|without|waiting|lacks?|unavailable|down|expired|timed|ambiguous|unclear|conflict\w*|reason)\b|n't\b|\?/i;

/** The sentence in which the writer says that tests were run, or that they pass. */
export function testClaim(report: string): string | undefined {
  // An unticked box is a plan.
  const done = report.replace(/^[ \t]*[-*] \[ \].*/gm, "");
  return sentences(done).find((sentence) => {
    const own = sentence.replace(/"[^"]*"/g, "…");
    return (RAN.test(own) || PASSED.test(own)) && !HEDGED.test(own);
  });
}

export function isBlockedWithoutReason(report: string): boolean {
  const start = report.search(STATUS);
  if (start < 0) return false;
  const after = report.slice(start + "BLOCKED".length).replace(FILLER, "");
  const before = report.slice(0, start);
  // A script other than Latin may hold a reason that is not known here.
  return !/\p{L}/u.test(after) && !CAUSE.test(before) && !/[^\P{L}a-zA-Z]/u.test(before);
}

/** What the report's JSON lacks, in words; nothing if it is in order. */
export function jsonGap(report: string, keys: string[]): string | undefined {
  const fenced = [...report.matchAll(/```[ \t]*(?:json\w*)?\s*([{[][^]*?)(?:^[ \t]*```|```[ \t]*$)/gim)].map(
    ([, body]) => body,
  );
  const bare = report.slice(report.indexOf("{"), report.lastIndexOf("}") + 1);
  const blocks = [...fenced, bare, report, ...report.split("\n").filter((line) => line.startsWith("{"))]
    .map((text) => attempt(() => JSON.parse(text?.trim() ?? "") as unknown))
    .filter((value): value is object => typeof value === "object" && value !== null);

  if (blocks.some((block) => keys.every((key) => Object.hasOwn(block, key)))) return undefined;
  const shape = keys.length > 0 ? ` with the keys ${keys.join(", ")}` : "";
  return `The report has no valid JSON block${shape}. End it with one.`;
}
