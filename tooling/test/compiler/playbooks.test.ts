import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { build, MANIFEST, manifest, rule, snapshot } from "./support.ts";

function team(hooks: object[] = [rule("no_publish")]) {
  const rest = { project: { name: "Équipe A/B" }, roles: ["roles/*.md"], workflows: ["workflows/*.md"] };
  return {
    [MANIFEST]: manifest(["claude", "codex"], hooks, rest),
    "roles/reviewer.md": "---\ndescription: Reviews a change.\ntools: [read]\n---\nRead the diff.\n",
    "workflows/release.md": "# Release\n\nCuts a release.\n\nTag, then push.\n",
  };
}

test("roles and workflows are in each package, and coverage names a tool limit that does not hold", () => {
  const p = project(team());
  build(p);
  expect(p.read("exports/hosts/claude/.claude/agents/reviewer.md")).toContain("Read the diff.");
  expect(p.read("exports/hosts/codex/.agents/skills/release/SKILL.md")).toContain("Tag, then push.");

  for (const table of [p.wazir(["list"]).stdout, p.read("exports/docs/index.md")]) {
    expect(table).toMatch(/role reviewer[ |]+exported[ |]+exported \(\d+\)/);
    expect(table).toContain("codex: its limit to read tools is not enforced");
  }
  p.write("roles/reviewer.md", "# Reviewer\n\nReviews.\n");
  expect(p.wazir(["export", "check"]).stdout).toMatch(/^roles\/reviewer\.md +source changed/m);
});

test("plugins are built on request, kept up to date, and say what they leave out", () => {
  const p = project(team([rule("no_publish"), { id: "audit", trigger: "manual", run: "true" }]));
  build(p);
  const plain = snapshot(p);
  expect(build(p, "--plugin").losses).toEqual([
    "plugins/claude: hook audit: a plugin cannot hold its wrapper command",
    "plugins/codex: hook audit: a plugin cannot hold its wrapper command",
    "plugins/codex: role reviewer: a Codex plugin cannot hold roles",
  ]);
  const about = () => JSON.parse(p.read("exports/plugins/claude/.claude-plugin/plugin.json"));
  const first = about();
  expect(first.name).toBe("equipe-a-b");
  expect(p.exists("exports/plugins/claude/agents/reviewer.md")).toBe(true);

  const original = p.read(MANIFEST);
  p.write(MANIFEST, team([rule("other")])[MANIFEST]);
  build(p);
  expect(about().version).not.toBe(first.version);
  expect(p.wazir(["export", "check"]).code).toBe(0);

  p.write(MANIFEST, original);
  build(p, "--no-plugin");
  expect(snapshot(p)).toEqual(plain);
});

test("a plugin guards the project that the host is working in", () => {
  const p = project(team([rule("no_db", { match: { writes: "db" } })]));
  const other = project();
  build(p, "--plugin");
  const [group] = JSON.parse(p.read("exports/plugins/claude/hooks/hooks.json")).hooks.PreToolUse;
  const write = (file: string) =>
    other.exec("sh", ["-c", group.hooks[0].command], {
      env: { CLAUDE_PLUGIN_ROOT: p.path("exports/plugins/claude"), CLAUDE_PROJECT_DIR: other.root },
      stdin: {
        session_id: "s",
        cwd: other.root,
        tool_name: "Write",
        tool_input: { file_path: file, content: "" },
      },
    });
  expect(write(other.path("db/a.sql")).stdout).toContain('"permissionDecision":"deny"');
  expect(write(other.path("src/a.js"))).toMatchObject({ code: 0, stdout: "" });
});
