import type { Diagnostic } from "../model/diagnostic.ts";

export function formatPretty(diagnostics: Diagnostic[]): string {
  return diagnostics.map((d) => `${d.file}:${d.line}:${d.column}: ${d.message}\n${d.hint}`).join("\n\n");
}
