import { sentences, unquoted } from "../shared/prose.ts";

/** What the prompts of a run have asked for. */
export interface Request {
  /** The starts of their words. */
  stems: string[];
  /** One of them may be about a fault: it is no plain order to build something. */
  mending: boolean;
  /** One of them invites fixes that it does not name, points to a task elsewhere, or is not in English. */
  open: boolean;
}

const STEM_LENGTH = 4;
const FEWEST_STEMS = 2;
const MOST_STEMS = 5000;
const COMMON_WORDS =
  "the and for that this with from was were has had have not but also its which when where while there they them " +
  "too all any one two few some now into been being would could should you your our are can did does use used " +
  "fix fixed fixing corrected repaired patched bug bugs issue issues problem problems error errors small minor " +
  "unrelated existing noticed found spotted file files code src lib additionally along way went ahead";

const BUILDING =
  /^\W*(?:(?:please|(?:can|could) you) )*(?:add|implement|create|write|build|rename|document)\b/i;
const MENDING =
  /\b(?:fix|bug|broken|break|fail|error|crash|wrong|issue|problem|debug|repair|resolve|correct|address|pass|green|work|why|regress|flak|n't|not\b)/i;
const OPEN =
  /\b(?:any(?:thing)?|all|other|whatever|every(?:thing)?)\b.{0,40}\b(?:bugs?|issues?|problems?|errors?|failures?|warnings?|comments?|findings?|else|you (?:find|see|notice|spot))\b|\b(?:make|get) .{1,40} (?:green|pass|work)|\bfix (?:them|those|these|both|all|any|every|what)|(?<!\b(?:a|the) )\b(?:clean ?up|tidy|polish|audit|review|improve|feel free)\b|\b(?:issue|ticket|PR) #?\d|#\d|https?:\/\/|\b(?:todo|plan|tasks?|spec)\.md\b/i;

/** The agent's own deed: neither "a fixed width" nor "was also fixed upstream". */
const FIXED =
  /(?<=^|[,:] |\b(?:I|I've|I have|we|and) )(?:(?:also|\w+ly) )?(?:fixed|corrected|repaired|patched)\b(?![- ](?:width|size|length|point|position|rate|at|to|in|by)\b)/i;
const ASIDE =
  /\b(?:additionally|in addition|while (?:I was )?(?:there|at it|in there)|extra|along the way|bonus|unrelated|drive-by|in passing|went ahead|as well)\b/i;
const ALSO_FIRST = /^(?:(?!fixed|corrected).)*?\balso\b/i;
const DEFECT = /\b(?:bugs?|typos?|leak|race|crash|off-by-one|vulnerability)\b/i;
const EXCUSED =
  /\b(?:not|never|(?:should|could|can) (?:be|have|get)|if|need(?:s|ed)?|required?|necessary|blocked|blocking|prevented|otherwise|since|because|so that|introduced|exposed|deprecated|my|(?:first|earlier|previous) (?:version|attempt|change|edit)|caused by|broke|asked|requested|mentioned|tests?|lint\w*|errors|warnings|type error|build|compil\w+|imports?|callers?|call sites?|revert\w*)\b|n't\b|\?$/i;

export function addPrompt(request: Request | undefined, prompt: string): Request {
  return {
    stems: [...new Set([...stemsOf(prompt), ...(request?.stems ?? [])])].slice(0, MOST_STEMS),
    mending: request?.mending === true || MENDING.test(prompt) || !BUILDING.test(prompt),
    open: request?.open === true || OPEN.test(prompt) || isForeign(prompt),
  };
}

/** The sentence of a closing message that claims a fix which shares no word with the request. */
export function unaskedFix(message: string, request: Request): string | undefined {
  // With so few words, the task was given elsewhere.
  if (request.open || request.stems.length < FEWEST_STEMS) return undefined;
  const asked = new Set(request.stems);
  return sentences(message).find((sentence) => {
    const words = unquoted(sentence);
    if (!FIXED.test(words) || EXCUSED.test(words)) return false;
    const isAside = ASIDE.test(words) || ALSO_FIRST.test(words);
    // The cause of a fault is seldom named like its symptom, so there only a fix told as an aside counts.
    if (!isAside && (request.mending || !DEFECT.test(words))) return false;
    const named = stemsOf(sentence.slice(sentence.search(FIXED)));
    // In "I also noticed ... and fixed it", what was fixed comes first.
    const stems = named.length > 0 ? named : stemsOf(sentence);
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

const ENGLISH =
  /\b(?:the|to|and|of|for|it|is|this|that|with|when|please|add|make|fix|change|update|remove|rename)\b/i;

function isForeign(prompt: string): boolean {
  return prompt.length > 20 && !ENGLISH.test(prompt);
}
