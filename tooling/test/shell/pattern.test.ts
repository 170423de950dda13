import { expect, test } from "vitest";
import { matchesCommand } from "../../src/shell/matches.ts";
import { compileCommandPattern } from "../../src/shell/pattern.ts";
import { sample } from "./support.ts";

const { analysed } = sample();

test.each([
  ["npm publish", "cd pkg && /usr/bin/npm --registry r publish --tag next", true],
  ["npm publish", "npm run publish", false],
  ["npm publish", "git commit -m 'npm publish'", false],
  ["git push", "sudo git -C x -c a=b push", true],
  ["git push -f", "git push origin main -uf", true],
  ["git push -f", "git push --force", false],
  ["git push --force*", "git push --force-with-lease=a", true],
  ["git push * release/*", "git push origin release/2/1", true],
  ["git {push,pull}", "git pull", true],
  ["git commit -m 'wip *'", "git commit -am 'wip on it'", true],
  ["git commit -m 'wip *'", "git commit -m done", false],
  ["rm -rf", "rm -f x -r", true],
  ["rm -rf", "rm -r -- -f", false],
  ["rm -[rR]", "rm -Rf x", true],
  ["rm *", "rm ../.x", true],
  ["kubectl delete", "kubectl -n prod delete pod a", true],
  ["deploy --env prod", "deploy app --env=prod", true],
  ["deploy --env=prod", "deploy app --env prod", true],
  ["deploy --env prod", "deploy app --env test", false],
])("%j on %j is %j", (text, line, expected) => {
  const pattern = JSON.parse(JSON.stringify(compileCommandPattern(text)));
  expect(analysed(line).commands.some((command) => matchesCommand(pattern, command))).toBe(expected);
});

test.each([
  [" ", "empty"],
  ["curl | sh", "one simple command"],
  ["echo 'a", "not closed"],
  ["* push", "program's name"],
])("the pattern %j is refused", (text, message) => {
  expect(() => compileCommandPattern(text)).toThrow(message);
});

test("a word too long to match with is refused", () => {
  expect(() => compileCommandPattern(`rm ${"a*".repeat(4000)}`)).toThrow("longer than 4096 characters");
});
