"use strict";
// src/json-schema/pointer.ts
function pointerTo(parent, step) {
	return `${parent}/${String(step).split("~").join("~0").split("/").join("~1")}`;
}
function stepsOf(pointer) {
	return pointer.split("/").slice(1).map((step) => step.split("~1").join("/").split("~0").join("~"));
}
Object.defineProperty(exports, "pointerTo", {
	enumerable: true,
	get: function() {
		return pointerTo;
	}
});
Object.defineProperty(exports, "stepsOf", {
	enumerable: true,
	get: function() {
		return stepsOf;
	}
});
