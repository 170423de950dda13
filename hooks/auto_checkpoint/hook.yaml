description: Saves the work tree at each stop, so that any turn can be undone.
about: |
  At each stop, stores the project's files, untracked ones included, as a commit under a private git ref. It
  works on an index of its own: the work tree, the index, `HEAD` and the stash stay as they are, even if it is
  killed. It needs no commit and no git identity, and runs none of the repository's hooks.

  It does nothing outside git, or when the files equal `HEAD` or the latest checkpoint. Ignored files and the
  insides of submodules are not saved. Each linked worktree has checkpoints of its own.

  `wazir checkpoint list`, `diff` and `restore` work with them. `restore` takes a checkpoint first.
failure_mode: warn
timeout: 30s
options:
  prefix:
    type: string
    pattern: "^[A-Za-z0-9_][A-Za-z0-9_-]*$"
    default: wazir
    description: The start of each checkpoint's name, of letters, digits, `_` and `-`.
  max_checkpoints:
    { type: integer, minimum: 1, default: 10, description: How many to keep. The oldest go first. }
triggers:
  stop: {}
examples:
  - { trigger: stop, files: { notes.md: "Outside git there is nothing to do." }, expect: pass }
