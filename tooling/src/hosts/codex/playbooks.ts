import { quoted, toolLimitLoss, type Exporter } from "../shared/playbooks.ts";

export const role: Exporter = (role) => {
  const lines = [
    `name = ${quoted(role.name)}`,
    `description = ${quoted(role.description)}`,
    `developer_instructions = """\n${role.body.trim().split("\n").map(escaped).join("\n")}\n"""`,
  ];
  return {
    file: { path: `.codex/agents/${role.name}.toml`, text: `${lines.join("\n")}\n` },
    losses: toolLimitLoss(role, "a Codex role has no list of tools"),
  };
};

function escaped(line: string): string {
  return quoted(line).slice(1, -1);
}
