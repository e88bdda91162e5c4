"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_yaml = require("./yaml2.js");
const require_index = require("./index.js");
const require_bytes = require("./bytes.js");
// src/gate/include-roots.ts
const BUF_FILES = ["buf.yaml", "buf.work.yaml"];
const MOST_BUF_ROOTS = 200;
function includeRoots(contract, written, open) {
	const [first, last, unread] = [
		[...written],
		[],
		[]
	];
	let hasRemote = false;
	let folder = contract;
	do {
		folder = require_index.folderOf(folder);
		for (const file of BUF_FILES.map((name) => require_index.joined(folder, name))) {
			const found = open(file);
			if (!found) continue;
			const yaml = require_index.isFinding(found) ? void 0 : require_yaml.readSettingsYaml(found.text.replace(/^\ufeff/, ""));
			if (yaml?.faults.length !== 0) unread.push(file);
			else if (require_bytes.isObject(yaml.value)) {
				const roots = rootsIn(yaml.value).map((root) => require_index.tidy(require_index.joined(folder, root)));
				(roots.some((root) => require_index.isUnder(contract, root)) ? first : last).push(...roots);
				hasRemote ||= itemsOf(yaml.value.deps).length > 0;
			}
		}
	} while (folder !== "");
	return {
		first,
		last,
		hasRemote,
		unread
	};
}
function rootsIn({ modules, directories, build }) {
	const roots = [
		...itemsOf(modules).map((module) => require_bytes.isObject(module) && module.path),
		...itemsOf(directories),
		...itemsOf(require_bytes.isObject(build) && build.roots)
	].filter((root) => typeof root === "string");
	return roots.length > 0 ? roots.slice(0, MOST_BUF_ROOTS) : ["."];
}
function itemsOf(value) {
	return Array.isArray(value) ? value : [];
}
exports.includeRoots = includeRoots;
