"use strict";
const require_index = require("./index.js");
const require_bytes = require("./bytes.js");
const require_time_part = require("./time-part.js");
const require_decide = require("./decide.js");
const require_queue = require("./queue.js");
const require_duration = require("./duration.js");
const require_tokens = require("./tokens.js");
const require_faults = require("./faults.js");
const require_term_ids = require("./term-ids.js");
const require_rule = require("./rule2.js");
let node_crypto = require("node:crypto");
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
		if (require_time_part.isGroup(term)) this.#within(term, answer, depth + 1);
		else if (term.kind === "not" && term.term.kind === "named") this.#within(term.term.term, !answer, depth + 1);
		else if (term.kind !== "predicate") this.#within(term.term, answer !== (term.kind === "not"), depth + 1);
	}
	#within(term, answer, depth) {
		if (!require_time_part.isGroup(term)) return this.#add(term, answer, depth);
		const deciding = term.terms.filter((inner) => require_decide.answerOf(inner, this.event) === answer);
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
		if (require_time_part.isGroup(term)) return term.terms.filter((inner) => require_decide.answerOf(inner, this.event)).length / term.terms.length;
		const held = term.field.read(this.event);
		if (held === void 0) return 0;
		const wanted = [...String(term.values[0] ?? "").slice(0, 80)];
		const text = String(held);
		const start = require_decide.examplesOf(term).end === void 0 ? 0 : text.length - wanted.length;
		return (wanted.filter((character, index) => text[start + index] === character).length + 1) / (wanted.length + 2);
	}
};
// src/rules/cases/unseen.ts
const BEYOND_PLAIN = /[^ -~]/;
const MOST_NAMED = 4;
const MOST_TRIED = 50;
function unseenDifference({ term, answer, held }, event) {
	if (term.kind !== "predicate" || answer) return void 0;
	if (held === void 0) {
		const { path } = term.field;
		const key = Object.keys(event).find((name) => name !== path && require_term_ids.asRead(name) === require_term_ids.asRead(path));
		return key === void 0 ? void 0 : difference(["the rule's field name", path], ["the event's field name", key]);
	}
	const texts = [held].flat().filter((one) => typeof one === "string");
	const odd = (text) => BEYOND_PLAIN.test(String(text));
	for (const text of texts.slice(0, MOST_TRIED)) {
		const value = (odd(text) ? term.values : term.values.filter(odd)).find((one) => typeof one === "string" && seemsToMeet(term, one, require_term_ids.asRead(text)));
		if (value !== void 0) return difference(["the rule's value", String(value)], ["the event's value", text]);
	}
}
function seemsToMeet(term, value, held) {
	const values = [term.operator === "regex" ? value : require_term_ids.asRead(value)];
	return require_decide.answerOf({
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
		const names = [...new Set(text)].filter((one) => (require_term_ids.lookalikeOf(one) ?? /\p{M}/u.test(one)) && (evenShared || !other.includes(one))).slice(0, MOST_NAMED).map(require_term_ids.characterName);
		return names.length > 0 ? [`${whose} has ${require_bytes.listed(names)}`] : [];
	};
	const [sides] = [false, true].map((evenShared) => [...has(first, second, evenShared), ...has(second, first, evenShared)]).filter((some) => some.length > 0);
	return sides && `they only look alike: ${sides.join(", and ")}`;
}
// src/rules/cases/explain.ts
function explainDecision({ kind, stages }, event, wording) {
	const reasons = new Reasons(event);
	const filled = stages.filter(({ term }) => require_decide.holds(term, event));
	const matched = filled.length > 0;
	const lines = (matched ? filled : stages).flatMap((stage) => {
		const body = reasons.of(stage.term, matched, kind === "sequence").flatMap((reason) => {
			const [line, unseen] = [require_index.indented(wording.reason(reason), reason.depth), unseenDifference(reason, event)];
			return unseen ? [line, require_index.indented(unseen, reason.depth + 1)] : [line];
		});
		if (kind !== "sequence") return body;
		return [[require_index.cite(stage), `  the stage ${require_bytes.inBackticks(stage.name)} ${matched ? "matched" : "did not match"}:`], ...body];
	});
	return reasons.omitted > 0 ? [...lines, `… and ${require_bytes.counted(reasons.omitted, "more condition")}`] : lines;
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
	const names = require_bytes.listed(fields.map(({ path }) => require_bytes.visible(path)));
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
	return amountText(correlation, require_bytes.listed(bounds));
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
		if (skipped > 0) lines.push(`  … ${require_bytes.counted(skipped, "more event")}`);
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
		return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : require_bytes.quoted(String(value), LONGEST_VALUE);
	});
	return (tenants ? "tenant " : "") + shown.join(", ");
}
function fateOf(rule, run) {
	const { fate, expired, trimmed, lacks } = run.first;
	const related = ranged(run, (event) => String(event.related[0]?.number));
	if (fate === "no_match") return lacks === void 0 ? "no match" : `skipped: it has no ${require_bytes.inBackticks(lacks)} to be grouped by`;
	if (fate === "duplicate") return `duplicate of event ${related}`;
	if (!rule.window) return "fired";
	if (fate === "too_late") return `too late: over ${require_duration.shortDuration(rule.window.within)} older than event ${related}`;
	const held = `${ranged(run, (event) => require_bytes.formatNumber(event.held))} of ${require_bytes.formatNumber(rule.window.atLeast)}`;
	const count = fate === "fired" ? `fired, with ${held}` : `stored as ${held}`;
	const { correlation } = rule.window;
	const each = run.first === run.last ? "" : " each time";
	return [
		correlation ? measureOf(correlation, run) : rule.kind === "sequence" ? chainOf(rule, run) : count,
		...expired > 0 ? [`${require_bytes.counted(expired, "older event")} expired${each}`] : [],
		...trimmed > 0 ? [`the window is full at ${require_bytes.formatNumber(rule.window.capacity)}, so its oldest went`] : []
	].join("; ");
}
function chainOf({ stages }, { first, last }) {
	const chain = last.related.map(({ number }) => number).join(" → ");
	if (first.fate === "fired") return `fired, ${first === last ? "" : "the last "}on the chain ${chain}`;
	const names = stages.filter((_, stage) => first.stages & 1 << stage).map(({ name }) => require_bytes.quoted(name, LONGEST_VALUE));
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
	const got = why === "detections" ? `gave ${require_bytes.formatNumber(fired.length)}: it ${outcome}` : outcome;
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
	return detections === void 0 ? "a detection" : require_bytes.counted(detections, "detection");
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
	return `${numbers.length === 1 ? "event" : "events"} ${require_bytes.listed(rest > 0 ? [...shown, `${require_bytes.formatNumber(rest)} more`] : shown)}`;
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
	const needs = correlation ? demandText(correlation) : kind === "count" ? require_bytes.counted(atLeast, "event") : `${stages.length} stages in order`;
	const per = groupBy.length > 0 ? `, for each ${require_bytes.listed(groupBy.map(({ path }) => require_bytes.visible(path)))}` : "";
	const room = atLeast > capacity ? `, but a window holds only ${require_bytes.formatNumber(capacity)} (engine.observations)` : "";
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
		const number = value === void 0 ? NaN : require_time_part.decimalOf(value);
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
		return Number(count === present && require_decide.holds(seen, stages));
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
		decision: require_decide.NO_MATCH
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
		const decision = require_decide.decide(this.rule, event);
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
			const direct = !chained && refersTo?.accepts(played.event) !== false && require_decide.holds(term, played.event);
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
	return held === void 0 || held === null ? void 0 : require_time_part.isValue(held) ? String(held) : JSON.stringify(held);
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
		if (!(error instanceof require_decide.Undecidable)) throw error;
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
	if (why === "evidence") return evidenceDifference(test.evidence, require_decide.decide(rule, test.event).evidence);
	return {
		message: why === "matched" ? "expected no match, but the rule matched" : "expected a match, but the rule did not match",
		detail: explainDecision(rule, test.event, wording)
	};
}
function explainSample(rule, sample, played, wording) {
	const missed = played.filter(({ fate }) => fate !== "fired");
	const matched = played.length - missed.length;
	const message = `expected ${require_bytes.counted(sample.least, "match", "matches")} in ${require_bytes.inBackticks(sample.path)}, but the rule matched ${matched === 0 ? "none" : require_bytes.formatNumber(matched)} of its ${require_bytes.counted(played.length + sample.filteredOut, "event")}`;
	const fields = [...require_time_part.fieldsOf(rule.stages.map(({ term }) => term)).values()];
	const share = ({ event }) => fields.filter((field) => field.read(event) !== void 0).length;
	const [nearest] = missed.toSorted((a, b) => share(b) - share(a));
	const reasons = nearest && !nearest.decision.matched ? explainDecision(rule, nearest.event, wording) : [];
	return {
		message,
		detail: [...sample.filteredOut > 0 ? [`the sample's own filters excluded ${require_bytes.formatNumber(sample.filteredOut)}`] : [], ...played.length > 1 && reasons.length > 0 ? [`event ${nearest?.number} did not match:`, ...reasons.map((line) => require_index.indented(line))] : reasons]
	};
}
function evidenceDifference(expected, actual) {
	const missing = [...new Set(expected)].filter((path) => !actual.includes(path));
	const extra = actual.filter((path) => !expected.includes(path));
	return {
		message: "the rule matched, but not on the evidence that the case lists",
		detail: [...missing.map((path) => `${require_bytes.inBackticks(path)} is listed, but the match did not rest on it`), ...extra.map((path) => `${require_bytes.inBackticks(path)} is not listed, but the match rested on it`)]
	};
}
function failureFinding(rule, test, why, wording) {
	const place = {
		...require_time_part.placeAt(test),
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
		if (!(error instanceof require_decide.Undecidable)) throw error;
		return test.expect === "match" ? "not_matched" : "matched";
	}
}
function failureOf(rule, test) {
	if (test.kind === "event") return decisionFailure(rule, test, require_decide.decide(rule, test.event));
	const fired = play(rule, burstsOf(test)).filter(({ fate }) => fate === "fired");
	if (test.sample) return fired.length >= test.sample.least ? null : fired.length === 0 ? "not_matched" : "detections";
	const [first] = fired;
	if (first && test.expect === "match") {
		const { firesOn, detections = fired.length } = test;
		if (firesOn && firesOn.join() !== fired.map(({ number }) => number).join()) return "fires_on";
		if (detections !== fired.length) return "detections";
	}
	return decisionFailure(rule, test, first?.decision ?? require_decide.NO_MATCH);
}
function decisionFailure(rule, test, { matched, evidence }) {
	if (matched !== (test.expect === "match")) return matched ? "matched" : "not_matched";
	if (test.severity !== void 0 && test.severity !== (rule.severity ?? test.severity)) return "severity";
	return test.evidence.length === 0 || sameFields(test.evidence, evidence) ? null : "evidence";
}
function sameFields(expected, actual) {
	return expected.every((path) => actual.includes(path)) && actual.every((path) => expected.includes(path));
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
		...require_rule.about(rule),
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
// src/yaml/comments.ts
function commentsOf(written) {
	const comments = [];
	let [at, inScalar, alone] = [
		0,
		false,
		true
	];
	for (const lexeme of lexemesWithinLimits(written.replace(/\r(?!\n)/g, "\n"))) {
		if (inScalar || !require_tokens.isMark(lexeme)) {
			if (!inScalar && lexeme.startsWith("#")) comments.push({
				at,
				text: lexeme,
				alone
			});
			alone = lexeme.endsWith("\n") || alone && lexeme.trim() === "";
			at += lexeme.length;
		}
		inScalar = !inScalar && lexeme === require_tokens.cst_exports.SCALAR;
	}
	return comments;
}
function lexemesWithinLimits(text) {
	try {
		return require_tokens.lexemesOf(text, new require_faults.Faults());
	} catch (error) {
		if (error instanceof require_faults.PastLimit) return [];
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
	const name = require_bytes.inBackticks(require_bytes.clipped(code, 100));
	if (code === "") return "It names no code. Write `# rulegate-ignore CODE: reason`.";
	if (require_index.isFixed(code)) return `${name} cannot be ignored. Mend the finding.`;
	if (!Object.hasOwn(require_index.CODES, code)) return `${name} is no code.${require_bytes.didYouMean(code, Object.keys(require_index.CODES))}`;
	return reason === "" ? `It gives no reason. Write \`# rulegate-ignore ${code}: reason\`.` : void 0;
}
const ignoresOfFile = require_bytes.memoised((file) => file.source.text.includes("rulegate-ignore") ? ignoresIn(file) : []);
function ignoresOf(files) {
	return files.flatMap(ignoresOfFile);
}
Object.defineProperty(exports, "Player", {
	enumerable: true,
	get: function() {
		return Player;
	}
});
Object.defineProperty(exports, "assess", {
	enumerable: true,
	get: function() {
		return assess;
	}
});
Object.defineProperty(exports, "burstsOf", {
	enumerable: true,
	get: function() {
		return burstsOf;
	}
});
Object.defineProperty(exports, "caseFailure", {
	enumerable: true,
	get: function() {
		return caseFailure;
	}
});
Object.defineProperty(exports, "demandText", {
	enumerable: true,
	get: function() {
		return demandText;
	}
});
Object.defineProperty(exports, "explainFailure", {
	enumerable: true,
	get: function() {
		return explainFailure;
	}
});
Object.defineProperty(exports, "ignoresIn", {
	enumerable: true,
	get: function() {
		return ignoresIn;
	}
});
Object.defineProperty(exports, "ignoresOf", {
	enumerable: true,
	get: function() {
		return ignoresOf;
	}
});
Object.defineProperty(exports, "passesFilter", {
	enumerable: true,
	get: function() {
		return passesFilter;
	}
});
Object.defineProperty(exports, "play", {
	enumerable: true,
	get: function() {
		return play;
	}
});
Object.defineProperty(exports, "resultsOf", {
	enumerable: true,
	get: function() {
		return resultsOf;
	}
});
