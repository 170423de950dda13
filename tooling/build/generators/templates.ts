import glob from "fast-glob";
import Handlebars from "handlebars";
import { basename } from "node:path";
import { readText } from "../../src/util/text.ts";

// Handlebars escapes for HTML. The compiler escapes each value for the place where it stands instead.
const OPTIONS = { noEscape: true, strict: true, knownHelpersOnly: true, data: false };

/** Precompiles tooling/templates, so that the CLI holds only the Handlebars runtime. */
export function generate(): Record<string, string> {
  const files = glob.sync("tooling/templates/*.hbs").sort();
  const names = files.map((file) => JSON.stringify(basename(file, ".hbs")));
  const specs = files.map((file) => String(Handlebars.precompile(readText(file), OPTIONS)));
  return {
    "templates.ts": [
      `// @ts-nocheck`,
      `import Handlebars from "handlebars/runtime.js";`,
      `export const templates: Record<${names.join(" | ")}, (view: object) => string> = {`,
      ...names.map((name, i) => `${name}: Handlebars.template(${specs[i]}),`),
      `};`,
    ].join("\n"),
  };
}
