import { statSync } from "node:fs";
import { absolutePath, attempt, type FileAccess, homeDir, slashed, smallText } from "wazir-hooks";

// The one list of files that hold secrets.

const TEMPLATES = ["example", "examples", "sample", "template", "tmpl", "tpl", "dist", "defaults", "schema"];
/** `.env.ts` is code about the environment. */
const CODE = ["js", "mjs", "cjs", "ts", "py", "md"];
const KEY_ENDINGS = ["key", "p8", "p12", "pfx", "ppk", "jks", "keystore"];
const SSH_KEYS = ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"];
const SSH_PUBLIC = ["config", "known_hosts", "authorized_keys", "allowed_signers"];
const SECRET_FOLDERS = ["/.ssh", "/.aws", "/.gnupg", "/.kube", "/.azure", "/.config/gcloud", "/.config/gh"];

/** What a backup has after the name of its file. */
const BACKUPS = [".bak", ".backup", ".old", ".orig", ".~", "~"];

/** How the path of a credential file ends. */
const CREDENTIALS = [
  "/.netrc",
  "/.pgpass",
  "/.my.cnf",
  "/.pypirc",
  "/.htpasswd",
  "/.git-credentials",
  "/.vault-token",
  "/.dev.vars",
  "/.aws/credentials",
  "/.cargo/credentials",
  "/.cargo/credentials.toml",
  "/.gem/credentials",
  "/.docker/config.json",
  "/.kube/config",
  "/.config/gh/hosts.yml",
  "/.config/gcloud/credentials.db",
  "/.config/gcloud/access_tokens.db",
  "/.codex/auth.json",
  "/oauth_creds.json",
  "/credentials.tfrc.json",
  "credentials.json",
  "/secrets.json",
  "/secrets.toml",
  "/secrets.yaml",
  "/secrets.yml",
  "/.s3cfg",
  "/.boto",
  "/.terraformrc",
  "/.config/hub",
  "/rclone.conf",
  "/kubeconfig",
  "/.azure/msal_token_cache.json",
  "/.composer/auth.json",
  "/etc/shadow",
];

/** The names that `kindOf` knows by a rule of their own, and not from a list. */
const TELLING_NAME =
  /^\/(\.|id_|config|auth|hosts)|env$|key|\.pem$|secret|cred|account|bak|backup|old|orig|~/i;
let listed: RegExp | undefined;

/** For many files at a time: most are ruled out by name, with no look at the disk. */
export function isSecretFile(absolute: string): boolean {
  const endings = (): string[] => [...CREDENTIALS, ...KEY_ENDINGS.map((ending) => `\\.${ending}`)];
  listed ??= new RegExp(`(${endings().join("|")})$|(${SECRET_FOLDERS.join("|")}|^/run/secrets)/`, "i");
  const path = slashed(absolute);
  const name = path.slice(path.lastIndexOf("/"));
  const mayBe = TELLING_NAME.test(name) || listed.test(path);
  return mayBe && kindOf(absolute, absolute) !== undefined;
}

/** Where tools keep a person's logins. */
export const credentialsIn = (home: string): string[] =>
  [...CREDENTIALS, "/.npmrc"].filter((end) => end.startsWith("/.")).map((end) => slashed(home + end));

/** What kind of secret a file holds, going by either of its names. */
export function secretKind({ absolute, alias }: FileAccess): string | undefined {
  return kindOf(absolute, absolute) ?? (alias ? kindOf(`/${alias}`, absolute) : undefined);
}

/** Only its names are listed, or it is backed up, and `.env.bak` is as secret as `.env`. */
export function showsNoValue(
  { absolute, alias, namesOnly, copiedTo = "/" }: FileAccess,
  root: string,
): boolean {
  const named = absolutePath(root, alias ?? absolute);
  const suffix = absolutePath(copiedTo).replace(named, "");
  return (
    /\.env[^/]*$/.test(named) &&
    (namesOnly ?? (suffix !== "" && backupAt(suffix.toLowerCase()) === 0 && isSecretFile(copiedTo)))
  );
}

