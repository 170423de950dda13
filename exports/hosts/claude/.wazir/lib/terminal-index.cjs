"use strict";
let node_path = require("node:path");
let node_fs = require("node:fs");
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
// tooling/src/model/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
// tooling/src/hosts/shared/payload.ts
var asString = (value) => typeof value === "string" ? value : void 0;
var asName = (value) => asString(value) || void 0;
var asObject = (value) => isObject(value) ? value : {};
var asList = (value) => Array.isArray(value) ? value : [];
function resultText(result) {
	const content = isObject(result) ? result.content ?? result.text ?? result : result;
	if (typeof content === "string") return content;
	if (!Array.isArray(content)) return isObject(content) ? JSON.stringify(content) : "";
	return content.flatMap((block) => asString(asObject(block).text) ?? []).join("\n");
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
// tooling/src/hosts/claude/tools.ts
var tools = {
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
// tooling/src/hosts/claude/capabilities.ts
var capabilities = {
	title: "Claude Code",
	testedVersion: "2.1.358",
	triggers: {
		session_start: {
			events: ["SessionStart"],
			effects: [
				"context",
				"notice",
				"set_env"
			]
		},
		session_end: {
			events: ["SessionEnd"],
			effects: [],
			maxTimeoutMs: 1500
		},
		prompt_submit: {
			events: ["UserPromptSubmit"],
			effects: [
				"deny",
				"context",
				"notice"
			]
		},
		pre_tool: {
			events: ["PreToolUse"],
			effects: [
				"deny",
				"ask",
				"context",
				"notice",
				"rewrite",
				"end_turn"
			],
			losses: [{
				matchKey: "reads",
				text: "a file named with @ in a prompt is read without a tool call"
			}]
		},
		post_tool: {
			events: ["PostToolUse", "PostToolUseFailure"],
			effects: [
				"deny",
				"context",
				"notice",
				"replace_output",
				"end_turn"
			],
			losses: [{
				effect: "replace_output",
				text: "the output of a failed call or of a file write cannot be replaced"
			}]
		},
		tool_failure: {
			events: ["PostToolUseFailure"],
			effects: [
				"deny",
				"context",
				"notice"
			]
		},
		permission_request: {
			events: ["PermissionRequest"],
			effects: [
				"deny",
				"grant",
				"notice"
			]
		},
		stop: {
			events: ["Stop"],
			effects: ["deny", "notice"]
		},
		subagent_start: {
			events: ["SubagentStart"],
			effects: ["context", "notice"]
		},
		subagent_stop: {
			events: ["SubagentStop"],
			effects: ["deny", "notice"]
		},
		pre_compact: {
			events: ["PreCompact"],
			effects: ["notice"]
		},
		post_compact: {
			events: ["PostCompact"],
			effects: ["notice"]
		},
		notification: {
			events: ["Notification"],
			effects: []
		}
	},
	events: [
		"SessionStart",
		"Setup",
		"InstructionsLoaded",
		"UserPromptSubmit",
		"UserPromptExpansion",
		"PreToolUse",
		"PermissionRequest",
		"PermissionDenied",
		"PostToolUse",
		"PostToolUseFailure",
		"PostToolBatch",
		"SubagentStart",
		"SubagentStop",
		"CwdChanged",
		"MessageDisplay",
		"PreCompact",
		"PostCompact",
		"Stop",
		"StopFailure",
		"SessionEnd",
		"Notification",
		"Interrupt",
		"PreModelSwitch",
		"PostModelSwitch",
		"TeammateIdle",
		"TaskCreated",
		"TaskCompleted",
		"Elicitation",
		"ElicitationResult",
		"ConfigChange",
		"WorktreeCreate",
		"WorktreeRemove",
		"FileChanged",
		"DirectoryAdded",
		"PreSkillShellCommand"
	],
	contextCarriers: ["UserPromptSubmit", "PostToolUse"],
	contextLimit: 1e4,
	tools: toolKinds(tools),
	promptingTools: [
		"CronCreate",
		"ScheduleWakeup",
		"SendMessage"
	]
};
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
// tooling/src/hosts/terminal/sample.ts
function payloadOf({ shell, write, content = "", read, prompt, event }) {
	const call = (name, input) => ({
		tool_name: name,
		tool_input: input
	});
	return {
		...read !== void 0 && call("Read", { file_path: read }),
		...write !== void 0 && call("Write", {
			file_path: write,
			content
		}),
		...shell !== void 0 && call("Bash", { command: shell }),
		...prompt !== void 0 && { prompt },
		...event && { wazir_event: event }
	};
}
function expandShortForm(payload) {
	const { target_path: write, command: shell, content } = payload;
	if ("tool_name" in payload) return payload;
	return {
		...payload,
		...payloadOf({
			write,
			shell,
			content
		})
	};
}
function triggerFor(payload, triggers) {
	const named = triggersOf(capabilities, String(payload["hook_event_name"]));
	const fitting = "tool_name" in payload ? triggers.filter(hasToolCall) : [];
	const otherwise = "prompt" in payload ? "prompt_submit" : "manual";
	return [
		...named,
		...fitting,
		otherwise
	].find((trigger) => triggers.includes(trigger)) ?? triggers[0];
}
// tooling/src/model/diagnostic.ts
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// tooling/src/util/shell-quote.ts
var quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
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
function endTurn(verdict) {
	return verdict.endTurn === void 0 ? {} : {
		continue: false,
		stopReason: verdict.endTurn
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
// tooling/src/hosts/claude/output.ts
var blocks = (text) => [{
	type: "text",
	text
}];
var shell = {
	read: ({ stdout, stderr }) => [asString(stdout), asString(stderr)].filter(Boolean).join("\n"),
	write: (_, text) => ({
		stdout: text,
		stderr: "",
		interrupted: false,
		isImage: false
	})
};
var fileNames = (response) => asList(response.filenames).filter(asString).join("\n");
var fileWrite = { read: () => "" };
var SHAPES = {
	Bash: shell,
	PowerShell: shell,
	Read: {
		read: (response) => asObject(response.file).content ?? "",
		write: (response, content) => response.type === "text" ? {
			...response,
			file: {
				...asObject(response.file),
				content
			}
		} : void 0
	},
	Grep: {
		read: (response) => response.content ?? fileNames(response),
		write: (_, content) => ({
			mode: "content",
			content,
			filenames: [],
			numFiles: 0
		})
	},
	Glob: {
		read: fileNames,
		write: (response, text) => ({
			...response,
			filenames: [text]
		})
	},
	WebFetch: {
		read: (response) => response.result,
		write: (response, result) => ({
			...response,
			result
		})
	},
	Agent: {
		read: (response) => response.content,
		write: (response, text) => response.content ? {
			...response,
			content: blocks(text)
		} : void 0
	},
	Write: fileWrite,
	Edit: fileWrite,
	NotebookEdit: fileWrite
};
function outputOf(tool, response) {
	const shape = typeof response === "string" ? void 0 : rowOf(SHAPES, tool);
	return resultText(shape ? shape.read(asObject(response)) : response);
}
function responseWith(tool, response, text) {
	return splitMcpName(tool) ? blocks(text) : rowOf(SHAPES, tool)?.write?.(asObject(response), text);
}
// tooling/src/hosts/claude/wire.ts
var toolName = (payload) => asString(payload.tool_name) ?? "";
var wire$1 = {
	name: "claude",
	decode(call) {
		const { event, payload } = call;
		const toolCall = isToolEvent(capabilities, event) ? readTool(payload) : {};
		return decoded(capabilities, event, readCommonFields(payload), toolCall, readEvent(call));
	},
	encode(verdict, call) {
		const problem = verdict.env && saveEnv(verdict.env, call.env.CLAUDE_ENV_FILE);
		const systemMessage = paragraphs(verdict.notice, problem);
		return answer({
			...eventFields(verdict, call),
			...endTurn(verdict),
			systemMessage
		});
	},
	rewrite: ({ payload }, changes) => rewritten(tools, payload, changes),
	projectRoot: ({ env }) => env.CLAUDE_PROJECT_DIR
};
function readTool(payload) {
	const name = toolName(payload);
	return readCall({
		name,
		input: asObject(payload.tool_input),
		spec: rowOf(tools, name),
		id: asName(payload.tool_use_id),
		mcp: splitMcpName(name)
	});
}
function readEvent({ event, payload, env }) {
	const effects = effectsOf(capabilities, event);
	switch (event) {
		case "SessionStart": return env.CLAUDE_ENV_FILE ? {} : { effects: except(effects, "set_env") };
		case "UserPromptSubmit": return asString(payload.prompt)?.startsWith("<task-notification>") ? { triggers: [] } : { neverReplayed: true };
		case "SubagentStop": return payload.agent_type === "" ? {
			triggers: [],
			effects: []
		} : {};
		case "PostToolUse": {
			const name = toolName(payload);
			const exitCode = rowOf(tools, name)?.kind === "shell" ? 0 : void 0;
			const outputFile = asName(asObject(payload.tool_response).persistedOutputPath);
			const cut = outputFile ? {
				outputCut: true,
				outputFile
			} : {};
			return {
				effects: responseWith(name, payload.tool_response, "") ? effects : except(effects, "replace_output"),
				facts: {
					failed: false,
					exitCode,
					output: outputOf(name, payload.tool_response),
					...cut
				}
			};
		}
		case "PostToolUseFailure": {
			const error = asString(payload.error) ?? "";
			const exit = /^Exit code (\d+)\n?/.exec(error);
			return {
				effects: except(effects, "replace_output"),
				facts: {
					failed: true,
					exitCode: exit ? Number(exit[1]) : void 0,
					output: error.slice(exit?.[0].length),
					...error.includes(" characters truncated] ...\n") && { outputCut: true }
				}
			};
		}
		default: return {};
	}
}
function eventFields(verdict, { event, payload }) {
	const additionalContext = verdict.context;
	switch (event) {
		case "PreToolUse": {
			const reason = denial(verdict) ?? verdict.endTurn;
			return specific(event, {
				...permission(reason === void 0 ? verdict : {
					decision: "deny",
					reason
				}),
				updatedInput: verdict.input,
				additionalContext
			});
		}
		case "PermissionRequest": return specific(event, { decision: behavior(verdict) });
		case "PostToolUse": {
			const { output } = verdict;
			const updatedToolOutput = output === void 0 ? void 0 : responseWith(toolName(payload), payload.tool_response, output);
			return {
				...block(denial(verdict)),
				...specific(event, {
					additionalContext,
					updatedToolOutput
				})
			};
		}
		case "PostToolUseFailure": return specific(event, { additionalContext: feedback(verdict) });
		default: return {
			...block(denial(verdict)),
			...specific(event, { additionalContext })
		};
	}
}
function saveEnv(variables, file) {
	const badName = Object.keys(variables).find((name) => !/^[A-Za-z_]\w*$/.test(name));
	if (badName !== void 0) return `Wazir set no environment variables: "${badName}" is not a valid name.`;
	const lines = Object.entries(variables).map(([name, value]) => `export ${name}=${quoted(String(value))}\n`);
	try {
		if (file) (0, node_fs.appendFileSync)(file, lines.join(""));
		return;
	} catch (error) {
		return `Wazir set no environment variables: ${messageOf(error)}`;
	}
}
var wire = {
	name: "terminal",
	decode(call) {
		const trigger = call.event;
		const { payload } = call;
		const tool = "tool_name" in payload ? wire$1.decode({
			...call,
			event: claudeEvent(payload)
		}) : void 0;
		const common = readCommonFields(payload);
		const extra = asObject(payload["wazir_event"]);
		return {
			...hasToolCall(trigger) && trigger !== "manual" && !tool && { unreadable: "give {\"target_path\": ...}, {\"command\": ...} or a hook payload on stdin" },
			cwd: common.cwd,
			...tool,
			triggers: [trigger],
			effects: factsOf(trigger).effects,
			facts: {
				input: payload,
				...common.facts,
				...tool?.facts,
				...extra,
				runId: common.facts?.runId ?? "terminal"
			}
		};
	},
	encode({ decision, reason = "", context, notice }) {
		const allowed = decision !== "deny" && decision !== "ask";
		const [first, ...more] = reason.split("\n");
		const guardDecision = allowed ? { allowed } : {
			allowed,
			reason: first
		};
		const stderr = [
			more.join("\n"),
			context,
			notice
		].filter(Boolean).map((text) => `${text}\n`);
		return {
			stdout: `${JSON.stringify({ guard_decision: guardDecision })}\n`,
			stderr: stderr.join("")
		};
	},
	rewrite: (call, changes) => wire$1.rewrite?.(call, changes)
};
function fromTerminal(root, trigger, payload) {
	const call = {
		event: trigger,
		payload,
		root,
		env: process.env
	};
	return {
		wire,
		call,
		decoded: wire.decode(call)
	};
}
function claudeEvent(payload) {
	if ("tool_response" in payload) return "PostToolUse";
	return "error" in payload ? "PostToolUseFailure" : "PreToolUse";
}
exports.expandShortForm = expandShortForm;
exports.fromTerminal = fromTerminal;
exports.triggerFor = triggerFor;
