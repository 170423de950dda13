description: Sends a subagent back, once, when its report is incomplete or claims tests that it did not run.
about: |
  Reads a subagent's own closing report, and blocks its stop once if:

  - a JSON block is required and the report has none that parses, or none with the `json_keys`;
  - it says that tests were run or pass, and none of its tool calls could have run any;
  - it says `BLOCKED` and gives no reason.

  Any script, unknown program or MCP tool might run tests, and so bears the claim out. It does not judge whether
  the tests passed. Where a host does not say which agent made a call, all calls since the subagent's start count.
  It goes by English wording. In doubt it passes.
failure_mode: warn
options:
  require_json:
    type: [boolean, array]
    items: { type: string }
    default: false
    description: Whether a report must hold a JSON block; or the types of subagent whose reports must.
  json_keys:
    type: array
    items: { type: string }
    default: []
    description: Keys that the JSON block must have. Without `require_json`, they are asked of every subagent.
triggers:
  subagent_stop: { needs: [deny] }
  subagent_start: { optional: true }
  post_tool: { match: { tool: [shell, mcp, agent] }, optional: true }
examples:
  - { trigger: subagent_stop, event: { message: "I ran the tests and all 12 pass." }, expect: deny }
  - { trigger: subagent_stop, event: { message: "Status: BLOCKED" }, expect: deny }
  - { trigger: subagent_stop, event: { message: "BLOCKED: the database is down." }, expect: pass }
  - { trigger: subagent_stop, event: { message: "I did not run the tests." }, expect: pass }
  - { trigger: subagent_stop, with: { require_json: true }, event: { message: "Done." }, expect: deny }
