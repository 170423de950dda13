import { attempt, type CommandDefinition, type JobEntry, type RunEntry } from "wazir-hooks";
import { startConsult } from "./consult.ts";
import type { Hook, Options } from "./options.ts";
import { liftRulings, MOST_BLOCKS, type Ruling, rulingsIn } from "./rulings.ts";
import { streaksIn } from "./streaks.ts";

const MOST_LOGGED = 10;

export const commands: CommandDefinition<Options>[] = [
  {
    usage: "supervisor ask [question]",
    description: "start a consult on the run as it stands",
    run({ args: [question] }, hook) {
      if (!hook.options.command) {
        throw new Error("There is nobody to ask: give the supervisor hook a `with.command` in the manifest.");
      }
      startConsult(hook, {
        about: "question",
        subject: "question",
        sections: { "The question for you": question },
      });
      return {
        text: "A consult has started. `wazir supervisor status` will show its reply.",
        json: { run: hook.run.id },
      };
    },
  },
  {
    usage: "supervisor status",
    description: "show the run's rulings, failing calls and latest consults",
    run(_, hook) {
      const rulings = rulingsIn(hook.state.run);
      const streaks = streaksIn(hook.state.run);
      const { running, log } = consultsOf(hook);
      const text = [
        ...section("Rulings in force", rulings.map(describe)),
        ...section(
          "Failing calls",
          streaks.map(({ count, what }) => `${count} in a row: ${what}`),
        ),
        ...section(
          "Log",
          log.map(({ time, message, error }) => `${time}  ${message ?? `failed: ${error}`}`),
        ),
        `Consults running: ${running}`,
      ].join("\n");
      return { text, json: { run: hook.run.id, rulings, streaks, running, log } };
    },
  },
  {
    usage: "supervisor override",
    description: "lift the run's rulings (for the human only)",
    run(_, { state, logger, run }) {
      const lifted = liftRulings(state.run, () => true);
      if (lifted.length > 0) logger.info("the human lifted the rulings");
      return { text: section("Lifted", lifted.map(describe)).join("\n"), json: { run: run.id, lifted } };
    },
  },
];

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [`${title}: none`];
}

function describe({ verdict, reason, blocks }: Ruling): string {
  return `${verdict}: ${reason}${blocks > 0 ? ` (has blocked ${blocks} of ${MOST_BLOCKS} stops)` : ""}`;
}

function consultsOf({ id, run }: Hook): { running: number; log: RunEntry[] } {
  const own = run.entries().filter((entry) => entry["hook"] === id);
  const jobs = own.filter((entry): entry is JobEntry => entry.type === "job");
  const lastOfEach = [...new Map(jobs.map((job) => [job.id, job])).values()];
  return {
    running: lastOfEach.filter(({ phase, pid }) => phase === "start" && attempt(() => process.kill(pid, 0)))
      .length,
    log: own.filter(({ type, error }) => type === "log" || error !== undefined).slice(-MOST_LOGGED),
  };
}
