const TOKEN = /'[^'\n]{0,999}'|"[^"\n]{0,999}"|[,()[\]{}]/g;

/** The items of a list or the arguments of a call, given the text after its opening bracket. */
export function itemsOf(text: string): string[] {
  const items: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token) && depth-- === 0) return [...items, text.slice(start, index)];
    else if (token === "," && depth === 0) {
      items.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...items, text.slice(start)];
}
