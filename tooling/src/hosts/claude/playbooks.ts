import { playbookFile, skill, type Exporter } from "../shared/playbooks.ts";
import { namesOfKind } from "../shared/tools.ts";
import { tools } from "./tools.ts";

export function role(folder: string): Exporter {
  return (role) => {
    const allowed = role.tools?.flatMap((kind) => (kind === "mcp" ? "mcp__*" : namesOfKind(tools, kind)));
    return { file: playbookFile(`${folder}/${role.name}.md`, role, { tools: allowed }), losses: [] };
  };
}

export function workflow(folder: string): Exporter {
  return (workflow) => skill(folder)({ ...workflow, body: inert(workflow.body) });
}

/** In a skill, the host runs !`command` and a block opened by ```!, and fills in $1 and $ARGUMENTS. */
function inert(body: string): string {
  return body
    .replace(/(?<=^|\s)!`/g, "\\!`")
    .replaceAll("```!", "``` !")
    .replace(/\$(?=\d|ARGUMENTS)/g, "\\$");
}
