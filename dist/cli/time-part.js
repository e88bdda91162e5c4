"use strict";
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
const file = new (require("./source-text.js")).SourceText("", "");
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
Object.defineProperty(exports, "TIME_PARTS", {
	enumerable: true,
	get: function() {
		return TIME_PARTS;
	}
});
Object.defineProperty(exports, "anyCovers", {
	enumerable: true,
	get: function() {
		return anyCovers;
	}
});
Object.defineProperty(exports, "covers", {
	enumerable: true,
	get: function() {
		return covers;
	}
});
Object.defineProperty(exports, "decimalOf", {
	enumerable: true,
	get: function() {
		return decimalOf;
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
Object.defineProperty(exports, "tidied", {
	enumerable: true,
	get: function() {
		return tidied;
	}
});
Object.defineProperty(exports, "timePartOf", {
	enumerable: true,
	get: function() {
		return timePartOf;
	}
});
Object.defineProperty(exports, "visit", {
	enumerable: true,
	get: function() {
		return visit;
	}
});
