import { basename, dirname, resolve } from "node:path";
import type { Plugin } from "rolldown";

/** The source file or the library of each part, by the part's name. */
export type Parts = Record<string, string>;

/**
 * Leaves out whatever the source loads with `require()`, and adds it to `parts`: even code that never runs costs
 * time to load. A host's codec must hold no state that the rest of the dispatcher shares.
 */
export function splitAtRequire(parts: Parts): Plugin {
  return {
    name: "split-at-require",
    resolveId(path, importer = "", { kind }) {
      const isLibrary = path === "picomatch";
      if (kind !== "require-call" || !(isLibrary || path.endsWith(".ts"))) return undefined;
      const file = resolve(dirname(importer), path);
      const name = isLibrary ? path : `${basename(dirname(file))}-${basename(file, ".ts")}`;
      parts[name] = isLibrary ? path : file;
      return { id: `./${name}.cjs`, external: true };
    },
  };
}

/** Gives the input `id` a source that exports a function to load each part. So they share one file, and their code. */
export function joinParts(id: string, parts: Parts): Plugin {
  const loaders = Object.entries(parts)
    .sort()
    .map(([name, file]) => `"./${name}.cjs": () => require(${JSON.stringify(file)})`);
  return {
    name: "join-parts",
    resolveId: (path) => (path === id ? id : undefined),
    load: (path) => (path === id ? `export const parts = { ${loaders.join(", ")} };` : undefined),
  };
}

/** What parts take from the dispatcher, so that they hold no second copy: for each of its files, the names. */
export type Borrowed = Map<string, Set<string>>;

/** Leaves the dispatcher's files out of an ES module, and notes in `borrowed` what the module imports of them. */
export function noteBorrowing(dispatcherFiles: Set<string>, borrowed: Borrowed): Plugin {
  return {
    name: "note-borrowing",
    async resolveId(path, importer) {
      const file = (await this.resolve(path, importer))?.id;
      return file && dispatcherFiles.has(file)
        ? { id: `borrowed:${encodeURIComponent(file)}`, external: true }
        : undefined;
    },
    renderChunk(code) {
      if (/^import [^{"].*"borrowed:/m.test(code)) {
        this.error("a part may import only names from the dispatcher's files");
      }
      for (const [, names = "", id = ""] of code.matchAll(/^import \{ (.*) \} from "borrowed:(.*)";$/gm)) {
        const file = decodeURIComponent(id);
        const known = borrowed.get(file) ?? new Set();
        for (const name of names.split(", ")) known.add(name.split(" ")[0] as string);
        borrowed.set(file, known);
      }
    },
  };
}

/** Each file's number is its place here. */
const inOrder = (borrowed: Borrowed): [string, string[]][] =>
  [...borrowed.keys()].sort().map((file) => [file, [...(borrowed.get(file) ?? [])].sort()]);

/** Adds to the dispatcher's exports a function that gives what is borrowed. Until it is called, it costs nothing. */
export function lend(entry: string, borrowed: Borrowed): Plugin {
  const files = inOrder(borrowed);
  const local = (i: number, name: string): string => `lent${i}_${name}`;
  const imports = files.map(
    ([file, names], i) =>
      `import { ${names.map((name) => `${name} as ${local(i, name)}`).join()} } from ${JSON.stringify(file)};`,
  );
  const cases = files.map(
    ([, names], i) => `case ${i}: return [${names.map((name) => local(i, name)).join()}];`,
  );
  const lent = `export function lent(file) { switch (file) { ${cases.join(" ")} } }`;
  return {
    name: "lend",
    transform: (code, file) => (file === entry ? [code, ...imports, lent].join("\n") : undefined),
  };
}

/** A module that stands for the dispatcher. */
const LENDER = "\0lender";

/** Takes the dispatcher's files from the dispatcher. */
export function borrow(dispatcherFiles: Set<string>, borrowed: Borrowed): Plugin {
  const files = inOrder(borrowed);
  return {
    name: "borrow",
    resolveId(path) {
      if (path === "./dispatcher.cjs") return { id: path, external: true };
      return path === "lender" ? LENDER : undefined;
    },
    load(id) {
      if (id === LENDER) return `export const { lent } = require("./dispatcher.cjs");`;
      if (!dispatcherFiles.has(id)) return undefined;
      const i = files.findIndex(([file]) => file === id);
      const names = files[i]?.[1].map((name, at) => `${at}: ${name}`).join();
      const code = names ? `import { lent } from "lender"; export const { ${names} } = lent(${i});` : "";
      return { code, moduleSideEffects: false };
    },
  };
}
