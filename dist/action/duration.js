"use strict";
const require_read = require("./read.js");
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
		const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : require_read.decoded(content);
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
		const before = (from > start ? "…" : "") + require_read.visible(this.text.slice(from, offset));
		const [rest = ""] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
		return {
			text: before + require_read.visible(require_read.clipped(rest, EXCERPT_AFTER)),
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
function parseAge(text) {
	const [, days = "0", rest = ""] = /^(?:([\d.]+)d)?(.*)$/.exec(text) ?? [];
	return Number(days) * 864e5 + Number((parseDuration(rest) ?? 0n) / 1000000n);
}
Object.defineProperty(exports, "HOUR", {
	enumerable: true,
	get: function() {
		return HOUR;
	}
});
Object.defineProperty(exports, "MINUTE", {
	enumerable: true,
	get: function() {
		return MINUTE;
	}
});
Object.defineProperty(exports, "SECOND", {
	enumerable: true,
	get: function() {
		return SECOND;
	}
});
Object.defineProperty(exports, "SourceText", {
	enumerable: true,
	get: function() {
		return SourceText;
	}
});
Object.defineProperty(exports, "canonicalDuration", {
	enumerable: true,
	get: function() {
		return canonicalDuration;
	}
});
Object.defineProperty(exports, "parseAge", {
	enumerable: true,
	get: function() {
		return parseAge;
	}
});
Object.defineProperty(exports, "parseDuration", {
	enumerable: true,
	get: function() {
		return parseDuration;
	}
});
Object.defineProperty(exports, "shortDuration", {
	enumerable: true,
	get: function() {
		return shortDuration;
	}
});
