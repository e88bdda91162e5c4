"use strict";
const require_bytes = require("./bytes.js");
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
		const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : require_bytes.decoded(content);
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
		const before = (from > start ? "…" : "") + require_bytes.visible(this.text.slice(from, offset));
		const [rest = ""] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
		return {
			text: before + require_bytes.visible(require_bytes.clipped(rest, EXCERPT_AFTER)),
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
Object.defineProperty(exports, "SourceText", {
	enumerable: true,
	get: function() {
		return SourceText;
	}
});
