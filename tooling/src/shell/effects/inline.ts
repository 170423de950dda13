import { isFolder, locate } from "../disk.ts";
import { invoke } from "../invoke.ts";
import { recordRead, recordWrite } from "../record.ts";
import { subshell } from "../shell.ts";
import { walkLine } from "../walk.ts";
import type { Call } from "./call.ts";
import { nameReader } from "./inline-names.ts";

// The files that a Python, JavaScript, Ruby, Perl or PHP snippet names outright. This reads the text, not
// the language, so a path that the snippet computes is not seen.

/** An argument, with calls in it one level deep. */
const ARGUMENT = String.raw`(?:[^(),\n]|\([^()\n]{0,200}\)){1,200}`;
const FIRST = String.raw`\(\s{0,40}(${ARGUMENT})\s{0,40}[,)]`;
const SECOND = String.raw`\(${ARGUMENT},(${ARGUMENT})[,)]`;
/** What a method is called on: `p`, `Path("a")` or `(p / "a")`. */
const RECEIVER = String.raw`(?<![\w.])((?:pathlib\.)?(?:Path)?\([^()\n]{0,200}(?:\([^()\n]{0,200}\)[^()\n]{0,200})?\)|\w{1,60}(?:\.parent)?)`;
const MODE = String.raw`\s{0,9}(?:mode ?= ?)?['"](?:[wax]|r[bt]?\+)[bt+]{0,2}['"]`;

const WRITERS = String.raw`(?:write|append)(?:Text)?File(?:Sync)?|createWriteStream|file_put_contents|(?:File|IO|Bun)\.write|(?:chmod|truncate)Sync|os\.(?:chmod|truncate|utime)|\w{1,60}\.to_(?:csv|json)`;
const REMOVERS = String.raw`(?:unlink|rm|rmdir)Sync|(?:fsp?|promises)\.(?:unlink|rm)|FileUtils\.rm\w{0,3}|os\.(?:remove|unlink|rmdir)|shutil\.rmtree|File\.delete`;
const READERS = String.raw`read(?:Text)?File(?:Sync)?|createReadStream|file_get_contents|(?:File|IO)\.read(?:lines)?|dotenv_values`;
const COPIERS = String.raw`shutil\.copy\w{0,4}|(?:copyFile|cp|symlink)Sync|(?:fsp?|promises)\.(?:copyFile|cp)|os\.symlink|FileUtils\.cp`;
const MOVERS = String.raw`shutil\.move|os\.(?:rename|replace)|renameSync|(?:fsp?|promises)\.rename|FileUtils\.mv`;

const USES = {
  write: [
    String.raw`\b(?:${WRITERS})${FIRST}`,
    String.raw`\b(?:${COPIERS}|${MOVERS})${SECOND}`,
    String.raw`\bf?open${FIRST}${MODE}`,
    String.raw`${RECEIVER}\.(?:write_text\(|write_bytes\(|touch\(|chmod\(|open\(${MODE})`,
    String.raw`\bfileinput\.(?:input|FileInput)${FIRST} ?inplace ?= ?[T1]`,
    String.raw`(?<![\w.])(?:\w{1,60}|Path\([^()\n]{0,200}\))\.(?:rename|replace)\((${ARGUMENT})\)`,
    String.raw`\bopen[ (]{1,3}(?:my )?\$?\w{1,60}, ?['"]>>?['"], ?([^ ),;]{1,200})`,
  ],
  mkdir: [String.raw`\b(?:os\.makedirs|os\.mkdir|mkdirSync)${FIRST}`, String.raw`${RECEIVER}\.mkdir\(`],
  delete: [
    String.raw`\b(?:${REMOVERS}|${MOVERS})${FIRST}`,
    String.raw`${RECEIVER}\.(?:unlink|rename)\(`,
    String.raw`\bunlink[ (]("[^"\n]{1,200}"|'[^'\n]{1,200}')`,
  ],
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
      for (const path of nameAt(match[1] ?? "", match.index)) record(call, use, path, match[0]);
    }
  }
  followStarted(call, code);
}

/** `os.system("...")`, `subprocess.run([...])` and `execSync("...")`, with plain strings. */
const STARTED =
  /\b(?:system|popen|subprocess\.\w{1,20}|exec(?:File)?Sync|spawnSync)\(((?:[\s[]{0,40}(?:'[^'\n]{0,999}'|"[^"\n]{0,999}"|`[^`\n]{0,999}`),?){1,99})/g;

function followStarted({ shell }: Call, code: string): void {
  for (const [, strings = ""] of code.matchAll(STARTED)) {
    const words = [...strings.matchAll(/(['"`])(.*?)\1/g)].map((match) => match[2] ?? "");
    if (words.length > 1) invoke(subshell(shell), words, {});
    // A string that is put together in the snippet may be no whole line, which is not the agent's syntax error.
    else if (!/['"`\\(]/.test(words[0] ?? "")) walkLine(subshell(shell), words[0] ?? "", {});
  }
}

function record({ shell, command }: Call, use: string, path: string, text: string): void {
  if (use === "read") recordRead(shell, { path });
  else if (use === "mkdir") {
    if (!isFolder(shell, path)) recordWrite(shell, { path, action: "write" });
  } else if (use === "delete") {
    const tree = isFolder(shell, path);
    recordWrite(shell, { path, action: "delete", link: true, tree });
    if (/rmtree|rm_r/.test(text) || (/\brm/.test(text) && (tree || text.endsWith(","))))
      (command.removes ??= []).push(locate(shell.cwd, path));
  } else {
    recordWrite(shell, { path, action: "write", content: command.script });
    (command.scriptWrites ??= []).push(locate(shell.cwd, path));
  }
}
