description: Keeps secret files from being read, and hides their values in tool output.
about: |
  Secret files are:

  - `.env`, `.env.*` and `*.env`, but not templates such as `.env.example`;
  - private keys: `id_rsa` and the like, `*.key`, `*.p12`, and a `*.pem` that is no certificate;
  - credential files such as `~/.aws/credentials`, `.netrc`, `credentials.json` and an `.npmrc` with a token;
  - backups of those, such as `prod.env.bak`.

  | Before a call, it | When the call would |
  | --- | --- |
  | Denies | Show a secret file, print a line of one in a search, or move one to a name that is not secret |
  | Denies | Write a well-known kind of token, or the marker of a hidden value, into a file |
  | Asks | Overwrite or delete a secret file that git does not have, or add one to git, as `git add .` does unless it is ignored |
  | Passes | Only count, load or back it up, or list its names: `wc -l .env`, `. ./.env && npm start`, `cp .env .env.bak`, `cut -d= -f1 .env` |

  After every call, secret values in its output become `[hidden:NAME]`. They come from the project's secret files, your
  credential files, and variables with names such as `API_KEY`. Plain settings (`PORT=3000`), values under 8
  characters, everyday ones (`postgres`, `changeme`) and those that a template holds too are left as they are. It never stores the values.
failure_mode: block
options:
  paths:
    type: array
    items: { type: string, format: glob }
    default: []
    description: More files that must not be read.
  except:
    type: array
    items: { type: string, format: glob }
    default: []
    description: Files that may be read and may hold tokens, such as test fixtures.
triggers:
  session_start: { optional: true, failure_mode: warn, may_use: [notice] }
  pre_tool: { match: { tool: [shell, write, read, search, mcp] }, needs: [deny], may_use: [ask] }
  post_tool: { first: true, optional: true, failure_mode: warn, may_use: [replace_output, notice] }
examples:
  - { read: .env, expect: deny }
  - { shell: "base64 < ~/.ssh/id_ed25519", expect: deny }
  - { read: .env.example, expect: pass }
  - { shell: "ls -la .env", expect: pass }
  - { with: { except: [.env.test] }, read: .env.test, expect: pass }
