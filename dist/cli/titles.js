"use strict";
// src/gate/titles.ts
function titled({ rules }) {
	const titles = new Map(rules.map(({ id, file, title }) => [`${file.file} ${id}`, title]));
	return (finding) => {
		if (finding.ruleTitle !== void 0) return finding;
		const ruleTitle = titles.get(`${finding.file} ${finding.rule}`);
		return ruleTitle ? {
			...finding,
			ruleTitle
		} : finding;
	};
}
function titlesOf(...rulesets) {
	const titles = new Map();
	for (const ruleset of rulesets) for (const { id, title } of ruleset?.rules ?? []) if (title) titles.set(id, title);
	return titles;
}
Object.defineProperty(exports, "titled", {
	enumerable: true,
	get: function() {
		return titled;
	}
});
Object.defineProperty(exports, "titlesOf", {
	enumerable: true,
	get: function() {
		return titlesOf;
	}
});
