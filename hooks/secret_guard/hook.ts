import { ask, defineHook, deny } from "wazir-hooks";
import { findSecretFiles, rememberNamedFiles } from "./files.ts";
import { hideSecrets } from "./hide.ts";
import { type SecretContext, secretList } from "./list.ts";
import { secretRead } from "./reads.ts";
import { secretSearched } from "./search.ts";
import { secretAdded, secretDestroyed, secretMoved, secretWritten } from "./writes.ts";

export { valueFinder } from "./sources.ts";

export default defineHook(["session_start", "pre_tool", "post_tool"], (event, hook: SecretContext) => {
  if (event.trigger === "session_start") return findSecretFiles(event, hook);
  if (event.trigger === "post_tool") return hideSecrets(event, hook);

  const list = secretList(hook.options);
  rememberNamedFiles(event, list, hook);
  const denial =
    secretRead(event, list) ??
    secretSearched(event, list, hook) ??
    secretMoved(event, list) ??
    secretWritten(event, list, hook);
  if (denial) return deny(denial);
  const question = secretDestroyed(event, list, hook) ?? secretAdded(event, list, hook);
  return question ? ask(question) : undefined;
});
