import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { project } from "./project.ts";

export const TOKEN = `ghp_${"a1B2".repeat(9)}`;

/** A test runner's output: passing lines, but for those given by their number. */
export function testOutput(length: number, failures: Record<number, string> = {}) {
  return Array.from({ length }, (_, i) => failures[i + 1] ?? `ok ${i + 1} - reports an error`).join("\n");
}

/** A project with these standard hooks deployed, and short ways to play a conversation in it. */
export function withHooks(
  hooks: (string | object)[],
  hosts = ["claude"],
  files: Record<string, string> = {},
) {
  const manifest = {
    manifest_version: 1,
    hosts,
    hooks: hooks.map((hook) => (typeof hook === "string" ? { use: hook } : hook)),
  };
  const p = project({ "wazir.manifest.yaml": JSON.stringify(manifest), ...files });
  p.deploy(...hosts);

  const projects = join(p.home, ".wazir/projects");
  const runDir = (run = "s1") => join(projects, readdirSync(projects)[0] ?? "", "runs", run);
  const runFile = (name: string, run?: string) => readFileSync(join(runDir(run), name), "utf8");
  const send = (event: string, fields: object = {}, env?: Record<string, string>) =>
    p.dispatch("claude", event, { session_id: "s1", cwd: p.root, ...fields }, { env });
  const bash = (command: string) => ({ tool_name: "Bash", tool_input: { command } });
  const entries = (type: string) =>
    runFile("events.ndjson")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter((entry) => entry.type === type);

  return {
    ...p,
    runDir,
    runFile,
    send,
    bash,
    ran: (command: string, stdout = "", fields: object = {}) =>
      send("PostToolUse", { ...bash(command), tool_response: { stdout }, ...fields }),
    failed: (command: string, output: string) =>
      send("PostToolUseFailure", { ...bash(command), error: `Exit code 1\n${output}` }),
    entries,

    /** Waits until this many background jobs have ended. */
    jobsEnded(count: number) {
      const ends = () => entries("job").filter(({ phase }) => phase === "end");
      return vi.waitFor(() => expect(ends()).toHaveLength(count), 20_000);
    },

    /** An environment in which no state can be written. */
    withoutState() {
      writeFileSync(join(p.home, "file"), "");
      return { WAZIR_HOME: join(p.home, "file") };
    },
  };
}
