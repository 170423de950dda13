import type { EventNeed, Site } from "../model/host.ts";
import type { JsonObject } from "../model/json.ts";
import { FAILS_OPEN, LAST_GOOD_FILE, PACKAGE_DIR, planFile } from "../model/plan.ts";

/** The same thing as sh and as PowerShell write it. The PowerShell is also 5.1's, and holds no `'`. */
export interface ShellLines {
  sh: string;
  powershell: string;
}

/** A folder that the host names only when it runs the entry. */
export interface FolderAtRunTime extends ShellLines {
  /** Commands that work it out, each with a `; ` at its end. */
  setup?: ShellLines;
}

/** How one entry starts the dispatcher. */
export interface Launch {
  host: string;
  need: EventNeed;
  site: Site;
  /** The folder that holds a project's or a plugin's `.wazir`. By default, the working folder. */
  root?: FolderAtRunTime;
  /** The variable that names the folder in which the host started, if hooks may run in another. */
  startVariable?: string;
  /** The exit code if no dispatcher can run. With 2, the host must hold the call back. */
  failureCode: 0 | 1 | 2;
  /** For a host that would not show stderr: its answer that denies the call. */
  denial?(reason: string): JsonObject;
}

const REPAIRS: Record<Site["kind"], string> = {
  project: "restore the .wazir folder with git or wazir install",
  plugin: "install the plugin again",
  user: "run wazir install --user",
  managed: "have your administrator deploy its files again",
};

export const failureText = ({ kind }: Site): string =>
  `Wazir cannot run its hooks. Put Node 20 or later on the PATH, or ${REPAIRS[kind]}.`;

