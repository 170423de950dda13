import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPO } from "./project.ts";

export const readPage = (page: string) => readFileSync(join(REPO, page), "utf8");

export const blocksOf = (page: string, language: string) =>
  [...readPage(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(
    ([, code]) => code,
  );

/** The project that docs/sdk.md describes: each source file starts with a comment that names it. */
export function sdkExamples(): Record<string, string> {
  const sources = blocksOf("docs/sdk.md", "ts").map((code) => [/^\/\/ (\S+)/.exec(code)?.[1], code]);
  const manifest = `manifest_version: 1\nhosts: [claude]\n${blocksOf("docs/sdk.md", "yaml")[0]}`;
  return { ...Object.fromEntries(sources), "wazir.manifest.yaml": manifest };
}
