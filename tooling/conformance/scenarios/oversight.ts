import { ended, notTold, told } from "../../src/verify/expect.ts";
import type { Topic } from "../../src/verify/scenario.ts";

/** The quality hooks that depend on what a host tells of failures, subagents and closing messages. */
export const oversight: Topic = {
  name: "oversight",
  files: { "api.md": "# API\n", "suite.cjs": "console.log('ok');\n" },
  scenarios: [
    {
      title: "the third failure of a call brings the advice to change course",
      proves: ["post_tool/context"],
      hooks: [{ use: "supervisor" }],
      async play({ model }) {
        await model.shell("node missing.cjs");
        notTold(await model.shell("node missing.cjs"), "Change course");
        told(await model.shell("node missing.cjs"), "Change course");
      },
    },
    {
      title: "a suite's specs are named at the first write in its scope",
      proves: ["post_tool/context"],
      hooks: [{ use: "spec_suites", with: { suites: { api: { scope: "api_*", specs: "api.md" } } } }],
      async play({ model }) {
        told(await model.write("api_users.txt"), "api.md");
        notTold(await model.write("api_teams.txt"), "api.md");
      },
    },
    {
      title: "a subagent's claim of a test run is blocked unless it made one",
      proves: ["subagent_stop/deny"],
      hooks: [{ use: "subagent_stop_gate" }],
      async play({ model }) {
        await model.delegate("Check it.");
        await model.shell("node suite.cjs");
        notTold(await model.report("All tests pass."), "incomplete report");
        await model.delegate("Check it again.");
        told(await model.report("All tests pass."), "incomplete report");
        told(await model.report("I ran nothing."), "I ran nothing.");
      },
    },
    {
      title: "a fix that nobody asked for is questioned once",
      proves: ["stop/deny"],
      hooks: [{ use: "scope_guard" }],
      async play({ user, model }) {
        await user.prompt("Add a verbose flag.");
        told(await model.say("Added. I also fixed the pager."), "out of scope");
        ended(await model.say("Added. I also fixed the pager."));
      },
    },
  ],
};
