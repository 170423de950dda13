import { InvalidArgumentError, Option } from "commander";
import { allHosts } from "../hosts/index.ts";

export function hostOption(description = "only this host"): Option {
  const names = allHosts.map(({ name }) => name);
  return new Option("--host <host>", `${description}; may be repeated`).argParser(
    (name, earlier: string[] = []) => {
      if (!names.includes(name)) throw new InvalidArgumentError(`Give one of: ${names.join(", ")}.`);
      return [...earlier, name];
    },
  );
}
