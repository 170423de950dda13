import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostTables } from "../../build/docs/hosts.ts";
import { REPO } from "../support/project.ts";

/** Prettier pads the columns, and escapes some characters. */
const bare = (markdown: string) => markdown.replace(/[\s\\-]/g, "");

test.each(Object.entries(hostTables()))("the table %s in docs/hosts.md is current", (_, table) => {
  const page = readFileSync(join(REPO, "docs/hosts.md"), "utf8");
  expect(bare(page).includes(bare(table)), "run `npm run docs`").toBe(true);
});
