import type { Coverage, PlaybookCoverage } from "../model/coverage.ts";
import type { ConfigEntry, Host, Layout, OutputFile } from "../model/host.ts";
import type { Manifest } from "../model/manifest.ts";
import { PACKAGE_DIR, planFile } from "../model/plan.ts";
import { configFiles, nativeEntries } from "./config.ts";
import { hashText } from "./hash.ts";
import { jsonText } from "./json.ts";
import { planText } from "./plan-text.ts";
import { hostPlan, type CoveredHook } from "./plan.ts";
import { exportPlaybooks } from "./playbooks.ts";
import { wrapperAdvice, wrapperFiles } from "./wrappers.ts";

/** All that packages and docs are made from. */
export interface Compilation {
  manifest: Manifest;
  /** The hosts that get a package. */
  targets: Host[];
  /** Hook by hook, and within a hook in the order of `targets`. */
  coverage: Coverage[];
  playbooks: PlaybookCoverage[];
  /** The dispatcher's files, by path from the project root. */
  runtime: OutputFile[];
  /** The bundle of each enabled `module` or `use` hook, by its id. */
  code: Map<string, OutputFile>;
}

export interface Package {
  host: Host;
  /** What its config holds, for merging into one that exists. */
  entries: ConfigEntry[];
  /** By path from the project root, the config included. */
  files: OutputFile[];
}

/** Many projects ignore every `lib/`, which would leave whoever clones one with half a dispatcher. */
const GITIGNORE: OutputFile = {
  path: `${PACKAGE_DIR}/.gitignore`,
  text: "# The package works only if all of it is committed.\n!*/\n!*.cjs\n!*.json\n",
};

/** With CRLF line ends, as a checkout may give them, the wrappers and git's hooks would not run. */
const GITATTRIBUTES: OutputFile = { path: `${PACKAGE_DIR}/.gitattributes`, text: "* text eol=lf\n" };

export const fileListPath = (host: string): string => `${PACKAGE_DIR}/files/${host}.json`;

function fileList(host: Host, files: OutputFile[]): OutputFile {
  const hashes = Object.fromEntries(files.map(({ path, text }) => [path, hashText(text)]));
  return { path: fileListPath(host.name), text: jsonText({ version: 1, files: hashes }) };
}

export function hooksOn(host: Host, { manifest, targets, coverage }: Compilation): CoveredHook[] {
  const column = targets.indexOf(host);
  return manifest.hooks.map((hook, i) => ({
    hook,
    coverage: coverage[i * targets.length + column] as Coverage,
  }));
}

/** These hooks, and the roles and workflows, laid out as a project or as a plugin. */
export function assemble(
  compilation: Compilation,
  host: Host,
  layout: Layout,
  hooks: CoveredHook[],
): Package {
  const { manifest, runtime, code } = compilation;
  const advice = wrapperAdvice(hooks);
  const rules = advice === undefined ? undefined : layout.rules?.(advice);
  const { plan, entries } = hostPlan(manifest, host, layout, hooks, rules ? undefined : advice);
  entries.push(...nativeEntries(host, hooks));

  // A set, since hooks that use the same standard hook share its file.
  const files = new Set([GITIGNORE, GITATTRIBUTES, ...runtime]);
  for (const { hook, coverage } of hooks) {
    const bundle = code.get(hook.id);
    if (bundle && (coverage.wrapper || coverage.triggers.length > 0)) files.add(bundle);
    if (coverage.wrapper) {
      for (const file of wrapperFiles(manifest, hook)) files.add(file);
    }
  }
  files.add({ path: `${PACKAGE_DIR}/${planFile(host.name)}`, text: planText(plan) });
  if (rules) files.add(rules);
  for (const file of exportPlaybooks(manifest, host, layout).files) files.add(file);
  for (const file of layout.files?.(entries) ?? []) files.add(file);

  // The config is left off the list: once merged with the user's settings, its bytes are not ours.
  return { host, entries, files: [...files, fileList(host, [...files]), ...configFiles(layout, entries)] };
}

export function compilePackage(compilation: Compilation, host: Host): Package {
  return assemble(compilation, host, host.config, hooksOn(host, compilation));
}
