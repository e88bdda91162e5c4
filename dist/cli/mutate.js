"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_ignores = require("./ignores.js");
const require_index = require("./index.js");
const require_comparison = require("./comparison.js");
const require_rule_files = require("./rule-files.js");
const require_mutation = require("./mutation.js");
const require_titles = require("./titles.js");
const require_bytes = require("./bytes.js");
const require_names = require("./names.js");
let node_path = require("node:path");
const require_source_text = require("./source-text.js");
const require_same = require("./same.js");
const require_rule = require("./rule2.js");
const require_time_part = require("./time-part.js");
const require_progress = require("./progress.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/commands/draft-cases.ts
const SPENT = "the limit on work in one run was reached. Name fewer files, or use `--filter`";
function caseDrafter(policy, { steps, progress }, needsCases, compare) {
	const budget = new require_mutation.RunBudget(steps);
	const missingCases = (rule) => {
		if (budget.spent) return SPENT;
		const mutation = require_mutation.mutationOf(rule, policy);
		budget.charge(mutation.steps);
		return require_names.newCases(rule, require_mutation.byUse(mutation.missing), policy.language);
	};
	return async (rules, ruleset) => {
		const compared = await compare(ruleset);
		const casesFor = (rule) => {
			if (!compared?.formerly.has(rule)) return missingCases(rule);
			const shown = compared.rewritten.get(rule)?.cases ?? [];
			if (shown.length > 0 || rule.cases.length > 0 || !needsCases) return shown;
			const missing = missingCases(rule);
			return typeof missing === "string" ? missing : missing.slice(0, 1);
		};
		return new Map(rules.map((rule, index) => {
			progress?.(index, rules.length);
			return [rule, casesFor(rule)];
		}));
	};
}
// src/rules/mutate/complete.ts
const ALTERED = "adding lines after it would change how the file reads. Does the file end without a line break?";
const MOST_ROUNDS = 8;
async function completed(original, rules, completion) {
	const { language, load, draft } = completion;
	const [left, limits] = [new Map(), new Map()];
	let ruleset = original;
	for (let [open, round] = [rules, 0]; open.length > 0 && round < MOST_ROUNDS; round += 1) {
		const additions = new Map();
		for (const [rule, cases] of await draft(open, ruleset)) {
			const room = language.limits.cases - rule.cases.length;
			if (typeof cases === "string") left.set(rule.id, cases);
			else if (cases.length > 0 && room > 0) additions.set(rule, cases.slice(0, room));
			else if (cases.length > 0) left.set(rule.id, `it has the ${rule.cases.length} cases that a rule may have`);
		}
		ruleset = withAdded(ruleset, additions, completion, {
			left,
			limits
		});
		const ids = new Set([...additions.keys()].map(({ id }) => id));
		open = ruleset.rules.filter(({ id }) => ids.has(id));
	}
	if (limits.size === 0) return {
		ruleset,
		left,
		limits
	};
	const kept = ({ source }, index) => limits.has(source.file) ? source : ruleset.files[index].source;
	return {
		ruleset: load(original.files.map(kept)),
		left,
		limits
	};
}
function withAdded(ruleset, additions, { language, load }, { left, limits }) {
	const drop = (rule, why) => additions.delete(rule) && left.set(rule.id, why);
	const rulesIn = require_bytes.groupBy(ruleset.rules, ({ file }) => file);
	const addedTo = ({ source }) => rulesIn.get(source)?.filter((rule) => additions.has(rule)) ?? [];
	const rewritten = (file) => {
		const cases = new Map(addedTo(file).map((rule) => [rule, additions.get(rule) ?? []]));
		if (cases.size === 0) return file.source;
		const { text, refused } = language.withCases(file, cases);
		for (const [rule, why] of refused) drop(rule, why);
		return refused.size === cases.size ? file.source : new require_source_text.SourceText(file.source.file, text);
	};
	const texts = ruleset.files.map(rewritten);
	while (additions.size > 0) {
		const next = load(texts);
		const byId = new Map(next.rules.map((rule) => [rule.id, rule]));
		const size = additions.size;
		for (const [index, file] of ruleset.files.entries()) {
			const [reread, added] = [next.files[index], addedTo(file)];
			if (added.length === 0) continue;
			const limit = reread.findings.find(({ level, code }) => level === "error" && code.startsWith("limit/"));
			const harmed = (rulesIn.get(file.source) ?? []).filter((rule) => !isIntact(rule, byId.get(rule.id), additions.get(rule)?.length ?? 0, language));
			if (harmed.length === 0 && reread.findings.length === file.findings.length) continue;
			if (limit) limits.set(file.source.file, limit);
			const blamed = limit ? [] : harmed.filter((rule) => additions.has(rule));
			for (const rule of blamed.length > 0 ? blamed : added) drop(rule, ALTERED);
			texts[index] = rewritten(file);
		}
		if (additions.size === size) return next;
	}
	return ruleset;
}
function isIntact(before, after, added, language) {
	if (!after || !language.content(after).equals(language.content(before))) return false;
	const refusalsIn = (rule) => language.lint(rule).filter(({ code }) => code.startsWith("refused/")).length;
	if (refusalsIn(after) > refusalsIn(before)) return false;
	const names = new Set(before.cases.map(({ name }) => name));
	const old = after.cases.filter(({ name }) => names.has(name));
	const fresh = after.cases.filter(({ name }) => !names.has(name));
	return fresh.length === added && require_same.sameCases(before.cases, old) && fresh.every((test) => !require_ignores.caseFailure(after, test));
}
// src/commands/write-cases.ts
const MOST_NAMES = 20;
async function writeCases(tree, before, rules, completion) {
	const { ruleset, left, limits } = await completed(before, rules, completion);
	const findings = [];
	const rulesIn = require_bytes.groupBy(ruleset.rules, ({ file }) => file);
	const known = new Map(rules.map(({ id, cases }) => [id, new Set(cases.map(({ name }) => name))]));
	const texts = before.files.map((old, index) => {
		const file = ruleset.files[index];
		const limit = limits.get(old.source.file);
		const fault = limit ? `with them it would pass a limit. ${limit.message.replace(/\.$/, "")}` : file.source === old.source ? void 0 : save(tree, old, file);
		if (fault !== void 0) {
			const message = `No case was written to ${require_bytes.inBackticks(file.source.file)}, which is as it was: ${require_bytes.visible(fault)}.`;
			findings.push({
				level: "error",
				code: "mutant/not-written",
				message,
				file: file.source.file,
				line: 1
			});
			return old.source;
		}
		for (const rule of rulesIn.get(file.source) ?? []) {
			const added = rule.cases.filter(({ name }) => known.get(rule.id)?.has(name) === false);
			if (added.length > 0) findings.push(writtenFinding(rule, added));
			const reason = left.get(rule.id);
			if (reason !== void 0) findings.push(leftFinding(rule, reason));
		}
		return file.source;
	});
	return {
		ruleset: completion.load(texts),
		findings
	};
}
function save(tree, before, after) {
	const entry = tree.locate(before.source.file);
	const bytes = require_index.isFinding(entry) ? entry : tree.read(entry, require_rule_files.MOST_FILE_BYTES);
	if (require_index.isFinding(entry) || require_index.isFinding(bytes) || require_bytes.decoded(bytes) !== before.source.text) return "it was changed in the meantime";
	const content = require_bytes.encodedLike(bytes, after.source.text);
	if (content.length > require_rule_files.MOST_FILE_BYTES) return `it would pass the limit of ${require_rule_files.MOST_FILE_BYTES / 2 ** 20} MiB. Split it`;
	try {
		require_index.replaceFile(node_path.default.resolve(tree.root, entry.real), bytes, content);
		return;
	} catch (error) {
		return require_bytes.reasonOf(error).replace(/, \w+( '.*)?$/s, "");
	}
}
function writtenFinding(rule, added) {
	const [them, record] = added.length === 1 ? ["it", "it records"] : ["them", "they record"];
	return {
		level: "notice",
		code: "mutant/written",
		message: `Wrote ${require_bytes.counted(added.length, "case")}. Read ${them}: ${record} what the rule does today, which may not be what it should do.`,
		detail: [...added.slice(0, MOST_NAMES).map((test) => [require_index.cite(test), `  ${require_bytes.visible(test.name)}`]), ...added.length > MOST_NAMES ? [`… and ${added.length - MOST_NAMES} more`] : []],
		...require_time_part.placeAt(added[0]),
		rule: rule.id
	};
}
function leftFinding(rule, reason) {
	return {
		level: "notice",
		code: "mutant/not-written",
		message: `The cases that this rule still lacks were not written, since ${reason}${reason.endsWith("?") ? "" : "."}`,
		...require_rule.about(rule)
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
	if (request.base && require_index.isFinding(request.base)) return require_index.reportOf([request.base], {
		filter,
		rules: require_index.NOTHING_LOADED
	});
	const cache = new require_index.RuleCache();
	const sources = await require_rule_files.openRules(tree, settings, cache);
	const language = await require_rule_files.languageFor(run, sources.texts, write);
	if (Array.isArray(language)) return require_index.withheldFrom(require_index.reportOf(language, {
		filter,
		rules: require_index.NOTHING_LOADED
	}), tree);
	const policy = {
		language,
		cache,
		filter
	};
	const limits = {
		...require_mutation.COMMAND_LIMITS,
		progress
	};
	const load = (texts) => require_rule_files.loadRuleset({
		...sources,
		texts
	}, language, cache);
	const compare = async (ruleset) => run.base && require_comparison.compareWithBase(run, run.base, {
		sources,
		language,
		ruleset
	}, cache);
	let ruleset = load(sources.texts);
	let compared = await compare(ruleset);
	let written = write ? [NOT_LOADED] : [];
	if (write && ruleset.id !== null) {
		const draft = caseDrafter(policy, limits, settings.untested.startsWith("fail"), compare);
		const rules = chosen(touched(ruleset, compared), policy);
		({ruleset, findings: written} = await writeCases(tree, ruleset, rules, {
			language,
			load,
			draft
		}));
		compared = await compare(ruleset);
	}
	const scope = touched(ruleset, compared);
	const assessed = require_ignores.assess(scope, policy);
	const rules = chosen(scope, policy);
	const mutated = require_mutation.mutationFindings(rules, policy, compared, limits);
	const mutation = mutated.report;
	const findings = [
		...filter !== void 0 && assessed.report.ruleCount === 0 ? [require_index.nothingSelected(filter)] : [],
		...assessed.findings.filter(({ code }) => code !== "setup/no-rules" || ruleset.rules.length === 0).map(softened),
		...rules.flatMap((rule) => compared?.rewritten.get(rule)?.findings ?? []).map(softened),
		...mutation && minScore !== void 0 ? scoreFindings(mutation, minScore, mutated.findings) : [],
		...mutated.findings,
		...written
	].map(require_titles.titled(ruleset));
	const leniency = {
		levels: settings.levels,
		ignores: require_ignores.ignoresOf(ruleset.files)
	};
	return require_index.withheldFrom(require_index.conclude(findings, leniency, {
		filter,
		rules: {
			...assessed.report,
			excluded: sources.excluded,
			comparison: compared?.report,
			mutation
		}
	}), tree);
}
function touched(ruleset, compared) {
	return compared ? {
		...ruleset,
		rules: ruleset.rules.filter((rule) => compared.touched.has(rule))
	} : ruleset;
}
function chosen({ rules }, policy) {
	const { filter } = policy;
	const picked = (rule) => require_ignores.passesFilter(filter, rule.id, rule.title, rule.file.file, ...rule.cases.map(({ name }) => name));
	return rules.filter((rule) => (filter === void 0 || picked(rule)) && require_mutation.passes(rule, policy));
}
function softened(finding) {
	return finding.level === "error" && /^(quiet|change)\//.test(finding.code) ? {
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
	const score = `The cases are known to catch ${require_bytes.formatNumber(counts.caught)} of ${require_bytes.counted(total, "mutant")} (${require_index.scoreOf(counts)}%${require_index.besideScore({
		...counts,
		undecided: 0
	}, report.untimed?.length)})`;
	return [{
		level: "error",
		code: "mutant/low-score",
		message: `${total > 0 ? score : "No mutant could be told from its rule"}, and \`--min-score\` asks for ${minScore}%.`
	}];
}
// src/cli/commands/mutate.ts
async function run(call) {
	const delivery = require_index.deliveryOf(call);
	const minScore = percentOf(call.values["min-score"]);
	const line = new require_progress.ProgressLine();
	const { shows } = line;
	const progress = (done, total) => line.draw(`Mutating… ${Math.floor(100 * done / total)}%`);
	const options = {
		write: call.switches.has("write"),
		minScore,
		progress: shows ? progress : void 0
	};
	const request = require_index.requestOf(call, "rules");
	const report = await runMutate(request, options).finally(() => line.clear());
	const exitCode = await require_index.deliver(report, delivery, request.tree);
	if (shows && !options.write && report.rules?.mutation?.survived) require_index.warn("To add the missing cases, run it with `--write`.");
	return exitCode;
}
function percentOf(typed) {
	if (typed === void 0) return void 0;
	const percent = /^\d+(\.\d+)?%?$/.test(typed) ? parseFloat(typed) : NaN;
	if (percent <= 100) return percent;
	throw new require_index.UsageError(`\`--min-score\` takes a number from 0 to 100, not ${require_bytes.inBackticks(typed)}.`);
}
exports.run = run;
