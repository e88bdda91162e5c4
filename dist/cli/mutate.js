"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_same = require("./same.js");
const require_index = require("./index.js");
const require_language = require("./language.js");
const require_mutation = require("./mutation.js");
let node_path = require("node:path");
const require_source_text = require("./source-text.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
node_path = require_index.__toESM(node_path, 1);
node_fs = require_index.__toESM(node_fs, 1);
// src/rules/mutate/complete.ts
const SPENT = "the limit on work in one run was reached. Name fewer files, or use `--filter`";
const ALTERED = "adding lines after it would change how the file reads. Does the file end without a line break?";
function completed(original, ids, language, budget) {
	const left = new Map();
	let file = original;
	for (let open = ids; open.size > 0;) {
		const additions = new Map();
		for (const rule of require_language.rulesOf(file).filter(({ id }) => open.has(id))) {
			const cases = budget.spent ? SPENT : casesFor(rule, language, budget);
			if (typeof cases === "string") left.set(rule.id, cases);
			else if (cases.length > 0) additions.set(rule, cases);
		}
		file = withAdded(file, additions, language, (rule, why) => additions.delete(rule) && left.set(rule.id, why));
		open = new Set([...additions.keys()].map(({ id }) => id));
	}
	return {
		file,
		left
	};
}
function casesFor(rule, language, budget) {
	const { missing, steps } = require_mutation.mutate(rule, language);
	budget.charge(steps);
	const room = language.limits.cases - rule.cases.length;
	if (missing.length > 0 && room === 0) return `it has the ${language.limits.cases} cases that the engine allows`;
	return require_mutation.newCases(rule, require_mutation.byUse(missing).slice(0, room), language);
}
function withAdded(file, additions, language, drop) {
	while (additions.size > 0) {
		const { text, refused } = language.withCases(file, additions);
		for (const [rule, why] of refused) drop(rule, why);
		if (additions.size === 0) break;
		const reread = language.read(new require_source_text.SourceText(file.source.file, text));
		const harmed = require_language.rulesOf(file).filter((rule) => !isIntact(rule, reread, additions.get(rule)?.length ?? 0, language));
		if (harmed.length === 0 && reread.findings.length === file.findings.length) return reread;
		const blamed = harmed.filter((rule) => additions.has(rule));
		for (const rule of blamed.length > 0 ? blamed : [...additions.keys()]) drop(rule, ALTERED);
	}
	return file;
}
function isIntact(before, file, added, language) {
	const after = file.items[before.index]?.rule;
	const { length } = before.cases;
	if (after?.cases.length !== length + added || !language.content(after).equals(language.content(before))) return false;
	return require_same.sameCases(before.cases, after.cases.slice(0, length)) && after.cases.slice(length).every((test) => !require_same.caseFailure(after, test));
}
// src/source/replace.ts
function replaceFile(file, before, after) {
	const { nlink, mode, uid, gid } = node_fs.default.statSync(file);
	if (nlink > 1) throw new Error("it has hard links, which replacing it would break");
	node_fs.default.accessSync(file, node_fs.default.constants.W_OK);
	const temporary = node_path.default.join(node_path.default.dirname(file), `.rulegate-${(0, node_crypto.randomUUID)()}.tmp`);
	try {
		node_fs.default.writeFileSync(temporary, after, {
			flag: "wx",
			mode: 384,
			flush: true
		});
		const made = node_fs.default.statSync(temporary);
		if (made.uid !== uid || made.gid !== gid) node_fs.default.chownSync(temporary, uid, gid);
		node_fs.default.chmodSync(temporary, mode);
		if (!node_fs.default.readFileSync(file).equals(before)) throw new Error("it was changed in the meantime");
		node_fs.default.renameSync(temporary, file);
	} finally {
		node_fs.default.rmSync(temporary, { force: true });
	}
}
// src/commands/write-cases.ts
const MOST_NAMES = 20;
function writeCases(tree, files, rules, language, { steps, progress }) {
	const ids = new Set(rules.map(({ id }) => id));
	const findings = [];
	const budget = new require_mutation.RunBudget(steps);
	return {
		files: files.map((before, index) => {
			progress?.(index, files.length);
			const { file, left } = completed(before, ids, language, budget);
			const fault = file === before ? void 0 : save(tree, before, file);
			if (fault !== void 0) {
				const message = `No case was written to ${require_index.inBackticks(file.source.file)}, which is as it was: ${require_index.visible(fault)}.`;
				findings.push({
					level: "error",
					code: "mutant/not-written",
					message,
					file: file.source.file,
					line: 1
				});
				return before;
			}
			for (const rule of require_language.rulesOf(file)) {
				const added = rule.cases.slice(before.items[rule.index]?.rule?.cases.length);
				if (added.length > 0) findings.push(writtenFinding(rule, added));
				const reason = left.get(rule.id);
				if (reason !== void 0) findings.push(leftFinding(rule, reason));
			}
			return file;
		}),
		findings
	};
}
function save(tree, before, after) {
	const entry = tree.locate(before.source.file);
	const bytes = require_index.isFinding(entry) ? entry : tree.read(entry, require_language.MOST_FILE_BYTES);
	if (require_index.isFinding(entry) || require_index.isFinding(bytes) || require_index.decoded(bytes) !== before.source.text) return "it was changed in the meantime";
	const content = require_index.encodedLike(bytes, after.source.text);
	if (content.length > require_language.MOST_FILE_BYTES) return `it would pass the limit of ${require_language.MOST_FILE_BYTES / 2 ** 20} MiB. Split it`;
	try {
		replaceFile(node_path.default.resolve(tree.root, entry.real), bytes, content);
		return;
	} catch (error) {
		return require_index.reasonOf(error).replace(/, \w+( '.*)?$/s, "");
	}
}
function writtenFinding(rule, added) {
	const [them, record] = added.length === 1 ? ["it", "it records"] : ["them", "they record"];
	return {
		level: "notice",
		code: "mutant/written",
		message: `Wrote ${require_index.counted(added.length, "case")}. Read ${them}: ${record} what the rule does today, which may not be what it should do.`,
		detail: [...added.slice(0, MOST_NAMES).map((test) => [require_index.cite(test), `  ${require_index.visible(test.name)}`]), ...added.length > MOST_NAMES ? [`… and ${added.length - MOST_NAMES} more`] : []],
		...require_language.placeAt(added[0]),
		rule: rule.id
	};
}
function leftFinding(rule, reason) {
	return {
		level: "notice",
		code: "mutant/not-written",
		message: `The cases that this rule still lacks were not written, since ${reason}${reason.endsWith("?") ? "" : "."}`,
		...require_language.about(rule)
	};
}
// src/commands/mutate.ts
const NOT_LOADED = {
	level: "notice",
	code: "mutant/not-written",
	message: "No case was written, since not every file loads. Mend those first."
};
async function runMutate(request, { write, minScore, progress }) {
	const run = await require_index.prepare(request);
	const { tree, settings, filter } = run;
	const language = await require_language.languageFor(run, write);
	if (Array.isArray(language)) return require_index.reportOf(language);
	const cache = new require_index.RuleCache();
	const policy = {
		language,
		cache,
		filter
	};
	const sources = await require_same.openRules(tree, settings, cache);
	const limits = {
		...require_mutation.COMMAND_LIMITS,
		progress
	};
	let ruleset = require_same.loadRuleset(sources, language, cache);
	let written = write ? [NOT_LOADED] : [];
	if (write && ruleset.id !== null) {
		const { files, findings } = writeCases(tree, ruleset.files, chosen(ruleset, policy), language, limits);
		for (const file of files) cache.files.get(file.source, language.setup, () => file);
		ruleset = require_same.loadRuleset({
			...sources,
			texts: files.map(({ source }) => source)
		}, language, cache);
		written = findings;
	}
	const assessed = require_same.assess(ruleset, policy);
	const rules = chosen(ruleset, policy);
	const mutated = require_mutation.mutationFindings(rules, policy, limits);
	const untimed = language.timelines ? [] : rules.filter(({ window }) => window).map(({ id }) => id);
	const mutation = mutated.report.rules.length > 0 ? {
		...mutated.report,
		untimed
	} : void 0;
	const findings = [
		...filter !== void 0 && assessed.report.ruleCount === 0 ? [require_index.nothingSelected(filter)] : [],
		...assessed.findings.map(softened),
		...mutation && minScore !== void 0 ? scoreFindings(mutation, minScore, mutated.findings) : [],
		...mutated.findings,
		...written
	];
	return require_index.reportOf(findings, {
		filter,
		rules: {
			...assessed.report,
			excluded: sources.excluded,
			mutation
		}
	});
}
function chosen({ rules }, policy) {
	const { filter } = policy;
	const picked = (rule) => require_same.passesFilter(filter, rule.id, rule.file.file, ...rule.cases.map(({ name }) => name));
	return rules.filter((rule) => (filter === void 0 || picked(rule)) && require_mutation.passes(rule, policy));
}
function softened(finding) {
	return finding.level === "error" && finding.code.startsWith("quiet/") ? {
		...finding,
		level: "warning"
	} : finding;
}
function scoreFindings(report, minScore, findings) {
	const cut = new Set(findings.filter(({ code }) => code === "mutant/cut-short").map(({ rule }) => rule));
	const untried = report.rules.reduce((sum, { rule, undecided }) => sum + (cut.has(rule) ? undecided : 0), 0);
	const counts = {
		...report,
		survived: report.survived + untried
	};
	const total = counts.caught + counts.survived;
	if (minScore === 0 || total > 0 && 100 * counts.caught >= minScore * total) return [];
	const score = `The cases are known to catch ${require_index.formatNumber(counts.caught)} of ${require_index.counted(total, "mutant")} (${require_index.scoreOf(counts)}%)`;
	return [{
		level: "error",
		code: "mutant/low-score",
		message: `${total > 0 ? score : "No mutant could be told from its rule"}, and \`--min-score\` asks for ${minScore}%.`
	}];
}
// src/cli/commands/mutate.ts
const PROGRESS_DELAY = 500;
const REDRAW = 100;
const CLEAR_LINE = "\r\x1B[K";
async function run(call) {
	const delivery = require_index.deliveryOf(call);
	const minScore = percentOf(call.values["min-score"]);
	const shows = process.stderr.isTTY && process.env.TERM !== "dumb";
	let nextRedraw = PROGRESS_DELAY;
	const progress = (done, total) => {
		if (performance.now() < nextRedraw) return;
		nextRedraw = performance.now() + REDRAW;
		process.stderr.write(`${CLEAR_LINE}Mutating… ${Math.floor(100 * done / total)}%`);
	};
	const options = {
		write: call.switches.has("write"),
		minScore,
		progress: shows ? progress : void 0
	};
	const report = await runMutate(require_index.requestOf(call, "rules"), options).finally(() => {
		if (nextRedraw > PROGRESS_DELAY) process.stderr.write(CLEAR_LINE);
	});
	const exitCode = await require_index.deliver(report, delivery);
	if (shows && !options.write && report.rules?.mutation?.survived) require_index.warn("To add the missing cases, run it with `--write`.");
	return exitCode;
}
function percentOf(typed) {
	if (typed === void 0) return void 0;
	const percent = /^\d+(\.\d+)?%?$/.test(typed) ? parseFloat(typed) : NaN;
	if (percent <= 100) return percent;
	throw new require_index.UsageError(`\`--min-score\` takes a number from 0 to 100, not ${require_index.inBackticks(typed)}.`);
}
exports.run = run;
