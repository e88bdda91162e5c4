"use strict";
const require_read = require("./read.js");
// src/rules/replay/shapes/wrappers.ts
const LIST_PATHS = [
	["Records"],
	["hits", "hits"],
	["results"],
	["events"]
];
const OWN_LIST = /^(results|events)$/;
const BESIDE_A_LIST = /^(results|events|preview|init_offset|post_process_count|messages|fields|highlighted|next_?(cursor|token)|searchedLogStreams|count|total)$/i;
function recordsIn(document) {
	if (Array.isArray(document)) return document;
	if (!require_read.isObject(document)) return void 0;
	for (const path of LIST_PATHS) {
		if (document[path[0]] === void 0) continue;
		let held = document;
		for (const key of path) held = require_read.isObject(held) ? held[key] : void 0;
		if (!Array.isArray(held) || !held.every(require_read.isObject)) continue;
		if (!(OWN_LIST.test(path.join()) && !Object.keys(document).every((key) => BESIDE_A_LIST.test(key)))) return held;
	}
}
function unwrapped(record) {
	if (require_read.isObject(record._source)) return record._source;
	if (require_read.isObject(record.result) && isSplunkRow(record)) return splunkEvent(record.result);
	return typeof record._raw === "string" ? splunkEvent(record) : record;
}
function isSplunkRow(record) {
	return Object.keys(record).every((key) => [
		"result",
		"preview",
		"offset",
		"lastrow"
	].includes(key));
}
function splunkEvent(result) {
	const { _raw: raw, ...fields } = result;
	if (typeof raw !== "string" || !raw.startsWith("{")) return result;
	try {
		return {
			...fields,
			...JSON.parse(raw)
		};
	} catch {
		return result;
	}
}
function readerOf(shapes, order) {
	return {
		order,
		read(record, file) {
			if (!require_read.isObject(record)) return "unknown";
			const inner = unwrapped(record);
			for (const shape of shapes) {
				const found = shape(inner, file);
				if (found !== void 0) return found;
			}
			return "unknown";
		}
	};
}
Object.defineProperty(exports, "LIST_PATHS", {
	enumerable: true,
	get: function() {
		return LIST_PATHS;
	}
});
Object.defineProperty(exports, "readerOf", {
	enumerable: true,
	get: function() {
		return readerOf;
	}
});
Object.defineProperty(exports, "recordsIn", {
	enumerable: true,
	get: function() {
		return recordsIn;
	}
});
