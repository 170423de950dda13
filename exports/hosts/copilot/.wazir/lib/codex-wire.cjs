"use strict";
let node_path = require("node:path");
let node_fs = require("node:fs");
// tooling/src/shell/patch.ts
var HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s;
var ACTIONS = {
	"Add File": "write",
	"Update File": "edit",
	"Delete File": "delete"
};
function parsePatch(text) {
	let begun = false;
	const sections = [];
	for (const line of eachLine(text)) {
		begun ||= line.trim() === "*** Begin Patch";
		if (!begun) continue;
		const [, header, name = ""] = HEADER.exec(line.trim()) ?? [];
		const path = name.trim();
		const section = sections.at(-1);
		if (header && !path) return void 0;
		if (header === "Move to") {
			if (section) section.movedTo = path;
		} else if (header) sections.push({
			path,
			action: ACTIONS[header],
			added: [],
			removed: []
		});
		else if (line.startsWith("+")) section?.added.push(line.slice(1));
		else if (line.startsWith("-")) section?.removed.push(line.slice(1));
	}
	return sections.length > 0 ? sections.flatMap(writesOf) : void 0;
}
function* eachLine(text) {
	for (const [line] of text.matchAll(/[^\n]+/g)) yield line.endsWith("\r") ? line.slice(0, -1) : line;
}
function writesOf({ path, action, movedTo, added, removed }) {
	const deletion = {
		path,
		action: "delete",
		link: true
	};
	if (action === "delete") return [deletion];
	if (action === "write") return [{
		path,
		action,
		content: added.length > 0 ? `${added.join("\n")}\n` : ""
	}];
	const content = added.join("\n");
	if (movedTo) return [deletion, {
		path: movedTo,
		action: "write",
		content
	}];
	return [{
		path,
		action,
		content,
		replaces: removed.join("\n")
	}];
}
// tooling/src/model/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
// tooling/src/util/errors.ts
function attempt(work) {
	try {
		return work();
	} catch {
		return;
	}
}
// tooling/src/hosts/shared/payload.ts
var asString = (value) => typeof value === "string" ? value : void 0;
var asName = (value) => asString(value) || void 0;
var asObject = (value) => isObject(value) ? value : {};
var asList = (value) => Array.isArray(value) ? value : [];
function parseObject(text) {
	const value = attempt(() => JSON.parse(text));
	return isObject(value) ? value : void 0;
}
function resultText(result) {
	const content = isObject(result) ? result.content ?? result.text ?? result : result;
	if (typeof content === "string") return content;
	if (!Array.isArray(content)) return isObject(content) ? JSON.stringify(content) : "";
	return content.flatMap((block) => asString(asObject(block).text) ?? []).join("\n");
}
// tooling/src/hosts/shared/call.ts
function readCall({ spec, input, name, ...identity }) {
	if (!name) return { unreadable: "the payload names no tool" };
	const kind = spec?.kind ?? (identity.mcp ? "mcp" : "other");
	const { missing, ...reading } = spec ? readInput(spec, input) : {};
	return {
		...reading,
		unreadable: missing && `the ${name} call has no readable "${missing}"`,
		facts: {
			...reading.facts,
			tool: {
				name,
				kind,
				...identity
			},
			input
		}
	};
}
function readInput(spec, input) {
	if (spec.command) {
		const shell = field(input, spec.command);
		if (shell === void 0) return spec.optional ? {} : { missing: spec.command };
		return {
			facts: { shell },
			cwd: asName(field(input, spec.cwd))
		};
	}
	if (spec.patch) {
		const writes = parsePatch(field(input, spec.patch) ?? "");
		return writes ? { writes } : { missing: spec.patch };
	}
	if (spec.prompt) return { facts: { task: {
		type: field(input, spec.role),
		prompt: field(input, spec.prompt) ?? ""
	} } };
	if (!spec.path) return {};
	const paths = [input[spec.path]].flat().flatMap((path) => asName(path) ?? []);
	if (spec.kind === "search") return { reads: searched(spec, input, paths.length > 0 ? paths : ["."]) };
	if (paths.length === 0) return { missing: spec.path };
	if (spec.kind === "read") return { reads: paths.map((path) => ({ path })) };
	return { writes: paths.map((path) => written(spec, input, path)) };
}
function searched(spec, input, folders) {
	const reads = folders.map((path) => spec.tree ? {
		path,
		tree: true
	} : { path });
	const filter = field(input, spec.filter);
	if (!filter || filter.startsWith("!")) return reads;
	return [...reads, ...folders.map((folder) => ({ path: `${folder}/${filter}` }))];
}
function written(spec, input, path) {
	if (spec.action === "delete") return {
		path,
		action: "delete",
		tree: true,
		link: true
	};
	const edits = spec.edits ? asList(input[spec.edits]).map(asObject) : [input];
	const joined = (key) => {
		const parts = edits.flatMap((edit) => field(edit, key) ?? []);
		return parts.length > 0 ? parts.join("\n") : void 0;
	};
	return {
		path,
		action: spec.action ?? "write",
		content: joined(spec.content),
		replaces: joined(spec.replaces)
	};
}
function field(input, key) {
	return key === void 0 ? void 0 : asString(input[key]);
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
function hasToolCall(trigger) {
	return factsOf(trigger).match.includes("tool");
}
// tooling/src/hosts/shared/decode.ts
var CONTINUED = "continued";
function triggersOf(capabilities, event) {
	return Object.keys(capabilities.triggers).filter((trigger) => capabilities.triggers[trigger]?.events.includes(event));
}
function isToolEvent(capabilities, event) {
	return triggersOf(capabilities, event).some(hasToolCall);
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
function readCommonFields(payload) {
	const id = asName(payload.agent_id);
	const source = payload.source ?? payload.trigger ?? payload.notification_type ?? payload.reason;
	return {
		cwd: asName(payload.cwd),
		facts: {
			runId: asName(payload.session_id),
			agent: id ? {
				id,
				type: asName(payload.agent_type)
			} : void 0,
			source: payload.stop_hook_active === true ? CONTINUED : asName(source),
			prompt: asString(payload.prompt),
			message: asString(payload.last_assistant_message ?? payload.message),
			transcriptPath: asName(payload.transcript_path)
		}
	};
}
// tooling/src/hosts/shared/encode.ts
function answer(fields, neutral = "") {
	const json = JSON.stringify(fields);
	return { stdout: json === "{}" ? neutral : json };
}
function denial(verdict) {
	return verdict.decision === "deny" ? verdict.reason : void 0;
}
function paragraphs(...texts) {
	return texts.filter(Boolean).join("\n\n") || void 0;
}
function feedback(verdict) {
	return paragraphs(denial(verdict), verdict.context);
}
function block(reason) {
	return reason === void 0 ? {} : {
		decision: "block",
		reason
	};
}
function specific(event, fields) {
	return Object.values(fields).every((value) => value === void 0) ? {} : { hookSpecificOutput: {
		hookEventName: event,
		...fields
	} };
}
function permission({ decision, reason }) {
	if (decision !== "deny" && decision !== "ask") return {};
	return {
		permissionDecision: decision,
		permissionDecisionReason: reason
	};
}
function behavior({ decision, reason }) {
	if (decision === "grant") return { behavior: "allow" };
	return decision === "deny" ? {
		behavior: "deny",
		message: reason
	} : void 0;
}
// tooling/src/hosts/shared/tools.ts
function rowOf(table, name) {
	return Object.hasOwn(table, name) ? table[name] : void 0;
}
function toolKinds(tools) {
	const kinds = {};
	for (const name in tools) kinds[name] = tools[name].kind;
	return kinds;
}
function splitMcpName(name) {
	const [prefix, server, ...tool] = name.split("__");
	return prefix === "mcp" && tool.length > 0 ? {
		server,
		tool: tool.join("__")
	} : void 0;
}
function changedInput(spec, input, changes) {
	const changed = { ...input };
	for (const [name, value] of Object.entries(changes)) {
		const neutral = name === "command" || name === "path" || name === "content";
		const key = spec && neutral ? spec[name] : name;
		if (key === void 0 || neutral && spec?.edits) return void 0;
		changed[key] = value;
	}
	return changed;
}
function rewritten(tools, payload, changes) {
	const input = changedInput(rowOf(tools, asString(payload.tool_name) ?? ""), asObject(payload.tool_input), changes);
	return input && {
		...payload,
		tool_input: input
	};
}
// tooling/src/hosts/shared/transcript.ts
var TAIL_BYTES = 1 << 20;
function lastRecord(file, test) {
	let rest = file ? attempt(() => readTail(file)) : void 0;
	while (rest?.length) {
		const lineBreak = rest.lastIndexOf("\n", -2);
		const record = parseObject(rest.toString("utf8", lineBreak + 1));
		if (record && test(record)) return record;
		rest = rest.subarray(0, lineBreak + 1);
	}
}
function readTail(file) {
	const descriptor = (0, node_fs.openSync)(file, "r");
	try {
		const { size } = (0, node_fs.fstatSync)(descriptor);
		const buffer = Buffer.alloc(Math.min(size, TAIL_BYTES));
		return buffer.subarray(0, (0, node_fs.readSync)(descriptor, buffer, 0, buffer.length, size - buffer.length));
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
// tooling/src/hosts/codex/tools.ts
var tools = {
	Bash: {
		kind: "shell",
		command: "command"
	},
	apply_patch: {
		kind: "write",
		patch: "command"
	},
	view_image: {
		kind: "read",
		path: "path"
	},
	spawn_agent: {
		kind: "agent",
		role: "agent_type",
		prompt: "message"
	},
	collaborationspawn_agent: {
		kind: "agent",
		role: "agent_type",
		prompt: "message"
	}
};
var maxTimeoutMs = 36e5;
var toolLosses = [
	{
		tool: "read",
		text: "files are read through the shell: match on `reads`, not on the tool"
	},
	{
		tool: "search",
		text: "files are searched through the shell: match on `reads`, not on the tool"
	},
	{
		tool: "mcp",
		text: "an MCP name that holds both - and _ must be written with _ alone"
	},
	{
		tool: "web",
		text: "web searches run on the model's side and raise no hook"
	}
];
var resultLosses = [
	{
		tool: "shell",
		text: "the shell gives hooks no exit code: it is read from the transcript, and without one a failure is missed"
	},
	{
		tool: "write",
		text: "a patch that fails raises no event"
	},
	...toolLosses
];
var capabilities = {
	title: "Codex CLI",
	testedVersion: "0.177.4",
	triggers: {
		session_start: {
			events: ["SessionStart"],
			effects: ["context", "notice"],
			maxTimeoutMs
		},
		session_end: {
			events: ["SessionEnd"],
			effects: [],
			maxTimeoutMs: 3e3
		},
		prompt_submit: {
			events: ["UserPromptSubmit"],
			effects: [
				"deny",
				"context",
				"notice"
			],
			maxTimeoutMs
		},
		pre_tool: {
			events: ["PreToolUse"],
			effects: [
				"deny",
				"context",
				"notice",
				"rewrite"
			],
			losses: [
				{
					matchKey: "command",
					text: "input typed into a running shell raises no hook"
				},
				{
					effect: "rewrite",
					text: "the path and content of a patch cannot be rewritten"
				},
				...toolLosses
			],
			maxTimeoutMs
		},
		post_tool: {
			events: ["PostToolUse"],
			effects: [
				"deny",
				"context",
				"notice",
				"replace_output"
			],
			losses: resultLosses,
			maxTimeoutMs
		},
		tool_failure: {
			events: ["PostToolUse"],
			effects: [
				"deny",
				"context",
				"notice"
			],
			losses: resultLosses,
			maxTimeoutMs
		},
		permission_request: {
			events: ["PermissionRequest"],
			effects: [
				"deny",
				"grant",
				"notice"
			],
			maxTimeoutMs
		},
		stop: {
			events: ["Stop"],
			effects: ["deny", "notice"],
			maxTimeoutMs
		},
		subagent_start: {
			events: ["SubagentStart"],
			effects: ["context", "notice"],
			maxTimeoutMs
		},
		subagent_stop: {
			events: ["SubagentStop"],
			effects: ["deny", "notice"],
			maxTimeoutMs
		},
		pre_compact: {
			events: ["PreCompact"],
			effects: ["notice"],
			maxTimeoutMs
		},
		post_compact: {
			events: ["PostCompact"],
			effects: ["notice"],
			maxTimeoutMs
		}
	},
	events: [
		"SessionStart",
		"UserPromptSubmit",
		"PreToolUse",
		"PermissionRequest",
		"PostToolUse",
		"SubagentStart",
		"SubagentStop",
		"PreCompact",
		"PostCompact",
		"Stop",
		"SessionEnd",
		"Interrupt",
		"PreModelRequest",
		"PostModelRequest"
	],
	contextCarriers: [
		"UserPromptSubmit",
		"PreToolUse",
		"PostToolUse"
	],
	contextLimit: 1e4,
	tools: toolKinds(tools)
};
// tooling/src/hosts/codex/wire.ts
var wire = {
	name: "codex",
	decode({ event, payload }) {
		const call = isToolEvent(capabilities, event) ? readTool(payload) : {};
		const result = event === "PostToolUse" ? readResult(payload) : {};
		return decoded(capabilities, event, readCommonFields(payload), call, result);
	},
	encode: (verdict, { event }) => answer({
		...eventFields(verdict, event),
		systemMessage: verdict.notice
	}),
	rewrite: ({ payload }, changes) => rewritten(tools, payload, changes),
	projectRoot: () => process.cwd()
};
function readTool(payload) {
	const name = asString(payload.tool_name) ?? "";
	return readCall({
		name,
		spec: rowOf(tools, name),
		input: asObject(payload.tool_input),
		id: asName(payload.tool_use_id),
		parentId: asName(payload.parent_tool_use_id),
		mcp: mcpName(name)
	});
}
function mcpName(name) {
	const mcp = splitMcpName(name);
	if (!mcp) return void 0;
	const spellings = (part = "") => [...new Set([part, part.replaceAll("_", "-")])];
	const names = spellings(mcp.server).flatMap((server) => spellings(mcp.tool).map((tool) => ({
		server,
		tool
	})));
	return names.length > 1 ? {
		...mcp,
		aliases: names.slice(1)
	} : mcp;
}
function readResult(payload) {
	const response = payload.tool_response;
	const exitCode = payload.tool_name === "Bash" ? exitCodeOf(payload) : void 0;
	const output = resultText(response);
	const cut = output.startsWith("Warning: truncated output") && { outputCut: true };
	return { facts: {
		failed: Boolean(exitCode) || asObject(response).isError === true,
		exitCode,
		output,
		...cut
	} };
}
function exitCodeOf(payload) {
	const itemOf = (record) => asObject(asObject(record?.payload).item);
	const isThisCall = (record) => itemOf(record).id === payload.tool_use_id;
	const code = itemOf(lastRecord(asName(payload.transcript_path), isThisCall)).exit_code;
	return typeof code === "number" ? code : void 0;
}
function eventFields(verdict, event) {
	const additionalContext = verdict.context;
	switch (event) {
		case "PreToolUse": {
			const rewrite = verdict.input && {
				permissionDecision: "allow",
				updatedInput: verdict.input
			};
			return specific(event, {
				...denial(verdict) ? permission(verdict) : rewrite,
				additionalContext
			});
		}
		case "PermissionRequest": return specific(event, { decision: behavior(verdict) });
		case "PostToolUse": return {
			...block(verdict.output?.trim() === "" ? "(no output)" : verdict.output),
			...specific(event, { additionalContext: feedback(verdict) })
		};
		default: return {
			...block(denial(verdict)),
			...specific(event, { additionalContext })
		};
	}
}
exports.wire = wire;
