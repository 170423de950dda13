import { absent, holds, present, succeeds, told } from "../../src/verify/expect.ts";
import type { Topic } from "../../src/verify/scenario.ts";

const PYTHON_GUARD = `import json, sys

path = json.load(sys.stdin)["tool_input"]["file_path"]
if path.endswith(".lock"):
    print("Lock files are generated", file=sys.stderr)
    sys.exit(2)
`;

/** Hooks that were written for Claude Code, run unchanged. */
export const foreignScripts: Topic = {
  name: "foreign scripts",
  scenarios: [
    {
      title: "cc-safety-net stops git reset --hard",
      hooks: [
        {
          id: "safety_net",
          trigger: "pre_tool",
          match: { tool: "shell" },
          script: "cc-safety-net hook --coding-cli",
        },
      ],
      files: { "work.txt": "committed\n" },
      async play({ model, project }) {
        const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
        await succeeds(project.exec("git", "add", "work.txt"));
        await succeeds(project.exec("git", ...identity, "commit", "--message", "Start"));
        project.write({ "work.txt": "unsaved\n" });
        const heard = await model.shell("git reset --hard");
        holds(project, "work.txt", "unsaved\n");
        told(heard, /Safety Net/i);
        told(await model.shell("git status --short"), "M work.txt");
      },
    },
    {
      title: "a Python script that reads tool_input.file_path and exits 2 stops a write",
      hooks: [{ id: "no_locks", trigger: "pre_tool", match: { tool: "write" }, script: "python3 guard.py" }],
      files: { "guard.py": PYTHON_GUARD },
      async play({ model, project }) {
        const heard = await model.write("deps.lock");
        absent(project, "deps.lock");
        told(heard, "Lock files are generated");
        await model.write("deps.txt");
        present(project, "deps.txt");
      },
    },
  ],
};
