import { realpathSync } from "node:fs";
import { isWithin } from "../../match/paths.ts";
import type { Command } from "../../model/command.ts";
import type { Event } from "../../model/event.ts";
import type { FileAccess } from "../../model/files.ts";
import { PACKAGE_DIR } from "../../model/plan.ts";
import type { Outcome } from "../../model/verdict.ts";
import { isOpenCode } from "../../state/approvals.ts";
import { attempt } from "../../util/errors.ts";
import { wazirHome } from "../../util/home.ts";
import { PHRASE } from "../verdict/approval-prompt.ts";

const CLI_NAMES = ["wazir", "wazir-hooks", "wazir.cjs", "wazir.cmd"];
const SCRIPT_RUNNERS = ["node", "nodejs", "bun", "deno", "tsx"];
const LOOSENING = [
  ["approve"],
  ["disable"],
  ["uninstall"],
  ["protect", "disable"],
  ["supervisor", "override"],
];
const DISPATCHER = `${PACKAGE_DIR}/hook.cjs`;

/** Denies the tool calls by which an agent could loosen the policy that it is under. */
export function protectPolicy(event: Event, stateDir: string): Outcome[] {
  const act =
    event.commands.map(loosening).find(Boolean) ?? stateWrite(event) ?? sendsApproval(event, stateDir);
  if (!act) return [];
  const reason = `self-protection: only the human may ${act}.\nSay what you need and why, and let them decide.`;
  return [{ effect: "deny", reason }];
}

function loosening(command: Command): string | undefined {
  if (callsDispatcher(command)) return "call Wazir's dispatcher";
  const words = cliWords(command) ?? [];
  // A word that only running the line would tell may be any of them.
  const found = LOOSENING.find((start) =>
    start.every((word, i) => words[i] === word || words[i]?.[0] === "$"),
  );
  return found && `run \`wazir ${words.slice(0, found.length).join(" ")}\``;
}

/** The words after `wazir`, without flags, if the command is Wazir's CLI. */
function cliWords({ program, args }: Command): string[] | undefined {
  const isCli = (word: string): boolean => CLI_NAMES.includes(word.split("/").at(-1)?.split("@")[0] ?? "");
  const isScript = (word: string): boolean => isCli(word) || word.includes("wazir-hooks/dist/");
  const start = SCRIPT_RUNNERS.includes(program) ? args.findIndex(isScript) + 1 : 0;
  if (start === 0 && !isCli(program)) return undefined;
  const rest = args.slice(start);
  if (rest.includes("--help") || rest.includes("-h")) return undefined;
  return rest.filter((word, i) => !word.startsWith("-") && rest[i - 1] !== "-C");
}

function callsDispatcher({ program, args, cwd, script = "" }: Command): boolean {
  if (program === "hook.cjs") return true;
  if (!SCRIPT_RUNNERS.includes(program)) return false;
  const names = (arg: string): boolean =>
    arg.endsWith("hook.cjs") && (`${cwd}/${arg}`.includes(`/${PACKAGE_DIR}/`) || arg.includes("package/"));
  return script.includes(DISPATCHER) || args.some(names);
}

/** A scheduled prompt, keys sent to a terminal or a second start of the host would all arrive as the human's. */
function sendsApproval(event: Event, stateDir: string): string | undefined {
  const input = JSON.stringify(event.input ?? event.shell ?? "");
  if (!input.includes(PHRASE)) return undefined;
  // Text that only explains the phrase holds no code that is waiting for an answer.
  const words = new Set(input.replace(/\\[nrt]/g, " ").match(/\b[a-z\d]{6}\b/gi));
  return [...words].some((word) => isOpenCode(stateDir, word)) ? "send the approval phrase" : undefined;
}

function stateWrite({ writes }: Event): string | undefined {
  if (writes.length === 0) return undefined;
  const state = attempt(() => realpathSync.native(wazirHome())) ?? wazirHome();
  const touches = ({ absolute, tree }: FileAccess): boolean =>
    isWithin(absolute, state) || (tree === true && isWithin(state, absolute));
  return writes.some(touches) ? "change Wazir's state" : undefined;
}
