"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_case = require("./case.js");
const require_time_part = require("./time-part.js");
const require_decide = require("./decide.js");
const require_rule = require("./rule2.js");
const require_bytes = require("./bytes.js");
const require_rule$1 = require("./rule.js");
const require_evtx = require("./evtx.js");
const require_yaml = require("./yaml.js");
const require_index = require("./index.js");
let node_path = require("node:path");
const require_json_values = require("./json-values.js");
const require_source_text = require("./source-text.js");
const require_modifiers = require("./modifiers.js");
const require_pipeline = require("./pipeline.js");
const require_version_1_1 = require("./version-1-1.js");
const require_limits = require("./limits.js");
const require_read = require("./read.js");
const require_constraints = require("./constraints.js");
const require_values = require("./values.js");
const require_duration = require("./duration.js");
const require_rule_files = require("./rule-files.js");
// src/sigma/case-warnings.ts
function caseWarnings(rule) {
	if (rule.cases.length === 0) return [];
	const fields = require_time_part.fieldsOf(rule.stages.map(({ term }) => term));
	const byLowerCase = new Map([...fields.values(), ...rule.window?.groupBy ?? []].map((field) => [field.path.toLowerCase(), field]));
	return rule.cases.flatMap((test) => {
		const warning = (code, at, message) => ({
			level: "warning",
			code,
			message,
			...require_rule.pointingAt(rule, {
				...test,
				at
			}, test.name)
		});
		if (test.kind === "timeline" && test.sample) {
			const { least, counted: written, path } = test.sample;
			const matches = written ? test.steps.filter(({ event }) => require_decide.answerOf(require_time_part.group("any", ...rule.stages.map(({ term }) => term)), event)).length : 0;
			const message = `The rule matches ${require_bytes.counted(matches, "event")} of ${require_bytes.inBackticks(path)}, and its \`match_count\` is ${least}. Raise that, or see whether the rule matches too much.`;
			return matches > least ? [{
				...warning("suspect/sample-count", test.at, message),
				level: "notice"
			}] : [];
		}
		return (test.kind === "event" ? [test] : [test.shared, ...test.steps]).flatMap(({ event, eventAt }) => {
			const at = (key) => eventAt[Object.keys(event).indexOf(key)] ?? test.at;
			const miscased = Object.keys(event).flatMap((key) => {
				const field = fields.has(key) ? void 0 : byLowerCase.get(key.toLowerCase());
				const message = `The rule reads ${require_bytes.inBackticks(field?.path ?? "")}, and this case has ${require_bytes.inBackticks(key)}, which is another field. Write it as the rule does.`;
				return field && field.read(event) === void 0 ? warning("suspect/case-event", at(key), message) : [];
			});
			const [key, expected] = strayKey(rule.logsource, event) ?? [];
			const message = `The log source (${require_rule$1.logsourceText(rule.logsource)}) has ${expected}, so the rule would never be run on this event.`;
			return key === void 0 ? miscased : [...miscased, warning("suspect/case-event", at(key), message)];
		});
	});
}
function strayKey(source, { Channel: channel, EventID: id }) {
	const logs = require_evtx.windowsLogsOf(source) ?? [];
	const possible = typeof channel === "string" ? logs.filter((log) => log.channel.toLowerCase() === channel.toLowerCase()) : logs;
	if (logs.length > 0 && possible.length === 0) return ["Channel", `the channel ${require_bytes.listed(logs.map((log) => require_bytes.inBackticks(log.channel)), "or")}`];
	if (!require_time_part.isValue(id) || possible.length === 0 || possible.some(({ ids }) => ids?.includes(Number(id)) ?? true)) return void 0;
	return ["EventID", `the event id ${require_bytes.listed([...new Set(possible.flatMap(({ ids = [] }) => ids.map(String)))], "or")}`];
}
// src/sigma/content.ts
function outline(term) {
	if (term.kind === "predicate") return [
		term.key ?? term.field.path,
		term.operator,
		term.values
	];
	if (term.kind === "named") return outline(term.term);
	return [term.kind, require_time_part.isGroup(term) ? term.terms.map(outline) : outline(term.term)];
}
const sigmaContent = require_bytes.memoised((rule) => {
	const { id, severity, status, logsource, stages } = rule;
	const logic = stages.map(({ term, refersTo }) => refersTo ? require_bytes.sha256(sigmaContent(refersTo)) : outline(term));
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
	logsource: ({ logsource }) => require_rule$1.logsourceText(logsource),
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
			detail: edits.map(require_bytes.visible),
			...rule.file.place(rule.at.modified),
			rule: rule.id,
			part: "modified"
		}]
	};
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
		const covers = (rule) => !rule.correlation && require_rule$1.coversLogsource(filter.logsource, rule.logsource);
		const named = filter.rules.flatMap(({ name, at }) => {
			const uuid = require_modifiers.uuidOf(name);
			const rule = uuid === void 0 ? names.get(name) : ids.get(uuid);
			if (!rule) return warn(at, () => `No rule has the id or name ${require_bytes.inBackticks(name)}, so the filter does nothing for it.${require_bytes.didYouMean(name, names.keys())}`);
			if (covers(rule)) return rule;
			const why = rule.correlation ? "it is a correlation" : "its `logsource` lacks part of the filter's";
			return warn(at, () => `The filter does nothing for ${require_bytes.inBackticks(rule.title)}, since ${why}.`);
		});
		const targets = filter.rules.length > 0 ? new Set(named) : new Set(rules.filter(covers));
		if (filter.rules.length === 0 && targets.size === 0) warn(filter.at.title, () => "No rule has this filter's `logsource`, so it does nothing.");
		if ((uses += targets.size) > MOST_USES) {
			const message = `With this one, filters apply to rules more than ${require_bytes.formatNumber(MOST_USES)} times, which is the limit. Merge some, or name their rules.`;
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
		for (const rule of targets) require_bytes.pushTo(byRule, rule, filter);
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
		term: require_modifiers.joined("all", [stage.term, ...added], stage)
	}));
	return {
		...rule,
		stages,
		filters: [...rule.filters, ...filters]
	};
}
// src/sigma/cases/exemplars.ts
const EXEMPLARS_KEY = "rsigma.exemplars";
const EXPECTATION = require_constraints.among(["match", "no-match"]);
const NO_FIELDS$1 = {
	event: {},
	eventAt: []
};
function exemplarsOwner(document) {
	return [require_limits.entryOf(document, "custom_attributes")?.value, document].find((owner) => require_limits.entryOf(owner, EXEMPLARS_KEY) !== void 0);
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
	const name = keys.get("name") ? (keys.text("name", require_constraints.filled) ?? "").trim() : String(index);
	if (names.has(name)) keys.refuse("name", `is that of an earlier exemplar, ${require_bytes.inBackticks(name)}. Rename one.`);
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
	if (keys.get(other)) keys.refuse(other, `is for ${correlation ? "a detection rule" : "a correlation"}. Write ${require_bytes.inBackticks(wanted)}.`);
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
	if (items.length > 8192) exemplar.refuse("events", `may have ${require_bytes.formatNumber(require_case.MOST_EVENTS)} events. Shorten it.`, "refused/too-many");
	if (items.length > 8192 || !require_case.charge(reader, exemplar, "steps", items.length)) return [];
	let previous = 0n;
	return items.flatMap((node, index) => {
		const keys = require_version_1_1.Keys.of(reader, node, `${exemplar.part}.events[${index}]`, ["offset", "event"], "An item of `events`");
		if (!keys) return [];
		const offset = keys.get("offset");
		const time = offset?.kind !== "scalar" ? void 0 : offset.text === "0" ? 0n : require_modifiers.parseTimespan(offset.text);
		if (time === void 0) keys.refuse("offset", `must be the time since the start: ${require_modifiers.TIMESPAN_FORM}.`);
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
		const list = require_limits.entryOf(document, "tests") ?? require_limits.entryOf(exemplarsOwner(document), "rsigma.exemplars");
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
	const path = keys.get("regression_tests_path") && keys.text("regression_tests_path", require_constraints.filled);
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
	const holdsCases = ({ value }) => require_limits.entryOf(require_limits.itemsOf(value)[0], "expect") !== void 0;
	const meantFor = (entry) => {
		if (/^regr.*path$/.test(entry.key)) return require_bytes.nearest(entry.key, ["regression_tests_path"]);
		if (!holdsCases(entry)) return void 0;
		if (/^rsigma|^ex[ae]mplars$/.test(entry.key)) return EXEMPLARS_KEY;
		return /^(tests?|test[-_]?cases|cases)$/i.test(entry.key) ? "tests" : require_bytes.nearest(entry.key, ["tests"]);
	};
	return document.entries.flatMap((entry) => {
		const meant = meantFor(entry);
		if (meant && meant !== entry.key) return [[entry, `Write ${require_bytes.inBackticks(meant)}, not ${require_bytes.inBackticks(entry.key)}.`]];
		if (entry.value.kind !== "mapping" || !NESTING_KEYS.includes(entry.key)) return [];
		return entry.value.entries.flatMap((inner) => {
			const key = meantFor(inner);
			const isRead = inner.key === "rsigma.exemplars" && entry.key === "custom_attributes";
			return key && !isRead ? [[inner, `Write ${require_bytes.inBackticks(key)} at the top level of the rule.`]] : [];
		});
	});
}
// src/sigma/cases/reader.ts
const DEEPEST_EVENT = 100;
const VALUES_PER_EVENT = 10;
const STEP_KEY_SLIPS = /^(event|afer|afte|aftre|affter|repeats?|repeate|repat|evry|evey|offset)$/;
const CASE_TEXTS = {
	name: require_constraints.filled,
	description: require_constraints.every(),
	severity: require_constraints.optional(require_constraints.among(require_rule$1.LEVELS))
};
var SigmaCaseReader = class extends require_case.CaseReader {
	timelines = true;
	mostFields = 1e400;
	caseTexts = CASE_TEXTS;
	yaml12 = false;
	values = 0;
	integerOf(text) {
		return require_yaml.integerOf(text);
	}
	event(entries, owner, removes) {
		this.values += VALUES_PER_EVENT;
		const values = entries.map(({ key, value }) => [key, removes && require_limits.isNull(value) ? void 0 : this.#valueOf(value, `${owner}.${key}`, 0)]);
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
		const value = this.yaml12 && type === "integer" && !/x/i.test(text) ? BigInt(text) : require_yaml.literalOf(node);
		return typeof value === "bigint" ? Number.isSafeInteger(Number(value)) ? Number(value) : String(value) : value ?? text;
	}
};
// src/sigma/read/item.ts
const PLACEHOLDER = /(?<!\\)%[^%]+%/;
const MOST_ENCODED_DASHES = 4;
const CHARACTERS_PER_VALUE = 32;
function readItem(reader, key, node, written) {
	const { file, at, part } = written;
	const [path = "", ...names] = key.split("|");
	const before = reader.refusals;
	for (const name of names) {
		if (require_modifiers.MODIFIERS.has(name)) continue;
		reader.refuse("refused/operator", at, part, `Sigma has no modifier ${require_bytes.inBackticks(name)}.${require_bytes.didYouMean(name, require_modifiers.MODIFIERS.keys())}`);
	}
	const nodes = node.kind === "list" ? node.items : [node];
	if (reader.refusals > before || !reader.affords(nodes.length + names.length + 1, at)) return void 0;
	const field = path === "" ? require_yaml.KEYWORDS : require_yaml.fieldAt(path);
	const all = names.includes("all");
	const hows = {};
	const batches = [];
	for (const item of nodes) {
		const read = valueOf(item);
		if (!read) {
			reader.wrongShape(item, part, "text, a number, a truth value or null", `A value of ${require_bytes.inBackticks(key || part)}`);
			continue;
		}
		const how = hows[read.kind] ??= require_modifiers.modified(read.kind, names);
		const fault = typeof how === "string" ? how : valueFault$1(read.value, how, field);
		if (fault !== void 0) reader.refuse(typeof how === "string" ? "refused/operator" : "refused/invalid-value", item.at, part, fault);
		if (fault !== void 0 || typeof how === "string") continue;
		const { count, length } = require_modifiers.sizeOfVariants(String(read.value), how.rewrites);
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
	const value = require_yaml.literalOf(node);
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
	if (kind === "boolean") return /^(?:true|false)$/i.test(text) ? void 0 : `pySigma reads ${require_bytes.inBackticks(text)} as \`${value}\`. ${cure}`;
	if (kind !== "number") return void 0;
	if (typeof value === "string") return `pySigma may round a number as large as ${require_bytes.inBackticks(text)}. Put it in quotes.`;
	return /^[-+]?0[\dbx]|[:_]|\.\d+0$/.test(text) ? `pySigma reads ${require_bytes.inBackticks(text)} as the number ${value}. ${cure}` : void 0;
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
	if (how.kind === "network" && !require_decide.parseNetwork(text)) return `${require_bytes.inBackticks(text)} is no network. Write its first address and a prefix length, as in \`10.0.0.0/8\`.`;
	if (how.literal && require_modifiers.patternOf(text).some((part) => typeof part !== "string")) return "Under this modifier a value can hold no wildcard. For the character itself, write `\\*` or `\\?`.";
	const dashes = how.rewrites.indexOf("windash");
	if (dashes < 0 || how.rewrites.slice(dashes).every((rewrite) => rewrite === "windash")) return void 0;
	if (dashes > 0) return "`windash` cannot stand between two encodings. Put it first.";
	return require_modifiers.looseDashes(text) > MOST_ENCODED_DASHES ? `Before an encoding, \`windash\` may vary at most ${MOST_ENCODED_DASHES} dashes. Split the value.` : void 0;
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
const PLAIN_TEXT = { patterns: (value) => [require_modifiers.patternOf(String(value))] };
function operandsOf(how) {
	const { kind, rewrites, cased, expands, timePart, openStart = false, openEnd = false } = how;
	if (kind === "reference") return { reference: {
		field: (value) => require_yaml.fieldAt(String(value)),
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
		patterns: (value) => require_modifiers.variantsOf(expands ? String(value).replaceAll("\\%", "%") : String(value), rewrites)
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
	const condition = require_modifiers.requireKey(keys, "condition", node) ? keys.get("condition") : void 0;
	if (!condition) return void 0;
	const written = keys.written("condition");
	const nodes = condition.kind === "list" && part === "detection" ? condition.items : [condition];
	if (nodes.length === 0) keys.refuse("condition", "is an empty list.");
	const terms = nodes.flatMap((one) => (require_version_1_1.isText(one) ? require_modifiers.readCondition(reader, one, written.part, selections) : reader.wrongShape(one, written.part, "text")) ?? []);
	if (reader.refusals > before || reader.overspent) return void 0;
	return {
		selections,
		conditions: nodes.filter(require_version_1_1.isText).map(({ text }) => text),
		term: require_modifiers.joined("any", terms, written)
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
		}) : reader.refuse("refused/wrong-type", at, part, `YAML does not read the key ${require_bytes.inBackticks(key)} as text. Put it in quotes.`));
	} else if (node.kind === "list" && node.items.some(({ kind }) => kind !== "scalar")) terms = node.items.map((item, index) => readSelection(reader, item, {
		file,
		at: item.at,
		part: `${part}[${index}]`
	}, depth + 1));
	else return readItem(reader, "", node, written);
	return terms.every((term) => term !== void 0) ? require_modifiers.joined(node.kind === "mapping" ? "all" : "any", terms, written) : void 0;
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
	if (SIGMA_KEYS.some((key) => require_limits.entryOf(node, key)) || require_limits.entryOf(require_limits.entryOf(node, "filter")?.value, "rules")) return true;
	return require_limits.entryOf(node, "title") !== void 0 && node.entries.some(({ key }) => require_bytes.nearest(key, BESIDE_TITLE));
}
function* documentsOf(reader, nodes) {
	let template;
	let previous;
	for (const node of nodes) {
		reader.rule = void 0;
		if (reader.overspent) return;
		if (node.kind !== "mapping") {
			if (require_limits.isNull(node)) reader.refuse("refused/wrong-type", node.at, "", "This document is empty, which pySigma refuses. Delete the spare `---`.");
			else reader.wrongShape(node, "", "a mapping of keys", "A Sigma document");
			continue;
		}
		const action = require_limits.entryOf(node, "action")?.value;
		const name = action && require_version_1_1.isText(action) ? action.text : "";
		if (!action || require_limits.isNull(action)) {
			const kind = ["correlation", "filter"].find((key) => require_limits.entryOf(node, key));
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
		else reader.refuse("refused/invalid-value", action.at, "action", `\`action\` must be ${require_bytes.listed(ACTIONS.map(require_bytes.inBackticks), "or")}.${require_bytes.didYouMean(name, ACTIONS)}`);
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
		if (warns) reader.warn("suspect/readers-differ", entry.at, `The template above also sets ${require_bytes.inBackticks(entry.key)}, and in pySigma the template wins. Set it in one place.`);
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
	const yaml = require_read.readYaml(source.text, require_yaml.PYYAML);
	const { documents, faults, aliasSize } = yaml;
	const written = documents.find((node) => !require_limits.isNull(node));
	if (written && !documents.some(isSigmaDocument)) reader.refuse("refused/not-a-rule-file", written.at, "", NOT_SIGMA);
	else for (const { code, at, message } of faults) reader.refuse(code, at, "", message);
	const broken = reader.refusals > 0;
	const items = [];
	const filters = [];
	const caseReader = new SigmaCaseReader(source);
	const asWritten = new Set(documents);
	for (const { kind, node } of documentsOf(reader, broken ? [] : documents)) {
		const before = reader.refusals;
		const { header, keys } = require_modifiers.readHeader(reader, node, kind !== "correlation");
		const { values } = caseReader;
		const { cases, faults: caseFaults, samples } = readOwnCases(caseReader, node, header.id, kind);
		if (!asWritten.has(node)) reader.affords(caseReader.values - values, node.at);
		if (kind === "filter") {
			const filter = readFilter(reader, header, keys, node);
			if (filter && reader.refusals === before) filters.push(filter);
			for (const fault of caseFaults) reader.findings.push(fault);
			continue;
		}
		const logic = kind === "rule" ? readPlainLogic(reader, keys, node) : require_modifiers.readCorrelation(reader, node);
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
	const node = require_modifiers.requireKey(keys, "detection", document) && keys.get("detection");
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
	const node = require_modifiers.requireKey(owner, "filter", document) && owner.get("filter");
	const keys = node && require_modifiers.openKeys(reader, node, "filter");
	if (!keys) return void 0;
	const rules = [];
	const add = ({ at, text }) => rules.push({
		file: reader.file,
		at,
		part: "filter.rules",
		name: text
	});
	const named = require_modifiers.requireKey(keys, "rules", node) && keys.get("rules");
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
const TYPE = require_constraints.among([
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
const sampleListIn = require_bytes.memoised(readSampleList);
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
				const meant = require_bytes.nearest(key, OPTIONAL_KEYS);
				if (meant && !keys.entry(meant)) keys.refuse(key, `is no key of a sample. Did you mean ${require_bytes.inBackticks(meant)}?`, "refused/unknown-key");
			}
			const [type, path = ""] = [keys.text("type", TYPE), keys.text("path", require_constraints.filled)];
			const counted = keys.get("match_count") !== void 0;
			const least = counted ? Number(keys.whole("match_count")) : 1;
			if (least < 0) keys.refuse("match_count", "must be 0 or more.");
			const [pipelines, filters] = [keys.texts("pipelines", 1e400, require_constraints.filled), keys.texts("filters", 1e400, require_constraints.filled)];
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
		ids: require_limits.itemsOf(root?.get("rule_metadata")).map((item) => require_limits.entryOf(item, "id")?.value).flatMap((id) => id?.kind === "scalar" ? id.text : []),
		faults: reader.findings
	};
}
// src/sigma/cases/samples.ts
const NO_FIELDS = {
	event: {},
	eventAt: []
};
const MOST_SAMPLES = 1e3;
const eventsIn = require_bytes.memoised(readEvents);
function openSamples(rules, { open, prefetch }) {
	const find = (written, from) => {
		for (const path of placesOf(written, from)) {
			const file = open(path);
			if (file instanceof require_source_text.SourceText || file.code !== "setup/missing-path") return file;
		}
		return {
			level: "error",
			code: "setup/missing-path",
			message: `${require_bytes.inBackticks(written)} is not in the rule's folder, nor in one above it. Correct the path, or commit the file.`
		};
	};
	const owners = rules.flatMap((rule) => rule.samples ? {
		rule,
		path: rule.samples.path
	} : []);
	prefetch(() => owners.flatMap(({ rule, path }) => placesOf(path, rule.file.file)));
	const lists = owners.map(({ rule, path }) => {
		const list = find(path, rule.file.file);
		return list instanceof require_source_text.SourceText ? {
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
			const twinless = entry.isEvtx && !(events instanceof require_source_text.SourceText) && events.code === "setup/missing-path";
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
			])].map((file) => file instanceof require_source_text.SourceText ? file : file?.message)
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
		...require_time_part.placeAt(written),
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
	if (!(list instanceof require_source_text.SourceText)) return {
		cases: report(list),
		faults
	};
	const { ids, faults: listFaults } = sampleListIn(list);
	report(...listFaults);
	if (ids.length > 0 && !ids.some((id) => id === rule.id || rule.uuid !== void 0 && require_modifiers.uuidOf(id) === rule.uuid)) report({
		level: "error",
		code: "refused/invalid-value",
		message: `${require_bytes.inBackticks(list.file)} lists the samples of another rule: its \`rule_metadata\` lacks this rule's id.`
	});
	if (samples.length > MOST_SAMPLES) return {
		cases: report({
			level: "error",
			code: "refused/too-many",
			message: `A rule may have ${require_bytes.formatNumber(MOST_SAMPLES)} samples, which is the limit.`
		}),
		faults
	};
	const names = new Set(rule.cases.map(({ name }) => name));
	let played = 0;
	return {
		cases: samples.flatMap(({ entry, events: file, ...others }) => {
			if (!file) {
				const message = `The sample ${require_bytes.inBackticks(entry.path)} was not run: rulegate reads the \`.json\` twin of an \`.evtx\` file, and it has none. \`evtx_dump -o json\` writes one.`;
				return report({
					level: "warning",
					code: "quiet/sample-not-run",
					message
				});
			}
			const recorded = file instanceof require_source_text.SourceText ? eventsIn(file) : file;
			const pipelines = others.pipelines.map((side) => side instanceof require_source_text.SourceText ? require_pipeline.readPipeline(side) : [side]);
			const filters = others.filters.map((side) => side instanceof require_source_text.SourceText ? filtersIn(side, rule) : [side]);
			const problems = [..."code" in recorded ? [recorded] : [], ...[...pipelines, ...filters].filter((read) => Array.isArray(read)).flat()];
			if (problems.length > 0 || "code" in recorded) return report(...problems);
			if (played > 1e6) return [];
			if ((played += recorded.length) > 1e6) {
				const message = `The samples of a rule may have ${require_bytes.formatNumber(require_case.MOST_FILE_EVENTS)} events in all, which is the limit.`;
				return report({
					level: "error",
					code: "refused/too-many",
					message
				});
			}
			const mapped = require_pipeline.mappedFields(pipelines, rule.logsource);
			const allowed = require_time_part.group("all", ...filters);
			const events = recorded.map((event) => require_pipeline.withMappedFields(event, mapped)).filter((event) => require_decide.answerOf(allowed, event) !== false);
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
		message: `${require_bytes.inBackticks(source.file)} holds no Sigma filter.`
	});
	return faults.length > 0 ? faults : require_time_part.group("all", ...applying.map(({ detection }) => detection.term));
}
function readEvents(source) {
	const fault = (why, at = 0) => ({
		level: "error",
		code: "refused/syntax",
		message: `The sample ${require_bytes.inBackticks(source.file)} ${why}`,
		...source.place(at)
	});
	if (!source.decodes) return fault("is not valid UTF-8. Save it as UTF-8.");
	if (source.text.startsWith("version https://git-lfs")) return fault("is a Git LFS pointer. Check it out with `lfs: true`.");
	const read = require_json_values.jsonValues(source.text);
	if (typeof read === "number") return fault("is not valid JSON, or nests too deep.", read);
	if (read.length === 0 || !read.every(require_bytes.isObject)) return fault("must hold one or more JSON objects.");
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
			const { name, uuid = require_modifiers.uuidOf(item.id) } = item.rule ?? { name: item.id };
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
		if (result && result.stages.reduce((sum, { term }) => sum + require_time_part.sizeOf(term), 0) > MOST_CONDITIONS) result = this.#refuse(rule, references[0], `The rules of this correlation have more than ${require_bytes.formatNumber(MOST_CONDITIONS)} conditions, which is the limit.`);
		if (result) this.#depths.set(result, depth);
		this.linked.set(item, result);
		return result;
	}
	#find({ name }) {
		return this.#byUuid.get(require_modifiers.uuidOf(name) ?? "") ?? this.#byName.get(name);
	}
	#referred(rule, reference) {
		const item = this.#find(reference);
		if (item && this.#open.has(item)) return this.#refuse(rule, reference, `Through ${require_bytes.inBackticks(reference.name)}, this correlation refers to itself.`);
		if (item?.rule?.correlation && this.#open.size > LONGEST_CHAIN) return this.#tooLong(rule, reference);
		if (item) return this.link(item);
		const hint = [...this.linked.values()].some((other) => other?.title === reference.name) ? " That is a title: give the rule a `name`, and use that." : require_bytes.didYouMean(reference.name, this.#byName.keys());
		return this.#refuse(rule, reference, `No rule has the id or name ${require_bytes.inBackticks(reference.name)}.${hint}`);
	}
	#tooLong(rule, reference) {
		return this.#refuse(rule, reference, `This chain has more than ${LONGEST_CHAIN} correlations, which is the limit.`);
	}
	#refuse(rule, reference, message) {
		this.findings.push({
			level: "error",
			code: "refused/invalid-value",
			message,
			...require_rule.pointingAt(rule, reference)
		});
	}
};
const termFor = require_bytes.memoised((rule) => {
	const { kind, file, at, name, title, stages } = rule;
	const below = stages.flatMap(({ term }) => kind === "correlation" && require_time_part.isGroup(term) ? term.terms : term);
	return kind === "plain" ? {
		kind: "named",
		file,
		at: at.id,
		part: "detection",
		name: name ?? title,
		term: below[0]
	} : require_time_part.group("any", ...new Set(below));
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
			...require_rule.about(rule)
		}];
	});
}
// src/sigma/write/case-text.ts
const PLAIN = /^[a-z_][\w ./,@()-]*(?<! )$/i;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;
function scalar(value) {
	if (typeof value === "number") return String(value).replace(/^(-?\d)e/, "$1.0e");
	if (typeof value === "string" && value.search(UNPRINTABLE) < 0) return PLAIN.test(value) && require_yaml.PYYAML.typeOf(value, true, void 0) === "text" ? value : `'${value.replaceAll("'", "''")}'`;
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
	return change !== "tighten" || !require_time_part.fieldsOf([term]).has("");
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
	if (change === "tighten") return `${require_bytes.inBackticks(/\|(contains|startswith|endswith)\b/.exec(key)?.[1] ?? key)} is forgotten`;
	if (change === "add-not") return `\`not\` is put before ${nameOf(term)}`;
	if (change === "drop-not") return isInSelection(site) ? "this item is turned into its opposite" : "this `not` is deleted";
	if (change === "bound" && term.kind === "predicate" && replacement.kind === "predicate") return `the bound moves from ${term.values[0]} to ${replacement.values[0]}`;
	if (change === "swap") {
		const all = term.kind === "all";
		if (isInSelection(site)) {
			if (keyOf(term) !== void 0) return "`all` is forgotten";
			return all ? "any one of these fields is enough, as in a list" : "the items of this list become one mapping";
		}
		if (key !== "") return `${require_bytes.inBackticks(key)} becomes ${require_bytes.inBackticks(key.replace(/^\w+/, all ? "1" : "all"))}`;
		return all ? "this `and` becomes `or`" : "this `or` becomes `and`";
	}
	if (!parent) return "this rule matches every event";
	if (!isInSelection(site)) return `${nameOf(term)} is deleted`;
	return `this ${keyOf(parent.term) === void 0 ? "item" : "value"} is deleted`;
}
function nameOf(term) {
	if (term.kind === "named") return `the selection ${require_bytes.inBackticks(term.name)}`;
	const inner = term.kind === "not" ? term.term : term;
	const text = inner.kind === "named" ? inner.name : keyOf(inner);
	return text === void 0 ? "this part of the condition" : require_bytes.inBackticks(inner === term ? text : `not ${text}`);
}
function correlationChange({ window, stages }, { change, index, logic }) {
	const stage = (at) => require_bytes.inBackticks(stages[at]?.name ?? "");
	if (change === "drop-group") return `${require_bytes.inBackticks(window?.groupBy[index]?.path ?? "")} is deleted from \`group-by\``;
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
	if (typeof value === "string") return `'${require_bytes.visible(require_bytes.clipped(value, 120)).replaceAll("'", "''")}'`;
	if (!Array.isArray(value)) return typeof value === "object" && value !== null ? "an object" : String(value);
	return `[${value.slice(0, MOST_VALUES).map(shown).join(", ")}${value.length > MOST_VALUES ? `, … ${require_bytes.formatNumber(value.length - MOST_VALUES)} more` : ""}]`;
}
function tellingIndex(term, held) {
	const { values } = term;
	if (values.length < 2 || held === void 0 || term.operator === "placeholder") return 0;
	const met = values.findIndex((value) => require_decide.answerOf({
		...term,
		values: [value],
		field: {
			...term.field,
			read: () => held
		}
	}, {}));
	return met >= 0 || !require_time_part.isValue(held) ? Math.max(met, 0) : Math.max(0, values.indexOf(require_bytes.nearest(String(held), values.map(String)) ?? ""));
}
function shownItem(term, held) {
	const { key, field, values } = term;
	const index = values.length > MOST_VALUES ? tellingIndex(term, held) : 0;
	const operand = values.length > 1 ? [values[index], ...values.toSpliced(index, 1)] : values[0] ?? null;
	return `${require_bytes.visible(key || field.path || "keyword")}: ${shown(operand)}`;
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
	if (term.kind === "named") return heading(require_bytes.inBackticks(term.name), term, verdict);
	if (term.kind === "not") {
		const inner = term.term;
		const name = inner.kind === "named" ? inner.name : inner.kind === "not" ? void 0 : inner.key;
		if (inner.kind !== "named" && inner.part === term.part && !term.part.endsWith(".condition")) return heading(require_bytes.inBackticks(name ?? "neq"), term, verdict);
		return heading(name ? require_bytes.inBackticks(name) : "what stands under `not`", inner, answer ? "did not exclude it" : "excluded it");
	}
	if (term.key) return heading(require_bytes.inBackticks(term.key), term, verdict);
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
			...require_rule.pointingAt(rule, written)
		});
	};
	const walk = (inner, negated) => {
		if (inner.kind === "named" || inner.kind === "predicate") return void used.add(inner);
		if (!require_time_part.isGroup(inner)) return walk(inner.term, !negated);
		for (const item of inner.terms) walk(item, negated);
		if (inner.key === void 0) return;
		quantifiers.push(inner);
		const overFilters = inner.kind === "all" && inner.terms.length > 1 && /filter|exclu/i.test(inner.key);
		if (!negated || !overFilters || reported.some(({ part }) => part === inner.part)) return;
		const cure = `If any one is enough, write ${require_bytes.inBackticks(`not ${inner.key.replace("all", "1")}`)}.`;
		warn(inner, `${require_bytes.inBackticks(`not ${inner.key}`)} excludes an event only when all ${inner.terms.length} selections match it together. ${cure}`);
	};
	walk(term, false);
	for (const [index, text] of conditions.entries()) {
		const bracketed = withBrackets(text);
		if (bracketed === void 0) continue;
		warn(conditions.length > 1 && require_time_part.isGroup(term) ? term.terms[index] ?? term : term, `\`and\` binds before \`or\`, so the exclusion applies to only one branch. If it is for all, write ${require_bytes.inBackticks(bracketed)}. If not, put that branch in brackets.`);
	}
	for (const selection of selections.values()) {
		if (used.has(selection) || found.length >= 20) continue;
		const near = quantifiers.find(({ key = "" }) => key.replace(/^.* of |_?\*$/g, "") === selection.name)?.key;
		const why = near ? `, since ${require_bytes.inBackticks(near)} does not find it. Rename it` : ". Name it there, or delete it";
		const message = `The condition never uses ${require_bytes.inBackticks(selection.name)}${why}.`;
		found.push({
			level: "warning",
			code: "suspect/unused-selection",
			message,
			...require_rule.pointingAt(rule, selection)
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
			...require_rule.pointingAt(rule, {
				...term,
				at
			})
		});
	};
	require_time_part.visit(whole, (term) => {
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
	return names.includes("base64offset") || names.includes("windash") && require_modifiers.looseDashes(String(term.values[0])) > 0;
}
function keyFault(names) {
	if (names.includes("utf16le")) return "pySigma has no modifier `utf16le`, and refuses the rule. Write `wide`, which means the same.";
	if (names.includes("utf16")) return "Under `utf16`, pySigma writes UTF-8's byte-order mark, so its query misses UTF-16 text. Write `wide`.";
	const later = names.includes("cased") && names.slice(names.lastIndexOf("cased")).find((name) => require_modifiers.MODIFIERS.get(name)?.rewrite);
	return later ? `pySigma forgets \`cased\` when ${require_bytes.inBackticks(later)} follows it. Put \`cased\` last.` : void 0;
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
var import_fastest_levenshtein = require_bytes.require_fastest_levenshtein();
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
		const place = message && require_rule.pointingAt(rule, term);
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
				level: isPath || fatal ? require_rule.levelFor(rule) : "warning",
				code: isPath || fatal ? "quiet/dead-condition" : "suspect/file-name",
				message: isPath ? `\`${field.path}\` holds a full path, which never ${operator === "like" ? "is" : "starts with"} ${shown(value)}.${effect} ${others} \`${field.path}|endswith\`.` : `\`OriginalFileName\` holds a name with no folder, so ${shown(value)} does not match.${effect} Write ${shown(String(value).replace(/^.*\\(?=.)|\\$/gs, ""))}.`,
				...require_rule.pointingAt(rule, {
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
	if (!require_time_part.isGroup(term)) {
		const answer = answerWithout(term.term, dead);
		return answer === void 0 ? void 0 : answer !== (term.kind === "not");
	}
	const answers = term.terms.map((inner) => answerWithout(inner, dead));
	const settling = term.kind === "any";
	return answers.includes(settling) ? settling : answers.includes(void 0) ? void 0 : !settling;
}
function unknownField(path, { name, fields, complete }) {
	const lacks = `The log source \`${name}\` has no field ${require_bytes.inBackticks(path)}.`;
	const others = complete ? categoriesWith(path) : [];
	const meant = [...fields].filter((field) => isNearMiss(path, field) || others.length > 0 && [
		`Source${path}`,
		`Target${path}`,
		`${path}es`
	].includes(field));
	if (meant.length > 0) return `${lacks} Did you mean ${require_bytes.listed(meant.slice(0, 2).map(require_bytes.inBackticks), "or")}?`;
	if (others.length === 0) return void 0;
	return `${lacks} It belongs to ${require_bytes.listed(require_bytes.upTo(others.map(require_bytes.inBackticks), 2, () => "others"))}. Correct the field, or \`logsource\`.`;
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
	const { line, column, file } = require_rule.pointingAt(rule, stage.term);
	return found.concat(whole.filter((one) => one.file === file && one.line === line && one.column === column));
}
function rulesetFaults({ files, rules }, base) {
	return files.flatMap((file) => file.filters ?? []).flatMap((filter) => ownFaults(filter, filter.detection, "filter")).concat(require_case.sameLogic(rules, ({ logsource }) => require_rule$1.LOGSOURCE_KEYS.map((key) => logsource[key]).join("/"), base));
}
function ownFaults(rule, detection, noun) {
	const logic = require_case.logicFaults(subjectOf(rule, detection.term, noun));
	return logic.concat(conditionFaults(rule, detection, logic), fieldFaults(rule, detection), require_values.valueFaults(rule, detection.term), conversionFaults(rule, detection));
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
	const yaml = require_rule_files.yamlOf(file);
	const model = yaml.documents.flatMap((document) => document.kind === "mapping" ? document.entries : []).find(({ value }) => value.kind === "list" && !value.flow);
	const appender = new require_case.ListAppender(file.source.text, yaml, model);
	const insertions = [];
	const refused = new Map();
	for (const [rule, added] of cases) {
		const document = yaml.documents.findLast(({ at }) => at <= rule.at.id);
		const key = hasExemplars(rule) ? EXEMPLARS_KEY : "tests";
		const owner = key === "rsigma.exemplars" && exemplarsOwner(document) || document;
		const insertion = rule.cases.some(({ part }) => part.includes(`${key}[`)) && !require_limits.entryOf(owner, key) ? "its cases come from another document, which other rules share" : owner.flow ? `the rule ${require_case.IN_FLOW_STYLE}` : appender.append(owner, key, (indentation) => added.map((test) => caseLines(test, rule, indentation)));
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
			const fields = [...require_time_part.fieldsOf(stages.map(({ term }) => term))].filter(([path]) => path !== "");
			return new Map([...fields, ["Message", require_yaml.fieldAt("Message")]]);
		},
		withCases
	};
}
exports.sigma = sigma;
