import { clip, fingerprint, type Job } from "wazir-hooks";
import { evidence, runDiff } from "./evidence.ts";
import type { Hook, Options } from "./options.ts";
import { describeRuling, parseReply, type Reply, storeRuling } from "./rulings.ts";
import { streaksIn } from "./streaks.ts";

/** `subject` and `agent` are those of the ruling to come; `sections` are added to the evidence. */
export type Order = {
  about: "streak" | "diff" | "question";
  subject: string;
  agent?: string;
  sections: Record<string, string | undefined>;
};

/** Time for gathering the evidence, on top of the command's own. */
const GATHERING_MS = 60_000;

export function startConsult(hook: Hook, order: Order): void {
  hook.background("consult", order, { timeoutMs: hook.options.consult_timeout + GATHERING_MS });
}

export const consult: Job<Order, Options> = ({ about, subject, agent, sections }, hook) => {
  const store = hook.state.run;
  const diff = runDiff(hook);
  const version = fingerprint(diff);
  if (about === "diff") {
    store.set("latest diff", version);
    if (diff === "" || !store.once(`diff ${version}`)) return;
  }

  const reply = ask(hook, evidence(hook, { ...sections, "The diff": diff }));
  if (!reply) return;
  // The agent has gone on meanwhile.
  const outdated =
    (about === "diff" && store.get("latest diff") !== version) ||
    (about === "streak" && !streaksIn(store).some(({ call }) => call === subject));
  if (!outdated)
    storeRuling(store, { ...reply, subject, agent, time: new Date().toISOString(), told: false, blocks: 0 });
  hook.logger.info(`${outdated ? "came too late: " : ""}${describeRuling(reply)}`, { about });
};

function ask({ exec, options, logger }: Hook, stdin: string): Reply | undefined {
  const { exitCode, stdout, stderr } = exec(options.command ?? "", {
    stdin,
    timeoutMs: options.consult_timeout,
  });
  if (exitCode !== 0) throw new Error(`the command exited with ${exitCode}: ${clip(stderr.trim(), 1000)}`);
  const reply = parseReply(stdout);
  if (!reply) logger.warn("ignored a reply that is not in the format", { reply: clip(stdout, 1000) });
  return reply;
}
