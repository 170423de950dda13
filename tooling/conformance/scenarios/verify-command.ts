import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { excerpt, expect } from "../../src/verify/expect.ts";
import { start } from "../../src/verify/processes.ts";
import type { Playthrough, Topic } from "../../src/verify/scenario.ts";
import type { HostReport } from "../../src/verify/suite.ts";
import { onlyOn } from "../only-on.ts";
import { CLI, REPOSITORY } from "../paths.ts";

const ENCODER = "dist/package/lib/dispatcher.cjs";

/** One host is enough, as all of them have just played these scenarios. */
const when = onlyOn("claude");

async function verify({ project, host }: Playthrough, cli: string): Promise<HostReport & { code: number }> {
  const args = [cli, "verify", "--host", host.name, "--json"];
  const running = start(process.execPath, args, { cwd: project.root, env: project.env });
  const code = await running.exited;
  const { isolated, hosts } = JSON.parse(running.output()) as { isolated: boolean; hosts: [HostReport] };
  expect(isolated, "it ran without a namespace");
  return { ...hosts[0], code };
}

export const verifyCommand: Topic = {
  name: "wazir verify",
  deploy: () => Promise.resolve(),
  scenarios: [
    {
      title: "it passes, and names the host's version",
      when,
      async play(run) {
        const { code, status, version, results } = await verify(run, CLI);
        const failures = excerpt(JSON.stringify(results.filter(({ failure }) => failure)));
        expect(code === 0 && status === "ok", `it says ${status} and exits ${code}: ${failures}`);
        expect(version === run.host.capabilities.testedVersion, `it names version ${version}`);
      },
    },
    {
      title: "it fails when the host's encoder is broken",
      when,
      async play(run) {
        const { project } = run;
        cpSync(join(REPOSITORY, "dist"), project.path("dist"), { recursive: true });
        symlinkSync(join(REPOSITORY, "node_modules"), project.path("node_modules"));
        // The host ignores a key that it does not know, so this denial reads as a pass.
        const sound = project.read(ENCODER);
        const broken = sound.replaceAll("permissionDecision:", "permission_decision:");
        expect(broken !== sound, "the encoder was not found in the package");
        project.write({ [ENCODER]: broken });

        const { code, status, results } = await verify(run, project.path("dist/wazir.cjs"));
        expect(code === 1 && status === "failed", `it says ${status} and exits ${code}`);
        const saysWhat = results.some(({ failure }) => failure === "vault/write.txt was written");
        expect(saysWhat, "it does not say that the protected file was written");
      },
    },
  ],
};
