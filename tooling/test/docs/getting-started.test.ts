import { expect, test } from "vitest";
import { blocksOf } from "../support/pages.ts";
import { project, WAZIR } from "../support/project.ts";

const PAGE = "docs/getting-started.md";

test("the commands of the first steps work, and print what the page shows", () => {
  const p = project();
  const env = { WAZIR };
  const type = (line: string) =>
    p.exec("sh", ["-ec", line.replaceAll("npx wazir", 'node "$WAZIR"')], { env });
  const [init, install] = blocksOf(PAGE, "sh");

  expect(type(init).code).toBe(0);
  p.write("wazir.manifest.yaml", blocksOf(PAGE, "yaml")[0]);
  const [session] = blocksOf(PAGE, "console");
  const lines = [...session.matchAll(/^\$ (.+)/gm)].map(([, line]) => line);
  expect(lines.map((line) => `$ ${line}\n${type(line).stdout}`).join("")).toBe(session);

  // What `doctor` says depends on the hosts that this machine has.
  expect(type(install.replace(/^.*doctor$/m, "")).code).toBe(0);
  const call = {
    cwd: p.root,
    tool_name: "Write",
    tool_input: { file_path: "migrations/001.sql", content: "" },
  };
  expect(p.dispatch("claude", "PreToolUse", call).stdout).toContain('"deny"');
  expect(type("npx wazir log").stdout).toContain("protected path: migrations/");
});
