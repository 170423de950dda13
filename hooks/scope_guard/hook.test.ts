import { expect, test } from "vitest";
import { TOKEN, withHooks } from "../../tooling/test/support/memory.ts";
import { inProcess, writeCall } from "../../tooling/test/support/quality.ts";
import hook from "./hook.ts";
import { reminderOf } from "./reminder.ts";

test.each([
  "Don't touch the billing module.",
  "Only change src/parser.ts.",
  "Keep the existing function signatures.",
  "The wire format must stay unchanged.",
  "Speed up the importer without changing its output.",
  "leave the css alone",
  "No new dependencies please.",
  "Please don’t reformat anything.",
  "You may only use the standard library.",
  "Changes should be limited to the auth package.",
  "Make sure you don't break the old endpoint.",
  "I only want the header changed.",
  "Please make no changes to the schema.",
  "Limit your changes to src/ui.",
  "Stay out of the vendor folder",
  "Add caching, keeping the interface the same.",
  "Sort the rows by date, newest first.",
  "It has to exit with code 3 when the file is missing.",
  "Print the result as JSON.",
])("keeps %j", (sentence) => {
  expect(reminderOf(`Here is the next task.\n- ${sentence}`)).toContain(`- ${sentence.replace("’", "'")}`);
});

test.each([
  "It only happens on Tuesdays and I keep getting timeouts.",
  "I don't know why the build is slow, can you look?",
  "Looks good, keep going.",
  "Why is this field read-only?",
  "The users' names don't show up on the team's page.",
  "Don't worry about the flaky one.",
  'This fails:\n```\nerror: do not call "start" twice\n```\n> Only admins can do that.',
  "Only 3 of the 10 rows are shown.",
  "Limit the page size to 50.",
  "What does the cache do if the key is unchanged?",
])("keeps nothing of %j", (prompt) => expect(reminderOf(prompt)).toBeUndefined());

test("keeps three limits and eight details at most", () => {
  const prompt = [..."abcdefghij"].map((name) => `Do not touch ${name}. Print "${name}".`).join(" ");
  expect(reminderOf(prompt)?.match(/Do not touch/g)).toHaveLength(3);
  expect(reminderOf(prompt)?.match(/^- "/gm)).toHaveLength(8);
});

const FLAG = "Add a --verbose flag to the export command.";
const CRASH = "Fix the crash when the config is empty.";

test.each([
  [FLAG, "Added it. While I was there I fixed an off-by-one in the pager.", "deny"],
  [FLAG, "## Changes\n- Added the flag\n- **Fixed** a typo in `LICENSE`", "deny"],
  [CRASH, "Fixed the crash. I also fixed a memory leak in the logger.", "deny"],
  [CRASH, "Done. Additionally, I corrected the rounding in invoice totals.", "deny"],
  [
    "Rename getUser to fetchUser. Don't change any other files.",
    "Renamed. I also fixed the date parsing bug.",
    "deny",
  ],
  ["Add a review count to the product card.", "Added. I also fixed the broken footer link.", "deny"],
  [FLAG, "I also noticed that the avatar upload was broken and fixed it.", "deny"],
  [FLAG, "I also noticed that the export was slow and fixed it.", undefined],
  [CRASH, "I fixed a missing null guard in `load()`.", undefined],
  [CRASH, "Fixed. I also fixed the same crash for blank files.", undefined],
  [FLAG, "I noticed a bug in the pager but have not fixed it.", undefined],
  [FLAG, "I also fixed the argument parser, which was needed for the flag.", undefined],
  [FLAG, "I also fixed a typo that I introduced earlier.", undefined],
  [FLAG, "The log now has a fixed width, and fixed-size buffers.", undefined],
  [FLAG, "The timeout is configurable, and fixed at 30 seconds by default.", undefined],
  [FLAG, "That bug was also fixed upstream in 2.1.", undefined],
  [FLAG, "I also fixed the two snapshot tests that listed the options.", undefined],
  [`${FLAG} Fix any bugs you see.`, "I also fixed an off-by-one in the pager.", undefined],
  ["Do what issue #12 says.", "I also fixed an off-by-one in the pager.", undefined],
  ["修复登录页面的错误", "I fixed the login redirect.", undefined],
  ["users get logged out after 5 minutes", "I corrected the unit of `maxAge`.", undefined],
  ["make CI green", "- Fixed the cache key\n- Also corrected the artifact path", undefined],
  ["yes", "I fixed the pager.", undefined],
])("after %j, %j gives %s", async (prompt, message, decision) => {
  const p = inProcess("scope_guard", hook);
  await p.call({ prompt });
  expect((await p.call({ trigger: "stop", event: { message } })).decision).toBe(decision);
});

test("reminds once at the first existing file, blocks once, and keeps no secret", () => {
  const p = withHooks(["scope_guard"], ["claude"], { "a.js": "" });
  const write = (path: string) =>
    p.send("PreToolUse", writeCall(path)).json?.hookSpecificOutput.additionalContext;
  p.send("UserPromptSubmit", { prompt: `${FLAG} Only use the token ${TOKEN} for it.` });
  p.send("UserPromptSubmit", { prompt: "Sounds right." });
  expect(write("new.js")).toBeUndefined();
  expect(write("a.js")).toContain("- Only use the token");
  expect(write("a.js")).toBeUndefined();
  expect(p.exec("grep", ["-rli", "a1b2", p.runDir()])).toMatchObject({ code: 1, stdout: "" });

  const stop = () => p.send("Stop", { last_assistant_message: "I also fixed the pager." }).json?.reason;
  expect(stop()).toMatch(/^out of scope: .*the pager/);
  expect(stop()).toBeUndefined();
});

test("without state it warns, and lets the prompt through", () => {
  const p = withHooks(["scope_guard"]);
  expect(p.send("UserPromptSubmit", { prompt: FLAG }, p.withoutState()).json).toEqual({
    systemMessage: expect.stringContaining('"scope_guard" failed'),
  });
});
