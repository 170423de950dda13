description: Points the agent to the edit tool when an inline script would write a tracked file.
about: |
  Denies an inline script (`python -c`, `node -e`, a here-document) that writes a file which git tracks, since the
  user cannot review such a change as a diff. It does so once for each distinct command in a run: the same command
  passes the second time.

  It sees only a path that the script names outright, or through a plain variable or an argument. In doubt it passes.
failure_mode: warn
triggers:
  pre_tool: { match: { tool: shell }, needs: [deny] }
examples:
  - { shell: 'python3 -c "print(open(''README.md'').read())"', expect: pass }
  - { shell: 'node -e "fs.writeFileSync(''/tmp/out.json'', ''{}'')"', expect: pass }
