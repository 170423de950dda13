import { sentences, unquoted } from "../shared/prose.ts";

const MOST_LIMITS = 3;
const MOST_DETAILS = 8;
/** A longer one is pasted text, and no instruction. */
const LONGEST_SENTENCE = 400;

/** Where an order begins: "don't touch it", but not "I don't know". */
const COMMANDING = String.raw`(?:^|[,;:(—-] ?|\b(?:please|but|and|just|so|then|also|(?:sure|that) you|you (?:can|may|should|must)) )`;
const CHANGE =
  "touch|change|modify|edit|alter|rename|remove|delete|refactor|rewrite|break|add|update|reformat";
const CHANGING = "touching|changing|modifying|editing|altering|renaming|removing|refactoring|breaking|adding";

/** From the plainest, since only a few are kept. */
const LIMITS = [
  `${COMMANDING}(?:don'?t|do not|never) (?!worry|know|forget|hesitate|think|see|understand|have|get|care|seem|work)\\w`,
  `\\b(?:must|should|shall) ?(?:not|n't|never) (?:be )?(?:${CHANGE})|\\b(?:without|avoid) (?:${CHANGING})\\b`,
  `\\b(?:unchanged|untouched|unmodified|intact|as[- ]is|off[- ]limits|out of scope|nothing else)\\b|\\bleave .{1,80} alone\\b`,
  `${COMMANDING}only (?!when|if|after|once|happens|one\\b|some|\\d)|\\b(?:${CHANGE}|fix|use) only\\b|\\bonly (?:${CHANGE}|fix|want)\\b|\\bbe (?:limited|confined|restricted) to\\b|\\bonly[.!]?$`,
  `${COMMANDING}(?:keep (?!going|in mind|getting|working|trying|seeing)|preserve |stick to |no (?:new|other|extra) |make no |stay (?:out of|away from) |(?:limit|restrict|confine) (?:your|the|all) (?:changes|edits) |keeping .{1,80} the same\\b)|\\b(?:must|should) (?:stay|remain)\\b`,
];

const DETAIL =
  /\bexit(?:s|ing)? (?:with )?(?:(?:a |an )?(?:code|status) )?(?:\d|non-?zero)|\b(?:exit|status|return) code\b|\b(?:sort(?:ed)?|order(?:ed)?) (?:\w+ ){0,3}by\b|\b(?:ascending|descending|alphabetical(?:ly)?|(?:newest|oldest|latest|largest|smallest) first)\b|\bin (?:this|that|the same|the following|reverse|\w+ical) order\b|\bformat(?:ted)? (?:as|like)\b|\bin (?:the |this )?(?:\S+ ){0,2}format\b|\bas (?:JSON|CSV|YAML|TSV|XML)\b|\bone per line\b|\bdecimal places?\b|\b(?:comma|tab)-separated\b|\bISO[ -]?8601\b/i;
const LITERAL = /`[^`]{1,80}`|(?<!\w)"[^"]{1,80}"|“[^“”]{1,80}”|(?<!\w)'[^']{1,80}'(?!\w)/g;

/** What the agent should have in mind when it starts to edit; nothing if the prompt has no such thing. */
export function reminderOf(prompt: string): string | undefined {
  const all = [...new Set(sentences(prompt))].filter(({ length }) => length <= LONGEST_SENTENCE);
  const limits = limitsIn(all);
  const details = detailsIn(all.filter((sentence) => !limits.includes(sentence)));
  if (limits.length + details.length === 0) return undefined;

  const section = (title: string, items: string[]): string[] =>
    items.length > 0 ? [title, ...items.map((item) => `- ${item}`)] : [];
  return [
    "Scope reminder, from the user's prompt.",
    ...section("Stay within these limits:", limits),
    ...section("Check these details before you finish:", details),
  ].join("\n");
}

function limitsIn(all: string[]): string[] {
  const statements = all.filter(
    (sentence) => !sentence.endsWith("?") || /^(?:can|could|would) you/i.test(sentence),
  );
  const ranked = LIMITS.flatMap((source) => {
    const limit = new RegExp(source, "i");
    return statements.filter((sentence) => limit.test(unquoted(sentence)));
  });
  const kept = [...new Set(ranked)].slice(0, MOST_LIMITS);
  return all.filter((sentence) => kept.includes(sentence));
}

function detailsIn(all: string[]): string[] {
  const stated = all.filter((sentence) => DETAIL.test(sentence));
  const literals = all
    .filter((sentence) => !stated.includes(sentence))
    .flatMap((rest) => rest.match(LITERAL) ?? []);
  return [...new Set([...stated, ...literals])].slice(0, MOST_DETAILS);
}
