import { expect, test } from "vitest";
import { deployed, entries, eventually } from "./support.ts";

test("{files} are arguments, whatever their names, and only those that still exist", () => {
  const names = ["x; touch pwned; y.log", "--fix", "$(touch pwned)", "a b\n'c\".log", "*"];
  const p = deployed(
    `hooks:\n  - { id: list, trigger: post_tool, match: { writes: "**" }, run: "printf '<%s>' {files} >> seen" }`,
    Object.fromEntries(names.map((name) => [name, ""])),
  );
  for (const name of [...names, "gone"]) expect(p.wrote(name).decision).toBe("pass");
  expect(p.read("seen")).toBe(names.map((name) => `<./${name}>`).join(""));
  expect(p.exists("pwned")).toBe(false);
});

test("run gets the Event on stdin, in its cwd and env, and its output is context at a prompt", () => {
  const p = deployed(
    `hooks:
  - { id: event, trigger: pre_tool, run: cat > event.json, cwd: sub }
  - { id: status, trigger: prompt_submit, run: echo $WORD, env: { WORD: hello } }
  - { id: notes, trigger: prompt_submit, context: { file: notes.md } }`,
    { "sub/.keep": "", "notes.md": "old" },
  );
  p.write("notes.md", "\uFEFFnew notes");
  expect(p.prompt("hi").context).toBe("hello\n\nnew notes");
  expect(p.shell("cp a b").stdout).toBe("");
  expect(JSON.parse(p.read("sub/event.json"))).toMatchObject({
    trigger: "pre_tool",
    host: "claude",
    commands: [{ program: "cp" }],
    reads: [{ path: "a" }],
    writes: [{ path: "b" }],
  });
});

test("deny beats ask, and after a denial only capture hooks run", () => {
  const p = deployed(`hooks:
  - { id: asks, trigger: pre_tool, ask: sure? }
  - { id: denies, trigger: pre_tool, match: { command: rm }, deny: no }
  - { id: skipped, trigger: pre_tool, match: { command: rm }, run: touch skipped }
  - { id: captures, trigger: pre_tool, run: touch captured, failure_mode: capture }`);
  expect(p.shell("rm x")).toMatchObject({ decision: "deny", reason: expect.stringMatching(/^no\n[^?]*$/) });
  expect([p.exists("skipped"), p.exists("captured")]).toEqual([false, true]);
  expect(p.shell("ls")).toMatchObject({ decision: "ask", reason: expect.stringMatching(/^sure\?/) });
});

test("a rewritten input is judged again by the guards before it and after it", () => {
  const p = deployed(
    `hooks:
  - { id: before, trigger: pre_tool, match: { command: one }, deny: before }
  - { id: swap, trigger: pre_tool, module: swap.ts }
  - { id: after, trigger: pre_tool, match: { command: two }, deny: after }`,
    {
      "swap.ts": `import { defineHook, rewrite } from "wazir-hooks";
        export default defineHook("pre_tool", (event) => rewrite({ command: event.shell.replace("say ", "") }));`,
    },
  );
  expect(p.shell("say one").reason).toMatch(/^before/);
  expect(p.shell("say two").reason).toMatch(/^after/);
  expect(p.shell("say three").json.hookSpecificOutput).toEqual({
    hookEventName: "PreToolUse",
    updatedInput: { command: "three" },
  });
});

test("a cooldown holds for each matched file", () => {
  const p = deployed(
    `hooks:\n  - { id: note, trigger: post_tool, match: { writes: "*.md" }, context: noted, cooldown: 1h }`,
  );
  expect(["a.md", "a.md", "b.md"].map((name) => p.wrote(name).context)).toEqual([
    "noted",
    undefined,
    "noted",
  ]);
});

test("a background hook is not waited for, and the agent it starts does not set it off again", async () => {
  const payload = JSON.stringify({ session_id: "inner" });
  const p = deployed(`hooks:\n  - { id: job, trigger: stop, background: true, run: sh job.sh }`, {
    "job.sh": `while [ ! -f go ]; do sleep 0.05; done
      echo '${payload}' | node .wazir/hook.cjs claude Stop; echo ran >> count; exit 1`,
  });
  expect(p.stop().stdout).toBe("");
  p.write("go", "");
  await eventually(() => entries(p).some(({ phase }) => phase === "end"));
  expect(p.read("count")).toBe("ran\n");
  expect(entries(p).filter(({ type }) => type === "job")).toMatchObject([
    { phase: "start", hook: "job" },
    { phase: "end", error: expect.stringContaining("exited with 1") },
  ]);
  expect(
    entries(p)
      .filter(({ type }) => type === "decision")
      .flatMap(({ hooks }) => hooks),
  ).toMatchObject([{ result: "pass" }, { result: "failure" }]);
});

