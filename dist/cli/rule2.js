"use strict";
// src/rules/rule.ts
const EXPECTATIONS = ["match", "no_match"];
function about(rule) {
	return {
		...rule.file.place(rule.at.id),
		rule: rule.id
	};
}
function pointingAt(rule, { file, at, part }, name) {
	return {
		...file.place(at),
		rule: rule.id,
		case: name,
		part,
		excerpt: file.excerpt(at)
	};
}
function levelFor({ active }) {
	return active ? "error" : "warning";
}
Object.defineProperty(exports, "EXPECTATIONS", {
	enumerable: true,
	get: function() {
		return EXPECTATIONS;
	}
});
Object.defineProperty(exports, "about", {
	enumerable: true,
	get: function() {
		return about;
	}
});
Object.defineProperty(exports, "levelFor", {
	enumerable: true,
	get: function() {
		return levelFor;
	}
});
Object.defineProperty(exports, "pointingAt", {
	enumerable: true,
	get: function() {
		return pointingAt;
	}
});
