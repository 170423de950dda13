import { type Command, type HookContext, type PathMatcher, pathSet } from "wazir-hooks";

export interface Options {
  paths: string[];
}

export interface PathGuardContext extends HookContext<Options> {
  /** Other worktrees are checked too, so a message must say which one it means. */
  isOneOfSeveral?: boolean;
}

export const protectedGlobs = ({ project, options }: PathGuardContext): string[] => [
  ...project.protectedPaths,
  ...options.paths,
];

/** The protected paths whose `writers` are the only programs of a line that can write. */
export function writableBy({ project }: PathGuardContext, commands: Command[]): string[] {
  const writing = commands.filter(({ mayWrite }) => mayWrite);
  if (writing.length === 0) return [];
  return project.pathSettings.filter(({ isWriter }) => writing.every(isWriter)).map(({ path }) => path);
}

/** What stays protected without some of the globs. A file that two cover must be writable under both. */
export function stillProtected(hook: PathGuardContext, writable: string[]): PathMatcher | undefined {
  const globs = protectedGlobs(hook).filter((glob) => !writable.includes(glob));
  // Exclusions alone would mean all the rest.
  const hasNone = writable.length > 0 ? globs.every((glob) => glob.startsWith("!")) : globs.length === 0;
  return hasNone ? undefined : pathSet(globs);
}
