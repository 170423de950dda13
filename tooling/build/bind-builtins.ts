import type { Plugin } from "rolldown";

/** Binds each function of Node's to a name, which the minifier can shorten: `(0, node_fs.statSync)` it cannot. */
export const bindBuiltins: Plugin = {
  name: "bind-builtins",
  renderChunk(code) {
    const names = new Map<string, Set<string>>();
    const bound = code.replace(/\(0, (node_\w+)\.(\w+)\)/g, (_, module: string, name: string) => {
      names.set(module, (names.get(module) ?? new Set()).add(`${name}: ${module}_${name}`));
      return `${module}_${name}`;
    });
    return bound.replace(/^\w+ (node_\w+) = require\(.*\);$/gm, (line, module: string) =>
      names.has(module) ? `${line} var { ${[...(names.get(module) ?? [])].join()} } = ${module};` : line,
    );
  },
};
