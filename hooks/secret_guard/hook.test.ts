import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { callTool, guardedProject, inProcess, rulings } from "../../tooling/test/support/guard.ts";
import { project } from "../../tooling/test/support/project.ts";

const ID = "secret_guard";
const TOKEN = `ghp_${"a1B2".repeat(9)}`;

test("secret files are told by name, by text and through symlinks", async () => {
  const p = guardedProject();
  symlinkSync(".env", p.path("settings"));
  p.write("a.pem", "-----BEGIN CERTIFICATE-----");
  p.write("cert.pem", "-----BEGIN EC PRIVATE KEY-----");
  p.write(".npmrc", "_authToken=${NPM_TOKEN}");
  p.write("src/.npmrc", "_authToken=abc");
  const expected = {
    "cat settings": "secret file: settings is an environment file",
    "cp .env.production x": "secret file: .env.production is an environment file",
    "cat cert.pem": "secret file: cert.pem is a private key",
    "cat src/.npmrc": "secret file: src/.npmrc is a credential file",
    "tar cf x.tar home/.ssh": "secret file: home/.ssh is a folder of credentials",
    "cat vault/a": "secret file: vault/a is a secret file",
    "cat a.pem .npmrc .env.local.example .env.test": "pass",
    "wc -l .env": "pass",
  };
  const options = { paths: ["vault"], except: [".env.test"] };
  expect(await rulings(ID, p, Object.keys(expected), options)).toEqual(expected);
});

test("a search of a folder is denied only if it would print a line of a secret file", async () => {
  const p = guardedProject();
  p.write("src/.env", "# the token\nAPI_KEY=abc\nPORT=3000\n");
  const printing = [
    "grep -r API_ .",
    "grep -ri 'x\\|api' src",
    "grep -r -A1 token",
    "rg -uu 'API|x'",
    "rg -g '*' KEY",
  ];
  const silent = [
    "grep -rE 'PORT|token' .",
    "grep -r 'x|API' .",
    "grep -r '[\\w]' src",
    "grep -rl API .",
    "grep -ro 'API_[A-Z]*' .",
    "grep -r API docs",
    "grep -r API . --exclude-dir=src",
    "grep -r API . --include='*.js'",
    "grep -r API . | grep -v .env",
    "grep -r API . | grep --invert-match .env",
    "rg -g '*.js' KEY",
    "rg API",
  ];
  const found = await rulings(ID, p, [...printing, ...silent]);
  expect(Object.keys(found).filter((line) => found[line] !== "pass")).toEqual(printing);
  expect(await rulings(ID, p, ["grep -r API ."], { except: ["src"] })).toEqual({ "grep -r API .": "pass" });
});

test.each([
  "kubeconfig",
  "rclone.conf",
  "a.p8",
  "a.pfx",
  ".config/hub",
  ".ssh/deploy",
  ".aws/sso/cache/a.json",
])("a search may not print %s, since cat may not", async (name) => {
  const p = guardedProject();
  p.write(`docs/${name}`, "token=madeup\n");
  const found = await rulings(ID, p, [`cat docs/${name}`, "grep -r token docs"]);
  const denial = expect.stringContaining(`secret file: docs/${name} is`);
  expect(Object.values(found)).toEqual([denial, denial]);
});

test("a token may be taken out but not written, and the reason does not repeat it", async () => {
  const p = guardedProject();
  for (const call of [
    { write: "a.js", content: `t = "${TOKEN}"` },
    { shell: `T=${TOKEN}; echo $T | tee a.js` },
  ]) {
    const { reason } = await inProcess(ID, p, call);
    expect(reason).toContain("GitHub token in a.js");
    expect(reason).not.toContain(TOKEN.slice(4, 12));
  }
  expect((await inProcess(ID, p, { shell: `sed -i s/${TOKEN}/gone/ a.js` })).decision).toBeUndefined();
});

test("it covers the host's read and search tools, and unreadable input closes", () => {
  const p = guardedProject("hooks: [{ use: secret_guard }]");
  expect(callTool(p, ["Read", { file_path: p.path(".env") }]).decision).toBe("deny");
  expect(callTool(p, ["Grep", { pattern: "KEY", path: ".env" }]).decision).toBe("deny");
  expect(callTool(p, ["Grep", { pattern: "KEY" }]).decision).toBe("pass");
  expect(callTool(p, ["Read", {}]).decision).toBe("deny");
});

/** For each line: "pass", "deny" or "ask". */
async function decisions(p, lines) {
  const found = {};
  for (const shell of lines) found[shell] = (await inProcess(ID, p, { shell })).decision ?? "pass";
  return found;
}

