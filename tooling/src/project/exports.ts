import { join, resolve } from "node:path";
import { compileDocs } from "../compiler/docs.ts";
import { sha256 } from "../compiler/hash.ts";
import { compilePackage } from "../compiler/package.ts";
import { compilePlugin } from "../compiler/plugin.ts";
import { isAgent } from "../compiler/targets.ts";
import type { OutputFile } from "../model/host.ts";
import { readText } from "../util/text.ts";
import { findDrift, type Drift, type OwnedFiles } from "./drift.ts";
import { readLedger, type Hashes, type Ledger } from "./ledger.ts";
import type { Project } from "./open.ts";
import { prepare, selectTargets } from "./packages.ts";
import { syncFiles } from "./sync.ts";

const LEDGER = ".wazir-ledger.json";

export interface ExportOptions {
  /** Only these hosts, and no docs. */
  hosts?: string[];
  /** By default `exports` in the project root. */
  out?: string;
  /** By default, as in the last build. */
  plugin?: boolean;
}

export interface ExportReport {
  folder: string;
  /** The folders of the packages, the plugins and the docs, from `folder`. */
  parts: string[];
  /** How many files they hold. */
  files: number;
  /** What the plugins cannot hold. */
  losses: string[];
  drift: Drift[];
}

interface Exports {
  owned: OwnedFiles & { sources: Hashes };
  last: Ledger;
  report: Omit<ExportReport, "drift">;
}

function sourcesOf({ root, manifest }: Project, moduleInputs: string[]): Hashes {
  const texts = new Map(Object.entries(manifest.sources));
  for (const path of moduleInputs) texts.set(path, readText(join(root, path)));
  return new Map([...texts].map(([path, text]) => [path, sha256(text)]));
}

async function compileExports(project: Project, { hosts, out, plugin }: ExportOptions): Promise<Exports> {
  const compilation = await prepare(project);
  const folder = out === undefined ? join(project.root, "exports") : resolve(out);
  const last = readLedger(folder, LEDGER);
  const built = [...last.files.keys()];

  const parts = new Map<string, OutputFile[]>();
  const losses: string[] = [];
  for (const host of selectTargets(compilation.targets, hosts)) {
    parts.set(`hosts/${host.name}`, compilePackage(compilation, host).files);
    const part = `plugins/${host.name}`;
    const wantsPlugin = plugin ?? built.some((path) => path.startsWith(`${part}/`));
    if (!isAgent(host) || !wantsPlugin) continue;
    const compiled = compilePlugin(compilation, host);
    parts.set(part, compiled.files);
    losses.push(...compiled.losses.map((loss) => `${part}: ${loss}`));
  }
  if (!hosts) parts.set("docs", compileDocs(compilation));

  const files = [...parts].flatMap(([part, list]) => list.map((f) => ({ ...f, path: `${part}/${f.path}` })));
  const chosen = hosts?.flatMap((name) => [`hosts/${name}/`, `plugins/${name}/`]);
  const covers = (path: string): boolean => chosen?.some((part) => path.startsWith(part)) ?? true;
  return {
    owned: { folder, ledger: LEDGER, files, sources: sourcesOf(project, compilation.bundles.inputs), covers },
    last,
    report: { folder, parts: [...parts.keys()].sort(), files: files.length, losses },
  };
}

export async function buildExports(project: Project, options: ExportOptions): Promise<ExportReport> {
  const { owned, last, report } = await compileExports(project, options);
  return { ...report, drift: syncFiles(owned, last) };
}

/** What a build would change, and the sources that differ from those of the last one. */
export async function checkExports(
  project: Project,
  options: ExportOptions,
): Promise<ExportReport & { changedSources: string[]; built: boolean }> {
  const { owned, last, report } = await compileExports(project, options);
  const paths = new Set([...owned.sources.keys(), ...last.sources.keys()]);
  const changedSources = [...paths].filter((path) => owned.sources.get(path) !== last.sources.get(path));
  return { ...report, drift: findDrift(owned, last), changedSources, built: last.files.size > 0 };
}
