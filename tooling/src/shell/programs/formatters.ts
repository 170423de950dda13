import type { Flags, Program, Programs } from "./program.ts";

// A formatter changes only some of the files in a folder, so none is recursive: `formats` says which.
// A tool that takes its exclusions from a config file has none, since nothing could then make a denial go away.

const SCRIPTS = "js jsx mjs cjs ts tsx mts cts";

/** It reads, and with one of these flags rewrites. */
function fixesWith(flags: Flags, values?: Flags): Program {
  return { values, operands: "read", globs: "shell", when: { [flags]: { operands: "edit" } } };
}

/** It rewrites, and with one of these flags only reads. */
function checksWith(flags: Flags, values?: Flags): Program {
  return { values, operands: "edit", when: { [flags]: { operands: "read" } } };
}

const BIOME = fixesWith("--write --fix --apply --apply-unsafe");
const GOFMT = { ...fixesWith("-w", "-r -local"), formats: "go" };
const RUFF = "--config --select --ignore --exclude --line-length";

export const FORMATTERS: Programs = {
  prettier: {
    ...fixesWith(
      "-w --write",
      "--config --ignore-path --parser --plugin --log-level --stdin-filepath --tab-width --print-width",
    ),
    formats: `${SCRIPTS} json jsonc md mdx yaml yml css scss less html vue graphql`,
    ignoreFile: ".prettierignore",
  },
  eslint: { ...fixesWith("--fix", "-c --config --ext -f --format --rule --ignore-pattern"), writes: "-o" },
  oxlint: fixesWith("--fix", "-c --config"),
  stylelint: fixesWith("--fix", "--config"),
  standard: fixesWith("--fix"),
  markdownlint: {
    ...fixesWith("-f --fix", "-c --config -i --ignore"),
    formats: "md",
    ignoreFile: ".markdownlintignore",
  },
  "markdownlint-cli2": fixesWith("--fix", "--config"),
  biome: { subcommands: { format: BIOME, check: BIOME, lint: BIOME } },
  dprint: { subcommands: { fmt: checksWith("--check") } },
  doctoc: checksWith("--stdout --dryrun"),
  mdformat: { ...checksWith("--check", "--wrap"), formats: "md" },
  codespell: fixesWith("-w --write-changes", "-S --skip -L"),
  typos: fixesWith("-w --write-changes"),

  black: checksWith("--check --diff", "-l --line-length --config --exclude -t"),
  isort: checksWith("-c --check --check-only --diff", "--profile -s --skip"),
  ruff: { subcommands: { format: checksWith("--check --diff", RUFF), check: fixesWith("--fix", RUFF) } },
  autopep8: fixesWith("-i --in-place"),
  autoflake: fixesWith("-i --in-place"),
  yapf: fixesWith("-i --in-place", "--style"),

  gofmt: GOFMT,
  gofumpt: GOFMT,
  goimports: GOFMT,
  rustfmt: checksWith("--check", "--edition --config"),
  "clang-format": { ...fixesWith("-i"), wholeFlags: true },
  shfmt: { ...fixesWith("-w --write", "-i -ln"), wholeFlags: true },
  rubocop: fixesWith("-a -A --autocorrect --autocorrect-all", "-c --config --only"),
  stylua: checksWith("--check"),
  swiftformat: checksWith("--lint --dryrun"),
  ktlint: fixesWith("-F --format"),
  taplo: { subcommands: { fmt: checksWith("--check"), format: checksWith("--check") } },
  sqlfluff: { values: "-d --dialect", subcommands: { fix: checksWith("--check") } },
};
