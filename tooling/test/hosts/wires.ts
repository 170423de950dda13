import type { Wire } from "../../src/model/wire.ts";

const modules = import.meta.glob<{ wire: Wire }>("../../src/hosts/*/wire.ts", { eager: true });

export const wireOf = (host: string) => modules[`../../src/hosts/${host}/wire.ts`].wire;
