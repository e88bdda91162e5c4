"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_index = require("./index.js");
const require_recorded_cases = require("./recorded-cases.js");
const require_rule = require("./rule2.js");
const require_bytes = require("./bytes.js");
const require_ignores = require("./ignores.js");
// src/gate/replay/check.ts
async function checkRecordings(run, language, ruleset, compared) {
	const { base, filter } = run;
	const { files: all, benign, findings: unfound } = await require_recorded_cases.recordingsOf(run);
	const rules = require_recorded_cases.rulesToReplay(compared ? [...compared.touched] : ruleset.rules, ruleset.rules, compared).filter((pair) => {
		const { id, title, file } = require_recorded_cases.subjectOf(pair);
		return require_ignores.passesFilter(filter, id, title, file.file);
	});
	const files = rules.length > 0 || all.some(({ real }) => base?.changed.has(real)) ? all : [];
	const unaccepted = new BenignDetections(benign);
	const { findings, outcome, report } = await require_recorded_cases.replayPlan(run, {
		language,
		rules,
		files,
		benign,
		compared: compared !== void 0,
		onDetection: benign.size > 0 ? (detection) => unaccepted.add(detection) : void 0
	});
	const added = new Set(compared?.changes.filter(({ change }) => change === "added").map(({ rule }) => rule));
	const isCompared = (rule) => compared !== void 0 && (compared.formerly.has(rule) || added.has(rule.id));
	return {
		report,
		findings: [
			...unfound,
			...findings,
			...outcome.events > 0 ? require_recorded_cases.nothingRead(outcome.recordings.filter(({ name }) => benign.has(name)), "benign recording") : [],
			...[...unaccepted.byRule].map(([rule, found]) => benignFinding(rule, found, isCompared(rule) ? base : void 0)),
			...compared ? outcome.rules.flatMap(changeFinding) : [],
			...base ? await editedRecordings(run, base) : []
		]
	};
}
var BenignDetections = class {
	recordings;
	byRule = new Map();
	#accepts = new Map();
	constructor(recordings) {
		this.recordings = recordings;
	}
	add({ of: { rule }, change, place, event }) {
		if (!rule || change !== "gained" || !this.recordings.has(place.file)) return;
		const accepts = this.#accepts.get(rule) ?? require_recorded_cases.acceptedBy(rule);
		this.#accepts.set(rule, accepts);
		if (accepts(event())) return;
		const found = this.byRule.get(rule) ?? {
			count: 0,
			places: []
		};
		this.byRule.set(rule, found);
		if ((found.count += 1) <= 5) found.places.push(place);
	}
};
function benignFinding(rule, found, base) {
	const times = found.count === 1 ? "once" : require_bytes.counted(found.count, "time");
	const message = base ? `This change makes the rule fire ${times} on benign recordings, where it did not.` : `The rule fires ${times} on benign recordings.`;
	const flag = base ? ` --base ${base.name ?? base.commit.slice(0, 12)}` : "";
	const cure = `Narrow the rule. If it is right to fire, add the \`match\` cases from ${require_bytes.inBackticks(`rulegate replay${flag} --suggest`)}.`;
	return {
		level: base ? "error" : "warning",
		code: "replay/benign",
		message,
		detail: [
			`at ${require_recorded_cases.placesOf(found)}`,
			cure,
			...require_index.creditLines(require_recorded_cases.authorOf(rule))
		],
		...require_rule.about(rule)
	};
}
function changeFinding(outcome) {
	const { of, gained, lost } = outcome;
	if (gained.count + lost.count === 0) return [];
	const rule = require_recorded_cases.subjectOf(of);
	const [counts, ...detail] = require_index.replayedLines(require_recorded_cases.ruleReplay(outcome, true));
	return [{
		level: "notice",
		code: "replay/changed",
		message: `With this change: ${counts}.`,
		detail,
		...of.rule ? require_rule.about(rule) : {
			file: rule.file.file,
			rule: rule.id,
			ruleTitle: rule.title
		}
	}];
}
async function editedRecordings({ tree, settings, baseSettings = settings }, base) {
	const changedIn = async (paths) => (await require_recorded_cases.findRecordings(base.tree, paths)).files.filter(({ real }) => base.changed.has(real)).map(({ path }) => path);
	const { events, benign } = baseSettings.recordings;
	const edited = new Set([
		...await changedIn(benign),
		...(await changedIn(events)).filter((path) => require_index.isAbsent(tree, path)),
		...benign.length > 0 ? await changedIn(baseSettings.pipelines) : []
	]);
	if (edited.size === 0) return [];
	return [{
		level: "warning",
		code: "change/settings-loosened",
		message: `This change edits or removes what its rules are replayed on: ${require_bytes.someNames([...edited], 10)}. Check that this is meant.`
	}];
}
exports.checkRecordings = checkRecordings;
