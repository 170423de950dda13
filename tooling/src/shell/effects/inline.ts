import { locate } from "../disk.ts";
import { recordRead, recordWrite } from "../record.ts";
import { variable } from "../shell.ts";
import type { Call } from "./call.ts";

// The files that a Python, JavaScript, Ruby, Perl or PHP snippet names outright. A path that it computes
// is not seen.

const STRING = String.raw`r?(?:'[^'\n]{1,300}'|"[^"\n]{1,300}")`;
const PATH = String.raw`(?:\w{1,20}\.)?Path\(\s{0,9}(?:${STRING}|\w{1,60})\s{0,9}\)`;
/** A string, `Path(string)`, a variable or an argument of the script. */
const NAME = String.raw`(${PATH}|${STRING}|(?:sys|process)\.argv\[\d\]|\$?\w{1,60})`;
const ARGUMENT = String.raw`\(\s{0,9}${NAME}\s{0,9}(?=[,)])`;
const MODE = String.raw`(?:mode\s?=\s?)?['"](?:[wax]|r[bt]?\+)[bt+]{0,2}['"]`;

const WRITERS = String.raw`(?:write|append)(?:Text)?File(?:Sync)?|createWriteStream|file_put_contents|(?:File|IO|Bun)\.write`;
const REMOVERS = String.raw`(?:unlink|rm)Sync|os\.(?:remove|unlink)|shutil\.rmtree|File\.delete`;
const READERS = String.raw`read(?:Text)?File(?:Sync)?|createReadStream|file_get_contents|(?:File|IO)\.read`;

const USES = {
  write: [
    String.raw`\b(?:${WRITERS})${ARGUMENT}`,
    String.raw`\bf?open${ARGUMENT},\s{0,9}${MODE}`,
    String.raw`(?<![\w$])${NAME}\.(?:write_(?:text|bytes)\(|open\(${MODE})`,
    String.raw`\bopen[ (]{1,3}(?:my )?\$?\w{1,60}, ?['"]>>?['"], ?${NAME}`,
  ],
  delete: [String.raw`\b(?:${REMOVERS})${ARGUMENT}`, String.raw`(?<![\w$])${NAME}\.unlink\(`],
  read: [
    String.raw`\b(?:${READERS})${ARGUMENT}`,
    String.raw`\bf?open${ARGUMENT}(?!,\s{0,9}${MODE})`,
    String.raw`(?<![\w$])${NAME}\.read_(?:text|bytes)\(`,
  ],
};

/** Text in which code is only quoted or commented out. */
const QUOTED =
  /'''[^]*?(?:'''|$)|"""[^]*?(?:"""|$)|(?<=^|\s)(?:#|\/\/).*|'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?/g;

export function recordScriptFiles(call: Call, script: string): void {
  const { shell, command } = call;
  const code = script.replace(QUOTED, (text) => (/\w\(|\n/.test(text) ? '""' : text));
  const assignments = assignmentsIn(code);
  for (const [use, sources] of Object.entries(USES)) {
    for (const match of sources.flatMap((source) => [...code.matchAll(new RegExp(source, "g"))])) {
      const path = valueOf(call, match[1] ?? "", (name) => {
        const candidates = assignments.get(name) ?? [];
        shell.spend("characters", candidates.length);
        return candidates.findLast(({ at }) => at < match.index)?.value;
      });
      if (path === undefined) continue;
      if (use === "read") recordRead(shell, { path });
      else if (use === "delete") recordWrite(shell, { path, action: "delete", link: true });
      else {
        recordWrite(shell, { path, action: "write", content: script });
        (command.scriptWrites ??= []).push(locate(shell.cwd, path));
      }
    }
  }
}

/** Where each variable is set, and to which name, if it is a plain one. */
function assignmentsIn(code: string): Map<string, { at: number; value?: string }[]> {
  const assignment = new RegExp(
    String.raw`(?<![\w$.])(\$?\w{1,60}) ?= ?(?!=)(?:${NAME} ?(?=[;,\n]|$))?`,
    "g",
  );
  const found = new Map<string, { at: number; value?: string }[]>();
  for (const { 1: name = "", 2: value, index } of code.matchAll(assignment)) {
    if (!found.has(name)) found.set(name, []);
    found.get(name)?.push({ at: index, value });
  }
  return found;
}

function valueOf(
  call: Call,
  name: string,
  assigned: (name: string) => string | undefined,
): string | undefined {
  let text: string | undefined = name;
  // `p = Path(name)` and `name = "a"` take a few steps.
  for (let step = 0; text !== undefined && step < 4; step++) {
    text = text.replace(/^[\w.]*Path\(\s*(.*?)\s*\)$/s, "$1");
    const [, literal] = /^r?['"](.*)['"]$/.exec(text) ?? [];
    if (literal) return literal.replace(/^~(?=\/)/, () => variable(call.shell, "HOME")?.[0] ?? "~");
    const [, position] = /\.argv\[(\d)\]$/.exec(text) ?? [];
    if (position) return call.rest[Number(position) - (call.rest[0] === "-" ? 0 : 1)];
    text = assigned(text);
  }
  return undefined;
}
