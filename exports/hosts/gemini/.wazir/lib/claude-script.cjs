"use strict";
// tooling/src/model/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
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
function isStop(trigger) {
	return trigger === "stop" || trigger === "subagent_stop";
}
function hasToolCall(trigger) {
	return factsOf(trigger).match.includes("tool");
}
// tooling/src/util/secret-formats.ts
var WORD_START = "(?<=^|[^A-Za-z0-9]|\\\\[nrt]|\\[[\\d;]{0,20}m|%[\\dA-F]{2})";
var token = (name, markers, pattern) => ({
	name,
	markers,
	pattern: `${WORD_START}(?:${pattern})`
});
var TOKENS = [
	token("AWS access key", ["AKIA", "ASIA"], "A[KS]IA[A-Z0-9]{16}(?<!EXAMPLE)\\b"),
	token("GitHub token", [
		"ghp_",
		"gho_",
		"ghu_",
		"ghs_",
		"ghr_"
	], "gh[pousr]_[A-Za-z0-9]{30,}"),
	token("GitHub token", ["github_pat_"], "github_pat_\\w{30,}"),
	token("GitLab token", ["glpat-"], "glpat-[\\w-]{20,}"),
	token("Anthropic API key", ["sk-ant-"], "sk-ant-[\\w-]{20,}"),
	token("OpenAI API key", ["sk-"], "sk-(?:proj|svcacct|admin)-[\\w-]{20,}|sk-[A-Za-z0-9]{32,}"),
	token("Google API key", ["AIza"], "AIza[\\w-]{35}"),
	token("Slack token", ["xox"], "xox[abprse]-\\d[A-Za-z0-9-]{10,}"),
	token("Slack webhook", ["hooks.slack.com"], "hooks\\.slack\\.com/services/T\\w+/B\\w+/\\w{20,}"),
	token("Stripe key", ["k_live_"], "[sr]k_live_[A-Za-z0-9]{16,}"),
	token("npm token", ["npm_"], "npm_[A-Za-z0-9]{36}"),
	token("PyPI token", ["pypi-AgE"], "pypi-AgE[\\w-]{50,}"),
	token("Hugging Face token", ["hf_"], "hf_[A-Za-z0-9]{34,}"),
	token("SendGrid key", ["SG."], "SG\\.[\\w-]{22}\\.[\\w-]{43}"),
	{
		name: "private key",
		markers: ["PRIVATE KEY"],
		pattern: "-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\s|\\\\[nr])+(?:[-<>#|* ]{1,8}(?=[\\w+/]{40}))?[\\w+/][^]*?(?=-----|$)"
	}
];
var SECRET_WORDS = [
	"token",
	"secret",
	"passw",
	"api_key",
	"apikey",
	"api-key",
	"access_key",
	"private_key"
];
var SECRET_NAME = `(?:${SECRET_WORDS.join("|")})(?:ord|d|key|[_-][\\w-]{1,30})?`;
var VALUE = `\\\\?"[^"\\n]{1,4096}"|'[^'\\n]{1,4096}'|[^\\s"',;&]+`;
var likely = (name, markers, pattern) => ({
	name,
	markers,
	pattern,
	flags: "i"
});
var LIKELY = [
	likely("token", ["eyj"], "(?<![\\w-])eyJ[\\w-]{8,}\\.eyJ[\\w-]{8,}\\.[\\w-]*"),
	likely("credential", ["bearer ", "authorization"], "(bearer |authorization[\\\\\"']*: *[\\\\\"']*(?:basic|token) )[\\w.~+/=-]{8,}"),
	likely("password", ["://"], "(://[^\\s/:@]{0,256}:)[^\\s/@]{1,256}(?=@)"),
	likely("password", ["curl "], "(\\s(?:-u|--user)[ =]?[\"']?[^\\s:]{1,256}:)[^\\s\"']+"),
	likely("secret", SECRET_WORDS, `(${SECRET_NAME}(?:=|\\\\?["'] ?: ?|(?: =|:) (?=["']|[\\w/+]{30})|: (?=\\S{12})))(?:${VALUE})`),
	likely("secret", SECRET_WORDS, `(--[\\w-]{0,30}${SECRET_NAME} (?!-))(?:${VALUE})`),
	likely("password", [
		"mysql",
		"sshpass ",
		" login "
	], `((?:mysql\\w{0,8} [^\\n;|&]{0,200}?(?<= )-p|sshpass -p ?| login [^\\n;|&]{0,200}?(?<= )-p ))(?:${VALUE})`),
	likely("cookie", ["cookie: "], "(cookie: )[\\w.-]{1,100}=[^\\n\"']+"),
	{
		name: "secret",
		markers: [
			"_key=",
			"_pass=",
			"_pwd="
		],
		pattern: `([A-Z\\d]_(?:KEY|PASS|PWD)=)(?:${VALUE})`
	}
];
// tooling/src/util/secrets.ts
var mayHold = (text, format) => format.markers.some((marker) => text.includes(marker));
function patternsFor(text) {
	const lower = text.toLowerCase();
	return [...TOKENS.filter((f) => mayHold(text, f)), ...LIKELY.filter((f) => mayHold(lower, f))].map(({ pattern, flags = "" }) => new RegExp(pattern, `g${flags}`));
}
var REACH = 32e3;
function secretAround(text, position) {
	const offset = Math.max(0, position - REACH);
	const near = text.slice(offset, position + REACH);
	let [start, end] = [position, position];
	for (const pattern of patternsFor(near)) for (const { index, 0: secret } of near.matchAll(pattern)) {
		const [from, to] = [offset + index, offset + index + secret.length];
		if (from < position && position <= to) [start, end] = [Math.min(start, from), Math.max(end, to)];
	}
	return [start, end];
}
// tooling/src/util/clip.ts
var LONGEST_WORD = 200;
function clip(text, limit = 4e3) {
	if (text.length <= limit) return text;
	const half = Math.floor(limit / 2);
	const [headEnd] = secretAround(text, wordEdge(text, half, -1));
	const [, tailStart] = secretAround(text, wordEdge(text, text.length - half, 1));
	const gap = ` [... ${tailStart - headEnd} characters left out ...]`;
	return `${text.slice(0, headEnd)}${gap}${text.slice(tailStart)}`.replace(/[\ud800-\udfff]/gu, "");
}
function wordEdge(text, position, direction) {
	for (let distance = 0; distance <= LONGEST_WORD; distance++) {
		const edge = position + distance * direction;
		if (edge === 0 || text.charAt(edge) <= " ") return edge;
	}
	return position;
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
// tooling/src/hosts/shared/tools.ts
function rowOf(table, name) {
	return Object.hasOwn(table, name) ? table[name] : void 0;
}
function toolKinds(tools) {
	const kinds = {};
	for (const name in tools) kinds[name] = tools[name].kind;
	return kinds;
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
// tooling/src/hosts/claude/script-output.ts
var ANSWER_KEY = /["'](?:hookSpecificOutput|permissionDecision|decision|continue|systemMessage)["']\s*:/;
var NOT_PROSE = /^[ \t]*\{|[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]/m;
var TRIES = 8;
function readPrinted(stdout) {
	const text = stdout.trim();
	const answer = parseObject(text);
	if (answer) return { answer };
	if (!ANSWER_KEY.test(text)) return {};
	const buried = findAnswer(text);
	return {
		answer: buried,
		flaw: buried ? "has other text around its JSON answer" : "is not valid JSON"
	};
}
function isProse(text) {
	return !NOT_PROSE.test(text);
}
function findAnswer(text) {
	const key = text.search(ANSWER_KEY);
	const starts = [...text.slice(0, key).matchAll(/\{/g)].slice(-8).map((brace) => brace.index);
	const ends = [...text.slice(key).matchAll(/\}[ \t\r]*$/gm)].slice(0, TRIES).map((brace) => key + brace.index + 1);
	for (const start of starts) for (const end of ends) {
		const answer = parseObject(text.slice(start, end));
		if (answer) return answer;
	}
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
// tooling/src/hosts/claude/script-answer.ts
var DECISIONS = [
	"deny",
	"block",
	"ask",
	"allow",
	"approve",
	"defer"
];
var EXCERPT = 1e3;
var LONGEST_REASON = 5e4;
var NO_REASON = "The hook's script gave no reason.";
function scriptOutcomes(event, result, { payload, strict }) {
	const { exitCode, stdout } = result;
	const stderr = result.stderr.trim();
	const effects = factsOf(event.trigger).effects;
	const { answer, flaw } = readPrinted(stdout);
	const outcomes = answer ? readAnswer(event, payload, answer).filter(({ effect }) => effects.includes(effect)) : [];
	if (outcomes.some(({ effect }) => effect === "deny")) return outcomes;
	if (exitCode === 2) {
		const text = clip(stderr || (answer ? "" : stdout.trim()), LONGEST_REASON) || NO_REASON;
		return [effects.includes("deny") ? {
			effect: "deny",
			reason: text
		} : {
			effect: "notice",
			text
		}];
	}
	if (exitCode !== 0) throw new Error(`the script exited with code ${exitCode}${stderr && `: ${clip(stderr, EXCERPT)}`}`);
	if (flaw) throw badOutput(flaw, stdout);
	if (!answer) return textOutcomes(event, stdout.trim(), strict);
	const unknown = decisionsOf(answer).find((decision) => !DECISIONS.includes(decision));
	if (unknown) throw new Error(`the script's answer has an unknown decision: ${JSON.stringify(unknown)}`);
	return outcomes;
}
function textOutcomes({ trigger }, text, strict = false) {
	if (text === "") return [];
	if (trigger === "session_start" || trigger === "prompt_submit") return [{
		effect: "context",
		text
	}];
	const beforeTool = trigger === "pre_tool" || trigger === "permission_request";
	if (beforeTool ? !isProse(text) : /^\{|\n\{.*$/.test(text)) throw badOutput("is not valid JSON", text);
	if (strict && beforeTool) throw badOutput("is plain text, where `failure_mode: block` takes only JSON or silence", text);
	return [];
}
function badOutput(flaw, stdout) {
	return new Error(`the script's output ${flaw}: ${clip(stdout.trim(), EXCERPT)}`);
}
function decisionsOf(answer) {
	const specific = asObject(answer.hookSpecificOutput);
	const nested = isObject(specific.decision) ? specific.decision.behavior : specific.decision;
	return [
		specific.permissionDecision,
		nested,
		answer.permissionDecision,
		answer.decision
	].filter(Boolean);
}
function readAnswer(event, payload, answer) {
	const specific = asObject(answer.hookSpecificOutput);
	const outcomes = readDecision(event, answer, specific);
	const context = asName(specific.additionalContext);
	if (context) outcomes.push(isStop(event.trigger) ? {
		effect: "deny",
		reason: context
	} : {
		effect: "context",
		text: context
	});
	const notice = asName(answer.systemMessage);
	if (notice) outcomes.push({
		effect: "notice",
		text: notice
	});
	const changes = inputChanges(event, payload, asObject(specific.updatedInput));
	if (Object.keys(changes).length > 0) outcomes.push({
		effect: "rewrite",
		changes
	});
	const output = specific.updatedToolOutput ?? specific.updatedMCPToolOutput;
	if (output !== void 0) outcomes.push({
		effect: "replace_output",
		text: outputOf(asName(payload.tool_name) ?? "", output)
	});
	return outcomes;
}
function readDecision({ trigger }, answer, specific) {
	const decisions = decisionsOf(answer);
	const reason = [
		...[
			specific.permissionDecisionReason,
			asObject(specific.decision).message,
			specific.reason
		],
		answer.permissionDecisionReason,
		answer.reason
	].find(asName);
	const outcomes = [];
	if (answer.continue === false) {
		const stopReason = asName(answer.stopReason) ?? reason ?? NO_REASON;
		if (isStop(trigger)) return [];
		outcomes.push({
			effect: trigger === "prompt_submit" ? "deny" : "end_turn",
			reason: stopReason
		});
	}
	if (decisions.includes("deny") || decisions.includes("block")) outcomes.push({
		effect: "deny",
		reason: reason ?? NO_REASON
	});
	else if (decisions.includes("ask")) outcomes.push({
		effect: "ask",
		reason: reason ?? NO_REASON
	});
	else if (asObject(specific.decision).behavior === "allow") outcomes.push({ effect: "grant" });
	return outcomes;
}
function inputChanges(event, payload, updated) {
	const given = asObject(payload.tool_input);
	const spec = rowOf(tools, asName(payload.tool_name) ?? "");
	const changes = {};
	for (const [key, value] of Object.entries(updated)) {
		if (JSON.stringify(value) === JSON.stringify(given[key])) continue;
		const neutral = [
			"command",
			"path",
			"content"
		].find((name) => spec?.[name] === key);
		if (neutral || given === event.input || key in (event.input ?? {})) Object.assign(changes, { [neutral ?? key]: value });
	}
	return changes;
}
// tooling/src/hosts/shared/decode.ts
var CONTINUED = "continued";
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
// tooling/src/hosts/claude/script-input.ts
function scriptPayloads(event, matched) {
	const onClaude = event.host === "claude";
	const whole = onClaude ? event.raw : {
		...commonFields(event),
		...triggerFields(event)
	};
	if (!hasToolCall(event.trigger) || !event.tool) return [whole];
	const { kind, name } = event.tool;
	if (onClaude && (!matched || name === "Write" || name === "Edit")) return [whole];
	const files = matched ?? (kind === "write" ? event.writes : []);
	if (files.length === 0) return [{
		...whole,
		...claudeCall(event),
		...resultFields(event)
	}];
	return [...new Map(files.map((file) => [file.absolute, file])).values()].map((file) => ({
		...whole,
		...fileCall(file),
		...resultFields(event, file)
	}));
}
function claudeCall({ tool, input = {}, shell, task, reads, writes, host }) {
	const own = {
		tool_name: tool?.name ?? "",
		tool_input: input
	};
	if (host === "claude") return own;
	if (shell !== void 0) return {
		tool_name: "Bash",
		tool_input: { command: shell }
	};
	if (writes[0]) return fileCall(writes[0]);
	if (tool?.mcp) return {
		...own,
		tool_name: `mcp__${tool.mcp.server ?? "unknown"}__${tool.mcp.tool}`
	};
	if (task) return {
		tool_name: "Agent",
		tool_input: {
			prompt: task.prompt,
			subagent_type: task.type
		}
	};
	if (tool?.kind === "read") return {
		tool_name: "Read",
		tool_input: { file_path: reads.at(-1)?.absolute }
	};
	const query = input.query ?? input.Query;
	if (tool?.kind === "search") {
		const pattern = input.pattern ?? input.Pattern ?? query ?? "*";
		return {
			tool_name: reads[0]?.tree ? "Grep" : "Glob",
			tool_input: {
				pattern,
				path: reads[0]?.absolute
			}
		};
	}
	if (tool?.kind !== "web") return own;
	if (query !== void 0) return {
		tool_name: "WebSearch",
		tool_input: { query }
	};
	return {
		tool_name: "WebFetch",
		tool_input: {
			...input,
			url: input.url ?? input.Url
		}
	};
}
function fileCall({ action, absolute: file_path, content = "", replaces = "" }) {
	if (action !== "edit") return {
		tool_name: "Write",
		tool_input: {
			file_path,
			content
		}
	};
	return {
		tool_name: "Edit",
		tool_input: {
			file_path,
			old_string: replaces,
			new_string: content,
			replace_all: false
		}
	};
}
function commonFields(event) {
	const trigger = event.failed ? "tool_failure" : event.trigger;
	return {
		session_id: event.runId,
		transcript_path: event.transcriptPath ?? "",
		cwd: event.cwd,
		hook_event_name: capabilities.triggers[trigger]?.events[0] ?? (event.tool ? "PreToolUse" : trigger),
		agent_id: event.agent?.id,
		agent_type: event.agent?.type,
		tool_use_id: event.tool?.id
	};
}
function triggerFields({ trigger, source, prompt = "", message = "" }) {
	switch (trigger) {
		case "session_start": return { source: source ?? "startup" };
		case "session_end": return { reason: source ?? "other" };
		case "prompt_submit": return { prompt };
		case "stop":
		case "subagent_stop": return {
			stop_hook_active: source === CONTINUED,
			last_assistant_message: message
		};
		case "pre_compact":
		case "post_compact": return {
			trigger: source ?? "auto",
			custom_instructions: null
		};
		case "notification": return {
			notification_type: source,
			message
		};
		default: return {};
	}
}
function resultFields(event, file) {
	if (event.trigger !== "post_tool" && event.trigger !== "tool_failure") return {};
	const { output = "", exitCode } = event;
	if (event.failed) return {
		error: exitCode ? `Exit code ${exitCode}\n${output}` : output,
		is_interrupt: false
	};
	if (file) return { tool_response: {
		filePath: file.absolute,
		success: true
	} };
	if (event.shell !== void 0) return { tool_response: {
		stdout: output,
		stderr: "",
		interrupted: false
	} };
	if (event.tool?.kind === "read") return { tool_response: {
		type: "text",
		file: {
			filePath: event.reads.at(-1)?.absolute,
			content: output
		}
	} };
	return { tool_response: [{
		type: "text",
		text: output
	}] };
}
// tooling/src/hosts/claude/script.ts
function scriptEnv(event) {
	return { CLAUDE_PROJECT_DIR: event.root };
}
exports.scriptEnv = scriptEnv;
exports.scriptOutcomes = scriptOutcomes;
exports.scriptPayloads = scriptPayloads;
