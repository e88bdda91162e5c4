"use strict";
const require_bytes = require("./bytes.js");
const require_time_part = require("./time-part.js");
const require_decide = require("./decide.js");
const require_live = require("./live.js");
const require_duration = require("./duration.js");
const require_ignores = require("./ignores.js");
const require_term_ids = require("./term-ids.js");
const require_values = require("./values.js");
// src/rules/lint/values/pins.ts
const SHORTEST_LIKENESS = 3;
const openFlags = require_bytes.memoised((rule) => rule.stages.flatMap(({ term }) => require_values.flaggedValues(term)).filter(({ term: { file }, code, at }) => !ignoredIn(file).has(`${code} ${file.line(at)}`)).map((flag) => ({
	...flag,
	alone: {
		...flag.term,
		values: [flag.value],
		valuesAt: [flag.at]
	}
})));
const ignoredIn = require_bytes.memoised((source) => {
	const ignores = require_ignores.ignoresIn({
		source,
		items: []
	}).filter(({ fault }) => fault === void 0);
	return new Set(ignores.map(({ code, target }) => `${code} ${target}`));
});
function meets({ alone }, event) {
	return require_decide.answerOf(alone, event) === true;
}
function isAround(flag, event) {
	const held = [flag.term.field.read(event)].flat();
	if (meets(flag, event) || held.includes(flag.value)) return true;
	const letters = lettersOf(flag.value);
	return letters.length >= SHORTEST_LIKENESS && held.some((one) => typeof one === "string" && lettersOf(one).includes(letters));
}
function lettersOf(value) {
	return require_term_ids.asRead(String(value)).toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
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
		return !required && require_values.mayBeAbsent(demands) ? { value: void 0 } : choice;
	};
}
function liveValue(field, demands, budget, near) {
	if (!field.kind) return require_values.looseValue(field, demands, budget, near);
	if (demands.some(({ term, wanted }) => term.operator === "present" && !wanted)) return "none";
	const among = (values) => require_values.firstFitting(field, values, demands, budget, (value) => require_live.liveForm(field, value) === value);
	const decisive = require_values.decisiveValues(field, demands);
	if (decisive) {
		const sample = field.kind === "number" && demands.every(({ term, wanted }) => term.operator === (wanted ? "present" : "equals")) ? among(require_values.sampleNumbers(field)) : "none";
		return sample === "none" ? among(decisive) : sample;
	}
	if (require_values.anyValue(field, demands, budget) === "none") return "none";
	const pieces = require_values.piecesOf(demands);
	if (isNeverLive(field, pieces)) return "none";
	const address = field.live?.form === "address";
	if (address || require_values.sampleTexts(field) === require_values.ADDRESSES) {
		const every = require_values.everyAddress(pieces);
		const everyday = among(require_values.ADDRESSES);
		const choice = everyday === "none" ? among(every ?? require_values.addressesAround(pieces)) : everyday;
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
	if (pieces.some((piece) => require_bytes.byteLength(piece) > longest)) return true;
	if (form === void 0) return false;
	if (require_live.trimmedStart(start) !== start || require_live.trimmedEnd(end) !== end) return true;
	if (form === "address") return /[^\da-f:.]/.test(start.replace(/%.*/s, ""));
	if (form === "hostname" && end.endsWith(".")) return true;
	return form !== "trimmed" && pieces.some((piece) => require_live.lowered(piece) !== piece);
}
function* textsAround(field, { start, middle, end }) {
	const samples = require_values.sampleTexts(field);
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
		for (const term of terms) require_time_part.visit(term, (inner) => inner.kind === "predicate" && predicates.push(inner));
		this.#predicates = require_bytes.groupBy(predicates, ({ field }) => field.path);
		this.#steps = SEARCH_STEPS + STEPS_PER_VALUE * predicates.reduce((sum, { values }) => sum + values.length, 0);
		const grouping = versions.flatMap((rule) => windowFields(rule));
		const fields = new Map([...require_time_part.fieldsOf(terms), ...grouping.map((field) => [field.path, field])]);
		this.#fields = [...fields.values()].filter((field) => !field.everywhere && field.fixed === void 0);
		const ranked = versions.flatMap((rule) => rule.cases).toSorted((a, b) => Number(a.expect !== "match") - Number(b.expect !== "match"));
		const copied = [...this.#fields, ...kept];
		this.#known = ranked.flatMap((test) => eventsOf(test).slice(0, MOST_STARTS)).map((event) => this.#cut(event, copied));
	}
	prefer(event) {
		this.#known.unshift(event);
	}
	find(goals, from) {
		const found = this.#find(goals, from);
		const flags = this.versions.flatMap(openFlags);
		if (typeof found === "string" || !flags.some((flag) => meets(flag, found))) return found;
		const other = this.#find([...goals, ...flags.map(({ alone }) => ({
			term: alone,
			wanted: false
		}))], from);
		return typeof other === "string" ? found : other;
	}
	#find(goals, from) {
		const met = (event) => goals.every(({ term, wanted }) => require_decide.answerOf(term, event) === wanted);
		const known = from ? void 0 : this.#known.find(met);
		if (known) return this.#filled(known, met);
		const any = this.#search(goals, (budget) => ({ choose: require_values.anyValues(budget) }));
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
		const found = require_values.findEvent(goals, {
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
			const value = require_time_part.isValue(held) ? require_live.liveForm(field, held) : held;
			if (value !== void 0) cut[field.path] = value;
		}
		return cut;
	}
	#filled(found, met) {
		const { limits } = this.language;
		let event = Object.fromEntries(Object.entries(found).filter(([, value]) => value !== void 0));
		const fill = (field) => {
			if (field.read(event) !== void 0 || Object.keys(event).length >= limits.eventFields) return false;
			const unchanged = (this.#predicates.get(field.path) ?? []).filter((term) => !require_values.spansFields(term)).map((term) => ({
				term,
				wanted: require_decide.answerOf(term, event) === true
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
		for (const [path, value] of require_values.agreeingValues(event)) if (met({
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
	return test.kind === "event" ? [test.event] : require_ignores.burstsOf(test).map(({ event }) => event);
}
// src/rules/solve/timelines.ts
const LONGEST_TIMELINE = 8192;
const MOST_SUBSETS = 16;
const MOST_SOLVED_VALUES = 64;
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
			return require_ignores.play(logic, bursts).flatMap(({ fate, number }) => fate === "fired" ? number : []);
		} catch (error) {
			if (error instanceof require_decide.Undecidable) return void 0;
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
		const [counted] = measure === "values" ? fields : [];
		for (const [index, stage] of [...stages.entries()].slice(0, MOST_SUBSETS)) {
			const [event] = stage.refersTo?.window ? [] : units[index] ?? [];
			if (!counted || !event) continue;
			const field = stage.aliases?.get(counted.path) ?? counted;
			if (require_decide.answerOf(stage.term, {
				...event,
				[field.path]: varied(field.read(event), 1)
			}) !== true) yield this.#withOtherValues(event, stage, field, window, Math.min(most, MOST_SOLVED_VALUES));
		}
	}
	#withOtherValues(first, { term, aliases }, field, { groupBy }, count) {
		const goal = (of, event, wanted) => {
			const held = of.read(event);
			return require_time_part.isValue(held) ? [holding(of, held, wanted)] : [];
		};
		const goals = [
			{
				term,
				wanted: true
			},
			{
				term: require_time_part.predicate(field, "present"),
				wanted: true
			},
			...groupBy.flatMap((each) => goal(aliases?.get(each.path) ?? each, first, true))
		];
		const events = [first];
		while (events.length < count) {
			const next = this.examples.find([...goals, ...events.flatMap((event) => goal(field, event, false))]);
			if (typeof next === "string") break;
			events.push(next);
		}
		return events;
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
		const from = preferred && require_decide.answerOf(stage.term, preferred) ? preferred : void 0;
		let event = from ? "none" : this.examples.find([...own, ...alone]);
		if (typeof event === "string") event = this.examples.find(own, from);
		if (typeof event === "string") return [];
		for (const [name, field] of grouping) {
			const held = field.read(event);
			if (require_time_part.isValue(held)) groups.set(name, held);
		}
		return [event];
	}
	*#withOutsider(script, logic, windows) {
		const own = new Set(windowsIn(logic).flatMap(({ groupBy }) => groupBy.map(({ path }) => path)));
		const fields = new Map(windows.flatMap(({ groupBy }) => groupBy.map((field) => [field.path, field])));
		const last = script.at(-1);
		const filled = logic.stages.filter(({ term }) => require_decide.answerOf(term, last)).map(({ term }) => ({
			term,
			wanted: true
		}));
		for (const field of fields.values()) {
			const held = field.read(last);
			if (own.has(field.path) || !require_time_part.isValue(held)) continue;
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
		term: field.kind ? require_time_part.predicate(field, "equals", value) : {
			...require_time_part.predicate(field, "like", value),
			operands: { cased: true }
		},
		wanted
	};
}
function varied(held, index) {
	const address = typeof held === "string" ? require_decide.parseAddress(held) : void 0;
	if (address) return require_decide.addressText(address.family, address.first + BigInt(index));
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
Object.defineProperty(exports, "ExampleFinder", {
	enumerable: true,
	get: function() {
		return ExampleFinder;
	}
});
Object.defineProperty(exports, "TimelineDrafter", {
	enumerable: true,
	get: function() {
		return TimelineDrafter;
	}
});
Object.defineProperty(exports, "isAround", {
	enumerable: true,
	get: function() {
		return isAround;
	}
});
Object.defineProperty(exports, "meets", {
	enumerable: true,
	get: function() {
		return meets;
	}
});
Object.defineProperty(exports, "openFlags", {
	enumerable: true,
	get: function() {
		return openFlags;
	}
});
Object.defineProperty(exports, "windowsIn", {
	enumerable: true,
	get: function() {
		return windowsIn;
	}
});