test("a background hook's failure is in the log, and is told when the hook next fires", async () => {
  const p = deployed("hooks: [{ id: job, trigger: stop, background: true, run: test -e mended }]");
  const finished = (count: number) =>
    eventually(() => entries(p).filter(({ phase }) => phase === "end").length === count);
  p.stop();
  await finished(1);
  expect(p.wazir(["log"]).stdout).toContain("exited with 1");
  p.write("mended", "");
  expect(p.stop().notice).toMatch(/^Last time, in the background: The check "job" failed/);
  await finished(2);
  expect(p.stop().stdout).toBe("");
  await finished(3);
});

test("what a background script has for the model reaches it at the next event, once", async () => {
  const p = deployed("hooks: [{ id: job, trigger: pre_tool, background: true, script: cat answer.json }]", {
    "answer.json": '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"2 tests fail"}}',
  });
  p.shell("ls");
  await eventually(() => entries(p).some(({ phase }) => phase === "end"));
  const heard = () => p.fire("UserPromptSubmit", { prompt: "Go on" }).stdout.includes("2 tests fail");
  expect([heard(), heard()]).toEqual([true, false]);
});

test("a module's relative paths start at the project root, wherever the host starts it", () => {
  const p = deployed("hooks: [{ id: rules, trigger: pre_tool, module: rules.ts }]", {
    "rules.ts": `import { readFileSync } from "node:fs";
      import { defineHook, deny } from "wazir-hooks";
      export default defineHook("pre_tool", () => deny(readFileSync("rule.txt", "utf8")));`,
    "rule.txt": "The root's.",
    "sub/rule.txt": "Another.",
  });
  expect(p.shell("ls", { cwd: p.path("sub") }, { cwd: "sub" }).reason).toBe("The root's.");
  expect(p.wazir(["run", "rules"], { cwd: "sub", stdin: { command: "ls" } }).stdout).toContain("The root's.");
});

test("a guard cannot be skipped by claiming to be inside it", () => {
  const p = deployed(`hooks:\n  - { id: guard, trigger: pre_tool, deny: no }`);
  expect(p.shell("ls", {}, { env: { WAZIR_INSIDE: "guard" } }).decision).toBe("deny");
});

test("a host's own event gets its payload, and the answer is passed on as it is", () => {
  const p = deployed(`hooks:\n  - { id: tree, trigger: "claude:WorktreeCreate", run: cat }`);
  expect(p.fire("WorktreeCreate", { name: "x" }).json).toMatchObject({ name: "x", session_id: "run-1" });
});

test("context that a host drops before a tool arrives after it, once", () => {
  const p = deployed(`hooks:\n  - { id: tip, trigger: pre_tool, context: a tip }`, {}, "gemini");
  const call = { tool_name: "run_shell_command", tool_input: { command: "ls" } };
  const after = () => p.fire("AfterTool", { ...call, tool_response: { llmContent: "" } }).context;
  expect(p.fire("BeforeTool", call).context).toBeUndefined();
  expect([after(), after()]).toEqual(["a tip", undefined]);
});

test("more {files} than a command line holds are passed in batches, and any batch can fail", () => {
  const names = Array.from({ length: 1500 }, (_, index) => `src/${"f".repeat(200)}${index}`);
  const p = deployed(
    `hooks:
  - id: lint
    trigger: post_tool
    # As npx does, it joins its arguments into one.
    run: sh -c 'sh -c "ls $*"' sh {files} >> seen; test ! -e later && touch later`,
    Object.fromEntries(names.map((name) => [name, ""])),
  );
  const call = { tool_name: "Bash", tool_input: { command: "touch src/*" }, tool_response: {} };
  expect(p.fire("PostToolUse", call).reason).toContain("exited with 1");
  expect(p.read("seen").trim().split("\n").sort()).toEqual(names.map((name) => `./${name}`).sort());
});

test("a check that holds a gate shut starts no cooldown, but a fixed reminder does", () => {
  const p = deployed(`hooks:
  - { id: tests, trigger: pre_tool, match: { command: git commit }, run: test -e fixed && echo >> ran, cooldown: 1h }
  - { id: remind, trigger: pre_tool, match: { command: git push }, deny: Pull first., cooldown: 1h }`);
  const twice = (command: string) => [p.shell(command).decision, p.shell(command).decision];
  expect(twice("git commit")).toEqual(["deny", "deny"]);
  p.write("fixed", "");
  expect(twice("git commit")).toEqual(["pass", "pass"]);
  expect(p.read("ran")).toBe("\n");
  expect(twice("git push")).toEqual(["deny", "pass"]);
});

test("on a host's own event, a failure under block is exit 2 with the cause", () => {
  const p = deployed("hooks: [{ id: own, trigger: claude:ConfigChange, run: exit 7, failure_mode: block }]");
  expect(p.fire("ConfigChange")).toMatchObject({ code: 2, stderr: expect.stringContaining("exited with 7") });
});
