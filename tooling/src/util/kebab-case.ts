const LONGEST = 64;

/** `Café_Menu` gives `cafe-menu`: a name that every host takes. Empty if the text has no such letters. */
export function kebabCase(text: string): string {
  const withoutAccents = text.normalize("NFD").replace(/\p{M}/gu, "");
  const words = withoutAccents.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, LONGEST).replace(/-$/, "");
}
