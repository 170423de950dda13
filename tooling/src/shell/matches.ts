import type { Command, CommandForm, CommandPattern } from "../model/command.ts";

export function matchesCommand(pattern: CommandPattern, command: Command): boolean {
  return pattern.program === command.program && pattern.forms.some((form) => fits(form, command));
}

function fits(form: CommandForm, command: Command): boolean {
  return (
    form.operands.every((operand, index) => test(operand, command.operands[index])) &&
    form.flags.every(({ name, value }) =>
      command.flags.some(
        (flag) => test(name, flag) && (!value || valuesOf(command, flag).some((given) => test(value, given))),
      ),
    )
  );
}

/** Where the program's options are not known, the word after a flag may be its value. */
function valuesOf({ args, values }: Command, flag: string): string[] {
  return values[flag] ?? args.filter((_, index) => args[index - 1] === flag);
}

function test(source: string, word: string | undefined): boolean {
  return word !== undefined && new RegExp(source, "s").test(word);
}
