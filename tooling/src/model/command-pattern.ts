/** One reading of a pattern's words. Each string is the source of a regular expression for a whole word. */
export interface CommandForm {
  flags?: { name: string; value?: string }[];
  operands: string[];
  /** The places in `operands` before which a `**` stands. */
  gaps?: number[];
}

/** A `match.command` pattern, compiled at build time. */
export interface CommandPattern {
  /** The pattern as written. */
  text: string;
  program: string;
  /** Two where a word may be either a flag's value or an operand. */
  forms: CommandForm[];
  /** The program is not in the table, so any of its flags may take a value. */
  unknown?: true;
}
