import { expect, test } from "vitest";
import { clip } from "../../src/util/clip.ts";
import { redact } from "../../src/util/secrets.ts";

const SECRET = "Zq".repeat(20);

test.each([
  `Authorization: Bearer ${SECRET}`,
  `--api-key ${SECRET}`,
  `password="Zq Zq Zq"`,
  `https://me:${SECRET}@example.com`,
  `ghp_${SECRET}`,
  `-----BEGIN PRIVATE ${"KEY"}-----\n${SECRET}\n${SECRET}\n-----END PRIVATE KEY-----`,
])("wherever a cut falls, redaction still finds %j", (secret) => {
  for (const filler of ["a ", "a,"]) {
    for (let before = 0; before <= 700; before++) {
      const text = `${filler.repeat(before)} ${secret};${filler.repeat(700 - before)}`;
      expect(redact(clip(text, 600 + (before % 4)))).not.toContain("Zq");
    }
  }
});

test("a text without spaces keeps its ends, and whole characters", () => {
  const ends = "😀".repeat(250);
  expect(clip("😀".repeat(2000), 1002)).toBe(`${ends} [... 2998 characters left out ...]${ends}`);
});
