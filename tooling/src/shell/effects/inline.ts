import { expandGlob, isFolder, locate } from "../disk.ts";
import { recordRead, recordWrite } from "../record.ts";
import type { Call } from "./call.ts";
import { nameReader } from "./inline-names.ts";

// The files that a Python, JavaScript, Ruby, Perl or PHP snippet names outright. This reads the text, not
// the language, so a path that the snippet computes is not seen.

/** An argument, with calls in it one level deep. */
const ARGUMENT = String.raw`(?:[^(),\n]|\([^()\n]{0,200}\)){1,200}`;
const FIRST = String.raw`\(\s{0,40}(${ARGUMENT})\s{0,40}[,)]`;
const SECOND = String.raw`\(${ARGUMENT},(${ARGUMENT})[,)]`;
/** What a method is called on: `p`, `Path("a")` or `(p / "a")`. */
const RECEIVER = String.raw`(?<![\w.])((?:pathlib\.)?(?:Path)?\([^()\n]{0,200}(?:\([^()\n]{0,200}\)[^()\n]{0,200})?\)|\w{1,60})`;
const MODE = String.raw`\s{0,9}(?:mode ?= ?)?['"](?:[wax]|r[bt]?\+)[bt+]{0,2}['"]`;

const WRITERS = String.raw`(?:write|append)(?:Text)?File(?:Sync)?|createWriteStream|file_put_contents|(?:File|IO|Bun)\.write`;
const REMOVERS = String.raw`(?:unlink|rm|rmdir)Sync|os\.(?:remove|unlink|rmdir)|shutil\.rmtree|File\.delete`;
const READERS = String.raw`read(?:Text)?File(?:Sync)?|createReadStream|file_get_contents|(?:File|IO)\.read`;
const COPIERS = String.raw`shutil\.copy\w{0,4}|(?:copyFile|cp)Sync|FileUtils\.cp`;
const MOVERS = String.raw`shutil\.move|os\.(?:rename|replace)|renameSync|FileUtils\.mv`;

const USES = {
  write: [
    String.raw`\b(?:${WRITERS})${FIRST}`,
    String.raw`\b(?:${COPIERS}|${MOVERS})${SECOND}`,
    String.raw`\bf?open${FIRST}${MODE}`,
    String.raw`${RECEIVER}\.(?:write_text\(|write_bytes\(|touch\(|open\(${MODE})`,
    String.raw`\bopen[ (]{1,3}(?:my )?\$?\w{1,60}, ?['"]>>?['"], ?([^ ),;]{1,200})`,
  ],
  delete: [String.raw`\b(?:${REMOVERS}|${MOVERS})${FIRST}`, String.raw`${RECEIVER}\.(?:unlink|rename)\(`],
  read: [
    String.raw`\b(?:${READERS}|${COPIERS})${FIRST}`,
    String.raw`\bf?open${FIRST}(?!${MODE})`,
    String.raw`${RECEIVER}\.read_(?:text|bytes)\(`,
  ],
};

/** Strings and comments, in which code is only text. */
const QUOTED =
  /'''[^]*?(?:'''|$)|"""[^]*?(?:"""|$)|(?<=^|\s)(?:#|\/\/).*|'(?:[^'\\\n]|\\.)*'?|"(?:[^"\\\n]|\\.)*"?|`[^`]*`?/g;

export function recordScriptFiles(call: Call, script: string): void {
  const code = script.replace(QUOTED, (text) => {
    if (/^[#/]/.test(text)) return "";
    return /\w\(|\n/.test(text) ? '""' : text;
  });
  const nameAt = nameReader(call, code);
  for (const [use, sources] of Object.entries(USES)) {
    for (const match of sources.flatMap((source) => [...code.matchAll(new RegExp(source, "g"))])) {
      const name = nameAt(match[1] ?? "", match.index) ?? "";
      for (const path of name.includes("*") ? expandGlob(call.shell, name) : [name]) record(call, use, path);
    }
  }
}

function record({ shell, command }: Call, use: string, path: string): void {
  if (!path) return;
  if (use === "read") recordRead(shell, { path });
  else if (use === "delete")
    recordWrite(shell, { path, action: "delete", link: true, tree: isFolder(shell, path) });
  else {
    recordWrite(shell, { path, action: "write", content: command.script });
    (command.scriptWrites ??= []).push(locate(shell.cwd, path));
  }
}
