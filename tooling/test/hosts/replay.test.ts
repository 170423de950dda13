import { expect, test } from "vitest";
import { mayBeReplay } from "../../src/hosts/gemini/replay.ts";
import { project } from "../support/project.ts";

const at = (second: number) => `2027-01-02T10:00:0${second}.000Z`;
const spoke = [{ type: "gemini", timestamp: at(2) }, { $set: { lastUpdated: at(2) } }];
const restarted = { $set: { sessionId: "s" } };
const typed = (message: string, second: number) => ({ type: "user", message, timestamp: at(second) });

test.each([
  ["the first prompt", [{ sessionId: "s" }], [], false],
  ["the first prompt after a restart", [...spoke, restarted], [], false],
  ["one in the prompt history", spoke, [typed("yes", 3)], false],
  ["one that follows the model's message", [restarted, ...spoke], [], true],
  ["one that was typed before that message", spoke, [typed("yes", 1)], true],
  ["one that is not what was typed", spoke, [typed("no", 3)], true],
])("on Gemini CLI, %s", (_, transcript, history, expected) => {
  const { path } = project({
    "chats/session.jsonl": transcript.map((line) => `${JSON.stringify(line)}\n`).join(""),
    "logs.json": JSON.stringify(history),
  });
  expect(mayBeReplay({ prompt: "yes", transcript_path: path("chats/session.jsonl") })).toBe(expected);
});
