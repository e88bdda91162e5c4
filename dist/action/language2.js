"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_case = require("./case.js");
const require_queue = require("./queue.js");
const require_rules = require("./rules.js");
const require_read = require("./read.js");
const require_rule = require("./rule.js");
const require_evtx = require("./evtx.js");
const require_pipeline = require("./pipeline.js");
const require_index = require("./index.js");
let node_path = require("node:path");
const require_json_values = require("./json-values.js");
const require_duration = require("./duration.js");
const require_version_1_1 = require("./version-1-1.js");
const require_search = require("./search.js");
// src/sigma/case-warnings.ts
function caseWarnings(rule) {
	if (rule.cases.length === 0) return [];
	const fields = require_queue.fieldsOf(rule.stages.map(({ term }) => term));
	const byLowerCase = new Map([...fields.values(), ...rule.window?.groupBy ?? []].map((field) => [field.path.toLowerCase(), field]));
	return rule.cases.flatMap((test) => {
		const warning = (code, at, message) => ({
			level: "warning",
			code,
			message,
			...require_rules.pointingAt(rule, {
				...test,
				at
			}, test.name)
		});
		if (test.kind === "timeline" && test.sample) {
			const { least, counted: written, path } = test.sample;
			const matches = written ? test.steps.filter(({ event }) => require_queue.answerOf(require_queue.group("any", ...rule.stages.map(({ term }) => term)), event)).length : 0;
			const message = `The rule matches ${require_read.counted(matches, "event")} of ${require_read.inBackticks(path)}, and its \`match_count\` is ${least}. Raise that, or see whether the rule matches too much.`;
			return matches > least ? [{
				...warning("suspect/sample-count", test.at, message),
				level: "notice"
			}] : [];
		}
		return (test.kind === "event" ? [test] : [test.shared, ...test.steps]).flatMap(({ event, eventAt }) => {
			const at = (key) => eventAt[Object.keys(event).indexOf(key)] ?? test.at;
			const miscased = Object.keys(event).flatMap((key) => {
				const field = fields.has(key) ? void 0 : byLowerCase.get(key.toLowerCase());
				const message = `The rule reads ${require_read.inBackticks(field?.path ?? "")}, and this case has ${require_read.inBackticks(key)}, which is another field. Write it as the rule does.`;
				return field && field.read(event) === void 0 ? warning("suspect/case-event", at(key), message) : [];
			});
			const [key, expected] = strayKey(rule.logsource, event) ?? [];
			const message = `The log source (${require_rule.logsourceText(rule.logsource)}) has ${expected}, so the rule would never be run on this event.`;
			return key === void 0 ? miscased : [...miscased, warning("suspect/case-event", at(key), message)];
		});
	});
}
function strayKey(source, { Channel: channel, EventID: id }) {
	const logs = require_evtx.windowsLogsOf(source) ?? [];
	const possible = typeof channel === "string" ? logs.filter((log) => log.channel.toLowerCase() === channel.toLowerCase()) : logs;
	if (logs.length > 0 && possible.length === 0) return ["Channel", `the channel ${require_read.listed(logs.map((log) => require_read.inBackticks(log.channel)), "or")}`];
	if (!require_queue.isValue(id) || possible.length === 0 || possible.some(({ ids }) => ids?.includes(Number(id)) ?? true)) return void 0;
	return ["EventID", `the event id ${require_read.listed([...new Set(possible.flatMap(({ ids = [] }) => ids.map(String)))], "or")}`];
}
// src/sigma/content.ts
function outline(term) {
	if (term.kind === "predicate") return [
		term.key ?? term.field.path,
		term.operator,
		term.values
	];
	if (term.kind === "named") return outline(term.term);
	return [term.kind, require_queue.isGroup(term) ? term.terms.map(outline) : outline(term.term)];
}
const sigmaContent = require_read.memoised((rule) => {
	const { id, severity, status, logsource, stages } = rule;
	const logic = stages.map(({ term, refersTo }) => refersTo ? require_read.sha256(sigmaContent(refersTo)) : outline(term));
	return Buffer.from(JSON.stringify([
		id,
		severity,
		status,
		logsource,
		logic,
		counting(rule)
	]));
});
function counting({ window, stages, correlation }) {
	if (!window) return void 0;
	const { seen, fields = [], ...measured } = window.correlation ?? {};
	const paths = (some) => [...some].map(({ path }) => path);
	const aliases = stages.map(({ aliases = new Map() }) => [[...aliases.keys()], paths(aliases.values())]);
	return [
		String(window.within),
		paths(window.groupBy),
		paths(fields),
		measured,
		seen && outline(seen),
		correlation?.generate,
		aliases
	];
}
const ownLogic = (rule) => JSON.stringify([
	rule.logsource,
	rule.detection && outline(rule.detection.term),
	counting(rule),
	rule.correlation?.references.map(({ name }) => name)
]);
const FACTS = {
	level: ({ severity }) => severity,
	status: ({ status }) => status,
	logsource: ({ logsource }) => require_rule.logsourceText(logsource),
	filters: ({ filters }) => filters.map(({ title }) => title).join(", ")
};
function compareSigma(old, rule, edits) {
	const what = Object.entries(FACTS).flatMap(([name, of]) => of(old) === of(rule) ? [] : `${name} ${of(old) || "none"} → ${of(rule) || "none"}`);
	const day = rule.modified ?? rule.date;
	const recent = new Date(Date.now() - 432e5).toISOString().slice(0, 10);
	if (day === void 0 || day >= recent || day !== (old.modified ?? old.date) || ownLogic(old) === ownLogic(rule)) return {
		what,
		findings: []
	};
	return {
		what,
		findings: [{
			level: "warning",
			code: "change/same-modified",
			message: `The detection has changed, but the rule is still dated ${day}. Set \`modified\` to the day of the change.`,
			detail: edits.map(require_read.visible),
			...rule.file.place(rule.at.modified),
			rule: rule.id,
			part: "modified"
		}]
	};
}
// src/sigma/patterns.ts
const LOOSE_DASH = /(?<![\p{L}\p{N}_])[-/](?=[\p{L}\p{N}_])/u;
function patternOf(text) {
	if (!/[*?]|\\\\/.test(text)) return [text];
	const pieces = text.split(/(\\[*?\\]|[*?])/);
	return require_queue.tidied(pieces.map((piece, index) => index % 2 === 0 ? piece : piece === "*" ? 0 : piece === "?" ? 1 : piece.slice(1)));
}
function looseDashes(text) {
	return withDashes(patternOf(text)).filter((part) => part === 2).length;
}
function withDashes(pattern) {
	return pattern.flatMap((part) => typeof part === "string" ? part.split(LOOSE_DASH).flatMap((piece, index) => index ? [2, piece] : [piece]) : [part]);
}
function spelledOut(pattern) {
	const index = pattern.indexOf(2);
	return index < 0 ? [pattern] : [...require_queue.DASHES].flatMap((dash) => spelledOut(pattern.with(index, dash)));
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
		count: [...require_queue.DASHES].length ** dashes * 3 ** shifts,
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
		return require_queue.NEVER;
	};
	const unexpected = (wanted) => {
		const word = words[next];
		const hint = word !== void 0 && /^(?:and|or|not|of)$/i.test(word) && /[A-Z]/.test(word) ? " Its words are in lower case." : "";
		throw new ConditionFault(`The condition ${word === void 0 ? "ends" : `has ${require_read.inBackticks(word)}`} where ${wanted} belongs.${hint}`);
	};
	const use = (name) => {
		const selection = selections.get(name);
		if (!selection) return require_queue.NEVER;
		let [size, empty] = [0, false];
		require_queue.visit(selection, (term) => {
			size += 1;
			empty ||= require_queue.isGroup(term) && term.terms.length === 0;
		});
		if (!reader.affords(size, at)) throw new ConditionFault("The condition uses its selections too often.");
		return empty ? refuse(`The selection ${require_read.inBackticks(name)} has an empty list where values belong.`) : selection;
	};
	const quantified = (amount) => {
		if (![
			"1",
			"any",
			"all"
		].includes(amount)) throw new ConditionFault(`Sigma has \`1 of\`, \`any of\` and \`all of\`, but no ${require_read.inBackticks(`${amount} of`)}.`);
		const pattern = words[next] ?? "";
		if (!/^[\w*]+$/.test(pattern)) unexpected("`them`, or a pattern of letters, digits, `_` and `*`,");
		next += 1;
		if (!reader.affords(selections.size, at)) throw new ConditionFault("The condition has too many patterns.");
		const wanted = require_queue.tidied(patternOf(pattern === "them" ? "*" : pattern));
		const names = [...selections.keys()].filter((name) => require_queue.covers(wanted, name) && (pattern.startsWith("_") || !name.startsWith("_")));
		if (names.length === 0) return refuse(`${require_read.inBackticks(pattern)} finds no selection.${require_read.didYouMean(pattern, selections.keys())}`);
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
		if (!selections.has(name)) return refuse(`There is no selection ${require_read.inBackticks(name)}.${require_read.didYouMean(name, selections.keys())}`);
		if (name.startsWith("not")) reader.warn("suspect/readers-differ", at, `pySigma reads ${require_read.inBackticks(name)} as ${require_read.inBackticks(`not ${name.slice(3)}`)}. Rename the selection.`);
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
const uuid = text((id) => uuidOf(id) ? void 0 : `must be a UUID, not ${require_read.inBackticks(id)}. \`uuidgen\` makes one.`);
const notEmpty = text((written) => written === "" ? "is empty." : void 0);
const anyCaseOf = (words) => (written) => words.includes(written.toLowerCase()) ? void 0 : `must be ${require_read.listed(words.map(require_read.inBackticks), "or")}, not ${require_read.inBackticks(written)}.${require_read.didYouMean(written, words)}`;
const word = (words) => text(anyCaseOf(words));
const date = (keys, key) => {
	const node = keys.get(key);
	if (!(node?.kind === "scalar" && (node.type === "timestamp" || /^[1-3]\d{3}(?:-\d\d-\d\d|\/\d\d?\/\d\d?)$/.test(node.text))) || !require_pipeline.dayOf(node.text)) keys.refuse(key, "must be a real day, written as `2025-01-31`.");
};
function openKeys(reader, node, part, subject) {
	const entries = require_version_1_1.entriesOf(reader, node, part, subject);
	return entries && new require_version_1_1.Keys(reader, entries, node.at, part);
}
function requireKey(keys, key, owner) {
	if (keys.get(key)) return true;
	const others = owner.kind === "mapping" ? owner.entries.map((entry) => entry.key) : [];
	const slip = keys.entry(key) ? void 0 : require_read.nearest(key, others);
	keys.refuse(key, `is missing or empty.${slip ? ` Is ${require_read.inBackticks(slip)} meant to be it?` : ""}`);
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
		reader.refuse("refused/invalid-value", tag.at, part, `The tag ${require_read.inBackticks(tag.text)} needs a namespace and a dot, as in \`attack.t1059\`.`);
	}),
	related: (keys, key, reader) => keys.list(key)?.forEach((item, index) => {
		const relation = openKeys(reader, item, `related[${index}]`, "An item of `related`");
		if (relation && requireKey(relation, "id", item)) uuid(relation, "id", reader);
		if (relation && requireKey(relation, "type", item)) word(RELATIONS)(relation, "type", reader);
	})
}));
function writtenText(document, key) {
	const node = require_read.entryOf(document, key)?.value;
	return node?.kind === "scalar" && !require_read.isNull(node) ? node.text : void 0;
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
			date: require_pipeline.dayOf(written("date") ?? ""),
			modified: require_pipeline.dayOf(written("modified") ?? ""),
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
// src/sigma/filters.ts
const MOST_USES = 5e5;
const MOST_WARNINGS = 100;
function filterUses(filters, rules) {
	const byRule = new Map();
	const findings = [];
	if (filters.length === 0) return {
		byRule,
		findings
	};
	const ids = new Map(rules.map((rule) => [rule.uuid, rule]));
	const names = new Map(rules.flatMap((rule) => rule.name === void 0 ? [] : [[rule.name, rule]]));
	let uses = 0;
	for (const filter of filters) {
		const { file } = filter;
		const warn = (at, message) => {
			if (findings.length < MOST_WARNINGS) findings.push({
				level: "warning",
				code: "suspect/idle-filter",
				message: message(),
				...file.place(at),
				excerpt: file.excerpt(at)
			});
			return [];
		};
		const covers = (rule) => !rule.correlation && require_rule.coversLogsource(filter.logsource, rule.logsource);
		const named = filter.rules.flatMap(({ name, at }) => {
			const uuid = uuidOf(name);
			const rule = uuid === void 0 ? names.get(name) : ids.get(uuid);
			if (!rule) return warn(at, () => `No rule has the id or name ${require_read.inBackticks(name)}, so the filter does nothing for it.${require_read.didYouMean(name, names.keys())}`);
			if (covers(rule)) return rule;
			const why = rule.correlation ? "it is a correlation" : "its `logsource` lacks part of the filter's";
			return warn(at, () => `The filter does nothing for ${require_read.inBackticks(rule.title)}, since ${why}.`);
		});
		const targets = filter.rules.length > 0 ? new Set(named) : new Set(rules.filter(covers));
		if (filter.rules.length === 0 && targets.size === 0) warn(filter.at.title, () => "No rule has this filter's `logsource`, so it does nothing.");
		if ((uses += targets.size) > MOST_USES) {
			const message = `With this one, filters apply to rules more than ${require_read.formatNumber(MOST_USES)} times, which is the limit. Merge some, or name their rules.`;
			return {
				byRule: new Map(),
				findings: [{
					level: "error",
					code: "refused/too-many",
					message,
					...file.place(filter.at.title)
				}]
			};
		}
		for (const rule of targets) require_read.pushTo(byRule, rule, filter);
	}
	return {
		byRule,
		findings
	};
}
function withFilters(rule, filters) {
	const added = filters.map(({ detection }) => detection.term);
	const stages = rule.stages.map((stage) => ({
		...stage,
		term: joined("all", [stage.term, ...added], stage)
	}));
	return {
		...rule,
		stages,
		filters: [...rule.filters, ...filters]
	};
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
// src/sigma/cases/exemplars.ts
const EXEMPLARS_KEY = "rsigma.exemplars";
const EXPECTATION = require_case.among(["match", "no-match"]);
const NO_FIELDS$1 = {
	event: {},
	eventAt: []
};
function exemplarsOwner(document) {
	return [require_read.entryOf(document, "custom_attributes")?.value, document].find((owner) => require_read.entryOf(owner, EXEMPLARS_KEY) !== void 0);
}
function readExemplars(reader, document, correlation) {
	const owner = exemplarsOwner(document);
	if (!owner) return [];
	const keys = new require_version_1_1.Keys(reader, owner.entries, owner.at, "");
	const items = keys.list(EXEMPLARS_KEY);
	if (items?.length === 0) keys.refuse(EXEMPLARS_KEY, "needs at least one entry. Add one, or delete the key.");
	const names = new Set();
	reader.yaml12 = true;
	const cases = (items ?? []).flatMap((node, index) => readExemplar(reader, node, index, correlation, names) ?? []);
	reader.yaml12 = false;
	return cases;
}
function readExemplar(reader, node, index, correlation, names) {
	const before = reader.refusals;
	const part = `${EXEMPLARS_KEY}[${index}]`;
	const keys = require_version_1_1.Keys.of(reader, node, part, [
		"name",
		"expect",
		"event",
		"events"
	], "An exemplar");
	if (!keys) return void 0;
	const name = keys.get("name") ? (keys.text("name", require_case.filled) ?? "").trim() : String(index);
	if (names.has(name)) keys.refuse("name", `is that of an earlier exemplar, ${require_read.inBackticks(name)}. Rename one.`);
	names.add(name);
	const expect = keys.text("expect", EXPECTATION) === "match" ? "match" : "no_match";
	const assertions = {
		file: reader.file,
		at: keys.offset("name"),
		part,
		name,
		description: "",
		expect,
		evidence: []
	};
	const [wanted, other] = correlation ? ["events", "event"] : ["event", "events"];
	if (keys.get(other)) keys.refuse(other, `is for ${correlation ? "a detection rule" : "a correlation"}. Write ${require_read.inBackticks(wanted)}.`);
	else if (!keys.get(wanted) && !keys.isMisspelt(wanted)) keys.refuse(wanted, "is missing.");
	const test = correlation ? {
		...assertions,
		kind: "timeline",
		shared: NO_FIELDS$1,
		steps: readOffsets(reader, keys)
	} : {
		...assertions,
		kind: "event",
		...reader.eventUnder(keys, "event")
	};
	return reader.refusals === before ? test : void 0;
}
function readOffsets(reader, exemplar) {
	const items = exemplar.list("events") ?? [];
	if (exemplar.get("events") && items.length === 0) exemplar.refuse("events", "needs at least one event.");
	if (items.length > 8192) exemplar.refuse("events", `may have ${require_read.formatNumber(require_case.MOST_EVENTS)} events. Shorten it.`, "refused/too-many");
	if (items.length > 8192 || !require_case.charge(reader, exemplar, "steps", items.length)) return [];
	let previous = 0n;
	return items.flatMap((node, index) => {
		const keys = require_version_1_1.Keys.of(reader, node, `${exemplar.part}.events[${index}]`, ["offset", "event"], "An item of `events`");
		if (!keys) return [];
		const offset = keys.get("offset");
		const time = offset?.kind !== "scalar" ? void 0 : offset.text === "0" ? 0n : parseTimespan(offset.text);
		if (time === void 0) keys.refuse("offset", `must be the time since the start: ${TIMESPAN_FORM}.`);
		else if (time < previous) keys.refuse("offset", "is earlier than the one before. It counts from the start, and never decreases.");
		if (!keys.get("event")) keys.refuse("event", "is missing.");
		previous = time ?? previous;
		return [{
			at: node.at,
			time: previous,
			repeat: 1,
			every: 0n,
			...reader.eventUnder(keys, "event")
		}];
	});
}
// src/sigma/cases/own.ts
const NONE = {
	cases: [],
	faults: []
};
const NESTING_KEYS = [
	"logsource",
	"correlation",
	"custom_attributes",
	"rsigma"
];
const KEYS = [
	"tests",
	EXEMPLARS_KEY,
	"custom_attributes",
	"regression_tests_path"
];
function readOwnCases(reader, document, rule, kind) {
	const strays = strayCases(document);
	if (strays.length === 0 && !document.entries.some(({ key }) => KEYS.includes(key))) return NONE;
	const known = reader.findings.length;
	reader.rule = rule;
	const keys = new require_version_1_1.Keys(reader, document.entries, document.at, "");
	for (const [{ at, key }, cure] of strays) reader.refuse("refused/unknown-key", at, key, `These cases would never run. ${cure}`);
	if (kind === "filter") {
		const list = require_read.entryOf(document, "tests") ?? require_read.entryOf(exemplarsOwner(document), "rsigma.exemplars");
		if (list) reader.refuse("refused/unknown-key", list.at, list.key, "A filter has no cases of its own. Put them on a rule that it applies to.");
		return {
			cases: [],
			faults: reader.findings.slice(known)
		};
	}
	const written = require_case.readCases(reader, keys.list("tests") ?? []);
	const refused = new Set(reader.findings.slice(known).map(({ part }) => part?.split(".")[0]));
	const cases = [...written.filter((test) => {
		if (refused.has(test.part)) return false;
		if (kind === "rule" || test.kind === "timeline") return true;
		return reader.refuse("refused/missing-key", test.at, test.part, "A correlation is tested with a timeline. Write `events`, as in `events: [{ repeat: 3, every: 1s }]`, and put these fields under `shared`.");
	}), ...readExemplars(reader, document, kind === "correlation")];
	const path = keys.get("regression_tests_path") && keys.text("regression_tests_path", require_case.filled);
	if (path && kind === "correlation") keys.refuse("regression_tests_path", "is for a detection rule. Give a correlation timelines, under `tests`.");
	const samples = path && kind === "rule" ? {
		...keys.written("regression_tests_path"),
		path
	} : void 0;
	return {
		cases,
		faults: reader.findings.slice(known),
		samples
	};
}
function strayCases(document) {
	const holdsCases = ({ value }) => require_read.entryOf(require_read.itemsOf(value)[0], "expect") !== void 0;
	const meantFor = (entry) => {
		if (/^regr.*path$/.test(entry.key)) return require_read.nearest(entry.key, ["regression_tests_path"]);
		if (!holdsCases(entry)) return void 0;
		if (/^rsigma|^ex[ae]mplars$/.test(entry.key)) return EXEMPLARS_KEY;
		return /^(tests?|test[-_]?cases|cases)$/i.test(entry.key) ? "tests" : require_read.nearest(entry.key, ["tests"]);
	};
	return document.entries.flatMap((entry) => {
		const meant = meantFor(entry);
		if (meant && meant !== entry.key) return [[entry, `Write ${require_read.inBackticks(meant)}, not ${require_read.inBackticks(entry.key)}.`]];
		if (entry.value.kind !== "mapping" || !NESTING_KEYS.includes(entry.key)) return [];
		return entry.value.entries.flatMap((inner) => {
			const key = meantFor(inner);
			const isRead = inner.key === "rsigma.exemplars" && entry.key === "custom_attributes";
			return key && !isRead ? [[inner, `Write ${require_read.inBackticks(key)} at the top level of the rule.`]] : [];
		});
	});
}
// src/sigma/cases/reader.ts
const DEEPEST_EVENT = 100;
const VALUES_PER_EVENT = 10;
const STEP_KEY_SLIPS = /^(event|afer|afte|aftre|affter|repeats?|repeate|repat|evry|evey|offset)$/;
const CASE_TEXTS = {
	name: require_case.filled,
	description: require_case.every(),
	severity: require_case.optional(require_case.among(require_rule.LEVELS))
};
var SigmaCaseReader = class extends require_case.CaseReader {
	timelines = true;
	mostFields = 1e400;
	caseTexts = CASE_TEXTS;
	yaml12 = false;
	values = 0;
	integerOf(text) {
		return require_pipeline.integerOf(text);
	}
	event(entries, owner, removes) {
		this.values += VALUES_PER_EVENT;
		const values = entries.map(({ key, value }) => [key, removes && require_read.isNull(value) ? void 0 : this.#valueOf(value, `${owner}.${key}`, 0)]);
		return {
			event: Object.fromEntries(values),
			eventAt: entries.map(({ value }) => value.at)
		};
	}
	isField(key) {
		return !STEP_KEY_SLIPS.test(key);
	}
	evidencePath({ text }) {
		return text;
	}
	#valueOf(node, part, depth) {
		this.values += 1;
		if (depth > DEEPEST_EVENT) return this.refuse("limit/nesting", node.at, part, `This event nests more than ${DEEPEST_EVENT} deep. Look for an alias to itself.`);
		const before = this.refusals;
		const inner = (value) => this.refusals > before ? void 0 : this.#valueOf(value, part, depth + 1);
		if (node.kind === "list") return node.items.map(inner);
		if (node.kind === "mapping") return Object.fromEntries((require_version_1_1.entriesOf(this, node, part) ?? []).map(({ key, value }) => [key, inner(value)]));
		const { type, text } = node;
		if (type === "null") return null;
		if (this.yaml12 && !/^(true|false|[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|0x[\da-f]+)$/i.test(text)) return text;
		const value = this.yaml12 && type === "integer" && !/x/i.test(text) ? BigInt(text) : require_pipeline.literalOf(node);
		return typeof value === "bigint" ? Number.isSafeInteger(Number(value)) ? Number(value) : String(value) : value ?? text;
	}
};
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
const TYPE$1 = anyCaseOf(CORRELATION_TYPES);
const OPTIONAL_KEYS$1 = [
	"group-by",
	"aliases",
	"generate",
	"condition"
];
const MOST_REFERENCES = 1e3;
function readCorrelation(reader, document) {
	const block = require_read.entryOf(document, "correlation")?.value;
	const keys = openKeys(reader, block, "correlation");
	if (!keys || block.kind !== "mapping") return void 0;
	for (const { key, at } of block.entries) {
		const meant = require_read.nearest(key, OPTIONAL_KEYS$1);
		if (!meant || keys.entry(meant)) continue;
		const message = `A correlation has no key ${require_read.inBackticks(key)}, so this is ignored. Did you mean ${require_read.inBackticks(meant)}?`;
		reader.warn("suspect/readers-differ", at, message);
	}
	const missing = (key, cure) => keys.refuse(key, `is missing. ${cure}`);
	const type = keys.text("type", TYPE$1)?.toLowerCase() ?? "";
	const measure = TYPES[type];
	const span = keys.get("timespan") ?? missing("timespan", "Say how long the window is, as in `5m`.");
	const within = span?.kind === "scalar" ? parseTimespan(span.text) : void 0;
	if (span && !within) keys.refuse("timespan", `must be above zero, and ${TIMESPAN_FORM}.`);
	const groupBy = readReferences(reader, keys, "group-by").map(({ name }) => require_pipeline.fieldAt(name));
	const aliases = readAliases(reader, keys);
	const generate = [keys.get("generate"), require_read.entryOf(document, "generate")?.value].some((node) => node?.kind === "scalar" && require_pipeline.literalOf(node) === true);
	const flag = keys.get("generate");
	if (flag && (flag.kind !== "scalar" || flag.type !== "boolean")) reader.wrongShape(flag, "correlation.generate", "`true` or `false`");
	if (!measure) return void 0;
	const references = readReferences(reader, keys, "rules").filter(({ name }, index, all) => index > MOST_REFERENCES || all.findIndex((other) => other.name === name) === index);
	if (references.length > MOST_REFERENCES) return keys.refuse("rules", `may name ${require_read.formatNumber(MOST_REFERENCES)} rules, which is the limit.`, "refused/too-many");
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
	} : reader.wrongShape(item, part, "text", `An item of ${require_read.inBackticks(key)}`) ?? []);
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
			}, require_pipeline.fieldAt(field.text)]];
		})];
	}));
}
function readBounds(reader, node, type, measure) {
	const keys = require_version_1_1.Keys.of(reader, node, "correlation.condition", [
		...COMPARISONS,
		"field",
		"percentile"
	], `The condition of ${require_read.inBackticks(type)}`);
	if (!keys) return void 0;
	const number = (key) => {
		const value = keys.entry(key)?.value;
		const literal = value?.kind === "scalar" ? require_pipeline.literalOf(value) : void 0;
		const read = typeof literal === "string" ? require_queue.decimalOf(literal.trim()) : Number(literal);
		return Number.isFinite(read) ? read : keys.refuse(key, "must be a number.") ?? 0;
	};
	const bounds = COMPARISONS.filter((comparison) => keys.entry(comparison)).map((comparison) => ({
		comparison,
		value: number(comparison)
	}));
	const isRange = bounds.length === 2 && bounds[0]?.comparison.startsWith("gt") && bounds[1]?.comparison.startsWith("lt");
	if (isRange) reader.warn("suspect/readers-differ", node.at, "The specification allows a range, but pySigma refuses two bounds. To convert the rule, keep one.");
	if (bounds.length !== 1 && !isRange && !COMPARISONS.some((comparison) => keys.isMisspelt(comparison))) reader.refuse("refused/operator", node.at, keys.part, `The condition takes exactly one of ${require_read.listed(COMPARISONS.map(require_read.inBackticks), "or")}.`);
	const fields = readReferences(reader, keys, "field").map(({ name }) => require_pipeline.fieldAt(name));
	if (type.startsWith("value_") && fields.length === 0) keys.refuse("field", `is missing: ${require_read.inBackticks(type)} needs to know what to measure.`);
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
	if (unknown) return refuse(at, `${require_read.inBackticks(unknown)} is not among the correlation's \`rules\`.${require_read.didYouMean(unknown, names)}`);
	const seen = names.map((name, index) => ({
		kind: "named",
		file,
		at,
		part,
		name,
		term: {
			...require_queue.predicate(require_pipeline.fieldAt(String(index)), "exists"),
			file,
			at,
			part,
			key: name
		}
	}));
	const term = readCondition(reader, node, part, new Map(seen.map((named) => [named.name, named])));
	const unused = term && references.find(({ name }) => !used.has(name));
	return unused ? refuse(unused.at, `The condition does not use ${require_read.inBackticks(unused.name)}. Use it, or delete it from \`rules\`.`) : term;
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
	...Object.fromEntries(Object.keys(require_queue.TIME_PARTS).map((timePart) => [timePart, {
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
// src/sigma/read/item.ts
const PLACEHOLDER = /(?<!\\)%[^%]+%/;
const MOST_ENCODED_DASHES = 4;
const CHARACTERS_PER_VALUE = 32;
function readItem(reader, key, node, written) {
	const { file, at, part } = written;
	const [path = "", ...names] = key.split("|");
	const before = reader.refusals;
	for (const name of names) {
		if (MODIFIERS.has(name)) continue;
		reader.refuse("refused/operator", at, part, `Sigma has no modifier ${require_read.inBackticks(name)}.${require_read.didYouMean(name, MODIFIERS.keys())}`);
	}
	const nodes = node.kind === "list" ? node.items : [node];
	if (reader.refusals > before || !reader.affords(nodes.length + names.length + 1, at)) return void 0;
	const field = path === "" ? require_pipeline.KEYWORDS : require_pipeline.fieldAt(path);
	const all = names.includes("all");
	const hows = {};
	const batches = [];
	for (const item of nodes) {
		const read = valueOf(item);
		if (!read) {
			reader.wrongShape(item, part, "text, a number, a truth value or null", `A value of ${require_read.inBackticks(key || part)}`);
			continue;
		}
		const how = hows[read.kind] ??= modified(read.kind, names);
		const fault = typeof how === "string" ? how : valueFault$1(read.value, how, field);
		if (fault !== void 0) reader.refuse(typeof how === "string" ? "refused/operator" : "refused/invalid-value", item.at, part, fault);
		if (fault !== void 0 || typeof how === "string") continue;
		const { count, length } = sizeOfVariants(String(read.value), how.rewrites);
		if (!reader.affords(count * Math.ceil((length + 1) / CHARACTERS_PER_VALUE) - 1, item.at)) return void 0;
		const misread = item.kind === "scalar" && how.kind !== "presence" && misreading(item.text, read);
		if (misread) reader.warn("suspect/readers-differ", item.at, misread);
		const operator = operatorOf(read.value, how, field);
		let batch = all || how.kind === "presence" ? void 0 : batches.find((one) => one.how === how && one.operator === operator);
		if (!batch) batches.push(batch = {
			how,
			operator,
			values: [],
			valuesAt: []
		});
		batch.values.push(how.timePart ? Math.trunc(Number(read.value)) : read.value);
		batch.valuesAt.push(item.at);
	}
	if (reader.refusals > before) return void 0;
	if (nodes.length === 0 && path !== "") batches.push({
		how: {
			kind: "null",
			rewrites: []
		},
		operator: "is_null",
		values: [],
		valuesAt: []
	});
	const terms = batches.map(({ how, operator, values, valuesAt }) => {
		const operands = operandsOf(how);
		const term = {
			kind: "predicate",
			file,
			at,
			part,
			field,
			operator,
			values: operator === "is_null" ? [] : values,
			valuesAt,
			operands,
			key,
			compiled: void 0
		};
		return operator === "exists" && values[0] === false ? {
			kind: "not",
			file,
			at,
			part,
			term
		} : term;
	});
	const term = terms.length === 1 && terms[0] ? terms[0] : {
		kind: all ? "all" : "any",
		file,
		at,
		part,
		terms,
		key
	};
	return names.includes("neq") ? {
		kind: "not",
		file,
		at,
		part,
		term
	} : term;
}
function valueOf(node) {
	if (node.kind !== "scalar") return void 0;
	if (node.type === "null") return {
		kind: "null",
		value: ""
	};
	const value = require_pipeline.literalOf(node);
	if (value === void 0) return void 0;
	if (typeof value === "string") return {
		kind: "text",
		value
	};
	if (typeof value === "boolean") return {
		kind: "boolean",
		value
	};
	return {
		kind: "number",
		value: typeof value === "number" || Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
	};
}
function misreading(text, { kind, value }) {
	const cure = "If it is meant as text, put it in quotes.";
	if (kind === "boolean") return /^(?:true|false)$/i.test(text) ? void 0 : `pySigma reads ${require_read.inBackticks(text)} as \`${value}\`. ${cure}`;
	if (kind !== "number") return void 0;
	if (typeof value === "string") return `pySigma may round a number as large as ${require_read.inBackticks(text)}. Put it in quotes.`;
	return /^[-+]?0[\dbx]|[:_]|\.\d+0$/.test(text) ? `pySigma reads ${require_read.inBackticks(text)} as the number ${value}. ${cure}` : void 0;
}
function regexOf(value, { i = false, m = false, s = false }) {
	return require_evtx.compileRegex(String(value), {
		i,
		m,
		s
	});
}
function valueFault$1(value, how, field) {
	const text = String(value);
	if (field.everywhere && how.kind === "null") return "A keyword cannot be empty or null.";
	if (field.everywhere && how.kind === "presence") return "`exists` needs a field.";
	if (how.kind === "regex") {
		const regex = regexOf(value, how);
		return typeof regex === "string" ? `This regular expression does not load: ${regex.replace(/\.$/, "")}.` : void 0;
	}
	if (how.kind === "network" && !require_queue.parseNetwork(text)) return `${require_read.inBackticks(text)} is no network. Write its first address and a prefix length, as in \`10.0.0.0/8\`.`;
	if (how.literal && patternOf(text).some((part) => typeof part !== "string")) return "Under this modifier a value can hold no wildcard. For the character itself, write `\\*` or `\\?`.";
	const dashes = how.rewrites.indexOf("windash");
	if (dashes < 0 || how.rewrites.slice(dashes).every((rewrite) => rewrite === "windash")) return void 0;
	if (dashes > 0) return "`windash` cannot stand between two encodings. Put it first.";
	return looseDashes(text) > MOST_ENCODED_DASHES ? `Before an encoding, \`windash\` may vary at most ${MOST_ENCODED_DASHES} dashes. Split the value.` : void 0;
}
const OPERATORS_BY_KIND = {
	number: "number_is",
	boolean: "truth_is",
	null: "is_null",
	regex: "regex",
	network: "in_network",
	reference: "same_as",
	presence: "exists"
};
function operatorOf(value, { kind, expands, comparison, openStart, openEnd }, { everywhere }) {
	if (expands && PLACEHOLDER.test(String(value))) return "placeholder";
	if (kind === "bound") return comparison ?? "number_is";
	if (kind !== "text" && !(everywhere && (kind === "number" || kind === "boolean"))) return OPERATORS_BY_KIND[kind];
	if (openStart) return openEnd ? "like_inside" : "like_end";
	return openEnd ? "like_start" : everywhere ? "like_inside" : "like";
}
const PLAIN_TEXT = { patterns: (value) => [patternOf(String(value))] };
function operandsOf(how) {
	const { kind, rewrites, cased, expands, timePart, openStart = false, openEnd = false } = how;
	if (kind === "reference") return { reference: {
		field: (value) => require_pipeline.fieldAt(String(value)),
		openStart,
		openEnd
	} };
	if (kind === "regex") {
		const known = new Map();
		return { regex: (value) => known.get(value) ?? known.set(value, regexOf(value, how)).get(value) };
	}
	if (kind !== "text") return timePart && { timePart };
	if (rewrites.length === 0 && !cased && !expands) return PLAIN_TEXT;
	return {
		cased,
		patterns: (value) => variantsOf(expands ? String(value).replaceAll("\\%", "%") : String(value), rewrites)
	};
}
// src/sigma/read/detection.ts
function readDetection(reader, node, part) {
	const before = reader.refusals;
	const entries = require_version_1_1.entriesOf(reader, node, part);
	if (!entries) return void 0;
	const { file } = reader;
	const selections = new Map();
	for (const { key: name, at, value } of entries) {
		if (name === "condition" || part === "filter" && name === "rules") continue;
		const written = {
			file,
			at,
			part: `${part}.${name}`
		};
		const term = readSelection(reader, value, written, 0);
		selections.set(name, term && {
			kind: "named",
			...written,
			name,
			term
		});
	}
	if (selections.size === 0) reader.refuse("refused/missing-key", node.at, part, `\`${part}\` needs at least one selection.`);
	const keys = new require_version_1_1.Keys(reader, entries, node.at, part);
	const condition = requireKey(keys, "condition", node) ? keys.get("condition") : void 0;
	if (!condition) return void 0;
	const written = keys.written("condition");
	const nodes = condition.kind === "list" && part === "detection" ? condition.items : [condition];
	if (nodes.length === 0) keys.refuse("condition", "is an empty list.");
	const terms = nodes.flatMap((one) => (require_version_1_1.isText(one) ? readCondition(reader, one, written.part, selections) : reader.wrongShape(one, written.part, "text")) ?? []);
	if (reader.refusals > before || reader.overspent) return void 0;
	return {
		selections,
		conditions: nodes.filter(require_version_1_1.isText).map(({ text }) => text),
		term: joined("any", terms, written)
	};
}
function readSelection(reader, node, written, depth) {
	const { file, part } = written;
	if (depth > 64) return reader.refuse("limit/nesting", node.at, "", `This selection nests more than 64 levels deep.`);
	if (!reader.affords(1, node.at)) return void 0;
	let terms;
	if (node.kind === "mapping") {
		if (node.entries.length === 0) return reader.refuse("refused/missing-key", node.at, part, "A selection needs at least one field.");
		terms = (require_version_1_1.entriesOf(reader, node, part) ?? []).map(({ key, keyType, at, value }) => keyType === "text" || keyType === "null" ? readItem(reader, keyType === "null" ? "" : key, value, {
			file,
			at,
			part: `${part}.${key}`
		}) : reader.refuse("refused/wrong-type", at, part, `YAML does not read the key ${require_read.inBackticks(key)} as text. Put it in quotes.`));
	} else if (node.kind === "list" && node.items.some(({ kind }) => kind !== "scalar")) terms = node.items.map((item, index) => readSelection(reader, item, {
		file,
		at: item.at,
		part: `${part}[${index}]`
	}, depth + 1));
	else return readItem(reader, "", node, written);
	return terms.every((term) => term !== void 0) ? joined(node.kind === "mapping" ? "all" : "any", terms, written) : void 0;
}
// src/sigma/read/documents.ts
const ACTIONS = [
	"global",
	"reset",
	"repeat"
];
const SIGMA_KEYS = [
	"logsource",
	"detection",
	"correlation",
	"action"
];
const BESIDE_TITLE = [
	"logsource",
	"detection",
	"correlation",
	"filter",
	"level",
	"status"
];
const DEEPEST_MERGE = 20;
function isSigmaDocument(node) {
	if (node.kind !== "mapping") return false;
	if (SIGMA_KEYS.some((key) => require_read.entryOf(node, key)) || require_read.entryOf(require_read.entryOf(node, "filter")?.value, "rules")) return true;
	return require_read.entryOf(node, "title") !== void 0 && node.entries.some(({ key }) => require_read.nearest(key, BESIDE_TITLE));
}
function* documentsOf(reader, nodes) {
	let template;
	let previous;
	for (const node of nodes) {
		reader.rule = void 0;
		if (reader.overspent) return;
		if (node.kind !== "mapping") {
			if (require_read.isNull(node)) reader.refuse("refused/wrong-type", node.at, "", "This document is empty, which pySigma refuses. Delete the spare `---`.");
			else reader.wrongShape(node, "", "a mapping of keys", "A Sigma document");
			continue;
		}
		const action = require_read.entryOf(node, "action")?.value;
		const name = action && require_version_1_1.isText(action) ? action.text : "";
		if (!action || require_read.isNull(action)) {
			const kind = ["correlation", "filter"].find((key) => require_read.entryOf(node, key));
			yield kind ? {
				kind,
				node
			} : {
				kind: "rule",
				node: previous = template ? merged(reader, node, template, true) : node
			};
		} else if (name === "global") previous = template = {
			...node,
			entries: node.entries.filter(({ key }) => key !== "action")
		};
		else if (name === "reset") template = void 0;
		else if (name === "repeat") yield {
			kind: "rule",
			node: previous = previous ? {
				...merged(reader, previous, node, false),
				at: node.at
			} : node
		};
		else reader.refuse("refused/invalid-value", action.at, "action", `\`action\` must be ${require_read.listed(ACTIONS.map(require_read.inBackticks), "or")}.${require_read.didYouMean(name, ACTIONS)}`);
	}
}
function merged(reader, under, over, warns, depth = 0) {
	if (depth > DEEPEST_MERGE || !reader.affords(under.entries.length + over.entries.length, under.at)) return over;
	const winners = new Map((require_version_1_1.entriesOf(reader, over, "") ?? []).map((entry) => [entry.key, entry]));
	const entries = under.entries.map((entry) => {
		const winner = winners.get(entry.key);
		winners.delete(entry.key);
		if (!winner) return entry;
		if (entry.value.kind === "mapping" && winner.value.kind === "mapping") return {
			...entry,
			value: merged(reader, entry.value, winner.value, warns, depth + 1)
		};
		if (warns) reader.warn("suspect/readers-differ", entry.at, `The template above also sets ${require_read.inBackticks(entry.key)}, and in pySigma the template wins. Set it in one place.`);
		return winner;
	});
	return {
		...under,
		entries: [...entries, ...winners.values()]
	};
}
// src/sigma/read/file.ts
const NOT_SIGMA = "This is no Sigma rule, filter or correlation. Move it out of the rule folders, or list it under `exclude`.";
function readSigmaFile(source, keepYaml) {
	const reader = new require_pipeline.SigmaReader(source);
	const yaml = require_read.readYaml(source.text, require_pipeline.PYYAML);
	const { documents, faults, aliasSize } = yaml;
	const written = documents.find((node) => !require_read.isNull(node));
	if (written && !documents.some(isSigmaDocument)) reader.refuse("refused/not-a-rule-file", written.at, "", NOT_SIGMA);
	else for (const { code, at, message } of faults) reader.refuse(code, at, "", message);
	const broken = reader.refusals > 0;
	const items = [];
	const filters = [];
	const caseReader = new SigmaCaseReader(source);
	const asWritten = new Set(documents);
	for (const { kind, node } of documentsOf(reader, broken ? [] : documents)) {
		const before = reader.refusals;
		const { header, keys } = readHeader(reader, node, kind !== "correlation");
		const { values } = caseReader;
		const { cases, faults: caseFaults, samples } = readOwnCases(caseReader, node, header.id, kind);
		if (!asWritten.has(node)) reader.affords(caseReader.values - values, node.at);
		if (kind === "filter") {
			const filter = readFilter(reader, header, keys, node);
			if (filter && reader.refusals === before) filters.push(filter);
			for (const fault of caseFaults) reader.findings.push(fault);
			continue;
		}
		const logic = kind === "rule" ? readPlainLogic(reader, keys, node) : readCorrelation(reader, node);
		const item = {
			id: header.id,
			at: header.at.id
		};
		if (!logic || reader.refusals > before) {
			items.push(item);
			continue;
		}
		const known = caseReader.findings.length;
		require_case.chargeChecks(caseReader, logic.stages, cases);
		const rule = {
			...header,
			...logic,
			accepts: ANY_EVENT,
			filters: [],
			cases: caseReader.spent.checks > 5e7 ? [] : cases,
			caseFaults: caseFaults.concat(caseReader.findings.slice(known)),
			samples,
			file: source,
			index: items.length
		};
		items.push({
			...item,
			rule
		});
	}
	return {
		source,
		items,
		filters,
		findings: reader.findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)),
		broken,
		aliasSize,
		yaml: keepYaml ? yaml : void 0
	};
}
const ANY_EVENT = () => true;
function readPlainLogic(reader, keys, document) {
	const node = requireKey(keys, "detection", document) && keys.get("detection");
	const detection = node ? readDetection(reader, node, "detection") : void 0;
	return detection && {
		kind: "plain",
		stages: [{
			...keys.written("detection"),
			name: "",
			term: detection.term
		}],
		detection
	};
}
function readFilter(reader, header, owner, document) {
	const node = requireKey(owner, "filter", document) && owner.get("filter");
	const keys = node && openKeys(reader, node, "filter");
	if (!keys) return void 0;
	const rules = [];
	const add = ({ at, text }) => rules.push({
		file: reader.file,
		at,
		part: "filter.rules",
		name: text
	});
	const named = requireKey(keys, "rules", node) && keys.get("rules");
	if (!named || !require_version_1_1.isText(named)) keys.eachText("rules", 1e400, add);
	else if (named.text.toLowerCase() !== "any") add(named);
	const detection = readDetection(reader, node, "filter");
	return detection && {
		...header,
		file: reader.file,
		rules,
		detection
	};
}
// src/sigma/cases/sample-list.ts
const TYPE = require_case.among([
	"evtx",
	"json",
	"ndjson",
	"jsonl"
]);
const OPTIONAL_KEYS = [
	"match_count",
	"pipelines",
	"filters"
];
const sampleListIn = require_read.memoised(readSampleList);
function readSampleList(source) {
	const { reader, root } = require_pipeline.sideDocument(source, "A list of samples");
	const items = root?.list("regression_tests_info");
	if (items?.length === 0) root?.refuse("regression_tests_info", "lists no sample. Add one, or delete `regression_tests_path` from the rule.");
	return {
		entries: (items ?? []).flatMap((node, index) => {
			const [before, part] = [reader.refusals, `regression_tests_info[${index}]`];
			const pairs = require_version_1_1.entriesOf(reader, node, part, "A sample");
			if (!pairs) return [];
			const keys = new require_version_1_1.Keys(reader, pairs, node.at, part);
			for (const { key } of pairs) {
				const meant = require_read.nearest(key, OPTIONAL_KEYS);
				if (meant && !keys.entry(meant)) keys.refuse(key, `is no key of a sample. Did you mean ${require_read.inBackticks(meant)}?`, "refused/unknown-key");
			}
			const [type, path = ""] = [keys.text("type", TYPE), keys.text("path", require_case.filled)];
			const counted = keys.get("match_count") !== void 0;
			const least = counted ? Number(keys.whole("match_count")) : 1;
			if (least < 0) keys.refuse("match_count", "must be 0 or more.");
			const [pipelines, filters] = [keys.texts("pipelines", 1e400, require_case.filled), keys.texts("filters", 1e400, require_case.filled)];
			const label = keys.get("name");
			const name = label?.kind === "scalar" && label.text.trim() || node_path.posix.basename(path);
			return reader.refusals > before ? [] : [{
				name,
				path,
				isEvtx: type === "evtx",
				least,
				counted,
				pipelines,
				filters
			}];
		}),
		ids: require_read.itemsOf(root?.get("rule_metadata")).map((item) => require_read.entryOf(item, "id")?.value).flatMap((id) => id?.kind === "scalar" ? id.text : []),
		faults: reader.findings
	};
}
// src/sigma/cases/samples.ts
const NO_FIELDS = {
	event: {},
	eventAt: []
};
const MOST_SAMPLES = 1e3;
const eventsIn = require_read.memoised(readEvents);
function openSamples(rules, { open, prefetch }) {
	const find = (written, from) => {
		for (const path of placesOf(written, from)) {
			const file = open(path);
			if (file instanceof require_duration.SourceText || file.code !== "setup/missing-path") return file;
		}
		return {
			level: "error",
			code: "setup/missing-path",
			message: `${require_read.inBackticks(written)} is not in the rule's folder, nor in one above it. Correct the path, or commit the file.`
		};
	};
	const owners = rules.flatMap((rule) => rule.samples ? {
		rule,
		path: rule.samples.path
	} : []);
	prefetch(() => owners.flatMap(({ rule, path }) => placesOf(path, rule.file.file)));
	const lists = owners.map(({ rule, path }) => {
		const list = find(path, rule.file.file);
		return list instanceof require_duration.SourceText ? {
			rule,
			list,
			home: list.file,
			entries: sampleListIn(list).entries.slice(0, 1001)
		} : {
			rule,
			list,
			home: "",
			entries: []
		};
	});
	prefetch(() => lists.flatMap(({ rule, home, entries }) => entries.flatMap((entry) => [...placesOf(jsonPath(entry), rule.file.file), ...[...entry.pipelines, ...entry.filters].flatMap((path) => placesOf(path, home))])));
	return new Map(lists.map(({ rule, list, home, entries }) => {
		const samples = entries.map((entry) => {
			const events = find(jsonPath(entry), rule.file.file);
			const twinless = entry.isEvtx && !(events instanceof require_duration.SourceText) && events.code === "setup/missing-path";
			const [pipelines = [], filters = []] = [entry.pipelines, entry.filters].map((paths) => paths.map((path) => find(path, home)));
			return {
				entry,
				events: twinless ? void 0 : events,
				pipelines,
				filters
			};
		});
		return [rule, {
			list,
			samples,
			inputs: [list, ...samples.flatMap(({ events, pipelines, filters }) => [
				events,
				...pipelines,
				...filters
			])].map((file) => file instanceof require_duration.SourceText ? file : file?.message)
		}];
	}));
}
function jsonPath({ path, isEvtx }) {
	return isEvtx ? `${path.replace(/\.evtx$/i, "")}.json` : path;
}
function placesOf(written, from) {
	const path = written.trim().replaceAll("\\", "/");
	if (path.startsWith("/")) return [path];
	const folders = from.split("/").slice(0, -1);
	return Array.from({ length: folders.length + 1 }, (_, up) => node_path.posix.join(...folders.slice(0, folders.length - up), path)).filter((place, up) => up === 0 || !place.startsWith("../") || from.startsWith("../"));
}
function withSamples(rule, samples) {
	const { cases, faults } = sampleCases(rule, samples);
	return {
		...rule,
		cases: [...rule.cases, ...cases],
		caseFaults: [...rule.caseFaults, ...faults]
	};
}
function sampleCases(rule, { list, samples }) {
	const written = rule.samples;
	const place = {
		...require_queue.placeAt(written),
		rule: rule.id,
		part: written.part
	};
	const faults = [];
	const report = (...findings) => {
		for (const { level, code, message, file, line } of findings) {
			const detail = file !== void 0 && line !== void 0 ? [["in ", {
				file,
				line
			}]] : void 0;
			faults.push({
				level,
				code,
				message,
				detail,
				...place
			});
		}
		return [];
	};
	if (!(list instanceof require_duration.SourceText)) return {
		cases: report(list),
		faults
	};
	const { ids, faults: listFaults } = sampleListIn(list);
	report(...listFaults);
	if (ids.length > 0 && !ids.some((id) => id === rule.id || rule.uuid !== void 0 && uuidOf(id) === rule.uuid)) report({
		level: "error",
		code: "refused/invalid-value",
		message: `${require_read.inBackticks(list.file)} lists the samples of another rule: its \`rule_metadata\` lacks this rule's id.`
	});
	if (samples.length > MOST_SAMPLES) return {
		cases: report({
			level: "error",
			code: "refused/too-many",
			message: `A rule may have ${require_read.formatNumber(MOST_SAMPLES)} samples, which is the limit.`
		}),
		faults
	};
	const names = new Set(rule.cases.map(({ name }) => name));
	let played = 0;
	return {
		cases: samples.flatMap(({ entry, events: file, ...others }) => {
			if (!file) {
				const message = `The sample ${require_read.inBackticks(entry.path)} was not run: rulegate reads the \`.json\` twin of an \`.evtx\` file, and it has none. \`evtx_dump -o json\` writes one.`;
				return report({
					level: "warning",
					code: "quiet/sample-not-run",
					message
				});
			}
			const recorded = file instanceof require_duration.SourceText ? eventsIn(file) : file;
			const pipelines = others.pipelines.map((side) => side instanceof require_duration.SourceText ? require_pipeline.readPipeline(side) : [side]);
			const filters = others.filters.map((side) => side instanceof require_duration.SourceText ? filtersIn(side, rule) : [side]);
			const problems = [..."code" in recorded ? [recorded] : [], ...[...pipelines, ...filters].filter((read) => Array.isArray(read)).flat()];
			if (problems.length > 0 || "code" in recorded) return report(...problems);
			if (played > 1e6) return [];
			if ((played += recorded.length) > 1e6) {
				const message = `The samples of a rule may have ${require_read.formatNumber(require_case.MOST_FILE_EVENTS)} events in all, which is the limit.`;
				return report({
					level: "error",
					code: "refused/too-many",
					message
				});
			}
			const mapped = require_pipeline.mappedFields(pipelines, rule.logsource);
			const allowed = require_queue.group("all", ...filters);
			const events = recorded.map((event) => require_pipeline.withMappedFields(event, mapped)).filter((event) => require_queue.answerOf(allowed, event) !== false);
			const steps = events.map((event) => ({
				at: written.at,
				event,
				eventAt: [written.at],
				time: 0n,
				repeat: 1,
				every: 0n
			}));
			let name = entry.name;
			for (let number = 2; names.has(name); number += 1) name = `${entry.name} (${number})`;
			names.add(name);
			const sample = {
				path: file.file,
				least: entry.least,
				counted: entry.counted,
				filteredOut: recorded.length - events.length
			};
			const expect = entry.least > 0 ? "match" : "no_match";
			return {
				kind: "timeline",
				file: written.file,
				at: written.at,
				part: written.part,
				name,
				description: "",
				expect,
				evidence: [],
				shared: NO_FIELDS,
				steps,
				sample
			};
		}),
		faults
	};
}
function filtersIn(source, rule) {
	const { filters = [], findings } = readSigmaFile(source, false);
	const applying = filterUses(filters, [rule]).byRule.get(rule) ?? [];
	const faults = findings.filter(({ level }) => level === "error");
	if (filters.length === 0) faults.push({
		level: "error",
		code: "refused/missing-key",
		message: `${require_read.inBackticks(source.file)} holds no Sigma filter.`
	});
	return faults.length > 0 ? faults : require_queue.group("all", ...applying.map(({ detection }) => detection.term));
}
function readEvents(source) {
	const fault = (why, at = 0) => ({
		level: "error",
		code: "refused/syntax",
		message: `The sample ${require_read.inBackticks(source.file)} ${why}`,
		...source.place(at)
	});
	if (!source.decodes) return fault("is not valid UTF-8. Save it as UTF-8.");
	if (source.text.startsWith("version https://git-lfs")) return fault("is a Git LFS pointer. Check it out with `lfs: true`.");
	const read = require_json_values.jsonValues(source.text);
	if (typeof read === "number") return fault("is not valid JSON, or nests too deep.", read);
	if (read.length === 0 || !read.every(require_read.isObject)) return fault("must hold one or more JSON objects.");
	return read.map((record) => require_evtx.evtxEvent(record) ?? record);
}
// src/sigma/correlation/link.ts
const LONGEST_CHAIN = 10;
const MOST_CONDITIONS = 1e6;
var CorrelationLinker = class {
	linked;
	context;
	findings = [];
	#byName = new Map();
	#byUuid = new Map();
	#open = new Set();
	#depths = new Map();
	constructor(items, linked, context) {
		this.linked = linked;
		this.context = context;
		for (const item of items) {
			const { name, uuid = uuidOf(item.id) } = item.rule ?? { name: item.id };
			if (name !== void 0) this.#byName.set(name, item);
			if (uuid !== void 0) this.#byUuid.set(uuid, item);
		}
	}
	link(item) {
		const { rule } = item;
		if (this.linked.has(item) || !rule?.correlation) return this.linked.get(item);
		this.#open.add(item);
		const { references, aliases } = rule.correlation;
		const referred = references.map((reference) => this.#referred(rule, reference));
		this.#open.delete(item);
		const rules = referred.filter((other) => other !== void 0);
		const depth = 1 + Math.max(...rules.map((other) => this.#depths.get(other) ?? 0));
		if (depth > LONGEST_CHAIN) this.#tooLong(rule, references[0]);
		const stagesOf = () => rules.map((other, index) => {
			const fields = [...aliases].flatMap(([alias, pairs]) => pairs.filter(([name]) => this.#find(name)?.id === other.id).map(([, field]) => [alias, field]));
			return {
				...references[index],
				name: other.name ?? other.title,
				term: termFor(other),
				refersTo: other,
				aliases: new Map(fields)
			};
		});
		let result = rules.length === references.length && depth <= LONGEST_CHAIN ? this.context.reuse(item, rules, () => ({
			...rule,
			stages: stagesOf()
		})) : void 0;
		if (result && result.stages.reduce((sum, { term }) => sum + require_queue.sizeOf(term), 0) > MOST_CONDITIONS) result = this.#refuse(rule, references[0], `The rules of this correlation have more than ${require_read.formatNumber(MOST_CONDITIONS)} conditions, which is the limit.`);
		if (result) this.#depths.set(result, depth);
		this.linked.set(item, result);
		return result;
	}
	#find({ name }) {
		return this.#byUuid.get(uuidOf(name) ?? "") ?? this.#byName.get(name);
	}
	#referred(rule, reference) {
		const item = this.#find(reference);
		if (item && this.#open.has(item)) return this.#refuse(rule, reference, `Through ${require_read.inBackticks(reference.name)}, this correlation refers to itself.`);
		if (item?.rule?.correlation && this.#open.size > LONGEST_CHAIN) return this.#tooLong(rule, reference);
		if (item) return this.link(item);
		const hint = [...this.linked.values()].some((other) => other?.title === reference.name) ? " That is a title: give the rule a `name`, and use that." : require_read.didYouMean(reference.name, this.#byName.keys());
		return this.#refuse(rule, reference, `No rule has the id or name ${require_read.inBackticks(reference.name)}.${hint}`);
	}
	#tooLong(rule, reference) {
		return this.#refuse(rule, reference, `This chain has more than ${LONGEST_CHAIN} correlations, which is the limit.`);
	}
	#refuse(rule, reference, message) {
		this.findings.push({
			level: "error",
			code: "refused/invalid-value",
			message,
			...require_rules.pointingAt(rule, reference)
		});
	}
};
const termFor = require_read.memoised((rule) => {
	const { kind, file, at, name, title, stages } = rule;
	const below = stages.flatMap(({ term }) => kind === "correlation" && require_queue.isGroup(term) ? term.terms : term);
	return kind === "plain" ? {
		kind: "named",
		file,
		at: at.id,
		part: "detection",
		name: name ?? title,
		term: below[0]
	} : require_queue.group("any", ...new Set(below));
});
// src/sigma/link.ts
function linkSigma(files, context) {
	const findings = files.flatMap((file) => file.findings);
	const items = files.flatMap((file) => file.items);
	const uses = filterUses(files.flatMap((file) => file.filters ?? []), items.flatMap(({ rule }) => rule ?? []));
	const allLoaded = findings.every(({ level }) => level !== "error");
	findings.push(...uses.findings.filter(({ level }) => allLoaded || level === "error"));
	const sampled = openSamples(items.flatMap(({ rule }) => rule?.samples ? rule : []), context);
	const linked = new Map();
	for (const item of items) {
		const { rule } = item;
		if (!rule?.detection) continue;
		const applied = uses.byRule.get(rule) ?? [];
		const samples = sampled.get(rule);
		const completed = () => withFilters(samples ? withSamples(rule, samples) : rule, applied);
		linked.set(item, applied.length === 0 && !samples ? rule : context.reuse(item, [...applied, ...samples?.inputs ?? []], completed));
	}
	const correlations = items.some(({ rule }) => rule?.correlation) ? new CorrelationLinker(items, linked, context) : void 0;
	return {
		rules: items.flatMap((item) => (correlations ? correlations.link(item) : linked.get(item)) ?? []),
		findings: findings.concat(correlations?.findings ?? [])
	};
}
function duplicateIds(rules) {
	const firsts = new Map();
	return rules.flatMap((rule) => {
		if (rule.uuid === void 0) return [];
		const first = firsts.get(rule.uuid);
		if (!first) return firsts.set(rule.uuid, rule), [];
		return [{
			level: "error",
			code: "suspect/duplicate-id",
			message: "Another rule has this `id`, so a filter or a correlation finds only the later one. Give one a new id.",
			detail: [[require_index.cite({
				file: first.file,
				at: first.at.id
			}), "  has it too"]],
			...require_rules.about(rule)
		}];
	});
}
// src/sigma/write/case-text.ts
const PLAIN = /^[a-z_][\w ./,@()-]*(?<! )$/i;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;
function scalar(value) {
	if (typeof value === "number") return String(value).replace(/^(-?\d)e/, "$1.0e");
	if (typeof value === "string" && value.search(UNPRINTABLE) < 0) return PLAIN.test(value) && require_pipeline.PYYAML.typeOf(value, true, void 0) === "text" ? value : `'${value.replaceAll("'", "''")}'`;
	return JSON.stringify(value).replace(UNPRINTABLE, escaped);
}
function escaped(character) {
	const digits = (character.codePointAt(0) ?? 0).toString(16);
	return digits.length > 4 ? `\\U${digits.padStart(8, "0")}` : `\\u${digits.padStart(4, "0")}`;
}
const SPELLING = {
	key: scalar,
	value: scalar
};
function hasExemplars({ cases }) {
	return cases.some(({ part }) => part.includes(EXEMPLARS_KEY));
}
function caseLines(test, rule, style = require_case.USUAL_INDENTATION) {
	return hasExemplars(rule) ? exemplarLines(test, style) : require_case.testLines(test, SPELLING, style);
}
function exemplarLines({ name, witness }, style) {
	const head = [`name: ${scalar(name)}`, `expect: ${require_case.expectsMatch(witness) ? "match" : "no-match"}`];
	const eventLines = (event) => ["event:", ...require_case.fieldLines(event, SPELLING, style)];
	if (witness.kind === "event") return require_case.itemLines([...head, ...eventLines(witness.event)], style);
	const steps = witness.bursts.flatMap(({ event, time, repeat, every }) => Array.from({ length: repeat }, (_, index) => require_case.itemLines([`offset: ${(time + BigInt(index) * every) / require_duration.SECOND}s`, ...eventLines(event)], style)).flat());
	return require_case.itemLines([
		...head,
		"events:",
		...steps.map((line) => style.listed + line)
	], style);
}
// src/sigma/write/mutants.ts
function outerTerms({ parent }) {
	return parent ? [parent.term, ...outerTerms(parent)] : [];
}
function isOutsideRule({ filters }, site) {
	let top = site;
	while (top.parent?.parent) top = top.parent;
	return filters.length > 0 && (!top.parent || top.index > 0);
}
function isInSelection(site) {
	return outerTerms(site).some(({ kind }) => kind === "named");
}
function isTypeable(rule, { change, site }) {
	const { term } = site;
	if (change === "silence") return true;
	if (isOutsideRule(rule, site)) return false;
	if (change === "add-not") return !isInSelection(site) && keyOf(site.parent?.term) === void 0;
	if (change === "swap") return !(term.kind === "any" && term.key !== void 0 && isInSelection(site));
	return change !== "tighten" || !require_queue.fieldsOf([term]).has("");
}
function keyOf(term) {
	return term && "key" in term ? term.key : void 0;
}
function sigmaMutant(rule, mutant, wording) {
	return mutant.site ? conditionChange(mutant, wording) : correlationChange(rule, mutant);
}
function conditionChange({ change, site, replacement, value }, wording) {
	const { term, parent } = site;
	const key = keyOf(term) ?? "";
	if (change === "silence") return "this rule never matches";
	if (value !== void 0 && term.kind === "predicate") return `${wording.value(term.field, value)} is deleted from this list`;
	if (change === "tighten") return `${require_read.inBackticks(/\|(contains|startswith|endswith)\b/.exec(key)?.[1] ?? key)} is forgotten`;
	if (change === "add-not") return `\`not\` is put before ${nameOf(term)}`;
	if (change === "drop-not") return isInSelection(site) ? "this item is turned into its opposite" : "this `not` is deleted";
	if (change === "bound" && term.kind === "predicate" && replacement.kind === "predicate") return `the bound moves from ${term.values[0]} to ${replacement.values[0]}`;
	if (change === "swap") {
		const all = term.kind === "all";
		if (isInSelection(site)) {
			if (keyOf(term) !== void 0) return "`all` is forgotten";
			return all ? "any one of these fields is enough, as in a list" : "the items of this list become one mapping";
		}
		if (key !== "") return `${require_read.inBackticks(key)} becomes ${require_read.inBackticks(key.replace(/^\w+/, all ? "1" : "all"))}`;
		return all ? "this `and` becomes `or`" : "this `or` becomes `and`";
	}
	if (!parent) return "this rule matches every event";
	if (!isInSelection(site)) return `${nameOf(term)} is deleted`;
	return `this ${keyOf(parent.term) === void 0 ? "item" : "value"} is deleted`;
}
function nameOf(term) {
	if (term.kind === "named") return `the selection ${require_read.inBackticks(term.name)}`;
	const inner = term.kind === "not" ? term.term : term;
	const text = inner.kind === "named" ? inner.name : keyOf(inner);
	return text === void 0 ? "this part of the condition" : require_read.inBackticks(inner === term ? text : `not ${text}`);
}
function correlationChange({ window, stages }, { change, index, logic }) {
	const stage = (at) => require_read.inBackticks(stages[at]?.name ?? "");
	if (change === "drop-group") return `${require_read.inBackticks(window?.groupBy[index]?.path ?? "")} is deleted from \`group-by\``;
	if (change === "drop-stage") return `${stage(index)} is deleted from \`${window?.correlation?.seen ? "condition" : "rules"}\``;
	if (change === "swap-stages") return `${stage(index)} and ${stage(index + 1)} change places`;
	if (change === "window") return `\`timespan\` changes from ${require_duration.shortDuration(window?.within ?? 0n)} to ${require_duration.shortDuration(logic.window?.within ?? 0n)}`;
	const [was, is] = [window, logic.window].map((each) => each?.correlation?.bounds[index]);
	return `\`${was?.comparison}\` moves from ${was?.value} to ${is?.value}`;
}
// src/sigma/wording.ts
const MOST_VALUES = 4;
const SIGMA_WORDING = {
	value: (_field, value) => shown(value),
	predicate: shownItem,
	joint: ({ kind, key }) => key || (kind === "all" ? "and" : "or"),
	reason: reasonLine,
	fieldName: ({ path }) => path || "keyword",
	mutant: (rule, mutant) => sigmaMutant(rule, mutant, SIGMA_WORDING),
	caseLines
};
function shown(value) {
	if (typeof value === "string") return `'${require_read.visible(require_read.clipped(value, 120)).replaceAll("'", "''")}'`;
	if (!Array.isArray(value)) return typeof value === "object" && value !== null ? "an object" : String(value);
	return `[${value.slice(0, MOST_VALUES).map(shown).join(", ")}${value.length > MOST_VALUES ? `, … ${require_read.formatNumber(value.length - MOST_VALUES)} more` : ""}]`;
}
function tellingIndex(term, held) {
	const { values } = term;
	if (values.length < 2 || held === void 0 || term.operator === "placeholder") return 0;
	const met = values.findIndex((value) => require_queue.answerOf({
		...term,
		values: [value],
		field: {
			...term.field,
			read: () => held
		}
	}, {}));
	return met >= 0 || !require_queue.isValue(held) ? Math.max(met, 0) : Math.max(0, values.indexOf(require_read.nearest(String(held), values.map(String)) ?? ""));
}
function shownItem(term, held) {
	const { key, field, values } = term;
	const index = values.length > MOST_VALUES ? tellingIndex(term, held) : 0;
	const operand = values.length > 1 ? [values[index], ...values.toSpliced(index, 1)] : values[0] ?? null;
	return `${require_read.visible(key || field.path || "keyword")}: ${shown(operand)}`;
}
function reasonLine({ term, answer, held }) {
	if (term.kind === "predicate") {
		const has = term.field.everywhere ? `the event ${answer ? "holds" : "lacks"} it` : `the event has ${held === void 0 ? "no such field" : shown(held)}`;
		const at = answer || term.values.length === 1 ? term.valuesAt[tellingIndex(term, held)] : void 0;
		return [require_index.cite({
			file: term.file,
			at: at ?? term.at
		}), `  ${shownItem(term, held)}   ${has}`];
	}
	const heading = (subject, place, verdict) => [
		`${subject} (`,
		require_index.cite(place),
		`) ${verdict}:`
	];
	const verdict = answer ? "matched" : "did not match";
	if (term.kind === "named") return heading(require_read.inBackticks(term.name), term, verdict);
	if (term.kind === "not") {
		const inner = term.term;
		const name = inner.kind === "named" ? inner.name : inner.kind === "not" ? void 0 : inner.key;
		if (inner.kind !== "named" && inner.part === term.part && !term.part.endsWith(".condition")) return heading(require_read.inBackticks(name ?? "neq"), term, verdict);
		return heading(name ? require_read.inBackticks(name) : "what stands under `not`", inner, answer ? "did not exclude it" : "excluded it");
	}
	if (term.key) return heading(require_read.inBackticks(term.key), term, verdict);
	return [require_index.cite(term), `  ${term.kind === "all" ? answer ? "every part" : "not every part" : answer ? "an alternative" : "no alternative"} matched:`];
}
// src/sigma/lint/condition.ts
function conditionFaults(rule, { selections, conditions, term }, reported) {
	const found = [];
	const used = new Set();
	const quantifiers = [];
	const warn = (written, message) => {
		found.push({
			level: "warning",
			code: "suspect/condition",
			message,
			...require_rules.pointingAt(rule, written)
		});
	};
	const walk = (inner, negated) => {
		if (inner.kind === "named" || inner.kind === "predicate") return void used.add(inner);
		if (!require_queue.isGroup(inner)) return walk(inner.term, !negated);
		for (const item of inner.terms) walk(item, negated);
		if (inner.key === void 0) return;
		quantifiers.push(inner);
		const overFilters = inner.kind === "all" && inner.terms.length > 1 && /filter|exclu/i.test(inner.key);
		if (!negated || !overFilters || reported.some(({ part }) => part === inner.part)) return;
		const cure = `If any one is enough, write ${require_read.inBackticks(`not ${inner.key.replace("all", "1")}`)}.`;
		warn(inner, `${require_read.inBackticks(`not ${inner.key}`)} excludes an event only when all ${inner.terms.length} selections match it together. ${cure}`);
	};
	walk(term, false);
	for (const [index, text] of conditions.entries()) {
		const bracketed = withBrackets(text);
		if (bracketed === void 0) continue;
		warn(conditions.length > 1 && require_queue.isGroup(term) ? term.terms[index] ?? term : term, `\`and\` binds before \`or\`, so the exclusion applies to only one branch. If it is for all, write ${require_read.inBackticks(bracketed)}. If not, put that branch in brackets.`);
	}
	for (const selection of selections.values()) {
		if (used.has(selection) || found.length >= 20) continue;
		const near = quantifiers.find(({ key = "" }) => key.replace(/^.* of |_?\*$/g, "") === selection.name)?.key;
		const why = near ? `, since ${require_read.inBackticks(near)} does not find it. Rename it` : ". Name it there, or delete it";
		const message = `The condition never uses ${require_read.inBackticks(selection.name)}${why}.`;
		found.push({
			level: "warning",
			code: "suspect/unused-selection",
			message,
			...require_rules.pointingAt(rule, selection)
		});
	}
	return found;
}
const BRACKETS = /\([^()]*\)/g;
function withBrackets(condition) {
	if (!/\sor\b/.test(condition) || !/\bnot\b/.test(condition)) return void 0;
	const text = `(${condition.trim().replace(/\s+/g, " ")})`;
	for (let rest = text; rest.includes("("); rest = rest.replace(BRACKETS, (pair) => `[${"#".repeat(pair.length - 2)}]`)) for (const { 0: pair, index } of rest.matchAll(BRACKETS)) {
		const span = alternativesIn(pair.slice(1, -1));
		if (!span) continue;
		const [from, to] = [index + 1 + span[0], index + 1 + span[1]];
		return `${text.slice(1, from)}(${text.slice(from, to)})${text.slice(to, -1)}`;
	}
}
function alternativesIn(text) {
	const branches = text.split(" or ");
	const excluding = branches.filter((branch) => branch.includes(" and ") && /(?:^| )not[ []/.test(branch));
	const [only] = excluding;
	if (branches.length < 2 || excluding.length !== 1 || only === void 0) return void 0;
	const parts = only.split(" and ");
	const [first, last] = [parts.findIndex(isWanted), parts.findLastIndex(isWanted)];
	if (first < 0) return void 0;
	if (only === branches.at(-1) && last < parts.length - 1) return [0, text.length - parts.slice(last + 1).join(" and ").length - 5];
	return only === branches[0] && first > 0 ? [parts.slice(0, first).join(" and ").length + 5, text.length] : void 0;
}
function isWanted(part) {
	return !/^ ?not[ []/.test(part);
}
// src/sigma/lint/conversion.ts
const REWRITING = /\|(?:wi|utf|base)/;
const BEYOND_ASCII = /[^\0-\x7f]/;
function conversionFaults(rule, { term: whole }) {
	const found = new Map();
	const warn = (term, message, at = term.at) => {
		if (message === void 0 || found.size >= 20) return;
		found.set(`${at} ${message}`, {
			level: "warning",
			code: "suspect/readers-differ",
			message,
			...require_rules.pointingAt(rule, {
				...term,
				at
			})
		});
	};
	require_queue.visit(whole, (term) => {
		const negated = term.kind === "not" ? loneItem(term.term) : void 0;
		if (negated && hasVariants(negated)) warn(negated, `pySigma leaves out the brackets around the variants of this value, so its \`not\` negates only the first. Give the selection a second value or field.`);
		if (term.kind !== "predicate" || !REWRITING.test(term.key ?? "")) return;
		const names = modifiersOf(term);
		warn(term, keyFault(names));
		for (const [index, value] of term.values.entries()) warn(term, valueFault(String(value), names), term.valuesAt[index]);
	});
	return [...found.values()];
}
function modifiersOf({ key = "" }) {
	return key.split("|").slice(1);
}
function loneItem(term) {
	if (term.kind === "predicate") return term.values.length === 1 ? term : void 0;
	if (term.kind === "not") return void 0;
	const [only, second] = term.kind === "named" ? [term.term] : term.terms;
	return only && !second ? loneItem(only) : void 0;
}
function hasVariants(term) {
	const names = modifiersOf(term);
	return names.includes("base64offset") || names.includes("windash") && looseDashes(String(term.values[0])) > 0;
}
function keyFault(names) {
	if (names.includes("utf16le")) return "pySigma has no modifier `utf16le`, and refuses the rule. Write `wide`, which means the same.";
	if (names.includes("utf16")) return "Under `utf16`, pySigma writes UTF-8's byte-order mark, so its query misses UTF-16 text. Write `wide`.";
	const later = names.includes("cased") && names.slice(names.lastIndexOf("cased")).find((name) => MODIFIERS.get(name)?.rewrite);
	return later ? `pySigma forgets \`cased\` when ${require_read.inBackticks(later)} follows it. Put \`cased\` last.` : void 0;
}
function valueFault(text, names) {
	const counting = names.find((name) => [
		"wide",
		"utf16be",
		"base64offset"
	].includes(name));
	if (counting && BEYOND_ASCII.test(text)) return `Under \`${counting}\`, pySigma refuses text beyond ASCII, or encodes it wrongly. Write the encoded text itself.`;
	if (names.some((name) => name.startsWith("base64")) && /(?<!\\)(?:\\\\)*\\[*?]/.test(text)) return "pySigma encodes the backslash of `\\*` and `\\?` too. Write the encoded text itself.";
}
// src/sigma/lint/windows-fields.ts
var import_fastest_levenshtein = require_read.require_fastest_levenshtein();
const EVERY_EVENT = "EventID Channel Computer Provider_Name Message";
const SYSMON = "RuleName UtcTime";
const PROCESS = `${SYSMON} ProcessGuid ProcessId Image User`;
const ADDED = "CommandLine ParentImage ParentCommandLine IntegrityLevel";
const VERSION = "FileVersion Description Product Company OriginalFileName";
const SIGNED = "ImageLoaded Hashes Signed Signature SignatureStatus";
const FILE = `${PROCESS} ${ADDED} TargetFilename`;
const REGISTRY = `${PROCESS} EventType TargetObject`;
const ofBoth = (other, names) => names.replace(/\w+/g, `Source$& ${other}$&`);
const TWO_PROCESSES = `${SYSMON} ${ofBoth("Target", "ProcessGuid ProcessId Image User CommandLine ParentImage ParentProcessId")}`;
const CATEGORIES = {
	process_creation: `${PROCESS} ${ADDED} ${VERSION} CurrentDirectory LogonGuid LogonId TerminalSessionId Hashes ParentProcessGuid ParentProcessId ParentUser GrandParentImage`,
	process_termination: PROCESS,
	process_tampering: `${PROCESS} Type`,
	process_access: `${TWO_PROCESSES} SourceProcessGUID TargetProcessGUID SourceThreadId GrantedAccess CallTrace`,
	create_remote_thread: `${TWO_PROCESSES} NewThreadId StartAddress StartModule StartFunction`,
	network_connection: `${PROCESS} ${ADDED} Protocol Initiated ${ofBoth("Destination", "IsIpv6 Ip Hostname Port PortName")}`,
	dns_query: `${PROCESS} QueryName QueryStatus QueryResults`,
	driver_load: `${SYSMON} ${SIGNED}`,
	image_load: `${PROCESS} ${VERSION} ${SIGNED} CommandLine`,
	raw_access_thread: `${PROCESS} Device`,
	pipe_created: `${PROCESS} EventType PipeName`,
	file_event: `${FILE} CreationUtcTime`,
	file_change: `${FILE} CreationUtcTime PreviousCreationUtcTime`,
	file_delete: `${FILE} Hashes IsExecutable Archived`,
	file_rename: `${FILE} SourceFilename`,
	file_access: `${FILE} FileName`,
	file_executable_detected: `${FILE} Hashes`,
	create_stream_hash: `${FILE} CreationUtcTime Hash Contents`,
	registry_add: REGISTRY,
	registry_delete: `${REGISTRY} Details`,
	registry_set: `${REGISTRY} Details`,
	registry_rename: `${REGISTRY} NewName`,
	registry_event: `${REGISTRY} Details NewName`,
	wmi_event: `${SYSMON} EventType Operation User EventNamespace Name Query Type Destination Consumer Filter`,
	ps_script: "MessageNumber MessageTotal ScriptBlockText ScriptBlockId Path",
	ps_module: "ContextInfo UserData Payload"
};
const SERVICES = {
	sysmon: Object.values(CATEGORIES).join(" "),
	security: `SubjectUserSid SubjectUserName SubjectDomainName SubjectLogonId TargetUserSid TargetUserName TargetDomainName
    TargetLogonId TargetServerName LogonType LogonProcessName AuthenticationPackageName WorkstationName IpAddress ProcessName
    NewProcessName ParentProcessName CommandLine ObjectServer ObjectType ObjectName ObjectClass ObjectValueName AccessMask
    AccessList Properties PrivilegeList ShareName RelativeTargetName ServiceName ServiceFileName ServiceType ServiceStartType
    TaskName TaskContent TicketOptions TicketEncryptionType PreAuthType AttributeLDAPDisplayName AttributeValue SamAccountName`,
	system: "ServiceName ImagePath ServiceType StartType AccountName"
};
const sourcesOf = (table, complete) => new Map(Object.entries(table).map(([name, fields]) => [name, {
	name,
	fields: new Set(`${fields} ${EVERY_EVENT}`.split(/\s+/)),
	complete
}]));
const [BY_CATEGORY, BY_SERVICE] = [sourcesOf(CATEGORIES, true), sourcesOf(SERVICES, false)];
function windowsFieldsOf({ product, category, service = "" }) {
	if (product !== "windows") return void 0;
	return category === void 0 ? BY_SERVICE.get(service) : BY_CATEGORY.get(category);
}
function categoriesWith(field) {
	return [...BY_CATEGORY.values()].filter(({ fields }) => fields.has(field)).map(({ name }) => name);
}
const FLAT_CATEGORIES = [
	"process_creation",
	"file_event",
	"network_connection",
	"proxy",
	"webserver"
];
const LISTS = /^(?:Data|Hashes|QueryResults|Keywords|AccessList|PrivilegeList|Properties)$|\./;
function holdsOneValue({ product, category = "" }, path) {
	return (product === "windows" || FLAT_CATEGORIES.includes(category)) && !LISTS.test(path);
}
// src/sigma/lint/fields.ts
const FULL_PATHS = new Set([
	"Image",
	"ParentImage",
	"SourceImage",
	"TargetImage",
	"ImageLoaded",
	"TargetFilename",
	"NewProcessName",
	"ParentProcessName",
	"ProcessName"
]);
const FILE_NAME = /^\\[^\\*?]+\.\w+$/;
function fieldFaults(rule, { term: whole }) {
	if (rule.logsource.product !== "windows") return [];
	const source = windowsFieldsOf(rule.logsource);
	const found = [];
	const seen = new Set();
	for (const { term, wanted } of require_case.demandsOf(whole, true)) {
		if (found.length >= 20 || seen.size === seen.add(term).size) continue;
		const { field, operator, values, valuesAt } = term;
		const message = source && !field.everywhere && !source.fields.has(field.path) && unknownField(field.path, source);
		const place = message && require_rules.pointingAt(rule, term);
		if (place && !found.some(({ line, column }) => line === place.line && column === place.column)) found.push({
			level: "warning",
			code: "suspect/field",
			message,
			...place
		});
		const isPath = FULL_PATHS.has(field.path) && (operator === "like" || operator === "like_start");
		if (!isPath && (field.path !== "OriginalFileName" || !operator.startsWith("like"))) continue;
		const isDead = (value) => (isPath ? FILE_NAME : /\\(?![*?])/).test(String(value));
		for (const [index, value] of values.entries()) {
			if (!isDead(value) || found.length >= 20) continue;
			const fatal = values.every(isDead) && answerWithout(whole, term) === false;
			const effect = fatal ? " So the rule never matches." : wanted ? "" : " So this exclusion never applies.";
			const shown = (text) => SIGMA_WORDING.value(field, String(text));
			const others = values.every(isDead) ? "Write" : "Move it under";
			found.push({
				level: isPath || fatal ? require_rules.levelFor(rule) : "warning",
				code: isPath || fatal ? "quiet/dead-condition" : "suspect/file-name",
				message: isPath ? `\`${field.path}\` holds a full path, which never ${operator === "like" ? "is" : "starts with"} ${shown(value)}.${effect} ${others} \`${field.path}|endswith\`.` : `\`OriginalFileName\` holds a name with no folder, so ${shown(value)} does not match.${effect} Write ${shown(String(value).replace(/^.*\\(?=.)|\\$/gs, ""))}.`,
				...require_rules.pointingAt(rule, {
					...term,
					at: valuesAt[index] ?? term.at
				})
			});
		}
	}
	return found;
}
function answerWithout(term, dead) {
	if (term.kind === "predicate") return term === dead ? false : void 0;
	if (!require_queue.isGroup(term)) {
		const answer = answerWithout(term.term, dead);
		return answer === void 0 ? void 0 : answer !== (term.kind === "not");
	}
	const answers = term.terms.map((inner) => answerWithout(inner, dead));
	const settling = term.kind === "any";
	return answers.includes(settling) ? settling : answers.includes(void 0) ? void 0 : !settling;
}
function unknownField(path, { name, fields, complete }) {
	const lacks = `The log source \`${name}\` has no field ${require_read.inBackticks(path)}.`;
	const others = complete ? categoriesWith(path) : [];
	const meant = [...fields].filter((field) => isNearMiss(path, field) || others.length > 0 && [
		`Source${path}`,
		`Target${path}`,
		`${path}es`
	].includes(field));
	if (meant.length > 0) return `${lacks} Did you mean ${require_read.listed(meant.slice(0, 2).map(require_read.inBackticks), "or")}?`;
	if (others.length === 0) return void 0;
	return `${lacks} It belongs to ${require_read.listed(require_read.upTo(others.map(require_read.inBackticks), 2, () => "others"))}. Correct the field, or \`logsource\`.`;
}
function isNearMiss(written, field) {
	if (Math.abs(written.length - field.length) > 3 || written[0]?.toLowerCase() !== field[0]?.toLowerCase()) return false;
	const [a = "", b = ""] = [written, field].map((name) => name.toLowerCase().replace(/[_ -]/g, ""));
	if (a === b) return true;
	if (b.length < 5 || Math.abs(a.length - b.length) > 1 || /\d$/.test(a)) return false;
	const edits = (0, import_fastest_levenshtein.distance)(a, b);
	return edits === 1 || edits === 2 && [...a].sort().join("") === [...b].sort().join("");
}
// src/sigma/lint/detection.ts
function detectionFaults(rule) {
	const { detection, filters, stages: [stage] } = rule;
	if (!detection || !stage) return [];
	const found = ownFaults(rule, detection, "rule");
	if (filters.length === 0 || found.some(({ code }) => code === "quiet/never-true" || code === "suspect/contradiction")) return found;
	const filtered = subjectOf(rule, stage.term, "rule");
	const whole = filtered.clashes.mayBeIn(stage.term) ? require_case.constantGroups(filtered) : [];
	const { line, column, file } = require_rules.pointingAt(rule, stage.term);
	return found.concat(whole.filter((one) => one.file === file && one.line === line && one.column === column));
}
function rulesetFaults({ files, rules }, base) {
	return files.flatMap((file) => file.filters ?? []).flatMap((filter) => ownFaults(filter, filter.detection, "filter")).concat(require_case.sameLogic(rules, ({ logsource }) => require_rule.LOGSOURCE_KEYS.map((key) => logsource[key]).join("/"), base));
}
function ownFaults(rule, detection, noun) {
	const logic = require_case.logicFaults(subjectOf(rule, detection.term, noun));
	return logic.concat(conditionFaults(rule, detection, logic), fieldFaults(rule, detection), require_search.valueFaults(rule, detection.term), conversionFaults(rule, detection));
}
function subjectOf(rule, term, noun) {
	return {
		rule,
		term,
		noun,
		wording: SIGMA_WORDING,
		holdsOneValue: ({ path }) => holdsOneValue(rule.logsource, path),
		clashes: new require_case.Clashes()
	};
}
// src/sigma/write/append.ts
function withCases(file, cases) {
	const yaml = require_rules.yamlOf(file);
	const model = yaml.documents.flatMap((document) => document.kind === "mapping" ? document.entries : []).find(({ value }) => value.kind === "list" && !value.flow);
	const appender = new require_case.ListAppender(file.source.text, yaml, model);
	const insertions = [];
	const refused = new Map();
	for (const [rule, added] of cases) {
		const document = yaml.documents.findLast(({ at }) => at <= rule.at.id);
		const key = hasExemplars(rule) ? EXEMPLARS_KEY : "tests";
		const owner = key === "rsigma.exemplars" && exemplarsOwner(document) || document;
		const insertion = rule.cases.some(({ part }) => part.includes(`${key}[`)) && !require_read.entryOf(owner, key) ? "its cases come from another document, which other rules share" : owner.flow ? `the rule ${require_case.IN_FLOW_STYLE}` : appender.append(owner, key, (indentation) => added.map((test) => caseLines(test, rule, indentation)));
		if (typeof insertion === "string") refused.set(rule, insertion);
		else insertions.push(insertion);
	}
	return {
		text: require_case.inserted(file.source.text, insertions),
		refused
	};
}
// src/sigma/language.ts
function sigma(keepYaml = false) {
	return {
		name: "sigma",
		setup: ["sigma", keepYaml],
		timelines: true,
		limits: {
			cases: 1e400,
			caseName: 1e400,
			eventFields: 1e400,
			window: 2n ** 62n,
			threshold: {
				least: 1,
				most: require_case.MOST_EVENTS - 1
			}
		},
		wording: SIGMA_WORDING,
		mutants: {
			isTypeable,
			longList: 8
		},
		read: (source) => readSigmaFile(source, keepYaml),
		link: linkSigma,
		content: sigmaContent,
		lint: (rule) => [
			...rule.caseFaults,
			...detectionFaults(rule),
			...caseWarnings(rule)
		],
		lintRuleset: (ruleset, base) => duplicateIds(ruleset.rules).concat(rulesetFaults(ruleset, base)),
		compare: compareSigma,
		eventReader: async (options) => (await Promise.resolve().then(() => require("./shapes2.js")).then((n) => n.shapes_exports)).sigmaEvents(options),
		portable: {
			setup: () => void 0,
			sourceOf: require_evtx.routedLogsource
		},
		isForUnix: ({ logsource: { product = "" } }) => /^(linux|macos|unix)$/i.test(product),
		caseFields: ({ stages }) => {
			const fields = [...require_queue.fieldsOf(stages.map(({ term }) => term))].filter(([path]) => path !== "");
			return new Map([...fields, ["Message", require_pipeline.fieldAt("Message")]]);
		},
		withCases
	};
}
exports.sigma = sigma;
