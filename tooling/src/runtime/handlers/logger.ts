import type { JsonObject } from "../../model/json.ts";
import type { Run } from "../../model/state.ts";
import type { Logger, LogLevel, LogRecord } from "../../sdk/context.ts";
import { attempt } from "../../util/errors.ts";
import { clip } from "../../util/clip.ts";

export function createLogger(run: Run, hook: string): Logger {
  const listeners = new Set<(record: LogRecord) => void>();
  const at =
    (level: LogLevel) =>
    (message: string, fields: JsonObject = {}): void => {
      const record = { ...fields, level, hook, message: String(message) };
      attempt(() => run.append({ ...record, type: "log", message: clip(record.message) }));
      for (const listener of listeners) attempt(() => listener(record));
    };
  return {
    debug: at("debug"),
    info: at("info"),
    warn: at("warn"),
    error: at("error"),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
