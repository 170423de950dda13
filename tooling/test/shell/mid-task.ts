import { symlinkSync } from "node:fs";
import { project } from "../support/project.ts";

const PAGES = [
  "roles/executor.md",
  "roles/sub/deep.md",
  "exports/readme.md",
  "roles-old/a.md",
  "docs/roles/a.md",
  "docs/guide.md",
];
const patchOf = (file: string) => `--- a/${file}\n+++ b/${file}\n@@ -1,2 +1,2 @@\n # Title\n-* old\n+* new\n`;

/** The project of `mid-task-lines.jsonl`: two commits, a branch at the first, and two files changed since. */
export function midTaskProject() {
  const p = project({
    "package.json": '{"name":"demo"}\n',
    ".env": "API_KEY=abc123\nDATABASE_URL=postgres://u:p@db/app\n",
    ".env.example": "API_KEY=\nDATABASE_URL=\n",
    ".gitignore": ".env\n",
    "roles.patch": patchOf("roles/sub/deep.md"),
    "fix.patch": patchOf("docs/guide.md"),
    "../old-site/index.html": "",
  });
  symlinkSync("roles", p.path("shortcut"));
  p.git("init", "-b", "work");
  for (const [version, word] of ["first", "old"].entries()) {
    for (const page of PAGES) p.write(page, `# Title\n* ${word}\n`);
    p.write("exports/hosts/claude/a.json", `{"a":${version}}\n`);
    p.write("src/app.js", `const a = "${word}"\n`);
    p.git("add", "--all");
    p.git("commit", "-m", word);
  }
  p.git("branch", "feature", "HEAD~1");
  for (const file of ["roles/executor.md", "src/app.js"]) p.write(file, `${p.read(file)}// edited\n`);
  return p;
}
