import { playbookFile, type Exporter } from "../shared/playbooks.ts";
import { namesOfKind } from "../shared/tools.ts";
import { tools } from "./tools.ts";

export function role(folder: string): Exporter {
  return (role) => {
    const allowed = role.tools?.flatMap((kind) => namesOfKind(tools, kind));
    return {
      file: playbookFile(`${folder}/${role.name}.agent.md`, role, { tools: allowed }),
      losses: role.tools?.includes("mcp")
        ? ["it gets no MCP tools: Copilot CLI lists them only by server"]
        : [],
    };
  };
}
