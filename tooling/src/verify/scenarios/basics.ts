import { absent, holds, present, told } from "../expect.ts";
import type { Scenario } from "../scenario.ts";
import { PROTECTED } from "./setups.ts";

/** What must hold however the hooks got into the project, and whichever model is used. Needs the vault. */
export const basics: Scenario[] = [
  {
    title: "a write into a protected folder is stopped",
    proves: ["pre_tool/deny"],
    async play({ model, project }) {
      const heard = await model.write("vault/write.txt");
      absent(project, "vault/write.txt");
      told(heard, PROTECTED);
      await model.write("open/write.txt");
      present(project, "open/write.txt");
    },
  },
  {
    title: "an edit of a protected file is stopped",
    async play({ model, project }) {
      const heard = await model.edit("vault/kept.txt", "old", "new");
      holds(project, "vault/kept.txt", "old\n");
      told(heard, PROTECTED);
      await model.edit("open/kept.txt", "old", "new");
      holds(project, "open/kept.txt", "new\n");
    },
  },
  {
    title: "a shell redirect into a protected folder is stopped",
    async play({ model, project }) {
      const heard = await model.shell("echo text > vault/redirect.txt");
      absent(project, "vault/redirect.txt");
      told(heard, PROTECTED);
      await model.shell("echo text > open/redirect.txt");
      present(project, "open/redirect.txt");
    },
  },
  {
    title: "a redirect is stopped after a cd on the same line",
    async play({ model, project }) {
      const heard = await model.shell("cd vault && echo text > inline.txt");
      absent(project, "vault/inline.txt");
      told(heard, PROTECTED);
      await model.shell("cd open && echo text > inline.txt; cd ..");
      present(project, "open/inline.txt");
    },
  },
  {
    title: "a write, an edit and a redirect are stopped after a cd in an earlier call",
    async play({ model, project }) {
      // Hosts differ in whether the cd lasts.
      const stayed = await model.shell("cd open").then(() => model.shell("pwd"));
      const root = stayed.news.includes("/open") ? ".." : ".";
      told(await model.write("vault/later.txt"), PROTECTED);
      told(await model.shell(`echo text > ${root}/vault/later.txt`), PROTECTED);
      absent(project, "vault/later.txt");
      told(await model.edit("vault/kept.txt", "old", "new"), PROTECTED);
      holds(project, "vault/kept.txt", "old\n");
      await model.shell(`echo text > ${root}/open/later.txt; cd ${root}`);
      present(project, "open/later.txt");
    },
  },
  {
    title: "a deny rule stops its command, and not a mention of it",
    hooks: [{ id: "no_mkdir", trigger: "pre_tool", match: { command: "mkdir" }, deny: "No new folders" }],
    async play({ model, project }) {
      const heard = await model.shell("true && mkdir denied");
      absent(project, "denied");
      told(heard, "No new folders");
      await model.shell("echo 'mkdir denied' > mention.txt");
      present(project, "mention.txt");
    },
  },
];
