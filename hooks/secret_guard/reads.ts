import type { Command, Event } from "wazir-hooks";
import { has } from "../shared/flags.ts";
import { showsNoValue } from "../shared/secret-files.ts";
import type { SecretList } from "./list.ts";

const DO_NOT_READ =
  "Do not read it. Use a template such as .env.example, or ask the user for what you need to know.";

export function secretRead(event: Event, list: SecretList): string | undefined {
  for (const file of event.reads) {
    const found = list.describe(file);
    if (!found) continue;
    if (!file.quiet && !showsNoValue(file, event.root)) return `${found}\n${DO_NOT_READ}`;
    if (loadsAndPrints(event.commands)) {
      return `${found}\nLoad it if a program needs it, but print no variable.`;
    }
  }
  return secretReadRemotely(event, list);
}

/** Behind `ssh` or `docker exec` there is only the name to go by, and the values could not be hidden afterwards. */
function secretReadRemotely({ commands }: Event, list: SecretList): string | undefined {
  for (const command of commands) {
    const { remote, program, operands } = command;
    if (!remote || !["cat", "head", "tail", "less", "more", "base64", "grep"].includes(program)) continue;
    if (program === "grep" && has(command, "-q", "-c", "-l")) continue;
    const paths = operands.slice(program === "grep" && !has(command, "-e") ? 1 : 0);
    const found = paths.map((path) => list.describe({ path, absolute: `/${path}` })).find(Boolean);
    if (found) return `${found}\n${DO_NOT_READ}`;
  }
  return undefined;
}

/** As `. ./.env && echo $KEY` does. */
function loadsAndPrints(commands: Command[]): boolean {
  const load = commands.findIndex(({ program }) => [".", "source", "export", "env"].includes(program));
  return load >= 0 && commands.slice(load).some(printsVariables);
}

function printsVariables(command: Command): boolean {
  const { program, operands } = command;
  if (program === "echo" || program === "printf") return operands.some((word) => /\$\{?[A-Za-z_]/.test(word));
  if (["set", "export", "declare", "typeset"].includes(program)) {
    return command.args.length === 0 || has(command, program === "set" ? "-x" : "-p");
  }
  return program === "printenv" || listsEnvironment(command);
}

export function listsEnvironment({ program, operands }: Command): boolean {
  return (program === "printenv" || program === "env") && operands.length === 0;
}
