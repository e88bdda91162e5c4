"use strict";
const require_bytes = require("./bytes.js");
const require_time_part = require("./time-part.js");
const require_decide = require("./decide.js");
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
	const { patterns, regexes } = require_decide.examplesOf(term);
	if (!require_decide.OPERATORS[term.operator].exact || !patterns && !regexes) return void 0;
	const cased = term.operands?.cased === true;
	const forms = new Map();
	for (const pattern of patterns ?? []) {
		const compared = require_time_part.tidied(pattern, !cased);
		const key = `${cased ? "cased" : "text"} ${spelt(compared)}`;
		if (!forms.has(key)) forms.set(key, {
			key,
			cased,
			pattern: require_time_part.tidied(pattern),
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
	return regex ? regex.test(text) !== false : require_time_part.covers(compared, cased ? text : require_time_part.foldCase(text));
}
function coveredTest(form) {
	const { pattern = [], cased, regex } = form;
	if (regex) return (wide) => wide.regex ? shapeOf(wide.regex) === shapeOf(regex) : wide.compared?.length === 1 && wide.compared[0] === 0;
	const [exact, folded, hasRun] = [
		spelt(pattern),
		require_time_part.foldCase(spelt(pattern)),
		pattern.includes(0)
	];
	return ({ compared, cased: wideCased }) => {
		if (!compared || wideCased && !cased) return false;
		const text = wideCased ? exact : folded;
		if (!hasRun || !compared.includes(1)) return require_time_part.covers(compared, text);
		return text.split(STAND_INS[0]).some((piece, index, { length }) => (index === 0 || compared[0] === 0) && (index === length - 1 || compared.at(-1) === 0) && require_time_part.covers(compared, piece));
	};
}
const shapeOf = require_bytes.memoised((regex) => {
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
				setOf([...require_time_part.DASHES])
			][part];
			return [...part].map((character) => {
				return setOf([character, ...(cased ? [] : [
					require_time_part.foldCase(character),
					character.toUpperCase(),
					"ς",
					"K"
				]).filter((other) => [...other].length === 1 && require_time_part.foldCase(other) === require_time_part.foldCase(character))]);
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
		return require_time_part.tidied([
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
		if (!require_time_part.isGroup(term)) return term.kind === "not" ? -this.of(term.term) : this.of(term.term);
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
Object.defineProperty(exports, "TermIds", {
	enumerable: true,
	get: function() {
		return TermIds;
	}
});
Object.defineProperty(exports, "accepts", {
	enumerable: true,
	get: function() {
		return accepts;
	}
});
Object.defineProperty(exports, "asRead", {
	enumerable: true,
	get: function() {
		return asRead;
	}
});
Object.defineProperty(exports, "characterName", {
	enumerable: true,
	get: function() {
		return characterName;
	}
});
Object.defineProperty(exports, "coveredTest", {
	enumerable: true,
	get: function() {
		return coveredTest;
	}
});
Object.defineProperty(exports, "findText", {
	enumerable: true,
	get: function() {
		return findText;
	}
});
Object.defineProperty(exports, "formsOf", {
	enumerable: true,
	get: function() {
		return formsOf;
	}
});
Object.defineProperty(exports, "lookalikeOf", {
	enumerable: true,
	get: function() {
		return lookalikeOf;
	}
});
Object.defineProperty(exports, "samplePatterns", {
	enumerable: true,
	get: function() {
		return samplePatterns;
	}
});
Object.defineProperty(exports, "spelt", {
	enumerable: true,
	get: function() {
		return spelt;
	}
});
Object.defineProperty(exports, "treeOf", {
	enumerable: true,
	get: function() {
		return treeOf;
	}
});
