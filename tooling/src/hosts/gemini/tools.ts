import type { ToolTable } from "../shared/tools.ts";

export const tools: ToolTable = {
  run_shell_command: { kind: "shell", command: "command", cwd: "dir_path" },
  write_file: { kind: "write", path: "file_path", content: "content" },
  replace: {
    kind: "write",
    action: "edit",
    path: "file_path",
    content: "new_string",
    replaces: "old_string",
  },
  read_file: { kind: "read", path: "file_path" },
  read_many_files: { kind: "read", path: "include" },
  grep_search: { kind: "search", path: "dir_path", tree: true, filter: "include_pattern" },
  glob: { kind: "search", path: "dir_path" },
  list_directory: { kind: "search", path: "dir_path" },
  web_fetch: { kind: "web" },
  google_web_search: { kind: "web" },
  invoke_agent: { kind: "agent", role: "agent_name", prompt: "prompt" },
  activate_skill: { kind: "other" },
};
