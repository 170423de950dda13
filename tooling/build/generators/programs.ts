import { PROGRAMS } from "../../src/shell/programs/index.ts";
import type { Programs } from "../../src/shell/programs/program.ts";

/** The table of programs as text, which lookup.ts reads: building all its objects would take longer than using a few. */
export function generate(): Record<string, string> {
  const tables: Programs[] = [];
  const keysByEntry = new Map<string, string>();

  /** Returns the table's number. */
  function pack(table: Programs): number {
    if (tables.includes(table)) return tables.indexOf(table);
    const number = tables.push(table) - 1;
    for (const [name, program] of Object.entries(table)) {
      const entry = JSON.stringify(program, (key, value) =>
        key === "subcommands" ? pack(value) : (value ?? null),
      );
      keysByEntry.set(entry, `${keysByEntry.get(entry) ?? ""}\t${number || ""}:${name}`);
    }
    return number;
  }
  pack(Object.assign({}, ...PROGRAMS));

  const fields: string[] = [];
  const numbered = (entry: string): string =>
    entry.replace(/"([a-z]\w*)":/g, (_, field: string) => {
      if (!fields.includes(field)) fields.push(field);
      return `"${fields.indexOf(field)}":`;
    });
  const lines = [...keysByEntry].map(([entry, keys]) => `${keys}\t${numbered(entry)}\n`);
  // Escaped for a template literal.
  const text = lines.join("").replace(/[\\`]|\$\{/g, "\\$&");
  return {
    "programs.ts": `export const FIELDS = ${JSON.stringify(fields)};\nexport const PROGRAM_LINES: string = \`${text}\`;`,
  };
}
