"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
const require_ignores = require("./ignores.js");
const require_index = require("./index.js");
const require_rule_files = require("./rule-files.js");
const require_recorded_cases = require("./recorded-cases.js");
const require_titles = require("./titles.js");
const require_names = require("./names.js");
const require_rule = require("./rule2.js");
const require_bytes = require("./bytes.js");
const require_progress = require("./progress.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/commands/replay-values.ts
function detectionLine({ of, change, place, event, time }, compared) {
	const rule = change === "lost" ? of.old : require_recorded_cases.subjectOf(of);
	const nanoseconds = time();
	const line = {
		rule: require_recorded_cases.subjectOf(of).id,
		title: rule.title,
		author: require_recorded_cases.authorOf(rule),
		severity: rule.severity,
		change: compared ? change : void 0,
		...place,
		time: nanoseconds === void 0 ? void 0 : new Date(Number(nanoseconds / 1000000n)),
		event: require_recorded_cases.valuesRead(rule, event())
	};
	return require_index.jsonText(line, 0);
}
var Suggestions = class {
	language;
	benign;
	#byRule = new Map();
	constructor(language, benign) {
		this.language = language;
		this.benign = benign;
	}
	add({ of: { rule, old }, change, place, event }) {
		if (!rule || change === "kept") return;
		const samples = this.#byRule.get(rule) ?? {
			old,
			accepts: require_recorded_cases.acceptedBy(rule)
		};
		this.#byRule.set(rule, samples);
		const known = samples[change];
		if (known && (this.benign.has(known.place.file) || !this.benign.has(place.file))) return;
		const sample = {
			event: event(),
			place
		};
		if (change === "lost" || !samples.accepts(sample.event)) samples[change] = sample;
	}
	findings(compared) {
		return [...this.#byRule].flatMap(([rule, samples]) => {
			const nameOnce = require_names.uniqueNames(rule, this.language);
			return ["gained", "lost"].flatMap((change) => {
				const sample = samples[change];
				if (!sample) return [];
				const { event, place } = sample;
				const witness = require_recorded_cases.witnessOf(event, change === "gained", rule, samples.old, this.language);
				const verb = change === "lost" ? "no longer fires" : compared ? "now fires" : "fires";
				const name = nameOnce(`recorded in ${require_index.recordingPlaceText({
					...place,
					file: place.file.replace(/.*\//s, "")
				})}`);
				const obstacle = this.language.timelines ? "No short timeline was found that shows it." : "Only a timeline can show it, which needs the setting `timelines: true`.";
				const message = `The rule ${verb} at ${require_index.recordingPlaceText(place)}.${witness ? "" : ` ${obstacle}`}`;
				const suggestion = witness && `${this.language.wording.caseLines({
					name,
					witness
				}, rule).join("\n")}\n`;
				return [{
					level: "notice",
					code: "replay/suggested",
					message,
					...require_rule.about(rule),
					suggestion
				}];
			});
		});
	}
};
// src/commands/replay.ts
const CASE_PART = /^(tests?|exemplars|custom_attributes|regression_tests_path)\b/;
async function runReplay(request, { streams = [], onProgress, suggest, write } = {}) {
	const run = await require_index.prepare(request);
	const { tree, settings, filter, base } = run;
	const { events, benign } = settings.recordings;
	if (events.length + benign.length + streams.length === 0) throw new require_index.UsageError("Name a recording, as in `rulegate replay events.ndjson`, or `-` for standard input.");
	if (request.base && require_index.isFinding(request.base)) return require_index.reportOf([request.base], { filter });
	const cache = new require_index.RuleCache();
	const sources = await require_rule_files.openRules(tree, settings, cache);
	const language = await require_rule_files.languageFor(run, sources.texts);
	if (Array.isArray(language)) return require_index.withheldFrom(require_index.reportOf(language, { filter }), tree);
	if (language.name === "sigma") require_rule_files.refuseContract(run);
	const ruleset = require_rule_files.loadRuleset(sources, language, cache);
	const compared = base && await (await Promise.resolve().then(() => require("./comparison.js")).then((n) => n.comparison_exports)).compareWithBase(run, base, {
		sources,
		language,
		ruleset
	}, cache);
	const differing = compared && [...compared.touched].filter((rule) => compared.changed.has(rule) || compared.rewritten.has(rule) || !compared.formerly.has(rule));
	const rules = require_recorded_cases.rulesToReplay(differing ?? ruleset.rules, ruleset.rules, compared).filter((pair) => require_ignores.passesFilter(filter, require_recorded_cases.subjectOf(pair).id, require_recorded_cases.subjectOf(pair).title, require_recorded_cases.subjectOf(pair).file.file));
	if (ruleset.id === null && ruleset.rules.length === 0) return require_index.withheldFrom(require_index.reportOf(ruleset.findings, { filter }), tree);
	const found = await require_recorded_cases.recordingsOf(run);
	const entries = found.files.map((file) => (suggest || write) && tree.isPrivate(file.path) ? tree.locatePublic(file.path) : file);
	const suggestions = suggest ? new Suggestions(language, found.benign) : void 0;
	const onDetection = (detection) => {
		suggestions?.add(detection);
		write?.(detectionLine(detection, compared !== void 0));
	};
	const { findings, outcome, report } = await require_recorded_cases.replayPlan(run, {
		language,
		rules,
		files: entries.filter((entry) => !require_index.isFinding(entry)),
		benign: found.benign,
		streams,
		compared: compared !== void 0,
		onProgress,
		onDetection: suggest || write ? onDetection : void 0
	});
	const all = [
		...loadFindings(ruleset),
		...found.findings,
		...entries.filter(require_index.isFinding),
		...filter !== void 0 && rules.length === 0 ? [require_index.nothingSelected(filter)] : [],
		...compared && rules.length === 0 && ruleset.rules.length > 0 ? [] : nothingReached(outcome),
		...findings,
		...[base?.lost?.() ?? []].flat(),
		...suggestions?.findings(compared !== void 0) ?? []
	].map(require_titles.titled(ruleset));
	const { findings: left } = require_index.conclude(all, {
		levels: settings.levels,
		ignores: require_ignores.ignoresOf(ruleset.files)
	}, { filter: filter ?? "" });
	return require_index.withheldFrom(require_index.reportOf(left, {
		filter,
		replay: report
	}), tree);
}
function loadFindings({ findings, rules, files }) {
	const loaded = new Set(rules.map(({ id }) => id));
	const ruleFiles = new Set(files.map(({ source }) => source.file));
	return findings.filter(({ rule, part = "", file }) => !loaded.has(rule) || ruleFiles.has(file) && !CASE_PART.test(part));
}
function nothingReached({ events, rules }) {
	if (events === 0 || rules.some(({ reached, lost }) => reached > 0 || lost.count > 0)) return [];
	return [{
		level: "error",
		code: "replay/nothing-reached",
		message: rules.length === 0 ? "There is no active rule to run, so nothing is proved." : "No event is of the kind that any of the rules runs on, so nothing is proved."
	}];
}
// src/cli/commands/replay.ts
const DETECTION = /^\{"rule":".*"severity":".*"record":\d+,/;
const PIECE = 2 ** 16;
async function run(call) {
	const { values, lists, paths } = call;
	const delivery = require_index.deliveryOf(call);
	if (values.detections === "-" || values.detections && values.detections === values.output) throw new require_index.UsageError("`--detections` needs a file of its own, apart from the report.");
	const detections = values.detections === void 0 ? void 0 : new require_index.Output("--detections", values.detections, (start) => DETECTION.test(start));
	const piped = [...new Set(paths.filter(isPiped))];
	const asked = require_index.requestOf({
		...call,
		paths: lists.rules ?? []
	}, "rules");
	const files = paths.filter((path) => !piped.includes(path)).map((path) => require_index.typedInput(asked.tree, ".", path));
	const request = {
		...asked,
		overrides: {
			...asked.overrides,
			logsource: lists.logsource?.join(),
			...paths.length > 0 && {
				recordings: files,
				benign: []
			}
		}
	};
	const line = new require_progress.ProgressLine();
	const options = {
		suggest: call.switches.has("suggest"),
		streams: piped.map((name) => ({
			name,
			open: () => name === "-" ? process.stdin : node_fs.default.createReadStream(name)
		})),
		onProgress: (events, share) => line.draw(`Replaying… ${share === void 0 ? "" : `${Math.floor(100 * share)}%, `}${require_bytes.counted(events, "event")}`)
	};
	const writing = async (write) => {
		let piece = "";
		const gather = (text) => {
			if ((piece += text).length < PIECE) return;
			write(piece);
			piece = "";
		};
		const report = await runReplay(request, {
			...options,
			write: gather
		});
		write(piece);
		return report;
	};
	const report = await (detections?.stream(writing, request.tree) ?? runReplay(request, options)).finally(() => line.clear());
	return require_index.deliver(report, delivery, request.tree);
}
function isPiped(path) {
	if (path === "-" || path === "/dev/stdin") return true;
	return node_fs.default.existsSync(path) && node_fs.default.statSync(path).isFIFO();
}
exports.run = run;
