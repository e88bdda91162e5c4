"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_index = require("./index.js");
const require_read = require("./read.js");
const require_queue = require("./queue.js");
const require_duration = require("./duration.js");
let node_crypto = require("node:crypto");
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
		if (require_queue.isGroup(term)) this.#within(term, answer, depth + 1);
		else if (term.kind === "not" && term.term.kind === "named") this.#within(term.term.term, !answer, depth + 1);
		else if (term.kind !== "predicate") this.#within(term.term, answer !== (term.kind === "not"), depth + 1);
	}
	#within(term, answer, depth) {
		if (!require_queue.isGroup(term)) return this.#add(term, answer, depth);
		const deciding = term.terms.filter((inner) => require_queue.answerOf(inner, this.event) === answer);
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
		if (require_queue.isGroup(term)) return term.terms.filter((inner) => require_queue.answerOf(inner, this.event)).length / term.terms.length;
		const held = term.field.read(this.event);
		if (held === void 0) return 0;
		const wanted = [...String(term.values[0] ?? "").slice(0, 80)];
		const text = String(held);
		const start = require_queue.examplesOf(term).end === void 0 ? 0 : text.length - wanted.length;
		return (wanted.filter((character, index) => text[start + index] === character).length + 1) / (wanted.length + 2);
	}
};
// src/text/lookalikes.ts
const UNSEEN = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;
const SPACE = /\p{Z}/u;
const DASH = /[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/;
const FULL_WIDTH = /[\uff01-\uff5e]/;
const FOREIGN = "аеорсухіјѕԁһԛԝАВЕКМНОРСТХІЈЅονιΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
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
	const plain = FULL_WIDTH.test(character) ? character.normalize("NFKC") : LATIN[FOREIGN.indexOf(character)];
	return plain === void 0 ? void 0 : {
		kind: "letter",
		plain
	};
}
function asRead(text) {
	return text.normalize().replace(/[^ -~]/gu, (character) => lookalikeOf(character)?.plain ?? character);
}
function characterName(character) {
	return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")} (${NAMES[character] ?? description(character)})`;
}
function description(character) {
	const like = lookalikeOf(character);
	if (!like) return /\p{M}/u.test(character) ? "combining mark" : character;
	if (like.kind !== "letter") return KINDS[like.kind];
	return `${FULL_WIDTH.test(character) ? "full-width" : /\p{sc=Greek}/u.test(character) ? "Greek" : "Cyrillic"} ${like.plain}`;
}
// src/rules/cases/unseen.ts
const BEYOND_PLAIN = /[^ -~]/;
const MOST_NAMED = 4;
const MOST_TRIED = 50;
function unseenDifference({ term, answer, held }, event) {
	if (term.kind !== "predicate" || answer) return void 0;
	if (held === void 0) {
		const { path } = term.field;
		const key = Object.keys(event).find((name) => name !== path && asRead(name) === asRead(path));
		return key === void 0 ? void 0 : difference(["the rule's field name", path], ["the event's field name", key]);
	}
	const texts = [held].flat().filter((one) => typeof one === "string");
	const odd = (text) => BEYOND_PLAIN.test(String(text));
	for (const text of texts.slice(0, MOST_TRIED)) {
		const value = (odd(text) ? term.values : term.values.filter(odd)).find((one) => typeof one === "string" && seemsToMeet(term, one, asRead(text)));
		if (value !== void 0) return difference(["the rule's value", String(value)], ["the event's value", text]);
	}
}
function seemsToMeet(term, value, held) {
	const values = [term.operator === "regex" ? value : asRead(value)];
	return require_queue.answerOf({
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
		const names = [...new Set(text)].filter((one) => (lookalikeOf(one) ?? /\p{M}/u.test(one)) && (evenShared || !other.includes(one))).slice(0, MOST_NAMED).map(characterName);
		return names.length > 0 ? [`${whose} has ${require_read.listed(names)}`] : [];
	};
	const [sides] = [false, true].map((evenShared) => [...has(first, second, evenShared), ...has(second, first, evenShared)]).filter((some) => some.length > 0);
	return sides && `they only look alike: ${sides.join(", and ")}`;
}
// src/rules/cases/explain.ts
function explainDecision({ kind, stages }, event, wording) {
	const reasons = new Reasons(event);
	const filled = stages.filter(({ term }) => require_queue.holds(term, event));
	const matched = filled.length > 0;
	const lines = (matched ? filled : stages).flatMap((stage) => {
		const body = reasons.of(stage.term, matched, kind === "sequence").flatMap((reason) => {
			const [line, unseen] = [require_index.indented(wording.reason(reason), reason.depth), unseenDifference(reason, event)];
			return unseen ? [line, require_index.indented(unseen, reason.depth + 1)] : [line];
		});
		if (kind !== "sequence") return body;
		return [[require_index.cite(stage), `  the stage ${require_read.inBackticks(stage.name)} ${matched ? "matched" : "did not match"}:`], ...body];
	});
	return reasons.omitted > 0 ? [...lines, `… and ${require_read.counted(reasons.omitted, "more condition")}`] : lines;
}
// src/rules/windows/measure-text.ts
const COMPARISONS$1 = {
	gt: "more than",
	gte: "at least",
	lt: "fewer than",
	lte: "at most",
	eq: "exactly",
	neq: "other than"
};
function amountText({ measure, fields, percentile = 50 }, amount) {
	const plural = amount.endsWith(" 1") || amount === "1" ? "" : "s";
	const names = require_read.listed(fields.map(({ path }) => require_read.visible(path)));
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
	const bounds = correlation.bounds.map(({ comparison, value }) => `${comparison === "lt" && !counts ? "less than" : COMPARISONS$1[comparison]} ${value}`);
	return amountText(correlation, require_read.listed(bounds));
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
		if (skipped > 0) lines.push(`  … ${require_read.counted(skipped, "more event")}`);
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
		return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : require_read.quoted(String(value), LONGEST_VALUE);
	});
	return (tenants ? "tenant " : "") + shown.join(", ");
}
function fateOf(rule, run) {
	const { fate, expired, trimmed, lacks } = run.first;
	const related = ranged(run, (event) => String(event.related[0]?.number));
	if (fate === "no_match") return lacks === void 0 ? "no match" : `skipped: it has no ${require_read.inBackticks(lacks)} to be grouped by`;
	if (fate === "duplicate") return `duplicate of event ${related}`;
	if (!rule.window) return "fired";
	if (fate === "too_late") return `too late: over ${require_duration.shortDuration(rule.window.within)} older than event ${related}`;
	const held = `${ranged(run, (event) => require_read.formatNumber(event.held))} of ${require_read.formatNumber(rule.window.atLeast)}`;
	const count = fate === "fired" ? `fired, with ${held}` : `stored as ${held}`;
	const { correlation } = rule.window;
	const each = run.first === run.last ? "" : " each time";
	return [
		correlation ? measureOf(correlation, run) : rule.kind === "sequence" ? chainOf(rule, run) : count,
		...expired > 0 ? [`${require_read.counted(expired, "older event")} expired${each}`] : [],
		...trimmed > 0 ? [`the window is full at ${require_read.formatNumber(rule.window.capacity)}, so its oldest went`] : []
	].join("; ");
}
function chainOf({ stages }, { first, last }) {
	const chain = last.related.map(({ number }) => number).join(" → ");
	if (first.fate === "fired") return `fired, ${first === last ? "" : "the last "}on the chain ${chain}`;
	const names = stages.filter((_, stage) => first.stages & 1 << stage).map(({ name }) => require_read.quoted(name, LONGEST_VALUE));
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
	const got = why === "detections" ? `gave ${require_read.formatNumber(fired.length)}: it ${outcome}` : outcome;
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
	return detections === void 0 ? "a detection" : require_read.counted(detections, "detection");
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
	return `${numbers.length === 1 ? "event" : "events"} ${require_read.listed(rest > 0 ? [...shown, `${require_read.formatNumber(rest)} more`] : shown)}`;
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
	const needs = correlation ? demandText(correlation) : kind === "count" ? require_read.counted(atLeast, "event") : `${stages.length} stages in order`;
	const per = groupBy.length > 0 ? `, for each ${require_read.listed(groupBy.map(({ path }) => require_read.visible(path)))}` : "";
	const room = atLeast > capacity ? `, but a window holds only ${require_read.formatNumber(capacity)} (engine.observations)` : "";
	return [[require_index.cite(written.within), `  the rule needs ${needs} within ${require_duration.shortDuration(within)}${per}${room}`]];
}
// src/rules/windows/tally.ts
const COMPARISONS = {
	gt: (measured, bound) => measured > bound,
	gte: (measured, bound) => measured >= bound,
	lt: (measured, bound) => measured < bound,
	lte: (measured, bound) => measured <= bound,
	eq: (measured, bound) => measured === bound,
	neq: (measured, bound) => measured !== bound
};
function isWithin(measured, bounds) {
	return measured !== void 0 && bounds.every(({ comparison, value }) => COMPARISONS[comparison](measured, value));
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
		const number = value === void 0 ? NaN : require_queue.decimalOf(value);
		if (!Number.isFinite(number)) return;
		const [term, sum] = [step * number, this.#sum + step * number];
		this.#lost += Math.abs(this.#sum) >= Math.abs(term) ? this.#sum - sum + term : term - sum + this.#sum;
		[this.#sum, this.#count] = [sum, this.#count + step];
		if (this.kind !== "percentile") return;
		const at = require_queue.countWhile(this.#sorted, (other) => other < number);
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
		this.#times = Array.from({ length: stages }, () => new require_queue.Queue());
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
		return Number(count === present && require_queue.holds(seen, stages));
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
	#entries = new require_queue.Queue();
	#candidates;
	#identities;
	constructor(number, within, capacity, stages, tally) {
		this.number = number;
		this.within = within;
		this.capacity = capacity;
		this.tally = tally;
		this.#candidates = Array.from({ length: stages }, () => new require_queue.Queue());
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
		decision: require_queue.NO_MATCH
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
		const decision = require_queue.decide(this.rule, event);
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
			const direct = !chained && refersTo?.accepts(played.event) !== false && require_queue.holds(term, played.event);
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
	return held === void 0 || held === null ? void 0 : require_queue.isValue(held) ? String(held) : JSON.stringify(held);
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
// src/rules/cases/failure.ts
function explainFailure(rule, test, why, wording) {
	try {
		return explained(rule, test, why, wording);
	} catch (error) {
		if (!(error instanceof require_queue.Undecidable)) throw error;
		return {
			code: "case/undecided",
			message: `This case cannot be decided, since a condition that it needs ${error.message}.`,
			detail: [[require_index.cite(error.term), `  ${wording.predicate(error.term)}`]]
		};
	}
}
function explained(rule, test, why, wording) {
	if (why === "severity") return { message: `expected severity ${test.severity}, but the rule has ${rule.severity}` };
	if (test.kind === "timeline") {
		const played = play(rule, burstsOf(test));
		if (test.sample) return explainSample(rule, test.sample, played, wording);
		if (why !== "evidence") return explainTimeline(rule, test, why, played, wording);
		return evidenceDifference(test.evidence, played.find(({ fate }) => fate === "fired")?.decision.evidence ?? []);
	}
	if (why === "evidence") return evidenceDifference(test.evidence, require_queue.decide(rule, test.event).evidence);
	return {
		message: why === "matched" ? "expected no match, but the rule matched" : "expected a match, but the rule did not match",
		detail: explainDecision(rule, test.event, wording)
	};
}
function explainSample(rule, sample, played, wording) {
	const missed = played.filter(({ fate }) => fate !== "fired");
	const matched = played.length - missed.length;
	const message = `expected ${require_read.counted(sample.least, "match", "matches")} in ${require_read.inBackticks(sample.path)}, but the rule matched ${matched === 0 ? "none" : require_read.formatNumber(matched)} of its ${require_read.counted(played.length + sample.filteredOut, "event")}`;
	const fields = [...require_queue.fieldsOf(rule.stages.map(({ term }) => term)).values()];
	const share = ({ event }) => fields.filter((field) => field.read(event) !== void 0).length;
	const [nearest] = missed.toSorted((a, b) => share(b) - share(a));
	const reasons = nearest && !nearest.decision.matched ? explainDecision(rule, nearest.event, wording) : [];
	return {
		message,
		detail: [...sample.filteredOut > 0 ? [`the sample's own filters excluded ${require_read.formatNumber(sample.filteredOut)}`] : [], ...played.length > 1 && reasons.length > 0 ? [`event ${nearest?.number} did not match:`, ...reasons.map((line) => require_index.indented(line))] : reasons]
	};
}
function evidenceDifference(expected, actual) {
	const missing = [...new Set(expected)].filter((path) => !actual.includes(path));
	const extra = actual.filter((path) => !expected.includes(path));
	return {
		message: "the rule matched, but not on the evidence that the case lists",
		detail: [...missing.map((path) => `${require_read.inBackticks(path)} is listed, but the match did not rest on it`), ...extra.map((path) => `${require_read.inBackticks(path)} is not listed, but the match rested on it`)]
	};
}
function failureFinding(rule, test, why, wording) {
	const place = {
		...require_queue.placeAt(test),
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
		if (!(error instanceof require_queue.Undecidable)) throw error;
		return test.expect === "match" ? "not_matched" : "matched";
	}
}
function failureOf(rule, test) {
	if (test.kind === "event") return decisionFailure(rule, test, require_queue.decide(rule, test.event));
	const fired = play(rule, burstsOf(test)).filter(({ fate }) => fate === "fired");
	if (test.sample) return fired.length >= test.sample.least ? null : fired.length === 0 ? "not_matched" : "detections";
	const [first] = fired;
	if (first && test.expect === "match") {
		const { firesOn, detections = fired.length } = test;
		if (firesOn && firesOn.join() !== fired.map(({ number }) => number).join()) return "fires_on";
		if (detections !== fired.length) return "detections";
	}
	return decisionFailure(rule, test, first?.decision ?? require_queue.NO_MATCH);
}
function decisionFailure(rule, test, { matched, evidence }) {
	if (matched !== (test.expect === "match")) return matched ? "matched" : "not_matched";
	if (test.severity !== void 0 && test.severity !== (rule.severity ?? test.severity)) return "severity";
	return test.evidence.length === 0 || sameFields(test.evidence, evidence) ? null : "evidence";
}
function sameFields(expected, actual) {
	return expected.every((path) => actual.includes(path)) && actual.every((path) => expected.includes(path));
}
// src/rules/compare/losses.ts
function removalWarnings(removed, head) {
	const remaining = new Set(head.files.map(({ source }) => source.file));
	const active = removed.filter((rule) => rule.active);
	return [...require_read.groupBy(active, ({ file }) => file.file)].map(([file, rules]) => {
		const ids = rules.map(({ id }) => id);
		return {
			level: "warning",
			code: "change/rule-removed",
			message: ids.length === 1 ? `This active rule is removed from ${require_read.inBackticks(file)}, so production will stop detecting what it found.` : `${require_read.counted(ids.length, "active rule")} are removed from ${require_read.inBackticks(file)}, so production will stop detecting what they found: ${require_read.someNames(ids, 10)}.`,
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
// src/yaml/comments.ts
function commentsOf(written) {
	const comments = [];
	let [at, inScalar, alone] = [
		0,
		false,
		true
	];
	for (const lexeme of lexemesWithinLimits(written.replace(/\r(?!\n)/g, "\n"))) {
		if (inScalar || !require_read.isMark(lexeme)) {
			if (!inScalar && lexeme.startsWith("#")) comments.push({
				at,
				text: lexeme,
				alone
			});
			alone = lexeme.endsWith("\n") || alone && lexeme.trim() === "";
			at += lexeme.length;
		}
		inScalar = !inScalar && lexeme === require_read.cst_exports.SCALAR;
	}
	return comments;
}
function lexemesWithinLimits(text) {
	try {
		return require_read.lexemesOf(text, new require_read.Faults());
	} catch (error) {
		if (error instanceof require_read.PastLimit) return [];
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
	const name = require_read.inBackticks(require_read.clipped(code, 100));
	if (code === "") return "It names no code. Write `# rulegate-ignore CODE: reason`.";
	if (require_index.isFixed(code)) return `${name} cannot be ignored. Mend the finding.`;
	if (!Object.hasOwn(require_index.CODES, code)) return `${name} is no code.${require_read.didYouMean(code, Object.keys(require_index.CODES))}`;
	return reason === "" ? `It gives no reason. Write \`# rulegate-ignore ${code}: reason\`.` : void 0;
}
const ignoresOfFile = require_read.memoised((file) => file.source.text.includes("rulegate-ignore") ? ignoresIn(file) : []);
function ignoresOf(files) {
	return files.flatMap(ignoresOfFile);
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
const known = new WeakMap();
function formsOf(term) {
	if (known.has(term)) return known.get(term);
	const { patterns, regexes } = require_queue.examplesOf(term);
	if (!require_queue.OPERATORS[term.operator].exact || !patterns && !regexes) return void 0;
	const cased = term.operands?.cased === true;
	const forms = new Map();
	for (const pattern of patterns ?? []) {
		const compared = require_queue.tidied(pattern, !cased);
		const key = `${cased ? "cased" : "text"} ${spelt(compared)}`;
		if (!forms.has(key)) forms.set(key, {
			key,
			cased,
			pattern: require_queue.tidied(pattern),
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
function spelt(pattern) {
	return pattern.map((part) => typeof part === "string" ? part : STAND_INS[part]).join("");
}
function accepts({ cased, compared = [], regex }, text) {
	return regex ? regex.test(text) !== false : require_queue.covers(compared, cased ? text : require_queue.foldCase(text));
}
function coveredTest(form) {
	const { pattern = [], cased, regex } = form;
	if (regex) return (wide) => wide.regex ? shapeOf(wide.regex) === shapeOf(regex) : wide.compared?.length === 1 && wide.compared[0] === 0;
	const [exact, folded, hasRun] = [
		spelt(pattern),
		require_queue.foldCase(spelt(pattern)),
		pattern.includes(0)
	];
	return ({ compared, cased: wideCased }) => {
		if (!compared || wideCased && !cased) return false;
		const text = wideCased ? exact : folded;
		if (!hasRun || !compared.includes(1)) return require_queue.covers(compared, text);
		return text.split(STAND_INS[0]).some((piece, index, { length }) => (index === 0 || compared[0] === 0) && (index === length - 1 || compared.at(-1) === 0) && require_queue.covers(compared, piece));
	};
}
const shapeOf = require_read.memoised((regex) => {
	const items = itemsOf(regex.tree);
	const needed = (item) => item.kind !== "repeat" || item.min > 0;
	const core = items.slice(items.findIndex(needed), items.findLastIndex(needed) + 1);
	return isOpaque(regex.tree) ? regex.key : JSON.stringify(core);
});
function itemsOf(node) {
	return node.kind === "sequence" ? node.items.flatMap(itemsOf) : [node];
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
				setOf([...require_queue.DASHES])
			][part];
			return [...part].map((character) => {
				return setOf([character, ...(cased ? [] : [
					require_queue.foldCase(character),
					character.toUpperCase(),
					"ς",
					"K"
				]).filter((other) => [...other].length === 1 && require_queue.foldCase(other) === require_queue.foldCase(character))]);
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
		return require_queue.tidied([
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
		if (!require_queue.isGroup(term)) return term.kind === "not" ? -this.of(term.term) : this.of(term.term);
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
			else if (require_queue.isGroup(before) && require_queue.isGroup(after)) this.#noteNames(before, after);
			return () => after;
		}
		if (before.kind === "not" && after.kind === "not") {
			const inner = this.between(before.term, after.term, {
				...around,
				excludes: !around.excludes
			});
			return (made) => require_queue.not(inner(made));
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
			return (made) => made(edit) === (after.kind === "not") ? require_queue.not(inner(made)) : inner(made);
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
			(term) => `${this.ids.of(term)} ${nameOf(term)}`,
			(term) => this.ids.of(term),
			nameOf
		];
		for (const keyOf of keys) {
			const waiting = require_read.groupBy(olds, keyOf);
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
		require_queue.visit(term, (inner) => {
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
	return require_queue.isGroup(term) && term.terms.every((item) => item.kind === "predicate" && item.key !== void 0 && item.key === term.key) && term.terms.length > 0 ? term.terms : void 0;
}
function isJoint(term) {
	return require_queue.isGroup(term) && !listOf(term);
}
function nameOf(term) {
	return term.kind === "named" ? term.name : term.kind === "not" && nameOf(term.term) ? `not ${nameOf(term.term)}` : void 0;
}
function writtenAt({ file, at, part }) {
	return {
		file,
		at,
		part
	};
}
function innermost(term) {
	return term.kind === "not" || require_queue.isGroup(term) && term.terms.length === 1 ? innermost(require_queue.isGroup(term) ? term.terms[0] : term.term) : term;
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
// src/rules/compare/renames.ts
const MOST_PAIRS = 4e4;
const LEAST_LIKENESS = .4;
function renamedRules(removed, added) {
	const renamed = new Map();
	if (removed.length === 0 || added.length === 0) return renamed;
	const ids = new TermIds();
	const diff = new ConditionDiff(ids);
	const terms = new Map([...removed, ...added].map((rule) => [rule, require_queue.group("all", ...rule.stages.map(({ term }) => term))]));
	const termOf = (rule) => terms.get(rule);
	const sameCases = (old, rule) => 2 * old.cases.filter(({ name }) => rule.cases.some((test) => test.name === name)).length > old.cases.length;
	const score = (old, rule) => {
		const likeness = ids.of(termOf(old)) === ids.of(termOf(rule)) ? 2 : diff.likeness(termOf(old), termOf(rule));
		const ties = Number(old.file.file === rule.file.file) + Number(sameCases(old, rule));
		return likeness === 2 || ties > 0 && likeness * ties >= LEAST_LIKENESS ? likeness + ties : 0;
	};
	const alike = require_read.groupBy(removed, (old) => ids.of(termOf(old)));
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
		const read = [...require_queue.fieldsOf(old.stages.map(({ term }) => term)).values(), ...old.window?.groupBy ?? []];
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
		return require_queue.isGroup(term) ? {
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
function protoAt(tree, path) {
	const file = tree.locate(path);
	if (require_index.isFinding(file)) return file;
	const bytes = tree.read(file, MOST_PROTO_BYTES);
	return require_index.isFinding(bytes) ? bytes : {
		path: file.real,
		text: new TextDecoder(require_read.encodingOf(bytes)).decode(bytes)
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
const signOf = require_read.memoised(({ text }) => SIGNS.find(([, keys]) => keys.every((key) => key.test(text)))?.[0] ?? "neither");
function languageIn(texts) {
	const names = texts.map(signOf);
	return names.includes("sigma") && !names.includes("seagull") ? "sigma" : "seagull";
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
		message: `The engine would skip ${require_read.inBackticks(file)}: it reads only names that end in \`.yml\` or \`.yaml\`, in lower case. Rename it.`,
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
		message: `The engine would skip the YAML in ${require_read.inBackticks(file)}: it enters no link to a folder. Move the files here.`,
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
		const message = `${require_read.inBackticks(glob)} under \`exclude\` matches no file. Correct or delete it: paths start at the repository root.`;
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
		texts: contents.filter((text) => text instanceof require_duration.SourceText),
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
// src/gate/old-faults.ts
function withOldFaultsLowered(findings, { rules, findings: ofLoading }, touched, changed) {
	const [ids, touchedIds] = [rules, [...touched]].map((some) => new Set(some.map(({ id }) => id.toLowerCase())));
	const loading = new Set(ofLoading);
	const isOld = (finding) => {
		const { level, code, file = "", rule } = finding;
		if (level !== "error" || rule === void 0 || !["quiet", "suspect"].includes(require_index.familyOf(code)) || loading.has(finding)) return false;
		return ids?.has(rule.toLowerCase()) ? !touchedIds?.has(rule.toLowerCase()) : !changed.has(file);
	};
	return findings.map((finding) => isOld(finding) ? {
		...finding,
		level: "warning"
	} : finding);
}
// src/gate/titles.ts
function titled({ rules }) {
	const titles = new Map(rules.map(({ id, file, title }) => [`${file.file} ${id}`, title]));
	return (finding) => {
		if (finding.ruleTitle !== void 0) return finding;
		const ruleTitle = titles.get(`${finding.file} ${finding.rule}`);
		return ruleTitle ? {
			...finding,
			ruleTitle
		} : finding;
	};
}
function titlesOf(...rulesets) {
	const titles = new Map();
	for (const ruleset of rulesets) for (const { id, title } of ruleset?.rules ?? []) if (title) titles.set(id, title);
	return titles;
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
	const read = [...entries.values()].flatMap((entry) => {
		const bytes = tree.read(entry, MOST_FILE_BYTES);
		const source = require_index.isFinding(bytes) ? void 0 : require_duration.SourceText.of(entry.real, bytes);
		return source?.decodes ? [{
			path: entry.path,
			file: language.read(source)
		}] : [];
	});
	const goneIds = new Set(gone.map(({ id }) => id));
	const checked = require_read.groupBy(ruleset.files.flatMap(({ items }) => items), ({ id }) => id);
	const arrived = read.filter(({ path }) => require_index.isAbsent(base.tree, path)).flatMap(({ file }) => rulesOf(file));
	const arrivedIds = new Set(arrived.map(({ id }) => id));
	const renamed = renamedRules(gone.filter(({ id }) => !arrivedIds.has(id)), arrived.filter(({ id }) => !goneIds.has(id) && !checked.has(id)));
	const excluded = new Set(sources.excluded);
	return read.flatMap(({ path, file }) => {
		const isChecked = ({ id, rule }) => rule && (goneIds.has(id) || skipped.has(path) && NEARLY_YAML.test(path)) ? (checked.get(id) ?? []).some((twin) => !twin.rule || language.content(twin.rule).equals(language.content(rule))) : checked.has(id);
		const belongs = ({ id, rule }) => skipped.has(path) || formerly.has(path) || goneIds.has(id) || rule !== void 0 && renamed.has(rule);
		const isActive = ({ id, rule }) => rule?.active ?? (!file.broken && (goneIds.has(id) || /\.y[^/]*$/i.test(path)));
		const left = file.items.filter((item) => item.id !== "" && belongs(item) && isActive(item) && !isChecked(item));
		if (left.length === 0) return [];
		const formerIds = left.flatMap(({ rule }) => (rule && renamed.get(rule)?.id) ?? []);
		const why = excluded.has(path) ? "`exclude` leaves this file out" : whySkipped(skipped.get(path));
		return [{
			file,
			ids: left.map(({ id }) => id),
			formerIds,
			why,
			foundAs: skipped.get(path)?.behind?.path ?? path
		}];
	});
}
function whySkipped(skipped) {
	if (!skipped) return "this file is not among the rule files";
	const { behind } = skipped;
	if (!behind) return "only names that end in `.yml` or `.yaml`, in lower case, are read";
	const folder = require_read.inBackticks(behind.path);
	return behind.isLink ? `${folder} is a link to a folder, which is never entered` : `${folder} is read only if \`rules\` names it`;
}
function uncheckedFinding({ file, ids, why }) {
	const message = `This change leaves ${require_read.counted(ids.length, "active rule")} unchecked and out of service (${require_read.someNames(ids, 5)}): ${why}. Move the file back among the rule files, disable or deprecate its rules, or delete it. If another gate checks it here, add \`# rulegate-ignore change/rule-unchecked: reason\` to it.`;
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
	const language = await languageFor(run, (base && sources.texts.length === 0 ? await openRules(base.tree, run.baseSettings ?? settings, cache) : sources).texts);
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
	const compared = base && await (await Promise.resolve().then(() => require("./comparison.js"))).compareWithBase(run, base, head, cache);
	const renamed = [...compared?.formerly ?? []].flatMap(([rule, old]) => old.id === rule.id ? [] : old);
	const unchecked = base && compared ? uncheckedFiles(tree, base, head, [...compared.removed, ...renamed]) : [];
	const mustHaveCases = (rule) => settings.untested === "fail" || settings.untested === "fail-changed" && compared?.changed.has(rule) === true;
	const policy = {
		language,
		cache,
		filter,
		mustHaveCases,
		base: compared?.baseRuleset
	};
	const assessed = assess(ruleset, policy);
	const found = base && compared && language.name === "sigma" ? withOldFaultsLowered(assessed.findings, ruleset, compared.touched, base.changed) : assessed.findings;
	const withTitle = titled(ruleset);
	const changes = compared?.findings.filter((one) => passesFilter(filter, one.rule, withTitle(one).ruleTitle, one.case, one.file)) ?? [];
	const explained = new Set(unchecked.map(({ foundAs }) => foundAs));
	const chosen = {
		off: [],
		changed: [...compared?.touched ?? []],
		all: ruleset.rules
	}[settings.mutation].filter((rule) => passesFilter(filter, rule.id, rule.title, rule.file.file));
	const focus = settings.mutation === "all" ? void 0 : compared;
	const mutated = chosen.length > 0 ? (await Promise.resolve().then(() => require("./mutation.js"))).mutationFindings(chosen, policy, focus) : void 0;
	const mutation = mutated?.report;
	const { events, benign } = settings.recordings;
	const replayed = events.length + benign.length > 0 ? await (await Promise.resolve().then(() => require("./check2.js"))).checkRecordings(run, language, ruleset, compared) : void 0;
	return {
		replay: replayed?.report,
		ignores: ignoresOf([...ruleset.files, ...unchecked.map(({ file }) => file)]),
		baseIgnores: compared && ignoresOf(compared.baseRuleset.files),
		findings: [
			...found.filter(({ code, file }) => code !== "quiet/skipped-file" || !explained.has(file)),
			...departures(compared?.removed ?? [], unchecked, ruleset, filter),
			...changes,
			...replayed?.findings ?? [],
			...mutated?.findings ?? []
		].map(withTitle),
		report: {
			...assessed.report,
			excluded: sources.excluded,
			comparison: compared?.report,
			titles: titlesOf(compared?.baseRuleset, ruleset),
			mutation
		}
	};
}
function departures(removed, unchecked, head, filter) {
	const moved = new Set(unchecked.flatMap(({ ids, formerIds }) => [...ids, ...formerIds]));
	const deleted = removed.filter(({ id, file }) => !moved.has(id) && passesFilter(filter, id, file.file));
	return [...unchecked.filter(({ file, ids }) => passesFilter(filter, file.source.file, ...ids)).map(uncheckedFinding), ...removalWarnings(deleted, head)];
}
exports.ConditionDiff = ConditionDiff;
exports.EXPECTATIONS = EXPECTATIONS;
exports.FieldRenames = FieldRenames;
exports.Player = Player;
exports.TermIds = TermIds;
exports.about = about;
exports.accepts = accepts;
exports.asRead = asRead;
exports.burstsOf = burstsOf;
exports.caseFailure = caseFailure;
exports.characterName = characterName;
exports.checkRules = checkRules;
exports.coveredTest = coveredTest;
exports.demandText = demandText;
exports.emptiedRuleset = emptiedRuleset;
exports.explainFailure = explainFailure;
exports.findText = findText;
exports.formsOf = formsOf;
exports.ignoresIn = ignoresIn;
exports.isRuleFileName = isRuleFileName;
exports.languageFor = languageFor;
exports.levelFor = levelFor;
exports.listOf = listOf;
exports.loadRuleset = loadRuleset;
exports.lookalikeOf = lookalikeOf;
exports.openRules = openRules;
exports.passesFilter = passesFilter;
exports.play = play;
exports.pointingAt = pointingAt;
exports.renamedRules = renamedRules;
exports.resultsOf = resultsOf;
exports.rulesOf = rulesOf;
exports.rulesetId = rulesetId;
exports.samplePatterns = samplePatterns;
exports.spelt = spelt;
exports.treeOf = treeOf;
exports.yamlOf = yamlOf;
