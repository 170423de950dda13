export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Text as one word of a shell line, in quotes only if it needs them. */
export const shellWord = (text: string): string => (/^[\w./-]+$/.test(text) ? text : quoted(text));
