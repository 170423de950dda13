import type { ToolSpec, ToolTable } from "../shared/tools.ts";

const replaceContent: ToolSpec = {
  kind: "write",
  action: "edit",
  path: "TargetFile",
  content: "ReplacementContent",
  replaces: "TargetContent",
};

export const MCP_TOOL = "call_mcp_tool";

/** Version 1.5 renamed the file tools, so each is here under both names. */
export const tools: ToolTable = {
  run_command: { kind: "shell", command: "CommandLine", cwd: "Cwd" },
  write_file: { kind: "write", path: "Path", content: "Content" },
  write_to_file: { kind: "write", path: "TargetFile", content: "CodeContent" },
  edit_file: { kind: "write", action: "edit", path: "Path", content: "Replacement", replaces: "Target" },
  replace_file_content: replaceContent,
  multi_replace_file_content: { ...replaceContent, edits: "ReplacementChunks" },
  read_file: { kind: "read", path: "Path" },
  view_file: { kind: "read", path: "AbsolutePath" },
  grep_search: { kind: "search", path: "SearchPath", tree: true },
  find_by_name: { kind: "search", path: "SearchDirectory" },
  list_dir: { kind: "search", path: "DirectoryPath" },
  read_url_content: { kind: "web" },
  search_web: { kind: "web" },
  invoke_subagent: { kind: "agent" },
  [MCP_TOOL]: { kind: "mcp" },
};
