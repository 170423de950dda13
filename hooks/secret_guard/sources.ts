import { basename, dirname } from "node:path";
import { entriesIn, type Event, isWithin, smallText } from "wazir-hooks";
import { isTemplate } from "../shared/secret-files.ts";
import { type Place, secretFiles, type SourceContext } from "./files.ts";
import { secretList } from "./list.ts";
import { listsEnvironment } from "./reads.ts";
import { type Setting, settingsIn } from "./settings.ts";
import { secretsShown } from "./values.ts";

// Where secret values come from. They are read anew for each call.

/** For redaction: gives the secret values that a text holds. One in the project's own path is no secret. */
export function valueFinder(place: Place, hook: SourceContext): (text: string) => string[] {
  const secretsIn = secretFinder(place, hook);
  return (text) => secretsIn(text).flatMap(({ value }) => (place.root.includes(value) ? [] : value));
}

/** Gives the secrets that a text shows, of its sources and of any further variables. */
export function secretFinder(
  place: Place,
  hook: SourceContext,
): (text: string, more?: Setting[]) => Setting[] {
  const { root, worktree } = place;
  const files = secretFiles(place, hook).map((file) => ({
    file,
    settings: settingsIn(smallText(file) ?? "", basename(file)),
  }));
  const { env } = process;
  const environment = Object.keys(env).map((name) => ({ name, value: env[name] ?? "" }));

  return (text, more = []) => {
    const found = secretsShown(text, environment.concat(more), "elsewhere");
    for (const { file, settings } of files) {
      const isOwn = isWithin(file, root) || isWithin(file, worktree);
      const shown = secretsShown(text, settings, isOwn ? "project" : "elsewhere");
      // The path stays as it is, since it may be redaction that asks.
      if (shown.length > 0 && secretList(hook.options, String).describePath(root, file)) found.push(...shown);
    }
    if (found.length === 0) return found;
    const folders = new Set([root, ...files.map(({ file }) => dirname(file))]);
    const templates = [...folders].flatMap(templatesIn).join("\n");
    return found.filter(({ value }) => !templates.includes(value));
  };
}

/** The environment of a shell, a container or a server may hold more than a hook's does. */
export function variablesPrinted(event: Event, text: string): Setting[] {
  if (!event.shell?.includes("env")) return [];
  if (event.commands.some(listsEnvironment)) return settingsIn(text, "env");
  const last = event.commands.at(-1);
  const [name] = last?.program === "printenv" ? last.operands : [];
  return name && !/\s/.test(text.trim()) ? [{ name, value: text.trim() }] : [];
}

/** The text of each file such as `.env.example` in a folder. */
export function templatesIn(folder: string): string[] {
  return entriesIn(folder)
    .filter(({ name }) => isTemplate(name.toLowerCase()))
    .map(({ name }) => smallText(`${folder}/${name}`) ?? "");
}
