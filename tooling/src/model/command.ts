/** One simple command of a shell line, after expansion. A wrapper and what it runs are one each. */
export interface Command {
  /** The program's base name. */
  program: string;
  /** Every word after the program. */
  args: string[];
  /** Each flag on its own and without its value: `-rf` gives `-r` and `-f`. */
  flags: string[];
  /** The values given to flags that take one. */
  values: Record<string, string[]>;
  /** The words that are neither flags nor their values; a subcommand is the first. */
  operands: string[];
  /** The absolute folder it acts in, after `cd` and the likes of `git -C`. */
  cwd: string;
}

/** A `match.command` pattern, compiled at build time. */
export interface CommandPattern {
  /** The pattern as written. */
  text: string;
  program: string;
}
