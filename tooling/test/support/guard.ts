import * as fs from "node:fs";
import type { HookDefinition } from "../../src/sdk/define.ts";
import { type HookTest, testHook } from "../../src/sdk/testing.ts";
import { optionsOf } from "./options.ts";
import { project, type TestProject } from "./project.ts";

/** The files that the labelled cases assume. */
const FILES = [
  "roles/executor.md",
  "roles/sub/deep.md",
  "exports/hosts/claude/a.json",
  "exports/readme.md",
  "roles-old/a.md",
  "docs/roles/a.md",
  "docs/guide.md",
  "src/app.js",
  "package.json",
  ".env",
  ".env.example",
];
export const PROTECTED = ["roles", "exports/hosts"];

/** A git repository on `main` with those files. Given a manifest's body, Claude's package is deployed in it. */
export function guardedProject(manifest?: string): TestProject {
  const p = project();
  if (manifest) {
    p.write("wazir.manifest.yaml", `manifest_version: 1\nhosts: [claude]\n${manifest}\n`);
    p.deploy("claude");
    fs.rmSync(p.path("exports"), { recursive: true });
  }
  for (const file of FILES) p.write(file, "old\n");
  fs.symlinkSync("roles", p.path("shortcut"));
  p.git("init", "-b", "main");
  p.git("add", "--all", "--", ":!.env");
  return p;
}

/** The built dispatcher's answer to a call by Claude Code. A shell line is only text in the payload. */
export function callTool(p: TestProject, call: string | [tool: string, input: object], fields: object = {}) {
  const [tool, input] = typeof call === "string" ? ["Bash", { command: call }] : call;
  const answer = send(p, "PreToolUse", { tool_name: tool, tool_input: input, ...fields });
  const { permissionDecision = "pass", permissionDecisionReason } = answer.json?.hookSpecificOutput ?? {};
  return { decision: permissionDecision as string, reason: permissionDecisionReason as string };
}

export function send(p: TestProject, event: string, fields: object = {}) {
  const answer = p.dispatch("claude", event, {
    hook_event_name: event,
    session_id: "s",
    cwd: p.root,
    ...fields,
  });
  if (answer.code !== 0) throw new Error(answer.stderr);
  return answer;
}

/** Runs a standard hook in this process, with its default options: far quicker than the dispatcher. */
export async function inProcess(id: string, p: TestProject, test: HookTest<never, object>) {
  const { default: hook } = (await import(`../../../hooks/${id}/hook.ts`)) as {
    default: HookDefinition<never, object>;
  };
  const options = optionsOf(id, test.options);
  return testHook(hook, { root: p.root, protectedPaths: PROTECTED, ...test, options });
}

/** The first line of each shell line's denial, or "pass". */
export async function rulings(id: string, p: TestProject, lines: string[], options?: object) {
  const found: Record<string, string> = {};
  for (const shell of lines) {
    const { reason } = await inProcess(id, p, { shell, options });
    if (reason && !/^.+\n.+\.$/.test(reason)) {
      throw new Error(`a rule and a next step are expected in: ${reason}`);
    }
    found[shell] = reason?.split("\n")[0] ?? "pass";
  }
  return found;
}
