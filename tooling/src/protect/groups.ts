import { spawnSync } from "node:child_process";
import { UserError } from "../model/diagnostic.ts";
import { memo } from "../util/memo.ts";

// The former owner keeps the use of a path through its group, so it matters who else is in that group.

/** Nothing if the program is missing. */
const outputOf = (program: string, ...args: string[]): string | undefined =>
  spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity }).stdout?.trim();

/** The entries of `passwd` or `group`, each as its fields. Nothing where there is no `getent`, as on macOS. */
const entriesOf = (...args: string[]): string[][] | undefined =>
  outputOf("getent", ...args)
    ?.split("\n")
    .filter(Boolean)
    .map((line) => line.split(":"));

/** Nothing for an owner without an account. */
export const groupsOf = memo((uid: number): number[] | undefined => {
  const ids = outputOf("id", "-G", `${uid}`);
  return ids ? ids.split(" ").map(Number) : undefined;
});

/** The group that is named after a user and holds nobody else. Without an account, the nameless one of that number. */
export const privateGroupOf = memo((uid: number): number | undefined => {
  const accounts = entriesOf("passwd");
  const user = entriesOf("passwd", `${uid}`)?.[0]?.[0];
  const [name, , gid = `${uid}`, members = ""] = entriesOf("group", user ?? `${uid}`)?.[0] ?? [];
  const isPrivate =
    name === user &&
    (members === "" || members === user) &&
    accounts?.every(([other, , , primary]) => other === user || primary !== gid);
  return isPrivate ? Number(gid) : undefined;
});

/** A group by its name or its number. */
export function groupId(name: string): number {
  const found = /^\d{1,9}$/.test(name)
    ? name
    : (entriesOf("group", "--", name)?.[0]?.[2] ??
      /^gid: (\d+)$/m.exec(outputOf("dscacheutil", "-q", "group", "-a", "name", name) ?? "")?.[1]);
  if (!found) throw new UserError(`there is no group "${name}"; give its name or its number`);
  return Number(found);
}
