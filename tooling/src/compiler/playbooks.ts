import type { PlaybookCoverage } from "../model/coverage.ts";
import type { Host, Layout, OutputFile } from "../model/host.ts";
import type { Manifest } from "../model/manifest.ts";
import { isAgent } from "./targets.ts";

/** A manifest's roles and workflows in one host's form. */
export function exportPlaybooks(
  { roles, workflows }: Manifest,
  host: Host,
  layout: Layout,
): { files: OutputFile[]; coverage: PlaybookCoverage[] } {
  if (!isAgent(host)) return { files: [], coverage: [] };
  const exported = [
    ...roles.map((role) => ({ kind: "role" as const, name: role.name, ...layout.role(role) })),
    ...workflows.map((flow) => ({ kind: "workflow" as const, name: flow.name, ...layout.workflow(flow) })),
  ];
  return {
    files: exported.flatMap(({ file }) => file ?? []),
    coverage: exported.map(({ kind, name, file, losses }) => ({
      kind,
      name,
      host: host.name,
      status: file ? "exported" : "skipped",
      losses,
    })),
  };
}

export function coverPlaybooks(manifest: Manifest, hosts: Host[]): PlaybookCoverage[] {
  return hosts.flatMap((host) => exportPlaybooks(manifest, host, host.config).coverage);
}
