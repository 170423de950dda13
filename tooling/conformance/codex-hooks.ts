import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect } from "../src/verify/expect.ts";
import { PATIENCE_MS } from "../src/verify/processes.ts";
import type { Sandbox } from "../src/verify/sandbox.ts";

interface ListedHook {
  key: string;
  currentHash: string;
}

/** The hooks that Codex itself finds in a project which it trusts. */
async function listHooks({ root, env }: Sandbox): Promise<ListedHook[]> {
  const server = spawn("codex", ["app-server"], {
    cwd: root,
    env,
    stdio: ["pipe", "pipe", "ignore"],
    timeout: PATIENCE_MS,
  });
  const closed = new Promise((resolve) => server.on("close", resolve));
  const requests = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "wazir", version: "0" } } },
    { method: "initialized" },
    { id: 2, method: "hooks/list", params: { cwds: [root] } },
  ];
  server.stdin.write(requests.map((request) => `${JSON.stringify(request)}\n`).join(""));
  try {
    for await (const line of createInterface(server.stdout)) {
      const { id, result } = JSON.parse(line) as { id?: number; result: { data: [{ hooks: ListedHook[] }] } };
      if (id === 2) return result.data[0].hooks;
    }
    throw new Error("codex app-server did not list its hooks");
  } finally {
    server.stdin.end();
    server.stdout.resume();
    await closed;
  }
}

/** What Codex adds to the user's config when they approve each hook. The hashes are its own, not Wazir's. */
export async function codexApprovals(project: Sandbox): Promise<string> {
  const hooks = await listHooks(project);
  expect(hooks.length > 0, "Codex lists no hooks");
  return hooks
    .map(
      ({ key, currentHash }) => `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`,
    )
    .join("");
}
