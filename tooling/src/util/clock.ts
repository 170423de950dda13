/** Milliseconds since the process started. `performance.now` would first load its module. */
export function elapsedMs(): number {
  return process.uptime() * 1000;
}

export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
