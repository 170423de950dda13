import { existsSync } from "node:fs";
import type { NamedWrite } from "../../model/files.ts";
import type { JsonObject } from "../../model/json.ts";
import { STANDING_RUNS } from "../../model/state.ts";
import type { Wire } from "../../model/wire.ts";
import { folderInCheckout, twinRoot } from "../../util/git-folder.ts";
import { printable } from "../../util/terminal.ts";
import { decoded } from "../shared/decode.ts";
import { denial, paragraphs } from "../shared/encode.ts";
import { asList, asString } from "../shared/payload.ts";
import { capabilities } from "./capabilities.ts";
import { committed, parseRefs, pushed, staged, type ChangedFile } from "./changes.ts";
import { git } from "./program.ts";

/** Any code but 0 stops git. This one tells the script that it is a denial, and not Node failing. */
const DENIED = 2;

export const wire: Wire = {
  name: "git",

  // A linked worktree without a package of its own is served by another's.
  workingRoot(root) {
    const twin = twinRoot(process.cwd(), root);
    return twin && existsSync(twin) ? twin : root;
  },

  read(event, stdin, [remote = ""], root): JsonObject {
    const folder = folderInCheckout(root);
    if (event === "pre-commit") return { tree: git(["write-tree"]).trim(), files: staged(folder) };
    if (event === "post-commit") {
      const commit = git(["rev-parse", "HEAD"]);
      return { commit: commit.trim(), files: committed(folder, commit) };
    }
    const refs = parseRefs(stdin());
    return { remote, refs, files: newestOfEach(refs.flatMap((ref) => pushed(folder, remote, ref))) };
  },

  decode({ event, payload }) {
    const { tree, remote, refs, files } = payload;
    return decoded(capabilities, event, {
      facts: { runId: STANDING_RUNS.commits },
      writes: (asList(files) as ChangedFile[]).map(asWrite),
      subject: asString(tree) ?? JSON.stringify([remote, refs]),
    });
  },

  encode(verdict) {
    const text = paragraphs(verdict.notice, denial(verdict));
    const stderr = text && `wazir: ${printable(text)}\n`;
    return { stdout: "", stderr, exitCode: verdict.decision === "deny" ? DENIED : 0 };
  },
};

const ACTIONS: Record<string, NamedWrite["action"]> = { A: "write", D: "delete" };

function asWrite({ path, status }: ChangedFile): NamedWrite {
  return { path, action: ACTIONS[status] ?? "edit", link: true };
}

function newestOfEach(files: ChangedFile[]): ChangedFile[] {
  const seen = new Set<string>();
  return files.filter(({ path }) => !seen.has(path) && seen.add(path));
}
