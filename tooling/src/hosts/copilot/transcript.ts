import type { JsonObject } from "../../model/json.ts";
import { sleep } from "../../util/clock.ts";
import { asName, asObject, asString } from "../shared/payload.ts";
import { lastRecord } from "../shared/transcript.ts";

/** The host writes its transcript about a tenth of a second late. */
const PATIENCE_MS = 2000;
const POLL_MS = 15;
/** A stop's record and its payload are stamped one after the other. */
const SLACK_MS = 20;

/** A stop's payload lacks the closing message. It is in the transcript once the stop itself is. */
export function closingMessage(payload: JsonObject): string | undefined {
  const file = asName(payload.transcriptPath);
  const stoppedAt = typeof payload.timestamp === "number" ? payload.timestamp : timeOf(payload);
  const isThisStop = (record: JsonObject): boolean =>
    asObject(record.data).hookType === "agentStop" && timeOf(record) >= stoppedAt - SLACK_MS;

  const deadline = Math.min(stoppedAt, Date.now()) + PATIENCE_MS;
  while (!lastRecord(file, isThisStop)) {
    if (!file || !(Date.now() < deadline)) return undefined;
    sleep(POLL_MS);
  }
  const message = lastRecord(file, ({ type, agentId }) => type === "assistant.message" && !agentId);
  return asString(asObject(message?.data).content);
}

function timeOf({ timestamp }: JsonObject): number {
  return Date.parse(asString(timestamp) ?? "");
}
