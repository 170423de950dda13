import type { EventFacts } from "../../model/event.ts";
import type { JsonObject } from "../../model/json.ts";
import { TERMINAL_RUN } from "../../model/state.ts";
import { factsOf, hasToolCall, type PortableTrigger, type Trigger } from "../../model/triggers.ts";
import type { Call, Codec } from "../../model/codec.ts";
import { codec as claude } from "../claude/codec.ts";
import { readCommonFields } from "../shared/decode.ts";
import { asObject } from "../shared/payload.ts";

const MESSAGE_FILE = ".git/COMMIT_EDITMSG";

/**
 * The codec of `run`, `explain`, `test` and the wrapper commands. Its events are the triggers themselves,
 * and its payloads are Claude's, with any further fields of the Event under `wazir_event`.
 */
export const codec: Codec = {
  name: "terminal",

  decode(call) {
    const trigger = call.event as PortableTrigger;
    const { payload } = call;
    const tool = "tool_name" in payload ? claude.decode({ ...call, event: claudeEvent(payload) }) : undefined;
    const common = readCommonFields(payload);
    const extra = asObject(payload["wazir_event"]) as Partial<EventFacts>;
    const message = trigger === "commit_msg" ? String(payload["commit_message"] ?? "") : undefined;
    const lacksCall = hasToolCall(trigger) && trigger !== "manual" && !tool;
    return {
      ...(lacksCall && {
        unreadable: 'give {"target_path": ...}, {"command": ...} or a hook payload on stdin',
      }),
      cwd: common.cwd,
      ...tool,
      ...(message !== undefined && { writes: [{ path: MESSAGE_FILE, action: "write", content: message }] }),
      triggers: [trigger],
      effects: factsOf(trigger).effects,
      facts: {
        input: payload,
        ...common.facts,
        ...(message !== undefined && { message }),
        ...tool?.facts,
        ...extra,
        runId: common.facts?.runId ?? TERMINAL_RUN,
      },
    };
  },

  encode({ decision, reason = "", context, notice }) {
    const allowed = decision !== "deny" && decision !== "ask";
    const [first, ...more] = reason.split("\n");
    const guardDecision = allowed ? { allowed } : { allowed, reason: first };
    const stderr = [more.join("\n"), context, notice].filter(Boolean).map((text) => `${text}\n`);
    return { stdout: `${JSON.stringify({ guard_decision: guardDecision })}\n`, stderr: stderr.join("") };
  },

  rewrite: (call, changes) => claude.rewrite?.(call, changes),
};

/** A payload as if this trigger had raised it. */
export function fromTerminal(root: string, trigger: Trigger, payload: JsonObject): Call {
  const raw = { event: trigger, payload, root, env: process.env };
  return { ...codec.decode(raw), codec, raw };
}

function claudeEvent(payload: JsonObject): string {
  if ("tool_response" in payload) return "PostToolUse";
  return "error" in payload ? "PostToolUseFailure" : "PreToolUse";
}
