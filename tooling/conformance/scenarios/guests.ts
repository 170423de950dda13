import { build, copyPackage } from "../../src/verify/deploy.ts";
import { absent, holds, present, told } from "../../src/verify/expect.ts";
import type { Scenario, Topic } from "../../src/verify/scenario.ts";
import { PROTECTED, vault } from "../../src/verify/scenarios/setups.ts";
import { onlyOn } from "../only-on.ts";

/** Copilot also runs the hooks in Claude Code's config. */
const BOTH = ["claude", "copilot"];
const TRIGGERS = ["session_start", "prompt_submit", "pre_tool", "post_tool", "stop"];

const scenarios: Scenario[] = [
  {
    title: "each hook runs once",
    hooks: TRIGGERS.map((trigger) => ({
      id: `${trigger}_witness`,
      trigger,
      run: `echo ${trigger} >> ${trigger}.seen`,
    })),
    async play({ model, project }) {
      await model.write("open/once.txt");
      await model.endTurn();
      for (const trigger of TRIGGERS) holds(project, `${trigger}.seen`, `${trigger}\n`);
    },
  },
  {
    title: "a protected write and a redirect are stopped",
    async play({ model, project }) {
      told(await model.write("vault/write.txt"), PROTECTED);
      told(await model.shell("echo text > vault/write.txt"), PROTECTED);
      absent(project, "vault/write.txt");
      await model.write("open/write.txt");
      present(project, "open/write.txt");
    },
  },
];

function withPackages(name: string, packages: string[], runOn: string[]): Topic {
  return {
    name,
    ...vault,
    async deploy({ project }, manifest) {
      await build(project, { ...manifest, hosts: packages });
      for (const host of packages) copyPackage(project, host);
    },
    scenarios: scenarios.map((scenario) => ({ ...scenario, when: onlyOn(...runOn) })),
  };
}

export const sideBySide = withPackages("both packages", BOTH, BOTH);
export const claudeAlone = withPackages("only Claude's package", ["claude"], ["copilot"]);
