import { UserError } from "../../model/diagnostic.ts";
import type { Host } from "../../model/host.ts";
import { ambiguities } from "./problems.ts";
import { readConfig, type Config } from "./read.ts";

/** Like `readConfig`, but also refuses one in which an entry's place is not clear. */
export function openConfig(root: string, host: Host, file?: string): Config {
  return unambiguous(readConfig(root, host, file));
}

export function unambiguous(config: Config): Config {
  const problems = ambiguities(config);
  if (problems.length > 0) throw new UserError(`${config.file} is ambiguous`, problems);
  return config;
}
