"use strict";
// src/text/json-values.ts
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]/gs;
const DEEPEST = 200;
function jsonValues(text) {
	const ends = [];
	let depth = 0;
	for (const { 0: token, index } of text.matchAll(TOKEN)) {
		if (token.length > 1) continue;
		depth += token === "{" || token === "[" ? 1 : -1;
		if (depth > DEEPEST) return index;
		if (depth <= 0) ends.push(index + 1);
	}
	const values = [];
	for (const [index, end] of [...ends, text.length].entries()) {
		const piece = text.slice(ends[index - 1] ?? 0, end);
		try {
			if (piece.trim() !== "") values.push(JSON.parse(piece));
		} catch {
			return end - piece.trimStart().length;
		}
	}
	return values.flat();
}
Object.defineProperty(exports, "jsonValues", {
	enumerable: true,
	get: function() {
		return jsonValues;
	}
});
