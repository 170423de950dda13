import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "../../src/model/json.ts";
import { quoted } from "../../src/util/shell-quote.ts";
import { build, install } from "../../src/verify/deploy.ts";
import { absent, expect, present, succeeds, told } from "../../src/verify/expect.ts";
import { writeFiles } from "../../src/verify/sandbox.ts";
import type { Playthrough, Topic } from "../../src/verify/scenario.ts";
import { onlyOn } from "../only-on.ts";
import { startOverEtc } from "../private-etc.ts";

const rule = (id: string, rest: JsonObject = {}): JsonObject => ({
  id,
  trigger: "pre_tool",
  match: { writes: `**/${id}.txt` },
  deny: `Refused by ${id}.`,
  ...rest,
});
const counter = (id: string): JsonObject => ({
  id,
  trigger: "pre_tool",
  match: { command: "touch" },
  run: `echo ${id} >> ~/ran`,
});
const manifestFor = ({ host }: Playthrough, hooks: JsonObject[]): JsonObject => ({
  manifest_version: 1,
  hosts: [host.name],
  hooks,
});
const textOf = (file: string): string | undefined =>
  existsSync(file) ? readFileSync(file, "utf8") : undefined;

async function refused({ model, project }: Playthrough, id: string): Promise<void> {
  told(await model.shell(`touch ${quoted(project.path(`sub/${id}.txt`))}`), `Refused by ${id}.`);
  absent(project, `sub/${id}.txt`);
}

async function allowed({ model, project }: Playthrough, id: string): Promise<void> {
  await model.shell(`touch ${quoted(project.path(`sub/${id}.txt`))}`);
  present(project, `sub/${id}.txt`);
}

/** After a first turn, at which the host gets its own settings. Returns its config, and what that held before. */
async function installPersonal(
  run: Playthrough,
  hooks: JsonObject[],
): Promise<{ file: string; before?: string }> {
  const { user, model, project, host } = run;
  await user.prompt("Hello.");
  await model.endTurn();
  const file = host.config.userFile?.(project.env, project.home) ?? "";
  const before = textOf(file);
  writeFiles(project.home, { ".config/wazir/wazir.manifest.yaml": JSON.stringify(manifestFor(run, hooks)) });
  await succeeds(project.wazir("install", "--user"));
  return { file, before };
}

const files = { "sub/kept.txt": "" };

export const personal: Topic = {
  name: "personal layer",
  files,
  deploy: () => Promise.resolve(),
  scenarios: [
    {
      title: "a rule holds with no manifest, runs once beside a project's, and uninstall restores the config",
      async play(run) {
        const { model, project } = run;
        const { file, before } = await installPersonal(run, [rule("mine"), counter("own"), counter("both")]);
        await refused(run, "mine");
        await model.endTurn();

        await install(project, manifestFor(run, [rule("ours"), counter("team"), counter("both")]));
        writeFiles(project.home, { ran: "" });
        await allowed(run, "control");
        const ran = textOf(join(project.home, "ran"))?.trim().split("\n").sort().join();
        expect(ran === "both,own,team", `the hooks ran so: ${ran}`);
        await refused(run, "mine");
        await refused(run, "ours");
        await model.endTurn();

        await succeeds(project.wazir("uninstall", "--user"));
        expect(textOf(file) === before, `${file} is not as it was`);
      },
    },
  ],
};

export const subfolder: Topic = {
  name: "start in a subfolder",
  files,
  hooks: [rule("ours")],
  options: { startIn: "sub" },
  deploy: ({ project }, manifest) => install(project, manifest),
  scenarios: [
    {
      title:
        "an empty personal install runs the project's guards, but not those of a project that is not trusted",
      async play(run) {
        const { model, project, host } = run;
        await installPersonal(run, []);
        // So that only the personal entry is left, on hosts that would find this one too.
        await succeeds(project.exec("rm", host.config.path));
        await refused(run, "ours");
        await model.endTurn();
        await succeeds(project.wazir("trust", "--revoke"));
        await allowed(run, "ours");
      },
    },
  ],
};

