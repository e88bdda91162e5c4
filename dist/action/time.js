"use strict";
const require_queue = require("./queue.js");
// src/rules/replay/shapes/time.ts
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))? ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)?$/i;
function instantOf(held) {
	if (typeof held === "number") return sinceEpoch(held);
	if (typeof held !== "string") return void 0;
	const [, day, clock, fraction = "", hours, minutes = "00"] = TIME.exec(held) ?? [];
	if (day === void 0) return sinceEpoch(require_queue.decimalOf(held));
	const milliseconds = Date.parse(`${day}T${clock}${hours === void 0 ? "Z" : `${hours}:${minutes}`}`);
	if (Number.isNaN(milliseconds)) return void 0;
	return BigInt(milliseconds) * 1000000n + BigInt(fraction.slice(0, 9).padEnd(9, "0"));
}
function sinceEpoch(count) {
	if (!(count >= 0 && count < 1e20)) return void 0;
	const microseconds = count < 1e11 ? count * 1e6 : count < 1e14 ? count * 1e3 : count < 1e17 ? count : count / 1e3;
	return BigInt(Math.round(microseconds)) * 1000n;
}
function timeAt(...keys) {
	const all = [...keys, "_time"];
	return (event) => {
		for (const key of all) {
			const time = instantOf(event[key]);
			if (time !== void 0) return time;
		}
	};
}
Object.defineProperty(exports, "instantOf", {
	enumerable: true,
	get: function() {
		return instantOf;
	}
});
Object.defineProperty(exports, "timeAt", {
	enumerable: true,
	get: function() {
		return timeAt;
	}
});
