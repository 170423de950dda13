import { INERT, type Program, type Programs } from "./program.ts";

const DRY = { "--dry-run": INERT };
const NPX: Program = { wraps: 0, values: "-p --package --from --with --python", inline: "-c --call" };
const RUN: Program = { wraps: 0, values: "--with --python -p --group --extra -n --name --project" };

/** These managers also run an installed program by its name. */
const TOOL: Program = { wraps: -1 };
const TOOLS: Programs = { prettier: TOOL, eslint: TOOL, biome: TOOL, rimraf: TOOL, tsc: TOOL, wazir: TOOL };

/** What npm and its peers share. They differ in their lock file. */
function nodeCommands(lockFile: string): Programs {
  const install: Program = {
    changes: lockFile,
    special: "packages",
    when: { "-g --global --dry-run": INERT },
  };
  return {
    install,
    i: install,
    add: install,
    uninstall: install,
    remove: install,
    rm: install,
    update: install,
    upgrade: install,
    version: install,
    pkg: { subcommands: { set: { changes: "package.json" }, delete: { changes: "package.json" } } },
    pack: { writes: "--pack-destination" },
    run: { subcommands: TOOLS },
    exec: NPX,
    x: NPX,
    dlx: NPX,
  };
}

function lockCommands(manifest: string, lockFile: string): Programs {
  const both: Program = { changes: `${manifest} ${lockFile}`, when: DRY };
  const lock: Program = { changes: lockFile, when: { "--dry-run --check": INERT } };
  return { add: both, remove: both, require: both, update: lock, lock };
}

const COMPILER: Program = {
  values: "-I -L -l -D -x -include",
  wholeFlags: true,
  writes: "-o",
  operands: "read",
};
const GO_MODULE: Program = { changes: "go.mod go.sum" };

/** Package managers and build tools. */
export const PACKAGES: Programs = {
  npm: {
    values: "-w --workspace --registry --tag --access --otp --loglevel --cache --userconfig --omit",
    chdir: "--prefix -C",
    subcommands: nodeCommands("package-lock.json"),
  },
  pnpm: {
    values: "-F --filter --registry --tag --access --reporter",
    chdir: "-C --dir",
    subcommands: { ...nodeCommands("pnpm-lock.yaml"), ...TOOLS },
  },
  yarn: {
    values: "--registry --tag --access",
    chdir: "--cwd",
    subcommands: { ...nodeCommands("yarn.lock"), ...TOOLS },
  },
  bun: {
    values: "--filter",
    chdir: "--cwd",
    inline: "-e --eval",
    subcommands: { ...nodeCommands("bun.lock"), ...TOOLS },
    when: { "-e --eval": { language: "other" } },
  },
  npx: NPX,
  pnpx: NPX,
  bunx: NPX,
  uvx: NPX,
  pipx: { subcommands: { run: NPX } },
  uv: { chdir: "--directory", subcommands: { ...lockCommands("pyproject.toml", "uv.lock"), run: RUN } },
  poetry: {
    chdir: "-C --directory",
    subcommands: { ...lockCommands("pyproject.toml", "poetry.lock"), run: RUN },
  },
  pdm: { subcommands: { ...lockCommands("pyproject.toml", "pdm.lock"), run: RUN } },
  pipenv: { subcommands: { run: RUN } },
  conda: { subcommands: { run: RUN } },
  pip: {
    values: "-i --index-url --extra-index-url -e --editable --python",
    subcommands: {
      install: { reads: "-r --requirement -c --constraint", writes: "-t --target --prefix" },
      download: { reads: "-r --requirement", writes: "-d --dest" },
    },
  },
  zipfile: { pairs: "-e --extract", writes: "-e --extract -c --create" },
  venv: { values: "--prompt", operands: "write" },
  virtualenv: { values: "-p --python", operands: "write" },
  "json.tool": { values: "--indent", first: "read", last: "write" },
  bundle: { subcommands: { ...lockCommands("Gemfile", "Gemfile.lock"), exec: RUN } },
  composer: { chdir: "-d --working-dir", subcommands: lockCommands("composer.json", "composer.lock") },
  cargo: {
    values: "-p --package --manifest-path -F --features --target --registry --config -Z",
    chdir: "-C",
    subcommands: { ...lockCommands("Cargo.toml", "Cargo.lock"), new: { first: "write" } },
  },
  go: {
    wholeFlags: true,
    chdir: "-C",
    subcommands: {
      build: { values: "-tags -ldflags", writes: "-o" },
      test: { values: "-run -tags", writes: "-o -coverprofile" },
      get: GO_MODULE,
      mod: { subcommands: { tidy: GO_MODULE, edit: GO_MODULE } },
    },
  },

  make: { values: "-I -o -W", reads: "-f --file", chdir: "-C --directory" },
  cmake: { wholeFlags: true, values: "-S -G -D", writes: "-B" },
  cc: COMPILER,
  "g++": COMPILER,
  clang: COMPILER,
  "clang++": COMPILER,
  rustc: COMPILER,
  javac: { wholeFlags: true, values: "-cp -classpath", writes: "-d", operands: "read" },
  tsc: { wholeFlags: true, values: "-p --project", writes: "--outDir --outFile --declarationDir" },
  esbuild: { writes: "--outfile --outdir", operands: "read" },
  vite: { values: "-c --config --mode", writes: "--outDir" },
  babel: { writes: "-o --out-file -d --out-dir", operands: "read" },
  rollup: { values: "-f --format", writes: "-o --file -d --dir" },
  sass: { values: "-I -s --style", first: "read", last: "write" },
};
