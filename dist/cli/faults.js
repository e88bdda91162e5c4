"use strict";
const require_bytes = require("./bytes.js");
// src/yaml/faults.ts
const MOST_FAULTS = 2e3;
var PastLimit = class extends Error {};
var Faults = class {
	list = [];
	syntax(at, message) {
		if (message === void 0) return;
		if (this.list.length >= 2e3) {
			const tooMany = `This file has more than ${require_bytes.formatNumber(MOST_FAULTS)} faults. Is it YAML at all?`;
			this.stop({
				code: "limit/findings",
				at,
				message: tooMany
			});
		}
		this.list.push({
			code: "refused/syntax",
			at,
			message
		});
	}
	stop(fault) {
		this.list.unshift(fault);
		throw new PastLimit();
	}
};
Object.defineProperty(exports, "Faults", {
	enumerable: true,
	get: function() {
		return Faults;
	}
});
Object.defineProperty(exports, "MOST_FAULTS", {
	enumerable: true,
	get: function() {
		return MOST_FAULTS;
	}
});
Object.defineProperty(exports, "PastLimit", {
	enumerable: true,
	get: function() {
		return PastLimit;
	}
});
