import type { Command, HookContext } from "wazir-hooks";
import { askGit } from "../shared/ask-git.ts";
import { has, valuesOf } from "../shared/flags.ts";

interface Push {
  remote: string;
  refspecs: string[];
}

/**
 * What a `git push` from this branch pushes. Where it names no target, git's settings may: `push.default`, and a
 * remote's `push` and `mirror`. A dry run would tell too, but it goes to the server and runs git's hooks.
 * `assumed` are settings that the line has made by then.
 */
export function pushOf(
  command: Command,
  branch: string | undefined,
  exec: HookContext["exec"],
  assumed: string[],
): Push {
  const [, named, ...given] = command.operands;
  const flags = [...assumed, ...valuesOf(command, "-c")].filter((setting) =>
    /^(push|remote|branch)\./i.test(setting),
  );
  const asks = !command.remote && !has(command, "-d", "--delete");
  const text =
    asks && askGit(exec, { cwd: command.cwd }, ...flags.flatMap((flag) => ["-c", flag]), "config", "-l");
  const all = (key: string): string[] =>
    (text || "")
      .split("\n")
      .flatMap((line) => (line.startsWith(`${key}=`) ? line.slice(key.length + 1) : []));
  const get = (key: string): string | undefined => all(key).at(-1);

  const remote =
    named ??
    get(`branch.${branch}.pushremote`) ??
    get("remote.pushdefault") ??
    get(`branch.${branch}.remote`) ??
    "origin";
  const [configured, mode] = [all(`remote.${remote}.push`), get("push.default")];

  function withTarget(word: string): string {
    // An unknown value in this place is nearly always the current branch's name.
    const name = word === "$(...)" ? (branch ?? word) : word;
    const ref = `refs/heads/${name}`;
    const upstream = (mode === "upstream" || mode === "tracking") && get(`branch.${name}.merge`);
    const mapped = configured.map((refspec) => refspec.replaceAll("*", () => name));
    return (
      mapped.find((refspec) => refspec.replace(/^\+/, "").startsWith(`${ref}:`)) ??
      (upstream ? `${name}:${upstream}` : name)
    );
  }

  if (given.length > 0 || has(command, "--tags")) {
    return { remote, refspecs: given.map(withTarget) };
  }
  if (get(`remote.${remote}.mirror`) === "true") return { remote, refspecs: ["+*:*"] };
  if (configured.length > 0) return { remote, refspecs: configured };
  return { remote, refspecs: [mode === "matching" ? ":" : withTarget(branch ?? "HEAD")] };
}
