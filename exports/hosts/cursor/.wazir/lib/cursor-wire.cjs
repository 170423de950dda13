"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
// tooling/src/hosts/claude/tools.ts
var tools$1 = {
	Bash: {
		kind: "shell",
		command: "command"
	},
	PowerShell: {
		kind: "shell",
		command: "command"
	},
	Monitor: {
		kind: "shell",
		command: "command",
		optional: true
	},
	Write: {
		kind: "write",
		path: "file_path",
		content: "content"
	},
	Edit: {
		kind: "write",
		action: "edit",
		path: "file_path",
		content: "new_string",
		replaces: "old_string"
	},
	MultiEdit: {
		kind: "write",
		action: "edit",
		path: "file_path",
		edits: "edits",
		content: "new_string",
		replaces: "old_string"
	},
	NotebookEdit: {
		kind: "write",
		action: "edit",
		path: "notebook_path",
		content: "new_source"
	},
	Read: {
		kind: "read",
		path: "file_path"
	},
	Grep: {
		kind: "search",
		path: "path",
		tree: true,
		filter: "glob"
	},
	Glob: {
		kind: "search",
		path: "path"
	},
	WebFetch: { kind: "web" },
	WebSearch: { kind: "web" },
	Agent: {
		kind: "agent",
		role: "subagent_type",
		prompt: "prompt"
	},
	Task: {
		kind: "agent",
		role: "subagent_type",
		prompt: "prompt"
	},
	Skill: { kind: "other" }
};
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
// tooling/src/model/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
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
// tooling/src/hosts/shared/guest.ts
function hasOwnEntry(configFile, host, event, asLoaded = (text) => text) {
	const config = parseObject(asLoaded(smallText(configFile, 1e400) ?? ""));
	return JSON.stringify(asList(asObject(config?.hooks)[event])).includes(`hook.cjs ${host} ${event}`);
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
// tooling/src/hosts/cursor/tools.ts
var tools = {
	Shell: {
		kind: "shell",
		command: "command",
		cwd: "cwd"
	},
	Write: {
		kind: "write",
		path: "file_path",
		content: "content"
	},
	StrReplace: {
		kind: "write",
		action: "edit",
		path: "file_path",
		content: "new_string",
		replaces: "old_string"
	},
	Delete: {
		kind: "write",
		action: "delete",
		path: "file_path"
	},
	Read: {
		kind: "read",
		path: "file_path"
	},
	Grep: {
		kind: "search",
		path: "file_path",
		tree: true,
		filter: "glob"
	},
	List: {
		kind: "search",
		path: "file_path"
	},
	WebFetch: { kind: "web" },
	WebSearch: { kind: "web" },
	Fetch: { kind: "web" },
	Task: {
		kind: "agent",
		role: "subagent_type",
		prompt: "prompt"
	}
};
// tooling/src/hosts/cursor/capabilities.ts
var CONFIG_PATH = ".cursor/hooks.json";
var CONTEXT_LIMIT = 1e4;
var notInCloud = { text: "cloud agents do not raise it" };
var notHeadless = { text: "`cursor-agent -p` does not raise it" };
var noServer = {
	tool: "mcp",
	text: "an MCP call does not name its server"
};
var capabilities = {
	title: "Cursor",
	triggers: {
		session_start: {
			events: ["sessionStart"],
			effects: ["context", "set_env"],
			losses: [notInCloud]
		},
		session_end: {
			events: ["sessionEnd"],
			effects: [],
			losses: [notInCloud]
		},
		prompt_submit: {
			events: ["beforeSubmitPrompt"],
			effects: ["deny", "context"],
			losses: [notHeadless]
		},
		pre_tool: {
			events: ["preToolUse"],
			effects: [
				"deny",
				"context",
				"rewrite"
			],
			losses: [
				{
					matchKey: "command",
					text: "input typed into a running shell is not shown to hooks"
				},
				{
					matchKey: "content",
					text: "an edit shows the whole new file, not only the added text"
				},
				{
					effect: "rewrite",
					text: "the content of a write cannot be rewritten"
				},
				noServer
			]
		},
		post_tool: {
			events: ["postToolUse", "postToolUseFailure"],
			effects: [
				"deny",
				"context",
				"replace_output"
			],
			losses: [{
				effect: "replace_output",
				text: "only an MCP tool's output can be replaced"
			}, noServer]
		},
		tool_failure: {
			events: ["postToolUseFailure"],
			effects: ["deny", "context"],
			losses: [{
				tool: "shell",
				text: "a failed command has no exit code"
			}, noServer]
		},
		stop: {
			events: ["stop"],
			effects: ["deny"],
			losses: [notHeadless, { text: "hooks are not shown the agent's closing message" }]
		},
		subagent_start: {
			events: ["subagentStart"],
			effects: []
		},
		subagent_stop: {
			events: ["subagentStop"],
			effects: ["deny"]
		},
		pre_compact: {
			events: ["preCompact"],
			effects: ["notice"]
		}
	},
	events: [
		"sessionStart",
		"sessionEnd",
		"beforeSubmitPrompt",
		"preToolUse",
		"postToolUse",
		"postToolUseFailure",
		"beforeShellExecution",
		"afterShellExecution",
		"beforeMCPExecution",
		"afterMCPExecution",
		"beforeReadFile",
		"afterFileEdit",
		"subagentStart",
		"subagentStop",
		"stop",
		"preCompact",
		"afterAgentResponse",
		"afterAgentThought",
		"beforeTabFileRead",
		"afterTabFileEdit",
		"workspaceOpen"
	],
	contextCarriers: ["postToolUse", "beforeSubmitPrompt"],
	contextLimit: CONTEXT_LIMIT,
	tools: toolKinds(tools)
};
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
// tooling/src/hosts/cursor/decode.ts
var MCP_PREFIX = "MCP:";
function decode(event, payload) {
	const runId = asName(payload.parent_conversation_id ?? payload.conversation_id ?? payload.session_id);
	const id = asName(payload.subagent_id);
	const type = asName(payload.subagent_type);
	const common = { facts: {
		runId,
		agent: id || type ? {
			id,
			type
		} : void 0
	} };
	const call = isToolEvent(capabilities, event) ? readTool(payload) : {};
	const own = readEvent(event, payload, call);
	return decoded(capabilities, event, readCommonFields(payload), common, call, own);
}
function readTool(payload) {
	const name = asString(payload.tool_name) ?? "";
	const input = asObject(payload.tool_input);
	const mcp = name.startsWith(MCP_PREFIX) ? { tool: name.slice(4) } : void 0;
	const spec = name === "Write" && "new_string" in input ? tools.StrReplace : rowOf(tools, name);
	const call = readCall({
		name,
		input,
		spec,
		mcp,
		id: asName(payload.tool_use_id)
	});
	return spec?.command ? {
		...call,
		cwd: call.cwd ?? asName(input.working_directory)
	} : call;
}
function readEvent(event, payload, call) {
	const effects = effectsOf(capabilities, event);
	switch (event) {
		case "sessionStart": return { facts: { source: "startup" } };
		case "postToolUse": {
			const text = asString(payload.tool_output) ?? "";
			const result = parseObject(text);
			const exitCode = typeof result?.exitCode === "number" ? result.exitCode : void 0;
			const failed = Boolean(exitCode) || result?.isError === true;
			return {
				triggers: ["post_tool", "tool_failure"],
				effects: call.facts?.tool?.mcp ? effects : except(effects, "replace_output"),
				facts: {
					failed,
					exitCode,
					output: resultText(result?.output ?? result ?? text)
				}
			};
		}
		case "postToolUseFailure":
			if (payload.failure_type === "permission_denied") return {
				triggers: [],
				effects: []
			};
			return {
				effects: except(effects, "replace_output"),
				facts: {
					failed: true,
					output: asString(payload.error_message)
				}
			};
		case "subagentStart": return { facts: { task: {
			type: asName(payload.subagent_type),
			prompt: asString(payload.task) ?? ""
		} } };
		case "stop":
		case "subagentStop": {
			const source = typeof payload.loop_count === "number" && payload.loop_count > 0 ? CONTINUED : void 0;
			return {
				effects: payload.status === "aborted" || payload.status === "error" ? [] : effects,
				facts: {
					source,
					message: asString(payload.summary)
				}
			};
		}
		default: return {};
	}
}
// tooling/src/hosts/cursor/wire.ts
var CUT = "\n[cut: Cursor takes no more context than this]";
var wire = {
	name: "cursor",
	decode: ({ event, payload }) => decode(ownEvent(event), payload),
	encode: (verdict, { event }) => answer(eventFields(verdict, ownEvent(event)), "{}"),
	rewrite({ payload }, changes) {
		if (rowOf(tools, asString(payload.tool_name) ?? "")?.kind === "write" && Object.keys(changes).some((key) => key !== "path")) return void 0;
		return rewritten(tools, payload, changes);
	},
	projectRoot: ({ env, payload }) => env.CURSOR_PROJECT_DIR ?? asName(asList(payload.workspace_roots)[0]),
	guest: {
		hostTools: tools$1,
		installed: ({ root, event }) => hasOwnEntry(`${root}/${CONFIG_PATH}`, "cursor", ownEvent(event), withoutComments)
	}
};
function withoutComments(text) {
	return text.replace(/^\uFEFF|\/\/.*|\/\*[^]*?\*\//g, "");
}
function ownEvent(event) {
	return event === "UserPromptSubmit" ? "beforeSubmitPrompt" : event.charAt(0).toLowerCase() + event.slice(1);
}
function eventFields(verdict, event) {
	const reason = denial(verdict);
	const context = { additional_context: capped(verdict.context) };
	switch (event) {
		case "sessionStart": return {
			...context,
			env: verdict.env
		};
		case "beforeSubmitPrompt": return reason ? {
			continue: false,
			user_message: reason
		} : context;
		case "preToolUse":
			if (reason) return {
				permission: "deny",
				user_message: reason,
				agent_message: reason,
				...context
			};
			return {
				updated_input: verdict.input,
				...context
			};
		case "postToolUse":
		case "postToolUseFailure": {
			const text = verdict.output;
			const output = text === void 0 ? void 0 : { content: [{
				type: "text",
				text
			}] };
			return {
				additional_context: capped(feedback(verdict)),
				updated_mcp_tool_output: output
			};
		}
		case "stop":
		case "subagentStop": return { followup_message: reason };
		case "preCompact": return { user_message: verdict.notice };
		default: return {};
	}
}
function capped(context) {
	if (context === void 0 || context.length <= 1e4) return context;
	return context.slice(0, CONTEXT_LIMIT - 46).replace(/[\ud800-\udbff]$/, "") + CUT;
}
exports.wire = wire;
