description: Reserves a capture file for each command that prints a lot.
about: |
  Recognises tests, builds, linters, audits and logs anywhere in a shell line, and reserves a unique `capture_path` in
  the run's `captures/`. `post_tool_capture` then saves the output there, however short it is.

  It tells the host nothing: the command is not rewritten and not approved, so permission rules see what the agent
  typed. `wazir capture route --path <p>` reserves a path from a terminal.
failure_mode: warn
options:
  programs:
    type: array
    items: { type: string, minLength: 1 }
    default: []
    description: Further programs whose output is always captured, by base name.
triggers:
  pre_tool: { match: { tool: [shell] } }
examples:
  - { shell: "npm test", expect: pass }
  - { shell: "ls", expect: pass }
