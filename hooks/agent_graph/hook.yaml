description: Records subagents and background jobs, for `wazir graph`.
about: |
  Records each subagent's start, end, parent, task and calls, and each command that the agent leaves running in the
  background. `wazir graph [--json]` prints them as a tree, with each agent's last five calls and the background jobs of
  other hooks.

  On a host without subagent events, a subagent is known by the call that started it, and its own calls count as the
  main agent's. No host tells when a background command ends.
failure_mode: capture
triggers:
  post_tool: {}
  pre_tool: { match: { tool: [agent] } }
  subagent_start: { optional: true }
  subagent_stop: { optional: true }
examples:
  - { trigger: subagent_start, event: { agent: { id: a1, type: reviewer } }, expect: pass }
