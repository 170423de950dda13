import { defineHook, deny, type HookContext } from "wazir-hooks";
import { GIT_RULES } from "./git.ts";
import { SYSTEM_RULES } from "./system.ts";

interface Options {
  except: string[];
}

export default defineHook("pre_tool", (event, { options }: HookContext<Options>) => {
  const rules = [...GIT_RULES, ...SYSTEM_RULES].filter(({ id }) => !options.except.includes(id));
  const broken = rules.find((rule) => event.commands.some((command) => rule.test(command, event)));
  return broken && deny(`${broken.id}: ${broken.harm}\n${broken.instead}`);
});
