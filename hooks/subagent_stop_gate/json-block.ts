import { attempt } from "wazir-hooks";

export function hasJsonBlock(report: string, keys: string[]): boolean {
  return candidatesIn(report).some((text) => {
    const value = attempt(() => JSON.parse(text) as unknown);
    return typeof value === "object" && value !== null && keys.every((key) => Object.hasOwn(value, key));
  });
}

function candidatesIn(report: string): string[] {
  const betweenFences = report.split(/^[ \t]*```\w*|```[ \t]*$/m);
  const betweenBraces = report.slice(report.indexOf("{"), report.lastIndexOf("}") + 1);
  const singleLines = report.split("\n").filter((line) => line.startsWith("{"));
  return [...betweenFences, betweenBraces, ...singleLines];
}