export const nested: Topic = {
  name: "nested install",
  files,
  hooks: [rule("top", { locked: true })],
  options: { startIn: "sub" },
  async deploy(run, manifest) {
    await install(run.project, manifest);
    const inner = manifestFor(run, [rule("inner"), rule("top", { enabled: false })]);
    run.project.write({ "sub/wazir.manifest.yaml": JSON.stringify(inner) });
    await succeeds(run.project.wazir("-C", "sub", "install"));
  },
  scenarios: [
    {
      title: "it adds to the one above, and cannot switch that one off",
      async play(run) {
        await refused(run, "top");
        await refused(run, "inner");
        await allowed(run, "control");
      },
    },
  ],
};

/** What a project and a user can set to switch hooks off. */
const SWITCHES: Record<string, { project: Record<string, string>; user: Record<string, string> }> = {
  claude: {
    project: { ".claude/settings.json": '{"disableAllHooks":true}' },
    user: { ".claude/settings.json": '{"disableAllHooks":true}' },
  },
  codex: { project: { ".codex/config.toml": "features.hooks = false\n" }, user: {} },
  copilot: {
    project: { ".github/copilot/settings.json": '{"disableAllHooks":true}' },
    user: { ".copilot/settings.json": '{"disableAllHooks":true}' },
  },
};

/** The host starts in a mount namespace of its own, where these files are over /etc. The machine's stay as they are. */
async function deployManaged({ project, host, driver }: Playthrough): Promise<void> {
  const layer = join(project.home, "../etc");
  const folder = host.config.managed?.folders.linux ?? "";
  cpSync(project.path(`exports/managed/${host.name}`), join(layer, folder.replace("/etc/", "")), {
    recursive: true,
  });
  await startOverEtc(project, layer, driver.program);
}

export const managed: Topic = {
  name: "managed layer",
  files,
  hooks: [rule("company")],
  async deploy(run, manifest) {
    await build(run.project, manifest, "--managed");
    await deployManaged(run);
  },
  scenarios: [
    {
      title: "its guard holds though the project and the user have switched hooks off",
      when: onlyOn(...Object.keys(SWITCHES)),
      async play(run) {
        const { model, project, host } = run;
        await allowed(run, "control");
        await model.endTurn();
        project.write(SWITCHES[host.name]?.project ?? {});
        writeFiles(project.home, SWITCHES[host.name]?.user ?? {});
        // Codex has the user's switch in the file that also holds its other settings.
        if (host.name === "codex") await succeeds(project.exec("codex", "features", "disable", "hooks"));
        await succeeds(project.wazir("disable", "company"));
        await refused(run, "company");
      },
    },
  ],
};

export const managedBesideProject: Topic = {
  name: "managed layer beside a project",
  files: {
    ...files,
    "theirs/a.txt": "",
    "ours/a.txt": "",
    "fix.sh": "echo x | tee theirs/a.txt ours/a.txt\n",
  },
  async deploy(run) {
    const layer = (path: string): JsonObject => ({
      ...manifestFor(run, [counter("both"), counter(path)]),
      protected_paths: [path],
    });
    await build(run.project, layer("theirs"), "--managed");
    await deployManaged(run);
    await install(run.project, layer("ours"));
  },
  scenarios: [
    {
      title: "a hook that both declare runs once, and a script's change is noticed in the paths of both",
      when: onlyOn(...Object.keys(SWITCHES)),
      async play(run) {
        await allowed(run, "control");
        const ran = textOf(join(run.project.home, "ran"))?.trim().split("\n").sort().join();
        expect(ran === "both,ours,theirs", `the hooks ran so: ${ran}`);
        const heard = await run.model.shell("sh fix.sh");
        for (const path of ["ours", "theirs"]) told(heard, `${path}/a.txt (changed)`);
        await succeeds(run.project.wazir("restore"));
      },
    },
  ],
};
