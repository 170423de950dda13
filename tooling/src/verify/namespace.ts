import { spawnSync } from "node:child_process";
import { networkInterfaces } from "node:os";

const INSIDE = "WAZIR_IN_NAMESPACE";

// A new namespace's loopback is down, and a user's PATH often lacks the tools that bring it up.
const LOOPBACK_UP = '(PATH="$PATH:/usr/sbin:/sbin"; ip link set lo up || ifconfig lo up) && exec "$@"';

/** Arguments of `unshare` that lead into a loopback-only namespace, the most faithful first. */
function unshareAttempts(): string[][] {
  const network = ["--net", "sh", "-c", LOOPBACK_UP, "sh"];
  const asRoot = ["--map-root-user", ...network];
  // Only root may set the network up. A second step gives the hosts the user's own id, and so shell, back.
  const asUser = [
    ...asRoot,
    "unshare",
    `--map-user=${process.getuid?.()}`,
    `--map-group=${process.getgid?.()}`,
  ];
  return [network, asUser, asRoot];
}

/** Whether this process was put in a namespace, and really has no network but loopback. */
export function isIsolated(): boolean {
  if (!process.env[INSIDE]) return false;
  return Object.values(networkInterfaces()).every((addresses) =>
    addresses?.every(({ internal }) => internal),
  );
}

/**
 * Runs Node again on this script and its arguments, in a loopback-only network namespace.
 * Returns its exit code, or nothing if this is that run already or the system allows no namespace.
 */
export function rerunIsolated(args: string[]): number | undefined {
  if (process.env[INSIDE]) return undefined;
  const unshare = unshareAttempts().find(
    (candidate) => spawnSync("unshare", [...candidate, "true"]).status === 0,
  );
  if (!unshare) return undefined;
  const program = [process.execPath, ...process.execArgv];
  const env = { ...process.env, [INSIDE]: "1" };
  return spawnSync("unshare", [...unshare, ...program, ...args], { env, stdio: "inherit" }).status ?? 1;
}