/** Text for the inside of double quotes. */
export function escaped(text: string): ShellLines {
  return {
    sh: text.replace(/["$`\\]/g, "\\$&"),
    powershell: text.replace(/["$`\u201c-\u201e]/g, "`$&").replaceAll("'", "$$([char]39)"),
  };
}

/** The folder in a variable, or else the working folder: a host that runs another's config may not set it. */
export const variable = (name: string): ShellLines => ({
  sh: `\${${name}:-.}`,
  powershell: `$(if($env:${name}){$env:${name}}else{"."})`,
});

/** The dispatcher's arguments. */
function launchArgs({ host, need, site, startVariable }: Launch): string {
  const looksAround = site.kind === "project" || site.kind === "user";
  const from = looksAround && startVariable ? ` --from=${startVariable}` : "";
  return `${host} ${need.event}${site.kind === "project" ? "" : ` --${site.kind}`}${from}`;
}

function packageOf({ site, root }: Pick<Launch, "site" | "root">): ShellLines {
  if ("packageDir" in site) return escaped(site.packageDir);
  if (!root) return { sh: PACKAGE_DIR, powershell: PACKAGE_DIR };
  return { sh: `${root.sh}/${PACKAGE_DIR}`, powershell: `${root.powershell}/${PACKAGE_DIR}` };
}

const STATE_FOLDER: ShellLines = {
  sh: "${WAZIR_HOME:-$HOME/.wazir}",
  // Not `$HOME`: Qwen Code and Gemini CLI fill that in as they load the line, and a `'` in it would break the quoting.
  powershell: '$(if($env:WAZIR_HOME){$env:WAZIR_HOME}else{"$global:HOME/.wazir"})',
};

/**
 * Runs the package's dispatcher, or else the last good copy of a project's, or else says what to repair.
 * A dispatcher that has answered exits with 0 or 2; Node, on a file that is missing or in conflict, with neither.
 * An empty file would pass every call, so it counts as missing.
 */
export function launchLines(launch: Launch): ShellLines {
  const { host, need, site, root, failureCode, denial } = launch;
  const args = launchArgs(launch);
  const folder = packageOf(launch);
  const setup = "packageDir" in site ? undefined : root?.setup;
  const files = (shell: keyof ShellLines): string[] => [
    `"${folder[shell]}/hook.cjs"`,
    ...(site.kind === "project" ? [`"${STATE_FOLDER[shell]}/${LAST_GOOD_FILE}"`] : []),
  ];
  const reason = failureText(site);
  const answer = failureCode === 2 && denial ? escaped(JSON.stringify(denial(reason))) : undefined;
  // An entry that is the same whatever the hooks are learns from the plan whether any of them blocks.
  const asksPlan = failureCode === 2 && need.fixedEntries;
  const plan = (shell: keyof ShellLines): string => `"${folder[shell]}/${planFile(host)}"`;

  const sh = [
    `for wazir in ${files("sh").join(" ")}; do [ -s "$wazir" ] && node "$wazir" ${args} && exit; [ $? = 2 ] && exit 2; done`,
    asksPlan && `grep -qs ^.${FAILS_OPEN} ${plan("sh")} && exit`,
    answer ? `echo "${answer.sh}"` : `echo "${reason}" >&2`,
    `exit ${failureCode}`,
  ];
  const powershell = [
    `foreach($wazir in ${files("powershell").join(",")}){try{if((Get-Item -LiteralPath $wazir -EA Stop).Length){node $wazir ${args}; if($LASTEXITCODE -in 0,2){exit $LASTEXITCODE}}}catch{}}`,
    asksPlan &&
      `try{if([IO.File]::ReadAllLines(${plan("powershell")}) -match "^.${FAILS_OPEN}"){exit 0}}catch{}`,
    answer ? `"${answer.powershell}"` : `[Console]::Error.WriteLine("${reason}")`,
    `exit ${failureCode}`,
  ];
  return {
    sh: (setup?.sh ?? "") + sh.filter(Boolean).join("; "),
    powershell: (setup?.powershell ?? "") + powershell.filter(Boolean).join("; "),
  };
}

/**
 * One line for a host that hands it to sh, or on Windows to PowerShell. To sh, `\'` is a letter, and the next `'`
 * opens a string that hides the PowerShell. To PowerShell, `''` is an empty string, and `#` hides the rest.
 */
export function forEitherShell({ sh, powershell }: ShellLines): string {
  return `echo \\'' >$null; ${powershell} #' >/dev/null; { ${sh}; }`;
}

/** The two shells escape differently, but quote alike. PowerShell joins quoted pieces only after a bare letter. */
function wordForEitherShell(absolutePath: string): string {
  const rest = absolutePath.slice(1);
  const pieces = rest.replace(/["$`\\\u201c-\u201e]+/g, `"'$&'"`);
  return pieces === rest ? `"${absolutePath}"` : `${absolutePath.charAt(0)}"${pieces}"`;
}

/** The same as one simple command, for a host that takes no other. It holds nothing that any shell would expand. */
export function plainCommand(launch: Omit<Launch, "root">, root?: string): string {
  const { site, failureCode } = launch;
  if ("packageDir" in site) {
    return `node ${wordForEitherShell(`${site.packageDir}/hook.cjs`)} ${launchArgs(launch)}`;
  }
  if (site.kind === "plugin") return `node "${root}/${PACKAGE_DIR}/hook.cjs" ${launchArgs(launch)}`;
  const files = `['./${PACKAGE_DIR}/hook.cjs',(process.env.WAZIR_HOME||(process.env.HOME||process.env.USERPROFILE)+'/.wazir')+'/${LAST_GOOD_FILE}']`;
  const starts = "f=>{try{return fs.statSync(f).size&&require(f)&&process.exitCode===undefined}catch{}}";
  const fail = `console.error('${failureText(site)}'),process.exit(${failureCode})`;
  return `node -e "process.argv.splice(1,0,'');${files}.some(${starts})||(${fail})" ${launchArgs(launch)}`;
}

/** The same for a host that hands its line to sh or to cmd.exe, where quotes would break it. */
export function unquotedLine(launch: Omit<Launch, "root">, dispatcher: string): string {
  const { site, failureCode } = launch;
  const homes = site.kind === "project" ? ["${WAZIR_HOME:-~/.wazir}", "%USERPROFILE%/.wazir"] : [];
  const files = [dispatcher, ...homes.map((home) => `${home}/${LAST_GOOD_FILE}`)];
  const fail = `(echo ${failureText(site)} 1>&2 && exit ${failureCode})`;
  return [...files.map((file) => `node ${file} ${launchArgs(launch)}`), fail].join(" || ");
}
