"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_index = require("./index.js");
const require_same = require("./same.js");
const require_language = require("./language.js");
// src/rules/compare/cases.ts
function sameAssertions(old, rule) {
	const asserted = ({ cases }) => cases.map(require_same.assertionsOf).sort().join("\n");
	return asserted(old) === asserted(rule);
}
const SHIFTS = {
	not_matched: "used to match, no longer does",
	matched: "used not to match, now does"
};
function replayCases(old, rule, wording) {
	const kept = new Set(rule.cases.map(require_same.behaviourOf));
	return old.cases.flatMap((written) => {
		const test = {
			...written,
			severity: void 0,
			evidence: []
		};
		const why = kept.has(require_same.behaviourOf(test)) || require_same.caseFailure(old, test) ? null : require_same.caseFailure(rule, test);
		if (!why) return [];
		const successor = rule.cases.find(({ name }) => name === test.name);
		const { detail } = require_same.explainFailure(rule, test, why, wording);
		const fate = successor ? "edited" : "deleted or renamed";
		return [{
			level: "warning",
			code: "change/behaviour",
			message: `The base's case ${require_index.inBackticks(test.name)} ${SHIFTS[why] ?? "now fires differently"}. It was ${fate} along with the rule.`,
			detail,
			...require_language.about(rule),
			...successor && require_language.placeAt(successor),
			case: test.name
		}];
	});
}
// src/rules/compare/compare.ts
var Side = class {
	language;
	skipped = new Set();
	#rules = new Map();
	#refused = new Set();
	#obscure = new Set();
	constructor({ files, rules, findings }, language) {
		this.language = language;
		for (const file of files) this.#add(file);
		const linked = require_index.groupBy(rules, ({ file }) => file);
		for (const file of files.filter(({ broken }) => !broken)) {
			const versions = new Map(linked.get(file.source)?.map((rule) => [rule.index, rule]));
			for (const rule of require_language.rulesOf(file)) require_index.pushTo(this.#rules, rule.id, versions.get(rule.index) ?? rule);
		}
		const read = new Set(files.map(({ source }) => source.file));
		for (const { level, file } of findings) {
			if (level !== "error" || file === void 0) continue;
			this.skipped.add(file);
			if (!read.has(file)) this.#obscure.add(file);
		}
	}
	#add({ source, items, broken }) {
		if (broken || items.some(({ id }) => id === "")) for (const [word] of source.text.replaceAll("\0", "").matchAll(/[\w.]+/g)) this.#obscure.add(word);
		for (const { id, rule } of broken ? [] : items) if (!rule) this.#refused.add(id);
	}
	counterpart(rule) {
		const rules = this.#rules.get(rule.id) ?? [];
		const same = rules.find((other) => sameContent(other, rule, this.language));
		if (same) return same;
		if (rules.length > 1 || this.#refused.has(rule.id)) return "unknown";
		return rules[0] ?? (this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file) ? "unknown" : "none");
	}
};
function compare(base, head, language) {
	const [before, after] = [new Side(base, language), new Side(head, language)];
	const findings = [];
	const changes = [];
	const changed = new Set();
	const touched = new Set();
	for (const rule of head.rules) {
		const old = before.counterpart(rule);
		if (old === rule) continue;
		const named = {
			rule: rule.id,
			file: rule.file.file
		};
		if (old === "none") {
			changes.push({
				...named,
				change: "added",
				what: [`${rule.status}, severity ${rule.severity}`]
			});
			changed.add(rule);
		} else if (old !== "unknown" && !sameContent(old, rule, language)) {
			const { what, findings: faults } = language.compare(old, rule);
			changes.push({
				...named,
				change: "changed",
				what
			});
			changed.add(rule);
			findings.push(...faults, ...replayCases(old, rule, language.wording));
		}
		if (typeof old === "object" && losesCases(old, rule)) changed.add(rule);
		if (typeof old === "object" && old.active) findings.push(...weakenings(old, rule));
		if (typeof old !== "object" || changed.has(rule) || !sameAssertions(old, rule)) touched.add(rule);
	}
	for (const rule of base.rules) {
		if (after.counterpart(rule) !== "none") continue;
		changes.push({
			rule: rule.id,
			file: rule.file.file,
			change: "removed",
			what: [`was ${rule.status}`]
		});
		if (!rule.active) continue;
		const message = `This active rule is removed from ${require_index.inBackticks(rule.file.file)}, so production will stop detecting what it found.`;
		const place = head.files.some(({ source }) => source.file === rule.file.file) ? {
			file: rule.file.file,
			line: 1
		} : {};
		findings.push({
			level: "warning",
			code: "change/rule-removed",
			message,
			...place,
			rule: rule.id
		});
	}
	return {
		findings,
		changes,
		skipped: [...new Set([...before.skipped, ...after.skipped])],
		changed,
		touched
	};
}
function sameContent(one, other, language) {
	return one === other || language.content(one).equals(language.content(other));
}
function losesCases(old, rule) {
	return old.cases.length > 0 && rule.cases.length === 0;
}
function weakenings(old, rule) {
	const findings = [];
	if (!rule.active) {
		const message = `This rule was active and is now ${rule.status}, so production will stop running it.`;
		const place = {
			...rule.file.place(rule.at.status),
			rule: rule.id,
			part: "status"
		};
		findings.push({
			level: "warning",
			code: "change/rule-disabled",
			message,
			...place
		});
	}
	if (losesCases(old, rule)) findings.push({
		level: "warning",
		code: "change/cases-removed",
		message: "This rule loses all its cases, so nothing would notice if it stopped firing.",
		...require_language.about(rule)
	});
	return findings;
}
// src/gate/comparison.ts
async function compareWithBase(run, base, head, cache) {
	const settings = {
		...run.baseSettings ?? run.settings,
		engine: run.settings.engine
	};
	const own = await require_language.languageFor({
		tree: base.tree,
		settings
	});
	const language = Array.isArray(own) ? head.language : own;
	const unchanged = ({ path, real }) => {
		const file = head.sources.opened.get(path);
		return file?.entry.real === real && !base.changed.has(real) ? file.text : void 0;
	};
	const load = async (rules) => require_same.loadRuleset(await require_same.openRules(base.tree, {
		...settings,
		rules
	}, cache, unchanged), language, cache);
	let ruleset = await load(settings.rules);
	if (run.overrides?.rules?.length && ruleset.findings.some(({ code }) => code === "setup/missing-path")) {
		const gone = [...base.changed].filter((path) => require_language.isRuleFileName(path) && require_index.isAbsent(run.tree, path));
		const ids = new Set(head.ruleset.rules.map(({ id }) => id));
		const moved = (await load(gone)).files.filter(({ items }) => items.some(({ id }) => ids.has(id)));
		if (moved.length > 0) ruleset = await load([...settings.rules, ...moved.map(({ source }) => source.file)]);
	}
	const faults = ruleset.findings.filter(({ level, code }) => level === "error" && code !== "setup/missing-path");
	const compared = compare({
		...ruleset,
		findings: faults
	}, head.ruleset, head.language);
	const id = faults.length === 0 && own === language ? ruleset.id ?? require_same.rulesetId(ruleset.rules, language) : null;
	return {
		...compared,
		report: {
			base: base.commit,
			ruleset: id,
			rules: compared.changes,
			skipped: compared.skipped
		}
	};
}
// src/gate/rules.ts
async function checkRules(run, cache) {
	const { tree, settings, base, filter } = run;
	const language = await require_language.languageFor(run);
	if (Array.isArray(language)) return {
		findings: language,
		report: require_index.NOTHING_LOADED
	};
	const sources = await require_same.openRules(tree, settings, cache);
	const ruleset = require_same.loadRuleset(sources, language, cache);
	const compared = base && await compareWithBase(run, base, {
		sources,
		language,
		ruleset
	}, cache);
	const mustHaveCases = (rule) => settings.untested === "fail" || settings.untested === "fail-changed" && compared?.changed.has(rule) === true;
	const policy = {
		language,
		cache,
		filter,
		mustHaveCases
	};
	const assessed = require_same.assess(ruleset, policy);
	const changes = compared?.findings.filter((found) => require_same.passesFilter(filter, found.rule, found.case, found.file)) ?? [];
	const chosen = {
		off: [],
		changed: [...compared?.touched ?? []],
		all: ruleset.rules
	}[settings.mutation].filter((rule) => require_same.passesFilter(filter, rule.id, rule.file.file));
	const mutated = chosen.length > 0 ? (await Promise.resolve().then(() => require("./mutation.js")).then((n) => n.mutation_exports)).mutationFindings(chosen, policy) : void 0;
	const mutation = mutated?.report.rules.length ? mutated.report : void 0;
	return {
		findings: [
			...assessed.findings,
			...changes,
			...mutated?.findings ?? []
		],
		report: {
			...assessed.report,
			excluded: sources.excluded,
			comparison: compared?.report,
			mutation
		}
	};
}
exports.checkRules = checkRules;
