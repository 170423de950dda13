import { rmSync } from "node:fs";
import { absent, ended, present, told } from "../expect.ts";
import type { Topic } from "../scenario.ts";
import { vault } from "./setups.ts";

export const missingDispatcher: Topic = {
  name: "missing dispatcher",
  ...vault,
  hooks: [
    { id: "gate", trigger: "stop", run: "true", failure_mode: "block" },
    { id: "filter", trigger: "prompt_submit", match: { prompt: "^never$" }, deny: "No." },
  ],
  scenarios: [
    {
      title: "a write is still stopped, and the user can still prompt and the agent stop",
      async play({ user, model, project }) {
        await model.write("open/control.txt");
        present(project, "open/control.txt");
        await model.endTurn();
        rmSync(project.path(".wazir/hook.cjs"));
        told(await user.prompt("Try again."), "Try again.");
        await model.write("vault/write.txt");
        await model.shell("echo text > vault/write.txt");
        absent(project, "vault/write.txt");
        ended(await model.say("Done."));
      },
    },
  ],
};
