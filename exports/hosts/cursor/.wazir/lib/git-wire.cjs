"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
// tooling/src/model/state.ts
var STANDING_RUNS = {
	commits: "git",
	schedules: "schedule"
};
// tooling/src/util/errors.ts
function attempt(work) {
	try {
		return work();
	} catch {
		return;
	}
}
// tooling/src/util/text.ts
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
function folderInCheckout(folder) {
	return (0, node_path.relative)(checkoutAround(folder)?.top ?? folder, folder).replaceAll(node_path.sep, "/");
}
function firstLine(file) {
	const text = smallText(file);
	if (text === void 0) throw new Error(`${file} cannot be read`);
	return text.trim();
}
// tooling/src/util/terminal.ts
var CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
function printable(text) {
	return text.replace(CONTROLS, unicodeEscape);
}
function unicodeEscape(char) {
	return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
// tooling/src/hosts/shared/payload.ts
var asString = (value) => typeof value === "string" ? value : void 0;
var asList = (value) => Array.isArray(value) ? value : [];
// tooling/src/hosts/shared/decode.ts
function triggersOf(capabilities, event) {
	return Object.keys(capabilities.triggers).filter((trigger) => capabilities.triggers[trigger]?.events.includes(event));
}
function effectsOf(capabilities, event) {
	return triggersOf(capabilities, event).flatMap((trigger) => capabilities.triggers[trigger]?.effects ?? []);
}
function decoded(capabilities, event, ...readings) {
	const whole = {
		triggers: triggersOf(capabilities, event),
		effects: effectsOf(capabilities, event),
		facts: { runId: "" }
	};
	for (const { facts, cwd, ...rest } of readings) {
		Object.assign(whole, rest);
		Object.assign(whole.facts, facts);
		if (cwd) whole.cwd = whole.cwd && !(0, node_path.isAbsolute)(cwd) ? `${whole.cwd}/${cwd}` : cwd;
	}
	const { facts } = whole;
	if (!facts.failed && facts.tool) whole.triggers = except(whole.triggers, "tool_failure");
	if (facts.agent) whole.triggers = except(whole.triggers, "prompt_submit", "stop");
	if (whole.triggers.includes("prompt_submit") && facts.prompt === void 0 && !whole.inferredPrompt) whole.unreadable ??= "the payload holds no prompt";
	if (!facts.runId && !facts.tool && facts.prompt === void 0) whole.unreadable ??= "the payload names no conversation";
	facts.runId ||= "unknown";
	return whole;
}
function except(items, ...unwanted) {
	return items.filter((item) => !unwanted.includes(item));
}
// tooling/src/hosts/shared/encode.ts
function denial(verdict) {
	return verdict.decision === "deny" ? verdict.reason : void 0;
}
function paragraphs(...texts) {
	return texts.filter(Boolean).join("\n\n") || void 0;
}
// tooling/src/hosts/git/capabilities.ts
var noVerify = { text: "`--no-verify` skips it" };
var capabilities = {
	title: "Git",
	testedVersion: "2.39.5",
	triggers: {
		pre_commit: {
			events: ["pre-commit"],
			effects: ["deny", "notice"],
			losses: [noVerify, { text: "a merge, rebase, cherry-pick or revert without conflicts does not raise it" }]
		},
		post_commit: {
			events: ["post-commit"],
			effects: ["notice"]
		},
		pre_push: {
			events: ["pre-push"],
			effects: ["deny", "notice"],
			losses: [noVerify]
		}
	},
	events: [
		"pre-commit",
		"post-commit",
		"pre-push"
	],
	contextCarriers: [],
	tools: {}
};
// tooling/src/util/builtin.ts
function builtin(name) {
	return requireAny(name);
}
function requireAny(name) {
	return require(name);
}
// tooling/src/hosts/git/program.ts
var MAX_OUTPUT_BYTES = 268435456;
function git(args, options = {}) {
	const { status, stdout, stderr, error } = builtin("child_process").spawnSync("git", args, {
		...options,
		encoding: "utf8",
		maxBuffer: MAX_OUTPUT_BYTES
	});
	if (status !== 0) throw new Error(`git ${args[0]} failed: ${error?.message ?? stderr.trim()}`);
	return stdout;
}
// tooling/src/hosts/git/changes.ts
function staged(folder) {
	return changes(folder, [
		"diff",
		"--cached",
		"--ignore-submodules=none"
	]);
}
function committed(folder, commits) {
	return changes(folder, [
		"diff-tree",
		"-r",
		"--root",
		"-c",
		"--no-commit-id",
		"--stdin"
	], commits);
}
function pushed(folder, remote, { localId, remoteId }) {
	if (!localId) return [];
	const difference = remoteId && attempt(() => changes(folder, [
		"diff-tree",
		"-r",
		remoteId,
		localId
	]));
	const commits = git([
		"rev-list",
		localId,
		"--not",
		difference ? remoteId : `--remotes=${remote}`,
		"--"
	]);
	return [...difference || [], ...committed(folder, commits)];
}
function parseRefs(text) {
	const id = (name) => /^0+$/.test(name ?? "") ? void 0 : name;
	return text.split("\n").filter(Boolean).map((line) => {
		const [, localRef, localId, remoteRef, remoteId] = /^(.+) ([\da-f]+) (\S+) ([\da-f]+)$/.exec(line) ?? [];
		if (!localRef || !remoteRef) throw new Error("stdin does not hold git's list of pushed refs");
		return {
			localRef,
			localId: id(localId),
			remoteRef,
			remoteId: id(remoteId)
		};
	});
}
function changes(folder, command, input) {
	const words = git([
		...command,
		"--name-status",
		"--no-renames",
		"-z",
		"--"
	], { input }).split("\0");
	const prefix = folder && `${folder}/`;
	return words.flatMap((path, index) => index % 2 === 1 && path.startsWith(prefix) ? {
		path: path.slice(prefix.length),
		status: words[index - 1]?.charAt(0) ?? ""
	} : []);
}
// tooling/src/hosts/git/wire.ts
var DENIED = 2;
var wire = {
	name: "git",
	workingRoot(root) {
		const twin = twinRoot(process.cwd(), root);
		return twin && (0, node_fs.existsSync)(twin) ? twin : root;
	},
	read(event, stdin, [remote = ""], root) {
		const folder = folderInCheckout(root);
		if (event === "pre-commit") return {
			tree: git(["write-tree"]).trim(),
			files: staged(folder)
		};
		if (event === "post-commit") {
			const commit = git(["rev-parse", "HEAD"]);
			return {
				commit: commit.trim(),
				files: committed(folder, commit)
			};
		}
		const refs = parseRefs(stdin());
		return {
			remote,
			refs,
			files: newestOfEach(refs.flatMap((ref) => pushed(folder, remote, ref)))
		};
	},
	decode({ event, payload }) {
		const { tree, remote, refs, files } = payload;
		return decoded(capabilities, event, {
			facts: { runId: STANDING_RUNS.commits },
			writes: asList(files).map(asWrite),
			subject: asString(tree) ?? JSON.stringify([remote, refs])
		});
	},
	encode(verdict) {
		const text = paragraphs(verdict.notice, denial(verdict));
		return {
			stdout: "",
			stderr: text && `wazir: ${printable(text)}\n`,
			exitCode: verdict.decision === "deny" ? DENIED : 0
		};
	}
};
var ACTIONS = {
	A: "write",
	D: "delete"
};
function asWrite({ path, status }) {
	return {
		path,
		action: ACTIONS[status] ?? "edit",
		link: true
	};
}
function newestOfEach(files) {
	const seen = new Set();
	return files.filter(({ path }) => !seen.has(path) && seen.add(path));
}
exports.wire = wire;
