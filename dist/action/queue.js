"use strict";
const require_duration = require("./duration.js");
let node_net = require("node:net");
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
function predicatesOf(term) {
	const found = [];
	visit(term, (inner) => inner.kind === "predicate" && found.push(inner));
	return found;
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
const DAY = 864e5;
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
	const thursday = new Date(time.getTime() + (3 - (time.getUTCDay() + 6) % 7) * DAY);
	const newYear = new Date(0).setUTCFullYear(thursday.getUTCFullYear());
	return Math.floor((thursday.getTime() - newYear) / (7 * DAY)) + 1;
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
// src/rules/windows/queue.ts
function countWhile(items, test, start = 0, end = items.length) {
	let low = start;
	let high = end;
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
Object.defineProperty(exports, "ALWAYS", {
	enumerable: true,
	get: function() {
		return ALWAYS;
	}
});
Object.defineProperty(exports, "DASHES", {
	enumerable: true,
	get: function() {
		return DASHES;
	}
});
Object.defineProperty(exports, "NEVER", {
	enumerable: true,
	get: function() {
		return NEVER;
	}
});
Object.defineProperty(exports, "NO_MATCH", {
	enumerable: true,
	get: function() {
		return NO_MATCH;
	}
});
Object.defineProperty(exports, "OPERATORS", {
	enumerable: true,
	get: function() {
		return OPERATORS;
	}
});
Object.defineProperty(exports, "Queue", {
	enumerable: true,
	get: function() {
		return Queue;
	}
});
Object.defineProperty(exports, "TIME_PARTS", {
	enumerable: true,
	get: function() {
		return TIME_PARTS;
	}
});
Object.defineProperty(exports, "Undecidable", {
	enumerable: true,
	get: function() {
		return Undecidable;
	}
});
Object.defineProperty(exports, "addressText", {
	enumerable: true,
	get: function() {
		return addressText;
	}
});
Object.defineProperty(exports, "answerOf", {
	enumerable: true,
	get: function() {
		return answerOf;
	}
});
Object.defineProperty(exports, "countWhile", {
	enumerable: true,
	get: function() {
		return countWhile;
	}
});
Object.defineProperty(exports, "covers", {
	enumerable: true,
	get: function() {
		return covers;
	}
});
Object.defineProperty(exports, "decide", {
	enumerable: true,
	get: function() {
		return decide;
	}
});
Object.defineProperty(exports, "decimalOf", {
	enumerable: true,
	get: function() {
		return decimalOf;
	}
});
Object.defineProperty(exports, "examplesOf", {
	enumerable: true,
	get: function() {
		return examplesOf;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "foldCase", {
	enumerable: true,
	get: function() {
		return foldCase;
	}
});
Object.defineProperty(exports, "group", {
	enumerable: true,
	get: function() {
		return group;
	}
});
Object.defineProperty(exports, "holds", {
	enumerable: true,
	get: function() {
		return holds;
	}
});
Object.defineProperty(exports, "isGroup", {
	enumerable: true,
	get: function() {
		return isGroup;
	}
});
Object.defineProperty(exports, "isValue", {
	enumerable: true,
	get: function() {
		return isValue;
	}
});
Object.defineProperty(exports, "neighboursOf", {
	enumerable: true,
	get: function() {
		return neighboursOf;
	}
});
Object.defineProperty(exports, "not", {
	enumerable: true,
	get: function() {
		return not;
	}
});
Object.defineProperty(exports, "onlyFirst", {
	enumerable: true,
	get: function() {
		return onlyFirst;
	}
});
Object.defineProperty(exports, "parseAddress", {
	enumerable: true,
	get: function() {
		return parseAddress;
	}
});
Object.defineProperty(exports, "parseNetwork", {
	enumerable: true,
	get: function() {
		return parseNetwork;
	}
});
Object.defineProperty(exports, "placeAt", {
	enumerable: true,
	get: function() {
		return placeAt;
	}
});
Object.defineProperty(exports, "predicate", {
	enumerable: true,
	get: function() {
		return predicate;
	}
});
Object.defineProperty(exports, "predicatesOf", {
	enumerable: true,
	get: function() {
		return predicatesOf;
	}
});
Object.defineProperty(exports, "sizeOf", {
	enumerable: true,
	get: function() {
		return sizeOf;
	}
});
Object.defineProperty(exports, "testOf", {
	enumerable: true,
	get: function() {
		return testOf;
	}
});
Object.defineProperty(exports, "tidied", {
	enumerable: true,
	get: function() {
		return tidied;
	}
});
Object.defineProperty(exports, "visit", {
	enumerable: true,
	get: function() {
		return visit;
	}
});
