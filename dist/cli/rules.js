"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_index = require("./index.js");
const require_renames = require("./renames.js");
const require_ignores = require("./ignores.js");
const require_rule_files = require("./rule-files.js");
const require_titles = require("./titles.js");
const require_bytes = require("./bytes.js");
const require_source_text = require("./source-text.js");
// src/gate/old-faults.ts
function withOldFaultsLowered(findings, { rules, findings: ofLoading }, touched, changed) {
	const [ids, touchedIds] = [rules, [...touched]].map((some) => new Set(some.map(({ id }) => id.toLowerCase())));
	const loading = new Set(ofLoading);
	const isOld = (finding) => {
		const { level, code, file = "", rule } = finding;
		if (level !== "error" || rule === void 0 || !["quiet", "suspect"].includes(require_index.familyOf(code)) || loading.has(finding)) return false;
		return ids?.has(rule.toLowerCase()) ? !touchedIds?.has(rule.toLowerCase()) : !changed.has(file);
	};
	return findings.map((finding) => isOld(finding) ? {
		...finding,
		level: "warning"
	} : finding);
}
// src/gate/unchecked.ts
function uncheckedFiles(tree, base, head, gone) {
	const { sources, language, ruleset } = head;
	const skipped = new Map(sources.skipped.map((file) => [file.path, file]));
	const formerly = new Set(gone.map(({ file }) => file.file));
	const paths = new Set([
		...skipped.keys(),
		...formerly,
		...gone.length > 0 ? base.changed : []
	]);
	const entries = new Map();
	for (const path of paths) {
		const entry = sources.opened.has(path) ? void 0 : tree.locatePublic(path);
		if (!entry || require_index.isFinding(entry) || entry.kind !== "file" || entries.has(entry.real)) continue;
		const names = [
			path,
			entry.real,
			skipped.get(path)?.behind?.path ?? path
		];
		if (formerly.has(path) || names.some((name) => base.changed.has(name))) entries.set(entry.real, entry);
	}
	if (entries.size === 0) return [];
	tree.prefetch([...entries.values()]);
	const read = [...entries.values()].flatMap((entry) => {
		const bytes = tree.read(entry, require_rule_files.MOST_FILE_BYTES);
		const source = require_index.isFinding(bytes) ? void 0 : require_source_text.SourceText.of(entry.real, bytes);
		return source?.decodes ? [{
			path: entry.path,
			file: language.read(source)
		}] : [];
	});
	const goneIds = new Set(gone.map(({ id }) => id));
	const checked = require_bytes.groupBy(ruleset.files.flatMap(({ items }) => items), ({ id }) => id);
	const arrived = read.filter(({ path }) => require_index.isAbsent(base.tree, path)).flatMap(({ file }) => require_rule_files.rulesOf(file));
	const arrivedIds = new Set(arrived.map(({ id }) => id));
	const renamed = require_renames.renamedRules(gone.filter(({ id }) => !arrivedIds.has(id)), arrived.filter(({ id }) => !goneIds.has(id) && !checked.has(id)));
	const excluded = new Set(sources.excluded);
	return read.flatMap(({ path, file }) => {
		const isChecked = ({ id, rule }) => rule && (goneIds.has(id) || skipped.has(path) && require_rule_files.NEARLY_YAML.test(path)) ? (checked.get(id) ?? []).some((twin) => !twin.rule || language.content(twin.rule).equals(language.content(rule))) : checked.has(id);
		const belongs = ({ id, rule }) => skipped.has(path) || formerly.has(path) || goneIds.has(id) || rule !== void 0 && renamed.has(rule);
		const isActive = ({ id, rule }) => rule?.active ?? (!file.broken && (goneIds.has(id) || /\.y[^/]*$/i.test(path)));
		const left = file.items.filter((item) => item.id !== "" && belongs(item) && isActive(item) && !isChecked(item));
		if (left.length === 0) return [];
		const formerIds = left.flatMap(({ rule }) => (rule && renamed.get(rule)?.id) ?? []);
		const why = excluded.has(path) ? "`exclude` leaves this file out" : whySkipped(skipped.get(path));
		return [{
			file,
			ids: left.map(({ id }) => id),
			formerIds,
			why,
			foundAs: skipped.get(path)?.behind?.path ?? path
		}];
	});
}
function whySkipped(skipped) {
	if (!skipped) return "this file is not among the rule files";
	const { behind } = skipped;
	if (!behind) return "only names that end in `.yml` or `.yaml`, in lower case, are read";
	const folder = require_bytes.inBackticks(behind.path);
	return behind.isLink ? `${folder} is a link to a folder, which is never entered` : `${folder} is read only if \`rules\` names it`;
}
function uncheckedFinding({ file, ids, why }) {
	const message = `This change leaves ${require_bytes.counted(ids.length, "active rule")} unchecked and out of service (${require_bytes.someNames(ids, 5)}): ${why}. Move the file back among the rule files, disable or deprecate its rules, or delete it. If another gate checks it here, add \`# rulegate-ignore change/rule-unchecked: reason\` to it.`;
	const rule = ids.length === 1 ? ids[0] : void 0;
	return {
		level: "error",
		code: "change/rule-unchecked",
		message,
		file: file.source.file,
		line: 1,
		rule
	};
}
// src/gate/rules.ts
async function checkRules(run, cache) {
	const { tree, settings, base, filter } = run;
	const sources = await require_rule_files.openRules(tree, settings, cache);
	const telling = base && sources.texts.length === 0 ? await require_rule_files.openRules(base.tree, run.baseSettings ?? settings, cache) : sources;
	const language = await require_rule_files.languageFor(run, telling.texts);
	if (Array.isArray(language)) return {
		findings: language,
		report: require_index.NOTHING_LOADED
	};
	if (language.name === "sigma") require_rule_files.refuseContract(run);
	const ruleset = require_rule_files.loadRuleset(sources, language, cache);
	const head = {
		sources,
		language,
		ruleset
	};
	const compared = base && await (await Promise.resolve().then(() => require("./comparison.js")).then((n) => n.comparison_exports)).compareWithBase(run, base, head, cache);
	const renamed = [...compared?.formerly ?? []].flatMap(([rule, old]) => old.id === rule.id ? [] : old);
	const unchecked = base && compared ? uncheckedFiles(tree, base, head, [...compared.removed, ...renamed]) : [];
	const mustHaveCases = (rule) => settings.untested === "fail" || settings.untested === "fail-changed" && compared?.changed.has(rule) === true;
	const policy = {
		language,
		cache,
		filter,
		mustHaveCases,
		base: compared?.baseRuleset
	};
	const assessed = require_ignores.assess(ruleset, policy);
	const found = base && compared && language.name === "sigma" ? withOldFaultsLowered(assessed.findings, ruleset, compared.touched, base.changed) : assessed.findings;
	const withTitle = require_titles.titled(ruleset);
	const changes = compared?.findings.filter((one) => require_ignores.passesFilter(filter, one.rule, withTitle(one).ruleTitle, one.case, one.file)) ?? [];
	const explained = new Set(unchecked.map(({ foundAs }) => foundAs));
	const chosen = {
		off: [],
		changed: [...compared?.touched ?? []],
		all: ruleset.rules
	}[settings.mutation].filter((rule) => require_ignores.passesFilter(filter, rule.id, rule.title, rule.file.file));
	const focus = settings.mutation === "all" ? void 0 : compared;
	const mutated = chosen.length > 0 ? (await Promise.resolve().then(() => require("./mutation.js")).then((n) => n.mutation_exports)).mutationFindings(chosen, policy, focus) : void 0;
	const mutation = mutated?.report;
	const { events, benign } = settings.recordings;
	const replayed = events.length + benign.length > 0 ? await (await Promise.resolve().then(() => require("./check2.js"))).checkRecordings(run, language, ruleset, compared) : void 0;
	return {
		replay: replayed?.report,
		ignores: require_ignores.ignoresOf([...ruleset.files, ...unchecked.map(({ file }) => file)]),
		baseIgnores: compared && require_ignores.ignoresOf(compared.baseRuleset.files),
		findings: [
			...found.filter(({ code, file }) => code !== "quiet/skipped-file" || !explained.has(file)),
			...departures(compared?.removed ?? [], unchecked, ruleset, filter),
			...changes,
			...replayed?.findings ?? [],
			...mutated?.findings ?? []
		].map(withTitle),
		report: {
			...assessed.report,
			excluded: sources.excluded,
			comparison: compared?.report,
			titles: require_titles.titlesOf(compared?.baseRuleset, ruleset),
			mutation
		}
	};
}
function departures(removed, unchecked, head, filter) {
	const moved = new Set(unchecked.flatMap(({ ids, formerIds }) => [...ids, ...formerIds]));
	const deleted = removed.filter(({ id, file }) => !moved.has(id) && require_ignores.passesFilter(filter, id, file.file));
	return [...unchecked.filter(({ file, ids }) => require_ignores.passesFilter(filter, file.source.file, ...ids)).map(uncheckedFinding), ...require_renames.removalWarnings(deleted, head)];
}
exports.checkRules = checkRules;
