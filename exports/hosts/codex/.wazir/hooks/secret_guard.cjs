"use strict";
let wazir_hooks = require("wazir-hooks");
let node_fs = require("node:fs");
let node_path = require("node:path");
// hooks/secret_guard/files.ts
var TEMPLATES = [
	"example",
	"examples",
	"sample",
	"template",
	"tmpl",
	"tpl",
	"dist",
	"defaults",
	"schema"
];
var CODE = [
	"js",
	"mjs",
	"cjs",
	"ts",
	"py",
	"md"
];
var KEY_ENDINGS = [
	"key",
	"p8",
	"p12",
	"pfx",
	"ppk",
	"jks",
	"keystore"
];
var SSH_KEYS = [
	"id_rsa",
	"id_dsa",
	"id_ecdsa",
	"id_ed25519"
];
var SSH_PUBLIC = [
	"config",
	"known_hosts",
	"authorized_keys",
	"allowed_signers"
];
var SECRET_FOLDERS = [
	"/.ssh",
	"/.aws",
	"/.gnupg",
	"/.kube",
	"/.azure",
	"/.config/gcloud",
	"/.config/gh"
];
var CREDENTIALS = [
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
	"/etc/shadow"
];
var TELLING_NAME = /^\/(\.|id_|config|auth|hosts)|env$|key|\.pem$|secret|cred|account/i;
var listed;
function mayBeSecret(path) {
	const endings = () => [...CREDENTIALS, ...KEY_ENDINGS.map((ending) => `\\.${ending}`)];
	listed ??= new RegExp(`(${endings().join("|")})$|(${SECRET_FOLDERS.join("|")}|^/run/secrets)/`, "i");
	return TELLING_NAME.test(path.slice(path.lastIndexOf("/"))) || listed.test(path);
}
function secretKind(file) {
	return kindOf(file.absolute, file) ?? (file.alias ? kindOf(`/${file.alias}`, file) : void 0);
}
function kindOf(fullName, { absolute }) {
	const path = fullName.toLowerCase();
	const name = path.slice(path.lastIndexOf("/") + 1);
	const ending = name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
	if (isTemplate(name) || ending === "pub" || CODE.includes(ending)) return void 0;
	if (ending === "env" || name.startsWith(".env.") || name.startsWith(".env-")) return (0, wazir_hooks.attempt)(() => (0, node_fs.statSync)(absolute).isDirectory()) ? void 0 : "an environment file";
	if (SECRET_FOLDERS.some((folder) => path.endsWith(folder))) return "a folder of credentials";
	if (isPrivateKey({
		path,
		name,
		ending
	}, absolute)) return "a private key";
	return isCredentials({
		path,
		name,
		ending
	}, absolute) ? "a credential file" : void 0;
}
function isTemplate(name) {
	return (name.startsWith(".env") ? name.split(/[._-]/) : name.split(".")).some((word) => TEMPLATES.includes(word));
}
function isPrivateKey({ path, name, ending }, absolute) {
	return SSH_KEYS.some((key) => name.startsWith(key)) || path.includes("/.ssh/") && !SSH_PUBLIC.includes(name.split(".")[0] ?? "") || name.startsWith("ssh_host_") && name.endsWith("_key") || path.includes("/.gnupg/private-keys") || KEY_ENDINGS.includes(ending) && !name.includes("public") || ending === "pem" && isPrivatePem(name, absolute);
}
function isCredentials({ path, name, ending }, absolute) {
	return CREDENTIALS.some((end) => path.endsWith(end)) || path.startsWith("/run/secrets/") || path.includes("/.aws/sso/cache/") || /[*$]/.test(name) && SECRET_FOLDERS.some((folder) => path.endsWith(`${folder}/${name}`)) || ending === "json" && /service[-_]?account|^client_secret/.test(name) || name === ".npmrc" && holdsNpmToken(absolute);
}
function isPrivatePem(name, absolute) {
	const text = (0, wazir_hooks.smallText)(absolute);
	if (text?.includes("-----BEGIN")) return text.includes("PRIVATE KEY");
	const saysPrivate = /priv|(?<!pub|public[-_]?)key/.test(name);
	const saysPublic = /cert|crt|csr|chain|pub|bundle|(^|[^a-z]|root)ca\b/.test(name);
	return saysPrivate || !saysPublic;
}
function holdsNpmToken(absolute) {
	const text = (0, wazir_hooks.smallText)(absolute);
	if (text === void 0) return absolute === `${process.env.HOME}/.npmrc`;
	return /_(auth|authToken|password) ?= ?"?[^\s$"]/.test(text);
}
// hooks/shared/flags.ts
function has({ flags }, ...wanted) {
	return wanted.some((flag) => flags.includes(flag));
}
function valuesOf({ values }, ...flags) {
	return flags.flatMap((flag) => values[flag] ?? []);
}
// hooks/secret_guard/search.ts
var MOST_FOLDERS = 24;
var SKIPPED = [
	".git",
	".wazir",
	"node_modules",
	".venv",
	"venv",
	"vendor",
	"dist",
	"build",
	"target"
];
var HARMLESS = /^\s*(#.*|[^=]*= ?"?(\d{0,5}|true|false|development|production|test|localhost)"?\s*)?$/;
var LONGEST_LINE = 500;
function filesSearched({ searches = [] }) {
	const files = [];
	const folders = [...searches];
	for (const folder of folders) for (const entry of (0, wazir_hooks.attempt)(() => (0, node_fs.readdirSync)(folder, { withFileTypes: true })) ?? []) if (entry.isFile()) files.push(`${folder}/${entry.name}`);
	else if (entry.isDirectory() && folders.length < MOST_FOLDERS && !SKIPPED.includes(entry.name)) folders.push((0, node_path.join)(folder, entry.name));
	return files;
}
function printsFrom(search, later, { absolute }) {
	const name = (0, node_path.relative)(search.cwd, absolute);
	const lines = ((0, wazir_hooks.smallText)(absolute) ?? "").split(/\r?\n/).map((line) => line.slice(0, LONGEST_LINE));
	const found = lines.filter(selector(search));
	const withContext = found.length > 0 && has(search, "-A", "-B", "-C", "--context");
	const filters = later.filter((command) => command.program.endsWith("grep") && has(command, "-v")).map(selector);
	return (withContext ? lines : found).filter((line) => !HARMLESS.test(line) && filters.every((keeps) => keeps(`./${name}:${line}`))).length > 0 && isSearched(search, absolute);
}
function selector(command) {
	const given = valuesOf(command, "-e", "--regexp");
	const sources = (given.length > 0 ? given : command.operands.slice(0, 1)).map((pattern) => sourceOf(command, pattern));
	const edge = has(command, "-w", "--word-regexp") ? "\\b" : "";
	const flags = has(command, "-i", "--ignore-case") ? "i" : "";
	const regex = (0, wazir_hooks.attempt)(() => new RegExp(`${edge}(?:${sources.join("|")})${edge}`, flags));
	return (line) => {
		const match = regex?.exec(line);
		if (has(command, "-v", "--invert-match")) return !match;
		const hidden = has(command, "-o", "--only-matching") ? line.indexOf("=") + 1 : -1;
		return !!match && match.index + match[0].length > hidden;
	};
}
function sourceOf(command, pattern) {
	if (command.program === "fgrep" || has(command, "-F", "--fixed-strings")) return pattern.replace(/\W/g, "\\$&");
	const source = pattern.replaceAll("[:space:]", "\\s").replace(/\[:(alnum|alpha|upper):\]/g, "\\w").replace(/\\[<>]/g, "\\b");
	if (command.program !== "grep" || has(command, "-E", "-P", "--extended-regexp", "--perl-regexp")) return source;
	return source.replace(/\\?[|(){}+?]/g, (text) => text[1] ?? `\\${text}`);
}
function isSearched(search, absolute) {
	const start = search.searches?.find((folder) => absolute.startsWith(folder)) ?? search.cwd;
	const path = (0, node_path.relative)(start, absolute);
	const globs = valuesOf(search, "-g", "--glob");
	const only = [...valuesOf(search, "--include"), ...globs.filter((glob) => !glob.startsWith("!"))];
	const except = [...valuesOf(search, "--exclude", "--exclude-dir"), ...globs.filter((glob) => glob.startsWith("!"))];
	const matches = (list) => list.length > 0 && (0, wazir_hooks.attempt)(() => (0, wazir_hooks.pathSet)(list.map((glob) => `**/${glob.replace(/^!?(\.\/)?/, "")}`)).has(path)) === true;
	if (matches(except) || only.length > 0 && !matches(only) || has(search, "-t", "--type")) return false;
	return search.program.endsWith("grep") || has(search, "--hidden", "-.") || search.args.some((arg) => /^-\w*uu/.test(arg)) || !/(^|\/)\./.test(path);
}
// hooks/secret_guard/hook.ts
var hook_default = (0, wazir_hooks.defineHook)("pre_tool", (event, { options }) => {
	const isListed = matcher(options.paths);
	const isExcepted = matcher(options.except);
	const kindOf = (file) => {
		const kind = secretKind(file) ?? (isListed(file) ? "a secret file" : void 0);
		return kind && !isExcepted(file) ? kind : void 0;
	};
	const reason = secretRead(event, kindOf) ?? secretSearched(event, kindOf, options) ?? secretWritten(event, isExcepted);
	return reason ? (0, wazir_hooks.deny)(reason) : void 0;
});
function secretRead({ reads }, kindOf) {
	for (const file of reads) {
		const kind = !file.quiet && kindOf(file);
		if (!kind) continue;
		return `secret file: ${(0, wazir_hooks.redact)(file.alias ?? file.path)} is ${kind}\nDo not read it. Use a template such as .env.example, or ask the user for what you need to know.`;
	}
}
function secretSearched({ commands, root }, kindOf, { paths }) {
	const isWorthALook = (path) => paths.length > 0 || mayBeSecret(path);
	for (const [index, command] of commands.entries()) for (const absolute of filesSearched(command).filter(isWorthALook)) {
		const file = {
			absolute,
			path: (0, wazir_hooks.isWithin)(absolute, root) ? absolute.slice(root.length + 1) : absolute
		};
		const kind = kindOf(file);
		if (!kind || !printsFrom(command, commands.slice(index + 1), file)) continue;
		return `secret file: ${(0, wazir_hooks.redact)(file.path)} is ${kind}\nThis search would print a line of it. Exclude that file, or search only the folders that hold code.`;
	}
}
function secretWritten({ writes }, isExcepted) {
	for (const file of writes) {
		const format = file.content && (0, wazir_hooks.findSecret)(file.content);
		if (!format || isExcepted(file)) continue;
		return `secret in text: ${format} in ${(0, wazir_hooks.redact)(file.path)}\nWrite a placeholder, or have the code read the value from an environment variable.`;
	}
}
function matcher(globs) {
	const set = globs.length > 0 ? (0, wazir_hooks.pathSet)(globs) : void 0;
	return (file) => set?.find({
		...file,
		tree: false
	}) !== void 0;
}
exports.default = hook_default;
