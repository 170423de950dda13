"use strict";
let node_path = require("node:path");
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
// tooling/src/hosts/shared/payload.ts
var asString = (value) => typeof value === "string" ? value : void 0;
var asName = (value) => asString(value) || void 0;
var asObject = (value) => isObject(value) ? value : {};
var asList = (value) => Array.isArray(value) ? value : [];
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
// tooling/src/hosts/shared/decode.ts
var CONTINUED = "continued";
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
function answer(fields, neutral = "") {
	const json = JSON.stringify(fields);
	return { stdout: json === "{}" ? neutral : json };
}
function denial(verdict) {
	return verdict.decision === "deny" ? verdict.reason : void 0;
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
// tooling/src/hosts/antigravity/tools.ts
var replaceContent = {
	kind: "write",
	action: "edit",
	path: "TargetFile",
	content: "ReplacementContent",
	replaces: "TargetContent"
};
var MCP_TOOL = "call_mcp_tool";
var tools = {
	run_command: {
		kind: "shell",
		command: "CommandLine",
		cwd: "Cwd"
	},
	write_file: {
		kind: "write",
		path: "Path",
		content: "Content"
	},
	write_to_file: {
		kind: "write",
		path: "TargetFile",
		content: "CodeContent"
	},
	edit_file: {
		kind: "write",
		action: "edit",
		path: "Path",
		content: "Replacement",
		replaces: "Target"
	},
	replace_file_content: replaceContent,
	multi_replace_file_content: {
		...replaceContent,
		edits: "ReplacementChunks"
	},
	read_file: {
		kind: "read",
		path: "Path"
	},
	view_file: {
		kind: "read",
		path: "AbsolutePath"
	},
	grep_search: {
		kind: "search",
		path: "SearchPath",
		tree: true
	},
	find_by_name: {
		kind: "search",
		path: "SearchDirectory"
	},
	list_dir: {
		kind: "search",
		path: "DirectoryPath"
	},
	read_url_content: { kind: "web" },
	search_web: { kind: "web" },
	invoke_subagent: { kind: "agent" },
	[MCP_TOOL]: { kind: "mcp" }
};
// tooling/src/hosts/antigravity/capabilities.ts
var afterTool = [{
	effect: "deny",
	text: "a denial after a tool reaches the model as context, before its next call"
}, { text: "hooks are not shown a tool's output, and version 1.5 reports no failed command" }];
var capabilities = {
	title: "Antigravity",
	triggers: {
		session_start: {
			events: ["SessionStart"],
			effects: ["context"],
			losses: [{ text: "a resumed conversation does not raise it, nor do older versions" }]
		},
		prompt_submit: {
			events: ["PreInvocation"],
			effects: ["context"],
			losses: [{ text: "it also fires when a background task ends" }, {
				matchKey: "prompt",
				text: "versions before 1.5 do not show the prompt"
			}]
		},
		pre_tool: {
			events: ["PreToolUse"],
			effects: [
				"deny",
				"ask",
				"rewrite"
			],
			losses: [
				{
					matchKey: "command",
					text: "input typed into a running command is not judged"
				},
				{
					matchKey: "event",
					text: "versions before 1.5 do not tell a subagent's calls from the main agent's"
				},
				{
					effect: "rewrite",
					text: "a rewrite goes with \"allow\", which older versions take for an approval"
				}
			]
		},
		post_tool: {
			events: ["PostToolUse"],
			effects: ["deny"],
			deferred: ["deny"],
			losses: afterTool
		},
		tool_failure: {
			events: ["PostToolUse"],
			effects: ["deny"],
			deferred: ["deny"],
			losses: afterTool
		},
		stop: {
			events: ["Stop"],
			effects: ["deny"],
			losses: [{ text: "hooks are not shown the agent's closing message" }]
		}
	},
	events: [
		"SessionStart",
		"PreInvocation",
		"PreToolUse",
		"PostToolUse",
		"PostInvocation",
		"Stop"
	],
	contextCarriers: ["PreInvocation"],
	tools: toolKinds(tools)
};
// tooling/src/hosts/antigravity/wire.ts
var wire = {
	name: "antigravity",
	decode({ event, payload }) {
		const facts = {
			runId: asName(payload.conversationId),
			agent: payload.lastUserInput === "" ? {} : void 0,
			transcriptPath: asName(payload.transcriptPath)
		};
		return decoded(capabilities, event, {
			cwd: asName(payload.cwd),
			facts
		}, ...readEvent(event, payload));
	},
	encode: (verdict, call) => answer(eventFields(verdict, call)),
	rewrite({ payload }, changes) {
		const call = asObject(payload.toolCall);
		const input = changedInput(call.name === "call_mcp_tool" ? void 0 : rowOf(tools, asString(call.name) ?? ""), inputOf(call), changes);
		return input && {
			...payload,
			toolCall: {
				...call,
				args: argsWith(call, input)
			}
		};
	},
	projectRoot: ({ payload }) => asName(asList(payload.workspacePaths)[0]) ?? asName(payload.cwd)
};
function readEvent(event, payload) {
	switch (event) {
		case "SessionStart": return [{ facts: { source: "startup" } }];
		case "PreInvocation":
			if (payload.invocationNum) return [{ triggers: [] }];
			return [{
				inferredPrompt: true,
				facts: { prompt: asString(payload.lastUserInput) }
			}];
		case "PreToolUse": return [readTool(asObject(payload.toolCall))];
		case "PostToolUse": {
			if (payload.conversationId && !payload.toolCall) return [{
				triggers: [],
				effects: []
			}];
			const error = asName(payload.error);
			const exit = /^exit status (\d+)/.exec(error ?? "");
			const facts = {
				failed: error !== void 0,
				exitCode: exit ? Number(exit[1]) : void 0,
				output: error
			};
			return [readTool(asObject(payload.toolCall)), {
				effects: [],
				facts
			}];
		}
		case "Stop": return [readStop(payload)];
		default: return [];
	}
}
function readTool(call) {
	const name = asString(call.name) ?? "";
	const reading = {
		name,
		input: inputOf(call),
		spec: rowOf(tools, name),
		id: asName(call.id)
	};
	if (name !== "call_mcp_tool") return readCall(reading);
	const args = asObject(call.args);
	const mcp = {
		server: asName(args.ServerName),
		tool: asString(args.ToolName) ?? ""
	};
	return {
		...readCall({
			...reading,
			mcp
		}),
		subject: JSON.stringify([mcp, reading.input])
	};
}
function inputOf(call) {
	const args = asObject(call.args);
	return call.name === "call_mcp_tool" ? asObject(args.Arguments) : args;
}
function argsWith(call, input) {
	return call.name === "call_mcp_tool" ? {
		...asObject(call.args),
		Arguments: input
	} : input;
}
function readStop(payload) {
	if (payload.fullyIdle === false) return {
		triggers: [],
		effects: []
	};
	if (/cancel|error|^max_/i.test(asString(payload.terminationReason) ?? "")) return { effects: [] };
	return { facts: { source: payload.continuationActive ?? payload.executionNum ? CONTINUED : void 0 } };
}
function eventFields(verdict, { event, payload }) {
	const { decision, reason, input, context } = verdict;
	const overwrite = input && argsWith(asObject(payload.toolCall), input);
	switch (event) {
		case "PreToolUse":
			if (decision === "deny") return {
				decision,
				reason
			};
			if (decision === "ask") return {
				decision: "force_ask",
				reason,
				overwrite
			};
			return overwrite ? {
				decision: "allow",
				overwrite
			} : {};
		case "Stop": return denial(verdict) ? {
			decision: "continue",
			reason
		} : {};
		case "SessionStart":
		case "PreInvocation": return { injectSteps: context ? [{ ephemeralMessage: context }] : void 0 };
		default: return {};
	}
}
exports.wire = wire;
