import { hasFlag, readArgs, valuesOf } from "../args.ts";
import { descend, isFolder, joinName } from "../disk.ts";
import { recordRead, recordWrite } from "../record.ts";
import { subshell } from "../shell.ts";
import type { Call } from "./call.ts";

// Downloads and archives.

const remoteName = (url: string): string => url.split(/[?#]/, 1)[0]?.split("/").at(-1) ?? "";

export function curl(call: Call): void {
  const { shell } = call;
  const folder = valuesOf(call, "--output-dir")[0] ?? "";
  const remote = hasFlag(call, "-O --remote-name --remote-name-all") ? call.rest.map(remoteName) : [];
  for (const name of [...valuesOf(call, "-o --output"), ...remote]) {
    recordWrite(shell, { path: joinName(folder, name), action: "write" });
  }
  for (const data of valuesOf(
    call,
    "-d --data --data-binary --data-urlencode --json -F --form -H --header",
  )) {
    const [, path] = /^(?:[\w-]*=?@|[\w-]+=<)([^;]+)/.exec(data) ?? [];
    if (path) recordRead(shell, { path });
  }
  for (const url of call.rest) if (url.startsWith("file://")) recordRead(shell, { path: url.slice(7) });
}

export function wget(call: Call): void {
  if (hasFlag(call, "-O --output-document --spider")) return;
  const folder = valuesOf(call, "-P --directory-prefix")[0] ?? "";
  for (const url of call.rest) {
    recordWrite(call.shell, { path: joinName(folder, remoteName(url) || "index.html"), action: "write" });
  }
}

export function tar(call: Call): void {
  // In the old form, `tar czf a.tgz`, the first word holds flags without a dash.
  const [first = "", ...others] = call.command.args;
  const letters = first.startsWith("-")
    ? [first]
    : [`-${first.replace("f", "")}`, first.includes("f") ? "-f" : "-v"];
  const args = readArgs("tar", [...letters, ...others]);
  const inside = subshell(call.shell, descend(call.shell, valuesOf(args, "-C --directory")));
  const packs = hasFlag(args, "-c --create -r --append -u --update");

  for (const path of valuesOf(args, "-f --file")) {
    if (packs || hasFlag(args, "--delete")) recordWrite(call.shell, { path, action: "write" });
    else recordRead(call.shell, { path });
  }
  if (packs) {
    for (const path of args.rest) {
      recordRead(inside, { path, tree: isFolder(inside, path) && !hasFlag(args, "--exclude") });
      if (hasFlag(args, "--remove-files")) recordWrite(inside, { path, action: "delete", tree: true });
    }
  } else if (hasFlag(args, "-x --extract --get") && !hasFlag(args, "-O --to-stdout")) {
    // The archive is not opened, so without members only the folder is known.
    for (const path of args.rest.length > 0 ? args.rest : ["."])
      recordWrite(inside, { path, action: "write" });
  }
}
