"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_index = require("./index.js");
const require_read = require("./read.js");
const require_duration = require("./duration.js");
// src/gate/loosened.ts
function rising(valueOf, order) {
	const looseness = (text) => order?.indexOf(text) ?? Number(require_duration.parseDuration(text) ?? text);
	return (before, after) => {
		const [was, is] = [String(valueOf(before)), String(valueOf(after))];
		return looseness(is) > looseness(was) ? `goes from ${require_read.inBackticks(was)} to ${require_read.inBackticks(is)}` : void 0;
	};
}
function naming(verb, items) {
	return items.length > 0 ? `${verb} ${require_read.someNames(items, 10)}` : void 0;
}
function dropping(pathsOf, stricter = () => []) {
	return (before, after, tree, changed) => {
		const kept = [...pathsOf(after), ...stricter(after)];
		const dropped = pathsOf(before).filter((path) => !kept.some((other) => require_index.isUnder(path, other)));
		const emptied = kept.length === 0 && !before.defaultRules;
		const nameOf = (file) => file.slice(file.lastIndexOf("/") + 1);
		const movedOut = (path) => {
			const names = new Set(changed.filter((file) => require_index.isUnder(file, path)).map(nameOf));
			const arrived = changed.filter((file) => names.has(nameOf(file)) && !require_index.isAbsent(tree, file));
			return arrived.length > 0 && !kept.some((other) => arrived.some((file) => require_index.isUnder(file, require_index.globBase(other))));
		};
		return naming("no longer covers", dropped.filter((path) => emptied || require_index.isGlob(path) || !require_index.isAbsent(tree, path) || movedOut(path)));
	};
}
function droppingRecordings(pathsOf, stricter) {
	const loosening = dropping(pathsOf, stricter);
	return (before, ...rest) => loosening({
		...before,
		defaultRules: false
	}, ...rest);
}
function lacking(one = [], other = []) {
	const textsOf = (items) => Array.isArray(items) ? items : Object.entries(items).map((pair) => pair.join(": "));
	const known = new Set(textsOf(other));
	return textsOf(one).filter((text) => !known.has(text));
}
function lowering(before, after) {
	const rank = ({ levels }, code) => {
		const usual = code === "untested/no-cases" && before.untested !== "report" ? "error" : require_index.usualLevel(code);
		return require_index.LEVEL_SETTINGS.indexOf(require_index.levelSetFor(levels, code) ?? usual);
	};
	const lowered = Object.keys(require_index.CODES).filter((code) => !require_index.isFixed(code) && rank(after, code) > rank(before, code));
	const asWritten = (code) => code in before.levels || code in after.levels ? code : require_index.familyOf(code);
	return naming("lowers", [...new Set(lowered.map(asWritten))]);
}
const LOOSENINGS = {
	rules: dropping(({ rules }) => rules),
	exclude: (before, { exclude }) => naming("now leaves out", lacking(exclude, before.exclude)),
	contract: (before, { contract }) => contract && !before.contract ? naming("replaces the built-in contract, and its checks, with", [contract]) : void 0,
	contract_forms: ({ contract_forms: before }, { contract_forms: after }) => {
		const formOf = (forms, path) => Object.hasOwn(forms, path) ? forms[path] : void 0;
		return naming("no longer checks the form of", Object.keys({
			...before,
			...after
		}).filter((path) => formOf(before, path) !== "none").filter((path) => (formOf(after, path) ?? "none") === "none"));
	},
	untested: rising(({ untested }) => untested, [
		"fail",
		"fail-changed",
		"report"
	]),
	levels: lowering,
	mutation: rising(({ mutation }) => mutation, [
		"all",
		"changed",
		"off"
	]),
	timelines: (before, after) => after.timelines && !before.timelines ? "is now on, so the gate passes files that the engine loads only after `rulegate export`" : void 0,
	"engine.window": rising(({ engine }) => engine.window),
	"engine.observations": rising(({ engine }) => engine.observations),
	"engine.sole_reader": rising(({ engine }) => engine.sole_reader, ["false", "true"]),
	pipelines: (before, after) => naming("changes what rules read in the recordings, by", [...lacking(before.pipelines, after.pipelines), ...before.recordings.benign.length > 0 ? lacking(after.pipelines, before.pipelines) : []]),
	"recordings.events": droppingRecordings(({ recordings }) => recordings.events, ({ recordings }) => recordings.benign),
	"recordings.benign": droppingRecordings(({ recordings }) => recordings.benign),
	"recordings.logsource": ({ recordings: { logsource } }, after) => logsource && logsource !== after.recordings.logsource ? naming("is no longer", [logsource]) : void 0,
	"evidence.paths": dropping(({ evidence }) => evidence.paths),
	"evidence.exclude": (before, after) => naming("now leaves out", lacking(after.evidence.exclude, before.evidence.exclude)),
	"evidence.max_age": (before, after) => {
		const ages = new Map(Object.entries(after.evidence.max_age).map(([scenario, age]) => [scenario, require_duration.parseAge(age)]));
		return naming("allows an older pass of", Object.entries(before.evidence.max_age).filter(([scenario, age]) => (ages.get(scenario) ?? 1e400) > require_duration.parseAge(age)).map(([scenario]) => scenario));
	},
	"evidence.namespaces": (before, after) => naming("now allows", lacking(after.evidence.namespaces, before.evidence.namespaces)),
	"evidence.schemas": (before, after) => naming("drops", lacking(before.evidence.schemas, after.evidence.schemas))
};
function loosenedSettings({ tree, config = require_index.SETTINGS_FILE, settings, base }, before) {
	const bytes = tree.open(config, require_index.MOST_SETTINGS_BYTES);
	const source = require_index.isFinding(bytes) ? void 0 : new require_duration.SourceText(config, require_read.decoded(bytes) ?? "");
	const keys = source && require_index.readSettingsYaml(source.text).keys;
	return Object.entries(LOOSENINGS).flatMap(([name, loosening]) => {
		const how = loosening(before, settings, tree, [...base?.changed ?? []]);
		if (how === void 0) return [];
		return [{
			level: "warning",
			code: "change/settings-loosened",
			message: `This change loosens rulegate's own settings: \`${name}\` ${how}. Check that this is meant.`,
			...source?.place(keys?.get(`/${name.replace(".", "/")}`) ?? 0)
		}];
	});
}
exports.loosenedSettings = loosenedSettings;
