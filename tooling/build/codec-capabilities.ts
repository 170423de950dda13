import { pathToFileURL } from "node:url";
import type { Plugin } from "rolldown";
import type { Capabilities } from "../src/model/capabilities.ts";

/** Leaves of a host's capabilities what its codec reads. The rest is for the compiler. */
export const codecCapabilities: Plugin = {
  name: "codec-capabilities",
  async load(id) {
    if (!/hosts\/[^/]+\/capabilities\.ts$/.test(id)) return undefined;
    const exported = (await import(pathToFileURL(id).href)) as { capabilities: Capabilities };
    const { triggers, noticeCarriers } = exported.capabilities;
    const values = { ...exported, capabilities: { triggers, noticeCarriers } };
    const text = (value: unknown): string =>
      JSON.stringify(value, (key, item: unknown) => (key === "losses" ? undefined : item));
    return Object.entries(values)
      .map(([name, value]) => `export const ${name} = ${text(value)};`)
      .join("\n");
  },
};
