import {
  attempt,
  context,
  type Event,
  type HookContext,
  type HookResult,
  notice,
  replaceOutput,
  smallText,
  type Store,
  writePrivateFile,
} from "wazir-hooks";
import type { SecretContext } from "./list.ts";
import type { Setting } from "./settings.ts";
import { secretFinder, variablesPrinted } from "./sources.ts";

/** About the longest string that Node can make. */
const LARGEST_SAVED_OUTPUT = 500_000_000;
const markerOf = (name: string): string => `[hidden:${name}]`;

/** Puts a marker in the place of each secret value in a tool's output. */
export function hideSecrets(event: Event, hook: SecretContext): HookResult<"post_tool"> {
  const { output, outputFile, canReplaceOutput } = event;
  if (!output) return undefined;
  const find = secretFinder(event, hook);
  const secretsIn = (text: string): Setting[] => find(text, variablesPrinted(event, text));

  const saved = outputFile && smallText(outputFile, LARGEST_SAVED_OUTPUT);
  const inFile = saved ? secretsIn(saved) : [];
  if (saved && inFile.length > 0) {
    attempt(() => writePrivateFile(outputFile, withMarkers(saved, inFile, hook.state.project)));
  }

  const secrets = secretsIn(output);
  if (secrets.length === 0) return undefined;
  const rest = outputFile && !output.includes(outputFile) ? `\nThe whole output: ${outputFile}` : "";
  // Even where the model cannot be given it, this is what later hooks see and store.
  const replaced = replaceOutput(withMarkers(output, secrets, hook.state.project) + rest);
  if (canReplaceOutput) {
    const note = `${markerOf("NAME")} stands for a secret value. Programs still get the real one.`;
    return attempt(() => hook.state.run.once("explained")) ? [replaced, context(note)] : replaced;
  }
  const names = [...new Set(secrets.map(({ name }) => name))].join(", ");
  return [
    replaced,
    notice(
      `The model was shown the value of ${names}: this output cannot be replaced. Consider changing it.`,
    ),
    context(`This output shows the secret value of ${names}. Do not repeat it, and tell the user.`),
  ];
}

/** The longest first, since one value may hold another. */
function withMarkers(text: string, secrets: Setting[], store: Store): string {
  // A full disk must not keep a value from being hidden.
  for (const { name } of secrets) attempt(() => store.once(markerOf(name)));
  return secrets
    .toSorted((a, b) => b.value.length - a.value.length)
    .reduce((rest, { name, value }) => rest.split(value).join(markerOf(name)), text);
}

/** The first marker in a text that has stood for a value in this project. */
export function markerIn(text: string, { state }: Pick<HookContext, "state">): string | undefined {
  if (!text.includes("[hidden:")) return undefined;
  return text.match(/\[hidden:[^\]\n]{1,255}\]/g)?.find((marker) => state.project.get(marker));
}
