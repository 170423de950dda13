import { attempt } from "wazir-hooks";
import { sentences } from "../shared/prose.ts";

const TESTS = String.raw`(?:tests?|specs|test (?:suite|cases)|pytest|vitest|jest|rspec)\x60?`;
const RAN = String.raw`(?:^|\b(?:I|we|I've|have|and|then) )(?:re-?)?(?:ran|executed|(?<=ve )run) (?:(?!(?:over|on|in|into|through|across|against|for|out|and) )\S+ ){0,4}\x60?${TESTS}(?![\w/-])`;
const PASSED = String.raw`\b${TESTS}:? (?:(?:\(?[\d/]+\)?|all|are|is|now|still|have|has) ){0,3}(?:pass(?:ed|es|ing)?|green)(?=$|[.,;:!]| (?:[^\w\x60"']|\d|now|again|locally|successfully|cleanly|with no|without (?:any )?(?:errors|failures|issues)|and|after))`;
const HEDGED =
  /\b(?:not|never|unable|cannot|should|would|will|could|may|might|must|if|once|when|until|unless|whether|before|ensure|makes?|get|expect\w*|likely|believe|think|assume|(?:^|please )(?:verify|confirm|check|run)|need\w*|says?|said|claims?|states?|reports?|according|shows?|CI|previous\w*|earlier|commit|log|README|criteria|goal|(?:after|as|getting|keep\w*|requires?|any) (?:that |the |all )*tests?)\b|n't\b|\?$/i;

/** As the report's own status: where a sentence or a field's value starts, or said of the writer or the task. */
const STATUS =
  /(?<=(?:^|[.:!]|\b(?:am|I'm|[Tt]ask(?: is)?|[Ss]tatus(?: is)?))[^\w\n]{0,8})BLOCKED(?![\w/|-])/m;
/** A sentence that only tells what the writer did. */
const DEED = /^(?:I(?: have|'ve)? )?(?:\w{3,}ed|read|wrote|made|ran|built)\b/i;
const FILLER =
  /\b(?:status|result|reason|null|none|n\/a|tbd|unknown|sorry|i|m|am|is|it|task|this|the|on|by)\b/gi;
const CAUSE =
  /\b(?:because|since|due|cannot|unable|missing|needs?|requires?|fail\w*|denied|refused|errors?|no|not|without|waiting|lacks?|unavailable|down|expired|timed|ambiguous|unclear|conflict\w*|but)\b|n't\b|\?/i;

/** The sentence in which the writer says that tests were run, or that they pass. */
export function testClaim(report: string): string | undefined {
  const claim = new RegExp(`${RAN}|${PASSED}`, "i");
  // An unticked box is a plan.
  const done = report.replace(/^[ \t]*[-*] \[ \].*/gm, "");
  return sentences(done).find((sentence) => {
    const own = sentence.replace(/"[^"]*"/g, "…");
    return claim.test(own) && !HEDGED.test(own);
  });
}

export function isBlockedWithoutReason(report: string): boolean {
  const start = report.search(STATUS);
  if (start < 0) return false;
  const saysSomething = (text: string): boolean => /\p{L}/u.test(text.replace(FILLER, ""));
  const mayBeReason = (sentence: string): boolean =>
    saysSomething(sentence) && (!DEED.test(sentence) || CAUSE.test(sentence));
  const before = sentences(report.slice(0, start).replace(/^(?:```|~~~).*/gm, ""));
  return !saysSomething(report.slice(start + "BLOCKED".length)) && !before.some(mayBeReason);
}

/** What the report's JSON lacks, in words; nothing if it is in order. */
export function jsonGap(report: string, keys: string[]): string | undefined {
  const fenced = report.split(/^[ \t]*```\w*|```[ \t]*$/m);
  const bare = report.slice(report.indexOf("{"), report.lastIndexOf("}") + 1);
  const blocks = [...fenced, bare, ...report.split("\n").filter((line) => line.startsWith("{"))]
    .map((text) => attempt(() => JSON.parse(text) as unknown))
    .filter((value): value is object => typeof value === "object" && value !== null);

  if (blocks.some((block) => keys.every((key) => Object.hasOwn(block, key)))) return undefined;
  const shape = keys.length > 0 ? ` with the keys ${keys.join(", ")}` : "";
  return `The report has no valid JSON block${shape}. End it with one.`;
}
