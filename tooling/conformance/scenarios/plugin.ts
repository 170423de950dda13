import { build } from "../../src/verify/deploy.ts";
import type { Topic } from "../../src/verify/scenario.ts";
import { basics } from "../../src/verify/scenarios/basics.ts";
import { vault } from "../../src/verify/scenarios/setups.ts";

/** Nothing is copied into the project: the host loads the hooks with `--plugin-dir`. */
export const plugin: Topic = {
  name: "plugin",
  ...vault,
  options: { plugin: true },
  deploy: ({ project }, manifest) => build(project, manifest, "--plugin"),
  scenarios: basics,
};
