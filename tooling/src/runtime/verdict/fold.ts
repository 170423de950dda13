import type { Answer, Outcome, Verdict } from "../../model/verdict.ts";

type OutcomeOf<E> = Extract<Outcome, { effect: E }>;

/** Deny beats ask, which beats a grant, which beats silence. Texts are joined, and the last output wins. */
export function fold(outcomes: Outcome[]): Verdict {
  const all = <E extends Outcome["effect"]>(effect: E): OutcomeOf<E>[] =>
    outcomes.filter((outcome): outcome is OutcomeOf<E> => outcome.effect === effect);

  const decision = (["deny", "ask", "grant"] as const).find((effect) => all(effect).length > 0);
  const objections = decision === "deny" || decision === "ask" ? all(decision) : [];
  const variables = all("set_env").map((outcome) => outcome.variables);
  return {
    decision,
    reason: joined(objections.map(({ reason }) => reason)),
    context: joined(all("context").map(({ text }) => text)),
    notice: joined(all("notice").map(({ text }) => text)),
    output: all("replace_output").at(-1)?.text,
    endTurn: joined(all("end_turn").map(({ reason }) => reason || "A hook ended the turn.")),
    env: variables.length > 0 ? Object.assign({}, ...variables) : undefined,
    raw: strongest(all("raw").map(({ answer }) => answer)),
  };
}

/** The texts that say something, each once, as paragraphs. */
export function joined(texts: (string | undefined)[]): string | undefined {
  return [...new Set(texts.filter((text) => text?.trim()))].join("\n\n") || undefined;
}

/** A host takes one answer: the first that refuses by its exit code, or else the first that says anything. */
function strongest(answers: Answer[]): Answer | undefined {
  return answers.find(({ exitCode }) => exitCode) ?? answers.find(({ stdout }) => stdout.trim() !== "");
}
