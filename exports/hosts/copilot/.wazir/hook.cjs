"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_vm = require("node:vm");
// tooling/src/util/errors.ts
function attempt(work) {
	try {
		return work();
	} catch {
		return;
	}
}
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
	return moved ? (0, node_path.resolve)(moved) : (0, node_path.join)(homeDir(), ".wazir");
}
// tooling/src/util/code-cache.ts
var OPENING = "(function (module, exports, require, __filename, __dirname) {";
var CLOSING = "\n})";
function cachedLoader(purpose) {
	const folder = attempt(() => `${wazirHome()}${node_path.sep}cache`);
	const scripts = [];
	let bytes = Buffer.allocUnsafeSlow(1 << 20);
	function readInto(file, start) {
		const fd = (0, node_fs.openSync)(file, "r");
		try {
			for (let end = start;; bytes = Buffer.concat([bytes], bytes.length * 2)) {
				const room = bytes.length - end - 3;
				const count = (0, node_fs.readSync)(fd, bytes, end, room, null);
				end += count;
				if (count < room) return end;
			}
		} finally {
			(0, node_fs.closeSync)(fd);
		}
	}
	function readCache(cacheFile) {
		const end = readInto(cacheFile, 0);
		const half = end >> 1;
		return half > 0 && bytes.compare(bytes, 0, half, half, end) === 0 ? new Uint8Array(bytes.buffer, 0, half) : void 0;
	}
	function load(file, require$1) {
		const { ino, size, ctimeMs } = (0, node_fs.statSync)(file);
		const cacheFile = `${folder}${node_path.sep}${(0, node_path.basename)(file)}-${purpose}-${ino}-${size}-${ctimeMs}-${process.version}`;
		const end = readInto(file, bytes.write(OPENING));
		const source = bytes.toString(void 0, 0, end + bytes.write(CLOSING, end));
		const cachedData = folder ? attempt(() => readCache(cacheFile)) : void 0;
		const script = new node_vm.Script(source, {
			filename: file,
			cachedData
		});
		if (folder) scripts.push({
			script,
			cacheFile
		});
		return evaluate(script, file, require$1);
	}
	return {
		load,
		scripts
	};
}
function evaluate(script, file, require$3) {
	const module = { exports: {} };
	script.runInThisContext()(module, module.exports, require$3, file, (0, node_path.dirname)(file));
	return module.exports;
}
// tooling/src/runtime/entry.ts
var args = process.argv.slice(2);
var loader = cachedLoader(encodeURIComponent(`${args[0]}-${args[1]}`));
var loaded = new Map();
function load(name) {
	if (!loaded.has(name)) loaded.set(name, name[0] === "." ? loader.load(`${__dirname}/lib${name.slice(1)}`, load) : require(name));
	return loaded.get(name);
}
async function start() {
	const { main } = load("./dispatcher.cjs");
	await main(__dirname, args, loader);
}
start().catch((error) => {
	(0, node_fs.writeSync)(2, `Wazir's dispatcher failed: ${error.message}\n`);
	process.exitCode = 1;
});
