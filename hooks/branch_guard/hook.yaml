description: Denies commits on, and pushes to, the named branches.
about: |
  Denies `git commit`, `merge`, `cherry-pick`, `revert` and `am` while a named branch is checked out, and any
  `git push` that would change one. It follows the line, so `git switch -c fix && git commit` passes on `main`.
  `git pull` and `git merge --ff-only` pass, as does work in a repository outside the project.

  Where a push names no target, git's settings, such as `push.default`, tell it. Git aliases and scripts are not seen.
failure_mode: block
options:
  branches:
    type: array
    items: { type: string, minLength: 1 }
    default: [main, master]
    description: The branches to guard. `*` matches any text.
triggers:
  pre_tool: { match: { tool: shell }, needs: [deny] }
examples:
  - { shell: "git push origin HEAD:main", expect: deny }
  - { shell: "git switch main && git commit -m fix", expect: deny }
  - { shell: "git switch -c fix && git commit -m fix", expect: pass }
  - { with: { branches: ["release/*"] }, shell: "git push origin release/2.1", expect: deny }
