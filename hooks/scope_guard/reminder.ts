import { sentences } from "../shared/prose.ts";
import { detailsIn } from "./details.ts";
import { limitsIn } from "./limits.ts";

/** A longer one is pasted text, not an instruction. */
const MAX_SENTENCE_LENGTH = 400;

/** What the agent should have in mind when it starts to edit; nothing if the prompt has no such thing. */
export function reminderOf(prompt: string): string | undefined {
  const all = [...new Set(sentences(prompt))].filter(({ length }) => length <= MAX_SENTENCE_LENGTH);
  const limits = limitsIn(all);
  const details = detailsIn(all.filter((sentence) => !limits.includes(sentence)));
  if (limits.length + details.length === 0) return undefined;

  return [
    "Scope reminder, from the user's prompt.",
    ...section("Stay within these limits:", limits),
    ...section("Check these details before you finish:", details),
  ].join("\n");
}

function section(title: string, items: string[]): string[] {
  return items.length > 0 ? [title, ...items.map((item) => `- ${item}`)] : [];
}
