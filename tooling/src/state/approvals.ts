import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { builtin } from "../util/builtin.ts";
import { attempt } from "../util/errors.ts";
import { appendJsonLines, readJsonLines } from "../util/line-files.ts";
import { readJson, writeJson } from "./json-files.ts";
import { withLock } from "./lock.ts";
import { logHumanAct } from "./log.ts";
import type { ProjectState } from "./projects.ts";

/** A code must be answered within this time, and the approval then used within it. */
const VALID_MS = 5 * 60_000;
/** Without the characters that are easily mistaken for one another. */
const CODE_CHARACTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_LENGTH = 6;
const USES = ".uses";

export interface Approval {
  /** From `callKey`. */
  call: string;
  /** The run whose human may answer by prompt; absent is any. */
  runId?: string;
  /** The hooks whose objections it lifts. */
  hooks: string[];
  /** The layer of each of them that is not the project's own. */
  layers?: Record<string, string | undefined>;
  /** The call, for people. */
  what: string;
}

type Stored = Approval & { format: 1; at: number; answered?: true };

/** Several of Wazir's entries may judge one call, and each needs the approval for it. */
export interface ApprovalUse {
  /** Equal in all of them, and in no other call. */
  payload: string;
  /** The package that judges. */
  by: string;
}

/** Cryptographic, so that no other call can be made to fit an approval. */
export function callKey(...parts: string[]): string {
  return builtin("crypto").createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** Returns the code that the human must give. */
export function requestApproval(stateDir: string, approval: Approval): string {
  attempt(() => removeExpired(stateDir));
  const { randomInt } = builtin("crypto");
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]);
  save(fileFor(stateDir, code.join("")), approval);
  return code.join("");
}

/** Nothing if the code is unknown, used, expired or, given `runId`, from another run. */
export function approve(project: ProjectState, code: string, runId?: string): Approval | undefined {
  const { stateDir } = project;
  if (code.length !== CODE_LENGTH || !/^\w+$/.test(code)) return undefined;
  const file = fileFor(stateDir, code.toUpperCase());
  const approval = load(file);
  if (!approval || (runId !== undefined && (approval.runId ?? runId) !== runId)) return undefined;
  // Each entry also hears the prompt that approves.
  return withLock(`${fileFor(stateDir, approval.call)}.lock`, () => answer(project, load(file) ?? approval));
}

/** Approves all the open requests for one call. */
function answer(project: ProjectState, approval: Stored): Approval | undefined {
  const { stateDir } = project;
  const { call } = approval;
  if (approval.answered) {
    return usesOf(stateDir, call).length === 0 ? load(fileFor(stateDir, call)) : undefined;
  }

  const requests = openRequests(stateDir).filter((request) => request.call === call);
  const hooks = [...new Set(requests.flatMap((request) => request.hooks))];
  const layers = Object.assign({}, ...requests.map((request) => request.layers)) as Approval["layers"];
  rmSync(fileFor(stateDir, call + USES), { force: true });
  save(fileFor(stateDir, call), { ...approval, hooks });
  for (const { code, ...request } of requests) {
    writeJson(fileFor(stateDir, code), { ...request, answered: true });
  }
  logHumanAct(
    project,
    "approval",
    hooks.map((hook) => ({ hook, layer: layers?.[hook] })),
    approval.what,
  );
  return { ...approval, hooks };
}

/** The requests that are waiting for the human. */
export function openRequests(stateDir: string): (Approval & { code: string })[] {
  const names = attempt(() => readdirSync(fileFor(stateDir, ""))) ?? [];
  return names.flatMap((code) => {
    const approval = code.length === CODE_LENGTH && load(fileFor(stateDir, code));
    return approval && !approval.answered ? { ...approval, code } : [];
  });
}

export function isOpenCode(stateDir: string, code: string): boolean {
  const approval = load(fileFor(stateDir, code.toUpperCase()));
  return approval !== undefined && !approval.answered;
}

export function findApproval(stateDir: string, call: string, use: () => ApprovalUse): Approval | undefined {
  const approval = load(fileFor(stateDir, call));
  return approval && mayFollow(usesOf(stateDir, call), use()) ? approval : undefined;
}

/** False if it could not be used, as when a parallel call was quicker. */
export function useApproval(stateDir: string, call: string, use: ApprovalUse): boolean {
  const mark = Math.random();
  attempt(() => appendJsonLines(fileFor(stateDir, call + USES), [{ ...use, mark }]));
  const uses = usesOf(stateDir, call);
  const own = uses.findIndex((other) => other.mark === mark);
  return own >= 0 && mayFollow(uses.slice(0, own), use);
}

const usesOf = (stateDir: string, call: string): (ApprovalUse & { mark: number })[] =>
  readJsonLines(fileFor(stateDir, call + USES));

function mayFollow(earlier: ApprovalUse[], { payload, by }: ApprovalUse): boolean {
  return earlier.every((other) => other.payload === payload && other.by !== by);
}

function fileFor(stateDir: string, name: string): string {
  return join(stateDir, "approvals", name);
}

function save(file: string, approval: Approval): void {
  writeJson(file, { ...approval, format: 1, at: Date.now() } satisfies Stored);
}

function load(file: string): Stored | undefined {
  const stored = readJson<Stored | null>(file);
  return stored && Array.isArray(stored.hooks) && Date.now() - stored.at <= VALID_MS ? stored : undefined;
}

function removeExpired(stateDir: string): void {
  for (const name of readdirSync(fileFor(stateDir, ""))) {
    const file = fileFor(stateDir, name);
    if (Date.now() - statSync(file).mtimeMs > VALID_MS) rmSync(file, { force: true });
  }
}
