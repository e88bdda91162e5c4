"use strict";
const require_index = require("./index.js");
const require_read = require("./read.js");
const require_duration = require("./duration.js");
const require_queue = require("./queue.js");
const require_live = require("./live.js");
const require_version_1_1 = require("./version-1-1.js");
const require_rules = require("./rules.js");
const require_search = require("./search.js");
// src/rules/lint/same-logic.ts
function sameLogic(rules, sourceOf, base) {
	const compared = rules.filter(({ active, kind }) => active && kind !== "correlation");
	const alike = [...require_read.groupBy(compared, roughHash).values()].filter((group) => group.length > 1);
	const old = new Set(alike.length > 0 ? base?.rules.map(({ id }) => id) : []);
	const ids = new require_rules.TermIds();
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
	return alike.flatMap((group) => [...require_read.groupBy(group, keyOf).values()]).flatMap((group) => {
		const [first, ...others] = group.sort((a, b) => Number(old.has(b.id)) - Number(old.has(a.id)));
		return others.filter(({ id }) => id !== first.id).map((rule) => twinFinding(rule, first));
	});
}
const roughHash = require_read.memoised(({ stages }) => {
	const hashes = new Set();
	for (const { term } of stages) require_queue.visit(term, (inner) => {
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
		message: `This rule has the same logic as ${require_read.inBackticks(first.title ?? first.id)}, so both fire on the same events. Delete one, or finish the edit that was meant.`,
		detail: [[require_index.cite({
			file: first.file,
			at: first.at.id
		}), "  is the other rule"]],
		...require_rules.about(rule)
	};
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
		const pair = require_read.entryOf(mapping, key);
		const obstacle = pair && this.#obstacle(pair);
		if (obstacle) return `its \`${key}\` ${obstacle}`;
		const column = this.#column((mapping.entries[0] ?? mapping).at);
		const items = require_read.itemsOf(pair?.value);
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
		if (written && require_read.itemsOf(value).length === 0 && this.#lineStart(valueAt) <= at) return `has a value that would have to go. Leave only \`${key}:\` on that line`;
		if (!require_read.isNull(value) && (written || value.kind !== "list")) return `${IN_FLOW_STYLE}, or has a tag`;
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
		const first = value?.kind === "mapping" ? value.entries[0] : require_read.itemsOf(value)[0];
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
	const timing = [`at: ${require_duration.shortDuration(time)}`, ...repeat > 1 ? [`repeat: ${repeat}`, `every: ${require_duration.shortDuration(every)}`] : []];
	const own = Object.keys({
		...shared,
		...event
	}).filter((path) => event[path] !== shared[path]);
	if (own.length === 0) return [`{ ${timing.join(", ")} }`];
	return [...timing, ...own.map((path) => `${key(path)}: ${value(event[path] ?? null)}`)];
}
// src/rules/lint/goals.ts
function partsOf(term, wanted, parts = []) {
	if (term.kind === "named" || term.kind === "not") return partsOf(term.term, wanted !== (term.kind === "not"), parts);
	if (require_queue.isGroup(term) && (term.kind === "all" === wanted || term.terms.length === 1)) for (const inner of term.terms) partsOf(inner, wanted, parts);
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
	else if (require_queue.isGroup(term)) for (const inner of term.terms) demandsOf(inner, wanted, demands);
	else demandsOf(term.term, wanted !== (term.kind === "not"), demands);
	return demands;
}
function termOf({ term, wanted }) {
	return wanted ? term : require_queue.not(term);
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
const ANY_TEXT = require_rules.spelt([0]);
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
				text: fold ? require_queue.foldCase(plain) : plain,
				openStart,
				openEnd,
				pattern: void 0
			});
			continue;
		}
		const pattern = require_queue.tidied([
			openStart ? 0 : "",
			...parts ?? [],
			openEnd ? 0 : ""
		], fold);
		const [start, end] = [pattern[0] === 0, pattern.at(-1) === 0];
		const text = require_rules.spelt(pattern.slice(Number(start), pattern.length - Number(end)));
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
	if (wide.pattern && !wide.pattern.includes(1) && require_queue.covers(wide.pattern, sampleOf(narrow))) return true;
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
			if (!require_queue.isGroup(term)) return hasPair(term.term, sign !== (term.kind === "not"));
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
		for (const part of parts) for (const { term, wanted } of demandsOf(part.term, part.wanted)) if (term.field.fixed === void 0) require_read.pushTo(byField, term.field, {
			term,
			wanted,
			part
		});
		else if (!require_search.meets(term.field.fixed, {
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
		if (!one.wanted) return !other.wanted ? !require_search.meets(ANY_TEXT, other) : other.term.operator === "is_null";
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
		return this.samplesOf(narrow)?.some((sample) => require_search.meets(sample, {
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
	if (!require_queue.isGroup(term)) return mayFail(term.term, wanted !== (term.kind === "not"), paired);
	const fails = (inner) => mayFail(inner, wanted, paired);
	return term.kind === "all" === wanted ? term.terms.some(fails) : term.terms.every(fails);
}
function isImpossible(goals) {
	return require_search.satisfiable({
		...require_queue.NEVER,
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
		if (require_queue.isGroup(goal.term)) twice.push(...goal.term.terms.flatMap((inner) => askedTwice(partsOf(inner, goal.wanted))));
	}
	return twice;
}
// src/rules/lint/constant.ts
function constantGroups(subject) {
	const found = new Map();
	const answerOf = (term, negated) => {
		if (term.kind === "predicate") return void 0;
		if (term.kind === "named") return answerOf(term.term, negated);
		if (require_queue.isGroup(term)) {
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
		const clash = found.size < 20 ? subject.clashes.among(partsOf(term, !answer)) : void 0;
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
	return field && `Unless ${require_read.inBackticks(field.path)} holds a list`;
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
	const claim = answer ? `every event meets this ${require_read.inBackticks(joint)}` : `no event can meet this ${require_read.inBackticks(joint)}`;
	const opening = doubt ? `${doubt}, ${claim}` : `${claim.charAt(0).toUpperCase()}${claim.slice(1)}`;
	const effect = decidesAll ? ` So the ${noun} ${fires ? "matches every event" : "never matches"}.` : negated ? ` So this exclusion ${fires ? "never applies" : "always applies"}.` : "";
	const [cause, cure] = explained(subject, constant, written);
	const alwaysTrue = fires && (answer || decidesAll);
	return {
		level: doubt ? "warning" : require_rules.levelFor(rule),
		code: doubt ? "suspect/contradiction" : alwaysTrue ? "quiet/always-true" : "quiet/never-true",
		message: `${opening}: ${cause}.${effect} ${cure}`,
		detail: require_search.goalLines(written, wording),
		...require_rules.pointingAt(rule, joint === term.kind ? {
			...term,
			part: `${term.part}.${term.kind}`
		} : term)
	};
}
function explained({ wording }, { term, answer }, written) {
	const names = require_read.listed(require_search.namedGoals(written, wording));
	if (term.kind === "not" || written.length === 1) return [`${names} ${answer ? "always" : "never"} holds here`, "Correct it, or delete it."];
	const [asked, excluded] = [true, false].map((side) => written.filter(({ wanted }) => wanted === side));
	const opposite = require_read.inBackticks(oppositeJoint(term, wording.joint({
		...term,
		key: void 0,
		kind: answer ? "all" : "any"
	})));
	if (answer) return [`one of ${names} always holds`, asked.length === 0 ? `Did you mean ${opposite}?` : "Correct one, or delete it."];
	const whole = asked.filter(({ term: one }) => one.kind === "predicate" && (one.operator === "like" || one.operator === "equals" && one.field.kind === "text"));
	if (excluded.length === 0 && whole.length === 1 && asked.every(({ term: one }) => one.kind === "predicate")) return [`${names} rule each other out`, `Did you mean ${opposite}, or \`contains\` where the whole value is compared?`];
	if (asked.length === 0 || excluded.length === 0) return [`${names} rule each other out`, `Did you mean ${opposite}, or another value?`];
	return [`the exclusion of ${require_read.listed(require_search.namedGoals(excluded.map((goal) => ({
		...goal,
		wanted: true
	})), wording))} covers all of ${require_read.listed(require_search.namedGoals(asked, wording))}`, "Narrow the exclusion, or correct a value."];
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
		if (!require_queue.isGroup(term)) return walk(term.term);
		const members = [];
		for (const inner of term.terms) if (inner.kind === "predicate" && (term.kind === "any" || inner.values.length === 1 && inner.key === term.key)) members.push(inner);
		else walk(inner);
		const lists = members.length < 2 || members.every(isOfOneList) ? [members] : require_read.groupBy(members, listKey).values();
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
const valueOf = ({ term, index }) => term.values[index] ?? "";
const placeOf = ({ term, index }) => ({
	...term,
	at: term.valuesAt[index] ?? term.at
});
const shown = ({ wording }, item) => wording.value(item.term.field, valueOf(item));
function takesAnything({ shape }) {
	if (!shape || !(shape.openStart || shape.openEnd)) return false;
	return shape.pattern?.every((part) => part === 0 || part === 1) ?? shape.text === "";
}
function catchAllFinding(subject, item, besideOthers) {
	const value = String(valueOf(item));
	const least = item.shape?.text.length ?? 0;
	if (!besideOthers && (value.includes("*") || least > 1)) return void 0;
	const certain = besideOthers && least <= 1;
	const texts = least > 1 ? `any text of ${least} characters or more` : "any text";
	const effect = certain ? ", so the other values of this list do not count" : "";
	const cure = value === "" ? "Delete it. To ask for an empty field, compare the whole value." : `For the character itself, write \`\\${value.includes("?") ? "?" : "*"}\`.`;
	return {
		level: certain ? require_rules.levelFor(subject.rule) : "warning",
		code: certain ? "quiet/always-true" : "suspect/matches-anything",
		message: `Here ${shown(subject, item)} matches ${texts}${effect}. ${cure}`,
		...require_rules.pointingAt(subject.rule, placeOf(item))
	};
}
function withoutRepeats(subject, items, found) {
	const firsts = new Map();
	const usual = items[0] && mannerOf(items[0]);
	const distinct = [];
	for (const item of items) {
		const { shape } = item;
		const value = shape?.text ?? valueOf(item);
		const manner = mannerOf(item);
		const key = manner === usual ? value : `\udc10${manner} ${value}`;
		const first = firsts.get(key);
		if (!first) {
			firsts.set(key, item);
			distinct.push(item);
		} else if (found.length < 20) {
			const spelling = valueOf(first) === valueOf(item) ? "" : `, since ${shown(subject, first)} matches the same`;
			found.push({
				level: "warning",
				code: "suspect/duplicate-value",
				message: `${shown(subject, item)} is listed twice${spelling}. Delete it, or write the value that was meant.`,
				detail: [[require_index.cite(placeOf(first)), "  has it too"]],
				...require_rules.pointingAt(subject.rule, placeOf(item))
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
	const more = pairs.length > 1 ? ` The same goes for ${require_read.counted(pairs.length - 1, "more value")} of this list.` : "";
	return {
		level: "notice",
		code: "suspect/covered-value",
		message: `${shown(subject, narrow)} adds nothing: ${shown(subject, wide)} matches all that it does.${more}`,
		detail: pairs.slice(1, 6).map(([one, other]) => [require_index.cite(placeOf(one)), `  ${shown(subject, one)} is covered by ${shown(subject, other)}`]),
		...require_rules.pointingAt(subject.rule, placeOf(narrow))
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
			if ((steps -= rivals.length / 16) < 0 || rivals.every((demand) => require_search.meets(sample, demand))) continue;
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
			for (const branch of require_queue.isGroup(term) ? term.terms : []) {
				const own = partsOf(branch, true);
				if (!isUnreachable(own, context, branch)) check(own, context);
			}
		}
	};
	check(partsOf(subject.term, true), []);
	return inEveryUse(found, subject.term).flatMap((one) => unreachableFinding(subject, one) ?? []);
}
function inEveryUse(found, whole) {
	return found.filter((one) => {
		const same = found.filter(({ term, index }) => term === one.term && index === one.index);
		let uses = 0;
		require_queue.visit(whole, (term) => uses += Number(term === one.term));
		return same[0] === one && same.length === uses;
	});
}
function unreachableFinding(subject, { term, index, clash, around }) {
	const { rule, wording, noun } = subject;
	const isValue = term.kind === "predicate" && index !== void 0;
	const held = isValue ? term.values[index] : void 0;
	const name = isValue ? wording.value(term.field, held ?? "") : `The branch ${require_read.inBackticks(require_search.shownTerm(term, wording))}`;
	const place = {
		detail: require_search.goalLines(around, wording, held),
		...require_rules.pointingAt(rule, isValue ? {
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
		message: `${name} can never make the ${noun} match: the exclusion of ${require_read.listed(require_search.namedGoals(exclusions, wording, held))} covers it. Narrow the exclusion, or delete this ${isValue ? "value" : "branch"}.`,
		...place
	};
	if (isValue) return void 0;
	const message = `${name} can never make the ${noun} match: it cannot hold together with ${require_read.listed(require_search.namedGoals(around, wording))}. Correct one, or delete the branch.`;
	return {
		level: require_rules.levelFor(rule),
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
// src/rules/read/case-reader.ts
var CaseReader = class extends require_version_1_1.Reader {
	spent = {
		events: 0,
		steps: 0,
		checks: 0
	};
	eventUnder(keys, key) {
		const part = `${keys.part}.${key}`;
		const node = keys.get(key);
		const entries = (node && require_version_1_1.entriesOf(this, node, part)) ?? [];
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
const filled = (text) => require_live.isBlank(text) ? `is ${text === "" ? "missing" : "blank"}.` : void 0;
function atMost(bytes) {
	return (text) => text.length * 3 <= bytes || require_read.byteLength(text) <= bytes ? void 0 : `is ${require_read.formatNumber(require_read.byteLength(text))} bytes long, and the engine allows ${require_read.formatNumber(bytes)}. Shorten it.`;
}
function optional(constraint) {
	return (text) => text === "" ? void 0 : constraint(text);
}
function among(words) {
	return (text) => {
		if (words.includes(text)) return void 0;
		const accepted = require_read.listed(words.map(require_read.inBackticks), "or");
		return text === "" ? `is missing. Write ${accepted}.` : `takes ${accepted}, not ${require_read.inBackticks(text)}.${require_read.didYouMean(text, words)}`;
	};
}
function matching(pattern, form) {
	return (text) => pattern.test(text) ? void 0 : `must be ${form}, not ${require_read.quoted(text)}.`;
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
	else refuse(reader, test.offset("name"), test.part, `have more than ${require_read.formatNumber(MOST[unit])} ${unit}`);
	return false;
}
function chargeChecks(reader, stages, cases) {
	const timelines = cases.filter((test) => test.kind === "timeline");
	if (timelines.length === 0) return;
	let conditions = 0;
	const searches = new Map();
	for (const stage of stages) require_queue.visit(stage.term, (term) => {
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
		return refuse(reader, at, part, `try a condition on a step more than ${require_read.formatNumber(MOST_FILE_CHECKS)} times`);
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
const TOO_MANY = `A timeline may have ${require_read.formatNumber(MOST_EVENTS)} events, and this step takes it past that. Shorten it.`;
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
	const entries = require_version_1_1.entriesOf(reader, node, part, "A step");
	if (!entries) return void 0;
	const written = entries.filter(({ key }) => !STEP_KEYS.includes(key));
	const fields = written.filter((entry) => !isSlip(reader, entry, part));
	if (fields.length > reader.mostFields) reader.refuse("refused/too-many", node.at, part, `A step may set ${reader.mostFields} fields, not ${fields.length}.`);
	const { event, eventAt } = fields.length === 0 ? NO_FIELDS : reader.event(fields, part, true);
	if (fields.length < written.length) return void 0;
	const keys = new require_version_1_1.Keys(reader, entries, node.at, part);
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
	if (reader.isField(key)) return false;
	const meant = key === "event" ? void 0 : require_read.nearest(key, STEP_KEYS);
	if (meant === void 0 && key !== "event") return false;
	const cure = meant ? `Did you mean ${require_read.inBackticks(meant)}?` : "Write its fields beside `at` or `after`.";
	reader.refuse("refused/unknown-key", at, `${part}.${key}`, `A step has no key ${require_read.inBackticks(key)}. ${cure}`);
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
		const message = `${require_read.inBackticks(first.key)} belongs to a timeline case, which the engine rejects, so this tree cannot be deployed as it is. Either set \`timelines: true\` and deploy the copy that \`rulegate export\` writes, or give the case one \`event\`.`;
		return reader.refuse("refused/timeline", first.at, part, message);
	}
	if (keys.get("event")) {
		const message = keys.entry("events") ? "A case has either `event` or `events`, not both. Fields that all the events have go under `shared`." : `${require_read.inBackticks(first.key)} goes only with \`events\`, and this case has one \`event\`. Delete it, or write a timeline.`;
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
		const message = fault && `\`fires_on\` names event ${require_read.formatNumber(number)}${fault}.`;
		if (message) reader.refuse("refused/invalid-value", item.at, part, message);
		numbers.add(number);
	}
	return [...numbers].sort((a, b) => a - b);
}
function rangeFault(number, total) {
	if (number < 1) return ", but events are numbered from 1";
	return number > total ? `, but the timeline has only ${require_read.counted(total, "event")}` : void 0;
}
// src/rules/read/case.ts
const KEYS = [
	"name",
	"description",
	"expect",
	"severity",
	"evidence",
	"event"
];
const WIDER_KEYS = [...KEYS, ...TIMELINE_KEYS];
const EXPECTATION = among(require_rules.EXPECTATIONS);
function readCases(reader, items) {
	const names = new Set();
	return items.flatMap((node, index) => readCase(reader, node, `tests[${index}]`, names) ?? []);
}
function readCase(reader, node, part, names) {
	const timelineKey = timelineKeyOf(node);
	const keys = require_version_1_1.Keys.of(reader, node, part, timelineKey || reader.timelines ? WIDER_KEYS : KEYS, "A case");
	if (!keys) return void 0;
	const name = keys.text("name", reader.caseTexts.name);
	const description = keys.text("description", reader.caseTexts.description) ?? "";
	const expect = keys.text("expect", EXPECTATION);
	const severity = keys.text("severity", reader.caseTexts.severity) || void 0;
	const evidence = [];
	keys.eachText("evidence", 1e400, (item, itemPart) => evidence.push(reader.evidencePath(item, itemPart)));
	if (name !== void 0 && names.has(name)) {
		const message = `An earlier case of this rule is also named ${require_read.inBackticks(name)}. Rename one.`;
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
Object.defineProperty(exports, "CaseReader", {
	enumerable: true,
	get: function() {
		return CaseReader;
	}
});
Object.defineProperty(exports, "Clashes", {
	enumerable: true,
	get: function() {
		return Clashes;
	}
});
Object.defineProperty(exports, "IN_FLOW_STYLE", {
	enumerable: true,
	get: function() {
		return IN_FLOW_STYLE;
	}
});
Object.defineProperty(exports, "ListAppender", {
	enumerable: true,
	get: function() {
		return ListAppender;
	}
});
Object.defineProperty(exports, "MOST_EVENTS", {
	enumerable: true,
	get: function() {
		return MOST_EVENTS;
	}
});
Object.defineProperty(exports, "MOST_FILE_CHECKS", {
	enumerable: true,
	get: function() {
		return MOST_FILE_CHECKS;
	}
});
Object.defineProperty(exports, "MOST_FILE_EVENTS", {
	enumerable: true,
	get: function() {
		return MOST_FILE_EVENTS;
	}
});
Object.defineProperty(exports, "USUAL_INDENTATION", {
	enumerable: true,
	get: function() {
		return USUAL_INDENTATION;
	}
});
Object.defineProperty(exports, "among", {
	enumerable: true,
	get: function() {
		return among;
	}
});
Object.defineProperty(exports, "atMost", {
	enumerable: true,
	get: function() {
		return atMost;
	}
});
Object.defineProperty(exports, "charge", {
	enumerable: true,
	get: function() {
		return charge;
	}
});
Object.defineProperty(exports, "chargeChecks", {
	enumerable: true,
	get: function() {
		return chargeChecks;
	}
});
Object.defineProperty(exports, "constantGroups", {
	enumerable: true,
	get: function() {
		return constantGroups;
	}
});
Object.defineProperty(exports, "demandsOf", {
	enumerable: true,
	get: function() {
		return demandsOf;
	}
});
Object.defineProperty(exports, "every", {
	enumerable: true,
	get: function() {
		return every;
	}
});
Object.defineProperty(exports, "expectsMatch", {
	enumerable: true,
	get: function() {
		return expectsMatch;
	}
});
Object.defineProperty(exports, "fieldLines", {
	enumerable: true,
	get: function() {
		return fieldLines;
	}
});
Object.defineProperty(exports, "filled", {
	enumerable: true,
	get: function() {
		return filled;
	}
});
Object.defineProperty(exports, "inserted", {
	enumerable: true,
	get: function() {
		return inserted;
	}
});
Object.defineProperty(exports, "itemLines", {
	enumerable: true,
	get: function() {
		return itemLines;
	}
});
Object.defineProperty(exports, "logicFaults", {
	enumerable: true,
	get: function() {
		return logicFaults;
	}
});
Object.defineProperty(exports, "matching", {
	enumerable: true,
	get: function() {
		return matching;
	}
});
Object.defineProperty(exports, "optional", {
	enumerable: true,
	get: function() {
		return optional;
	}
});
Object.defineProperty(exports, "readCases", {
	enumerable: true,
	get: function() {
		return readCases;
	}
});
Object.defineProperty(exports, "sameLogic", {
	enumerable: true,
	get: function() {
		return sameLogic;
	}
});
Object.defineProperty(exports, "testLines", {
	enumerable: true,
	get: function() {
		return testLines;
	}
});
