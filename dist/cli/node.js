"use strict";
// src/yaml/node.ts
const CORE_TAGS = "tag:yaml.org,2002:";
function isNull(node) {
	return node.kind === "scalar" && node.type === "null";
}
function entryOf(node, key) {
	return node?.kind === "mapping" ? node.entries.find((entry) => entry.key === key) : void 0;
}
function itemsOf(node) {
	return node?.kind === "list" ? node.items : [];
}
Object.defineProperty(exports, "CORE_TAGS", {
	enumerable: true,
	get: function() {
		return CORE_TAGS;
	}
});
Object.defineProperty(exports, "entryOf", {
	enumerable: true,
	get: function() {
		return entryOf;
	}
});
Object.defineProperty(exports, "isNull", {
	enumerable: true,
	get: function() {
		return isNull;
	}
});
Object.defineProperty(exports, "itemsOf", {
	enumerable: true,
	get: function() {
		return itemsOf;
	}
});
