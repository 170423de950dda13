description: Tells the agent at once when a file that it wrote has a syntax error.
about: |
  After a write, by an edit tool, a patch or a shell line, checks the syntax of each `.js`, `.mjs`, `.cjs` and
  `.json` file. The agent gets `Syntax error in <file>:` with the line and column. No file is run or rewritten.

  - A `.js` file may be an ES module or CommonJS. One that holds JSX, Flow types or decorators is for a
    compiler to judge, and passes from there on.
  - Comments and trailing commas pass in the JSON files that are known to allow them, such as `tsconfig.json`
    and those in `.vscode/`.
  - Other kinds of file, missing files and files over 5 MB pass.

  `checkers` adds other kinds, or replaces the built-in check for some:

  ```yaml
  - use: post_tool_lint
    with:
      checkers: { "**/*.sh": "bash -n", "**/*.rb": "ruby -c {files}" }
  ```

  A checker that is missing or times out is a failure of the hook, and not a syntax error.
failure_mode: warn
exit_code: 2
timeout: 30s
options:
  checkers:
    type: object
    propertyNames: { format: glob }
    additionalProperties: { type: string, minLength: 1 }
    default: {}
    description: Glob to command. It is run once for each file, given at `{files}` or at its end, and fails on an error.
  json_with_comments:
    type: array
    items: { type: string, format: glob }
    default: []
    description: More JSON files in which comments and trailing commas pass.
triggers:
  post_tool: { match: { tool: [shell, write] }, needs: [deny] }
examples:
  - { write: app.js, files: { app.js: "function main( {" }, expect: deny }
  - { write: app.js, files: { app.js: "export const port = await Promise.resolve(80);" }, expect: pass }
  - { shell: "echo , >> data.json", files: { data.json: "{},\n" }, expect: deny }
  - { write: tsconfig.json, files: { tsconfig.json: "{ /* strict */ }" }, expect: pass }
  - { write: notes.md, files: { notes.md: "function main( {" }, expect: pass }
