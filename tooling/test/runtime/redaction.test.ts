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

test.each([
  JSON.stringify(`line\nghp_${SECRET}`),
  `\x1b[31mghp_${SECRET}`,
  `?next=t%3Dghp_${SECRET}`,
  JSON.stringify('password="Zq12"'),
  JSON.stringify(JSON.stringify({ token: "Zq12" })),
  JSON.stringify({ Authorization: `Basic ${SECRET}` }),
  `aws_secret_access_key = ${SECRET}`,
  "accessToken: 'Zq12'",
  "secretKey=Zq12",
  "DB_PASS=Zq12 STRIPE_KEY=Zq12",
  "Cookie: session=Zq12; other=Zq12",
  "mysql -u root -pZq12 shop",
  "sshpass -p Zq12 ssh box",
  "docker login -u me -p Zq12",
  "POSTGRES_PASSWORD: Zq12 # local",
  "db:\n  password: Zq12\n",
  '"SecretAccessKey": "Zq"',
  "gh secret set DEPLOY --body Zq",
  "az keyvault secret set --name db --value 'Zq 1'",
  "kubectl create secret generic db --from-literal=url=Zq",
  "aws configure set aws_secret_access_key Zq",
  "npm config set //registry.example.com/:_authToken Zq",
])("%j is redacted", (text) => {
  expect(redact(text)).not.toContain("Zq");
});

test.each([
  "sorted(rows, sort_key=name)",
  "const token = tokenizer.nextToken();",
  "mysql -u root -p shop --port 3306",
  "function login(password: string, user: User) {}",
  "aws configure set region eu-west-1",
  "echo login && mkdir -p build",
  `task-${SECRET}`,
])("%j is left as it is", (text) => {
  expect(redact(text)).toBe(text);
});
