import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { adoptions } from "../../hosts/adoption.ts";
import type { Adoption } from "../../model/adoption.ts";
import { messageOf, UserError, type Diagnostic } from "../../model/diagnostic.ts";
import type { Host } from "../../model/host.ts";
import { attempt, codeOf } from "../../util/errors.ts";
import { JsonError, lineAndColumn, parseJson, type JsonDocument } from "../json/document.ts";
import { findHandlers, type FoundHandler } from "./handlers.ts";

const LARGEST_MB = 8;

/** A file in which a host keeps hooks. */
export interface ConfigFile {
  host: Host;
  adoption: Adoption;
  /** From the project root. */
  file: string;
  /** With its BOM and its own line ends. Absent: there is no such file. */
  text?: string;
  isLink: boolean;
}

export interface Config extends ConfigFile {
  /** A missing or blank file reads as an empty object. */
  document: JsonDocument;
  handlers: FoundHandler[];
}

export function problemAt(
  { file, text = "" }: Pick<ConfigFile, "file" | "text">,
  offset: number,
  problem: Pick<Diagnostic, "code" | "message" | "hint">,
): Diagnostic {
  return { severity: "error", ...problem, file, ...lineAndColumn(text, offset) };
}

function unreadable(source: Pick<ConfigFile, "file" | "text">, offset: number, cause: string): UserError {
  const message = `${source.file} cannot be read: ${cause}`;
  const problem = { code: "bad-config", message, hint: "Mend the file, and try again." };
  return new UserError(message, [problemAt(source, offset, problem)]);
}

/** A user's text file exactly as it is, or nothing if there is none. Throws with a diagnostic. */
export function readExactly(root: string, file: string): string | undefined {
  const path = resolve(root, file);
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? "it is not a file" : "it is a link to nothing");
    if (stats.size > LARGEST_MB * 1024 * 1024) throw new Error(`it is larger than ${LARGEST_MB} MB`);
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") throw unreadable({ file }, 0, "a file lies where its folder should be");
    throw unreadable({ file }, 0, error instanceof TypeError ? "it is not saved as UTF-8" : messageOf(error));
  }
}

/** The same file with another text. Throws with a diagnostic if that is not a JSON object. */
export function withText(source: ConfigFile, text: string | undefined): Config {
  const { host, adoption, file, isLink } = source;
  try {
    const document = parseJson(text?.trim() ? text : "{}\n");
    if (document.root.type !== "object") throw new JsonError("it must hold an object", document.root.offset);
    return { host, adoption, file, isLink, text, document, handlers: findHandlers(document, host, adoption) };
  } catch (error) {
    throw error instanceof JsonError ? unreadable({ file, text }, error.offset, error.message) : error;
  }
}

/** A host's hook config, or another file of the same form. Throws with a diagnostic if it cannot be parsed. */
export function readConfig(root: string, host: Host, file: string = host.config.path): Config {
  const text = readExactly(root, file);
  const isLink = text !== undefined && lstatSync(resolve(root, file)).isSymbolicLink();
  return withText({ host, adoption: adoptions[host.name] as Adoption, file, isLink }, text);
}

/** The files besides its own config that a host takes hooks from, and that `import` reads. */
export function otherConfigs(root: string, host: Host): string[] {
  const folder = adoptions[host.name]?.configFolder;
  const names = (folder !== undefined && attempt(() => readdirSync(resolve(root, folder)))) || [];
  const files = names.sort().map((name) => `${folder}/${name}`);
  return files.filter((file) => file.endsWith(".json") && file !== host.config.path);
}
