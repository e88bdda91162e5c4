"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_index = require("./index.js");
const require_source_text = require("./source-text.js");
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
function sizeOf$1(term) {
	if (term.kind === "predicate") return 1;
	return isGroup(term) ? term.terms.reduce((sum, inner) => sum + sizeOf$1(inner), 1) : sizeOf$1(term.term);
}
const file = new require_source_text.SourceText("", "");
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
function decide(rule, event) {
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
// src/rules/field.ts
function isValue(held) {
	return typeof held === "string" || typeof held === "number" || typeof held === "boolean";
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
		if (term.kind === "predicate") require_index.pushTo(added, term.field, {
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
	visit(term, (inner) => size += inner.kind === "predicate" ? inner.values.length || 1 : 1);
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
const NONE = [];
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
			related: NONE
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
		const decision = decide(this.rule, event);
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
		const key = this.#hashes.get(text) ?? `#${(0, node_crypto.hash)("sha256", text, "base64")}`;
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
		const body = reasons.of(stage.term, matched, kind === "sequence").map((reason) => require_index.indented(wording.reason(reason), reason.depth));
		if (kind !== "sequence") return body;
		return [[require_index.cite(stage), `  the stage ${require_index.inBackticks(stage.name)} ${matched ? "matched" : "did not match"}:`], ...body];
	});
	return reasons.omitted > 0 ? [...lines, `… and ${require_index.counted(reasons.omitted, "more condition")}`] : lines;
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
		return /^[\w.:@/-]{1,46}$/.test(String(value)) ? String(value) : require_index.quoted(String(value), LONGEST_VALUE);
	});
	return (tenants ? "tenant " : "") + shown.join(", ");
}
function fateOf(rule, run) {
	const { fate, expired, trimmed } = run.first;
	const related = ranged(run, (event) => String(event.related[0]?.number));
	if (fate === "no_match") return "no match";
	if (fate === "duplicate") return `duplicate of event ${related}`;
	if (!rule.window) return "fired";
	if (fate === "too_late") return `too late: over ${require_duration.shortDuration(rule.window.within)} older than event ${related}`;
	const held = `${ranged(run, (event) => require_index.formatNumber(event.held))} of ${require_index.formatNumber(rule.window.atLeast)}`;
	const count = fate === "fired" ? `fired, with ${held}` : `stored as ${held}`;
	const each = run.first === run.last ? "" : " each time";
	return [
		rule.kind === "sequence" ? chainOf(rule, run) : count,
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
	return played.findLast(({ fate }) => fate === "no_match");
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
	const { atLeast, within, groupBy, capacity, written } = window;
	const needs = kind === "count" ? require_index.counted(atLeast, "event") : `${stages.length} stages in order`;
	const per = groupBy.length > 0 ? `, for each ${require_index.listed(groupBy.map(({ path }) => path))}` : "";
	const room = atLeast > capacity ? `, but a window holds only ${require_index.formatNumber(capacity)} (engine.observations)` : "";
	return [[require_index.cite(written.within), `  the rule needs ${needs} within ${require_duration.shortDuration(within)}${per}${room}`]];
}
// src/rules/cases/failure.ts
function explainFailure(rule, test, why, wording) {
	if (why === "severity") return { message: `expected severity ${test.severity}, but the rule has ${rule.severity}` };
	if (test.kind === "timeline") {
		const played = play(rule, burstsOf(test));
		if (why !== "evidence") return explainTimeline(rule, test, why, played, wording);
		return evidenceDifference(test.evidence, played.find(({ fate }) => fate === "fired")?.decision.evidence ?? []);
	}
	if (why === "evidence") return evidenceDifference(test.evidence, decide(rule, test.event).evidence);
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
// src/rules/ruleset.ts
const MOST_FILE_BYTES = 8 * 2 ** 20;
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
function fieldsOf(event) {
	return Object.entries(event).filter(([, value]) => value !== void 0).sort(([a], [b]) => a < b ? -1 : 1);
}
function behaviourOf(test) {
	if (test.kind === "event") return JSON.stringify([test.expect, fieldsOf(test.event)]);
	const bursts = burstsOf(test).map(({ event, time, repeat, every }) => [fieldsOf(event), `${time} ${repeat} ${every}`]);
	return JSON.stringify([
		test.expect,
		test.firesOn,
		test.detections,
		bursts
	]);
}
function assertionsOf(test) {
	return `${behaviourOf(test)} ${test.severity} ${[...new Set(test.evidence)].sort().join()}`;
}
// src/rules/compare/cases.ts
function sameAssertions(old, rule) {
	const asserted = ({ cases }) => cases.map(assertionsOf).sort().join("\n");
	return asserted(old) === asserted(rule);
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
// src/rules/compare/compare.ts
var Side = class {
	language;
	skipped = new Set();
	#rules = new Map();
	#refused = new Set();
	#obscure = new Set();
	constructor({ files, rules, findings }, language) {
		this.language = language;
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
		if (broken || items.some(({ id }) => id === "")) for (const [word] of source.text.replaceAll("\0", "").matchAll(/[\w.]+/g)) this.#obscure.add(word);
		for (const { id, rule } of broken ? [] : items) if (!rule) this.#refused.add(id);
	}
	counterpart(rule) {
		const rules = this.#rules.get(rule.id) ?? [];
		const same = rules.find((other) => sameContent(other, rule, this.language));
		if (same) return same;
		if (rules.length > 1 || this.#refused.has(rule.id)) return "unknown";
		return rules[0] ?? (this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file) ? "unknown" : "none");
	}
};
function compare(base, head, language) {
	const [before, after] = [new Side(base, language), new Side(head, language)];
	const findings = [];
	const changes = [];
	const changed = new Set();
	const touched = new Set();
	for (const rule of head.rules) {
		const old = before.counterpart(rule);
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
		} else if (old !== "unknown" && !sameContent(old, rule, language)) {
			const { what, findings: faults } = language.compare(old, rule);
			changes.push({
				...named,
				change: "changed",
				what
			});
			changed.add(rule);
			findings.push(...faults, ...replayCases(old, rule, language.wording));
		}
		if (typeof old === "object" && losesCases(old, rule)) changed.add(rule);
		if (typeof old === "object" && old.active) findings.push(...weakenings(old, rule));
		if (typeof old !== "object" || changed.has(rule) || !sameAssertions(old, rule)) touched.add(rule);
	}
	for (const rule of base.rules) {
		if (after.counterpart(rule) !== "none") continue;
		changes.push({
			rule: rule.id,
			file: rule.file.file,
			change: "removed",
			what: [`was ${rule.status}`]
		});
		if (!rule.active) continue;
		const message = `This active rule is removed from ${require_index.inBackticks(rule.file.file)}, so production will stop detecting what it found.`;
		const place = head.files.some(({ source }) => source.file === rule.file.file) ? {
			file: rule.file.file,
			line: 1
		} : {};
		findings.push({
			level: "warning",
			code: "change/rule-removed",
			message,
			...place,
			rule: rule.id
		});
	}
	return {
		findings,
		changes,
		skipped: [...new Set([...before.skipped, ...after.skipped])],
		changed,
		touched
	};
}
function sameContent(one, other, language) {
	return one === other || language.content(one).equals(language.content(other));
}
function losesCases(old, rule) {
	return old.cases.length > 0 && rule.cases.length === 0;
}
function weakenings(old, rule) {
	const findings = [];
	if (!rule.active) {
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
	if (losesCases(old, rule)) findings.push({
		level: "warning",
		code: "change/cases-removed",
		message: "This rule loses all its cases, so nothing would notice if it stopped firing.",
		...about(rule)
	});
	return findings;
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
		const pair = require_duration.entryOf(mapping, key);
		const obstacle = pair && this.#obstacle(pair);
		if (obstacle) return `its \`${key}\` ${obstacle}`;
		const column = this.#column((mapping.entries[0] ?? mapping).at);
		const items = require_duration.itemsOf(pair?.value);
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
		if (written && require_duration.itemsOf(value).length === 0 && this.#lineStart(valueAt) <= at) return `has a value that would have to go. Leave only \`${key}:\` on that line`;
		if (!require_duration.isNull(value) && (written || value.kind !== "list")) return `${IN_FLOW_STYLE}, or has a tag`;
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
		const first = value?.kind === "mapping" ? value.entries[0] : require_duration.itemsOf(value)[0];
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
	const name = tag.startsWith("tag:yaml.org,2002:") ? tag.slice(require_duration.CORE_TAGS.length) : void 0;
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
	const timing = [`at: ${require_duration.shortDuration(time)}`, ...repeat > 1 ? [`repeat: ${repeat}`, `every: ${require_duration.shortDuration(every)}`] : []];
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
	reason: (reason) => [require_index.cite(reason.term), `  ${reasonText(reason)}`],
	fieldName,
	mutant: (rule, mutant) => mutant.site ? conditionChange(rule, mutant) : windowChange(rule, mutant),
	caseLines
};
function shownValue(field, value) {
	return field.kind === "text" ? require_index.quoted(String(value), 80) : String(value);
}
function shownPredicate({ field, operator, values }, held) {
	let shown = values;
	if (values.length > MOST_VALUES$1 && isValue(held)) {
		const closest = values.includes(held) ? held : require_index.nearest(String(held), field.kind === "text" ? values : []);
		if (closest !== void 0) shown = [closest, ...values.slice(0, MOST_VALUES$1).filter((value) => value !== closest)];
	}
	const texts = shown.slice(0, MOST_VALUES$1).map((value) => shownValue(field, value));
	if (values.length > MOST_VALUES$1) texts.push(`… ${require_index.formatNumber(values.length - MOST_VALUES$1)} more`);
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
	const stage = (at) => require_index.inBackticks(stages[at]?.name ?? "");
	if (change === "threshold") return `the threshold moves from ${window?.atLeast} to ${logic.window?.atLeast}`;
	if (change === "drop-group") return `${require_index.inBackticks(window?.groupBy[index]?.path ?? "")} is deleted from \`group_by\``;
	if (change === "drop-stage") return `the stage ${stage(index)} is deleted`;
	if (change === "swap-stages") return `the stages ${stage(index)} and ${stage(index + 1)} change places`;
	return `the window changes from ${require_duration.shortDuration(window?.within ?? 0n)} to ${require_duration.shortDuration(logic.window?.within ?? 0n)}`;
}
// src/seagull/differences.ts
const MOST_NAMED = 3;
const VALUES = {
	kind: (rule) => rule.kind,
	class: (rule) => rule.class,
	threshold: ({ kind, window }) => kind === "count" ? String(window?.atLeast) : void 0,
	window: ({ window }) => window && require_duration.shortDuration(window.within),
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
		...texts.length > 0 ? [`${require_index.listed(texts)} edited`] : [],
		...before.revision === after.revision ? [] : [`revision ${before.revision} → ${after.revision}`]
	];
}
function conditionsOf({ stages }) {
	const conditions = new Map();
	for (const stage of stages) visit(stage.term, (predicate, negated) => {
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
		return [`${verb} ${values.length > MOST_NAMED ? require_index.counted(values.length, "value") : require_index.listed(texts)}`];
	};
	const changes = [...only("loses", was, is), ...only("gains", is, was)];
	return `${after.not}${is.field.path} one_of ${changes.length > 0 ? require_index.listed(changes) : "reordered"}`;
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
	return bytes.length === ascii.length ? bytes : Buffer.from(framed(rule, (item) => `${require_index.byteLength(item)}:${item}`));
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
	return text + list(texts.tags.toSorted(require_index.byBytes)) + list(texts.references);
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
	const { file, line } = require_index.cite(first);
	return {
		level: "error",
		code: "refused/duplicate-id",
		message: `The id ${require_index.inBackticks(id)} is taken by the rule in ${require_index.inBackticks(file)}, line ${line}. Give each rule an id of its own.`,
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
		const cause = `A window of ${require_duration.shortDuration(window.within)} is longer than the ${require_duration.shortDuration(engine.window)} that the engine keeps.`;
		report("quiet/window-too-long", window.written.within, cause, "Shorten it, or set `engine.window` to what production has in SEAGULL_DETECTION_STATE_WINDOW.");
	}
	if (window.atLeast > engine.observations) {
		const cause = `This rule needs ${require_index.formatNumber(window.atLeast)} events, and the engine keeps ${require_index.formatNumber(engine.observations)} in a window.`;
		report("quiet/threshold-too-high", window.written.atLeast, cause, "Ask for fewer, or set `engine.observations` to what production has in SEAGULL_DETECTION_STATE_OBSERVATIONS.");
	}
	const agent = contract.fields.get(AGENT_FIELD);
	if (agent && reaches(rule.class, agent) && !engine.soleReader && !window.groupBy.includes(agent)) {
		const cause = `\`group_by\` lacks \`${AGENT_FIELD}\`, and each engine sees only some of the agents.`;
		report("quiet/not-grouped-by-agent", window.written.groupBy, cause, "Add it, or set `engine.sole_reader: true` if production sets SEAGULL_DETECTION_STATE_SOLE_READER.");
	}
	return findings;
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
	const length = require_index.byteLength(value);
	if (length > longest) return { why: `holds at most ${require_index.formatNumber(longest)} bytes, and this text has ${require_index.formatNumber(length)}` };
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
	return `${cause}${effect} Write ${forms.length > 3 ? `${forms[0]} up to ${forms.at(-1)}, under \`any\`` : require_index.listed(forms, "or")}.`;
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
		detail: what.map(require_index.visible),
		...about
	}];
}
// src/seagull/lint/size.ts
const LARGEST_REQUEST = 2 ** 20;
const LARGEST_RULESET = 983040;
const FRAME = 4;
function sizeWarnings({ files, rules }) {
	const written = sumUpTo(files, ({ source }) => require_index.byteLength(source.text), LARGEST_REQUEST);
	const encoded = written > LARGEST_REQUEST ? 0 : sumUpTo(rules, encodedSize, LARGEST_RULESET);
	if (written <= LARGEST_REQUEST && encoded <= LARGEST_RULESET) return [];
	return [{
		level: "warning",
		code: "quiet/too-large-to-publish",
		message: `${written > LARGEST_REQUEST ? `The rule files together exceed the ${require_index.formatNumber(LARGEST_REQUEST)} bytes that production takes in one request.` : `With its cases, and its aliases written out, the ruleset is estimated at over the ${require_index.formatNumber(LARGEST_RULESET)} bytes that production stores.`} It could not be published whole.`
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
	return require_index.byteLength(text) + FRAME;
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
	return (text) => text.length * 3 <= bytes || require_index.byteLength(text) <= bytes ? void 0 : `is ${require_index.formatNumber(require_index.byteLength(text))} bytes long, and the engine allows ${require_index.formatNumber(bytes)}. Shorten it.`;
}
function optional(constraint) {
	return (text) => text === "" ? void 0 : constraint(text);
}
function among(words) {
	return (text) => {
		if (words.includes(text)) return void 0;
		const accepted = require_index.listed(words.map(require_index.inBackticks), "or");
		return text === "" ? `is missing. Write ${accepted}.` : `takes ${accepted}, not ${require_index.inBackticks(text)}.${require_index.didYouMean(text, words)}`;
	};
}
function matching(pattern, form) {
	return (text) => pattern.test(text) ? void 0 : `must be ${form}, not ${require_index.quoted(text)}.`;
}
const identifier = every(filled, atMost(120), (text) => {
	if (IDENTIFIER.test(text)) return void 0;
	const mended = (text.toLowerCase().match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? []).join("_");
	const cure = IDENTIFIER.test(mended) ? ` Write ${require_index.inBackticks(mended)}.` : "";
	return `must start with a letter, and be lower-case letters and digits joined by \`.\` or \`_\`, not ${require_index.quoted(text)}.${cure}`;
});
// src/seagull/contract/likely-field.ts
const MOST_OFFERS = 3;
const MOST_COMPARED = 400;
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
		if (!paths) this.#guesses.set(key, paths = this.#likeliest(nameOf(written.slice(0, 200)), ruleClass));
		return paths;
	}
	#likeliest(name, ruleClass) {
		const known = candidates(this.contract, name).filter(({ field }) => !ruleClass || reaches(ruleClass, field));
		const knownPaths = known.map(({ path }) => path);
		const closest = require_index.nearest(name.path, knownPaths);
		if (closest !== void 0 && isSlip$1(name.words, nameOf(closest).words)) return [closest];
		const ranked = known.map((other) => ({
			path: other.path,
			score: likeness(name, other) - (this.#inUse.has(other.path) ? .25 : 0)
		})).sort((a, b) => b.score - a.score);
		const least = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) - MARGIN);
		const paths = ranked.filter(({ score }) => score >= least).map(({ path }) => path);
		return paths.length === 0 && closest !== void 0 ? [closest] : paths.slice(0, MOST_OFFERS);
	}
};
function nameOf(path) {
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
	const keysOf = ({ parent, leaf }) => contract.fields.size > MOST_COMPARED ? [parent, leaf] : [""];
	let groups = vocabularies.get(contract);
	if (!groups) {
		const built = new Map();
		for (const field of [...contract.fields.values()].sort((a, b) => a.path.length - b.path.length)) {
			const known = {
				...nameOf(field.path),
				field
			};
			for (const key of keysOf(known)) require_index.pushTo(built, key, known);
		}
		vocabularies.set(contract, groups = built);
	}
	const keys = keysOf(name);
	return [...new Set(keys.flatMap((key) => groups.get(key)?.slice(0, MOST_COMPARED / keys.length) ?? []))];
}
function isSlip$1(words, other) {
	if (words.join("") === other.join("")) return true;
	return words.length === other.length && words.every((word, at) => require_index.nearest(word, other.slice(at, at + 1)));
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
const TYPES = {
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
	const cure = likely.length > 0 ? `Did you mean ${require_index.listed(likely.map(require_index.inBackticks), "or")}?` : "`rulegate fields` lists them all.";
	const message = `The event contract has no field ${require_index.inBackticks(path)}. ${cure}`;
	return reader.refuse("refused/unknown-field", at, part, message);
}
function readableField(reader, path, at, part) {
	const field = knownField(reader, path, at, part);
	const { ruleClass } = reader;
	if (!field || ruleClass === void 0) return field;
	if (reaches(ruleClass, field)) return path === "event_class" ? reader.options.classes.get(ruleClass)?.field : field;
	const owner = `belongs to the class ${require_index.inBackticks(field.class ?? "")}`;
	const message = `${require_index.inBackticks(path)} ${owner}, so a rule of class ${require_index.inBackticks(ruleClass)} cannot read it.`;
	return reader.refuse("refused/unknown-field", at, part, message);
}
function literalIn(node) {
	return node.kind === "scalar" ? literalOf(node) : void 0;
}
function valueFor(reader, field, node, part) {
	const value = literalIn(node);
	if (!field) return value === void 0 ? reader.wrongShape(node, part, "text or a number", "A value") : void 0;
	if (value === void 0 || typeof value !== TYPES[field.kind]) return reader.wrongShape(node, part, WANTED[field.kind], `A value for ${require_index.inBackticks(field.path)}`);
	const fault = typeof value === "number" ? numberFault(field, value) : choiceFault(field, value);
	return fault ? reader.refuse("refused/invalid-value", node.at, part, `${require_index.inBackticks(field.path)} ${fault}`) : value;
}
function choiceFault({ choices }, value) {
	const text = String(value);
	if (!choices || choices.includes(text)) return void 0;
	const usable = choices.slice(1);
	return `is ${usable.length > 12 ? "one of the choices that `rulegate fields` lists" : require_index.listed(usable.map(require_index.inBackticks), "or")}, never ${require_index.inBackticks(text)}.${require_index.didYouMean(text, usable)}`;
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
		const message = `${require_index.inBackticks(entry.key)} is written twice in one mapping. Keep one, or start a new item with \`- \`.`;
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
		const meant = this.reader.exhausted ? void 0 : require_index.nearest(key, known);
		if (meant !== void 0) (this.#misspelt ??= []).push(meant);
		if (key === "<<") this.#misspelt = [...known];
		const cure = meant ? `Did you mean ${require_index.inBackticks(meant)}?` : `It takes ${require_index.listed(known.map(require_index.inBackticks))}.`;
		const message = key === "<<" ? MERGE_ADVICE : `${subject} has no key ${require_index.inBackticks(key)}. ${cure}`;
		this.reader.refuse("refused/unknown-key", at, subpart(this.part, key), message);
	}
	entry(key) {
		for (const entry of this.entries) if (entry.key === key) return entry;
	}
	get(key) {
		const value = this.entry(key)?.value;
		return value && !require_duration.isNull(value) ? value : void 0;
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
		return this.reader.refuse(code, this.offset(key), subpart(this.part, key), `${require_index.inBackticks(key)} ${fault}`);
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
		return require_duration.parseDuration(node.text) ?? this.refuse(key, `must be a duration, not ${require_index.inBackticks(node.text)}. ${durationAdvice(node.text)}`);
	}
	list(key, most = 1e400) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : [];
		if (node.kind !== "list") return this.reader.wrongShape(node, subpart(this.part, key), "a list");
		const { length } = node.items;
		if (length > most) this.refuse(key, `has ${require_index.formatNumber(length)} items, and the engine allows ${most}.`, "refused/too-many");
		return node.items;
	}
	eachText(key, most, each) {
		for (const [index, item] of (this.list(key, most) ?? []).entries()) {
			const part = `${subpart(this.part, key)}[${index}]`;
			if (isText(item)) each(item, part);
			else this.reader.wrongShape(item, part, "text", `An item of ${require_index.inBackticks(key)}`);
		}
	}
	texts(key, most, constraint) {
		const texts = new Set();
		this.eachText(key, most, ({ text, at }, part) => {
			const fault = texts.has(text) ? `repeats ${require_index.inBackticks(text)}. Delete it.` : constraint(text);
			if (fault) this.reader.refuse("refused/invalid-value", at, part, `An item of ${require_index.inBackticks(key)} ${fault}`);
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
		const time = (require_duration.parseDuration(`${days}h`) ?? require_duration.HOUR) * 24n + (require_duration.parseDuration(rest) ?? 0n);
		return `There is no unit \`d\`: ${require_index.inBackticks(written)} is ${require_index.inBackticks(require_duration.shortDuration(time))}.`;
	}
	const mended = /^\d+$/.test(text) ? `${text}s` : text.replace(/([hms])(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)/g, "$1");
	if (require_duration.parseDuration(mended) !== void 0) return `Did you mean ${require_index.inBackticks(mended)}?`;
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
		const removed = removes && require_duration.isNull(entry.value) && entry.key !== "event_class";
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
		const message = `An event does not nest. Write whole paths, as in ${require_index.inBackticks(`${key}.${node.entries[0]?.key ?? "name"}: …`)}.`;
		return reader.refuse("refused/wrong-type", at, part, message);
	}
	const field = readableField(reader, key, at, part);
	if (field && key === "event_class") {
		const message = `A case cannot set \`${CLASS_FIELD}\`: its event always has the rule's class. Delete the line.`;
		return reader.refuse("refused/invalid-value", at, part, message);
	}
	const value = valueFor(reader, field, node, part);
	if (!field || value !== field.zero) return value;
	const message = `The engine cannot tell ${require_index.inBackticks(value === "" ? "\"\"" : String(value))} in ${require_index.inBackticks(key)} from a missing field, so a case cannot write it. Leave the field out.`;
	return reader.refuse("refused/invalid-value", node.at, part, message);
}
function refuseClassless(reader, entries, owner) {
	const { fields } = reader.options.contract;
	const [first] = entries.filter(({ key }) => fields.get(key)?.class).sort((a, b) => require_index.byBytes(a.key, b.key));
	if (!first) return false;
	const cure = require_index.inBackticks(`class: ${fields.get(first.key)?.class}`);
	const message = `${require_index.inBackticks(first.key)} cannot be read by a rule with no class. Add ${cure} to the rule.`;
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
	else refuse(reader, test.offset("name"), test.part, `have more than ${require_index.formatNumber(MOST[unit])} ${unit}`);
	return false;
}
function chargeChecks(reader, stages, cases) {
	const timelines = cases.filter((test) => test.kind === "timeline");
	if (timelines.length === 0) return;
	let conditions = 0;
	const searches = new Map();
	for (const stage of stages) visit(stage.term, (term) => {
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
		return refuse(reader, at, part, `try a condition on a step more than ${require_index.formatNumber(MOST_FILE_CHECKS)} times`);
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
const TOO_MANY = `A timeline may have ${require_index.formatNumber(MOST_EVENTS)} events, and this step takes it past that. Shorten it.`;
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
	const meant = key === "event" ? void 0 : require_index.nearest(key, STEP_KEYS);
	if (meant === void 0 && key !== "event") return false;
	const cure = meant ? `Did you mean ${require_index.inBackticks(meant)}?` : "Write its fields beside `at` or `after`.";
	reader.refuse("refused/unknown-key", at, `${part}.${key}`, `A step has no key ${require_index.inBackticks(key)}. ${cure}`);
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
		const message = `${require_index.inBackticks(first.key)} belongs to a timeline case, which the engine rejects, so this tree cannot be deployed as it is. Either set \`timelines: true\` and deploy the copy that \`rulegate export\` writes, or give the case one \`event\`.`;
		return reader.refuse("refused/timeline", first.at, part, message);
	}
	if (keys.get("event")) {
		const message = keys.entry("events") ? "A case has either `event` or `events`, not both. Fields that all the events have go under `shared`." : `${require_index.inBackticks(first.key)} goes only with \`events\`, and this case has one \`event\`. Delete it, or write a timeline.`;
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
		const message = fault && `\`fires_on\` names event ${require_index.formatNumber(number)}${fault}.`;
		if (message) reader.refuse("refused/invalid-value", item.at, part, message);
		numbers.add(number);
	}
	return [...numbers].sort((a, b) => a - b);
}
function rangeFault(number, total) {
	if (number < 1) return ", but events are numbered from 1";
	return number > total ? `, but the timeline has only ${require_index.counted(total, "event")}` : void 0;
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
		const event = classless ? require_duration.entryOf(node, "event")?.value : void 0;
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
		const message = `An earlier case of this rule is also named ${require_index.inBackticks(name)}. Rename one.`;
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
	return require_duration.lexemesOf(text, faults).map((lexeme, index, all) => {
		if (require_duration.isMark(lexeme)) return "";
		if (/^[^\s#]/.test(lexeme) && (count += 1) > 9e5) faults.stop(require_duration.RULE_FILE_LIMITS.tooLong(at));
		const inScalar = all[index - 1] === require_duration.cst_exports.SCALAR;
		const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
		if (separator >= 0) faults.syntax(at + separator, LINE_SEPARATOR);
		at += lexeme.length;
		return !inScalar && /^["']/.test(lexeme) ? lexeme : lexeme.replace(ODD_BREAKS, "\n");
	}).join("");
}
function engineText(token, faults) {
	if (token.type === "block-scalar") return blockText(token, faults);
	const escaped = token.type === "double-quoted-scalar" ? withEngineEscapes(token, faults) : token.source;
	return require_duration.scalarText({
		...token,
		source: withEngineBreaks(escaped, token.offset, faults)
	}, faults);
}
function withEngineEscapes({ source, offset }, faults) {
	return source.replace(ESCAPE, (escape, emptyLines, refused, at) => {
		if (refused !== void 0) {
			const cure = refused === "/" ? "Write a plain `/`." : "Write the character itself, or `\\U` and eight digits.";
			const written = refused === "/" ? escape : source.slice(at, at + (refused[0] === "u" ? 6 : 10));
			faults.syntax(offset + at, `The engine does not know the escape ${require_index.inBackticks(written)}. ${cure}`);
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
	const text = require_duration.scalarText(token, faults);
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
	limits: require_duration.RULE_FILE_LIMITS,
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
			return `${require_index.inBackticks(text)} needs quotes: inside brackets, the engine takes no bare text that ${why}.`;
		},
		directive: (written) => `The engine does not take ${require_index.inBackticks(written)} here. Delete the line.`,
		tag: (written) => `${require_index.inBackticks(written)} starts a tag that the engine cannot read.${QUOTE_IT}`,
		anchorName: (written) => `${require_index.inBackticks(written)} is no anchor name: the engine allows only letters, digits, \`_\` and \`-\`.${QUOTE_IT}`,
		unknownAlias: (written, hint) => `${require_index.inBackticks(written)} names no anchor above it.${hint || QUOTE_IT}`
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
	const value = require_duration.entryOf(node, key)?.value;
	return value && !require_duration.isNull(value) ? value : void 0;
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
	if (require_duration.isNull(root)) return `This file holds an empty document. Delete what is in it, or write rules. ${WRAP_IT}`;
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
	const ours = keys.filter((key) => require_index.nearest(key, ["schema_version", "rules"])).length;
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
		return this.findings.length > require_duration.MOST_FAULTS;
	}
	refuse(code, at, part, message) {
		this.refusals += 1;
		const key = `${at} ${this.rule} ${message}`;
		if (this.exhausted || this.#reported.has(key)) return void 0;
		this.#reported.add(key);
		this.findings.push({
			level: "error",
			code,
			message: require_index.visible(message),
			...this.file.place(at),
			rule: this.rule || void 0,
			part: part || void 0,
			excerpt: this.file.excerpt(at)
		});
		if (this.exhausted) {
			const more = `This file has more than ${require_index.formatNumber(require_duration.MOST_FAULTS)} faults. Mend these to see the rest.`;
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
	return require_index.inBackticks(part.slice(part.lastIndexOf(".") + 1));
}
function describe(node) {
	if (node.kind !== "scalar") return `a ${node.kind}`;
	const written = require_index.inBackticks(node.text);
	return {
		null: "empty",
		boolean: `the truth value ${written}`,
		integer: `the number ${written}`,
		float: `the number ${written}`,
		text: `the text ${require_index.quoted(node.text, 60)}`,
		timestamp: `the date ${written}`,
		merge: "the merge key `<<`",
		other: "a value with this tag"
	}[node.type];
}
function adviceFor(node, wanted) {
	if (node.kind === "mapping" && wanted === "a list") return " Start each item with `- `.";
	if (node.kind === "mapping" && wanted.includes("text")) return " Put text that holds `: ` or `?` in quotes.";
	if (node.kind !== "scalar" || node.text === "" || node.type === "other") return "";
	if (wanted === "a list") return ` Write ${require_index.inBackticks(`[${node.text}]`)}.`;
	if (wanted.includes("text")) return ` Write ${require_index.quoted(node.text, 60)}, in quotes.`;
	return wanted.includes("number") && node.type === "text" && /^\d+$/.test(node.text) ? " Drop the quotes." : "";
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
		if (predicate.kind === "predicate") require_index.pushTo(byField, predicate.field, {
			predicate,
			positive: predicate === term
		});
		else if (term.kind === group.kind) questionsOf(term, byField);
	}
	return byField;
}
function messageFor({ kind }, clash) {
	const texts = clash.slice(0, 4).map(({ predicate, positive }) => {
		return `\`${positive ? "" : "not "}${require_index.visible(require_index.clipped(canonicalPredicate(predicate), 160))}\``;
	});
	return kind === "any" ? `This \`any\` is true of every event, since one of ${require_index.listed(texts)} always holds. Delete one.` : `No event can meet this \`all\`: ${require_index.listed(texts)} rule each other out. Did you mean \`any\`?`;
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
		const message = `${require_index.inBackticks(key)} cannot stand beside ${require_index.inBackticks(form.key)}. Give each condition its own item under \`all\`.`;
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
	if (items.length === 0) reader.refuse("refused/invalid-value", node.at, inner, `${require_index.inBackticks(form.key)} needs a condition.`);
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
		if (reader.options.contract.fields.has(key)) return ` Write ${require_index.inBackticks(`field: ${key}`)}, and an operator below it.`;
		return key === "and" || key === "or" ? ` ${FOREIGN.get(key)}` : require_index.didYouMean(key, FORMS);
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
			const message = `A condition takes one operator, and this has ${require_index.inBackticks(first)} too. Write two conditions under \`all\`.`;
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
	if (first === void 0) reader.refuse("refused/operator", at, part, `This condition has no operator. ${choiceOf(field)}`);
	return predicate;
}
function choiceOf(field) {
	const names = field ? operatorsFor(field.kind) : OPERATOR_NAMES;
	return `${field ? require_index.inBackticks(field.path) : "A field"} takes ${require_index.listed(names.map(require_index.inBackticks), "or")}.`;
}
function operatorOf(reader, { key, at }, field, part) {
	const name = OPERATOR_NAMES.find((known) => known === key);
	const refuse = (message) => reader.refuse("refused/operator", at, part, message);
	if (name === void 0) {
		const meant = require_index.nearest(key, OPERATOR_NAMES);
		const cure = FOREIGN.get(key) ?? (meant ? `Did you mean ${require_index.inBackticks(meant)}?` : choiceOf(field));
		return refuse(key === "<<" ? MERGE_ADVICE : `${require_index.inBackticks(key)} is no operator. ${cure}`);
	}
	if (!field || SYNTAX[name].suits.includes(field.kind)) return name;
	return refuse(`${require_index.inBackticks(key)} does not suit a ${field.kind} field. ${choiceOf(field)}`);
}
function operandsOf(reader, operator, node, part) {
	const { operand } = SYNTAX[operator];
	const refuse = (fault) => reader.refuse("refused/invalid-value", node.at, part, `${require_index.inBackticks(operator)} ${fault}`);
	if (operand === "true") return literalIn(node) === true ? [] : refuse("takes only `true`. To ask for a missing field, put it under `not`.");
	if (require_duration.isNull(node)) return refuse("has no value. Text that starts with `#`, and the word `null`, need quotes.");
	if (operand === "literal") {
		if (node.kind !== "list") return [node];
		return refuse(`takes one value. For several, use ${operator === "equals" ? "`one_of`" : "one condition each under `any`"}.`);
	}
	if (node.kind !== "list") return reader.wrongShape(node, part, "a list", "`one_of`");
	const { length } = node.items;
	if (length === 0) return refuse("needs at least one value.");
	if (length > 4096) {
		const message = `\`one_of\` has ${require_index.formatNumber(length)} values, and the engine allows ${require_index.formatNumber(MOST_VALUES)}. Split it under \`any\`.`;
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
const LONGEST_WINDOW = 24n * require_duration.HOUR;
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
		count.refuse("at_least", `must be from ${least} to ${require_index.formatNumber(most)}.${cure}`);
	}
	return Number(threshold);
}
function readWindow(reader, block, atLeast, sizeKey) {
	const within = block.duration("within");
	if (within !== void 0 && (within <= 0n || within > LONGEST_WINDOW)) block.refuse("within", "must be a duration above zero and up to `24h`, such as `5m`.");
	const groupBy = [];
	block.eachText("group_by", 8, ({ text, at }, part) => {
		const field = readableField(reader, text, at, part);
		if (!field) return;
		const fault = groupBy.includes(field) ? "it is listed already" : UNGROUPABLE.get(text);
		if (fault) reader.refuse("refused/invalid-value", at, part, `Delete ${require_index.inBackticks(text)} from \`group_by\`: ${fault}.`);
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
	return fault && `must be a link, and ${require_index.quoted(text)} ${fault}.`;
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
const title = every(filled, atMost(200));
const TEXTS = {
	id: every(identifier, unversioned),
	name: title,
	description: every(filled, atMost(2e3)),
	false_positives: atMost(2e3),
	response: atMost(2e3),
	severity: among(SEVERITIES),
	status: among(STATUSES)
};
const TECHNIQUE = {
	tactic: among(TACTICS),
	id: matching(/^T\d{4}(\.\d{3})?$/, "an ATT&CK id such as `T1110` or `T1110.001`"),
	name: title
};
const SOURCE = {
	catalogue: identifier,
	identifier: title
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
const text = (value) => nested(require_index.byteLength(value));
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
	const written = require_duration.entryOf(node, "id")?.value;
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
	const fault = `could give a detection of ${`${require_index.formatNumber(weight)} bytes, and the engine allows ${require_index.formatNumber(HEAVIEST)}`}. Ask fewer different questions of long fields.`;
	keys.refuse(rule.kind === "sequence" ? "sequence" : "match", fault, "refused/too-heavy");
	return item;
}
// src/seagull/read/file.ts
const PASTED_SPACE = /^[ -]*(?:[\w.]+:)?\u00a0/m;
function readRuleFile(source, options) {
	const { text } = source;
	const reader = new Reader(source, options);
	const yaml = require_duration.readYaml(text, GO_YAML);
	const { documents, faults, ignoredAt } = yaml;
	const [root] = documents;
	const foreign = root && foreignMessage(root);
	const pasted = foreign || faults.some(({ code }) => code === "refused/syntax") ? PASTED_SPACE.exec(text) : null;
	if (pasted) reader.refuse("refused/syntax", pasted.index + pasted[0].length - 1, root ? firstFaultyKey(root) : "", "This is a no-break space (U+00A0), which YAML does not take for a space. Type an ordinary one.");
	else if (foreign && !(require_duration.isNull(root) && faults.length > 0)) reader.refuse("refused/not-a-rule-file", root.at, firstFaultyKey(root), foreign);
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
	return isVersion(require_duration.entryOf(root, "schema_version")?.value) ? "rules" : "schema_version";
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
	const rules = require_duration.entryOf(yaml.documents[0], "rules");
	const appender = new ListAppender(file.source.text, yaml, rules);
	const insertions = [];
	const refused = new Map();
	for (const [rule, added] of cases) {
		const node = require_duration.itemsOf(rules?.value)[rule.index];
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
		window: require_duration.parseDuration(window) ?? 0n,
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
			window: LONGEST_WINDOW,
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
// src/gate/language.ts
const MOST_PROTO_BYTES = 2 * 2 ** 20;
async function contractFor({ tree, settings }) {
	if (settings.contract === void 0) return BUILT_IN_CONTRACT;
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
async function languageFor(run, keepYaml = false) {
	const contract = await contractFor(run);
	return Array.isArray(contract) ? contract : seagull(contract, run.settings, keepYaml);
}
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
// src/gate/rule-files.ts
const NEARLY_YAML = /\.ya?ml(\.txt|\s+)?$/i;
async function openRules(tree, { rules, exclude }, cache, known = () => void 0) {
	const opened = new Map();
	const read = (entry) => {
		const { path } = entry;
		const content = opened.get(path)?.text ?? known(entry) ?? tree.read(entry, MOST_FILE_BYTES);
		if (require_index.isFinding(content)) return content;
		const text = content instanceof require_source_text.SourceText ? content : cache.texts.get(content, [path], () => require_source_text.SourceText.of(path, content));
		opened.set(path, {
			entry,
			text
		});
		return text;
	};
	const open = (path) => {
		const entry = tree.locate(path);
		return require_index.isFinding(entry) ? entry : read(entry);
	};
	const found = await require_index.findFiles(tree, {
		paths: rules,
		exclude,
		wanted: (path) => NEARLY_YAML.test(path),
		skip: [".github"]
	});
	const files = found.files.filter(({ path }) => !path.startsWith(".github/"));
	const entries = files.filter(({ path }) => isRuleFileName(path));
	tree.prefetch(entries.filter((entry) => !known(entry)));
	const contents = entries.map(read);
	const findings = [
		...found.problems,
		...found.refused.filter(({ file }) => file === void 0 || isRuleFileName(file)).map(asRefusal),
		...files.filter(({ path }) => !isRuleFileName(path)).map(({ path }) => skippedFile(path)),
		...contents.filter(require_index.isFinding).map(asRefusal)
	];
	return {
		texts: contents.filter((text) => text instanceof require_source_text.SourceText),
		findings,
		open,
		excluded: found.excluded,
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
	const own = await languageFor({
		tree: base.tree,
		settings
	});
	const language = Array.isArray(own) ? head.language : own;
	const unchanged = ({ path, real }) => {
		const file = head.sources.opened.get(path);
		return file?.entry.real === real && !base.changed.has(real) ? file.text : void 0;
	};
	const load = async (rules) => loadRuleset(await openRules(base.tree, {
		...settings,
		rules
	}, cache, unchanged), language, cache);
	let ruleset = await load(settings.rules);
	if (run.overrides?.rules?.length && ruleset.findings.some(({ code }) => code === "setup/missing-path")) {
		const gone = [...base.changed].filter((path) => isRuleFileName(path) && require_index.isAbsent(run.tree, path));
		const ids = new Set(head.ruleset.rules.map(({ id }) => id));
		const moved = (await load(gone)).files.filter(({ items }) => items.some(({ id }) => ids.has(id)));
		if (moved.length > 0) ruleset = await load([...settings.rules, ...moved.map(({ source }) => source.file)]);
	}
	const faults = ruleset.findings.filter(({ level, code }) => level === "error" && code !== "setup/missing-path");
	const compared = compare({
		...ruleset,
		findings: faults
	}, head.ruleset, head.language);
	const id = faults.length === 0 && own === language ? ruleset.id ?? rulesetId(ruleset.rules, language) : null;
	return {
		...compared,
		report: {
			base: base.commit,
			ruleset: id,
			rules: compared.changes,
			skipped: compared.skipped
		}
	};
}
// src/gate/rules.ts
async function checkRules(run, cache) {
	const { tree, settings, base, filter } = run;
	const language = await languageFor(run);
	if (Array.isArray(language)) return {
		findings: language,
		report: require_index.NOTHING_LOADED
	};
	const sources = await openRules(tree, settings, cache);
	const ruleset = loadRuleset(sources, language, cache);
	const compared = base && await compareWithBase(run, base, {
		sources,
		language,
		ruleset
	}, cache);
	const mustHaveCases = (rule) => settings.untested === "fail" || settings.untested === "fail-changed" && compared?.changed.has(rule) === true;
	const policy = {
		language,
		cache,
		filter,
		mustHaveCases
	};
	const assessed = assess(ruleset, policy);
	const changes = compared?.findings.filter((found) => passesFilter(filter, found.rule, found.case, found.file)) ?? [];
	const chosen = {
		off: [],
		changed: [...compared?.touched ?? []],
		all: ruleset.rules
	}[settings.mutation].filter((rule) => passesFilter(filter, rule.id, rule.file.file));
	const mutated = chosen.length > 0 ? (await Promise.resolve().then(() => require("./mutation.js"))).mutationFindings(chosen, policy) : void 0;
	const mutation = mutated?.report.rules.length ? mutated.report : void 0;
	return {
		findings: [
			...assessed.findings,
			...changes,
			...mutated?.findings ?? []
		],
		report: {
			...assessed.report,
			excluded: sources.excluded,
			comparison: compared?.report,
			mutation
		}
	};
}
exports.ALWAYS = ALWAYS;
exports.CLASS_FIELD = CLASS_FIELD;
exports.NEVER = NEVER;
exports.OPERATORS = OPERATORS;
exports.about = about;
exports.anyValue = anyValue;
exports.burstsOf = burstsOf;
exports.caseFailure = caseFailure;
exports.checkRules = checkRules;
exports.contractField = contractField;
exports.decide = decide;
exports.decisiveValues = decisiveValues;
exports.findEvent = findEvent;
exports.firstFitting = firstFitting;
exports.group = group;
exports.holds = holds;
exports.isGroup = isGroup;
exports.isValue = isValue;
exports.liveForm = liveForm;
exports.lowered = lowered;
exports.mayBeAbsent = mayBeAbsent;
exports.not = not;
exports.onlyFirst = onlyFirst;
exports.piecesOf = piecesOf;
exports.placeAt = placeAt;
exports.play = play;
exports.predicate = predicate;
exports.resultsOf = resultsOf;
exports.sizeOf = sizeOf$1;
exports.trimmedEnd = trimmedEnd;
exports.trimmedStart = trimmedStart;
exports.visit = visit;
