import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { syncFiles } from "../project/sync.ts";
import { emptyFolders, refuseLoss } from "./files.ts";
import type { InstallPlan, PlannedHost } from "./plan.ts";
import { RECORD_FILE, recordText, type HostRecord } from "./record.ts";
import { replaceFile, stage, sweep, type StagedEdit } from "./write.ts";

/** Wherever this is cut short, each file is whole, no config calls what is not there, and a rerun finishes. */
export function applyPlan({ root, last, hosts, files }: InstallPlan): void {
  refuseLoss(files);
  const written = [...hosts.flatMap(({ edits }) => edits), ...files.owned.files].map(({ path }) => path);
  const folders = last.folders ?? (recordText(last) ? [] : emptyFolders(root, written));
  const save = (recordOf: (planned: PlannedHost) => HostRecord | undefined): void => {
    const all = {
      ...last.hosts,
      ...Object.fromEntries(hosts.map((planned) => [planned.host.name, recordOf(planned)])),
    };
    const installed = Object.entries(all).filter(
      (pair): pair is [string, HostRecord] => pair[1] !== undefined,
    );
    replaceFile(root, RECORD_FILE, recordText({ hosts: Object.fromEntries(installed), folders }));
  };

  const leaving: StagedEdit[] = [];
  const staying: StagedEdit[] = [];
  try {
    sweep(join(root, RECORD_FILE));
    // A config that cannot be written fails here, before any other has changed.
    for (const { edits, record } of hosts) {
      for (const edit of edits) (record ? staying : leaving).push(stage(root, edit));
    }
    save(({ host, interim, record }) => interim ?? record ?? last.hosts[host.name]);
    for (const edit of leaving) edit.commit();
    syncFiles(files.owned, files.ledger);
    for (const edit of staying) edit.commit();
    save(({ record }) => record);
  } finally {
    for (const edit of [...leaving, ...staying]) edit.discard();
  }
  for (const folder of folders) mkdirSync(join(root, folder), { recursive: true });
}
