"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_case = require("./case.js");
const require_duration = require("./duration.js");
const require_event_class = require("./event-class.js");
const require_bytes = require("./bytes.js");
const require_time_part = require("./time-part.js");
const require_index = require("./index.js");
const require_rule = require("./rule2.js");
const require_contract = require("./contract.js");
const require_live = require("./live.js");
const require_metadata = require("./metadata.js");
const require_values = require("./values.js");
const require_constraints = require("./constraints.js");
const require_limits = require("./limits.js");
const require_version_1_1 = require("./version-1-1.js");
const require_read = require("./read.js");
const require_rule_files = require("./rule-files.js");
// src/seagull/identity/canonical.ts
const NEWER = "88F-897 C5C CDC 1ACF-1AEB 1B4E-1B4F 1B7F 1C89-1C8A 20C1 2427-2429 2B96 2FFC-2FFF 31E4-31EF A7CB-A7CF A7D2 A7D4 A7DA-A7F1 FBC3-FBD2 FD90-FD91 FDC8-FDCE 105C0-105F3 10940-10959 10D40-10D8F 10EC2-10EFC 11380-113E2 116D0-116E3 11B60-11BF9 11DB0-11DE9 11F5A 13460-143FA 16100-16139 16D40-16D79 16EA0-16ED3 16FF2-16FF6 187F8-187FF 18CFF 18D09-18DF2 1CC00-1CEF0 1E5D0-1E6FF 1F6D8 1F777-1F77A 1F8B2-1F8D8 1FA54-1FA57 1FA89-1FA8F 1FABE 1FAC6-1FACD 1FADC-1FADF 1FAE9-1FAEF 1FBCB-1FBEF 1FBFA 2B73A-2B73F 2CEA2-2CEAD 2EBF0-2EE5D 323B0-33479";
let escaped;
function goQuoted(text) {
	if (!/[^ !#-[\]-~]/.test(text)) return `"${text}"`;
	escaped ??= new RegExp(`[^\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]|["\\\\${NEWER.replace(/(\w+) ?/g, "\\u{$1}")}]`, "gu");
	return `"${text.replace(escaped, escape)}"`;
}
function escape(character) {
	if (character === "\"" || character === "\\") return `\\${character}`;
	const point = character.codePointAt(0) ?? 0;
	if (point >= 7 && point <= 13) return `\\${"abtnvfr"[point - 7]}`;
	const [mark, width] = point < 128 ? ["x", 2] : point <= 65535 ? ["u", 4] : ["U", 8];
	return `\\${mark}${point.toString(16).padStart(width, "0")}`;
}
function canonicalValue(field, value) {
	if (field.kind === "text") return goQuoted(String(value));
	const text = String(value);
	if (typeof value !== "number" || !text.includes("e")) return text;
	return value.toLocaleString("en-US", {
		useGrouping: false,
		maximumSignificantDigits: 21
	});
}
function canonicalPredicate({ field, operator, values }) {
	if (operator === "present") return `${field.path} present`;
	const operands = values.map((value) => canonicalValue(field, value)).join(", ");
	return `${field.path} ${operator} ${operator === "one_of" ? `[${operands}]` : operands}`;
}
function canonicalTerm(term) {
	if (term.kind === "predicate") return canonicalPredicate(term);
	if (!require_time_part.isGroup(term)) return `not ${canonicalTerm(term.term)}`;
	return `(${term.terms.map(canonicalTerm).join(term.kind === "all" ? " and " : " or ")})`;
}
function canonicalExpression({ kind, stages }) {
	if (kind !== "sequence") return stages.map(({ term }) => canonicalTerm(term)).join("");
	return `[${stages.map(({ name, term }) => `${name}: ${canonicalTerm(term)}`).join(" then ")}]`;
}
// src/seagull/differences.ts
const VALUES = {
	class: (rule) => rule.class,
	severity: (rule) => rule.severity,
	status: (rule) => rule.status
};
const TEXTS = {
	name: ({ texts }) => texts.name,
	description: ({ texts }) => texts.description,
	"false positives": ({ texts }) => texts.falsePositives,
	response: ({ texts }) => texts.response,
	technique: ({ texts }) => texts.technique,
	source: ({ texts }) => texts.source,
	tags: ({ texts }) => texts.tags.toSorted(),
	references: ({ texts }) => texts.references,
	"the class's number in the contract": (rule) => rule.classNumber
};
function differences(before, after) {
	const values = Object.entries(VALUES).flatMap(([name, valueOf]) => {
		const [was, is] = [valueOf(before), valueOf(after)];
		return was === is ? [] : [`${name} ${was} → ${is}`];
	});
	const texts = Object.entries(TEXTS).filter(([, textOf]) => JSON.stringify(textOf(before)) !== JSON.stringify(textOf(after))).map(([name]) => name);
	return [
		...values,
		...texts.length > 0 ? [`${require_bytes.listed(texts)} edited`] : [],
		...before.revision === after.revision ? [] : [`revision ${before.revision} → ${after.revision}`]
	];
}
// src/seagull/identity/content.ts
const contentOf = require_bytes.memoised(encoded);
function encoded(rule) {
	const ascii = framed(rule, (item) => `${item.length}:${item}`);
	const bytes = Buffer.from(ascii);
	return bytes.length === ascii.length ? bytes : Buffer.from(framed(rule, (item) => `${require_bytes.byteLength(item)}:${item}`));
}
function framed(rule, f) {
	const { texts, kind } = rule;
	const { technique, source } = texts;
	const list = (items) => f(String(items.length)) + items.map(f).join("");
	const window = (of) => f(require_duration.canonicalDuration(of?.within ?? 0n)) + list(of?.groupBy.map((field) => field.path) ?? []);
	const count = kind === "count" ? rule.window : void 0;
	let text = f(rule.id) + f(String(rule.revision)) + f(String(rule.classNumber)) + f(rule.severity) + f(rule.status);
	text += f(technique.tactic) + f(technique.id) + f(technique.name) + f(source.catalogue) + f(source.identifier);
	text += f(texts.name) + f(texts.description) + f(texts.falsePositives) + f(texts.response) + f(canonicalExpression(rule));
	text += f(String(count?.atLeast ?? 0)) + window(count) + window(kind === "sequence" ? rule.window : void 0);
	return text + list(texts.tags.toSorted(require_bytes.byBytes)) + list(texts.references);
}
// src/seagull/link.ts
function link(files) {
	const rules = [];
	const findings = [];
	const claimed = new Map();
	for (const file of files) {
		for (const finding of file.findings) findings.push(finding);
		let claims = file.broken ? new Map() : claimed;
		for (const item of file.items) {
			const first = claimed.get(item.id) ?? claims.get(item.id);
			if (claims === claimed && (first || !item.rule)) claims = new Map();
			if (first) {
				findings.push(repeatedId(file, item, first));
				continue;
			}
			if (item.id !== "") claims.set(item.id, {
				file: file.source,
				at: item.at
			});
			if (item.rule) rules.push(item.rule);
		}
	}
	return {
		rules,
		findings
	};
}
function repeatedId({ source }, { id, at }, first) {
	const { file, line } = require_index.cite(first);
	return {
		level: "error",
		code: "refused/duplicate-id",
		message: `The id ${require_bytes.inBackticks(id)} is taken by the rule in ${require_bytes.inBackticks(file)}, line ${line}. Give each rule an id of its own.`,
		...source.place(at),
		rule: id,
		part: "id",
		excerpt: source.excerpt(at)
	};
}
// src/seagull/lint/activation.ts
const ACTIVATION_CODES = [
	"quiet/window-too-long",
	"quiet/threshold-too-high",
	"quiet/not-grouped-by-agent"
];
function activationFaults(rule, contract, engine) {
	const { window } = rule;
	if (!window) return [];
	const effect = `${rule.active ? "The" : "Once this rule is active, the"} engine would reject the whole ruleset.`;
	const findings = [];
	const report = (code, written, cause, cure) => {
		findings.push({
			level: require_rule.levelFor(rule),
			code,
			message: `${cause} ${effect} ${cure}`,
			...require_rule.pointingAt(rule, written)
		});
	};
	if (window.within > engine.window) {
		const cause = `A window of ${require_duration.shortDuration(window.within)} is longer than the ${require_duration.shortDuration(engine.window)} that the engine keeps.`;
		report("quiet/window-too-long", window.written.within, cause, "Shorten it, or set `engine.window` to what production has in SEAGULL_DETECTION_STATE_WINDOW.");
	}
	if (window.atLeast > engine.observations) {
		const cause = `This rule needs ${require_bytes.formatNumber(window.atLeast)} events, and the engine keeps ${require_bytes.formatNumber(engine.observations)} in a window.`;
		report("quiet/threshold-too-high", window.written.atLeast, cause, "Ask for fewer, or set `engine.observations` to what production has in SEAGULL_DETECTION_STATE_OBSERVATIONS.");
	}
	const agent = contract.fields.get(require_contract.AGENT_FIELD);
	if (agent && require_contract.reaches(rule.class, agent) && !engine.soleReader && !window.groupBy.includes(agent)) {
		const cause = `\`group_by\` lacks \`${require_contract.AGENT_FIELD}\`, and each engine sees only some of the agents.`;
		report("quiet/not-grouped-by-agent", window.written.groupBy, cause, "Add it, or set `engine.sole_reader: true` if production sets SEAGULL_DETECTION_STATE_SOLE_READER.");
	}
	return findings;
}
// src/seagull/write/case-text.ts
const PLAIN = /^[\w/][\w ./@,+=()$'-]*(?<! )$/;
const LOOKS_TYPED = /^(y|n|yes|no|on|off|0x[\da-f]+|[\d.]+e[-+]?\d+)$/i;
function scalar(value) {
	if (typeof value !== "string") return String(value);
	return PLAIN.test(value) && require_metadata.plainType(value) === "text" && !LOOKS_TYPED.test(value) ? value : goQuoted(value);
}
function caseLines(test, style = require_case.USUAL_INDENTATION) {
	return require_case.testLines(test, {
		key: String,
		value: scalar
	}, style);
}
// src/seagull/wording.ts
const MOST_VALUES = 4;
const WORDING = {
	value: shownValue,
	predicate: shownPredicate,
	joint: ({ kind }) => kind,
	reason: (reason) => [require_index.cite(reason.term), `  ${reasonText(reason)}`],
	fieldName,
	mutant: (rule, mutant) => mutant.site ? conditionChange(rule, mutant) : windowChange(rule, mutant),
	caseLines: (test) => caseLines(test)
};
function shownValue(field, value) {
	return field.kind === "text" ? require_bytes.quoted(String(value), 80) : String(value);
}
function shownPredicate({ field, operator, values }, held) {
	let shown = values;
	if (values.length > MOST_VALUES && require_time_part.isValue(held)) {
		const closest = values.includes(held) ? held : require_bytes.nearest(String(held), field.kind === "text" ? values : []);
		if (closest !== void 0) shown = [closest, ...values.slice(0, MOST_VALUES).filter((value) => value !== closest)];
	}
	const texts = shown.slice(0, MOST_VALUES).map((value) => shownValue(field, value));
	if (values.length > MOST_VALUES) texts.push(`… ${require_bytes.formatNumber(values.length - MOST_VALUES)} more`);
	const operand = operator === "one_of" ? `[${texts.join(", ")}]` : texts.join("");
	return `${field.path} ${operator} ${operand}`.trimEnd();
}
function reasonText({ term, answer, held }) {
	if (term.kind === "not") return `the exclusion under \`not\` ${answer ? "did not apply" : "applied"}:`;
	if (term.kind === "predicate") {
		const has = require_time_part.isValue(held) ? `the event has ${shownValue(term.field, held)}` : "the event has no such field";
		return `${shownPredicate(term, held)}   ${answer ? "holds" : "does not hold"}: ${has}`;
	}
	return `${term.kind === "all" ? answer ? "every" : "not every" : answer ? "a" : "no"} condition under \`${term.kind}\` held:`;
}
function fieldName(field) {
	const names = field.path.split(".");
	return (names.length > 1 && ("class" in field || names[0] === "origin") ? names.slice(1) : names).slice(-2).join(" ").replaceAll("_", " ").replace("host hostname", "hostname");
}
function conditionChange(rule, { change, site, replacement, differs }) {
	const { term, negated, parent } = site;
	if (change === "silence") return `this ${rule.kind === "sequence" ? "stage" : "rule"} never matches`;
	if (change === "drop-value" && differs.kind === "predicate") return `${shownValue(differs.field, differs.values[0] ?? "")} is deleted from this list`;
	if (change === "drop-not") return "this `not` is deleted";
	if (change === "add-not") return "this condition is put under `not`";
	if (change === "swap") return `this \`${term.kind}\` becomes \`${replacement.kind}\``;
	if (term.kind === "predicate" && replacement.kind === "predicate") {
		if (change === "bound") return `the bound moves from ${term.values[0]} to ${replacement.values[0]}`;
		return `\`${term.operator}\` becomes \`${replacement.operator}\``;
	}
	const alternative = parent?.term.kind === "any";
	return `this ${(negated ? alternative : term.kind === "not" && !alternative) ? "exclusion" : alternative ? "alternative" : "condition"} is deleted`;
}
function windowChange({ window, stages }, { change, index, logic }) {
	const stage = (at) => require_bytes.inBackticks(stages[at]?.name ?? "");
	if (change === "threshold") return `the threshold moves from ${window?.atLeast} to ${logic.window?.atLeast}`;
	if (change === "drop-group") return `${require_bytes.inBackticks(window?.groupBy[index]?.path ?? "")} is deleted from \`group_by\``;
	if (change === "drop-stage") return `the stage ${stage(index)} is deleted`;
	if (change === "swap-stages") return `the stages ${stage(index)} and ${stage(index + 1)} change places`;
	return `the window changes from ${require_duration.shortDuration(window?.within ?? 0n)} to ${require_duration.shortDuration(logic.window?.within ?? 0n)}`;
}
// src/seagull/lint/dead-address.ts
const GROUP = "(?:0|[1-9a-f][\\da-f]{0,3})";
const PIECES = {
	starts_with: new RegExp(`^(?:(?:${require_live.OCTET}\\.){1,3}${require_live.OCTET}?|(?:${GROUP}?:){0,8}${GROUP}?)$`),
	ends_with: new RegExp(`^(?:\\d{0,3}(?:\\.${require_live.OCTET}){1,3}|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`),
	contains: new RegExp(`^(?:\\d{0,3}(?:\\.${require_live.OCTET}){0,3}\\.?|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`)
};
const MOST_PREFIXES = 16;
const NOT_STANDARD = "holds an address in its standard form";
function deadAddress(operator, written) {
	const canMeet = (text) => {
		const piece = PIECES[operator];
		if (!piece) return require_live.standardAddress(text) === text;
		if (text.includes("%") || operator !== "starts_with" && /^(?![\da-f]+$)\w+$/i.test(text)) return true;
		return piece.test(text) && !text.includes(":::");
	};
	if (canMeet(written)) return void 0;
	const text = written.trim();
	if (/\/\d+$/.test(text)) return {
		why: "holds one address, and the language knows no ranges",
		meant: prefixesOf(text)
	};
	if (text.includes("*")) return {
		why: "holds one address, and `*` is no wildcard here",
		meant: withoutStars(text)
	};
	const value = PIECES[operator] ? standardPiece(text, operator) : require_live.standardAddress(text.replace(/^\[(.*)\]$/, "$1"));
	if (value && canMeet(value)) return {
		why: NOT_STANDARD,
		meant: [{
			operator,
			value
		}]
	};
	const isPrefix = !PIECES[operator] && /[.:]$/.test(text) && !deadAddress("starts_with", text);
	return {
		why: NOT_STANDARD,
		meant: isPrefix ? [{
			operator: "starts_with",
			value: text
		}] : void 0
	};
}
function standardPiece(text, operator) {
	return text.toLowerCase().replace(/^::ffff:(?=\d+\.)/, "").replace(operator === "starts_with" ? /(?<=^|[.:])0+(?=\w)/g : /(?<=[.:])0+(?=\w)/g, "");
}
function withoutStars(text) {
	const [, value] = /^([^*]+[.:])\*(?:[.:]\*)*$/.exec(text) ?? [];
	return value && !deadAddress("starts_with", value) ? [{
		operator: "starts_with",
		value
	}] : void 0;
}
function prefixesOf(range) {
	const [written = "", length] = range.split("/");
	const address = require_live.standardAddress(written);
	const bits = Number(length);
	if (!address) return void 0;
	if (address.includes(":")) return bits === 128 ? [{
		operator: "equals",
		value: address
	}] : void 0;
	const whole = Math.ceil(bits / 8);
	const count = 2 ** (whole * 8 - bits);
	if (bits < 1 || bits > 32 || count > MOST_PREFIXES) return void 0;
	const octets = address.split(".").slice(0, whole).map(Number);
	const first = (octets.pop() ?? 0) & -count;
	return Array.from({ length: count }, (_, step) => {
		const value = [...octets, first + step].join(".");
		return whole === 4 ? {
			operator: "equals",
			value
		} : {
			operator: "starts_with",
			value: `${value}.`
		};
	});
}
// src/seagull/lint/dead-literal.ts
function deadLiteral(field, question) {
	const { operator, value } = question;
	const exact = operator === "equals" || operator === "one_of";
	if (field.fixed !== void 0 && value !== field.fixed) return {
		why: `is always ${field.fixed} in a rule of this class`,
		meant: [{
			operator,
			value: field.fixed
		}]
	};
	if (exact && value === field.zero) return {
		why: `reads as absent when it is ${value}`,
		meant: "absent"
	};
	if (typeof value === "number") return deadNumber(field, operator, value);
	if (typeof value !== "string" || field.kind !== "text" || !field.live) return void 0;
	if (field.live.form === "address") return deadAddress(operator, value) ?? deadLength(field.live, value, exact);
	if (exact && require_live.liveForm(field, value) === value) return void 0;
	return deadSpelling(field.live, operator, value) ?? deadLength(field.live, value, exact);
}
function deadNumber({ live, min = -1e400, max = 1e400, fractional, zero }, operator, value) {
	const highest = live?.max ?? max;
	const lowest = min === zero && !fractional ? 1 : min;
	if (operator === "above" ? value >= highest : operator !== "below" && operator !== "at_most" && value > highest) return { why: `is never above ${highest}` };
	if (!(operator === "below" ? value <= lowest : operator === "at_most" && value < lowest)) return void 0;
	return lowest === min ? { why: `is never below ${min}` } : {
		why: "is never below 1, since 0 reads as absent",
		meant: "absent"
	};
}
function deadSpelling({ form }, operator, written) {
	if (!form) return void 0;
	const atStart = operator !== "contains" && operator !== "ends_with";
	const atEnd = operator !== "contains" && operator !== "starts_with";
	const steps = [];
	let value = written;
	const step = (what, next) => {
		if (next !== value && !steps.includes(what)) steps.push(what);
		value = next;
	};
	if (atStart) step("is trimmed", require_live.trimmedStart(value));
	if (atEnd) step("is trimmed", require_live.trimmedEnd(value));
	if (form !== "trimmed") step("is lower-cased", require_live.lowered(value));
	if (form === "hostname" && atEnd) step("loses its final dot", value.replace(/\.$/, ""));
	if (steps.length === 0) return void 0;
	return {
		why: `${steps.join(" and ")} before any rule sees it`,
		meant: value ? [{
			operator,
			value
		}] : void 0
	};
}
function deadLength({ shortest = 0, longest = 1e400 }, value, exact) {
	const length = require_bytes.byteLength(value);
	if (length > longest) return { why: `holds at most ${require_bytes.formatNumber(longest)} bytes, and this text has ${require_bytes.formatNumber(length)}` };
	return exact && length < shortest ? { why: `holds at least ${shortest} bytes` } : void 0;
}
// src/seagull/lint/case-values.ts
function unrealCaseValues(rule, { fields }) {
	const findings = new Map();
	const lastSound = new Map();
	const check = (test, { event, eventAt }) => {
		let index = -1;
		for (const path in event) {
			index += 1;
			const value = event[path];
			if (lastSound.get(path) === value) continue;
			const field = fields.get(path);
			const at = eventAt[index] ?? test.at;
			if (!field || !require_time_part.isValue(value) || path === "event_id" && test.kind === "timeline") continue;
			const dead = deadLiteral(field, {
				operator: "equals",
				value
			});
			if (!dead) lastSound.set(path, value);
			if (!dead || findings.has(at)) continue;
			const live = require_live.liveForm(field, value);
			const cure = live === void 0 ? "Use a value that it could." : `Write ${shownValue(field, live)}.`;
			const message = `Production never carries ${shownValue(field, value)}: \`${path}\` ${dead.why}. ${cure}`;
			const written = {
				file: test.file,
				at,
				part: test.kind === "event" ? `${test.part}.event.${path}` : test.part
			};
			findings.set(at, {
				level: "warning",
				code: "quiet/case-value",
				message,
				...require_rule.pointingAt(rule, written, test.name)
			});
		}
	};
	for (const test of rule.cases) if (test.kind === "event") check(test, test);
	else for (const written of [test.shared, ...test.steps]) check(test, written);
	return [...findings.values()];
}
// src/seagull/lint/ignored-rules.ts
const ACTIVE = /^[^#]*\bstatus["']?\s*:\s*["']?active\b/;
function ignoredRules(head, base) {
	const before = new Set(base.files.map(({ source }) => source.text));
	return head.files.flatMap(({ source, findings }) => {
		const { line } = findings.find(({ code }) => code === "quiet/ignored-text") ?? {};
		if (line === void 0 || before.has(source.text)) return [];
		if (!source.text.split(/\r\n?|\n/).slice(line - 1).some((text) => ACTIVE.test(text))) return [];
		return [{
			level: "error",
			code: "change/rule-unchecked",
			message: "This change leaves an active rule after a `...`, where the engine stops reading. Move it above, or delete it.",
			file: source.file,
			line
		}];
	});
}
// src/seagull/lint/alternatives.ts
const MOST_TRIED = 100;
function keyOf(operator, value) {
	return `${operator === "one_of" ? "equals" : operator} ${value}`;
}
var Alternatives = class {
	terms;
	#byField;
	constructor(terms) {
		this.terms = terms;
	}
	cover(field, { meant }) {
		if (!this.#byField) {
			this.#byField = new Map();
			for (const term of this.terms) this.#add(term);
		}
		const { exactly, loosely, absent } = this.#on(field);
		if (meant === "absent") return absent;
		const covered = (question) => exactly.has(keyOf(question.operator, question.value)) || loosely.some((other) => implies(question, other));
		return meant?.every(covered) ?? false;
	}
	#on(field) {
		const asked = this.#byField?.get(field) ?? {
			exactly: new Set(),
			loosely: [],
			absent: false
		};
		this.#byField?.set(field, asked);
		return asked;
	}
	#add(term) {
		if (term.kind === "predicate") {
			const { exactly, loosely } = this.#on(term.field);
			for (const value of term.values) exactly.add(keyOf(term.operator, value));
			if (!isExact(term.operator) && loosely.length < MOST_TRIED) loosely.push(term);
		} else if (!require_time_part.isGroup(term)) {
			if (term.term.kind === "predicate" && term.term.operator === "present") this.#on(term.term.field).absent = true;
		} else if (term.kind === "any" || term.terms.length === 1) for (const inner of term.terms) this.#add(inner);
	}
};
function isExact(operator) {
	return operator === "equals" || operator === "one_of";
}
function implies({ operator, value }, other) {
	return (isExact(operator) || [
		operator,
		"contains",
		"present"
	].includes(other.operator)) && require_values.meets(value, {
		term: other,
		wanted: true
	});
}
// src/seagull/lint/conditions.ts
const MOST_IN_A_LIST = 20;
const MOST_IN_A_RULE = 200;
function deadConditions(rule) {
	const found = {
		harmful: [],
		harmless: []
	};
	const check = (term, negated, among, under) => {
		if (term.kind === "predicate") checkPredicate(rule, term, {
			negated,
			under
		}, found, among);
		else if (!require_time_part.isGroup(term)) check(term.term, !negated, term.term.kind === "not" ? void 0 : among, term);
		else if (term.kind === "any" || among && term.terms.length === 1) {
			const items = among ?? new Alternatives(term.terms);
			for (const inner of term.terms) check(inner, negated, inner.kind === "not" ? void 0 : items);
		} else {
			const exclusions = new Alternatives(term.terms.flatMap((inner) => inner.kind === "not" ? [inner.term] : []));
			for (const inner of term.terms) check(inner, negated, inner.kind === "not" ? exclusions : void 0);
		}
	};
	for (const { term } of rule.stages) check(term, false);
	return [...found.harmful, ...found.harmless];
}
function checkPredicate(rule, term, { negated, under }, found, among) {
	const { field, operator, values, valuesAt } = term;
	const room = {
		harmful: MOST_IN_A_LIST,
		harmless: MOST_IN_A_LIST
	};
	for (const [index, value] of values.entries()) {
		const dead = deadLiteral(field, {
			operator,
			value
		});
		if (!dead) continue;
		const harmless = (among ??= new Alternatives([term])).cover(field, dead);
		const sort = harmless ? "harmless" : "harmful";
		if ((room[sort] -= 1) < 0 || found[sort].length >= MOST_IN_A_RULE) continue;
		const cancels = under !== void 0 && dead.meant === "absent" && values.length === 1 && !harmless;
		found[sort].push({
			level: harmless ? "warning" : require_rule.levelFor(rule),
			code: harmless ? "quiet/dead-alternative" : "quiet/dead-condition",
			message: messageFor$1(term, value, dead, {
				negated,
				harmless,
				cancels
			}),
			...require_rule.pointingAt(rule, {
				...term,
				at: cancels ? under.at : valuesAt[index] ?? term.at
			}),
			suggestion: harmless || values.length > 1 ? void 0 : suggestionFor(term, dead, cancels)
		});
	}
}
function messageFor$1(term, value, { why, meant }, { negated, harmless, cancels }) {
	const { field, operator } = term;
	const cause = `No live event can meet ${operator === "one_of" ? shownValue(field, value) : `\`${shownPredicate(term).slice(field.path.length + 1)}\``}: \`${field.path}\` ${why}.`;
	if (harmless) return `${cause} The right form stands beside it, so delete it.`;
	const effect = negated ? " So this exclusion never applies." : "";
	if (meant === "absent" && field.live?.required) return `${cause}${effect} No live event lacks it. Correct this, or delete it.`;
	if (cancels) return `${cause}${effect} To ask that the field is there, write \`present: true\` in place of the whole \`not\`.`;
	if (meant === "absent" && negated) return `${cause}${effect} To exclude a missing field, write \`present: true\` under a further \`not\`, in place of this condition.`;
	if (meant === "absent") return `${cause}${effect} To ask for a missing field, put \`present: true\` under \`not\`.`;
	if (!meant) return `${cause}${effect} Correct it, or delete it.`;
	const forms = meant.map((question) => {
		const shown = shownValue(field, question.value);
		return question.operator === operator ? shown : `\`${question.operator}: ${shown}\``;
	});
	return `${cause}${effect} Write ${forms.length > 3 ? `${forms[0]} up to ${forms.at(-1)}, under \`any\`` : require_bytes.listed(forms, "or")}.`;
}
function suggestionFor({ field }, { meant }, cancels) {
	if (cancels && !field.live?.required) return `field: ${field.path}\npresent: true\n`;
	if (meant === "absent") return field.live?.required ? void 0 : `not:\n  field: ${field.path}\n  present: true\n`;
	const conditions = meant?.map(({ operator, value }) => {
		const text = canonicalValue(field, value);
		return [`field: ${field.path}`, `${operator}: ${operator === "one_of" ? `[${text}]` : text}`];
	});
	if (!conditions?.[1]) return conditions?.[0] && `${conditions[0].join("\n")}\n`;
	return `any:\n${conditions.map((lines) => `  - ${lines.join("\n    ")}\n`).join("")}`;
}
// src/seagull/lint/logic.ts
function stageFaults(rule) {
	const dead = deadConditions(rule);
	const noun = rule.kind === "sequence" ? "stage" : "rule";
	return dead.concat(rule.stages.flatMap(({ term }) => require_case.logicFaults({
		rule,
		term,
		noun,
		wording: WORDING,
		holdsOneValue: () => true,
		clashes: new require_case.Clashes()
	}).concat(require_values.valueFaults(rule, term, dead))));
}
// src/seagull/lint/revision.ts
function revisionFaults(old, rule, what) {
	if (rule.revision > old.revision) return [];
	const next = old.revision + 1n;
	const about = {
		...rule.file.place(rule.at.revision),
		rule: rule.id,
		part: "revision",
		suggestion: `revision: ${next}\n`
	};
	if (rule.revision < old.revision) return [{
		level: "warning",
		code: "change/revision-lowered",
		message: `The revision goes down from ${old.revision} to ${rule.revision}. Production takes it only if it never published that revision with other content; ${next} is safe.`,
		...about
	}];
	return [{
		level: "error",
		code: "change/same-revision",
		message: `The rule has changed but is still revision ${rule.revision}, and production refuses to publish that. Raise it to ${next}.`,
		detail: what.map(require_bytes.visible),
		...about
	}];
}
// src/seagull/lint/size.ts
const LARGEST_REQUEST = 2 ** 20;
const LARGEST_RULESET = 983040;
const FRAME = 4;
function sizeFaults(ruleset, base) {
	const { rules } = ruleset;
	const written = writtenSize(ruleset);
	const encoded = written > LARGEST_REQUEST ? 0 : sumUpTo(rules, encodedSize, LARGEST_RULESET);
	if (written <= LARGEST_REQUEST && encoded <= LARGEST_RULESET) return [];
	const cause = written > LARGEST_REQUEST ? `The rule files together exceed the ${require_bytes.formatNumber(LARGEST_REQUEST)} bytes that production takes in one request.` : `With its cases, and its aliases written out, the ruleset is estimated at over the ${require_bytes.formatNumber(LARGEST_RULESET)} bytes that production stores.`;
	return [{
		level: written > LARGEST_REQUEST && rules.every(({ cases }) => cases.every(({ kind }) => kind === "event")) && base !== void 0 && base.files.length > 0 && writtenSize(base) <= LARGEST_REQUEST ? "error" : "warning",
		code: "quiet/too-large-to-publish",
		message: `${cause} It could not be published whole.`
	}];
}
function writtenSize({ files }) {
	return sumUpTo(files, ({ source }) => require_bytes.byteLength(source.text), LARGEST_REQUEST);
}
function sumUpTo(items, measure, limit) {
	let total = 0;
	for (const item of items) if ((total += measure(item)) > limit) break;
	return total;
}
function encodedSize(rule) {
	let size = contentOf(rule).length;
	for (const test of rule.cases) {
		if (test.kind !== "event") continue;
		size += sizeOf(test.name) + sizeOf(test.description);
		for (const path of test.evidence) size += sizeOf(path);
		for (const path in test.event) size += sizeOf(path) + sizeOf(String(test.event[path]));
	}
	return size;
}
function sizeOf(text) {
	return require_bytes.byteLength(text) + FRAME;
}
// src/seagull/read/event.ts
function readEvent(reader, entries, owner, removes) {
	const event = {};
	const eventAt = [];
	for (const entry of entries) {
		const removed = removes && require_limits.isNull(entry.value) && entry.key !== "event_class";
		const value = removed ? void 0 : readEventValue(reader, entry, owner);
		if (removed ? !require_metadata.readableField(reader, entry.key, entry.at, `${owner}.${entry.key}`) : value === void 0) continue;
		event[reader.options.contract.fields.get(entry.key)?.path ?? entry.key] = value;
		eventAt.push(entry.value.at);
	}
	return {
		event,
		eventAt
	};
}
function readEventValue(reader, { key, at, value: node }, owner) {
	const part = `${owner}.${key}`;
	if (key === "<<") return reader.refuse("refused/unknown-key", at, part, require_version_1_1.MERGE_ADVICE);
	if (node.kind === "mapping") {
		const message = `An event does not nest. Write whole paths, as in ${require_bytes.inBackticks(`${key}.${node.entries[0]?.key ?? "name"}: …`)}.`;
		return reader.refuse("refused/wrong-type", at, part, message);
	}
	const field = require_metadata.readableField(reader, key, at, part);
	if (field && key === "event_class") {
		const message = `A case cannot set \`${require_contract.CLASS_FIELD}\`: its event always has the rule's class. Delete the line.`;
		return reader.refuse("refused/invalid-value", at, part, message);
	}
	const value = require_metadata.valueFor(reader, field, node, part);
	if (!field || value !== field.zero) return value;
	const message = `The engine cannot tell ${require_bytes.inBackticks(value === "" ? "\"\"" : String(value))} in ${require_bytes.inBackticks(key)} from a missing field, so a case cannot write it. Leave the field out.`;
	return reader.refuse("refused/invalid-value", node.at, part, message);
}
function refuseClassless(reader, entries, owner) {
	const { fields } = reader.options.contract;
	const [first] = entries.filter(({ key }) => fields.get(key)?.class).sort((a, b) => require_bytes.byBytes(a.key, b.key));
	if (!first) return false;
	const cure = require_bytes.inBackticks(`class: ${fields.get(first.key)?.class}`);
	const message = `${require_bytes.inBackticks(first.key)} cannot be read by a rule with no class. Add ${cure} to the rule.`;
	reader.refuse("refused/unknown-field", first.at, `${owner}.${first.key}`, message);
	return true;
}
const CASE_TEXTS = {
	name: require_constraints.every(require_constraints.filled, require_constraints.atMost(200)),
	description: require_constraints.atMost(2e3),
	severity: require_constraints.optional(require_constraints.among(require_metadata.SEVERITIES))
};
var ContractReader = class extends require_case.CaseReader {
	options;
	ruleClass;
	guesser;
	timelines;
	mostFields = 64;
	caseTexts = CASE_TEXTS;
	constructor(file, options) {
		super(file);
		this.options = options;
		this.timelines = options.timelines;
	}
	integerOf(text) {
		return require_metadata.integerOf(text);
	}
	event(entries, owner, removes) {
		return readEvent(this, entries, owner, removes);
	}
	isField(key) {
		return this.options.contract.fields.has(key);
	}
	evidencePath({ text, at }, part) {
		return require_metadata.knownField(this, text, at, part)?.path ?? text;
	}
};
function readTests(reader, rule) {
	const items = rule.list("tests", 64) ?? [];
	const cases = require_case.readCases(reader, items);
	if (reader.ruleClass === void 0 && (!rule.get("class") || rule.text("class") === "")) items.some((item, index) => {
		const event = require_limits.entryOf(item, "event")?.value;
		return event?.kind === "mapping" && refuseClassless(reader, event.entries, `tests[${index}].event`);
	});
	return cases;
}
// src/seagull/yaml/dialect.ts
const QUOTE_IT = " If it is meant as text, put it in quotes.";
const GO_YAML = {
	typeOf: (text, plain, tag) => tag && tag !== "!" ? require_metadata.taggedType(tag, text) : plain ? require_metadata.plainType(text) : "text",
	textOf: (token, faults) => require_version_1_1.scalarText11(token, faults, true),
	prepare: (text, faults) => require_version_1_1.withLines11(text, faults, "The engine"),
	aliasKeyIsName: true,
	limits: require_limits.RULE_FILE_LIMITS,
	refusals: {
		secondDocument: "The engine takes one YAML document a file, and this `---` starts a second. Delete it or split the file.",
		earlyEnd: "The engine takes no `...` before the first document. Delete it.",
		byteOrderMark: "A byte-order mark may stand only at the start of a file. Delete it.",
		tab: "The engine takes no tab here, even on a blank or comment line. Indent with spaces.",
		tabAsIndent: "The engine takes no tab here. Indent with spaces.",
		tightColon: "The engine needs a space after this `:`.",
		questionMark: "Inside brackets, text that starts with `?` needs quotes.",
		flowText(text) {
			const why = text.startsWith(":") ? "starts with `:`" : "holds a `?`";
			return `${require_bytes.inBackticks(text)} needs quotes: inside brackets, the engine takes no bare text that ${why}.`;
		},
		directive: (written) => `The engine does not take ${require_bytes.inBackticks(written)} here. Delete the line.`,
		tag: (written) => `${require_bytes.inBackticks(written)} starts a tag that the engine cannot read.${QUOTE_IT}`,
		anchorName: (written) => `${require_bytes.inBackticks(written)} is no anchor name: the engine allows only letters, digits, \`_\` and \`-\`.${QUOTE_IT}`,
		unknownAlias: (written, hint) => `${require_bytes.inBackticks(written)} names no anchor above it.${hint || QUOTE_IT}`
	}
};
// src/seagull/read/foreign.ts
const MOVE_IT = "The engine reads every .yml and .yaml file in the tree, and would refuse the whole tree until this one is moved out. If it is not deployed, list it under `exclude`.";
const WRAP_IT = "A rule file starts with `schema_version: 1`, and lists its rules under `rules:`. Until then the engine would refuse the whole tree.";
const SIGNATURES = [
	["a Sigma rule", ["detection"]],
	["a Sigma rule", ["logsource"]],
	["a Sigma correlation rule", ["title", "correlation"]],
	["a GitHub Actions workflow", ["jobs"]],
	["a Compose file", ["services"]],
	["a Kubernetes manifest", ["apiVersion", "kind"]],
	["a Prometheus rule file", ["groups"]],
	["an OpenAPI description", ["openapi"]],
	["a Splunk detection", ["search", "name"]],
	["a Sentinel rule", ["query", "name"]]
];
function valueOf(node, key) {
	const value = require_limits.entryOf(node, key)?.value;
	return value && !require_limits.isNull(value) ? value : void 0;
}
function isRule(node) {
	return [
		"revision",
		"class",
		"match",
		"sequence"
	].filter((key) => valueOf(node, key)).length >= 2;
}
function foreignMessage(root) {
	if (valueOf(root, "schema_version") && valueOf(root, "rules")) return void 0;
	if (isRule(root.kind === "list" ? root.items[0] : root)) return `This looks like a rule with no file around it. ${WRAP_IT}`;
	if (require_limits.isNull(root)) return `This file holds an empty document. Delete what is in it, or write rules. ${WRAP_IT}`;
	const kind = root.kind === "mapping" ? mappingKind(root) : otherKind(root);
	return kind && `This looks like ${kind}, not a rule file. ${MOVE_IT}`;
}
function otherKind(root) {
	if (root.kind !== "list") return "plain text";
	if (root.items.some((item) => valueOf(item, "condition"))) return "a Falco rule file";
	return root.items.some((item) => valueOf(item, "hosts")) ? "an Ansible playbook" : "a YAML list";
}
function mappingKind(root) {
	const rules = valueOf(root, "rules");
	const items = rules?.kind === "list" ? rules.items : [];
	if (isRule(rules) || items.some(isRule)) return void 0;
	const keys = root.entries.map((entry) => entry.key);
	const known = SIGNATURES.find(([, needed]) => needed.every((key) => keys.includes(key)));
	if (known) return known[0];
	if (items.some((item) => valueOf(item, "languages"))) return "a Semgrep rule file";
	const ours = keys.filter((key) => require_bytes.nearest(key, ["schema_version", "rules"])).length;
	const listsRules = !rules || rules.kind === "list" && items.length === 0;
	return ours > 0 && ours * 2 >= keys.length && listsRules ? void 0 : "some other YAML file";
}
// src/seagull/read/contradictions.ts
function findContradictions(term) {
	const found = [];
	const reported = new Set();
	require_time_part.visit(term, (group) => {
		if (!require_time_part.isGroup(group)) return;
		for (const questions of questionsOf(group, new Map()).values()) {
			if (questions.length < 2 || questions.some(({ predicate }) => reported.has(predicate))) continue;
			const clash = group.kind === "any" ? opposites(questions) : firstClash(questions);
			if (!clash) continue;
			found.push({
				group,
				message: messageFor(group, clash)
			});
			for (const { predicate } of questions) reported.add(predicate);
		}
	});
	return found;
}
function questionsOf(group, byField) {
	for (const term of group.terms) {
		const predicate = term.kind === "not" ? term.term : term;
		if (predicate.kind === "predicate") require_bytes.pushTo(byField, predicate.field, {
			predicate,
			positive: predicate === term
		});
		else if (term.kind === group.kind) questionsOf(term, byField);
	}
	return byField;
}
function messageFor({ kind }, clash) {
	const texts = clash.slice(0, 4).map(({ predicate, positive }) => {
		return `\`${positive ? "" : "not "}${require_bytes.visible(require_bytes.clipped(canonicalPredicate(predicate), 160))}\``;
	});
	return kind === "any" ? `This \`any\` is true of every event, since one of ${require_bytes.listed(texts)} always holds. Delete one.` : `No event can meet this \`all\`: ${require_bytes.listed(texts)} rule each other out. Did you mean \`any\`?`;
}
function asked(questions, ...operators) {
	return questions.filter(({ predicate, positive }) => positive && operators.includes(predicate.operator));
}
const opposites = (questions) => {
	if (questions.every(({ positive }) => positive)) return void 0;
	const texts = new Map();
	for (const question of questions) {
		const text = canonicalPredicate(question.predicate);
		const other = texts.get(text) ?? question;
		if (other.positive !== question.positive) return [other, question];
		texts.set(text, other);
	}
};
const emptyRange = (questions) => {
	const bound = ({ predicate }) => Number(predicate.values[0]);
	const strict = ({ predicate }) => Number(!predicate.operator.startsWith("at_"));
	const [lower] = asked(questions, "above", "at_least").sort((a, b) => bound(b) - bound(a) || strict(b) - strict(a));
	const [upper] = asked(questions, "below", "at_most").sort((a, b) => bound(a) - bound(b) || strict(b) - strict(a));
	if (!lower || !upper) return void 0;
	return (bound(lower) === bound(upper) ? strict(lower) + strict(upper) > 0 : bound(lower) > bound(upper)) ? [lower, upper] : void 0;
};
function answers({ predicate, positive }, value) {
	return require_values.meets(value, {
		term: predicate,
		wanted: positive
	});
}
const pinnedOut = (questions) => {
	const pins = asked(questions, "equals", "one_of");
	if (!pins[0]) return void 0;
	const common = pins[0].predicate.values.filter((value) => pins.every((pin) => answers(pin, value)));
	if (common.length === 0) return pins;
	const bounds = asked(questions, "above", "at_least", "below", "at_most");
	if (!common.some((value) => bounds.every((bound) => answers(bound, value)))) return [...pins, ...bounds];
	const excluding = questions.filter(({ predicate }) => predicate.operator !== "present").find((question) => !common.some((value) => answers(question, value)));
	return excluding && [excluding, ...pins];
};
const rivalAffixes = (questions) => {
	if (asked(questions, "equals", "one_of").length > 0) return void 0;
	const text = ({ predicate }) => String(predicate.values[0]);
	for (const operator of ["starts_with", "ends_with"]) {
		const [longest, ...rest] = asked(questions, operator).sort((a, b) => text(b).length - text(a).length);
		const rival = longest && rest.find((question) => !answers(question, text(longest)));
		if (rival) return [longest, rival];
	}
};
const firstClash = (questions) => opposites(questions) ?? emptyRange(questions) ?? pinnedOut(questions) ?? rivalAffixes(questions);
// src/seagull/read/weight.ts
const HEAVIEST = 262144;
const ENVELOPE = 752;
const CITED_EVENT = 66;
const COUNT_BLOCK = 24;
const SEQUENCE_BLOCK = 14;
const STAGE_BLOCK = 151;
const varint = (value) => value < 128 ? 1 : 1 + varint(Math.floor(value / 128));
const nested = (size) => 1 + varint(size) + size;
const text = (value) => nested(require_bytes.byteLength(value));
const integer = (value) => Number(value) === 0 ? 0 : 1 + varint(Number(value));
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
function width({ kind, path, live }) {
	if (kind === "text") return live?.longest ?? 0;
	if (kind === "number") return 24;
	return path === "event_class" ? 14 : 11;
}
function windowSize({ within, groupBy }) {
	const groups = groupBy.map((field) => nested(text(field.path) + nested(width(field))));
	return nested(integer(within / require_duration.SECOND) + integer(within % require_duration.SECOND)) + sum(groups);
}
function evidenceSize({ stages }) {
	const sizes = new Map();
	for (const stage of stages) require_time_part.visit(stage.term, (term, negated) => {
		if (term.kind !== "predicate") return;
		const { field, operator } = term;
		const held = field.kind === "text" ? 4 * width(field) + 2 : width(field);
		const size = nested(nested(field.path.length) + nested(operator.length) + (negated ? 2 : 0) + nested(held));
		sizes.set(`${field.path} ${operator} ${negated}`, size);
	});
	return sum([...sizes.values()]);
}
function mayBeHeavy({ stages }) {
	let conditions = 0;
	for (const { term } of stages) require_time_part.visit(term, ({ kind }) => conditions += kind === "predicate" ? 1 : 0);
	return 12e3 + 17e3 * conditions > HEAVIEST;
}
function weightOf(rule) {
	const { texts, window, stages } = rule;
	const { source, technique } = texts;
	const origin = source.catalogue ? nested(text(source.catalogue) + text(source.identifier)) : 0;
	let weight = ENVELOPE + CITED_EVENT * stages.length + evidenceSize(rule);
	weight += nested(text(rule.id) + integer(rule.revision % 2n ** 32n) + text(texts.name) + origin);
	if (technique.id) weight += nested(text(technique.tactic) + text(technique.id) + text(technique.name));
	if (!window) return weight;
	if (rule.kind === "count") return weight + nested(COUNT_BLOCK + integer(window.atLeast) + windowSize(window));
	const stageSizes = stages.map((stage) => nested(text(stage.name) + STAGE_BLOCK));
	return weight + nested(SEQUENCE_BLOCK + windowSize(window) + sum(stageSizes));
}
// src/seagull/read/rule.ts
const KEYS = [...[
	"id",
	"revision",
	"name",
	"description",
	"class",
	"severity",
	"status",
	"match",
	"count",
	"sequence",
	"tests"
], ...[
	"technique",
	"source",
	"tags",
	"references",
	"false_positives",
	"response"
]];
function readRule(reader, node, index) {
	const written = require_limits.entryOf(node, "id")?.value;
	const item = {
		id: written && require_version_1_1.isText(written) ? written.text : "",
		at: written?.at ?? node.at
	};
	const before = reader.refusals;
	reader.rule = item.id;
	const keys = require_version_1_1.Keys.of(reader, node, "", KEYS, "A rule");
	if (!keys) return item;
	const { contract, classes } = reader.options;
	const { id, revision, severity, status, texts } = require_metadata.readMetadata(reader, keys);
	const ruleClass = keys.text("class", require_constraints.among([...contract.classes.keys()]));
	reader.ruleClass = ruleClass;
	const { kind, stages, window } = require_metadata.readLogic(reader, keys);
	const cases = readTests(reader, keys);
	require_case.chargeChecks(reader, stages, cases);
	for (const { term } of stages) for (const { group, message } of findContradictions(term)) reader.refuse("refused/contradiction", group.at, `${group.part}.${group.kind}`, message);
	const eventClass = classes.get(ruleClass ?? "");
	if (reader.refusals > before || !eventClass) return item;
	const rule = {
		id,
		revision,
		severity,
		status,
		active: status === "active",
		texts,
		kind,
		accepts: eventClass.accepts,
		stages,
		window,
		class: eventClass.name,
		classNumber: contract.classes.get(eventClass.name) ?? 0,
		cases,
		file: reader.file,
		index,
		at: {
			id: item.at,
			revision: keys.offset("revision"),
			status: keys.offset("status")
		}
	};
	const weight = contract.builtIn && mayBeHeavy(rule) ? weightOf(rule) : 0;
	if (weight <= 262144) return {
		id: item.id,
		at: item.at,
		rule
	};
	const fault = `could give a detection of ${`${require_bytes.formatNumber(weight)} bytes, and the engine allows ${require_bytes.formatNumber(HEAVIEST)}`}. Ask fewer different questions of long fields.`;
	keys.refuse(rule.kind === "sequence" ? "sequence" : "match", fault, "refused/too-heavy");
	return item;
}
// src/seagull/read/file.ts
const PASTED_SPACE = /^[ -]*(?:[\w.]+:)?\u00a0/m;
function readRuleFile(source, options) {
	const { text } = source;
	const reader = new ContractReader(source, options);
	const yaml = require_read.readYaml(text, GO_YAML);
	const { documents, faults, ignoredAt } = yaml;
	const [root] = documents;
	const foreign = root && foreignMessage(root);
	const pasted = foreign || faults.some(({ code }) => code === "refused/syntax") ? PASTED_SPACE.exec(text) : null;
	if (pasted) reader.refuse("refused/syntax", pasted.index + pasted[0].length - 1, root ? firstFaultyKey(root) : "", "This is a no-break space (U+00A0), which YAML does not take for a space. Type an ordinary one.");
	else if (foreign && !(require_limits.isNull(root) && faults.length > 0)) reader.refuse("refused/not-a-rule-file", root.at, firstFaultyKey(root), foreign);
	else for (const { code, at, message } of faults) reader.refuse(code, at, "", message);
	const nodes = root && !foreign ? ruleNodes(reader, root) : [];
	const broken = reader.refusals > 0;
	const items = nodes.map((node, index) => readRule(reader, node, index));
	const findings = reader.findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
	if (ignoredAt !== void 0) findings.push({
		level: "warning",
		code: "quiet/ignored-text",
		message: "The engine ignores everything after the `...` above. Delete the `...`, or this text.",
		...reader.file.place(ignoredAt)
	});
	return {
		source: reader.file,
		items,
		findings,
		broken,
		aliasSize: yaml.aliasSize,
		yaml: options.keepYaml ? yaml : void 0
	};
}
function isVersion(node) {
	return node?.kind === "scalar" && node.type === "integer" && require_metadata.integerOf(node.text) === 1n;
}
function firstFaultyKey(root) {
	if (root.kind !== "mapping") return "";
	return isVersion(require_limits.entryOf(root, "schema_version")?.value) ? "rules" : "schema_version";
}
function ruleNodes(reader, root) {
	const keys = require_version_1_1.Keys.of(reader, root, "", ["schema_version", "rules"], "A rule file");
	if (!keys) return [];
	if (!isVersion(keys.get("schema_version"))) keys.refuse("schema_version", "must be the number 1. Write `schema_version: 1`, with no quotes.");
	if (!keys.get("rules")) keys.refuse("rules", "is missing or empty. For a file with no rules, write `rules: []`.");
	return keys.list("rules") ?? [];
}
// src/seagull/write/append.ts
function withCases(file, cases) {
	const yaml = require_rule_files.yamlOf(file);
	const rules = require_limits.entryOf(yaml.documents[0], "rules");
	const appender = new require_case.ListAppender(file.source.text, yaml, rules);
	const insertions = [];
	const refused = new Map();
	for (const [rule, added] of cases) {
		const node = require_limits.itemsOf(rules?.value)[rule.index];
		const insertion = node?.kind === "mapping" && !node.flow ? appender.append(node, "tests", (indentation) => added.map((test) => caseLines(test, indentation))) : `the rule ${require_case.IN_FLOW_STYLE}`;
		if (typeof insertion === "string") refused.set(rule, insertion);
		else insertions.push(insertion);
	}
	return {
		text: require_case.inserted(file.source.text, insertions),
		refused
	};
}
// src/seagull/language.ts
var language_exports = require_rolldown_runtime.__exportAll({ seagull: () => seagull });
function seagull(contract, { timelines, engine: written }, keepYaml = false) {
	const { window, observations, sole_reader: soleReader } = written;
	const engine = {
		window: require_duration.parseDuration(window) ?? 0n,
		observations,
		soleReader
	};
	const classes = new Map([...contract.classes.keys()].map((name) => [name, new require_event_class.EventClass(contract, name)]));
	return {
		name: "seagull",
		setup: [
			contract,
			timelines,
			window,
			observations,
			soleReader,
			keepYaml
		],
		timelines,
		limits: {
			cases: 64,
			caseName: 200,
			eventFields: 64,
			window: require_metadata.LONGEST_WINDOW,
			threshold: require_metadata.THRESHOLDS
		},
		wording: WORDING,
		read: (source) => readRuleFile(source, {
			contract,
			classes,
			timelines,
			engine,
			keepYaml
		}),
		link,
		content: contentOf,
		lint: (rule) => stageFaults(rule).concat(activationFaults(rule, contract, engine), unrealCaseValues(rule, contract)),
		lintRuleset: (ruleset, base) => [
			...contract.builtIn ? sizeFaults(ruleset, base) : [],
			...require_case.sameLogic(ruleset.rules, (rule) => rule.class, base),
			...base ? ignoredRules(ruleset, base) : []
		],
		compare: (old, rule, edits) => {
			const what = differences(old, rule);
			return {
				what,
				findings: old.id === rule.id ? revisionFaults(old, rule, [...edits, ...what]) : []
			};
		},
		eventReader: async () => (await Promise.resolve().then(() => require("./shapes.js")).then((n) => n.shapes_exports)).seagullEvents(contract),
		portable: {
			setup: () => ({
				...contract,
				fields: [...contract.fields.values()].map((field) => ({
					...field,
					read: void 0
				}))
			}),
			sourceOf: (rule) => rule.class
		},
		caseFields: (rule) => classes.get(rule.class)?.caseFields ?? new Map(),
		withCases
	};
}
Object.defineProperty(exports, "ACTIVATION_CODES", {
	enumerable: true,
	get: function() {
		return ACTIVATION_CODES;
	}
});
Object.defineProperty(exports, "goQuoted", {
	enumerable: true,
	get: function() {
		return goQuoted;
	}
});
Object.defineProperty(exports, "language_exports", {
	enumerable: true,
	get: function() {
		return language_exports;
	}
});
Object.defineProperty(exports, "seagull", {
	enumerable: true,
	get: function() {
		return seagull;
	}
});
