export type { Command } from "../model/command.ts";
export type { Agent, Event, Tool, ToolKind } from "../model/event.ts";
export type { FileAccess, FileWrite } from "../model/files.ts";
export type { JsonObject } from "../model/json.ts";
export type { Trigger } from "../model/triggers.ts";
export type { InputChanges, Outcome, Verdict } from "../model/verdict.ts";
export type * from "./context.ts";
export * from "./define.ts";
export * from "./effects.ts";
