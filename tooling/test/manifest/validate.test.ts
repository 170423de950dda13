import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/manifest/limits.ts";
import { project } from "../support/project.ts";
import { HEAD, MANIFEST, withHooks } from "./support.ts";

const SLIP = `${HEAD}hooks:\n  - id: a\n    trigger: pre_tol\n    deny: No.\n`;

test("a problem is shown with its source line and its fix, from any subfolder", () => {
  const { wazir } = project({ [MANIFEST]: SLIP, "src/a.ts": "" });
  const frame = [
    'error[unknown-value]: unknown trigger "pre_tol"; did you mean "pre_tool"?',
    " --> wazir.manifest.yaml:5:14",
    "5 |     trigger: pre_tol",
    "  |              ^^^^^^^",
    "  = Write `pre_tool`.",
  ].join("\n");
  const stdout = `${frame}\n\nInvalid: 1 error, 0 warnings.\n`;
  expect(wazir(["validate"], { cwd: "src" })).toEqual({ code: 1, stdout, stderr: "" });
  expect(wazir(["export", "build"]).stderr).toContain(frame);
});

test("json lists the manifest's, the coverage's and the modules' problems together", () => {
  const manifest = withHooks(
    "id: a, trigger: pre_tol, deny: x",
    "id: b, trigger: notification, run: x, host_fallback: native_hook",
    "id: c, trigger: stop, module: c.ts",
  );
  const { code, stdout } = project({ [MANIFEST]: manifest, "c.ts": '\nimport "./gone.ts";' }).wazir([
    "validate",
    "--json",
  ]);
  const { diagnostics } = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(diagnostics).toMatchObject([
    {
      code: "unknown-value",
      file: MANIFEST,
      line: 4,
      column: 23,
      severity: "error",
      hint: "Write `pre_tool`.",
    },
    { code: "host-cannot-enforce", file: MANIFEST, line: 5 },
    { code: "bad-module", file: "c.ts", line: 2 },
  ]);
});

test("a part is checked alone, and --strict fails on a warning", () => {
  const manifest = `${withHooks("id: a, trigger: stop, run: ./gone.sh")}roles: [none.md]\n`;
  const { wazir } = project({ [MANIFEST]: manifest });
  expect(wazir(["validate", "hooks"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Valid: 1 hook; 1 warning."),
  });
  expect(wazir(["validate", "hooks", "--strict"]).code).toBe(1);
  expect(wazir(["validate", "roles"]).code).toBe(1);
  expect(wazir(["validate", "workflows"])).toMatchObject({ code: 0, stdout: "Valid: 0 workflows.\n" });
  expect(wazir(["validate", "rules"]).code).toBe(2);
});

test("a user's text cannot drive the terminal or GitHub", () => {
  const { wazir, root } = project({
    [`app/${MANIFEST}`]: `${HEAD}include: ["*,b.yaml"]`,
    "app/a:1,b.yaml": '{ id: a, trigger: stop, deny: x, "\\e[2J\\n::error::100%": 1 } # \u202e',
  });
  expect(wazir(["validate"], { cwd: "app" }).stdout).toMatch(/^[ -~\n]*$/);
  const { stdout } = wazir(["validate", "--format", "github"], {
    cwd: "app",
    env: { GITHUB_WORKSPACE: root },
  });
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(
      /^::error file=app\/a%3A1%2Cb.yaml,line=1,col=34,title=unknown-key::.*100%25"%0AUse/,
    ),
    "Invalid: 1 error, 0 warnings.",
    "",
  ]);
});

test("a misnamed manifest is pointed out", () => {
  const { code, stderr } = project({ "wazir.manifest.yml": HEAD }).wazir(["validate"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/rename .*wazir\.manifest\.yml/)]);
});

describe("under a 256 MB heap", () => {
  const validate = (manifest: string) =>
    project({ [MANIFEST]: manifest }).wazir(["validate"], {
      env: { NODE_OPTIONS: "--max-old-space-size=256" },
    });
  const rules = (count: number) =>
    `${HEAD}hooks:\n${Array.from({ length: count }, (_, i) => `- { id: r${i}, trigger: stop, deny: x }\n`).join("")}`;
  const laughs = Array.from(
    { length: 12 },
    (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]\n`,
  ).join("");

  test("the most hooks allowed are valid", () => {
    expect(validate(rules(LIMITS.hooks)).stdout).toBe(`Valid: ${LIMITS.hooks} hooks.\n`);
  });

  test("a file of nothing but mistakes is given up on", () => {
    const keys = Array.from({ length: LIMITS.entries - 10 }, (_, i) => `k${i}: 1\n`).join("");
    expect(validate(HEAD + keys)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Invalid: 1001 errors"),
    });
  });

  test.each([
    ["too many hooks", rules(LIMITS.hooks + 1), "20000 hooks"],
    ["too much text", `# ${"x".repeat(LIMITS.bytes)}`, "8 MB"],
    ["too many entries", `a: [${"1,".repeat(LIMITS.entries)}]`, "YAML entries"],
    ["aliases that multiply", `a0: &a0 x\n${laughs}`, "aliases written out"],
    ["an alias inside its anchor", "a: &a [*a]", "levels deep"],
    ["deep nesting", `a: ${"[".repeat(100_000)}`, "levels deep"],
  ])("%s is refused", (_, manifest, text) => {
    const stdout = expect.stringMatching(new RegExp(`^error\\[limit-exceeded\\]: .*${text}`));
    expect(validate(manifest)).toEqual({ code: 1, stdout, stderr: "" });
  });
});
