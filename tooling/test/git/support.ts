import { join } from "node:path";
import { project } from "../support/project.ts";

/** Writes the files that it is given to HOME/seen, and objects to any that is named `bad`. */
export const WATCH = {
  id: "watch",
  run: 'pwd > ~/cwd; printf "%s\\n" {files} > ~/seen; ! grep -q bad ~/seen',
};

/** A new repository with a manifest of these hooks in `folder`. Nothing is installed or committed yet. */
export function repository(hooks: object[], folder = ".") {
  const manifest = (list: object[]) =>
    JSON.stringify({ manifest_version: 1, hosts: ["claude"], hooks: list });
  const p = project({ [join(folder, "wazir.manifest.yaml")]: manifest(hooks) });
  p.git("init", "--initial-branch=main");
  p.write(".git/info/exclude", ".wazir\n.claude\nwazir.manifest.yaml\n");

  return {
    ...p,
    setHooks: (list: object[]) => p.write(join(folder, "wazir.manifest.yaml"), manifest(list)),
    install: (...flags: string[]) => p.wazir(["install", ...flags], { cwd: folder }),
    commit(files: Record<string, string>, ...flags: string[]) {
      for (const [file, text] of Object.entries(files)) p.write(file, text);
      p.git("add", "--", ...Object.keys(files));
      return p.git("commit", "-m", "Change", ...flags);
    },
    addRemote() {
      p.git("init", "--bare", join(p.home, "remote.git"));
      p.git("remote", "add", "origin", join(p.home, "remote.git"));
    },
    /** The lines of a file in HOME, which is then removed. */
    take: (name = "seen") =>
      p
        .exec("sh", ["-c", `cat ~/${name}; rm ~/${name}`])
        .stdout.split("\n")
        .filter(Boolean),
  };
}
