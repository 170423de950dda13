"use strict";
let wazir_hooks = require("wazir-hooks");
let node_path = require("node:path");
let node_fs = require("node:fs");
// hooks/shared/flags.ts
function has({ flags }, ...wanted) {
	return wanted.some((flag) => flags.includes(flag));
}
function valuesOf({ values }, ...flags) {
	return flags.flatMap((flag) => values[flag] ?? []);
}
// hooks/command_safety/removal.ts
var TEMPORARY = [
	"/tmp",
	"/var/tmp",
	"/dev/shm"
];
function removesTooMuch(command, event) {
	if (!command.removes || command.program === "git") return false;
	const { root } = event;
	return emptiesProject(command, root) || command.removes.map(withoutLinks).some((path) => {
		if ((0, wazir_hooks.isWithin)(root, path) || path === (0, node_path.join)(root, ".git")) return true;
		return !(0, wazir_hooks.isWithin)(path, root) && !isTemporary(path, root) && !isInWorktree(path, event);
	});
}
function emptiesProject({ operands, cwd }, root) {
	if (operands.length < 2) return false;
	const named = new Set(operands.map((name) => withoutLinks((0, node_path.resolve)(cwd, name))));
	const entries = (0, node_fs.readdirSync)(root).filter((name) => !name.startsWith("."));
	return entries.length > 1 && entries.every((name) => named.has((0, node_path.join)(root, name)));
}
function withoutLinks(path) {
	return /\/\.{0,2}$/.test(path) ? real(path) : (0, node_path.join)(real((0, node_path.dirname)(path)), (0, node_path.basename)(path));
}
function real(path) {
	if (path === (0, node_path.dirname)(path)) return path;
	return (0, wazir_hooks.attempt)(() => node_fs.realpathSync.native(path)) ?? (0, node_path.join)(real((0, node_path.dirname)(path)), (0, node_path.basename)(path));
}
function isTemporary(path, root) {
	const { TMPDIR, HOME } = process.env;
	const kept = HOME ? [root, real(HOME)] : [root];
	return [...TEMPORARY, ...TMPDIR ? [TMPDIR] : []].map(real).some((folder) => {
		if (path === folder || !(0, wazir_hooks.isWithin)(path, folder)) return false;
		const top = (0, node_path.join)(folder, (0, node_path.relative)(folder, path).split(node_path.sep)[0] ?? "");
		return !kept.some((place) => (0, wazir_hooks.isWithin)(place, top));
	});
}
function isInWorktree(absolute, { writes }) {
	return writes.some((file) => file.absolute === absolute && !(0, node_path.isAbsolute)(file.path) && file.path !== ".");
}
// hooks/command_safety/git.ts
var isGit = (command, ...subcommands) => command.program === "git" && subcommands.includes(command.operands[0] ?? "") && !has(command, "--help");
var isForced = (command) => has(command, "-f", "--force");
var isDryRun = (command) => has(command, "-n", "--dry-run");
var GIT_RULES = [
	{
		id: "git_reset_hard",
		harm: "git reset --hard throws away uncommitted work",
		instead: "Run `git stash` first, or use `git reset --keep`, which stops if work would be lost.",
		test: (command) => isGit(command, "reset") && has(command, "--hard") || isGit(command, "read-tree") && has(command, "--reset") && has(command, "-u")
	},
	{
		id: "git_clean",
		harm: "git clean deletes untracked files for good",
		instead: "List them with `git clean -n`, then remove by name the ones that you made.",
		test: (command) => isGit(command, "clean") && isForced(command) && !isDryRun(command)
	},
	{
		id: "git_discard",
		harm: "this overwrites uncommitted changes in the work tree",
		instead: "Put them aside with `git stash push -- <path>`, or undo your own change with an edit.",
		test: discards
	},
	{
		id: "git_force_push",
		harm: "a forced push can overwrite other people's commits",
		instead: "Use `git push --force-with-lease`.",
		test: (command) => isGit(command, "push") && !isDryRun(command) && (isForced(command) || has(command, "--mirror") || command.operands.some((word) => word.startsWith("+")))
	},
	{
		id: "git_branch_delete",
		harm: "this deletes a branch even if its commits are nowhere else",
		instead: "Use `git branch -d`, which refuses an unmerged branch.",
		test: (command) => isGit(command, "branch") && (has(command, "-D") || has(command, "-d", "--delete") && isForced(command))
	},
	{
		id: "git_stash_drop",
		harm: "this deletes stashed work",
		instead: "Leave the stash, or use `git stash pop`, which drops it only once it is applied.",
		test: (command) => isGit(command, "stash") && ["drop", "clear"].includes(command.operands[1] ?? "")
	},
	{
		id: "git_reflog_expire",
		harm: "this deletes the record from which lost commits are recovered",
		instead: "Leave the reflog; git expires old entries by itself.",
		test: (command) => isGit(command, "reflog") && [
			"expire",
			"delete",
			"drop"
		].includes(command.operands[1] ?? "") && !isDryRun(command)
	},
	{
		id: "git_worktree_remove",
		harm: "this removes a worktree with its uncommitted work",
		instead: "Leave out --force; git then refuses only if work would be lost.",
		test: (command, { root }) => {
			const [, action, folder = ""] = command.operands;
			return isGit(command, "worktree") && action === "remove" && isForced(command) && !isTemporary((0, node_path.resolve)(command.cwd, folder), root);
		}
	},
	{
		id: "git_skip_hooks",
		harm: "this skips the repository's git hooks",
		instead: "Run it with the hooks, and fix what they report.",
		test: (command) => skipsHooks(command) || disablesHook(command)
	}
];
function discards(command) {
	if (has(command, "--ours", "--theirs")) return false;
	if (isGit(command, "restore")) return !has(command, "-S", "--staged") || has(command, "-W", "--worktree");
	if (isGit(command, "checkout-index")) return isForced(command) && !has(command, "--prefix");
	if (!isGit(command, "checkout", "switch")) return false;
	return "--" in command.values || isForced(command) || has(command, "--discard-changes");
}
function disablesHook({ program, args, operands, cwd }) {
	const disables = program === "chmod" ? args.some((arg) => /^[augo]*-x$/.test(arg)) : ["rm", "mv"].includes(program);
	const paths = program === "mv" ? operands.slice(0, -1) : operands;
	return disables && paths.some((path) => /\/\.git\/hooks(\/[a-z*-]+)?$/.test((0, node_path.resolve)(cwd, path)));
}
function skipsHooks(command) {
	const isHooksPath = (setting = "") => setting.toLowerCase().split("=")[0] === "core.hookspath";
	if (isGit(command, "config")) return isHooksPath(command.operands.at(-2)) && ["", "/dev/null"].includes(command.operands.at(-1) ?? "");
	if (!isGit(command, "commit", "push", "merge", "pull", "rebase", "am", "cherry-pick", "revert")) return false;
	const { HUSKY, LEFTHOOK, HUSKY_SKIP_HOOKS, SKIP, OVERCOMMIT_DISABLE } = command.env ?? {};
	return has(command, "--no-verify") || isGit(command, "commit") && has(command, "-n") || valuesOf(command, "-c").some((setting) => isHooksPath(setting)) || [HUSKY, LEFTHOOK].some((value) => value === "0" || value === "false") || Boolean(HUSKY_SKIP_HOOKS || SKIP || OVERCOMMIT_DISABLE);
}
// hooks/command_safety/system.ts
var DISK = /^\/dev\/((s|h|v|xv)d[a-z]|nvme\d|mmcblk\d|r?disk|md\d|dm-\d|mapper\/)/;
var DISK_TOOL = /^(mkfs|mke2fs|mkswap|newfs|blkdiscard|[cs]?[fg]disk|parted|pvcreate)/;
var DOWNLOADERS = [
	"curl",
	"wget",
	"fetch",
	"http",
	"https",
	"xh",
	"aria2c"
];
var SYSTEM_RULES = [
	{
		id: "recursive_remove",
		harm: "this removes the project, its history, or a folder outside it",
		instead: "Remove only named folders inside the project or a temporary folder, or ask the user to do it.",
		test: removesTooMuch
	},
	{
		id: "disk_write",
		harm: "this writes straight to a disk",
		instead: "Work on an image file, or ask the user to run it.",
		test: (command, { writes, commands }) => formatsDisk(command) || command === commands[0] && writes.some(({ absolute }) => DISK.test(absolute))
	},
	{
		id: "download_to_shell",
		harm: "this runs downloaded code unread",
		instead: "Save it to a file and read it before you run it.",
		test: ({ scriptFrom = [] }) => scriptFrom.some((program) => DOWNLOADERS.includes(program))
	}
];
function formatsDisk(command) {
	const { program, operands } = command;
	if (program === "diskutil") return /^(erase|zero|random|secureErase|partition|reformat)/i.test(operands[0] ?? "");
	if (!operands.some((word) => word.startsWith("/dev/"))) return false;
	if (program === "wipefs") return has(command, "-a", "--all", "-o", "--offset");
	if (program === "cryptsetup") return operands.includes("luksFormat");
	const lists = has(command, "-l", "--list", "-p", "--print", "--dump") || operands.includes("print");
	return DISK_TOOL.test(program) && !lists;
}
// hooks/command_safety/hook.ts
var hook_default = (0, wazir_hooks.defineHook)("pre_tool", (event, { options }) => {
	const broken = [...GIT_RULES, ...SYSTEM_RULES].filter(({ id }) => !options.except.includes(id)).find((rule) => event.commands.some((command) => rule.test(command, event)));
	return broken && (0, wazir_hooks.deny)(`${broken.id}: ${broken.harm}\n${broken.instead}`);
});
exports.default = hook_default;
