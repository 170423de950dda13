/** `{files}`, with the quotes around it. `${files}` is the shell's own. */
export const FILES_PLACEHOLDER = /(["']?)(?<!\$)\{files\}\1/g;

export function usesFiles(command: string | string[]): boolean {
  return [command].flat().some((part) => part.search(FILES_PLACEHOLDER) >= 0);
}
