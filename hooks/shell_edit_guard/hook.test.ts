import { expect, test } from "vitest";
import { callTool, guardedProject, rulings } from "../../tooling/test/support/guard.ts";

const EDIT = `python3 -c "open('src/app.js', 'a').write('x')"`;

test("it denies only a script that plainly writes a tracked file", async () => {
  const denial = "shell edit: an inline script writes the tracked file app.js";
  const expected = {
    [EDIT]: denial,
    "cd src && node <<'E'\nconst file = 'app.js';\nrequire('fs').writeFileSync(file, '');\nE": denial,
    [`ruby -e 'File.write("src/app.js", "")'`]: denial,
    [`python3 -c "open('new.txt', 'w').write(open('src/app.js').read())"`]: "pass",
    [`python3 -c "for f in files: open(f, 'w')"`]: "pass",
    "sed -i s/a/b/ src/app.js": "pass",
  };
  expect(await rulings("shell_edit_guard", guardedProject(), Object.keys(expected))).toEqual(expected);
});

test("the same command passes the second time, and without git it only warns", () => {
  const p = guardedProject("hooks: [{ use: shell_edit_guard }]");
  expect([EDIT, EDIT, `${EDIT}; ls`].map((line) => callTool(p, line).decision)).toEqual([
    "deny",
    "pass",
    "deny",
  ]);

  const payload = { session_id: "next", cwd: p.root, tool_name: "Bash", tool_input: { command: EDIT } };
  const { json } = p.dispatch("claude", "PreToolUse", payload, { env: { PATH: p.home } });
  expect(json).toEqual({ systemMessage: expect.stringContaining("git") });
});
