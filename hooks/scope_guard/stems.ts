const STEM_LENGTH = 4;

/** They tell nothing of what was asked for or fixed. */
const COMMON_WORDS =
  "the and for that this with from was were has had have not but also its which when where while there they them " +
  "too all any one two few some now into been being would could should you your our are can did does use used " +
  "fix fixed fixing corrected repaired patched bug bugs issue issues problem problems error errors small minor " +
  "unrelated existing noticed found spotted file files code src lib additionally along way went ahead";

/** The starts of a text's telling words, so that "parser" meets "parsing". `camelCase` is two words. */
export function stemsOf(text: string): string[] {
  const common = new Set(COMMON_WORDS.split(" "));
  const words = text.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}/gu) ?? [];
  return words
    .map((word) => word.toLowerCase())
    .filter((word) => word.length > 2 && !common.has(word))
    .map((word) => word.replace(/s$/, "").slice(0, STEM_LENGTH));
}
