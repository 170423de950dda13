description: Records each call, saves long output to a file, and gives the model a digest in its place.
about: |
  Appends each tool call to the run's `events.ndjson`. The output of a command or an MCP tool is saved in `captures/`
  when it is long, or when `pre_tool_capture_route` has reserved a file for it. Colour codes and secrets are taken out.

  Where the host allows it, the model gets a digest in place of a long output: the exit code, the head, the tail, every
  line that looks like a failure with the lines after it, and the file's path. With more failures than a digest can
  hold, the output is left as it is, unless the host would show only a preview.

  Text that the agent asked to see (`cat`, `grep`, `git diff`, an MCP result) counts as long at five times the limits.
  File reads, searches and subagents' reports are never replaced.

  Some hosts cut a long output before any hook sees it, and keep no copy. The digest then says so.

  `wazir capture event` and `wazir capture output` do the same from a terminal.
failure_mode: capture
options:
  max_lines: { type: integer, minimum: 1, default: 200, description: An output with more lines is long. }
  max_characters:
    { type: integer, minimum: 1, default: 8000, description: An output with more characters is long. }
  digest:
    { type: boolean, default: true, description: Whether the model gets a digest in place of a long output. }
  max_file_mb:
    { type: integer, minimum: 1, default: 8, description: A larger capture is saved without its middle. }
  max_run_mb:
    type: integer
    minimum: 1
    default: 32
    description: When a run's captures are larger together, the oldest are removed.
triggers:
  post_tool: { may_use: [replace_output] }
examples:
  - { shell: "npm test", event: { output: "1 passed", exitCode: 0 }, expect: pass }
