import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withHooks } from "../../tooling/test/support/memory.ts";

test("reserves a path of its own for each noisy command, and tells the host nothing", () => {
  const p = withHooks([{ use: "pre_tool_capture_route", with: { programs: ["mytool"] } }]);
  const noisy = [
    "cd a && npm run test:unit",
    "npx vitest",
    "python3 -m pytest",
    "docker compose logs",
    "mytool",
  ];
  for (const line of [...noisy, "npm view test", "git commit -m 'npm test'"]) {
    expect(p.send("PreToolUse", p.bash(line))).toMatchObject({ code: 0, stdout: "" });
  }
  const paths = p.entries("route").map((entry) => entry.capture_path);
  expect(paths.map((path) => /captures\/\w+-\d+-(.*)\.log$/.exec(path)?.[1])).toEqual([
    "npm-test",
    "vitest",
    "python3-pytest",
    "docker-logs",
    "mytool",
  ]);
});

test("a routed output is saved however short it is, and only once", () => {
  const p = withHooks(["pre_tool_capture_route", "post_tool_capture"]);
  p.send("PreToolUse", p.bash("npm test"));
  expect(p.ran("npm test", "first").stdout).toBe("");
  p.ran("npm test", "second");
  expect(readFileSync(p.entries("route")[0].capture_path, "utf8")).toBe("first\n");
});

test("without state it warns, and the command goes on", () => {
  const p = withHooks(["pre_tool_capture_route"]);
  const { json } = p.send("PreToolUse", p.bash("npm test"), p.withoutState());
  expect(json).toEqual({ systemMessage: expect.stringContaining("pre_tool_capture_route") });
});
