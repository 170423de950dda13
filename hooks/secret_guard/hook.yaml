description: Denies reading secret files, and writing text that holds a token.
about: |
  Denies reading, by a file tool or by a shell program that it knows:

  - `.env`, `.env.*` and `*.env`, but not templates such as `.env.example`;
  - private keys: `id_rsa` and its kin, `*.key`, `*.p12`, a `*.pem` that is no certificate, and the like;
  - credential files such as `~/.aws/credentials`, `.netrc`, `credentials.json` and an `.npmrc` with a token;
  - all of a folder such as `~/.ssh` at once.

  It also denies writing text that holds a well-known token format. The reason names the format and never
  repeats the secret.

  `grep -r`, and `rg` told not to skip ignored files, are denied if they would print a line of a secret file in one of
  the 24 folders nearest their start. Counts and checksums (`wc`, `grep -q`, `sha256sum`) pass, and so does a program
  that loads `.env` by itself.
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
  pre_tool: { match: { tool: [shell, write, read, search] }, needs: [deny] }
examples:
  - { read: .env, expect: deny }
  - { shell: "base64 < ~/.ssh/id_ed25519", expect: deny }
  - { read: .env.example, expect: pass }
  - { shell: "ls -la .env", expect: pass }
  - { with: { except: [.env.test] }, read: .env.test, expect: pass }
