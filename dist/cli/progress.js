"use strict";
// src/cli/progress.ts
const DELAY = 500;
const REDRAW = 100;
const CLEAR_LINE = "\r\x1B[K";
var ProgressLine = class {
	shows = process.stderr.isTTY && process.env.TERM !== "dumb";
	#nextRedraw = DELAY;
	draw(text) {
		if (!this.shows || performance.now() < this.#nextRedraw) return;
		this.#nextRedraw = performance.now() + REDRAW;
		process.stderr.write(CLEAR_LINE + text);
	}
	clear() {
		if (this.#nextRedraw > DELAY) process.stderr.write(CLEAR_LINE);
	}
};
Object.defineProperty(exports, "ProgressLine", {
	enumerable: true,
	get: function() {
		return ProgressLine;
	}
});
