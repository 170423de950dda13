import { existsSync } from "node:fs";
import { attempt, findSecret } from "wazir-hooks";
import type { Setting } from "./settings.ts";

// Tells secret values from plain ones. Hiding a plain one would garble ordinary output.
// Compiling a regular expression takes about as long as all the rest, so few are used before a value is found.

const SHORTEST = 8;
const SHORTEST_RANDOM = 16;
// prettier-ignore
const SECRET_WORDS = [
  "secret", "passw", "passphrase", "credential", "token_", "tokens_", "key_", "keys_",
  "_pass_", "_pwd_", "_pw_", "_pat_", "_auth_", "_salt_", "_pem_",
];
const PLAIN_WORDS = "file path dir sock host name user id arn type header prefix bucket sha commit version";

/**
 * The secrets among these settings that a text shows. Most calls show none, so a value is looked for before it
 * is judged. In a project's secret file a random value is a secret under any name. The environment and the
 * person's own files have too many of those.
 */
export function secretsShown(text: string, settings: Setting[], source: "project" | "elsewhere"): Setting[] {
  const shown: Setting[] = [];
  const likely = settings.filter(({ value }) => hasEscapes(value) || hasParts(value) || text.includes(value));
  for (const { name, value } of likely.flatMap(withEscapedForms)) {
    if (value.length < SHORTEST || !(text.includes(value) || hasParts(value))) continue;
    const password = passwordIn(value);
    if (password && text.includes(password) && !isEveryday(password, settings)) {
      shown.push({ name, value: password });
    }
    for (const part of password ? [] : partsOf(value)) {
      if (part.length < SHORTEST || !text.includes(part)) continue;
      const isSecret =
        (isSecretName(name) && !isEveryday(part, settings) && (!value.includes("://") || isRandom(part))) ||
        (source === "project" && isRandom(part) && !isPlainName(name)) ||
        findSecret(part) !== undefined;
      if (isSecret && !isPublic(name)) shown.push({ name, value: part });
    }
  }
  return shown;
}

/** A quote or a backslash is escaped in the file and in JSON, and a URL's password is decoded before it is used. */
function withEscapedForms(setting: Setting): Setting[] {
  const { name, value } = setting;
  if (!hasEscapes(value)) return [setting];
  const password = passwordIn(value);
  const decoded = password && attempt(() => decodeURIComponent(password));
  const forms = [value, value.replaceAll('"', '\\"'), JSON.stringify(value).slice(1, -1)];
  const settings = [...new Set([...forms, value.replaceAll("\\\\", "\\")])].map((value) => ({ name, value }));
  return decoded ? [...settings, { name, value: `://:${decoded}@` }] : settings;
}

const hasEscapes = (value: string): boolean =>
  value.includes('"') || value.includes("\\") || value.includes("%");

const hasParts = (value: string): boolean =>
  value.includes("://") || value.includes(";") || value.includes("\n") || value.includes("\\n");

/** Of a URL or a connection string. The rest of it is worth seeing. */
function passwordIn(value: string): string | undefined {
  const login = value.split("://", 2)[1]?.split("/", 1)[0] ?? "";
  const [colon, at] = [login.indexOf(":"), login.lastIndexOf("@")];
  if (colon >= 0 && at > colon) return login.slice(colon + 1, at);
  const isList = value.includes("=") && (value.includes(";") || value.includes("?"));
  return isList ? /\b(?:password|pwd|accountkey)=([^;&]+)/i.exec(value)?.[1] : undefined;
}

/** A key's lines and a URL's tokens, each of which may be printed without the rest. */
function partsOf(value: string): string[] {
  if (value.includes("://")) return value.split(/[^\w-]/).filter((part) => part.length >= SHORTEST_RANDOM);
  return value
    .replaceAll("\\n", "\n")
    .split("\n")
    .filter((line) => !line.startsWith("-----"));
}

function isSecretName(name: string): boolean {
  if (name === "PWD") return false;
  const words = `_${name.toLowerCase().replaceAll("-", "_").replaceAll(".", "_")}_`;
  return SECRET_WORDS.some((word) => words.includes(word)) && !isPlainName(name);
}

/** It names something about a secret, or a value that only looks random. */
function isPlainName(name: string): boolean {
  const lastWord = name.split(/[_.-]|(?<=[a-z])(?=[A-Z])/).at(-1) ?? "";
  return PLAIN_WORDS.split(" ").includes(lastWord.toLowerCase());
}

const isPublic = (name: string): boolean => /public|publishable/i.test(name) && !/secret/i.test(name);

/** It has a long run of letters in which digits or capitals keep turning up. */
function isRandom(value: string): boolean {
  if (value.length < SHORTEST_RANDOM) return false;
  const runs = value.match(/[A-Za-z\d+]{16,}/g) ?? [];
  return runs.some((run) => (run.match(/[A-Za-z]\d|[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0) >= 3);
}

function isEveryday(value: string, settings: Setting[]): boolean {
  const COMMON_WORDS =
    /pass(word)?|secret|change|me|this|your|my|here|api|key|token|test(ing)?|dev(elopment)?|local(host)?|example|dummy|fake|placeholder|default|admin|root|user|postgres(ql)?|mysql|redis|mongo|minio|super|jwt|not|in|production|x{3}|123\d{0,5}|[-_.! ]/g;

  return (
    value.length < SHORTEST ||
    // A word, a round number, a dotted name, or a reference to another value.
    /^((?!.*[^aeiouy]{4})[A-Z]?[a-z]{1,10}|\d{1,9}00|[a-z]+(\.[a-z]+)+|\$[{(].*|\$[A-Z_]+|<.*>|\{\{.*)$/.test(
      value,
    ) ||
    value.toLowerCase().replace(COMMON_WORDS, "") === "" ||
    isPath(value) ||
    // As where a database, its user and its password are all named after the project.
    settings.some((other) => other.value === value && /(user|name|db|database)$/i.test(other.name))
  );
}

/** Base64 may start with a slash too. */
function isPath(value: string): boolean {
  return (
    /^(\.{1,2}\/|~\/|[A-Z]:[\\/])|^[\w./-]+\.(json|pem|key)$/.test(value) ||
    (value.startsWith("/") && existsSync(value))
  );
}
