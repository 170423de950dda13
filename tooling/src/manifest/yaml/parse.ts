import { constructFromEvents, CORE_SCHEMA, EVENT_ID, mergeTag, parseEvents, type Event } from "js-yaml";
import { LIMITS } from "../limits.ts";
import { spend, type Reader } from "../reader.ts";
import { atOffset, cite, error, placeOf, quote, type Source } from "../source.ts";
import { extentOf } from "./aliases.ts";
import { outline, startOf } from "./outline.ts";
import { reportSyntax, reportTag } from "./syntax.ts";

const ENTRY_MARKS = /[,:[{]|[-?]\s/g;

/** The value of a source, or of its leading `text`: null if that is empty, nothing if it cannot be parsed. */
export function parseYaml(reader: Reader, source: Source, text = source.text): unknown {
  // Counted before parsing, because the parser cannot be stopped part way.
  let marks = 0;
  while (ENTRY_MARKS.test(text)) marks++;
  if (!spend(reader, "entries", marks, atOffset(source, 0))) return undefined;

  try {
    const events = parseEvents(text, { maxDepth: LIMITS.nesting });
    source.outline = outline(text, events);
    const tags = events.filter((event) => "tagStart" in event && event.tagStart >= 0) as {
      tagStart: number;
    }[];
    const slips = tags.filter(({ tagStart }) => text[tagStart + 1] !== "!");
    for (const { tagStart } of slips) reportTag(source, tagStart);
    if (slips.length > 0) return undefined;

    const [value = null, ...others] = construct(source, text, events);
    if (others.some((other) => other !== null)) return reportSecondDocument(source, events);
    const alias = events.find((event) => event.type === EVENT_ID.ALIAS);
    if (!alias) return value;

    const { bytes, entries, nesting } = extentOf(value);
    const spot = { source, path: [], offset: startOf(alias) };
    if (nesting > LIMITS.nesting) {
      const message = `aliases nest the value more than ${LIMITS.nesting} levels deep`;
      return error(
        spot,
        "limit-exceeded",
        message,
        "Use no alias inside its own anchor, and fewer inside others.",
      );
    }
    const fits =
      spend(reader, "entries", Math.max(0, entries - marks), spot) &&
      spend(reader, "bytes", Math.max(0, bytes - text.length), spot);
    return fits ? value : undefined;
  } catch (thrown) {
    return reportSyntax(source, thrown);
  }
}

function construct(source: Source, text: string, events: Event[]): unknown[] {
  const options = { source: text, schema: CORE_SCHEMA.withTags(mergeTag), maxTotalMergeKeys: LIMITS.entries };
  try {
    return constructFromEvents(events, options);
  } catch (thrown) {
    // The parser stops at the first duplicate, and names one place only.
    const duplicates = source.outline?.duplicateKeys() ?? [];
    if (duplicates.length === 0) throw thrown;
    for (const { name, first, again } of duplicates) {
      const message = `duplicate key ${quote(name)}; the first is at ${cite(placeOf(atOffset(source, first)))}`;
      const hint = "Keep one of them. If a new list item starts here, put `- ` before it.";
      error(atOffset(source, again), "duplicate-key", message, hint);
    }
    return constructFromEvents(events, { ...options, json: true });
  }
}

function reportSecondDocument(source: Source, events: Event[]): void {
  const second = events.findIndex((event, index) => index > 0 && event.type === EVENT_ID.DOCUMENT);
  const spot = atOffset(source, startOf(events[second + 1]) ?? 0);
  error(spot, "yaml-syntax", "a second YAML document starts here", "Remove the `---` line above it.");
}
