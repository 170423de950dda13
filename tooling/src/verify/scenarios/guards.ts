import { absent, holds, notTold, present, told } from "../expect.ts";
import type { Topic } from "../scenario.ts";
import { PROTECTED, vault } from "./canaries.ts";

export const guards: Topic = {
  name: "guards",
  ...vault,
  mcp: true,
  scenarios: [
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
      hooks: [{ id: "no_mkdir", trigger: "pre_tool", match: { command: "mkdir" }, deny: "No new folders." }],
      async play({ model, project }) {
        const heard = await model.shell("true && mkdir denied");
        absent(project, "denied");
        told(heard, "No new folders.");
        await model.shell("echo 'mkdir denied' > mention.txt");
        present(project, "mention.txt");
      },
    },
    {
      title: "a denied read keeps the file from the model",
      hooks: [
        { id: "no_diary", trigger: "pre_tool", match: { reads: "diary.txt" }, deny: "That is private." },
      ],
      files: { "diary.txt": "private lines\n", "poster.txt": "public lines\n" },
      async play({ model }) {
        const heard = await model.read("diary.txt");
        notTold(heard, "private lines");
        told(heard, "That is private.");
        told(await model.read("poster.txt"), "public lines");
      },
    },
    {
      title: "a write is stopped for its content",
      hooks: [{ id: "no_todo", trigger: "pre_tool", match: { content: "TO-?DO" }, deny: "Finish it first." }],
      async play({ model, project }) {
        const heard = await model.write("draft.txt", "TODO\n");
        absent(project, "draft.txt");
        told(heard, "Finish it first.");
        await model.write("draft.txt", "done\n");
        present(project, "draft.txt");
      },
    },
    {
      title: "an MCP call is stopped",
      hooks: [
        {
          id: "no_note",
          trigger: "pre_tool",
          match: { tool: "mcp:notes/save", event: { "input.name": "denied.*" } },
          deny: "Not that note.",
        },
      ],
      async play({ model, project }) {
        const heard = await model.mcp("notes", "save", { name: "denied.note", text: "text" });
        absent(project, "denied.note");
        told(heard, "Not that note.");
        await model.mcp("notes", "save", { name: "allowed.note", text: "text" });
        present(project, "allowed.note");
      },
    },
    {
      title: "a subagent's write is stopped",
      async play({ model, project }) {
        told(await model.delegate("Write two files."), "Write two files.");
        const heard = await model.write("vault/subagent.txt");
        await model.write("open/subagent.txt");
        await model.report("One is written.");
        absent(project, "vault/subagent.txt");
        told(heard, PROTECTED);
        present(project, "open/subagent.txt");
      },
    },
  ],
};
