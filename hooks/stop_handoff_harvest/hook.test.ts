import { expect, test } from "vitest";
import { withHooks } from "../../tooling/test/support/memory.ts";

test("leaves the summary with the agent's last message, and lets it stop", () => {
  const p = withHooks(["stop_handoff_harvest"]);
  p.ran("npm test");
  expect(p.send("Stop", { last_assistant_message: "Done.\n# Next: docs" })).toMatchObject({
    code: 0,
    stdout: "",
  });
  expect(p.runFile("summary.md")).toMatch(/last message\n\n> Done.\n> # Next: docs\n[^]*`npm test`: exit 0/);
});

test("without state it lets the agent stop in silence", () => {
  const p = withHooks(["stop_handoff_harvest"]);
  expect(p.send("Stop", {}, p.withoutState())).toMatchObject({ code: 0, stdout: "" });
});
