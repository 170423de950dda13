import { expect, test } from "vitest";
import { callFingerprint } from "./same-call.ts";

test.each([0, 2000, 60_000])("one character amid twice %i others tells two writes apart", (length) => {
  const write = (middle: string) => {
    const content = "x".repeat(length) + middle + "x".repeat(length);
    return callFingerprint({ tool: { name: "Write" }, cwd: "/app", input: { content } });
  };
  expect(write("a")).toBe(write("a"));
  expect(new Set(["a", "b", "é", "\ud800", "\ud801", ""].map(write)).size).toBe(6);
});
