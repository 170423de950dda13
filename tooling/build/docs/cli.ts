import { Command, type Argument, type Option } from "commander";
import { commands } from "../../src/generated/commands.ts";
import { code, codes, table } from "./markdown.ts";

const INTRODUCTION = `# Commands

<!-- Generated from the command definitions by \`npm run docs\`. -->

\`wazir\` finds the manifest from any subfolder of a project. \`wazir -C <dir> ...\` runs as if started in that folder,
and \`--help\` works after every command. The exit code is 0 if all is well, 1 if problems were found, and 2 for wrong
usage; \`wazir run\` exits with the hook's \`exit_code\` on a denial.`;

/** The CLI reference, from the definitions that the program itself parses its arguments by. */
export async function cliPage(): Promise<string> {
  const program = new Command("wazir");
  for (const load of Object.values(commands)) (await load()).register(program);
  const all = leaves(program).sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
  const overview = all.map((command) => [
    `[${code(nameOf(command))}](#${nameOf(command).replaceAll(" ", "-")})`,
    sentence(command.summary() || command.description()),
  ]);
  return [INTRODUCTION, table(["Command", "Does"], overview), ...all.map(section)].join("\n\n");
}

function leaves(command: Command): Command[] {
  return command.commands.length > 0 ? command.commands.flatMap(leaves) : [command];
}

function nameOf(command: Command): string {
  return command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function section(command: Command): string {
  const options = command.options.filter((option) => !option.hidden);
  const usage = `wazir ${nameOf(command)} ${command.usage()}`;
  const rows = [
    ...command.registeredArguments
      .filter((argument) => argument.description)
      .map((argument) => [code(argument.name()), meaningOf(argument)]),
    ...options.map((option) => [code(option.flags), meaningOf(option)]),
  ];
  return [
    `## ${nameOf(command)}`,
    sentence(command.description()),
    `\`\`\`text\n${options.length > 0 ? usage : usage.replace(" [options]", "")}\n\`\`\``,
    ...(rows.length > 0 ? [table(["Argument", "Meaning"], rows)] : []),
  ].join("\n\n");
}

function meaningOf({ description, argChoices, defaultValue }: Argument | Option): string {
  const choices = argChoices ? ` One of: ${codes(argChoices)}.` : "";
  const usual = String(defaultValue ?? "") === "" ? "" : ` Default: ${code(defaultValue)}.`;
  return sentence(description) + choices + usual;
}

/** Help text as Markdown: a whole sentence, in which `<id>` is no HTML tag. */
function sentence(text: string): string {
  const escaped = text.replace(/`[^`]*`|</g, (found) => (found === "<" ? "\\<" : found));
  return escaped.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/[^.]$/, "$&.");
}
