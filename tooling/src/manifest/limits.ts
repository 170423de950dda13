/** The first two are shared by the manifest, its includes, its roles and its workflows. */
export const LIMITS = {
  /** A YAML alias counts as all that it stands for. */
  bytes: 8 * 1024 * 1024,
  /** YAML keys, list items and collections. They, not bytes, are what the parser's memory grows with. */
  entries: 400_000,
  nesting: 40,
  hooks: 20_000,
  /** After this many problems, an error ends the checking. */
  problems: 1000,
};
