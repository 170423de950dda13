import { _, type Ajv, type Options } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { createAjv } from "./sources.ts";

export function createCompiler(options: Options = {}): Ajv {
  // Shared definitions stay functions of their own, which keeps the code small.
  const code = { source: true, esm: true, formats: _`formats` };
  // Counting lengths in code points would `require` a part of ajv. The logger only calls that option deprecated.
  return createAjv({ ...options, code, inlineRefs: false, unicode: false, logger: false });
}

/** A module that needs no ajv, and exports the validator of each schema reference under its name. */
export function standalone(ajv: Ajv, references: Record<string, string>): string {
  // Ajv copies its list of errors for each bad item, which is quadratic in a long list.
  const code = standaloneCode(ajv, references).replace(
    /vErrors\.concat\((\w+\.errors)\)/g,
    "append(vErrors, $1)",
  );
  return [
    `import { formats } from "../manifest/formats.ts";`,
    `function append(list, items) { for (const item of items) list.push(item); return list; }`,
    `${code}\n`,
  ].join("\n");
}