/** A path in lower case, and its parts. */
interface Name {
  path: string;
  name: string;
  ending: string;
}

function kindOf(fullName: string, absolute: string): string | undefined {
  const path = slashed(fullName).toLowerCase();
  const name = path.slice(path.lastIndexOf("/") + 1);
  const ending = name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
  if (isTemplate(name) || ending === "pub" || CODE.includes(ending)) return undefined;

  if (ending === "env" || name.startsWith(".env.") || name.startsWith(".env-")) {
    // A Python virtual environment is often a folder named `.env`.
    return attempt(() => statSync(absolute).isDirectory()) ? undefined : "an environment file";
  }
  if (SECRET_FOLDERS.some((folder) => path.endsWith(folder))) return "a folder of credentials";
  if (isPrivateKey({ path, name, ending }, absolute)) return "a private key";
  if (isCredentials({ path, name, ending }, absolute)) return "a credential file";
  const backup = backupAt(name);
  return backup > 0 && backup < name.length
    ? kindOf(path.slice(0, backup - name.length), absolute)
    : undefined;
}

/** Where a name's ending as a backup starts; else its length. Without a regular expression, since each call asks. */
const backupAt = (name: string): number =>
  BACKUPS.reduce(
    (first, ending) => (name.includes(ending) ? Math.min(first, name.indexOf(ending)) : first),
    name.length,
  );

export function isTemplate(name: string): boolean {
  const words = name.startsWith(".env") ? name.split(/[._-]/) : name.split(".");
  return words.some((word) => TEMPLATES.includes(word));
}

function isPrivateKey({ path, name, ending }: Name, absolute: string): boolean {
  return (
    SSH_KEYS.some((key) => name.startsWith(key)) ||
    (path.includes("/.ssh/") && !SSH_PUBLIC.includes(name.split(".")[0] ?? "")) ||
    (name.startsWith("ssh_host_") && name.endsWith("_key")) ||
    path.includes("/.gnupg/private-keys") ||
    (KEY_ENDINGS.includes(ending) && !name.includes("public")) ||
    (ending === "pem" && isPrivatePem(name, absolute))
  );
}

function isCredentials({ path, name, ending }: Name, absolute: string): boolean {
  return (
    CREDENTIALS.some((end) => path.endsWith(end)) ||
    path.startsWith("/run/secrets/") ||
    path.includes("/.aws/sso/cache/") ||
    // A glob that matched nothing here, or a name that only running the line would tell.
    ((name.includes("*") || name.includes("$")) &&
      SECRET_FOLDERS.some((folder) => path.endsWith(`${folder}/${name}`))) ||
    (ending === "json" && /service[-_]?account|^client_secret/.test(name)) ||
    (name === ".npmrc" && holdsNpmToken(absolute))
  );
}

/** A `.pem` may as well be a certificate. Its text tells, or else its name. */
function isPrivatePem(name: string, absolute: string): boolean {
  const text = smallText(absolute);
  if (text?.includes("-----BEGIN")) return text.includes("PRIVATE KEY");
  const saysPrivate = /priv|(?<!pub|public[-_]?)key/.test(name);
  const saysPublic = /cert|crt|csr|chain|pub|bundle|(^|[^a-z]|root)ca\b/.test(name);
  return saysPrivate || !saysPublic;
}

/** A project's `.npmrc` mostly holds settings. The one at home is where logins go. */
function holdsNpmToken(absolute: string): boolean {
  const text = smallText(absolute);
  if (text === undefined) {
    return absolute === slashed(`${homeDir()}/.npmrc`);
  }
  // `_authToken=${NPM_TOKEN}` only names a variable.
  return /_(auth|authToken|password) ?= ?"?[^\s$"]/.test(text);
}
