import { matchesAny } from "../shared/patterns.ts";

const MAX_DETAILS = 8;

/** What can be checked: the sentences that state an exit code, an order or a format, and the others' literals. */
export function detailsIn(sentences: string[]): string[] {
  const stated = sentences.filter(statesDetail);
  const literals = sentences.filter((sentence) => !stated.includes(sentence)).flatMap(literalsIn);
  return [...new Set([...stated, ...literals])].slice(0, MAX_DETAILS);
}

function statesDetail(sentence: string): boolean {
  return matchesAny(sentence, [
    // An exit code.
    /\bexit(?:s|ing)? (?:with )?(?:(?:a |an )?(?:code|status) )?(?:\d|non-?zero)/i,
    /\b(?:exit|status|return) code\b/i,
    // An order.
    /\b(?:sort(?:ed)?|order(?:ed)?) (?:\w+ ){0,3}by\b/i,
    /\b(?:ascending|descending|alphabetical(?:ly)?|(?:newest|oldest|latest|largest|smallest) first)\b/i,
    /\bin (?:this|that|the same|the following|reverse|\w+ical) order\b/i,
    // A format.
    /\bformat(?:ted)? (?:as|like)\b/i,
    /\bin (?:the |this )?(?:\S+ ){0,2}format\b/i,
    /\bas (?:JSON|CSV|YAML|TSV|XML)\b/i,
    /\b(?:one per line|decimal places?|(?:comma|tab)-separated|ISO[ -]?8601)\b/i,
  ]);
}

/** Code spans and quotes. An apostrophe, which follows a letter, opens none. */
function literalsIn(sentence: string): string[] {
  return sentence.match(/`[^`]{1,80}`|(?<!\w)"[^"]{1,80}"|“[^“”]{1,80}”|(?<!\w)'[^']{1,80}'(?!\w)/g) ?? [];
}
