import { existsSync, readdirSync } from "node:fs";

const FOLDER = "tooling/src/hosts";

const having = (file: string): string[] =>
  readdirSync(FOLDER)
    .filter((name) => existsSync(`${FOLDER}/${name}/${file}`))
    .sort();

/** Source that exports a list of what each of these folders' files exports. */
function listOf(declaration: string, names: string[], file: string): string[] {
  return [
    ...names.map((name, i) => `import { ${file} as ${file}${i} } from "../hosts/${name}/${file}.ts";`),
    `export const ${declaration} = [${names.map((_, i) => file + i).join(", ")}];`,
  ];
}

/** The compiler's and the dispatcher's lists come from the same folders, so neither can lack a host. */
export function generate(): Record<string, string> {
  const hosts = having("host.ts");
  const guests = having("guest.ts").filter((name) => hosts.includes(name));
  const files = {
    "hosts.ts": [
      `import type { Host } from "../model/descriptor.ts";`,
      ...listOf("descriptors: Host[]", hosts, "host"),
    ],
    "codecs.ts": [
      `import type { Codec, Guest } from "../model/codec.ts";`,
      ...listOf("guests: Guest[]", guests, "guest"),
      // A call needs one host, so only that one is loaded.
      "export const codecs: Record<string, () => Codec> = {",
      ...hosts.map((name) => `  "${name}": () => require("../hosts/${name}/codec.ts").codec,`),
      "};",
    ],
  };
  return Object.fromEntries(Object.entries(files).map(([name, lines]) => [name, `${lines.join("\n")}\n`]));
}
