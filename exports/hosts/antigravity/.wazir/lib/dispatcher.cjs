"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from2, except, desc) => {
  if (from2 && typeof from2 === "object" || typeof from2 === "function") {
    for (let key of __getOwnPropNames(from2))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from2[key], enumerable: !(desc = __getOwnPropDesc(from2, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// tooling/src/runtime/main.ts
var main_exports = {};
__export(main_exports, {
  main: () => main
});
module.exports = __toCommonJS(main_exports);
var import_node_fs21 = require("node:fs");
var import_node_path21 = require("node:path");

// tooling/src/model/plan.ts
var RULES_KEY = '\n"rules":[';
function ruleLinePrefix(book, cue) {
  return cue === void 0 ? `
[${book},` : `
[${book},${JSON.stringify(cue)},`;
}
var PACKAGE_DIR = ".wazir";
var planFile = (host) => `plans/${host}.json`;
var wrapperPlanFile = (id) => `plans/wrappers/${id}.json`;
var isStandardHookFile = (file) => file.startsWith("hooks/");

// tooling/src/util/builtin.ts
function builtin(name) {
  return requireAny(name);
}
function requireAny(name) {
  return require(name);
}

// tooling/src/runtime/callers/answer.ts
var import_node_fs = require("node:fs");

// tooling/src/util/clock.ts
function elapsedMs() {
  return process.uptime() * 1e3;
}
function sleep(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

// tooling/src/util/errors.ts
function codeOf(error) {
  return error?.code;
}
function attempt(work) {
  try {
    return work();
  } catch {
    return void 0;
  }
}

// tooling/src/runtime/callers/answer.ts
function writeAnswer({ stdout, stderr = "" }) {
  writeAll(1, stdout);
  writeAll(2, stderr);
}
function exitNow(code = 0) {
  process.reallyExit(code);
}
function writeAll(fd, text) {
  const bytes2 = Buffer.from(text);
  for (let written = 0; written < bytes2.length; ) {
    try {
      written += (0, import_node_fs.writeSync)(fd, bytes2, written);
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") return;
      sleep(1);
    }
  }
}

// tooling/src/runtime/callers/host-call.ts
var import_node_fs20 = require("node:fs");
var import_node_path20 = require("node:path");

// tooling/src/hosts/copilot/guest.ts
var guest = {
  name: "copilot",
  of: "claude",
  // Claude Code sends no timestamp, and always a transcript. The variable alone may be inherited.
  recognises: ({ payload, env }) => "timestamp" in payload && (env.COPILOT_CLI === "1" || !("transcript_path" in payload))
};

// tooling/src/hosts/cursor/guest.ts
var guest2 = {
  name: "cursor",
  of: "claude",
  // Not by the environment: both hosts set the same variables, or inherit each other's.
  recognises: ({ payload }) => "cursor_version" in payload
};

// tooling/src/hosts/wires.ts
var wires = {
  claude: () => require("./claude-wire.cjs").wire,
  codex: () => require("./codex-wire.cjs").wire,
  gemini: () => require("./gemini-wire.cjs").wire,
  cursor: () => require("./cursor-wire.cjs").wire,
  copilot: () => require("./copilot-wire.cjs").wire,
  antigravity: () => require("./antigravity-wire.cjs").wire,
  git: () => require("./git-wire.cjs").wire
};
var guests = [guest2, guest];
var terminal = () => require("./terminal-index.cjs");
var scriptProtocol = () => require("./claude-script.cjs");

// tooling/src/model/diagnostic.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// tooling/src/model/triggers.ts
var CALL = ["writes", "reads", "command", "tool", "content"];
var TRIGGERS = {
  session_start: { source: "agent", effects: ["context", "notice", "set_env"], match: [] },
  session_end: { source: "agent", effects: [], match: [] },
  prompt_submit: { source: "agent", effects: ["deny", "context", "notice"], match: ["prompt"] },
  pre_tool: {
    source: "agent",
    gate: true,
    effects: ["deny", "ask", "context", "notice", "rewrite", "end_turn"],
    match: CALL
  },
  post_tool: {
    source: "agent",
    effects: ["deny", "context", "notice", "replace_output", "end_turn"],
    match: CALL
  },
  tool_failure: { source: "agent", effects: ["deny", "context", "notice"], match: CALL },
  permission_request: { source: "agent", gate: true, effects: ["deny", "grant", "notice"], match: CALL },
  stop: { source: "agent", gate: true, effects: ["deny", "notice"], match: ["writes"] },
  subagent_start: { source: "agent", effects: ["context", "notice"], match: [] },
  subagent_stop: { source: "agent", gate: true, effects: ["deny", "notice"], match: [] },
  pre_compact: { source: "agent", effects: ["notice"], match: [] },
  post_compact: { source: "agent", effects: ["context", "notice"], match: [] },
  notification: { source: "agent", effects: [], match: [] },
  pre_commit: { source: "git", gate: true, effects: ["deny", "ask", "notice"], match: ["writes"] },
  post_commit: { source: "git", effects: ["notice"], match: ["writes"] },
  pre_push: { source: "git", gate: true, effects: ["deny", "ask", "notice"], match: ["writes"] },
  schedule: { source: "cli", effects: ["notice"], match: [] },
  manual: { source: "cli", effects: ["deny", "context", "notice"], match: CALL }
};
var HOST_TRIGGER = { source: "agent", effects: [], match: [] };
function isHostTrigger(trigger) {
  return trigger.includes(":");
}
function factsOf(trigger) {
  return isHostTrigger(trigger) ? HOST_TRIGGER : TRIGGERS[trigger];
}
function isStop(trigger) {
  return trigger === "stop" || trigger === "subagent_stop";
}
function hasToolCall(trigger) {
  return factsOf(trigger).match.includes("tool");
}

// tooling/src/util/git-folder.ts
var import_node_fs3 = require("node:fs");
var import_node_path = require("node:path");

// tooling/src/util/text.ts
var import_node_fs2 = require("node:fs");
function readText(file) {
  return new TextDecoder().decode((0, import_node_fs2.readFileSync)(file)).replaceAll("\r\n", "\n");
}
function smallText(file, sizeLimit = 1e6) {
  return attempt(() => {
    const stats = (0, import_node_fs2.statSync)(file);
    if (!stats.isFile() || stats.size >= sizeLimit) return void 0;
    return stats.size === 0 ? "" : (0, import_node_fs2.readFileSync)(file, "utf8");
  });
}

// tooling/src/util/git-folder.ts
function checkoutAt(top) {
  const dotGit = (0, import_node_path.join)(top, ".git");
  if (!(0, import_node_fs3.existsSync)(dotGit)) return void 0;
  if ((0, import_node_fs3.statSync)(dotGit).isDirectory()) return { top, gitDir: dotGit, commonDir: dotGit };
  return attempt(() => {
    const gitDir = (0, import_node_path.resolve)(top, firstLine(dotGit).replace("gitdir: ", ""));
    const pointer = (0, import_node_path.join)(gitDir, "commondir");
    const commonDir = (0, import_node_fs3.existsSync)(pointer) ? (0, import_node_path.resolve)(gitDir, firstLine(pointer)) : gitDir;
    return { top, gitDir, commonDir: import_node_fs3.realpathSync.native(commonDir) };
  });
}
function checkoutAround(folder) {
  const parent = (0, import_node_path.dirname)(folder);
  return checkoutAt(folder) ?? (parent === folder ? void 0 : checkoutAround(parent));
}
function twinRoot(folder, root) {
  const other = checkoutAt(folder);
  const own = other && checkoutAround(root);
  if (!own || own.commonDir !== other.commonDir) return void 0;
  return (0, import_node_path.join)(folder, (0, import_node_path.relative)(own.top, root));
}
function currentBranch(folder) {
  const checkout = checkoutAround(folder);
  const head = checkout && attempt(() => firstLine((0, import_node_path.join)(checkout.gitDir, "HEAD")));
  return head?.startsWith(BRANCH_REF) ? head.slice(BRANCH_REF.length) : void 0;
}
var BRANCH_REF = "ref: refs/heads/";
function firstLine(file) {
  const text = smallText(file);
  if (text === void 0) throw new Error(`${file} cannot be read`);
  return text.trim();
}

// tooling/src/util/memo.ts
function memo(compute) {
  const values = /* @__PURE__ */ new Map();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key);
  };
}

// tooling/src/match/globs.ts
var WILDCARDS = ["*", "?", "[", "{", "\\", "@(", "+(", "!("];
var OPTIONS = { dot: true, windows: false, strictBrackets: true, nonegate: true, posix: true };
var picomatch = () => require("./picomatch.cjs");
var isWild = (part) => WILDCARDS.some((wildcard) => part.includes(wildcard));
function compileGlobs(globs) {
  const include = globs.filter((glob) => !glob.startsWith("!")).flatMap(readings);
  const exclude = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => readings(glob.slice(1)));
  if (exclude.length === 0) return { include };
  return { include: include.length > 0 ? include : readings("."), exclude };
}
var precompiled = {};
function usePrecompiledGlobs(table) {
  precompiled = table;
}
function readings(text) {
  if (Object.hasOwn(precompiled, text)) return precompiled[text] ?? [];
  return compileReadings(text);
}
var compileReadings = memo((text) => {
  const parts = text.split("/").filter((part) => part !== "" && part !== ".");
  const fromRoot = compileGlob(text, parts);
  return text.startsWith("/") ? [fromRoot, compileGlob(text, ["", ...parts])] : [fromRoot];
});
function compileGlob(text, parts) {
  while (parts.at(-1) === "**") parts.pop();
  const firstWild = parts.findIndex(isWild);
  if (firstWild < 0) return { text, base: parts.join("/") };
  const glob = parts.join("/").replace(/(?<![\\@+!*?])\(([^()]*)\)/g, "\\($1\\)");
  const { source } = picomatch().makeRe(glob, { ...OPTIONS, debug: true });
  return { text, base: parts.slice(0, firstWild).join("/"), regex: `${source.slice(0, -1)}(?:/|$)` };
}

// tooling/src/state/runs.ts
var import_node_fs8 = require("node:fs");
var import_node_path6 = require("node:path");

// tooling/src/model/state.ts
var STANDING_RUNS = { commits: "git", schedules: "schedule" };

// tooling/src/util/private-files.ts
var import_node_fs4 = require("node:fs");
var import_node_path2 = require("node:path");
var OWNER_ONLY = 384;
function makePrivateFolder(folder) {
  const parent = (0, import_node_path2.dirname)(folder);
  if (parent !== folder && !(0, import_node_fs4.existsSync)(parent)) makePrivateFolder(parent);
  try {
    (0, import_node_fs4.mkdirSync)(folder, { mode: 448 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
function inFolder(file, work) {
  try {
    return work();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    makePrivateFolder((0, import_node_path2.dirname)(file));
    return work();
  }
}
function createPrivateFile(file, text) {
  try {
    inFolder(file, () => (0, import_node_fs4.writeFileSync)(file, text, { flag: "wx", mode: OWNER_ONLY }));
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}
function writePrivateFile(file, data) {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    inFolder(draft, () => (0, import_node_fs4.writeFileSync)(draft, data, { mode: OWNER_ONLY }));
    (0, import_node_fs4.renameSync)(draft, file);
  } catch (error) {
    (0, import_node_fs4.rmSync)(draft, { force: true });
    throw error;
  }
}

// tooling/src/util/secret-formats.ts
var WORD_START = "(?<=^|[^A-Za-z0-9]|\\\\[nrt]|\\[[\\d;]{0,20}m|%[\\dA-F]{2})";
var token = (name, markers, pattern) => ({
  name,
  markers,
  pattern: `${WORD_START}(?:${pattern})`
});
var TOKENS = [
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
    pattern: "-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\s|\\\\[nr])+(?:[-<>#|* ]{1,8}(?=[\\w+/]{40}))?[\\w+/][^]*?(?=-----|$)"
  }
];
var SECRET_WORDS = [
  "token",
  "secret",
  "passw",
  "api_key",
  "apikey",
  "api-key",
  "access_key",
  "private_key"
];
var SECRET_NAME = `(?:${SECRET_WORDS.join("|")})(?:ord|d|key|[_-][\\w-]{1,30})?`;
var VALUE = `\\\\?"[^"\\n]{1,4096}"|'[^'\\n]{1,4096}'|[^\\s"',;&]+`;
var likely = (name, markers, pattern) => ({
  name,
  markers,
  pattern,
  flags: "i"
});
var LIKELY = [
  likely("token", ["eyj"], "(?<![\\w-])eyJ[\\w-]{8,}\\.eyJ[\\w-]{8,}\\.[\\w-]*"),
  likely(
    "credential",
    ["bearer ", "authorization"],
    `(bearer |authorization[\\\\"']*: *[\\\\"']*(?:basic|token) )[\\w.~+/=-]{8,}`
  ),
  likely("password", ["://"], "(://[^\\s/:@]{0,256}:)[^\\s/@]{1,256}(?=@)"),
  likely("password", ["curl "], `(\\s(?:-u|--user)[ =]?["']?[^\\s:]{1,256}:)[^\\s"']+`),
  likely(
    "secret",
    SECRET_WORDS,
    `(${SECRET_NAME}(?:=|\\\\?["'] ?: ?|(?: =|:) (?=["']|[\\w/+]{30})|: (?=\\S{12})))(?:${VALUE})`
  ),
  likely("secret", SECRET_WORDS, `(--[\\w-]{0,30}${SECRET_NAME} (?!-))(?:${VALUE})`),
  likely(
    "password",
    ["mysql", "sshpass ", " login "],
    `((?:mysql\\w{0,8} [^\\n;|&]{0,200}?(?<= )-p|sshpass -p ?| login [^\\n;|&]{0,200}?(?<= )-p ))(?:${VALUE})`
  ),
  likely("cookie", ["cookie: "], `(cookie: )[\\w.-]{1,100}=[^\\n"']+`),
  // Only in capitals: in lower case these names are ordinary code.
  {
    name: "secret",
    markers: ["_key=", "_pass=", "_pwd="],
    pattern: `([A-Z\\d]_(?:KEY|PASS|PWD)=)(?:${VALUE})`
  }
];

// tooling/src/util/secrets.ts
var mayHold = (text, format) => format.markers.some((marker) => text.includes(marker));
function findSecret(text) {
  return TOKENS.find((format) => mayHold(text, format) && new RegExp(format.pattern).test(text))?.name;
}
function patternsFor(text) {
  const lower = text.toLowerCase();
  const present = [...TOKENS.filter((f) => mayHold(text, f)), ...LIKELY.filter((f) => mayHold(lower, f))];
  return present.map(({ pattern, flags = "" }) => new RegExp(pattern, `g${flags}`));
}
function redact(text) {
  return patternsFor(text).reduce(
    (rest, pattern) => rest.replace(
      pattern,
      (_secret, kept) => typeof kept === "string" ? `${kept}[redacted]` : "[redacted]"
    ),
    text
  );
}
var REACH = 32e3;
function secretAround(text, position) {
  const offset = Math.max(0, position - REACH);
  const near = text.slice(offset, position + REACH);
  let [start, end] = [position, position];
  for (const pattern of patternsFor(near)) {
    for (const { index, 0: secret } of near.matchAll(pattern)) {
      const [from2, to] = [offset + index, offset + index + secret.length];
      if (from2 < position && position <= to) [start, end] = [Math.min(start, from2), Math.max(end, to)];
    }
  }
  return [start, end];
}
function redactedJson(value) {
  return JSON.stringify(value, (key, item) => {
    if (typeof item !== "string") return item;
    if (isSecretKey(key)) return "[redacted]";
    return isName(item) ? item : redact(item);
  });
}
function isSecretKey(key) {
  const lower = key.toLowerCase();
  return SECRET_WORDS.some((word) => lower.includes(word)) && new RegExp(`${SECRET_NAME}$`).test(lower);
}
function isName(text) {
  return text.length < 20 && !text.includes("=") && !text.includes(":") && !text.includes(" ");
}

// tooling/src/state/folders.ts
var import_node_path4 = require("node:path");

// tooling/src/util/fingerprint.ts
function fingerprint(text) {
  let low = 2166136261;
  let high = 2654435769;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    low = Math.imul(low ^ code, 16777619);
    high = Math.imul(high ^ code ^ low >>> 15, 2246822507);
  }
  return hex(high) + hex(low);
}
function hex(word) {
  return (word >>> 0).toString(16).padStart(8, "0");
}

// tooling/src/util/home.ts
var import_node_path3 = require("node:path");
var NO_HOME = "/nonexistent";
function homeDir() {
  return process.env["HOME"] || attempt(() => builtin("os").homedir() || builtin("os").userInfo().homedir) || NO_HOME;
}
function wazirHome() {
  const moved = process.env["WAZIR_HOME"];
  return moved ? (0, import_node_path3.resolve)(moved) : (0, import_node_path3.join)(homeDir(), ".wazir");
}

// tooling/src/state/folders.ts
function projectStateDir(root) {
  const name = safeName((0, import_node_path4.basename)(root)).slice(0, 40);
  return (0, import_node_path4.join)(wazirHome(), "projects", `${name}-${fingerprint(root).slice(0, 12)}`);
}
function fileNameFor(id) {
  const name = safeName(id).slice(0, 80);
  return name === id && id !== "" ? id : `${name}-${fingerprint(id)}`;
}
function safeName(text) {
  return text.replace(/[^\w-]/g, "_");
}

// tooling/src/state/json-files.ts
var import_node_fs5 = require("node:fs");

// tooling/src/model/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// tooling/src/state/json-files.ts
function readJson(file) {
  return (0, import_node_fs5.existsSync)(file) ? attempt(() => JSON.parse((0, import_node_fs5.readFileSync)(file, "utf8"))) : void 0;
}
function writeJson(file, value) {
  writePrivateFile(file, `${redactedJson(value)}
`);
}
function appendLines(file, values) {
  const text = values.map((value) => `${redactedJson(value)}
`).join("");
  const fd = inFolder(file, () => (0, import_node_fs5.openSync)(file, "a", OWNER_ONLY));
  try {
    (0, import_node_fs5.writeSync)(fd, text);
  } finally {
    (0, import_node_fs5.closeSync)(fd);
  }
}
function readLines(file) {
  if (!(0, import_node_fs5.existsSync)(file)) return [];
  const lines = (0, import_node_fs5.readFileSync)(file, "utf8").split("\n");
  return lines.map((line) => line && attempt(() => JSON.parse(line))).filter(isObject);
}

// tooling/src/state/store.ts
var import_node_fs7 = require("node:fs");
var import_node_path5 = require("node:path");

// tooling/src/state/lock.ts
var import_node_fs6 = require("node:fs");

// tooling/src/util/process.ts
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

// tooling/src/state/lock.ts
var WAIT_MS = 4e3;
var HOLD_MS = 3e4;
var EMPTY_MS = 2e3;
function withLock(file, work) {
  const giveUpAt = elapsedMs() + WAIT_MS;
  while (!tryLock(file, HOLD_MS)) {
    if (elapsedMs() > giveUpAt) throw new Error(`another process holds ${file}`);
    sleep(1 + Math.random() * 8);
  }
  try {
    return work();
  } finally {
    unlock(file);
  }
}
function tryLock(file, holdMs) {
  if (create(file)) return true;
  if (!isAbandoned(file, holdMs)) return false;
  const clearing = `${file}.clearing`;
  if (!create(clearing)) {
    if (isAbandoned(clearing, EMPTY_MS)) unlock(clearing);
    return false;
  }
  if (isAbandoned(file, holdMs)) (0, import_node_fs6.rmSync)(file, { force: true, recursive: true });
  unlock(clearing);
  return create(file);
}
function unlock(file) {
  attempt(() => (0, import_node_fs6.unlinkSync)(file));
}
function create(file) {
  try {
    return createPrivateFile(file, String(process.pid));
  } catch (error) {
    if (codeOf(error) === "ENOSPC" && attempt(() => (0, import_node_fs6.statSync)(file).size) === 0) unlock(file);
    throw error;
  }
}
function isAbandoned(file, holdMs) {
  const stats = (0, import_node_fs6.statSync)(file, { throwIfNoEntry: false });
  if (!stats) return false;
  const age = Date.now() - stats.mtimeMs;
  const readOwner = () => Number(attempt(() => (0, import_node_fs6.readFileSync)(file, "utf8")));
  const owner = readOwner();
  if (!(owner > 0)) return age > EMPTY_MS;
  return age > holdMs || !isAlive(owner) && readOwner() === owner;
}

// tooling/src/state/store.ts
function openStore(folder) {
  const fileOf = (key) => (0, import_node_path5.join)(folder, `${fingerprint(key)}.json`);
  const get = (key) => readJson(fileOf(key));
  function set(key, value) {
    if (value === void 0) (0, import_node_fs7.rmSync)(fileOf(key), { force: true });
    else writeJson(fileOf(key), value);
  }
  function update(key, change) {
    return withLock(`${fileOf(key)}.lock`, () => {
      const value = change(get(key));
      set(key, value);
      return value;
    });
  }
  function once(key) {
    const file = fileOf(key);
    return !(0, import_node_fs7.existsSync)(file) && createPrivateFile(file, "true\n");
  }
  return { get, set, update, once };
}

// tooling/src/state/runs.ts
var RECORD = "events.ndjson";
var EARLIER_RECORD = "events.1.ndjson";
var MARKER = ".wazir-run";
var MAX_RECORD_BYTES = 16 * 1024 * 1024;
var MAX_RUNS = 100;
var RUNS_AFTER_PRUNING = 80;
function beginRun(stateDir, id) {
  const run = runAt((0, import_node_path6.join)(stateDir, "runs", fileNameFor(id)), id);
  if (!(0, import_node_fs8.existsSync)((0, import_node_path6.join)(run.dir, MARKER))) {
    attempt(() => {
      writeJson((0, import_node_path6.join)(run.dir, MARKER), { format: 1, id });
      prune(stateDir);
    });
  }
  return run;
}
function listRuns(stateDir) {
  const folder = (0, import_node_path6.join)(stateDir, "runs");
  const found = (attempt(() => (0, import_node_fs8.readdirSync)(folder)) ?? []).flatMap((name) => {
    const dir = (0, import_node_path6.join)(folder, name);
    if (!(0, import_node_fs8.existsSync)((0, import_node_path6.join)(dir, MARKER))) return [];
    const id = readJson((0, import_node_path6.join)(dir, MARKER))?.id ?? name;
    return [{ run: runAt(dir, id), active: lastActive(dir) }];
  });
  return found.sort((a, b) => b.active - a.active).map(({ run }) => run);
}
function latestRun(stateDir) {
  return listRuns(stateDir).find(({ id }) => !Object.values(STANDING_RUNS).includes(id));
}
function storeIn(dir, hookId) {
  return openStore((0, import_node_path6.join)(dir, "state", hookId));
}
function runAt(dir, id) {
  const record2 = (0, import_node_path6.join)(dir, RECORD);
  function fileIn(name) {
    const file = (0, import_node_path6.resolve)(dir, name);
    if (!file.startsWith(dir + import_node_path6.sep)) throw new Error(`"${name}" is not inside the run's folder`);
    return file;
  }
  return {
    id,
    dir,
    append(entry) {
      const size = (0, import_node_fs8.statSync)(record2, { throwIfNoEntry: false })?.size ?? 0;
      if (size > MAX_RECORD_BYTES) attempt(() => (0, import_node_fs8.renameSync)(record2, (0, import_node_path6.join)(dir, EARLIER_RECORD)));
      appendLines(record2, [{ time: Date.now(), ...entry }]);
    },
    entries: () => [(0, import_node_path6.join)(dir, EARLIER_RECORD), record2].flatMap(readLines).map(withIsoTime),
    write(name, text) {
      writePrivateFile(fileIn(name), redact(text));
      return fileIn(name);
    },
    read: (name) => (0, import_node_fs8.existsSync)(fileIn(name)) ? (0, import_node_fs8.readFileSync)(fileIn(name), "utf8") : void 0
  };
}
function withIsoTime(entry) {
  return { ...entry, time: new Date(entry.time).toJSON() ?? "" };
}
function lastActive(dir) {
  const stats = attempt(() => (0, import_node_fs8.statSync)((0, import_node_path6.join)(dir, RECORD), { throwIfNoEntry: false }) ?? (0, import_node_fs8.statSync)(dir));
  return stats?.mtimeMs ?? 0;
}
function prune(stateDir) {
  if ((0, import_node_fs8.readdirSync)((0, import_node_path6.join)(stateDir, "runs")).length <= MAX_RUNS) return;
  for (const { dir } of listRuns(stateDir).slice(RUNS_AFTER_PRUNING)) {
    (0, import_node_fs8.rmSync)(dir, { recursive: true, force: true });
  }
}

// tooling/src/state/approvals.ts
var import_node_fs9 = require("node:fs");
var import_node_path7 = require("node:path");
var VALID_MS = 5 * 6e4;
var CODE_CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
var CODE_LENGTH = 6;
function callKey(...parts) {
  return builtin("crypto").createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}
function requestApproval(stateDir, approval) {
  attempt(() => removeExpired(stateDir));
  const { randomInt } = builtin("crypto");
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]);
  save(fileFor(stateDir, code.join("")), approval);
  return code.join("");
}
function approve(stateDir, code, runId) {
  if (code.length !== CODE_LENGTH || !/^\w+$/.test(code)) return void 0;
  const file = fileFor(stateDir, code.toUpperCase());
  const approval = load(file);
  if (!approval || runId !== void 0 && (approval.runId ?? runId) !== runId) return void 0;
  if (!remove(file)) return void 0;
  save(fileFor(stateDir, approval.call), approval);
  return approval;
}
function isOpenCode(stateDir, code) {
  return load(fileFor(stateDir, code.toUpperCase())) !== void 0;
}
function findApproval(stateDir, call) {
  return load(fileFor(stateDir, call));
}
function useApproval(stateDir, call) {
  return remove(fileFor(stateDir, call));
}
function fileFor(stateDir, name) {
  return (0, import_node_path7.join)(stateDir, "approvals", name);
}
function save(file, approval) {
  writeJson(file, { ...approval, format: 1, at: Date.now() });
}
function load(file) {
  const stored = readJson(file);
  return stored && Array.isArray(stored.hooks) && Date.now() - stored.at <= VALID_MS ? stored : void 0;
}
function remove(file) {
  return attempt(() => (0, import_node_fs9.unlinkSync)(file) === void 0) ?? false;
}
function removeExpired(stateDir) {
  for (const name of (0, import_node_fs9.readdirSync)(fileFor(stateDir, ""))) {
    const file = fileFor(stateDir, name);
    if (Date.now() - (0, import_node_fs9.statSync)(file).mtimeMs > VALID_MS) (0, import_node_fs9.rmSync)(file, { force: true });
  }
}

// tooling/src/util/clip.ts
var LONGEST_WORD = 200;
function clip(text, limit = 4e3) {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  const [headEnd] = secretAround(text, wordEdge(text, half, -1));
  const [, tailStart] = secretAround(text, wordEdge(text, text.length - half, 1));
  const gap = ` [... ${tailStart - headEnd} characters left out ...]`;
  return `${text.slice(0, headEnd)}${gap}${text.slice(tailStart)}`.replace(/[\ud800-\udfff]/gu, "");
}
function wordEdge(text, position, direction) {
  for (let distance = 0; distance <= LONGEST_WORD; distance++) {
    const edge = position + distance * direction;
    if (edge === 0 || text.charAt(edge) <= " ") return edge;
  }
  return position;
}

// tooling/src/runtime/verdict/approval-prompt.ts
var PHRASE = "APPROVE BYPASS";
function answerApproval({ stateDir, run }, { wire, call, decoded }) {
  const text = (decoded.facts.prompt ?? "").trim();
  const code = text.startsWith(`${PHRASE} `) ? text.slice(PHRASE.length + 1) : void 0;
  if (code === void 0 || /\s/.test(code)) return void 0;
  if (wire.mayBeReplay?.(call)) {
    return `Wazir cannot tell that a human typed this, so it approves nothing. The human can run \`wazir approve ${code}\`.`;
  }
  const approval = attempt(() => approve(stateDir, code, run.id));
  return approval ? `The human has approved this call, once: ${approval.what}
Repeat it exactly as before.` : `Wazir knows no open approval code ${code} in this run. Repeat the call to get a new one.`;
}

// tooling/src/runtime/event/occurrence.ts
var import_node_path11 = require("node:path");

// tooling/src/state/turn.ts
var import_node_fs10 = require("node:fs");
var import_node_path8 = require("node:path");
var RESUMED_WITH = "resumed with";
var turnDir = (run) => (0, import_node_path8.join)(run.dir, "turn");
var turnStore = (run) => openStore(turnDir(run));
var writesFile = (run) => (0, import_node_path8.join)(turnDir(run), "writes.ndjson");
function beginTurn(run) {
  if ((0, import_node_fs10.existsSync)(turnDir(run))) (0, import_node_fs10.rmSync)(turnDir(run), { recursive: true, force: true });
}
function recordWrites(run, writes) {
  const withoutText = writes.map((write) => ({ ...write, content: void 0, replaces: void 0 }));
  if (writes.length > 0) appendLines(writesFile(run), withoutText);
}
function turnWrites(run) {
  const writes = readLines(writesFile(run)).filter((write) => typeof write.path === "string");
  return [...new Map(writes.map((write) => [write.absolute, write])).values()];
}
function countBlock(run, counter) {
  return turnStore(run).update(`blocks ${counter}`, (count) => (Number(count) || 0) + 1);
}
function markResumed(run, reason) {
  turnStore(run).set(RESUMED_WITH, reason === void 0 ? void 0 : redact(reason).trim().slice(0, 200));
}
function isReplay(run, prompt) {
  const reason = turnStore(run).get(RESUMED_WITH);
  return typeof reason === "string" && (prompt === void 0 || redact(prompt).includes(reason));
}
var pendingFile = (run, agentId = "main") => (0, import_node_path8.join)(run.dir, "pending", `${fileNameFor(agentId)}.ndjson`);
function deferContext(run, agentId, text) {
  appendLines(pendingFile(run, agentId), [{ text }]);
}
function takeDeferredContext(run, agentId) {
  const file = pendingFile(run, agentId);
  if (!(0, import_node_fs10.existsSync)(file)) return [];
  const taken = `${file}.${process.pid}`;
  attempt(() => (0, import_node_fs10.renameSync)(file, taken));
  const texts = readLines(taken).map(({ text }) => text);
  (0, import_node_fs10.rmSync)(taken, { force: true });
  return texts;
}

// tooling/src/runtime/supervision/deadline.ts
var MAX_MS = 2e9;
function allowanceFor(step, session) {
  const now = elapsedMs();
  const ms = Math.max(0, Math.min(step.timeoutMs, session.deadline - now, MAX_MS));
  return { ms, until: now + ms };
}
function msLeft({ until }) {
  return until - elapsedMs();
}

// tooling/src/runtime/judging/failure.ts
var CommandFailed = class extends Error {
};
var TimedOut = class extends Error {
  constructor(ms) {
    const time = ms < 1e3 ? `${Math.round(ms)}ms` : `${Math.round(ms / 100) / 10}s`;
    super(
      ms > 0 ? `it timed out after ${time}` : "it timed out at once: other hooks had used up the host's time"
    );
  }
};
function describeFailure(step, error) {
  return `Hook "${step.id}" failed: ${messageOf(error)}`;
}
function failureOutcomes(step, error) {
  if (step.failureMode === "capture") return [];
  const text = describeFailure(step, error);
  if (step.failureMode === "block" && isHostTrigger(step.trigger)) {
    return [{ effect: "raw", answer: { stdout: "", stderr: text, exitCode: 2 } }];
  }
  const blocks = step.failureMode === "block" && mayBlock(step, error);
  return [blocks ? { effect: "deny", reason: text } : { effect: "notice", text }];
}
function mayBlock({ trigger }, error) {
  if (trigger === "prompt_submit") return false;
  if (isStop(trigger)) return error instanceof CommandFailed;
  return factsOf(trigger).effects.includes("deny");
}

// tooling/src/runtime/handlers/exec.ts
var MAX_OUTPUT_MB = 32;
var BATCH_BYTES = 1e5;
var QUOTES_AND_SPACE = 3;
var FILES = /(["']?)\{files\}\1/g;
function usesFiles(command) {
  return [command].flat().some((part) => part.includes("{files}"));
}
function exec(command, options) {
  const allowance = { ms: options.timeoutMs, until: elapsedMs() + options.timeoutMs };
  const results = batchesOf(options.files ?? []).map(
    (files2) => execOnce(command, { ...options, files: files2 }, allowance)
  );
  return {
    exitCode: results.find(({ exitCode }) => exitCode !== 0)?.exitCode ?? 0,
    stdout: results.map(({ stdout }) => stdout).join(""),
    stderr: results.map(({ stderr }) => stderr).join("")
  };
}
function batchesOf(files2) {
  const batches = [[]];
  let bytes2 = 0;
  for (const file of files2) {
    const size = Buffer.byteLength(file) + QUOTES_AND_SPACE;
    if (bytes2 + size > BATCH_BYTES) {
      batches.push([]);
      bytes2 = 0;
    }
    batches.at(-1)?.push(file);
    bytes2 += size;
  }
  return batches;
}
function execOnce(command, options, allowance) {
  const { cwd, env, stdin = "", files: files2 = [] } = options;
  const timeoutMs = msLeft(allowance);
  if (timeoutMs < 1) throw new TimedOut(Math.max(0, allowance.ms));
  const [program = "", ...args] = typeof command === "string" ? ["sh", "-c", command.replace(FILES, () => '"$@"'), "sh", ...files2] : command.flatMap((word) => word === "{files}" ? files2 : word);
  const spawnOptions = {
    cwd,
    env: { ...process.env, ...env },
    input: stdin,
    timeout: Math.ceil(timeoutMs),
    killSignal: "SIGKILL",
    maxBuffer: MAX_OUTPUT_MB * 1024 * 1024,
    // A process group of its own, so that its children can be ended too.
    detached: process.platform !== "win32"
  };
  const { spawnSync } = builtin("child_process");
  const { error, pid, status, signal, stdout, stderr } = spawnSync(program, args, spawnOptions);
  if (error && codeOf(error) !== "EPIPE") {
    if (pid) attempt(() => process.kill(-pid, "SIGKILL"));
    if (status === null || codeOf(error) !== "ETIMEDOUT") throw explain(error, program, cwd, allowance.ms);
  }
  if (status === null) throw new Error(`it was killed by ${signal}`);
  return { exitCode: status, stdout: stdout.toString(), stderr: stderr.toString() };
}
function explain(error, program, cwd, timeoutMs) {
  switch (codeOf(error)) {
    case "ETIMEDOUT":
      return new TimedOut(timeoutMs);
    case "ENOBUFS":
      return new Error(`it printed more than ${MAX_OUTPUT_MB} MB`);
    case "ENOENT":
      return new Error(`the program "${program}" or the folder "${cwd}" was not found`);
    default:
      return new Error(`"${program}" could not be started (${codeOf(error) ?? error.message})`);
  }
}

// tooling/src/runtime/event/ask-git.ts
var TIMEOUT_MS = 2e3;
var GIT = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false"];
function gitAsker(root) {
  let deadline;
  return (cwd, args) => attempt(() => {
    const own = checkoutAround(root);
    if (!own || checkoutAround(cwd)?.commonDir !== own.commonDir) return void 0;
    deadline ??= Date.now() + TIMEOUT_MS;
    const { exitCode, stdout } = exec([...GIT, ...args], { cwd, timeoutMs: deadline - Date.now() });
    return exitCode === 0 ? stdout : void 0;
  });
}

// tooling/src/runtime/event/paths.ts
var import_node_fs12 = require("node:fs");
var import_node_path10 = require("node:path");

// tooling/src/match/paths.ts
var import_node_fs11 = require("node:fs");
var import_node_path9 = require("node:path");
function findGlob(set, file) {
  const selects = (glob, name) => covers(glob, name, file.caseless) && !set.exclude?.some((other) => covers(other, name, file.caseless));
  const touches = (glob, name) => {
    if (selects(glob, name)) return true;
    if (!file.tree) return false;
    const baseInTree = isWithin(glob.base, name, file.caseless);
    if (glob.regex === void 0) return baseInTree && selects(glob, glob.base);
    if (!baseInTree && !isWithin(name, glob.base, file.caseless)) return false;
    if (name === "." && file.path !== ".") return true;
    const start = baseInTree && glob.base !== "" ? glob.base : name;
    const folder = (0, import_node_path9.join)(file.absolute, name === "." ? start : start.slice(name.length));
    return someFileBelow(folder, start, (inner) => selects(glob, inner));
  };
  return set.include.find((glob) => namesFor(glob, file).some((name) => touches(glob, name)));
}
function isWithin(path, folder, caseless = false) {
  if (caseless) return isWithin(path.toLowerCase(), folder.toLowerCase());
  if (folder === "" || folder === "." || folder === "/") return true;
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/");
}
function namesFor({ base }, file) {
  if (base.startsWith("/")) return [file.absolute];
  if (isWithin(base, "~")) {
    const home = homeDir();
    return isWithin(file.absolute, home) ? [`~${file.absolute.slice(home.length)}`] : [];
  }
  const names = (0, import_node_path9.isAbsolute)(file.path) ? [] : [file.path];
  return file.alias === void 0 ? names : [...names, file.alias];
}
function covers(glob, name, caseless = false) {
  if (!isWithin(name, glob.base, caseless)) return false;
  return glob.regex === void 0 || new RegExp(glob.regex, caseless ? "si" : "s").test(name);
}
function someFileBelow(folder, name, test2) {
  const entries = attempt(() => (0, import_node_fs11.readdirSync)(folder, { withFileTypes: true })) ?? [];
  return entries.some((entry) => {
    const inner = name === "." ? entry.name : `${name}/${entry.name}`;
    if (test2(inner)) return true;
    return entry.isDirectory() && entry.name !== ".git" && someFileBelow((0, import_node_path9.join)(folder, entry.name), inner, test2);
  });
}

// tooling/src/runtime/event/paths.ts
var MAX_SYMLINKS = 40;
var slashed = (path) => import_node_path10.sep === "/" ? path : path.replaceAll(import_node_path10.sep, "/");
var lstat = (path) => attempt(() => (0, import_node_fs12.lstatSync)(path, { throwIfNoEntry: false }));
function locator(root) {
  const caseless = ignoresCase(root);
  const realFolders = /* @__PURE__ */ new Map([[root, root]]);
  const roots = /* @__PURE__ */ new Map([[root, root]]);
  function real(path, followLast, links = 0) {
    const dir = (0, import_node_path10.dirname)(path);
    if (dir === path) return path;
    const folder = realFolders.get(dir) ?? real(dir, true, links);
    realFolders.set(dir, folder);
    const here = (0, import_node_path10.resolve)(folder, (0, import_node_path10.basename)(path));
    const stats = lstat(here);
    if (!stats?.isSymbolicLink()) return stats && caseless ? import_node_fs12.realpathSync.native(here) : here;
    if (!followLast || links >= MAX_SYMLINKS) return here;
    return real(from(folder, (0, import_node_fs12.readlinkSync)(here)), true, links + 1);
  }
  function rootAbove(folder) {
    if (roots.has(folder)) return roots.get(folder);
    if (caseless && folder.toLowerCase() === root.toLowerCase()) return folder;
    const parent = (0, import_node_path10.dirname)(folder);
    const found = twinRoot(folder, root) ?? (parent === folder ? void 0 : rootAbove(parent));
    roots.set(folder, found);
    return found;
  }
  return (named, cwd) => {
    const given = from(cwd, named.path);
    const absolute = real(given, !named.link || given.endsWith("/"));
    const path = nameFrom(rootAbove(absolute === root ? root : (0, import_node_path10.dirname)(absolute)), absolute);
    const holdsProject = named.tree && isWithin(slashed(root), slashed(absolute));
    const alias = holdsProject ? "." : nameFrom(root, (0, import_node_path10.resolve)(given));
    const inWorktree = (0, import_node_path10.resolve)(given) === absolute && path !== void 0;
    return {
      path: path ?? slashed(absolute),
      absolute,
      ...alias !== void 0 && alias !== path && !inWorktree && { alias },
      ...named.tree && { tree: true },
      ...named.quiet && { quiet: true },
      ...caseless && { caseless }
    };
  };
}
function from(folder, path) {
  return (0, import_node_path10.isAbsolute)(path) ? path : `${folder}${import_node_path10.sep}${path}`;
}
function nameFrom(root, absolute) {
  if (root === void 0 || !isWithin(slashed(absolute), slashed(root))) return void 0;
  return slashed(absolute.slice(root.endsWith(import_node_path10.sep) ? root.length : root.length + 1)) || ".";
}
function ignoresCase(root) {
  return (0, import_node_fs12.existsSync)(`${root}/.WAZIR`) || (0, import_node_fs12.existsSync)(`${root}/.GIT`) || parentIgnoresCase(root);
}
function parentIgnoresCase(root) {
  const [dir, base] = [(0, import_node_path10.dirname)(root), (0, import_node_path10.basename)(root)];
  const otherCase = base === base.toUpperCase() ? base.toLowerCase() : base.toUpperCase();
  if (otherCase === base) return dir !== root && parentIgnoresCase(dir);
  const twin = lstat((0, import_node_path10.resolve)(dir, otherCase));
  return twin !== void 0 && twin.ino === (0, import_node_fs12.statSync)(root).ino;
}

// tooling/src/runtime/event/occurrence.ts
function occurrenceOf(session, { wire, call, decoded }) {
  const cwd = (0, import_node_path11.resolve)(call.root, decoded.cwd || ".");
  let known;
  const activity = () => known ??= activityOf(session, decoded, cwd);
  const events = /* @__PURE__ */ new Map();
  function eventFor(trigger) {
    const event = events.get(trigger) ?? {
      ...decoded.facts,
      trigger,
      host: wire.name,
      hostEvent: call.event,
      root: call.root,
      cwd,
      subagent: decoded.facts.agent !== void 0,
      get commands() {
        return activity().commands;
      },
      get reads() {
        return activity().reads;
      },
      get writes() {
        return activity().writes;
      },
      get unparsed() {
        return activity().unparsed;
      },
      raw: call.payload
    };
    events.set(trigger, event);
    return event;
  }
  return { wire, call, decoded, eventFor };
}
function activityOf(session, decoded, cwd) {
  if (decoded.triggers.includes("stop") && !decoded.writes) {
    return { commands: [], reads: [], writes: turnWrites(session.run) };
  }
  const askGit = decoded.triggers.includes("post_tool") ? void 0 : gitAsker(session.root);
  const { shell } = decoded.facts;
  const line = shell === void 0 ? void 0 : session.analyse(shell, { cwd, home: homeDir(), askGit });
  const locate = locator(session.root);
  function places(named) {
    const onDisk = locate(named, cwd);
    if (line || !named.path.includes("..")) return [onDisk];
    const tidied = locate({ ...named, path: (0, import_node_path11.resolve)(cwd, named.path) }, cwd);
    return tidied.absolute === onDisk.absolute ? [onDisk] : [onDisk, tidied];
  }
  const writes = [...decoded.writes ?? [], ...line?.writes ?? []].flatMap((named) => {
    const { action, content, replaces } = named;
    return places(named).map((file) => ({ ...file, action, content, replaces }));
  });
  const reads = [...decoded.reads ?? [], ...line?.reads ?? []].flatMap(places);
  return { commands: line?.commands ?? [], reads, writes, unparsed: line?.unparsed };
}
function describeCall({ facts, writes, reads }) {
  const paths = (writes ?? reads ?? []).slice(0, 20).map(({ path }) => path);
  return (facts.shell ?? [facts.tool?.name ?? "", ...paths].join(" ")).trim();
}

// tooling/src/runtime/judging/finding.ts
function isObjection(outcome) {
  return outcome.effect === "deny" || outcome.effect === "ask";
}
function objectionsOf({ outcomes }) {
  return outcomes.filter(isObjection);
}
function denies({ outcomes }) {
  return outcomes.some(({ effect }) => effect === "deny");
}

// tooling/src/runtime/verdict/fold.ts
function fold(outcomes) {
  const all = (effect) => outcomes.filter((outcome) => outcome.effect === effect);
  const decision = ["deny", "ask", "grant"].find((effect) => all(effect).length > 0);
  const objections = decision === "deny" || decision === "ask" ? all(decision) : [];
  const variables = all("set_env").map((outcome) => outcome.variables);
  return {
    decision,
    reason: joined(objections.map(({ reason }) => reason)),
    context: joined(all("context").map(({ text }) => text)),
    notice: joined(all("notice").map(({ text }) => text)),
    output: all("replace_output").at(-1)?.text,
    endTurn: joined(all("end_turn").map(({ reason }) => reason || "A hook ended the turn.")),
    env: variables.length > 0 ? Object.assign({}, ...variables) : void 0,
    raw: strongest(all("raw").map(({ answer }) => answer))
  };
}
function joined(texts) {
  return [...new Set(texts.filter((text) => text?.trim()))].join("\n\n") || void 0;
}
function strongest(answers) {
  return answers.find(({ exitCode }) => exitCode) ?? answers.find(({ stdout }) => stdout.trim() !== "");
}

// tooling/src/runtime/verdict/approval.ts
function liftApproved(session, received, finding) {
  if (!takesCode(finding, received)) return finding;
  const approved = attempt(
    () => inherited(session, received) ?? findApproval(session.stateDir, keyOf(session, received))?.hooks
  );
  if (!approved?.includes(finding.step.id)) return finding;
  const outcomes = finding.outcomes.filter((outcome) => !isObjection(outcome));
  return { ...finding, outcomes, lifted: objectionsOf(finding) };
}
function waiveApproved(session, received, step) {
  if (!step.bypassable || factsOf(step.trigger).source !== "git") return void 0;
  const reason = `The approval for hook "${step.id}" has been used already.`;
  const finding = liftApproved(session, received, { step, outcomes: [{ effect: "deny", reason }], ms: 0 });
  return finding.lifted && finding;
}
function settleApproval(session, received, findings, verdict) {
  if (session.rehearsal || findings.some((finding) => denies(finding) && !takesCode(finding, received))) {
    return verdict;
  }
  const lifted = findings.filter((finding) => finding.lifted);
  const waiting = findings.filter((finding) => takesCode(finding, received));
  if (waiting.length > 0) {
    const reasons = joined(waiting.flatMap(objectionsOf).map(({ reason }) => reason));
    const offer = offerCode(session, received, [...lifted, ...waiting]);
    return { ...verdict, decision: "deny", reason: `${reasons}
${offer}` };
  }
  if (lifted.length === 0 || useUp(session, received, lifted)) return verdict;
  return {
    decision: "deny",
    reason: joined(lifted.flatMap((finding) => finding.lifted ?? []).map(({ reason }) => reason))
  };
}
function takesCode(finding, { decoded }) {
  if (denies(finding)) return finding.step.bypassable === true;
  return objectionsOf(finding).length > 0 && !decoded.effects.includes("ask");
}
function keyOf({ run }, { call, decoded: { facts, subject, cwd = "" } }) {
  const what = subject ?? facts.shell ?? facts.prompt ?? JSON.stringify(facts.input ?? {});
  return callKey(run.id, call.event, cwd, facts.tool?.name ?? "", what);
}
function offerCode(session, received, findings) {
  const inConversation = !session.terminal && findings.every(({ step }) => factsOf(step.trigger).source === "agent");
  const code = attempt(
    () => requestApproval(session.stateDir, {
      call: keyOf(session, received),
      runId: inConversation ? session.run.id : void 0,
      hooks: findings.map(({ step }) => step.id),
      what: clip(describeCall(received.decoded), 400) || received.call.event
    })
  );
  if (!code) return "Only the human can allow this, but Wazir cannot save an approval code.";
  return `Only the human can allow this: they send the prompt ${PHRASE} ${code} or run \`wazir approve ${code}\`, within five minutes. Ask them, then repeat the very same call.`;
}
function useUp(session, received, lifted) {
  if (inherited(session, received)) return true;
  if (!useApproval(session.stateDir, keyOf(session, received))) return false;
  const id = received.decoded.facts.tool?.id;
  const hooks = lifted.map(({ step }) => step.id);
  if (id) attempt(() => storeIn(session.run.dir, "wazir").set(`approved ${id}`, hooks));
  return true;
}
function inherited({ run }, { decoded }) {
  const parent = decoded.facts.tool?.parentId;
  return parent ? storeIn(run.dir, "wazir").get(`approved ${parent}`) : void 0;
}

// tooling/src/runtime/verdict/fit.ts
function fitToHost(verdict, { effects, triggers, facts }, run) {
  const can = (effect) => effects.includes(effect);
  let { decision, reason, context: context2, notice: notice2 } = verdict;
  if (verdict.endTurn && !can("end_turn")) {
    decision = "deny";
    reason = joined([reason, verdict.endTurn]);
  }
  if (decision && !can(decision)) {
    if (triggers.includes("post_tool") || triggers.includes("tool_failure")) {
      context2 = joined([reason, context2]);
    } else notice2 = joined([reason, notice2]);
    decision = reason = void 0;
  }
  if (can("context")) {
    const refused = decision === "deny" && triggers.includes("prompt_submit");
    const waiting = refused ? [] : attempt(() => takeDeferredContext(run, facts.agent?.id)) ?? [];
    context2 = joined([...waiting, context2]);
  } else if (context2) {
    const text = context2;
    if (decision === "deny") reason = joined([reason, text]);
    else attempt(() => deferContext(run, facts.agent?.id, text));
    context2 = void 0;
  }
  return {
    decision,
    reason,
    context: context2,
    notice: can("notice") ? notice2 : void 0,
    input: decision === "deny" ? void 0 : verdict.input,
    output: can("replace_output") ? verdict.output : void 0,
    endTurn: can("end_turn") ? verdict.endTurn : void 0,
    env: can("set_env") ? verdict.env : void 0,
    raw: decision === "deny" ? void 0 : verdict.raw
  };
}

// tooling/src/runtime/judging/rewrite.ts
function applyRewrites(session, finding, { wire, call, decoded }) {
  const { step, outcomes } = finding;
  const changes = outcomes.flatMap((outcome) => outcome.effect === "rewrite" ? [outcome.changes] : []);
  if (changes.length === 0 || denies(finding)) return { finding };
  const payload = decoded.effects.includes("rewrite") && wire.rewrite?.(call, Object.assign({}, ...changes));
  if (payload) {
    const next = { ...call, payload };
    return { finding, changed: occurrenceOf(session, { wire, call: next, decoded: wire.decode(next) }) };
  }
  const error = new Error(`${wire.name} cannot make this change to the tool's input`);
  const instead = [...outcomes.filter(({ effect }) => effect !== "rewrite"), ...failureOutcomes(step, error)];
  return { finding: { ...finding, outcomes: instead, failure: describeFailure(step, error) } };
}

// tooling/src/shell/matches.ts
function matchesCommand(pattern, command) {
  return pattern.program === command.program && pattern.forms.some((form) => fits(form, command));
}
function fits(form, command) {
  return form.operands.every((operand, index) => test(operand, command.operands[index])) && form.flags.every(
    ({ name, value }) => command.flags.some(
      (flag) => test(name, flag) && (!value || valuesOf(command, flag).some((given) => test(value, given)))
    )
  );
}
function valuesOf({ args, values }, flag) {
  return values[flag] ?? args.filter((_, index) => args[index - 1] === flag);
}
function test(source, word) {
  return word !== void 0 && new RegExp(source, "s").test(word);
}

// tooling/src/match/regex.ts
var IGNORE_CASE = "(?i)";
function toRegExp(source) {
  return source.startsWith(IGNORE_CASE) ? new RegExp(source.slice(IGNORE_CASE.length), "mi") : new RegExp(source, "m");
}

// tooling/src/match/values.ts
function matchesValue(patterns, value) {
  const wanted = patterns.filter((pattern) => !pattern.not);
  if (patterns.some((pattern) => pattern.not && holds(pattern, value))) return false;
  return wanted.length === 0 || wanted.some((pattern) => holds(pattern, value));
}
function holds({ is, regex }, value) {
  if (value === void 0 || value === null) return is === false;
  if (Array.isArray(value)) return value.some((item) => holds({ is, regex }, item));
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return regex === void 0 ? text === String(is) : new RegExp(regex, "s").test(hideSlashes(text));
}
function hideSlashes(text) {
  return text.replaceAll("/", "\uE000");
}

// tooling/src/match/event.ts
function matchEvent(match2, event) {
  const { tool, prompt, branch, command } = match2;
  if (tool && !matchesTool(tool, event.tool)) return { missed: "tool" };
  if (match2.event && !matchesFields(match2.event, event)) return { missed: "event" };
  if (prompt && !matchesText(prompt, event.prompt)) return { missed: "prompt" };
  if (branch && !matchesValue(branch, currentBranch(event.cwd) ?? currentBranch(event.root))) {
    return { missed: "branch" };
  }
  if (command && !command.some((pattern) => event.commands.some((run) => matchesCommand(pattern, run)))) {
    return { missed: "command" };
  }
  return matchFiles(match2, event);
}
function matchFiles({ writes, reads, content }, event) {
  let files2;
  if (writes || content) {
    const written = event.writes.filter((file) => !writes || findGlob(writes, file));
    if (writes && written.length === 0) return { missed: "writes" };
    files2 = written.filter((file) => !content || matchesText(content, file.content));
    if (files2.length === 0) return { missed: "content" };
  }
  if (reads) {
    const read = event.reads.filter((file) => findGlob(reads, file));
    if (read.length === 0) return { missed: "reads" };
    files2 = [...files2 ?? [], ...read];
  }
  return { files: files2 };
}
function matchesTool(selectors, tool) {
  if (!tool) return false;
  return selectors.some((selector) => {
    if ("kind" in selector) return selector.kind === tool.kind;
    if ("name" in selector) return selector.name === tool.name;
    const names = tool.mcp ? [tool.mcp, ...tool.mcp.aliases ?? []] : [];
    return names.some(
      (name) => matchesValue([selector.mcp.tool], name.tool) && (name.server === void 0 || matchesValue([selector.mcp.server], name.server))
    );
  });
}
function matchesText(sources, text) {
  return text !== void 0 && sources.some((source) => toRegExp(source).test(text));
}
function matchesFields(fields, event) {
  const valueAt = (field) => field.split(".").reduce((value, key) => isObject(value) ? value[key] : void 0, event);
  return Object.entries(fields).every(([field, patterns]) => matchesValue(patterns, valueAt(field)));
}

// tooling/src/runtime/judging/nesting.ts
var VARIABLE = "WAZIR_INSIDE";
var ancestors = () => process.env[VARIABLE]?.split(",") ?? [];
function isInside(step) {
  return ancestors().includes(step.id);
}
function nestingEnv(step) {
  return { [VARIABLE]: [.../* @__PURE__ */ new Set([...ancestors(), step.id])].join(",") };
}
function wouldRecurse(step) {
  if (!isInside(step)) return false;
  const guards = step.failureMode === "block" && factsOf(step.trigger).gate && !isStop(step.trigger);
  return !guards;
}

// tooling/src/runtime/judging/rulebook.ts
var MAX_CUES = 100;
function rulesIn(text, book, event) {
  const cues = event && cuesIn(event);
  const prefixes = cues?.map((cue) => ruleLinePrefix(book, cue)) ?? [ruleLinePrefix(book)];
  const starts = [];
  for (const prefix of prefixes) {
    for (let at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, at + 1)) starts.push(at + 1);
  }
  const rules = /* @__PURE__ */ new Map();
  for (const start of starts.sort((a, b) => a - b)) {
    const end = text.lastIndexOf("]", text.indexOf("\n", start));
    const [, , step] = JSON.parse(text.slice(start, end + 1));
    rules.set(step.id, step);
  }
  return [...rules.values()];
}
function cuesIn({ commands, reads, writes }) {
  const cues = /* @__PURE__ */ new Set(["", ...commands.map(({ program }) => program.toLowerCase())]);
  for (const { path, alias = path, tree } of [...reads, ...writes]) {
    if (tree && (path === "." || alias === ".")) return void 0;
    for (const name of [path, alias]) cues.add(name.split("/")[0]?.toLowerCase() ?? "");
  }
  return cues.size > MAX_CUES ? void 0 : [...cues];
}

// tooling/src/runtime/supervision/containment.ts
var tenant;
var restore;
var currentTenant = () => tenant;
function admit(next) {
  tenant = next;
  restore ??= takeOverProcess();
}
function takeOverProcess() {
  let sink;
  const toSink = { configurable: true, get: () => sink ??= logSink() };
  const toFailure = { configurable: true, writable: true, value: exit };
  const replacements = { stdout: toSink, stderr: toSink, exit: toFailure, abort: toFailure };
  const originals = Object.keys(replacements).map((key) => [
    key,
    Object.getOwnPropertyDescriptor(process, key)
  ]);
  const fail = (error) => tenant?.fail(error);
  Object.defineProperties(process, replacements);
  process.on("uncaughtException", fail);
  return () => {
    Object.defineProperties(process, Object.fromEntries(originals));
    process.off("uncaughtException", fail);
  };
}
function exit(code) {
  const error = new Error(`it called process.exit(${code ?? ""}); a module answers by returning`);
  tenant?.fail(error);
  throw error;
}
function logSink() {
  return new (builtin("stream")).Writable({
    write(chunk, _encoding, done) {
      tenant?.print(chunk.toString());
      done();
    }
  });
}

// tooling/src/runtime/supervision/task.ts
function* perform(task) {
  return yield task;
}
function begin({ work, allowance, print }) {
  let ending;
  let announce;
  function end(next) {
    ending ??= next;
    announce?.(ending);
  }
  const fail = (error) => end({ error });
  if (print && allowance) admit({ allowance, print, fail });
  try {
    const result = work();
    if (result instanceof Promise) {
      result.then((value) => end({ value }), fail);
      drainMicrotasks();
    } else {
      end({ value: result });
    }
  } catch (error) {
    fail(error);
  }
  return ending ?? new Promise((resolve10) => announce = resolve10);
}
function drainMicrotasks() {
  process._tickCallback();
}

// tooling/src/runtime/judging/select.ts
var MATCHING_MS = 5e3;
function stepsFor(session, { wire, call, decoded }, steps = session.plan.steps) {
  const host = wire.name;
  const triggers = [...decoded.triggers, `${host}:${call.event}`];
  return steps.filter(
    (step) => triggers.includes(step.trigger) && (step.hosts?.includes(host) ?? true) && !session.disabled.includes(step.id) && !wouldRecurse(step)
  );
}
function* select(session, steps, occurrence) {
  const selected = [];
  const waiting = steps.toReversed();
  function matchAll(timeoutMs) {
    for (let step = waiting.at(-1); step?.timeoutMs === timeoutMs; step = waiting.at(-1)) {
      if (step.handler.kind === "rulebook") {
        const rules = rulesFor(session, step.handler.book, occurrence, step.trigger);
        waiting.splice(-1, 1, ...rules.reverse());
        continue;
      }
      const found = match(step, occurrence);
      if (found) selected.push(found);
      waiting.pop();
    }
  }
  for (let first = waiting.at(-1); first; first = waiting.at(-1)) {
    const { timeoutMs } = first;
    try {
      const allowance = allowanceFor({ timeoutMs: Math.min(timeoutMs, MATCHING_MS) }, session);
      yield* perform({ work: () => matchAll(timeoutMs), allowance });
    } catch (error) {
      const step = waiting.pop();
      if (!step || !mayWatch(step, occurrence)) continue;
      selected.push({ step, event: occurrence.eventFor(step.trigger), error });
    }
  }
  return selected;
}
function rulesFor(session, book, occurrence, trigger) {
  const event = occurrence.decoded.unreadable === void 0 ? occurrence.eventFor(trigger) : void 0;
  return stepsFor(session, occurrence, rulesIn(session.plan.rules ?? "", book, event));
}
function match(step, occurrence) {
  const event = occurrence.eventFor(step.trigger);
  const { unreadable } = occurrence.decoded;
  if (unreadable !== void 0) {
    const error = new Error(`its input is unreadable: ${unreadable}`);
    return mayWatch(step, occurrence) ? { step, event, error } : void 0;
  }
  const result = matchEvent(step.match, event);
  return result.missed ? void 0 : { step, event, files: result.files };
}
function mayWatch({ match: match2 }, { decoded }) {
  const { tool } = decoded.facts;
  return !match2.tool || !tool?.name || matchesTool(match2.tool, tool);
}

// tooling/src/runtime/handlers/background.ts
var import_node_fs13 = require("node:fs");
var import_node_path12 = require("node:path");
function startJob(session, step, work) {
  if (session.rehearsal || isInside(step)) return;
  const { root, stateDir, sources, packageDir } = session;
  const plan = { ...session.plan, steps: [], rules: void 0 };
  const order = { root, plan, stateDir, sources, runId: session.run.id, step, work };
  const file = (0, import_node_path12.join)(builtin("os").tmpdir(), `wazir-job-${process.pid}-${Math.random()}`);
  const stdin = (0, import_node_fs13.openSync)(file, "wx+", OWNER_ONLY);
  try {
    (0, import_node_fs13.unlinkSync)(file);
    (0, import_node_fs13.writeSync)(stdin, JSON.stringify(order), 0);
    builtin("child_process").spawn(process.execPath, [(0, import_node_path12.join)(packageDir, "hook.cjs"), "job"], {
      cwd: root,
      env: { ...process.env, ...nestingEnv(step) },
      stdio: [stdin, "ignore", "ignore"],
      detached: true,
      windowsHide: true
    }).unref();
  } finally {
    (0, import_node_fs13.closeSync)(stdin);
  }
}
function keepWarning({ stateDir }, step, text) {
  if (step.failureMode === "warn") attempt(() => storeIn(stateDir, "wazir").set(warningKey(step), text));
}
function takeWarning({ stateDir }, step) {
  const store = storeIn(stateDir, "wazir");
  const text = store.get(warningKey(step));
  if (typeof text !== "string") return [];
  attempt(() => store.set(warningKey(step), void 0));
  return [{ effect: "notice", text: `Last time, in the background: ${text}` }];
}
var warningKey = (step) => `warning ${step.id}`;

// tooling/src/runtime/judging/blocks.ts
var DEFAULT_MAX_BLOCKS = 3;
function limitBlocks(run, { step, event }, outcomes) {
  const denial = outcomes.find(isObjection);
  if (!denial) return outcomes;
  const max = step.maxBlocks ?? DEFAULT_MAX_BLOCKS;
  const count = attempt(() => {
    if (step.trigger === "stop") markResumed(run, denial.reason);
    return countBlock(run, `${step.id} ${step.trigger} ${event.agent?.id ?? ""}`);
  });
  if (count !== void 0 && count <= max) return outcomes;
  const why = count === void 0 ? "its blocks cannot be counted" : `it has blocked ${max} times this turn`;
  const text = `Hook "${step.id}" lets the agent stop, since ${why}. It still says: ${denial.reason}`;
  return [...outcomes.filter((outcome) => !isObjection(outcome)), { effect: "notice", text }];
}

// tooling/src/runtime/judging/cooldown.ts
function afterCooldown(session, selected) {
  const { step } = selected;
  const { cooldownMs } = step;
  if (cooldownMs === void 0) return selected;
  const store = storeIn(session.stateDir, "wazir");
  function claim(subject) {
    let due = true;
    attempt(
      () => store.update(keyOf2(step, subject), (last) => {
        const now = Date.now();
        due = typeof last !== "number" || now - last >= (cooldownMs ?? 0) || last > now;
        return due ? now : last ?? now;
      })
    );
    return due;
  }
  const files2 = filesOf(selected);
  if (!files2) return claim("") ? selected : void 0;
  const duePaths = new Set([...new Set(files2.map(({ absolute }) => absolute))].filter(claim));
  if (duePaths.size === 0) return void 0;
  return { ...selected, files: files2.filter(({ absolute }) => duePaths.has(absolute)) };
}
function cancelCooldown(session, due) {
  const { step } = due;
  const reminds = step.handler.kind === "deny" || step.handler.kind === "ask";
  if (step.cooldownMs === void 0 || reminds || !factsOf(step.trigger).gate) return;
  const store = storeIn(session.stateDir, "wazir");
  for (const subject of filesOf(due)?.map(({ absolute }) => absolute) ?? [""]) {
    attempt(() => store.set(keyOf2(step, subject), void 0));
  }
}
var keyOf2 = (step, subject) => `cooldown ${step.id} ${subject}`;
function filesOf({ step: { handler }, event, files: files2 }) {
  return files2 ?? (handler.kind === "run" && usesFiles(handler.command) ? event.writes : void 0);
}

// tooling/src/runtime/handlers/index.ts
var import_node_path17 = require("node:path");

// tooling/src/runtime/handlers/command.ts
var import_node_fs15 = require("node:fs");
var import_node_path14 = require("node:path");

// tooling/src/runtime/handlers/script-folder.ts
var import_node_fs14 = require("node:fs");
var import_node_path13 = require("node:path");
function scriptFolder({ command, cwd }, event) {
  const { root } = event;
  if (cwd !== void 0) return (0, import_node_path13.resolve)(root, cwd);
  if (event.cwd === root || !(0, import_node_fs14.existsSync)(event.cwd)) return root;
  const isProjectFile = (word) => !(0, import_node_path13.isAbsolute)(word) && attempt(() => (0, import_node_fs14.statSync)((0, import_node_path13.resolve)(root, word)).isFile());
  return [command].flat().flatMap(possiblePaths).some(isProjectFile) ? root : event.cwd;
}
function possiblePaths(text) {
  return [...text.split(/["']/), ...text.split(/[\s"'=;&|()<>]+/)];
}

// tooling/src/runtime/handlers/command.ts
var NOT_RUNNABLE = [126, 127];
var BEFORE_THE_WRITE = ["pre_tool", "permission_request"];
var OUTPUT_IS_CONTEXT = ["session_start", "prompt_submit"];
function runCommand(session, selected, handler) {
  const { step, event } = selected;
  const cwd = (0, import_node_path14.resolve)(session.root, handler.cwd ?? ".");
  const files2 = usesFiles(handler.command) ? fileArguments(selected, cwd) : void 0;
  if (files2?.length === 0) return [];
  const passThrough = isHostTrigger(step.trigger);
  const result = exec(handler.command, {
    cwd,
    env: { ...handler.env, ...nestingEnv(step) },
    stdin: JSON.stringify(passThrough ? event.raw : event),
    timeoutMs: allowanceFor(step, session).ms,
    files: files2
  });
  if (result.exitCode !== 0) throw exitFailure(result, step);
  if (passThrough) return [{ effect: "raw", answer: result }];
  const isContext = OUTPUT_IS_CONTEXT.includes(step.trigger) || step.trigger === "manual";
  return isContext ? [{ effect: "context", text: result.stdout.trim() }] : [];
}
function runScript(session, { step, event, files: files2 }, handler) {
  const { scriptEnv, scriptOutcomes, scriptPayloads } = scriptProtocol();
  const allowance = allowanceFor(step, session);
  const cwd = scriptFolder(handler, event);
  const run = (payload) => exec(handler.command, {
    cwd,
    env: { ...scriptEnv(event), ...handler.env, ...nestingEnv(step) },
    stdin: JSON.stringify(payload),
    timeoutMs: msLeft(allowance)
  });
  if (isHostTrigger(step.trigger)) {
    const answer = run(event.raw);
    if (couldNotRun(answer, step) || answer.exitCode !== 0 && answer.exitCode !== 2) {
      throw exitFailure(answer, step);
    }
    return [{ effect: "raw", answer }];
  }
  const outcomes = [];
  const written = step.match.writes && files2?.filter((file) => "action" in file);
  for (const payload of scriptPayloads(event, written)) {
    const result = run(payload);
    if (couldNotRun(result, step)) throw exitFailure(result, step);
    try {
      outcomes.push(...scriptOutcomes(event, result, { payload, strict: handler.strict }));
    } catch (error) {
      throw new CommandFailed(messageOf(error));
    }
    if (outcomes.some(({ effect }) => effect === "deny")) break;
  }
  return outcomes;
}
function fileArguments({ step, event, files: files2 }, cwd) {
  const paths = new Set((files2 ?? event.writes).map(({ absolute }) => absolute));
  const present = [...paths].filter((path) => BEFORE_THE_WRITE.includes(step.trigger) || (0, import_node_fs15.existsSync)(path));
  return present.map((path) => `./${(0, import_node_path14.relative)(cwd, path)}`);
}
function couldNotRun({ exitCode, stderr }, { trigger }) {
  if (exitCode !== 2) return NOT_RUNNABLE.includes(exitCode);
  if (/^\S*(?:[Pp]ython[\d.]*: can't open file|sh: 0: (?:cannot|Can't) open) /.test(stderr)) return true;
  return trigger === "prompt_submit" && /: (?:line )?\d+: (?:syntax error|unexpected EOF)/i.test(stderr);
}
function exitFailure(result, step) {
  const { exitCode, stdout, stderr } = result;
  const output = clip([stdout.trim(), stderr.trim()].filter(Boolean).join("\n"), 8e3);
  if (couldNotRun(result, step)) {
    return new Error(`its program could not be run (exit ${exitCode})
${output}`);
  }
  return new CommandFailed(`its command exited with ${exitCode}
${output}`.trim());
}

// tooling/src/util/code-cache.ts
var import_node_path15 = require("node:path");
var import_node_vm = require("node:vm");
var OPENING = "(function (module, exports, require, __filename, __dirname) {";
var CLOSING = "\n})";
function loadSource(source, file, require2) {
  return evaluate(new import_node_vm.Script(OPENING + source + CLOSING, { filename: file }), file, require2);
}
function evaluate(script, file, require2) {
  const module2 = { exports: {} };
  script.runInThisContext()(module2, module2.exports, require2, file, (0, import_node_path15.dirname)(file));
  return module2.exports;
}
var bytes = Buffer.allocUnsafeSlow(1 << 20);

// tooling/src/runtime/handlers/hook-context.ts
var import_node_path16 = require("node:path");

// tooling/src/runtime/handlers/logger.ts
function createLogger(run, hook) {
  const listeners = /* @__PURE__ */ new Set();
  const at = (level) => (message, fields = {}) => {
    const record2 = { ...fields, level, hook, message: String(message) };
    attempt(() => run.append({ ...record2, type: "log", message: clip(record2.message) }));
    for (const listener of listeners) attempt(() => listener(record2));
  };
  return {
    debug: at("debug"),
    info: at("info"),
    warn: at("warn"),
    error: at("error"),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    }
  };
}

// tooling/src/runtime/handlers/hook-context.ts
function hookContext(session, step, allowance, files2) {
  const { root, plan, run, stateDir } = session;
  return {
    id: step.id,
    options: step.handler.kind === "module" ? step.handler.options : {},
    get files() {
      return files2();
    },
    project: {
      root,
      protectedPaths: plan.protectedPaths,
      policyPaths: plan.policyPaths,
      branch: (folder = ".") => currentBranch((0, import_node_path16.resolve)(root, folder)),
      runs: () => listRuns(stateDir)
    },
    state: { run: storeIn(run.dir, step.id), project: storeIn(stateDir, step.id) },
    run,
    logger: createLogger(run, step.id),
    recordCall(fields) {
      session.recorded = { ...session.recorded, ...fields };
    },
    exec: (command, options = {}) => exec(command, {
      ...options,
      cwd: (0, import_node_path16.resolve)(root, options.cwd ?? "."),
      env: { ...options.env, ...nestingEnv(step) },
      timeoutMs: Math.min(options.timeoutMs ?? Infinity, msLeft(allowance))
    }),
    background: (name, data = {}, options = {}) => startJob(session, step, { name, data, ...options })
  };
}

// tooling/src/sdk/index.ts
var sdk_exports = {};
__export(sdk_exports, {
  HookBlockError: () => HookBlockError,
  ask: () => ask,
  attempt: () => attempt,
  clip: () => clip,
  context: () => context,
  defineHook: () => defineHook,
  deny: () => deny,
  endTurn: () => endTurn,
  findSecret: () => findSecret,
  fingerprint: () => fingerprint,
  grant: () => grant,
  isWithin: () => isWithin,
  notice: () => notice,
  pathSet: () => pathSet,
  raw: () => raw,
  readText: () => readText,
  redact: () => redact,
  replaceOutput: () => replaceOutput,
  rewrite: () => rewrite,
  setEnv: () => setEnv,
  smallText: () => smallText
});

// tooling/src/sdk/define.ts
function defineHook(trigger, handler) {
  return { triggers: typeof trigger === "string" ? [trigger] : trigger, handler };
}

// tooling/src/sdk/effects.ts
var deny = (reason) => ({ effect: "deny", reason });
var ask = (reason) => ({ effect: "ask", reason });
var context = (text) => ({ effect: "context", text });
var notice = (text) => ({ effect: "notice", text });
var rewrite = (changes) => ({ effect: "rewrite", changes });
var replaceOutput = (text) => ({
  effect: "replace_output",
  text
});
var endTurn = (reason) => ({ effect: "end_turn", reason });
var grant = () => ({ effect: "grant" });
var setEnv = (variables) => ({
  effect: "set_env",
  variables
});
function raw(output, rest = {}) {
  const stdout = typeof output === "string" ? output : JSON.stringify(output);
  return { effect: "raw", answer: { stdout, ...rest } };
}
var HookBlockError = class extends Error {
  name = "HookBlockError";
};

// tooling/src/sdk/path-set.ts
function pathSet(globs) {
  const set = compileGlobs(globs);
  return {
    has: (path) => findGlob(set, { path, absolute: path }) !== void 0,
    find: (file) => findGlob(set, file)?.text
  };
}

// tooling/src/runtime/handlers/module-require.ts
var STANDARD_STREAMS = [1, 2, "/dev/stdout", "/dev/stderr"];
var WRITERS = [
  "write",
  "writeSync",
  "writev",
  "writevSync",
  "writeFile",
  "writeFileSync",
  "appendFile",
  "appendFileSync"
];
var files;
function moduleRequire(name) {
  if (name === "wazir-hooks") return sdk_exports;
  const library = requireAny(name);
  const bare = name.replace("node:", "");
  if (bare === "fs") return files ??= containFiles(library);
  if (bare !== "child_process") return library;
  return wrap(library, ["spawn", "fork", "spawnSync", "execSync", "execFileSync"], containChild);
}
function wrap(library, names, wrapper) {
  const wrapped = Object.create(library);
  for (const name of names) wrapped[name] = wrapper(library[name]);
  return wrapped;
}
function containFiles(library) {
  const contained = wrap(library, WRITERS, logStandardStreams);
  contained["createWriteStream"] = (path, options) => {
    const target = isObject(options) && options["fd"] || path;
    return STANDARD_STREAMS.includes(target) ? logSink() : library["createWriteStream"]?.(path, options);
  };
  return contained;
}
function logStandardStreams(write) {
  const logged = (target, data, ...rest) => {
    if (!STANDARD_STREAMS.includes(target)) return write(target, data, ...rest);
    const text = [data].flat().join("");
    currentTenant()?.print(text);
    const callback = rest.at(-1);
    if (typeof callback === "function") process.nextTick(callback, null, Buffer.byteLength(text), data);
    return Buffer.byteLength(text);
  };
  return Object.setPrototypeOf(logged, write);
}
function containChild(start) {
  return (command, ...rest) => {
    const args = rest.filter(Array.isArray);
    const options = { ...rest.find(isObject) };
    const { stdio = start.name === "fork" ? "inherit" : void 0 } = options;
    const closed = (stream) => ["inherit", 1, 2, process.stdout].includes(stream) ? "ignore" : stream;
    options["stdio"] = Array.isArray(stdio) ? stdio.map(closed) : closed(stdio);
    const tenant2 = currentTenant();
    const left = tenant2 ? Math.max(1, Math.ceil(msLeft(tenant2.allowance))) : Infinity;
    if (start.name.endsWith("Sync") && left < Number(options["timeout"] || Infinity)) {
      Object.assign(options, { timeout: left, killSignal: "SIGKILL" });
    }
    return start(command, ...args, options);
  };
}

// tooling/src/runtime/handlers/outcomes.ts
var FIELDS = {
  deny: ["reason", "string"],
  ask: ["reason", "string"],
  context: ["text", "string"],
  notice: ["text", "string"],
  rewrite: ["changes", "object"],
  replace_output: ["text", "string"],
  end_turn: ["reason", "string"],
  grant: ["effect", "string"],
  set_env: ["variables", "object"],
  raw: ["answer", "object"]
};
function checkOutcomes(result, trigger) {
  const possible = isHostTrigger(trigger) ? ["raw"] : factsOf(trigger).effects;
  const items = [result].flat().filter((item) => item !== void 0 && item !== null);
  return items.map((item) => {
    if (!isOutcome(item)) throw new Error("it returned something that is not an effect of the SDK");
    if (!possible.includes(item.effect)) throw new Error(`${trigger} cannot have the effect ${item.effect}`);
    return JSON.parse(JSON.stringify(item));
  });
}
function isOutcome(item) {
  if (!isObject(item) || !Object.hasOwn(FIELDS, String(item["effect"]))) return false;
  const [field, type] = FIELDS[item["effect"]];
  return type === "object" ? isObject(item[field]) : typeof item[field] === "string";
}

// tooling/src/runtime/handlers/module.ts
function* runModule(session, { step, event, files: files2 }) {
  try {
    const matched = () => files2 ?? event.writes;
    const result = yield* callModule(session, step, matched, (exports2, hook) => {
      const definition = exports2["default"] ?? exports2;
      if (typeof definition.handler !== "function") {
        throw new Error("its module must `export default defineHook(...)`");
      }
      if (!definition.triggers?.includes(step.trigger)) {
        throw new Error(`the manifest runs it on ${step.trigger}, which its defineHook does not list`);
      }
      return definition.handler(event, hook);
    });
    return checkOutcomes(result, step.trigger);
  } catch (error) {
    if (!isObject(error) || error["name"] !== "HookBlockError") throw error;
    return [{ effect: "deny", reason: String(error["message"]) }];
  }
}
function callModule(session, step, files2, call) {
  const allowance = allowanceFor(step, session);
  const hook = hookContext(session, step, allowance, files2);
  const print = (text) => hook.logger.debug(text.trimEnd());
  return perform({ work: () => call(load2(session, step), hook), allowance, print });
}
var loaded = /* @__PURE__ */ new WeakMap();
function load2(session, { handler }) {
  if (handler.kind !== "module") throw new Error("it is not a module");
  const modules = loaded.get(session) ?? /* @__PURE__ */ new Map();
  const file = `${session.packageDir}/${handler.file}`;
  const source = session.sources?.[handler.file];
  const exports2 = modules.get(file) ?? (source === void 0 ? session.load(file, moduleRequire) : loadSource(source, file, moduleRequire));
  loaded.set(session, modules.set(file, exports2));
  return exports2;
}

// tooling/src/runtime/handlers/self-protection.ts
var import_node_fs16 = require("node:fs");
var CLI_NAMES = ["wazir", "wazir-hooks", "wazir.cjs", "wazir.cmd"];
var SCRIPT_RUNNERS = ["node", "nodejs", "bun", "deno", "tsx"];
var LOOSENING = [
  ["approve"],
  ["disable"],
  ["uninstall"],
  ["protect", "disable"],
  ["supervisor", "override"]
];
var DISPATCHER = `${PACKAGE_DIR}/hook.cjs`;
function protectPolicy(event, stateDir) {
  const act = event.commands.map(loosening).find(Boolean) ?? stateWrite(event) ?? sendsApproval(event, stateDir);
  if (!act) return [];
  const reason = `self-protection: only the human may ${act}.
Say what you need and why, and let them decide.`;
  return [{ effect: "deny", reason }];
}
function loosening(command) {
  if (callsDispatcher(command)) return "call Wazir's dispatcher";
  const words = cliWords(command) ?? [];
  const found = LOOSENING.find(
    (start) => start.every((word, i) => words[i] === word || words[i]?.[0] === "$")
  );
  return found && `run \`wazir ${words.slice(0, found.length).join(" ")}\``;
}
function cliWords({ program, args }) {
  const isCli = (word) => CLI_NAMES.includes(word.split("/").at(-1)?.split("@")[0] ?? "");
  const isScript = (word) => isCli(word) || word.includes("wazir-hooks/dist/");
  const start = SCRIPT_RUNNERS.includes(program) ? args.findIndex(isScript) + 1 : 0;
  if (start === 0 && !isCli(program)) return void 0;
  const rest = args.slice(start);
  if (rest.includes("--help") || rest.includes("-h")) return void 0;
  return rest.filter((word, i) => !word.startsWith("-") && rest[i - 1] !== "-C");
}
function callsDispatcher({ program, args, cwd, script = "" }) {
  if (program === "hook.cjs") return true;
  if (!SCRIPT_RUNNERS.includes(program)) return false;
  const names = (arg) => arg.endsWith("hook.cjs") && (`${cwd}/${arg}`.includes(`/${PACKAGE_DIR}/`) || arg.includes("package/"));
  return script.includes(DISPATCHER) || args.some(names);
}
function sendsApproval(event, stateDir) {
  const input = JSON.stringify(event.input ?? event.shell ?? "");
  if (!input.includes(PHRASE)) return void 0;
  const words = new Set(input.replace(/\\[nrt]/g, " ").match(/\b[a-z\d]{6}\b/gi));
  return [...words].some((word) => isOpenCode(stateDir, word)) ? "send the approval phrase" : void 0;
}
function stateWrite({ writes }) {
  if (writes.length === 0) return void 0;
  const state = attempt(() => import_node_fs16.realpathSync.native(wazirHome())) ?? wazirHome();
  const touches = ({ absolute, tree }) => isWithin(absolute, state) || tree === true && isWithin(state, absolute);
  return writes.some(touches) ? "change Wazir's state" : void 0;
}

// tooling/src/runtime/handlers/index.ts
function* runHandler(session, selected) {
  const { step, event } = selected;
  const { handler } = step;
  switch (handler.kind) {
    case "deny":
    case "ask":
      return [{ effect: handler.kind, reason: handler.reason }];
    case "context":
      return [{ effect: "context", text: handler.text }];
    case "context_file":
      return [{ effect: "context", text: readText((0, import_node_path17.resolve)(session.root, handler.file)) }];
    case "run":
      return yield* perform({ work: () => runCommand(session, selected, handler) });
    case "script":
      return yield* perform({ work: () => runScript(session, selected, handler) });
    case "module":
      return yield* runModule(session, selected);
    case "rulebook":
      throw new Error("a rulebook is opened when steps are selected");
    case "self_protection":
      return yield* perform({
        work: () => protectPolicy(event, session.stateDir),
        allowance: allowanceFor(step, session)
      });
  }
}

// tooling/src/runtime/judging/step.ts
function* runStep(session, selected) {
  const { step, event } = selected;
  if (session.withoutCommands && startsProcess(step)) return void 0;
  const start = elapsedMs();
  let outcomes = [];
  let failure;
  let due;
  try {
    if ("error" in selected) throw selected.error;
    due = afterCooldown(session, selected);
    if (!due) return void 0;
    if (step.background) {
      outcomes = takeWarning(session, step);
      startJob(session, step, { event, files: due.files });
    } else {
      outcomes = (yield* runHandler(session, due)).map((outcome) => settle(outcome, selected));
    }
  } catch (error) {
    failure = describeFailure(step, error);
    outcomes = failureOutcomes(step, error);
  }
  if (due && outcomes.some(isObjection)) cancelCooldown(session, due);
  if (isStop(step.trigger) && !session.terminal) outcomes = limitBlocks(session.run, selected, outcomes);
  return { step, outcomes, failure, ms: elapsedMs() - start };
}
function startsProcess({ handler, background }) {
  return handler.kind === "run" || handler.kind === "script" || background === true;
}
function settle(outcome, { step, event }) {
  if (!isObjection(outcome)) return outcome;
  const reason = outcome.reason.trim() || `Hook "${step.id}" objects to this.`;
  const guessed = step.trigger === "pre_tool" && judgesAnalysis(step) && event.unparsed !== void 0;
  if (!guessed) return { ...outcome, reason };
  return {
    effect: "ask",
    reason: `${reason}
This is a guess: the line could not be parsed (${event.unparsed}).`
  };
}
function judgesAnalysis({ match: match2, handler }) {
  if (handler.kind === "module") return isStandardHookFile(handler.file);
  return handler.kind === "deny" && Boolean(match2.writes ?? match2.reads ?? match2.command ?? match2.content);
}

// tooling/src/runtime/judging/judge.ts
function* judge(session, steps, original) {
  const findings = [];
  let denied = false;
  let rewritten;
  let earlierGuards = [];
  function* run(selected) {
    if (denied && selected.step.failureMode !== "capture") return void 0;
    const finding = waiveApproved(session, original, selected.step) ?? (yield* runStep(session, selected));
    return finding && liftApproved(session, original, finding);
  }
  function keep(finding) {
    findings.push(finding);
    denied ||= denies(finding);
  }
  let queue = (yield* select(session, steps, original)).reverse();
  for (let selected = queue.pop(); selected; selected = queue.pop()) {
    const found = yield* run(selected);
    if (!found) continue;
    const { finding, changed } = applyRewrites(session, found, rewritten ?? original);
    keep(finding);
    if (!changed) continue;
    rewritten = changed;
    const position = steps.indexOf(finding.step);
    earlierGuards = steps.slice(0, position).filter(isGuard);
    queue = (yield* select(session, steps.slice(position + 1), changed)).reverse();
  }
  for (const selected of rewritten ? yield* select(session, earlierGuards, rewritten) : []) {
    const finding = yield* run(selected);
    const outcomes = finding ? objectionsOf(finding) : [];
    if (finding && (outcomes.length > 0 || finding.lifted)) keep({ ...finding, outcomes });
  }
  return { findings, rewritten };
}
function isGuard({ handler, background }) {
  return !background && handler.kind !== "context" && handler.kind !== "context_file";
}

// tooling/src/runtime/record.ts
var EFFECTS = [
  "deny",
  "ask",
  "end_turn",
  "grant",
  "rewrite",
  "replace_output",
  "raw",
  "set_env",
  "context",
  "notice"
];
var MAX_PATHS = 200;
function reportOf({ step, outcomes, failure, lifted, ms }) {
  const [strongest2] = outcomes.toSorted((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));
  const reason = failure ?? (strongest2 && "reason" in strongest2 ? strongest2.reason : void 0);
  let result = strongest2?.effect ?? "pass";
  if (failure !== void 0 && result !== "deny") result = "failure";
  if (lifted) result = "approved";
  return {
    hook: step.id,
    trigger: step.trigger,
    result,
    reason: reason && clip(reason, 1e3),
    ms: Math.round(ms * 100) / 100
  };
}
function record(session, occurrence, hooks) {
  const { run, recorded } = session;
  const { wire, call, decoded } = occurrence;
  const [trigger] = decoded.triggers;
  if (recorded && trigger) {
    run.append({ ...callFields(occurrence.eventFor(trigger)), ...recorded, type: "call" });
  }
  const acted = hooks.some(({ result }) => result !== "pass");
  const what = acted ? clip(describeCall(decoded), 400) : void 0;
  run.append({
    type: "decision",
    host: wire.name,
    event: call.event,
    tool: decoded.facts.tool?.name,
    what,
    hooks
  });
}
function callFields({ tool, agent, shell, task, failed, exitCode, writes, reads }) {
  const paths = (files2) => [...new Set(files2.map(({ path }) => path))].slice(0, MAX_PATHS);
  return {
    tool: tool?.name,
    kind: tool?.kind,
    id: tool?.id,
    agent: agent?.id,
    command: shell && clip(shell, 2e3),
    task: task && clip(task.prompt, 400),
    writes: paths(writes),
    reads: paths(reads),
    failed,
    exitCode
  };
}

// tooling/src/runtime/supervision/supervise.ts
var import_node_vm2 = require("node:vm");

// tooling/src/runtime/supervision/watchdog.ts
var GRACE_MS = 100;
var FLAG = { waiting: 0, done: 1, interrupted: 2 };
var WATCHDOG = `
const { parentPort, workerData: { flag, at, FLAG } } = require("node:worker_threads");
Atomics.wait(flag, 0, FLAG.waiting, Math.max(0, at - Date.now()));
if (Atomics.compareExchange(flag, 0, FLAG.waiting, FLAG.interrupted) === FLAG.waiting) {
  const session = new (require("node:inspector").Session)();
  session.connectToMainThread();
  parentPort.on("message", () => {});
  session.post("Runtime.evaluate", { expression: "process._fatalException(new Error('interrupted'))" });
  session.post("Runtime.terminateExecution", () => {
    session.disconnect();
    parentPort.postMessage("interrupted");
  });
}`;
function watch(ending, allowance) {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { flag, at: Date.now() + msLeft(allowance) + GRACE_MS, FLAG };
  const worker = new (builtin("worker_threads")).Worker(WATCHDOG, { eval: true, workerData, execArgv: [] });
  return new Promise((resolve10) => {
    const timedOut = { error: new TimedOut(allowance.ms) };
    const timer = setTimeout(() => settle2(timedOut), msLeft(allowance));
    function finish(result) {
      clearTimeout(timer);
      Atomics.notify(flag, 0);
      worker.unref();
      resolve10(result);
    }
    function settle2(result) {
      if (Atomics.compareExchange(flag, 0, FLAG.waiting, FLAG.done) === FLAG.waiting) finish(result);
    }
    worker.once("message", () => finish(timedOut));
    worker.once("error", (error) => finish({ error }));
    void ending.then(settle2);
  });
}

// tooling/src/runtime/supervision/supervise.ts
var GRACE_MS2 = 200;
var SAFE_MS = 1e3;
async function supervise(routine) {
  let state = routine.next();
  function resume(ending) {
    state = "error" in ending ? routine.throw(ending.error) : routine.next(ending.value);
  }
  function beginAll(strikesAt) {
    while (!state.done && canShare(state.value, strikesAt)) {
      const ending = begin(state.value);
      if (ending instanceof Promise || strikesAt - elapsedMs() < SAFE_MS) return ending;
      resume(ending);
    }
    return void 0;
  }
  function advance(task) {
    const { allowance } = task;
    if (!allowance) return begin(task);
    if (msLeft(allowance) <= 0) return { error: new TimedOut(allowance.ms) };
    const strikesAt = allowance.until + GRACE_MS2;
    return interruptibly(strikesAt, allowance, () => beginAll(strikesAt));
  }
  while (!state.done) {
    const ending = advance(state.value);
    if (ending instanceof Promise) resume(await watch(ending, state.value.allowance));
    else if (ending) resume(ending);
  }
  return state.value;
}
function canShare({ allowance }, strikesAt) {
  return allowance !== void 0 && Math.abs(allowance.until + GRACE_MS2 - strikesAt) <= GRACE_MS2 / 2;
}
var WORK = /* @__PURE__ */ Symbol.for("wazir.work");
var runWork;
function interruptibly(strikesAt, allowance, work) {
  Reflect.set(globalThis, WORK, work);
  runWork ??= new import_node_vm2.Script('globalThis[Symbol.for("wazir.work")]()');
  try {
    return runWork.runInThisContext({
      timeout: Math.ceil(strikesAt - elapsedMs()),
      displayErrors: false
    });
  } catch (error) {
    if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return { error: new TimedOut(allowance.ms) };
  }
}

// tooling/src/runtime/turn.ts
function withoutReplay({ run }, decoded) {
  const { triggers, facts, inferredPrompt } = decoded;
  if (!triggers.includes("prompt_submit") || decoded.neverReplayed) return decoded;
  if (!attempt(() => isReplay(run, inferredPrompt ? void 0 : facts.prompt ?? ""))) return decoded;
  return { ...decoded, triggers: triggers.filter((trigger) => trigger !== "prompt_submit") };
}
function enterTurn(session, occurrence) {
  const { decoded, eventFor } = occurrence;
  const { run, plan } = session;
  const { triggers, facts } = decoded;
  const mayHaveWritten = triggers.includes("post_tool") && (!facts.failed || facts.shell !== void 0);
  if (plan.tracksWrites && mayHaveWritten) attempt(() => recordWrites(run, eventFor("post_tool").writes));
  if (!triggers.includes("prompt_submit") || session.terminal) return void 0;
  attempt(() => beginTurn(run));
  return answerApproval(session, occurrence);
}
function leaveTurn({ run }, { triggers }, verdict) {
  if (triggers.includes("stop") && verdict.decision !== "deny") attempt(() => markResumed(run, void 0));
}

// tooling/src/runtime/dispatch.ts
async function dispatch(setting, received) {
  usePrecompiledGlobs(setting.plan.globs);
  const run = beginRun(setting.stateDir, received.decoded.facts.runId);
  const session = {
    ...setting,
    run,
    deadline: setting.plan.deadlinesMs[received.call.event] ?? Infinity
  };
  const decoded = withoutReplay(session, received.decoded);
  const occurrence = occurrenceOf(session, { ...received, decoded });
  const approvalNews = enterTurn(session, occurrence);
  const steps = stepsFor(session, occurrence);
  const { findings, rewritten } = await supervise(judge(session, steps, occurrence));
  const folded = fold(findings.flatMap(({ outcomes }) => outcomes));
  folded.input = rewritten?.decoded.facts.input;
  folded.context = joined([approvalNews, folded.context]);
  const verdict = fitToHost(settleApproval(session, occurrence, findings, folded), decoded, run);
  leaveTurn(session, decoded, verdict);
  const reports = findings.map(reportOf);
  attempt(() => record(session, occurrence, reports));
  return { verdict, reports, occurrence };
}

// tooling/src/runtime/callers/guest.ts
function guestCalling(host, call) {
  const guest3 = guests.find(({ of, recognises }) => of === host && recognises(call));
  return guest3 && wires[guest3.name]?.();
}
function planForGuest(plan, { guest: guest3 }) {
  function asKind(selector) {
    const kind = "name" in selector ? guest3?.hostTools[selector.name]?.kind : void 0;
    return kind && kind !== "other" ? { kind } : selector;
  }
  const widened = (step) => ({
    ...step,
    match: { ...step.match, tool: step.match.tool?.map(asKind) }
  });
  return { ...plan, steps: plan.steps.map(widened) };
}

// tooling/src/runtime/callers/package.ts
var import_node_fs18 = require("node:fs");
var import_node_path19 = require("node:path");

// tooling/src/state/switches.ts
var import_node_fs17 = require("node:fs");
var import_node_path18 = require("node:path");
var folderIn = (stateDir) => (0, import_node_path18.join)(stateDir, "disabled");
function disabledHooks(stateDir) {
  const folder = folderIn(stateDir);
  return (0, import_node_fs17.existsSync)(folder) && attempt(() => (0, import_node_fs17.readdirSync)(folder)) || [];
}

// tooling/src/runtime/callers/package.ts
function readPlan({ packageDir }, name) {
  const file = (0, import_node_path19.join)(packageDir, name);
  try {
    const plan = parsePlan((0, import_node_fs18.readFileSync)(file, "utf8"));
    if (!Array.isArray(plan.steps)) throw new Error("it has no steps");
    return plan;
  } catch (error) {
    throw new Error(
      `Wazir cannot read its plan ${file}: ${messageOf(error)}. Run \`wazir install\` to restore it.`
    );
  }
}
function parsePlan(text) {
  const start = text.indexOf(RULES_KEY);
  if (start < 0) return JSON.parse(text);
  if (!text.trimEnd().endsWith("\n]}")) throw new Error("it is cut off");
  const head = text.slice(0, text.lastIndexOf(",", start));
  return { ...JSON.parse(`${head}}`), rules: text.slice(start) };
}
function settingFor(home, root, plan) {
  const stateDir = projectStateDir(root);
  return { ...home, root, plan, stateDir, disabled: disabledHooks(stateDir) };
}
function enterRoot({ root }) {
  if (attempt(() => process.cwd()) !== root) attempt(() => process.chdir(root));
}

// tooling/src/runtime/callers/stdin.ts
var import_node_fs19 = require("node:fs");
var MAX_PAYLOAD_MB = 32;
var CHUNK_BYTES = 64 * 1024;
var SILENCE_MS = 2e3;
function readStdin({ isWhole, patient } = {}) {
  if (!patient) stopBlocking();
  let buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
  let length = 0;
  let heardAt = elapsedMs();
  let askedAt = -1;
  const text = () => buffer.toString("utf8", 0, length).replace(/^\uFEFF+/, "");
  for (; ; ) {
    if (length === buffer.length) buffer = Buffer.concat([buffer], length * 2);
    const count = readSome(buffer, length);
    if (count === 0) return text();
    if (count !== void 0) {
      length += count;
      heardAt = elapsedMs();
      if (length > MAX_PAYLOAD_MB * 1024 * 1024) throw new Error(`the payload is over ${MAX_PAYLOAD_MB} MB`);
      continue;
    }
    const silence = elapsedMs() - heardAt;
    if (askedAt !== length && (length < CHUNK_BYTES || silence > 50)) {
      askedAt = length;
      if (isWhole?.(text())) return text();
    }
    if (silence > SILENCE_MS && !patient) return text();
    sleep(0.2);
  }
}
function readPayload({ mayBeEmpty = false } = {}) {
  let whole;
  const isWhole = (soFar) => soFar !== "" && isObject(whole = attempt(() => JSON.parse(soFar)));
  const text = readStdin({ isWhole });
  if (isObject(whole)) return whole;
  return mayBeEmpty && text.trim() === "" ? {} : parsePayload(text);
}
function parsePayload(text) {
  if (text.trim() === "") throw new Error("the payload is empty");
  let payload;
  try {
    payload = JSON.parse(text);
  } catch (error) {
    throw new Error(`the payload is not valid JSON (${messageOf(error).split(/, (?:\.\.\.)?"/)[0]})`);
  }
  if (!isObject(payload)) throw new Error("the payload is not a JSON object");
  return payload;
}
function readSome(buffer, offset) {
  try {
    return (0, import_node_fs19.readSync)(0, buffer, offset, buffer.length - offset, null);
  } catch (error) {
    if (codeOf(error) === "EAGAIN") return void 0;
    if (codeOf(error) === "EOF") return 0;
    throw error;
  }
}
function stopBlocking() {
  attempt(() => {
    const { Pipe } = process.binding("pipe_wrap");
    new Pipe(0).open(0);
  });
}

// tooling/src/runtime/callers/host-call.ts
async function answerHost(home, host, event, args) {
  const own = Object.hasOwn(wires, host) ? wires[host]?.() : void 0;
  if (!own) throw new Error(`unknown host "${host}"; usage: hook.cjs <host> <HostEvent>`);
  const root = (0, import_node_path20.dirname)(home.packageDir);
  const call = { event, payload: {}, root: own.workingRoot?.(root) ?? root, env: process.env };
  let unreadable;
  try {
    call.payload = payloadFor(own, call, args);
  } catch (error) {
    unreadable = messageOf(error);
  }
  const guest3 = guestCalling(host, call);
  const wire = guest3 ?? own;
  if (args.includes("--plugin")) call.root = workingProject(wire, call);
  else if (guest3?.guest?.installed(call)) return wire.encode({}, call);
  const decoded = { ...wire.decode(call), ...unreadable && { unreadable } };
  let verdict;
  try {
    const plan = readPlan(home, planFile(host));
    const setting = settingFor(home, call.root, guest3 ? planForGuest(plan, guest3) : plan);
    enterRoot(setting);
    ({ verdict } = await dispatch(setting, { wire, call, decoded }));
  } catch (error) {
    verdict = breakdown(decoded, messageOf(error));
  }
  return verdict.raw ?? wire.encode(verdict, call);
}
function payloadFor(wire, { event, root }, args) {
  return wire.read ? wire.read(event, readStdin, args, root) : readPayload();
}
function workingProject(wire, call) {
  const folder = (0, import_node_fs20.realpathSync)(wire.projectRoot?.(call) ?? process.cwd());
  return checkoutAround(folder)?.top ?? folder;
}
function breakdown({ triggers, effects }, cause) {
  const closes = triggers.some((trigger) => factsOf(trigger).gate && !isStop(trigger));
  if (closes) return { decision: "deny", reason: cause };
  return effects.includes("notice") ? { notice: cause } : {};
}

// tooling/src/runtime/callers/job.ts
var DEFAULT_JOB_MS = 10 * 6e4;
async function runJob(home, order) {
  const { step, work, runId, ...setting } = order;
  const run = beginRun(order.stateDir, runId);
  const session = { ...home, ...setting, run, disabled: [], deadline: Infinity };
  const name = "name" in work ? work.name : step.id;
  const job = { type: "job", id: `${process.pid}-${Date.now()}`, hook: step.id, name, pid: process.pid };
  const record2 = (fields) => attempt(() => session.run.append({ ...job, ...fields }));
  record2({ phase: "start" });
  try {
    if ("event" in work) {
      await supervise(runHandler(session, { step, ...work }));
    } else {
      const timed = { ...step, timeoutMs: work.timeoutMs ?? DEFAULT_JOB_MS };
      const call = callModule(session, timed, noFiles, (exports2, hook) => {
        if (typeof exports2[name] !== "function") throw new Error(`its module exports no job "${name}"`);
        return exports2[name](work.data, hook);
      });
      await supervise(call);
    }
    record2({ phase: "end" });
  } catch (error) {
    if ("event" in work) reportFailure(session, step, work.event, error);
    record2({ phase: "end", error: messageOf(error) });
  }
}
function reportFailure(session, step, { host, hostEvent }, error) {
  const failure = describeFailure(step, error);
  keepWarning(session, step, failure);
  const hooks = [reportOf({ step, outcomes: [], failure, ms: elapsedMs() })];
  attempt(() => session.run.append({ type: "decision", host, event: hostEvent, hooks }));
}
var noFiles = () => [];

// tooling/src/util/terminal.ts
var CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
function printable(text) {
  return text.replace(CONTROLS, unicodeEscape);
}
function unicodeEscape(char) {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

// tooling/src/runtime/callers/run-by-hand.ts
var DENIED = 2;
async function runByHand(setting) {
  const { expandShortForm, fromTerminal, triggerFor } = terminal();
  const { steps } = setting.plan;
  let payload = {};
  let unreadable;
  try {
    if (!builtin("tty").isatty(0)) payload = expandShortForm(readPayload({ mayBeEmpty: true }));
  } catch (error) {
    unreadable = messageOf(error);
  }
  const triggers = steps.map((step) => step.trigger);
  const trigger = triggerFor(payload, triggers) ?? "manual";
  const received = fromTerminal(setting.root, trigger, {
    session_id: latestRun(setting.stateDir)?.id,
    ...payload
  });
  const { wire, call, decoded } = received;
  if (unreadable) decoded.unreadable = unreadable;
  const judgesPastWrites = factsOf(trigger).match.includes("writes") && !hasToolCall(trigger);
  if (judgesPastWrites) decoded.writes ??= uncommitted(setting.root);
  enterRoot(setting);
  const { verdict } = await dispatch({ ...setting, terminal: true }, received);
  const { stdout, stderr = "" } = verdict.raw ?? wire.encode(verdict, call);
  const refused = verdict.decision === "deny" || verdict.decision === "ask";
  const exitCode = refused ? steps[0]?.exitCode ?? DENIED : verdict.raw?.exitCode;
  return { stdout: printable(stdout), stderr: printable(stderr), exitCode };
}
function uncommitted(root) {
  const list = "git ls-files -z --modified --others --exclude-standard; git diff -z --cached --name-only --relative";
  const names = attempt(() => exec(list, { cwd: root, timeoutMs: 3e4 }).stdout.split("\0")) ?? [];
  return [...new Set(names.filter(Boolean))].map((path) => ({ path, action: "write", link: true }));
}

// tooling/src/runtime/main.ts
async function main(packageDir, args, loader) {
  const analyse = (...line) => requireAny("./shell.cjs").analyse(...line);
  const answer = await respond({ packageDir, load: loader.load, analyse }, args);
  writeAnswer(answer);
  loader.save(answer.stdout.length > "{}\n".length ? "answer" : "silence");
  exitNow(answer.exitCode);
}
async function respond(home, [first = "", second = "", ...rest]) {
  if (first === "run") {
    return runByHand(settingFor(home, (0, import_node_path21.dirname)(home.packageDir), readPlan(home, wrapperPlanFile(second))));
  }
  if (first === "job") {
    await runJob(home, JSON.parse((0, import_node_fs21.readFileSync)(0, "utf8")));
    return { stdout: "" };
  }
  return answerHost(home, first, second, rest);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
