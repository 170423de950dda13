description: Tells the agent which spec documents govern the files that it writes.
about: |
  Maps files to spec documents. The first time that an agent writes a file in a suite's `scope`, it is told which
  specs apply. The `global` specs apply to every file of the project.

  ```yaml
  - use: spec_suites
    with:
      global: [docs/conventions.md]
      suites:
        api: { scope: [src/api, "!**/*.test.ts"], specs: [docs/api.md] }
      check: ./scripts/check-against-specs
  ```

  `check` runs in the background on the changed files that have specs. It gets the files at `{files}` or at its
  end, the specs in `$WAZIR_SPECS`, one a line, and `{"files": [...], "specs": [...]}` on stdin. If it fails, the
  agent gets its output after its next write, or else you do at the stop. A change to a file during its
  `cooldown` starts no check.

  A spec that does not exist is left out, and you are told once.
failure_mode: warn
options:
  global:
    type: array
    items: { type: string, minLength: 1 }
    default: []
    description: The paths of the specs that apply to every file.
  suites:
    type: object
    additionalProperties:
      type: object
      required: [scope, specs]
      additionalProperties: false
      properties:
        scope: { type: [string, array], format: glob, items: { type: string, format: glob }, minItems: 1 }
        specs: { type: [string, array], items: { type: string, minLength: 1 }, minItems: 1 }
    default: {}
    description: By name, each suite's `scope` (globs) and `specs` (paths).
  check: { type: string, minLength: 1, description: A command that checks changed files against their specs. }
  cooldown:
    type: [string, number]
    format: duration
    default: 2m
    description: The least time between two checks of one file.
  check_timeout:
    type: [string, number]
    format: duration
    default: 10m
    description: How long a check may take.
triggers:
  post_tool: { match: { writes: "**" }, needs: [context], may_use: [notice] }
  stop: { when: check, may_use: [notice], optional: true }
examples:
  - with: { suites: { api: { scope: src/api, specs: docs/api.md } } }
    files: { docs/api.md: "", src/api/users.js: "" }
    write: src/api/users.js
    expect: context
  - with: { suites: { api: { scope: src/api, specs: docs/api.md } } }
    files: { docs/api.md: "", src/ui.js: "" }
    write: src/ui.js
    expect: pass
