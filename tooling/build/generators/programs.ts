import { PROGRAMS } from "../../src/shell/programs/index.ts";

/** The table of programs as text, a line each: building all its objects would take longer than using a few. */
export function generate(): Record<string, string> {
  const entries = PROGRAMS.flatMap((table) => Object.entries(table));
  const lines = entries.map(
    ([name, program]) => `${name}\t${JSON.stringify(program, (_key, value) => value ?? null)}\n`,
  );
  // Escaped for a template literal.
  const text = `\n${lines.join("")}`.replace(/[\\`]|\$\{/g, "\\$&");
  return { "programs.ts": `export const PROGRAM_LINES: string = \`${text}\`;` };
}
