import { suggest } from "../manifest/suggest.ts";
import type { Diagnostic } from "../model/diagnostic.ts";
import type { Hook } from "../model/hook.ts";
import * as sdk from "../sdk/index.ts";

// These two read esbuild's output, which reports neither a CommonJS bundle's exports nor an external's imports.
const DEFAULT_EXPORT = /^ {2}default: \(\) => |^__reExport\(/m;
const SDK_USE = /\bimport_wazir_hooks\d*\.(\w+)/g;

/** What would crash a module's bundle on every call, and so make a guard deny everything. */
export function sdkProblems({ id, place }: Hook, bundle: string, isEsModule: boolean): Diagnostic[] {
  const problem = (cause: string, hint: string): Diagnostic => ({
    ...place,
    severity: "error",
    code: "bad-module",
    message: `the module of "${id}" ${cause}`,
    hint,
  });

  const names = Object.keys(sdk);
  const used = new Set([...bundle.matchAll(SDK_USE)].map(([, name = ""]) => name));
  const problems = [...used]
    .filter((name) => name !== "default" && !names.includes(name))
    .map((name) => {
      const meant = suggest(name, { names });
      const hint = meant ? `Write \`${meant}\`.` : `It has: ${names.join(", ")}.`;
      return problem(`imports "${name}", which wazir-hooks does not have`, hint);
    });
  if (isEsModule && !DEFAULT_EXPORT.test(bundle)) {
    problems.push(problem("has no default export", "Write `export default defineHook(...)`."));
  }
  return problems;
}
