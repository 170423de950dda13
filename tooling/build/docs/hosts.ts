import { readFileSync } from "node:fs";
import { hosts as agents } from "../../src/hosts/index.ts";
import type { TriggerSupport } from "../../src/model/capabilities.ts";
import { TOOL_KINDS } from "../../src/model/event.ts";
import type { Host } from "../../src/model/descriptor.ts";
import type { Layout } from "../../src/model/host.ts";
import type { Playbook } from "../../src/model/manifest.ts";
import { TRIGGERS, type PortableTrigger } from "../../src/model/triggers.ts";
import { groupBy } from "../../src/util/group-by.ts";
import { code, codes, list, table } from "./markdown.ts";

const AGENT_TRIGGERS = (Object.keys(TRIGGERS) as PortableTrigger[]).filter(
  (trigger) => TRIGGERS[trigger].source === "agent",
);

const NONE = "-";
const SAMPLE = { name: "<name>", description: "", body: "" } as Playbook;

function filesOf(layout: Layout): string[] {
  const files = [
    layout,
    layout.rules?.("wazir-<id>", ""),
    layout.role(SAMPLE).file,
    layout.workflow(SAMPLE).file,
  ];
  return files.map((file) => (file ? code(file.path) : NONE));
}

/** For each trigger and effect, the hosts that lack it; or those that have it, if they are fewer. */
function triggerTable(): string {
  const rows = AGENT_TRIGGERS.map((trigger) => {
    const supportOf = (host: Host): TriggerSupport | undefined => host.capabilities.triggers[trigger];
    const raising = agents.filter(supportOf);
    const gaps = TRIGGERS[trigger].effects.flatMap((effect) => {
      const able = raising.filter((host) => supportOf(host)?.effects.includes(effect));
      return able.length < raising.length ? `${code(effect)}: ${someOf(able, raising)}` : [];
    });
    return [code(trigger), someOf(raising, agents), gaps.join("; ")];
  });
  return table(["Trigger", "Hosts", "Effects that differ between them"], rows);
}

function someOf(some: Host[], all: readonly Host[]): string {
  const names = (hosts: Host[]): string => hosts.map(({ name }) => name).join(", ");
  const others = all.filter((host) => !some.includes(host));
  if (others.length === 0) return "all";
  if (some.length === 0) return "none";
  return some.length <= others.length ? `only ${names(some)}` : `all but ${names(others)}`;
}

/** Each loss once, under the triggers that have it. */
function lossList({ capabilities: { triggers } }: Host): string {
  const losses = AGENT_TRIGGERS.flatMap((trigger) =>
    (triggers[trigger]?.losses ?? []).map(({ text }) => ({ trigger, text })),
  );
  const placeOf = (text: string): string =>
    codes([...new Set(losses.filter((loss) => loss.text === text).map(({ trigger }) => trigger))]);
  const places = groupBy([...new Set(losses.map(({ text }) => text))], placeOf);
  return list([...places.values()].map((texts) => `At ${placeOf(texts[0] as string)}: ${texts.join("; ")}.`));
}

function eventList({ capabilities: { triggers } }: Host): string {
  const events = AGENT_TRIGGERS.flatMap((trigger) => triggers[trigger]?.events ?? []);
  return `Events: ${codes([...new Set(events)])}.`;
}

function toolList({ capabilities: { tools } }: Host): string {
  const named = TOOL_KINDS.map((kind) => ({
    kind,
    names: Object.keys(tools).filter((name) => tools[name] === kind),
  }));
  const kinds = named
    .filter(({ names }) => names.length > 0)
    .map(({ kind, names }) => `${kind}: ${codes(names)}`);
  return `Tools, by kind. ${kinds.join("; ")}.`;
}

/** The prose is `manual.md` in the host's folder, and ends in a list. Its links start at docs/. */
function section(host: Host): string {
  const prose = readFileSync(new URL(`../../src/hosts/${host.name}/manual.md`, import.meta.url), "utf8");
  const limits = `${prose.trim()}\n${lossList(host)}`;
  return [`## ${host.capabilities.title}`, limits, eventList(host), toolList(host)].join("\n\n");
}

/** The manifest's schema, with the names that an editor offers under `hosts`. */
export function withHostNames(schema: string): string {
  const names = JSON.stringify(agents.map(({ name }) => name));
  return schema.replace(/(?<="examples": )\[\s*"claude",[^\]]*\]/, names);
}

/** The tables of docs/hosts.md. */
export function hostTables(): Record<string, string> {
  const tested = agents.map(({ name, capabilities: { title, testedVersion } }) => [
    title,
    code(name),
    testedVersion ? `Run on version ${testedVersion}` : "Not run; tested against its written contract",
  ]);
  const files = agents.map(({ name, config }) => [code(name), ...filesOf(config)]);
  return {
    tested: table(["Host", "In a manifest", "Tested"], tested),
    files: table(["Host", "Hook config", "Rules", "Roles", "Workflows"], files),
    triggers: triggerTable(),
    hosts: agents.map(section).join("\n\n"),
  };
}
