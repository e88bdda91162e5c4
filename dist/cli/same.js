"use strict";
const require_ignores = require("./ignores.js");
// src/rules/cases/same.ts
function sortedFields(event) {
	return Object.entries(event).filter(([, value]) => value !== void 0).sort(([a], [b]) => a < b ? -1 : 1);
}
function behaviourOf(test) {
	if (test.kind === "event") return JSON.stringify([test.expect, sortedFields(test.event)]);
	const bursts = require_ignores.burstsOf(test).map(({ event, time, repeat, every }) => [sortedFields(event), `${time} ${repeat} ${every}`]);
	return JSON.stringify([
		test.expect,
		test.firesOn,
		test.detections,
		test.sample?.least,
		bursts
	]);
}
function assertionsOf(test) {
	return `${behaviourOf(test)} ${test.severity} ${[...new Set(test.evidence)].sort().join()}`;
}
function sameCases(cases, others) {
	const whole = (test) => [
		test.name,
		test.description,
		assertionsOf(test)
	];
	return JSON.stringify(cases.map(whole)) === JSON.stringify(others.map(whole));
}
Object.defineProperty(exports, "assertionsOf", {
	enumerable: true,
	get: function() {
		return assertionsOf;
	}
});
Object.defineProperty(exports, "behaviourOf", {
	enumerable: true,
	get: function() {
		return behaviourOf;
	}
});
Object.defineProperty(exports, "sameCases", {
	enumerable: true,
	get: function() {
		return sameCases;
	}
});
