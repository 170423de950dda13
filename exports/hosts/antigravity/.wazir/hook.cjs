"use strict";

// tooling/src/runtime/entry.ts
var import_node_fs3 = require("node:fs");

// tooling/src/util/code-cache.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_vm = require("node:vm");

// tooling/src/util/errors.ts
function codeOf(error) {
  return error?.code;
}
function attempt(work) {
  try {
    return work();
  } catch {
    return void 0;
  }
}

// tooling/src/util/home.ts
var import_node_path = require("node:path");

// tooling/src/util/builtin.ts
function builtin(name) {
  return requireAny(name);
}
function requireAny(name) {
  return require(name);
}

// tooling/src/util/home.ts
var NO_HOME = "/nonexistent";
function homeDir() {
  return process.env["HOME"] || attempt(() => builtin("os").homedir() || builtin("os").userInfo().homedir) || NO_HOME;
}
function wazirHome() {
  const moved = process.env["WAZIR_HOME"];
  return moved ? (0, import_node_path.resolve)(moved) : (0, import_node_path.join)(homeDir(), ".wazir");
}

// tooling/src/util/private-files.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var OWNER_ONLY = 384;
function makePrivateFolder(folder) {
  const parent = (0, import_node_path2.dirname)(folder);
  if (parent !== folder && !(0, import_node_fs.existsSync)(parent)) makePrivateFolder(parent);
  try {
    (0, import_node_fs.mkdirSync)(folder, { mode: 448 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
function inFolder(file, work) {
  try {
    return work();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    makePrivateFolder((0, import_node_path2.dirname)(file));
    return work();
  }
}
function writePrivateFile(file, data) {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    inFolder(draft, () => (0, import_node_fs.writeFileSync)(draft, data, { mode: OWNER_ONLY }));
    (0, import_node_fs.renameSync)(draft, file);
  } catch (error) {
    (0, import_node_fs.rmSync)(draft, { force: true });
    throw error;
  }
}

// tooling/src/util/code-cache.ts
var MAX_CACHE_FILES = 400;
var REFRESH_CHANCE = 0.01;
var OPENING = "(function (module, exports, require, __filename, __dirname) {";
var CLOSING = "\n})";
function cachedLoader(purpose) {
  const folder = attempt(() => `${wazirHome()}${import_node_path3.sep}cache`);
  const scripts = [];
  let stale = Math.random() < REFRESH_CHANCE;
  return {
    load(file, require2) {
      const { ino, size, ctimeMs } = (0, import_node_fs2.statSync)(file);
      const cacheFile = `${folder}${import_node_path3.sep}${(0, import_node_path3.basename)(file)}-${purpose}-${ino}-${size}-${ctimeMs}-${process.version}`;
      const source = readWrapped(file);
      const cachedData = folder ? attempt(() => readCache(cacheFile)) : void 0;
      const script = new import_node_vm.Script(source, { filename: file, cachedData });
      if (folder) scripts.push([cacheFile, script]);
      stale ||= !cachedData || script.cachedDataRejected === true;
      return evaluate(script, file, require2);
    },
    save(route) {
      const [first] = scripts;
      const taken = `${first?.[0]}-${scripts.length}-${route}`;
      if (!first || !stale && (0, import_node_fs2.existsSync)(taken)) return;
      attempt(() => {
        writePrivateFile(taken, "");
        for (const [cacheFile, script] of scripts) writeCache(cacheFile, script);
        prune((0, import_node_path3.dirname)(taken));
      });
    }
  };
}
function evaluate(script, file, require2) {
  const module2 = { exports: {} };
  script.runInThisContext()(module2, module2.exports, require2, file, (0, import_node_path3.dirname)(file));
  return module2.exports;
}
var bytes = Buffer.allocUnsafeSlow(1 << 20);
function readInto(file, start2) {
  const fd = (0, import_node_fs2.openSync)(file, "r");
  try {
    for (let end = start2; ; bytes = Buffer.concat([bytes], bytes.length * 2)) {
      const room = bytes.length - end - CLOSING.length;
      const count = (0, import_node_fs2.readSync)(fd, bytes, end, room, null);
      end += count;
      if (count < room) return end;
    }
  } finally {
    (0, import_node_fs2.closeSync)(fd);
  }
}
function readWrapped(file) {
  const end = readInto(file, bytes.write(OPENING));
  return bytes.toString("utf8", 0, end + bytes.write(CLOSING, end));
}
function readCache(cacheFile) {
  const end = readInto(cacheFile, 0);
  const half = end >> 1;
  return half > 0 && bytes.compare(bytes, 0, half, half, end) === 0 ? bytes.subarray(0, half) : void 0;
}
function writeCache(cacheFile, script) {
  const data = script.createCachedData();
  writePrivateFile(cacheFile, Buffer.concat([data, data]));
}
function prune(folder) {
  const caches = (0, import_node_fs2.readdirSync)(folder).filter((name) => name.includes(".cjs-"));
  if (caches.length <= MAX_CACHE_FILES) return;
  for (const name of caches) (0, import_node_fs2.rmSync)(`${folder}${import_node_path3.sep}${name}`, { force: true });
}

// tooling/src/runtime/entry.ts
var args = process.argv.slice(2);
var loader = cachedLoader(encodeURIComponent(`${args[0]}-${args[1]}`));
var loaded = /* @__PURE__ */ new Map();
function load(name) {
  if (!loaded.has(name)) {
    loaded.set(name, name[0] === "." ? loader.load(`${__dirname}/lib${name.slice(1)}`, load) : require(name));
  }
  return loaded.get(name);
}
async function start() {
  const { main } = load("./dispatcher.cjs");
  await main(__dirname, args, loader);
}
start().catch((error) => {
  (0, import_node_fs3.writeSync)(2, `Wazir's dispatcher failed: ${error.message}
`);
  process.exitCode = 1;
});
