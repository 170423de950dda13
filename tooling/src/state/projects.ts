import { readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../util/errors.ts";
import { linkedRoots, mainRoot } from "../util/git-folder.ts";
import { writePrivateFile } from "../util/private-files.ts";
import { entriesIn } from "../util/walk.ts";
import { projectsFolder, projectStateDir } from "./folders.ts";
import { readJson } from "./json-files.ts";

/** Says whose a state folder is. Folders that Wazir 0.1 made get one with their next run. */
export const PROJECT_MARKER = "project.json";

export interface ProjectState {
  stateDir: string;
  root?: string;
  /** The same for all worktrees of a repository. */
  mainRoot?: string;
}

export function markProject(stateDir: string, root: string): void {
  // Not redacted: a path that was changed would make the project seem gone.
  writePrivateFile(
    join(stateDir, PROJECT_MARKER),
    `${JSON.stringify({ format: 1, root, mainRoot: mainRoot(root) })}\n`,
  );
}

/** One for each project that has been at this state's path. */
export function versionFolders(stateDir: string): string[] {
  return entriesIn(stateDir).flatMap(({ name }) =>
    name.startsWith("versions") ? `${stateDir}/${name}` : [],
  );
}

/** Every project that this person has state for. */
export function allProjects(): ProjectState[] {
  const names = attempt(() => readdirSync(projectsFolder())) ?? [];
  // WAZIR_HOME may name a folder that has projects of its own.
  return names
    .filter((name) => /-[\da-f]{12}$/.test(name))
    .map((name) => {
      const stateDir = join(projectsFolder(), name);
      return { ...readJson<Partial<ProjectState>>(join(stateDir, PROJECT_MARKER)), stateDir };
    });
}

/** A project in each of its worktrees, those that were removed too. */
export function worktreesOf(root: string): ProjectState[] {
  const main = mainRoot(root);
  const present = [root, main, ...linkedRoots(root)].map((folder) => ({
    stateDir: projectStateDir(folder),
    root: folder,
    mainRoot: main,
  }));
  const marked = allProjects().filter((project) => project.mainRoot === main);
  return [...new Map([...marked, ...present].map((project) => [project.stateDir, project])).values()];
}
