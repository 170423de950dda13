description: Writes a summary of the run before the conversation is compacted.
about: |
  Writes `summary.md` in the run's folder: the latest commands with their exit codes, the files changed, failures,
  denials and captures. With no events it says so. It is made from the run's record, without a model.

  `session_start` gives it back to the model after the compaction, and `post_tool_capture` adds the captures and the
  lines that failed. `wazir capture summary` writes it from a terminal.
failure_mode: warn
triggers:
  pre_compact: {}
  post_tool: { optional: true, failure_mode: capture }
examples:
  - { trigger: pre_compact, expect: pass }
