export interface SecretFormat {
  name: string;
  /** Text that every instance holds. A pattern is compiled only when one of these is there. */
  markers: string[];
  /** A first group is kept when the secret is redacted. */
  pattern: string;
  flags?: string;
}

/** A word also starts after an escape: `\n` in JSON, a terminal's colour, or `%3D` in a URL. */
const WORD_START = "(?<=^|[^A-Za-z0-9]|\\\\[nrt]|\\[[\\d;]{0,20}m|%[\\dA-F]{2})";

const token = (name: string, markers: string[], pattern: string): SecretFormat => ({
  name,
  markers,
  pattern: `${WORD_START}(?:${pattern})`,
});

/** Formats distinct enough to deny a write for. */
export const TOKENS: SecretFormat[] = [
  token("AWS access key", ["AKIA", "ASIA"], "A[KS]IA[A-Z0-9]{16}(?<!EXAMPLE)\\b"),
  token("GitHub token", ["ghp_", "gho_", "ghu_", "ghs_", "ghr_"], "gh[pousr]_[A-Za-z0-9]{30,}"),
  token("GitHub token", ["github_pat_"], "github_pat_\\w{30,}"),
  token("GitLab token", ["glpat-"], "glpat-[\\w-]{20,}"),
  token("Anthropic API key", ["sk-ant-"], "sk-ant-[\\w-]{20,}"),
  token("OpenAI API key", ["sk-"], "sk-(?:proj|svcacct|admin)-[\\w-]{20,}|sk-[A-Za-z0-9]{32,}"),
  token("Google API key", ["AIza"], "AIza[\\w-]{35}"),
  token("Slack token", ["xox"], "xox[abprse]-\\d[A-Za-z0-9-]{10,}"),
  token("Slack webhook", ["hooks.slack.com"], "hooks\\.slack\\.com/services/T\\w+/B\\w+/\\w{20,}"),
  token("Stripe key", ["k_live_"], "[sr]k_live_[A-Za-z0-9]{16,}"),
  token("npm token", ["npm_"], "npm_[A-Za-z0-9]{36}"),
  token("PyPI token", ["pypi-AgE"], "pypi-AgE[\\w-]{50,}"),
  token("Hugging Face token", ["hf_"], "hf_[A-Za-z0-9]{34,}"),
  token("SendGrid key", ["SG."], "SG\\.[\\w-]{22}\\.[\\w-]{43}"),
  {
    name: "private key",
    markers: ["PRIVATE KEY"],
    // Its lines may be quoted, commented out or part of a diff.
    // The body ends at the next five dashes, or at the end of a text that was cut off.
    pattern:
      "-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\s|\\\\[nr])+(?:[-<>#|* ]{1,8}(?=[\\w+/]{40}))?[\\w+/][^]*?(?=-----|$)",
  },
];

export const SECRET_WORDS = [
  "token",
  "secret",
  "passw",
  "api_key",
  "apikey",
  "api-key",
  "access_key",
  "accesskey",
  "private_key",
  "privatekey",
];
export const SECRET_NAME = `(?:${SECRET_WORDS.join("|")})(?:ord|d|key|string|value|[_-][\\w-]{1,30})?`;
/** Its quotes are escaped where it is in JSON. */
const VALUE = `\\\\?"[^"\\n]{1,4096}"|'[^'\\n]{1,4096}'|[^\\s"',;&]+`;

const likely = (name: string, markers: string[], pattern: string): SecretFormat => ({
  name,
  markers,
  pattern,
  flags: "i",
});

/** Likely secrets: worth keeping out of a log, but too vague to deny for. Their markers are in lower case. */
export const LIKELY: SecretFormat[] = [
  likely("token", ["eyj"], "(?<![\\w-])eyJ[\\w-]{8,}\\.eyJ[\\w-]{8,}\\.[\\w-]*"),
  likely(
    "credential",
    ["bearer ", "authorization"],
    "(bearer |authorization[\\\\\"']*: *[\\\\\"']*(?:basic|token) )[\\w.~+/=-]{8,}",
  ),
  likely("password", ["://"], "(://[^\\s/:@]{0,256}:)[^\\s/@]{1,256}(?=@)"),
  likely("password", ["curl "], "(\\s(?:-u|--user)[ =]?[\"']?[^\\s:]{1,256}:)[^\\s\"']+"),
  likely(
    "secret",
    SECRET_WORDS,
    `(${SECRET_NAME}(?:=|\\\\?["'] ?: ?|(?: =|:) (?=["']|[\\w/+]{30})|: (?=\\S{12})))(?:${VALUE})`,
  ),
  likely("secret", SECRET_WORDS, `(--[\\w-]{0,30}${SECRET_NAME} (?!-))(?:${VALUE})`),
  // A YAML line, and a value that a command sets.
  likely("secret", ["passw", "secret"], "((?:passw(?:or)?d|secret): )[^\\s\"',;]+(?=\\r?\\n|$)"),
  likely(
    "secret",
    ["config", "setx ", "setenv "],
    `(\\b(?:config(?:ure)?(?: set)?|setx|setenv) (?:-\\S{1,20} ){0,3}\\S{0,100}${SECRET_NAME} (?!-))(?:${VALUE})`,
  ),
  likely(
    "secret",
    ["secret"],
    `(secrets? [^\\n;|&]{0,200}?(?<= )(?:-b |--(?:body|value)[ =]|--from-literal[ =][\\w.-]+=))(?:${VALUE})`,
  ),
  likely(
    "password",
    ["mysql", "sshpass ", " login "],
    `((?:mysql\\w{0,8} [^\\n;|&]{0,200}?(?<= )-p|sshpass -p ?| login [^\\n;|&]{0,200}?(?<= )-p ))(?:${VALUE})`,
  ),
  likely("cookie", ["cookie: "], "(cookie: )[\\w.-]{1,100}=[^\\n\"']+"),
  // Only in capitals: in lower case these names are ordinary code.
  {
    name: "secret",
    markers: ["_key", "_pass", "_pwd", "_token: ", "_secret: "],
    pattern: `([A-Z\\d]_(?:KEY|PASS(?:WORD)?|PWD|TOKEN|SECRET)(?:=|: ))(?:${VALUE})`,
  },
];
