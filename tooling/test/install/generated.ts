import fc from "fast-check";

const PLAIN_GAPS = ["", "", " ", "\n", "\n  ", "\r\n\t", "\n\n    ", "  "];
const COMMENT_GAPS = [" // a, ] \n", "/* { */", "\n  // b\r\n  ", " /* c\n d */ "];

/** Returns a function that writes JSON as people might: tidy in some style, or with anything between tokens. */
export function layouts(comments: boolean): fc.Arbitrary<(value: unknown) => string> {
  const tidy = fc
    .tuple(fc.constantFrom("", "  ", "    ", "\t"), fc.constantFrom("\n", "\r\n"), fc.constantFrom("", "\n"))
    .map(
      ([unit, eol, end]) =>
        (value: unknown) =>
          (JSON.stringify(value, null, unit) + end).replaceAll("\n", eol),
    );
  const gap = fc.constantFrom(...PLAIN_GAPS, ...(comments ? COMMENT_GAPS : []));
  const ragged = fc.array(gap, { minLength: 1, maxLength: 23 }).map((gaps) => (value: unknown) => {
    const tokens = JSON.stringify(value).match(/"(?:[^"\\]|\\.)*"|[\w.+-]+|./gs) as string[];
    return tokens.map((token, index) => token + gaps[index % gaps.length]).join("");
  });
  return fc.oneof(tidy, ragged);
}

const text = fc.constantFrom("make", "sh a.sh", 'echo "é" # ] }', "a\nb: c", "x \\ y");

const handler = fc.record(
  { type: fc.constant("command"), command: text, timeout: fc.constantFrom(5, 5000), note: text },
  { requiredKeys: ["type", "command"] },
);

const matcher = fc.constantFrom("Bash", "Edit|Write", "", "^x+$");

/** A config with other settings, and foreign hooks under some of these events. */
export function configs(events: string[], grouped: boolean, base: object): fc.Arbitrary<object> {
  const item = grouped
    ? fc.record({ matcher, hooks: fc.array(handler, { maxLength: 3 }) }, { requiredKeys: ["hooks"] })
    : handler;
  const hooks = fc.dictionary(fc.constantFrom(...events), fc.array(item, { maxLength: 3 }));
  return fc
    .tuple(fc.record({ hooks, description: fc.constant("hunter2") }, { requiredKeys: [] }), fc.boolean())
    .map(([keys, first]) => JSON.parse(JSON.stringify(first ? { ...keys, ...base } : { ...base, ...keys })));
}
