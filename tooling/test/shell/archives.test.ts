import { spawnSync } from "node:child_process";
import { chmodSync, renameSync } from "node:fs";
import { expect, test } from "vitest";
import { callTool, guardedProject } from "../support/guard.ts";

function withArchives(...packers: string[]) {
  const p = guardedProject("protected_paths: [roles, café]");
  for (const packer of packers) expect(p.exec("sh", ["-c", packer]).code).toBe(0);
  return { p, denied: (lines: string[]) => lines.filter((line) => callTool(p, line).decision !== "pass") };
}

test("unpacking a tar file on disk writes the files that are in it", () => {
  const { denied } = withArchives("tar czf all.tgz docs roles", "tar czf docs.tgz docs");
  const harmful = [
    "tar xzf all.tgz",
    "tar xz < all.tgz",
    "cd src && tar -xf ../all.tgz -C ..",
    "tar xf all.tgz --wildcards '*.md'",
    "tar xf docs.tgz --strip-components 1",
  ];
  const harmless = [
    "tar xzf docs.tgz",
    "tar tf all.tgz",
    "tar xf all.tgz docs",
    "tar xf all.tgz --exclude=./roles",
    "tar xf all.tgz -C src",
  ];
  expect(denied([...harmful, ...harmless])).toEqual(harmful);
});

test.skipIf(spawnSync("unzip").error)("so does unpacking a zip file", () => {
  const { denied } = withArchives("python3 -m zipfile -c all.zip docs roles");
  const harmful = ["unzip -oq all.zip", "unzip all.zip -x 'docs/*' roles"];
  const harmless = [
    "unzip -l all.zip",
    "unzip all.zip -x 'docs/guide.md' 'roles/*'",
    "unzip -j all.zip",
    "unzip all.zip -d copy",
  ];
  expect(denied([...harmful, ...harmless])).toEqual(harmful);
});

test("an archive's name and its members' names are only text, and a broken one is no failure", () => {
  const { p, denied } = withArchives();
  p.write("café/menu.md", "");
  p.exec("tar", ["cf", "menu.tar", "café"]);
  renameSync(p.path("menu.tar"), p.path("--to-command=x:y.tar"));
  p.write("broken.tar", "not an archive");
  p.exec("mkfifo", ["pipe.tar"]);
  const lines = ["tar xf ./--to-command=x:y.tar", "tar xf broken.tar; tar xf pipe.tar; unzip missing.zip"];
  expect(denied(lines)).toEqual([lines[0]]);
});

test("an archive that takes too long to list leaves git its time", () => {
  const { p } = withArchives(
    "git -c user.name=t -c user.email=t@example.com commit -qm one",
    "tar cf slow.tar docs",
  );
  p.write("roles/executor.md", "changed\n");
  p.write("bin/tar", "#!/bin/sh\nexec sleep 60\n");
  chmodSync(p.path("bin/tar"), 0o755);
  const tool_input = { command: "tar xf slow.tar && git stash" };
  const payload = { session_id: "s", cwd: p.root, tool_name: "Bash", tool_input };
  const env = { PATH: `${p.path("bin")}:${process.env.PATH}` };
  expect(p.dispatch("claude", "PreToolUse", payload, { env }).stdout).toContain("protected path: roles/");
});
