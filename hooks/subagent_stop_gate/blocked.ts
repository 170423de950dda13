import { matchesAny } from "../shared/patterns.ts";
import { sentences } from "../shared/prose.ts";

export function isBlockedWithoutReason(report: string): boolean {
  // As the report's own status: where a sentence or a field's value starts, or said of the writer or the task.
  const start = report.search(
    /(?<=(?:^|[.:!]|\b(?:am|I'm|[Tt]ask(?: is)?|[Ss]tatus(?: is)?))[^\w\n]{0,8})BLOCKED(?![\w/|-])/m,
  );
  if (start < 0) return false;
  const after = report.slice(start + "BLOCKED".length);
  // Without its fences, an error that is pasted in a code block counts as a reason.
  const before = report.slice(0, start).replace(/^(?:```|~~~).*/gm, "");
  return !saysSomething(after) && !sentences(before).some(mayBeReason);
}

function saysSomething(text: string): boolean {
  const filler =
    /\b(?:status|result|reason|null|none|n\/a|tbd|unknown|sorry|i|m|am|is|it|task|this|the|on|by)\b/gi;
  return /\p{L}/u.test(text.replace(filler, ""));
}

/** A sentence that only tells what the writer did is no reason. */
function mayBeReason(sentence: string): boolean {
  const pastAction = /^(?:I(?: have|'ve)? )?(?:\w{3,}ed|read|wrote|made|ran|built)\b/i;
  return saysSomething(sentence) && (!pastAction.test(sentence) || namesObstacle(sentence));
}

function namesObstacle(sentence: string): boolean {
  return matchesAny(sentence, [
    /\b(?:because|since|due|but|no|not|without|cannot|unable)\b|n't\b|\?/i,
    /\b(?:missing|needs?|requires?|lacks?|waiting|ambiguous|unclear|conflict\w*)\b/i,
    /\b(?:fail\w*|errors?|denied|refused|unavailable|down|expired|timed)\b/i,
  ]);
}
