import { expect, test } from "vitest";
import { analyse } from "../../src/shell/analyse.ts";
import { sample } from "./support.ts";

const { analysed, paths, root } = sample();
const programsWith = (line: string, fact: string) =>
  analysed(line)
    .commands.filter((command) => command[fact])
    .map(({ program }) => program)
    .join(" ");

test.each([
  ["cd src && ls | grep a | wc -l; git status; git diff; sed -n 1p a; echo 2>/dev/null", ""],
  ["sudo env A=1 bash -c 'npx prisma migrate dev' | tail -1", "prisma"],
  [
    "pnpm install; ./gen; bash gen.sh; python3 -c 'f()'; source x; git pull",
    "pnpm gen bash python3 source git",
  ],
  ["time echo a > x; sed -i s/a/b/ y; > z", "echo sed :"],
  ["find . | xargs rm; find . -name none -delete; awk '{ system($0) }'", "rm find awk"],
  ["script/test; ./install; bin/export a; /usr/bin/test a; /bin/ls", "test install export"],
  ["sed -f a b; rg --pre a b; curl -K a; yq -s .a b", "sed rg curl yq"],
  ['$(pwd -P | rev) x; eval "$(cat x | rev)"', "$(...) eval"],
])("in %j, %j may write", (line, programs) => expect(programsWith(line, "mayWrite")).toBe(programs));

test("what may outlive the call is marked", () => {
  const line = "a & b; (c; d) & nohup e; tmux new -d 'f'; g";
  expect(programsWith(line, "background")).toBe("a c d nohup e tmux f");
});

test.each([
  ["psql <<E\nDROP TABLE t;\nE", "DROP TABLE t;\n"],
  ["echo a | sudo psql", "a\n"],
  ["docker exec -i db psql < list.txt", "src/app.js\n"],
  ["cat list.txt | ssh box psql", "src/app.js\n"],
  ["date | psql", undefined],
])("%j is given %j", (line, text) => expect(analysed(line).commands.at(-1).stdin).toBe(text));

test("addresses are named", () => {
  const line = "curl -H a:b a.test --url b.test; wget -O x c.test; git clone git@d.test:a b; git clone ../a";
  const urls = analysed(line).commands.flatMap(({ urls = [] }) => urls);
  expect(urls).toEqual(["a.test", "b.test", "c.test", "git@d.test:a"]);
});

test.each([
  ["curl --max-filesize 9 -E c.pem a.test; wget --user me -w 1 b.test", ["a.test", "b.test"]],
  ["curl -K list.txt; wget -i list.txt", ["$(...)", "$(...)"]],
])("%j fetches %j", (line, expected) => {
  expect(analysed(line).commands.flatMap(({ urls }) => urls)).toEqual(expected);
});

test.each([
  ["git clone https://a.test/team/app.git", "app"],
  ["git clone git@a.test:app src/x", "src/x"],
  ["python3 -m venv .venv", ".venv"],
])("%j writes only %j", (line, path) => expect(paths(line, "writes")).toBe(path));

test.each([
  ["OUTER=prod; aws", { OUTER: "prod" }],
  ["unset OUTER; aws", { OUTER: "" }],
  ["env -u OUTER aws", { OUTER: "" }],
  ["OTHER=prod; aws", undefined],
])("where the environment has OUTER, %j sets %j", (line, env) => {
  const found = analyse(line, { cwd: root, home: "/home/me", isExported: (name) => name === "OUTER" });
  expect(found.commands.at(-1).env).toEqual(env);
});

test.each([
  "ssh -p 22 box -t 'cat .env > x; rm -rf roles'",
  "ssh box <<E\nrm -rf roles\nE",
  "docker exec -it -e A=1 box sh -c 'rm -rf roles'",
  "docker compose -f a.yml run --rm box rm -rf roles",
  "kubectl -n a exec box -c b -- rm -rf roles",
])("%j runs elsewhere", (line) => {
  const { commands, reads, writes } = analysed(line);
  expect(commands.at(-1)).toMatchObject({ program: "rm", remote: "box", operands: ["roles"] });
  expect([commands.at(-1).removes, reads, writes]).toEqual([undefined, [], []]);
});

