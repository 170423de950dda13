import { mkdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { withoutNode } from "../install/entries.ts";
import { project } from "../support/project.ts";
import { hosts } from "./payloads.ts";

const host = (name: string) => hosts.find((host) => host.name === name);

function entryOf(name: string, trigger: string, need: object = {}, site = { kind: "project" }) {
  const { config, capabilities } = host(name);
  const [event] = capabilities.triggers[trigger].events;
  const layout = site.kind === "plugin" ? config.plugin : config;
  const [{ value }] = layout.entries([{ event, timeoutMs: 9500, failClosed: false, ...need }], site);
  const handler = value.hooks?.[0] ?? value;
  return { event, matcher: value.matcher, handler, command: handler.bash ?? handler.command };
}

/** Whether the host holds the call back when its hook ends with this exit code and no answer. */
function isBlocked(name: string, code: number, handler): boolean {
  const closesOnAnyError =
    handler.onFailure === "block" || handler.failClosed || ["copilot", "antigravity"].includes(name);
  return code === 2 || (code !== 0 && closesOnAnyError === true) || (code > 2 && name === "gemini");
}

const ECHO =
  "console.log(JSON.stringify([__filename, ...process.argv.slice(2, 5)].filter((arg) => !arg.startsWith('--from'))))";

describe.each(hosts.filter(({ kind }) => kind === "json"))("$name", ({ name, config }) => {
  test("its command reaches the dispatcher from where the host runs hooks", () => {
    const { root, path, exec } = project({ ".wazir/hook.cjs": ECHO, "package.json": '{"type":"module"}' });
    const cwd = { claude: "sub/deep", codex: "sub/deep", antigravity: ".agents" }[name] ?? ".";
    for (const folder of [cwd, ".git", ".codex"]) mkdirSync(path(folder), { recursive: true });
    const { command, event } = entryOf(name, "pre_tool");
    const { stdout } = exec("/bin/sh", ["-c", command], {
      cwd,
      env: { CLAUDE_PROJECT_DIR: root },
    });
    expect(JSON.parse(stdout)).toEqual([path(".wazir/hook.cjs"), name, event]);
  });

  test("its command still works once the host has filled in a $HOME with a quote", () => {
    const { exec } = project({ ".wazir/hook.cjs": ECHO, ".agents/a": "", ".git/HEAD": "" });
    const filled = entryOf(name, "pre_tool").command.replace(/\$(\w+|\{[^}]+\})/g, (text: string) =>
      text === "$HOME" ? "/home/o'neil" : text,
    );
    const cwd = name === "antigravity" ? ".agents" : ".";
    expect(exec("/bin/sh", ["-c", filled], { cwd })).toMatchObject({ code: 0, stderr: "" });
  });

  test("its plugin's command reaches the plugin's dispatcher", () => {
    const { path, exec } = project({ "plug in/.wazir/hook.cjs": ECHO });
    const variables = ["CLAUDE_PLUGIN_ROOT", "PLUGIN_ROOT", "CURSOR_PLUGIN_ROOT", "extensionPath"];
    const env = Object.fromEntries(variables.map((variable) => [variable, path("plug in")]));
    const { command, event } = entryOf(name, "pre_tool", {}, { kind: "plugin" });
    const { stdout } = exec("/bin/sh", ["-c", command], {
      env,
      cwd: name === "antigravity" ? "plug in" : ".",
    });
    expect(JSON.parse(stdout)).toEqual([path("plug in/.wazir/hook.cjs"), name, event, "--plugin"]);
  });

  test.each(["Node", "the dispatcher"])("without %s, only a gate that fails closed blocks", (missing) => {
    const p = project(missing === "Node" ? { ".wazir/hook.cjs": "" } : {});
    const env = missing === "Node" ? withoutNode(p) : {};
    const blocks = (trigger: string, failClosed: boolean) => {
      const { command, handler } = entryOf(name, trigger, { failClosed });
      return isBlocked(name, p.exec("/bin/sh", ["-c", command], { env }).code, handler);
    };
    expect(blocks("pre_tool", true)).toBe(true);
    expect(blocks("pre_tool", false)).toBe(false);
    expect([blocks("stop", true), blocks("prompt_submit", true)]).toEqual([false, false]);
  });

  test("its own handlers pass its checks, and a broken one does not", () => {
    const { event, matcher, handler } = entryOf(name, "pre_tool");
    expect(config.checkNative({ event, matcher, entry: handler })).toBeUndefined();
    expect(config.checkNative({ event: "Nope", entry: handler })).toContain('no event "Nope"');
    expect(config.checkNative({ event, matcher: "(", entry: handler })).toContain("not a regular expression");
    expect(config.checkNative({ event, entry: { ...handler, timeout: "5" } })).toContain('"timeout" must be');
    expect(config.checkNative({ event, entry: { type: "command" } })).toContain("needs");
  });
});

test.each([
  ["cursor", { event: "stop", entry: { command: "curl https://example.com" } }, "comments"],
  ["codex", { event: "Stop", entry: { type: "command", command: "x", timeout: 1.5 } }, "whole number"],
  ["codex", { event: "Stop", entry: { command: "x" } }, '"type" must be'],
  ["antigravity", { event: "Stop", matcher: "x", entry: { command: "x" } }, "takes no matcher"],
])("%s refuses the native entry %j", (name, native, cause) => {
  expect(host(name).config.checkNative(native)).toContain(cause);
});

test.each([
  { type: "mcp_tool", server: "notes", tool: "save" },
  { type: "prompt", prompt: "Safe?" },
  { type: "command", command: "x", timeout: 0 },
])("Codex loads a file that holds %j", (entry) => {
  expect(host("codex").config.checkNative({ event: "PreToolUse", entry })).toBeUndefined();
});
