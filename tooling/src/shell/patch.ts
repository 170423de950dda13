import type { NamedWrite } from "../model/files.ts";

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s;
const ACTIONS = { "Add File": "write", "Update File": "edit", "Delete File": "delete" } as const;

interface Section {
  path: string;
  action: NamedWrite["action"];
  movedTo?: string;
  added: string[];
  removed: string[];
}

/** The files that a patch in the `apply_patch` format changes, or nothing if the text is no such patch. */
export function parsePatch(text: string): NamedWrite[] | undefined {
  const lines = text.split(/\r?\n/);
  const begin = lines.findIndex((line) => line.trim() === "*** Begin Patch");
  if (begin < 0) return undefined;

  const sections: Section[] = [];
  for (const line of lines.slice(begin + 1)) {
    const [, header, name = ""] = HEADER.exec(line.trim()) ?? [];
    const path = name.trim();
    const section = sections.at(-1);
    if (header && !path) return undefined;
    if (header === "Move to") {
      if (section) section.movedTo = path;
    } else if (header) {
      sections.push({ path, action: ACTIONS[header as keyof typeof ACTIONS], added: [], removed: [] });
    } else if (line.startsWith("+")) section?.added.push(line.slice(1));
    else if (line.startsWith("-")) section?.removed.push(line.slice(1));
  }
  return sections.length > 0 ? sections.flatMap(writesOf) : undefined;
}

function writesOf({ path, action, movedTo, added, removed }: Section): NamedWrite[] {
  const deletion: NamedWrite = { path, action: "delete", link: true };
  if (action === "delete") return [deletion];
  if (action === "write") return [{ path, action, content: added.map((line) => `${line}\n`).join("") }];
  const content = added.join("\n");
  if (movedTo) return [deletion, { path: movedTo, action: "write", content }];
  return [{ path, action, content, replaces: removed.join("\n") }];
}
