interface Builtins {
  child_process: typeof import("node:child_process");
  crypto: typeof import("node:crypto");
  os: typeof import("node:os");
  stream: typeof import("node:stream");
  tty: typeof import("node:tty");
  worker_threads: typeof import("node:worker_threads");
}

/** Loads one of Node's slower modules at its first use: an import would tax every tool call. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] {
  return requireAny(name) as Builtins[Name];
}

export function requireAny(name: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` cannot be waited for here
  return require(name);
}
