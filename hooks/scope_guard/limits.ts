import { matchesAny } from "../shared/patterns.ts";
import { unquoted } from "../shared/prose.ts";

const MAX_LIMITS = 3;

const CHANGE =
  "touch|change|modify|edit|alter|rename|remove|delete|refactor|rewrite|break|add|update|reformat";
const CHANGING = "touching|changing|modifying|editing|altering|renaming|removing|refactoring|breaking|adding";

/** The sentences that limit the work, in the order in which they came. */
export function limitsIn(sentences: string[]): string[] {
  const statements = sentences.filter((sentence) => !isQuestion(sentence));
  const ranked = kindsOfLimit().flatMap((patterns) =>
    statements.filter((sentence) => matchesAny(unquoted(sentence), patterns)),
  );
  const kept = [...new Set(ranked)].slice(0, MAX_LIMITS);
  return sentences.filter((sentence) => kept.includes(sentence));
}

function isQuestion(sentence: string): boolean {
  return sentence.endsWith("?") && !/^(?:can|could|would) you/i.test(sentence);
}

/** The clearest kinds come first, since only a few limits are kept. */
function kindsOfLimit(): RegExp[][] {
  const dont = [
    asOrder(
      /(?:don'?t|do not|never) (?!worry|know|forget|hesitate|think|see|understand|have|get|care|seem|work)\w/,
    ),
  ];
  const mustNot = [
    new RegExp(`\\b(?:must|should|shall) ?(?:not|n't|never) (?:be )?(?:${CHANGE})`, "i"),
    new RegExp(`\\b(?:without|avoid) (?:${CHANGING})\\b`, "i"),
  ];
  const unchanged = [
    /\b(?:unchanged|untouched|unmodified|intact|as[- ]is|off[- ]limits|out of scope|nothing else)\b/i,
    /\bleave .{1,80} alone\b/i,
  ];
  const only = [
    asOrder(/only (?!when|if|after|once|happens|one\b|some|\d)/),
    new RegExp(`\\b(?:${CHANGE}|fix|use) only\\b`, "i"),
    new RegExp(`\\bonly (?:${CHANGE}|fix|want)\\b`, "i"),
    /\bbe (?:limited|confined|restricted) to\b/i,
    /\bonly[.!]?$/i,
  ];
  const keep = [
    asOrder(/keep (?!going|in mind|getting|working|trying|seeing)|keeping .{1,80} the same\b|preserve /),
    asOrder(/no (?:new|other|extra) |make no |stick to |stay (?:out of|away from) /),
    asOrder(/(?:limit|restrict|confine) (?:your|the|all) (?:changes|edits) /),
    /\b(?:must|should) (?:stay|remain)\b/i,
  ];
  return [dont, mustNot, unchanged, only, keep];
}

/** These words where an order can begin: "don't touch it", but not "I don't know". */
function asOrder(words: RegExp): RegExp {
  const start =
    /^|[,;:(—-] ?|\b(?:please|but|and|just|so|then|also|(?:sure|that) you|you (?:can|may|should|must)) /;
  return new RegExp(`(?:${start.source})(?:${words.source})`, "i");
}
