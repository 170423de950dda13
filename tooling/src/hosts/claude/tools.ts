import type { ToolTable } from "../shared/tools.ts";

export const tools: ToolTable = {
  Bash: { kind: "shell", command: "command" },
  PowerShell: { kind: "shell", command: "command" },
  // Watches a command, or else a socket.
  Monitor: { kind: "shell", command: "command", optional: true },
  Write: { kind: "write", path: "file_path", content: "content" },
  Edit: { kind: "write", action: "edit", path: "file_path", content: "new_string", replaces: "old_string" },
  // Gone from current versions, but many configs still name it.
  MultiEdit: {
    kind: "write",
    action: "edit",
    path: "file_path",
    edits: "edits",
    content: "new_string",
    replaces: "old_string",
  },
  NotebookEdit: { kind: "write", action: "edit", path: "notebook_path", content: "new_source" },
  Read: { kind: "read", path: "file_path" },
  Grep: { kind: "search", path: "path", tree: true, filter: "glob" },
  Glob: { kind: "search", path: "path" },
  WebFetch: { kind: "web" },
  WebSearch: { kind: "web" },
  Agent: { kind: "agent", role: "subagent_type", prompt: "prompt" },
  Task: { kind: "agent", role: "subagent_type", prompt: "prompt" },
  Skill: { kind: "other" },
};
