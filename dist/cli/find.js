"use strict";
const require_index = require("./index.js");
// src/source/find.ts
const WILDCARD = /[*?[{]|[+@!]\(/;
function isGlob(path) {
	return WILDCARD.test(path);
}
function globBase(glob) {
	const names = require_index.tidy(glob).split("/");
	const first = names.findIndex(isGlob);
	return (first < 0 ? names : names.slice(0, first)).join("/");
}
async function selected(glob, paths) {
	return (await Promise.resolve().then(() => require("./glob.js"))).selectedBy(glob, paths);
}
async function findFiles(tree, query) {
	const candidates = new Map();
	const problems = [];
	for (const path of query.paths) for (const [file, entry] of await expand(tree, path, query, problems)) candidates.set(file, entry);
	const excluded = [];
	for (const glob of query.exclude ?? []) {
		const files = await selected(glob, [...candidates.keys()]);
		if (require_index.isFinding(files)) {
			problems.push(files);
			break;
		}
		for (const file of files) if (candidates.delete(file)) excluded.push(file);
	}
	const files = [];
	const refused = [];
	for (const entry of candidates.values()) if (require_index.isFinding(entry)) refused.push(entry);
	else files.push(entry);
	return {
		files,
		excluded,
		refused,
		problems
	};
}
async function expand(tree, path, query, problems) {
	const found = new Map();
	const named = tree.locate(path);
	if (!require_index.isFinding(named)) {
		if (named.kind === "folder") walk(tree, named, query, found, problems);
		else found.set(named.path, named);
		return found;
	}
	if (!isGlob(path) || problems.some((problem) => problem.code === "limit/pattern")) {
		problems.push(named);
		return found;
	}
	const base = tree.locate(globBase(path));
	if (require_index.isFinding(base)) {
		problems.push(base);
		return found;
	}
	if (base.kind === "folder") walk(tree, base, query, found, problems);
	const matches = await selected(path, [...found.keys()]);
	if (require_index.isFinding(matches)) {
		problems.push(matches);
		return new Map();
	}
	if (matches.length === 0) problems.push({
		level: "error",
		code: "setup/missing-path",
		message: `${require_index.inBackticks(path)} matches no file.`
	});
	const kept = new Set(matches);
	return new Map([...found].filter(([file]) => kept.has(file)));
}
function walk(tree, folder, query, found, problems) {
	const listing = tree.list(folder);
	if (require_index.isFinding(listing)) {
		problems.push(listing);
		return;
	}
	for (const [name, kind] of [...listing].sort((a, b) => require_index.byBytes(a[0], b[0]))) {
		const path = require_index.joined(folder.path, name);
		if (kind !== "folder") {
			if (query.wanted(path)) found.set(path, tree.child(folder, name, kind));
		} else if (name !== ".git" && !query.skip?.includes(require_index.joined(folder.real, name))) {
			const child = tree.child(folder, name, kind);
			if (require_index.isFinding(child)) problems.push(child);
			else walk(tree, child, query, found, problems);
		}
	}
}
Object.defineProperty(exports, "findFiles", {
	enumerable: true,
	get: function() {
		return findFiles;
	}
});
Object.defineProperty(exports, "globBase", {
	enumerable: true,
	get: function() {
		return globBase;
	}
});
Object.defineProperty(exports, "isGlob", {
	enumerable: true,
	get: function() {
		return isGlob;
	}
});
Object.defineProperty(exports, "selected", {
	enumerable: true,
	get: function() {
		return selected;
	}
});