test.each([
  ["ls && sudo -u me npm  'install' > x -D", ["npm", "'install'", "-D"]],
  ["npm install $A -D", ["npm", "install"]],
  [`npm install "'$A'"`, ["npm", "install"]],
  ["npm install 'a*' \"b[1]\" c*", ["npm", "install", "'a*'", '"b[1]"']],
  ["echo $(npm ci)", ["npm", "ci"]],
  ["npm ci; bash -c 'npm ci'", undefined],
])("the words of npm in %j are %j", (line, words) => {
  const { spans } = analysed(line).commands.findLast(({ program }) => program === "npm");
  expect(spans?.map((span) => line.slice(...span))).toEqual(words);
});

test("a limit, or a lookup that gives up, leaves the analysis incomplete", () => {
  expect(analysed("echo {1..999999999}").incomplete).toContain("words");
  const askGit = () => {
    throw new Error("too slow");
  };
  const found = analyse("git reset --hard", { cwd: root, home: "/home/me", askGit });
  expect([found.incomplete, found.unparsed]).toEqual([expect.stringContaining("too slow"), undefined]);
});

test.each(
  (
    "pnpm,pnpm exec,pnpm dlx,pnpm --filter api exec,pnpm -C app,yarn,yarn run,yarn workspace api,bun,bun x,bunx,npx -y," +
    "npm exec --,uv run,uv tool run,uvx,poetry run,pipenv run,hatch run,bundle exec,python3 -m,corepack pnpm," +
    "mise exec --,mise x node@22 python@3 --,aws-vault exec prod --,doppler run -c dev --,op run --env-file=a --"
  ).split(","),
)("%s is seen through", (runner) => {
  const writers = analysed(`${runner} knex migrate --all`).commands.filter(({ mayWrite }) => mayWrite);
  expect(writers).toMatchObject([{ program: "knex", args: ["migrate", "--all"] }]);
});

test("a script is not taken for a program", () => {
  expect(programsWith("cd app && pnpm seed && pnpm test && pnpm -F api gen", "program")).toBe(
    "cd pnpm pnpm pnpm",
  );
});

test("a frozen install leaves the lock file alone", () => {
  expect(analysed("pnpm -C app install").writes).toHaveLength(1);
  expect(analysed("pnpm -C app install --frozen-lockfile").writes).toEqual([]);
});

test.each([
  ["set -a && . ./.env", true],
  ["export $(grep -v '^#' .env | xargs)", true],
  ["env $(cat .env) npm start", true],
  ["env $(cat .env)", undefined],
  ["cut -d= -f2 .env", undefined],
  ["bash .env", undefined],
  ["echo $(cat .env)", undefined],
])("the read in %j is quiet: %j", (line, quiet) => {
  expect(analysed(line).reads).toEqual([{ path: `${root}/.env`, quiet }]);
});

test("a read says that only names are shown, or where it is copied to, whatever the file", () => {
  expect(analysed("cat a | cut -d= -f1; cp b c").reads).toEqual([
    { path: `${root}/a`, namesOnly: true },
    { path: `${root}/b`, copiedTo: `${root}/c` },
  ]);
});

test("a glob makes ripgrep search ignored files", () => {
  expect(analysed("rg -g '*' KEY; rg -g '!a' KEY").commands.map(({ searches }) => searches)).toEqual([
    [root],
    undefined,
  ]);
});

test("a move names its target", () => {
  expect(analysed("mv .env src").writes[0]).toMatchObject({ action: "delete", movedTo: `${root}/src/.env` });
});

test("writes that the line does not name are marked", () => {
  const line = "cp a b; sed -i s/a/b/ c > d; rm $X; (cd $Y && touch e); make; ssh box mv a b";
  expect(programsWith(line, "writesUnseen")).toBe("rm touch make mv");
});

test.each([
  ["pulumi -C infra -s prod up", "up", "/infra"],
  ["terraform -chdir=src/../infra apply -var a=1", "apply", "/infra"],
  ["kubectl --context prod --as me -n a delete ns b", "delete ns b", ""],
  ["aws --color off --profile a s3 rb x", "s3 rb x", ""],
  ["docker --context a compose -f b.yml -p c down -v", "compose down", ""],
  ["docker volume rm -f data", "volume rm data", ""],
  ["gh -R a/b release delete v1", "release delete v1", ""],
])("options do not hide the verb of %j", (line, operands, folder) => {
  expect(analysed(line).commands).toMatchObject([{ operands: operands.split(" "), cwd: root + folder }]);
});
