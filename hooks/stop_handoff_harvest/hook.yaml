description: Leaves a handoff for the next run whenever the agent stops.
about: |
  Writes the same `summary.md` as `pre_compact_summary`, headed by the agent's last message. It never holds a stop back.

  `session_start` gives it to the model after a resume or a clear, and with `handoff: true` at the start of a new run.
failure_mode: capture
triggers:
  stop: {}
  post_tool: { optional: true }
examples:
  - { trigger: stop, event: { message: "The parser is done." }, expect: pass }
