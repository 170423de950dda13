import type { OutputFile } from "../../model/host.ts";
import { markdownFile, playbookFile, skill, toolLimitLoss, type Exporter } from "../shared/playbooks.ts";

const MAX_SKILL_BYTES = 24_000;

export function rules(folder: string): (name: string, markdown: string) => OutputFile {
  return (name, markdown) => markdownFile(`${folder}/${name}.md`, { trigger: "always_on" }, markdown);
}

export function role(folder: string): Exporter {
  return (role) => ({
    file: playbookFile(`${folder}/${role.name}.md`, role),
    losses: toolLimitLoss(role, "Antigravity's names for its tools differ between versions"),
  });
}

export function workflow(folder: string): Exporter {
  return (workflow) => {
    const { file } = skill(folder)(workflow);
    const isCut = Buffer.byteLength(file?.text ?? "") > MAX_SKILL_BYTES;
    return { file, losses: isCut ? ["Antigravity reads only its first 24,000 bytes"] : [] };
  };
}
