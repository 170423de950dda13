import { compileFunction } from "node:vm";
import type { HookContext } from "wazir-hooks";
import { moduleAsScript } from "./module-as-script.ts";
import type { Problem } from "./problem.ts";

type Exec = HookContext["exec"];

export function javascriptProblem(source: string, extension: string, exec: Exec): Problem | undefined {
  if (extension === ".mjs") return moduleProblem(source, exec);
  // A failed try as CommonJS is slow, so a good module is spared it.
  if (extension === ".js" && /^(?:import|export) /m.test(source) && isPlainGoodModule(source)) {
    return undefined;
  }

  const asCommonJs = scriptProblem(source);
  if (!asCommonJs || extension === ".cjs") return asCommonJs;

  const asModule = moduleProblem(source, exec);
  if (!asModule) return undefined;
  // It is neither: tell the error of the kind that it seems meant to be.
  const isModule = /\b(?:import|export|await)\b/.test(asCommonJs.message) || asModule.line > asCommonJs.line;
  const problem = isModule ? asModule : asCommonJs;
  return needsCompiler(problem, source) ? undefined : problem;
}

function scriptProblem(source: string): Problem | undefined {
  try {
    compileFunction(source, [], { filename: "[stdin]" });
    return undefined;
  } catch (error) {
    return readReport((error as Error).stack ?? "");
  }
}

function isPlainGoodModule(source: string): boolean {
  return scriptProblem(moduleAsScript(source)) === undefined;
}

/** Most good modules are cleared in process. Only Node's own check may call one bad. */
function moduleProblem(source: string, exec: Exec): Problem | undefined {
  if (isPlainGoodModule(source)) return undefined;
  // NODE_OPTIONS could preload the project's code.
  const { exitCode, stderr } = exec([process.execPath, "--input-type=module", "--check"], {
    stdin: source,
    env: { NODE_OPTIONS: "" },
  });
  return exitCode === 0 ? undefined : readReport(stderr);
}

/** Node reports the place, the source line, a line of carets, and then the error. */
function readReport(report: string): Problem {
  const lines = report.split("\n");
  const start = lines.findIndex((line) => /^\[stdin\]:\d+$/.test(line));
  const message = lines.slice(start + 2).find((line) => line.startsWith("SyntaxError: "));
  if (start < 0 || !message) throw new Error(`Node could not check the file: ${lines[0]}`);
  const indent = /^\s*/.exec(lines[start + 2] ?? "")?.[0] ?? "";
  return {
    message: message.slice("SyntaxError: ".length),
    line: Number(lines[start]?.split(":")[1]),
    column: indent.length + 1,
  };
}

/** Many projects keep JSX, Flow types or decorators in `.js` files. */
function needsCompiler({ line, column, message }: Problem, source: string): boolean {
  const rest = source.split("\n")[line - 1]?.slice(column - 1) ?? "";
  const isJsx = message.includes("'<'") && !rest.startsWith("<<");
  const isDecorator = /^@[A-Za-z_]/.test(rest);
  const isFlow = /@(?:no)?flow\b/.test(source.slice(0, 2000));
  return isJsx || isDecorator || isFlow;
}
