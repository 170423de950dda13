import { resolve } from "node:path";
import { usesFiles } from "../../model/files-placeholder.ts";
import { scriptProtocol } from "../../hosts/codecs.ts";
import { messageOf } from "../../model/diagnostic.ts";
import type { FileWrite } from "../../model/files.ts";
import type { Process } from "../../model/hook.ts";
import { OPTIONAL_PARTS } from "../../model/plan.ts";
import type { Step } from "../../model/step.ts";
import { isHostTrigger } from "../../model/triggers.ts";
import type { Outcome } from "../../model/verdict.ts";
import type { ExecResult } from "../../sdk/context.ts";
import { requireAny } from "../../util/builtin.ts";
import { clip } from "../../util/clip.ts";
import { attempt } from "../../util/errors.ts";
import { ON_WINDOWS } from "../../util/paths.ts";
import { redact } from "../../util/secrets.ts";
import { timeoutFor, msLeft } from "../supervision/deadline.ts";
import { exec, execAsync } from "./exec.ts";
import { CheckFailed, CommandFailed } from "../judging/failure.ts";
import { nestingEnv } from "../judging/nesting.ts";
import type { Selected } from "../judging/select.ts";
import type { CallContext } from "../call-context.ts";
import { perform, type Routine } from "../supervision/task.ts";
import { fileArguments, worktreeOfCall } from "./command-place.ts";
import { scriptFolder } from "./script-folder.ts";

/** How a shell says that it could not run the program. */
const NOT_RUNNABLE = [126, 127];
const OUTPUT_IS_CONTEXT = ["session_start", "prompt_submit"];

/** The `run` handler: a plain command, whose exit code says whether all is well. */
export function* runCheck(context: CallContext, selected: Selected, handler: Process): Routine<Outcome[]> {
  const { step, event } = selected;
  const cwd = resolve(worktreeOfCall(selected), handler.cwd ?? ".");
  const files = usesFiles(handler.command) ? fileArguments(selected, cwd) : undefined;
  if (files?.length === 0) return [];

  const passThrough = isHostTrigger(step.trigger);
  const result = yield* start(step, handler, {
    cwd,
    stdin: JSON.stringify(passThrough ? event.raw : event),
    timeoutMs: timeoutFor(step, context).ms,
    files,
  });
  // Scripts read the first line of what `wazir run` says, so there it keeps its form.
  if (result.exitCode !== 0) throw exitFailure(result, step, context.terminal ? undefined : handler);
  if (passThrough) return [{ effect: "raw", answer: result }];
  const isContext = OUTPUT_IS_CONTEXT.includes(step.trigger) || step.trigger === "manual";
  return isContext ? [{ effect: "context", text: result.stdout.trim() }] : [];
}

/** The dispatcher of a project with no scripts lacks this part, and takes it from the layer that has one. */
function protocolFor({ load, packageDir }: CallContext): ReturnType<typeof scriptProtocol> {
  const ofLayer = (): unknown => load(`${packageDir}/lib/${OPTIONAL_PARTS.script}.cjs`, requireAny);
  return attempt(scriptProtocol) ?? (ofLayer() as ReturnType<typeof scriptProtocol>);
}

/** The `script` handler: a command written for Claude Code's protocol. */
export function* callScript(context: CallContext, selected: Selected, handler: Process): Routine<Outcome[]> {
  const { step, event, files } = selected;
  const { scriptEnv, scriptOutcomes, scriptPayloads } = protocolFor(context);
  const timeout = timeoutFor(step, context);
  const cwd = scriptFolder(handler, event, worktreeOfCall(selected));
  const run = (payload: object): Routine<ExecResult> =>
    start(step, handler, {
      cwd,
      env: scriptEnv(event),
      stdin: JSON.stringify(payload),
      timeoutMs: msLeft(timeout),
    });

  if (isHostTrigger(step.trigger)) {
    const answer = yield* run(event.raw);
    if (couldNotRun(answer, step) || (answer.exitCode !== 0 && answer.exitCode !== 2)) {
      throw exitFailure(answer, step);
    }
    return [{ effect: "raw", answer }];
  }

  const outcomes: Outcome[] = [];
  const written = step.match.writes && files?.filter((file): file is FileWrite => "action" in file);
  for (const payload of scriptPayloads(event, written)) {
    const result = yield* run(payload);
    if (couldNotRun(result, step)) throw exitFailure(result, step);
    try {
      outcomes.push(...scriptOutcomes(event, result, { ...handler, payload }));
    } catch (error) {
      throw new CommandFailed(messageOf(error));
    }
    if (outcomes.some(({ effect }) => effect === "deny")) break;
  }
  return outcomes;
}

function start(step: Step, handler: Process, options: Parameters<typeof exec>[1]): Routine<ExecResult> {
  // Imported commands run side by side, and on Windows only a command that is still running gives up its children.
  const run = step.imported || ON_WINDOWS ? execAsync : exec;
  const env = { ...options.env, ...handler.env, ...nestingEnv(step) };
  return perform<ExecResult>({ work: () => run(handler.command, { ...options, env }) });
}

/** Python and dash exit 2 for a script that is missing, and shells for one that is broken, which reads as a denial. */
function couldNotRun({ exitCode, stderr }: ExecResult, { trigger }: Step): boolean {
  if (exitCode !== 2) return NOT_RUNNABLE.includes(exitCode);
  if (/^\S*(?:[Pp]ython[\d.]*: can't open file|sh: 0: (?:cannot|Can't) open) /.test(stderr)) return true;
  // Elsewhere it may be a script's finding about the agent's own work.
  return trigger === "prompt_submit" && /: (?:line )?\d+: (?:syntax error|unexpected EOF)/i.test(stderr);
}

function exitFailure(result: ExecResult, step: Step, check?: Process): Error {
  const { exitCode, stdout, stderr } = result;
  const output = clip([stdout.trim(), stderr.trim()].filter(Boolean).join("\n"), 8000);
  if (couldNotRun(result, step)) {
    return new Error(`its program could not be run (exit ${exitCode})\n${output}`);
  }
  if (!check) return new CommandFailed(`its command exited with ${exitCode}\n${output}`.trim());
  const line = redact(clip([check.command].flat().join(" "), 200))
    .replace(/\s+/g, " ")
    .trim();
  return new CheckFailed(
    `The check "${step.id}" failed: \`${line}\` exited with ${exitCode}\n${output}`.trim(),
  );
}
