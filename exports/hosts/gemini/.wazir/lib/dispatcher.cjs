"use strict";
// \0rolldown/runtime.js
var __defProp = Object.defineProperty;
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_vm = require("node:vm");
// tooling/src/model/plan.ts
var RULES_KEY = "\n\"rules\":[";
function ruleLinePrefix(book, cue) {
	return cue === void 0 ? `\n[${book},` : `\n[${book},${JSON.stringify(cue)},`;
}
var PACKAGE_DIR = ".wazir";
var planFile = (host) => `plans/${host}.json`;
var wrapperPlanFile = (id) => `plans/wrappers/${id}.json`;
var isStandardHook = (handler) => handler.kind === "module" && handler.file.startsWith("hooks/");
// tooling/src/util/builtin.ts
function builtin(name) {
	return requireAny(name);
}
function requireAny(name) {
	return require(name);
}
// tooling/src/util/errors.ts
function codeOf(error) {
	return error?.code;
}
function attempt(work) {
	try {
		return work();
	} catch {
		return;
	}
}
function makePrivateFolder(folder) {
	const parent = (0, node_path.dirname)(folder);
	if (parent !== folder && !(0, node_fs.existsSync)(parent)) makePrivateFolder(parent);
	try {
		(0, node_fs.mkdirSync)(folder, { mode: 448 });
	} catch (error) {
		if (codeOf(error) !== "EEXIST") throw error;
	}
}
function inFolder(file, work) {
	try {
		return work();
	} catch (error) {
		if (codeOf(error) !== "ENOENT") throw error;
		makePrivateFolder((0, node_path.dirname)(file));
		return work();
	}
}
function createPrivateFile(file, text) {
	try {
		inFolder(file, () => (0, node_fs.writeFileSync)(file, text, {
			flag: "wx",
			mode: 384
		}));
		return true;
	} catch (error) {
		if (codeOf(error) === "EEXIST") return false;
		throw error;
	}
}
function writePrivateFile(file, data) {
	const draft = `${file}.${process.pid}.tmp`;
	try {
		inFolder(draft, () => (0, node_fs.writeFileSync)(draft, data, { mode: 384 }));
		(0, node_fs.renameSync)(draft, file);
	} catch (error) {
		(0, node_fs.rmSync)(draft, { force: true });
		throw error;
	}
}
// tooling/src/util/save-caches.ts
var MAX_CACHE_FILES = 400;
var REFRESH_CHANCE = .01;
function saveCaches({ scripts }, route) {
	const [first] = scripts;
	if (!first) return;
	const taken = `${first.cacheFile}-${scripts.length}-${route}`;
	if (scripts.every(({ script }) => script.cachedDataRejected === false) && Math.random() >= REFRESH_CHANCE && (0, node_fs.existsSync)(taken)) return;
	attempt(() => {
		writePrivateFile(taken, "");
		for (const script of scripts) save$1(script);
		prune$1((0, node_path.dirname)(taken));
	});
}
function save$1({ script, cacheFile }) {
	const data = script.createCachedData();
	writePrivateFile(cacheFile, Buffer.concat([data, data]));
}
function prune$1(folder) {
	const caches = (0, node_fs.readdirSync)(folder).filter((name) => name.includes(".cjs-"));
	if (caches.length <= MAX_CACHE_FILES) return;
	for (const name of caches) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { force: true });
}
// tooling/src/util/clock.ts
function elapsedMs() {
	return process.uptime() * 1e3;
}
function sleep(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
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
	const bytes = Buffer.from(text);
	for (let written = 0; written < bytes.length;) try {
		written += (0, node_fs.writeSync)(fd, bytes, written);
	} catch (error) {
		if (codeOf(error) !== "EAGAIN") return;
		sleep(1);
	}
}
// tooling/src/hosts/copilot/guest.ts
var guest$1 = {
	name: "copilot",
	of: "claude",
	recognises: ({ payload, env }) => "timestamp" in payload && (env.COPILOT_CLI === "1" || !("transcript_path" in payload))
};
// tooling/src/hosts/cursor/guest.ts
var guest = {
	name: "cursor",
	of: "claude",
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
var guests = [guest, guest$1];
var terminal = () => require("./terminal-index.cjs");
var scriptProtocol = () => require("./claude-script.cjs");
// tooling/src/model/diagnostic.ts
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// tooling/src/model/triggers.ts
var CALL = [
	"writes",
	"reads",
	"command",
	"tool",
	"content"
];
var TRIGGERS = {
	session_start: {
		source: "agent",
		effects: [
			"context",
			"notice",
			"set_env"
		],
		match: []
	},
	session_end: {
		source: "agent",
		effects: [],
		match: []
	},
	prompt_submit: {
		source: "agent",
		effects: [
			"deny",
			"context",
			"notice"
		],
		match: ["prompt"]
	},
	pre_tool: {
		source: "agent",
		gate: true,
		effects: [
			"deny",
			"ask",
			"context",
			"notice",
			"rewrite",
			"end_turn"
		],
		match: CALL
	},
	post_tool: {
		source: "agent",
		effects: [
			"deny",
			"context",
			"notice",
			"replace_output",
			"end_turn"
		],
		match: CALL
	},
	tool_failure: {
		source: "agent",
		effects: [
			"deny",
			"context",
			"notice"
		],
		match: CALL
	},
	permission_request: {
		source: "agent",
		gate: true,
		effects: [
			"deny",
			"grant",
			"notice"
		],
		match: CALL
	},
	stop: {
		source: "agent",
		gate: true,
		effects: ["deny", "notice"],
		match: ["writes"]
	},
	subagent_start: {
		source: "agent",
		effects: ["context", "notice"],
		match: []
	},
	subagent_stop: {
		source: "agent",
		gate: true,
		effects: ["deny", "notice"],
		match: []
	},
	pre_compact: {
		source: "agent",
		effects: ["notice"],
		match: []
	},
	post_compact: {
		source: "agent",
		effects: ["context", "notice"],
		match: []
	},
	notification: {
		source: "agent",
		effects: [],
		match: []
	},
	pre_commit: {
		source: "git",
		gate: true,
		effects: [
			"deny",
			"ask",
			"notice"
		],
		match: ["writes"]
	},
	post_commit: {
		source: "git",
		effects: ["notice"],
		match: ["writes"]
	},
	pre_push: {
		source: "git",
		gate: true,
		effects: [
			"deny",
			"ask",
			"notice"
		],
		match: ["writes"]
	},
	schedule: {
		source: "cli",
		effects: ["notice"],
		match: []
	},
	manual: {
		source: "cli",
		effects: [
			"deny",
			"context",
			"notice"
		],
		match: CALL
	}
};
var HOST_TRIGGER = {
	source: "agent",
	effects: [],
	match: []
};
function isHostTrigger(trigger) {
	return trigger.includes(":");
}
function factsOf(trigger) {
	return isHostTrigger(trigger) ? HOST_TRIGGER : TRIGGERS[trigger];
}
function isStop(trigger) {
	return trigger === "stop" || trigger === "subagent_stop";
}
function mayFailClosed(trigger) {
	return factsOf(trigger).gate === true && !isStop(trigger);
}
function hasToolCall(trigger) {
	return factsOf(trigger).match.includes("tool");
}
// tooling/src/util/text.ts
function readText(file) {
	return new TextDecoder().decode((0, node_fs.readFileSync)(file)).replaceAll("\r\n", "\n");
}
function smallText(file, sizeLimit = 1e6) {
	return attempt(() => {
		const stats = (0, node_fs.statSync)(file);
		if (!stats.isFile() || stats.size >= sizeLimit) return void 0;
		return stats.size === 0 ? "" : (0, node_fs.readFileSync)(file, "utf8");
	});
}
// tooling/src/util/git-folder.ts
function checkoutAt(top) {
	const dotGit = (0, node_path.join)(top, ".git");
	if (!(0, node_fs.existsSync)(dotGit)) return void 0;
	if ((0, node_fs.statSync)(dotGit).isDirectory()) return {
		top,
		gitDir: dotGit,
		commonDir: dotGit
	};
	return attempt(() => {
		const gitDir = (0, node_path.resolve)(top, firstLine(dotGit).replace("gitdir: ", ""));
		const pointer = (0, node_path.join)(gitDir, "commondir");
		const commonDir = (0, node_fs.existsSync)(pointer) ? (0, node_path.resolve)(gitDir, firstLine(pointer)) : gitDir;
		return {
			top,
			gitDir,
			commonDir: node_fs.realpathSync.native(commonDir)
		};
	});
}
function checkoutAround(folder) {
	const parent = (0, node_path.dirname)(folder);
	return checkoutAt(folder) ?? (parent === folder ? void 0 : checkoutAround(parent));
}
function twinRoot(folder, root) {
	const other = checkoutAt(folder);
	const own = other && checkoutAround(root);
	if (!own || own.commonDir !== other.commonDir) return void 0;
	return (0, node_path.join)(folder, (0, node_path.relative)(own.top, root));
}
function currentBranch(folder) {
	const checkout = checkoutAround(folder);
	const head = checkout && attempt(() => firstLine((0, node_path.join)(checkout.gitDir, "HEAD")));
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
	const values = new Map();
	return (key) => {
		if (!values.has(key)) values.set(key, compute(key));
		return values.get(key);
	};
}
// tooling/src/match/globs.ts
var WILDCARDS = [
	"*",
	"?",
	"[",
	"{",
	"\\",
	"@(",
	"+(",
	"!("
];
var OPTIONS = {
	dot: true,
	windows: false,
	strictBrackets: true,
	nonegate: true,
	posix: true
};
var picomatch = () => require("./picomatch.cjs");
var isWild = (part) => WILDCARDS.some((wildcard) => part.includes(wildcard));
function compileGlobs(globs) {
	const include = globs.filter((glob) => !glob.startsWith("!")).flatMap(readings);
	const exclude = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => readings(glob.slice(1)));
	if (exclude.length === 0) return { include };
	return {
		include: include.length > 0 ? include : readings("."),
		exclude
	};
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
	if (firstWild < 0) return {
		text,
		base: parts.join("/")
	};
	const glob = parts.join("/").replace(/(?<![\\@+!*?])\(([^()]*)\)/g, "\\($1\\)");
	const { source } = picomatch().makeRe(glob, {
		...OPTIONS,
		debug: true
	});
	return {
		text,
		base: parts.slice(0, firstWild).join("/"),
		regex: `${source.slice(0, -1)}(?:/|$)`
	};
}
// tooling/src/model/state.ts
var STANDING_RUNS = {
	commits: "git",
	schedules: "schedule"
};
// tooling/src/util/secret-formats.ts
var WORD_START = "(?<=^|[^A-Za-z0-9]|\\\\[nrt]|\\[[\\d;]{0,20}m|%[\\dA-F]{2})";
var token = (name, markers, pattern) => ({
	name,
	markers,
	pattern: `${WORD_START}(?:${pattern})`
});
var TOKENS = [
	token("AWS access key", ["AKIA", "ASIA"], "A[KS]IA[A-Z0-9]{16}(?<!EXAMPLE)\\b"),
	token("GitHub token", [
		"ghp_",
		"gho_",
		"ghu_",
		"ghs_",
		"ghr_"
	], "gh[pousr]_[A-Za-z0-9]{30,}"),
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
	likely("credential", ["bearer ", "authorization"], "(bearer |authorization[\\\\\"']*: *[\\\\\"']*(?:basic|token) )[\\w.~+/=-]{8,}"),
	likely("password", ["://"], "(://[^\\s/:@]{0,256}:)[^\\s/@]{1,256}(?=@)"),
	likely("password", ["curl "], "(\\s(?:-u|--user)[ =]?[\"']?[^\\s:]{1,256}:)[^\\s\"']+"),
	likely("secret", SECRET_WORDS, `(${SECRET_NAME}(?:=|\\\\?["'] ?: ?|(?: =|:) (?=["']|[\\w/+]{30})|: (?=\\S{12})))(?:${VALUE})`),
	likely("secret", SECRET_WORDS, `(--[\\w-]{0,30}${SECRET_NAME} (?!-))(?:${VALUE})`),
	likely("password", [
		"mysql",
		"sshpass ",
		" login "
	], `((?:mysql\\w{0,8} [^\\n;|&]{0,200}?(?<= )-p|sshpass -p ?| login [^\\n;|&]{0,200}?(?<= )-p ))(?:${VALUE})`),
	likely("cookie", ["cookie: "], "(cookie: )[\\w.-]{1,100}=[^\\n\"']+"),
	{
		name: "secret",
		markers: [
			"_key=",
			"_pass=",
			"_pwd="
		],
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
	return [...TOKENS.filter((f) => mayHold(text, f)), ...LIKELY.filter((f) => mayHold(lower, f))].map(({ pattern, flags = "" }) => new RegExp(pattern, `g${flags}`));
}
function redact(text) {
	return patternsFor(text).reduce((rest, pattern) => rest.replace(pattern, (_secret, kept) => typeof kept === "string" ? `${kept}[redacted]` : "[redacted]"), text);
}
var REACH = 32e3;
function secretAround(text, position) {
	const offset = Math.max(0, position - REACH);
	const near = text.slice(offset, position + REACH);
	let [start, end] = [position, position];
	for (const pattern of patternsFor(near)) for (const { index, 0: secret } of near.matchAll(pattern)) {
		const [from, to] = [offset + index, offset + index + secret.length];
		if (from < position && position <= to) [start, end] = [Math.min(start, from), Math.max(end, to)];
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
// tooling/src/util/fingerprint.ts
function fingerprint(text) {
	let low = 0x811c9dc5;
	let high = 0x9e3779b9;
	for (let i = 0; i < text.length; i++) {
		const code = text.charCodeAt(i);
		low = Math.imul(low ^ code, 16777619);
		high = Math.imul(high ^ code ^ low >>> 15, 0x85ebca6b);
	}
	return hex(high) + hex(low);
}
function hex(word) {
	return (word >>> 0).toString(16).padStart(8, "0");
}
// tooling/src/util/home.ts
var NO_HOME = "/nonexistent";
function homeDir() {
	return process.env["HOME"] || attempt(() => builtin("os").homedir() || builtin("os").userInfo().homedir) || NO_HOME;
}
function wazirHome() {
	const moved = process.env["WAZIR_HOME"];
	return moved ? (0, node_path.resolve)(moved) : (0, node_path.join)(homeDir(), ".wazir");
}
// tooling/src/state/folders.ts
function projectStateDir(root) {
	const name = safeName((0, node_path.basename)(root)).slice(0, 40);
	return (0, node_path.join)(wazirHome(), "projects", `${name}-${fingerprint(root).slice(0, 12)}`);
}
function fileNameFor(id) {
	const name = safeName(id).slice(0, 80);
	return name === id && id !== "" ? id : `${name}-${fingerprint(id)}`;
}
function safeName(text) {
	return text.replace(/[^\w-]/g, "_");
}
// tooling/src/model/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(data, path) {
	return path.reduce((value, key) => isObject(value) ? value[key] : void 0, data);
}
// tooling/src/state/json-files.ts
function readJson(file) {
	return (0, node_fs.existsSync)(file) ? attempt(() => JSON.parse((0, node_fs.readFileSync)(file, "utf8"))) : void 0;
}
function writeJson(file, value) {
	writePrivateFile(file, `${redactedJson(value)}\n`);
}
function appendLines(file, values) {
	const text = values.map((value) => `${redactedJson(value)}\n`).join("");
	const fd = inFolder(file, () => (0, node_fs.openSync)(file, "a", 384));
	try {
		(0, node_fs.writeSync)(fd, text);
	} finally {
		(0, node_fs.closeSync)(fd);
	}
}
function readLines(file) {
	if (!(0, node_fs.existsSync)(file)) return [];
	return (0, node_fs.readFileSync)(file, "utf8").split("\n").map((line) => line && attempt(() => JSON.parse(line))).filter(isObject);
}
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
	if (isAbandoned(file, holdMs)) (0, node_fs.rmSync)(file, {
		force: true,
		recursive: true
	});
	unlock(clearing);
	return create(file);
}
function unlock(file) {
	attempt(() => (0, node_fs.unlinkSync)(file));
}
function create(file) {
	try {
		return createPrivateFile(file, String(process.pid));
	} catch (error) {
		if (codeOf(error) === "ENOSPC" && attempt(() => (0, node_fs.statSync)(file).size) === 0) unlock(file);
		throw error;
	}
}
function isAbandoned(file, holdMs) {
	const stats = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
	if (!stats) return false;
	const age = Date.now() - stats.mtimeMs;
	const readOwner = () => Number(attempt(() => (0, node_fs.readFileSync)(file, "utf8")));
	const owner = readOwner();
	if (!(owner > 0)) return age > EMPTY_MS;
	return age > holdMs || !isAlive(owner) && readOwner() === owner;
}
// tooling/src/state/store.ts
function openStore(folder) {
	const fileOf = (key) => (0, node_path.join)(folder, `${fingerprint(key)}.json`);
	const get = (key) => readJson(fileOf(key));
	function set(key, value) {
		if (value === void 0) (0, node_fs.rmSync)(fileOf(key), { force: true });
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
		return !(0, node_fs.existsSync)(file) && createPrivateFile(file, "true\n");
	}
	return {
		get,
		set,
		update,
		once
	};
}
// tooling/src/state/runs.ts
var RECORD = "events.ndjson";
var EARLIER_RECORD = "events.1.ndjson";
var MARKER = ".wazir-run";
var MAX_RECORD_BYTES = 16777216;
var MAX_RUNS = 100;
var RUNS_AFTER_PRUNING = 80;
function beginRun(stateDir, id) {
	const run = runAt((0, node_path.join)(stateDir, "runs", fileNameFor(id)), id);
	if (!(0, node_fs.existsSync)((0, node_path.join)(run.dir, MARKER))) attempt(() => {
		writeJson((0, node_path.join)(run.dir, MARKER), {
			format: 1,
			id
		});
		prune(stateDir);
	});
	return run;
}
function listRuns(stateDir) {
	const folder = (0, node_path.join)(stateDir, "runs");
	return (attempt(() => (0, node_fs.readdirSync)(folder)) ?? []).flatMap((name) => {
		const dir = (0, node_path.join)(folder, name);
		if (!(0, node_fs.existsSync)((0, node_path.join)(dir, MARKER))) return [];
		return [{
			run: runAt(dir, readJson((0, node_path.join)(dir, MARKER))?.id ?? name),
			active: lastActive(dir)
		}];
	}).sort((a, b) => b.active - a.active).map(({ run }) => run);
}
function latestRun(stateDir) {
	return listRuns(stateDir).find(({ id }) => !Object.values(STANDING_RUNS).includes(id));
}
function storeIn(dir, hookId) {
	return openStore((0, node_path.join)(dir, "state", hookId));
}
function runAt(dir, id) {
	const record = (0, node_path.join)(dir, RECORD);
	function fileIn(name) {
		const file = (0, node_path.resolve)(dir, name);
		if (!file.startsWith(dir + node_path.sep)) throw new Error(`"${name}" is not inside the run's folder`);
		return file;
	}
	return {
		id,
		dir,
		append(entry) {
			if (((0, node_fs.statSync)(record, { throwIfNoEntry: false })?.size ?? 0) > MAX_RECORD_BYTES) attempt(() => (0, node_fs.renameSync)(record, (0, node_path.join)(dir, EARLIER_RECORD)));
			appendLines(record, [{
				time: Date.now(),
				...entry
			}]);
		},
		entries: () => [(0, node_path.join)(dir, EARLIER_RECORD), record].flatMap(readLines).map(withIsoTime),
		write(name, text) {
			writePrivateFile(fileIn(name), redact(text));
			return fileIn(name);
		},
		read: (name) => (0, node_fs.existsSync)(fileIn(name)) ? (0, node_fs.readFileSync)(fileIn(name), "utf8") : void 0
	};
}
function withIsoTime(entry) {
	return {
		...entry,
		time: new Date(entry.time).toJSON() ?? ""
	};
}
function lastActive(dir) {
	return attempt(() => (0, node_fs.statSync)((0, node_path.join)(dir, RECORD), { throwIfNoEntry: false }) ?? (0, node_fs.statSync)(dir))?.mtimeMs ?? 0;
}
function prune(stateDir) {
	if ((0, node_fs.readdirSync)((0, node_path.join)(stateDir, "runs")).length <= MAX_RUNS) return;
	for (const { dir } of listRuns(stateDir).slice(RUNS_AFTER_PRUNING)) (0, node_fs.rmSync)(dir, {
		recursive: true,
		force: true
	});
}
// tooling/src/state/approvals.ts
var VALID_MS = 3e5;
var CODE_CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
var CODE_LENGTH = 6;
function callKey(...parts) {
	return builtin("crypto").createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}
function requestApproval(stateDir, approval) {
	attempt(() => removeExpired(stateDir));
	const { randomInt } = builtin("crypto");
	const code = Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(31)]);
	save(fileFor(stateDir, code.join("")), approval);
	return code.join("");
}
function approve(stateDir, code, runId) {
	if (code.length !== CODE_LENGTH || !/^\w+$/.test(code)) return void 0;
	const file = fileFor(stateDir, code.toUpperCase());
	const approval = load$1(file);
	if (!approval || runId !== void 0 && (approval.runId ?? runId) !== runId) return void 0;
	if (!remove(file)) return void 0;
	save(fileFor(stateDir, approval.call), approval);
	return approval;
}
function isOpenCode(stateDir, code) {
	return load$1(fileFor(stateDir, code.toUpperCase())) !== void 0;
}
function findApproval(stateDir, call) {
	return load$1(fileFor(stateDir, call));
}
function useApproval(stateDir, call) {
	return remove(fileFor(stateDir, call));
}
function fileFor(stateDir, name) {
	return (0, node_path.join)(stateDir, "approvals", name);
}
function save(file, approval) {
	writeJson(file, {
		...approval,
		format: 1,
		at: Date.now()
	});
}
function load$1(file) {
	const stored = readJson(file);
	return stored && Array.isArray(stored.hooks) && Date.now() - stored.at <= VALID_MS ? stored : void 0;
}
function remove(file) {
	return attempt(() => (0, node_fs.unlinkSync)(file) === void 0) ?? false;
}
function removeExpired(stateDir) {
	for (const name of (0, node_fs.readdirSync)(fileFor(stateDir, ""))) {
		const file = fileFor(stateDir, name);
		if (Date.now() - (0, node_fs.statSync)(file).mtimeMs > VALID_MS) (0, node_fs.rmSync)(file, { force: true });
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
	const code = text.startsWith(`APPROVE BYPASS `) ? text.slice(15) : void 0;
	if (code === void 0 || /\s/.test(code)) return void 0;
	if (wire.mayBeReplay?.(call)) return `Wazir cannot tell that a human typed this, so it approves nothing. The human can run \`wazir approve ${code}\`.`;
	const approval = attempt(() => approve(stateDir, code, run.id));
	return approval ? `The human has approved this call, once: ${approval.what}\nRepeat it exactly as before.` : `Wazir knows no open approval code ${code} in this run. Repeat the call to get a new one.`;
}
// tooling/src/state/turn.ts
var RESUMED_WITH = "resumed with";
var turnDir = (run) => (0, node_path.join)(run.dir, "turn");
var turnStore = (run) => openStore(turnDir(run));
var writesFile = (run) => (0, node_path.join)(turnDir(run), "writes.ndjson");
function beginTurn(run) {
	if ((0, node_fs.existsSync)(turnDir(run))) (0, node_fs.rmSync)(turnDir(run), {
		recursive: true,
		force: true
	});
}
function recordWrites(run, writes) {
	const withoutText = writes.map((write) => ({
		...write,
		content: void 0,
		replaces: void 0
	}));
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
var pendingFile = (run, agentId = "main") => (0, node_path.join)(run.dir, "pending", `${fileNameFor(agentId)}.ndjson`);
function deferContext(run, agentId, text) {
	appendLines(pendingFile(run, agentId), [{ text }]);
}
function takeDeferredContext(run, agentId) {
	const file = pendingFile(run, agentId);
	if (!(0, node_fs.existsSync)(file)) return [];
	const taken = `${file}.${process.pid}`;
	attempt(() => (0, node_fs.renameSync)(file, taken));
	const texts = readLines(taken).map(({ text }) => text);
	(0, node_fs.rmSync)(taken, { force: true });
	return texts;
}
// tooling/src/match/paths.ts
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
		return someFileBelow((0, node_path.join)(file.absolute, name === "." ? start : start.slice(name.length)), start, (inner) => selects(glob, inner));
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
	const names = (0, node_path.isAbsolute)(file.path) ? [] : [file.path];
	return file.alias === void 0 ? names : [...names, file.alias];
}
function covers(glob, name, caseless = false) {
	if (!isWithin(name, glob.base, caseless)) return false;
	return glob.regex === void 0 || new RegExp(glob.regex, caseless ? "si" : "s").test(name);
}
function someFileBelow(folder, name, test) {
	return (attempt(() => (0, node_fs.readdirSync)(folder, { withFileTypes: true })) ?? []).some((entry) => {
		const inner = name === "." ? entry.name : `${name}/${entry.name}`;
		if (test(inner)) return true;
		return entry.isDirectory() && entry.name !== ".git" && someFileBelow((0, node_path.join)(folder, entry.name), inner, test);
	});
}
// tooling/src/model/files-placeholder.ts
var FILES_PLACEHOLDER = /(["']?)(?<!\$)\{files\}\1/g;
function usesFiles(command) {
	return [command].flat().some((part) => part.search(FILES_PLACEHOLDER) >= 0);
}
// tooling/src/runtime/supervision/deadline.ts
var MAX_MS = 2e9;
function allowanceFor(step, session) {
	const now = elapsedMs();
	const ms = Math.max(0, Math.min(step.timeoutMs, session.deadline - now, MAX_MS));
	return {
		ms,
		until: now + ms
	};
}
function msLeft({ until }) {
	return until - elapsedMs();
}
// tooling/src/runtime/judging/failure.ts
var CommandFailed = class extends Error {};
var TimedOut = class extends Error {
	constructor(ms) {
		const time = ms < 1e3 ? `${Math.round(ms)}ms` : `${Math.round(ms / 100) / 10}s`;
		super(ms > 0 ? `it timed out after ${time}` : "it timed out at once: other hooks had used up the host's time");
	}
};
function describeFailure(step, error) {
	return `Hook "${step.id}" failed: ${messageOf(error)}`;
}
function failureOutcomes(step, error) {
	if (step.failureMode === "capture") return [];
	const text = describeFailure(step, error);
	if (step.failureMode === "block" && isHostTrigger(step.trigger)) return [{
		effect: "raw",
		answer: {
			stdout: "",
			stderr: text,
			exitCode: 2
		}
	}];
	return [step.failureMode === "block" && mayBlock(step, error) ? {
		effect: "deny",
		reason: text
	} : {
		effect: "notice",
		text
	}];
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
function exec(command, options) {
	const allowance = {
		ms: options.timeoutMs,
		until: elapsedMs() + options.timeoutMs
	};
	const results = batchesOf(options.files ?? []).map((files) => execOnce(command, {
		...options,
		files
	}, allowance));
	return {
		exitCode: results.find(({ exitCode }) => exitCode !== 0)?.exitCode ?? 0,
		stdout: results.map(({ stdout }) => stdout).join(""),
		stderr: results.map(({ stderr }) => stderr).join("")
	};
}
function batchesOf(files) {
	const batches = [[]];
	let bytes = 0;
	for (const file of files) {
		const size = Buffer.byteLength(file) + QUOTES_AND_SPACE;
		if (bytes + size > BATCH_BYTES) {
			batches.push([]);
			bytes = 0;
		}
		batches.at(-1)?.push(file);
		bytes += size;
	}
	return batches;
}
function execOnce(command, options, allowance) {
	const { cwd, env, stdin = "", files = [] } = options;
	const timeoutMs = msLeft(allowance);
	if (timeoutMs < 1) throw new TimedOut(Math.max(0, allowance.ms));
	const [program = "", ...args] = typeof command === "string" ? [
		"sh",
		"-c",
		command.replace(FILES_PLACEHOLDER, () => "\"$@\""),
		"sh",
		...files
	] : command.flatMap((word) => word === "{files}" ? files : word);
	const spawnOptions = {
		cwd,
		env: {
			...process.env,
			...env
		},
		input: stdin,
		timeout: Math.ceil(timeoutMs),
		killSignal: "SIGKILL",
		maxBuffer: MAX_OUTPUT_MB * 1024 * 1024,
		detached: process.platform !== "win32"
	};
	const { spawnSync } = builtin("child_process");
	const { error, pid, status, signal, stdout, stderr } = spawnSync(program, args, spawnOptions);
	if (error && codeOf(error) !== "EPIPE") {
		if (pid) attempt(() => process.kill(-pid, "SIGKILL"));
		if (status === null || codeOf(error) !== "ETIMEDOUT") throw explain(error, program, cwd, allowance.ms);
	}
	if (status === null) throw new Error(`it was killed by ${signal}`);
	return {
		exitCode: status,
		stdout: stdout.toString(),
		stderr: stderr.toString()
	};
}
function explain(error, program, cwd, timeoutMs) {
	switch (codeOf(error)) {
		case "ETIMEDOUT": return new TimedOut(timeoutMs);
		case "ENOBUFS": return new Error(`it printed more than ${MAX_OUTPUT_MB} MB`);
		case "ENOENT": return new Error(`the program "${program}" or the folder "${cwd}" was not found`);
		default: return new Error(`"${program}" could not be started (${codeOf(error) ?? error.message})`);
	}
}
// tooling/src/runtime/event/lookups.ts
var TIMEOUT_MS = 2e3;
var GIT = [
	"git",
	"--no-optional-locks",
	"-c",
	"core.fsmonitor=false"
];
var LISTERS = {
	tar: ["tar", "-tf"],
	zip: ["unzip", "-Z1"]
};
function lookupsIn(root) {
	const runGit = timedRunner();
	const runLister = timedRunner({ LC_ALL: "C.UTF-8" });
	return {
		askGit(cwd, args) {
			const own = attempt(() => checkoutAround(root));
			if (!own || attempt(() => checkoutAround(cwd))?.commonDir !== own.commonDir) return void 0;
			return runGit([...GIT, ...args], cwd);
		},
		listArchive(file, format, destination) {
			if (!isWithin(destination, root) && !isWithin(root, destination)) return void 0;
			return runLister([...LISTERS[format], file], root)?.split("\n").filter(Boolean);
		}
	};
}
function timedRunner(env) {
	let deadline;
	return (command, cwd) => {
		const timeoutMs = (deadline ??= Date.now() + TIMEOUT_MS) - Date.now();
		const result = attempt(() => exec(command, {
			cwd,
			env,
			timeoutMs
		}));
		return result?.exitCode === 0 ? result.stdout : void 0;
	};
}
// tooling/src/runtime/event/paths.ts
var MAX_SYMLINKS = 40;
var slashed = (path) => node_path.sep === "/" ? path : path.replaceAll(node_path.sep, "/");
var lstat = (path) => attempt(() => (0, node_fs.lstatSync)(path, { throwIfNoEntry: false }));
function locator(root) {
	const caseless = ignoresCase(root);
	const realFolders = new Map([[root, root]]);
	const roots = new Map([[root, root]]);
	function real(path, followLast, links = 0) {
		const dir = (0, node_path.dirname)(path);
		if (dir === path) return path;
		const folder = realFolders.get(dir) ?? real(dir, true, links);
		realFolders.set(dir, folder);
		const here = (0, node_path.resolve)(folder, (0, node_path.basename)(path));
		const stats = lstat(here);
		if (!stats?.isSymbolicLink()) return stats && caseless ? node_fs.realpathSync.native(here) : here;
		if (!followLast || links >= MAX_SYMLINKS) return here;
		return real(from(folder, (0, node_fs.readlinkSync)(here)), true, links + 1);
	}
	function rootAbove(folder) {
		if (roots.has(folder)) return roots.get(folder);
		if (caseless && folder.toLowerCase() === root.toLowerCase()) return folder;
		const parent = (0, node_path.dirname)(folder);
		const found = twinRoot(folder, root) ?? (parent === folder ? void 0 : rootAbove(parent));
		roots.set(folder, found);
		return found;
	}
	return (named, cwd) => {
		const given = from(cwd, named.path);
		const absolute = real(given, !named.link || given.endsWith("/"));
		const path = nameFrom(rootAbove(absolute === root ? root : (0, node_path.dirname)(absolute)), absolute);
		const alias = named.tree && isWithin(slashed(root), slashed(absolute)) ? "." : nameFrom(root, (0, node_path.resolve)(given));
		const inWorktree = (0, node_path.resolve)(given) === absolute && path !== void 0;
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
	return (0, node_path.isAbsolute)(path) ? path : `${folder}${node_path.sep}${path}`;
}
function nameFrom(root, absolute) {
	if (root === void 0 || !isWithin(slashed(absolute), slashed(root))) return void 0;
	return slashed(absolute.slice(root.endsWith(node_path.sep) ? root.length : root.length + 1)) || ".";
}
function ignoresCase(root) {
	return (0, node_fs.existsSync)(`${root}/.WAZIR`) || (0, node_fs.existsSync)(`${root}/.GIT`) || parentIgnoresCase(root);
}
function parentIgnoresCase(root) {
	const [dir, base] = [(0, node_path.dirname)(root), (0, node_path.basename)(root)];
	const otherCase = base === base.toUpperCase() ? base.toLowerCase() : base.toUpperCase();
	if (otherCase === base) return dir !== root && parentIgnoresCase(dir);
	const twin = lstat((0, node_path.resolve)(dir, otherCase));
	return twin !== void 0 && twin.ino === (0, node_fs.statSync)(root).ino;
}
// tooling/src/runtime/event/occurrence.ts
function occurrenceOf(session, { wire, call, decoded }) {
	const cwd = (0, node_path.resolve)(call.root, decoded.cwd || ".");
	let known;
	const activity = () => known ??= activityOf(session, decoded, cwd);
	const events = new Map();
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
	return {
		wire,
		call,
		decoded,
		eventFor
	};
}
function activityOf(session, decoded, cwd) {
	if (decoded.triggers.includes("stop") && !decoded.writes) return {
		commands: [],
		reads: [],
		writes: turnWrites(session.run)
	};
	const lookups = decoded.triggers.includes("post_tool") ? {} : lookupsIn(session.root);
	const { shell } = decoded.facts;
	const line = shell === void 0 ? void 0 : session.analyse(shell, {
		cwd,
		home: homeDir(),
		...lookups
	});
	const locate = locator(session.root);
	function places(named) {
		const onDisk = locate(named, cwd);
		if (line || !named.path.includes("..")) return [onDisk];
		const tidied = locate({
			...named,
			path: (0, node_path.resolve)(cwd, named.path)
		}, cwd);
		return tidied.absolute === onDisk.absolute ? [onDisk] : [onDisk, tidied];
	}
	const writes = [...decoded.writes ?? [], ...line?.writes ?? []].flatMap((named) => {
		const { action, content, replaces } = named;
		return places(named).map((file) => ({
			...file,
			action,
			content,
			replaces
		}));
	});
	const reads = [...decoded.reads ?? [], ...line?.reads ?? []].flatMap(places);
	return {
		commands: line?.commands ?? [],
		reads,
		writes,
		unparsed: line?.unparsed
	};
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
	const decision = [
		"deny",
		"ask",
		"grant"
	].find((effect) => all(effect).length > 0);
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
	if (!attempt(() => inherited(session, received) ?? findApproval(session.stateDir, keyOf$1(session, received))?.hooks)?.includes(finding.step.id)) return finding;
	const outcomes = finding.outcomes.filter((outcome) => !isObjection(outcome));
	return {
		...finding,
		outcomes,
		lifted: objectionsOf(finding)
	};
}
function waiveApproved(session, received, step) {
	if (!step.bypassable || factsOf(step.trigger).source !== "git") return void 0;
	const finding = liftApproved(session, received, {
		step,
		outcomes: [{
			effect: "deny",
			reason: `The approval for hook "${step.id}" has been used already.`
		}],
		ms: 0
	});
	return finding.lifted && finding;
}
function settleApproval(session, received, findings, verdict) {
	if (session.rehearsal || findings.some((finding) => denies(finding) && !takesCode(finding, received))) return verdict;
	const lifted = findings.filter((finding) => finding.lifted);
	const waiting = findings.filter((finding) => takesCode(finding, received));
	if (waiting.length > 0) {
		const reasons = joined(waiting.flatMap(objectionsOf).map(({ reason }) => reason));
		const offer = offerCode(session, received, [...lifted, ...waiting]);
		return {
			...verdict,
			decision: "deny",
			reason: `${reasons}\n${offer}`
		};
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
function keyOf$1({ run }, { call, decoded: { facts, subject, cwd = "" } }) {
	const what = subject ?? facts.shell ?? facts.prompt ?? JSON.stringify(facts.input ?? {});
	return callKey(run.id, call.event, cwd, facts.tool?.name ?? "", what);
}
function offerCode(session, received, findings) {
	const inConversation = !session.terminal && findings.every(({ step }) => factsOf(step.trigger).source === "agent");
	const code = attempt(() => requestApproval(session.stateDir, {
		call: keyOf$1(session, received),
		runId: inConversation ? session.run.id : void 0,
		hooks: findings.map(({ step }) => step.id),
		what: clip(describeCall(received.decoded), 400) || received.call.event
	}));
	if (!code) return "Only the human can allow this, but Wazir cannot save an approval code.";
	return `Only the human can allow this: they send the prompt ${PHRASE} ${code} or run \`wazir approve ${code}\`, within five minutes. Ask them, then repeat the very same call.`;
}
function useUp(session, received, lifted) {
	if (inherited(session, received)) return true;
	if (!useApproval(session.stateDir, keyOf$1(session, received))) return false;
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
	let { decision, reason, context, notice } = verdict;
	if (verdict.endTurn && !can("end_turn")) {
		decision = "deny";
		reason = joined([reason, verdict.endTurn]);
	}
	if (decision && !can(decision)) {
		if (triggers.includes("post_tool") || triggers.includes("tool_failure")) context = joined([reason, context]);
		else notice = joined([reason, notice]);
		decision = reason = void 0;
	}
	if (can("context")) context = joined([...decision === "deny" && triggers.includes("prompt_submit") ? [] : attempt(() => takeDeferredContext(run, facts.agent?.id)) ?? [], context]);
	else if (context) {
		const text = context;
		if (decision === "deny") reason = joined([reason, text]);
		else attempt(() => deferContext(run, facts.agent?.id, text));
		context = void 0;
	}
	return {
		decision,
		reason,
		context,
		notice: can("notice") ? notice : void 0,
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
		const next = {
			...call,
			payload
		};
		return {
			finding,
			changed: occurrenceOf(session, {
				wire,
				call: next,
				decoded: wire.decode(next)
			})
		};
	}
	const error = new Error(`${wire.name} cannot make this change to the tool's input`);
	const instead = [...outcomes.filter(({ effect }) => effect !== "rewrite"), ...failureOutcomes(step, error)];
	return { finding: {
		...finding,
		outcomes: instead,
		failure: describeFailure(step, error)
	} };
}
// tooling/src/shell/matches.ts
function matchesCommand(pattern, command) {
	return pattern.program === command.program && pattern.forms.some((form) => fits(form, command));
}
function fits(form, command) {
	return form.operands.every((operand, index) => test(operand, command.operands[index])) && form.flags.every(({ name, value }) => command.flags.some((flag) => test(name, flag) && (!value || valuesOf(command, flag).some((given) => test(value, given)))));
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
	return source.startsWith(IGNORE_CASE) ? new RegExp(source.slice(4), "mi") : new RegExp(source, "m");
}
// tooling/src/match/values.ts
function matchesValue(patterns, value) {
	const wanted = patterns.filter((pattern) => !pattern.not);
	if (patterns.some((pattern) => pattern.not && holds(pattern, value))) return false;
	return wanted.length === 0 || wanted.some((pattern) => holds(pattern, value));
}
function holds({ is, regex }, value) {
	if (value === void 0 || value === null) return is === false;
	if (Array.isArray(value)) return value.some((item) => holds({
		is,
		regex
	}, item));
	const text = typeof value === "object" ? JSON.stringify(value) : String(value);
	return regex === void 0 ? text === String(is) : new RegExp(regex, "s").test(hideSlashes(text));
}
function hideSlashes(text) {
	return text.replaceAll("/", "\ue000");
}
// tooling/src/match/event.ts
function matchEvent(match, event) {
	const { tool, prompt, branch, command } = match;
	if (tool && !matchesTool(tool, event.tool)) return { missed: "tool" };
	if (match.event && !matchesFields(match.event, event)) return { missed: "event" };
	if (prompt && !matchesText(prompt, event.prompt)) return { missed: "prompt" };
	if (branch && !matchesValue(branch, currentBranch(event.cwd) ?? currentBranch(event.root))) return { missed: "branch" };
	if (command && !command.some((pattern) => event.commands.some((run) => matchesCommand(pattern, run)))) return { missed: "command" };
	return matchFiles(match, event);
}
function matchFiles({ writes, reads, content }, event) {
	let files;
	if (writes || content) {
		const written = event.writes.filter((file) => !writes || findGlob(writes, file));
		if (writes && written.length === 0) return { missed: "writes" };
		files = written.filter((file) => !content || matchesText(content, file.content));
		if (files.length === 0) return { missed: "content" };
	}
	if (reads) {
		const read = event.reads.filter((file) => findGlob(reads, file));
		if (read.length === 0) return { missed: "reads" };
		files = [...files ?? [], ...read];
	}
	return { files };
}
function matchesTool(selectors, tool) {
	if (!tool) return false;
	return selectors.some((selector) => {
		if ("kind" in selector) return selector.kind === tool.kind;
		if ("name" in selector) return selector.name === tool.name;
		return (tool.mcp ? [tool.mcp, ...tool.mcp.aliases ?? []] : []).some((name) => matchesValue([selector.mcp.tool], name.tool) && (name.server === void 0 || matchesValue([selector.mcp.server], name.server)));
	});
}
function matchesText(sources, text) {
	return text !== void 0 && sources.some((source) => toRegExp(source).test(text));
}
function matchesFields(fields, event) {
	return Object.entries(fields).every(([field, patterns]) => matchesValue(patterns, valueAt(event, field.split("."))));
}
// tooling/src/runtime/judging/nesting.ts
var VARIABLE = "WAZIR_INSIDE";
var ancestors = () => process.env[VARIABLE]?.split(",") ?? [];
function isInside(step) {
	return ancestors().includes(step.id);
}
function nestingEnv(step) {
	return { [VARIABLE]: [...new Set([...ancestors(), step.id])].join(",") };
}
function wouldRecurse(step) {
	if (!isInside(step)) return false;
	return !(step.failureMode === "block" && mayFailClosed(step.trigger));
}
// tooling/src/runtime/judging/rulebook.ts
var MAX_CUES = 100;
function rulesIn(text, book, event) {
	const prefixes = (event && cuesIn(event))?.map((cue) => ruleLinePrefix(book, cue)) ?? [ruleLinePrefix(book)];
	const starts = [];
	for (const prefix of prefixes) for (let at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, at + 1)) starts.push(at + 1);
	const rules = new Map();
	for (const start of starts.sort((a, b) => a - b)) {
		const end = text.lastIndexOf("]", text.indexOf("\n", start));
		const [, , step] = JSON.parse(text.slice(start, end + 1));
		rules.set(step.id, step);
	}
	return [...rules.values()];
}
function cuesIn({ commands, reads, writes }) {
	const cues = new Set(["", ...commands.map(({ program }) => program.toLowerCase())]);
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
	const toSink = {
		configurable: true,
		get: () => sink ??= logSink()
	};
	const toFailure = {
		configurable: true,
		writable: true,
		value: exit
	};
	const replacements = {
		stdout: toSink,
		stderr: toSink,
		exit: toFailure,
		abort: toFailure
	};
	const originals = Object.keys(replacements).map((key) => [key, Object.getOwnPropertyDescriptor(process, key)]);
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
	return new (builtin("stream")).Writable({ write(chunk, _encoding, done) {
		tenant?.print(chunk.toString());
		done();
	} });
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
	if (print && allowance) admit({
		allowance,
		print,
		fail
	});
	try {
		const result = work();
		if (result instanceof Promise) {
			result.then((value) => end({ value }), fail);
			drainMicrotasks();
		} else end({ value: result });
	} catch (error) {
		fail(error);
	}
	return ending ?? new Promise((resolve) => announce = resolve);
}
function drainMicrotasks() {
	process._tickCallback();
}
// tooling/src/runtime/judging/select.ts
var MATCHING_MS = 5e3;
function stepsFor(session, { wire, call, decoded }, steps = session.plan.steps) {
	const host = wire.name;
	const triggers = [...decoded.triggers, `${host}:${call.event}`];
	return steps.filter((step) => triggers.includes(step.trigger) && (step.hosts?.includes(host) ?? true) && !session.disabled.includes(step.id) && !wouldRecurse(step));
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
			yield* perform({
				work: () => matchAll(timeoutMs),
				allowance: allowanceFor({ timeoutMs: Math.min(timeoutMs, MATCHING_MS) }, session)
			});
		} catch (error) {
			const step = waiting.pop();
			if (!step || !mayWatch(step, occurrence)) continue;
			selected.push({
				step,
				event: occurrence.eventFor(step.trigger),
				error
			});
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
		return mayWatch(step, occurrence) ? {
			step,
			event,
			error
		} : void 0;
	}
	const result = matchEvent(step.match, event);
	return result.missed ? void 0 : {
		step,
		event,
		files: result.files
	};
}
function mayWatch({ match }, { decoded }) {
	const { tool } = decoded.facts;
	return !match.tool || !tool?.name || matchesTool(match.tool, tool);
}
// tooling/src/runtime/handlers/background.ts
function startJob(session, step, work) {
	if (session.rehearsal || isInside(step)) return;
	const { root, stateDir, sources, packageDir } = session;
	const order = {
		root,
		plan: {
			...session.plan,
			steps: [],
			rules: void 0
		},
		stateDir,
		sources,
		runId: session.run.id,
		step,
		work
	};
	const file = (0, node_path.join)(builtin("os").tmpdir(), `wazir-job-${process.pid}-${Math.random()}`);
	const stdin = (0, node_fs.openSync)(file, "wx+", 384);
	try {
		(0, node_fs.unlinkSync)(file);
		(0, node_fs.writeSync)(stdin, JSON.stringify(order), 0);
		builtin("child_process").spawn(process.execPath, [(0, node_path.join)(packageDir, "hook.cjs"), "job"], {
			cwd: root,
			env: {
				...process.env,
				...nestingEnv(step)
			},
			stdio: [
				stdin,
				"ignore",
				"ignore"
			],
			detached: true,
			windowsHide: true
		}).unref();
	} finally {
		(0, node_fs.closeSync)(stdin);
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
	return [{
		effect: "notice",
		text: `Last time, in the background: ${text}`
	}];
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
	return [...outcomes.filter((outcome) => !isObjection(outcome)), {
		effect: "notice",
		text
	}];
}
// tooling/src/runtime/judging/cooldown.ts
function afterCooldown(session, selected) {
	const { step } = selected;
	const { cooldownMs } = step;
	if (cooldownMs === void 0) return selected;
	const store = storeIn(session.stateDir, "wazir");
	function claim(subject) {
		let due = true;
		attempt(() => store.update(keyOf(step, subject), (last) => {
			const now = Date.now();
			due = typeof last !== "number" || now - last >= (cooldownMs ?? 0) || last > now;
			return due ? now : last ?? now;
		}));
		return due;
	}
	const files = filesOf(selected);
	if (!files) return claim("") ? selected : void 0;
	const duePaths = new Set([...new Set(files.map(({ absolute }) => absolute))].filter(claim));
	if (duePaths.size === 0) return void 0;
	return {
		...selected,
		files: files.filter(({ absolute }) => duePaths.has(absolute))
	};
}
function cancelCooldown(session, due) {
	const { step } = due;
	const reminds = step.handler.kind === "deny" || step.handler.kind === "ask";
	if (step.cooldownMs === void 0 || reminds || !factsOf(step.trigger).gate) return;
	const store = storeIn(session.stateDir, "wazir");
	for (const subject of filesOf(due)?.map(({ absolute }) => absolute) ?? [""]) attempt(() => store.set(keyOf(step, subject), void 0));
}
var keyOf = (step, subject) => `cooldown ${step.id} ${subject}`;
function filesOf({ step: { handler }, event, files }) {
	return files ?? (handler.kind === "run" && usesFiles(handler.command) ? event.writes : void 0);
}
// tooling/src/runtime/handlers/script-folder.ts
function scriptFolder({ command, cwd }, event) {
	const { root } = event;
	if (cwd !== void 0) return (0, node_path.resolve)(root, cwd);
	if (event.cwd === root || !(0, node_fs.existsSync)(event.cwd)) return root;
	const isProjectFile = (word) => !(0, node_path.isAbsolute)(word) && attempt(() => (0, node_fs.statSync)((0, node_path.resolve)(root, word)).isFile());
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
	const cwd = (0, node_path.resolve)(session.root, handler.cwd ?? ".");
	const files = usesFiles(handler.command) ? fileArguments(selected, cwd) : void 0;
	if (files?.length === 0) return [];
	const passThrough = isHostTrigger(step.trigger);
	const result = exec(handler.command, {
		cwd,
		env: {
			...handler.env,
			...nestingEnv(step)
		},
		stdin: JSON.stringify(passThrough ? event.raw : event),
		timeoutMs: allowanceFor(step, session).ms,
		files
	});
	if (result.exitCode !== 0) throw exitFailure(result, step);
	if (passThrough) return [{
		effect: "raw",
		answer: result
	}];
	return OUTPUT_IS_CONTEXT.includes(step.trigger) || step.trigger === "manual" ? [{
		effect: "context",
		text: result.stdout.trim()
	}] : [];
}
function runScript(session, { step, event, files }, handler) {
	const { scriptEnv, scriptOutcomes, scriptPayloads } = scriptProtocol();
	const allowance = allowanceFor(step, session);
	const cwd = scriptFolder(handler, event);
	const run = (payload) => exec(handler.command, {
		cwd,
		env: {
			...scriptEnv(event),
			...handler.env,
			...nestingEnv(step)
		},
		stdin: JSON.stringify(payload),
		timeoutMs: msLeft(allowance)
	});
	if (isHostTrigger(step.trigger)) {
		const answer = run(event.raw);
		if (couldNotRun(answer, step) || answer.exitCode !== 0 && answer.exitCode !== 2) throw exitFailure(answer, step);
		return [{
			effect: "raw",
			answer
		}];
	}
	const outcomes = [];
	const written = step.match.writes && files?.filter((file) => "action" in file);
	for (const payload of scriptPayloads(event, written)) {
		const result = run(payload);
		if (couldNotRun(result, step)) throw exitFailure(result, step);
		try {
			outcomes.push(...scriptOutcomes(event, result, {
				payload,
				strict: handler.strict
			}));
		} catch (error) {
			throw new CommandFailed(messageOf(error));
		}
		if (outcomes.some(({ effect }) => effect === "deny")) break;
	}
	return outcomes;
}
function fileArguments({ step, event, files }, cwd) {
	return [...new Set((files ?? event.writes).map(({ absolute }) => absolute))].filter((path) => BEFORE_THE_WRITE.includes(step.trigger) || (0, node_fs.existsSync)(path)).map((path) => `./${(0, node_path.relative)(cwd, path)}`);
}
function couldNotRun({ exitCode, stderr }, { trigger }) {
	if (exitCode !== 2) return NOT_RUNNABLE.includes(exitCode);
	if (/^\S*(?:[Pp]ython[\d.]*: can't open file|sh: 0: (?:cannot|Can't) open) /.test(stderr)) return true;
	return trigger === "prompt_submit" && /: (?:line )?\d+: (?:syntax error|unexpected EOF)/i.test(stderr);
}
function exitFailure(result, step) {
	const { exitCode, stdout, stderr } = result;
	const output = clip([stdout.trim(), stderr.trim()].filter(Boolean).join("\n"), 8e3);
	if (couldNotRun(result, step)) return new Error(`its program could not be run (exit ${exitCode})\n${output}`);
	return new CommandFailed(`its command exited with ${exitCode}\n${output}`.trim());
}
// tooling/src/util/code-cache.ts
var OPENING = "(function (module, exports, require, __filename, __dirname) {";
var CLOSING = "\n})";
function loadSource(source, file, require$3) {
	return evaluate(new node_vm.Script(OPENING + source + CLOSING, { filename: file }), file, require$3);
}
function evaluate(script, file, require$4) {
	const module = { exports: {} };
	script.runInThisContext()(module, module.exports, require$4, file, (0, node_path.dirname)(file));
	return module.exports;
}
// tooling/src/runtime/handlers/logger.ts
function createLogger(run, hook) {
	const listeners = new Set();
	const at = (level) => (message, fields = {}) => {
		const record = {
			...fields,
			level,
			hook,
			message: String(message)
		};
		attempt(() => run.append({
			...record,
			type: "log",
			message: clip(record.message)
		}));
		for (const listener of listeners) attempt(() => listener(record));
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
function hookContext(session, step, allowance, files) {
	const { root, plan, run, stateDir } = session;
	return {
		id: step.id,
		options: step.handler.kind === "module" ? step.handler.options : {},
		get files() {
			return files();
		},
		project: {
			root,
			protectedPaths: plan.protectedPaths,
			policyPaths: plan.policyPaths,
			branch: (folder = ".") => currentBranch((0, node_path.resolve)(root, folder)),
			runs: () => listRuns(stateDir)
		},
		get state() {
			return {
				run: storeIn(run.dir, step.id),
				project: storeIn(stateDir, step.id)
			};
		},
		run,
		logger: createLogger(run, step.id),
		recordCall(fields) {
			session.recorded = {
				...session.recorded,
				...fields
			};
		},
		exec: (command, options = {}) => exec(command, {
			...options,
			cwd: (0, node_path.resolve)(root, options.cwd ?? "."),
			env: {
				...options.env,
				...nestingEnv(step)
			},
			timeoutMs: Math.min(options.timeoutMs ?? 1e400, msLeft(allowance))
		}),
		background: (name, data = {}, options = {}) => startJob(session, step, {
			name,
			data,
			...options
		})
	};
}
// tooling/src/sdk/define.ts
function defineHook(trigger, handler) {
	return {
		triggers: typeof trigger === "string" ? [trigger] : trigger,
		handler
	};
}
// tooling/src/sdk/effects.ts
var deny = (reason) => ({
	effect: "deny",
	reason
});
var ask = (reason) => ({
	effect: "ask",
	reason
});
var context = (text) => ({
	effect: "context",
	text
});
var notice = (text) => ({
	effect: "notice",
	text
});
var rewrite = (changes) => ({
	effect: "rewrite",
	changes
});
var replaceOutput = (text) => ({
	effect: "replace_output",
	text
});
var endTurn = (reason) => ({
	effect: "end_turn",
	reason
});
var grant = () => ({ effect: "grant" });
var setEnv = (variables) => ({
	effect: "set_env",
	variables
});
function raw(output, rest = {}) {
	return {
		effect: "raw",
		answer: {
			stdout: typeof output === "string" ? output : JSON.stringify(output),
			...rest
		}
	};
}
var HookBlockError = class extends Error {
	name = "HookBlockError";
};
// tooling/src/sdk/path-set.ts
function pathSet(globs) {
	const set = compileGlobs(globs);
	return {
		has: (path) => findGlob(set, {
			path,
			absolute: path
		}) !== void 0,
		find: (file) => findGlob(set, file)?.text
	};
}
// tooling/src/sdk/index.ts
var sdk_exports = __exportAll({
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
}, 1);
// tooling/src/runtime/handlers/module-require.ts
var STANDARD_STREAMS = [
	1,
	2,
	"/dev/stdout",
	"/dev/stderr"
];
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
function plainRequire(name) {
	return name === "wazir-hooks" ? sdk_exports : requireAny(name);
}
function containedRequire(name) {
	const library = plainRequire(name);
	const bare = name.replace("node:", "");
	if (bare === "fs") return files ??= containFiles(library);
	if (bare !== "child_process") return library;
	return wrap(library, [
		"spawn",
		"fork",
		"spawnSync",
		"execSync",
		"execFileSync"
	], containChild);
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
		const closed = (stream) => [
			"inherit",
			1,
			2,
			process.stdout
		].includes(stream) ? "ignore" : stream;
		options["stdio"] = Array.isArray(stdio) ? stdio.map(closed) : closed(stdio);
		const tenant = currentTenant();
		const left = tenant ? Math.max(1, Math.ceil(msLeft(tenant.allowance))) : 1e400;
		if (start.name.endsWith("Sync") && left < Number(options["timeout"] || 1e400)) Object.assign(options, {
			timeout: left,
			killSignal: "SIGKILL"
		});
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
	return [result].flat().filter((item) => item !== void 0 && item !== null).map((item) => {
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
function* runModule(session, { step, event, files }) {
	try {
		const matched = () => files ?? event.writes;
		return checkOutcomes(yield* callModule(session, step, matched, (exports, hook) => {
			const definition = exports["default"] ?? exports;
			if (typeof definition.handler !== "function") throw new Error("its module must `export default defineHook(...)`");
			if (!definition.triggers?.includes(step.trigger)) throw new Error(`the manifest runs it on ${step.trigger}, which its defineHook does not list`);
			return definition.handler(event, hook);
		}), step.trigger);
	} catch (error) {
		if (!isObject(error) || error["name"] !== "HookBlockError") throw error;
		return [{
			effect: "deny",
			reason: String(error["message"])
		}];
	}
}
function callModule(session, step, files, call) {
	const allowance = allowanceFor(step, session);
	const hook = hookContext(session, step, allowance, files);
	const log = (text) => hook.logger.debug(text.trimEnd());
	return perform({
		work: () => call(load(session, step), hook),
		allowance,
		print: isStandardHook(step.handler) ? void 0 : log
	});
}
var loaded = new WeakMap();
function load(session, { handler }) {
	if (handler.kind !== "module") throw new Error("it is not a module");
	const modules = loaded.get(session) ?? new Map();
	const file = `${session.packageDir}/${handler.file}`;
	const source = session.sources?.[handler.file];
	const require$1 = isStandardHook(handler) ? plainRequire : containedRequire;
	const exports = modules.get(file) ?? (source === void 0 ? session.load(file, require$1) : loadSource(source, file, require$1));
	loaded.set(session, modules.set(file, exports));
	return exports;
}
// tooling/src/runtime/handlers/self-protection.ts
var CLI_NAMES = [
	"wazir",
	"wazir-hooks",
	"wazir.cjs",
	"wazir.cmd"
];
var SCRIPT_RUNNERS = [
	"node",
	"nodejs",
	"bun",
	"deno",
	"tsx"
];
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
	return [{
		effect: "deny",
		reason: `self-protection: only the human may ${act}.\nSay what you need and why, and let them decide.`
	}];
}
function loosening(command) {
	if (callsDispatcher(command)) return "call Wazir's dispatcher";
	const words = cliWords(command) ?? [];
	const found = LOOSENING.find((start) => start.every((word, i) => words[i] === word || words[i]?.[0] === "$"));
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
	const names = (arg) => arg.endsWith("hook.cjs") && (`${cwd}/${arg}`.includes(`/.wazir/`) || arg.includes("package/"));
	return script.includes(DISPATCHER) || args.some(names);
}
function sendsApproval(event, stateDir) {
	const input = JSON.stringify(event.input ?? event.shell ?? "");
	if (!input.includes("APPROVE BYPASS")) return void 0;
	return [...new Set(input.replace(/\\[nrt]/g, " ").match(/\b[a-z\d]{6}\b/gi))].some((word) => isOpenCode(stateDir, word)) ? "send the approval phrase" : void 0;
}
function stateWrite({ writes }) {
	if (writes.length === 0) return void 0;
	const state = attempt(() => node_fs.realpathSync.native(wazirHome())) ?? wazirHome();
	const touches = ({ absolute, tree }) => isWithin(absolute, state) || tree === true && isWithin(state, absolute);
	return writes.some(touches) ? "change Wazir's state" : void 0;
}
// tooling/src/runtime/handlers/index.ts
function* runHandler(session, selected) {
	const { step, event } = selected;
	const { handler } = step;
	switch (handler.kind) {
		case "deny":
		case "ask": return [{
			effect: handler.kind,
			reason: handler.reason
		}];
		case "context": return [{
			effect: "context",
			text: handler.text
		}];
		case "context_file": return [{
			effect: "context",
			text: readText((0, node_path.resolve)(session.root, handler.file))
		}];
		case "run": return yield* perform({ work: () => runCommand(session, selected, handler) });
		case "script": return yield* perform({ work: () => runScript(session, selected, handler) });
		case "module": return yield* runModule(session, selected);
		case "rulebook": throw new Error("a rulebook is opened when steps are selected");
		case "self_protection": return yield* perform({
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
			startJob(session, step, {
				event,
				files: due.files
			});
		} else outcomes = (yield* runHandler(session, due)).map((outcome) => settle(outcome, selected));
	} catch (error) {
		failure = describeFailure(step, error);
		outcomes = failureOutcomes(step, error);
	}
	if (due && outcomes.some(isObjection)) cancelCooldown(session, due);
	if (isStop(step.trigger) && !session.terminal) outcomes = limitBlocks(session.run, selected, outcomes);
	return {
		step,
		outcomes,
		failure,
		ms: elapsedMs() - start
	};
}
function startsProcess({ handler, background }) {
	return handler.kind === "run" || handler.kind === "script" || background === true;
}
function settle(outcome, { step, event }) {
	if (!isObjection(outcome)) return outcome;
	const reason = outcome.reason.trim() || `Hook "${step.id}" objects to this.`;
	if (!(step.trigger === "pre_tool" && judgesAnalysis(step) && event.unparsed !== void 0)) return {
		...outcome,
		reason
	};
	return {
		effect: "ask",
		reason: `${reason}\nThis is a guess: the line could not be parsed (${event.unparsed}).`
	};
}
function judgesAnalysis({ match, handler }) {
	if (isStandardHook(handler)) return true;
	return handler.kind === "deny" && Boolean(match.writes ?? match.reads ?? match.command ?? match.content);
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
		if (finding && (outcomes.length > 0 || finding.lifted)) keep({
			...finding,
			outcomes
		});
	}
	return {
		findings,
		rewritten
	};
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
	const [strongest] = outcomes.toSorted((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));
	const reason = failure ?? (strongest && "reason" in strongest ? strongest.reason : void 0);
	let result = strongest?.effect ?? "pass";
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
	if (recorded && trigger) run.append({
		...callFields(occurrence.eventFor(trigger)),
		...recorded,
		type: "call"
	});
	const what = hooks.some(({ result }) => result !== "pass") ? clip(describeCall(decoded), 400) : void 0;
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
	const paths = (files) => [...new Set(files.map(({ path }) => path))].slice(0, MAX_PATHS);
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
// tooling/src/runtime/supervision/watchdog.ts
var GRACE_MS$1 = 100;
var FLAG = {
	waiting: 0,
	done: 1,
	interrupted: 2
};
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
	const workerData = {
		flag,
		at: Date.now() + msLeft(allowance) + GRACE_MS$1,
		FLAG
	};
	const worker = new (builtin("worker_threads")).Worker(WATCHDOG, {
		eval: true,
		workerData,
		execArgv: []
	});
	return new Promise((resolve) => {
		const timedOut = { error: new TimedOut(allowance.ms) };
		const timer = setTimeout(() => settle(timedOut), msLeft(allowance));
		function finish(result) {
			clearTimeout(timer);
			Atomics.notify(flag, 0);
			worker.unref();
			resolve(result);
		}
		function settle(result) {
			if (Atomics.compareExchange(flag, 0, FLAG.waiting, FLAG.done) === FLAG.waiting) finish(result);
		}
		worker.once("message", () => finish(timedOut));
		worker.once("error", (error) => finish({ error }));
		ending.then(settle);
	});
}
// tooling/src/runtime/supervision/supervise.ts
var GRACE_MS = 200;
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
	}
	function advance(task) {
		const { allowance } = task;
		if (!allowance) return begin(task);
		if (msLeft(allowance) <= 0) return { error: new TimedOut(allowance.ms) };
		const strikesAt = allowance.until + GRACE_MS;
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
	return allowance !== void 0 && Math.abs(allowance.until + GRACE_MS - strikesAt) <= GRACE_MS / 2;
}
var WORK = Symbol.for("wazir.work");
var runWork;
function interruptibly(strikesAt, allowance, work) {
	Reflect.set(globalThis, WORK, work);
	runWork ??= new node_vm.Script("globalThis[Symbol.for(\"wazir.work\")]()");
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
	return {
		...decoded,
		triggers: triggers.filter((trigger) => trigger !== "prompt_submit")
	};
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
		deadline: setting.plan.deadlinesMs[received.call.event] ?? 1e400
	};
	const decoded = withoutReplay(session, received.decoded);
	const occurrence = occurrenceOf(session, {
		...received,
		decoded
	});
	const approvalNews = enterTurn(session, occurrence);
	const { findings, rewritten } = await supervise(judge(session, stepsFor(session, occurrence), occurrence));
	const folded = fold(findings.flatMap(({ outcomes }) => outcomes));
	folded.input = rewritten?.decoded.facts.input;
	folded.context = joined([approvalNews, folded.context]);
	const verdict = fitToHost(settleApproval(session, occurrence, findings, folded), decoded, run);
	leaveTurn(session, decoded, verdict);
	const reports = findings.map(reportOf);
	attempt(() => record(session, occurrence, reports));
	return {
		verdict,
		reports,
		occurrence
	};
}
// tooling/src/runtime/callers/guest.ts
function guestCalling(host, call) {
	const guest = guests.find(({ of, recognises }) => of === host && recognises(call));
	return guest && wires[guest.name]?.();
}
function planForGuest(plan, { guest }) {
	function asKind(selector) {
		const kind = "name" in selector ? guest?.hostTools[selector.name]?.kind : void 0;
		return kind && kind !== "other" ? { kind } : selector;
	}
	const widened = (step) => ({
		...step,
		match: {
			...step.match,
			tool: step.match.tool?.map(asKind)
		}
	});
	return {
		...plan,
		steps: plan.steps.map(widened)
	};
}
// tooling/src/state/switches.ts
var folderIn = (stateDir) => (0, node_path.join)(stateDir, "disabled");
function disabledHooks(stateDir) {
	const folder = folderIn(stateDir);
	return (0, node_fs.existsSync)(folder) && attempt(() => (0, node_fs.readdirSync)(folder)) || [];
}
// tooling/src/runtime/callers/package.ts
function readPlan({ packageDir }, name) {
	const file = (0, node_path.join)(packageDir, name);
	try {
		const plan = parsePlan((0, node_fs.readFileSync)(file, "utf8"));
		if (!Array.isArray(plan.steps)) throw new Error("it has no steps");
		return plan;
	} catch (error) {
		throw new Error(`Wazir cannot read its plan ${file}: ${messageOf(error)}. Run \`wazir install\` to restore it.`);
	}
}
function parsePlan(text) {
	const start = text.indexOf(RULES_KEY);
	if (start < 0) return JSON.parse(text);
	if (!text.trimEnd().endsWith("\n]}")) throw new Error("it is cut off");
	const head = text.slice(0, text.lastIndexOf(",", start));
	return {
		...JSON.parse(`${head}}`),
		rules: text.slice(start)
	};
}
function settingFor(home, root, plan) {
	const stateDir = projectStateDir(root);
	return {
		...home,
		root,
		plan,
		stateDir,
		disabled: disabledHooks(stateDir)
	};
}
function enterRoot({ root }) {
	if (attempt(() => process.cwd()) !== root) attempt(() => process.chdir(root));
}
// tooling/src/runtime/callers/stdin.ts
var MAX_PAYLOAD_MB = 32;
var CHUNK_BYTES = 65536;
var SILENCE_MS = 2e3;
function readStdin({ isWhole, patient } = {}) {
	if (!patient) stopBlocking();
	let buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
	let length = 0;
	let heardAt = elapsedMs();
	let askedAt = -1;
	const text = () => buffer.toString(void 0, 0, length).replace(/^\uFEFF+/, "");
	for (;;) {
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
		sleep(.2);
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
		return (0, node_fs.readSync)(0, buffer, offset, buffer.length - offset, null);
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
	const root = (0, node_path.dirname)(home.packageDir);
	const call = {
		event,
		payload: {},
		root: own.workingRoot?.(root) ?? root,
		env: process.env
	};
	let unreadable;
	try {
		call.payload = payloadFor(own, call, args);
	} catch (error) {
		unreadable = messageOf(error);
	}
	const guest = guestCalling(host, call);
	const wire = guest ?? own;
	if (args.includes("--plugin")) call.root = workingProject(wire, call);
	else if (guest?.guest?.installed(call)) return wire.encode({}, call);
	const decoded = {
		...wire.decode(call),
		...unreadable && { unreadable }
	};
	let verdict;
	try {
		const plan = readPlan(home, planFile(host));
		const setting = settingFor(home, call.root, guest ? planForGuest(plan, guest) : plan);
		enterRoot(setting);
		({verdict} = await dispatch(setting, {
			wire,
			call,
			decoded
		}));
	} catch (error) {
		verdict = breakdown(decoded, messageOf(error));
	}
	return verdict.raw ?? wire.encode(verdict, call);
}
function payloadFor(wire, { event, root }, args) {
	return wire.read ? wire.read(event, readStdin, args, root) : readPayload();
}
function workingProject(wire, call) {
	const folder = (0, node_fs.realpathSync)(wire.projectRoot?.(call) ?? process.cwd());
	return checkoutAround(folder)?.top ?? folder;
}
function breakdown({ triggers, effects }, cause) {
	if (triggers.some(mayFailClosed)) return {
		decision: "deny",
		reason: cause
	};
	return effects.includes("notice") ? { notice: cause } : {};
}
// tooling/src/runtime/callers/job.ts
var DEFAULT_JOB_MS = 6e5;
async function runJob(home, order) {
	const { step, work, runId, ...setting } = order;
	const run = beginRun(order.stateDir, runId);
	const session = {
		...home,
		...setting,
		run,
		disabled: [],
		deadline: 1e400
	};
	const name = "name" in work ? work.name : step.id;
	const job = {
		type: "job",
		id: `${process.pid}-${Date.now()}`,
		hook: step.id,
		name,
		pid: process.pid
	};
	const record = (fields) => attempt(() => session.run.append({
		...job,
		...fields
	}));
	record({ phase: "start" });
	try {
		if ("event" in work) await supervise(runHandler(session, {
			step,
			...work
		}));
		else await supervise(callModule(session, {
			...step,
			timeoutMs: work.timeoutMs ?? DEFAULT_JOB_MS
		}, noFiles, (exports, hook) => {
			if (typeof exports[name] !== "function") throw new Error(`its module exports no job "${name}"`);
			return exports[name](work.data, hook);
		}));
		record({ phase: "end" });
	} catch (error) {
		if ("event" in work) reportFailure(session, step, work.event, error);
		record({
			phase: "end",
			error: messageOf(error)
		});
	}
}
function reportFailure(session, step, { host, hostEvent }, error) {
	const failure = describeFailure(step, error);
	keepWarning(session, step, failure);
	const hooks = [reportOf({
		step,
		outcomes: [],
		failure,
		ms: elapsedMs()
	})];
	attempt(() => session.run.append({
		type: "decision",
		host,
		event: hostEvent,
		hooks
	}));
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
	if (factsOf(trigger).match.includes("writes") && !hasToolCall(trigger)) decoded.writes ??= uncommitted(setting.root);
	enterRoot(setting);
	const { verdict } = await dispatch({
		...setting,
		terminal: true
	}, received);
	const { stdout, stderr = "" } = verdict.raw ?? wire.encode(verdict, call);
	const exitCode = verdict.decision === "deny" || verdict.decision === "ask" ? steps[0]?.exitCode ?? DENIED : verdict.raw?.exitCode;
	return {
		stdout: printable(stdout),
		stderr: printable(stderr),
		exitCode
	};
}
function uncommitted(root) {
	const list = "git ls-files -z --modified --others --exclude-standard; git diff -z --cached --name-only --relative";
	const names = attempt(() => exec(list, {
		cwd: root,
		timeoutMs: 3e4
	}).stdout.split("\0")) ?? [];
	return [...new Set(names.filter(Boolean))].map((path) => ({
		path,
		action: "write",
		link: true
	}));
}
// tooling/src/runtime/main.ts
async function main(packageDir, args, loader) {
	const analyse = (...line) => requireAny("./shell.cjs").analyse(...line);
	const answer = await respond({
		packageDir,
		load: loader.load,
		analyse
	}, args);
	writeAnswer(answer);
	saveCaches(loader, answer.stdout.length > 3 ? "answer" : "silence");
	exitNow(answer.exitCode);
}
async function respond(home, [first = "", second = "", ...rest]) {
	if (first === "run") return runByHand(settingFor(home, (0, node_path.dirname)(home.packageDir), readPlan(home, wrapperPlanFile(second))));
	if (first === "job") {
		await runJob(home, JSON.parse((0, node_fs.readFileSync)(0, "utf8")));
		return { stdout: "" };
	}
	return answerHost(home, first, second, rest);
}
exports.main = main;
