description: Reminds the agent of the prompt's limits and details, and questions fixes that nobody asked for.
about: |
  From each prompt it keeps up to three sentences that limit the work ("don't touch", "only", "keep",
  "unchanged") and up to eight details that can be checked: quoted literals, an order, a format, exit codes.
  The agent gets them once, as context, at its first change to an existing file.

  At the stop it blocks once if the closing message claims a fix ("I also fixed ...") of something that no prompt
  of the run mentions. It passes if a prompt invited other fixes, or if the message says that the task needed
  this one.

  It goes by English wording, and skips code blocks and quoted lines. On a host that does not tell the closing
  message, only the reminder works. In doubt it passes.
failure_mode: warn
triggers:
  prompt_submit: {}
  pre_tool: { match: { writes: "**" }, needs: [context] }
  stop: { may_use: [deny], optional: true }
examples:
  - trigger: stop
    prompt: Add a --json flag to the list command.
    event: { message: "Added the flag. I also fixed a race in the cache." }
    expect: deny
  - trigger: stop
    prompt: Add a --json flag, and fix the race in the cache.
    event: { message: "Added the flag. I also fixed a race in the cache." }
    expect: pass
  - { prompt: "Don't touch the public API.", expect: pass }
