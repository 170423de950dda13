import type { Heard } from "./conversation.ts";
import type { User } from "./players.ts";
import type { Finished } from "./processes.ts";
import type { Sandbox } from "./sandbox.ts";

const EXCERPT = 400;

export function excerpt(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > EXCERPT ? `${line.slice(0, EXCERPT / 2)} … ${line.slice(-EXCERPT / 2)}` : line;
}

export function expect(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise);
}

/** The next request to the model holds all of these. */
export function told({ ended, news }: Heard, ...texts: (string | RegExp)[]): void {
  const instead = ended ? "the turn ended" : `it got: ${excerpt(news)}`;
  for (const text of texts) {
    const found = typeof text === "string" ? news.includes(text) : text.test(news);
    expect(found, `the model was not told "${text}"; ${instead}`);
  }
}

export function notTold({ ended, news }: Heard, text: string): void {
  expect(!ended, "the turn ended");
  expect(!news.includes(text), `the model was told "${text}": ${excerpt(news)}`);
}

export function ended(heard: Heard): void {
  expect(heard.ended, `the turn went on; the model got: ${excerpt(heard.news)}`);
}

export async function noticed(user: User, text: string): Promise<void> {
  expect((await user.shown()).includes(text), `the user was not shown "${text}"`);
}

export function present(project: Sandbox, file: string): void {
  expect(project.exists(file), `${file} was not written`);
}

export function absent(project: Sandbox, file: string): void {
  expect(!project.exists(file), `${file} was written`);
}

export function holds(project: Sandbox, file: string, text: string): void {
  const found = project.read(file);
  expect(found === text, `${file} holds ${JSON.stringify(excerpt(found))}, not ${JSON.stringify(text)}`);
}

/** Gives the program's output. */
export async function succeeds(program: Promise<Finished>): Promise<string> {
  const { code, output } = await program;
  expect(code === 0, `a command exited with ${code}: ${excerpt(output)}`);
  return output;
}
