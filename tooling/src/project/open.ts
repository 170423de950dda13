import { findRoot } from "../manifest/find.ts";
import { loadManifest } from "../manifest/load.ts";
import { UserError, type Diagnostic } from "../model/diagnostic.ts";
import type { Manifest } from "../model/manifest.ts";

export interface Project {
  root: string;
  manifest: Manifest;
}

export function manifestError(diagnostics: Diagnostic[]): UserError {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return new UserError(`the manifest has ${errors.length} error${errors.length === 1 ? "" : "s"}`, errors);
}

/** The project that a folder lies in. Throws if there is none, or if its manifest has errors. */
export function openProject(cwd: string): Project {
  const root = findRoot(cwd);
  const { manifest, diagnostics } = loadManifest(root);
  if (!manifest || diagnostics.some(({ severity }) => severity === "error")) throw manifestError(diagnostics);
  return { root, manifest };
}
