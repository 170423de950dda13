import {
  chmodSync,
  cpSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { expect, test } from "vitest";
import { SANDBOXED, watched } from "../../tooling/test/versions/support.ts";

const CHANGED = "Protected files changed";

test("the agent hears what its call did, and its command brings back bytes, modes and links", () => {
  const p = watched("[input]", { "input/gone.txt": "gone\n", ".gitignore": "*.bin\n" });
  p.write("input/a.txt", "uncommitted\r\n");
  p.write("input/it's ignored.bin", "\0é");
  chmodSync(p.path("input/it's ignored.bin"), 0o600);
  symlinkSync("a.txt", p.path("input/link"));
  p.prompt();
  expect(p.call("node control.js", () => p.write("src/x.js", "")).told).toBeUndefined();

  const { told, shown } = p.call("node script.js", () => {
    for (const name of ["a.txt", "new/-b.txt"]) p.write(`input/${name}`, "script");
    for (const name of ["gone.txt", "it's ignored.bin", "link"]) rmSync(p.path(`input/${name}`));
  });
  for (const text of ["input/a.txt (changed)", "input/new/-b.txt (added)", "input/gone.txt (removed)"]) {
    expect([told, shown]).toEqual([expect.stringContaining(text), expect.stringContaining(text)]);
  }
  expect(p.call("ls").told).toBeUndefined();
  expect([p.stop(), p.stop(), p.stop(), p.stop()].map(Boolean)).toEqual([true, true, true, false]);

  p.prompt();
  const command = /Put them back with: (.*)/.exec(told)[1];
  expect(p.call(command, () => expect(p.exec("sh", ["-c", command], { cwd: "src" }).code).toBe(0))).toEqual(
    {},
  );
  expect(["a.txt", "gone.txt", "it's ignored.bin"].map((name) => p.read(`input/${name}`))).toEqual([
    "uncommitted\r\n",
    "gone\n",
    "\0é",
  ]);
  expect(statSync(p.path("input/it's ignored.bin")).mode & 0o777).toBe(0o600);
  expect([readlinkSync(p.path("input/link")), p.exists("input/new/-b.txt"), p.stop()]).toEqual([
    "a.txt",
    false,
    undefined,
  ]);

  expect(p.wazir(["restore", "--undo"]).code).toBe(0);
  expect([p.read("input/a.txt"), p.exists("input/gone.txt"), p.stop()]).toEqual(["script", false, undefined]);
});

test("accept makes a change the baseline, and is for the human only", () => {
  const p = watched("[input]");
  p.call("make", () => p.write("input/a.txt", "two"));
  for (const line of ["wazir accept", "node .wazir/wazir restore --undo"]) {
    expect(p.call(line).denied).toContain("only the human");
  }
  expect(p.wazir(["accept", "src"]).stderr).toContain("src is not a protected file");
  expect(p.wazir(["accept", "input"]).stdout).toBe("accepted  input/a.txt\n");
  expect(p.stop()).toBeUndefined();
  p.call("make", () => p.write("input/a.txt", "three"));
  p.wazir(["restore"]);
  expect(p.read("input/a.txt")).toBe("two");
});

test("the human's edits between calls, during a read and after a denied call are kept", () => {
  const p = watched("[{ path: input, on_change: restore }]");
  p.prompt();
  expect(p.call("cat input/a.txt", () => p.write("input/b.txt", "human"))).toEqual({});
  expect(p.call("rm input/a.txt").denied).toContain("protected path");
  p.write("input/a.txt", "human");
  const { told, shown } = p.call("make", () => {
    renameSync(p.path("input"), p.path("elsewhere"));
    p.write("elsewhere/a.txt", "script");
    p.write("elsewhere/b.txt", "script");
    symlinkSync("elsewhere", p.path("input"));
  });
  expect([told, shown]).toEqual([
    expect.stringContaining("put them back"),
    expect.stringContaining("--undo"),
  ]);
  expect(["input/a.txt", "input/b.txt", "elsewhere/a.txt"].map(p.read)).toEqual(["human", "human", "script"]);
  expect(p.stop()).toBeUndefined();
});

test("writers pass both checks, but only in a call of their own", () => {
  const p = watched(
    `[input, { path: "**/*.lock", writers: [cargo, cp] }, { path: db, writers: prisma migrate dev }]`,
  );
  const changes = (line, file) => p.call(line, () => p.write(file, line));
  expect(changes("cd src && cargo add x 2>&1 | tail -5", "src/Cargo.lock")).toEqual({});
  expect(changes("mkdir -p out && cargo build > out/log && git add -A", "src/Cargo.lock")).toEqual({});
  expect(changes("pnpm prisma migrate dev", "db/0.sql")).toEqual({});
  expect(changes("cp input/a.txt b.lock", "b.lock")).toEqual({});
  expect(changes("npx prisma migrate dev --name a", "db/1.sql")).toEqual({});
  expect(changes("cargo build && echo x > b.lock", "b.lock").denied).toContain(
    "Only `cargo` or `cp` may change",
  );
  expect(changes("cargo build && node x.js", "b.lock").told).toContain("Only `cargo`");
  expect(changes("prisma migrate reset", "db/1.sql").told).toContain(CHANGED);
  expect(changes("cargo build", "input/c.lock").told).toContain(CHANGED);
});

test("what git brings from existing commits is no violation, but committing excuses nothing", () => {
  const p = watched("[input]");
  const commit = (text) => {
    p.write("input/a.txt", text);
    p.git("commit", "-am", text);
  };
  p.git("switch", "-c", "side");
  commit("side");
  p.git("switch", "main");
  commit("main");
  p.prompt();
  expect(p.call("git switch side", () => p.git("switch", "side"))).toEqual({});
  expect(p.call("git switch main && npm test", () => p.git("switch", "main"))).toEqual({});
  expect(p.call("git merge side && npm test", () => p.git("merge", "side"))).toEqual({});
  expect(p.read("input/a.txt")).toContain("<<<<<<<");
  expect(p.call("git merge --abort", () => p.git("merge", "--abort"))).toEqual({});

  const laundering = () => {
    p.git("switch", "side");
    commit("script");
  };
  expect(p.call("git switch side && node x.js && git commit -am x", laundering).told).toContain(CHANGED);
  expect(p.stop()).toContain("input/a.txt");
});

test("Wazir's own commands may fill their folders, and the human can approve a write", () => {
  const p = watched("[input, exports]\nhooks: [{ use: protected_path_write_guard, bypassable: true }]");
  expect(p.call("npx wazir export build && npm test", () => p.write("exports/a", "x"))).toEqual({});
  const line = "echo two > input/a.txt";
  p.prompt(/APPROVE BYPASS \w+/.exec(p.call(line).denied)[0]);
  expect(p.call(line, () => p.write("input/a.txt", "two\n"))).toEqual({});
  expect(p.stop()).toBeUndefined();
});

test("an approved edit does not excuse a later script", () => {
  const p = watched("[input]\nhooks: [{ use: protected_path_write_guard, bypassable: true }]");
  const edit = { tool_name: "Write", tool_input: { file_path: p.path("input/a.txt"), content: "two" } };
  p.prompt(/APPROVE BYPASS \w+/.exec(p.before("", edit).denied)[0]);
  expect(p.call("", () => p.write("input/a.txt", "two"), edit)).toEqual({});
  expect(p.call("make", () => p.write("input/a.txt", "script")).told).toContain(CHANGED);
  p.wazir(["restore"]);
  expect(p.read("input/a.txt")).toBe("two");
});

test("a restore that a sandbox keeps from the state folder is done by the hook after it", () => {
  const p = watched("[input]");
  const { told } = p.call("make", () => ["a.txt", "b.txt"].forEach((name) => p.write(`input/${name}`, "x")));
  const line = `${/with: (.* restore)/.exec(told)[1]} input/a.txt`;
  p.before(line);
  const { code, stderr } = p.exec("sh", ["-c", line], { env: SANDBOXED });
  expect([code, stderr]).toEqual([1, expect.stringContaining("ask the user")]);
  expect(p.after(line, { error: stderr }, "PostToolUseFailure").told).toContain("restored  input/a.txt");
  expect([p.read("input/a.txt"), p.read("input/b.txt")]).toEqual(["one\n", "x"]);
});

test("a failed call, an MCP call and an interrupted one are all checked", () => {
  const p = watched("[input]");
  p.before("make");
  p.write("input/failed", "");
  expect(p.after("make", { error: "Exit code 2" }, "PostToolUseFailure").told).toContain("input/failed");
  const mcp = { tool_name: "mcp__db__dump", tool_input: {} };
  expect(p.call("", () => p.write("input/mcp", ""), mcp).told).toContain("input/mcp");
  p.before("make");
  p.write("input/interrupted", "");
  expect(p.prompt().told).toContain("input/interrupted");
  p.write("input/human", "");
  expect(p.stop()).not.toContain("input/human");
});

test.each([
  ["npm run dev &", {}],
  [
    "npm run dev",
    {
      tool_input: { command: "npm run dev", run_in_background: true },
      tool_response: { backgroundTaskId: "b1" },
    },
  ],
])("%s counts as running until its conversation ends", (line, fields) => {
  const p = watched("[input]");
  p.call(line, undefined, fields);
  p.stop();
  p.write("input/late", "");
  expect(p.prompt().told).toContain("input/late");
  p.send("SessionEnd");
  p.write("input/human", "");
  expect(p.prompt().told).toBeUndefined();
});

test("of two conversations, only the one whose call was running hears of it and is held", () => {
  const p = watched("[input]");
  const other = { session_id: "other" };
  p.before("make");
  p.write("input/a.txt", "script");
  expect([p.call("ls", undefined, other), p.stop(other)]).toEqual([{}, undefined]);
  expect(p.after("make").told).toContain("input/a.txt");
  expect(p.stop()).toContain("input/a.txt");
});

test("a writer is not blamed for a call that overlaps it", () => {
  const p = watched("[{ path: input, writers: pnpm }]");
  p.before("pnpm install");
  expect(p.call("make", () => p.write("input/a.txt", "pnpm"))).toEqual({});
  expect(p.after("pnpm install")).toEqual({});
});

test("a large file comes back from git, and one that git lacks is named as too large", () => {
  const p = watched("[input]", { "input/clean.txt": "x".repeat(2_000_000) });
  p.write("input/huge.bin", "");
  truncateSync(p.path("input/huge.bin"), 30_000_000);
  p.prompt();
  expect(Number.parseInt(p.exec("sh", ["-c", "du -sk ~/.wazir/projects"]).stdout)).toBeLessThan(1000);
  const { told } = p.call("make", () =>
    ["clean.txt", "huge.bin"].forEach((name) => p.write(`input/${name}`, "")),
  );
  expect(told).toContain("input/huge.bin (changed; too large to keep");
  expect(p.wazir(["restore"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("failed    input/huge.bin"),
  });
  expect(p.read("input/clean.txt")).toHaveLength(2_000_000);
});

test("in a large tree new files are found at the stop, and blamed on whoever ran when they appeared", () => {
  const files = Object.fromEntries(Array.from({ length: 210 }, (_, i) => [`pkg/${i}/a.js`, ""]));
  const p = watched('[{ path: "**/*.lock", writers: cargo }]', { ...files, "pkg/0/old.lock": "" });
  p.prompt();
  p.call("cargo build", () => p.write("pkg/1/cargo.lock", ""));
  p.write("pkg/2/human.lock", "");
  const { told } = p.call("make", () =>
    ["0/old", "3/new/script"].forEach((name) => p.write(`pkg/${name}.lock`, "x")),
  );
  expect(told.match(/^- .*/gm)).toEqual(["- pkg/0/old.lock (changed)"]);
  expect(p.stop().match(/^- .*/gm)).toEqual([
    "- pkg/0/old.lock (changed)",
    "- pkg/3/new/script.lock (added)",
  ]);
});

test("a linked worktree has its own baseline, and git is not needed at all", () => {
  const p = watched("[input]");
  p.git("worktree", "add", "../side");
  const { told } = p.call("make", () => p.write("../side/input/a.txt", "script"), { cwd: p.path("../side") });
  p.exec("sh", ["-c", /with: (.*)/.exec(told)[1]], { cwd: "../side" });
  expect(p.read("../side/input/a.txt")).toBe("one\n");

  rmSync(p.path(".git"), { recursive: true });
  p.call("make", () => p.write("input/a.txt", "script"));
  p.wazir(["restore", "input/a.txt"]);
  expect(p.read("input/a.txt")).toBe("one\n");
});

test("under observation nothing is put back, and without state calls still pass", () => {
  const p = watched(
    "[{ path: input, on_change: restore }]\nhooks: [{ use: protected_path_write_guard, mode: observe }]",
  );
  expect(p.call("make", () => p.write("input/a.txt", "script"))).toEqual({});
  expect(p.read("input/a.txt")).toBe("script");

  const guarded = watched("[input]");
  rmSync(guarded.path("../home/.wazir"), { recursive: true, force: true });
  guarded.write("../home/.wazir", "");
  expect(guarded.call("make").denied).toBeUndefined();
});

test("the agent cannot restore a checkpoint over a protected file", () => {
  const p = watched("[input]\nhooks: [{ use: auto_checkpoint }]");
  p.prompt();
  p.write("src/x.js", "later");
  expect(p.call("wazir checkpoint restore 1").denied).toBeUndefined();
  p.write("input/new.txt", "human");
  expect(p.call("wazir checkpoint restore latest --remove-new").denied).toContain(
    "protected path: input/new.txt",
  );
  p.write("input/a.txt", "human");
  expect(p.call("node .wazir/wazir checkpoint restore wazir-1").denied).toContain(
    "protected path: input/a.txt",
  );
});

test("a writer in the background does not excuse a later call, and an edit before a call is not that call's", () => {
  const p = watched("[{ path: input, writers: pnpm }]");
  p.call("pnpm dev &");
  expect(p.call("ls", () => p.write("input/a.txt", "pnpm"))).toEqual({});
  expect(p.call("make", () => p.write("input/a.txt", "script")).told).toContain(CHANGED);

  const other = watched("[input]");
  other.prompt();
  other.write("input/a.txt", "human");
  expect(other.call("touch src/y.js")).toEqual({});
});

test("a change is still known for the agent's when its conversation died hours ago", () => {
  const p = watched("[input]");
  p.before("make");
  p.write("input/a.txt", "script");
  p.write("../later.cjs", "const { now } = Date; Date.now = () => now() + 5 * 3_600_000;");
  const env = { NODE_OPTIONS: "--require ../later.cjs" };
  const prompt = () => p.send("UserPromptSubmit", { prompt: "Hello.", session_id: "next" }, env);
  expect([prompt(), prompt()]).toEqual([{ shown: expect.stringContaining("input/a.txt") }, {}]);
  p.wazir(["restore"]);
  expect(p.read("input/a.txt")).toBe("one\n");
});

test("a file that the human removed is not laid to a call that writes beside it", () => {
  const p = watched("[input]");
  p.prompt();
  rmSync(p.path("input"), { recursive: true });
  expect(p.call("touch notes.txt", () => p.write("notes.txt", ""))).toEqual({});
});

test("an undo writes through a protected symlink, as the restore did", () => {
  const p = watched("[linked]");
  symlinkSync("input", p.path("linked"));
  p.call("make", () => p.write("input/a.txt", "two"));
  for (const flags of [[], ["--undo"]]) expect(p.wazir(["restore", ...flags]).code).toBe(0);
  expect([readlinkSync(p.path("linked")), p.read("input/a.txt")]).toEqual(["input", "two"]);
});

test("an undo that puts a file in the place of a folder frees the stop", () => {
  const p = watched("[input]");
  p.call("make", () => {
    rmSync(p.path("input"), { recursive: true });
    p.write("input", "a file");
  });
  for (const flags of [[], ["--undo"]]) expect(p.wazir(["restore", ...flags]).code).toBe(0);
  expect([p.read("input"), p.stop()]).toEqual(["a file", undefined]);
});

test.each(["one\n", "two"])(
  "a new project at an old one's path is not given the old one's files: %j",
  (text) => {
    const p = watched("[input]");
    p.call("make", () => p.write("input/a.txt", text));
    renameSync(p.root, `${p.root}.old`);
    cpSync(`${p.root}.old`, p.root, { recursive: true });
    rmSync(`${p.root}.old`, { recursive: true });
    p.write("input/a.txt", "new");
    expect(p.wazir(["restore"]).stderr).toContain("No protected files are kept");
    expect([p.prompt(), p.stop(), p.read("input/a.txt")]).toEqual([{}, undefined, "new"]);
  },
);

test("the command for a linked worktree works from the main one, and its state is marked for pruning", () => {
  const p = watched("[input]");
  p.git("worktree", "add", "linked");
  const { shown } = p.call("make", () => p.write("linked/input/a.txt", "two"), { cwd: p.path("linked") });
  p.exec("sh", ["-c", /`(.*?)`/.exec(shown)[1]]);
  expect(p.read("linked/input/a.txt")).toBe("one\n");
  const markers = p.exec("sh", ["-c", 'cat "${WAZIR_HOME:-$HOME/.wazir}"/projects/linked-*/project.json']);
  expect(JSON.parse(markers.stdout).root).toBe(p.path("linked"));
});
