import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { logged } from "./support.ts";

const manifest = (body: string) => `manifest_version: 1\nhosts: [claude]\n${body}\n`;

/** A repository with these manifests installed, by their folders, and Claude started in one of them. */
function layered(manifests: Record<string, string>, start = ".") {
  const p = project();
  p.git("init", "-q");
  for (const [folder, body] of Object.entries(manifests)) {
    if (folder === "~") {
      mkdirSync(`${p.home}/.config/wazir`, { recursive: true });
      writeFileSync(`${p.home}/.config/wazir/wazir.manifest.yaml`, manifest(body));
    } else p.write(`${folder}/wazir.manifest.yaml`, manifest(body));
    const { code, stderr } =
      folder === "~" ? p.wazir(["install", "--user"]) : p.wazir(["install"], { cwd: folder });
    expect(code, stderr).toBe(0);
  }

  function fire(event: string, fields: object = {}) {
    const { hooks } = JSON.parse(readFileSync(p.path(`${start}/.claude/settings.json`), "utf8"));
    const stdin = { session_id: "s", cwd: p.path(start), hook_event_name: event, ...fields };
    const env = { CLAUDE_PROJECT_DIR: p.path(start) };
    return p.exec("sh", ["-c", hooks[event][0].hooks[0].command], { cwd: start, stdin, env }).stdout;
  }
  const shell = (command: string, event = "PreToolUse") =>
    fire(event, { tool_name: "Bash", tool_input: { command } });
  return { ...p, fire, shell };
}

test("each layer judges paths from its own root, and keeps its own counts and switches", () => {
  const hooks = (source: string) => `hooks:
  - { use: loop_cap_guard, with: { max_repeats: 2 } }
  - { id: fence, trigger: pre_tool, match: { writes: vendor }, deny: Not in vendor. }
  - { id: lint, trigger: stop, match: { writes: ${source} }, run: "echo {files}; false" }`;
  const p = layered({ ".": hooks("api/src"), api: hooks("src") }, "api");
  for (const path of ["vendor/a", "../vendor/a"]) {
    expect(p.shell(`touch ${path}`)).toContain("Not in vendor.");
  }
  expect([1, 2, 3].map(() => p.shell("ls").includes("loop cap"))).toEqual([false, false, true]);

  p.write("api/src/a.js", "");
  p.shell("touch src/a.js", "PostToolUse");
  expect(JSON.parse(p.fire("Stop")).reason).toMatch(/^\.\/src\/a\.js$[^]*^\.\/api\/src\/a\.js$/m);

  p.wazir(["disable", "fence"]);
  expect([p.shell("touch vendor/a") !== "", p.shell("touch ../vendor/a")]).toEqual([true, ""]);
});

test("a personal script runs in a project that has none", () => {
  const p = layered({
    "~": `hooks: [{ id: mine, trigger: pre_tool, script: "grep -q deploy && echo Mine. >&2 && exit 2; true" }]`,
    ".": "hooks: [{ use: command_safety }]",
  });
  expect([p.shell("ls"), p.shell("deploy")]).toEqual(["", expect.stringContaining("Mine.")]);
});

test("layers of one root run an alike hook once, and neither loosens the other", () => {
  const audit = '  - { id: audit, trigger: pre_tool, match: { command: make }, run: "echo ran >> count" }';
  const rule = (keys = "") =>
    `  - { id: no_deploy, trigger: pre_tool, match: { command: deploy }, deny: No.${keys} }`;
  const p = layered({
    "~": `protected_paths: [data]\nhooks:\n${audit}\n${rule(", locked: true")}`,
    ".": `protected_paths: [data, "!data/open", docs, "!docs/open"]\nhooks:\n${audit}\n${rule()}
  - { id: swap, trigger: pre_tool, match: { command: ship }, rewrite: deploy }`,
  });
  p.shell("make");
  expect(p.read("count")).toBe("ran\n");
  const denied = ["data/open", "docs/a", "docs/open"].map((path) => p.shell(`touch ${path}`) !== "");
  expect(denied).toEqual([true, true, false]);

  expect(p.wazir(["disable", "no_deploy"]).stderr).toContain("locked by the personal policy");
  expect(p.shell("ship")).toContain('"deny"');
  expect(logged(p, ["--hook", "no_deploy"])).toMatchObject([{ layer: "personal", result: "deny" }]);
});
