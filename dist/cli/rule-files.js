"use strict";
const require_index = require("./index.js");
const require_bytes = require("./bytes.js");
const require_source_text = require("./source-text.js");
let node_crypto = require("node:crypto");
// src/gate/language.ts
const MOST_PROTO_BYTES = 2 * 2 ** 20;
async function contractFor({ tree, settings }) {
	const { contract: file, contract_forms: forms } = settings;
	const contract = file === void 0 ? (await Promise.resolve().then(() => require("./built-in.js")).then((n) => n.built_in_exports)).BUILT_IN_CONTRACT : await ownContract(tree, file, settings);
	if (Array.isArray(contract) || Object.keys(forms).length === 0) return contract;
	return (await Promise.resolve().then(() => require("./forms.js"))).withDeclaredForms(contract, forms);
}
async function ownContract(tree, file, settings) {
	const main = protoAt(tree, file);
	if (require_index.isFinding(main)) return [{
		...main,
		message: `The contract ${main.message}`
	}];
	const lost = settings.contract_roots.map((root) => tree.locate(root)).filter(require_index.isFinding);
	if (lost.length > 0) return lost.map((fault) => ({
		...fault,
		message: `The include root ${fault.message}`
	}));
	const open = (path) => {
		const found = protoAt(tree, path);
		if (!require_index.isFinding(found)) return found;
		return found.code === "setup/outside-repository" && !require_index.isUnder(path, "") || found.code === "setup/missing-path" ? void 0 : found;
	};
	const { readContract } = await Promise.resolve().then(() => require("./proto.js"));
	const { includeRoots } = await Promise.resolve().then(() => require("./include-roots.js"));
	return readContract(main, settings.contract_message, open, () => includeRoots(main.path, settings.contract_roots, open));
}
async function requiredContract(run) {
	const contract = await contractFor(run);
	if (!Array.isArray(contract)) return contract;
	const faults = require_index.withheldFrom(require_index.reportOf(contract), run.tree).findings.map((fault) => [require_index.placeOf(fault), fault.message].filter(Boolean).join("  "));
	throw new require_index.UsageError(["The contract does not load.", ...faults].join("\n"));
}
function protoAt(tree, path) {
	const file = tree.locate(path);
	if (require_index.isFinding(file)) return file;
	const bytes = tree.read(file, MOST_PROTO_BYTES);
	return require_index.isFinding(bytes) ? bytes : {
		path: file.real,
		text: new TextDecoder(require_bytes.encodingOf(bytes)).decode(bytes)
	};
}
function refuseContract({ settings }) {
	const name = settings.contract !== void 0 ? "contract" : Object.keys(settings.contract_forms).length > 0 && "contract_forms";
	if (name) throw new require_index.UsageError(`\`${name}\` means nothing for Sigma, whose events have any fields. Remove it.`);
}
const SIGMA_KEYS = "detection|logsource|correlation";
const atMargin = (keys) => new RegExp(`^["']?(?:${keys})["']? *:`, "m");
const anywhere = (keys) => new RegExp(`(?:^|[{,])[ \\t]*["']?(?:${keys})["']? *:`, "m");
const SIGNS = [
	["seagull", [atMargin("schema_version"), atMargin("rules")]],
	["sigma", [atMargin(SIGMA_KEYS)]],
	["seagull", [anywhere("schema_version"), anywhere("rules")]],
	["sigma", [anywhere(SIGMA_KEYS), anywhere("title")]]
];
const signOf = require_bytes.memoised(({ text }) => SIGNS.find(([, keys]) => keys.every((key) => key.test(text)))?.[0] ?? "neither");
function languageIn(texts) {
	const names = texts.map(signOf);
	return names.includes("sigma") && !names.includes("seagull") ? "sigma" : "seagull";
}
async function languageFor(run, texts, keepYaml = false) {
	if ((run.settings.language ?? languageIn(texts)) === "sigma") return (await Promise.resolve().then(() => require("./language3.js"))).sigma(keepYaml);
	const contract = await contractFor(run);
	return Array.isArray(contract) ? contract : (await Promise.resolve().then(() => require("./language.js")).then((n) => n.language_exports)).seagull(contract, run.settings, keepYaml);
}
// src/rules/ruleset.ts
const MOST_FILE_BYTES = 8 * 2 ** 20;
const MOST_ALIAS_BYTES = 32 * 2 ** 20;
function isRuleFileName(path) {
	return path.endsWith(".yml") || path.endsWith(".yaml");
}
function rulesOf({ items }) {
	return items.flatMap(({ rule }) => rule ?? []);
}
function yamlOf({ source, yaml }) {
	if (!yaml) throw new Error(`${source.file} was read without \`keepYaml\`.`);
	return yaml;
}
// src/gate/load.ts
function loadRuleset(sources, language, cache) {
	const read = (source) => source.decodes ? language.read(source) : undecodable(source);
	let aliasSize = 0;
	const files = sources.texts.map((source) => {
		if (aliasSize > MOST_ALIAS_BYTES) return unloaded(source, []);
		const file = cache.files.get(source, language.setup, () => read(source));
		aliasSize += file.aliasSize;
		return aliasSize > MOST_ALIAS_BYTES ? pastAliasLimit(source) : file;
	});
	const linked = language.link(files, {
		open: sources.open,
		prefetch: sources.prefetch ?? (() => {}),
		reuse: (item, inputs, link) => cache.rules.get(item, inputs, link)
	});
	const findings = sources.findings.concat(linked.findings);
	const loads = findings.every(({ level }) => level !== "error");
	return {
		files,
		rules: linked.rules,
		findings,
		id: loads ? rulesetId(linked.rules, language) : null
	};
}
function rulesetId(rules, language) {
	const sorted = rules.toSorted((a, b) => a.id < b.id ? -1 : Number(a.id > b.id));
	const content = Buffer.concat(sorted.map((rule) => language.content(rule)));
	return (0, node_crypto.createHash)("sha256").update(content).digest("hex").slice(0, 32);
}
function skippedFile(file) {
	return {
		level: "warning",
		code: "quiet/skipped-file",
		message: `The engine would skip ${require_bytes.inBackticks(file)}: it reads only names that end in \`.yml\` or \`.yaml\`, in lower case. Rename it.`,
		file,
		line: 1
	};
}
function undecodable(source) {
	return unloaded(source, [{
		level: "error",
		code: "refused/encoding",
		message: "This is not valid UTF-8, nor UTF-16 with a byte-order mark. Save the file as UTF-8.",
		...source.place(Math.max(0, source.text.indexOf("�")))
	}]);
}
function pastAliasLimit(source) {
	return unloaded(source, [{
		level: "error",
		code: "limit/aliases",
		message: `With this file, the aliases of the ruleset expand to more than ${MOST_ALIAS_BYTES / 2 ** 20} MiB, so it and all later files were left unchecked. Nest fewer aliases.`,
		...source.place(0)
	}]);
}
function unloaded(source, findings) {
	return {
		source,
		items: [],
		findings,
		broken: true,
		aliasSize: 0
	};
}
// src/gate/compiler.ts
const MANY_FILES = 100;
async function compileSoonerFor(files) {
	if (files > MANY_FILES) (await import("node:v8")).setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
// src/gate/skipped-files.ts
const NEARLY_YAML = /\.(ya?mll?|ymal|ya?lm|yam)(\.txt|\s+)?$/i;
async function skippedFiles(tree, { rules, exclude }, { files, passedOver }) {
	const named = files.filter(({ path }) => !isRuleFileName(path)).map(({ path }) => ({ path }));
	if (passedOver.size === 0) return named;
	const read = new Set(files.map(({ real }) => real));
	const skipped = [];
	for (const [path, kind] of passedOver) {
		const entry = kind === "file" ? void 0 : tree.locate(path);
		if (entry && require_index.isFinding(entry)) continue;
		if (entry?.kind !== "folder") skipped.push({ path });
		else {
			const inside = await require_index.findFiles(tree, {
				paths: [path],
				exclude,
				wanted: isRuleFileName,
				skip: ["node_modules"]
			});
			const behind = {
				path,
				isLink: kind === "link"
			};
			for (const file of inside.files) if (!read.has(file.real)) skipped.push({
				path: file.path,
				behind
			});
		}
	}
	const mended = ({ path }) => [".yml", ".yaml"].map((ending) => path.replace(/(\.ya?ml)?(\.[^./]*)?$/i, ending));
	const names = skipped.flatMap(mended);
	const matches = await Promise.all(rules.map((glob) => require_index.selected(glob, names)));
	const covered = new Set(matches.flatMap((paths) => require_index.isFinding(paths) ? [] : paths));
	return [...named, ...skipped.filter((file) => mended(file).some((name) => covered.has(name)))];
}
function skipWarnings(skipped, named) {
	const misnamed = skipped.filter(({ path, behind }) => !behind && (NEARLY_YAML.test(path) || named.includes(path)));
	const links = new Set(skipped.flatMap(({ behind }) => behind?.isLink ? behind.path : []));
	return [...misnamed.map(({ path }) => skippedFile(path)), ...[...links].map(skippedLink)];
}
function skippedLink(file) {
	return {
		level: "warning",
		code: "quiet/skipped-file",
		message: `The engine would skip the YAML in ${require_bytes.inBackticks(file)}: it enters no link to a folder. Move the files here.`,
		file
	};
}
async function idleExcludeWarnings(tree, globs) {
	const findings = [];
	for (const glob of globs) {
		const { files, refused } = await require_index.findFiles(tree, {
			paths: [glob],
			wanted: () => true,
			skip: ["node_modules"]
		});
		if (files.length + refused.length > 0) continue;
		const message = `${require_bytes.inBackticks(glob)} under \`exclude\` matches no file. Correct or delete it: paths start at the repository root.`;
		findings.push({
			level: "warning",
			code: "setup/unused-exclude",
			message
		});
	}
	return findings;
}
// src/gate/rule-files.ts
async function openRules(tree, { rules, exclude }, cache, known = () => void 0) {
	const opened = new Map();
	const read = (entry) => {
		const { path } = entry;
		const content = opened.get(path)?.text ?? known(entry) ?? tree.read(entry, MOST_FILE_BYTES);
		if (require_index.isFinding(content)) return content;
		const text = content instanceof require_source_text.SourceText ? content : cache.texts.get(content, [path], () => require_source_text.SourceText.of(path, content));
		opened.set(path, {
			entry,
			text
		});
		return text;
	};
	const open = (path) => {
		const entry = tree.locatePublic(path);
		return require_index.isFinding(entry) ? entry : read(entry);
	};
	const prefetch = (paths) => {
		if (!tree.prefetches) return;
		const located = [...new Set(paths())].map((path) => tree.locate(path));
		tree.prefetch(located.filter((entry) => !require_index.isFinding(entry) && !known(entry)));
	};
	const found = await require_index.findFiles(tree, {
		paths: rules,
		exclude,
		wanted: isRuleFileName,
		skip: [".github"]
	});
	const skipped = await skippedFiles(tree, {
		rules,
		exclude
	}, found);
	const entries = found.files.filter(({ path }) => isRuleFileName(path));
	tree.prefetch(entries.filter((entry) => !known(entry)));
	await compileSoonerFor(entries.length);
	const contents = entries.map(read);
	const findings = [
		...found.problems,
		...found.refused.filter(({ file }) => file === void 0 || isRuleFileName(file)).map(asRefusal),
		...skipWarnings(skipped, rules),
		...await idleExcludeWarnings(tree, found.idleExcludes),
		...contents.filter(require_index.isFinding).map(asRefusal)
	];
	return {
		texts: contents.filter((text) => text instanceof require_source_text.SourceText),
		findings,
		open,
		prefetch,
		excluded: found.excluded,
		skipped,
		opened
	};
}
function asRefusal(finding) {
	return finding.code === "setup/unreadable" || finding.code === "setup/missing-path" ? {
		...finding,
		code: "refused/unreadable"
	} : finding;
}
Object.defineProperty(exports, "MOST_FILE_BYTES", {
	enumerable: true,
	get: function() {
		return MOST_FILE_BYTES;
	}
});
Object.defineProperty(exports, "MOST_PROTO_BYTES", {
	enumerable: true,
	get: function() {
		return MOST_PROTO_BYTES;
	}
});
Object.defineProperty(exports, "NEARLY_YAML", {
	enumerable: true,
	get: function() {
		return NEARLY_YAML;
	}
});
Object.defineProperty(exports, "contractFor", {
	enumerable: true,
	get: function() {
		return contractFor;
	}
});
Object.defineProperty(exports, "isRuleFileName", {
	enumerable: true,
	get: function() {
		return isRuleFileName;
	}
});
Object.defineProperty(exports, "languageFor", {
	enumerable: true,
	get: function() {
		return languageFor;
	}
});
Object.defineProperty(exports, "languageIn", {
	enumerable: true,
	get: function() {
		return languageIn;
	}
});
Object.defineProperty(exports, "loadRuleset", {
	enumerable: true,
	get: function() {
		return loadRuleset;
	}
});
Object.defineProperty(exports, "openRules", {
	enumerable: true,
	get: function() {
		return openRules;
	}
});
Object.defineProperty(exports, "refuseContract", {
	enumerable: true,
	get: function() {
		return refuseContract;
	}
});
Object.defineProperty(exports, "requiredContract", {
	enumerable: true,
	get: function() {
		return requiredContract;
	}
});
Object.defineProperty(exports, "rulesOf", {
	enumerable: true,
	get: function() {
		return rulesOf;
	}
});
Object.defineProperty(exports, "rulesetId", {
	enumerable: true,
	get: function() {
		return rulesetId;
	}
});
Object.defineProperty(exports, "yamlOf", {
	enumerable: true,
	get: function() {
		return yamlOf;
	}
});
