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
// tooling/src/hosts/gemini/tools.ts
var tools = {
	run_shell_command: {
		kind: "shell",
		command: "command",
		cwd: "dir_path"
	},
	write_file: {
		kind: "write",
		path: "file_path",
		content: "content"
	},
	replace: {
		kind: "write",
		action: "edit",
		path: "file_path",
		content: "new_string",
		replaces: "old_string"
	},
	read_file: {
		kind: "read",
		path: "file_path"
	},
	read_many_files: {
		kind: "read",
		path: "include"
	},
	grep_search: {
		kind: "search",
		path: "dir_path",
		tree: true,
		filter: "include_pattern"
	},
	glob: {
		kind: "search",
		path: "dir_path"
	},
	list_directory: {
		kind: "search",
		path: "dir_path"
	},
	web_fetch: { kind: "web" },
	google_web_search: { kind: "web" },
	invoke_agent: {
		kind: "agent",
		role: "agent_name",
		prompt: "prompt"
	},
	activate_skill: { kind: "other" }
};
// tooling/src/hosts/gemini/capabilities.ts
var capabilities = {
	title: "Gemini CLI",
	testedVersion: "0.72.0",
	triggers: {
		session_start: {
			events: ["SessionStart"],
			effects: ["context", "notice"]
		},
		session_end: {
			events: ["SessionEnd"],
			effects: [],
			losses: [{ text: "it can fire several times on /quit" }]
		},
		prompt_submit: {
			events: ["BeforeAgent"],
			effects: [
				"deny",
				"context",
				"notice"
			]
		},
		pre_tool: {
			events: ["BeforeTool"],
			effects: [
				"deny",
				"notice",
				"rewrite",
				"end_turn"
			],
			losses: [{
				matchKey: "reads",
				text: "a file named with @ in a prompt is read without a tool call"
			}, {
				matchKey: "event",
				text: "a subagent's calls look like the main agent's"
			}]
		},
		post_tool: {
			events: ["AfterTool"],
			effects: [
				"deny",
				"context",
				"notice",
				"end_turn"
			]
		},
		tool_failure: {
			events: ["AfterTool"],
			effects: [
				"deny",
				"context",
				"notice"
			],
			losses: [{
				effect: "context",
				text: "after a tool's own error, context waits for the next event"
			}]
		},
		stop: {
			events: ["AfterAgent"],
			effects: ["deny", "notice"]
		},
		pre_compact: {
			events: ["PreCompress"],
			effects: ["notice"],
			losses: [{ text: "only /compress counts: the automatic event fires on every turn" }]
		},
		notification: {
			events: ["Notification"],
			effects: []
		}
	},
	events: [
		"SessionStart",
		"BeforeAgent",
		"BeforeModel",
		"BeforeToolSelection",
		"AfterModel",
		"BeforeTool",
		"AfterTool",
		"AfterAgent",
		"PreCompress",
		"Notification",
		"SessionEnd"
	],
	contextCarriers: ["AfterTool", "BeforeAgent"],
	tools: toolKinds(tools)
};
// tooling/src/hosts/gemini/paths.ts
var MAX_FOLDERS = 2e3;
function withCleanedPaths(paths) {
	return paths.flatMap((named) => spellings(named.path).map((path) => ({
		...named,
		path
	})));
}
function spellings(given) {
	const path = given.replaceAll("\0", "");
	const bare = path.startsWith("@") ? [path, path.replace(/^@[\\/]*/, "")] : [path];
	return [...new Set(bare.flatMap((path) => [
		path,
		decode(path),
		decode(decode(path))
	]))];
}
function decode(path) {
	return attempt(() => decodeURIComponent(path)) ?? path;
}
function withFilesFoundBySuffix(call, cwd) {
	const { writes = [] } = call;
	const edit = writes[0];
	if (!edit?.replaces || (0, node_path.isAbsolute)(edit.path) || (0, node_fs.existsSync)((0, node_path.resolve)(cwd, edit.path))) return call;
	const found = findFiles(cwd, writes.map(({ path }) => path.replaceAll("\\", "/")));
	if (!found) return {
		...call,
		unreadable: `there is no file "${edit.path}"; give its whole path`
	};
	return {
		...call,
		writes: [...found.map((path) => ({
			...edit,
			path
		})), ...writes]
	};
}
function findFiles(root, endings) {
	const found = [];
	const folders = [root];
	for (const folder of folders) {
		if (folders.length > MAX_FOLDERS) return void 0;
		for (const entry of attempt(() => (0, node_fs.readdirSync)(folder, { withFileTypes: true })) ?? []) {
			const path = `${folder}/${entry.name}`;
			if (!entry.isDirectory()) {
				if (endings.some((ending) => path.endsWith(ending) && (0, node_path.basename)(ending) === entry.name)) found.push(path);
			} else if (entry.name !== ".git" && entry.name !== "node_modules") folders.push(path);
		}
	}
	return found;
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
// tooling/src/hosts/gemini/transcript.ts
function mayBeReplay(payload) {
	const transcript = asName(payload.transcript_path);
	const spokeAt = transcript && lastWordOfThisStart(transcript);
	if (!spokeAt) return false;
	return !asList(attempt(() => JSON.parse((0, node_fs.readFileSync)((0, node_path.join)(transcript, "../../logs.json"), "utf8")))).map(asObject).some(({ message, timestamp }) => message === asString(payload.prompt)?.trim() && String(timestamp) > spokeAt);
}
function lastWordOfThisStart(transcript) {
	return asName(lastRecord(transcript, (record) => record.type === "gemini" || asObject(record.$set).sessionId)?.timestamp);
}
function closingMessage(payload) {
	const whole = asString(payload.prompt_response);
	const last = asName(lastRecord(asName(payload.transcript_path), ({ type }) => type === "gemini")?.content);
	return last && whole?.trimEnd().endsWith(last.trimEnd()) ? last : whole;
}
// tooling/src/hosts/gemini/wire.ts
var SHELL_TRAILER = /(?:\nExit Code: (-?\d+))?(\nSignal: .*)?(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?(?:\n<\/untrusted_context>)?$/;
var wire = {
	name: "gemini",
	decode: (call) => decoded(capabilities, call.event, readCommonFields(call.payload), ...readEvent(call)),
	encode: (verdict, call) => answer({
		...eventFields(verdict, call),
		...endTurn(verdict),
		systemMessage: verdict.notice
	}),
	rewrite: ({ payload }, changes) => rewritten(tools, payload, changes),
	mayBeReplay: ({ payload }) => mayBeReplay(payload),
	projectRoot: ({ env }) => env.GEMINI_PROJECT_DIR
};
function readEvent({ event, payload, root }) {
	switch (event) {
		case "BeforeTool": return [withFilesFoundBySuffix(readTool(payload), asName(payload.cwd) ?? root)];
		case "AfterTool": {
			const call = readTool(payload);
			return [call, readResult(asObject(payload.tool_response), call)];
		}
		case "AfterAgent": return [{ facts: { message: closingMessage(payload) } }];
		case "PreCompress": return payload.trigger === "auto" ? [{ triggers: [] }] : [];
		default: return [];
	}
}
function readTool(payload) {
	const name = asString(payload.tool_name) ?? "";
	const { server_name: server, tool_name: tool } = asObject(payload.mcp_context);
	const call = readCall({
		name,
		mcp: typeof tool === "string" ? {
			server: asName(server),
			tool
		} : void 0,
		spec: rowOf(tools, name),
		input: asObject(payload.tool_input)
	});
	return {
		...call,
		reads: call.reads && withCleanedPaths(call.reads),
		writes: call.writes && withCleanedPaths(call.writes)
	};
}
function readResult(response, call) {
	const output = resultText(response.llmContent);
	if (response.error) return {
		effects: except(effectsOf(capabilities, "AfterTool"), "context"),
		facts: {
			failed: true,
			output: errorText(response)
		}
	};
	if (call.facts?.tool?.kind === "shell") return { facts: readShellResult(output) };
	const path = asName(asObject(response.returnDisplay).filePath);
	const write = call.writes?.[0];
	return {
		writes: path && write ? [{
			...write,
			path
		}] : call.writes,
		facts: {
			failed: false,
			output
		}
	};
}
function readShellResult(text) {
	const trailer = SHELL_TRAILER.exec(text);
	const exitCode = Number(trailer?.[1] ?? 0);
	const output = text.slice(0, trailer?.index).replace(/^(<untrusted_context>\n)?Output: /, "");
	return trailer?.[2] ? {
		failed: true,
		output
	} : {
		failed: exitCode !== 0,
		exitCode,
		output
	};
}
function errorText(response) {
	return asName(asObject(response.error).message) ?? resultText(response.llmContent);
}
function eventFields(verdict, { event, payload }) {
	if (event !== "AfterTool") {
		const fields = {
			additionalContext: verdict.context,
			tool_input: verdict.input
		};
		return {
			...deny(denial(verdict)),
			...specific(event, fields)
		};
	}
	const response = asObject(payload.tool_response);
	if (!response.error) return specific(event, { additionalContext: feedback(verdict) });
	return deny(denial(verdict) && paragraphs(errorText(response), verdict.reason));
}
function deny(reason) {
	return reason === void 0 ? {} : {
		decision: "deny",
		reason
	};
}
exports.wire = wire;
