"use strict";
const require_bytes = require("./bytes.js");
const require_time_part = require("./time-part.js");
const require_yaml = require("./yaml.js");
const require_duration = require("./duration.js");
const require_limits = require("./limits.js");
const require_version_1_1 = require("./version-1-1.js");
const require_rule = require("./rule.js");
// src/sigma/patterns.ts
const LOOSE_DASH = /(?<![\p{L}\p{N}_])[-/](?=[\p{L}\p{N}_])/u;
function patternOf(text) {
	if (!/[*?]|\\\\/.test(text)) return [text];
	const pieces = text.split(/(\\[*?\\]|[*?])/);
	return require_time_part.tidied(pieces.map((piece, index) => index % 2 === 0 ? piece : piece === "*" ? 0 : piece === "?" ? 1 : piece.slice(1)));
}
function looseDashes(text) {
	return withDashes(patternOf(text)).filter((part) => part === 2).length;
}
function withDashes(pattern) {
	return pattern.flatMap((part) => typeof part === "string" ? part.split(LOOSE_DASH).flatMap((piece, index) => index ? [2, piece] : [piece]) : [part]);
}
function spelledOut(pattern) {
	const index = pattern.indexOf(2);
	return index < 0 ? [pattern] : [...require_time_part.DASHES].flatMap((dash) => spelledOut(pattern.with(index, dash)));
}
function shifted(bytes) {
	return [
		0,
		2,
		3
	].map((start, shift) => {
		const text = Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64");
		return text.slice(start, text.length - ([
			0,
			3,
			2
		][(bytes.length + shift) % 3] ?? 0));
	});
}
function sizeOfVariants(text, rewrites) {
	const encodings = rewrites.filter((rewrite) => rewrite !== "windash");
	const dashes = rewrites[0] === "windash" && encodings.length > 0 ? looseDashes(text) : 0;
	const shifts = encodings.filter((rewrite) => rewrite === "base64offset").length;
	return {
		count: [...require_time_part.DASHES].length ** dashes * 3 ** shifts,
		length: text.length * 2 ** encodings.length
	};
}
function variantsOf(text, rewrites) {
	let patterns = [patternOf(text)];
	let encoding = "utf8";
	for (const rewrite of rewrites) if (rewrite === "windash") patterns = patterns.map(withDashes);
	else if (rewrite === "base64" || rewrite === "base64offset") patterns = patterns.flatMap(spelledOut).map((pattern) => Buffer.from(pattern.join(""), encoding)).flatMap((one) => rewrite === "base64" ? one.toString("base64") : shifted(one)).map((one) => [one]);
	else {
		const widened = (part) => {
			if (typeof part !== "string") return part;
			const bytes = Buffer.from(part, "utf16le");
			return (rewrite === "utf16be" ? bytes.swap16() : bytes).toString("latin1");
		};
		patterns = patterns.flatMap(spelledOut).map((pattern) => [rewrite === "utf16" ? "ÿþ" : "", ...pattern.map(widened)]);
		encoding = "latin1";
	}
	return patterns;
}
var ConditionFault = class extends Error {};
function readCondition(reader, { text, at }, part, selections) {
	const written = {
		file: reader.file,
		at,
		part
	};
	const words = text.match(/[\w*-]+|[^ \t\r\n]/gu) ?? [];
	let next = 0;
	const take = (word) => words[next] === word && ++next > 0;
	const refuse = (message) => {
		reader.refuse("refused/condition", at, part, message);
		return require_time_part.NEVER;
	};
	const unexpected = (wanted) => {
		const word = words[next];
		const hint = word !== void 0 && /^(?:and|or|not|of)$/i.test(word) && /[A-Z]/.test(word) ? " Its words are in lower case." : "";
		throw new ConditionFault(`The condition ${word === void 0 ? "ends" : `has ${require_bytes.inBackticks(word)}`} where ${wanted} belongs.${hint}`);
	};
	const use = (name) => {
		const selection = selections.get(name);
		if (!selection) return require_time_part.NEVER;
		let [size, empty] = [0, false];
		require_time_part.visit(selection, (term) => {
			size += 1;
			empty ||= require_time_part.isGroup(term) && term.terms.length === 0;
		});
		if (!reader.affords(size, at)) throw new ConditionFault("The condition uses its selections too often.");
		return empty ? refuse(`The selection ${require_bytes.inBackticks(name)} has an empty list where values belong.`) : selection;
	};
	const quantified = (amount) => {
		if (![
			"1",
			"any",
			"all"
		].includes(amount)) throw new ConditionFault(`Sigma has \`1 of\`, \`any of\` and \`all of\`, but no ${require_bytes.inBackticks(`${amount} of`)}.`);
		const pattern = words[next] ?? "";
		if (!/^[\w*]+$/.test(pattern)) unexpected("`them`, or a pattern of letters, digits, `_` and `*`,");
		next += 1;
		if (!reader.affords(selections.size, at)) throw new ConditionFault("The condition has too many patterns.");
		const wanted = require_time_part.tidied(patternOf(pattern === "them" ? "*" : pattern));
		const names = [...selections.keys()].filter((name) => require_time_part.covers(wanted, name) && (pattern.startsWith("_") || !name.startsWith("_")));
		if (names.length === 0) return refuse(`${require_bytes.inBackticks(pattern)} finds no selection.${require_bytes.didYouMean(pattern, selections.keys())}`);
		return {
			kind: amount === "all" ? "all" : "any",
			...written,
			terms: names.map(use),
			key: `${amount} of ${pattern}`
		};
	};
	const operand = (depth) => {
		if (depth > 64) throw new ConditionFault(`The condition nests more than 64 levels deep.`);
		if (take("not")) return {
			kind: "not",
			...written,
			term: operand(depth + 1)
		};
		if (take("(")) {
			const term = either(depth + 1);
			return take(")") ? term : unexpected("`and`, `or` or `)`");
		}
		const name = words[next] ?? "";
		if (!/^[\w-]+$/.test(name)) unexpected(name.includes("*") ? "`1 of` or `all of`" : "the name of a selection");
		next += 1;
		if (take("of")) return quantified(name);
		if (!selections.has(name)) return refuse(`There is no selection ${require_bytes.inBackticks(name)}.${require_bytes.didYouMean(name, selections.keys())}`);
		if (name.startsWith("not")) reader.warn("suspect/readers-differ", at, `pySigma reads ${require_bytes.inBackticks(name)} as ${require_bytes.inBackticks(`not ${name.slice(3)}`)}. Rename the selection.`);
		return use(name);
	};
	const series = (kind, joint, item) => {
		const terms = [item()];
		while (take(joint)) terms.push(item());
		return joined(kind, terms, written);
	};
	const either = (depth) => series("any", "or", () => series("all", "and", () => operand(depth)));
	try {
		if (text.includes("|")) throw new ConditionFault("A `|` starts an aggregation of Sigma 1, which pySigma refuses. Write a correlation rule.");
		const term = either(0);
		return next < words.length ? unexpected("`and` or `or`") : term;
	} catch (error) {
		if (!(error instanceof ConditionFault)) throw error;
		refuse(error.message);
		return;
	}
}
function joined(kind, terms, { file, at, part }) {
	return terms.length === 1 && terms[0] ? terms[0] : {
		kind,
		file,
		at,
		part,
		terms
	};
}
// src/sigma/read/header.ts
const LONGEST_TITLE = 256;
const RELATIONS = [
	"derived",
	"obsolete",
	"merged",
	"renamed",
	"similar",
	"correlation"
];
function uuidOf(text) {
	const digits = text.length > 200 ? "" : text.replace(/urn:|uuid:/g, "").replace(/^[{}]+|[{}]+$|-/g, "");
	return /^[\da-f]{32}$/i.test(digits) ? digits.toLowerCase() : void 0;
}
const text = (constraint) => (keys, key) => keys.text(key, constraint);
const list = (keys, key) => keys.list(key);
const uuid = text((id) => uuidOf(id) ? void 0 : `must be a UUID, not ${require_bytes.inBackticks(id)}. \`uuidgen\` makes one.`);
const notEmpty = text((written) => written === "" ? "is empty." : void 0);
const anyCaseOf = (words) => (written) => words.includes(written.toLowerCase()) ? void 0 : `must be ${require_bytes.listed(words.map(require_bytes.inBackticks), "or")}, not ${require_bytes.inBackticks(written)}.${require_bytes.didYouMean(written, words)}`;
const word = (words) => text(anyCaseOf(words));
const date = (keys, key) => {
	const node = keys.get(key);
	if (!(node?.kind === "scalar" && (node.type === "timestamp" || /^[1-3]\d{3}(?:-\d\d-\d\d|\/\d\d?\/\d\d?)$/.test(node.text))) || !require_yaml.dayOf(node.text)) keys.refuse(key, "must be a real day, written as `2025-01-31`.");
};
function openKeys(reader, node, part, subject) {
	const entries = require_version_1_1.entriesOf(reader, node, part, subject);
	return entries && new require_version_1_1.Keys(reader, entries, node.at, part);
}
function requireKey(keys, key, owner) {
	if (keys.get(key)) return true;
	const others = owner.kind === "mapping" ? owner.entries.map((entry) => entry.key) : [];
	const slip = keys.entry(key) ? void 0 : require_bytes.nearest(key, others);
	keys.refuse(key, `is missing or empty.${slip ? ` Is ${require_bytes.inBackticks(slip)} meant to be it?` : ""}`);
	return false;
}
const CHECKS = new Map(Object.entries({
	title: text((title) => title.length > LONGEST_TITLE && [...title].length > LONGEST_TITLE ? `is longer than ${LONGEST_TITLE} characters.` : void 0),
	id: uuid,
	name: notEmpty,
	taxonomy: notEmpty,
	status: word(require_rule.STATUSES),
	level: word(require_rule.LEVELS),
	date,
	modified: date,
	author: text(),
	description: text(),
	license: text(),
	references: list,
	fields: list,
	falsepositives: list,
	scope: list,
	tags: (keys, key, reader) => keys.eachText(key, 1e400, (tag, part) => {
		if (tag.text.includes(".")) return;
		reader.refuse("refused/invalid-value", tag.at, part, `The tag ${require_bytes.inBackticks(tag.text)} needs a namespace and a dot, as in \`attack.t1059\`.`);
	}),
	related: (keys, key, reader) => keys.list(key)?.forEach((item, index) => {
		const relation = openKeys(reader, item, `related[${index}]`, "An item of `related`");
		if (relation && requireKey(relation, "id", item)) uuid(relation, "id", reader);
		if (relation && requireKey(relation, "type", item)) word(RELATIONS)(relation, "type", reader);
	})
}));
function writtenText(document, key) {
	const node = require_limits.entryOf(document, key)?.value;
	return node?.kind === "scalar" && !require_limits.isNull(node) ? node.text : void 0;
}
function readHeader(reader, document, needsLogsource) {
	const written = (key) => writtenText(document, key);
	const naming = ["id", "name"].find(written) ?? "title";
	const id = reader.rule = written(naming) ?? "";
	const keys = new require_version_1_1.Keys(reader, require_version_1_1.entriesOf(reader, document, "") ?? [], document.at, "");
	requireKey(keys, "title", document);
	for (const { key } of document.entries) if (CHECKS.has(key) && keys.get(key)) CHECKS.get(key)?.(keys, key, reader);
	const status = written("status")?.toLowerCase() ?? "";
	return {
		header: {
			id,
			uuid: uuidOf(written("id") ?? ""),
			name: written("name"),
			title: written("title") ?? "",
			author: written("author"),
			severity: written("level")?.toLowerCase() ?? "",
			status,
			active: status !== "deprecated" && status !== "unsupported",
			date: require_yaml.dayOf(written("date") ?? ""),
			modified: require_yaml.dayOf(written("modified") ?? ""),
			logsource: needsLogsource && requireKey(keys, "logsource", document) ? readLogsource(reader, keys) : {},
			at: {
				id: keys.offset(naming),
				status: keys.offset("status"),
				title: keys.offset("title"),
				modified: keys.offset(keys.get("modified") ? "modified" : "date")
			}
		},
		keys
	};
}
function readLogsource(reader, owner) {
	const node = owner.get("logsource");
	const keys = node && openKeys(reader, node, "logsource");
	if (!keys) return {};
	keys.text("definition");
	const given = require_rule.LOGSOURCE_KEYS.filter((key) => keys.get(key));
	if (given.length === 0) owner.refuse("logsource", "needs a `category`, a `product` or a `service`.");
	return Object.fromEntries(given.map((key) => [key, keys.text(key)]));
}
// src/sigma/correlation/timespan.ts
const UNITS = {
	s: 1n,
	m: 60n,
	h: 3600n,
	d: 86400n,
	w: 604800n,
	M: 2629746n,
	y: 31556952n
};
const TIMESPAN_FORM = "a whole number and one unit (`s`, `m`, `h` or `d`), as in `90s`";
function parseTimespan(text) {
	const [, count, unit = ""] = /^(\d{1,12})([smhdwMy])$/.exec(text) ?? [];
	return count === void 0 ? void 0 : BigInt(count) * (UNITS[unit] ?? 0n) * require_duration.SECOND;
}
// src/sigma/correlation/read.ts
const TYPES = {
	event_count: "events",
	value_count: "values",
	value_sum: "sum",
	value_avg: "average",
	value_median: "percentile",
	value_percentile: "percentile",
	temporal: "rules",
	temporal_ordered: "ordered"
};
const CORRELATION_TYPES = Object.keys(TYPES);
const COMPARISONS = [
	"gt",
	"gte",
	"lt",
	"lte",
	"eq",
	"neq"
];
const TYPE = anyCaseOf(CORRELATION_TYPES);
const OPTIONAL_KEYS = [
	"group-by",
	"aliases",
	"generate",
	"condition"
];
const MOST_REFERENCES = 1e3;
function readCorrelation(reader, document) {
	const block = require_limits.entryOf(document, "correlation")?.value;
	const keys = openKeys(reader, block, "correlation");
	if (!keys || block.kind !== "mapping") return void 0;
	for (const { key, at } of block.entries) {
		const meant = require_bytes.nearest(key, OPTIONAL_KEYS);
		if (!meant || keys.entry(meant)) continue;
		const message = `A correlation has no key ${require_bytes.inBackticks(key)}, so this is ignored. Did you mean ${require_bytes.inBackticks(meant)}?`;
		reader.warn("suspect/readers-differ", at, message);
	}
	const missing = (key, cure) => keys.refuse(key, `is missing. ${cure}`);
	const type = keys.text("type", TYPE)?.toLowerCase() ?? "";
	const measure = TYPES[type];
	const span = keys.get("timespan") ?? missing("timespan", "Say how long the window is, as in `5m`.");
	const within = span?.kind === "scalar" ? parseTimespan(span.text) : void 0;
	if (span && !within) keys.refuse("timespan", `must be above zero, and ${TIMESPAN_FORM}.`);
	const groupBy = readReferences(reader, keys, "group-by").map(({ name }) => require_yaml.fieldAt(name));
	const aliases = readAliases(reader, keys);
	const generate = [keys.get("generate"), require_limits.entryOf(document, "generate")?.value].some((node) => node?.kind === "scalar" && require_yaml.literalOf(node) === true);
	const flag = keys.get("generate");
	if (flag && (flag.kind !== "scalar" || flag.type !== "boolean")) reader.wrongShape(flag, "correlation.generate", "`true` or `false`");
	if (!measure) return void 0;
	const references = readReferences(reader, keys, "rules").filter(({ name }, index, all) => index > MOST_REFERENCES || all.findIndex((other) => other.name === name) === index);
	if (references.length > MOST_REFERENCES) return keys.refuse("rules", `may name ${require_bytes.formatNumber(MOST_REFERENCES)} rules, which is the limit.`, "refused/too-many");
	const condition = keys.get("condition");
	const temporal = measure === "rules" || measure === "ordered";
	let correlation;
	if (condition && require_version_1_1.isText(condition) && temporal) correlation = {
		measure,
		fields: [],
		bounds: [{
			comparison: "eq",
			value: 1
		}],
		seen: readExtended(reader, condition, references, keys.get("rules") !== void 0)
	};
	else if (condition) correlation = readBounds(reader, condition, type, measure);
	else if (temporal) correlation = {
		measure,
		fields: [],
		bounds: [{
			comparison: "gte",
			value: references.length
		}]
	};
	else missing("condition", "Say when it fires, as in `condition: { gte: 10 }`.");
	if (references.length === 0 && !(condition && require_version_1_1.isText(condition))) missing("rules", "List the ids or names of the rules that it counts.");
	const written = {
		within: keys.written("timespan"),
		groupBy: keys.written("group-by"),
		atLeast: keys.written(condition ? "condition" : "rules")
	};
	return {
		kind: "correlation",
		stages: [],
		window: {
			within: within ?? 0n,
			groupBy,
			atLeast: 0,
			capacity: 1e400,
			correlation,
			written
		},
		correlation: {
			references,
			aliases,
			generate
		}
	};
}
function readReferences(reader, keys, key) {
	const node = keys.get(key);
	const part = require_version_1_1.subpart(keys.part, key);
	return (node?.kind === "list" ? node.items : node ? [node] : []).flatMap((item) => require_version_1_1.isText(item) ? {
		file: reader.file,
		at: item.at,
		part,
		name: item.text
	} : reader.wrongShape(item, part, "text", `An item of ${require_bytes.inBackticks(key)}`) ?? []);
}
function readAliases(reader, keys) {
	const node = keys.get("aliases");
	const entries = (node && require_version_1_1.entriesOf(reader, node, "correlation.aliases")) ?? [];
	return new Map(entries.map(({ key, value }) => {
		const part = `correlation.aliases.${key}`;
		return [key, (require_version_1_1.entriesOf(reader, value, part, "An alias") ?? []).flatMap(({ key: name, at, value: field }) => {
			if (!require_version_1_1.isText(field)) return reader.wrongShape(field, part, "text", "A field's name") ?? [];
			return [[{
				file: reader.file,
				at,
				part,
				name
			}, require_yaml.fieldAt(field.text)]];
		})];
	}));
}
function readBounds(reader, node, type, measure) {
	const keys = require_version_1_1.Keys.of(reader, node, "correlation.condition", [
		...COMPARISONS,
		"field",
		"percentile"
	], `The condition of ${require_bytes.inBackticks(type)}`);
	if (!keys) return void 0;
	const number = (key) => {
		const value = keys.entry(key)?.value;
		const literal = value?.kind === "scalar" ? require_yaml.literalOf(value) : void 0;
		const read = typeof literal === "string" ? require_time_part.decimalOf(literal.trim()) : Number(literal);
		return Number.isFinite(read) ? read : keys.refuse(key, "must be a number.") ?? 0;
	};
	const bounds = COMPARISONS.filter((comparison) => keys.entry(comparison)).map((comparison) => ({
		comparison,
		value: number(comparison)
	}));
	const isRange = bounds.length === 2 && bounds[0]?.comparison.startsWith("gt") && bounds[1]?.comparison.startsWith("lt");
	if (isRange) reader.warn("suspect/readers-differ", node.at, "The specification allows a range, but pySigma refuses two bounds. To convert the rule, keep one.");
	if (bounds.length !== 1 && !isRange && !COMPARISONS.some((comparison) => keys.isMisspelt(comparison))) reader.refuse("refused/operator", node.at, keys.part, `The condition takes exactly one of ${require_bytes.listed(COMPARISONS.map(require_bytes.inBackticks), "or")}.`);
	const fields = readReferences(reader, keys, "field").map(({ name }) => require_yaml.fieldAt(name));
	if (type.startsWith("value_") && fields.length === 0) keys.refuse("field", `is missing: ${require_bytes.inBackticks(type)} needs to know what to measure.`);
	const percentile = keys.get("percentile") ? number("percentile") : void 0;
	if (percentile !== void 0 && (percentile < 0 || percentile > 100)) keys.refuse("percentile", "must be from 0 to 100.");
	return {
		measure,
		fields: type.startsWith("value_") ? fields : [],
		bounds,
		percentile: type === "value_percentile" ? percentile : void 0
	};
}
function readExtended(reader, node, references, listed) {
	const { file } = reader;
	const part = "correlation.condition";
	const refuse = (at, message) => reader.refuse("refused/invalid-value", at, part, message);
	const used = new Set(node.text.match(/[^\s()]+/g)?.filter((word) => ![
		"and",
		"or",
		"not"
	].includes(word)));
	if (used.has("of") || used.size > MOST_REFERENCES || [...used].some((word) => !/^[a-z_]\w*$/i.test(word))) return refuse(node.at, "The condition of a correlation takes only names of rules, `and`, `or`, `not` and brackets.");
	const { at } = node;
	if (!listed) references.push(...[...used].map((name) => ({
		file,
		at,
		part,
		name
	})));
	const names = references.map(({ name }) => name);
	const unknown = [...used].find((name) => !names.includes(name));
	if (unknown) return refuse(at, `${require_bytes.inBackticks(unknown)} is not among the correlation's \`rules\`.${require_bytes.didYouMean(unknown, names)}`);
	const seen = names.map((name, index) => ({
		kind: "named",
		file,
		at,
		part,
		name,
		term: {
			...require_time_part.predicate(require_yaml.fieldAt(String(index)), "exists"),
			file,
			at,
			part,
			key: name
		}
	}));
	const term = readCondition(reader, node, part, new Map(seen.map((named) => [named.name, named])));
	const unused = term && references.find(({ name }) => !used.has(name));
	return unused ? refuse(unused.at, `The condition does not use ${require_bytes.inBackticks(unused.name)}. Use it, or delete it from \`rules\`.`) : term;
}
// src/sigma/read/modifiers.ts
const MOST_REWRITES = 4;
const TEXT = ["text"];
const opening = (sets) => ({
	takes: [
		"text",
		"regex",
		"reference"
	],
	sets
});
const bound = (comparison) => ({
	takes: ["number"],
	sets: {
		kind: "bound",
		comparison
	}
});
const flag = (name) => ({
	takes: ["regex"],
	sets: { [name]: true }
});
const MODIFIERS = new Map(Object.entries({
	contains: opening({
		openStart: true,
		openEnd: true
	}),
	startswith: opening({ openEnd: true }),
	endswith: opening({ openStart: true }),
	all: {},
	neq: {},
	cased: {
		takes: TEXT,
		sets: { cased: true }
	},
	exists: {
		takes: ["boolean"],
		first: true,
		sets: { kind: "presence" }
	},
	gt: bound("number_above"),
	gte: bound("number_at_least"),
	lt: bound("number_below"),
	lte: bound("number_at_most"),
	...Object.fromEntries(Object.keys(require_time_part.TIME_PARTS).map((timePart) => [timePart, {
		takes: ["number"],
		sets: { timePart }
	}])),
	fieldref: {
		takes: TEXT,
		sets: {
			kind: "reference",
			literal: true
		}
	},
	cidr: {
		takes: TEXT,
		first: true,
		sets: { kind: "network" }
	},
	re: {
		takes: [
			"text",
			"number",
			"boolean"
		],
		first: true,
		sets: { kind: "regex" }
	},
	i: flag("i"),
	ignorecase: flag("i"),
	m: flag("m"),
	multiline: flag("m"),
	s: flag("s"),
	dotall: flag("s"),
	windash: {
		takes: TEXT,
		rewrite: "windash"
	},
	wide: {
		takes: TEXT,
		rewrite: "wide"
	},
	utf16le: {
		takes: TEXT,
		rewrite: "wide"
	},
	utf16be: {
		takes: TEXT,
		rewrite: "utf16be"
	},
	utf16: {
		takes: TEXT,
		rewrite: "utf16"
	},
	base64: {
		takes: TEXT,
		rewrite: "base64",
		sets: { literal: true }
	},
	base64offset: {
		takes: TEXT,
		rewrite: "base64offset",
		sets: { literal: true }
	},
	expand: {
		takes: ["text", "regex"],
		sets: { expands: true }
	}
}));
const KIND_NAMES = {
	text: "text",
	number: "a number",
	boolean: "`true` or `false`",
	null: "null",
	regex: "a regular expression",
	network: "a network",
	reference: "a field reference",
	bound: "a comparison",
	presence: "a test of presence"
};
function modified(kind, names) {
	let value = {
		kind,
		rewrites: []
	};
	for (const [index, name] of names.entries()) {
		const { takes, first, sets, rewrite } = MODIFIERS.get(name) ?? {};
		if (first && index > 0) return `\`${name}\` must be the first modifier.`;
		if (takes && !takes.includes(value.kind)) {
			const [wanted = "text"] = takes;
			const quotes = wanted === "text" ? " Put the value in quotes." : kind === "text" ? " Write it with no quotes." : "";
			const cure = wanted === "regex" ? " Put `re` before it." : value.kind === kind ? quotes : "";
			return `\`${name}\` takes ${KIND_NAMES[wanted]}, not ${KIND_NAMES[value.kind]}.${cure}`;
		}
		if (sets?.literal && (value.openStart || value.openEnd)) return `\`${name}\` takes no wildcards, so it must come before \`contains\`, \`startswith\` and \`endswith\`.`;
		value = {
			...value,
			...sets,
			rewrites: rewrite ? [...value.rewrites, rewrite] : value.rewrites
		};
		if (value.rewrites.length > MOST_REWRITES) return `A key may have at most ${MOST_REWRITES} encodings and \`windash\` modifiers.`;
	}
	return value;
}
Object.defineProperty(exports, "COMPARISONS", {
	enumerable: true,
	get: function() {
		return COMPARISONS;
	}
});
Object.defineProperty(exports, "CORRELATION_TYPES", {
	enumerable: true,
	get: function() {
		return CORRELATION_TYPES;
	}
});
Object.defineProperty(exports, "MODIFIERS", {
	enumerable: true,
	get: function() {
		return MODIFIERS;
	}
});
Object.defineProperty(exports, "TIMESPAN_FORM", {
	enumerable: true,
	get: function() {
		return TIMESPAN_FORM;
	}
});
Object.defineProperty(exports, "joined", {
	enumerable: true,
	get: function() {
		return joined;
	}
});
Object.defineProperty(exports, "looseDashes", {
	enumerable: true,
	get: function() {
		return looseDashes;
	}
});
Object.defineProperty(exports, "modified", {
	enumerable: true,
	get: function() {
		return modified;
	}
});
Object.defineProperty(exports, "openKeys", {
	enumerable: true,
	get: function() {
		return openKeys;
	}
});
Object.defineProperty(exports, "parseTimespan", {
	enumerable: true,
	get: function() {
		return parseTimespan;
	}
});
Object.defineProperty(exports, "patternOf", {
	enumerable: true,
	get: function() {
		return patternOf;
	}
});
Object.defineProperty(exports, "readCondition", {
	enumerable: true,
	get: function() {
		return readCondition;
	}
});
Object.defineProperty(exports, "readCorrelation", {
	enumerable: true,
	get: function() {
		return readCorrelation;
	}
});
Object.defineProperty(exports, "readHeader", {
	enumerable: true,
	get: function() {
		return readHeader;
	}
});
Object.defineProperty(exports, "requireKey", {
	enumerable: true,
	get: function() {
		return requireKey;
	}
});
Object.defineProperty(exports, "sizeOfVariants", {
	enumerable: true,
	get: function() {
		return sizeOfVariants;
	}
});
Object.defineProperty(exports, "uuidOf", {
	enumerable: true,
	get: function() {
		return uuidOf;
	}
});
Object.defineProperty(exports, "variantsOf", {
	enumerable: true,
	get: function() {
		return variantsOf;
	}
});
