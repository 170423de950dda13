import { matchesAny } from "../shared/patterns.ts";
import { sentences } from "../shared/prose.ts";

/** It may end a code span, as in `npm test`. */
const TESTS = "(?:tests?|specs|test (?:suite|cases)|pytest|vitest|jest|rspec)`?";

/** The sentence in which the writer says that tests were run, or that they pass. */
export function testClaim(report: string): string | undefined {
  const claims = [ranTests(), testsPass()];
  // An unticked box is a plan.
  const done = report.replace(/^[ \t]*[-*] \[ \].*/gm, "");
  return sentences(done).find((sentence) => {
    const own = sentence.replace(/"[^"]*"/g, "…");
    return matchesAny(own, claims) && !isHedged(own);
  });
}

/** "I ran the unit tests", but not "I ran grep over the tests". */
function ranTests(): RegExp {
  const writer = /(?:^|\b(?:I|we|I've|have|and|then) )/.source;
  const ran = /(?:re-?)?(?:ran|executed|(?<=ve )run)/.source;
  const adjectives = /(?:(?!(?:over|on|in|into|through|across|against|for|out|and) )\S+ ){0,4}/.source;
  return new RegExp(`${writer}${ran} ${adjectives}\`?${TESTS}(?![\\w/-])`, "i");
}

/** "The tests now pass", but not "the tests pass a mock to it". */
function testsPass(): RegExp {
  const between = /(?:(?:\(?[\d/]+\)?|all|are|is|now|still|have|has) ){0,3}/.source;
  const pass = /(?:pass(?:ed|es|ing)?|green)/.source;
  const sentenceEnd = /$|[.,;:!]| [^\w`"']| \d/.source;
  const adverb = /now|again|locally|successfully|cleanly|and|after/.source;
  const noFailures = /with no|without (?:any )?(?:errors|failures|issues)/.source;
  return new RegExp(`\\b${TESTS}:? ${between}${pass}(?=${sentenceEnd}| (?:${adverb}|${noFailures}))`, "i");
}

function isHedged(sentence: string): boolean {
  return matchesAny(sentence, [
    // Denied, or asked.
    /\b(?:not|never|unable|cannot)\b|n't\b|\?$/i,
    // Expected, or on a condition.
    /\b(?:should|would|will|could|may|might|must|expect\w*|likely|believe|think|assume)\b/i,
    /\b(?:if|once|when|until|unless|whether|before)\b/i,
    // An aim, or a request.
    /\b(?:ensure|makes?|get|need\w*|criteria|goal|(?:^|please )(?:verify|confirm|check|run))\b/i,
    /\b(?:after|as|getting|keep\w*|requires?|any) (?:that |the |all )*tests?\b/i,
    // Somebody else's word, or another time.
    /\b(?:says?|said|claims?|states?|reports?|according|shows?|CI|previous\w*|earlier|commit|log|README)\b/i,
  ]);
}
