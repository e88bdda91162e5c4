import { _ as reasonOf, a as byBytes, b as visible, c as sha256, d as clipped, f as counted$1, g as quoted, h as listed, i as pushTo, l as decimalOf, m as inBackticks, n as isObject, o as byteLength, p as formatNumber, r as memoised, t as groupBy, u as isValue, v as someNames, y as upTo } from "./collections.js";
import { isIP } from "node:net";
import { $ as fieldsOf, A as readYaml, B as PastLimit, C as Reader, D as isText, E as entriesOf, F as isNull, G as require_fastest_levenshtein, H as Scalar, I as itemsOf$2, J as SECOND, K as HOUR, L as isMark, M as scalarText, N as CORE_TAGS, O as subpart, P as entryOf, Q as NEVER, R as lexemesOf, S as withLines11, T as MERGE_ADVICE, U as didYouMean, V as cst_exports, W as nearest, X as parseDuration, Y as canonicalDuration, Z as shortDuration, _ as LOGSOURCE_KEYS, a as sideDocument, at as predicate, b as logsourceText, c as dayOf, ct as visit, d as evtxEvent, et as group, f as KEYWORDS, ft as __toESM, g as LEVELS, h as windowsLogsOf, i as withMappedFields, it as placeAt, j as RULE_FILE_LIMITS, k as checker, l as integerOf$1, lt as SourceText, n as mappedFields, nt as not, o as SigmaReader, ot as predicatesOf, p as fieldAt, q as MINUTE$1, r as readPipeline, rt as onlyFirst, s as PYYAML, st as sizeOf$2, t as routedLogsource, tt as isGroup, u as literalOf$1, ut as __commonJSMin, v as STATUSES$1, w as Keys, x as scalarText11, y as coversLogsource, z as Faults } from "./routing.js";
import { createHash, hash } from "node:crypto";
import { posix, win32 } from "node:path";
import { a as trimmedEnd, c as standardAddress, d as ID_FIELD, f as TENANT_FIELD, g as unreadableAt, h as reaches, l as AGENT_FIELD, m as contractField, n as liveForm, o as trimmedStart, p as VALUE_TYPES, r as lowered, s as OCTET, t as isBlank, u as CLASS_FIELD } from "./live.js";
import { Script, createContext } from "node:vm";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
// src/text/detail.ts
function cite({ file, at }) {
	return {
		file: file.file,
		line: file.line(at)
	};
}
function indented(line, depth = 1) {
	return depth === 0 ? line : ["  ".repeat(depth), ...typeof line === "string" ? [line] : line];
}
function detailText(line, file) {
	if (typeof line === "string") return line;
	let text = "";
	for (const part of line) if (typeof part === "string") text += part;
	else text += part.file === file ? `line ${part.line}` : `${visible(part.file)}:${part.line}`;
	return text;
}
// src/rules/operands/network.ts
function parseAddress(text) {
	const family = isIP(text);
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
	const mask = address.family === 4 && isIP(length) === 4 ? ipv4Number(length) : void 0;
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
const WHOLE$2 = /^[+-]?\d+$/;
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
function difference$1(value, bound) {
	const [a, b] = [decimalOf(value), Number(bound)];
	if (a !== b || Number.isSafeInteger(a) || !WHOLE$2.test(String(value)) || !WHOLE$2.test(String(bound))) return a === b ? 0 : a - b;
	return typeof value === "string" ? Number(BigInt(value) - BigInt(bound)) : 0;
}
function number(widening, holds, ...verbs) {
	return {
		compile: ({ values, operands: { timePart } = {} }) => onMembers((held) => {
			const value = timePart ? timePartOf(String(held), timePart) : held;
			return value !== void 0 && values.some((bound) => holds(difference$1(value, bound)));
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
function among$1({ values }) {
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
	compile: among$1,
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
function decide$1(rule, event) {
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
// src/rules/cases/reasons.ts
const MOST_REASONS = 24;
const MOST_ITEMS$2 = 8;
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
		const shown = deciding.length > MOST_ITEMS$2 ? this.#likeliest(deciding) : deciding;
		for (const inner of shown) this.#add(inner, answer, depth);
		this.omitted += deciding.length - shown.length;
	}
	#likeliest(terms) {
		const ranked = terms.map((term) => ({
			term,
			score: this.#closeness(term)
		})).sort((a, b) => b.score - a.score);
		const kept = new Set(ranked.slice(0, MOST_ITEMS$2).map(({ term }) => term));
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
// src/text/lookalikes.ts
const UNSEEN = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;
const SPACE = /\p{Z}/u;
const DASH = /[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/;
const FULL_WIDTH = /[\uff01-\uff5e]/;
const FOREIGN$1 = "аеорсухіјѕԁһԛԝАВЕКМНОРСТХІЈЅονιΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const LATIN = "aeopcyxijsdhqwABEKMHOPCTXIJSoviABEZHIKMNOPTYX";
const NAMES = {
	"\0": "null",
	"\x07": "bell",
	"\b": "backspace",
	"	": "tab",
	"\n": "line feed",
	"\v": "vertical tab",
	"\f": "form feed",
	"\r": "carriage return",
	"\x1B": "escape",
	"\xA0": "no-break space",
	"­": "soft hyphen",
	"​": "zero-width space",
	"‌": "zero-width non-joiner",
	"‍": "zero-width joiner",
	"‎": "left-to-right mark",
	"‏": "right-to-left mark",
	"‑": "non-breaking hyphen",
	"–": "en dash",
	"—": "em dash",
	"‮": "right-to-left override",
	" ": "narrow no-break space",
	"⁠": "word joiner",
	"−": "minus sign",
	"﻿": "byte-order mark"
};
const KINDS = {
	unseen: "invisible character",
	space: "special space",
	dash: "special dash",
	quote: "curly quote"
};
function lookalikeOf(character) {
	if (character >= " " && character <= "~") return void 0;
	if (character === "	" || SPACE.test(character)) return {
		kind: "space",
		plain: " "
	};
	if (UNSEEN.test(character)) return {
		kind: "unseen",
		plain: ""
	};
	if (DASH.test(character)) return {
		kind: "dash",
		plain: "-"
	};
	if ("‘’".includes(character)) return {
		kind: "quote",
		plain: "'"
	};
	if ("“”„".includes(character)) return {
		kind: "quote",
		plain: "\""
	};
	const plain = FULL_WIDTH.test(character) ? character.normalize("NFKC") : LATIN[FOREIGN$1.indexOf(character)];
	return plain === void 0 ? void 0 : {
		kind: "letter",
		plain
	};
}
function asRead(text) {
	return text.normalize().replace(/[^ -~]/gu, (character) => lookalikeOf(character)?.plain ?? character);
}
function characterName(character) {
	return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")} (${NAMES[character] ?? description$1(character)})`;
}
function description$1(character) {
	const like = lookalikeOf(character);
	if (!like) return /\p{M}/u.test(character) ? "combining mark" : character;
	if (like.kind !== "letter") return KINDS[like.kind];
	return `${FULL_WIDTH.test(character) ? "full-width" : /\p{sc=Greek}/u.test(character) ? "Greek" : "Cyrillic"} ${like.plain}`;
}
// src/rules/cases/unseen.ts
const BEYOND_PLAIN = /[^ -~]/;
const MOST_NAMED$2 = 4;
const MOST_TRIED$1 = 50;
function unseenDifference({ term, answer, held }, event) {
	if (term.kind !== "predicate" || answer) return void 0;
	if (held === void 0) {
		const { path } = term.field;
		const key = Object.keys(event).find((name) => name !== path && asRead(name) === asRead(path));
		return key === void 0 ? void 0 : difference(["the rule's field name", path], ["the event's field name", key]);
	}
	const texts = [held].flat().filter((one) => typeof one === "string");
	const odd = (text) => BEYOND_PLAIN.test(String(text));
	for (const text of texts.slice(0, MOST_TRIED$1)) {
		const value = (odd(text) ? term.values : term.values.filter(odd)).find((one) => typeof one === "string" && seemsToMeet(term, one, asRead(text)));
		if (value !== void 0) return difference(["the rule's value", String(value)], ["the event's value", text]);
	}
}
function seemsToMeet(term, value, held) {
	const values = [term.operator === "regex" ? value : asRead(value)];
	return answerOf({
		...term,
		values,
		field: {
			...term.field,
			read: () => held
		}
	}, {}) === true;
}
function difference(first, second) {
	const has = ([whose, text], [, other], evenShared) => {
		const names = [...new Set(text)].filter((one) => (lookalikeOf(one) ?? /\p{M}/u.test(one)) && (evenShared || !other.includes(one))).slice(0, MOST_NAMED$2).map(characterName);
		return names.length > 0 ? [`${whose} has ${listed(names)}`] : [];
	};
	const [sides] = [false, true].map((evenShared) => [...has(first, second, evenShared), ...has(second, first, evenShared)]).filter((some) => some.length > 0);
	return sides && `they only look alike: ${sides.join(", and ")}`;
}
// src/rules/cases/explain.ts
function explainDecision({ kind, stages }, event, wording) {
	const reasons = new Reasons(event);
	const filled = stages.filter(({ term }) => holds(term, event));
	const matched = filled.length > 0;
	const lines = (matched ? filled : stages).flatMap((stage) => {
		const body = reasons.of(stage.term, matched, kind === "sequence").flatMap((reason) => {
			const [line, unseen] = [indented(wording.reason(reason), reason.depth), unseenDifference(reason, event)];
			return unseen ? [line, indented(unseen, reason.depth + 1)] : [line];
		});
		if (kind !== "sequence") return body;
		return [[cite(stage), `  the stage ${inBackticks(stage.name)} ${matched ? "matched" : "did not match"}:`], ...body];
	});
	return reasons.omitted > 0 ? [...lines, `… and ${counted$1(reasons.omitted, "more condition")}`] : lines;
}
// src/rules/windows/measure-text.ts
const COMPARISONS$2 = {
	gt: "more than",
	gte: "at least",
	lt: "fewer than",
	lte: "at most",
	eq: "exactly",
	neq: "other than"
};
function amountText({ measure, fields, percentile = 50 }, amount) {
	const plural = amount.endsWith(" 1") || amount === "1" ? "" : "s";
	const names = listed(fields.map(({ path }) => visible(path)));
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
	const bounds = correlation.bounds.map(({ comparison, value }) => `${comparison === "lt" && !counts ? "less than" : COMPARISONS$2[comparison]} ${value}`);
	return amountText(correlation, listed(bounds));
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
		ranged(run, ({ time }) => shortDuration(time)),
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
		if (skipped > 0) lines.push(`  … ${counted$1(skipped, "more event")}`);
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
		return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : quoted(String(value), LONGEST_VALUE);
	});
	return (tenants ? "tenant " : "") + shown.join(", ");
}
function fateOf(rule, run) {
	const { fate, expired, trimmed, lacks } = run.first;
	const related = ranged(run, (event) => String(event.related[0]?.number));
	if (fate === "no_match") return lacks === void 0 ? "no match" : `skipped: it has no ${inBackticks(lacks)} to be grouped by`;
	if (fate === "duplicate") return `duplicate of event ${related}`;
	if (!rule.window) return "fired";
	if (fate === "too_late") return `too late: over ${shortDuration(rule.window.within)} older than event ${related}`;
	const held = `${ranged(run, (event) => formatNumber(event.held))} of ${formatNumber(rule.window.atLeast)}`;
	const count = fate === "fired" ? `fired, with ${held}` : `stored as ${held}`;
	const { correlation } = rule.window;
	const each = run.first === run.last ? "" : " each time";
	return [
		correlation ? measureOf(correlation, run) : rule.kind === "sequence" ? chainOf(rule, run) : count,
		...expired > 0 ? [`${counted$1(expired, "older event")} expired${each}`] : [],
		...trimmed > 0 ? [`the window is full at ${formatNumber(rule.window.capacity)}, so its oldest went`] : []
	].join("; ");
}
function chainOf({ stages }, { first, last }) {
	const chain = last.related.map(({ number }) => number).join(" → ");
	if (first.fate === "fired") return `fired, ${first === last ? "" : "the last "}on the chain ${chain}`;
	const names = stages.filter((_, stage) => first.stages & 1 << stage).map(({ name }) => quoted(name, LONGEST_VALUE));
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
		detail.push([cite({
			file: test.file,
			at: step.at
		}), `  event ${decidedByMatch.number} ${verb}:`]);
		detail.push(...explainDecision(rule, decidedByMatch.event, wording).map((line) => indented(line)));
	}
	const outcome = fired.length === 0 ? "did not fire" : `fired on ${numbered(fired)}`;
	const got = why === "detections" ? `gave ${formatNumber(fired.length)}: it ${outcome}` : outcome;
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
	return detections === void 0 ? "a detection" : counted$1(detections, "detection");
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
	return `${numbers.length === 1 ? "event" : "events"} ${listed(rest > 0 ? [...shown, `${formatNumber(rest)} more`] : shown)}`;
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
	const needs = correlation ? demandText(correlation) : kind === "count" ? counted$1(atLeast, "event") : `${stages.length} stages in order`;
	const per = groupBy.length > 0 ? `, for each ${listed(groupBy.map(({ path }) => visible(path)))}` : "";
	const room = atLeast > capacity ? `, but a window holds only ${formatNumber(capacity)} (engine.observations)` : "";
	return [[cite(written.within), `  the rule needs ${needs} within ${shortDuration(within)}${per}${room}`]];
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
var Queue$1 = class {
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
		this.#times = Array.from({ length: stages }, () => new Queue$1());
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
	#entries = new Queue$1();
	#candidates;
	#identities;
	constructor(number, within, capacity, stages, tally) {
		this.number = number;
		this.within = within;
		this.capacity = capacity;
		this.tally = tally;
		this.#candidates = Array.from({ length: stages }, () => new Queue$1());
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
const NONE$1 = [];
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
			related: NONE$1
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
		const decision = decide$1(this.rule, event);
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
		const key = this.#hashes.get(text) ?? `#${hash("sha256", text, "base64")}`;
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
function play$1(rule, bursts) {
	const player = new Player(rule);
	const timeline = [];
	for (const { event, time: start, repeat, every } of bursts) for (let count = 0, time = start; count < repeat; count += 1, time += every) timeline.push(player.push(event, time));
	return timeline;
}
// src/rules/cases/failure.ts
function explainFailure(rule, test, why, wording) {
	try {
		return explained$1(rule, test, why, wording);
	} catch (error) {
		if (!(error instanceof Undecidable)) throw error;
		return {
			code: "case/undecided",
			message: `This case cannot be decided, since a condition that it needs ${error.message}.`,
			detail: [[cite(error.term), `  ${wording.predicate(error.term)}`]]
		};
	}
}
function explained$1(rule, test, why, wording) {
	if (why === "severity") return { message: `expected severity ${test.severity}, but the rule has ${rule.severity}` };
	if (test.kind === "timeline") {
		const played = play$1(rule, burstsOf(test));
		if (test.sample) return explainSample(rule, test.sample, played, wording);
		if (why !== "evidence") return explainTimeline(rule, test, why, played, wording);
		return evidenceDifference(test.evidence, played.find(({ fate }) => fate === "fired")?.decision.evidence ?? []);
	}
	if (why === "evidence") return evidenceDifference(test.evidence, decide$1(rule, test.event).evidence);
	return {
		message: why === "matched" ? "expected no match, but the rule matched" : "expected a match, but the rule did not match",
		detail: explainDecision(rule, test.event, wording)
	};
}
function explainSample(rule, sample, played, wording) {
	const missed = played.filter(({ fate }) => fate !== "fired");
	const matched = played.length - missed.length;
	const message = `expected ${counted$1(sample.least, "match", "matches")} in ${inBackticks(sample.path)}, but the rule matched ${matched === 0 ? "none" : formatNumber(matched)} of its ${counted$1(played.length + sample.filteredOut, "event")}`;
	const fields = [...fieldsOf(rule.stages.map(({ term }) => term)).values()];
	const share = ({ event }) => fields.filter((field) => field.read(event) !== void 0).length;
	const [nearest] = missed.toSorted((a, b) => share(b) - share(a));
	const reasons = nearest && !nearest.decision.matched ? explainDecision(rule, nearest.event, wording) : [];
	return {
		message,
		detail: [...sample.filteredOut > 0 ? [`the sample's own filters excluded ${formatNumber(sample.filteredOut)}`] : [], ...played.length > 1 && reasons.length > 0 ? [`event ${nearest?.number} did not match:`, ...reasons.map((line) => indented(line))] : reasons]
	};
}
function evidenceDifference(expected, actual) {
	const missing = [...new Set(expected)].filter((path) => !actual.includes(path));
	const extra = actual.filter((path) => !expected.includes(path));
	return {
		message: "the rule matched, but not on the evidence that the case lists",
		detail: [...missing.map((path) => `${inBackticks(path)} is listed, but the match did not rest on it`), ...extra.map((path) => `${inBackticks(path)} is not listed, but the match rested on it`)]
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
// src/rules/cases/run.ts
function caseFailure(rule, test) {
	try {
		return failureOf(rule, test);
	} catch (error) {
		if (!(error instanceof Undecidable)) throw error;
		return test.expect === "match" ? "not_matched" : "matched";
	}
}
function failureOf(rule, test) {
	if (test.kind === "event") return decisionFailure(rule, test, decide$1(rule, test.event));
	const fired = play$1(rule, burstsOf(test)).filter(({ fate }) => fate === "fired");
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
// src/gate/assess.ts
function resultsOf(rule, { language, cache }) {
	return cache.results.get(rule, language.setup, () => {
		const findings = [];
		const cases = rule.cases.map((test) => {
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
		});
		return {
			cases,
			findings: findings.concat(language.lint(rule)),
			untested: cases.length === 0 ? untestedFinding(rule) : void 0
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
	const chosen = new Set();
	let ruleCount = 0;
	for (const rule of ruleset.rules) {
		const whole = passesFilter(filter, rule.id, rule.title, rule.file.file);
		if (!whole && !rule.cases.some(({ name }) => passesFilter(filter, name))) continue;
		ruleCount += 1;
		if (whole && filter !== void 0) chosen.add(rule.id);
		const outcome = resultsOf(rule, policy);
		for (const result of outcome.cases) if (whole || passesFilter(filter, result.case)) cases.push(result);
		for (const finding of outcome.findings) if (whole || passesFilter(filter, finding.case)) findings.push(finding);
		if (outcome.untested) {
			untested.push(rule.id);
			findings.push(policy.mustHaveCases?.(rule) ? {
				...outcome.untested,
				level: "error"
			} : outcome.untested);
		} else if (whole) {
			if (rule.cases.every(({ expect }) => expect !== "match")) lacking.match.push(rule.id);
			if (rule.cases.every(({ expect }) => expect !== "no_match")) lacking.no_match.push(rule.id);
		}
		if (whole && language.timelines && rule.window && rule.cases.every(({ kind }) => kind !== "timeline")) lacking.timeline.push(rule.id);
	}
	if (ruleset.id !== null && ruleset.rules.length === 0) findings.push(noRules(ruleset));
	for (const finding of language.lintRuleset(ruleset, policy.base)) if (finding.rule === void 0 || chosen.has(finding.rule) || passesFilter(filter, finding.file)) findings.push(finding);
	const fileCount = ruleset.files.length;
	return {
		findings,
		report: {
			language: language.name,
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
function untestedFinding(rule) {
	return {
		level: "notice",
		code: "untested/no-cases",
		message: "This rule has no cases, so nothing would notice if it stopped firing. Add some under `tests`.",
		...about(rule),
		...rule.title && { ruleTitle: rule.title }
	};
}
function noRules({ files }) {
	return {
		level: "error",
		code: "setup/no-rules",
		message: `${files.length === 0 ? "No rule file (.yml or .yaml) was found" : "The rule files hold no rule"}, so nothing was proved. Point \`rules\` at the folder that is deployed.`
	};
}
// src/report/levels.ts
const LEVEL_SETTINGS = [
	"error",
	"warning",
	"notice",
	"off"
];
const FIXED_FAMILIES = [
	"refused",
	"case",
	"setup",
	"limit"
];
const ASKED_FOR = [
	"mutant/low-score",
	"mutant/written",
	"replay/suggested"
];
function familyOf(code) {
	return code.replace(/\/.*/s, "");
}
function isFixed(name) {
	return FIXED_FAMILIES.includes(familyOf(name));
}
function levelSetFor(levels, code) {
	return levels[code] ?? (ASKED_FOR.includes(code) ? void 0 : levels[familyOf(code)]);
}
[
	...[
		"not-reached",
		"unknown-shape",
		"unparsed",
		"dropped",
		"no-time",
		"undecided"
	].map((name) => `replay/${name}`),
	...[
		"behaviour",
		"revision-lowered",
		"rule-removed",
		"rule-renamed",
		"field-presence",
		"rule-disabled",
		"settings-loosened",
		"same-modified",
		"widened"
	].map((name) => `change/${name}`),
	...[
		"dead-alternative",
		"case-value",
		"skipped-file",
		"ignored-text",
		"sample-not-run"
	].map((name) => `quiet/${name}`),
	...[
		"duplicate-run",
		"folder-mismatch",
		"generated-early",
		"generated-late",
		"ignored-keyword",
		"images-not-checked",
		"missing-scorecard",
		"unusual-check",
		"possible-secret",
		"skipped-file"
	].map((name) => `evidence/${name}`)
];
// src/report/finding.ts
function publicFinding({ detail, ...finding }) {
	if ("ruleTitle" in finding) delete finding.ruleTitle;
	if ("target" in finding) delete finding.target;
	for (const line of detail ?? []) finding.message += `\n${detailText(line, finding.file)}`;
	return finding;
}
// src/report/report.ts
const NOTHING_LOADED = {
	ruleset: null,
	fileCount: 0,
	ruleCount: 0,
	cases: [],
	untested: [],
	lacking: {
		match: [],
		no_match: [],
		timeline: []
	},
	excluded: []
};
const RANK = {
	error: 0,
	warning: 1,
	notice: 2
};
function reportOf(findings, parts = {}) {
	const ranked = findings.toSorted((a, b) => RANK[a.level] - RANK[b.level]);
	return {
		version: 1,
		verdict: ranked[0]?.level === "error" ? "fail" : "pass",
		findings: ranked,
		...parts
	};
}
function publicReport(report) {
	const rules = report.rules && { ...report.rules };
	delete rules?.titles;
	return {
		...report,
		findings: report.findings.map(publicFinding),
		...rules && { rules }
	};
}
// src/gate/silence.ts
function silence(findings, ignores) {
	if (ignores.length === 0) return {
		left: findings,
		used: new Set()
	};
	const byPlace = new Map();
	for (const ignore of ignores.filter(({ fault }) => fault === void 0)) {
		const { code, target, place } = ignore;
		byPlace.set(`${code} ${target} ${place.file}`, ignore).set(`${code} anywhere ${place.file}`, ignore);
	}
	const used = new Set();
	return {
		left: findings.filter(({ code, file, line = 1, column }) => {
			const aboutWholeFile = line === 1 && column === void 0;
			const ignore = file !== void 0 && byPlace.get(`${code} ${aboutWholeFile ? "anywhere" : line} ${file}`);
			if (ignore) used.add(ignore);
			return !ignore;
		}),
		used
	};
}
function unusedIgnore({ place, code, fault }) {
	return {
		level: "notice",
		code: "ignore/unused",
		message: `This ignore silences nothing. ${fault ?? `There is no \`${code}\` on its line. Delete it, or move it to the finding.`}`,
		...place
	};
}
// src/gate/conclude.ts
const LOOSENED = "change/settings-loosened";
function conclude(found, { levels, ignores = [], baseIgnores, baseLevels = levels, isPrivate }, parts = {}) {
	const both = [levels, baseLevels].map((side) => levelSetFor(side, LOOSENED) ?? "warning");
	const loosenedLevel = LEVEL_SETTINGS.find((level) => both.includes(level));
	const { left, used } = silence(found, ignores);
	const unused = ignores.length > used.size ? ignores.filter(wasLookedFor(found, parts)).filter((one) => !used.has(one)) : [];
	const all = [...left, ...unused.map(unusedIgnore)];
	const findings = Object.keys({
		...levels,
		...baseLevels
	}).length === 0 ? all : all.flatMap((finding) => {
		const level = finding.code === LOOSENED ? loosenedLevel : levelSetFor(levels, finding.code);
		return level === "off" ? [] : level ? {
			...finding,
			level
		} : finding;
	});
	const { rules } = parts;
	const added = baseIgnores && ignores.length > 0 ? newIgnores(ignores.filter(({ place }) => !isPrivate?.(place.file)), baseIgnores) : [];
	if (!rules?.comparison || added.length === 0) return reportOf(findings, parts);
	return reportOf(findings, {
		...parts,
		rules: {
			...rules,
			comparison: {
				...rules.comparison,
				ignores: added
			}
		}
	});
}
function wasLookedFor(found, parts) {
	const { filter, rules } = parts;
	const refused = new Set(found.filter(({ code }) => familyOf(code) === "refused").map(({ file }) => file));
	const shown = groupBy(found.filter(({ code }) => familyOf(code) === "mutant"), ({ rule }) => rule);
	const fullyShown = rules?.mutation?.rules.filter(({ rule, survived }) => survived <= (shown.get(rule)?.length ?? 0));
	const mutated = new Set(fullyShown?.map(({ rule }) => rule));
	return ({ code, rule, place, fault }) => {
		if (filter !== void 0) return false;
		if (fault !== void 0) return true;
		if (refused.has(place.file) || code === "change/rule-unchecked") return false;
		if (familyOf(code) === "change") return rules?.comparison !== void 0;
		if (familyOf(code) === "mutant") return mutated.has(rule);
		return familyOf(code) !== "replay" || parts.replay?.rules.some((run) => run.rule === rule) === true;
	};
}
function newIgnores(ignores, before) {
	const keyOf = ({ rule, code, reason }) => JSON.stringify([
		rule,
		code,
		reason
	]);
	const known = groupBy(before, keyOf);
	return ignores.filter((ignore) => ignore.fault === void 0 && !known.get(keyOf(ignore))?.pop()).map(({ place: { file, line }, code, reason }) => ({
		file,
		line,
		code,
		reason
	}));
}
// src/report/codes/change.ts
const CHANGE_CODES = {
	"change/narrowed": {
		cause: "An edit stops a rule from firing on some events, and no case shows that. An error if the rule is active and its own cases could.",
		cure: "If that is meant, run `rulegate mutate --base REF --write`."
	},
	"change/widened": {
		cause: "An edit makes a rule fire on more events, and no case shows that.",
		cure: "If that is meant, run `rulegate mutate --base REF --write`."
	},
	"change/field-presence": {
		cause: "The contract makes a field `optional`, or stops doing so, and a condition now answers differently for zero.",
		cure: "On an `optional` field, ask for zero with `equals: 0`."
	},
	"change/rule-renamed": {
		cause: "An active rule has another id than at the base.",
		cure: "Check that no suppression, dashboard or the like uses the old one."
	},
	"change/same-revision": {
		cause: "A rule's content differs from the base's under the same `revision`. Production refuses to publish it.",
		cure: "Raise the revision."
	},
	"change/same-modified": {
		cause: "A Sigma rule's detection has changed, and its `modified` has not.",
		cure: "Set it to the day of the change."
	},
	"change/language": {
		cause: "The rules are in another language than at the base, and no setting says so.",
		cure: "Set `language`, or restore the rules."
	},
	"change/revision-lowered": {
		cause: "A rule's `revision` is lower than the base's.",
		cure: "Raise it, unless this restores a published revision exactly."
	},
	"change/behaviour": {
		cause: "A case of the base no longer holds for the new rule, and was edited or deleted with it.",
		cure: "Check that the rule is meant to answer differently now."
	},
	"change/rule-removed": {
		cause: "An active rule is gone.",
		cure: "Check that this is meant. "
	},
	"change/rule-unchecked": {
		cause: "The change leaves an active rule in a file that is not read: moved out, renamed, excluded, or behind a link.",
		cure: "Move it back, disable, deprecate or delete it. If another gate checks it there, add an ignore to the file."
	},
	"change/no-active-rules": {
		cause: "The base had an active rule, and none is left.",
		cure: "Keep one active."
	},
	"change/no-cases-left": {
		cause: "The base had a case, and none is left.",
		cure: "Restore the cases, or write new ones."
	},
	"change/rule-disabled": {
		cause: "An active rule has another status now.",
		cure: "Check that this is meant."
	},
	"change/cases-removed": {
		cause: "An active rule has lost all its cases. It is an error if the rule changed too.",
		cure: "Restore them, or write new ones."
	},
	"change/settings-loosened": {
		cause: "rulegate's settings ask for less than the base's do.",
		cure: "Check that they still describe production."
	}
};
// src/report/codes/evidence.ts
const EVIDENCE_CODES = {
	"evidence/invalid-json": {
		cause: "A record is not strict UTF-8 JSON: empty, cut short, or with a comment, a trailing comma or `NaN`.",
		cure: "Restore it from its producer, or mend it."
	},
	"evidence/byte-order-mark": {
		cause: "A record of a built-in format starts with a byte-order mark, which its own readers refuse.",
		cure: "Save it as UTF-8 without one."
	},
	"evidence/duplicate-key": {
		cause: "One object has a key twice, so readers may disagree on its value.",
		cure: "Keep one."
	},
	"evidence/number-overflow": {
		cause: "A number is too large for a double, or a built-in format has an integer that a double rounds.",
		cure: "Round it, or use a larger unit."
	},
	"evidence/unknown-version": {
		cause: "`schema_version` belongs to the built-in family, but names none of its formats.",
		cure: "Correct it, or update rulegate."
	},
	"evidence/missing-key": {
		cause: "An object lacks a key that its schema requires.",
		cure: "Add it."
	},
	"evidence/unknown-key": {
		cause: "An object has a key that its schema does not take.",
		cure: "Correct its spelling, or remove it."
	},
	"evidence/wrong-value": {
		cause: "A value is not of the type, form or range that its schema asks for.",
		cure: "Write what the message asks for."
	},
	"evidence/namespace-mismatch": {
		cause: "A run's namespace is not that of its scenario.",
		cure: "Correct it, or set `evidence.namespaces`."
	},
	"evidence/redaction-conflict": {
		cause: "`redactions` has `none` beside another category.",
		cure: "Keep one or the other."
	},
	"evidence/bad-path": {
		cause: "A path in a record has a doubled slash, or could lead out of the record's folder.",
		cure: "Write it relative to the record, with single `/`."
	},
	"evidence/pass-without-identity": {
		cause: "A run passed, but a revision or digest that it needs is `unavailable`.",
		cure: "Record the identity, or the status that the run really had."
	},
	"evidence/pass-without-files": {
		cause: "A run passed, but does not index the files that a pass needs.",
		cure: "Collect the run again, or record its real status."
	},
	"evidence/verdict-mismatch": {
		cause: "A scorecard's verdict does not follow from its checks.",
		cure: "Score the run again."
	},
	"evidence/check-verdict-mismatch": {
		cause: "A check's verdict contradicts its own numbers.",
		cure: "Score the run again."
	},
	"evidence/pass-without-value": {
		cause: "A telemetry check passes though nothing was observed.",
		cure: "Score the run again."
	},
	"evidence/error-code-mismatch": {
		cause: "`evidence_error` is set on a check that passed or measured, or is missing on one that did neither.",
		cure: "Score the run again."
	},
	"evidence/sample-count-mismatch": {
		cause: "`sample_count` does not fit the kind of query and what was observed.",
		cure: "Score the run again."
	},
	"evidence/identity-mismatch": {
		cause: "The `release-identity` check disagrees with the `release` fields.",
		cure: "Score the run again."
	},
	"evidence/missing-check": {
		cause: "A scorecard lacks one of the checks that its kind always has.",
		cure: "Score the run again."
	},
	"evidence/duplicate-id": {
		cause: "Two checks of a scorecard, or two captures of a manifest, have one id.",
		cure: "Remove or rename the later one."
	},
	"evidence/window-mismatch": {
		cause: "A window's times and durations do not add up, or it disagrees with the invocation check.",
		cure: "Score the run again."
	},
	"evidence/time-order": {
		cause: "A load ends before it starts, or the cleanup precedes the request.",
		cure: "Restore the times that the runner wrote."
	},
	"evidence/summary-mismatch": {
		cause: "A baseline run names another Job's summary, or a summary of paid traffic.",
		cure: "Keep the summary that the run produced beside it."
	},
	"evidence/count-mismatch": {
		cause: "A manifest's count differs from the captures that it lists.",
		cure: "Update the count."
	},
	"evidence/duplicate-image": {
		cause: "Two captures have the same file or the same hash.",
		cure: "Remove one, or list the image that was meant."
	},
	"evidence/hash-mismatch": {
		cause: "An image's bytes do not hash to what the manifest says.",
		cure: "Restore the image, or review it and record its hash."
	},
	"evidence/missing-image": {
		cause: "A listed image is absent while others are present.",
		cure: "Commit it, or remove its capture."
	},
	"evidence/unreviewed-capture": {
		cause: "A review of a capture is not `passed` or `approved`.",
		cure: "Review it before it is committed."
	},
	"evidence/wrong-scorecard": {
		cause: "A file that a run indexes as a scorecard is of another format or experiment.",
		cure: "Put each scorecard under the name of its experiment."
	},
	"evidence/release-mismatch": {
		cause: "A scorecard names another workflow than its siblings, or another revision or image than its run.",
		cure: "Use the scorecards that this run produced."
	},
	"evidence/status-mismatch": {
		cause: "A run passed over a scorecard that failed.",
		cure: "Record the status `fail`: a failed run is valid evidence."
	},
	"evidence/no-longer-recognised": {
		cause: "A file was a record at the base, and is now skipped as other JSON, or moved to where nothing checks it.",
		cure: "Restore it, move it back, or delete it."
	},
	"evidence/nearly-a-record": {
		cause: "A new JSON file is empty, is a Git LFS pointer, or is nearly a record but is not recognised.",
		cure: "Mend it, or list it under `evidence.exclude`."
	},
	"evidence/rewritten": {
		cause: "A change alters the status, verdict, measurements, bounds or release of a record that was valid at the base.",
		cure: "Restore it. A new or corrected result is a new run, under a new id."
	},
	"evidence/threshold-mismatch": {
		cause: "A load threshold is marked ok against its own numbers.",
		cure: "Restore the summary from its producer."
	},
	"evidence/stale": {
		cause: "A scenario has no valid pass within its `evidence.max_age`. With a base it is a warning.",
		cure: "Run the scenario, and add its evidence."
	},
	"evidence/run-removed": {
		cause: "A change removes a run.",
		cure: "Restore it, unless that is meant."
	},
	"evidence/record-removed": {
		cause: "A change removes a record, other than with its whole run.",
		cure: "Restore it, unless that is meant."
	},
	"evidence/pass-over-failure": {
		cause: "A pass indexes a failed scorecard outside `scorecards/`.",
		cure: "Check that the scorecard is of an earlier attempt."
	},
	"evidence/scorecard-reused": {
		cause: "Two runs hold the same scorecard.",
		cure: "Give each run its own."
	},
	"evidence/query-namespace": {
		cause: "A scorecard's query reads another namespace than its run's.",
		cure: "Score the namespace that was tested."
	},
	"evidence/not-utc": {
		cause: "A window is not in UTC.",
		cure: "Write the same instants with `Z`."
	},
	"evidence/future-time": {
		cause: "A time is over 10 minutes in the future.",
		cure: "Check the clock that wrote it."
	},
	"evidence/broken-schema": {
		cause: "A schema of your own is not valid, or has a `$ref` that cannot be followed.",
		cure: "Mend the schema at the place that is named."
	},
	"evidence/ignored-keyword": {
		cause: "A schema of your own has a keyword or format that checks nothing.",
		cure: "Correct its spelling or the draft, or move a `$ref` beside it into an `allOf`. Start a keyword of your own with `x-`."
	},
	"evidence/skipped-file": {
		cause: "A JSON file does not parse, and nothing says that it is evidence.",
		cure: "Mend it, or move it out of the evidence paths."
	},
	"evidence/possible-secret": {
		cause: "A record, or a text file beside it, has a sign of an unredacted secret.",
		cure: "If it is one, revoke it and replace it with `[REDACTED]`."
	},
	"evidence/images-not-checked": {
		cause: "No listed image is present, or an image is a Git LFS pointer with no SHA-256, so hashes went unchecked.",
		cure: "Check where the images are present."
	},
	"evidence/missing-scorecard": {
		cause: "A run passed, but a scorecard that it indexes is absent.",
		cure: "Commit the scorecard."
	},
	"evidence/generated-early": {
		cause: "A scorecard was generated before its window ended.",
		cure: "Look at the clocks, or score the run again."
	},
	"evidence/generated-late": {
		cause: "A scorecard was generated after its run was collected.",
		cure: "Make sure that it belongs to this run."
	},
	"evidence/unusual-check": {
		cause: "A check is not one that its scorecard usually has, or has another bound, unit or kind.",
		cure: "Make sure that the change to the scorer was meant."
	},
	"evidence/folder-mismatch": {
		cause: "A run's folder is not named after its `run_id`.",
		cure: "Rename the folder."
	},
	"evidence/duplicate-run": {
		cause: "Two runs have one `run_id`.",
		cure: "Give each run its own."
	},
	"setup/no-evidence": {
		cause: "Evidence was asked for, but no path is set, or a path holds no record.",
		cure: "Set `evidence.paths` or `evidence.schemas`."
	}
};
// src/report/codes/ignore.ts
const IGNORE_CODES = { "ignore/unused": {
	cause: "A `# rulegate-ignore` comment silences nothing, or lacks a reason or a code that can be ignored.",
	cure: "Delete it, or write it as `# rulegate-ignore CODE: reason`."
} };
// src/report/codes/logic.ts
const LOGIC_CODES = {
	"quiet/always-true": {
		cause: "A group holds for every event, or one value of a list matches any text.",
		cure: "Swap `any` and `all`, or delete the value."
	},
	"suspect/contradiction": {
		cause: "Conditions on one Sigma field rule each other out, unless the log has a list there.",
		cure: "Change a value or the grouping, or ignore it."
	},
	"suspect/swallowed": {
		cause: "An exclusion covers a value or a branch, which so never makes the rule fire.",
		cure: "Narrow the exclusion, or delete what it covers."
	},
	"suspect/matches-anything": {
		cause: "A value that is empty, or only `?`, is compared with a part of the text.",
		cure: "Delete it, or write `\\?`."
	},
	"suspect/duplicate-value": {
		cause: "A list has a value twice.",
		cure: "Delete it, or write the value that was meant."
	},
	"suspect/covered-value": {
		cause: "Another value of the list matches all that this one does.",
		cure: "Delete it, or narrow the other."
	},
	"suspect/same-logic": {
		cause: "Two active rules have the same logic.",
		cure: "Delete or change one."
	},
	"suspect/unused-selection": {
		cause: "The condition of a Sigma rule never uses a selection.",
		cure: "Name it in the condition, or delete it."
	},
	"suspect/condition": {
		cause: "A Sigma condition mixes `and` and `or` with no brackets, or has `not all of` over its filters.",
		cure: "Add brackets, or write `not 1 of`."
	},
	"suspect/field": {
		cause: "A Windows log source has a field of nearly this name, or the field belongs to another source.",
		cure: "Write the suggested field, or correct the log source."
	},
	"suspect/file-name": {
		cause: "`OriginalFileName` holds a bare name, and the value has a backslash.",
		cure: "Delete the backslash."
	}
};
// src/report/codes/mutant.ts
const PASTE = "Read the suggested case, and add it if the rule is right to answer so.";
const MUTANT_CODES = {
	"mutant/never-matches": {
		cause: "No case fails if a rule or a stage never matches.",
		cure: PASTE
	},
	"mutant/condition-deleted": {
		cause: "No case fails if a condition, an alternative or an exclusion is deleted.",
		cure: PASTE
	},
	"mutant/value-deleted": {
		cause: "No case fails if a list loses a value.",
		cure: PASTE
	},
	"mutant/negation": {
		cause: "No case fails if a `not` is deleted or added.",
		cure: PASTE
	},
	"mutant/all-any": {
		cause: "No case fails if `all` becomes `any`, or the reverse.",
		cure: PASTE
	},
	"mutant/operator": {
		cause: "No case fails if a text operator compares the whole text.",
		cure: PASTE
	},
	"mutant/bound": {
		cause: "No case fails if a bound moves by one in its last digit.",
		cure: PASTE
	},
	"mutant/threshold": {
		cause: "No case fails if a threshold moves by one.",
		cure: PASTE
	},
	"mutant/window": {
		cause: "No case fails if a window is shorter or longer.",
		cure: PASTE
	},
	"mutant/group": {
		cause: "No case fails if the grouping loses a field.",
		cure: PASTE
	},
	"mutant/stage": {
		cause: "No case fails if a stage is deleted, or swapped with the next.",
		cure: PASTE
	},
	"mutant/cut-short": {
		cause: "Mutation reached its limit on work, for one rule or for the whole gate.",
		cure: "Split the rule, or run `rulegate mutate` for those left out."
	},
	"limit/mutation": {
		cause: "`rulegate mutate` reached its limit on work before it came to every rule.",
		cure: "Name fewer files, or choose rules with `--filter`."
	},
	"mutant/low-score": {
		cause: "The cases catch a smaller share of the mutants than `--min-score` asks for.",
		cure: "Run `rulegate mutate --write`."
	},
	"mutant/written": {
		cause: "`rulegate mutate --write` added cases to a file.",
		cure: "Check that they expect what the rule should do."
	},
	"mutant/not-written": {
		cause: "`rulegate mutate --write` left a rule or a file as it was, for the reason in the message.",
		cure: "Remove the cause, or paste the cases that are printed."
	}
};
// src/report/codes/quiet.ts
const QUIET_CODES = {
	"quiet/dead-condition": {
		cause: "No live event can meet a value: production normalises it away, reads it as absent, or never carries it.",
		cure: "Write the suggested value in the rule and its cases."
	},
	"quiet/dead-alternative": {
		cause: "No live event can meet a value, but its right form stands beside it.",
		cure: "Delete it."
	},
	"quiet/never-true": {
		cause: "Conditions rule each other out, or an exclusion covers the whole selection.",
		cure: "Change a value or the grouping, or narrow the exclusion."
	},
	"quiet/case-value": {
		cause: "A case holds a value that production never carries, so it says nothing about live events.",
		cure: "Write the value as production would."
	},
	"quiet/window-too-long": {
		cause: "`within` is longer than the engine's state window.",
		cure: "Shorten it, or set `engine.window` to production's value."
	},
	"quiet/threshold-too-high": {
		cause: "A rule needs more events than the engine keeps in a window.",
		cure: "Lower it, or set `engine.observations` to production's value."
	},
	"quiet/not-grouped-by-agent": {
		cause: "`group_by` lacks `origin.agent_id`.",
		cure: "Add the field, or set `engine.sole_reader` if that is true of production."
	},
	"quiet/too-large-to-publish": {
		cause: "The files exceed 1 MiB, or the encoded ruleset, by estimate, 983,040 bytes.",
		cure: "Remove rules, cases or long texts."
	},
	"quiet/skipped-file": {
		cause: "A file looks like a rule file, but does not end in lower-case `.yml` or `.yaml`, or lies in a linked folder.",
		cure: "Rename or move it."
	},
	"quiet/sample-not-run": {
		cause: "An `.evtx` sample has no `.json` twin, so it was not run and is no case.",
		cure: "Write the twin with `evtx_dump -o json`."
	},
	"quiet/ignored-text": {
		cause: "Text follows a `...` marker, and the engine passes over it.",
		cure: "Delete the marker, or the text."
	}
};
// src/report/codes/replay.ts
const REPLAY_CODES = {
	"replay/benign": {
		cause: "A rule fires on a benign recording. It is an error if the change adds the detection, and a warning with no base.",
		cure: "Narrow the rule, or add the case from `rulegate replay --suggest`."
	},
	"replay/changed": {
		cause: "A change makes a rule gain or lose detections on the recordings.",
		cure: "Review them with `rulegate replay --base REF --suggest`."
	},
	"replay/suggested": {
		cause: "`rulegate replay --suggest` made a case of a recorded event.",
		cure: "Take out what must not be committed, and paste it."
	},
	"replay/no-events": {
		cause: "A recording holds no event that could be read.",
		cure: "Export it as JSON, or give its log source."
	},
	"replay/nothing-reached": {
		cause: "`rulegate replay` has no active rule for the log source of any event.",
		cure: "Name rules and recordings of the same log source."
	},
	"replay/unreadable": {
		cause: "A recording is a Git LFS pointer, a cut gzip file, or otherwise cannot be read to its end.",
		cure: "Fetch or export the whole file."
	},
	"replay/not-reached": {
		cause: "No event is of the log source of some rules, so the replay says nothing of them.",
		cure: "Add a recording of that log source."
	},
	"replay/unknown-shape": {
		cause: "Some events are of no known shape, so no rule saw them.",
		cure: "Give their log source with `--logsource` or `recordings.logsource`, and their field names with `pipelines`."
	},
	"replay/unparsed": {
		cause: "Some lines of a recording are not JSON.",
		cure: "Export it again as JSON, in UTF-8."
	},
	"replay/dropped": {
		cause: "Some events are of an unknown class or break the contract, so the engine would drop them.",
		cure: "Export whole events, and check `contract`."
	},
	"replay/out-of-order": {
		cause: "By their `log_offset` or `ingest_time`, Seagull's events are not in the order in which they arrived.",
		cure: "Export them in that order, and name the oldest recording first."
	},
	"replay/no-time": {
		cause: "Some events state no time, so no count, sequence or correlation saw them.",
		cure: "Export the time with each event."
	},
	"replay/undecided": {
		cause: "A rule has no answer for some events, since it holds a placeholder or a pattern that takes too long.",
		cure: "Fill in the placeholder, or nest fewer repeats."
	},
	"limit/replay": {
		cause: "A record is too long, or a rule holds too many events in its windows.",
		cure: "Export one event a line, or replay a shorter span."
	}
};
// src/report/codes/rules.ts
const RULE_CODES = {
	"refused/unreadable": {
		cause: "A rule file cannot be read: a link that dangles or leads to a folder, a pipe, or no permission.",
		cure: "Mend or remove it."
	},
	"refused/encoding": {
		cause: "A rule file is neither UTF-8, nor UTF-16 with a byte-order mark.",
		cure: "Save it as UTF-8."
	},
	"refused/syntax": {
		cause: "The file is not valid YAML, or uses syntax that rule files may not have.",
		cure: "Put the text in quotes, or follow the message."
	},
	"refused/second-document": {
		cause: "A `---` starts a second YAML document.",
		cure: "Delete it, or split the file."
	},
	"refused/not-a-rule-file": {
		cause: "Other YAML, such as a Sigma rule, lies among the rule files.",
		cure: "Move it out, or `exclude` it if it is not deployed."
	},
	"refused/unknown-key": {
		cause: "A mapping has a key that the language does not. In Seagull, `<<` is one: it does not merge.",
		cure: "Correct or delete the key."
	},
	"refused/duplicate-key": {
		cause: "A mapping has the same key twice.",
		cure: "Keep one."
	},
	"refused/missing-key": {
		cause: "A required key is missing or empty.",
		cure: "Add it."
	},
	"refused/wrong-type": {
		cause: "A value has the wrong shape, such as a number or a date where text belongs.",
		cure: "Write the shape that the message names."
	},
	"refused/invalid-value": {
		cause: "A value has the right shape, but the language does not allow it.",
		cure: "Write what the message suggests."
	},
	"refused/unknown-field": {
		cause: "A path is not in the event contract, or is out of reach of the rule's class.",
		cure: "Use one that `rulegate fields` lists."
	},
	"refused/operator": {
		cause: "A condition has no operator, several, an unknown one, or one that does not suit its field.",
		cure: "Give it exactly one of those that the message lists."
	},
	"refused/condition": {
		cause: "A Sigma condition breaks the grammar, or names no selection.",
		cure: "Write what the message suggests."
	},
	"suspect/duplicate-id": {
		cause: "Two Sigma rules have one `id`.",
		cure: "Give one a new id."
	},
	"suspect/readers-differ": {
		cause: "pySigma reads this otherwise than it looks, or than other readers of Sigma do.",
		cure: "Write it as the message says, which all read alike."
	},
	"suspect/idle-filter": {
		cause: "A Sigma filter names no known rule, or its `logsource` keeps it from a rule that it is meant for.",
		cure: "Correct the rules or the log source that it names."
	},
	"suspect/sample-count": {
		cause: "A rule matches more events of a sample than its `match_count` says.",
		cure: "Raise the count, or narrow the rule."
	},
	"suspect/case-event": {
		cause: "A case's channel or event id contradicts `logsource`, or a field's name differs only in case from the rule's.",
		cure: "Write the event as the log has it."
	},
	"refused/too-many": {
		cause: "A list is longer, or conditions nest deeper, than the language allows.",
		cure: "Split the list or the rule."
	},
	"refused/contradiction": {
		cause: "An `all` can never be true, or an `any` always is.",
		cure: "Delete a condition, or swap the two."
	},
	"refused/too-heavy": {
		cause: "A detection of this rule could be larger than the engine can send.",
		cure: "Use fewer different operators on long text fields, or split the rule."
	},
	"refused/duplicate-id": {
		cause: "Two rules in the ruleset have one id.",
		cure: "Rename or delete one."
	},
	"refused/timeline": {
		cause: "A case has timeline keys, which the engine rejects, and `timelines` is off.",
		cure: "Turn it on, and deploy what `rulegate export` writes."
	},
	"case/matched": {
		cause: "A case expects no match, and the rule matches.",
		cure: "Mend the condition shown or, if it is right, the case."
	},
	"case/not_matched": {
		cause: "A case expects a match, and the rule does not match.",
		cure: "Mend the condition shown or, if it is right, the case."
	},
	"case/severity": {
		cause: "A case expects another severity than the rule's.",
		cure: "Make them agree."
	},
	"case/evidence": {
		cause: "The match does not rest on exactly the fields that the case lists.",
		cure: "If the rule matches for the right reason, update the list."
	},
	"case/fires_on": {
		cause: "A timeline fires on other events than `fires_on` lists.",
		cure: "Mend the rule or the case, from the marked event on."
	},
	"case/detections": {
		cause: "A timeline gives another number of detections than the case expects.",
		cure: "Mend the rule or the case, from the marked event on."
	},
	"case/undecided": {
		cause: "A case needs a condition that has no answer: an unfilled placeholder, or a regular expression that runs too long.",
		cure: "Fill in the placeholder, or let other conditions decide the case."
	},
	"untested/no-cases": {
		cause: "A rule has no cases. The `untested` setting can make that an error.",
		cure: "`rulegate mutate --write` drafts them."
	}
};
// src/report/codes/setup.ts
const SETUP_CODES = {
	"setup/nothing-to-check": {
		cause: "The settings ask for neither rules nor evidence.",
		cure: "Set `rules` or `evidence.paths`."
	},
	"setup/no-rules": {
		cause: "The rule paths hold no rule, so a green run would prove nothing.",
		cure: "Set `rules` to the deployed folder, or to `[]` for evidence only."
	},
	"setup/nothing-selected": {
		cause: "`--filter` selects no rule, case or file.",
		cure: "Give part of a rule id, case name or path."
	},
	"setup/missing-path": {
		cause: "A path does not exist, or a pattern matches nothing.",
		cure: "Correct it, starting from the repository root."
	},
	"setup/outside-repository": {
		cause: "A link or a configured path leads outside the repository or into `.git`. It was not read.",
		cure: "Move the file into the repository."
	},
	"setup/untracked-file": {
		cause: "In the action, a link or a configured path leads to a file that git does not track. It was not read.",
		cure: "Commit the file. If an earlier step generates it, name its folder in the action's input."
	},
	"setup/ignored-file": {
		cause: "A link, or a path in a rule or a schema, leads to a file that git ignores. It may hold secrets, so it was not read.",
		cure: "Commit the file, or remove the link. Name generated files in the settings or on the command line."
	},
	"setup/unreadable": {
		cause: "A path cannot be read: no permission, a link loop, or not a regular file.",
		cure: "Mend or remove it."
	},
	"setup/no-base": {
		cause: "The run should have a base to compare with, and git could not supply it.",
		cure: "Fetch it, or give the token `contents: read`."
	},
	"setup/checkout": {
		cause: "The action could not fetch the commit under test, or could not read the checkout in the workspace.",
		cure: "Give the job `contents: read`, and git 2.31 or later."
	},
	"setup/missing-submodule": {
		cause: "A searched folder is a submodule whose files are not there, so none of them was checked.",
		cure: "Check it out (in a workflow, with `submodules: recursive`), or exclude it."
	},
	"setup/sparse-checkout": {
		cause: "A sparse checkout leaves out files that would be checked.",
		cure: "Widen it with `git sparse-checkout add`."
	},
	"setup/unused-exclude": {
		cause: "A glob under `exclude` matches no file.",
		cure: "Delete it, or correct it, starting from the repository root."
	},
	"setup/wrong-settings": {
		cause: "The settings file or one of the action's inputs is wrong, so nothing was checked.",
		cure: "Give the key a value that the message lists."
	},
	"setup/wrong-event": {
		cause: "The action was started by `pull_request_target`, where it would test the default branch and pass.",
		cure: "Use `pull_request`, which works for forks too."
	},
	"setup/deleted-ref": {
		cause: "The push deleted a branch or a tag, so the action has no commit to check.",
		cure: "None is needed."
	},
	"setup/contract": {
		cause: "The `.proto` file that `contract` names does not load or has no event message, or `contract_forms` names no text field of it.",
		cure: "Mend the line shown, so that rules can be checked."
	},
	"setup/export": {
		cause: "`rulegate export` read its own output back, and found that removing the timeline cases changed something else.",
		cure: "Write that file's `tests` with no tags and no aliases."
	},
	"setup/internal-error": {
		cause: "rulegate could not finish.",
		cure: "Report it, with the message."
	},
	"limit/file-size": {
		cause: "A file is larger than rulegate reads.",
		cure: "Split it, or move it out of the checked paths."
	},
	"limit/nesting": {
		cause: "A file nests deeper than rulegate reads.",
		cure: "Flatten it, or close an open bracket."
	},
	"limit/aliases": {
		cause: "The aliases of a YAML file, or of all rule files together, expand to more than rulegate reads.",
		cure: "Nest fewer aliases, or split the file."
	},
	"limit/timelines": {
		cause: "The timeline cases of one file, taken together, ask for more than rulegate plays.",
		cure: "Split the file, or shorten its timelines."
	},
	"limit/contract": {
		cause: "A contract has more files, text or field paths than rulegate reads.",
		cure: "Import less, and look for messages that hold each other many times over."
	},
	"limit/findings": {
		cause: "A file has more faults than rulegate lists.",
		cure: "Mend those shown, and run again."
	},
	"limit/pattern": {
		cause: "A glob or a regular expression takes too long to match.",
		cure: "Write it with fewer wildcards or nested repeats."
	}
};
// src/report/codes/values.ts
const AS_GIVEN = "Write the suggested value in the rule and its cases.";
const VALUE_CODES = {
	"suspect/joined-values": {
		cause: "List items read as one value, since a comma, a dash or a space is missing.",
		cure: "Add it, or put the one value in quotes."
	},
	"suspect/cut-value": {
		cause: "A `#` with no space after it ends an unquoted value.",
		cure: "Put the value in quotes, or add the space."
	},
	"suspect/quote": {
		cause: "A value holds a curly quote, or a closing quote that nothing opens.",
		cure: AS_GIVEN
	},
	"suspect/white-space": {
		cause: "A value has white space where the text must start or end, or keeps the line break of a block.",
		cure: AS_GIVEN
	},
	"suspect/invisible-character": {
		cause: "A value holds a character that cannot be seen, or a special space.",
		cure: "Delete it, or write it as an escape in double quotes."
	},
	"suspect/lookalike": {
		cause: "A dash or a letter in a value only looks like the ASCII one.",
		cure: AS_GIVEN
	},
	"suspect/backslash": {
		cause: "Backslashes are doubled, make a control character, escape a path's wildcard, or are too few for a network path.",
		cure: AS_GIVEN
	},
	"suspect/wildcard": {
		cause: "A value has the `^` or `$` of a regular expression, or in Seagull a `*`. They are ordinary characters there.",
		cure: "Take them out, and choose the operator that says where the text must stand."
	},
	"suspect/number": {
		cause: "A leading zero makes a number in a Seagull rule octal.",
		cure: "Delete the zero."
	}
};
// src/report/codes/index.ts
const CODES$1 = {
	...RULE_CODES,
	...QUIET_CODES,
	...LOGIC_CODES,
	...VALUE_CODES,
	...CHANGE_CODES,
	...MUTANT_CODES,
	...REPLAY_CODES,
	...IGNORE_CODES,
	...EVIDENCE_CODES,
	...SETUP_CODES
};
// src/yaml/comments.ts
function commentsOf(written) {
	const comments = [];
	let [at, inScalar, alone] = [
		0,
		false,
		true
	];
	for (const lexeme of lexemesWithinLimits(written.replace(/\r(?!\n)/g, "\n"))) {
		if (inScalar || !isMark(lexeme)) {
			if (!inScalar && lexeme.startsWith("#")) comments.push({
				at,
				text: lexeme,
				alone
			});
			alone = lexeme.endsWith("\n") || alone && lexeme.trim() === "";
			at += lexeme.length;
		}
		inScalar = !inScalar && lexeme === cst_exports.SCALAR;
	}
	return comments;
}
function lexemesWithinLimits(text) {
	try {
		return lexemesOf(text, new Faults());
	} catch (error) {
		if (error instanceof PastLimit) return [];
		throw error;
	}
}
// src/rules/ignores.ts
const IGNORE = /#[ \t]*rulegate-ignore(?![\w-])[ \t:]*([^\s:]*)[ \t]*(?::(.*))?/s;
function ignoresIn({ source, items }) {
	const written = commentsOf(source.text).flatMap(({ at, text, alone }) => {
		const [found, code = "", reason = ""] = IGNORE.exec(text) ?? [];
		return found ? [{
			place: source.place(at),
			code,
			reason: reason.trim(),
			alone
		}] : [];
	});
	const starts = items.map(({ id, at }) => ({
		id,
		line: source.line(at)
	}));
	const ignores = [];
	for (const { place, code, reason, alone } of written.reverse()) {
		const below = ignores.at(-1);
		const target = !alone ? place.line : below?.place.line === place.line + 1 ? below.target : place.line + 1;
		while ((starts.at(-1)?.line ?? 0) > target) starts.pop();
		ignores.push({
			place,
			code,
			reason,
			target,
			rule: starts.at(-1)?.id ?? "",
			fault: faultOf(code, reason)
		});
	}
	return ignores.reverse();
}
function faultOf(code, reason) {
	const name = inBackticks(clipped(code, 100));
	if (code === "") return "It names no code. Write `# rulegate-ignore CODE: reason`.";
	if (isFixed(code)) return `${name} cannot be ignored. Mend the finding.`;
	if (!Object.hasOwn(CODES$1, code)) return `${name} is no code.${didYouMean(code, Object.keys(CODES$1))}`;
	return reason === "" ? `It gives no reason. Write \`# rulegate-ignore ${code}: reason\`.` : void 0;
}
const ignoresOfFile = memoised((file) => file.source.text.includes("rulegate-ignore") ? ignoresIn(file) : []);
function ignoresOf(files) {
	return files.flatMap(ignoresOfFile);
}
// src/gate/cache.ts
var Memo = class {
	#known = new WeakMap();
	get(subject, inputs, work) {
		const known = this.#known.get(subject);
		if (known?.inputs.length === inputs.length && known.inputs.every((input, at) => input === inputs[at])) return known.result;
		const result = work();
		this.#known.set(subject, {
			inputs,
			result
		});
		return result;
	}
};
var RuleCache = class {
	texts = new Memo();
	files = new Memo();
	rules = new Memo();
	results = new Memo();
	mutations = new Memo();
};
// src/json-schema/pointer.ts
function pointerTo(parent, step) {
	return `${parent}/${String(step).split("~").join("~0").split("/").join("~1")}`;
}
function stepsOf(pointer) {
	return pointer.split("/").slice(1).map((step) => step.split("~1").join("/").split("~0").join("~"));
}
// src/settings/yaml.ts
const MOST_DEPTH = 32;
const MOST_VALUES$3 = 5e4;
const MOST_LEXEMES = 2e5;
const LONGEST_KEY = 1024;
const QUOTE_GLOB = "Put a glob that starts with `*` in quotes.";
const CORE_TYPES = [
	[/^(~|[Nn]ull|NULL|)$/, "null"],
	[/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/, "boolean"],
	[/^([-+]?\d+|0o[0-7]+|0x[\da-fA-F]+)$/, "integer"],
	[/^([-+]?((\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|\.(inf|Inf|INF))|\.(nan|NaN|NAN))$/, "float"]
];
const YAML_1_2 = {
	typeOf(text, plain, tag) {
		return (tag === void 0 ? plain : tag !== "!" && tag !== `tag:yaml.org,2002:str`) && CORE_TYPES.find(([pattern]) => pattern.test(text))?.[1] || "text";
	},
	textOf: (token) => scalarText(token, new Faults()),
	verify,
	limits: {
		nesting: MOST_DEPTH,
		tokens: MOST_LEXEMES,
		expansion: () => 1e400,
		tooDeep: (at) => fault(at, `The file nests deeper than the limit of ${MOST_DEPTH} levels.`),
		tooLong: (at) => fault(at, `The file has more than the limit of ${formatNumber(MOST_LEXEMES)} YAML tokens.`)
	},
	refusals: { unknownAlias: (alias) => `YAML reads ${inBackticks(alias)} as an alias, and no anchor has that name. ${QUOTE_GLOB}` }
};
function fault(at, message) {
	return {
		code: "refused/syntax",
		at,
		message
	};
}
function verify(tokens) {
	const [document, ...others] = checker("core").compose(tokens, true);
	const faults = [...document?.errors ?? [], ...document?.warnings ?? []].sort((a, b) => a.pos[0] - b.pos[0]).slice(0, 1).map(({ pos, code, message }) => {
		const hint = code === "BAD_ALIAS" ? ` ${QUOTE_GLOB}` : "";
		return fault(pos[0] < 0 ? 1e400 : pos[0], `This is not valid YAML: ${visible(clipped(message, 200))}.${hint}`);
	});
	const second = others.find(({ value }) => !(value instanceof Scalar && value.value === null));
	if (second) faults.push(fault(second.range?.[0] ?? 0, "A second YAML document starts here. Settings take one."));
	return faults;
}
function readSettingsYaml(text) {
	const { documents, aliases, faults: found } = readYaml(text, YAML_1_2);
	const [keys, values, faults] = [
		new Map(),
		new Map(),
		[...found]
	];
	const aliasAt = new Map(aliases.map((alias) => [alias.at, alias]));
	const finished = new Map();
	let size = 0;
	function read(node, at, pointer) {
		values.set(pointer, at);
		const alias = aliasAt.get(at);
		if (!alias || alias.isKey) {
			const before = size++;
			const value = node.kind === "scalar" ? scalarValue(node) : members(node, pointer);
			finished.set(node, {
				value,
				size: size - before
			});
			return value;
		}
		const target = finished.get(alias.target);
		if (!target) faults.push(fault(at, YAML_1_2.refusals.unknownAlias(`*${alias.name}`, "")));
		else if (size <= MOST_VALUES$3 && (size += target.size) > MOST_VALUES$3) faults.push(fault(at, `The aliases expand to more than the limit of ${formatNumber(MOST_VALUES$3)} values.`));
		return target?.value;
	}
	function members(node, pointer) {
		if (node.kind === "list") return node.items.map((item, index) => read(item, item.at, pointerTo(pointer, index)));
		const byKey = new Map();
		for (const { key, keyType, at, value, valueAt } of node.entries) {
			if (keyType === "other" || text[at] === "*" || key.length > LONGEST_KEY) {
				faults.push(fault(at, `A key takes a name of up to ${formatNumber(LONGEST_KEY)} characters. ${QUOTE_GLOB}`));
				continue;
			}
			if (byKey.has(key)) faults.push(fault(at, `The key ${inBackticks(key)} is given twice.`));
			keys.set(pointerTo(pointer, key), at);
			byKey.set(key, read(value, valueAt, pointerTo(pointer, key)));
		}
		return Object.fromEntries(byKey);
	}
	const [root] = documents;
	if (!root) return {
		value: null,
		keys,
		values,
		faults
	};
	return {
		value: read(root, root.at, ""),
		keys,
		values,
		faults: [...new Map(faults.map((one) => [one.at, one])).values()]
	};
}
function scalarValue({ type, text }) {
	if (type === "integer" || type === "float") return Number(text.replace(/\.inf$/i, "Infinity"));
	return type === "null" ? null : type === "boolean" ? text.toLowerCase() === "true" : text;
}
// src/source/tree.ts
function isFinding(result) {
	return "code" in result;
}
function isUnder(path, folder) {
	if (folder === "") return !/^\.\.(\/|$)/.test(path) && !win32.isAbsolute(path);
	return path === folder || path.startsWith(`${folder}/`) && isUnder(path.slice(folder.length + 1), "");
}
function tidy(path) {
	return posix.normalize(path).replace(/^\.\/?$|(?<=.)\/$/, "");
}
function joined$2(folder, name) {
	return folder === "" ? name : `${folder}/${name}`;
}
function folderOf$1(path) {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
// src/gate/include-roots.ts
const BUF_FILES = ["buf.yaml", "buf.work.yaml"];
const MOST_BUF_ROOTS = 200;
function includeRoots(contract, written, open) {
	const [first, last, unread] = [
		[...written],
		[],
		[]
	];
	let hasRemote = false;
	let folder = contract;
	do {
		folder = folderOf$1(folder);
		for (const file of BUF_FILES.map((name) => joined$2(folder, name))) {
			const found = open(file);
			if (!found) continue;
			const yaml = isFinding(found) ? void 0 : readSettingsYaml(found.text.replace(/^\ufeff/, ""));
			if (yaml?.faults.length !== 0) unread.push(file);
			else if (isObject(yaml.value)) {
				const roots = rootsIn(yaml.value).map((root) => tidy(joined$2(folder, root)));
				(roots.some((root) => isUnder(contract, root)) ? first : last).push(...roots);
				hasRemote ||= itemsOf$1(yaml.value.deps).length > 0;
			}
		}
	} while (folder !== "");
	return {
		first,
		last,
		hasRemote,
		unread
	};
}
function rootsIn({ modules, directories, build }) {
	const roots = [
		...itemsOf$1(modules).map((module) => isObject(module) && module.path),
		...itemsOf$1(directories),
		...itemsOf$1(isObject(build) && build.roots)
	].filter((root) => typeof root === "string");
	return roots.length > 0 ? roots.slice(0, MOST_BUF_ROOTS) : ["."];
}
function itemsOf$1(value) {
	return Array.isArray(value) ? value : [];
}
// src/rules/ruleset.ts
const MOST_FILE_BYTES = 8 * 2 ** 20;
const MOST_ALIAS_BYTES = 32 * 2 ** 20;
function isRuleFileName(path) {
	return path.endsWith(".yml") || path.endsWith(".yaml");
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
	return createHash("sha256").update(content).digest("hex").slice(0, 32);
}
function skippedFile(file) {
	return {
		level: "warning",
		code: "quiet/skipped-file",
		message: `The engine would skip ${inBackticks(file)}: it reads only names that end in \`.yml\` or \`.yaml\`, in lower case. Rename it.`,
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
// schemas/contract.json
var message = "seagull.event.v1.Event";
var classes = { "authentication": 1 };
var fields = [
	{
		"path": "event_id",
		"kind": "text",
		"description": "The event's id, unique for its agent.",
		"live": {
			"longest": 64,
			"required": true,
			"shortest": 8
		}
	},
	{
		"path": "schema_version",
		"kind": "number",
		"min": 0,
		"max": 0xffffffff,
		"description": "The version of the event contract.",
		"live": { "required": true }
	},
	{
		"path": "event_class",
		"kind": "choice",
		"choices": ["unspecified", "authentication"],
		"description": "What kind of event this is.",
		"live": { "required": true }
	},
	{
		"path": "origin.tenant_id",
		"kind": "text",
		"description": "The tenant that the event belongs to.",
		"live": {
			"longest": 64,
			"required": true
		}
	},
	{
		"path": "origin.agent_id",
		"kind": "text",
		"description": "The agent that sent the event.",
		"live": {
			"longest": 64,
			"required": true
		}
	},
	{
		"path": "origin.host.hostname",
		"kind": "text",
		"description": "The name of the agent's host.",
		"live": {
			"longest": 255,
			"form": "hostname"
		}
	},
	{
		"path": "origin.host.ip",
		"kind": "text",
		"description": "The address of the agent's host.",
		"live": {
			"longest": 45,
			"form": "address"
		}
	},
	{
		"path": "origin.host.os",
		"kind": "text",
		"description": "The host's operating system.",
		"live": {
			"longest": 128,
			"form": "lower"
		}
	},
	{
		"path": "origin.host.architecture",
		"kind": "text",
		"description": "The host's processor architecture.",
		"live": {
			"longest": 32,
			"form": "lower"
		}
	},
	{
		"path": "collection.collector",
		"kind": "text",
		"description": "The collector that read the record.",
		"live": {
			"longest": 64,
			"form": "lower",
			"required": true
		}
	},
	{
		"path": "collection.source",
		"kind": "text",
		"description": "Where the collector read it, such as a log file.",
		"live": { "longest": 512 }
	},
	{
		"path": "collection.sequence",
		"kind": "number",
		"min": 0,
		"max": 0x20000000000000,
		"description": "The record's position in that source."
	},
	{
		"path": "reception.gateway",
		"kind": "text",
		"description": "The gateway that received the event.",
		"live": { "longest": 64 }
	},
	{
		"path": "reception.batch_id",
		"kind": "text",
		"description": "The batch that it arrived in.",
		"live": { "longest": 64 }
	},
	{
		"path": "authentication.activity",
		"kind": "choice",
		"choices": [
			"unspecified",
			"logon",
			"logoff"
		],
		"description": "Whether a session was being opened or closed.",
		"live": { "required": true },
		"class": "authentication"
	},
	{
		"path": "authentication.outcome",
		"kind": "choice",
		"choices": [
			"unspecified",
			"success",
			"failure"
		],
		"description": "Whether the attempt succeeded.",
		"live": { "required": true },
		"class": "authentication"
	},
	{
		"path": "authentication.outcome_reason",
		"kind": "text",
		"description": "Why it ended that way.",
		"live": { "longest": 64 },
		"class": "authentication"
	},
	{
		"path": "authentication.method",
		"kind": "text",
		"description": "How the user authenticated, such as password or publickey.",
		"live": {
			"longest": 32,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.user.name",
		"kind": "text",
		"description": "The account's name.",
		"live": {
			"longest": 256,
			"form": "trimmed"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.user.domain",
		"kind": "text",
		"description": "The account's domain.",
		"live": {
			"longest": 255,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.user.uid",
		"kind": "text",
		"description": "The account's id.",
		"live": {
			"longest": 64,
			"form": "trimmed"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.service.name",
		"kind": "text",
		"description": "The service that was asked, such as sshd.",
		"live": {
			"longest": 64,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.service.protocol",
		"kind": "text",
		"description": "Its protocol, such as ssh or rdp.",
		"live": {
			"longest": 32,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.network.source.ip",
		"kind": "text",
		"description": "The address that the attempt came from.",
		"live": {
			"longest": 45,
			"form": "address"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.network.source.port",
		"kind": "number",
		"min": 0,
		"max": 0xffffffff,
		"description": "The port that it came from.",
		"live": { "max": 65535 },
		"class": "authentication"
	},
	{
		"path": "authentication.network.destination.ip",
		"kind": "text",
		"description": "The address that it went to.",
		"live": {
			"longest": 45,
			"form": "address"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.network.destination.port",
		"kind": "number",
		"min": 0,
		"max": 0xffffffff,
		"description": "The port that it went to.",
		"live": { "max": 65535 },
		"class": "authentication"
	},
	{
		"path": "authentication.network.transport",
		"kind": "choice",
		"choices": [
			"unspecified",
			"tcp",
			"udp"
		],
		"description": "The transport protocol.",
		"class": "authentication"
	},
	{
		"path": "authentication.raw_record",
		"kind": "text",
		"description": "The log record as it was collected.",
		"live": { "longest": 4096 },
		"class": "authentication"
	}
];
// src/seagull/contract/built-in.ts
const BUILT_IN_CONTRACT = {
	message,
	builtIn: true,
	unreadable: new Map(),
	declared: fields.length,
	classes: new Map(Object.entries(classes)),
	fields: new Map(fields.map((facts) => [facts.path, contractField(facts)]))
};
// src/seagull/contract/forms.ts
const latest = new WeakMap();
function withBuiltInForms(contract) {
	const { classes, fields, message } = BUILT_IN_CONTRACT;
	if (contract.message !== message && ![...classes.keys()].every((name) => contract.classes.has(name))) return contract;
	const shared = [...fields.values()].filter(({ path, kind }) => contract.fields.get(path)?.kind === kind);
	const kept = shared.flatMap(({ path, live }) => {
		if (live && shared.length === fields.size) return [[path, live]];
		return live?.form ? [[path, { form: live.form }]] : [];
	});
	return withLive(contract, new Map(kept));
}
function withDeclaredForms(contract, forms) {
	const declared = Object.entries(forms);
	if (declared.length === 0) return contract;
	const key = JSON.stringify(declared);
	const known = latest.get(contract);
	if (known?.key === key) return known.contract;
	const unused = new Set(Object.keys(forms));
	const changed = new Map();
	for (const { path, kind, live } of contract.fields.values()) {
		const names = kind === "text" ? namesOf(path).filter((name) => Object.hasOwn(forms, name)) : [];
		for (const name of names) unused.delete(name);
		const form = names[0] === void 0 ? void 0 : forms[names[0]];
		if (form) changed.set(path, {
			...live,
			form: form === "none" ? void 0 : form
		});
	}
	if (unused.size > 0) return [...unused].slice(0, 50).map((name) => unusedForm(contract, name));
	const result = withLive(contract, changed);
	latest.set(contract, {
		key,
		contract: result
	});
	return result;
}
function namesOf(path) {
	const steps = path.split(".");
	return [path, ...steps.map((_, from) => `*.${steps.slice(from).join(".")}`)];
}
function unusedForm(contract, name) {
	const kind = contract.fields.get(name)?.kind;
	const why = kind ? `It is a ${kind} field, and only text has a form.` : unreadableAt(contract, name) ?? `The contract has no such text field.${didYouMean(name, [...contract.fields.keys()])}`;
	return {
		level: "error",
		code: "setup/contract",
		message: `\`contract_forms\` names ${inBackticks(name)}. ${why}`
	};
}
function withLive(contract, changed) {
	const fields = new Map(contract.fields);
	for (const [path, live] of changed) fields.set(path, {
		...fields.get(path),
		live
	});
	return {
		...contract,
		fields
	};
}
// node_modules/protobufjs/src/util/aspromise.js
var require_aspromise = __commonJSMin(((exports, module) => {
	module.exports = asPromise;
	function asPromise(fn, ctx) {
		var params = new Array(arguments.length - 1), offset = 0, index = 2, pending = true;
		while (index < arguments.length) params[offset++] = arguments[index++];
		return new Promise(function executor(resolve, reject) {
			params[offset] = function callback(err) {
				if (pending) {
					pending = false;
					if (err) reject(err);
					else {
						var params = new Array(arguments.length - 1), offset = 0;
						while (offset < params.length) params[offset++] = arguments[offset];
						resolve.apply(null, params);
					}
				}
			};
			try {
				fn.apply(ctx || null, params);
			} catch (err) {
				if (pending) {
					pending = false;
					reject(err);
				}
			}
		});
	}
}));
// node_modules/protobufjs/src/util/base64.js
var require_base64 = __commonJSMin(((exports) => {
	var base64 = exports;
	base64.length = function length(string) {
		var p = string.length;
		if (!p) return 0;
		while (p > 0 && string.charAt(p - 1) === "=") --p;
		return Math.floor(p * 3 / 4);
	};
	var b64 = new Array(64);
	var s64 = new Array(123);
	for (var i = 0; i < 64;) s64[b64[i] = i < 26 ? i + 65 : i < 52 ? i + 71 : i < 62 ? i - 4 : i - 59 | 43] = i++;
	s64[45] = 62;
	s64[95] = 63;
	base64.encode = function encode(buffer, start, end) {
		var parts = null, chunk = [];
		var i = 0, j = 0, t;
		while (start < end) {
			var b = buffer[start++];
			switch (j) {
				case 0:
					chunk[i++] = b64[b >> 2];
					t = (b & 3) << 4;
					j = 1;
					break;
				case 1:
					chunk[i++] = b64[t | b >> 4];
					t = (b & 15) << 2;
					j = 2;
					break;
				case 2:
					chunk[i++] = b64[t | b >> 6];
					chunk[i++] = b64[b & 63];
					j = 0;
			}
			if (i > 8191) {
				(parts || (parts = [])).push(String.fromCharCode.apply(String, chunk));
				i = 0;
			}
		}
		if (j) {
			chunk[i++] = b64[t];
			chunk[i++] = 61;
			if (j === 1) chunk[i++] = 61;
		}
		if (parts) {
			if (i) parts.push(String.fromCharCode.apply(String, chunk.slice(0, i)));
			return parts.join("");
		}
		return String.fromCharCode.apply(String, chunk.slice(0, i));
	};
	var invalidEncoding = "invalid encoding";
	base64.decode = function decode(string, buffer, offset) {
		var start = offset;
		var j = 0, t;
		for (var i = 0; i < string.length;) {
			var c = string.charCodeAt(i++);
			if (c === 61 && j > 1) break;
			if ((c = s64[c]) === void 0) throw Error(invalidEncoding);
			switch (j) {
				case 0:
					t = c;
					j = 1;
					break;
				case 1:
					buffer[offset++] = t << 2 | (c & 48) >> 4;
					t = c;
					j = 2;
					break;
				case 2:
					buffer[offset++] = (t & 15) << 4 | (c & 60) >> 2;
					t = c;
					j = 3;
					break;
				case 3:
					buffer[offset++] = (t & 3) << 6 | c;
					j = 0;
			}
		}
		if (j === 1) throw Error(invalidEncoding);
		return offset - start;
	};
	var base64Re = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/, base64UrlRe = /[-_]/, base64UrlNoPaddingRe = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2}(?:==)?|[A-Za-z0-9_-]{3}=?)?$/;
	base64.test = function test(string) {
		return base64Re.test(string) || base64UrlRe.test(string) && base64UrlNoPaddingRe.test(string);
	};
}));
// node_modules/protobufjs/src/util/eventemitter.js
var require_eventemitter = __commonJSMin(((exports, module) => {
	module.exports = EventEmitter;
	function EventEmitter() {
		this._listeners = Object.create(null);
	}
	EventEmitter.prototype.on = function on(evt, fn, ctx) {
		(this._listeners[evt] || (this._listeners[evt] = [])).push({
			fn,
			ctx: ctx || this
		});
		return this;
	};
	EventEmitter.prototype.off = function off(evt, fn) {
		if (evt === void 0) this._listeners = Object.create(null);
		else if (fn === void 0) this._listeners[evt] = [];
		else {
			var listeners = this._listeners[evt];
			if (!listeners) return this;
			for (var i = 0; i < listeners.length;) if (listeners[i].fn === fn) listeners.splice(i, 1);
			else ++i;
		}
		return this;
	};
	EventEmitter.prototype.emit = function emit(evt) {
		var listeners = this._listeners[evt];
		if (listeners) {
			var args = [], i = 1;
			for (; i < arguments.length;) args.push(arguments[i++]);
			for (i = 0; i < listeners.length;) listeners[i].fn.apply(listeners[i++].ctx, args);
		}
		return this;
	};
}));
// node_modules/protobufjs/src/util/float.js
var require_float = __commonJSMin(((exports, module) => {
	module.exports = factory(factory);
	function factory(exports) {
		if (typeof Float32Array !== "undefined") (function() {
			var f32 = new Float32Array([-0]), f8b = new Uint8Array(f32.buffer), le = f8b[3] === 128;
			function writeFloat_f32_cpy(val, buf, pos) {
				f32[0] = val;
				buf[pos] = f8b[0];
				buf[pos + 1] = f8b[1];
				buf[pos + 2] = f8b[2];
				buf[pos + 3] = f8b[3];
			}
			function writeFloat_f32_rev(val, buf, pos) {
				f32[0] = val;
				buf[pos] = f8b[3];
				buf[pos + 1] = f8b[2];
				buf[pos + 2] = f8b[1];
				buf[pos + 3] = f8b[0];
			}
			exports.writeFloatLE = le ? writeFloat_f32_cpy : writeFloat_f32_rev;
			exports.writeFloatBE = le ? writeFloat_f32_rev : writeFloat_f32_cpy;
			function readFloat_f32_cpy(buf, pos) {
				f8b[0] = buf[pos];
				f8b[1] = buf[pos + 1];
				f8b[2] = buf[pos + 2];
				f8b[3] = buf[pos + 3];
				return f32[0];
			}
			function readFloat_f32_rev(buf, pos) {
				f8b[3] = buf[pos];
				f8b[2] = buf[pos + 1];
				f8b[1] = buf[pos + 2];
				f8b[0] = buf[pos + 3];
				return f32[0];
			}
			exports.readFloatLE = le ? readFloat_f32_cpy : readFloat_f32_rev;
			exports.readFloatBE = le ? readFloat_f32_rev : readFloat_f32_cpy;
		})();
		else (function() {
			function writeFloat_ieee754(writeUint, val, buf, pos) {
				var sign = val < 0 ? 1 : 0;
				if (sign) val = -val;
				if (val === 0) writeUint(1 / val > 0 ? 0 : 0x80000000, buf, pos);
				else if (isNaN(val)) writeUint(0x7fc00000, buf, pos);
				else if (val > 34028234663852886e22) writeUint((sign << 31 | 0x7f800000) >>> 0, buf, pos);
				else if (val < 11754943508222875e-54) writeUint((sign << 31 | Math.round(val / 1401298464324817e-60)) >>> 0, buf, pos);
				else {
					var exponent = Math.floor(Math.log(val) / Math.LN2), mantissa = Math.round(val * Math.pow(2, -exponent) * 8388608) & 8388607;
					writeUint((sign << 31 | exponent + 127 << 23 | mantissa) >>> 0, buf, pos);
				}
			}
			exports.writeFloatLE = writeFloat_ieee754.bind(null, writeUintLE);
			exports.writeFloatBE = writeFloat_ieee754.bind(null, writeUintBE);
			function readFloat_ieee754(readUint, buf, pos) {
				var uint = readUint(buf, pos), sign = (uint >> 31) * 2 + 1, exponent = uint >>> 23 & 255, mantissa = uint & 8388607;
				return exponent === 255 ? mantissa ? NaN : sign * 1e400 : exponent === 0 ? sign * 1401298464324817e-60 * mantissa : sign * Math.pow(2, exponent - 150) * (mantissa + 8388608);
			}
			exports.readFloatLE = readFloat_ieee754.bind(null, readUintLE);
			exports.readFloatBE = readFloat_ieee754.bind(null, readUintBE);
		})();
		if (typeof Float64Array !== "undefined") (function() {
			var f64 = new Float64Array([-0]), f8b = new Uint8Array(f64.buffer), le = f8b[7] === 128;
			function writeDouble_f64_cpy(val, buf, pos) {
				f64[0] = val;
				buf[pos] = f8b[0];
				buf[pos + 1] = f8b[1];
				buf[pos + 2] = f8b[2];
				buf[pos + 3] = f8b[3];
				buf[pos + 4] = f8b[4];
				buf[pos + 5] = f8b[5];
				buf[pos + 6] = f8b[6];
				buf[pos + 7] = f8b[7];
			}
			function writeDouble_f64_rev(val, buf, pos) {
				f64[0] = val;
				buf[pos] = f8b[7];
				buf[pos + 1] = f8b[6];
				buf[pos + 2] = f8b[5];
				buf[pos + 3] = f8b[4];
				buf[pos + 4] = f8b[3];
				buf[pos + 5] = f8b[2];
				buf[pos + 6] = f8b[1];
				buf[pos + 7] = f8b[0];
			}
			exports.writeDoubleLE = le ? writeDouble_f64_cpy : writeDouble_f64_rev;
			exports.writeDoubleBE = le ? writeDouble_f64_rev : writeDouble_f64_cpy;
			function readDouble_f64_cpy(buf, pos) {
				f8b[0] = buf[pos];
				f8b[1] = buf[pos + 1];
				f8b[2] = buf[pos + 2];
				f8b[3] = buf[pos + 3];
				f8b[4] = buf[pos + 4];
				f8b[5] = buf[pos + 5];
				f8b[6] = buf[pos + 6];
				f8b[7] = buf[pos + 7];
				return f64[0];
			}
			function readDouble_f64_rev(buf, pos) {
				f8b[7] = buf[pos];
				f8b[6] = buf[pos + 1];
				f8b[5] = buf[pos + 2];
				f8b[4] = buf[pos + 3];
				f8b[3] = buf[pos + 4];
				f8b[2] = buf[pos + 5];
				f8b[1] = buf[pos + 6];
				f8b[0] = buf[pos + 7];
				return f64[0];
			}
			exports.readDoubleLE = le ? readDouble_f64_cpy : readDouble_f64_rev;
			exports.readDoubleBE = le ? readDouble_f64_rev : readDouble_f64_cpy;
		})();
		else (function() {
			function writeDouble_ieee754(writeUint, off0, off1, val, buf, pos) {
				var sign = val < 0 ? 1 : 0;
				if (sign) val = -val;
				if (val === 0) {
					writeUint(0, buf, pos + off0);
					writeUint(1 / val > 0 ? 0 : 0x80000000, buf, pos + off1);
				} else if (isNaN(val)) {
					writeUint(0, buf, pos + off0);
					writeUint(0x7ff80000, buf, pos + off1);
				} else if (val > 17976931348623157e292) {
					writeUint(0, buf, pos + off0);
					writeUint((sign << 31 | 0x7ff00000) >>> 0, buf, pos + off1);
				} else {
					var mantissa;
					if (val < 22250738585072014e-324) {
						mantissa = val / 5e-324;
						writeUint(mantissa >>> 0, buf, pos + off0);
						writeUint((sign << 31 | mantissa / 4294967296) >>> 0, buf, pos + off1);
					} else {
						var exponent = Math.floor(Math.log(val) / Math.LN2);
						if (exponent === 1024) exponent = 1023;
						mantissa = val * Math.pow(2, -exponent);
						writeUint(mantissa * 0x10000000000000 >>> 0, buf, pos + off0);
						writeUint((sign << 31 | exponent + 1023 << 20 | mantissa * 1048576 & 0xfffff) >>> 0, buf, pos + off1);
					}
				}
			}
			exports.writeDoubleLE = writeDouble_ieee754.bind(null, writeUintLE, 0, 4);
			exports.writeDoubleBE = writeDouble_ieee754.bind(null, writeUintBE, 4, 0);
			function readDouble_ieee754(readUint, off0, off1, buf, pos) {
				var lo = readUint(buf, pos + off0), hi = readUint(buf, pos + off1);
				var sign = (hi >> 31) * 2 + 1, exponent = hi >>> 20 & 2047, mantissa = 4294967296 * (hi & 0xfffff) + lo;
				return exponent === 2047 ? mantissa ? NaN : sign * 1e400 : exponent === 0 ? sign * 5e-324 * mantissa : sign * Math.pow(2, exponent - 1075) * (mantissa + 0x10000000000000);
			}
			exports.readDoubleLE = readDouble_ieee754.bind(null, readUintLE, 0, 4);
			exports.readDoubleBE = readDouble_ieee754.bind(null, readUintBE, 4, 0);
		})();
		return exports;
	}
	function writeUintLE(val, buf, pos) {
		buf[pos] = val & 255;
		buf[pos + 1] = val >>> 8 & 255;
		buf[pos + 2] = val >>> 16 & 255;
		buf[pos + 3] = val >>> 24;
	}
	function writeUintBE(val, buf, pos) {
		buf[pos] = val >>> 24;
		buf[pos + 1] = val >>> 16 & 255;
		buf[pos + 2] = val >>> 8 & 255;
		buf[pos + 3] = val & 255;
	}
	function readUintLE(buf, pos) {
		return (buf[pos] | buf[pos + 1] << 8 | buf[pos + 2] << 16 | buf[pos + 3] << 24) >>> 0;
	}
	function readUintBE(buf, pos) {
		return (buf[pos] << 24 | buf[pos + 1] << 16 | buf[pos + 2] << 8 | buf[pos + 3]) >>> 0;
	}
}));
// node_modules/protobufjs/src/util/utf8.js
var require_utf8 = __commonJSMin(((exports) => {
	var utf8 = exports, looseDecoder = new TextDecoder("utf-8", { ignoreBOM: true }), strictDecoder;
	var TEXT_DECODER_MIN_LENGTH = 64;
	try {
		strictDecoder = new TextDecoder("utf-8", {
			fatal: true,
			ignoreBOM: true
		});
	} catch (err) {
		strictDecoder = looseDecoder;
	}
	utf8.length = function utf8_length(string) {
		var len = 0, c = 0;
		for (var i = 0; i < string.length; ++i) {
			c = string.charCodeAt(i);
			if (c < 128) len += 1;
			else if (c < 2048) len += 2;
			else if ((c & 64512) === 55296 && (string.charCodeAt(i + 1) & 64512) === 56320) {
				++i;
				len += 4;
			} else len += 3;
		}
		return len;
	};
	function utf8_read_decoder(decoder, buffer, start, end) {
		var source = start === 0 && end === buffer.length ? buffer : buffer.subarray(start, end);
		return decoder.decode(source);
	}
	utf8.read = function utf8_read_loose(buffer, start, end) {
		if (end - start < 1) return "";
		if (end - start >= TEXT_DECODER_MIN_LENGTH) return utf8_read_decoder(looseDecoder, buffer, start, end);
		var str = "", i = start, c1, c2, c3, c4, c5, c6, c7, c8;
		for (; i + 7 < end; i += 8) {
			c1 = buffer[i];
			c2 = buffer[i + 1];
			c3 = buffer[i + 2];
			c4 = buffer[i + 3];
			c5 = buffer[i + 4];
			c6 = buffer[i + 5];
			c7 = buffer[i + 6];
			c8 = buffer[i + 7];
			if ((c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8) & 128) return str + utf8_read_decoder(looseDecoder, buffer, i, end);
			str += String.fromCharCode(c1, c2, c3, c4, c5, c6, c7, c8);
		}
		for (; i < end; ++i) {
			c1 = buffer[i];
			if (c1 & 128) return str + utf8_read_decoder(looseDecoder, buffer, i, end);
			str += String.fromCharCode(c1);
		}
		return str;
	};
	utf8.readStrict = function utf8_read_strict(buffer, start, end) {
		if (end - start < 1) return "";
		if (end - start >= TEXT_DECODER_MIN_LENGTH) return utf8_read_decoder(strictDecoder, buffer, start, end);
		var str = "", i = start, c1, c2, c3, c4, c5, c6, c7, c8;
		for (; i + 7 < end; i += 8) {
			c1 = buffer[i];
			c2 = buffer[i + 1];
			c3 = buffer[i + 2];
			c4 = buffer[i + 3];
			c5 = buffer[i + 4];
			c6 = buffer[i + 5];
			c7 = buffer[i + 6];
			c8 = buffer[i + 7];
			if ((c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8) & 128) return str + utf8_read_decoder(strictDecoder, buffer, i, end);
			str += String.fromCharCode(c1, c2, c3, c4, c5, c6, c7, c8);
		}
		for (; i < end; ++i) {
			c1 = buffer[i];
			if (c1 & 128) return str + utf8_read_decoder(strictDecoder, buffer, i, end);
			str += String.fromCharCode(c1);
		}
		return str;
	};
	utf8.write = function utf8_write(string, buffer, offset) {
		var start = offset, c1, c2;
		for (var i = 0; i < string.length; ++i) {
			c1 = string.charCodeAt(i);
			if (c1 < 128) buffer[offset++] = c1;
			else if (c1 < 2048) {
				buffer[offset++] = c1 >> 6 | 192;
				buffer[offset++] = c1 & 63 | 128;
			} else if ((c1 & 64512) === 55296 && ((c2 = string.charCodeAt(i + 1)) & 64512) === 56320) {
				c1 = 65536 + ((c1 & 1023) << 10) + (c2 & 1023);
				++i;
				buffer[offset++] = c1 >> 18 | 240;
				buffer[offset++] = c1 >> 12 & 63 | 128;
				buffer[offset++] = c1 >> 6 & 63 | 128;
				buffer[offset++] = c1 & 63 | 128;
			} else {
				buffer[offset++] = c1 >> 12 | 224;
				buffer[offset++] = c1 >> 6 & 63 | 128;
				buffer[offset++] = c1 & 63 | 128;
			}
		}
		return offset - start;
	};
}));
// node_modules/protobufjs/src/util/pool.js
var require_pool = __commonJSMin(((exports, module) => {
	module.exports = pool;
	function pool(alloc, slice, size) {
		var SIZE = size || 8192;
		var MAX = SIZE >>> 1;
		var slab = null;
		var offset = SIZE;
		return function pool_alloc(size) {
			if (size < 1 || size > MAX) return alloc(size);
			if (offset + size > SIZE) {
				slab = alloc(SIZE);
				offset = 0;
			}
			var buf = slice.call(slab, offset, offset += size);
			if (offset & 7) offset = (offset | 7) + 1;
			return buf;
		};
	}
}));
// node_modules/protobufjs/src/util/longbits.js
var require_longbits = __commonJSMin(((exports, module) => {
	module.exports = LongBits;
	var Long;
	function LongBits(lo, hi) {
		this.lo = lo >>> 0;
		this.hi = hi >>> 0;
	}
	var zero = LongBits.zero = new LongBits(0, 0);
	zero.toNumber = function() {
		return 0;
	};
	zero.zzEncode = zero.zzDecode = function() {
		return this;
	};
	zero.length = function() {
		return 1;
	};
	var zeroHash = LongBits.zeroHash = "\0\0\0\0\0\0\0\0";
	LongBits.fromNumber = function fromNumber(value) {
		if (value === 0) return zero;
		var sign = value < 0;
		if (sign) value = -value;
		var lo = value >>> 0, hi = (value - lo) / 4294967296 >>> 0;
		if (sign) {
			hi = ~hi >>> 0;
			lo = ~lo >>> 0;
			if (++lo > 0xffffffff) {
				lo = 0;
				if (++hi > 0xffffffff) hi = 0;
			}
		}
		return new LongBits(lo, hi);
	};
	LongBits.from = function from(value) {
		if (typeof value === "number") return LongBits.fromNumber(value);
		if (typeof value === "string" || value instanceof String) {
			if (Long) value = Long.fromString(value);
			else return LongBits.fromNumber(parseInt(value, 10));
		}
		return value.low || value.high ? new LongBits(value.low >>> 0, value.high >>> 0) : zero;
	};
	LongBits.prototype.toNumber = function toNumber(unsigned) {
		if (!unsigned && this.hi >>> 31) {
			var lo = ~this.lo + 1 >>> 0, hi = ~this.hi >>> 0;
			if (!lo) hi = hi + 1 >>> 0;
			return -(lo + hi * 4294967296);
		}
		return this.lo + this.hi * 4294967296;
	};
	LongBits.prototype.toLong = function toLong(unsigned) {
		return Long ? new Long(this.lo | 0, this.hi | 0, Boolean(unsigned)) : {
			low: this.lo | 0,
			high: this.hi | 0,
			unsigned: Boolean(unsigned)
		};
	};
	var charCodeAt = String.prototype.charCodeAt;
	LongBits.fromHash = function fromHash(hash) {
		if (hash === zeroHash) return zero;
		return new LongBits((charCodeAt.call(hash, 0) | charCodeAt.call(hash, 1) << 8 | charCodeAt.call(hash, 2) << 16 | charCodeAt.call(hash, 3) << 24) >>> 0, (charCodeAt.call(hash, 4) | charCodeAt.call(hash, 5) << 8 | charCodeAt.call(hash, 6) << 16 | charCodeAt.call(hash, 7) << 24) >>> 0);
	};
	LongBits.prototype.toHash = function toHash() {
		return String.fromCharCode(this.lo & 255, this.lo >>> 8 & 255, this.lo >>> 16 & 255, this.lo >>> 24, this.hi & 255, this.hi >>> 8 & 255, this.hi >>> 16 & 255, this.hi >>> 24);
	};
	LongBits.prototype.zzEncode = function zzEncode() {
		var mask = this.hi >> 31;
		this.hi = ((this.hi << 1 | this.lo >>> 31) ^ mask) >>> 0;
		this.lo = (this.lo << 1 ^ mask) >>> 0;
		return this;
	};
	LongBits.prototype.zzDecode = function zzDecode() {
		var mask = -(this.lo & 1);
		this.lo = ((this.lo >>> 1 | this.hi << 31) ^ mask) >>> 0;
		this.hi = (this.hi >>> 1 ^ mask) >>> 0;
		return this;
	};
	LongBits.prototype.length = function length() {
		var part0 = this.lo, part1 = (this.lo >>> 28 | this.hi << 4) >>> 0, part2 = this.hi >>> 24;
		return part2 === 0 ? part1 === 0 ? part0 < 16384 ? part0 < 128 ? 1 : 2 : part0 < 2097152 ? 3 : 4 : part1 < 16384 ? part1 < 128 ? 5 : 6 : part1 < 2097152 ? 7 : 8 : part2 < 128 ? 9 : 10;
	};
	LongBits._configure = function(Long_) {
		Long = Long_;
	};
}));
// node_modules/long/umd/index.js
var require_umd = __commonJSMin(((exports, module, this$2) => {
	var define;
	(function(global, factory) {
		function preferDefault(exports) {
			return exports.default || exports;
		}
		if (typeof define === "function" && define.amd) define([], function() {
			var exports = {};
			factory(exports);
			return preferDefault(exports);
		});
		else if (typeof exports === "object") {
			factory(exports);
			if (typeof module === "object") module.exports = preferDefault(exports);
		} else (function() {
			var exports = {};
			factory(exports);
			global.Long = preferDefault(exports);
		})();
	})(typeof globalThis !== "undefined" ? globalThis : typeof self !== "undefined" ? self : this$2, function(_exports) {
		"use strict";
		Object.defineProperty(_exports, "__esModule", { value: true });
		_exports.default = void 0;
		var wasm = null;
		try {
			wasm = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([
				0,
				97,
				115,
				109,
				1,
				0,
				0,
				0,
				1,
				13,
				2,
				96,
				0,
				1,
				127,
				96,
				4,
				127,
				127,
				127,
				127,
				1,
				127,
				3,
				7,
				6,
				0,
				1,
				1,
				1,
				1,
				1,
				6,
				6,
				1,
				127,
				1,
				65,
				0,
				11,
				7,
				50,
				6,
				3,
				109,
				117,
				108,
				0,
				1,
				5,
				100,
				105,
				118,
				95,
				115,
				0,
				2,
				5,
				100,
				105,
				118,
				95,
				117,
				0,
				3,
				5,
				114,
				101,
				109,
				95,
				115,
				0,
				4,
				5,
				114,
				101,
				109,
				95,
				117,
				0,
				5,
				8,
				103,
				101,
				116,
				95,
				104,
				105,
				103,
				104,
				0,
				0,
				10,
				191,
				1,
				6,
				4,
				0,
				35,
				0,
				11,
				36,
				1,
				1,
				126,
				32,
				0,
				173,
				32,
				1,
				173,
				66,
				32,
				134,
				132,
				32,
				2,
				173,
				32,
				3,
				173,
				66,
				32,
				134,
				132,
				126,
				34,
				4,
				66,
				32,
				135,
				167,
				36,
				0,
				32,
				4,
				167,
				11,
				36,
				1,
				1,
				126,
				32,
				0,
				173,
				32,
				1,
				173,
				66,
				32,
				134,
				132,
				32,
				2,
				173,
				32,
				3,
				173,
				66,
				32,
				134,
				132,
				127,
				34,
				4,
				66,
				32,
				135,
				167,
				36,
				0,
				32,
				4,
				167,
				11,
				36,
				1,
				1,
				126,
				32,
				0,
				173,
				32,
				1,
				173,
				66,
				32,
				134,
				132,
				32,
				2,
				173,
				32,
				3,
				173,
				66,
				32,
				134,
				132,
				128,
				34,
				4,
				66,
				32,
				135,
				167,
				36,
				0,
				32,
				4,
				167,
				11,
				36,
				1,
				1,
				126,
				32,
				0,
				173,
				32,
				1,
				173,
				66,
				32,
				134,
				132,
				32,
				2,
				173,
				32,
				3,
				173,
				66,
				32,
				134,
				132,
				129,
				34,
				4,
				66,
				32,
				135,
				167,
				36,
				0,
				32,
				4,
				167,
				11,
				36,
				1,
				1,
				126,
				32,
				0,
				173,
				32,
				1,
				173,
				66,
				32,
				134,
				132,
				32,
				2,
				173,
				32,
				3,
				173,
				66,
				32,
				134,
				132,
				130,
				34,
				4,
				66,
				32,
				135,
				167,
				36,
				0,
				32,
				4,
				167,
				11
			])), {}).exports;
		} catch {}
		function Long(low, high, unsigned) {
			this.low = low | 0;
			this.high = high | 0;
			this.unsigned = !!unsigned;
		}
		Long.prototype.__isLong__;
		Object.defineProperty(Long.prototype, "__isLong__", { value: true });
		function isLong(obj) {
			return (obj && obj["__isLong__"]) === true;
		}
		function ctz32(value) {
			var c = Math.clz32(value & -value);
			return value ? 31 - c : c;
		}
		Long.isLong = isLong;
		var INT_CACHE = {};
		var UINT_CACHE = {};
		function fromInt(value, unsigned) {
			var obj, cachedObj, cache;
			if (unsigned) {
				value >>>= 0;
				if (cache = 0 <= value && value < 256) {
					cachedObj = UINT_CACHE[value];
					if (cachedObj) return cachedObj;
				}
				obj = fromBits(value, 0, true);
				if (cache) UINT_CACHE[value] = obj;
				return obj;
			} else {
				value |= 0;
				if (cache = -128 <= value && value < 128) {
					cachedObj = INT_CACHE[value];
					if (cachedObj) return cachedObj;
				}
				obj = fromBits(value, value < 0 ? -1 : 0, false);
				if (cache) INT_CACHE[value] = obj;
				return obj;
			}
		}
		Long.fromInt = fromInt;
		function fromNumber(value, unsigned) {
			if (isNaN(value)) return unsigned ? UZERO : ZERO;
			if (unsigned) {
				if (value < 0) return UZERO;
				if (value >= TWO_PWR_64_DBL) return MAX_UNSIGNED_VALUE;
			} else {
				if (value <= -TWO_PWR_63_DBL) return MIN_VALUE;
				if (value + 1 >= TWO_PWR_63_DBL) return MAX_VALUE;
			}
			if (value < 0) return fromNumber(-value, unsigned).neg();
			return fromBits(value % TWO_PWR_32_DBL | 0, value / TWO_PWR_32_DBL | 0, unsigned);
		}
		Long.fromNumber = fromNumber;
		function fromBits(lowBits, highBits, unsigned) {
			return new Long(lowBits, highBits, unsigned);
		}
		Long.fromBits = fromBits;
		var pow_dbl = Math.pow;
		function fromString(str, unsigned, radix) {
			if (str.length === 0) throw Error("empty string");
			if (typeof unsigned === "number") {
				radix = unsigned;
				unsigned = false;
			} else unsigned = !!unsigned;
			if (str === "NaN" || str === "Infinity" || str === "+Infinity" || str === "-Infinity") return unsigned ? UZERO : ZERO;
			radix = radix || 10;
			if (radix < 2 || 36 < radix) throw RangeError("radix");
			var p;
			if ((p = str.indexOf("-")) > 0) throw Error("interior hyphen");
			else if (p === 0) return fromString(str.substring(1), unsigned, radix).neg();
			var radixToPower = fromNumber(pow_dbl(radix, 8));
			var result = ZERO;
			for (var i = 0; i < str.length; i += 8) {
				var size = Math.min(8, str.length - i), value = parseInt(str.substring(i, i + size), radix);
				if (size < 8) {
					var power = fromNumber(pow_dbl(radix, size));
					result = result.mul(power).add(fromNumber(value));
				} else {
					result = result.mul(radixToPower);
					result = result.add(fromNumber(value));
				}
			}
			result.unsigned = unsigned;
			return result;
		}
		Long.fromString = fromString;
		function fromValue(val, unsigned) {
			if (typeof val === "number") return fromNumber(val, unsigned);
			if (typeof val === "string") return fromString(val, unsigned);
			return fromBits(val.low, val.high, typeof unsigned === "boolean" ? unsigned : val.unsigned);
		}
		Long.fromValue = fromValue;
		var TWO_PWR_16_DBL = 65536;
		var TWO_PWR_24_DBL = 1 << 24;
		var TWO_PWR_32_DBL = TWO_PWR_16_DBL * TWO_PWR_16_DBL;
		var TWO_PWR_64_DBL = TWO_PWR_32_DBL * TWO_PWR_32_DBL;
		var TWO_PWR_63_DBL = TWO_PWR_64_DBL / 2;
		var TWO_PWR_24 = fromInt(TWO_PWR_24_DBL);
		var ZERO = fromInt(0);
		Long.ZERO = ZERO;
		var UZERO = fromInt(0, true);
		Long.UZERO = UZERO;
		var ONE = fromInt(1);
		Long.ONE = ONE;
		var UONE = fromInt(1, true);
		Long.UONE = UONE;
		var NEG_ONE = fromInt(-1);
		Long.NEG_ONE = NEG_ONE;
		var MAX_VALUE = fromBits(-1, 0x7fffffff, false);
		Long.MAX_VALUE = MAX_VALUE;
		var MAX_UNSIGNED_VALUE = fromBits(-1, -1, true);
		Long.MAX_UNSIGNED_VALUE = MAX_UNSIGNED_VALUE;
		var MIN_VALUE = fromBits(0, -0x80000000, false);
		Long.MIN_VALUE = MIN_VALUE;
		var LongPrototype = Long.prototype;
		LongPrototype.toInt = function toInt() {
			return this.unsigned ? this.low >>> 0 : this.low;
		};
		LongPrototype.toNumber = function toNumber() {
			if (this.unsigned) return (this.high >>> 0) * TWO_PWR_32_DBL + (this.low >>> 0);
			return this.high * TWO_PWR_32_DBL + (this.low >>> 0);
		};
		LongPrototype.toString = function toString(radix) {
			radix = radix || 10;
			if (radix < 2 || 36 < radix) throw RangeError("radix");
			if (this.isZero()) return "0";
			if (this.isNegative()) {
				if (this.eq(MIN_VALUE)) {
					var radixLong = fromNumber(radix), div = this.div(radixLong), rem1 = div.mul(radixLong).sub(this);
					return div.toString(radix) + rem1.toInt().toString(radix);
				} else return "-" + this.neg().toString(radix);
			}
			var radixToPower = fromNumber(pow_dbl(radix, 6), this.unsigned), rem = this;
			var result = "";
			while (true) {
				var remDiv = rem.div(radixToPower), digits = (rem.sub(remDiv.mul(radixToPower)).toInt() >>> 0).toString(radix);
				rem = remDiv;
				if (rem.isZero()) return digits + result;
				else {
					while (digits.length < 6) digits = "0" + digits;
					result = "" + digits + result;
				}
			}
		};
		LongPrototype.getHighBits = function getHighBits() {
			return this.high;
		};
		LongPrototype.getHighBitsUnsigned = function getHighBitsUnsigned() {
			return this.high >>> 0;
		};
		LongPrototype.getLowBits = function getLowBits() {
			return this.low;
		};
		LongPrototype.getLowBitsUnsigned = function getLowBitsUnsigned() {
			return this.low >>> 0;
		};
		LongPrototype.getNumBitsAbs = function getNumBitsAbs() {
			if (this.isNegative()) return this.eq(MIN_VALUE) ? 64 : this.neg().getNumBitsAbs();
			var val = this.high != 0 ? this.high : this.low;
			for (var bit = 31; bit > 0; bit--) if ((val & 1 << bit) != 0) break;
			return this.high != 0 ? bit + 33 : bit + 1;
		};
		LongPrototype.isSafeInteger = function isSafeInteger() {
			var top11Bits = this.high >> 21;
			if (!top11Bits) return true;
			if (this.unsigned) return false;
			return top11Bits === -1 && !(this.low === 0 && this.high === -2097152);
		};
		LongPrototype.isZero = function isZero() {
			return this.high === 0 && this.low === 0;
		};
		LongPrototype.eqz = LongPrototype.isZero;
		LongPrototype.isNegative = function isNegative() {
			return !this.unsigned && this.high < 0;
		};
		LongPrototype.isPositive = function isPositive() {
			return this.unsigned || this.high >= 0;
		};
		LongPrototype.isOdd = function isOdd() {
			return (this.low & 1) === 1;
		};
		LongPrototype.isEven = function isEven() {
			return (this.low & 1) === 0;
		};
		LongPrototype.equals = function equals(other) {
			if (!isLong(other)) other = fromValue(other);
			if (this.unsigned !== other.unsigned && this.high >>> 31 === 1 && other.high >>> 31 === 1) return false;
			return this.high === other.high && this.low === other.low;
		};
		LongPrototype.eq = LongPrototype.equals;
		LongPrototype.notEquals = function notEquals(other) {
			return !this.eq(other);
		};
		LongPrototype.neq = LongPrototype.notEquals;
		LongPrototype.ne = LongPrototype.notEquals;
		LongPrototype.lessThan = function lessThan(other) {
			return this.comp(other) < 0;
		};
		LongPrototype.lt = LongPrototype.lessThan;
		LongPrototype.lessThanOrEqual = function lessThanOrEqual(other) {
			return this.comp(other) <= 0;
		};
		LongPrototype.lte = LongPrototype.lessThanOrEqual;
		LongPrototype.le = LongPrototype.lessThanOrEqual;
		LongPrototype.greaterThan = function greaterThan(other) {
			return this.comp(other) > 0;
		};
		LongPrototype.gt = LongPrototype.greaterThan;
		LongPrototype.greaterThanOrEqual = function greaterThanOrEqual(other) {
			return this.comp(other) >= 0;
		};
		LongPrototype.gte = LongPrototype.greaterThanOrEqual;
		LongPrototype.ge = LongPrototype.greaterThanOrEqual;
		LongPrototype.compare = function compare(other) {
			if (!isLong(other)) other = fromValue(other);
			if (this.eq(other)) return 0;
			var thisNeg = this.isNegative(), otherNeg = other.isNegative();
			if (thisNeg && !otherNeg) return -1;
			if (!thisNeg && otherNeg) return 1;
			if (!this.unsigned) return this.sub(other).isNegative() ? -1 : 1;
			return other.high >>> 0 > this.high >>> 0 || other.high === this.high && other.low >>> 0 > this.low >>> 0 ? -1 : 1;
		};
		LongPrototype.comp = LongPrototype.compare;
		LongPrototype.negate = function negate() {
			if (!this.unsigned && this.eq(MIN_VALUE)) return MIN_VALUE;
			return this.not().add(ONE);
		};
		LongPrototype.neg = LongPrototype.negate;
		LongPrototype.add = function add(addend) {
			if (!isLong(addend)) addend = fromValue(addend);
			var a48 = this.high >>> 16;
			var a32 = this.high & 65535;
			var a16 = this.low >>> 16;
			var a00 = this.low & 65535;
			var b48 = addend.high >>> 16;
			var b32 = addend.high & 65535;
			var b16 = addend.low >>> 16;
			var b00 = addend.low & 65535;
			var c48 = 0, c32 = 0, c16 = 0, c00 = 0;
			c00 += a00 + b00;
			c16 += c00 >>> 16;
			c00 &= 65535;
			c16 += a16 + b16;
			c32 += c16 >>> 16;
			c16 &= 65535;
			c32 += a32 + b32;
			c48 += c32 >>> 16;
			c32 &= 65535;
			c48 += a48 + b48;
			c48 &= 65535;
			return fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
		};
		LongPrototype.subtract = function subtract(subtrahend) {
			if (!isLong(subtrahend)) subtrahend = fromValue(subtrahend);
			return this.add(subtrahend.neg());
		};
		LongPrototype.sub = LongPrototype.subtract;
		LongPrototype.multiply = function multiply(multiplier) {
			if (this.isZero()) return this;
			if (!isLong(multiplier)) multiplier = fromValue(multiplier);
			if (wasm) return fromBits(wasm["mul"](this.low, this.high, multiplier.low, multiplier.high), wasm["get_high"](), this.unsigned);
			if (multiplier.isZero()) return this.unsigned ? UZERO : ZERO;
			if (this.eq(MIN_VALUE)) return multiplier.isOdd() ? MIN_VALUE : ZERO;
			if (multiplier.eq(MIN_VALUE)) return this.isOdd() ? MIN_VALUE : ZERO;
			if (this.isNegative()) {
				if (multiplier.isNegative()) return this.neg().mul(multiplier.neg());
				else return this.neg().mul(multiplier).neg();
			} else if (multiplier.isNegative()) return this.mul(multiplier.neg()).neg();
			if (this.lt(TWO_PWR_24) && multiplier.lt(TWO_PWR_24)) return fromNumber(this.toNumber() * multiplier.toNumber(), this.unsigned);
			var a48 = this.high >>> 16;
			var a32 = this.high & 65535;
			var a16 = this.low >>> 16;
			var a00 = this.low & 65535;
			var b48 = multiplier.high >>> 16;
			var b32 = multiplier.high & 65535;
			var b16 = multiplier.low >>> 16;
			var b00 = multiplier.low & 65535;
			var c48 = 0, c32 = 0, c16 = 0, c00 = 0;
			c00 += a00 * b00;
			c16 += c00 >>> 16;
			c00 &= 65535;
			c16 += a16 * b00;
			c32 += c16 >>> 16;
			c16 &= 65535;
			c16 += a00 * b16;
			c32 += c16 >>> 16;
			c16 &= 65535;
			c32 += a32 * b00;
			c48 += c32 >>> 16;
			c32 &= 65535;
			c32 += a16 * b16;
			c48 += c32 >>> 16;
			c32 &= 65535;
			c32 += a00 * b32;
			c48 += c32 >>> 16;
			c32 &= 65535;
			c48 += a48 * b00 + a32 * b16 + a16 * b32 + a00 * b48;
			c48 &= 65535;
			return fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
		};
		LongPrototype.mul = LongPrototype.multiply;
		LongPrototype.divide = function divide(divisor) {
			if (!isLong(divisor)) divisor = fromValue(divisor);
			if (divisor.isZero()) throw Error("division by zero");
			if (wasm) {
				if (!this.unsigned && this.high === -0x80000000 && divisor.low === -1 && divisor.high === -1) return this;
				return fromBits((this.unsigned ? wasm["div_u"] : wasm["div_s"])(this.low, this.high, divisor.low, divisor.high), wasm["get_high"](), this.unsigned);
			}
			if (this.isZero()) return this.unsigned ? UZERO : ZERO;
			var approx, rem, res;
			if (!this.unsigned) {
				if (this.eq(MIN_VALUE)) {
					if (divisor.eq(ONE) || divisor.eq(NEG_ONE)) return MIN_VALUE;
					else if (divisor.eq(MIN_VALUE)) return ONE;
					else {
						approx = this.shr(1).div(divisor).shl(1);
						if (approx.eq(ZERO)) return divisor.isNegative() ? ONE : NEG_ONE;
						else {
							rem = this.sub(divisor.mul(approx));
							res = approx.add(rem.div(divisor));
							return res;
						}
					}
				} else if (divisor.eq(MIN_VALUE)) return this.unsigned ? UZERO : ZERO;
				if (this.isNegative()) {
					if (divisor.isNegative()) return this.neg().div(divisor.neg());
					return this.neg().div(divisor).neg();
				} else if (divisor.isNegative()) return this.div(divisor.neg()).neg();
				res = ZERO;
			} else {
				if (!divisor.unsigned) divisor = divisor.toUnsigned();
				if (divisor.gt(this)) return UZERO;
				if (divisor.gt(this.shru(1))) return UONE;
				res = UZERO;
			}
			rem = this;
			while (rem.gte(divisor)) {
				approx = Math.max(1, Math.floor(rem.toNumber() / divisor.toNumber()));
				var log2 = Math.ceil(Math.log(approx) / Math.LN2), delta = log2 <= 48 ? 1 : pow_dbl(2, log2 - 48), approxRes = fromNumber(approx), approxRem = approxRes.mul(divisor);
				while (approxRem.isNegative() || approxRem.gt(rem)) {
					approx -= delta;
					approxRes = fromNumber(approx, this.unsigned);
					approxRem = approxRes.mul(divisor);
				}
				if (approxRes.isZero()) approxRes = ONE;
				res = res.add(approxRes);
				rem = rem.sub(approxRem);
			}
			return res;
		};
		LongPrototype.div = LongPrototype.divide;
		LongPrototype.modulo = function modulo(divisor) {
			if (!isLong(divisor)) divisor = fromValue(divisor);
			if (wasm) return fromBits((this.unsigned ? wasm["rem_u"] : wasm["rem_s"])(this.low, this.high, divisor.low, divisor.high), wasm["get_high"](), this.unsigned);
			return this.sub(this.div(divisor).mul(divisor));
		};
		LongPrototype.mod = LongPrototype.modulo;
		LongPrototype.rem = LongPrototype.modulo;
		LongPrototype.not = function not() {
			return fromBits(~this.low, ~this.high, this.unsigned);
		};
		LongPrototype.countLeadingZeros = function countLeadingZeros() {
			return this.high ? Math.clz32(this.high) : Math.clz32(this.low) + 32;
		};
		LongPrototype.clz = LongPrototype.countLeadingZeros;
		LongPrototype.countTrailingZeros = function countTrailingZeros() {
			return this.low ? ctz32(this.low) : ctz32(this.high) + 32;
		};
		LongPrototype.ctz = LongPrototype.countTrailingZeros;
		LongPrototype.and = function and(other) {
			if (!isLong(other)) other = fromValue(other);
			return fromBits(this.low & other.low, this.high & other.high, this.unsigned);
		};
		LongPrototype.or = function or(other) {
			if (!isLong(other)) other = fromValue(other);
			return fromBits(this.low | other.low, this.high | other.high, this.unsigned);
		};
		LongPrototype.xor = function xor(other) {
			if (!isLong(other)) other = fromValue(other);
			return fromBits(this.low ^ other.low, this.high ^ other.high, this.unsigned);
		};
		LongPrototype.shiftLeft = function shiftLeft(numBits) {
			if (isLong(numBits)) numBits = numBits.toInt();
			if ((numBits &= 63) === 0) return this;
			else if (numBits < 32) return fromBits(this.low << numBits, this.high << numBits | this.low >>> 32 - numBits, this.unsigned);
			else return fromBits(0, this.low << numBits - 32, this.unsigned);
		};
		LongPrototype.shl = LongPrototype.shiftLeft;
		LongPrototype.shiftRight = function shiftRight(numBits) {
			if (isLong(numBits)) numBits = numBits.toInt();
			if ((numBits &= 63) === 0) return this;
			else if (numBits < 32) return fromBits(this.low >>> numBits | this.high << 32 - numBits, this.high >> numBits, this.unsigned);
			else return fromBits(this.high >> numBits - 32, this.high >= 0 ? 0 : -1, this.unsigned);
		};
		LongPrototype.shr = LongPrototype.shiftRight;
		LongPrototype.shiftRightUnsigned = function shiftRightUnsigned(numBits) {
			if (isLong(numBits)) numBits = numBits.toInt();
			if ((numBits &= 63) === 0) return this;
			if (numBits < 32) return fromBits(this.low >>> numBits | this.high << 32 - numBits, this.high >>> numBits, this.unsigned);
			if (numBits === 32) return fromBits(this.high, 0, this.unsigned);
			return fromBits(this.high >>> numBits - 32, 0, this.unsigned);
		};
		LongPrototype.shru = LongPrototype.shiftRightUnsigned;
		LongPrototype.shr_u = LongPrototype.shiftRightUnsigned;
		LongPrototype.rotateLeft = function rotateLeft(numBits) {
			var b;
			if (isLong(numBits)) numBits = numBits.toInt();
			if ((numBits &= 63) === 0) return this;
			if (numBits === 32) return fromBits(this.high, this.low, this.unsigned);
			if (numBits < 32) {
				b = 32 - numBits;
				return fromBits(this.low << numBits | this.high >>> b, this.high << numBits | this.low >>> b, this.unsigned);
			}
			numBits -= 32;
			b = 32 - numBits;
			return fromBits(this.high << numBits | this.low >>> b, this.low << numBits | this.high >>> b, this.unsigned);
		};
		LongPrototype.rotl = LongPrototype.rotateLeft;
		LongPrototype.rotateRight = function rotateRight(numBits) {
			var b;
			if (isLong(numBits)) numBits = numBits.toInt();
			if ((numBits &= 63) === 0) return this;
			if (numBits === 32) return fromBits(this.high, this.low, this.unsigned);
			if (numBits < 32) {
				b = 32 - numBits;
				return fromBits(this.high << b | this.low >>> numBits, this.low << b | this.high >>> numBits, this.unsigned);
			}
			numBits -= 32;
			b = 32 - numBits;
			return fromBits(this.low << b | this.high >>> numBits, this.high << b | this.low >>> numBits, this.unsigned);
		};
		LongPrototype.rotr = LongPrototype.rotateRight;
		LongPrototype.toSigned = function toSigned() {
			if (!this.unsigned) return this;
			return fromBits(this.low, this.high, false);
		};
		LongPrototype.toUnsigned = function toUnsigned() {
			if (this.unsigned) return this;
			return fromBits(this.low, this.high, true);
		};
		LongPrototype.toBytes = function toBytes(le) {
			return le ? this.toBytesLE() : this.toBytesBE();
		};
		LongPrototype.toBytesLE = function toBytesLE() {
			var hi = this.high, lo = this.low;
			return [
				lo & 255,
				lo >>> 8 & 255,
				lo >>> 16 & 255,
				lo >>> 24,
				hi & 255,
				hi >>> 8 & 255,
				hi >>> 16 & 255,
				hi >>> 24
			];
		};
		LongPrototype.toBytesBE = function toBytesBE() {
			var hi = this.high, lo = this.low;
			return [
				hi >>> 24,
				hi >>> 16 & 255,
				hi >>> 8 & 255,
				hi & 255,
				lo >>> 24,
				lo >>> 16 & 255,
				lo >>> 8 & 255,
				lo & 255
			];
		};
		Long.fromBytes = function fromBytes(bytes, unsigned, le) {
			return le ? Long.fromBytesLE(bytes, unsigned) : Long.fromBytesBE(bytes, unsigned);
		};
		Long.fromBytesLE = function fromBytesLE(bytes, unsigned) {
			return new Long(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24, bytes[4] | bytes[5] << 8 | bytes[6] << 16 | bytes[7] << 24, unsigned);
		};
		Long.fromBytesBE = function fromBytesBE(bytes, unsigned) {
			return new Long(bytes[4] << 24 | bytes[5] << 16 | bytes[6] << 8 | bytes[7], bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3], unsigned);
		};
		if (typeof BigInt === "function") {
			Long.fromBigInt = function fromBigInt(value, unsigned) {
				return fromBits(Number(BigInt.asIntN(32, value)), Number(BigInt.asIntN(32, value >> BigInt(32))), unsigned);
			};
			Long.fromValue = function fromValueWithBigInt(value, unsigned) {
				if (typeof value === "bigint") return Long.fromBigInt(value, unsigned);
				return fromValue(value, unsigned);
			};
			LongPrototype.toBigInt = function toBigInt() {
				var lowBigInt = BigInt(this.low >>> 0);
				return BigInt(this.unsigned ? this.high >>> 0 : this.high) << BigInt(32) | lowBigInt;
			};
		}
		_exports.default = Long;
	});
}));
// node_modules/protobufjs/src/util/minimal.js
var require_minimal = __commonJSMin(((exports, module, this$1) => {
	var util = exports;
	util.asPromise = require_aspromise();
	util.base64 = require_base64();
	util.EventEmitter = require_eventemitter();
	util.float = require_float();
	util.utf8 = require_utf8();
	util.pool = require_pool();
	util.LongBits = require_longbits();
	function isUnsafeProperty(key) {
		return key === "__proto__" || key === "prototype" || key === "constructor";
	}
	util.isUnsafeProperty = isUnsafeProperty;
	util.isNode = Boolean(typeof global !== "undefined" && global && global.process && global.process.versions && global.process.versions.node);
	util.global = util.isNode && global || typeof window !== "undefined" && window || typeof self !== "undefined" && self || typeof globalThis !== "undefined" && globalThis || this$1;
	util.emptyArray = Object.freeze ? Object.freeze([]) : [];
	util.emptyObject = Object.freeze ? Object.freeze({}) : {};
	util.isInteger = Number.isInteger || function isInteger(value) {
		return typeof value === "number" && isFinite(value) && Math.floor(value) === value;
	};
	util.isString = function isString(value) {
		return typeof value === "string" || value instanceof String;
	};
	util.isObject = function isObject(value) {
		return value && typeof value === "object";
	};
	util.isset = util.isSet = function isSet(obj, prop) {
		var value = obj[prop];
		if (value != null && Object.hasOwnProperty.call(obj, prop)) return typeof value !== "object" || (Array.isArray(value) ? value.length : Object.keys(value).length) > 0;
		return false;
	};
	util.Buffer = (function() {
		try {
			var Buffer = util.global.Buffer;
			return Buffer.prototype.utf8Write || util.isNode ? Buffer : null;
		} catch (e) {
			return null;
		}
	})();
	util.newBuffer = function newBuffer(sizeOrArray) {
		var Buffer = util.Buffer;
		return typeof sizeOrArray === "number" ? Buffer ? Buffer.allocUnsafe(sizeOrArray) : new Uint8Array(sizeOrArray) : Buffer ? Buffer.from(sizeOrArray) : new Uint8Array(sizeOrArray);
	};
	util.rawField = function rawField(id, wireType, data) {
		var out = [], tag = id << 3 | wireType;
		tag >>>= 0;
		while (tag > 127) {
			out.push(tag & 127 | 128);
			tag >>>= 7;
		}
		out.push(tag);
		for (var i = 0; i < data.length; ++i) out.push(data[i]);
		return util.newBuffer(out);
	};
	util.Array = Uint8Array;
	util.Long = util.global.dcodeIO && util.global.dcodeIO.Long || util.global.Long || (function() {
		try {
			var Long = require_umd();
			return Long && Long.isLong ? Long : null;
		} catch (e) {
			return null;
		}
	})();
	util.key2Re = /^(?:true|false|0|1)$/;
	util.key32Re = /^-?(?:0|[1-9][0-9]*)$/;
	util.key64Re = /^(?:[\x00-\xff]{8}|-?(?:0|[1-9][0-9]*))$/;
	util.longToHash = function longToHash(value) {
		return value ? util.LongBits.from(value).toHash() : util.LongBits.zeroHash;
	};
	util.longFromHash = function longFromHash(hash, unsigned) {
		var bits = util.LongBits.fromHash(hash);
		if (util.Long) return util.Long.fromBits(bits.lo, bits.hi, unsigned);
		return bits.toNumber(Boolean(unsigned));
	};
	util.longFromKey = function longFromKey(key, unsigned) {
		return util.key64Re.test(key) && !util.key32Re.test(key) ? util.longFromHash(key, unsigned) : key;
	};
	util.boolFromKey = function boolFromKey(key) {
		return key === "true" || key === "1";
	};
	function merge(dst) {
		var ifNotSet = typeof arguments[arguments.length - 1] === "boolean", limit = ifNotSet ? arguments.length - 1 : arguments.length;
		ifNotSet = ifNotSet && arguments[arguments.length - 1];
		for (var a = 1; a < limit; ++a) {
			var src = arguments[a];
			if (!src) continue;
			for (var keys = Object.keys(src), i = 0; i < keys.length; ++i) if (!isUnsafeProperty(keys[i]) && (!ifNotSet || !Object.prototype.hasOwnProperty.call(dst, keys[i]) || dst[keys[i]] === void 0)) dst[keys[i]] = src[keys[i]];
		}
		return dst;
	}
	util.merge = merge;
	util.nestingLimit = 32;
	util.recursionLimit = 100;
	util.makeProp = function makeProp(obj, key, enumerable) {
		if (Object.prototype.hasOwnProperty.call(obj, key)) return;
		Object.defineProperty(obj, key, {
			enumerable: enumerable === void 0 ? true : enumerable,
			configurable: true,
			writable: true
		});
	};
	util.lcFirst = function lcFirst(str) {
		return str.charAt(0).toLowerCase() + str.substring(1);
	};
	function newError(name) {
		function CustomError(message, properties) {
			if (!(this instanceof CustomError)) return new CustomError(message, properties);
			Object.defineProperty(this, "message", { get: function() {
				return message;
			} });
			if (Error.captureStackTrace) Error.captureStackTrace(this, CustomError);
			else Object.defineProperty(this, "stack", { value: new Error().stack || "" });
			if (properties) merge(this, properties);
		}
		CustomError.prototype = Object.create(Error.prototype, {
			constructor: {
				value: CustomError,
				writable: true,
				enumerable: false,
				configurable: true
			},
			name: {
				get: function get() {
					return name;
				},
				set: void 0,
				enumerable: false,
				configurable: true
			},
			toString: {
				value: function value() {
					return this.name + ": " + this.message;
				},
				writable: true,
				enumerable: false,
				configurable: true
			}
		});
		return CustomError;
	}
	util.newError = newError;
	util.ProtocolError = newError("ProtocolError");
	util.oneOfGetter = function getOneOf(fieldNames) {
		var fieldMap = {};
		for (var i = 0; i < fieldNames.length; ++i) fieldMap[fieldNames[i]] = 1;
		return function() {
			for (var keys = Object.keys(this), i = keys.length - 1; i > -1; --i) if (fieldMap[keys[i]] === 1 && this[keys[i]] !== void 0 && this[keys[i]] !== null) return keys[i];
		};
	};
	util.oneOfSetter = function setOneOf(fieldNames) {
		return function(name) {
			for (var i = 0; i < fieldNames.length; ++i) if (fieldNames[i] !== name) delete this[fieldNames[i]];
		};
	};
	util.toJSONOptions = {
		longs: String,
		enums: String,
		bytes: String,
		json: true
	};
}));
// node_modules/protobufjs/src/writer.js
var require_writer = __commonJSMin(((exports, module) => {
	module.exports = Writer;
	var util = require_minimal();
	var BufferWriter;
	var LongBits = util.LongBits, base64 = util.base64, utf8 = util.utf8;
	function Writer() {
		this.pos = 0;
		this.buf = this.constructor.alloc(Writer.initialBufferSize);
		this.view = null;
		this.states = null;
	}
	Writer.initialBufferSize = 128;
	Object.defineProperty(Writer.prototype, "len", {
		configurable: true,
		enumerable: true,
		get: function get_len() {
			return this.pos;
		}
	});
	var create = function create() {
		return util.Buffer ? function create_buffer_setup() {
			return (Writer.create = function create_buffer() {
				return new BufferWriter();
			})();
		} : function create_array() {
			return new Writer();
		};
	};
	Writer.create = create();
	Writer.alloc = function alloc(size) {
		return new Uint8Array(size);
	};
	Writer.alloc = util.pool(Writer.alloc, Uint8Array.prototype.subarray);
	function sizeVarint32(value) {
		return value < 128 ? 1 : value < 16384 ? 2 : value < 2097152 ? 3 : value < 268435456 ? 4 : 5;
	}
	Writer.prototype._reserve = function _reserve(n) {
		var need = this.pos + n;
		if (need > this.buf.length) {
			var size = this.buf.length << 1;
			if (size < need) size = need;
			var buf = this.constructor.alloc(size);
			buf.set(this.buf.subarray(0, this.pos), 0);
			this.buf = buf;
			this.view = null;
		}
	};
	function writeStringAscii(val, buf, pos) {
		for (var i = 0; i < val.length;) buf[pos++] = val.charCodeAt(i++);
	}
	function writeVarint32(val, buf, pos) {
		while (val > 127) {
			buf[pos++] = val & 127 | 128;
			val >>>= 7;
		}
		buf[pos] = val;
		return pos + 1;
	}
	Writer.prototype.uint32 = function write_uint32(value) {
		value = value >>> 0;
		this._reserve(5);
		var pos = this.pos;
		this.pos = writeVarint32(value, this.buf, pos);
		return this;
	};
	Writer.prototype.int32 = function write_int32(value) {
		if ((value |= 0) < 0) {
			this._reserve(10);
			writeVarint64(LongBits.fromNumber(value), this.buf, this.pos);
			this.pos += 10;
			return this;
		}
		return this.uint32(value);
	};
	Writer.prototype.sint32 = function write_sint32(value) {
		return this.uint32((value << 1 ^ value >> 31) >>> 0);
	};
	function writeVarint64(val, buf, pos) {
		var lo = val.lo, hi = val.hi;
		while (hi) {
			buf[pos++] = lo & 127 | 128;
			lo = (lo >>> 7 | hi << 25) >>> 0;
			hi >>>= 7;
		}
		while (lo > 127) {
			buf[pos++] = lo & 127 | 128;
			lo = lo >>> 7;
		}
		buf[pos] = lo;
		return pos + 1;
	}
	Writer.prototype.uint64 = function write_uint64(value) {
		var bits = LongBits.from(value);
		this._reserve(10);
		var pos = this.pos;
		this.pos = writeVarint64(bits, this.buf, pos);
		return this;
	};
	Writer.prototype.int64 = Writer.prototype.uint64;
	Writer.prototype.sint64 = function write_sint64(value) {
		var bits = LongBits.from(value).zzEncode();
		this._reserve(10);
		var pos = this.pos;
		this.pos = writeVarint64(bits, this.buf, pos);
		return this;
	};
	Writer.prototype.bool = function write_bool(value) {
		this._reserve(1);
		this.buf[this.pos++] = value ? 1 : 0;
		return this;
	};
	function writeFixed32(val, buf, pos) {
		buf[pos] = val & 255;
		buf[pos + 1] = val >>> 8 & 255;
		buf[pos + 2] = val >>> 16 & 255;
		buf[pos + 3] = val >>> 24;
	}
	Writer.prototype.fixed32 = function write_fixed32(value) {
		this._reserve(4);
		writeFixed32(value >>> 0, this.buf, this.pos);
		this.pos += 4;
		return this;
	};
	Writer.prototype.sfixed32 = Writer.prototype.fixed32;
	Writer.prototype.fixed64 = function write_fixed64(value) {
		var bits = LongBits.from(value);
		this._reserve(8);
		writeFixed32(bits.lo, this.buf, this.pos);
		writeFixed32(bits.hi, this.buf, this.pos + 4);
		this.pos += 8;
		return this;
	};
	Writer.prototype.sfixed64 = Writer.prototype.fixed64;
	Writer.prototype.float = function write_float(value) {
		this._reserve(4);
		util.float.writeFloatLE(value, this.buf, this.pos);
		this.pos += 4;
		return this;
	};
	Writer.prototype.double = function write_double(value) {
		this._reserve(8);
		util.float.writeDoubleLE(value, this.buf, this.pos);
		this.pos += 8;
		return this;
	};
	Writer.prototype.bytes = function write_bytes(value) {
		var len = value.length >>> 0;
		if (!len) {
			this._reserve(1);
			this.buf[this.pos++] = 0;
			return this;
		}
		if (util.isString(value)) {
			var buf = Writer.alloc(len = base64.length(value));
			base64.decode(value, buf, 0);
			value = buf;
		}
		this.uint32(len);
		this._reserve(len);
		this.buf.set(value, this.pos);
		this.pos += len;
		return this;
	};
	Writer.prototype.raw = function write_raw(value) {
		var len = value.length >>> 0;
		if (!len) return this;
		this._reserve(len);
		this.buf.set(value, this.pos);
		this.pos += len;
		return this;
	};
	Writer.prototype._delim = function _delim(pos, len) {
		var n = sizeVarint32(len);
		if (n > 1) this.buf.copyWithin(pos + n, pos + 1, pos + 1 + len);
		writeVarint32(len, this.buf, pos);
		this.pos = pos + n + len;
		return this;
	};
	Writer.prototype.string = function write_string(value) {
		var n = value.length;
		if (!n) {
			this._reserve(1);
			this.buf[this.pos++] = 0;
			return this;
		}
		if (n < 128) {
			this._reserve(n * 3 + 5);
			var lenPos = this.pos;
			return this._delim(lenPos, utf8.write(value, this.buf, lenPos + 1));
		}
		var len = utf8.length(value);
		this.uint32(len);
		this._reserve(len);
		if (len === value.length) writeStringAscii(value, this.buf, this.pos);
		else utf8.write(value, this.buf, this.pos);
		this.pos += len;
		return this;
	};
	Writer.prototype.uint32s = function write_uint32s(value) {
		var n = value.length;
		this._reserve(n * 5 + 5);
		var buf = this.buf, lenPos = this.pos, p = lenPos + 1;
		for (var i = 0; i < n; ++i) p = writeVarint32(value[i] >>> 0, buf, p);
		return this._delim(lenPos, p - lenPos - 1);
	};
	Writer.prototype.int32s = function write_int32s(value) {
		var n = value.length;
		this._reserve(n * 10 + 5);
		var buf = this.buf, lenPos = this.pos, pos = lenPos + 1, val;
		for (var i = 0; i < n; ++i) if ((val = value[i] | 0) < 0) pos = writeVarint64(LongBits.fromNumber(val), buf, pos);
		else pos = writeVarint32(val, buf, pos);
		return this._delim(lenPos, pos - lenPos - 1);
	};
	Writer.prototype.sint32s = function write_sint32s(value) {
		var n = value.length;
		this._reserve(n * 5 + 5);
		var buf = this.buf, lenPos = this.pos, pos = lenPos + 1;
		for (var i = 0; i < n; ++i) pos = writeVarint32((value[i] << 1 ^ value[i] >> 31) >>> 0, buf, pos);
		return this._delim(lenPos, pos - lenPos - 1);
	};
	Writer.prototype.uint64s = function write_uint64s(value) {
		var n = value.length;
		this._reserve(n * 10 + 5);
		var buf = this.buf, lenPos = this.pos, pos = lenPos + 1;
		for (var i = 0; i < n; ++i) pos = writeVarint64(LongBits.from(value[i]), buf, pos);
		return this._delim(lenPos, pos - lenPos - 1);
	};
	Writer.prototype.int64s = Writer.prototype.uint64s;
	Writer.prototype.sint64s = function write_sint64s(value) {
		var n = value.length;
		this._reserve(n * 10 + 5);
		var buf = this.buf, lenPos = this.pos, pos = lenPos + 1;
		for (var i = 0; i < n; ++i) pos = writeVarint64(LongBits.from(value[i]).zzEncode(), buf, pos);
		return this._delim(lenPos, pos - lenPos - 1);
	};
	Writer.prototype.bools = function write_bools(value) {
		var n = value.length;
		this.uint32(n);
		this._reserve(n);
		var buf = this.buf, p = this.pos;
		for (var i = 0; i < n; ++i) buf[p++] = value[i] ? 1 : 0;
		this.pos += n;
		return this;
	};
	var VIEW_THRESHOLD_FLOAT = 16, VIEW_THRESHOLD_INT = 128;
	function getLazyView(writer, count, threshold) {
		var view = writer.view;
		if (view || count < threshold) return view;
		var buf = writer.buf;
		return writer.view = new DataView(buf.buffer, buf.byteOffset, buf.byteLength);
	}
	Writer.prototype.fixed32s = function write_fixed32s(value) {
		var n = value.length, bytes = n * 4;
		this.uint32(bytes);
		this._reserve(bytes);
		var p = this.pos, i, dv = getLazyView(this, n, VIEW_THRESHOLD_INT);
		if (dv) for (i = 0; i < n; ++i) {
			dv.setUint32(p, value[i] >>> 0, true);
			p += 4;
		}
		else {
			var buf = this.buf;
			for (i = 0; i < n; ++i) {
				writeFixed32(value[i] >>> 0, buf, p);
				p += 4;
			}
		}
		this.pos += bytes;
		return this;
	};
	Writer.prototype.sfixed32s = Writer.prototype.fixed32s;
	Writer.prototype.fixed64s = function write_fixed64s(value) {
		var n = value.length, bytes = n * 8;
		this.uint32(bytes);
		this._reserve(bytes);
		var p = this.pos, i, bits, dv = getLazyView(this, n, VIEW_THRESHOLD_INT);
		if (dv) for (i = 0; i < n; ++i) {
			bits = LongBits.from(value[i]);
			dv.setUint32(p, bits.lo, true);
			dv.setUint32(p + 4, bits.hi, true);
			p += 8;
		}
		else {
			var buf = this.buf;
			for (i = 0; i < n; ++i) {
				bits = LongBits.from(value[i]);
				writeFixed32(bits.lo, buf, p);
				writeFixed32(bits.hi, buf, p + 4);
				p += 8;
			}
		}
		this.pos += bytes;
		return this;
	};
	Writer.prototype.sfixed64s = Writer.prototype.fixed64s;
	Writer.prototype.floats = function write_floats(value) {
		var n = value.length, bytes = n * 4;
		this.uint32(bytes);
		this._reserve(bytes);
		var p = this.pos, i, dv = getLazyView(this, n, VIEW_THRESHOLD_FLOAT);
		if (dv) for (i = 0; i < n; ++i) {
			dv.setFloat32(p, value[i], true);
			p += 4;
		}
		else {
			var buf = this.buf;
			for (i = 0; i < n; ++i) {
				util.float.writeFloatLE(value[i], buf, p);
				p += 4;
			}
		}
		this.pos += bytes;
		return this;
	};
	Writer.prototype.doubles = function write_doubles(value) {
		var n = value.length, bytes = n * 8;
		this.uint32(bytes);
		this._reserve(bytes);
		var p = this.pos, i, dv = getLazyView(this, n, VIEW_THRESHOLD_FLOAT);
		if (dv) for (i = 0; i < n; ++i) {
			dv.setFloat64(p, value[i], true);
			p += 8;
		}
		else {
			var buf = this.buf;
			for (i = 0; i < n; ++i) {
				util.float.writeDoubleLE(value[i], buf, p);
				p += 8;
			}
		}
		this.pos += bytes;
		return this;
	};
	Writer.prototype.fork = function fork() {
		this._reserve(1);
		(this.states || (this.states = [])).push(this.pos);
		this.pos += 1;
		return this;
	};
	Writer.prototype.reset = function reset() {
		var states = this.states;
		if (states && states.length) this.pos = states.pop();
		else this.pos = 0;
		return this;
	};
	Writer.prototype.ldelim = function ldelim() {
		var states = this.states, len, vlen;
		if (states && states.length) {
			var lenPos = states.pop();
			len = this.pos - lenPos - 1;
			vlen = sizeVarint32(len);
			if (vlen > 1) {
				this._reserve(vlen - 1);
				this.buf.copyWithin(lenPos + vlen, lenPos + 1, lenPos + 1 + len);
				this.pos += vlen - 1;
				writeVarint32(len, this.buf, lenPos);
			} else this.buf[lenPos] = len;
		} else {
			len = this.pos;
			vlen = sizeVarint32(len);
			this._reserve(vlen);
			this.buf.copyWithin(vlen, 0, len);
			writeVarint32(len, this.buf, 0);
			this.pos += vlen;
		}
		return this;
	};
	Writer.prototype.finish = function finish(shared) {
		if (shared) return this.buf.subarray(0, this.pos);
		var buf = this.constructor.alloc(this.pos);
		buf.set(this.buf.subarray(0, this.pos), 0);
		return buf;
	};
	Writer.prototype.finishInto = function finishInto(buf, offset) {
		if (offset === void 0) offset = 0;
		buf.set(this.buf.subarray(0, this.pos), offset);
		return buf;
	};
	Writer._configure = function(BufferWriter_) {
		BufferWriter = BufferWriter_;
		Writer.create = create();
		BufferWriter._configure();
	};
}));
// node_modules/protobufjs/src/writer_buffer.js
var require_writer_buffer = __commonJSMin(((exports, module) => {
	module.exports = BufferWriter;
	var Writer = require_writer();
	BufferWriter.prototype = Object.create(Writer.prototype, { constructor: {
		value: BufferWriter,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	var util = require_minimal();
	function BufferWriter() {
		Writer.call(this);
	}
	var writeStringBuffer;
	BufferWriter._configure = function() {
		BufferWriter.alloc = util.Buffer && util.Buffer.allocUnsafe;
		writeStringBuffer = util.Buffer && util.Buffer.prototype.utf8Write ? function writeStringBuffer_utf8Write(val, buf, pos) {
			return buf.utf8Write(val, pos);
		} : function writeStringBuffer_write(val, buf, pos) {
			return buf.write(val, pos);
		};
	};
	BufferWriter.prototype.bytes = function write_bytes_buffer(value) {
		if (util.isString(value)) value = util.Buffer.from(value, "base64");
		var len = value.length >>> 0;
		this.uint32(len);
		if (len) {
			this._reserve(len);
			this.buf.set(value, this.pos);
			this.pos += len;
		}
		return this;
	};
	BufferWriter.prototype.string = function write_string_buffer(value) {
		var n = value.length;
		if (!n) {
			this._reserve(1);
			this.buf[this.pos++] = 0;
			return this;
		}
		if (n < 128) {
			this._reserve(n * 3 + 5);
			var pos = this.pos, buf = this.buf;
			return this._delim(pos, n < 40 ? util.utf8.write(value, buf, pos + 1) : writeStringBuffer(value, buf, pos + 1));
		}
		var len = util.Buffer.byteLength(value);
		this.uint32(len);
		this._reserve(len);
		writeStringBuffer(value, this.buf, this.pos);
		this.pos += len;
		return this;
	};
	BufferWriter._configure();
}));
// node_modules/protobufjs/src/reader.js
var require_reader = __commonJSMin(((exports, module) => {
	module.exports = Reader;
	var util = require_minimal();
	var BufferReader;
	var LongBits = util.LongBits, utf8 = util.utf8;
	function indexOutOfRange(reader, writeLength) {
		return RangeError("index out of range: " + reader.pos + " + " + (writeLength || 1) + " > " + reader.len);
	}
	function Reader(buffer) {
		this.buf = buffer;
		this.pos = 0;
		this.len = buffer.length;
		this.view = null;
		this.discardUnknown = Reader.discardUnknown;
	}
	function create_array(buffer) {
		if (Array.isArray(buffer)) buffer = new Uint8Array(buffer);
		if (buffer instanceof Uint8Array) return new Reader(buffer);
		throw Error("illegal buffer");
	}
	var create = function create() {
		return util.Buffer ? function create_buffer_setup(buffer) {
			return (Reader.create = function create_buffer(buffer) {
				return util.Buffer.isBuffer(buffer) ? new BufferReader(buffer) : create_array(buffer);
			})(buffer);
		} : create_array;
	};
	Reader.create = create();
	Reader.prototype.raw = function read_raw(start, end) {
		return this.buf.subarray(start, end);
	};
	function readVarint32NearEnd(reader) {
		var value = 0;
		for (var i = 0; i < 4; ++i) {
			if (reader.pos >= reader.len) throw indexOutOfRange(reader);
			var b = reader.buf[reader.pos++];
			value = (value | (b & 127) << i * 7) >>> 0;
			if (b < 128) return value;
		}
		throw indexOutOfRange(reader);
	}
	Reader.prototype.uint32 = function read_uint32() {
		if (this.len - this.pos < 5) {
			if (this.pos >= this.len) throw indexOutOfRange(this);
			if (this.buf[this.pos] >= 128) return readVarint32NearEnd(this);
		}
		var buf = this.buf, pos = this.pos, value = (buf[pos] & 127) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 7) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 14) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 21) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 15) << 28) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		for (var i = 0; i < 5; ++i) {
			if (pos >= this.len) {
				this.pos = pos;
				throw indexOutOfRange(this);
			}
			if (buf[pos++] < 128) {
				this.pos = pos;
				return value;
			}
		}
		this.pos = pos;
		throw Error("invalid varint encoding");
	};
	Reader.prototype.tag = function read_tag() {
		if (this.len - this.pos < 5) {
			if (this.pos >= this.len) throw indexOutOfRange(this);
			if (this.buf[this.pos] >= 128) return readVarint32NearEnd(this);
		}
		var buf = this.buf, pos = this.pos, value = (buf[pos] & 127) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 7) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 14) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 21) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 15) << 28) >>> 0;
		if (buf[pos] < 128 && (buf[pos] & 112) === 0) {
			this.pos = pos + 1;
			return value;
		}
		this.pos = pos + 1;
		throw Error("invalid tag encoding");
	};
	Reader.prototype.size = function read_size() {
		if (this.len - this.pos < 5) {
			if (this.pos >= this.len) throw indexOutOfRange(this);
			if (this.buf[this.pos] >= 128) return readVarint32NearEnd(this);
		}
		var buf = this.buf, pos = this.pos, value = (buf[pos] & 127) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 7) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 14) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		value = (value | (buf[pos] & 127) << 21) >>> 0;
		if (buf[pos++] < 128) {
			this.pos = pos;
			return value;
		}
		this.pos = pos + 1;
		if (buf[pos] > 7) throw Error("invalid length encoding");
		return (value | buf[pos] << 28) >>> 0;
	};
	Reader.prototype.int32 = function read_int32() {
		return this.uint32() | 0;
	};
	Reader.prototype.sint32 = function read_sint32() {
		var value = this.uint32();
		return value >>> 1 ^ -(value & 1) | 0;
	};
	function readLongVarint() {
		var bits = new LongBits(0, 0);
		var i = 0;
		if (this.len - this.pos > 4) {
			for (; i < 4; ++i) {
				bits.lo = (bits.lo | (this.buf[this.pos] & 127) << i * 7) >>> 0;
				if (this.buf[this.pos++] < 128) return bits;
			}
			bits.lo = (bits.lo | (this.buf[this.pos] & 127) << 28) >>> 0;
			bits.hi = (bits.hi | (this.buf[this.pos] & 127) >> 4) >>> 0;
			if (this.buf[this.pos++] < 128) return bits;
			i = 0;
		} else {
			for (; i < 4; ++i) {
				if (this.pos >= this.len) throw indexOutOfRange(this);
				bits.lo = (bits.lo | (this.buf[this.pos] & 127) << i * 7) >>> 0;
				if (this.buf[this.pos++] < 128) return bits;
			}
			throw indexOutOfRange(this);
		}
		if (this.len - this.pos > 4) for (; i < 5; ++i) {
			bits.hi = (bits.hi | (this.buf[this.pos] & 127) << i * 7 + 3) >>> 0;
			if (this.buf[this.pos++] < 128) return bits;
		}
		else for (; i < 5; ++i) {
			if (this.pos >= this.len) throw indexOutOfRange(this);
			bits.hi = (bits.hi | (this.buf[this.pos] & 127) << i * 7 + 3) >>> 0;
			if (this.buf[this.pos++] < 128) return bits;
		}
		throw Error("invalid varint encoding");
	}
	Reader.prototype.bool = function read_bool() {
		var value = false, b;
		for (var i = 0; i < 10; ++i) {
			if (this.pos >= this.len) throw indexOutOfRange(this);
			b = this.buf[this.pos++];
			if (b & 127) value = true;
			if (b < 128) return value;
		}
		throw Error("invalid varint encoding");
	};
	function readFixed32_end(buf, end) {
		return (buf[end - 4] | buf[end - 3] << 8 | buf[end - 2] << 16 | buf[end - 1] << 24) >>> 0;
	}
	Reader.prototype.fixed32 = function read_fixed32() {
		if (this.pos + 4 > this.len) throw indexOutOfRange(this, 4);
		return readFixed32_end(this.buf, this.pos += 4);
	};
	Reader.prototype.sfixed32 = function read_sfixed32() {
		if (this.pos + 4 > this.len) throw indexOutOfRange(this, 4);
		return readFixed32_end(this.buf, this.pos += 4) | 0;
	};
	function readFixed64() {
		if (this.pos + 8 > this.len) throw indexOutOfRange(this, 8);
		return new LongBits(readFixed32_end(this.buf, this.pos += 4), readFixed32_end(this.buf, this.pos += 4));
	}
	Reader.prototype.float = function read_float() {
		if (this.pos + 4 > this.len) throw indexOutOfRange(this, 4);
		var value = util.float.readFloatLE(this.buf, this.pos);
		this.pos += 4;
		return value;
	};
	Reader.prototype.double = function read_double() {
		if (this.pos + 8 > this.len) throw indexOutOfRange(this, 4);
		var value = util.float.readDoubleLE(this.buf, this.pos);
		this.pos += 8;
		return value;
	};
	Reader.prototype.uint32s = function read_uint32s(array) {
		if (array === void 0) array = [];
		var end = this.size() + this.pos, len = this.len, buf = this.buf, pos = this.pos, value;
		if (end > len) throw indexOutOfRange(this, end - this.pos);
		this.len = end;
		while (pos < end) {
			value = buf[pos++];
			if (value < 128) array.push(value);
			else {
				this.pos = pos - 1;
				array.push(this.uint32());
				pos = this.pos;
			}
		}
		this.pos = pos;
		if (pos !== end) throw RangeError("index out of range");
		this.len = len;
		return array;
	};
	Reader.prototype.int32s = function read_int32s(array) {
		if (array === void 0) array = [];
		var end = this.size() + this.pos, len = this.len, buf = this.buf, pos = this.pos, value;
		if (end > len) throw indexOutOfRange(this, end - this.pos);
		this.len = end;
		while (pos < end) {
			value = buf[pos++];
			if (value < 128) array.push(value);
			else {
				this.pos = pos - 1;
				array.push(this.int32());
				pos = this.pos;
			}
		}
		this.pos = pos;
		if (pos !== end) throw RangeError("index out of range");
		this.len = len;
		return array;
	};
	Reader.prototype.sint32s = function read_sint32s(array) {
		if (array === void 0) array = [];
		var end = this.size() + this.pos, len = this.len;
		if (end > len) throw indexOutOfRange(this, end - this.pos);
		this.len = end;
		while (this.pos < end) array.push(this.sint32());
		if (this.pos !== end) throw RangeError("index out of range");
		this.len = len;
		return array;
	};
	Reader.prototype.bools = function read_bools(array) {
		if (array === void 0) array = [];
		var end = this.size() + this.pos, len = this.len, buf = this.buf, pos = this.pos, value;
		if (end > len) throw indexOutOfRange(this, end - this.pos);
		this.len = end;
		while (pos < end) {
			value = buf[pos++];
			if (value < 128) array.push(value !== 0);
			else {
				this.pos = pos - 1;
				array.push(this.bool());
				pos = this.pos;
			}
		}
		this.pos = pos;
		if (pos !== end) throw RangeError("index out of range");
		this.len = len;
		return array;
	};
	var VIEW_THRESHOLD_FLOAT = 8, VIEW_THRESHOLD_INT = 128;
	function getLazyView(reader, count, threshold) {
		var view = reader.view;
		if (view || count < threshold) return view;
		var buf = reader.buf;
		return reader.view = new DataView(buf.buffer, buf.byteOffset, buf.byteLength);
	}
	Reader.prototype.fixed32s = function read_fixed32s(array) {
		if (array === void 0) array = [];
		var len = this.size(), end = this.pos + len;
		if (end > this.len) throw indexOutOfRange(this, len);
		var count = len >>> 2, i = array.length, pos = this.pos;
		array.length = i + count;
		var dv = getLazyView(this, count, VIEW_THRESHOLD_INT);
		if (dv) for (var k = 0; k < count; ++k, pos += 4) array[i++] = dv.getUint32(pos, true);
		else {
			var buf = this.buf;
			for (var j = 0; j < count; ++j, pos += 4) array[i++] = readFixed32_end(buf, pos + 4);
		}
		this.pos = pos;
		if (pos !== end) throw indexOutOfRange(this, 4);
		return array;
	};
	Reader.prototype.sfixed32s = function read_sfixed32s(array) {
		if (array === void 0) array = [];
		var len = this.size(), end = this.pos + len;
		if (end > this.len) throw indexOutOfRange(this, len);
		var count = len >>> 2, i = array.length, pos = this.pos;
		array.length = i + count;
		var dv = getLazyView(this, count, VIEW_THRESHOLD_INT);
		if (dv) for (var k = 0; k < count; ++k, pos += 4) array[i++] = dv.getInt32(pos, true);
		else {
			var buf = this.buf;
			for (var j = 0; j < count; ++j, pos += 4) array[i++] = readFixed32_end(buf, pos + 4) | 0;
		}
		this.pos = pos;
		if (pos !== end) throw indexOutOfRange(this, 4);
		return array;
	};
	Reader.prototype.floats = function read_floats(array) {
		if (array === void 0) array = [];
		var len = this.size(), end = this.pos + len;
		if (end > this.len) throw indexOutOfRange(this, len);
		var count = len >>> 2, i = array.length, pos = this.pos;
		array.length = i + count;
		var dv = getLazyView(this, count, VIEW_THRESHOLD_FLOAT);
		if (dv) for (var k = 0; k < count; ++k, pos += 4) array[i++] = dv.getFloat32(pos, true);
		else {
			var buf = this.buf;
			for (var j = 0; j < count; ++j, pos += 4) array[i++] = util.float.readFloatLE(buf, pos);
		}
		this.pos = pos;
		if (pos !== end) throw indexOutOfRange(this, 4);
		return array;
	};
	Reader.prototype.doubles = function read_doubles(array) {
		if (array === void 0) array = [];
		var len = this.size(), end = this.pos + len;
		if (end > this.len) throw indexOutOfRange(this, len);
		var count = len >>> 3, i = array.length, pos = this.pos;
		array.length = i + count;
		var dv = getLazyView(this, count, VIEW_THRESHOLD_FLOAT);
		if (dv) for (var k = 0; k < count; ++k, pos += 8) array[i++] = dv.getFloat64(pos, true);
		else {
			var buf = this.buf;
			for (var j = 0; j < count; ++j, pos += 8) array[i++] = util.float.readDoubleLE(buf, pos);
		}
		this.pos = pos;
		if (pos !== end) throw indexOutOfRange(this, 8);
		return array;
	};
	Reader.prototype.uint64s = function read_uint64s(array) {
		if (array === void 0) array = [];
		var end = this.size() + this.pos, len = this.len;
		if (end > len) throw indexOutOfRange(this, end - this.pos);
		this.len = end;
		while (this.pos < end) array.push(this.uint64());
		if (this.pos !== end) throw RangeError("index out of range");
		this.len = len;
		return array;
	};
	Reader.prototype.int64s = function read_int64s(array) {
		if (array === void 0) array = [];
		var end = this.size() + this.pos, len = this.len;
		if (end > len) throw indexOutOfRange(this, end - this.pos);
		this.len = end;
		while (this.pos < end) array.push(this.int64());
		if (this.pos !== end) throw RangeError("index out of range");
		this.len = len;
		return array;
	};
	Reader.prototype.sint64s = function read_sint64s(array) {
		if (array === void 0) array = [];
		var end = this.size() + this.pos, len = this.len;
		if (end > len) throw indexOutOfRange(this, end - this.pos);
		this.len = end;
		while (this.pos < end) array.push(this.sint64());
		if (this.pos !== end) throw RangeError("index out of range");
		this.len = len;
		return array;
	};
	Reader.prototype.fixed64s = function read_fixed64s(array) {
		if (array === void 0) array = [];
		var len = this.size(), end = this.pos + len, i = array.length;
		if (end > this.len) throw indexOutOfRange(this, len);
		var count = len >>> 3;
		array.length = i + count;
		for (var j = 0; j < count; ++j) array[i++] = this.fixed64();
		if (this.pos !== end) throw indexOutOfRange(this, 8);
		return array;
	};
	Reader.prototype.sfixed64s = function read_sfixed64s(array) {
		if (array === void 0) array = [];
		var len = this.size(), end = this.pos + len, i = array.length;
		if (end > this.len) throw indexOutOfRange(this, len);
		var count = len >>> 3;
		array.length = i + count;
		for (var j = 0; j < count; ++j) array[i++] = this.sfixed64();
		if (this.pos !== end) throw indexOutOfRange(this, 8);
		return array;
	};
	Reader.prototype.bytes = function read_bytes() {
		var length = this.size(), start = this.pos, end = this.pos + length;
		if (end > this.len) throw indexOutOfRange(this, length);
		this.pos = end;
		return this.raw(start, end);
	};
	Reader.prototype.string = function read_string() {
		var length = this.size(), start = this.pos, end = this.pos + length;
		if (end > this.len) throw indexOutOfRange(this, length);
		this.pos = end;
		return utf8.read(this.buf, start, end);
	};
	Reader.prototype.stringVerify = function read_string_verify() {
		var length = this.size(), start = this.pos, end = this.pos + length;
		if (end > this.len) throw indexOutOfRange(this, length);
		this.pos = end;
		return utf8.readStrict(this.buf, start, end);
	};
	Reader.prototype.skip = function skip(length) {
		if (typeof length === "number") {
			if (this.pos + length > this.len) throw indexOutOfRange(this, length);
			this.pos += length;
		} else do
			if (this.pos >= this.len) throw indexOutOfRange(this);
		while (this.buf[this.pos++] & 128);
		return this;
	};
	Reader.recursionLimit = util.recursionLimit;
	Reader.discardUnknown = true;
	Reader.prototype.skipType = function(wireType, depth, fieldNumber) {
		if (depth === void 0) depth = 0;
		if (depth > Reader.recursionLimit) throw Error("max depth exceeded");
		if (fieldNumber === 0) throw Error("illegal tag: field number 0");
		switch (wireType) {
			case 0:
				this.skip();
				break;
			case 1:
				this.skip(8);
				break;
			case 2:
				this.skip(this.size());
				break;
			case 3:
				while (true) {
					var tag = this.tag();
					var nestedField = tag >>> 3;
					wireType = tag & 7;
					if (!nestedField) throw Error("illegal tag: field number 0");
					if (wireType === 4) {
						if (fieldNumber !== void 0 && nestedField !== fieldNumber) throw Error("invalid end group tag");
						break;
					}
					this.skipType(wireType, depth + 1, nestedField);
				}
				break;
			case 5:
				this.skip(4);
				break;
			default: throw Error("invalid wire type " + wireType + " at offset " + this.pos);
		}
		return this;
	};
	Reader._configure = function(BufferReader_) {
		BufferReader = BufferReader_;
		Reader.create = create();
		BufferReader._configure();
		var fn = util.Long ? "toLong" : "toNumber";
		util.merge(Reader.prototype, {
			int64: function read_int64() {
				return readLongVarint.call(this)[fn](false);
			},
			uint64: function read_uint64() {
				return readLongVarint.call(this)[fn](true);
			},
			sint64: function read_sint64() {
				return readLongVarint.call(this).zzDecode()[fn](false);
			},
			fixed64: function read_fixed64() {
				return readFixed64.call(this)[fn](true);
			},
			sfixed64: function read_sfixed64() {
				return readFixed64.call(this)[fn](false);
			}
		});
	};
}));
// node_modules/protobufjs/src/reader_buffer.js
var require_reader_buffer = __commonJSMin(((exports, module) => {
	module.exports = BufferReader;
	var Reader = require_reader();
	BufferReader.prototype = Object.create(Reader.prototype, { constructor: {
		value: BufferReader,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	var util = require_minimal();
	function BufferReader(buffer) {
		Reader.call(this, buffer);
	}
	BufferReader._configure = function() {
		if (util.Buffer) BufferReader.prototype._slice = util.Buffer.prototype.slice;
	};
	BufferReader.prototype.raw = function read_raw_buffer(start, end) {
		return this._slice.call(this.buf, start, end);
	};
	BufferReader.prototype.string = function read_string_buffer() {
		var len = this.size(), start = this.pos, end = this.pos + len;
		if (end > this.len) throw RangeError("index out of range: " + this.pos + " + " + len + " > " + this.len);
		this.pos = end;
		return this.buf.utf8Slice ? this.buf.utf8Slice(start, end) : this.buf.toString("utf-8", start, end);
	};
	BufferReader._configure();
}));
// node_modules/protobufjs/src/rpc/service.js
var require_service$1 = __commonJSMin(((exports, module) => {
	module.exports = Service;
	var util = require_minimal();
	Service.prototype = Object.create(util.EventEmitter.prototype, { constructor: {
		value: Service,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	function Service(rpcImpl, requestDelimited, responseDelimited) {
		if (typeof rpcImpl !== "function") throw TypeError("rpcImpl must be a function");
		util.EventEmitter.call(this);
		this.rpcImpl = rpcImpl;
		this.requestDelimited = Boolean(requestDelimited);
		this.responseDelimited = Boolean(responseDelimited);
	}
	Service.prototype.rpcCall = function rpcCall(method, requestCtor, responseCtor, request, callback) {
		if (!request) throw TypeError("request must be specified");
		var self = this;
		if (!callback) return util.asPromise(rpcCall, self, method, requestCtor, responseCtor, request);
		if (!self.rpcImpl) {
			setTimeout(function() {
				callback(Error("already ended"));
			}, 0);
			return;
		}
		try {
			return self.rpcImpl(method, requestCtor[self.requestDelimited ? "encodeDelimited" : "encode"](request).finish(), function rpcCallback(err, response) {
				if (err) {
					self.emit("error", err, method);
					return callback(err);
				}
				if (response === null) {
					self.end(true);
					return;
				}
				if (!(response instanceof responseCtor)) try {
					response = responseCtor[self.responseDelimited ? "decodeDelimited" : "decode"](response);
				} catch (err) {
					self.emit("error", err, method);
					return callback(err);
				}
				self.emit("data", response, method);
				return callback(null, response);
			});
		} catch (err) {
			self.emit("error", err, method);
			setTimeout(function() {
				callback(err);
			}, 0);
			return;
		}
	};
	Service.prototype.end = function end(endedByRPC) {
		if (this.rpcImpl) {
			if (!endedByRPC) this.rpcImpl(null, null, null);
			this.rpcImpl = null;
			this.emit("end").off();
		}
		return this;
	};
}));
// node_modules/protobufjs/src/rpc.js
var require_rpc = __commonJSMin(((exports) => {
	var rpc = exports;
	rpc.Service = require_service$1();
}));
// node_modules/protobufjs/src/roots.js
var require_roots = __commonJSMin(((exports, module) => {
	module.exports = Object.create(null);
}));
// node_modules/protobufjs/src/index-minimal.js
var require_index_minimal = __commonJSMin(((exports) => {
	exports.build = "minimal";
	exports.Writer = require_writer();
	exports.BufferWriter = require_writer_buffer();
	exports.Reader = require_reader();
	exports.BufferReader = require_reader_buffer();
	exports.util = require_minimal();
	exports.rpc = require_rpc();
	exports.roots = require_roots();
	exports.configure = configure;
	function configure() {
		exports.util.LongBits._configure(exports.util.Long);
		exports.Writer._configure(exports.BufferWriter);
		exports.Reader._configure(exports.BufferReader);
	}
	configure();
}));
// node_modules/protobufjs/src/util/patterns.js
var require_patterns = __commonJSMin(((exports) => {
	var patterns = exports;
	patterns.numberRe = /^(?![eE])[0-9]*(?:\.[0-9]*)?(?:[eE][+-]?[0-9]+)?$/;
	patterns.typeRefRe = /^(?:\.?[a-zA-Z_][a-zA-Z_0-9]*)(?:\.[a-zA-Z_][a-zA-Z_0-9]*)*$/;
	patterns.reservedRe = /^(?:do|if|in|for|let|new|try|var|case|else|enum|eval|false|null|this|true|void|with|break|catch|class|const|super|throw|while|yield|delete|export|import|public|return|static|switch|typeof|default|extends|finally|package|private|continue|debugger|function|arguments|interface|protected|implements|instanceof)$/;
}));
// node_modules/protobufjs/src/util/codegen.js
var require_codegen = __commonJSMin(((exports, module) => {
	module.exports = codegen;
	var reservedRe = require_patterns().reservedRe;
	function codegen(functionParams, functionName) {
		if (typeof functionParams === "string") {
			functionName = functionParams;
			functionParams = void 0;
		}
		var body = [];
		function Codegen(formatStringOrScope) {
			if (typeof formatStringOrScope !== "string") {
				var source = toString();
				if (codegen.verbose) console.log("codegen: " + source);
				source = "return " + source;
				if (formatStringOrScope) {
					var scopeKeys = Object.keys(formatStringOrScope), scopeParams = new Array(scopeKeys.length + 1), scopeValues = new Array(scopeKeys.length), scopeOffset = 0;
					while (scopeOffset < scopeKeys.length) {
						scopeParams[scopeOffset] = scopeKeys[scopeOffset];
						scopeValues[scopeOffset] = formatStringOrScope[scopeKeys[scopeOffset++]];
					}
					scopeParams[scopeOffset] = source;
					return Function.apply(null, scopeParams).apply(null, scopeValues);
				}
				return Function(source)();
			}
			var formatParams = new Array(arguments.length - 1), formatOffset = 0;
			while (formatOffset < formatParams.length) formatParams[formatOffset] = arguments[++formatOffset];
			formatOffset = 0;
			formatStringOrScope = formatStringOrScope.replace(/%([%dfijs])/g, function replace($0, $1) {
				var value = formatParams[formatOffset++];
				switch ($1) {
					case "d":
					case "f":
						value = Number(value);
						return Object.is(value, -0) ? "-0" : String(value);
					case "i": return String(Math.floor(value));
					case "j": return JSON.stringify(value);
					case "s": return String(value);
				}
				return "%";
			});
			if (formatOffset !== formatParams.length) throw Error("parameter count mismatch");
			body.push(formatStringOrScope);
			return Codegen;
		}
		function toString(functionNameOverride) {
			return "function " + safeFunctionName(functionNameOverride || functionName) + "(" + (functionParams && functionParams.join(",") || "") + "){\n  " + body.join("\n  ") + "\n}";
		}
		Object.defineProperty(Codegen, "toString", {
			value: toString,
			writable: true,
			enumerable: true,
			configurable: true
		});
		return Codegen;
	}
	codegen.verbose = false;
	function safeFunctionName(name) {
		if (!name) return "";
		name = String(name).replace(/[^\w$]/g, "");
		if (!name) return "";
		if (/^\d/.test(name)) name = "_" + name;
		return reservedRe.test(name) ? name + "_" : name;
	}
}));
// node_modules/protobufjs/src/util/fs.js
var require_fs = __commonJSMin(((exports, module) => {
	var fs = null;
	try {
		fs = __require()("fs");
		if (!fs || !fs.readFile || !fs.readFileSync) fs = null;
	} catch (e) {}
	module.exports = fs;
}));
// node_modules/protobufjs/src/util/fetch.js
var require_fetch = __commonJSMin(((exports, module) => {
	module.exports = fetch;
	var asPromise = require_aspromise(), fs = require_fs();
	function fetch(filename, options, callback) {
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if (!options) options = {};
		if (!callback) return asPromise(fetch, this, filename, options);
		if (!options.xhr && fs && fs.readFile) return fs.readFile(filename, function fetchReadFileCallback(err, contents) {
			return err && typeof XMLHttpRequest !== "undefined" ? fetch.xhr(filename, options, callback) : err ? callback(err) : callback(null, options.binary ? contents : contents.toString("utf8"));
		});
		return fetch.xhr(filename, options, callback);
	}
	fetch.xhr = function fetch_xhr(filename, options, callback) {
		var xhr = new XMLHttpRequest();
		xhr.onreadystatechange = function fetchOnReadyStateChange() {
			if (xhr.readyState !== 4) return void 0;
			if (xhr.status !== 0 && xhr.status !== 200) return callback(Error("status " + xhr.status));
			if (options.binary) {
				var buffer = xhr.response;
				if (!buffer) {
					buffer = [];
					for (var i = 0; i < xhr.responseText.length; ++i) buffer.push(xhr.responseText.charCodeAt(i) & 255);
				}
				return callback(null, typeof Uint8Array !== "undefined" ? new Uint8Array(buffer) : buffer);
			}
			return callback(null, xhr.responseText);
		};
		if (options.binary) {
			if ("overrideMimeType" in xhr) xhr.overrideMimeType("text/plain; charset=x-user-defined");
			xhr.responseType = "arraybuffer";
		}
		xhr.open("GET", filename);
		xhr.send();
	};
}));
// node_modules/protobufjs/src/util/path.js
var require_path = __commonJSMin(((exports) => {
	var path = exports;
	var urlRe = /^[a-zA-Z][a-zA-Z0-9+.-]+:\/\//;
	function normalizeUrl(path) {
		if (typeof URL === "undefined" || !urlRe.test(path)) return null;
		try {
			return new URL(path).href;
		} catch (e) {
			return null;
		}
	}
	function resolveUrl(originPath, includePath) {
		if (typeof URL === "undefined" || !urlRe.test(originPath) || urlRe.test(includePath)) return null;
		try {
			return new URL(includePath, originPath).href;
		} catch (e) {
			return null;
		}
	}
	var isAbsolute = path.isAbsolute = function isAbsolute(path) {
		return /^(?:\/|\w+:|\\\\\w+)/.test(path);
	};
	var normalize = path.normalize = function normalize(path) {
		var normalizedUrl = normalizeUrl(path);
		if (normalizedUrl) return normalizedUrl;
		var firstTwoCharacters = path.substring(0, 2);
		var uncPrefix = "";
		if (firstTwoCharacters === "\\\\") {
			uncPrefix = firstTwoCharacters;
			path = path.substring(2);
		}
		path = path.replace(/\\/g, "/").replace(/\/{2,}/g, "/");
		var parts = path.split("/"), absolute = isAbsolute(path), prefix = "";
		if (absolute) prefix = parts.shift() + "/";
		for (var i = 0; i < parts.length;) if (parts[i] === "..") {
			if (i > 0 && parts[i - 1] !== "..") parts.splice(--i, 2);
			else if (absolute) parts.splice(i, 1);
			else ++i;
		} else if (parts[i] === ".") parts.splice(i, 1);
		else ++i;
		return uncPrefix + prefix + parts.join("/");
	};
	path.resolve = function resolve(originPath, includePath, alreadyNormalized) {
		var resolvedUrl = resolveUrl(originPath, includePath);
		if (resolvedUrl) return resolvedUrl;
		if (!alreadyNormalized) includePath = normalize(includePath);
		if (isAbsolute(includePath)) return includePath;
		if (!alreadyNormalized) originPath = normalize(originPath);
		return (originPath = originPath.replace(/(?:\/|^)[^/]+$/, "")).length ? normalize(originPath + "/" + includePath) : includePath;
	};
}));
// node_modules/protobufjs/src/namespace.js
var require_namespace = __commonJSMin(((exports, module) => {
	module.exports = Namespace;
	var ReflectionObject = require_object();
	Namespace.prototype = Object.create(ReflectionObject.prototype, { constructor: {
		value: Namespace,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	Namespace.className = "Namespace";
	var Field = require_field(), util = require_util(), OneOf = require_oneof();
	var Type, Service, Enum;
	Namespace.fromJSON = function fromJSON(name, json, depth) {
		if (depth === void 0) depth = 0;
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		return new Namespace(name, json.options).addJSON(json.nested, depth);
	};
	function arrayToJSON(array, toJSONOptions) {
		if (!(array && array.length)) return void 0;
		var obj = {};
		for (var i = 0; i < array.length; ++i) obj[array[i].name] = array[i].toJSON(toJSONOptions);
		return obj;
	}
	Namespace.arrayToJSON = arrayToJSON;
	Namespace.isReservedId = function isReservedId(reserved, id) {
		if (reserved) {
			for (var i = 0; i < reserved.length; ++i) if (typeof reserved[i] !== "string" && reserved[i][0] <= id && reserved[i][1] >= id) return true;
		}
		return false;
	};
	Namespace.isReservedName = function isReservedName(reserved, name) {
		if (reserved) {
			for (var i = 0; i < reserved.length; ++i) if (reserved[i] === name) return true;
		}
		return false;
	};
	function Namespace(name, options) {
		ReflectionObject.call(this, name, options);
		this.nested = void 0;
		this._nestedArray = null;
		this._lookupCache = Object.create(null);
		this._needsRecursiveFeatureResolution = true;
		this._needsRecursiveResolve = true;
	}
	function clearCache(namespace) {
		namespace._nestedArray = null;
		namespace._lookupCache = Object.create(null);
		var parent = namespace;
		while (parent = parent.parent) parent._lookupCache = Object.create(null);
		return namespace;
	}
	Object.defineProperty(Namespace.prototype, "nestedArray", { get: function() {
		return this._nestedArray || (this._nestedArray = util.toArray(this.nested));
	} });
	Namespace.prototype.toJSON = function toJSON(toJSONOptions) {
		return util.toObject([
			"options",
			this.options,
			"nested",
			arrayToJSON(this.nestedArray, toJSONOptions)
		]);
	};
	Namespace.prototype.addJSON = function addJSON(nestedJson, depth) {
		if (depth === void 0) depth = 0;
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		var ns = this;
		if (nestedJson) for (var names = Object.keys(nestedJson), i = 0, nested; i < names.length; ++i) {
			nested = nestedJson[names[i]];
			ns.add((nested.fields !== void 0 ? Type.fromJSON : nested.values !== void 0 ? Enum.fromJSON : nested.methods !== void 0 ? Service.fromJSON : nested.id !== void 0 ? Field.fromJSON : Namespace.fromJSON)(names[i], nested, depth + 1));
		}
		return this;
	};
	Namespace.prototype.get = function get(name) {
		return this.nested && Object.prototype.hasOwnProperty.call(this.nested, name) ? this.nested[name] : null;
	};
	Namespace.prototype.getEnum = function getEnum(name) {
		if (this.nested && Object.prototype.hasOwnProperty.call(this.nested, name) && this.nested[name] instanceof Enum) return this.nested[name].values;
		throw Error("no such enum: " + name);
	};
	Namespace.prototype.add = function add(object) {
		if (!(object instanceof Field && object.extend !== void 0 || object instanceof Type || object instanceof OneOf || object instanceof Enum || object instanceof Service || object instanceof Namespace)) throw TypeError("object must be a valid nested object");
		if (object.name === "__proto__") return this;
		if (!this.nested) this.nested = {};
		else {
			var prev = this.get(object.name);
			if (prev) {
				if (prev instanceof Namespace && object instanceof Namespace && !(prev instanceof Type || prev instanceof Service)) {
					var nested = prev.nestedArray;
					for (var i = 0; i < nested.length; ++i) object.add(nested[i]);
					this.remove(prev);
					if (!this.nested) this.nested = {};
					object.setOptions(prev.options, true);
				} else throw Error("duplicate name '" + object.name + "' in " + this);
			}
		}
		this.nested[object.name] = object;
		if (!(this instanceof Type || this instanceof Service || this instanceof Enum || this instanceof Field)) {
			if (!object._edition) object._edition = object._defaultEdition;
		}
		this._needsRecursiveFeatureResolution = true;
		this._needsRecursiveResolve = true;
		var parent = this;
		while (parent = parent.parent) {
			parent._needsRecursiveFeatureResolution = true;
			parent._needsRecursiveResolve = true;
		}
		object.onAdd(this);
		return clearCache(this);
	};
	Namespace.prototype.remove = function remove(object) {
		if (!(object instanceof ReflectionObject)) throw TypeError("object must be a ReflectionObject");
		if (object.parent !== this) throw Error(object + " is not a member of " + this);
		if (!util.remove(this.nested, object, object.name)) throw Error(object + " is not a member of " + this);
		if (!Object.keys(this.nested).length) this.nested = void 0;
		object.onRemove(this);
		return clearCache(this);
	};
	Namespace.prototype.define = function define(path, json) {
		if (util.isString(path)) path = path.split(".");
		else if (!Array.isArray(path)) throw TypeError("illegal path");
		if (path && path.length && path[0] === "") throw Error("path must be relative");
		if (path.length > util.recursionLimit) throw Error("max depth exceeded");
		var ptr = this;
		while (path.length > 0) {
			var part = path.shift();
			if (ptr.nested && ptr.nested[part]) {
				ptr = ptr.nested[part];
				if (!(ptr instanceof Namespace)) throw Error("path conflicts with non-namespace objects");
			} else ptr.add(ptr = new Namespace(part));
		}
		if (json) ptr.addJSON(json);
		return ptr;
	};
	Namespace.prototype.resolveAll = function resolveAll() {
		if (!this._needsRecursiveResolve) return this;
		if (this._needsRecursiveFeatureResolution) this._resolveFeaturesRecursive(this._edition);
		var nested = this.nestedArray, i = 0;
		this.resolve();
		while (i < nested.length) if (nested[i] instanceof Namespace) nested[i++].resolveAll();
		else nested[i++].resolve();
		this._needsRecursiveResolve = false;
		return this;
	};
	Namespace.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
		if (!this._needsRecursiveFeatureResolution) return this;
		this._needsRecursiveFeatureResolution = false;
		edition = this._edition || edition;
		ReflectionObject.prototype._resolveFeaturesRecursive.call(this, edition);
		this.nestedArray.forEach((nested) => {
			nested._resolveFeaturesRecursive(edition);
		});
		return this;
	};
	Namespace.prototype.lookup = function lookup(path, filterTypes, parentAlreadyChecked) {
		if (typeof filterTypes === "boolean") {
			parentAlreadyChecked = filterTypes;
			filterTypes = void 0;
		} else if (filterTypes && !Array.isArray(filterTypes)) filterTypes = [filterTypes];
		if (util.isString(path) && path.length) {
			if (path === ".") return this.root;
			path = path.split(".");
		} else if (!path.length) return this;
		var flatPath = path.join(".");
		if (path[0] === "") return this.root.lookup(path.slice(1), filterTypes);
		var found = this._lookupImpl(path, flatPath);
		if (found && (!filterTypes || filterTypes.indexOf(found.constructor) > -1)) return found;
		found = this.root._fullyQualifiedObjects && this.root._fullyQualifiedObjects["." + flatPath];
		if (found && (!filterTypes || filterTypes.indexOf(found.constructor) > -1)) return found;
		if (parentAlreadyChecked) return null;
		var current = this;
		while (current.parent) {
			found = current.parent._lookupImpl(path, flatPath);
			if (found && (!filterTypes || filterTypes.indexOf(found.constructor) > -1)) return found;
			current = current.parent;
		}
		return null;
	};
	Namespace.prototype._lookupImpl = function lookup(path, flatPath) {
		if (Object.prototype.hasOwnProperty.call(this._lookupCache, flatPath)) return this._lookupCache[flatPath];
		var found = this.get(path[0]);
		var exact = null;
		if (found) {
			if (path.length === 1) exact = found;
			else if (found instanceof Namespace) {
				path = path.slice(1);
				exact = found._lookupImpl(path, path.join("."));
			}
		} else for (var i = 0; i < this.nestedArray.length; ++i) if (this._nestedArray[i] instanceof Namespace && (found = this._nestedArray[i]._lookupImpl(path, flatPath))) {
			exact = found;
			break;
		}
		this._lookupCache[flatPath] = exact;
		return exact;
	};
	Namespace.prototype.lookupType = function lookupType(path) {
		var found = this.lookup(path, [Type]);
		if (!found) throw Error("no such type: " + path);
		return found;
	};
	Namespace.prototype.lookupEnum = function lookupEnum(path) {
		var found = this.lookup(path, [Enum]);
		if (!found) throw Error("no such Enum '" + path + "' in " + this);
		return found;
	};
	Namespace.prototype.lookupTypeOrEnum = function lookupTypeOrEnum(path) {
		var found = this.lookup(path, [Type, Enum]);
		if (!found) throw Error("no such Type or Enum '" + path + "' in " + this);
		return found;
	};
	Namespace.prototype.lookupService = function lookupService(path) {
		var found = this.lookup(path, [Service]);
		if (!found) throw Error("no such Service '" + path + "' in " + this);
		return found;
	};
	Namespace._configure = function(Type_, Service_, Enum_) {
		Type = Type_;
		Service = Service_;
		Enum = Enum_;
	};
}));
// node_modules/protobufjs/src/mapfield.js
var require_mapfield = __commonJSMin(((exports, module) => {
	module.exports = MapField;
	var Field = require_field();
	MapField.prototype = Object.create(Field.prototype, { constructor: {
		value: MapField,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	MapField.className = "MapField";
	var types = require_types(), util = require_util();
	function MapField(name, id, keyType, type, options, comment) {
		Field.call(this, name, id, type, void 0, void 0, options, comment);
		if (!util.isString(keyType)) throw TypeError("keyType must be a string");
		this.keyType = keyType;
		this.resolvedKeyType = null;
		this.map = true;
	}
	MapField.fromJSON = function fromJSON(name, json) {
		var field = new MapField(name, json.id, json.keyType, json.type, json.options, json.comment);
		if (json.protoName) field.protoName = json.protoName;
		if (json.jsonName !== void 0) field.jsonName = json.jsonName;
		else if (json.options && json.options.json_name !== void 0) field.jsonName = json.options.json_name;
		return field;
	};
	MapField.prototype.toJSON = function toJSON(toJSONOptions) {
		var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
		return util.toObject([
			"keyType",
			this.keyType,
			"type",
			this.type,
			"id",
			this.id,
			"extend",
			this.extend,
			"protoName",
			this.protoName !== this.name ? this.protoName : void 0,
			"jsonName",
			this.jsonName !== util.jsonName(this.protoName || this.name) ? this.jsonName : void 0,
			"options",
			this.options,
			"comment",
			keepComments ? this.comment : void 0
		]);
	};
	MapField.prototype.resolve = function resolve() {
		if (this.resolved) return this;
		if (types.mapKey[this.keyType] === void 0) throw Error("invalid key type: " + this.keyType);
		return Field.prototype.resolve.call(this);
	};
	MapField.d = function decorateMapField(fieldId, fieldKeyType, fieldValueType) {
		if (typeof fieldValueType === "function") fieldValueType = util.decorateType(fieldValueType).name;
		else if (fieldValueType && typeof fieldValueType === "object") fieldValueType = util.decorateEnum(fieldValueType).name;
		return function mapFieldDecorator(prototype, fieldName) {
			util.decorateType(prototype.constructor).add(new MapField(fieldName, fieldId, fieldKeyType, fieldValueType));
		};
	};
}));
// node_modules/protobufjs/src/method.js
var require_method = __commonJSMin(((exports, module) => {
	module.exports = Method;
	var ReflectionObject = require_object();
	Method.prototype = Object.create(ReflectionObject.prototype, { constructor: {
		value: Method,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	Method.className = "Method";
	var util = require_util();
	function Method(name, type, requestType, responseType, requestStream, responseStream, options, comment, parsedOptions) {
		if (util.isObject(requestStream)) {
			options = requestStream;
			requestStream = responseStream = void 0;
		} else if (util.isObject(responseStream)) {
			options = responseStream;
			responseStream = void 0;
		}
		if (!(type === void 0 || util.isString(type))) throw TypeError("type must be a string");
		if (!util.isString(requestType)) throw TypeError("requestType must be a string");
		if (!util.isString(responseType)) throw TypeError("responseType must be a string");
		ReflectionObject.call(this, name, options);
		this.type = type || "rpc";
		this.requestType = requestType;
		this.requestStream = requestStream ? true : void 0;
		this.responseType = responseType;
		this.responseStream = responseStream ? true : void 0;
		this.path = "/" + this.name;
		this.resolvedRequestType = null;
		this.resolvedResponseType = null;
		this.comment = comment;
		this.parsedOptions = parsedOptions;
	}
	Method.fromJSON = function fromJSON(name, json) {
		return new Method(name, json.type, json.requestType, json.responseType, json.requestStream, json.responseStream, json.options, json.comment, json.parsedOptions);
	};
	Method.prototype.toJSON = function toJSON(toJSONOptions) {
		var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
		return util.toObject([
			"type",
			this.type !== "rpc" && this.type || void 0,
			"requestType",
			this.requestType,
			"requestStream",
			this.requestStream,
			"responseType",
			this.responseType,
			"responseStream",
			this.responseStream,
			"options",
			this.options,
			"comment",
			keepComments ? this.comment : void 0,
			"parsedOptions",
			this.parsedOptions
		]);
	};
	Method.prototype.resolve = function resolve() {
		if (this.resolved) return this;
		if (this.parent) {
			var serviceName = this.parent.fullName;
			if (serviceName.charAt(0) === ".") serviceName = serviceName.substring(1);
			this.path = "/" + serviceName + "/" + this.name;
		} else this.path = "/" + this.name;
		this.resolvedRequestType = this.parent.lookupType(this.requestType);
		this.resolvedResponseType = this.parent.lookupType(this.responseType);
		return ReflectionObject.prototype.resolve.call(this);
	};
}));
// node_modules/protobufjs/src/service.js
var require_service = __commonJSMin(((exports, module) => {
	module.exports = Service;
	var Namespace = require_namespace();
	Service.prototype = Object.create(Namespace.prototype, { constructor: {
		value: Service,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	Service.className = "Service";
	var Method = require_method(), util = require_util(), rpc = require_rpc();
	function Service(name, options) {
		Namespace.call(this, name, options);
		this.methods = {};
		this._methodsArray = null;
	}
	Service.fromJSON = function fromJSON(name, json, depth) {
		if (depth === void 0) depth = 0;
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		var service = new Service(name, json.options);
		if (json.methods) for (var names = Object.keys(json.methods), i = 0; i < names.length; ++i) service.add(Method.fromJSON(names[i], json.methods[names[i]]));
		if (json.nested) service.addJSON(json.nested, depth);
		if (json.edition) service._edition = json.edition;
		service.comment = json.comment;
		service._defaultEdition = "proto3";
		return service;
	};
	Service.prototype.toJSON = function toJSON(toJSONOptions) {
		var inherited = Namespace.prototype.toJSON.call(this, toJSONOptions);
		var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
		return util.toObject([
			"edition",
			this._editionToJSON(),
			"options",
			inherited && inherited.options || void 0,
			"methods",
			Namespace.arrayToJSON(this.methodsArray, toJSONOptions) || {},
			"nested",
			inherited && inherited.nested || void 0,
			"comment",
			keepComments ? this.comment : void 0
		]);
	};
	Object.defineProperty(Service.prototype, "methodsArray", { get: function() {
		return this._methodsArray || (this._methodsArray = util.toArray(this.methods));
	} });
	function clearCache(service) {
		service._methodsArray = null;
		return service;
	}
	Service.prototype.get = function get(name) {
		return Object.prototype.hasOwnProperty.call(this.methods, name) ? this.methods[name] : Namespace.prototype.get.call(this, name);
	};
	Service.prototype.resolveAll = function resolveAll() {
		if (!this._needsRecursiveResolve) return this;
		Namespace.prototype.resolve.call(this);
		var methods = this.methodsArray;
		for (var i = 0; i < methods.length; ++i) methods[i].resolve();
		return this;
	};
	Service.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
		if (!this._needsRecursiveFeatureResolution) return this;
		edition = this._edition || edition;
		Namespace.prototype._resolveFeaturesRecursive.call(this, edition);
		this.methodsArray.forEach((method) => {
			method._resolveFeaturesRecursive(edition);
		});
		return this;
	};
	Service.prototype.add = function add(object) {
		if (this.get(object.name)) throw Error("duplicate name '" + object.name + "' in " + this);
		if (object instanceof Method) {
			if (object.name === "__proto__") return this;
			this.methods[object.name] = object;
			object.parent = this;
			return clearCache(this);
		}
		return Namespace.prototype.add.call(this, object);
	};
	Service.prototype.remove = function remove(object) {
		if (object instanceof Method) {
			if (this.methods[object.name] !== object) throw Error(object + " is not a member of " + this);
			delete this.methods[object.name];
			object.parent = null;
			return clearCache(this);
		}
		return Namespace.prototype.remove.call(this, object);
	};
	Service.prototype.create = function create(rpcImpl, requestDelimited, responseDelimited) {
		var rpcService = new rpc.Service(rpcImpl, requestDelimited, responseDelimited);
		for (var i = 0, method; i < this.methodsArray.length; ++i) {
			var methodName = util.lcFirst((method = this._methodsArray[i]).resolve().name).replace(/[^$\w_]/g, "");
			rpcService[methodName] = (function(method, requestType, responseType) {
				return function rpcMethod(request, callback) {
					return rpc.Service.prototype.rpcCall.call(this, method, requestType, responseType, request, callback);
				};
			})(method, method.resolvedRequestType.ctor, method.resolvedResponseType.ctor);
		}
		return rpcService;
	};
}));
// node_modules/protobufjs/src/message.js
var require_message = __commonJSMin(((exports, module) => {
	module.exports = Message;
	var util = require_minimal();
	function Message(properties) {
		if (properties) {
			for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i) if (properties[keys[i]] != null && keys[i] !== "__proto__") this[keys[i]] = properties[keys[i]];
		}
	}
	Message.create = function create(properties) {
		return this.$type.create(properties);
	};
	Message.encode = function encode(message, writer) {
		return this.$type.encode(message, writer);
	};
	Message.encodeDelimited = function encodeDelimited(message, writer) {
		return this.$type.encodeDelimited(message, writer);
	};
	Message.decode = function decode(reader) {
		return this.$type.decode(reader);
	};
	Message.decodeDelimited = function decodeDelimited(reader) {
		return this.$type.decodeDelimited(reader);
	};
	Message.verify = function verify(message) {
		return this.$type.verify(message);
	};
	Message.fromObject = function fromObject(object) {
		return this.$type.fromObject(object);
	};
	Message.toObject = function toObject(message, options) {
		return this.$type.toObject(message, options);
	};
	Message.prototype.toJSON = function toJSON() {
		return this.$type.toObject(this, util.toJSONOptions);
	};
}));
// node_modules/protobufjs/src/decoder.js
var require_decoder = __commonJSMin(((exports, module) => {
	module.exports = decoder;
	var Enum = require_enum(), types = require_types(), util = require_util();
	function missing(field) {
		return "missing required '" + field.name + "'";
	}
	function stringMethod(field) {
		return field._features.utf8_validation === "VERIFY" ? "stringVerify" : "string";
	}
	function genPreserveUnknown(gen, ref) {
		return gen("if(!r.discardUnknown){")("util.makeProp(m,\"$unknowns\",false);")("(m.$unknowns||(m.$unknowns=[])).push(%s)", ref)("}");
	}
	function decoder(mtype) {
		var hasMapField = false, needsValueVar = false, i = 0;
		for (; i < mtype.fieldsArray.length; ++i) {
			var pfield = mtype._fieldsArray[i];
			if (pfield.map) hasMapField = true;
			if (pfield.resolvedType instanceof Enum || !pfield.repeated && !pfield.map && !pfield.hasPresence) needsValueVar = true;
		}
		var gen = util.codegen([
			"r",
			"l",
			"z",
			"q",
			"g"
		])("if(!(r instanceof Reader))")("r=Reader.create(r)")("if(q===undefined)q=0")("if(q>Reader.recursionLimit)")("throw Error(\"max depth exceeded\")")("var c,m" + (hasMapField ? ",k,v" : needsValueVar ? ",v" : ""))("if(l===undefined)")("c=r.len")("else{")("c=r.pos+l")("if(c>r.len)")("throw RangeError(\"index out of range\")")("l=r.len")("r.len=c")("}")("m=g||new C")("while(r.pos<c){")("var s=r.pos")("var t=r.tag()")("if(t===z){")("z=undefined")("break")("}");
		if (mtype.fieldsArray.length) gen("var u=t&7")("switch(t>>>=3){");
		for (i = 0; i < mtype.fieldsArray.length; ++i) {
			var field = mtype._fieldsArray[i].resolve(), type = field.resolvedType instanceof Enum ? "int32" : field.type, ref = "m" + util.safeProp(field.name), closed = field.resolvedType instanceof Enum && field.resolvedType._features.enum_type === "CLOSED";
			if (field.map) {
				gen("case %i:{", field.id)("if(u!==2)")("break");
				if (!closed) gen("if(%s===util.emptyObject)", ref)("%s={}", ref);
				gen("var c2=r.size()+r.pos")("if(c2>r.len)")("throw RangeError(\"index out of range\")")("r.len=c2");
				if (types.defaults[field.keyType] !== void 0) gen("k=%j", types.defaults[field.keyType]);
				else gen("k=null");
				if (types.long[type] !== void 0) gen("v=util.Long?util.Long.fromNumber(0,%j):0", type === "uint64" || type === "fixed64");
				else if (types.defaults[type] !== void 0) gen("v=%j", types.defaults[type]);
				else gen("v=null");
				gen("while(r.pos<c2){")("var t2=r.tag()")("u=t2&7")("switch(t2>>>=3){")("case 1:")("if(u!==%i)", types.mapKey[field.keyType])("break")("k=r.%s()", field.keyType === "string" ? stringMethod(field) : field.keyType)("continue")("case 2:")("if(u!==%i)", types.basic[type] === void 0 ? 2 : types.basic[type])("break");
				if (types.basic[type] === void 0) gen("v=types[%i].decode(r,r.size(),undefined,q+1,v)", i);
				else gen("v=r.%s()", type === "string" ? stringMethod(field) : type);
				gen("continue")("}")("r.skipType(u,q,t2)")("}");
				gen("if(r.pos!==c2)")("throw RangeError(\"index out of range\")")("r.len=c");
				if (closed) {
					gen("if(types[%i].valuesById[v]===undefined){", i);
					genPreserveUnknown(gen, "r.raw(s,r.pos)")("continue")("}")("if(%s===util.emptyObject)", ref)("%s={}", ref);
				}
				var val = types.basic[type] === void 0 ? "v||new types[" + i + "].ctor" : "v";
				if (types.long[field.keyType] !== void 0) gen("%s[typeof k===\"object\"?util.longToHash(k):k]=%s", ref, val);
				else {
					if (field.keyType === "string") gen("if(k===\"__proto__\")")("util.makeProp(%s,k)", ref);
					gen("%s[k]=%s", ref, val);
				}
			} else if (field.repeated) {
				gen("case %i:", field.id)("{");
				if (types.packed[type] !== void 0) {
					gen("if(u===2){");
					if (closed) {
						gen("var c2=r.size()+r.pos")("if(c2>r.len)")("throw RangeError(\"index out of range\")")("r.len=c2")("while(r.pos<c2){")("s=r.pos")("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref)("%s.push(v)", ref)("}else");
						genPreserveUnknown(gen, "util.rawField(" + field.id + ",0,r.raw(s,r.pos))")("}");
						gen("if(r.pos!==c2)")("throw RangeError(\"index out of range\")")("r.len=c");
					} else gen("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref)("r.%ss(%s)", type, ref);
					gen("continue")("}");
				}
				gen("if(u!==%i)", types.basic[type] === void 0 ? field.delimited ? 3 : 2 : types.basic[type])("break");
				if (!closed) gen("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref);
				if (types.basic[type] === void 0) {
					if (field.delimited) gen("%s.push(types[%i].decode(r,undefined,%i,q+1))", ref, i, field.id * 8 + 4);
					else gen("%s.push(types[%i].decode(r,r.size(),undefined,q+1))", ref, i);
				} else if (closed) {
					gen("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref)("%s.push(v)", ref)("}else");
					genPreserveUnknown(gen, "r.raw(s,r.pos)");
				} else gen("%s.push(r.%s())", ref, type === "string" ? stringMethod(field) : type);
			} else if (types.basic[type] === void 0) {
				gen("case %i:{", field.id)("if(u!==%i)", field.delimited ? 3 : 2)("break");
				if (field.delimited) gen("%s=types[%i].decode(r,undefined,%i,q+1,%s)", ref, i, field.id * 8 + 4, ref);
				else gen("%s=types[%i].decode(r,r.size(),undefined,q+1,%s)", ref, i, ref);
			} else if (field.hasPresence) {
				gen("case %i:{", field.id)("if(u!==%i)", types.basic[type])("break");
				if (closed) {
					gen("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("%s=v", ref);
					if (field.partOf) gen("m%s=%j", util.safeProp(field.partOf.name), field.name);
					gen("}else");
					genPreserveUnknown(gen, "r.raw(s,r.pos)");
				} else gen("%s=r.%s()", ref, type === "string" ? stringMethod(field) : type);
			} else {
				gen("case %i:{", field.id)("if(u!==%i)", types.basic[type])("break");
				if (closed) {
					gen("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("if(v!==%j)", field.typeDefault)("%s=v", ref)("else")("delete %s", ref)("}else{");
					genPreserveUnknown(gen, "r.raw(s,r.pos)")("}");
				} else {
					if (field.resolvedType instanceof Enum && field.typeDefault !== 0) gen("if((v=r.%s())!==%j)", type, field.typeDefault);
					else if (type === "string") gen("if((v=r.%s()).length)", stringMethod(field));
					else if (type === "bytes") gen("if((v=r.%s()).length)", type);
					else if (types.long[type] !== void 0) gen("if(typeof(v=r.%s())===\"object\"?v.low||v.high:v!==0)", type);
					else if (type === "double" || type === "float") gen("if(!Object.is(v=r.%s(),0))", type);
					else gen("if(v=r.%s())", type);
					gen("%s=v", ref)("else")("delete %s", ref);
				}
			}
			if (field.partOf && !closed) gen("m%s=%j", util.safeProp(field.partOf.name), field.name);
			gen("continue")("}");
		}
		if (i) gen("}");
		gen("r.skipType(%s,q,t)", i ? "u" : "t&7");
		genPreserveUnknown(gen, "r.raw(s,r.pos)")("}")("if(l!==undefined){")("if(r.pos!==c)")("throw RangeError(\"index out of range\")")("r.len=l")("}")("if(z!==undefined)")("throw Error(\"missing end group\")");
		for (i = 0; i < mtype._fieldsArray.length; ++i) {
			var rfield = mtype._fieldsArray[i];
			if (rfield.required) gen("if(!Object.hasOwnProperty.call(m,%j))", rfield.name)("throw util.ProtocolError(%j,{instance:m})", missing(rfield));
		}
		return gen("return m");
	}
}));
// node_modules/protobufjs/src/verifier.js
var require_verifier = __commonJSMin(((exports, module) => {
	module.exports = verifier;
	var Enum = require_enum(), util = require_util();
	function invalid(field, expected) {
		return field.name + ": " + expected + (field.repeated && expected !== "array" ? "[]" : field.map && expected !== "object" ? "{k:" + field.keyType + "}" : "") + " expected";
	}
	function genVerifyValue(gen, field, fieldIndex, ref) {
		var resolvedType = field.resolvedType;
		if (resolvedType) {
			if (resolvedType instanceof Enum) {
				if (resolvedType._features.enum_type === "CLOSED") {
					gen("switch(%s){", ref)("default:")("return%j", invalid(field, "enum value"));
					for (var keys = Object.keys(resolvedType.values), j = 0; j < keys.length; ++j) gen("case %i:", resolvedType.values[keys[j]]);
					gen("break")("}");
				} else gen("if(typeof %s!==\"number\"||(%s|0)!==%s)", ref, ref, ref)("return%j", invalid(field, "enum value"));
			} else gen("{")("var e=types[%i].verify(%s,q+1);", fieldIndex, ref)("if(e)")("return%j+e", field.name + ".")("}");
		} else switch (field.type) {
			case "int32":
			case "uint32":
			case "sint32":
			case "fixed32":
			case "sfixed32":
				gen("if(!util.isInteger(%s))", ref)("return%j", invalid(field, "integer"));
				break;
			case "int64":
			case "uint64":
			case "sint64":
			case "fixed64":
			case "sfixed64":
				gen("if(!util.isInteger(%s)&&!(%s&&util.isInteger(%s.low)&&util.isInteger(%s.high)))", ref, ref, ref, ref)("return%j", invalid(field, "integer|Long"));
				break;
			case "float":
			case "double":
				gen("if(typeof %s!==\"number\")", ref)("return%j", invalid(field, "number"));
				break;
			case "bool":
				gen("if(typeof %s!==\"boolean\")", ref)("return%j", invalid(field, "boolean"));
				break;
			case "string":
				gen("if(!util.isString(%s))", ref)("return%j", invalid(field, "string"));
				break;
			case "bytes": gen("if(!(%s&&typeof %s.length===\"number\"||util.isString(%s)))", ref, ref, ref)("return%j", invalid(field, "buffer"));
		}
		return gen;
	}
	function genVerifyKey(gen, field, ref) {
		switch (field.keyType) {
			case "int32":
			case "uint32":
			case "sint32":
			case "fixed32":
			case "sfixed32":
				gen("if(!util.key32Re.test(%s))", ref)("return%j", invalid(field, "integer key"));
				break;
			case "int64":
			case "uint64":
			case "sint64":
			case "fixed64":
			case "sfixed64":
				gen("if(!util.key64Re.test(%s))", ref)("return%j", invalid(field, "integer|Long key"));
				break;
			case "bool": gen("if(!util.key2Re.test(%s))", ref)("return%j", invalid(field, "boolean key"));
		}
		return gen;
	}
	function verifier(mtype) {
		var gen = util.codegen(["m", "q"])("if(typeof m!==\"object\"||m===null)")("return%j", "object expected")("if(q===undefined)q=0")("if(q>util.recursionLimit)")("return%j", "max depth exceeded");
		var oneofs = mtype.oneofsArray, seenFirstField = {};
		if (oneofs.length) gen("var p={}");
		for (var i = 0; i < mtype.fieldsArray.length; ++i) {
			var field = mtype._fieldsArray[i].resolve(), ref = "m" + util.safeProp(field.name);
			if (field.optional) gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)){", ref, field.name);
			if (field.map) {
				gen("if(!util.isObject(%s))", ref)("return%j", invalid(field, "object"))("var k=Object.keys(%s)", ref)("for(var i=0;i<k.length;++i){");
				genVerifyKey(gen, field, "k[i]");
				genVerifyValue(gen, field, i, ref + "[k[i]]")("}");
			} else if (field.repeated) {
				gen("if(!Array.isArray(%s))", ref)("return%j", invalid(field, "array"))("for(var i=0;i<%s.length;++i){", ref);
				genVerifyValue(gen, field, i, ref + "[i]")("}");
			} else {
				if (field.partOf) {
					var oneofProp = util.safeProp(field.partOf.name);
					if (seenFirstField[field.partOf.name] === 1) gen("if(p%s===1)", oneofProp)("return%j", field.partOf.name + ": multiple values");
					seenFirstField[field.partOf.name] = 1;
					gen("p%s=1", oneofProp);
				}
				genVerifyValue(gen, field, i, ref);
			}
			if (field.optional) gen("}");
		}
		return gen("return null");
	}
}));
// node_modules/protobufjs/src/converter.js
var require_converter = __commonJSMin(((exports) => {
	var converter = exports;
	var Enum = require_enum(), types = require_types(), util = require_util();
	function genValuePartial_fromObject(gen, field, fieldIndex, prop, dstProp) {
		if (field.resolvedType) {
			if (field.resolvedType instanceof Enum) {
				var dst = dstProp ? "m" + dstProp + "[m" + dstProp + ".length]" : "m" + prop;
				gen("switch(d%s){", prop);
				for (var values = field.resolvedType.values, keys = Object.keys(values), i = 0; i < keys.length; ++i) gen("case%j:", keys[i])("case %i:", values[keys[i]])("%s=%j", dst, values[keys[i]])("break");
				gen("default:");
				if (field.resolvedType._features.enum_type !== "CLOSED") gen("if(typeof d%s===\"number\"&&(d%s|0)===d%s)", prop, prop, prop)("%s=d%s", dst, prop);
				gen("}");
			} else gen("if(!util.isObject(d%s))", prop)("throw TypeError(%j)", field.fullName + ": object expected")("m%s=types[%i].fromObject(d%s,q+1)", prop, fieldIndex, prop);
		} else {
			var isUnsigned = false;
			switch (field.type) {
				case "double":
				case "float":
					gen("m%s=Number(d%s)", prop, prop);
					break;
				case "uint32":
				case "fixed32":
					gen("m%s=d%s>>>0", prop, prop);
					break;
				case "int32":
				case "sint32":
				case "sfixed32":
					gen("m%s=d%s|0", prop, prop);
					break;
				case "uint64":
				case "fixed64": isUnsigned = true;
				case "int64":
				case "sint64":
				case "sfixed64":
					gen("if(util.Long)")("m%s=util.Long.fromValue(d%s,%j)", prop, prop, isUnsigned)("else if(typeof d%s===\"string\")", prop)("m%s=parseInt(d%s,10)", prop, prop)("else if(typeof d%s===\"number\")", prop)("m%s=d%s", prop, prop)("else if(typeof d%s===\"object\")", prop)("m%s=new util.LongBits(d%s.low>>>0,d%s.high>>>0).toNumber(%s)", prop, prop, prop, isUnsigned ? "true" : "");
					break;
				case "bytes":
					gen("if(typeof d%s===\"string\")", prop)("util.base64.decode(d%s,m%s=util.newBuffer(util.base64.length(d%s)),0)", prop, prop, prop)("else if(d%s.length>=0)", prop)("m%s=d%s", prop, prop);
					break;
				case "string":
					gen("m%s=String(d%s)", prop, prop);
					break;
				case "bool": gen("m%s=Boolean(d%s)", prop, prop);
			}
		}
		return gen;
	}
	converter.fromObject = function fromObject(mtype) {
		var fields = mtype.fieldsArray;
		var gen = util.codegen(["d", "q"])("if(d instanceof C)")("return d")("if(!util.isObject(d))")("throw TypeError(%j)", mtype.fullName + ": object expected")("if(q===undefined)q=0")("if(q>util.recursionLimit)")("throw Error(\"max depth exceeded\")");
		if (!fields.length) return gen("return new C");
		gen("var m=new C");
		for (var i = 0; i < fields.length; ++i) {
			var field = fields[i].resolve(), prop = util.safeProp(field.name), implicitPresence = !field.hasPresence && !field.repeated && !field.map && (field.resolvedType instanceof Enum || types.basic[field.type] !== void 0);
			if (field.map) {
				gen("if(d%s){", prop)("if(!util.isObject(d%s))", prop)("throw TypeError(%j)", field.fullName + ": object expected")("m%s={}", prop)("for(var ks=Object.keys(d%s),i=0;i<ks.length;++i){", prop);
				gen("if(ks[i]===\"__proto__\")")("util.makeProp(m%s,ks[i])", prop);
				genValuePartial_fromObject(gen, field, i, prop + "[ks[i]]")("}")("}");
			} else if (field.repeated) {
				gen("if(d%s){", prop)("if(!Array.isArray(d%s))", prop)("throw TypeError(%j)", field.fullName + ": array expected");
				if (field.resolvedType instanceof Enum) gen("m%s=[]", prop);
				else gen("m%s=Array(d%s.length)", prop, prop);
				gen("for(var i=0;i<d%s.length;++i){", prop);
				genValuePartial_fromObject(gen, field, i, prop + "[i]", field.resolvedType instanceof Enum ? prop : void 0)("}")("}");
			} else {
				if (!(field.resolvedType instanceof Enum)) gen("if(d%s!=null){", prop);
				if (implicitPresence) {
					if (field.resolvedType instanceof Enum) gen("if(d%s!==%j&&(typeof d%s!==\"string\"||types[%i].values[d%s]!==%j)){", prop, field.typeDefault, prop, i, prop, field.typeDefault);
					else if (field.type === "string") gen("if(typeof d%s!==\"string\"||d%s.length){", prop, prop);
					else if (field.type === "bytes") gen("if(d%s.length){", prop);
					else if (field.type === "bool") gen("if(d%s){", prop);
					else if (field.type === "double" || field.type === "float") gen("if(!Object.is(Number(d%s),0)){", prop);
					else if (types.long[field.type] !== void 0) gen("if(typeof d%s===\"object\"?d%s.low||d%s.high:Number(d%s)!==0){", prop, prop, prop, prop);
					else gen("if(Number(d%s)!==0){", prop);
				}
				genValuePartial_fromObject(gen, field, i, prop);
				if (implicitPresence) gen("}");
				if (!(field.resolvedType instanceof Enum)) gen("}");
			}
		}
		return gen("return m");
	};
	function genValuePartial_toObject(gen, field, fieldIndex, dstProp, srcProp) {
		if (!srcProp) srcProp = dstProp;
		if (field.resolvedType) {
			if (field.resolvedType instanceof Enum) gen("d%s=o.enums===String?(types[%i].values[m%s]===undefined?m%s:types[%i].values[m%s]):m%s", dstProp, fieldIndex, srcProp, srcProp, fieldIndex, srcProp, srcProp);
			else gen("d%s=types[%i].toObject(m%s,o,q+1)", dstProp, fieldIndex, srcProp);
		} else {
			var isUnsigned = false;
			switch (field.type) {
				case "double":
				case "float":
					gen("d%s=o.json&&!isFinite(m%s)?String(m%s):m%s", dstProp, srcProp, srcProp, srcProp);
					break;
				case "uint64":
				case "fixed64": isUnsigned = true;
				case "int64":
				case "sint64":
				case "sfixed64":
					gen("if(typeof BigInt!==\"undefined\"&&o.longs===BigInt)")("d%s=typeof m%s===\"number\"?BigInt(m%s):util.Long.fromBits(m%s.low>>>0,m%s.high>>>0,%j).toBigInt()", dstProp, srcProp, srcProp, srcProp, srcProp, isUnsigned)("else if(typeof m%s===\"number\")", srcProp)("d%s=o.longs===String?String(m%s):m%s", dstProp, srcProp, srcProp)("else")("d%s=o.longs===String?util.Long.prototype.toString.call(m%s):o.longs===Number?new util.LongBits(m%s.low>>>0,m%s.high>>>0).toNumber(%s):m%s", dstProp, srcProp, srcProp, srcProp, isUnsigned ? "true" : "", srcProp);
					break;
				case "bytes":
					gen("d%s=o.bytes===String?util.base64.encode(m%s,0,m%s.length):o.bytes===Array?Array.prototype.slice.call(m%s):m%s", dstProp, srcProp, srcProp, srcProp, srcProp);
					break;
				default: gen("d%s=m%s", dstProp, srcProp);
			}
		}
		return gen;
	}
	converter.toObject = function toObject(mtype) {
		var fields = mtype.fieldsArray.slice().sort(util.compareFieldsById);
		if (!fields.length) return util.codegen()("return {}");
		var gen = util.codegen([
			"m",
			"o",
			"q"
		])("if(!o)")("o={}")("if(q===undefined)q=0")("if(q>util.recursionLimit)")("throw Error(\"max depth exceeded\")")("var d={}");
		var repeatedFields = [], mapFields = [], normalFields = [], i = 0;
		for (; i < fields.length; ++i) if (!fields[i].partOf) (fields[i].resolve().repeated ? repeatedFields : fields[i].map ? mapFields : normalFields).push(fields[i]);
		if (repeatedFields.length) {
			gen("if(o.arrays||o.defaults){");
			for (i = 0; i < repeatedFields.length; ++i) gen("d%s=[]", util.safeProp(repeatedFields[i].name));
			gen("}");
		}
		if (mapFields.length) {
			gen("if(o.objects||o.defaults){");
			for (i = 0; i < mapFields.length; ++i) gen("d%s={}", util.safeProp(mapFields[i].name));
			gen("}");
		}
		if (normalFields.length) {
			gen("if(o.defaults){");
			for (i = 0; i < normalFields.length; ++i) {
				var field = normalFields[i], prop = util.safeProp(field.name);
				if (field.resolvedType instanceof Enum) gen("d%s=o.enums===String?%j:%j", prop, field.resolvedType.valuesById[field.typeDefault], field.typeDefault);
				else if (field.long) gen("if(util.Long){")("var n=new util.Long(%i,%i,%j)", field.typeDefault.low, field.typeDefault.high, field.typeDefault.unsigned)("d%s=o.longs===String?n.toString():o.longs===Number?n.toNumber():typeof BigInt!==\"undefined\"&&o.longs===BigInt?n.toBigInt():n", prop)("}else")("d%s=o.longs===String?%j:typeof BigInt!==\"undefined\"&&o.longs===BigInt?BigInt(%j):%i", prop, field.typeDefault.toString(), field.typeDefault.toString(), field.typeDefault.toNumber());
				else if (field.bytes) {
					var arrayDefault = Array.prototype.slice.call(field.typeDefault);
					gen("if(o.bytes===String)d%s=%j", prop, util.base64.encode(field.typeDefault, 0, field.typeDefault.length))("else{")("d%s=%j", prop, arrayDefault)("if(o.bytes!==Array)d%s=util.newBuffer(d%s)", prop, prop)("}");
				} else if ((field.type === "double" || field.type === "float") && typeof field.typeDefault === "number" && (!isFinite(field.typeDefault) || Object.is(field.typeDefault, -0))) gen("d%s=%f", prop, field.typeDefault)("if(o.json&&!isFinite(d%s))d%s=String(d%s)", prop, prop, prop);
				else gen("d%s=%j", prop, field.typeDefault);
			}
			gen("}");
		}
		var hasKs2 = false;
		for (i = 0; i < fields.length; ++i) {
			var field = fields[i], index = mtype._fieldsArray.indexOf(field), prop = util.safeProp(field.name);
			if (field.map) {
				if (!hasKs2) {
					hasKs2 = true;
					gen("var ks2");
				}
				gen("if(m%s&&(ks2=Object.keys(m%s)).length){", prop, prop)("d%s={}", prop);
				var longKey = types.long[field.keyType] !== void 0, srcProp = prop + "[ks2[j]]";
				gen("for(var j=0;j<ks2.length;++j){");
				if (longKey) gen("var k2=util.longFromKey(ks2[j],%j).toString()", field.keyType === "uint64" || field.keyType === "fixed64");
				gen("if(ks2[j]===\"__proto__\")")("util.makeProp(d%s,ks2[j])", prop);
				genValuePartial_toObject(gen, field, index, longKey ? prop + "[k2]" : srcProp, srcProp)("}");
			} else if (field.repeated) {
				gen("if(m%s&&m%s.length){", prop, prop)("d%s=Array(m%s.length)", prop, prop)("for(var j=0;j<m%s.length;++j){", prop);
				genValuePartial_toObject(gen, field, index, prop + "[j]")("}");
			} else {
				gen("if(m%s!=null&&Object.hasOwnProperty.call(m,%j)){", prop, field.name);
				genValuePartial_toObject(gen, field, index, prop);
				if (field.partOf && !field.partOf.isProto3Optional) gen("if(o.oneofs)")("d%s=%j", util.safeProp(field.partOf.name), field.name);
			}
			gen("}");
		}
		return gen("return d");
	};
}));
// node_modules/protobufjs/src/wrappers.js
var require_wrappers = __commonJSMin(((exports) => {
	var wrappers = exports;
	var Message = require_message(), util = require_minimal();
	wrappers[".google.protobuf.Any"] = {
		fromObject: function(object, depth) {
			if (depth === void 0) depth = 0;
			if (depth > util.recursionLimit) throw Error("max depth exceeded");
			if (object && object["@type"]) {
				var name = object["@type"].substring(object["@type"].lastIndexOf("/") + 1);
				var type = this.lookup(name, [this.constructor]);
				if (type) {
					var type_url = object["@type"].charAt(0) === "." ? object["@type"].slice(1) : object["@type"];
					if (type_url.indexOf("/") === -1) type_url = "/" + type_url;
					return this.create({
						type_url,
						value: type.encode(type.fromObject(object, depth + 1)).finish()
					});
				}
			}
			return this.fromObject(object, depth);
		},
		toObject: function(message, options, depth) {
			if (depth === void 0) depth = 0;
			if (depth > util.recursionLimit) throw Error("max depth exceeded");
			var googleApi = "type.googleapis.com/";
			var prefix = "";
			var name = "";
			if (options && options.json && message.type_url && message.value) {
				name = message.type_url.substring(message.type_url.lastIndexOf("/") + 1);
				prefix = message.type_url.substring(0, message.type_url.lastIndexOf("/") + 1);
				var type = this.lookup(name, [this.constructor]);
				if (type) message = type.decode(message.value, void 0, void 0, depth + 1);
			}
			if (!(message instanceof this.ctor) && message instanceof Message) {
				var object = message.$type.toObject(message, options, depth + 1);
				var messageName = message.$type.fullName[0] === "." ? message.$type.fullName.slice(1) : message.$type.fullName;
				if (prefix === "") prefix = googleApi;
				name = prefix + messageName;
				object["@type"] = name;
				return object;
			}
			return this.toObject(message, options, depth);
		}
	};
}));
// node_modules/protobufjs/src/type.js
var require_type = __commonJSMin(((exports, module) => {
	module.exports = Type;
	var Namespace = require_namespace();
	Type.prototype = Object.create(Namespace.prototype, { constructor: {
		value: Type,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	Type.className = "Type";
	var Enum = require_enum(), OneOf = require_oneof(), Field = require_field(), MapField = require_mapfield(), Service = require_service(), Message = require_message(), Reader = require_reader(), Writer = require_writer(), util = require_util(), encoder = require_encoder(), decoder = require_decoder(), verifier = require_verifier(), converter = require_converter(), wrappers = require_wrappers();
	function Type(name, options) {
		name = name.replace(/\W/g, "");
		Namespace.call(this, name, options);
		this.fields = {};
		this.oneofs = void 0;
		this.extensions = void 0;
		this.reserved = void 0;
		this.group = void 0;
		this.visibility = void 0;
		this._fieldsById = null;
		this._fieldsArray = null;
		this._oneofsArray = null;
		this._ctor = null;
		this._fieldsByJsonName = null;
	}
	Object.defineProperties(Type.prototype, {
		fieldsById: { get: function() {
			if (this._fieldsById) return this._fieldsById;
			this._fieldsById = {};
			for (var names = Object.keys(this.fields), i = 0; i < names.length; ++i) {
				var field = this.fields[names[i]], id = field.id;
				if (this._fieldsById[id]) throw Error("duplicate id " + id + " in " + this);
				this._fieldsById[id] = field;
			}
			return this._fieldsById;
		} },
		fieldsArray: { get: function() {
			return this._fieldsArray || (this._fieldsArray = util.toArray(this.fields));
		} },
		oneofsArray: { get: function() {
			return this._oneofsArray || (this._oneofsArray = util.toArray(this.oneofs));
		} },
		ctor: {
			get: function() {
				return this._ctor || (this.ctor = Type.generateConstructor(this)());
			},
			set: function(ctor) {
				var prototype = ctor.prototype;
				if (!(prototype instanceof Message)) {
					ctor.prototype = new Message();
					Object.defineProperty(ctor.prototype, "constructor", {
						value: ctor,
						writable: true,
						enumerable: false,
						configurable: true
					});
					util.merge(ctor.prototype, prototype);
				}
				ctor.$type = ctor.prototype.$type = this;
				util.merge(ctor, Message, true);
				this._ctor = ctor;
				delete this.decode;
				delete this.fromObject;
				var i = 0;
				for (var field; i < this.fieldsArray.length; ++i) {
					field = this._fieldsArray[i].resolve();
					ctor.prototype[field.name] = field.defaultValue;
				}
				var ctorProperties = {};
				for (i = 0; i < this.oneofsArray.length; ++i) ctorProperties[this._oneofsArray[i].resolve().name] = {
					get: util.oneOfGetter(this._oneofsArray[i].oneof),
					set: util.oneOfSetter(this._oneofsArray[i].oneof)
				};
				if (i) Object.defineProperties(ctor.prototype, ctorProperties);
			}
		}
	});
	Type.generateConstructor = function generateConstructor(mtype) {
		var gen = util.codegen(["p"]);
		for (var i = 0, field; i < mtype.fieldsArray.length; ++i) if ((field = mtype._fieldsArray[i]).map) gen("this%s={}", util.safeProp(field.name));
		else if (field.repeated) gen("this%s=[]", util.safeProp(field.name));
		return gen("if(p)for(var ks=Object.keys(p),i=0;i<ks.length;++i)if(p[ks[i]]!=null&&ks[i]!==\"__proto__\")")("this[ks[i]]=p[ks[i]]");
	};
	function clearCache(type) {
		type._fieldsById = type._fieldsArray = type._oneofsArray = type._fieldsByJsonName = null;
		delete type.encode;
		delete type.decode;
		delete type.verify;
		return type;
	}
	Type.fromJSON = function fromJSON(name, json, depth) {
		if (depth === void 0) depth = 0;
		if (depth > util.nestingLimit) throw Error("max depth exceeded");
		var type = new Type(name, json.options);
		type.extensions = json.extensions;
		type.reserved = json.reserved;
		var names = Object.keys(json.fields), i = 0;
		for (; i < names.length; ++i) type.add((typeof json.fields[names[i]].keyType !== "undefined" ? MapField.fromJSON : Field.fromJSON)(names[i], json.fields[names[i]]));
		if (json.oneofs) for (names = Object.keys(json.oneofs), i = 0; i < names.length; ++i) type.add(OneOf.fromJSON(names[i], json.oneofs[names[i]]));
		if (json.nested) for (names = Object.keys(json.nested), i = 0; i < names.length; ++i) {
			var nested = json.nested[names[i]];
			type.add((nested.id !== void 0 ? Field.fromJSON : nested.fields !== void 0 ? Type.fromJSON : nested.values !== void 0 ? Enum.fromJSON : nested.methods !== void 0 ? Service.fromJSON : Namespace.fromJSON)(names[i], nested, depth + 1));
		}
		if (json.extensions && json.extensions.length) type.extensions = json.extensions;
		if (json.reserved && json.reserved.length) type.reserved = json.reserved;
		if (json.group) type.group = true;
		if (json.visibility) type.visibility = json.visibility;
		if (json.comment) type.comment = json.comment;
		if (json.edition) type._edition = json.edition;
		type._defaultEdition = "proto3";
		return type;
	};
	Type.prototype.toJSON = function toJSON(toJSONOptions) {
		var inherited = Namespace.prototype.toJSON.call(this, toJSONOptions);
		var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
		return util.toObject([
			"edition",
			this._editionToJSON(),
			"options",
			inherited && inherited.options || void 0,
			"oneofs",
			Namespace.arrayToJSON(this.oneofsArray, toJSONOptions),
			"fields",
			Namespace.arrayToJSON(this.fieldsArray.filter(function(obj) {
				return !obj.declaringField;
			}), toJSONOptions) || {},
			"extensions",
			this.extensions && this.extensions.length ? this.extensions : void 0,
			"reserved",
			this.reserved && this.reserved.length ? this.reserved : void 0,
			"group",
			this.group || void 0,
			"visibility",
			this.visibility,
			"nested",
			inherited && inherited.nested || void 0,
			"comment",
			keepComments ? this.comment : void 0
		]);
	};
	Type.prototype.resolveAll = function resolveAll() {
		if (!this._needsRecursiveResolve) return this;
		Namespace.prototype.resolveAll.call(this);
		var oneofs = this.oneofsArray;
		i = 0;
		while (i < oneofs.length) oneofs[i++].resolve();
		var fields = this.fieldsArray, i = 0;
		while (i < fields.length) fields[i++].resolve();
		return this;
	};
	Type.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
		if (!this._needsRecursiveFeatureResolution) return this;
		edition = this._edition || edition;
		Namespace.prototype._resolveFeaturesRecursive.call(this, edition);
		this.oneofsArray.forEach((oneof) => {
			oneof._resolveFeatures(edition);
		});
		this.fieldsArray.forEach((field) => {
			field._resolveFeatures(edition);
		});
		return this;
	};
	Type.prototype.get = function get(name) {
		if (Object.prototype.hasOwnProperty.call(this.fields, name)) return this.fields[name];
		if (this.oneofs && Object.prototype.hasOwnProperty.call(this.oneofs, name)) return this.oneofs[name];
		if (this.nested && Object.prototype.hasOwnProperty.call(this.nested, name)) return this.nested[name];
		return null;
	};
	Type.prototype.add = function add(object) {
		if (this.get(object.name)) throw Error("duplicate name '" + object.name + "' in " + this);
		if (object instanceof Field && object.extend === void 0) {
			if (this._fieldsById ? this._fieldsById[object.id] : this.fieldsById[object.id]) throw Error("duplicate id " + object.id + " in " + this);
			if (this.isReservedId(object.id)) throw Error("id " + object.id + " is reserved in " + this);
			if (this.isReservedName(object.name) || object.name.charAt(0) === "$") throw Error("name '" + object.name + "' is reserved in " + this);
			if (object.name === "__proto__") return this;
			if (object.parent) object.parent.remove(object);
			this.fields[object.name] = object;
			object.message = this;
			object.onAdd(this);
			return clearCache(this);
		}
		if (object instanceof OneOf) {
			if (object.name.charAt(0) === "$") throw Error("name '" + object.name + "' is reserved in " + this);
			if (object.name === "__proto__") return this;
			if (!this.oneofs) this.oneofs = {};
			this.oneofs[object.name] = object;
			object.onAdd(this);
			return clearCache(this);
		}
		return Namespace.prototype.add.call(this, object);
	};
	Type.prototype.remove = function remove(object) {
		if (object instanceof Field && object.extend === void 0) {
			if (!util.remove(this.fields, object, object.name)) throw Error(object + " is not a member of " + this);
			object.parent = null;
			object.onRemove(this);
			return clearCache(this);
		}
		if (object instanceof OneOf) {
			if (!util.remove(this.oneofs, object, object.name)) throw Error(object + " is not a member of " + this);
			object.parent = null;
			object.onRemove(this);
			return clearCache(this);
		}
		return Namespace.prototype.remove.call(this, object);
	};
	Type.prototype.isReservedId = function isReservedId(id) {
		return Namespace.isReservedId(this.reserved, id);
	};
	Type.prototype.isReservedName = function isReservedName(name) {
		return Namespace.isReservedName(this.reserved, name);
	};
	Type.prototype.create = function create(properties) {
		return new this.ctor(properties);
	};
	Type.prototype.setup = function setup() {
		var root = this.root;
		if (root && root._needsRecursiveFeatureResolution) {
			var edition = root._edition || this._edition;
			if (edition) root._resolveFeaturesRecursive(edition);
		}
		var fullName = this.fullName, types = [];
		for (var i = 0; i < this.fieldsArray.length; ++i) types.push(this._fieldsArray[i].resolve().resolvedType);
		this.encode = encoder(this)({
			Writer,
			types,
			util
		});
		this.decode = decoder(this)({
			Reader,
			types,
			util,
			C: this.ctor
		});
		this.verify = verifier(this)({
			types,
			util
		});
		this.fromObject = converter.fromObject(this)({
			types,
			util,
			C: this.ctor
		});
		this.toObject = converter.toObject(this)({
			types,
			util
		});
		var wrapper = wrappers[fullName];
		if (wrapper) {
			var wrapperThis = Object.create(this);
			wrapperThis._ctor = this.ctor;
			wrapperThis.fromObject = this.fromObject;
			this.fromObject = wrapper.fromObject.bind(wrapperThis);
			wrapperThis.toObject = this.toObject;
			this.toObject = wrapper.toObject.bind(wrapperThis);
		}
		return this;
	};
	Type.prototype.encode = function encode_setup(message, writer) {
		return this.setup().encode.apply(this, arguments);
	};
	Type.prototype.encodeDelimited = function encodeDelimited(message, writer) {
		return this.encode(message, (writer || Writer.create()).fork()).ldelim();
	};
	Type.prototype.decode = function decode_setup(reader, length) {
		return this.setup().decode.apply(this, arguments);
	};
	Type.prototype.decodeDelimited = function decodeDelimited(reader) {
		if (!(reader instanceof Reader)) reader = Reader.create(reader);
		return this.decode(reader, reader.size());
	};
	Type.prototype.verify = function verify_setup(message) {
		return this.setup().verify.apply(this, arguments);
	};
	Type.prototype.fromObject = function fromObject(object) {
		return this.setup().fromObject.apply(this, arguments);
	};
	Type.prototype.toObject = function toObject(message, options) {
		return this.setup().toObject.apply(this, arguments);
	};
	Type.prototype.getTypeUrl = function getTypeUrl(prefix) {
		if (prefix === void 0) prefix = "type.googleapis.com";
		var fullName = this.fullName;
		return prefix + "/" + (fullName.charAt(0) === "." ? fullName.substring(1) : fullName);
	};
	Type.d = function decorateType(typeName) {
		return function typeDecorator(target) {
			util.decorateType(target, typeName);
		};
	};
}));
// node_modules/protobufjs/src/root.js
var require_root = __commonJSMin(((exports, module) => {
	module.exports = Root;
	var Namespace = require_namespace();
	Root.prototype = Object.create(Namespace.prototype, { constructor: {
		value: Root,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	Root.className = "Root";
	var Field = require_field(), Enum = require_enum(), OneOf = require_oneof(), util = require_util();
	var Type, parse, common;
	function Root(options) {
		Namespace.call(this, "", options);
		this.deferred = [];
		this.files = [];
		this._edition = "proto2";
		this._fullyQualifiedObjects = {};
	}
	Root.fromJSON = function fromJSON(json, root, depth) {
		if (depth === void 0) depth = 0;
		if (depth > util.recursionLimit) throw Error("max depth exceeded");
		if (!root) root = new Root();
		if (json.options) root.setOptions(json.options);
		return root.addJSON(json.nested, depth).resolveAll();
	};
	Root.prototype.resolvePath = util.path.resolve;
	Root.prototype.fetch = util.fetch;
	function SYNC() {}
	Root.prototype.load = function load(filename, options, callback) {
		if (typeof options === "function") {
			callback = options;
			options = void 0;
		}
		var self = this;
		if (!callback) return util.asPromise(load, self, filename, options);
		var sync = callback === SYNC;
		function finish(err, root) {
			if (!callback) return;
			if (sync) throw err;
			if (root) root.resolveAll();
			var cb = callback;
			callback = null;
			cb(err, root);
		}
		function getBundledFileName(filename) {
			var idx = filename.lastIndexOf("google/protobuf/");
			if (idx > -1) {
				var altname = filename.substring(idx);
				if (Object.prototype.hasOwnProperty.call(common, altname)) return altname;
			}
			if (Object.prototype.hasOwnProperty.call(common, filename)) return filename;
			return null;
		}
		function process(filename, source, depth) {
			if (depth === void 0) depth = 0;
			try {
				if (depth > util.recursionLimit) throw Error("max depth exceeded");
				if (util.isString(source) && source.charAt(0) === "{") source = JSON.parse(source);
				if (!util.isString(source)) self.setOptions(source.options).addJSON(source.nested);
				else {
					parse.filename = filename;
					var parsed = parse(source, self, options), resolved, i = 0;
					if (parsed.imports) {
						for (; i < parsed.imports.length; ++i) if (resolved = getBundledFileName(parsed.imports[i]) || self.resolvePath(filename, parsed.imports[i])) fetch(resolved, false, depth + 1);
					}
					if (parsed.weakImports) {
						for (i = 0; i < parsed.weakImports.length; ++i) if (resolved = getBundledFileName(parsed.weakImports[i]) || self.resolvePath(filename, parsed.weakImports[i])) fetch(resolved, true, depth + 1);
					}
				}
			} catch (err) {
				finish(err);
			}
			if (!sync && !queued) finish(null, self);
		}
		function fetch(filename, weak, depth) {
			if (depth === void 0) depth = 0;
			filename = getBundledFileName(filename) || filename;
			if (self.files.indexOf(filename) > -1) return;
			self.files.push(filename);
			if (Object.prototype.hasOwnProperty.call(common, filename)) {
				if (sync) process(filename, common[filename], depth);
				else {
					++queued;
					setTimeout(function() {
						--queued;
						process(filename, common[filename], depth);
					});
				}
				return;
			}
			if (sync) {
				var source;
				try {
					source = util.fs.readFileSync(filename).toString("utf8");
				} catch (err) {
					if (!weak) finish(err);
					return;
				}
				process(filename, source, depth);
			} else {
				++queued;
				self.fetch(filename, function(err, source) {
					--queued;
					if (!callback) return;
					if (err) {
						if (!weak) finish(err);
						else if (!queued) finish(null, self);
						return;
					}
					process(filename, source, depth);
				});
			}
		}
		var queued = 0;
		if (util.isString(filename)) filename = [filename];
		for (var i = 0, resolved; i < filename.length; ++i) if (resolved = self.resolvePath("", filename[i])) fetch(resolved);
		if (sync) {
			self.resolveAll();
			return self;
		}
		if (!queued) finish(null, self);
		return self;
	};
	Root.prototype.loadSync = function loadSync(filename, options) {
		if (!util.isNode) throw Error("not supported");
		return this.load(filename, options, SYNC);
	};
	Root.prototype.resolveAll = function resolveAll() {
		if (!this._needsRecursiveResolve) return this;
		if (this.deferred.length) throw Error("unresolvable extensions: " + this.deferred.map(function(field) {
			return "'extend " + field.extend + "' in " + field.parent.fullName;
		}).join(", "));
		return Namespace.prototype.resolveAll.call(this);
	};
	var exposeRe = /^[A-Z]/;
	function tryHandleExtension(root, field) {
		var extendedType = field.parent.lookup(field.extend);
		if (extendedType) {
			var sisterField = new Field(field.fullName, field.id, field.type, field.rule, void 0, field.options);
			if (extendedType.get(sisterField.name)) return true;
			sisterField.declaringField = field;
			field.extensionField = sisterField;
			extendedType.add(sisterField);
			return true;
		}
		return false;
	}
	Root.prototype._handleAdd = function _handleAdd(object) {
		if (object instanceof Field) {
			if (object.extend !== void 0 && !object.extensionField) {
				if (!tryHandleExtension(this, object)) this.deferred.push(object);
			}
		} else if (object instanceof Enum) {
			if (exposeRe.test(object.name)) object.parent[object.name] = object.values;
		} else if (!(object instanceof OneOf)) {
			if (object instanceof Type) for (var i = 0; i < this.deferred.length;) if (tryHandleExtension(this, this.deferred[i])) this.deferred.splice(i, 1);
			else ++i;
			for (var j = 0; j < object.nestedArray.length; ++j) this._handleAdd(object._nestedArray[j]);
			if (exposeRe.test(object.name)) object.parent[object.name] = object;
		}
		if (object instanceof Type || object instanceof Enum || object instanceof Field) this._fullyQualifiedObjects[object.fullName] = object;
	};
	Root.prototype._handleRemove = function _handleRemove(object) {
		if (object instanceof Field) {
			if (object.extend !== void 0) {
				if (object.extensionField) {
					object.extensionField.parent.remove(object.extensionField);
					object.extensionField = null;
				} else {
					var index = this.deferred.indexOf(object);
					if (index > -1) this.deferred.splice(index, 1);
				}
			}
		} else if (object instanceof Enum) {
			if (exposeRe.test(object.name)) delete object.parent[object.name];
		} else if (object instanceof Namespace) {
			for (var i = 0; i < object.nestedArray.length; ++i) this._handleRemove(object._nestedArray[i]);
			if (exposeRe.test(object.name)) delete object.parent[object.name];
		}
		delete this._fullyQualifiedObjects[object.fullName];
	};
	Root._configure = function(Type_, parse_, common_) {
		Type = Type_;
		parse = parse_;
		common = common_;
	};
}));
// node_modules/protobufjs/src/util.js
var require_util = __commonJSMin(((exports, module) => {
	var util = module.exports = require_minimal();
	var roots = require_roots();
	var Type, Enum;
	util.codegen = require_codegen();
	util.fetch = require_fetch();
	util.path = require_path();
	util.patterns = require_patterns();
	var reservedRe = util.patterns.reservedRe;
	util.fs = require_fs();
	util.toArray = function toArray(object) {
		if (object) {
			var keys = Object.keys(object), array = new Array(keys.length), index = 0;
			while (index < keys.length) array[index] = object[keys[index++]];
			return array;
		}
		return [];
	};
	util.toObject = function toObject(array) {
		var object = {}, index = 0;
		while (index < array.length) {
			var key = array[index++], val = array[index++];
			if (val !== void 0) object[key] = val;
		}
		return object;
	};
	util.remove = function remove(object, value, key) {
		if (!object) return false;
		if (key !== void 0 && Object.prototype.hasOwnProperty.call(object, key) && object[key] === value) {
			delete object[key];
			return true;
		}
		for (var names = Object.keys(object), i = 0; i < names.length; ++i) if (object[names[i]] === value) {
			delete object[names[i]];
			return true;
		}
		return false;
	};
	util.isReserved = function isReserved(name) {
		return reservedRe.test(name);
	};
	util.safeProp = function safeProp(prop) {
		if (!/^[$\w_]+$/.test(prop) || reservedRe.test(prop)) return "[" + JSON.stringify(prop) + "]";
		return "." + prop;
	};
	util.ucFirst = function ucFirst(str) {
		return str.charAt(0).toUpperCase() + str.substring(1);
	};
	var camelCaseRe = /_([a-z])/g;
	util.camelCase = function camelCase(str) {
		return str.substring(0, 1) + str.substring(1).replace(camelCaseRe, function($0, $1) {
			return $1.toUpperCase();
		});
	};
	util.jsonName = function jsonName(str) {
		var result = "", upperNext = false, i = 0;
		for (; i < str.length; ++i) {
			var ch = str.charAt(i);
			if (ch === "_") upperNext = true;
			else if (upperNext) {
				result += ch.toUpperCase();
				upperNext = false;
			} else result += ch;
		}
		return result;
	};
	util.compareFieldsById = function compareFieldsById(a, b) {
		return a.id - b.id;
	};
	util.decorateType = function decorateType(ctor, typeName) {
		if (ctor.$type) {
			if (typeName && ctor.$type.name !== typeName) {
				util.decorateRoot.remove(ctor.$type);
				ctor.$type.name = typeName;
				util.decorateRoot.add(ctor.$type);
			}
			return ctor.$type;
		}
		if (!Type) Type = require_type();
		var type = new Type(typeName || ctor.name);
		util.decorateRoot.add(type);
		type.ctor = ctor;
		Object.defineProperty(ctor, "$type", {
			value: type,
			enumerable: false
		});
		Object.defineProperty(ctor.prototype, "$type", {
			value: type,
			enumerable: false
		});
		return type;
	};
	var decorateEnumIndex = 0;
	util.decorateEnum = function decorateEnum(object) {
		if (object.$type) return object.$type;
		if (!Enum) Enum = require_enum();
		var enm = new Enum("Enum" + decorateEnumIndex++, object);
		util.decorateRoot.add(enm);
		Object.defineProperty(object, "$type", {
			value: enm,
			enumerable: false
		});
		return enm;
	};
	util.setProperty = function setProperty(dst, path, value, ifNotSet) {
		function setProp(dst, path, value) {
			var part = path.shift();
			if (util.isUnsafeProperty(part)) return dst;
			if (path.length > 0) dst[part] = setProp(dst[part] || {}, path, value);
			else {
				var prevValue = dst[part];
				if (prevValue && ifNotSet) return dst;
				if (prevValue) value = [].concat(prevValue).concat(value);
				dst[part] = value;
			}
			return dst;
		}
		if (typeof dst !== "object") throw TypeError("dst must be an object");
		if (!path) throw TypeError("path must be specified");
		path = path.split(".");
		if (path.length > util.recursionLimit) throw Error("max depth exceeded");
		return setProp(dst, path, value);
	};
	Object.defineProperty(util, "decorateRoot", { get: function() {
		return roots["decorated"] || (roots["decorated"] = new (require_root())());
	} });
}));
// node_modules/protobufjs/src/types.js
var require_types = __commonJSMin(((exports) => {
	var types = exports;
	var util = require_util();
	var s = [
		"double",
		"float",
		"int32",
		"uint32",
		"sint32",
		"fixed32",
		"sfixed32",
		"int64",
		"uint64",
		"sint64",
		"fixed64",
		"sfixed64",
		"bool",
		"string",
		"bytes"
	];
	function bake(values, offset) {
		var i = 0, o = Object.create(null);
		offset |= 0;
		while (i < values.length) o[s[i + offset]] = values[i++];
		return o;
	}
	types.basic = bake([
		1,
		5,
		0,
		0,
		0,
		5,
		5,
		0,
		0,
		0,
		1,
		1,
		0,
		2,
		2
	]);
	types.defaults = bake([
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		false,
		"",
		util.emptyArray,
		null
	]);
	types.long = bake([
		0,
		0,
		0,
		1,
		1
	], 7);
	types.mapKey = bake([
		0,
		0,
		0,
		5,
		5,
		0,
		0,
		0,
		1,
		1,
		0,
		2
	], 2);
	types.packed = bake([
		1,
		5,
		0,
		0,
		0,
		5,
		5,
		0,
		0,
		0,
		1,
		1,
		0
	]);
}));
// node_modules/protobufjs/src/field.js
var require_field = __commonJSMin(((exports, module) => {
	module.exports = Field;
	var ReflectionObject = require_object();
	Field.prototype = Object.create(ReflectionObject.prototype, { constructor: {
		value: Field,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	Field.className = "Field";
	var Enum = require_enum(), types = require_types(), util = require_util();
	var Type;
	var ruleRe = /^(?:required|optional|repeated)$/;
	Field.fromJSON = function fromJSON(name, json) {
		var field = new Field(name, json.id, json.type, json.rule, json.extend, json.options, json.comment);
		if (json.edition) field._edition = json.edition;
		if (json.protoName) field.protoName = json.protoName;
		if (json.jsonName !== void 0) field.jsonName = json.jsonName;
		else if (json.options && json.options.json_name !== void 0) field.jsonName = json.options.json_name;
		field._defaultEdition = "proto3";
		return field;
	};
	function Field(name, id, type, rule, extend, options, comment) {
		if (util.isObject(rule)) {
			comment = extend;
			options = rule;
			rule = extend = void 0;
		} else if (util.isObject(extend)) {
			comment = options;
			options = extend;
			extend = void 0;
		}
		ReflectionObject.call(this, name, options);
		if (!util.isInteger(id) || id < 0) throw TypeError("id must be a non-negative integer");
		if (!util.isString(type)) throw TypeError("type must be a string");
		if (rule !== void 0 && !ruleRe.test(rule = rule.toString().toLowerCase())) throw TypeError("rule must be a string rule");
		if (extend !== void 0 && !util.isString(extend)) throw TypeError("extend must be a string");
		this.rule = rule && rule !== "optional" ? rule : void 0;
		this.type = type;
		this.id = id;
		this.extend = extend || void 0;
		this.repeated = rule === "repeated";
		this.map = false;
		this.message = null;
		this.partOf = null;
		this.typeDefault = null;
		this.defaultValue = null;
		this.long = util.Long ? types.long[type] !== void 0 : false;
		this.bytes = type === "bytes";
		this.resolvedType = null;
		this.extensionField = null;
		this.declaringField = null;
		this.comment = comment;
		this.protoName = void 0;
		this.jsonName = void 0;
	}
	Object.defineProperty(Field.prototype, "required", { get: function() {
		return this._features.field_presence === "LEGACY_REQUIRED";
	} });
	Object.defineProperty(Field.prototype, "optional", { get: function() {
		return !this.required;
	} });
	Object.defineProperty(Field.prototype, "delimited", { get: function() {
		return this.resolvedType instanceof Type && this._features.message_encoding === "DELIMITED";
	} });
	Object.defineProperty(Field.prototype, "packed", { get: function() {
		return this._features.repeated_field_encoding === "PACKED";
	} });
	Object.defineProperty(Field.prototype, "hasPresence", { get: function() {
		if (this.repeated || this.map) return false;
		return this.partOf || this.declaringField || this.extensionField || this._features.field_presence !== "IMPLICIT";
	} });
	Field.prototype.setOption = function setOption(name, value, ifNotSet) {
		return ReflectionObject.prototype.setOption.call(this, name, value, ifNotSet);
	};
	Field.prototype.toJSON = function toJSON(toJSONOptions) {
		var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
		return util.toObject([
			"edition",
			this._editionToJSON(),
			"rule",
			this.rule !== "optional" && this.rule || void 0,
			"type",
			this.type,
			"id",
			this.id,
			"extend",
			this.extend,
			"protoName",
			this.protoName !== this.name ? this.protoName : void 0,
			"jsonName",
			this.jsonName !== util.jsonName(this.protoName || this.name) ? this.jsonName : void 0,
			"options",
			this.options,
			"comment",
			keepComments ? this.comment : void 0
		]);
	};
	Field.prototype.resolve = function resolve() {
		if (this.resolved) return this;
		if ((this.typeDefault = types.defaults[this.type]) === void 0) {
			this.resolvedType = (this.declaringField ? this.declaringField.parent : this.parent).lookupTypeOrEnum(this.type);
			if (this.resolvedType instanceof Type) this.typeDefault = null;
			else this.typeDefault = this.resolvedType.values[Object.keys(this.resolvedType.values)[0]];
		} else if (this.options && this.options.proto3_optional) this.typeDefault = null;
		if (this.options && this.options["default"] != null) {
			this.typeDefault = this.options["default"];
			if (this.resolvedType instanceof Enum && typeof this.typeDefault === "string") this.typeDefault = this.resolvedType.values[this.typeDefault];
		}
		if (this.options) {
			if (this.options.packed !== void 0 && this.resolvedType && !(this.resolvedType instanceof Enum)) delete this.options.packed;
			if (!Object.keys(this.options).length) this.options = void 0;
		}
		if (this.long) {
			var unsigned = this.type === "uint64" || this.type === "fixed64";
			this.typeDefault = typeof this.typeDefault === "string" ? util.Long.fromString(this.typeDefault, unsigned) : util.Long.fromNumber(this.typeDefault, unsigned);
			if (Object.freeze) Object.freeze(this.typeDefault);
		} else if (types.long[this.type] !== void 0 && typeof this.typeDefault === "string") this.typeDefault = parseInt(this.typeDefault, 10);
		else if (this.bytes && typeof this.typeDefault === "string") {
			var buf;
			if (util.base64.test(this.typeDefault)) util.base64.decode(this.typeDefault, buf = util.newBuffer(util.base64.length(this.typeDefault)), 0);
			else util.utf8.write(this.typeDefault, buf = util.newBuffer(util.utf8.length(this.typeDefault)), 0);
			this.typeDefault = buf;
		}
		if (this.map) this.defaultValue = util.emptyObject;
		else if (this.repeated) this.defaultValue = util.emptyArray;
		else this.defaultValue = this.typeDefault;
		if (this.parent instanceof Type && this.parent._ctor) this.parent._ctor.prototype[this.name] = this.defaultValue;
		if (this.protoName === void 0) this.protoName = this.name;
		if (this.jsonName === void 0) this.jsonName = util.jsonName(this.protoName);
		return ReflectionObject.prototype.resolve.call(this);
	};
	Field.prototype._inferLegacyProtoFeatures = function _inferLegacyProtoFeatures(edition) {
		if (edition !== "proto2" && edition !== "proto3") return {};
		var features = {};
		if (this.rule === "required") features.field_presence = "LEGACY_REQUIRED";
		if (this.parent && types.defaults[this.type] === void 0) {
			var type = this.parent.get(this.type.split(".").pop());
			if (type && type instanceof Type && type.group) features.message_encoding = "DELIMITED";
		}
		if (this.getOption("packed") === true) features.repeated_field_encoding = "PACKED";
		else if (this.getOption("packed") === false) features.repeated_field_encoding = "EXPANDED";
		return features;
	};
	Field.prototype._resolveFeatures = function _resolveFeatures(edition) {
		return ReflectionObject.prototype._resolveFeatures.call(this, this._edition || edition);
	};
	Field.d = function decorateField(fieldId, fieldType, fieldRule, defaultValue) {
		if (typeof fieldType === "function") fieldType = util.decorateType(fieldType).name;
		else if (fieldType && typeof fieldType === "object") fieldType = util.decorateEnum(fieldType).name;
		return function fieldDecorator(prototype, fieldName) {
			util.decorateType(prototype.constructor).add(new Field(fieldName, fieldId, fieldType, fieldRule, { "default": defaultValue }));
		};
	};
	Field._configure = function configure(Type_) {
		Type = Type_;
	};
}));
// node_modules/protobufjs/src/oneof.js
var require_oneof = __commonJSMin(((exports, module) => {
	module.exports = OneOf;
	var ReflectionObject = require_object();
	OneOf.prototype = Object.create(ReflectionObject.prototype, { constructor: {
		value: OneOf,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	OneOf.className = "OneOf";
	var Field = require_field(), util = require_util();
	function OneOf(name, fieldNames, options, comment) {
		if (!Array.isArray(fieldNames)) {
			options = fieldNames;
			fieldNames = void 0;
		}
		ReflectionObject.call(this, name, options);
		if (!(fieldNames === void 0 || Array.isArray(fieldNames))) throw TypeError("fieldNames must be an Array");
		this.oneof = fieldNames || [];
		this.fieldsArray = [];
		this.comment = comment;
	}
	OneOf.fromJSON = function fromJSON(name, json) {
		return new OneOf(name, json.oneof, json.options, json.comment);
	};
	OneOf.prototype.toJSON = function toJSON(toJSONOptions) {
		var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
		return util.toObject([
			"options",
			this.options,
			"oneof",
			this.oneof,
			"comment",
			keepComments ? this.comment : void 0
		]);
	};
	function addFieldsToParent(oneof) {
		if (oneof.parent) {
			for (var i = 0; i < oneof.fieldsArray.length; ++i) if (!oneof.fieldsArray[i].parent) oneof.parent.add(oneof.fieldsArray[i]);
		}
	}
	OneOf.prototype.add = function add(field) {
		if (!(field instanceof Field)) throw TypeError("field must be a Field");
		if (field.parent && field.parent !== this.parent) field.parent.remove(field);
		this.oneof.push(field.name);
		this.fieldsArray.push(field);
		field.partOf = this;
		addFieldsToParent(this);
		return this;
	};
	OneOf.prototype.remove = function remove(field) {
		if (!(field instanceof Field)) throw TypeError("field must be a Field");
		var index = this.fieldsArray.indexOf(field);
		if (index < 0) throw Error(field + " is not a member of " + this);
		this.fieldsArray.splice(index, 1);
		index = this.oneof.indexOf(field.name);
		if (index > -1) this.oneof.splice(index, 1);
		field.partOf = null;
		return this;
	};
	OneOf.prototype.onAdd = function onAdd(parent) {
		ReflectionObject.prototype.onAdd.call(this, parent);
		var self = this;
		for (var i = 0; i < this.oneof.length; ++i) {
			var field = parent.get(this.oneof[i]);
			if (field && !field.partOf) {
				field.partOf = self;
				self.fieldsArray.push(field);
			}
		}
		addFieldsToParent(this);
	};
	OneOf.prototype.onRemove = function onRemove(parent) {
		for (var i = 0, field; i < this.fieldsArray.length; ++i) if ((field = this.fieldsArray[i]).parent) field.parent.remove(field);
		ReflectionObject.prototype.onRemove.call(this, parent);
	};
	Object.defineProperty(OneOf.prototype, "isProto3Optional", { get: function() {
		if (this.fieldsArray == null || this.fieldsArray.length !== 1) return false;
		var field = this.fieldsArray[0];
		return field.options != null && field.options["proto3_optional"] === true;
	} });
	OneOf.d = function decorateOneOf() {
		var fieldNames = new Array(arguments.length), index = 0;
		while (index < arguments.length) fieldNames[index] = arguments[index++];
		return function oneOfDecorator(prototype, oneofName) {
			util.decorateType(prototype.constructor).add(new OneOf(oneofName, fieldNames));
			Object.defineProperty(prototype, oneofName, {
				get: util.oneOfGetter(fieldNames),
				set: util.oneOfSetter(fieldNames)
			});
		};
	};
}));
// node_modules/protobufjs/src/object.js
var require_object = __commonJSMin(((exports, module) => {
	module.exports = ReflectionObject;
	ReflectionObject.className = "ReflectionObject";
	const OneOf = require_oneof();
	var util = require_util();
	var Root;
	var proto2Defaults = {
		enum_type: "CLOSED",
		field_presence: "EXPLICIT",
		json_format: "LEGACY_BEST_EFFORT",
		message_encoding: "LENGTH_PREFIXED",
		repeated_field_encoding: "EXPANDED",
		utf8_validation: "NONE",
		enforce_naming_style: "STYLE_LEGACY",
		default_symbol_visibility: "EXPORT_ALL"
	};
	var proto3Defaults = {
		enum_type: "OPEN",
		field_presence: "IMPLICIT",
		json_format: "ALLOW",
		message_encoding: "LENGTH_PREFIXED",
		repeated_field_encoding: "PACKED",
		utf8_validation: "VERIFY",
		enforce_naming_style: "STYLE_LEGACY",
		default_symbol_visibility: "EXPORT_ALL"
	};
	var editions2023Defaults = {
		enum_type: "OPEN",
		field_presence: "EXPLICIT",
		json_format: "ALLOW",
		message_encoding: "LENGTH_PREFIXED",
		repeated_field_encoding: "PACKED",
		utf8_validation: "VERIFY",
		enforce_naming_style: "STYLE_LEGACY",
		default_symbol_visibility: "EXPORT_ALL"
	};
	var editions2024Defaults = {
		enum_type: "OPEN",
		field_presence: "EXPLICIT",
		json_format: "ALLOW",
		message_encoding: "LENGTH_PREFIXED",
		repeated_field_encoding: "PACKED",
		utf8_validation: "VERIFY",
		enforce_naming_style: "STYLE2024",
		default_symbol_visibility: "EXPORT_TOP_LEVEL"
	};
	var editions2026Defaults = {
		enum_type: "OPEN",
		field_presence: "EXPLICIT",
		json_format: "ALLOW",
		message_encoding: "LENGTH_PREFIXED",
		repeated_field_encoding: "PACKED",
		utf8_validation: "VERIFY",
		enforce_naming_style: "STYLE2026",
		default_symbol_visibility: "STRICT",
		enforce_proto_limits: "PROTO_LIMITS2026"
	};
	function ReflectionObject(name, options) {
		if (!util.isString(name)) throw TypeError("name must be a string");
		if (options && !util.isObject(options)) throw TypeError("options must be an object");
		this.options = options;
		this.parsedOptions = null;
		this.name = name;
		this._edition = null;
		this._defaultEdition = "proto2";
		this._features = {};
		this._featuresResolved = false;
		this.parent = null;
		this.resolved = false;
		this.comment = null;
		this.filename = null;
	}
	Object.defineProperties(ReflectionObject.prototype, {
		root: { get: function() {
			var ptr = this;
			while (ptr.parent !== null) ptr = ptr.parent;
			return ptr;
		} },
		fullName: { get: function() {
			var path = [this.name], ptr = this.parent;
			while (ptr) {
				path.unshift(ptr.name);
				ptr = ptr.parent;
			}
			return path.join(".");
		} }
	});
	ReflectionObject.prototype.toJSON = function toJSON() {
		throw Error();
	};
	ReflectionObject.prototype.onAdd = function onAdd(parent) {
		if (this.parent && this.parent !== parent) this.parent.remove(this);
		this.parent = parent;
		this.resolved = false;
		var root = parent.root;
		if (root instanceof Root) root._handleAdd(this);
	};
	ReflectionObject.prototype.onRemove = function onRemove(parent) {
		var root = parent.root;
		if (root instanceof Root) root._handleRemove(this);
		this.parent = null;
		this.resolved = false;
	};
	ReflectionObject.prototype.resolve = function resolve() {
		if (this.resolved) return this;
		if (this.root instanceof Root) this.resolved = true;
		return this;
	};
	ReflectionObject.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
		return this._resolveFeatures(this._edition || edition);
	};
	ReflectionObject.prototype._resolveFeatures = function _resolveFeatures(edition) {
		if (this._featuresResolved) return;
		var defaults = {};
		if (!edition) throw new Error("Unknown edition for " + this.fullName);
		var protoFeatures = util.merge({}, this.options && this.options.features, this._inferLegacyProtoFeatures(edition));
		if (this._edition) {
			if (edition === "proto2") defaults = Object.assign({}, proto2Defaults);
			else if (edition === "proto3") defaults = Object.assign({}, proto3Defaults);
			else if (edition === "2023") defaults = Object.assign({}, editions2023Defaults);
			else if (edition === "2024") defaults = Object.assign({}, editions2024Defaults);
			else if (edition === "2026") defaults = Object.assign({}, editions2026Defaults);
			else throw new Error("Unknown edition: " + edition);
			this._features = util.merge(defaults, protoFeatures);
		} else if (this.partOf instanceof OneOf) {
			var lexicalParentFeaturesCopy = util.merge({}, this.partOf._features);
			this._features = util.merge(lexicalParentFeaturesCopy, protoFeatures);
		} else if (this.declaringField) {} else if (this.parent) {
			var parentFeaturesCopy = util.merge({}, this.parent._features);
			this._features = util.merge(parentFeaturesCopy, protoFeatures);
		} else throw new Error("Unable to find a parent for " + this.fullName);
		if (this.extensionField) this.extensionField._features = this._features;
		this._featuresResolved = true;
	};
	ReflectionObject.prototype._inferLegacyProtoFeatures = function _inferLegacyProtoFeatures() {
		return {};
	};
	ReflectionObject.prototype.getOption = function getOption(name) {
		if (this.options && Object.prototype.hasOwnProperty.call(this.options, name)) return this.options[name];
	};
	ReflectionObject.prototype.setOption = function setOption(name, value, ifNotSet) {
		if (name === "__proto__") return this;
		if (!this.options) this.options = {};
		if (/^features\./.test(name)) util.setProperty(this.options, name, value, ifNotSet);
		else {
			var prev = this.getOption(name);
			if (!ifNotSet || prev === void 0) {
				if (prev !== value) this.resolved = false;
				this.options[name] = value;
			}
		}
		return this;
	};
	ReflectionObject.prototype.setParsedOption = function setParsedOption(name, value, propName) {
		if (name === "__proto__") return this;
		if (!this.parsedOptions) this.parsedOptions = [];
		var parsedOptions = this.parsedOptions;
		if (propName) {
			var opt = parsedOptions.find(function(opt) {
				return Object.prototype.hasOwnProperty.call(opt, name);
			});
			if (opt) {
				var newValue = opt[name];
				util.setProperty(newValue, propName, value);
			} else {
				opt = {};
				opt[name] = util.setProperty({}, propName, value);
				parsedOptions.push(opt);
			}
		} else {
			var newOpt = {};
			newOpt[name] = value;
			parsedOptions.push(newOpt);
		}
		return this;
	};
	ReflectionObject.prototype.setOptions = function setOptions(options, ifNotSet) {
		if (options) for (var keys = Object.keys(options), i = 0; i < keys.length; ++i) this.setOption(keys[i], options[keys[i]], ifNotSet);
		return this;
	};
	Object.defineProperty(ReflectionObject.prototype, "toString", {
		value: function toString() {
			var className = this.constructor.className, fullName = this.fullName;
			if (fullName.length) return className + " " + fullName;
			return className;
		},
		writable: true,
		enumerable: false,
		configurable: true
	});
	ReflectionObject.prototype._editionToJSON = function _editionToJSON() {
		if (!this._edition || this._edition === "proto3") return;
		return this._edition;
	};
	ReflectionObject._configure = function(Root_) {
		Root = Root_;
	};
}));
// node_modules/protobufjs/src/enum.js
var require_enum = __commonJSMin(((exports, module) => {
	module.exports = Enum;
	var ReflectionObject = require_object();
	Enum.prototype = Object.create(ReflectionObject.prototype, { constructor: {
		value: Enum,
		writable: true,
		enumerable: false,
		configurable: true
	} });
	Enum.className = "Enum";
	var Namespace = require_namespace(), util = require_util();
	function Enum(name, values, options, comment, comments, valuesOptions) {
		ReflectionObject.call(this, name, options);
		if (values && typeof values !== "object") throw TypeError("values must be an object");
		this.valuesById = Object.create(null);
		this.values = Object.create(this.valuesById);
		this.comment = comment;
		this.comments = comments || {};
		this.valuesOptions = valuesOptions;
		this._valuesFeatures = {};
		this.reserved = void 0;
		this.visibility = void 0;
		if (values) {
			for (var keys = Object.keys(values), i = 0; i < keys.length; ++i) if (keys[i] !== "__proto__" && typeof values[keys[i]] === "number") {
				this.values[keys[i]] = values[keys[i]];
				if (this.valuesById[values[keys[i]]] === void 0) this.valuesById[values[keys[i]]] = keys[i];
			}
		}
	}
	Enum.prototype._resolveFeatures = function _resolveFeatures(edition) {
		edition = this._edition || edition;
		ReflectionObject.prototype._resolveFeatures.call(this, edition);
		Object.keys(this.values).forEach((key) => {
			var parentFeaturesCopy = util.merge({}, this._features);
			this._valuesFeatures[key] = util.merge(parentFeaturesCopy, this.valuesOptions && this.valuesOptions[key] && this.valuesOptions[key].features || {});
		});
		return this;
	};
	Enum.fromJSON = function fromJSON(name, json) {
		var enm = new Enum(name, json.values, json.options, json.comment, json.comments, json.valuesOptions);
		enm.reserved = json.reserved;
		if (json.visibility) enm.visibility = json.visibility;
		if (json.edition) enm._edition = json.edition;
		enm._defaultEdition = "proto3";
		return enm;
	};
	Enum.prototype.toJSON = function toJSON(toJSONOptions) {
		var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
		return util.toObject([
			"edition",
			this._editionToJSON(),
			"options",
			this.options,
			"valuesOptions",
			this.valuesOptions,
			"values",
			this.values,
			"reserved",
			this.reserved && this.reserved.length ? this.reserved : void 0,
			"visibility",
			this.visibility,
			"comment",
			keepComments ? this.comment : void 0,
			"comments",
			keepComments ? this.comments : void 0
		]);
	};
	Enum.prototype.add = function add(name, id, comment, options) {
		if (!util.isString(name)) throw TypeError("name must be a string");
		if (!util.isInteger(id)) throw TypeError("id must be an integer");
		if (name === "__proto__") return this;
		if (this.values[name] !== void 0) throw Error("duplicate name '" + name + "' in " + this);
		if (this.isReservedId(id)) throw Error("id " + id + " is reserved in " + this);
		if (this.isReservedName(name)) throw Error("name '" + name + "' is reserved in " + this);
		if (this.valuesById[id] !== void 0) {
			if (!(this.options && this.options.allow_alias)) throw Error("duplicate id " + id + " in " + this);
			this.values[name] = id;
		} else this.valuesById[this.values[name] = id] = name;
		if (options) {
			if (this.valuesOptions === void 0) this.valuesOptions = {};
			this.valuesOptions[name] = options || null;
		}
		this.comments[name] = comment || null;
		return this;
	};
	Enum.prototype.remove = function remove(name) {
		if (!util.isString(name)) throw TypeError("name must be a string");
		var val = this.values[name];
		if (val == null) throw Error("name '" + name + "' does not exist in " + this);
		delete this.valuesById[val];
		delete this.values[name];
		delete this.comments[name];
		if (this.valuesOptions) delete this.valuesOptions[name];
		return this;
	};
	Enum.prototype.isReservedId = function isReservedId(id) {
		return Namespace.isReservedId(this.reserved, id);
	};
	Enum.prototype.isReservedName = function isReservedName(name) {
		return Namespace.isReservedName(this.reserved, name);
	};
}));
// node_modules/protobufjs/src/encoder.js
var require_encoder = __commonJSMin(((exports, module) => {
	module.exports = encoder;
	var Enum = require_enum(), types = require_types(), util = require_util();
	function genTypePartial(gen, field, fieldIndex, ref) {
		return field.delimited ? gen("types[%i].encode(%s,w.uint32(%i),q+1).uint32(%i)", fieldIndex, ref, (field.id << 3 | 3) >>> 0, (field.id << 3 | 4) >>> 0) : gen("types[%i].encode(%s,w.uint32(%i).fork(),q+1).ldelim()", fieldIndex, ref, (field.id << 3 | 2) >>> 0);
	}
	function encoder(mtype) {
		var gen = util.codegen([
			"m",
			"w",
			"q"
		])("if(!w)")("w=Writer.create()")("if(q===undefined)q=0")("if(q>util.recursionLimit)")("throw Error(\"max depth exceeded\")");
		var i, ref;
		var fields = mtype.fieldsArray.slice().sort(util.compareFieldsById);
		for (var i = 0; i < fields.length; ++i) {
			var field = fields[i].resolve(), index = mtype._fieldsArray.indexOf(field), type = field.resolvedType instanceof Enum ? "int32" : field.type, wireType = types.basic[type];
			ref = "m" + util.safeProp(field.name);
			if (field.map) {
				gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)){", ref, field.name)("for(var ks=Object.keys(%s),i=0;i<ks.length;++i){", ref);
				if (field.keyType === "bool") gen("w.uint32(%i).fork().uint32(%i).bool(util.boolFromKey(ks[i]))", (field.id << 3 | 2) >>> 0, 8 | types.mapKey[field.keyType]);
				else if (types.long[field.keyType] !== void 0) gen("w.uint32(%i).fork().uint32(%i).%s(util.longFromKey(ks[i],%j))", (field.id << 3 | 2) >>> 0, 8 | types.mapKey[field.keyType], field.keyType, field.keyType === "uint64" || field.keyType === "fixed64");
				else gen("w.uint32(%i).fork().uint32(%i).%s(ks[i])", (field.id << 3 | 2) >>> 0, 8 | types.mapKey[field.keyType], field.keyType);
				if (wireType === void 0) gen("types[%i].encode(%s[ks[i]],w.uint32(18).fork(),q+1).ldelim().ldelim()", index, ref);
				else gen(".uint32(%i).%s(%s[ks[i]]).ldelim()", 16 | wireType, type, ref);
				gen("}")("}");
			} else if (field.repeated) {
				gen("if(%s!=null&&%s.length){", ref, ref);
				if (field.packed && types.packed[type] !== void 0) gen("w.uint32(%i).%ss(%s)", (field.id << 3 | 2) >>> 0, type, ref);
				else {
					gen("for(var i=0;i<%s.length;++i)", ref);
					if (wireType === void 0) genTypePartial(gen, field, index, ref + "[i]");
					else gen("w.uint32(%i).%s(%s[i])", (field.id << 3 | wireType) >>> 0, type, ref);
				}
				gen("}");
			} else {
				if (!field.required) if (field.hasPresence || !(field.resolvedType instanceof Enum || types.basic[type] !== void 0)) gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j))", ref, field.name);
				else if (field.resolvedType instanceof Enum) gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!==%j)", ref, field.name, ref, field.typeDefault);
				else if (type === "bool") gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!==false)", ref, field.name, ref);
				else if (type === "string") gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!==\"\")", ref, field.name, ref);
				else if (type === "bytes") gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s.length)", ref, field.name, ref);
				else if (type === "double" || type === "float") gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&!Object.is(%s,0))", ref, field.name, ref);
				else if (types.long[type] !== void 0) gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&(typeof %s===\"object\"?%s.low||%s.high:%s!==0))", ref, field.name, ref, ref, ref, ref);
				else gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!==0)", ref, field.name, ref);
				if (wireType === void 0) genTypePartial(gen, field, index, ref);
				else gen("w.uint32(%i).%s(%s)", (field.id << 3 | wireType) >>> 0, type, ref);
			}
		}
		return gen("if(m.$unknowns!=null&&Object.hasOwnProperty.call(m,\"$unknowns\"))")("for(var i=0;i<m.$unknowns.length;++i)")("w.raw(m.$unknowns[i])")("return w");
	}
}));
// node_modules/protobufjs/src/index-light.js
var require_index_light = __commonJSMin(((exports, module) => {
	exports = module.exports = require_index_minimal();
	exports.build = "light";
	function load(filename, root, callback) {
		if (typeof root === "function") {
			callback = root;
			root = new exports.Root();
		} else if (!root) root = new exports.Root();
		return root.load(filename, callback);
	}
	exports.load = load;
	function loadSync(filename, root) {
		if (!root) root = new exports.Root();
		return root.loadSync(filename);
	}
	exports.loadSync = loadSync;
	exports.encoder = require_encoder();
	exports.decoder = require_decoder();
	exports.verifier = require_verifier();
	exports.converter = require_converter();
	exports.ReflectionObject = require_object();
	exports.Namespace = require_namespace();
	exports.Root = require_root();
	exports.Enum = require_enum();
	exports.Type = require_type();
	exports.Field = require_field();
	exports.OneOf = require_oneof();
	exports.MapField = require_mapfield();
	exports.Service = require_service();
	exports.Method = require_method();
	exports.Message = require_message();
	exports.wrappers = require_wrappers();
	exports.types = require_types();
	exports.util = require_util();
	exports.ReflectionObject._configure(exports.Root);
	exports.Namespace._configure(exports.Type, exports.Service, exports.Enum);
	exports.Root._configure(exports.Type, void 0, {});
	exports.Field._configure(exports.Type);
}));
// node_modules/protobufjs/src/tokenize.js
var require_tokenize = __commonJSMin(((exports, module) => {
	module.exports = tokenize;
	var delimRe = /[\s{}=;:[\],'"()<>]/g, stringDoubleRe = /(?:"([^"\\]*(?:\\.[^"\\]*)*)")/g, stringSingleRe = /(?:'([^'\\]*(?:\\.[^'\\]*)*)')/g;
	var setCommentRe = /^ *[*/]+ */, setCommentAltRe = /^\s*\*?\/*/, setCommentSplitRe = /\n/g, whitespaceRe = /\s/, unescapeRe = /\\([0-7]{1,3}|[xX][0-9a-fA-F]{1,2}|.?)/g;
	var unescapeMap = {
		"a": "\x07",
		"b": "\b",
		"f": "\f",
		"r": "\r",
		"n": "\n",
		"t": "	",
		"v": "\v",
		"?": "?",
		"'": "'",
		"\"": "\""
	};
	function unescape(str) {
		return str.replace(unescapeRe, function($0, $1) {
			var first = $1.charAt(0);
			if (first >= "0" && first <= "7") return String.fromCharCode(parseInt($1, 8) & 255);
			if (first === "x" || first === "X") return String.fromCharCode(parseInt($1.substring(1), 16));
			switch ($1) {
				case "\\":
				case "": return $1;
				default: return unescapeMap[$1] || "";
			}
		});
	}
	tokenize.unescape = unescape;
	function tokenize(source, alternateCommentMode) {
		source = source.toString();
		var offset = 0, length = source.length, line = 1, lastCommentLine = 0, comments = {};
		var stack = [];
		var stringDelim = null;
		function illegal(subject) {
			return Error("illegal " + subject + " (line " + line + ")");
		}
		function readString() {
			var re = stringDelim === "'" ? stringSingleRe : stringDoubleRe;
			re.lastIndex = offset - 1;
			var match = re.exec(source);
			if (!match) throw illegal("string");
			offset = re.lastIndex;
			push(stringDelim);
			stringDelim = null;
			return unescape(match[1]);
		}
		function charAt(pos) {
			return source.charAt(pos);
		}
		function setComment(start, end, isLeading) {
			var comment = {
				type: source.charAt(start++),
				lineEmpty: false,
				leading: isLeading
			};
			var lookback;
			if (alternateCommentMode) lookback = 2;
			else lookback = 3;
			var commentOffset = start - lookback, c;
			do
				if (--commentOffset < 0 || (c = source.charAt(commentOffset)) === "\n") {
					comment.lineEmpty = true;
					break;
				}
			while (c === " " || c === "	");
			var lines = source.substring(start, end).split(setCommentSplitRe);
			for (var i = 0; i < lines.length; ++i) lines[i] = lines[i].replace(alternateCommentMode ? setCommentAltRe : setCommentRe, "").trim();
			comment.text = lines.join("\n").trim();
			comments[line] = comment;
			lastCommentLine = line;
		}
		function isDoubleSlashCommentLine(startOffset) {
			var endOffset = findEndOfLine(startOffset);
			var lineText = source.substring(startOffset, endOffset);
			return /^\s*\/\//.test(lineText);
		}
		function findEndOfLine(cursor) {
			var endOffset = cursor;
			while (endOffset < length && charAt(endOffset) !== "\n") endOffset++;
			return endOffset;
		}
		function next() {
			if (stack.length > 0) return stack.shift();
			if (stringDelim) return readString();
			var repeat, prev, curr, start, isDoc, nextLineIsComment, isLeadingComment = offset === 0;
			do {
				if (offset === length) return null;
				repeat = false;
				while (whitespaceRe.test(curr = charAt(offset))) {
					if (curr === "\n") {
						isLeadingComment = true;
						++line;
					}
					if (++offset === length) return null;
				}
				if (charAt(offset) === "/") {
					if (++offset === length) throw illegal("comment");
					if (charAt(offset) === "/") {
						if (!alternateCommentMode) {
							isDoc = charAt(start = offset + 1) === "/";
							while (charAt(++offset) !== "\n") if (offset === length) return null;
							++offset;
							if (isDoc) {
								setComment(start, offset - 1, isLeadingComment);
								isLeadingComment = true;
							}
							++line;
							repeat = true;
						} else {
							start = offset;
							isDoc = false;
							if (isDoubleSlashCommentLine(offset - 1)) {
								isDoc = true;
								do {
									offset = findEndOfLine(offset);
									if (offset === length) break;
									offset++;
									if (!isLeadingComment) break;
									nextLineIsComment = isDoubleSlashCommentLine(offset);
									if (nextLineIsComment) line++;
								} while (nextLineIsComment);
							} else offset = Math.min(length, findEndOfLine(offset) + 1);
							if (isDoc) {
								setComment(start, offset, isLeadingComment);
								isLeadingComment = true;
							}
							line++;
							repeat = true;
						}
					} else if ((curr = charAt(offset)) === "*") {
						start = offset + 1;
						isDoc = alternateCommentMode || charAt(start) === "*";
						do {
							if (curr === "\n") ++line;
							if (++offset === length) throw illegal("comment");
							prev = curr;
							curr = charAt(offset);
						} while (prev !== "*" || curr !== "/");
						++offset;
						if (isDoc) {
							setComment(start, offset - 2, isLeadingComment);
							isLeadingComment = true;
						}
						repeat = true;
					} else return "/";
				}
			} while (repeat);
			var end = offset;
			delimRe.lastIndex = 0;
			if (!delimRe.test(charAt(end++))) while (end < length && !delimRe.test(charAt(end))) ++end;
			var token = source.substring(offset, offset = end);
			if (token === "\"" || token === "'") stringDelim = token;
			return token;
		}
		function push(token) {
			stack.push(token);
		}
		function peek() {
			if (!stack.length) {
				var token = next();
				if (token === null) return null;
				push(token);
			}
			return stack[0];
		}
		function skip(expected, optional) {
			var actual = peek();
			if (actual === expected) {
				next();
				return true;
			}
			if (!optional) throw illegal("token '" + actual + "', '" + expected + "' expected");
			return false;
		}
		function cmnt(trailingLine) {
			var ret = null;
			var comment;
			if (trailingLine === void 0) {
				comment = comments[line - 1];
				delete comments[line - 1];
				if (comment && (alternateCommentMode || comment.type === "*" || comment.lineEmpty)) ret = comment.leading ? comment.text : null;
			} else {
				if (lastCommentLine < trailingLine) peek();
				comment = comments[trailingLine];
				delete comments[trailingLine];
				if (comment && !comment.lineEmpty && (alternateCommentMode || comment.type === "/")) ret = comment.leading ? null : comment.text;
			}
			return ret;
		}
		return Object.defineProperty({
			next,
			peek,
			push,
			skip,
			cmnt
		}, "line", { get: function() {
			return line;
		} });
	}
}));
// node_modules/protobufjs/src/parse.js
var require_parse = __commonJSMin(((exports, module) => {
	module.exports = parse;
	parse.filename = null;
	parse.defaults = { keepCase: false };
	var tokenize = require_tokenize(), Root = require_root(), Type = require_type(), Field = require_field(), MapField = require_mapfield(), OneOf = require_oneof(), Enum = require_enum(), Service = require_service(), Method = require_method(), ReflectionObject = require_object(), types = require_types(), util = require_util();
	var base10Re = /^[1-9][0-9]*$/, base10NegRe = /^-?[1-9][0-9]*$/, base16Re = /^0[x][0-9a-fA-F]+$/, base16NegRe = /^-?0[x][0-9a-fA-F]+$/, base8Re = /^0[0-7]+$/, base8NegRe = /^-?0[0-7]+$/, integerTypeRe = /^(?:u?int|sint|s?fixed)(?:32|64)$/, unsignedTypeRe = /^(?:uint|fixed)(?:32|64)$/, numberRe = util.patterns.numberRe, nameRe = /^[a-zA-Z_][a-zA-Z_0-9]*$/, typeRefRe = util.patterns.typeRefRe;
	var maxFieldId = 536870911, maxEnumId = 0x7fffffff;
	function parse(source, root, options) {
		if (!(root instanceof Root)) {
			options = root;
			root = new Root();
		}
		if (!options) options = parse.defaults;
		var preferTrailingComment = options.preferTrailingComment || false;
		var tn = tokenize(source, options.alternateCommentMode || false), next = tn.next, push = tn.push, peek = tn.peek, skip = tn.skip, cmnt = tn.cmnt;
		var head = true, pkg, imports, weakImports, edition = "proto2";
		var ptr = root;
		var topLevelObjects = [];
		var topLevelOptions = {};
		var applyCase = options.keepCase ? function(name) {
			return name;
		} : util.camelCase;
		function resolveFileFeatures() {
			topLevelObjects.forEach((obj) => {
				obj._edition = edition;
				Object.keys(topLevelOptions).forEach((opt) => {
					if (obj.getOption(opt) !== void 0) return;
					obj.setOption(opt, topLevelOptions[opt], true);
				});
			});
		}
		function illegal(token, name, insideTryCatch) {
			var filename = parse.filename;
			if (!insideTryCatch) parse.filename = null;
			return Error("illegal " + (name || "token") + " '" + token + "' (" + (filename ? filename + ", " : "") + "line " + tn.line + ")");
		}
		function readString() {
			var values = [], token;
			do {
				if ((token = next()) !== "\"" && token !== "'") throw illegal(token);
				values.push(next());
				skip(token);
				token = peek();
			} while (token === "\"" || token === "'");
			return values.join("");
		}
		function readValue(acceptTypeRef) {
			var token = next();
			switch (token) {
				case "'":
				case "\"":
					push(token);
					return readString();
				case "true":
				case "TRUE": return true;
				case "false":
				case "FALSE": return false;
			}
			try {
				return parseNumber(token, true);
			} catch (e) {
				if (acceptTypeRef && typeRefRe.test(token)) return token;
				throw illegal(token, "value");
			}
		}
		function readRanges(target, acceptStrings, max, acceptNegative) {
			var token, start;
			do
				if (acceptStrings && ((token = peek()) === "\"" || token === "'")) {
					var str = readString();
					target.push(str);
					if (edition >= 2023) throw illegal(str, "id");
				} else try {
					target.push([start = parseId(next(), acceptNegative, max), skip("to", true) ? parseId(next(), acceptNegative, max) : start]);
				} catch (err) {
					if (acceptStrings && typeRefRe.test(token) && edition >= 2023) target.push(token);
					else throw err;
				}
			while (skip(",", true));
			var dummy = { options: void 0 };
			dummy.setOption = function(name, value) {
				if (this.options === void 0) this.options = {};
				this.options[name] = value;
			};
			ifBlock(dummy, function parseRange_block(token) {
				if (token === "option") {
					parseOption(dummy, token);
					skip(";");
				} else throw illegal(token);
			}, function parseRange_line() {
				parseInlineOptions(dummy);
			});
		}
		function parseNumber(token, insideTryCatch) {
			var sign = 1;
			if (token.charAt(0) === "-") {
				sign = -1;
				token = token.substring(1);
			}
			switch (token) {
				case "inf":
				case "INF":
				case "Inf": return sign * 1e400;
				case "nan":
				case "NAN":
				case "Nan":
				case "NaN": return NaN;
				case "0": return sign * 0;
			}
			if (base10Re.test(token)) return sign * parseInt(token, 10);
			if (base16Re.test(token)) return sign * parseInt(token, 16);
			if (base8Re.test(token)) return sign * parseInt(token, 8);
			if (numberRe.test(token)) return sign * parseFloat(token);
			throw illegal(token, "number", insideTryCatch);
		}
		function parseInteger(token, acceptNegative, name) {
			if (token === null) throw illegal(token, "end of input");
			if (!acceptNegative && token.charAt(0) === "-") throw illegal(token, name || "integer");
			if (token === "0" || token === "-0") return 0;
			var value;
			if (base10NegRe.test(token)) value = parseInt(token, 10);
			else if (base16NegRe.test(token)) value = parseInt(token, 16);
			else if (base8NegRe.test(token)) value = parseInt(token, 8);
			else throw illegal(token, name || "integer");
			return value || 0;
		}
		function parseId(token, acceptNegative, max) {
			switch (token) {
				case "max":
				case "MAX":
				case "Max": return max || maxFieldId;
			}
			return parseInteger(token, acceptNegative, "id");
		}
		function parsePackage() {
			if (pkg !== void 0) throw illegal("package");
			pkg = next();
			if (pkg === null || !typeRefRe.test(pkg)) throw illegal(pkg, "name");
			ptr = ptr.define(pkg);
			skip(";");
		}
		function parseImport() {
			var token = peek();
			var whichImports;
			switch (token) {
				case "option":
					if (edition < "2024") throw illegal("option");
					next();
					readString();
					skip(";");
					return;
				case "weak":
					whichImports = weakImports || (weakImports = []);
					next();
					break;
				case "public": next();
				default: whichImports = imports || (imports = []);
			}
			token = readString();
			skip(";");
			whichImports.push(token);
		}
		function parseSyntax() {
			skip("=");
			edition = readString();
			if (edition < 2023) throw illegal(edition, "syntax");
			skip(";");
		}
		function parseEdition() {
			skip("=");
			edition = readString();
			if (![
				"2023",
				"2024",
				"2026"
			].includes(edition)) throw illegal(edition, "edition");
			skip(";");
		}
		function parseCommon(parent, token, depth) {
			if (depth === void 0) depth = 0;
			switch (token) {
				case "option":
					parseOption(parent, token);
					skip(";");
					return true;
				case "message":
					parseType(parent, token, depth + 1);
					return true;
				case "enum":
					parseEnum(parent, token);
					return true;
				case "export":
				case "local":
					if (edition < "2024") return false;
					var visibility = token;
					token = next();
					if (token === "export" || token === "local") return false;
					if (token !== "message" && token !== "enum") return false;
					(token === "message" ? parseType(parent, token, depth + 1) : parseEnum(parent, token)).visibility = visibility;
					return true;
				case "service":
					parseService(parent, token, depth + 1);
					return true;
				case "extend":
					parseExtension(parent, token, depth);
					return true;
			}
			return false;
		}
		function ifBlock(obj, fnIf, fnElse) {
			var trailingLine = tn.line;
			if (obj) {
				if (typeof obj.comment !== "string") obj.comment = cmnt();
				obj.filename = parse.filename;
			}
			if (skip("{", true)) {
				var token;
				while ((token = next()) !== "}") fnIf(token);
				skip(";", true);
			} else {
				if (fnElse) fnElse();
				skip(";");
				if (obj && (typeof obj.comment !== "string" || preferTrailingComment)) obj.comment = cmnt(trailingLine) || obj.comment;
			}
		}
		function parseType(parent, token, depth) {
			if (depth === void 0) depth = 0;
			if (depth > util.nestingLimit) throw Error("max depth exceeded");
			if ((token = next()) === null || !nameRe.test(token)) throw illegal(token, "type name");
			var type = new Type(token);
			ifBlock(type, function parseType_block(token) {
				if (parseCommon(type, token, depth)) return;
				switch (token) {
					case ";": break;
					case "map":
						parseMapField(type, token);
						break;
					case "required": if (edition !== "proto2") throw illegal(token);
					case "repeated":
						parseField(type, token, void 0, depth + 1);
						break;
					case "optional":
						if (edition === "proto3") parseField(type, "proto3_optional", void 0, depth + 1);
						else if (edition !== "proto2") throw illegal(token);
						else parseField(type, "optional", void 0, depth + 1);
						break;
					case "oneof":
						parseOneOf(type, token, depth + 1);
						break;
					case "extensions":
						readRanges(type.extensions || (type.extensions = []));
						break;
					case "reserved":
						readRanges(type.reserved || (type.reserved = []), true);
						break;
					default:
						if (edition === "proto2" || !typeRefRe.test(token)) throw illegal(token);
						push(token);
						parseField(type, "optional", void 0, depth + 1);
				}
			});
			parent.add(type);
			if (parent === ptr) topLevelObjects.push(type);
			return type;
		}
		function parseField(parent, rule, extend, depth) {
			var type = next();
			if (type === null) throw illegal(type, "end of input");
			if (type === "group") {
				parseGroup(parent, rule, extend, depth);
				return;
			}
			while (type.endsWith(".") || (peek() || "").startsWith(".")) {
				var part = next();
				if (part === null) throw illegal(part, "end of input");
				type += part;
			}
			if (!typeRefRe.test(type)) throw illegal(type, "type");
			var name = next();
			if (name === null) throw illegal(name, "end of input");
			if (!nameRe.test(name)) throw illegal(name, "name");
			var protoName = name;
			name = applyCase(name);
			skip("=");
			var field = new Field(name, parseId(next()), type, rule === "proto3_optional" ? "optional" : rule, extend);
			if (protoName !== name) field.protoName = protoName;
			ifBlock(field, function parseField_block(token) {
				if (token === "option") {
					parseOption(field, token);
					skip(";");
				} else throw illegal(token);
			}, function parseField_line() {
				parseInlineOptions(field);
			});
			if (rule === "proto3_optional") {
				var oneof = new OneOf("_" + name);
				field.setOption("proto3_optional", true);
				oneof.add(field);
				parent.add(oneof);
			} else parent.add(field);
			if (parent === ptr) topLevelObjects.push(field);
		}
		function parseGroup(parent, rule, extend, depth) {
			if (depth === void 0) depth = 0;
			if (depth > util.nestingLimit) throw Error("max depth exceeded");
			if (edition >= 2023) throw illegal("group");
			var name = next();
			if (name === null || !nameRe.test(name)) throw illegal(name, "name");
			var fieldName = util.lcFirst(name);
			if (name === fieldName) name = util.ucFirst(name);
			skip("=");
			var id = parseId(next());
			var type = new Type(name);
			type.group = true;
			var field = new Field(fieldName, id, name, rule, extend);
			field.filename = parse.filename;
			ifBlock(type, function parseGroup_block(token) {
				switch (token) {
					case ";": break;
					case "map":
						parseMapField(type);
						break;
					case "option":
						parseOption(type, token);
						skip(";");
						break;
					case "required":
					case "repeated":
						parseField(type, token, void 0, depth + 1);
						break;
					case "optional":
						if (edition === "proto3") parseField(type, "proto3_optional", void 0, depth + 1);
						else parseField(type, "optional", void 0, depth + 1);
						break;
					case "message":
						parseType(type, token, depth + 1);
						break;
					case "enum":
						parseEnum(type, token);
						break;
					case "reserved":
						readRanges(type.reserved || (type.reserved = []), true);
						break;
					case "export":
					case "local":
						if (edition < "2024") throw illegal(token);
						token = next();
						switch (token) {
							case "message":
								parseType(type, token, depth + 1);
								break;
							case "enum":
								parseType(type, token, depth + 1);
								break;
							default: throw illegal(token);
						}
						break;
					default: throw illegal(token);
				}
			});
			parent.add(type).add(field);
			if (parent === ptr) {
				topLevelObjects.push(type);
				topLevelObjects.push(field);
			}
		}
		function parseMapField(parent) {
			skip("<");
			var keyType = next();
			if (types.mapKey[keyType] === void 0) throw illegal(keyType, "type");
			skip(",");
			var valueType = next();
			if (!typeRefRe.test(valueType)) throw illegal(valueType, "type");
			skip(">");
			var name = next();
			if (name === null || !nameRe.test(name)) throw illegal(name, "name");
			skip("=");
			var protoName = name;
			name = applyCase(name);
			var field = new MapField(name, parseId(next()), keyType, valueType);
			if (protoName !== name) field.protoName = protoName;
			ifBlock(field, function parseMapField_block(token) {
				if (token === "option") {
					parseOption(field, token);
					skip(";");
				} else throw illegal(token);
			}, function parseMapField_line() {
				parseInlineOptions(field);
			});
			parent.add(field);
		}
		function parseOneOf(parent, token, depth) {
			if ((token = next()) === null || !nameRe.test(token)) throw illegal(token, "name");
			var oneof = new OneOf(applyCase(token));
			ifBlock(oneof, function parseOneOf_block(token) {
				if (token === "option") {
					parseOption(oneof, token);
					skip(";");
				} else {
					push(token);
					parseField(oneof, "optional", void 0, depth);
				}
			});
			parent.add(oneof);
		}
		function parseEnum(parent, token) {
			if ((token = next()) === null || !nameRe.test(token)) throw illegal(token, "name");
			var enm = new Enum(token), values = [];
			ifBlock(enm, function parseEnum_block(token) {
				switch (token) {
					case ";": break;
					case "option":
						parseOption(enm, token);
						skip(";");
						break;
					case "reserved":
						readRanges(enm.reserved || (enm.reserved = []), true, maxEnumId, true);
						if (enm.reserved === void 0) enm.reserved = [];
						break;
					default: values.push(parseEnumValue(token));
				}
			});
			for (var i = 0; i < values.length; ++i) enm.add(values[i].name, values[i].id, values[i].comment, values[i].options);
			parent.add(enm);
			if (parent === ptr) topLevelObjects.push(enm);
			return enm;
		}
		function parseEnumValue(token) {
			if (!nameRe.test(token)) throw illegal(token, "name");
			skip("=");
			var value = parseId(next(), true), dummy = { options: void 0 };
			dummy.getOption = function(name) {
				return this.options[name];
			};
			dummy.setOption = function(name, value) {
				ReflectionObject.prototype.setOption.call(dummy, name, value);
			};
			dummy.setParsedOption = function() {};
			ifBlock(dummy, function parseEnumValue_block(token) {
				if (token === "option") {
					parseOption(dummy, token);
					skip(";");
				} else throw illegal(token);
			}, function parseEnumValue_line() {
				parseInlineOptions(dummy);
			});
			return {
				name: token,
				id: value,
				comment: dummy.comment,
				options: dummy.parsedOptions || dummy.options
			};
		}
		function parseOption(parent, token) {
			var option;
			var propName;
			var isOption = true;
			if (token === "option") token = next();
			while (token !== "=") {
				if (token === null) throw illegal(token, "end of input");
				if (token === "(") {
					var parensValue = next();
					skip(")");
					token = "(" + parensValue + ")";
				}
				if (isOption) {
					isOption = false;
					if (token.includes(".") && !token.includes("(")) {
						var tokens = token.split(".");
						option = tokens[0] + ".";
						token = tokens[1];
						continue;
					}
					option = token;
				} else propName = propName ? propName += token : token;
				token = next();
			}
			var optionValue = parseOptionValue(parent, propName ? option.concat(propName) : option);
			propName = propName && propName[0] === "." ? propName.slice(1) : propName;
			option = option && option[option.length - 1] === "." ? option.slice(0, -1) : option;
			setParsedOption(parent, option, optionValue, propName);
		}
		function parseOptionValue(parent, name, depth) {
			if (depth === void 0) depth = 0;
			if (depth > util.recursionLimit) throw Error("max depth exceeded");
			if (skip("{", true)) {
				var objectResult = {};
				while (!skip("}", true)) {
					token = next();
					var propName;
					if (token === null) throw illegal(token, "end of input");
					if (token === "[") {
						token = next();
						var slash = token === null ? -1 : token.lastIndexOf("/");
						if (token === null || !typeRefRe.test(slash < 0 ? token : token.slice(slash + 1))) throw illegal(token, "name");
						propName = "[" + token + "]";
						skip("]");
					} else {
						if (!nameRe.test(token)) throw illegal(token, "name");
						propName = token;
					}
					var value;
					skip(":", true);
					if (peek() === "{") value = parseOptionValue(parent, name + "." + propName, depth + 1);
					else if (peek() === "[") {
						value = [];
						var lastValue, lastValueIsAggregate;
						if (skip("[", true)) {
							if (!skip("]", true)) {
								do {
									lastValueIsAggregate = peek() === "{";
									lastValue = lastValueIsAggregate ? parseOptionValue(parent, name + "." + propName, depth + 1) : readValue(true);
									value.push(lastValue);
								} while (skip(",", true));
								skip("]");
								if (typeof lastValue !== "undefined") {
									if (!lastValueIsAggregate) setOption(parent, name + "." + propName, lastValue);
								}
							}
						}
					} else {
						value = readValue(true);
						setOption(parent, name + "." + propName, value);
					}
					var prevValue = Object.prototype.hasOwnProperty.call(objectResult, propName) ? objectResult[propName] : void 0;
					if (prevValue) value = [].concat(prevValue).concat(value);
					if (propName !== "__proto__") objectResult[propName] = value;
					skip(",", true);
					skip(";", true);
				}
				return objectResult;
			}
			var simpleValue = name === "default" && parent instanceof Field && integerTypeRe.test(parent.type) ? parseInteger(next(), !unsignedTypeRe.test(parent.type)) : readValue(true);
			setOption(parent, name, simpleValue);
			return simpleValue;
		}
		function setOption(parent, name, value) {
			if (ptr === parent && /^features\./.test(name)) {
				topLevelOptions[name] = value;
				return;
			}
			if (name === "json_name" && parent instanceof Field) parent.jsonName = value;
			if (parent.setOption) parent.setOption(name, value);
		}
		function setParsedOption(parent, name, value, propName) {
			if (parent.setParsedOption) parent.setParsedOption(name, value, propName);
		}
		function parseInlineOptions(parent) {
			if (skip("[", true)) {
				do
					parseOption(parent, "option");
				while (skip(",", true));
				skip("]");
			}
			return parent;
		}
		function parseService(parent, token, depth) {
			if (depth === void 0) depth = 0;
			if (depth > util.recursionLimit) throw Error("max depth exceeded");
			if ((token = next()) === null || !nameRe.test(token)) throw illegal(token, "service name");
			var service = new Service(token);
			ifBlock(service, function parseService_block(token) {
				if (parseCommon(service, token, depth)) return;
				if (token === ";") return;
				if (token === "rpc") parseMethod(service, token);
				else throw illegal(token);
			});
			parent.add(service);
			if (parent === ptr) topLevelObjects.push(service);
		}
		function parseMethod(parent, token) {
			var commentText = cmnt();
			var type = token;
			if (!nameRe.test(token = next())) throw illegal(token, "name");
			var name = token, requestType, requestStream, responseType, responseStream;
			skip("(");
			if (skip("stream", true)) requestStream = true;
			if (!typeRefRe.test(token = next())) throw illegal(token);
			requestType = token;
			skip(")");
			skip("returns");
			skip("(");
			if (skip("stream", true)) responseStream = true;
			if (!typeRefRe.test(token = next())) throw illegal(token);
			responseType = token;
			skip(")");
			var method = new Method(name, type, requestType, responseType, requestStream, responseStream);
			method.comment = commentText;
			ifBlock(method, function parseMethod_block(token) {
				if (token === ";") return;
				if (token === "option") {
					parseOption(method, token);
					skip(";");
				} else throw illegal(token);
			});
			parent.add(method);
		}
		function parseExtension(parent, token, depth) {
			if ((token = next()) === null || !typeRefRe.test(token)) throw illegal(token, "reference");
			var reference = token;
			ifBlock(null, function parseExtension_block(token) {
				switch (token) {
					case "required":
					case "repeated":
						parseField(parent, token, reference, depth + 1);
						break;
					case "optional":
						if (edition === "proto3") parseField(parent, "proto3_optional", reference, depth + 1);
						else parseField(parent, "optional", reference, depth + 1);
						break;
					default:
						if (edition === "proto2" || !typeRefRe.test(token)) throw illegal(token);
						push(token);
						parseField(parent, "optional", reference, depth + 1);
				}
			});
		}
		var token;
		while ((token = next()) !== null) switch (token) {
			case ";": break;
			case "package":
				if (!head) throw illegal(token);
				parsePackage();
				break;
			case "import":
				parseImport();
				break;
			case "syntax":
				if (!head) throw illegal(token);
				parseSyntax();
				break;
			case "edition":
				if (!head) throw illegal(token);
				parseEdition();
				break;
			case "option":
				parseOption(ptr, token);
				skip(";", true);
				break;
			default:
				if (parseCommon(ptr, token, 0)) {
					head = false;
					continue;
				}
				throw illegal(token);
		}
		resolveFileFeatures();
		parse.filename = null;
		return {
			"package": pkg,
			"imports": imports,
			weakImports,
			root
		};
	}
}));
// node_modules/protobufjs/src/common.js
var require_common = __commonJSMin(((exports, module) => {
	module.exports = common;
	var commonRe = /\/|\./;
	function common(name, json) {
		if (!commonRe.test(name)) {
			name = "google/protobuf/" + name + ".proto";
			json = { nested: { google: { nested: { protobuf: { nested: json } } } } };
		}
		common[name] = json;
	}
	common("any", { Any: { fields: {
		type_url: {
			type: "string",
			id: 1
		},
		value: {
			type: "bytes",
			id: 2
		}
	} } });
	var timeType;
	common("duration", { Duration: timeType = { fields: {
		seconds: {
			type: "int64",
			id: 1
		},
		nanos: {
			type: "int32",
			id: 2
		}
	} } });
	common("timestamp", { Timestamp: timeType });
	common("empty", { Empty: { fields: {} } });
	common("struct", {
		Struct: { fields: { fields: {
			keyType: "string",
			type: "Value",
			id: 1
		} } },
		Value: {
			oneofs: { kind: { oneof: [
				"nullValue",
				"numberValue",
				"stringValue",
				"boolValue",
				"structValue",
				"listValue"
			] } },
			fields: {
				nullValue: {
					type: "NullValue",
					id: 1,
					protoName: "null_value"
				},
				numberValue: {
					type: "double",
					id: 2,
					protoName: "number_value"
				},
				stringValue: {
					type: "string",
					id: 3,
					protoName: "string_value"
				},
				boolValue: {
					type: "bool",
					id: 4,
					protoName: "bool_value"
				},
				structValue: {
					type: "Struct",
					id: 5,
					protoName: "struct_value"
				},
				listValue: {
					type: "ListValue",
					id: 6,
					protoName: "list_value"
				}
			}
		},
		NullValue: { values: { NULL_VALUE: 0 } },
		ListValue: { fields: { values: {
			rule: "repeated",
			type: "Value",
			id: 1
		} } }
	});
	common("wrappers", {
		DoubleValue: { fields: { value: {
			type: "double",
			id: 1
		} } },
		FloatValue: { fields: { value: {
			type: "float",
			id: 1
		} } },
		Int64Value: { fields: { value: {
			type: "int64",
			id: 1
		} } },
		UInt64Value: { fields: { value: {
			type: "uint64",
			id: 1
		} } },
		Int32Value: { fields: { value: {
			type: "int32",
			id: 1
		} } },
		UInt32Value: { fields: { value: {
			type: "uint32",
			id: 1
		} } },
		BoolValue: { fields: { value: {
			type: "bool",
			id: 1
		} } },
		StringValue: { fields: { value: {
			type: "string",
			id: 1
		} } },
		BytesValue: { fields: { value: {
			type: "bytes",
			id: 1
		} } }
	});
	common("field_mask", { FieldMask: { fields: { paths: {
		rule: "repeated",
		type: "string",
		id: 1
	} } } });
	common.get = function get(file) {
		return common[file] || null;
	};
}));
// node_modules/protobufjs/src/index.js
var require_src = __commonJSMin(((exports, module) => {
	exports = module.exports = require_index_light();
	exports.build = "full";
	exports.tokenize = require_tokenize();
	exports.parse = require_parse();
	exports.common = require_common();
	exports.Root._configure(exports.Type, exports.parse, exports.common);
}));
// src/seagull/contract/proto-file.ts
var import_protobufjs = __toESM(__commonJSMin(((exports, module) => {
	module.exports = require_src();
}))(), 1);
const CLASH = /^(duplicate )?(id|name) '?(\w+)'? (?:is reserved )?in (?:(?:Type|Enum) (?:\S*\.)?(\w+)$)?/;
const ILLEGAL = /^illegal (.*) \(line (\d+)\)$/s;
var ProtoFile = class {
	source;
	#mentions;
	#isProto3;
	constructor(path, text) {
		this.source = new SourceText(path, text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
	}
	parse() {
		try {
			return import_protobufjs.default.parse(this.source.text, {
				keepCase: true,
				alternateCommentMode: true
			});
		} catch (error) {
			return this.#explained(reasonOf(error));
		}
	}
	hasPresence(member) {
		if (member.partOf) return true;
		if (this.#isProto3 ??= declaresProto3(this.source.text)) return false;
		for (let scope = member; scope; scope = scope.parent) {
			const features = scope.options?.features;
			if (isObject(features) && features.field_presence) return features.field_presence !== "IMPLICIT";
		}
		return true;
	}
	lineOfImport(name) {
		return this.#mentioned().find((mention) => mention.imported && mention.name === name)?.line ?? 1;
	}
	lineOf({ name, parent }) {
		const owner = parent instanceof import_protobufjs.Type ? parent.name : "";
		return this.#mentioned().find((mention) => mention.name === name && mention.owner === owner)?.line ?? 1;
	}
	fault(line, message, code = "setup/contract") {
		const { source } = this;
		const before = source.text.trimEnd().split("\n", Math.min(line, source.text.length + 1));
		const at = before.join("\n").length - (before.at(-1) ?? "").trimStart().length;
		return {
			level: "error",
			code,
			message: visible(message),
			...source.place(at),
			excerpt: source.excerpt(at)
		};
	}
	#explained(reason) {
		const [, repeated, sort, subject, owner = ""] = CLASH.exec(reason) ?? [];
		if (subject !== void 0) {
			const clashing = this.#mentioned().filter((mention) => mention.owner === owner && String(sort === "id" ? mention.id : mention.name) === subject);
			const fault = `${repeated ? "is used twice" : "is reserved"}${owner && ` in ${inBackticks(owner)}`}`;
			const message = `The ${sort === "id" ? "number" : "name"} ${inBackticks(subject)} ${fault}. Choose another.`;
			return this.fault((clashing[repeated ? 1 : 0] ?? clashing[0])?.line ?? 1, message);
		}
		const [, what = reason, line] = ILLEGAL.exec(reason) ?? [];
		if (/'null'|of null/.test(what)) return this.fault(1e400, "This is not valid protobuf: the file ends too soon. Is a `}` or a `;` missing?");
		return this.fault(Number(line ?? 1), `This is not valid protobuf: ${this.#worded(what)}`);
	}
	#worded(what) {
		if (what === "string" || what === "comment") return `a ${what} is never closed.`;
		const [, found, expected] = /^token '(.*)', '(.)' expected$/s.exec(what) ?? [];
		if (found !== void 0) return `a \`${expected}\` is missing before ${inBackticks(found)}.`;
		const [, sort, token] = /^([a-z ]+) '(.*)'$/s.exec(what) ?? [];
		if (token === void 0) return `${clipped(what, 200)}.`;
		if (sort !== "token") return `${inBackticks(token)} is no valid ${sort === "id" ? "field number" : sort}.`;
		const hint = !/\bproto3\b|\bedition\b/.test(this.source.text) ? " Without `syntax = \"proto3\";` at the top, every field needs `optional` or `repeated`." : "";
		return `${inBackticks(token)} cannot stand here.${hint}`;
	}
	#mentioned() {
		if (this.#mentions) return this.#mentions;
		const mentions = this.#mentions = [];
		const tokens = import_protobufjs.default.tokenize(this.source.text, false);
		const owners = [];
		let statement = [];
		try {
			for (let text = tokens.next(); text !== null; text = tokens.next()) if (text === "\"" || text === "'") {
				const name = tokens.next() ?? "";
				if (statement[0]?.text === "import") mentions.push({
					imported: true,
					name,
					owner: "",
					line: tokens.line
				});
				tokens.next();
			} else if (text !== "{" && text !== "}" && text !== ";") statement.push({
				text,
				line: tokens.line
			});
			else {
				const owner = owners.at(-1) ?? "";
				const equals = statement.findIndex((token) => token.text === "=");
				const defines = text === "{" && /^(message|enum)$/.test(statement.at(-2)?.text ?? "");
				const named = defines ? statement.at(-1) : statement[equals - 1];
				const id = Number(statement[equals + 1]?.text);
				if (named) mentions.push({
					name: named.text,
					owner,
					id,
					line: named.line
				});
				if (text === "{") owners.push(defines && named ? named.text : owner);
				if (text === "}") owners.pop();
				statement = [];
			}
		} catch {}
		return mentions;
	}
};
function definitionsIn(namespace) {
	return namespace.nestedArray.flatMap((nested) => [...nested instanceof import_protobufjs.Type || nested instanceof import_protobufjs.Enum ? [nested] : [], ...nested instanceof import_protobufjs.Namespace ? definitionsIn(nested) : []]);
}
function membersOf(message) {
	return message.fieldsArray.filter((field) => !field.declaringField);
}
function declaresProto3(text) {
	const tokens = import_protobufjs.default.tokenize(text, false);
	return /^syntax=["']proto3$/.test(Array.from({ length: 4 }, () => tokens.next()).join(""));
}
// src/seagull/contract/proto-well-known.ts
const SHIPPED = new Map([
	["google/protobuf/api.proto", { nested: { "google": { "nested": { "protobuf": { "nested": {
		"Api": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"methods": {
				"rule": "repeated",
				"type": "Method",
				"id": 2
			},
			"options": {
				"rule": "repeated",
				"type": "Option",
				"id": 3
			},
			"version": {
				"type": "string",
				"id": 4
			},
			"sourceContext": {
				"type": "SourceContext",
				"id": 5,
				"protoName": "source_context"
			},
			"mixins": {
				"rule": "repeated",
				"type": "Mixin",
				"id": 6
			},
			"syntax": {
				"type": "Syntax",
				"id": 7
			}
		} },
		"Method": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"requestTypeUrl": {
				"type": "string",
				"id": 2,
				"protoName": "request_type_url"
			},
			"requestStreaming": {
				"type": "bool",
				"id": 3,
				"protoName": "request_streaming"
			},
			"responseTypeUrl": {
				"type": "string",
				"id": 4,
				"protoName": "response_type_url"
			},
			"responseStreaming": {
				"type": "bool",
				"id": 5,
				"protoName": "response_streaming"
			},
			"options": {
				"rule": "repeated",
				"type": "Option",
				"id": 6
			},
			"syntax": {
				"type": "Syntax",
				"id": 7
			}
		} },
		"Mixin": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"root": {
				"type": "string",
				"id": 2
			}
		} },
		"SourceContext": { "fields": { "fileName": {
			"type": "string",
			"id": 1,
			"protoName": "file_name"
		} } },
		"Option": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"value": {
				"type": "Any",
				"id": 2
			}
		} },
		"Syntax": { "values": {
			"SYNTAX_PROTO2": 0,
			"SYNTAX_PROTO3": 1
		} }
	} } } } } }],
	["google/protobuf/descriptor.proto", { nested: { "google": { "nested": { "protobuf": { "nested": {
		"FileDescriptorSet": {
			"edition": "proto2",
			"fields": { "file": {
				"rule": "repeated",
				"type": "FileDescriptorProto",
				"id": 1
			} },
			"extensions": [[536e6, 536e6]]
		},
		"Edition": {
			"edition": "proto2",
			"values": {
				"EDITION_UNKNOWN": 0,
				"EDITION_LEGACY": 900,
				"EDITION_PROTO2": 998,
				"EDITION_PROTO3": 999,
				"EDITION_2023": 1e3,
				"EDITION_2024": 1001,
				"EDITION_2026": 1002,
				"EDITION_1_TEST_ONLY": 1,
				"EDITION_2_TEST_ONLY": 2,
				"EDITION_99997_TEST_ONLY": 99997,
				"EDITION_99998_TEST_ONLY": 99998,
				"EDITION_99999_TEST_ONLY": 99999,
				"EDITION_MAX": 0x7fffffff
			}
		},
		"FileDescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"package": {
					"type": "string",
					"id": 2
				},
				"dependency": {
					"rule": "repeated",
					"type": "string",
					"id": 3
				},
				"publicDependency": {
					"rule": "repeated",
					"type": "int32",
					"id": 10,
					"protoName": "public_dependency"
				},
				"weakDependency": {
					"rule": "repeated",
					"type": "int32",
					"id": 11,
					"protoName": "weak_dependency"
				},
				"optionDependency": {
					"rule": "repeated",
					"type": "string",
					"id": 15,
					"protoName": "option_dependency"
				},
				"messageType": {
					"rule": "repeated",
					"type": "DescriptorProto",
					"id": 4,
					"protoName": "message_type"
				},
				"enumType": {
					"rule": "repeated",
					"type": "EnumDescriptorProto",
					"id": 5,
					"protoName": "enum_type"
				},
				"service": {
					"rule": "repeated",
					"type": "ServiceDescriptorProto",
					"id": 6
				},
				"extension": {
					"rule": "repeated",
					"type": "FieldDescriptorProto",
					"id": 7
				},
				"options": {
					"type": "FileOptions",
					"id": 8
				},
				"sourceCodeInfo": {
					"type": "SourceCodeInfo",
					"id": 9,
					"protoName": "source_code_info"
				},
				"syntax": {
					"type": "string",
					"id": 12
				},
				"edition": {
					"type": "Edition",
					"id": 14
				}
			}
		},
		"DescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"field": {
					"rule": "repeated",
					"type": "FieldDescriptorProto",
					"id": 2
				},
				"extension": {
					"rule": "repeated",
					"type": "FieldDescriptorProto",
					"id": 6
				},
				"nestedType": {
					"rule": "repeated",
					"type": "DescriptorProto",
					"id": 3,
					"protoName": "nested_type"
				},
				"enumType": {
					"rule": "repeated",
					"type": "EnumDescriptorProto",
					"id": 4,
					"protoName": "enum_type"
				},
				"extensionRange": {
					"rule": "repeated",
					"type": "ExtensionRange",
					"id": 5,
					"protoName": "extension_range"
				},
				"oneofDecl": {
					"rule": "repeated",
					"type": "OneofDescriptorProto",
					"id": 8,
					"protoName": "oneof_decl"
				},
				"options": {
					"type": "MessageOptions",
					"id": 7
				},
				"reservedRange": {
					"rule": "repeated",
					"type": "ReservedRange",
					"id": 9,
					"protoName": "reserved_range"
				},
				"reservedName": {
					"rule": "repeated",
					"type": "string",
					"id": 10,
					"protoName": "reserved_name"
				},
				"visibility": {
					"type": "SymbolVisibility",
					"id": 11
				}
			},
			"nested": {
				"ExtensionRange": { "fields": {
					"start": {
						"type": "int32",
						"id": 1
					},
					"end": {
						"type": "int32",
						"id": 2
					},
					"options": {
						"type": "ExtensionRangeOptions",
						"id": 3
					}
				} },
				"ReservedRange": { "fields": {
					"start": {
						"type": "int32",
						"id": 1
					},
					"end": {
						"type": "int32",
						"id": 2
					}
				} }
			}
		},
		"ExtensionRangeOptions": {
			"edition": "proto2",
			"fields": {
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				},
				"declaration": {
					"rule": "repeated",
					"type": "Declaration",
					"id": 2,
					"options": { "retention": "RETENTION_SOURCE" }
				},
				"features": {
					"type": "FeatureSet",
					"id": 50
				},
				"verification": {
					"type": "VerificationState",
					"id": 3,
					"options": {
						"default": "UNVERIFIED",
						"retention": "RETENTION_SOURCE"
					}
				}
			},
			"extensions": [[1e3, 536870911]],
			"nested": {
				"Declaration": {
					"fields": {
						"number": {
							"type": "int32",
							"id": 1
						},
						"fullName": {
							"type": "string",
							"id": 2,
							"protoName": "full_name"
						},
						"type": {
							"type": "string",
							"id": 3
						},
						"reserved": {
							"type": "bool",
							"id": 5
						},
						"repeated": {
							"type": "bool",
							"id": 6
						}
					},
					"reserved": [[4, 4]]
				},
				"VerificationState": { "values": {
					"DECLARATION": 0,
					"UNVERIFIED": 1
				} }
			}
		},
		"FieldDescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"number": {
					"type": "int32",
					"id": 3
				},
				"label": {
					"type": "Label",
					"id": 4
				},
				"type": {
					"type": "Type",
					"id": 5
				},
				"typeName": {
					"type": "string",
					"id": 6,
					"protoName": "type_name"
				},
				"extendee": {
					"type": "string",
					"id": 2
				},
				"defaultValue": {
					"type": "string",
					"id": 7,
					"protoName": "default_value"
				},
				"oneofIndex": {
					"type": "int32",
					"id": 9,
					"protoName": "oneof_index"
				},
				"jsonName": {
					"type": "string",
					"id": 10,
					"protoName": "json_name"
				},
				"options": {
					"type": "FieldOptions",
					"id": 8
				},
				"proto3Optional": {
					"type": "bool",
					"id": 17,
					"protoName": "proto3_optional"
				}
			},
			"nested": {
				"Type": { "values": {
					"TYPE_DOUBLE": 1,
					"TYPE_FLOAT": 2,
					"TYPE_INT64": 3,
					"TYPE_UINT64": 4,
					"TYPE_INT32": 5,
					"TYPE_FIXED64": 6,
					"TYPE_FIXED32": 7,
					"TYPE_BOOL": 8,
					"TYPE_STRING": 9,
					"TYPE_GROUP": 10,
					"TYPE_MESSAGE": 11,
					"TYPE_BYTES": 12,
					"TYPE_UINT32": 13,
					"TYPE_ENUM": 14,
					"TYPE_SFIXED32": 15,
					"TYPE_SFIXED64": 16,
					"TYPE_SINT32": 17,
					"TYPE_SINT64": 18
				} },
				"Label": { "values": {
					"LABEL_OPTIONAL": 1,
					"LABEL_REPEATED": 3,
					"LABEL_REQUIRED": 2
				} }
			}
		},
		"OneofDescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"options": {
					"type": "OneofOptions",
					"id": 2
				}
			}
		},
		"EnumDescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"value": {
					"rule": "repeated",
					"type": "EnumValueDescriptorProto",
					"id": 2
				},
				"options": {
					"type": "EnumOptions",
					"id": 3
				},
				"reservedRange": {
					"rule": "repeated",
					"type": "EnumReservedRange",
					"id": 4,
					"protoName": "reserved_range"
				},
				"reservedName": {
					"rule": "repeated",
					"type": "string",
					"id": 5,
					"protoName": "reserved_name"
				},
				"visibility": {
					"type": "SymbolVisibility",
					"id": 6
				}
			},
			"nested": { "EnumReservedRange": { "fields": {
				"start": {
					"type": "int32",
					"id": 1
				},
				"end": {
					"type": "int32",
					"id": 2
				}
			} } }
		},
		"EnumValueDescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"number": {
					"type": "int32",
					"id": 2
				},
				"options": {
					"type": "EnumValueOptions",
					"id": 3
				}
			}
		},
		"ServiceDescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"method": {
					"rule": "repeated",
					"type": "MethodDescriptorProto",
					"id": 2
				},
				"options": {
					"type": "ServiceOptions",
					"id": 3
				}
			}
		},
		"MethodDescriptorProto": {
			"edition": "proto2",
			"fields": {
				"name": {
					"type": "string",
					"id": 1
				},
				"inputType": {
					"type": "string",
					"id": 2,
					"protoName": "input_type"
				},
				"outputType": {
					"type": "string",
					"id": 3,
					"protoName": "output_type"
				},
				"options": {
					"type": "MethodOptions",
					"id": 4
				},
				"clientStreaming": {
					"type": "bool",
					"id": 5,
					"protoName": "client_streaming"
				},
				"serverStreaming": {
					"type": "bool",
					"id": 6,
					"protoName": "server_streaming"
				}
			}
		},
		"FileOptions": {
			"edition": "proto2",
			"fields": {
				"javaPackage": {
					"type": "string",
					"id": 1,
					"protoName": "java_package"
				},
				"javaOuterClassname": {
					"type": "string",
					"id": 8,
					"protoName": "java_outer_classname"
				},
				"javaMultipleFiles": {
					"type": "bool",
					"id": 10,
					"protoName": "java_multiple_files"
				},
				"javaGenerateEqualsAndHash": {
					"type": "bool",
					"id": 20,
					"protoName": "java_generate_equals_and_hash",
					"options": { "deprecated": true }
				},
				"javaStringCheckUtf8": {
					"type": "bool",
					"id": 27,
					"protoName": "java_string_check_utf8"
				},
				"optimizeFor": {
					"type": "OptimizeMode",
					"id": 9,
					"protoName": "optimize_for",
					"options": { "default": "SPEED" }
				},
				"goPackage": {
					"type": "string",
					"id": 11,
					"protoName": "go_package"
				},
				"ccGenericServices": {
					"type": "bool",
					"id": 16,
					"protoName": "cc_generic_services"
				},
				"javaGenericServices": {
					"type": "bool",
					"id": 17,
					"protoName": "java_generic_services"
				},
				"pyGenericServices": {
					"type": "bool",
					"id": 18,
					"protoName": "py_generic_services"
				},
				"deprecated": {
					"type": "bool",
					"id": 23
				},
				"ccEnableArenas": {
					"type": "bool",
					"id": 31,
					"protoName": "cc_enable_arenas",
					"options": { "default": true }
				},
				"objcClassPrefix": {
					"type": "string",
					"id": 36,
					"protoName": "objc_class_prefix"
				},
				"csharpNamespace": {
					"type": "string",
					"id": 37,
					"protoName": "csharp_namespace"
				},
				"swiftPrefix": {
					"type": "string",
					"id": 39,
					"protoName": "swift_prefix"
				},
				"phpClassPrefix": {
					"type": "string",
					"id": 40,
					"protoName": "php_class_prefix"
				},
				"phpNamespace": {
					"type": "string",
					"id": 41,
					"protoName": "php_namespace"
				},
				"phpMetadataNamespace": {
					"type": "string",
					"id": 44,
					"protoName": "php_metadata_namespace"
				},
				"rubyPackage": {
					"type": "string",
					"id": 45,
					"protoName": "ruby_package"
				},
				"features": {
					"type": "FeatureSet",
					"id": 50
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[1e3, 536870911]],
			"reserved": [
				[42, 42],
				[38, 38],
				"php_generic_services"
			],
			"nested": { "OptimizeMode": { "values": {
				"SPEED": 1,
				"CODE_SIZE": 2,
				"LITE_RUNTIME": 3
			} } }
		},
		"MessageOptions": {
			"edition": "proto2",
			"fields": {
				"messageSetWireFormat": {
					"type": "bool",
					"id": 1,
					"protoName": "message_set_wire_format"
				},
				"noStandardDescriptorAccessor": {
					"type": "bool",
					"id": 2,
					"protoName": "no_standard_descriptor_accessor"
				},
				"deprecated": {
					"type": "bool",
					"id": 3
				},
				"mapEntry": {
					"type": "bool",
					"id": 7,
					"protoName": "map_entry"
				},
				"deprecatedLegacyJsonFieldConflicts": {
					"type": "bool",
					"id": 11,
					"protoName": "deprecated_legacy_json_field_conflicts",
					"options": { "deprecated": true }
				},
				"features": {
					"type": "FeatureSet",
					"id": 12
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[1e3, 536870911]],
			"reserved": [
				[4, 4],
				[5, 5],
				[6, 6],
				[8, 8],
				[9, 9]
			]
		},
		"FieldOptions": {
			"edition": "proto2",
			"fields": {
				"ctype": {
					"type": "CType",
					"id": 1,
					"options": { "default": "STRING" }
				},
				"packed": {
					"type": "bool",
					"id": 2
				},
				"jstype": {
					"type": "JSType",
					"id": 6,
					"options": { "default": "JS_NORMAL" }
				},
				"lazy": {
					"type": "bool",
					"id": 5
				},
				"unverifiedLazy": {
					"type": "bool",
					"id": 15,
					"protoName": "unverified_lazy"
				},
				"deprecated": {
					"type": "bool",
					"id": 3
				},
				"weak": {
					"type": "bool",
					"id": 10,
					"options": { "deprecated": true }
				},
				"debugRedact": {
					"type": "bool",
					"id": 16,
					"protoName": "debug_redact"
				},
				"retention": {
					"type": "OptionRetention",
					"id": 17
				},
				"targets": {
					"rule": "repeated",
					"type": "OptionTargetType",
					"id": 19
				},
				"editionDefaults": {
					"rule": "repeated",
					"type": "EditionDefault",
					"id": 20,
					"protoName": "edition_defaults"
				},
				"features": {
					"type": "FeatureSet",
					"id": 21
				},
				"featureSupport": {
					"type": "FeatureSupport",
					"id": 22,
					"protoName": "feature_support"
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[1e3, 536870911]],
			"reserved": [[4, 4], [18, 18]],
			"nested": {
				"CType": { "values": {
					"STRING": 0,
					"CORD": 1,
					"STRING_PIECE": 2
				} },
				"JSType": { "values": {
					"JS_NORMAL": 0,
					"JS_STRING": 1,
					"JS_NUMBER": 2
				} },
				"OptionRetention": { "values": {
					"RETENTION_UNKNOWN": 0,
					"RETENTION_RUNTIME": 1,
					"RETENTION_SOURCE": 2
				} },
				"OptionTargetType": { "values": {
					"TARGET_TYPE_UNKNOWN": 0,
					"TARGET_TYPE_FILE": 1,
					"TARGET_TYPE_EXTENSION_RANGE": 2,
					"TARGET_TYPE_MESSAGE": 3,
					"TARGET_TYPE_FIELD": 4,
					"TARGET_TYPE_ONEOF": 5,
					"TARGET_TYPE_ENUM": 6,
					"TARGET_TYPE_ENUM_ENTRY": 7,
					"TARGET_TYPE_SERVICE": 8,
					"TARGET_TYPE_METHOD": 9
				} },
				"EditionDefault": { "fields": {
					"edition": {
						"type": "Edition",
						"id": 3
					},
					"value": {
						"type": "string",
						"id": 2
					}
				} },
				"FeatureSupport": { "fields": {
					"editionIntroduced": {
						"type": "Edition",
						"id": 1,
						"protoName": "edition_introduced"
					},
					"editionDeprecated": {
						"type": "Edition",
						"id": 2,
						"protoName": "edition_deprecated"
					},
					"deprecationWarning": {
						"type": "string",
						"id": 3,
						"protoName": "deprecation_warning"
					},
					"editionRemoved": {
						"type": "Edition",
						"id": 4,
						"protoName": "edition_removed"
					}
				} }
			}
		},
		"OneofOptions": {
			"edition": "proto2",
			"fields": {
				"features": {
					"type": "FeatureSet",
					"id": 1
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[1e3, 536870911]]
		},
		"EnumOptions": {
			"edition": "proto2",
			"fields": {
				"allowAlias": {
					"type": "bool",
					"id": 2,
					"protoName": "allow_alias"
				},
				"deprecated": {
					"type": "bool",
					"id": 3
				},
				"deprecatedLegacyJsonFieldConflicts": {
					"type": "bool",
					"id": 6,
					"protoName": "deprecated_legacy_json_field_conflicts",
					"options": { "deprecated": true }
				},
				"features": {
					"type": "FeatureSet",
					"id": 7
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[1e3, 536870911]],
			"reserved": [[5, 5]]
		},
		"EnumValueOptions": {
			"edition": "proto2",
			"fields": {
				"deprecated": {
					"type": "bool",
					"id": 1
				},
				"features": {
					"type": "FeatureSet",
					"id": 2
				},
				"debugRedact": {
					"type": "bool",
					"id": 3,
					"protoName": "debug_redact"
				},
				"featureSupport": {
					"type": "FieldOptions.FeatureSupport",
					"id": 4,
					"protoName": "feature_support"
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[990, 998], [1e3, 536870911]]
		},
		"ServiceOptions": {
			"edition": "proto2",
			"fields": {
				"features": {
					"type": "FeatureSet",
					"id": 34
				},
				"deprecated": {
					"type": "bool",
					"id": 33
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[1e3, 536870911]]
		},
		"MethodOptions": {
			"edition": "proto2",
			"fields": {
				"deprecated": {
					"type": "bool",
					"id": 33
				},
				"idempotencyLevel": {
					"type": "IdempotencyLevel",
					"id": 34,
					"protoName": "idempotency_level",
					"options": { "default": "IDEMPOTENCY_UNKNOWN" }
				},
				"features": {
					"type": "FeatureSet",
					"id": 35
				},
				"uninterpretedOption": {
					"rule": "repeated",
					"type": "UninterpretedOption",
					"id": 999,
					"protoName": "uninterpreted_option"
				}
			},
			"extensions": [[1e3, 536870911]],
			"nested": { "IdempotencyLevel": { "values": {
				"IDEMPOTENCY_UNKNOWN": 0,
				"NO_SIDE_EFFECTS": 1,
				"IDEMPOTENT": 2
			} } }
		},
		"UninterpretedOption": {
			"edition": "proto2",
			"fields": {
				"name": {
					"rule": "repeated",
					"type": "NamePart",
					"id": 2
				},
				"identifierValue": {
					"type": "string",
					"id": 3,
					"protoName": "identifier_value"
				},
				"positiveIntValue": {
					"type": "uint64",
					"id": 4,
					"protoName": "positive_int_value"
				},
				"negativeIntValue": {
					"type": "int64",
					"id": 5,
					"protoName": "negative_int_value"
				},
				"doubleValue": {
					"type": "double",
					"id": 6,
					"protoName": "double_value"
				},
				"stringValue": {
					"type": "bytes",
					"id": 7,
					"protoName": "string_value"
				},
				"aggregateValue": {
					"type": "string",
					"id": 8,
					"protoName": "aggregate_value"
				}
			},
			"nested": { "NamePart": { "fields": {
				"namePart": {
					"rule": "required",
					"type": "string",
					"id": 1,
					"protoName": "name_part"
				},
				"isExtension": {
					"rule": "required",
					"type": "bool",
					"id": 2,
					"protoName": "is_extension"
				}
			} } }
		},
		"FeatureSet": {
			"edition": "proto2",
			"fields": {
				"fieldPresence": {
					"type": "FieldPresence",
					"id": 1,
					"protoName": "field_presence",
					"options": {
						"retention": "RETENTION_RUNTIME",
						"targets": "TARGET_TYPE_FILE",
						"feature_support.edition_introduced": "EDITION_2023",
						"edition_defaults.edition": "EDITION_2023",
						"edition_defaults.value": "EXPLICIT"
					}
				},
				"enumType": {
					"type": "EnumType",
					"id": 2,
					"protoName": "enum_type",
					"options": {
						"retention": "RETENTION_RUNTIME",
						"targets": "TARGET_TYPE_FILE",
						"feature_support.edition_introduced": "EDITION_2023",
						"edition_defaults.edition": "EDITION_PROTO3",
						"edition_defaults.value": "OPEN"
					}
				},
				"repeatedFieldEncoding": {
					"type": "RepeatedFieldEncoding",
					"id": 3,
					"protoName": "repeated_field_encoding",
					"options": {
						"retention": "RETENTION_RUNTIME",
						"targets": "TARGET_TYPE_FILE",
						"feature_support.edition_introduced": "EDITION_2023",
						"edition_defaults.edition": "EDITION_PROTO3",
						"edition_defaults.value": "PACKED"
					}
				},
				"utf8Validation": {
					"type": "Utf8Validation",
					"id": 4,
					"protoName": "utf8_validation",
					"options": {
						"retention": "RETENTION_RUNTIME",
						"targets": "TARGET_TYPE_FILE",
						"feature_support.edition_introduced": "EDITION_2023",
						"edition_defaults.edition": "EDITION_PROTO3",
						"edition_defaults.value": "VERIFY"
					}
				},
				"messageEncoding": {
					"type": "MessageEncoding",
					"id": 5,
					"protoName": "message_encoding",
					"options": {
						"retention": "RETENTION_RUNTIME",
						"targets": "TARGET_TYPE_FILE",
						"feature_support.edition_introduced": "EDITION_2023",
						"edition_defaults.edition": "EDITION_LEGACY",
						"edition_defaults.value": "LENGTH_PREFIXED"
					}
				},
				"jsonFormat": {
					"type": "JsonFormat",
					"id": 6,
					"protoName": "json_format",
					"options": {
						"retention": "RETENTION_RUNTIME",
						"targets": "TARGET_TYPE_FILE",
						"feature_support.edition_introduced": "EDITION_2023",
						"edition_defaults.edition": "EDITION_PROTO3",
						"edition_defaults.value": "ALLOW"
					}
				},
				"enforceNamingStyle": {
					"type": "EnforceNamingStyle",
					"id": 7,
					"protoName": "enforce_naming_style",
					"options": {
						"retention": "RETENTION_SOURCE",
						"targets": "TARGET_TYPE_METHOD",
						"feature_support.edition_introduced": "EDITION_2024",
						"edition_defaults.edition": "EDITION_2024",
						"edition_defaults.value": "STYLE2024"
					}
				},
				"defaultSymbolVisibility": {
					"type": "VisibilityFeature.DefaultSymbolVisibility",
					"id": 8,
					"protoName": "default_symbol_visibility",
					"options": {
						"retention": "RETENTION_SOURCE",
						"targets": "TARGET_TYPE_FILE",
						"feature_support.edition_introduced": "EDITION_2024",
						"edition_defaults.edition": "EDITION_2024",
						"edition_defaults.value": "EXPORT_TOP_LEVEL"
					}
				},
				"enforceProtoLimits": {
					"type": "ProtoLimitsFeature.EnforceProtoLimits",
					"id": 9,
					"protoName": "enforce_proto_limits"
				}
			},
			"extensions": [
				[1e3, 9994],
				[9995, 9999],
				[1e4, 1e4]
			],
			"reserved": [[999, 999]],
			"nested": {
				"FieldPresence": { "values": {
					"FIELD_PRESENCE_UNKNOWN": 0,
					"EXPLICIT": 1,
					"IMPLICIT": 2,
					"LEGACY_REQUIRED": 3
				} },
				"EnumType": { "values": {
					"ENUM_TYPE_UNKNOWN": 0,
					"OPEN": 1,
					"CLOSED": 2
				} },
				"RepeatedFieldEncoding": { "values": {
					"REPEATED_FIELD_ENCODING_UNKNOWN": 0,
					"PACKED": 1,
					"EXPANDED": 2
				} },
				"Utf8Validation": { "values": {
					"UTF8_VALIDATION_UNKNOWN": 0,
					"VERIFY": 2,
					"NONE": 3
				} },
				"MessageEncoding": { "values": {
					"MESSAGE_ENCODING_UNKNOWN": 0,
					"LENGTH_PREFIXED": 1,
					"DELIMITED": 2
				} },
				"JsonFormat": { "values": {
					"JSON_FORMAT_UNKNOWN": 0,
					"ALLOW": 1,
					"LEGACY_BEST_EFFORT": 2
				} },
				"EnforceNamingStyle": { "values": {
					"ENFORCE_NAMING_STYLE_UNKNOWN": 0,
					"STYLE2024": 1,
					"STYLE_LEGACY": 2,
					"STYLE2026": 3
				} },
				"VisibilityFeature": {
					"fields": {},
					"reserved": [[1, 536870911]],
					"nested": { "DefaultSymbolVisibility": { "values": {
						"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN": 0,
						"EXPORT_ALL": 1,
						"EXPORT_TOP_LEVEL": 2,
						"LOCAL_ALL": 3,
						"STRICT": 4
					} } }
				},
				"ProtoLimitsFeature": {
					"fields": {},
					"nested": { "EnforceProtoLimits": { "values": {
						"PROTO_LIMITS_UNKNOWN": 0,
						"LEGACY_NO_EXPLICIT_LIMITS": 1,
						"PROTO_LIMITS2026": 2
					} } }
				}
			}
		},
		"FeatureSetDefaults": {
			"edition": "proto2",
			"fields": {
				"defaults": {
					"rule": "repeated",
					"type": "FeatureSetEditionDefault",
					"id": 1
				},
				"minimumEdition": {
					"type": "Edition",
					"id": 4,
					"protoName": "minimum_edition"
				},
				"maximumEdition": {
					"type": "Edition",
					"id": 5,
					"protoName": "maximum_edition"
				}
			},
			"nested": { "FeatureSetEditionDefault": {
				"fields": {
					"edition": {
						"type": "Edition",
						"id": 3
					},
					"overridableFeatures": {
						"type": "FeatureSet",
						"id": 4,
						"protoName": "overridable_features"
					},
					"fixedFeatures": {
						"type": "FeatureSet",
						"id": 5,
						"protoName": "fixed_features"
					}
				},
				"reserved": [
					[1, 1],
					[2, 2],
					"features"
				]
			} }
		},
		"SourceCodeInfo": {
			"edition": "proto2",
			"fields": { "location": {
				"rule": "repeated",
				"type": "Location",
				"id": 1
			} },
			"extensions": [[536e6, 536e6]],
			"nested": { "Location": { "fields": {
				"path": {
					"rule": "repeated",
					"type": "int32",
					"id": 1,
					"options": { "packed": true }
				},
				"span": {
					"rule": "repeated",
					"type": "int32",
					"id": 2,
					"options": { "packed": true }
				},
				"leadingComments": {
					"type": "string",
					"id": 3,
					"protoName": "leading_comments"
				},
				"trailingComments": {
					"type": "string",
					"id": 4,
					"protoName": "trailing_comments"
				},
				"leadingDetachedComments": {
					"rule": "repeated",
					"type": "string",
					"id": 6,
					"protoName": "leading_detached_comments"
				}
			} } }
		},
		"GeneratedCodeInfo": {
			"edition": "proto2",
			"fields": { "annotation": {
				"rule": "repeated",
				"type": "Annotation",
				"id": 1
			} },
			"nested": { "Annotation": {
				"fields": {
					"path": {
						"rule": "repeated",
						"type": "int32",
						"id": 1,
						"options": { "packed": true }
					},
					"sourceFile": {
						"type": "string",
						"id": 2,
						"protoName": "source_file"
					},
					"begin": {
						"type": "int32",
						"id": 3
					},
					"end": {
						"type": "int32",
						"id": 4
					},
					"semantic": {
						"type": "Semantic",
						"id": 5
					}
				},
				"nested": { "Semantic": { "values": {
					"NONE": 0,
					"SET": 1,
					"ALIAS": 2
				} } }
			} }
		},
		"SymbolVisibility": {
			"edition": "proto2",
			"values": {
				"VISIBILITY_UNSET": 0,
				"VISIBILITY_LOCAL": 1,
				"VISIBILITY_EXPORT": 2
			}
		}
	} } } } } }],
	["google/protobuf/source_context.proto", { nested: { "google": { "nested": { "protobuf": { "nested": { "SourceContext": { "fields": { "fileName": {
		"type": "string",
		"id": 1,
		"protoName": "file_name"
	} } } } } } } } }],
	["google/protobuf/type.proto", { nested: { "google": { "nested": { "protobuf": { "nested": {
		"Type": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"fields": {
				"rule": "repeated",
				"type": "Field",
				"id": 2
			},
			"oneofs": {
				"rule": "repeated",
				"type": "string",
				"id": 3
			},
			"options": {
				"rule": "repeated",
				"type": "Option",
				"id": 4
			},
			"sourceContext": {
				"type": "SourceContext",
				"id": 5,
				"protoName": "source_context"
			},
			"syntax": {
				"type": "Syntax",
				"id": 6
			}
		} },
		"Field": {
			"fields": {
				"kind": {
					"type": "Kind",
					"id": 1
				},
				"cardinality": {
					"type": "Cardinality",
					"id": 2
				},
				"number": {
					"type": "int32",
					"id": 3
				},
				"name": {
					"type": "string",
					"id": 4
				},
				"typeUrl": {
					"type": "string",
					"id": 6,
					"protoName": "type_url"
				},
				"oneofIndex": {
					"type": "int32",
					"id": 7,
					"protoName": "oneof_index"
				},
				"packed": {
					"type": "bool",
					"id": 8
				},
				"options": {
					"rule": "repeated",
					"type": "Option",
					"id": 9
				},
				"jsonName": {
					"type": "string",
					"id": 10,
					"protoName": "json_name"
				},
				"defaultValue": {
					"type": "string",
					"id": 11,
					"protoName": "default_value"
				}
			},
			"nested": {
				"Kind": { "values": {
					"TYPE_UNKNOWN": 0,
					"TYPE_DOUBLE": 1,
					"TYPE_FLOAT": 2,
					"TYPE_INT64": 3,
					"TYPE_UINT64": 4,
					"TYPE_INT32": 5,
					"TYPE_FIXED64": 6,
					"TYPE_FIXED32": 7,
					"TYPE_BOOL": 8,
					"TYPE_STRING": 9,
					"TYPE_GROUP": 10,
					"TYPE_MESSAGE": 11,
					"TYPE_BYTES": 12,
					"TYPE_UINT32": 13,
					"TYPE_ENUM": 14,
					"TYPE_SFIXED32": 15,
					"TYPE_SFIXED64": 16,
					"TYPE_SINT32": 17,
					"TYPE_SINT64": 18
				} },
				"Cardinality": { "values": {
					"CARDINALITY_UNKNOWN": 0,
					"CARDINALITY_OPTIONAL": 1,
					"CARDINALITY_REQUIRED": 2,
					"CARDINALITY_REPEATED": 3
				} }
			}
		},
		"Enum": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"enumvalue": {
				"rule": "repeated",
				"type": "EnumValue",
				"id": 2
			},
			"options": {
				"rule": "repeated",
				"type": "Option",
				"id": 3
			},
			"sourceContext": {
				"type": "SourceContext",
				"id": 4,
				"protoName": "source_context"
			},
			"syntax": {
				"type": "Syntax",
				"id": 5
			}
		} },
		"EnumValue": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"number": {
				"type": "int32",
				"id": 2
			},
			"options": {
				"rule": "repeated",
				"type": "Option",
				"id": 3
			}
		} },
		"Option": { "fields": {
			"name": {
				"type": "string",
				"id": 1
			},
			"value": {
				"type": "Any",
				"id": 2
			}
		} },
		"Syntax": { "values": {
			"SYNTAX_PROTO2": 0,
			"SYNTAX_PROTO3": 1
		} },
		"Any": { "fields": {
			"type_url": {
				"type": "string",
				"id": 1
			},
			"value": {
				"type": "bytes",
				"id": 2
			}
		} },
		"SourceContext": { "fields": { "fileName": {
			"type": "string",
			"id": 1,
			"protoName": "file_name"
		} } }
	} } } } } }]
]);
const ONLY_OPTIONS = /^google\/protobuf\/\w+_features\.proto$/;
function wellKnown(name) {
	if (ONLY_OPTIONS.test(name)) return [];
	const json = name.startsWith("google/protobuf/") ? import_protobufjs.common.get(name) ?? SHIPPED.get(name) : void 0;
	return json ? definitionsIn(import_protobufjs.Root.fromJSON(json)) : void 0;
}
function isWellKnown({ fullName }) {
	return fullName.startsWith(".google.protobuf.");
}
function isWrapper({ fullName }) {
	return /^\.google\.protobuf\.(Double|Float|U?Int(32|64)|Bool|String|Bytes)Value$/.test(fullName);
}
// src/seagull/contract/classes.ts
function classesOf(set, event) {
	const named = membersOf(event).find(({ name }) => name === CLASS_FIELD);
	const elsewhere = [...set.definitions.values()].filter(({ definition }) => definition.name === "EventClass");
	const source = [
		named && set.resolve(named.type, event),
		set.resolve("EventClass", event),
		elsewhere.length === 1 ? elsewhere[0]?.definition : void 0
	].find((definition) => definition instanceof import_protobufjs.Enum);
	const listed = source ? choicesOf(source).filter(([name, number]) => number !== 0 && name !== "unspecified") : [];
	if (listed.length > 0 || named) return new Map(listed);
	return new Map(bodiesOf(set, event)?.map(({ name, id }) => [name, id]) ?? [[snakeCase(event.name), 1]]);
}
function bodiesOf(set, event) {
	const isMessage = (member) => {
		const type = set.resolve(member.type, event);
		return type instanceof import_protobufjs.Type && !isWellKnown(type);
	};
	const oneofs = event.oneofsArray.filter(({ fieldsArray }) => fieldsArray.length > 1 && fieldsArray.every(isMessage));
	return oneofs.length === 1 ? oneofs[0]?.fieldsArray : void 0;
}
function choicesOf({ name, values }) {
	const prefix = `${snakeCase(name).toUpperCase()}_`;
	return Object.entries(values).map(([value, number]) => [(value.startsWith(prefix) ? value.slice(prefix.length) : value).toLowerCase(), number]);
}
function snakeCase(name) {
	return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}
// src/text/deadline.ts
let runner;
let context;
function withDeadline(milliseconds, work) {
	runner ??= new Script("work()");
	context ??= createContext();
	context.work = work;
	try {
		return { value: runner.runInContext(context, { timeout: milliseconds }) };
	} catch (error) {
		if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return void 0;
		throw error;
	} finally {
		context.work = void 0;
	}
}
// src/seagull/contract/proto-set.ts
const MOST_PROTO_FILES = 1e3;
const MOST_PROTO_TEXT = 8 * 2 ** 20;
const READING_MS = 3e3;
const MOST_FAULTS = 50;
var ProtoSet = class {
	open;
	findRoots;
	files = [];
	faults = [];
	definitions = new Map();
	#builtIn = new Set();
	#absent = [];
	#roots;
	#length = 0;
	#spentMs = 0;
	constructor(main, open, findRoots) {
		this.open = open;
		this.findRoots = findRoots;
		this.#add(main);
		for (const file of this.files) if (!this.#stopped) this.#read(file);
		if (this.faults.length === 0) this.#timed(this.files[0], () => this.#checkTypes());
		if (this.faults.length > 0) this.faults.push(...this.#absent.slice(0, MOST_FAULTS));
	}
	get #stopped() {
		return this.faults.length >= MOST_FAULTS || this.faults.some(({ code }) => code === "limit/contract");
	}
	resolve(name, scope) {
		if (name.startsWith(".")) return this.definitions.get(name)?.definition;
		if (!scope) return void 0;
		return this.resolve(`${scope.fullName}.${name}`, null) ?? this.resolve(name, scope.parent);
	}
	faultAt(subject, message, code) {
		const file = this.fileOf(subject);
		return file.fault(file.lineOf(subject), message, code);
	}
	fileOf(subject) {
		const owner = subject instanceof import_protobufjs.Field ? subject.parent : subject;
		return this.definitions.get(owner?.fullName ?? "")?.file ?? this.files[0];
	}
	#add({ path, text }) {
		if (this.files.some(({ source }) => source.file === path)) return;
		const file = new ProtoFile(path, text);
		this.files.push(file);
		this.#length += text.length;
		if (this.files.length <= 1e3 && this.#length <= MOST_PROTO_TEXT) return;
		const message = `With this file, the contract and its imports pass the limit of ${`${formatNumber(MOST_PROTO_FILES)} files and ${MOST_PROTO_TEXT / 2 ** 20} MiB`}. Import less.`;
		this.faults.push({
			level: "error",
			code: "limit/contract",
			message,
			file: path,
			line: 1
		});
	}
	#timed(file, work) {
		const done = withDeadline(Math.max(1, Math.ceil(READING_MS - this.#spentMs)), () => {
			const start = performance.now();
			const result = work();
			this.#spentMs += performance.now() - start;
			return result;
		});
		const slow = "The contract takes too long to read. Look for many thousands of fields or types, and import less.";
		if (!done) this.faults.push(file.fault(1, slow, "limit/contract"));
		return done?.value;
	}
	#read(file) {
		const parsed = this.#timed(file, () => {
			const result = file.parse();
			if ("code" in result) this.faults.push(result);
			else for (const definition of definitionsIn(result.root)) if (!this.#stopped) this.#define(definition, file);
			return "code" in result ? void 0 : result;
		});
		for (const name of new Set(parsed?.imports)) this.#import(name, file, true);
		for (const name of new Set(parsed?.weakImports)) this.#import(name, file, false);
	}
	#define(definition, file) {
		const { fullName } = definition;
		const name = fullName.slice(1);
		const other = this.definitions.get(fullName)?.file;
		if (name.length > 500) {
			const message = `The name ${inBackticks(name)} is longer than the limit of 500 characters. Shorten it.`;
			this.faults.push(file.fault(file.lineOf(definition), message, "limit/contract"));
		} else if (other) {
			const message = `${inBackticks(name)} is also defined in ${inBackticks(other.source.file)}. Keep one.`;
			this.faults.push(file.fault(file.lineOf(definition), message));
		}
		this.definitions.set(fullName, {
			definition,
			file
		});
	}
	#import(name, importer, needed) {
		if (this.#stopped || this.#builtIn.has(name)) return;
		const known = wellKnown(name);
		if (known) {
			this.#builtIn.add(name);
			for (const definition of known) this.definitions.set(definition.fullName, { definition });
			return;
		}
		const roots = this.#roots ??= this.findRoots();
		const found = this.#search(name.replaceAll("\\", "/"), importer.source.file, roots);
		if (found && !("code" in found)) return this.#add(found);
		if (!found && (!needed || this.#absent.length >= MOST_FAULTS)) return;
		const message = found ? `The import ${inBackticks(name)} was not read: ${found.message}` : `The import ${inBackticks(name)} is not in an include root, nor in this file's folder or one above it within the repository. ${importCure(roots)}`;
		(!found && roots.hasRemote ? this.#absent : this.faults).push(importer.fault(importer.lineOfImport(name), message, found?.code));
	}
	#search(name, importer, { first, last }) {
		const above = [...foldersAbove(importer), ...foldersAbove(this.files[0]?.source.file ?? "")];
		for (const folder of new Set([
			...first,
			...above,
			...last
		])) {
			const path = posix.join(folder, name);
			const found = path === importer ? void 0 : this.open(path);
			if (found) return found;
		}
	}
	#checkTypes() {
		for (const { definition, file } of this.definitions.values()) {
			if (!file || !(definition instanceof import_protobufjs.Type)) continue;
			for (const field of membersOf(definition)) {
				if (Object.hasOwn(import_protobufjs.types.basic, field.type) || this.resolve(field.type, definition)) continue;
				if (this.#stopped) return;
				const others = [...this.definitions].flatMap(([full, known]) => [full.slice(1), known.definition.name]).filter((name) => name !== field.type);
				const cure = didYouMean(field.type, [...Object.keys(import_protobufjs.types.basic), ...others]);
				const message = `No type ${inBackticks(field.type)} is in reach here.${cure || " Is an `import` or its package missing?"}`;
				this.faults.push(this.faultAt(field, message));
			}
		}
	}
};
function importCure({ unread: [unread], hasRemote }) {
	if (unread !== void 0) return `Mend ${inBackticks(unread)}, which could not be read as YAML.`;
	return hasRemote ? "If it is one of the `deps` of `buf.yaml`, commit the copy that `buf export` writes, and add its folder to `contract_roots`." : "Correct the path, add the folder that it starts from to `contract_roots`, or commit a copy of the file.";
}
function foldersAbove(file) {
	const names = file.split("/");
	return names.map((_, up) => names.slice(0, -1 - up).join("/"));
}
// src/seagull/contract/proto-fields.ts
const MOST_PATHS = 1e5;
const LONGEST_DESCRIPTION = 300;
const whole = (min, max, ...types) => types.map((type) => [type, {
	kind: "number",
	min,
	max
}]);
const SCALARS = new Map([
	["string", { kind: "text" }],
	["bool", { kind: "truth" }],
	["float", {
		kind: "number",
		fractional: true
	}],
	["double", {
		kind: "number",
		fractional: true
	}],
	...whole(-(2 ** 31), 2 ** 31 - 1, "int32", "sint32", "sfixed32"),
	...whole(0, 2 ** 32 - 1, "uint32", "fixed32"),
	...whole(-(2 ** 53), 2 ** 53, "int64", "sint64", "sfixed64"),
	...whole(0, 2 ** 53, "uint64", "fixed64")
]);
function contractOf(set, event) {
	const classes = classesOf(set, event);
	if (classes.size === 0) return set.faultAt(event, `The event has an \`event_class\`, but no enum lists the classes. Add \`enum EventClass\`, with a value such as \`EVENT_CLASS_LOGIN = 1\` after the unspecified one.`);
	const walk = new Walk(set, classes);
	const excess = walk.into(event, "", []);
	const { fields, unreadable, declared } = walk;
	if (!excess) return {
		message: event.fullName.slice(1),
		builtIn: false,
		classes,
		fields,
		unreadable,
		declared
	};
	const limits = `${formatNumber(MOST_PATHS)} paths of up to 500 characters`;
	const message = `At ${inBackticks(excess.name)}, the event passes the limit of ${limits}. Look for messages that hold each other many times over, and make those fields \`repeated\`.`;
	return set.faultAt(excess, message, "limit/contract");
}
var Walk = class {
	set;
	classes;
	fields = new Map();
	unreadable = new Map();
	declared = 0;
	#members = new Map();
	#choices = new Map();
	#bodies = new Map();
	#paths = 0;
	constructor(set, classes) {
		this.set = set;
		this.classes = classes;
	}
	into(message, prefix, outer, within) {
		const { reachable, unreadable } = remembered(this.#members, message, () => this.#sorted(message));
		const ownerOf = (member) => outer.length === 0 && this.#isBody(member) ? member.name : within;
		for (const { member, reason } of unreadable) {
			if (this.unreadable.size >= 1e5) break;
			const path = prefix + member.name;
			this.unreadable.set(path, {
				path,
				reason,
				class: ownerOf(member)
			});
		}
		for (const next of reachable) {
			const { member } = next;
			const path = prefix + member.name;
			const numbers = [...outer, member.id];
			const depth = numbers.length;
			if ((this.#paths += 1) > 1e5 || path.length > 500) return member;
			const owner = ownerOf(member);
			if ("inner" in next && depth === 8) this.unreadable.set(path, {
				path,
				reason: "too-deep",
				class: owner
			});
			if ("shape" in next) this.fields.set(path, contractField({
				path,
				number: numbers.join("."),
				...next.shape,
				...owner && { class: owner }
			}));
			const excess = "inner" in next && depth < 8 && this.into(next.inner, `${path}.`, numbers, owner);
			if (excess) return excess;
		}
	}
	#isBody({ partOf, options }) {
		if (!partOf || options?.proto3_optional) return false;
		return remembered(this.#bodies, partOf, () => partOf.oneof.some((name) => this.classes.has(name)));
	}
	#sorted(message) {
		const { reachable, unreadable } = {
			reachable: [],
			unreadable: []
		};
		for (const member of membersOf(message)) {
			const type = SCALARS.has(member.type) ? void 0 : this.set.resolve(member.type, message);
			const shape = type instanceof import_protobufjs.Enum ? this.#choice(type) : SCALARS.get(member.type);
			if (member.map || member.repeated) unreadable.push({
				member,
				reason: member.map ? "map" : "repeated"
			});
			else if (shape) reachable.push({
				member,
				shape: {
					...shape,
					...this.#declaredFacts(member)
				}
			});
			else if (!(type instanceof import_protobufjs.Type)) unreadable.push({
				member,
				reason: "bytes"
			});
			else if (isWellKnown(type)) unreadable.push({
				member,
				reason: isWrapper(type) ? "wrapper" : "well-known"
			});
			else reachable.push({
				member,
				inner: type
			});
		}
		this.declared += reachable.length;
		return {
			reachable,
			unreadable
		};
	}
	#declaredFacts(member) {
		const description = visible(clipped(member.comment ?? "", LONGEST_DESCRIPTION).replace(/\s+/g, " "));
		return {
			...description && { description },
			...this.set.fileOf(member).hasPresence(member) && { optional: true }
		};
	}
	#choice(type) {
		return remembered(this.#choices, type, () => {
			const numbers = new Map(choicesOf(type));
			const choiceNumbers = [...numbers.values()];
			const counted = choiceNumbers.every((number, index) => number === index);
			return {
				kind: "choice",
				choices: [...numbers.keys()],
				...!counted && { choiceNumbers }
			};
		});
	}
};
function remembered(known, key, work) {
	if (!known.has(key)) known.set(key, work());
	return known.get(key);
}
// src/seagull/contract/proto.ts
const MOST_REMEMBERED = 4;
let recent = [];
function readContract(main, root, open, findRoots) {
	const set = new ProtoSet(main, open, findRoots);
	if (set.faults.length > 0) return set.faults;
	const texts = [root, ...set.files.map(({ source }) => source.text)];
	const known = recent.find((other) => other.texts.length === texts.length && other.texts.every((text, at) => text === texts[at]));
	const event = eventIn(set, main.path, root.trim());
	const read = known?.contract ?? ("code" in event ? event : contractOf(set, event));
	if ("code" in read) return [read];
	const contract = known ? read : withBuiltInForms(read);
	recent = [{
		texts,
		contract
	}, ...recent.filter((other) => other !== known)].slice(0, MOST_REMEMBERED);
	return contract;
}
function eventIn(set, file, name) {
	const suffix = name.startsWith(".") ? name : `.${name}`;
	const messages = [...set.definitions.values()].flatMap(({ definition, file: home }) => home && definition instanceof import_protobufjs.Type ? [{
		definition,
		own: home === set.files[0]
	}] : []);
	const named = messages.filter(({ definition }) => definition.fullName.endsWith(suffix));
	const outermost = named.filter(({ definition }) => !(definition.parent instanceof import_protobufjs.Type));
	const exact = named.filter(({ definition }) => definition.fullName === suffix);
	const [event] = [
		outermost.filter(({ own }) => own),
		exact,
		outermost,
		named
	].find(({ length }) => length === 1) ?? [];
	if (event) return event.definition;
	const names = (named.length > 0 ? named : messages).map(({ definition }) => definition.fullName.slice(1));
	const slip = didYouMean(name, [...names, ...messages.map(({ definition }) => definition.name)]);
	const some = names.length > 0 ? ` It has ${someNames(names, 8)}.` : "";
	return {
		level: "error",
		code: "setup/contract",
		message: named.length > 0 ? `The contract has several messages named ${inBackticks(name)}.${some} Set \`contract_message\` to the full name.` : `The contract has no message ${inBackticks(name)}.${slip || some} Name the event with the setting \`contract_message\`, or \`--contract-message\`.`,
		file,
		line: 1
	};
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
const LAST_POINT$1 = 1114111;
const READABLE = [..."xabcdefghijklmnopqrstuvwyz1234567890 .-_/\\XABCDEFGHIJKLMNOPQRSTUVWYZ:,;=+@#$%&()[]{}<>|~^!?*\"'`é"];
const ANY_CHARACTER = {
	kind: "set",
	ranges: [0, LAST_POINT$1]
};
const ANY_TEXT$1 = {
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
	].filter((point) => point <= LAST_POINT$1 && (point < 55296 || point > 57343));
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
const MOST_SAMPLES$1 = 48;
const LONGEST_SAMPLE = 1e4;
const known = new WeakMap();
function formsOf(term) {
	if (known.has(term)) return known.get(term);
	const { patterns, regexes } = examplesOf(term);
	if (!OPERATORS[term.operator].exact || !patterns && !regexes) return void 0;
	const cased = term.operands?.cased === true;
	const forms = new Map();
	for (const pattern of patterns ?? []) {
		const compared = tidied(pattern, !cased);
		const key = `${cased ? "cased" : "text"} ${spelt$1(compared)}`;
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
	known.set(term, forms);
	return forms;
}
function spelt$1(pattern) {
	return pattern.map((part) => typeof part === "string" ? part : STAND_INS[part]).join("");
}
function accepts({ cased, compared = [], regex }, text) {
	return regex ? regex.test(text) !== false : covers(compared, cased ? text : foldCase(text));
}
function coveredTest(form) {
	const { pattern = [], cased, regex } = form;
	if (regex) return (wide) => wide.regex ? shapeOf(wide.regex) === shapeOf(regex) : wide.compared?.length === 1 && wide.compared[0] === 0;
	const [exact, folded, hasRun] = [
		spelt$1(pattern),
		foldCase(spelt$1(pattern)),
		pattern.includes(0)
	];
	return ({ compared, cased: wideCased }) => {
		if (!compared || wideCased && !cased) return false;
		const text = wideCased ? exact : folded;
		if (!hasRun || !compared.includes(1)) return covers(compared, text);
		return text.split(STAND_INS[0]).some((piece, index, { length }) => (index === 0 || compared[0] === 0) && (index === length - 1 || compared.at(-1) === 0) && covers(compared, piece));
	};
}
const shapeOf = memoised((regex) => {
	const items = itemsOf(regex.tree);
	const needed = (item) => item.kind !== "repeat" || item.min > 0;
	const core = items.slice(items.findIndex(needed), items.findLastIndex(needed) + 1);
	return isOpaque$1(regex.tree) ? regex.key : JSON.stringify(core);
});
function itemsOf(node) {
	return node.kind === "sequence" ? node.items.flatMap(itemsOf) : [node];
}
function treeOf$1({ pattern = [], cased, regex }) {
	if (regex) return isOpaque$1(regex.tree) ? void 0 : {
		kind: "sequence",
		items: [
			ANY_TEXT$1,
			regex.tree,
			ANY_TEXT$1
		]
	};
	return {
		kind: "sequence",
		items: pattern.flatMap((part) => {
			if (typeof part !== "string") return [
				ANY_TEXT$1,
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
function isOpaque$1(node) {
	return node.kind === "opaque" || ("item" in node ? isOpaque$1(node.item) : "items" in node && node.items.some(isOpaque$1));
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
	const some = (texts) => [...new Set(texts)].slice(0, MOST_SAMPLES$1);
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
			return some([plain.join(""), ...varied.slice(0, MOST_SAMPLES$1).map(({ index, sample }) => plain.with(index, sample).join(""))]);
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
// src/rules/lint/same-logic.ts
function sameLogic(rules, sourceOf, base) {
	const compared = rules.filter(({ active, kind }) => active && kind !== "correlation");
	const alike = [...groupBy(compared, roughHash).values()].filter((group) => group.length > 1);
	const old = new Set(alike.length > 0 ? base?.rules.map(({ id }) => id) : []);
	const ids = new TermIds();
	const keyOf = (rule) => {
		const { kind, stages, window } = rule;
		const counting = window && [
			String(window.within),
			window.atLeast,
			window.groupBy.map(({ path }) => path).sort()
		];
		return JSON.stringify([
			sourceOf(rule),
			kind,
			counting,
			stages.map(({ term }) => ids.of(term))
		]);
	};
	return alike.flatMap((group) => [...groupBy(group, keyOf).values()]).flatMap((group) => {
		const [first, ...others] = group.sort((a, b) => Number(old.has(b.id)) - Number(old.has(a.id)));
		return others.filter(({ id }) => id !== first.id).map((rule) => twinFinding(rule, first));
	});
}
const roughHash = memoised(({ stages }) => {
	const hashes = new Set();
	for (const { term } of stages) visit(term, (inner) => {
		if (inner.kind !== "predicate") return;
		for (const value of inner.values) hashes.add(hashOf(String(value)));
	});
	let sum = 0;
	for (const hash of hashes) sum += hash;
	return sum;
});
function hashOf(text) {
	const { length } = text;
	const at = (index) => (Math.min(text.charCodeAt(index), 128) | 32) & 255;
	const mixed = Math.imul(length << 24 ^ at(length >> 1) << 16 ^ at(length >> 2) << 8 ^ at(length - 1), 0x9e3779b1);
	return (mixed ^ mixed >>> 15) & 0xffffff;
}
function twinFinding(rule, first) {
	return {
		level: "warning",
		code: "suspect/same-logic",
		message: `This rule has the same logic as ${inBackticks(first.title ?? first.id)}, so both fire on the same events. Delete one, or finish the edit that was meant.`,
		detail: [[cite({
			file: first.file,
			at: first.at.id
		}), "  is the other rule"]],
		...about(rule)
	};
}
// src/seagull/contract/event-class.ts
var EventClass = class {
	contract;
	name;
	field;
	#caseFields;
	constructor(contract, name) {
		this.contract = contract;
		this.name = name;
		const field = contract.fields.get(CLASS_FIELD);
		this.field = field && {
			...field,
			fixed: name,
			read: () => name
		};
	}
	accepts = (event) => (event["event_class"] ?? this.name) === this.name;
	get caseFields() {
		return this.#caseFields ??= new Map([...this.contract.fields].filter(([path, field]) => path !== "event_class" && reaches(this.name, field)).sort(([, a], [, b]) => Number(!a.class) - Number(!b.class)));
	}
};
// src/seagull/differences.ts
const VALUES = {
	class: (rule) => rule.class,
	severity: (rule) => rule.severity,
	status: (rule) => rule.status
};
const TEXTS$2 = {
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
	const texts = Object.entries(TEXTS$2).filter(([, textOf]) => JSON.stringify(textOf(before)) !== JSON.stringify(textOf(after))).map(([name]) => name);
	return [
		...values,
		...texts.length > 0 ? [`${listed(texts)} edited`] : [],
		...before.revision === after.revision ? [] : [`revision ${before.revision} → ${after.revision}`]
	];
}
// src/seagull/identity/canonical.ts
const NEWER = "88F-897 C5C CDC 1ACF-1AEB 1B4E-1B4F 1B7F 1C89-1C8A 20C1 2427-2429 2B96 2FFC-2FFF 31E4-31EF A7CB-A7CF A7D2 A7D4 A7DA-A7F1 FBC3-FBD2 FD90-FD91 FDC8-FDCE 105C0-105F3 10940-10959 10D40-10D8F 10EC2-10EFC 11380-113E2 116D0-116E3 11B60-11BF9 11DB0-11DE9 11F5A 13460-143FA 16100-16139 16D40-16D79 16EA0-16ED3 16FF2-16FF6 187F8-187FF 18CFF 18D09-18DF2 1CC00-1CEF0 1E5D0-1E6FF 1F6D8 1F777-1F77A 1F8B2-1F8D8 1FA54-1FA57 1FA89-1FA8F 1FABE 1FAC6-1FACD 1FADC-1FADF 1FAE9-1FAEF 1FBCB-1FBEF 1FBFA 2B73A-2B73F 2CEA2-2CEAD 2EBF0-2EE5D 323B0-33479";
let escaped$1;
function goQuoted(text) {
	if (!/[^ !#-[\]-~]/.test(text)) return `"${text}"`;
	escaped$1 ??= new RegExp(`[^\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]|["\\\\${NEWER.replace(/(\w+) ?/g, "\\u{$1}")}]`, "gu");
	return `"${text.replace(escaped$1, escape)}"`;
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
	if (!isGroup(term)) return `not ${canonicalTerm(term.term)}`;
	return `(${term.terms.map(canonicalTerm).join(term.kind === "all" ? " and " : " or ")})`;
}
function canonicalExpression({ kind, stages }) {
	if (kind !== "sequence") return stages.map(({ term }) => canonicalTerm(term)).join("");
	return `[${stages.map(({ name, term }) => `${name}: ${canonicalTerm(term)}`).join(" then ")}]`;
}
// src/seagull/identity/content.ts
const contentOf = memoised(encoded);
function encoded(rule) {
	const ascii = framed(rule, (item) => `${item.length}:${item}`);
	const bytes = Buffer.from(ascii);
	return bytes.length === ascii.length ? bytes : Buffer.from(framed(rule, (item) => `${byteLength(item)}:${item}`));
}
function framed(rule, f) {
	const { texts, kind } = rule;
	const { technique, source } = texts;
	const list = (items) => f(String(items.length)) + items.map(f).join("");
	const window = (of) => f(canonicalDuration(of?.within ?? 0n)) + list(of?.groupBy.map((field) => field.path) ?? []);
	const count = kind === "count" ? rule.window : void 0;
	let text = f(rule.id) + f(String(rule.revision)) + f(String(rule.classNumber)) + f(rule.severity) + f(rule.status);
	text += f(technique.tactic) + f(technique.id) + f(technique.name) + f(source.catalogue) + f(source.identifier);
	text += f(texts.name) + f(texts.description) + f(texts.falsePositives) + f(texts.response) + f(canonicalExpression(rule));
	text += f(String(count?.atLeast ?? 0)) + window(count) + window(kind === "sequence" ? rule.window : void 0);
	return text + list(texts.tags.toSorted(byBytes)) + list(texts.references);
}
// src/seagull/link.ts
function link$1(files) {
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
	const { file, line } = cite(first);
	return {
		level: "error",
		code: "refused/duplicate-id",
		message: `The id ${inBackticks(id)} is taken by the rule in ${inBackticks(file)}, line ${line}. Give each rule an id of its own.`,
		...source.place(at),
		rule: id,
		part: "id",
		excerpt: source.excerpt(at)
	};
}
// src/seagull/lint/activation.ts
function activationFaults(rule, contract, engine) {
	const { window } = rule;
	if (!window) return [];
	const effect = `${rule.active ? "The" : "Once this rule is active, the"} engine would reject the whole ruleset.`;
	const findings = [];
	const report = (code, written, cause, cure) => {
		findings.push({
			level: levelFor(rule),
			code,
			message: `${cause} ${effect} ${cure}`,
			...pointingAt(rule, written)
		});
	};
	if (window.within > engine.window) {
		const cause = `A window of ${shortDuration(window.within)} is longer than the ${shortDuration(engine.window)} that the engine keeps.`;
		report("quiet/window-too-long", window.written.within, cause, "Shorten it, or set `engine.window` to what production has in SEAGULL_DETECTION_STATE_WINDOW.");
	}
	if (window.atLeast > engine.observations) {
		const cause = `This rule needs ${formatNumber(window.atLeast)} events, and the engine keeps ${formatNumber(engine.observations)} in a window.`;
		report("quiet/threshold-too-high", window.written.atLeast, cause, "Ask for fewer, or set `engine.observations` to what production has in SEAGULL_DETECTION_STATE_OBSERVATIONS.");
	}
	const agent = contract.fields.get(AGENT_FIELD);
	if (agent && reaches(rule.class, agent) && !engine.soleReader && !window.groupBy.includes(agent)) {
		const cause = `\`group_by\` lacks \`${AGENT_FIELD}\`, and each engine sees only some of the agents.`;
		report("quiet/not-grouped-by-agent", window.written.groupBy, cause, "Add it, or set `engine.sole_reader: true` if production sets SEAGULL_DETECTION_STATE_SOLE_READER.");
	}
	return findings;
}
// src/yaml/append.ts
const USUAL_INDENTATION = {
	dash: "- ",
	nested: "  ",
	listed: "  "
};
const IN_FLOW_STYLE = "is written in flow style, with brackets";
const NEXT_LINE = /(?:\r\n|\r|\n)([^\r\n]*)/y;
var ListAppender = class {
	text;
	yaml;
	model;
	#aliased;
	constructor(text, yaml, model) {
		this.text = text;
		this.yaml = yaml;
		this.model = model;
		this.#aliased = new Set(yaml.aliases.map(({ target }) => target));
	}
	append(mapping, key, write) {
		const pair = entryOf(mapping, key);
		const obstacle = pair && this.#obstacle(pair);
		if (obstacle) return `its \`${key}\` ${obstacle}`;
		const column = this.#column((mapping.entries[0] ?? mapping).at);
		const items = itemsOf$2(pair?.value);
		const last = items.at(-1);
		const nested = mapping.entries.find(({ value }) => value.kind === "mapping");
		const indentation = {
			dash: /^ *(- +(?=\w))/.exec(this.#lineOf((last ?? mapping).at))?.[1] ?? USUAL_INDENTATION.dash,
			nested: this.#indentOf(nested) || USUAL_INDENTATION.nested,
			listed: this.#indentOf(last ? pair : this.model)
		};
		const margin = " ".repeat(column) + indentation.listed;
		const spaced = items.length > 1 && last !== void 0 && this.#lineOf(this.#lineStart(last.at) - 1).trim() === "";
		const lines = write(indentation).flatMap((item) => [...spaced ? [""] : [], ...item.map((line) => margin + line)]);
		if (!pair) lines.unshift(`${" ".repeat(column)}${key}:`);
		const { at, inText } = this.#lastLineEnd((pair ?? mapping).end, column);
		const start = this.#lineStart(at - 1);
		const lineBreak = /\r\n$|[\r\n]$/.exec(this.text.slice(Math.max(0, start - 2), start))?.[0] ?? "\n";
		return {
			at,
			text: lines.slice(inText && spaced ? 1 : 0).reduce((text, line) => text + lineBreak + line, "")
		};
	}
	#obstacle({ key, at, value, valueAt }) {
		if (value.at < at) return "is an alias, which other rules share";
		const written = value.tag !== void 0 || (value.kind === "scalar" ? value.text !== "" : value.flow);
		if (written && itemsOf$2(value).length === 0 && this.#lineStart(valueAt) <= at) return `has a value that would have to go. Leave only \`${key}:\` on that line`;
		if (!isNull(value) && (written || value.kind !== "list")) return `${IN_FLOW_STYLE}, or has a tag`;
		return this.#aliased.has(value) ? "has an anchor, through which other rules share it" : void 0;
	}
	#lastLineEnd(end, column) {
		let keeps = this.yaml.blockScalars.get(end)?.includes("+") ?? false;
		let last = {
			at: this.#lineStart(end) + this.#lineOf(end).length,
			inText: keeps
		};
		NEXT_LINE.lastIndex = last.at;
		for (let line; (line = NEXT_LINE.exec(this.text)?.[1]) !== void 0;) {
			const indent = line.search(/\S/);
			if (indent >= 0 && line[indent] !== "#") break;
			keeps &&= indent < 0;
			const at = NEXT_LINE.lastIndex;
			if (indent > column || keeps && at < this.text.length) last = {
				at,
				inText: keeps
			};
		}
		return last;
	}
	#indentOf(pair) {
		const value = pair?.value;
		const first = value?.kind === "mapping" ? value.entries[0] : itemsOf$2(value)[0];
		const at = value?.kind === "list" && !value.flow ? value.indicators[0] : first?.at;
		if (!pair || at === void 0 || this.#lineStart(at) <= pair.at) return USUAL_INDENTATION.nested;
		return " ".repeat(Math.max(0, this.#lineOf(at).search(/[^ ]/) - this.#column(pair.at)));
	}
	#lineStart(offset) {
		let start = this.text[offset] === "\n" && this.text[offset - 1] === "\r" ? offset - 1 : offset;
		while (start > 0 && !"\r\n".includes(this.text.charAt(start - 1))) start -= 1;
		return start;
	}
	#column(offset) {
		return offset - this.#lineStart(offset);
	}
	#lineOf(offset) {
		const line = /[^\r\n]*/y;
		line.lastIndex = this.#lineStart(offset);
		return line.exec(this.text)?.[0] ?? "";
	}
};
function itemLines(lines, { dash }) {
	return lines.map((line, index) => (index === 0 ? dash : " ".repeat(dash.length)) + line);
}
function inserted(text, insertions) {
	return insertions.map(({ at, text: added }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + added).join("") + text.slice(insertions.at(-1)?.at ?? 0);
}
// src/rules/mutate/case-text.ts
function expectsMatch(witness) {
	return witness.kind === "event" ? witness.matched : witness.firesOn.length > 0;
}
function testLines({ name, witness }, spelling, style) {
	const lines = [`name: ${spelling.value(name)}`, `expect: ${expectsMatch(witness) ? "match" : "no_match"}`];
	if (witness.kind === "event") return itemLines([
		...lines,
		"event:",
		...fieldLines(witness.event, spelling, style)
	], style);
	const shared = witness.bursts[0]?.event ?? {};
	if (expectsMatch(witness)) lines.push(`fires_on: [${witness.firesOn.join(", ")}]`);
	lines.push("shared:", ...fieldLines(shared, spelling, style), "events:");
	for (const burst of witness.bursts) for (const line of itemLines(stepLines(burst, shared, spelling), style)) lines.push(style.listed + line);
	return itemLines(lines, style);
}
function fieldLines(event, { key, value }, { nested }) {
	return Object.entries(event).flatMap(([path, held]) => held === void 0 ? [] : `${nested}${key(path)}: ${value(held)}`);
}
function stepLines({ event, time, repeat, every }, shared, { key, value }) {
	const timing = [`at: ${shortDuration(time)}`, ...repeat > 1 ? [`repeat: ${repeat}`, `every: ${shortDuration(every)}`] : []];
	const own = Object.keys({
		...shared,
		...event
	}).filter((path) => event[path] !== shared[path]);
	if (own.length === 0) return [`{ ${timing.join(", ")} }`];
	return [...timing, ...own.map((path) => `${key(path)}: ${value(event[path] ?? null)}`)];
}
// src/seagull/yaml/scalar-type.ts
const WORDS = new Map([
	...[
		"",
		"~",
		"null",
		"Null",
		"NULL"
	].map((word) => [word, "null"]),
	...[
		"true",
		"True",
		"TRUE",
		"false",
		"False",
		"FALSE"
	].map((word) => [word, "boolean"]),
	...[
		".nan",
		".NaN",
		".NAN"
	].map((word) => [word, "float"]),
	...[
		".inf",
		".Inf",
		".INF"
	].flatMap((word) => [
		"",
		"+",
		"-"
	].map((sign) => [sign + word, "float"])),
	["<<", "merge"]
]);
const LONGEST_WORD = 5;
const SMALL_DECIMAL = /^[1-9]\d{0,14}$/;
const BARE_FRACTION = /^\.\d+(_\d+)*([eE][-+]?\d+(_\d+)*)?$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const INTEGER = /^([-+]?)(?:(0x0*[\da-f]{1,16}|0o0*[0-7]{1,22}|0b0*[01]{1,64}|[1-9]\d{0,19}|0)|0+([0-7]{1,22}))$/i;
const SIGN_AFTER_BASE = /^(0b|0o)([-+])(\d+)$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d(?:[.,]\d+)?(Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))?)?$/;
function plainType(text, timestamps = true) {
	const word = text.length <= LONGEST_WORD ? WORDS.get(text) : void 0;
	if (word) return word;
	const first = text.charAt(0);
	if (first === ".") return BARE_FRACTION.test(text) && Number.isFinite(floatOf(text)) ? "float" : "text";
	if (!(first >= "0" && first <= "9") && first !== "+" && first !== "-") return "text";
	if (SMALL_DECIMAL.test(text)) return "integer";
	if (timestamps && isTimestamp(text)) return "timestamp";
	if (integerOf(text) !== void 0) return "integer";
	return FLOAT.test(text.replaceAll("_", "")) && Number.isFinite(floatOf(text)) ? "float" : "text";
}
function taggedType(tag, text) {
	const name = tag.startsWith("tag:yaml.org,2002:") ? tag.slice(CORE_TAGS.length) : void 0;
	if (name === "str") return "text";
	if (name === "null") return "null";
	const type = plainType(text, false);
	if (name === "float" && type === "integer") return (integerOf(text) ?? 0n) < 2n ** 63n ? "float" : "other";
	return type === (name === "int" ? "integer" : name === "bool" ? "boolean" : name === "float" && name) ? type : "other";
}
function integerOf(written) {
	const text = written.replaceAll("_", "");
	const late = SIGN_AFTER_BASE.exec(text);
	const [, sign, digits, octal] = INTEGER.exec(late ? `${late[2]}${late[1]}${late[3]}` : text) ?? [];
	if (sign === void 0) return void 0;
	const size = BigInt(digits ?? `0o${octal}`);
	if (sign === "-") return size <= 2n ** 63n ? -size : void 0;
	return size < (sign === "+" ? 2n ** 63n : 2n ** 64n) ? size : void 0;
}
function literalOf({ type, text }) {
	if (type === "text") return text;
	if (type === "boolean") return text.toLowerCase() === "true";
	if (type === "integer" && SMALL_DECIMAL.test(text)) return Number(text);
	return type === "integer" || type === "float" ? Number(integerOf(text) ?? floatOf(text)) + 0 : void 0;
}
function floatOf(text) {
	return Number(text.replaceAll("_", "").replace(/\.inf$/i, "Infinity"));
}
function isTimestamp(text) {
	const [, year, month, day, separator, zone] = TIMESTAMP.exec(text) ?? [];
	if (year === void 0 || /t/i.test(separator ?? "") !== (zone !== void 0)) return false;
	const date = new Date(0);
	date.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
	return date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
}
// src/seagull/write/case-text.ts
const PLAIN$2 = /^[\w/][\w ./@,+=()$'-]*(?<! )$/;
const LOOKS_TYPED = /^(y|n|yes|no|on|off|0x[\da-f]+|[\d.]+e[-+]?\d+)$/i;
function scalar$1(value) {
	if (typeof value !== "string") return String(value);
	return PLAIN$2.test(value) && plainType(value) === "text" && !LOOKS_TYPED.test(value) ? value : goQuoted(value);
}
function caseLines$1(test, style = USUAL_INDENTATION) {
	return testLines(test, {
		key: String,
		value: scalar$1
	}, style);
}
// src/seagull/wording.ts
const MOST_VALUES$2 = 4;
const WORDING = {
	value: shownValue,
	predicate: shownPredicate,
	joint: ({ kind }) => kind,
	reason: (reason) => [cite(reason.term), `  ${reasonText(reason)}`],
	fieldName,
	mutant: (rule, mutant) => mutant.site ? conditionChange$1(rule, mutant) : windowChange(rule, mutant),
	caseLines: (test) => caseLines$1(test)
};
function shownValue(field, value) {
	return field.kind === "text" ? quoted(String(value), 80) : String(value);
}
function shownPredicate({ field, operator, values }, held) {
	let shown = values;
	if (values.length > MOST_VALUES$2 && isValue(held)) {
		const closest = values.includes(held) ? held : nearest(String(held), field.kind === "text" ? values : []);
		if (closest !== void 0) shown = [closest, ...values.slice(0, MOST_VALUES$2).filter((value) => value !== closest)];
	}
	const texts = shown.slice(0, MOST_VALUES$2).map((value) => shownValue(field, value));
	if (values.length > MOST_VALUES$2) texts.push(`… ${formatNumber(values.length - MOST_VALUES$2)} more`);
	const operand = operator === "one_of" ? `[${texts.join(", ")}]` : texts.join("");
	return `${field.path} ${operator} ${operand}`.trimEnd();
}
function reasonText({ term, answer, held }) {
	if (term.kind === "not") return `the exclusion under \`not\` ${answer ? "did not apply" : "applied"}:`;
	if (term.kind === "predicate") {
		const has = isValue(held) ? `the event has ${shownValue(term.field, held)}` : "the event has no such field";
		return `${shownPredicate(term, held)}   ${answer ? "holds" : "does not hold"}: ${has}`;
	}
	return `${term.kind === "all" ? answer ? "every" : "not every" : answer ? "a" : "no"} condition under \`${term.kind}\` held:`;
}
function fieldName(field) {
	const names = field.path.split(".");
	return (names.length > 1 && ("class" in field || names[0] === "origin") ? names.slice(1) : names).slice(-2).join(" ").replaceAll("_", " ").replace("host hostname", "hostname");
}
function conditionChange$1(rule, { change, site, replacement, differs }) {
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
	const stage = (at) => inBackticks(stages[at]?.name ?? "");
	if (change === "threshold") return `the threshold moves from ${window?.atLeast} to ${logic.window?.atLeast}`;
	if (change === "drop-group") return `${inBackticks(window?.groupBy[index]?.path ?? "")} is deleted from \`group_by\``;
	if (change === "drop-stage") return `the stage ${stage(index)} is deleted`;
	if (change === "swap-stages") return `the stages ${stage(index)} and ${stage(index + 1)} change places`;
	return `the window changes from ${shortDuration(window?.within ?? 0n)} to ${shortDuration(logic.window?.within ?? 0n)}`;
}
// src/seagull/lint/dead-address.ts
const GROUP = "(?:0|[1-9a-f][\\da-f]{0,3})";
const PIECES = {
	starts_with: new RegExp(`^(?:(?:${OCTET}\\.){1,3}${OCTET}?|(?:${GROUP}?:){0,8}${GROUP}?)$`),
	ends_with: new RegExp(`^(?:\\d{0,3}(?:\\.${OCTET}){1,3}|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`),
	contains: new RegExp(`^(?:\\d{0,3}(?:\\.${OCTET}){0,3}\\.?|[\\da-f]{0,4}(?::${GROUP}?){0,8})$`)
};
const MOST_PREFIXES = 16;
const NOT_STANDARD = "holds an address in its standard form";
function deadAddress(operator, written) {
	const canMeet = (text) => {
		const piece = PIECES[operator];
		if (!piece) return standardAddress(text) === text;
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
	const value = PIECES[operator] ? standardPiece(text, operator) : standardAddress(text.replace(/^\[(.*)\]$/, "$1"));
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
	const address = standardAddress(written);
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
	if (exact && liveForm(field, value) === value) return void 0;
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
	if (atStart) step("is trimmed", trimmedStart(value));
	if (atEnd) step("is trimmed", trimmedEnd(value));
	if (form !== "trimmed") step("is lower-cased", lowered(value));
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
	const length = byteLength(value);
	if (length > longest) return { why: `holds at most ${formatNumber(longest)} bytes, and this text has ${formatNumber(length)}` };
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
			if (!field || !isValue(value) || path === "event_id" && test.kind === "timeline") continue;
			const dead = deadLiteral(field, {
				operator: "equals",
				value
			});
			if (!dead) lastSound.set(path, value);
			if (!dead || findings.has(at)) continue;
			const live = liveForm(field, value);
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
				...pointingAt(rule, written, test.name)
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
	[/^(md5|imphash)$/i, ["0123456789abcdef".repeat(2)]],
	[/^sha1$/i, ["0123456789".repeat(4)]],
	[/^sha256$/i, ["0123456789abcdef".repeat(4)]],
	[/^Device$/, ["\\Device\\HarddiskVolume2", "\\Device\\Other"]],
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
const TEXTS$1 = [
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
const FAMILIAR = [[/User(Name)?$/, [
	"NT AUTHORITY\\SYSTEM",
	"AUTORITE NT\\SYSTEM",
	"WEB-01$"
]], [/^Provider_Name$/, ["MSSQLSERVER"]]];
const WINDOWS_FOLDERS = [
	[/^\\?(at|bitsadmin|certutil|cmd|cmdkey|conhost|consent|[cw]script|curl|dllhost|findstr|lsass|mmc|mshta|msiexec|mstsc|net1?|netsh|reg|regsvr32|rundll32|sc|schtasks|services|svchost|taskkill|vssadmin|werfault|wevtutil|whoami|winlogon)\.exe$/i, "C:\\Windows\\System32"],
	[/^\\?powershell(_ise)?\.exe$/i, "C:\\Windows\\System32\\WindowsPowerShell\\v1.0"],
	[/^\\?wmi(c|prvse)\.exe$/i, "C:\\Windows\\System32\\wbem"],
	[/^\\?((explorer|regedit|hh)\.exe$|System32|SysWOW64)/i, "C:\\Windows"],
	[/^\\?(AppData|Desktop|Documents|Downloads)\b/i, "C:\\Users\\alice"],
	[/^\\?Microsoft\\/i, "C:\\ProgramData"],
	[/^\\?(Windows|Users|Program ?Files|ProgramData)|.[\\/]./i, "C:"]
];
function folderOf(piece, path, unix) {
	if (unix) return /.[\\/]./.test(piece) ? "" : "/usr/bin";
	const usual = /File_?name/i.test(path) ? "C:\\Data" : "C:\\Tools";
	return WINDOWS_FOLDERS.find(([pattern]) => pattern.test(piece))?.[1] ?? usual;
}
function familiarTexts({ path }) {
	return FAMILIAR.find(([pattern]) => pattern.test(path))?.[1] ?? [];
}
const textsByName = memoised(({ path }) => {
	const owner = /(\w+)_id$/.exec(path)?.[1];
	const fallback = owner ? [`${owner}-1`, `${owner}-2`] : ["example", "other"];
	return TEXTS$1.find(([pattern]) => pattern.test(path))?.[1] ?? fallback;
});
function sampleTexts(field, unix = false) {
	const logged = field.kind ? void 0 : LOG_FIELDS.find(([pattern]) => pattern.test(field.path));
	if (logged) return unix && logged[2] || logged[1];
	return textsByName(field);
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
Array.from({ length: 256 }, (_, index) => String((index + 1) % 256));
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
const PLAIN$1 = [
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
const REGISTRY$1 = /^(TargetObject|ObjectName)$/;
const HOST$1 = /host_?name|domain|QueryName|^query$|[-_.]host$|dns/i;
const DOMAIN = /^\.?([a-z\d-]+\.)+(com|net|org|io|co|me|ru|nz|app|dev|ee|st|at)(\/|$)/i;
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
	const unix = isUnix(field, demands);
	const natural = fillingFor(field, unix);
	const longer = lengthened(field, natural);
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
		...longer,
		BARE,
		...PLAIN$1
	];
	const extended = near && COMMAND.test(field.path) && !sampleTexts(field, unix).includes(near) ? near : void 0;
	const recased = demands.some(({ term: { operands } }) => operands?.cased || operands?.regex);
	yield* familiarTexts(field);
	for (const dash of patterns.some((pattern) => pattern.includes(2)) ? DASHES : "-") {
		const { start, middle, end, whole } = piecesIn(patterns, dash);
		const lacking = middle.filter((piece) => !foldCase(near ?? "").includes(foldCase(piece)));
		if (extended) yield joined$1([extended, ...lacking], natural) + natural.tail(lacking.at(-1) ?? "");
		if (sampleTexts(field) === ADDRESSES && !whole) yield* firstOf(addressesAround({
			start,
			middle,
			end
		}), 200, isIP);
		for (const filling of fillings) {
			if (whole) yield joined$1(whole, filling);
			const pieces = [
				start,
				...middle,
				end
			].filter(Boolean);
			const text = joined$1(pieces, filling);
			yield (start ? "" : filling.head(pieces[0] ?? "")) + text + (end ? "" : filling.tail(pieces.at(-1) ?? ""));
			if (recased && filling === BARE) yield* [text.toUpperCase(), text.toLowerCase()];
		}
	}
}
function lengthened({ path }, natural) {
	const [before, after] = path === "Hashes" ? [`SHA1=${"0123456789".repeat(4)},`, `,SHA256=${"0123456789ABCDEF".repeat(4)}`] : URL_FIELD.test(path) ? ["/app", "?id=1"] : HOST$1.test(path) ? ["my", ".example.com"] : PATH.test(path) ? ["", ".bak"] : ["example ", " example"];
	const head = (first) => natural.head(first) || before;
	const tail = (last) => natural.tail(last) || after;
	return [
		{
			...natural,
			tail
		},
		{
			...natural,
			head
		},
		{
			...natural,
			head,
			tail
		}
	];
}
function* firstOf(texts, most, keep) {
	let count = 0;
	for (const text of texts) {
		if ((count += 1) > most) return;
		if (keep(text)) yield text;
	}
}
function isUnix({ unix, path }, demands) {
	const unixPath = COMMAND.test(path) ? /^\/\w+\/[^\\]*$/ : /^\/\w[^\\]*$/;
	return unix ?? demands.some(({ term: { values } }) => unixPath.test(String(values[0])));
}
function joined$1(pieces, { joint }) {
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
	const host = needed.find((piece) => DOMAIN.test(piece));
	const scheme = host && needed.find((piece) => /^https?$/i.test(piece));
	const ordered = scheme ? [
		...needed.filter((piece) => piece !== scheme && piece !== host),
		scheme,
		host
	] : needed;
	return {
		start,
		middle: ordered,
		end,
		whole
	};
}
function fillingFor({ path }, unix) {
	if (URL_FIELD.test(path)) return {
		head: (first) => first.startsWith(".") ? "/index" : /^[?&]/.test(first) ? "/index.php" : /^(\/|http)/.test(first) ? "" : "/",
		joint: (before, after) => /[/?&=]$/.test(before) || /^[/?&=.]/.test(after) ? "" : after.includes("=") ? "&" : "/",
		tail: (last) => last.endsWith("=") ? "1" : ""
	};
	if (HOST$1.test(path)) return {
		head: (first) => first.startsWith(".") ? "www" : "",
		joint: () => ".",
		tail: (last) => last.endsWith(".") ? "example.com" : ""
	};
	if (REGISTRY$1.test(path)) return pathFilling("\\", "Example", registryRoot);
	if (COMMAND.test(path) || !PATH.test(path)) return commandFilling(unix || !/command|cmdline/i.test(path) ? "example" : "example.exe", COMMAND.test(path));
	const leaf = unix ? "example" : /Loaded$/.test(path) ? "example.dll" : "example.exe";
	return pathFilling(unix ? "/" : "\\", leaf, (first) => folderOf(first, path, unix));
}
function commandFilling(program, isCommand) {
	const lead = (piece) => {
		if (piece.startsWith(":\\")) return "C";
		if (piece.startsWith("://")) return "https";
		if (/^\\[^\\]/.test(piece)) return folderOf(piece, "", false);
		if (isCommand && DOMAIN.test(piece)) return piece.startsWith(".") ? "https://www" : "https://";
		return piece.startsWith(".") ? "example" : "";
	};
	const tail = (last) => {
		if (last === "://") return "example.com/a";
		if (isCommand && /(^| )(https?|ftp):?\/{0,2}$/i.test(last)) return "://example.com/a".slice(/:?\/*$/.exec(last)?.[0].length);
		return last.endsWith("(") ? "'example')" : /[ \\/=:]$/.test(last) ? "example" : "";
	};
	return {
		head: (first) => first.startsWith(" ") ? program : /^-+[a-z]/i.test(first) ? `${program} ` : lead(first),
		joint: (before, after) => {
			if (/(^| )https?$/i.test(before) && DOMAIN.test(after)) return after.startsWith(".") ? "://www" : "://";
			if (before.endsWith(" ")) return after.startsWith(" ") ? "example" : lead(after);
			return tail(before) + (after.startsWith(" ") ? "" : ` ${lead(after)}`);
		},
		tail
	};
}
function registryRoot(first) {
	if (/^.?(software|system)\\/i.test(first)) return "HKLM";
	if (/^.?(Services|Control)\\/i.test(first)) return "HKLM\\SYSTEM\\CurrentControlSet";
	return /^.?(CurrentControlSet|ControlSet)/i.test(first) ? "HKLM\\SYSTEM" : "HKLM\\SOFTWARE";
}
function pathFilling(slash, leaf, folder) {
	const opens = (text) => /[\\/]$/.test(text);
	return {
		head: (first) => {
			if (first.startsWith(":\\") || /^([a-z]:\\|HK)/i.test(first)) return first.startsWith(":") ? "C" : "";
			return folder(first) + (/^[\\/]/.test(first) ? "" : slash) + (first.startsWith(".") ? "example" : "");
		},
		joint: (before, after) => {
			if (/^[\\/]/.test(after)) return opens(before) ? "example" : "";
			return (opens(before) ? "" : slash) + (after.startsWith(".") ? "example" : "");
		},
		tail: (last) => opens(last) ? leaf : ""
	};
}
// src/rules/solve/text-search.ts
const MOST_ROUNDS = 40;
const MOST_WANTED = 500;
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
		if (wanted.length > MOST_WANTED) return "unsure";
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
		const goals = chosen.flatMap((form) => treeOf$1(form) ?? []).map((tree) => ({
			tree,
			wanted: true
		}));
		for (let round = 0; round < MOST_ROUNDS; round += 1) {
			const found = findText(goals, this.budget);
			if (typeof found === "string") return found;
			const choice = this.#firstOf([found.text]);
			if (choice !== "none") return choice;
			const hit = this.#firstUnwanted((form) => accepts(form, found.text) && treeOf$1(form) !== void 0);
			const tree = hit && treeOf$1(hit);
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
function looseValue(field, asked, budget, near) {
	const demands = asked.map((demand) => withoutUnwanted(demand, asked));
	if (demands.some((demand, index) => demand !== asked[index] && demand.term.values.length === 0)) return "none";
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
	if (needed(networks)) networks.push(...demands.flatMap(asNetworks));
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
		if (needed(some) && among(values(), some) === "none" && some.every(isExact$1)) return "none";
	}
	const parts = groupBy(times, ({ term }) => term.operands?.timePart);
	for (const some of parts.values()) {
		const plain = some.map(({ term, wanted }) => ({
			term: predicate(field, term.operator, ...term.values),
			wanted
		}));
		const whole = [...numbersAround(plain)].filter((number) => Number.isInteger(Number(number)));
		if (needed(some) && some.every(isExact$1) && among(whole, plain) === "none") return "none";
	}
	const time = times.length > 0 ? among(timesAround(times)) : "none";
	if (time !== "none") return time;
	const text = chooseText(field, demands, budget, typeof near === "string" ? near : void 0);
	if (typeof text !== "string") return needed(numbers) && String(Number(text.value)) !== text.value ? "unsure" : text;
	const other = among([
		true,
		false,
		null
	]);
	return other === "none" ? text : other;
}
function withoutUnwanted(demand, all) {
	const { term, wanted } = demand;
	if (!wanted || term.values.length < 2 || !/^(number_|in_network)/.test(term.operator)) return demand;
	const alike = ({ operator, operands }) => operator === term.operator && operands?.timePart === term.operands?.timePart;
	const unwanted = new Set(all.flatMap((other) => !other.wanted && alike(other.term) ? other.term.values : []));
	return {
		term: {
			...term,
			values: term.values.filter((value) => !unwanted.has(value))
		},
		wanted
	};
}
function asNetworks({ term, wanted }) {
	const forms = [...formsOf(term)?.values() ?? []];
	const networks = forms.flatMap(({ pattern: [start, rest, ...more] = [] }) => {
		if (typeof start !== "string" || rest !== 0 || more.length > 0 || !/^(\d+\.){1,3}$/.test(start)) return [];
		const numbers = start.split(".").length - 1;
		return `${start}${"0.".repeat(3 - numbers)}0/${8 * numbers}`;
	});
	const complete = !wanted || networks.length === forms.length;
	return networks.length > 0 && complete ? [{
		term: predicate(term.field, "in_network", ...networks),
		wanted
	}] : [];
}
function isExact$1({ term }) {
	return examplesOf(term).numbers?.every((bound) => Math.abs(bound) < 2 ** 52) ?? true;
}
function wantedFirst(demands) {
	return demands.toSorted((a, b) => Number(b.wanted) - Number(a.wanted));
}
function* numbersAround(demands) {
	const written = wantedFirst(demands).flatMap(({ term }) => term.values);
	yield* written;
	const marks = written.map(Number);
	for (const mark of marks) yield* [Math.floor(mark) + 1, Math.ceil(mark) - 1];
	marks.sort((a, b) => a - b);
	for (let index = 1; index < marks.length; index += 1) yield (marks[index - 1] + marks[index]) / 2;
}
function* addressesAt(demands) {
	yield* ADDRESSES;
	for (const { term } of wantedFirst(demands)) {
		const { networks = [] } = examplesOf(term);
		for (const offsets of [[10n], [
			0n,
			-1n,
			1n
		]]) for (const { family, first, last } of networks) for (const address of offsets.flatMap((offset) => [first + offset, last + offset])) if (address >= 0n && address < 1n << (family === 4 ? 32n : 128n)) yield addressText(family, address);
	}
}
function* timesAround(demands) {
	const textAt = (time) => new Date(time).toISOString().replace(".000", "");
	const on = (...parts) => demands.filter(({ term }) => parts.includes(term.operands?.timePart ?? ""));
	const earliest = (part, unit, count) => Array.from({ length: count }, (_, index) => index * unit).find((time) => on(part).every((demand) => meets(textAt(time), demand)));
	const [hour, minute] = [earliest("hour", 60 * MINUTE, 24), earliest("minute", MINUTE, 60)];
	if (hour === void 0 || minute === void 0) return;
	const years = on("year").flatMap(({ term }) => term.values.flatMap((year) => [
		0,
		1,
		-1
	].map((step) => Number(year) + step)));
	for (const year of new Set([2026, ...years.filter((year) => year >= 1e3 && year <= 9998)])) {
		if (!on("year").every((demand) => meets(textAt(Date.UTC(year, 0)), demand))) continue;
		for (let day = 0; day < 366; day += 1) yield textAt(Date.UTC(year, 0) + day * DAY + hour + minute);
	}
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
	return field.kind === "truth" ? [true, false] : field.choices ?? [];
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
// src/rules/solve/search.ts
const DEEPEST$1 = 1e3;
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
		if (budget.left < 0 || depth > DEEPEST$1) return "unsure";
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
				else pushTo(added, term.field.path, {
					term,
					wanted
				});
			} else if (!isGroup(term)) return take(term.term, wanted !== (term.kind === "not"));
			else if (term.kind === "all" === wanted || term.terms.length === 1) return term.terms.every((inner) => take(inner, wanted));
			else forks.push({
				term,
				wanted,
				size: sizeOf$2(term)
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
// src/rules/lint/goals.ts
function partsOf$1(term, wanted, parts = []) {
	if (term.kind === "named" || term.kind === "not") return partsOf$1(term.term, wanted !== (term.kind === "not"), parts);
	if (isGroup(term) && (term.kind === "all" === wanted || term.terms.length === 1)) for (const inner of term.terms) partsOf$1(inner, wanted, parts);
	else parts.push({
		term,
		wanted
	});
	return parts;
}
function demandsOf(term, wanted, demands = []) {
	if (term.kind === "predicate") demands.push({
		term,
		wanted
	});
	else if (isGroup(term)) for (const inner of term.terms) demandsOf(inner, wanted, demands);
	else demandsOf(term.term, wanted !== (term.kind === "not"), demands);
	return demands;
}
function termOf({ term, wanted }) {
	return wanted ? term : not(term);
}
// src/rules/lint/shapes.ts
const WHOLE$1 = {
	openStart: false,
	openEnd: false
};
const START$1 = {
	openStart: false,
	openEnd: true
};
const END$1 = {
	openStart: true,
	openEnd: false
};
const INSIDE = {
	openStart: true,
	openEnd: true
};
const OPEN_ENDS = new Map([
	["equals", WHOLE$1],
	["one_of", WHOLE$1],
	["like", WHOLE$1],
	["starts_with", START$1],
	["like_start", START$1],
	["ends_with", END$1],
	["like_end", END$1],
	["contains", INSIDE],
	["like_inside", INSIDE]
]);
const ANY_TEXT = spelt$1([0]);
function openEndsOf({ field, operator }) {
	return field.kind && field.kind !== "text" ? void 0 : OPEN_ENDS.get(operator);
}
function roughText({ values }) {
	return values.join("\n").toLowerCase().replaceAll("\\\\", "\\").replaceAll("/", "-");
}
function hasWildcard(text) {
	return text.includes("*") || text.includes("?");
}
function shapesOf(term) {
	const { field, values, operands } = term;
	const ends = openEndsOf(term);
	if (!ends) return void 0;
	const { openStart, openEnd } = ends;
	const fold = !field.kind && !operands?.cased;
	const shapes = [];
	for (const value of values) {
		const variants = operands?.patterns?.(value);
		if (variants && variants.length !== 1) return void 0;
		const parts = variants?.[0];
		const plain = parts ? parts.length === 1 && parts[0] : String(value);
		if (typeof plain === "string") {
			shapes.push({
				text: fold ? foldCase(plain) : plain,
				openStart,
				openEnd,
				pattern: void 0
			});
			continue;
		}
		const pattern = tidied([
			openStart ? 0 : "",
			...parts ?? [],
			openEnd ? 0 : ""
		], fold);
		const [start, end] = [pattern[0] === 0, pattern.at(-1) === 0];
		const text = spelt$1(pattern.slice(Number(start), pattern.length - Number(end)));
		shapes.push({
			text,
			openStart: start,
			openEnd: end,
			pattern
		});
	}
	return shapes;
}
function sampleOf({ text, openStart, openEnd }) {
	return `${openStart ? ANY_TEXT : ""}${text}${openEnd ? ANY_TEXT : ""}`;
}
function includes(wide, narrow) {
	if (narrow.openStart && !wide.openStart || narrow.openEnd && !wide.openEnd) return false;
	if (wide.pattern && !wide.pattern.includes(1) && covers(wide.pattern, sampleOf(narrow))) return true;
	if (wide.text.length >= narrow.text.length) return wide.text === narrow.text;
	if (!wide.openStart) return wide.openEnd && narrow.text.startsWith(wide.text);
	return wide.openEnd ? narrow.text.includes(wide.text) : narrow.text.endsWith(wide.text);
}
// src/rules/lint/clashes.ts
const MOST_PAIRS = 4e3;
const MOST_SIFTINGS = 4;
const COSTLY_CLASS = /\\[wdsb]|^\(\?i/i;
const MOST_TO_NARROW = 40;
var Clashes = class {
	#shapes = new Map();
	#roughTexts = new Map();
	shapesOf(term) {
		if (!this.#shapes.has(term)) this.#shapes.set(term, shapesOf(term));
		return this.#shapes.get(term);
	}
	mayBeIn(whole) {
		const terms = [];
		const signs = [];
		const hasPair = (term, sign) => {
			if (term.kind === "predicate") {
				signs.push(sign);
				return terms.push(term) ** 2 > MOST_PAIRS || term.field.fixed !== void 0;
			}
			if (!isGroup(term)) return hasPair(term.term, sign !== (term.kind === "not"));
			const start = terms.length;
			const asked = sign === (term.kind === "all");
			return term.terms.some((inner) => {
				const from = terms.length;
				if (hasPair(inner, sign)) return true;
				for (let index = from; index < terms.length; index += 1) for (let earlier = start; earlier < from; earlier += 1) {
					const one = terms[index];
					const other = terms[earlier];
					if (one.field !== other.field) continue;
					if (this.#isPair({
						term: one,
						wanted: signs[index] === asked
					}, {
						term: other,
						wanted: signs[earlier] === asked
					})) return true;
				}
				return false;
			});
		};
		return hasPair(whole, true);
	}
	#isPair(one, other) {
		return needsValue(one) && this.#mayClash(one, other) || needsValue(other) && this.#mayClash(other, one);
	}
	among(parts) {
		let clash = this.sifted(parts);
		if (clash.length === 0 || !isImpossible(clash)) return void 0;
		for (const part of clash.length > MOST_TO_NARROW ? [] : clash.toReversed()) {
			const rest = clash.filter((other) => other !== part);
			if (rest.length > 0 && isImpossible(rest)) clash = rest;
		}
		return clash;
	}
	sifted(parts, subject) {
		let kept = [...parts];
		for (let round = 0; round < MOST_SIFTINGS && kept.length > 0; round += 1) {
			const paired = this.#paired(kept);
			if (paired.size === 0) return [];
			const before = kept.length;
			kept = kept.filter((part) => part === subject ? demandsOf(part.term, part.wanted).some(({ term }) => paired.has(term)) : mayFail(part.term, part.wanted, paired));
			if (kept.length === before) break;
		}
		return kept;
	}
	samplesOf(term) {
		const listsValues = [
			"equals",
			"one_of",
			"number_is",
			"truth_is"
		].includes(term.operator);
		return this.shapesOf(term)?.map(sampleOf) ?? (listsValues && !term.operands?.timePart ? term.values : void 0);
	}
	#paired(parts) {
		const paired = new Set();
		const byField = new Map();
		for (const part of parts) for (const { term, wanted } of demandsOf(part.term, part.wanted)) if (term.field.fixed === void 0) pushTo(byField, term.field, {
			term,
			wanted,
			part
		});
		else if (!meets(term.field.fixed, {
			term,
			wanted
		})) paired.add(term);
		for (const all of byField.values()) {
			if (all[0]?.part === all.at(-1)?.part) continue;
			const needing = all.filter(needsValue);
			if (needing.length * all.length > MOST_PAIRS) {
				for (const { term } of all) paired.add(term);
				continue;
			}
			for (const one of needing) for (const other of all) if (one.part !== other.part && this.#mayClash(one, other)) paired.add(one.term).add(other.term);
		}
		return paired;
	}
	#mayClash(one, other) {
		if (!one.wanted) return !other.wanted ? !meets(ANY_TEXT, other) : other.term.operator === "is_null";
		if (!other.wanted) return this.mayCover(other.term, one.term);
		if (one.term.field.everywhere) return false;
		const ours = this.#anchors(one.term);
		const theirs = this.#anchors(other.term);
		return ours === WHOLE || theirs === WHOLE || (ours & theirs) !== 0;
	}
	mayCover(wide, narrow) {
		if (wide.operator === "is_null") return false;
		if (narrow.operator === "regex") return wide.operator === "exists" || narrow.values.some((value) => wide.values.includes(value));
		if (wide.operator === "regex" && wide.values.some((value) => COSTLY_CLASS.test(String(value)))) return false;
		if (openEndsOf(wide) && openEndsOf(narrow) && wide.values.length * narrow.values.length <= MOST_PAIRS) {
			const text = this.#roughText(wide);
			if (!hasWildcard(text) && !hasAnyLine(this.#roughText(narrow), text)) return false;
		}
		return this.samplesOf(narrow)?.some((sample) => meets(sample, {
			term: wide,
			wanted: true
		})) ?? true;
	}
	#roughText(term) {
		let text = this.#roughTexts.get(term);
		if (text === void 0) this.#roughTexts.set(term, text = roughText(term));
		return text;
	}
	#anchors(term) {
		if (term.operator === "regex" || term.operator === "like_inside") return 0;
		const ends = ({ openStart, openEnd }) => (openStart ? 0 : START) | (openEnd ? 0 : END);
		return this.shapesOf(term)?.reduce((sum, shape) => sum | ends(shape), 0) ?? WHOLE;
	}
};
function hasAnyLine(text, lines) {
	return lines.split("\n").some((line) => text.includes(line));
}
const [START, END, WHOLE] = [
	1,
	2,
	3
];
function needsValue({ term, wanted }) {
	return wanted !== (term.operator === "is_null");
}
function mayFail(term, wanted, paired) {
	if (term.kind === "predicate") return paired.has(term);
	if (!isGroup(term)) return mayFail(term.term, wanted !== (term.kind === "not"), paired);
	const fails = (inner) => mayFail(inner, wanted, paired);
	return term.kind === "all" === wanted ? term.terms.some(fails) : term.terms.every(fails);
}
function isImpossible(goals) {
	return satisfiable({
		...NEVER,
		kind: "all",
		terms: goals.map(termOf)
	}) === false;
}
function askedTwice(goals) {
	const askers = new Map();
	const twice = [];
	for (const goal of goals) {
		for (const { term, wanted } of demandsOf(goal.term, goal.wanted)) {
			if (!wanted || term.field.everywhere || ["is_null", "exists"].includes(term.operator)) continue;
			if ((askers.get(term.field) ?? goal) !== goal) twice.push(term.field);
			askers.set(term.field, goal);
		}
		if (isGroup(goal.term)) twice.push(...goal.term.terms.flatMap((inner) => askedTwice(partsOf$1(inner, goal.wanted))));
	}
	return twice;
}
// src/rules/lint/subject.ts
const MOST_LINES = 8;
const MOST_ITEMS$1 = 3;
const LONGEST_NAME = 160;
function shownTerm(term, wording, held, depth = 0) {
	if (term.kind === "predicate") return wording.predicate(term, held);
	if (term.kind === "named") return term.name;
	if (!isGroup(term)) return `not ${shownTerm(term.term, wording, held, depth)}`;
	if (term.key?.includes(" of ")) return term.key;
	if (depth > 1) return "(…)";
	const items = term.terms.slice(0, 4).map((inner) => shownTerm(inner, wording, held, depth + 1));
	return `(${upTo(items, MOST_ITEMS$1, () => "…").join(term.kind === "all" ? " and " : " or ")})`;
}
function shownGoal({ term, wanted }, wording, held) {
	return `${wanted ? "" : "not "}${shownTerm(term, wording, held)}`;
}
function namedGoals(goals, wording, held) {
	const names = goals.slice(0, 4).map((goal) => `\`${clipped(shownGoal(goal, wording, held), LONGEST_NAME)}\``);
	return upTo(names, MOST_ITEMS$1, () => "more");
}
function goalLines(goals, wording, held) {
	return goals.slice(0, MOST_LINES).map((goal) => [cite(goal.term), `  ${shownGoal(goal, wording, held)}`]);
}
// src/rules/lint/constant.ts
function constantGroups(subject) {
	const found = new Map();
	const answerOf = (term, negated) => {
		if (term.kind === "predicate") return void 0;
		if (term.kind === "named") return answerOf(term.term, negated);
		if (isGroup(term)) {
			const answers = term.terms.map((inner) => answerOf(inner, negated));
			const settling = answers.filter((inner) => inner?.answer === (term.kind === "any"));
			const deciding = settling.length > 0 ? settling : answers.includes(void 0) ? [] : answers;
			if (deciding[0]) return {
				answer: deciding[0].answer,
				causes: deciding.flatMap((inner) => inner?.causes ?? [])
			};
			if (term.terms.length < 2) return void 0;
		} else if (term.term.kind !== "predicate" || term.term.field.fixed === void 0) {
			const inner = answerOf(term.term, !negated);
			return inner && {
				...inner,
				answer: !inner.answer
			};
		}
		const answer = term.kind === "any";
		const clash = found.size < 20 ? subject.clashes.among(partsOf$1(term, !answer)) : void 0;
		if (!clash || isOneDeadValue(clash)) return void 0;
		found.set(term, {
			term,
			answer,
			negated,
			clash
		});
		return {
			answer,
			causes: [term]
		};
	};
	const whole = answerOf(subject.term, false);
	return [...found.values()].map((one) => constantFinding(subject, one, whole?.causes.includes(one.term) === true));
}
function isOneDeadValue([first, second]) {
	return !second && first?.term.kind === "predicate" && first.term.field.fixed === void 0;
}
function doubtOf({ holdsOneValue }, clash) {
	const field = askedTwice(clash).find((one) => !holdsOneValue(one));
	return field && `Unless ${inBackticks(field.path)} holds a list`;
}
function constantFinding(subject, constant, decidesAll) {
	const { rule, wording, noun } = subject;
	const { term, answer, negated, clash } = constant;
	const written = clash.map((goal) => ({
		term: goal.term,
		wanted: goal.wanted !== answer
	}));
	const joint = term.kind === "not" ? "not" : wording.joint(term);
	const fires = answer !== negated;
	const doubt = doubtOf(subject, clash);
	const claim = answer ? `every event meets this ${inBackticks(joint)}` : `no event can meet this ${inBackticks(joint)}`;
	const opening = doubt ? `${doubt}, ${claim}` : `${claim.charAt(0).toUpperCase()}${claim.slice(1)}`;
	const effect = decidesAll ? ` So the ${noun} ${fires ? "matches every event" : "never matches"}.` : negated ? ` So this exclusion ${fires ? "never applies" : "always applies"}.` : "";
	const [cause, cure] = explained(subject, constant, written);
	const alwaysTrue = fires && (answer || decidesAll);
	return {
		level: doubt ? "warning" : levelFor(rule),
		code: doubt ? "suspect/contradiction" : alwaysTrue ? "quiet/always-true" : "quiet/never-true",
		message: `${opening}: ${cause}.${effect} ${cure}`,
		detail: goalLines(written, wording),
		...pointingAt(rule, joint === term.kind ? {
			...term,
			part: `${term.part}.${term.kind}`
		} : term)
	};
}
function explained({ wording }, { term, answer }, written) {
	const names = listed(namedGoals(written, wording));
	if (term.kind === "not" || written.length === 1) return [`${names} ${answer ? "always" : "never"} holds here`, "Correct it, or delete it."];
	const [asked, excluded] = [true, false].map((side) => written.filter(({ wanted }) => wanted === side));
	const opposite = inBackticks(oppositeJoint(term, wording.joint({
		...term,
		key: void 0,
		kind: answer ? "all" : "any"
	})));
	if (answer) return [`one of ${names} always holds`, asked.length === 0 ? `Did you mean ${opposite}?` : "Correct one, or delete it."];
	const whole = asked.filter(({ term: one }) => one.kind === "predicate" && (one.operator === "like" || one.operator === "equals" && one.field.kind === "text"));
	if (excluded.length === 0 && whole.length === 1 && asked.every(({ term: one }) => one.kind === "predicate")) return [`${names} rule each other out`, `Did you mean ${opposite}, or \`contains\` where the whole value is compared?`];
	if (asked.length === 0 || excluded.length === 0) return [`${names} rule each other out`, `Did you mean ${opposite}, or another value?`];
	return [`the exclusion of ${listed(namedGoals(excluded.map((goal) => ({
		...goal,
		wanted: true
	})), wording))} covers all of ${listed(namedGoals(asked, wording))}`, "Narrow the exclusion, or correct a value."];
}
function oppositeJoint({ key }, plain) {
	if (key === void 0) return plain;
	if (!key.includes(" of ")) return key.replace(/\|all\b/, "");
	return key.replace(/^\w+/, (amount) => amount === "all" ? "1" : "all");
}
// src/rules/lint/lists.ts
const LONGEST_COMPARED = 200;
const ONLY_WILDCARDS = /^[*?]*$/m;
function listFaults(subject) {
	const found = [];
	const seen = new Set();
	const check = (terms, anyOf) => {
		const items = [];
		for (const term of terms) {
			const shapes = subject.clashes.shapesOf(term);
			for (let index = 0; index < term.values.length; index += 1) items.push({
				term,
				index,
				shape: shapes?.[index]
			});
		}
		const catchAll = items.find(takesAnything);
		const open = catchAll && catchAllFinding(subject, catchAll, anyOf && items.length > 1);
		if (open) found.push(open);
		if (items.length < 2) return;
		const distinct = withoutRepeats(subject, items, found);
		const notice = anyOf && !catchAll && distinct.length <= LONGEST_COMPARED && coveredNotice(subject, distinct);
		if (notice) found.push(notice);
	};
	const walk = (term) => {
		if (term.kind === "predicate") return mayHaveFault([term], true) ? check([term], true) : void 0;
		if (term.kind === "named" && seen.size === seen.add(term).size) return;
		if (!isGroup(term)) return walk(term.term);
		const members = [];
		for (const inner of term.terms) if (inner.kind === "predicate" && (term.kind === "any" || inner.values.length === 1 && inner.key === term.key)) members.push(inner);
		else walk(inner);
		const lists = members.length < 2 || members.every(isOfOneList) ? [members] : groupBy(members, listKey).values();
		for (const list of lists) if (mayHaveFault(list, term.kind === "any")) check(list, term.kind === "any");
	};
	walk(subject.term);
	return found;
}
function mayHaveFault(terms, anyOf) {
	const first = terms[0];
	if (!first) return false;
	if (terms.length === 1 && first.values.length < 2) return ONLY_WILDCARDS.test(String(first.values[0]));
	const text = terms.length === 1 ? roughText(first) : terms.map(roughText).join("\n");
	const lines = text.split("\n");
	if (ONLY_WILDCARDS.test(text) || new Set(lines).size < lines.length) return true;
	if (!anyOf || lines.length > LONGEST_COMPARED) return false;
	if (hasWildcard(text)) return standsTwice(text, lines.map(longestPiece), "", "");
	const ends = terms.length === 1 ? openEndsOf(first) : {
		openStart: true,
		openEnd: true
	};
	if (!ends?.openStart && !ends?.openEnd) return false;
	return standsTwice(`\n${text}\n`, lines, ends.openStart ? "" : "\n", ends.openEnd ? "" : "\n");
}
function longestPiece(line) {
	return line.split(/\\?[*?]/).reduce((longest, piece) => piece.length > longest.length ? piece : longest);
}
function standsTwice(text, lines, before, after) {
	return lines.some((line) => {
		const piece = before + line + after;
		return text.includes(piece, text.indexOf(piece) + 1);
	});
}
const listKey = ({ field, key }) => key ?? field.path;
const isOfOneList = (term, _, all) => term.key !== void 0 && term.key === all[0]?.key;
const valueOf$3 = ({ term, index }) => term.values[index] ?? "";
const placeOf$1 = ({ term, index }) => ({
	...term,
	at: term.valuesAt[index] ?? term.at
});
const shown$1 = ({ wording }, item) => wording.value(item.term.field, valueOf$3(item));
function takesAnything({ shape }) {
	if (!shape || !(shape.openStart || shape.openEnd)) return false;
	return shape.pattern?.every((part) => part === 0 || part === 1) ?? shape.text === "";
}
function catchAllFinding(subject, item, besideOthers) {
	const value = String(valueOf$3(item));
	const least = item.shape?.text.length ?? 0;
	if (!besideOthers && (value.includes("*") || least > 1)) return void 0;
	const certain = besideOthers && least <= 1;
	const texts = least > 1 ? `any text of ${least} characters or more` : "any text";
	const effect = certain ? ", so the other values of this list do not count" : "";
	const cure = value === "" ? "Delete it. To ask for an empty field, compare the whole value." : `For the character itself, write \`\\${value.includes("?") ? "?" : "*"}\`.`;
	return {
		level: certain ? levelFor(subject.rule) : "warning",
		code: certain ? "quiet/always-true" : "suspect/matches-anything",
		message: `Here ${shown$1(subject, item)} matches ${texts}${effect}. ${cure}`,
		...pointingAt(subject.rule, placeOf$1(item))
	};
}
function withoutRepeats(subject, items, found) {
	const firsts = new Map();
	const usual = items[0] && mannerOf(items[0]);
	const distinct = [];
	for (const item of items) {
		const { shape } = item;
		const value = shape?.text ?? valueOf$3(item);
		const manner = mannerOf(item);
		const key = manner === usual ? value : `\udc10${manner} ${value}`;
		const first = firsts.get(key);
		if (!first) {
			firsts.set(key, item);
			distinct.push(item);
		} else if (found.length < 20) {
			const spelling = valueOf$3(first) === valueOf$3(item) ? "" : `, since ${shown$1(subject, first)} matches the same`;
			found.push({
				level: "warning",
				code: "suspect/duplicate-value",
				message: `${shown$1(subject, item)} is listed twice${spelling}. Delete it, or write the value that was meant.`,
				detail: [[cite(placeOf$1(first)), "  has it too"]],
				...pointingAt(subject.rule, placeOf$1(item))
			});
		}
	}
	return distinct;
}
function mannerOf({ term, shape }) {
	if (!shape) return term.operator === "one_of" ? "equals" : term.operator;
	return shape.openStart ? shape.openEnd ? "inside" : "end" : shape.openEnd ? "start" : "whole";
}
function coveredNotice(subject, items) {
	const open = items.filter(({ shape }) => shape && (shape.openStart || shape.openEnd || shape.pattern));
	const pairs = [];
	for (const item of open.length > 0 ? items : []) for (const other of open) {
		if (other === item || !item.shape || !includes(other.shape, item.shape)) continue;
		pairs.push([item, other]);
		break;
	}
	const [narrow, wide] = pairs[0] ?? [];
	if (!narrow || !wide) return void 0;
	const more = pairs.length > 1 ? ` The same goes for ${counted$1(pairs.length - 1, "more value")} of this list.` : "";
	return {
		level: "notice",
		code: "suspect/covered-value",
		message: `${shown$1(subject, narrow)} adds nothing: ${shown$1(subject, wide)} matches all that it does.${more}`,
		detail: pairs.slice(1, 6).map(([one, other]) => [cite(placeOf$1(one)), `  ${shown$1(subject, one)} is covered by ${shown$1(subject, other)}`]),
		...pointingAt(subject.rule, placeOf$1(narrow))
	};
}
// src/rules/lint/swallowed.ts
const MOST_STEPS = 2e4;
function swallowedAlternatives(subject) {
	const { clashes } = subject;
	const found = [];
	let steps = MOST_STEPS;
	const affords = (goals) => found.length < 20 && steps > 0 && (steps -= goals.reduce((sum, { term }) => sum + demandsOf(term, true).length, 0)) > 0;
	const isUnreachable = (own, context, term, index) => {
		const clash = context.length > 0 && affords(context) ? clashes.among([...own, ...context]) : void 0;
		const around = clash?.filter((goal) => !own.includes(goal)) ?? [];
		if (clash && around.length > 0 && around.length < clash.length) found.push({
			term,
			index,
			clash,
			around
		});
		return clash !== void 0;
	};
	const checkValues = (term, context) => {
		const rivals = context.flatMap((goal) => demandsOf(goal.term, goal.wanted)).filter((demand) => !demand.wanted && demand.term.field === term.field && clashes.mayCover(demand.term, term));
		for (const [index, sample] of clashes.samplesOf(term)?.entries() ?? []) {
			if ((steps -= rivals.length / 16) < 0 || rivals.every((demand) => meets(sample, demand))) continue;
			const single = {
				...term,
				values: term.values.slice(index, index + 1)
			};
			isUnreachable([{
				term: single,
				wanted: true
			}], context, term, index);
		}
	};
	const check = (parts, outer) => {
		const all = [...parts, ...outer];
		for (const part of parts) {
			const { term, wanted } = part;
			if (!wanted || term.kind === "predicate" && term.values.length < 2) continue;
			const context = all.length > 1 && affords(all) ? clashes.sifted(all, part).filter((goal) => goal !== part) : [];
			if (term.kind === "predicate" && context.length > 0) checkValues(term, context);
			for (const branch of isGroup(term) ? term.terms : []) {
				const own = partsOf$1(branch, true);
				if (!isUnreachable(own, context, branch)) check(own, context);
			}
		}
	};
	check(partsOf$1(subject.term, true), []);
	return inEveryUse(found, subject.term).flatMap((one) => unreachableFinding(subject, one) ?? []);
}
function inEveryUse(found, whole) {
	return found.filter((one) => {
		const same = found.filter(({ term, index }) => term === one.term && index === one.index);
		let uses = 0;
		visit(whole, (term) => uses += Number(term === one.term));
		return same[0] === one && same.length === uses;
	});
}
function unreachableFinding(subject, { term, index, clash, around }) {
	const { rule, wording, noun } = subject;
	const isValue = term.kind === "predicate" && index !== void 0;
	const held = isValue ? term.values[index] : void 0;
	const name = isValue ? wording.value(term.field, held ?? "") : `The branch ${inBackticks(shownTerm(term, wording))}`;
	const place = {
		detail: goalLines(around, wording, held),
		...pointingAt(rule, isValue ? {
			...term,
			at: term.valuesAt[index] ?? term.at
		} : term)
	};
	if (doubtOf(subject, clash)) return void 0;
	const exclusions = around.filter(({ wanted }) => !wanted).map((goal) => ({
		...goal,
		wanted: true
	}));
	if (exclusions.length > 0) return {
		level: "warning",
		code: "suspect/swallowed",
		message: `${name} can never make the ${noun} match: the exclusion of ${listed(namedGoals(exclusions, wording, held))} covers it. Narrow the exclusion, or delete this ${isValue ? "value" : "branch"}.`,
		...place
	};
	if (isValue) return void 0;
	const message = `${name} can never make the ${noun} match: it cannot hold together with ${listed(namedGoals(around, wording))}. Correct one, or delete the branch.`;
	return {
		level: levelFor(rule),
		code: "quiet/never-true",
		message,
		...place
	};
}
// src/rules/lint/logic.ts
function logicFaults(subject) {
	const inLists = listFaults(subject);
	if (!subject.clashes.mayBeIn(subject.term)) return inLists;
	const constant = constantGroups(subject);
	return inLists.concat(constant.length > 0 ? constant : swallowedAlternatives(subject));
}
// src/rules/lint/values/slip.ts
const PROPERTIES = /(?:[&!]\S*\s+)*/y;
const STYLES = {
	"'": "single",
	"\"": "double",
	"|": "block",
	">": "block",
	"*": "alias"
};
function sourceAt(text, start) {
	const at = start + matchAt(PROPERTIES, text, start).length;
	return {
		style: STYLES[text.charAt(at)] ?? "plain",
		text,
		at
	};
}
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text)?.[0] ?? "";
}
function spelt(value) {
	return `\`'${visible(clipped(value, 160)).replaceAll("'", "''")}'\``;
}
function hasWildcards({ operator }) {
	return operator.startsWith("like");
}
function anchorsOf({ operator }) {
	const whole = operator === "equals" || operator === "one_of" || operator === "like";
	return {
		start: whole || operator === "starts_with" || operator === "like_start",
		end: whole || operator === "ends_with" || operator === "like_end"
	};
}
function holdsPath({ field }) {
	return /(?:image|imageloaded|path|file_?name|directory|processname|targetobject|executable)$/i.test(field.path);
}
// src/rules/lint/values/backslashes.ts
const code = "suspect/backslash";
const DOUBLE_QUOTED = /"(?:[^"\\]|\\.){0,2000}"/sy;
const LETTERS = "0abtnvfreNLP_";
const CHARACTERS = "\0\x07\b	\n\v\f\r\x1B\u2028\u2029\xA0";
function controlEscape({ term, source }) {
	if (source.style !== "double") return void 0;
	const written = matchAt(DOUBLE_QUOTED, source.text, source.at).slice(1, -1);
	for (const { 1: letter = "", index } of written.matchAll(/\\(.)/gs)) {
		const character = CHARACTERS[LETTERS.indexOf(letter)];
		if (character === void 0) continue;
		const after = written.slice(index + 2, index + 4);
		const inWord = /^[a-z]/.test(after) && term.operator !== "regex";
		const inName = holdsPath(term) || /^(?:[a-zA-Z]:|[A-Z][A-Z\d -]+$|$)/.test(written.slice(0, index)) || /(?:user|name)$/i.test(term.field.path);
		if ("tnr".includes(letter) ? !inWord || !inName : "0e".includes(letter) && !inWord) continue;
		const message = `In double quotes, \`\\${letter}\` is ${characterName(character)}, and no backslash. Write ${spelt(written.replace(/\\(["\\])/g, "$1"))}.`;
		return {
			code,
			message
		};
	}
}
function backslashCount({ term, value, source }) {
	if (!value.includes("\\") || term.operator === "regex") return void 0;
	if (!hasWildcards(term)) {
		if (!(/[\w:$]\\\\(?!\\)/.test(value) && !/(?<!\\)\\(?!\\)/.test(value))) return void 0;
		const why = source.style === "double" ? "Four backslashes in double quotes are two" : "Only double quotes make one backslash of two";
		return {
			code,
			message: `${why}, so this value has both. Write ${spelt(value.replaceAll("\\\\", "\\"))}.`
		};
	}
	if (anchorsOf(term).start && /^\\\\(?:[\w.$-]+|\\?[?*])\\/.test(value)) {
		const message = `Two backslashes stand for one, so this value starts with one. For a network or device path, write ${spelt(`\\\\${value}`)}.`;
		return {
			code,
			message
		};
	}
	if (holdsPath(term) && /^[a-z]:\\{4}\w/i.test(value)) {
		const message = `Four backslashes stand for two, where a path has one. Write ${spelt(value.replaceAll("\\".repeat(4), "\\"))}.`;
		return {
			code,
			message
		};
	}
	if (!holdsPath(term) && !(anchorsOf(term).start && /^[a-z]:\\\S*$/i.test(value))) return void 0;
	const meant = value.replace(/(?<!\\)(?:\\\\)?\\\*/g, "\\\\*");
	const message = `\`\\*\` is a star itself, and no backslash before a wildcard. Write ${spelt(meant)}.`;
	return meant === value ? void 0 : {
		code,
		message
	};
}
function idleAnchors({ term, value }) {
	if (term.operator === "regex") return void 0;
	const [, name] = /^\^([\w-]+)\$$/.exec(value) ?? [];
	const meant = name ?? value.replace(/\\(\.[a-z\d]{2,4})\$$/i, "$1").replace(/^\^/, "");
	if (name === void 0 && !/\\\.[a-z\d]{2,4}\$$/i.test(value)) return void 0;
	return {
		code: "suspect/wildcard",
		message: `This value is no regular expression, so ${value.startsWith("^") ? "`^` and `$` are ordinary characters" : "`$` is an ordinary character"} in it. Write ${spelt(meant)}.`
	};
}
function idleWildcard({ term, value }) {
	if (!value.includes("*") || hasWildcards(term) || term.operator === "regex") return void 0;
	if (/(?:^|\s)\*(?:\s|$)|\*\*|^\/\*|\*\/$|\*\/\*/.test(value) || !/[a-z\d]/i.test(value)) return void 0;
	const [, open = "", core = "", close = ""] = /^(\^?\.\*|\*)?(.*?)(\*)?$/s.exec(value) ?? [];
	if (/\s/.test(value) && open === "" && !/\w\.?\*$/.test(value)) return void 0;
	const { start, end } = anchorsOf(term);
	const [atStart, atEnd] = [start && open === "", end && close === ""];
	const operator = atStart ? "starts_with" : atEnd ? "ends_with" : "contains";
	const [head = "", ...rest] = core.split("*");
	const tail = rest.pop();
	const parts = tail === void 0 ? [[operator, open.includes(".") && close ? core.replace(/\.$/, "") : core]] : [
		[atStart ? "starts_with" : "contains", head],
		...rest.slice(0, 2).map((part) => ["contains", part]),
		[atEnd ? "ends_with" : "contains", tail]
	];
	return {
		code: "suspect/wildcard",
		message: `\`*\` is an ordinary character here, and no wildcard. Write ${parts.map(([name, text = ""]) => `\`${name}: ${spelt(text).slice(1)}`).join(" and ")}${parts.length > 1 ? ", under `all`" : term.values.length > 1 ? ", as a condition of its own under `any`" : ""}.`
	};
}
// src/rules/lint/values/characters.ts
const MOST_NAMED$1 = 3;
const LONGEST_CLASS = 100;
const CODES = {
	unseen: "suspect/invisible-character",
	space: "suspect/invisible-character",
	dash: "suspect/lookalike",
	letter: "suspect/lookalike",
	quote: "suspect/quote"
};
function edgeSpace({ term, value, source }) {
	const code = "suspect/white-space";
	if (source.style === "block" && value.endsWith("\n")) {
		const mark = source.text.charAt(source.at);
		return {
			code,
			message: `After \`${mark}\`, the value keeps its final line break, which the event must then have too. Write \`${mark}-\`.`
		};
	}
	if (hasWildcards(term) && /(?:command_?line|user.?agent)$/i.test(term.field.path)) return void 0;
	const { start, end } = anchorsOf(term);
	const cut = start ? value.trimStart() : value;
	const meant = end ? cut.trimEnd() : cut;
	const escaped = source.style === "double" && !/^ | $/.test(value);
	if (meant === value || meant.trim() === "" || escaped) return void 0;
	const edge = cut === value ? "ends" : "starts";
	return {
		code,
		message: `${spelt(value)} ${edge} with white space, so it matches only text that ${edge} so too. Write ${spelt(meant)}.`
	};
}
function oddCharacter({ term, value, source, isInRule }) {
	if (!/[^ -~]/.test(value) || !/[a-z\d].*[a-z\d]/is.test(value.slice(0, 1e3))) return void 0;
	const characters = [...value];
	const foreign = characters.some((one) => one > "ͯ" && !lookalikeOf(one));
	const typed = (source.style === "double" ? source.text.slice(source.at, source.at + 10 * value.length) : void 0)?.split("\n", 1)[0];
	const found = new Map();
	const meant = characters.map((character, index) => {
		const like = lookalikeOf(character);
		if (!like || character === "\n" || typed?.includes(character) === false) return character;
		const [before = " ", after = " "] = [characters[index - 1], characters[index + 1]];
		if (character === "	" || !isAccidental(like, before, after, foreign)) return character;
		if (like.kind === "dash" && term.key?.includes("|windash")) return character;
		if (term.operator === "regex" && isInClass(characters, index)) return character;
		found.set(character, like);
		return like.plain;
	});
	const [first] = found.values();
	if (!first) return void 0;
	const plain = meant.join("");
	if (isInRule(plain)) return void 0;
	const enclosed = first.kind === "quote" && source.style === "plain" && /^(['"]).*\1$/.test(asRead(value));
	const names = listed([...found.keys()].slice(0, MOST_NAMED$1).map(characterName));
	const what = first.kind === "unseen" ? "cannot be seen" : `only looks like ${first.kind === "space" ? "a space" : `\`${first.plain}\``}`;
	const message = `This value holds ${names}${found.size === 1 ? `, which ${what}` : ""}. Write ${spelt(enclosed ? plain.slice(1, -1) : plain)}.`;
	return {
		code: CODES[first.kind],
		message
	};
}
function isAccidental({ kind }, before, after, foreign) {
	if (foreign) return false;
	if (kind === "dash") return /\S/.test(after);
	if (kind === "quote") return !/\p{L}/u.test(before) || !/\p{L}/u.test(after);
	return kind !== "letter" || /[a-z]/i.test(before + after);
}
function isInClass(characters, index) {
	const before = characters.slice(Math.max(0, index - LONGEST_CLASS), index);
	return before.lastIndexOf("[") > before.lastIndexOf("]");
}
// src/rules/lint/values/punctuation.ts
const MOST_ITEMS = 3;
const REST_OF_LINE = /[^\r\n]*/y;
const WHITE_SPACE = /\s*/y;
const CUT = / #(?!rulegate-ignore|TODO|FIXME)(?:[^\s#](?:(?! #).){0,200}|$)/my;
const COMMA_LIST = /^[a-z\d_.-]+(?:,|(?:, [a-z\d_.-]+)+,?)$/;
const TWO_NAMES = /^[a-z][a-z\d_.-]* [a-z][a-z\d_.-]*$/;
const TWO_FILES = /^[\\/][\w.-]+\.[a-z\d]{2,4} [\\/][\w.-]+\.[a-z\d]{2,4}$/i;
const FEWEST_NAMES = 5;
function joinedValues({ value, source }) {
	const code = "suspect/joined-values";
	if (source.style !== "plain") return void 0;
	const lines = source.text.startsWith(value, source.at) ? [value] : linesOf(value, source);
	const meant = lines.map((line) => line.replace(/^-\s*/, "").replace(/^(['"])(.*)\1$/, "$2"));
	if (/^-(['"]).*\1$/.test(lines[0] ?? "") || lines.length > 1 && lines.slice(1).every((line) => /^-\S/.test(line))) {
		if (lines.length > 1 && followsKey(source)) return void 0;
		return {
			code,
			message: `A dash with no space after it starts no list item, so the value is ${spelt(value)}. Put a space after each dash, for ${items(meant)}.`
		};
	}
	if (lines.length < 2 || followsKey(source) && !lines[1]?.startsWith("- ")) return void 0;
	const cure = lines[1]?.startsWith("- ") ? "Line up the dashes" : inBrackets(source) ? "Put a comma between the items" : "Start each item with a dash and a space";
	return {
		code,
		message: `This runs over ${lines.length} lines, and reads as one value, ${spelt(value)}. ${cure}, for ${items(meant)}. If it is one value, put it in quotes.`
	};
}
function joinedNames({ term, value, source }) {
	const { start, end } = anchorsOf(term);
	if (source.style !== "plain" || followsKey(source)) return void 0;
	const code = "suspect/joined-values";
	const reads = `${spelt(value)} is one value`;
	if (holdsPath(term) && TWO_FILES.test(value)) return {
		code,
		message: `${reads}, with two names of files. Write ${items(value.split(" "))} as two items.`
	};
	if (!start || !end) return void 0;
	if (COMMA_LIST.test(value)) return {
		code,
		message: `After a dash, a comma separates nothing, so ${reads}. Write ${items(value.split(/, ?/).filter(Boolean))}, with a dash for each item.`
	};
	if (term.values.length < FEWEST_NAMES || !TWO_NAMES.test(value) || !inBrackets(source)) return void 0;
	if (term.values.some((other) => other !== value && String(other).includes(" "))) return void 0;
	return {
		code,
		message: `${reads}, and the only one in its list with a space. Put a comma between ${items(value.split(" "))}. If it is one value, put it in quotes.`
	};
}
function items(values) {
	return listed(upTo(values.slice(0, 4).map(spelt), MOST_ITEMS, () => "the rest"));
}
function linesOf(value, { text, at }) {
	const lines = [];
	for (let [rest, offset] = [value, at]; rest !== "";) {
		const written = matchAt(REST_OF_LINE, text, offset);
		const line = written.trimEnd();
		if (line === "" || text.startsWith(rest, offset)) return [...lines, rest];
		lines.push(line);
		rest = rest.slice(line.length).trimStart();
		offset += written.length + matchAt(WHITE_SPACE, text, offset + written.length).length;
	}
	return lines;
}
function followsKey({ text, at }) {
	return /:[ \t]+$/.test(text.slice(Math.max(0, at - 80), at));
}
function inBrackets({ text, at }) {
	return /[[,]\s*$/.test(text.slice(Math.max(0, at - 200), at).replace(/\s#.*/g, ""));
}
function cutValue({ value, source: { style, text, at } }) {
	const rest = style === "plain" && text.startsWith(value, at) && matchAt(CUT, text, at + value.length);
	if (!rest) return void 0;
	return {
		code: "suspect/cut-value",
		message: `${inBackticks(rest.trim())} is a comment, so the value is only ${spelt(value)}. Write ${spelt(value + rest)}, or put a space after the \`#\` of a comment.`
	};
}
function strayQuote({ value, source: { style } }) {
	if (style !== "plain" || !/^[^'"]+['"]$/.test(value)) return void 0;
	return {
		code: "suspect/quote",
		message: `This value has no opening quote, so the closing one is part of it. Write ${spelt(value.slice(0, -1).replace(/^[`´‘’“”]/, ""))}.`
	};
}
function octalNumber(value, { text, at }) {
	const written = matchAt(/[-+]?0\d+(?![\w.])/y, text, at);
	if (written === "" || Number(written) === value) return void 0;
	return {
		code: "suspect/number",
		message: `With its leading zero, \`${written}\` is octal, and reads as ${value}. Write \`${Number(written)}\`, or \`${value}\` if that is meant.`
	};
}
// src/rules/lint/values/values.ts
const MOST_FLAGGED = 200;
const CHECKS$1 = [
	joinedValues,
	cutValue,
	joinedNames,
	controlEscape,
	oddCharacter,
	strayQuote,
	edgeSpace,
	backslashCount,
	idleWildcard,
	idleAnchors
];
const TELLTALE = /[^ -)+-~]|\\\\|^ |[ '"$]$/;
const TEXT_OPERATORS = /^(?:like|equals|one_of|contains|starts_with|ends_with|regex)/;
function flaggedValues(whole) {
	const found = [];
	let all;
	const isInRule = (value) => (all ??= new Set(predicatesOf(whole).flatMap(({ values }) => values))).has(value);
	visit(whole, (term) => {
		if (term.kind !== "predicate") return;
		const { values, valuesAt, file } = term;
		for (let index = 0; index < valuesAt.length && index < values.length && found.length < MOST_FLAGGED; index += 1) {
			const value = values[index];
			const at = valuesAt[index];
			const slip = isOrdinary(value, file.text, at) ? void 0 : slipIn(term, value, at, isInRule);
			if (slip) found.push({
				...slip,
				term,
				value,
				at
			});
		}
	});
	return found;
}
function isOrdinary(value, text, at) {
	if (typeof value !== "string") return text[at] !== "0" && text[at + 1] !== "0";
	if (TELLTALE.test(value)) return false;
	const end = at + value.length;
	if (text[at] === "'" || text[at] === "\"") return text[end + 1] === text[at];
	return text.startsWith(value, at) && text[end + 1] !== "#" && !/[ ,]/.test(value);
}
function slipIn(term, value, at, isInRule) {
	const source = sourceAt(term.file.text, at);
	if (typeof value === "number") return term.field.kind === "number" ? octalNumber(value, source) : void 0;
	if (typeof value !== "string" || !TEXT_OPERATORS.test(term.operator)) return void 0;
	const written = {
		term,
		value,
		source,
		isInRule
	};
	for (const check of CHECKS$1) {
		const slip = check(written);
		if (slip) return slip;
	}
}
function valueFaults(rule, whole, known = []) {
	const found = new Map();
	for (const { term, at, code, message } of flaggedValues(whole)) {
		if (found.size >= 20) break;
		const place = pointingAt(rule, {
			...term,
			at
		});
		if (code === "suspect/white-space" || code === "suspect/wildcard") {
			if (known.some(({ line, column }) => line === place.line && column === place.column)) continue;
		}
		found.set(at, {
			level: "warning",
			code,
			message,
			...place
		});
	}
	return [...found.values()];
}
// src/seagull/lint/alternatives.ts
const MOST_TRIED = 100;
function keyOf$1(operator, value) {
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
		const covered = (question) => exactly.has(keyOf$1(question.operator, question.value)) || loosely.some((other) => implies(question, other));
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
			for (const value of term.values) exactly.add(keyOf$1(term.operator, value));
			if (!isExact(term.operator) && loosely.length < MOST_TRIED) loosely.push(term);
		} else if (!isGroup(term)) {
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
	].includes(other.operator)) && meets(value, {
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
		else if (!isGroup(term)) check(term.term, !negated, term.term.kind === "not" ? void 0 : among, term);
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
			level: harmless ? "warning" : levelFor(rule),
			code: harmless ? "quiet/dead-alternative" : "quiet/dead-condition",
			message: messageFor$1(term, value, dead, {
				negated,
				harmless,
				cancels
			}),
			...pointingAt(rule, {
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
	return `${cause}${effect} Write ${forms.length > 3 ? `${forms[0]} up to ${forms.at(-1)}, under \`any\`` : listed(forms, "or")}.`;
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
	return dead.concat(rule.stages.flatMap(({ term }) => logicFaults({
		rule,
		term,
		noun,
		wording: WORDING,
		holdsOneValue: () => true,
		clashes: new Clashes()
	}).concat(valueFaults(rule, term, dead))));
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
		detail: what.map(visible),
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
	const cause = written > LARGEST_REQUEST ? `The rule files together exceed the ${formatNumber(LARGEST_REQUEST)} bytes that production takes in one request.` : `With its cases, and its aliases written out, the ruleset is estimated at over the ${formatNumber(LARGEST_RULESET)} bytes that production stores.`;
	return [{
		level: written > LARGEST_REQUEST && rules.every(({ cases }) => cases.every(({ kind }) => kind === "event")) && base !== void 0 && base.files.length > 0 && writtenSize(base) <= LARGEST_REQUEST ? "error" : "warning",
		code: "quiet/too-large-to-publish",
		message: `${cause} It could not be published whole.`
	}];
}
function writtenSize({ files }) {
	return sumUpTo(files, ({ source }) => byteLength(source.text), LARGEST_REQUEST);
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
		size += sizeOf$1(test.name) + sizeOf$1(test.description);
		for (const path of test.evidence) size += sizeOf$1(path);
		for (const path in test.event) size += sizeOf$1(path) + sizeOf$1(String(test.event[path]));
	}
	return size;
}
function sizeOf$1(text) {
	return byteLength(text) + FRAME;
}
// src/rules/read/case-reader.ts
var CaseReader = class extends Reader {
	spent = {
		events: 0,
		steps: 0,
		checks: 0
	};
	eventUnder(keys, key) {
		const part = `${keys.part}.${key}`;
		const node = keys.get(key);
		const entries = (node && entriesOf(this, node, part)) ?? [];
		if (entries.length > this.mostFields) keys.refuse(key, `has ${entries.length} fields, and the engine allows ${this.mostFields}.`, "refused/too-many");
		return this.event(entries, part, false);
	}
};
// src/rules/read/constraints.ts
function every(...constraints) {
	return (text) => {
		for (const constraint of constraints) {
			const fault = constraint(text);
			if (fault !== void 0) return fault;
		}
	};
}
const filled = (text) => isBlank(text) ? `is ${text === "" ? "missing" : "blank"}.` : void 0;
function atMost(bytes) {
	return (text) => text.length * 3 <= bytes || byteLength(text) <= bytes ? void 0 : `is ${formatNumber(byteLength(text))} bytes long, and the engine allows ${formatNumber(bytes)}. Shorten it.`;
}
function optional(constraint) {
	return (text) => text === "" ? void 0 : constraint(text);
}
function among(words) {
	return (text) => {
		if (words.includes(text)) return void 0;
		const accepted = listed(words.map(inBackticks), "or");
		return text === "" ? `is missing. Write ${accepted}.` : `takes ${accepted}, not ${inBackticks(text)}.${didYouMean(text, words)}`;
	};
}
function matching(pattern, form) {
	return (text) => pattern.test(text) ? void 0 : `must be ${form}, not ${quoted(text)}.`;
}
// src/rules/read/timeline-budget.ts
const MOST_FILE_EVENTS = 1e6;
const MOST_FILE_STEPS = 1e5;
const MOST_FILE_CHECKS = 5e7;
const TEXT_PER_CHECK = 16;
const SCANNING = new Set([
	"contains",
	"like_inside",
	"regex"
]);
const MOST = {
	events: MOST_FILE_EVENTS,
	steps: MOST_FILE_STEPS
};
function charge(reader, test, unit, count) {
	const reported = reader.spent[unit] > MOST[unit];
	reader.spent[unit] += count;
	if (reader.spent[unit] <= MOST[unit]) return true;
	if (reported) reader.refusals += 1;
	else refuse(reader, test.offset("name"), test.part, `have more than ${formatNumber(MOST[unit])} ${unit}`);
	return false;
}
function chargeChecks(reader, stages, cases) {
	const timelines = cases.filter((test) => test.kind === "timeline");
	if (timelines.length === 0) return;
	let conditions = 0;
	const searches = new Map();
	for (const stage of stages) visit(stage.term, (term) => {
		conditions += 1;
		if (term.kind !== "predicate" || !SCANNING.has(term.operator)) return;
		searches.set(term.field.path, (searches.get(term.field.path) ?? 0) + term.values.length);
	});
	for (const { shared, steps, at, part } of timelines) {
		reader.spent.checks += conditions * steps.length;
		for (const [path, count] of searches) {
			const length = steps.reduce((sum, { event }) => sum + String(event[path] ?? shared.event[path] ?? "").length, 0);
			reader.spent.checks += count * length / TEXT_PER_CHECK;
		}
		if (reader.spent.checks <= 5e7) continue;
		return refuse(reader, at, part, `try a condition on a step more than ${formatNumber(MOST_FILE_CHECKS)} times`);
	}
}
function refuse(reader, at, part, excess) {
	const message = `With this case, the timelines of the file ${excess}, which is the limit. Split the file.`;
	reader.refuse("limit/timelines", at, part, message);
}
// src/rules/read/steps.ts
const MOST_EVENTS = 8192;
const STEP_KEYS = [
	"at",
	"after",
	"repeat",
	"every"
];
const TOO_MANY = `A timeline may have ${formatNumber(MOST_EVENTS)} events, and this step takes it past that. Shorten it.`;
const NO_FIELDS$2 = {
	event: {},
	eventAt: []
};
function readSteps(reader, test) {
	const before = reader.refusals;
	const items = test.list("events");
	if (items?.length === 0) test.refuse("events", "needs at least one step, such as `- { repeat: 20, every: 1s }`.");
	if (!items || !charge(reader, test, "steps", Math.min(items.length, 8192))) return void 0;
	const steps = [];
	let previous;
	let total = 0;
	for (const [index, node] of items.entries()) {
		const part = `${test.part}.events[${index}]`;
		const step = readStep(reader, node, part, previous);
		total += step?.repeat ?? 1;
		if (total > 8192) return reader.refuse("refused/too-many", node.at, part, TOO_MANY);
		if (step) steps.push(step);
		previous = step ? step.time + BigInt(step.repeat - 1) * step.every : 0n;
	}
	return reader.refusals === before && charge(reader, test, "events", total) ? steps : void 0;
}
function readStep(reader, node, part, previous) {
	const entries = entriesOf(reader, node, part, "A step");
	if (!entries) return void 0;
	const written = entries.filter(({ key }) => !STEP_KEYS.includes(key));
	const fields = written.filter((entry) => !isSlip$1(reader, entry, part));
	if (fields.length > reader.mostFields) reader.refuse("refused/too-many", node.at, part, `A step may set ${reader.mostFields} fields, not ${fields.length}.`);
	const { event, eventAt } = fields.length === 0 ? NO_FIELDS$2 : reader.event(fields, part, true);
	if (fields.length < written.length) return void 0;
	const keys = new Keys(reader, entries, node.at, part);
	const time = readTime(reader, keys, previous) ?? 0n;
	return {
		at: node.at,
		event,
		eventAt,
		time,
		repeat: readRepeat(keys) ?? 1,
		every: span(keys, "every") ?? 0n
	};
}
function isSlip$1(reader, { key, at }, part) {
	if (reader.isField(key)) return false;
	const meant = key === "event" ? void 0 : nearest(key, STEP_KEYS);
	if (meant === void 0 && key !== "event") return false;
	const cure = meant ? `Did you mean ${inBackticks(meant)}?` : "Write its fields beside `at` or `after`.";
	reader.refuse("refused/unknown-key", at, `${part}.${key}`, `A step has no key ${inBackticks(key)}. ${cure}`);
	return true;
}
function span(keys, key) {
	const time = keys.duration(key);
	if (time === void 0 || time >= 0n) return time;
	return keys.refuse(key, "must be zero or more. To write a late event, give it an earlier `at`.");
}
function readTime(reader, keys, previous) {
	if (keys.get("after")) {
		if (keys.get("at")) return keys.refuse("after", "cannot go with `at`: a step has one time. Delete one of them.");
		if (previous === void 0) return keys.refuse("after", "has no event to follow in the first step. Write `at`.");
		return previous + (span(keys, "after") ?? 0n);
	}
	if (keys.get("at") || previous === void 0) return span(keys, "at");
	return reader.refuse("refused/missing-key", keys.at, keys.part, "This step needs `at`, the time since the start, or `after`, the time since the event before.");
}
function readRepeat(keys) {
	if (!keys.get("repeat")) return keys.get("every") && keys.refuse("repeat", "is missing: it goes with `every`.");
	if (!keys.get("every")) keys.refuse("every", "is missing: say how far apart the events are. `0s` makes ties.");
	const repeat = keys.whole("repeat");
	if (repeat === void 0) return void 0;
	return repeat < 1n ? keys.refuse("repeat", "must be 1 or more.") : Number(repeat);
}
// src/rules/read/timeline.ts
const TIMELINE_KEYS = [
	"events",
	"shared",
	"fires_on",
	"detections"
];
const ONLY_FOR_A_MATCH = "describes a match, so it cannot go with `expect: no_match`. Delete it.";
function timelineKeyOf(test) {
	return test.kind === "mapping" ? test.entries.find(({ key }) => TIMELINE_KEYS.includes(key)) : void 0;
}
function readTimeline(reader, keys, first, expect) {
	const part = `${keys.part}.${first.key}`;
	if (!reader.timelines) {
		const message = `${inBackticks(first.key)} belongs to a timeline case, which the engine rejects, so this tree cannot be deployed as it is. Either set \`timelines: true\` and deploy the copy that \`rulegate export\` writes, or give the case one \`event\`.`;
		return reader.refuse("refused/timeline", first.at, part, message);
	}
	if (keys.get("event")) {
		const message = keys.entry("events") ? "A case has either `event` or `events`, not both. Fields that all the events have go under `shared`." : `${inBackticks(first.key)} goes only with \`events\`, and this case has one \`event\`. Delete it, or write a timeline.`;
		return reader.refuse("refused/unknown-key", first.at, part, message);
	}
	const shared = reader.eventUnder(keys, "shared");
	const steps = readSteps(reader, keys);
	const total = steps?.reduce((sum, step) => sum + step.repeat, 0);
	if (expect === "no_match") {
		for (const key of ["fires_on", "detections"]) if (keys.get(key)) keys.refuse(key, ONLY_FOR_A_MATCH);
		return steps && {
			shared,
			steps
		};
	}
	const firesOn = keys.get("fires_on") && readFiresOn(reader, keys, total ?? 1e400);
	const detections = keys.get("detections") && keys.whole("detections");
	if (detections !== void 0 && detections < 1n) keys.refuse("detections", "must be 1 or more. For none, write `expect: no_match` and delete it.");
	return steps && {
		shared,
		steps,
		firesOn,
		detections: detections === void 0 ? void 0 : Number(detections)
	};
}
function readFiresOn(reader, keys, total) {
	const items = keys.list("fires_on");
	if (items?.length === 0) keys.refuse("fires_on", "is empty. For no detection, write `expect: no_match` and delete it.");
	const numbers = new Set();
	for (const [index, item] of (items ?? []).entries()) {
		const part = `${keys.part}.fires_on[${index}]`;
		if (item.kind !== "scalar" || item.type !== "integer") {
			reader.wrongShape(item, part, "a whole number", "An item of `fires_on`");
			continue;
		}
		const number = Number(reader.integerOf(item.text));
		const fault = numbers.has(number) ? " twice. Delete one" : rangeFault(number, total);
		const message = fault && `\`fires_on\` names event ${formatNumber(number)}${fault}.`;
		if (message) reader.refuse("refused/invalid-value", item.at, part, message);
		numbers.add(number);
	}
	return [...numbers].sort((a, b) => a - b);
}
function rangeFault(number, total) {
	if (number < 1) return ", but events are numbered from 1";
	return number > total ? `, but the timeline has only ${counted$1(total, "event")}` : void 0;
}
// src/rules/read/case.ts
const KEYS$2 = [
	"name",
	"description",
	"expect",
	"severity",
	"evidence",
	"event"
];
const WIDER_KEYS = [...KEYS$2, ...TIMELINE_KEYS];
const EXPECTATION$1 = among(EXPECTATIONS);
function readCases(reader, items) {
	const names = new Set();
	return items.flatMap((node, index) => readCase(reader, node, `tests[${index}]`, names) ?? []);
}
function readCase(reader, node, part, names) {
	const timelineKey = timelineKeyOf(node);
	const keys = Keys.of(reader, node, part, timelineKey || reader.timelines ? WIDER_KEYS : KEYS$2, "A case");
	if (!keys) return void 0;
	const name = keys.text("name", reader.caseTexts.name);
	const description = keys.text("description", reader.caseTexts.description) ?? "";
	const expect = keys.text("expect", EXPECTATION$1);
	const severity = keys.text("severity", reader.caseTexts.severity) || void 0;
	const evidence = [];
	keys.eachText("evidence", 1e400, (item, itemPart) => evidence.push(reader.evidencePath(item, itemPart)));
	if (name !== void 0 && names.has(name)) {
		const message = `An earlier case of this rule is also named ${inBackticks(name)}. Rename one.`;
		reader.refuse("refused/invalid-value", node.at, `${part}.name`, message);
	}
	if (name !== void 0) names.add(name);
	if (expect === "no_match") {
		if (severity) keys.refuse("severity", ONLY_FOR_A_MATCH);
		if (evidence.length > 0) keys.refuse("evidence", ONLY_FOR_A_MATCH);
	}
	const { file } = reader;
	const at = keys.offset("name");
	if (timelineKey) {
		const timeline = readTimeline(reader, keys, timelineKey, expect);
		if (!timeline || name === void 0 || expect === void 0) return void 0;
		return {
			kind: "timeline",
			file,
			at,
			part,
			name,
			description,
			expect,
			severity,
			evidence,
			...timeline
		};
	}
	const { event, eventAt } = readOneEvent(reader, keys);
	if (name === void 0 || expect === void 0) return void 0;
	return {
		kind: "event",
		file,
		at,
		part,
		name,
		description,
		expect,
		severity,
		evidence,
		event,
		eventAt
	};
}
function readOneEvent(reader, keys) {
	const node = keys.get("event");
	if (node ? node.kind === "mapping" && node.entries.length === 0 : !keys.isMisspelt("event")) keys.refuse("event", "needs at least one field.");
	return reader.eventUnder(keys, "event");
}
// src/seagull/rule.ts
const SEVERITIES = [
	"low",
	"medium",
	"high",
	"critical"
];
const STATUSES = [
	"draft",
	"active",
	"disabled",
	"deprecated"
];
// src/seagull/contract/likely-field.ts
const MOST_OFFERS = 3;
const MOST_COMPARED$1 = 400;
const LEAST_SCORE = .55;
const MARGIN = .12;
const vocabularies = new WeakMap();
var FieldGuesser = class {
	contract;
	#guesses = new Map();
	#inUse;
	constructor(contract, file) {
		this.contract = contract;
		this.#inUse = new Set(file.text.match(/[\w.]+/g));
	}
	guess(written, ruleClass) {
		const key = `${ruleClass} ${written}`;
		let paths = this.#guesses.get(key);
		if (!paths) this.#guesses.set(key, paths = this.#likeliest(nameOf$2(written.slice(0, 200)), ruleClass));
		return paths;
	}
	#likeliest(name, ruleClass) {
		const known = candidates(this.contract, name).filter(({ field }) => !ruleClass || reaches(ruleClass, field));
		const knownPaths = known.map(({ path }) => path);
		const closest = nearest(name.path, knownPaths);
		if (closest !== void 0 && isSlip(name.words, nameOf$2(closest).words)) return [closest];
		const ranked = known.map((other) => ({
			path: other.path,
			score: likeness(name, other) - (this.#inUse.has(other.path) ? .25 : 0)
		})).sort((a, b) => b.score - a.score);
		const least = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) - MARGIN);
		const paths = ranked.filter(({ score }) => score >= least).map(({ path }) => path);
		return paths.length === 0 && closest !== void 0 ? [closest] : paths.slice(0, MOST_OFFERS);
	}
};
function nameOf$2(path) {
	const cut = path.lastIndexOf(".");
	const words = path.split(/[._-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
	return {
		path,
		parent: path.slice(0, cut + 1),
		leaf: path.slice(cut + 1),
		words
	};
}
function candidates(contract, name) {
	const keysOf = ({ parent, leaf }) => contract.fields.size > MOST_COMPARED$1 ? [parent, leaf] : [""];
	let groups = vocabularies.get(contract);
	if (!groups) {
		const built = new Map();
		for (const field of [...contract.fields.values()].sort((a, b) => a.path.length - b.path.length)) {
			const known = {
				...nameOf$2(field.path),
				field
			};
			for (const key of keysOf(known)) pushTo(built, key, known);
		}
		vocabularies.set(contract, groups = built);
	}
	const keys = keysOf(name);
	return [...new Set(keys.flatMap((key) => groups.get(key)?.slice(0, MOST_COMPARED$1 / keys.length) ?? []))];
}
function isSlip(words, other) {
	if (words.join("") === other.join("")) return true;
	return words.length === other.length && words.every((word, at) => nearest(word, other.slice(at, at + 1)));
}
function isKin(word, other) {
	const [short, long] = word.length < other.length ? [word, other] : [other, word];
	return short.length > 2 && (long.startsWith(short) || long.endsWith(short));
}
function likeness(name, other) {
	const found = (word, among) => among.includes(word) ? 1 : among.some((known) => isKin(word, known)) ? .7 : 0;
	const share = ({ words }, among) => words.reduce((sum, word) => sum + found(word, among.words), 0) / words.length;
	const kept = share(name, other);
	const sameEnd = found(name.words.at(-1) ?? "", other.words.slice(-1));
	const sameParent = name.parent === other.parent && name.parent !== "";
	return (2 * kept + share(other, name)) / 3 + (kept === 1 ? .3 : 0) + .3 * sameEnd + (sameParent ? .25 : 0);
}
// src/seagull/read/field.ts
const WANTED = {
	text: "text",
	choice: "text",
	number: "a number",
	truth: "`true` or `false`"
};
function knownField(reader, path, at, part) {
	const { contract } = reader.options;
	const field = contract.fields.get(path);
	if (field) return field;
	const unreadable = unreadableAt(contract, path);
	if (unreadable) return reader.refuse("refused/unknown-field", at, part, unreadable);
	reader.guesser ??= new FieldGuesser(contract, reader.file);
	const likely = reader.exhausted ? [] : reader.guesser.guess(path, reader.ruleClass);
	const own = contract.builtIn ? " If your events have a `.proto` file, name it in the setting `contract`." : "";
	const cure = likely.length > 0 ? `Did you mean ${listed(likely.map(inBackticks), "or")}?` : `\`rulegate fields\` lists them all.${own}`;
	const message = `The event contract has no field ${inBackticks(path)}. ${cure}`;
	return reader.refuse("refused/unknown-field", at, part, message);
}
function readableField(reader, path, at, part) {
	const field = knownField(reader, path, at, part);
	const { ruleClass } = reader;
	if (!field || ruleClass === void 0) return field;
	if (reaches(ruleClass, field)) return path === "event_class" ? reader.options.classes.get(ruleClass)?.field : field;
	const owner = `belongs to the class ${inBackticks(field.class ?? "")}`;
	const message = `${inBackticks(path)} ${owner}, so a rule of class ${inBackticks(ruleClass)} cannot read it.`;
	return reader.refuse("refused/unknown-field", at, part, message);
}
function literalIn(node) {
	return node.kind === "scalar" ? literalOf(node) : void 0;
}
function valueFor(reader, field, node, part) {
	const value = literalIn(node);
	if (!field) return value === void 0 ? reader.wrongShape(node, part, "text or a number", "A value") : void 0;
	if (value === void 0 || typeof value !== VALUE_TYPES[field.kind]) return reader.wrongShape(node, part, WANTED[field.kind], `A value for ${inBackticks(field.path)}`);
	const fault = typeof value === "number" ? numberFault(field, value) : choiceFault(field, value);
	return fault ? reader.refuse("refused/invalid-value", node.at, part, `${inBackticks(field.path)} ${fault}`) : value;
}
function choiceFault({ choices, zero }, value) {
	const text = String(value);
	if (!choices || choices.includes(text)) return void 0;
	const usable = choices.filter((choice) => choice !== zero);
	return `is ${usable.length > 12 ? "one of the choices that `rulegate fields` lists" : listed(usable.map(inBackticks), "or")}, never ${inBackticks(text)}.${didYouMean(text, usable)}`;
}
function numberFault(field, value) {
	const { min = -1e400, max = 1e400, fractional } = field;
	if (!Number.isFinite(value)) return "takes only finite numbers.";
	if (!fractional && !Number.isInteger(value)) return `takes only whole numbers, not ${value}.`;
	return value < min || value > max ? `runs from ${min} to ${max}, so it is never ${value}.` : void 0;
}
// src/seagull/read/event.ts
function readEvent(reader, entries, owner, removes) {
	const event = {};
	const eventAt = [];
	for (const entry of entries) {
		const removed = removes && isNull(entry.value) && entry.key !== "event_class";
		const value = removed ? void 0 : readEventValue(reader, entry, owner);
		if (removed ? !readableField(reader, entry.key, entry.at, `${owner}.${entry.key}`) : value === void 0) continue;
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
	if (key === "<<") return reader.refuse("refused/unknown-key", at, part, MERGE_ADVICE);
	if (node.kind === "mapping") {
		const message = `An event does not nest. Write whole paths, as in ${inBackticks(`${key}.${node.entries[0]?.key ?? "name"}: …`)}.`;
		return reader.refuse("refused/wrong-type", at, part, message);
	}
	const field = readableField(reader, key, at, part);
	if (field && key === "event_class") {
		const message = `A case cannot set \`${CLASS_FIELD}\`: its event always has the rule's class. Delete the line.`;
		return reader.refuse("refused/invalid-value", at, part, message);
	}
	const value = valueFor(reader, field, node, part);
	if (!field || value !== field.zero) return value;
	const message = `The engine cannot tell ${inBackticks(value === "" ? "\"\"" : String(value))} in ${inBackticks(key)} from a missing field, so a case cannot write it. Leave the field out.`;
	return reader.refuse("refused/invalid-value", node.at, part, message);
}
function refuseClassless(reader, entries, owner) {
	const { fields } = reader.options.contract;
	const [first] = entries.filter(({ key }) => fields.get(key)?.class).sort((a, b) => byBytes(a.key, b.key));
	if (!first) return false;
	const cure = inBackticks(`class: ${fields.get(first.key)?.class}`);
	const message = `${inBackticks(first.key)} cannot be read by a rule with no class. Add ${cure} to the rule.`;
	reader.refuse("refused/unknown-field", first.at, `${owner}.${first.key}`, message);
	return true;
}
const CASE_TEXTS$1 = {
	name: every(filled, atMost(200)),
	description: atMost(2e3),
	severity: optional(among(SEVERITIES))
};
var ContractReader = class extends CaseReader {
	options;
	ruleClass;
	guesser;
	timelines;
	mostFields = 64;
	caseTexts = CASE_TEXTS$1;
	constructor(file, options) {
		super(file);
		this.options = options;
		this.timelines = options.timelines;
	}
	integerOf(text) {
		return integerOf(text);
	}
	event(entries, owner, removes) {
		return readEvent(this, entries, owner, removes);
	}
	isField(key) {
		return this.options.contract.fields.has(key);
	}
	evidencePath({ text, at }, part) {
		return knownField(this, text, at, part)?.path ?? text;
	}
};
function readTests(reader, rule) {
	const items = rule.list("tests", 64) ?? [];
	const cases = readCases(reader, items);
	if (reader.ruleClass === void 0 && (!rule.get("class") || rule.text("class") === "")) items.some((item, index) => {
		const event = entryOf(item, "event")?.value;
		return event?.kind === "mapping" && refuseClassless(reader, event.entries, `tests[${index}].event`);
	});
	return cases;
}
// src/seagull/yaml/dialect.ts
const QUOTE_IT = " If it is meant as text, put it in quotes.";
const GO_YAML = {
	typeOf: (text, plain, tag) => tag && tag !== "!" ? taggedType(tag, text) : plain ? plainType(text) : "text",
	textOf: (token, faults) => scalarText11(token, faults, true),
	prepare: (text, faults) => withLines11(text, faults, "The engine"),
	aliasKeyIsName: true,
	limits: RULE_FILE_LIMITS,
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
			return `${inBackticks(text)} needs quotes: inside brackets, the engine takes no bare text that ${why}.`;
		},
		directive: (written) => `The engine does not take ${inBackticks(written)} here. Delete the line.`,
		tag: (written) => `${inBackticks(written)} starts a tag that the engine cannot read.${QUOTE_IT}`,
		anchorName: (written) => `${inBackticks(written)} is no anchor name: the engine allows only letters, digits, \`_\` and \`-\`.${QUOTE_IT}`,
		unknownAlias: (written, hint) => `${inBackticks(written)} names no anchor above it.${hint || QUOTE_IT}`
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
function valueOf$2(node, key) {
	const value = entryOf(node, key)?.value;
	return value && !isNull(value) ? value : void 0;
}
function isRule(node) {
	return [
		"revision",
		"class",
		"match",
		"sequence"
	].filter((key) => valueOf$2(node, key)).length >= 2;
}
function foreignMessage(root) {
	if (valueOf$2(root, "schema_version") && valueOf$2(root, "rules")) return void 0;
	if (isRule(root.kind === "list" ? root.items[0] : root)) return `This looks like a rule with no file around it. ${WRAP_IT}`;
	if (isNull(root)) return `This file holds an empty document. Delete what is in it, or write rules. ${WRAP_IT}`;
	const kind = root.kind === "mapping" ? mappingKind(root) : otherKind(root);
	return kind && `This looks like ${kind}, not a rule file. ${MOVE_IT}`;
}
function otherKind(root) {
	if (root.kind !== "list") return "plain text";
	if (root.items.some((item) => valueOf$2(item, "condition"))) return "a Falco rule file";
	return root.items.some((item) => valueOf$2(item, "hosts")) ? "an Ansible playbook" : "a YAML list";
}
function mappingKind(root) {
	const rules = valueOf$2(root, "rules");
	const items = rules?.kind === "list" ? rules.items : [];
	if (isRule(rules) || items.some(isRule)) return void 0;
	const keys = root.entries.map((entry) => entry.key);
	const known = SIGNATURES.find(([, needed]) => needed.every((key) => keys.includes(key)));
	if (known) return known[0];
	if (items.some((item) => valueOf$2(item, "languages"))) return "a Semgrep rule file";
	const ours = keys.filter((key) => nearest(key, ["schema_version", "rules"])).length;
	const listsRules = !rules || rules.kind === "list" && items.length === 0;
	return ours > 0 && ours * 2 >= keys.length && listsRules ? void 0 : "some other YAML file";
}
// src/seagull/read/contradictions.ts
function findContradictions(term) {
	const found = [];
	const reported = new Set();
	visit(term, (group) => {
		if (!isGroup(group)) return;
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
		if (predicate.kind === "predicate") pushTo(byField, predicate.field, {
			predicate,
			positive: predicate === term
		});
		else if (term.kind === group.kind) questionsOf(term, byField);
	}
	return byField;
}
function messageFor({ kind }, clash) {
	const texts = clash.slice(0, 4).map(({ predicate, positive }) => {
		return `\`${positive ? "" : "not "}${visible(clipped(canonicalPredicate(predicate), 160))}\``;
	});
	return kind === "any" ? `This \`any\` is true of every event, since one of ${listed(texts)} always holds. Delete one.` : `No event can meet this \`all\`: ${listed(texts)} rule each other out. Did you mean \`any\`?`;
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
	return meets(value, {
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
// src/seagull/operators.ts
const ANY_KIND = [
	"text",
	"number",
	"choice",
	"truth"
];
function taking(suits, meaning, operand = "literal") {
	return {
		suits,
		operand,
		meaning
	};
}
const SYNTAX = {
	equals: taking(ANY_KIND, "The field is exactly this value."),
	one_of: taking([
		"text",
		"number",
		"choice"
	], "The field is exactly one of these values.", "list"),
	contains: taking(["text"], "The field has this text somewhere in it."),
	starts_with: taking(["text"], "The field starts with this text."),
	ends_with: taking(["text"], "The field ends with this text."),
	above: taking(["number"], "The field is greater than this number."),
	at_least: taking(["number"], "The field is this number or greater."),
	below: taking(["number"], "The field is less than this number."),
	at_most: taking(["number"], "The field is this number or less."),
	present: taking(ANY_KIND, "The event has the field, with a value other than its zero value.", "true")
};
const OPERATOR_NAMES = Object.keys(SYNTAX);
function operatorsFor(kind) {
	return OPERATOR_NAMES.filter((name) => SYNTAX[name].suits.includes(kind));
}
const MOST_VALUES$1 = 4096;
const FORMS = [
	"field",
	"all",
	"any",
	"not"
];
const FOREIGN = new Map([
	...[
		"in",
		"any_of",
		"values"
	].map((name) => [name, "Write `one_of`."]),
	...[
		"eq",
		"is",
		"value"
	].map((name) => [name, "Write `equals`."]),
	...[
		"not_equals",
		"not_in",
		"none_of",
		"ne",
		"absent"
	].map((name) => [name, "Put the condition under `not`."]),
	...[
		"regex",
		"matches",
		"re",
		"like"
	].map((name) => [name, "The language has no patterns."]),
	["cidr", "The language has no address ranges: use `starts_with`."],
	["exists", "Write `present`."],
	["and", "Write `all`."],
	["or", "Write `any`."]
]);
var TooDeep = class extends Error {};
function readTerm(reader, node, part) {
	const before = reader.refusals;
	try {
		const term = termAt(reader, node, part, 0);
		return reader.refusals === before ? term : void 0;
	} catch (error) {
		if (error instanceof TooDeep) return void 0;
		throw error;
	}
}
function termAt(reader, node, part, depth) {
	if (depth > 16) {
		reader.refuse("refused/too-many", node.at, part, `Conditions nest more than 16 deep here. Flatten them, or look for an alias to itself.`);
		throw new TooDeep();
	}
	if (node.kind === "list") return reader.refuse("refused/wrong-type", node.at, part, "A condition cannot be a list. Put the items under `all:` or `any:`.");
	const entries = entriesOf(reader, node, part, "A condition");
	if (!entries) return void 0;
	const form = formOf(entries);
	if (!form) return refuseFormless(reader, entries, node.at, part);
	if (form.key === "field") return predicateAt(reader, form, entries, node.at, part);
	for (const { key, at } of entries) {
		if (key === form.key) continue;
		const message = `${inBackticks(key)} cannot stand beside ${inBackticks(form.key)}. Give each condition its own item under \`all\`.`;
		reader.refuse("refused/unknown-key", at, part, key === "<<" ? MERGE_ADVICE : message);
	}
	const inner = `${part}.${form.key}`;
	if (form.key === "not") {
		const term = termAt(reader, form.value, inner, depth + 1);
		return term && {
			kind: "not",
			file: reader.file,
			at: node.at,
			part,
			term
		};
	}
	if (form.value.kind !== "list") return reader.wrongShape(form.value, inner, "a list");
	const { items } = form.value;
	if (items.length === 0) reader.refuse("refused/invalid-value", node.at, inner, `${inBackticks(form.key)} needs a condition.`);
	const terms = items.map((item, index) => termAt(reader, item, `${inner}[${index}]`, depth + 1));
	return {
		kind: form.key === "all" ? "all" : "any",
		file: reader.file,
		at: node.at,
		part,
		terms: terms.filter((term) => !!term)
	};
}
function formOf(entries) {
	for (const form of FORMS) for (const entry of entries) if (entry.key === form) return entry;
}
function refuseFormless(reader, entries, at, part) {
	const message = `A condition needs one of the keys \`field\`, \`all\`, \`any\` and \`not\`.${entries.slice(0, 4).map(({ key }) => {
		if (key === "<<") return ` The engine does not merge \`<<\`. Write the keys out, or alias a whole value.`;
		if (reader.options.contract.fields.has(key)) return ` Write ${inBackticks(`field: ${key}`)}, and an operator below it.`;
		return key === "and" || key === "or" ? ` ${FOREIGN.get(key)}` : didYouMean(key, FORMS);
	}).find(Boolean) ?? ""}`;
	return reader.refuse("refused/missing-key", at, part, message);
}
function predicateAt(reader, { value: name }, entries, at, termPart) {
	if (!isText(name) || name.text === "") return reader.wrongShape(name, `${termPart}.field`, "a field's path");
	const part = `${termPart}.${name.text}`;
	const field = readableField(reader, name.text, name.at, part);
	let predicate;
	let first;
	for (const entry of entries) {
		if (entry.key === "field") continue;
		const operator = operatorOf$1(reader, entry, field, part);
		if (operator && first !== void 0) {
			const message = `A condition takes one operator, and this has ${inBackticks(first)} too. Write two conditions under \`all\`.`;
			reader.refuse("refused/operator", entry.at, part, message);
		}
		first ??= entry.key;
		const operands = operator && operandsOf$1(reader, operator, entry.value, part);
		if (!operator || !operands) continue;
		const itemPart = (index) => operator === "one_of" ? `${part}[${index}]` : part;
		const values = operands.map((node, index) => operandValue(reader, field, node, literalIn(node) === void 0 ? itemPart(index) : part)).filter((value) => value !== void 0);
		if (!field || values.length < operands.length) continue;
		const valuesAt = operands.map((node) => node.at);
		const { file } = reader;
		predicate = {
			kind: "predicate",
			file,
			at: name.at,
			part,
			field,
			operator,
			values,
			valuesAt,
			compiled: void 0
		};
	}
	if (first === void 0) reader.refuse("refused/operator", at, part, `This condition has no operator. ${choiceOf$1(field)}`);
	return predicate;
}
function choiceOf$1(field) {
	const names = field ? operatorsFor(field.kind) : OPERATOR_NAMES;
	return `${field ? inBackticks(field.path) : "A field"} takes ${listed(names.map(inBackticks), "or")}.`;
}
function operatorOf$1(reader, { key, at }, field, part) {
	const name = OPERATOR_NAMES.find((known) => known === key);
	const refuse = (message) => reader.refuse("refused/operator", at, part, message);
	if (name === void 0) {
		const meant = nearest(key, OPERATOR_NAMES);
		const cure = FOREIGN.get(key) ?? (meant ? `Did you mean ${inBackticks(meant)}?` : choiceOf$1(field));
		return refuse(key === "<<" ? MERGE_ADVICE : `${inBackticks(key)} is no operator. ${cure}`);
	}
	if (!field || SYNTAX[name].suits.includes(field.kind)) return name;
	return refuse(`${inBackticks(key)} does not suit a ${field.kind} field. ${choiceOf$1(field)}`);
}
function operandsOf$1(reader, operator, node, part) {
	const { operand } = SYNTAX[operator];
	const refuse = (fault) => reader.refuse("refused/invalid-value", node.at, part, `${inBackticks(operator)} ${fault}`);
	if (operand === "true") return literalIn(node) === true ? [] : refuse("takes only `true`. To ask for a missing field, put it under `not`.");
	if (isNull(node)) return refuse("has no value. Text that starts with `#`, and the word `null`, need quotes.");
	if (operand === "literal") {
		if (node.kind !== "list") return [node];
		return refuse(`takes one value. For several, use ${operator === "equals" ? "`one_of`" : "one condition each under `any`"}.`);
	}
	if (node.kind !== "list") return reader.wrongShape(node, part, "a list", "`one_of`");
	const { length } = node.items;
	if (length === 0) return refuse("needs at least one value.");
	if (length > 4096) {
		const message = `\`one_of\` has ${formatNumber(length)} values, and the engine allows ${formatNumber(MOST_VALUES$1)}. Split it under \`any\`.`;
		reader.refuse("refused/too-many", node.at, part, message);
	}
	return node.items;
}
function operandValue(reader, field, node, part) {
	const value = valueFor(reader, field, node, part);
	if (typeof value !== "string" || !isBlank(value)) return value;
	return reader.refuse("refused/invalid-value", node.at, part, "A condition cannot compare with blank text. To ask for a missing field, put `present: true` under `not`.");
}
// src/seagull/read/logic.ts
const THRESHOLDS = {
	least: 2,
	most: 4096
};
const STAGES = {
	least: 2,
	most: 8
};
const LONGEST_WINDOW$1 = 24n * HOUR;
const STAGE_NAME = every(filled, atMost(80));
const UNGROUPABLE = new Map([
	[CLASS_FIELD, "a rule sees only its own class"],
	[ID_FIELD, "each event would be a group of its own"],
	[TENANT_FIELD, "tenants are always kept apart"]
]);
function readLogic(reader, rule) {
	const count = inUse(rule.mapping("count", [
		"at_least",
		"within",
		"group_by"
	]), "at_least");
	const sequence = inUse(rule.mapping("sequence", [
		"stages",
		"within",
		"group_by"
	]), "stages");
	const window = count && readWindow(reader, count, readThreshold(count), "at_least");
	if (!sequence) {
		const stage = (rule.isMisspelt("sequence") || (rule.get("sequence")?.kind ?? "mapping") !== "mapping") && !rule.get("match") ? void 0 : readStage(reader, rule, "");
		return {
			kind: count ? "count" : "plain",
			stages: stage ? [stage] : [],
			window
		};
	}
	if (rule.get("match")) readStage(reader, rule, "");
	if (rule.get("match") || count) rule.refuse("sequence", `cannot go with ${count ? "`count`" : "`match`"}: each stage has its own \`match\`.`);
	const items = sequence.list("stages", STAGES.most);
	if (items && items.length < STAGES.least) sequence.refuse("stages", `needs at least ${STAGES.least} stages.`);
	const stages = readStages(reader, items ?? []);
	return {
		kind: "sequence",
		stages,
		window: readWindow(reader, sequence, stages.length, "stages")
	};
}
function inUse(block, size) {
	if (!block) return void 0;
	const amount = size === "at_least" ? block.whole(size) : block.list(size)?.length;
	return Number(amount) === 0 && block.duration("within") === 0n && block.list("group_by")?.length === 0 ? void 0 : block;
}
function readThreshold(count) {
	const threshold = count.whole("at_least");
	const { least, most } = THRESHOLDS;
	if (threshold !== void 0 && (threshold < least || threshold > most)) {
		const cure = threshold === 1n ? " To fire on every event, delete `count`." : "";
		count.refuse("at_least", `must be from ${least} to ${formatNumber(most)}.${cure}`);
	}
	return Number(threshold);
}
function readWindow(reader, block, atLeast, sizeKey) {
	const within = block.duration("within");
	if (within !== void 0 && (within <= 0n || within > LONGEST_WINDOW$1)) block.refuse("within", "must be a duration above zero and up to `24h`, such as `5m`.");
	const groupBy = [];
	block.eachText("group_by", 8, ({ text, at }, part) => {
		const field = readableField(reader, text, at, part);
		if (!field) return;
		const fault = groupBy.includes(field) ? "it is listed already" : UNGROUPABLE.get(text);
		if (fault) reader.refuse("refused/invalid-value", at, part, `Delete ${inBackticks(text)} from \`group_by\`: ${fault}.`);
		else groupBy.push(field);
	});
	const { contract, engine } = reader.options;
	const [tenant, id, sender] = [
		TENANT_FIELD,
		ID_FIELD,
		AGENT_FIELD
	].map((path) => contract.fields.get(path));
	const written = {
		within: block.written("within"),
		groupBy: block.written("group_by"),
		atLeast: block.written(sizeKey)
	};
	const identity = id && {
		id,
		sender
	};
	return {
		within: within ?? 0n,
		groupBy,
		atLeast,
		capacity: engine.observations,
		tenant,
		identity,
		written
	};
}
function readStages(reader, items) {
	const names = new Set();
	return items.flatMap((item, index) => {
		const keys = Keys.of(reader, item, `sequence.stages[${index}]`, ["name", "match"], "A stage");
		if (!keys) return [];
		const name = keys.text("name", STAGE_NAME);
		if (name !== void 0 && names.has(name)) keys.refuse("name", "is that of an earlier stage. Rename one.");
		names.add(name);
		return readStage(reader, keys, name ?? "") ?? [];
	});
}
function readStage(reader, owner, name) {
	const node = owner.get("match");
	if (!node) return owner.isMisspelt("match") ? void 0 : owner.refuse("match", "is missing: say which events count.");
	const term = readTerm(reader, node, subpart(owner.part, "match"));
	return term && {
		name,
		term,
		file: reader.file,
		at: owner.part === "" ? node.at : owner.at,
		part: owner.part
	};
}
// src/seagull/read/identifier.ts
const IDENTIFIER = /^[a-z][a-z0-9]*([._][a-z0-9]+)*$/;
const identifier = every(filled, atMost(120), (text) => {
	if (IDENTIFIER.test(text)) return void 0;
	const mended = (text.toLowerCase().match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? []).join("_");
	const cure = IDENTIFIER.test(mended) ? ` Write ${inBackticks(mended)}.` : "";
	return `must start with a letter, and be lower-case letters and digits joined by \`.\` or \`_\`, not ${quoted(text)}.${cure}`;
});
// src/seagull/read/link.ts
const PARTS = /^https?:\/\/(?:([^/?]*)@)?([^/?]*)([^?]*)/is;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[\w\-.:~!$&'()*+,;=%@]*$/;
const HOST_CHARACTER = String.raw`[\w\-.~!$&'()*+,;=:\]<>"]`;
const HOST = new RegExp(String.raw`^(${HOST_CHARACTER}|[^\0-\x7f]|%25|%[89a-f][\da-f])+$`, "i");
const ZONE = new RegExp(String.raw`^(${HOST_CHARACTER}|[^\0-\x7f]|%[\da-f]{2})+$`, "i");
const ZONE_ESCAPE = new RegExp(String.raw`${HOST_CHARACTER}|[ %[]`);
const link = (text) => {
	const fault = faultIn(text);
	return fault && `must be a link, and ${quoted(text)} ${fault}.`;
};
function faultIn(text) {
	const hash = text.includes("#") ? text.indexOf("#") : text.length;
	const address = text.slice(0, hash);
	const [whole, user = "", host = "", path = ""] = PARTS.exec(address) ?? [];
	if (whole === void 0) return "does not start with `https://` or `http://`";
	if (/[^ -~\x80-\uffff]/.test(address)) return "holds a control character or a line break";
	if ([
		user,
		path,
		text.slice(hash)
	].some((part) => BAD_ESCAPE.test(part))) return "has a bare `%`: write `%25`";
	if (!USER.test(user)) return "has a character before its `@` that must be escaped";
	return (host.startsWith("[") ? isBracketed(host) : HOST.test(host) && /^[^:]*$|:\d*$/.test(host)) ? void 0 : "has no valid host and port";
}
function isBracketed(host) {
	const [, address, zone] = /^\[([\da-f:.]+)(?:%25(.*))?\](?::\d*)?$/is.exec(host) ?? [];
	if (address === void 0 || !URL.canParse(`http://[${address}]`)) return false;
	if (zone === void 0) return true;
	const escaped = Array.from(zone.matchAll(/%(..)/g), ([, hex = ""]) => String.fromCharCode(parseInt(hex, 16)));
	return ZONE.test(zone) && escaped.every((character) => ZONE_ESCAPE.test(character));
}
// src/seagull/read/metadata.ts
const TACTICS = [
	"reconnaissance",
	"resource_development",
	"initial_access",
	"execution",
	"persistence",
	"privilege_escalation",
	"defense_evasion",
	"credential_access",
	"discovery",
	"lateral_movement",
	"collection",
	"command_and_control",
	"exfiltration",
	"impact"
];
const unversioned = (id) => /[._]v\d+$/.test(id) ? "may not end in a version. Drop the ending, and raise `revision` instead." : void 0;
const title$1 = every(filled, atMost(200));
const TEXTS = {
	id: every(identifier, unversioned),
	name: title$1,
	description: every(filled, atMost(2e3)),
	false_positives: atMost(2e3),
	response: atMost(2e3),
	severity: among(SEVERITIES),
	status: among(STATUSES)
};
const TECHNIQUE = {
	tactic: among(TACTICS),
	id: matching(/^T\d{4}(\.\d{3})?$/, "an ATT&CK id such as `T1110` or `T1110.001`"),
	name: title$1
};
const SOURCE = {
	catalogue: identifier,
	identifier: title$1
};
const REFERENCE = every(atMost(500), link);
function readMetadata(reader, keys) {
	const text = (key) => keys.text(key, TEXTS[key]) ?? "";
	const id = text("id");
	const revision = keys.whole("revision");
	if (revision !== void 0 && revision < 1n) keys.refuse("revision", "must be 1 or more. A new rule has `revision: 1`.");
	const [name, description] = [text("name"), text("description")];
	const [falsePositives, response] = [text("false_positives"), text("response")];
	return {
		id,
		revision: revision ?? 0n,
		severity: text("severity"),
		status: text("status"),
		texts: {
			name,
			description,
			falsePositives,
			response,
			technique: allOrNone(reader, keys, "technique", TECHNIQUE),
			source: allOrNone(reader, keys, "source", SOURCE),
			tags: keys.texts("tags", 32, identifier),
			references: keys.texts("references", 16, REFERENCE)
		}
	};
}
function allOrNone(reader, rule, name, constraints) {
	const names = Object.keys(constraints);
	const keys = rule.mapping(name, names);
	const lacking = names.filter((key) => {
		const node = keys?.get(key);
		return node ? isText(node) && node.text === "" : !keys?.isMisspelt(key);
	});
	if (keys && lacking.length > 0 && lacking.length < names.length) {
		const message = `\`${name}\` lacks \`${lacking.join("` and `")}\`. Give all of its keys, or leave it out.`;
		reader.refuse("refused/missing-key", keys.at, name, message);
	}
	const texts = {};
	for (const key of names) texts[key] = lacking.includes(key) ? "" : keys?.text(key, constraints[key]) ?? "";
	return texts;
}
// src/seagull/read/weight.ts
const HEAVIEST = 262144;
const ENVELOPE = 752;
const CITED_EVENT = 66;
const COUNT_BLOCK = 24;
const SEQUENCE_BLOCK = 14;
const STAGE_BLOCK = 151;
const varint = (value) => value < 128 ? 1 : 1 + varint(Math.floor(value / 128));
const nested = (size) => 1 + varint(size) + size;
const text$1 = (value) => nested(byteLength(value));
const integer = (value) => Number(value) === 0 ? 0 : 1 + varint(Number(value));
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
function width({ kind, path, live }) {
	if (kind === "text") return live?.longest ?? 0;
	if (kind === "number") return 24;
	return path === "event_class" ? 14 : 11;
}
function windowSize({ within, groupBy }) {
	const groups = groupBy.map((field) => nested(text$1(field.path) + nested(width(field))));
	return nested(integer(within / SECOND) + integer(within % SECOND)) + sum(groups);
}
function evidenceSize({ stages }) {
	const sizes = new Map();
	for (const stage of stages) visit(stage.term, (term, negated) => {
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
	for (const { term } of stages) visit(term, ({ kind }) => conditions += kind === "predicate" ? 1 : 0);
	return 12e3 + 17e3 * conditions > HEAVIEST;
}
function weightOf(rule) {
	const { texts, window, stages } = rule;
	const { source, technique } = texts;
	const origin = source.catalogue ? nested(text$1(source.catalogue) + text$1(source.identifier)) : 0;
	let weight = ENVELOPE + CITED_EVENT * stages.length + evidenceSize(rule);
	weight += nested(text$1(rule.id) + integer(rule.revision % 2n ** 32n) + text$1(texts.name) + origin);
	if (technique.id) weight += nested(text$1(technique.tactic) + text$1(technique.id) + text$1(technique.name));
	if (!window) return weight;
	if (rule.kind === "count") return weight + nested(COUNT_BLOCK + integer(window.atLeast) + windowSize(window));
	const stageSizes = stages.map((stage) => nested(text$1(stage.name) + STAGE_BLOCK));
	return weight + nested(SEQUENCE_BLOCK + windowSize(window) + sum(stageSizes));
}
// src/seagull/read/rule.ts
const KEYS$1 = [...[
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
	const written = entryOf(node, "id")?.value;
	const item = {
		id: written && isText(written) ? written.text : "",
		at: written?.at ?? node.at
	};
	const before = reader.refusals;
	reader.rule = item.id;
	const keys = Keys.of(reader, node, "", KEYS$1, "A rule");
	if (!keys) return item;
	const { contract, classes } = reader.options;
	const { id, revision, severity, status, texts } = readMetadata(reader, keys);
	const ruleClass = keys.text("class", among([...contract.classes.keys()]));
	reader.ruleClass = ruleClass;
	const { kind, stages, window } = readLogic(reader, keys);
	const cases = readTests(reader, keys);
	chargeChecks(reader, stages, cases);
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
	const fault = `could give a detection of ${`${formatNumber(weight)} bytes, and the engine allows ${formatNumber(HEAVIEST)}`}. Ask fewer different questions of long fields.`;
	keys.refuse(rule.kind === "sequence" ? "sequence" : "match", fault, "refused/too-heavy");
	return item;
}
// src/seagull/read/file.ts
const PASTED_SPACE = /^[ -]*(?:[\w.]+:)?\u00a0/m;
function readRuleFile(source, options) {
	const { text } = source;
	const reader = new ContractReader(source, options);
	const yaml = readYaml(text, GO_YAML);
	const { documents, faults, ignoredAt } = yaml;
	const [root] = documents;
	const foreign = root && foreignMessage(root);
	const pasted = foreign || faults.some(({ code }) => code === "refused/syntax") ? PASTED_SPACE.exec(text) : null;
	if (pasted) reader.refuse("refused/syntax", pasted.index + pasted[0].length - 1, root ? firstFaultyKey(root) : "", "This is a no-break space (U+00A0), which YAML does not take for a space. Type an ordinary one.");
	else if (foreign && !(isNull(root) && faults.length > 0)) reader.refuse("refused/not-a-rule-file", root.at, firstFaultyKey(root), foreign);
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
	return node?.kind === "scalar" && node.type === "integer" && integerOf(node.text) === 1n;
}
function firstFaultyKey(root) {
	if (root.kind !== "mapping") return "";
	return isVersion(entryOf(root, "schema_version")?.value) ? "rules" : "schema_version";
}
function ruleNodes(reader, root) {
	const keys = Keys.of(reader, root, "", ["schema_version", "rules"], "A rule file");
	if (!keys) return [];
	if (!isVersion(keys.get("schema_version"))) keys.refuse("schema_version", "must be the number 1. Write `schema_version: 1`, with no quotes.");
	if (!keys.get("rules")) keys.refuse("rules", "is missing or empty. For a file with no rules, write `rules: []`.");
	return keys.list("rules") ?? [];
}
// src/seagull/write/append.ts
function withCases$1(file, cases) {
	const yaml = yamlOf(file);
	const rules = entryOf(yaml.documents[0], "rules");
	const appender = new ListAppender(file.source.text, yaml, rules);
	const insertions = [];
	const refused = new Map();
	for (const [rule, added] of cases) {
		const node = itemsOf$2(rules?.value)[rule.index];
		const insertion = node?.kind === "mapping" && !node.flow ? appender.append(node, "tests", (indentation) => added.map((test) => caseLines$1(test, indentation))) : `the rule ${IN_FLOW_STYLE}`;
		if (typeof insertion === "string") refused.set(rule, insertion);
		else insertions.push(insertion);
	}
	return {
		text: inserted(file.source.text, insertions),
		refused
	};
}
// src/seagull/language.ts
function seagull(contract, { timelines, engine: written }, keepYaml = false) {
	const { window, observations, sole_reader: soleReader } = written;
	const engine = {
		window: parseDuration(window) ?? 0n,
		observations,
		soleReader
	};
	const classes = new Map([...contract.classes.keys()].map((name) => [name, new EventClass(contract, name)]));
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
			window: LONGEST_WINDOW$1,
			threshold: THRESHOLDS
		},
		wording: WORDING,
		read: (source) => readRuleFile(source, {
			contract,
			classes,
			timelines,
			engine,
			keepYaml
		}),
		link: link$1,
		content: contentOf,
		lint: (rule) => stageFaults(rule).concat(activationFaults(rule, contract, engine), unrealCaseValues(rule, contract)),
		lintRuleset: (ruleset, base) => [
			...contract.builtIn ? sizeFaults(ruleset, base) : [],
			...sameLogic(ruleset.rules, (rule) => rule.class, base),
			...base ? ignoredRules(ruleset, base) : []
		],
		compare: (old, rule, edits) => {
			const what = differences(old, rule);
			return {
				what,
				findings: old.id === rule.id ? revisionFaults(old, rule, [...edits, ...what]) : []
			};
		},
		eventReader: async () => (await import("./shapes.js")).seagullEvents(contract),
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
		withCases: withCases$1
	};
}
// build/generated/validators/settings.cjs
var require_settings = __commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "rulegate settings",
		"description": "The file .github/rulegate.yml. Paths and globs start at the repository root. A flag or an action input beats a setting.",
		"type": "object",
		"additionalProperties": false,
		"properties": {
			"rules": {
				"description": "The folders, files and globs that together make one ruleset. [] for none.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"default": ["rules"]
			},
			"exclude": {
				"description": "Globs for YAML among the rule files that is not deployed.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"default": []
			},
			"language": {
				"description": "The language of the rules. Without it: Sigma, if the rule files hold Sigma and no Seagull file.",
				"enum": ["seagull", "sigma"]
			},
			"contract": {
				"description": "A .proto file that describes the events. Without it, the built-in contract is used.",
				"$ref": "#/$defs/path"
			},
			"contract_message": {
				"description": "The message of the contract that is the event.",
				"title": "the name of a message",
				"type": "string",
				"pattern": "\\S",
				"default": "Event"
			},
			"contract_roots": {
				"description": "The folders that the contract's imports start from, as for protoc -I. Those of a buf.yaml are found without it.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"maxItems": 200,
				"default": []
			},
			"contract_forms": {
				"description": "What production makes of a text field before any rule sees it, by path or by an ending such as *.ip.",
				"type": "object",
				"additionalProperties": {
					"enum": [
						"address",
						"lower",
						"hostname",
						"trimmed",
						"none"
					],
					"errorLimit": 4e3
				},
				"default": {}
			},
			"untested": {
				"description": "What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.",
				"enum": [
					"report",
					"fail-changed",
					"fail"
				],
				"default": "report"
			},
			"levels": {
				"description": "Gives a code, or a family of codes, another level. refused, case, setup and limit cannot be lowered.",
				"type": "object",
				"additionalProperties": {
					"enum": [
						"error",
						"warning",
						"notice",
						"off"
					],
					"errorLimit": 4e3
				},
				"default": {}
			},
			"timelines": {
				"description": "Allows cases with `events`. The engine refuses them, so deploy the copy that `rulegate export` writes.",
				"type": "boolean",
				"default": false
			},
			"mutation": {
				"description": "In which rules the gate looks for conditions that no case pins.",
				"enum": [
					"off",
					"changed",
					"all"
				],
				"default": "changed"
			},
			"engine": {
				"description": "How the production engine is set up.",
				"type": "object",
				"additionalProperties": false,
				"default": {},
				"properties": {
					"window": {
						"description": "The engine's state window: a duration from 1m to 24h.",
						"title": "a duration from `1m` to `24h`",
						"type": "string",
						"pattern": "\\S",
						"default": "1h"
					},
					"observations": {
						"description": "How many events the engine keeps in one window.",
						"type": "integer",
						"minimum": 2,
						"maximum": 4096,
						"default": 128
					},
					"sole_reader": {
						"description": "Whether one engine reads all events, so that a rule need not group by agent.",
						"type": "boolean",
						"default": false
					}
				}
			},
			"pipelines": {
				"description": "Sigma processing pipelines that map the fields of rules to those of the recordings.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"default": []
			},
			"recordings": {
				"description": "Saved events, which are replayed through the rules that a change touches.",
				"type": "object",
				"additionalProperties": false,
				"default": {},
				"properties": {
					"events": {
						"description": "The folders, files and globs that hold recordings.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"benign": {
						"description": "Recordings with no attack in them. A detection that a change adds here is an error.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"logsource": {
						"description": "The Sigma log source of the events of no known shape.",
						"title": "a log source such as `product=linux,service=auditd`",
						"type": "string",
						"pattern": "\\S"
					}
				}
			},
			"evidence": {
				"description": "The JSON records of release tests.",
				"type": "object",
				"additionalProperties": false,
				"default": {},
				"properties": {
					"paths": {
						"description": "The folders, files and globs that hold records. With none, and no `schemas`, evidence is not checked.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"exclude": {
						"description": "Globs for files under the evidence paths that are not evidence.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"max_age": {
						"description": "How old the newest pass of each scenario may be.",
						"type": "object",
						"additionalProperties": {
							"title": "a duration such as `30d` or `12h`",
							"type": "string",
							"pattern": "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$",
							"errorLimit": 4e3
						},
						"default": {}
					},
					"namespaces": {
						"description": "The namespace that each scenario runs in. Replaces the default mapping.",
						"type": "object",
						"minProperties": 1,
						"additionalProperties": {
							"title": "the name of a namespace",
							"type": "string",
							"pattern": "\\S",
							"errorLimit": 4e3
						}
					},
					"schemas": {
						"description": "Maps a glob to a JSON Schema of the repository's own.",
						"type": "object",
						"additionalProperties": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": {}
					}
				}
			}
		},
		"$defs": { "path": {
			"title": "a path or a glob",
			"type": "string",
			"pattern": "\\S"
		} }
	};
	const schema32 = {
		"title": "a path or a glob",
		"type": "string",
		"pattern": "\\S"
	};
	const func1 = Object.prototype.hasOwnProperty;
	const pattern4 = new RegExp("\\S", "u");
	const pattern16 = new RegExp("^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$", "u");
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.rules === void 0) data.rules = ["rules"];
			if (data.exclude === void 0) data.exclude = [];
			if (data.contract_message === void 0) data.contract_message = "Event";
			if (data.contract_roots === void 0) data.contract_roots = [];
			if (data.contract_forms === void 0) data.contract_forms = {};
			if (data.untested === void 0) data.untested = "report";
			if (data.levels === void 0) data.levels = {};
			if (data.timelines === void 0) data.timelines = false;
			if (data.mutation === void 0) data.mutation = "changed";
			if (data.engine === void 0) data.engine = {};
			if (data.pipelines === void 0) data.pipelines = [];
			if (data.recordings === void 0) data.recordings = {};
			if (data.evidence === void 0) data.evidence = {};
			for (const key0 in data) if (!func1.call(schema31.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					schema: false,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			let data0 = data.rules;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 === "string") {
						if (!pattern4.test(data1)) {
							const err1 = {
								instancePath: instancePath + "/rules/" + i0,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data1
							};
							if (vErrors === null) vErrors = [err1];
							else vErrors.push(err1);
							errors++;
						}
					} else {
						const err2 = {
							instancePath: instancePath + "/rules/" + i0,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/rules",
					schemaPath: "#/properties/rules/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.rules.type,
					parentSchema: schema31.properties.rules,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			let data2 = data.exclude;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 === "string") {
						if (!pattern4.test(data3)) {
							const err4 = {
								instancePath: instancePath + "/exclude/" + i1,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data3
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					} else {
						const err5 = {
							instancePath: instancePath + "/exclude/" + i1,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data3
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err6 = {
					instancePath: instancePath + "/exclude",
					schemaPath: "#/properties/exclude/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.exclude.type,
					parentSchema: schema31.properties.exclude,
					data: data2
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			if (data.language !== void 0) {
				let data4 = data.language;
				if (!(data4 === "seagull" || data4 === "sigma")) {
					const err7 = {
						instancePath: instancePath + "/language",
						schemaPath: "#/properties/language/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.language.enum },
						schema: schema31.properties.language.enum,
						parentSchema: schema31.properties.language,
						data: data4
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.contract !== void 0) {
				let data5 = data.contract;
				if (typeof data5 === "string") {
					if (!pattern4.test(data5)) {
						const err8 = {
							instancePath: instancePath + "/contract",
							schemaPath: "#/$defs/path/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema32,
							data: data5
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/contract",
						schemaPath: "#/$defs/path/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data5
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			let data6 = data.contract_message;
			if (typeof data6 === "string") {
				if (!pattern4.test(data6)) {
					const err10 = {
						instancePath: instancePath + "/contract_message",
						schemaPath: "#/properties/contract_message/pattern",
						keyword: "pattern",
						params: { pattern: "\\S" },
						schema: "\\S",
						parentSchema: schema31.properties.contract_message,
						data: data6
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/contract_message",
					schemaPath: "#/properties/contract_message/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema31.properties.contract_message.type,
					parentSchema: schema31.properties.contract_message,
					data: data6
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
			let data7 = data.contract_roots;
			if (Array.isArray(data7)) {
				if (data7.length > 200) {
					const err12 = {
						instancePath: instancePath + "/contract_roots",
						schemaPath: "#/properties/contract_roots/maxItems",
						keyword: "maxItems",
						params: { limit: 200 },
						schema: 200,
						parentSchema: schema31.properties.contract_roots,
						data: data7
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
				const len2 = data7.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data8 = data7[i2];
					if (typeof data8 === "string") {
						if (!pattern4.test(data8)) {
							const err13 = {
								instancePath: instancePath + "/contract_roots/" + i2,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data8
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					} else {
						const err14 = {
							instancePath: instancePath + "/contract_roots/" + i2,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data8
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err15 = {
					instancePath: instancePath + "/contract_roots",
					schemaPath: "#/properties/contract_roots/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.contract_roots.type,
					parentSchema: schema31.properties.contract_roots,
					data: data7
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
			let data9 = data.contract_forms;
			if (data9 && typeof data9 == "object" && !Array.isArray(data9)) for (const key1 in data9) {
				let data10 = data9[key1];
				if (!(data10 === "address" || data10 === "lower" || data10 === "hostname" || data10 === "trimmed" || data10 === "none")) {
					const err16 = {
						instancePath: instancePath + "/contract_forms/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/contract_forms/additionalProperties/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.contract_forms.additionalProperties.enum },
						schema: schema31.properties.contract_forms.additionalProperties.enum,
						parentSchema: schema31.properties.contract_forms.additionalProperties,
						data: data10
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (errors > 4e3) throw vErrors;
			}
			else {
				const err17 = {
					instancePath: instancePath + "/contract_forms",
					schemaPath: "#/properties/contract_forms/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.contract_forms.type,
					parentSchema: schema31.properties.contract_forms,
					data: data9
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
			let data11 = data.untested;
			if (!(data11 === "report" || data11 === "fail-changed" || data11 === "fail")) {
				const err18 = {
					instancePath: instancePath + "/untested",
					schemaPath: "#/properties/untested/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.untested.enum },
					schema: schema31.properties.untested.enum,
					parentSchema: schema31.properties.untested,
					data: data11
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
			let data12 = data.levels;
			if (data12 && typeof data12 == "object" && !Array.isArray(data12)) for (const key2 in data12) {
				let data13 = data12[key2];
				if (!(data13 === "error" || data13 === "warning" || data13 === "notice" || data13 === "off")) {
					const err19 = {
						instancePath: instancePath + "/levels/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/levels/additionalProperties/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.levels.additionalProperties.enum },
						schema: schema31.properties.levels.additionalProperties.enum,
						parentSchema: schema31.properties.levels.additionalProperties,
						data: data13
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
				if (errors > 4e3) throw vErrors;
			}
			else {
				const err20 = {
					instancePath: instancePath + "/levels",
					schemaPath: "#/properties/levels/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.levels.type,
					parentSchema: schema31.properties.levels,
					data: data12
				};
				if (vErrors === null) vErrors = [err20];
				else vErrors.push(err20);
				errors++;
			}
			let data14 = data.timelines;
			if (typeof data14 !== "boolean") {
				const err21 = {
					instancePath: instancePath + "/timelines",
					schemaPath: "#/properties/timelines/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema31.properties.timelines.type,
					parentSchema: schema31.properties.timelines,
					data: data14
				};
				if (vErrors === null) vErrors = [err21];
				else vErrors.push(err21);
				errors++;
			}
			let data15 = data.mutation;
			if (!(data15 === "off" || data15 === "changed" || data15 === "all")) {
				const err22 = {
					instancePath: instancePath + "/mutation",
					schemaPath: "#/properties/mutation/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.mutation.enum },
					schema: schema31.properties.mutation.enum,
					parentSchema: schema31.properties.mutation,
					data: data15
				};
				if (vErrors === null) vErrors = [err22];
				else vErrors.push(err22);
				errors++;
			}
			let data16 = data.engine;
			if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
				if (data16.window === void 0) data16.window = "1h";
				if (data16.observations === void 0) data16.observations = 128;
				if (data16.sole_reader === void 0) data16.sole_reader = false;
				for (const key3 in data16) if (!(key3 === "window" || key3 === "observations" || key3 === "sole_reader")) {
					const err23 = {
						instancePath: instancePath + "/engine",
						schemaPath: "#/properties/engine/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key3 },
						schema: false,
						parentSchema: schema31.properties.engine,
						data: data16
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
				let data17 = data16.window;
				if (typeof data17 === "string") {
					if (!pattern4.test(data17)) {
						const err24 = {
							instancePath: instancePath + "/engine/window",
							schemaPath: "#/properties/engine/properties/window/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema31.properties.engine.properties.window,
							data: data17
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/engine/window",
						schemaPath: "#/properties/engine/properties/window/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.engine.properties.window.type,
						parentSchema: schema31.properties.engine.properties.window,
						data: data17
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
				let data18 = data16.observations;
				if (!(typeof data18 == "number" && !(data18 % 1) && !isNaN(data18) && isFinite(data18))) {
					const err26 = {
						instancePath: instancePath + "/engine/observations",
						schemaPath: "#/properties/engine/properties/observations/type",
						keyword: "type",
						params: { type: "integer" },
						schema: schema31.properties.engine.properties.observations.type,
						parentSchema: schema31.properties.engine.properties.observations,
						data: data18
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
				if (typeof data18 == "number" && isFinite(data18)) {
					if (data18 > 4096 || isNaN(data18)) {
						const err27 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 4096
							},
							schema: 4096,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data18
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					if (data18 < 2 || isNaN(data18)) {
						const err28 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 2
							},
							schema: 2,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data18
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				}
				let data19 = data16.sole_reader;
				if (typeof data19 !== "boolean") {
					const err29 = {
						instancePath: instancePath + "/engine/sole_reader",
						schemaPath: "#/properties/engine/properties/sole_reader/type",
						keyword: "type",
						params: { type: "boolean" },
						schema: schema31.properties.engine.properties.sole_reader.type,
						parentSchema: schema31.properties.engine.properties.sole_reader,
						data: data19
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				}
			} else {
				const err30 = {
					instancePath: instancePath + "/engine",
					schemaPath: "#/properties/engine/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.engine.type,
					parentSchema: schema31.properties.engine,
					data: data16
				};
				if (vErrors === null) vErrors = [err30];
				else vErrors.push(err30);
				errors++;
			}
			let data20 = data.pipelines;
			if (Array.isArray(data20)) {
				const len3 = data20.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data21 = data20[i3];
					if (typeof data21 === "string") {
						if (!pattern4.test(data21)) {
							const err31 = {
								instancePath: instancePath + "/pipelines/" + i3,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data21
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					} else {
						const err32 = {
							instancePath: instancePath + "/pipelines/" + i3,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data21
						};
						if (vErrors === null) vErrors = [err32];
						else vErrors.push(err32);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err33 = {
					instancePath: instancePath + "/pipelines",
					schemaPath: "#/properties/pipelines/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.pipelines.type,
					parentSchema: schema31.properties.pipelines,
					data: data20
				};
				if (vErrors === null) vErrors = [err33];
				else vErrors.push(err33);
				errors++;
			}
			let data22 = data.recordings;
			if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
				if (data22.events === void 0) data22.events = [];
				if (data22.benign === void 0) data22.benign = [];
				for (const key4 in data22) if (!(key4 === "events" || key4 === "benign" || key4 === "logsource")) {
					const err34 = {
						instancePath: instancePath + "/recordings",
						schemaPath: "#/properties/recordings/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key4 },
						schema: false,
						parentSchema: schema31.properties.recordings,
						data: data22
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
				let data23 = data22.events;
				if (Array.isArray(data23)) {
					const len4 = data23.length;
					for (let i4 = 0; i4 < len4; i4++) {
						let data24 = data23[i4];
						if (typeof data24 === "string") {
							if (!pattern4.test(data24)) {
								const err35 = {
									instancePath: instancePath + "/recordings/events/" + i4,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data24
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						} else {
							const err36 = {
								instancePath: instancePath + "/recordings/events/" + i4,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data24
							};
							if (vErrors === null) vErrors = [err36];
							else vErrors.push(err36);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err37 = {
						instancePath: instancePath + "/recordings/events",
						schemaPath: "#/properties/recordings/properties/events/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.recordings.properties.events.type,
						parentSchema: schema31.properties.recordings.properties.events,
						data: data23
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
				let data25 = data22.benign;
				if (Array.isArray(data25)) {
					const len5 = data25.length;
					for (let i5 = 0; i5 < len5; i5++) {
						let data26 = data25[i5];
						if (typeof data26 === "string") {
							if (!pattern4.test(data26)) {
								const err38 = {
									instancePath: instancePath + "/recordings/benign/" + i5,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data26
								};
								if (vErrors === null) vErrors = [err38];
								else vErrors.push(err38);
								errors++;
							}
						} else {
							const err39 = {
								instancePath: instancePath + "/recordings/benign/" + i5,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data26
							};
							if (vErrors === null) vErrors = [err39];
							else vErrors.push(err39);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err40 = {
						instancePath: instancePath + "/recordings/benign",
						schemaPath: "#/properties/recordings/properties/benign/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.recordings.properties.benign.type,
						parentSchema: schema31.properties.recordings.properties.benign,
						data: data25
					};
					if (vErrors === null) vErrors = [err40];
					else vErrors.push(err40);
					errors++;
				}
				if (data22.logsource !== void 0) {
					let data27 = data22.logsource;
					if (typeof data27 === "string") {
						if (!pattern4.test(data27)) {
							const err41 = {
								instancePath: instancePath + "/recordings/logsource",
								schemaPath: "#/properties/recordings/properties/logsource/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema31.properties.recordings.properties.logsource,
								data: data27
							};
							if (vErrors === null) vErrors = [err41];
							else vErrors.push(err41);
							errors++;
						}
					} else {
						const err42 = {
							instancePath: instancePath + "/recordings/logsource",
							schemaPath: "#/properties/recordings/properties/logsource/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema31.properties.recordings.properties.logsource.type,
							parentSchema: schema31.properties.recordings.properties.logsource,
							data: data27
						};
						if (vErrors === null) vErrors = [err42];
						else vErrors.push(err42);
						errors++;
					}
				}
			} else {
				const err43 = {
					instancePath: instancePath + "/recordings",
					schemaPath: "#/properties/recordings/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.recordings.type,
					parentSchema: schema31.properties.recordings,
					data: data22
				};
				if (vErrors === null) vErrors = [err43];
				else vErrors.push(err43);
				errors++;
			}
			let data28 = data.evidence;
			if (data28 && typeof data28 == "object" && !Array.isArray(data28)) {
				if (data28.paths === void 0) data28.paths = [];
				if (data28.exclude === void 0) data28.exclude = [];
				if (data28.max_age === void 0) data28.max_age = {};
				if (data28.schemas === void 0) data28.schemas = {};
				for (const key5 in data28) if (!(key5 === "paths" || key5 === "exclude" || key5 === "max_age" || key5 === "namespaces" || key5 === "schemas")) {
					const err44 = {
						instancePath: instancePath + "/evidence",
						schemaPath: "#/properties/evidence/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key5 },
						schema: false,
						parentSchema: schema31.properties.evidence,
						data: data28
					};
					if (vErrors === null) vErrors = [err44];
					else vErrors.push(err44);
					errors++;
				}
				let data29 = data28.paths;
				if (Array.isArray(data29)) {
					const len6 = data29.length;
					for (let i6 = 0; i6 < len6; i6++) {
						let data30 = data29[i6];
						if (typeof data30 === "string") {
							if (!pattern4.test(data30)) {
								const err45 = {
									instancePath: instancePath + "/evidence/paths/" + i6,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data30
								};
								if (vErrors === null) vErrors = [err45];
								else vErrors.push(err45);
								errors++;
							}
						} else {
							const err46 = {
								instancePath: instancePath + "/evidence/paths/" + i6,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data30
							};
							if (vErrors === null) vErrors = [err46];
							else vErrors.push(err46);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err47 = {
						instancePath: instancePath + "/evidence/paths",
						schemaPath: "#/properties/evidence/properties/paths/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.paths.type,
						parentSchema: schema31.properties.evidence.properties.paths,
						data: data29
					};
					if (vErrors === null) vErrors = [err47];
					else vErrors.push(err47);
					errors++;
				}
				let data31 = data28.exclude;
				if (Array.isArray(data31)) {
					const len7 = data31.length;
					for (let i7 = 0; i7 < len7; i7++) {
						let data32 = data31[i7];
						if (typeof data32 === "string") {
							if (!pattern4.test(data32)) {
								const err48 = {
									instancePath: instancePath + "/evidence/exclude/" + i7,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data32
								};
								if (vErrors === null) vErrors = [err48];
								else vErrors.push(err48);
								errors++;
							}
						} else {
							const err49 = {
								instancePath: instancePath + "/evidence/exclude/" + i7,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data32
							};
							if (vErrors === null) vErrors = [err49];
							else vErrors.push(err49);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err50 = {
						instancePath: instancePath + "/evidence/exclude",
						schemaPath: "#/properties/evidence/properties/exclude/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.exclude.type,
						parentSchema: schema31.properties.evidence.properties.exclude,
						data: data31
					};
					if (vErrors === null) vErrors = [err50];
					else vErrors.push(err50);
					errors++;
				}
				let data33 = data28.max_age;
				if (data33 && typeof data33 == "object" && !Array.isArray(data33)) for (const key6 in data33) {
					let data34 = data33[key6];
					if (errors > 4e3) throw vErrors;
					if (typeof data34 === "string") {
						if (!pattern16.test(data34)) {
							const err51 = {
								instancePath: instancePath + "/evidence/max_age/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/evidence/properties/max_age/additionalProperties/pattern",
								keyword: "pattern",
								params: { pattern: "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$" },
								schema: "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$",
								parentSchema: schema31.properties.evidence.properties.max_age.additionalProperties,
								data: data34
							};
							if (vErrors === null) vErrors = [err51];
							else vErrors.push(err51);
							errors++;
						}
					} else {
						const err52 = {
							instancePath: instancePath + "/evidence/max_age/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/evidence/properties/max_age/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema31.properties.evidence.properties.max_age.additionalProperties.type,
							parentSchema: schema31.properties.evidence.properties.max_age.additionalProperties,
							data: data34
						};
						if (vErrors === null) vErrors = [err52];
						else vErrors.push(err52);
						errors++;
					}
				}
				else {
					const err53 = {
						instancePath: instancePath + "/evidence/max_age",
						schemaPath: "#/properties/evidence/properties/max_age/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.max_age.type,
						parentSchema: schema31.properties.evidence.properties.max_age,
						data: data33
					};
					if (vErrors === null) vErrors = [err53];
					else vErrors.push(err53);
					errors++;
				}
				if (data28.namespaces !== void 0) {
					let data35 = data28.namespaces;
					if (data35 && typeof data35 == "object" && !Array.isArray(data35)) {
						if (Object.keys(data35).length < 1) {
							const err54 = {
								instancePath: instancePath + "/evidence/namespaces",
								schemaPath: "#/properties/evidence/properties/namespaces/minProperties",
								keyword: "minProperties",
								params: { limit: 1 },
								schema: 1,
								parentSchema: schema31.properties.evidence.properties.namespaces,
								data: data35
							};
							if (vErrors === null) vErrors = [err54];
							else vErrors.push(err54);
							errors++;
						}
						for (const key7 in data35) {
							let data36 = data35[key7];
							if (errors > 4e3) throw vErrors;
							if (typeof data36 === "string") {
								if (!pattern4.test(data36)) {
									const err55 = {
										instancePath: instancePath + "/evidence/namespaces/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/pattern",
										keyword: "pattern",
										params: { pattern: "\\S" },
										schema: "\\S",
										parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
										data: data36
									};
									if (vErrors === null) vErrors = [err55];
									else vErrors.push(err55);
									errors++;
								}
							} else {
								const err56 = {
									instancePath: instancePath + "/evidence/namespaces/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema31.properties.evidence.properties.namespaces.additionalProperties.type,
									parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
									data: data36
								};
								if (vErrors === null) vErrors = [err56];
								else vErrors.push(err56);
								errors++;
							}
						}
					} else {
						const err57 = {
							instancePath: instancePath + "/evidence/namespaces",
							schemaPath: "#/properties/evidence/properties/namespaces/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema31.properties.evidence.properties.namespaces.type,
							parentSchema: schema31.properties.evidence.properties.namespaces,
							data: data35
						};
						if (vErrors === null) vErrors = [err57];
						else vErrors.push(err57);
						errors++;
					}
				}
				let data37 = data28.schemas;
				if (data37 && typeof data37 == "object" && !Array.isArray(data37)) for (const key8 in data37) {
					let data38 = data37[key8];
					if (typeof data38 === "string") {
						if (!pattern4.test(data38)) {
							const err58 = {
								instancePath: instancePath + "/evidence/schemas/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data38
							};
							if (vErrors === null) vErrors = [err58];
							else vErrors.push(err58);
							errors++;
						}
					} else {
						const err59 = {
							instancePath: instancePath + "/evidence/schemas/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data38
						};
						if (vErrors === null) vErrors = [err59];
						else vErrors.push(err59);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
				else {
					const err60 = {
						instancePath: instancePath + "/evidence/schemas",
						schemaPath: "#/properties/evidence/properties/schemas/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.schemas.type,
						parentSchema: schema31.properties.evidence.properties.schemas,
						data: data37
					};
					if (vErrors === null) vErrors = [err60];
					else vErrors.push(err60);
					errors++;
				}
			} else {
				const err61 = {
					instancePath: instancePath + "/evidence",
					schemaPath: "#/properties/evidence/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.evidence.type,
					parentSchema: schema31.properties.evidence,
					data: data28
				};
				if (vErrors === null) vErrors = [err61];
				else vErrors.push(err61);
				errors++;
			}
		} else {
			const err62 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err62];
			else vErrors.push(err62);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
}));
// schemas/settings.schema.json
var settings_schema_default = {
	$schema: "https://json-schema.org/draft/2020-12/schema",
	title: "rulegate settings",
	description: "The file .github/rulegate.yml. Paths and globs start at the repository root. A flag or an action input beats a setting.",
	type: "object",
	additionalProperties: false,
	properties: {
		"rules": {
			"description": "The folders, files and globs that together make one ruleset. [] for none.",
			"type": "array",
			"items": { "$ref": "#/$defs/path" },
			"default": ["rules"]
		},
		"exclude": {
			"description": "Globs for YAML among the rule files that is not deployed.",
			"type": "array",
			"items": { "$ref": "#/$defs/path" },
			"default": []
		},
		"language": {
			"description": "The language of the rules. Without it: Sigma, if the rule files hold Sigma and no Seagull file.",
			"enum": ["seagull", "sigma"]
		},
		"contract": {
			"description": "A .proto file that describes the events. Without it, the built-in contract is used.",
			"$ref": "#/$defs/path"
		},
		"contract_message": {
			"description": "The message of the contract that is the event.",
			"title": "the name of a message",
			"type": "string",
			"pattern": "\\S",
			"default": "Event"
		},
		"contract_roots": {
			"description": "The folders that the contract's imports start from, as for protoc -I. Those of a buf.yaml are found without it.",
			"type": "array",
			"items": { "$ref": "#/$defs/path" },
			"maxItems": 200,
			"default": []
		},
		"contract_forms": {
			"description": "What production makes of a text field before any rule sees it, by path or by an ending such as *.ip.",
			"type": "object",
			"additionalProperties": { "enum": [
				"address",
				"lower",
				"hostname",
				"trimmed",
				"none"
			] },
			"default": {}
		},
		"untested": {
			"description": "What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.",
			"enum": [
				"report",
				"fail-changed",
				"fail"
			],
			"default": "report"
		},
		"levels": {
			"description": "Gives a code, or a family of codes, another level. refused, case, setup and limit cannot be lowered.",
			"type": "object",
			"additionalProperties": { "enum": [
				"error",
				"warning",
				"notice",
				"off"
			] },
			"default": {}
		},
		"timelines": {
			"description": "Allows cases with `events`. The engine refuses them, so deploy the copy that `rulegate export` writes.",
			"type": "boolean",
			"default": false
		},
		"mutation": {
			"description": "In which rules the gate looks for conditions that no case pins.",
			"enum": [
				"off",
				"changed",
				"all"
			],
			"default": "changed"
		},
		"engine": {
			"description": "How the production engine is set up.",
			"type": "object",
			"additionalProperties": false,
			"default": {},
			"properties": {
				"window": {
					"description": "The engine's state window: a duration from 1m to 24h.",
					"title": "a duration from `1m` to `24h`",
					"type": "string",
					"pattern": "\\S",
					"default": "1h"
				},
				"observations": {
					"description": "How many events the engine keeps in one window.",
					"type": "integer",
					"minimum": 2,
					"maximum": 4096,
					"default": 128
				},
				"sole_reader": {
					"description": "Whether one engine reads all events, so that a rule need not group by agent.",
					"type": "boolean",
					"default": false
				}
			}
		},
		"pipelines": {
			"description": "Sigma processing pipelines that map the fields of rules to those of the recordings.",
			"type": "array",
			"items": { "$ref": "#/$defs/path" },
			"default": []
		},
		"recordings": {
			"description": "Saved events, which are replayed through the rules that a change touches.",
			"type": "object",
			"additionalProperties": false,
			"default": {},
			"properties": {
				"events": {
					"description": "The folders, files and globs that hold recordings.",
					"type": "array",
					"items": { "$ref": "#/$defs/path" },
					"default": []
				},
				"benign": {
					"description": "Recordings with no attack in them. A detection that a change adds here is an error.",
					"type": "array",
					"items": { "$ref": "#/$defs/path" },
					"default": []
				},
				"logsource": {
					"description": "The Sigma log source of the events of no known shape.",
					"title": "a log source such as `product=linux,service=auditd`",
					"type": "string",
					"pattern": "\\S"
				}
			}
		},
		"evidence": {
			"description": "The JSON records of release tests.",
			"type": "object",
			"additionalProperties": false,
			"default": {},
			"properties": {
				"paths": {
					"description": "The folders, files and globs that hold records. With none, and no `schemas`, evidence is not checked.",
					"type": "array",
					"items": { "$ref": "#/$defs/path" },
					"default": []
				},
				"exclude": {
					"description": "Globs for files under the evidence paths that are not evidence.",
					"type": "array",
					"items": { "$ref": "#/$defs/path" },
					"default": []
				},
				"max_age": {
					"description": "How old the newest pass of each scenario may be.",
					"type": "object",
					"additionalProperties": {
						"title": "a duration such as `30d` or `12h`",
						"type": "string",
						"pattern": "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$"
					},
					"default": {}
				},
				"namespaces": {
					"description": "The namespace that each scenario runs in. Replaces the default mapping.",
					"type": "object",
					"minProperties": 1,
					"additionalProperties": {
						"title": "the name of a namespace",
						"type": "string",
						"pattern": "\\S"
					}
				},
				"schemas": {
					"description": "Maps a glob to a JSON Schema of the repository's own.",
					"type": "object",
					"additionalProperties": { "$ref": "#/$defs/path" },
					"default": {}
				}
			}
		}
	},
	$defs: { "path": {
		"title": "a path or a glob",
		"type": "string",
		"pattern": "\\S"
	} }
};
// src/json-schema/branches.ts
var import_settings = __toESM(require_settings(), 1);
const WRONG_KIND = new Set([
	"type",
	"const",
	"enum",
	"false schema"
]);
function withoutBranches(errors) {
	return errors.flatMap((error) => {
		if (error.keyword === "if") return [];
		return (error.branches && likeliest(error.branches.map(withoutBranches), error.instancePath)) ?? [[error]];
	});
}
function likeliest(branches, pointer) {
	const depth = stepsOf(pointer).length;
	const wrongKind = ([error]) => error.instancePath === pointer && WRONG_KIND.has(error.keyword);
	const wrongTag = ([error]) => ["const", "enum"].includes(error.keyword) && stepsOf(error.instancePath).length === depth + 1;
	const ofKind = branches.filter((branch) => !branch.some(wrongKind));
	if (ofKind.length === 0) return merged$2(branches.map((branch) => branch.find(wrongKind)));
	const tags = ofKind.map((branch) => branch.find(wrongTag));
	const tagged = ofKind.filter((_, index) => !tags[index]);
	const noTagFits = ofKind.length > 1 ? merged$2(tags) : void 0;
	if (noTagFits) return noTagFits;
	const ranked = (tagged.length > 0 ? tagged : ofKind).toSorted((a, b) => a.length - b.length);
	return merged$2(ranked.filter((branch) => branch.length === 1).map(([fault]) => fault)) ?? ranked[0];
}
function merged$2(faults) {
	const [first, ...others] = faults.flatMap((fault) => fault ?? []);
	if (!first || faults.includes(void 0)) return void 0;
	const alike = (error) => error.instancePath === first.instancePath && error.keyword === "required" === (first.keyword === "required");
	return others.every(alike) ? [[first, ...others]] : void 0;
}
// src/json-schema/message-style.ts
const WITHHELD = "(withheld: it may be a secret)";
const MOST_CHOICES = 16;
const LOOKS_UNQUOTED = /^(-?[\d.]+|true|false|null)$/;
function nameOf$1(style, name) {
	if (name === "") return "\"\"";
	return style.hides?.(name, "") ? WITHHELD : inBackticks(name);
}
function placeOf(style, pointer) {
	if (pointer === "") return style.root;
	const steps = stepsOf(pointer).map((step) => {
		if (style.hides?.(step, "")) return "[…]";
		if (/^\d+$/.test(step)) return `[${step}]`;
		return /^[\p{L}\d_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
	});
	return inBackticks(steps.join("").replace(/^\./, ""));
}
function valueOf$1(style, value, pointer) {
	if (Array.isArray(value)) return "a list";
	if (isObject(value)) return style.object;
	if (typeof value !== "string" && typeof value !== "number" && typeof value !== "bigint") return String(value);
	if (value === "") return "an empty string";
	if (style.hides?.(String(value), pointer)) return `this ${typeof value === "string" ? "string" : "number"} ${WITHHELD}`;
	if (typeof value !== "string") return `the number ${value}`;
	return LOOKS_UNQUOTED.test(value) ? `the string ${quoted(value)}` : quoted(value);
}
function allowedOf(style, value) {
	if (typeof value !== "string") return nameOf$1(style, jsonOf(value));
	return LOOKS_UNQUOTED.test(value) ? `the string ${quoted(value)}` : nameOf$1(style, value);
}
function jsonOf(value) {
	if (Array.isArray(value)) return `[${value.map(jsonOf).join()}]`;
	if (!isObject(value)) return typeof value === "bigint" ? String(value) : JSON.stringify(value);
	return `{${Object.entries(value).map(([key, member]) => `${jsonOf(key)}:${jsonOf(member)}`).join()}}`;
}
function choiceOf(choices, joint = "or") {
	const distinct = [...new Set(choices)];
	const left = distinct.length - MOST_CHOICES;
	return listed(left > 1 ? [...distinct.slice(0, MOST_CHOICES), `${left} others`] : distinct, joint);
}
function suggestion(style, written, choices) {
	const names = choices.filter((choice) => typeof choice === "string");
	const name = typeof written === "string" ? nearest(written, names) : void 0;
	return name === void 0 ? "" : ` Did you mean ${nameOf$1(style, name)}?`;
}
// src/json-schema/clashes.ts
function inPlace(schema) {
	if (!isObject(schema)) return [];
	return [schema, ...[
		schema.allOf,
		schema.anyOf,
		schema.oneOf
	].flat().flatMap(inPlace)];
}
function keysNamed(schema, data) {
	const parts = inPlace(schema);
	const present = (keys) => [...new Set(keys)].filter((key) => isObject(data) && Object.hasOwn(data, key));
	return {
		required: present(parts.flatMap(({ required }) => Array.isArray(required) ? required : [])),
		described: present(parts.flatMap(({ properties }) => Object.keys(properties ?? {})))
	};
}
function ruledOut(style, schema, data, pointer) {
	const { required, described } = keysNamed(schema, data);
	const keys = [...new Set([...required, ...described])];
	if (keys.length === 0 || !isObject(data)) return `is ${valueOf$1(style, data, pointer)}, which its schema rules out under \`not\``;
	const names = keys.map((key) => {
		const name = nameOf$1(style, key);
		return described.includes(key) ? `${name} set to ${valueOf$1(style, data[key], pointerTo(pointer, key))}` : name;
	});
	if (inPlace(schema).some(({ anyOf, oneOf }) => anyOf ?? oneOf)) return `has ${choiceOf(names, "and")}, which its schema rules out under \`not\``;
	return `must not have ${choiceOf(names, "and")}${keys.length > 1 ? " together" : ""}`;
}
function ambiguous(style, branches, data) {
	const sentence = "fits more than one of the forms that its schema allows, and must fit exactly one";
	const named = branches.map((branch) => keysNamed(branch, data));
	const distinctive = (lists) => {
		const sets = lists.map((list) => new Set(list));
		return [...new Set(lists.flat())].filter((key) => !sets.every((set) => set.has(key)));
	};
	const required = distinctive(named.map((each) => each.required));
	const keys = required.length > 1 ? required : distinctive(named.map((each) => [...each.required, ...each.described]));
	if (keys.length === 0) return sentence;
	return `has ${choiceOf(keys.map((key) => nameOf$1(style, key)), "and")}${keys.length > 1 ? " together" : ""}, so it ${sentence}`;
}
// src/json-schema/expected.ts
const TYPES$1 = {
	array: "a list",
	boolean: "`true` or `false`",
	integer: "a whole number",
	null: "null",
	number: "a number",
	string: "a string"
};
const FORMATS = {
	date: "a real date such as `2026-03-14`",
	"date-time": "a real date and time with a zone, such as `2026-03-14T09:30:00Z`",
	duration: "a duration such as `PT90S`",
	email: "an email address",
	hostname: "a host name",
	ipv4: "an IPv4 address",
	ipv6: "an IPv6 address",
	regex: "a regular expression",
	time: "a time of day with a zone, such as `09:30:00Z`",
	uri: "a URI with a scheme",
	uuid: "a UUID"
};
const BOUNDS = {
	">=": "of at least",
	"<=": "of at most",
	">": "above",
	"<": "below"
};
const [MOST_NAMED, FIRST_NAMED] = [64, 16];
function namedValues({ parentSchema: schema }) {
	if (!isObject(schema)) return [];
	if (Array.isArray(schema.enum)) return schema.enum;
	if ("const" in schema) return [schema.const];
	return Array.isArray(schema.examples) ? schema.examples : [];
}
function expected(style, error) {
	const { keyword, params } = error;
	const schema = isObject(error.parentSchema) ? error.parentSchema : {};
	if (style.titled && typeof schema.title === "string" && "pattern" in schema) return [schema.title];
	if ([
		"type",
		"enum",
		"const"
	].includes(keyword) && ("enum" in schema || "const" in schema)) {
		const values = namedValues(error);
		const shown = values.slice(0, values.length > MOST_NAMED ? FIRST_NAMED : void 0).map((value) => allowedOf(style, value));
		return shown.length < values.length ? [...shown, `${values.length - shown.length} others`] : shown;
	}
	switch (keyword) {
		case "type": return [params.type].flat().map((type) => TYPES$1[type] ?? style.object);
		case "pattern": return [`a string that matches ${inBackticks(params.pattern)}`];
		case "format": return [FORMATS[params.format] ?? `a value in the format ${inBackticks(params.format)}`];
		case "minLength":
		case "maxLength": return [`a string of ${keyword === "minLength" ? "at least" : "at most"} ${counted$1(params.limit, "character")}`];
		case "multipleOf": return [`a multiple of ${schema.multipleOf}`];
	}
	if (!("comparison" in params)) return [];
	const noun = schema.type === "integer" ? "a whole number" : "a number";
	if (!schema.exclusiveMinimum && !schema.exclusiveMaximum && params.comparison.endsWith("=") && "minimum" in schema && "maximum" in schema) return [`${noun} from ${schema.minimum} to ${schema.maximum}`];
	return [`${noun} ${BOUNDS[params.comparison]} ${params.limit}`];
}
// src/json-schema/wording.ts
const MOST_COMPARED = 200;
const MOST_SUGGESTED = 2e3;
function worded(style, errors) {
	const [error] = errors;
	const { instancePath: pointer, params, data } = error;
	const place = placeOf(style, pointer);
	const unknown = params.additionalProperty ?? params.unevaluatedProperty;
	if (unknown !== void 0) return unknownKey(style, error, unknown);
	if (error.keyword === "propertyNames") {
		const message = `${place} takes no key named ${nameOf$1(style, params.propertyName)}.${keyRule(error.schema)}`;
		return {
			kind: "unknown-key",
			pointer: pointerTo(pointer, params.propertyName),
			message
		};
	}
	if ("missingProperty" in params) {
		const names = choiceOf(errors.map((each) => nameOf$1(style, each.params.missingProperty ?? params.missingProperty)));
		const why = "property" in params ? `, which ${nameOf$1(style, params.property)} needs beside it` : "";
		return {
			kind: "missing-key",
			pointer,
			lacks: pointerTo(pointer, params.missingProperty),
			message: `${place} lacks the key ${names}${why}.${misspellingHint(style, error)}`
		};
	}
	const wanted = errors.flatMap((each) => expected(style, each));
	const named = errors.map(namedValues).filter(({ length }) => length <= MOST_SUGGESTED).flat();
	const hint = wanted.length === 1 && !error.parentSchema?.examples ? "" : suggestion(style, data, named);
	return {
		kind: "wrong-value",
		pointer,
		message: `${place} ${wanted.length > 0 ? `takes ${choiceOf(wanted)}, not ${valueOf$1(style, data, pointer)}` : broken(style, error)}.${hint}`
	};
}
function misspellingHint(style, { params, parentSchema, data }) {
	const known = keysOf(parentSchema);
	if (parentSchema?.additionalProperties === false || !known.includes(params.missingProperty)) return "";
	const others = Object.keys(data).slice(0, MOST_COMPARED).filter((key) => !known.includes(key));
	const slip = nearest(params.missingProperty, others);
	return slip === void 0 ? "" : ` Is ${nameOf$1(style, slip)} a slip for it?`;
}
function keysOf(schema) {
	if (!isObject(schema)) return [];
	const inParts = Array.isArray(schema.allOf) ? schema.allOf.flatMap(keysOf) : [];
	return [...Object.keys(schema.properties ?? {}), ...inParts];
}
function unknownKey(style, error, key) {
	const { keyword, instancePath, parentSchema, data } = error;
	const known = keyword === "unevaluatedProperties" ? keysOf(parentSchema) : Object.keys(parentSchema?.properties ?? {});
	const required = Array.isArray(parentSchema?.required) ? parentSchema.required : [];
	const absent = [...new Set([...known, ...required])].filter((name) => !Object.hasOwn(data, name));
	const meant = nearest(key, absent) ?? nearest(key, known);
	const patterns = Object.keys(parentSchema?.patternProperties ?? {}).map((each) => `keys that match ${inBackticks(each)}`);
	const takes = [...known.map((name) => nameOf$1(style, name)), ...patterns];
	const rule = takes.length > 0 && parentSchema?.additionalProperties === false ? ` It takes ${choiceOf(takes, "and")}.` : "";
	const hint = meant === void 0 ? "" : ` Did you mean ${nameOf$1(style, meant)}?`;
	return {
		kind: "unknown-key",
		pointer: pointerTo(instancePath, key),
		message: `${placeOf(style, instancePath)} has an unknown key ${nameOf$1(style, key)}.${hint}${rule}`,
		lacks: meant === void 0 ? void 0 : pointerTo(instancePath, meant)
	};
}
function keyRule(schema) {
	if (!isObject(schema)) return "";
	if (typeof schema.pattern === "string") return ` Its keys must match ${inBackticks(schema.pattern)}.`;
	return Array.isArray(schema.enum) ? ` It takes ${choiceOf(schema.enum.map(String).map(inBackticks), "and")}.` : "";
}
function broken(style, { keyword, params, data, schema, instancePath }) {
	const bound = keyword.startsWith("min") ? "needs at least" : "takes at most";
	switch (keyword) {
		case "minItems":
		case "maxItems":
		case "items":
		case "additionalItems":
		case "unevaluatedItems": return `${bound} ${counted$1(params.limit, "item")}, but has ${formatNumber(data.length)}`;
		case "minProperties":
		case "maxProperties": return `${bound} ${counted$1(params.limit, "key")}, but has ${formatNumber(Object.keys(data).length)}`;
		case "uniqueItems": {
			const [first, second] = [Math.min(params.i, params.j), Math.max(params.i, params.j)];
			return `lists ${valueOf$1(style, data[first], instancePath)} twice, at [${first}] and [${second}]`;
		}
		case "contains": {
			const most = params.maxContains === void 0 ? "" : ` and at most ${params.maxContains}`;
			return `needs at least ${params.minContains}${most} of the items that its schema describes under \`contains\``;
		}
		case "oneOf":
		case "anyOf":
			if (!params.passingSchemas) return "fits none of the forms that its schema allows";
			return ambiguous(style, params.passingSchemas.map((index) => schema[index]), data);
		case "not": return ruledOut(style, schema, data, instancePath);
		case "enum":
		case "false schema": return "is not allowed here";
		default: return `breaks the ${inBackticks(keyword)} of its schema`;
	}
}
// src/json-schema/faults.ts
const MOST_WORDED = 2002;
function errorsOf(validate, value) {
	try {
		return {
			errors: validate(value) ? [] : validate.errors ?? [],
			cut: false
		};
	} catch (thrown) {
		if (Array.isArray(thrown)) return {
			errors: thrown,
			cut: true
		};
		throw thrown;
	}
}
function shapeFaults(style, errors) {
	const bySubject = new Map();
	for (const alternatives of withoutBranches(errors)) {
		const fault = worded(style, alternatives);
		const subject = fault.kind + (fault.kind === "missing-key" ? fault.lacks : fault.pointer);
		if (!bySubject.has(subject) && bySubject.set(subject, fault).size >= MOST_WORDED) break;
	}
	const faults = [...bySubject.values()];
	const misspelt = new Set(faults.filter(({ kind }) => kind === "unknown-key").map(({ lacks }) => lacks));
	return faults.filter(({ kind, lacks }) => kind !== "missing-key" || !misspelt.has(lacks));
}
// src/settings/levels.ts
function levelFaults(written) {
	if (!isObject(written) || !isObject(written.levels)) return [];
	const names = new Set(Object.keys(CODES$1).flatMap((code) => [code, familyOf(code)]));
	return Object.entries(written.levels).flatMap(([name, level]) => {
		const pointer = pointerTo("/levels", name);
		if (!names.has(name)) return [{
			kind: "unknown-key",
			pointer,
			message: `\`levels\` names ${inBackticks(name)}, which is no code or family.${didYouMean(name, names)}`
		}];
		if (!isFixed(name) || level === "error") return [];
		return [{
			kind: "wrong-value",
			pointer,
			message: `\`levels\` cannot lower ${inBackticks(name)}: a run with such a finding has not proved the rules.`
		}];
	});
}
// src/settings/file.ts
const VOICE = {
	root: "The file",
	object: "a mapping",
	titled: true
};
const SHORTEST_WINDOW = MINUTE$1;
const LONGEST_WINDOW = 24n * HOUR;
function settingsFaults(written) {
	const { errors } = errorsOf(import_settings.default, structuredClone(written));
	return [
		...shapeFaults(VOICE, errors).map((fault) => advised(fault, errors)),
		...windowFaults(written),
		...levelFaults(written)
	];
}
function windowFaults(written) {
	const window = isObject(written) && isObject(written.engine) ? written.engine.window : void 0;
	if (typeof window !== "string" || window.trim() === "") return [];
	const span = parseDuration(window) ?? 0n;
	if (span >= SHORTEST_WINDOW && span <= LONGEST_WINDOW) return [];
	return [{
		kind: "wrong-value",
		pointer: "/engine/window",
		message: `\`engine.window\` takes ${settings_schema_default.properties.engine.properties.window.title}, not ${valueOf$1(VOICE, window, "")}.`
	}];
}
function advised(fault, errors) {
	const key = stepsOf(fault.pointer).at(-1) ?? "";
	const { data, params } = errors.find(({ instancePath }) => instancePath === fault.pointer) ?? {};
	const [home] = [["", settings_schema_default], ...Object.entries(settings_schema_default.properties)].find(([, { properties = {} }]) => Object.hasOwn(properties, key)) ?? [];
	let advice = "";
	if (fault.kind === "unknown-key" && home !== void 0) advice = ` ${inBackticks(key)} belongs ${home === "" ? "at the top level" : `under ${inBackticks(home)}`}.`;
	else if (fault.pointer === "/evidence" && (typeof data === "string" || Array.isArray(data))) advice = ` Write ${inBackticks(`evidence: { paths: ${JSON.stringify([data].flat())} }`)}.`;
	else if (fault.pointer === "/recordings" && (typeof data === "string" || Array.isArray(data))) advice = ` Write ${inBackticks(`recordings: { events: ${JSON.stringify([data].flat())} }`)}.`;
	else if (params?.type === "array" && typeof data === "string") advice = ` Write ${inBackticks(`[${JSON.stringify(data)}]`)}.`;
	return {
		...fault,
		message: fault.message + advice
	};
}
// src/settings/settings.ts
function withDefaults(written) {
	const defaultRules = !("rules" in written);
	const filled = structuredClone(written);
	(0, import_settings.default)(filled);
	return {
		...filled,
		defaultRules
	};
}
function portable(path) {
	return tidy(path.trim().replaceAll("\\", "/"));
}
// src/sigma/case-warnings.ts
function caseWarnings(rule) {
	if (rule.cases.length === 0) return [];
	const fields = fieldsOf(rule.stages.map(({ term }) => term));
	const byLowerCase = new Map([...fields.values(), ...rule.window?.groupBy ?? []].map((field) => [field.path.toLowerCase(), field]));
	return rule.cases.flatMap((test) => {
		const warning = (code, at, message) => ({
			level: "warning",
			code,
			message,
			...pointingAt(rule, {
				...test,
				at
			}, test.name)
		});
		if (test.kind === "timeline" && test.sample) {
			const { least, counted: written, path } = test.sample;
			const matches = written ? test.steps.filter(({ event }) => answerOf(group("any", ...rule.stages.map(({ term }) => term)), event)).length : 0;
			const message = `The rule matches ${counted$1(matches, "event")} of ${inBackticks(path)}, and its \`match_count\` is ${least}. Raise that, or see whether the rule matches too much.`;
			return matches > least ? [{
				...warning("suspect/sample-count", test.at, message),
				level: "notice"
			}] : [];
		}
		return (test.kind === "event" ? [test] : [test.shared, ...test.steps]).flatMap(({ event, eventAt }) => {
			const at = (key) => eventAt[Object.keys(event).indexOf(key)] ?? test.at;
			const miscased = Object.keys(event).flatMap((key) => {
				const field = fields.has(key) ? void 0 : byLowerCase.get(key.toLowerCase());
				const message = `The rule reads ${inBackticks(field?.path ?? "")}, and this case has ${inBackticks(key)}, which is another field. Write it as the rule does.`;
				return field && field.read(event) === void 0 ? warning("suspect/case-event", at(key), message) : [];
			});
			const [key, expected] = strayKey(rule.logsource, event) ?? [];
			const message = `The log source (${logsourceText(rule.logsource)}) has ${expected}, so the rule would never be run on this event.`;
			return key === void 0 ? miscased : [...miscased, warning("suspect/case-event", at(key), message)];
		});
	});
}
function strayKey(source, { Channel: channel, EventID: id }) {
	const logs = windowsLogsOf(source) ?? [];
	const possible = typeof channel === "string" ? logs.filter((log) => log.channel.toLowerCase() === channel.toLowerCase()) : logs;
	if (logs.length > 0 && possible.length === 0) return ["Channel", `the channel ${listed(logs.map((log) => inBackticks(log.channel)), "or")}`];
	if (!isValue(id) || possible.length === 0 || possible.some(({ ids }) => ids?.includes(Number(id)) ?? true)) return void 0;
	return ["EventID", `the event id ${listed([...new Set(possible.flatMap(({ ids = [] }) => ids.map(String)))], "or")}`];
}
// src/sigma/content.ts
function outline(term) {
	if (term.kind === "predicate") return [
		term.key ?? term.field.path,
		term.operator,
		term.values
	];
	if (term.kind === "named") return outline(term.term);
	return [term.kind, isGroup(term) ? term.terms.map(outline) : outline(term.term)];
}
const sigmaContent = memoised((rule) => {
	const { id, severity, status, logsource, stages } = rule;
	const logic = stages.map(({ term, refersTo }) => refersTo ? sha256(sigmaContent(refersTo)) : outline(term));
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
	logsource: ({ logsource }) => logsourceText(logsource),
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
			detail: edits.map(visible),
			...rule.file.place(rule.at.modified),
			rule: rule.id,
			part: "modified"
		}]
	};
}
// src/text/json-values.ts
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]/gs;
const DEEPEST = 200;
function jsonValues(text) {
	const ends = [];
	let depth = 0;
	for (const { 0: token, index } of text.matchAll(TOKEN)) {
		if (token.length > 1) continue;
		depth += token === "{" || token === "[" ? 1 : -1;
		if (depth > DEEPEST) return index;
		if (depth <= 0) ends.push(index + 1);
	}
	const values = [];
	for (const [index, end] of [...ends, text.length].entries()) {
		const piece = text.slice(ends[index - 1] ?? 0, end);
		try {
			if (piece.trim() !== "") values.push(JSON.parse(piece));
		} catch {
			return end - piece.trimStart().length;
		}
	}
	return values.flat();
}
// src/sigma/patterns.ts
const LOOSE_DASH = /(?<![\p{L}\p{N}_])[-/](?=[\p{L}\p{N}_])/u;
function patternOf(text) {
	if (!/[*?]|\\\\/.test(text)) return [text];
	return tidied(text.split(/(\\[*?\\]|[*?])/).map((piece, index) => index % 2 === 0 ? piece : piece === "*" ? 0 : piece === "?" ? 1 : piece.slice(1)));
}
function looseDashes(text) {
	return withDashes(patternOf(text)).filter((part) => part === 2).length;
}
function withDashes(pattern) {
	return pattern.flatMap((part) => typeof part === "string" ? part.split(LOOSE_DASH).flatMap((piece, index) => index ? [2, piece] : [piece]) : [part]);
}
function spelledOut(pattern) {
	const index = pattern.indexOf(2);
	return index < 0 ? [pattern] : [...DASHES].flatMap((dash) => spelledOut(pattern.with(index, dash)));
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
		count: [...DASHES].length ** dashes * 3 ** shifts,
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
		return NEVER;
	};
	const unexpected = (wanted) => {
		const word = words[next];
		const hint = word !== void 0 && /^(?:and|or|not|of)$/i.test(word) && /[A-Z]/.test(word) ? " Its words are in lower case." : "";
		throw new ConditionFault(`The condition ${word === void 0 ? "ends" : `has ${inBackticks(word)}`} where ${wanted} belongs.${hint}`);
	};
	const use = (name) => {
		const selection = selections.get(name);
		if (!selection) return NEVER;
		let [size, empty] = [0, false];
		visit(selection, (term) => {
			size += 1;
			empty ||= isGroup(term) && term.terms.length === 0;
		});
		if (!reader.affords(size, at)) throw new ConditionFault("The condition uses its selections too often.");
		return empty ? refuse(`The selection ${inBackticks(name)} has an empty list where values belong.`) : selection;
	};
	const quantified = (amount) => {
		if (![
			"1",
			"any",
			"all"
		].includes(amount)) throw new ConditionFault(`Sigma has \`1 of\`, \`any of\` and \`all of\`, but no ${inBackticks(`${amount} of`)}.`);
		const pattern = words[next] ?? "";
		if (!/^[\w*]+$/.test(pattern)) unexpected("`them`, or a pattern of letters, digits, `_` and `*`,");
		next += 1;
		if (!reader.affords(selections.size, at)) throw new ConditionFault("The condition has too many patterns.");
		const wanted = tidied(patternOf(pattern === "them" ? "*" : pattern));
		const names = [...selections.keys()].filter((name) => covers(wanted, name) && (pattern.startsWith("_") || !name.startsWith("_")));
		if (names.length === 0) return refuse(`${inBackticks(pattern)} finds no selection.${didYouMean(pattern, selections.keys())}`);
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
		if (!selections.has(name)) return refuse(`There is no selection ${inBackticks(name)}.${didYouMean(name, selections.keys())}`);
		if (name.startsWith("not")) reader.warn("suspect/readers-differ", at, `pySigma reads ${inBackticks(name)} as ${inBackticks(`not ${name.slice(3)}`)}. Rename the selection.`);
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
const uuid = text((id) => uuidOf(id) ? void 0 : `must be a UUID, not ${inBackticks(id)}. \`uuidgen\` makes one.`);
const notEmpty = text((written) => written === "" ? "is empty." : void 0);
const anyCaseOf = (words) => (written) => words.includes(written.toLowerCase()) ? void 0 : `must be ${listed(words.map(inBackticks), "or")}, not ${inBackticks(written)}.${didYouMean(written, words)}`;
const word = (words) => text(anyCaseOf(words));
const date = (keys, key) => {
	const node = keys.get(key);
	if (!(node?.kind === "scalar" && (node.type === "timestamp" || /^[1-3]\d{3}(?:-\d\d-\d\d|\/\d\d?\/\d\d?)$/.test(node.text))) || !dayOf(node.text)) keys.refuse(key, "must be a real day, written as `2025-01-31`.");
};
function openKeys(reader, node, part, subject) {
	const entries = entriesOf(reader, node, part, subject);
	return entries && new Keys(reader, entries, node.at, part);
}
function requireKey(keys, key, owner) {
	if (keys.get(key)) return true;
	const others = owner.kind === "mapping" ? owner.entries.map((entry) => entry.key) : [];
	const slip = keys.entry(key) ? void 0 : nearest(key, others);
	keys.refuse(key, `is missing or empty.${slip ? ` Is ${inBackticks(slip)} meant to be it?` : ""}`);
	return false;
}
const CHECKS = new Map(Object.entries({
	title: text((title) => title.length > LONGEST_TITLE && [...title].length > LONGEST_TITLE ? `is longer than ${LONGEST_TITLE} characters.` : void 0),
	id: uuid,
	name: notEmpty,
	taxonomy: notEmpty,
	status: word(STATUSES$1),
	level: word(LEVELS),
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
		reader.refuse("refused/invalid-value", tag.at, part, `The tag ${inBackticks(tag.text)} needs a namespace and a dot, as in \`attack.t1059\`.`);
	}),
	related: (keys, key, reader) => keys.list(key)?.forEach((item, index) => {
		const relation = openKeys(reader, item, `related[${index}]`, "An item of `related`");
		if (relation && requireKey(relation, "id", item)) uuid(relation, "id", reader);
		if (relation && requireKey(relation, "type", item)) word(RELATIONS)(relation, "type", reader);
	})
}));
function writtenText(document, key) {
	const node = entryOf(document, key)?.value;
	return node?.kind === "scalar" && !isNull(node) ? node.text : void 0;
}
function readHeader(reader, document, needsLogsource) {
	const written = (key) => writtenText(document, key);
	const naming = ["id", "name"].find(written) ?? "title";
	const id = reader.rule = written(naming) ?? "";
	const keys = new Keys(reader, entriesOf(reader, document, "") ?? [], document.at, "");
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
			date: dayOf(written("date") ?? ""),
			modified: dayOf(written("modified") ?? ""),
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
	const given = LOGSOURCE_KEYS.filter((key) => keys.get(key));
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
		const covers = (rule) => !rule.correlation && coversLogsource(filter.logsource, rule.logsource);
		const named = filter.rules.flatMap(({ name, at }) => {
			const uuid = uuidOf(name);
			const rule = uuid === void 0 ? names.get(name) : ids.get(uuid);
			if (!rule) return warn(at, () => `No rule has the id or name ${inBackticks(name)}, so the filter does nothing for it.${didYouMean(name, names.keys())}`);
			if (covers(rule)) return rule;
			const why = rule.correlation ? "it is a correlation" : "its `logsource` lacks part of the filter's";
			return warn(at, () => `The filter does nothing for ${inBackticks(rule.title)}, since ${why}.`);
		});
		const targets = filter.rules.length > 0 ? new Set(named) : new Set(rules.filter(covers));
		if (filter.rules.length === 0 && targets.size === 0) warn(filter.at.title, () => "No rule has this filter's `logsource`, so it does nothing.");
		if ((uses += targets.size) > MOST_USES) {
			const message = `With this one, filters apply to rules more than ${formatNumber(MOST_USES)} times, which is the limit. Merge some, or name their rules.`;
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
		for (const rule of targets) pushTo(byRule, rule, filter);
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
	return count === void 0 ? void 0 : BigInt(count) * (UNITS[unit] ?? 0n) * SECOND;
}
// src/sigma/cases/exemplars.ts
const EXEMPLARS_KEY = "rsigma.exemplars";
const EXPECTATION = among(["match", "no-match"]);
const NO_FIELDS$1 = {
	event: {},
	eventAt: []
};
function exemplarsOwner(document) {
	return [entryOf(document, "custom_attributes")?.value, document].find((owner) => entryOf(owner, EXEMPLARS_KEY) !== void 0);
}
function readExemplars(reader, document, correlation) {
	const owner = exemplarsOwner(document);
	if (!owner) return [];
	const keys = new Keys(reader, owner.entries, owner.at, "");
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
	const keys = Keys.of(reader, node, part, [
		"name",
		"expect",
		"event",
		"events"
	], "An exemplar");
	if (!keys) return void 0;
	const name = keys.get("name") ? (keys.text("name", filled) ?? "").trim() : String(index);
	if (names.has(name)) keys.refuse("name", `is that of an earlier exemplar, ${inBackticks(name)}. Rename one.`);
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
	if (keys.get(other)) keys.refuse(other, `is for ${correlation ? "a detection rule" : "a correlation"}. Write ${inBackticks(wanted)}.`);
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
	if (items.length > 8192) exemplar.refuse("events", `may have ${formatNumber(MOST_EVENTS)} events. Shorten it.`, "refused/too-many");
	if (items.length > 8192 || !charge(reader, exemplar, "steps", items.length)) return [];
	let previous = 0n;
	return items.flatMap((node, index) => {
		const keys = Keys.of(reader, node, `${exemplar.part}.events[${index}]`, ["offset", "event"], "An item of `events`");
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
	const keys = new Keys(reader, document.entries, document.at, "");
	for (const [{ at, key }, cure] of strays) reader.refuse("refused/unknown-key", at, key, `These cases would never run. ${cure}`);
	if (kind === "filter") {
		const list = entryOf(document, "tests") ?? entryOf(exemplarsOwner(document), "rsigma.exemplars");
		if (list) reader.refuse("refused/unknown-key", list.at, list.key, "A filter has no cases of its own. Put them on a rule that it applies to.");
		return {
			cases: [],
			faults: reader.findings.slice(known)
		};
	}
	const written = readCases(reader, keys.list("tests") ?? []);
	const refused = new Set(reader.findings.slice(known).map(({ part }) => part?.split(".")[0]));
	const cases = [...written.filter((test) => {
		if (refused.has(test.part)) return false;
		if (kind === "rule" || test.kind === "timeline") return true;
		return reader.refuse("refused/missing-key", test.at, test.part, "A correlation is tested with a timeline. Write `events`, as in `events: [{ repeat: 3, every: 1s }]`, and put these fields under `shared`.");
	}), ...readExemplars(reader, document, kind === "correlation")];
	const path = keys.get("regression_tests_path") && keys.text("regression_tests_path", filled);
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
	const holdsCases = ({ value }) => entryOf(itemsOf$2(value)[0], "expect") !== void 0;
	const meantFor = (entry) => {
		if (/^regr.*path$/.test(entry.key)) return nearest(entry.key, ["regression_tests_path"]);
		if (!holdsCases(entry)) return void 0;
		if (/^rsigma|^ex[ae]mplars$/.test(entry.key)) return EXEMPLARS_KEY;
		return /^(tests?|test[-_]?cases|cases)$/i.test(entry.key) ? "tests" : nearest(entry.key, ["tests"]);
	};
	return document.entries.flatMap((entry) => {
		const meant = meantFor(entry);
		if (meant && meant !== entry.key) return [[entry, `Write ${inBackticks(meant)}, not ${inBackticks(entry.key)}.`]];
		if (entry.value.kind !== "mapping" || !NESTING_KEYS.includes(entry.key)) return [];
		return entry.value.entries.flatMap((inner) => {
			const key = meantFor(inner);
			const isRead = inner.key === "rsigma.exemplars" && entry.key === "custom_attributes";
			return key && !isRead ? [[inner, `Write ${inBackticks(key)} at the top level of the rule.`]] : [];
		});
	});
}
// src/sigma/cases/reader.ts
const DEEPEST_EVENT = 100;
const VALUES_PER_EVENT = 10;
const STEP_KEY_SLIPS = /^(event|afer|afte|aftre|affter|repeats?|repeate|repat|evry|evey|offset)$/;
const CASE_TEXTS = {
	name: filled,
	description: every(),
	severity: optional(among(LEVELS))
};
var SigmaCaseReader = class extends CaseReader {
	timelines = true;
	mostFields = 1e400;
	caseTexts = CASE_TEXTS;
	yaml12 = false;
	values = 0;
	integerOf(text) {
		return integerOf$1(text);
	}
	event(entries, owner, removes) {
		this.values += VALUES_PER_EVENT;
		const values = entries.map(({ key, value }) => [key, removes && isNull(value) ? void 0 : this.#valueOf(value, `${owner}.${key}`, 0)]);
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
		if (node.kind === "mapping") return Object.fromEntries((entriesOf(this, node, part) ?? []).map(({ key, value }) => [key, inner(value)]));
		const { type, text } = node;
		if (type === "null") return null;
		if (this.yaml12 && !/^(true|false|[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|0x[\da-f]+)$/i.test(text)) return text;
		const value = this.yaml12 && type === "integer" && !/x/i.test(text) ? BigInt(text) : literalOf$1(node);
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
	const block = entryOf(document, "correlation")?.value;
	const keys = openKeys(reader, block, "correlation");
	if (!keys || block.kind !== "mapping") return void 0;
	for (const { key, at } of block.entries) {
		const meant = nearest(key, OPTIONAL_KEYS$1);
		if (!meant || keys.entry(meant)) continue;
		const message = `A correlation has no key ${inBackticks(key)}, so this is ignored. Did you mean ${inBackticks(meant)}?`;
		reader.warn("suspect/readers-differ", at, message);
	}
	const missing = (key, cure) => keys.refuse(key, `is missing. ${cure}`);
	const type = keys.text("type", TYPE$1)?.toLowerCase() ?? "";
	const measure = TYPES[type];
	const span = keys.get("timespan") ?? missing("timespan", "Say how long the window is, as in `5m`.");
	const within = span?.kind === "scalar" ? parseTimespan(span.text) : void 0;
	if (span && !within) keys.refuse("timespan", `must be above zero, and ${TIMESPAN_FORM}.`);
	const groupBy = readReferences(reader, keys, "group-by").map(({ name }) => fieldAt(name));
	const aliases = readAliases(reader, keys);
	const generate = [keys.get("generate"), entryOf(document, "generate")?.value].some((node) => node?.kind === "scalar" && literalOf$1(node) === true);
	const flag = keys.get("generate");
	if (flag && (flag.kind !== "scalar" || flag.type !== "boolean")) reader.wrongShape(flag, "correlation.generate", "`true` or `false`");
	if (!measure) return void 0;
	const references = readReferences(reader, keys, "rules").filter(({ name }, index, all) => index > MOST_REFERENCES || all.findIndex((other) => other.name === name) === index);
	if (references.length > MOST_REFERENCES) return keys.refuse("rules", `may name ${formatNumber(MOST_REFERENCES)} rules, which is the limit.`, "refused/too-many");
	const condition = keys.get("condition");
	const temporal = measure === "rules" || measure === "ordered";
	let correlation;
	if (condition && isText(condition) && temporal) correlation = {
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
	if (references.length === 0 && !(condition && isText(condition))) missing("rules", "List the ids or names of the rules that it counts.");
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
	const part = subpart(keys.part, key);
	return (node?.kind === "list" ? node.items : node ? [node] : []).flatMap((item) => isText(item) ? {
		file: reader.file,
		at: item.at,
		part,
		name: item.text
	} : reader.wrongShape(item, part, "text", `An item of ${inBackticks(key)}`) ?? []);
}
function readAliases(reader, keys) {
	const node = keys.get("aliases");
	const entries = (node && entriesOf(reader, node, "correlation.aliases")) ?? [];
	return new Map(entries.map(({ key, value }) => {
		const part = `correlation.aliases.${key}`;
		return [key, (entriesOf(reader, value, part, "An alias") ?? []).flatMap(({ key: name, at, value: field }) => {
			if (!isText(field)) return reader.wrongShape(field, part, "text", "A field's name") ?? [];
			return [[{
				file: reader.file,
				at,
				part,
				name
			}, fieldAt(field.text)]];
		})];
	}));
}
function readBounds(reader, node, type, measure) {
	const keys = Keys.of(reader, node, "correlation.condition", [
		...COMPARISONS,
		"field",
		"percentile"
	], `The condition of ${inBackticks(type)}`);
	if (!keys) return void 0;
	const number = (key) => {
		const value = keys.entry(key)?.value;
		const literal = value?.kind === "scalar" ? literalOf$1(value) : void 0;
		const read = typeof literal === "string" ? decimalOf(literal.trim()) : Number(literal);
		return Number.isFinite(read) ? read : keys.refuse(key, "must be a number.") ?? 0;
	};
	const bounds = COMPARISONS.filter((comparison) => keys.entry(comparison)).map((comparison) => ({
		comparison,
		value: number(comparison)
	}));
	const isRange = bounds.length === 2 && bounds[0]?.comparison.startsWith("gt") && bounds[1]?.comparison.startsWith("lt");
	if (isRange) reader.warn("suspect/readers-differ", node.at, "The specification allows a range, but pySigma refuses two bounds. To convert the rule, keep one.");
	if (bounds.length !== 1 && !isRange && !COMPARISONS.some((comparison) => keys.isMisspelt(comparison))) reader.refuse("refused/operator", node.at, keys.part, `The condition takes exactly one of ${listed(COMPARISONS.map(inBackticks), "or")}.`);
	const fields = readReferences(reader, keys, "field").map(({ name }) => fieldAt(name));
	if (type.startsWith("value_") && fields.length === 0) keys.refuse("field", `is missing: ${inBackticks(type)} needs to know what to measure.`);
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
	if (unknown) return refuse(at, `${inBackticks(unknown)} is not among the correlation's \`rules\`.${didYouMean(unknown, names)}`);
	const seen = names.map((name, index) => ({
		kind: "named",
		file,
		at,
		part,
		name,
		term: {
			...predicate(fieldAt(String(index)), "exists"),
			file,
			at,
			part,
			key: name
		}
	}));
	const term = readCondition(reader, node, part, new Map(seen.map((named) => [named.name, named])));
	const unused = term && references.find(({ name }) => !used.has(name));
	return unused ? refuse(unused.at, `The condition does not use ${inBackticks(unused.name)}. Use it, or delete it from \`rules\`.`) : term;
}
const LAST_POINT = 1114111;
const LAST_LETTER = 262143;
const LAST_CASED = 131071;
const UNICODE_CATEGORIES = {
	d: "\\p{Nd}",
	s: "[\\p{White_Space}\\x1c-\\x1f]",
	w: "[\\p{L}\\p{N}_]"
};
const ASCII_CATEGORIES = {
	d: "\\d",
	s: "[\\t-\\r ]",
	w: "\\w"
};
const ASCII_CASES = Array.from({ length: 26 }, (_, letter) => [65 + letter, 97 + letter]);
const LATIN_CASES = [
	...ASCII_CASES,
	[
		73,
		105,
		304,
		305
	],
	[
		75,
		107,
		8490
	],
	[
		83,
		115,
		383
	]
];
const scanned = new Map();
let unicodeCases;
function rangesOf(set, last) {
	const written = set.members.filter((member) => typeof member !== "string");
	const held = merged$1([
		...written,
		...set.ignoreCase ? otherCases(written, set.ascii) : [],
		...[...new Set(set.members)].flatMap((member) => typeof member === "string" ? categoryRanges(member, set.ascii, last) : [])
	]);
	return (set.negated ? complement(held) : held).filter(([from]) => from <= last).map(([from, to]) => [from, Math.min(to, last)]);
}
function categorySource(name, ascii) {
	return (ascii ? ASCII_CATEGORIES : UNICODE_CATEGORIES)[name];
}
function categoryRanges(category, ascii, last) {
	const name = category.toLowerCase();
	const ranges = scan(categorySource(name, ascii), ascii ? 127 : Math.min(last, LAST_LETTER));
	return name === category ? ranges : complement(ranges);
}
function scan(source, last) {
	const key = `${last} ${source}`;
	const known = scanned.get(key);
	if (known) return known;
	const pattern = new RegExp(source, "u");
	const ranges = [];
	for (let point = 0; point <= last; point += 1) {
		if (!pattern.test(String.fromCodePoint(point))) continue;
		const open = ranges.at(-1);
		if (open?.[1] === point - 1) open[1] = point;
		else ranges.push([point, point]);
	}
	scanned.set(key, ranges);
	return ranges;
}
function otherCases(ranges, ascii) {
	const latin = ranges.every(([, to]) => to <= 127);
	return (ascii ? ASCII_CASES : latin ? LATIN_CASES : unicodeCases ??= caseGroups()).filter((group) => group.some((point) => ranges.some(([from, to]) => from <= point && point <= to))).flatMap((group) => group.map((point) => [point, point]));
}
function caseGroups() {
	const groups = new Map();
	for (const [from, to] of scan("\\p{Changes_When_Casemapped}", LAST_CASED)) for (let point = from; point <= to; point += 1) {
		const key = point === 304 ? "I" : String.fromCodePoint(point).toLowerCase().toUpperCase();
		groups.set(key, [...groups.get(key) ?? [], point]);
	}
	return [...groups.values()];
}
function merged$1(ranges) {
	const result = [];
	for (const [from, to] of ranges.sort((a, b) => a[0] - b[0])) {
		const open = result.at(-1);
		if (open && from <= open[1] + 1) open[1] = Math.max(open[1], to);
		else result.push([from, to]);
	}
	return result;
}
function complement(ranges) {
	return [...ranges, [1114112]].map(([from], index) => [(ranges[index - 1]?.[1] ?? -1) + 1, from - 1]).filter(([from, to]) => from <= to);
}
// src/sigma/regex/syntax.ts
function partsOf(node) {
	return "items" in node ? node.items : "item" in node ? [node.item] : [];
}
function somePart(node, holds) {
	return holds(node) || partsOf(node).some((part) => somePart(part, holds));
}
function isOpaque(node) {
	if (node.kind === "word-edge" || node.kind === "no-word-edge") return node.ascii;
	return node.kind === "look" || node.kind === "reference" || node.kind === "atomic";
}
function widthOf(node) {
	switch (node.kind) {
		case "set": return [1, 1];
		case "sequence": return node.items.map(widthOf).reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0]);
		case "choice": return node.items.map(widthOf).reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
		case "repeat": {
			const [min, max] = widthOf(node.item);
			return [min * node.min, max && node.max && max * node.max];
		}
		case "group":
		case "atomic": return widthOf(node.item);
		case "reference": return node.width;
		default: return [0, 0];
	}
}
// src/sigma/regex/backtracking.ts
const DEADLINES_MS = [
	1e3,
	200,
	100,
	100,
	100
];
const ANCHORS$1 = {
	start: "^",
	end: "$",
	"last-line-end": "(?=\\n?$)",
	"line-start": "(?<![^\\n])",
	"line-end": "(?![^\\n])"
};
function needsIgnoreCase(pattern) {
	return somePart(pattern, (part) => part.kind === "reference" && part.ignoreCase);
}
function unsupportedIn(pattern) {
	if (needsIgnoreCase(pattern) && somePart(pattern, (part) => "ignoreCase" in part && !part.ignoreCase)) return "a back-reference that ignores case is supported only if the whole regular expression does: use the modifier `i`";
	const optional = new Set(optionalGroups(pattern, false));
	return somePart(pattern, (part) => part.kind === "reference" && part.width[0] === 0 && optional.has(part.number)) ? "a back-reference to a group that can be both empty and left out is not supported: make the group match something" : void 0;
}
function backtrackingMatcher(pattern) {
	let program;
	const tooSlow = new Set();
	return (text) => {
		const deadline = DEADLINES_MS[tooSlow.size];
		if (deadline === void 0 || tooSlow.has(text)) return void 0;
		const compiled = program ??= new RegExp(`^[^]*?${sourceOf(pattern)}`, needsIgnoreCase(pattern) ? "iu" : "u");
		const done = withDeadline(deadline, () => attempt(compiled, text));
		if (!done) tooSlow.add(text);
		return done?.value;
	};
}
function attempt(program, text) {
	try {
		return program.test(text);
	} catch (error) {
		if (error instanceof RangeError || error instanceof SyntaxError) return void 0;
		throw error;
	}
}
function sourceOf(pattern) {
	const optional = new Set(optionalGroups(pattern, false));
	let atomics = 0;
	const write = (node, behind) => {
		switch (node.kind) {
			case "set": return `[${rangesOf(node, LAST_POINT).map(([from, to]) => `\\u{${from.toString(16)}}-\\u{${to.toString(16)}}`).join("")}]`;
			case "sequence": return node.items.map((item) => write(item, behind)).join("");
			case "choice": return `(?:${node.items.map((item) => write(item, behind)).join("|")})`;
			case "repeat": return `(?:${write(node.item, behind)}){${node.min},${node.max === 1e400 ? "" : node.max}}${node.lazy ? "?" : ""}`;
			case "group": return `(?<g${node.number}>${write(node.item, behind)})`;
			case "look": return `(?${node.behind ? "<" : ""}${node.negated ? "!" : "="}${write(node.item, node.behind)})`;
			case "atomic": {
				if (behind) return write(node.item, behind);
				const name = `a${atomics += 1}`;
				return `(?=(?<${name}>${write(node.item, behind)}))\\k<${name}>`;
			}
			case "reference": {
				const reference = `\\k<g${node.number}>`;
				return optional.has(node.number) ? `${reference}(?![^]*$${reference})` : reference;
			}
			case "word-edge":
			case "no-word-edge": {
				const word = categorySource("w", node.ascii);
				const [afterWord, afterOther] = node.kind === "word-edge" ? ["!", "="] : ["=", "!"];
				return `(?:(?<=${word})(?${afterWord}${word})|(?<!${word})(?${afterOther}${word}))`;
			}
			default: return ANCHORS$1[node.kind];
		}
	};
	return write(pattern, false);
}
function optionalGroups(node, optional) {
	const skips = node.kind === "choice" || node.kind === "repeat" && node.min === 0 || node.kind === "look" && node.negated;
	const inner = partsOf(node).flatMap((part) => optionalGroups(part, optional || skips));
	return node.kind === "group" && optional ? [node.number, ...inner] : inner;
}
// node_modules/re2js/build/index.js
var RE2Flags = class RE2Flags {
	static FOLD_CASE = 1;
	static LITERAL = 2;
	static CLASS_NL = 4;
	static DOT_NL = 8;
	static ONE_LINE = 16;
	static NON_GREEDY = 32;
	static PERL_X = 64;
	static UNICODE_GROUPS = 128;
	static WAS_DOLLAR = 256;
	static LOOKBEHIND = 512;
	static MATCH_NL = RE2Flags.CLASS_NL | RE2Flags.DOT_NL;
	static PERL = RE2Flags.CLASS_NL | RE2Flags.ONE_LINE | RE2Flags.PERL_X | RE2Flags.UNICODE_GROUPS;
	static POSIX = 0;
	static UNANCHORED = 0;
	static ANCHOR_START = 1;
	static ANCHOR_BOTH = 2;
};
const PublicFlags = {
	CASE_INSENSITIVE: 1,
	DOTALL: 2,
	MULTILINE: 4,
	DISABLE_UNICODE_GROUPS: 8,
	LONGEST_MATCH: 16,
	LOOKBEHINDS: 512
};
const ASCII_SIZE = 128;
const ASCII_TO_UPPER = new Int32Array(ASCII_SIZE);
const ASCII_TO_LOWER = new Int32Array(ASCII_SIZE);
const MAX_BMP = 65535;
for (let i = 0; i < ASCII_SIZE; i++) {
	if (i >= 97 && i <= 122) ASCII_TO_UPPER[i] = i - 32;
	else ASCII_TO_UPPER[i] = i;
	if (i >= 65 && i <= 90) ASCII_TO_LOWER[i] = i + 32;
	else ASCII_TO_LOWER[i] = i;
}
var Codepoint = class {
	static CODES = Object.freeze({
		"\x07": 7,
		"\b": 8,
		"	": 9,
		"\n": 10,
		"\v": 11,
		"\f": 12,
		"\r": 13,
		" ": 32,
		"\"": 34,
		$: 36,
		"&": 38,
		"'": 39,
		"(": 40,
		")": 41,
		"*": 42,
		"+": 43,
		"-": 45,
		".": 46,
		0: 48,
		1: 49,
		2: 50,
		3: 51,
		4: 52,
		5: 53,
		6: 54,
		7: 55,
		8: 56,
		9: 57,
		":": 58,
		"<": 60,
		">": 62,
		"?": 63,
		A: 65,
		B: 66,
		C: 67,
		F: 70,
		P: 80,
		Q: 81,
		U: 85,
		Z: 90,
		"[": 91,
		"\\": 92,
		"]": 93,
		"^": 94,
		_: 95,
		"`": 96,
		a: 97,
		b: 98,
		f: 102,
		i: 105,
		m: 109,
		n: 110,
		r: 114,
		s: 115,
		t: 116,
		v: 118,
		x: 120,
		z: 122,
		"{": 123,
		"|": 124,
		"}": 125
	});
	static toUpperCase(codepoint) {
		if (codepoint < ASCII_SIZE) return ASCII_TO_UPPER[codepoint];
		const s = String.fromCodePoint(codepoint).toUpperCase();
		const expectedLen = s.codePointAt(0) > MAX_BMP ? 2 : 1;
		if (s.length > expectedLen) return codepoint;
		const sOrigin = String.fromCodePoint(s.codePointAt(0)).toLowerCase();
		const originExpectedLen = sOrigin.codePointAt(0) > MAX_BMP ? 2 : 1;
		if (sOrigin.length > originExpectedLen || sOrigin.codePointAt(0) !== codepoint) return codepoint;
		return s.codePointAt(0);
	}
	static toLowerCase(codepoint) {
		if (codepoint < ASCII_SIZE) return ASCII_TO_LOWER[codepoint];
		const s = String.fromCodePoint(codepoint).toLowerCase();
		const expectedLen = s.codePointAt(0) > MAX_BMP ? 2 : 1;
		if (s.length > expectedLen) return codepoint;
		const sOrigin = String.fromCodePoint(s.codePointAt(0)).toUpperCase();
		const originExpectedLen = sOrigin.codePointAt(0) > MAX_BMP ? 2 : 1;
		if (sOrigin.length > originExpectedLen || sOrigin.codePointAt(0) !== codepoint) return codepoint;
		return s.codePointAt(0);
	}
};
var UnicodeRangeTable = class {
	constructor(data, isStride1 = false) {
		this.data = data;
		this.isStride1 = isStride1;
		this.SIZE = isStride1 ? 2 : 3;
	}
	getLo(index) {
		return this.data[index * this.SIZE];
	}
	getHi(index) {
		return this.data[index * this.SIZE + 1];
	}
	getStride(index) {
		return this.isStride1 ? 1 : this.data[index * this.SIZE + 2];
	}
	get length() {
		return this.data.length / this.SIZE;
	}
};
const B64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
const B64_MAP = new Uint8Array(256);
for (let i = 0; i < 64; i++) B64_MAP[B64.charCodeAt(i)] = i;
const decodeVLQ = (str) => {
	const res = [];
	let value = 0;
	let shift = 0;
	for (let i = 0; i < str.length; i++) {
		const digit = B64_MAP[str.charCodeAt(i)];
		value |= (digit & 31) << shift;
		if ((digit & 32) === 0) {
			res.push(value);
			value = 0;
			shift = 0;
		} else shift += 5;
	}
	return res;
};
const decodeRanges = (str, isStride1) => {
	const res = decodeVLQ(str);
	const numRanges = isStride1 ? res.length / 2 : res.length / 3;
	const out = new Uint32Array(numRanges * 3);
	let current = 0;
	let resIdx = 0;
	for (let i = 0; i < numRanges; i++) {
		current += res[resIdx++];
		out[i * 3] = current;
		current += res[resIdx++];
		out[i * 3 + 1] = current;
		out[i * 3 + 2] = isStride1 ? 1 : res[resIdx++];
	}
	return out;
};
const decodeOrbit = (str) => {
	const res = decodeVLQ(str);
	const map = new Map();
	let currentKey = 0;
	for (let i = 0; i < res.length; i += 2) {
		currentKey += res[i];
		const zz = res[i + 1];
		const delta = zz >>> 1 ^ -(zz & 1);
		map.set(currentKey, currentKey + delta);
	}
	return map;
};
var LazyMap = class {
	constructor(initializer) {
		this.initializer = initializer;
		this.cache = new Map();
	}
	has(key) {
		return Object.hasOwn(this.initializer, key);
	}
	get(key) {
		if (this.cache.has(key)) return this.cache.get(key);
		const val = this.has(key) ? this.initializer[key]() : null;
		this.cache.set(key, val);
		return val;
	}
};
var UnicodeTables = class {
	static _CASE_ORBIT = null;
	static get CASE_ORBIT() {
		if (!this._CASE_ORBIT) this._CASE_ORBIT = decodeOrbit("rCgCIgCY+rQI4QiCuuBLgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCCgCBgCBgCBgCBgCBgCBgCB+7OB-BB-BB-BB-BB-BBskQB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BC-BB-BB-BB-BB-BB-BB-BByHBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBDCBBBCBBBCBBCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBxHBCBBBCBBBCBBB3SBmMBkNBCBBBCBBB8MBCBBB6MB6MBCBBC+EB0MB2MBCBBB6MB+MBiGBmNBiNBCBBBmKBikzCBmNBqNBkIBsNBCBBBCBBBCBBB0NBCBBB0NDCBBB0NBCBBByNByNBCBBBCBBB2NBCBBDCBBCwDFCBCBDBCBCBDBCBCBDBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBB9EBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBCCBCBDBCBBBhGBvDBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBjICCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBH2iVBCBBBlKBwiVB+jVB+jVBCBBBlMBqEBuEBCBBBCBBBCBBBCBBBCBBB+hVB4hVB8hVBjNB7MC5MB5MCzMC1MB+0yCE5MB20yCC9MBu2yCBwyyCBo0yCChNBlNBo0yCBu-UBi0yCDlNC6-UBpNDrNIu+UDzNCm0yCBzNE0yyCBzNBpEBxNBxNBtEG1NLqxyCBkxyCnFoFrBCBBBCBBDCBBEkIBkIBkICoHHsCCqCBqCBqCCgEC+DB+DBmkOBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCC+BBgCBgCBgCBgCBgCBgCBgCBgCBrCBpCBpCBpCBmjOB-BB8BB-BB-BBgEB-BB-BByBBqgOBsDB-BBtwBB-BB-BB-BBsBBgDBCB-BB-BB-BBeB-BB-BB61OB-BB-BB-DB9DB9DBQB7DBmCE9CBrDBPBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBrFB-EBOBnHB3FB-FCCBBBNBCBBCjIBjIBjIBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCB-BB-BB8kMB-BB6kMB-BB-BB-BB-BB-BB-BB-BB-BB-BBokMB-BB-BBkkMBkkMB-BB-BB-BB-BB-BB-BB-BB4jMB-BB-BB-BB-BB-BB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EBCBBBCBoiMBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBJCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBeBCBBBCBBBCBBBCBBBCBBBCBBBCBBBdBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBCgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDL-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-C64CgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOCgmOGgmODg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FDg8FBg8FBg8FhVg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBQBQBQBQBQBQDPBPBPBPBPBPjkC7mMB5mMBnmMBjmMBCBlmMB3lMBpiMBk8kCBCBBG-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FD-7FB-7FB-7F6FoglCEsuHRwjlCyDCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCB0DBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBG1DD97OCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQDPBPBPBPBPBPDQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQDPBPBPBPBPBPEQCQCQCQCPCPCPCPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPB0EB0EBsFBsFBsFBsFBoGBoGBgIBgIBgHBgHB8HB8HDQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQCSFPBPBzEBzEBRCxnOFSFrFBrFBrFBrFBREQBQClkOFPBPBnGBnGFQBQCljOCODPBPB-GB-GBNHSF-HB-HB7HB7HBRqJ53OE9tQBrmQH4Bc3BSgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBfBfBfBfBfBfBfBfBfBfBfBfBfBfBfBfECBByZ0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzB34BgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CBCBBBt-UBruHBt+UB1iVBviVBCBBBCBBBCBBB3hVB5-UB9hVB7hVCCBBCCBBI9jVB9jVBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBICBBBCBBECBBN-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOC-lOG-lOzoeCBBBCBBBCBBBCBBBCBBBCBl8kCBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBTCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBnECBBBCBBBCBBBCBBBCBBBCBBBCBBDCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBKCBBBCBBBnglCBCBBBCBBBCBBBCBBBCBBECBBBvyyCDCBBBCBBBgDCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBn0yCB90yCB10yCBh0yCBn0yCCjxyCBzyyCBpxyCBg6BBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBB-CBl0yCBvjlCBCBBBCBBBt2yCBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBhkzCZCBB9a-5Bd-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCm6TCBB7gBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCH-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BmlBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvChDwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCFvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvC1DuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCCuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCCuCBuCBuCBuCBuCBuCBuCCuCBuCCtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCCtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCCtCBtCBtCBtCBtCBtCBtCCtCBtCk2BgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEO-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-D+CgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCL-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-B74CgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BhrVgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BhB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BD1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BtxekCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjC");
		return this._CASE_ORBIT;
	}
	static _Print = null;
	static get Print() {
		if (!this._Print) this._Print = new UnicodeRangeTable(decodeRanges("hB9CBjBLBCpWBDFBFGBCCCBSBCsMBClBBDxBBDCBC2BBJaBFFBSVBC-FBCvBBD6BBDkDBP6BBDwBBDOBCbBDCCBJBGfBIqCBCgFBCHBDBBDVBCGBCEEBCBDIBDBBDDBJFFBCCBDBDYBDCBCFBFBBDVBCGBCBBCBBCBBDCCBDBFBBDCBEIIBCBCIIBPBLCBCIBCCBCVBCGBCBBCEBDJBCCBCCBDQQBCBDLBIGBCCBCHBDBBDVBCGBCBBCEBDIBDBBDCBICBFBBCEBDRBLBBCFBECBCDBEBBCCCBEEBEEBBBELBFEBECBCDBDHHPUBGMBCCBCWBCPBDIBCCBCDBIBBCCBCBBDDBDJBIVBCCBCWBCJBCEBDIBCCBCDBIBBGCBCDBDJBCCBNMBCCBCyBBCCBCFBFPBDZBCCBCRBEXBCIBCDDBFBEFFBEBCCCBGBHJBDCBN5BBFcBmBBBCCCBDBCXBCCCBVBDEBCCCBFBCJBDDBhBnCBCjBBFmBBCjBBCOBCMBmBlGBCGGD4LBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBDfBEZBH1CBDFBD-TBCbBE4CBIVBKXBKTBNMBCCBCBBN9CBDJBHJBHNBCKBH4CBIqBBGlCBLeBCLBFLBFEEBoBBDEBMrBBFZBHKBE9BBDgCBCcBDKBHJBHNBDtBBDLBVsCBClFBJ7BBEOBE9BBGqBBDKBJqBBG1QBDFBDlBBDFBDHBCGCBdBD0BBCOBCNBDFBCSBDCBCIBSXBJuBBSBBDaBCMBEhBBPgBBQrEBF5UBXKBWz4BBD9LBGsBBCGGD3BBIBBPXBKGBCGBCGBCGBCGBCGBCGBCGBC9DBjBZBC4CBN1GBbPBC+BBC1CBDmDBGqBBC9CBC1CBKvBBCszcBE2BBK7KBV3FBJ8GBV7BBEJBH3BBJlCBJLBHzDBMdBEtCBCKBFgBBC2BBKNBDJBDmDBZbBLFBDFBDFBKGBCGBC7BBF9DBDJBHj9KBNWBFwBBloItLBDpDBnBGBNEBGZBCEBCCCBCCBCCBoUBhBpBBHyBBCSBCDBFEBCmEBF9FBEFBDFBDFBDCBEGBCGBOBBDLBCZBCSBCBBCOBDNBjB6DBGCBFsBBE3CBCMBEwBwBBsBBjEcBEwBBQbBFjBBKdBGqBBGdBCkBBFNBrB9EBDJBHjBBFjBBFnBBJzBBMLBCOBCGBCBBCKBCOBCGBCBBEzBBN2JBKVBLHBZFBCpBBCIBmCFBDCCBqBBCBBEDDBVBCnCBJIBxBSBCBBGgBBEaBGaBnB3BBFTBDxBBCBBGHBCCBCcBDCBFJBIIBI-BBhBmBBFLBK1BBEcBDaBGZBIDBNGBxCoCB4ByBBOyBBItBBJJBHlBBEcBJBBxGeBCpBBCCBDBBRFBJIBiBtBBJpBBXZBnBbBVWBKtCBFjBBK9BBCEBOYBIJBH0BBCRBJmBBK-CBCTBMRBCuBB-BGBCCCBCBCOBCKBH6BBGJBHDBCHBDBBDVBCGBCBBCEBCJBDBBDCBDHHGGBDGBEEBMJBCDDClBBCJBCDDCDBCJBCBBJBBe7CBCEBfnCBJJBnF1BBDlBBjBkCBMJBHMBU5BBHJBHTBdaBDOBFWB6F7BBlDyCBNHBDDDBGBCBBCdBCBBDLBKJBnCHBDtBBDKBcnCBJyCBOoCBIJB3CHB5ChBBPJBHIBCsBBCNBLcBEfBDVBCNBqCGBCBBCrBBECCBCCBHBJJBHFBCBBCkBBCBBCFBIJBHrBBFJB3HYBIQBCoBBEcB2CQQBwBBO6cBnDuDBCEBMjGBtyCiDBOvhBBRVBL68DBGmSB61G5BBn2B4RBIeBCJBFwCBCJBHdBDFBLlCBLJBCGBCUBGSBxN5BBnG6CBGYBDYBtBqCBF4BBIQBhCEBMGBK1mHBqBfBiDyDB+vIDBCGBCBBCiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBDDBh7D8HBEzNBHWBQQBQtBBDWBKzDB9B1HBLmBBDpCBJvDBWlCB7DTBNTBN2CBKYBoE0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDjJBD9VBQEBCOBxiBeBHFB2GGBCQBDGBCBBCEBG9BBiBxDxDBrBBENBDJBFBBhKeBS5BBGxOxOBoBB3GqBBFhGhGBdBCVBJBBhHGBCDBCBBCOBCkGBDPBqBrCBFJBFBByYjCBtC8BBjGDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1BBBvIrBBFjDBNOBDOBCOBCkBBLtFB5BcBOrBBFIBIBBPFB7E4eBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBBPIBoB3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBCmDBmgB-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIBnkzVvHB", false));
		return this._Print;
	}
	static CATEGORIES = new LazyMap({
		C: () => new UnicodeRangeTable(decodeRanges("AfBgDgBBOrWrWBHHBCBICCVuMuMnBBBzBBBE4B4BBGBcDBHQBXhGhGxBBB8BBBmDNB8BBByBBBQddBCCMEBhBGBsCiFiFJBBDBBXIICCBFBBKBBDBBFHBCDBDGGBaaBEEHDBDBBXIIDGDBCCGDBDBBECBCGBFCCBFBSJBEKKEXXIDDGBBLIEBCCBNBFBBNGBIEEJBBDBBXIIDGGBKKBDDBEEBFBEDBDGGBTTBIBDHHBBBEFFBBBDCCDCBDCBECBNDBGCBEFFBCCBEBCNBWEBOEEYRRBKKEFFBFBDEEDBBFBBLGBXEEYLLGBBKEEFGBDEBEFFBLLELBOEE0BEEHDBRBBbEETCBZKKCBBICBCDBHCCJFBLBBELB7BDBekBBDCCGZZCYYBGGCIILBBFfBpClBlBBCBoBlBlBQOOBjBBnGCCBDBCBB6LFFBIICFFBqBqBFBBiBFFBIICFFBQQ6BFFBkCkCBhBhBBBBbFB3CBBHBB+UCB6CGBXIBZIBVLBOEEDLB-CBBLFBLFBPMMBEB6CGBsBEBnCJBgBNNBCBNDBCCBrBBBGKBtBDBbFBMCB-BBBiCeeBMMBEBLFBPBBvBBBNTBuCnFnFBGB9BCBQCB-BEBsBBBMHBsBEB3QBBHBBnBBBHBBJGCgBBB2BQQPBBHUUBEEKMMBDBbEByBPBDBBcOOBBBjBNBiBOBtEDB7UVBMUB14BBB-LEBuBCCBDBCBB5BGBDNBZIBI4BI-DhBBb6C6CBKB3GZBxC3C3CBoDoDBDBsB-C-C3CIBxBuzcuzcBBB4BIB9KTB5FHB+GTB9BCBLFB5BHBnCHBNFB1DKBfCBvCMMBCBiB4B4BBHBPBBLBBoDXBdJBHBBHBBHIBIII9BDB-DBBLFBl9KLBYDByBjoIBvLBBrDlBBILBGEBbGGCGDrUfBrBFB0BUUFDBGoEoEBCB-FCBHBBHBBHBBECBIIIBLBDBBNbbUDDQBBPhBB8DEBEDBuBCB5COOBBBCuBBvBhEBeCByBOBdDBlBIBfEBsBEBfmBmBBCBPpBB-EBBLFBlBDBlBDBpBHB1BKBNQQIDDMQQIDDBBB1BLB4JIBXJBJXBHrBrBKkCBHBBCtBtBDCBCBBYpCpCBGBKvBBUDDBDBiBCBcEBclBB5BDBVBBzBDDBDBJEEeBBEDBLGBKGBhCfBoBDBNIB3BCBeBBcEBbGBFLBIvCBqC2BB0BMB0BGBvBHBLFBnBCBeHBDvGBgBrBrBEBBDPBHHBKgBBvBHBrBVBblBBdTBYIBvCDBlBIB-BGGBLBaGBLFB2BTTBGBoBIBhDVVBJBTwBwBB8BBICCFQQMFB8BEBLFBFJJBDDBXXIDDGLLBDDBEEBCCBEBCEBIBBICBGKBLCCBCCnBLLCBBCFFLDDBGBDcB9CGGBcBpCHBLlFB3BBBnBhBBmCKBLFBOSB7BFBLFBVbBcBBQDBY4FB9BjDB0CLBJBBCBBJDDfDDBNNBHBLlCBJBBvBBBMaBpCHB0CMBqCGBL1CBJ3CBjBNBLFBKuBuBPJBeCBhBBBXPPBnCBIDDtBCBCDDKHBLFBHDDmBDDHGBLFBtBDBL1HBaGBSqBqBBBBe0CBCOBzBMB8clDBwDGGBJBlGryCBkDMBxhBPBXJB88DEBoS41GB7Bl2BB6RGBgBLLBCByCLLBEBfBBHJBnCJBLIIWEBUvNB7BlGB8CEBaBBarBBsCDB6BGBS-BBGKBIIB3mHoBBhBgDB0D8vIBFIIDkJkJBNBCcBEBBCNBFHBtMjoCBsDEBOCBKGBLBBF-6DB+HCB1NFBYOBSOBvBBBYIB1D7BB3HJBoBBBrCHBxDUBnC5DBVLBVLB4CIBamEB2CoCoCDBBCBBDBBFNNCIIiCFFBJJIddFGGCCBI1K1KBlJlJB-V-VBNBGQQBuiBBgBFBH0GBISSBIIDGGBDB-BgBBCvDBuBCBPBBLDBD-JBgBQB7BEBCvOBrB1GBsBDBC-FBgBXXBGBD-GBIFFDQQmGBBRoBBtCDBLDBDwYBlCrCB+BhGBFccDCCBCCLFFCCCBEBCDBCECEDDCBBCICDCCBFFIKFCLLSEBEGGSzBBDtIBtBDBlDLBQBBQQQmBJBvF3BBeMBtBDBKGBDNBH5EB6eCBSCBOCB7GFBNDBCOBNDB5BHBLFBpBHBfBBNDBDNBKmBB5KHBPBBOCBMCB6BCCBCBRBBNDBLGB0EoDoDBjgBBh3pBfB-oEBBv0FBBypHOBvThtCB-QhvBBs6EEBrpIlkzVBxHvw-FB", false)),
		Cc: () => new UnicodeRangeTable(decodeRanges("AfgDgB", true)),
		Cf: () => new UnicodeRangeTable(decodeRanges("tFzqBzqBBEBXhGhGyBhMhMBxCxCs5D9-B9-BBDBbEByBEBCJBw03B6H6HBBBimEQQj7IPBhjiBDBwmFHBn0rYffB+CB", false)),
		Cn: () => new UnicodeRangeTable(decodeRanges("4bBBHDBICCVuMuMnBBBzBBBE4B4BBGBcDBHKBvI9B9BBmDmDBMB8BBByBBBQddBCCMEBjBEBuHJJBDDBXXICCBBBFBBKBBDBBFHBCDBDGGBaaBEEHDBDBBXIIDGDBCCGDBDBBECBCGBFCCBFBSJBEKKEXXIDDGBBLIEBCCBNBFBBNGBIEEJBBDBBXIIDGGBKKBDDBEEBFBEDBDGGBTTBIBDHHBBBEFFBBBDCCDCBDCBECBNDBGCBEFFBCCBEBCNBWEBOEEYRRBKKEFFBFBDEEDBBFBBLGBXEEYLLGBBKEEFGBDEBEFFBLLELBOEE0BEEHDBRBBbEETCBZKKCBBICBCDBHCCJFBLBBELB7BDBekBBDCCGZZCYYBGGCIILBBFfBpClBlBBCBoBlBlBQOOBjBBnGCCBDBCBB6LFFBIICFFBqBqBFBBiBFFBIICFFBQQ6BFFBkCkCBhBhBBBBbFB3CBBHBB+UCB6CGBXIBZIBVLBOEEDLB-CBBLFBLFBbFB6CGBsBEBnCJBgBNNBCBNDBCCBrBBBGKBtBDBbFBMCB-BBBiCeeBMMBEBLFBPBBvBBBNTBuCnFnFBGB9BCBQCB-BEBsBBBMHBsBEB3QBBHBBnBBBHBBJGCgBBB2BQQPBBHUUBEEKmDmDNBBcOOBBBjBNBiBOBtEDB7UVBMUB14BBB-LEBuBCCBDBCBB5BGBDNBZIBI4BI-DhBBb6C6CBKB3GZBxC3C3CBoDoDBDBsB-C-C3CIBxBuzcuzcBBB4BIB9KTB5FHB+GTB9BCBLFB5BHBnCHBNFB1DKBfCBvCMMBCBiB4B4BBHBPBBLBBoDXBdJBHBBHBBHIBIII9BDB-DBBLFBl9KLBYDByBDBvzIBBrDlBBILBGEBbGGCGDrUfBrBFB0BUUFDBGoEoEBCC-FCBHBBHBBHBBECBIIIBIBGBBNbbUDDQBBPhBB8DEBEDBuBCB5COOBBBCuBBvBhEBeCByBOBdDBlBIBfEBsBEBfmBmBBCBPpBB-EBBLFBlBDBlBDBpBHB1BKBNQQIDDMQQIDDBBB1BLB4JIBXJBJXBHrBrBKkCBHBBCtBtBDCBCBBYpCpCBGBKvBBUDDBDBiBCBcEBclBB5BDBVBBzBDDBDBJEEeBBEDBLGBKGBhCfBoBDBNIB3BCBeBBcEBbGBFLBIvCBqC2BB0BMB0BGBvBHBLFBnBCBeHBDvGBgBrBrBEBBDPBHHBKgBBvBHBrBVBblBBdTBYIBvCDBlBIBlCJBCBBaGBLFB2BTTBGBoBIBhDVVBJBTwBwBB8BBICCFQQMFB8BEBLFBFJJBDDBXXIDDGLLBDDBEEBCCBEBCEBIBBICBGKBLCCBCCnBLLCBBCFFLDDBGBDcB9CGGBcBpCHBLlFB3BBBnBhBBmCKBLFBOSB7BFBLFBVbBcBBQDBY4FB9BjDB0CLBJBBCBBJDDfDDBNNBHBLlCBJBBvBBBMaBpCHB0CMBqCGBL1CBJ3CBjBNBLFBKuBuBPJBeCBhBBBXPPBnCBIDDtBCBCDDKHBLFBHDDmBDDHGBLFBtBDBL1HBaGBSqBqBBBBe0CBCOBzBMB8clDBwDGGBJBlGryCBkDMB3iBJB88DEBoS41GB7Bl2BB6RGBgBLLBCByCLLBEBfBBHJBnCJBLIIWEBUvNB7BlGB8CEBaBBarBBsCDB6BGBS-BBGKBIIB3mHoBBhBgDB0D8vIBFIIDkJkJBNBCcBEBBCNBFHBtMjoCBsDEBOCBKGBLBBJ76DB+HCB1NFBYOBSOBvBBBYIB1D7BB3HJBoBBBjGUBnC5DBVLBVLB4CIBamEB2CoCoCDBBCBBDBBFNNCIIiCFFBJJIddFGGCCBI1K1KBlJlJB-V-VBNBGQQBuiBBgBFBH0GBISSBIIDGGBDB-BgBBCvDBuBCBPBBLDBD-JBgBQB7BEBCvOBrB1GBsBDBC-FBgBXXBGBD-GBIFFDQQmGBBRoBBtCDBLDBDwYBlCrCB+BhGBFccDCCBCCLFFCCCBEBCDBCECEDDCBBCICDCCBFFIKFCLLSEBEGGSzBBDtIBtBDBlDLBQBBQQQmBJBvF3BBeMBtBDBKGBDNBH5EB6eCBSCBOCB7GFBNDBCOBNDB5BHBLFBpBHBfBBNDBDNBKmBB5KHBPBBOCBMCB6BCCBCBRBBNDBLGB0EoDoDBjgBBh3pBfB-oEBBv0FBBypHOBvThtCB-QhvBBs6EEBrpIm8yVBCdBhD-DBxHvw-BB---BBB---BBB", false)),
		Co: () => new UnicodeRangeTable(decodeRanges("gg4B-nGh4hc9--BD9--B", true)),
		Cs: () => new UnicodeRangeTable(decodeRanges("gg2B--B", true)),
		L: () => new UnicodeRangeTable(decodeRanges("hCZBHZBwBLLFGGBVBCeBCpOBFLBPEBICCiEEBCBBDDBCHHCCBCCCBSBCyCBCqEBJlFBClBBDHHBnBBoCaBFDBuBqBBkBBBCiDBCQQBIIBLLBBBDRRCdBe4CBMZZBfBKBBFGGBUBFKKEYYBXBIKBGXBCGBRpBB7B1BBETTIJBQPBFHBDBBDVBCGBCEEBCBERROBBCCBPBBLJJBEBFBBDVBCGBCBBCBBCBBgBDBCUUBBBRIBCCBCVBCGBCBBCEBETTQBBYMMBGBDBBDVBCGBCBBCEBEffBCCBBBQSSCFBECBCDBEBBCCCBEEBEEBBBELBX1B1BBGBCCBCWBCPBEbbBBBCBBDBBfFFBGBCCBCWBCJBCEBEffBBBCBBQBBSIBCCBCoBBDRRGCBJCBZFBGRBEXBCIBCDDBFB7BvBBCBBNGB7BBBCCCBDBCXBCCCBIBCBBKDDBDBCWWBCBhBgCgCBGBCjBBcEB0DqBBVRRBEBFDBEEEBIIBBBFMBNSSBkBBCGGDqBBCsKBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBmBPBR1CBDFBErTBDQBCZBGqCBHHBIRBOSBPRBPMBCCBQzBBkBFFkC4CBIEBDhBBCGGBkCBLeByBdBDEBMrBBFZB3BWBK0BBzC+C+CBtBBSHB3BdBOBBLrBBbjBBqBCBLjBBDKBGqBBDCBqBDBCFBCBBEGGB+FBhC1IBDFBDlBBDFBDHBCGCBdBD0BBCGBCEEBBBCGBEDBDFBFMBGCBCGB1DOORMBmDFFDJBCEEBDBHGCBCBCKBDDBGEBF1B1BB8zC8zCBjHBHDBEBBNlBBCGGD3BBIRRBVBKGBCGBCGBCGBCGBCGBCGBCGBxC2O2OBrBrBBDBGBBF1CBHCBC5CBCDBGqBBC9CBSfBxBPBhQ-tGBhCs0VBkCtBBDsIBEPBLBBVuBBReBDlCByBIBDmDBDxCBVQBCCBCDBCWBezBBPxBB-BFBECCBMMBaBLWBacBIuBBdRRBDBCJBLEBCoBBYCBCHBVWBEEEBwBBCEEBDDBDBDCCZCBDKBICBNFBDFBDFBKGBCGBCqBBCNBHyDBej9KBNWBFwBBloItLBDpDBnBGBNEBGCCBIBCMBCEBCCCBCCBCCBqDBiBqLBT-BBD1BBpBLB1DEBCmEBlBZBHZBM4CBEFBDFBDFBDCBkBLBCZBCSBCBBCOBDNBjB6DBmMcBEwBBwBfBOTBCHBHlBBLdBDjBBFHBxB9EBTjBBFjBBFnBBJzBBNKBCOBCGBCBBCKBCOBCGBCBBEzBBN2JBKVBLHBZFBCpBBCIBmCFBDCCBqBBCBBEDDBVBLWBKeBiCSBCBBLVBLZBHZBnB3BBHBBhCQQBCBCCBCcBrBcBEcBkBHBCbBc1BBLVBLSBORBvDoCB4ByBBOyBBOjBBnBbBKWB7HpBBHBBRFB5BcBLJJBUBrBRBvBUBcWBN0BB6BBBDOOBrBBhBYBbjBBeDDJiBBENNBuBBPDBWCCkBRBCYBUBBgCGBCCCBCBCOBCJBIuBBnBHBDBBDVBCGBCBBCEBETTNEBfJBCDDClBBCaaCtBtBBzBBTDBVCBfvBBVBBC5F5FBtBBqBDBlBvBBV8B8BBpBBOoCoCBZBmBGB6FrBB1D-BBgBHBDDDBGBCBBCXBQCC-CHBDmBBRCCdLLBmBBIWWMtBBUTTBnCBoGgBBgBIBCkBBSyByBBcBxDGBCBBClBBWaaBEBCBBCfBPYYBqBBlISBQCCBLBChBB9DwCwCB4cBnHjGBtyCgDBQvhBBSFBa68DBGmSB61GdBj3B4RBIeBSuCBSdBTvBBRDBgBUBGSBxNsBB0G-BBhBYBDYBtBqCBGjCjCBLBhCBBCPPBNNB0mHBqBfBiDyDB+vIDBCGBCBBCiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBn7F0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDYBCYBCeBCYBCeBCYBCeBCYBCeBCYBCHB15BeBHFBmI9BBzEsBBLGBRiKiKBcBTrBBlPbBlHdBDwGwGBdBCCBCBBCGBDEBKBBhHGBCDBCBBCOBCkGB8BjCBI1lB1lBBCBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQBlqE-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
		LC: () => new UnicodeRangeTable(decodeRanges("hCZBHZB7BLLBVBCeBCiGBCDBFvGBDZBhGDBDBBECBCHHCCBCCCBSBCyCBCqEBJlFBClBBKoBB44ClBBCGGDqBBDCBhV1CBDFBjkCKBGqBBDCBhCrBBgCMBChBBmD1IBDFBDlBBDFBDHBCGCBdBD0BBCGBCEEBBBCGBEDBDFBFMBGCBCGBmIFFDJBCEEBDBHGCBCBCFBFDDBCBGEBF1B1BB8zC8zCB6DBDmDBHDBEBBNlBBCGGzoetBBTbBnEtCBCWBEDBCsCBZBBE2Z2ZBpBBGIBIvCBh6TGBNEBqgBZBHZBmlBvCBhDjBBFjBB1DKBCOBCGBCBBCKBCOBCGBCBBk2ByBBOyBB+CVBLVB74C-BBhrV-BBhBYBDYBtpZ0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDYBCYBCeBCYBCeBCYBCeBCYBCeBCYBCHB15BJBCTBHFB2uCjCB", false)),
		Ll: () => new UnicodeRangeTable(decodeRanges("hDZB7BqBqBBWBCHBC2BCBQCBuBCDECBBBDCCDEEBFFDEEBBBDDDCCCDCCBCCDEECDDBDDBBBHGDCOCBSCBDDCEEC4BCBFBDDDBCCFICBjCBDZBiGCCEEEBBBTccBhBBCBBECBCWCBDBCGDB0B0BBuBBCgBCK0BCDMCBgDCxBoBBo6CqBBDCB5XFBjkCIBC2D2DBqBBgCMBChBBnD0ECBHBCgDCBHBJFBLHBJHBJFBLHBJHBJNBDHBJHBJHBJEBCBBHEEBBBCBBJDBDBBJHBLCBCBBzIEEBEEcKFDBBJDBF2B2Bs1CvBBCEEBGCFCCBCCBEBGiDCBIICFFNlBBCGG0oesBCUaCoEMCBBBC+BCBGBCCCDICFCCDCCBBBCSCGGGCMCFCCDOCbEE2ZqBBGIBIvCBh6TGBNEBqhBZBumBnBBpEjBB8EKBCOBCGBCBBk4ByBB+DVB75CfBhsVfB8BYBnqZZBbGBCRBbZBbDBCCCBFBCKBbZBbZBbZBbZBbZBbZBbZBbZBbbBdYBCFBbYBCFBbYBCFBbYBCFBbYBCFBC15B15BBIBCTBHFB4vChBB", false)),
		Lm: () => new UnicodeRangeTable(decodeRanges("wVRBFLBPEBICCmEGG-OnHnHlFBBuIBBFgBgBKEEhFoFoF1mBgEgE2R72B72BsDkTkTxOFBvF+BBOjBjBBjBByVOORMBg-CBByHgGgG2OsBsBBDBGiDiDB+C+CBBB34bjnBjnBBEBvIzDzDdBB6DIBxCYYpDDBEBB2OXXqEtDtDWBBoDDBKngVngVuBBBh-BFBCpBBCIB0sBhBhB2K04D04DnrTDB9PCBpBBBnRMBhCBBCPPB9-P9-PBCBCGBCBByhM9BBqGGBud0Q0QsSAB", false)),
		Lo: () => new UnicodeRangeTable(decodeRanges("qFQQhIFFBCBxGBB7ZaBFDBuBfBCJBkBBBCiDBCZZBLLBBBDRRCdBe4CBMZZBfBWVBrBYBIKBGXBCGBRoBB8B1BBETTIJBROBFHBDBBDVBCGBCEEBCBERROBBCCBPBBLJJBEBFBBDVBCGBCBBCBBCBBgBDBCUUBBBRIBCCBCVBCGBCBBCEBETTQBBYMMBGBDBBDVBCGBCBBCEBEffBCCBBBQSSCFBECBCDBEBBCCCBEEBEEBBBELBX1B1BBGBCCBCWBCPBEbbBBBCBBDBBfFFBGBCCBCWBCJBCEBEffBBBCBBQBBSIBCCBCoBBDRRGCBJCBZFBGRBEXBCIBCDDBFB7BvBBCBBNFB8BBBCCCBDBCXBCCCBIBCBBKDDBDBYDBhBgCgCBGBCjBBcEB0DqBBVRRBEBFDBEEEBIIBBBFMBNyDyDBnKBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBmBPByDrTBDQBCZBGqCBHHBIRBOSBPRBPMBCCBQzBBpBkCkCBhBBC0BBIEBDhBBCGGBkCBLeByBdBDEBMrBBFZB3BWBK0BBxFuBBSHB3BdBOBBLrBBbjBBqBCBLdByDDBCFBCBBE7hB7hBBCB4-C3BBZWBKGBCGBCGBCGBCGBCGBCGBCGBoR2B2BF1CBJCCB4CBFGGBpBBC9CBSfBxBPBhQ-tGBhC0wUBC2jBBkCnBBJrIBFPBLBBjCyByBBkCBqFoDoDEGBCCBCDBCWBezBBPxBB-BFBECCBMMBaBLWBacBIuBBuBEBDIBLEBCoBBYCBCHBVPBCFBEEEBwBBCEEBDDBDBDCCZBBEKBIPPBEBDFBDFBKGBCGByEiBBej9KBNWBFwBBloItLBDpDBkCCCBIBCMBCEBCCCBCCBCCBqDBiBqLBT-BBD1BBpBLB1DEBCmEBqDJBCsBBDeBEFBDFBDFBDCBkBLBCZBCSBCBBCOBDNBjB6DBmMcBEwBBwBfBOTBCHBHlBBLdBDjBBFHBhEtCBjDnBBJzBB9CzBBN2JBKVBLHB5EFBDCCBqBBCBBEDDBVBLWBKeBiCSBCBBLVBLZBHZBnB3BBHBBhCQQBCBCCBCcBrBcBEcBkBHBCbBc1BBLVBLSBORBvDoCB4FjBBnBDBCxJxJBoBBHBBRCBCBB5BcBLJJBUBrBRBvBUBcWBN0BB6BBBDOOBrBBhBYBbjBBeDDJiBBENNBuBBPDBWCCkBRBCYBUBBgCGBCCCBCBCOBCJBIuBBnBHBDBBDVBCGBCBBCEBETTNEBfJBCDDClBBCaaCtBtBBzBBTDBVCBfvBBVBBC5F5FBtBBqBDBlBvBBV8B8BBpBBOoCoCBZBmBGB6FrBB0GHBDDDBGBCBBCXBQCC-CHBDmBBRCCdLLBmBBIWWMtBBUTTBnCBoGgBBgBIBCkBBSyByBBcBxDGBCBBClBBWaaBEBCBBCfBPYYBnBBCBBlISBQCCBLBChBB9DwCwCB4cBnHjGBtyCgDBQvhBBSFBa68DBGmSB61GdBj3B4RBIeBSuCBSdBTvBB0BUBGSB0NnBB2MqCBGwFwFB0mHBqBfBiDyDBuwIiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBxzI2P2PBrBBiBiKiKBcBTrBBlPaBmHdBDwGwGBdBCCBCBBCGBDEBKiHiHBFBCDBCBBCOBCkGB8pBDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQBlqE-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
		Lt: () => new UnicodeRangeTable(decodeRanges("lOGDnB2sH2sHBGBJHBJHBNQQwBAB", false)),
		Lu: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiB2BCDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIJDCMCDQCDDDCCBC4BCIBBCBBDCCBCBCGCiJCCEJJHCCBBBCCCBCCBPBCIBkBDDBBBEWCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBpCDBNDBNDBNEBMDBnIFFECBDCBDEEBDBHGCBCBDDBLBBG+B+B9zCvBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoqZZBbZBbZBbCCBGDBDDBCBCHBbZBbBBCDBDHBCGBcBBCDBCEBCEEBFBcZBbZBbZBbZBbZBbZBfYBiBYBiBYBiBYBiBYBiB2pE2pEBgBB", false)),
		M: () => new UnicodeRangeTable(decodeRanges("gYvDB0IGBoIsBBCCCBCCBCCpCKBxBUBRmDmDBFBDFBDBBCDBkBffBZB8CKB7BIBKZZBCBCIBCCBCEBsBCB8BIBrBXBCgBB3BCBCRBCGBLBBeCB5BCCBFBDBBDCBKLLBbbDCB5BCCBDBFBBDCBEffBEEMCB5BCCBGBCCBCCBVBBXFBCCB5BCCBFBDBBDCBICBLBBf8B8BBDBECBCDBKpBpBBDB4BCCBFBCCBCDBIBBMBBeCB5BCCBFBCCBCDBIBBMBBQNNBCB4BBBCGBCCBCDBKLLBeeBBBnCFFBEBCCCBGBTBB+BDDBFBNHBjDDDBHBMGBqCBBcECFBByBTBCBBGKBCjBBKlDlDBSBYDBFCBCCBDGBEDBOLBCLLBCBgWCBzdDBdCBeBBfBBhCfBKuBuBBBBC2D2DBjBjB3DLBFLB8GEB6BJBCcBDxBxBBsBBDLBVEBwBQBnBIBNCBfMB5BNBxBTB5ECBCUBFHHDCBnG-BBxWgBB--CCBuEhDhDBeBrRFBqDBB1udDBCJBhBBBxCBBxIEEFYYBDBF0C0CBzBzBBQBbRBOnBnBBGBaMBtBDBwBNBlBkCkCBMBNJJBuBuBBBBzBCCBBBDBBGBBCqBqBBDBGBBtHHBCBBx5TiXiXBOBRPBuejHjH2EEBn0BCBCBBGDBpBCBFmFmFB+R+RBCBiCEB+JBBuCFBnCKByBDB7DCB2BOBqBDDBLLBCBuBKBI+B+BBBBlBNBRBBtBNNBBBxBNBJDBCBB9CLBHDD+ELBWDB4BBBCGBDBBDCBKLLBDDBFBEEBkCIBCDDCDBCEBCPPBzCzCBQBYyCyCBSBsHGBDIBcBBzCQBrDMBmDOBhIOB2HFBCBBDDBCCCBuEuEBFBDGBEddBIBpBGBCDBJKKBJBvBPBnGHBoGHBCHBzCVBCNB7DFBECCBCCBFBCjCjCBDBCBBCEB8KDBKBBCxBxBBFBEEBYmnFmnFHOBpmLRBhuCEB8BGB5gBCCB1BBIDByCMMBslTslTBizEizEBsBBDWB-QEBEFBJHBDGBfDB1ECB89B2BBFxBBJPPXEBCOBxqBGBCQBDGBCBBCEBlDhFhFBFB4L+B+BBCB9PDB-HBB0HDDIBBG7O7OBFBuDGB29lYvHB", false)),
		Mc: () => new UnicodeRangeTable(decodeRanges("joC4B4BDCBJDBCBBzBBB7BCBHBBDBBLsBsB7BCBjC7B7BBBBJCCB2B2BB7B7BCHHBDDBLLnDBBCBBECBCCBLqBqBBBB+BDB+BBB7BCCBDBDBBCBBKBBdPPB7B7BBBBGCBCCBLrBrBBsCsCBBBHHBTBBrKBBgCsFsFBFFHDDBaaBLLBBBDGBWBBDFBDLLBBB5zBffiEIIBGBCBB7KDBDCBFBBCFBhHBB7BCCKCCBJJBEByExBxBGCCBDBCBB+BffFBBD9B9BDCBCEEBxBxBBGBJBBsFWW35EBB0-dBBD5C5CBzBzBBOBvEBBwBxBxBBFFBDDBBBvDBBDBBZuBuBCuDuDDBBGuHuHBCCBCCBCC0gZCCgEuBuBBBBFBB0DZZB8B8BxBCBKBBO+C+CBBBEBBCrFrFBBBgBBB7BBBCDBDBBDCBKLLB1C1CBBBIDDCDBCBBCmDmDBBBJBBErDrDBBBHCCBCBDuHuHBBBHDBDyDyDBBBJBBCuDuDCBBHoDoDCBBFmImIBBBK4H4HBEBCBBFDDCvEvEBBBJDBF1C1CeBB-BqGqGECCoGPPrDIID2G2GBDBFBBC-K-KBNNxBBBJBBCpvQpvQBBBlxD2BBpDBB0rYBBHFB", false)),
		Me: () => new UnicodeRangeTable(decodeRanges("okBBB1xF-wB-wBBCBCCBsshBCB", false)),
		Mn: () => new UnicodeRangeTable(decodeRanges("gYvDB0IEBqIsBBCCCBCCBCCpCKBxBUBRmDmDBFBDFBDBBCDBkBffBZB8CKB7BIBKZZBCBCIBCCBCEBsBCB8BIBrBXBCfB4BCCFHBFEEBFBLBBe7B7BFDBJVVBbbDBB6BFFBFFBDDBBBEffBEEMBB6BFFBDBCBBFVVBXXBEBC7B7BDCCBCBJIIBMMBff+BNNzBEE4BCCBBBGCBCDBIBBMBBe7B7BDHHGBBVBBdBB6BBBFDBJVVBeepCIIBBBC7C7CDGBNHBjDDDBHBMGBqCBBcEC4BNBCEBCBBGKBCjBBKnDnDBCBCFBCBBDBBaBBFCBRDBODDBHHQgWgWBBBzdCBeBBfBBfBBhCBBCGBJDDBJBKuBuBBBBC2D2DBjBjB3DCBFBBKHHBBB8GBBD7B7BCGBCCCDHBHJBDxBxBBMBCeBDLBVDBxBCCBDBCGGpBIBNBBhBDBDBBCCB5BCCBEECCB7BHBDBB5ECBCMBCGBFHHEBBnG-BBxWMBFEEBKB--CCBuEhDhDBeBrRDBsDBB1udFFBIBhBBBxCBBxIEEFaaBGG4EBBbRBOnBnBBGBaKBvBCBxBDDBCBDBBoBkCkCBEBDBBDBBNJJwB0B0BCCBDBBGBBCrBrBBJJvHDDFx5Tx5TiXPBRPBuejHjH2EEBn0BCBCBBGDBpBCBFmFmFB+R+RBCBiCEB+JBBuCFBnCKByBDB8D3B3BBNBqBDDBLLBBByBDBDBBI+B+BBBBlBEBCHB-BNNB1B1BBHBLDBDgDgDBBBDCCBHHD+E+EEHBWBB6BBBEmBmBBFBEEBnCFBOECPBB2CHBDCBCYY1CFBCFFBCCBvHvHBCBHBBCBBcBB2CHBDCCBrDrDCDDBEBCmDmDCDDBCBCEBkIIBCBBhIBBCFFxEDBDBBFhBhBBIBpBFBDDBJKKBEBDCBvBMBCBBnGCCBBBCqGqGBFBCFBCzCzCBUBDGBCBBCBB7DFBECCBCCBFBCpCpCBEEC8K8KBMMB1B1BBDBGCCYmnFmnFHOBpmLLBECBhuCEB8BGB5gBgCgCBCByC5lT5lTBizEizEBsBBDWBhRCBSHBDGBfDB1ECB89B2BBFxBBJPPXEBCOBxqBGBCQBDGBCBBCEBlDhFhFBFB4L+B+BBCB9PDB-HBB0HDDIBBG7O7OBFBuDGB29lYvHB", false)),
		N: () => new UnicodeRangeTable(decodeRanges("wBJB5DBBGDDBBBitBJBnEJBnGJB9MJB3DJBFFBtDJB3DJB3DJBDFBvDMB0DJBJGBoDJBpDGBISBuDJBhDJB3DJBnCTBtIJBnCJBwWTBybCBwHJBHJBXJBtJJBhEKBmFJBHJB3FJB3CJBnEJBHJB3gBEEBEBHJBnGyBBDEB3W7BBvCVB3TdBqrBqYqYaIBPCB4KDBrEJBfHBCOBhBJBoBOBh7cJB9FJBhKFB7EJBnBJBnGJBXJB3CJB3MJB34UJBuPsBBN4BBSBB2KaBlBDBeJJnEEBrGJBvdHBaGBoBIBsCEBXFBhFBBDPBDtBBhCIB1BBBfCBsCEBpDHBZHBqBGBrKFBxBJBHJB3IeB-EJBrBDBxDGBnEdBhEJB9BJBxEJBITB8HJB3KJB3DJB3LJBnDJBHTBtCLBlNSB+CJB3UJB3CcBkHJBnCJB3BJBnLJBnDUBshBuDBimPJBnpCJB3CJBnEJBCGBvQJBnIWB+KCB6nXJBnuBTBNTBtDYB2iBxBBhqCJBnNJB3PJB4HJBtWIBhEJB4Y6BBCCBCDBtCsBBCOBjeMBk3CJB", false)),
		Nd: () => new UnicodeRangeTable(decodeRanges("wBJnxBJnEJnGJ9MJ3DJ3DJ3DJ3DJ3DJ3DJ3DJ3DJ3DJhDJ3DJnCJ3IJnCJn6BJnBJtJJhEJnFJHJ3FJ3CJnEJHJnuiBJnVJnBJnGJXJ3CJ3MJ34UJnsBJnkCJHJ9YJhEJ9BJxEJ3IJ3KJ3DJ3LJnDJHTtCJnNJnDJ3UJ3CJ3HJnCJ3BJnLJ3uQJnpCJ3CJnEJ3QJ37XJ12CxBhqCJnNJ3PJ4HJ2aJ30EJ", true)),
		Nl: () => new UnicodeRangeTable(decodeRanges("u3FCBwzCiBBDDB-zDaaBHBPCBs1dJBxyW0BBtOJJnEEBrhIuDBm8SCB", false)),
		No: () => new UnicodeRangeTable(decodeRanges("yFBBGDDBBB2pCFB5LFB5DCBmEGB6GGBSIByNJB2hBTB0jBJBhP20B20BEFBHJBnGPBqB3W3WB6BBvCVB3TdBqrB1kB1kBBCBrEJBfHBCOBhBJBoBOBxrdFBymWsBBiCDBSBB2KaBlBDB1pBHBaGBoBIBsCEBXFBhFBBDPBDtBBhCIB1BBBfCBsCEBpDHBZHBqBGBrKFBhLeB-EJBrBDBxDGBnETB8LTBmqBBBvNIBobSB0aUBn8SGB-YWBqhZTBNTBtDYBvqFIBid6BBCCBCDBtCsBBCOBjeMB", false)),
		P: () => new UnicodeRangeTable(decodeRanges("hBCBCFBCDBLBBEBBbCBCccCkBkBGEELBBEEE-VJJzOFBqBBB0BCCDDDtBBBVBBCBBOCCBBBrCDBnDsBsBBMBqHCB3BOBgBmImIBLLtE5D5D6DnMnMNwLwL7CLLBpFpFBNBCmBmBBCBoCrCrCBDBFBBwDFBsFlTlTBHB4EuTuTtBBBvCCBoCBB+ECBCCBmBKB6JBB5GBBhEGBCFBhFBBLGBdCB9DDB8BEB-BBBhCHBM9Z9ZBWBJTBCMBCLBfBBPBB6TDBeBB+hBNBwCBBgBJB0MVBgCDBhBBB8XDBCBBxDwEwEBtBBCfBDLBkNCBFJBDLBRNNjD7C7CjgdBBuICBkDLL0DFB9LDB3CBBpBCBCyByBBwBwBiDMBRBB9DDB-DBBRBB6HzqUzqUBxGxGBIBXiBBCNBCFFCBB2ECBCFBCDBLBBEBBbCBCccCCCBFB7MCB9UxBxB-MoXoXoGgBgBxIIBnBxDxDBFBjCGB6CDByO-J-JjBlElEBDBtBDB+FGBuDBBCDB-DDBxBBBwCDBFOOCCB5CFBsDrJrJBCCBzDzDBDBLBBCpDpD7HWBqDCBdMBtCjEjEBBB9HpIpIBBB8E9C9CBGB0CCBCEB+CJB4GgDgDBDBrBBBmUBBrCMBwFxjBxjBBDB97CBB8zOBBmEiCiCBDBJpRpRBBBoJDBoK9lT9lTovHEB07C-a-aBAB", false)),
		Pc: () => new UnicodeRangeTable(decodeRanges("-Cg-Hg-HBUU-u3BBBZCBwHAB", false)),
		Pd: () => new UnicodeRangeTable(decodeRanges("tB9qB9qB0BiyDiyDmgBqgCqgCBEBiwDDDgBBBFdd-NUUwDxszBxszBBmBmBLqFqFhzD-J-J", false)),
		Pe: () => new UnicodeRangeTable(decodeRanges("pB0B0BgB+1D+1DC-6B-6BqtC4B4BQ7T7TCff-hBMCxChBhBCGC1MUChCCCiBmhBmhBCECtBGCtNICEGCDBB-ozB6G6GeOCESSCCCrF0B0BgBGD", false)),
		Pf: () => new UnicodeRangeTable(decodeRanges("7F+6H+6HEddpuDCCFDDQEE", false)),
		Pi: () => new UnicodeRangeTable(decodeRanges("rFt7Ht7HDBBDaapuDCCFDDQEE", false)),
		Po: () => new UnicodeRangeTable(decodeRanges("hBCBCCBDECBLLBEEBcclCGGPBBI-V-VJzOzOBEBqB3B3BDDDtBBBVBBCBBOCCBBBrCDBnDsBsBBMBqHCB3BOBgBmImIBLLtE5D5D6DnMnMNwLwL7CLLBpFpFBNBCxDxDrCEBFBBwDFBsFlTlTBHBmY9D9DBBBoCBB+ECBCCBmBFBCDB6JBB5GBBhEGBCFBhFBBLGBdCB9DDB8BEB-BBBhCHBMjajaBJJBGBJIBDDBDCBEKBCCCBIB7kDDBCBBxDwEwEBFFBBBDDDBHBCBBCDDBLLBDBCJBDDBCCCBLBDCBtNCB6B+F+FjgdBBuICBkDLL0DFB9LDB3CBBpBCBCyByBBwBwBiDMBRBB9DDB-DBBRBB6HlxUlxUBFBDXXVBBDDBECBCDBICBHCCB2E2EBBBCCBDECBLLBEEBcclBDDB7M7MBBB9UxBxB-MoXoXoGgBgBxIIBnBxDxDBFBjCGB6CDB0ZlElEBDBtBDB+FGBuDBBCDB-DDBxBBBwCDBFOOCCB5CFBsDrJrJBCCBzDzDBDBLBBCpDpD7HWBqDCBdMBtCjEjEBBB9HpIpIBBB8E9C9CBGB0CCBCEB+CJB4GgDgDBDBrBBBmUBBrCMBwFxjBxjBBDB97CBB8zOBBmEiCiCBDBJpRpRBBBoJDBoK9lT9lTovHEB07C-a-aBAB", false)),
		Ps: () => new UnicodeRangeTable(decodeRanges("oBzBzBgB-1D-1DC-6B-6B-rCEEnB4B4BQ7T7TCff-hBMCxChBhBCGC1MUChCCCiBmhBmhBCECaTTCECtNICEGCDipzBipzB4GeeCMCESSCCCrFzBzBgBEEDAB", false)),
		S: () => new UnicodeRangeTable(decodeRanges("kBHHRCBgBCCcCCkBEBCBBDCCBCBDEEfgBgBrODBNNBGGBCCCBPB2DPPBxDxDsErIrIBBB3DCBDDDBvGvGLUUB4H4HIBBpEqLqLBHHB2H2H-DjEjEBGBlEwGwGqBmGmGiGCBQCCBBBDFBVECmEHBCFBCBBGDBmGBBxXJB0WuLuLlL+E+EBgBBiLJBKIBhiBCCBBBMCBOCBOCBOBBmCOOoBCBOCBUhBB-BBBCDBCBBLCCBBBGFBCECFMMBFFBDBGDBC7B7BBFFB2LBFcBD+HBXKByCtCBXnTBtBwBBDeBLyMBX+BBFfBD1LBDpEBmHFBmLBBvBZBC4CBN1GBbPBFOOBNNWBBHBB8CBB0HBBFJBhBlBBKRRBdBMdBJQQBeBLmBBQ-JBhuG-BBx0V2BB6RWBKBBoDBB+EDBLDB+RCBiHPPB+9T+9TpEgBBuLPBhCBB3BHBtBDBjDCCBBBD7E7EHRRBBBgBCCcCCiEGBCGBOBB6JIB6BQBDCBCMBEwBwBBrBB7zBBBwSmWmWBiKiKBGBnjC2kC2kCBbBr6SDBG3qU3qUk7DvHBLCBEzNBHWBQQBgDzDB9B1HBLmBBD7BBGCBXBBIdBF8BBWhCBE7F7FB1CBrbaagBaagBaagBaagBaa9B-PB4BDBzBHBCNBCBBp2BwNwNttCEE+DiOiOBvIvIBqBBFjDBNOBDOBCOBCkBBYgFB5BcBOrBBFIBIBBPFB7E4eBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBBPIBoB3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBC7CBLAB", false)),
		Sc: () => new UnicodeRangeTable(decodeRanges("kB+D+DBCBqnB8D8DzPBBzPBBI2H2HoImSmS8sClmClmCBgBB37hBkuVkuVtD7E7E8GBBEBB3-HDB-4wBxtCxtC", false)),
		Sk: () => new UnicodeRangeTable(decodeRanges("+CCCoCHHFEEqQDBNNBGGBCCCBPB2DPPBjoBjoB15FCCBBBMCBOCBOCBOBB9kEBBkzdWBKBBoDBBxePPBniUniUBPB8bCCjF4g9B4g9BBDB", false)),
		Sm: () => new UnicodeRangeTable(decodeRanges("rBRRBBB+BCCuBFFmBgBgB-XwQwQBBB8xGOOoBCBOCBsEoBoBBDBHlClCBDBGBBFGDIgBgBBDDCgBgBBqIBhBBB7CffBXBpBFB2OKK3BHBwDxKxKBDBDeBLPBhIiEBX+BBFfBDhIBxBUBDFB9+zB5Z5ZCCBlFRRBBB+BCCkEHHBCBitDBBhrwBx+Bx+BagBgBagBgBagBgBagBgBat5Ft5FB-uC-uCBHB", false)),
		So: () => new UnicodeRangeTable(decodeRanges("mFDDFCCyerIrIBgEgEBvGvGLUUB4H4HkQ2L2LjEFBClElEwGqBqBoMCBQCCBBBDFBVECmEHBCFBCBBGDBmGBBxXJB0WzWzW+EhBBiLJBKIBksBBBCDBCBBLCCBHHBEBCECFMMBPPCBBC7B7BBKKBDBDDBCBBCBBCGBCeBDBBCCCBdBtIHBFTBDGBDwCBCdBanBBHnCBXKByCtCBX2FBCIBC1BBJuDBC3HBtBrBBhC-HBhQvBBWBBHmBBDpEBmHFBmLBBvBZBC4CBN1GBbPBFOOBNNWBBHBBxKBBFJBhBlBBKRRBdBMdBJQQBeBLmBBQ-JBhuG-BBx0V2BBibDBLBBC+R+RBBBqqUPBuLPBhCBB3BHBuBCBlPEEFBBOBB6JIB6BQBDCBCMBEwBwBBrBB7zBBBwSpgBpgBBGBnjC2kC2kCBGBFQBr6SDBG3qU3qUk7DvHBLCBEzNBHWBQPBhDzDB9B1HBLmBBD7BBGCBXBBIdBF8BBWhCBE7F7FB1CBqlB-PB4BDBzBHBCNBCBBp2B96C96CiEyWyWBqBBFjDBNOBDOBCOBCkBBYgFB5BcBOrBBFIBIBBPFB7E6HBG4WBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBB-B3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBC7CBLAB", false)),
		Z: () => new UnicodeRangeTable(decodeRanges("gBgEgEgvFgsCgsCBJBeBBGwBwBh9DAB", false)),
		Zl: () => new UnicodeRangeTable(decodeRanges("ohIA", true)),
		Zp: () => new UnicodeRangeTable(decodeRanges("phIA", true)),
		Zs: () => new UnicodeRangeTable(decodeRanges("gBgEgEgvFgsCgsCBJBlBwBwBh9DAB", false)),
		ASCII_Hex_Digit: () => new UnicodeRangeTable(decodeRanges("wBJIFbF", true)),
		Alphabetic: () => new UnicodeRangeTable(decodeRanges("hCZBHZBwBLLFGGBVBCeBCpOBFLBPEBICC3CeeBQBCBBDDBCHHCCBCCCBSBCyCBCqEBJlFBClBBDHHBnBBoBNBCCCBCCBCCJaBFDBeKBG3BBCGBPlDBCHBFHBFCBLCBDRRBuBBOkDBZgBBKBBFGGBWBDSBUYBIKBGXBCGBIJJBoBBLLBEGBHrCBCPBCCBFOBOSBCHBDBBDVBCGBCEEBCBEHBDBBDBBCJJFBBCEBNBBLFFBBBCFBFBBDVBCGBCBBCBBCBBFEBFBBDBBFIIBCBCSSBEBMCBCIBCCBCVBCGBCBBCEBEIBCCBCBBEQQBCBWDBFCBCHBDBBDVBCGBCBBCEBEHBDBBDBBKBBFBBCEBORRBCCBEBECBCDBEBBCCCBEEBEEBBBELBFEBECBCCBEHHpBMBCCBCWBCPBEHBCCBCCBJBBCCBCBBDDBdDBCHBCCBCWBCJBCEBEHBCCBCCBJBBGCBCDBOCBNMBCCBCoBBDHBCCBCCBCGGBCBIEBXFBCCBCRBEXBCIBCDDBFBJFBCCCBGBTBBO5BBGGBH0B0BBECBDBCXBCCCBRBCCBDEBCHHPDBhBgCgCBGBCjBBFSBFPBCjBBkC2BBCDDBDBR-BBLDBDlBBCGGDqBBCsKBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBmBPBR1CBDFBErTBDQBCZBGqCBEKBITBMUBNTBNMBCCBCBBNzBBDSBPFFkC4CBIqBBGlCBLeBCLBFIBYdBDEBMrBBFZB3BbBF+BBDTBzBYYBMMBBByBzBBCOBCHB0BpBBDDBLrBBCKBP2BBXCBLjBBDKBGqBBDCBqBDBCFBCBBEGGB+FBUhBBM1IBDFBDlBBDFBDHBCGCBdBD0BBCGBCEEBBBCGBEDBDFBFMBGCBCGB1DOORMBmDFFDJBCEEBDBHGCBCBCKBDDBGEBFSSBnBBuZzBB34BkHBHDBEBBNlBBCGGD3BBIRRBVBKGBCGBCGBCGBCGBCGBCGBCGBCfBwB2O2OBBBaIBIEBDEBF1CBHCBC5CBCDBGqBBC9CBSfBxBPBhQ-tGBhCs0VBkCtBBDsIBEPBLBBVuBBGHBEwDBoBIBDmDBDxCBVUBCgBBZzBBNjCBCtBtBBEBECCBBBLgBBGiBBOcBEyBBCLBQRRBOBLEBC2BBKNBTWBEkCBCCCZCBDPBDDBMFBDFBDFBKGBCGBCqBBCNBH6DBWj9KBNWBFwBBloItLBDpDBnBGBNEBGLBCMBCEBCCCBCCBCCBqDBiBqLBT-BBD1BBpBLB1DEBCmEBlBZBHZBM4CBEFBDFBDFBDCBkBLBCZBCSBCBBCOBDNBjB6DBmC0BBsIcBEwBBwBfBOdBGqBBGdBDjBBFHBCEBrB9EBTjBBFjBBFnBBJzBBNKBCOBCGBCBBCKBCOBCGBCBBEzBBN2JBKVBLHBZFBCpBBCIBmCFBDCCBqBBCBBEDDBVBLWBKeBiCSBCBBLVBLZBHZBnB3BBHBBhCDBCBBGHBCCBCcBrBcBEcBkBHBCbBc1BBLVBLSBORBvDoCB4ByBBOyBBOnBBjBbBEGGBVB7HpBBCBBEBBRFBzBCBEcBLJJBUBrBRBvBUBcWBKlCBsBEBL4BBKOOBXBYyBBSDBJiBBEKKB+BBCDBKBBLCCkBRBChBBDHHBCB-BGBCCCBCBCOBCJBI4BBYDBCHBDBBDVBCGBCBBCEBEHBDBBDBBEHHGGBdJBCDDClBBCJBCDDCDBCBBECCtBhCBCCBCDBVCBfhCBDBBC5F5FB0BBDGBaFBjB+BBCEE8B1BBDoCoCBZBDNBWGB6F4BBoD-BBgBHBDDDBGBCBBCdBCBBDBBDDB+CHBDtBBDFBCCCBccBxBBDJBSnCBGTTBnCBoDHB5CgBBgBIBCsBBCGBCyByBBcBDVBCNBqCGBCBBCrBBECCBCCBBBCDDBZZBEBCBBCkBBCBBCDBCYYBqBBlIWBKQBCoBBECBwDwCwCB4cBnDuDBSjGBtyCgDBQvhBBSFBa68DBGmSB61GuBBy2B4RBIeBSuCBSdBTvBBRDBgBUBGSBxNsBB0G-BBhBYBDYBtBqCBF4BBIQBhCBBCNNBFBK1mHBqBfBiDyDB+vIDBCGBCBBCiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBFi7Fi7FBzCBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDYBCYBCeBCYBCeBCYBCeBCYBCeBCYBCHB15BeBHFB2GGBCQBDGBCBBCEBG9BBiBxDxDBrBBLGBRiKiKBcBTrBBlPbBlHdBDwGwGBdBCVBJBBhHGBCDBCBBCOBCkGB8BjCBEEE1lBDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1TZBHZBHZB3zD-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
		Dash: () => new UnicodeRangeTable(decodeRanges("tB9qB9qB0BiyDiyDmgBqgCqgCBEB+BoBoBQnMnMlgDDDgBBBFdd-NUUwDxszBxszBBmBmBLqFqFhzD-J-J", false)),
		Emoji: () => new UnicodeRangeTable(decodeRanges("jBHHGJBwDFFu8HNN5GXX7CFBQBBwLBBNnFnFaKBFCBoGoHoHBLLK7B7BBCBCEBKGDBDDFDDCBBDIEBJJBBBGCCGLBMBBDCCBCCTDDBTTBEBCCCBEEBGGDBBFBBMBBGBBDGGBECBVVBGGBEBCDBDFFDDDBEBCDDCCCHEEHLLBQQDFFCFFBBBCMMBxBxBBBBKeP1LBBwOCBUBB0BFF7mBNN6SCCrrvDrGrGhFBBNBBPDDBIBsCZBCBBYVVDIBWBBvFhBBDvDBDBBCCBDyCBDCBCmIBC+BBMFBCXBIBBDHBNDDBCBDFFBOOBDDJBBKGGBBBNCBJCBDCCFHHEHHB0CBxBlCBGHBDDBEJBECCBEEDJBkHLBF8I8IBtBBCJBC4FBxDMBEKBE4BBCFFBOBDLBFJB", false)),
		Emoji_Component: () => new UnicodeRangeTable(decodeRanges("jBHHGJB0+H2G2Gsp3B3+8B3+8BBYB8PEBxtBDBtzhY-CB", false)),
		Emoji_Modifier: () => new UnicodeRangeTable(decodeRanges("7-8DE", true)),
		Emoji_Modifier_Base: () => new UnicodeRangeTable(decodeRanges("9wJ8G8GRDB4jzD9B9BBBBDDDBBB2DBBDKBWSBEFFBBBCCBICCZqGqGBFFWFFBvFvFBBBEEB0CRRBBBKMMgSDDJHBHKKBIBDCB5B+B+BBCCBCCSCBCMBmHCBrBIB", false)),
		Emoji_Presentation: () => new UnicodeRangeTable(decodeRanges("64IBBuGDBEDDqQBBWBBzBLBsBUUOJJBSSBGGBJJGWWIBBCFFDIIFBBdkBkBCFFBBBC+B+BBBBZPP8aBB0BFFvlxDrGrG-FDDBIBsCZBCZZVDDBDBCCBWBBvFgBBNIBClCBCVBNqBBFEBNQBEEEBlCBCCCB5FBD+BBODBCXBTbbBOO3C0CBxBlCBHEEBBBDDBEDBMBBIIBkHLBF8I8IBtBBCJBC4FBxDMBEKBE4BBCFFBOBDLBFJB", false)),
		Extended_Pictographic: () => new UnicodeRangeTable(decodeRanges("pFFFu8HNN5GXX7CFBQBBwLBBNnFnFaKBFCBoGoHoHBLLK7B7BBCBCEBKGDBDDFDDCBBDIEBJJBBBGCCGLBMBBDCCBCCTDDBTTBEBCCCBEEBGGDBBFBBMBBGBBDGGBECBVVBGGBEBCDBDFFDDDBEBCDDCCCHEEHLLBQQDFFCFFBBBCMMBxBxBBBBKeP1LBBwOCBUBB0BFF7mBNN6SCCrrvDoBoBBCBlDLBQBBQPPBmBmBBIBxDBBNBBPDDBIBU3BBcOBLVVDIBCDBKWBH7FBDvDBDBBCCBDyCBDCBCDBG9HBC+BBMFBCXBIBBDHBNDDBCBDFFBOOBDDJBBKGGBBBNCBJCBDCCFHHEHHB0CBxBlCBGHBDQBECCBEBDMB7GlBBNDB5BHBLFBpBHBfBBNDBDNBKmBBNuBBCJBC4FB5CHBPxEBhI9fB", false)),
		Hex_Digit: () => new UnicodeRangeTable(decodeRanges("wBJIFbFq1-BJIFbF", true)),
		Lowercase: () => new UnicodeRangeTable(decodeRanges("hDZBwBLLFlBlBBWBCHBC2BCBQCBuBCDECBBBDCCDEEBFFDEEBBBDDDCCCDCCBCCDEECDDBDDBBBHGDCOCBSCBDDCEEC4BCBFBDDDBCCFICBjCBDiBBIBBfEBhDsBsBCEEDDBTccBhBBCBBECBCWCBDBCGDB0B0BBuBBCgBCK0BCDMCBgDCxBoBBo6CqBBCDB5XFBjkCIBC2D2DB+FBiC0ECBHBCgDCBHBJFBLHBJHBJFBLHBJHBJNBDHBJHBJHBJEBCBBHEEBBBCBBJDBDBBJHBLCBCBB6DOORMBuDEEBEEcKFDBBJDBFiBiBBOBFsasaBYBn6BvBBCEEBGCFCCBCCBGBEiDCBIICFFNlBBCGG0oesBCUaCBBBmEMCBBBC8BCBIBCCCDICFCCDCCBBBCSCGGGCMCFCCDOCWDBCCCBBB2ZqBBCNBHvCBh6TGBNEBqhBZBumBnBBpEjBB8EKBCOBCGBCBBkODDBBBCpBBCIBmoByBB+DVB75CfBhsVfB8BYBnqZZBbGBCRBbZBbDBCCCBFBCKBbZBbZBbZBbZBbZBbZBbZBbZBbbBdYBCFBbYBCFBbYBCFBbYBCFBbYBCFBC15B15BBIBCTBHFBmI9BB1lChBB", false)),
		Math: () => new UnicodeRangeTable(decodeRanges("rBRRBBBgBeeCuBuBFmBmBgB5W5WBBBDbbBDDBBBwQCBuwGccBBBMEEOPPBCBWEBMEBiCMBFEEBFFBDBTFFDJBCDDBEBHEEBDDBCCBBBCFBENBClClCBWBCFBCBBFBBFfBCHHBPPBqIBJDBVBB7CffBZBCZZMGB+NBBNJBFFBFBBDBBEEBPCCDFBMHBGBB6BCCeDBKCBxK-BBhI-PBxBUBDFB9+zB4Z4ZBEBCjFjFRCBeCCeCCkEHHBCBitDBBhrwBwoBwoBBzCBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDjJBDxBBhwFDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1BBB-uCIB", false)),
		Quotation_Mark: () => new UnicodeRangeTable(decodeRanges("iBFFkEQQ96HHBaBBowDqOqOBCBOCBixzBDB+FFF7CBB", false)),
		Terminal_Punctuation: () => new UnicodeRangeTable(decodeRanges("hBLLCMMBEE-ZJJiQ6B6BpCPPCCB1FsBsBBJBCsHsHB3B3BBEBCHBgBmImIB1nB1nBBtFtFFFB4JBB2YHBmY9D9DBBBoCBB+ECBEoBoBBCBDBB7JBBjLDBjFBBLBBCCBeCB8FEB-BBBldYYBKKBBBwlDCBzJOOFLLCBBEBBtNBB8ndBBuICBkHEB-LBB3CBBgD4E4EBBB0ECBgERRB6H6HnxUDDB6B6BBBBCDBqFLLCMMBEEiCDD7hBxBxBnkBoGoG3JBB5EFBlCFB6CDB5dEBtBDB+FGBxDDBgECBiEBBHRRB5C5CBDBtDrJrJB2D2DBBBNBBnLDBEOBqDBB6HCBmQCC8HBB4CBBFBB-MCBuBmUmUBrCrCBspBspBBDB6vRBBmEiCiCBBBLqRqRBoJoJBnwTnwTovHDB", false)),
		Uppercase: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiB2BCDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIJDCMCDQCDDDCCBC4BCIBBCBBDCCBCBCGCiJCCEJJHCCBBBCCCBCCBPBCIBkBDDBBBEWCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBpCDBNDBNDBNEBMDBnIFFECBDCBDEEBDBHGCBCBDDBLBBGbbBOBUzZzZBYBx5BvBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoqZZBbZBbZBbCCBGDBDDBCBCHBbZBbBBCDBDHBCGBcBBCDBCEBCEEBFBcZBbZBbZBbZBbZBbZBfYBiBYBiBYBiBYBiBYBiB2pE2pEBgBBvgCZBHZBHZB", false)),
		White_Space: () => new UnicodeRangeTable(decodeRanges("JEBTlDlDbgvFgvFgsCKBeBBGwBwBh9DAB", false))
	});
	static SCRIPTS = new LazyMap({
		Adlam: () => new UnicodeRangeTable(decodeRanges("go6DrCFJFB", true)),
		Ahom: () => new UnicodeRangeTable(decodeRanges("g4lCaDOFW", true)),
		Anatolian_Hieroglyphs: () => new UnicodeRangeTable(decodeRanges("ggxCmS", true)),
		Arabic: () => new UnicodeRangeTable(decodeRanges("gwBEBCFBCNBCCBCfBCJBMZBCrDBChBBxCvBBxHhBBGqCBCcBxy8BtPBDvEBhBPBxDEBCmEBk7DeBkCFBJIBiBFBh43BDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1BBB", false)),
		Armenian: () => new UnicodeRangeTable(decodeRanges("xpBlBDxBDCks9BE", true)),
		Avestan: () => new UnicodeRangeTable(decodeRanges("g4iC1BEG", true)),
		Balinese: () => new UnicodeRangeTable(decodeRanges("g4GsCCxB", true)),
		Bamum: () => new UnicodeRangeTable(decodeRanges("g1pB3CpowB4R", true)),
		Bassa_Vah: () => new UnicodeRangeTable(decodeRanges("w26CdDF", true)),
		Batak: () => new UnicodeRangeTable(decodeRanges("g+GzBJD", true)),
		Bengali: () => new UnicodeRangeTable(decodeRanges("gsCDBCHBDBBDVBCGBCEEBCBDIBDBBDDBJFFBCCBDBDYB", false)),
		Beria_Erfe: () => new UnicodeRangeTable(decodeRanges("g17CYDY", true)),
		Bhaiksuki: () => new UnicodeRangeTable(decodeRanges("ggnCICsBCNLc", true)),
		Bopomofo: () => new UnicodeRangeTable(decodeRanges("qXB6wLqBxDf", true)),
		Brahmi: () => new UnicodeRangeTable(decodeRanges("ggkCtCFjBKA", true)),
		Braille: () => new UnicodeRangeTable(decodeRanges("ggK-H", true)),
		Buginese: () => new UnicodeRangeTable(decodeRanges("gwGbDB", true)),
		Buhid: () => new UnicodeRangeTable(decodeRanges("g6FT", true)),
		Canadian_Aboriginal: () => new UnicodeRangeTable(decodeRanges("ggF-TxRlC7tgCP", true)),
		Carian: () => new UnicodeRangeTable(decodeRanges("g1gCwB", true)),
		Caucasian_Albanian: () => new UnicodeRangeTable(decodeRanges("wphCzBMA", true)),
		Chakma: () => new UnicodeRangeTable(decodeRanges("gokC0BCR", true)),
		Cham: () => new UnicodeRangeTable(decodeRanges("gwqB2BKNDJDD", true)),
		Cherokee: () => new UnicodeRangeTable(decodeRanges("g9E1CDFz7lBvC", true)),
		Chorasmian: () => new UnicodeRangeTable(decodeRanges("w9jCb", true)),
		Common: () => new UnicodeRangeTable(decodeRanges("AgCBbFBbuBBCOBCEBYgBgBiOmBBGEBDTB1DKKHCC+THHPEEhB9E9ElQiEiEB6mB6mB2MDBjJwvBwvBBBBoCBBsGBBCumBumBOIIBCBCFBCCBDmYmYBKBD2CBCKBEKBCOBShBB-BlBBCCBDFBCaBCQBqBCBF5UBXKBW-cBhIzTBDpEBhQ9CBzMUBCCCBXBQHBFDB8CBBE7C7CB0E0EBOBhBlBBKxBxBB+BBgBwCBwB5C5CBmFBhuG-BBhoWhBBnDCBmFJB1HhFhFsMPPBzuUzuUBxGxGBIBXiBBCSBCDB0ECCBeBbFBbKBLuBuBBhChCBFBCGBLEBjICBFsBBEIBxCMB0BsBBlHaBltuBDB96D8HBEzNBHWBQQBgDzDB9B1HBLmBBD9BBEQBJBBIdBF8BB2GTBNTBN2CBKYBoE0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDjJBDxBByjFjCBtC8BBjWrBBFjDBNOBDOBCOBCkBBLtFB5BZBCBBOrBBFIBIBBPFB7E4eBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBBPIBoB3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBCmDBnghYffB+CB", false)),
		Coptic: () => new UnicodeRangeTable(decodeRanges("ifNxkKzDGG", true)),
		Cuneiform: () => new UnicodeRangeTable(decodeRanges("ggoC5cnDuDCEMjG", true)),
		Cypriot: () => new UnicodeRangeTable(decodeRanges("ggiCFBDCCBqBBCBBEDD", false)),
		Cypro_Minoan: () => new UnicodeRangeTable(decodeRanges("w8rCiD", true)),
		Cyrillic: () => new UnicodeRangeTable(decodeRanges("ggBkEBDoFBx6FKBhFtCtCojEfBhie-CBv8VBBhw4B9BBiBAB", false)),
		Deseret: () => new UnicodeRangeTable(decodeRanges("gghCvC", true)),
		Devanagari: () => new UnicodeRangeTable(decodeRanges("goCwCFODZh7nBfhwcJ", true)),
		Dives_Akuru: () => new UnicodeRangeTable(decodeRanges("gomCGBDDDBGBCBBCdBCBBDLBKJB", false)),
		Dogra: () => new UnicodeRangeTable(decodeRanges("ggmC7B", true)),
		Duployan: () => new UnicodeRangeTable(decodeRanges("ggvDqDGMEIIJDD", true)),
		Egyptian_Hieroglyphs: () => new UnicodeRangeTable(decodeRanges("ggsC1iBL68D", true)),
		Elbasan: () => new UnicodeRangeTable(decodeRanges("gohCnB", true)),
		Elymaic: () => new UnicodeRangeTable(decodeRanges("g-jCW", true)),
		Ethiopic: () => new UnicodeRangeTable(decodeRanges("gwEoCBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBDfBEZBnvGWBKGBCGBCGBCGBCGBCGBCGBCGBjpfFBDFBDFBKGBCGBylvCGBCDBCBBCOB", false)),
		Garay: () => new UnicodeRangeTable(decodeRanges("gqjClBEcJB", true)),
		Georgian: () => new UnicodeRangeTable(decodeRanges("glElBBCGGDqBBCDBx8CqBBDCBhiElBBCGG", false)),
		Glagolitic: () => new UnicodeRangeTable(decodeRanges("ggL-Ch9sDGCQDGCBCE", true)),
		Gothic: () => new UnicodeRangeTable(decodeRanges("w5gCa", true)),
		Grantha: () => new UnicodeRangeTable(decodeRanges("g4kCDBCHBDBBDVBCGBCBBCEBDIBDBBDCBDHHGGBDGBEEB", false)),
		Greek: () => new UnicodeRangeTable(decodeRanges("wbDBCCBDDBCFFCCCBBBCCCBSBC+BBPPBnpGEBzBEBFEB1ChKhKBUBDFBDlBBDFBDHBCGCBdBD0BBCOBCNBDFBCSBDCBCIBoJ-xiB-xiB7uVuCBSgj0Bgj0BBkCB", false)),
		Gujarati: () => new UnicodeRangeTable(decodeRanges("h0CCBCIBCCBCVBCGBCBBCEBDJBCCBCCBDQQBCBDLBIGB", false)),
		Gunjala_Gondi: () => new UnicodeRangeTable(decodeRanges("grnCFCBCkBCBCFIJ", true)),
		Gurmukhi: () => new UnicodeRangeTable(decodeRanges("hwCCBCFBFBBDVBCGBCBBCBBCBBDCCBDBFBBDCBEIIBCBCIIBPB", false)),
		Gurung_Khema: () => new UnicodeRangeTable(decodeRanges("go4C5B", true)),
		Han: () => new UnicodeRangeTable(decodeRanges("g0LZBC4CBN1GBwBCCaIBPDBle-tGBhC-vUBhoWtLBDpDBpodBBNGBqgkB-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
		Hangul: () => new UnicodeRangeTable(decodeRanges("goE-HvxHBiI9CyDeiCei3dckUj9KNWFwBl9JeEFDFDFDC", true)),
		Hanifi_Rohingya: () => new UnicodeRangeTable(decodeRanges("gojCnBJJ", true)),
		Hanunoo: () => new UnicodeRangeTable(decodeRanges("g5FU", true)),
		Hatran: () => new UnicodeRangeTable(decodeRanges("gniCSCBGE", true)),
		Hebrew: () => new UnicodeRangeTable(decodeRanges("xsB2BBJaBFFBpp9BZBCEBCCCBCCBCCBIB", false)),
		Hiragana: () => new UnicodeRangeTable(decodeRanges("hiM1CBHCBi7-C+IBTeeBBBulQAB", false)),
		Imperial_Aramaic: () => new UnicodeRangeTable(decodeRanges("giiCVCI", true)),
		Inherited: () => new UnicodeRangeTable(decodeRanges("gYvDB2IBBlOKBbhXhXBCB8qEtBBDLBlPCBCMBCGBFHHEBBnG-BBtQBBjGgBB65DDBsDBBmrzBPBRNBwejHjH7iEl+uBl+uBBsBBDWBhRCBSHBDGBfDBz6rYvHB", false)),
		Inscriptional_Pahlavi: () => new UnicodeRangeTable(decodeRanges("g7iCSGH", true)),
		Inscriptional_Parthian: () => new UnicodeRangeTable(decodeRanges("g6iCVDH", true)),
		Javanese: () => new UnicodeRangeTable(decodeRanges("gsqBtCDJFB", true)),
		Kaithi: () => new UnicodeRangeTable(decodeRanges("gkkCiCLA", true)),
		Kannada: () => new UnicodeRangeTable(decodeRanges("gkDMCCCWCJCEDICCCDIBGCCDDJCC", true)),
		Katakana: () => new UnicodeRangeTable(decodeRanges("hlM5CBDCBxHPBxGuBBC3CBvgzBJBCsBBzisBDBCGBCBBCgJgJBBBzBPPBCB", false)),
		Kawi: () => new UnicodeRangeTable(decodeRanges("g4nCQCoBEc", true)),
		Kayah_Li: () => new UnicodeRangeTable(decodeRanges("goqBtBCA", true)),
		Kharoshthi: () => new UnicodeRangeTable(decodeRanges("gwiCDCBGHCCCcDCFJII", true)),
		Khitan_Small_Script: () => new UnicodeRangeTable(decodeRanges("k-7C84G84GB0OBqBAB", false)),
		Khmer: () => new UnicodeRangeTable(decodeRanges("g8F9CDJHJnPf", true)),
		Khojki: () => new UnicodeRangeTable(decodeRanges("gwkCRCuB", true)),
		Khudawadi: () => new UnicodeRangeTable(decodeRanges("w1kC6BGJ", true)),
		Kirat_Rai: () => new UnicodeRangeTable(decodeRanges("gq7C5B", true)),
		Lao: () => new UnicodeRangeTable(decodeRanges("h0DBBCCCBDBCXBCCCBVBDEBCCCBFBCJBDDB", false)),
		Latin: () => new UnicodeRangeTable(decodeRanges("hCZBHZBwBQQGWBCeBCgOBoBEB8wGlBBHwBBGDBGMBClCBiC-HByLOORMBuEBBHccSoBB42CfBj1elDBExCBVOBxZqBBCIBCDB38TGB7gBZBHZBmhCFBCpBBCIBm61BeBHFB", false)),
		Lepcha: () => new UnicodeRangeTable(decodeRanges("ggH3BEOEC", true)),
		Limbu: () => new UnicodeRangeTable(decodeRanges("goGeBCLBFLBFEEBKB", false)),
		Linear_A: () => new UnicodeRangeTable(decodeRanges("gwhC2JKVLH", true)),
		Linear_B: () => new UnicodeRangeTable(decodeRanges("gggCLCZCSCBCODNjB6D", true)),
		Lisu: () => new UnicodeRangeTable(decodeRanges("wmpBvBx1eA", true)),
		Lycian: () => new UnicodeRangeTable(decodeRanges("g0gCc", true)),
		Lydian: () => new UnicodeRangeTable(decodeRanges("gpiCZGA", true)),
		Mahajani: () => new UnicodeRangeTable(decodeRanges("wqkCmB", true)),
		Makasar: () => new UnicodeRangeTable(decodeRanges("g3nCY", true)),
		Malayalam: () => new UnicodeRangeTable(decodeRanges("goDMCCCyBCCCFFPDZ", true)),
		Mandaic: () => new UnicodeRangeTable(decodeRanges("giCbDA", true)),
		Manichaean: () => new UnicodeRangeTable(decodeRanges("g2iCmBFL", true)),
		Marchen: () => new UnicodeRangeTable(decodeRanges("wjnCfDVCN", true)),
		Masaram_Gondi: () => new UnicodeRangeTable(decodeRanges("gonCGBCBBCrBBECCBCCBHBJJB", false)),
		Medefaidrin: () => new UnicodeRangeTable(decodeRanges("gy7C6C", true)),
		Meetei_Mayek: () => new UnicodeRangeTable(decodeRanges("g3qBWqGtBDJ", true)),
		Mende_Kikakui: () => new UnicodeRangeTable(decodeRanges("gg6DkGDP", true)),
		Meroitic_Cursive: () => new UnicodeRangeTable(decodeRanges("gtiCXFTDtB", true)),
		Meroitic_Hieroglyphs: () => new UnicodeRangeTable(decodeRanges("gsiCf", true)),
		Miao: () => new UnicodeRangeTable(decodeRanges("g47CqCF4BIQ", true)),
		Modi: () => new UnicodeRangeTable(decodeRanges("gwlCkCMJ", true)),
		Mongolian: () => new UnicodeRangeTable(decodeRanges("ggGBBDCCBSBH4CBIqBB2t-BMB", false)),
		Mro: () => new UnicodeRangeTable(decodeRanges("gy6CeCJFB", true)),
		Multani: () => new UnicodeRangeTable(decodeRanges("g0kCGBCCCBCBCOBCKB", false)),
		Myanmar: () => new UnicodeRangeTable(decodeRanges("ggE-EhqmBeiDfxibT", true)),
		Nabataean: () => new UnicodeRangeTable(decodeRanges("gkiCeJI", true)),
		Nag_Mundari: () => new UnicodeRangeTable(decodeRanges("wm5DpB", true)),
		Nandinagari: () => new UnicodeRangeTable(decodeRanges("gtmCHDtBDK", true)),
		New_Tai_Lue: () => new UnicodeRangeTable(decodeRanges("gsGrBFZHKEB", true)),
		Newa: () => new UnicodeRangeTable(decodeRanges("gglC7CCE", true)),
		Nko: () => new UnicodeRangeTable(decodeRanges("g+B6BDC", true)),
		Nushu: () => new UnicodeRangeTable(decodeRanges("h-7CvsQvsQBqMB", false)),
		Nyiakeng_Puachue_Hmong: () => new UnicodeRangeTable(decodeRanges("go4DsBENDJFB", true)),
		Ogham: () => new UnicodeRangeTable(decodeRanges("g0Fc", true)),
		Ol_Chiki: () => new UnicodeRangeTable(decodeRanges("wiHvB", true)),
		Ol_Onal: () => new UnicodeRangeTable(decodeRanges("wu5DqBFA", true)),
		Old_Hungarian: () => new UnicodeRangeTable(decodeRanges("gkjCyBOyBIF", true)),
		Old_Italic: () => new UnicodeRangeTable(decodeRanges("g4gCjBKC", true)),
		Old_North_Arabian: () => new UnicodeRangeTable(decodeRanges("g0iCf", true)),
		Old_Permic: () => new UnicodeRangeTable(decodeRanges("w6gCqB", true)),
		Old_Persian: () => new UnicodeRangeTable(decodeRanges("g9gCjBFN", true)),
		Old_Sogdian: () => new UnicodeRangeTable(decodeRanges("g4jCnB", true)),
		Old_South_Arabian: () => new UnicodeRangeTable(decodeRanges("gziCf", true)),
		Old_Turkic: () => new UnicodeRangeTable(decodeRanges("ggjCoC", true)),
		Old_Uyghur: () => new UnicodeRangeTable(decodeRanges("w7jCZ", true)),
		Oriya: () => new UnicodeRangeTable(decodeRanges("h4CCCHDBDVCGCBCEDIDBDCICFBCEDR", true)),
		Osage: () => new UnicodeRangeTable(decodeRanges("wlhCjBFjB", true)),
		Osmanya: () => new UnicodeRangeTable(decodeRanges("gkhCdDJ", true)),
		Pahawh_Hmong: () => new UnicodeRangeTable(decodeRanges("g46ClCLJCGCUGS", true)),
		Palmyrene: () => new UnicodeRangeTable(decodeRanges("gjiCf", true)),
		Pau_Cin_Hau: () => new UnicodeRangeTable(decodeRanges("g2mC4B", true)),
		Phags_Pa: () => new UnicodeRangeTable(decodeRanges("giqB3B", true)),
		Phoenician: () => new UnicodeRangeTable(decodeRanges("goiCbEA", true)),
		Psalter_Pahlavi: () => new UnicodeRangeTable(decodeRanges("g8iCRIDNG", true)),
		Rejang: () => new UnicodeRangeTable(decodeRanges("wpqBjBMA", true)),
		Runic: () => new UnicodeRangeTable(decodeRanges("g1FqCEK", true)),
		Samaritan: () => new UnicodeRangeTable(decodeRanges("ggCtBDO", true)),
		Saurashtra: () => new UnicodeRangeTable(decodeRanges("gkqBlCJL", true)),
		Sharada: () => new UnicodeRangeTable(decodeRanges("gskC-ChsCH", true)),
		Shavian: () => new UnicodeRangeTable(decodeRanges("wihCvB", true)),
		Siddham: () => new UnicodeRangeTable(decodeRanges("gslC1BDlB", true)),
		Sidetic: () => new UnicodeRangeTable(decodeRanges("gqiCZ", true)),
		SignWriting: () => new UnicodeRangeTable(decodeRanges("gg2DrUQECO", true)),
		Sinhala: () => new UnicodeRangeTable(decodeRanges("hsDCBCRBEXBCIBCDDBFBEFFBEBCCCBGBHJBDCBt-gCTB", false)),
		Sogdian: () => new UnicodeRangeTable(decodeRanges("w5jCpB", true)),
		Sora_Sompeng: () => new UnicodeRangeTable(decodeRanges("wmkCYIJ", true)),
		Soyombo: () => new UnicodeRangeTable(decodeRanges("wymCyC", true)),
		Sundanese: () => new UnicodeRangeTable(decodeRanges("g8G-BhIH", true)),
		Sunuwar: () => new UnicodeRangeTable(decodeRanges("g+mChBPJ", true)),
		Syloti_Nagri: () => new UnicodeRangeTable(decodeRanges("ggqBsB", true)),
		Syriac: () => new UnicodeRangeTable(decodeRanges("g4BNC7BDCxIK", true)),
		Tagalog: () => new UnicodeRangeTable(decodeRanges("g4FVKA", true)),
		Tagbanwa: () => new UnicodeRangeTable(decodeRanges("g7FMCCCB", true)),
		Tai_Le: () => new UnicodeRangeTable(decodeRanges("wqGdDE", true)),
		Tai_Tham: () => new UnicodeRangeTable(decodeRanges("gxG+BCcDKHJHN", true)),
		Tai_Viet: () => new UnicodeRangeTable(decodeRanges("g0qBiCZE", true)),
		Tai_Yo: () => new UnicodeRangeTable(decodeRanges("g25DeCVJB", true)),
		Takri: () => new UnicodeRangeTable(decodeRanges("g0lC5BHJ", true)),
		Tamil: () => new UnicodeRangeTable(decodeRanges("i8CBBCFBECBCDBEBBCCCBEEBEEBBBELBFEBECBCDBDHHPUBm+kCxBBOAB", false)),
		Tangsa: () => new UnicodeRangeTable(decodeRanges("wz6CuCCJ", true)),
		Tangut: () => new UnicodeRangeTable(decodeRanges("g-7CgBgBB+3GBhQeBiDyDB", false)),
		Telugu: () => new UnicodeRangeTable(decodeRanges("ggDMCCCWCPDICCCDIBCCCBDDDJII", true)),
		Thaana: () => new UnicodeRangeTable(decodeRanges("g8BxB", true)),
		Thai: () => new UnicodeRangeTable(decodeRanges("hwD5BGb", true)),
		Tibetan: () => new UnicodeRangeTable(decodeRanges("g4DnCCjBFmBCjBCOCGFB", true)),
		Tifinagh: () => new UnicodeRangeTable(decodeRanges("wpL3BIBPA", true)),
		Tirhuta: () => new UnicodeRangeTable(decodeRanges("gklCnCJJ", true)),
		Todhri: () => new UnicodeRangeTable(decodeRanges("guhCzB", true)),
		Tolong_Siki: () => new UnicodeRangeTable(decodeRanges("wtnCrBFJ", true)),
		Toto: () => new UnicodeRangeTable(decodeRanges("w04De", true)),
		Tulu_Tigalari: () => new UnicodeRangeTable(decodeRanges("g8kCJBCDDClBBCJBCDDCDBCJBCBBJBB", false)),
		Ugaritic: () => new UnicodeRangeTable(decodeRanges("g8gCdCA", true)),
		Unknown: () => new UnicodeRangeTable(decodeRanges("4bBBHDBICCVuMuMnBBBzBBBE4B4BBGBcDBHKBvI9B9BBmDmDBMB8BBByBBBQddBCCMEBjBEBuHJJBDDBXXICCBBBFBBKBBDBBFHBCDBDGGBaaBEEHDBDBBXIIDGDBCCGDBDBBECBCGBFCCBFBSJBEKKEXXIDDGBBLIEBCCBNBFBBNGBIEEJBBDBBXIIDGGBKKBDDBEEBFBEDBDGGBTTBIBDHHBBBEFFBBBDCCDCBDCBECBNDBGCBEFFBCCBEBCNBWEBOEEYRRBKKEFFBFBDEEDBBFBBLGBXEEYLLGBBKEEFGBDEBEFFBLLELBOEE0BEEHDBRBBbEETCBZKKCBBICBCDBHCCJFBLBBELB7BDBekBBDCCGZZCYYBGGCIILBBFfBpClBlBBCBoBlBlBQOOBjBBnGCCBDBCBB6LFFBIICFFBqBqBFBBiBFFBIICFFBQQ6BFFBkCkCBhBhBBBBbFB3CBBHBB+UCB6CGBXIBZIBVLBOEEDLB-CBBLFBLFBbFB6CGBsBEBnCJBgBNNBCBNDBCCBrBBBGKBtBDBbFBMCB-BBBiCeeBMMBEBLFBPBBvBBBNTBuCnFnFBGB9BCBQCB-BEBsBBBMHBsBEB3QBBHBBnBBBHBBJGCgBBB2BQQPBBHUUBEEKmDmDNBBcOOBBBjBNBiBOBtEDB7UVBMUB14BBB-LEBuBCCBDBCBB5BGBDNBZIBI4BI-DhBBb6C6CBKB3GZBxC3C3CBoDoDBDBsB-C-C3CIBxBuzcuzcBBB4BIB9KTB5FHB+GTB9BCBLFB5BHBnCHBNFB1DKBfCBvCMMBCBiB4B4BBHBPBBLBBoDXBdJBHBBHBBHIBIII9BDB-DBBLFBl9KLBYDByBjoIBvLBBrDlBBILBGEBbGGCGDrUfBrBFB0BUUFDBGoEoEBCC-FCBHBBHBBHBBECBIIIBIBGBBNbbUDDQBBPhBB8DEBEDBuBCB5COOBBBCuBBvBhEBeCByBOBdDBlBIBfEBsBEBfmBmBBCBPpBB-EBBLFBlBDBlBDBpBHB1BKBNQQIDDMQQIDDBBB1BLB4JIBXJBJXBHrBrBKkCBHBBCtBtBDCBCBBYpCpCBGBKvBBUDDBDBiBCBcEBclBB5BDBVBBzBDDBDBJEEeBBEDBLGBKGBhCfBoBDBNIB3BCBeBBcEBbGBFLBIvCBqC2BB0BMB0BGBvBHBLFBnBCBeHBDvGBgBrBrBEBBDPBHHBKgBBvBHBrBVBblBBdTBYIBvCDBlBIBlCJBCBBaGBLFB2BTTBGBoBIBhDVVBJBTwBwBB8BBICCFQQMFB8BEBLFBFJJBDDBXXIDDGLLBDDBEEBCCBEBCEBIBBICBGKBLCCBCCnBLLCBBCFFLDDBGBDcB9CGGBcBpCHBLlFB3BBBnBhBBmCKBLFBOSB7BFBLFBVbBcBBQDBY4FB9BjDB0CLBJBBCBBJDDfDDBNNBHBLlCBJBBvBBBMaBpCHB0CMBqCGBL1CBJ3CBjBNBLFBKuBuBPJBeCBhBBBXPPBnCBIDDtBCBCDDKHBLFBHDDmBDDHGBLFBtBDBL1HBaGBSqBqBBBBe0CBCOBzBMB8clDBwDGGBJBlGryCBkDMB3iBJB88DEBoS41GB7Bl2BB6RGBgBLLBCByCLLBEBfBBHJBnCJBLIIWEBUvNB7BlGB8CEBaBBarBBsCDB6BGBS-BBGKBIIB3mHoBBhBgDB0D8vIBFIIDkJkJBNBCcBEBBCNBFHBtMjoCBsDEBOCBKGBLBBJ76DB+HCB1NFBYOBSOBvBBBYIB1D7BB3HJBoBBBjGUBnC5DBVLBVLB4CIBamEB2CoCoCDBBCBBDBBFNNCIIiCFFBJJIddFGGCCBI1K1KBlJlJB-V-VBNBGQQBuiBBgBFBH0GBISSBIIDGGBDB-BgBBCvDBuBCBPBBLDBD-JBgBQB7BEBCvOBrB1GBsBDBC-FBgBXXBGBD-GBIFFDQQmGBBRoBBtCDBLDBDwYBlCrCB+BhGBFccDCCBCCLFFCCCBEBCDBCECEDDCBBCICDCCBFFIKFCLLSEBEGGSzBBDtIBtBDBlDLBQBBQQQmBJBvF3BBeMBtBDBKGBDNBH5EB6eCBSCBOCB7GFBNDBCOBNDB5BHBLFBpBHBfBBNDBDNBKmBB5KHBPBBOCBMCB6BCCBCBRBBNDBLGB0EoDoDBjgBBh3pBfB-oEBBv0FBBypHOBvThtCB-QhvBBs6EEBrpIm8yVBCdBhD-DBxHvw-FB", false)),
		Vai: () => new UnicodeRangeTable(decodeRanges("gopBrJ", true)),
		Vithkuqi: () => new UnicodeRangeTable(decodeRanges("wrhCKCOCGCBCKCOCGCB", true)),
		Wancho: () => new UnicodeRangeTable(decodeRanges("g24D5BGA", true)),
		Warang_Citi: () => new UnicodeRangeTable(decodeRanges("glmCyCNA", true)),
		Yezidi: () => new UnicodeRangeTable(decodeRanges("g0jCpBCCDB", true)),
		Yi: () => new UnicodeRangeTable(decodeRanges("ggoBskBE2B", true)),
		Zanabazar_Square: () => new UnicodeRangeTable(decodeRanges("gwmCnC", true))
	});
	static FOLD_CATEGORIES = new LazyMap({
		L: () => new UnicodeRangeTable(decodeRanges("laA", true)),
		LC: () => new UnicodeRangeTable(decodeRanges("laA", true)),
		Ll: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiBuBCEECDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIBBCBBCBBCOCDQCDBBCCCBBBC4BCIBBCBBDCCBCBCGC3HrBrBCEEJHHCCBCCCBCCBPBCIBkBJJCUCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBZHBJHBJHBJEBMEBMDBNEBMEBqJEEBHHxC9zC9zCBuBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoyehBB", false)),
		Lt: () => new UnicodeRangeTable(decodeRanges("kOCCBCCBCClBCCtsHHBJHBJHBMQQwBAB", false)),
		Lu: () => new UnicodeRangeTable(decodeRanges("hDZB7BqBqBBWBCHBCuBCEECDOCDsBCDECBBBDCCDEEGDDECBDDDCCCDFFDEECDDECCGBBCBBCBBCOCBSCDBBCEECkBCEQCJDDBCCFICBEBCBBCCCBEEBCCBCBCEBDCCBDDIDDCBBEFBGLLBnFnFsBCCEEEBBBvBDBCdBCBBECBCWCBDBCGD1BvBBCgBCK0BCDMCBgDCyBlBBq6CqBBDCB5XFBjkCIBCvHvHERRzD0ECGGGC8CCBHBJFBLHBJHBJFBMGCJHBJNBzBBBNSSBPPBEEpL2B2Bs1CvBBCEEBGCHDDLiDCJCCFNNBkBBCGG0oesBCUaCoEMCE8BCLCCDICFFFCBBDSCMOCFCCDOCb9a9advCBi8UZBumBnBBpEjBB8EKBCOBCGBCBBk4ByBB+DVB75CfBhsVfB8BYBvyehBB", false)),
		M: () => new UnicodeRangeTable(decodeRanges("5cgBgBlgHAB", false)),
		Mn: () => new UnicodeRangeTable(decodeRanges("5cgBgBlgHAB", false)),
		Emoji: () => new UnicodeRangeTable(decodeRanges("8mJA", true)),
		Extended_Pictographic: () => new UnicodeRangeTable(decodeRanges("8mJA", true)),
		Lowercase: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiBuBCEECDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIBBCBBCBBCOCDQCDBBCCCBBBC4BCIBBCBBDCCBCBCGCiJCCEJJHCCBBBCCCBCCBPBCIBkBJJCUCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBZHBJHBJHBJEBMEBMDBNEBMEBqJEEBHHuBPBUzZzZBYBx5BvBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoyehBB", false)),
		Math: () => new UnicodeRangeTable(decodeRanges("ycGDCHHFMMDDDCHHFAB", false)),
		Uppercase: () => new UnicodeRangeTable(decodeRanges("hDZB7BqBqBBWBCHBCuBCEECDOCDsBCDECBBBDCCDEEGDDECBDDDCCCDFFDEECDDECCGBBCBBCBBCOCBSCDBBCEECkBCEQCJDDBCCFICBEBCBBCCCBEEBCCBCBCEBDCCBDDIDDCBBEFBGLLBnFnFsBCCEEEBBBvBDBCdBCBBECBCWCBDBCGD1BvBBCgBCK0BCDMCBgDCyBlBBq6CqBBDCB5XFBjkCIBCvHvHERRzD0ECGGGC8CCBHBJFBLHBJHBJFBMGCJHBJNBzBBBNSSBPPBEEpLiBiBBOBFsasaBYBn6BvBBCEEBGCHDDLiDCJCCFNNBkBBCGG0oesBCUaCoEMCE8BCLCCDICFFFCBBDSCMOCFCCDOCb9a9advCBi8UZBumBnBBpEjBB8EKBCOBCGBCBBk4ByBB+DVB75CfBhsVfB8BYBvyehBB", false))
	});
	static FOLD_SCRIPT = new LazyMap({
		Common: () => new UnicodeRangeTable(decodeRanges("8cgBgB", false)),
		Greek: () => new UnicodeRangeTable(decodeRanges("1FwUwU", false)),
		Inherited: () => new UnicodeRangeTable(decodeRanges("5cgBgBlgHAB", false))
	});
};
var Unicode = class Unicode {
	static MAX_RUNE = 1114111;
	static RUNE_ERROR = 65533;
	static isUnsearchable(r) {
		return r === Unicode.RUNE_ERROR || r >= Unicode.MIN_HIGH_SURROGATE && r <= Unicode.MAX_LOW_SURROGATE;
	}
	static MAX_ASCII = 127;
	static MAX_LATIN1 = 255;
	static MAX_BMP = 65535;
	static MIN_FOLD = 65;
	static MAX_FOLD = 125251;
	static MIN_HIGH_SURROGATE = 55296;
	static MAX_HIGH_SURROGATE = 56319;
	static MIN_LOW_SURROGATE = 56320;
	static MAX_LOW_SURROGATE = 57343;
	static MIN_SUPPLEMENTARY_CODE_POINT = 65536;
	static is32(ranges, r) {
		let lo = 0;
		let hi = ranges.length;
		while (lo < hi) {
			const m = lo + Math.floor((hi - lo) / 2);
			const rlo = ranges.getLo(m);
			const rhi = ranges.getHi(m);
			if (rlo <= r && r <= rhi) {
				const stride = ranges.getStride(m);
				return (r - rlo) % stride === 0;
			}
			if (r < rlo) hi = m;
			else lo = m + 1;
		}
		return false;
	}
	static is(ranges, r) {
		if (r <= Unicode.MAX_LATIN1) {
			for (let i = 0; i < ranges.length; i++) {
				if (r > ranges.getHi(i)) continue;
				const rlo = ranges.getLo(i);
				if (r < rlo) return false;
				const stride = ranges.getStride(i);
				return (r - rlo) % stride === 0;
			}
			return false;
		}
		return ranges.length > 0 && r >= ranges.getLo(0) && Unicode.is32(ranges, r);
	}
	static isPrint(r) {
		if (r <= Unicode.MAX_LATIN1) return r >= 32 && r < Unicode.MAX_ASCII || r >= 161 && r !== 173;
		return Unicode.is(UnicodeTables.Print, r);
	}
	static simpleFold(r) {
		if (UnicodeTables.CASE_ORBIT.has(r)) return UnicodeTables.CASE_ORBIT.get(r);
		if (r <= Unicode.MAX_ASCII) {
			const l = Codepoint.toLowerCase(r);
			return l !== r ? l : Codepoint.toUpperCase(r);
		}
		return r;
	}
	static equalsIgnoreCase(r1, r2) {
		if (r1 === r2) return true;
		if (r1 < 0 || r2 < 0) return false;
		if (r1 <= Unicode.MAX_ASCII && r2 <= Unicode.MAX_ASCII) {
			if (65 <= r1 && r1 <= 90) r1 |= 32;
			if (65 <= r2 && r2 <= 90) r2 |= 32;
			return r1 === r2;
		}
		for (let r = Unicode.simpleFold(r1); r !== r1; r = Unicode.simpleFold(r)) if (r === r2) return true;
		return false;
	}
};
var RE2JSException = class extends Error {
	constructor(message) {
		super(message);
		this.name = "RE2JSException";
	}
};
var RE2JSSyntaxException = class extends RE2JSException {
	constructor(error, input = null) {
		let message = `error parsing regexp: ${error}`;
		if (input) message += `: \`${input}\``;
		super(message);
		this.name = "RE2JSSyntaxException";
		this.message = message;
		this.error = error;
		this.input = input;
	}
	getDescription() {
		return this.error;
	}
	getPattern() {
		return this.input;
	}
};
var RE2JSCompileException = class extends RE2JSException {
	constructor(message) {
		super(message);
		this.name = "RE2JSCompileException";
	}
};
var RE2JSGroupException = class extends RE2JSException {
	constructor(message) {
		super(message);
		this.name = "RE2JSGroupException";
	}
};
var RE2JSFlagsException = class extends RE2JSException {
	constructor(message) {
		super(message);
		this.name = "RE2JSFlagsException";
	}
};
var RE2JSInternalException = class extends RE2JSException {
	constructor(message) {
		super(message);
		this.name = "RE2JSInternalException";
	}
};
const FAST_PATH_TABLE_SIZE = 256;
const WORD_RUNE_TABLE = new Uint8Array(FAST_PATH_TABLE_SIZE);
for (let i = 0; i < FAST_PATH_TABLE_SIZE; i++) WORD_RUNE_TABLE[i] = 97 <= i && i <= 122 || 65 <= i && i <= 90 || 48 <= i && i <= 57 || i === 95 ? 1 : 0;
let cachedNativeEncoder = null;
let cachedNativeDecoder = null;
var Utils = class Utils {
	static METACHARACTERS = "\\.+*?()|[]{}^$";
	static EMPTY_BEGIN_LINE = 1;
	static EMPTY_END_LINE = 2;
	static EMPTY_BEGIN_TEXT = 4;
	static EMPTY_END_TEXT = 8;
	static EMPTY_WORD_BOUNDARY = 16;
	static EMPTY_NO_WORD_BOUNDARY = 32;
	static EMPTY_ALL = -1;
	static emptyInts() {
		return [];
	}
	static isString(value) {
		return typeof value === "string" || Object.prototype.toString.call(value) === "[object String]";
	}
	static typeName(value) {
		if (value === null || typeof value !== "object" && typeof value !== "function") return value === null ? "null" : typeof value;
		return Object.prototype.toString.call(value).slice(8, -1);
	}
	static checkPattern(pattern) {
		if (!Utils.isString(pattern)) throw new TypeError(`The pattern must be a string, not ${Utils.typeName(pattern)} (RE2JS.translateRegExp() converts a RegExp)`);
	}
	static checkInput(input) {
		if (!Utils.isString(input) && !Utils.isByteArray(input)) throw new TypeError(`The input must be a string or a byte array (Uint8Array or number[]), not ${Utils.typeName(input)}`);
	}
	static checkFlags(flags) {
		const known = PublicFlags.MULTILINE | PublicFlags.DOTALL | PublicFlags.CASE_INSENSITIVE | PublicFlags.DISABLE_UNICODE_GROUPS | PublicFlags.LONGEST_MATCH | PublicFlags.LOOKBEHINDS;
		if (!Number.isInteger(flags) || (flags & ~known) !== 0) throw new RE2JSFlagsException("Flags should only be a combination of MULTILINE, DOTALL, CASE_INSENSITIVE, DISABLE_UNICODE_GROUPS, LONGEST_MATCH, LOOKBEHINDS");
	}
	static isByteArray(input) {
		return Array.isArray(input) || Object.prototype.toString.call(input) === "[object Uint8Array]";
	}
	static isalnum(c) {
		return Codepoint.CODES["0"] <= c && c <= Codepoint.CODES["9"] || Codepoint.CODES["a"] <= c && c <= Codepoint.CODES["z"] || Codepoint.CODES["A"] <= c && c <= Codepoint.CODES["Z"];
	}
	static unhex(c) {
		if (Codepoint.CODES["0"] <= c && c <= Codepoint.CODES["9"]) return c - Codepoint.CODES["0"];
		if (Codepoint.CODES["a"] <= c && c <= Codepoint.CODES["f"]) return c - Codepoint.CODES["a"] + 10;
		if (Codepoint.CODES["A"] <= c && c <= Codepoint.CODES["F"]) return c - Codepoint.CODES["A"] + 10;
		return -1;
	}
	static escapeRune(rune) {
		let out = "";
		if (Unicode.isPrint(rune)) {
			if (Utils.METACHARACTERS.indexOf(String.fromCodePoint(rune)) >= 0) out += "\\";
			out += String.fromCodePoint(rune);
		} else switch (rune) {
			case Codepoint.CODES["\""]:
				out += "\\\"";
				break;
			case Codepoint.CODES["\\"]:
				out += "\\\\";
				break;
			case Codepoint.CODES["	"]:
				out += "\\t";
				break;
			case Codepoint.CODES["\n"]:
				out += "\\n";
				break;
			case Codepoint.CODES["\r"]:
				out += "\\r";
				break;
			case Codepoint.CODES["\b"]:
				out += "\\b";
				break;
			case Codepoint.CODES["\f"]:
				out += "\\f";
				break;
			default: {
				let s = rune.toString(16);
				if (rune < 256) {
					out += "\\x";
					if (s.length === 1) out += "0";
					out += s;
				} else out += `\\x{${s}}`;
				break;
			}
		}
		return out;
	}
	static stringToRunes(str) {
		const string = String(str);
		const runes = [];
		let i = 0;
		while (i < string.length) {
			const cp = string.codePointAt(i);
			runes.push(cp);
			i += cp > Unicode.MAX_BMP ? 2 : 1;
		}
		return new Int32Array(runes);
	}
	static runeToString(r) {
		return String.fromCodePoint(r);
	}
	static isWordRune(r) {
		return r < FAST_PATH_TABLE_SIZE ? WORD_RUNE_TABLE[r] === 1 : false;
	}
	static emptyOpContext(r1, r2) {
		let op = 0;
		if (r1 < 0) op |= Utils.EMPTY_BEGIN_TEXT | Utils.EMPTY_BEGIN_LINE;
		if (r1 === 10) op |= Utils.EMPTY_BEGIN_LINE;
		if (r2 < 0) op |= Utils.EMPTY_END_TEXT | Utils.EMPTY_END_LINE;
		if (r2 === 10) op |= Utils.EMPTY_END_LINE;
		if (Utils.isWordRune(r1) !== Utils.isWordRune(r2)) op |= Utils.EMPTY_WORD_BOUNDARY;
		else op |= Utils.EMPTY_NO_WORD_BOUNDARY;
		return op;
	}
	static quoteMeta(str) {
		return str.split("").map((s) => {
			if (Utils.METACHARACTERS.indexOf(s) >= 0) return `\\${s}`;
			return s;
		}).join("");
	}
	static charCount(codePoint) {
		return codePoint > Unicode.MAX_BMP ? 2 : 1;
	}
	static toArray(typedArray) {
		const len = typedArray.length;
		const res = new Array(len);
		for (let i = 0; i < len; i++) res[i] = typedArray[i];
		return res;
	}
	static stringToUtf8ByteArray(str) {
		if (globalThis.TextEncoder) {
			if (!cachedNativeEncoder) cachedNativeEncoder = new TextEncoder();
			return cachedNativeEncoder.encode(str);
		} else {
			let out = [], p = 0;
			for (let i = 0; i < str.length; i++) {
				let c = str.charCodeAt(i);
				if (c < 128) out[p++] = c;
				else if (c < 2048) {
					out[p++] = c >> 6 | 192;
					out[p++] = c & 63 | 128;
				} else if ((c & 64512) === Unicode.MIN_HIGH_SURROGATE && i + 1 < str.length && (str.charCodeAt(i + 1) & 64512) === Unicode.MIN_LOW_SURROGATE) {
					c = Unicode.MIN_SUPPLEMENTARY_CODE_POINT + ((c & 1023) << 10) + (str.charCodeAt(++i) & 1023);
					out[p++] = c >> 18 | 240;
					out[p++] = c >> 12 & 63 | 128;
					out[p++] = c >> 6 & 63 | 128;
					out[p++] = c & 63 | 128;
				} else {
					out[p++] = c >> 12 | 224;
					out[p++] = c >> 6 & 63 | 128;
					out[p++] = c & 63 | 128;
				}
			}
			return out;
		}
	}
	static utf8ByteArrayToString(bytes) {
		if (globalThis.TextDecoder) {
			if (!cachedNativeDecoder) cachedNativeDecoder = new TextDecoder("utf-8");
			const view = bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes);
			return cachedNativeDecoder.decode(view);
		} else {
			let out = [], pos = 0, c = 0;
			while (pos < bytes.length) {
				let c1 = bytes[pos++];
				if (c1 < 128) out[c++] = String.fromCharCode(c1);
				else if (c1 > 191 && c1 < 224) {
					let c2 = bytes[pos++];
					out[c++] = String.fromCharCode((c1 & 31) << 6 | c2 & 63);
				} else if (c1 > 239 && c1 < 365) {
					let c2 = bytes[pos++];
					let c3 = bytes[pos++];
					let c4 = bytes[pos++];
					let u = ((c1 & 7) << 18 | (c2 & 63) << 12 | (c3 & 63) << 6 | c4 & 63) - Unicode.MIN_SUPPLEMENTARY_CODE_POINT;
					out[c++] = String.fromCharCode(Unicode.MIN_HIGH_SURROGATE + (u >> 10));
					out[c++] = String.fromCharCode(Unicode.MIN_LOW_SURROGATE + (u & 1023));
				} else {
					let c2 = bytes[pos++];
					let c3 = bytes[pos++];
					out[c++] = String.fromCharCode((c1 & 15) << 12 | (c2 & 63) << 6 | c3 & 63);
				}
			}
			return out.join("");
		}
	}
};
const createEnum = (values = [], initNum = 0) => {
	const enumObject = Object.create(null);
	for (let i = 0; i < values.length; i++) {
		const val = values[i];
		const keyVal = initNum + i;
		enumObject[val] = keyVal;
		enumObject[keyVal] = val;
	}
	return Object.freeze(enumObject);
};
var MatcherInputBase = class MatcherInputBase {
	static Encoding = createEnum(["UTF_16", "UTF_8"]);
	getEncoding() {
		throw Error("not implemented");
	}
	asCharSequence() {
		throw Error("not implemented");
	}
	asBytes() {
		throw Error("not implemented");
	}
	length() {
		throw Error("not implemented");
	}
	isUTF8Encoding() {
		return this.getEncoding() === MatcherInputBase.Encoding.UTF_8;
	}
	isUTF16Encoding() {
		return this.getEncoding() === MatcherInputBase.Encoding.UTF_16;
	}
};
var Utf8MatcherInput = class extends MatcherInputBase {
	constructor(bytes = null) {
		super();
		this.bytes = bytes;
	}
	getEncoding() {
		return MatcherInputBase.Encoding.UTF_8;
	}
	asCharSequence() {
		return Utils.utf8ByteArrayToString(this.bytes);
	}
	asBytes() {
		return this.bytes;
	}
	length() {
		return this.bytes.length;
	}
};
var Utf16MatcherInput = class extends MatcherInputBase {
	constructor(charSequence = null) {
		super();
		this.charSequence = charSequence;
	}
	getEncoding() {
		return MatcherInputBase.Encoding.UTF_16;
	}
	asCharSequence() {
		return this.charSequence;
	}
	asBytes() {
		return Utils.stringToUtf8ByteArray(this.charSequence.toString());
	}
	length() {
		return this.charSequence.length;
	}
};
var MatcherInput = class {
	static utf16(charSequence) {
		Utils.checkInput(charSequence);
		return new Utf16MatcherInput(charSequence);
	}
	static utf8(input) {
		if (Utils.isByteArray(input)) return new Utf8MatcherInput(input);
		return new Utf8MatcherInput(Utils.stringToUtf8ByteArray(input));
	}
};
var MachineInputBase = class {
	static EOF() {
		return -8;
	}
	constructor() {
		this.start = 0;
		this.end = 0;
	}
	canCheckPrefix() {
		return true;
	}
	endPos() {
		return this.end - this.start;
	}
	hasString() {
		return false;
	}
	hasAnyString() {
		return false;
	}
	prefixLength() {
		return 0;
	}
};
var MachineUTF8Input = class MachineUTF8Input extends MachineInputBase {
	static RUNE_ERROR_STEP = Unicode.RUNE_ERROR << 3 | 1;
	constructor(bytes, start = 0, end = bytes.length) {
		super();
		this.bytes = bytes;
		this.start = start;
		this.end = end;
	}
	hasString(prefilter, pos) {
		const target = prefilter.bytes;
		if (target.length === 0) return true;
		const idx = this.indexOf(this.bytes, target, this.start + pos);
		return idx !== -1 && idx <= this.end - target.length;
	}
	hasAnyString(prefilter, pos) {
		return prefilter.automaton8().searchUTF8(this.bytes, this.start + pos, this.end);
	}
	step(pos) {
		pos += this.start;
		if (pos >= this.end) return MachineInputBase.EOF();
		const c = this.bytes[pos] & 255;
		if (c < 128) return c << 3 | 1;
		let size;
		let rune;
		let lo = 128;
		let hi = 191;
		if (c >= 194 && c <= 223) {
			size = 2;
			rune = c & 31;
		} else if (c >= 224 && c <= 239) {
			size = 3;
			rune = c & 15;
			if (c === 224) lo = 160;
			else if (c === 237) hi = 159;
		} else if (c >= 240 && c <= 244) {
			size = 4;
			rune = c & 7;
			if (c === 240) lo = 144;
			else if (c === 244) hi = 143;
		} else return MachineUTF8Input.RUNE_ERROR_STEP;
		if (pos + size > this.end) return MachineUTF8Input.RUNE_ERROR_STEP;
		const c1 = this.bytes[pos + 1] & 255;
		if (c1 < lo || c1 > hi) return MachineUTF8Input.RUNE_ERROR_STEP;
		rune = rune << 6 | c1 & 63;
		if (size > 2) {
			const c2 = this.bytes[pos + 2] & 255;
			if ((c2 & 192) !== 128) return MachineUTF8Input.RUNE_ERROR_STEP;
			rune = rune << 6 | c2 & 63;
			if (size > 3) {
				const c3 = this.bytes[pos + 3] & 255;
				if ((c3 & 192) !== 128) return MachineUTF8Input.RUNE_ERROR_STEP;
				rune = rune << 6 | c3 & 63;
			}
		}
		return rune << 3 | size;
	}
	index(re2, pos) {
		pos += this.start;
		const i = this.indexOf(this.bytes, re2.prefixUTF8, pos);
		return i < 0 ? i : i - pos;
	}
	context(pos) {
		pos += this.start;
		let r1 = -1;
		if (pos > this.start && pos <= this.end) {
			let start = pos - 1;
			r1 = this.bytes[start--];
			if (r1 >= 128) {
				let lim = pos - 4;
				if (lim < this.start) lim = this.start;
				while (start >= lim && (this.bytes[start] & 192) === 128) start--;
				if (start < this.start) start = this.start;
				const r = this.step(start - this.start);
				r1 = start + (r & 7) === pos ? r >> 3 : Unicode.RUNE_ERROR;
			}
		}
		const r2 = pos < this.end ? this.step(pos - this.start) >> 3 : -1;
		return Utils.emptyOpContext(r1, r2);
	}
	indexOf(source, target, fromIndex = 0) {
		let targetLength = target.length;
		if (targetLength === 0) return fromIndex <= this.end ? fromIndex : -1;
		const firstByte = target[0];
		let limit = this.end - targetLength;
		const hasNativeIndexOf = typeof source.indexOf === "function";
		let i = fromIndex;
		while (i <= limit) {
			if (hasNativeIndexOf) {
				i = source.indexOf(firstByte, i);
				if (i === -1 || i > limit) return -1;
			} else {
				while (i <= limit && source[i] !== firstByte) i++;
				if (i > limit) return -1;
			}
			let match = true;
			for (let j = 1; j < targetLength; j++) if (source[i + j] !== target[j]) {
				match = false;
				break;
			}
			if (match) return i;
			i++;
		}
		return -1;
	}
	prefixLength(re2) {
		return re2.prefixUTF8.length;
	}
};
var MachineUTF16Input = class extends MachineInputBase {
	constructor(charSequence, start = 0, end = charSequence.length) {
		super();
		this.charSequence = charSequence;
		this.start = start;
		this.end = end;
	}
	hasString(prefilter, pos) {
		const idx = this.charSequence.indexOf(prefilter.str, this.start + pos);
		return idx !== -1 && idx <= this.end - prefilter.str.length;
	}
	hasAnyString(prefilter, pos) {
		return prefilter.automaton16().searchUTF16(this.charSequence, this.start + pos, this.end);
	}
	step(pos) {
		pos += this.start;
		if (pos >= this.end) return MachineInputBase.EOF();
		const c1 = this.charSequence.charCodeAt(pos);
		if (c1 < Unicode.MIN_HIGH_SURROGATE || c1 > Unicode.MAX_HIGH_SURROGATE || pos + 1 >= this.end) return c1 << 3 | 1;
		const c2 = this.charSequence.charCodeAt(pos + 1);
		if (c2 >= Unicode.MIN_LOW_SURROGATE && c2 <= Unicode.MAX_LOW_SURROGATE) return (c1 - Unicode.MIN_HIGH_SURROGATE) * 1024 + (c2 - Unicode.MIN_LOW_SURROGATE) + Unicode.MIN_SUPPLEMENTARY_CODE_POINT << 3 | 2;
		return c1 << 3 | 1;
	}
	index(re2, pos) {
		pos += this.start;
		const i = this.charSequence.indexOf(re2.prefix, pos);
		if (i < 0 || i > this.end - re2.prefix.length) return -1;
		return i - pos;
	}
	context(pos) {
		pos += this.start;
		const r1 = pos > this.start && pos <= this.end ? this.charSequence.charCodeAt(pos - 1) : -1;
		const r2 = pos < this.end ? this.charSequence.charCodeAt(pos) : -1;
		return Utils.emptyOpContext(r1, r2);
	}
	prefixLength(re2) {
		return re2.prefix.length;
	}
};
var MachineInput = class {
	static fromUTF8(bytes, start = 0, end = bytes.length) {
		return new MachineUTF8Input(bytes, start, end);
	}
	static fromUTF16(charSequence, start = 0, end = void 0) {
		Utils.checkInput(charSequence);
		return new MachineUTF16Input(charSequence, start, end ?? charSequence.length);
	}
};
var Matcher = class Matcher {
	static MAX_REPLACER_ARGS = 65535;
	static quoteReplacement(str, javaMode = false) {
		if (javaMode) {
			if (str.indexOf("\\") < 0 && str.indexOf("$") < 0) return str;
			return str.split("").map((s) => {
				const c = s.codePointAt(0);
				if (c === Codepoint.CODES["\\"] || c === Codepoint.CODES["$"]) return `\\${s}`;
				return s;
			}).join("");
		}
		if (str.indexOf("$") < 0) return str;
		return str.split("").map((s) => {
			if (s.codePointAt(0) === Codepoint.CODES["$"]) return "$$";
			return s;
		}).join("");
	}
	constructor(pattern, input) {
		if (pattern === null) throw new Error("pattern is null");
		this.patternInput = pattern;
		const re2 = this.patternInput.re2();
		this.patternGroupCount = re2.numberOfCapturingGroups();
		this.groups = [];
		this.namedGroups = re2.namedGroups;
		this.hasNamedGroups = Object.keys(this.namedGroups).length > 0;
		this.numberOfInstructions = re2.numberOfInstructions();
		this.lookbehindState = null;
		if (input instanceof MatcherInputBase) this.resetMatcherInput(input);
		else if (Utils.isByteArray(input)) this.resetMatcherInput(MatcherInput.utf8(input));
		else this.resetMatcherInput(MatcherInput.utf16(input));
	}
	pattern() {
		return this.patternInput;
	}
	reset() {
		this.matcherInputLength = this.matcherInput.length();
		this.appendPos = 0;
		this.hasMatch = false;
		this.hasGroups = false;
		this.anchorFlag = 0;
		return this;
	}
	resetMatcherInput(input) {
		if (input === null) throw new Error("input is null");
		if (!(input instanceof MatcherInputBase)) {
			if (Utils.isByteArray(input)) input = MatcherInput.utf8(input);
			else input = MatcherInput.utf16(input);
		}
		this.matcherInput = input;
		if (this.lookbehindState !== null) this.lookbehindState.reset();
		else this.lookbehindState = this.patternInput.re2().createLookbehindState();
		this.reset();
		return this;
	}
	start(group = 0) {
		if (typeof group === "string") {
			const groupInt = this.namedGroups[group];
			if (!Number.isFinite(groupInt)) throw new RE2JSGroupException(`group '${group}' not found`);
			group = groupInt;
		}
		this.loadGroup(group);
		return this.groups[2 * group];
	}
	end(group = 0) {
		if (typeof group === "string") {
			const groupInt = this.namedGroups[group];
			if (!Number.isFinite(groupInt)) throw new RE2JSGroupException(`group '${group}' not found`);
			group = groupInt;
		}
		this.loadGroup(group);
		return this.groups[2 * group + 1];
	}
	programSize() {
		return this.numberOfInstructions;
	}
	group(group = 0) {
		if (typeof group === "string") {
			const groupInt = this.namedGroups[group];
			if (!Number.isFinite(groupInt)) throw new RE2JSGroupException(`group '${group}' not found`);
			group = groupInt;
		}
		const start = this.start(group);
		const end = this.end(group);
		if (start < 0 && end < 0) return null;
		return this.substring(start, end);
	}
	getNamedGroups() {
		if (!this.hasMatch) throw new RE2JSGroupException("perhaps no match attempted");
		const result = Object.create(null);
		for (const name of Object.keys(this.namedGroups)) result[name] = this.group(name);
		return result;
	}
	groupCount() {
		return this.patternGroupCount;
	}
	loadGroup(group) {
		if (!Number.isInteger(group) || group < 0 || group > this.patternGroupCount) throw new RE2JSGroupException(`Group index out of bounds: ${group}`);
		if (!this.hasMatch) throw new RE2JSGroupException("perhaps no match attempted");
		if (group === 0 || this.hasGroups) return;
		const end = this.matcherInputLength;
		const res = this.patternInput.re2().matchMachineInput(this.matcherInput, this.groups[0], end, this.anchorFlag, 1 + this.patternGroupCount, this.lookbehindState);
		if (!res[0]) throw new RE2JSGroupException("inconsistency in matching group data");
		this.groups = res[1];
		this.hasGroups = true;
	}
	matches() {
		return this.genMatch(0, RE2Flags.ANCHOR_BOTH);
	}
	lookingAt() {
		return this.genMatch(0, RE2Flags.ANCHOR_START);
	}
	find(start = null) {
		if (start !== null) {
			if (!Number.isInteger(start) || start < 0 || start > this.matcherInputLength) throw new RE2JSGroupException(`start index out of bounds: ${start}`);
			this.reset();
			return this.genMatch(start, 0);
		}
		start = 0;
		if (this.hasMatch) {
			start = this.groups[1];
			if (this.groups[0] === this.groups[1]) {
				const r = (this.matcherInput.isUTF16Encoding() ? MachineInput.fromUTF16(this.matcherInput.asCharSequence(), 0, this.matcherInputLength) : MachineInput.fromUTF8(this.matcherInput.asBytes(), 0, this.matcherInputLength)).step(start);
				if (r < 0) start++;
				else start += r & 7;
			}
		}
		return this.genMatch(start, RE2Flags.UNANCHORED);
	}
	genMatch(startByte, anchor) {
		const res = this.patternInput.re2().matchMachineInput(this.matcherInput, startByte, this.matcherInputLength, anchor, 1, this.lookbehindState);
		if (!res[0]) {
			this.hasMatch = false;
			return false;
		}
		this.groups = res[1];
		this.hasMatch = true;
		this.hasGroups = this.patternGroupCount === 0;
		this.anchorFlag = anchor;
		return true;
	}
	substring(start, end) {
		if (this.matcherInput.isUTF8Encoding()) return Utils.utf8ByteArrayToString(this.matcherInput.asBytes().slice(start, end));
		return this.matcherInput.asCharSequence().substring(start, end).toString();
	}
	inputLength() {
		return this.matcherInputLength;
	}
	appendReplacement(replacement, javaMode = false) {
		let res = "";
		const s = this.start();
		const e = this.end();
		if (this.appendPos < s) res += this.substring(this.appendPos, s);
		this.appendPos = e;
		res += javaMode ? this.appendReplacementInternalJava(replacement) : this.appendReplacementInternalJs(replacement);
		return res;
	}
	appendReplacementInternalJava(replacement) {
		let res = "";
		let last = 0;
		const m = replacement.length;
		let i = 0;
		while (i < m) {
			const cCode = replacement.codePointAt(i);
			if (cCode === Codepoint.CODES["\\"]) {
				if (last < i) res += replacement.substring(last, i);
				i++;
				if (i >= m) throw new RE2JSGroupException("character to be escaped is missing");
				last = i;
				i++;
				continue;
			}
			if (cCode === Codepoint.CODES["$"]) {
				if (last < i) res += replacement.substring(last, i);
				if (i + 1 >= m) throw new RE2JSGroupException("Illegal group reference: group index is missing");
				const nextCode = replacement.codePointAt(i + 1);
				if (Codepoint.CODES["0"] <= nextCode && nextCode <= Codepoint.CODES["9"]) {
					let n = nextCode - Codepoint.CODES["0"];
					let j = i + 2;
					for (; j < m; j++) {
						const digit = replacement.codePointAt(j);
						if (digit < Codepoint.CODES["0"] || digit > Codepoint.CODES["9"] || n * 10 + digit - Codepoint.CODES["0"] > this.patternGroupCount) break;
						n = n * 10 + digit - Codepoint.CODES["0"];
					}
					if (n > this.patternGroupCount) throw new RE2JSGroupException(`n > number of groups: ${n}`);
					const group = this.group(n);
					if (group !== null) res += group;
					i = j;
					last = i;
				} else if (nextCode === Codepoint.CODES["{"]) {
					let j = i + 2;
					while (j < m && replacement.codePointAt(j) !== Codepoint.CODES["}"]) j++;
					if (j >= m) throw new RE2JSGroupException("named capture group is missing trailing '}'");
					const groupName = replacement.substring(i + 2, j);
					const groupVal = this.group(groupName);
					if (groupVal !== null) res += groupVal;
					i = j + 1;
					last = i;
				} else throw new RE2JSGroupException("Illegal group reference");
				continue;
			}
			i++;
		}
		if (last < m) res += replacement.substring(last, m);
		return res;
	}
	appendReplacementInternalJs(replacement) {
		const isDigit = (c) => c >= 48 && c <= 57;
		const groupCount = this.patternGroupCount;
		let res = "";
		let i = 0;
		while (i < replacement.length) {
			const dollar = replacement.indexOf("$", i);
			if (dollar < 0) break;
			res += replacement.substring(i, dollar);
			i = dollar;
			const c = replacement.charCodeAt(i + 1);
			if (c === Codepoint.CODES["$"]) {
				res += "$";
				i += 2;
			} else if (c === Codepoint.CODES["&"]) {
				res += this.group(0);
				i += 2;
			} else if (c === Codepoint.CODES["`"]) {
				res += this.substring(0, this.start(0));
				i += 2;
			} else if (c === Codepoint.CODES["'"]) {
				res += this.substring(this.end(0), this.matcherInputLength);
				i += 2;
			} else if (isDigit(c)) {
				let digits = 1;
				let index = c - 48;
				const c2 = replacement.charCodeAt(i + 2);
				if (isDigit(c2) && index * 10 + c2 - 48 <= groupCount) {
					digits = 2;
					index = index * 10 + c2 - 48;
				}
				if (index >= 1 && index <= groupCount) {
					const group = this.group(index);
					if (group !== null) res += group;
				} else res += replacement.substring(i, i + 1 + digits);
				i += 1 + digits;
			} else if (c === Codepoint.CODES["<"] && this.hasNamedGroups) {
				const gt = replacement.indexOf(">", i + 2);
				if (gt < 0) {
					res += "$<";
					i += 2;
				} else {
					const name = replacement.substring(i + 2, gt);
					if (Object.hasOwn(this.namedGroups, name)) {
						const group = this.group(name);
						if (group !== null) res += group;
					}
					i = gt + 1;
				}
			} else {
				res += "$";
				i += 1;
			}
		}
		return res + replacement.substring(i);
	}
	appendTail() {
		return this.substring(this.appendPos, this.matcherInputLength);
	}
	replaceAll(replacement, javaMode = false) {
		return this.replace(replacement, true, javaMode);
	}
	replaceFirst(replacement, javaMode = false) {
		return this.replace(replacement, false, javaMode);
	}
	replace(replacement, all = true, javaMode = false) {
		let res = "";
		this.reset();
		const isFunc = typeof replacement === "function";
		let originalInput = null;
		if (isFunc) {
			if (this.groupCount() >= Matcher.MAX_REPLACER_ARGS) throw new RE2JSGroupException("Too many capture groups to safely invoke replacer function");
			originalInput = this.matcherInput.isUTF8Encoding() ? this.matcherInput.asBytes() : this.matcherInput.asCharSequence();
		}
		while (this.find()) {
			res += isFunc ? this.appendReplacementFunc(replacement, originalInput) : this.appendReplacement(replacement, javaMode);
			if (!all) break;
		}
		res += this.appendTail();
		return res;
	}
	appendReplacementFunc(replacer, originalInput) {
		let res = "";
		const s = this.start();
		const e = this.end();
		if (this.appendPos < s) res += this.substring(this.appendPos, s);
		this.appendPos = e;
		const args = this.matchArray();
		args.push(s, originalInput);
		if (this.hasNamedGroups) args.push(this.namedGroupsObject());
		res += String(replacer(...args));
		return res;
	}
	matchArray() {
		const result = [this.group(0)];
		for (let i = 1; i <= this.patternGroupCount; i++) {
			const group = this.group(i);
			result.push(group === null ? void 0 : group);
		}
		return result;
	}
	namedGroupsObject() {
		if (!this.hasNamedGroups) return;
		const result = this.getNamedGroups();
		for (const name in result) if (result[name] === null) result[name] = void 0;
		return result;
	}
};
var Inst = class Inst {
	static ALT = 1;
	static ALT_MATCH = 2;
	static CAPTURE = 3;
	static EMPTY_WIDTH = 4;
	static FAIL = 5;
	static MATCH = 6;
	static NOP = 7;
	static RUNE = 8;
	static RUNE1 = 9;
	static RUNE_ANY = 10;
	static RUNE_ANY_NOT_NL = 11;
	static LB_WRITE = 12;
	static LB_CHECK = 13;
	static isRuneOp(op) {
		return Inst.RUNE <= op && op <= Inst.RUNE_ANY_NOT_NL;
	}
	static escapeRunes(runes) {
		let out = "\"";
		for (let rune of runes) out += Utils.escapeRune(rune);
		out += "\"";
		return out;
	}
	constructor(op) {
		this.op = op;
		this.out = 0;
		this.arg = 0;
		this.runes = new Int32Array(0);
		this.next = null;
	}
	matchRune(r) {
		if (this.runes.length === 1) {
			const r0 = this.runes[0];
			if ((this.arg & RE2Flags.FOLD_CASE) !== 0) return Unicode.equalsIgnoreCase(r0, r);
			return r === r0;
		}
		const len = this.runes.length;
		if (len === 0) return false;
		if (len === 2 || len === 4 || len === 6 || len === 8) {
			for (let j = 0; j < len; j += 2) {
				if (r < this.runes[j]) return false;
				if (r <= this.runes[j + 1]) return true;
			}
			return false;
		}
		let base = 0;
		let n = len >> 1;
		while (n > 1) {
			const half = n >> 1;
			base += this.runes[base + half << 1] <= r ? half : 0;
			n -= half;
		}
		base += this.runes[base << 1] <= r ? 1 : 0;
		const m = base - 1;
		return m >= 0 && r <= this.runes[m << 1 | 1];
	}
	matchRunePos(r) {
		if (this.runes.length === 1) {
			const r0 = this.runes[0];
			if ((this.arg & RE2Flags.FOLD_CASE) !== 0) return Unicode.equalsIgnoreCase(r0, r) ? 0 : -1;
			return r === r0 ? 0 : -1;
		}
		const len = this.runes.length;
		if (len === 0) return -1;
		if (len === 2 || len === 4 || len === 6 || len === 8) {
			for (let j = 0; j < len; j += 2) {
				if (r < this.runes[j]) return -1;
				if (r <= this.runes[j + 1]) return Math.floor(j / 2);
			}
			return -1;
		}
		let base = 0;
		let n = len >> 1;
		while (n > 1) {
			const half = n >> 1;
			base += this.runes[base + half << 1] <= r ? half : 0;
			n -= half;
		}
		base += this.runes[base << 1] <= r ? 1 : 0;
		const m = base - 1;
		return m >= 0 && r <= this.runes[m << 1 | 1] ? m : -1;
	}
	toString() {
		switch (this.op) {
			case Inst.ALT: return `alt -> ${this.out}, ${this.arg}`;
			case Inst.ALT_MATCH: return `altmatch -> ${this.out}, ${this.arg}`;
			case Inst.CAPTURE: return `cap ${this.arg} -> ${this.out}`;
			case Inst.EMPTY_WIDTH: return `empty ${this.arg} -> ${this.out}`;
			case Inst.MATCH: return `match${this.arg !== 0 ? ` ${this.arg}` : ""}`;
			case Inst.FAIL: return "fail";
			case Inst.NOP: return `nop -> ${this.out}`;
			case Inst.LB_WRITE: return `lbwrite ${this.arg} -> ${this.out}`;
			case Inst.LB_CHECK: return `lbcheck ${this.arg} -> ${this.out}`;
			case Inst.RUNE:
				if (this.runes === null) return "rune <null>";
				return [
					"rune ",
					Inst.escapeRunes(this.runes),
					(this.arg & RE2Flags.FOLD_CASE) !== 0 ? "/i" : "",
					" -> ",
					this.out
				].join("");
			case Inst.RUNE1: return `rune1 ${Inst.escapeRunes(this.runes)} -> ${this.out}`;
			case Inst.RUNE_ANY: return `any -> ${this.out}`;
			case Inst.RUNE_ANY_NOT_NL: return `anynotnl -> ${this.out}`;
			default: throw new Error("unhandled case in Inst.toString");
		}
	}
};
var Queue = class Queue {
	constructor(numInst) {
		this.sparse = new Int32Array(numInst);
		this.densePcs = new Int32Array(numInst);
		this.denseCaps = null;
		this.size = 0;
		this.ncap = 0;
		this.mainThreads = 0;
	}
	static INITIAL_THREADS = 32;
	init(ncap) {
		this.ncap = ncap;
		const needed = Math.min(this.densePcs.length, Queue.INITIAL_THREADS) * ncap;
		if (!this.denseCaps || this.denseCaps.length < needed) this.denseCaps = new Int32Array(needed);
	}
	growCaps(needed) {
		const limit = this.densePcs.length * this.ncap;
		const grown = new Int32Array(Math.min(limit, Math.max(needed, 2 * this.denseCaps.length)));
		grown.set(this.denseCaps);
		this.denseCaps = grown;
	}
	contains(pc) {
		const j = this.sparse[pc];
		return j < this.size && this.densePcs[j] === pc;
	}
	isEmpty() {
		return this.size === 0;
	}
	add(pc) {
		const j = this.size++;
		this.sparse[pc] = j;
		this.densePcs[j] = pc;
		return j;
	}
	clear() {
		this.size = 0;
		this.mainThreads = 0;
	}
	toString() {
		let out = "{";
		for (let i = 0; i < this.size; i++) {
			if (i !== 0) out += ", ";
			out += this.densePcs[i];
		}
		out += "}";
		return out;
	}
};
var LookbehindState = class {
	constructor(prog) {
		this.pos = -1;
		this.pcs = new Int32Array(prog.numInst());
		this.size = 0;
		this.lbTable = new Int32Array(prog.numLb + 1);
	}
	reset() {
		this.pos = -1;
		this.size = 0;
	}
};
var Machine = class Machine {
	static fromRE2(re2) {
		const m = new Machine();
		m.prog = re2.prog;
		m.re2 = re2;
		m.q0 = new Queue(m.prog.numInst());
		m.q1 = new Queue(m.prog.numInst());
		m.addStack = new Int32Array(2 * (m.prog.numInst() + 1));
		m.matched = false;
		m.matchcap = new Int32Array(m.prog.numCap < 2 ? 2 : m.prog.numCap);
		m.ncap = 0;
		return m;
	}
	constructor() {
		this.prog = null;
		this.re2 = null;
		this.q0 = null;
		this.q1 = null;
		this.addStack = null;
		this.matched = false;
		this.matchcap = null;
		this.ncap = 0;
		this.lbTable = null;
	}
	init(ncap) {
		this.ncap = ncap;
		if (ncap > this.matchcap.length) this.matchcap = new Int32Array(ncap).fill(-1);
		else this.matchcap.fill(-1);
		this.q0.init(ncap);
		this.q1.init(ncap);
		if (this.prog.numLb > 0) {
			if (!this.lbTable || this.lbTable.length < this.prog.numLb + 1) this.lbTable = new Int32Array(this.prog.numLb + 1);
			this.lbTable.fill(-1);
		}
	}
	submatches() {
		if (this.ncap === 0) return Utils.emptyInts();
		return Utils.toArray(this.matchcap.subarray(0, this.ncap));
	}
	match(input, pos, anchor, lbState = null) {
		const startCond = this.re2.cond;
		if (startCond === Utils.EMPTY_ALL) return false;
		if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return false;
		this.matched = false;
		this.matchcap.fill(-1);
		const hasLookbehinds = this.prog.numLb > 0;
		const matchStartPos = pos;
		let currentPos = pos;
		let resumeLookbehinds = false;
		if (hasLookbehinds) {
			if (lbState !== null && lbState.pos >= 0 && lbState.pos <= pos) {
				currentPos = lbState.pos;
				resumeLookbehinds = true;
			} else currentPos = 0;
		}
		let saveLookbehinds = hasLookbehinds && lbState !== null;
		let runq = this.q0;
		let nextq = this.q1;
		let r = input.step(currentPos);
		let rune = r >> 3;
		let width = r & 7;
		let rune1 = -1;
		let width1 = 0;
		if (r !== MachineInputBase.EOF()) {
			r = input.step(currentPos + width);
			rune1 = r >> 3;
			width1 = r & 7;
		}
		let flag;
		if (currentPos === 0) flag = Utils.emptyOpContext(-1, rune);
		else flag = input.context(currentPos);
		if (hasLookbehinds) {
			if (resumeLookbehinds) this.restoreLookbehinds(lbState, runq, flag);
			else this.spawnLookbehinds(runq, currentPos, flag);
		}
		while (true) {
			if (runq.mainThreads === 0) {
				if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 && currentPos !== 0) break;
				if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && currentPos !== 0) break;
				if (this.matched) break;
				if (this.prog.numLb === 0 && runq.isEmpty() && !(this.re2.prefix.length === 0) && rune1 !== this.re2.prefixRune && input.canCheckPrefix()) {
					const advance = input.index(this.re2, currentPos);
					if (advance < 0) break;
					currentPos += advance;
					r = input.step(currentPos);
					rune = r >> 3;
					width = r & 7;
					r = input.step(currentPos + width);
					rune1 = r >> 3;
					width1 = r & 7;
					flag = input.context(currentPos);
				}
			}
			if (currentPos >= matchStartPos) {
				if (saveLookbehinds) {
					this.saveLookbehinds(lbState, runq, currentPos);
					saveLookbehinds = false;
				}
				if (!this.matched && (currentPos === 0 || anchor === RE2Flags.UNANCHORED)) {
					if (this.ncap > 0) this.matchcap[0] = currentPos;
					this.add(runq, this.prog.start, currentPos, this.matchcap, 0, flag);
				}
			}
			const nextPos = currentPos + width;
			flag = input.context(nextPos);
			this.step(runq, nextq, currentPos, nextPos, rune, flag, anchor, currentPos === input.endPos());
			if (width === 0) break;
			if (this.ncap === 0 && this.matched) break;
			currentPos += width;
			rune = rune1;
			width = width1;
			if (rune !== -1) {
				r = input.step(currentPos + width);
				rune1 = r >> 3;
				width1 = r & 7;
			}
			const tmpq = runq;
			runq = nextq;
			nextq = tmpq;
		}
		runq.clear();
		nextq.clear();
		return this.matched;
	}
	matchSet(input, pos, anchor) {
		const startCond = this.re2.cond;
		if (startCond === Utils.EMPTY_ALL) return [];
		if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return [];
		let currentPos = this.prog.numLb > 0 ? 0 : pos;
		let matchStartPos = pos;
		let runq = this.q0;
		let nextq = this.q1;
		let r = input.step(currentPos);
		let rune = r >> 3;
		let width = r & 7;
		let rune1 = -1;
		let width1 = 0;
		if (r !== MachineInputBase.EOF()) {
			r = input.step(currentPos + width);
			rune1 = r >> 3;
			width1 = r & 7;
		}
		let flag = currentPos === 0 ? Utils.emptyOpContext(-1, rune) : input.context(currentPos);
		const matches = new Set();
		if (this.prog.numLb > 0) this.spawnLookbehinds(runq, currentPos, flag);
		while (true) {
			if (runq.mainThreads === 0) {
				if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 && currentPos !== 0) break;
				if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && currentPos !== 0) break;
			}
			if (currentPos === 0 || anchor === RE2Flags.UNANCHORED) {
				if (currentPos >= matchStartPos) this.add(runq, this.prog.start, currentPos, this.matchcap, 0, flag);
			}
			const nextPos = currentPos + width;
			flag = input.context(nextPos);
			for (let j = 0; j < runq.size; j++) {
				const pc = runq.densePcs[j];
				const i = this.prog.inst[pc];
				const capOffset = j * this.ncap;
				let add = false;
				switch (i.op) {
					case Inst.MATCH:
						if (anchor === RE2Flags.ANCHOR_BOTH && currentPos !== input.endPos()) break;
						matches.add(i.arg);
						break;
					case Inst.RUNE:
						add = i.matchRune(rune);
						break;
					case Inst.RUNE1:
						add = rune === i.runes[0];
						break;
					case Inst.RUNE_ANY:
						add = true;
						break;
					case Inst.RUNE_ANY_NOT_NL:
						add = rune !== 10;
						break;
					default: continue;
				}
				if (add) this.add(nextq, i.out, nextPos, runq.denseCaps, capOffset, flag);
			}
			runq.clear();
			if (width === 0) break;
			currentPos += width;
			rune = rune1;
			width = width1;
			if (rune !== -1) {
				r = input.step(currentPos + width);
				rune1 = r >> 3;
				width1 = r & 7;
			}
			const tmpq = runq;
			runq = nextq;
			nextq = tmpq;
		}
		nextq.clear();
		return Array.from(matches).sort((a, b) => a - b);
	}
	step(runq, nextq, pos, nextPos, c, nextCond, anchor, atEnd) {
		const longest = this.re2.longest;
		for (let j = 0; j < runq.size; j++) {
			const pc = runq.densePcs[j];
			const capOffset = j * this.ncap;
			if (longest && this.matched && this.ncap > 0 && this.matchcap[0] < runq.denseCaps[capOffset]) continue;
			const i = this.prog.inst[pc];
			let add = false;
			switch (i.op) {
				case Inst.MATCH:
					if (anchor === RE2Flags.ANCHOR_BOTH && !atEnd) break;
					if (this.ncap > 0 && (!longest || !this.matched || this.matchcap[1] < pos)) {
						runq.denseCaps[capOffset + 1] = pos;
						for (let k = 0; k < this.ncap; k++) this.matchcap[k] = runq.denseCaps[capOffset + k];
					}
					if (!longest) runq.size = 0;
					this.matched = true;
					break;
				case Inst.RUNE:
					add = i.matchRune(c);
					break;
				case Inst.RUNE1:
					add = c === i.runes[0];
					break;
				case Inst.RUNE_ANY:
					add = true;
					break;
				case Inst.RUNE_ANY_NOT_NL:
					add = c !== 10;
					break;
				default: continue;
			}
			if (add) this.add(nextq, i.out, nextPos, runq.denseCaps, capOffset, nextCond);
		}
		runq.clear();
	}
	spawnLookbehinds(q, pos, flag) {
		for (let i = 0; i < this.prog.lbStarts.length; i++) this.add(q, this.prog.lbStarts[i], pos, this.matchcap, 0, flag);
	}
	restoreLookbehinds(lbState, q, flag) {
		this.lbTable.set(lbState.lbTable);
		for (let j = 0; j < lbState.size; j++) this.add(q, lbState.pcs[j], lbState.pos, this.matchcap, 0, flag);
	}
	saveLookbehinds(lbState, q, pos) {
		let size = 0;
		for (let j = 0; j < q.size; j++) {
			const pc = q.densePcs[j];
			if (this.prog.lbInst[pc] === 1 && Inst.isRuneOp(this.prog.inst[pc].op)) lbState.pcs[size++] = pc;
		}
		lbState.size = size;
		lbState.pos = pos;
		lbState.lbTable.set(this.lbTable);
	}
	add(q, pc, pos, capArray, capOffset, cond) {
		const stk = this.addStack;
		let nstk = 0;
		for (;;) {
			while (pc !== 0 && !q.contains(pc)) {
				const d = q.add(pc);
				const inst = this.prog.inst[pc];
				switch (inst.op) {
					case Inst.FAIL:
						pc = 0;
						break;
					case Inst.ALT:
					case Inst.ALT_MATCH:
						stk[nstk++] = inst.arg;
						stk[nstk++] = 0;
						pc = inst.out;
						break;
					case Inst.EMPTY_WIDTH:
						pc = (inst.arg & ~cond) === 0 ? inst.out : 0;
						break;
					case Inst.NOP:
						pc = inst.out;
						break;
					case Inst.CAPTURE:
						if (inst.arg < this.ncap) {
							stk[nstk++] = -inst.arg - 1;
							stk[nstk++] = capArray[capOffset + inst.arg];
							capArray[capOffset + inst.arg] = pos;
						}
						pc = inst.out;
						break;
					case Inst.LB_WRITE:
						this.lbTable[Math.abs(inst.arg)] = pos;
						pc = inst.out;
						break;
					case Inst.LB_CHECK:
						if (inst.arg > 0) pc = this.lbTable[inst.arg] === pos ? inst.out : 0;
						else pc = this.lbTable[-inst.arg] !== pos ? inst.out : 0;
						break;
					case Inst.MATCH:
					case Inst.RUNE:
					case Inst.RUNE1:
					case Inst.RUNE_ANY:
					case Inst.RUNE_ANY_NOT_NL:
						if (this.prog.lbInst[pc] === 0) q.mainThreads++;
						if (this.ncap > 0) {
							const destOffset = d * this.ncap;
							if (destOffset + this.ncap > q.denseCaps.length) q.growCaps(destOffset + this.ncap);
							for (let c = 0; c < this.ncap; c++) q.denseCaps[destOffset + c] = capArray[capOffset + c];
						}
						pc = 0;
						break;
					default: throw new RE2JSInternalException("unhandled");
				}
			}
			if (nstk === 0) return;
			nstk -= 2;
			const entry = stk[nstk];
			if (entry < 0) {
				capArray[capOffset - entry - 1] = stk[nstk + 1];
				pc = 0;
			} else pc = entry;
		}
	}
};
const hashState = (pcs, flag, ids) => {
	let h = -0x7ee3623b;
	for (let i = 0; i < pcs.length; i++) {
		h ^= pcs[i];
		h = Math.imul(h, 16777619);
	}
	h ^= flag;
	h = Math.imul(h, 16777619);
	for (let i = 0; i < ids.length; i++) {
		h ^= ids[i];
		h = Math.imul(h, 16777619);
	}
	return h;
};
const arraysEqual = (a, b) => {
	if (a.length !== b.length) return false;
	for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
	return true;
};
const isState = (state, pcs, flag, ids) => state.flag === flag && arraysEqual(state.nfaStates, pcs) && arraysEqual(state.matchIDs, ids);
const NO_IDS = [];
const END_TEXT = -1;
var DFAState = class {
	constructor(nfaStates, flag, matchIDs) {
		this.nfaStates = nfaStates;
		this.flag = flag;
		this.isMatch = (flag & DFA.FLAG_MATCH) !== 0;
		this.matchIDs = matchIDs;
		this.next = null;
		this.nextAnchored = null;
	}
};
var DFA = class DFA {
	static FLAG_EMPTY_MASK = 255;
	static FLAG_MATCH = 256;
	static FLAG_LAST_WORD = 512;
	static FLAG_NEED_SHIFT = 16;
	static STATE_OVERHEAD = 150;
	static ARRAY_OVERHEAD = 40;
	static ELEMENT_SIZE = 8;
	static TABLE_OVERHEAD = 48;
	static PROGRESS_PER_STATE = 10;
	constructor(prog, maxMem = 8388608) {
		this.prog = prog;
		this.maxMem = maxMem;
		this.stateCache = new Map();
		this.stateCount = 0;
		this.startStates = new Map();
		this.failed = false;
		for (let pc = 0; pc < prog.numInst(); pc++) {
			const op = prog.getInst(pc).op;
			if (op === Inst.LB_WRITE || op === Inst.LB_CHECK) {
				this.failed = true;
				break;
			}
		}
		this.computeRuneClasses();
		this.stateBudget = maxMem;
		this.memBudget = maxMem;
	}
	computeRuneClasses() {
		const bounds = new Set();
		const addRange = (lo, hi) => {
			bounds.add(lo);
			bounds.add(hi + 1);
		};
		for (let pc = 0; pc < this.prog.numInst(); pc++) {
			const inst = this.prog.getInst(pc);
			switch (inst.op) {
				case Inst.RUNE:
				case Inst.RUNE1:
					if (inst.runes.length === 1) {
						addRange(inst.runes[0], inst.runes[0]);
						if ((inst.arg & RE2Flags.FOLD_CASE) !== 0) for (let f = Unicode.simpleFold(inst.runes[0]); f !== inst.runes[0]; f = Unicode.simpleFold(f)) addRange(f, f);
					} else for (let j = 0; j < inst.runes.length; j += 2) addRange(inst.runes[j], inst.runes[j + 1]);
					break;
				case Inst.RUNE_ANY_NOT_NL:
					addRange(10, 10);
					break;
				case Inst.EMPTY_WIDTH:
					if ((inst.arg & (Utils.EMPTY_BEGIN_LINE | Utils.EMPTY_END_LINE)) !== 0) addRange(10, 10);
					if ((inst.arg & (Utils.EMPTY_WORD_BOUNDARY | Utils.EMPTY_NO_WORD_BOUNDARY)) !== 0) {
						addRange(48, 57);
						addRange(65, 90);
						addRange(95, 95);
						addRange(97, 122);
					}
			}
		}
		bounds.delete(0);
		this.classBounds = Int32Array.from(bounds).sort();
		this.numClasses = this.classBounds.length + 1;
		const latin1Class = new Int32Array(Unicode.MAX_LATIN1 + 1);
		for (let r = 0; r <= Unicode.MAX_LATIN1; r++) latin1Class[r] = this.searchClass(r);
		this.latin1Class = latin1Class;
	}
	runeClass(r) {
		if (r <= Unicode.MAX_LATIN1) return this.latin1Class[r];
		return this.searchClass(r);
	}
	searchClass(r) {
		const bounds = this.classBounds;
		let lo = 0;
		let hi = bounds.length;
		while (lo < hi) {
			const mid = lo + hi >> 1;
			if (bounds[mid] <= r) lo = mid + 1;
			else hi = mid;
		}
		return lo;
	}
	closure(pcs, flag) {
		const closure = new Set();
		const stack = Array.from(pcs);
		let needflags = 0;
		while (stack.length > 0) {
			const pc = stack.pop();
			if (pc === 0 || closure.has(pc)) continue;
			closure.add(pc);
			const inst = this.prog.getInst(pc);
			switch (inst.op) {
				case Inst.ALT:
				case Inst.ALT_MATCH:
					stack.push(inst.out);
					stack.push(inst.arg);
					break;
				case Inst.NOP:
				case Inst.CAPTURE:
					stack.push(inst.out);
					break;
				case Inst.EMPTY_WIDTH:
					needflags |= inst.arg;
					if ((inst.arg & ~flag) === 0) stack.push(inst.out);
			}
		}
		return {
			pcs: Array.from(closure).sort((a, b) => a - b),
			needflags
		};
	}
	getState(pcs, flag, ids) {
		const hash = hashState(pcs, flag, ids);
		const cached = this.stateCache.get(hash);
		if (cached instanceof DFAState) {
			if (isState(cached, pcs, flag, ids)) return cached;
		} else if (cached !== void 0) {
			for (let i = 0; i < cached.length; i++) if (isState(cached[i], pcs, flag, ids)) return cached[i];
		}
		const cost = DFA.stateCost(pcs, ids);
		if (this.memBudget < cost) return null;
		this.memBudget -= cost;
		const state = new DFAState(pcs, flag, ids);
		if (cached === void 0) this.stateCache.set(hash, state);
		else if (cached instanceof DFAState) this.stateCache.set(hash, [cached, state]);
		else cached.push(state);
		this.stateCount++;
		return state;
	}
	static stateCost(pcs, ids) {
		const idsCost = ids.length === 0 ? 0 : DFA.ARRAY_OVERHEAD + DFA.ELEMENT_SIZE * ids.length;
		return DFA.STATE_OVERHEAD + DFA.ELEMENT_SIZE * pcs.length + idsCost;
	}
	*cachedStates() {
		for (const cached of this.stateCache.values()) if (cached instanceof DFAState) yield cached;
		else yield* cached;
	}
	makeState(pcs, flag, ids) {
		const closure = this.closure(pcs, flag & DFA.FLAG_EMPTY_MASK);
		let stateFlag = flag;
		if (closure.needflags === 0) stateFlag &= DFA.FLAG_MATCH;
		stateFlag |= closure.needflags << DFA.FLAG_NEED_SHIFT;
		return this.getState(closure.pcs, stateFlag, ids);
	}
	allocTable(state, anchor) {
		const size = this.numClasses + 1;
		const cost = DFA.TABLE_OVERHEAD + DFA.ELEMENT_SIZE * size;
		if (this.memBudget < cost) return null;
		this.memBudget -= cost;
		const table = new Array(size).fill(null);
		if (anchor === RE2Flags.UNANCHORED) state.next = table;
		else state.nextAnchored = table;
		return table;
	}
	clearCache() {
		this.stateCache.clear();
		this.stateCount = 0;
		this.startStates.clear();
		this.memBudget = this.stateBudget;
	}
	resetCache(current) {
		this.clearCache();
		return this.getState(current.nfaStates, current.flag, current.matchIDs);
	}
	step(state, cls, rune, anchor) {
		let table = anchor === RE2Flags.UNANCHORED ? state.next : state.nextAnchored;
		if (table !== null) {
			const cached = table[cls];
			if (cached !== null) return cached;
		} else {
			table = this.allocTable(state, anchor);
			if (table === null) return null;
		}
		const needflag = state.flag >>> DFA.FLAG_NEED_SHIFT;
		const oldbeforeflag = state.flag & DFA.FLAG_EMPTY_MASK;
		let beforeflag = oldbeforeflag;
		let afterflag = 0;
		if (rune === 10) {
			beforeflag |= Utils.EMPTY_END_LINE;
			afterflag |= Utils.EMPTY_BEGIN_LINE;
		}
		if (rune === END_TEXT) beforeflag |= Utils.EMPTY_END_LINE | Utils.EMPTY_END_TEXT;
		const islastword = (state.flag & DFA.FLAG_LAST_WORD) !== 0;
		const isword = rune !== END_TEXT && Utils.isWordRune(rune);
		beforeflag |= isword === islastword ? Utils.EMPTY_NO_WORD_BOUNDARY : Utils.EMPTY_WORD_BOUNDARY;
		let pcs = state.nfaStates;
		if ((beforeflag & ~oldbeforeflag & needflag) !== 0) pcs = this.closure(pcs, beforeflag).pcs;
		const nextPCs = [];
		let ismatch = false;
		let ids = NO_IDS;
		for (let i = 0; i < pcs.length; i++) {
			const inst = this.prog.getInst(pcs[i]);
			if (inst.op === Inst.MATCH) {
				if (!ismatch) {
					ismatch = true;
					ids = [];
				}
				ids.push(inst.arg);
			} else if (rune !== END_TEXT && Inst.isRuneOp(inst.op) && inst.matchRune(rune)) nextPCs.push(inst.out);
		}
		if (ids.length > 1) ids.sort((a, b) => a - b);
		if (anchor === RE2Flags.UNANCHORED && rune !== END_TEXT) nextPCs.push(this.prog.start);
		let flag = afterflag;
		if (ismatch) flag |= DFA.FLAG_MATCH;
		if (isword) flag |= DFA.FLAG_LAST_WORD;
		const nextState = this.makeState(nextPCs, flag, ids);
		if (nextState === null) return null;
		table[cls] = nextState;
		return nextState;
	}
	start(input, pos) {
		const context = input.context(pos);
		let flags;
		if ((context & Utils.EMPTY_BEGIN_TEXT) !== 0) flags = Utils.EMPTY_BEGIN_TEXT | Utils.EMPTY_BEGIN_LINE;
		else if ((context & Utils.EMPTY_BEGIN_LINE) !== 0) flags = Utils.EMPTY_BEGIN_LINE;
		else {
			const r = input.step(pos);
			const nextIsWord = r >= 0 && Utils.isWordRune(r >> 3);
			flags = (context & Utils.EMPTY_WORD_BOUNDARY) !== 0 !== nextIsWord ? DFA.FLAG_LAST_WORD : 0;
		}
		let state = this.startStates.get(flags);
		if (state === void 0) {
			state = this.makeState([this.prog.start], flags, NO_IDS);
			if (state === null) {
				this.clearCache();
				state = this.makeState([this.prog.start], flags, NO_IDS);
				if (state === null) return null;
			}
			this.startStates.set(flags, state);
		}
		return state;
	}
	stepOrReset(state, cls, rune, anchor, pos, search) {
		let next = this.step(state, cls, rune, anchor);
		if (next !== null) return next;
		if (search.resetPos >= 0 && pos - search.resetPos < DFA.PROGRESS_PER_STATE * this.stateCount) return null;
		search.resetPos = pos;
		const restored = this.resetCache(state);
		if (restored === null) return null;
		next = this.step(restored, cls, rune, anchor);
		return next;
	}
	run(input, pos, anchor, state, onMatch) {
		const endPos = input.endPos();
		const latin1Class = this.latin1Class;
		const unanchored = anchor === RE2Flags.UNANCHORED;
		const search = { resetPos: -1 };
		let i = pos;
		while (i < endPos) {
			const r = input.step(i);
			const rune = r >> 3;
			const width = r & 7;
			if (width === 0) break;
			const cls = rune <= Unicode.MAX_LATIN1 ? latin1Class[rune] : this.runeClass(rune);
			let next = unanchored && state.next !== null ? state.next[cls] : null;
			if (next === null) {
				next = this.stepOrReset(state, cls, rune, anchor, i, search);
				if (next === null) return null;
			}
			state = next;
			if (state.isMatch && onMatch(state, false)) return true;
			if (!unanchored && state.nfaStates.length === 0) return false;
			i += width;
		}
		state = this.stepOrReset(state, this.numClasses, END_TEXT, anchor, i, search);
		if (state === null) return null;
		return state.isMatch && onMatch(state, true);
	}
	match(input, pos, anchor) {
		if (this.failed) return null;
		if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return false;
		const startState = this.start(input, pos);
		if (startState === null) return null;
		return this.run(input, pos, anchor, startState, (state, atEnd) => anchor !== RE2Flags.ANCHOR_BOTH || atEnd);
	}
	matchSet(input, pos, anchor) {
		if (this.failed) return null;
		if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return [];
		const startState = this.start(input, pos);
		if (startState === null) return null;
		const matches = new Set();
		const collect = (state, atEnd) => {
			if (anchor !== RE2Flags.ANCHOR_BOTH || atEnd) for (let k = 0; k < state.matchIDs.length; k++) matches.add(state.matchIDs[k]);
			return false;
		};
		if (this.run(input, pos, anchor, startState, collect) === null) return null;
		return Array.from(matches).sort((a, b) => a - b);
	}
};
const VISITED_BITS = 32;
const MAX_BACKTRACK_PROG = 500;
const INITIAL_JOB_CAPACITY = 256;
const MAX_BACKTRACK_VECTOR = 262144;
var BitState = class {
	constructor() {
		this.end = 0;
		this.cap = new Int32Array(0);
		this.matchcap = new Int32Array(0);
		this.ncap = 0;
		this.jobPc = new Int32Array(INITIAL_JOB_CAPACITY);
		this.jobArg = new Uint8Array(INITIAL_JOB_CAPACITY);
		this.jobPos = new Int32Array(INITIAL_JOB_CAPACITY);
		this.jobLen = 0;
		this.visited = new Uint32Array(0);
	}
	reset(prog, end, ncap) {
		this.end = end;
		this.jobLen = 0;
		this.ncap = ncap;
		const visitedSize = prog.numInst() * (end + 1) + VISITED_BITS - 1 >>> 5;
		if (this.visited.length < visitedSize) this.visited = new Uint32Array(visitedSize);
		else this.visited.fill(0, 0, visitedSize);
		if (this.cap.length < ncap) this.cap = new Int32Array(ncap).fill(-1);
		else this.cap.fill(-1, 0, ncap);
		if (this.matchcap.length < ncap) this.matchcap = new Int32Array(ncap).fill(-1);
		else this.matchcap.fill(-1, 0, ncap);
	}
	shouldVisit(pc, pos) {
		const n = pc * (this.end + 1) + pos;
		const idx = n >>> 5;
		const mask = 1 << (n & 31);
		if ((this.visited[idx] & mask) !== 0) return false;
		this.visited[idx] |= mask;
		return true;
	}
	push(re2, pc, pos, arg) {
		if (re2.prog.getInst(pc).op !== Inst.FAIL && (arg || this.shouldVisit(pc, pos))) {
			if (this.jobLen >= this.jobPc.length) {
				const newSize = this.jobPc.length * 2;
				const newPc = new Int32Array(newSize);
				newPc.set(this.jobPc);
				this.jobPc = newPc;
				const newArg = new Uint8Array(newSize);
				newArg.set(this.jobArg);
				this.jobArg = newArg;
				const newPos = new Int32Array(newSize);
				newPos.set(this.jobPos);
				this.jobPos = newPos;
			}
			this.jobPc[this.jobLen] = pc;
			this.jobArg[this.jobLen] = arg ? 1 : 0;
			this.jobPos[this.jobLen] = pos;
			this.jobLen++;
		}
	}
	tryBacktrack(re2, input, pc, pos, anchor) {
		const longest = re2.longest;
		this.push(re2, pc, pos, false);
		while (this.jobLen > 0) {
			this.jobLen--;
			let currentPc = this.jobPc[this.jobLen];
			let arg = this.jobArg[this.jobLen] === 1;
			let currentPos = this.jobPos[this.jobLen];
			let skipShouldVisit = true;
			while (true) {
				if (!skipShouldVisit) {
					if (!this.shouldVisit(currentPc, currentPos)) break;
				}
				skipShouldVisit = false;
				const inst = re2.prog.getInst(currentPc);
				switch (inst.op) {
					case Inst.FAIL: break;
					case Inst.ALT: if (arg) {
						arg = false;
						currentPc = inst.arg;
						continue;
					} else {
						this.push(re2, currentPc, currentPos, true);
						currentPc = inst.out;
						continue;
					}
					case Inst.ALT_MATCH: {
						const outInst = re2.prog.getInst(inst.out);
						if (Inst.isRuneOp(outInst.op)) {
							this.push(re2, inst.arg, currentPos, false);
							currentPc = inst.arg;
							currentPos = this.end;
							continue;
						}
						this.push(re2, inst.out, this.end, false);
						currentPc = inst.out;
						continue;
					}
					case Inst.RUNE: {
						const r = input.step(currentPos);
						if (r === MachineInputBase.EOF()) break;
						if (!inst.matchRune(r >> 3)) break;
						currentPos += r & 7;
						currentPc = inst.out;
						continue;
					}
					case Inst.RUNE1: {
						const r = input.step(currentPos);
						if (r === MachineInputBase.EOF()) break;
						if (r >> 3 !== inst.runes[0]) break;
						currentPos += r & 7;
						currentPc = inst.out;
						continue;
					}
					case Inst.RUNE_ANY_NOT_NL: {
						const r = input.step(currentPos);
						if (r === MachineInputBase.EOF()) break;
						if (r >> 3 === 10) break;
						currentPos += r & 7;
						currentPc = inst.out;
						continue;
					}
					case Inst.RUNE_ANY: {
						const r = input.step(currentPos);
						if (r === MachineInputBase.EOF()) break;
						currentPos += r & 7;
						currentPc = inst.out;
						continue;
					}
					case Inst.CAPTURE: if (arg) {
						this.cap[inst.arg] = currentPos;
						break;
					} else {
						if (inst.arg < this.ncap) {
							this.push(re2, currentPc, this.cap[inst.arg], true);
							this.cap[inst.arg] = currentPos;
						}
						currentPc = inst.out;
						continue;
					}
					case Inst.EMPTY_WIDTH: {
						const flag = input.context(currentPos);
						if ((inst.arg & ~flag) !== 0) break;
						currentPc = inst.out;
						continue;
					}
					case Inst.NOP:
						currentPc = inst.out;
						continue;
					case Inst.MATCH: {
						if (anchor === RE2Flags.ANCHOR_BOTH && currentPos !== this.end) break;
						if (this.ncap === 0) return true;
						if (this.ncap > 1) this.cap[1] = currentPos;
						const old = this.matchcap[1];
						if (old === -1 || longest && currentPos > 0 && currentPos > old) this.matchcap.set(this.cap);
						if (!longest) return true;
						if (currentPos === this.end) return true;
						break;
					}
					case Inst.LB_WRITE:
					case Inst.LB_CHECK: throw new RE2JSInternalException("Backtracker cannot evaluate Lookbehind instructions");
					default: throw new RE2JSInternalException("bad inst");
				}
				break;
			}
		}
		return longest && this.matchcap.length > 1 && this.matchcap[1] >= 0;
	}
};
const bitStatePool = [];
var Backtracker = class Backtracker {
	static shouldBacktrack(prog) {
		return prog.numInst() <= MAX_BACKTRACK_PROG;
	}
	static maxBitStateLen(prog) {
		if (!Backtracker.shouldBacktrack(prog)) return 0;
		return Math.floor(MAX_BACKTRACK_VECTOR / prog.numInst());
	}
	static execute(re2, input, pos, anchor, ncap) {
		const startCond = re2.cond;
		if (startCond === Utils.EMPTY_ALL) return null;
		if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return null;
		if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 && pos !== 0) return null;
		const b = bitStatePool.length > 0 ? bitStatePool.pop() : new BitState();
		const end = input.endPos();
		b.reset(re2.prog, end, ncap);
		let matched = false;
		if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 || anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) {
			if (b.ncap > 0) b.cap[0] = pos;
			if (b.tryBacktrack(re2, input, re2.prog.start, pos, anchor)) matched = true;
		} else {
			let width = -1;
			for (; pos <= end && width !== 0; pos += width) {
				if (re2.prefix.length > 0) {
					const advance = input.index(re2, pos);
					if (advance < 0) break;
					pos += advance;
				}
				if (b.ncap > 0) b.cap[0] = pos;
				if (b.tryBacktrack(re2, input, re2.prog.start, pos, anchor)) {
					matched = true;
					break;
				}
				const r = input.step(pos);
				width = r === MachineInputBase.EOF() ? 0 : r & 7;
			}
		}
		if (!matched) {
			bitStatePool.push(b);
			return null;
		}
		const result = ncap === 0 ? [] : Utils.toArray(b.matchcap.subarray(0, ncap));
		bitStatePool.push(b);
		return result;
	}
};
var QueueOnePass = class {
	constructor(size) {
		this.sparse = new Uint32Array(size);
		this.dense = new Uint32Array(size);
		this.size = 0;
		this.nextIndex = 0;
	}
	empty() {
		return this.nextIndex >= this.size;
	}
	next() {
		return this.dense[this.nextIndex++];
	}
	clear() {
		this.size = 0;
		this.nextIndex = 0;
	}
	contains(u) {
		return u < this.sparse.length && this.sparse[u] < this.size && this.dense[this.sparse[u]] === u;
	}
	insert(u) {
		if (!this.contains(u)) this.insertNew(u);
	}
	insertNew(u) {
		if (u >= this.sparse.length) return;
		this.sparse[u] = this.size;
		this.dense[this.size] = u;
		this.size++;
	}
};
const mergeRuneSets = (leftRunes, rightRunes, leftPC, rightPC) => {
	const leftLen = leftRunes.length;
	const rightLen = rightRunes.length;
	let lx = 0, rx = 0;
	const merged = [];
	const next = [];
	let ok = true;
	let ix = -1;
	const extend = (isLeft) => {
		const newArray = isLeft ? leftRunes : rightRunes;
		const low = isLeft ? lx : rx;
		const pc = isLeft ? leftPC : rightPC;
		if (ix > 0 && newArray[low] <= merged[ix]) return false;
		merged.push(newArray[low], newArray[low + 1]);
		if (isLeft) lx += 2;
		else rx += 2;
		ix += 2;
		next.push(pc);
		return true;
	};
	while (lx < leftLen || rx < rightLen) {
		if (rx >= rightLen) ok = extend(true);
		else if (lx >= leftLen) ok = extend(false);
		else if (rightRunes[rx] < leftRunes[lx]) ok = extend(false);
		else ok = extend(true);
		if (!ok) return null;
	}
	return {
		merged,
		next
	};
};
var OnePassProg = class {
	constructor(prog) {
		this.start = prog.start;
		this.numCap = prog.numCap;
		this.inst = new Array(prog.inst.length);
		for (let i = 0; i < prog.inst.length; i++) {
			const orig = prog.inst[i];
			const inst = new Inst(orig.op);
			inst.out = orig.out;
			inst.arg = orig.arg;
			inst.runes = orig.runes ? orig.runes : new Int32Array(0);
			inst.next = null;
			this.inst[i] = inst;
		}
	}
};
const onePassCopy = (prog) => {
	const p = new OnePassProg(prog);
	for (let pc = 0; pc < p.inst.length; pc++) {
		const inst = p.inst[pc];
		if (inst.op !== Inst.ALT && inst.op !== Inst.ALT_MATCH) continue;
		let pAOther = "out";
		let pAAlt = "arg";
		let instAlt = p.inst[inst[pAAlt]];
		if (instAlt.op !== Inst.ALT && instAlt.op !== Inst.ALT_MATCH) {
			pAOther = "arg";
			pAAlt = "out";
			instAlt = p.inst[inst[pAAlt]];
			if (instAlt.op !== Inst.ALT && instAlt.op !== Inst.ALT_MATCH) continue;
		}
		const instOther = p.inst[inst[pAOther]];
		if (instOther.op === Inst.ALT || instOther.op === Inst.ALT_MATCH) continue;
		let pBAlt = "out";
		let pBOther = "arg";
		let patch = false;
		if (instAlt.out === pc) patch = true;
		else if (instAlt.arg === pc) {
			patch = true;
			pBAlt = "arg";
			pBOther = "out";
		}
		if (patch) instAlt[pBAlt] = inst[pAOther];
		if (inst[pAOther] === instAlt[pBAlt]) inst[pAAlt] = instAlt[pBOther];
	}
	return p;
};
const makeOnePass = (p) => {
	const instQueue = new QueueOnePass(p.inst.length);
	const visitQueue = new QueueOnePass(p.inst.length);
	const onePassRunes = new Array(p.inst.length);
	const m = new Array(p.inst.length).fill(false);
	let tableBytes = 0;
	const reserve = (runes) => {
		tableBytes += 4 * (runes + (runes >> 1) + 1);
		return tableBytes <= OnePass.MAX_TABLE_BYTES;
	};
	const checkInst = (pc) => {
		const inst = p.inst[pc];
		switch (inst.op) {
			case Inst.ALT:
			case Inst.ALT_MATCH: {
				let matchOut = m[inst.out];
				let matchArg = m[inst.arg];
				if (matchOut && matchArg) return false;
				if (matchArg) {
					const tempOut = inst.out;
					inst.out = inst.arg;
					inst.arg = tempOut;
					const tempMatch = matchOut;
					matchOut = matchArg;
					matchArg = tempMatch;
				}
				if (matchOut) {
					m[pc] = true;
					inst.op = Inst.ALT_MATCH;
				}
				const leftRunes = onePassRunes[inst.out] || [];
				const rightRunes = onePassRunes[inst.arg] || [];
				if (!reserve(leftRunes.length + rightRunes.length)) return false;
				const mergeRes = mergeRuneSets(leftRunes, rightRunes, inst.out, inst.arg);
				if (!mergeRes) return false;
				onePassRunes[pc] = new Int32Array(mergeRes.merged);
				inst.next = new Uint32Array(mergeRes.next);
				break;
			}
			case Inst.CAPTURE:
			case Inst.EMPTY_WIDTH:
			case Inst.NOP:
				m[pc] = m[inst.out];
				if (!reserve(onePassRunes[inst.out] ? onePassRunes[inst.out].length : 0)) return false;
				onePassRunes[pc] = onePassRunes[inst.out] ? new Int32Array(onePassRunes[inst.out]) : new Int32Array(0);
				inst.next = new Uint32Array(Math.floor(onePassRunes[pc].length / 2) + 1).fill(inst.out);
				break;
			case Inst.MATCH:
			case Inst.FAIL:
				m[pc] = inst.op === Inst.MATCH;
				break;
			case Inst.RUNE: {
				m[pc] = false;
				if (inst.next && inst.next.length > 0) break;
				instQueue.insert(inst.out);
				if (!inst.runes || inst.runes.length === 0) {
					if (!reserve(0)) return false;
					onePassRunes[pc] = new Int32Array(0);
					inst.next = new Uint32Array([inst.out]);
					break;
				}
				let runes = [];
				if (inst.runes.length === 1 && (inst.arg & RE2Flags.FOLD_CASE) !== 0) {
					const r0 = inst.runes[0];
					runes.push(r0, r0);
					for (let r1 = Unicode.simpleFold(r0); r1 !== r0; r1 = Unicode.simpleFold(r1)) runes.push(r1, r1);
					runes.sort((a, b) => a - b);
					if (!reserve(runes.length)) return false;
				} else {
					if (!reserve(inst.runes.length)) return false;
					for (let j = 0; j < inst.runes.length; j++) runes.push(inst.runes[j]);
				}
				onePassRunes[pc] = new Int32Array(runes);
				inst.next = new Uint32Array(Math.floor(runes.length / 2) + 1).fill(inst.out);
				inst.op = Inst.RUNE;
				break;
			}
			case Inst.RUNE1: {
				m[pc] = false;
				if (inst.next && inst.next.length > 0) break;
				instQueue.insert(inst.out);
				let runes = [];
				if ((inst.arg & RE2Flags.FOLD_CASE) !== 0) {
					const r0 = inst.runes[0];
					runes.push(r0, r0);
					for (let r1 = Unicode.simpleFold(r0); r1 !== r0; r1 = Unicode.simpleFold(r1)) runes.push(r1, r1);
					runes.sort((a, b) => a - b);
				} else runes.push(inst.runes[0], inst.runes[0]);
				if (!reserve(runes.length)) return false;
				onePassRunes[pc] = new Int32Array(runes);
				inst.next = new Uint32Array(Math.floor(runes.length / 2) + 1).fill(inst.out);
				inst.op = Inst.RUNE;
				break;
			}
			case Inst.RUNE_ANY:
				m[pc] = false;
				if (inst.next && inst.next.length > 0) break;
				instQueue.insert(inst.out);
				if (!reserve(2)) return false;
				onePassRunes[pc] = new Int32Array([0, Unicode.MAX_RUNE]);
				inst.next = new Uint32Array([inst.out]);
				break;
			case Inst.RUNE_ANY_NOT_NL:
				m[pc] = false;
				if (inst.next && inst.next.length > 0) break;
				instQueue.insert(inst.out);
				if (!reserve(4)) return false;
				onePassRunes[pc] = new Int32Array([
					0,
					9,
					11,
					Unicode.MAX_RUNE
				]);
				inst.next = new Uint32Array(Math.floor(onePassRunes[pc].length / 2) + 1).fill(inst.out);
		}
		return true;
	};
	const check = (start) => {
		const stack = [start];
		const entered = [0];
		while (stack.length > 0) {
			const top = stack.length - 1;
			const pc = stack[top];
			const inst = p.inst[pc];
			if (entered[top] === 0) {
				if (visitQueue.contains(pc)) {
					stack.pop();
					entered.pop();
					continue;
				}
				visitQueue.insert(pc);
			}
			let branches = 0;
			switch (inst.op) {
				case Inst.ALT:
				case Inst.ALT_MATCH:
					branches = 2;
					break;
				case Inst.CAPTURE:
				case Inst.EMPTY_WIDTH:
				case Inst.NOP: branches = 1;
			}
			if (entered[top] < branches) {
				stack.push(entered[top] === 0 ? inst.out : inst.arg);
				entered[top]++;
				entered.push(0);
				continue;
			}
			stack.pop();
			entered.pop();
			if (!checkInst(pc)) return false;
		}
		return true;
	};
	instQueue.clear();
	instQueue.insert(p.start);
	while (!instQueue.empty()) {
		visitQueue.clear();
		if (!check(instQueue.next())) return null;
	}
	for (let i = 0; i < p.inst.length; i++) if (onePassRunes[i]) p.inst[i].runes = onePassRunes[i];
	return p;
};
const cleanupOnePass = (p, original) => {
	for (let ix = 0; ix < original.inst.length; ix++) {
		const instOriginal = original.inst[ix];
		switch (instOriginal.op) {
			case Inst.ALT:
			case Inst.ALT_MATCH:
			case Inst.RUNE: break;
			case Inst.CAPTURE:
			case Inst.EMPTY_WIDTH:
			case Inst.NOP:
			case Inst.MATCH:
			case Inst.FAIL:
				p.inst[ix].next = null;
				break;
			case Inst.RUNE1:
			case Inst.RUNE_ANY:
			case Inst.RUNE_ANY_NOT_NL:
				p.inst[ix].next = null;
				p.inst[ix].op = instOriginal.op;
				p.inst[ix].runes = instOriginal.runes ? instOriginal.runes : new Int32Array(0);
		}
	}
};
var OnePass = class OnePass {
	static MAX_INST = 1e3;
	static MAX_TABLE_BYTES = 8 << 20;
	static compile(prog) {
		if (prog.start === 0) return null;
		if (prog.inst.length >= OnePass.MAX_INST) return null;
		if (prog.numLb > 0) return null;
		const startInst = prog.inst[prog.start];
		if (startInst.op !== Inst.EMPTY_WIDTH || (startInst.arg & Utils.EMPTY_BEGIN_TEXT) === 0) return null;
		let hasAlt = false;
		for (let i = 0; i < prog.inst.length; i++) if (prog.inst[i].op === Inst.ALT || prog.inst[i].op === Inst.ALT_MATCH) {
			hasAlt = true;
			break;
		}
		for (let i = 0; i < prog.inst.length; i++) {
			const inst = prog.inst[i];
			const opOut = prog.inst[inst.out].op;
			switch (inst.op) {
				case Inst.ALT:
				case Inst.ALT_MATCH:
					if (opOut === Inst.MATCH || prog.inst[inst.arg].op === Inst.MATCH) return null;
					break;
				case Inst.EMPTY_WIDTH:
					if (opOut === Inst.MATCH) {
						if ((inst.arg & Utils.EMPTY_END_TEXT) === Utils.EMPTY_END_TEXT) continue;
						return null;
					}
					break;
				default: if (opOut === Inst.MATCH && hasAlt) return null;
			}
		}
		let p = onePassCopy(prog);
		p = makeOnePass(p);
		if (p !== null) cleanupOnePass(p, prog);
		return p;
	}
	static next(inst, r) {
		const nextIdx = inst.matchRunePos(r);
		if (nextIdx >= 0) return inst.next[nextIdx];
		if (inst.op === Inst.ALT_MATCH) return inst.out;
		return 0;
	}
	static execute(re2, input, pos, anchor, ncap) {
		const onepass = re2.onepass;
		if (!onepass) return null;
		const matchcap = new Int32Array(ncap).fill(-1);
		let matched = false;
		let r = input.step(pos);
		let rune = r >> 3;
		let width = r & 7;
		let r1 = MachineInputBase.EOF();
		let rune1 = -1;
		let width1 = 0;
		if (r !== MachineInputBase.EOF()) {
			r1 = input.step(pos + width);
			if (r1 !== MachineInputBase.EOF()) {
				rune1 = r1 >> 3;
				width1 = r1 & 7;
			}
		}
		let flag = pos === 0 ? Utils.emptyOpContext(-1, rune) : input.context(pos);
		let pc = onepass.start;
		let inst;
		while (true) {
			inst = onepass.inst[pc];
			pc = inst.out;
			switch (inst.op) {
				case Inst.MATCH:
					if (anchor === RE2Flags.ANCHOR_BOTH && pos !== input.endPos()) return null;
					matched = true;
					if (matchcap.length > 0) {
						matchcap[0] = 0;
						matchcap[1] = pos;
					}
					return ncap === 0 ? [] : Utils.toArray(matchcap);
				case Inst.RUNE:
					if (!inst.matchRune(rune)) return null;
					break;
				case Inst.RUNE1:
					if (rune !== inst.runes[0]) return null;
					break;
				case Inst.RUNE_ANY: break;
				case Inst.RUNE_ANY_NOT_NL:
					if (rune === 10) return null;
					break;
				case Inst.ALT:
				case Inst.ALT_MATCH:
					pc = OnePass.next(inst, rune);
					continue;
				case Inst.FAIL: return null;
				case Inst.NOP: continue;
				case Inst.EMPTY_WIDTH:
					if ((inst.arg & ~flag) !== 0) return null;
					continue;
				case Inst.CAPTURE:
					if (inst.arg < matchcap.length) matchcap[inst.arg] = pos;
					continue;
				default: throw new RE2JSInternalException("bad inst");
			}
			if (width === 0) break;
			flag = Utils.emptyOpContext(rune, rune1);
			pos += width;
			rune = rune1;
			width = width1;
			if (rune !== -1) {
				r1 = input.step(pos + width);
				if (r1 !== MachineInputBase.EOF()) {
					rune1 = r1 >> 3;
					width1 = r1 & 7;
				} else {
					rune1 = -1;
					width1 = 0;
				}
			}
		}
		if (!matched) return null;
		return ncap === 0 ? [] : Utils.toArray(matchcap);
	}
};
var Regexp = class Regexp {
	static Op = createEnum([
		"NO_MATCH",
		"EMPTY_MATCH",
		"LITERAL",
		"CHAR_CLASS",
		"ANY_CHAR_NOT_NL",
		"ANY_CHAR",
		"BEGIN_LINE",
		"END_LINE",
		"BEGIN_TEXT",
		"END_TEXT",
		"WORD_BOUNDARY",
		"NO_WORD_BOUNDARY",
		"CAPTURE",
		"STAR",
		"PLUS",
		"QUEST",
		"REPEAT",
		"CONCAT",
		"ALTERNATE",
		"PLB",
		"NLB",
		"LEFT_PAREN",
		"VERTICAL_BAR"
	]);
	static isPseudoOp(op) {
		return op >= Regexp.Op.LEFT_PAREN;
	}
	static emptySubs() {
		return [];
	}
	static quoteIfHyphen(rune) {
		if (rune === Codepoint.CODES["-"]) return "\\";
		return "";
	}
	static fromRegexp(re) {
		const regex = new Regexp(re.op);
		regex.flags = re.flags;
		regex.subs = re.subs;
		regex.runes = re.runes;
		regex.cap = re.cap;
		regex.min = re.min;
		regex.max = re.max;
		regex.name = re.name;
		regex.namedGroups = re.namedGroups;
		regex.lb = re.lb;
		return regex;
	}
	constructor(op) {
		this.op = op;
		this.flags = 0;
		this.subs = Regexp.emptySubs();
		this.runes = new Int32Array(0);
		this.min = 0;
		this.max = 0;
		this.cap = 0;
		this.name = null;
		this.namedGroups = Object.create(null);
		this.lb = 0;
	}
	reinit() {
		this.flags = 0;
		this.subs = Regexp.emptySubs();
		this.runes = new Int32Array(0);
		this.cap = 0;
		this.min = 0;
		this.max = 0;
		this.name = null;
		this.namedGroups = Object.create(null);
		this.lb = 0;
	}
	toString() {
		return this.appendTo();
	}
	appendTo() {
		let out = "";
		switch (this.op) {
			case Regexp.Op.NO_MATCH:
				out += "[^\\x00-\\x{10FFFF}]";
				break;
			case Regexp.Op.EMPTY_MATCH:
				out += "(?:)";
				break;
			case Regexp.Op.STAR:
			case Regexp.Op.PLUS:
			case Regexp.Op.QUEST:
			case Regexp.Op.REPEAT: {
				const sub = this.subs[0];
				if (sub.op > Regexp.Op.CAPTURE || sub.op === Regexp.Op.LITERAL && sub.runes.length > 1) out += `(?:${sub.appendTo()})`;
				else out += sub.appendTo();
				switch (this.op) {
					case Regexp.Op.STAR:
						out += "*";
						break;
					case Regexp.Op.PLUS:
						out += "+";
						break;
					case Regexp.Op.QUEST:
						out += "?";
						break;
					case Regexp.Op.REPEAT:
						out += `{${this.min}`;
						if (this.min !== this.max) {
							out += ",";
							if (this.max >= 0) out += this.max;
						}
						out += "}";
				}
				if ((this.flags & RE2Flags.NON_GREEDY) !== 0) out += "?";
				break;
			}
			case Regexp.Op.CONCAT:
				for (let sub of this.subs) if (sub.op === Regexp.Op.ALTERNATE) out += `(?:${sub.appendTo()})`;
				else out += sub.appendTo();
				break;
			case Regexp.Op.ALTERNATE: {
				let sep = "";
				for (let sub of this.subs) {
					out += sep;
					sep = "|";
					out += sub.appendTo();
				}
				break;
			}
			case Regexp.Op.LITERAL:
				if ((this.flags & RE2Flags.FOLD_CASE) !== 0) out += "(?i:";
				for (let rune of this.runes) out += Utils.escapeRune(rune);
				if ((this.flags & RE2Flags.FOLD_CASE) !== 0) out += ")";
				break;
			case Regexp.Op.ANY_CHAR_NOT_NL:
				out += "(?-s:.)";
				break;
			case Regexp.Op.ANY_CHAR:
				out += "(?s:.)";
				break;
			case Regexp.Op.PLB:
				out += `(?<=${this.subs[0].appendTo()})`;
				break;
			case Regexp.Op.NLB:
				out += `(?<!${this.subs[0].appendTo()})`;
				break;
			case Regexp.Op.CAPTURE:
				if (this.name === null || this.name.length === 0) out += "(";
				else out += `(?P<${this.name}>`;
				if (this.subs[0].op !== Regexp.Op.EMPTY_MATCH) out += this.subs[0].appendTo();
				out += ")";
				break;
			case Regexp.Op.BEGIN_TEXT:
				out += "\\A";
				break;
			case Regexp.Op.END_TEXT:
				if ((this.flags & RE2Flags.WAS_DOLLAR) !== 0) out += "(?-m:$)";
				else out += "\\z";
				break;
			case Regexp.Op.BEGIN_LINE:
				out += "^";
				break;
			case Regexp.Op.END_LINE:
				out += "$";
				break;
			case Regexp.Op.WORD_BOUNDARY:
				out += "\\b";
				break;
			case Regexp.Op.NO_WORD_BOUNDARY:
				out += "\\B";
				break;
			case Regexp.Op.CHAR_CLASS:
				if (this.runes.length % 2 !== 0) {
					out += "[invalid char class]";
					break;
				}
				out += "[";
				if (this.runes.length === 0) out += "^\\x00-\\x{10FFFF}";
				else if (this.runes[0] === 0 && this.runes[this.runes.length - 1] === Unicode.MAX_RUNE) {
					out += "^";
					for (let i = 1; i < this.runes.length - 1; i += 2) {
						const lo = this.runes[i] + 1;
						const hi = this.runes[i + 1] - 1;
						out += Regexp.quoteIfHyphen(lo);
						out += Utils.escapeRune(lo);
						if (lo !== hi) {
							out += "-";
							out += Regexp.quoteIfHyphen(hi);
							out += Utils.escapeRune(hi);
						}
					}
				} else for (let i = 0; i < this.runes.length; i += 2) {
					const lo = this.runes[i];
					const hi = this.runes[i + 1];
					out += Regexp.quoteIfHyphen(lo);
					out += Utils.escapeRune(lo);
					if (lo !== hi) {
						out += "-";
						out += Regexp.quoteIfHyphen(hi);
						out += Utils.escapeRune(hi);
					}
				}
				out += "]";
				break;
			default: out += this.op;
		}
		return out;
	}
	maxCap() {
		let m = 0;
		const stack = [this];
		while (stack.length > 0) {
			const re = stack.pop();
			if (re.op === Regexp.Op.CAPTURE && m < re.cap) m = re.cap;
			if (re.subs !== null) for (let i = 0; i < re.subs.length; i++) stack.push(re.subs[i]);
		}
		return m;
	}
	equals(that) {
		const xs = [this];
		const ys = [that];
		const next = [-1];
		while (xs.length > 0) {
			const top = xs.length - 1;
			const x = xs[top];
			const y = ys[top];
			if (next[top] < 0) {
				if (!Regexp.sameNode(x, y)) return false;
				next[top] = 0;
			}
			const i = next[top];
			if (i < Regexp.comparedSubs(x)) {
				next[top] = i + 1;
				xs.push(x.subs[i]);
				ys.push(y.subs[i]);
				next.push(-1);
				continue;
			}
			xs.pop();
			ys.pop();
			next.pop();
		}
		return true;
	}
	static comparedSubs(re) {
		switch (re.op) {
			case Regexp.Op.ALTERNATE:
			case Regexp.Op.CONCAT: return re.subs.length;
			case Regexp.Op.STAR:
			case Regexp.Op.PLUS:
			case Regexp.Op.QUEST:
			case Regexp.Op.REPEAT:
			case Regexp.Op.CAPTURE:
			case Regexp.Op.PLB:
			case Regexp.Op.NLB: return 1;
		}
		return 0;
	}
	static sameNode(x, y) {
		if (!(y !== null && y instanceof Regexp)) return false;
		if (x.op !== y.op) return false;
		switch (x.op) {
			case Regexp.Op.END_TEXT:
				if ((x.flags & RE2Flags.WAS_DOLLAR) !== (y.flags & RE2Flags.WAS_DOLLAR)) return false;
				break;
			case Regexp.Op.LITERAL:
			case Regexp.Op.CHAR_CLASS:
				if ((x.flags & RE2Flags.FOLD_CASE) !== (y.flags & RE2Flags.FOLD_CASE)) return false;
				if (x.runes === null && y.runes === null) break;
				if (x.runes === null || y.runes === null) return false;
				if (x.runes.length !== y.runes.length) return false;
				for (let i = 0; i < x.runes.length; i++) if (x.runes[i] !== y.runes[i]) return false;
				break;
			case Regexp.Op.ALTERNATE:
			case Regexp.Op.CONCAT:
				if (x.subs.length !== y.subs.length) return false;
				break;
			case Regexp.Op.STAR:
			case Regexp.Op.PLUS:
			case Regexp.Op.QUEST:
				if ((x.flags & RE2Flags.NON_GREEDY) !== (y.flags & RE2Flags.NON_GREEDY)) return false;
				break;
			case Regexp.Op.REPEAT:
				if ((x.flags & RE2Flags.NON_GREEDY) !== (y.flags & RE2Flags.NON_GREEDY) || x.min !== y.min || x.max !== y.max) return false;
				break;
			case Regexp.Op.CAPTURE:
				if (x.cap !== y.cap || (x.name === null ? y.name !== null : x.name !== y.name)) return false;
				break;
			case Regexp.Op.PLB:
			case Regexp.Op.NLB: if (x.lb !== y.lb) return false;
		}
		return true;
	}
};
var RegexpWalker = class {
	static walk(root, handler) {
		const stack = [];
		let re = root;
		let result;
		for (;;) {
			if (re.subs.length === 0) result = handler.leaf(re);
			else {
				const state = handler.enter(re);
				if (state.result === void 0) {
					stack.push({
						re,
						state,
						i: 0
					});
					re = re.subs[0];
					continue;
				}
				result = state.result;
			}
			for (;;) {
				if (stack.length === 0) return result;
				const frame = stack[stack.length - 1];
				handler.child(frame.re, frame.state, result, frame.i);
				frame.i++;
				if (frame.state.result === void 0 && frame.i < frame.re.subs.length) {
					re = frame.re.subs[frame.i];
					break;
				}
				stack.pop();
				result = frame.state.result !== void 0 ? frame.state.result : handler.leave(frame.re, frame.state);
			}
		}
	}
};
var AhoCorasick = class {
	constructor(words, alphabetSize) {
		const edges = new Map();
		const parent = [0];
		const unit = [0];
		const depth = [0];
		const terminal = [0];
		for (const word of words) {
			let node = 0;
			for (let i = 0; i < word.length; i++) {
				const key = node * alphabetSize + word[i];
				let child = edges.get(key);
				if (child === void 0) {
					child = parent.length;
					edges.set(key, child);
					parent.push(node);
					unit.push(word[i]);
					depth.push(depth[node] + 1);
					terminal.push(0);
				}
				node = child;
			}
			terminal[node] = 1;
		}
		const numNodes = parent.length;
		const children = new Int32Array(numNodes - 1);
		for (let c = 1; c < numNodes; c++) children[c - 1] = c;
		children.sort((a, b) => parent[a] - parent[b] || unit[a] - unit[b]);
		const childStart = new Int32Array(numNodes + 1);
		for (let c = 1; c < numNodes; c++) childStart[parent[c] + 1]++;
		for (let n = 0; n < numNodes; n++) childStart[n + 1] += childStart[n];
		const childUnit = new Int32Array(numNodes - 1);
		for (let k = 0; k < children.length; k++) childUnit[k] = unit[children[k]];
		this.childStart = childStart;
		this.childUnit = childUnit;
		this.childNode = children;
		const byDepth = new Int32Array(numNodes);
		for (let n = 0; n < numNodes; n++) byDepth[n] = n;
		byDepth.sort((a, b) => depth[a] - depth[b]);
		const fail = new Int32Array(numNodes);
		const match = Uint8Array.from(terminal);
		for (let k = 1; k < numNodes; k++) {
			const c = byDepth[k];
			const p = parent[c];
			if (p !== 0) {
				let f = fail[p];
				let next = this.next(f, unit[c]);
				while (next < 0 && f !== 0) {
					f = fail[f];
					next = this.next(f, unit[c]);
				}
				fail[c] = next >= 0 ? next : 0;
			}
			match[c] |= match[fail[c]];
		}
		this.fail = fail;
		this.match = match;
	}
	next(node, u) {
		let lo = this.childStart[node];
		let hi = this.childStart[node + 1];
		const units = this.childUnit;
		while (lo < hi) {
			const mid = lo + hi >> 1;
			const m = units[mid];
			if (m === u) return this.childNode[mid];
			if (m < u) lo = mid + 1;
			else hi = mid;
		}
		return -1;
	}
	advance(node, u) {
		for (;;) {
			const next = this.next(node, u);
			if (next >= 0) return next;
			if (node === 0) return 0;
			node = this.fail[node];
		}
	}
	searchUTF16(charSeq, start, end) {
		let node = 0;
		for (let i = start; i < end; i++) {
			node = this.advance(node, charSeq.charCodeAt(i));
			if (this.match[node] === 1) return true;
		}
		return false;
	}
	searchUTF8(bytes, start, end) {
		let node = 0;
		for (let i = start; i < end; i++) {
			node = this.advance(node, bytes[i]);
			if (this.match[node] === 1) return true;
		}
		return false;
	}
};
var Prefilter = class Prefilter {
	static Type = {
		NONE: 0,
		EXACT: 1,
		AND: 2,
		OR: 3
	};
	static MAX_SCANS = 32;
	static MAX_AC_UNITS = 1 << 18;
	constructor(type) {
		this.type = type;
		this.subs = [];
		this.str = "";
		this.bytes = null;
		this.cost = type === Prefilter.Type.EXACT ? 1 : 0;
		this.allExact = false;
		this.ac16 = null;
		this.ac8 = null;
	}
	automaton16() {
		if (this.ac16 === null) {
			const words = this.subs.map((s) => {
				const arr = new Array(s.str.length);
				for (let i = 0; i < s.str.length; i++) arr[i] = s.str.charCodeAt(i);
				return arr;
			});
			this.ac16 = new AhoCorasick(words, 65536);
		}
		return this.ac16;
	}
	automaton8() {
		if (this.ac8 === null) this.ac8 = new AhoCorasick(this.subs.map((s) => s.bytes), 256);
		return this.ac8;
	}
	eval(input, pos) {
		switch (this.type) {
			case Prefilter.Type.NONE: return true;
			case Prefilter.Type.EXACT: return input.hasString(this, pos);
			case Prefilter.Type.AND:
				for (let i = 0; i < this.subs.length; i++) if (!this.subs[i].eval(input, pos)) return false;
				return true;
			case Prefilter.Type.OR:
				if (this.allExact) return input.hasAnyString(this, pos);
				for (let i = 0; i < this.subs.length; i++) if (this.subs[i].eval(input, pos)) return true;
				return false;
			default: return true;
		}
	}
};
var PrefilterTree = class PrefilterTree {
	static build(re) {
		if (!re) return new Prefilter(Prefilter.Type.NONE);
		return RegexpWalker.walk(re, PrefilterTree.WALKER);
	}
	static WALKER = {
		leaf: (re) => PrefilterTree.leaf(re),
		enter: (re) => PrefilterTree.enter(re),
		child: (re, state, result) => PrefilterTree.child(re, state, result),
		leave: (re, state) => PrefilterTree.leave(re, state)
	};
	static leaf(re) {
		if (re.op !== Regexp.Op.LITERAL) return new Prefilter(Prefilter.Type.NONE);
		if (re.runes.length === 0 || (re.flags & RE2Flags.FOLD_CASE) !== 0) return new Prefilter(Prefilter.Type.NONE);
		let str = "";
		for (let i = 0; i < re.runes.length; i++) {
			if (Unicode.isUnsearchable(re.runes[i])) return new Prefilter(Prefilter.Type.NONE);
			str += String.fromCodePoint(re.runes[i]);
		}
		const pf = new Prefilter(Prefilter.Type.EXACT);
		pf.str = str;
		pf.bytes = Utils.stringToUtf8ByteArray(pf.str);
		return pf;
	}
	static enter(re) {
		switch (re.op) {
			case Regexp.Op.CAPTURE:
			case Regexp.Op.PLUS: return { sub: null };
			case Regexp.Op.REPEAT:
				if (re.min >= 1) return { sub: null };
				return { result: new Prefilter(Prefilter.Type.NONE) };
			case Regexp.Op.CONCAT: return {
				pf: new Prefilter(Prefilter.Type.AND),
				subs: []
			};
			case Regexp.Op.ALTERNATE: return {
				pf: new Prefilter(Prefilter.Type.OR),
				subs: []
			};
			default: return { result: new Prefilter(Prefilter.Type.NONE) };
		}
	}
	static child(re, state, s) {
		if (state.subs === void 0) {
			state.sub = s;
			return;
		}
		if (state.pf.type === Prefilter.Type.AND) {
			if (s.type === Prefilter.Type.NONE) return;
			if (s.type === Prefilter.Type.AND) {
				for (let j = 0; j < s.subs.length; j++) state.subs.push(s.subs[j]);
				return;
			}
			state.subs.push(s);
			return;
		}
		if (s.type === Prefilter.Type.NONE) {
			state.result = new Prefilter(Prefilter.Type.NONE);
			return;
		}
		if (s.type === Prefilter.Type.OR) {
			for (let j = 0; j < s.subs.length; j++) state.subs.push(s.subs[j]);
			return;
		}
		state.subs.push(s);
	}
	static leave(re, state) {
		if (state.subs === void 0) return state.sub;
		const pf = state.pf;
		const seen = new Set();
		const subs = [];
		for (const sub of state.subs) {
			if (sub.type === Prefilter.Type.EXACT) {
				if (seen.has(sub.str)) continue;
				seen.add(sub.str);
			}
			subs.push(sub);
		}
		if (pf.type === Prefilter.Type.AND) {
			const kept = [];
			let cost = 0;
			for (const sub of subs) {
				if (cost + sub.cost > Prefilter.MAX_SCANS) continue;
				kept.push(sub);
				cost += sub.cost;
			}
			if (kept.length === 0) return new Prefilter(Prefilter.Type.NONE);
			if (kept.length === 1) return kept[0];
			pf.subs = kept;
			pf.cost = cost;
			return pf;
		}
		if (subs.length === 0) return new Prefilter(Prefilter.Type.NONE);
		if (subs.length === 1) return subs[0];
		pf.subs = subs;
		let allExact = true;
		let cost = 0;
		let units = 0;
		for (const sub of subs) {
			if (sub.type !== Prefilter.Type.EXACT) allExact = false;
			else units += sub.bytes.length;
			cost += sub.cost;
		}
		if (allExact) {
			if (units > Prefilter.MAX_AC_UNITS) return new Prefilter(Prefilter.Type.NONE);
			pf.allExact = true;
			pf.cost = 1;
			return pf;
		}
		if (cost > Prefilter.MAX_SCANS) return new Prefilter(Prefilter.Type.NONE);
		pf.cost = cost;
		return pf;
	}
};
var PatchList = class {
	constructor(head = 0, tail = 0) {
		this.head = head;
		this.tail = tail;
	}
};
var Prog = class {
	constructor() {
		this.inst = [];
		this.start = 0;
		this.numCap = 2;
		this.lbStarts = [];
		this.numLb = 0;
		this.lbInst = null;
	}
	getInst(pc) {
		return this.inst[pc];
	}
	numInst() {
		return this.inst.length;
	}
	addInst(op) {
		this.inst.push(new Inst(op));
	}
	markLookbehindInsts() {
		const lbInst = new Uint8Array(this.inst.length);
		const pending = this.lbStarts.slice();
		while (pending.length > 0) {
			const pc = pending.pop();
			if (pc === 0 || lbInst[pc] === 1) continue;
			lbInst[pc] = 1;
			const i = this.inst[pc];
			switch (i.op) {
				case Inst.ALT:
				case Inst.ALT_MATCH:
					pending.push(i.out, i.arg);
					break;
				case Inst.MATCH:
				case Inst.FAIL: break;
				default: pending.push(i.out);
			}
		}
		this.lbInst = lbInst;
	}
	skipNop(pc) {
		let i = this.inst[pc];
		while (i.op === Inst.NOP || i.op === Inst.CAPTURE) {
			i = this.inst[pc];
			pc = i.out;
		}
		return i;
	}
	prefix() {
		let prefix = "";
		let i = this.skipNop(this.start);
		if (!Inst.isRuneOp(i.op) || i.runes.length !== 1) return [i.op === Inst.MATCH, prefix];
		while (Inst.isRuneOp(i.op) && i.runes.length === 1 && (i.arg & RE2Flags.FOLD_CASE) === 0 && !Unicode.isUnsearchable(i.runes[0])) {
			prefix += String.fromCodePoint(i.runes[0]);
			i = this.skipNop(i.out);
		}
		return [i.op === Inst.MATCH, prefix];
	}
	startCond() {
		let flag = 0;
		let pc = this.start;
		loop: for (;;) {
			const i = this.inst[pc];
			switch (i.op) {
				case Inst.EMPTY_WIDTH:
					flag |= i.arg;
					break;
				case Inst.FAIL: return -1;
				case Inst.CAPTURE:
				case Inst.NOP: break;
				default: break loop;
			}
			pc = i.out;
		}
		return flag;
	}
	patch(l, val) {
		let head = l.head;
		while (head !== 0) {
			const i = this.inst[head >> 1];
			if ((head & 1) === 0) {
				head = i.out;
				i.out = val;
			} else {
				head = i.arg;
				i.arg = val;
			}
		}
	}
	append(l1, l2) {
		if (l1.head === 0) return l2;
		if (l2.head === 0) return l1;
		const i = this.inst[l1.tail >> 1];
		if ((l1.tail & 1) === 0) i.out = l2.head;
		else i.arg = l2.head;
		return new PatchList(l1.head, l2.tail);
	}
	toString() {
		let out = "";
		for (let pc = 0; pc < this.inst.length; pc++) {
			const len = out.length;
			out += pc;
			if (pc === this.start) out += "*";
			out += "        ".substring(out.length - len);
			out += this.inst[pc];
			out += "\n";
		}
		return out;
	}
};
var CharGroup = class {
	constructor(sign, cls) {
		this.sign = sign;
		this.cls = cls;
	}
};
const code1 = [48, 57];
const code2 = [
	9,
	10,
	12,
	13,
	32,
	32
];
const code3 = [
	48,
	57,
	65,
	90,
	95,
	95,
	97,
	122
];
const PERL_GROUPS = new Map([
	["\\d", new CharGroup(1, code1)],
	["\\D", new CharGroup(-1, code1)],
	["\\s", new CharGroup(1, code2)],
	["\\S", new CharGroup(-1, code2)],
	["\\w", new CharGroup(1, code3)],
	["\\W", new CharGroup(-1, code3)]
]);
const code4 = [
	48,
	57,
	65,
	90,
	97,
	122
];
const code5 = [
	65,
	90,
	97,
	122
];
const code6 = [0, 127];
const code7 = [
	9,
	9,
	32,
	32
];
const code8 = [
	0,
	31,
	127,
	127
];
const code9 = [48, 57];
const code10 = [33, 126];
const code11 = [97, 122];
const code12 = [32, 126];
const code13 = [
	33,
	47,
	58,
	64,
	91,
	96,
	123,
	126
];
const code14 = [
	9,
	13,
	32,
	32
];
const code15 = [65, 90];
const code16 = [
	48,
	57,
	65,
	90,
	95,
	95,
	97,
	122
];
const code17 = [
	48,
	57,
	65,
	70,
	97,
	102
];
const POSIX_GROUPS = new Map([
	["[:alnum:]", new CharGroup(1, code4)],
	["[:^alnum:]", new CharGroup(-1, code4)],
	["[:alpha:]", new CharGroup(1, code5)],
	["[:^alpha:]", new CharGroup(-1, code5)],
	["[:ascii:]", new CharGroup(1, code6)],
	["[:^ascii:]", new CharGroup(-1, code6)],
	["[:blank:]", new CharGroup(1, code7)],
	["[:^blank:]", new CharGroup(-1, code7)],
	["[:cntrl:]", new CharGroup(1, code8)],
	["[:^cntrl:]", new CharGroup(-1, code8)],
	["[:digit:]", new CharGroup(1, code9)],
	["[:^digit:]", new CharGroup(-1, code9)],
	["[:graph:]", new CharGroup(1, code10)],
	["[:^graph:]", new CharGroup(-1, code10)],
	["[:lower:]", new CharGroup(1, code11)],
	["[:^lower:]", new CharGroup(-1, code11)],
	["[:print:]", new CharGroup(1, code12)],
	["[:^print:]", new CharGroup(-1, code12)],
	["[:punct:]", new CharGroup(1, code13)],
	["[:^punct:]", new CharGroup(-1, code13)],
	["[:space:]", new CharGroup(1, code14)],
	["[:^space:]", new CharGroup(-1, code14)],
	["[:upper:]", new CharGroup(1, code15)],
	["[:^upper:]", new CharGroup(-1, code15)],
	["[:word:]", new CharGroup(1, code16)],
	["[:^word:]", new CharGroup(-1, code16)],
	["[:xdigit:]", new CharGroup(1, code17)],
	["[:^xdigit:]", new CharGroup(-1, code17)]
]);
var CharClass = class CharClass {
	static charClassToString(r, len) {
		let result = "[";
		for (let i = 0; i < len; i += 2) {
			if (i > 0) result += " ";
			const lo = r[i];
			const hi = r[i + 1];
			if (lo === hi) result += `0x${lo.toString(16)}`;
			else result += `0x${lo.toString(16)}-0x${hi.toString(16)}`;
		}
		result += "]";
		return result;
	}
	static sortRanges(array, len) {
		const n = len >> 1;
		const order = new Array(n);
		for (let i = 0; i < n; i++) order[i] = i;
		order.sort((a, b) => array[2 * a] - array[2 * b] || array[2 * b + 1] - array[2 * a + 1]);
		const sorted = array.slice(0, len);
		for (let i = 0; i < n; i++) {
			array[2 * i] = sorted[2 * order[i]];
			array[2 * i + 1] = sorted[2 * order[i] + 1];
		}
	}
	constructor(r = Utils.emptyInts()) {
		this.r = r;
		this.len = r.length;
	}
	toArray() {
		if (this.r instanceof Int32Array) return this.len === this.r.length ? this.r : this.r.subarray(0, this.len);
		return new Int32Array(this.len === this.r.length ? this.r : this.r.slice(0, this.len));
	}
	toGrowableArray() {
		if (Array.isArray(this.r)) {
			this.r.length = this.len;
			return this.r;
		}
		return Array.from(this.r.subarray(0, this.len));
	}
	cleanClass() {
		if (this.len < 4) return this;
		CharClass.sortRanges(this.r, this.len);
		let w = 2;
		for (let i = 2; i < this.len; i += 2) {
			const lo = this.r[i];
			const hi = this.r[i + 1];
			if (lo <= this.r[w - 1] + 1) {
				if (hi > this.r[w - 1]) this.r[w - 1] = hi;
				continue;
			}
			this.r[w] = lo;
			this.r[w + 1] = hi;
			w += 2;
		}
		this.len = w;
		return this;
	}
	appendLiteral(x, flags) {
		return (flags & RE2Flags.FOLD_CASE) !== 0 ? this.appendFoldedRange(x, x) : this.appendRange(x, x);
	}
	appendRange(lo, hi) {
		if (this.len > 0) {
			for (let i = 2; i <= 4; i += 2) if (this.len >= i) {
				const rlo = this.r[this.len - i];
				const rhi = this.r[this.len - i + 1];
				if (lo <= rhi + 1 && rlo <= hi + 1) {
					if (lo < rlo) this.r[this.len - i] = lo;
					if (hi > rhi) this.r[this.len - i + 1] = hi;
					return this;
				}
			}
		}
		this.r[this.len++] = lo;
		this.r[this.len++] = hi;
		return this;
	}
	appendFoldedRange(lo, hi) {
		if (lo <= Unicode.MIN_FOLD && hi >= Unicode.MAX_FOLD) return this.appendRange(lo, hi);
		if (hi < Unicode.MIN_FOLD || lo > Unicode.MAX_FOLD) return this.appendRange(lo, hi);
		if (lo < Unicode.MIN_FOLD) {
			this.appendRange(lo, Unicode.MIN_FOLD - 1);
			lo = Unicode.MIN_FOLD;
		}
		if (hi > Unicode.MAX_FOLD) {
			this.appendRange(Unicode.MAX_FOLD + 1, hi);
			hi = Unicode.MAX_FOLD;
		}
		for (let c = lo; c <= hi; c++) {
			this.appendRange(c, c);
			for (let f = Unicode.simpleFold(c); f !== c; f = Unicode.simpleFold(f)) this.appendRange(f, f);
		}
		return this;
	}
	appendClass(x) {
		for (let i = 0; i < x.length; i += 2) this.appendRange(x[i], x[i + 1]);
		return this;
	}
	appendFoldedClass(x) {
		for (let i = 0; i < x.length; i += 2) this.appendFoldedRange(x[i], x[i + 1]);
		return this;
	}
	appendNegatedClass(x) {
		let nextLo = 0;
		for (let i = 0; i < x.length; i += 2) {
			const lo = x[i];
			const hi = x[i + 1];
			if (nextLo <= lo - 1) this.appendRange(nextLo, lo - 1);
			nextLo = hi + 1;
		}
		if (nextLo <= Unicode.MAX_RUNE) this.appendRange(nextLo, Unicode.MAX_RUNE);
		return this;
	}
	appendTable(table) {
		for (let i = 0; i < table.length; ++i) {
			const lo = table.getLo(i);
			const hi = table.getHi(i);
			const stride = table.getStride(i);
			if (stride === 1) {
				this.appendRange(lo, hi);
				continue;
			}
			for (let c = lo; c <= hi; c += stride) this.appendRange(c, c);
		}
		return this;
	}
	appendNegatedTable(table) {
		let nextLo = 0;
		for (let i = 0; i < table.length; ++i) {
			const lo = table.getLo(i);
			const hi = table.getHi(i);
			const stride = table.getStride(i);
			if (stride === 1) {
				if (nextLo <= lo - 1) this.appendRange(nextLo, lo - 1);
				nextLo = hi + 1;
				continue;
			}
			for (let c = lo; c <= hi; c += stride) {
				if (nextLo <= c - 1) this.appendRange(nextLo, c - 1);
				nextLo = c + 1;
			}
		}
		if (nextLo <= Unicode.MAX_RUNE) this.appendRange(nextLo, Unicode.MAX_RUNE);
		return this;
	}
	appendTableWithSign(table, sign) {
		return sign < 0 ? this.appendNegatedTable(table) : this.appendTable(table);
	}
	negateClass() {
		let nextLo = 0;
		let w = 0;
		for (let i = 0; i < this.len; i += 2) {
			const lo = this.r[i];
			const hi = this.r[i + 1];
			if (nextLo <= lo - 1) {
				this.r[w] = nextLo;
				this.r[w + 1] = lo - 1;
				w += 2;
			}
			nextLo = hi + 1;
		}
		this.len = w;
		if (nextLo <= Unicode.MAX_RUNE) {
			this.r[this.len++] = nextLo;
			this.r[this.len++] = Unicode.MAX_RUNE;
		}
		return this;
	}
	appendClassWithSign(x, sign) {
		return sign < 0 ? this.appendNegatedClass(x) : this.appendClass(x);
	}
	appendGroup(g, foldCase) {
		let cls = g.cls;
		if (foldCase) cls = new CharClass().appendFoldedClass(cls).cleanClass().toArray();
		return this.appendClassWithSign(cls, g.sign);
	}
	toString() {
		return CharClass.charClassToString(this.r, this.len);
	}
};
var StringIterator = class {
	constructor(str) {
		this.str = str;
		this.position = 0;
	}
	pos() {
		return this.position;
	}
	rewindTo(pos) {
		this.position = pos;
	}
	more() {
		return this.position < this.str.length;
	}
	peek() {
		return this.str.codePointAt(this.position);
	}
	skip(n) {
		this.position += n;
	}
	skipString(s) {
		this.position += s.length;
	}
	pop() {
		const r = this.str.codePointAt(this.position);
		this.position += Utils.charCount(r);
		return r;
	}
	lookingAt(s) {
		return this.str.startsWith(s, this.position);
	}
	rest() {
		return this.str.substring(this.position);
	}
	from(beforePos) {
		return this.str.substring(beforePos, this.position);
	}
	toString() {
		return this.rest();
	}
};
var Parser = class Parser {
	static ERR_INTERNAL_ERROR = "regexp/syntax: internal error";
	static ERR_INVALID_CHAR_RANGE = "invalid character class range";
	static ERR_INVALID_ESCAPE = "invalid escape sequence";
	static ERR_INVALID_NAMED_CAPTURE = "invalid named capture";
	static ERR_INVALID_PERL_OP = "invalid or unsupported Perl syntax";
	static ERR_INVALID_REPEAT_OP = "invalid nested repetition operator";
	static ERR_INVALID_REPEAT_SIZE = "invalid repeat count";
	static ERR_MISSING_BRACKET = "missing closing ]";
	static ERR_MISSING_PAREN = "missing closing )";
	static ERR_MISSING_REPEAT_ARGUMENT = "missing argument to repetition operator";
	static ERR_TRAILING_BACKSLASH = "trailing backslash at end of expression";
	static ERR_DUPLICATE_NAMED_CAPTURE = "duplicate capture group name";
	static ERR_UNEXPECTED_PAREN = "unexpected )";
	static ERR_NESTING_DEPTH = "expression nests too deeply";
	static ERR_LARGE = "expression too large";
	static ERR_INVALID_CAPTURE_IN_LOOKBEHIND = "invalid capture in lookbehind";
	static MAX_HEIGHT = 1e3;
	static MAX_GROUP_DEPTH = 250;
	static MAX_SIZE = 1398101;
	static MAX_RUNES = 33554432;
	static ANY_TABLE = new UnicodeRangeTable(new Uint32Array([
		0,
		Unicode.MAX_RUNE,
		1
	]));
	static ASCII_TABLE = new UnicodeRangeTable(new Uint32Array([
		0,
		127,
		1
	]));
	static ASCII_FOLD_TABLE = new UnicodeRangeTable(new Uint32Array([
		0,
		127,
		1,
		383,
		383,
		1,
		8490,
		8490,
		1
	]));
	static unicodeTable(name) {
		if (name === "Any") return {
			tab: Parser.ANY_TABLE,
			fold: Parser.ANY_TABLE,
			sign: 1
		};
		if (name === "Ascii") return {
			tab: Parser.ASCII_TABLE,
			fold: Parser.ASCII_FOLD_TABLE,
			sign: 1
		};
		if (name === "Assigned") return {
			tab: UnicodeTables.CATEGORIES.get("Cn"),
			fold: UnicodeTables.CATEGORIES.get("Cn"),
			sign: -1
		};
		if (name === "Lc") return {
			tab: UnicodeTables.CATEGORIES.get("LC"),
			fold: UnicodeTables.FOLD_CATEGORIES.get("LC"),
			sign: 1
		};
		if (UnicodeTables.CATEGORIES.has(name)) return {
			tab: UnicodeTables.CATEGORIES.get(name),
			fold: UnicodeTables.FOLD_CATEGORIES.get(name),
			sign: 1
		};
		if (UnicodeTables.SCRIPTS.has(name)) return {
			tab: UnicodeTables.SCRIPTS.get(name),
			fold: UnicodeTables.FOLD_SCRIPT.get(name),
			sign: 1
		};
		return null;
	}
	static minFoldRune(r) {
		if (r < Unicode.MIN_FOLD || r > Unicode.MAX_FOLD) return r;
		let min = r;
		const r0 = r;
		for (r = Unicode.simpleFold(r); r !== r0; r = Unicode.simpleFold(r)) if (min > r) min = r;
		return min;
	}
	static leadingRegexp(re) {
		if (re.op === Regexp.Op.EMPTY_MATCH) return null;
		if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) {
			const sub = re.subs[0];
			if (sub.op === Regexp.Op.EMPTY_MATCH) return null;
			return sub;
		}
		return re;
	}
	static literalRegexp(s, flags) {
		const re = new Regexp(Regexp.Op.LITERAL);
		re.flags = flags;
		re.runes = Utils.stringToRunes(s);
		return re;
	}
	static parse(pattern, flags) {
		return new Parser(pattern, flags).parseInternal();
	}
	static parseRepeat(t) {
		const start = t.pos();
		if (!t.more() || !t.lookingAt("{")) return -1;
		t.skip(1);
		const min = Parser.parseInt(t);
		if (min === -1) return -1;
		if (!t.more()) return -1;
		let max;
		if (!t.lookingAt(",")) max = min;
		else {
			t.skip(1);
			if (!t.more()) return -1;
			if (t.lookingAt("}")) max = -1;
			else if ((max = Parser.parseInt(t)) === -1) return -1;
		}
		if (!t.more() || !t.lookingAt("}")) return -1;
		t.skip(1);
		if (min < 0 || min > 1e3 || max === -2 || max > 1e3 || max >= 0 && min > max) throw new RE2JSSyntaxException(Parser.ERR_INVALID_REPEAT_SIZE, t.from(start));
		return min << 16 | max & Unicode.MAX_BMP;
	}
	static isValidCaptureName(name) {
		if (name.length === 0) return false;
		for (let i = 0; i < name.length; i++) {
			const c = name.codePointAt(i);
			if (c !== Codepoint.CODES["_"] && !Utils.isalnum(c)) return false;
		}
		return true;
	}
	static parseInt(t) {
		const start = t.pos();
		while (t.more() && t.peek() >= Codepoint.CODES["0"] && t.peek() <= Codepoint.CODES["9"]) t.skip(1);
		const n = t.from(start);
		if (n.length === 0 || n.length > 1 && n.codePointAt(0) === Codepoint.CODES["0"]) return -1;
		if (n.length > 8) return -2;
		return parseInt(n, 10);
	}
	static isCharClass(re) {
		return re.op === Regexp.Op.LITERAL && re.runes.length === 1 || re.op === Regexp.Op.CHAR_CLASS || re.op === Regexp.Op.ANY_CHAR_NOT_NL || re.op === Regexp.Op.ANY_CHAR;
	}
	static matchRune(re, r) {
		switch (re.op) {
			case Regexp.Op.LITERAL: return re.runes.length === 1 && re.runes[0] === r;
			case Regexp.Op.CHAR_CLASS:
				for (let i = 0; i < re.runes.length; i += 2) if (re.runes[i] <= r && r <= re.runes[i + 1]) return true;
				return false;
			case Regexp.Op.ANY_CHAR_NOT_NL: return r !== Codepoint.CODES["\n"];
			case Regexp.Op.ANY_CHAR: return true;
		}
		return false;
	}
	static mergeCharClass(dst, src) {
		switch (dst.op) {
			case Regexp.Op.ANY_CHAR: break;
			case Regexp.Op.ANY_CHAR_NOT_NL:
				if (Parser.matchRune(src, Codepoint.CODES["\n"])) dst.op = Regexp.Op.ANY_CHAR;
				break;
			case Regexp.Op.CHAR_CLASS: {
				const cc = new CharClass(Array.isArray(dst.runes) ? dst.runes : Array.from(dst.runes));
				if (src.op === Regexp.Op.LITERAL) cc.appendLiteral(src.runes[0], src.flags);
				else cc.appendClass(src.runes);
				dst.runes = cc.toGrowableArray();
				break;
			}
			case Regexp.Op.LITERAL:
				if (src.runes[0] === dst.runes[0] && src.flags === dst.flags) break;
				dst.op = Regexp.Op.CHAR_CLASS;
				dst.runes = new CharClass().appendLiteral(dst.runes[0], dst.flags).appendLiteral(src.runes[0], src.flags).toGrowableArray();
		}
	}
	static parseEscape(t) {
		const startPos = t.pos();
		t.skip(1);
		if (!t.more()) throw new RE2JSSyntaxException(Parser.ERR_TRAILING_BACKSLASH);
		let c = t.pop();
		bigswitch: switch (c) {
			case Codepoint.CODES["1"]:
			case Codepoint.CODES["2"]:
			case Codepoint.CODES["3"]:
			case Codepoint.CODES["4"]:
			case Codepoint.CODES["5"]:
			case Codepoint.CODES["6"]:
			case Codepoint.CODES["7"]: if (!t.more() || t.peek() < Codepoint.CODES["0"] || t.peek() > Codepoint.CODES["7"]) break;
			case Codepoint.CODES["0"]: {
				let r = c - Codepoint.CODES["0"];
				for (let i = 1; i < 3; i++) {
					if (!t.more() || t.peek() < Codepoint.CODES["0"] || t.peek() > Codepoint.CODES["7"]) break;
					r = r * 8 + t.peek() - Codepoint.CODES["0"];
					t.skip(1);
				}
				return r;
			}
			case Codepoint.CODES["x"]: {
				if (!t.more()) break;
				c = t.pop();
				if (c === Codepoint.CODES["{"]) {
					let nhex = 0;
					let r = 0;
					while (true) {
						if (!t.more()) break bigswitch;
						c = t.pop();
						if (c === Codepoint.CODES["}"]) break;
						const v = Utils.unhex(c);
						if (v < 0) break bigswitch;
						r = r * 16 + v;
						if (r > Unicode.MAX_RUNE) break bigswitch;
						nhex++;
					}
					if (nhex === 0) break bigswitch;
					return r;
				}
				const x = Utils.unhex(c);
				if (!t.more()) break;
				c = t.pop();
				const y = Utils.unhex(c);
				if (x < 0 || y < 0) break;
				return x * 16 + y;
			}
			case Codepoint.CODES["a"]: return Codepoint.CODES["\x07"];
			case Codepoint.CODES["f"]: return Codepoint.CODES["\f"];
			case Codepoint.CODES["n"]: return Codepoint.CODES["\n"];
			case Codepoint.CODES["r"]: return Codepoint.CODES["\r"];
			case Codepoint.CODES["t"]: return Codepoint.CODES["	"];
			case Codepoint.CODES["v"]: return Codepoint.CODES["\v"];
			default: if (c <= Unicode.MAX_ASCII && !Utils.isalnum(c)) return c;
		}
		throw new RE2JSSyntaxException(Parser.ERR_INVALID_ESCAPE, t.from(startPos));
	}
	static parseClassChar(t, wholeClassPos) {
		if (!t.more()) throw new RE2JSSyntaxException(Parser.ERR_MISSING_BRACKET, t.from(wholeClassPos));
		if (t.lookingAt("\\")) return Parser.parseEscape(t);
		return t.pop();
	}
	static hasCapture(re) {
		if (re === null) return false;
		const stack = [re];
		while (stack.length > 0) {
			const cur = stack.pop();
			if (cur.op === Regexp.Op.CAPTURE) return true;
			for (let i = 0; i < cur.subs.length; i++) stack.push(cur.subs[i]);
		}
		return false;
	}
	constructor(wholeRegexp, flags = 0) {
		this.wholeRegexp = wholeRegexp;
		this.flags = flags;
		this.numCap = 0;
		this.namedGroups = Object.create(null);
		this.stack = [];
		this.free = null;
		this.numRegexp = 0;
		this.numRunes = 0;
		this.repeats = 0;
		this.height = null;
		this.size = null;
		this.nlb = 0;
		this.groupDepth = 0;
	}
	newRegexp(op) {
		let re = this.free;
		if (re !== null && re.subs !== null && re.subs.length > 0) {
			this.free = re.subs[0];
			re.reinit();
			re.op = op;
		} else {
			re = new Regexp(op);
			this.numRegexp += 1;
		}
		return re;
	}
	forget(re) {
		if (this.height !== null) this.height.delete(re);
		if (this.size !== null) this.size.delete(re);
	}
	reuse(re) {
		this.forget(re);
		if (re.subs !== null && re.subs.length > 0) re.subs[0] = this.free;
		this.free = re;
	}
	checkLimits(re) {
		if (this.numRunes > Parser.MAX_RUNES) throw new RE2JSSyntaxException(Parser.ERR_LARGE);
		this.checkSize(re);
		this.checkHeight(re);
	}
	forgetLimits(re) {
		this.tracksSize(re);
		this.tracksHeight();
		this.forget(re);
	}
	checkSize(re) {
		if (this.tracksSize(re) && this.calcSize(re) > Parser.MAX_SIZE) throw new RE2JSSyntaxException(Parser.ERR_LARGE);
	}
	tracksSize(re) {
		if (this.size === null) {
			if (this.repeats === 0) this.repeats = 1;
			if (re.op === Regexp.Op.REPEAT) {
				let n = re.max;
				if (n === -1) n = re.min;
				if (n <= 0) n = 1;
				if (n > Math.floor(Parser.MAX_SIZE / this.repeats)) this.repeats = Parser.MAX_SIZE;
				else this.repeats *= n;
			}
			if (this.numRegexp < Math.floor(Parser.MAX_SIZE / this.repeats)) return false;
			this.size = new Map();
			for (let reEx of this.stack) this.checkSize(reEx);
		}
		return true;
	}
	calcSize(re) {
		if (this.size === null) this.size = new Map();
		else if (this.size.has(re)) return this.size.get(re);
		const sizes = this.size;
		const stack = [re];
		while (stack.length > 0) {
			const cur = stack[stack.length - 1];
			const subs = cur.subs;
			let pending = false;
			for (let i = 0; i < subs.length; i++) if (!sizes.has(subs[i])) {
				stack.push(subs[i]);
				pending = true;
			}
			if (pending) continue;
			stack.pop();
			sizes.set(cur, Parser.sizeOf(cur, sizes));
		}
		return sizes.get(re);
	}
	static sizeOf(re, sizes) {
		let size = 0;
		switch (re.op) {
			case Regexp.Op.LITERAL:
				size = re.runes.length;
				break;
			case Regexp.Op.PLB:
			case Regexp.Op.NLB:
				size = 4 + sizes.get(re.subs[0]);
				break;
			case Regexp.Op.CAPTURE:
			case Regexp.Op.STAR:
				size = 2 + sizes.get(re.subs[0]);
				break;
			case Regexp.Op.PLUS:
			case Regexp.Op.QUEST:
				size = 1 + sizes.get(re.subs[0]);
				break;
			case Regexp.Op.CONCAT:
				for (let i = 0; i < re.subs.length; i++) size = size + sizes.get(re.subs[i]);
				break;
			case Regexp.Op.ALTERNATE:
				for (let i = 0; i < re.subs.length; i++) size = size + sizes.get(re.subs[i]);
				if (re.subs.length > 1) size = size + re.subs.length - 1;
				break;
			case Regexp.Op.REPEAT: {
				const sub = sizes.get(re.subs[0]);
				if (re.max === -1) {
					if (re.min === 0) size = 2 + sub;
					else size = 1 + re.min * sub;
					break;
				}
				size = re.max * sub + (re.max - re.min);
				break;
			}
		}
		return Math.max(1, size);
	}
	checkHeight(re) {
		if (this.tracksHeight() && this.calcHeight(re) > Parser.MAX_HEIGHT) throw new RE2JSSyntaxException(Parser.ERR_NESTING_DEPTH);
	}
	tracksHeight() {
		if (this.numRegexp < Parser.MAX_HEIGHT) return false;
		if (this.height === null) {
			this.height = new Map();
			for (let reEx of this.stack) this.checkHeight(reEx);
		}
		return true;
	}
	calcHeight(re) {
		if (this.height === null) this.height = new Map();
		else if (this.height.has(re)) return this.height.get(re);
		const heights = this.height;
		const stack = [re];
		while (stack.length > 0) {
			const cur = stack[stack.length - 1];
			const subs = cur.subs;
			let h = 1;
			let pending = false;
			for (let i = 0; i < subs.length; i++) {
				const hsub = heights.get(subs[i]);
				if (hsub === void 0) {
					stack.push(subs[i]);
					pending = true;
				} else if (h < 1 + hsub) h = 1 + hsub;
			}
			if (pending) continue;
			stack.pop();
			heights.set(cur, h);
		}
		return heights.get(re);
	}
	pop() {
		return this.stack.pop();
	}
	popToPseudo() {
		const n = this.stack.length;
		let i = n;
		while (i > 0 && !Regexp.isPseudoOp(this.stack[i - 1].op)) i--;
		return this.stack.splice(i, n - i);
	}
	push(re) {
		this.numRunes += re.runes.length;
		return this.repush(re);
	}
	repush(re) {
		if (re.op === Regexp.Op.CHAR_CLASS && re.runes.length === 2 && re.runes[0] === re.runes[1]) {
			if (this.maybeConcat(re.runes[0], this.flags & ~RE2Flags.FOLD_CASE)) return null;
			re.op = Regexp.Op.LITERAL;
			re.runes = [re.runes[0]];
			re.flags = this.flags & ~RE2Flags.FOLD_CASE;
		} else if (re.op === Regexp.Op.CHAR_CLASS && re.runes.length === 4 && re.runes[0] === re.runes[1] && re.runes[2] === re.runes[3] && Unicode.simpleFold(re.runes[0]) === re.runes[2] && Unicode.simpleFold(re.runes[2]) === re.runes[0] || re.op === Regexp.Op.CHAR_CLASS && re.runes.length === 2 && re.runes[0] + 1 === re.runes[1] && Unicode.simpleFold(re.runes[0]) === re.runes[1] && Unicode.simpleFold(re.runes[1]) === re.runes[0]) {
			if (this.maybeConcat(re.runes[0], this.flags | RE2Flags.FOLD_CASE)) return null;
			re.op = Regexp.Op.LITERAL;
			re.runes = [re.runes[0]];
			re.flags = this.flags | RE2Flags.FOLD_CASE;
		} else this.maybeConcat(-1, 0);
		this.stack.push(re);
		this.checkLimits(re);
		return re;
	}
	maybeConcat(r, flags) {
		const n = this.stack.length;
		if (n < 2) return false;
		const re1 = this.stack[n - 1];
		const re2 = this.stack[n - 2];
		if (re1.op !== Regexp.Op.LITERAL || re2.op !== Regexp.Op.LITERAL || (re1.flags & RE2Flags.FOLD_CASE) !== (re2.flags & RE2Flags.FOLD_CASE)) return false;
		if (!Array.isArray(re2.runes)) re2.runes = Array.from(re2.runes);
		for (let i = 0; i < re1.runes.length; i++) re2.runes.push(re1.runes[i]);
		this.forget(re2);
		if (r >= 0) {
			re1.runes = [r];
			re1.flags = flags;
			this.forget(re1);
			return true;
		}
		this.pop();
		this.reuse(re1);
		return false;
	}
	newLiteral(r, flags) {
		const re = this.newRegexp(Regexp.Op.LITERAL);
		re.flags = flags;
		if ((flags & RE2Flags.FOLD_CASE) !== 0) r = Parser.minFoldRune(r);
		re.runes = [r];
		return re;
	}
	literal(r) {
		this.push(this.newLiteral(r, this.flags));
	}
	op(op) {
		const re = this.newRegexp(op);
		re.flags = this.flags;
		return this.push(re);
	}
	leftParen() {
		if (this.groupDepth >= Parser.MAX_GROUP_DEPTH) throw new RE2JSSyntaxException(Parser.ERR_NESTING_DEPTH);
		this.groupDepth++;
		return this.op(Regexp.Op.LEFT_PAREN);
	}
	repeat(op, min, max, beforePos, t, lastRepeatPos) {
		let flags = this.flags;
		if ((flags & RE2Flags.PERL_X) !== 0) {
			if (t.more() && t.lookingAt("?")) {
				t.skip(1);
				flags ^= RE2Flags.NON_GREEDY;
			}
			if (lastRepeatPos !== -1) throw new RE2JSSyntaxException(Parser.ERR_INVALID_REPEAT_OP, t.from(lastRepeatPos));
		}
		const n = this.stack.length;
		if (n === 0) throw new RE2JSSyntaxException(Parser.ERR_MISSING_REPEAT_ARGUMENT, t.from(beforePos));
		const sub = this.stack[n - 1];
		if (Regexp.isPseudoOp(sub.op)) throw new RE2JSSyntaxException(Parser.ERR_MISSING_REPEAT_ARGUMENT, t.from(beforePos));
		const re = this.newRegexp(op);
		re.min = min;
		re.max = max;
		re.flags = flags;
		re.subs = [sub];
		this.stack[n - 1] = re;
		this.checkLimits(re);
		if (op === Regexp.Op.REPEAT && (min >= 2 || max >= 2) && !this.repeatIsValid(re, 1e3)) throw new RE2JSSyntaxException(Parser.ERR_INVALID_REPEAT_SIZE, t.from(beforePos));
	}
	repeatIsValid(re, n) {
		const stack = [re];
		const limits = [n];
		while (stack.length > 0) {
			const cur = stack.pop();
			let limit = limits.pop();
			if (cur.op === Regexp.Op.REPEAT) {
				let m = cur.max;
				if (m === 0) continue;
				if (m < 0) m = cur.min;
				if (m > limit) return false;
				if (m > 0) limit = Math.trunc(limit / m);
			}
			for (let i = 0; i < cur.subs.length; i++) {
				stack.push(cur.subs[i]);
				limits.push(limit);
			}
		}
		return true;
	}
	concat() {
		this.maybeConcat(-1, 0);
		const subs = this.popToPseudo();
		if (subs.length === 0) return this.push(this.newRegexp(Regexp.Op.EMPTY_MATCH));
		return this.repush(this.collapse(subs, Regexp.Op.CONCAT));
	}
	alternate() {
		const subs = this.popToPseudo();
		if (subs.length > 0) this.cleanAlt(subs[subs.length - 1]);
		if (subs.length === 0) return this.push(this.newRegexp(Regexp.Op.NO_MATCH));
		return this.repush(this.collapse(subs, Regexp.Op.ALTERNATE));
	}
	cleanAlt(re) {
		if (re.op === Regexp.Op.CHAR_CLASS) {
			re.runes = new CharClass(Array.from(re.runes)).cleanClass().toArray();
			if (re.runes.length === 2 && re.runes[0] === 0 && re.runes[1] === Unicode.MAX_RUNE) {
				re.runes = new Int32Array(0);
				re.op = Regexp.Op.ANY_CHAR;
			} else if (re.runes.length === 4 && re.runes[0] === 0 && re.runes[1] === Codepoint.CODES["\n"] - 1 && re.runes[2] === Codepoint.CODES["\n"] + 1 && re.runes[3] === Unicode.MAX_RUNE) {
				re.runes = new Int32Array(0);
				re.op = Regexp.Op.ANY_CHAR_NOT_NL;
			}
		}
	}
	collapse(subs, op) {
		if (subs.length === 1) return subs[0];
		const re = this.hoist(subs, op);
		if (op === Regexp.Op.ALTERNATE) return this.alternation(re, this.factor(re.subs));
		return re;
	}
	hoist(subs, op) {
		const sized = op === Regexp.Op.CONCAT && this.size !== null;
		const leveled = op === Regexp.Op.CONCAT && this.height !== null;
		let size = 0;
		let height = 0;
		let len = 0;
		for (let sub of subs) len += sub.op === op ? sub.subs.length : 1;
		let newsubs = new Array(len).fill(null);
		let i = 0;
		for (let sub of subs) if (sub.op === op) {
			if (sub.subs.length > 0) {
				if (sized) size += this.calcSize(sub);
				if (leveled) height = Math.max(height, this.calcHeight(sub) - 1);
			}
			for (let j = 0; j < sub.subs.length; j++) newsubs[i++] = sub.subs[j];
			this.reuse(sub);
		} else {
			if (sized) size += this.calcSize(sub);
			if (leveled) height = Math.max(height, this.calcHeight(sub));
			newsubs[i++] = sub;
		}
		const re = this.newRegexp(op);
		re.subs = newsubs;
		if (sized) this.size.set(re, Math.max(1, size));
		if (leveled) this.height.set(re, 1 + height);
		return re;
	}
	alternation(re, subs) {
		re.subs = subs;
		if (re.subs.length === 1) {
			const old = re;
			re = re.subs[0];
			this.reuse(old);
		}
		return re;
	}
	factor(array) {
		if (array.length < 2) return array;
		const stack = [];
		let frame = Parser.factorFrame(array, null);
		for (;;) {
			const suffixes = frame.round === 1 ? this.factorRound1(frame) : this.factorRound2(frame);
			if (suffixes !== null) {
				stack.push(frame);
				if (stack.length >= Parser.MAX_HEIGHT) throw new RE2JSSyntaxException(Parser.ERR_NESTING_DEPTH);
				const alt = this.hoist(suffixes, Regexp.Op.ALTERNATE);
				frame = Parser.factorFrame(alt.subs, alt);
				continue;
			}
			if (frame.round === 1) {
				frame.round = 2;
				frame.lensub = frame.lenout;
				frame.lenout = 0;
				frame.start = 0;
				frame.i = 0;
				continue;
			}
			let lensub = this.factorRound3(frame.array, frame.lenout);
			lensub = Parser.factorRound4(frame.array, lensub);
			const out = frame.array.slice(0, lensub);
			if (stack.length === 0) return out;
			const suffix = this.alternation(frame.alt, out);
			frame = stack.pop();
			const re = this.newRegexp(Regexp.Op.CONCAT);
			re.subs = [frame.prefix, suffix];
			frame.prefix = null;
			frame.array[frame.lenout++] = re;
		}
	}
	static factorFrame(array, alt) {
		return {
			array,
			alt,
			round: 1,
			lensub: array.length,
			lenout: 0,
			i: 0,
			start: 0,
			str: null,
			strlen: 0,
			strflags: 0,
			first: null,
			prefix: null
		};
	}
	factorRound1(f) {
		const array = f.array;
		for (; f.i <= f.lensub; f.i++) {
			const i = f.i;
			let istr = null;
			let istrlen = 0;
			let iflags = 0;
			if (i < f.lensub) {
				let re = array[i];
				if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) re = re.subs[0];
				if (re.op === Regexp.Op.LITERAL) {
					istr = re.runes;
					istrlen = re.runes.length;
					iflags = re.flags & RE2Flags.FOLD_CASE;
				}
				if (iflags === f.strflags) {
					let same = 0;
					while (same < f.strlen && same < istrlen && f.str[same] === istr[same]) same++;
					if (same > 0) {
						f.strlen = same;
						continue;
					}
				}
			}
			let suffixes = null;
			if (i === f.start) {} else if (i === f.start + 1) array[f.lenout++] = array[f.start];
			else {
				const prefix = this.newRegexp(Regexp.Op.LITERAL);
				prefix.flags = f.strflags;
				prefix.runes = f.str.slice(0, f.strlen);
				for (let j = f.start; j < i; j++) {
					array[j] = this.removeLeadingString(array[j], f.strlen);
					this.forgetLimits(array[j]);
				}
				f.prefix = prefix;
				suffixes = array.slice(f.start, i);
			}
			f.start = i;
			f.str = istr;
			f.strlen = istrlen;
			f.strflags = iflags;
			if (suffixes !== null) {
				f.i++;
				return suffixes;
			}
		}
		return null;
	}
	factorRound2(f) {
		const array = f.array;
		for (; f.i <= f.lensub; f.i++) {
			const i = f.i;
			let ifirst = null;
			if (i < f.lensub) {
				ifirst = Parser.leadingRegexp(array[i]);
				if (f.first !== null && f.first.equals(ifirst) && (Parser.isCharClass(f.first) || f.first.op === Regexp.Op.REPEAT && f.first.min === f.first.max && Parser.isCharClass(f.first.subs[0]))) continue;
			}
			let suffixes = null;
			if (i === f.start) {} else if (i === f.start + 1) array[f.lenout++] = array[f.start];
			else {
				for (let j = f.start; j < i; j++) {
					const reuse = j !== f.start;
					array[j] = this.removeLeadingRegexp(array[j], reuse);
					this.forgetLimits(array[j]);
				}
				f.prefix = f.first;
				suffixes = array.slice(f.start, i);
			}
			f.start = i;
			f.first = ifirst;
			if (suffixes !== null) {
				f.i++;
				return suffixes;
			}
		}
		return null;
	}
	factorRound3(array, lensub) {
		let start = 0;
		let lenout = 0;
		for (let i = 0; i <= lensub; i++) {
			if (i < lensub && Parser.isCharClass(array[i])) continue;
			if (i === start) {} else if (i === start + 1) array[lenout++] = array[start];
			else {
				let max = start;
				for (let j = start + 1; j < i; j++) {
					const subMax = array[max];
					const subJ = array[j];
					if (subMax.op < subJ.op || subMax.op === subJ.op && (subMax.runes !== null ? subMax.runes.length : 0) < (subJ.runes !== null ? subJ.runes.length : 0)) max = j;
				}
				const tmp = array[start];
				array[start] = array[max];
				array[max] = tmp;
				for (let j = start + 1; j < i; j++) {
					Parser.mergeCharClass(array[start], array[j]);
					this.reuse(array[j]);
				}
				this.cleanAlt(array[start]);
				array[lenout++] = array[start];
			}
			if (i < lensub) array[lenout++] = array[i];
			start = i + 1;
		}
		return lenout;
	}
	static factorRound4(array, lensub) {
		let lenout = 0;
		for (let i = 0; i < lensub; ++i) {
			if (i + 1 < lensub && array[i].op === Regexp.Op.EMPTY_MATCH && array[i + 1].op === Regexp.Op.EMPTY_MATCH) continue;
			array[lenout++] = array[i];
		}
		return lenout;
	}
	removeLeadingString(re, n) {
		if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) {
			const sub = this.removeLeadingString(re.subs[0], n);
			re.subs[0] = sub;
			if (sub.op === Regexp.Op.EMPTY_MATCH) {
				this.reuse(sub);
				switch (re.subs.length) {
					case 0:
					case 1:
						re.op = Regexp.Op.EMPTY_MATCH;
						re.subs = Regexp.emptySubs();
						break;
					case 2: {
						const old = re;
						re = re.subs[1];
						this.reuse(old);
						break;
					}
					default: re.subs = re.subs.slice(1, re.subs.length);
				}
			}
			return re;
		}
		if (re.op === Regexp.Op.LITERAL) {
			if (!(re.runes instanceof Int32Array)) re.runes = new Int32Array(re.runes);
			re.runes = re.runes.subarray(n);
			this.forget(re);
			if (re.runes.length === 0) re.op = Regexp.Op.EMPTY_MATCH;
		}
		return re;
	}
	removeLeadingRegexp(re, reuse) {
		if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) {
			if (reuse) this.reuse(re.subs[0]);
			re.subs = re.subs.slice(1, re.subs.length);
			switch (re.subs.length) {
				case 0:
					re.op = Regexp.Op.EMPTY_MATCH;
					re.subs = Regexp.emptySubs();
					break;
				case 1: {
					const old = re;
					re = re.subs[0];
					this.reuse(old);
					break;
				}
			}
			return re;
		}
		if (reuse) this.reuse(re);
		return this.newRegexp(Regexp.Op.EMPTY_MATCH);
	}
	parseInternal() {
		if ((this.flags & RE2Flags.LITERAL) !== 0) return Parser.literalRegexp(this.wholeRegexp, this.flags);
		let lastRepeatPos = -1;
		let min = -1;
		let max = -1;
		const t = new StringIterator(this.wholeRegexp);
		while (t.more()) {
			let repeatPos = -1;
			bigswitch: switch (t.peek()) {
				case Codepoint.CODES["("]:
					if ((this.flags & RE2Flags.LOOKBEHIND) !== 0) {
						if (t.lookingAt("(?<=")) {
							this.parsePosLookBehind();
							t.skip(4);
							break;
						}
						if (t.lookingAt("(?<!")) {
							this.parseNegLookBehind();
							t.skip(4);
							break;
						}
					}
					if ((this.flags & RE2Flags.PERL_X) !== 0 && t.lookingAt("(?")) {
						this.parsePerlFlags(t);
						break;
					}
					this.leftParen().cap = ++this.numCap;
					t.skip(1);
					break;
				case Codepoint.CODES["|"]:
					this.parseVerticalBar();
					t.skip(1);
					break;
				case Codepoint.CODES[")"]:
					this.parseRightParen();
					t.skip(1);
					break;
				case Codepoint.CODES["^"]:
					if ((this.flags & RE2Flags.ONE_LINE) !== 0) this.op(Regexp.Op.BEGIN_TEXT);
					else this.op(Regexp.Op.BEGIN_LINE);
					t.skip(1);
					break;
				case Codepoint.CODES["$"]:
					if ((this.flags & RE2Flags.ONE_LINE) !== 0) this.op(Regexp.Op.END_TEXT).flags |= RE2Flags.WAS_DOLLAR;
					else this.op(Regexp.Op.END_LINE);
					t.skip(1);
					break;
				case Codepoint.CODES["."]:
					if ((this.flags & RE2Flags.DOT_NL) !== 0) this.op(Regexp.Op.ANY_CHAR);
					else this.op(Regexp.Op.ANY_CHAR_NOT_NL);
					t.skip(1);
					break;
				case Codepoint.CODES["["]:
					this.parseClass(t);
					break;
				case Codepoint.CODES["*"]:
				case Codepoint.CODES["+"]:
				case Codepoint.CODES["?"]: {
					repeatPos = t.pos();
					let op = null;
					switch (t.pop()) {
						case Codepoint.CODES["*"]:
							op = Regexp.Op.STAR;
							break;
						case Codepoint.CODES["+"]:
							op = Regexp.Op.PLUS;
							break;
						case Codepoint.CODES["?"]: op = Regexp.Op.QUEST;
					}
					this.repeat(op, min, max, repeatPos, t, lastRepeatPos);
					break;
				}
				case Codepoint.CODES["{"]: {
					const before = t.pos();
					const minMax = Parser.parseRepeat(t);
					if (minMax < 0) {
						t.rewindTo(before);
						this.literal(t.pop());
						break;
					}
					repeatPos = before;
					min = minMax >> 16;
					max = (minMax & Unicode.MAX_BMP) << 16 >> 16;
					this.repeat(Regexp.Op.REPEAT, min, max, repeatPos, t, lastRepeatPos);
					break;
				}
				case Codepoint.CODES["\\"]: {
					const savedPos = t.pos();
					t.skip(1);
					if ((this.flags & RE2Flags.PERL_X) !== 0 && t.more()) switch (t.pop()) {
						case Codepoint.CODES["A"]:
							this.op(Regexp.Op.BEGIN_TEXT);
							break bigswitch;
						case Codepoint.CODES["b"]:
							this.op(Regexp.Op.WORD_BOUNDARY);
							break bigswitch;
						case Codepoint.CODES["B"]:
							this.op(Regexp.Op.NO_WORD_BOUNDARY);
							break bigswitch;
						case Codepoint.CODES["C"]: throw new RE2JSSyntaxException(Parser.ERR_INVALID_ESCAPE, "\\C");
						case Codepoint.CODES["Q"]: {
							let lit = t.rest();
							const i = lit.indexOf("\\E");
							if (i >= 0) {
								lit = lit.substring(0, i);
								t.skipString(lit);
								t.skipString("\\E");
							} else t.skipString(lit);
							let j = 0;
							while (j < lit.length) {
								const codepoint = lit.codePointAt(j);
								this.literal(codepoint);
								j += Utils.charCount(codepoint);
							}
							break bigswitch;
						}
						case Codepoint.CODES["z"]:
							this.op(Regexp.Op.END_TEXT);
							break bigswitch;
						default: t.rewindTo(savedPos);
					}
					else t.rewindTo(savedPos);
					const re = this.newRegexp(Regexp.Op.CHAR_CLASS);
					re.flags = this.flags;
					if (t.lookingAt("\\p") || t.lookingAt("\\P")) {
						const cc = new CharClass();
						if (this.parseUnicodeClass(t, cc)) {
							re.runes = cc.toArray();
							this.push(re);
							break bigswitch;
						}
					}
					const cc = new CharClass();
					if (this.parsePerlClassEscape(t, cc)) {
						re.runes = cc.toArray();
						this.push(re);
						break bigswitch;
					}
					t.rewindTo(savedPos);
					this.reuse(re);
					this.literal(Parser.parseEscape(t));
					break;
				}
				default: this.literal(t.pop());
			}
			lastRepeatPos = repeatPos;
		}
		this.concat();
		if (this.swapVerticalBar()) this.pop();
		this.alternate();
		if (this.stack.length !== 1) throw new RE2JSSyntaxException(Parser.ERR_MISSING_PAREN, this.wholeRegexp);
		this.stack[0].namedGroups = this.namedGroups;
		return this.stack[0];
	}
	parsePerlFlags(t) {
		const startPos = t.pos();
		const s = t.rest();
		if (s.startsWith("(?P<") || s.startsWith("(?<")) {
			const begin = s.charAt(2) === "P" ? 4 : 3;
			const end = s.indexOf(">");
			if (end < 0) throw new RE2JSSyntaxException(Parser.ERR_INVALID_NAMED_CAPTURE, s);
			const name = s.substring(begin, end);
			t.skipString(name);
			t.skip(begin + 1);
			if (!Parser.isValidCaptureName(name)) throw new RE2JSSyntaxException(Parser.ERR_INVALID_NAMED_CAPTURE, s.substring(0, end + 1));
			const re = this.leftParen();
			re.cap = ++this.numCap;
			if (this.namedGroups[name]) throw new RE2JSSyntaxException(Parser.ERR_DUPLICATE_NAMED_CAPTURE, name);
			this.namedGroups[name] = this.numCap;
			re.name = name;
			return;
		}
		t.skip(2);
		let flags = this.flags;
		let sign = 1;
		let sawFlag = false;
		loop: while (t.more()) {
			const c = t.pop();
			switch (c) {
				case Codepoint.CODES["i"]:
					flags |= RE2Flags.FOLD_CASE;
					sawFlag = true;
					break;
				case Codepoint.CODES["m"]:
					flags &= ~RE2Flags.ONE_LINE;
					sawFlag = true;
					break;
				case Codepoint.CODES["s"]:
					flags |= RE2Flags.DOT_NL;
					sawFlag = true;
					break;
				case Codepoint.CODES["U"]:
					flags |= RE2Flags.NON_GREEDY;
					sawFlag = true;
					break;
				case Codepoint.CODES["-"]:
					if (sign < 0) break loop;
					sign = -1;
					flags = ~flags;
					sawFlag = false;
					break;
				case Codepoint.CODES[":"]:
				case Codepoint.CODES[")"]:
					if (sign < 0) {
						if (!sawFlag) break loop;
						flags = ~flags;
					}
					if (c === Codepoint.CODES[":"]) this.leftParen();
					this.flags = flags;
					return;
				default: break loop;
			}
		}
		throw new RE2JSSyntaxException(Parser.ERR_INVALID_PERL_OP, t.from(startPos));
	}
	parsePosLookBehind() {
		const re = this.leftParen();
		re.lb = ++this.nlb;
		return re;
	}
	parseNegLookBehind() {
		const re = this.leftParen();
		re.lb = -++this.nlb;
		return re;
	}
	parseVerticalBar() {
		this.concat();
		if (!this.swapVerticalBar()) this.op(Regexp.Op.VERTICAL_BAR);
	}
	swapVerticalBar() {
		const n = this.stack.length;
		if (n >= 3 && this.stack[n - 2].op === Regexp.Op.VERTICAL_BAR && Parser.isCharClass(this.stack[n - 1]) && Parser.isCharClass(this.stack[n - 3])) {
			let re1 = this.stack[n - 1];
			let re3 = this.stack[n - 3];
			if (re1.op > re3.op) {
				const tmp = re3;
				re3 = re1;
				re1 = tmp;
				this.stack[n - 3] = re3;
			}
			Parser.mergeCharClass(re3, re1);
			this.reuse(re1);
			this.pop();
			return true;
		}
		if (n >= 2) {
			const re1 = this.stack[n - 1];
			const re2 = this.stack[n - 2];
			if (re2.op === Regexp.Op.VERTICAL_BAR) {
				if (n >= 3) this.cleanAlt(this.stack[n - 3]);
				this.stack[n - 2] = re1;
				this.stack[n - 1] = re2;
				return true;
			}
		}
		return false;
	}
	parseRightParen() {
		this.concat();
		if (this.swapVerticalBar()) this.pop();
		this.alternate();
		if (this.stack.length < 2) throw new RE2JSSyntaxException(Parser.ERR_UNEXPECTED_PAREN, this.wholeRegexp);
		const re1 = this.pop();
		const re2 = this.pop();
		if (re2.op !== Regexp.Op.LEFT_PAREN) throw new RE2JSSyntaxException(Parser.ERR_UNEXPECTED_PAREN, this.wholeRegexp);
		this.groupDepth--;
		this.flags = re2.flags;
		if (re2.lb !== 0) {
			if (Parser.hasCapture(re1)) throw new RE2JSSyntaxException(Parser.ERR_INVALID_CAPTURE_IN_LOOKBEHIND, this.wholeRegexp);
			if (re2.lb > 0) re2.op = Regexp.Op.PLB;
			else re2.op = Regexp.Op.NLB;
			re2.subs = [re1];
			this.forget(re2);
			this.repush(re2);
			return;
		}
		if (re2.cap === 0) this.repush(re1);
		else {
			re2.op = Regexp.Op.CAPTURE;
			re2.subs = [re1];
			this.forget(re2);
			this.repush(re2);
		}
	}
	parsePerlClassEscape(t, cc) {
		const beforePos = t.pos();
		if ((this.flags & RE2Flags.PERL_X) === 0 || !t.more() || t.pop() !== Codepoint.CODES["\\"] || !t.more()) return false;
		t.pop();
		const p = t.from(beforePos);
		const g = PERL_GROUPS.has(p) ? PERL_GROUPS.get(p) : null;
		if (g === null) return false;
		cc.appendGroup(g, (this.flags & RE2Flags.FOLD_CASE) !== 0);
		return true;
	}
	parseNamedClass(t, cc) {
		const cls = t.rest();
		const i = cls.indexOf(":]");
		if (i < 0) return false;
		const name = cls.substring(0, i + 2);
		t.skipString(name);
		const g = POSIX_GROUPS.has(name) ? POSIX_GROUPS.get(name) : null;
		if (g === null) throw new RE2JSSyntaxException(Parser.ERR_INVALID_CHAR_RANGE, name);
		cc.appendGroup(g, (this.flags & RE2Flags.FOLD_CASE) !== 0);
		return true;
	}
	parseUnicodeClass(t, cc) {
		const startPos = t.pos();
		if ((this.flags & RE2Flags.UNICODE_GROUPS) === 0 || !t.lookingAt("\\p") && !t.lookingAt("\\P")) return false;
		t.skip(1);
		let sign = 1;
		let c = t.pop();
		if (c === Codepoint.CODES["P"]) sign = -1;
		if (!t.more()) {
			t.rewindTo(startPos);
			throw new RE2JSSyntaxException(Parser.ERR_INVALID_CHAR_RANGE, t.rest());
		}
		c = t.pop();
		let name;
		if (c !== Codepoint.CODES["{"]) name = Utils.runeToString(c);
		else {
			const rest = t.rest();
			const end = rest.indexOf("}");
			if (end < 0) {
				t.rewindTo(startPos);
				throw new RE2JSSyntaxException(Parser.ERR_INVALID_CHAR_RANGE, t.rest());
			}
			name = rest.substring(0, end);
			t.skipString(name);
			t.skip(1);
		}
		if (!(name.length === 0) && name.codePointAt(0) === Codepoint.CODES["^"]) {
			sign = 0 - sign;
			name = name.substring(1);
		}
		const pair = Parser.unicodeTable(name);
		if (pair === null) throw new RE2JSSyntaxException(Parser.ERR_INVALID_CHAR_RANGE, t.from(startPos));
		if (pair.sign < 0) sign = 0 - sign;
		const tab = pair.tab;
		const fold = pair.fold;
		if ((this.flags & RE2Flags.FOLD_CASE) === 0 || fold === null) cc.appendTableWithSign(tab, sign);
		else {
			const tmp = new CharClass().appendTable(tab).appendTable(fold).cleanClass().toArray();
			cc.appendClassWithSign(Array.from(tmp), sign);
		}
		return true;
	}
	parseClass(t) {
		const startPos = t.pos();
		t.skip(1);
		const re = this.newRegexp(Regexp.Op.CHAR_CLASS);
		re.flags = this.flags;
		const cc = new CharClass();
		let sign = 1;
		if (t.more() && t.lookingAt("^")) {
			sign = -1;
			t.skip(1);
			if ((this.flags & RE2Flags.CLASS_NL) === 0) cc.appendRange(Codepoint.CODES["\n"], Codepoint.CODES["\n"]);
		}
		let first = true;
		while (!t.more() || t.peek() !== Codepoint.CODES["]"] || first) {
			if (t.more() && t.lookingAt("-") && (this.flags & RE2Flags.PERL_X) === 0 && !first) {
				const s = t.rest();
				if (s === "-" || !s.startsWith("-]")) {
					t.rewindTo(startPos);
					throw new RE2JSSyntaxException(Parser.ERR_INVALID_CHAR_RANGE, t.rest());
				}
			}
			first = false;
			const beforePos = t.pos();
			if (t.lookingAt("[:")) {
				if (this.parseNamedClass(t, cc)) continue;
				t.rewindTo(beforePos);
			}
			if (this.parseUnicodeClass(t, cc)) continue;
			if (this.parsePerlClassEscape(t, cc)) continue;
			t.rewindTo(beforePos);
			const lo = Parser.parseClassChar(t, startPos);
			let hi = lo;
			if (t.more() && t.lookingAt("-")) {
				t.skip(1);
				if (t.more() && t.lookingAt("]")) t.skip(-1);
				else {
					hi = Parser.parseClassChar(t, startPos);
					if (hi < lo) throw new RE2JSSyntaxException(Parser.ERR_INVALID_CHAR_RANGE, t.from(beforePos));
				}
			}
			if ((this.flags & RE2Flags.FOLD_CASE) === 0) cc.appendRange(lo, hi);
			else cc.appendFoldedRange(lo, hi);
		}
		t.skip(1);
		cc.cleanClass();
		if (sign < 0) cc.negateClass();
		re.runes = cc.toArray();
		this.push(re);
	}
};
const ANY_RUNE_NOT_NL = new Int32Array([
	0,
	Codepoint.CODES["\n"] - 1,
	Codepoint.CODES["\n"] + 1,
	Unicode.MAX_RUNE
]);
const ANY_RUNE = new Int32Array([0, Unicode.MAX_RUNE]);
var Frag = class {
	constructor(i = 0, out = new PatchList(), nullable = false) {
		this.i = i;
		this.out = out;
		this.nullable = nullable;
	}
};
var Compiler = class Compiler {
	static FIXED_INSTS = 2;
	static compileRegexp(re) {
		const c = new Compiler();
		const f = c.compile(re);
		c.prog.patch(f.out, c.newInst(Inst.MATCH).i);
		c.prog.start = f.i;
		c.prog.markLookbehindInsts();
		return c.prog;
	}
	static compileSet(regexps) {
		const c = new Compiler();
		if (regexps.length === 0) {
			c.prog.start = c.newInst(Inst.FAIL).i;
			c.prog.markLookbehindInsts();
			return c.prog;
		}
		let starts = [];
		for (let i = 0; i < regexps.length; i++) {
			c.lbOffset = c.prog.numLb;
			const f = c.compile(regexps[i]);
			const m = c.newInst(Inst.MATCH);
			c.prog.getInst(m.i).arg = i;
			c.prog.patch(f.out, m.i);
			starts.push(f.i);
		}
		let start = starts[0];
		for (let i = 1; i < starts.length; i++) {
			const f = c.newInst(Inst.ALT);
			const inst = c.prog.getInst(f.i);
			inst.out = start;
			inst.arg = starts[i];
			start = f.i;
		}
		c.prog.start = start;
		c.prog.markLookbehindInsts();
		return c.prog;
	}
	constructor() {
		this.prog = new Prog();
		this.maxInst = Parser.MAX_SIZE + Compiler.FIXED_INSTS;
		this.newInst(Inst.FAIL);
		this.lbOffset = 0;
		this.runeCache = new Map();
		this.walker = {
			leaf: (re) => this.leaf(re),
			enter: (re) => this.enter(re),
			child: (re, state, result) => this.child(re, state, result),
			leave: (re, state) => this.leave(re, state)
		};
	}
	newInst(op) {
		if (this.prog.numInst() >= this.maxInst) throw new RE2JSCompileException(`${Parser.ERR_LARGE}: the program needs more than ${this.maxInst - Compiler.FIXED_INSTS} instructions`);
		this.prog.addInst(op);
		return new Frag(this.prog.numInst() - 1, new PatchList(), true);
	}
	nop() {
		const f = this.newInst(Inst.NOP);
		f.out = new PatchList(f.i << 1, f.i << 1);
		return f;
	}
	fail() {
		return new Frag();
	}
	cap(arg) {
		const f = this.newInst(Inst.CAPTURE);
		f.out = new PatchList(f.i << 1, f.i << 1);
		this.prog.getInst(f.i).arg = arg;
		if (this.prog.numCap < arg + 1) this.prog.numCap = arg + 1;
		return f;
	}
	cat(f1, f2) {
		if (f1.i === 0 || f2.i === 0) {
			this.prog.patch(f1.out, 0);
			this.prog.patch(f2.out, 0);
			return this.fail();
		}
		this.prog.patch(f1.out, f2.i);
		return new Frag(f1.i, f2.out, f1.nullable && f2.nullable);
	}
	alt(f1, f2) {
		if (f1.i === 0) return f2;
		if (f2.i === 0) return f1;
		const f = this.newInst(Inst.ALT);
		const i = this.prog.getInst(f.i);
		i.out = f1.i;
		i.arg = f2.i;
		f.out = this.prog.append(f1.out, f2.out);
		f.nullable = f1.nullable || f2.nullable;
		return f;
	}
	loop(f1, nongreedy) {
		const f = this.newInst(Inst.ALT);
		const i = this.prog.getInst(f.i);
		if (nongreedy) {
			i.arg = f1.i;
			f.out = new PatchList(f.i << 1, f.i << 1);
		} else {
			i.out = f1.i;
			f.out = new PatchList(f.i << 1 | 1, f.i << 1 | 1);
		}
		this.prog.patch(f1.out, f.i);
		return f;
	}
	quest(f1, nongreedy) {
		if (f1.i === 0) return this.nop();
		const f = this.newInst(Inst.ALT);
		const i = this.prog.getInst(f.i);
		if (nongreedy) {
			i.arg = f1.i;
			f.out = new PatchList(f.i << 1, f.i << 1);
		} else {
			i.out = f1.i;
			f.out = new PatchList(f.i << 1 | 1, f.i << 1 | 1);
		}
		f.out = this.prog.append(f.out, f1.out);
		return f;
	}
	star(f1, nongreedy) {
		if (f1.i === 0) return this.nop();
		if (f1.nullable) return this.quest(this.plus(f1, nongreedy), nongreedy);
		return this.loop(f1, nongreedy);
	}
	plus(f1, nongreedy) {
		if (f1.i === 0) return this.fail();
		return new Frag(f1.i, this.loop(f1, nongreedy).out, f1.nullable);
	}
	empty(op) {
		const f = this.newInst(Inst.EMPTY_WIDTH);
		this.prog.getInst(f.i).arg = op;
		f.out = new PatchList(f.i << 1, f.i << 1);
		return f;
	}
	rune(runes, flags) {
		const f = this.newInst(Inst.RUNE);
		f.nullable = false;
		const i = this.prog.getInst(f.i);
		i.runes = runes;
		flags &= RE2Flags.FOLD_CASE;
		if (runes.length !== 1 || Unicode.simpleFold(runes[0]) === runes[0]) flags &= ~RE2Flags.FOLD_CASE;
		i.arg = flags;
		f.out = new PatchList(f.i << 1, f.i << 1);
		if ((flags & RE2Flags.FOLD_CASE) === 0 && runes.length === 1 || runes.length === 2 && runes[0] === runes[1]) i.op = Inst.RUNE1;
		else if (runes.length === 2 && runes[0] === 0 && runes[1] === Unicode.MAX_RUNE) i.op = Inst.RUNE_ANY;
		else if (runes.length === 4 && runes[0] === 0 && runes[1] === Codepoint.CODES["\n"] - 1 && runes[2] === Codepoint.CODES["\n"] + 1 && runes[3] === Unicode.MAX_RUNE) i.op = Inst.RUNE_ANY_NOT_NL;
		return f;
	}
	lookBehind(a, parsedLb) {
		const lb = Math.sign(parsedLb) * (Math.abs(parsedLb) + this.lbOffset);
		const id = this.newInst(Inst.LB_WRITE);
		this.prog.getInst(id.i).arg = lb;
		const any = this.rune(ANY_RUNE, 0);
		const dotStar = this.star(any, true);
		const lbAutomaton = this.cat(dotStar, a);
		this.prog.patch(lbAutomaton.out, id.i);
		const checkId = this.newInst(Inst.LB_CHECK);
		this.prog.getInst(checkId.i).arg = lb;
		this.prog.lbStarts.push(lbAutomaton.i);
		if (Math.abs(lb) > this.prog.numLb) this.prog.numLb = Math.abs(lb);
		checkId.out = new PatchList(checkId.i << 1, checkId.i << 1);
		return checkId;
	}
	compile(re) {
		return RegexpWalker.walk(re, this.walker);
	}
	leaf(re) {
		switch (re.op) {
			case Regexp.Op.NO_MATCH: return this.fail();
			case Regexp.Op.EMPTY_MATCH: return this.nop();
			case Regexp.Op.LITERAL: {
				if (re.runes.length === 0) return this.nop();
				let f = null;
				for (let r of re.runes) {
					let singleRune = this.runeCache.get(r);
					if (singleRune === void 0) {
						singleRune = new Int32Array([r]);
						this.runeCache.set(r, singleRune);
					}
					const f1 = this.rune(singleRune, re.flags);
					f = f === null ? f1 : this.cat(f, f1);
				}
				return f;
			}
			case Regexp.Op.CHAR_CLASS: return this.rune(re.runes, re.flags);
			case Regexp.Op.ANY_CHAR_NOT_NL: return this.rune(ANY_RUNE_NOT_NL, 0);
			case Regexp.Op.ANY_CHAR: return this.rune(ANY_RUNE, 0);
			case Regexp.Op.BEGIN_LINE: return this.empty(Utils.EMPTY_BEGIN_LINE);
			case Regexp.Op.END_LINE: return this.empty(Utils.EMPTY_END_LINE);
			case Regexp.Op.BEGIN_TEXT: return this.empty(Utils.EMPTY_BEGIN_TEXT);
			case Regexp.Op.END_TEXT: return this.empty(Utils.EMPTY_END_TEXT);
			case Regexp.Op.WORD_BOUNDARY: return this.empty(Utils.EMPTY_WORD_BOUNDARY);
			case Regexp.Op.NO_WORD_BOUNDARY: return this.empty(Utils.EMPTY_NO_WORD_BOUNDARY);
			case Regexp.Op.CONCAT:
			case Regexp.Op.ALTERNATE: return this.nop();
			default: throw new RE2JSCompileException("regexp: unhandled case in compile");
		}
	}
	enter(re) {
		switch (re.op) {
			case Regexp.Op.PLB:
			case Regexp.Op.NLB:
			case Regexp.Op.STAR:
			case Regexp.Op.PLUS:
			case Regexp.Op.QUEST: return { sub: null };
			case Regexp.Op.CAPTURE: return {
				bra: this.cap(re.cap << 1),
				sub: null
			};
			case Regexp.Op.CONCAT:
			case Regexp.Op.ALTERNATE: return { f: null };
			default: throw new RE2JSCompileException("regexp: unhandled case in compile");
		}
	}
	child(re, state, f1) {
		if (re.op === Regexp.Op.CONCAT) state.f = state.f === null ? f1 : this.cat(state.f, f1);
		else if (re.op === Regexp.Op.ALTERNATE) state.f = state.f === null ? f1 : this.alt(state.f, f1);
		else state.sub = f1;
	}
	leave(re, state) {
		switch (re.op) {
			case Regexp.Op.PLB:
			case Regexp.Op.NLB: return this.lookBehind(state.sub, re.lb);
			case Regexp.Op.CAPTURE: {
				const ket = this.cap(re.cap << 1 | 1);
				return this.cat(this.cat(state.bra, state.sub), ket);
			}
			case Regexp.Op.STAR: return this.star(state.sub, (re.flags & RE2Flags.NON_GREEDY) !== 0);
			case Regexp.Op.PLUS: return this.plus(state.sub, (re.flags & RE2Flags.NON_GREEDY) !== 0);
			case Regexp.Op.QUEST: return this.quest(state.sub, (re.flags & RE2Flags.NON_GREEDY) !== 0);
			case Regexp.Op.CONCAT:
			case Regexp.Op.ALTERNATE: return state.f;
			default: throw new RE2JSCompileException("regexp: unhandled case in compile");
		}
	}
};
var Simplify = class Simplify {
	static simplify(re) {
		if (re === null) return null;
		return RegexpWalker.walk(re, Simplify.WALKER);
	}
	static WALKER = {
		leaf: (re) => Simplify.leaf(re),
		enter: (re) => Simplify.enter(re),
		child: (re, state, result, i) => Simplify.child(re, state, result, i),
		leave: (re, state) => Simplify.leave(re, state)
	};
	static leaf(re) {
		if (re.op === Regexp.Op.CHAR_CLASS) {
			if (re.runes === null) return re;
			if (re.runes.length === 0) return new Regexp(Regexp.Op.NO_MATCH);
			if (re.runes.length === 2 && re.runes[0] === 0 && re.runes[1] === Unicode.MAX_RUNE) return new Regexp(Regexp.Op.ANY_CHAR);
			if (re.runes.length === 4 && re.runes[0] === 0 && re.runes[1] === Codepoint.CODES["\n"] - 1 && re.runes[2] === Codepoint.CODES["\n"] + 1 && re.runes[3] === Unicode.MAX_RUNE) return new Regexp(Regexp.Op.ANY_CHAR_NOT_NL);
		}
		return re;
	}
	static enter(re) {
		switch (re.op) {
			case Regexp.Op.PLB:
			case Regexp.Op.NLB:
			case Regexp.Op.CAPTURE:
			case Regexp.Op.STAR:
			case Regexp.Op.PLUS:
			case Regexp.Op.QUEST: return { sub: null };
			case Regexp.Op.CONCAT:
			case Regexp.Op.ALTERNATE: return {
				subs: [],
				changed: false
			};
			case Regexp.Op.REPEAT:
				if (re.min === 0 && re.max === 0) return { result: new Regexp(Regexp.Op.EMPTY_MATCH) };
				return { sub: null };
			default: return { result: re };
		}
	}
	static child(re, state, nsub, i) {
		if (state.subs === void 0) {
			state.sub = nsub;
			return;
		}
		if (nsub !== re.subs[i]) state.changed = true;
		if (re.op === Regexp.Op.CONCAT) {
			if (nsub.op === Regexp.Op.NO_MATCH) {
				state.result = new Regexp(Regexp.Op.NO_MATCH);
				return;
			}
			if (nsub.op === Regexp.Op.EMPTY_MATCH) {
				state.changed = true;
				return;
			}
			if (nsub.op === Regexp.Op.CONCAT) {
				state.changed = true;
				for (let j = 0; j < nsub.subs.length; j++) state.subs.push(nsub.subs[j]);
				return;
			}
		} else {
			if (nsub.op === Regexp.Op.NO_MATCH) {
				state.changed = true;
				return;
			}
			if (nsub.op === Regexp.Op.ALTERNATE) {
				state.changed = true;
				for (let j = 0; j < nsub.subs.length; j++) state.subs.push(nsub.subs[j]);
				return;
			}
		}
		state.subs.push(nsub);
	}
	static leave(re, state) {
		switch (re.op) {
			case Regexp.Op.PLB:
			case Regexp.Op.NLB:
			case Regexp.Op.CAPTURE: {
				const sub = state.sub;
				if (sub !== re.subs[0]) {
					const nre = Regexp.fromRegexp(re);
					nre.runes = new Int32Array(0);
					nre.subs = [sub];
					return nre;
				}
				return re;
			}
			case Regexp.Op.CONCAT:
			case Regexp.Op.ALTERNATE:
				if (state.changed) {
					const newSubs = state.subs;
					if (newSubs.length === 0) return new Regexp(re.op === Regexp.Op.CONCAT ? Regexp.Op.EMPTY_MATCH : Regexp.Op.NO_MATCH);
					if (newSubs.length === 1) return newSubs[0];
					const nre = Regexp.fromRegexp(re);
					nre.runes = new Int32Array(0);
					nre.subs = newSubs;
					return nre;
				}
				return re;
			case Regexp.Op.STAR:
			case Regexp.Op.PLUS:
			case Regexp.Op.QUEST: return Simplify.simplify1(re.op, re.flags, state.sub, re);
			case Regexp.Op.REPEAT: return Simplify.simplifyRepeat(re, state.sub);
			default: return re;
		}
	}
	static simplifyRepeat(re, sub) {
		if (re.max === -1) {
			if (re.min === 0) return Simplify.simplify1(Regexp.Op.STAR, re.flags, sub, null);
			if (re.min === 1) return Simplify.simplify1(Regexp.Op.PLUS, re.flags, sub, null);
			const subs = [];
			for (let i = 0; i < re.min - 1; i++) subs.push(sub);
			subs.push(Simplify.simplify1(Regexp.Op.PLUS, re.flags, sub, null));
			return Simplify.concat(subs);
		}
		if (re.min === 1 && re.max === 1) return sub;
		let prefixSubs = null;
		if (re.min > 0) {
			prefixSubs = [];
			for (let i = 0; i < re.min; i++) prefixSubs.push(sub);
		}
		if (re.max > re.min) {
			let suffix = Simplify.simplify1(Regexp.Op.QUEST, re.flags, sub, null);
			for (let i = re.min + 1; i < re.max; i++) suffix = Simplify.simplify1(Regexp.Op.QUEST, re.flags, Simplify.concat([sub, suffix]), null);
			if (prefixSubs === null) return suffix;
			prefixSubs.push(suffix);
		}
		if (prefixSubs !== null) return Simplify.concat(prefixSubs);
		return new Regexp(Regexp.Op.NO_MATCH);
	}
	static concat(subs) {
		const newSubs = [];
		for (let i = 0; i < subs.length; i++) {
			const sub = subs[i];
			if (sub.op === Regexp.Op.NO_MATCH) return new Regexp(Regexp.Op.NO_MATCH);
			if (sub.op === Regexp.Op.EMPTY_MATCH) continue;
			if (sub.op === Regexp.Op.CONCAT) {
				for (let j = 0; j < sub.subs.length; j++) newSubs.push(sub.subs[j]);
				continue;
			}
			newSubs.push(sub);
		}
		if (newSubs.length === 0) return new Regexp(Regexp.Op.EMPTY_MATCH);
		if (newSubs.length === 1) return newSubs[0];
		const nre = new Regexp(Regexp.Op.CONCAT);
		nre.subs = newSubs;
		return nre;
	}
	static simplify1(op, flags, sub, re) {
		if (sub.op === Regexp.Op.EMPTY_MATCH) return sub;
		if (sub.op === Regexp.Op.NO_MATCH) {
			if (op === Regexp.Op.PLUS) return sub;
			return new Regexp(Regexp.Op.EMPTY_MATCH);
		}
		if (op === sub.op && (flags & RE2Flags.NON_GREEDY) === (sub.flags & RE2Flags.NON_GREEDY)) return sub;
		if (re !== null && re.op === op && (re.flags & RE2Flags.NON_GREEDY) === (flags & RE2Flags.NON_GREEDY) && sub === re.subs[0]) return re;
		const nre = new Regexp(op);
		nre.flags = flags;
		nre.subs = [sub];
		return nre;
	}
};
var RE2 = class RE2 {
	static initTest(expr) {
		const re2 = RE2.compile(expr);
		const res = new RE2(re2.expr, re2.prog, re2.numSubexp, re2.longest);
		res.cond = re2.cond;
		res.prefix = re2.prefix;
		res.prefixUTF8 = re2.prefixUTF8;
		res.prefixComplete = re2.prefixComplete;
		res.prefixRune = re2.prefixRune;
		res.prefilter = re2.prefilter;
		res.namedGroups = re2.namedGroups;
		return res;
	}
	static compile(expr) {
		return RE2.compileImpl(expr, RE2Flags.PERL, false);
	}
	static compilePOSIX(expr) {
		return RE2.compileImpl(expr, RE2Flags.POSIX, true);
	}
	static compileImpl(expr, mode, longest) {
		let re = Parser.parse(expr, mode);
		const maxCap = re.maxCap();
		const namedGroups = re.namedGroups;
		re = Simplify.simplify(re);
		const prefilter = PrefilterTree.build(re);
		const prog = Compiler.compileRegexp(re);
		const re2 = new RE2(expr, prog, maxCap, longest);
		re2.prefilter = prefilter.type === Prefilter.Type.NONE ? null : prefilter;
		const [prefixCompl, prefixStr] = prog.prefix();
		re2.prefixComplete = prefixCompl;
		re2.prefix = prefixStr;
		re2.prefixUTF8 = Utils.stringToUtf8ByteArray(re2.prefix);
		if (re2.prefix.length > 0) re2.prefixRune = re2.prefix.codePointAt(0);
		re2.namedGroups = namedGroups;
		return re2;
	}
	static match(pattern, s) {
		return RE2.compile(pattern).match(s);
	}
	constructor(expr, prog, numSubexp = 0, longest = 0) {
		this.expr = expr;
		this.prog = prog;
		this.numSubexp = numSubexp;
		this.longest = longest;
		this.cond = prog.startCond();
		this.prefix = null;
		this.prefixUTF8 = null;
		this.prefixComplete = false;
		this.prefixRune = 0;
		this.namedGroups = Object.create(null);
		this.machinePool = [];
		this.lazyDFA = null;
		this.onepass = OnePass.compile(this.prog);
		this.prefilter = null;
	}
	get dfa() {
		if (this.lazyDFA === null) this.lazyDFA = new DFA(this.prog);
		return this.lazyDFA;
	}
	matchPrefixComplete(input, pos, anchor, ncap) {
		if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return null;
		let matchStart = -1;
		let matchEnd = -1;
		const pLen = input.prefixLength(this);
		if (anchor === RE2Flags.UNANCHORED) {
			const idx = input.index(this, pos);
			if (idx < 0) return null;
			matchStart = pos + idx;
			matchEnd = matchStart + pLen;
		} else if (anchor === RE2Flags.ANCHOR_BOTH) {
			if (input.endPos() !== pLen) return null;
			if (input.index(this, 0) !== 0) return null;
			matchStart = 0;
			matchEnd = pLen;
		} else if (anchor === RE2Flags.ANCHOR_START) {
			if (input.index(this, 0) !== 0) return null;
			matchStart = 0;
			matchEnd = pLen;
		}
		if (matchStart < 0) return null;
		if (ncap > 0) {
			const matchcap = new Int32Array(ncap).fill(-1);
			matchcap[0] = matchStart;
			matchcap[1] = matchEnd;
			return Array.from(matchcap);
		}
		return [];
	}
	createLookbehindState() {
		return this.prog.numLb > 0 ? new LookbehindState(this.prog) : null;
	}
	executeEngine(input, pos, anchor, ncap, lbState = null) {
		if (this.prefixComplete && (ncap === 0 || this.numSubexp === 0)) return this.matchPrefixComplete(input, pos, anchor, ncap);
		if (this.prefilter !== null && anchor === RE2Flags.UNANCHORED) {
			if (!this.prefilter.eval(input, pos)) return null;
		}
		if (this.onepass !== null) return OnePass.execute(this, input, pos, anchor, ncap);
		if (ncap > 0) {
			if (this.prog.numLb === 0 && input.endPos() <= Backtracker.maxBitStateLen(this.prog)) return Backtracker.execute(this, input, pos, anchor, ncap);
			return this.doExecuteNFA(input, pos, anchor, ncap, lbState);
		}
		if (this.prog.numLb === 0) {
			const dfaResult = this.dfa.match(input, pos, anchor);
			if (dfaResult !== null) return dfaResult ? [] : null;
			if (input.endPos() <= Backtracker.maxBitStateLen(this.prog)) return Backtracker.execute(this, input, pos, anchor, ncap);
		}
		return this.doExecuteNFA(input, pos, anchor, ncap, lbState);
	}
	numberOfCapturingGroups() {
		return this.numSubexp;
	}
	numberOfInstructions() {
		return this.prog.numInst();
	}
	get() {
		return this.machinePool.length > 0 ? this.machinePool.pop() : null;
	}
	reset() {
		this.machinePool.length = 0;
	}
	put(m) {
		this.machinePool.push(m);
	}
	toString() {
		return this.expr;
	}
	doExecuteNFA(input, pos, anchor, ncap, lbState = null) {
		let m = this.get();
		if (!m) m = Machine.fromRE2(this);
		m.init(ncap);
		const cap = m.match(input, pos, anchor, lbState) ? m.submatches() : null;
		this.put(m);
		return cap;
	}
	match(s) {
		return this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, 0) !== null;
	}
	matchWithGroup(input, start, end, anchor, ngroup, lbState = null) {
		if (!(input instanceof MatcherInputBase)) {
			if (Utils.isByteArray(input)) input = MatcherInput.utf8(input);
			else input = MatcherInput.utf16(input);
		}
		return this.matchMachineInput(input, start, end, anchor, ngroup, lbState);
	}
	matchMachineInput(input, start, end, anchor, ngroup, lbState = null) {
		if (start > end) return [false, null];
		const machineInput = input.isUTF16Encoding() ? MachineInput.fromUTF16(input.asCharSequence(), 0, end) : MachineInput.fromUTF8(input.asBytes(), 0, end);
		const groupMatch = this.executeEngine(machineInput, start, anchor, 2 * ngroup, lbState);
		if (groupMatch === null) return [false, null];
		return [true, groupMatch];
	}
	matchUTF8(b) {
		return this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, 0) !== null;
	}
	replaceAll(src, repl) {
		return this.replaceAllFunc(src, () => repl, 2 * src.length + 1);
	}
	replaceFirst(src, repl) {
		return this.replaceAllFunc(src, () => repl, 1);
	}
	replaceAllFunc(src, replFunc, maxReplaces) {
		let lastMatchEnd = 0;
		let searchPos = 0;
		let out = "";
		const input = MachineInput.fromUTF16(src);
		const lbState = this.createLookbehindState();
		let numReplaces = 0;
		while (searchPos <= src.length) {
			const a = this.executeEngine(input, searchPos, RE2Flags.UNANCHORED, 2, lbState);
			if (a === null || a.length === 0) break;
			out += src.substring(lastMatchEnd, a[0]);
			if (a[1] > lastMatchEnd || a[0] === 0) {
				out += replFunc(src.substring(a[0], a[1]));
				numReplaces++;
			}
			lastMatchEnd = a[1];
			const width = input.step(searchPos) & 7;
			if (searchPos + width > a[1]) searchPos += width;
			else if (searchPos + 1 > a[1]) searchPos++;
			else searchPos = a[1];
			if (numReplaces >= maxReplaces) break;
		}
		out += src.substring(lastMatchEnd);
		return out;
	}
	pad(a) {
		if (a === null) return null;
		let n = (1 + this.numSubexp) * 2;
		if (a.length < n) {
			let a2 = new Array(n).fill(-1);
			for (let i = 0; i < a.length; i++) a2[i] = a[i];
			a = a2;
		}
		return a;
	}
	allMatches(input, n, deliverFun = (v) => v) {
		let result = [];
		const end = input.endPos();
		if (n < 0) n = end + 1;
		let pos = 0;
		let i = 0;
		let prevMatchEnd = -1;
		const lbState = this.createLookbehindState();
		while (i < n && pos <= end) {
			const matches = this.executeEngine(input, pos, RE2Flags.UNANCHORED, this.prog.numCap, lbState);
			if (matches === null || matches.length === 0) break;
			let accept = true;
			if (matches[1] === pos) {
				if (matches[0] === prevMatchEnd) accept = false;
				const r = input.step(pos);
				if (r < 0) pos = end + 1;
				else pos += r & 7;
			} else pos = matches[1];
			prevMatchEnd = matches[1];
			if (accept) {
				result.push(deliverFun(this.pad(matches)));
				i++;
			}
		}
		return result;
	}
	findUTF8(b) {
		const a = this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, 2);
		if (a === null) return null;
		return b.slice(a[0], a[1]);
	}
	findUTF8Index(b) {
		const a = this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, 2);
		if (a === null) return null;
		return a.slice(0, 2);
	}
	find(s) {
		const a = this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, 2);
		if (a === null) return "";
		return s.substring(a[0], a[1]);
	}
	findIndex(s) {
		return this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, 2);
	}
	findUTF8Submatch(b) {
		const a = this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, this.prog.numCap);
		if (a === null) return null;
		const ret = new Array(1 + this.numSubexp).fill(null);
		for (let i = 0; i < ret.length; i++) if (2 * i < a.length && a[2 * i] >= 0) ret[i] = b.slice(a[2 * i], a[2 * i + 1]);
		return ret;
	}
	findUTF8SubmatchIndex(b) {
		return this.pad(this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, this.prog.numCap));
	}
	findSubmatch(s) {
		const a = this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, this.prog.numCap);
		if (a === null) return null;
		const ret = new Array(1 + this.numSubexp).fill(null);
		for (let i = 0; i < ret.length; i++) if (2 * i < a.length && a[2 * i] >= 0) ret[i] = s.substring(a[2 * i], a[2 * i + 1]);
		return ret;
	}
	findSubmatchIndex(s) {
		return this.pad(this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, this.prog.numCap));
	}
	findAllUTF8(b, n) {
		const result = this.allMatches(MachineInput.fromUTF8(b), n, (match) => b.slice(match[0], match[1]));
		if (result.length === 0) return null;
		return result;
	}
	findAllUTF8Index(b, n) {
		const result = this.allMatches(MachineInput.fromUTF8(b), n, (match) => match.slice(0, 2));
		if (result.length === 0) return null;
		return result;
	}
	findAll(s, n) {
		const result = this.allMatches(MachineInput.fromUTF16(s), n, (match) => s.substring(match[0], match[1]));
		if (result.length === 0) return null;
		return result;
	}
	findAllIndex(s, n) {
		const result = this.allMatches(MachineInput.fromUTF16(s), n, (match) => match.slice(0, 2));
		if (result.length === 0) return null;
		return result;
	}
	findAllUTF8Submatch(b, n) {
		const result = this.allMatches(MachineInput.fromUTF8(b), n, (match) => {
			let slice = new Array(match.length / 2 | 0).fill(null);
			for (let j = 0; j < slice.length; j++) if (match[2 * j] >= 0) slice[j] = b.slice(match[2 * j], match[2 * j + 1]);
			return slice;
		});
		if (result.length === 0) return null;
		return result;
	}
	findAllUTF8SubmatchIndex(b, n) {
		const result = this.allMatches(MachineInput.fromUTF8(b), n);
		if (result.length === 0) return null;
		return result;
	}
	findAllSubmatch(s, n) {
		const result = this.allMatches(MachineInput.fromUTF16(s), n, (match) => {
			let slice = new Array(match.length / 2 | 0).fill(null);
			for (let j = 0; j < slice.length; j++) if (match[2 * j] >= 0) slice[j] = s.substring(match[2 * j], match[2 * j + 1]);
			return slice;
		});
		if (result.length === 0) return null;
		return result;
	}
	findAllSubmatchIndex(s, n) {
		const result = this.allMatches(MachineInput.fromUTF16(s), n);
		if (result.length === 0) return null;
		return result;
	}
};
(class RE2Set {
	static UNANCHORED = RE2Flags.UNANCHORED;
	static ANCHOR_START = RE2Flags.ANCHOR_START;
	static ANCHOR_BOTH = RE2Flags.ANCHOR_BOTH;
	constructor(anchor = RE2Set.UNANCHORED, flags = 0, maxMem = 8388608) {
		if (![
			RE2Set.UNANCHORED,
			RE2Set.ANCHOR_START,
			RE2Set.ANCHOR_BOTH
		].includes(anchor)) throw new RE2JSFlagsException("The anchor should be RE2Set.UNANCHORED, RE2Set.ANCHOR_START or RE2Set.ANCHOR_BOTH");
		Utils.checkFlags(flags);
		this.anchor = anchor;
		this.jsFlags = flags;
		this.maxMem = maxMem;
		let re2Flags = RE2Flags.PERL;
		if ((flags & PublicFlags.DISABLE_UNICODE_GROUPS) !== 0) re2Flags &= ~RE2Flags.UNICODE_GROUPS;
		if ((flags & PublicFlags.LOOKBEHINDS) !== 0) re2Flags |= RE2Flags.LOOKBEHIND;
		this.re2Flags = re2Flags;
		this.regexps = [];
		this.prog = null;
		this.dfa = null;
		this.dummyRe2 = null;
	}
	add(pattern) {
		if (this.prog) throw new RE2JSCompileException("Cannot add patterns after compile");
		Utils.checkPattern(pattern);
		let fregex = pattern;
		if ((this.jsFlags & PublicFlags.CASE_INSENSITIVE) !== 0) fregex = `(?i)${fregex}`;
		if ((this.jsFlags & PublicFlags.DOTALL) !== 0) fregex = `(?s)${fregex}`;
		if ((this.jsFlags & PublicFlags.MULTILINE) !== 0) fregex = `(?m)${fregex}`;
		const re = Parser.parse(fregex, this.re2Flags);
		this.regexps.push(Simplify.simplify(re));
		return this.regexps.length - 1;
	}
	compile() {
		if (this.prog) return;
		this.prog = Compiler.compileSet(this.regexps);
		this.dfa = new DFA(this.prog, this.maxMem);
		this.dummyRe2 = {
			prog: this.prog,
			cond: this.prog.startCond(),
			prefix: "",
			prefixRune: 0,
			longest: false
		};
	}
	match(input) {
		if (!this.prog) this.compile();
		const machineInput = Utils.isByteArray(input) ? MachineInput.fromUTF8(input) : MachineInput.fromUTF16(input);
		let internalAnchor = RE2Flags.UNANCHORED;
		if (this.anchor === RE2Set.ANCHOR_START) internalAnchor = RE2Flags.ANCHOR_START;
		else if (this.anchor === RE2Set.ANCHOR_BOTH) internalAnchor = RE2Flags.ANCHOR_BOTH;
		const dfaResult = this.dfa.matchSet(machineInput, 0, internalAnchor);
		if (dfaResult !== null) return dfaResult;
		const machine = Machine.fromRE2(this.dummyRe2);
		machine.init(0);
		return machine.matchSet(machineInput, 0, internalAnchor);
	}
});
const JS_SPACE_RANGES = [
	[9, 13],
	[32, 32],
	[160, 160],
	[5760, 5760],
	[8192, 8202],
	[8232, 8233],
	[8239, 8239],
	[8287, 8287],
	[12288, 12288],
	[65279, 65279]
];
const complementRanges = (ranges) => {
	const result = [];
	let next = 0;
	for (const [lo, hi] of ranges) {
		if (lo > next) result.push([next, lo - 1]);
		next = hi + 1;
	}
	if (next <= Unicode.MAX_RUNE) result.push([next, Unicode.MAX_RUNE]);
	return result;
};
const hexEscape = (codePoint) => `\\x{${codePoint.toString(16).toUpperCase()}}`;
const classMembers = (ranges) => ranges.map(([lo, hi]) => lo === hi ? hexEscape(lo) : `${hexEscape(lo)}-${hexEscape(hi)}`).join("");
const JS_SPACE = classMembers(JS_SPACE_RANGES);
const JS_NOT_SPACE = classMembers(complementRanges(JS_SPACE_RANGES));
const JS_DOT = "[^\\n\\r\\x{2028}\\x{2029}]";
const ERR_NAMED_BACKREFERENCE = "unsupported named backreference";
const ERR_CLASS_SET = "unsupported class set syntax of the v flag";
var TranslateRegExpString = class TranslateRegExpString {
	static isHexadecimal(ch) {
		return "0" <= ch && ch <= "9" || "A" <= ch && ch <= "F" || "a" <= ch && ch <= "f";
	}
	static unicodeEscapeAt(data, pos) {
		if (data[pos] !== "\\" || data[pos + 1] !== "u" || pos + 5 >= data.length) return -1;
		for (let j = pos + 2; j < pos + 6; j++) if (!TranslateRegExpString.isHexadecimal(data[j])) return -1;
		return parseInt(data.substring(pos + 2, pos + 6), 16);
	}
	static dotAllInGroup(data, pos, dotAll) {
		let result = dotAll;
		let adding = true;
		for (let j = pos; j < data.length; j++) {
			const ch = data[j];
			if (ch === ":") return result;
			if (ch === "-" && adding) adding = false;
			else if (ch === "s") result = adding;
			else if (ch !== "i" && ch !== "m") break;
		}
		return dotAll;
	}
	static translate(data) {
		let prefixFlags = "";
		let hasFlags = false;
		let dotAll = false;
		let unicodeSets = false;
		if (Object.prototype.toString.call(data) === "[object RegExp]") {
			if (data.ignoreCase) prefixFlags += "i";
			if (data.multiline) prefixFlags += "m";
			if (data.dotAll) prefixFlags += "s";
			hasFlags = true;
			dotAll = data.dotAll === true;
			unicodeSets = data.unicodeSets === true;
			data = data.source;
		}
		if (typeof data !== "string") return data;
		let result = "";
		let changed = false;
		let size = data.length;
		if (size === 0) {
			result = "(?:)";
			changed = true;
		}
		let inCharClass = false;
		let classStart = 0;
		const dotAllOutside = [];
		let hasNamedGroup = false;
		let namedBackreference = null;
		let i = 0;
		while (i < size) {
			let ch = data[i];
			if (ch === "\\") {
				if (i + 1 < size) {
					ch = data[i + 1];
					switch (ch) {
						case "\\":
							result += "\\\\";
							i += 2;
							continue;
						case "c":
							if (i + 2 < size) {
								let code = data[i + 2].charCodeAt(0);
								if (code >= 65 && code <= 90 || code >= 97 && code <= 122) {
									let val = code % 32;
									result += "\\x";
									result += (val >> 4).toString(16).toUpperCase();
									result += (val & 15).toString(16).toUpperCase();
									i += 3;
									changed = true;
									continue;
								}
							}
							result += "c";
							i += 2;
							changed = true;
							continue;
						case "u":
							if (i + 2 < size) {
								if (data[i + 2] === "{") {
									let j = i + 3;
									let hasHex = false;
									let closed = false;
									while (j < size) {
										const hexChar = data[j];
										if (hexChar === "}") {
											closed = true;
											break;
										}
										if (!TranslateRegExpString.isHexadecimal(hexChar)) break;
										hasHex = true;
										j++;
									}
									if (closed && hasHex) {
										result += "\\x";
										i += 2;
										changed = true;
										continue;
									}
								} else {
									const unit = TranslateRegExpString.unicodeEscapeAt(data, i);
									if (unit >= 0) {
										const trail = unit >= 55296 && unit <= 56319 ? TranslateRegExpString.unicodeEscapeAt(data, i + 6) : -1;
										if (trail >= 56320 && trail <= 57343) {
											result += hexEscape((unit - 55296 << 10) + (trail - 56320) + 65536);
											i += 12;
										} else {
											result += "\\x{" + data.substring(i + 2, i + 6) + "}";
											i += 6;
										}
										changed = true;
										continue;
									}
								}
							}
							result += "u";
							i += 2;
							changed = true;
							continue;
						case "x": {
							let isValidHex = false;
							if (i + 2 < size && data[i + 2] === "{") {
								let j = i + 3;
								let hasHex = false;
								let closed = false;
								while (j < size) {
									const hexChar = data[j];
									if (hexChar === "}") {
										closed = true;
										break;
									}
									if (!TranslateRegExpString.isHexadecimal(hexChar)) break;
									hasHex = true;
									j++;
								}
								if (closed && hasHex) isValidHex = true;
							} else if (i + 3 < size && TranslateRegExpString.isHexadecimal(data[i + 2]) && TranslateRegExpString.isHexadecimal(data[i + 3])) isValidHex = true;
							if (isValidHex) {
								result += "\\x";
								i += 2;
							} else {
								result += "x";
								i += 2;
								changed = true;
							}
							continue;
						}
						case "s":
						case "S": {
							const members = ch === "s" ? JS_SPACE : JS_NOT_SPACE;
							if (inCharClass) {
								result += members;
								i += 2;
								if (data[i] === "-" && !unicodeSets) {
									result += "\\-";
									i += 1;
								}
							} else {
								result += (ch === "s" ? "[" : "[^") + JS_SPACE + "]";
								i += 2;
							}
							changed = true;
							continue;
						}
						case "k":
							if (!inCharClass && namedBackreference === null) {
								const end = data[i + 2] === "<" ? data.indexOf(">", i + 3) : -1;
								namedBackreference = end < 0 ? "\\k" : data.substring(i, end + 1);
							}
							result += "k";
							i += 2;
							changed = true;
							continue;
						case "n":
						case "r":
						case "t":
						case "a":
						case "f":
						case "v":
						case "d":
						case "D":
						case "w":
						case "W":
						case "b":
						case "B":
						case "p":
						case "P":
						case "A":
						case "z":
						case "Q":
						case "E":
						case "0":
						case "1":
						case "2":
						case "3":
						case "4":
						case "5":
						case "6":
						case "7":
							result += "\\" + ch;
							i += 2;
							continue;
						default: {
							if (ch === "q" && inCharClass && unicodeSets) throw new RE2JSSyntaxException(ERR_CLASS_SET, data.substring(classStart));
							let cp = data.codePointAt(i + 1);
							if (cp >= 48 && cp <= 57 || cp >= 65 && cp <= 90 || cp >= 97 && cp <= 122) {
								let symSize = Utils.charCount(cp);
								result += data.substring(i + 1, i + 1 + symSize);
								i += symSize + 1;
								changed = true;
							} else {
								result += "\\";
								let symSize = Utils.charCount(cp);
								result += data.substring(i + 1, i + 1 + symSize);
								i += symSize + 1;
							}
							continue;
						}
					}
				}
			} else if (ch === "/") {
				result += "\\/";
				i += 1;
				changed = true;
				continue;
			} else if (ch === "." && !inCharClass && hasFlags && !dotAll) {
				result += JS_DOT;
				i += 1;
				changed = true;
				continue;
			} else if (inCharClass && unicodeSets && (ch === "[" || (ch === "-" || ch === "&") && data[i + 1] === ch)) throw new RE2JSSyntaxException(ERR_CLASS_SET, data.substring(classStart));
			else if (inCharClass && ch === "-" && data[i + 1] === "\\" && (data[i + 2] === "s" || data[i + 2] === "S")) {
				result += "\\-";
				i += 1;
				changed = true;
				continue;
			} else if (ch === "[") {
				if (!inCharClass && data[i + 1] === "]") {
					result += "[^\\x00-\\x{10FFFF}]";
					i += 2;
					changed = true;
					continue;
				}
				if (!inCharClass && data[i + 1] === "^" && data[i + 2] === "]") {
					result += "[\\x00-\\x{10FFFF}]";
					i += 3;
					changed = true;
					continue;
				}
				if (!inCharClass) classStart = i;
				inCharClass = true;
			} else if (ch === "]") inCharClass = false;
			else if (!inCharClass && ch === "(") {
				dotAllOutside.push(dotAll);
				if (data[i + 1] === "?") {
					if (data[i + 2] === "<" && i + 3 < size && !"=!>)".includes(data[i + 3])) {
						hasNamedGroup = true;
						result += "(?P<";
						i += 3;
						changed = true;
						continue;
					}
					dotAll = TranslateRegExpString.dotAllInGroup(data, i + 2, dotAll);
				}
			} else if (!inCharClass && ch === ")") {
				if (dotAllOutside.length > 0) dotAll = dotAllOutside.pop();
			}
			let cp = data.codePointAt(i);
			let symSize = Utils.charCount(cp);
			result += data.substring(i, i + symSize);
			i += symSize;
		}
		if (hasNamedGroup && namedBackreference !== null) throw new RE2JSSyntaxException(ERR_NAMED_BACKREFERENCE, namedBackreference);
		const finalResult = changed ? result : data;
		if (prefixFlags.length > 0) return `(?${prefixFlags})${finalResult}`;
		return finalResult;
	}
};
const execResult = (m, input) => {
	const result = m.matchArray();
	result.index = m.start(0);
	result.input = input;
	result.groups = m.namedGroupsObject();
	return result;
};
var RE2JS = class RE2JS {
	static CASE_INSENSITIVE = PublicFlags.CASE_INSENSITIVE;
	static DOTALL = PublicFlags.DOTALL;
	static MULTILINE = PublicFlags.MULTILINE;
	static DISABLE_UNICODE_GROUPS = PublicFlags.DISABLE_UNICODE_GROUPS;
	static LONGEST_MATCH = PublicFlags.LONGEST_MATCH;
	static LOOKBEHINDS = PublicFlags.LOOKBEHINDS;
	static quote(str) {
		return Utils.quoteMeta(str);
	}
	static quoteReplacement(str, javaMode = false) {
		return Matcher.quoteReplacement(str, javaMode);
	}
	static translateRegExp(expr) {
		return TranslateRegExpString.translate(expr);
	}
	static compile(regex, flags = 0) {
		Utils.checkPattern(regex);
		Utils.checkFlags(flags);
		let fregex = regex;
		if ((flags & RE2JS.CASE_INSENSITIVE) !== 0) fregex = `(?i)${fregex}`;
		if ((flags & RE2JS.DOTALL) !== 0) fregex = `(?s)${fregex}`;
		if ((flags & RE2JS.MULTILINE) !== 0) fregex = `(?m)${fregex}`;
		let re2Flags = RE2Flags.PERL;
		if ((flags & RE2JS.DISABLE_UNICODE_GROUPS) !== 0) re2Flags &= ~RE2Flags.UNICODE_GROUPS;
		if ((flags & RE2JS.LOOKBEHINDS) !== 0) re2Flags |= RE2Flags.LOOKBEHIND;
		const p = new RE2JS(regex, flags);
		p.re2Input = RE2.compileImpl(fregex, re2Flags, (flags & RE2JS.LONGEST_MATCH) !== 0);
		return p;
	}
	static matches(regex, input) {
		return RE2JS.compile(regex).testExact(input);
	}
	static initTest(pattern, flags, re2) {
		if (pattern == null) throw new Error("pattern is null");
		if (re2 == null) throw new Error("re2 is null");
		const p = new RE2JS(pattern, flags);
		p.re2Input = re2;
		return p;
	}
	constructor(pattern, flags) {
		this.patternInput = pattern;
		this.flagsInput = flags;
		this.re2Input = null;
	}
	reset() {
		this.re2Input.reset();
	}
	flags() {
		return this.flagsInput;
	}
	pattern() {
		return this.patternInput;
	}
	re2() {
		return this.re2Input;
	}
	matches(input) {
		return this.testExact(input);
	}
	matcher(input) {
		if (Utils.isByteArray(input)) input = MatcherInput.utf8(input);
		return new Matcher(this, input);
	}
	test(input) {
		if (Utils.isByteArray(input)) return this.re2Input.matchUTF8(input);
		return this.re2Input.match(input);
	}
	testExact(input) {
		const machineInput = Utils.isByteArray(input) ? MachineInput.fromUTF8(input) : MachineInput.fromUTF16(input);
		return this.re2Input.executeEngine(machineInput, 0, RE2Flags.ANCHOR_BOTH, 0) !== null;
	}
	exec(input) {
		const m = this.matcher(input);
		return m.find() ? execResult(m, input) : null;
	}
	split(input, limit = 0) {
		const m = this.matcher(input);
		const result = [];
		let emptiesSkipped = 0;
		let last = 0;
		while (m.find()) {
			if (last === 0 && m.end() === 0) {
				last = m.end();
				continue;
			}
			if (limit > 0 && result.length === limit - 1) break;
			if (last === m.start()) {
				if (limit === 0) {
					emptiesSkipped += 1;
					last = m.end();
					continue;
				}
			} else while (emptiesSkipped > 0) {
				result.push("");
				emptiesSkipped -= 1;
			}
			result.push(m.substring(last, m.start()));
			last = m.end();
		}
		if (limit === 0 && last !== m.inputLength()) {
			while (emptiesSkipped > 0) {
				result.push("");
				emptiesSkipped -= 1;
			}
			result.push(m.substring(last, m.inputLength()));
		}
		if (limit !== 0 || result.length === 0 && !(last === m.inputLength() && last > 0)) result.push(m.substring(last, m.inputLength()));
		return result;
	}
	*matchAll(input) {
		const m = this.matcher(input);
		while (m.find()) yield execResult(m, input);
	}
	toString() {
		return this.patternInput;
	}
	programSize() {
		return this.re2Input.numberOfInstructions();
	}
	groupCount() {
		return this.re2Input.numberOfCapturingGroups();
	}
	namedGroups() {
		return this.re2Input.namedGroups;
	}
	equals(other) {
		if (this === other) return true;
		if (other === null || this.constructor !== other.constructor) return false;
		return this.flagsInput === other.flagsInput && this.patternInput === other.patternInput;
	}
};
// src/sigma/regex/linear.ts
const MOST_COPIES = 5e3;
const LARGEST_COUNT$1 = 1e3;
const ANCHORS = {
	start: "\\A",
	end: "\\z",
	"line-start": "(?m:^)",
	"line-end": "(?m:$)",
	"word-edge": "\\b",
	"no-word-edge": "\\B"
};
function linearMatcher(pattern) {
	if (somePart(pattern, isOpaque) || sizeOf(pattern, true) - sizeOf(pattern, false) > MOST_COPIES) return () => void 0;
	const hasWordEdge = somePart(pattern, ({ kind }) => kind === "word-edge" || kind === "no-word-edge");
	const programs = new Map();
	return (text) => {
		const last = /[^\0-\x7f]/.test(text) ? LAST_POINT : 127;
		if (hasWordEdge && last === 1114111 && /(?!\w)[\p{L}\p{N}]/u.test(text)) return void 0;
		if (!programs.has(last)) programs.set(last, compile(pattern, last));
		const compiled = programs.get(last);
		return compiled?.hasInnerEnd && text.endsWith("\n") ? void 0 : compiled?.program.test(text);
	};
}
function sizeOf(node, writtenOut) {
	const once = partsOf(node).reduce((sum, part) => sum + sizeOf(part, writtenOut), 1);
	return writtenOut && node.kind === "repeat" ? once * Math.max(1, node.max === 1e400 ? node.min : node.max) : once;
}
function compile(pattern, last) {
	let hasInnerEnd = false;
	const write = (node, final) => {
		switch (node.kind) {
			case "set": return classSource(rangesOf(node, last));
			case "sequence": return node.items.map((item, index) => write(item, final && index === node.items.length - 1)).join("");
			case "choice": return `(?:${node.items.map((item) => write(item, final)).join("|")})`;
			case "group": return write(node.item, final);
			case "repeat": return counted(`(?:${write(node.item, final && node.max <= 1)})`, node.min, node.max);
			case "last-line-end":
				hasInnerEnd ||= !final;
				return final ? "\\n?\\z" : "\\z";
			case "look":
			case "atomic":
			case "reference": throw new Error(`RE2 cannot express a part of the kind ${node.kind}`);
			default: return ANCHORS[node.kind];
		}
	};
	try {
		return {
			program: RE2JS.compile(write(pattern, true)),
			hasInnerEnd
		};
	} catch (error) {
		if (error instanceof RE2JSSyntaxException) return void 0;
		throw error;
	}
}
function counted(item, min, max) {
	if ((max === 1e400 ? min : max) <= LARGEST_COUNT$1) return `${item}{${min},${max === 1e400 ? "" : max}}`;
	const first = Math.min(min, LARGEST_COUNT$1);
	return counted(item, first, LARGEST_COUNT$1) + counted(item, min - first, max - LARGEST_COUNT$1);
}
function classSource(ranges) {
	const members = ranges.map(([from, to]) => `\\x{${from.toString(16)}}-\\x{${to.toString(16)}}`);
	return members.length > 0 ? `[${members.join("")}]` : "[^\\x00-\\x{10ffff}]";
}
// src/sigma/regex/scanner.ts
var PatternRefusal = class extends Error {};
const CONTROLS = {
	a: 7,
	b: 8,
	t: 9,
	n: 10,
	v: 11,
	f: 12,
	r: 13
};
const HEX_DIGITS = {
	x: 2,
	u: 4,
	U: 8
};
var PatternScanner = class {
	position = 0;
	#source;
	constructor(source) {
		this.#source = source;
	}
	get next() {
		return this.#source.charAt(this.position);
	}
	skip(text) {
		const found = this.#source.startsWith(text, this.position);
		if (found) this.position += text.length;
		return found;
	}
	take(pattern) {
		pattern.lastIndex = this.position;
		const match = pattern.exec(this.#source) ?? void 0;
		this.position += match?.[0].length ?? 0;
		return match;
	}
	refuse(start, fault) {
		throw new PatternRefusal(`\`${[...this.#source.slice(start, this.position)].slice(0, 30).join("")}\` at character ${[...this.#source.slice(0, start)].length + 1} of the regular expression ${fault}`);
	}
	classMembers() {
		const open = this.position - (this.#source[this.position - 1] === "[" ? 1 : 2);
		const members = [];
		while (members.length === 0 || !this.skip("]")) {
			if (!this.next) this.refuse(open, "is never closed: add `]`, or write `\\[` for the character");
			const start = this.position;
			const first = this.character();
			if (!this.take(/-(?=[^\]])/y)) {
				members.push(first);
				continue;
			}
			const last = this.character();
			if (typeof first === "string" || typeof last === "string" || first[0] > last[0]) this.refuse(start, "is no range: go from a lower character to a higher one, or write `\\-` for a dash");
			members.push([first[0], last[0]]);
		}
		return members;
	}
	character() {
		const start = this.position;
		const point = this.skip("\\") ? this.#escape(start) : this.#point();
		return typeof point === "string" ? point : [point, point];
	}
	#point() {
		const point = this.#source.codePointAt(this.position) ?? 0;
		this.position += point > 65535 ? 2 : 1;
		return point;
	}
	#escape(start) {
		if (!this.next) this.refuse(start, "escapes nothing: write `\\\\` for a backslash");
		const octal = this.take(/[0-7]{1,3}/y)?.[0];
		if (octal) {
			const point = parseInt(octal, 8);
			return point <= 255 ? point : this.refuse(start, "is above `\\377`: write `\\\\` for a backslash");
		}
		const letter = this.take(/[a-zA-Z89]/y)?.[0];
		if (!letter) return this.#point();
		if ("dswDSW".includes(letter)) return letter;
		const digits = HEX_DIGITS[letter];
		if (digits) {
			const point = parseInt(this.take(new RegExp(`[0-9a-fA-F]{${digits}}`, "y"))?.[0] ?? "", 16);
			if (point <= 1114111) return point;
			this.refuse(start, `needs a code point in ${digits} hex digits: add them, or write \`\\\\\` for a backslash`);
		}
		if (letter === "N" && this.next === "{") this.refuse(start, "names a character, which is not supported: write the character, or `\\u` and its code");
		const cure = letter === "z" ? "write `\\Z` for the end of the text, or" : "write";
		return CONTROLS[letter] ?? this.refuse(start, `is no escape in Python's syntax: ${cure} \`\\\\\` for a backslash`);
	}
};
// src/sigma/regex/parse.ts
const DEEPEST_NESTING = 100;
const LARGEST_COUNT = 65535;
const REPEAT = /[*+?]|\{(?!\})(\d*)(,?)(\d*)\}/y;
const GROUP_NAME = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;
function parsePattern(source, flags) {
	return new PatternParser(source, flags).parse();
}
var PatternParser = class {
	#scanner;
	#flags;
	#depth = 0;
	#widths = [];
	#names = new Map();
	#groupsBeforeLookBehind;
	constructor(source, flags) {
		this.#scanner = new PatternScanner(source);
		this.#flags = flags;
	}
	parse() {
		const scanner = this.#scanner;
		for (;;) {
			this.#skipComments();
			const start = scanner.position;
			const letters = scanner.take(/\(\?([aiLmsux]+)\)/y)?.[1];
			if (!letters) break;
			this.#flags += letters;
			this.#checkFlags(start, this.#flags, "");
		}
		const pattern = this.#choice();
		if (scanner.skip(")")) scanner.refuse(scanner.position - 1, "closes no group: write `\\)` for the character");
		return pattern;
	}
	#choice() {
		const first = this.#sequence();
		const items = [first];
		while (this.#scanner.skip("|")) items.push(this.#sequence());
		return items.length === 1 ? first : {
			kind: "choice",
			items
		};
	}
	#sequence() {
		const scanner = this.#scanner;
		const items = [];
		for (this.#skipComments(); ![
			"",
			"|",
			")"
		].includes(scanner.next); this.#skipComments()) {
			const start = scanner.position;
			if (scanner.take(REPEAT)) scanner.refuse(start, "has nothing to repeat: write `.*` for any text, or a backslash before the character");
			const anchor = this.#anchor();
			items.push(anchor ?? this.#repeated(this.#atom()));
		}
		return {
			kind: "sequence",
			items
		};
	}
	#skipComments() {
		const comment = this.#flags.includes("x") ? /[ \t-\r]+|#(?:\\[^]|[^\\\n])*|\(\?#(?:\\[^]|[^\\)])*\)/y : /\(\?#(?:\\[^]|[^\\)])*\)/y;
		while (this.#scanner.take(comment));
	}
	#anchor() {
		const [lines, ascii] = [this.#flags.includes("m"), this.#flags.includes("a")];
		if (this.#scanner.skip("^")) return { kind: lines ? "line-start" : "start" };
		if (this.#scanner.skip("$")) return { kind: lines ? "line-end" : "last-line-end" };
		if (this.#scanner.skip("\\A")) return { kind: "start" };
		if (this.#scanner.skip("\\Z")) return { kind: "end" };
		if (this.#scanner.skip("\\b")) return {
			kind: "word-edge",
			ascii
		};
		return this.#scanner.skip("\\B") ? {
			kind: "no-word-edge",
			ascii
		} : void 0;
	}
	#repeated(item) {
		const scanner = this.#scanner;
		this.#skipComments();
		const start = scanner.position;
		const [written, low, comma, high] = scanner.take(REPEAT) ?? [];
		if (!written) return item;
		const min = written === "+" ? 1 : Number(low ?? 0);
		const max = written === "?" ? 1 : comma === "" ? min : high ? Number(high) : 1e400;
		if (Math.max(min, Number(high ?? 0)) > LARGEST_COUNT) scanner.refuse(start, `counts above ${LARGEST_COUNT}: lower the count, or leave the upper one out`);
		if (min > max) scanner.refuse(start, "counts downwards: put the lower count first");
		const lazy = scanner.skip("?");
		const repeat = {
			kind: "repeat",
			item,
			min,
			max,
			lazy
		};
		return !lazy && scanner.skip("+") ? {
			kind: "atomic",
			item: repeat
		} : repeat;
	}
	#atom() {
		const scanner = this.#scanner;
		const start = scanner.position;
		if (scanner.skip("(")) return this.#group(start);
		if (scanner.skip(".")) return this.#set(this.#flags.includes("s") ? [] : [[10, 10]], true);
		if (scanner.skip("[")) {
			const negated = scanner.skip("^");
			return this.#set(scanner.classMembers(), negated);
		}
		const number = scanner.take(/\\(?![0-7]{3})([1-9]\d?)/y)?.[1];
		return number ? this.#reference(start, Number(number)) : this.#set([scanner.character()], false);
	}
	#set(members, negated) {
		return {
			kind: "set",
			members,
			negated,
			ignoreCase: this.#flags.includes("i"),
			ascii: this.#flags.includes("a")
		};
	}
	#reference(start, number) {
		const width = this.#widths[number - 1];
		if (!width || number > (this.#groupsBeforeLookBehind ?? 1e400)) this.#scanner.refuse(start, "refers to no earlier group: add the group, or write `\\\\` for a backslash");
		return {
			kind: "reference",
			number,
			width,
			ignoreCase: this.#flags.includes("i")
		};
	}
	#group(start) {
		const scanner = this.#scanner;
		if (!scanner.skip("?")) return this.#capture(start);
		if (scanner.skip(">")) return {
			kind: "atomic",
			item: this.#body(start)
		};
		const look = scanner.take(/<?[=!]/y)?.[0];
		if (look) return this.#look(start, look.startsWith("<"), look.endsWith("!"));
		const referred = scanner.take(/P=([^)]*)\)/y)?.[1];
		if (referred !== void 0) return this.#reference(start, this.#names.get(referred) ?? 0);
		const name = scanner.take(/P<([^>]*)>/y)?.[1];
		if (name !== void 0) {
			if (!GROUP_NAME.test(name) || this.#names.has(name)) scanner.refuse(start, "needs a name that no other group has, of letters, digits and `_`");
			this.#names.set(name, this.#widths.length + 1);
			return this.#capture(start);
		}
		const [scoped, on = "", off = ""] = scanner.take(/([aiLmsux]*)(?:-([imsx]+))?:/y) ?? [];
		if (scoped) return this.#withFlags(start, on, off);
		if (scanner.take(/[aiLmsux]+\)/y)) scanner.refuse(start, "sets a flag after the start: move it to the very start, or write `(?i:…)` around a part");
		if (scanner.skip("<")) scanner.refuse(start, "is not Python's syntax: write `(?P<name>…)` for a named group");
		if (scanner.skip("(")) scanner.refuse(start, "starts a conditional, which is not supported: write both with `|`");
		scanner.take(/[^]/uy);
		scanner.refuse(start, "starts no group in Python's syntax: write `(?:…)` for a group, or `\\(` for the character");
	}
	#capture(start) {
		const number = this.#widths.push(void 0);
		const item = this.#body(start);
		this.#widths[number - 1] = widthOf(item);
		return {
			kind: "group",
			item,
			number
		};
	}
	#look(start, behind, negated) {
		const outer = this.#groupsBeforeLookBehind;
		if (behind) this.#groupsBeforeLookBehind ??= this.#widths.length;
		const item = this.#body(start);
		this.#groupsBeforeLookBehind = outer;
		const [min, max] = widthOf(item);
		if (behind && min !== max) this.#scanner.refuse(start, "looks behind at text of varying length: write one look-behind for each length");
		return {
			kind: "look",
			item,
			behind,
			negated
		};
	}
	#withFlags(start, on, off) {
		this.#checkFlags(start, on, off);
		const outer = this.#flags;
		const dropped = on.includes("u") ? `${off}a` : off;
		this.#flags = [...new Set(outer + on)].filter((flag) => !dropped.includes(flag)).join("");
		const item = this.#body(start);
		this.#flags = outer;
		return item;
	}
	#checkFlags(start, on, off) {
		if (on.includes("L")) this.#scanner.refuse(start, "sets the flag `L`, which is only for bytes: remove it");
		if (on.includes("a") && on.includes("u") || [...off].some((flag) => on.includes(flag))) this.#scanner.refuse(start, "has flags that contradict each other: remove one");
	}
	#body(start) {
		if ((this.#depth += 1) > DEEPEST_NESTING) this.#scanner.refuse(start, `is nested more than ${DEEPEST_NESTING} groups deep: split the expression`);
		const item = this.#choice();
		if (!this.#scanner.skip(")")) this.#scanner.refuse(start, "is never closed: add `)`, or write `\\(` for the character");
		this.#depth -= 1;
		return item;
	}
};
// src/sigma/regex/regex.ts
const LONGEST_PATTERN = 2e4;
const MOST_WORD_CLASSES = 500;
function compileRegex(source, flags) {
	const letters = [
		"i",
		"m",
		"s"
	].filter((flag) => flags[flag]).join("");
	const pattern = read(source, letters);
	if (typeof pattern === "string") return pattern;
	let tree;
	let linear;
	let backtracking;
	return {
		key: `/${source}/${letters}`,
		get tree() {
			return tree ??= treeOf(pattern);
		},
		test: (text) => (linear ??= linearMatcher(pattern))(text) ?? (backtracking ??= backtrackingMatcher(pattern))(text)
	};
}
function read(source, flags) {
	if (source.length > LONGEST_PATTERN) return `the regular expression is longer than ${LONGEST_PATTERN} characters: split it into a list of values`;
	if ((source.match(/\\[^]/g) ?? []).filter((escape) => /[wb]/i.test(escape)).length > MOST_WORD_CLASSES) return `the regular expression has \`\\w\` or \`\\b\` more than ${MOST_WORD_CLASSES} times: use counts, or a list of values`;
	try {
		const pattern = parsePattern(source, flags);
		return unsupportedIn(pattern) ?? pattern;
	} catch (error) {
		if (error instanceof PatternRefusal) return error.message;
		throw error;
	}
}
function treeOf(node) {
	switch (node.kind) {
		case "set": return {
			kind: "set",
			ranges: rangesOf(node, LAST_POINT).flat()
		};
		case "sequence":
		case "choice": return {
			kind: node.kind,
			items: node.items.map(treeOf)
		};
		case "repeat": return {
			kind: "repeat",
			item: treeOf(node.item),
			min: node.min,
			max: node.max
		};
		case "group": return treeOf(node.item);
		case "look":
		case "atomic":
		case "reference": return { kind: "opaque" };
		default: return { kind: isOpaque(node) ? "opaque" : node.kind };
	}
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
	...Object.fromEntries(Object.keys(TIME_PARTS).map((timePart) => [timePart, {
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
		reader.refuse("refused/operator", at, part, `Sigma has no modifier ${inBackticks(name)}.${didYouMean(name, MODIFIERS.keys())}`);
	}
	const nodes = node.kind === "list" ? node.items : [node];
	if (reader.refusals > before || !reader.affords(nodes.length + names.length + 1, at)) return void 0;
	const field = path === "" ? KEYWORDS : fieldAt(path);
	const all = names.includes("all");
	const hows = {};
	const batches = [];
	for (const item of nodes) {
		const read = valueOf(item);
		if (!read) {
			reader.wrongShape(item, part, "text, a number, a truth value or null", `A value of ${inBackticks(key || part)}`);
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
	const value = literalOf$1(node);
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
	if (kind === "boolean") return /^(?:true|false)$/i.test(text) ? void 0 : `pySigma reads ${inBackticks(text)} as \`${value}\`. ${cure}`;
	if (kind !== "number") return void 0;
	if (typeof value === "string") return `pySigma may round a number as large as ${inBackticks(text)}. Put it in quotes.`;
	return /^[-+]?0[\dbx]|[:_]|\.\d+0$/.test(text) ? `pySigma reads ${inBackticks(text)} as the number ${value}. ${cure}` : void 0;
}
function regexOf(value, { i = false, m = false, s = false }) {
	return compileRegex(String(value), {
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
	if (how.kind === "network" && !parseNetwork(text)) return `${inBackticks(text)} is no network. Write its first address and a prefix length, as in \`10.0.0.0/8\`.`;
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
		field: (value) => fieldAt(String(value)),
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
	const entries = entriesOf(reader, node, part);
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
	const keys = new Keys(reader, entries, node.at, part);
	const condition = requireKey(keys, "condition", node) ? keys.get("condition") : void 0;
	if (!condition) return void 0;
	const written = keys.written("condition");
	const nodes = condition.kind === "list" && part === "detection" ? condition.items : [condition];
	if (nodes.length === 0) keys.refuse("condition", "is an empty list.");
	const terms = nodes.flatMap((one) => (isText(one) ? readCondition(reader, one, written.part, selections) : reader.wrongShape(one, written.part, "text")) ?? []);
	if (reader.refusals > before || reader.overspent) return void 0;
	return {
		selections,
		conditions: nodes.filter(isText).map(({ text }) => text),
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
		terms = (entriesOf(reader, node, part) ?? []).map(({ key, keyType, at, value }) => keyType === "text" || keyType === "null" ? readItem(reader, keyType === "null" ? "" : key, value, {
			file,
			at,
			part: `${part}.${key}`
		}) : reader.refuse("refused/wrong-type", at, part, `YAML does not read the key ${inBackticks(key)} as text. Put it in quotes.`));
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
	if (SIGMA_KEYS.some((key) => entryOf(node, key)) || entryOf(entryOf(node, "filter")?.value, "rules")) return true;
	return entryOf(node, "title") !== void 0 && node.entries.some(({ key }) => nearest(key, BESIDE_TITLE));
}
function* documentsOf(reader, nodes) {
	let template;
	let previous;
	for (const node of nodes) {
		reader.rule = void 0;
		if (reader.overspent) return;
		if (node.kind !== "mapping") {
			if (isNull(node)) reader.refuse("refused/wrong-type", node.at, "", "This document is empty, which pySigma refuses. Delete the spare `---`.");
			else reader.wrongShape(node, "", "a mapping of keys", "A Sigma document");
			continue;
		}
		const action = entryOf(node, "action")?.value;
		const name = action && isText(action) ? action.text : "";
		if (!action || isNull(action)) {
			const kind = ["correlation", "filter"].find((key) => entryOf(node, key));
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
		else reader.refuse("refused/invalid-value", action.at, "action", `\`action\` must be ${listed(ACTIONS.map(inBackticks), "or")}.${didYouMean(name, ACTIONS)}`);
	}
}
function merged(reader, under, over, warns, depth = 0) {
	if (depth > DEEPEST_MERGE || !reader.affords(under.entries.length + over.entries.length, under.at)) return over;
	const winners = new Map((entriesOf(reader, over, "") ?? []).map((entry) => [entry.key, entry]));
	const entries = under.entries.map((entry) => {
		const winner = winners.get(entry.key);
		winners.delete(entry.key);
		if (!winner) return entry;
		if (entry.value.kind === "mapping" && winner.value.kind === "mapping") return {
			...entry,
			value: merged(reader, entry.value, winner.value, warns, depth + 1)
		};
		if (warns) reader.warn("suspect/readers-differ", entry.at, `The template above also sets ${inBackticks(entry.key)}, and in pySigma the template wins. Set it in one place.`);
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
	const reader = new SigmaReader(source);
	const yaml = readYaml(source.text, PYYAML);
	const { documents, faults, aliasSize } = yaml;
	const written = documents.find((node) => !isNull(node));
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
		chargeChecks(caseReader, logic.stages, cases);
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
	if (!named || !isText(named)) keys.eachText("rules", 1e400, add);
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
const TYPE = among([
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
const sampleListIn = memoised(readSampleList);
function readSampleList(source) {
	const { reader, root } = sideDocument(source, "A list of samples");
	const items = root?.list("regression_tests_info");
	if (items?.length === 0) root?.refuse("regression_tests_info", "lists no sample. Add one, or delete `regression_tests_path` from the rule.");
	return {
		entries: (items ?? []).flatMap((node, index) => {
			const [before, part] = [reader.refusals, `regression_tests_info[${index}]`];
			const pairs = entriesOf(reader, node, part, "A sample");
			if (!pairs) return [];
			const keys = new Keys(reader, pairs, node.at, part);
			for (const { key } of pairs) {
				const meant = nearest(key, OPTIONAL_KEYS);
				if (meant && !keys.entry(meant)) keys.refuse(key, `is no key of a sample. Did you mean ${inBackticks(meant)}?`, "refused/unknown-key");
			}
			const [type, path = ""] = [keys.text("type", TYPE), keys.text("path", filled)];
			const counted = keys.get("match_count") !== void 0;
			const least = counted ? Number(keys.whole("match_count")) : 1;
			if (least < 0) keys.refuse("match_count", "must be 0 or more.");
			const [pipelines, filters] = [keys.texts("pipelines", 1e400, filled), keys.texts("filters", 1e400, filled)];
			const label = keys.get("name");
			const name = label?.kind === "scalar" && label.text.trim() || posix.basename(path);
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
		ids: itemsOf$2(root?.get("rule_metadata")).map((item) => entryOf(item, "id")?.value).flatMap((id) => id?.kind === "scalar" ? id.text : []),
		faults: reader.findings
	};
}
// src/sigma/cases/samples.ts
const NO_FIELDS = {
	event: {},
	eventAt: []
};
const MOST_SAMPLES = 1e3;
const eventsIn = memoised(readEvents);
function openSamples(rules, { open, prefetch }) {
	const find = (written, from) => {
		for (const path of placesOf(written, from)) {
			const file = open(path);
			if (file instanceof SourceText || file.code !== "setup/missing-path") return file;
		}
		return {
			level: "error",
			code: "setup/missing-path",
			message: `${inBackticks(written)} is not in the rule's folder, nor in one above it. Correct the path, or commit the file.`
		};
	};
	const owners = rules.flatMap((rule) => rule.samples ? {
		rule,
		path: rule.samples.path
	} : []);
	prefetch(() => owners.flatMap(({ rule, path }) => placesOf(path, rule.file.file)));
	const lists = owners.map(({ rule, path }) => {
		const list = find(path, rule.file.file);
		return list instanceof SourceText ? {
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
			const twinless = entry.isEvtx && !(events instanceof SourceText) && events.code === "setup/missing-path";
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
			])].map((file) => file instanceof SourceText ? file : file?.message)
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
	return Array.from({ length: folders.length + 1 }, (_, up) => posix.join(...folders.slice(0, folders.length - up), path)).filter((place, up) => up === 0 || !place.startsWith("../") || from.startsWith("../"));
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
		...placeAt(written),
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
	if (!(list instanceof SourceText)) return {
		cases: report(list),
		faults
	};
	const { ids, faults: listFaults } = sampleListIn(list);
	report(...listFaults);
	if (ids.length > 0 && !ids.some((id) => id === rule.id || rule.uuid !== void 0 && uuidOf(id) === rule.uuid)) report({
		level: "error",
		code: "refused/invalid-value",
		message: `${inBackticks(list.file)} lists the samples of another rule: its \`rule_metadata\` lacks this rule's id.`
	});
	if (samples.length > MOST_SAMPLES) return {
		cases: report({
			level: "error",
			code: "refused/too-many",
			message: `A rule may have ${formatNumber(MOST_SAMPLES)} samples, which is the limit.`
		}),
		faults
	};
	const names = new Set(rule.cases.map(({ name }) => name));
	let played = 0;
	return {
		cases: samples.flatMap(({ entry, events: file, ...others }) => {
			if (!file) {
				const message = `The sample ${inBackticks(entry.path)} was not run: rulegate reads the \`.json\` twin of an \`.evtx\` file, and it has none. \`evtx_dump -o json\` writes one.`;
				return report({
					level: "warning",
					code: "quiet/sample-not-run",
					message
				});
			}
			const recorded = file instanceof SourceText ? eventsIn(file) : file;
			const pipelines = others.pipelines.map((side) => side instanceof SourceText ? readPipeline(side) : [side]);
			const filters = others.filters.map((side) => side instanceof SourceText ? filtersIn(side, rule) : [side]);
			const problems = [..."code" in recorded ? [recorded] : [], ...[...pipelines, ...filters].filter((read) => Array.isArray(read)).flat()];
			if (problems.length > 0 || "code" in recorded) return report(...problems);
			if (played > 1e6) return [];
			if ((played += recorded.length) > 1e6) {
				const message = `The samples of a rule may have ${formatNumber(MOST_FILE_EVENTS)} events in all, which is the limit.`;
				return report({
					level: "error",
					code: "refused/too-many",
					message
				});
			}
			const mapped = mappedFields(pipelines, rule.logsource);
			const allowed = group("all", ...filters);
			const events = recorded.map((event) => withMappedFields(event, mapped)).filter((event) => answerOf(allowed, event) !== false);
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
		message: `${inBackticks(source.file)} holds no Sigma filter.`
	});
	return faults.length > 0 ? faults : group("all", ...applying.map(({ detection }) => detection.term));
}
function readEvents(source) {
	const fault = (why, at = 0) => ({
		level: "error",
		code: "refused/syntax",
		message: `The sample ${inBackticks(source.file)} ${why}`,
		...source.place(at)
	});
	if (!source.decodes) return fault("is not valid UTF-8. Save it as UTF-8.");
	if (source.text.startsWith("version https://git-lfs")) return fault("is a Git LFS pointer. Check it out with `lfs: true`.");
	const read = jsonValues(source.text);
	if (typeof read === "number") return fault("is not valid JSON, or nests too deep.", read);
	if (read.length === 0 || !read.every(isObject)) return fault("must hold one or more JSON objects.");
	return read.map((record) => evtxEvent(record) ?? record);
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
		if (result && result.stages.reduce((sum, { term }) => sum + sizeOf$2(term), 0) > MOST_CONDITIONS) result = this.#refuse(rule, references[0], `The rules of this correlation have more than ${formatNumber(MOST_CONDITIONS)} conditions, which is the limit.`);
		if (result) this.#depths.set(result, depth);
		this.linked.set(item, result);
		return result;
	}
	#find({ name }) {
		return this.#byUuid.get(uuidOf(name) ?? "") ?? this.#byName.get(name);
	}
	#referred(rule, reference) {
		const item = this.#find(reference);
		if (item && this.#open.has(item)) return this.#refuse(rule, reference, `Through ${inBackticks(reference.name)}, this correlation refers to itself.`);
		if (item?.rule?.correlation && this.#open.size > LONGEST_CHAIN) return this.#tooLong(rule, reference);
		if (item) return this.link(item);
		const hint = [...this.linked.values()].some((other) => other?.title === reference.name) ? " That is a title: give the rule a `name`, and use that." : didYouMean(reference.name, this.#byName.keys());
		return this.#refuse(rule, reference, `No rule has the id or name ${inBackticks(reference.name)}.${hint}`);
	}
	#tooLong(rule, reference) {
		return this.#refuse(rule, reference, `This chain has more than ${LONGEST_CHAIN} correlations, which is the limit.`);
	}
	#refuse(rule, reference, message) {
		this.findings.push({
			level: "error",
			code: "refused/invalid-value",
			message,
			...pointingAt(rule, reference)
		});
	}
};
const termFor = memoised((rule) => {
	const { kind, file, at, name, title, stages } = rule;
	const below = stages.flatMap(({ term }) => kind === "correlation" && isGroup(term) ? term.terms : term);
	return kind === "plain" ? {
		kind: "named",
		file,
		at: at.id,
		part: "detection",
		name: name ?? title,
		term: below[0]
	} : group("any", ...new Set(below));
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
			detail: [[cite({
				file: first.file,
				at: first.at.id
			}), "  has it too"]],
			...about(rule)
		}];
	});
}
// src/sigma/write/case-text.ts
const PLAIN = /^[a-z_][\w ./,@()-]*(?<! )$/i;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;
function scalar(value) {
	if (typeof value === "number") return String(value).replace(/^(-?\d)e/, "$1.0e");
	if (typeof value === "string" && value.search(UNPRINTABLE) < 0) return PLAIN.test(value) && PYYAML.typeOf(value, true, void 0) === "text" ? value : `'${value.replaceAll("'", "''")}'`;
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
function caseLines(test, rule, style = USUAL_INDENTATION) {
	return hasExemplars(rule) ? exemplarLines(test, style) : testLines(test, SPELLING, style);
}
function exemplarLines({ name, witness }, style) {
	const head = [`name: ${scalar(name)}`, `expect: ${expectsMatch(witness) ? "match" : "no-match"}`];
	const eventLines = (event) => ["event:", ...fieldLines(event, SPELLING, style)];
	if (witness.kind === "event") return itemLines([...head, ...eventLines(witness.event)], style);
	const steps = witness.bursts.flatMap(({ event, time, repeat, every }) => Array.from({ length: repeat }, (_, index) => itemLines([`offset: ${(time + BigInt(index) * every) / SECOND}s`, ...eventLines(event)], style)).flat());
	return itemLines([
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
	return change !== "tighten" || !fieldsOf([term]).has("");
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
	if (change === "tighten") return `${inBackticks(/\|(contains|startswith|endswith)\b/.exec(key)?.[1] ?? key)} is forgotten`;
	if (change === "add-not") return `\`not\` is put before ${nameOf(term)}`;
	if (change === "drop-not") return isInSelection(site) ? "this item is turned into its opposite" : "this `not` is deleted";
	if (change === "bound" && term.kind === "predicate" && replacement.kind === "predicate") return `the bound moves from ${term.values[0]} to ${replacement.values[0]}`;
	if (change === "swap") {
		const all = term.kind === "all";
		if (isInSelection(site)) {
			if (keyOf(term) !== void 0) return "`all` is forgotten";
			return all ? "any one of these fields is enough, as in a list" : "the items of this list become one mapping";
		}
		if (key !== "") return `${inBackticks(key)} becomes ${inBackticks(key.replace(/^\w+/, all ? "1" : "all"))}`;
		return all ? "this `and` becomes `or`" : "this `or` becomes `and`";
	}
	if (!parent) return "this rule matches every event";
	if (!isInSelection(site)) return `${nameOf(term)} is deleted`;
	return `this ${keyOf(parent.term) === void 0 ? "item" : "value"} is deleted`;
}
function nameOf(term) {
	if (term.kind === "named") return `the selection ${inBackticks(term.name)}`;
	const inner = term.kind === "not" ? term.term : term;
	const text = inner.kind === "named" ? inner.name : keyOf(inner);
	return text === void 0 ? "this part of the condition" : inBackticks(inner === term ? text : `not ${text}`);
}
function correlationChange({ window, stages }, { change, index, logic }) {
	const stage = (at) => inBackticks(stages[at]?.name ?? "");
	if (change === "drop-group") return `${inBackticks(window?.groupBy[index]?.path ?? "")} is deleted from \`group-by\``;
	if (change === "drop-stage") return `${stage(index)} is deleted from \`${window?.correlation?.seen ? "condition" : "rules"}\``;
	if (change === "swap-stages") return `${stage(index)} and ${stage(index + 1)} change places`;
	if (change === "window") return `\`timespan\` changes from ${shortDuration(window?.within ?? 0n)} to ${shortDuration(logic.window?.within ?? 0n)}`;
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
	if (typeof value === "string") return `'${visible(clipped(value, 120)).replaceAll("'", "''")}'`;
	if (!Array.isArray(value)) return typeof value === "object" && value !== null ? "an object" : String(value);
	return `[${value.slice(0, MOST_VALUES).map(shown).join(", ")}${value.length > MOST_VALUES ? `, … ${formatNumber(value.length - MOST_VALUES)} more` : ""}]`;
}
function tellingIndex(term, held) {
	const { values } = term;
	if (values.length < 2 || held === void 0 || term.operator === "placeholder") return 0;
	const met = values.findIndex((value) => answerOf({
		...term,
		values: [value],
		field: {
			...term.field,
			read: () => held
		}
	}, {}));
	return met >= 0 || !isValue(held) ? Math.max(met, 0) : Math.max(0, values.indexOf(nearest(String(held), values.map(String)) ?? ""));
}
function shownItem(term, held) {
	const { key, field, values } = term;
	const index = values.length > MOST_VALUES ? tellingIndex(term, held) : 0;
	const operand = values.length > 1 ? [values[index], ...values.toSpliced(index, 1)] : values[0] ?? null;
	return `${visible(key || field.path || "keyword")}: ${shown(operand)}`;
}
function reasonLine({ term, answer, held }) {
	if (term.kind === "predicate") {
		const has = term.field.everywhere ? `the event ${answer ? "holds" : "lacks"} it` : `the event has ${held === void 0 ? "no such field" : shown(held)}`;
		const at = answer || term.values.length === 1 ? term.valuesAt[tellingIndex(term, held)] : void 0;
		return [cite({
			file: term.file,
			at: at ?? term.at
		}), `  ${shownItem(term, held)}   ${has}`];
	}
	const heading = (subject, place, verdict) => [
		`${subject} (`,
		cite(place),
		`) ${verdict}:`
	];
	const verdict = answer ? "matched" : "did not match";
	if (term.kind === "named") return heading(inBackticks(term.name), term, verdict);
	if (term.kind === "not") {
		const inner = term.term;
		const name = inner.kind === "named" ? inner.name : inner.kind === "not" ? void 0 : inner.key;
		if (inner.kind !== "named" && inner.part === term.part && !term.part.endsWith(".condition")) return heading(inBackticks(name ?? "neq"), term, verdict);
		return heading(name ? inBackticks(name) : "what stands under `not`", inner, answer ? "did not exclude it" : "excluded it");
	}
	if (term.key) return heading(inBackticks(term.key), term, verdict);
	return [cite(term), `  ${term.kind === "all" ? answer ? "every part" : "not every part" : answer ? "an alternative" : "no alternative"} matched:`];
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
			...pointingAt(rule, written)
		});
	};
	const walk = (inner, negated) => {
		if (inner.kind === "named" || inner.kind === "predicate") return void used.add(inner);
		if (!isGroup(inner)) return walk(inner.term, !negated);
		for (const item of inner.terms) walk(item, negated);
		if (inner.key === void 0) return;
		quantifiers.push(inner);
		const overFilters = inner.kind === "all" && inner.terms.length > 1 && /filter|exclu/i.test(inner.key);
		if (!negated || !overFilters || reported.some(({ part }) => part === inner.part)) return;
		const cure = `If any one is enough, write ${inBackticks(`not ${inner.key.replace("all", "1")}`)}.`;
		warn(inner, `${inBackticks(`not ${inner.key}`)} excludes an event only when all ${inner.terms.length} selections match it together. ${cure}`);
	};
	walk(term, false);
	for (const [index, text] of conditions.entries()) {
		const bracketed = withBrackets(text);
		if (bracketed === void 0) continue;
		warn(conditions.length > 1 && isGroup(term) ? term.terms[index] ?? term : term, `\`and\` binds before \`or\`, so the exclusion applies to only one branch. If it is for all, write ${inBackticks(bracketed)}. If not, put that branch in brackets.`);
	}
	for (const selection of selections.values()) {
		if (used.has(selection) || found.length >= 20) continue;
		const near = quantifiers.find(({ key = "" }) => key.replace(/^.* of |_?\*$/g, "") === selection.name)?.key;
		const why = near ? `, since ${inBackticks(near)} does not find it. Rename it` : ". Name it there, or delete it";
		const message = `The condition never uses ${inBackticks(selection.name)}${why}.`;
		found.push({
			level: "warning",
			code: "suspect/unused-selection",
			message,
			...pointingAt(rule, selection)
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
			...pointingAt(rule, {
				...term,
				at
			})
		});
	};
	visit(whole, (term) => {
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
	return later ? `pySigma forgets \`cased\` when ${inBackticks(later)} follows it. Put \`cased\` last.` : void 0;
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
var import_fastest_levenshtein = require_fastest_levenshtein();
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
	for (const { term, wanted } of demandsOf(whole, true)) {
		if (found.length >= 20 || seen.size === seen.add(term).size) continue;
		const { field, operator, values, valuesAt } = term;
		const message = source && !field.everywhere && !source.fields.has(field.path) && unknownField(field.path, source);
		const place = message && pointingAt(rule, term);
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
				level: isPath || fatal ? levelFor(rule) : "warning",
				code: isPath || fatal ? "quiet/dead-condition" : "suspect/file-name",
				message: isPath ? `\`${field.path}\` holds a full path, which never ${operator === "like" ? "is" : "starts with"} ${shown(value)}.${effect} ${others} \`${field.path}|endswith\`.` : `\`OriginalFileName\` holds a name with no folder, so ${shown(value)} does not match.${effect} Write ${shown(String(value).replace(/^.*\\(?=.)|\\$/gs, ""))}.`,
				...pointingAt(rule, {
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
	if (!isGroup(term)) {
		const answer = answerWithout(term.term, dead);
		return answer === void 0 ? void 0 : answer !== (term.kind === "not");
	}
	const answers = term.terms.map((inner) => answerWithout(inner, dead));
	const settling = term.kind === "any";
	return answers.includes(settling) ? settling : answers.includes(void 0) ? void 0 : !settling;
}
function unknownField(path, { name, fields, complete }) {
	const lacks = `The log source \`${name}\` has no field ${inBackticks(path)}.`;
	const others = complete ? categoriesWith(path) : [];
	const meant = [...fields].filter((field) => isNearMiss(path, field) || others.length > 0 && [
		`Source${path}`,
		`Target${path}`,
		`${path}es`
	].includes(field));
	if (meant.length > 0) return `${lacks} Did you mean ${listed(meant.slice(0, 2).map(inBackticks), "or")}?`;
	if (others.length === 0) return void 0;
	return `${lacks} It belongs to ${listed(upTo(others.map(inBackticks), 2, () => "others"))}. Correct the field, or \`logsource\`.`;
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
	const whole = filtered.clashes.mayBeIn(stage.term) ? constantGroups(filtered) : [];
	const { line, column, file } = pointingAt(rule, stage.term);
	return found.concat(whole.filter((one) => one.file === file && one.line === line && one.column === column));
}
function rulesetFaults({ files, rules }, base) {
	return files.flatMap((file) => file.filters ?? []).flatMap((filter) => ownFaults(filter, filter.detection, "filter")).concat(sameLogic(rules, ({ logsource }) => LOGSOURCE_KEYS.map((key) => logsource[key]).join("/"), base));
}
function ownFaults(rule, detection, noun) {
	const logic = logicFaults(subjectOf(rule, detection.term, noun));
	return logic.concat(conditionFaults(rule, detection, logic), fieldFaults(rule, detection), valueFaults(rule, detection.term), conversionFaults(rule, detection));
}
function subjectOf(rule, term, noun) {
	return {
		rule,
		term,
		noun,
		wording: SIGMA_WORDING,
		holdsOneValue: ({ path }) => holdsOneValue(rule.logsource, path),
		clashes: new Clashes()
	};
}
// src/sigma/write/append.ts
function withCases(file, cases) {
	const yaml = yamlOf(file);
	const model = yaml.documents.flatMap((document) => document.kind === "mapping" ? document.entries : []).find(({ value }) => value.kind === "list" && !value.flow);
	const appender = new ListAppender(file.source.text, yaml, model);
	const insertions = [];
	const refused = new Map();
	for (const [rule, added] of cases) {
		const document = yaml.documents.findLast(({ at }) => at <= rule.at.id);
		const key = hasExemplars(rule) ? EXEMPLARS_KEY : "tests";
		const owner = key === "rsigma.exemplars" && exemplarsOwner(document) || document;
		const insertion = rule.cases.some(({ part }) => part.includes(`${key}[`)) && !entryOf(owner, key) ? "its cases come from another document, which other rules share" : owner.flow ? `the rule ${IN_FLOW_STYLE}` : appender.append(owner, key, (indentation) => added.map((test) => caseLines(test, rule, indentation)));
		if (typeof insertion === "string") refused.set(rule, insertion);
		else insertions.push(insertion);
	}
	return {
		text: inserted(file.source.text, insertions),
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
				most: 8191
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
		eventReader: async (options) => (await import("./shapes2.js")).sigmaEvents(options),
		portable: {
			setup: () => void 0,
			sourceOf: routedLogsource
		},
		isForUnix: ({ logsource: { product = "" } }) => /^(linux|macos|unix)$/i.test(product),
		caseFields: ({ stages }) => {
			const fields = [...fieldsOf(stages.map(({ term }) => term))].filter(([path]) => path !== "");
			return new Map([...fields, ["Message", fieldAt("Message")]]);
		},
		withCases
	};
}
// src/library/event-check.ts
function checkedSigmaEvent(event) {
	if (typeof event === "object" && event !== null && !Array.isArray(event)) return event;
	throw new TypeError("An event is an object of fields and values. Parse JSON text first, and give one event at a time.");
}
function eventCheckFor({ fields }) {
	const types = new Map();
	for (const [path, field] of fields) {
		types.set(path, VALUE_TYPES[field.kind]);
		if (path.includes(".")) types.set(path.slice(0, path.indexOf(".")), "message");
	}
	return (event) => {
		for (const key in event) {
			const [value, wanted] = [event[key], types.get(key)];
			if (typeof value === wanted || wanted === void 0 || value === void 0 || value === null) continue;
			const example = [...fields.keys()].find((path) => path.startsWith(`${key}.`));
			throw new TypeError(example === void 0 ? `${inBackticks(key)} takes a ${wanted}, not a value of type ${typeof value}.` : `An event does not nest. Give whole paths as keys, such as ${inBackticks(example)}.`);
		}
		return event;
	};
}
// src/library/setup.ts
const OPTIONS = {
	seagull: [
		"language",
		"contract",
		"contract_message",
		"contract_roots",
		"contract_forms",
		"timelines",
		"untested",
		"levels",
		"engine"
	],
	sigma: [
		"language",
		"untested",
		"levels"
	]
};
function policyOf(options) {
	const isSigma = options.language === "sigma";
	const known = isSigma ? OPTIONS.sigma : OPTIONS.seagull;
	const unknown = Object.keys(options).find((key) => !known.includes(key));
	if (unknown !== void 0) {
		const names = listed(known.map(inBackticks));
		throw new TypeError(`There is no option ${inBackticks(unknown)}${isSigma ? " for Sigma" : ""}. There are ${names}.`);
	}
	const { contract: protos, language = "seagull", ...given } = {
		contract: void 0,
		...options
	};
	if (!Object.hasOwn(OPTIONS, language)) throw new TypeError("`language` takes `seagull` or `sigma`.");
	const faults = settingsFaults(given).map(({ message }) => message);
	if (faults.length > 0) throw new TypeError(faults.join("\n"));
	const settings = withDefaults(given);
	const mustHaveCases = () => settings.untested !== "report";
	const common = {
		cache: new RuleCache(),
		mustHaveCases,
		levels: settings.levels
	};
	if (isSigma) return {
		...common,
		language: sigma(),
		checked: checkedSigmaEvent,
		publicRule: publicSigmaRule
	};
	const read = protos === void 0 ? BUILT_IN_CONTRACT : contractIn(protos, settings);
	const contract = Array.isArray(read) ? read : withDeclaredForms(read, settings.contract_forms);
	if (Array.isArray(contract)) return contract;
	const publicRule = (rule) => publicSeagullRule(rule);
	return {
		...common,
		language: seagull(contract, settings),
		checked: eventCheckFor(contract),
		publicRule
	};
}
function publicSeagullRule(rule) {
	const { id, revision, texts, kind, severity, status, file, at } = rule;
	return {
		id,
		revision: Number(revision),
		name: texts.name,
		class: rule.class,
		kind,
		severity,
		status,
		file: file.file,
		line: file.line(at.id)
	};
}
function publicSigmaRule(rule) {
	const { id, title, window, severity, status, file, at } = rule;
	return {
		id,
		title,
		kind: window ? "correlation" : "plain",
		severity,
		status,
		file: file.file,
		line: file.line(at.id)
	};
}
function contractIn(protos, settings) {
	const texts = new Map(Object.entries(typeof protos === "string" ? { "contract.proto": protos } : protos));
	const [[path, text] = ["contract.proto", ""]] = texts;
	const open = (other) => {
		const found = texts.get(other);
		return found === void 0 ? void 0 : {
			path: other,
			text: found
		};
	};
	const roots = settings.contract_roots.map(portable);
	return readContract({
		path,
		text
	}, settings.contract_message, open, () => includeRoots(path, roots, open));
}
function rulesetIn(files, { language, cache }) {
	const texts = [];
	const findings = [];
	const inOrder = Object.entries(files).sort(([a], [b]) => byBytes(a.replaceAll("/", "\0"), b.replaceAll("/", "\0")));
	for (const [file, content] of inOrder) {
		if (typeof content !== "string" && !ArrayBuffer.isView(content)) throw new TypeError(`Rule files are given as path → text or bytes, and ${inBackticks(file)} has neither.`);
		if (!isRuleFileName(file)) findings.push(skippedFile(file));
		else if ((typeof content === "string" ? byteLength(content) : content.length) > MOST_FILE_BYTES) {
			const message = `${inBackticks(file)} is larger than the limit of ${MOST_FILE_BYTES / 2 ** 20} MiB.`;
			findings.push({
				level: "error",
				code: "limit/file-size",
				message,
				file
			});
		} else texts.push(SourceText.of(file, content));
	}
	const named = new Set();
	const open = (path) => {
		if (!Object.hasOwn(files, path)) return {
			level: "error",
			code: "setup/missing-path",
			message: `${inBackticks(path)} does not exist.`
		};
		named.add(path);
		return SourceText.of(path, files[path] ?? "");
	};
	const whole = loadRuleset({
		texts,
		findings,
		open
	}, language, cache);
	if (named.size === 0) return whole;
	const ruleFiles = whole.files.filter(({ source, items }) => items.length > 0 || !named.has(source.file));
	const own = findings.filter(({ code, file }) => code !== "quiet/skipped-file" || !named.has(file));
	return loadRuleset({
		texts: ruleFiles.map(({ source }) => source),
		findings: own,
		open
	}, language, cache);
}
// src/library/index.ts
const loadedRules = new WeakMap();
function check(files, options = {}) {
	const policy = policyOf(options);
	if (Array.isArray(policy)) return reportOf(policy, { rules: NOTHING_LOADED });
	const ruleset = rulesetIn(files, policy);
	const { findings, report } = assess(ruleset, policy);
	return publicReport(conclude(findings, {
		levels: policy.levels,
		ignores: ignoresOf(ruleset.files)
	}, { rules: report }));
}
function load(files, options = {}) {
	const policy = policyOf(options);
	if (Array.isArray(policy)) return {
		ruleset: null,
		rules: [],
		findings: policy
	};
	const { id: ruleset, rules, findings } = rulesetIn(files, policy);
	if (ruleset === null) return {
		ruleset,
		rules: [],
		findings
	};
	const { checked, publicRule } = policy;
	return {
		ruleset,
		rules: rules.map((compiled) => {
			const rule = Object.freeze(publicRule(compiled));
			loadedRules.set(rule, {
				compiled,
				checked
			});
			return rule;
		}),
		findings
	};
}
function decide(rule, event) {
	const { compiled, checked } = loadedRule(rule);
	const { matched, evidence } = decide$1(compiled, checked(event));
	return {
		matched,
		evidence
	};
}
function play(rule, events) {
	const { compiled, checked } = loadedRule(rule);
	const player = new Player(compiled);
	return events.map(({ at, event }) => {
		const time = typeof at === "string" ? parseDuration(at) : at;
		if (typeof time !== "bigint") throw new TypeError(`\`at\` takes a duration such as \`90s\`, or nanoseconds as a bigint, not ${inBackticks(String(at))}.`);
		const { number, fate, held, related, decision } = player.push(checked(event), time);
		const cited = compiled.kind === "sequence" ? related.map((entry) => entry.number) : [number];
		return {
			fate,
			held,
			cites: fate === "fired" ? cited : [],
			evidence: decision.evidence
		};
	});
}
function loadedRule(rule) {
	const loaded = loadedRules.get(rule);
	if (!loaded) throw new TypeError("This is not one of the `rules` that `load` gave. Did the files load?");
	return loaded;
}
export { check, decide, load, play };
