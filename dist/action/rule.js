"use strict";
// src/sigma/rule.ts
const LEVELS = [
	"informational",
	"low",
	"medium",
	"high",
	"critical"
];
const STATUSES = [
	"stable",
	"test",
	"experimental",
	"deprecated",
	"unsupported"
];
const LOGSOURCE_KEYS = [
	"category",
	"product",
	"service"
];
function logsourceText(source) {
	return Object.values(source).join("/");
}
function coversLogsource(wanted, source) {
	return LOGSOURCE_KEYS.every((key) => (wanted[key] ?? source[key]) === source[key]);
}
Object.defineProperty(exports, "LEVELS", {
	enumerable: true,
	get: function() {
		return LEVELS;
	}
});
Object.defineProperty(exports, "LOGSOURCE_KEYS", {
	enumerable: true,
	get: function() {
		return LOGSOURCE_KEYS;
	}
});
Object.defineProperty(exports, "STATUSES", {
	enumerable: true,
	get: function() {
		return STATUSES;
	}
});
Object.defineProperty(exports, "coversLogsource", {
	enumerable: true,
	get: function() {
		return coversLogsource;
	}
});
Object.defineProperty(exports, "logsourceText", {
	enumerable: true,
	get: function() {
		return logsourceText;
	}
});
