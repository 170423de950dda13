import { sentences, unquoted } from "../shared/prose.ts";

/** What the prompts of a run have asked for. */
export interface Request {
  /** The starts of their words. */
  stems: string[];
  /** One of them speaks of something to mend. */
  mending: boolean;
  /** One of them invites fixes that it does not name, or points to a task that is written elsewhere. */
  open: boolean;
}

const STEM_LENGTH = 4;
const MOST_STEMS = 5000;
const COMMON_WORDS =
  "the and for that this with from was were has had have not but also its which when where while there they them " +
  "too all any one two few some now into been being would could should you your our are can did does use used " +
  "fix fixed fixing corrected repaired patched bug bugs issue issues problem problems error errors small minor " +
  "unrelated existing noticed found spotted file files code src lib additionally along way went ahead";

const MENDING =
  /\b(?:fix|bug|broken|break|fail|error|crash|wrong|issue|problem|debug|repair|resolve|correct|address|pass|green|work|why|regress|flak|n't|not\b)/i;
const OPEN =
  /\b(?:any(?:thing)?|all|other|whatever|every(?:thing)?)\b.{0,40}\b(?:bugs?|issues?|problems?|errors?|failures?|warnings?|comments?|findings?|else|you (?:find|see|notice|spot))\b|\bfix (?:them|those|these|both|all|any|every|what)|\b(?:clean ?up|tidy|polish|audit|review|improve|feel free)\b|\b(?:issue|ticket|PR) #?\d|#\d|https?:\/\/|\b(?:todo|plan|tasks?|spec)\.md\b/i;

const FIXED = /\b(?:fixed|corrected|repaired|patched)\b(?![- ](?:width|size|length|point|position|rate))/i;
const BY_THE_AGENT =
  /(?:^|[,:] |\b(?:I|I've|I have|we|also|and) )(?:\w+ly )?(?:fixed|corrected|repaired|patched)\b/i;
const ASIDE =
  /\b(?:also|additionally|in addition|while (?:I was )?(?:there|at it|in there)|along the way|bonus|unrelated|drive-by|in passing|went ahead|as well)\b/i;
const EXCUSED =
  /\b(?:not|never|should|could|can|if|need(?:s|ed)?|required?|necessary|blocked|blocking|prevented|otherwise|so that|introduced|my|(?:first|earlier|previous) (?:version|attempt|change|edit)|caused by|broke|asked|requested|mentioned|tests?|lint\w*|type errors?|build|compil\w+|imports?|callers?|call sites?|revert\w*)\b|n't\b|\?$/i;

export function addPrompt(request: Request | undefined, prompt: string): Request {
  return {
    stems: [...new Set([...stemsOf(prompt), ...(request?.stems ?? [])])].slice(0, MOST_STEMS),
    mending: request?.mending === true || MENDING.test(prompt),
    open: request?.open === true || OPEN.test(prompt),
  };
}

/** The sentence of a closing message that claims a fix which shares no word with the request. */
export function unaskedFix(message: string, request: Request): string | undefined {
  if (request.open) return undefined;
  const asked = new Set(request.stems);
  return sentences(message).find((sentence) => {
    const words = unquoted(sentence);
    if (!FIXED.test(words) || !BY_THE_AGENT.test(words) || EXCUSED.test(words)) return false;
    // The cause of a fault is seldom named like its symptom, so there only a fix told as an aside counts.
    if (request.mending && !ASIDE.test(words)) return false;
    const stems = stemsOf(sentence.slice(sentence.search(FIXED)));
    return stems.length > 0 && !stems.some((stem) => asked.has(stem));
  });
}

function stemsOf(text: string): string[] {
  const common = new Set(COMMON_WORDS.split(" "));
  const words = text.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}/gu) ?? [];
  return words
    .map((word) => word.toLowerCase())
    .filter((word) => word.length > 2 && !common.has(word))
    .map((word) => word.replace(/s$/, "").slice(0, STEM_LENGTH));
}
