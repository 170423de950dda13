import { type ExecOptions, type HookContext, nameOf } from "wazir-hooks";
import { askGit } from "./ask-git.ts";

/** The letters for the bytes 7 to 13. */
const CONTROLS = "abtnvfr";

/** The lines that git prints, each ending in a file's name. Under `-z`, one that is not UTF-8 would be garbled. */
export function gitLines(
  exec: HookContext["exec"],
  options: ExecOptions,
  ...args: string[]
): string[] | undefined {
  const lines = askGit(exec, options, "-c", "core.quotePath=true", ...args)?.split("\n");
  return lines?.slice(0, -1).map((line) => line.replace(/"(.*)"$/, unquoted));
}

function unquoted(_: string, name: string): string {
  const latin1 = name.replace(/\\(\d{3}|.)/g, (__, code: string) =>
    /["\\]/.test(code) ? code : String.fromCharCode(parseInt(code, 8) || CONTROLS.indexOf(code) + 7),
  );
  return nameOf(Buffer.from(latin1, "latin1"));
}
