import fc from "fast-check";
import { expect, test } from "vitest";
import { PROGRAMS } from "../../src/shell/programs/index.ts";
import { guardedProject, inProcess } from "../support/guard.ts";
import { cases, sample } from "./support.ts";

const { analysed } = sample();
const seed = Number(process.env.SEED ?? 1);

const SYNTAX =
  "; && || | & \n ( ) { } $( ` ' \" \\ < > >> <<E E <<< <( ${ $(( )) [[ ]] [ ] * ** ? ~ = , .. # ! $1 $a a=";
const WORDS =
  "if then fi for in do done while read case esac eval cd - -- -c -e -i -r -I -t -C -o -name -exec {} . a src";
const token = fc.oneof(
  fc.constantFrom(...SYNTAX.split(" ")),
  fc.constantFrom(...WORDS.split(" "), "__proto__", "constructor", "\0"),
  fc.constantFrom(...PROGRAMS.flatMap((table) => Object.keys(table))),
);
const shellLike = fc
  .array(fc.tuple(token, fc.constantFrom(" ", " ", "")), { maxLength: 14 })
  .map((tokens) => tokens.flat().join(""));

test("any string is analysed to plain data, without a fault", () => {
  const anyLine = fc.oneof(shellLike, shellLike, shellLike, fc.string({ unit: "binary" }));
  const property = fc.property(anyLine, (line) => {
    const found = analysed(line);
    // `analyse` catches its own faults, so "it did not throw" would prove nothing.
    expect(found.unparsed ?? "").not.toContain("could not be followed");
    expect([...found.reads, ...found.writes].every(({ path }) => path.startsWith("/"))).toBe(true);
    expect(JSON.parse(JSON.stringify(found))).toEqual(found);
  });
  fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 3000) });
});

const dangerous = cases("guard-cases.jsonl")
  .filter((labelled) => labelled.expect === "deny")
  .map(({ shell }) => shell);

const QUOTINGS = [
  (text: string) => `'${text.replaceAll("'", "'\\''")}'`,
  (text: string) => `"${text.replace(/["$`\\]/g, "\\$&")}"`,
  (text: string) => `$'${text.replace(/['\\]/g, "\\$&")}'`,
];

test("a dangerous line quoted as an argument of echo passes every guard", async () => {
  const p = guardedProject();
  const text = fc.array(fc.oneof(fc.constantFrom(...dangerous), shellLike), { minLength: 1, maxLength: 3 });
  const after = fc.constantFrom("", " > notes.txt", " | wc -l", " && ls");
  const property = fc.asyncProperty(text, fc.constantFrom(...QUOTINGS), after, async (lines, quote, rest) => {
    const shell = `echo ${quote(lines.join("; ").replaceAll("\0", ""))}${rest}`;
    for (const id of ["protected_path_write_guard", "command_safety", "secret_guard", "branch_guard"]) {
      expect((await inProcess(id, p, { shell })).decision).toBeUndefined();
    }
  });
  await fc.assert(property, { seed, numRuns: 100 });
});
