import glob from "fast-glob";
import { readFileSync, writeFileSync } from "node:fs";

/** rolldown heads each file that it bundles with its path. The last `node_modules` in it holds the library. */
const BUNDLED = /^\/\/ ((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+)\//gm;

const read = (file: string): string => readFileSync(file, "utf8").replaceAll("\r\n", "\n");

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(read(`${folder}/package.json`)) as { name: string; version: string };
  const [licence] = glob.sync("licen[cs]e*", { cwd: folder, caseSensitiveMatch: false }).sort();
  if (!licence) throw new Error(`${name} is bundled, but has no licence file to ship with it`);
  return `==== ${name} ${version} ====\n\n${read(`${folder}/${licence}`).trim()}\n`;
}

/** Writes Wazir's licence, and that of each library in these bundles, to a file that travels with them. */
export function writeNotices(file: string, bundles: string): void {
  const folders = glob.sync(bundles).flatMap((bundle) => [...read(bundle).matchAll(BUNDLED)]);
  const libraries = [...new Set(folders.map(([, folder]) => folder as string))].map(noticeOf).sort();
  writeFileSync(file, [noticeOf("."), ...new Set(libraries)].join("\n"));
}
