import type { JsonObject } from "../../model/json.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Wire } from "../../model/wire.ts";
import { readCall, type Reading } from "../shared/call.ts";
import { CONTINUED, decoded } from "../shared/decode.ts";
import { answer, denial } from "../shared/encode.ts";
import { asList, asName, asObject, asString } from "../shared/payload.ts";
import { changedInput, rowOf } from "../shared/tools.ts";
import { capabilities } from "./capabilities.ts";
import { MCP_TOOL, tools } from "./tools.ts";

export const wire: Wire = {
  name: "antigravity",

  decode({ event, payload }) {
    const facts = {
      runId: asName(payload.conversationId),
      // The only sign of a subagent, and only since version 1.5.
      agent: payload.lastUserInput === "" ? {} : undefined,
      transcriptPath: asName(payload.transcriptPath),
    };
    return decoded(capabilities, event, { cwd: asName(payload.cwd), facts }, ...readEvent(event, payload));
  },

  // The neutral answer is silence: `{}` denies a tool call, and an unknown field fails any hook.
  encode: (verdict, { event }) => answer(eventFields(verdict, event)),

  rewrite({ payload }, changes) {
    const call = asObject(payload.toolCall);
    const args = changedInput(rowOf(tools, asString(call.name) ?? ""), asObject(call.args), changes);
    return args && { ...payload, toolCall: { ...call, args } };
  },

  projectRoot: ({ payload }) => asName(asList(payload.workspacePaths)[0]) ?? asName(payload.cwd),
};

function readEvent(event: string, payload: JsonObject): Reading[] {
  switch (event) {
    case "SessionStart":
      return [{ facts: { source: "startup" } }];
    case "PreInvocation": {
      if (payload.invocationNum) return [{ triggers: [] }];
      return [{ inferredPrompt: true, facts: { prompt: asString(payload.lastUserInput) } }];
    }
    case "PreToolUse":
      return [readTool(asObject(payload.toolCall))];
    case "PostToolUse": {
      // Early versions do not say which call has ended, which leaves nothing to judge.
      if (payload.conversationId && !payload.toolCall) return [{ triggers: [], effects: [] }];
      const error = asName(payload.error);
      const exit = /^exit status (\d+)/.exec(error ?? "");
      const facts = {
        failed: error !== undefined,
        exitCode: exit ? Number(exit[1]) : undefined,
        output: error,
      };
      return [readTool(asObject(payload.toolCall)), { effects: [], facts }];
    }
    case "Stop":
      return [readStop(payload)];
    default:
      return [];
  }
}

function readTool(call: JsonObject): Reading {
  const name = asString(call.name) ?? "";
  const input = asObject(call.args);
  const mcp =
    name === MCP_TOOL
      ? { server: asName(input.ServerName), tool: asString(input.ToolName) ?? "" }
      : undefined;
  return readCall({ name, input, mcp, spec: rowOf(tools, name), id: asName(call.id) });
}

function readStop(payload: JsonObject): Reading {
  // While background work runs, another Stop follows.
  if (payload.fullyIdle === false) return { triggers: [], effects: [] };
  // An agent that the user stopped, or that broke down, is not sent back to work.
  if (/cancel|error|^max_/i.test(asString(payload.terminationReason) ?? "")) return { effects: [] };
  return { facts: { source: (payload.continuationActive ?? payload.executionNum) ? CONTINUED : undefined } };
}

function eventFields(verdict: Verdict, event: string): JsonObject {
  const { decision, reason, input, context } = verdict;
  switch (event) {
    case "PreToolUse":
      if (decision === "deny") return { decision, reason };
      // A plain "ask" is skipped for a tool that the user has always allowed.
      if (decision === "ask") return { decision: "force_ask", reason, overwrite: input };
      // An answer needs a decision, and "allow" leaves it to the user's own rules.
      return input ? { decision: "allow", overwrite: input } : {};
    case "Stop":
      return denial(verdict) ? { decision: "continue", reason } : {};
    case "SessionStart":
    case "PreInvocation":
      return { injectSteps: context ? [{ ephemeralMessage: context }] : undefined };
    default:
      return {};
  }
}