test("a secret file may be loaded or renamed, but not printed, exposed or lost", async () => {
  const p = guardedProject();
  p.write(".env.test", "A=1\n");
  p.git("add", ".env.test");
  p.git("commit", "-m", "first");
  p.write(".env", "API_KEY=made-up\n");
  p.write(".env.local", p.read(".env.example"));
  const expected = {
    "set -a && . ./.env && npm run dev": "pass",
    "export $(grep -v '^#' .env | xargs) && npm test; echo done $?": "pass",
    "cut -d= -f1 .env": "pass",
    "grep -v '^#' .env | sort | cut -d= -f1": "pass",
    "awk -F= '{print $1}' .env; sed 's/=.*/=***/' .env; grep -oE '^[A-Z_]+=' .env": "pass",
    "cat .env | wc -l; wc -l < .env": "pass",
    "cp .env .env.bak": "pass",
    "cd src && cp ../.env ../.env.old; cp .env.local .env.local.bak": "pass",
    "cp .env .env.bak; cat .env": "deny",
    "cp .env x.env.bak": "deny",
    "cp prod.env prod.env.bak; cp .env .env~; mv server.key server.key.old": "pass",
    "cat prod.env.bak": "deny",
    "cat prod.env.backup-2024.txt": "deny",
    "cat .env~": "deny",
    "cat .netrc.~1~": "deny",
    "cat server.key.old": "deny",
    "cat credentials.json.orig": "deny",
    "cp .env .env.bak.md": "deny",
    "cp .env .env.old.example": "deny",
    "cat .env.example.bak notes.txt.bak src/app.js~": "pass",
    "cp id_rsa id_rsa.bak": "deny",
    "cut -d= -f1 id_rsa": "deny",
    "cp .env .env.example": "deny",
    "cut -d= -f2 .env": "deny",
    "sed 's/=.*/&/' .env": "deny",
    "cut -d= -f1 ~/.ssh/id_rsa": "deny",
    "cat .env | tee copy | wc -l": "deny",
    "cat .env | ssh box wc -l": "deny",
    "cat .env | wc -l; cat .env": "deny",
    'source .env && echo "$API_KEY"': "deny",
    ". ./.env; env | sort": "deny",
    "ssh box 'cat app/.env'": "deny",
    "ssh box 'grep .env .gitignore'": "pass",

    "mv .env src/env.txt": "deny",
    "mv .env .env.old": "pass",
    "mv .env src": "pass",

    "cp .env.example .env": "ask",
    "echo A=1 > .env": "ask",
    "rm .env": "ask",
    "git add -f .env": "ask",
    "git add --force .": "ask",
    "echo A=1 >> .env": "pass",
    "cp -n .env.example .env": "pass",
    "[ -f .env ] || cp .env.example .env": "pass",
    "if [ ! -f .env ]; then cp .env.example .env; fi": "pass",
    "cp .env.example .env.staging; rm .env.test .env.local": "pass",
    "cp -n src/app.js a.js; cp .env.example .env": "ask",
    "git add . && git commit -m x": "ask",
    "cd src && git add -A": "ask",
    "git add src .env.example; git add -u": "pass",
    "echo .env >> .gitignore && git add .": "pass",
    "git stash -u && git status": "pass",
  };
  expect(await decisions(p, Object.keys(expected))).toEqual(expected);
});

test("`git add .` asks only where nothing ignores a secret file, also before there is a repository", async () => {
  const [fresh, ignoring] = [project({ ".env": "API_KEY=made-up\n" }), guardedProject()];
  ignoring.write(".env", "API_KEY=made-up\n");
  ignoring.write(".gitignore", ".env\n");
  const line = "git init && git add .";
  expect(await decisions(fresh, [line])).toEqual({ [line]: "ask" });
  expect(await decisions(ignoring, [line])).toEqual({ [line]: "pass" });
});

test("a patch may not move a secret file, nor an MCP tool read one", () => {
  const p = guardedProject("hooks: [{ use: secret_guard }]");
  const patch = "*** Begin Patch\n*** Update File: .env\n*** Move to: env.txt\n*** End Patch";
  expect(callTool(p, `apply_patch <<'EOF'\n${patch}\nEOF`).decision).toBe("deny");
  expect(callTool(p, ["mcp__files__read_text_file", { path: p.path(".env") }]).decision).toBe("deny");
  expect(callTool(p, ["Grep", { pattern: "old", glob: ".env*", output_mode: "content" }]).decision).toBe(
    "deny",
  );
});
