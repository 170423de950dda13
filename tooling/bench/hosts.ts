import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hosts } from "../src/hosts/index.ts";
import { medians, type Subject } from "./measure.ts";
import { peer } from "./peers.ts";
import { deployed, GUARDS, manifest, payload, SHELL_LINE, shellCall, type Project } from "./projects.ts";
import { faster, slower, type Row, type Suite } from "./report.ts";

/** Each host's recorded shell call, the shell that it starts hooks with, and where. */
const CALLS: Record<string, { event: string; fixture: string; shell: string; folder?: string }> = {
  claude: { event: "PreToolUse", fixture: "PreToolUse-Bash", shell: "sh" },
  codex: { event: "PreToolUse", fixture: "PreToolUse-Bash", shell: "bash" },
  gemini: { event: "BeforeTool", fixture: "BeforeTool-run_shell_command", shell: "bash" },
  cursor: { event: "preToolUse", fixture: "preToolUse-Shell", shell: "bash" },
  copilot: { event: "preToolUse", fixture: "preToolUse-bash", shell: "bash" },
  antigravity: { event: "PreToolUse", fixture: "PreToolUse-run_command", shell: "sh", folder: ".agents" },
};

function commandFor(made: Project, name: string, event: string): string {
  const path = hosts.find((host) => host.name === name)?.config.path ?? "";
  const strings = readFileSync(join(made.root, path), "utf8").match(/"(?:[^"\\]|\\.)*"/g) ?? [];
  return JSON.parse(strings.find((text) => text.includes(` ${name} ${event}`)) ?? "") as string;
}

/** The command that the host's config holds for the event, run on the host's own payload. */
function registered(made: Project, name: string, line: string, expect: RegExp): Subject {
  const { event, fixture, shell, folder = "." } = CALLS[name] as (typeof CALLS)[string];
  const command = commandFor(made, name, event);

  const recorded = readFileSync(`tooling/test/fixtures/payloads/${name}/${fixture}.json`, "utf8");
  const call: unknown = JSON.parse(recorded.replaceAll("/home/dev/project", made.root), (key, value) => {
    if (key === "command" || key === "CommandLine") return line;
    return key === "dir_path" ? undefined : value;
  });
  return {
    ...made.subject([shell, "-c", command], expect, JSON.stringify(call)),
    cwd: join(made.root, folder),
  };
}

function run(rounds: number): Row[] {
  const names = Object.keys(CALLS);
  const made = deployed(names, {
    ...manifest(names, GUARDS),
    "lefthook.yml": "guard:\n  commands:\n    nothing:\n      run: 'true'\n",
  });
  const inShell = (shell: string, line: string, expect = /^$/): Subject =>
    made.subject([shell, "-c", line], expect, payload(made.root, "PreToolUse", shellCall()));
  const lefthook = peer(`lefthook-${process.platform}-${process.arch}/bin/lefthook`);

  const ms: Record<string, number> = medians(
    {
      sh: inShell("sh", "node empty.cjs"),
      bash: inShell("bash", "node empty.cjs"),
      peer: inShell("sh", `node "${peer(".bin/cc-safety-net")}" hook --coding-cli`),
      lefthook: inShell("sh", `"${lefthook}" run guard --force --no-auto-install`, /nothing/),
      denial: registered(made, "claude", "cd src && echo x > ../roles/a.md", /"deny"/),
      ...Object.fromEntries(names.map((name) => [name, registered(made, name, SHELL_LINE, /^(\{\}\n?)?$/)])),
    },
    rounds,
  );
  const of = (name: string): number => ms[name] ?? NaN;
  return [
    ...Object.entries(CALLS).map(([name, { shell }]) =>
      slower(`Three guards, ${name}'s command`, of(name), `empty Node from ${shell}`, of(shell), 1.25),
    ),
    slower("Three guards, claude's command, denying", of("denial"), "empty Node from sh", of("sh")),
    faster("Three guards, claude's command", of("claude"), "cc-safety-net", of("peer"), 2),
    slower("Three guards, claude's command", of("claude"), "lefthook running `true`", of("lefthook")),
  ];
}

export const suite: Suite = { name: "hosts", run };
