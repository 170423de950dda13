import glob from "fast-glob";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readPage } from "../support/pages.ts";
import { REPO } from "../support/project.ts";

const pages = glob.sync(["*.md", "docs/*.md"], { cwd: REPO });
const proseOf = (page: string) => readPage(page).replace(/^ *```[^]*?^ *```/gm, "");

/** As GitHub names them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function linksOf(page: string) {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test.each(pages)("each link in %s leads to a file, and to its heading", (page) => {
  const leads = ({ file, anchor }) =>
    existsSync(join(REPO, file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter((link) => !leads(link))).toEqual([]);
});

test("the README links every page of the manual", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(linked).toEqual(expect.arrayContaining(pages.filter((page) => page.startsWith("docs/"))));
});
