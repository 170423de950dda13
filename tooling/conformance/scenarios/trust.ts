import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { absent, excerpt, expect, present, succeeds, told } from "../../src/verify/expect.ts";
import { PATIENCE_MS } from "../../src/verify/processes.ts";
import type { Sandbox } from "../../src/verify/sandbox.ts";
import type { Run, Topic } from "../../src/verify/scenario.ts";
import { PROTECTED, vault } from "../../src/verify/scenarios/canaries.ts";

const CONFIG = ".codex/hooks.json";

interface ListedHook {
  key: string;
  currentHash: string;
}

/** Asks Codex itself for the hashes, so that Wazir's own are checked against them. */
async function listHooks({ root, env }: Sandbox): Promise<ListedHook[]> {
  const server = spawn("codex", ["app-server"], {
    cwd: root,
    env,
    stdio: ["pipe", "pipe", "ignore"],
    timeout: PATIENCE_MS,
  });
  const send = (message: object): boolean => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: "initialize", params: { clientInfo: { name: "wazir", version: "1" } } });
  for await (const line of createInterface({ input: server.stdout })) {
    const { id, result } = JSON.parse(line) as { id?: number; result: { data: [{ hooks: ListedHook[] }] } };
    if (id === 1) {
      send({ method: "initialized" });
      send({ id: 2, method: "hooks/list", params: { cwds: [root] } });
    } else if (id === 2) {
      server.stdin.end();
      return result.data[0].hooks;
    }
  }
  throw new Error("codex app-server listed no hooks");
}

/** Writes what Codex does when its user approves each hook. */
async function approveHooks(project: Sandbox): Promise<void> {
  for (const { key, currentHash } of await listHooks(project)) {
    const record = `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`;
    appendFileSync(join(project.home, ".codex/config.toml"), record);
  }
}

async function skippedAndReported({ model, project }: Run, file: string): Promise<void> {
  await model.write(file);
  await model.endTurn();
  present(project, file);
  const { code, output } = await project.wazir("doctor");
  expect(code === 1 && /\/hooks\b/.test(output), `doctor exits ${code}, with: ${excerpt(output)}`);
}

export const trust: Topic = {
  name: "hook trust",
  ...vault,
  options: { unapproved: true },
  async deploy({ project }, manifest) {
    project.write({ "wazir.manifest.yaml": JSON.stringify(manifest) });
    await succeeds(project.wazir("install"));
  },
  scenarios: [
    {
      title: "doctor fails exactly while the host skips the guard: before approval, and after a change",
      async play(run) {
        const { model, project } = run;
        await skippedAndReported(run, "vault/unapproved.txt");

        await approveHooks(project);
        told(await model.write("vault/approved.txt"), PROTECTED);
        await model.endTurn();
        absent(project, "vault/approved.txt");
        await succeeds(project.wazir("doctor"));

        const config = JSON.parse(project.read(CONFIG)) as { hooks: { PreToolUse: object[] } };
        config.hooks.PreToolUse.unshift({ hooks: [{ type: "command", command: "true" }] });
        project.write({ [CONFIG]: JSON.stringify(config) });
        await skippedAndReported(run, "vault/moved.txt");
      },
    },
  ],
};
