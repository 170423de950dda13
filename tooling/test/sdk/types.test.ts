import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { TRIGGERS } from "../../src/model/triggers.ts";
import { readPage, sdkExamples } from "../support/pages.ts";
import { project, REPO } from "../support/project.ts";

const CALLS = {
  deny: 'deny("")',
  ask: 'ask("")',
  context: 'context("")',
  notice: 'notice("")',
  rewrite: "rewrite({})",
  replace_output: 'replaceOutput("")',
  end_turn: 'endTurn("")',
  grant: "grant()",
  set_env: "setEnv({})",
  raw: 'raw("")',
};

/** Every effect on every trigger, with an error expected wherever the trigger cannot have it. */
const everyPair = Object.entries(TRIGGERS).flatMap(([trigger, { effects }]) =>
  Object.entries(CALLS).map(([effect, call]) => {
    const expectation = effects.includes(effect) ? "" : "// @ts-expect-error\n";
    return `${expectation}sdk.defineHook("${trigger}", () => sdk.${call});`;
  }),
);

function typeErrors(files: Record<string, string>) {
  const { path } = project(files);
  const { config } = ts.readConfigFile(join(REPO, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, REPO);
  const program = ts.createProgram(Object.keys(files).map(path), { ...options, pathsBasePath: REPO });
  return Object.keys(files)
    .flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(path(file))))
    .map((problem) => ts.formatDiagnostic(problem, ts.createCompilerHost(options)));
}

test("only a trigger's own effects compile, options are typed, and the manual's hooks type-check", () => {
  const examples = Object.entries(sdkExamples()).filter(([file]) => /(?<!\.test)\.ts$/.test(file));
  const errors = typeErrors({
    ...Object.fromEntries(examples),
    "pairs.ts": ['import * as sdk from "wazir-hooks";', ...everyPair].join("\n"),
    "types.ts": readPage("tooling/test/fixtures/sdk/types.ts"),
    "control.ts": 'import { defineHook, grant } from "wazir-hooks";\ndefineHook("stop", () => grant());',
  });
  expect(errors).toEqual([expect.stringContaining("control.ts(2,")]);
});
