"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_index = require("./index.js");
let node_net = require("node:net");
const require_duration = require("./duration.js");
let node_crypto = require("node:crypto");
// src/rules/term.ts
function placeAt({ file, at }) {
	return file.place(at);
}
function isGroup(term) {
	return term.kind === "all" || term.kind === "any";
}
function visit(term, visitor, negated = false) {
	visitor(term, negated);
	if (isGroup(term)) for (const inner of term.terms) visit(inner, visitor, negated);
	else if (term.kind !== "predicate") visit(term.term, visitor, negated !== (term.kind === "not"));
}
function fieldsOf(terms) {
	const fields = new Map();
	const add = (inner) => {
		if (inner.kind !== "predicate") return;
		const { field, values, operands: { reference } = {} } = inner;
		for (const read of reference ? [field, ...values.map(reference.field)] : [field]) fields.set(read.path, read);
	};
	for (const term of terms) visit(term, add);
	return fields;
}
function sizeOf(term) {
	if (term.kind === "predicate") return 1;
	return isGroup(term) ? term.terms.reduce((sum, inner) => sum + sizeOf(inner), 1) : sizeOf(term.term);
}
const file = new require_duration.SourceText("", "");
function predicate(field, operator, ...values) {
	return {
		kind: "predicate",
		file,
		at: 0,
		part: "",
		field,
		operator,
		values,
		valuesAt: [],
		compiled: void 0
	};
}
function group(kind, ...terms) {
	return {
		kind,
		file,
		at: 0,
		part: "",
		terms
	};
}
function not(term) {
	return {
		kind: "not",
		file,
		at: 0,
		part: "",
		term
	};
}
function onlyFirst(first, second) {
	return group("all", first, not(second));
}
const ALWAYS = group("all");
const NEVER = group("any");
// src/rules/mutate/mutant.ts
function logicOf({ kind, accepts, window, stages }, mutant) {
	if (!mutant.site) return mutant.logic;
	let { site, replacement: term } = mutant;
	for (; site.parent && (site.shared || !mutant.site.shared); site = site.parent) {
		const outer = site.parent.term;
		if (isGroup(outer)) term = {
			...outer,
			terms: outer.terms.with(site.index, term)
		};
		else if (outer.kind !== "predicate") term = {
			...outer,
			term
		};
	}
	return {
		kind,
		accepts,
		window,
		stages: stages.map((stage, index) => {
			if (mutant.site.shared) return {
				...stage,
				term: replaced(stage.term, site.term, term)
			};
			return index === site.stage ? {
				...stage,
				term
			} : stage;
		})
	};
}
function replaced(term, old, by) {
	if (term === old || term.kind === "predicate") return term === old ? by : term;
	if (isGroup(term)) return {
		...term,
		terms: term.terms.map((inner) => replaced(inner, old, by))
	};
	return {
		...term,
		term: replaced(term.term, old, by)
	};
}
function goalsOf(rule, mutant) {
	const { site, differs } = mutant;
	const goals = [{
		term: differs,
		wanted: true
	}];
	if (site.shared) {
		const [was, is] = [rule, logicOf(rule, mutant)].map(({ stages }) => stages[site.stage]?.term);
		return [...goals, {
			term: group("any", onlyFirst(was, is), onlyFirst(is, was)),
			wanted: true
		}];
	}
	for (let inner = site; inner.parent; inner = inner.parent) {
		const outer = inner.parent.term;
		if (!isGroup(outer)) continue;
		for (const term of outer.terms.toSpliced(inner.index, 1)) goals.push({
			term,
			wanted: outer.kind === "all"
		});
	}
	return goals;
}
function subjectOf({ change, site: { term } }) {
	return change === "drop" && term.kind === "not" && term.term.kind === "predicate" ? term.term : term;
}
function liveEvent(examples, goals, from) {
	const found = examples.find(goals, from);
	return found === "unreal" ? "none" : found;
}
// src/rules/field.ts
function isValue(held) {
	return typeof held === "string" || typeof held === "number" || typeof held === "boolean";
}
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
function decimalOf(value) {
	return typeof value === "number" || typeof value === "string" && DECIMAL.test(value) ? Number(value) : NaN;
}
// src/rules/operands/network.ts
function parseAddress(text) {
	const family = (0, node_net.isIP)(text);
	if (family !== 4 && family !== 6) return void 0;
	const first = family === 4 ? BigInt(ipv4Number(text)) : ipv6Number(text.replace(/%.*/s, ""));
	return {
		family,
		first,
		last: first
	};
}
function parseNetwork(text) {
	const [written = "", length, ...rest] = text.split("/");
	const address = parseAddress(written);
	if (!address || length === void 0 || rest.length > 0) return rest.length > 0 ? void 0 : address;
	const width = address.family === 4 ? 32 : 128;
	const mask = address.family === 4 && (0, node_net.isIP)(length) === 4 ? ipv4Number(length) : void 0;
	if (mask === void 0 && !(/^\d{1,3}$/.test(length) && Number(length) <= width)) return void 0;
	const hosts = mask === void 0 ? (1n << BigInt(width - Number(length))) - 1n : BigInt(mask !== void 0 && mask > 0 && mask < 2 ** 31 ? mask : 2 ** 32 - 1 - mask);
	return (hosts & hosts + 1n) === 0n && (address.first & hosts) === 0n ? {
		...address,
		last: address.first | hosts
	} : void 0;
}
function addressText(family, address) {
	if (family === 4) return [
		24n,
		16n,
		8n,
		0n
	].map((shift) => address >> shift & 255n).join(".");
	const groups = address.toString(16).padStart(32, "0").replace(/(.{4})(?!$)/g, "$1:");
	return new URL(`http://[${groups}]`).hostname.slice(1, -1);
}
function ipv4Number(text) {
	return text.split(".").reduce((number, octet) => number * 256 + Number(octet), 0);
}
function ipv6Number(text) {
	const [head = "", tail] = new URL(`http://[${text}]`).hostname.slice(1, -1).split("::");
	const hex = (groups) => groups.replace(/\w+:?/g, (group) => group.replace(":", "").padStart(4, "0"));
	return BigInt(`0x${hex(head).padEnd(32 - hex(tail ?? "").length, "0")}${hex(tail ?? "")}`);
}
const DASHES = "-/–—―";
function foldCase(text) {
	const lower = text.toLowerCase();
	return lower.includes("ς") ? lower.replaceAll("ς", "σ") : lower;
}
function tidied(parts, fold = false) {
	const tidy = [];
	for (const written of parts) {
		const part = fold && typeof written === "string" ? foldCase(written) : written;
		const last = tidy.at(-1);
		if (typeof part === "string" && typeof last === "string") tidy[tidy.length - 1] = last + part;
		else if (part !== "" && (part !== 0 || last !== 0)) tidy.push(part);
	}
	return tidy;
}
function covers(pattern, text) {
	let [index, at, runIndex, runEnd] = [
		0,
		0,
		-1,
		0
	];
	for (;;) {
		const part = pattern[index];
		if (part === 0) {
			const next = pattern[index += 1];
			if (next === void 0) return true;
			if (index === pattern.length - 1 && typeof next === "string") return text.length - next.length >= at && text.endsWith(next);
			if (typeof next === "string" && (at = text.indexOf(next, at)) < 0) return false;
			[runIndex, runEnd] = [index - 1, at];
			continue;
		}
		if (part === void 0 && at === text.length) return true;
		const length = part === void 0 ? 0 : lengthAt(part, text, at);
		if (length > 0) [index, at] = [index + 1, at + length];
		else if (runIndex < 0 || runEnd >= text.length) return false;
		else [index, at] = [runIndex, runEnd + lengthAt(1, text, runEnd)];
	}
}
function lengthAt(part, text, at) {
	if (typeof part === "string") return text.startsWith(part, at) ? part.length : 0;
	if (at >= text.length) return 0;
	if (part === 2) return Number(DASHES.includes(text.charAt(at)));
	return (text.codePointAt(at) ?? 0) > 65535 ? 2 : 1;
}
function anyCovers(patterns, cased) {
	const whole = new Set();
	const inside = [];
	const others = [];
	for (const written of patterns) {
		const pattern = tidied(written, !cased);
		const [first = "", second, third] = pattern;
		if (pattern.length <= 1 && typeof first === "string") whole.add(first);
		else if (pattern.length === 3 && first === 0 && third === 0 && typeof second === "string") inside.push(second);
		else others.push(pattern);
	}
	return (text) => {
		if (whole.size > 0 && whole.has(text)) return true;
		for (const piece of inside) if (text.includes(piece)) return true;
		for (const pattern of others) if (covers(pattern, text)) return true;
		return false;
	};
}
// src/rules/operands/time-part.ts
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;
const DAY$1 = 864e5;
const TIME_PARTS = {
	minute: (time) => time.getUTCMinutes(),
	hour: (time) => time.getUTCHours(),
	day: (time) => time.getUTCDate(),
	week: isoWeek,
	month: (time) => time.getUTCMonth() + 1,
	year: (time) => time.getUTCFullYear()
};
function timePartOf(text, part) {
	const [, day, clock, zone = "Z"] = TIME.exec(text) ?? [];
	const time = new Date(`${day}T${clock}${zone}`);
	return day !== void 0 && !Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day) ? TIME_PARTS[part](time) : void 0;
}
function isoWeek(time) {
	const thursday = new Date(time.getTime() + (3 - (time.getUTCDay() + 6) % 7) * DAY$1);
	const newYear = new Date(0).setUTCFullYear(thursday.getUTCFullYear());
	return Math.floor((thursday.getTime() - newYear) / (7 * DAY$1)) + 1;
}
// src/rules/operators/operator.ts
function replacing(term, edit, widens) {
	const replacement = {
		...term,
		...edit
	};
	return {
		replacement,
		differs: widens ? onlyFirst(replacement, term) : onlyFirst(term, replacement)
	};
}
function comparedWhole(term, operator) {
	return [{
		change: "tighten",
		...replacing(term, { operator }, false)
	}];
}
var Undecidable = class extends Error {
	term;
	constructor(term, why) {
		super(why);
		this.term = term;
	}
};
function neighboursOf(number, least = 0) {
	const [digits = "", exponent] = number.toExponential().split("e");
	const decimals = Math.max(least, digits.replace(/\D/g, "").length - 1 - Number(exponent));
	const moved = (step) => Number((number + step * 10 ** -decimals).toFixed(Math.min(decimals, 100)));
	return [moved(-1), moved(1)];
}
function movedBounds(term, widening) {
	const { min = -1e400, max = 1e400, fractional } = term.field;
	const bound = Number(term.values[0]);
	const neighbours = neighboursOf(bound, fractional && Math.abs(bound) <= 1 ? 1 : 0);
	return (widening === 1 ? neighbours : neighbours.toReversed()).filter((moved) => moved >= min && moved <= max && moved !== bound).map((moved) => ({
		change: "bound",
		...replacing(term, { values: [moved] }, Math.sign(moved - bound) === widening)
	}));
}
// src/rules/operators/loose.ts
const WHOLE = /^[+-]?\d+$/;
function onMembers(test) {
	const some = (held, event) => {
		if (typeof held !== "object") return held !== void 0 && test(held, event);
		return Array.isArray(held) && held.some((member) => some(member, event));
	};
	return some;
}
const lastFolded = {
	text: "",
	folded: ""
};
function folded(text) {
	if (text !== lastFolded.text) [lastFolded.text, lastFolded.folded] = [text, foldCase(text)];
	return lastFolded.folded;
}
function droppedValues$1(term, rest = []) {
	const { values, valuesAt } = term;
	if (values.length <= 1) {
		const replacement = group("any", ...rest);
		const differs = onlyFirst(term, replacement);
		return rest.length === 0 ? [] : [{
			change: "drop-value",
			replacement,
			differs,
			value: values[0]
		}];
	}
	const part = (from, to) => ({
		...term,
		values: values.slice(from, to),
		valuesAt: valuesAt.slice(from, to)
	});
	const [first, second] = [part(0, values.length >> 1), part(values.length >> 1)];
	return droppedValues$1(first, [...rest, second]).concat(droppedValues$1(second, [...rest, first]));
}
function like(openStart, openEnd, ...verbs) {
	const [head, tail] = [openStart ? [0] : [], openEnd ? [0] : []];
	const patternsOf = ({ values, operands }) => values.flatMap((value) => operands?.patterns?.(value) ?? [[String(value)]]).map((parts) => [
		...head,
		...parts,
		...tail
	]);
	return {
		compile: (term) => {
			const cased = term.operands?.cased === true;
			const covered = anyCovers(patternsOf(term), cased);
			return onMembers((value) => covered(cased ? String(value) : folded(String(value))));
		},
		mutants: (term) => [...openStart || openEnd ? comparedWhole(term, "like") : [], ...droppedValues$1(term)],
		examples: (term) => ({ patterns: patternsOf(term) }),
		exact: true,
		verbs
	};
}
function difference(value, bound) {
	const [a, b] = [decimalOf(value), Number(bound)];
	if (a !== b || Number.isSafeInteger(a) || !WHOLE.test(String(value)) || !WHOLE.test(String(bound))) return a === b ? 0 : a - b;
	return typeof value === "string" ? Number(BigInt(value) - BigInt(bound)) : 0;
}
function number(widening, holds, ...verbs) {
	return {
		compile: ({ values, operands: { timePart } = {} }) => onMembers((held) => {
			const value = timePart ? timePartOf(String(held), timePart) : held;
			return value !== void 0 && values.some((bound) => holds(difference(value, bound)));
		}),
		mutants: (term) => widening === 0 || term.values.length > 1 ? droppedValues$1(term) : movedBounds(term, widening),
		examples: ({ values }) => ({ numbers: values.map(Number) }),
		exact: true,
		verbs
	};
}
const regexesOf = ({ values, operands }) => values.flatMap((value) => operands?.regex?.(value) ?? []);
const networksOf = ({ values }) => values.flatMap((value) => parseNetwork(String(value)) ?? []);
function sameAs({ values, operands: { reference } = {} }) {
	const others = values.flatMap((value) => reference?.field(value) ?? []);
	const around = (text) => tidied([
		reference?.openStart ? 0 : "",
		text,
		reference?.openEnd ? 0 : ""
	], true);
	return onMembers((value, event) => {
		const stands = onMembers((other) => covers(around(String(other)), foldCase(String(value))));
		return others.some((field) => stands(field.read(event), event));
	});
}
const NO_MUTANTS = () => [];
const LOOSE_OPERATORS = {
	like: like(false, false, "", "is not"),
	like_start: like(false, true, "starts with", "does not start with"),
	like_end: like(true, false, "ends with", "does not end with"),
	like_inside: like(true, true, "contains", "does not contain"),
	regex: {
		compile: (term) => {
			const regexes = regexesOf(term);
			const finds = (regex, text) => {
				const found = regex.test(text);
				if (found === void 0) throw new Undecidable(term, "takes too long to match. Write it with fewer nested repeats");
				return found;
			};
			return onMembers((value) => regexes.some((regex) => finds(regex, String(value))));
		},
		mutants: droppedValues$1,
		examples: (term) => ({ regexes: regexesOf(term) }),
		exact: true,
		verbs: ["fits the pattern", "does not fit the pattern"]
	},
	in_network: {
		compile: (term) => {
			const networks = networksOf(term);
			return onMembers((value) => {
				const address = typeof value === "string" ? parseAddress(value) : void 0;
				return networks.some(({ family, first, last }) => family === address?.family && first <= address.first && address.first <= last);
			});
		},
		mutants: droppedValues$1,
		examples: (term) => ({ networks: networksOf(term) }),
		exact: true,
		verbs: ["is in", "is not in"]
	},
	number_is: number(0, (difference) => difference === 0, "", "is not"),
	number_above: number(-1, (difference) => difference > 0, "is above", "is not above"),
	number_at_least: number(-1, (difference) => difference >= 0, "is at least", "is below"),
	number_below: number(1, (difference) => difference < 0, "is below", "is not below"),
	number_at_most: number(1, (difference) => difference <= 0, "is at most", "is above"),
	truth_is: {
		compile: ({ values }) => onMembers((value) => values.some((truth) => String(truth) === String(value).toLowerCase())),
		mutants: droppedValues$1,
		examples: ({ values }) => ({
			patterns: values.map((truth) => [String(truth)]),
			tries: values
		}),
		exact: true,
		verbs: ["", "is not"]
	},
	is_null: {
		compile: () => (held) => held === void 0 || held === null,
		mutants: NO_MUTANTS,
		examples: () => ({
			patterns: [],
			tries: [null]
		}),
		exact: true,
		verbs: ["", ""]
	},
	exists: {
		compile: () => (held) => held !== void 0,
		mutants: NO_MUTANTS,
		examples: () => ({ patterns: [[0]] }),
		exact: true,
		verbs: ["", ""]
	},
	same_as: {
		compile: sameAs,
		mutants: droppedValues$1,
		examples: () => ({}),
		exact: false,
		verbs: ["agrees with", "differs from"]
	},
	placeholder: {
		compile: (term) => onMembers(() => {
			throw new Undecidable(term, "holds a placeholder, and nothing gives its values");
		}),
		mutants: NO_MUTANTS,
		examples: () => ({}),
		exact: false,
		verbs: ["", ""]
	}
};
// src/rules/operators/typed.ts
const SHORT_LIST = 16;
function among({ values }) {
	if (values.length <= SHORT_LIST) return (held) => values.includes(held);
	const index = new Set(values);
	return (held) => index.has(held);
}
function droppedValues(term) {
	const single = new Map();
	for (const value of term.values) single.set(value, !single.has(value));
	return (term.values.length > 1 ? term.values.filter((value) => single.get(value)) : []).map((value) => {
		const differs = predicate(term.field, "equals", value);
		return {
			change: "drop-value",
			replacement: onlyFirst(term, differs),
			differs,
			value
		};
	});
}
function comparing(holds) {
	return (term) => {
		const operand = term.values[0];
		return (held) => typeof held === typeof operand && holds(held, operand);
	};
}
function onText(piece, holds) {
	return {
		compile: comparing(holds),
		mutants: (term) => comparedWhole(term, "equals"),
		examples: ({ values }) => ({ [piece]: values[0] }),
		exact: true
	};
}
function onNumber(widening, holds, ...verbs) {
	return {
		compile: comparing(holds),
		mutants: (term) => movedBounds(term, widening),
		examples: ({ values: [bound] }) => ({ bound: Number(bound) }),
		exact: true,
		verbs
	};
}
const LISTED = {
	compile: among,
	examples: ({ values }) => ({ only: values }),
	exact: true
};
// src/rules/operators.ts
const OPERATORS = {
	equals: {
		...LISTED,
		mutants: () => [],
		verbs: ["", "is not"]
	},
	one_of: {
		...LISTED,
		mutants: droppedValues,
		verbs: ["is in the list", "is not in the list"]
	},
	contains: {
		...onText("middle", (held, text) => held.includes(text)),
		verbs: ["contains", "does not contain"]
	},
	starts_with: {
		...onText("start", (held, text) => held.startsWith(text)),
		verbs: ["starts with", "does not start with"]
	},
	ends_with: {
		...onText("end", (held, text) => held.endsWith(text)),
		verbs: ["ends with", "does not end with"]
	},
	above: onNumber(-1, (held, bound) => held > bound, "is above", "is not above"),
	at_least: onNumber(-1, (held, bound) => held >= bound, "is at least", "is below"),
	below: onNumber(1, (held, bound) => held < bound, "is below", "is not below"),
	at_most: onNumber(1, (held, bound) => held <= bound, "is at most", "is above"),
	present: {
		compile: () => (held) => held !== void 0,
		mutants: () => [],
		examples: () => ({}),
		exact: true,
		verbs: ["", ""]
	},
	...LOOSE_OPERATORS
};
function testOf(term) {
	if (term.compiled?.of !== term) term.compiled = {
		of: term,
		test: OPERATORS[term.operator].compile(term)
	};
	return term.compiled.test;
}
function examplesOf(term) {
	return OPERATORS[term.operator].examples(term);
}
// src/rules/decide.ts
function holds(term, event, read) {
	switch (term.kind) {
		case "predicate":
			read?.push(term);
			return testOf(term)(term.field.read(event), event);
		case "named": return holds(term.term, event, read);
		case "not": return !holds(term.term, event, read);
		default: return groupHolds(term, event, read);
	}
}
function groupHolds({ kind, terms }, event, read) {
	const settling = kind === "any";
	const start = read?.length ?? 0;
	let undecided;
	for (const inner of terms) {
		const tried = read?.length ?? 0;
		try {
			if (holds(inner, event, read) !== settling) continue;
		} catch (error) {
			if (!(error instanceof Undecidable)) throw error;
			undecided ??= error;
			continue;
		}
		if (settling && tried > start) read?.splice(start, tried - start);
		return settling;
	}
	if (undecided) throw undecided;
	return !settling;
}
function answerOf(term, event) {
	try {
		return holds(term, event);
	} catch (error) {
		if (error instanceof Undecidable) return void 0;
		throw error;
	}
}
const NO_MATCH = Object.freeze({
	matched: false,
	stages: 0,
	evidence: Object.freeze([])
});
function decide(rule, event) {
	if (!rule.accepts(event)) return NO_MATCH;
	const read = [];
	let stages = 0;
	let bit = 1;
	for (const { term } of rule.stages) {
		const start = read.length;
		if (holds(term, event, read)) stages |= bit;
		else read.length = start;
		if (bit < 2 ** 30) bit <<= 1;
	}
	if (stages === 0) return NO_MATCH;
	const evidence = [];
	for (const { field } of read) if (!field.everywhere && !evidence.includes(field.path)) evidence.push(field.path);
	return {
		matched: true,
		stages,
		evidence
	};
}
// src/rules/mutate/names.ts
const MOST_FIELDS_NAMED = 3;
const SUFFIX = 8;
function uniqueNames(rule, { limits }) {
	const taken = new Set(rule.cases.map(({ name }) => name));
	return (wished) => {
		let stem = wished;
		while (require_index.byteLength(stem) > limits.caseName - SUFFIX) stem = require_index.clipped(stem, stem.length - 1);
		let name = stem;
		for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
		taken.add(name);
		return name;
	};
}
function newCases(rule, missing, language) {
	const [unique, { wording }] = [uniqueNames(rule, language), language];
	return missing.map(({ origin, witness }) => {
		const name = origin.site ? conditionName(rule, origin, witness, wording) : windowName(rule, origin, witness, wording);
		return {
			name: unique(name),
			witness
		};
	});
}
function said(value) {
	return require_index.visible(require_index.clipped(String(value), 48));
}
function holding$1(field, event, wording) {
	const [name, value] = [wording.fieldName(field), field.read(event)];
	if (value === "") return `an empty ${name}`;
	return value === void 0 ? `no ${name}` : `${name} ${said(value)}`;
}
function conditionName(rule, mutant, witness, wording) {
	const { site, change, value } = mutant;
	const event = witness.kind === "event" ? witness.event : witness.bursts[site.stage]?.event ?? {};
	const term = subjectOf(mutant);
	return eventName(rule, {
		subject: term.kind === "predicate" && !term.field.kind && value !== void 0 ? {
			...term,
			values: [value]
		} : term,
		excludes: site.negated !== (change === "drop" && site.term.kind === "not"),
		stage: rule.stages[site.stage],
		typical: change === "silence"
	}, event, wording);
}
function eventName(rule, { subject, excludes, typical, ...purpose }, event, wording) {
	const stage = purpose.stage ?? rule.stages.find(({ term }) => answerOf(term, event));
	const matched = stage !== void 0 && answerOf(stage.term, event) === true;
	const verdict = !matched && excludes && rule.kind !== "sequence" ? "is excluded" : verdictOf(rule, stage?.name ?? "", matched);
	if (subject.kind === "predicate" && !typical && !subject.field.everywhere) {
		const about = holding$1(subject.field, event, wording);
		return subject.field.read(event) === void 0 ? `an event with ${about} ${verdict}` : `${about} ${verdict}${reason(subject, event)}`;
	}
	const fields = [...fieldsOf([subject]).values()].filter(({ fixed, everywhere }) => fixed === void 0 && !everywhere);
	if (typical && fields.length > MOST_FIELDS_NAMED) return `a typical event ${verdict}`;
	const keyworded = fields.length === 0 ? Object.values(event).at(-1) : void 0;
	if (isValue(keyworded) && fieldsOf([subject]).has("")) return `an event with ${said(keyworded)} ${verdict}`;
	const held = fields.slice(0, MOST_FIELDS_NAMED).map((field) => holding$1(field, event, wording));
	return `an event ${held.length > 0 ? `with ${require_index.listed(held)} ` : ""}${verdict}`;
}
function verdictOf({ kind }, stage, matched) {
	if (kind === "sequence" && stage === "") return "fills no stage";
	if (kind === "sequence") return `${matched ? "fills" : "does not fill"} the stage '${require_index.visible(stage)}'`;
	if (kind === "count") return matched ? "is counted" : "is not counted";
	return matched ? "matches" : "does not match";
}
function reason(term, event) {
	const verb = OPERATORS[term.operator].verbs[answerOf(term, event) ? 0 : 1];
	if (verb === "" || term.operator !== "one_of" && term.values.length > 1) return "";
	return term.operator === "one_of" ? `, as it ${verb}` : `, as it ${verb} ${said(term.values[0] ?? "")}`;
}
function windowName(rule, { change, index }, witness, wording) {
	const bursts = witness.kind === "timeline" ? witness.bursts : [];
	const fires = witness.kind === "timeline" && witness.firesOn.length > 0;
	const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
	const events = rule.kind === "sequence" ? "stages" : require_index.counted(total, "event");
	const stage = (at) => `the ${rule.kind === "sequence" ? "stage" : "rule"} '${require_index.visible(rule.stages[at]?.name ?? "")}'`;
	const field = rule.window?.groupBy[index];
	if (change === "window") return `${events} spread over ${require_duration.shortDuration(bursts.at(-1)?.time ?? 0n)} ${fires ? "still fire" : "do not fire"}`;
	const { measure = "events", bounds = [] } = rule.window?.correlation ?? {};
	if (change === "threshold" && (measure !== "events" || !bounds.every(({ comparison }) => comparison.startsWith("gt")))) return `${events} just ${fires ? "within" : "outside"} the threshold ${fires ? "fire" : "do not fire"}`;
	if (change === "threshold") return `${events} ${total === 1 ? "is" : "are"} ${fires ? "enough" : "too few"} to fire`;
	if (change === "drop-group" && field) return `events that differ in ${wording.fieldName(field)} are kept apart`;
	return change === "swap-stages" ? `${stage(index)} must come before ${stage(index + 1)}` : `${stage(index)} ${rule.window?.correlation?.seen ? "decides whether it fires" : fires && rule.kind === "correlation" ? "counts" : "is needed"}`;
}
// src/rules/windows/queue.ts
function countWhile(items, test, start = 0) {
	let low = start;
	let high = items.length;
	while (low < high) {
		const middle = low + high >>> 1;
		if (test(items[middle])) low = middle + 1;
		else high = middle;
	}
	return low - start;
}
var Queue = class {
	#items = [];
	#start = 0;
	get size() {
		return this.#items.length - this.#start;
	}
	get last() {
		return this.at(this.size - 1);
	}
	at(index) {
		return index < 0 || index >= this.size ? void 0 : this.#items[this.#start + index];
	}
	countWhile(test) {
		return countWhile(this.#items, test, this.#start);
	}
	insert(item, comesFirst) {
		if (this.size === 0 || comesFirst(this.last)) this.#items.push(item);
		else this.#items.splice(this.#start + this.countWhile(comesFirst), 0, item);
	}
	shift() {
		const first = this.at(0);
		if ((this.#start += 1) * 2 >= this.#items.length) [this.#items, this.#start] = [this.#items.slice(this.#start), 0];
		return first;
	}
};
// src/rules/windows/tally.ts
const COMPARISONS$1 = {
	gt: (measured, bound) => measured > bound,
	gte: (measured, bound) => measured >= bound,
	lt: (measured, bound) => measured < bound,
	lte: (measured, bound) => measured <= bound,
	eq: (measured, bound) => measured === bound,
	neq: (measured, bound) => measured !== bound
};
function isWithin(measured, bounds) {
	return measured !== void 0 && bounds.every(({ comparison, value }) => COMPARISONS$1[comparison](measured, value));
}
function tallyFor(correlation, stages) {
	const { measure, percentile = 50 } = correlation;
	if (measure === "rules" || measure === "ordered") return new RulesSeen(correlation, stages);
	if (measure === "events" || measure === "values") return new Counts(measure === "values");
	return new Numbers(measure, percentile);
}
var Counts = class {
	distinct;
	#events = 0;
	#values = new Map();
	constructor(distinct) {
		this.distinct = distinct;
	}
	add({ value }, step = 1) {
		this.#events += step;
		if (value === void 0) return;
		const count = (this.#values.get(value) ?? 0) + step;
		if (count > 0) this.#values.set(value, count);
		else this.#values.delete(value);
	}
	remove(entry) {
		this.add(entry, -1);
	}
	measure() {
		return this.distinct ? this.#values.size : this.#events;
	}
};
var Numbers = class {
	kind;
	percentile;
	#count = 0;
	#sum = 0;
	#lost = 0;
	#sorted = [];
	constructor(kind, percentile) {
		this.kind = kind;
		this.percentile = percentile;
	}
	add({ value }, step = 1) {
		const number = value === void 0 ? NaN : decimalOf(value);
		if (!Number.isFinite(number)) return;
		const [term, sum] = [step * number, this.#sum + step * number];
		this.#lost += Math.abs(this.#sum) >= Math.abs(term) ? this.#sum - sum + term : term - sum + this.#sum;
		[this.#sum, this.#count] = [sum, this.#count + step];
		if (this.kind !== "percentile") return;
		const at = countWhile(this.#sorted, (other) => other < number);
		if (step > 0) this.#sorted.splice(at, 0, number);
		else this.#sorted.splice(at, 1);
	}
	remove(entry) {
		this.add(entry, -1);
	}
	measure() {
		if (this.#count === 0) return this.kind === "sum" ? 0 : void 0;
		const sum = this.#sum + this.#lost;
		const measured = this.kind === "percentile" ? this.#interpolated() : this.kind === "sum" ? sum : sum / this.#count;
		return Number.isInteger(measured) ? measured : Number(measured.toPrecision(15));
	}
	#interpolated() {
		const rank = (this.#count - 1) * this.percentile / 100;
		const [below = 0, above = below] = [this.#sorted[Math.floor(rank)], this.#sorted[Math.ceil(rank)]];
		return below + (above - below) * (rank % 1);
	}
};
var RulesSeen = class {
	correlation;
	#times;
	constructor(correlation, stages) {
		this.correlation = correlation;
		this.#times = Array.from({ length: stages }, () => new Queue());
	}
	add({ stage = 0, time }) {
		this.#times[stage]?.insert(time, (other) => other <= time);
	}
	remove({ stage = 0 }) {
		this.#times[stage]?.shift();
	}
	measure() {
		const { measure, seen } = this.correlation;
		const present = this.#times.filter(({ size }) => size > 0).length;
		const count = measure === "ordered" ? this.#longestChain() : present;
		if (!seen) return count;
		const stages = Object.fromEntries(this.#times.map(({ size }, stage) => [stage, size > 0 || void 0]));
		return Number(count === present && holds(seen, stages));
	}
	#longestChain() {
		const ends = [];
		for (const times of this.#times) for (let length = ends.length; length >= 0; length -= 1) {
			const after = ends[length - 1];
			const time = times.at(after === void 0 ? 0 : times.countWhile((other) => other < after));
			if (time !== void 0 && time < (ends[length] ?? 1e400)) ends[length] = time;
		}
		return ends.length;
	}
};
// src/rules/windows/window.ts
var SlidingWindow = class {
	number;
	within;
	capacity;
	tally;
	#entries = new Queue();
	#candidates;
	#identities;
	constructor(number, within, capacity, stages, tally) {
		this.number = number;
		this.within = within;
		this.capacity = capacity;
		this.tally = tally;
		this.#candidates = Array.from({ length: stages }, () => new Queue());
	}
	get size() {
		return this.#entries.size;
	}
	get newest() {
		return this.#entries.last;
	}
	originalOf({ identity }) {
		return identity === void 0 ? void 0 : this.#identities?.get(identity);
	}
	isTooLate({ time }) {
		return time < (this.newest?.time ?? time) - this.within;
	}
	store(entry) {
		const edge = entry.time - this.within;
		let expired = 0;
		for (; (this.#entries.at(0)?.time ?? edge) < edge; expired += 1) this.#forgetOldest();
		const comesFirst = (other) => other.time <= entry.time;
		this.#entries.insert(entry, comesFirst);
		this.tally?.add(entry);
		for (let stage = 0; stage < this.#candidates.length; stage += 1) if (entry.stages & 1 << stage) this.#candidates[stage]?.insert(entry, comesFirst);
		if (entry.identity !== void 0) (this.#identities ??= new Map()).set(entry.identity, entry);
		if (this.size <= this.capacity) return {
			expired,
			trimmed: 0
		};
		this.#forgetOldest();
		return {
			expired,
			trimmed: 1
		};
	}
	chain(without) {
		const chain = [];
		for (const candidates of this.#candidates) {
			const last = chain.at(-1);
			const index = last ? candidates.countWhile(({ time, number }) => time < last.time || time === last.time && number <= last.number) : 0;
			const next = candidates.at(candidates.at(index) === without ? index + 1 : index);
			if (!next) break;
			chain.push(next);
		}
		return chain;
	}
	#forgetOldest() {
		const oldest = this.#entries.shift();
		for (const candidates of this.#candidates) if (candidates.at(0) === oldest) candidates.shift();
		if (oldest) this.tally?.remove(oldest);
		if (oldest?.identity !== void 0) this.#identities?.delete(oldest.identity);
	}
};
// src/rules/windows/player.ts
const NONE = [];
const LONGEST_IN_KEY = 128;
const MOST_HASHES = 1e3;
var Player = class Player {
	rule;
	lateness;
	inner;
	#windows = new Map();
	#hashes = new Map();
	#last = {
		event: {},
		decision: NO_MATCH
	};
	#events = 0;
	#opened = 0;
	#sweepAt = 64;
	#held = 0;
	#latest;
	constructor(rule, lateness, inner = new Map()) {
		this.rule = rule;
		this.lateness = lateness;
		this.inner = inner;
		for (const { refersTo } of rule.stages) if (refersTo?.window && !inner.has(refersTo)) inner.set(refersTo, new Player(refersTo, lateness, inner));
	}
	get entries() {
		return [...this.inner.values()].reduce((sum, player) => sum + player.#held, this.#held);
	}
	get openWindows() {
		return this.#windows.size;
	}
	push(event, time) {
		if (this.inner.size > 0) for (const player of this.inner.values()) player.#latest = player.#played(event, time);
		return this.#played(event, time);
	}
	#played(event, time) {
		if (this.#last.event !== event) this.#last = this.#decided(event);
		const { decision, group, identity } = this.#last;
		const played = {
			number: this.#events += 1,
			time,
			stages: decision.stages,
			event,
			decision,
			window: 0,
			fate: decision.matched ? "fired" : "no_match",
			held: 0,
			expired: 0,
			trimmed: 0,
			related: NONE
		};
		const { window } = this.rule;
		if (window?.correlation && decision.matched) this.#correlate(played, window, window.correlation);
		else if (window && group !== void 0) this.#enter(this.#windowOf(group, window, time), {
			number: played.number,
			time,
			stages: played.stages,
			identity
		}, played);
		return played;
	}
	#decided(event) {
		const { window } = this.rule;
		const decision = decide(this.rule, event);
		if (!decision.matched || !window || window.correlation) return {
			event,
			decision
		};
		let group = this.#key(window.tenant?.read(event));
		for (const field of window.groupBy) group += this.#key(field.read(event));
		const id = window.identity?.id.read(event);
		const identity = id === void 0 ? void 0 : this.#key(window.identity?.sender?.read(event)) + this.#key(id);
		return {
			event,
			decision,
			group,
			identity
		};
	}
	#correlate(played, window, { fields, bounds }) {
		const { number, time, stages } = played;
		played.fate = "no_match";
		for (const [stage, { term, refersTo, aliases }] of this.rule.stages.entries()) {
			const chained = refersTo && this.inner.get(refersTo);
			const below = chained ? chained.#latest : void 0;
			const direct = !chained && refersTo?.accepts(played.event) !== false && holds(term, played.event);
			if (played.fate === "no_match" && below && below.fate !== "no_match") played.fate = "stored";
			played.lacks ??= below?.lacks;
			for (const event of direct ? [played.event] : below?.firings ?? []) {
				const textOf = (field) => textIn((aliases?.get(field.path) ?? field).read(event));
				const texts = window.groupBy.map(textOf);
				played.lacks ??= window.groupBy[texts.indexOf(void 0)]?.path;
				if (texts.includes(void 0)) continue;
				const values = fields.map(textOf);
				const value = values.length === 0 || values.includes(void 0) ? void 0 : values.length > 1 ? JSON.stringify(values) : values[0];
				const sliding = this.#windowOf(texts.map((text) => this.#key(text)).join(""), window, time);
				this.#enter(sliding, {
					number,
					time,
					stages,
					stage,
					value
				}, played);
				if (played.fate === "too_late") continue;
				played.group = Object.fromEntries(window.groupBy.map(({ path }, index) => [path, texts[index]]));
				played.measured = sliding.tally?.measure();
				if (isWithin(played.measured, bounds)) (played.firings ??= []).push(played.group);
				played.fate = "stored";
			}
		}
		if (played.firings) played.fate = "fired";
	}
	#key(held) {
		if (held === void 0) return ":";
		const text = typeof held === "string" ? held : JSON.stringify(held);
		if (text.length <= LONGEST_IN_KEY) return `${text.length}:${text}`;
		if (this.#hashes.size > MOST_HASHES) this.#hashes.clear();
		const key = this.#hashes.get(text) ?? `#${(0, node_crypto.hash)("sha256", text, "base64")}`;
		this.#hashes.set(text, key);
		return key;
	}
	#windowOf(group, { within, capacity, correlation }, time) {
		const known = this.#windows.get(group);
		if (known) return known;
		if (this.lateness !== void 0 && this.#windows.size >= this.#sweepAt) {
			const edge = time - this.lateness - within;
			for (const [key, { newest, size }] of this.#windows) if ((!newest || newest.time < edge) && this.#windows.delete(key)) this.#held -= size;
			this.#sweepAt = 2 * this.#windows.size + 1;
		}
		const { kind, stages } = this.rule;
		const window = new SlidingWindow(this.#opened += 1, within, capacity, kind === "sequence" ? stages.length : 0, correlation && tallyFor(correlation, stages.length));
		this.#windows.set(group, window);
		return window;
	}
	#enter(window, entry, played) {
		played.window = window.number;
		const original = window.originalOf(entry);
		if (original || window.isTooLate(entry)) {
			played.fate = original ? "duplicate" : "too_late";
			played.held = window.size;
			played.related = [original ?? window.newest ?? entry];
			return;
		}
		({expired: played.expired, trimmed: played.trimmed} = window.store(entry));
		this.#held += 1 - played.expired - played.trimmed;
		played.held = window.size;
		let fires = window.size >= (this.rule.window?.atLeast ?? 0);
		if (this.rule.kind === "sequence") {
			const { length } = this.rule.stages;
			played.related = window.chain();
			fires = played.related.length === length && played.related.includes(entry) && window.chain(entry).length < length;
		}
		played.fate = fires ? "fired" : "stored";
	}
};
function textIn(held) {
	return held === void 0 || held === null ? void 0 : isValue(held) ? String(held) : JSON.stringify(held);
}
function burstsOf({ shared, steps }) {
	return steps.map(({ event, eventAt, time, repeat, every }) => {
		return {
			event: eventAt.length === 0 ? shared.event : {
				...shared.event,
				...event
			},
			time,
			repeat,
			every
		};
	});
}
function play(rule, bursts) {
	const player = new Player(rule);
	const timeline = [];
	for (const { event, time: start, repeat, every } of bursts) for (let count = 0, time = start; count < repeat; count += 1, time += every) timeline.push(player.push(event, time));
	return timeline;
}
// src/rules/cases/run.ts
function caseFailure(rule, test) {
	if (test.kind === "event") return decisionFailure(rule, test, decide(rule, test.event));
	const fired = play(rule, burstsOf(test)).filter(({ fate }) => fate === "fired");
	if (test.sample) return fired.length >= test.sample.least ? null : fired.length === 0 ? "not_matched" : "detections";
	const [first] = fired;
	if (first && test.expect === "match") {
		const { firesOn, detections = fired.length } = test;
		if (firesOn && firesOn.join() !== fired.map(({ number }) => number).join()) return "fires_on";
		if (detections !== fired.length) return "detections";
	}
	return decisionFailure(rule, test, first?.decision ?? NO_MATCH);
}
function decisionFailure(rule, test, { matched, evidence }) {
	if (matched !== (test.expect === "match")) return matched ? "matched" : "not_matched";
	if (test.severity !== void 0 && test.severity !== (rule.severity ?? test.severity)) return "severity";
	return test.evidence.length === 0 || sameFields(test.evidence, evidence) ? null : "evidence";
}
function sameFields(expected, actual) {
	return expected.every((path) => actual.includes(path)) && actual.every((path) => expected.includes(path));
}
// src/rules/solve/automaton.ts
const [FREE, ONE_MORE, NO_MORE, MODES] = [
	0,
	1,
	2,
	3
];
const MOST_STATES = 2e4;
const WORD = /[\p{L}\p{N}_]/u;
const LAST_POINT = 1114111;
const READABLE = [..."xabcdefghijklmnopqrstuvwyz1234567890 .-_/\\XABCDEFGHIJKLMNOPQRSTUVWYZ:,;=+@#$%&()[]{}<>|~^!?*\"'`é"];
const ANY_CHARACTER = {
	kind: "set",
	ranges: [0, LAST_POINT]
};
const ANY_TEXT = {
	kind: "repeat",
	item: ANY_CHARACTER,
	min: 0,
	max: 1e400
};
function inRanges(ranges, point) {
	let [low, high] = [0, ranges.length / 2];
	while (low < high) {
		const middle = low + high >>> 1;
		if (ranges[2 * middle + 1] < point) low = middle + 1;
		else high = middle;
	}
	return (ranges[2 * low] ?? 1e400) <= point;
}
function readableIn(ranges) {
	return READABLE.find((character) => inRanges(ranges, character.charCodeAt(0))) ?? String.fromCodePoint(ranges[0] ?? 0);
}
function findText(goals, budget) {
	const states = goals.map(() => ({ next: [] }));
	const owners = goals.map((_, index) => index);
	const starts = goals.map(({ tree }, index) => {
		const start = build(tree, index, states);
		while (owners.length < states.length) owners.push(index);
		return start * MODES;
	});
	budget.left -= states.length;
	if (states.length > MOST_STATES) return "unsure";
	const alphabet = alphabetOf(states);
	const sided = states.some(({ assertion }) => assertion && assertion !== "start" && !assertion.endsWith("end"));
	const sides = states.some(({ assertion }) => assertion) ? [...new Set(alphabet.map(sideOf))] : void 0;
	const queue = [{
		text: "",
		before: "edge",
		active: starts
	}];
	const seen = new Set();
	for (const { text, before, active } of queue) {
		const atEnd = closure(states, active, before, "edge");
		if (goals.every(({ wanted }, index) => wanted === [FREE, NO_MORE].some((mode) => atEnd.has(index * MODES + mode)))) return { text };
		const reading = new Map(sides?.map((side) => [side, closure(states, active, before, side)]));
		for (const character of alphabet) {
			const from = reading.get(sideOf(character)) ?? atEnd;
			if ((budget.left -= 1 + from.size / 16) < 0) return "unsure";
			const next = stepped(states, from, character.codePointAt(0) ?? 0);
			if (!goals.every(({ wanted }, index) => !wanted || next.some((state) => owners[Math.floor(state / MODES)] === index))) continue;
			const side = sided ? sideOf(character) : "other";
			const key = `${side} ${next.join()}`;
			if (!seen.has(key)) queue.push({
				text: text + character,
				before: side,
				active: next
			});
			seen.add(key);
		}
	}
	return "none";
}
function build(node, next, states) {
	const add = (state) => states.push(state) - 1;
	if (states.length > MOST_STATES) return next;
	switch (node.kind) {
		case "set": return add({
			ranges: node.ranges,
			next: [next]
		});
		case "sequence": return node.items.reduceRight((after, item) => build(item, after, states), next);
		case "choice": return add({ next: node.items.map((item) => build(item, next, states)) });
		case "repeat": {
			let start = node.max === 1e400 ? add({ next: [next] }) : next;
			if (node.max === 1e400) states[start]?.next.push(build(node.item, start, states));
			for (let count = node.max === 1e400 ? node.min : node.max; count > 0 && states.length <= MOST_STATES; count -= 1) {
				const once = build(node.item, start, states);
				start = add({ next: count > node.min ? [once, next] : [once] });
			}
			return start;
		}
		case "opaque": throw new Error("an opaque expression has no automaton");
		default: return add({
			assertion: node.kind,
			next: [next]
		});
	}
}
function sideOf(character) {
	return character === "\n" ? "line-feed" : WORD.test(character) ? "word" : "other";
}
function alphabetOf(states) {
	const sets = [...new Set(states.flatMap(({ ranges }) => ranges ? [ranges] : []))];
	const points = [
		10,
		11,
		57344,
		...new Set(sets.flatMap((ranges) => ranges.map((point, index) => point + index % 2)))
	].filter((point) => point <= LAST_POINT && (point < 55296 || point > 57343));
	const classes = new Map();
	for (const character of [...READABLE, ...points.map((point) => String.fromCodePoint(point))]) {
		const point = character.codePointAt(0) ?? 0;
		const signature = sideOf(character) + sets.map((ranges) => Number(inRanges(ranges, point))).join("");
		if (!classes.has(signature)) classes.set(signature, character);
	}
	return [...classes.values()];
}
function closure(states, active, before, after) {
	const holding = {
		start: before === "edge",
		end: after === "edge",
		"line-start": before === "edge" || before === "line-feed",
		"line-end": after === "edge" || after === "line-feed",
		"last-line-end": after === "edge" || after === "line-feed",
		"word-edge": before === "word" !== (after === "word"),
		"no-word-edge": before === "word" === (after === "word")
	};
	const reached = new Set(active);
	for (const state of reached) {
		const { ranges, assertion, next } = states[Math.floor(state / MODES)];
		if (ranges || assertion && !holding[assertion]) continue;
		const mode = state % MODES || (assertion === "last-line-end" && after === "line-feed" ? ONE_MORE : FREE);
		for (const target of next) reached.add(target * MODES + mode);
	}
	return reached;
}
function stepped(states, from, point) {
	const reached = new Set();
	for (const state of from) {
		const { ranges, next } = states[Math.floor(state / MODES)];
		const mode = state % MODES;
		if (ranges && mode !== NO_MORE && inRanges(ranges, point)) reached.add((next[0] ?? 0) * MODES + (mode && NO_MORE));
	}
	return [...reached].sort((a, b) => a - b);
}
// src/rules/solve/text-forms.ts
const STAND_INS = [
	"\udc00",
	"\udc01",
	"\udc02"
];
const [AT_START, AT_END] = ["\udc10", "\udc11"];
const MOST_SAMPLES = 48;
const LONGEST_SAMPLE = 1e4;
const known$1 = new WeakMap();
function formsOf(term) {
	if (known$1.has(term)) return known$1.get(term);
	const { patterns, regexes } = examplesOf(term);
	if (!OPERATORS[term.operator].exact || !patterns && !regexes) return void 0;
	const cased = term.operands?.cased === true;
	const forms = new Map();
	for (const pattern of patterns ?? []) {
		const compared = tidied(pattern, !cased);
		const key = `${cased ? "cased" : "text"} ${spelt(compared)}`;
		if (!forms.has(key)) forms.set(key, {
			key,
			cased,
			pattern: tidied(pattern),
			compared
		});
	}
	for (const regex of regexes ?? []) forms.set(`regex ${regex.key}`, {
		key: `regex ${regex.key}`,
		cased: true,
		regex
	});
	known$1.set(term, forms);
	return forms;
}
function spelt(pattern) {
	return pattern.map((part) => typeof part === "string" ? part : STAND_INS[part]).join("");
}
function accepts({ cased, compared = [], regex }, text) {
	return regex ? regex.test(text) !== false : covers(compared, cased ? text : foldCase(text));
}
function coveredTest(form) {
	const { pattern, cased } = form;
	if (!pattern) return ({ compared }) => compared?.length === 1 && compared[0] === 0;
	const [exact, folded, hasRun] = [
		spelt(pattern),
		foldCase(spelt(pattern)),
		pattern.includes(0)
	];
	return ({ compared, cased: wideCased }) => {
		if (!compared || wideCased && !cased || hasRun && compared.includes(1)) return false;
		return covers(compared, wideCased ? exact : folded);
	};
}
function treeOf({ pattern = [], cased, regex }) {
	if (regex) return isOpaque(regex.tree) ? void 0 : {
		kind: "sequence",
		items: [
			ANY_TEXT,
			regex.tree,
			ANY_TEXT
		]
	};
	return {
		kind: "sequence",
		items: pattern.flatMap((part) => {
			if (typeof part !== "string") return [
				ANY_TEXT,
				ANY_CHARACTER,
				setOf([...DASHES])
			][part];
			return [...part].map((character) => {
				return setOf([character, ...(cased ? [] : [
					foldCase(character),
					character.toUpperCase(),
					"ς",
					"K"
				]).filter((other) => [...other].length === 1 && foldCase(other) === foldCase(character))]);
			});
		})
	};
}
function setOf(characters) {
	return {
		kind: "set",
		ranges: [...new Set(characters)].map((character) => character.codePointAt(0) ?? 0).sort((a, b) => a - b).flatMap((point) => [point, point])
	};
}
function isOpaque(node) {
	return node.kind === "opaque" || ("item" in node ? isOpaque(node.item) : "items" in node && node.items.some(isOpaque));
}
function samplePatterns({ pattern, regex }) {
	if (!regex) return pattern ? [pattern] : [];
	return samplesOf(regex.tree).map((sample) => {
		const text = sample.replaceAll(AT_START, "").replaceAll(AT_END, "");
		return tidied([
			sample.includes(AT_START) ? "" : 0,
			text,
			sample.includes(AT_END) ? "" : 0
		]);
	});
}
function samplesOf(node) {
	const some = (texts) => [...new Set(texts)].slice(0, MOST_SAMPLES);
	switch (node.kind) {
		case "set": return [inRanges(node.ranges, 32) && !inRanges(node.ranges, 120) ? " " : readableIn(node.ranges)];
		case "choice": return some(node.items.flatMap(samplesOf));
		case "sequence": {
			const parts = node.items.map(samplesOf);
			const plain = parts.map(([first = ""]) => first);
			const varied = parts.flatMap((samples, index) => samples.slice(1).map((sample) => ({
				index,
				sample
			})));
			return some([plain.join(""), ...varied.slice(0, MOST_SAMPLES).map(({ index, sample }) => plain.with(index, sample).join(""))]);
		}
		case "repeat": {
			const samples = samplesOf(node.item);
			const usual = Math.min(node.max, Math.max(node.min, 1));
			const times = (sample, count) => sample.length * count > LONGEST_SAMPLE ? [] : [sample.repeat(count)];
			const counts = [
				node.min,
				Math.min(node.max, usual + 1),
				...node.max === 1e400 ? [] : [node.max]
			];
			return some([...samples.flatMap((sample) => times(sample, usual)), ...counts.flatMap((count) => times(samples[0] ?? "", count))]);
		}
		default: return [node.kind.endsWith("start") ? AT_START : node.kind.endsWith("end") ? AT_END : ""];
	}
}
// src/rules/solve/term-ids.ts
var TermIds = class {
	#ofTerms = new Map();
	#ofKeys = new Map();
	#items = new Map();
	of(term) {
		let id = this.#ofTerms.get(term);
		if (id === void 0) this.#ofTerms.set(term, id = this.#numbered(term));
		return id;
	}
	#numbered(term) {
		if (term.kind === "predicate") return this.#interned(predicateKey(term));
		if (!isGroup(term)) return term.kind === "not" ? -this.of(term.term) : this.of(term.term);
		const sign = term.kind === "all" ? 1 : -1;
		const ids = term.terms.map((inner) => sign * this.of(inner)).flatMap((id) => this.#items.get(id) ?? id);
		const items = [...new Set(ids)].sort((a, b) => a - b);
		if (items.length === 1) return sign * items[0];
		const id = this.#interned(items.join());
		this.#items.set(id, items);
		return sign * id;
	}
	#interned(key) {
		if (!this.#ofKeys.has(key)) this.#ofKeys.set(key, this.#ofKeys.size + 1);
		return this.#ofKeys.get(key);
	}
};
function predicateKey(term) {
	const { field, operator, values, operands: { timePart, reference } = {} } = term;
	const forms = operator.startsWith("like") || operator === "regex" ? formsOf(term) : void 0;
	const asked = forms ? "text" : operator === "one_of" ? "equals" : operator;
	const operands = forms ? [...forms.keys()] : [...new Set(values.map((value) => `${typeof value} ${value}`))];
	return JSON.stringify([
		field.path,
		field.fixed,
		asked,
		timePart,
		reference?.openStart,
		reference?.openEnd,
		operands.sort()
	]);
}
// src/rules/address.ts
const OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const IPV4 = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/;
const STANDARD_IPV4 = new RegExp(`^(?:${OCTET}(?:\\.(?!$)|$)){4}$`);
const IPV6 = /^([\da-f:.]+)(%.+)?$/i;
const MAPPED = /^::ffff:([\da-f]+):([\da-f]+)$/;
function standardAddress(text) {
	if (STANDARD_IPV4.test(text)) return text;
	const octets = IPV4.exec(text)?.slice(1).map(Number);
	if (octets) return octets.every((octet) => octet <= 255) ? octets.join(".") : void 0;
	const [, address, zone = ""] = IPV6.exec(text) ?? [];
	if (address === void 0 || !URL.canParse(`http://[${address}]`)) return void 0;
	const short = new URL(`http://[${address}]`).hostname.slice(1, -1);
	const halves = MAPPED.exec(short)?.slice(1).map((half) => parseInt(half, 16));
	return halves ? halves.flatMap((half) => [half >> 8, half & 255]).join(".") : short + zone;
}
// src/rules/live.ts
const NOT_SPACE = /[^\t-\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;
function isBlank(text) {
	return !NOT_SPACE.test(text);
}
function liveForm(field, value) {
	const { form, shortest = 0, longest = 1e400, max = 1e400 } = field.live ?? {};
	const live = typeof value === "string" && form ? normalised(value, form) : value;
	if (live === void 0 || live === field.zero) return void 0;
	if (typeof live !== "string") return Number(live) > max ? void 0 : live;
	const length = field.kind === "text" && field.live ? require_index.byteLength(live) : shortest;
	return length < shortest || length > longest ? void 0 : live;
}
function normalised(text, form) {
	const trimmed = trimmedEnd(trimmedStart(text));
	if (form === "trimmed") return trimmed;
	if (form === "address") return standardAddress(trimmed);
	return form === "hostname" ? lowered(trimmed).replace(/\.$/, "") : lowered(trimmed);
}
function trimmedStart(text) {
	let start = 0;
	while (start < text.length && isBlank(text.charAt(start))) start += 1;
	return text.slice(start);
}
function trimmedEnd(text) {
	let end = text.length;
	while (end > 0 && isBlank(text.charAt(end - 1))) end -= 1;
	return text.slice(0, end);
}
function lowered(text) {
	return text.replaceAll("İ", "i").replaceAll("Σ", "σ").toLowerCase();
}
// src/rules/solve/across-fields.ts
const CARRIER = "Message";
function spansFields({ field, operands }) {
	return field.everywhere === true || operands?.reference !== void 0;
}
function meetAcross(event, spanning, demands, read, choose) {
	const met = ({ term, wanted }) => answerOf(term, event) === wanted;
	const keywords = spanning.filter(({ term }) => term.field.everywhere);
	const banned = keywords.filter(({ wanted }) => !wanted);
	const on = ({ path }) => [...demands.get(path)?.all ?? [], ...banned];
	const set = (choice, ...paths) => {
		if (typeof choice !== "string") for (const path of paths) event[path] = choice.value;
		return choice;
	};
	for (const path of banned.every(met) ? [] : Object.keys(event)) {
		if (banned.every(({ term }) => answerOf(term, { [path]: event[path] }) === false)) continue;
		const field = demands.get(path)?.field;
		const choice = set(field ? choose(field, on(field)) : { value: void 0 }, path);
		if (typeof choice === "string") return choice;
	}
	for (const demand of spanning) {
		const { field, values, operands } = demand.term;
		for (const other of values.flatMap((value) => operands?.reference?.field(value) ?? [])) {
			if (met(demand)) break;
			const present = {
				term: predicate(field, "exists"),
				wanted: true
			};
			const apart = {
				term: predicate(field, "like_inside", String(other.read(event))),
				wanted: false
			};
			const [own, both] = [on(field), [
				...on(field),
				...on(other),
				present
			]];
			if (demand.wanted) set(choose(field, both), field.path, other.path);
			else set(choose(field, [...own, apart]), field.path);
		}
	}
	const missing = keywords.filter((demand) => demand.wanted && !met(demand));
	const together = missing[0] && choose(missing[0].term.field, [...missing, ...banned]);
	const choices = typeof together === "string" ? missing.map((demand) => choose(demand.term.field, [demand, ...banned])) : together ? [together] : [];
	if (choices.includes("none")) return "none";
	for (const choice of choices) {
		let path = CARRIER;
		for (let number = 2; event[path] !== void 0 || read.has(path); number += 1) path = `${CARRIER}${number}`;
		set(choice, path);
	}
	return spanning.every(met) ? "met" : "unsure";
}
// src/rules/solve/samples.ts
const ADDRESSES = [
	"203.0.113.10",
	"198.51.100.7",
	"192.0.2.33",
	"10.0.0.5",
	"172.16.4.9",
	"2001:db8::1"
];
const LOG_FIELDS = [
	[
		/^Parent(Image|ProcessName)$/,
		["C:\\Windows\\explorer.exe", "C:\\Tools\\launcher.exe"],
		["/usr/bin/bash", "/usr/sbin/cron"]
	],
	[
		/^ParentCommandLine$/,
		["C:\\Windows\\explorer.exe", "launcher.exe"],
		["bash", "cron"]
	],
	[
		/(Image|ImagePath|ProcessName|ProcessNameBuffer|ProcessPath|^Application|^exe)$/,
		["C:\\Tools\\example.exe", "D:\\other.exe"],
		["/usr/bin/example", "/opt/other"]
	],
	[
		/CommandLine$/,
		["example.exe --help", "other.exe"],
		["example --help", "other"]
	],
	[/^OriginalFileName$/, ["example.exe", "other.exe"]],
	[/^ImageLoaded$/, ["C:\\Tools\\example.dll", "D:\\other.dll"]],
	[
		/(Filename|FileName|Path)$/,
		["C:\\Data\\report.txt", "D:\\other.dat"],
		["/srv/report.txt", "/opt/other"]
	],
	[
		/Directory$/,
		["C:\\Data\\", "D:\\"],
		["/srv", "/opt"]
	],
	[/^TargetObject$/, ["HKLM\\SOFTWARE\\Example\\Setting", "HKU\\Other"]],
	[/^Hashes$/, [`MD5=${"0123456789ABCDEF".repeat(2)}`]],
	[/^Details$/, ["DWORD (0x00000001)", "DWORD (0x00000000)"]],
	[/^EventType$/, ["SetValue", "CreateKey"]],
	[/^(Signed|Initiated)$/, ["true", "false"]],
	[/^SignatureStatus$/, ["Valid", "Unavailable"]],
	[/^(GrantedAccess|AccessMask)$/, ["0x1000", "0x400"]],
	[/^PipeName$/, ["\\example", "\\other"]],
	[/^ScriptBlockText$/, ["Get-Date", "Get-Location"]],
	[/^eventName$/, ["DescribeInstances", "ListBuckets"]],
	[/^eventSource$/, ["ec2.amazonaws.com", "s3.amazonaws.com"]],
	[/^IntegrityLevel$/, ["Medium", "Low"]],
	[/^(Company|Product|Description)$/, ["Example Software", "Other"]],
	[/(Ip|IP|Address)$|^c-ip$|^id\.(orig|resp)_h$/, ADDRESSES],
	[/(User|UserName|AccountName)$/, ["alice", "bob"]],
	[/(Hostname|QueryName|DomainName|-host)$/, ["www.example.com", "example.org"]],
	[/-(uri|uri-query|uri-stem)$/, ["/index.html", "/other"]],
	[/useragent$|user-agent$/i, ["Mozilla/5.0 (X11; Linux x86_64)", "example/1.0"]],
	[/^cs-method$/, ["GET", "POST"]]
];
const TEXTS = [
	[/(^|[._])(ip|addr|address)$/, ADDRESSES],
	[/host(name)?$/, ["web-01", "db-02"]],
	[/(^|[._])os$/, ["linux", "windows"]],
	[/architecture$/, ["amd64", "arm64"]],
	[/collector$/, ["journald", "syslog"]],
	[/^collection\.source$|path$|file$/, ["/var/log/auth.log", "/var/log/secure"]],
	[/gateway$/, ["gateway-1", "gateway-2"]],
	[/reason$/, ["bad_password", "account_locked"]],
	[/^authentication\.method$/, ["password", "publickey"]],
	[/user([._]?name)?$/, ["alice", "bob"]],
	[/domain$/, ["example.com", "example.org"]],
	[/uid$/, ["1000", "1001"]],
	[/(service|process)[._]name$/, ["sshd", "sudo"]],
	[/protocol$/, ["ssh", "rdp"]],
	[/raw_record$|message$/, ["session opened for user alice", "session closed for user bob"]],
	[/^event_id$/, ["event-0001", "event-0002"]]
];
const known = new WeakMap();
function sampleTexts(field, unix = false) {
	const logged = field.kind ? void 0 : LOG_FIELDS.find(([pattern]) => pattern.test(field.path));
	if (logged) return unix && logged[2] || logged[1];
	let samples = known.get(field);
	if (!samples) {
		const owner = /(\w+)_id$/.exec(field.path)?.[1];
		const fallback = owner ? [`${owner}-1`, `${owner}-2`] : ["example", "other"];
		known.set(field, samples = TEXTS.find(([pattern]) => pattern.test(field.path))?.[1] ?? fallback);
	}
	return samples;
}
function sampleNumbers({ path }) {
	if (!path.endsWith("port")) return [1, 2];
	return path.includes("source") ? [50022, 50023] : [22, 443];
}
// src/rules/solve/addresses.ts
const HEADS = [
	[
		"",
		"1",
		"2"
	],
	[
		"203.",
		"203.1",
		"203.2"
	],
	[
		"203.0.",
		"203.0.1",
		"203.0.2"
	],
	["203.0.113.", "203.0.113.1"]
];
const FILLERS = [
	"0",
	"1",
	"2",
	"3",
	"4",
	"5",
	"6",
	"7",
	"8",
	"9",
	"77",
	"200"
];
const JOINTS = [
	"",
	".",
	"0.",
	".0",
	"0",
	".0.",
	"0.0",
	"0.0.",
	".0.0",
	".0.0.",
	"0.0.0"
];
const V6_HEADS = [
	"2001:db8::",
	"2001:db8:",
	"2001:db8",
	"2001:db8::1",
	"",
	"2"
];
const V6_TAILS = [
	":1",
	"::1",
	"1",
	"",
	":2",
	"::2",
	"2",
	"0::1",
	"00::1",
	"000::1"
];
const V6_JOINTS = [
	"",
	":",
	"::",
	"1",
	"1::",
	"::1"
];
const NUMBERS = Array.from({ length: 256 }, (_, index) => String((index + 1) % 256));
function everyAddress({ start, middle, end }) {
	const piece = [
		start,
		...middle,
		end
	].find((text) => /^\d*(\.\d*){3}$/.test(text));
	return piece === void 0 ? void 0 : widened(piece.split("."));
}
function* widened([first = "", second, third, last = ""]) {
	const lasts = NUMBERS.filter((number) => number.startsWith(last));
	for (const head of NUMBERS) if (head.endsWith(first)) for (const tail of lasts) yield `${head}.${second}.${third}.${tail}`;
}
function* addressesAround({ start, middle, end }) {
	const pieces = [
		start,
		...middle,
		end
	].filter(Boolean);
	if (pieces.length === 0) {
		yield* ADDRESSES;
		for (let number = 1; number < 224; number += 1) yield `${number}.${number}.${number}.${number}`;
		return;
	}
	const cores = (joints) => new Set(joints.map((joint) => pieces.join(joint)));
	if (/^[\d.]+$/.test(pieces.join(""))) for (const filler of FILLERS) for (const core of cores(JOINTS)) yield* completed(core, !start, !end, filler);
	for (const core of cores(V6_JOINTS)) for (const head of start ? [""] : V6_HEADS) for (const tail of end ? [""] : V6_TAILS) yield head + core + tail;
}
function* completed(core, openStart, openEnd, filler) {
	const missing = 4 - core.split(".").length;
	for (const before of openStart ? [
		1,
		2,
		3,
		0
	] : [0]) {
		const after = missing - before;
		if (after < 0 || after > 0 && !openEnd) continue;
		const last = filler === "0" ? "1" : filler;
		const rest = after === 0 ? "" : `${`.${filler}`.repeat(after - 1)}.${last}`;
		for (const head of openStart ? HEADS[before] ?? [] : [""]) {
			const front = core.startsWith(".") && head.endsWith(".") ? `${head}0` : head;
			if (!core.endsWith(".")) yield front + core + rest;
			if (openEnd) yield front + core + (after === 0 ? last : filler) + rest;
		}
	}
}
// src/rules/solve/believable.ts
const BARE = {
	head: () => "",
	joint: () => "",
	tail: () => ""
};
const PLAIN = [
	"x",
	"0",
	" ",
	"_"
].map((text) => ({
	head: () => text,
	joint: () => text,
	tail: () => text
}));
const COMMAND = /command|cmdline|script|payload|message|^$|^data$|args|query$|statement/i;
const PATH = /image|path|file_?name|directory|exe$|process_?name|application|^name$/i;
const MADE_UP = /^example(\.exe)?( |$)/;
const REGISTRY = /^(TargetObject|ObjectName)$/;
const HOST = /host_?name|domain|QueryName|^query$|[-_.]host$|dns/i;
const URL_FIELD = /ur[il]|referer/i;
function* believableTexts(field, patterns, demands, near) {
	if (patterns.map((pattern) => pattern.filter((part) => part !== 0)).every(({ length }) => length === 0)) {
		yield* sampleTexts(field, isUnix(field, demands));
		yield* [
			"example",
			"other",
			"x",
			"0",
			""
		];
		return;
	}
	const natural = fillingFor(field, isUnix(field, demands));
	const fillings = [
		natural,
		{
			...natural,
			head: BARE.head
		},
		{
			...natural,
			tail: BARE.tail
		},
		BARE,
		...PLAIN
	];
	for (const dash of patterns.some((pattern) => pattern.includes(2)) ? DASHES : "-") {
		const { start, middle, end, whole } = piecesIn(patterns, dash);
		const lacking = middle.filter((piece) => !foldCase(near ?? "").includes(foldCase(piece)));
		if (near && COMMAND.test(field.path)) yield joined([near, ...lacking], natural);
		if (sampleTexts(field) === ADDRESSES && !whole) yield* firstOf(addressesAround({
			start,
			middle,
			end
		}), 200, node_net.isIP);
		for (const filling of fillings) {
			if (whole) yield joined(whole, filling);
			const pieces = [
				start,
				...middle,
				end
			].filter(Boolean);
			const text = joined(pieces, filling);
			yield (start ? "" : filling.head(pieces[0] ?? "")) + text + (end ? "" : filling.tail(pieces.at(-1) ?? ""));
		}
	}
}
function* firstOf(texts, most, keep) {
	let count = 0;
	for (const text of texts) {
		if ((count += 1) > most) return;
		if (keep(text)) yield text;
	}
}
function isUnix({ unix }, demands) {
	return unix ?? demands.some(({ term: { values } }) => /^\/\w[^\\]*$/.test(String(values[0])));
}
function joined(pieces, { joint }) {
	return pieces.reduce((text, piece) => text + joint(text, piece) + piece);
}
function piecesIn(patterns, dash) {
	let [start, end] = ["", ""];
	let whole;
	const middle = [];
	for (const pattern of patterns) {
		const pieces = [""];
		for (const part of pattern) if (part === 0) pieces.push("");
		else pieces[pieces.length - 1] += part === 1 ? "1" : part === 2 ? dash : part;
		const [first = "", last = ""] = [pieces[0], pieces.at(-1)];
		if (first && last) whole = pieces;
		if (first.length > start.length) start = first;
		if (last.length > end.length) end = last;
		middle.push(...pieces.slice(1, -1));
	}
	const inside = (piece, other) => foldCase(other).includes(foldCase(piece));
	const needed = middle.filter((piece, index) => {
		return !inside(piece, start) && !inside(piece, end) && !middle.some((other, at) => inside(piece, other) && (other.length > piece.length || at < index));
	});
	return {
		start,
		middle: needed,
		end,
		whole
	};
}
function fillingFor({ path }, unix) {
	const opens = (text) => /[\\/]$/.test(text);
	if (URL_FIELD.test(path)) return {
		head: (first) => first.startsWith(".") ? "/index" : /^[?&]/.test(first) ? "/index.php" : /^(\/|http)/.test(first) ? "" : "/",
		joint: (before, after) => /[/?&=]$/.test(before) || /^[/?&=.]/.test(after) ? "" : after.includes("=") ? "&" : "/",
		tail: (last) => last.endsWith("=") ? "1" : ""
	};
	if (HOST.test(path)) return {
		head: (first) => first.startsWith(".") ? "www" : "",
		joint: () => ".",
		tail: (last) => last.endsWith(".") ? "example.com" : ""
	};
	if (COMMAND.test(path) || !(PATH.test(path) || REGISTRY.test(path))) {
		const program = unix || !/command|cmdline/i.test(path) ? "example" : "example.exe";
		return {
			head: (first) => first.startsWith(":\\") ? "C" : first.startsWith("\\") ? "C:" : first.startsWith(".") ? "example" : first.startsWith(" ") ? program : /^-+[a-z]/i.test(first) ? `${program} ` : "",
			joint: (before, after) => after.startsWith(".") ? " example" : before.endsWith(" ") || after.startsWith(" ") ? "" : " ",
			tail: (last) => /[ \\/=:]$/.test(last) ? "example" : ""
		};
	}
	const registry = REGISTRY.test(path);
	const [slash, leaf] = registry ? ["\\", "Example"] : unix ? ["/", "example"] : ["\\", "example.exe"];
	return {
		head: (first) => {
			if (first.startsWith(":\\") || /^([a-z]:\\|HK)/i.test(first)) return first.startsWith(":") ? "C" : "";
			const isName = !/[\\/]./.test(first.slice(1));
			return (registry ? /^.?(software|system)\\/i.test(first) ? "HKLM" : "HKLM\\SOFTWARE" : unix ? isName ? "/usr/bin" : "" : isName ? "C:\\Tools" : /^.AppData/i.test(first) ? "C:\\Users\\alice" : "C:") + (/^[\\/]/.test(first) ? "" : slash) + (first.startsWith(".") ? "example" : "");
		},
		joint: (before, after) => {
			if (/^[\\/]/.test(after)) return opens(before) ? "example" : "";
			return (opens(before) ? "" : slash) + (after.startsWith(".") ? "example" : "");
		},
		tail: (last) => opens(last) ? leaf : ""
	};
}
function* agreeingValues(event) {
	for (const prefix of ["", "Parent"]) {
		const [image, command] = [event[`${prefix}Image`], event[`${prefix}CommandLine`]];
		const program = typeof image === "string" ? /[^\\/]+$/.exec(image)?.[0] : void 0;
		if (!program || MADE_UP.test(program)) continue;
		if (MADE_UP.test(String(event[`${prefix}OriginalFileName`]))) yield [`${prefix}OriginalFileName`, program];
		if (typeof command !== "string" || foldCase(command).includes(foldCase(program.replace(/\.exe$/i, "")))) continue;
		yield [`${prefix}CommandLine`, `${program} ${command.replace(MADE_UP, "")}`.trimEnd()];
	}
}
// src/rules/solve/demands.ts
const NO_EVENT = {};
const VALUES_PER_STEP = 32;
function meets(held, { term, wanted }) {
	try {
		return testOf(term)(term.field.everywhere && typeof held === "boolean" ? void 0 : held, NO_EVENT) === wanted;
	} catch (error) {
		if (error instanceof Undecidable) return false;
		throw error;
	}
}
function mayBeAbsent(demands) {
	return demands.every((demand) => meets(void 0, demand));
}
function firstFitting(field, candidates, demands, budget, allowed = () => true) {
	let failure = "none";
	for (const value of candidates) {
		const unmet = demands.find((demand) => {
			const { operator, values } = demand.term;
			budget.left -= field.kind || operator === "like" ? 1 : 1 + values.length / VALUES_PER_STEP;
			return !meets(value, demand);
		});
		if (!unmet && value !== field.zero && allowed(value)) return { value };
		if (unmet && !field.kind && !meets(value, {
			term: unmet.term,
			wanted: !unmet.wanted
		})) failure = "unsure";
		if (budget.left < 0) return "unsure";
	}
	return failure;
}
// src/rules/solve/text-search.ts
const MOST_ROUNDS = 40;
const PATTERNS_PER_STEP = 16;
function chooseText(field, demands, budget, near) {
	const forms = (wanted) => demands.flatMap((demand) => demand.wanted === wanted && formsOf(demand.term) || []);
	return new TextSearch(field, demands, forms(false), budget, near).among(forms(true).sort((a, b) => a.size - b.size));
}
var TextSearch = class {
	field;
	demands;
	unwanted;
	budget;
	near;
	#live = new Map();
	#caseBlind;
	constructor(field, demands, unwanted, budget, near) {
		this.field = field;
		this.demands = demands;
		this.unwanted = unwanted;
		this.budget = budget;
		this.near = near;
		this.#caseBlind = demands.every(({ term: { operands } }) => !operands?.cased && !operands?.regex && !operands?.timePart);
	}
	among(wanted) {
		const lists = wanted.map((forms) => [...forms.values()]);
		return lists.every((forms) => forms.some((form) => this.#isLive(form))) ? this.#combine(lists, []) : "none";
	}
	#isLive(form) {
		let live = this.#live.get(form);
		if (live === void 0) {
			live = !this.unwanted.some((forms) => forms.has(form.key)) && (this.budget.left < 0 || !this.#firstUnwanted(coveredTest(form)));
			this.#live.set(form, live);
		}
		return live;
	}
	#firstUnwanted(test) {
		for (const forms of this.unwanted) {
			this.budget.left -= forms.size / PATTERNS_PER_STEP;
			for (const form of forms.values()) if (test(form)) return form;
		}
	}
	#combine(lists, chosen) {
		const last = chosen.at(-1);
		if (last?.pattern?.every((part) => typeof part === "string") && (last.cased || this.#caseBlind)) return this.#firstOf([last.pattern.join("")]);
		const forms = lists[chosen.length];
		if (!forms) return this.#textFor(chosen);
		const again = forms.filter(({ key }) => chosen.some((other) => other.key === key));
		let failure = "none";
		for (const form of again.length > 0 ? again.slice(0, 1) : forms) {
			if ((this.budget.left -= 1 / PATTERNS_PER_STEP) < 0) return "unsure";
			if (chosen.some((other) => endsClash(form, other)) || !this.#isLive(form)) continue;
			const choice = this.#combine(lists, [...chosen, form]);
			if (typeof choice !== "string") return choice;
			if (choice === "unsure") failure = choice;
		}
		return failure;
	}
	#textFor(chosen) {
		const samples = chosen.map(samplePatterns);
		const plain = samples.map(([first = [0]]) => first);
		const varied = samples.flatMap((patterns, index) => patterns.slice(1).map((pattern) => plain.with(index, pattern)));
		for (const patterns of [plain, ...varied]) {
			const choice = this.#firstOf(believableTexts(this.field, patterns, this.demands, this.near));
			if (choice !== "none") return choice;
		}
		const goals = chosen.flatMap((form) => treeOf(form) ?? []).map((tree) => ({
			tree,
			wanted: true
		}));
		for (let round = 0; round < MOST_ROUNDS; round += 1) {
			const found = findText(goals, this.budget);
			if (typeof found === "string") return found;
			const choice = this.#firstOf([found.text]);
			if (choice !== "none") return choice;
			const hit = this.#firstUnwanted((form) => accepts(form, found.text) && treeOf(form) !== void 0);
			const tree = hit && treeOf(hit);
			if (!tree) break;
			goals.push({
				tree,
				wanted: false
			});
		}
		return "unsure";
	}
	#firstOf(texts) {
		return firstFitting(this.field, texts, this.demands, this.budget);
	}
};
function endsClash({ compared: one }, { compared: other }) {
	const differ = (index, method) => {
		const [a, b] = [one?.at(index), other?.at(index)];
		if (typeof a !== "string" || typeof b !== "string") return false;
		return !foldCase(a)[method](foldCase(b)) && !foldCase(b)[method](foldCase(a));
	};
	return differ(0, "startsWith") || differ(-1, "endsWith");
}
// src/rules/solve/loose-values.ts
const [MINUTE, DAY] = [6e4, 864e5];
function looseValue(field, demands, budget, near) {
	const among = (values, some = demands) => firstFitting(field, values, some, budget);
	const tried = among(demands.flatMap(({ term, wanted }) => wanted && examplesOf(term).tries || []));
	if (tried !== "none") return tried;
	const about = (sort, timed = false) => demands.filter(({ term }) => !formsOf(term) && examplesOf(term)[sort] && term.operands?.timePart !== void 0 === timed);
	const [numbers, networks, times] = [
		about("numbers"),
		about("networks"),
		about("numbers", true)
	];
	const needed = (some) => some.some(({ wanted }) => wanted);
	const searches = [{
		some: numbers,
		values: () => numbersAround(numbers)
	}, {
		some: networks,
		values: () => addressesAt(networks)
	}];
	for (const { some, values } of searches) {
		const choice = some.length > 0 ? among(values()) : "none";
		if (choice !== "none") return choice;
		if (needed(some) && among(values(), some) === "none" && some.every(isExact)) return "none";
	}
	const time = times.length > 0 ? among(timesAround(times)) : "none";
	if (time !== "none") return time;
	const text = chooseText(field, demands, budget, typeof near === "string" ? near : void 0);
	if (typeof text !== "string") return needed(numbers) && String(Number(text.value)) !== text.value ? "unsure" : text;
	const truth = among([true, false]);
	return truth === "none" ? text : truth;
}
function isExact({ term }) {
	return examplesOf(term).numbers?.every((bound) => Math.abs(bound) < 2 ** 52) ?? true;
}
function* numbersAround(demands) {
	const written = demands.toSorted((a, b) => Number(b.wanted) - Number(a.wanted)).flatMap(({ term }) => term.values);
	yield* written;
	const marks = written.map(Number);
	for (const mark of marks) yield* [Math.floor(mark) + 1, Math.ceil(mark) - 1];
	marks.sort((a, b) => a - b);
	for (let index = 1; index < marks.length; index += 1) yield (marks[index - 1] + marks[index]) / 2;
}
function* addressesAt(demands) {
	yield* ADDRESSES;
	const networks = demands.flatMap(({ term }) => examplesOf(term).networks ?? []);
	for (const offsets of [[10n], [
		0n,
		-1n,
		1n
	]]) for (const { family, first, last } of networks) for (const address of offsets.flatMap((offset) => [first + offset, last + offset])) if (address >= 0n && address < 1n << (family === 4 ? 32n : 128n)) yield addressText(family, address);
}
function* timesAround(demands) {
	const textAt = (time) => new Date(time).toISOString().replace(".000", "");
	const on = (...parts) => demands.filter(({ term }) => parts.includes(term.operands?.timePart ?? ""));
	const clock = on("hour", "minute");
	let minute = 0;
	while (minute < 1439 && !clock.every((demand) => meets(textAt(minute * MINUTE), demand))) minute += 1;
	const years = on("year").flatMap(({ term }) => term.values.flatMap((year) => [
		0,
		1,
		-1
	].map((step) => Number(year) + step)));
	for (const year of [2026, ...years.filter((year) => year >= 1e3 && year <= 9998)]) for (let day = 0; day < 366; day += 1) yield textAt(Date.UTC(year, 0) + day * DAY + minute * MINUTE);
}
// src/rules/solve/typed-values.ts
function anyValue(field, demands, budget) {
	if (mayBeAbsent(demands)) return { value: void 0 };
	if (!field.kind) return looseValue(field, demands, budget);
	return firstFitting(field, decisiveValues(field, demands) ?? [freeText(demands)], demands, budget);
}
function decisiveValues(field, demands) {
	let pinned;
	for (const { term, wanted } of demands) {
		const only = wanted ? examplesOf(term).only : void 0;
		if (only && only.length < (pinned?.length ?? 1e400)) pinned = only;
	}
	if (pinned || field.kind === "text") return pinned;
	if (field.kind === "number") return edges(field, demands);
	return field.kind === "truth" ? [true] : field.choices ?? [];
}
function* edges(field, demands) {
	const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = field;
	const marks = [
		...demands.map(({ term }) => examplesOf(term)).flatMap(({ only, bound }) => only ?? bound ?? []),
		0,
		min,
		max,
		field.live?.max ?? max
	];
	for (const mark of marks) for (const value of [
		mark,
		mark + 1,
		mark - 1
	]) if (value >= min && value <= max) yield value;
	if (!field.fractional) return;
	let below = min;
	for (const mark of marks.sort((a, b) => a - b)) {
		if (mark > below && mark <= max) yield below / 2 + mark / 2;
		below = Math.max(below, mark);
	}
}
function piecesOf(demands) {
	let [start, end] = ["", ""];
	const middle = new Set();
	for (const { term, wanted } of demands) {
		const piece = wanted ? examplesOf(term) : {};
		if (piece.start && piece.start.length > start.length) start = piece.start;
		if (piece.end && piece.end.length > end.length) end = piece.end;
		if (piece.middle) middle.add(piece.middle);
	}
	return {
		start,
		middle: [...middle].filter((text) => !start.includes(text) && !end.includes(text)),
		end
	};
}
function freeText(demands) {
	const { start, middle, end } = piecesOf(demands);
	return [
		start,
		...middle,
		end
	].join("\udc00");
}
// src/rules/solve/realistic.ts
const PADDING = [
	"",
	"x",
	"0",
	"q",
	"_",
	"z",
	"7"
];
function realisticValues(budget, fill) {
	return (field, demands, held, fits) => {
		const required = field.live?.required === true;
		const kept = fits && (held !== void 0 || !fill);
		if (kept && (held !== void 0 || !required)) return { value: held };
		const choice = liveValue(field, demands, budget, held);
		if (typeof choice !== "string") return kept ? { value: held } : choice;
		return !required && mayBeAbsent(demands) ? { value: void 0 } : choice;
	};
}
function liveValue(field, demands, budget, near) {
	if (!field.kind) return looseValue(field, demands, budget, near);
	if (demands.some(({ term, wanted }) => term.operator === "present" && !wanted)) return "none";
	const among = (values) => firstFitting(field, values, demands, budget, (value) => liveForm(field, value) === value);
	const decisive = decisiveValues(field, demands);
	if (decisive) {
		const sample = field.kind === "number" && demands.every(({ term, wanted }) => term.operator === (wanted ? "present" : "equals")) ? among(sampleNumbers(field)) : "none";
		return sample === "none" ? among(decisive) : sample;
	}
	if (anyValue(field, demands, budget) === "none") return "none";
	const pieces = piecesOf(demands);
	if (isNeverLive(field, pieces)) return "none";
	const address = field.live?.form === "address";
	if (address || sampleTexts(field) === ADDRESSES) {
		const every = everyAddress(pieces);
		const everyday = among(ADDRESSES);
		const choice = everyday === "none" ? among(every ?? addressesAround(pieces)) : everyday;
		if (typeof choice !== "string") return choice;
		if (address) return every ? choice : "unsure";
	}
	const choice = among(textsAround(field, pieces));
	return choice === "none" ? "unsure" : choice;
}
function isNeverLive({ live }, { start, middle, end }) {
	const { form, longest = 1e400 } = live ?? {};
	const pieces = [
		start,
		...middle,
		end
	];
	if (pieces.some((piece) => require_index.byteLength(piece) > longest)) return true;
	if (form === void 0) return false;
	if (trimmedStart(start) !== start || trimmedEnd(end) !== end) return true;
	if (form === "address") return /[^\da-f:.]/.test(start.replace(/%.*/s, ""));
	if (form === "hostname" && end.endsWith(".")) return true;
	return form !== "trimmed" && pieces.some((piece) => lowered(piece) !== piece);
}
function* textsAround(field, { start, middle, end }) {
	const samples = sampleTexts(field);
	const [sample = ""] = samples;
	const shortest = field.live?.shortest ?? 1;
	const pieces = [
		start,
		...middle,
		end
	].filter(Boolean);
	if (pieces.length === 0) {
		yield* samples;
		for (let number = 2; number < 100; number += 1) yield `${sample}${number}`;
		for (const character of PADDING) yield character.repeat(shortest);
		return;
	}
	const { joint, head, tail } = fillersFor(field, sample, pieces);
	for (const core of new Set([joint, ...PADDING].map((filler) => pieces.join(filler)))) for (const before of start ? [""] : [head, ...PADDING]) for (const after of end ? [""] : [tail, ...PADDING]) {
		const text = before + core + after;
		yield end ? text.padStart(start ? 0 : shortest, "0") : text.padEnd(shortest, "0");
	}
}
function fillersFor(field, sample, pieces) {
	const [first = "", second = "", last = first] = [
		pieces[0],
		pieces[1],
		pieces.at(-1)
	];
	const opens = (piece) => /[-_./\\@:= ]$/.test(piece);
	const closes = (piece) => !/^[\p{L}\p{N}]/u.test(piece);
	const word = /^[\w-]+$/.test(sample) ? sample : "example";
	const prose = sample.includes(" ") || pieces.some((piece) => piece.includes(" "));
	const [before, after] = field.path.endsWith("raw_record") ? ["sshd[812]: ", " [preauth]"] : ["the ", " again"];
	return {
		joint: opens(first) && closes(second) ? "01" : opens(first) || closes(second) ? "" : prose ? " " : "-",
		head: first.startsWith("/") ? "/srv" : closes(first) ? word : prose ? before : "old-",
		tail: opens(last) ? word : prose ? after : "2"
	};
}
// src/rules/solve/search.ts
const DEEPEST = 1e3;
const STEPS = {
	each: 20,
	spare: 500,
	most: 1e5
};
function findEvent(goals, options) {
	const start = {
		event: options.from ?? {},
		changes: 0,
		demands: new Map(),
		spanning: [],
		forks: [],
		settledIds: new Set(),
		unsure: false
	};
	const found = new Search(goals, options).extend(start, goals, 0);
	if (typeof found === "string" || !options.ids) return found;
	return goals.every(({ term, wanted }) => answerOf(term, found.event) === wanted) ? found : "unsure";
}
function satisfiable(term, ids) {
	let size = 0;
	visit(term, (inner) => size += inner.kind === "predicate" ? inner.values.length || 1 : 1);
	const budget = { left: Math.min(STEPS.spare + STEPS.each * size, STEPS.most) };
	const found = findEvent([{
		term,
		wanted: true
	}], {
		budget,
		choose: anyValues(budget),
		ids
	});
	return found === "unsure" ? void 0 : found !== "none";
}
function anyValues(budget) {
	return (field, demands, value, fits) => fits ? { value } : anyValue(field, demands, budget);
}
var Search = class {
	goals;
	options;
	#paths;
	constructor(goals, options) {
		this.goals = goals;
		this.options = options;
	}
	extend(before, goals, depth) {
		const { budget, ids } = this.options;
		if (budget.left < 0 || depth > DEEPEST) return "unsure";
		const state = this.#settled(before, goals);
		if (state === "none") return state;
		if (state.unsure && !ids) return "unsure";
		let unmet;
		for (const fork of state.forks) {
			budget.left -= 1;
			const { terms } = fork.term;
			const items = ids ? terms.filter((term) => !state.settledIds.has(fork.wanted ? -ids.of(term) : ids.of(term))) : terms;
			const rank = ids ? items.length : fork.size;
			if (unmet && rank >= unmet.rank) continue;
			budget.left -= fork.size;
			if (items.length === 0 || answerOf(fork.term, state.event) !== fork.wanted) unmet = {
				fork,
				items,
				rank
			};
		}
		if (!unmet) return state.unsure ? "unsure" : {
			event: state.event,
			changes: state.changes
		};
		const { fork, items } = unmet;
		const rest = {
			...state,
			forks: state.forks.filter((other) => other !== fork)
		};
		let failure = "none";
		for (const term of items) {
			const found = this.extend(rest, [{
				term,
				wanted: fork.wanted
			}], depth + 1);
			if (typeof found !== "string" || found === "unsure" && state.unsure) return found;
			if (found === "unsure") failure = found;
		}
		return failure;
	}
	#settled(before, goals) {
		const { budget, choose, from = {}, mostChanges = 1e400, ids } = this.options;
		const added = new Map();
		const [forks, spanning] = [[...before.forks], [...before.spanning]];
		const settledIds = ids ? new Set(before.settledIds) : void 0;
		const take = (term, wanted) => {
			budget.left -= 1;
			const id = ids ? wanted ? ids.of(term) : -ids.of(term) : 0;
			if (settledIds?.add(id).has(-id)) return false;
			if (term.kind === "predicate") {
				if (spansFields(term)) spanning.push({
					term,
					wanted
				});
				else require_index.pushTo(added, term.field.path, {
					term,
					wanted
				});
			} else if (!isGroup(term)) return take(term.term, wanted !== (term.kind === "not"));
			else if (term.kind === "all" === wanted || term.terms.length === 1) return term.terms.every((inner) => take(inner, wanted));
			else forks.push({
				term,
				wanted,
				size: sizeOf(term)
			});
			return true;
		};
		if (!goals.every(({ term, wanted }) => take(term, wanted))) return "none";
		const event = { ...before.event };
		const demands = new Map(before.demands);
		let { changes, unsure } = before;
		for (const [path, fresh] of added) {
			const { field } = fresh[0].term;
			if (field.fixed !== void 0) {
				if (fresh.every((demand) => meets(demand.term.field.fixed, demand))) continue;
				return "none";
			}
			const all = demands.get(path)?.all.concat(fresh) ?? fresh;
			demands.set(path, {
				field,
				all
			});
			budget.left -= all.length;
			const held = field.read(event);
			const untouched = held === field.read(from);
			const fits = (before.unsure ? all : fresh).every((demand) => meets(held, demand));
			if (!fits && untouched && changes >= mostChanges) return "none";
			const choice = choose(field, all, held, fits);
			if (choice === "none") return choice;
			if (choice === "unsure") unsure = true;
			else if (choice.value !== held) {
				if (untouched) changes += 1;
				event[path] = choice.value;
			}
		}
		if (spanning.length > 0) {
			const met = meetAcross(event, spanning, demands, this.#pathsRead(), (field, all) => choose(field, all, void 0, false));
			if (met === "none") return met;
			unsure ||= met === "unsure";
		}
		return {
			event,
			changes,
			demands,
			spanning,
			forks,
			settledIds: settledIds ?? before.settledIds,
			unsure
		};
	}
	#pathsRead() {
		return this.#paths ??= new Set(fieldsOf(this.goals.map(({ term }) => term)).keys());
	}
};
// src/rules/solve/examples.ts
const SEARCH_STEPS = 6e4;
const STEPS_PER_VALUE = 100;
const MOST_STARTS = 3;
var ExampleFinder = class {
	versions;
	language;
	ids;
	budget;
	#fields;
	#predicates;
	#steps;
	#known;
	constructor(versions, language, ids, budget, kept = []) {
		this.versions = versions;
		this.language = language;
		this.ids = ids;
		this.budget = budget;
		const terms = versions.flatMap(({ stages }) => stages.map(({ term }) => term));
		const predicates = [];
		for (const term of terms) visit(term, (inner) => inner.kind === "predicate" && predicates.push(inner));
		this.#predicates = require_index.groupBy(predicates, ({ field }) => field.path);
		this.#steps = SEARCH_STEPS + STEPS_PER_VALUE * predicates.reduce((sum, { values }) => sum + values.length, 0);
		const grouping = versions.flatMap((rule) => windowFields(rule));
		const fields = new Map([...fieldsOf(terms), ...grouping.map((field) => [field.path, field])]);
		this.#fields = [...fields.values()].filter((field) => !field.everywhere && field.fixed === void 0);
		const ranked = versions.flatMap((rule) => rule.cases).toSorted((a, b) => Number(a.expect !== "match") - Number(b.expect !== "match"));
		const copied = [...this.#fields, ...kept];
		this.#known = ranked.flatMap((test) => eventsOf(test).slice(0, MOST_STARTS)).map((event) => this.#cut(event, copied));
	}
	prefer(event) {
		this.#known.unshift(event);
	}
	find(goals, from) {
		const met = (event) => goals.every(({ term, wanted }) => answerOf(term, event) === wanted);
		const known = from ? void 0 : this.#known.find(met);
		if (known) return this.#filled(known, met);
		const any = this.#search(goals, (budget) => ({ choose: anyValues(budget) }));
		if (any === "none") return any;
		const found = (from ? [from] : this.#known.slice(0, MOST_STARTS)).map((start) => this.#search(goals, (budget) => ({
			choose: this.#realistic(budget, false),
			from: start
		}))).filter((found) => typeof found !== "string").sort((a, b) => a.changes - b.changes)[0] ?? this.#search(goals, (budget) => ({ choose: this.#realistic(budget, true) }));
		if (typeof found !== "string") return this.#filled(found.event, met);
		return found === "none" && any !== "unsure" ? "unreal" : "unsure";
	}
	#styled(field) {
		return this.language.isForUnix?.(this.versions[0]) ? {
			...field,
			unix: true
		} : field;
	}
	#realistic(budget, fill) {
		const choose = realisticValues(budget, fill);
		return (field, ...rest) => choose(this.#styled(field), ...rest);
	}
	#search(goals, options) {
		const allowed = Math.min(this.#steps, this.budget.left);
		const budget = { left: allowed };
		const found = findEvent(goals, {
			...options(budget),
			budget,
			ids: this.ids
		});
		this.budget.left -= allowed - budget.left;
		return found;
	}
	#cut(event, fields) {
		const cut = {};
		for (const field of fields) {
			const held = field.read(event);
			const value = isValue(held) ? liveForm(field, held) : held;
			if (value !== void 0) cut[field.path] = value;
		}
		return cut;
	}
	#filled(found, met) {
		const { limits } = this.language;
		let event = Object.fromEntries(Object.entries(found).filter(([, value]) => value !== void 0));
		const fill = (field) => {
			if (field.read(event) !== void 0 || Object.keys(event).length >= limits.eventFields) return false;
			const unchanged = (this.#predicates.get(field.path) ?? []).filter((term) => !spansFields(term)).map((term) => ({
				term,
				wanted: answerOf(term, event) === true
			}));
			const budget = { left: SEARCH_STEPS / 10 };
			for (const demands of [
				unchanged,
				unchanged.filter(({ wanted }) => !wanted),
				[]
			]) {
				const choice = liveValue(this.#styled(field), demands, budget);
				const filled = typeof choice === "string" ? event : {
					...event,
					[field.path]: choice.value
				};
				if (filled !== event && met(filled)) return Boolean(event = filled);
			}
			return false;
		};
		this.#fields.forEach(fill);
		if (Object.keys(event).length === 0) [...this.language.caseFields(this.versions[0]).values()].some(fill);
		for (const [path, value] of agreeingValues(event)) if (met({
			...event,
			[path]: value
		})) event = {
			...event,
			[path]: value
		};
		const order = new Map(this.#fields.map(({ path }, index) => [path, index]));
		const entries = Object.entries(event).sort(([a], [b]) => (order.get(a) ?? 1e400) - (order.get(b) ?? 1e400) || 0);
		return entries.length <= limits.eventFields ? Object.fromEntries(entries) : "unsure";
	}
};
function windowFields({ window, stages }, seen = new Set()) {
	const own = [...window?.groupBy ?? [], ...window?.correlation?.fields ?? []];
	return stages.flatMap(({ refersTo, aliases }) => {
		if (!refersTo?.window) return own.map((field) => aliases?.get(field.path) ?? field);
		return seen.has(refersTo) ? [] : windowFields(refersTo, seen.add(refersTo));
	});
}
function eventsOf(test) {
	return test.kind === "event" ? [test.event] : burstsOf(test).map(({ event }) => event);
}
// src/rules/solve/timelines.ts
const LONGEST_TIMELINE = 8192;
const MOST_SUBSETS = 16;
const STEPS_PER_EVENT = 8;
var TimelineDrafter = class {
	examples;
	budget;
	constructor(examples, budget) {
		this.examples = examples;
		this.budget = budget;
	}
	firings(logic, bursts) {
		for (const { repeat } of bursts) this.budget.left -= STEPS_PER_EVENT * repeat;
		try {
			return play(logic, bursts).flatMap(({ fate, number }) => fate === "fired" ? number : []);
		} catch (error) {
			if (error instanceof Undecidable) return void 0;
			throw error;
		}
	}
	*timelines(logic, rivals, preferred) {
		const windows = [logic, ...rivals].flatMap((each) => windowsIn(each));
		const shortest = windowsIn(logic).reduce((least, { within }) => within < least ? within : least, require_duration.HOUR);
		for (const long of this.#scripts(logic, windows, {
			preferred,
			groups: new Map()
		})) {
			if (this.budget.left < 0) return;
			const [first] = this.firings(logic, paced(long, 0n)) ?? [];
			if (first === void 0) continue;
			const script = long.slice(0, first);
			const pace = 1000000000n * BigInt(first) <= shortest ? require_duration.SECOND : 0n;
			for (const events of [script, ...this.#withOutsider(script, logic, windows)]) {
				yield paced(events, pace);
				for (const { within } of first > 1 ? windowsIn(logic) : []) yield paced(events, pace, within);
				if (pace > 0n) yield paced(events, 0n);
			}
		}
	}
	*#scripts(logic, windows, context, outer) {
		const { kind, stages, window } = logic;
		const units = stages.map((stage) => {
			const { refersTo } = stage;
			if (!refersTo?.window) return this.#eventFor(stage, logic, context, outer);
			for (const script of this.#scripts(refersTo, windows, context, stage)) if (this.firings(refersTo, paced(script, 0n))?.length) return script;
			return [];
		});
		const amounts = windows.flatMap(({ atLeast, correlation }) => correlation?.bounds.map(({ value }) => value) ?? atLeast);
		const most = Math.min(LONGEST_TIMELINE, Math.floor(Math.max(1, ...amounts)) + 1);
		const { measure, fields = [] } = window?.correlation ?? {};
		if (kind === "sequence" || measure === "rules" || measure === "ordered") {
			yield units.flat();
			yield units.toReversed().flat();
			for (let subset = 1; subset < Math.min(2 ** units.length, MOST_SUBSETS); subset += 1) yield units.filter((_, index) => subset & 1 << index).flat();
			for (const index of units.keys()) yield units.toSpliced(index, 1).flat();
			return;
		}
		for (const unit of units.filter(({ length }) => length > 0).slice(0, MOST_SUBSETS)) {
			const times = (count, vary) => Array.from({ length: Math.min(count, LONGEST_TIMELINE / unit.length) }, (_, index) => unit.map((event) => vary(event, index))).flat();
			if (measure === "values") yield times(most, (event, index) => ({
				...event,
				...Object.fromEntries(fields.map((field) => [field.path, varied(field.read(event), index)]))
			}));
			else if (measure === void 0 || measure === "events") yield times(most, (event) => event);
			for (const amount of measure === "values" || fields.length === 0 ? [] : amounts) for (const number of [
				amount / 2,
				amount / 2 + 1,
				amount,
				amount + 1,
				amount - 1,
				amount + .5,
				amount - .5
			]) {
				const at = (event, value) => ({
					...event,
					[fields[0]?.path ?? ""]: value
				});
				yield times(2, (event) => at(event, number));
				for (const start of [0, 2 * number]) yield times(2, (event, index) => at(event, index === 0 ? start : 2 * number - start));
			}
		}
	}
	#eventFor(stage, { stages, window }, { preferred, groups }, outer) {
		const nameOf = (path) => [...outer?.aliases ?? []].find(([, field]) => field.path === path)?.[0] ?? path;
		const grouping = (window?.groupBy ?? []).map((field) => [nameOf(field.path), stage.aliases?.get(field.path) ?? field]);
		const together = grouping.flatMap(([name, field]) => groups.has(name) ? holding(field, groups.get(name), true) : []);
		const own = [{
			term: stage.term,
			wanted: true
		}, ...together];
		const alone = stages.filter((other) => other !== stage).map(({ term }) => ({
			term,
			wanted: false
		}));
		const from = preferred && answerOf(stage.term, preferred) ? preferred : void 0;
		let event = from ? "none" : this.examples.find([...own, ...alone]);
		if (typeof event === "string") event = this.examples.find(own, from);
		if (typeof event === "string") return [];
		for (const [name, field] of grouping) {
			const held = field.read(event);
			if (isValue(held)) groups.set(name, held);
		}
		return [event];
	}
	*#withOutsider(script, logic, windows) {
		const own = new Set(windowsIn(logic).flatMap(({ groupBy }) => groupBy.map(({ path }) => path)));
		const fields = new Map(windows.flatMap(({ groupBy }) => groupBy.map((field) => [field.path, field])));
		const last = script.at(-1);
		const filled = logic.stages.filter(({ term }) => answerOf(term, last)).map(({ term }) => ({
			term,
			wanted: true
		}));
		for (const field of fields.values()) {
			const held = field.read(last);
			if (own.has(field.path) || !isValue(held)) continue;
			const outsider = this.examples.find([...filled, holding(field, held, false)], last);
			if (typeof outsider !== "string") yield script.with(-1, outsider);
			yield script.with(-1, Object.fromEntries(Object.entries(last).filter(([path]) => path !== field.path)));
		}
	}
};
function windowsIn({ window, stages }, found = new Set()) {
	if (window && !found.has(window)) {
		found.add(window);
		for (const { refersTo } of stages) if (refersTo) windowsIn(refersTo, found);
	}
	return [...found];
}
function holding(field, value, wanted) {
	return {
		term: field.kind ? predicate(field, "equals", value) : {
			...predicate(field, "like", value),
			operands: { cased: true }
		},
		wanted
	};
}
function varied(held, index) {
	const address = typeof held === "string" ? parseAddress(held) : void 0;
	if (address) return addressText(address.family, address.first + BigInt(index));
	if (typeof held === "number") return held + index;
	return String(held ?? "example").replace(/(\.\w+)?$/, index === 0 ? "$1" : `${index + 1}$1`);
}
function paced(script, pace, end) {
	const bursts = [];
	for (const [index, event] of script.entries()) {
		const [last, late] = [bursts.at(-1), end !== void 0 && index === script.length - 1];
		if (last?.event === event && !late) bursts[bursts.length - 1] = {
			...last,
			repeat: last.repeat + 1
		};
		else bursts.push({
			event,
			time: (late ? end : void 0) ?? BigInt(index) * pace,
			repeat: 1,
			every: pace
		});
	}
	return bursts;
}
// src/rules/rule.ts
const EXPECTATIONS = ["match", "no_match"];
function about(rule) {
	return {
		...rule.file.place(rule.at.id),
		rule: rule.id
	};
}
function pointingAt(rule, { file, at, part }, name) {
	return {
		...file.place(at),
		rule: rule.id,
		case: name,
		part,
		excerpt: file.excerpt(at)
	};
}
function levelFor({ active }) {
	return active ? "error" : "warning";
}
// src/rules/cases/reasons.ts
const MOST_REASONS = 24;
const MOST_ITEMS = 8;
var Reasons = class {
	event;
	omitted = 0;
	#room = MOST_REASONS;
	#found = [];
	constructor(event) {
		this.event = event;
	}
	of(term, answer, underHeading) {
		this.#found = [];
		this.#room -= Number(underHeading);
		if (term.kind === "all" && this.#room > 0) this.#within(term, answer, Number(underHeading));
		else this.#add(term, answer, Number(underHeading));
		return this.#found;
	}
	#add(term, answer, depth) {
		if (this.#room <= 0) return void (this.omitted += 1);
		this.#room -= 1;
		this.#found.push({
			term,
			answer,
			depth,
			held: term.kind === "predicate" ? term.field.read(this.event) : void 0
		});
		if (isGroup(term)) this.#within(term, answer, depth + 1);
		else if (term.kind === "not" && term.term.kind === "named") this.#within(term.term.term, !answer, depth + 1);
		else if (term.kind !== "predicate") this.#within(term.term, answer !== (term.kind === "not"), depth + 1);
	}
	#within(term, answer, depth) {
		if (!isGroup(term)) return this.#add(term, answer, depth);
		const deciding = term.terms.filter((inner) => answerOf(inner, this.event) === answer);
		const shown = deciding.length > MOST_ITEMS ? this.#likeliest(deciding) : deciding;
		for (const inner of shown) this.#add(inner, answer, depth);
		this.omitted += deciding.length - shown.length;
	}
	#likeliest(terms) {
		const ranked = terms.map((term) => ({
			term,
			score: this.#closeness(term)
		})).sort((a, b) => b.score - a.score);
		const kept = new Set(ranked.slice(0, MOST_ITEMS).map(({ term }) => term));
		return terms.filter((term) => kept.has(term));
	}
	#closeness(term) {
		if (term.kind === "not") return 1;
		if (term.kind === "named") return this.#closeness(term.term);
		if (isGroup(term)) return term.terms.filter((inner) => answerOf(inner, this.event)).length / term.terms.length;
		const held = term.field.read(this.event);
		if (held === void 0) return 0;
		const wanted = [...String(term.values[0] ?? "").slice(0, 80)];
		const text = String(held);
		const start = examplesOf(term).end === void 0 ? 0 : text.length - wanted.length;
		return (wanted.filter((character, index) => text[start + index] === character).length + 1) / (wanted.length + 2);
	}
};
// src/rules/cases/explain.ts
function explainDecision({ kind, stages }, event, wording) {
	const reasons = new Reasons(event);
	const filled = stages.filter(({ term }) => holds(term, event));
	const matched = filled.length > 0;
	const lines = (matched ? filled : stages).flatMap((stage) => {
		const body = reasons.of(stage.term, matched, kind === "sequence").map((reason) => require_index.indented(wording.reason(reason), reason.depth));
		if (kind !== "sequence") return body;
		return [[require_index.cite(stage), `  the stage ${require_index.inBackticks(stage.name)} ${matched ? "matched" : "did not match"}:`], ...body];
	});
	return reasons.omitted > 0 ? [...lines, `… and ${require_index.counted(reasons.omitted, "more condition")}`] : lines;
}
// src/rules/windows/measure-text.ts
const COMPARISONS = {
	gt: "more than",
	gte: "at least",
	lt: "fewer than",
	lte: "at most",
	eq: "exactly",
	neq: "other than"
};
function amountText({ measure, fields, percentile = 50 }, amount) {
	const plural = amount.endsWith(" 1") || amount === "1" ? "" : "s";
	const names = require_index.listed(fields.map(({ path }) => require_index.visible(path)));
	return {
		events: `${amount} event${plural}`,
		values: `${amount} different value${plural} of ${names}`,
		sum: `a sum of ${amount} in ${names}`,
		average: `an average of ${amount} in ${names}`,
		percentile: `${percentile === 50 ? "a median" : `a percentile ${percentile}`} of ${amount} in ${names}`,
		rules: `${amount} of its rules`,
		ordered: `${amount} of its rules in order`
	}[measure];
}
function demandText(correlation) {
	if (correlation.seen) return "its condition to hold of the rules seen";
	const counts = ![
		"sum",
		"average",
		"percentile"
	].includes(correlation.measure);
	const bounds = correlation.bounds.map(({ comparison, value }) => `${comparison === "lt" && !counts ? "less than" : COMPARISONS[comparison]} ${value}`);
	return amountText(correlation, require_index.listed(bounds));
}
// src/rules/windows/rows.ts
const MOST_ROWS = 24;
const END_ROWS = 4;
const LONGEST_VALUE = 46;
const WIDEST_COLUMN = 60;
function timelineRows(rule, played, mark) {
	const kept = keptRuns(runsOf(played, mark.number), mark.number);
	const tenants = new Set(played.map(({ event }) => rule.window?.tenant?.read(event))).size > 1;
	const grouping = tenants || (rule.window?.groupBy.length ?? 0) > 0;
	const cells = kept.map((run) => [
		ranged(run, ({ number }) => String(number)),
		ranged(run, ({ time }) => require_duration.shortDuration(time)),
		...grouping ? [groupOf(rule, run.first, tenants)] : [],
		fateOf(rule, run)
	]);
	const header = [
		"event",
		"time",
		...grouping ? ["group"] : [],
		"fate"
	];
	const widths = header.map(({ length }, column) => {
		return Math.min(WIDEST_COLUMN, Math.max(length, ...cells.map((row) => row[column]?.length ?? 0)));
	});
	const aligned = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd();
	const lines = [`  ${aligned(header)}`];
	for (const [index, { first }] of kept.entries()) {
		const skipped = first.number - 1 - (kept[index - 1]?.last.number ?? 0);
		if (skipped > 0) lines.push(`  … ${require_index.counted(skipped, "more event")}`);
		const row = aligned(cells[index] ?? []);
		lines.push(first.number === mark.number ? `> ${row}  ← ${mark.note}` : `  ${row}`);
	}
	return lines;
}
function runsOf(played, marked) {
	const runs = [];
	for (const event of played) {
		const run = runs.at(-1);
		if (run && event.number !== marked && run.last.number !== marked && continues(run, event)) run.last = event;
		else runs.push({
			first: event,
			last: event
		});
	}
	const single = (event) => ({
		first: event,
		last: event
	});
	return runs.flatMap((run) => run.last.number === run.first.number + 1 ? [single(run.first), single(run.last)] : run);
}
function continues({ first, last }, next) {
	const same = next.fate === first.fate && next.lacks === first.lacks && next.window === first.window && next.stages === first.stages;
	const sameLoss = next.expired === first.expired && next.trimmed === first.trimmed;
	return same && sameLoss && next.related.length === first.related.length && next.time >= last.time;
}
function keptRuns(runs, marked) {
	if (runs.length <= MOST_ROWS) return runs;
	const around = 16;
	const ideal = runs.findIndex(({ first }) => first.number === marked) - around + END_ROWS;
	const start = Math.min(Math.max(ideal, END_ROWS), runs.length - END_ROWS - around);
	return [
		...runs.slice(0, END_ROWS),
		...runs.slice(start, start + around),
		...runs.slice(-4)
	];
}
function ranged({ first, last }, show) {
	const [from, to] = [show(first), show(last)];
	return from === to ? from : `${from}–${to}`;
}
function groupOf(rule, { event, window, group }, tenants) {
	if (window === 0) return "";
	const values = (rule.window?.groupBy ?? []).map((field) => group ? group[field.path] : field.read(event));
	const shown = [...tenants ? [rule.window?.tenant?.read(event)] : [], ...values].map((value) => {
		if (value === void 0) return "(none)";
		return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : require_index.quoted(String(value), LONGEST_VALUE);
	});
	return (tenants ? "tenant " : "") + shown.join(", ");
}
function fateOf(rule, run) {
	const { fate, expired, trimmed, lacks } = run.first;
	const related = ranged(run, (event) => String(event.related[0]?.number));
	if (fate === "no_match") return lacks === void 0 ? "no match" : `skipped: it has no ${require_index.inBackticks(lacks)} to be grouped by`;
	if (fate === "duplicate") return `duplicate of event ${related}`;
	if (!rule.window) return "fired";
	if (fate === "too_late") return `too late: over ${require_duration.shortDuration(rule.window.within)} older than event ${related}`;
	const held = `${ranged(run, (event) => require_index.formatNumber(event.held))} of ${require_index.formatNumber(rule.window.atLeast)}`;
	const count = fate === "fired" ? `fired, with ${held}` : `stored as ${held}`;
	const { correlation } = rule.window;
	const each = run.first === run.last ? "" : " each time";
	return [
		correlation ? measureOf(correlation, run) : rule.kind === "sequence" ? chainOf(rule, run) : count,
		...expired > 0 ? [`${require_index.counted(expired, "older event")} expired${each}`] : [],
		...trimmed > 0 ? [`the window is full at ${require_index.formatNumber(rule.window.capacity)}, so its oldest went`] : []
	].join("; ");
}
function chainOf({ stages }, { first, last }) {
	const chain = last.related.map(({ number }) => number).join(" → ");
	if (first.fate === "fired") return `fired, ${first === last ? "" : "the last "}on the chain ${chain}`;
	const names = stages.filter((_, stage) => first.stages & 1 << stage).map(({ name }) => require_index.quoted(name, LONGEST_VALUE));
	const filled = first.related.length;
	const state = filled === stages.length ? "the window already holds a chain" : `${filled} of ${stages.length} stages filled`;
	return `stored as ${names.join(" or ")}; ${state}`;
}
function measureOf(correlation, run) {
	const { fate, window, measured } = run.last;
	if (window === 0) return "taken by a correlation that this one refers to, which did not fire";
	if (correlation.seen) return fate === "fired" ? "fired" : "stored; the condition does not hold";
	if (measured === void 0) return "stored, with no number to measure";
	return `${fate}, with ${amountText(correlation, ranged(run, (event) => String(event.measured ?? "none")))}`;
}
// src/rules/windows/explain.ts
const MOST_RANGES = 6;
function explainTimeline(rule, test, why, played, wording) {
	const fired = played.filter(({ fate }) => fate === "fired").map(({ number }) => number);
	const mark = markOf(test, why, played, fired);
	const detail = [...termsOf(rule), ...timelineRows(rule, played, mark)];
	const upToMark = played.slice(0, mark.number);
	const marked = upToMark.at(-1);
	const decidedByMatch = marked?.fate === "fired" ? !rule.window && marked : lastUnmatched(upToMark);
	const step = decidedByMatch && stepOf(test, decidedByMatch.number);
	if (decidedByMatch && step) {
		const verb = decidedByMatch.decision.matched ? "matched" : "did not match";
		detail.push([require_index.cite({
			file: test.file,
			at: step.at
		}), `  event ${decidedByMatch.number} ${verb}:`]);
		detail.push(...explainDecision(rule, decidedByMatch.event, wording).map((line) => require_index.indented(line)));
	}
	const outcome = fired.length === 0 ? "did not fire" : `fired on ${numbered(fired)}`;
	const got = why === "detections" ? `gave ${require_index.formatNumber(fired.length)}: it ${outcome}` : outcome;
	return {
		message: `expected ${expectationOf(test, why)}, but the rule ${got}`,
		detail
	};
}
function stepOf({ steps }, number) {
	let events = 0;
	return steps.find(({ repeat }) => (events += repeat) >= number);
}
function lastUnmatched(played) {
	return played.findLast(({ fate, lacks }) => fate === "no_match" && lacks === void 0);
}
function expectationOf({ expect, firesOn, detections }, why) {
	if (expect === "no_match") return "no detection";
	if (firesOn && why !== "detections") return `${firesOn.length === 1 ? "a detection" : "detections"} on ${numbered(firesOn)}`;
	return detections === void 0 ? "a detection" : require_index.counted(detections, "detection");
}
function numbered(numbers) {
	const ranges = [];
	for (const number of numbers) {
		const range = ranges.at(-1);
		if (range?.[1] === number - 1) range[1] = number;
		else ranges.push([number, number]);
	}
	const shown = ranges.slice(0, MOST_RANGES).map(([from, to]) => from === to ? `${from}` : `${from}–${to}`);
	const rest = ranges.slice(MOST_RANGES).reduce((sum, [from, to]) => sum + to - from + 1, 0);
	return `${numbers.length === 1 ? "event" : "events"} ${require_index.listed(rest > 0 ? [...shown, `${require_index.formatNumber(rest)} more`] : shown)}`;
}
function markOf(test, why, played, fired) {
	if (test.firesOn && why !== "detections") {
		const expected = new Set(test.firesOn);
		const number = played.findIndex((event) => expected.has(event.number) !== (event.fate === "fired")) + 1;
		return {
			number,
			note: expected.has(number) ? "expected to fire" : "expected not to fire"
		};
	}
	const surplus = fired[test.expect === "no_match" ? 0 : test.detections ?? 1e400];
	if (surplus !== void 0) return {
		number: surplus,
		note: "expected not to fire"
	};
	return {
		number: played.length,
		note: `expected ${fired.length > 0 ? "another" : "a"} detection by here`
	};
}
function termsOf({ kind, window, stages }) {
	if (!window) return [];
	const { atLeast, within, groupBy, capacity, correlation, written } = window;
	const needs = correlation ? demandText(correlation) : kind === "count" ? require_index.counted(atLeast, "event") : `${stages.length} stages in order`;
	const per = groupBy.length > 0 ? `, for each ${require_index.listed(groupBy.map(({ path }) => require_index.visible(path)))}` : "";
	const room = atLeast > capacity ? `, but a window holds only ${require_index.formatNumber(capacity)} (engine.observations)` : "";
	return [[require_index.cite(written.within), `  the rule needs ${needs} within ${require_duration.shortDuration(within)}${per}${room}`]];
}
// src/rules/cases/failure.ts
function explainFailure(rule, test, why, wording) {
	if (why === "severity") return { message: `expected severity ${test.severity}, but the rule has ${rule.severity}` };
	if (test.kind === "timeline") {
		const played = play(rule, burstsOf(test));
		if (test.sample) return explainSample(rule, test.sample, played, wording);
		if (why !== "evidence") return explainTimeline(rule, test, why, played, wording);
		return evidenceDifference(test.evidence, played.find(({ fate }) => fate === "fired")?.decision.evidence ?? []);
	}
	if (why === "evidence") return evidenceDifference(test.evidence, decide(rule, test.event).evidence);
	return {
		message: why === "matched" ? "expected no match, but the rule matched" : "expected a match, but the rule did not match",
		detail: explainDecision(rule, test.event, wording)
	};
}
function explainSample(rule, sample, played, wording) {
	const missed = played.filter(({ fate }) => fate !== "fired");
	const matched = played.length - missed.length;
	const message = `expected ${require_index.counted(sample.least, "match", "matches")} in ${require_index.inBackticks(sample.path)}, but the rule matched ${matched === 0 ? "none" : require_index.formatNumber(matched)} of its ${require_index.counted(played.length + sample.filteredOut, "event")}`;
	const fields = [...fieldsOf(rule.stages.map(({ term }) => term)).values()];
	const share = ({ event }) => fields.filter((field) => field.read(event) !== void 0).length;
	const [nearest] = missed.toSorted((a, b) => share(b) - share(a));
	const reasons = nearest && !nearest.decision.matched ? explainDecision(rule, nearest.event, wording) : [];
	return {
		message,
		detail: [...sample.filteredOut > 0 ? [`the sample's own filters excluded ${require_index.formatNumber(sample.filteredOut)}`] : [], ...played.length > 1 && reasons.length > 0 ? [`event ${nearest?.number} did not match:`, ...reasons.map((line) => require_index.indented(line))] : reasons]
	};
}
function evidenceDifference(expected, actual) {
	const missing = [...new Set(expected)].filter((path) => !actual.includes(path));
	const extra = actual.filter((path) => !expected.includes(path));
	return {
		message: "the rule matched, but not on the evidence that the case lists",
		detail: [...missing.map((path) => `${require_index.inBackticks(path)} is listed, but the match did not rest on it`), ...extra.map((path) => `${require_index.inBackticks(path)} is not listed, but the match rested on it`)]
	};
}
function failureFinding(rule, test, why, wording) {
	const place = {
		...placeAt(test),
		rule: rule.id,
		case: test.name,
		part: test.part
	};
	return {
		level: "error",
		code: `case/${why}`,
		...explainFailure(rule, test, why, wording),
		...place
	};
}
// src/gate/assess.ts
function resultsOf(rule, { language, cache }) {
	return cache.results.get(rule, language.setup, () => {
		const findings = [];
		return {
			cases: rule.cases.map((test) => {
				const why = caseFailure(rule, test);
				if (why) findings.push(failureFinding(rule, test, why, language.wording));
				return {
					file: test.file.file,
					line: test.file.line(test.at),
					rule: rule.id,
					case: test.name,
					pass: !why,
					why
				};
			}),
			findings: findings.concat(language.lint(rule))
		};
	});
}
function passesFilter(filter, ...names) {
	return filter === void 0 || names.some((name) => name?.toLowerCase().includes(filter.toLowerCase()));
}
function assess(ruleset, policy) {
	const { filter, language } = policy;
	const findings = [...ruleset.findings];
	const cases = [];
	const untested = [];
	const lacking = {
		match: [],
		no_match: [],
		timeline: []
	};
	let ruleCount = 0;
	for (const rule of ruleset.rules) {
		const whole = passesFilter(filter, rule.id, rule.title, rule.file.file);
		if (!whole && !rule.cases.some(({ name }) => passesFilter(filter, name))) continue;
		ruleCount += 1;
		const outcome = resultsOf(rule, policy);
		for (const result of outcome.cases) if (whole || passesFilter(filter, result.case)) cases.push(result);
		for (const finding of outcome.findings) if (whole || passesFilter(filter, finding.case)) findings.push(finding);
		if (rule.cases.length === 0) {
			untested.push(rule.id);
			findings.push(untestedFinding(rule, policy.mustHaveCases?.(rule)));
		} else if (whole) {
			if (rule.cases.every(({ expect }) => expect !== "match")) lacking.match.push(rule.id);
			if (rule.cases.every(({ expect }) => expect !== "no_match")) lacking.no_match.push(rule.id);
		}
		if (whole && language.timelines && rule.window && rule.cases.every(({ kind }) => kind !== "timeline")) lacking.timeline.push(rule.id);
	}
	if (ruleset.id !== null && ruleset.rules.length === 0) findings.push(noRules(ruleset));
	findings.push(...language.lintRuleset(ruleset, policy.base));
	const fileCount = ruleset.files.length;
	return {
		findings,
		report: {
			ruleset: ruleset.id,
			fileCount,
			ruleCount,
			cases,
			untested,
			lacking,
			excluded: []
		}
	};
}
function untestedFinding(rule, fails = false) {
	return {
		level: fails ? "error" : "notice",
		code: "untested/no-cases",
		message: "This rule has no cases, so nothing would notice if it stopped firing. Add some under `tests`.",
		...about(rule)
	};
}
function noRules({ files }) {
	return {
		level: "error",
		code: "setup/no-rules",
		message: `${files.length === 0 ? "No rule file (.yml or .yaml) was found" : "The rule files hold no rule"}, so nothing was proved. Point \`rules\` at the folder that is deployed.`
	};
}
// src/rules/compare/losses.ts
function removalWarnings(removed, head) {
	const remaining = new Set(head.files.map(({ source }) => source.file));
	const active = removed.filter((rule) => rule.active);
	return [...require_index.groupBy(active, ({ file }) => file.file)].map(([file, rules]) => {
		const ids = rules.map(({ id }) => id);
		return {
			level: "warning",
			code: "change/rule-removed",
			message: ids.length === 1 ? `This active rule is removed from ${require_index.inBackticks(file)}, so production will stop detecting what it found.` : `${require_index.counted(ids.length, "active rule")} are removed from ${require_index.inBackticks(file)}, so production will stop detecting what they found: ${require_index.someNames(ids, 10)}.`,
			...remaining.has(file) ? {
				file,
				line: 1
			} : {},
			...ids.length === 1 && { rule: ids[0] }
		};
	});
}
function emptiedRuleset(base, head) {
	if (head.id === null || head.rules.length === 0) return [];
	const noneLeft = (test) => base.rules.some(test) && !head.rules.some(test);
	const findings = [];
	if (noneLeft(({ active }) => active)) findings.push({
		level: "error",
		code: "change/no-active-rules",
		message: "This change leaves no active rule, so production would detect nothing. Keep one active."
	});
	if (noneLeft(({ cases }) => cases.length > 0)) findings.push({
		level: "error",
		code: "change/no-cases-left",
		message: "This change leaves no case in any rule, so a green run would prove nothing. Restore the cases, or write new ones."
	});
	return findings;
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
// src/rules/cases/same.ts
function sortedFields(event) {
	return Object.entries(event).filter(([, value]) => value !== void 0).sort(([a], [b]) => a < b ? -1 : 1);
}
function behaviourOf(test) {
	if (test.kind === "event") return JSON.stringify([test.expect, sortedFields(test.event)]);
	const bursts = burstsOf(test).map(({ event, time, repeat, every }) => [sortedFields(event), `${time} ${repeat} ${every}`]);
	return JSON.stringify([
		test.expect,
		test.firesOn,
		test.detections,
		test.sample?.least,
		bursts
	]);
}
function assertionsOf(test) {
	return `${behaviourOf(test)} ${test.severity} ${[...new Set(test.evidence)].sort().join()}`;
}
// src/rules/compare/cases.ts
function caseChanges(old, rule) {
	const only = (one, other) => {
		const known = new Set(other.cases.map(assertionsOf));
		return one.cases.filter((test) => !known.has(assertionsOf(test))).map(({ name }) => name);
	};
	const [gone, fresh] = [new Set(only(old, rule)), new Set(only(rule, old))];
	const [added, edited] = [[...fresh].filter((name) => !gone.has(name)), [...fresh].filter((name) => gone.has(name))];
	const deleted = [...gone].filter((name) => !fresh.has(name));
	return gone.size + fresh.size === 0 ? void 0 : {
		rule: rule.id,
		file: rule.file.file,
		added,
		edited,
		deleted
	};
}
const SHIFTS = {
	not_matched: "used to match, no longer does",
	matched: "used not to match, now does"
};
function replayCases(old, rule, wording) {
	const kept = new Set(rule.cases.map(behaviourOf));
	return old.cases.flatMap((written) => {
		const test = {
			...written,
			severity: void 0,
			evidence: []
		};
		const why = kept.has(behaviourOf(test)) || caseFailure(old, test) ? null : caseFailure(rule, test);
		if (!why) return [];
		const successor = rule.cases.find(({ name }) => name === test.name);
		const { detail } = explainFailure(rule, test, why, wording);
		const fate = successor ? "edited" : "deleted or renamed";
		return [{
			level: "warning",
			code: "change/behaviour",
			message: `The base's case ${require_index.inBackticks(test.name)} ${SHIFTS[why] ?? "now fires differently"}. It was ${fate} along with the rule.`,
			detail,
			...about(rule),
			...successor && placeAt(successor),
			case: test.name
		}];
	});
}
// src/rules/compare/versions.ts
const DIRECTIONS = ["lost", "gained"];
var LogicDiff = class {
	diff;
	ids;
	version;
	windowEdits = [];
	conditions = [];
	#chained = new Map();
	constructor(old, rule, diff, ids) {
		this.diff = diff;
		this.ids = ids;
		this.version = this.#between(old, rule);
	}
	#between(old, rule, name) {
		const [was, is] = [old.window, rule.window];
		const note = (change, place, only) => {
			const [before, after] = [old, rule].map((logic) => aspectText(change, logic));
			const whose = name === void 0 ? "" : `${require_index.visible(name)}: `;
			this.windowEdits.push({
				change,
				place,
				only,
				text: `${whose}${change === "stages" && rule.kind !== "sequence" ? "fires on" : change} ${before} → ${after}`
			});
			return this.windowEdits.at(-1);
		};
		const earlier = this.#earlierStages(old, rule);
		const kept = earlier.every((stage, index) => stage && (!hasOrder(rule) || stage === old.stages[index]));
		if (old.kind !== rule.kind || old.stages.length !== rule.stages.length || !kept || chainsDiffer(earlier, rule)) {
			const edit = note("stages", is?.written.atLeast ?? rule.stages[0]);
			rule.stages.forEach((stage, index) => this.#stage(earlier[index], stage));
			return (made) => made(edit) ? rule : old;
		}
		const stages = rule.stages.map((stage, index) => this.#stage(earlier[index], stage));
		if (!was || !is) return (made) => ({
			...rule,
			stages: stages.map((stage) => stage(made))
		});
		const [wasBy, isBy] = [groupingOf(old, earlier), groupingOf(rule, rule.stages)];
		const finer = wasBy.every((key) => isBy.includes(key));
		const coarser = isBy.every((key) => wasBy.includes(key));
		const threshold = demandOf(was) !== demandOf(is) && note("threshold", is.written.atLeast, thresholdDirection(was, is));
		const within = was.within !== is.within && note("window", is.written.within, is.within < was.within ? "lost" : "gained");
		const grouping = !(finer && coarser) && note("grouping", is.written.groupBy, finer ? "lost" : coarser ? "gained" : void 0);
		return (made) => {
			const side = (edit) => !edit || made(edit) ? is : was;
			const { atLeast, correlation } = side(threshold);
			const window = {
				...is,
				atLeast,
				correlation,
				within: side(within).within,
				groupBy: side(grouping).groupBy
			};
			const aliasesOf = (index) => (side(grouping) === is ? rule.stages : earlier)[index]?.aliases;
			return {
				...rule,
				window,
				stages: stages.map((stage, index) => ({
					...stage(made),
					aliases: aliasesOf(index)
				}))
			};
		};
	}
	#earlierStages({ stages: olds }, { stages }) {
		const free = new Set(olds.filter((old) => !stages.some(({ name }) => name === old.name)));
		return stages.map(({ name, term }, index) => {
			const earlier = olds.find((old) => old.name === name) ?? [...free].find((old) => this.ids.of(old.term) === this.ids.of(term)) ?? (olds.length === stages.length && free.has(olds[index]) ? olds[index] : void 0);
			free.delete(earlier);
			return earlier;
		});
	}
	#stage(old, stage) {
		const [below, above] = [old?.refersTo, stage.refersTo];
		if (below?.window && above?.window) {
			const version = this.#chained.get(above) ?? this.#between(below, above, stage.name);
			this.#chained.set(above, version);
			return (made) => {
				const refersTo = version(made);
				return {
					...stage,
					refersTo,
					term: group("any", ...refersTo.stages.map(({ term }) => term))
				};
			};
		}
		if (!old) return () => stage;
		const known = this.diff.edits.length;
		const version = this.diff.between(old.term, stage.term);
		if (this.ids.of(old.term) !== this.ids.of(stage.term)) this.conditions.push({
			version,
			edits: this.diff.edits.slice(known)
		});
		return (made) => ({
			...stage,
			term: version(made)
		});
	}
};
function aspectText(aspect, { kind, window, stages }) {
	if (!window) return "every event";
	const { atLeast, within, groupBy, correlation } = window;
	const names = (items) => `[${items.map(require_index.visible).join(", ")}]`;
	if (aspect === "window") return require_duration.shortDuration(within);
	if (aspect === "threshold") return correlation ? demandText(correlation) : String(atLeast);
	if (aspect === "stages") return kind === "count" ? `${atLeast} events within ${require_duration.shortDuration(within)}` : names(stages.map(({ name }) => name));
	const fieldsFor = ({ path }) => new Set(stages.map(({ aliases }) => aliases?.get(path)?.path ?? path));
	return names(groupBy.map((field) => [...fieldsFor(field)].join(" or ")));
}
function hasOrder({ kind, window }) {
	return kind === "sequence" || window?.correlation?.measure === "ordered" || window?.correlation?.seen !== void 0;
}
function chainsDiffer(earlier, { stages }) {
	return stages.some(({ refersTo }, index) => !refersTo?.window !== !earlier[index]?.refersTo?.window);
}
function groupingOf({ window }, stages) {
	return (window?.groupBy ?? []).map((field) => JSON.stringify(stages.map(({ aliases }) => (aliases?.get(field.path) ?? field).path)));
}
function demandOf({ atLeast, correlation }) {
	if (!correlation) return String(atLeast);
	const { measure, fields, percentile = 50, bounds, seen } = correlation;
	return JSON.stringify([
		measure,
		fields.map(({ path }) => path).sort(),
		percentile,
		leastOf(correlation) ?? bounds,
		seen && spelling(seen)
	]);
}
function leastOf({ measure, bounds: [bound, ...others], seen }) {
	if (!bound || others.length > 0 || seen || ![
		"events",
		"values",
		"rules",
		"ordered"
	].includes(measure)) return void 0;
	return bound.comparison === "gte" ? Math.ceil(bound.value) : bound.comparison === "gt" ? Math.floor(bound.value) + 1 : void 0;
}
function thresholdDirection(was, is) {
	const [before, after] = [was, is].map(({ atLeast, correlation }) => correlation ? leastOf(correlation) : atLeast);
	const measured = ({ correlation }) => JSON.stringify([correlation?.measure, correlation?.fields.map(({ path }) => path)]);
	if (before === void 0 || after === void 0 || measured(was) !== measured(is)) return void 0;
	return after > before ? "lost" : "gained";
}
function isMonotonic({ kind, window, stages }) {
	return (window?.correlation ? leastOf(window.correlation) !== void 0 : kind !== "sequence") && stages.every(({ refersTo }) => !refersTo?.window);
}
function logicSpelling(logic) {
	const windows = windowsIn(logic).map((window) => [
		window.within,
		demandOf(window),
		window.groupBy.map(({ path }) => path)
	].join());
	return [
		logic.kind,
		...windows,
		...groupingOf(logic, logic.stages),
		...logic.stages.map(({ term }) => spelling(term))
	].join("\n");
}
function spelling(term) {
	if (term.kind === "predicate") return JSON.stringify([
		term.key ?? term.field.path,
		term.operator,
		term.values
	]);
	if (isGroup(term)) return `${term.key ?? term.kind}(${term.terms.map(spelling).join()})`;
	return `${term.kind === "named" ? JSON.stringify(term.name) : "not"}(${spelling(term.term)})`;
}
// src/rules/compare/behaviour.ts
const MOST_EDITS = 48;
const [BASE, HEAD] = [() => false, () => true];
var BehaviourJudge = class {
	old;
	rule;
	diff;
	#examples;
	#drafter;
	#versions;
	constructor(old, rule, diff, ids, language, budget) {
		this.old = old;
		this.rule = rule;
		this.diff = diff;
		this.#examples = new ExampleFinder([rule, old], language, ids, budget);
		this.#drafter = new TimelineDrafter(this.#examples, budget);
		this.#versions = new Map([[BASE, old], [HEAD, rule]]);
	}
	judge() {
		const found = {
			lost: [],
			gained: []
		};
		const [unshown, unreal, open] = [
			[],
			[],
			[]
		];
		const monotonic = isMonotonic(this.old) && isMonotonic(this.rule);
		for (const direction of DIRECTIONS) {
			const whole = [{
				made: BASE,
				fires: direction === "lost"
			}, {
				made: HEAD,
				fires: direction === "gained"
			}];
			const windowEdits = this.diff.windowEdits.filter(({ only = direction }) => only === direction || !monotonic);
			const parts = [...this.diff.conditions.map(({ version, edits }) => ({
				version,
				edits
			})), ...windowEdits.length > 0 ? [{
				version: void 0,
				edits: windowEdits
			}] : []];
			for (const { version, edits } of parts) {
				const overall = this.#find(whole, version, found[direction]);
				if (overall === "unreal") unreal.push(direction);
				if (overall === "none" || overall === "unreal") continue;
				const judged = this.#byEdit(whole, direction, edits, version, found[direction]);
				if (typeof overall !== "string" && judged.witnesses === 0) {
					found[direction].push(overall);
					if (!this.#isShown(whole, BASE)) unshown.push({
						edits,
						direction,
						witness: overall
					});
				} else if (judged.witnesses === 0) {
					open.push(direction);
					if (!this.#isShown(whole, BASE)) unshown.push({
						edits,
						direction
					});
				}
				if (judged.witnesses > 0) unshown.push(...judged.unshown);
			}
		}
		const witnessed = (direction) => found[direction].length > 0;
		const settled = (direction) => witnessed(direction) || !open.includes(direction) && !unreal.includes(direction) && (monotonic || open.length === 0 && !DIRECTIONS.some(witnessed));
		const doubted = ({ witness }) => witness !== void 0 || !this.rule.window || !DIRECTIONS.some(witnessed);
		const [lost, gained] = DIRECTIONS.map((direction) => [...new Set(found[direction])]);
		return {
			lost,
			gained,
			proved: DIRECTIONS.every(settled),
			unreal: [...new Set(unreal)],
			unshown: unshown.filter(doubted)
		};
	}
	#byEdit(whole, direction, edits, version, found) {
		const unshown = [];
		let witnesses = 0;
		const several = this.diff.diff.edits.length + this.diff.windowEdits.length > 1;
		const sets = edits.slice(0, MOST_EDITS).map((edit) => [edit]).concat(edits.length > MOST_EDITS ? [edits.slice(MOST_EDITS)] : []);
		for (const set of several ? sets : []) {
			const without = (edit) => !set.includes(edit);
			const alone = (edit) => set.includes(edit);
			const needed = [...whole, {
				made: without,
				fires: direction === "lost"
			}];
			const enough = [...whole, {
				made: alone,
				fires: direction === "gained"
			}];
			const first = this.#find(needed, version, found);
			const [witness, expectation, undone] = typeof first === "string" ? [
				this.#find(enough, version, found),
				enough,
				BASE
			] : [
				first,
				needed,
				without
			];
			if (typeof witness !== "string") {
				found.push(witness);
				witnesses += 1;
				if (!this.#isShown(expectation, undone)) unshown.push({
					edits: set,
					direction,
					witness
				});
			} else if (first === "unsure" && !this.#isShown(needed, without)) unshown.push({
				edits: set,
				direction
			});
		}
		return {
			witnesses,
			unshown
		};
	}
	#logic(made) {
		if (!this.#versions.has(made)) this.#versions.set(made, this.diff.version(made));
		return this.#versions.get(made);
	}
	#find(expectation, version, known) {
		const reused = known.find((witness) => this.#meets(expectation, witness.kind === "event" ? witness.event : witness.bursts, true));
		if (reused) return reused;
		const goals = version && expectation.map(({ made, fires }) => ({
			term: version(made),
			wanted: fires
		}));
		const event = goals && this.#examples.find(goals);
		if (typeof event === "string") return event;
		const asEvent = (found) => typeof found === "object" && this.rule.kind !== "correlation" && this.#meets(expectation, found, true) ? {
			kind: "event",
			event: found,
			matched: decide(this.rule, found).matched
		} : void 0;
		const matching = ({ made, fires }) => ({
			term: group("any", ...this.#logic(made).stages.map(({ term }) => term)),
			wanted: fires
		});
		const single = asEvent(event) ?? (goals && this.rule.kind === "sequence" ? asEvent(this.#examples.find([...goals, ...expectation.map(matching)])) : void 0);
		if (single) return single;
		const logics = expectation.map(({ made }) => this.#logic(made));
		for (const logic of logics.filter((_, index) => expectation[index]?.fires).reverse()) for (const bursts of this.#drafter.timelines(logic, logics, event)) if (this.#meets(expectation, bursts, true)) return {
			kind: "timeline",
			bursts,
			firesOn: this.#drafter.firings(this.rule, bursts) ?? []
		};
		return "unsure";
	}
	#meets(expectation, input, wholly) {
		if (!Array.isArray(input)) return expectation.every(({ made, fires }) => {
			const { accepts, stages } = this.#logic(made);
			return (accepts(input) && answerOf(group("any", ...stages.map(({ term }) => term)), input)) === fires;
		});
		const firings = expectation.map(({ made }) => this.#drafter.firings(this.#logic(made), input));
		if (firings.includes(void 0)) return false;
		const sets = firings.map((numbers) => new Set(numbers));
		if (wholly) return expectation.every(({ fires }, index) => fires === Boolean(sets[index]?.size));
		return firings.flat().some((number = 0) => expectation.every(({ fires }, index) => fires === sets[index]?.has(number)));
	}
	#isShown(expectation, undone) {
		return this.rule.cases.some((test) => {
			if (!this.#meets(expectation, test.kind === "event" ? test.event : burstsOf(test), false)) return false;
			return [undone, HEAD].some((made) => caseFailure(this.#logic(made), {
				...test,
				severity: void 0,
				evidence: []
			}));
		});
	}
};
// src/rules/compare/edits.ts
const LEAST_LIKENESS$1 = .2;
const MOST_PAIRS$1 = 1e4;
var ConditionDiff = class {
	ids;
	edits = [];
	renamed = new Map();
	#selections = new Map();
	#features = new Map();
	constructor(ids) {
		this.ids = ids;
	}
	between(before, after, around = { excludes: false }) {
		if (before.kind === "named" && after.kind === "named") return this.#inSelection(before, after, around);
		if (this.ids.of(before) === this.ids.of(after)) {
			if (before.kind === "not" && after.kind === "not") this.between(before.term, after.term);
			else if (isGroup(before) && isGroup(after)) this.#noteNames(before, after);
			return () => after;
		}
		if (before.kind === "not" && after.kind === "not") {
			const inner = this.between(before.term, after.term, {
				...around,
				excludes: !around.excludes
			});
			return (made) => not(inner(made));
		}
		const direct = this.likeness(before, after);
		const encloses = (outer, inner) => isJoint(outer) && outer.terms.some((item) => this.likeness(item, inner) > (isJoint(inner) ? direct : Math.max(0, direct - .01)));
		if (encloses(after, before)) return this.#inGroup({
			...after,
			terms: [before]
		}, after, around);
		if (encloses(before, after)) return this.#inGroup(before, {
			...before,
			...writtenAt(after),
			terms: [after]
		}, around);
		if (isJoint(before) && isJoint(after)) return this.#inGroup(before, after, around);
		if (before.kind === "named") return this.between(before.term, after, around);
		if (after.kind === "named") return this.between(before, after.term, {
			...around,
			selection: after.name
		});
		if ((before.kind === "not" || after.kind === "not") && direct >= LEAST_LIKENESS$1) {
			const edit = this.#edit({
				change: "negated",
				before,
				after,
				place: after,
				...around
			});
			const inner = this.between(before.kind === "not" ? before.term : before, after.kind === "not" ? after.term : after, around);
			return (made) => made(edit) === (after.kind === "not") ? not(inner(made)) : inner(made);
		}
		const edit = this.#edit({
			change: "replaced",
			before,
			after,
			place: editedPlace(before, after),
			...around
		});
		return (made) => made(edit) ? after : before;
	}
	likeness(one, other) {
		const [a, b] = [this.#featuresOf(one), this.#featuresOf(other)];
		let shared = 0;
		for (const feature of a.size < b.size ? a : b) shared += Number(a.has(feature) && b.has(feature));
		return shared / (a.size + b.size - shared || 1);
	}
	#edit(edit) {
		this.edits.push(edit);
		return edit;
	}
	#inSelection(before, after, around) {
		const known = this.#selections.get(after);
		if (known?.before === before) return known.version;
		if (before.name !== after.name) this.renamed.set(before.name, after.name);
		const version = this.between(before.term, after.term, {
			...around,
			selection: after.name
		});
		this.#selections.set(after, {
			before,
			version
		});
		return version;
	}
	#noteNames(before, after) {
		for (const [old, item] of this.#paired(before.terms, after.terms)) if (this.ids.of(old) === this.ids.of(item)) this.between(old, item);
	}
	#inGroup(before, after, around) {
		const joined = before.kind !== after.kind && before.terms.length > 1 && after.terms.length > 1 ? this.#edit({
			change: "joined",
			before,
			after,
			place: after,
			...around
		}) : void 0;
		const kind = after.terms.length > 1 ? after.kind : before.kind;
		const pairs = this.#paired(before.terms, after.terms);
		const earlier = new Map(pairs.map(([old, item]) => [item, old]));
		const kept = new Set(earlier.values());
		const items = after.terms.map((item) => {
			const old = earlier.get(item);
			if (old) return this.between(old, item, around);
			const edit = this.#edit({
				change: "added",
				after: item,
				place: innermost(item),
				...around
			});
			return (made) => made(edit) ? item : [];
		});
		for (const old of before.terms.filter((item) => !kept.has(item))) {
			const edit = this.#edit({
				change: "removed",
				before: old,
				place: after,
				...around
			});
			items.push((made) => made(edit) ? [] : old);
		}
		return (made) => ({
			...after,
			kind: joined && !made(joined) ? before.kind : kind,
			terms: items.flatMap((item) => item(made))
		});
	}
	#paired(before, after) {
		const pairs = [];
		const [olds, news] = [new Set(before), new Set(after)];
		const pair = (old, item) => olds.has(old) && news.delete(item) && olds.delete(old) && pairs.push([old, item]);
		const keys = [
			(term) => `${this.ids.of(term)} ${nameOf$1(term)}`,
			(term) => this.ids.of(term),
			nameOf$1
		];
		for (const keyOf of keys) {
			const waiting = require_index.groupBy(olds, keyOf);
			for (const item of news) {
				const old = keyOf(item) === void 0 ? void 0 : waiting.get(keyOf(item))?.shift();
				if (old) pair(old, item);
			}
		}
		if (olds.size * news.size > MOST_PAIRS$1) return pairs;
		const weighed = [...olds].flatMap((old) => [...news].map((item) => ({
			old,
			item,
			likeness: this.likeness(old, item)
		})));
		for (const { old, item, likeness } of weighed.sort((a, b) => b.likeness - a.likeness)) {
			const oneField = likeness > 0 && !isJoint(old) && !isJoint(item) && old.kind !== "named";
			if (likeness >= LEAST_LIKENESS$1 || oneField) pair(old, item);
		}
		return pairs;
	}
	#featuresOf(term) {
		const known = this.#features.get(term);
		if (known) return known;
		const features = new Set();
		visit(term, (inner) => {
			if (inner.kind === "named") features.add(`name ${inner.name}`);
			if (inner.kind !== "predicate") return;
			features.add(`field ${inner.field.path}`);
			for (const value of inner.values) features.add(`value ${value}`);
		});
		this.#features.set(term, features);
		return features;
	}
};
function listOf(term) {
	if (term.kind === "predicate") return [term];
	return isGroup(term) && term.terms.every((item) => item.kind === "predicate" && item.key !== void 0 && item.key === term.key) && term.terms.length > 0 ? term.terms : void 0;
}
function isJoint(term) {
	return isGroup(term) && !listOf(term);
}
function nameOf$1(term) {
	return term.kind === "named" ? term.name : term.kind === "not" && nameOf$1(term.term) ? `not ${nameOf$1(term.term)}` : void 0;
}
function writtenAt({ file, at, part }) {
	return {
		file,
		at,
		part
	};
}
function innermost(term) {
	return term.kind === "not" || isGroup(term) && term.terms.length === 1 ? innermost(isGroup(term) ? term.terms[0] : term.term) : term;
}
function editedPlace(before, after) {
	const [was, is] = [listOf(before), listOf(after)];
	const [first] = is ?? [];
	if (!first || first.field.path !== was?.[0]?.field.path) return after;
	const known = new Set(was.flatMap(({ values }) => values));
	const fresh = is?.flatMap(({ values, valuesAt }) => valuesAt.filter((_, index) => !known.has(values[index])));
	return {
		...writtenAt(first),
		at: fresh?.[0] ?? (first.key === void 0 ? first.valuesAt[0] : void 0) ?? first.at
	};
}
// src/rules/compare/edit-text.ts
const MOST_VALUES = 20;
const MOST_CONDITIONS = 12;
function editText(edit, wording) {
	return `${edit.selection === void 0 ? "" : `${require_index.visible(edit.selection)}: `}${changeText(edit, wording)}`;
}
function changeText({ change, before, after }, wording) {
	const [was = "", is = ""] = [before, after].map((term) => term && termText(term, wording));
	if (change === "added") return `added ${is}`;
	if (change === "removed") return `removed ${was}`;
	if (change === "negated") return after?.kind === "not" ? `\`not\` added: ${is}` : `\`not\` deleted: ${is}`;
	if (change === "joined") {
		const [old, joint] = [before, after].map((term) => require_index.inBackticks(wording.joint(term)));
		const items = after.terms.map((term) => term.kind === "named" ? require_index.visible(term.name) : termText(term, wording));
		return `${old} → ${joint} over ${require_index.listed(require_index.upTo(items, MOST_CONDITIONS, more))}`;
	}
	const [olds, news] = [before && listOf(before), after && listOf(after)];
	return (olds && news && listChange(olds, news, wording)) ?? `${was} → ${is}`;
}
function listChange(olds, news, wording) {
	const [old, first] = [olds[0], news[0]];
	const [was, is] = [valuesText(olds, wording), valuesText(news, wording)];
	const [known, kept] = [new Set(was), new Set(is)];
	const [lost, gained] = [was.filter((value) => !kept.has(value)), is.filter((value) => !known.has(value))];
	const sameLabel = labelOf(old) === labelOf(first);
	if (was.length === 1 && is.length === 1) return sameLabel ? `${listText(olds, wording)} → ${is[0]}` : void 0;
	if (!sameLabel && lost.length === was.length) return void 0;
	const label = sameLabel ? labelOf(first) : `${labelOf(old)} → ${labelOf(first)}`;
	if (lost.length === 1 && gained.length === 1) return `${label}${sameLabel ? ":" : ", and"} ${lost[0]} → ${gained[0]}`;
	const some = (verb, values) => values.length > 0 ? [`${verb} ${require_index.listed(require_index.upTo(values, MOST_VALUES, more))}`] : [];
	const changes = [...some("loses", lost), ...some("gains", gained)];
	return changes.length > 0 ? `${label} ${changes.join("; ")}` : `${label} ${bracketed(is)}`;
}
function termText(term, wording, nested = false) {
	const list = listOf(term);
	if (list) return listText(list, wording);
	if (term.kind === "named") return `${require_index.visible(term.name)} (${termText(term.term, wording)})`;
	if (!isGroup(term)) return `not ${termText(term.term, wording, true)}`;
	const items = term.terms.slice(0, MOST_CONDITIONS).map((inner) => termText(inner, wording, nested || term.terms.length > 1));
	if (term.terms.length > items.length) items.push(more(term.terms.length - items.length));
	const text = items.join(term.kind === "all" ? " and " : " or ");
	return nested && items.length > 1 ? `(${text})` : text;
}
function listText(list, wording) {
	const first = list[0];
	if (list.length === 1 && first.values.length <= 1) return wording.predicate(first);
	return `${labelOf(first)}${first.key === void 0 ? "" : ":"} ${bracketed(valuesText(list, wording))}`;
}
function labelOf({ key, field, operator }) {
	return key === void 0 ? `${field.path} ${operator}` : require_index.visible(key) || "keywords";
}
function valuesText(list, wording) {
	return list.flatMap(({ field, operator, values }) => operator === "is_null" ? "null" : values.map((value) => wording.value(field, value)));
}
function bracketed(values) {
	return `[${require_index.upTo(values, MOST_VALUES, more).join(", ")}]`;
}
function more(omitted) {
	return `${require_index.formatNumber(omitted)} more`;
}
// src/rules/compare/change.ts
const RUN_STEPS = 3e7;
const RULE_STEPS = 2e6;
const FREE_STEPS = 2e4;
const MOST_EDITS_SHOWN = 10;
const WORDS = {
	lost: {
		code: "change/narrowed",
		sure: "This change stops the rule from firing on events that it caught, and no case says that this is meant.",
		unsure: "It is not known whether this change stops the rule from firing on events that it caught.",
		unreal: "it stops matching only values that production never carries"
	},
	gained: {
		code: "change/widened",
		sure: "This change makes the rule fire on events that it did not, and no case says that this is meant.",
		unsure: "It is not known whether this change makes the rule fire on events that it did not.",
		unreal: "it starts matching only values that production never carries"
	}
};
function isRewritten(old, rule) {
	return old.logicText !== rule.logicText || logicSpelling(old) !== logicSpelling(rule);
}
function logicChange(old, rule, { language, budget: whole, baseName }) {
	const { wording } = language;
	const ids = new TermIds();
	const diff = new LogicDiff(old, rule, new ConditionDiff(ids), ids);
	const allowed = Math.min(RULE_STEPS, Math.max(0, whole.left) + FREE_STEPS);
	const budget = { left: allowed };
	const { lost, gained, proved, unreal, unshown } = new BehaviourJudge(old, rule, diff, ids, language, budget).judge();
	whole.left -= Math.max(0, allowed - budget.left - FREE_STEPS);
	const textOf = (edit) => "text" in edit ? edit.text : editText(edit, wording);
	const { edits, renamed } = diff.diff;
	const all = [...edits, ...diff.windowEdits];
	const what = [
		...all.map(textOf),
		...[...renamed].map(([was, is]) => `${require_index.inBackticks(was)} renamed to ${require_index.inBackticks(is)}`),
		...all.length + renamed.size === 0 ? ["conditions reordered or regrouped"] : [],
		...unreal.map((direction) => WORDS[direction].unreal)
	];
	const cases = new Map();
	const nameOnce = uniqueNames(rule, language);
	const doubts = unshown.filter(({ witness }) => !witness);
	const findings = unshown.filter((each) => each.witness || doubts.find(({ edits: [first] }) => first === each.edits[0]) === each).map(({ edits: shown, direction, witness }) => {
		const { code, sure, unsure } = WORDS[direction];
		const place = shown[0]?.place ?? rule.stages[0];
		const detail = shown.slice(0, MOST_EDITS_SHOWN).map((edit) => [require_index.cite(edit.place), `  ${textOf(edit)}`]);
		const about = {
			...placeAt(place),
			rule: rule.id,
			part: place.part || void 0
		};
		if (!witness) {
			detail.push("The search found no such event, and could not rule one out. If you know of one, add it as a case.");
			return {
				level: "warning",
				code,
				message: unsure,
				detail,
				...about
			};
		}
		const test = cases.get(witness) ?? {
			name: nameOnce(nameOf(rule, shown[0], witness, wording)),
			witness
		};
		const obstacle = obstacleTo(rule, witness, language);
		if (!obstacle) cases.set(witness, test);
		detail.push(obstacle ?? `If that is meant, add the case below: ${require_index.inBackticks(`rulegate mutate --base ${baseName} --write`)}.`);
		const blocks = direction === "lost" && rule.active && !obstacle && rule.cases.some((own) => own.kind === "event" || !own.sample);
		const suggestion = `${wording.caseLines(test, rule).join("\n")}\n`;
		return {
			level: blocks ? "error" : "warning",
			code,
			message: sure,
			detail,
			...about,
			suggestion
		};
	});
	const behaviour = {
		gained: gained.map(exampleOf),
		lost: lost.map(exampleOf),
		proved
	};
	const edited = edits.flatMap(({ after, place }) => after ?? ("kind" in place ? place : []));
	return {
		what,
		behaviour,
		findings,
		cases: [...cases.values()],
		edited
	};
}
function obstacleTo(rule, witness, { timelines, limits }) {
	if (witness.kind === "timeline" && !timelines) return "Only a timeline can show this, and such a case needs the setting `timelines: true`.";
	return rule.cases.length < limits.cases ? void 0 : `The rule has the ${limits.cases} cases that the engine allows, so one must make room.`;
}
function nameOf(rule, edit, witness, wording) {
	if (witness.kind === "event") {
		const condition = edit && "excludes" in edit ? edit : void 0;
		let subject = condition?.after ?? condition?.before ?? rule.stages[0].term;
		let excludes = condition?.excludes ?? false;
		for (; subject.kind === "named" || subject.kind === "not"; subject = subject.term) excludes ||= subject.kind === "not";
		return eventName(rule, {
			subject,
			excludes
		}, witness.event, wording);
	}
	const { bursts, firesOn } = witness;
	const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
	const { time, repeat, every } = bursts.at(-1);
	const verb = firesOn.length > 0 ? total === 1 ? "fires" : "fire" : total === 1 ? "does not fire" : "do not fire";
	const how = {
		window: ` over ${require_duration.shortDuration(time + BigInt(repeat - 1) * every)}`,
		grouping: " of different groups",
		stages: rule.stages.length > 1 ? " in this order" : "",
		threshold: ""
	};
	return `${require_index.counted(total, "event")}${(edit && how[edit.change]) ?? " of this kind"} ${verb}`;
}
function exampleOf(witness) {
	if (witness.kind === "event") return witness.event;
	return witness.bursts.flatMap(({ event, time, repeat, every }) => Array.from({ length: repeat }, (_, index) => ({
		at: require_duration.shortDuration(time + BigInt(index) * every),
		event
	})));
}
// src/rules/compare/renames.ts
const MOST_PAIRS = 4e4;
const LEAST_LIKENESS = .4;
function renamedRules(removed, added) {
	const renamed = new Map();
	if (removed.length === 0 || added.length === 0) return renamed;
	const ids = new TermIds();
	const diff = new ConditionDiff(ids);
	const terms = new Map([...removed, ...added].map((rule) => [rule, group("all", ...rule.stages.map(({ term }) => term))]));
	const termOf = (rule) => terms.get(rule);
	const sameCases = (old, rule) => 2 * old.cases.filter(({ name }) => rule.cases.some((test) => test.name === name)).length > old.cases.length;
	const score = (old, rule) => {
		const likeness = ids.of(termOf(old)) === ids.of(termOf(rule)) ? 2 : diff.likeness(termOf(old), termOf(rule));
		const ties = Number(old.file.file === rule.file.file) + Number(sameCases(old, rule));
		return likeness === 2 || ties > 0 && likeness * ties >= LEAST_LIKENESS ? likeness + ties : 0;
	};
	const alike = require_index.groupBy(removed, (old) => ids.of(termOf(old)));
	const few = removed.length * added.length <= MOST_PAIRS;
	const pairs = added.flatMap((rule) => {
		return (few ? removed : (alike.get(ids.of(termOf(rule))) ?? []).slice(0, 20)).filter(({ kind }) => kind === rule.kind).map((old) => ({
			old,
			rule,
			score: score(old, rule)
		}));
	});
	const taken = new Set();
	for (const { old, rule } of pairs.filter((pair) => pair.score > 0).sort((a, b) => b.score - a.score)) {
		if (!renamed.has(rule) && !taken.has(old)) renamed.set(rule, old);
		if (renamed.get(rule) === old) taken.add(old);
	}
	return renamed;
}
var FieldRenames = class {
	before;
	after;
	#known = new Map();
	constructor(before, after) {
		this.before = before;
		this.after = after;
	}
	applied(old, rule) {
		if (this.before.setup.every((item, index) => item === this.after.setup[index])) return {
			aligned: old,
			renames: []
		};
		const fields = this.before.caseFields(old);
		const renamed = this.#known.get(fields) ?? renamedFields(fields, this.after.caseFields(rule));
		this.#known.set(fields, renamed);
		const read = [...fieldsOf(old.stages.map(({ term }) => term)).values(), ...old.window?.groupBy ?? []];
		const renames = [...new Set(read.map(({ path }) => path))].filter((path) => renamed.has(path)).map((path) => `the contract renames ${path} to ${renamed.get(path)?.path}`);
		return {
			aligned: renamed.size > 0 ? withRenamedFields(old, renamed) : old,
			renames
		};
	}
	all() {
		return [...new Map([...this.#known.values()].flatMap((renamed) => [...renamed]))].map(([from, { path }]) => ({
			from,
			to: path
		}));
	}
};
function renamedFields(before, after) {
	const keyOf = ({ number, kind }) => `${number} ${kind}`;
	const fresh = [...after.values()].filter(({ path, number }) => number && !before.has(path));
	const byNumber = new Map(fresh.map((field) => [keyOf(field), field]));
	const gone = byNumber.size > 0 ? [...before.values()].filter(({ path }) => !after.has(path)) : [];
	return new Map(gone.flatMap((field) => byNumber.has(keyOf(field)) ? [[field.path, byNumber.get(keyOf(field))]] : []));
}
function withRenamedFields(rule, renamed) {
	const fieldOf = (field) => renamed.get(field.path) ?? field;
	const pathOf = (path) => renamed.get(path)?.path ?? path;
	const termOf = (term) => {
		if (term.kind === "predicate") return {
			...term,
			field: fieldOf(term.field)
		};
		return isGroup(term) ? {
			...term,
			terms: term.terms.map(termOf)
		} : {
			...term,
			term: termOf(term.term)
		};
	};
	const moved = (holder) => {
		return {
			...holder,
			event: Object.fromEntries(Object.entries(holder.event).map(([path, value]) => [pathOf(path), value]))
		};
	};
	const cases = rule.cases.map((test) => {
		const evidence = test.evidence.map(pathOf);
		return test.kind === "event" ? {
			...moved(test),
			evidence
		} : {
			...test,
			evidence,
			shared: moved(test.shared),
			steps: test.steps.map(moved)
		};
	});
	const window = rule.window && {
		...rule.window,
		groupBy: rule.window.groupBy.map(fieldOf)
	};
	return {
		...rule,
		cases,
		window,
		stages: rule.stages.map((stage) => ({
			...stage,
			term: termOf(stage.term)
		}))
	};
}
// src/rules/compare/compare.ts
var Side = class {
	language;
	skipped = new Set();
	#rules = new Map();
	#refused = new Set();
	#obscure = new Set();
	#partial;
	constructor({ files, rules, findings }, language) {
		this.language = language;
		this.#partial = findings.some(({ code }) => code === "setup/missing-submodule" || code === "setup/sparse-checkout");
		for (const file of files) this.#add(file);
		const linked = require_index.groupBy(rules, ({ file }) => file);
		for (const file of files.filter(({ broken }) => !broken)) {
			const versions = new Map(linked.get(file.source)?.map((rule) => [rule.index, rule]));
			for (const rule of rulesOf(file)) require_index.pushTo(this.#rules, rule.id, versions.get(rule.index) ?? rule);
		}
		const read = new Set(files.map(({ source }) => source.file));
		for (const { level, file } of findings) {
			if (level !== "error" || file === void 0) continue;
			this.skipped.add(file);
			if (!read.has(file)) this.#obscure.add(file);
		}
	}
	#add({ source, items, broken }) {
		if (broken || items.some(({ id }) => id === "")) for (const [word] of source.text.replaceAll("\0", "").matchAll(/\w[\w.-]*/g)) this.#obscure.add(word);
		for (const { id, rule } of broken ? [] : items) if (!rule) this.#refused.add(id);
	}
	counterpart(rule) {
		const rules = this.#rules.get(rule.id) ?? [];
		const same = rules.find((other) => sameContent(other, rule, this.language));
		if (same) return same;
		if (rules.length > 1 || this.#refused.has(rule.id)) return "unknown";
		const hidden = this.#partial || this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file);
		return rules[0] ?? (hidden ? "unknown" : "none");
	}
};
function compare({ base, baseLanguage, baseName, head, language }) {
	const [before, after] = [new Side(base, language), new Side(head, language)];
	const findings = [];
	const changes = [];
	const cases = [];
	const [changed, touched] = [new Set(), new Set()];
	const rewritten = new Map();
	const versions = new Map();
	const context = {
		language,
		baseName,
		budget: { left: RUN_STEPS }
	};
	const fields = new FieldRenames(baseLanguage, language);
	const counterparts = new Map(head.rules.map((rule) => [rule, before.counterpart(rule)]));
	const removed = new Set(base.rules.filter((rule) => counterparts.get(rule) !== rule && after.counterpart(rule) === "none"));
	const added = head.rules.filter((rule) => counterparts.get(rule) === "none");
	for (const [rule, old] of renamedRules([...removed], added)) {
		counterparts.set(rule, old);
		removed.delete(old);
	}
	for (const [rule, old] of counterparts) {
		if (old === rule) continue;
		const named = {
			rule: rule.id,
			file: rule.file.file
		};
		if (old === "none") {
			changes.push({
				...named,
				change: "added",
				what: [`${rule.status}, severity ${rule.severity}`]
			});
			changed.add(rule);
		} else if (old !== "unknown") {
			const { aligned, renames } = fields.applied(old, rule);
			versions.set(rule, aligned);
			const logic = isRewritten(aligned, rule) ? logicChange(aligned, rule, context) : void 0;
			const differs = old.id !== rule.id || !sameContent(old, rule, language);
			const formerly = old.id === rule.id ? void 0 : old.id;
			const edits = [
				...formerly ? [`renamed from ${require_index.inBackticks(formerly)}${logic ? "" : ", with the same conditions"}`] : [],
				...renames,
				...logic?.what ?? []
			];
			const { what, findings: faults } = differs ? language.compare(old, rule, edits) : {
				what: [],
				findings: []
			};
			if (differs || logic) changes.push({
				...named,
				change: "changed",
				what: [...edits, ...what],
				formerly,
				behaviour: logic?.behaviour
			});
			if (differs) changed.add(rule);
			if (logic) rewritten.set(rule, logic);
			findings.push(...faults, ...logic?.findings ?? [], ...differs ? replayCases(aligned, rule, language.wording) : []);
			const edited = caseChanges(aligned, rule);
			if (edited) cases.push(edited);
			if (edited || logic) touched.add(rule);
		}
		if (typeof old === "object" && losesCases(old, rule)) changed.add(rule);
		if (typeof old === "object") findings.push(...weakenings(old, rule, language));
		if (typeof old !== "object" || changed.has(rule)) touched.add(rule);
	}
	for (const rule of removed) changes.push({
		rule: rule.id,
		file: rule.file.file,
		change: "removed",
		what: [`was ${rule.status}`]
	});
	findings.push(...emptiedRuleset(base, head));
	const skipped = [...new Set([...before.skipped, ...after.skipped])];
	return {
		findings,
		changes,
		cases,
		renamedFields: fields.all(),
		skipped,
		changed,
		touched,
		rewritten,
		formerly: versions,
		removed: [...removed]
	};
}
function sameContent(one, other, language) {
	return one === other || language.content(one).equals(language.content(other));
}
function losesCases(old, rule) {
	return old.cases.length > 0 && rule.cases.length === 0;
}
function weakenings(old, rule, language) {
	const findings = [];
	if (old.id !== rule.id) {
		const message = `This rule had the id ${require_index.inBackticks(old.id)}. Whatever knows it by that id, such as a suppression, will no longer find it.`;
		findings.push({
			level: "warning",
			code: "change/rule-renamed",
			message,
			...about(rule)
		});
	}
	if (old.active && !rule.active) {
		const message = `This rule was active and is now ${rule.status}, so production will stop running it.`;
		const place = {
			...rule.file.place(rule.at.status),
			rule: rule.id,
			part: "status"
		};
		findings.push({
			level: "warning",
			code: "change/rule-disabled",
			message,
			...place
		});
	}
	if (losesCases(old, rule) && rule.active && !sameContent(old, rule, language)) findings.push({
		level: "error",
		code: "change/cases-removed",
		message: "This rule changes and loses its last case, so nothing shows that it still fires. Keep a case, or write a new one.",
		...about(rule)
	});
	else if (losesCases(old, rule) && old.active) findings.push({
		level: "warning",
		code: "change/cases-removed",
		message: "This rule loses all its cases, so nothing would notice if it stopped firing.",
		...about(rule)
	});
	return findings;
}
// src/gate/language.ts
const MOST_PROTO_BYTES = 2 * 2 ** 20;
async function contractFor({ tree, settings }) {
	if (settings.contract === void 0) return (await Promise.resolve().then(() => require("./built-in.js"))).BUILT_IN_CONTRACT;
	const main = protoAt(tree, settings.contract);
	if (require_index.isFinding(main)) return [{
		...main,
		message: `The contract ${main.message}`
	}];
	const { readContract } = await Promise.resolve().then(() => require("./proto.js"));
	return readContract(main, settings.contract_message, (path) => {
		const found = protoAt(tree, path);
		if (!require_index.isFinding(found)) return found;
		return found.code === "setup/outside-repository" && !require_index.isUnder(path, "") || found.code === "setup/missing-path" ? void 0 : found;
	});
}
function protoAt(tree, path) {
	const file = tree.locate(path);
	if (require_index.isFinding(file)) return file;
	const bytes = tree.read(file, MOST_PROTO_BYTES);
	return require_index.isFinding(bytes) ? bytes : {
		path: file.real,
		text: new TextDecoder(require_index.encodingOf(bytes)).decode(bytes)
	};
}
function refuseContract({ settings }) {
	if (settings.contract !== void 0) throw new require_index.UsageError("`contract` means nothing for Sigma, whose events have any fields. Remove it.");
}
const SIGMA_KEY = /^["']?(?:detection|logsource|correlation)["']? *:/m;
const SEAGULL_KEY = /^["']?schema_version["']? *:/m;
function languageIn(texts) {
	return texts.some(({ text }) => SIGMA_KEY.test(text)) && !texts.some(({ text }) => SEAGULL_KEY.test(text) && /^["']?rules["']? *:/m.test(text)) ? "sigma" : "seagull";
}
async function languageFor(run, texts, keepYaml = false) {
	if ((run.settings.language ?? languageIn(texts)) === "sigma") return (await Promise.resolve().then(() => require("./language2.js"))).sigma(keepYaml);
	const contract = await contractFor(run);
	return Array.isArray(contract) ? contract : (await Promise.resolve().then(() => require("./language.js"))).seagull(contract, run.settings, keepYaml);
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
		message: `The engine would skip ${require_index.inBackticks(file)}: it reads only names that end in \`.yml\` or \`.yaml\`, in lower case. Rename it.`,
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
		message: `The engine would skip the YAML in ${require_index.inBackticks(file)}: it enters no link to a folder. Move the files here.`,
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
		const message = `${require_index.inBackticks(glob)} under \`exclude\` matches no file. Correct or delete it: paths start at the repository root.`;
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
		const text = content instanceof require_duration.SourceText ? content : cache.texts.get(content, [path], () => require_duration.SourceText.of(path, content));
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
	const contents = entries.map(read);
	const findings = [
		...found.problems,
		...found.refused.filter(({ file }) => file === void 0 || isRuleFileName(file)).map(asRefusal),
		...skipWarnings(skipped, rules),
		...await idleExcludeWarnings(tree, found.idleExcludes),
		...contents.filter(require_index.isFinding).map(asRefusal)
	];
	return {
		texts: contents.filter((text) => text instanceof require_duration.SourceText),
		findings,
		open,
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
// src/gate/comparison.ts
async function compareWithBase(run, base, head, cache) {
	const settings = {
		...run.baseSettings ?? run.settings,
		engine: run.settings.engine
	};
	const unchanged = ({ path, real }) => {
		const file = head.sources.opened.get(path);
		return file?.entry.real === real && !base.changed.has(real) ? file.text : void 0;
	};
	const sources = await openRules(base.tree, settings, cache, unchanged);
	const own = await languageFor({
		tree: base.tree,
		settings
	}, sources.texts.length > 0 ? sources.texts : head.sources.texts);
	const switched = !Array.isArray(own) && own.name !== head.language.name;
	const language = Array.isArray(own) || switched ? head.language : own;
	const load = async (rules) => loadRuleset(await openRules(base.tree, {
		...settings,
		rules
	}, cache, unchanged), language, cache);
	let ruleset = loadRuleset(sources, language, cache);
	const unannounced = switched && !run.settings.language && loadRuleset(sources, own, cache).rules.length > 0;
	if (run.overrides?.rules?.length && ruleset.findings.some(({ code }) => code === "setup/missing-path")) {
		const gone = [...base.changed].filter((path) => isRuleFileName(path) && require_index.isAbsent(run.tree, path));
		const ids = new Set(head.ruleset.rules.map(({ id }) => id));
		const moved = (await load(gone)).files.filter(({ items }) => items.some(({ id }) => ids.has(id)));
		if (moved.length > 0) ruleset = await load([...settings.rules, ...moved.map(({ source }) => source.file)]);
	}
	const faults = ruleset.findings.filter(({ level, code }) => level === "error" && code !== "setup/missing-path");
	const compared = compare({
		base: {
			...ruleset,
			findings: faults
		},
		baseLanguage: language,
		baseName: base.name ?? base.commit.slice(0, 12),
		head: head.ruleset,
		language: head.language
	});
	const id = faults.length === 0 && own === language ? ruleset.id ?? rulesetId(ruleset.rules, language) : null;
	const queued = base.ahead ? (await compareWithBase(run, base.ahead, head, cache)).findings : [];
	return {
		...compared,
		findings: [
			...unannounced ? [languageChanged(head.language.name)] : [],
			...compared.findings,
			...revisionClashes(queued, compared.findings)
		],
		baseRuleset: ruleset,
		report: {
			base: base.commit,
			ruleset: id,
			rules: compared.changes,
			cases: compared.cases,
			renamedFields: compared.renamedFields,
			skipped: compared.skipped
		}
	};
}
function revisionClashes(againstEntry, againstBase) {
	const isClash = ({ code }) => code === "change/same-revision";
	const reported = new Set(againstBase.filter(isClash).map(({ rule }) => rule));
	return againstEntry.filter((finding) => isClash(finding) && !reported.has(finding.rule)).map((finding) => ({
		...finding,
		message: `${finding.message} An entry ahead in the merge queue has that revision.`
	}));
}
function languageChanged(name) {
	return {
		level: "error",
		code: "change/language",
		message: `The base's rules are in another language, so none of them is checked now. If that is meant, set \`language: ${name}\`.`
	};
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
	const goneIds = new Set(gone.map(({ id }) => id));
	const checked = new Set(ruleset.files.flatMap(({ items }) => items.map(({ id }) => id)));
	const excluded = new Set(sources.excluded);
	return [...entries.values()].flatMap((entry) => {
		const { path, real } = entry;
		const bytes = tree.read(entry, MOST_FILE_BYTES);
		const source = require_index.isFinding(bytes) ? void 0 : require_duration.SourceText.of(real, bytes);
		if (!source?.decodes) return [];
		const file = language.read(source);
		const belongs = (id) => skipped.has(path) || formerly.has(path) || goneIds.has(id);
		const meantAsRule = (id) => !file.broken && (goneIds.has(id) || /\.y[^/]*$/i.test(path));
		const ids = file.items.filter(({ id, rule }) => id !== "" && !checked.has(id) && belongs(id) && (rule?.active ?? meantAsRule(id))).map(({ id }) => id);
		const why = excluded.has(path) ? "`exclude` leaves this file out" : whySkipped(skipped.get(path));
		return ids.length > 0 ? [{
			file,
			ids,
			why,
			foundAs: skipped.get(path)?.behind?.path ?? path
		}] : [];
	});
}
function whySkipped(skipped) {
	if (!skipped) return "this file is not among the rule files";
	const { behind } = skipped;
	if (!behind) return "only names that end in `.yml` or `.yaml`, in lower case, are read";
	const folder = require_index.inBackticks(behind.path);
	return behind.isLink ? `${folder} is a link to a folder, which is never entered` : `${folder} is read only if \`rules\` names it`;
}
function uncheckedFinding({ file, ids, why }) {
	const message = `This change leaves ${require_index.counted(ids.length, "active rule")} unchecked and out of service (${require_index.someNames(ids, 5)}): ${why}. Move the file back among the rule files, disable or deprecate its rules, or delete it. If another gate checks it here, add \`# rulegate-ignore change/rule-unchecked: reason\` to it.`;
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
	const sources = await openRules(tree, settings, cache);
	const language = await languageFor(run, sources.texts);
	if (Array.isArray(language)) return {
		findings: language,
		report: require_index.NOTHING_LOADED
	};
	if (language.name === "sigma") refuseContract(run);
	const ruleset = loadRuleset(sources, language, cache);
	const head = {
		sources,
		language,
		ruleset
	};
	const compared = base && await compareWithBase(run, base, head, cache);
	const unchecked = base && compared ? uncheckedFiles(tree, base, head, compared.removed) : [];
	const mustHaveCases = (rule) => settings.untested === "fail" || settings.untested === "fail-changed" && compared?.changed.has(rule) === true;
	const policy = {
		language,
		cache,
		filter,
		mustHaveCases,
		base: compared?.baseRuleset
	};
	const assessed = assess(ruleset, policy);
	const withTitle = titled(ruleset);
	const changes = compared?.findings.filter((found) => passesFilter(filter, found.rule, withTitle(found).ruleTitle, found.case, found.file)) ?? [];
	const explained = new Set(unchecked.map(({ foundAs }) => foundAs));
	const chosen = {
		off: [],
		changed: [...compared?.touched ?? []],
		all: ruleset.rules
	}[settings.mutation].filter((rule) => passesFilter(filter, rule.id, rule.title, rule.file.file));
	const focus = settings.mutation === "all" ? void 0 : compared;
	const mutated = chosen.length > 0 ? (await Promise.resolve().then(() => require("./mutation.js"))).mutationFindings(chosen, policy, focus) : void 0;
	const mutation = mutated?.report;
	return {
		files: [...ruleset.files, ...unchecked.map(({ file }) => file)],
		baseFiles: compared?.baseRuleset.files,
		findings: [
			...assessed.findings.filter(({ code, file }) => code !== "quiet/skipped-file" || !explained.has(file)),
			...departures(compared?.removed ?? [], unchecked, ruleset, filter),
			...changes,
			...mutated?.findings ?? []
		].map(withTitle),
		report: {
			...assessed.report,
			language: language.name,
			excluded: sources.excluded,
			comparison: compared?.report,
			mutation
		}
	};
}
function departures(removed, unchecked, head, filter) {
	const moved = new Set(unchecked.flatMap(({ ids }) => ids));
	const deleted = removed.filter(({ id, file }) => !moved.has(id) && passesFilter(filter, id, file.file));
	return [...unchecked.filter(({ file, ids }) => passesFilter(filter, file.source.file, ...ids)).map(uncheckedFinding), ...removalWarnings(deleted, head)];
}
function titled({ rules }) {
	const titles = new Map(rules.map(({ id, file, title }) => [`${file.file} ${id}`, title]));
	return (finding) => {
		const ruleTitle = titles.get(`${finding.file} ${finding.rule}`);
		return ruleTitle ? {
			...finding,
			ruleTitle
		} : finding;
	};
}
exports.ALWAYS = ALWAYS;
exports.DASHES = DASHES;
exports.EXPECTATIONS = EXPECTATIONS;
exports.ExampleFinder = ExampleFinder;
exports.NEVER = NEVER;
exports.OCTET = OCTET;
exports.OPERATORS = OPERATORS;
exports.TIME_PARTS = TIME_PARTS;
exports.TermIds = TermIds;
exports.TimelineDrafter = TimelineDrafter;
exports.Undecidable = Undecidable;
exports.about = about;
exports.answerOf = answerOf;
exports.burstsOf = burstsOf;
exports.caseFailure = caseFailure;
exports.checkRules = checkRules;
exports.covers = covers;
exports.decide = decide;
exports.fieldsOf = fieldsOf;
exports.goalsOf = goalsOf;
exports.group = group;
exports.holds = holds;
exports.isBlank = isBlank;
exports.isGroup = isGroup;
exports.isValue = isValue;
exports.levelFor = levelFor;
exports.liveEvent = liveEvent;
exports.liveForm = liveForm;
exports.logicOf = logicOf;
exports.lowered = lowered;
exports.meets = meets;
exports.neighboursOf = neighboursOf;
exports.newCases = newCases;
exports.not = not;
exports.onlyFirst = onlyFirst;
exports.parseNetwork = parseNetwork;
exports.placeAt = placeAt;
exports.play = play;
exports.pointingAt = pointingAt;
exports.predicate = predicate;
exports.resultsOf = resultsOf;
exports.satisfiable = satisfiable;
exports.sizeOf = sizeOf;
exports.standardAddress = standardAddress;
exports.subjectOf = subjectOf;
exports.tidied = tidied;
exports.trimmedEnd = trimmedEnd;
exports.trimmedStart = trimmedStart;
exports.visit = visit;
exports.yamlOf = yamlOf;
