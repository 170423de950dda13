const H = (...keys: string[]) => ["hookEventName", ...keys].map((key) => `hookSpecificOutput.${key}`);
const BLOCK = ["decision", "reason"];
const CONTEXT = H("additionalContext");
const BEFORE_TOOL = H("permissionDecision", "permissionDecisionReason", "updatedInput", "additionalContext");

/** The fields that each host accepts at each event, from its own contract. `*` holds for every event. */
const ACCEPTED: Record<string, Record<string, string[]>> = {
  claude: {
    "*": ["systemMessage", "continue", "stopReason"],
    SessionStart: CONTEXT,
    UserPromptSubmit: [...BLOCK, ...CONTEXT],
    PreToolUse: BEFORE_TOOL,
    PermissionRequest: H("decision"),
    PostToolUse: [...BLOCK, ...H("additionalContext", "updatedToolOutput")],
    PostToolUseFailure: CONTEXT,
    SubagentStart: CONTEXT,
    SubagentStop: BLOCK,
    Stop: BLOCK,
  },
  codex: {
    "*": ["systemMessage"],
    SessionStart: CONTEXT,
    UserPromptSubmit: [...BLOCK, ...CONTEXT],
    PreToolUse: BEFORE_TOOL,
    PermissionRequest: H("decision"),
    PostToolUse: [...BLOCK, ...CONTEXT],
    SubagentStart: CONTEXT,
    SubagentStop: BLOCK,
    Stop: BLOCK,
  },
  gemini: {
    "*": ["systemMessage", "continue", "stopReason"],
    SessionStart: CONTEXT,
    BeforeAgent: [...BLOCK, ...CONTEXT],
    BeforeTool: [...BLOCK, ...H("tool_input")],
    AfterTool: [...BLOCK, ...CONTEXT],
    AfterAgent: BLOCK,
  },
  cursor: {
    sessionStart: ["additional_context", "env"],
    beforeSubmitPrompt: ["continue", "user_message", "additional_context"],
    preToolUse: ["permission", "user_message", "agent_message", "updated_input", "additional_context"],
    postToolUse: ["additional_context", "updated_mcp_tool_output"],
    postToolUseFailure: ["additional_context"],
    subagentStop: ["followup_message"],
    stop: ["followup_message"],
    preCompact: ["user_message"],
  },
  copilot: {
    sessionStart: ["additionalContext"],
    userPromptSubmitted: [...BLOCK, "additionalContext"],
    preToolUse: ["permissionDecision", "permissionDecisionReason", "modifiedArgs", "additionalContext"],
    permissionRequest: ["behavior", "message"],
    postToolUse: ["additionalContext", "modifiedResult"],
    postToolUseFailure: ["additionalContext"],
    subagentStart: ["additionalContext"],
    subagentStop: BLOCK,
    agentStop: BLOCK,
  },
  antigravity: {
    SessionStart: ["injectSteps"],
    PreInvocation: ["injectSteps"],
    PreToolUse: [...BLOCK, "overwrite"],
    Stop: BLOCK,
  },
};

const COPILOT_EVENTS: Record<string, string> = { Stop: "agentStop", UserPromptSubmit: "userPromptSubmitted" };

/** What a host takes for "no opinion". */
export const neutral = (host: string) => (host === "cursor" ? "{}" : "");

/** The fields of an answer that the host does not accept at this event. */
export function strayFields(host: string, event: string, stdout: string) {
  const { hookSpecificOutput = {}, ...top } = JSON.parse(stdout || "{}");
  const fields = [
    ...Object.keys(top),
    ...Object.keys(hookSpecificOutput).map((key) => `hookSpecificOutput.${key}`),
  ];
  const own = host === "copilot" ? (COPILOT_EVENTS[event] ?? event[0].toLowerCase() + event.slice(1)) : event;
  const accepted = [...(ACCEPTED[host]["*"] ?? []), ...(ACCEPTED[host][own] ?? [])];
  return fields.filter((field) => !accepted.includes(field));
}
