import type { ToolTable } from "../shared/tools.ts";

/** The model decides which of these it gets: some have apply_patch and rg in place of create, edit and grep. */
export const tools: ToolTable = {
  bash: { kind: "shell", command: "command" },
  powershell: { kind: "shell", command: "command" },
  create: { kind: "write", path: "path", content: "file_text" },
  edit: { kind: "write", action: "edit", path: "path", content: "new_str", replaces: "old_str" },
  // Its input is the bare patch, which hooks get under this key.
  apply_patch: { kind: "write", patch: "patch" },
  view: { kind: "read", path: "path" },
  grep: { kind: "search", path: "paths", tree: true, filter: "glob" },
  rg: { kind: "search", path: "paths", tree: true, filter: "glob" },
  glob: { kind: "search", path: "paths" },
  web_fetch: { kind: "web" },
  web_search: { kind: "web" },
  task: { kind: "agent", role: "agent_type", prompt: "prompt" },
  skill: { kind: "other" },
};
