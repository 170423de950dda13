import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { callTool, guardedProject } from "../support/guard.ts";

const PACKERS = {
  "all.tgz": ["tar", "czf", "all.tgz", "docs", "roles"],
  "docs.tgz": ["tar", "czf", "docs.tgz", "docs"],
  "all.zip": ["python3", "-m", "zipfile", "-c", "all.zip", "docs", "roles"],
};

function withArchives() {
  const p = guardedProject("protected_paths: [roles, café]");
  for (const [program, ...args] of Object.values(PACKERS)) expect(p.exec(program, args).code).toBe(0);
  const decisions = (lines: string[]) => lines.map((line) => callTool(p, line).decision);
  return { p, decisions };
}

test("unpacking an archive on disk writes the files that are in it", () => {
  const { decisions } = withArchives();
  const denied = [
    "tar xzf all.tgz",
    "tar xz < all.tgz",
    "cd src && tar -xf ../all.tgz -C ..",
    "tar xf all.tgz --wildcards '*.md'",
    "tar xf docs.tgz --strip-components 1",
    "unzip -oq all.zip",
    "unzip all.zip -x 'docs/*'",
  ];
  const passed = [
    "tar xzf docs.tgz",
    "tar tf all.tgz; unzip -l all.zip",
    "tar xf all.tgz docs",
    "tar xf all.tgz --exclude=./roles",
    "tar xf all.tgz -C src",
    "unzip all.zip -x 'docs/guide.md' 'roles/*'",
    "unzip -j all.zip",
    "unzip all.zip -d copy",
  ];
  expect(decisions(denied)).toEqual(denied.map(() => "deny"));
  expect(decisions(passed)).toEqual(passed.map(() => "pass"));
});

test("an archive's name and its members' names are only text, and a broken one is no failure", () => {
  const { p, decisions } = withArchives();
  p.write("café/menu.md", "");
  p.exec("tar", ["cf", "menu.tar", "café"]);
  renameSync(p.path("menu.tar"), p.path("--to-command=x:y.tar"));
  p.write("broken.tar", "not an archive");
  p.exec("mkfifo", ["pipe.tar"]);
  const lines = ["tar xf ./--to-command=x:y.tar", "tar xf broken.tar; tar xf pipe.tar; unzip missing.zip"];
  expect(decisions(lines)).toEqual(["deny", "pass"]);
});
