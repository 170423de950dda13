import { statSync } from "node:fs";
import { basename, join } from "node:path";
import {
  ask,
  attempt,
  defineHook,
  deny,
  type Event,
  type FileWrite,
  type HookContext,
  pathSet,
} from "wazir-hooks";
import { reformatted } from "./formatters.ts";
import { noteExportBuild, reportChanges, saveListing } from "./report.ts";

interface Options {
  paths: string[];
}

export default defineHook(["pre_tool", "prompt_submit", "stop"], (event, hook: HookContext<Options>) => {
  const globs = [...hook.project.protectedPaths, ...hook.options.paths];
  if (event.trigger === "stop") return reportChanges(event, hook, globs);
  if (event.trigger === "prompt_submit") return saveListing(event, hook, globs);

  noteExportBuild(event, hook);
  const guarded = firstWrite(event, globs);
  if (guarded) return deny(`protected path: ${label(event, guarded)}\n${nextStep(guarded.file)}`);

  for (const command of event.commands) {
    const path = reformatted(event, hook, globs, command);
    if (!path) continue;
    const { ignoreFile } = command.formats ?? {};
    const wayOut = ignoreFile ? `, or list the protected paths in ${basename(ignoreFile)}` : "";
    return deny(
      `protected path: ${path}\n${command.program} would reach it. Name the files to format${wayOut}.`,
    );
  }

  const policy = firstWrite(event, hook.project.policyPaths);
  if (!policy) return;
  return ask(
    `policy file: ${label(event, policy)}\nThis changes the hooks that guard the project, so the user has to agree.`,
  );
});

interface Hit {
  glob: string;
  file: FileWrite;
}

function firstWrite({ writes }: Event, globs: string[]): Hit | undefined {
  if (writes.length === 0) return undefined;
  const set = pathSet(globs);
  for (const file of writes) {
    const glob = set.find(file);
    if (glob !== undefined) return { glob, file };
  }
  return undefined;
}

/** The glob as written, and a folder's name with a slash after it. */
function label({ root }: Event, { glob, file }: Hit): string {
  if (/[*?[{]|\/$/.test(glob)) return glob;
  const isFolder = attempt(() => statSync(join(root, glob)).isDirectory()) ?? file.path !== join(glob);
  return isFolder ? `${glob}/` : glob;
}

function nextStep({ path, tree }: FileWrite): string {
  if (`${path}/`.startsWith("exports/hosts/")) {
    return "These files are generated. Change their source, then run `wazir export build`.";
  }
  if (tree) return `This would change all of ${path}. Name only unprotected files, or ask the user to do it.`;
  return `Leave ${path} as it is. Write somewhere else, or ask the user to make this change.`;
}
