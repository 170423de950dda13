import type { Node } from "jsonc-parser";
import type { FatalSetting } from "../../model/config-traits.ts";
import type { Diagnostic } from "../../model/diagnostic.ts";
import type { JsonObject } from "../../model/json.ts";
import { attempt } from "../../util/errors.ts";
import { BOM, membersOf, nodeAt, valueOf, withKey } from "../json/document.ts";
import { problemAt } from "../read.ts";
import { eventsOf, knowsEvent } from "./handlers.ts";
import { readConfig, type Config } from "./read.ts";

interface Cause {
  offset: number;
  cause: string;
  fix: string;
}

const MAX_NAMED = 50;
const FIX = "Correct it or remove it. `wazir import` moves such hooks into the manifest, switched off.";

function syntaxCauses({ traits: { accepts }, document, isLink }: Config): Cause[] {
  const causes: Cause[] = [];
  const [comment] = document.comments;
  if (comment && !accepts.comments) {
    causes.push({ offset: comment.offset, cause: "it allows no comments", fix: "Remove the comments." });
  }
  if (document.text.startsWith(BOM) && !accepts.bom) {
    causes.push({ offset: 0, cause: "it allows no byte-order mark", fix: "Save it as UTF-8 without a BOM." });
  }
  if (isLink && !accepts.symlink) {
    causes.push({ offset: 0, cause: "it follows no symlink", fix: "Put a copy in the link's place." });
  }
  return causes;
}

/** What holds no handler at all: an unknown event's empty list, or a number in place of a list or a handler. */
function strayCauses({ host, traits, document }: Config): Cause[] {
  return eventsOf(document, traits).flatMap(({ list: [, event = ""], node }) => {
    const items = node.type === "array" ? (node.children ?? []) : [node];
    if (!knowsEvent(host, event)) {
      const isBare = items.every(({ type }) => type !== "object");
      const cause = { offset: node.offset, cause: `there is no event "${event}"`, fix: "Remove it." };
      return isBare && traits.dropsFile("event", event) ? [cause] : [];
    }
    if (!traits.dropsFile(node.type === "array" ? "value" : "list", event)) return [];
    return items
      .flatMap((item) => new Map(membersOf(item)).get("hooks")?.children ?? item)
      .filter(({ type }) => type !== "object" && type !== "property")
      .map(({ offset }) => ({ offset, cause: "this is not a handler", fix: "Correct it or remove it." }));
  });
}

/** What makes the host drop this whole file, Wazir's hooks included. */
export function fatalProblems(config: Config): Diagnostic[] {
  const { host, traits, document, handlers, text } = config;
  if (!text?.trim()) return [];
  const fatalSettings = traits.fatalSettings?.(valueOf(document.root) as JsonObject) ?? [];
  const offsetOf = ({ path }: FatalSetting): number => {
    const node = nodeAt(document, path);
    return node ? withKey(node).offset : 0;
  };
  const causes: Cause[] = [
    ...syntaxCauses(config),
    ...fatalSettings.map((setting) => ({ ...setting, offset: offsetOf(setting) })),
    ...strayCauses(config),
    ...handlers.flatMap(({ fault, event, offset }) =>
      fault && traits.dropsFile(fault.kind, event) ? { offset, cause: fault.cause, fix: FIX } : [],
    ),
  ];
  return causes.slice(0, MAX_NAMED).map(({ offset, cause, fix }) => {
    const message = `${host.capabilities.title} ignores all of this file: ${cause}`;
    return problemAt(config, offset, { code: "void-config", message, hint: fix });
  });
}

export function repeatedKeys(node: Node): Node[] {
  const seen = new Set<string>();
  const repeats: Node[] = [];
  for (const [key, value] of membersOf(node)) {
    if (seen.has(key)) repeats.push(value.parent as Node);
    seen.add(key);
  }
  return [...repeats, ...(node.children ?? []).flatMap(repeatedKeys)];
}

/** Keys that occur twice among the hooks, which leave it open where an entry belongs. */
export function ambiguities(config: Config): Diagnostic[] {
  const { root } = config.document;
  const { section } = config.traits;
  const topOf = (node: Node): Node => (node.parent === root ? node : topOf(node.parent as Node));
  const keyOf = (property: Node): string => property.children?.[0]?.value as string;
  return repeatedKeys(root)
    .filter((property) => section === undefined || keyOf(topOf(property)) === section)
    .slice(0, MAX_NAMED)
    .map((property) => {
      const message = `the key "${keyOf(property)}" occurs twice`;
      const hint = "Merge the two: a host reads only one of them, or neither.";
      return problemAt(config, property.offset, { code: "duplicate-key", message, hint });
    });
}

/** Values of another kind that are where these lists are to be. */
export function obstacles(config: Config, lists: string[][]): Diagnostic[] {
  const problems = new Map<Node, Diagnostic>();
  for (const list of lists) {
    for (const path of [list.slice(0, -1), list]) {
      const node = nodeAt(config.document, path);
      if (!node || node.type === (path === list ? "array" : "object")) continue;
      const message = `"${path.join(".")}" must be ${path === list ? "a list" : "an object"}`;
      problems.set(node, problemAt(config, node.offset, { code: "bad-config", message, hint: FIX }));
    }
  }
  return [...problems.values()];
}

/** The settings in the project that turn the host's hooks off. */
export function offSwitches(root: string, config: Config): Diagnostic[] {
  const { host, traits } = config;
  return traits.offSwitches.flatMap(({ path, isOff, alsoIn = [] }) => {
    const others = alsoIn.flatMap((file) => attempt(() => readConfig(root, host, file)) ?? []);
    return [config, ...others].flatMap((source) => {
      const node = nodeAt(source.document, path);
      if (!node || !isOff(valueOf(node))) return [];
      const message = `"${path.join(".")}" turns Wazir's hooks off in ${host.capabilities.title}`;
      return problemAt(source, node.offset, { code: "switched-off", message, hint: "Remove the setting." });
    });
  });
}
