/** On the path of a tool call, write the list in a function: at a module's top it is built for every call. */
export function matchesAny(text: string, patterns: RegExp[]): boolean {
  return patterns.some((pattern) => pattern.test(text));
}
