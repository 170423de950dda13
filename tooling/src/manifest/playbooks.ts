import { basename } from "node:path";
import type { FrontMatter } from "../generated/schema-types.ts";
import { validateFrontMatter } from "../generated/validators.js";
import type { Playbook } from "../model/manifest.ts";
import { nameRegister } from "./names.ts";
import { expandPatterns } from "./patterns.ts";
import { descriptionFrom, nameFrom } from "./playbook-defaults.ts";
import { readSource, type Reader } from "./reader.ts";
import { checkSchema } from "./schema.ts";
import { atOffset, error, keyAt, placeOf, type Source, type Spot } from "./source.ts";
import { parseYaml } from "./yaml/parse.ts";

type Kind = "role" | "workflow";

/** The sound roles or workflows in the files that these patterns name. */
export function readPlaybooks(reader: Reader, kind: Kind, patterns: string[], spot: Spot): Playbook[] {
  const claim = nameRegister(kind, "Rename its file, or give it a `name` in its front matter.");
  return [...expandPatterns(reader.root, patterns, spot)].flatMap(([file, namedAt]) => {
    // A folder's README is about the files in it.
    if (basename(file).toLowerCase() === "readme.md" && !patterns.includes(file)) return [];
    const before = reader.diagnostics.length;
    const source = readSource(reader, file, namedAt);
    const playbook = source && readPlaybook(reader, kind, source);
    if (playbook?.name && source) claim(playbook.name, { source, path: ["name"] });
    return playbook && reader.diagnostics.length === before ? playbook : [];
  });
}

function readPlaybook(reader: Reader, kind: Kind, source: Source): Playbook | undefined {
  const parts = splitFrontMatter(reader, source);
  if (!parts) return undefined;
  const { keys, body } = parts;
  const start = atOffset(source, 0);
  const name = keys.name ?? nameFrom(source.file);
  const description = (keys.description ?? descriptionFrom(body)).replace(/\s+/g, " ").trim();

  if (!name) {
    error(start, "bad-id", "no name can be made from this file's name", "Add `name` to its front matter.");
  }
  if (!body) {
    error(start, "bad-playbook", `this ${kind} has no text`, "Write its instructions in Markdown.");
  } else if (!description) {
    const hint = "Start it with a heading and a paragraph, or add `description` to its front matter.";
    error(start, "bad-playbook", `this ${kind} has no description`, hint);
  }
  if (keys.tools && kind === "workflow") {
    const spot = keyAt({ source, path: [] }, "tools");
    const hint = "Remove it, or make this file a role.";
    error(spot, "key-mismatch", 'a workflow has no "tools" of its own', hint);
  }
  return {
    name,
    description,
    tools: keys.tools && [...new Set(keys.tools)],
    body: `${body}\n`,
    place: placeOf(start),
  };
}

function splitFrontMatter(reader: Reader, source: Source): { keys: FrontMatter; body: string } | undefined {
  const { text } = source;
  const opening = /^\s*---[ \t]*\n/.exec(text)?.[0];
  if (!opening) return { keys: {}, body: trimLines(text) };

  const closing = /^(?:---|\.\.\.)[ \t]*$/m.exec(text.slice(opening.length));
  if (!closing) {
    const hint = "End it with a line that holds only `---`.";
    const message = "the front matter is not closed";
    return void error(atOffset(source, opening.indexOf("-")), "bad-playbook", message, hint);
  }
  const end = opening.length + closing.index;
  const value = parseYaml(reader, source, text.slice(0, end));
  if (value === undefined) return undefined;
  const checked = checkSchema(validateFrontMatter, value ?? {}, { source, path: [] });
  return checked && { keys: checked.value, body: trimLines(text.slice(end + closing[0].length)) };
}

/** The first line keeps its indentation, which means something in Markdown. */
function trimLines(text: string): string {
  return text.slice(text.lastIndexOf("\n", text.search(/\S/)) + 1).trimEnd();
}
