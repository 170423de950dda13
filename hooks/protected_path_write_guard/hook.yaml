description: Denies writes to the protected paths, by any tool.
about: |
  Denies any write under the manifest's `protected_paths`: an edit, a file of a patch, a redirect, or a shell
  program that changes, moves or removes a file there, or removes a folder above it. Reads pass, and so does
  text that only mentions a path. `wazir export build` is the way to change `exports/hosts`.

  `git stash`, `git reset --hard`, `git restore .` and `git clean` are denied when git says that they would change a
  protected file, and `prettier --write .` when it would reach one that `.prettierignore` does not list.
  Switching branches, merging and pulling pass.

  It asks before a change to the policy itself: the manifest with its included files and scripts, `.wazir/`,
  and the hosts' hook configs.

  It cannot see what a program does inside, such as a build script or a Makefile. So it lists
  the protected files when a turn starts, and at the stop tells you which of them changed. It reverts nothing.
failure_mode: block
exit_code: 42
options:
  paths:
    type: array
    items: { type: string, format: glob }
    default: []
    description: Globs to protect besides the manifest's `protected_paths`.
triggers:
  pre_tool: { match: { tool: [shell, write] }, needs: [deny], may_use: [ask] }
  prompt_submit: { optional: true, failure_mode: warn }
  stop: { may_use: [notice], optional: true, failure_mode: warn }
examples:
  - { with: { paths: [vault] }, write: vault/a.md, expect: deny }
  - { with: { paths: [vault] }, shell: "cd vault && sed -i s/a/b/ a.md", expect: deny }
  - { with: { paths: [vault] }, shell: "grep -r 'rm -rf vault' vault", expect: pass }
  - { shell: "git commit -m 'rm wazir.manifest.yaml'", expect: pass }
