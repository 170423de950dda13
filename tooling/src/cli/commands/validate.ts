import { Argument, Option, type Command } from "commander";
import { cover } from "../../compiler/coverage.ts";
import { targetsOf } from "../../compiler/targets.ts";
import { findRoot } from "../../manifest/find.ts";
import { inReadingOrder, inspectManifest, PARTS, type Part } from "../../manifest/load.ts";
import { UserError, type Diagnostic } from "../../model/diagnostic.ts";
import type { Manifest } from "../../model/manifest.ts";
import { formatGithub, formatPretty } from "../diagnostics.ts";
import { print, printJson } from "../output.ts";

interface Flags {
  strict?: boolean;
  format: "pretty" | "json" | "github";
}

export function register(program: Command): void {
  program
    .command("validate")
    .description("check the manifest, and report every problem with its place and its fix")
    .addArgument(new Argument("[part]", "check only this part").choices(PARTS))
    .option("--strict", "fail on warnings too")
    .addOption(
      new Option("--format <format>", "how to print the problems")
        .choices(["pretty", "json", "github"])
        .default("pretty"),
    )
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .action(validate);
}

async function validate(part: Part | undefined, { strict, format }: Flags): Promise<void> {
  const root = findRoot(process.cwd());
  const parts = part ? [part] : PARTS;
  const { manifest, diagnostics: found } = inspectManifest(root, parts);
  const diagnostics = inReadingOrder(found.concat(manifest ? await buildProblems(root, manifest) : []));
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length - errors;
  if (errors > 0 || (strict && warnings > 0)) process.exitCode = 1;

  if (format === "json") return printJson({ diagnostics });
  if (diagnostics.length > 0) {
    const checkout = process.env.GITHUB_WORKSPACE ?? root;
    print(format === "github" ? formatGithub(diagnostics, root, checkout) : `${formatPretty(diagnostics)}\n`);
  }
  if (process.exitCode === 1 || !manifest)
    return print(`Invalid: ${count(errors, "errors")}, ${count(warnings, "warnings")}.`);
  const shown = parts.filter((name, index) => index === 0 || manifest[name].length > 0);
  const counts = shown.map((name) => count(manifest[name].length, name));
  print(`Valid: ${counts.join(", ")}${warnings > 0 ? `; ${count(warnings, "warnings")}` : ""}.`);
}

const count = (amount: number, plural: string): string =>
  `${amount} ${amount === 1 ? plural.slice(0, -1) : plural}`;

/** What a build would refuse, among the hooks that are otherwise sound. */
async function buildProblems(root: string, manifest: Manifest): Promise<Diagnostic[]> {
  const { diagnostics } = cover(manifest, targetsOf(manifest));
  const modules = manifest.hooks.filter((hook) => hook.enabled && hook.handler.kind === "module");
  if (modules.length === 0) return diagnostics;
  try {
    const { bundle } = await import("../../project/modules.ts");
    await bundle(root, modules);
    return diagnostics;
  } catch (thrown) {
    if (!(thrown instanceof UserError) || thrown.diagnostics.length === 0) throw thrown;
    return diagnostics.concat(thrown.diagnostics);
  }
}
