import { join, resolve } from "node:path";
import { compileDocs } from "../compiler/docs.ts";
import { sha256 } from "../compiler/hash.ts";
import { compilePackage } from "../compiler/package.ts";
import type { OutputFile } from "../model/host.ts";
import { readText } from "../util/text.ts";
import { findDrift, type Drift, type OwnedFiles } from "./drift.ts";
import { readLedger, type Hashes } from "./ledger.ts";
import type { Project } from "./open.ts";
import { prepare, selectTargets } from "./packages.ts";
import { syncFiles } from "./sync.ts";

const LEDGER = ".wazir-ledger.json";

export interface ExportOptions {
  /** Only these hosts' packages, and no docs. */
  hosts?: string[];
  /** By default `exports` in the project root. */
  out?: string;
}

export interface ExportReport {
  folder: string;
  /** The packages' and the docs' folders, from `folder`. */
  parts: string[];
  /** How many files they hold. */
  files: number;
  drift: Drift[];
}

function below(folder: string, files: OutputFile[]): OutputFile[] {
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

async function compileExports(
  project: Project,
  options: ExportOptions,
): Promise<OwnedFiles & { sources: Hashes; parts: string[] }> {
  const compilation = await prepare(project);
  const parts = new Map<string, OutputFile[]>();
  for (const host of selectTargets(compilation.targets, options.hosts)) {
    parts.set(`hosts/${host.name}`, compilePackage(compilation, host).files);
  }
  if (!options.hosts) parts.set("docs", compileDocs(compilation));

  const sources = new Map(
    Object.entries(project.manifest.sources).map(([path, text]) => [path, sha256(text)]),
  );
  for (const path of compilation.bundles.inputs)
    sources.set(path, sha256(readText(join(project.root, path))));
  return {
    folder: options.out === undefined ? join(project.root, "exports") : resolve(options.out),
    ledger: LEDGER,
    files: [...parts].flatMap(([folder, files]) => below(folder, files)),
    sources,
    covers: (path) => options.hosts?.includes(path.split("/")[1] ?? "") ?? true,
    parts: [...parts.keys()],
  };
}

export async function buildExports(project: Project, options: ExportOptions): Promise<ExportReport> {
  const owned = await compileExports(project, options);
  return { folder: owned.folder, parts: owned.parts, files: owned.files.length, drift: syncFiles(owned) };
}

/** What a build would change, and the sources that differ from those of the last one. */
export async function checkExports(
  project: Project,
  options: ExportOptions,
): Promise<ExportReport & { changedSources: string[]; built: boolean }> {
  const owned = await compileExports(project, options);
  const { folder, parts, sources } = owned;
  const ledger = readLedger(folder, LEDGER);
  const built = ledger.files.size > 0;
  const paths = new Set([...sources.keys(), ...ledger.sources.keys()]);
  const changedSources = [...paths].filter((path) => built && sources.get(path) !== ledger.sources.get(path));
  return { folder, parts, files: owned.files.length, drift: findDrift(owned, ledger), changedSources, built };
}
