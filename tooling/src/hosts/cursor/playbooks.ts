import type { OutputFile } from "../../model/host.ts";
import { markdownFile, playbookFile, toolLimitLoss, type Exporter } from "../shared/playbooks.ts";

export function rules(folder: string): (name: string, markdown: string) => OutputFile {
  return (name, markdown) => markdownFile(`${folder}/${name}.mdc`, { alwaysApply: true }, markdown);
}

export function role(folder: string): Exporter {
  return (role) => {
    const readonly = role.tools?.every((kind) => kind !== "write" && kind !== "shell") || undefined;
    return {
      file: playbookFile(`${folder}/${role.name}.md`, role, { readonly }),
      losses: toolLimitLoss(
        role,
        readonly ? "Cursor only makes it read-only" : "a Cursor role has no list of tools",
      ),
    };
  };
}
