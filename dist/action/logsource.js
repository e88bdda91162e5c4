"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_rule = require("./rule.js");
// src/sigma/replay/logsource.ts
var logsource_exports = require_rolldown_runtime.__exportAll({ parseLogsource: () => parseLogsource });
function parseLogsource(text) {
	const parts = text.toLowerCase().split(/[,/]/).map((part) => {
		const [, name, value] = /^\s*(?:(\w+)\s*[=:]\s*)?([^=:\s][^=:]*)$/.exec(part) ?? [];
		const key = require_rule.LOGSOURCE_KEYS.find((known) => known === name);
		return value !== void 0 && key === name ? {
			key,
			value: value.trim()
		} : void 0;
	});
	return parts.every((part) => part !== void 0) ? parts : void 0;
}
function agrees(stated, source) {
	const keys = require_rule.LOGSOURCE_KEYS.filter((key) => source[key] !== void 0);
	const isSaid = (part, key) => (part.key ?? key) === key && part.value === source[key];
	return stated.every((part) => keys.some((key) => isSaid(part, key))) || keys.length > 0 && keys.every((key) => stated.some((part) => isSaid(part, key)));
}
Object.defineProperty(exports, "agrees", {
	enumerable: true,
	get: function() {
		return agrees;
	}
});
Object.defineProperty(exports, "logsource_exports", {
	enumerable: true,
	get: function() {
		return logsource_exports;
	}
});
Object.defineProperty(exports, "parseLogsource", {
	enumerable: true,
	get: function() {
		return parseLogsource;
	}
});
