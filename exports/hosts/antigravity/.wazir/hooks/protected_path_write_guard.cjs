"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
let wazir_hooks = require("wazir-hooks");
// hooks/protected_path_write_guard/files.ts
function protectedFiles(root, globs) {
	const folders = basesOf(globs);
	const paths = folders.filter((base) => (0, node_fs.existsSync)((0, node_path.join)(root, base)));
	for (const folder of folders) for (const entry of (0, wazir_hooks.attempt)(() => (0, node_fs.readdirSync)((0, node_path.join)(root, folder), { withFileTypes: true })) ?? []) {
		const path = folder === "." ? entry.name : `${folder}/${entry.name}`;
		if (!entry.isDirectory()) paths.push(path);
		else if (entry.name !== ".git" && entry.name !== "node_modules") folders.push(path);
	}
	return paths.filter((0, wazir_hooks.pathSet)(globs).has);
}
function basesOf(globs) {
	const included = globs.filter((glob) => !glob.startsWith("!"));
	const bases = (included.length > 0 ? included : ["."]).map((glob) => {
		const parts = glob.split("/");
		const wild = parts.findIndex((part) => /[*?[{(\\]/.test(part));
		return (0, node_path.join)(".", ...wild < 0 ? parts : parts.slice(0, wild));
	});
	return [...new Set(bases)].filter((base) => !bases.some((other) => other !== base && (0, wazir_hooks.isWithin)(base, other)));
}
// hooks/protected_path_write_guard/formatters.ts
function reformatted({ root }, hook, globs, { formats }) {
	if (!formats || globs.length === 0) return void 0;
	const { folders, endings, ignoreFile } = formats;
	const reached = protectedFiles(root, globs).filter((path) => endings.includes((0, node_path.extname)(path).slice(1)) && folders.some((folder) => (0, wazir_hooks.isWithin)((0, node_path.join)(root, path), folder)));
	return (ignoreFile && reached.length > 0 ? notIgnored(hook, reached, ignoreFile) : reached)[0];
}
function notIgnored(hook, paths, ignoreFile) {
	const git = [
		"git",
		"-c",
		`core.excludesFile=${ignoreFile}`,
		"check-ignore",
		"--no-index",
		"--stdin",
		"-z"
	];
	const answer = (0, wazir_hooks.attempt)(() => hook.exec(git, { stdin: paths.join("\0") }));
	if (!answer || answer.exitCode > 1) return (0, node_fs.existsSync)(ignoreFile) ? [] : paths;
	const ignored = new Set(answer.stdout.split("\0"));
	return paths.filter((path) => !ignored.has(path));
}
// hooks/protected_path_write_guard/report.ts
var MOST_NAMED = 10;
var BUILT = "export_built";
var listingFile = (hook) => `${hook.id}.v1.txt`;
function saveListing(event, hook, globs) {
	if (!event.subagent && globs.length > 0) hook.run.write(listingFile(hook), listFiles(event.root, globs));
}
function noteExportBuild({ commands }, hook) {
	if (commands.some(({ operands }) => operands.some((word, at) => word === "export" && operands[at + 1] === "build"))) hook.state.run.set(BUILT, true);
}
function reportChanges(event, hook, globs) {
	if (globs.length === 0) return void 0;
	const before = hook.run.read(listingFile(hook));
	const after = listFiles(event.root, globs);
	const built = hook.state.run.get(BUILT);
	if (built) hook.state.run.set(BUILT, void 0);
	if (before === after) return void 0;
	hook.run.write(listingFile(hook), after);
	if (before === void 0) return void 0;
	const seen = new Set(event.writes.map(({ path }) => path));
	const changed = differences(before, after).filter((path) => !seen.has(path) && !(built && (0, wazir_hooks.isWithin)(path, "exports")));
	if (changed.length === 0) return void 0;
	const more = changed.length > MOST_NAMED ? ` and ${changed.length - MOST_NAMED} more` : "";
	return (0, wazir_hooks.notice)(`Protected files changed during this turn: ${changed.slice(0, MOST_NAMED).join(", ")}${more}. Nothing was reverted.`);
}
function differences(before, after) {
	const [old, now] = [new Set(before.split("\n")), new Set(after.split("\n"))];
	const lines = [...old, ...now].filter((line) => line && old.has(line) !== now.has(line));
	return [...new Set(lines.map((line) => line.slice(line.indexOf("	") + 1)))].sort();
}
function listFiles(root, globs) {
	const lines = protectedFiles(root, globs).flatMap((path) => {
		const stats = (0, wazir_hooks.attempt)(() => (0, node_fs.lstatSync)((0, node_path.join)(root, path)));
		return stats && !stats.isDirectory() ? `${stats.ctimeMs} ${stats.size}\t${path}` : [];
	});
	return (0, wazir_hooks.redact)(lines.join("\n"));
}
// hooks/protected_path_write_guard/hook.ts
var hook_default = (0, wazir_hooks.defineHook)([
	"pre_tool",
	"prompt_submit",
	"stop"
], (event, hook) => {
	const globs = [...hook.project.protectedPaths, ...hook.options.paths];
	if (event.trigger === "stop") return reportChanges(event, hook, globs);
	if (event.trigger === "prompt_submit") return saveListing(event, hook, globs);
	noteExportBuild(event, hook);
	const guarded = firstWrite(event, globs);
	if (guarded) return (0, wazir_hooks.deny)(`protected path: ${label(event, guarded)}\n${nextStep(guarded.file)}`);
	for (const command of event.commands) {
		const path = reformatted(event, hook, globs, command);
		if (!path) continue;
		const { ignoreFile } = command.formats ?? {};
		const wayOut = ignoreFile ? `, or list the protected paths in ${(0, node_path.basename)(ignoreFile)}` : "";
		return (0, wazir_hooks.deny)(`protected path: ${path}\n${command.program} would reach it. Name the files to format${wayOut}.`);
	}
	const policy = firstWrite(event, hook.project.policyPaths);
	if (!policy) return;
	return (0, wazir_hooks.ask)(`policy file: ${label(event, policy)}\nThis changes the hooks that guard the project, so the user has to agree.`);
});
function firstWrite({ writes }, globs) {
	if (writes.length === 0) return void 0;
	const set = (0, wazir_hooks.pathSet)(globs);
	for (const file of writes) {
		const glob = set.find(file);
		if (glob !== void 0) return {
			glob,
			file
		};
	}
}
function label({ root }, { glob, file }) {
	if (/[*?[{]|\/$/.test(glob)) return glob;
	return (0, wazir_hooks.attempt)(() => (0, node_fs.statSync)((0, node_path.join)(root, glob)).isDirectory()) ?? file.path !== (0, node_path.join)(glob) ? `${glob}/` : glob;
}
function nextStep({ path, tree }) {
	if (`${path}/`.startsWith("exports/hosts/")) return "These files are generated. Change their source, then run `wazir export build`.";
	if (tree) return `This would change all of ${path}. Name only unprotected files, or ask the user to do it.`;
	return `Leave ${path} as it is. Write somewhere else, or ask the user to make this change.`;
}
exports.default = hook_default;
