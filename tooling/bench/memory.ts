import { runOnce, type Subject } from "./measure.ts";
import { shellCall, type Project } from "./projects.ts";
import type { Row } from "./report.ts";

const MAX_EXTRA_MB = 15;
const RUNS = 5;

/** Preloaded. It prints the kernel's high-water mark in kilobytes, by whichever way the process exits. */
const PROBE = `
const fs = require("fs");
const report = () => fs.writeSync(2, /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1]);
const { reallyExit } = process;
process.on("exit", report);
process.reallyExit = (code) => {
  report();
  reallyExit(code);
};`;

function peakMegabytes(subject: Subject): number {
  const command = ["node", "--require", "./probe.cjs", ...subject.command.slice(1)];
  const peaks = Array.from({ length: RUNS }, () => Number(runOnce({ ...subject, command }).stderr));
  return Math.max(...peaks) / 1024;
}

export function peakMemory(made: Project): Row[] {
  if (process.platform !== "linux") return [];
  made.write("probe.cjs", PROBE);
  const ours = peakMegabytes(made.dispatcher("PreToolUse", shellCall()));
  const node = peakMegabytes(made.emptyNode);
  const size = (megabytes: number): string => `${megabytes.toFixed(1)} MB`;
  const row = {
    work: "Peak memory, three guards",
    measured: size(ours),
    beside: `empty Node, ${size(node)}`,
    result: `${size(ours - node)} more`,
    target: `at most ${MAX_EXTRA_MB} MB more`,
    met: ours - node <= MAX_EXTRA_MB,
  };
  return [row];
}
