"use strict";
const require_bytes = require("./bytes.js");
const require_live = require("./live.js");
// src/rules/read/constraints.ts
function every(...constraints) {
	return (text) => {
		for (const constraint of constraints) {
			const fault = constraint(text);
			if (fault !== void 0) return fault;
		}
	};
}
const filled = (text) => require_live.isBlank(text) ? `is ${text === "" ? "missing" : "blank"}.` : void 0;
function atMost(bytes) {
	return (text) => text.length * 3 <= bytes || require_bytes.byteLength(text) <= bytes ? void 0 : `is ${require_bytes.formatNumber(require_bytes.byteLength(text))} bytes long, and the engine allows ${require_bytes.formatNumber(bytes)}. Shorten it.`;
}
function optional(constraint) {
	return (text) => text === "" ? void 0 : constraint(text);
}
function among(words) {
	return (text) => {
		if (words.includes(text)) return void 0;
		const accepted = require_bytes.listed(words.map(require_bytes.inBackticks), "or");
		return text === "" ? `is missing. Write ${accepted}.` : `takes ${accepted}, not ${require_bytes.inBackticks(text)}.${require_bytes.didYouMean(text, words)}`;
	};
}
function matching(pattern, form) {
	return (text) => pattern.test(text) ? void 0 : `must be ${form}, not ${require_bytes.quoted(text)}.`;
}
Object.defineProperty(exports, "among", {
	enumerable: true,
	get: function() {
		return among;
	}
});
Object.defineProperty(exports, "atMost", {
	enumerable: true,
	get: function() {
		return atMost;
	}
});
Object.defineProperty(exports, "every", {
	enumerable: true,
	get: function() {
		return every;
	}
});
Object.defineProperty(exports, "filled", {
	enumerable: true,
	get: function() {
		return filled;
	}
});
Object.defineProperty(exports, "matching", {
	enumerable: true,
	get: function() {
		return matching;
	}
});
Object.defineProperty(exports, "optional", {
	enumerable: true,
	get: function() {
		return optional;
	}
});
