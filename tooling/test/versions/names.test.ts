import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { watched } from "./support.ts";

/** With short ways to reach a file by its Latin-1 name. */
function withLatin1(...args: Parameters<typeof watched>) {
  const p = watched(...args);
  const at = (name: string) => Buffer.concat([Buffer.from(`${p.root}/`), Buffer.from(name, "latin1")]);
  return {
    ...p,
    at,
    put(name: string, text: string) {
      mkdirSync(at(name.replace(/[^/]*$/, "")), { recursive: true });
      writeFileSync(at(name), text);
    },
    get: (name: string) => existsSync(at(name)) && readFileSync(at(name), "utf8"),
    commit() {
      p.git("add", ".");
      p.git("commit", "-m", "More");
    },
  };
}

describe.runIf(process.platform === "linux")("a name that is not UTF-8", () => {
  test.each([1, 2_000_000])("is watched, restored and accepted (%i bytes)", (size) => {
    const p = withLatin1("[input]");
    const names = ["input/café.sql", "input/cafè.sql", "input/été/a.sql", "input/neü/b.sql"];
    for (const name of names.slice(0, 3)) p.put(name, "x".repeat(size));
    p.commit();
    p.prompt();
    const { told } = p.call("make", () => {
      for (const name of ["input/café.sql", "input/neü/b.sql"]) p.put(name, "script");
      rmSync(p.at("input/été/a.sql"));
      p.write("input/caf‹E9›.sql", "a name that only looks like one");
    });
    expect(told.match(/^- .*/gm).sort()).toEqual([
      "- input/caf‹E2›‹80›‹B9›E9›.sql (added)",
      "- input/caf‹E9›.sql (changed)",
      "- input/ne‹FC›/b.sql (added)",
      "- input/‹E9›t‹E9›/a.sql (removed)",
    ]);
    expect(p.exec("sh", ["-c", /with: (.*)/.exec(told)[1]]).code).toBe(0);
    expect(names.map((name) => p.get(name).length)).toEqual([size, size, size, undefined]);
    expect([p.exists("input/caf‹E9›.sql"), p.stop()]).toEqual([false, undefined]);

    p.call("make", () => p.put("input/café.sql", "wanted"));
    expect(p.wazir(["accept", "input/caf‹E9›.sql"]).stdout).toBe("accepted  input/caf‹E9›.sql\n");
    expect(p.stop()).toBeUndefined();
  });

  test("is not reported when git brings it", () => {
    const p = withLatin1("[input]");
    p.git("switch", "-c", "side");
    p.put("input/café.sql", "side");
    p.commit();
    p.git("switch", "main");
    expect(p.call("git switch side && make", () => p.git("switch", "side"))).toEqual({});
    p.put("input/café.sql", "human");
    const line = "git commit -am More && git switch main";
    expect(p.call(line, () => [p.commit(), p.git("switch", "main")])).toEqual({});
  });

  test("is saved by a checkpoint, compared, restored and removed", () => {
    const p = withLatin1("[input]\nhooks: [{ use: auto_checkpoint }]");
    const names = ["clé", "édité", "où/untracked"];
    for (const name of names.slice(0, 2)) p.put(name, "committed");
    p.commit();
    for (const name of names.slice(1)) p.put(name, "work");
    p.prompt();
    for (const name of [...names, "nouveauté"]) p.put(name, "later");
    expect(p.wazir(["checkpoint", "diff"]).stdout).toMatch(/cl‹E9›.*\n.*\n-committed/);
    expect(p.wazir(["checkpoint", "restore", "1", "--remove-new"]).code).toBe(0);
    expect([...names, "nouveauté"].map(p.get)).toEqual(["committed", "work", "work", false]);
    p.wazir(["restore", "--undo"]);
    expect([...names, "nouveauté"].map(p.get)).toEqual(Array(4).fill("later"));
  });

  test("is kept before the agent discards its edit, and the user's edit is asked about", () => {
    const p = withLatin1("[input]\nhooks: [{ use: command_safety }]");
    p.put("src/café.js", "committed");
    p.commit();
    p.prompt();
    p.put("src/café.js", "edited");
    expect(p.call("git restore src", () => p.git("restore", "src"))).toEqual({});
    p.wazir(["checkpoint", "restore", "kept-1"]);
    expect(p.get("src/café.js")).toBe("edited");
    p.prompt();
    expect(p.call("git restore src").denied).toBeDefined();
  });

  test("is among a stop's writes, as what it is", () => {
    const hook = "{ id: sql, trigger: stop, match: { writes: '*.sql' }, module: writes.js }";
    const p = withLatin1(`[input]\nhooks: [${hook}]`, {
      "writes.js": `import { defineHook, deny } from "wazir-hooks";
        export default defineHook("stop", ({ writes }) => deny(writes.map((w) => w.change + " " + w.path).join()));`,
    });
    p.put("déjà.sql", "the user's");
    p.prompt();
    p.call("make");
    expect(p.stop()).toBeUndefined();
    p.prompt();
    p.call("make", () => p.put("café.sql", ""));
    expect(p.stop()).toMatch(/create caf‹E9›.sql$/);
  });

  test("reaches a stop's command as it is on disk", () => {
    const p = withLatin1("[input]\nhooks: [{ id: check, trigger: stop, run: 'cat {files} > ../seen' }]");
    p.prompt();
    p.call("make", () => {
      p.put("café \\n $(x) %s\n", "1");
      p.put("d\\0101", "2");
      p.write("e‹E9›", "3");
    });
    expect(p.stop()).toBeUndefined();
    expect([...p.read("../seen")].sort()).toEqual(["1", "2", "3"]);
  });
});
