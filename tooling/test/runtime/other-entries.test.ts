import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/project.ts";

const manifest = (body: string) => `manifest_version: 1\nhosts: [codex]\n${body}\n`;
const PACKAGES = { managed: "managed/codex/wazir", plugin: "plugins/codex" };
let calls = 0;

/** A project with its own install, and a policy from another folder that the host starts as well. */
function beside(site: string, policy: string, own: string, files = {}) {
  const p = project({
    "../org/wazir.manifest.yaml": manifest(policy),
    "wazir.manifest.yaml": manifest(own),
    ...files,
  });
  p.git("init");
  for (const [cwd, args] of Object.entries({
    "../org": ["export", "build", `--${site}`],
    ".": ["install"],
  })) {
    expect(p.wazir(args, { cwd })).toMatchObject({ code: 0 });
  }
  const entries = {
    project: [".wazir/hook.cjs"],
    [site]: [`../org/exports/${PACKAGES[site]}/.wazir/hook.cjs`, `--${site}`],
  };

  /** Starts these entries together, as hosts do, and returns all that they answer. */
  async function fire(event: string, fields: object = {}, started = Object.keys(entries)) {
    const payload = {
      session_id: "s",
      turn_id: `${++calls}`,
      cwd: p.root,
      hook_event_name: event,
      ...fields,
    };
    const answers = started.map(async (name) => {
      const [file, ...flags] = entries[name];
      const child = spawn(process.execPath, [p.path(file), "codex", event, ...flags], {
        cwd: p.root,
        env: p.env,
      });
      child.stdin.end(JSON.stringify(payload));
      const [chunks] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
      return chunks.join("");
    });
    return (await Promise.all(answers)).join("");
  }
  const shell = (command: string, event = "PreToolUse", started?: string[]) =>
    fire(event, { tool_name: "Bash", tool_input: { command } }, started);
  return { ...p, fire, shell };
}

test.each(["managed", "plugin"])(
  "a hook that the project and a %s package declare alike runs once",
  async (site) => {
    const hooks = `hooks:
  - { id: hello, trigger: session_start, context: Hello. }
  - { id: audit, trigger: pre_tool, run: "echo ran >> count" }`;
    const p = beside(site, hooks, hooks);
    expect((await p.fire("SessionStart", { source: "startup" })).match(/Hello/g)).toHaveLength(1);
    for (const started of [["project", site], [site, "project"], ["project"], [site]]) {
      await p.shell("ls", "PreToolUse", started);
    }
    expect(p.read("count")).toBe("ran\n".repeat(4));
  },
);

test("an included policy's script is the same hook as in its managed package", async () => {
  const policy = "hooks: [{ id: audit, trigger: pre_tool, run: sh audit.sh }]";
  const files = { "../org/audit.sh": "echo ran >> count\n" };
  const p = beside("managed", policy, "include: [../org/wazir.manifest.yaml]", files);
  await p.fire("SessionStart", { source: "startup" });
  await p.shell("ls");
  expect(p.read("count")).toBe("ran\n");
});

test("the managed entry's claim outlasts a full list of calls", async () => {
  const hooks = 'hooks: [{ id: audit, trigger: pre_tool, run: "echo ran >> count" }]';
  const p = beside("managed", hooks, hooks);
  await p.fire("SessionStart", { source: "startup" });
  for (const list of "0123456789abcdef") p.write(`../home/.wazir/calls/${list}`, "\n".repeat(20_000));
  const call = { turn_id: "same", tool_name: "Bash", tool_input: { command: "ls" } };
  for (const entry of ["managed", "project"]) await p.fire("PreToolUse", call, [entry]);
  expect(p.read("count")).toBe("ran\n");
});

test("a managed guard does not count on the project's copy of it", async () => {
  const p = beside("managed", "hooks: [{ use: command_safety }]", "hooks: [{ use: command_safety }]");
  p.write(".wazir/hooks/command_safety.cjs", 'exports.default = { triggers: ["pre_tool"], handler() {} };\n');
  await p.fire("SessionStart", { source: "startup" });
  const call = { turn_id: "same", tool_name: "Bash", tool_input: { command: "git reset --hard" } };
  expect(await p.fire("PreToolUse", call, ["project"])).toBe("");
  expect(await p.fire("PreToolUse", call, ["managed"])).toContain("git_reset_hard");
});

test.each(["managed", "plugin"])(
  "a script's change is noticed in the paths of the project and of a %s package",
  async (site) => {
    const p = beside(site, "protected_paths: [a]", "protected_paths: [b]", { "a/x": "1", "b/x": "1" });
    await p.fire("SessionStart", { source: "startup" });
    await p.fire("UserPromptSubmit", { prompt: "Go" });
    await p.shell("./fix");
    for (const file of ["a/x", "b/x"]) p.write(file, "22");
    expect(await p.shell("./fix", "PostToolUse")).toMatch(/a\/x \(changed\).*b\/x \(changed\)/);
    // As on a branch from before Wazir.
    for (const path of [".wazir", "wazir.manifest.yaml"]) rmSync(p.path(path), { recursive: true });
    expect(p.wazir(["restore"]).code).toBe(0);
    expect(p.read("a/x") + p.read("b/x")).toBe("11");
  },
);

test("one code answers the questions of both entries, for one call", async () => {
  const asks = (id: string) =>
    `hooks: [{ id: ${id}, trigger: pre_tool, match: { command: deploy }, ask: Sure? }]`;
  const p = beside("managed", asks("theirs"), asks("ours"));
  const [prompt] = /APPROVE BYPASS \w{6}/.exec(await p.shell("deploy"));
  expect(await p.fire("UserPromptSubmit", { prompt })).not.toContain("no open approval");
  expect(await p.shell("deploy")).toBe("");
  expect((await p.shell("deploy")).match(/APPROVE BYPASS/g)).toHaveLength(2);
});
