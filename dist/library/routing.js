import { b as visible, d as clipped, g as quoted, h as listed, m as inBackticks, n as isObject, p as formatNumber, s as decoded } from "./collections.js";
import { createRequire } from "node:module";
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp$1 = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp$1(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp$1(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
var __require = (() => createRequire(import.meta.url))();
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
		const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : decoded(content);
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
		const before = (from > start ? "…" : "") + visible(this.text.slice(from, offset));
		const [rest = ""] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
		return {
			text: before + visible(clipped(rest, EXCERPT_AFTER)),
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
// src/rules/term.ts
function placeAt({ file, at }) {
	return file.place(at);
}
function isGroup(term) {
	return term.kind === "all" || term.kind === "any";
}
function visit$2(term, visitor, negated = false) {
	visitor(term, negated);
	if (isGroup(term)) for (const inner of term.terms) visit$2(inner, visitor, negated);
	else if (term.kind !== "predicate") visit$2(term.term, visitor, negated !== (term.kind === "not"));
}
function fieldsOf(terms) {
	const fields = new Map();
	const add = (inner) => {
		if (inner.kind !== "predicate") return;
		const { field, values, operands: { reference } = {} } = inner;
		for (const read of reference ? [field, ...values.map(reference.field)] : [field]) fields.set(read.path, read);
	};
	for (const term of terms) visit$2(term, add);
	return fields;
}
function predicatesOf(term) {
	const found = [];
	visit$2(term, (inner) => inner.kind === "predicate" && found.push(inner));
	return found;
}
function sizeOf(term) {
	if (term.kind === "predicate") return 1;
	return isGroup(term) ? term.terms.reduce((sum, inner) => sum + sizeOf(inner), 1) : sizeOf(term.term);
}
const file = new SourceText("", "");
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
const NEVER = group("any");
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
// node_modules/fastest-levenshtein/mod.js
var require_fastest_levenshtein = __commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
}));
// src/text/nearest.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
const LONGEST_TYPO = 200;
function nearest(written, names) {
	if (written.length > LONGEST_TYPO) return void 0;
	const lower = written.toLowerCase();
	let best;
	let bound = Math.min(Math.max(2, Math.floor(written.length / 3)), written.length - 1) + 1;
	for (const name of names) {
		const edits = (0, import_fastest_levenshtein.distance)(lower, name.toLowerCase());
		if (edits < bound) [best, bound] = [name, edits];
	}
	return best;
}
function didYouMean(written, names) {
	const name = nearest(written, names);
	return name === void 0 ? "" : ` Did you mean ${inBackticks(name)}?`;
}
// node_modules/yaml/dist/directives-DqP9ea45.js
var Scalar = class {
	static BLOCK_FOLDED = "BLOCK_FOLDED";
	static BLOCK_LITERAL = "BLOCK_LITERAL";
	static PLAIN = "PLAIN";
	static QUOTE_DOUBLE = "QUOTE_DOUBLE";
	static QUOTE_SINGLE = "QUOTE_SINGLE";
	value;
	constructor(value) {
		this.value = value;
	}
	clone() {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (this.range) copy.range = [...this.range];
		return copy;
	}
	toJS(_doc, ctx) {
		if (ctx && this.anchor) ctx.anchors.set(this, {
			aliasCount: 0,
			count: 1,
			res: this.value
		});
		return this.value;
	}
	toString() {
		return String(this.value);
	}
};
const FOLD_FLOW = "flow";
const FOLD_BLOCK = "block";
const FOLD_QUOTED = "quoted";
function foldFlowLines(text, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
	if (!lineWidth || lineWidth < 0) return text;
	if (lineWidth < minContentWidth) minContentWidth = 0;
	const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
	if (text.length <= endStep) return text;
	const folds = [];
	const escapedFolds = {};
	let end = lineWidth - indent.length;
	if (typeof indentAtStart === "number") {
		if (indentAtStart > lineWidth - Math.max(2, minContentWidth)) folds.push(0);
		else end = lineWidth - indentAtStart;
	}
	let split = void 0;
	let prev = void 0;
	let overflow = false;
	let i = -1;
	let escStart = -1;
	let escEnd = -1;
	if (mode === "block") {
		i = consumeMoreIndentedLines(text, i, indent.length);
		if (i !== -1) end = i + endStep;
	}
	for (let ch; ch = text[i += 1];) {
		if (mode === "quoted" && ch === "\\") {
			escStart = i;
			switch (text[i + 1]) {
				case "x":
					i += 3;
					break;
				case "u":
					i += 5;
					break;
				case "U":
					i += 9;
					break;
				default: i += 1;
			}
			escEnd = i;
		}
		if (ch === "\n") {
			if (mode === "block") i = consumeMoreIndentedLines(text, i, indent.length);
			end = i + indent.length + endStep;
			split = void 0;
		} else {
			if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
				const next = text[i + 1];
				if (next && next !== " " && next !== "\n" && next !== "	") split = i;
			}
			if (i >= end) {
				if (split) {
					folds.push(split);
					end = split + endStep;
					split = void 0;
				} else if (mode === "quoted") {
					while (prev === " " || prev === "	") {
						prev = ch;
						ch = text[i += 1];
						overflow = true;
					}
					const j = i > escEnd + 1 ? i - 2 : escStart - 1;
					if (escapedFolds[j]) return text;
					folds.push(j);
					escapedFolds[j] = true;
					end = j + endStep;
					split = void 0;
				} else overflow = true;
			}
		}
		prev = ch;
	}
	if (overflow && onOverflow) onOverflow();
	if (folds.length === 0) return text;
	if (onFold) onFold();
	let res = text.slice(0, folds[0]);
	for (let i = 0; i < folds.length; ++i) {
		const fold = folds[i];
		const end = folds[i + 1] || text.length;
		if (fold === 0) res = `\n${indent}${text.slice(0, end)}`;
		else {
			if (mode === "quoted" && escapedFolds[fold]) res += `${text[fold]}\\`;
			res += `\n${indent}${text.slice(fold + 1, end)}`;
		}
	}
	return res;
}
function consumeMoreIndentedLines(text, i, indent) {
	let end = i;
	let start = i + 1;
	let ch = text[start];
	while (ch === " " || ch === "	") if (i < start + indent) ch = text[++i];
	else {
		do
			ch = text[++i];
		while (ch && ch !== "\n");
		end = i;
		start = i + 1;
		ch = text[start];
	}
	return end;
}
const getFoldOptions = (ctx, isBlock) => ({
	indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
	lineWidth: ctx.options.lineWidth,
	minContentWidth: ctx.options.minContentWidth
});
const containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
	if (!lineWidth || lineWidth < 0) return false;
	const limit = lineWidth - indentLength;
	const strLen = str.length;
	if (strLen <= limit) return false;
	for (let i = 0, start = 0; i < strLen; ++i) if (str[i] === "\n") {
		if (i - start > limit) return true;
		start = i + 1;
		if (strLen - start <= limit) return false;
	}
	return true;
}
function doubleQuotedString(value, ctx) {
	const json = JSON.stringify(value);
	if (ctx.options.doubleQuotedAsJSON) return json;
	const { implicitKey } = ctx;
	const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	let str = "";
	let start = 0;
	for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
		if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
			str += json.slice(start, i) + "\\ ";
			i += 1;
			start = i;
			ch = "\\";
		}
		if (ch === "\\") switch (json[i + 1]) {
			case "u":
				{
					str += json.slice(start, i);
					const code = json.substr(i + 2, 4);
					switch (code) {
						case "0000":
							str += "\\0";
							break;
						case "0007":
							str += "\\a";
							break;
						case "000b":
							str += "\\v";
							break;
						case "001b":
							str += "\\e";
							break;
						case "0085":
							str += "\\N";
							break;
						case "00a0":
							str += "\\_";
							break;
						case "2028":
							str += "\\L";
							break;
						case "2029":
							str += "\\P";
							break;
						default: if (code.substr(0, 2) === "00") str += "\\x" + code.substr(2);
						else str += json.substr(i, 6);
					}
					i += 5;
					start = i + 1;
				}
				break;
			case "n":
				if (implicitKey || json[i + 2] === "\"" || json.length < minMultiLineLength) i += 1;
				else {
					str += json.slice(start, i) + "\n\n";
					while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== "\"") {
						str += "\n";
						i += 2;
					}
					str += indent;
					if (json[i + 2] === " ") str += "\\";
					i += 1;
					start = i + 1;
				}
				break;
			default: i += 1;
		}
	}
	str = start ? str + json.slice(start) : json;
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
	if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value)) return doubleQuotedString(value, ctx);
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&\n${indent}`) + "'";
	return ctx.implicitKey ? res : foldFlowLines(res, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
	const { singleQuote } = ctx.options;
	let qs;
	if (singleQuote === false) qs = doubleQuotedString;
	else {
		const hasDouble = value.includes("\"");
		const hasSingle = value.includes("'");
		if (hasDouble && !hasSingle) qs = singleQuotedString;
		else if (hasSingle && !hasDouble) qs = doubleQuotedString;
		else qs = singleQuote ? singleQuotedString : doubleQuotedString;
	}
	return qs(value, ctx);
}
let blockEndNewlines;
try {
	blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
} catch {
	blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
	const { blockQuote, commentString, lineWidth } = ctx.options;
	if (!blockQuote || /\n[\t ]+$/.test(value)) return quotedString(value, ctx);
	const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
	const literal = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.BLOCK_FOLDED ? false : type === Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
	if (!value) return literal ? "|\n" : ">\n";
	let chomp;
	let endStart;
	for (endStart = value.length; endStart > 0; --endStart) {
		const ch = value[endStart - 1];
		if (ch !== "\n" && ch !== "	" && ch !== " ") break;
	}
	let end = value.substring(endStart);
	const endNlPos = end.indexOf("\n");
	if (endNlPos === -1) chomp = "-";
	else if (value === end || endNlPos !== end.length - 1) {
		chomp = "+";
		if (onChompKeep) onChompKeep();
	} else chomp = "";
	if (end) {
		value = value.slice(0, -end.length);
		if (end[end.length - 1] === "\n") end = end.slice(0, -1);
		end = end.replace(blockEndNewlines, `$&${indent}`);
	}
	let startWithSpace = false;
	let startEnd;
	let startNlPos = -1;
	for (startEnd = 0; startEnd < value.length; ++startEnd) {
		const ch = value[startEnd];
		if (ch === " ") startWithSpace = true;
		else if (ch === "\n") startNlPos = startEnd;
		else break;
	}
	let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
	if (start) {
		value = value.substring(start.length);
		start = start.replace(/\n+/g, `$&${indent}`);
	}
	let header = (startWithSpace ? indent ? "2" : "1" : "") + chomp;
	if (comment) {
		header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
		if (onComment) onComment();
	}
	if (!literal) {
		const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
		let literalFallback = false;
		const foldOptions = getFoldOptions(ctx, true);
		if (blockQuote !== "folded" && type !== Scalar.BLOCK_FOLDED) foldOptions.onOverflow = () => {
			literalFallback = true;
		};
		const body = foldFlowLines(`${start}${foldedValue}${end}`, indent, FOLD_BLOCK, foldOptions);
		if (!literalFallback) return `>${header}\n${indent}${body}`;
	}
	value = value.replace(/\n+/g, `$&${indent}`);
	return `|${header}\n${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
	const { type, value } = item;
	const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
	if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) return quotedString(value, ctx);
	if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
	if (!implicitKey && !inFlow && type !== Scalar.PLAIN && value.includes("\n")) return blockString(item, ctx, onComment, onChompKeep);
	if (containsDocumentMarker(value)) {
		if (indent === "") {
			ctx.forceBlockIndent = true;
			return blockString(item, ctx, onComment, onChompKeep);
		} else if (implicitKey && indent === indentStep) return quotedString(value, ctx);
	}
	const str = value.replace(/\n+/g, `$&\n${indent}`);
	if (actualString) {
		const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.(str);
		const { compat, tags } = ctx.doc.schema;
		if (tags.some(test) || compat?.some(test)) return quotedString(value, ctx);
	}
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
	const { implicitKey, inFlow } = ctx;
	const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
	let { type } = item;
	if (type !== Scalar.QUOTE_DOUBLE) {
		if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value)) type = Scalar.QUOTE_DOUBLE;
	}
	const _stringify = (_type) => {
		switch (_type) {
			case Scalar.BLOCK_FOLDED:
			case Scalar.BLOCK_LITERAL: return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
			case Scalar.QUOTE_DOUBLE: return doubleQuotedString(ss.value, ctx);
			case Scalar.QUOTE_SINGLE: return singleQuotedString(ss.value, ctx);
			case Scalar.PLAIN: return plainString(ss, ctx, onComment, onChompKeep);
			default: return null;
		}
	};
	let res = _stringify(type);
	if (res === null) {
		const { defaultKeyType, defaultStringType } = ctx.options;
		const t = implicitKey && defaultKeyType || defaultStringType;
		res = _stringify(t);
		if (res === null) throw new Error(`Unsupported default string type ${t}`);
	}
	return res;
}
function anchorIsValid(anchor) {
	if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
		const msg = `Anchor must not contain whitespace or control characters: ${JSON.stringify(anchor)}`;
		throw new Error(msg);
	}
	return true;
}
function anchorNames(root) {
	const anchors = new Set();
	visit$1(root, { Value(_key, node) {
		if (node.anchor) anchors.add(node.anchor);
	} });
	return anchors;
}
function findNewAnchor(prefix, exclude) {
	for (let i = 1;; ++i) {
		const name = `${prefix}${i}`;
		if (!exclude.has(name)) return name;
	}
}
const defaultTagPrefix = "tag:yaml.org,2002:";
var NodeCreator = class {
	keepUndefined;
	replacer;
	schema;
	#anchorPrefix;
	#aliasObjects = [];
	#doc;
	#flow;
	#onTagObj;
	#prevAnchors = null;
	#sourceObjects = new Map();
	constructor(docOrSchema, options = {}, replacer) {
		this.keepUndefined = options.keepUndefined ?? false;
		this.replacer = replacer;
		this.#flow = options.flow ?? false;
		this.#onTagObj = options.onTagObj;
		this.#anchorPrefix = options.anchorPrefix || "a";
		if (docOrSchema instanceof Document) {
			if (options.aliasDuplicateObjects ?? true) this.#doc = docOrSchema;
			this.schema = docOrSchema.schema;
		} else this.schema = docOrSchema;
	}
	create(value, tagName) {
		if (value instanceof Document) value = value.value;
		if (isNode(value)) return value;
		if (value instanceof Pair) return this.schema.map.createNode(this, null).set(value);
		if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) value = value.valueOf();
		let ref = void 0;
		if (this.#doc && value && typeof value === "object") {
			ref = this.#sourceObjects.get(value);
			if (ref) {
				if (!ref.anchor) {
					this.#aliasObjects.push(value);
					this.#prevAnchors ??= anchorNames(this.#doc);
					ref.anchor = findNewAnchor(this.#anchorPrefix, this.#prevAnchors);
					this.#prevAnchors.add(ref.anchor);
				}
				return new Alias(ref.anchor);
			} else {
				ref = {
					anchor: null,
					node: null
				};
				this.#sourceObjects.set(value, ref);
			}
		}
		let tagObj;
		if (tagName) {
			if (tagName.startsWith("!!")) tagName = defaultTagPrefix + tagName.slice(2);
			const match = this.schema.tags.filter((t) => t.tag === tagName);
			tagObj = match.find((t) => !t.format) ?? match[0];
			if (!tagObj) throw new Error(`Tag ${tagName} not found`);
		} else tagObj = this.schema.tags.find((t) => t.identify?.(value) && !t.format);
		if (!tagObj) {
			if (value && typeof value.toJSON === "function") value = value.toJSON();
			if (!value || typeof value !== "object") {
				const node = new Scalar(value);
				if (ref) ref.node = node;
				return node;
			}
			tagObj = value instanceof Map ? this.schema.map : Symbol.iterator in Object(value) ? this.schema.seq : this.schema.map;
		}
		if (this.#onTagObj) {
			this.#onTagObj(tagObj);
			this.#onTagObj = void 0;
		}
		const node = tagObj?.createNode?.(this, value) ?? new Scalar(value);
		if (tagName) node.tag = tagName;
		else if (!tagObj.default) node.tag = tagObj.tag;
		if (ref) ref.node = node;
		if (this.#flow && isCollection$1(node)) node.flow = true;
		return node;
	}
	createPair(key, value) {
		return new Pair(this.create(key), value == null ? null : this.create(value));
	}
	setAnchors() {
		for (const source of this.#aliasObjects) {
			const ref = this.#sourceObjects.get(source);
			if (typeof ref === "object" && ref.anchor && (ref.node instanceof Scalar || isCollection$1(ref.node))) ref.node.anchor = ref.anchor;
			else throw Object.assign(new Error("Failed to resolve repeated object (this should not happen)"), { source });
		}
	}
};
const stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
function indentComment(comment, indent) {
	if (/^\n+$/.test(comment)) return comment.substring(1);
	return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
const lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
function warn(logLevel, warning) {
	if (logLevel === "debug" || logLevel === "warn") {
		if (typeof process !== "undefined" && typeof process.emitWarning === "function") process.emitWarning(warning);
		else console.warn(warning);
	}
}
const MERGE_KEY = "<<";
const merge$1 = {
	identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
	default: "key",
	tag: "tag:yaml.org,2002:merge",
	test: (str) => str === MERGE_KEY,
	resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), { addToJSMap: addMergeToJSMap }),
	stringify: () => MERGE_KEY
};
const isMergeKey = (doc, key) => (merge$1.identify(key) || key instanceof Scalar && (!key.type || key.type === Scalar.PLAIN) && merge$1.identify(key.value)) && Boolean(doc.schema.tags.some((tag) => tag.tag === merge$1.tag && tag.default));
function addMergeToJSMap(doc, ctx, map, value, isPlainObject) {
	const source = getMergeSource(doc, ctx, value);
	if (Array.isArray(source)) for (const it of source) mergeValue(doc, ctx, map, it, isPlainObject);
	else mergeValue(doc, ctx, map, value, isPlainObject);
}
function mergeValue(doc, ctx, map, value, isPlainObject) {
	const srcMap = getMergeSource(doc, ctx, value).toJS(doc, ctx, Map);
	if (!(srcMap instanceof Map)) throw new Error("Merge sources must be maps or map aliases");
	for (const [key, value] of srcMap) if (map instanceof Map) {
		if (!map.has(key)) map.set(key, value);
	} else if (map instanceof Set) map.add(key);
	else if (!Object.prototype.hasOwnProperty.call(map, key)) {
		if (!isPlainObject || key === "__proto__" || key === "constructor") Object.defineProperty(map, key, {
			value,
			writable: true,
			enumerable: true,
			configurable: true
		});
		else map[key] = value;
	}
	return map;
}
function getMergeSource(doc, ctx, value) {
	if (!(value instanceof Alias)) return value;
	const source = value.resolve(doc, ctx);
	if (!source) {
		const msg = `Unresolved alias (the anchor must be set before the alias): ${value.source}`;
		throw new ReferenceError(msg);
	}
	ctx.resolveAlias(doc, source);
	return source;
}
const defaultStringifyOptions = {
	blockQuote: true,
	commentString: stringifyComment,
	defaultKeyType: null,
	defaultStringType: "PLAIN",
	directives: null,
	doubleQuotedAsJSON: false,
	doubleQuotedMinMultiLineLength: 40,
	falseStr: "false",
	flowCollectionPadding: true,
	indentSeq: true,
	lineWidth: 80,
	minContentWidth: 20,
	nullStr: "null",
	simpleKeys: false,
	singleQuote: null,
	sortMapEntries: false,
	trailingComma: false,
	trueStr: "true",
	verifyAliasOrder: true
};
const resolvedCache = new WeakMap();
function getResolvedOptions(schema) {
	const key = schema.toStringOptions ?? defaultStringifyOptions;
	let resolved = resolvedCache.get(key);
	if (!resolved) {
		resolved = schema.toStringOptions ? {
			...defaultStringifyOptions,
			...schema.toStringOptions
		} : defaultStringifyOptions;
		resolvedCache.set(key, resolved);
	}
	return resolved;
}
const sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
function createStringifyContext(doc, options) {
	const resolved = getResolvedOptions(doc.schema);
	const opt = options ? {
		...resolved,
		...options
	} : resolved;
	let inFlow;
	switch (opt.collectionStyle) {
		case "block":
			inFlow = false;
			break;
		case "flow":
			inFlow = true;
			break;
		default: inFlow = null;
	}
	const sortMapEntries = typeof opt.sortMapEntries === "function" ? opt.sortMapEntries : opt.sortMapEntries === true ? sortMapEntriesByKey : null;
	return {
		anchors: new Set(),
		doc,
		flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
		indent: "",
		indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
		inFlow,
		options: opt,
		sortMapEntries
	};
}
function getTagObject(tags, item) {
	if (item.tag) {
		const match = tags.filter((t) => t.tag === item.tag);
		if (match.length > 0) return match.find((t) => t.format === item.format) ?? match[0];
	}
	let tagObj;
	let obj;
	if (item instanceof Scalar) {
		obj = item.value;
		let match = tags.filter((t) => t.identify?.(obj));
		if (match.length > 1) {
			const testMatch = match.filter((t) => t.test);
			if (testMatch.length > 0) match = testMatch;
		}
		tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
	} else {
		obj = item;
		tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
	}
	if (!tagObj) {
		const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
		throw new Error(`Tag not resolved for ${name} value`);
	}
	return tagObj;
}
function stringifyProps(node, tagObj, { anchors, doc }) {
	if (!doc.directives) return "";
	const props = [];
	const anchor = node.anchor;
	if (anchor && anchorIsValid(anchor)) {
		anchors.add(anchor);
		props.push(`&${anchor}`);
	}
	const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
	if (tag) props.push(doc.directives.tagString(tag));
	return props.join(" ");
}
function stringify$1(node, ctx, onComment, onChompKeep) {
	if (node instanceof Pair) return node.toString(ctx, onComment, onChompKeep);
	if (node instanceof Alias) {
		if (ctx.doc.directives) return node.toString(ctx);
		if (ctx.resolvedAliases?.has(node)) throw new TypeError("Cannot stringify circular structure without alias nodes");
		if (ctx.resolvedAliases) ctx.resolvedAliases.add(node);
		else ctx.resolvedAliases = new Set([node]);
		node = node.resolve(ctx.doc) ?? null;
	}
	let tagObj = void 0;
	node ??= ctx.doc.createNode(null, { onTagObj: (o) => tagObj = o });
	tagObj ??= getTagObject(ctx.doc.schema.tags, node);
	const props = stringifyProps(node, tagObj, ctx);
	if (props.length > 0) ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
	const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : node instanceof Scalar ? stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
	if (!props) return str;
	return node instanceof Scalar || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}\n${ctx.indent}${str}`;
}
function addPairToJSMap(doc, ctx, map, { key, value }, isPlainObject) {
	if ("addToJSMap" in key) key.addToJSMap?.(doc, ctx, map, value, isPlainObject);
	else if (isMergeKey(doc, key)) addMergeToJSMap(doc, ctx, map, value, isPlainObject);
	else {
		const jsKey = key.toJS(doc, ctx);
		if (map instanceof Map) map.set(jsKey, value ? value.toJS(doc, ctx) : value);
		else if (map instanceof Set) map.add(jsKey);
		else {
			const stringKey = stringifyKey(doc, ctx, key, jsKey);
			const jsValue = value ? value.toJS(doc, ctx) : value;
			if (!isPlainObject && stringKey in map || stringKey === "__proto__" || stringKey === "constructor") Object.defineProperty(map, stringKey, {
				value: jsValue,
				writable: true,
				enumerable: true,
				configurable: true
			});
			else map[stringKey] = jsValue;
		}
	}
	return map;
}
function stringifyKey(doc, ctx, key, jsKey) {
	if (jsKey === null) return "";
	if (typeof jsKey !== "object") return String(jsKey);
	const strCtx = createStringifyContext(doc, void 0);
	for (const node of ctx.anchors.keys()) strCtx.anchors.add(node.anchor);
	strCtx.inFlow = true;
	strCtx.inStringifyKey = true;
	const strKey = key.toString(strCtx);
	if (!ctx.mapKeyWarned) {
		let jsonStr = JSON.stringify(strKey);
		if (jsonStr.length > 40) jsonStr = jsonStr.substring(0, 36) + "...\"";
		const msg = `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use a Map instead.`;
		warn(doc.options.logLevel, msg);
		ctx.mapKeyWarned = true;
	}
	return strKey;
}
function cloneMapOrSet(coll, schema) {
	schema ??= coll.schema;
	const copy = new coll.constructor(schema);
	for (const [key, value] of coll.values) copy.values.set(key, value.clone(schema));
	if (coll.range) copy.range = [...coll.range];
	const propDesc = Object.getOwnPropertyDescriptors(coll);
	for (const [name, prop] of Object.entries(propDesc)) if (!(name in copy)) Object.defineProperty(copy, name, prop);
	return copy;
}
var YAMLMap = class {
	static tagName = "tag:yaml.org,2002:map";
	values = new Map();
	static create(nc, obj) {
		const { replacer } = nc;
		const map = new this(nc.schema);
		if (obj && typeof obj === "object") {
			const iter = obj instanceof Map ? obj : Object.entries(obj);
			for (let [key, value] of iter) {
				if (replacer) {
					if (typeof replacer === "function") value = replacer.call(obj, key, value);
					else if (Array.isArray(replacer) && !replacer.includes(key)) continue;
				}
				if (value !== void 0 || nc.keepUndefined) {
					const mk = nc.schema.mapKey(key);
					const pair = nc.createPair(key, value);
					map.values.set(mk, pair);
				}
			}
		}
		return map;
	}
	constructor(schema, elements) {
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
		this.values = new Map(elements?.map((pair) => [this.schema.mapKey(pair), pair]));
	}
	get size() {
		return this.values.size;
	}
	clone(schema) {
		return cloneMapOrSet(this, schema);
	}
	delete(key) {
		let mk = this.schema.mapKey(key);
		if (this.values.delete(mk)) return true;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const [k, p] of this.values) if (p.key === mk) return this.values.delete(k);
		}
		return false;
	}
	get(key) {
		return this.getPair(key)?.value;
	}
	getPair(key) {
		let mk = this.schema.mapKey(key);
		const pair = this.values.get(mk);
		if (pair) return pair;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const p of this.values.values()) if (p.key === mk) return p;
		}
	}
	has(key) {
		let mk = this.schema.mapKey(key);
		if (this.values.has(mk)) return true;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const p of this.values.values()) if (p.key === mk) return true;
		}
		return false;
	}
	keyOf(key, allowMissing = false) {
		let mk = this.schema.mapKey(key);
		if (allowMissing || this.values.has(mk)) return mk;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const [k, v] of this.values) if (v.key === mk) return k;
		}
	}
	pairs() {
		return this.values.values();
	}
	set(keyOrPair, value, options) {
		const mk = this.schema.mapKey(keyOrPair);
		let pair;
		if (keyOrPair instanceof Pair) pair = keyOrPair;
		else if (isNode(keyOrPair) && (value == null || isNode(value))) pair = new Pair(keyOrPair, value ?? null);
		else pair = new NodeCreator(this.schema, options).createPair(keyOrPair, value);
		if (pair.value instanceof Scalar) {
			const prev = this.values.get(mk);
			if (prev) {
				if (!prev.value) {
					prev.value = pair.value;
					return this;
				}
				if (prev.value instanceof Scalar) {
					Object.assign(prev.value, pair.value);
					return this;
				}
			}
		}
		this.values.set(mk, pair);
		return this;
	}
	toJS(doc, ctx, Type) {
		ctx ??= new ToJSContext();
		let map;
		let isPlainObject = false;
		if (Type) map = new Type();
		else if (ctx.mapAsMap) map = new Map();
		else {
			map = {};
			isPlainObject = true;
		}
		if (this.anchor) ctx.setAnchor(this, map);
		for (const pair of this.values.values()) addPairToJSMap(doc, ctx, map, pair, isPlainObject);
		return map;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		let pairs = this.values.values();
		if (ctx.sortMapEntries) pairs = Array.from(pairs).sort(ctx.sortMapEntries);
		return ctx.inFlow ?? this.flow ? this.#stringifyFlowMap(ctx, pairs) : this.#stringifyBlockMap(ctx, pairs, onComment, onChompKeep);
	}
	#stringifyBlockMap(ctx, pairs, onComment, onChompKeep) {
		const { indent, options: { commentString } } = ctx;
		let chompKeep = false;
		const lines = [];
		for (const pair of pairs) {
			let comment = null;
			if (!chompKeep && pair.key.spaceBefore) lines.push("");
			let cb = pair.key.commentBefore;
			if (cb && chompKeep) cb = cb.replace(/^\n+/, "");
			if (cb) {
				const ic = indentComment(commentString(cb), indent).trimStart();
				lines.push(ic);
			}
			chompKeep = false;
			let str = stringifyPair(pair, ctx, () => comment = null, () => chompKeep = true);
			if (comment) str += lineComment(str, indent, commentString(comment));
			if (chompKeep && comment) chompKeep = false;
			lines.push(str);
		}
		let str;
		if (lines.length === 0) str = "{}";
		else {
			str = lines[0];
			for (let i = 1; i < lines.length; ++i) {
				const line = lines[i];
				str += line ? `\n${indent}${line}` : "\n";
			}
		}
		if (this.comment) {
			str += "\n" + indentComment(commentString(this.comment), indent);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return str;
	}
	#stringifyFlowMap(ctx, pairs) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString, lineWidth, trailingComma } } = ctx;
		const itemIndent = indent + indentStep;
		const itemCtx = {
			...ctx,
			indent: itemIndent,
			inFlow: true
		};
		let reqNewline = false;
		let linesAtValue = 0;
		const lines = [];
		let itemsLeft = this.values.size;
		for (const pair of pairs) {
			itemsLeft -= 1;
			let comment = null;
			const ik = pair.key;
			if (ik.spaceBefore) {
				lines.push("");
				reqNewline = true;
			}
			if (ik.commentBefore) {
				const ic = indentComment(commentString(ik.commentBefore), indent);
				lines.push(ic.trimStart());
				reqNewline = true;
			}
			if (ik.comment) reqNewline = true;
			const iv = pair.value;
			if (iv) {
				if (iv.comment) comment = iv.comment;
				if (iv.commentBefore) reqNewline = true;
			} else if (ik?.comment) comment = ik.comment;
			if (comment) reqNewline = true;
			let str = stringifyPair(pair, itemCtx, () => comment = null);
			reqNewline ||= lines.length > linesAtValue || str.includes("\n");
			if (itemsLeft > 0) str += ",";
			else if (trailingComma) {
				if (!reqNewline && lineWidth > 0) reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > lineWidth;
				if (reqNewline) str += ",";
			}
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			lines.push(str);
			linesAtValue = lines.length;
		}
		if (lines.length === 0) return "{}";
		if (!reqNewline) {
			const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
			reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
		}
		if (reqNewline) {
			let str = "{";
			for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
			return `${str}\n${indent}}`;
		}
		return `{${fcPadding}${lines.join(" ")}${fcPadding}}`;
	}
};
const isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var YAMLSeq = class extends Array {
	static get tagName() {
		return "tag:yaml.org,2002:seq";
	}
	static create(nc, obj) {
		const seq = new this(nc.schema);
		if (obj && Symbol.iterator in Object(obj)) {
			let i = 0;
			for (let it of obj) {
				if (typeof nc.replacer === "function") {
					const key = obj instanceof Set ? it : String(i++);
					it = nc.replacer.call(obj, key, it);
				}
				seq.push(nc.create(it));
			}
		}
		return seq;
	}
	constructor(schema, elements = []) {
		super(...nodeValues(schema, elements));
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
	}
	get size() {
		return this.length;
	}
	clone(schema) {
		const copy = this.constructor.from(this, (it) => it.clone(schema));
		if (this.range) copy.range = [...this.range];
		const propDesc = Object.getOwnPropertyDescriptors(this);
		for (const [name, prop] of Object.entries(propDesc)) if (!(name in copy)) Object.defineProperty(copy, name, prop);
		if (schema) copy.schema = schema;
		return copy;
	}
	fill(value, start, end) {
		return super.fill(nodeValue(this.schema, value), start, end);
	}
	_push(item) {
		super.push(item);
	}
	push(...values) {
		return super.push(...nodeValues(this.schema, values));
	}
	set(idx, value, options) {
		if (!Number.isInteger(idx)) throw new TypeError(`Expected an integer, not ${JSON.stringify(idx)}.`);
		const prev = this.at(idx);
		if (prev instanceof Scalar && isScalarValue(value)) prev.value = value;
		else {
			if (idx < 0) {
				if (idx < -this.length) throw new RangeError(`Invalid index ${idx}`);
				idx += this.length;
			}
			this[idx] = nodeValue(this.schema, value, options);
		}
	}
	splice(start, deleteCount, ...values) {
		const nv = nodeValues(this.schema, values);
		return arguments.length < 2 ? super.splice(start) : super.splice(start, Number(deleteCount), ...nv);
	}
	unshift(...values) {
		return super.unshift(...nodeValues(this.schema, values));
	}
	toJS(doc, ctx) {
		ctx ??= new ToJSContext();
		if (this.anchor) {
			const res = [];
			if (this.anchor) ctx.setAnchor(this, res);
			for (const item of this) res.push(item.toJS(doc, ctx));
			return res;
		}
		return Array.from(this, (item) => item.toJS(doc, ctx));
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		return ctx.inFlow ?? this.flow ? this.#stringifyFlowSeq(ctx) : this.#stringifyBlockSeq(ctx, onComment, onChompKeep);
	}
	#stringifyBlockSeq(ctx, onComment, onChompKeep) {
		const { indent, options: { commentString } } = ctx;
		const itemIndent = indent + "  ";
		const itemCtx = {
			...ctx,
			indent: itemIndent
		};
		let chompKeep = false;
		const lines = [];
		for (let i = 0; i < this.length; ++i) {
			const item = this[i];
			let comment = null;
			if (item instanceof Pair) {
				if (!chompKeep && item.key.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.key.commentBefore, chompKeep);
			} else if (item) {
				if (!chompKeep && item.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
				if (item.comment) comment = item.comment;
			}
			chompKeep = false;
			let str = stringify$1(item, itemCtx, () => comment = null, () => chompKeep = true);
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			if (chompKeep && comment) chompKeep = false;
			lines.push(`- ${str}`);
		}
		let str;
		if (lines.length === 0) str = "[]";
		else {
			str = lines[0];
			for (let i = 1; i < lines.length; ++i) {
				const line = lines[i];
				str += line ? `\n${indent}${line}` : "\n";
			}
		}
		if (this.comment) {
			str += "\n" + indentComment(commentString(this.comment), indent);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return str;
	}
	#stringifyFlowSeq(ctx) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
		const itemIndent = indent + "  " + indentStep;
		const itemCtx = {
			...ctx,
			indent: itemIndent,
			inFlow: true
		};
		let reqNewline = false;
		let linesAtValue = 0;
		const lines = [];
		for (let i = 0; i < this.length; ++i) {
			const item = this[i];
			let comment = null;
			if (item instanceof Pair) {
				const ik = item.key;
				if (ik.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, ik.commentBefore, false);
				if (ik.comment) reqNewline = true;
				const iv = item.value;
				if (iv) {
					if (iv.comment) comment = iv.comment;
					if (iv.commentBefore) reqNewline = true;
				} else if (ik?.comment) comment = ik.comment;
			} else if (item) {
				if (item.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.commentBefore, false);
				if (item.comment) comment = item.comment;
			}
			if (comment) reqNewline = true;
			let str = stringify$1(item, itemCtx, () => comment = null);
			reqNewline ||= lines.length > linesAtValue || str.includes("\n");
			if (i < this.length - 1) str += ",";
			else if (ctx.options.trailingComma) {
				if (ctx.options.lineWidth > 0) reqNewline ||= lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth;
				if (reqNewline) str += ",";
			}
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			lines.push(str);
			linesAtValue = lines.length;
		}
		if (lines.length === 0) return "[]";
		if (!reqNewline) {
			const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
			reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
		}
		if (reqNewline) {
			let str = "[";
			for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
			return `${str}\n${indent}]`;
		}
		return `[${fcPadding}${lines.join(" ")}${fcPadding}]`;
	}
};
function nodeValue(schema, value, options) {
	if (isNode(value) || value instanceof Pair) return value;
	return new NodeCreator(schema, options).create(value);
}
function nodeValues(schema, values) {
	let nc;
	return values.map((value) => {
		if (isNode(value) || value instanceof Pair) return value;
		nc ??= new NodeCreator(schema);
		return nc.create(value);
	});
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
	if (comment && chompKeep) comment = comment.replace(/^\n+/, "");
	if (comment) {
		const ic = indentComment(commentString(comment), indent);
		lines.push(ic.trimStart());
	}
}
var YAMLSet = class {
	static tagName = "tag:yaml.org,2002:set";
	tag = "tag:yaml.org,2002:set";
	values = new Map();
	constructor(schema) {
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
	}
	get size() {
		return this.values.size;
	}
	add(value, options) {
		if (this.has(value)) return this;
		const mk = this.schema.mapKey(value);
		const node = isNode(value) ? value : new NodeCreator(this.schema, options).create(value);
		this.values.set(mk, node);
		return this;
	}
	clone(schema) {
		return cloneMapOrSet(this, schema);
	}
	delete(value) {
		const mk = this.schema.mapKey(value);
		if (this.values.delete(mk)) return true;
		if (isNode(value)) {
			for (const [k, v] of this.values) if (v === value) return this.values.delete(k);
		}
		return false;
	}
	get(value) {
		const mk = this.schema.mapKey(value);
		const node = this.values.get(mk);
		if (node) return node;
		if (isNode(value)) {
			for (const v of this.values.values()) if (v === value) return v;
		}
	}
	has(value) {
		const mk = this.schema.mapKey(value);
		if (this.values.has(mk)) return true;
		if (isNode(value)) {
			for (const v of this.values.values()) if (v === value) return true;
		}
		return false;
	}
	keyOf(value, allowMissing = false) {
		const mk = this.schema.mapKey(value);
		if (allowMissing || this.values.has(mk)) return mk;
		if (isNode(value)) {
			for (const [k, v] of this.values) if (v === value) return k;
		}
	}
	toJS(doc, ctx) {
		ctx ??= new ToJSContext();
		const set = new Set();
		if (this.anchor) ctx.setAnchor(this, set);
		for (const item of this.values.values()) set.add(item.toJS(doc, ctx));
		return set;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		let items = this.values.values();
		if (ctx.sortMapEntries) items = Array.from(items, (item) => new Pair(item)).sort(ctx.sortMapEntries).map((pair) => pair.key);
		if (ctx.inFlow ?? this.flow) return this.#stringifyFlowSet(ctx, items);
		else return this.#stringifyBlockSet(ctx, items, onComment, onChompKeep);
	}
	#stringifyBlockSet(ctx, items, onComment, onChompKeep) {
		const { indent, indentStep, options: { commentString } } = ctx;
		const itemCtx = {
			...ctx,
			implicitKey: false,
			indent: indent + indentStep
		};
		let chompKeep = false;
		let res = null;
		for (const item of items) {
			if (!chompKeep && item.spaceBefore) {
				if (typeof res === "string") res += "\n";
				else res = "";
			}
			let cb = item.commentBefore;
			if (cb && chompKeep) cb = cb.replace(/^\n+/, "");
			if (cb) {
				const ic = indentComment(commentString(cb), indent).trimStart();
				if (typeof res === "string") res += `\n${indent}${ic}`;
				else res = ic;
			}
			chompKeep = false;
			let comment = item.comment;
			let str = stringify$1(item, itemCtx, () => comment = null, () => chompKeep = true);
			str = str ? `? ${str}` : "?";
			if (comment) {
				str += lineComment(str, itemCtx.indent, commentString(comment));
				chompKeep = false;
			}
			if (typeof res === "string") res += `\n${indent}${str}`;
			else res = str;
		}
		if (this.comment) {
			const cs = commentString(this.comment);
			if (typeof res === "string") res += "\n" + indentComment(cs, indent);
			else res = "{}" + lineComment("", indent, cs);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return res ?? "{}";
	}
	#stringifyFlowSet(ctx, items) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString, lineWidth, trailingComma } } = ctx;
		const itemCtx = {
			...ctx,
			indent: indent + indentStep + indentStep,
			inFlow: true
		};
		let reqNewline = false;
		const lines = [];
		let itemsLeft = this.values.size;
		let singleLineWidth = 2 * fcPadding.length;
		for (const item of items) {
			itemsLeft -= 1;
			if (item.spaceBefore) {
				lines.push("");
				reqNewline = true;
			}
			if (item.commentBefore) {
				const ic = indentComment(commentString(item.commentBefore), indent);
				lines.push(ic.trimStart());
				reqNewline = true;
			}
			let comment = item.comment;
			if (comment) reqNewline = true;
			itemCtx.implicitKey = !isCollection$1(item);
			let str = stringify$1(item, itemCtx, () => comment = null) || "?";
			if (isCollection$1(item)) str = `? ${str}`;
			reqNewline ||= str.includes("\n");
			if (!reqNewline && lineWidth > 0) {
				singleLineWidth += str.length + 2;
				if (singleLineWidth > lineWidth) reqNewline = true;
			}
			if (itemsLeft > 0 || trailingComma && reqNewline) str += ",";
			if (comment) str += lineComment(str, indent + indentStep, commentString(comment));
			lines.push(str);
		}
		if (lines.length === 0) return "{}";
		if (!reqNewline) return `{${fcPadding}${lines.join(" ")}${fcPadding}}`;
		let str = "{";
		for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
		return `${str}\n${indent}}`;
	}
};
const isCollection$1 = (node) => node instanceof YAMLMap || node instanceof YAMLSeq || node instanceof YAMLSet;
const isNode = (node) => node instanceof Scalar || node instanceof Alias || node instanceof YAMLMap || node instanceof YAMLSeq || node instanceof YAMLSet;
function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
	const { indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
	if (simpleKeys) {
		if (key.comment) throw new Error("With simple keys, key nodes cannot have comments");
		if (isCollection$1(key)) throw new Error("With simple keys, collection cannot be used as a key value");
	}
	let explicitKey = !simpleKeys && (!(key instanceof Scalar) || key.type === Scalar.BLOCK_FOLDED || key.type === Scalar.BLOCK_LITERAL);
	ctx = {
		...ctx,
		implicitKey: !explicitKey,
		indent: indent + indentStep
	};
	let keyComment = key.comment;
	let keyCommentDone = false;
	let chompKeep = false;
	let str = stringify$1(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
	if (!explicitKey && !ctx.inFlow && str.length > 1024) {
		if (simpleKeys) throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
		explicitKey = true;
	}
	if (ctx.inFlow) {
		if (value == null) {
			if (keyCommentDone && onComment) onComment();
			return str === "" ? "?" : explicitKey ? `? ${str}` : `${str}:`;
		}
	} else if (value == null && explicitKey) {
		str = `? ${str}`;
		if (keyComment && !keyCommentDone) str += lineComment(str, ctx.indent, commentString(keyComment));
		else if (chompKeep && onChompKeep) onChompKeep();
		return str;
	}
	if (keyCommentDone) keyComment = null;
	if (explicitKey) {
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
		str = `? ${str}\n${indent}:`;
	} else {
		str = `${str}:`;
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
	}
	let vsb, vcb, valueComment;
	if (value) {
		vsb = !!value.spaceBefore;
		vcb = value.commentBefore;
		valueComment = value.comment;
	} else {
		vsb = false;
		vcb = null;
		valueComment = null;
	}
	ctx.implicitKey = false;
	if (!explicitKey && !keyComment && value instanceof Scalar) ctx.indentAtStart = str.length + 1;
	chompKeep = false;
	if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && value instanceof YAMLSeq && !value.flow && !value.tag && !value.anchor) ctx.indent = ctx.indent.substring(2);
	let valueCommentDone = false;
	const valueStr = stringify$1(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
	let ws = " ";
	if (keyComment || vsb || vcb) {
		ws = vsb ? "\n" : "";
		if (vcb) {
			const cs = commentString(vcb);
			ws += `\n${indentComment(cs, ctx.indent)}`;
		}
		if (valueStr === "" && !ctx.inFlow) {
			if (ws === "\n" && valueComment) ws = "\n\n";
		} else ws += `\n${ctx.indent}`;
	} else if (!explicitKey && isCollection$1(value)) {
		const vs0 = valueStr[0];
		const nl0 = valueStr.indexOf("\n");
		const hasNewline = nl0 !== -1;
		const flow = ctx.inFlow ?? value.flow ?? value.size === 0;
		if (hasNewline || !flow) {
			let hasPropsLine = false;
			if (hasNewline && (vs0 === "&" || vs0 === "!")) {
				let sp0 = valueStr.indexOf(" ");
				if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") sp0 = valueStr.indexOf(" ", sp0 + 1);
				if (sp0 === -1 || nl0 < sp0) hasPropsLine = true;
			}
			if (!hasPropsLine) ws = `\n${ctx.indent}`;
		}
	} else if (valueStr === "" || valueStr[0] === "\n") ws = "";
	str += ws + valueStr;
	if (ctx.inFlow) {
		if (valueCommentDone && onComment) onComment();
	} else if (valueComment && !valueCommentDone) str += lineComment(str, ctx.indent, commentString(valueComment));
	else if (chompKeep && onChompKeep) onChompKeep();
	return str;
}
var Pair = class Pair {
	key;
	value;
	constructor(key, value = null) {
		this.key = key;
		this.value = value;
	}
	clone(schema) {
		const key = this.key.clone(schema);
		const value = this.value?.clone(schema) ?? null;
		return new Pair(key, value);
	}
	toJS(doc, ctx) {
		return addPairToJSMap(doc, ctx, ctx.mapAsMap ? new Map() : {}, this, true);
	}
	toString(ctx, onComment, onChompKeep) {
		return ctx?.doc ? stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
	}
};
var ToJSContext = class {
	anchors = new Map();
	aliasResolveCache;
	mapAsMap;
	mapKeyWarned = false;
	maxAliasCount;
	constructor(opt) {
		this.mapAsMap = opt?.mapAsMap === true;
		this.maxAliasCount = opt?.maxAliasCount ?? 100;
	}
	setAnchor(node, res) {
		const anchor = this.anchors.get(node);
		if (anchor) anchor.res = res;
		else this.anchors.set(node, {
			aliasCount: 0,
			count: 1,
			res
		});
	}
	resolveAlias(doc, source) {
		let data = this.anchors.get(source);
		if (!data) {
			source.toJS(doc, this);
			data = this.anchors.get(source);
		}
		if (data?.res === void 0) throw new ReferenceError("This should not happen: Alias anchor was not resolved?");
		if (this.maxAliasCount >= 0) {
			data.count += 1;
			data.aliasCount ||= this.#getAliasCount(doc, source);
			if (data.count * data.aliasCount > this.maxAliasCount) throw new ReferenceError("Excessive alias count indicates a resource exhaustion attack");
		}
		return data.res;
	}
	#getAliasCount(doc, node) {
		if (node instanceof Alias) {
			const source = node.resolve(doc, this);
			const anchor = source && this.anchors.get(source);
			return anchor ? anchor.count * anchor.aliasCount : 0;
		} else if (node instanceof Pair) {
			const kc = this.#getAliasCount(doc, node.key);
			const vc = this.#getAliasCount(doc, node.value);
			return Math.max(kc, vc);
		} else if (Array.isArray(node)) {
			let count = 0;
			for (const item of node) {
				const c = this.#getAliasCount(doc, item);
				if (c > count) count = c;
			}
			return count;
		}
		return 1;
	}
};
var Alias = class Alias {
	source;
	constructor(source) {
		this.source = source;
		Object.defineProperty(this, "tag", { set() {
			throw new Error("Alias nodes cannot have tags");
		} });
	}
	clone() {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (this.range) copy.range = [...this.range];
		return copy;
	}
	resolve(doc, ctx) {
		if (ctx?.maxAliasCount === 0) throw new ReferenceError("Alias resolution is disabled");
		let nodes;
		if (ctx?.aliasResolveCache) nodes = ctx.aliasResolveCache;
		else {
			nodes = [];
			visit$1(doc, { Node: (_key, node) => {
				if (node instanceof Alias || node.anchor) nodes.push(node);
			} });
			if (ctx) ctx.aliasResolveCache = nodes;
		}
		let found = void 0;
		for (const node of nodes) {
			if (node === this) break;
			if (node.anchor === this.source) found = node;
		}
		return found;
	}
	toJS(doc, ctx) {
		if (!doc?.schema) throw new TypeError("A document argument is required");
		ctx ??= new ToJSContext();
		const source = this.resolve(doc, ctx);
		if (!source) {
			const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
			throw new ReferenceError(msg);
		}
		return ctx.resolveAlias(doc, source);
	}
	toString(ctx, _onComment, _onChompKeep) {
		const src = `*${this.source}`;
		if (ctx) {
			anchorIsValid(this.source);
			if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
				const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
				throw new Error(msg);
			}
			if (ctx.implicitKey) return `${src} `;
		}
		return src;
	}
};
const map = {
	collection: "map",
	default: true,
	nodeClass: YAMLMap,
	tag: "tag:yaml.org,2002:map",
	createNode(nc, obj) {
		return YAMLMap.create(nc, obj);
	},
	resolve(map, onError) {
		if (!(map instanceof YAMLMap)) onError("Expected a mapping for this tag");
		return map;
	}
};
const seq = {
	collection: "seq",
	default: true,
	nodeClass: YAMLSeq,
	tag: "tag:yaml.org,2002:seq",
	createNode(nc, obj) {
		return YAMLSeq.create(nc, obj);
	},
	resolve(seq, onError) {
		if (!(seq instanceof YAMLSeq)) onError("Expected a sequence for this tag");
		return seq;
	}
};
const string = {
	identify: (value) => typeof value === "string",
	default: true,
	tag: "tag:yaml.org,2002:str",
	resolve: (str) => str,
	stringify(item, ctx, onComment, onChompKeep) {
		ctx = Object.assign({ actualString: true }, ctx);
		return stringifyString(item, ctx, onComment, onChompKeep);
	}
};
const nullValues = new Set([
	"",
	"~",
	"null",
	"Null",
	"NULL"
]);
const nullTag = {
	identify: (value) => value == null,
	createNode: () => new Scalar(null),
	default: true,
	tag: "tag:yaml.org,2002:null",
	test: (value) => nullValues.has(value),
	resolve: () => new Scalar(null),
	stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test(source) ? source : ctx.options.nullStr
};
const boolValues = new Set([
	"true",
	"True",
	"TRUE",
	"false",
	"False",
	"FALSE"
]);
const boolTag = {
	identify: (value) => typeof value === "boolean",
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (value) => boolValues.has(value),
	resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"),
	stringify({ source, value }, ctx) {
		if (source && boolTag.test(source)) {
			if (value === (source[0] === "t" || source[0] === "T")) return source;
		}
		return value ? ctx.options.trueStr : ctx.options.falseStr;
	}
};
function stringifyNumber({ format, minFractionDigits, source, tag, value }, version = "1.2") {
	if (typeof value === "bigint") return String(value);
	const num = typeof value === "number" ? value : Number(value);
	if (!isFinite(num)) {
		if (typeof value === "number" && source) {
			const source_ = version === "1.1" ? source.replace(/_/g, "") : source;
			if (parseFloat(source_) === num) return source;
		}
		return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
	}
	let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
	if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
		let i = n.indexOf(".");
		if (i < 0) {
			i = n.length;
			n += ".";
		}
		let d = minFractionDigits - (n.length - i - 1);
		while (d-- > 0) n += "0";
	}
	return n;
}
const floatNaNValues = new Set([
	".nan",
	".NaN",
	".NAN",
	".inf",
	".Inf",
	".INF",
	"+.inf",
	"+.Inf",
	"+.INF",
	"-.inf",
	"-.Inf",
	"-.INF"
]);
function couldBeFloat(value) {
	const c = value.charCodeAt(0);
	return c >= 48 && c <= 57 || c === 43 || c === 45 || c === 46;
}
const floatExpRe = /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/;
const floatRe = /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/;
const floatNaN$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (value) => floatNaNValues.has(value),
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: (node) => stringifyNumber(node)
};
const floatExp$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: (value) => couldBeFloat(value) && floatExpRe.test(value),
	resolve: (str) => parseFloat(str),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node);
	}
};
const float$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (value) => couldBeFloat(value) && floatRe.test(value),
	resolve(str) {
		const node = new Scalar(parseFloat(str));
		const dot = str.indexOf(".");
		if (dot !== -1 && str[str.length - 1] === "0") node.minFractionDigits = str.length - dot - 1;
		return node;
	},
	stringify: (node) => stringifyNumber(node)
};
const intIdentify$2 = (value) => typeof value === "bigint" || Number.isInteger(value);
const intResolve$1 = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify$1(node, radix, prefix) {
	const { value } = node;
	if (intIdentify$2(value) && value >= 0) return prefix + value.toString(radix);
	return stringifyNumber(node);
}
function isOctInt(value) {
	if (value.length < 3 || value[0] !== "0" || value[1] !== "o") return false;
	for (let i = 2; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (c < 48 || c > 55) return false;
	}
	return true;
}
function isInt(value) {
	let i = 0;
	if (value.length === 0) return false;
	if (value.charCodeAt(0) === 43 || value.charCodeAt(0) === 45) i = 1;
	if (i === value.length) return false;
	for (; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (c < 48 || c > 57) return false;
	}
	return true;
}
function isHexInt(value) {
	if (value.length < 3 || value[0] !== "0" || value[1] !== "x") return false;
	for (let i = 2; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (!(c >= 48 && c <= 57) && !(c >= 65 && c <= 70) && !(c >= 97 && c <= 102)) return false;
	}
	return true;
}
const intOct$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: isOctInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 8, opt),
	stringify: (node) => intStringify$1(node, 8, "0o")
};
const int$1 = {
	identify: intIdentify$2,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: isInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 0, 10, opt),
	stringify: (node) => stringifyNumber(node)
};
const intHex$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: isHexInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 16, opt),
	stringify: (node) => intStringify$1(node, 16, "0x")
};
const schema$2 = [
	map,
	seq,
	string,
	nullTag,
	boolTag,
	intOct$1,
	int$1,
	intHex$1,
	floatNaN$1,
	floatExp$1,
	float$1
];
function intIdentify$1(value) {
	return typeof value === "bigint" || Number.isInteger(value);
}
const stringifyJSON = ({ value }) => JSON.stringify(value);
const jsonScalars = [
	{
		identify: (value) => typeof value === "string",
		default: true,
		tag: "tag:yaml.org,2002:str",
		resolve: (str) => str,
		stringify: stringifyJSON
	},
	{
		identify: (value) => value == null,
		createNode: () => new Scalar(null),
		default: true,
		tag: "tag:yaml.org,2002:null",
		test: (str) => str === "null",
		resolve: () => null,
		stringify: stringifyJSON
	},
	{
		identify: (value) => typeof value === "boolean",
		default: true,
		tag: "tag:yaml.org,2002:bool",
		test: (str) => str === "true" || str === "false",
		resolve: (str) => str === "true",
		stringify: stringifyJSON
	},
	{
		identify: intIdentify$1,
		default: true,
		tag: "tag:yaml.org,2002:int",
		test: (str) => /^-?(?:0|[1-9][0-9]*)$/.test(str),
		resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
		stringify: ({ value }) => intIdentify$1(value) ? value.toString() : JSON.stringify(value)
	},
	{
		identify: (value) => typeof value === "number",
		default: true,
		tag: "tag:yaml.org,2002:float",
		test: (str) => /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/.test(str),
		resolve: (str) => parseFloat(str),
		stringify: stringifyJSON
	}
];
const jsonError = {
	default: true,
	tag: "",
	test: () => true,
	resolve(str, onError) {
		onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
		return str;
	}
};
const schema$1 = [
	map,
	seq,
	...jsonScalars,
	jsonError
];
const binary = {
	identify: (value) => value instanceof Uint8Array,
	default: false,
	tag: "tag:yaml.org,2002:binary",
	resolve(src, onError) {
		if (typeof Buffer === "function") return Buffer.from(src, "base64");
		else if (typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(src);
		else if (typeof atob === "function") {
			const str = atob(src.replace(/[\n\r]/g, ""));
			const buffer = new Uint8Array(str.length);
			for (let i = 0; i < str.length; ++i) buffer[i] = str.charCodeAt(i);
			return buffer;
		} else {
			onError("This environment does not support reading binary tags; either Buffer or atob is required");
			return src;
		}
	},
	stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
		if (!value) return "";
		const buf = value;
		let str;
		if (typeof buf.toBase64 === "function") str = buf.toBase64();
		else if (typeof Buffer === "function") str = buf instanceof Buffer ? buf.toString("base64") : Buffer.from(buf.buffer).toString("base64");
		else if (typeof btoa === "function") {
			let s = "";
			for (let i = 0; i < buf.length; ++i) s += String.fromCharCode(buf[i]);
			str = btoa(s);
		} else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
		type ??= Scalar.BLOCK_LITERAL;
		if (type !== Scalar.QUOTE_DOUBLE) {
			const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
			const n = Math.ceil(str.length / lineWidth);
			const lines = new Array(n);
			for (let i = 0, o = 0; i < n; ++i, o += lineWidth) lines[i] = str.substr(o, lineWidth);
			str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
		}
		return stringifyString({
			comment,
			type,
			value: str
		}, ctx, onComment, onChompKeep);
	}
};
function resolvePairs(seq, onError) {
	if (seq instanceof YAMLSeq) for (let i = 0; i < seq.length; ++i) {
		const item = seq[i];
		if (item instanceof Pair) continue;
		if (item instanceof YAMLMap) {
			if (item.size > 1) onError("Each pair must have its own sequence indicator");
			const pair = item.values.values().next().value ?? new Pair(new Scalar(null));
			if (item.commentBefore) pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}\n${pair.key.commentBefore}` : item.commentBefore;
			if (item.comment) {
				const cn = pair.value ?? pair.key;
				cn.comment = cn.comment ? `${item.comment}\n${cn.comment}` : item.comment;
			}
			seq[i] = pair;
		} else seq[i] = new Pair(item, null);
	}
	else onError("Expected a sequence for this tag");
	return seq;
}
function createPairs(nc, iterable) {
	const pairs = new YAMLSeq(nc.schema);
	pairs.tag = "tag:yaml.org,2002:pairs";
	let i = 0;
	if (iterable && Symbol.iterator in Object(iterable)) for (let it of iterable) {
		if (typeof nc.replacer === "function") it = nc.replacer.call(iterable, String(i++), it);
		let key, value;
		if (Array.isArray(it)) {
			if (it.length === 2) {
				key = it[0];
				value = it[1];
			} else throw new TypeError(`Expected [key, value] tuple: ${it}`);
		} else if (it && it instanceof Object) {
			const keys = Object.keys(it);
			if (keys.length === 1) {
				key = keys[0];
				value = it[key];
			} else throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
		} else key = it;
		pairs.push(nc.createPair(key, value));
	}
	return pairs;
}
const pairs = {
	collection: "seq",
	default: false,
	tag: "tag:yaml.org,2002:pairs",
	resolve: resolvePairs,
	createNode: createPairs
};
var YAMLOMap = class extends YAMLSeq {
	constructor(schema, elements) {
		super(schema, elements);
		this.tag = omap.tag;
	}
	push(...pairs) {
		for (const pair of pairs) if (pair instanceof Pair) super.push(pair);
		else throw new Error("Omap only supports Pair values");
		return this.length;
	}
	set(idx, pair) {
		if (!Number.isInteger(idx)) throw new TypeError(`Expected an integer, not ${JSON.stringify(idx)}.`);
		if (idx < 0) {
			if (idx < -this.length) throw new RangeError(`Invalid index ${idx}`);
			idx += this.length;
		}
		this[idx] = pair;
	}
	toJS(doc, ctx) {
		if (!ctx) return super.toJS(doc);
		const map = new Map();
		if (this.anchor) ctx.anchors.set(this, {
			aliasCount: 0,
			count: 1,
			res: map
		});
		for (const pair of this) {
			const key = pair.key.toJS(doc, ctx);
			const value = pair.value ? pair.value.toJS(doc, ctx) : null;
			if (map.has(key)) throw new Error("Ordered maps must not include duplicate keys");
			map.set(key, value);
		}
		return map;
	}
	toString(ctx, onComment, onChompKeep) {
		const keys = new Set();
		for (const pair of this) {
			const key = this.schema.mapKey(pair);
			if (keys.has(key)) throw new Error("Ordered maps must not include duplicate keys");
			keys.add(key);
		}
		return super.toString(ctx, onComment, onChompKeep);
	}
};
const omap = {
	collection: "seq",
	identify: (value) => value instanceof Map,
	nodeClass: YAMLOMap,
	default: false,
	tag: "tag:yaml.org,2002:omap",
	createNode(nc, iterable) {
		const pairs = createPairs(nc, iterable);
		return new YAMLOMap(nc.schema, pairs);
	},
	resolve(seq, onError) {
		const pairs = resolvePairs(seq, onError);
		const seenKeys = [];
		for (const { key } of pairs) if (key instanceof Scalar) {
			if (seenKeys.includes(key.value)) onError(`Ordered maps must not include duplicate keys: ${key.value}`);
			else seenKeys.push(key.value);
		}
		return Object.assign(new YAMLOMap(seq.schema), pairs);
	}
};
function boolStringify({ value, source }, ctx) {
	if (source && (value ? trueTag : falseTag).test(source)) return source;
	return value ? ctx.options.trueStr : ctx.options.falseStr;
}
const trueTag = {
	identify: (value) => value === true,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (str) => /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/.test(str),
	resolve: () => new Scalar(true),
	stringify: boolStringify
};
const falseTag = {
	identify: (value) => value === false,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (str) => /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/.test(str),
	resolve: () => new Scalar(false),
	stringify: boolStringify
};
const floatNaN = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (str) => /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/.test(str),
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: (node) => stringifyNumber(node, "1.1")
};
const floatExp = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: (str) => /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/.test(str),
	resolve: (str) => parseFloat(str.replace(/_/g, "")),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node, "1.1");
	}
};
const float = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (str) => /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/.test(str),
	resolve(str) {
		const node = new Scalar(parseFloat(str.replace(/_/g, "")));
		const dot = str.indexOf(".");
		if (dot !== -1) {
			const f = str.substring(dot + 1).replace(/_/g, "");
			if (f[f.length - 1] === "0") node.minFractionDigits = f.length;
		}
		return node;
	},
	stringify: (node) => stringifyNumber(node, "1.1")
};
const intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve(str, offset, radix, { intAsBigInt }) {
	const sign = str[0];
	if (sign === "-" || sign === "+") offset += 1;
	str = str.substring(offset).replace(/_/g, "");
	if (intAsBigInt) {
		switch (radix) {
			case 2:
				str = `0b${str}`;
				break;
			case 8:
				str = `0o${str}`;
				break;
			case 16: str = `0x${str}`;
		}
		const n = BigInt(str);
		return sign === "-" ? BigInt(-1) * n : n;
	}
	const n = parseInt(str, radix);
	return sign === "-" ? -1 * n : n;
}
function intStringify(node, radix, prefix) {
	const { value } = node;
	if (intIdentify(value)) {
		const str = value.toString(radix);
		return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
	}
	return stringifyNumber(node);
}
const intBin = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "BIN",
	test: (str) => /^[-+]?0b[0-1_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
	stringify: (node) => intStringify(node, 2, "0b")
};
const intOct = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: (str) => /^[-+]?0[0-7_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
	stringify: (node) => intStringify(node, 8, "0")
};
const int = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: (str) => /^[-+]?[0-9][0-9_]*$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
	stringify: (node) => stringifyNumber(node, "1.1")
};
const intHex = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: (str) => /^[-+]?0x[0-9a-fA-F_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
	stringify: (node) => intStringify(node, 16, "0x")
};
const set = {
	collection: "map",
	identify: (value) => value instanceof Set,
	nodeClass: YAMLSet,
	default: false,
	tag: "tag:yaml.org,2002:set",
	createNode(nc, iterable) {
		const set = new YAMLSet(nc.schema);
		if (iterable && Symbol.iterator in Object(iterable)) for (let value of iterable) {
			if (typeof nc.replacer === "function") value = nc.replacer.call(iterable, value, value);
			const mk = nc.schema.mapKey(value);
			set.values.set(mk, nc.create(value));
		}
		return set;
	},
	resolve(set, onError) {
		if (!(set instanceof YAMLSet)) onError("Expected a set for this tag");
		return set;
	}
};
function parseSexagesimal(str, asBigInt) {
	const sign = str[0];
	const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
	const num = (n) => asBigInt ? BigInt(n) : Number(n);
	const res = parts.replace(/_/g, "").split(":").reduce((res, p) => res * num(60) + num(p), num(0));
	return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node) {
	let { value } = node;
	let num = (n) => n;
	if (typeof value === "bigint") num = (n) => BigInt(n);
	else if (isNaN(value) || !isFinite(value)) return stringifyNumber(node);
	let sign = "";
	if (value < 0) {
		sign = "-";
		value *= num(-1);
	}
	const _60 = num(60);
	const parts = [value % _60];
	if (value < 60) parts.unshift(0);
	else {
		value = (value - parts[0]) / _60;
		parts.unshift(value % _60);
		if (value >= 60) {
			value = (value - parts[0]) / _60;
			parts.unshift(value);
		}
	}
	return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
const intTime = {
	identify: (value) => typeof value === "bigint" || Number.isInteger(value),
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "TIME",
	test: (str) => /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/.test(str),
	resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
	stringify: stringifySexagesimal
};
const floatTime = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "TIME",
	test: (str) => /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/.test(str),
	resolve: (str) => parseSexagesimal(str, false),
	stringify: stringifySexagesimal
};
const timestampRe = RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$");
const timestamp = {
	identify: (value) => value instanceof Date,
	default: true,
	tag: "tag:yaml.org,2002:timestamp",
	test: (str) => timestampRe.test(str),
	resolve(str) {
		const match = str.match(timestampRe);
		if (!match) throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
		const [, year, month, day, hour, minute, second] = match.map(Number);
		const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
		let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
		const tz = match[8];
		if (tz && tz !== "Z") {
			let d = parseSexagesimal(tz, false);
			if (Math.abs(d) < 30) d *= 60;
			date -= 6e4 * d;
		}
		return new Date(date);
	},
	stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
};
const schema = [
	map,
	seq,
	string,
	nullTag,
	trueTag,
	falseTag,
	intBin,
	intOct,
	int,
	intHex,
	floatNaN,
	floatExp,
	float,
	binary,
	merge$1,
	omap,
	pairs,
	set,
	intTime,
	floatTime,
	timestamp
];
const schemas = new Map([
	["core", schema$2],
	["failsafe", [
		map,
		seq,
		string
	]],
	["json", schema$1],
	["yaml11", schema],
	["yaml-1.1", schema]
]);
const tagsByName = {
	binary,
	bool: boolTag,
	float: float$1,
	floatExp: floatExp$1,
	floatNaN: floatNaN$1,
	floatTime,
	int: int$1,
	intHex: intHex$1,
	intOct: intOct$1,
	intTime,
	map,
	merge: merge$1,
	null: nullTag,
	omap,
	pairs,
	seq,
	set,
	timestamp
};
const coreKnownTags = {
	"tag:yaml.org,2002:binary": binary,
	"tag:yaml.org,2002:merge": merge$1,
	"tag:yaml.org,2002:omap": omap,
	"tag:yaml.org,2002:pairs": pairs,
	"tag:yaml.org,2002:set": set,
	"tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
	const schemaTags = schemas.get(schemaName);
	if (schemaTags && !customTags) return addMergeTag && !schemaTags.includes(merge$1) ? [...schemaTags, merge$1] : schemaTags.slice();
	let tags = schemaTags;
	if (!tags) {
		if (Array.isArray(customTags)) tags = [];
		else {
			const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
		}
	}
	if (Array.isArray(customTags)) for (const tag of customTags) tags = tags.concat(tag);
	else if (typeof customTags === "function") tags = customTags(tags.slice());
	if (addMergeTag) tags = [...tags, merge$1];
	return tags.reduce((tags, tag) => {
		const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
		if (!tagObj) {
			const tagName = JSON.stringify(tag);
			const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
		}
		if (!tags.includes(tagObj)) tags.push(tagObj);
		return tags;
	}, []);
}
var Schema = class Schema {
	compat;
	knownTags;
	mapKey;
	name;
	tags;
	toStringOptions;
	constructor({ compat, customTags, mapKey, merge, resolveKnownTags, schema, toStringDefaults }) {
		this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
		this.mapKey = mapKey ?? defaultMapKey;
		this.name = typeof schema === "string" && schema || "core";
		this.knownTags = resolveKnownTags ? coreKnownTags : {};
		this.tags = getTags(customTags, this.name, merge);
		this.toStringOptions = toStringDefaults ?? null;
		Object.defineProperty(this, "map", { value: map });
		Object.defineProperty(this, "scalar", { value: string });
		Object.defineProperty(this, "seq", { value: seq });
	}
	clone() {
		const copy = Object.create(Schema.prototype, Object.getOwnPropertyDescriptors(this));
		copy.tags = this.tags.slice();
		return copy;
	}
};
function defaultMapKey(value) {
	if (value instanceof Pair) value = value.key;
	if (value instanceof Scalar) value = value.value;
	return value ?? null;
}
function stringifyDocument(doc, options) {
	const lines = [];
	let hasDirectives = options.directives === true;
	if (options.directives !== false && doc.directives) {
		const dir = doc.directives.toString(doc);
		if (dir) {
			lines.push(dir);
			hasDirectives = true;
		} else if (doc.directives.docStart) hasDirectives = true;
	}
	if (hasDirectives) lines.push("---");
	const ctx = createStringifyContext(doc, options);
	const { commentString } = ctx.options;
	if (doc.commentBefore) {
		if (lines.length !== 1) lines.unshift("");
		const cs = commentString(doc.commentBefore);
		lines.unshift(indentComment(cs, ""));
	}
	let chompKeep = false;
	if (doc.value.spaceBefore && hasDirectives) lines.push("");
	if (doc.value.commentBefore) {
		const cs = commentString(doc.value.commentBefore);
		lines.push(indentComment(cs, ""));
	}
	ctx.forceBlockIndent = !!doc.comment;
	let contentComment = doc.value.comment;
	const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
	let body = stringify$1(doc.value, ctx, () => contentComment = null, onChompKeep);
	if (contentComment) body += lineComment(body, "", commentString(contentComment));
	if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") lines[lines.length - 1] = `--- ${body}`;
	else lines.push(body);
	if (doc.directives?.docEnd) {
		if (doc.comment) {
			const cs = commentString(doc.comment);
			if (cs.includes("\n")) {
				lines.push("...");
				lines.push(indentComment(cs, ""));
			} else lines.push(`... ${cs}`);
		} else lines.push("...");
	} else {
		let dc = doc.comment;
		if (dc && chompKeep) dc = dc.replace(/^\n+/, "");
		if (dc) {
			if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "") lines.push("");
			lines.push(indentComment(commentString(dc), ""));
		}
	}
	return lines.join("\n") + "\n";
}
function applyReviver(reviver, obj, key, val) {
	if (val && typeof val === "object") {
		if (Array.isArray(val)) for (let i = 0, len = val.length; i < len; ++i) {
			const v0 = val[i];
			const v1 = applyReviver(reviver, val, String(i), v0);
			if (v1 === void 0) delete val[i];
			else if (v1 !== v0) val[i] = v1;
		}
		else if (val instanceof Map) for (const k of Array.from(val.keys())) {
			const v0 = val.get(k);
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) val.delete(k);
			else if (v1 !== v0) val.set(k, v1);
		}
		else if (val instanceof Set) for (const v0 of Array.from(val)) {
			const v1 = applyReviver(reviver, val, v0, v0);
			if (v1 === void 0) val.delete(v0);
			else if (v1 !== v0) {
				val.delete(v0);
				val.add(v1);
			}
		}
		else for (const [k, v0] of Object.entries(val)) {
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) delete val[k];
			else if (v1 !== v0) val[k] = v1;
		}
	}
	return reviver.call(obj, key, val);
}
var Document = class Document {
	commentBefore = null;
	comment = null;
	value;
	directives;
	errors = [];
	options;
	warnings = [];
	constructor(value, replacerOrOptions, options) {
		let replacer = null;
		if (typeof replacerOrOptions === "function" || Array.isArray(replacerOrOptions)) replacer = replacerOrOptions;
		else if (options === void 0 && replacerOrOptions) options = replacerOrOptions;
		const opt = Object.assign({
			intAsBigInt: false,
			keepSourceTokens: false,
			logLevel: "warn",
			prettyErrors: true,
			strict: true,
			stringKeys: false,
			version: "1.2"
		}, options);
		this.options = opt;
		let { version } = opt;
		if (options?._directives) {
			this.directives = options._directives.atDocument();
			if (this.directives.yaml.explicit) version = this.directives.yaml.version;
		} else this.directives = new Directives({ version });
		this.setSchema(version, options);
		this.value = this.createNode(value, replacer, options);
	}
	clone() {
		const copy = Object.create(Document.prototype);
		copy.commentBefore = this.commentBefore;
		copy.comment = this.comment;
		copy.errors = this.errors.slice();
		copy.warnings = this.warnings.slice();
		copy.options = Object.assign({}, this.options);
		if (this.directives) copy.directives = this.directives.clone();
		copy.schema = this.schema.clone();
		copy.value = this.value.clone(copy.schema);
		if (this.range) copy.range = this.range.slice();
		return copy;
	}
	createAlias(node, name) {
		if (!node.anchor) {
			const prev = anchorNames(this);
			node.anchor = !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
		}
		return new Alias(node.anchor);
	}
	createNode(value, replacer, options) {
		let nc;
		if (typeof replacer === "function") {
			value = replacer.call({ "": value }, "", value);
			nc = new NodeCreator(this, options, replacer);
		} else if (Array.isArray(replacer)) {
			const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
			const asStr = replacer.filter(keyToStr).map(String);
			if (asStr.length > 0) replacer = [...replacer, ...asStr];
			nc = new NodeCreator(this, options, replacer);
		} else {
			options ??= replacer ?? void 0;
			nc = new NodeCreator(this, options);
		}
		const node = nc.create(value, options?.tag);
		nc.setAnchors();
		return node;
	}
	createPair(key, value, options = {}) {
		const nc = new NodeCreator(this, options);
		const pair = nc.createPair(key, value);
		nc.setAnchors();
		return pair;
	}
	get(key) {
		if (this.value instanceof YAMLMap || this.value instanceof YAMLSet) return this.value.get(key);
		if (this.value instanceof YAMLSeq) {
			if (Number.isInteger(key)) return this.value.at(key);
			throw new TypeError(`Expected an integer, not ${JSON.stringify(key)}.`);
		}
	}
	getPair(key) {
		if (this.value instanceof YAMLMap) return this.value.getPair(key);
		if (this.value instanceof YAMLSeq) {
			if (!Number.isInteger(key)) throw new TypeError(`Expected an integer, not ${JSON.stringify(key)}.`);
			const pair = this.value.at(key);
			if (pair instanceof Pair) return pair;
			throw new TypeError(`Value at ${key} is not a Pair`);
		}
	}
	set(key, value) {
		if (this.value instanceof YAMLSet) this.value.add(key);
		else if (this.value instanceof YAMLMap || this.value instanceof YAMLSeq) this.value.set(key, value);
		else throw new Error("Expected a YAML collection as document value");
	}
	setSchema(version, options = {}) {
		if (typeof version === "number") version = String(version);
		let opt;
		switch (version) {
			case "1.1":
				if (this.directives) this.directives.yaml.version = "1.1";
				else this.directives = new Directives({ version: "1.1" });
				opt = {
					resolveKnownTags: false,
					schema: "yaml-1.1"
				};
				break;
			case "1.2":
			case "next":
				if (this.directives) this.directives.yaml.version = version;
				else this.directives = new Directives({ version });
				opt = {
					resolveKnownTags: true,
					schema: "core"
				};
				break;
			case null:
				if (this.directives) delete this.directives;
				opt = null;
				break;
			default: {
				const sv = JSON.stringify(version);
				throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
			}
		}
		if (options.schema instanceof Object) this.schema = options.schema;
		else if (opt) this.schema = new Schema(Object.assign(opt, options));
		else throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
	}
	toJS(opt = {}) {
		const { onAnchor, reviver } = opt;
		const ctx = new ToJSContext(opt);
		const res = this.value.toJS(this, ctx);
		if (typeof onAnchor === "function") for (const { count, res } of ctx.anchors.values()) onAnchor(res, count);
		return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
	}
	toJSON() {
		return this.toJS({ mapAsMap: false });
	}
	toString(options = {}) {
		if (this.errors.length > 0) throw new Error("Document with errors cannot be stringified");
		if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
			const s = JSON.stringify(options.indent);
			throw new Error(`"indent" option must be a positive integer, not ${s}`);
		}
		return stringifyDocument(this, options);
	}
};
const BREAK$1 = Symbol("break visit");
const SKIP$1 = Symbol("skip children");
const REMOVE$1 = Symbol("remove node");
const visit$1 = function visit(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (node instanceof Document) {
		if (visit_(null, node.value, visitor_, [node]) === REMOVE$1) node.value = new Scalar(null);
	} else visit_(null, node, visitor_, []);
};
visit$1.BREAK = BREAK$1;
visit$1.SKIP = SKIP$1;
visit$1.REMOVE = REMOVE$1;
function visit_(key, node, visitor, path) {
	const ctrl = callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || ctrl instanceof Pair) {
		replaceNode(key, path, ctrl);
		return visit_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (node instanceof YAMLSeq) {
			path = [...path, node];
			for (let i = 0; i < node.length; ++i) {
				const ci = visit_(i, node[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.splice(i, 1);
					i -= 1;
				}
			}
		} else if (node instanceof YAMLMap || node instanceof YAMLSet) {
			path = [...path, node];
			const entries = Array.from(node.values);
			const delKeys = [];
			for (let i = 0; i < entries.length; ++i) {
				const ci = visit_(i, entries[i][1], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) delKeys.push(entries[i][0]);
			}
			for (const dk of delKeys) node.values.delete(dk);
		} else if (node instanceof Pair) {
			path = [...path, node];
			const ck = visit_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = new Scalar(null);
			const cv = visit_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
const visitAsync = async function visitAsync(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (node instanceof Document) {
		if (await visitAsync_(null, node.value, visitor_, [node]) === REMOVE$1) node.value = new Scalar(null);
	} else await visitAsync_(null, node, visitor_, []);
};
visitAsync.BREAK = BREAK$1;
visitAsync.SKIP = SKIP$1;
visitAsync.REMOVE = REMOVE$1;
async function visitAsync_(key, node, visitor, path) {
	const ctrl = await callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || ctrl instanceof Pair) {
		replaceNode(key, path, ctrl);
		return visitAsync_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (node instanceof YAMLSeq) {
			path = [...path, node];
			for (let i = 0; i < node.length; ++i) {
				const ci = await visitAsync_(i, node[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.splice(i, 1);
					i -= 1;
				}
			}
		} else if (node instanceof YAMLMap || node instanceof YAMLSet) {
			path = [...path, node];
			const entries = Array.from(node.values);
			const delKeys = [];
			for (let i = 0; i < entries.length; ++i) {
				const ci = await visitAsync_(i, entries[i][1], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) delKeys.push(entries[i][0]);
			}
			for (const dk of delKeys) node.values.delete(dk);
		} else if (node instanceof Pair) {
			path = [...path, node];
			const ck = await visitAsync_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = new Scalar(null);
			const cv = await visitAsync_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
function initVisitor(visitor) {
	if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) return Object.assign({
		Alias: visitor.Node,
		Map: visitor.Node,
		Scalar: visitor.Node,
		Seq: visitor.Node
	}, visitor.Value && {
		Map: visitor.Value,
		Scalar: visitor.Value,
		Seq: visitor.Value
	}, visitor.Collection && {
		Map: visitor.Collection,
		Seq: visitor.Collection
	}, visitor);
	return visitor;
}
function callVisitor(key, node, visitor, path) {
	if (typeof visitor === "function") return visitor(key, node, path);
	if (node instanceof YAMLMap || node instanceof YAMLSet) return visitor.Map?.(key, node, path);
	if (node instanceof YAMLSeq) return visitor.Seq?.(key, node, path);
	if (node instanceof Pair) return visitor.Pair?.(key, node, path);
	if (node instanceof Scalar) return visitor.Scalar?.(key, node, path);
	if (node instanceof Alias) return visitor.Alias?.(key, node, path);
}
function replaceNode(key, path, node) {
	const parent = path[path.length - 1];
	if (parent instanceof YAMLSeq) parent[key] = node;
	else if (parent instanceof YAMLMap) {
		if (node instanceof Pair) {
			const entries = Array.from(parent.values);
			entries[key] = [parent.keyOf(node, true), node];
			parent.values = new Map(entries);
		} else throw new Error("Cannot replace map pair with non-pair value");
	} else if (parent instanceof YAMLSet) {
		if (isNode(node)) {
			const entries = Array.from(parent.values);
			entries[key] = [parent.keyOf(node, true), node];
			parent.values = new Map(entries);
		} else throw new Error("Cannot replace set value with non-node value");
	} else if (parent instanceof Pair) {
		if (isNode(node)) {
			if (key === "key") parent.key = node;
			else parent.value = node;
		} else throw new Error(`Cannot replace pair ${key} with non-node value`);
	} else if (parent instanceof Document) {
		if (node instanceof Scalar || isCollection$1(node)) parent.value = node;
		else throw new Error("Cannot replace Document value with non-node value");
	} else {
		const pt = parent instanceof Alias ? "alias" : "scalar";
		throw new Error(`Cannot replace node with ${pt} parent`);
	}
}
const escapeChars = {
	"!": "%21",
	",": "%2C",
	"[": "%5B",
	"]": "%5D",
	"{": "%7B",
	"}": "%7D"
};
const escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class Directives {
	static defaultYaml = {
		explicit: false,
		version: "1.2"
	};
	static defaultTags = { "!!": "tag:yaml.org,2002:" };
	yaml;
	tags;
	docStart = null;
	docEnd = false;
	atNextDocument;
	constructor(yaml, tags) {
		this.yaml = Object.assign({}, Directives.defaultYaml, yaml);
		this.tags = Object.assign({}, Directives.defaultTags, tags);
	}
	clone() {
		const copy = new Directives(this.yaml, this.tags);
		copy.docStart = this.docStart;
		return copy;
	}
	atDocument() {
		const res = new Directives(this.yaml, this.tags);
		switch (this.yaml.version) {
			case "1.1":
				this.atNextDocument = true;
				break;
			case "1.2":
				this.atNextDocument = false;
				this.yaml = {
					explicit: Directives.defaultYaml.explicit,
					version: "1.2"
				};
				this.tags = Object.assign({}, Directives.defaultTags);
		}
		return res;
	}
	add(line, onError) {
		if (this.atNextDocument) {
			this.yaml = {
				explicit: Directives.defaultYaml.explicit,
				version: "1.1"
			};
			this.tags = Object.assign({}, Directives.defaultTags);
			this.atNextDocument = false;
		}
		const parts = line.trim().split(/[ \t]+/);
		const name = parts.shift();
		switch (name) {
			case "%TAG": {
				if (parts.length !== 2) {
					onError(0, "%TAG directive should contain exactly two parts");
					if (parts.length < 2) return false;
				}
				const [handle, prefix] = parts;
				this.tags[handle] = prefix;
				return true;
			}
			case "%YAML": {
				this.yaml.explicit = true;
				if (parts.length !== 1) {
					onError(0, "%YAML directive should contain exactly one part");
					return false;
				}
				const [version] = parts;
				if (version === "1.1" || version === "1.2") {
					this.yaml.version = version;
					return true;
				} else {
					const isValid = /^\d+\.\d+$/.test(version);
					onError(6, `Unsupported YAML version ${version}`, isValid);
					return false;
				}
			}
			default:
				onError(0, `Unknown directive ${name}`, true);
				return false;
		}
	}
	tagName(source, onError) {
		if (source === "!") return "!";
		if (source[0] !== "!") {
			onError(`Not a valid tag: ${source}`);
			return null;
		}
		if (source[1] === "<") {
			const verbatim = source.slice(2, -1);
			if (verbatim === "!" || verbatim === "!!") {
				onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
				return null;
			}
			if (source[source.length - 1] !== ">") onError("Verbatim tags must end with a >");
			return verbatim;
		}
		const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
		if (!suffix) onError(`The ${source} tag has no suffix`);
		const prefix = this.tags[handle];
		if (prefix) try {
			return prefix + decodeURIComponent(suffix);
		} catch (error) {
			onError(String(error));
			return null;
		}
		if (handle === "!") return source;
		onError(`Could not resolve tag: ${source}`);
		return null;
	}
	tagString(tag) {
		for (const [handle, prefix] of Object.entries(this.tags)) if (tag.startsWith(prefix)) return handle + escapeTagName(tag.substring(prefix.length));
		return tag[0] === "!" ? tag : `!<${tag}>`;
	}
	toString(doc) {
		const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
		const tagEntries = Object.entries(this.tags);
		let tagNames;
		if (doc && tagEntries.length > 0) {
			const tags = {};
			visit$1(doc.value, (_key, node) => {
				if (node?.tag) tags[node.tag] = true;
			});
			tagNames = Object.keys(tags);
		} else tagNames = [];
		for (const [handle, prefix] of tagEntries) {
			if (handle === "!!" && prefix === "tag:yaml.org,2002:") continue;
			if (!doc || tagNames.some((tn) => tn.startsWith(prefix))) lines.push(`%TAG ${handle} ${prefix}`);
		}
		return lines.join("\n");
	}
};
// node_modules/yaml/dist/rolldown-runtime-D7D4PA-g.js
var __defProp = Object.defineProperty;
var __exportAll = (all, no_symbols) => {
	let target = {};
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!no_symbols) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return target;
};
// node_modules/yaml/dist/line-counter-B2FjSv3E.js
function resolveBlockScalar(ctx, scalar, onError) {
	const start = scalar.offset;
	const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
	if (!header) return {
		value: "",
		type: null,
		comment: "",
		range: [
			start,
			start,
			start
		]
	};
	const type = header.mode === ">" ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
	const lines = scalar.source ? splitLines(scalar.source) : [];
	let chompStart = lines.length;
	for (let i = lines.length - 1; i >= 0; --i) {
		const content = lines[i][1];
		if (content === "" || content === "\r") chompStart = i;
		else break;
	}
	if (chompStart === 0) {
		const value = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
		let end = start + header.length;
		if (scalar.source) end += scalar.source.length;
		return {
			value,
			type,
			comment: header.comment,
			range: [
				start,
				end,
				end
			]
		};
	}
	let trimIndent = scalar.indent + header.indent;
	let offset = scalar.offset + header.length;
	let contentStart = 0;
	for (let i = 0; i < chompStart; ++i) {
		const [indent, content] = lines[i];
		if (content === "" || content === "\r") {
			if (header.indent === 0 && indent.length > trimIndent) trimIndent = indent.length;
		} else {
			if (indent.length < trimIndent) onError(offset + indent.length, "MISSING_CHAR", "Block scalars with more-indented leading empty lines must use an explicit indentation indicator");
			if (header.indent === 0) trimIndent = indent.length;
			contentStart = i;
			if (trimIndent === 0 && !ctx.atRoot) onError(offset, "BAD_INDENT", "Block scalar values in collections must be indented");
			break;
		}
		offset += indent.length + content.length + 1;
	}
	for (let i = lines.length - 1; i >= chompStart; --i) if (lines[i][0].length > trimIndent) chompStart = i + 1;
	let value = "";
	let sep = "";
	let prevMoreIndented = false;
	for (let i = 0; i < contentStart; ++i) value += lines[i][0].slice(trimIndent) + "\n";
	for (let i = contentStart; i < chompStart; ++i) {
		let [indent, content] = lines[i];
		offset += indent.length + content.length + 1;
		const crlf = content[content.length - 1] === "\r";
		if (crlf) content = content.slice(0, -1);
		if (content && indent.length < trimIndent) {
			const message = `Block scalar lines must not be less indented than their ${header.indent ? "explicit indentation indicator" : "first line"}`;
			onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
			indent = "";
		}
		if (type === Scalar.BLOCK_LITERAL) {
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
		} else if (indent.length > trimIndent || content[0] === "	") {
			if (sep === " ") sep = "\n";
			else if (!prevMoreIndented && sep === "\n") sep = "\n\n";
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
			prevMoreIndented = true;
		} else if (content === "") {
			if (sep === "\n") value += "\n";
			else sep = "\n";
		} else {
			value += sep + content;
			sep = " ";
			prevMoreIndented = false;
		}
	}
	switch (header.chomp) {
		case "-": break;
		case "+":
			for (let i = chompStart; i < lines.length; ++i) value += "\n" + lines[i][0].slice(trimIndent);
			if (value[value.length - 1] !== "\n") value += "\n";
			break;
		default: value += "\n";
	}
	const end = start + header.length + scalar.source.length;
	return {
		value,
		type,
		comment: header.comment,
		range: [
			start,
			end,
			end
		]
	};
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
	if (props[0].type !== "block-scalar-header") {
		onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
		return null;
	}
	const { source } = props[0];
	const mode = source[0];
	let indent = 0;
	let chomp = "";
	let error = -1;
	for (let i = 1; i < source.length; ++i) {
		const ch = source[i];
		if (!chomp && (ch === "-" || ch === "+")) chomp = ch;
		else {
			const n = Number(ch);
			if (!indent && n) indent = n;
			else if (error === -1) error = offset + i;
		}
	}
	if (error !== -1) onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
	let hasSpace = false;
	let comment = "";
	let length = source.length;
	for (let i = 1; i < props.length; ++i) {
		const token = props[i];
		switch (token.type) {
			case "space": hasSpace = true;
			case "newline":
				length += token.source.length;
				break;
			case "comment":
				if (strict && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				length += token.source.length;
				comment = token.source.substring(1);
				break;
			case "error":
				onError(token, "UNEXPECTED_TOKEN", token.message);
				length += token.source.length;
				break;
			default: {
				onError(token, "UNEXPECTED_TOKEN", `Unexpected token in block scalar header: ${token.type}`);
				const ts = token.source;
				if (ts && typeof ts === "string") length += ts.length;
			}
		}
	}
	return {
		mode,
		indent,
		chomp,
		comment,
		length
	};
}
function splitLines(source) {
	const split = source.split(/\n( *)/);
	const first = split[0];
	const m = first.match(/^( *)/);
	const lines = [m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first]];
	for (let i = 1; i < split.length; i += 2) lines.push([split[i], split[i + 1]]);
	return lines;
}
function resolveEnd(end, offset, reqSpace, onError) {
	let comment = "";
	if (end) {
		let hasSpace = false;
		let sep = "";
		for (const token of end) {
			const { source, type } = token;
			switch (type) {
				case "space":
					hasSpace = true;
					break;
				case "comment": {
					if (reqSpace && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
					const cb = source.substring(1) || " ";
					if (!comment) comment = cb;
					else comment += sep + cb;
					sep = "";
					break;
				}
				case "newline":
					if (comment) sep += source;
					hasSpace = true;
					break;
				default: onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
			}
			offset += source.length;
		}
	}
	return {
		comment,
		offset
	};
}
function resolveFlowScalar(scalar, strict, onError) {
	const { offset, type, source, end } = scalar;
	let _type;
	let value;
	const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
	switch (type) {
		case "scalar":
			_type = Scalar.PLAIN;
			value = plainValue(source, _onError);
			break;
		case "single-quoted-scalar":
			_type = Scalar.QUOTE_SINGLE;
			value = singleQuotedValue(source, _onError);
			break;
		case "double-quoted-scalar":
			_type = Scalar.QUOTE_DOUBLE;
			value = doubleQuotedValue(source, _onError);
			break;
		default:
			onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
			return {
				value: "",
				type: null,
				comment: "",
				range: [
					offset,
					offset + source.length,
					offset + source.length
				]
			};
	}
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, strict, onError);
	return {
		value,
		type: _type,
		comment: re.comment,
		range: [
			offset,
			valueEnd,
			re.offset
		]
	};
}
function plainValue(source, onError) {
	let badChar = "";
	switch (source[0]) {
		case "	":
			badChar = "a tab character";
			break;
		case ",":
			badChar = "flow indicator character ,";
			break;
		case "%":
			badChar = "directive indicator character %";
			break;
		case "|":
		case ">":
			badChar = `block scalar indicator ${source[0]}`;
			break;
		case "@":
		case "`": badChar = `reserved character ${source[0]}`;
	}
	if (badChar) onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
	return foldLines(source);
}
function singleQuotedValue(source, onError) {
	if (source[source.length - 1] !== "'" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
	return foldLines(source.slice(1, -1)).replace(/''/g, "'");
}
const CHAR_CR$1 = 13;
const CHAR_SPACE$1 = 32;
const CHAR_TAB$1 = 9;
function foldLines(source) {
	let newLineIndex = source.indexOf("\n");
	if (newLineIndex === -1) return source;
	let end = newLineIndex;
	let cc = source.charCodeAt(end - 1);
	if (cc === CHAR_CR$1) cc = source.charCodeAt(--end - 1);
	while (end > 0 && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(--end - 1);
	let res = source.slice(0, end);
	let sep = " ";
	let pos = newLineIndex + 1;
	while ((newLineIndex = source.indexOf("\n", pos)) !== -1) {
		let start = pos;
		cc = source.charCodeAt(start);
		while (start < newLineIndex && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(++start);
		end = newLineIndex;
		cc = source.charCodeAt(end - 1);
		if (cc === CHAR_CR$1) cc = source.charCodeAt(--end - 1);
		while (end > start && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(--end - 1);
		if (start === end) {
			if (sep === "\n") res += sep;
			else sep = "\n";
		} else {
			res += sep + source.slice(start, end);
			sep = " ";
		}
		pos = newLineIndex + 1;
	}
	let start = pos;
	cc = source.charCodeAt(start);
	while (start < source.length && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(++start);
	return res + sep + source.slice(start);
}
function doubleQuotedValue(source, onError) {
	let res = "";
	for (let i = 1; i < source.length - 1; ++i) {
		const ch = source[i];
		if (ch === "\r" && source[i + 1] === "\n") continue;
		if (ch === "\n") {
			const { fold, offset } = foldNewline(source, i);
			res += fold;
			i = offset;
		} else if (ch === "\\") {
			let next = source[++i];
			const cc = escapeCodes[next];
			if (cc) res += cc;
			else if (next === "\n") {
				next = source[i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "\r" && source[i + 1] === "\n") {
				next = source[++i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "x" || next === "u" || next === "U") {
				const length = next === "x" ? 2 : next === "u" ? 4 : 8;
				res += parseCharCode(source, i + 1, length, onError);
				i += length;
			} else {
				const raw = source.substr(i - 1, 2);
				onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
				res += raw;
			}
		} else if (ch === " " || ch === "	") {
			const wsStart = i;
			let next = source[i + 1];
			while (next === " " || next === "	") next = source[++i + 1];
			if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n")) res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
		} else res += ch;
	}
	if (source[source.length - 1] !== "\"" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing \"quote");
	return res;
}
function foldNewline(source, offset) {
	let fold = "";
	let ch = source[offset + 1];
	while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
		if (ch === "\r" && source[offset + 2] !== "\n") break;
		if (ch === "\n") fold += "\n";
		offset += 1;
		ch = source[offset + 1];
	}
	if (!fold) fold = " ";
	return {
		fold,
		offset
	};
}
const escapeCodes = {
	"0": "\0",
	a: "\x07",
	b: "\b",
	e: "\x1B",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v",
	N: "",
	_: "\xA0",
	L: "\u2028",
	P: "\u2029",
	" ": " ",
	"\"": "\"",
	"/": "/",
	"\\": "\\",
	"	": "	"
};
function parseCharCode(source, offset, length, onError) {
	const cc = source.substr(offset, length);
	const code = cc.length === length && /^[0-9a-fA-F]+$/.test(cc) ? parseInt(cc, 16) : NaN;
	try {
		return String.fromCodePoint(code);
	} catch {
		const raw = source.substr(offset - 2, length + 2);
		onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
		return raw;
	}
}
var YAMLError = class extends Error {
	name;
	code;
	message;
	pos;
	linePos;
	constructor(name, pos, code, message) {
		super();
		this.name = name;
		this.code = code;
		this.message = message;
		this.pos = pos;
	}
};
var YAMLParseError = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLParseError", pos, code, message);
	}
};
var YAMLWarning = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLWarning", pos, code, message);
	}
};
function resolveAsScalar(token, strict = true, onError) {
	if (token) {
		const _onError = (pos, code, message) => {
			const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
			if (onError) onError(offset, code, message);
			else throw new YAMLParseError([offset, offset + 1], code, message);
		};
		switch (token.type) {
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return resolveFlowScalar(token, strict, _onError);
			case "block-scalar": return resolveBlockScalar({ options: { strict } }, token, _onError);
		}
	}
	return null;
}
function createScalarToken(value, context) {
	const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
	const source = stringifyString({
		type,
		value
	}, {
		implicitKey,
		indent: indent > 0 ? " ".repeat(indent) : "",
		inFlow,
		options: {
			blockQuote: true,
			lineWidth: -1
		}
	});
	const end = context.end ?? [{
		type: "newline",
		offset: -1,
		indent,
		source: "\n"
	}];
	switch (source[0]) {
		case "|":
		case ">": {
			const he = source.indexOf("\n");
			const head = source.substring(0, he);
			const body = source.substring(he + 1) + "\n";
			const props = [{
				type: "block-scalar-header",
				offset,
				indent,
				source: head
			}];
			if (!addEndtoBlockProps(props, end)) props.push({
				type: "newline",
				offset: -1,
				indent,
				source: "\n"
			});
			return {
				type: "block-scalar",
				offset,
				indent,
				props,
				source: body
			};
		}
		case "\"": return {
			type: "double-quoted-scalar",
			offset,
			indent,
			source,
			end
		};
		case "'": return {
			type: "single-quoted-scalar",
			offset,
			indent,
			source,
			end
		};
		default: return {
			type: "scalar",
			offset,
			indent,
			source,
			end
		};
	}
}
function setScalarValue(token, value, context = {}) {
	let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
	let indent = "indent" in token ? token.indent : null;
	if (afterKey && typeof indent === "number") indent += 2;
	if (!type) switch (token.type) {
		case "single-quoted-scalar":
			type = "QUOTE_SINGLE";
			break;
		case "double-quoted-scalar":
			type = "QUOTE_DOUBLE";
			break;
		case "block-scalar": {
			const header = token.props[0];
			if (header.type !== "block-scalar-header") throw new Error("Invalid block scalar header");
			type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
			break;
		}
		default: type = "PLAIN";
	}
	const source = stringifyString({
		type,
		value
	}, {
		implicitKey: implicitKey || indent === null,
		indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
		inFlow,
		options: {
			blockQuote: true,
			lineWidth: -1
		}
	});
	switch (source[0]) {
		case "|":
		case ">":
			setBlockScalarValue(token, source);
			break;
		case "\"":
			setFlowScalarValue(token, source, "double-quoted-scalar");
			break;
		case "'":
			setFlowScalarValue(token, source, "single-quoted-scalar");
			break;
		default: setFlowScalarValue(token, source, "scalar");
	}
}
function setBlockScalarValue(token, source) {
	const he = source.indexOf("\n");
	const head = source.substring(0, he);
	const body = source.substring(he + 1) + "\n";
	if (token.type === "block-scalar") {
		const header = token.props[0];
		if (header.type !== "block-scalar-header") throw new Error("Invalid block scalar header");
		header.source = head;
		token.source = body;
	} else {
		const { offset } = token;
		const indent = "indent" in token ? token.indent : -1;
		const props = [{
			type: "block-scalar-header",
			offset,
			indent,
			source: head
		}];
		if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0)) props.push({
			type: "newline",
			offset: -1,
			indent,
			source: "\n"
		});
		for (const key of Object.keys(token)) if (key !== "type" && key !== "offset") delete token[key];
		Object.assign(token, {
			type: "block-scalar",
			indent,
			props,
			source: body
		});
	}
}
function addEndtoBlockProps(props, end) {
	if (end) for (const st of end) switch (st.type) {
		case "space":
		case "comment":
			props.push(st);
			break;
		case "newline":
			props.push(st);
			return true;
	}
	return false;
}
function setFlowScalarValue(token, source, type) {
	switch (token.type) {
		case "scalar":
		case "double-quoted-scalar":
		case "single-quoted-scalar":
			token.type = type;
			token.source = source;
			break;
		case "block-scalar": {
			const end = token.props.slice(1);
			let oa = source.length;
			if (token.props[0].type === "block-scalar-header") oa -= token.props[0].source.length;
			for (const tok of end) tok.offset += oa;
			delete token.props;
			Object.assign(token, {
				type,
				source,
				end
			});
			break;
		}
		case "block-map":
		case "block-seq": {
			const nl = {
				type: "newline",
				offset: token.offset + source.length,
				indent: token.indent,
				source: "\n"
			};
			delete token.items;
			Object.assign(token, {
				type,
				source,
				end: [nl]
			});
			break;
		}
		default: {
			const indent = "indent" in token ? token.indent : -1;
			const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
			for (const key of Object.keys(token)) if (key !== "type" && key !== "offset") delete token[key];
			Object.assign(token, {
				type,
				indent,
				source,
				end
			});
		}
	}
}
const stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
function stringifyToken(token) {
	switch (token.type) {
		case "block-scalar": {
			let res = "";
			for (const tok of token.props) res += stringifyToken(tok);
			return res + token.source;
		}
		case "block-map":
		case "block-seq": {
			let res = "";
			for (const item of token.items) res += stringifyItem(item);
			return res;
		}
		case "flow-collection": {
			let res = token.start.source;
			for (const item of token.items) res += stringifyItem(item);
			for (const st of token.end) res += st.source;
			return res;
		}
		case "document": {
			let res = stringifyItem(token);
			if (token.end) for (const st of token.end) res += st.source;
			return res;
		}
		default: {
			let res = token.source;
			if ("end" in token && token.end) for (const st of token.end) res += st.source;
			return res;
		}
	}
}
function stringifyItem({ start, key, sep, value }) {
	let res = "";
	for (const st of start) res += st.source;
	if (key) res += stringifyToken(key);
	if (sep) for (const st of sep) res += st.source;
	if (value) res += stringifyToken(value);
	return res;
}
const BREAK = Symbol("break visit");
const SKIP = Symbol("skip children");
const REMOVE = Symbol("remove item");
const visit = function visit(cst, visitor) {
	if ("type" in cst && cst.type === "document") cst = {
		start: cst.start,
		value: cst.value
	};
	_visit([], cst, visitor);
};
visit.BREAK = BREAK;
visit.SKIP = SKIP;
visit.REMOVE = REMOVE;
visit.itemAtPath = (cst, path) => {
	let item = cst;
	for (const [field, index] of path) {
		const tok = item?.[field];
		if (tok && "items" in tok) item = tok.items[index];
		else return void 0;
	}
	return item;
};
visit.parentCollection = (cst, path) => {
	const parent = visit.itemAtPath(cst, path.slice(0, -1));
	const field = path[path.length - 1][0];
	const coll = parent?.[field];
	if (coll && "items" in coll) return coll;
	throw new Error("Parent collection not found");
};
function _visit(path, item, visitor) {
	let ctrl = visitor(item, path);
	if (typeof ctrl === "symbol") return ctrl;
	for (const field of ["key", "value"]) {
		const token = item[field];
		if (token && "items" in token) {
			for (let i = 0; i < token.items.length; ++i) {
				const ci = _visit([...path, [field, i]], token.items[i], visitor);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK) return BREAK;
				else if (ci === REMOVE) {
					token.items.splice(i, 1);
					i -= 1;
				}
			}
			if (typeof ctrl === "function" && field === "key") ctrl = ctrl(item, path);
		}
	}
	return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
}
var cst_exports = __exportAll({
	BOM: () => "﻿",
	DOCUMENT: () => "",
	FLOW_END: () => "",
	SCALAR: () => "",
	createScalarToken: () => createScalarToken,
	isCollection: () => isCollection,
	isScalar: () => isScalar,
	prettyToken: () => prettyToken,
	resolveAsScalar: () => resolveAsScalar,
	setScalarValue: () => setScalarValue,
	stringify: () => stringify,
	tokenType: () => tokenType,
	visit: () => visit
});
const isCollection = (token) => !!token && "items" in token;
const isScalar = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
function prettyToken(token) {
	switch (token) {
		case "﻿": return "<BOM>";
		case "": return "<DOC>";
		case "": return "<FLOW_END>";
		case "": return "<SCALAR>";
		default: return JSON.stringify(token);
	}
}
function tokenType(source) {
	switch (source) {
		case "﻿": return "byte-order-mark";
		case "": return "doc-mode";
		case "": return "flow-error-end";
		case "": return "scalar";
		case "---": return "doc-start";
		case "...": return "doc-end";
		case "":
		case "\n":
		case "\r\n": return "newline";
		case "-": return "seq-item-ind";
		case "?": return "explicit-key-ind";
		case ":": return "map-value-ind";
		case "{": return "flow-map-start";
		case "}": return "flow-map-end";
		case "[": return "flow-seq-start";
		case "]": return "flow-seq-end";
		case ",": return "comma";
	}
	switch (source[0]) {
		case " ":
		case "	": return "space";
		case "#": return "comment";
		case "%": return "directive-line";
		case "*": return "alias";
		case "&": return "anchor";
		case "!": return "tag";
		case "'": return "single-quoted-scalar";
		case "\"": return "double-quoted-scalar";
		case "|":
		case ">": return "block-scalar-header";
	}
	return null;
}
function isEmpty(ch) {
	switch (ch) {
		case void 0:
		case " ":
		case "\n":
		case "\r":
		case "	": return true;
		default: return false;
	}
}
const CHAR_TAB = 9;
const CHAR_LF = 10;
const CHAR_CR = 13;
const CHAR_SPACE = 32;
const CHAR_HASH = 35;
const CHAR_COLON = 58;
function isEmptyChar(ch) {
	return Number.isNaN(ch) || ch === CHAR_SPACE || ch === CHAR_LF || ch === CHAR_CR || ch === CHAR_TAB;
}
const flowIndicatorCharCodes = new Set([
	44,
	91,
	93,
	123,
	125
]);
const invalidAnchorChars = new Set(" ,[]{}\n\r	");
const isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
const blockScalarHeader = /([|>][^\s#]*)([ \t]*)((?:.|\r(?!\n))*)$/my;
const directiveLine = /(%(?:[^ \t\n\r]|[ \t](?![\n\r#]))*)([ \t]*)(#.*)?$/my;
const docMarker = /[-.]{3}(?=[ \n\r\t]|$)(?:([ \t]+)(#.*)?)?/y;
const emptyLineOrComment = /([ \t]*)(#.*)?$/my;
const indicator = /(?:(&[^\s,[\]{}]*|!<[^\s>]*>?|!(?:[0-9a-z-#;/?:@&=+$_.!~*'()]|%[0-9a-f]{2})*)|([-?:])(?=[ \n\r\t]|$)|([-?:])(?=[,[\]{}]|$))([ \t]*)/iy;
function lex(source) {
	if (typeof source !== "string") throw TypeError("source is not a string");
	const lexer = new Lexer(source);
	const end = source.length;
	let state = "stream";
	while (lexer.pos < end) switch (state) {
		case "stream":
			state = lexer.stream();
			break;
		case "document":
			state = lexer.document();
			break;
		case "flow": state = lexer.flow();
	}
	return lexer.tokens;
}
var Lexer = class {
	source = "";
	flowKey = false;
	flowLevel = 0;
	indentNext = 0;
	indentValue = 0;
	pos = 0;
	tokens = [];
	constructor(source) {
		this.source = source;
	}
	charAt(n) {
		const i = this.pos + n;
		return i < this.source.length ? this.source[i] : void 0;
	}
	continueScalar(offset) {
		if (this.indentNext > 0) {
			const len = this.source.length;
			let indent = 0;
			while (offset + indent < len && this.source.charCodeAt(offset + indent) === CHAR_SPACE) ++indent;
			const cc = offset + indent < len ? this.source.charCodeAt(offset + indent) : NaN;
			if (cc === CHAR_CR) {
				if (this.source.charCodeAt(indent + offset + 1) === CHAR_LF) return offset + indent + 1;
			}
			return cc === CHAR_LF || indent >= this.indentNext ? offset + indent : -1;
		}
		docMarker.lastIndex = offset;
		return docMarker.test(this.source) ? -1 : offset;
	}
	stream() {
		if (this.charAt(0) === "﻿") {
			this.count(1);
			return "stream";
		}
		directiveLine.lastIndex = this.pos;
		let m = directiveLine.exec(this.source);
		if (m) {
			const [line, directive, spaces, comment] = m;
			this.tokens.push(directive);
			if (spaces) this.tokens.push(spaces);
			if (comment) this.tokens.push(comment);
			this.pos += line.length;
			this.newline();
			return "stream";
		}
		emptyLineOrComment.lastIndex = this.pos;
		m = emptyLineOrComment.exec(this.source);
		if (m) {
			const [line, spaces, comment] = m;
			if (spaces) this.tokens.push(spaces);
			if (comment) this.tokens.push(comment);
			this.pos += line.length;
			this.newline();
			return "stream";
		}
		this.tokens.push("");
		return this.lineStart();
	}
	lineStart() {
		docMarker.lastIndex = this.pos;
		const dmm = docMarker.exec(this.source);
		if (dmm) {
			const [line, spaces, comment] = dmm;
			this.count(3);
			if (spaces) {
				this.tokens.push(spaces);
				this.pos += spaces.length;
			}
			if (comment) {
				this.tokens.push(comment);
				this.pos += comment.length;
			}
			this.newline();
			this.indentValue = 0;
			this.indentNext = 0;
			return line.startsWith("-") ? this.lineStart() : "stream";
		}
		this.indentValue = this.spaces(false);
		if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1))) this.indentNext = this.indentValue;
		while (true) {
			const ch = this.source[this.pos];
			if (ch !== "-" && ch !== "?" && ch !== ":") break;
			const next = this.source[this.pos + 1];
			if (next !== void 0 && next !== " " && next !== "\n" && next !== "\r" && next !== "	") break;
			this.tokens.push(ch);
			const start = this.pos;
			this.pos += 1;
			let sc = this.source.charCodeAt(this.pos);
			while (sc === CHAR_SPACE || sc === CHAR_TAB) sc = this.source.charCodeAt(++this.pos);
			if (this.pos > start + 1) this.tokens.push(this.source.slice(start + 1, this.pos));
			this.indentNext = this.indentValue + 1;
			this.indentValue += this.pos - start;
		}
		return "document";
	}
	document() {
		this.spaces(true);
		this.indicators();
		const ch = this.charAt(0);
		switch (ch) {
			case "#": this.toLineEnd();
			case "\n":
			case void 0:
				this.newline();
				return this.lineStart();
			case "{":
			case "[":
				this.count(1);
				this.flowKey = false;
				this.flowLevel = 1;
				return "flow";
			case "}":
			case "]":
				this.count(1);
				return "document";
			case "*":
				this.until(isNotAnchorChar);
				return "document";
			case "\"":
			case "'":
				this.quotedScalar(ch);
				return "document";
			case "|":
			case ">":
				this.blockScalar();
				return this.lineStart();
			case "\r": if (this.charAt(1) === "\n") {
				this.count(2);
				return this.lineStart();
			}
			default:
				this.plainScalar();
				return "document";
		}
	}
	flow() {
		let nl, sp;
		let indent = -1;
		do {
			nl = this.newline();
			if (nl > 0) {
				sp = this.spaces(false);
				this.indentValue = indent = sp;
			} else sp = 0;
			sp += this.spaces(true);
		} while (nl + sp > 0);
		let ch = this.charAt(0);
		if (indent !== -1 && indent < this.indentNext && ch !== "#" && !(indent === this.indentNext - 1 && this.flowLevel === 1 && (ch === "]" || ch === "}"))) {
			this.flowLevel = 0;
			this.tokens.push("");
			return this.lineStart();
		}
		if (indent === 0) {
			docMarker.lastIndex = this.pos;
			if (docMarker.test(this.source)) {
				this.flowLevel = 0;
				this.tokens.push("");
				return this.lineStart();
			}
		}
		while (ch === ",") {
			this.count(1);
			this.spaces(true);
			this.flowKey = false;
			ch = this.charAt(0);
		}
		if (this.indicators()) ch = this.charAt(0);
		switch (ch) {
			case "\n":
			case void 0: break;
			case "#":
				this.toLineEnd();
				break;
			case "{":
			case "[":
				this.count(1);
				this.flowKey = false;
				this.flowLevel += 1;
				break;
			case "}":
			case "]":
				this.count(1);
				this.flowKey = true;
				this.flowLevel -= 1;
				return this.flowLevel ? "flow" : "document";
			case "*":
				this.until(isNotAnchorChar);
				break;
			case "\"":
			case "'":
				this.flowKey = true;
				this.quotedScalar(ch);
				break;
			case ":":
				if (this.flowKey) {
					this.flowKey = false;
					this.count(1);
					this.spaces(true);
				} else {
					const next = this.charAt(1);
					if (isEmpty(next) || next === ",") {
						this.count(1);
						this.spaces(true);
					} else this.plainScalar();
				}
				break;
			case "\r": if (this.charAt(1) === "\n") break;
			default:
				this.flowKey = false;
				this.plainScalar();
		}
		return "flow";
	}
	indicators() {
		let hasIndicators = false;
		indicator.lastIndex = this.pos;
		let m;
		while (m = indicator.exec(this.source)) {
			hasIndicators ||= true;
			const [fm, tagOrAnchor, bsEmpty, bsInFlow, spaces] = m;
			if (tagOrAnchor) this.tokens.push(tagOrAnchor);
			else if (this.flowLevel > 0) {
				this.tokens.push(bsEmpty ?? bsInFlow);
				this.flowKey &&= false;
			} else if (bsEmpty) {
				this.tokens.push(bsEmpty);
				this.indentNext = this.indentValue + 1;
			} else break;
			if (spaces) this.tokens.push(spaces);
			this.pos += fm.length;
		}
		return hasIndicators;
	}
	quotedScalar(quote) {
		let end = this.source.indexOf(quote, this.pos + 1);
		if (quote === "'") while (end !== -1 && this.source[end + 1] === "'") end = this.source.indexOf("'", end + 2);
		else while (end !== -1) {
			let n = 0;
			while (this.source[end - 1 - n] === "\\") n += 1;
			if (n % 2 === 0) break;
			end = this.source.indexOf("\"", end + 1);
		}
		const qb = this.source.substring(0, end);
		let nl = qb.indexOf("\n", this.pos);
		if (nl !== -1) {
			while (nl !== -1) {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = qb.indexOf("\n", cs);
			}
			if (nl !== -1) end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
		}
		if (end === -1) end = this.source.length;
		this.toIndex(end + 1, false);
	}
	blockScalar() {
		let bsIndent = -1;
		let bsKeep = false;
		blockScalarHeader.lastIndex = this.pos;
		const [line, header, spaces, comment] = blockScalarHeader.exec(this.source);
		for (const ch of header) if (ch === "+") bsKeep = true;
		else if (ch > "0" && ch <= "9") bsIndent = Number(ch) - 1;
		this.tokens.push(header);
		if (spaces) this.tokens.push(spaces);
		if (comment) this.tokens.push(comment);
		this.pos += line.length;
		this.newline();
		let nl = this.pos - 1;
		let indent = 0;
		let cc;
		loop: for (let i = this.pos; cc = this.source.charCodeAt(i); ++i) switch (cc) {
			case CHAR_SPACE:
				indent += 1;
				break;
			case CHAR_LF:
				nl = i;
				indent = 0;
				break;
			case CHAR_CR: if (this.source.charCodeAt(i + 1) === CHAR_LF) break;
			default: break loop;
		}
		if (indent >= this.indentNext) {
			if (bsIndent === -1) this.indentNext = indent;
			else this.indentNext = bsIndent + (this.indentNext === 0 ? 1 : this.indentNext);
			do {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = this.source.indexOf("\n", cs);
			} while (nl !== -1);
			if (nl === -1) nl = this.source.length;
		}
		let i = nl + 1;
		cc = this.source.charCodeAt(i);
		while (cc === CHAR_SPACE) cc = this.source.charCodeAt(++i);
		if (cc === CHAR_TAB) {
			while (cc === CHAR_TAB || cc === CHAR_SPACE || cc === CHAR_CR || cc === CHAR_LF) cc = this.source.charCodeAt(++i);
			nl = i - 1;
		} else if (!bsKeep) do {
			let i = nl - 1;
			let cc = this.source.charCodeAt(i);
			if (cc === CHAR_CR) cc = this.source.charCodeAt(--i);
			const lastChar = i;
			while (cc === CHAR_SPACE) cc = this.source.charCodeAt(--i);
			if (cc === CHAR_LF && i >= this.pos && i + 1 + indent > lastChar) nl = i;
			else break;
		} while (true);
		this.tokens.push("");
		this.toIndex(nl + 1, true);
	}
	plainScalar() {
		const inFlow = this.flowLevel > 0;
		let end = this.pos - 1;
		let i = this.pos - 1;
		let cc;
		const len = this.source.length;
		while (++i < len) {
			cc = this.source.charCodeAt(i);
			if (cc === CHAR_COLON) {
				const next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
				if (isEmptyChar(next) || inFlow && flowIndicatorCharCodes.has(next)) break;
				end = i;
			} else if (isEmptyChar(cc)) {
				let next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
				if (cc === CHAR_CR) {
					if (next === CHAR_LF) {
						i += 1;
						cc = CHAR_LF;
						next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
					} else end = i;
				}
				if (next === CHAR_HASH || inFlow && flowIndicatorCharCodes.has(next)) break;
				if (cc === CHAR_LF) {
					const cs = this.continueScalar(i + 1);
					if (cs === -1) break;
					i = Math.max(i, cs - 2);
				}
			} else {
				if (inFlow && flowIndicatorCharCodes.has(cc)) break;
				end = i;
			}
		}
		this.tokens.push("");
		this.toIndex(end + 1, true);
	}
	count(n) {
		if (n > 0) {
			const s = this.source.substr(this.pos, n);
			this.tokens.push(s);
			this.pos += n;
			return n;
		}
		return 0;
	}
	toIndex(i, allowEmpty) {
		const s = this.source.slice(this.pos, i);
		if (s) {
			this.tokens.push(s);
			this.pos += s.length;
		} else if (allowEmpty) this.tokens.push("");
		return s.length;
	}
	toLineEnd() {
		let i = this.pos;
		let ch = this.source.charCodeAt(i);
		while (ch && ch !== CHAR_LF) ch = this.source.charCodeAt(++i);
		if (this.source.charCodeAt(i - 1) === CHAR_CR) --i;
		return this.toIndex(i, false);
	}
	newline() {
		const ch = this.source[this.pos];
		if (ch === "\n") return this.count(1);
		else if (ch === "\r" && this.charAt(1) === "\n") return this.count(2);
		else return 0;
	}
	spaces(allowTabs) {
		let i = this.pos;
		const len = this.source.length;
		while (i < len) {
			const cc = this.source.charCodeAt(i);
			if (cc !== CHAR_SPACE && !(allowTabs && cc === CHAR_TAB)) break;
			++i;
		}
		const n = i - this.pos;
		if (n > 0) {
			const s = this.source.substr(this.pos, n);
			this.tokens.push(s);
			this.pos = i;
		}
		return n;
	}
	until(test) {
		let i = this.pos;
		let ch = this.source[i];
		while (!test(ch)) ch = this.source[++i];
		return this.toIndex(i, false);
	}
};
function includesToken(list, type) {
	for (let i = 0; i < list.length; ++i) if (list[i].type === type) return true;
	return false;
}
const logToken$1 = typeof process !== "undefined" && process.env?.LOG_TOKENS ? (token) => console.log("|", prettyToken(token)) : () => {};
function findNonEmptyIndex(list) {
	for (let i = 0; i < list.length; ++i) switch (list[i].type) {
		case "space":
		case "comment":
		case "newline": break;
		default: return i;
	}
	return -1;
}
function isFlowToken(token) {
	switch (token?.type) {
		case "alias":
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "flow-collection": return true;
		default: return false;
	}
}
function getPrevProps(parent) {
	switch (parent.type) {
		case "document": return parent.start;
		case "block-map": {
			const it = parent.items[parent.items.length - 1];
			return it.sep ?? it.start;
		}
		case "block-seq": return parent.items[parent.items.length - 1].start;
		default: return [];
	}
}
function getFirstKeyStartProps(prev) {
	if (prev.length === 0) return [];
	let i = prev.length;
	loop: while (--i >= 0) switch (prev[i].type) {
		case "doc-start":
		case "explicit-key-ind":
		case "map-value-ind":
		case "seq-item-ind":
		case "newline": break loop;
	}
	while (prev[++i]?.type === "space");
	return prev.splice(i, prev.length);
}
function fixFlowSeqItems(fc) {
	if (fc.start.type === "flow-seq-start") {
		for (const it of fc.items) if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
			if (it.key) it.value = it.key;
			delete it.key;
			if (isFlowToken(it.value)) {
				if (it.value.end) Array.prototype.push.apply(it.value.end, it.sep);
				else it.value.end = it.sep;
			} else Array.prototype.push.apply(it.start, it.sep);
			delete it.sep;
		}
	}
}
var Parser = class {
	onNewLine;
	atNewLine = true;
	atScalar = false;
	indent = 0;
	offset = 0;
	onKeyLine = false;
	stack = [];
	source = "";
	type = "";
	tokens = [];
	constructor(onNewLine) {
		this.onNewLine = onNewLine;
	}
	parse(source) {
		if (this.onNewLine && this.offset === 0) this.onNewLine(0);
		for (const lexeme of lex(source)) this.next(lexeme);
		return this.end();
	}
	next(source) {
		this.source = source;
		logToken$1(source);
		if (this.atScalar) {
			this.atScalar = false;
			this.step();
			this.offset += source.length;
			return;
		}
		const type = tokenType(source);
		if (!type) {
			const message = `Not a YAML token: ${source}`;
			this.pop({
				type: "error",
				offset: this.offset,
				message,
				source
			});
			this.offset += source.length;
		} else if (type === "scalar") {
			this.atNewLine = false;
			this.atScalar = true;
			this.type = "scalar";
		} else {
			this.type = type;
			this.step();
			switch (type) {
				case "newline":
					this.atNewLine = true;
					this.indent = 0;
					if (this.onNewLine) this.onNewLine(this.offset + source.length);
					break;
				case "space":
					if (this.atNewLine && source[0] === " ") this.indent += source.length;
					break;
				case "explicit-key-ind":
				case "map-value-ind":
				case "seq-item-ind":
					if (this.atNewLine) this.indent += source.length;
					break;
				case "doc-mode":
				case "flow-error-end": return;
				default: this.atNewLine = false;
			}
			this.offset += source.length;
		}
	}
	end() {
		while (this.stack.length > 0) this.pop();
		return this.tokens;
	}
	get sourceToken() {
		return {
			type: this.type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	step() {
		const top = this.peek(1);
		if (this.type === "doc-end" && top?.type !== "doc-end") {
			while (this.stack.length > 0) this.pop();
			this.stack.push({
				type: "doc-end",
				offset: this.offset,
				source: this.source
			});
			return;
		}
		if (!top) {
			const token = this.stream();
			if (token) this.tokens.push(token);
			return;
		}
		switch (top.type) {
			case "document": return this.document(top);
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return this.scalar(top);
			case "block-scalar": return this.blockScalar(top);
			case "block-map": return this.blockMap(top);
			case "block-seq": return this.blockSequence(top);
			case "flow-collection": return this.flowCollection(top);
			case "doc-end": return this.documentEnd(top);
		}
		this.pop();
	}
	peek(n) {
		return this.stack[this.stack.length - n];
	}
	pop(error) {
		const token = error ?? this.stack.pop();
		if (!token) this.tokens.push({
			type: "error",
			offset: this.offset,
			source: "",
			message: "Tried to pop an empty stack"
		});
		else if (this.stack.length === 0) this.tokens.push(token);
		else {
			const top = this.peek(1);
			if (token.type === "block-scalar") token.indent = "indent" in top ? top.indent : 0;
			else if (token.type === "flow-collection" && top.type === "document") token.indent = 0;
			if (token.type === "flow-collection") fixFlowSeqItems(token);
			switch (top.type) {
				case "document":
					top.value = token;
					break;
				case "block-scalar":
					top.props.push(token);
					break;
				case "block-map": {
					const it = top.items[top.items.length - 1];
					if (it.value) {
						top.items.push({
							start: [],
							key: token,
							sep: []
						});
						this.onKeyLine = true;
						return;
					} else if (it.sep) it.value = token;
					else {
						const item = it;
						item.key = token;
						item.sep = [];
						this.onKeyLine = !item.explicitKey;
						return;
					}
					break;
				}
				case "block-seq": {
					const it = top.items[top.items.length - 1];
					if (it.value) top.items.push({
						start: [],
						value: token
					});
					else it.value = token;
					break;
				}
				case "flow-collection": {
					const it = top.items[top.items.length - 1];
					if (!it || it.value) top.items.push({
						start: [],
						key: token,
						sep: []
					});
					else if (it.sep) it.value = token;
					else {
						it.key = token;
						it.sep = [];
					}
					return;
				}
				default:
					this.pop();
					this.pop(token);
			}
			if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
				const last = token.items[token.items.length - 1];
				if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
					if (top.type === "document") top.end = last.start;
					else top.items.push({ start: last.start });
					token.items.splice(-1, 1);
				}
			}
		}
	}
	stream() {
		switch (this.type) {
			case "directive-line": return {
				type: "directive",
				offset: this.offset,
				source: this.source
			};
			case "byte-order-mark":
			case "space":
			case "comment":
			case "newline": return this.sourceToken;
			case "doc-mode":
			case "doc-start": {
				const doc = {
					type: "document",
					offset: this.offset,
					start: []
				};
				if (this.type === "doc-start") doc.start.push(this.sourceToken);
				this.stack.push(doc);
				return null;
			}
		}
		return {
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML stream`,
			source: this.source
		};
	}
	document(doc) {
		if (doc.value) return this.lineEnd(doc);
		switch (this.type) {
			case "doc-start":
				if (findNonEmptyIndex(doc.start) !== -1) {
					this.pop();
					this.step();
				} else doc.start.push(this.sourceToken);
				return;
			case "anchor":
			case "tag":
			case "space":
			case "comment":
			case "newline":
				doc.start.push(this.sourceToken);
				return;
		}
		const bv = this.startBlockValue(doc);
		if (bv) this.stack.push(bv);
		else this.tokens.push({
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML document`,
			source: this.source
		});
	}
	scalar(scalar) {
		if (this.type === "map-value-ind") {
			const start = getFirstKeyStartProps(getPrevProps(this.peek(2)));
			let sep;
			if (scalar.end) {
				sep = scalar.end;
				sep.push(this.sourceToken);
				delete scalar.end;
			} else sep = [this.sourceToken];
			const map = {
				type: "block-map",
				offset: scalar.offset,
				indent: scalar.indent,
				items: [{
					start,
					key: scalar,
					sep
				}]
			};
			this.onKeyLine = true;
			this.stack[this.stack.length - 1] = map;
		} else this.lineEnd(scalar);
	}
	blockScalar(scalar) {
		switch (this.type) {
			case "space":
			case "comment":
			case "newline":
				scalar.props.push(this.sourceToken);
				return;
			case "scalar":
				scalar.source = this.source;
				this.atNewLine = true;
				this.indent = 0;
				if (this.onNewLine) {
					let nl = this.source.indexOf("\n") + 1;
					while (nl !== 0) {
						this.onNewLine(this.offset + nl);
						nl = this.source.indexOf("\n", nl) + 1;
					}
				}
				this.pop();
				break;
			default:
				this.pop();
				this.step();
		}
	}
	blockMap(map) {
		const it = map.items[map.items.length - 1];
		switch (this.type) {
			case "newline":
				this.onKeyLine = false;
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else map.items.push({ start: [this.sourceToken] });
				} else if (it.sep) it.sep.push(this.sourceToken);
				else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) map.items.push({ start: [this.sourceToken] });
				else if (it.sep) it.sep.push(this.sourceToken);
				else {
					if (this.atIndentedComment(it.start, map.indent)) {
						const end = (map.items[map.items.length - 2]?.value)?.end;
						if (Array.isArray(end)) {
							Array.prototype.push.apply(end, it.start);
							end.push(this.sourceToken);
							map.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
		}
		if (this.indent >= map.indent) {
			const atMapIndent = !this.onKeyLine && this.indent === map.indent;
			const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
			let start = [];
			if (atNextItem && it.sep && !it.value) {
				const nl = [];
				for (let i = 0; i < it.sep.length; ++i) {
					const st = it.sep[i];
					switch (st.type) {
						case "newline":
							nl.push(i);
							break;
						case "space": break;
						case "comment":
							if (st.indent > map.indent) nl.length = 0;
							break;
						default: nl.length = 0;
					}
				}
				if (nl.length >= 2) start = it.sep.splice(nl[1]);
			}
			switch (this.type) {
				case "anchor":
				case "tag":
					if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({ start });
						this.onKeyLine = true;
					} else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "explicit-key-ind":
					if (!it.sep && !it.explicitKey) {
						it.start.push(this.sourceToken);
						it.explicitKey = true;
					} else if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({
							start,
							explicitKey: true
						});
					} else this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [this.sourceToken],
							explicitKey: true
						}]
					});
					this.onKeyLine = true;
					return;
				case "map-value-ind":
					if (it.explicitKey) {
						if (!it.sep) {
							if (includesToken(it.start, "newline")) {
								const item = it;
								item.key = null;
								item.sep = [this.sourceToken];
							} else {
								const start = getFirstKeyStartProps(it.start);
								this.stack.push({
									type: "block-map",
									offset: this.offset,
									indent: this.indent,
									items: [{
										start,
										key: null,
										sep: [this.sourceToken]
									}]
								});
							}
						} else if (it.value) map.items.push({
							start: [],
							key: null,
							sep: [this.sourceToken]
						});
						else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
							type: "block-map",
							offset: this.offset,
							indent: this.indent,
							items: [{
								start,
								key: null,
								sep: [this.sourceToken]
							}]
						});
						else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
							const start = getFirstKeyStartProps(it.start);
							const key = it.key;
							const sep = it.sep;
							sep.push(this.sourceToken);
							delete it.key;
							delete it.sep;
							this.stack.push({
								type: "block-map",
								offset: this.offset,
								indent: this.indent,
								items: [{
									start,
									key,
									sep
								}]
							});
						} else if (start.length > 0) it.sep = [
							...it.sep,
							...start,
							this.sourceToken
						];
						else it.sep.push(this.sourceToken);
					} else if (!it.sep) {
						const item = it;
						item.key = null;
						item.sep = [this.sourceToken];
					} else if (it.value || atNextItem) map.items.push({
						start,
						key: null,
						sep: [this.sourceToken]
					});
					else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [],
							key: null,
							sep: [this.sourceToken]
						}]
					});
					else it.sep.push(this.sourceToken);
					this.onKeyLine = true;
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (atNextItem || it.value) {
						map.items.push({
							start,
							key: fs,
							sep: []
						});
						this.onKeyLine = true;
					} else if (it.sep) this.stack.push(fs);
					else {
						const item = it;
						item.key = fs;
						item.sep = [];
						this.onKeyLine = true;
					}
					return;
				}
				default: {
					const bv = this.startBlockValue(map);
					if (bv) {
						if (bv.type === "block-seq") {
							if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
								this.pop({
									type: "error",
									offset: this.offset,
									message: "Unexpected block-seq-ind on same line with key",
									source: this.source
								});
								return;
							}
						} else if (atMapIndent && (it.sep || it.explicitKey || start.length > 0)) map.items.push({ start });
						this.stack.push(bv);
						return;
					}
				}
			}
		}
		this.pop();
		this.step();
	}
	blockSequence(seq) {
		const it = seq.items[seq.items.length - 1];
		switch (this.type) {
			case "newline":
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else seq.items.push({ start: [this.sourceToken] });
				} else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) seq.items.push({ start: [this.sourceToken] });
				else {
					if (this.atIndentedComment(it.start, seq.indent)) {
						const end = (seq.items[seq.items.length - 2]?.value)?.end;
						if (Array.isArray(end)) {
							Array.prototype.push.apply(end, it.start);
							end.push(this.sourceToken);
							seq.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
			case "anchor":
			case "tag":
				if (it.value || this.indent <= seq.indent) break;
				it.start.push(this.sourceToken);
				return;
			case "seq-item-ind":
				if (this.indent !== seq.indent) break;
				if (it.value || includesToken(it.start, "seq-item-ind")) seq.items.push({ start: [this.sourceToken] });
				else it.start.push(this.sourceToken);
				return;
		}
		if (this.indent > seq.indent) {
			const bv = this.startBlockValue(seq);
			if (bv) {
				this.stack.push(bv);
				return;
			}
		}
		this.pop();
		this.step();
	}
	flowCollection(fc) {
		const it = fc.items[fc.items.length - 1];
		if (this.type === "flow-error-end") {
			let top;
			do {
				this.pop();
				top = this.peek(1);
			} while (top?.type === "flow-collection");
		} else if (fc.end.length === 0) {
			switch (this.type) {
				case "comma":
				case "explicit-key-ind":
					if (!it || it.sep) fc.items.push({ start: [this.sourceToken] });
					else it.start.push(this.sourceToken);
					return;
				case "map-value-ind":
					if (!it || it.value) fc.items.push({
						start: [],
						key: null,
						sep: [this.sourceToken]
					});
					else if (it.sep) it.sep.push(this.sourceToken);
					else {
						it.key = null;
						it.sep = [this.sourceToken];
					}
					return;
				case "space":
				case "comment":
				case "newline":
				case "anchor":
				case "tag":
					if (!it || it.value) fc.items.push({ start: [this.sourceToken] });
					else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (!it || it.value) fc.items.push({
						start: [],
						key: fs,
						sep: []
					});
					else if (it.sep) this.stack.push(fs);
					else {
						it.key = fs;
						it.sep = [];
					}
					return;
				}
				case "flow-map-end":
				case "flow-seq-end":
					fc.end.push(this.sourceToken);
					return;
			}
			const bv = this.startBlockValue(fc);
			if (bv) this.stack.push(bv);
			else {
				this.pop();
				this.step();
			}
		} else {
			const parent = this.peek(2);
			if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
				this.pop();
				this.step();
			} else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
				const start = getFirstKeyStartProps(getPrevProps(parent));
				fixFlowSeqItems(fc);
				const sep = fc.end.splice(1, fc.end.length);
				sep.push(this.sourceToken);
				const map = {
					type: "block-map",
					offset: fc.offset,
					indent: fc.indent,
					items: [{
						start,
						key: fc,
						sep
					}]
				};
				this.onKeyLine = true;
				this.stack[this.stack.length - 1] = map;
			} else this.lineEnd(fc);
		}
	}
	flowScalar(type) {
		if (this.onNewLine) {
			let nl = this.source.indexOf("\n") + 1;
			while (nl !== 0) {
				this.onNewLine(this.offset + nl);
				nl = this.source.indexOf("\n", nl) + 1;
			}
		}
		return {
			type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	startBlockValue(parent) {
		switch (this.type) {
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return this.flowScalar(this.type);
			case "block-scalar-header": return {
				type: "block-scalar",
				offset: this.offset,
				indent: this.indent,
				props: [this.sourceToken],
				source: ""
			};
			case "flow-map-start":
			case "flow-seq-start": return {
				type: "flow-collection",
				offset: this.offset,
				indent: this.indent,
				start: this.sourceToken,
				items: [],
				end: []
			};
			case "seq-item-ind": return {
				type: "block-seq",
				offset: this.offset,
				indent: this.indent,
				items: [{ start: [this.sourceToken] }]
			};
			case "explicit-key-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				start.push(this.sourceToken);
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						explicitKey: true
					}]
				};
			}
			case "map-value-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						key: null,
						sep: [this.sourceToken]
					}]
				};
			}
		}
		return null;
	}
	atIndentedComment(start, indent) {
		if (this.type !== "comment") return false;
		if (this.indent <= indent) return false;
		return start.every((st) => st.type === "newline" || st.type === "space");
	}
	documentEnd(docEnd) {
		if (this.type !== "doc-mode") {
			if (docEnd.end) docEnd.end.push(this.sourceToken);
			else docEnd.end = [this.sourceToken];
			if (this.type === "newline") this.pop();
		}
	}
	lineEnd(token) {
		switch (this.type) {
			case "comma":
			case "doc-start":
			case "doc-end":
			case "flow-seq-end":
			case "flow-map-end":
			case "map-value-ind":
				this.pop();
				this.step();
				break;
			case "newline": this.onKeyLine = false;
			default:
				if (token.end) token.end.push(this.sourceToken);
				else token.end = [this.sourceToken];
				if (this.type === "newline") this.pop();
		}
	}
};
function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
	let spaceBefore = false;
	let atNewline = startOnNewline;
	let hasSpace = startOnNewline;
	let comment = "";
	let commentSep = "";
	let hasNewline = false;
	let reqSpace = false;
	let tab = null;
	let anchor = null;
	let tag = null;
	let newlineAfterProp = null;
	let comma = null;
	let found = null;
	let start = null;
	let token;
	for (token of tokens) {
		if (reqSpace) {
			if (token.type !== "space" && token.type !== "newline" && token.type !== "comma") onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
			reqSpace = false;
		}
		if (tab) {
			if (atNewline && token.type !== "comment" && token.type !== "newline") onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
			tab = null;
		}
		switch (token.type) {
			case "space":
				if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) tab = token;
				hasSpace = true;
				break;
			case "comment": {
				if (!hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				const cb = token.source.substring(1) || " ";
				if (!comment) comment = cb;
				else comment += commentSep + cb;
				commentSep = "";
				atNewline = false;
				break;
			}
			case "newline":
				if (atNewline) {
					if (comment) comment += token.source;
					else if (!found || indicator !== "seq-item-ind") spaceBefore = true;
				} else commentSep += token.source;
				atNewline = true;
				hasNewline = true;
				if (anchor || tag) newlineAfterProp = token;
				hasSpace = true;
				break;
			case "anchor":
				if (anchor) onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
				if (token.source.endsWith(":")) onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
				anchor = token;
				start ??= token.offset;
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case "tag":
				if (tag) onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
				tag = token;
				start ??= token.offset;
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case indicator:
				if (anchor || tag) onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
				if (found) onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
				found = token;
				atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
				hasSpace = false;
				break;
			case "comma": if (flow) {
				if (comma) onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
				comma = token;
				atNewline = false;
				hasSpace = false;
				break;
			}
			default:
				onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
				atNewline = false;
				hasSpace = false;
		}
	}
	const end = token ? token.offset + token.source.length : offset;
	if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
	if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq")) onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
	return {
		comma,
		found,
		spaceBefore,
		comment,
		hasNewline,
		anchor,
		tag,
		newlineAfterProp,
		end,
		start: start ?? end
	};
}
function containsNewline(key) {
	if (!key) return null;
	switch (key.type) {
		case "alias":
		case "scalar":
		case "double-quoted-scalar":
		case "single-quoted-scalar":
			if (key.source.includes("\n")) return true;
			if (key.end) {
				for (const st of key.end) if (st.type === "newline") return true;
			}
			return false;
		case "flow-collection":
			for (const it of key.items) {
				for (const st of it.start) if (st.type === "newline") return true;
				if (it.sep) {
					for (const st of it.sep) if (st.type === "newline") return true;
				}
				if (containsNewline(it.key) || containsNewline(it.value)) return true;
			}
			return false;
		default: return true;
	}
}
function flowIndentCheck(indent, fc, onError) {
	if (fc?.type === "flow-collection") {
		const end = fc.end[0];
		if (end.indent === indent && (end.source === "]" || end.source === "}") && containsNewline(fc)) onError(end, "BAD_INDENT", "Flow end indicator should be more indented than parent", true);
	}
}
const startColMsg = "All mapping items must start at the same column";
function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
	const map = new ((tag?.nodeClass) ?? YAMLMap)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	let offset = bm.offset;
	let commentEnd = null;
	for (const collItem of bm.items) {
		const { start, key, sep, value } = collItem;
		const keyProps = resolveProps(start, {
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: bm.indent,
			startOnNewline: true
		});
		const implicitKey = !keyProps.found;
		if (implicitKey) {
			if (key) {
				if (key.type === "block-seq") onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
				else if ("indent" in key && key.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
			}
			if (!keyProps.anchor && !keyProps.tag && !sep) {
				commentEnd = keyProps.end;
				if (keyProps.comment) {
					if (map.comment) map.comment += "\n" + keyProps.comment;
					else map.comment = keyProps.comment;
				}
				continue;
			}
			if (keyProps.newlineAfterProp || containsNewline(key)) onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
		} else if (keyProps.found?.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
		ctx.atKey = true;
		const keyStart = keyProps.end;
		const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
		if (ctx.schema.compat) flowIndentCheck(bm.indent, key, onError);
		ctx.atKey = false;
		if (map.has(keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
		const valueProps = resolveProps(sep ?? [], {
			indicator: "map-value-ind",
			next: value,
			offset: keyNode.range[2],
			onError,
			parentIndent: bm.indent,
			startOnNewline: !key || key.type === "block-scalar"
		});
		offset = valueProps.end;
		if (valueProps.found) {
			if (implicitKey) {
				if (value?.type === "block-map" && !valueProps.hasNewline) onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
				if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024) onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
			if (ctx.schema.compat) flowIndentCheck(bm.indent, value, onError);
			offset = valueNode.range[2];
			if (map instanceof YAMLSet) {
				if (value || valueProps.anchor || valueProps.tag) onError(valueNode.range, "BAD_COLLECTION_TYPE", "Set items must not have non-empty values");
				if (valueProps.comment) {
					if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
					else keyNode.comment = valueProps.comment;
					keyNode.range[2] = valueProps.end;
				}
				map.add(keyNode);
			} else {
				const pair = new Pair(keyNode, valueNode);
				if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
				map.set(pair);
			}
		} else {
			if (implicitKey) onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
			if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			if (map instanceof YAMLSet) map.add(keyNode);
			else {
				const pair = new Pair(keyNode);
				if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
				map.set(pair);
			}
		}
	}
	if (commentEnd && commentEnd < offset) onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
	map.range = [
		bm.offset,
		offset,
		commentEnd ?? offset
	];
	return map;
}
function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
	const seq = new ((tag?.nodeClass) ?? YAMLSeq)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = bs.offset;
	let commentEnd = null;
	for (const { start, value } of bs.items) {
		const props = resolveProps(start, {
			indicator: "seq-item-ind",
			next: value,
			offset,
			onError,
			parentIndent: bs.indent,
			startOnNewline: true
		});
		if (!props.found) {
			if (props.anchor || props.tag || value) {
				if (value?.type === "block-seq") onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
				else onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
			} else {
				commentEnd = props.end;
				if (props.comment) seq.comment = props.comment;
				continue;
			}
		}
		const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
		if (ctx.schema.compat) flowIndentCheck(bs.indent, value, onError);
		offset = node.range[2];
		seq._push(node);
	}
	seq.range = [
		bs.offset,
		offset,
		commentEnd ?? offset
	];
	return seq;
}
const blockMsg = "Block collections are not allowed within flow collections";
const isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
	const isMap = fc.start.source === "{";
	const fcName = isMap ? "flow map" : "flow sequence";
	let coll;
	if (tag?.nodeClass) coll = new tag.nodeClass(ctx.schema);
	else coll = isMap ? new YAMLMap(ctx.schema) : new YAMLSeq(ctx.schema);
	coll.flow = true;
	const atRoot = ctx.atRoot;
	if (atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = fc.offset + fc.start.source.length;
	for (let i = 0; i < fc.items.length; ++i) {
		const collItem = fc.items[i];
		const { start, key, sep, value } = collItem;
		const props = resolveProps(start, {
			flow: fcName,
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: fc.indent,
			startOnNewline: false
		});
		if (!props.found) {
			if (!props.anchor && !props.tag && !sep && !value) {
				if (i === 0 && props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
				else if (i < fc.items.length - 1) onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
				if (props.comment) {
					if (coll.comment) coll.comment += "\n" + props.comment;
					else coll.comment = props.comment;
				}
				offset = props.end;
				continue;
			}
			if (!isMap && ctx.options.strict && containsNewline(key)) onError(key, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
		}
		if (i === 0) {
			if (props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
		} else {
			if (!props.comma) onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
			if (props.comment) {
				let prevItemComment = "";
				loop: for (const st of start) switch (st.type) {
					case "comma":
					case "space": break;
					case "comment":
						prevItemComment = st.source.substring(1);
						break loop;
					default: break loop;
				}
				if (prevItemComment) {
					let prev;
					if (Array.isArray(coll)) prev = coll[coll.length - 1];
					else for (const prev_ of coll.values.values()) prev = prev_;
					if (prev instanceof Pair) prev = prev.value ?? prev.key;
					if (prev.comment) prev.comment += "\n" + prevItemComment;
					else prev.comment = prevItemComment;
					props.comment = props.comment.substring(prevItemComment.length + 1);
				}
			}
		}
		if (!isMap && !sep && !props.found) {
			const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
			coll._push(valueNode);
			offset = valueNode.range[2];
			if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
		} else {
			ctx.atKey = true;
			const keyStart = props.end;
			const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
			if (isBlock(key)) onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
			ctx.atKey = false;
			const valueProps = resolveProps(sep ?? [], {
				flow: fcName,
				indicator: "map-value-ind",
				next: value,
				offset: keyNode.range[2],
				onError,
				parentIndent: fc.indent,
				startOnNewline: false
			});
			if (valueProps.found) {
				if (!isMap && !props.found && ctx.options.strict) {
					if (sep) for (const st of sep) {
						if (st === valueProps.found) break;
						if (st.type === "newline") {
							onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
							break;
						}
					}
					if (props.start < valueProps.found.offset - 1024) onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
				}
			} else if (value) {
				if ("source" in value && value.source?.[0] === ":") onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
				else onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
			if (valueNode) {
				if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
			} else if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			const pair = new Pair(keyNode, valueNode);
			if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
			if (isMap) {
				const map = coll;
				if (map.has(keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
				if (map instanceof YAMLSet) map.add(keyNode);
				else map.set(pair);
			} else {
				const map = new YAMLMap(ctx.schema);
				map.flow = true;
				map.set(pair);
				const endRange = (valueNode ?? keyNode).range;
				map.range = [
					keyNode.range[0],
					endRange[1],
					endRange[2]
				];
				coll._push(map);
			}
			offset = valueNode ? valueNode.range[2] : valueProps.end;
		}
	}
	const expectedEnd = isMap ? "}" : "]";
	const [ce, ...ee] = fc.end;
	let cePos = offset;
	if (ce?.source === expectedEnd) cePos = ce.offset + ce.source.length;
	else {
		const name = fcName[0].toUpperCase() + fcName.substring(1);
		const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
		onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
		if (ce && ce.source.length !== 1) ee.unshift(ce);
	}
	if (ee.length > 0) {
		const end = resolveEnd(ee, cePos, ctx.options.strict, onError);
		if (end.comment) {
			if (coll.comment) coll.comment += "\n" + end.comment;
			else coll.comment = end.comment;
		}
		coll.range = [
			fc.offset,
			cePos,
			end.offset
		];
	} else coll.range = [
		fc.offset,
		cePos,
		cePos
	];
	return coll;
}
function resolveCollection(CN, ctx, token, onError, tagName, tag) {
	const coll = token.type === "block-map" ? resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection(CN, ctx, token, onError, tag);
	const Coll = coll.constructor;
	if (tagName === "!" || tagName === Coll.tagName) {
		coll.tag = Coll.tagName;
		return coll;
	}
	if (tagName) coll.tag = tagName;
	return coll;
}
function composeCollection(CN, ctx, token, props, onError) {
	const tagToken = props.tag;
	const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
	if (token.type === "block-seq") {
		const { anchor, newlineAfterProp: nl } = props;
		const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
		if (lastProp && (!nl || nl.offset < lastProp.offset)) onError(lastProp, "MISSING_CHAR", "Missing newline after block sequence props");
	}
	const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
	if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.tagName && expType === "seq") return resolveCollection(CN, ctx, token, onError, tagName);
	let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
	if (!tag) {
		const kt = ctx.schema.knownTags[tagName];
		if (kt?.collection === expType) {
			ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
			tag = kt;
		} else {
			if (kt) onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
			else onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
			return resolveCollection(CN, ctx, token, onError, tagName);
		}
	}
	const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
	const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
	const node = isNode(res) ? res : new Scalar(res);
	node.range = coll.range;
	node.tag = tagName;
	if (tag?.format) node.format = tag.format;
	return node;
}
function composeScalar(ctx, token, tagToken, onError) {
	const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar(ctx, token, onError) : resolveFlowScalar(token, ctx.options.strict, onError);
	const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
	let tag;
	if (ctx.options.stringKeys && ctx.atKey) tag = ctx.schema.scalar;
	else if (tagName) tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
	else if (token.type === "scalar") tag = findScalarTagByTest(ctx, value, token, onError);
	else tag = ctx.schema.scalar;
	let scalar;
	try {
		const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
		scalar = res instanceof Scalar ? res : new Scalar(res);
	} catch (error) {
		const msg = error instanceof Error ? error.message : String(error);
		onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
		scalar = new Scalar(value);
	}
	scalar.range = range;
	scalar.source = value;
	if (type) scalar.type = type;
	if (tagName) scalar.tag = tagName;
	if (tag.format) scalar.format = tag.format;
	if (comment) scalar.comment = comment;
	return scalar;
}
function findScalarTagByName(schema, value, tagName, tagToken, onError) {
	if (tagName === "!") return schema.scalar;
	const matchWithTest = [];
	for (const tag of schema.tags) if (!tag.collection && tag.tag === tagName) {
		if (tag.default && tag.test) matchWithTest.push(tag);
		else return tag;
	}
	for (const tag of matchWithTest) if (tag.test?.(value)) return tag;
	const kt = schema.knownTags[tagName];
	if (kt && !kt.collection) {
		schema.tags.push(Object.assign({}, kt, {
			default: false,
			test: void 0
		}));
		return kt;
	}
	onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
	return schema.scalar;
}
const schemaTagsWithTest = new WeakMap();
function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
	let schemaTags = schemaTagsWithTest.get(schema);
	if (!schemaTags) {
		schemaTags = schema.tags.filter((t) => t.test !== void 0 && (t.default === true || t.default === "key"));
		schemaTagsWithTest.set(schema, schemaTags);
	}
	const tag = schemaTags.find((t) => (t.default === true || atKey && t.default === "key") && t.test?.(value)) ?? schema.scalar;
	if (schema.compat) {
		const compat = schema.compat.find((tag) => tag.default && tag.test?.(value)) ?? schema.scalar;
		if (tag.tag !== compat.tag) onError(token, "TAG_RESOLVE_FAILED", `Value may be parsed as either ${directives.tagString(tag.tag)} or ${directives.tagString(compat.tag)}`, true);
	}
	return tag;
}
function emptyScalarPosition(offset, before, pos) {
	if (before) {
		pos ??= before.length;
		for (let i = pos - 1; i >= 0; --i) {
			let st = before[i];
			switch (st.type) {
				case "space":
				case "comment":
				case "newline":
					offset -= st.source.length;
					continue;
			}
			st = before[++i];
			while (st?.type === "space") {
				offset += st.source.length;
				st = before[++i];
			}
			break;
		}
	}
	return offset;
}
const CN = {
	composeNode,
	composeEmptyNode
};
function composeNode(ctx, token, props, onError) {
	const atKey = ctx.atKey;
	const { spaceBefore, comment, anchor, tag } = props;
	let node;
	let isSrcToken = true;
	switch (token.type) {
		case "alias":
			node = composeAlias(ctx, token, onError);
			if (anchor || tag) onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
			break;
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "block-scalar":
			node = composeScalar(ctx, token, tag, onError);
			if (anchor) node.anchor = anchor.source.substring(1);
			break;
		case "block-map":
		case "block-seq":
		case "flow-collection":
			try {
				node = composeCollection(CN, ctx, token, props, onError);
				if (anchor) node.anchor = anchor.source.substring(1);
			} catch (error) {
				onError(token, "RESOURCE_EXHAUSTION", error instanceof Error ? error.message : String(error));
			}
			break;
		default:
			onError(token, "UNEXPECTED_TOKEN", token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`);
			isSrcToken = false;
	}
	node ??= composeEmptyNode(ctx, token.offset, void 0, null, props, onError);
	if (anchor && node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	if (atKey && ctx.options.stringKeys && (!(node instanceof Scalar) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) onError(tag ?? token, "NON_STRING_KEY", "With stringKeys, all keys must be strings");
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		if (token.type === "scalar" && token.source === "") node.comment = comment;
		else node.commentBefore = comment;
	}
	if (ctx.options.keepSourceTokens && isSrcToken) node.srcToken = token;
	return node;
}
function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
	const node = composeScalar(ctx, {
		type: "scalar",
		offset: emptyScalarPosition(offset, before, pos),
		indent: -1,
		source: ""
	}, tag, onError);
	if (anchor) {
		node.anchor = anchor.source.substring(1);
		if (node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	}
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		node.comment = comment;
		node.range[2] = end;
	}
	return node;
}
function composeAlias({ options }, { offset, source, end }, onError) {
	const alias = new Alias(source.substring(1));
	if (alias.source === "") onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
	if (alias.source.endsWith(":")) onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, options.strict, onError);
	alias.range = [
		offset,
		valueEnd,
		re.offset
	];
	if (re.comment) alias.comment = re.comment;
	return alias;
}
function composeDoc(options, directives, { offset, start, value, end }, onError) {
	const doc = new Document(void 0, Object.assign({ _directives: directives }, options));
	const ctx = {
		atKey: false,
		atRoot: true,
		directives: doc.directives,
		options: doc.options,
		schema: doc.schema
	};
	const props = resolveProps(start, {
		indicator: "doc-start",
		next: value ?? end?.[0],
		offset,
		onError,
		parentIndent: 0,
		startOnNewline: true
	});
	if (props.found) {
		doc.directives.docStart = true;
		if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline) onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
	}
	doc.value = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
	const contentEnd = doc.value.range[2];
	const re = resolveEnd(end, contentEnd, false, onError);
	if (re.comment) doc.comment = re.comment;
	doc.range = [
		offset,
		contentEnd,
		re.offset
	];
	return doc;
}
function getErrorPos(src) {
	if (typeof src === "number") return [src, src + 1];
	if (Array.isArray(src)) return src.length === 2 ? src : [src[0], src[1]];
	const { offset, source } = src;
	return [offset, offset + (typeof source === "string" ? source.length : 1)];
}
const logToken = typeof process !== "undefined" && process.env?.LOG_STREAM ? (token) => console.dir(token, { depth: null }) : () => {};
function parsePrelude(prelude) {
	let comment = "";
	let atComment = false;
	let afterEmptyLine = false;
	for (let i = 0; i < prelude.length; ++i) {
		const source = prelude[i];
		switch (source[0]) {
			case "#":
				comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
				atComment = true;
				afterEmptyLine = false;
				break;
			case "%":
				if (prelude[i + 1]?.[0] !== "#") i += 1;
				atComment = false;
				break;
			default:
				if (!atComment) afterEmptyLine = true;
				atComment = false;
		}
	}
	return {
		comment,
		afterEmptyLine
	};
}
var Composer = class {
	directives;
	doc = null;
	docs = [];
	options;
	atDirectives = false;
	prelude = [];
	errors = [];
	warnings = [];
	constructor(options = {}) {
		this.directives = new Directives({ version: options.version || "1.2" });
		this.options = options;
	}
	onError = (source, code, message, warning) => {
		const pos = getErrorPos(source);
		if (warning) this.warnings.push(new YAMLWarning(pos, code, message));
		else this.errors.push(new YAMLParseError(pos, code, message));
	};
	decorate(doc, afterDoc) {
		const { comment, afterEmptyLine } = parsePrelude(this.prelude);
		if (comment) {
			const dc = doc.value;
			if (afterDoc) doc.comment = doc.comment ? `${doc.comment}\n${comment}` : comment;
			else if (afterEmptyLine || doc.directives.docStart) doc.commentBefore = comment;
			else if (isCollection$1(dc) && !dc.flow && dc.size > 0) {
				let it = Array.isArray(dc) ? dc[0] : dc.values.values().next().value;
				if (it instanceof Pair) it = it.key;
				const cb = it.commentBefore;
				it.commentBefore = cb ? `${comment}\n${cb}` : comment;
			} else {
				const cb = dc.commentBefore;
				dc.commentBefore = cb ? `${comment}\n${cb}` : comment;
			}
		}
		if (afterDoc) {
			Array.prototype.push.apply(doc.errors, this.errors);
			Array.prototype.push.apply(doc.warnings, this.warnings);
		} else {
			doc.errors = this.errors;
			doc.warnings = this.warnings;
		}
		this.prelude = [];
		this.errors = [];
		this.warnings = [];
	}
	streamInfo() {
		return {
			comment: parsePrelude(this.prelude).comment,
			directives: this.directives,
			errors: this.errors,
			warnings: this.warnings
		};
	}
	compose(tokens, forceDoc = false, endOffset = -1) {
		this.docs = [];
		for (const token of tokens) this.next(token);
		return this.end(forceDoc, endOffset);
	}
	next(token) {
		logToken(token);
		switch (token.type) {
			case "directive":
				this.directives.add(token.source, (offset, message, warning) => {
					const pos = getErrorPos(token);
					pos[0] += offset;
					this.onError(pos, "BAD_DIRECTIVE", message, warning);
				});
				this.prelude.push(token.source);
				this.atDirectives = true;
				break;
			case "document": {
				const doc = composeDoc(this.options, this.directives, token, this.onError);
				if (this.atDirectives && !doc.directives.docStart) this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
				this.decorate(doc, false);
				if (this.doc) this.docs.push(this.doc);
				this.doc = doc;
				this.atDirectives = false;
				break;
			}
			case "byte-order-mark":
			case "space": break;
			case "comment":
			case "newline":
				this.prelude.push(token.source);
				break;
			case "error": {
				const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
				const error = new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
				if (this.atDirectives || !this.doc) this.errors.push(error);
				else this.doc.errors.push(error);
				break;
			}
			case "doc-end": {
				if (!this.doc) {
					this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", "Unexpected doc-end without preceding document"));
					break;
				}
				this.doc.directives.docEnd = true;
				const end = resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
				this.decorate(this.doc, true);
				if (end.comment) {
					const dc = this.doc.comment;
					this.doc.comment = dc ? `${dc}\n${end.comment}` : end.comment;
				}
				this.doc.range[2] = end.offset;
				break;
			}
			default: this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
		}
	}
	end(forceDoc = false, endOffset = -1) {
		if (this.doc) {
			this.decorate(this.doc, true);
			this.docs.push(this.doc);
			this.doc = null;
		} else if (forceDoc) {
			const doc = new Document(void 0, Object.assign({ _directives: this.directives }, this.options));
			if (this.atDirectives) this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
			doc.range = [
				0,
				endOffset,
				endOffset
			];
			this.decorate(doc, false);
			this.docs.push(doc);
		}
		return this.docs;
	}
};
// src/yaml/faults.ts
const MOST_FAULTS = 2e3;
var PastLimit = class extends Error {};
var Faults = class {
	list = [];
	syntax(at, message) {
		if (message === void 0) return;
		if (this.list.length >= 2e3) {
			const tooMany = `This file has more than ${formatNumber(MOST_FAULTS)} faults. Is it YAML at all?`;
			this.stop({
				code: "limit/findings",
				at,
				message: tooMany
			});
		}
		this.list.push({
			code: "refused/syntax",
			at,
			message
		});
	}
	stop(fault) {
		this.list.unshift(fault);
		throw new PastLimit();
	}
};
// src/yaml/tokens.ts
const [TAB, LF, CR, SPACE, HASH, COMMA, DASH] = [
	9,
	10,
	13,
	32,
	35,
	44,
	45
];
const [BANG, AMPERSAND, COLON, QUESTION_MARK] = [
	33,
	38,
	58,
	63
];
const [SCALAR, DOCUMENT, FLOW_END] = [
	cst_exports.SCALAR,
	cst_exports.DOCUMENT,
	cst_exports.FLOW_END
].map((mark) => mark.charCodeAt(0));
const MISREAD = /[^\S \t\r\n\ufeff]|\0/g;
function lexemesOf(text, faults) {
	try {
		if (text.search(MISREAD) < 0) return lex(text);
		let at = 0;
		return lex(text.replace(MISREAD, "�")).map((lexeme, index, all) => isMark(lexeme) && all[index - 1] !== cst_exports.SCALAR ? lexeme : text.slice(at, at += lexeme.length));
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return faults.stop({
			code: "limit/file-size",
			at: 0,
			message: "The file has thousands of `---` in a row, or megabytes in a tag or after a `|`. Delete them."
		});
	}
}
function isMark(lexeme) {
	return lexeme === cst_exports.SCALAR || lexeme === cst_exports.DOCUMENT || lexeme === cst_exports.FLOW_END;
}
function tokensOf(text, { limits, refusals, verify }, faults) {
	const parser = new Parser();
	const { tokens, stack } = parser;
	const hasTabs = text.includes("	");
	let [atScalar, atLineStart, inIndent, afterPlain, afterProperty] = [
		false,
		false,
		true,
		false,
		false
	];
	let [count, seen, documents] = [
		0,
		0,
		0
	];
	for (const lexeme of lexemesOf(text, faults)) {
		const first = atScalar ? 0 : lexeme.charCodeAt(0);
		const isBreak = first === LF || first === CR;
		const isSpace = first === SPACE || first === TAB;
		const inBlockScalar = atScalar && stack[stack.length - 1]?.type === "block-scalar";
		if (hasTabs && !isBreak) {
			const tab = isSpace ? lexeme.indexOf("	") : -1;
			if (!isSpace) afterPlain = atScalar && !inBlockScalar;
			if (tab >= 0 && couldStartKey(text, parser.offset + tab, stack, afterPlain)) faults.syntax(parser.offset + tab, refusals.tab);
		}
		const blank = atLineStart && (isBreak || isSpace && endsLine(text, parser.offset + lexeme.length));
		if (!verify && (first === HASH || blank || isSpace && !inIndent && !hasTabs && !afterProperty)) {
			parser.offset += lexeme.length;
			continue;
		}
		parser.next(lexeme);
		const isIndicator = lexeme.length === 1 && (first === DASH || first === COLON || first === QUESTION_MARK);
		if (!isSpace && !isIndicator && first !== DOCUMENT && first !== FLOW_END) inIndent = isBreak || inBlockScalar;
		afterProperty = first === AMPERSAND || first === BANG;
		atLineStart = isBreak;
		atScalar = first === SCALAR;
		if (stack.length > limits.nesting) faults.stop(limits.tooDeep(parser.offset - 1));
		count += verify ? 1 : isBreak || isSpace || atScalar ? 0 : first === DASH || first === COMMA ? 2 : 1;
		if (count > limits.tokens) faults.stop(limits.tooLong(parser.offset));
		for (; !verify && seen < tokens.length; seen += 1) {
			const type = tokens[seen]?.type;
			if (type === "error" || type === "document" && (documents += 1) === 2 && refusals.secondDocument) return parser.end();
		}
	}
	return parser.end();
}
function endsLine(text, from) {
	let at = from;
	let next = text.charCodeAt(at);
	while (next === SPACE || next === TAB) next = text.charCodeAt(at += 1);
	return next === LF || next === CR || next === HASH;
}
function couldStartKey(text, at, stack, afterPlain) {
	let start = at;
	while (start > 0 && " -?:".includes(text.charAt(start - 1))) start -= 1;
	if (start > 0 && text[start - 1] !== "\n" || /\S\S/.test(text.slice(start, at))) return false;
	if (!afterPlain) return !stack.some((token) => token.type === "flow-collection" && token.end.length === 0);
	const block = stack.findLast((token) => token.type === "block-map" || token.type === "block-seq");
	return at - start <= (block?.indent ?? -1);
}
// src/yaml/node.ts
const CORE_TAGS = "tag:yaml.org,2002:";
function isNull(node) {
	return node.kind === "scalar" && node.type === "null";
}
function entryOf(node, key) {
	return node?.kind === "mapping" ? node.entries.find((entry) => entry.key === key) : void 0;
}
function itemsOf(node) {
	return node?.kind === "list" ? node.items : [];
}
// src/yaml/scalar-text.ts
const BACKSLASH_ADVICE = "Write the text in single quotes, where a backslash is an ordinary character.";
const UNCLOSED_QUOTE = "This quote is not closed. If the text goes on over several lines, indent them more than its key.";
function simpleText({ type, source }) {
	if (type === "scalar") return /^\w/.test(source) && !source.includes("\n") ? source : void 0;
	return type === "double-quoted-scalar" && /^"[ !#-[\]-~]*"$/.test(source) ? source.slice(1, -1) : void 0;
}
function scalarText(token, faults) {
	const bare = token.type === "block-scalar" ? token : {
		...token,
		end: void 0
	};
	return cst_exports.resolveAsScalar(bare, false, (at, code, message) => {
		if (code === "BAD_DQ_ESCAPE") faults.syntax(at, `${message}. ${BACKSLASH_ADVICE}`);
		else if (token.source.startsWith("```")) faults.syntax(at, "This is a Markdown code fence. Delete the line.");
		else if (code === "BAD_SCALAR_START") faults.syntax(at, `${message}. Put the text in quotes.`);
		else if (message.startsWith("Missing closing")) faults.syntax(token.offset, UNCLOSED_QUOTE);
		else faults.syntax(at, `${message}.`);
	}).value;
}
// src/yaml/compose.ts
const NONE = [];
const NODE_SIZE = 8;
const LONGEST_KEY = 1024;
var Composition = class {
	text;
	dialect;
	fullTag;
	faults;
	unverifiedTokens = 0;
	size = 0;
	aliasSize = 0;
	aliases = [];
	blockScalars = new Map();
	#anchors = new Map();
	constructor(text, dialect, fullTag, faults) {
		this.text = text;
		this.dialect = dialect;
		this.fullTag = fullTag;
		this.faults = faults;
	}
	document({ start, value, end, offset }) {
		const marked = offsetOf(start, "doc-start") !== void 0;
		if (marked) this.#anchors.clear();
		this.#expectOnly(start, marked ? "doc-start" : void 0);
		this.#expectOnly(end);
		this.#expect(!marked || start.findLast((token) => token.type !== "space")?.type === "newline");
		return this.#node(value, start, offset, false);
	}
	#expect(usual) {
		if (!usual) this.unverifiedTokens += 1;
	}
	#expectOnly(tokens = NONE, indicator) {
		if (!only$1(tokens, indicator)) this.unverifiedTokens += withoutSpaces(tokens).length || 1;
	}
	#node(token, before, emptyAt, inFlow, isKey = false) {
		let at = token?.offset ?? emptyAt;
		let end = at;
		let anchor;
		let tag;
		for (const property of before) {
			if (!isProperty(property)) continue;
			const { type, source, offset } = property;
			if (type === "tag") tag = this.#tag(source, offset);
			else if (this.#anchors.has(anchor = this.#anchorName(source, offset))) this.faults.syntax(offset, this.dialect.refusals.repeatedAnchor?.(source));
			at = Math.min(at, offset);
			end = offset + source.length;
		}
		if (token?.type === "alias") return this.#alias(token, isKey);
		const { size, unverifiedTokens } = this;
		const node = this.#start(token, at, end, tag, inFlow);
		const anchored = anchor === void 0 ? void 0 : {
			node,
			size: NODE_SIZE
		};
		if (anchored && anchor !== void 0) this.#anchors.set(anchor, anchored);
		this.size += NODE_SIZE + (node.kind === "scalar" ? node.text.length : 0);
		if (token && "items" in token) {
			const filled = node.kind === "scalar" ? collection(token, at, tag) : node;
			if (token.type === "flow-collection") this.#flow(token, filled);
			else if (filled.kind === "list") this.#blockList(token.items, filled);
			else this.#blockMap(token, filled);
			if (filled.kind === "mapping") this.dialect.merge?.(filled, this.faults);
			node.end = filled.end;
			if (this.unverifiedTokens === unverifiedTokens) token.items = [];
		}
		if (anchored) anchored.size = this.size - size;
		return node;
	}
	#start(token, at, end, tag, inFlow) {
		switch (token?.type) {
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar":
			case "block-scalar": return this.#scalar(token, at, tag, inFlow);
			case "block-map":
			case "block-seq":
			case "flow-collection":
				this.#expect(!inFlow || token.type === "flow-collection");
				return tag === `tag:yaml.org,2002:null` ? this.#empty(at, end, tag) : collection(token, at, tag);
			default:
				this.#expect(!token);
				return this.#empty(at, end, tag);
		}
	}
	#empty(at, end, tag) {
		return {
			kind: "scalar",
			at,
			end,
			tag,
			text: "",
			type: this.dialect.typeOf("", true, tag)
		};
	}
	#scalar(token, at, tag, inFlow) {
		const { dialect } = this;
		const text = simpleText(token) ?? (dialect.textOf ?? scalarText)(token, this.faults);
		const plain = token.type === "scalar";
		const end = token.type === "block-scalar" ? this.#blockScalarEnd(token) : endOf(token);
		if (token.type !== "block-scalar") this.#expectOnly(token.end);
		if (plain && inFlow && /^:|.\?/s.test(text)) this.faults.syntax(token.offset, dialect.refusals.flowText?.(text));
		else if (plain && inFlow && text.startsWith("?") && dialect.refusals.questionMark) return lonePair({
			key: text.slice(1),
			keyType: "text",
			at,
			end,
			value: this.#empty(at, end),
			valueAt: at
		});
		return {
			kind: "scalar",
			at,
			end,
			tag,
			text,
			type: dialect.typeOf(text, plain, tag)
		};
	}
	#blockScalarEnd({ source, props }) {
		const [header, last] = [props[0], props.at(-1)];
		const { length } = source.trimEnd();
		const end = length === 0 ? endOf(header) : endOf(last) + length;
		this.blockScalars.set(end, header.source);
		return end;
	}
	#tag(source, at) {
		if (source.includes("#") || /[^ \t\r\n]/.test(this.text.charAt(at + source.length))) this.faults.syntax(at, this.dialect.refusals.tag?.(source));
		return this.fullTag(source);
	}
	#anchorName(source, at) {
		if (!/^.[\w-]+$/.test(source) || /[[{]/.test(this.text.charAt(at + source.length))) this.faults.syntax(at, this.dialect.refusals.anchorName?.(source));
		return source.slice(1);
	}
	#alias(token, isKey) {
		const { source, offset: at } = token;
		this.#expectOnly(token.end);
		const known = this.faults.list.length;
		const name = this.#anchorName(source, at);
		const anchored = this.#anchors.get(name);
		if (anchored) {
			this.size += anchored.size;
			this.aliasSize += anchored.size;
			this.aliases.push({
				at,
				end: endOf(token),
				name,
				target: anchored.node,
				isKey
			});
			return anchored.node;
		}
		if (this.faults.list.length === known) {
			const hint = known < 100 ? didYouMean(name, this.#anchors.keys()) : "";
			this.faults.syntax(at, this.dialect.refusals.unknownAlias(source, hint));
		}
		return {
			kind: "scalar",
			at,
			end: endOf(token),
			tag: void 0,
			text: source,
			type: "text"
		};
	}
	#item(token, before, inFlow) {
		const node = this.#node(token, before, token?.offset ?? after(before, "seq-item-ind"), inFlow);
		return token?.type === "alias" ? {
			...node,
			at: token.offset,
			end: endOf(token)
		} : node;
	}
	#blockList(items, list) {
		for (const { start, value } of items) {
			if (!value && only$1(start)) continue;
			this.#expectOnly(start, "seq-item-ind");
			const item = this.#item(value, start, false);
			list.items.push(item);
			list.indicators.push(offsetOf(start, "seq-item-ind") ?? item.at);
			list.end = item.end;
		}
	}
	#blockMap({ items, indent }, mapping) {
		for (const item of items) {
			const { start, key, sep, value } = item;
			if (!sep && !value && only$1(start)) continue;
			this.#expectOnly(start);
			this.#expectOnly(sep, "map-value-ind");
			this.#expect(key?.type === "scalar" || key?.type === "double-quoted-scalar");
			this.#expect(key !== null && key !== void 0 && "indent" in key && key.indent === indent);
			this.#expect(value?.type !== "block-map" || offsetOf(sep, "newline") !== void 0);
			const pair = this.#pair(item, false);
			mapping.entries.push(pair);
			mapping.end = pair.end;
		}
	}
	#pair({ start, key, sep = [], value }, inFlow) {
		const { dialect, faults } = this;
		const colon = offsetOf(sep, "map-value-ind");
		const name = this.#node(key, start, colon ?? after(start, "explicit-key-ind"), inFlow, true);
		const at = key?.type === "alias" ? key.offset : name.at;
		const text = name.kind === "scalar" ? name.text : "";
		const usual = key?.type === "scalar" && key.source === text && colon === at + text.length;
		if (!dialect.verify && colon !== void 0 && offsetOf(start, "explicit-key-ind") === void 0) {
			if (at >= colon) faults.syntax(at, "This `:` has no key before it. If it belongs to a value, put that in quotes.");
			else if (colon - at > LONGEST_KEY || !usual && /[\n\u0085\u2028\u2029]/.test(this.text.slice(at, colon))) faults.syntax(colon, "A key and its `:` must stand on one line. Is a `:` or a `,` missing above?");
		}
		if (!dialect.verify && value && colon === void 0) faults.syntax(value.offset, "This value has no `:` before it. Check the lines above.");
		else if (inFlow && value?.type === "scalar" && value.source.startsWith("?")) faults.syntax(value.offset, dialect.refusals.questionMark);
		const node = this.#node(value, sep, (colon ?? at) + 1, inFlow);
		return {
			key: key?.type === "alias" && dialect.aliasKeyIsName ? key.source.slice(1) : text,
			keyType: name.kind === "scalar" ? name.type : "other",
			at,
			end: value?.type === "alias" ? endOf(value) : Math.max(node.end, name.end),
			value: node,
			valueAt: value?.offset ?? node.at
		};
	}
	#flow({ start, items, end }, node) {
		const isList = node.kind === "list";
		this.#expect(end[0]?.source === (isList ? "]" : "}"));
		this.#expectOnly(end.slice(1));
		node.end = endOf(end[0] ?? start);
		for (const [index, written] of items.entries()) {
			const item = this.#withColonAsText(written);
			const separator = index > 0 ? "comma" : void 0;
			const comma = offsetOf(item.start, "comma");
			if (isList && comma !== void 0) node.indicators.push(comma);
			if (!item.sep && !item.value && !item.key && (only$1(item.start) || only$1(item.start, "comma"))) {
				this.#expect(only$1(item.start, separator) && index === items.length - 1);
				continue;
			}
			this.#expectOnly(item.start, separator);
			if (isList && !item.sep && offsetOf(item.start, "explicit-key-ind") === void 0) {
				node.items.push(this.#item(item.value ?? item.key ?? void 0, item.start, true));
				continue;
			}
			this.#expect(!isList);
			this.#expectOnly(item.sep, "map-value-ind");
			if (isList) node.items.push(lonePair(this.#pair(item, true)));
			else node.entries.push(this.#pair(item, true));
		}
	}
	#withColonAsText(item) {
		const { start, key, sep } = item;
		const { tightColon } = this.dialect.refusals;
		const colon = tightColon ? offsetOf(sep, "map-value-ind") : void 0;
		if (colon === void 0 || key?.type !== "scalar" || /[ \t\r\n]/.test(this.text.charAt(colon + 1))) return item;
		this.unverifiedTokens += 1;
		if (!item.value || item.value.type === "scalar" && item.value.source === "") return {
			start,
			key: {
				...key,
				source: this.text.slice(key.offset, colon + 1)
			}
		};
		this.faults.syntax(colon, tightColon);
		return item;
	}
};
function collection(token, at, tag) {
	const flow = token.type === "flow-collection";
	return (flow ? token.start.source === "[" : token.type === "block-seq") ? {
		kind: "list",
		at,
		end: at,
		tag,
		flow,
		items: [],
		indicators: []
	} : {
		kind: "mapping",
		at,
		end: at,
		tag,
		flow,
		entries: []
	};
}
function lonePair(pair) {
	return {
		kind: "mapping",
		at: pair.at,
		end: pair.end,
		tag: void 0,
		flow: true,
		entries: [pair]
	};
}
function isSpace({ type }) {
	return type === "space" || type === "newline" || type === "comment";
}
function withoutSpaces(tokens) {
	return tokens.filter(({ type }, index) => type !== "space" || isProperty(tokens[index - 1]));
}
function isProperty(token) {
	return token?.type === "anchor" || token?.type === "tag";
}
function only$1(tokens, indicator) {
	let found = 0;
	for (const token of tokens) if (token.type === indicator) found += 1;
	else if (!isSpace(token)) return false;
	return found === (indicator ? 1 : 0);
}
function offsetOf(tokens, type) {
	for (const token of tokens ?? NONE) if (token.type === type) return token.offset;
}
function after(tokens, indicator) {
	return (offsetOf(tokens, indicator) ?? tokens.at(-1)?.offset ?? 0) + 1;
}
function endOf({ offset, source }) {
	return offset + source.length;
}
const MOST_TOKENS = 9e5;
const MOST_UNVERIFIED_TOKENS = 1e5;
const MIB = 2 ** 20;
const TOO_DEEP = `The file nests more than 200 levels deep. Is a bracket left open?`;
const RULE_FILE_LIMITS = {
	nesting: 200,
	tokens: MOST_TOKENS,
	expansion: (length) => Math.min(2 * MIB + 64 * length, 32 * MIB),
	tooDeep: (at) => ({
		code: "limit/nesting",
		at,
		message: TOO_DEEP
	}),
	tooLong() {
		return {
			code: "limit/file-size",
			at: 0,
			message: `The file holds more than ${formatNumber(MOST_TOKENS)} YAML tokens. Split it.`
		};
	}
};
// src/yaml/read.ts
function readYaml(written, dialect) {
	const faults = new Faults();
	try {
		const lines = written.replace(/\r(?!\n)/g, "\n");
		const text = dialect.prepare?.(lines, faults) ?? lines;
		return faults.list.length > 0 ? broken(text, faults.list) : parsed(text, dialect, faults);
	} catch (error) {
		if (error instanceof PastLimit) return broken(written, faults.list);
		throw error;
	}
}
function broken(text, faults) {
	return {
		text,
		documents: [],
		faults,
		aliases: [],
		aliasSize: 0,
		blockScalars: new Map()
	};
}
function parsed(text, dialect, faults) {
	const { refusals, limits } = dialect;
	const tokens = tokensOf(text, dialect, faults);
	const refused = dialect.verify?.(tokens);
	if (refused?.length) return broken(text, refused);
	const composition = new Composition(text, dialect, readDirectives(tokens, refusals, faults), faults);
	const written = tokens.filter((token) => token.type === "document");
	const [first, second] = written;
	const documents = written.slice(0, refusals.secondDocument ? 1 : void 0).map((one) => composition.document(one));
	if (first && !first.value && first.start.every(isSpace)) faults.syntax(first.offset, refusals.earlyEnd);
	let marker;
	if (second && refusals.secondDocument) {
		marker = second.start.find((token) => token.type === "doc-start");
		if (marker) faults.list.push({
			code: "refused/second-document",
			at: marker.offset,
			message: refusals.secondDocument
		});
		else composition.document(second);
	}
	const { unverifiedTokens, size, aliases, aliasSize, blockScalars } = composition;
	if (!dialect.verify && (unverifiedTokens > 0 || tokens.some((token) => token !== first && !isSpace(token)))) {
		if (unverifiedTokens > 1e5) {
			const message = `The file holds more than ${formatNumber(MOST_UNVERIFIED_TOKENS)} anchors, tags and stray tokens. Split it.`;
			faults.stop({
				code: "limit/file-size",
				at: 0,
				message
			});
		}
		if (!text.includes("	")) tokens.forEach(dropIndentation);
		const error = firstError(tokens, marker?.offset ?? 1e400);
		if (error) return broken(text, upTo(explained(error, refusals), faults.list));
	}
	if (size > limits.expansion(text.length)) {
		const message = `The aliases in this file expand to more than ${Math.floor(limits.expansion(text.length) / MIB)} MiB. Nest fewer of them, or split the file.`;
		faults.stop({
			code: "limit/aliases",
			at: 0,
			message
		});
	}
	const ignoredAt = refusals.secondDocument && !marker ? second?.value?.offset : void 0;
	return {
		text,
		documents,
		faults: faults.list,
		aliases,
		aliasSize,
		blockScalars,
		ignoredAt
	};
}
function readDirectives(tokens, refusals, faults) {
	const declared = new Map();
	for (const token of tokens) {
		if (token.type === "byte-order-mark" && token.offset > 0) faults.syntax(token.offset, refusals.byteOrderMark);
		if (token.type !== "directive") continue;
		const [name, handle = "", prefix = ""] = token.source.split(/\s+/);
		if ((name === "%YAML" ? handle === "1.1" : name === "%TAG" && /^!([\w-]*!)?$/.test(handle)) && !declared.has(handle)) declared.set(handle, prefix);
		else faults.syntax(token.offset, refusals.directive?.(token.source));
	}
	return (tag) => {
		if (tag.startsWith("!<")) return tag.slice(2, -1);
		const handle = tag.slice(0, tag.lastIndexOf("!") + 1);
		return tag === "!" ? tag : (declared.get(handle) ?? (handle === "!!" ? "tag:yaml.org,2002:" : handle)) + tag.slice(handle.length);
	};
}
function dropIndentation(part) {
	for (const [name, member] of Object.entries(part ?? {})) if (name === "key" || name === "value") dropIndentation(member);
	else if (name === "items") member.forEach(dropIndentation);
	else if (part && Array.isArray(member) && name !== "props") Object.assign(part, { [name]: withoutSpaces(member) });
}
function checker(schema) {
	return new Composer({
		schema,
		resolveKnownTags: false,
		merge: false,
		mapKey: (key) => key instanceof Pair
	});
}
function firstError(tokens, end) {
	return checker("failsafe").compose(tokens, true).flatMap((document) => document.errors).filter(({ code, pos }) => code !== "BAD_DQ_ESCAPE" && code !== "KEY_OVER_1024_CHARS" && pos[0] < end).sort((a, b) => a.pos[0] - b.pos[0])[0];
}
const ADVICE = [
	[/^Nested mappings/, "Text that holds `: ` needs quotes. If this is a key, indent it like the keys beside it."],
	[/^Implicit (map )?keys/, "This line is no `key: value`. Check its indentation, and that a space follows the `:`."],
	[/^Flow .* must/, "A bracket is not closed. If it goes on over several lines, indent them more than its key."],
	[/^All .* same column|without - indicator/, "This line is indented differently from the ones beside it."]
];
function explained({ message, pos }, { tabAsIndent }) {
	const advice = (message.startsWith("Tabs") ? tabAsIndent : ADVICE.find(([pattern]) => pattern.test(message))?.[1]) ?? `${message.slice(0, 200)}.`;
	return {
		code: "refused/syntax",
		at: Math.max(0, pos[0]),
		message: `This is not valid YAML. ${advice}`
	};
}
function upTo(error, faults) {
	const earlier = faults.filter((fault) => fault.at <= error.at);
	return earlier.length > 0 ? earlier : [error];
}
// src/rules/read/keys.ts
const MERGE_ADVICE = "The engine does not merge `<<`. Write the keys out, or alias a whole value.";
function subpart(part, key) {
	return part === "" ? key : `${part}.${key}`;
}
function entriesOf(reader, node, part, subject) {
	if (node.kind !== "mapping") return reader.wrongShape(node, part, "a mapping of keys", subject);
	if (!hasRepeat(node)) return node.entries;
	const firsts = new Map();
	for (const entry of node.entries) if (firsts.has(entry.key)) {
		const message = `${inBackticks(entry.key)} is written twice in one mapping. Keep one, or start a new item with \`- \`.`;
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
		const meant = this.reader.exhausted ? void 0 : nearest(key, known);
		if (meant !== void 0) (this.#misspelt ??= []).push(meant);
		if (key === "<<") this.#misspelt = [...known];
		const cure = meant ? `Did you mean ${inBackticks(meant)}?` : `It takes ${listed(known.map(inBackticks))}.`;
		const message = key === "<<" ? MERGE_ADVICE : `${subject} has no key ${inBackticks(key)}. ${cure}`;
		this.reader.refuse("refused/unknown-key", at, subpart(this.part, key), message);
	}
	entry(key) {
		for (const entry of this.entries) if (entry.key === key) return entry;
	}
	get(key) {
		const value = this.entry(key)?.value;
		return value && !isNull(value) ? value : void 0;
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
		return this.reader.refuse(code, this.offset(key), subpart(this.part, key), `${inBackticks(key)} ${fault}`);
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
		const value = node.kind === "scalar" && node.type === "integer" ? this.reader.integerOf(node.text) : void 0;
		if (value === void 0) return this.reader.wrongShape(node, subpart(this.part, key), "a whole number");
		return value < 2n ** 63n ? value : this.refuse(key, "is too large.");
	}
	duration(key) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : 0n;
		if (node.kind !== "scalar") return this.reader.wrongShape(node, subpart(this.part, key), "a duration");
		return parseDuration(node.text) ?? this.refuse(key, `must be a duration, not ${inBackticks(node.text)}. ${durationAdvice(node.text)}`);
	}
	list(key, most = 1e400) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : [];
		if (node.kind !== "list") return this.reader.wrongShape(node, subpart(this.part, key), "a list");
		const { length } = node.items;
		if (length > most) this.refuse(key, `has ${formatNumber(length)} items, and the engine allows ${most}.`, "refused/too-many");
		return node.items;
	}
	eachText(key, most, each) {
		for (const [index, item] of (this.list(key, most) ?? []).entries()) {
			const part = `${subpart(this.part, key)}[${index}]`;
			if (isText(item)) each(item, part);
			else this.reader.wrongShape(item, part, "text", `An item of ${inBackticks(key)}`);
		}
	}
	texts(key, most, constraint) {
		const texts = new Set();
		this.eachText(key, most, ({ text, at }, part) => {
			const fault = texts.has(text) ? `repeats ${inBackticks(text)}. Delete it.` : constraint(text);
			if (fault) this.reader.refuse("refused/invalid-value", at, part, `An item of ${inBackticks(key)} ${fault}`);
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
		const time = (parseDuration(`${days}h`) ?? HOUR) * 24n + (parseDuration(rest) ?? 0n);
		return `There is no unit \`d\`: ${inBackticks(written)} is ${inBackticks(shortDuration(time))}.`;
	}
	const mended = /^\d+$/.test(text) ? `${text}s` : text.replace(/([hms])(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)/g, "$1");
	if (parseDuration(mended) !== void 0) return `Did you mean ${inBackticks(mended)}?`;
	return "Write a number and a unit (`ms`, `s`, `m` or `h`), as in `90s` or `1h30m`.";
}
// src/rules/read/reader.ts
var Reader = class {
	file;
	findings = [];
	refusals = 0;
	rule;
	#reported = new Set();
	constructor(file) {
		this.file = file;
	}
	get exhausted() {
		return this.findings.length > MOST_FAULTS;
	}
	refuse(code, at, part, message) {
		this.refusals += 1;
		const key = `${at} ${this.rule} ${message}`;
		if (this.exhausted || this.#reported.has(key)) return void 0;
		this.#reported.add(key);
		this.findings.push({
			level: "error",
			code,
			message: visible(message),
			...this.file.place(at),
			rule: this.rule || void 0,
			part: part || void 0,
			excerpt: this.file.excerpt(at)
		});
		if (this.exhausted) {
			const more = `This file has more than ${formatNumber(MOST_FAULTS)} faults. Mend these to see the rest.`;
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
	return inBackticks(part.slice(part.lastIndexOf(".") + 1));
}
function describe(node) {
	if (node.kind !== "scalar") return `a ${node.kind}`;
	const written = inBackticks(node.text);
	return {
		null: "empty",
		boolean: `the truth value ${written}`,
		integer: `the number ${written}`,
		float: `the number ${written}`,
		text: `the text ${quoted(node.text, 60)}`,
		timestamp: `the date ${written}`,
		merge: "the merge key `<<`",
		other: "a value with this tag"
	}[node.type];
}
function adviceFor(node, wanted) {
	if (node.kind === "mapping" && wanted === "a list") return " Start each item with `- `.";
	if (node.kind === "mapping" && wanted.includes("text")) return " Put text that holds `: ` or `?` in quotes.";
	if (node.kind !== "scalar" || node.text === "" || node.type === "other") return "";
	if (wanted === "a list") return ` Write ${inBackticks(`[${node.text}]`)}.`;
	if (wanted.includes("text")) return ` Write ${quoted(node.text, 60)}, in quotes.`;
	return wanted.includes("number") && node.type === "text" && /^\d+$/.test(node.text) ? " Drop the quotes." : "";
}
// src/yaml/version-1-1.ts
const FORBIDDEN = /[^\t\n\r -~\u0085\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const ODD_BREAKS = /[\u0085\u2028\u2029]/g;
const ESCAPE = /\\(?:\r?\n((?:[ \t]*\r?\n)+)|(\/|u[dD][89a-fA-F]|U0000[dD][89a-fA-F])|.)/gs;
function withLines11(text, faults, reader) {
	if (!/[^\t\n\r -~]/.test(text)) return text;
	const forbidden = FORBIDDEN.exec(text);
	if (forbidden) {
		const name = `U+${forbidden[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
		const cure = forbidden[0] === "\0" ? "Is this UTF-16 with no byte-order mark? Save the file as UTF-8." : "Delete it.";
		faults.syntax(forbidden.index, `${reader} takes no character ${name} in a file. ${cure}`);
	}
	if (forbidden || text.search(ODD_BREAKS) < 0) return text;
	let [at, count] = [0, 0];
	return lexemesOf(text, faults).map((lexeme, index, all) => {
		if (isMark(lexeme)) return "";
		if (/^[^\s#]/.test(lexeme) && (count += 1) > 9e5) faults.stop(RULE_FILE_LIMITS.tooLong(at));
		const inScalar = all[index - 1] === cst_exports.SCALAR;
		const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
		if (separator >= 0) faults.syntax(at + separator, LINE_SEPARATOR);
		at += lexeme.length;
		return !inScalar && /^["']/.test(lexeme) ? lexeme : lexeme.replace(ODD_BREAKS, "\n");
	}).join("");
}
function scalarText11(token, faults, goYaml = false) {
	if (token.type === "block-scalar") return blockText(token, faults);
	const escaped = token.type === "double-quoted-scalar" ? withEscapes(token, faults, goYaml) : token.source;
	return scalarText({
		...token,
		source: withBreaks(escaped, token.offset, faults)
	}, faults);
}
function withEscapes({ source, offset }, faults, goYaml) {
	return source.replace(ESCAPE, (escape, emptyLines, refused, at) => {
		if (goYaml && refused !== void 0) {
			const cure = refused === "/" ? "Write a plain `/`." : "Write the character itself, or `\\U` and eight digits.";
			const written = refused === "/" ? escape : source.slice(at, at + (refused[0] === "u" ? 6 : 10));
			faults.syntax(offset + at, `The engine does not know the escape ${inBackticks(written)}. ${cure}`);
		}
		if (emptyLines !== void 0) return `${"\\n".repeat(emptyLines.split("\n").length - 1)}\\\n`;
		return goYaml && escape === "\\'" ? "'" : escape;
	});
}
function withBreaks(source, at, faults) {
	const text = source.replaceAll("", "\n");
	if (!/[\u2028\u2029]/.test(text)) return text;
	const tight = text.replace(/(?<![ \t])[ \t]+(?=[\u2028\u2029])|(?<=[\u2028\u2029])[ \t]+/g, "");
	if (/[\n\\][\u2028\u2029]|[\u2028\u2029](\r?\n|---|\.\.\.)/.test(tight)) faults.syntax(at, LINE_SEPARATOR);
	return tight;
}
const LINE_SEPARATOR = "This text holds an invisible line separator (U+2028 or U+2029), which YAML 1.1 reads as a line break. Delete it.";
function blockText(token, faults) {
	const { source, props, offset } = token;
	if (!/\d/.test(props[0].source) && /^[ \r\n]*\t/.test(source)) faults.syntax(offset, "A block of text cannot start with a tab. Indent with spaces.");
	const text = scalarText(token, faults);
	const lastLine = source.slice(source.lastIndexOf("\n") + 1);
	return (lastLine.trim() !== "" || lastLine !== "" && text.endsWith(" \n")) && text.endsWith("\n") ? text.slice(0, -1) : text;
}
// src/sigma/rule.ts
const LEVELS = [
	"informational",
	"low",
	"medium",
	"high",
	"critical"
];
const STATUSES = [
	"stable",
	"test",
	"experimental",
	"deprecated",
	"unsupported"
];
const LOGSOURCE_KEYS = [
	"category",
	"product",
	"service"
];
function logsourceText(source) {
	return Object.values(source).join("/");
}
function coversLogsource(wanted, source) {
	return LOGSOURCE_KEYS.every((key) => (wanted[key] ?? source[key]) === source[key]);
}
// src/sigma/windows-logs.ts
const operational = (name) => `Microsoft-Windows-${name}/Operational`;
const SYSMON = operational("Sysmon");
const POWERSHELL = [operational("PowerShell"), "PowerShellCore/Operational"];
const CLASSIC = "Windows PowerShell";
const CATEGORIES = new Map([
	...Object.entries({
		file_change: [2],
		network_connection: [3],
		sysmon_status: [4, 16],
		process_termination: [5],
		driver_load: [6],
		image_load: [7],
		create_remote_thread: [8],
		raw_access_thread: [9],
		process_access: [10],
		file_event: [11],
		registry_add: [12],
		registry_delete: [12],
		registry_set: [13],
		registry_rename: [14],
		registry_event: [
			12,
			13,
			14
		],
		create_stream_hash: [15],
		pipe_created: [17, 18],
		wmi_event: [
			19,
			20,
			21
		],
		dns_query: [22],
		file_delete: [23],
		clipboard_capture: [24],
		clipboard_change: [24],
		process_tampering: [25],
		file_delete_detected: [26],
		file_block_executable: [27],
		file_block_shredding: [28],
		file_executable_detected: [29],
		sysmon_error: [255]
	}).map(([category, ids]) => [category, [{
		channel: SYSMON,
		ids
	}]]),
	["process_creation", [{
		channel: SYSMON,
		ids: [1]
	}, {
		channel: "Security",
		ids: [4688]
	}]],
	["ps_module", POWERSHELL.map((channel) => ({
		channel,
		ids: [4103]
	}))],
	["ps_script", POWERSHELL.map((channel) => ({
		channel,
		ids: [4104]
	}))],
	["ps_classic_start", [{
		channel: CLASSIC,
		ids: [400]
	}]],
	["ps_classic_provider_start", [{
		channel: CLASSIC,
		ids: [600]
	}]],
	["ps_classic_script", [{
		channel: CLASSIC,
		ids: [800]
	}]]
]);
const SERVICES = new Map(Object.entries({
	sysmon: [SYSMON],
	security: ["Security"],
	system: ["System"],
	application: ["Application"],
	powershell: POWERSHELL,
	"powershell-classic": [CLASSIC],
	windefend: [operational("Windows Defender")],
	taskscheduler: [operational("TaskScheduler")],
	wmi: [operational("WMI-Activity")],
	"bits-client": [operational("Bits-Client")],
	"codeintegrity-operational": [operational("CodeIntegrity")],
	ntlm: [operational("NTLM")],
	"dns-server": ["DNS Server"]
}));
function windowsLogsOf({ product, category, service }) {
	if (product !== "windows") return void 0;
	return category === void 0 ? SERVICES.get(service ?? "")?.map((channel) => ({ channel })) : CATEGORIES.get(category);
}
// src/sigma/field.ts
const fields = new Map();
function fieldAt(path) {
	let field = fields.get(path);
	if (!field) {
		const names = path.split(".");
		const read = (event) => Object.hasOwn(event, path) ? event[path] : names.length > 1 ? follow(event, names, 0) : void 0;
		fields.set(path, field = {
			path,
			read
		});
	}
	return field;
}
function follow(held, names, index) {
	const name = names[index];
	if (name === void 0) return held;
	if (typeof held !== "object" || held === null) return void 0;
	if (!Array.isArray(held)) return Object.hasOwn(held, name) ? follow(held[name], names, index + 1) : void 0;
	const found = held.map((member) => follow(member, names, index)).filter((member) => member !== void 0);
	return found.length > 0 ? found : void 0;
}
const KEYWORDS = {
	path: "",
	everywhere: true,
	read(event) {
		const found = [];
		const objects = new Set([event]);
		for (const object of objects) for (const member of Object.values(object)) if (typeof member === "string" || typeof member === "number") found.push(member);
		else if (typeof member === "object" && member !== null) objects.add(member);
		return found;
	}
};
// src/sigma/evtx.ts
function evtxEvent(record) {
	const { Event: inner } = record;
	if (!isObject(inner) || !isObject(inner.System)) return void 0;
	const event = { Event: inner };
	for (const [name, value] of Object.entries(inner.System)) {
		setField(event, name, value);
		const attributes = isObject(value) ? value["#attributes"] : void 0;
		for (const [key, attribute] of isObject(attributes) ? Object.entries(attributes) : []) event[`${name}_${key}`] = attribute;
	}
	const { EventData: data, UserData: user } = inner;
	const element = isObject(user) ? Object.entries(user).find(([name]) => name !== "#attributes")?.[1] : void 0;
	for (const members of [element, data].filter(isObject)) for (const name in members) if (name !== "#attributes") setField(event, name.includes(" ") ? name.replaceAll(" ", "") : name, members[name]);
	return event;
}
function setField(event, name, value) {
	const text = isObject(value) ? value["#text"] : value;
	if (text !== void 0 && name !== "__proto__") event[name] = text;
}
// src/sigma/yaml.ts
const BOOLEAN = /^(?:true|True|TRUE|yes|Yes|YES|on|On|ON|false|False|FALSE|no|No|NO|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const TIMESTAMP = /^\d{4}-(?:\d\d-\d\d|\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)$/;
const LONGEST_NUMBER = 4300;
const TAGGED = new Map(Object.entries({
	str: "text",
	int: "integer",
	float: "float",
	bool: "boolean",
	null: "null",
	timestamp: "timestamp",
	merge: "merge"
}).map(([name, type]) => [CORE_TAGS + name, type]));
const PYYAML = {
	typeOf: (text, plain, tag) => tag && tag !== "!" ? TAGGED.get(tag) ?? "other" : plain ? plainType(text) : "text",
	textOf: (token, faults) => scalarText11(token, faults),
	prepare: (text, faults) => withLines11(text, faults, "pySigma"),
	merge,
	limits: RULE_FILE_LIMITS,
	refusals: {
		tab: "pySigma takes no tab here. Indent with spaces.",
		tabAsIndent: "YAML takes no tab here. Indent with spaces.",
		earlyEnd: "A `...` cannot stand before the first document. Delete it.",
		flowText: (text) => `${inBackticks(text)} needs quotes: inside brackets, bare text cannot start with \`:\` or hold a \`?\`.`,
		anchorName: (written) => `${inBackticks(written)} is no anchor name, which has only letters, digits, \`_\` and \`-\`. If it is meant as text, put it in quotes.`,
		repeatedAnchor: (written) => `The anchor ${inBackticks(written)} is defined twice. Rename one.`,
		unknownAlias: (written, hint) => `${inBackticks(written)} names no anchor above it.${hint || " If it is meant as text, put it in quotes."}`
	}
};
function plainType(text) {
	if (text.length <= 5) {
		if (/^(?:|~|null|Null|NULL)$/.test(text)) return "null";
		if (BOOLEAN.test(text)) return "boolean";
		if (text === "<<") return "merge";
		if (text === "=") return "other";
	}
	if (text.charCodeAt(0) > 57) return "text";
	return INTEGER.test(text) ? "integer" : FLOAT.test(text) ? "float" : TIMESTAMP.test(text) ? "timestamp" : "text";
}
function integerOf(text) {
	if (text.length > LONGEST_NUMBER || !INTEGER.test(text)) return void 0;
	const digits = text.replace(/^[-+]|_/g, "").replace(/^0(?=\d)/, "0o");
	if (/^0[bx]$/.test(digits)) return void 0;
	const size = digits.split(":").reduce((sum, part) => sum * 60n + BigInt(part), 0n);
	return text.startsWith("-") ? -size : size;
}
function literalOf({ type, text }) {
	if (type === "text") return text;
	if (type === "boolean") return BOOLEAN.test(text) ? /^(?:true|yes|on)$/i.test(text) : void 0;
	if (type === "integer") return integerOf(text);
	if (type !== "float") return void 0;
	const size = text.replace(/^[-+]|_/g, "").split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
	return Number.isFinite(size) ? text.startsWith("-") ? -size : size : void 0;
}
function dayOf(text) {
	const [, year, month = "", day = ""] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)/.exec(text) ?? [];
	const written = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
	return new Date(written).getUTCDate() === Number(day) ? written : void 0;
}
function checkValue(node, faults) {
	if (node.tag && node.tag !== "!" && !TAGGED.has(node.tag) && !/^tag:yaml\.org,2002:(?:map|seq|set|omap|pairs|binary)$/.test(node.tag)) faults.syntax(node.at, `pySigma knows no tag ${inBackticks(node.tag)}. If it is meant as text, put it in quotes.`);
	else if (node.kind === "scalar" && node.type !== "text") {
		const { type, text, tag } = node;
		if (type === "merge" || type === "other" && !tag) faults.syntax(node.at, `${inBackticks(text)} needs quotes as a value.`);
		else if (type === "timestamp" && !dayOf(text)) faults.syntax(node.at, `${inBackticks(text)} is no real day.`);
	}
}
function merge({ entries }, faults) {
	let merges = false;
	for (const { keyType, value } of entries) {
		merges ||= keyType === "merge";
		checkValue(value, faults);
		for (const item of itemsOf(value)) checkValue(item, faults);
	}
	if (!merges) return;
	const written = entries.splice(0);
	for (const entry of written) if (entry.keyType !== "merge") entries.push(entry);
	const taken = new Set(entries.map(({ key }) => key));
	for (const { value, valueAt } of written.filter(({ keyType }) => keyType === "merge").reverse()) for (const source of value.kind === "list" ? value.items : [value]) {
		if (source.kind !== "mapping") return faults.syntax(valueAt, "`<<` takes a mapping, or a list of mappings.");
		for (const entry of source.entries.filter(({ key }) => !taken.has(key))) {
			taken.add(entry.key);
			entries.push(entry);
		}
	}
}
// src/sigma/read/reader.ts
const MOST_FILE_VALUES = 1e6;
var SigmaReader = class extends Reader {
	#values = 0;
	integerOf(text) {
		return integerOf(text);
	}
	affords(values, at) {
		if (!this.overspent && (this.#values += values) > MOST_FILE_VALUES) this.refuse("limit/file-size", at, "", `Written out, this file holds more than ${formatNumber(MOST_FILE_VALUES)} values. Split it.`);
		return !this.overspent;
	}
	get overspent() {
		return this.#values > MOST_FILE_VALUES;
	}
	warn(code, at, message) {
		if (this.exhausted) return;
		this.findings.push({
			level: "warning",
			code,
			message,
			...this.file.place(at),
			rule: this.rule || void 0,
			excerpt: this.file.excerpt(at)
		});
	}
};
// src/sigma/side-document.ts
function sideDocument(source, subject) {
	const reader = new SigmaReader(source);
	if (!source.decodes) return {
		reader,
		root: reader.refuse("refused/encoding", 0, "", "This is not valid UTF-8. Save the file as UTF-8.")
	};
	const { documents, faults } = readYaml(source.text, PYYAML);
	for (const { code, at, message } of faults) reader.refuse(code, at, "", message);
	const [document] = documents;
	if (faults.length > 0) return { reader };
	if (!document) return {
		reader,
		root: reader.refuse("refused/missing-key", 0, "", `${subject} cannot be an empty file.`)
	};
	const entries = entriesOf(reader, document, "", subject);
	return {
		reader,
		root: entries && new Keys(reader, entries, document.at, "")
	};
}
// src/sigma/pipeline.ts
const MOST_ALTERNATIVES = 64;
function readPipeline(source) {
	const { reader, root } = sideDocument(source, "A pipeline");
	if (!root) return reader.findings;
	const priority = Number(root.whole("priority") ?? 0n);
	if (!root.get("transformations")) root.refuse("transformations", "is missing. Is this file a pipeline?");
	const mappings = (root.list("transformations") ?? []).flatMap((node, index) => {
		const part = `transformations[${index}]`;
		const entries = entriesOf(reader, node, part, "A transformation");
		const keys = entries && new Keys(reader, entries, node.at, part).text("type", only("field_name_mapping", "transformation")) ? Keys.of(reader, node, part, [
			"id",
			"type",
			"mapping",
			"rule_conditions"
		], "A mapping of field names") : void 0;
		return keys ? [{
			fields: readFields(reader, keys),
			logsources: readConditions(reader, keys)
		}] : [];
	});
	return reader.refusals > 0 ? reader.findings : {
		priority,
		mappings
	};
}
function only(kind, noun) {
	return (text) => text === kind ? void 0 : `is ${inBackticks(text)}, and the only ${noun} that rulegate applies is ${inBackticks(kind)}.`;
}
function readFields(reader, transformation) {
	const node = transformation.get("mapping") ?? transformation.refuse("mapping", "is missing.");
	const part = `${transformation.part}.mapping`;
	const entries = (node && entriesOf(reader, node, part)) ?? [];
	return new Map(entries.map(({ key, value }) => {
		return [key, (value.kind === "list" ? value.items : [value]).flatMap((item) => isText(item) ? item.text : reader.wrongShape(item, part, "text", "A field's name") ?? [])];
	}));
}
function readConditions(reader, transformation) {
	return (transformation.list("rule_conditions") ?? []).flatMap((node, index) => {
		const part = `${transformation.part}.rule_conditions[${index}]`;
		const entries = entriesOf(reader, node, part, "A condition");
		const keys = entries && new Keys(reader, entries, node.at, part).text("type", only("logsource", "condition")) ? Keys.of(reader, node, part, ["type", ...LOGSOURCE_KEYS], "A condition") : void 0;
		return keys ? [Object.fromEntries(LOGSOURCE_KEYS.flatMap((key) => keys.get(key) ? [[key, keys.text(key)]] : []))] : [];
	});
}
function mappedFields(pipelines, source) {
	const applies = (wanted) => coversLogsource(wanted, source);
	const steps = pipelines.toSorted((a, b) => a.priority - b.priority).flatMap(({ mappings }) => mappings.filter(({ logsources }) => logsources.every(applies)));
	const renamed = (path) => steps.reduce((paths, { fields }) => [...new Set(paths.flatMap((one) => fields.get(one) ?? one))].slice(0, MOST_ALTERNATIVES), [path]);
	return new Map(steps.flatMap(({ fields }) => [...fields.keys()]).map((path) => [path, renamed(path).map(fieldAt)]));
}
function withMappedFields(event, mapped) {
	if (mapped.size === 0) return event;
	const own = [...mapped].map(([path, fields]) => {
		const values = fields.map((field) => field.read(event)).filter((held) => held !== void 0);
		return [path, values.length > 1 ? values : values[0]];
	});
	return {
		...event,
		...Object.fromEntries(own)
	};
}
// src/sigma/replay/routing.ts
function routedLogsource({ logsource, stages }) {
	const { product, category, service } = logsource;
	if (product?.toLowerCase() !== "windows" || category || service) return logsource;
	return fieldsOf(stages.map(({ term }) => term)).has("") ? {
		product,
		category: "keywords"
	} : logsource;
}
export { fieldsOf as $, readYaml as A, PastLimit as B, Reader as C, isText as D, entriesOf as E, isNull as F, require_fastest_levenshtein as G, Scalar as H, itemsOf as I, SECOND as J, HOUR as K, isMark as L, scalarText as M, CORE_TAGS as N, subpart as O, entryOf as P, NEVER as Q, lexemesOf as R, withLines11 as S, MERGE_ADVICE as T, didYouMean as U, cst_exports as V, nearest as W, parseDuration as X, canonicalDuration as Y, shortDuration as Z, LOGSOURCE_KEYS as _, sideDocument as a, predicate as at, logsourceText as b, dayOf as c, visit$2 as ct, evtxEvent as d, __require as dt, group as et, KEYWORDS as f, __toESM as ft, LEVELS as g, windowsLogsOf as h, withMappedFields as i, placeAt as it, RULE_FILE_LIMITS as j, checker as k, integerOf as l, SourceText as lt, SYSMON as m, mappedFields as n, not as nt, SigmaReader as o, predicatesOf as ot, fieldAt as p, MINUTE as q, readPipeline as r, onlyFirst as rt, PYYAML as s, sizeOf as st, routedLogsource as t, isGroup as tt, literalOf as u, __commonJSMin as ut, STATUSES as v, Keys as w, scalarText11 as x, coversLogsource as y, Faults as z };
