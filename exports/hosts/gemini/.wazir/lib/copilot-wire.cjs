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
function block(reason) {
	return reason === void 0 ? {} : {
		decision: "block",
		reason
	};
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
// tooling/src/hosts/copilot/tools.ts
var tools = {
	bash: {
		kind: "shell",
		command: "command"
	},
	powershell: {
		kind: "shell",
		command: "command"
	},
	create: {
		kind: "write",
		path: "path",
		content: "file_text"
	},
	edit: {
		kind: "write",
		action: "edit",
		path: "path",
		content: "new_str",
		replaces: "old_str"
	},
	apply_patch: {
		kind: "write",
		patch: "patch"
	},
	view: {
		kind: "read",
		path: "path"
	},
	grep: {
		kind: "search",
		path: "paths",
		tree: true,
		filter: "glob"
	},
	rg: {
		kind: "search",
		path: "paths",
		tree: true,
		filter: "glob"
	},
	glob: {
		kind: "search",
		path: "paths"
	},
	web_fetch: { kind: "web" },
	web_search: { kind: "web" },
	task: {
		kind: "agent",
		role: "agent_type",
		prompt: "prompt"
	},
	skill: { kind: "other" }
};
// tooling/src/hosts/copilot/capabilities.ts
var CONFIG_PATH = ".github/hooks/wazir.json";
var capabilities = {
	title: "Copilot CLI",
	testedVersion: "1.0.102",
	triggers: {
		session_start: {
			events: ["sessionStart"],
			effects: ["context"]
		},
		session_end: {
			events: ["sessionEnd"],
			effects: []
		},
		prompt_submit: {
			events: ["userPromptSubmitted"],
			effects: ["deny", "context"]
		},
		pre_tool: {
			events: ["preToolUse"],
			effects: [
				"deny",
				"ask",
				"context",
				"rewrite"
			],
			losses: [{
				effect: "rewrite",
				text: "the path and content of a patch cannot be rewritten"
			}]
		},
		post_tool: {
			events: ["postToolUse", "postToolUseFailure"],
			effects: [
				"deny",
				"context",
				"replace_output"
			],
			losses: [{
				effect: "context",
				text: "context after a tool is cut at 10 KB"
			}, {
				effect: "replace_output",
				text: "a tool's own error cannot be replaced"
			}]
		},
		tool_failure: {
			events: ["postToolUse", "postToolUseFailure"],
			effects: ["deny", "context"]
		},
		permission_request: {
			events: ["permissionRequest"],
			effects: ["deny", "grant"],
			losses: [{ text: "it also fires for calls that the user has already allowed" }]
		},
		stop: {
			events: ["agentStop"],
			effects: ["deny"]
		},
		subagent_start: {
			events: ["subagentStart"],
			effects: ["context"]
		},
		subagent_stop: {
			events: ["subagentStop"],
			effects: ["deny"]
		},
		pre_compact: {
			events: ["preCompact"],
			effects: []
		},
		notification: {
			events: ["notification"],
			effects: []
		}
	},
	events: [
		"sessionStart",
		"userPromptSubmitted",
		"userPromptTransformed",
		"preToolUse",
		"permissionRequest",
		"preMcpToolCall",
		"postToolUse",
		"postToolUseFailure",
		"subagentStart",
		"subagentStop",
		"agentStop",
		"sessionEnd",
		"errorOccurred",
		"preCompact",
		"notification",
		"postResult",
		"prePRDescription"
	],
	contextCarriers: ["postToolUse", "userPromptSubmitted"],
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
// tooling/src/util/clock.ts
function sleep(ms) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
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
// tooling/src/hosts/copilot/transcript.ts
var PATIENCE_MS = 2e3;
var POLL_MS = 15;
var SLACK_MS = 20;
function closingMessage(payload) {
	const file = asName(payload.transcriptPath);
	const stoppedAt = typeof payload.timestamp === "number" ? payload.timestamp : timeOf(payload);
	const isThisStop = (record) => asObject(record.data).hookType === "agentStop" && timeOf(record) >= stoppedAt - SLACK_MS;
	const deadline = Math.min(stoppedAt, Date.now()) + PATIENCE_MS;
	while (!lastRecord(file, isThisStop)) {
		if (!file || !(Date.now() < deadline)) return void 0;
		sleep(POLL_MS);
	}
	return asString(asObject(lastRecord(file, ({ type, agentId }) => type === "assistant.message" && !agentId)?.data).content);
}
function timeOf({ timestamp }) {
	return Date.parse(asString(timestamp) ?? "");
}
// tooling/src/hosts/copilot/decode.ts
var PERMISSIONS = {
	edit: {
		kind: "write",
		action: "edit",
		path: "file_path"
	},
	read: {
		kind: "read",
		path: "path"
	}
};
var MAX_NAME_PARTS = 32;
var SHELL_TRAILER = /\n?<[^<>\n]*exit code (-?\d+)>\s*$/;
function decode(event, payload) {
	const id = asName(payload.agentId);
	const parentId = asName(payload.parentAgentId);
	const session = asName(payload.sessionId);
	const runId = session === id ? parentId ?? session : session;
	const agent = id && {
		id,
		type: asName(payload.agentType),
		parentId: parentId === runId ? void 0 : parentId
	};
	const transcriptPath = asName(payload.transcriptPath);
	const own = { facts: {
		runId,
		agent: agent || void 0,
		transcriptPath
	} };
	return decoded(capabilities, event, readCommonFields(payload), own, ...readEvent(event, payload));
}
function readEvent(event, payload) {
	switch (event) {
		case "sessionStart": return payload.source === "new" ? [{ facts: { source: "startup" } }] : [];
		case "preToolUse": return [readTool(payload)];
		case "postToolUse": {
			const call = readTool(payload);
			return [call, readResult(asObject(payload.toolResult), call)];
		}
		case "postToolUseFailure": {
			const effects = except(effectsOf(capabilities, event), "replace_output");
			return [readTool(payload), {
				effects,
				facts: {
					failed: true,
					output: asString(payload.error)
				}
			}];
		}
		case "permissionRequest": return [readPermission(payload)];
		case "agentStop": return payload.agentId ? [] : [{ facts: { message: closingMessage(payload) } }];
		case "subagentStop": return [{ facts: { message: asString(payload.response ?? payload.last_assistant_message) } }];
		default: return [];
	}
}
function inputOf({ toolArgs }) {
	return typeof toolArgs === "string" ? parseObject(toolArgs) ?? { patch: toolArgs } : asObject(toolArgs);
}
function readTool(payload) {
	const name = asString(payload.toolName) ?? "";
	return readCall({
		name,
		spec: rowOf(tools, name),
		input: inputOf(payload),
		mcp: splitAt("-", name)
	});
}
function readPermission(payload) {
	const name = asString(payload.toolName) ?? "";
	const input = asObject(payload.toolInput ?? payload.toolArgs);
	const call = readCall({
		name,
		spec: rowOf(PERMISSIONS, name) ?? rowOf(tools, name),
		input,
		mcp: splitAt("/", name)
	});
	const content = (asString(input.diff) ?? "").split("\n").filter((line) => /^\+(?!\+\+ b\/)/.test(line)).map((line) => line.slice(1)).join("\n");
	return {
		...call,
		writes: call.writes?.map((write) => ({
			...write,
			content: write.content ?? content
		}))
	};
}
function splitAt(separator, name) {
	const parts = name.split(separator, MAX_NAME_PARTS);
	const [likely, ...aliases] = parts.slice(1).map((_, index) => {
		const server = parts.slice(0, -1 - index).join(separator);
		return {
			server,
			tool: name.slice(server.length + 1)
		};
	});
	return likely && aliases.length > 0 ? {
		...likely,
		aliases
	} : likely;
}
function readResult(result, call) {
	const text = asString(result.textResultForLlm) ?? "";
	const trailer = call.facts?.tool?.kind === "shell" ? SHELL_TRAILER.exec(text) : null;
	const exitCode = trailer ? Number(trailer[1]) : void 0;
	return { facts: {
		failed: Boolean(exitCode),
		exitCode,
		output: text.slice(0, trailer?.index),
		...savedOutput(text)
	} };
}
function savedOutput(text) {
	if (!text.startsWith("Output too large to read at once")) return {};
	return {
		outputCut: true,
		outputFile: /^.*? Saved to: (.*-copilot-tool-output-[\w-]+\.txt)\n/.exec(text)?.[1]
	};
}
// tooling/src/hosts/copilot/dialect.ts
var EVENTS = {
	UserPromptSubmit: "userPromptSubmitted",
	Stop: "agentStop"
};
var TOOLS = {
	Bash: "bash",
	Write: "create",
	Edit: "edit",
	Read: "view",
	Grep: "grep",
	Glob: "glob",
	WebFetch: "web_fetch",
	WebSearch: "web_search",
	Agent: "task",
	Task: "task"
};
function inOwnDialect({ event, payload }) {
	return {
		event: ownEvent(event),
		payload: "hook_event_name" in payload ? ownPayload(payload) : payload
	};
}
function ownEvent(event) {
	return rowOf(EVENTS, event) ?? event.charAt(0).toLowerCase() + event.slice(1);
}
function ownPayload(payload) {
	const name = asString(payload.tool_name) ?? "";
	const isPatch = name === "Edit" && typeof payload.tool_input === "string";
	return {
		sessionId: payload.session_id,
		transcriptPath: payload.transcript_path,
		agentId: payload.agent_id,
		agentType: payload.agent_type,
		parentAgentId: payload.parent_agent_id,
		toolName: isPatch ? "apply_patch" : rowOf(TOOLS, name) ?? name,
		toolArgs: payload.tool_input,
		toolResult: { textResultForLlm: asObject(payload.tool_result).text_result_for_llm },
		...payload
	};
}
// tooling/src/hosts/copilot/wire.ts
var wire = {
	name: "copilot",
	decode(call) {
		const { event, payload } = inOwnDialect(call);
		return decode(event, payload);
	},
	encode: (verdict, { event }) => answer(eventFields(verdict, ownEvent(event))),
	rewrite(call, changes) {
		const { payload } = inOwnDialect(call);
		const spec = rowOf(tools, asString(payload.toolName) ?? "");
		const input = spec?.patch ? void 0 : changedInput(spec, inputOf(payload), changes);
		return input && {
			...call.payload,
			["tool_input" in payload ? "tool_input" : "toolArgs"]: input
		};
	},
	projectRoot: ({ env }) => env.COPILOT_PROJECT_DIR,
	guest: {
		hostTools: tools$1,
		installed: ({ root, event }) => hasOwnEntry(`${root}/${CONFIG_PATH}`, "copilot", ownEvent(event))
	}
};
function eventFields(verdict, event) {
	const additionalContext = verdict.context;
	switch (event) {
		case "preToolUse": return {
			...permission(verdict),
			modifiedArgs: verdict.input,
			additionalContext
		};
		case "permissionRequest": return behavior(verdict) ?? {};
		case "postToolUse":
		case "postToolUseFailure": {
			const { output } = verdict;
			const modifiedResult = output === void 0 ? void 0 : {
				resultType: "success",
				textResultForLlm: output
			};
			return {
				additionalContext: feedback(verdict),
				modifiedResult
			};
		}
		default: return {
			...block(denial(verdict)),
			additionalContext
		};
	}
}
exports.wire = wire;
