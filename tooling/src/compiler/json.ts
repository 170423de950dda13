import { RULES_KEY, type Plan } from "../model/plan.ts";
import { printable } from "../util/terminal.ts";

/** A generated JSON file. The controls that JSON lets through are escaped too, for whoever prints it. */
export function jsonText(value: unknown): string {
  return `${printable(JSON.stringify(value, null, 2))}\n`;
}

/**
 * A list or a map with one item a line, so that git can merge changes to different items. A comma comes before its
 * item, since a new last item would otherwise change the one above. Git needs a line between two changes.
 */
export function itemsText(value: object, gap = ""): string {
  const isList = Array.isArray(value);
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? "" : `${JSON.stringify(key)}:`) + JSON.stringify(item),
  );
  const [open, close] = isList ? "[]" : "{}";
  return `${open}\n${items.map((item, i) => `${i > 0 ? "," : ""}${item}\n${gap}`).join("")}${close}`;
}

/** Those whose items change with the manifest. */
const EDITED_LISTS = ["deadlinesMs", "protectedPaths", "pathSettings", "globs"];

/** A plan's file. `rules` are the lines of its rulebooks. */
export function layOutPlan({ steps, ...settings }: Plan, rules: string[]): string {
  const lines = Object.entries(settings).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const gap = EDITED_LISTS.includes(key) ? "\n" : "";
    return `"${key}":${typeof value === "object" ? itemsText(value, gap) : JSON.stringify(value)},\n`;
  });
  const books = rules.length > 0 ? `,${RULES_KEY}${rules.join(",\n")}\n]` : "";
  return printable(`{\n${lines.join("\n")}\n"steps":${itemsText(steps, "\n")}${books}}\n`);
}
