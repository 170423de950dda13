import { type FileAccess, smallText } from "wazir-hooks";
import { matchesAny } from "../shared/patterns.ts";

const TEST_PATHS = [
  // test/, api-specs/, __tests__/
  /(?:^|\/)(?:__)?(?:[\w.-]*[._-])?(?:tests?|specs?)(?:__)?(?:\/|$)/i,
  // e2e/, __mocks__/
  /(?:^|\/)(?:__)?(?:testing|testdata|e2e|cypress|fixtures|snapshots|mocks)(?:__)?(?:\/|$)/i,
  // a.test.js, a_test.go, test_a.py
  /(?:^|[/._-])(?:tests?|spec|cy|e2e|unittest|conftest)[._-][^/]*$/i,
  /\.(?:feature|bats|snap|t)$/i,
  // ParserTest.java, ParserIT.java, AppTests/
  /\w(?:Tests?|Spec|[a-z]IT)(?:\.\w+$|\/)/,
  // TestParser.java
  /(?:^|\/)Test[A-Z]\w*\.\w+$/,
];

/** `#[cfg(test)]`, `#[test]` or `#[tokio::test]`. */
const RUST_TEST = /#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?test\b)/;

const SOURCE_EXTENSION =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|scala|swift|cs|fs|c|cc|cpp|cxx|php|exs?|erl|hs|ml|clj|dart|lua|zig)$/i;

/** Code that is not expected to have tests. */
const UNTESTED_PATHS = [
  // Hidden files and folders.
  /(?:^|\/)\.[^/]/,
  // Vendored or generated.
  /(?:^|\/)(?:node_modules|vendor|third_party|dist|build|target|generated)\//i,
  /[._](?:d|min|gen|generated|pb|pb2)\.\w+$/i,
  // Not part of the product.
  /(?:^|\/)(?:docs?|examples?|scripts?|migrations?|bench(?:es|marks?)?|te?mp)\//i,
  /[._](?:config|conf|stories)\.\w+$/i,
  /(?:^|\/)(?:setup\.py|conf\.py|build\.(?:rs|zig)|(?:gulp|grunt)file\.\w+)$/i,
];

export function isTest({ path, absolute }: FileAccess): boolean {
  if (matchesAny(path, TEST_PATHS)) return true;
  return path.endsWith(".rs") && RUST_TEST.test(smallText(absolute, Infinity) ?? "");
}

export function isSource({ path }: FileAccess): boolean {
  return SOURCE_EXTENSION.test(path) && !matchesAny(path, UNTESTED_PATHS);
}
