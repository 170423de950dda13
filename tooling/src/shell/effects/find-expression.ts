import { entriesOf, stat } from "../disk.ts";
import { globMatcher } from "../glob.ts";
import { mayMatch } from "../may-match.ts";
import { includesFlag } from "../programs/program.ts";
import type { Shell } from "../shell.ts";

export interface Found {
  shell: Shell;
  path: string;
  name: string;
  type: "f" | "d" | "l";
  pruned?: boolean;
}

export interface Action {
  name: string;
  /** The command of an `-exec`. */
  words?: string[];
  /** It ends in `+`. */
  batch?: boolean;
  /** The files that reached it. */
  selected: Found[];
}

/** `undefined` is "maybe": the test is one that is not tried, such as `-perm`. */
type Test = (found: Found) => boolean | undefined;

export interface Search {
  starts: string[];
  test: { run: Test; size: number };
  actions: Action[];
  /** The files that `-fprint` and the like write. */
  outputs: string[];
  minDepth: number;
  maxDepth: number;
  /** Some test picks files by more than their type. */
  narrowed: boolean;
}

const WITH_VALUE =
  "-name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -type -xtype -maxdepth " +
  "-mindepth -mtime -mmin -atime -amin -ctime -cmin -size -perm -user -group -uid -gid -links -inum " +
  "-samefile -lname -fstype -printf -fprint -fprint0 -fprintf -fls";
const ALWAYS_TRUE = "-depth -xdev -mount -follow -daystart -regextype -true -ls -quit";

export function parseFind(args: string[]): Search {
  const words = args.filter((word) => !includesFlag("-H -L -P -E", word));
  const first = words.findIndex((word) => /^[-(!]/.test(word));
  let at = first < 0 ? words.length : first;
  const search = {
    starts: at > 0 ? words.slice(0, at) : ["."],
    actions: [] as Action[],
    outputs: [] as string[],
    minDepth: 0,
    maxDepth: Infinity,
    narrowed: false,
  };

  function either(): Test {
    const tests = [both()];
    while (words[at] === "-o" || words[at] === "-or") {
      at++;
      tests.push(both());
    }
    return combine(tests, true);
  }

  function both(): Test {
    const tests: Test[] = [];
    while (at < words.length && !includesFlag("-o -or )", words[at] as string)) tests.push(primary());
    return combine(tests, false);
  }

  function primary(): Test {
    const word = words[at++] ?? "";
    if (word === "!" || word === "-not") return negate(primary());
    if (word === "(") {
      const inner = either();
      at++;
      return inner;
    }
    if (includesFlag("-exec -execdir -ok -okdir", word)) return execution(word);
    if (includesFlag("-delete -print -print0", word)) return act({ name: word, selected: [] }, true);
    const value = includesFlag(WITH_VALUE, word) || word.startsWith("-newer") ? (words[at++] ?? "") : "";
    if (word === "-maxdepth") search.maxDepth = Number(value);
    else if (word === "-mindepth") search.minDepth = Number(value);
    else if (word.startsWith("-fprint") || word === "-fls") search.outputs.push(value);
    else if (!includesFlag(`${ALWAYS_TRUE} -a -and`, word)) {
      if (word !== "-type") search.narrowed = true;
      return testFor(word, value);
    }
    return () => true;
  }

  function execution(name: string): Test {
    const start = at;
    while (at < words.length && words[at] !== ";" && !(words[at] === "+" && words[at - 1] === "{}")) at++;
    return act({ name, words: words.slice(start, at), batch: words[at++] === "+", selected: [] }, undefined);
  }

  function act(action: Action, result: boolean | undefined): Test {
    search.actions.push(action);
    return (found) => {
      action.selected.push(found);
      return result;
    };
  }

  let run = either();
  if (search.actions.length === 0) run = combine([run, act({ name: "-print", selected: [] }, true)], false);
  return { ...search, test: { run, size: words.length } };
}

/** Runs tests until one gives `decisive`: true for "or", false for "and". */
function combine(tests: Test[], decisive: boolean): Test {
  return (found) => {
    let result: boolean | undefined = !decisive;
    for (const test of tests) {
      const answer = test(found);
      if (answer === decisive) return decisive;
      if (answer === undefined) result = undefined;
    }
    return result;
  };
}

function negate(test: Test): Test {
  return (found) => {
    const answer = test(found);
    return answer === undefined ? undefined : !answer;
  };
}

function testFor(word: string, value: string): Test {
  if (/^-i?(name|path|wholename)$/.test(word)) {
    const matches = globMatcher(value, word[1] === "i");
    return word === "-name" || word === "-iname" ? ({ name }) => matches(name) : ({ path }) => matches(path);
  }
  switch (word) {
    case "-type":
      return ({ type }) => value.includes(type);
    case "-regex": {
      const matches = mayMatch(value);
      return ({ path }) => matches(path);
    }
    case "-prune":
      return (found) => (found.pruned = true);
    case "-empty":
      return ({ shell, path, type }) =>
        type === "d" ? entriesOf(shell, path).length === 0 : stat(shell, path)?.size === 0;
    case "-mtime":
    case "-mmin":
      return ({ shell, path }) => {
        const age = Date.now() - (stat(shell, path)?.mtimeMs ?? 0);
        return compare(Math.floor(age / (word === "-mmin" ? 60_000 : 86_400_000)), value);
      };
    case "-size": {
      const unit = { c: 1, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 }[value.slice(-1)] ?? 512;
      return ({ shell, path }) => compare(Math.ceil((stat(shell, path)?.size ?? 0) / unit), value);
    }
    default:
      return () => undefined;
  }
}

/** `+3` is more than three, and `-3` fewer. */
function compare(actual: number, wanted: string): boolean {
  const amount = Math.abs(parseInt(wanted));
  return Math.sign(actual - amount) === (wanted[0] === "+" ? 1 : wanted[0] === "-" ? -1 : 0);
}
