import { statSync } from "node:fs";
import { join } from "node:path";
import {
  ask,
  attempt,
  cliWords,
  deny,
  type Event,
  type FileWrite,
  type OutcomeOf,
  pathSet,
} from "wazir-hooks";
import { writersAdvice } from "./messages.ts";
import { type PathGuardContext, protectedGlobs, stillProtected, writableBy } from "./rules.ts";
import { hookAt } from "./worktrees.ts";

export interface Refusal {
  outcome: OutcomeOf<"deny" | "ask">;
  /** The protected files and folders that the call names. */
  paths: string[];
}

/** The check before a call: by what it says that it will write. */
export function refusalOf(event: Event, hook: PathGuardContext): Refusal | undefined {
  return refuseWrites(event, hook) ?? refuseCheckpointRestore(event, hook);
}

function refuseWrites(event: Event, hook: PathGuardContext): Refusal | undefined {
  if (event.writes.length === 0) return undefined;
  const guarded = stillProtected(hook, writableBy(hook, event.commands));
  const files = event.writes.filter((file) => guarded?.find(file) !== undefined);
  const [first] = files;
  if (!first) return undefined;
  const glob = guarded?.find(first) ?? "";
  const nextStep = writersAdvice(hook, ({ path }) => path === glob)[0] ?? advice(first);
  const outcome = deny(`protected path: ${label(event, glob, first)}\n${nextStep}`);
  return { outcome, paths: files.map(({ path }) => path) };
}

/** The glob as written, and a folder's name with a slash after it. */
function label({ root }: Event, glob: string, file: FileWrite): string {
  if (/[*?[{]|\/$/.test(glob)) return glob;
  const isFolder = attempt(() => statSync(join(root, glob)).isDirectory()) ?? file.path !== join(glob);
  return isFolder ? `${glob}/` : glob;
}

function advice({ path, tree }: FileWrite): string {
  if (`${path}/`.startsWith("exports/hosts/")) {
    return "These files are generated. Change their source, then run `wazir export build`.";
  }
  if (tree) return `This would change all of ${path}. Name only unprotected files, or ask the user to do it.`;
  return `Leave ${path} as it is. Write somewhere else, or ask the user to make this change.`;
}

/** Which files `wazir checkpoint restore` writes is not in its words, but in the checkpoint. */
function refuseCheckpointRestore({ commands }: Event, hook: PathGuardContext): Refusal | undefined {
  for (const command of commands) {
    const [first, second, name] = (command.args.includes("checkpoint") && cliWords(command)) || [];
    if (first !== "checkpoint" || second !== "restore" || name === undefined) continue;
    const found = attempt(() =>
      hookAt(hook, command.cwd)
        .versions.snapshots()
        .compare(name, () => false),
    );
    const written = [
      ...(found?.changed ?? []),
      ...(command.args.includes("--remove-new") ? (found?.added ?? []) : []),
    ];

    const paths = protectedGlobs(hook).length > 0 ? written.filter(pathSet(protectedGlobs(hook)).has) : [];
    if (paths.length > 0) {
      const outcome = deny(
        `protected path: ${paths[0]}\nRestoring ${name} would change it. Ask the user to do that.`,
      );
      return { outcome, paths };
    }
    const policyFile = written.find(pathSet(hook.project.policyPaths).has);
    if (policyFile !== undefined) {
      return {
        outcome: ask(
          `policy file: ${policyFile}\nRestoring ${name} would change it, so the user has to agree.`,
        ),
        paths,
      };
    }
  }
  return undefined;
}
