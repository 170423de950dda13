import { readFileSync } from "node:fs";
import { attempt, type FileAccess } from "wazir-hooks";

const TEST_FOLDER =
  /(?:^|\/)(?:__)?(?:(?:[\w.-]*[._-])?(?:tests?|specs?)|testing|testdata|e2e|cypress|fixtures|snapshots|mocks)(?:__)?(?:\/|$)/i;
const TEST_NAME =
  /(?:^|[/._-])(?:tests?|spec|cy|e2e|unittest|conftest)[._-][^/]*$|\.(?:feature|bats|snap|t)$/i;
const CAPITALISED_TEST = /(?:\w(?:Tests?|Spec|[a-z]IT)(?:\.\w+$|\/)|(?:^|\/)Test[A-Z]\w*\.\w+$)/;
const RUST_TEST = /#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?test\b)/;

const SOURCE_NAME =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|scala|swift|cs|fs|c|cc|cpp|cxx|php|exs?|erl|hs|ml|clj|dart|lua|zig)$/i;
const OTHER_FOLDER =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third_party|dist|build|target|generated|docs?|examples?|scripts?|migrations?|bench(?:es|marks?)?|te?mp)\//i;
const OTHER_NAME =
  /[._](?:config|conf|d|min|stories|gen|generated|pb|pb2)\.\w+$|(?:^|\/)(?:\.[^/]+|setup\.py|conf\.py|build\.(?:rs|zig)|(?:gulp|grunt)file\.\w+)$/i;

export function isTest({ path, absolute }: FileAccess): boolean {
  if (TEST_FOLDER.test(path) || TEST_NAME.test(path) || CAPITALISED_TEST.test(path)) return true;
  return path.endsWith(".rs") && RUST_TEST.test(attempt(() => readFileSync(absolute, "utf8")) ?? "");
}

export function isSource({ path }: FileAccess): boolean {
  return SOURCE_NAME.test(path) && !OTHER_FOLDER.test(path) && !OTHER_NAME.test(path);
}
