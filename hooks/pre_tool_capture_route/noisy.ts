import type { Command } from "wazir-hooks";

/** Programs that print a lot whatever they are asked. */
// prettier-ignore
const ALWAYS = [
  "jest", "vitest", "mocha", "ava", "playwright", "cypress", "pytest", "tox", "nox", "rspec", "phpunit", "ctest",
  "make", "ninja", "cmake", "mvn", "mvnw", "gradle", "gradlew", "bazel", "xcodebuild", "tsc", "webpack", "turbo",
  "eslint", "mypy", "pylint", "golangci-lint", "pip-audit", "trivy", "semgrep", "journalctl", "dmesg",
];

/** Programs that do so for some of their tasks. */
// prettier-ignore
const BY_TASK = [
  "npm", "pnpm", "yarn", "bun", "deno", "cargo", "go", "dotnet", "swift", "mix", "rake", "composer", "just", "nx",
  "vite", "next", "flutter", "ruff", "docker", "docker-compose", "podman", "kubectl",
];
const TASKS = ["test", "tests", "build", "lint", "check", "clippy", "audit", "logs", "ci", "bench", "e2e"];
const PYTHON_MODULES = ["pytest", "unittest", "mypy", "build"];

/** A few words for a command that prints a lot; nothing for any other. */
export function noisyLabel(command: Command, extraPrograms: string[]): string | undefined {
  const { program } = command;
  if (ALWAYS.includes(program) || extraPrograms.includes(program)) return program;
  const task = taskOf(command);
  return task && `${program} ${task}`;
}

function taskOf({ program, operands, args }: Command): string | undefined {
  if (BY_TASK.includes(program)) {
    const [first, second] = operands;
    const task = first === "run" || first === "compose" ? second : first;
    return TASKS.find((name) => name === task?.split(":")[0]);
  }
  if (program.startsWith("python") && args[0] === "-m") {
    return PYTHON_MODULES.find((name) => name === args[1]);
  }
  if (program === "node" && args.includes("--test")) return "test";
  return program === "git" && operands[0] === "log" ? "log" : undefined;
}
