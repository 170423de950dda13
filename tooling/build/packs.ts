import { isDeepStrictEqual } from "node:util";
import type { PackFile, StandardHook } from "../src/generated/schema-types.ts";
import { matchOf } from "../src/manifest/hook/match-lists.ts";
import { toList } from "../src/manifest/lists.ts";
import { compileMatch } from "../src/match/compile.ts";
import type { CommandForm, CommandPattern } from "../src/model/command-pattern.ts";
import { isObject } from "../src/model/json.ts";
import type { Pack } from "../src/model/step.ts";
import { code, table } from "./docs/markdown.ts";

const SHORTEST_SHARED = 12;

/** A pack's rules as the dispatcher reads them. */
export function compilePack({ rules, unless }: PackFile, file: string): Pack {
  const ids = rules.map(({ id }) => id);
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice) throw new Error(`${file}: two rules have the id ${twice}`);
  return {
    rules: rules.flatMap(({ id, match, unless, reason }) =>
      toList(match).map((one) => {
        if (!one.command) throw new Error(`${file}: a match of ${id} has no "command"`);
        return { id, match: compileMatch(matchOf(one, unless), {}), reason: reason.trim() };
      }),
    ),
    unless: toList(unless).map((one) => compileMatch(matchOf(one), {})),
  };
}

/** Programs in a row, with the forms that they share. */
type Run = [programs: string, forms: CommandForm[], unknown?: true];

function runsOf(patterns: CommandPattern[]): Run[] {
  const runs: Run[] = [];
  for (const { program, forms, unknown } of patterns) {
    const last = runs.at(-1);
    if (last && isDeepStrictEqual([last[1], last[2]], [forms, unknown])) last[0] += ` ${program}`;
    else runs.push(unknown ? [program, forms, unknown] : [program, forms]);
  }
  return runs;
}

/** Undoes that. Nothing shows a pack's patterns as they were written. */
const PATTERNS = `const patterns = (runs) =>
  runs.flatMap(([programs, forms, unknown]) => programs.split(" ").map((program) => ({ program, forms, unknown })));\n`;

/** A pack as a module, in which each value that stands several times is written once. */
export function packSource(pack: Pack): string {
  const data: unknown = JSON.parse(
    JSON.stringify(pack, (key, value: unknown) =>
      key === "command" ? { runs: runsOf(value as CommandPattern[]) } : value,
    ),
  );
  const counts = new Map<string, number>();
  JSON.stringify(data, (_, value: unknown) => {
    const json = JSON.stringify(value);
    counts.set(json, (counts.get(json) ?? 0) + 1);
    return counts.get(json) === 1 ? value : undefined;
  });

  const names = new Map<string, string>();
  const constants: string[] = [];
  function sourceOf(value: unknown): string {
    const json = JSON.stringify(value);
    if (names.has(json)) return names.get(json) as string;
    let source = json;
    if (Array.isArray(value)) source = `[${value.map(sourceOf).join()}]`;
    else if (isObject(value) && value.runs) source = `patterns(${sourceOf(value.runs)})`;
    else if (isObject(value)) {
      source = `{${Object.entries(value)
        .map(([key, item]) => `"${key}":${sourceOf(item)}`)
        .join()}}`;
    }
    if (counts.get(json) === 1 || json.length < SHORTEST_SHARED) return source;
    const name = `value${names.size}`;
    names.set(json, name);
    constants.push(`const ${name} = ${source};\n`);
    return name;
  }
  const whole = sourceOf(data);
  return `${PATTERNS}${constants.join("")}export default ${whole};\n`;
}

/** What the manifest and the docs need of a pack, which leaves its rules out of the CLI. */
export function asStandardHook({ description, about, detect, rules }: PackFile, pack: Pack): StandardHook {
  const programs = pack.rules.flatMap(({ match }) => match.command?.map(({ program }) => program) ?? []);
  const rows = rules.map(({ id, examples }) => [code(id), cell(examples.ask[0]), cell(examples.pass?.[0])]);
  const [{ examples }] = rules as [PackFile["rules"][number]];
  return {
    description,
    about: `${about.trim()}\n\n${table(["Rule", "Asks before, for example", "Passes"], rows)}`,
    detect,
    programs: [...new Set(programs)],
    failure_mode: "block",
    options: {
      except: {
        type: "array",
        items: { title: "Rule name", enum: rules.map(({ id }) => id) },
        default: [],
        description: "The rules to turn off.",
      },
    },
    triggers: { pre_tool: { match: { tool: "shell" }, needs: ["ask"] } },
    examples: (["ask", "pass"] as const).flatMap((expect) =>
      (examples[expect] ?? []).slice(0, 1).map((shell) => ({ shell, expect })),
    ),
  };
}

const cell = (line: string | undefined): string => (line ? code(line.trim().replace(/\s+/g, " ")) : "");
