import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { FILES_PLACEHOLDER } from "../../model/files-placeholder.ts";
import { hasSpelledBytes, SPELLED_BYTE } from "../../util/file-names.ts";
import { ON_WINDOWS } from "../../util/paths.ts";
import { placesOnPath } from "../../util/search-path.ts";

/** How the system is asked to start a command. */
export interface CommandLine {
  program: string;
  args: string[];
  env?: Record<string, string>;
  /** The arguments are cmd.exe's, and must reach it as they are. */
  verbatim?: boolean;
}

/** File names never become part of a shell's code: they are its arguments, or the value of a variable. */
export function commandLineOf(command: string | string[], files: string[]): CommandLine {
  if (typeof command !== "string") {
    const [program = "", ...args] = command.flatMap((word) => (word === "{files}" ? files : word));
    const batchFile = ON_WINDOWS && batchFileFor(program);
    return batchFile ? inCmd(WORDS, [batchFile, ...args]) : { program, args };
  }
  const sh = ON_WINDOWS ? windowsSh() : "sh";
  if (!sh) return inCmd(command.replace(FILES_PLACEHOLDER, WORDS), files);
  return { program: sh, args: ["-c", command.replace(FILES_PLACEHOLDER, () => '"$@"'), "sh", ...files] };
}

/** Turns the octal escapes in its arguments into bytes, and runs them. The dot keeps a final line end. */
const RUN_UNESCAPED =
  'for a do shift; case $a in *\\\\*) a=$(printf %b. "$a"); a=${a%.};; esac; set -- "$@" "$a"; done; exec "$@"';

/** Node passes arguments only as UTF-8, so a shell makes the bytes of any other name. */
export function withExactNames(line: CommandLine, files: string[], cwd: string): CommandLine {
  const spelled = new Set(files.filter((file) => hasSpelledBytes(file) && !existsSync(resolve(cwd, file))));
  if (ON_WINDOWS || spelled.size === 0) return line;
  const octal = (_: string, hex: string): string => `\\0${parseInt(hex, 16).toString(8)}`;
  const words = [line.program, ...line.args].map((word) => {
    const escaped = word.replaceAll("\\", "\\\\");
    return spelled.has(word) ? escaped.replace(SPELLED_BYTE, octal) : escaped;
  });
  return { program: "sh", args: ["-c", RUN_UNESCAPED, "sh", ...words] };
}

/** cmd.exe takes what a variable holds in quotes as text. */
const WORDS = "%WAZIR_WORDS%";

function inCmd(line: string, words: string[]): CommandLine {
  const inQuotes = (text: string): string => `"${text.replace(/(\\*)("|$)/g, "$1$1$2$2")}"`;
  // In a pipe the line is expanded a second time, so no two percent signs may have a name between them.
  const quoted = words.map((word) => word.split("%").map(inQuotes).join("%"));
  return {
    program: process.env["ComSpec"] ?? "cmd.exe",
    args: ["/d", "/v:off", "/s", "/c", `"${line}"`],
    // An empty variable is not set, and would stay in the line by its name.
    env: { WAZIR_WORDS: quoted.join(" ") || " " },
    verbatim: true,
  };
}

/** Git for Windows brings one, and leaves it off the PATH. With it, a line means the same as on other systems. */
function windowsSh(): string | undefined {
  const besideGit = placesOnPath(["git"]).map((git) => join(dirname(git), "../bin/sh.exe"));
  return [...placesOnPath(["sh"]), ...besideGit].find((file) => file.endsWith(".exe") && existsSync(file));
}

/** `npx` and its like are batch files, which only cmd.exe can start. */
function batchFileFor(program: string): string | undefined {
  if (/\.(cmd|bat)$/i.test(program)) return program.replaceAll("/", "\\");
  const found = placesOnPath([program]).find((file) => /\.(exe|cmd)$/.test(file) && existsSync(file));
  return found?.endsWith(".cmd") ? found : undefined;
}
