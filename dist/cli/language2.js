"use strict";
const require_index = require("./index.js");
const require_rule_files = require("./rule-files.js");
// src/commands/language.ts
async function languageNameFor({ tree, settings }) {
	return settings.language ?? require_rule_files.languageIn((await require_rule_files.openRules(tree, settings, new require_index.RuleCache())).texts);
}
async function refuseSigma(run, what, instead) {
	if (await languageNameFor(run) === "sigma") throw new require_index.UsageError(`${what} means nothing for Sigma. ${instead}`);
}
Object.defineProperty(exports, "languageNameFor", {
	enumerable: true,
	get: function() {
		return languageNameFor;
	}
});
Object.defineProperty(exports, "refuseSigma", {
	enumerable: true,
	get: function() {
		return refuseSigma;
	}
});
