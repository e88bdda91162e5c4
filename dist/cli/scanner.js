"use strict";
const require_bytes = require("./bytes.js");
const require_time_part = require("./time-part.js");
const require_json_values = require("./json-values.js");
const require_decide = require("./decide.js");
const require_queue = require("./queue.js");
const require_wrappers = require("./wrappers.js");
let node_buffer = require("node:buffer");
// src/rules/replay/portable.ts
function portableQuestions(questions, language) {
	const sent = new Map();
	const portable = (term) => {
		if (term.kind === "predicate") return portablePredicate(term);
		if (term.kind === "not") return {
			kind: "not",
			terms: [portable(term.term)]
		};
		if (term.kind !== "named") return {
			kind: term.kind,
			terms: term.terms.map(portable)
		};
		if (!sent.has(term)) sent.set(term, portable(term.term));
		return sent.get(term);
	};
	return questions.map(({ source, term, keeps, ...rest }) => ({
		...rest,
		source: language.sourceOf(source),
		term: portable(term),
		keeps: keeps?.map(portableField)
	}));
}
function portableField({ path, fixed }) {
	return fixed === void 0 ? path : {
		path,
		fixed
	};
}
function portablePredicate({ field, operator, values, operands = {} }) {
	const { patterns, cased, regex, timePart, reference } = operands;
	return {
		field: portableField(field),
		operator,
		values,
		cased,
		timePart,
		patterns: patterns && values.map((value) => patterns(value)),
		regexes: regex && values.map((value) => regex(value).key),
		reference: reference && {
			fields: values.map((value) => portableField(reference.field(value))),
			openStart: reference.openStart,
			openEnd: reference.openEnd
		}
	};
}
function rebuiltQuestions(questions, language) {
	const fieldOf = (field) => typeof field === "string" ? language.field(field) : {
		...field,
		read: () => field.fixed
	};
	const built = new Map();
	const termOf = (sent) => {
		if (!built.has(sent)) built.set(sent, build(sent));
		return built.get(sent);
	};
	const build = (sent) => {
		if ("kind" in sent) return sent.kind === "not" ? require_time_part.not(termOf(sent.terms[0])) : {
			...require_time_part.group(sent.kind),
			kind: sent.kind,
			terms: sent.terms.map(termOf)
		};
		const { field, operator, values, cased, timePart, patterns, regexes, reference } = sent;
		const byValue = (items) => {
			let map;
			return (value) => (map ??= new Map(values.map((key, index) => [key, items[index]]))).get(value);
		};
		const operands = {
			cased,
			timePart,
			patterns: patterns && byValue(patterns),
			regex: regexes && language.regex && byValue(regexes.map(language.regex)),
			reference: reference && {
				...reference,
				field: byValue(reference.fields.map(fieldOf))
			}
		};
		return {
			...require_time_part.predicate(fieldOf(field), operator),
			values,
			operands
		};
	};
	return questions.map(({ source, term, keeps, ...rest }) => ({
		...rest,
		source: language.source(source),
		term: termOf(term),
		keeps: keeps?.map(fieldOf)
	}));
}
var LineFraming = class {
	#skipping = false;
	cut(bytes, last) {
		const start = this.#skipping ? bytes.indexOf(10) : 0;
		this.#skipping = start < 0;
		if (this.#skipping) return {
			end: bytes.length,
			spans: []
		};
		return {
			start,
			end: last ? bytes.length : bytes.lastIndexOf(10) + 1
		};
	}
	skip() {
		this.#skipping = true;
		return {
			start: 0,
			end: 0,
			line: 1,
			fault: "tooLong"
		};
	}
};
function isInLines(head) {
	const text = head.toString().trimStart();
	const [first = "", second = ""] = text.split(/\n[\r\n]*/, 2);
	if (!/^[[{]/.test(first)) return !/^[[{]\s*$/.test(/^[[{].*/m.exec(text)?.[0] ?? "");
	return holdsObject(second) && second.startsWith("{") && !/[[,:]$/.test(first.trimEnd());
}
function holdsObject(line) {
	try {
		return require_bytes.isObject(JSON.parse(line));
	} catch {
		return false;
	}
}
const EXCEPTIONS = {
	["-"]: require_time_part.DASHES,
	i: "İı",
	s: "ſ",
	k: "K"
};
const SIMPLE = new Uint8Array(2 ** 16).fill(127);
for (let code = 0; code < 128; code += 1) SIMPLE[code] = String.fromCharCode(code).toLowerCase().charCodeAt(0);
for (const [simple, others] of Object.entries(EXCEPTIONS)) for (const other of others) SIMPLE[other.charCodeAt(0)] = simple.charCodeAt(0);
function simplified(text) {
	return text.replace(/[/\x80-\uffff]/g, (unit) => String.fromCharCode(SIMPLE[unit.charCodeAt(0)])).toLowerCase();
}
// src/rules/replay/index/automaton.ts
const MOST_CELLS = 2 ** 22;
var Automaton = class {
	marks;
	#literals;
	#columns = new Uint8Array(128);
	#characters = [""];
	#states = [];
	#texts = 0;
	#steps = new Int32Array(0);
	constructor(marks) {
		this.marks = marks;
		this.#literals = [...marks.keys()].sort();
		for (const literal of this.#literals) for (let at = 0; at < literal.length; at += 1) this.#columns[literal.charCodeAt(at)] ||= this.#characters.push(literal.charAt(at)) - 1;
		this.#reset();
	}
	scan(text) {
		const found = [];
		this.#texts += 1;
		if (this.#steps.length > MOST_CELLS) this.#reset();
		const columns = this.#columns;
		let row = this.#advance(this.#characters.length, columns["".charCodeAt(0)], found);
		let steps = this.#steps;
		for (let at = 0; at < text.length; at += 1) {
			const column = columns[SIMPLE[text.charCodeAt(at)]];
			const next = steps[row + column];
			if (next > 0) row = next;
			else {
				row = this.#advance(row, column, found);
				steps = this.#steps;
			}
		}
		this.#advance(row, columns["".charCodeAt(0)], found);
		return found;
	}
	#advance(row, column, found) {
		const next = this.#step(row, column);
		if (next > 0) return next;
		const state = this.#stateAt(-next);
		if (state.reported !== this.#texts) for (const mark of state.marks) found.push(mark);
		state.reported = this.#texts;
		return -next;
	}
	#stateAt(row) {
		return this.#states[row / this.#characters.length - 1];
	}
	#step(row, column) {
		const known = this.#steps[row + column];
		if (known !== 0) return known;
		const { from, to, length, fallback } = this.#stateAt(row);
		const shorter = length === 0 ? row : this.#step(fallback, column);
		const character = this.#characters[column];
		const first = from + require_queue.countWhile(this.#literals, (literal) => literal.charAt(length) < character, from, to);
		const last = first + require_queue.countWhile(this.#literals, (literal) => literal.charAt(length) === character, first, to);
		const next = column === 0 || first === last ? shorter : this.#add(first, last, length + 1, Math.abs(shorter));
		this.#steps[row + column] = next;
		return next;
	}
	#add(from, to, length, fallback) {
		const literal = this.#literals[from];
		const inherited = this.#stateAt(fallback).marks;
		const marks = literal.length === length ? inherited.concat(this.marks.get(literal) ?? []) : inherited;
		const row = this.#states.push({
			from,
			to,
			length,
			fallback,
			marks,
			reported: 0
		}) * this.#characters.length;
		if (row >= this.#steps.length) {
			const steps = new Int32Array(2 * row);
			steps.set(this.#steps);
			this.#steps = steps;
		}
		return marks.length > 0 ? -row : row;
	}
	#reset() {
		this.#states = [{
			from: 0,
			to: this.#literals.length,
			length: 0,
			fallback: 0,
			marks: [],
			reported: 0
		}];
		this.#steps = new Int32Array(2 * this.#characters.length);
	}
};
// src/rules/replay/index/skip-filter.ts
const SHORTEST_WINDOW = 6;
const LONGEST_WINDOW = 32;
const HASHES = 2 ** 15;
function hashAt(text, at) {
	return (SIMPLE[text.charCodeAt(at - 2)] << 10 ^ SIMPLE[text.charCodeAt(at - 1)] << 5 ^ SIMPLE[text.charCodeAt(at)]) & HASHES - 1;
}
var SkipFilter = class SkipFilter {
	window;
	#shifts = new Uint8Array(HASHES);
	#starts = new Uint8Array(HASHES);
	static of(anchored) {
		const literals = [...anchored].map((literal) => literal.slice(Number(literal.startsWith("")), literal.endsWith("") ? -1 : void 0));
		const window = literals.reduce((shortest, { length }) => Math.min(shortest, length), LONGEST_WINDOW);
		return window < SHORTEST_WINDOW ? void 0 : new SkipFilter(literals, window);
	}
	constructor(literals, window) {
		this.window = window;
		this.#shifts.fill(window - 2);
		for (const literal of literals) {
			this.#starts[hashAt(literal, 2)] = 1;
			for (let at = 2; at < window; at += 1) {
				const hash = hashAt(literal, at);
				this.#shifts[hash] = Math.min(this.#shifts[hash], window - 1 - at);
			}
		}
	}
	mayHoldAny(text) {
		const { window } = this;
		const shifts = this.#shifts;
		for (let at = window - 1; at < text.length;) {
			const shift = shifts[hashAt(text, at)];
			if (shift === 0 && this.#starts[hashAt(text, at - window + 3)] === 1) return true;
			at += shift || 1;
		}
		return false;
	}
};
// src/rules/replay/index/literal-search.ts
const MOST_BYTES = 2 ** 20;
const LONGEST_REMEMBERED = 2 ** 14 - 1;
const NO_MARKS = [];
var LiteralSearch = class {
	everywhere;
	#automaton;
	#filter;
	#remembered = new Map();
	#bytes = 0;
	constructor(marks, everywhere = false) {
		this.everywhere = everywhere;
		this.#automaton = new Automaton(marks);
		this.#filter = everywhere ? SkipFilter.of(marks.keys()) : void 0;
	}
	marksIn(text) {
		if (this.#filter?.mayHoldAny(text) === false) return NO_MARKS;
		if (this.everywhere || text.length > LONGEST_REMEMBERED) return this.#automaton.scan(text);
		let marks = this.#remembered.get(text);
		if (marks) return marks;
		if (this.#bytes > MOST_BYTES) {
			this.#remembered.clear();
			this.#bytes = 0;
		}
		this.#remembered.set(text, marks = this.#automaton.scan(text));
		this.#bytes += 100 + text.length + 8 * marks.length;
		return marks;
	}
};
// src/rules/replay/index/needs.ts
const NOTHING = {
	kind: "all",
	needs: []
};
const MOST_SPELLINGS = 16;
function joined(kind, all) {
	const needs = all.filter((need) => need !== NOTHING);
	if (kind === "any" ? needs.length < all.length : needs.length === 0) return NOTHING;
	return needs.length === 1 ? needs[0] : {
		kind,
		needs
	};
}
function anyLiteral(field, literals) {
	if (literals.includes("")) return NOTHING;
	return {
		kind: "literals",
		field,
		literals: literals.map((literal) => literal.slice(-48))
	};
}
function needOf(term, negated = false) {
	if (term.kind === "predicate") return negated ? NOTHING : predicateNeed(term);
	if (term.kind === "named" || term.kind === "not") return needOf(term.term, negated !== (term.kind === "not"));
	return joined(term.kind === "all" === negated ? "any" : "all", term.terms.map((inner) => needOf(inner, negated)));
}
function predicateNeed(term) {
	const { only, start, end, middle, patterns, regexes, numbers, tries } = require_decide.examplesOf(term);
	if (numbers && term.operator === "number_is" && !term.operands?.timePart) return {
		kind: "literals",
		field: term.field,
		literals: numbers
	};
	if (regexes) return joined("any", regexes.map(({ tree }) => regexNeed(term.field, tree)));
	const covering = only?.map((value) => [String(value)]) ?? (start !== void 0 ? [[start, 0]] : end !== void 0 ? [[0, end]] : middle !== void 0 ? [[
		0,
		middle,
		0
	]] : patterns);
	return covering && !tries ? anyLiteral(term.field, covering.map(longestPiece)) : NOTHING;
}
function longestPiece(pattern) {
	let [longest, piece] = ["", ""];
	for (const part of pattern.flatMap(splitAtDots)) if (typeof part === "string") piece += simplified(part);
	else if (part === 2) piece += "-";
	else {
		if (piece.length > longest.length && piece !== "") longest = piece;
		piece = "";
	}
	return piece !== "" && piece.length >= longest.length ? piece + "" : longest;
}
function splitAtDots(part) {
	if (typeof part !== "string" || !/[\u0307\u0130]/.test(part)) return part;
	return part.replaceAll("İ", "i̇").split("̇").flatMap((piece, index) => index === 0 ? [piece] : [0, piece]);
}
function regexNeed(field, node) {
	const whole = spellings(node);
	if (whole) return anyLiteral(field, whole);
	if (node.kind === "choice") return joined("any", node.items.map((item) => regexNeed(field, item)));
	if (node.kind === "repeat") return node.min > 0 ? regexNeed(field, node.item) : NOTHING;
	if (node.kind !== "sequence") return NOTHING;
	const needs = [];
	let run = [""];
	for (const item of node.items) {
		const own = spellings(item);
		const longer = own && product(run, own);
		if (!longer) needs.push(anyLiteral(field, run));
		if (!own) needs.push(regexNeed(field, item));
		run = longer ?? own ?? [""];
	}
	return joined("all", [...needs, anyLiteral(field, run)]);
}
function spellings(node) {
	switch (node.kind) {
		case "set": {
			const found = new Set();
			for (let index = 0, count = 0; index < node.ranges.length; index += 2) for (let point = node.ranges[index]; point <= node.ranges[index + 1]; point += 1) {
				if ((count += 1) > MOST_SPELLINGS / 2) return void 0;
				found.add(simplified(String.fromCodePoint(point)));
			}
			return [...found];
		}
		case "sequence": return node.items.reduce((texts, item) => texts && product(texts, spellings(item)), [""]);
		case "choice": {
			const texts = node.items.flatMap((item) => spellings(item) ?? [void 0]);
			return texts.length <= MOST_SPELLINGS && texts.every((text) => text !== void 0) ? texts : void 0;
		}
		case "repeat":
		case "opaque": return;
		default: return [""];
	}
}
function product(starts, ends) {
	if (!ends || starts.length * ends.length > MOST_SPELLINGS) return void 0;
	return starts.flatMap((start) => ends.map((end) => start + end));
}
// src/rules/replay/index/literal-index.ts
const NO_CONDITION = -1;
const NUMBER_LENGTH = 6;
var LiteralIndex = class {
	#fields = new Map();
	#triggerFields;
	#checks;
	#always = [];
	#triggers = [];
	#met;
	#triggered;
	#events = 0;
	#candidates = [];
	constructor(needs) {
		const triggerFields = new Set();
		this.#checks = needs.map((whole, condition) => {
			if (whole === NOTHING) this.#always.push(condition);
			const triggers = new Set(triggersOf(whole).needs);
			const checkOf = (need) => {
				if (need.kind !== "literals") return {
					kind: need.kind,
					checks: need.needs.map(checkOf)
				};
				const field = this.#indexed(need.field);
				const number = this.#triggers.push(triggers.has(need) ? condition : NO_CONDITION) - 1;
				if (triggers.has(need)) triggerFields.add(field);
				for (const literal of need.literals) if (typeof literal === "string") require_bytes.pushTo(field.checks, literal, number);
				else require_bytes.pushTo(field.numbers, literal, number);
				return {
					kind: "literals",
					field,
					number
				};
			};
			return checkOf(whole);
		});
		this.#triggerFields = [...triggerFields];
		this.#met = new Float64Array(this.#triggers.length);
		this.#triggered = new Float64Array(needs.length);
	}
	choose(event) {
		this.#events += 1;
		this.#candidates = [];
		for (const field of this.#triggerFields) this.#scan(field, event);
		const chosen = this.#always.slice();
		for (const condition of this.#candidates) if (this.#isMet(this.#checks[condition], event)) chosen.push(condition);
		return chosen;
	}
	#indexed(field) {
		let indexed = this.#fields.get(field.path);
		if (!indexed) this.#fields.set(field.path, indexed = {
			field,
			checks: new Map(),
			numbers: new Map(),
			search: void 0,
			scanned: 0
		});
		return indexed;
	}
	#isMet(check, event) {
		if (check.kind === "literals") {
			if (check.field.scanned !== this.#events) this.#scan(check.field, event);
			return this.#met[check.number] === this.#events;
		}
		const settling = check.kind === "any";
		for (const inner of check.checks) if (this.#isMet(inner, event) === settling) return settling;
		return !settling;
	}
	#scan(indexed, event) {
		indexed.scanned = this.#events;
		this.#scanMembers(indexed, indexed.field.read(event));
	}
	#scanMembers(indexed, held) {
		if (Array.isArray(held)) for (const member of held) this.#scanMembers(indexed, member);
		if (!require_time_part.isValue(held)) return;
		const { checks, numbers, field } = indexed;
		if (numbers.size > 0) this.#meet(numbers.get(require_time_part.decimalOf(held)) ?? []);
		if (checks.size > 0) this.#meet((indexed.search ??= new LiteralSearch(checks, field.everywhere)).marksIn(String(held)));
	}
	#meet(checks) {
		for (const check of checks) {
			this.#met[check] = this.#events;
			const condition = this.#triggers[check];
			if (condition === NO_CONDITION || this.#triggered[condition] === this.#events) continue;
			this.#triggered[condition] = this.#events;
			this.#candidates.push(condition);
		}
	}
};
function triggersOf(need) {
	if (need.kind === "literals") {
		const cost = need.literals.reduce((sum, literal) => sum + (typeof literal === "string" ? literal.length : NUMBER_LENGTH) ** -3, need.field.everywhere ? 1e3 : 0);
		return {
			needs: [need],
			cost
		};
	}
	const options = need.needs.map(triggersOf);
	if (need.kind === "all") return options.reduce((best, next) => next.cost < best.cost ? next : best, {
		needs: [],
		cost: 1e400
	});
	return {
		needs: options.flatMap(({ needs }) => needs),
		cost: options.reduce((sum, { cost }) => sum + cost, 0)
	};
}
// src/rules/replay/routes.ts
var Routes = class {
	questions;
	#byFeed = new WeakMap();
	#byQuestions = new Map();
	#views = new Map();
	#needs = new Map();
	constructor(questions) {
		this.questions = questions;
	}
	of(feed) {
		let route = this.#byFeed.get(feed);
		if (!route) this.#byFeed.set(feed, route = this.#routeOf(feed));
		return route;
	}
	#routeOf(feed) {
		const question = (number) => this.questions[number];
		const asked = [...this.questions.keys()].filter((number) => feed.reaches(question(number).source));
		const byView = [...require_bytes.groupBy(asked, (number) => feed.viewFor(question(number).source))];
		for (const [view] of byView) if (!this.#views.has(view)) this.#views.set(view, this.#views.size);
		const key = byView.map(([view, numbers]) => `${this.#views.get(view)}:${numbers.join()}`).join(" ");
		const route = this.#byQuestions.get(key) ?? {
			reached: [...new Set(asked.map(question).flatMap(({ rule, counts }) => counts ? rule : []))],
			parts: byView.map(([view, questions]) => ({
				view,
				questions,
				index: new LiteralIndex(questions.map((number) => this.#needOf(number)))
			})),
			events: 0
		};
		this.#byQuestions.set(key, route);
		return route;
	}
	#needOf(number) {
		const need = this.#needs.get(number) ?? needOf(this.questions[number].term);
		this.#needs.set(number, need);
		return need;
	}
};
// src/rules/replay/scanner.ts
function recordsAt(text) {
	try {
		const value = JSON.parse(text);
		return require_wrappers.recordsIn(value) ?? [value];
	} catch {
		const values = require_json_values.jsonValues(text.trim().replace(/,$/, ""));
		return typeof values === "number" ? void 0 : values.flatMap((value) => require_wrappers.recordsIn(value) ?? [value]);
	}
}
var Scanner = class {
	questions;
	reader;
	places;
	#routes;
	#taken = [];
	constructor(questions, reader, places) {
		this.questions = questions;
		this.reader = reader;
		this.places = places;
		this.#routes = new Routes(questions);
	}
	scan({ file, bytes: shared, spans }) {
		const scanned = {
			lines: 0,
			records: 0,
			events: 0,
			skipped: {},
			reached: [],
			matches: []
		};
		const bytes = Buffer.from(shared.buffer, shared.byteOffset, shared.length);
		const encoding = (0, node_buffer.isAscii)(bytes) ? "latin1" : "utf8";
		for (const { start, end, line, fault } of spans ?? []) if (fault) this.#skip(scanned, fault, line, scanned.records += 1);
		else this.#read(scanned, file, bytes.toString(encoding, start, end), start, end, line);
		for (let start = 0; !spans && start < bytes.length;) {
			const feed = bytes.indexOf(10, start);
			const end = feed < 0 ? bytes.length : feed;
			if (end - start > 1 || end > start && bytes[start] !== 13) this.#read(scanned, file, bytes.toString(encoding, start, end), start, end, scanned.lines + 1);
			scanned.lines += 1;
			start = end + 1;
		}
		const { reached } = scanned;
		for (const route of this.#taken.splice(0)) {
			for (const rule of route.reached) {
				while (reached.length <= rule) reached.push(0);
				reached[rule] += route.events;
			}
			route.events = 0;
		}
		return scanned;
	}
	#skip({ skipped }, why, line, record) {
		const found = skipped[why] ??= {
			count: 0,
			places: []
		};
		if ((found.count += 1) <= this.places) found.places.push({
			line,
			record
		});
	}
	#read(scanned, file, text, start, end, line) {
		const records = recordsAt(text);
		if (!records) return this.#skip(scanned, "unparsed", line, scanned.records += 1);
		for (let item = 0; item < records.length; item += 1) {
			const record = scanned.records += 1;
			try {
				const found = this.reader.read(records[item], file);
				if (typeof found === "string") {
					this.#skip(scanned, found, line, record);
					continue;
				}
				const answers = this.#answers(found);
				scanned.events += 1;
				if (!answers) continue;
				const time = answers.some(({ kept }) => kept) ? found.timeOf(found.event) : void 0;
				const arrival = time === void 0 ? void 0 : found.arrival?.();
				scanned.matches.push({
					line,
					record,
					start,
					end,
					item,
					answers,
					time,
					arrival
				});
			} catch (error) {
				if (!(error instanceof RangeError)) throw error;
				this.#skip(scanned, "unparsed", line, record);
			}
		}
	}
	#answers({ event: recorded, feed }) {
		const route = this.#routes.of(feed);
		if ((route.events += 1) === 1) this.#taken.push(route);
		let answers;
		for (const { view, questions, index } of route.parts) {
			const event = view ? view(recorded) : recorded;
			for (const position of index.choose(event)) {
				const question = questions[position];
				const { term, keeps } = this.questions[question];
				try {
					if (require_decide.holds(term, event)) (answers ??= []).push({
						question,
						kept: keeps?.map((field) => copied(field.read(event)))
					});
				} catch (error) {
					if (!(error instanceof require_decide.Undecidable)) throw error;
					(answers ??= []).push({
						question,
						undecided: {
							predicate: require_time_part.predicatesOf(term).indexOf(error.term),
							why: error.message
						}
					});
				}
			}
		}
		return answers?.sort((a, b) => a.question - b.question);
	}
};
function copied(held) {
	return typeof held === "object" && held !== null ? JSON.parse(JSON.stringify(held)) : held;
}
Object.defineProperty(exports, "LineFraming", {
	enumerable: true,
	get: function() {
		return LineFraming;
	}
});
Object.defineProperty(exports, "Scanner", {
	enumerable: true,
	get: function() {
		return Scanner;
	}
});
Object.defineProperty(exports, "isInLines", {
	enumerable: true,
	get: function() {
		return isInLines;
	}
});
Object.defineProperty(exports, "portableQuestions", {
	enumerable: true,
	get: function() {
		return portableQuestions;
	}
});
Object.defineProperty(exports, "rebuiltQuestions", {
	enumerable: true,
	get: function() {
		return rebuiltQuestions;
	}
});
Object.defineProperty(exports, "recordsAt", {
	enumerable: true,
	get: function() {
		return recordsAt;
	}
});
