import { createRequire } from "node:module";
import { createHash, hash } from "node:crypto";
import { posix } from "node:path";
import { Script } from "node:vm";
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp$1 = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp$1(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp$1(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
var __require = (() => createRequire(import.meta.url))();
// src/text/words.ts
function counted(count, one, many = `${one}s`) {
	return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
function formatNumber(count) {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function listed(items, joint = "and") {
	return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}
function upTo$1(items, most, more) {
	return items.length > most ? [...items.slice(0, most), more(items.length - most)] : [...items];
}
function someNames(names, most) {
	return listed(upTo$1(names.map(inBackticks), most, () => "more"));
}
function clipped(text, most) {
	return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;
const NAMED_ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
function visible(text) {
	if (!/[^ -~›]/.test(text)) return text;
	return text.replace(UNSEEN, (character) => {
		const hex = (character.codePointAt(0) ?? 0).toString(16);
		return NAMED_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
	});
}
function inBackticks(text) {
	return `\`${visible(clipped(text, 120))}\``;
}
function quoted(text, most = 120) {
	return `"${visible(clipped(text, most).replace(/["\\]/g, "\\$&"))}"`;
}
function reasonOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/text/bytes.ts
const UTF8 = new TextDecoder("utf-8", { fatal: true });
function byteLength(text) {
	return Buffer.byteLength(text, "utf8");
}
function byBytes(a, b) {
	const shared = Math.min(a.length, b.length);
	for (let index = 0; index < shared; index += 1) if (a.charCodeAt(index) !== b.charCodeAt(index)) return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
	return a.length - b.length;
}
function encodingOf(bytes) {
	if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
	return bytes[0] === 254 && bytes[1] === 255 ? "utf-16be" : "utf-8";
}
function decoded(bytes) {
	try {
		const encoding = encodingOf(bytes);
		return (encoding === "utf-8" ? UTF8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
	} catch {
		return;
	}
}
// src/text/source-text.ts
const EXCERPT_BEFORE = 80;
const EXCERPT_AFTER = 60;
var SourceText = class SourceText {
	file;
	text;
	decodes;
	#starts;
	#astral;
	constructor(file, text, decodes = true) {
		this.file = file;
		this.text = text;
		this.decodes = decodes;
	}
	static of(file, content) {
		const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : decoded(content);
		return new SourceText(file, text ?? new TextDecoder().decode(content), text !== void 0);
	}
	line(offset) {
		return countUpTo(this.#lineStarts(), offset);
	}
	place(at) {
		const offset = this.#inside(at);
		const line = this.line(offset);
		const start = this.#lineStarts()[line - 1] ?? 0;
		const astral = this.#astral ??= offsetsAfter(this.text, /[\u{10000}-\u{10ffff}]/gu);
		const pairs = countUpTo(astral, offset) - countUpTo(astral, start);
		return {
			file: this.file,
			line,
			column: offset - start - pairs + 1
		};
	}
	excerpt(at) {
		const offset = this.#inside(at);
		const start = this.#lineStarts()[this.line(offset) - 1] ?? 0;
		const from = Math.max(start, offset - EXCERPT_BEFORE);
		const before = (from > start ? "…" : "") + visible(this.text.slice(from, offset));
		const [rest = ""] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
		return {
			text: before + visible(clipped(rest, EXCERPT_AFTER)),
			caret: [...before].length
		};
	}
	#inside(offset) {
		return Math.min(offset, this.text.length - (/\r?\n$|\r$/.exec(this.text.slice(-2))?.[0].length ?? 0));
	}
	#lineStarts() {
		return this.#starts ??= [0, ...offsetsAfter(this.text, /(?:\r\n|\r(?!\n)|\n)(?!$)/g)];
	}
};
function offsetsAfter(text, pattern) {
	const offsets = [];
	while (pattern.test(text)) offsets.push(pattern.lastIndex);
	return offsets;
}
function countUpTo(values, limit) {
	let [low, high] = [0, values.length];
	while (low < high) {
		const middle = low + high >>> 1;
		if ((values[middle] ?? 0) <= limit) low = middle + 1;
		else high = middle;
	}
	return low;
}
// src/rules/term.ts
function placeAt({ file, at }) {
	return file.place(at);
}
function isGroup(term) {
	return term.kind === "all" || term.kind === "any";
}
function visit$2(term, visitor, negated = false) {
	visitor(term, negated);
	if (isGroup(term)) for (const inner of term.terms) visit$2(inner, visitor, negated);
	else if (term.kind !== "predicate") visit$2(term.term, visitor, negated !== (term.kind === "not"));
}
function sizeOf$1(term) {
	if (term.kind === "predicate") return 1;
	return isGroup(term) ? term.terms.reduce((sum, inner) => sum + sizeOf$1(inner), 1) : sizeOf$1(term.term);
}
const file = new SourceText("", "");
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
// src/rules/operators.ts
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
			differs
		};
	});
}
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
function otherOperators(loosen, tighten) {
	const step = (term, change, [near, far]) => {
		if (!near || term.field.kind !== "text") return [];
		const { replacement, differs } = replacing(term, { operator: near }, change === "loosen");
		return [{
			change,
			replacement,
			differs,
			further: far && replacing(term, { operator: far }, change === "loosen")
		}];
	};
	return (term) => step(term, "loosen", loosen).concat(step(term, "tighten", tighten));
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
		examples: ({ values }) => ({ [piece]: values[0] }),
		exact: true
	};
}
function onNumber(widening, holds, ...verbs) {
	return {
		compile: comparing(holds),
		mutants: (term) => {
			const { min = -1e400, max = 1e400 } = term.field;
			const bound = Number(term.values[0]);
			return [-widening, widening].filter((step) => bound + step >= min && bound + step <= max && bound + step !== bound).map((step) => ({
				change: "bound",
				...replacing(term, { values: [bound + step] }, step === widening)
			}));
		},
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
const OPERATORS = {
	equals: {
		...LISTED,
		mutants: otherOperators(["starts_with", "contains"], []),
		verbs: ["", "is not"]
	},
	one_of: {
		...LISTED,
		mutants: droppedValues,
		verbs: ["is in the list", "is not in the list"]
	},
	contains: {
		...onText("middle", (held, text) => held.includes(text)),
		mutants: otherOperators([], ["starts_with", "equals"]),
		verbs: ["contains", "does not contain"]
	},
	starts_with: {
		...onText("start", (held, text) => held.startsWith(text)),
		mutants: otherOperators(["contains"], ["equals"]),
		verbs: ["starts with", "does not start with"]
	},
	ends_with: {
		...onText("end", (held, text) => held.endsWith(text)),
		mutants: otherOperators(["contains"], ["equals"]),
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
	}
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
		case "all":
			for (const inner of term.terms) if (!holds(inner, event, read)) return false;
			return true;
		case "any": {
			const start = read?.length ?? 0;
			for (const inner of term.terms) {
				const tried = read?.length ?? 0;
				if (!holds(inner, event, read)) continue;
				if (tried > start) read?.splice(start, tried - start);
				return true;
			}
			return false;
		}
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
		bit <<= 1;
	}
	if (stages === 0) return NO_MATCH;
	const evidence = [];
	for (const { field } of read) if (!evidence.includes(field.path)) evidence.push(field.path);
	return {
		matched: true,
		stages,
		evidence
	};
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
// src/text/duration.ts
const SECOND = 1000000000n;
const MINUTE = 60n * SECOND;
const HOUR = 60n * MINUTE;
const UNITS = {
	ns: 1n,
	us: 1000n,
	"µs": 1000n,
	"μs": 1000n,
	ms: 1000000n,
	s: SECOND,
	m: MINUTE,
	h: HOUR
};
const LIMIT = 2n ** 63n;
const PAIR = /(?=\.?\d)0*(?!0)(\d{0,19})(?:\.(\d*))?(ns|us|\u00b5s|\u03bcs|ms|s|m|h)/y;
function parseDuration(text) {
	const negative = text.startsWith("-");
	const body = negative || text.startsWith("+") ? text.slice(1) : text;
	if (body === "0") return 0n;
	let total = 0n;
	PAIR.lastIndex = 0;
	do {
		const [, whole = "", fraction = "", name = ""] = PAIR.exec(body) ?? [];
		const unit = UNITS[name];
		if (unit === void 0) return void 0;
		total += BigInt(whole) * unit + fractionOf(fraction, unit);
	} while (PAIR.lastIndex < body.length);
	if (total > (negative ? LIMIT : LIMIT - 1n)) return void 0;
	return negative ? -total : total;
}
function fractionOf(digits, unit) {
	let value = 0n;
	let scale = 1;
	for (const digit of digits) {
		const next = value * 10n + BigInt(digit);
		if (next > LIMIT) break;
		value = next;
		scale *= 10;
	}
	return BigInt(Math.trunc(Number(value) * (Number(unit) / scale)));
}
function canonicalDuration(time) {
	if (time === 0n) return "0s";
	if (time < 1000n) return `${time}ns`;
	if (time < 1000000n) return `${decimal(time, 3)}\u00b5s`;
	if (time < 1000000000n) return `${decimal(time, 6)}ms`;
	return `${time >= HOUR ? `${time / HOUR}h` : ""}${time >= MINUTE ? `${time % HOUR / MINUTE}m` : ""}${decimal(time % MINUTE, 9)}s`;
}
function shortDuration(time) {
	return canonicalDuration(time).replace(/(?<=[hm])0[ms]/g, "");
}
function decimal(value, places) {
	const digits = String(value).padStart(places + 1, "0");
	return `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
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
		else if (term.kind !== "predicate") this.#within(term.term, answer !== (term.kind === "not"), depth + 1);
	}
	#within(term, answer, depth) {
		if (!isGroup(term)) return this.#add(term, answer, depth);
		const deciding = term.terms.filter((inner) => holds(inner, this.event) === answer);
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
		if (isGroup(term)) return term.terms.filter((inner) => holds(inner, this.event)).length / term.terms.length;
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
		const body = reasons.of(stage.term, matched, kind === "sequence").map((reason) => indented(wording.reason(reason), reason.depth));
		if (kind !== "sequence") return body;
		return [[cite(stage), `  the stage ${inBackticks(stage.name)} ${matched ? "matched" : "did not match"}:`], ...body];
	});
	return reasons.omitted > 0 ? [...lines, `… and ${counted(reasons.omitted, "more condition")}`] : lines;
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
		if (skipped > 0) lines.push(`  … ${counted(skipped, "more event")}`);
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
	const same = next.fate === first.fate && next.window === first.window && next.stages === first.stages;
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
function groupOf(rule, { event, window }, tenants) {
	if (window === 0) return "";
	const values = (rule.window?.groupBy ?? []).map((field) => field.read(event));
	const shown = [...tenants ? [rule.window?.tenant?.read(event)] : [], ...values].map((value) => {
		if (value === void 0) return "(none)";
		return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : quoted(String(value), LONGEST_VALUE);
	});
	return (tenants ? "tenant " : "") + shown.join(", ");
}
function fateOf(rule, run) {
	const { fate, expired, trimmed } = run.first;
	const related = ranged(run, (event) => String(event.related[0]?.number));
	if (fate === "no_match") return "no match";
	if (fate === "duplicate") return `duplicate of event ${related}`;
	if (!rule.window) return "fired";
	if (fate === "too_late") return `too late: over ${shortDuration(rule.window.within)} older than event ${related}`;
	const held = `${ranged(run, (event) => formatNumber(event.held))} of ${formatNumber(rule.window.atLeast)}`;
	const count = fate === "fired" ? `fired, with ${held}` : `stored as ${held}`;
	const each = run.first === run.last ? "" : " each time";
	return [
		rule.kind === "sequence" ? chainOf(rule, run) : count,
		...expired > 0 ? [`${counted(expired, "older event")} expired${each}`] : [],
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
	return played.findLast(({ fate }) => fate === "no_match");
}
function expectationOf({ expect, firesOn, detections }, why) {
	if (expect === "no_match") return "no detection";
	if (firesOn && why !== "detections") return `${firesOn.length === 1 ? "a detection" : "detections"} on ${numbered(firesOn)}`;
	return detections === void 0 ? "a detection" : counted(detections, "detection");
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
	const { atLeast, within, groupBy, capacity, written } = window;
	const needs = kind === "count" ? counted(atLeast, "event") : `${stages.length} stages in order`;
	const per = groupBy.length > 0 ? `, for each ${listed(groupBy.map(({ path }) => path))}` : "";
	const room = atLeast > capacity ? `, but a window holds only ${formatNumber(capacity)} (engine.observations)` : "";
	return [[cite(written.within), `  the rule needs ${needs} within ${shortDuration(within)}${per}${room}`]];
}
// src/rules/windows/window.ts
var SlidingWindow = class {
	number;
	within;
	capacity;
	#entries = [];
	#candidates;
	#identities;
	constructor(number, within, capacity, stages) {
		this.number = number;
		this.within = within;
		this.capacity = capacity;
		this.#candidates = Array.from({ length: stages }, () => []);
	}
	get size() {
		return this.#entries.length;
	}
	get newest() {
		return this.#entries.at(-1);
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
		for (; (this.#entries[0]?.time ?? edge) < edge; expired += 1) this.#forgetOldest();
		insert(this.#entries, entry);
		for (let stage = 0; stage < this.#candidates.length; stage += 1) if (entry.stages & 1 << stage) insert(this.#candidates[stage] ?? [], entry);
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
			const index = last ? indexAfter(candidates, last) : 0;
			const next = candidates[candidates[index] === without ? index + 1 : index];
			if (!next) break;
			chain.push(next);
		}
		return chain;
	}
	#forgetOldest() {
		const oldest = this.#entries.shift();
		for (const candidates of this.#candidates) if (candidates[0] === oldest) candidates.shift();
		if (oldest?.identity !== void 0) this.#identities?.delete(oldest.identity);
	}
};
function insert(entries, entry) {
	if ((entries.at(-1)?.time ?? entry.time) <= entry.time) entries.push(entry);
	else entries.splice(indexAfter(entries, entry), 0, entry);
}
function indexAfter(entries, { time, number }) {
	let low = 0;
	let high = entries.length;
	while (low < high) {
		const middle = low + high >>> 1;
		const other = entries[middle];
		if (other.time < time || other.time === time && other.number <= number) low = middle + 1;
		else high = middle;
	}
	return low;
}
// src/rules/windows/player.ts
const NONE$1 = [];
const LONGEST_IN_KEY = 128;
const MOST_HASHES = 1e3;
var Player = class {
	rule;
	lateness;
	#windows = new Map();
	#hashes = new Map();
	#last = {
		event: {},
		decision: NO_MATCH
	};
	#events = 0;
	#opened = 0;
	#sweepAt = 64;
	constructor(rule, lateness) {
		this.rule = rule;
		this.lateness = lateness;
	}
	get openWindows() {
		return this.#windows.size;
	}
	push(event, time) {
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
		if (window && group !== void 0) this.#enter(this.#windowOf(group, window, time), {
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
		if (!decision.matched || !window) return {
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
	#key(held) {
		if (held === void 0) return ":";
		const text = typeof held === "string" ? held : JSON.stringify(held);
		if (text.length <= LONGEST_IN_KEY) return `${text.length}:${text}`;
		if (this.#hashes.size > MOST_HASHES) this.#hashes.clear();
		const key = this.#hashes.get(text) ?? `#${hash("sha256", text, "base64")}`;
		this.#hashes.set(text, key);
		return key;
	}
	#windowOf(group, { within, capacity }, time) {
		const known = this.#windows.get(group);
		if (known) return known;
		if (this.lateness !== void 0 && this.#windows.size >= this.#sweepAt) {
			const edge = time - this.lateness - within;
			for (const [key, { newest }] of this.#windows) if (!newest || newest.time < edge) this.#windows.delete(key);
			this.#sweepAt = 2 * this.#windows.size + 1;
		}
		const { kind, stages } = this.rule;
		const window = new SlidingWindow(this.#opened += 1, within, capacity, kind === "sequence" ? stages.length : 0);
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
	if (why === "severity") return { message: `expected severity ${test.severity}, but the rule has ${rule.severity}` };
	if (test.kind === "timeline") {
		const played = play$1(rule, burstsOf(test));
		if (why !== "evidence") return explainTimeline(rule, test, why, played, wording);
		return evidenceDifference(test.evidence, played.find(({ fate }) => fate === "fired")?.decision.evidence ?? []);
	}
	if (why === "evidence") return evidenceDifference(test.evidence, decide$1(rule, test.event).evidence);
	return {
		message: why === "matched" ? "expected no match, but the rule matched" : "expected a match, but the rule did not match",
		detail: explainDecision(rule, test.event, wording)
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
	if (test.kind === "event") return decisionFailure(rule, test, decide$1(rule, test.event));
	const fired = play$1(rule, burstsOf(test)).filter(({ fate }) => fate === "fired");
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
		const whole = passesFilter(filter, rule.id, rule.file.file);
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
	findings.push(...language.lintRuleset(ruleset));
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
// src/report/finding.ts
function publicFinding({ detail, ...finding }) {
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
	return {
		...report,
		findings: report.findings.map(publicFinding)
	};
}
// src/library/event-check.ts
function eventCheckFor({ fields }) {
	const types = new Map();
	for (const [path, field] of fields) {
		types.set(path, typeof field.zero);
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
// src/gate/load.ts
function loadRuleset(sources, language, cache) {
	const read = (source) => source.decodes ? language.read(source) : undecodable(source);
	const files = sources.texts.map((source) => cache.files.get(source, language.setup, () => read(source)));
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
	return {
		source,
		items: [],
		findings: [{
			level: "error",
			code: "refused/encoding",
			message: "This is not valid UTF-8, nor UTF-16 with a byte-order mark. Save the file as UTF-8.",
			...source.place(Math.max(0, source.text.indexOf("�")))
		}],
		broken: true
	};
}
// src/rules/ruleset.ts
const MOST_FILE_BYTES = 8 * 2 ** 20;
function isRuleFileName(path) {
	return path.endsWith(".yml") || path.endsWith(".yaml");
}
function yamlOf({ source, yaml }) {
	if (!yaml) throw new Error(`${source.file} was read without \`keepYaml\`.`);
	return yaml;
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
// src/seagull/contract/contract.ts
const CLASS_FIELD = "event_class";
const ID_FIELD = "event_id";
const TENANT_FIELD = "origin.tenant_id";
const AGENT_FIELD = "origin.agent_id";
function contractField(facts) {
	const { path, kind, choices } = facts;
	const zero = {
		text: "",
		choice: choices?.[0] ?? "",
		number: 0,
		truth: false
	}[kind];
	const read = (event) => {
		const value = event[path];
		return typeof value === typeof zero && value !== zero ? value : void 0;
	};
	return {
		...facts,
		zero,
		read
	};
}
function reaches(ruleClass, field) {
	return field.class === void 0 || field.class === ruleClass;
}
// src/seagull/contract/built-in.ts
const BUILT_IN_CONTRACT = {
	message,
	builtIn: true,
	classes: new Map(Object.entries(classes)),
	fields: new Map(fields.map((facts) => [facts.path, contractField(facts)]))
};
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
		fs = __require("fs");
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
// node_modules/protobufjs/index.js
var require_protobufjs = __commonJSMin(((exports, module) => {
	module.exports = require_src();
}));
// node_modules/fastest-levenshtein/mod.js
var require_fastest_levenshtein = __commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
}));
// src/text/nearest.ts
var import_protobufjs = __toESM(require_protobufjs(), 1);
var import_fastest_levenshtein = require_fastest_levenshtein();
const LONGEST_TYPO = 200;
function nearest(written, names) {
	if (written.length > LONGEST_TYPO) return void 0;
	const lower = written.toLowerCase();
	let best;
	let bound = Math.min(Math.max(2, Math.floor(written.length / 3)), written.length - 1) + 1;
	for (const name of names) {
		const edits = (0, import_fastest_levenshtein.distance)(lower, name.toLowerCase());
		if (edits < bound) [best, bound] = [name, edits];
	}
	return best;
}
function didYouMean(written, names) {
	const name = nearest(written, names);
	return name === void 0 ? "" : ` Did you mean ${inBackticks(name)}?`;
}
// src/seagull/contract/proto-file.ts
const CLASH = /^(duplicate )?(id|name) '?(\w+)'? (?:is reserved )?in (?:(?:Type|Enum) (?:\S*\.)?(\w+)$)?/;
const ILLEGAL = /^illegal (.*) \(line (\d+)\)$/s;
var ProtoFile = class {
	source;
	#mentions;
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
// src/text/deadline.ts
let runner;
function withDeadline(milliseconds, work) {
	runner ??= new Script("work()");
	try {
		return { value: runner.runInNewContext({ work }, { timeout: milliseconds }) };
	} catch (error) {
		if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return void 0;
		throw error;
	}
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
// src/seagull/contract/proto-set.ts
const MOST_PROTO_FILES = 1e3;
const MOST_PROTO_TEXT = 8 * 2 ** 20;
const READING_MS = 3e3;
const MOST_FAULTS$1 = 50;
var ProtoSet = class {
	open;
	files = [];
	faults = [];
	definitions = new Map();
	#builtIn = new Set();
	#length = 0;
	#spentMs = 0;
	constructor(main, open) {
		this.open = open;
		this.#add(main);
		for (const file of this.files) if (!this.#stopped) this.#read(file);
		if (this.faults.length === 0) this.#timed(this.files[0], () => this.#checkTypes());
	}
	get #stopped() {
		return this.faults.length >= MOST_FAULTS$1 || this.faults.some(({ code }) => code === "limit/contract");
	}
	resolve(name, scope) {
		if (name.startsWith(".")) return this.definitions.get(name)?.definition;
		if (!scope) return void 0;
		return this.resolve(`${scope.fullName}.${name}`, null) ?? this.resolve(name, scope.parent);
	}
	faultAt(subject, message, code) {
		const owner = subject instanceof import_protobufjs.Field ? subject.parent : subject;
		const file = this.definitions.get(owner?.fullName ?? "")?.file ?? this.files[0];
		return file.fault(file.lineOf(subject), message, code);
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
		const found = this.#search(name.replaceAll("\\", "/"), importer.source.file);
		if (found && !("code" in found)) return this.#add(found);
		if (!found && !needed) return;
		const message = found ? `The import ${inBackticks(name)} was not read: ${found.message}` : `The import ${inBackticks(name)} is not in the folder of this file, nor in one above it within the repository. Correct the path, or commit a copy of the file.`;
		this.faults.push(importer.fault(importer.lineOfImport(name), message, found?.code));
	}
	#search(name, importer) {
		for (const folder of new Set([...foldersAbove(importer), ...foldersAbove(this.files[0]?.source.file ?? "")])) {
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
function foldersAbove(file) {
	const names = file.split("/");
	return names.map((_, up) => names.slice(0, -1 - up).join("/"));
}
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
	if (classes.size === 0) return set.faultAt(event, `The contract has no event class, and every rule needs one. Add \`enum EventClass\`, with a value such as \`EVENT_CLASS_LOGIN = 1\` after the unspecified one.`);
	const walk = new Walk(set, classes);
	const excess = walk.into(event, "", 1, void 0);
	if (!excess) return {
		message: event.fullName.slice(1),
		builtIn: false,
		classes,
		fields: walk.fields
	};
	const limits = `${formatNumber(MOST_PATHS)} paths of up to 500 characters`;
	const message = `At ${inBackticks(excess.name)}, the event passes the limit of ${limits}. Look for messages that hold each other many times over, and make those fields \`repeated\`.`;
	return set.faultAt(excess, message, "limit/contract");
}
function classesOf(set, event) {
	const named = membersOf(event).find(({ name }) => name === CLASS_FIELD);
	const elsewhere = [...set.definitions.values()].filter(({ definition }) => definition.name === "EventClass");
	const source = [
		named && set.resolve(named.type, event),
		set.resolve("EventClass", event),
		elsewhere.length === 1 ? elsewhere[0]?.definition : void 0
	].find((definition) => definition instanceof import_protobufjs.Enum);
	return new Map(source ? choicesOf(source).filter(([name, number]) => number !== 0 && name !== "unspecified") : []);
}
function choicesOf({ name, values }) {
	const prefix = `${name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toUpperCase()}_`;
	return Object.entries(values).map(([value, number]) => [(value.startsWith(prefix) ? value.slice(prefix.length) : value).toLowerCase(), number]);
}
var Walk = class {
	set;
	classes;
	fields = new Map();
	#members = new Map();
	#choices = new Map();
	#bodies = new Map();
	#paths = 0;
	constructor(set, classes) {
		this.set = set;
		this.classes = classes;
	}
	into(message, prefix, depth, within) {
		for (const next of remembered(this.#members, message, () => this.#reachable(message))) {
			const { member } = next;
			const path = prefix + member.name;
			if ((this.#paths += 1) > 1e5 || path.length > 500) return member;
			const owner = depth === 1 && this.#isBody(member) ? member.name : within;
			if ("shape" in next) this.fields.set(path, contractField({
				path,
				...next.shape,
				...owner && { class: owner }
			}));
			const excess = "inner" in next && depth < 8 && this.into(next.inner, `${path}.`, depth + 1, owner);
			if (excess) return excess;
		}
	}
	#isBody({ partOf, options }) {
		if (!partOf || options?.proto3_optional) return false;
		return remembered(this.#bodies, partOf, () => partOf.oneof.some((name) => this.classes.has(name)));
	}
	#reachable(message) {
		return membersOf(message).flatMap((member) => {
			if (member.repeated || member.map) return [];
			const type = SCALARS.has(member.type) ? void 0 : this.set.resolve(member.type, message);
			if (type instanceof import_protobufjs.Type) return isWellKnown(type) ? [] : [{
				member,
				inner: type
			}];
			const shape = type ? this.#choice(type) : SCALARS.get(member.type);
			const description = visible(clipped(member.comment ?? "", LONGEST_DESCRIPTION).replace(/\s+/g, " "));
			return shape ? [{
				member,
				shape: {
					...shape,
					...description && { description }
				}
			}] : [];
		});
	}
	#choice(type) {
		return remembered(this.#choices, type, () => {
			return {
				kind: "choice",
				choices: [...new Set(choicesOf(type).map(([name]) => name))]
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
function readContract(main, root, open) {
	const set = new ProtoSet(main, open);
	if (set.faults.length > 0) return set.faults;
	const texts = [root, ...set.files.map(({ source }) => source.text)];
	const known = recent.find((other) => other.texts.length === texts.length && other.texts.every((text, at) => text === texts[at]));
	const event = eventIn(set, main.path, root.trim());
	const contract = known?.contract ?? ("code" in event ? event : contractOf(set, event));
	if ("code" in contract) return [contract];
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
		message: named.length > 0 ? `The contract has several messages named ${inBackticks(name)}.${some} Set \`contract_message\` to the full name.` : `The contract has no message ${inBackticks(name)}.${slip || some} The setting \`contract_message\` names the event.`,
		file,
		line: 1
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
	if (!isGroup(term)) return `not ${canonicalTerm(term.term)}`;
	return `(${term.terms.map(canonicalTerm).join(term.kind === "all" ? " and " : " or ")})`;
}
function canonicalExpression({ kind, stages }) {
	if (kind !== "sequence") return stages.map(({ term }) => canonicalTerm(term)).join("");
	return `[${stages.map(({ name, term }) => `${name}: ${canonicalTerm(term)}`).join(" then ")}]`;
}
// src/rules/field.ts
function isValue(held) {
	return typeof held === "string" || typeof held === "number" || typeof held === "boolean";
}
function isNull(node) {
	return node.kind === "scalar" && node.type === "null";
}
function entryOf(node, key) {
	return node?.kind === "mapping" ? node.entries.find((entry) => entry.key === key) : void 0;
}
function itemsOf(node) {
	return node?.kind === "list" ? node.items : [];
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
		const items = itemsOf(pair?.value);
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
		if (written && itemsOf(value).length === 0 && this.#lineStart(valueAt) <= at) return `has a value that would have to go. Leave only \`${key}:\` on that line`;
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
		const first = value?.kind === "mapping" ? value.entries[0] : itemsOf(value)[0];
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
	const name = tag.startsWith("tag:yaml.org,2002:") ? tag.slice(18) : void 0;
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
const PLAIN = /^[\w/][\w ./@,+=()$'-]*(?<! )$/;
const LOOKS_TYPED = /^(y|n|yes|no|on|off|0x[\da-f]+|[\d.]+e[-+]?\d+)$/i;
function scalar(value) {
	if (typeof value !== "string") return String(value);
	return PLAIN.test(value) && plainType(value) === "text" && !LOOKS_TYPED.test(value) ? value : goQuoted(value);
}
function caseLines({ name, witness }, style = USUAL_INDENTATION) {
	const matches = witness.kind === "event" ? witness.matched : witness.firesOn.length > 0;
	const lines = [`name: ${scalar(name)}`, `expect: ${matches ? "match" : "no_match"}`];
	if (witness.kind === "event") return itemLines([
		...lines,
		"event:",
		...fieldLines(witness.event, style.nested)
	], style);
	const shared = witness.bursts[0]?.event ?? {};
	if (matches) lines.push(`fires_on: [${witness.firesOn.join(", ")}]`);
	lines.push("shared:", ...fieldLines(shared, style.nested), "events:");
	for (const burst of witness.bursts) for (const line of itemLines(stepLines(burst, shared), style)) lines.push(style.listed + line);
	return itemLines(lines, style);
}
function fieldLines(event, indent) {
	const lines = [];
	for (const path in event) {
		const value = event[path];
		if (value !== void 0) lines.push(`${indent}${path}: ${scalar(value)}`);
	}
	return lines;
}
function stepLines({ event, time, repeat, every }, shared) {
	const timing = [`at: ${shortDuration(time)}`, ...repeat > 1 ? [`repeat: ${repeat}`, `every: ${shortDuration(every)}`] : []];
	const own = Object.keys({
		...shared,
		...event
	}).filter((path) => event[path] !== shared[path]);
	if (own.length === 0) return [`{ ${timing.join(", ")} }`];
	return [...timing, ...own.map((path) => `${path}: ${event[path] === void 0 ? "null" : scalar(event[path])}`)];
}
// src/seagull/wording.ts
const MOST_VALUES$1 = 4;
const WORDING = {
	value: shownValue,
	predicate: shownPredicate,
	reason: (reason) => [cite(reason.term), `  ${reasonText(reason)}`],
	fieldName,
	mutant: (rule, mutant) => mutant.site ? conditionChange(rule, mutant) : windowChange(rule, mutant),
	caseLines
};
function shownValue(field, value) {
	return field.kind === "text" ? quoted(String(value), 80) : String(value);
}
function shownPredicate({ field, operator, values }, held) {
	let shown = values;
	if (values.length > MOST_VALUES$1 && isValue(held)) {
		const closest = values.includes(held) ? held : nearest(String(held), field.kind === "text" ? values : []);
		if (closest !== void 0) shown = [closest, ...values.slice(0, MOST_VALUES$1).filter((value) => value !== closest)];
	}
	const texts = shown.slice(0, MOST_VALUES$1).map((value) => shownValue(field, value));
	if (values.length > MOST_VALUES$1) texts.push(`… ${formatNumber(values.length - MOST_VALUES$1)} more`);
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
	const stage = (at) => inBackticks(stages[at]?.name ?? "");
	if (change === "threshold") return `the threshold moves from ${window?.atLeast} to ${logic.window?.atLeast}`;
	if (change === "drop-group") return `${inBackticks(window?.groupBy[index]?.path ?? "")} is deleted from \`group_by\``;
	if (change === "drop-stage") return `the stage ${stage(index)} is deleted`;
	if (change === "swap-stages") return `the stages ${stage(index)} and ${stage(index + 1)} change places`;
	return `the window changes from ${shortDuration(window?.within ?? 0n)} to ${shortDuration(logic.window?.within ?? 0n)}`;
}
// src/seagull/differences.ts
const MOST_NAMED = 3;
const VALUES = {
	kind: (rule) => rule.kind,
	class: (rule) => rule.class,
	threshold: ({ kind, window }) => kind === "count" ? String(window?.atLeast) : void 0,
	window: ({ window }) => window && shortDuration(window.within),
	grouping: ({ window }) => window && `[${window.groupBy.map((field) => field.path).join(", ")}]`,
	stages: ({ kind, stages }) => kind === "sequence" ? `[${stages.map(({ name }) => name).join(", ")}]` : void 0,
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
		return was === is || was === void 0 || is === void 0 ? [] : [`${name} ${was} → ${is}`];
	});
	const texts = Object.entries(TEXTS$2).filter(([, textOf]) => JSON.stringify(textOf(before)) !== JSON.stringify(textOf(after))).map(([name]) => name);
	return [
		...conditionDifferences(before, after),
		...values,
		...texts.length > 0 ? [`${listed(texts)} edited`] : [],
		...before.revision === after.revision ? [] : [`revision ${before.revision} → ${after.revision}`]
	];
}
function conditionsOf({ stages }) {
	const conditions = new Map();
	for (const stage of stages) visit$2(stage.term, (predicate, negated) => {
		const not = negated ? "not " : "";
		if (predicate.kind === "predicate") conditions.set(not + canonicalPredicate(predicate), {
			predicate,
			not
		});
	});
	return conditions;
}
function conditionDifferences(before, after) {
	const unnamed = (rule) => canonicalExpression({
		...rule,
		stages: rule.stages.map((stage) => ({
			...stage,
			name: ""
		}))
	});
	if (unnamed(before) === unnamed(after)) return [];
	const [was, is] = [conditionsOf(before), conditionsOf(after)];
	const gone = [...was].filter(([text]) => !is.has(text)).map(([, condition]) => condition);
	const come = [...is].filter(([text]) => !was.has(text)).map(([, condition]) => condition);
	const total = gone.length + come.length;
	if (total === 0) return ["conditions regrouped or reordered"];
	if (total > 6) return [`conditions: ${gone.length} removed and ${come.length} added`];
	return [`conditions: ${[...gone.map((old) => {
		const index = come.findIndex(({ predicate }) => predicate.field.path === old.predicate.field.path);
		const [successor] = index < 0 ? [] : come.splice(index, 1);
		return successor ? edited(old, successor) : `removed ${shown(old)}`;
	}), ...come.map((condition) => `added ${shown(condition)}`)].join(", ")}`];
}
function shown({ predicate, not }) {
	return not + shownPredicate(predicate);
}
function edited(before, after) {
	const [was, is] = [before.predicate, after.predicate];
	if (was.operator !== "one_of" || is.operator !== "one_of" || before.not !== after.not) return `${shown(before)} → ${before.not === after.not ? shownPredicate(is).slice(is.field.path.length + 1) : shown(after)}`;
	const only = (verb, one, other) => {
		const known = new Set(other.values);
		const values = one.values.filter((value) => !known.has(value));
		const texts = values.slice(0, MOST_NAMED).map((value) => shownValue(one.field, value));
		if (values.length === 0) return [];
		return [`${verb} ${values.length > MOST_NAMED ? counted(values.length, "value") : listed(texts)}`];
	};
	const changes = [...only("loses", was, is), ...only("gains", is, was)];
	return `${after.not}${is.field.path} one_of ${changes.length > 0 ? listed(changes) : "reordered"}`;
}
// src/seagull/identity/content.ts
const contents = new WeakMap();
function contentOf(rule) {
	let content = contents.get(rule);
	if (!content) contents.set(rule, content = encoded(rule));
	return content;
}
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
	const length = field.kind === "text" && field.live ? byteLength(live) : shortest;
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
function deadNumber({ live, min = -1e400, max = 1e400, fractional }, operator, value) {
	const highest = live?.max ?? max;
	const lowest = min === 0 && !fractional ? 1 : min;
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
// src/text/collections.ts
function pushTo(map, key, item) {
	const list = map.get(key);
	if (list) list.push(item);
	else map.set(key, [item]);
}
// src/rules/solve/values.ts
const NO_EVENT = {};
function meets(held, { term, wanted }) {
	return testOf(term)(held, NO_EVENT) === wanted;
}
function mayBeAbsent(demands) {
	return demands.every((demand) => meets(void 0, demand));
}
function firstFitting(field, candidates, demands, budget, allowed = () => true) {
	for (const value of candidates) {
		const unmet = demands.findIndex((demand) => !meets(value, demand));
		budget.left -= unmet < 0 ? demands.length : unmet + 1;
		if (unmet < 0 && value !== field.zero && allowed(value)) return { value };
		if (budget.left < 0) return "unsure";
	}
	return "none";
}
function anyValue(field, demands, budget) {
	if (mayBeAbsent(demands)) return { value: void 0 };
	return firstFitting(field, decisiveValues(field, demands) ?? [freeText(demands)], demands, budget);
}
function decisiveValues(field, demands) {
	let pinned;
	for (const { term, wanted } of demands) {
		const only = wanted ? examplesOf(term).only : void 0;
		if (only && only.length < (pinned?.length ?? 1e400)) pinned = only;
	}
	if (pinned || field.kind === "text" || field.kind === void 0) return pinned;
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
// src/rules/solve/search.ts
const DEEPEST = 1e3;
function findEvent(goals, search) {
	return extend({
		event: search.from ?? {},
		changes: 0,
		demands: new Map(),
		forks: []
	}, goals, search, 0);
}
function extend(before, goals, search, depth) {
	if (search.budget.left < 0 || depth > DEEPEST) return "unsure";
	const state = settled(before, goals, search);
	if (typeof state === "string") return state;
	let unmet;
	for (const fork of state.forks) {
		search.budget.left -= 1;
		if (unmet && fork.size >= unmet.size) continue;
		search.budget.left -= fork.size;
		if (holds(fork.term, state.event) !== fork.wanted) unmet = fork;
	}
	if (!unmet) return {
		event: state.event,
		changes: state.changes
	};
	const rest = {
		...state,
		forks: state.forks.filter((fork) => fork !== unmet)
	};
	let failure = "none";
	for (const term of unmet.term.terms) {
		const found = extend(rest, [{
			term,
			wanted: unmet.wanted
		}], search, depth + 1);
		if (typeof found !== "string") return found;
		if (found === "unsure") failure = found;
	}
	return failure;
}
function settled(before, goals, search) {
	const { budget, from = {}, mostChanges = 1e400 } = search;
	const added = new Map();
	const forks = [...before.forks];
	const take = (term, wanted) => {
		budget.left -= 1;
		if (term.kind === "predicate") pushTo(added, term.field, {
			term,
			wanted
		});
		else if (!isGroup(term)) take(term.term, wanted !== (term.kind === "not"));
		else if (term.kind === "all" === wanted || term.terms.length === 1) for (const inner of term.terms) take(inner, wanted);
		else forks.push({
			term,
			wanted,
			size: sizeOf$1(term)
		});
	};
	for (const { term, wanted } of goals) take(term, wanted);
	const event = { ...before.event };
	const demands = new Map(before.demands);
	let { changes } = before;
	let unsure = false;
	for (const [field, fresh] of added) {
		if (field.fixed !== void 0) {
			if (fresh.every((demand) => meets(field.fixed, demand))) continue;
			return "none";
		}
		const all = demands.get(field)?.concat(fresh) ?? fresh;
		demands.set(field, all);
		budget.left -= all.length;
		const held = field.read(event);
		const untouched = held === field.read(from);
		const fits = fresh.every((demand) => meets(held, demand));
		if (!fits && untouched && changes >= mostChanges) return "none";
		const choice = search.choose(field, all, held, fits);
		if (choice === "none" && all.every(({ term }) => OPERATORS[term.operator].exact)) return choice;
		if (typeof choice === "string") unsure = true;
		else if (choice.value !== held) {
			if (untouched) changes += 1;
			event[field.path] = choice.value;
		}
	}
	return unsure ? "unsure" : {
		event,
		changes,
		demands,
		forks
	};
}
const STEPS = {
	each: 20,
	spare: 500,
	most: 1e5
};
function satisfiable(term) {
	let size = 0;
	visit$2(term, (inner) => size += inner.kind === "predicate" ? inner.values.length || 1 : 1);
	const budget = { left: Math.min(STEPS.spare + STEPS.each * size, STEPS.most) };
	const choose = (field, demands, value, fits) => fits ? { value } : anyValue(field, demands, budget);
	const found = findEvent([{
		term,
		wanted: true
	}], {
		budget,
		choose
	});
	return found === "unsure" ? void 0 : found !== "none";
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
	const check = (term, negated, among) => {
		if (term.kind === "predicate") return checkPredicate(rule, term, negated, found, among);
		if (!isGroup(term)) check(term.term, !negated, term.term.kind === "not" ? void 0 : among);
		else if (term.kind === "any" || among && term.terms.length === 1) {
			const items = among ?? new Alternatives(term.terms);
			return term.terms.map((inner) => check(inner, negated, inner.kind === "not" ? void 0 : items)).every(Boolean);
		} else {
			const exclusions = new Alternatives(term.terms.flatMap((inner) => inner.kind === "not" ? [inner.term] : []));
			if (term.terms.map((inner) => check(inner, negated, inner.kind === "not" ? exclusions : void 0)).includes(true)) return true;
		}
		const never = !mayHold(rule, term) && satisfiable(term) === false;
		if (never && found.harmful.length < MOST_IN_A_RULE) found.harmful.push(neverTrue(rule, term, negated));
		return never;
	};
	for (const { term } of rule.stages) check(term, false);
	return [...found.harmful, ...found.harmless];
}
function mayHold(rule, term) {
	if (term.kind === "not" && term.term.kind === "predicate" && term.term.field.fixed === void 0) return true;
	return rule.cases.some((test) => test.kind === "event" && holds(term, test.event));
}
function neverTrue(rule, term, negated) {
	const cause = term.kind === "all" ? "its conditions rule each other out" : "what it excludes is true of every event";
	const effect = negated ? " So this exclusion never applies." : "";
	const cure = term.kind === "all" ? "Did you mean `any`, or another value?" : "Narrow it.";
	const message = `No event can meet this \`${term.kind}\`: ${cause}.${effect} ${cure}`;
	const place = pointingAt(rule, {
		...term,
		part: `${term.part}.${term.kind}`
	});
	return {
		level: levelFor(rule),
		code: "quiet/never-true",
		message,
		...place
	};
}
function checkPredicate(rule, term, negated, found, among) {
	const { field, operator, values, valuesAt } = term;
	let deadValues = 0;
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
		deadValues += 1;
		const harmless = (among ??= new Alternatives([term])).cover(field, dead);
		const sort = harmless ? "harmless" : "harmful";
		if ((room[sort] -= 1) < 0 || found[sort].length >= MOST_IN_A_RULE) continue;
		found[sort].push({
			level: harmless ? "warning" : levelFor(rule),
			code: harmless ? "quiet/dead-alternative" : "quiet/dead-condition",
			message: messageFor$1(term, value, dead, negated, harmless),
			...pointingAt(rule, {
				...term,
				at: valuesAt[index] ?? term.at
			}),
			suggestion: harmless || values.length > 1 ? void 0 : suggestionFor(term, dead)
		});
	}
	return deadValues > 0 && deadValues === values.length;
}
function messageFor$1(term, value, { why, meant }, negated, harmless) {
	const { field, operator } = term;
	const cause = `No live event can meet ${operator === "one_of" ? shownValue(field, value) : `\`${shownPredicate(term).slice(field.path.length + 1)}\``}: \`${field.path}\` ${why}.`;
	if (harmless) return `${cause} The right form stands beside it, so delete it.`;
	const effect = negated ? " So this exclusion never applies." : "";
	if (meant === "absent" && field.live?.required) return `${cause}${effect} No live event lacks it. Correct this, or delete it.`;
	if (meant === "absent") return `${cause}${effect} To ask for a missing field, put \`present: true\` under \`not\`.`;
	if (!meant) return `${cause}${effect} Correct it, or delete it.`;
	const forms = meant.map((question) => {
		const shown = shownValue(field, question.value);
		return question.operator === operator ? shown : `\`${question.operator}: ${shown}\``;
	});
	return `${cause}${effect} Write ${forms.length > 3 ? `${forms[0]} up to ${forms.at(-1)}, under \`any\`` : listed(forms, "or")}.`;
}
function suggestionFor({ field }, { meant }) {
	if (meant === "absent") return field.live?.required ? void 0 : `not:\n  field: ${field.path}\n  present: true\n`;
	const conditions = meant?.map(({ operator, value }) => {
		const text = canonicalValue(field, value);
		return [`field: ${field.path}`, `${operator}: ${operator === "one_of" ? `[${text}]` : text}`];
	});
	if (!conditions?.[1]) return conditions?.[0] && `${conditions[0].join("\n")}\n`;
	return `any:\n${conditions.map((lines) => `  - ${lines.join("\n    ")}\n`).join("")}`;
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
function sizeWarnings({ files, rules }) {
	const written = sumUpTo(files, ({ source }) => byteLength(source.text), LARGEST_REQUEST);
	const encoded = written > LARGEST_REQUEST ? 0 : sumUpTo(rules, encodedSize, LARGEST_RULESET);
	if (written <= LARGEST_REQUEST && encoded <= LARGEST_RULESET) return [];
	return [{
		level: "warning",
		code: "quiet/too-large-to-publish",
		message: `${written > LARGEST_REQUEST ? `The rule files together exceed the ${formatNumber(LARGEST_REQUEST)} bytes that production takes in one request.` : `With its cases, and its aliases written out, the ruleset is estimated at over the ${formatNumber(LARGEST_RULESET)} bytes that production stores.`} It could not be published whole.`
	}];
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
	return byteLength(text) + FRAME;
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
// src/seagull/read/constraints.ts
const IDENTIFIER = /^[a-z][a-z0-9]*([._][a-z0-9]+)*$/;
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
const identifier = every(filled, atMost(120), (text) => {
	if (IDENTIFIER.test(text)) return void 0;
	const mended = (text.toLowerCase().match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? []).join("_");
	const cure = IDENTIFIER.test(mended) ? ` Write ${inBackticks(mended)}.` : "";
	return `must start with a letter, and be lower-case letters and digits joined by \`.\` or \`_\`, not ${quoted(text)}.${cure}`;
});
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
		if (!paths) this.#guesses.set(key, paths = this.#likeliest(nameOf$1(written.slice(0, 200)), ruleClass));
		return paths;
	}
	#likeliest(name, ruleClass) {
		const known = candidates(this.contract, name).filter(({ field }) => !ruleClass || reaches(ruleClass, field));
		const knownPaths = known.map(({ path }) => path);
		const closest = nearest(name.path, knownPaths);
		if (closest !== void 0 && isSlip$1(name.words, nameOf$1(closest).words)) return [closest];
		const ranked = known.map((other) => ({
			path: other.path,
			score: likeness(name, other) - (this.#inUse.has(other.path) ? .25 : 0)
		})).sort((a, b) => b.score - a.score);
		const least = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) - MARGIN);
		const paths = ranked.filter(({ score }) => score >= least).map(({ path }) => path);
		return paths.length === 0 && closest !== void 0 ? [closest] : paths.slice(0, MOST_OFFERS);
	}
};
function nameOf$1(path) {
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
				...nameOf$1(field.path),
				field
			};
			for (const key of keysOf(known)) pushTo(built, key, known);
		}
		vocabularies.set(contract, groups = built);
	}
	const keys = keysOf(name);
	return [...new Set(keys.flatMap((key) => groups.get(key)?.slice(0, MOST_COMPARED$1 / keys.length) ?? []))];
}
function isSlip$1(words, other) {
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
const TYPES$1 = {
	text: "string",
	choice: "string",
	number: "number",
	truth: "boolean"
};
function knownField(reader, path, at, part) {
	const { contract } = reader.options;
	const field = contract.fields.get(path);
	if (field) return field;
	reader.guesser ??= new FieldGuesser(contract, reader.file);
	const likely = reader.exhausted ? [] : reader.guesser.guess(path, reader.ruleClass);
	const cure = likely.length > 0 ? `Did you mean ${listed(likely.map(inBackticks), "or")}?` : "`rulegate fields` lists them all.";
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
	if (value === void 0 || typeof value !== TYPES$1[field.kind]) return reader.wrongShape(node, part, WANTED[field.kind], `A value for ${inBackticks(field.path)}`);
	const fault = typeof value === "number" ? numberFault(field, value) : choiceFault(field, value);
	return fault ? reader.refuse("refused/invalid-value", node.at, part, `${inBackticks(field.path)} ${fault}`) : value;
}
function choiceFault({ choices }, value) {
	const text = String(value);
	if (!choices || choices.includes(text)) return void 0;
	const usable = choices.slice(1);
	return `is ${usable.length > 12 ? "one of the choices that `rulegate fields` lists" : listed(usable.map(inBackticks), "or")}, never ${inBackticks(text)}.${didYouMean(text, usable)}`;
}
function numberFault(field, value) {
	const { min = -1e400, max = 1e400, fractional } = field;
	if (!Number.isFinite(value)) return "takes only finite numbers.";
	if (!fractional && !Number.isInteger(value)) return `takes only whole numbers, not ${value}.`;
	return value < min || value > max ? `runs from ${min} to ${max}, so it is never ${value}.` : void 0;
}
// src/seagull/read/keys.ts
const MERGE_ADVICE = "The engine does not merge `<<`. Write the keys out, or alias a whole value.";
function subpart(part, key) {
	return part === "" ? key : `${part}.${key}`;
}
function entriesOf(reader, node, part, subject) {
	if (node.kind !== "mapping") return reader.wrongShape(node, part, "a mapping of keys", subject);
	if (!hasRepeat(node)) return node.entries;
	const firsts = new Map();
	for (const entry of node.entries) if (firsts.has(entry.key)) {
		const message = `${inBackticks(entry.key)} is written twice in one mapping. Keep one, or start a new item with \`- \`.`;
		reader.refuse("refused/duplicate-key", entry.at, part, message);
	} else firsts.set(entry.key, entry);
	return [...firsts.values()];
}
function hasRepeat({ entries }) {
	if (entries.length > 24) return new Set(entries.map((entry) => entry.key)).size < entries.length;
	for (let later = 1; later < entries.length; later += 1) for (let earlier = 0; earlier < later; earlier += 1) if (entries[earlier]?.key === entries[later]?.key) return true;
	return false;
}
var Keys = class Keys {
	reader;
	entries;
	at;
	part;
	#misspelt;
	constructor(reader, entries, at, part) {
		this.reader = reader;
		this.entries = entries;
		this.at = at;
		this.part = part;
	}
	static of(reader, node, part, known, subject) {
		const entries = entriesOf(reader, node, part, subject);
		if (!entries) return void 0;
		const keys = new Keys(reader, entries, node.at, part);
		for (const entry of entries) if (!known.includes(entry.key)) keys.#unknown(entry, known, subject);
		return keys;
	}
	#unknown({ key, at }, known, subject) {
		const meant = this.reader.exhausted ? void 0 : nearest(key, known);
		if (meant !== void 0) (this.#misspelt ??= []).push(meant);
		if (key === "<<") this.#misspelt = [...known];
		const cure = meant ? `Did you mean ${inBackticks(meant)}?` : `It takes ${listed(known.map(inBackticks))}.`;
		const message = key === "<<" ? MERGE_ADVICE : `${subject} has no key ${inBackticks(key)}. ${cure}`;
		this.reader.refuse("refused/unknown-key", at, subpart(this.part, key), message);
	}
	entry(key) {
		for (const entry of this.entries) if (entry.key === key) return entry;
	}
	get(key) {
		const value = this.entry(key)?.value;
		return value && !isNull(value) ? value : void 0;
	}
	isMisspelt(key) {
		return this.#misspelt !== void 0 && this.#misspelt.includes(key) && !this.get(key);
	}
	offset(key) {
		return this.entry(key)?.value.at ?? this.at;
	}
	written(key) {
		return {
			file: this.reader.file,
			at: this.offset(key),
			part: subpart(this.part, key)
		};
	}
	refuse(key, fault, code = this.get(key) ? "refused/invalid-value" : "refused/missing-key") {
		return this.reader.refuse(code, this.offset(key), subpart(this.part, key), `${inBackticks(key)} ${fault}`);
	}
	text(key, constraint) {
		const node = this.get(key);
		if (node && !isText(node)) return this.reader.wrongShape(node, subpart(this.part, key), "text");
		if (this.isMisspelt(key)) return void 0;
		const text = node?.text ?? "";
		const fault = constraint?.(text);
		return fault === void 0 ? text : this.refuse(key, fault);
	}
	whole(key) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : 0n;
		const value = node.kind === "scalar" && node.type === "integer" ? integerOf(node.text) : void 0;
		if (value === void 0) return this.reader.wrongShape(node, subpart(this.part, key), "a whole number");
		return value < 2n ** 63n ? value : this.refuse(key, "is too large.");
	}
	duration(key) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : 0n;
		if (node.kind !== "scalar") return this.reader.wrongShape(node, subpart(this.part, key), "a duration");
		return parseDuration(node.text) ?? this.refuse(key, `must be a duration, not ${inBackticks(node.text)}. ${durationAdvice(node.text)}`);
	}
	list(key, most = 1e400) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : [];
		if (node.kind !== "list") return this.reader.wrongShape(node, subpart(this.part, key), "a list");
		const { length } = node.items;
		if (length > most) this.refuse(key, `has ${formatNumber(length)} items, and the engine allows ${most}.`, "refused/too-many");
		return node.items;
	}
	eachText(key, most, each) {
		for (const [index, item] of (this.list(key, most) ?? []).entries()) {
			const part = `${subpart(this.part, key)}[${index}]`;
			if (isText(item)) each(item, part);
			else this.reader.wrongShape(item, part, "text", `An item of ${inBackticks(key)}`);
		}
	}
	texts(key, most, constraint) {
		const texts = new Set();
		this.eachText(key, most, ({ text, at }, part) => {
			const fault = texts.has(text) ? `repeats ${inBackticks(text)}. Delete it.` : constraint(text);
			if (fault) this.reader.refuse("refused/invalid-value", at, part, `An item of ${inBackticks(key)} ${fault}`);
			texts.add(text);
		});
		return [...texts];
	}
	mapping(key, known) {
		const node = this.get(key);
		return node && Keys.of(this.reader, node, subpart(this.part, key), known, `\`${key}\``);
	}
};
function isText(node) {
	return node.kind === "scalar" && node.type === "text";
}
function durationAdvice(written) {
	const text = written.slice(0, 40).toLowerCase().replaceAll(" ", "");
	const [, days, rest = ""] = /^(\d+(?:\.\d+)?)d(?:ays?)?(.*)$/.exec(text) ?? [];
	if (days !== void 0) {
		const time = (parseDuration(`${days}h`) ?? HOUR) * 24n + (parseDuration(rest) ?? 0n);
		return `There is no unit \`d\`: ${inBackticks(written)} is ${inBackticks(shortDuration(time))}.`;
	}
	const mended = /^\d+$/.test(text) ? `${text}s` : text.replace(/([hms])(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)/g, "$1");
	if (parseDuration(mended) !== void 0) return `Did you mean ${inBackticks(mended)}?`;
	return "Write a number and a unit (`ms`, `s`, `m` or `h`), as in `90s` or `1h30m`.";
}
function readEventUnder(reader, keys, key) {
	const part = `${keys.part}.${key}`;
	const node = keys.get(key);
	const entries = (node && entriesOf(reader, node, part)) ?? [];
	if (entries.length > 64) keys.refuse(key, `has ${entries.length} fields, and the engine allows 64.`, "refused/too-many");
	return readEvent(reader, entries, part);
}
function readEvent(reader, entries, owner, removes = false) {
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
// src/seagull/read/timeline-budget.ts
const MOST_FILE_EVENTS = 1e6;
const MOST_FILE_STEPS = 1e5;
const MOST_FILE_CHECKS = 5e7;
const TEXT_PER_CHECK = 16;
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
	for (const stage of stages) visit$2(stage.term, (term) => {
		conditions += 1;
		if (term.kind !== "predicate" || term.operator !== "contains") return;
		searches.set(term.field.path, (searches.get(term.field.path) ?? 0) + 1);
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
// src/seagull/read/steps.ts
const MOST_EVENTS = 8192;
const STEP_KEYS = [
	"at",
	"after",
	"repeat",
	"every"
];
const TOO_MANY = `A timeline may have ${formatNumber(MOST_EVENTS)} events, and this step takes it past that. Shorten it.`;
const NO_FIELDS = {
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
	const fields = written.filter((entry) => !isSlip(reader, entry, part));
	if (fields.length > 64) reader.refuse("refused/too-many", node.at, part, `A step may set 64 fields, not ${fields.length}.`);
	const { event, eventAt } = fields.length === 0 ? NO_FIELDS : readEvent(reader, fields, part, true);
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
function isSlip(reader, { key, at }, part) {
	if (reader.options.contract.fields.has(key)) return false;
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
// src/seagull/read/timeline.ts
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
	if (!reader.options.timelines) {
		const message = `${inBackticks(first.key)} belongs to a timeline case, which the engine rejects, so this tree cannot be deployed as it is. Either set \`timelines: true\` and deploy the copy that \`rulegate export\` writes, or give the case one \`event\`.`;
		return reader.refuse("refused/timeline", first.at, part, message);
	}
	if (keys.get("event")) {
		const message = keys.entry("events") ? "A case has either `event` or `events`, not both. Fields that all the events have go under `shared`." : `${inBackticks(first.key)} goes only with \`events\`, and this case has one \`event\`. Delete it, or write a timeline.`;
		return reader.refuse("refused/unknown-key", first.at, part, message);
	}
	const shared = readEventUnder(reader, keys, "shared");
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
		const number = Number(integerOf(item.text));
		const fault = numbers.has(number) ? " twice. Delete one" : rangeFault(number, total);
		const message = fault && `\`fires_on\` names event ${formatNumber(number)}${fault}.`;
		if (message) reader.refuse("refused/invalid-value", item.at, part, message);
		numbers.add(number);
	}
	return [...numbers].sort((a, b) => a - b);
}
function rangeFault(number, total) {
	if (number < 1) return ", but events are numbered from 1";
	return number > total ? `, but the timeline has only ${counted(total, "event")}` : void 0;
}
const KEYS$1 = [
	"name",
	"description",
	"expect",
	"severity",
	"evidence",
	"event"
];
const WIDER_KEYS = [...KEYS$1, ...TIMELINE_KEYS];
const TEXTS$1 = {
	name: every(filled, atMost(200)),
	description: atMost(2e3),
	expect: among(EXPECTATIONS),
	severity: optional(among(SEVERITIES))
};
function readCases(reader, rule) {
	const names = new Set();
	const cases = [];
	let classless = reader.ruleClass === void 0 && (!rule.get("class") || rule.text("class") === "");
	for (const [index, node] of (rule.list("tests", 64) ?? []).entries()) {
		const part = `tests[${index}]`;
		const read = readCase(reader, node, part, names);
		if (read) cases.push(read);
		const event = classless ? entryOf(node, "event")?.value : void 0;
		if (event?.kind === "mapping") classless = !refuseClassless(reader, event.entries, `${part}.event`);
	}
	return cases;
}
function readCase(reader, node, part, names) {
	const timelineKey = timelineKeyOf(node);
	const keys = Keys.of(reader, node, part, timelineKey || reader.options.timelines ? WIDER_KEYS : KEYS$1, "A case");
	if (!keys) return void 0;
	const name = keys.text("name", TEXTS$1.name);
	const description = keys.text("description", TEXTS$1.description) ?? "";
	const expect = keys.text("expect", TEXTS$1.expect);
	const severity = keys.text("severity", TEXTS$1.severity) || void 0;
	const evidence = [];
	keys.eachText("evidence", 1e400, ({ text, at }, item) => evidence.push(knownField(reader, text, at, item)?.path ?? text));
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
	return readEventUnder(reader, keys, "event");
}
// node_modules/yaml/dist/directives-DqP9ea45.js
var Scalar = class {
	static BLOCK_FOLDED = "BLOCK_FOLDED";
	static BLOCK_LITERAL = "BLOCK_LITERAL";
	static PLAIN = "PLAIN";
	static QUOTE_DOUBLE = "QUOTE_DOUBLE";
	static QUOTE_SINGLE = "QUOTE_SINGLE";
	value;
	constructor(value) {
		this.value = value;
	}
	clone() {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (this.range) copy.range = [...this.range];
		return copy;
	}
	toJS(_doc, ctx) {
		if (ctx && this.anchor) ctx.anchors.set(this, {
			aliasCount: 0,
			count: 1,
			res: this.value
		});
		return this.value;
	}
	toString() {
		return String(this.value);
	}
};
const FOLD_FLOW = "flow";
const FOLD_BLOCK = "block";
const FOLD_QUOTED = "quoted";
function foldFlowLines(text, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
	if (!lineWidth || lineWidth < 0) return text;
	if (lineWidth < minContentWidth) minContentWidth = 0;
	const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
	if (text.length <= endStep) return text;
	const folds = [];
	const escapedFolds = {};
	let end = lineWidth - indent.length;
	if (typeof indentAtStart === "number") {
		if (indentAtStart > lineWidth - Math.max(2, minContentWidth)) folds.push(0);
		else end = lineWidth - indentAtStart;
	}
	let split = void 0;
	let prev = void 0;
	let overflow = false;
	let i = -1;
	let escStart = -1;
	let escEnd = -1;
	if (mode === "block") {
		i = consumeMoreIndentedLines(text, i, indent.length);
		if (i !== -1) end = i + endStep;
	}
	for (let ch; ch = text[i += 1];) {
		if (mode === "quoted" && ch === "\\") {
			escStart = i;
			switch (text[i + 1]) {
				case "x":
					i += 3;
					break;
				case "u":
					i += 5;
					break;
				case "U":
					i += 9;
					break;
				default: i += 1;
			}
			escEnd = i;
		}
		if (ch === "\n") {
			if (mode === "block") i = consumeMoreIndentedLines(text, i, indent.length);
			end = i + indent.length + endStep;
			split = void 0;
		} else {
			if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
				const next = text[i + 1];
				if (next && next !== " " && next !== "\n" && next !== "	") split = i;
			}
			if (i >= end) {
				if (split) {
					folds.push(split);
					end = split + endStep;
					split = void 0;
				} else if (mode === "quoted") {
					while (prev === " " || prev === "	") {
						prev = ch;
						ch = text[i += 1];
						overflow = true;
					}
					const j = i > escEnd + 1 ? i - 2 : escStart - 1;
					if (escapedFolds[j]) return text;
					folds.push(j);
					escapedFolds[j] = true;
					end = j + endStep;
					split = void 0;
				} else overflow = true;
			}
		}
		prev = ch;
	}
	if (overflow && onOverflow) onOverflow();
	if (folds.length === 0) return text;
	if (onFold) onFold();
	let res = text.slice(0, folds[0]);
	for (let i = 0; i < folds.length; ++i) {
		const fold = folds[i];
		const end = folds[i + 1] || text.length;
		if (fold === 0) res = `\n${indent}${text.slice(0, end)}`;
		else {
			if (mode === "quoted" && escapedFolds[fold]) res += `${text[fold]}\\`;
			res += `\n${indent}${text.slice(fold + 1, end)}`;
		}
	}
	return res;
}
function consumeMoreIndentedLines(text, i, indent) {
	let end = i;
	let start = i + 1;
	let ch = text[start];
	while (ch === " " || ch === "	") if (i < start + indent) ch = text[++i];
	else {
		do
			ch = text[++i];
		while (ch && ch !== "\n");
		end = i;
		start = i + 1;
		ch = text[start];
	}
	return end;
}
const getFoldOptions = (ctx, isBlock) => ({
	indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
	lineWidth: ctx.options.lineWidth,
	minContentWidth: ctx.options.minContentWidth
});
const containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
	if (!lineWidth || lineWidth < 0) return false;
	const limit = lineWidth - indentLength;
	const strLen = str.length;
	if (strLen <= limit) return false;
	for (let i = 0, start = 0; i < strLen; ++i) if (str[i] === "\n") {
		if (i - start > limit) return true;
		start = i + 1;
		if (strLen - start <= limit) return false;
	}
	return true;
}
function doubleQuotedString(value, ctx) {
	const json = JSON.stringify(value);
	if (ctx.options.doubleQuotedAsJSON) return json;
	const { implicitKey } = ctx;
	const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	let str = "";
	let start = 0;
	for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
		if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
			str += json.slice(start, i) + "\\ ";
			i += 1;
			start = i;
			ch = "\\";
		}
		if (ch === "\\") switch (json[i + 1]) {
			case "u":
				{
					str += json.slice(start, i);
					const code = json.substr(i + 2, 4);
					switch (code) {
						case "0000":
							str += "\\0";
							break;
						case "0007":
							str += "\\a";
							break;
						case "000b":
							str += "\\v";
							break;
						case "001b":
							str += "\\e";
							break;
						case "0085":
							str += "\\N";
							break;
						case "00a0":
							str += "\\_";
							break;
						case "2028":
							str += "\\L";
							break;
						case "2029":
							str += "\\P";
							break;
						default: if (code.substr(0, 2) === "00") str += "\\x" + code.substr(2);
						else str += json.substr(i, 6);
					}
					i += 5;
					start = i + 1;
				}
				break;
			case "n":
				if (implicitKey || json[i + 2] === "\"" || json.length < minMultiLineLength) i += 1;
				else {
					str += json.slice(start, i) + "\n\n";
					while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== "\"") {
						str += "\n";
						i += 2;
					}
					str += indent;
					if (json[i + 2] === " ") str += "\\";
					i += 1;
					start = i + 1;
				}
				break;
			default: i += 1;
		}
	}
	str = start ? str + json.slice(start) : json;
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
	if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value)) return doubleQuotedString(value, ctx);
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&\n${indent}`) + "'";
	return ctx.implicitKey ? res : foldFlowLines(res, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
	const { singleQuote } = ctx.options;
	let qs;
	if (singleQuote === false) qs = doubleQuotedString;
	else {
		const hasDouble = value.includes("\"");
		const hasSingle = value.includes("'");
		if (hasDouble && !hasSingle) qs = singleQuotedString;
		else if (hasSingle && !hasDouble) qs = doubleQuotedString;
		else qs = singleQuote ? singleQuotedString : doubleQuotedString;
	}
	return qs(value, ctx);
}
let blockEndNewlines;
try {
	blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
} catch {
	blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
	const { blockQuote, commentString, lineWidth } = ctx.options;
	if (!blockQuote || /\n[\t ]+$/.test(value)) return quotedString(value, ctx);
	const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
	const literal = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.BLOCK_FOLDED ? false : type === Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
	if (!value) return literal ? "|\n" : ">\n";
	let chomp;
	let endStart;
	for (endStart = value.length; endStart > 0; --endStart) {
		const ch = value[endStart - 1];
		if (ch !== "\n" && ch !== "	" && ch !== " ") break;
	}
	let end = value.substring(endStart);
	const endNlPos = end.indexOf("\n");
	if (endNlPos === -1) chomp = "-";
	else if (value === end || endNlPos !== end.length - 1) {
		chomp = "+";
		if (onChompKeep) onChompKeep();
	} else chomp = "";
	if (end) {
		value = value.slice(0, -end.length);
		if (end[end.length - 1] === "\n") end = end.slice(0, -1);
		end = end.replace(blockEndNewlines, `$&${indent}`);
	}
	let startWithSpace = false;
	let startEnd;
	let startNlPos = -1;
	for (startEnd = 0; startEnd < value.length; ++startEnd) {
		const ch = value[startEnd];
		if (ch === " ") startWithSpace = true;
		else if (ch === "\n") startNlPos = startEnd;
		else break;
	}
	let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
	if (start) {
		value = value.substring(start.length);
		start = start.replace(/\n+/g, `$&${indent}`);
	}
	let header = (startWithSpace ? indent ? "2" : "1" : "") + chomp;
	if (comment) {
		header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
		if (onComment) onComment();
	}
	if (!literal) {
		const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
		let literalFallback = false;
		const foldOptions = getFoldOptions(ctx, true);
		if (blockQuote !== "folded" && type !== Scalar.BLOCK_FOLDED) foldOptions.onOverflow = () => {
			literalFallback = true;
		};
		const body = foldFlowLines(`${start}${foldedValue}${end}`, indent, FOLD_BLOCK, foldOptions);
		if (!literalFallback) return `>${header}\n${indent}${body}`;
	}
	value = value.replace(/\n+/g, `$&${indent}`);
	return `|${header}\n${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
	const { type, value } = item;
	const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
	if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) return quotedString(value, ctx);
	if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
	if (!implicitKey && !inFlow && type !== Scalar.PLAIN && value.includes("\n")) return blockString(item, ctx, onComment, onChompKeep);
	if (containsDocumentMarker(value)) {
		if (indent === "") {
			ctx.forceBlockIndent = true;
			return blockString(item, ctx, onComment, onChompKeep);
		} else if (implicitKey && indent === indentStep) return quotedString(value, ctx);
	}
	const str = value.replace(/\n+/g, `$&\n${indent}`);
	if (actualString) {
		const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.(str);
		const { compat, tags } = ctx.doc.schema;
		if (tags.some(test) || compat?.some(test)) return quotedString(value, ctx);
	}
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
	const { implicitKey, inFlow } = ctx;
	const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
	let { type } = item;
	if (type !== Scalar.QUOTE_DOUBLE) {
		if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value)) type = Scalar.QUOTE_DOUBLE;
	}
	const _stringify = (_type) => {
		switch (_type) {
			case Scalar.BLOCK_FOLDED:
			case Scalar.BLOCK_LITERAL: return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
			case Scalar.QUOTE_DOUBLE: return doubleQuotedString(ss.value, ctx);
			case Scalar.QUOTE_SINGLE: return singleQuotedString(ss.value, ctx);
			case Scalar.PLAIN: return plainString(ss, ctx, onComment, onChompKeep);
			default: return null;
		}
	};
	let res = _stringify(type);
	if (res === null) {
		const { defaultKeyType, defaultStringType } = ctx.options;
		const t = implicitKey && defaultKeyType || defaultStringType;
		res = _stringify(t);
		if (res === null) throw new Error(`Unsupported default string type ${t}`);
	}
	return res;
}
function anchorIsValid(anchor) {
	if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
		const msg = `Anchor must not contain whitespace or control characters: ${JSON.stringify(anchor)}`;
		throw new Error(msg);
	}
	return true;
}
function anchorNames(root) {
	const anchors = new Set();
	visit$1(root, { Value(_key, node) {
		if (node.anchor) anchors.add(node.anchor);
	} });
	return anchors;
}
function findNewAnchor(prefix, exclude) {
	for (let i = 1;; ++i) {
		const name = `${prefix}${i}`;
		if (!exclude.has(name)) return name;
	}
}
const defaultTagPrefix = "tag:yaml.org,2002:";
var NodeCreator = class {
	keepUndefined;
	replacer;
	schema;
	#anchorPrefix;
	#aliasObjects = [];
	#doc;
	#flow;
	#onTagObj;
	#prevAnchors = null;
	#sourceObjects = new Map();
	constructor(docOrSchema, options = {}, replacer) {
		this.keepUndefined = options.keepUndefined ?? false;
		this.replacer = replacer;
		this.#flow = options.flow ?? false;
		this.#onTagObj = options.onTagObj;
		this.#anchorPrefix = options.anchorPrefix || "a";
		if (docOrSchema instanceof Document) {
			if (options.aliasDuplicateObjects ?? true) this.#doc = docOrSchema;
			this.schema = docOrSchema.schema;
		} else this.schema = docOrSchema;
	}
	create(value, tagName) {
		if (value instanceof Document) value = value.value;
		if (isNode(value)) return value;
		if (value instanceof Pair) return this.schema.map.createNode(this, null).set(value);
		if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) value = value.valueOf();
		let ref = void 0;
		if (this.#doc && value && typeof value === "object") {
			ref = this.#sourceObjects.get(value);
			if (ref) {
				if (!ref.anchor) {
					this.#aliasObjects.push(value);
					this.#prevAnchors ??= anchorNames(this.#doc);
					ref.anchor = findNewAnchor(this.#anchorPrefix, this.#prevAnchors);
					this.#prevAnchors.add(ref.anchor);
				}
				return new Alias(ref.anchor);
			} else {
				ref = {
					anchor: null,
					node: null
				};
				this.#sourceObjects.set(value, ref);
			}
		}
		let tagObj;
		if (tagName) {
			if (tagName.startsWith("!!")) tagName = defaultTagPrefix + tagName.slice(2);
			const match = this.schema.tags.filter((t) => t.tag === tagName);
			tagObj = match.find((t) => !t.format) ?? match[0];
			if (!tagObj) throw new Error(`Tag ${tagName} not found`);
		} else tagObj = this.schema.tags.find((t) => t.identify?.(value) && !t.format);
		if (!tagObj) {
			if (value && typeof value.toJSON === "function") value = value.toJSON();
			if (!value || typeof value !== "object") {
				const node = new Scalar(value);
				if (ref) ref.node = node;
				return node;
			}
			tagObj = value instanceof Map ? this.schema.map : Symbol.iterator in Object(value) ? this.schema.seq : this.schema.map;
		}
		if (this.#onTagObj) {
			this.#onTagObj(tagObj);
			this.#onTagObj = void 0;
		}
		const node = tagObj?.createNode?.(this, value) ?? new Scalar(value);
		if (tagName) node.tag = tagName;
		else if (!tagObj.default) node.tag = tagObj.tag;
		if (ref) ref.node = node;
		if (this.#flow && isCollection$1(node)) node.flow = true;
		return node;
	}
	createPair(key, value) {
		return new Pair(this.create(key), value == null ? null : this.create(value));
	}
	setAnchors() {
		for (const source of this.#aliasObjects) {
			const ref = this.#sourceObjects.get(source);
			if (typeof ref === "object" && ref.anchor && (ref.node instanceof Scalar || isCollection$1(ref.node))) ref.node.anchor = ref.anchor;
			else throw Object.assign(new Error("Failed to resolve repeated object (this should not happen)"), { source });
		}
	}
};
const stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
function indentComment(comment, indent) {
	if (/^\n+$/.test(comment)) return comment.substring(1);
	return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
const lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
function warn(logLevel, warning) {
	if (logLevel === "debug" || logLevel === "warn") {
		if (typeof process !== "undefined" && typeof process.emitWarning === "function") process.emitWarning(warning);
		else console.warn(warning);
	}
}
const MERGE_KEY = "<<";
const merge = {
	identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
	default: "key",
	tag: "tag:yaml.org,2002:merge",
	test: (str) => str === MERGE_KEY,
	resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), { addToJSMap: addMergeToJSMap }),
	stringify: () => MERGE_KEY
};
const isMergeKey = (doc, key) => (merge.identify(key) || key instanceof Scalar && (!key.type || key.type === Scalar.PLAIN) && merge.identify(key.value)) && Boolean(doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default));
function addMergeToJSMap(doc, ctx, map, value, isPlainObject) {
	const source = getMergeSource(doc, ctx, value);
	if (Array.isArray(source)) for (const it of source) mergeValue(doc, ctx, map, it, isPlainObject);
	else mergeValue(doc, ctx, map, value, isPlainObject);
}
function mergeValue(doc, ctx, map, value, isPlainObject) {
	const srcMap = getMergeSource(doc, ctx, value).toJS(doc, ctx, Map);
	if (!(srcMap instanceof Map)) throw new Error("Merge sources must be maps or map aliases");
	for (const [key, value] of srcMap) if (map instanceof Map) {
		if (!map.has(key)) map.set(key, value);
	} else if (map instanceof Set) map.add(key);
	else if (!Object.prototype.hasOwnProperty.call(map, key)) {
		if (!isPlainObject || key === "__proto__" || key === "constructor") Object.defineProperty(map, key, {
			value,
			writable: true,
			enumerable: true,
			configurable: true
		});
		else map[key] = value;
	}
	return map;
}
function getMergeSource(doc, ctx, value) {
	if (!(value instanceof Alias)) return value;
	const source = value.resolve(doc, ctx);
	if (!source) {
		const msg = `Unresolved alias (the anchor must be set before the alias): ${value.source}`;
		throw new ReferenceError(msg);
	}
	ctx.resolveAlias(doc, source);
	return source;
}
const defaultStringifyOptions = {
	blockQuote: true,
	commentString: stringifyComment,
	defaultKeyType: null,
	defaultStringType: "PLAIN",
	directives: null,
	doubleQuotedAsJSON: false,
	doubleQuotedMinMultiLineLength: 40,
	falseStr: "false",
	flowCollectionPadding: true,
	indentSeq: true,
	lineWidth: 80,
	minContentWidth: 20,
	nullStr: "null",
	simpleKeys: false,
	singleQuote: null,
	sortMapEntries: false,
	trailingComma: false,
	trueStr: "true",
	verifyAliasOrder: true
};
const resolvedCache = new WeakMap();
function getResolvedOptions(schema) {
	const key = schema.toStringOptions ?? defaultStringifyOptions;
	let resolved = resolvedCache.get(key);
	if (!resolved) {
		resolved = schema.toStringOptions ? {
			...defaultStringifyOptions,
			...schema.toStringOptions
		} : defaultStringifyOptions;
		resolvedCache.set(key, resolved);
	}
	return resolved;
}
const sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
function createStringifyContext(doc, options) {
	const resolved = getResolvedOptions(doc.schema);
	const opt = options ? {
		...resolved,
		...options
	} : resolved;
	let inFlow;
	switch (opt.collectionStyle) {
		case "block":
			inFlow = false;
			break;
		case "flow":
			inFlow = true;
			break;
		default: inFlow = null;
	}
	const sortMapEntries = typeof opt.sortMapEntries === "function" ? opt.sortMapEntries : opt.sortMapEntries === true ? sortMapEntriesByKey : null;
	return {
		anchors: new Set(),
		doc,
		flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
		indent: "",
		indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
		inFlow,
		options: opt,
		sortMapEntries
	};
}
function getTagObject(tags, item) {
	if (item.tag) {
		const match = tags.filter((t) => t.tag === item.tag);
		if (match.length > 0) return match.find((t) => t.format === item.format) ?? match[0];
	}
	let tagObj;
	let obj;
	if (item instanceof Scalar) {
		obj = item.value;
		let match = tags.filter((t) => t.identify?.(obj));
		if (match.length > 1) {
			const testMatch = match.filter((t) => t.test);
			if (testMatch.length > 0) match = testMatch;
		}
		tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
	} else {
		obj = item;
		tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
	}
	if (!tagObj) {
		const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
		throw new Error(`Tag not resolved for ${name} value`);
	}
	return tagObj;
}
function stringifyProps(node, tagObj, { anchors, doc }) {
	if (!doc.directives) return "";
	const props = [];
	const anchor = node.anchor;
	if (anchor && anchorIsValid(anchor)) {
		anchors.add(anchor);
		props.push(`&${anchor}`);
	}
	const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
	if (tag) props.push(doc.directives.tagString(tag));
	return props.join(" ");
}
function stringify$1(node, ctx, onComment, onChompKeep) {
	if (node instanceof Pair) return node.toString(ctx, onComment, onChompKeep);
	if (node instanceof Alias) {
		if (ctx.doc.directives) return node.toString(ctx);
		if (ctx.resolvedAliases?.has(node)) throw new TypeError("Cannot stringify circular structure without alias nodes");
		if (ctx.resolvedAliases) ctx.resolvedAliases.add(node);
		else ctx.resolvedAliases = new Set([node]);
		node = node.resolve(ctx.doc) ?? null;
	}
	let tagObj = void 0;
	node ??= ctx.doc.createNode(null, { onTagObj: (o) => tagObj = o });
	tagObj ??= getTagObject(ctx.doc.schema.tags, node);
	const props = stringifyProps(node, tagObj, ctx);
	if (props.length > 0) ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
	const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : node instanceof Scalar ? stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
	if (!props) return str;
	return node instanceof Scalar || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}\n${ctx.indent}${str}`;
}
function addPairToJSMap(doc, ctx, map, { key, value }, isPlainObject) {
	if ("addToJSMap" in key) key.addToJSMap?.(doc, ctx, map, value, isPlainObject);
	else if (isMergeKey(doc, key)) addMergeToJSMap(doc, ctx, map, value, isPlainObject);
	else {
		const jsKey = key.toJS(doc, ctx);
		if (map instanceof Map) map.set(jsKey, value ? value.toJS(doc, ctx) : value);
		else if (map instanceof Set) map.add(jsKey);
		else {
			const stringKey = stringifyKey(doc, ctx, key, jsKey);
			const jsValue = value ? value.toJS(doc, ctx) : value;
			if (!isPlainObject && stringKey in map || stringKey === "__proto__" || stringKey === "constructor") Object.defineProperty(map, stringKey, {
				value: jsValue,
				writable: true,
				enumerable: true,
				configurable: true
			});
			else map[stringKey] = jsValue;
		}
	}
	return map;
}
function stringifyKey(doc, ctx, key, jsKey) {
	if (jsKey === null) return "";
	if (typeof jsKey !== "object") return String(jsKey);
	const strCtx = createStringifyContext(doc, void 0);
	for (const node of ctx.anchors.keys()) strCtx.anchors.add(node.anchor);
	strCtx.inFlow = true;
	strCtx.inStringifyKey = true;
	const strKey = key.toString(strCtx);
	if (!ctx.mapKeyWarned) {
		let jsonStr = JSON.stringify(strKey);
		if (jsonStr.length > 40) jsonStr = jsonStr.substring(0, 36) + "...\"";
		const msg = `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use a Map instead.`;
		warn(doc.options.logLevel, msg);
		ctx.mapKeyWarned = true;
	}
	return strKey;
}
function cloneMapOrSet(coll, schema) {
	schema ??= coll.schema;
	const copy = new coll.constructor(schema);
	for (const [key, value] of coll.values) copy.values.set(key, value.clone(schema));
	if (coll.range) copy.range = [...coll.range];
	const propDesc = Object.getOwnPropertyDescriptors(coll);
	for (const [name, prop] of Object.entries(propDesc)) if (!(name in copy)) Object.defineProperty(copy, name, prop);
	return copy;
}
var YAMLMap = class {
	static tagName = "tag:yaml.org,2002:map";
	values = new Map();
	static create(nc, obj) {
		const { replacer } = nc;
		const map = new this(nc.schema);
		if (obj && typeof obj === "object") {
			const iter = obj instanceof Map ? obj : Object.entries(obj);
			for (let [key, value] of iter) {
				if (replacer) {
					if (typeof replacer === "function") value = replacer.call(obj, key, value);
					else if (Array.isArray(replacer) && !replacer.includes(key)) continue;
				}
				if (value !== void 0 || nc.keepUndefined) {
					const mk = nc.schema.mapKey(key);
					const pair = nc.createPair(key, value);
					map.values.set(mk, pair);
				}
			}
		}
		return map;
	}
	constructor(schema, elements) {
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
		this.values = new Map(elements?.map((pair) => [this.schema.mapKey(pair), pair]));
	}
	get size() {
		return this.values.size;
	}
	clone(schema) {
		return cloneMapOrSet(this, schema);
	}
	delete(key) {
		let mk = this.schema.mapKey(key);
		if (this.values.delete(mk)) return true;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const [k, p] of this.values) if (p.key === mk) return this.values.delete(k);
		}
		return false;
	}
	get(key) {
		return this.getPair(key)?.value;
	}
	getPair(key) {
		let mk = this.schema.mapKey(key);
		const pair = this.values.get(mk);
		if (pair) return pair;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const p of this.values.values()) if (p.key === mk) return p;
		}
	}
	has(key) {
		let mk = this.schema.mapKey(key);
		if (this.values.has(mk)) return true;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const p of this.values.values()) if (p.key === mk) return true;
		}
		return false;
	}
	keyOf(key, allowMissing = false) {
		let mk = this.schema.mapKey(key);
		if (allowMissing || this.values.has(mk)) return mk;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const [k, v] of this.values) if (v.key === mk) return k;
		}
	}
	pairs() {
		return this.values.values();
	}
	set(keyOrPair, value, options) {
		const mk = this.schema.mapKey(keyOrPair);
		let pair;
		if (keyOrPair instanceof Pair) pair = keyOrPair;
		else if (isNode(keyOrPair) && (value == null || isNode(value))) pair = new Pair(keyOrPair, value ?? null);
		else pair = new NodeCreator(this.schema, options).createPair(keyOrPair, value);
		if (pair.value instanceof Scalar) {
			const prev = this.values.get(mk);
			if (prev) {
				if (!prev.value) {
					prev.value = pair.value;
					return this;
				}
				if (prev.value instanceof Scalar) {
					Object.assign(prev.value, pair.value);
					return this;
				}
			}
		}
		this.values.set(mk, pair);
		return this;
	}
	toJS(doc, ctx, Type) {
		ctx ??= new ToJSContext();
		let map;
		let isPlainObject = false;
		if (Type) map = new Type();
		else if (ctx.mapAsMap) map = new Map();
		else {
			map = {};
			isPlainObject = true;
		}
		if (this.anchor) ctx.setAnchor(this, map);
		for (const pair of this.values.values()) addPairToJSMap(doc, ctx, map, pair, isPlainObject);
		return map;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		let pairs = this.values.values();
		if (ctx.sortMapEntries) pairs = Array.from(pairs).sort(ctx.sortMapEntries);
		return ctx.inFlow ?? this.flow ? this.#stringifyFlowMap(ctx, pairs) : this.#stringifyBlockMap(ctx, pairs, onComment, onChompKeep);
	}
	#stringifyBlockMap(ctx, pairs, onComment, onChompKeep) {
		const { indent, options: { commentString } } = ctx;
		let chompKeep = false;
		const lines = [];
		for (const pair of pairs) {
			let comment = null;
			if (!chompKeep && pair.key.spaceBefore) lines.push("");
			let cb = pair.key.commentBefore;
			if (cb && chompKeep) cb = cb.replace(/^\n+/, "");
			if (cb) {
				const ic = indentComment(commentString(cb), indent).trimStart();
				lines.push(ic);
			}
			chompKeep = false;
			let str = stringifyPair(pair, ctx, () => comment = null, () => chompKeep = true);
			if (comment) str += lineComment(str, indent, commentString(comment));
			if (chompKeep && comment) chompKeep = false;
			lines.push(str);
		}
		let str;
		if (lines.length === 0) str = "{}";
		else {
			str = lines[0];
			for (let i = 1; i < lines.length; ++i) {
				const line = lines[i];
				str += line ? `\n${indent}${line}` : "\n";
			}
		}
		if (this.comment) {
			str += "\n" + indentComment(commentString(this.comment), indent);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return str;
	}
	#stringifyFlowMap(ctx, pairs) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString, lineWidth, trailingComma } } = ctx;
		const itemIndent = indent + indentStep;
		const itemCtx = {
			...ctx,
			indent: itemIndent,
			inFlow: true
		};
		let reqNewline = false;
		let linesAtValue = 0;
		const lines = [];
		let itemsLeft = this.values.size;
		for (const pair of pairs) {
			itemsLeft -= 1;
			let comment = null;
			const ik = pair.key;
			if (ik.spaceBefore) {
				lines.push("");
				reqNewline = true;
			}
			if (ik.commentBefore) {
				const ic = indentComment(commentString(ik.commentBefore), indent);
				lines.push(ic.trimStart());
				reqNewline = true;
			}
			if (ik.comment) reqNewline = true;
			const iv = pair.value;
			if (iv) {
				if (iv.comment) comment = iv.comment;
				if (iv.commentBefore) reqNewline = true;
			} else if (ik?.comment) comment = ik.comment;
			if (comment) reqNewline = true;
			let str = stringifyPair(pair, itemCtx, () => comment = null);
			reqNewline ||= lines.length > linesAtValue || str.includes("\n");
			if (itemsLeft > 0) str += ",";
			else if (trailingComma) {
				if (!reqNewline && lineWidth > 0) reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > lineWidth;
				if (reqNewline) str += ",";
			}
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			lines.push(str);
			linesAtValue = lines.length;
		}
		if (lines.length === 0) return "{}";
		if (!reqNewline) {
			const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
			reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
		}
		if (reqNewline) {
			let str = "{";
			for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
			return `${str}\n${indent}}`;
		}
		return `{${fcPadding}${lines.join(" ")}${fcPadding}}`;
	}
};
const isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var YAMLSeq = class extends Array {
	static get tagName() {
		return "tag:yaml.org,2002:seq";
	}
	static create(nc, obj) {
		const seq = new this(nc.schema);
		if (obj && Symbol.iterator in Object(obj)) {
			let i = 0;
			for (let it of obj) {
				if (typeof nc.replacer === "function") {
					const key = obj instanceof Set ? it : String(i++);
					it = nc.replacer.call(obj, key, it);
				}
				seq.push(nc.create(it));
			}
		}
		return seq;
	}
	constructor(schema, elements = []) {
		super(...nodeValues(schema, elements));
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
	}
	get size() {
		return this.length;
	}
	clone(schema) {
		const copy = this.constructor.from(this, (it) => it.clone(schema));
		if (this.range) copy.range = [...this.range];
		const propDesc = Object.getOwnPropertyDescriptors(this);
		for (const [name, prop] of Object.entries(propDesc)) if (!(name in copy)) Object.defineProperty(copy, name, prop);
		if (schema) copy.schema = schema;
		return copy;
	}
	fill(value, start, end) {
		return super.fill(nodeValue(this.schema, value), start, end);
	}
	_push(item) {
		super.push(item);
	}
	push(...values) {
		return super.push(...nodeValues(this.schema, values));
	}
	set(idx, value, options) {
		if (!Number.isInteger(idx)) throw new TypeError(`Expected an integer, not ${JSON.stringify(idx)}.`);
		const prev = this.at(idx);
		if (prev instanceof Scalar && isScalarValue(value)) prev.value = value;
		else {
			if (idx < 0) {
				if (idx < -this.length) throw new RangeError(`Invalid index ${idx}`);
				idx += this.length;
			}
			this[idx] = nodeValue(this.schema, value, options);
		}
	}
	splice(start, deleteCount, ...values) {
		const nv = nodeValues(this.schema, values);
		return arguments.length < 2 ? super.splice(start) : super.splice(start, Number(deleteCount), ...nv);
	}
	unshift(...values) {
		return super.unshift(...nodeValues(this.schema, values));
	}
	toJS(doc, ctx) {
		ctx ??= new ToJSContext();
		if (this.anchor) {
			const res = [];
			if (this.anchor) ctx.setAnchor(this, res);
			for (const item of this) res.push(item.toJS(doc, ctx));
			return res;
		}
		return Array.from(this, (item) => item.toJS(doc, ctx));
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		return ctx.inFlow ?? this.flow ? this.#stringifyFlowSeq(ctx) : this.#stringifyBlockSeq(ctx, onComment, onChompKeep);
	}
	#stringifyBlockSeq(ctx, onComment, onChompKeep) {
		const { indent, options: { commentString } } = ctx;
		const itemIndent = indent + "  ";
		const itemCtx = {
			...ctx,
			indent: itemIndent
		};
		let chompKeep = false;
		const lines = [];
		for (let i = 0; i < this.length; ++i) {
			const item = this[i];
			let comment = null;
			if (item instanceof Pair) {
				if (!chompKeep && item.key.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.key.commentBefore, chompKeep);
			} else if (item) {
				if (!chompKeep && item.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
				if (item.comment) comment = item.comment;
			}
			chompKeep = false;
			let str = stringify$1(item, itemCtx, () => comment = null, () => chompKeep = true);
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			if (chompKeep && comment) chompKeep = false;
			lines.push(`- ${str}`);
		}
		let str;
		if (lines.length === 0) str = "[]";
		else {
			str = lines[0];
			for (let i = 1; i < lines.length; ++i) {
				const line = lines[i];
				str += line ? `\n${indent}${line}` : "\n";
			}
		}
		if (this.comment) {
			str += "\n" + indentComment(commentString(this.comment), indent);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return str;
	}
	#stringifyFlowSeq(ctx) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
		const itemIndent = indent + "  " + indentStep;
		const itemCtx = {
			...ctx,
			indent: itemIndent,
			inFlow: true
		};
		let reqNewline = false;
		let linesAtValue = 0;
		const lines = [];
		for (let i = 0; i < this.length; ++i) {
			const item = this[i];
			let comment = null;
			if (item instanceof Pair) {
				const ik = item.key;
				if (ik.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, ik.commentBefore, false);
				if (ik.comment) reqNewline = true;
				const iv = item.value;
				if (iv) {
					if (iv.comment) comment = iv.comment;
					if (iv.commentBefore) reqNewline = true;
				} else if (ik?.comment) comment = ik.comment;
			} else if (item) {
				if (item.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.commentBefore, false);
				if (item.comment) comment = item.comment;
			}
			if (comment) reqNewline = true;
			let str = stringify$1(item, itemCtx, () => comment = null);
			reqNewline ||= lines.length > linesAtValue || str.includes("\n");
			if (i < this.length - 1) str += ",";
			else if (ctx.options.trailingComma) {
				if (ctx.options.lineWidth > 0) reqNewline ||= lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth;
				if (reqNewline) str += ",";
			}
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			lines.push(str);
			linesAtValue = lines.length;
		}
		if (lines.length === 0) return "[]";
		if (!reqNewline) {
			const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
			reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
		}
		if (reqNewline) {
			let str = "[";
			for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
			return `${str}\n${indent}]`;
		}
		return `[${fcPadding}${lines.join(" ")}${fcPadding}]`;
	}
};
function nodeValue(schema, value, options) {
	if (isNode(value) || value instanceof Pair) return value;
	return new NodeCreator(schema, options).create(value);
}
function nodeValues(schema, values) {
	let nc;
	return values.map((value) => {
		if (isNode(value) || value instanceof Pair) return value;
		nc ??= new NodeCreator(schema);
		return nc.create(value);
	});
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
	if (comment && chompKeep) comment = comment.replace(/^\n+/, "");
	if (comment) {
		const ic = indentComment(commentString(comment), indent);
		lines.push(ic.trimStart());
	}
}
var YAMLSet = class {
	static tagName = "tag:yaml.org,2002:set";
	tag = "tag:yaml.org,2002:set";
	values = new Map();
	constructor(schema) {
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
	}
	get size() {
		return this.values.size;
	}
	add(value, options) {
		if (this.has(value)) return this;
		const mk = this.schema.mapKey(value);
		const node = isNode(value) ? value : new NodeCreator(this.schema, options).create(value);
		this.values.set(mk, node);
		return this;
	}
	clone(schema) {
		return cloneMapOrSet(this, schema);
	}
	delete(value) {
		const mk = this.schema.mapKey(value);
		if (this.values.delete(mk)) return true;
		if (isNode(value)) {
			for (const [k, v] of this.values) if (v === value) return this.values.delete(k);
		}
		return false;
	}
	get(value) {
		const mk = this.schema.mapKey(value);
		const node = this.values.get(mk);
		if (node) return node;
		if (isNode(value)) {
			for (const v of this.values.values()) if (v === value) return v;
		}
	}
	has(value) {
		const mk = this.schema.mapKey(value);
		if (this.values.has(mk)) return true;
		if (isNode(value)) {
			for (const v of this.values.values()) if (v === value) return true;
		}
		return false;
	}
	keyOf(value, allowMissing = false) {
		const mk = this.schema.mapKey(value);
		if (allowMissing || this.values.has(mk)) return mk;
		if (isNode(value)) {
			for (const [k, v] of this.values) if (v === value) return k;
		}
	}
	toJS(doc, ctx) {
		ctx ??= new ToJSContext();
		const set = new Set();
		if (this.anchor) ctx.setAnchor(this, set);
		for (const item of this.values.values()) set.add(item.toJS(doc, ctx));
		return set;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		let items = this.values.values();
		if (ctx.sortMapEntries) items = Array.from(items, (item) => new Pair(item)).sort(ctx.sortMapEntries).map((pair) => pair.key);
		if (ctx.inFlow ?? this.flow) return this.#stringifyFlowSet(ctx, items);
		else return this.#stringifyBlockSet(ctx, items, onComment, onChompKeep);
	}
	#stringifyBlockSet(ctx, items, onComment, onChompKeep) {
		const { indent, indentStep, options: { commentString } } = ctx;
		const itemCtx = {
			...ctx,
			implicitKey: false,
			indent: indent + indentStep
		};
		let chompKeep = false;
		let res = null;
		for (const item of items) {
			if (!chompKeep && item.spaceBefore) {
				if (typeof res === "string") res += "\n";
				else res = "";
			}
			let cb = item.commentBefore;
			if (cb && chompKeep) cb = cb.replace(/^\n+/, "");
			if (cb) {
				const ic = indentComment(commentString(cb), indent).trimStart();
				if (typeof res === "string") res += `\n${indent}${ic}`;
				else res = ic;
			}
			chompKeep = false;
			let comment = item.comment;
			let str = stringify$1(item, itemCtx, () => comment = null, () => chompKeep = true);
			str = str ? `? ${str}` : "?";
			if (comment) {
				str += lineComment(str, itemCtx.indent, commentString(comment));
				chompKeep = false;
			}
			if (typeof res === "string") res += `\n${indent}${str}`;
			else res = str;
		}
		if (this.comment) {
			const cs = commentString(this.comment);
			if (typeof res === "string") res += "\n" + indentComment(cs, indent);
			else res = "{}" + lineComment("", indent, cs);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return res ?? "{}";
	}
	#stringifyFlowSet(ctx, items) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString, lineWidth, trailingComma } } = ctx;
		const itemCtx = {
			...ctx,
			indent: indent + indentStep + indentStep,
			inFlow: true
		};
		let reqNewline = false;
		const lines = [];
		let itemsLeft = this.values.size;
		let singleLineWidth = 2 * fcPadding.length;
		for (const item of items) {
			itemsLeft -= 1;
			if (item.spaceBefore) {
				lines.push("");
				reqNewline = true;
			}
			if (item.commentBefore) {
				const ic = indentComment(commentString(item.commentBefore), indent);
				lines.push(ic.trimStart());
				reqNewline = true;
			}
			let comment = item.comment;
			if (comment) reqNewline = true;
			itemCtx.implicitKey = !isCollection$1(item);
			let str = stringify$1(item, itemCtx, () => comment = null) || "?";
			if (isCollection$1(item)) str = `? ${str}`;
			reqNewline ||= str.includes("\n");
			if (!reqNewline && lineWidth > 0) {
				singleLineWidth += str.length + 2;
				if (singleLineWidth > lineWidth) reqNewline = true;
			}
			if (itemsLeft > 0 || trailingComma && reqNewline) str += ",";
			if (comment) str += lineComment(str, indent + indentStep, commentString(comment));
			lines.push(str);
		}
		if (lines.length === 0) return "{}";
		if (!reqNewline) return `{${fcPadding}${lines.join(" ")}${fcPadding}}`;
		let str = "{";
		for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
		return `${str}\n${indent}}`;
	}
};
const isCollection$1 = (node) => node instanceof YAMLMap || node instanceof YAMLSeq || node instanceof YAMLSet;
const isNode = (node) => node instanceof Scalar || node instanceof Alias || node instanceof YAMLMap || node instanceof YAMLSeq || node instanceof YAMLSet;
function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
	const { indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
	if (simpleKeys) {
		if (key.comment) throw new Error("With simple keys, key nodes cannot have comments");
		if (isCollection$1(key)) throw new Error("With simple keys, collection cannot be used as a key value");
	}
	let explicitKey = !simpleKeys && (!(key instanceof Scalar) || key.type === Scalar.BLOCK_FOLDED || key.type === Scalar.BLOCK_LITERAL);
	ctx = {
		...ctx,
		implicitKey: !explicitKey,
		indent: indent + indentStep
	};
	let keyComment = key.comment;
	let keyCommentDone = false;
	let chompKeep = false;
	let str = stringify$1(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
	if (!explicitKey && !ctx.inFlow && str.length > 1024) {
		if (simpleKeys) throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
		explicitKey = true;
	}
	if (ctx.inFlow) {
		if (value == null) {
			if (keyCommentDone && onComment) onComment();
			return str === "" ? "?" : explicitKey ? `? ${str}` : `${str}:`;
		}
	} else if (value == null && explicitKey) {
		str = `? ${str}`;
		if (keyComment && !keyCommentDone) str += lineComment(str, ctx.indent, commentString(keyComment));
		else if (chompKeep && onChompKeep) onChompKeep();
		return str;
	}
	if (keyCommentDone) keyComment = null;
	if (explicitKey) {
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
		str = `? ${str}\n${indent}:`;
	} else {
		str = `${str}:`;
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
	}
	let vsb, vcb, valueComment;
	if (value) {
		vsb = !!value.spaceBefore;
		vcb = value.commentBefore;
		valueComment = value.comment;
	} else {
		vsb = false;
		vcb = null;
		valueComment = null;
	}
	ctx.implicitKey = false;
	if (!explicitKey && !keyComment && value instanceof Scalar) ctx.indentAtStart = str.length + 1;
	chompKeep = false;
	if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && value instanceof YAMLSeq && !value.flow && !value.tag && !value.anchor) ctx.indent = ctx.indent.substring(2);
	let valueCommentDone = false;
	const valueStr = stringify$1(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
	let ws = " ";
	if (keyComment || vsb || vcb) {
		ws = vsb ? "\n" : "";
		if (vcb) {
			const cs = commentString(vcb);
			ws += `\n${indentComment(cs, ctx.indent)}`;
		}
		if (valueStr === "" && !ctx.inFlow) {
			if (ws === "\n" && valueComment) ws = "\n\n";
		} else ws += `\n${ctx.indent}`;
	} else if (!explicitKey && isCollection$1(value)) {
		const vs0 = valueStr[0];
		const nl0 = valueStr.indexOf("\n");
		const hasNewline = nl0 !== -1;
		const flow = ctx.inFlow ?? value.flow ?? value.size === 0;
		if (hasNewline || !flow) {
			let hasPropsLine = false;
			if (hasNewline && (vs0 === "&" || vs0 === "!")) {
				let sp0 = valueStr.indexOf(" ");
				if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") sp0 = valueStr.indexOf(" ", sp0 + 1);
				if (sp0 === -1 || nl0 < sp0) hasPropsLine = true;
			}
			if (!hasPropsLine) ws = `\n${ctx.indent}`;
		}
	} else if (valueStr === "" || valueStr[0] === "\n") ws = "";
	str += ws + valueStr;
	if (ctx.inFlow) {
		if (valueCommentDone && onComment) onComment();
	} else if (valueComment && !valueCommentDone) str += lineComment(str, ctx.indent, commentString(valueComment));
	else if (chompKeep && onChompKeep) onChompKeep();
	return str;
}
var Pair = class Pair {
	key;
	value;
	constructor(key, value = null) {
		this.key = key;
		this.value = value;
	}
	clone(schema) {
		const key = this.key.clone(schema);
		const value = this.value?.clone(schema) ?? null;
		return new Pair(key, value);
	}
	toJS(doc, ctx) {
		return addPairToJSMap(doc, ctx, ctx.mapAsMap ? new Map() : {}, this, true);
	}
	toString(ctx, onComment, onChompKeep) {
		return ctx?.doc ? stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
	}
};
var ToJSContext = class {
	anchors = new Map();
	aliasResolveCache;
	mapAsMap;
	mapKeyWarned = false;
	maxAliasCount;
	constructor(opt) {
		this.mapAsMap = opt?.mapAsMap === true;
		this.maxAliasCount = opt?.maxAliasCount ?? 100;
	}
	setAnchor(node, res) {
		const anchor = this.anchors.get(node);
		if (anchor) anchor.res = res;
		else this.anchors.set(node, {
			aliasCount: 0,
			count: 1,
			res
		});
	}
	resolveAlias(doc, source) {
		let data = this.anchors.get(source);
		if (!data) {
			source.toJS(doc, this);
			data = this.anchors.get(source);
		}
		if (data?.res === void 0) throw new ReferenceError("This should not happen: Alias anchor was not resolved?");
		if (this.maxAliasCount >= 0) {
			data.count += 1;
			data.aliasCount ||= this.#getAliasCount(doc, source);
			if (data.count * data.aliasCount > this.maxAliasCount) throw new ReferenceError("Excessive alias count indicates a resource exhaustion attack");
		}
		return data.res;
	}
	#getAliasCount(doc, node) {
		if (node instanceof Alias) {
			const source = node.resolve(doc, this);
			const anchor = source && this.anchors.get(source);
			return anchor ? anchor.count * anchor.aliasCount : 0;
		} else if (node instanceof Pair) {
			const kc = this.#getAliasCount(doc, node.key);
			const vc = this.#getAliasCount(doc, node.value);
			return Math.max(kc, vc);
		} else if (Array.isArray(node)) {
			let count = 0;
			for (const item of node) {
				const c = this.#getAliasCount(doc, item);
				if (c > count) count = c;
			}
			return count;
		}
		return 1;
	}
};
var Alias = class Alias {
	source;
	constructor(source) {
		this.source = source;
		Object.defineProperty(this, "tag", { set() {
			throw new Error("Alias nodes cannot have tags");
		} });
	}
	clone() {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (this.range) copy.range = [...this.range];
		return copy;
	}
	resolve(doc, ctx) {
		if (ctx?.maxAliasCount === 0) throw new ReferenceError("Alias resolution is disabled");
		let nodes;
		if (ctx?.aliasResolveCache) nodes = ctx.aliasResolveCache;
		else {
			nodes = [];
			visit$1(doc, { Node: (_key, node) => {
				if (node instanceof Alias || node.anchor) nodes.push(node);
			} });
			if (ctx) ctx.aliasResolveCache = nodes;
		}
		let found = void 0;
		for (const node of nodes) {
			if (node === this) break;
			if (node.anchor === this.source) found = node;
		}
		return found;
	}
	toJS(doc, ctx) {
		if (!doc?.schema) throw new TypeError("A document argument is required");
		ctx ??= new ToJSContext();
		const source = this.resolve(doc, ctx);
		if (!source) {
			const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
			throw new ReferenceError(msg);
		}
		return ctx.resolveAlias(doc, source);
	}
	toString(ctx, _onComment, _onChompKeep) {
		const src = `*${this.source}`;
		if (ctx) {
			anchorIsValid(this.source);
			if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
				const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
				throw new Error(msg);
			}
			if (ctx.implicitKey) return `${src} `;
		}
		return src;
	}
};
const map = {
	collection: "map",
	default: true,
	nodeClass: YAMLMap,
	tag: "tag:yaml.org,2002:map",
	createNode(nc, obj) {
		return YAMLMap.create(nc, obj);
	},
	resolve(map, onError) {
		if (!(map instanceof YAMLMap)) onError("Expected a mapping for this tag");
		return map;
	}
};
const seq = {
	collection: "seq",
	default: true,
	nodeClass: YAMLSeq,
	tag: "tag:yaml.org,2002:seq",
	createNode(nc, obj) {
		return YAMLSeq.create(nc, obj);
	},
	resolve(seq, onError) {
		if (!(seq instanceof YAMLSeq)) onError("Expected a sequence for this tag");
		return seq;
	}
};
const string = {
	identify: (value) => typeof value === "string",
	default: true,
	tag: "tag:yaml.org,2002:str",
	resolve: (str) => str,
	stringify(item, ctx, onComment, onChompKeep) {
		ctx = Object.assign({ actualString: true }, ctx);
		return stringifyString(item, ctx, onComment, onChompKeep);
	}
};
const nullValues = new Set([
	"",
	"~",
	"null",
	"Null",
	"NULL"
]);
const nullTag = {
	identify: (value) => value == null,
	createNode: () => new Scalar(null),
	default: true,
	tag: "tag:yaml.org,2002:null",
	test: (value) => nullValues.has(value),
	resolve: () => new Scalar(null),
	stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test(source) ? source : ctx.options.nullStr
};
const boolValues = new Set([
	"true",
	"True",
	"TRUE",
	"false",
	"False",
	"FALSE"
]);
const boolTag = {
	identify: (value) => typeof value === "boolean",
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (value) => boolValues.has(value),
	resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"),
	stringify({ source, value }, ctx) {
		if (source && boolTag.test(source)) {
			if (value === (source[0] === "t" || source[0] === "T")) return source;
		}
		return value ? ctx.options.trueStr : ctx.options.falseStr;
	}
};
function stringifyNumber({ format, minFractionDigits, source, tag, value }, version = "1.2") {
	if (typeof value === "bigint") return String(value);
	const num = typeof value === "number" ? value : Number(value);
	if (!isFinite(num)) {
		if (typeof value === "number" && source) {
			const source_ = version === "1.1" ? source.replace(/_/g, "") : source;
			if (parseFloat(source_) === num) return source;
		}
		return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
	}
	let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
	if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
		let i = n.indexOf(".");
		if (i < 0) {
			i = n.length;
			n += ".";
		}
		let d = minFractionDigits - (n.length - i - 1);
		while (d-- > 0) n += "0";
	}
	return n;
}
const floatNaNValues = new Set([
	".nan",
	".NaN",
	".NAN",
	".inf",
	".Inf",
	".INF",
	"+.inf",
	"+.Inf",
	"+.INF",
	"-.inf",
	"-.Inf",
	"-.INF"
]);
function couldBeFloat(value) {
	const c = value.charCodeAt(0);
	return c >= 48 && c <= 57 || c === 43 || c === 45 || c === 46;
}
const floatExpRe = /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/;
const floatRe = /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/;
const floatNaN$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (value) => floatNaNValues.has(value),
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: (node) => stringifyNumber(node)
};
const floatExp$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: (value) => couldBeFloat(value) && floatExpRe.test(value),
	resolve: (str) => parseFloat(str),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node);
	}
};
const float$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (value) => couldBeFloat(value) && floatRe.test(value),
	resolve(str) {
		const node = new Scalar(parseFloat(str));
		const dot = str.indexOf(".");
		if (dot !== -1 && str[str.length - 1] === "0") node.minFractionDigits = str.length - dot - 1;
		return node;
	},
	stringify: (node) => stringifyNumber(node)
};
const intIdentify$2 = (value) => typeof value === "bigint" || Number.isInteger(value);
const intResolve$1 = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify$1(node, radix, prefix) {
	const { value } = node;
	if (intIdentify$2(value) && value >= 0) return prefix + value.toString(radix);
	return stringifyNumber(node);
}
function isOctInt(value) {
	if (value.length < 3 || value[0] !== "0" || value[1] !== "o") return false;
	for (let i = 2; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (c < 48 || c > 55) return false;
	}
	return true;
}
function isInt(value) {
	let i = 0;
	if (value.length === 0) return false;
	if (value.charCodeAt(0) === 43 || value.charCodeAt(0) === 45) i = 1;
	if (i === value.length) return false;
	for (; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (c < 48 || c > 57) return false;
	}
	return true;
}
function isHexInt(value) {
	if (value.length < 3 || value[0] !== "0" || value[1] !== "x") return false;
	for (let i = 2; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (!(c >= 48 && c <= 57) && !(c >= 65 && c <= 70) && !(c >= 97 && c <= 102)) return false;
	}
	return true;
}
const intOct$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: isOctInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 8, opt),
	stringify: (node) => intStringify$1(node, 8, "0o")
};
const int$1 = {
	identify: intIdentify$2,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: isInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 0, 10, opt),
	stringify: (node) => stringifyNumber(node)
};
const intHex$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: isHexInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 16, opt),
	stringify: (node) => intStringify$1(node, 16, "0x")
};
const schema$2 = [
	map,
	seq,
	string,
	nullTag,
	boolTag,
	intOct$1,
	int$1,
	intHex$1,
	floatNaN$1,
	floatExp$1,
	float$1
];
function intIdentify$1(value) {
	return typeof value === "bigint" || Number.isInteger(value);
}
const stringifyJSON = ({ value }) => JSON.stringify(value);
const jsonScalars = [
	{
		identify: (value) => typeof value === "string",
		default: true,
		tag: "tag:yaml.org,2002:str",
		resolve: (str) => str,
		stringify: stringifyJSON
	},
	{
		identify: (value) => value == null,
		createNode: () => new Scalar(null),
		default: true,
		tag: "tag:yaml.org,2002:null",
		test: (str) => str === "null",
		resolve: () => null,
		stringify: stringifyJSON
	},
	{
		identify: (value) => typeof value === "boolean",
		default: true,
		tag: "tag:yaml.org,2002:bool",
		test: (str) => str === "true" || str === "false",
		resolve: (str) => str === "true",
		stringify: stringifyJSON
	},
	{
		identify: intIdentify$1,
		default: true,
		tag: "tag:yaml.org,2002:int",
		test: (str) => /^-?(?:0|[1-9][0-9]*)$/.test(str),
		resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
		stringify: ({ value }) => intIdentify$1(value) ? value.toString() : JSON.stringify(value)
	},
	{
		identify: (value) => typeof value === "number",
		default: true,
		tag: "tag:yaml.org,2002:float",
		test: (str) => /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/.test(str),
		resolve: (str) => parseFloat(str),
		stringify: stringifyJSON
	}
];
const jsonError = {
	default: true,
	tag: "",
	test: () => true,
	resolve(str, onError) {
		onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
		return str;
	}
};
const schema$1 = [
	map,
	seq,
	...jsonScalars,
	jsonError
];
const binary = {
	identify: (value) => value instanceof Uint8Array,
	default: false,
	tag: "tag:yaml.org,2002:binary",
	resolve(src, onError) {
		if (typeof Buffer === "function") return Buffer.from(src, "base64");
		else if (typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(src);
		else if (typeof atob === "function") {
			const str = atob(src.replace(/[\n\r]/g, ""));
			const buffer = new Uint8Array(str.length);
			for (let i = 0; i < str.length; ++i) buffer[i] = str.charCodeAt(i);
			return buffer;
		} else {
			onError("This environment does not support reading binary tags; either Buffer or atob is required");
			return src;
		}
	},
	stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
		if (!value) return "";
		const buf = value;
		let str;
		if (typeof buf.toBase64 === "function") str = buf.toBase64();
		else if (typeof Buffer === "function") str = buf instanceof Buffer ? buf.toString("base64") : Buffer.from(buf.buffer).toString("base64");
		else if (typeof btoa === "function") {
			let s = "";
			for (let i = 0; i < buf.length; ++i) s += String.fromCharCode(buf[i]);
			str = btoa(s);
		} else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
		type ??= Scalar.BLOCK_LITERAL;
		if (type !== Scalar.QUOTE_DOUBLE) {
			const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
			const n = Math.ceil(str.length / lineWidth);
			const lines = new Array(n);
			for (let i = 0, o = 0; i < n; ++i, o += lineWidth) lines[i] = str.substr(o, lineWidth);
			str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
		}
		return stringifyString({
			comment,
			type,
			value: str
		}, ctx, onComment, onChompKeep);
	}
};
function resolvePairs(seq, onError) {
	if (seq instanceof YAMLSeq) for (let i = 0; i < seq.length; ++i) {
		const item = seq[i];
		if (item instanceof Pair) continue;
		if (item instanceof YAMLMap) {
			if (item.size > 1) onError("Each pair must have its own sequence indicator");
			const pair = item.values.values().next().value ?? new Pair(new Scalar(null));
			if (item.commentBefore) pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}\n${pair.key.commentBefore}` : item.commentBefore;
			if (item.comment) {
				const cn = pair.value ?? pair.key;
				cn.comment = cn.comment ? `${item.comment}\n${cn.comment}` : item.comment;
			}
			seq[i] = pair;
		} else seq[i] = new Pair(item, null);
	}
	else onError("Expected a sequence for this tag");
	return seq;
}
function createPairs(nc, iterable) {
	const pairs = new YAMLSeq(nc.schema);
	pairs.tag = "tag:yaml.org,2002:pairs";
	let i = 0;
	if (iterable && Symbol.iterator in Object(iterable)) for (let it of iterable) {
		if (typeof nc.replacer === "function") it = nc.replacer.call(iterable, String(i++), it);
		let key, value;
		if (Array.isArray(it)) {
			if (it.length === 2) {
				key = it[0];
				value = it[1];
			} else throw new TypeError(`Expected [key, value] tuple: ${it}`);
		} else if (it && it instanceof Object) {
			const keys = Object.keys(it);
			if (keys.length === 1) {
				key = keys[0];
				value = it[key];
			} else throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
		} else key = it;
		pairs.push(nc.createPair(key, value));
	}
	return pairs;
}
const pairs = {
	collection: "seq",
	default: false,
	tag: "tag:yaml.org,2002:pairs",
	resolve: resolvePairs,
	createNode: createPairs
};
var YAMLOMap = class extends YAMLSeq {
	constructor(schema, elements) {
		super(schema, elements);
		this.tag = omap.tag;
	}
	push(...pairs) {
		for (const pair of pairs) if (pair instanceof Pair) super.push(pair);
		else throw new Error("Omap only supports Pair values");
		return this.length;
	}
	set(idx, pair) {
		if (!Number.isInteger(idx)) throw new TypeError(`Expected an integer, not ${JSON.stringify(idx)}.`);
		if (idx < 0) {
			if (idx < -this.length) throw new RangeError(`Invalid index ${idx}`);
			idx += this.length;
		}
		this[idx] = pair;
	}
	toJS(doc, ctx) {
		if (!ctx) return super.toJS(doc);
		const map = new Map();
		if (this.anchor) ctx.anchors.set(this, {
			aliasCount: 0,
			count: 1,
			res: map
		});
		for (const pair of this) {
			const key = pair.key.toJS(doc, ctx);
			const value = pair.value ? pair.value.toJS(doc, ctx) : null;
			if (map.has(key)) throw new Error("Ordered maps must not include duplicate keys");
			map.set(key, value);
		}
		return map;
	}
	toString(ctx, onComment, onChompKeep) {
		const keys = new Set();
		for (const pair of this) {
			const key = this.schema.mapKey(pair);
			if (keys.has(key)) throw new Error("Ordered maps must not include duplicate keys");
			keys.add(key);
		}
		return super.toString(ctx, onComment, onChompKeep);
	}
};
const omap = {
	collection: "seq",
	identify: (value) => value instanceof Map,
	nodeClass: YAMLOMap,
	default: false,
	tag: "tag:yaml.org,2002:omap",
	createNode(nc, iterable) {
		const pairs = createPairs(nc, iterable);
		return new YAMLOMap(nc.schema, pairs);
	},
	resolve(seq, onError) {
		const pairs = resolvePairs(seq, onError);
		const seenKeys = [];
		for (const { key } of pairs) if (key instanceof Scalar) {
			if (seenKeys.includes(key.value)) onError(`Ordered maps must not include duplicate keys: ${key.value}`);
			else seenKeys.push(key.value);
		}
		return Object.assign(new YAMLOMap(seq.schema), pairs);
	}
};
function boolStringify({ value, source }, ctx) {
	if (source && (value ? trueTag : falseTag).test(source)) return source;
	return value ? ctx.options.trueStr : ctx.options.falseStr;
}
const trueTag = {
	identify: (value) => value === true,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (str) => /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/.test(str),
	resolve: () => new Scalar(true),
	stringify: boolStringify
};
const falseTag = {
	identify: (value) => value === false,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (str) => /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/.test(str),
	resolve: () => new Scalar(false),
	stringify: boolStringify
};
const floatNaN = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (str) => /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/.test(str),
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: (node) => stringifyNumber(node, "1.1")
};
const floatExp = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: (str) => /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/.test(str),
	resolve: (str) => parseFloat(str.replace(/_/g, "")),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node, "1.1");
	}
};
const float = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (str) => /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/.test(str),
	resolve(str) {
		const node = new Scalar(parseFloat(str.replace(/_/g, "")));
		const dot = str.indexOf(".");
		if (dot !== -1) {
			const f = str.substring(dot + 1).replace(/_/g, "");
			if (f[f.length - 1] === "0") node.minFractionDigits = f.length;
		}
		return node;
	},
	stringify: (node) => stringifyNumber(node, "1.1")
};
const intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve(str, offset, radix, { intAsBigInt }) {
	const sign = str[0];
	if (sign === "-" || sign === "+") offset += 1;
	str = str.substring(offset).replace(/_/g, "");
	if (intAsBigInt) {
		switch (radix) {
			case 2:
				str = `0b${str}`;
				break;
			case 8:
				str = `0o${str}`;
				break;
			case 16: str = `0x${str}`;
		}
		const n = BigInt(str);
		return sign === "-" ? BigInt(-1) * n : n;
	}
	const n = parseInt(str, radix);
	return sign === "-" ? -1 * n : n;
}
function intStringify(node, radix, prefix) {
	const { value } = node;
	if (intIdentify(value)) {
		const str = value.toString(radix);
		return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
	}
	return stringifyNumber(node);
}
const intBin = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "BIN",
	test: (str) => /^[-+]?0b[0-1_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
	stringify: (node) => intStringify(node, 2, "0b")
};
const intOct = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: (str) => /^[-+]?0[0-7_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
	stringify: (node) => intStringify(node, 8, "0")
};
const int = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: (str) => /^[-+]?[0-9][0-9_]*$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
	stringify: (node) => stringifyNumber(node, "1.1")
};
const intHex = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: (str) => /^[-+]?0x[0-9a-fA-F_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
	stringify: (node) => intStringify(node, 16, "0x")
};
const set = {
	collection: "map",
	identify: (value) => value instanceof Set,
	nodeClass: YAMLSet,
	default: false,
	tag: "tag:yaml.org,2002:set",
	createNode(nc, iterable) {
		const set = new YAMLSet(nc.schema);
		if (iterable && Symbol.iterator in Object(iterable)) for (let value of iterable) {
			if (typeof nc.replacer === "function") value = nc.replacer.call(iterable, value, value);
			const mk = nc.schema.mapKey(value);
			set.values.set(mk, nc.create(value));
		}
		return set;
	},
	resolve(set, onError) {
		if (!(set instanceof YAMLSet)) onError("Expected a set for this tag");
		return set;
	}
};
function parseSexagesimal(str, asBigInt) {
	const sign = str[0];
	const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
	const num = (n) => asBigInt ? BigInt(n) : Number(n);
	const res = parts.replace(/_/g, "").split(":").reduce((res, p) => res * num(60) + num(p), num(0));
	return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node) {
	let { value } = node;
	let num = (n) => n;
	if (typeof value === "bigint") num = (n) => BigInt(n);
	else if (isNaN(value) || !isFinite(value)) return stringifyNumber(node);
	let sign = "";
	if (value < 0) {
		sign = "-";
		value *= num(-1);
	}
	const _60 = num(60);
	const parts = [value % _60];
	if (value < 60) parts.unshift(0);
	else {
		value = (value - parts[0]) / _60;
		parts.unshift(value % _60);
		if (value >= 60) {
			value = (value - parts[0]) / _60;
			parts.unshift(value);
		}
	}
	return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
const intTime = {
	identify: (value) => typeof value === "bigint" || Number.isInteger(value),
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "TIME",
	test: (str) => /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/.test(str),
	resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
	stringify: stringifySexagesimal
};
const floatTime = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "TIME",
	test: (str) => /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/.test(str),
	resolve: (str) => parseSexagesimal(str, false),
	stringify: stringifySexagesimal
};
const timestampRe = RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$");
const timestamp = {
	identify: (value) => value instanceof Date,
	default: true,
	tag: "tag:yaml.org,2002:timestamp",
	test: (str) => timestampRe.test(str),
	resolve(str) {
		const match = str.match(timestampRe);
		if (!match) throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
		const [, year, month, day, hour, minute, second] = match.map(Number);
		const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
		let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
		const tz = match[8];
		if (tz && tz !== "Z") {
			let d = parseSexagesimal(tz, false);
			if (Math.abs(d) < 30) d *= 60;
			date -= 6e4 * d;
		}
		return new Date(date);
	},
	stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
};
const schema = [
	map,
	seq,
	string,
	nullTag,
	trueTag,
	falseTag,
	intBin,
	intOct,
	int,
	intHex,
	floatNaN,
	floatExp,
	float,
	binary,
	merge,
	omap,
	pairs,
	set,
	intTime,
	floatTime,
	timestamp
];
const schemas = new Map([
	["core", schema$2],
	["failsafe", [
		map,
		seq,
		string
	]],
	["json", schema$1],
	["yaml11", schema],
	["yaml-1.1", schema]
]);
const tagsByName = {
	binary,
	bool: boolTag,
	float: float$1,
	floatExp: floatExp$1,
	floatNaN: floatNaN$1,
	floatTime,
	int: int$1,
	intHex: intHex$1,
	intOct: intOct$1,
	intTime,
	map,
	merge,
	null: nullTag,
	omap,
	pairs,
	seq,
	set,
	timestamp
};
const coreKnownTags = {
	"tag:yaml.org,2002:binary": binary,
	"tag:yaml.org,2002:merge": merge,
	"tag:yaml.org,2002:omap": omap,
	"tag:yaml.org,2002:pairs": pairs,
	"tag:yaml.org,2002:set": set,
	"tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
	const schemaTags = schemas.get(schemaName);
	if (schemaTags && !customTags) return addMergeTag && !schemaTags.includes(merge) ? [...schemaTags, merge] : schemaTags.slice();
	let tags = schemaTags;
	if (!tags) {
		if (Array.isArray(customTags)) tags = [];
		else {
			const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
		}
	}
	if (Array.isArray(customTags)) for (const tag of customTags) tags = tags.concat(tag);
	else if (typeof customTags === "function") tags = customTags(tags.slice());
	if (addMergeTag) tags = [...tags, merge];
	return tags.reduce((tags, tag) => {
		const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
		if (!tagObj) {
			const tagName = JSON.stringify(tag);
			const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
		}
		if (!tags.includes(tagObj)) tags.push(tagObj);
		return tags;
	}, []);
}
var Schema = class Schema {
	compat;
	knownTags;
	mapKey;
	name;
	tags;
	toStringOptions;
	constructor({ compat, customTags, mapKey, merge, resolveKnownTags, schema, toStringDefaults }) {
		this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
		this.mapKey = mapKey ?? defaultMapKey;
		this.name = typeof schema === "string" && schema || "core";
		this.knownTags = resolveKnownTags ? coreKnownTags : {};
		this.tags = getTags(customTags, this.name, merge);
		this.toStringOptions = toStringDefaults ?? null;
		Object.defineProperty(this, "map", { value: map });
		Object.defineProperty(this, "scalar", { value: string });
		Object.defineProperty(this, "seq", { value: seq });
	}
	clone() {
		const copy = Object.create(Schema.prototype, Object.getOwnPropertyDescriptors(this));
		copy.tags = this.tags.slice();
		return copy;
	}
};
function defaultMapKey(value) {
	if (value instanceof Pair) value = value.key;
	if (value instanceof Scalar) value = value.value;
	return value ?? null;
}
function stringifyDocument(doc, options) {
	const lines = [];
	let hasDirectives = options.directives === true;
	if (options.directives !== false && doc.directives) {
		const dir = doc.directives.toString(doc);
		if (dir) {
			lines.push(dir);
			hasDirectives = true;
		} else if (doc.directives.docStart) hasDirectives = true;
	}
	if (hasDirectives) lines.push("---");
	const ctx = createStringifyContext(doc, options);
	const { commentString } = ctx.options;
	if (doc.commentBefore) {
		if (lines.length !== 1) lines.unshift("");
		const cs = commentString(doc.commentBefore);
		lines.unshift(indentComment(cs, ""));
	}
	let chompKeep = false;
	if (doc.value.spaceBefore && hasDirectives) lines.push("");
	if (doc.value.commentBefore) {
		const cs = commentString(doc.value.commentBefore);
		lines.push(indentComment(cs, ""));
	}
	ctx.forceBlockIndent = !!doc.comment;
	let contentComment = doc.value.comment;
	const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
	let body = stringify$1(doc.value, ctx, () => contentComment = null, onChompKeep);
	if (contentComment) body += lineComment(body, "", commentString(contentComment));
	if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") lines[lines.length - 1] = `--- ${body}`;
	else lines.push(body);
	if (doc.directives?.docEnd) {
		if (doc.comment) {
			const cs = commentString(doc.comment);
			if (cs.includes("\n")) {
				lines.push("...");
				lines.push(indentComment(cs, ""));
			} else lines.push(`... ${cs}`);
		} else lines.push("...");
	} else {
		let dc = doc.comment;
		if (dc && chompKeep) dc = dc.replace(/^\n+/, "");
		if (dc) {
			if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "") lines.push("");
			lines.push(indentComment(commentString(dc), ""));
		}
	}
	return lines.join("\n") + "\n";
}
function applyReviver(reviver, obj, key, val) {
	if (val && typeof val === "object") {
		if (Array.isArray(val)) for (let i = 0, len = val.length; i < len; ++i) {
			const v0 = val[i];
			const v1 = applyReviver(reviver, val, String(i), v0);
			if (v1 === void 0) delete val[i];
			else if (v1 !== v0) val[i] = v1;
		}
		else if (val instanceof Map) for (const k of Array.from(val.keys())) {
			const v0 = val.get(k);
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) val.delete(k);
			else if (v1 !== v0) val.set(k, v1);
		}
		else if (val instanceof Set) for (const v0 of Array.from(val)) {
			const v1 = applyReviver(reviver, val, v0, v0);
			if (v1 === void 0) val.delete(v0);
			else if (v1 !== v0) {
				val.delete(v0);
				val.add(v1);
			}
		}
		else for (const [k, v0] of Object.entries(val)) {
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) delete val[k];
			else if (v1 !== v0) val[k] = v1;
		}
	}
	return reviver.call(obj, key, val);
}
var Document = class Document {
	commentBefore = null;
	comment = null;
	value;
	directives;
	errors = [];
	options;
	warnings = [];
	constructor(value, replacerOrOptions, options) {
		let replacer = null;
		if (typeof replacerOrOptions === "function" || Array.isArray(replacerOrOptions)) replacer = replacerOrOptions;
		else if (options === void 0 && replacerOrOptions) options = replacerOrOptions;
		const opt = Object.assign({
			intAsBigInt: false,
			keepSourceTokens: false,
			logLevel: "warn",
			prettyErrors: true,
			strict: true,
			stringKeys: false,
			version: "1.2"
		}, options);
		this.options = opt;
		let { version } = opt;
		if (options?._directives) {
			this.directives = options._directives.atDocument();
			if (this.directives.yaml.explicit) version = this.directives.yaml.version;
		} else this.directives = new Directives({ version });
		this.setSchema(version, options);
		this.value = this.createNode(value, replacer, options);
	}
	clone() {
		const copy = Object.create(Document.prototype);
		copy.commentBefore = this.commentBefore;
		copy.comment = this.comment;
		copy.errors = this.errors.slice();
		copy.warnings = this.warnings.slice();
		copy.options = Object.assign({}, this.options);
		if (this.directives) copy.directives = this.directives.clone();
		copy.schema = this.schema.clone();
		copy.value = this.value.clone(copy.schema);
		if (this.range) copy.range = this.range.slice();
		return copy;
	}
	createAlias(node, name) {
		if (!node.anchor) {
			const prev = anchorNames(this);
			node.anchor = !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
		}
		return new Alias(node.anchor);
	}
	createNode(value, replacer, options) {
		let nc;
		if (typeof replacer === "function") {
			value = replacer.call({ "": value }, "", value);
			nc = new NodeCreator(this, options, replacer);
		} else if (Array.isArray(replacer)) {
			const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
			const asStr = replacer.filter(keyToStr).map(String);
			if (asStr.length > 0) replacer = [...replacer, ...asStr];
			nc = new NodeCreator(this, options, replacer);
		} else {
			options ??= replacer ?? void 0;
			nc = new NodeCreator(this, options);
		}
		const node = nc.create(value, options?.tag);
		nc.setAnchors();
		return node;
	}
	createPair(key, value, options = {}) {
		const nc = new NodeCreator(this, options);
		const pair = nc.createPair(key, value);
		nc.setAnchors();
		return pair;
	}
	get(key) {
		if (this.value instanceof YAMLMap || this.value instanceof YAMLSet) return this.value.get(key);
		if (this.value instanceof YAMLSeq) {
			if (Number.isInteger(key)) return this.value.at(key);
			throw new TypeError(`Expected an integer, not ${JSON.stringify(key)}.`);
		}
	}
	getPair(key) {
		if (this.value instanceof YAMLMap) return this.value.getPair(key);
		if (this.value instanceof YAMLSeq) {
			if (!Number.isInteger(key)) throw new TypeError(`Expected an integer, not ${JSON.stringify(key)}.`);
			const pair = this.value.at(key);
			if (pair instanceof Pair) return pair;
			throw new TypeError(`Value at ${key} is not a Pair`);
		}
	}
	set(key, value) {
		if (this.value instanceof YAMLSet) this.value.add(key);
		else if (this.value instanceof YAMLMap || this.value instanceof YAMLSeq) this.value.set(key, value);
		else throw new Error("Expected a YAML collection as document value");
	}
	setSchema(version, options = {}) {
		if (typeof version === "number") version = String(version);
		let opt;
		switch (version) {
			case "1.1":
				if (this.directives) this.directives.yaml.version = "1.1";
				else this.directives = new Directives({ version: "1.1" });
				opt = {
					resolveKnownTags: false,
					schema: "yaml-1.1"
				};
				break;
			case "1.2":
			case "next":
				if (this.directives) this.directives.yaml.version = version;
				else this.directives = new Directives({ version });
				opt = {
					resolveKnownTags: true,
					schema: "core"
				};
				break;
			case null:
				if (this.directives) delete this.directives;
				opt = null;
				break;
			default: {
				const sv = JSON.stringify(version);
				throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
			}
		}
		if (options.schema instanceof Object) this.schema = options.schema;
		else if (opt) this.schema = new Schema(Object.assign(opt, options));
		else throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
	}
	toJS(opt = {}) {
		const { onAnchor, reviver } = opt;
		const ctx = new ToJSContext(opt);
		const res = this.value.toJS(this, ctx);
		if (typeof onAnchor === "function") for (const { count, res } of ctx.anchors.values()) onAnchor(res, count);
		return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
	}
	toJSON() {
		return this.toJS({ mapAsMap: false });
	}
	toString(options = {}) {
		if (this.errors.length > 0) throw new Error("Document with errors cannot be stringified");
		if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
			const s = JSON.stringify(options.indent);
			throw new Error(`"indent" option must be a positive integer, not ${s}`);
		}
		return stringifyDocument(this, options);
	}
};
const BREAK$1 = Symbol("break visit");
const SKIP$1 = Symbol("skip children");
const REMOVE$1 = Symbol("remove node");
const visit$1 = function visit(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (node instanceof Document) {
		if (visit_(null, node.value, visitor_, [node]) === REMOVE$1) node.value = new Scalar(null);
	} else visit_(null, node, visitor_, []);
};
visit$1.BREAK = BREAK$1;
visit$1.SKIP = SKIP$1;
visit$1.REMOVE = REMOVE$1;
function visit_(key, node, visitor, path) {
	const ctrl = callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || ctrl instanceof Pair) {
		replaceNode(key, path, ctrl);
		return visit_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (node instanceof YAMLSeq) {
			path = [...path, node];
			for (let i = 0; i < node.length; ++i) {
				const ci = visit_(i, node[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.splice(i, 1);
					i -= 1;
				}
			}
		} else if (node instanceof YAMLMap || node instanceof YAMLSet) {
			path = [...path, node];
			const entries = Array.from(node.values);
			const delKeys = [];
			for (let i = 0; i < entries.length; ++i) {
				const ci = visit_(i, entries[i][1], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) delKeys.push(entries[i][0]);
			}
			for (const dk of delKeys) node.values.delete(dk);
		} else if (node instanceof Pair) {
			path = [...path, node];
			const ck = visit_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = new Scalar(null);
			const cv = visit_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
const visitAsync = async function visitAsync(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (node instanceof Document) {
		if (await visitAsync_(null, node.value, visitor_, [node]) === REMOVE$1) node.value = new Scalar(null);
	} else await visitAsync_(null, node, visitor_, []);
};
visitAsync.BREAK = BREAK$1;
visitAsync.SKIP = SKIP$1;
visitAsync.REMOVE = REMOVE$1;
async function visitAsync_(key, node, visitor, path) {
	const ctrl = await callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || ctrl instanceof Pair) {
		replaceNode(key, path, ctrl);
		return visitAsync_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (node instanceof YAMLSeq) {
			path = [...path, node];
			for (let i = 0; i < node.length; ++i) {
				const ci = await visitAsync_(i, node[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.splice(i, 1);
					i -= 1;
				}
			}
		} else if (node instanceof YAMLMap || node instanceof YAMLSet) {
			path = [...path, node];
			const entries = Array.from(node.values);
			const delKeys = [];
			for (let i = 0; i < entries.length; ++i) {
				const ci = await visitAsync_(i, entries[i][1], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) delKeys.push(entries[i][0]);
			}
			for (const dk of delKeys) node.values.delete(dk);
		} else if (node instanceof Pair) {
			path = [...path, node];
			const ck = await visitAsync_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = new Scalar(null);
			const cv = await visitAsync_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
function initVisitor(visitor) {
	if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) return Object.assign({
		Alias: visitor.Node,
		Map: visitor.Node,
		Scalar: visitor.Node,
		Seq: visitor.Node
	}, visitor.Value && {
		Map: visitor.Value,
		Scalar: visitor.Value,
		Seq: visitor.Value
	}, visitor.Collection && {
		Map: visitor.Collection,
		Seq: visitor.Collection
	}, visitor);
	return visitor;
}
function callVisitor(key, node, visitor, path) {
	if (typeof visitor === "function") return visitor(key, node, path);
	if (node instanceof YAMLMap || node instanceof YAMLSet) return visitor.Map?.(key, node, path);
	if (node instanceof YAMLSeq) return visitor.Seq?.(key, node, path);
	if (node instanceof Pair) return visitor.Pair?.(key, node, path);
	if (node instanceof Scalar) return visitor.Scalar?.(key, node, path);
	if (node instanceof Alias) return visitor.Alias?.(key, node, path);
}
function replaceNode(key, path, node) {
	const parent = path[path.length - 1];
	if (parent instanceof YAMLSeq) parent[key] = node;
	else if (parent instanceof YAMLMap) {
		if (node instanceof Pair) {
			const entries = Array.from(parent.values);
			entries[key] = [parent.keyOf(node, true), node];
			parent.values = new Map(entries);
		} else throw new Error("Cannot replace map pair with non-pair value");
	} else if (parent instanceof YAMLSet) {
		if (isNode(node)) {
			const entries = Array.from(parent.values);
			entries[key] = [parent.keyOf(node, true), node];
			parent.values = new Map(entries);
		} else throw new Error("Cannot replace set value with non-node value");
	} else if (parent instanceof Pair) {
		if (isNode(node)) {
			if (key === "key") parent.key = node;
			else parent.value = node;
		} else throw new Error(`Cannot replace pair ${key} with non-node value`);
	} else if (parent instanceof Document) {
		if (node instanceof Scalar || isCollection$1(node)) parent.value = node;
		else throw new Error("Cannot replace Document value with non-node value");
	} else {
		const pt = parent instanceof Alias ? "alias" : "scalar";
		throw new Error(`Cannot replace node with ${pt} parent`);
	}
}
const escapeChars = {
	"!": "%21",
	",": "%2C",
	"[": "%5B",
	"]": "%5D",
	"{": "%7B",
	"}": "%7D"
};
const escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class Directives {
	static defaultYaml = {
		explicit: false,
		version: "1.2"
	};
	static defaultTags = { "!!": "tag:yaml.org,2002:" };
	yaml;
	tags;
	docStart = null;
	docEnd = false;
	atNextDocument;
	constructor(yaml, tags) {
		this.yaml = Object.assign({}, Directives.defaultYaml, yaml);
		this.tags = Object.assign({}, Directives.defaultTags, tags);
	}
	clone() {
		const copy = new Directives(this.yaml, this.tags);
		copy.docStart = this.docStart;
		return copy;
	}
	atDocument() {
		const res = new Directives(this.yaml, this.tags);
		switch (this.yaml.version) {
			case "1.1":
				this.atNextDocument = true;
				break;
			case "1.2":
				this.atNextDocument = false;
				this.yaml = {
					explicit: Directives.defaultYaml.explicit,
					version: "1.2"
				};
				this.tags = Object.assign({}, Directives.defaultTags);
		}
		return res;
	}
	add(line, onError) {
		if (this.atNextDocument) {
			this.yaml = {
				explicit: Directives.defaultYaml.explicit,
				version: "1.1"
			};
			this.tags = Object.assign({}, Directives.defaultTags);
			this.atNextDocument = false;
		}
		const parts = line.trim().split(/[ \t]+/);
		const name = parts.shift();
		switch (name) {
			case "%TAG": {
				if (parts.length !== 2) {
					onError(0, "%TAG directive should contain exactly two parts");
					if (parts.length < 2) return false;
				}
				const [handle, prefix] = parts;
				this.tags[handle] = prefix;
				return true;
			}
			case "%YAML": {
				this.yaml.explicit = true;
				if (parts.length !== 1) {
					onError(0, "%YAML directive should contain exactly one part");
					return false;
				}
				const [version] = parts;
				if (version === "1.1" || version === "1.2") {
					this.yaml.version = version;
					return true;
				} else {
					const isValid = /^\d+\.\d+$/.test(version);
					onError(6, `Unsupported YAML version ${version}`, isValid);
					return false;
				}
			}
			default:
				onError(0, `Unknown directive ${name}`, true);
				return false;
		}
	}
	tagName(source, onError) {
		if (source === "!") return "!";
		if (source[0] !== "!") {
			onError(`Not a valid tag: ${source}`);
			return null;
		}
		if (source[1] === "<") {
			const verbatim = source.slice(2, -1);
			if (verbatim === "!" || verbatim === "!!") {
				onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
				return null;
			}
			if (source[source.length - 1] !== ">") onError("Verbatim tags must end with a >");
			return verbatim;
		}
		const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
		if (!suffix) onError(`The ${source} tag has no suffix`);
		const prefix = this.tags[handle];
		if (prefix) try {
			return prefix + decodeURIComponent(suffix);
		} catch (error) {
			onError(String(error));
			return null;
		}
		if (handle === "!") return source;
		onError(`Could not resolve tag: ${source}`);
		return null;
	}
	tagString(tag) {
		for (const [handle, prefix] of Object.entries(this.tags)) if (tag.startsWith(prefix)) return handle + escapeTagName(tag.substring(prefix.length));
		return tag[0] === "!" ? tag : `!<${tag}>`;
	}
	toString(doc) {
		const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
		const tagEntries = Object.entries(this.tags);
		let tagNames;
		if (doc && tagEntries.length > 0) {
			const tags = {};
			visit$1(doc.value, (_key, node) => {
				if (node?.tag) tags[node.tag] = true;
			});
			tagNames = Object.keys(tags);
		} else tagNames = [];
		for (const [handle, prefix] of tagEntries) {
			if (handle === "!!" && prefix === "tag:yaml.org,2002:") continue;
			if (!doc || tagNames.some((tn) => tn.startsWith(prefix))) lines.push(`%TAG ${handle} ${prefix}`);
		}
		return lines.join("\n");
	}
};
// node_modules/yaml/dist/rolldown-runtime-D7D4PA-g.js
var __defProp = Object.defineProperty;
var __exportAll = (all, no_symbols) => {
	let target = {};
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!no_symbols) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return target;
};
// node_modules/yaml/dist/line-counter-B2FjSv3E.js
function resolveBlockScalar(ctx, scalar, onError) {
	const start = scalar.offset;
	const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
	if (!header) return {
		value: "",
		type: null,
		comment: "",
		range: [
			start,
			start,
			start
		]
	};
	const type = header.mode === ">" ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
	const lines = scalar.source ? splitLines(scalar.source) : [];
	let chompStart = lines.length;
	for (let i = lines.length - 1; i >= 0; --i) {
		const content = lines[i][1];
		if (content === "" || content === "\r") chompStart = i;
		else break;
	}
	if (chompStart === 0) {
		const value = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
		let end = start + header.length;
		if (scalar.source) end += scalar.source.length;
		return {
			value,
			type,
			comment: header.comment,
			range: [
				start,
				end,
				end
			]
		};
	}
	let trimIndent = scalar.indent + header.indent;
	let offset = scalar.offset + header.length;
	let contentStart = 0;
	for (let i = 0; i < chompStart; ++i) {
		const [indent, content] = lines[i];
		if (content === "" || content === "\r") {
			if (header.indent === 0 && indent.length > trimIndent) trimIndent = indent.length;
		} else {
			if (indent.length < trimIndent) onError(offset + indent.length, "MISSING_CHAR", "Block scalars with more-indented leading empty lines must use an explicit indentation indicator");
			if (header.indent === 0) trimIndent = indent.length;
			contentStart = i;
			if (trimIndent === 0 && !ctx.atRoot) onError(offset, "BAD_INDENT", "Block scalar values in collections must be indented");
			break;
		}
		offset += indent.length + content.length + 1;
	}
	for (let i = lines.length - 1; i >= chompStart; --i) if (lines[i][0].length > trimIndent) chompStart = i + 1;
	let value = "";
	let sep = "";
	let prevMoreIndented = false;
	for (let i = 0; i < contentStart; ++i) value += lines[i][0].slice(trimIndent) + "\n";
	for (let i = contentStart; i < chompStart; ++i) {
		let [indent, content] = lines[i];
		offset += indent.length + content.length + 1;
		const crlf = content[content.length - 1] === "\r";
		if (crlf) content = content.slice(0, -1);
		if (content && indent.length < trimIndent) {
			const message = `Block scalar lines must not be less indented than their ${header.indent ? "explicit indentation indicator" : "first line"}`;
			onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
			indent = "";
		}
		if (type === Scalar.BLOCK_LITERAL) {
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
		} else if (indent.length > trimIndent || content[0] === "	") {
			if (sep === " ") sep = "\n";
			else if (!prevMoreIndented && sep === "\n") sep = "\n\n";
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
			prevMoreIndented = true;
		} else if (content === "") {
			if (sep === "\n") value += "\n";
			else sep = "\n";
		} else {
			value += sep + content;
			sep = " ";
			prevMoreIndented = false;
		}
	}
	switch (header.chomp) {
		case "-": break;
		case "+":
			for (let i = chompStart; i < lines.length; ++i) value += "\n" + lines[i][0].slice(trimIndent);
			if (value[value.length - 1] !== "\n") value += "\n";
			break;
		default: value += "\n";
	}
	const end = start + header.length + scalar.source.length;
	return {
		value,
		type,
		comment: header.comment,
		range: [
			start,
			end,
			end
		]
	};
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
	if (props[0].type !== "block-scalar-header") {
		onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
		return null;
	}
	const { source } = props[0];
	const mode = source[0];
	let indent = 0;
	let chomp = "";
	let error = -1;
	for (let i = 1; i < source.length; ++i) {
		const ch = source[i];
		if (!chomp && (ch === "-" || ch === "+")) chomp = ch;
		else {
			const n = Number(ch);
			if (!indent && n) indent = n;
			else if (error === -1) error = offset + i;
		}
	}
	if (error !== -1) onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
	let hasSpace = false;
	let comment = "";
	let length = source.length;
	for (let i = 1; i < props.length; ++i) {
		const token = props[i];
		switch (token.type) {
			case "space": hasSpace = true;
			case "newline":
				length += token.source.length;
				break;
			case "comment":
				if (strict && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				length += token.source.length;
				comment = token.source.substring(1);
				break;
			case "error":
				onError(token, "UNEXPECTED_TOKEN", token.message);
				length += token.source.length;
				break;
			default: {
				onError(token, "UNEXPECTED_TOKEN", `Unexpected token in block scalar header: ${token.type}`);
				const ts = token.source;
				if (ts && typeof ts === "string") length += ts.length;
			}
		}
	}
	return {
		mode,
		indent,
		chomp,
		comment,
		length
	};
}
function splitLines(source) {
	const split = source.split(/\n( *)/);
	const first = split[0];
	const m = first.match(/^( *)/);
	const lines = [m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first]];
	for (let i = 1; i < split.length; i += 2) lines.push([split[i], split[i + 1]]);
	return lines;
}
function resolveEnd(end, offset, reqSpace, onError) {
	let comment = "";
	if (end) {
		let hasSpace = false;
		let sep = "";
		for (const token of end) {
			const { source, type } = token;
			switch (type) {
				case "space":
					hasSpace = true;
					break;
				case "comment": {
					if (reqSpace && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
					const cb = source.substring(1) || " ";
					if (!comment) comment = cb;
					else comment += sep + cb;
					sep = "";
					break;
				}
				case "newline":
					if (comment) sep += source;
					hasSpace = true;
					break;
				default: onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
			}
			offset += source.length;
		}
	}
	return {
		comment,
		offset
	};
}
function resolveFlowScalar(scalar, strict, onError) {
	const { offset, type, source, end } = scalar;
	let _type;
	let value;
	const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
	switch (type) {
		case "scalar":
			_type = Scalar.PLAIN;
			value = plainValue(source, _onError);
			break;
		case "single-quoted-scalar":
			_type = Scalar.QUOTE_SINGLE;
			value = singleQuotedValue(source, _onError);
			break;
		case "double-quoted-scalar":
			_type = Scalar.QUOTE_DOUBLE;
			value = doubleQuotedValue(source, _onError);
			break;
		default:
			onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
			return {
				value: "",
				type: null,
				comment: "",
				range: [
					offset,
					offset + source.length,
					offset + source.length
				]
			};
	}
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, strict, onError);
	return {
		value,
		type: _type,
		comment: re.comment,
		range: [
			offset,
			valueEnd,
			re.offset
		]
	};
}
function plainValue(source, onError) {
	let badChar = "";
	switch (source[0]) {
		case "	":
			badChar = "a tab character";
			break;
		case ",":
			badChar = "flow indicator character ,";
			break;
		case "%":
			badChar = "directive indicator character %";
			break;
		case "|":
		case ">":
			badChar = `block scalar indicator ${source[0]}`;
			break;
		case "@":
		case "`": badChar = `reserved character ${source[0]}`;
	}
	if (badChar) onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
	return foldLines(source);
}
function singleQuotedValue(source, onError) {
	if (source[source.length - 1] !== "'" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
	return foldLines(source.slice(1, -1)).replace(/''/g, "'");
}
const CHAR_CR$1 = 13;
const CHAR_SPACE$1 = 32;
const CHAR_TAB$1 = 9;
function foldLines(source) {
	let newLineIndex = source.indexOf("\n");
	if (newLineIndex === -1) return source;
	let end = newLineIndex;
	let cc = source.charCodeAt(end - 1);
	if (cc === CHAR_CR$1) cc = source.charCodeAt(--end - 1);
	while (end > 0 && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(--end - 1);
	let res = source.slice(0, end);
	let sep = " ";
	let pos = newLineIndex + 1;
	while ((newLineIndex = source.indexOf("\n", pos)) !== -1) {
		let start = pos;
		cc = source.charCodeAt(start);
		while (start < newLineIndex && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(++start);
		end = newLineIndex;
		cc = source.charCodeAt(end - 1);
		if (cc === CHAR_CR$1) cc = source.charCodeAt(--end - 1);
		while (end > start && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(--end - 1);
		if (start === end) {
			if (sep === "\n") res += sep;
			else sep = "\n";
		} else {
			res += sep + source.slice(start, end);
			sep = " ";
		}
		pos = newLineIndex + 1;
	}
	let start = pos;
	cc = source.charCodeAt(start);
	while (start < source.length && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(++start);
	return res + sep + source.slice(start);
}
function doubleQuotedValue(source, onError) {
	let res = "";
	for (let i = 1; i < source.length - 1; ++i) {
		const ch = source[i];
		if (ch === "\r" && source[i + 1] === "\n") continue;
		if (ch === "\n") {
			const { fold, offset } = foldNewline(source, i);
			res += fold;
			i = offset;
		} else if (ch === "\\") {
			let next = source[++i];
			const cc = escapeCodes[next];
			if (cc) res += cc;
			else if (next === "\n") {
				next = source[i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "\r" && source[i + 1] === "\n") {
				next = source[++i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "x" || next === "u" || next === "U") {
				const length = next === "x" ? 2 : next === "u" ? 4 : 8;
				res += parseCharCode(source, i + 1, length, onError);
				i += length;
			} else {
				const raw = source.substr(i - 1, 2);
				onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
				res += raw;
			}
		} else if (ch === " " || ch === "	") {
			const wsStart = i;
			let next = source[i + 1];
			while (next === " " || next === "	") next = source[++i + 1];
			if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n")) res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
		} else res += ch;
	}
	if (source[source.length - 1] !== "\"" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing \"quote");
	return res;
}
function foldNewline(source, offset) {
	let fold = "";
	let ch = source[offset + 1];
	while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
		if (ch === "\r" && source[offset + 2] !== "\n") break;
		if (ch === "\n") fold += "\n";
		offset += 1;
		ch = source[offset + 1];
	}
	if (!fold) fold = " ";
	return {
		fold,
		offset
	};
}
const escapeCodes = {
	"0": "\0",
	a: "\x07",
	b: "\b",
	e: "\x1B",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v",
	N: "",
	_: "\xA0",
	L: "\u2028",
	P: "\u2029",
	" ": " ",
	"\"": "\"",
	"/": "/",
	"\\": "\\",
	"	": "	"
};
function parseCharCode(source, offset, length, onError) {
	const cc = source.substr(offset, length);
	const code = cc.length === length && /^[0-9a-fA-F]+$/.test(cc) ? parseInt(cc, 16) : NaN;
	try {
		return String.fromCodePoint(code);
	} catch {
		const raw = source.substr(offset - 2, length + 2);
		onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
		return raw;
	}
}
var YAMLError = class extends Error {
	name;
	code;
	message;
	pos;
	linePos;
	constructor(name, pos, code, message) {
		super();
		this.name = name;
		this.code = code;
		this.message = message;
		this.pos = pos;
	}
};
var YAMLParseError = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLParseError", pos, code, message);
	}
};
var YAMLWarning = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLWarning", pos, code, message);
	}
};
function resolveAsScalar(token, strict = true, onError) {
	if (token) {
		const _onError = (pos, code, message) => {
			const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
			if (onError) onError(offset, code, message);
			else throw new YAMLParseError([offset, offset + 1], code, message);
		};
		switch (token.type) {
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return resolveFlowScalar(token, strict, _onError);
			case "block-scalar": return resolveBlockScalar({ options: { strict } }, token, _onError);
		}
	}
	return null;
}
function createScalarToken(value, context) {
	const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
	const source = stringifyString({
		type,
		value
	}, {
		implicitKey,
		indent: indent > 0 ? " ".repeat(indent) : "",
		inFlow,
		options: {
			blockQuote: true,
			lineWidth: -1
		}
	});
	const end = context.end ?? [{
		type: "newline",
		offset: -1,
		indent,
		source: "\n"
	}];
	switch (source[0]) {
		case "|":
		case ">": {
			const he = source.indexOf("\n");
			const head = source.substring(0, he);
			const body = source.substring(he + 1) + "\n";
			const props = [{
				type: "block-scalar-header",
				offset,
				indent,
				source: head
			}];
			if (!addEndtoBlockProps(props, end)) props.push({
				type: "newline",
				offset: -1,
				indent,
				source: "\n"
			});
			return {
				type: "block-scalar",
				offset,
				indent,
				props,
				source: body
			};
		}
		case "\"": return {
			type: "double-quoted-scalar",
			offset,
			indent,
			source,
			end
		};
		case "'": return {
			type: "single-quoted-scalar",
			offset,
			indent,
			source,
			end
		};
		default: return {
			type: "scalar",
			offset,
			indent,
			source,
			end
		};
	}
}
function setScalarValue(token, value, context = {}) {
	let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
	let indent = "indent" in token ? token.indent : null;
	if (afterKey && typeof indent === "number") indent += 2;
	if (!type) switch (token.type) {
		case "single-quoted-scalar":
			type = "QUOTE_SINGLE";
			break;
		case "double-quoted-scalar":
			type = "QUOTE_DOUBLE";
			break;
		case "block-scalar": {
			const header = token.props[0];
			if (header.type !== "block-scalar-header") throw new Error("Invalid block scalar header");
			type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
			break;
		}
		default: type = "PLAIN";
	}
	const source = stringifyString({
		type,
		value
	}, {
		implicitKey: implicitKey || indent === null,
		indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
		inFlow,
		options: {
			blockQuote: true,
			lineWidth: -1
		}
	});
	switch (source[0]) {
		case "|":
		case ">":
			setBlockScalarValue(token, source);
			break;
		case "\"":
			setFlowScalarValue(token, source, "double-quoted-scalar");
			break;
		case "'":
			setFlowScalarValue(token, source, "single-quoted-scalar");
			break;
		default: setFlowScalarValue(token, source, "scalar");
	}
}
function setBlockScalarValue(token, source) {
	const he = source.indexOf("\n");
	const head = source.substring(0, he);
	const body = source.substring(he + 1) + "\n";
	if (token.type === "block-scalar") {
		const header = token.props[0];
		if (header.type !== "block-scalar-header") throw new Error("Invalid block scalar header");
		header.source = head;
		token.source = body;
	} else {
		const { offset } = token;
		const indent = "indent" in token ? token.indent : -1;
		const props = [{
			type: "block-scalar-header",
			offset,
			indent,
			source: head
		}];
		if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0)) props.push({
			type: "newline",
			offset: -1,
			indent,
			source: "\n"
		});
		for (const key of Object.keys(token)) if (key !== "type" && key !== "offset") delete token[key];
		Object.assign(token, {
			type: "block-scalar",
			indent,
			props,
			source: body
		});
	}
}
function addEndtoBlockProps(props, end) {
	if (end) for (const st of end) switch (st.type) {
		case "space":
		case "comment":
			props.push(st);
			break;
		case "newline":
			props.push(st);
			return true;
	}
	return false;
}
function setFlowScalarValue(token, source, type) {
	switch (token.type) {
		case "scalar":
		case "double-quoted-scalar":
		case "single-quoted-scalar":
			token.type = type;
			token.source = source;
			break;
		case "block-scalar": {
			const end = token.props.slice(1);
			let oa = source.length;
			if (token.props[0].type === "block-scalar-header") oa -= token.props[0].source.length;
			for (const tok of end) tok.offset += oa;
			delete token.props;
			Object.assign(token, {
				type,
				source,
				end
			});
			break;
		}
		case "block-map":
		case "block-seq": {
			const nl = {
				type: "newline",
				offset: token.offset + source.length,
				indent: token.indent,
				source: "\n"
			};
			delete token.items;
			Object.assign(token, {
				type,
				source,
				end: [nl]
			});
			break;
		}
		default: {
			const indent = "indent" in token ? token.indent : -1;
			const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
			for (const key of Object.keys(token)) if (key !== "type" && key !== "offset") delete token[key];
			Object.assign(token, {
				type,
				indent,
				source,
				end
			});
		}
	}
}
const stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
function stringifyToken(token) {
	switch (token.type) {
		case "block-scalar": {
			let res = "";
			for (const tok of token.props) res += stringifyToken(tok);
			return res + token.source;
		}
		case "block-map":
		case "block-seq": {
			let res = "";
			for (const item of token.items) res += stringifyItem(item);
			return res;
		}
		case "flow-collection": {
			let res = token.start.source;
			for (const item of token.items) res += stringifyItem(item);
			for (const st of token.end) res += st.source;
			return res;
		}
		case "document": {
			let res = stringifyItem(token);
			if (token.end) for (const st of token.end) res += st.source;
			return res;
		}
		default: {
			let res = token.source;
			if ("end" in token && token.end) for (const st of token.end) res += st.source;
			return res;
		}
	}
}
function stringifyItem({ start, key, sep, value }) {
	let res = "";
	for (const st of start) res += st.source;
	if (key) res += stringifyToken(key);
	if (sep) for (const st of sep) res += st.source;
	if (value) res += stringifyToken(value);
	return res;
}
const BREAK = Symbol("break visit");
const SKIP = Symbol("skip children");
const REMOVE = Symbol("remove item");
const visit = function visit(cst, visitor) {
	if ("type" in cst && cst.type === "document") cst = {
		start: cst.start,
		value: cst.value
	};
	_visit([], cst, visitor);
};
visit.BREAK = BREAK;
visit.SKIP = SKIP;
visit.REMOVE = REMOVE;
visit.itemAtPath = (cst, path) => {
	let item = cst;
	for (const [field, index] of path) {
		const tok = item?.[field];
		if (tok && "items" in tok) item = tok.items[index];
		else return void 0;
	}
	return item;
};
visit.parentCollection = (cst, path) => {
	const parent = visit.itemAtPath(cst, path.slice(0, -1));
	const field = path[path.length - 1][0];
	const coll = parent?.[field];
	if (coll && "items" in coll) return coll;
	throw new Error("Parent collection not found");
};
function _visit(path, item, visitor) {
	let ctrl = visitor(item, path);
	if (typeof ctrl === "symbol") return ctrl;
	for (const field of ["key", "value"]) {
		const token = item[field];
		if (token && "items" in token) {
			for (let i = 0; i < token.items.length; ++i) {
				const ci = _visit([...path, [field, i]], token.items[i], visitor);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK) return BREAK;
				else if (ci === REMOVE) {
					token.items.splice(i, 1);
					i -= 1;
				}
			}
			if (typeof ctrl === "function" && field === "key") ctrl = ctrl(item, path);
		}
	}
	return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
}
var cst_exports = __exportAll({
	BOM: () => "﻿",
	DOCUMENT: () => "",
	FLOW_END: () => "",
	SCALAR: () => "",
	createScalarToken: () => createScalarToken,
	isCollection: () => isCollection,
	isScalar: () => isScalar,
	prettyToken: () => prettyToken,
	resolveAsScalar: () => resolveAsScalar,
	setScalarValue: () => setScalarValue,
	stringify: () => stringify,
	tokenType: () => tokenType,
	visit: () => visit
});
const isCollection = (token) => !!token && "items" in token;
const isScalar = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
function prettyToken(token) {
	switch (token) {
		case "﻿": return "<BOM>";
		case "": return "<DOC>";
		case "": return "<FLOW_END>";
		case "": return "<SCALAR>";
		default: return JSON.stringify(token);
	}
}
function tokenType(source) {
	switch (source) {
		case "﻿": return "byte-order-mark";
		case "": return "doc-mode";
		case "": return "flow-error-end";
		case "": return "scalar";
		case "---": return "doc-start";
		case "...": return "doc-end";
		case "":
		case "\n":
		case "\r\n": return "newline";
		case "-": return "seq-item-ind";
		case "?": return "explicit-key-ind";
		case ":": return "map-value-ind";
		case "{": return "flow-map-start";
		case "}": return "flow-map-end";
		case "[": return "flow-seq-start";
		case "]": return "flow-seq-end";
		case ",": return "comma";
	}
	switch (source[0]) {
		case " ":
		case "	": return "space";
		case "#": return "comment";
		case "%": return "directive-line";
		case "*": return "alias";
		case "&": return "anchor";
		case "!": return "tag";
		case "'": return "single-quoted-scalar";
		case "\"": return "double-quoted-scalar";
		case "|":
		case ">": return "block-scalar-header";
	}
	return null;
}
function isEmpty(ch) {
	switch (ch) {
		case void 0:
		case " ":
		case "\n":
		case "\r":
		case "	": return true;
		default: return false;
	}
}
const CHAR_TAB = 9;
const CHAR_LF = 10;
const CHAR_CR = 13;
const CHAR_SPACE = 32;
const CHAR_HASH = 35;
const CHAR_COLON = 58;
function isEmptyChar(ch) {
	return Number.isNaN(ch) || ch === CHAR_SPACE || ch === CHAR_LF || ch === CHAR_CR || ch === CHAR_TAB;
}
const flowIndicatorCharCodes = new Set([
	44,
	91,
	93,
	123,
	125
]);
const invalidAnchorChars = new Set(" ,[]{}\n\r	");
const isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
const blockScalarHeader = /([|>][^\s#]*)([ \t]*)((?:.|\r(?!\n))*)$/my;
const directiveLine = /(%(?:[^ \t\n\r]|[ \t](?![\n\r#]))*)([ \t]*)(#.*)?$/my;
const docMarker = /[-.]{3}(?=[ \n\r\t]|$)(?:([ \t]+)(#.*)?)?/y;
const emptyLineOrComment = /([ \t]*)(#.*)?$/my;
const indicator = /(?:(&[^\s,[\]{}]*|!<[^\s>]*>?|!(?:[0-9a-z-#;/?:@&=+$_.!~*'()]|%[0-9a-f]{2})*)|([-?:])(?=[ \n\r\t]|$)|([-?:])(?=[,[\]{}]|$))([ \t]*)/iy;
function lex(source) {
	if (typeof source !== "string") throw TypeError("source is not a string");
	const lexer = new Lexer(source);
	const end = source.length;
	let state = "stream";
	while (lexer.pos < end) switch (state) {
		case "stream":
			state = lexer.stream();
			break;
		case "document":
			state = lexer.document();
			break;
		case "flow": state = lexer.flow();
	}
	return lexer.tokens;
}
var Lexer = class {
	source = "";
	flowKey = false;
	flowLevel = 0;
	indentNext = 0;
	indentValue = 0;
	pos = 0;
	tokens = [];
	constructor(source) {
		this.source = source;
	}
	charAt(n) {
		const i = this.pos + n;
		return i < this.source.length ? this.source[i] : void 0;
	}
	continueScalar(offset) {
		if (this.indentNext > 0) {
			const len = this.source.length;
			let indent = 0;
			while (offset + indent < len && this.source.charCodeAt(offset + indent) === CHAR_SPACE) ++indent;
			const cc = offset + indent < len ? this.source.charCodeAt(offset + indent) : NaN;
			if (cc === CHAR_CR) {
				if (this.source.charCodeAt(indent + offset + 1) === CHAR_LF) return offset + indent + 1;
			}
			return cc === CHAR_LF || indent >= this.indentNext ? offset + indent : -1;
		}
		docMarker.lastIndex = offset;
		return docMarker.test(this.source) ? -1 : offset;
	}
	stream() {
		if (this.charAt(0) === "﻿") {
			this.count(1);
			return "stream";
		}
		directiveLine.lastIndex = this.pos;
		let m = directiveLine.exec(this.source);
		if (m) {
			const [line, directive, spaces, comment] = m;
			this.tokens.push(directive);
			if (spaces) this.tokens.push(spaces);
			if (comment) this.tokens.push(comment);
			this.pos += line.length;
			this.newline();
			return "stream";
		}
		emptyLineOrComment.lastIndex = this.pos;
		m = emptyLineOrComment.exec(this.source);
		if (m) {
			const [line, spaces, comment] = m;
			if (spaces) this.tokens.push(spaces);
			if (comment) this.tokens.push(comment);
			this.pos += line.length;
			this.newline();
			return "stream";
		}
		this.tokens.push("");
		return this.lineStart();
	}
	lineStart() {
		docMarker.lastIndex = this.pos;
		const dmm = docMarker.exec(this.source);
		if (dmm) {
			const [line, spaces, comment] = dmm;
			this.count(3);
			if (spaces) {
				this.tokens.push(spaces);
				this.pos += spaces.length;
			}
			if (comment) {
				this.tokens.push(comment);
				this.pos += comment.length;
			}
			this.newline();
			this.indentValue = 0;
			this.indentNext = 0;
			return line.startsWith("-") ? this.lineStart() : "stream";
		}
		this.indentValue = this.spaces(false);
		if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1))) this.indentNext = this.indentValue;
		while (true) {
			const ch = this.source[this.pos];
			if (ch !== "-" && ch !== "?" && ch !== ":") break;
			const next = this.source[this.pos + 1];
			if (next !== void 0 && next !== " " && next !== "\n" && next !== "\r" && next !== "	") break;
			this.tokens.push(ch);
			const start = this.pos;
			this.pos += 1;
			let sc = this.source.charCodeAt(this.pos);
			while (sc === CHAR_SPACE || sc === CHAR_TAB) sc = this.source.charCodeAt(++this.pos);
			if (this.pos > start + 1) this.tokens.push(this.source.slice(start + 1, this.pos));
			this.indentNext = this.indentValue + 1;
			this.indentValue += this.pos - start;
		}
		return "document";
	}
	document() {
		this.spaces(true);
		this.indicators();
		const ch = this.charAt(0);
		switch (ch) {
			case "#": this.toLineEnd();
			case "\n":
			case void 0:
				this.newline();
				return this.lineStart();
			case "{":
			case "[":
				this.count(1);
				this.flowKey = false;
				this.flowLevel = 1;
				return "flow";
			case "}":
			case "]":
				this.count(1);
				return "document";
			case "*":
				this.until(isNotAnchorChar);
				return "document";
			case "\"":
			case "'":
				this.quotedScalar(ch);
				return "document";
			case "|":
			case ">":
				this.blockScalar();
				return this.lineStart();
			case "\r": if (this.charAt(1) === "\n") {
				this.count(2);
				return this.lineStart();
			}
			default:
				this.plainScalar();
				return "document";
		}
	}
	flow() {
		let nl, sp;
		let indent = -1;
		do {
			nl = this.newline();
			if (nl > 0) {
				sp = this.spaces(false);
				this.indentValue = indent = sp;
			} else sp = 0;
			sp += this.spaces(true);
		} while (nl + sp > 0);
		let ch = this.charAt(0);
		if (indent !== -1 && indent < this.indentNext && ch !== "#" && !(indent === this.indentNext - 1 && this.flowLevel === 1 && (ch === "]" || ch === "}"))) {
			this.flowLevel = 0;
			this.tokens.push("");
			return this.lineStart();
		}
		if (indent === 0) {
			docMarker.lastIndex = this.pos;
			if (docMarker.test(this.source)) {
				this.flowLevel = 0;
				this.tokens.push("");
				return this.lineStart();
			}
		}
		while (ch === ",") {
			this.count(1);
			this.spaces(true);
			this.flowKey = false;
			ch = this.charAt(0);
		}
		if (this.indicators()) ch = this.charAt(0);
		switch (ch) {
			case "\n":
			case void 0: break;
			case "#":
				this.toLineEnd();
				break;
			case "{":
			case "[":
				this.count(1);
				this.flowKey = false;
				this.flowLevel += 1;
				break;
			case "}":
			case "]":
				this.count(1);
				this.flowKey = true;
				this.flowLevel -= 1;
				return this.flowLevel ? "flow" : "document";
			case "*":
				this.until(isNotAnchorChar);
				break;
			case "\"":
			case "'":
				this.flowKey = true;
				this.quotedScalar(ch);
				break;
			case ":":
				if (this.flowKey) {
					this.flowKey = false;
					this.count(1);
					this.spaces(true);
				} else {
					const next = this.charAt(1);
					if (isEmpty(next) || next === ",") {
						this.count(1);
						this.spaces(true);
					} else this.plainScalar();
				}
				break;
			case "\r": if (this.charAt(1) === "\n") break;
			default:
				this.flowKey = false;
				this.plainScalar();
		}
		return "flow";
	}
	indicators() {
		let hasIndicators = false;
		indicator.lastIndex = this.pos;
		let m;
		while (m = indicator.exec(this.source)) {
			hasIndicators ||= true;
			const [fm, tagOrAnchor, bsEmpty, bsInFlow, spaces] = m;
			if (tagOrAnchor) this.tokens.push(tagOrAnchor);
			else if (this.flowLevel > 0) {
				this.tokens.push(bsEmpty ?? bsInFlow);
				this.flowKey &&= false;
			} else if (bsEmpty) {
				this.tokens.push(bsEmpty);
				this.indentNext = this.indentValue + 1;
			} else break;
			if (spaces) this.tokens.push(spaces);
			this.pos += fm.length;
		}
		return hasIndicators;
	}
	quotedScalar(quote) {
		let end = this.source.indexOf(quote, this.pos + 1);
		if (quote === "'") while (end !== -1 && this.source[end + 1] === "'") end = this.source.indexOf("'", end + 2);
		else while (end !== -1) {
			let n = 0;
			while (this.source[end - 1 - n] === "\\") n += 1;
			if (n % 2 === 0) break;
			end = this.source.indexOf("\"", end + 1);
		}
		const qb = this.source.substring(0, end);
		let nl = qb.indexOf("\n", this.pos);
		if (nl !== -1) {
			while (nl !== -1) {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = qb.indexOf("\n", cs);
			}
			if (nl !== -1) end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
		}
		if (end === -1) end = this.source.length;
		this.toIndex(end + 1, false);
	}
	blockScalar() {
		let bsIndent = -1;
		let bsKeep = false;
		blockScalarHeader.lastIndex = this.pos;
		const [line, header, spaces, comment] = blockScalarHeader.exec(this.source);
		for (const ch of header) if (ch === "+") bsKeep = true;
		else if (ch > "0" && ch <= "9") bsIndent = Number(ch) - 1;
		this.tokens.push(header);
		if (spaces) this.tokens.push(spaces);
		if (comment) this.tokens.push(comment);
		this.pos += line.length;
		this.newline();
		let nl = this.pos - 1;
		let indent = 0;
		let cc;
		loop: for (let i = this.pos; cc = this.source.charCodeAt(i); ++i) switch (cc) {
			case CHAR_SPACE:
				indent += 1;
				break;
			case CHAR_LF:
				nl = i;
				indent = 0;
				break;
			case CHAR_CR: if (this.source.charCodeAt(i + 1) === CHAR_LF) break;
			default: break loop;
		}
		if (indent >= this.indentNext) {
			if (bsIndent === -1) this.indentNext = indent;
			else this.indentNext = bsIndent + (this.indentNext === 0 ? 1 : this.indentNext);
			do {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = this.source.indexOf("\n", cs);
			} while (nl !== -1);
			if (nl === -1) nl = this.source.length;
		}
		let i = nl + 1;
		cc = this.source.charCodeAt(i);
		while (cc === CHAR_SPACE) cc = this.source.charCodeAt(++i);
		if (cc === CHAR_TAB) {
			while (cc === CHAR_TAB || cc === CHAR_SPACE || cc === CHAR_CR || cc === CHAR_LF) cc = this.source.charCodeAt(++i);
			nl = i - 1;
		} else if (!bsKeep) do {
			let i = nl - 1;
			let cc = this.source.charCodeAt(i);
			if (cc === CHAR_CR) cc = this.source.charCodeAt(--i);
			const lastChar = i;
			while (cc === CHAR_SPACE) cc = this.source.charCodeAt(--i);
			if (cc === CHAR_LF && i >= this.pos && i + 1 + indent > lastChar) nl = i;
			else break;
		} while (true);
		this.tokens.push("");
		this.toIndex(nl + 1, true);
	}
	plainScalar() {
		const inFlow = this.flowLevel > 0;
		let end = this.pos - 1;
		let i = this.pos - 1;
		let cc;
		const len = this.source.length;
		while (++i < len) {
			cc = this.source.charCodeAt(i);
			if (cc === CHAR_COLON) {
				const next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
				if (isEmptyChar(next) || inFlow && flowIndicatorCharCodes.has(next)) break;
				end = i;
			} else if (isEmptyChar(cc)) {
				let next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
				if (cc === CHAR_CR) {
					if (next === CHAR_LF) {
						i += 1;
						cc = CHAR_LF;
						next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
					} else end = i;
				}
				if (next === CHAR_HASH || inFlow && flowIndicatorCharCodes.has(next)) break;
				if (cc === CHAR_LF) {
					const cs = this.continueScalar(i + 1);
					if (cs === -1) break;
					i = Math.max(i, cs - 2);
				}
			} else {
				if (inFlow && flowIndicatorCharCodes.has(cc)) break;
				end = i;
			}
		}
		this.tokens.push("");
		this.toIndex(end + 1, true);
	}
	count(n) {
		if (n > 0) {
			const s = this.source.substr(this.pos, n);
			this.tokens.push(s);
			this.pos += n;
			return n;
		}
		return 0;
	}
	toIndex(i, allowEmpty) {
		const s = this.source.slice(this.pos, i);
		if (s) {
			this.tokens.push(s);
			this.pos += s.length;
		} else if (allowEmpty) this.tokens.push("");
		return s.length;
	}
	toLineEnd() {
		let i = this.pos;
		let ch = this.source.charCodeAt(i);
		while (ch && ch !== CHAR_LF) ch = this.source.charCodeAt(++i);
		if (this.source.charCodeAt(i - 1) === CHAR_CR) --i;
		return this.toIndex(i, false);
	}
	newline() {
		const ch = this.source[this.pos];
		if (ch === "\n") return this.count(1);
		else if (ch === "\r" && this.charAt(1) === "\n") return this.count(2);
		else return 0;
	}
	spaces(allowTabs) {
		let i = this.pos;
		const len = this.source.length;
		while (i < len) {
			const cc = this.source.charCodeAt(i);
			if (cc !== CHAR_SPACE && !(allowTabs && cc === CHAR_TAB)) break;
			++i;
		}
		const n = i - this.pos;
		if (n > 0) {
			const s = this.source.substr(this.pos, n);
			this.tokens.push(s);
			this.pos = i;
		}
		return n;
	}
	until(test) {
		let i = this.pos;
		let ch = this.source[i];
		while (!test(ch)) ch = this.source[++i];
		return this.toIndex(i, false);
	}
};
function includesToken(list, type) {
	for (let i = 0; i < list.length; ++i) if (list[i].type === type) return true;
	return false;
}
const logToken$1 = typeof process !== "undefined" && process.env?.LOG_TOKENS ? (token) => console.log("|", prettyToken(token)) : () => {};
function findNonEmptyIndex(list) {
	for (let i = 0; i < list.length; ++i) switch (list[i].type) {
		case "space":
		case "comment":
		case "newline": break;
		default: return i;
	}
	return -1;
}
function isFlowToken(token) {
	switch (token?.type) {
		case "alias":
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "flow-collection": return true;
		default: return false;
	}
}
function getPrevProps(parent) {
	switch (parent.type) {
		case "document": return parent.start;
		case "block-map": {
			const it = parent.items[parent.items.length - 1];
			return it.sep ?? it.start;
		}
		case "block-seq": return parent.items[parent.items.length - 1].start;
		default: return [];
	}
}
function getFirstKeyStartProps(prev) {
	if (prev.length === 0) return [];
	let i = prev.length;
	loop: while (--i >= 0) switch (prev[i].type) {
		case "doc-start":
		case "explicit-key-ind":
		case "map-value-ind":
		case "seq-item-ind":
		case "newline": break loop;
	}
	while (prev[++i]?.type === "space");
	return prev.splice(i, prev.length);
}
function fixFlowSeqItems(fc) {
	if (fc.start.type === "flow-seq-start") {
		for (const it of fc.items) if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
			if (it.key) it.value = it.key;
			delete it.key;
			if (isFlowToken(it.value)) {
				if (it.value.end) Array.prototype.push.apply(it.value.end, it.sep);
				else it.value.end = it.sep;
			} else Array.prototype.push.apply(it.start, it.sep);
			delete it.sep;
		}
	}
}
var Parser = class {
	onNewLine;
	atNewLine = true;
	atScalar = false;
	indent = 0;
	offset = 0;
	onKeyLine = false;
	stack = [];
	source = "";
	type = "";
	tokens = [];
	constructor(onNewLine) {
		this.onNewLine = onNewLine;
	}
	parse(source) {
		if (this.onNewLine && this.offset === 0) this.onNewLine(0);
		for (const lexeme of lex(source)) this.next(lexeme);
		return this.end();
	}
	next(source) {
		this.source = source;
		logToken$1(source);
		if (this.atScalar) {
			this.atScalar = false;
			this.step();
			this.offset += source.length;
			return;
		}
		const type = tokenType(source);
		if (!type) {
			const message = `Not a YAML token: ${source}`;
			this.pop({
				type: "error",
				offset: this.offset,
				message,
				source
			});
			this.offset += source.length;
		} else if (type === "scalar") {
			this.atNewLine = false;
			this.atScalar = true;
			this.type = "scalar";
		} else {
			this.type = type;
			this.step();
			switch (type) {
				case "newline":
					this.atNewLine = true;
					this.indent = 0;
					if (this.onNewLine) this.onNewLine(this.offset + source.length);
					break;
				case "space":
					if (this.atNewLine && source[0] === " ") this.indent += source.length;
					break;
				case "explicit-key-ind":
				case "map-value-ind":
				case "seq-item-ind":
					if (this.atNewLine) this.indent += source.length;
					break;
				case "doc-mode":
				case "flow-error-end": return;
				default: this.atNewLine = false;
			}
			this.offset += source.length;
		}
	}
	end() {
		while (this.stack.length > 0) this.pop();
		return this.tokens;
	}
	get sourceToken() {
		return {
			type: this.type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	step() {
		const top = this.peek(1);
		if (this.type === "doc-end" && top?.type !== "doc-end") {
			while (this.stack.length > 0) this.pop();
			this.stack.push({
				type: "doc-end",
				offset: this.offset,
				source: this.source
			});
			return;
		}
		if (!top) {
			const token = this.stream();
			if (token) this.tokens.push(token);
			return;
		}
		switch (top.type) {
			case "document": return this.document(top);
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return this.scalar(top);
			case "block-scalar": return this.blockScalar(top);
			case "block-map": return this.blockMap(top);
			case "block-seq": return this.blockSequence(top);
			case "flow-collection": return this.flowCollection(top);
			case "doc-end": return this.documentEnd(top);
		}
		this.pop();
	}
	peek(n) {
		return this.stack[this.stack.length - n];
	}
	pop(error) {
		const token = error ?? this.stack.pop();
		if (!token) this.tokens.push({
			type: "error",
			offset: this.offset,
			source: "",
			message: "Tried to pop an empty stack"
		});
		else if (this.stack.length === 0) this.tokens.push(token);
		else {
			const top = this.peek(1);
			if (token.type === "block-scalar") token.indent = "indent" in top ? top.indent : 0;
			else if (token.type === "flow-collection" && top.type === "document") token.indent = 0;
			if (token.type === "flow-collection") fixFlowSeqItems(token);
			switch (top.type) {
				case "document":
					top.value = token;
					break;
				case "block-scalar":
					top.props.push(token);
					break;
				case "block-map": {
					const it = top.items[top.items.length - 1];
					if (it.value) {
						top.items.push({
							start: [],
							key: token,
							sep: []
						});
						this.onKeyLine = true;
						return;
					} else if (it.sep) it.value = token;
					else {
						const item = it;
						item.key = token;
						item.sep = [];
						this.onKeyLine = !item.explicitKey;
						return;
					}
					break;
				}
				case "block-seq": {
					const it = top.items[top.items.length - 1];
					if (it.value) top.items.push({
						start: [],
						value: token
					});
					else it.value = token;
					break;
				}
				case "flow-collection": {
					const it = top.items[top.items.length - 1];
					if (!it || it.value) top.items.push({
						start: [],
						key: token,
						sep: []
					});
					else if (it.sep) it.value = token;
					else {
						it.key = token;
						it.sep = [];
					}
					return;
				}
				default:
					this.pop();
					this.pop(token);
			}
			if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
				const last = token.items[token.items.length - 1];
				if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
					if (top.type === "document") top.end = last.start;
					else top.items.push({ start: last.start });
					token.items.splice(-1, 1);
				}
			}
		}
	}
	stream() {
		switch (this.type) {
			case "directive-line": return {
				type: "directive",
				offset: this.offset,
				source: this.source
			};
			case "byte-order-mark":
			case "space":
			case "comment":
			case "newline": return this.sourceToken;
			case "doc-mode":
			case "doc-start": {
				const doc = {
					type: "document",
					offset: this.offset,
					start: []
				};
				if (this.type === "doc-start") doc.start.push(this.sourceToken);
				this.stack.push(doc);
				return null;
			}
		}
		return {
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML stream`,
			source: this.source
		};
	}
	document(doc) {
		if (doc.value) return this.lineEnd(doc);
		switch (this.type) {
			case "doc-start":
				if (findNonEmptyIndex(doc.start) !== -1) {
					this.pop();
					this.step();
				} else doc.start.push(this.sourceToken);
				return;
			case "anchor":
			case "tag":
			case "space":
			case "comment":
			case "newline":
				doc.start.push(this.sourceToken);
				return;
		}
		const bv = this.startBlockValue(doc);
		if (bv) this.stack.push(bv);
		else this.tokens.push({
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML document`,
			source: this.source
		});
	}
	scalar(scalar) {
		if (this.type === "map-value-ind") {
			const start = getFirstKeyStartProps(getPrevProps(this.peek(2)));
			let sep;
			if (scalar.end) {
				sep = scalar.end;
				sep.push(this.sourceToken);
				delete scalar.end;
			} else sep = [this.sourceToken];
			const map = {
				type: "block-map",
				offset: scalar.offset,
				indent: scalar.indent,
				items: [{
					start,
					key: scalar,
					sep
				}]
			};
			this.onKeyLine = true;
			this.stack[this.stack.length - 1] = map;
		} else this.lineEnd(scalar);
	}
	blockScalar(scalar) {
		switch (this.type) {
			case "space":
			case "comment":
			case "newline":
				scalar.props.push(this.sourceToken);
				return;
			case "scalar":
				scalar.source = this.source;
				this.atNewLine = true;
				this.indent = 0;
				if (this.onNewLine) {
					let nl = this.source.indexOf("\n") + 1;
					while (nl !== 0) {
						this.onNewLine(this.offset + nl);
						nl = this.source.indexOf("\n", nl) + 1;
					}
				}
				this.pop();
				break;
			default:
				this.pop();
				this.step();
		}
	}
	blockMap(map) {
		const it = map.items[map.items.length - 1];
		switch (this.type) {
			case "newline":
				this.onKeyLine = false;
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else map.items.push({ start: [this.sourceToken] });
				} else if (it.sep) it.sep.push(this.sourceToken);
				else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) map.items.push({ start: [this.sourceToken] });
				else if (it.sep) it.sep.push(this.sourceToken);
				else {
					if (this.atIndentedComment(it.start, map.indent)) {
						const end = (map.items[map.items.length - 2]?.value)?.end;
						if (Array.isArray(end)) {
							Array.prototype.push.apply(end, it.start);
							end.push(this.sourceToken);
							map.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
		}
		if (this.indent >= map.indent) {
			const atMapIndent = !this.onKeyLine && this.indent === map.indent;
			const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
			let start = [];
			if (atNextItem && it.sep && !it.value) {
				const nl = [];
				for (let i = 0; i < it.sep.length; ++i) {
					const st = it.sep[i];
					switch (st.type) {
						case "newline":
							nl.push(i);
							break;
						case "space": break;
						case "comment":
							if (st.indent > map.indent) nl.length = 0;
							break;
						default: nl.length = 0;
					}
				}
				if (nl.length >= 2) start = it.sep.splice(nl[1]);
			}
			switch (this.type) {
				case "anchor":
				case "tag":
					if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({ start });
						this.onKeyLine = true;
					} else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "explicit-key-ind":
					if (!it.sep && !it.explicitKey) {
						it.start.push(this.sourceToken);
						it.explicitKey = true;
					} else if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({
							start,
							explicitKey: true
						});
					} else this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [this.sourceToken],
							explicitKey: true
						}]
					});
					this.onKeyLine = true;
					return;
				case "map-value-ind":
					if (it.explicitKey) {
						if (!it.sep) {
							if (includesToken(it.start, "newline")) {
								const item = it;
								item.key = null;
								item.sep = [this.sourceToken];
							} else {
								const start = getFirstKeyStartProps(it.start);
								this.stack.push({
									type: "block-map",
									offset: this.offset,
									indent: this.indent,
									items: [{
										start,
										key: null,
										sep: [this.sourceToken]
									}]
								});
							}
						} else if (it.value) map.items.push({
							start: [],
							key: null,
							sep: [this.sourceToken]
						});
						else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
							type: "block-map",
							offset: this.offset,
							indent: this.indent,
							items: [{
								start,
								key: null,
								sep: [this.sourceToken]
							}]
						});
						else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
							const start = getFirstKeyStartProps(it.start);
							const key = it.key;
							const sep = it.sep;
							sep.push(this.sourceToken);
							delete it.key;
							delete it.sep;
							this.stack.push({
								type: "block-map",
								offset: this.offset,
								indent: this.indent,
								items: [{
									start,
									key,
									sep
								}]
							});
						} else if (start.length > 0) it.sep = [
							...it.sep,
							...start,
							this.sourceToken
						];
						else it.sep.push(this.sourceToken);
					} else if (!it.sep) {
						const item = it;
						item.key = null;
						item.sep = [this.sourceToken];
					} else if (it.value || atNextItem) map.items.push({
						start,
						key: null,
						sep: [this.sourceToken]
					});
					else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [],
							key: null,
							sep: [this.sourceToken]
						}]
					});
					else it.sep.push(this.sourceToken);
					this.onKeyLine = true;
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (atNextItem || it.value) {
						map.items.push({
							start,
							key: fs,
							sep: []
						});
						this.onKeyLine = true;
					} else if (it.sep) this.stack.push(fs);
					else {
						const item = it;
						item.key = fs;
						item.sep = [];
						this.onKeyLine = true;
					}
					return;
				}
				default: {
					const bv = this.startBlockValue(map);
					if (bv) {
						if (bv.type === "block-seq") {
							if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
								this.pop({
									type: "error",
									offset: this.offset,
									message: "Unexpected block-seq-ind on same line with key",
									source: this.source
								});
								return;
							}
						} else if (atMapIndent && (it.sep || it.explicitKey || start.length > 0)) map.items.push({ start });
						this.stack.push(bv);
						return;
					}
				}
			}
		}
		this.pop();
		this.step();
	}
	blockSequence(seq) {
		const it = seq.items[seq.items.length - 1];
		switch (this.type) {
			case "newline":
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else seq.items.push({ start: [this.sourceToken] });
				} else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) seq.items.push({ start: [this.sourceToken] });
				else {
					if (this.atIndentedComment(it.start, seq.indent)) {
						const end = (seq.items[seq.items.length - 2]?.value)?.end;
						if (Array.isArray(end)) {
							Array.prototype.push.apply(end, it.start);
							end.push(this.sourceToken);
							seq.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
			case "anchor":
			case "tag":
				if (it.value || this.indent <= seq.indent) break;
				it.start.push(this.sourceToken);
				return;
			case "seq-item-ind":
				if (this.indent !== seq.indent) break;
				if (it.value || includesToken(it.start, "seq-item-ind")) seq.items.push({ start: [this.sourceToken] });
				else it.start.push(this.sourceToken);
				return;
		}
		if (this.indent > seq.indent) {
			const bv = this.startBlockValue(seq);
			if (bv) {
				this.stack.push(bv);
				return;
			}
		}
		this.pop();
		this.step();
	}
	flowCollection(fc) {
		const it = fc.items[fc.items.length - 1];
		if (this.type === "flow-error-end") {
			let top;
			do {
				this.pop();
				top = this.peek(1);
			} while (top?.type === "flow-collection");
		} else if (fc.end.length === 0) {
			switch (this.type) {
				case "comma":
				case "explicit-key-ind":
					if (!it || it.sep) fc.items.push({ start: [this.sourceToken] });
					else it.start.push(this.sourceToken);
					return;
				case "map-value-ind":
					if (!it || it.value) fc.items.push({
						start: [],
						key: null,
						sep: [this.sourceToken]
					});
					else if (it.sep) it.sep.push(this.sourceToken);
					else {
						it.key = null;
						it.sep = [this.sourceToken];
					}
					return;
				case "space":
				case "comment":
				case "newline":
				case "anchor":
				case "tag":
					if (!it || it.value) fc.items.push({ start: [this.sourceToken] });
					else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (!it || it.value) fc.items.push({
						start: [],
						key: fs,
						sep: []
					});
					else if (it.sep) this.stack.push(fs);
					else {
						it.key = fs;
						it.sep = [];
					}
					return;
				}
				case "flow-map-end":
				case "flow-seq-end":
					fc.end.push(this.sourceToken);
					return;
			}
			const bv = this.startBlockValue(fc);
			if (bv) this.stack.push(bv);
			else {
				this.pop();
				this.step();
			}
		} else {
			const parent = this.peek(2);
			if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
				this.pop();
				this.step();
			} else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
				const start = getFirstKeyStartProps(getPrevProps(parent));
				fixFlowSeqItems(fc);
				const sep = fc.end.splice(1, fc.end.length);
				sep.push(this.sourceToken);
				const map = {
					type: "block-map",
					offset: fc.offset,
					indent: fc.indent,
					items: [{
						start,
						key: fc,
						sep
					}]
				};
				this.onKeyLine = true;
				this.stack[this.stack.length - 1] = map;
			} else this.lineEnd(fc);
		}
	}
	flowScalar(type) {
		if (this.onNewLine) {
			let nl = this.source.indexOf("\n") + 1;
			while (nl !== 0) {
				this.onNewLine(this.offset + nl);
				nl = this.source.indexOf("\n", nl) + 1;
			}
		}
		return {
			type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	startBlockValue(parent) {
		switch (this.type) {
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return this.flowScalar(this.type);
			case "block-scalar-header": return {
				type: "block-scalar",
				offset: this.offset,
				indent: this.indent,
				props: [this.sourceToken],
				source: ""
			};
			case "flow-map-start":
			case "flow-seq-start": return {
				type: "flow-collection",
				offset: this.offset,
				indent: this.indent,
				start: this.sourceToken,
				items: [],
				end: []
			};
			case "seq-item-ind": return {
				type: "block-seq",
				offset: this.offset,
				indent: this.indent,
				items: [{ start: [this.sourceToken] }]
			};
			case "explicit-key-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				start.push(this.sourceToken);
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						explicitKey: true
					}]
				};
			}
			case "map-value-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						key: null,
						sep: [this.sourceToken]
					}]
				};
			}
		}
		return null;
	}
	atIndentedComment(start, indent) {
		if (this.type !== "comment") return false;
		if (this.indent <= indent) return false;
		return start.every((st) => st.type === "newline" || st.type === "space");
	}
	documentEnd(docEnd) {
		if (this.type !== "doc-mode") {
			if (docEnd.end) docEnd.end.push(this.sourceToken);
			else docEnd.end = [this.sourceToken];
			if (this.type === "newline") this.pop();
		}
	}
	lineEnd(token) {
		switch (this.type) {
			case "comma":
			case "doc-start":
			case "doc-end":
			case "flow-seq-end":
			case "flow-map-end":
			case "map-value-ind":
				this.pop();
				this.step();
				break;
			case "newline": this.onKeyLine = false;
			default:
				if (token.end) token.end.push(this.sourceToken);
				else token.end = [this.sourceToken];
				if (this.type === "newline") this.pop();
		}
	}
};
function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
	let spaceBefore = false;
	let atNewline = startOnNewline;
	let hasSpace = startOnNewline;
	let comment = "";
	let commentSep = "";
	let hasNewline = false;
	let reqSpace = false;
	let tab = null;
	let anchor = null;
	let tag = null;
	let newlineAfterProp = null;
	let comma = null;
	let found = null;
	let start = null;
	let token;
	for (token of tokens) {
		if (reqSpace) {
			if (token.type !== "space" && token.type !== "newline" && token.type !== "comma") onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
			reqSpace = false;
		}
		if (tab) {
			if (atNewline && token.type !== "comment" && token.type !== "newline") onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
			tab = null;
		}
		switch (token.type) {
			case "space":
				if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) tab = token;
				hasSpace = true;
				break;
			case "comment": {
				if (!hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				const cb = token.source.substring(1) || " ";
				if (!comment) comment = cb;
				else comment += commentSep + cb;
				commentSep = "";
				atNewline = false;
				break;
			}
			case "newline":
				if (atNewline) {
					if (comment) comment += token.source;
					else if (!found || indicator !== "seq-item-ind") spaceBefore = true;
				} else commentSep += token.source;
				atNewline = true;
				hasNewline = true;
				if (anchor || tag) newlineAfterProp = token;
				hasSpace = true;
				break;
			case "anchor":
				if (anchor) onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
				if (token.source.endsWith(":")) onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
				anchor = token;
				start ??= token.offset;
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case "tag":
				if (tag) onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
				tag = token;
				start ??= token.offset;
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case indicator:
				if (anchor || tag) onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
				if (found) onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
				found = token;
				atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
				hasSpace = false;
				break;
			case "comma": if (flow) {
				if (comma) onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
				comma = token;
				atNewline = false;
				hasSpace = false;
				break;
			}
			default:
				onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
				atNewline = false;
				hasSpace = false;
		}
	}
	const end = token ? token.offset + token.source.length : offset;
	if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
	if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq")) onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
	return {
		comma,
		found,
		spaceBefore,
		comment,
		hasNewline,
		anchor,
		tag,
		newlineAfterProp,
		end,
		start: start ?? end
	};
}
function containsNewline(key) {
	if (!key) return null;
	switch (key.type) {
		case "alias":
		case "scalar":
		case "double-quoted-scalar":
		case "single-quoted-scalar":
			if (key.source.includes("\n")) return true;
			if (key.end) {
				for (const st of key.end) if (st.type === "newline") return true;
			}
			return false;
		case "flow-collection":
			for (const it of key.items) {
				for (const st of it.start) if (st.type === "newline") return true;
				if (it.sep) {
					for (const st of it.sep) if (st.type === "newline") return true;
				}
				if (containsNewline(it.key) || containsNewline(it.value)) return true;
			}
			return false;
		default: return true;
	}
}
function flowIndentCheck(indent, fc, onError) {
	if (fc?.type === "flow-collection") {
		const end = fc.end[0];
		if (end.indent === indent && (end.source === "]" || end.source === "}") && containsNewline(fc)) onError(end, "BAD_INDENT", "Flow end indicator should be more indented than parent", true);
	}
}
const startColMsg = "All mapping items must start at the same column";
function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
	const map = new ((tag?.nodeClass) ?? YAMLMap)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	let offset = bm.offset;
	let commentEnd = null;
	for (const collItem of bm.items) {
		const { start, key, sep, value } = collItem;
		const keyProps = resolveProps(start, {
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: bm.indent,
			startOnNewline: true
		});
		const implicitKey = !keyProps.found;
		if (implicitKey) {
			if (key) {
				if (key.type === "block-seq") onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
				else if ("indent" in key && key.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
			}
			if (!keyProps.anchor && !keyProps.tag && !sep) {
				commentEnd = keyProps.end;
				if (keyProps.comment) {
					if (map.comment) map.comment += "\n" + keyProps.comment;
					else map.comment = keyProps.comment;
				}
				continue;
			}
			if (keyProps.newlineAfterProp || containsNewline(key)) onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
		} else if (keyProps.found?.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
		ctx.atKey = true;
		const keyStart = keyProps.end;
		const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
		if (ctx.schema.compat) flowIndentCheck(bm.indent, key, onError);
		ctx.atKey = false;
		if (map.has(keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
		const valueProps = resolveProps(sep ?? [], {
			indicator: "map-value-ind",
			next: value,
			offset: keyNode.range[2],
			onError,
			parentIndent: bm.indent,
			startOnNewline: !key || key.type === "block-scalar"
		});
		offset = valueProps.end;
		if (valueProps.found) {
			if (implicitKey) {
				if (value?.type === "block-map" && !valueProps.hasNewline) onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
				if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024) onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
			if (ctx.schema.compat) flowIndentCheck(bm.indent, value, onError);
			offset = valueNode.range[2];
			if (map instanceof YAMLSet) {
				if (value || valueProps.anchor || valueProps.tag) onError(valueNode.range, "BAD_COLLECTION_TYPE", "Set items must not have non-empty values");
				if (valueProps.comment) {
					if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
					else keyNode.comment = valueProps.comment;
					keyNode.range[2] = valueProps.end;
				}
				map.add(keyNode);
			} else {
				const pair = new Pair(keyNode, valueNode);
				if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
				map.set(pair);
			}
		} else {
			if (implicitKey) onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
			if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			if (map instanceof YAMLSet) map.add(keyNode);
			else {
				const pair = new Pair(keyNode);
				if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
				map.set(pair);
			}
		}
	}
	if (commentEnd && commentEnd < offset) onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
	map.range = [
		bm.offset,
		offset,
		commentEnd ?? offset
	];
	return map;
}
function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
	const seq = new ((tag?.nodeClass) ?? YAMLSeq)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = bs.offset;
	let commentEnd = null;
	for (const { start, value } of bs.items) {
		const props = resolveProps(start, {
			indicator: "seq-item-ind",
			next: value,
			offset,
			onError,
			parentIndent: bs.indent,
			startOnNewline: true
		});
		if (!props.found) {
			if (props.anchor || props.tag || value) {
				if (value?.type === "block-seq") onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
				else onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
			} else {
				commentEnd = props.end;
				if (props.comment) seq.comment = props.comment;
				continue;
			}
		}
		const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
		if (ctx.schema.compat) flowIndentCheck(bs.indent, value, onError);
		offset = node.range[2];
		seq._push(node);
	}
	seq.range = [
		bs.offset,
		offset,
		commentEnd ?? offset
	];
	return seq;
}
const blockMsg = "Block collections are not allowed within flow collections";
const isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
	const isMap = fc.start.source === "{";
	const fcName = isMap ? "flow map" : "flow sequence";
	let coll;
	if (tag?.nodeClass) coll = new tag.nodeClass(ctx.schema);
	else coll = isMap ? new YAMLMap(ctx.schema) : new YAMLSeq(ctx.schema);
	coll.flow = true;
	const atRoot = ctx.atRoot;
	if (atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = fc.offset + fc.start.source.length;
	for (let i = 0; i < fc.items.length; ++i) {
		const collItem = fc.items[i];
		const { start, key, sep, value } = collItem;
		const props = resolveProps(start, {
			flow: fcName,
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: fc.indent,
			startOnNewline: false
		});
		if (!props.found) {
			if (!props.anchor && !props.tag && !sep && !value) {
				if (i === 0 && props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
				else if (i < fc.items.length - 1) onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
				if (props.comment) {
					if (coll.comment) coll.comment += "\n" + props.comment;
					else coll.comment = props.comment;
				}
				offset = props.end;
				continue;
			}
			if (!isMap && ctx.options.strict && containsNewline(key)) onError(key, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
		}
		if (i === 0) {
			if (props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
		} else {
			if (!props.comma) onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
			if (props.comment) {
				let prevItemComment = "";
				loop: for (const st of start) switch (st.type) {
					case "comma":
					case "space": break;
					case "comment":
						prevItemComment = st.source.substring(1);
						break loop;
					default: break loop;
				}
				if (prevItemComment) {
					let prev;
					if (Array.isArray(coll)) prev = coll[coll.length - 1];
					else for (const prev_ of coll.values.values()) prev = prev_;
					if (prev instanceof Pair) prev = prev.value ?? prev.key;
					if (prev.comment) prev.comment += "\n" + prevItemComment;
					else prev.comment = prevItemComment;
					props.comment = props.comment.substring(prevItemComment.length + 1);
				}
			}
		}
		if (!isMap && !sep && !props.found) {
			const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
			coll._push(valueNode);
			offset = valueNode.range[2];
			if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
		} else {
			ctx.atKey = true;
			const keyStart = props.end;
			const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
			if (isBlock(key)) onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
			ctx.atKey = false;
			const valueProps = resolveProps(sep ?? [], {
				flow: fcName,
				indicator: "map-value-ind",
				next: value,
				offset: keyNode.range[2],
				onError,
				parentIndent: fc.indent,
				startOnNewline: false
			});
			if (valueProps.found) {
				if (!isMap && !props.found && ctx.options.strict) {
					if (sep) for (const st of sep) {
						if (st === valueProps.found) break;
						if (st.type === "newline") {
							onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
							break;
						}
					}
					if (props.start < valueProps.found.offset - 1024) onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
				}
			} else if (value) {
				if ("source" in value && value.source?.[0] === ":") onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
				else onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
			if (valueNode) {
				if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
			} else if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			const pair = new Pair(keyNode, valueNode);
			if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
			if (isMap) {
				const map = coll;
				if (map.has(keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
				if (map instanceof YAMLSet) map.add(keyNode);
				else map.set(pair);
			} else {
				const map = new YAMLMap(ctx.schema);
				map.flow = true;
				map.set(pair);
				const endRange = (valueNode ?? keyNode).range;
				map.range = [
					keyNode.range[0],
					endRange[1],
					endRange[2]
				];
				coll._push(map);
			}
			offset = valueNode ? valueNode.range[2] : valueProps.end;
		}
	}
	const expectedEnd = isMap ? "}" : "]";
	const [ce, ...ee] = fc.end;
	let cePos = offset;
	if (ce?.source === expectedEnd) cePos = ce.offset + ce.source.length;
	else {
		const name = fcName[0].toUpperCase() + fcName.substring(1);
		const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
		onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
		if (ce && ce.source.length !== 1) ee.unshift(ce);
	}
	if (ee.length > 0) {
		const end = resolveEnd(ee, cePos, ctx.options.strict, onError);
		if (end.comment) {
			if (coll.comment) coll.comment += "\n" + end.comment;
			else coll.comment = end.comment;
		}
		coll.range = [
			fc.offset,
			cePos,
			end.offset
		];
	} else coll.range = [
		fc.offset,
		cePos,
		cePos
	];
	return coll;
}
function resolveCollection(CN, ctx, token, onError, tagName, tag) {
	const coll = token.type === "block-map" ? resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection(CN, ctx, token, onError, tag);
	const Coll = coll.constructor;
	if (tagName === "!" || tagName === Coll.tagName) {
		coll.tag = Coll.tagName;
		return coll;
	}
	if (tagName) coll.tag = tagName;
	return coll;
}
function composeCollection(CN, ctx, token, props, onError) {
	const tagToken = props.tag;
	const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
	if (token.type === "block-seq") {
		const { anchor, newlineAfterProp: nl } = props;
		const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
		if (lastProp && (!nl || nl.offset < lastProp.offset)) onError(lastProp, "MISSING_CHAR", "Missing newline after block sequence props");
	}
	const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
	if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.tagName && expType === "seq") return resolveCollection(CN, ctx, token, onError, tagName);
	let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
	if (!tag) {
		const kt = ctx.schema.knownTags[tagName];
		if (kt?.collection === expType) {
			ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
			tag = kt;
		} else {
			if (kt) onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
			else onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
			return resolveCollection(CN, ctx, token, onError, tagName);
		}
	}
	const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
	const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
	const node = isNode(res) ? res : new Scalar(res);
	node.range = coll.range;
	node.tag = tagName;
	if (tag?.format) node.format = tag.format;
	return node;
}
function composeScalar(ctx, token, tagToken, onError) {
	const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar(ctx, token, onError) : resolveFlowScalar(token, ctx.options.strict, onError);
	const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
	let tag;
	if (ctx.options.stringKeys && ctx.atKey) tag = ctx.schema.scalar;
	else if (tagName) tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
	else if (token.type === "scalar") tag = findScalarTagByTest(ctx, value, token, onError);
	else tag = ctx.schema.scalar;
	let scalar;
	try {
		const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
		scalar = res instanceof Scalar ? res : new Scalar(res);
	} catch (error) {
		const msg = error instanceof Error ? error.message : String(error);
		onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
		scalar = new Scalar(value);
	}
	scalar.range = range;
	scalar.source = value;
	if (type) scalar.type = type;
	if (tagName) scalar.tag = tagName;
	if (tag.format) scalar.format = tag.format;
	if (comment) scalar.comment = comment;
	return scalar;
}
function findScalarTagByName(schema, value, tagName, tagToken, onError) {
	if (tagName === "!") return schema.scalar;
	const matchWithTest = [];
	for (const tag of schema.tags) if (!tag.collection && tag.tag === tagName) {
		if (tag.default && tag.test) matchWithTest.push(tag);
		else return tag;
	}
	for (const tag of matchWithTest) if (tag.test?.(value)) return tag;
	const kt = schema.knownTags[tagName];
	if (kt && !kt.collection) {
		schema.tags.push(Object.assign({}, kt, {
			default: false,
			test: void 0
		}));
		return kt;
	}
	onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
	return schema.scalar;
}
const schemaTagsWithTest = new WeakMap();
function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
	let schemaTags = schemaTagsWithTest.get(schema);
	if (!schemaTags) {
		schemaTags = schema.tags.filter((t) => t.test !== void 0 && (t.default === true || t.default === "key"));
		schemaTagsWithTest.set(schema, schemaTags);
	}
	const tag = schemaTags.find((t) => (t.default === true || atKey && t.default === "key") && t.test?.(value)) ?? schema.scalar;
	if (schema.compat) {
		const compat = schema.compat.find((tag) => tag.default && tag.test?.(value)) ?? schema.scalar;
		if (tag.tag !== compat.tag) onError(token, "TAG_RESOLVE_FAILED", `Value may be parsed as either ${directives.tagString(tag.tag)} or ${directives.tagString(compat.tag)}`, true);
	}
	return tag;
}
function emptyScalarPosition(offset, before, pos) {
	if (before) {
		pos ??= before.length;
		for (let i = pos - 1; i >= 0; --i) {
			let st = before[i];
			switch (st.type) {
				case "space":
				case "comment":
				case "newline":
					offset -= st.source.length;
					continue;
			}
			st = before[++i];
			while (st?.type === "space") {
				offset += st.source.length;
				st = before[++i];
			}
			break;
		}
	}
	return offset;
}
const CN = {
	composeNode,
	composeEmptyNode
};
function composeNode(ctx, token, props, onError) {
	const atKey = ctx.atKey;
	const { spaceBefore, comment, anchor, tag } = props;
	let node;
	let isSrcToken = true;
	switch (token.type) {
		case "alias":
			node = composeAlias(ctx, token, onError);
			if (anchor || tag) onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
			break;
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "block-scalar":
			node = composeScalar(ctx, token, tag, onError);
			if (anchor) node.anchor = anchor.source.substring(1);
			break;
		case "block-map":
		case "block-seq":
		case "flow-collection":
			try {
				node = composeCollection(CN, ctx, token, props, onError);
				if (anchor) node.anchor = anchor.source.substring(1);
			} catch (error) {
				onError(token, "RESOURCE_EXHAUSTION", error instanceof Error ? error.message : String(error));
			}
			break;
		default:
			onError(token, "UNEXPECTED_TOKEN", token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`);
			isSrcToken = false;
	}
	node ??= composeEmptyNode(ctx, token.offset, void 0, null, props, onError);
	if (anchor && node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	if (atKey && ctx.options.stringKeys && (!(node instanceof Scalar) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) onError(tag ?? token, "NON_STRING_KEY", "With stringKeys, all keys must be strings");
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		if (token.type === "scalar" && token.source === "") node.comment = comment;
		else node.commentBefore = comment;
	}
	if (ctx.options.keepSourceTokens && isSrcToken) node.srcToken = token;
	return node;
}
function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
	const node = composeScalar(ctx, {
		type: "scalar",
		offset: emptyScalarPosition(offset, before, pos),
		indent: -1,
		source: ""
	}, tag, onError);
	if (anchor) {
		node.anchor = anchor.source.substring(1);
		if (node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	}
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		node.comment = comment;
		node.range[2] = end;
	}
	return node;
}
function composeAlias({ options }, { offset, source, end }, onError) {
	const alias = new Alias(source.substring(1));
	if (alias.source === "") onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
	if (alias.source.endsWith(":")) onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, options.strict, onError);
	alias.range = [
		offset,
		valueEnd,
		re.offset
	];
	if (re.comment) alias.comment = re.comment;
	return alias;
}
function composeDoc(options, directives, { offset, start, value, end }, onError) {
	const doc = new Document(void 0, Object.assign({ _directives: directives }, options));
	const ctx = {
		atKey: false,
		atRoot: true,
		directives: doc.directives,
		options: doc.options,
		schema: doc.schema
	};
	const props = resolveProps(start, {
		indicator: "doc-start",
		next: value ?? end?.[0],
		offset,
		onError,
		parentIndent: 0,
		startOnNewline: true
	});
	if (props.found) {
		doc.directives.docStart = true;
		if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline) onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
	}
	doc.value = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
	const contentEnd = doc.value.range[2];
	const re = resolveEnd(end, contentEnd, false, onError);
	if (re.comment) doc.comment = re.comment;
	doc.range = [
		offset,
		contentEnd,
		re.offset
	];
	return doc;
}
function getErrorPos(src) {
	if (typeof src === "number") return [src, src + 1];
	if (Array.isArray(src)) return src.length === 2 ? src : [src[0], src[1]];
	const { offset, source } = src;
	return [offset, offset + (typeof source === "string" ? source.length : 1)];
}
const logToken = typeof process !== "undefined" && process.env?.LOG_STREAM ? (token) => console.dir(token, { depth: null }) : () => {};
function parsePrelude(prelude) {
	let comment = "";
	let atComment = false;
	let afterEmptyLine = false;
	for (let i = 0; i < prelude.length; ++i) {
		const source = prelude[i];
		switch (source[0]) {
			case "#":
				comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
				atComment = true;
				afterEmptyLine = false;
				break;
			case "%":
				if (prelude[i + 1]?.[0] !== "#") i += 1;
				atComment = false;
				break;
			default:
				if (!atComment) afterEmptyLine = true;
				atComment = false;
		}
	}
	return {
		comment,
		afterEmptyLine
	};
}
var Composer = class {
	directives;
	doc = null;
	docs = [];
	options;
	atDirectives = false;
	prelude = [];
	errors = [];
	warnings = [];
	constructor(options = {}) {
		this.directives = new Directives({ version: options.version || "1.2" });
		this.options = options;
	}
	onError = (source, code, message, warning) => {
		const pos = getErrorPos(source);
		if (warning) this.warnings.push(new YAMLWarning(pos, code, message));
		else this.errors.push(new YAMLParseError(pos, code, message));
	};
	decorate(doc, afterDoc) {
		const { comment, afterEmptyLine } = parsePrelude(this.prelude);
		if (comment) {
			const dc = doc.value;
			if (afterDoc) doc.comment = doc.comment ? `${doc.comment}\n${comment}` : comment;
			else if (afterEmptyLine || doc.directives.docStart) doc.commentBefore = comment;
			else if (isCollection$1(dc) && !dc.flow && dc.size > 0) {
				let it = Array.isArray(dc) ? dc[0] : dc.values.values().next().value;
				if (it instanceof Pair) it = it.key;
				const cb = it.commentBefore;
				it.commentBefore = cb ? `${comment}\n${cb}` : comment;
			} else {
				const cb = dc.commentBefore;
				dc.commentBefore = cb ? `${comment}\n${cb}` : comment;
			}
		}
		if (afterDoc) {
			Array.prototype.push.apply(doc.errors, this.errors);
			Array.prototype.push.apply(doc.warnings, this.warnings);
		} else {
			doc.errors = this.errors;
			doc.warnings = this.warnings;
		}
		this.prelude = [];
		this.errors = [];
		this.warnings = [];
	}
	streamInfo() {
		return {
			comment: parsePrelude(this.prelude).comment,
			directives: this.directives,
			errors: this.errors,
			warnings: this.warnings
		};
	}
	compose(tokens, forceDoc = false, endOffset = -1) {
		this.docs = [];
		for (const token of tokens) this.next(token);
		return this.end(forceDoc, endOffset);
	}
	next(token) {
		logToken(token);
		switch (token.type) {
			case "directive":
				this.directives.add(token.source, (offset, message, warning) => {
					const pos = getErrorPos(token);
					pos[0] += offset;
					this.onError(pos, "BAD_DIRECTIVE", message, warning);
				});
				this.prelude.push(token.source);
				this.atDirectives = true;
				break;
			case "document": {
				const doc = composeDoc(this.options, this.directives, token, this.onError);
				if (this.atDirectives && !doc.directives.docStart) this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
				this.decorate(doc, false);
				if (this.doc) this.docs.push(this.doc);
				this.doc = doc;
				this.atDirectives = false;
				break;
			}
			case "byte-order-mark":
			case "space": break;
			case "comment":
			case "newline":
				this.prelude.push(token.source);
				break;
			case "error": {
				const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
				const error = new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
				if (this.atDirectives || !this.doc) this.errors.push(error);
				else this.doc.errors.push(error);
				break;
			}
			case "doc-end": {
				if (!this.doc) {
					this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", "Unexpected doc-end without preceding document"));
					break;
				}
				this.doc.directives.docEnd = true;
				const end = resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
				this.decorate(this.doc, true);
				if (end.comment) {
					const dc = this.doc.comment;
					this.doc.comment = dc ? `${dc}\n${end.comment}` : end.comment;
				}
				this.doc.range[2] = end.offset;
				break;
			}
			default: this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
		}
	}
	end(forceDoc = false, endOffset = -1) {
		if (this.doc) {
			this.decorate(this.doc, true);
			this.docs.push(this.doc);
			this.doc = null;
		} else if (forceDoc) {
			const doc = new Document(void 0, Object.assign({ _directives: this.directives }, this.options));
			if (this.atDirectives) this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
			doc.range = [
				0,
				endOffset,
				endOffset
			];
			this.decorate(doc, false);
			this.docs.push(doc);
		}
		return this.docs;
	}
};
// src/yaml/scalar-text.ts
const BACKSLASH_ADVICE = "Write the text in single quotes, where a backslash is an ordinary character.";
const UNCLOSED_QUOTE = "This quote is not closed. If the text goes on over several lines, indent them more than its key.";
function simpleText({ type, source }) {
	if (type === "scalar") return /^\w/.test(source) && !source.includes("\n") ? source : void 0;
	return type === "double-quoted-scalar" && /^"[ !#-[\]-~]*"$/.test(source) ? source.slice(1, -1) : void 0;
}
function scalarText(token, faults) {
	const bare = token.type === "block-scalar" ? token : {
		...token,
		end: void 0
	};
	return cst_exports.resolveAsScalar(bare, false, (at, code, message) => {
		if (code === "BAD_DQ_ESCAPE") faults.syntax(at, `${message}. ${BACKSLASH_ADVICE}`);
		else if (token.source.startsWith("```")) faults.syntax(at, "This is a Markdown code fence. Delete the line.");
		else if (code === "BAD_SCALAR_START") faults.syntax(at, `${message}. Put the text in quotes.`);
		else if (message.startsWith("Missing closing")) faults.syntax(token.offset, UNCLOSED_QUOTE);
		else faults.syntax(at, `${message}.`);
	}).value;
}
// src/yaml/compose.ts
const NONE = [];
const NODE_SIZE = 8;
const LONGEST_KEY = 1024;
var Composition = class {
	text;
	dialect;
	fullTag;
	faults;
	unverifiedTokens = 0;
	size = 0;
	aliases = [];
	blockScalars = new Map();
	#anchors = new Map();
	constructor(text, dialect, fullTag, faults) {
		this.text = text;
		this.dialect = dialect;
		this.fullTag = fullTag;
		this.faults = faults;
	}
	document({ start, value, end, offset }) {
		const marked = offsetOf(start, "doc-start") !== void 0;
		if (marked) this.#anchors.clear();
		this.#expectOnly(start, marked ? "doc-start" : void 0);
		this.#expectOnly(end);
		this.#expect(!marked || start.findLast((token) => token.type !== "space")?.type === "newline");
		return this.#node(value, start, offset, false);
	}
	#expect(usual) {
		if (!usual) this.unverifiedTokens += 1;
	}
	#expectOnly(tokens = NONE, indicator) {
		if (!only(tokens, indicator)) this.unverifiedTokens += withoutSpaces(tokens).length || 1;
	}
	#node(token, before, emptyAt, inFlow, isKey = false) {
		let at = token?.offset ?? emptyAt;
		let end = at;
		let anchor;
		let tag;
		for (const property of before) {
			if (!isProperty(property)) continue;
			const { type, source, offset } = property;
			if (type === "tag") tag = this.#tag(source, offset);
			else if (this.#anchors.has(anchor = this.#anchorName(source, offset))) this.faults.syntax(offset, this.dialect.refusals.repeatedAnchor?.(source));
			at = Math.min(at, offset);
			end = offset + source.length;
		}
		if (token?.type === "alias") return this.#alias(token, isKey);
		const { size, unverifiedTokens } = this;
		const node = this.#start(token, at, end, tag, inFlow);
		const anchored = anchor === void 0 ? void 0 : {
			node,
			size: NODE_SIZE
		};
		if (anchored && anchor !== void 0) this.#anchors.set(anchor, anchored);
		this.size += NODE_SIZE + (node.kind === "scalar" ? node.text.length : 0);
		if (token && "items" in token) {
			const filled = node.kind === "scalar" ? collection(token, at, tag) : node;
			if (token.type === "flow-collection") this.#flow(token, filled);
			else if (filled.kind === "list") this.#blockList(token.items, filled);
			else this.#blockMap(token, filled);
			if (filled.kind === "mapping") this.dialect.merge?.(filled, this.faults);
			node.end = filled.end;
			if (this.unverifiedTokens === unverifiedTokens) token.items = [];
		}
		if (anchored) anchored.size = this.size - size;
		return node;
	}
	#start(token, at, end, tag, inFlow) {
		switch (token?.type) {
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar":
			case "block-scalar": return this.#scalar(token, at, tag, inFlow);
			case "block-map":
			case "block-seq":
			case "flow-collection":
				this.#expect(!inFlow || token.type === "flow-collection");
				return tag === `tag:yaml.org,2002:null` ? this.#empty(at, end, tag) : collection(token, at, tag);
			default:
				this.#expect(!token);
				return this.#empty(at, end, tag);
		}
	}
	#empty(at, end, tag) {
		return {
			kind: "scalar",
			at,
			end,
			tag,
			text: "",
			type: this.dialect.typeOf("", true, tag)
		};
	}
	#scalar(token, at, tag, inFlow) {
		const { dialect } = this;
		const text = simpleText(token) ?? (dialect.textOf ?? scalarText)(token, this.faults);
		const plain = token.type === "scalar";
		const end = token.type === "block-scalar" ? this.#blockScalarEnd(token) : endOf(token);
		if (token.type !== "block-scalar") this.#expectOnly(token.end);
		if (plain && inFlow && /^:|.\?/s.test(text)) this.faults.syntax(token.offset, dialect.refusals.flowText?.(text));
		else if (plain && inFlow && text.startsWith("?") && dialect.refusals.questionMark) return lonePair({
			key: text.slice(1),
			keyType: "text",
			at,
			end,
			value: this.#empty(at, end),
			valueAt: at
		});
		return {
			kind: "scalar",
			at,
			end,
			tag,
			text,
			type: dialect.typeOf(text, plain, tag)
		};
	}
	#blockScalarEnd({ source, props }) {
		const [header, last] = [props[0], props.at(-1)];
		const { length } = source.trimEnd();
		const end = length === 0 ? endOf(header) : endOf(last) + length;
		this.blockScalars.set(end, header.source);
		return end;
	}
	#tag(source, at) {
		if (source.includes("#") || /[^ \t\r\n]/.test(this.text.charAt(at + source.length))) this.faults.syntax(at, this.dialect.refusals.tag?.(source));
		return this.fullTag(source);
	}
	#anchorName(source, at) {
		if (!/^.[\w-]+$/.test(source) || /[[{]/.test(this.text.charAt(at + source.length))) this.faults.syntax(at, this.dialect.refusals.anchorName?.(source));
		return source.slice(1);
	}
	#alias(token, isKey) {
		const { source, offset: at } = token;
		this.#expectOnly(token.end);
		const known = this.faults.list.length;
		const name = this.#anchorName(source, at);
		const anchored = this.#anchors.get(name);
		if (anchored) {
			this.size += anchored.size;
			this.aliases.push({
				at,
				end: endOf(token),
				name,
				target: anchored.node,
				isKey
			});
			return anchored.node;
		}
		if (this.faults.list.length === known) {
			const hint = known < 100 ? didYouMean(name, this.#anchors.keys()) : "";
			this.faults.syntax(at, this.dialect.refusals.unknownAlias(source, hint));
		}
		return {
			kind: "scalar",
			at,
			end: endOf(token),
			tag: void 0,
			text: source,
			type: "text"
		};
	}
	#item(token, before, inFlow) {
		const node = this.#node(token, before, token?.offset ?? after(before, "seq-item-ind"), inFlow);
		return token?.type === "alias" ? {
			...node,
			at: token.offset,
			end: endOf(token)
		} : node;
	}
	#blockList(items, list) {
		for (const { start, value } of items) {
			if (!value && only(start)) continue;
			this.#expectOnly(start, "seq-item-ind");
			const item = this.#item(value, start, false);
			list.items.push(item);
			list.indicators.push(offsetOf(start, "seq-item-ind") ?? item.at);
			list.end = item.end;
		}
	}
	#blockMap({ items, indent }, mapping) {
		for (const item of items) {
			const { start, key, sep, value } = item;
			if (!sep && !value && only(start)) continue;
			this.#expectOnly(start);
			this.#expectOnly(sep, "map-value-ind");
			this.#expect(key?.type === "scalar" || key?.type === "double-quoted-scalar");
			this.#expect(key !== null && key !== void 0 && "indent" in key && key.indent === indent);
			this.#expect(value?.type !== "block-map" || offsetOf(sep, "newline") !== void 0);
			const pair = this.#pair(item, false);
			mapping.entries.push(pair);
			mapping.end = pair.end;
		}
	}
	#pair({ start, key, sep = [], value }, inFlow) {
		const { dialect, faults } = this;
		const colon = offsetOf(sep, "map-value-ind");
		const name = this.#node(key, start, colon ?? after(start, "explicit-key-ind"), inFlow, true);
		const at = key?.type === "alias" ? key.offset : name.at;
		const text = name.kind === "scalar" ? name.text : "";
		const usual = key?.type === "scalar" && key.source === text && colon === at + text.length;
		if (!dialect.verify && colon !== void 0 && offsetOf(start, "explicit-key-ind") === void 0) {
			if (at >= colon) faults.syntax(at, "This `:` has no key before it. If it belongs to a value, put that in quotes.");
			else if (colon - at > LONGEST_KEY || !usual && /[\n\u0085\u2028\u2029]/.test(this.text.slice(at, colon))) faults.syntax(colon, "A key and its `:` must stand on one line. Is a `:` or a `,` missing above?");
		}
		if (!dialect.verify && value && colon === void 0) faults.syntax(value.offset, "This value has no `:` before it. Check the lines above.");
		else if (inFlow && value?.type === "scalar" && value.source.startsWith("?")) faults.syntax(value.offset, dialect.refusals.questionMark);
		const node = this.#node(value, sep, (colon ?? at) + 1, inFlow);
		return {
			key: key?.type === "alias" && dialect.aliasKeyIsName ? key.source.slice(1) : text,
			keyType: name.kind === "scalar" ? name.type : "other",
			at,
			end: value?.type === "alias" ? endOf(value) : Math.max(node.end, name.end),
			value: node,
			valueAt: value?.offset ?? node.at
		};
	}
	#flow({ start, items, end }, node) {
		const isList = node.kind === "list";
		this.#expect(end[0]?.source === (isList ? "]" : "}"));
		this.#expectOnly(end.slice(1));
		node.end = endOf(end[0] ?? start);
		for (const [index, written] of items.entries()) {
			const item = this.#withColonAsText(written);
			const separator = index > 0 ? "comma" : void 0;
			const comma = offsetOf(item.start, "comma");
			if (isList && comma !== void 0) node.indicators.push(comma);
			if (!item.sep && !item.value && !item.key && (only(item.start) || only(item.start, "comma"))) {
				this.#expect(only(item.start, separator) && index === items.length - 1);
				continue;
			}
			this.#expectOnly(item.start, separator);
			if (isList && !item.sep && offsetOf(item.start, "explicit-key-ind") === void 0) {
				node.items.push(this.#item(item.value ?? item.key ?? void 0, item.start, true));
				continue;
			}
			this.#expect(!isList);
			this.#expectOnly(item.sep, "map-value-ind");
			if (isList) node.items.push(lonePair(this.#pair(item, true)));
			else node.entries.push(this.#pair(item, true));
		}
	}
	#withColonAsText(item) {
		const { start, key, sep } = item;
		const { tightColon } = this.dialect.refusals;
		const colon = tightColon ? offsetOf(sep, "map-value-ind") : void 0;
		if (colon === void 0 || key?.type !== "scalar" || /[ \t\r\n]/.test(this.text.charAt(colon + 1))) return item;
		this.unverifiedTokens += 1;
		if (!item.value || item.value.type === "scalar" && item.value.source === "") return {
			start,
			key: {
				...key,
				source: this.text.slice(key.offset, colon + 1)
			}
		};
		this.faults.syntax(colon, tightColon);
		return item;
	}
};
function collection(token, at, tag) {
	const flow = token.type === "flow-collection";
	return (flow ? token.start.source === "[" : token.type === "block-seq") ? {
		kind: "list",
		at,
		end: at,
		tag,
		flow,
		items: [],
		indicators: []
	} : {
		kind: "mapping",
		at,
		end: at,
		tag,
		flow,
		entries: []
	};
}
function lonePair(pair) {
	return {
		kind: "mapping",
		at: pair.at,
		end: pair.end,
		tag: void 0,
		flow: true,
		entries: [pair]
	};
}
function isSpace({ type }) {
	return type === "space" || type === "newline" || type === "comment";
}
function withoutSpaces(tokens) {
	return tokens.filter(({ type }, index) => type !== "space" || isProperty(tokens[index - 1]));
}
function isProperty(token) {
	return token?.type === "anchor" || token?.type === "tag";
}
function only(tokens, indicator) {
	let found = 0;
	for (const token of tokens) if (token.type === indicator) found += 1;
	else if (!isSpace(token)) return false;
	return found === (indicator ? 1 : 0);
}
function offsetOf(tokens, type) {
	for (const token of tokens ?? NONE) if (token.type === type) return token.offset;
}
function after(tokens, indicator) {
	return (offsetOf(tokens, indicator) ?? tokens.at(-1)?.offset ?? 0) + 1;
}
function endOf({ offset, source }) {
	return offset + source.length;
}
// src/yaml/faults.ts
const MOST_FAULTS = 2e3;
var PastLimit = class extends Error {};
var Faults = class {
	list = [];
	syntax(at, message) {
		if (message === void 0) return;
		if (this.list.length >= 2e3) {
			const tooMany = `This file has more than ${formatNumber(MOST_FAULTS)} faults. Is it YAML at all?`;
			this.stop({
				code: "limit/findings",
				at,
				message: tooMany
			});
		}
		this.list.push({
			code: "refused/syntax",
			at,
			message
		});
	}
	stop(fault) {
		this.list.unshift(fault);
		throw new PastLimit();
	}
};
const MOST_TOKENS = 9e5;
const MOST_UNVERIFIED_TOKENS = 1e5;
const MIB = 2 ** 20;
const TOO_DEEP = `The file nests more than 200 levels deep. Is a bracket left open?`;
const RULE_FILE_LIMITS = {
	nesting: 200,
	tokens: MOST_TOKENS,
	expansion: (length) => Math.min(2 * MIB + 64 * length, 32 * MIB),
	tooDeep: (at) => ({
		code: "limit/nesting",
		at,
		message: TOO_DEEP
	}),
	tooLong() {
		return {
			code: "limit/file-size",
			at: 0,
			message: `The file holds more than ${formatNumber(MOST_TOKENS)} YAML tokens. Split it.`
		};
	}
};
// src/yaml/tokens.ts
const [TAB, LF, CR, SPACE, HASH, COMMA, DASH] = [
	9,
	10,
	13,
	32,
	35,
	44,
	45
];
const [BANG, AMPERSAND, COLON, QUESTION_MARK] = [
	33,
	38,
	58,
	63
];
const [SCALAR, DOCUMENT, FLOW_END] = [
	cst_exports.SCALAR,
	cst_exports.DOCUMENT,
	cst_exports.FLOW_END
].map((mark) => mark.charCodeAt(0));
const MISREAD = /[^\S \t\r\n\ufeff]|\0/g;
function lexemesOf(text, faults) {
	try {
		if (text.search(MISREAD) < 0) return lex(text);
		let at = 0;
		return lex(text.replace(MISREAD, "�")).map((lexeme, index, all) => isMark(lexeme) && all[index - 1] !== cst_exports.SCALAR ? lexeme : text.slice(at, at += lexeme.length));
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return faults.stop({
			code: "limit/file-size",
			at: 0,
			message: "The file has thousands of `---` in a row, or megabytes in a tag or after a `|`. Delete them."
		});
	}
}
function isMark(lexeme) {
	return lexeme === cst_exports.SCALAR || lexeme === cst_exports.DOCUMENT || lexeme === cst_exports.FLOW_END;
}
function tokensOf(text, { limits, refusals, verify }, faults) {
	const parser = new Parser();
	const { tokens, stack } = parser;
	const hasTabs = text.includes("	");
	let [atScalar, atLineStart, inIndent, afterPlain, afterProperty] = [
		false,
		false,
		true,
		false,
		false
	];
	let [count, seen, documents] = [
		0,
		0,
		0
	];
	for (const lexeme of lexemesOf(text, faults)) {
		const first = atScalar ? 0 : lexeme.charCodeAt(0);
		const isBreak = first === LF || first === CR;
		const isSpace = first === SPACE || first === TAB;
		const inBlockScalar = atScalar && stack[stack.length - 1]?.type === "block-scalar";
		if (hasTabs && !isBreak) {
			const tab = isSpace ? lexeme.indexOf("	") : -1;
			if (!isSpace) afterPlain = atScalar && !inBlockScalar;
			if (tab >= 0 && couldStartKey(text, parser.offset + tab, stack, afterPlain)) faults.syntax(parser.offset + tab, refusals.tab);
		}
		const blank = atLineStart && (isBreak || isSpace && endsLine(text, parser.offset + lexeme.length));
		if (!verify && (first === HASH || blank || isSpace && !inIndent && !hasTabs && !afterProperty)) {
			parser.offset += lexeme.length;
			continue;
		}
		parser.next(lexeme);
		const isIndicator = lexeme.length === 1 && (first === DASH || first === COLON || first === QUESTION_MARK);
		if (!isSpace && !isIndicator && first !== DOCUMENT && first !== FLOW_END) inIndent = isBreak || inBlockScalar;
		afterProperty = first === AMPERSAND || first === BANG;
		atLineStart = isBreak;
		atScalar = first === SCALAR;
		if (stack.length > limits.nesting) faults.stop(limits.tooDeep(parser.offset - 1));
		count += verify ? 1 : isBreak || isSpace || atScalar ? 0 : first === DASH || first === COMMA ? 2 : 1;
		if (count > limits.tokens) faults.stop(limits.tooLong(parser.offset));
		for (; !verify && seen < tokens.length; seen += 1) {
			const type = tokens[seen]?.type;
			if (type === "error" || type === "document" && (documents += 1) === 2 && refusals.secondDocument) return parser.end();
		}
	}
	return parser.end();
}
function endsLine(text, from) {
	let at = from;
	let next = text.charCodeAt(at);
	while (next === SPACE || next === TAB) next = text.charCodeAt(at += 1);
	return next === LF || next === CR || next === HASH;
}
function couldStartKey(text, at, stack, afterPlain) {
	let start = at;
	while (start > 0 && " -?:".includes(text.charAt(start - 1))) start -= 1;
	if (start > 0 && text[start - 1] !== "\n" || /\S\S/.test(text.slice(start, at))) return false;
	if (!afterPlain) return !stack.some((token) => token.type === "flow-collection" && token.end.length === 0);
	const block = stack.findLast((token) => token.type === "block-map" || token.type === "block-seq");
	return at - start <= (block?.indent ?? -1);
}
// src/yaml/read.ts
function readYaml(written, dialect) {
	const faults = new Faults();
	try {
		const lines = written.replace(/\r(?!\n)/g, "\n");
		const text = dialect.prepare?.(lines, faults) ?? lines;
		return faults.list.length > 0 ? broken$1(text, faults.list) : parsed(text, dialect, faults);
	} catch (error) {
		if (error instanceof PastLimit) return broken$1(written, faults.list);
		throw error;
	}
}
function broken$1(text, faults) {
	return {
		text,
		documents: [],
		faults,
		aliases: [],
		blockScalars: new Map()
	};
}
function parsed(text, dialect, faults) {
	const { refusals, limits } = dialect;
	const tokens = tokensOf(text, dialect, faults);
	const refused = dialect.verify?.(tokens);
	if (refused?.length) return broken$1(text, refused);
	const composition = new Composition(text, dialect, readDirectives(tokens, refusals, faults), faults);
	const written = tokens.filter((token) => token.type === "document");
	const [first, second] = written;
	const documents = written.slice(0, refusals.secondDocument ? 1 : void 0).map((one) => composition.document(one));
	if (first && !first.value && first.start.every(isSpace)) faults.syntax(first.offset, refusals.earlyEnd);
	let marker;
	if (second && refusals.secondDocument) {
		marker = second.start.find((token) => token.type === "doc-start");
		if (marker) faults.list.push({
			code: "refused/second-document",
			at: marker.offset,
			message: refusals.secondDocument
		});
		else composition.document(second);
	}
	const { unverifiedTokens, size, aliases, blockScalars } = composition;
	if (!dialect.verify && (unverifiedTokens > 0 || tokens.some((token) => token !== first && !isSpace(token)))) {
		if (unverifiedTokens > 1e5) {
			const message = `The file holds more than ${formatNumber(MOST_UNVERIFIED_TOKENS)} anchors, tags and stray tokens. Split it.`;
			faults.stop({
				code: "limit/file-size",
				at: 0,
				message
			});
		}
		if (!text.includes("	")) tokens.forEach(dropIndentation);
		const error = firstError(tokens, marker?.offset ?? 1e400);
		if (error) return broken$1(text, upTo(explained(error, refusals), faults.list));
	}
	if (size > limits.expansion(text.length)) {
		const message = `The aliases in this file expand to more than ${Math.floor(limits.expansion(text.length) / MIB)} MiB. Nest fewer of them, or split the file.`;
		faults.stop({
			code: "limit/aliases",
			at: 0,
			message
		});
	}
	const ignoredAt = refusals.secondDocument && !marker ? second?.value?.offset : void 0;
	return {
		text,
		documents,
		faults: faults.list,
		aliases,
		blockScalars,
		ignoredAt
	};
}
function readDirectives(tokens, refusals, faults) {
	const declared = new Map();
	for (const token of tokens) {
		if (token.type === "byte-order-mark" && token.offset > 0) faults.syntax(token.offset, refusals.byteOrderMark);
		if (token.type !== "directive") continue;
		const [name, handle = "", prefix = ""] = token.source.split(/\s+/);
		if ((name === "%YAML" ? handle === "1.1" : name === "%TAG" && /^!([\w-]*!)?$/.test(handle)) && !declared.has(handle)) declared.set(handle, prefix);
		else faults.syntax(token.offset, refusals.directive?.(token.source));
	}
	return (tag) => {
		if (tag.startsWith("!<")) return tag.slice(2, -1);
		const handle = tag.slice(0, tag.lastIndexOf("!") + 1);
		return tag === "!" ? tag : (declared.get(handle) ?? (handle === "!!" ? "tag:yaml.org,2002:" : handle)) + tag.slice(handle.length);
	};
}
function dropIndentation(part) {
	for (const [name, member] of Object.entries(part ?? {})) if (name === "key" || name === "value") dropIndentation(member);
	else if (name === "items") member.forEach(dropIndentation);
	else if (part && Array.isArray(member) && name !== "props") Object.assign(part, { [name]: withoutSpaces(member) });
}
function checker(schema) {
	return new Composer({
		schema,
		resolveKnownTags: false,
		merge: false,
		mapKey: (key) => key instanceof Pair
	});
}
function firstError(tokens, end) {
	return checker("failsafe").compose(tokens, true).flatMap((document) => document.errors).filter(({ code, pos }) => code !== "BAD_DQ_ESCAPE" && code !== "KEY_OVER_1024_CHARS" && pos[0] < end).sort((a, b) => a.pos[0] - b.pos[0])[0];
}
const ADVICE = [
	[/^Nested mappings/, "Text that holds `: ` needs quotes. If this is a key, indent it like the keys beside it."],
	[/^Implicit (map )?keys/, "This line is no `key: value`. Check its indentation, and that a space follows the `:`."],
	[/^Flow .* must/, "A bracket is not closed. If it goes on over several lines, indent them more than its key."],
	[/^All .* same column|without - indicator/, "This line is indented differently from the ones beside it."]
];
function explained({ message, pos }, { tabAsIndent }) {
	const advice = (message.startsWith("Tabs") ? tabAsIndent : ADVICE.find(([pattern]) => pattern.test(message))?.[1]) ?? `${message.slice(0, 200)}.`;
	return {
		code: "refused/syntax",
		at: Math.max(0, pos[0]),
		message: `This is not valid YAML. ${advice}`
	};
}
function upTo(error, faults) {
	const earlier = faults.filter((fault) => fault.at <= error.at);
	return earlier.length > 0 ? earlier : [error];
}
// src/seagull/yaml/text.ts
const FORBIDDEN = /[^\t\n\r -~\u0085\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const ODD_BREAKS = /[\u0085\u2028\u2029]/g;
const ESCAPE = /\\(?:\r?\n((?:[ \t]*\r?\n)+)|(\/|u[dD][89a-fA-F]|U0000[dD][89a-fA-F])|.)/gs;
function withEngineLines(text, faults) {
	if (!/[^\t\n\r -~]/.test(text)) return text;
	const forbidden = FORBIDDEN.exec(text);
	if (forbidden) {
		const name = `U+${forbidden[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
		const cure = forbidden[0] === "\0" ? "Is this UTF-16 with no byte-order mark? Save the file as UTF-8." : "Delete it.";
		faults.syntax(forbidden.index, `The engine takes no character ${name} in a file. ${cure}`);
	}
	if (forbidden || text.search(ODD_BREAKS) < 0) return text;
	let [at, count] = [0, 0];
	return lexemesOf(text, faults).map((lexeme, index, all) => {
		if (isMark(lexeme)) return "";
		if (/^[^\s#]/.test(lexeme) && (count += 1) > 9e5) faults.stop(RULE_FILE_LIMITS.tooLong(at));
		const inScalar = all[index - 1] === cst_exports.SCALAR;
		const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
		if (separator >= 0) faults.syntax(at + separator, LINE_SEPARATOR);
		at += lexeme.length;
		return !inScalar && /^["']/.test(lexeme) ? lexeme : lexeme.replace(ODD_BREAKS, "\n");
	}).join("");
}
function engineText(token, faults) {
	if (token.type === "block-scalar") return blockText(token, faults);
	const escaped = token.type === "double-quoted-scalar" ? withEngineEscapes(token, faults) : token.source;
	return scalarText({
		...token,
		source: withEngineBreaks(escaped, token.offset, faults)
	}, faults);
}
function withEngineEscapes({ source, offset }, faults) {
	return source.replace(ESCAPE, (escape, emptyLines, refused, at) => {
		if (refused !== void 0) {
			const cure = refused === "/" ? "Write a plain `/`." : "Write the character itself, or `\\U` and eight digits.";
			const written = refused === "/" ? escape : source.slice(at, at + (refused[0] === "u" ? 6 : 10));
			faults.syntax(offset + at, `The engine does not know the escape ${inBackticks(written)}. ${cure}`);
		}
		if (emptyLines !== void 0) return `${"\\n".repeat(emptyLines.split("\n").length - 1)}\\\n`;
		return escape === "\\'" ? "'" : escape;
	});
}
function withEngineBreaks(source, at, faults) {
	const text = source.replaceAll("", "\n");
	if (!/[\u2028\u2029]/.test(text)) return text;
	const tight = text.replace(/(?<![ \t])[ \t]+(?=[\u2028\u2029])|(?<=[\u2028\u2029])[ \t]+/g, "");
	if (/[\n\\][\u2028\u2029]|[\u2028\u2029](\r?\n|---|\.\.\.)/.test(tight)) faults.syntax(at, LINE_SEPARATOR);
	return tight;
}
const LINE_SEPARATOR = "This text holds an invisible line separator (U+2028 or U+2029), which the engine reads as a line break. Delete it.";
function blockText(token, faults) {
	const { source, props, offset } = token;
	if (!/\d/.test(props[0].source) && /^[ \r\n]*\t/.test(source)) faults.syntax(offset, "The engine takes no tab at the start of a block of text. Indent with spaces.");
	const text = scalarText(token, faults);
	const lastLine = source.slice(source.lastIndexOf("\n") + 1);
	return (lastLine.trim() !== "" || lastLine !== "" && text.endsWith(" \n")) && text.endsWith("\n") ? text.slice(0, -1) : text;
}
// src/seagull/yaml/dialect.ts
const QUOTE_IT = " If it is meant as text, put it in quotes.";
const GO_YAML = {
	typeOf: (text, plain, tag) => tag && tag !== "!" ? taggedType(tag, text) : plain ? plainType(text) : "text",
	textOf: engineText,
	prepare: withEngineLines,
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
function valueOf$1(node, key) {
	const value = entryOf(node, key)?.value;
	return value && !isNull(value) ? value : void 0;
}
function isRule(node) {
	return [
		"revision",
		"class",
		"match",
		"sequence"
	].filter((key) => valueOf$1(node, key)).length >= 2;
}
function foreignMessage(root) {
	if (valueOf$1(root, "schema_version") && valueOf$1(root, "rules")) return void 0;
	if (isRule(root.kind === "list" ? root.items[0] : root)) return `This looks like a rule with no file around it. ${WRAP_IT}`;
	if (isNull(root)) return `This file holds an empty document. Delete what is in it, or write rules. ${WRAP_IT}`;
	const kind = root.kind === "mapping" ? mappingKind(root) : otherKind(root);
	return kind && `This looks like ${kind}, not a rule file. ${MOVE_IT}`;
}
function otherKind(root) {
	if (root.kind !== "list") return "plain text";
	if (root.items.some((item) => valueOf$1(item, "condition"))) return "a Falco rule file";
	return root.items.some((item) => valueOf$1(item, "hosts")) ? "an Ansible playbook" : "a YAML list";
}
function mappingKind(root) {
	const rules = valueOf$1(root, "rules");
	const items = rules?.kind === "list" ? rules.items : [];
	if (isRule(rules) || items.some(isRule)) return void 0;
	const keys = root.entries.map((entry) => entry.key);
	const known = SIGNATURES.find(([, needed]) => needed.every((key) => keys.includes(key)));
	if (known) return known[0];
	if (items.some((item) => valueOf$1(item, "languages"))) return "a Semgrep rule file";
	const ours = keys.filter((key) => nearest(key, ["schema_version", "rules"])).length;
	const listsRules = !rules || rules.kind === "list" && items.length === 0;
	return ours > 0 && ours * 2 >= keys.length && listsRules ? void 0 : "some other YAML file";
}
// src/seagull/read/reader.ts
var Reader = class {
	file;
	options;
	findings = [];
	refusals = 0;
	rule;
	ruleClass;
	guesser;
	spent = {
		events: 0,
		steps: 0,
		checks: 0
	};
	#reported = new Set();
	constructor(file, options) {
		this.file = file;
		this.options = options;
	}
	get exhausted() {
		return this.findings.length > MOST_FAULTS;
	}
	refuse(code, at, part, message) {
		this.refusals += 1;
		const key = `${at} ${this.rule} ${message}`;
		if (this.exhausted || this.#reported.has(key)) return void 0;
		this.#reported.add(key);
		this.findings.push({
			level: "error",
			code,
			message: visible(message),
			...this.file.place(at),
			rule: this.rule || void 0,
			part: part || void 0,
			excerpt: this.file.excerpt(at)
		});
		if (this.exhausted) {
			const more = `This file has more than ${formatNumber(MOST_FAULTS)} faults. Mend these to see the rest.`;
			this.findings.push({
				level: "error",
				code: "limit/findings",
				message: more,
				file: this.file.file,
				line: 1
			});
		}
	}
	wrongShape(node, part, wanted, subject = lastName(part)) {
		const message = `${subject} must be ${wanted}, not ${describe(node)}.${adviceFor(node, wanted)}`;
		return this.refuse("refused/wrong-type", node.at, part, message);
	}
};
function lastName(part) {
	return inBackticks(part.slice(part.lastIndexOf(".") + 1));
}
function describe(node) {
	if (node.kind !== "scalar") return `a ${node.kind}`;
	const written = inBackticks(node.text);
	return {
		null: "empty",
		boolean: `the truth value ${written}`,
		integer: `the number ${written}`,
		float: `the number ${written}`,
		text: `the text ${quoted(node.text, 60)}`,
		timestamp: `the date ${written}`,
		merge: "the merge key `<<`",
		other: "a value with this tag"
	}[node.type];
}
function adviceFor(node, wanted) {
	if (node.kind === "mapping" && wanted === "a list") return " Start each item with `- `.";
	if (node.kind === "mapping" && wanted.includes("text")) return " Put text that holds `: ` or `?` in quotes.";
	if (node.kind !== "scalar" || node.text === "" || node.type === "other") return "";
	if (wanted === "a list") return ` Write ${inBackticks(`[${node.text}]`)}.`;
	if (wanted.includes("text")) return ` Write ${quoted(node.text, 60)}, in quotes.`;
	return wanted.includes("number") && node.type === "text" && /^\d+$/.test(node.text) ? " Drop the quotes." : "";
}
// src/seagull/read/contradictions.ts
function findContradictions(term) {
	const found = [];
	const reported = new Set();
	visit$2(term, (group) => {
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
const MOST_VALUES = 4096;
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
		const operator = operatorOf(reader, entry, field, part);
		if (operator && first !== void 0) {
			const message = `A condition takes one operator, and this has ${inBackticks(first)} too. Write two conditions under \`all\`.`;
			reader.refuse("refused/operator", entry.at, part, message);
		}
		first ??= entry.key;
		const operands = operator && operandsOf(reader, operator, entry.value, part);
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
function operatorOf(reader, { key, at }, field, part) {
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
function operandsOf(reader, operator, node, part) {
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
		const message = `\`one_of\` has ${formatNumber(length)} values, and the engine allows ${formatNumber(MOST_VALUES)}. Split it under \`any\`.`;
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
const text = (value) => nested(byteLength(value));
const integer = (value) => Number(value) === 0 ? 0 : 1 + varint(Number(value));
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
function width({ kind, path, live }) {
	if (kind === "text") return live?.longest ?? 0;
	if (kind === "number") return 24;
	return path === "event_class" ? 14 : 11;
}
function windowSize({ within, groupBy }) {
	const groups = groupBy.map((field) => nested(text(field.path) + nested(width(field))));
	return nested(integer(within / SECOND) + integer(within % SECOND)) + sum(groups);
}
function evidenceSize({ stages }) {
	const sizes = new Map();
	for (const stage of stages) visit$2(stage.term, (term, negated) => {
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
	for (const { term } of stages) visit$2(term, ({ kind }) => conditions += kind === "predicate" ? 1 : 0);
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
	const written = entryOf(node, "id")?.value;
	const item = {
		id: written && isText(written) ? written.text : "",
		at: written?.at ?? node.at
	};
	const before = reader.refusals;
	reader.rule = item.id;
	const keys = Keys.of(reader, node, "", KEYS, "A rule");
	if (!keys) return item;
	const { contract, classes } = reader.options;
	const { id, revision, severity, status, texts } = readMetadata(reader, keys);
	const ruleClass = keys.text("class", among([...contract.classes.keys()]));
	reader.ruleClass = ruleClass;
	const { kind, stages, window } = readLogic(reader, keys);
	const cases = readCases(reader, keys);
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
	const reader = new Reader(source, options);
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
function withCases(file, cases) {
	const yaml = yamlOf(file);
	const rules = entryOf(yaml.documents[0], "rules");
	const appender = new ListAppender(file.source.text, yaml, rules);
	const insertions = [];
	const refused = new Map();
	for (const [rule, added] of cases) {
		const node = itemsOf(rules?.value)[rule.index];
		const insertion = node?.kind === "mapping" && !node.flow ? appender.append(node, "tests", (indentation) => added.map((test) => caseLines(test, indentation))) : `the rule ${IN_FLOW_STYLE}`;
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
		lint: (rule) => deadConditions(rule).concat(activationFaults(rule, contract, engine), unrealCaseValues(rule, contract)),
		lintRuleset: (ruleset) => contract.builtIn ? sizeWarnings(ruleset) : [],
		compare: (old, rule) => {
			const what = differences(old, rule);
			return {
				what,
				findings: revisionFaults(old, rule, what)
			};
		},
		caseFields: (rule) => classes.get(rule.class)?.caseFields ?? new Map(),
		withCases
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
			"untested": {
				"description": "What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.",
				"enum": [
					"report",
					"fail-changed",
					"fail"
				],
				"default": "report"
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
			if (data.untested === void 0) data.untested = "report";
			if (data.timelines === void 0) data.timelines = false;
			if (data.mutation === void 0) data.mutation = "changed";
			if (data.engine === void 0) data.engine = {};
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
			if (data.contract !== void 0) {
				let data4 = data.contract;
				if (typeof data4 === "string") {
					if (!pattern4.test(data4)) {
						const err7 = {
							instancePath: instancePath + "/contract",
							schemaPath: "#/$defs/path/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema32,
							data: data4
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/contract",
						schemaPath: "#/$defs/path/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data4
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			let data5 = data.contract_message;
			if (typeof data5 === "string") {
				if (!pattern4.test(data5)) {
					const err9 = {
						instancePath: instancePath + "/contract_message",
						schemaPath: "#/properties/contract_message/pattern",
						keyword: "pattern",
						params: { pattern: "\\S" },
						schema: "\\S",
						parentSchema: schema31.properties.contract_message,
						data: data5
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			} else {
				const err10 = {
					instancePath: instancePath + "/contract_message",
					schemaPath: "#/properties/contract_message/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema31.properties.contract_message.type,
					parentSchema: schema31.properties.contract_message,
					data: data5
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
			let data6 = data.untested;
			if (!(data6 === "report" || data6 === "fail-changed" || data6 === "fail")) {
				const err11 = {
					instancePath: instancePath + "/untested",
					schemaPath: "#/properties/untested/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.untested.enum },
					schema: schema31.properties.untested.enum,
					parentSchema: schema31.properties.untested,
					data: data6
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
			let data7 = data.timelines;
			if (typeof data7 !== "boolean") {
				const err12 = {
					instancePath: instancePath + "/timelines",
					schemaPath: "#/properties/timelines/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema31.properties.timelines.type,
					parentSchema: schema31.properties.timelines,
					data: data7
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
			let data8 = data.mutation;
			if (!(data8 === "off" || data8 === "changed" || data8 === "all")) {
				const err13 = {
					instancePath: instancePath + "/mutation",
					schemaPath: "#/properties/mutation/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.mutation.enum },
					schema: schema31.properties.mutation.enum,
					parentSchema: schema31.properties.mutation,
					data: data8
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
			let data9 = data.engine;
			if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
				if (data9.window === void 0) data9.window = "1h";
				if (data9.observations === void 0) data9.observations = 128;
				if (data9.sole_reader === void 0) data9.sole_reader = false;
				for (const key1 in data9) if (!(key1 === "window" || key1 === "observations" || key1 === "sole_reader")) {
					const err14 = {
						instancePath: instancePath + "/engine",
						schemaPath: "#/properties/engine/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						schema: false,
						parentSchema: schema31.properties.engine,
						data: data9
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				let data10 = data9.window;
				if (typeof data10 === "string") {
					if (!pattern4.test(data10)) {
						const err15 = {
							instancePath: instancePath + "/engine/window",
							schemaPath: "#/properties/engine/properties/window/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema31.properties.engine.properties.window,
							data: data10
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/engine/window",
						schemaPath: "#/properties/engine/properties/window/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.engine.properties.window.type,
						parentSchema: schema31.properties.engine.properties.window,
						data: data10
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				let data11 = data9.observations;
				if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
					const err17 = {
						instancePath: instancePath + "/engine/observations",
						schemaPath: "#/properties/engine/properties/observations/type",
						keyword: "type",
						params: { type: "integer" },
						schema: schema31.properties.engine.properties.observations.type,
						parentSchema: schema31.properties.engine.properties.observations,
						data: data11
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (typeof data11 == "number" && isFinite(data11)) {
					if (data11 > 4096 || isNaN(data11)) {
						const err18 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 4096
							},
							schema: 4096,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data11
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (data11 < 2 || isNaN(data11)) {
						const err19 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 2
							},
							schema: 2,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data11
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				let data12 = data9.sole_reader;
				if (typeof data12 !== "boolean") {
					const err20 = {
						instancePath: instancePath + "/engine/sole_reader",
						schemaPath: "#/properties/engine/properties/sole_reader/type",
						keyword: "type",
						params: { type: "boolean" },
						schema: schema31.properties.engine.properties.sole_reader.type,
						parentSchema: schema31.properties.engine.properties.sole_reader,
						data: data12
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			} else {
				const err21 = {
					instancePath: instancePath + "/engine",
					schemaPath: "#/properties/engine/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.engine.type,
					parentSchema: schema31.properties.engine,
					data: data9
				};
				if (vErrors === null) vErrors = [err21];
				else vErrors.push(err21);
				errors++;
			}
			let data13 = data.evidence;
			if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
				if (data13.paths === void 0) data13.paths = [];
				if (data13.schemas === void 0) data13.schemas = {};
				for (const key2 in data13) if (!(key2 === "paths" || key2 === "namespaces" || key2 === "schemas")) {
					const err22 = {
						instancePath: instancePath + "/evidence",
						schemaPath: "#/properties/evidence/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						schema: false,
						parentSchema: schema31.properties.evidence,
						data: data13
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
				let data14 = data13.paths;
				if (Array.isArray(data14)) {
					const len2 = data14.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data15 = data14[i2];
						if (typeof data15 === "string") {
							if (!pattern4.test(data15)) {
								const err23 = {
									instancePath: instancePath + "/evidence/paths/" + i2,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data15
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						} else {
							const err24 = {
								instancePath: instancePath + "/evidence/paths/" + i2,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data15
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/evidence/paths",
						schemaPath: "#/properties/evidence/properties/paths/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.paths.type,
						parentSchema: schema31.properties.evidence.properties.paths,
						data: data14
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
				if (data13.namespaces !== void 0) {
					let data16 = data13.namespaces;
					if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
						if (Object.keys(data16).length < 1) {
							const err26 = {
								instancePath: instancePath + "/evidence/namespaces",
								schemaPath: "#/properties/evidence/properties/namespaces/minProperties",
								keyword: "minProperties",
								params: { limit: 1 },
								schema: 1,
								parentSchema: schema31.properties.evidence.properties.namespaces,
								data: data16
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
						for (const key3 in data16) {
							let data17 = data16[key3];
							if (errors > 4e3) throw vErrors;
							if (typeof data17 === "string") {
								if (!pattern4.test(data17)) {
									const err27 = {
										instancePath: instancePath + "/evidence/namespaces/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/pattern",
										keyword: "pattern",
										params: { pattern: "\\S" },
										schema: "\\S",
										parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
										data: data17
									};
									if (vErrors === null) vErrors = [err27];
									else vErrors.push(err27);
									errors++;
								}
							} else {
								const err28 = {
									instancePath: instancePath + "/evidence/namespaces/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema31.properties.evidence.properties.namespaces.additionalProperties.type,
									parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
									data: data17
								};
								if (vErrors === null) vErrors = [err28];
								else vErrors.push(err28);
								errors++;
							}
						}
					} else {
						const err29 = {
							instancePath: instancePath + "/evidence/namespaces",
							schemaPath: "#/properties/evidence/properties/namespaces/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema31.properties.evidence.properties.namespaces.type,
							parentSchema: schema31.properties.evidence.properties.namespaces,
							data: data16
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
				}
				let data18 = data13.schemas;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) for (const key4 in data18) {
					let data19 = data18[key4];
					if (typeof data19 === "string") {
						if (!pattern4.test(data19)) {
							const err30 = {
								instancePath: instancePath + "/evidence/schemas/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data19
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					} else {
						const err31 = {
							instancePath: instancePath + "/evidence/schemas/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data19
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
				else {
					const err32 = {
						instancePath: instancePath + "/evidence/schemas",
						schemaPath: "#/properties/evidence/properties/schemas/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.schemas.type,
						parentSchema: schema31.properties.evidence.properties.schemas,
						data: data18
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			} else {
				const err33 = {
					instancePath: instancePath + "/evidence",
					schemaPath: "#/properties/evidence/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.evidence.type,
					parentSchema: schema31.properties.evidence,
					data: data13
				};
				if (vErrors === null) vErrors = [err33];
				else vErrors.push(err33);
				errors++;
			}
		} else {
			const err34 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err34];
			else vErrors.push(err34);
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
		"untested": {
			"description": "What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.",
			"enum": [
				"report",
				"fail-changed",
				"fail"
			],
			"default": "report"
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
// src/json-schema/pointer.ts
var import_settings = __toESM(require_settings(), 1);
function pointerTo(parent, step) {
	return `${parent}/${String(step).split("~").join("~0").split("/").join("~1")}`;
}
function stepsOf(pointer) {
	return pointer.split("/").slice(1).map((step) => step.split("~1").join("/").split("~0").join("~"));
}
function isWithin(pointer, parent) {
	return pointer === parent || pointer.startsWith(`${parent}/`);
}
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
// src/json-schema/branches.ts
const WRONG_KIND = new Set([
	"type",
	"const",
	"enum",
	"false schema"
]);
function withoutBranches(errors, branchErrors) {
	const branching = errors.filter(({ keyword }) => [
		"anyOf",
		"oneOf",
		"if"
	].includes(keyword));
	const unsettled = new Set(branching.map((error) => error.instancePath));
	const faults = [];
	const left = [...errors];
	for (let error = left.pop(); error; error = left.pop()) {
		const { keyword, instancePath } = error;
		if (keyword === "if" || keyword.startsWith("unevaluated") && unsettled.has(instancePath)) continue;
		const tried = triedFor(error, branchErrors);
		for (let count = tried.flat().length; count > 0; count -= 1) if (isWithin(left.at(-1)?.instancePath ?? "", instancePath)) left.pop();
		const branches = (keyword === "anyOf" || keyword === "oneOf") && tried.every((branch) => branch.length > 0) ? tried.map((branch) => withoutBranches(rebased(branch, instancePath), branchErrors)) : [];
		faults.push(likeliest(branches, instancePath) ?? [[error]]);
	}
	return faults.reverse().flat();
}
function triedFor(error, branchErrors) {
	const { keyword, schema, data, params } = error;
	if (keyword === "propertyNames") return [branchErrors(schema, params.propertyName)];
	if (keyword === "anyOf" || keyword === "oneOf") {
		const last = params.passingSchemas?.[1] ?? 1e400;
		return schema.slice(0, last + 1).map((branch) => branchErrors(branch, data));
	}
	if (keyword !== "contains") return [];
	let matches = 0;
	return data.map((item) => branchErrors(schema, item)).filter((errors) => (errors.length === 0 ? matches += 1 : matches) <= (params.maxContains ?? 1e400));
}
function rebased(errors, pointer) {
	return errors.map((error) => ({
		...error,
		instancePath: pointer + error.instancePath
	}));
}
function likeliest(branches, pointer) {
	const depth = stepsOf(pointer).length;
	const wrongKind = ([error]) => error.instancePath === pointer && WRONG_KIND.has(error.keyword);
	const wrongTag = ([error]) => ["const", "enum"].includes(error.keyword) && stepsOf(error.instancePath).length === depth + 1;
	const ofKind = branches.filter((branch) => !branch.some(wrongKind));
	if (ofKind.length === 0) return merged(branches.map((branch) => branch.find(wrongKind)));
	const tags = ofKind.map((branch) => branch.find(wrongTag));
	const tagged = ofKind.filter((_, index) => !tags[index]);
	const noTagFits = ofKind.length > 1 ? merged(tags) : void 0;
	if (noTagFits) return noTagFits;
	const ranked = (tagged.length > 0 ? tagged : ofKind).toSorted((a, b) => a.length - b.length);
	return merged(ranked.filter((branch) => branch.length === 1).map(([fault]) => fault)) ?? ranked[0];
}
function merged(faults) {
	const [first, ...others] = faults.flatMap((fault) => fault ?? []);
	if (!first || faults.includes(void 0)) return void 0;
	const alike = (error) => error.instancePath === first.instancePath && error.keyword === "required" === (first.keyword === "required");
	return others.every(alike) ? [[first, ...others]] : void 0;
}
// src/json-schema/message-style.ts
const WITHHELD = "(withheld: it may be a secret)";
const MOST_CHOICES = 16;
const LOOKS_UNQUOTED = /^(-?[\d.]+|true|false|null)$/;
function nameOf(style, name) {
	if (name === "") return "\"\"";
	return style.hides?.(name, "") ? WITHHELD : inBackticks(name);
}
function placeOf(style, pointer) {
	if (pointer === "") return style.root;
	return inBackticks(stepsOf(pointer).map((step) => {
		if (style.hides?.(step, "")) return "[…]";
		if (/^\d+$/.test(step)) return `[${step}]`;
		return /^[\p{L}\d_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
	}).join("").replace(/^\./, ""));
}
function valueOf(style, value, pointer) {
	if (Array.isArray(value)) return "a list";
	if (isObject(value)) return style.object;
	if (typeof value !== "string" && typeof value !== "number") return String(value);
	if (value === "") return "an empty string";
	if (style.hides?.(String(value), pointer)) return `this ${typeof value} ${WITHHELD}`;
	if (typeof value === "number") return `the number ${value}`;
	return LOOKS_UNQUOTED.test(value) ? `the string ${quoted(value)}` : quoted(value);
}
function allowedOf(style, value) {
	if (typeof value !== "string") return nameOf(style, JSON.stringify(value));
	return LOOKS_UNQUOTED.test(value) ? `the string ${quoted(value)}` : nameOf(style, value);
}
function choiceOf(choices, joint = "or") {
	const distinct = [...new Set(choices)];
	const left = distinct.length - MOST_CHOICES;
	return listed(left > 1 ? [...distinct.slice(0, MOST_CHOICES), `${left} others`] : distinct, joint);
}
function suggestion(style, written, choices) {
	const names = choices.filter((choice) => typeof choice === "string");
	const name = typeof written === "string" ? nearest(written, names) : void 0;
	return name === void 0 ? "" : ` Did you mean ${nameOf(style, name)}?`;
}
// src/json-schema/expected.ts
const TYPES = {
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
	].includes(keyword) && ("enum" in schema || "const" in schema)) return namedValues(error).map((value) => allowedOf(style, value));
	switch (keyword) {
		case "type": return [params.type].flat().map((type) => TYPES[type] ?? style.object);
		case "pattern": return [`a string that matches ${inBackticks(params.pattern)}`];
		case "format": return [FORMATS[params.format] ?? `a value in the format ${inBackticks(params.format)}`];
		case "minLength":
		case "maxLength": return [`a string of ${keyword === "minLength" ? "at least" : "at most"} ${counted(params.limit, "character")}`];
		case "multipleOf": return [`a multiple of ${schema.multipleOf}`];
	}
	if (!("comparison" in params)) return [];
	const noun = schema.type === "integer" ? "a whole number" : "a number";
	if (keyword.startsWith("format")) return [`a value ${BOUNDS[params.comparison]} ${inBackticks(String(params.limit))}`];
	if ("minimum" in schema && "maximum" in schema) return [`${noun} from ${schema.minimum} to ${schema.maximum}`];
	return [`${noun} ${BOUNDS[params.comparison]} ${params.limit}`];
}
// src/json-schema/wording.ts
const MOST_COMPARED = 200;
function worded(style, errors) {
	const [error] = errors;
	const { instancePath: pointer, params, data } = error;
	const place = placeOf(style, pointer);
	const unknown = params.additionalProperty ?? params.unevaluatedProperty;
	if (unknown !== void 0) return unknownKey(style, error, unknown);
	if (error.keyword === "propertyNames") {
		const message = `${place} takes no key named ${nameOf(style, params.propertyName)}.${keyRule(error.schema)}`;
		return {
			kind: "unknown-key",
			pointer: pointerTo(pointer, params.propertyName),
			message
		};
	}
	if ("missingProperty" in params) {
		const names = choiceOf(errors.map((each) => nameOf(style, each.params.missingProperty ?? params.missingProperty)));
		const why = "property" in params ? `, which ${nameOf(style, params.property)} needs beside it` : "";
		return {
			kind: "missing-key",
			pointer,
			lacks: pointerTo(pointer, params.missingProperty),
			message: `${place} lacks the key ${names}${why}.${misspellingHint(style, error)}`
		};
	}
	const wanted = errors.flatMap((each) => expected(style, each));
	const named = errors.flatMap(namedValues);
	const hint = wanted.length === 1 && !error.parentSchema?.examples ? "" : suggestion(style, data, named);
	return {
		kind: "wrong-value",
		pointer,
		message: `${place} ${wanted.length > 0 ? `takes ${choiceOf(wanted)}, not ${valueOf(style, data, pointer)}` : broken(style, error)}.${hint}`
	};
}
function misspellingHint(style, { params, parentSchema, data }) {
	const known = keysOf(parentSchema);
	if (parentSchema?.additionalProperties === false || !known.includes(params.missingProperty)) return "";
	const others = Object.keys(data).slice(0, MOST_COMPARED).filter((key) => !known.includes(key));
	const slip = nearest(params.missingProperty, others);
	return slip === void 0 ? "" : ` Is ${nameOf(style, slip)} a slip for it?`;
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
	const meant = nearest(key, [...new Set([...known, ...required])].filter((name) => !Object.hasOwn(data, name))) ?? nearest(key, known);
	const patterns = Object.keys(parentSchema?.patternProperties ?? {}).map((each) => `keys that match ${inBackticks(each)}`);
	const takes = [...known.map((name) => nameOf(style, name)), ...patterns];
	const rule = takes.length > 0 && parentSchema?.additionalProperties === false ? ` It takes ${choiceOf(takes, "and")}.` : "";
	const hint = meant === void 0 ? "" : ` Did you mean ${nameOf(style, meant)}?`;
	return {
		kind: "unknown-key",
		pointer: pointerTo(instancePath, key),
		message: `${placeOf(style, instancePath)} has an unknown key ${nameOf(style, key)}.${hint}${rule}`,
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
		case "unevaluatedItems": return `${bound} ${counted(params.limit, "item")}, but has ${formatNumber(data.length)}`;
		case "minProperties":
		case "maxProperties": return `${bound} ${counted(params.limit, "key")}, but has ${formatNumber(Object.keys(data).length)}`;
		case "uniqueItems": {
			const [first, second] = [Math.min(params.i, params.j), Math.max(params.i, params.j)];
			return `lists ${valueOf(style, data[first], instancePath)} twice, at [${first}] and [${second}]`;
		}
		case "contains": {
			const most = params.maxContains === void 0 ? "" : ` and at most ${params.maxContains}`;
			return `needs at least ${params.minContains}${most} of the items that its schema describes under \`contains\``;
		}
		case "oneOf":
		case "anyOf": return params.passingSchemas ? "fits more than one of the forms that its schema allows, and must fit exactly one" : "fits none of the forms that its schema allows";
		case "not": {
			const keys = isObject(schema) && Object.keys(schema).length === 1 ? schema.required : void 0;
			if (!Array.isArray(keys)) return `is ${valueOf(style, data, instancePath)}, which its schema rules out under \`not\``;
			return `must not have ${choiceOf(keys.map((key) => nameOf(style, key)), "and")}${keys.length > 1 ? " together" : ""}`;
		}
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
function shapeFaults(style, errors, branchErrors = () => []) {
	const bySubject = new Map();
	for (const alternatives of withoutBranches(errors, branchErrors)) {
		const fault = worded(style, alternatives);
		const subject = fault.kind + (fault.kind === "missing-key" ? fault.lacks : fault.pointer);
		if (!bySubject.has(subject) && bySubject.set(subject, fault).size >= MOST_WORDED) break;
	}
	const faults = [...bySubject.values()];
	const misspelt = new Set(faults.filter(({ kind }) => kind === "unknown-key").map(({ lacks }) => lacks));
	return faults.filter(({ kind, lacks }) => kind !== "missing-key" || !misspelt.has(lacks));
}
// src/settings/file.ts
const VOICE = {
	root: "The file",
	object: "a mapping",
	titled: true
};
const SHORTEST_WINDOW = MINUTE;
const LONGEST_WINDOW = 24n * HOUR;
function settingsFaults(written) {
	const { errors } = errorsOf(import_settings.default, structuredClone(written));
	return [...shapeFaults(VOICE, errors).map((fault) => advised(fault, errors)), ...windowFaults(written)];
}
function windowFaults(written) {
	const window = isObject(written) && isObject(written.engine) ? written.engine.window : void 0;
	if (typeof window !== "string" || window.trim() === "") return [];
	const span = parseDuration(window) ?? 0n;
	if (span >= SHORTEST_WINDOW && span <= LONGEST_WINDOW) return [];
	return [{
		kind: "wrong-value",
		pointer: "/engine/window",
		message: `\`engine.window\` takes ${settings_schema_default.properties.engine.properties.window.title}, not ${valueOf(VOICE, window, "")}.`
	}];
}
function advised(fault, errors) {
	const key = stepsOf(fault.pointer).at(-1) ?? "";
	const { data, params } = errors.find(({ instancePath }) => instancePath === fault.pointer) ?? {};
	const [home] = [["", settings_schema_default], ...Object.entries(settings_schema_default.properties)].find(([, { properties = {} }]) => Object.hasOwn(properties, key)) ?? [];
	let advice = "";
	if (fault.kind === "unknown-key" && home !== void 0) advice = ` ${inBackticks(key)} belongs ${home === "" ? "at the top level" : `under ${inBackticks(home)}`}.`;
	else if (fault.pointer === "/evidence" && (typeof data === "string" || Array.isArray(data))) advice = ` Write ${inBackticks(`evidence: { paths: ${JSON.stringify([data].flat())} }`)}.`;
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
// src/library/setup.ts
const SETTINGS = [
	"contract_message",
	"timelines",
	"untested",
	"engine"
];
function policyOf({ contract: protos, ...given }) {
	const unknown = Object.keys(given).find((key) => !SETTINGS.includes(key));
	if (unknown !== void 0) {
		const options = listed(["contract", ...SETTINGS].map(inBackticks));
		throw new TypeError(`There is no option ${inBackticks(unknown)}. There are ${options}.`);
	}
	const faults = settingsFaults(given).map(({ message }) => message);
	if (faults.length > 0) throw new TypeError(faults.join("\n"));
	const settings = withDefaults(given);
	const contract = protos === void 0 ? BUILT_IN_CONTRACT : contractIn(protos, settings.contract_message);
	if (Array.isArray(contract)) return contract;
	const mustHaveCases = () => settings.untested !== "report";
	return {
		language: seagull(contract, settings),
		cache: new RuleCache(),
		contract,
		mustHaveCases
	};
}
function contractIn(protos, root) {
	const texts = new Map(Object.entries(typeof protos === "string" ? { "contract.proto": protos } : protos));
	const [[path, text] = ["contract.proto", ""]] = texts;
	return readContract({
		path,
		text
	}, root, (other) => {
		const found = texts.get(other);
		return found === void 0 ? void 0 : {
			path: other,
			text: found
		};
	});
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
	const open = (path) => Object.hasOwn(files, path) ? SourceText.of(path, files[path] ?? "") : {
		level: "error",
		code: "setup/missing-path",
		message: `${inBackticks(path)} does not exist.`
	};
	return loadRuleset({
		texts,
		findings,
		open
	}, language, cache);
}
// src/library/index.ts
const loadedRules = new WeakMap();
function check(files, options = {}) {
	const policy = policyOf(options);
	if (Array.isArray(policy)) return reportOf(policy, { rules: NOTHING_LOADED });
	const { findings, report } = assess(rulesetIn(files, policy), policy);
	return publicReport(reportOf(findings, { rules: report }));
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
	const checked = eventCheckFor(policy.contract);
	return {
		ruleset,
		rules: rules.map((compiled) => {
			const { id, revision, texts, kind, severity, status, file, at } = compiled;
			const named = {
				id,
				revision: Number(revision),
				name: texts.name,
				class: compiled.class
			};
			const rule = Object.freeze({
				...named,
				kind,
				severity,
				status,
				file: file.file,
				line: file.line(at.id)
			});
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
