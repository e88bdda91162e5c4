"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_ignores = require("./ignores.js");
const require_index = require("./index.js");
const require_rule_files = require("./rule-files.js");
const require_same = require("./same.js");
const require_bytes = require("./bytes.js");
const require_source_text = require("./source-text.js");
const require_case = require("./case.js");
const require_limits = require("./limits.js");
const require_language = require("./language.js");
const require_language$1 = require("./language2.js");
let node_fs = require("node:fs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// src/seagull/export/strip.ts
function withoutTimelines(written, yaml) {
	const rules = require_limits.itemsOf(require_limits.entryOf(yaml.documents[0], "rules")?.value);
	const cuts = [...new Set(rules.map((rule) => require_limits.entryOf(rule, "tests")?.value))].flatMap((list) => list?.kind === "list" ? cutsIn(list, yaml) : []).sort(byStart);
	const replacements = [...cuts, ...relocations(yaml.aliases, cuts)];
	let result = "";
	let done = 0;
	for (const { at, end, text = "" } of replacements.sort(byStart)) {
		result += written.slice(done, Math.max(done, at)) + text;
		done = Math.max(done, end);
	}
	return result + written.slice(done);
}
function byStart(a, b) {
	return a.at - b.at;
}
function cutsIn({ items, indicators, flow }, { text, blockScalars }) {
	const cuts = [];
	const lastKept = items.findLast((item) => !require_case.timelineKeyOf(item));
	const endsInComma = indicators.length === items.length;
	let kept;
	for (const [index, item] of items.entries()) {
		const indicator = indicators[index];
		const comma = flow && indicator !== void 0 ? {
			at: indicator,
			end: indicator + 1
		} : void 0;
		if (!require_case.timelineKeyOf(item)) {
			kept = item;
			if (comma && item === lastKept && !endsInComma) cuts.push(comma);
		} else if (!flow) cuts.push(blockCut(text, indicator ?? item.at, item.end, kept !== void 0 && blockScalars.has(kept.end)));
		else if (!comma || text.slice(item.end, comma.at).trim() === "") cuts.push(flowCut(text, item.at, (comma ?? item).end));
		else cuts.push(flowCut(text, item.at, item.end), comma);
	}
	return cuts;
}
function matchEnd(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? pattern.lastIndex : void 0;
}
function indentStart(text, at) {
	let start = at;
	while (text[start - 1] === " " || text[start - 1] === "	") start -= 1;
	return start;
}
function blockCut(text, dash, itemEnd, afterBlockScalar) {
	const at = indentStart(text, dash);
	let end = matchEnd(/[^\n]*\n?/y, text, itemEnd) ?? itemEnd;
	const joining = new RegExp(` *\r?\n| {${dash - at + 2},}#[^\n]*\n?`, "y");
	while (afterBlockScalar && matchEnd(joining, text, end) !== void 0) end = joining.lastIndex;
	return {
		at,
		end
	};
}
function flowCut(text, at, end) {
	const start = indentStart(text, at);
	const lineEnd = matchEnd(/[ \t]*(#[^\n]*)?\r?\n/y, text, end);
	if (text[start - 1] === "\n" && lineEnd !== void 0) return {
		at: start,
		end: lineEnd
	};
	return {
		at,
		end: lineEnd === void 0 ? matchEnd(/ */y, text, end) ?? end : end
	};
}
function relocations(aliases, cuts) {
	const targets = aliases.map(({ target }) => target).sort(byStart);
	const lost = new Set(targets.filter(startsIn(cuts)));
	const isCut = startsIn(cuts);
	return aliases.flatMap((alias) => {
		const { at, end, name, target, isKey } = alias;
		if (!lost.has(target) || isCut(alias)) return [];
		if (!isKey) lost.delete(target);
		return [{
			at,
			end,
			text: isKey ? name : `&${name} ${inline(target)}`
		}];
	});
}
function startsIn(cuts) {
	let next = 0;
	return ({ at }) => {
		while ((cuts[next]?.end ?? 1e400) <= at) next += 1;
		return (cuts[next]?.at ?? 1e400) <= at;
	};
}
function inline(node) {
	if (node.kind === "list") return `[${node.items.map(inline).join(", ")}]`;
	if (node.kind === "mapping") return `{ ${node.entries.map(({ key, value }) => `${key}: ${inline(value)}`).join(", ")} }`;
	return node.type === "text" ? require_language.goQuoted(node.text) : node.type === "null" ? "null" : node.text;
}
// src/seagull/export/deployable.ts
function timelineCount(file) {
	return require_rule_files.rulesOf(file).flatMap(({ cases }) => cases).filter(({ kind }) => kind === "timeline").length;
}
function deployable(file, bytes, plain) {
	const { text } = file.source;
	if (timelineCount(file) === 0) return require_bytes.encodedLike(bytes, text);
	const stripped = require_bytes.encodedLike(bytes, withoutTimelines(text, require_rule_files.yamlOf(file)));
	const fault = stripped.length > require_rule_files.MOST_FILE_BYTES ? "it would be too large" : departure(file, stripped, plain);
	if (fault === void 0) return stripped;
	return {
		level: "error",
		code: "setup/export",
		message: `The timeline cases cannot be removed from this file, so nothing was written: ${fault}. Write its \`tests\` with no tags and no aliases.`,
		file: file.source.file,
		line: 1
	};
}
function departure(file, stripped, plain) {
	const copy = plain.read(require_source_text.SourceText.of(file.source.file, stripped));
	if (copy.findings.some(({ level }) => level === "error")) return "the engine would refuse what is left";
	return copy.items.length === file.items.length && file.items.every(({ rule }, index) => {
		const other = copy.items[index]?.rule;
		if (!rule || !other || !plain.content(rule).equals(plain.content(other))) return false;
		const kept = rule.cases.filter(({ kind }) => kind === "event");
		return require_same.sameCases(kept, other.cases);
	}) ? void 0 : "a rule or another case would change";
}
// src/commands/export/destination.ts
var Destination = class {
	typed;
	folder;
	constructor(typed) {
		this.typed = typed;
		this.folder = realPlace(node_path.default.resolve(typed));
	}
	checkApartFrom(sources) {
		for (const source of sources) {
			if (require_index.isUnder(require_index.relativeTo(this.folder, source), "")) this.#refuse("holds what is exported, which is never overwritten");
			if (require_index.isUnder(require_index.relativeTo(source, this.folder), "")) this.#refuse("lies inside what is exported, where every rule would then be read twice");
		}
	}
	checkNotConfigured(configured) {
		const overlaps = (source) => require_index.isUnder(require_index.relativeTo(this.folder, source), "") || require_index.isUnder(require_index.relativeTo(source, this.folder), "");
		if (configured.some(overlaps)) this.#refuse("overlaps the `rules` setting, which names sources and no export");
	}
	checkRoomFor(names, plain) {
		if (!node_fs.default.existsSync(this.folder)) return;
		if (!node_fs.default.statSync(this.folder).isDirectory()) this.#refuse("is not a folder");
		const folders = new Set([...names].flatMap((name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))));
		const strays = [];
		const contents = contentsOf(this.folder);
		for (const [name, entry] of contents) {
			const isFolder = entry.isDirectory();
			if (isFolder ? names.has(name) : folders.has(name)) this.#refuse(`holds ${require_bytes.inBackticks(name)}, where the export has a ${isFolder ? "file" : "folder"}`);
			if (!isFolder && require_rule_files.isRuleFileName(name) && !names.has(name)) strays.push(name);
		}
		const files = contents.filter(([, entry]) => entry.isFile()).map(([name]) => name);
		const replaced = files.find((name) => names.has(name));
		if (replaced !== void 0) this.#checkIsExport(files.filter(require_rule_files.isRuleFileName), replaced, plain);
		if (strays[0] === void 0) return;
		const which = require_bytes.inBackticks(strays[0]) + (strays.length > 1 ? ` and ${require_bytes.counted(strays.length - 1, "more file")}` : "");
		this.#refuse(`holds ${which}, which the engine would load along with the export`, "Empty it, or choose another.");
	}
	#checkIsExport(ruleFiles, replaced, plain) {
		const refuse = (sign) => this.#refuse(`${sign}, so it is no earlier export, and its ${require_bytes.inBackticks(replaced)} is not replaced`);
		if (ruleFiles.length === 0) refuse("holds no rule file");
		for (const name of ruleFiles) {
			const file = node_path.default.join(this.folder, name);
			const read = node_fs.default.statSync(file).size > require_rule_files.MOST_FILE_BYTES ? void 0 : plain.read(require_source_text.SourceText.of(name, node_fs.default.readFileSync(file)));
			if (!read || read.broken) refuse(`holds YAML that is no rule file (${require_bytes.inBackticks(name)})`);
			if (read?.findings.some(({ code }) => code === "refused/timeline")) refuse(`holds timeline cases (${require_bytes.inBackticks(name)})`);
		}
	}
	#refuse(fault, cure = "Choose another folder.") {
		throw new require_index.UsageError(`Nothing was written: ${require_bytes.inBackticks(this.typed)} ${fault}. ${cure}`);
	}
};
function realPlace(absolute) {
	if (node_fs.default.existsSync(absolute) || absolute === node_path.default.dirname(absolute)) return node_fs.default.realpathSync.native(absolute);
	return node_path.default.join(realPlace(node_path.default.dirname(absolute)), node_path.default.basename(absolute));
}
function contentsOf(folder, prefix = "") {
	return node_fs.default.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
		const name = prefix + entry.name;
		const inside = entry.isDirectory() && entry.name !== ".git";
		return [[name, entry], ...inside ? contentsOf(node_path.default.join(folder, entry.name), `${name}/`) : []];
	});
}
// src/commands/export/export.ts
const BLOCKING = /^(refused|case|setup|limit)\//;
async function exportRules(run, out) {
	await require_language$1.refuseSigma(run, "`rulegate export`", "Converters ignore `tests`, so deploy the files as they are.");
	const { tree, settings } = run;
	const destination = new Destination(out);
	const named = settings.rules.map((written) => namedBy(tree, written)).filter((entry) => entry !== void 0);
	const realPaths = (entries) => entries.map(({ real }) => node_path.default.resolve(tree.root, real));
	destination.checkApartFrom(realPaths(named));
	if (run.overrides?.rules) destination.checkNotConfigured(realPaths(await configuredRules(run)));
	const contract = await require_rule_files.contractFor(run);
	if (Array.isArray(contract)) return require_index.withheldFrom(require_index.reportOf(contract, { rules: require_index.NOTHING_LOADED }), tree);
	const [language, cache] = [require_language.seagull(contract, settings, settings.timelines), new require_index.RuleCache()];
	const sources = await require_rule_files.openRules(tree, settings, cache);
	const ruleset = require_rule_files.loadRuleset(sources, language, cache);
	const { findings, report } = require_ignores.assess(ruleset, {
		language,
		cache
	});
	const blocks = ({ level, code }) => level === "error" && (BLOCKING.test(code) || require_language.ACTIVATION_CODES.includes(code));
	const { levels } = settings;
	const rest = require_index.conclude(findings.filter((finding) => !blocks(finding)), {
		levels,
		ignores: require_ignores.ignoresOf(ruleset.files)
	}).findings;
	const faults = [...findings.filter(blocks), ...rest.filter(({ code }) => require_index.levelSetFor(levels, code) === "error")];
	if (faults.length > 0 || report.ruleset === null) return require_index.withheldFrom(require_index.reportOf(faults, { rules: report }), tree);
	const nameOf = namesUnder(tree, named);
	const copies = new Map();
	const plain = require_language.seagull(contract, {
		...settings,
		timelines: false
	});
	for (const file of ruleset.files) {
		const entry = sources.opened.get(file.source.file)?.entry;
		const bytes = tree.read(entry, require_rule_files.MOST_FILE_BYTES);
		const copy = require_index.isFinding(bytes) ? bytes : deployable(file, bytes, plain);
		if (require_index.isFinding(copy)) faults.push(copy);
		else copies.set(nameOf(entry), copy);
	}
	if (faults.length > 0) return require_index.withheldFrom(require_index.reportOf(faults, { rules: report }), tree);
	const wanted = (file) => node_path.default.posix.basename(file) !== ".git";
	const all = await require_index.findFiles(tree, {
		paths: settings.rules,
		exclude: settings.exclude,
		wanted,
		skip: [".github"]
	});
	const others = all.files.filter((entry) => !require_rule_files.isRuleFileName(entry.path));
	destination.checkApartFrom(realPaths(all.files));
	const uncopied = all.refused.map(({ message }) => message);
	let otherFiles = 0;
	function* files() {
		yield* copies;
		for (const entry of others) {
			const allowed = tree.locatePublic(entry.path);
			const bytes = require_index.isFinding(allowed) ? allowed : tree.read(allowed, require_rule_files.MOST_FILE_BYTES);
			if (require_index.isFinding(bytes)) uncopied.push(bytes.message);
			else yield [nameOf(entry), bytes];
			otherFiles += require_index.isFinding(bytes) ? 0 : 1;
		}
	}
	try {
		destination.checkRoomFor(new Set([...copies.keys(), ...others.map(nameOf)]), plain);
		require_index.writeTree(destination.folder, files());
	} catch (error) {
		throw error instanceof require_index.UsageError ? error : new require_index.UsageError(`\`--out\` cannot write ${require_bytes.inBackticks(out)}: ${require_bytes.reasonOf(error)}`);
	}
	const removedCases = ruleset.files.reduce((sum, file) => sum + timelineCount(file), 0);
	return {
		ruleset: report.ruleset,
		ruleFiles: copies.size,
		otherFiles,
		removedCases,
		excluded: all.excluded.length,
		uncopied
	};
}
async function configuredRules({ tree, config }) {
	const { rules, exclude } = await require_index.loadSettings(tree, config, {});
	const { files } = await require_index.findFiles(tree, {
		paths: rules.filter(require_index.isGlob),
		exclude,
		wanted: require_rule_files.isRuleFileName
	});
	return [...rules.map((written) => tree.locate(written)).filter((found) => !require_index.isFinding(found)), ...files];
}
function namedBy(tree, written) {
	return [tree.locate(written), tree.locate(require_index.globBase(written))].find((found) => !require_index.isFinding(found));
}
function namesUnder(tree, named) {
	const absolute = (entry) => node_path.default.resolve(tree.root, entry.path);
	const folders = named.map((entry) => entry.kind === "folder" ? absolute(entry) : node_path.default.dirname(absolute(entry)));
	let top = folders[0] ?? tree.root;
	const holdsAll = () => folders.every((folder) => require_index.isUnder(require_index.relativeTo(top, folder), ""));
	while (!holdsAll() && top !== node_path.default.dirname(top)) top = node_path.default.dirname(top);
	return (file) => require_index.relativeTo(top, absolute(file));
}
// src/cli/commands/export.ts
async function run(call) {
	const { out } = call.values;
	if (out === void 0) throw new require_index.UsageError("`rulegate export` needs `--out DIR`, the folder to write.");
	const result = await exportRules(await require_index.prepare(require_index.requestOf(call, "rules")), out);
	if ("verdict" in result) {
		const code = await require_index.deliver(result, { format: "pretty" });
		require_index.warn("Nothing was exported.");
		return code;
	}
	const { ruleset, ruleFiles, otherFiles, removedCases, excluded, uncopied } = result;
	const written = require_bytes.counted(ruleFiles, "rule file") + (otherFiles > 0 ? ` and ${require_bytes.counted(otherFiles, "other file")}` : "");
	const removed = require_bytes.counted(removedCases, "timeline case") + (excluded > 0 ? ` and ${require_bytes.counted(excluded, "excluded file")}` : "");
	require_index.warn(...uncopied.map((why) => `Not copied: ${why}`));
	await require_index.say(`Wrote ${written} to ${require_bytes.inBackticks(out)}, with ${removed} removed.`, `Ruleset ${ruleset}`);
	return 0;
}
exports.run = run;
