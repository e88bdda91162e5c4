"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_index = require("./index.js");
const require_read = require("./read.js");
const require_faults = require("./faults.js");
const require_duration = require("./duration.js");
let node_path = require("node:path");
const require_lfs = require("./lfs.js");
let node_util = require("node:util");
// src/evidence/fault.ts
const MOST_FAULTS = 1e3;
function error(code, pointer, message) {
	return {
		level: "error",
		code,
		pointer,
		message
	};
}
function errorAt(code, offset, message) {
	return {
		level: "error",
		code,
		offset,
		message
	};
}
function warning(code, pointer, message) {
	return {
		level: "warning",
		code,
		pointer,
		message
	};
}
function asFault({ kind, pointer, message }) {
	return {
		level: "error",
		code: `evidence/${kind}`,
		pointer,
		message,
		atKey: kind === "unknown-key"
	};
}
// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));
new Array(20).fill(0).map((_, index) => {
	return " ".repeat(index);
});
const maxCachedValues = 200;
new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\n" + " ".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r" + " ".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r\n" + " ".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\n" + "	".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r" + "	".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r\n" + "	".repeat(index);
});
// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parseTree$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentParent = {
		type: "array",
		offset: -1,
		length: -1,
		children: [],
		parent: void 0
	};
	function ensurePropertyComplete(endOffset) {
		if (currentParent.type === "property") {
			currentParent.length = endOffset - currentParent.offset;
			currentParent = currentParent.parent;
		}
	}
	function onValue(valueNode) {
		currentParent.children.push(valueNode);
		return valueNode;
	}
	visit$1(text, {
		onObjectBegin: (offset) => {
			currentParent = onValue({
				type: "object",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onObjectProperty: (name, offset, length) => {
			currentParent = onValue({
				type: "property",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
			currentParent.children.push({
				type: "string",
				value: name,
				offset,
				length,
				parent: currentParent
			});
		},
		onObjectEnd: (offset, length) => {
			ensurePropertyComplete(offset + length);
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onArrayBegin: (offset, length) => {
			currentParent = onValue({
				type: "array",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onArrayEnd: (offset, length) => {
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onLiteralValue: (value, offset, length) => {
			onValue({
				type: getNodeType(value),
				offset,
				length,
				parent: currentParent,
				value
			});
			ensurePropertyComplete(offset + length);
		},
		onSeparator: (sep, offset, length) => {
			if (currentParent.type === "property") {
				if (sep === ":") currentParent.colonOffset = offset;
				else if (sep === ",") ensurePropertyComplete(offset);
			}
		},
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	const result = currentParent.children[0];
	if (result) delete result.parent;
	return result;
}
function visit$1(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}
function getNodeType(value) {
	switch (typeof value) {
		case "boolean": return "boolean";
		case "number": return "number";
		case "string": return "string";
		case "object":
			if (!value) return "null";
			else if (Array.isArray(value)) return "array";
			return "object";
		default: return "null";
	}
}
// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const parseTree = parseTree$1;
const visit = visit$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}
// src/evidence/harmless.ts
const NO_VALUE = /^(?:true|false|yes|no|null|none)\\?["']?[ \t]*(?:$|[\r\n,;}#])/i;
const REFERENCE = /^(?:(?:bearer|basic|token) +)?(?:\$?\{\{ *[.a-z_][^{}'"\n]*\}\}|\$\{[a-z_][\w.]*\}|\$\([a-z_]\w*\))(?![^\s"'\\,;}@&])/i;
const VARIABLE = /^\$[A-Z_][A-Z\d_]*(?![^\s"'\\,;}@&])/;
const DIGEST = /^sha(?:256|384|512)[:-][\w+/=]{43}/;
const SENTENCE = /^[A-Za-z][a-z']*(?:,? [a-z']+){2,}[.!?]?\\?["']?(?:$|[\r\n,]|(?<=\.) )/;
const SMALL_WORD = /\b(?:the|an?|is|are|was|were|not|has|to|of|in|by|for|and|it|from)\b/i;
const WORD = /^(?:[A-Z]?[a-z]{1,14}|[A-Z]{2,5})(?:-[a-z]{1,14})?(?:$|[\s,;:!?)"'`\\]|\.(?!\w))/;
const HASH_NAME = /(?:hash|digest|checksum|sha\d*|(?<![a-z])txn?(?:_?id)?|transaction(?:_?id)?)\\?["']?[ \t]*[:=]?[ \t]*\\?["']?$/i;
function isReference(text) {
	return REFERENCE.test(text) || VARIABLE.test(text);
}
function isHarmlessValue(text, prose) {
	const value = text.replace(/^[ \t]*\\?["']?/, "");
	if (NO_VALUE.test(value) || isReference(value) || DIGEST.test(value)) return true;
	return prose && SMALL_WORD.test(SENTENCE.exec(value)?.[0] ?? "");
}
function startsWithWord(text) {
	return WORD.test(text);
}
function endsWithHashName(text) {
	return HASH_NAME.test(text);
}
function isLongHash(before, text) {
	return /^(?:[\da-f]{96}|[\da-f]{128})(?![a-z\d+])/i.test(text) || /sha512[-:]$/i.test(before);
}
// src/evidence/secrets.ts
const WORDS = [
	["authorization-headers", "authorization|cookie|x-payment|payment[-_ ]?signature"],
	["wallet-keys", "mnemonic|private[-_ ]?key|wallet[-_ ]?(?:key|seed)"],
	["credentials", "password|passwd|token|credential|(?:api|access)[-_ ]?key|client[-_ ]?secret"],
	["secret-data", "secret"]
];
const ANY_WORD = WORDS.map(([, words]) => words).join("|");
const WORD_CATEGORIES = WORDS.map(([category, words]) => [category, new RegExp(`^(?:${words})`, "i")]);
const BLANK = "";
const PLACEHOLDER = /[[<]REDACTED[^\]>\n"]{0,120}[\]>]?/g;
const SIGNS = [
	{
		pattern: new RegExp(`(?<![a-z0-9])(?:${ANY_WORD})(?:\\\\?["'])?[ \\t]*[:=](?!${`[ \\t]*\\\\?["']?(?:(?:bearer|basic) +)?${BLANK}`})`, "gi"),
		what: "a sensitive name that is given a value",
		harmless: (_, name, value) => isHarmlessValue(value, categoryOf(name) !== "wallet-keys")
	},
	{
		pattern: /\b(?:bearer|basic)\s+[\w.~+/=-]/gi,
		what: "an HTTP credential",
		category: "authorization-headers",
		harmless: (_, match, after) => startsWithWord(match.slice(-1) + after)
	},
	{
		pattern: /:\/\/[^\s/:@]*:[^\s/@\ue000]+@/g,
		what: "a URL with a password",
		category: "credentials",
		harmless: (_, match) => isReference(match.slice(match.indexOf(":", 1) + 1))
	},
	{
		pattern: /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY/g,
		what: "a private key",
		category: "credentials"
	},
	{
		pattern: /(?<![\da-fA-F])0x[\da-fA-F]{64}(?![\da-fA-F])/g,
		what: "a 32-byte hex number",
		category: "wallet-keys",
		harmless: endsWithHashName
	},
	{
		pattern: /(?<![A-Za-z\d+/])[A-Za-z\d+/]{80}/g,
		what: "a long encoded run",
		category: "secret-data",
		harmless: (before, match, after) => isLongHash(before, match + after)
	},
	{
		pattern: /^[ \t-]*(?:kind:[ \t]*["']?secret["']?|(?:string)?data:(?:[ \t]*\{.*)?)[ \t]*(?:#.*)?$/gim,
		what: "a Kubernetes Secret or its data",
		category: "secret-data"
	}
];
const ANY_SIGN = new RegExp(SIGNS.map(({ pattern }) => pattern.source).join("|"), "im");
function signsIn(written, most = 1, wary = false) {
	if (!ANY_SIGN.test(written)) return [];
	const text = written.includes("REDACTED") ? written.replace(PLACEHOLDER, (all) => BLANK.repeat(all.length)) : written;
	const signs = [];
	for (const { pattern, what, category, harmless } of SIGNS) {
		pattern.lastIndex = 0;
		for (let count = 0, match; count < most && (match = pattern.exec(text));) {
			const before = text.slice(Math.max(0, match.index - 200), match.index);
			if (!wary && harmless?.(before, match[0], text.slice(pattern.lastIndex, pattern.lastIndex + 200))) continue;
			count += 1;
			signs.push({
				what,
				offset: match.index,
				category: category ?? categoryOf(match[0])
			});
		}
	}
	return signs.sort((a, b) => a.offset - b.offset);
}
function categoryOf(word) {
	return WORD_CATEGORIES.find(([, words]) => words.test(word))?.[0] ?? "credentials";
}
function holdsNoSecret(value, { category }) {
	if (typeof value !== "string") return value === null || typeof value === "boolean";
	return value === "" || /^((bearer|basic) +)?[[<]REDACTED/i.test(value) || isHarmlessValue(value.slice(0, 200), category !== "wallet-keys");
}
function secretWarning(place, { what, category }) {
	return {
		level: "warning",
		code: "evidence/possible-secret",
		message: `${place} may hold an unredacted secret (\`${category}\`): it looks like ${what}. If it is one, revoke and remove it.`
	};
}
const SENSITIVE_NAME = new RegExp(`${ANY_WORD}|passphrase|pwd`, "i");
const SENSITIVE_PAIR = new RegExp(`(?:${SENSITIVE_NAME.source})(?:[\\w-]{0,40}\\\\?'?|[^"\\n]{0,80}")\\s*[:=]`, "i");
const KNOWN_TOKEN = /(?<![a-zA-Z\d])(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_]|npm_|AKIA|ASIA|AIza|eyJ)[\w-]{12}/;
const LONGEST_CLEARED = 2 ** 20;
function maybeSecret(text) {
	return text.length > LONGEST_CLEARED || SENSITIVE_PAIR.test(text) || KNOWN_TOKEN.test(text) || signsIn(text, 1, true).length > 0;
}
function maybeSecretJson(text) {
	const unescaped = (escape) => JSON.parse(`"${escape}"`);
	return maybeSecret(text) || text.includes("\\") && maybeSecret(text.replace(/\\(?:u[\da-fA-F]{4}|[\\/bfnrt])/g, unescaped));
}
const RECORD_STYLE = {
	root: "The record",
	object: "an object",
	titled: true,
	hides: (text, pointer) => SENSITIVE_NAME.test(pointer) || maybeSecret(text)
};
function redacted(text) {
	return require_faults.nameOf(RECORD_STYLE, text);
}
// src/evidence/json/offsets.ts
function offsetsOf(text, faults) {
	const root = { members: new Map() };
	const trails = faults.map(({ pointer, offset }) => offset === void 0 ? trailTo(root, pointer ?? "") : []);
	if (faults.some(({ pointer, offset }) => pointer !== void 0 && offset === void 0)) mark(text, root);
	return faults.map(({ offset, atKey }, index) => {
		const spot = trails[index]?.findLast(({ value }) => value !== void 0);
		return offset ?? (atKey ? spot?.key : void 0) ?? spot?.value ?? 0;
	});
}
function trailTo(root, pointer) {
	const trail = [root];
	let spot = root;
	for (const step of require_index.stepsOf(pointer)) {
		const member = spot.members.get(step) ?? { members: new Map() };
		spot.members.set(step, member);
		trail.push(spot = member);
	}
	return trail;
}
function mark(text, root) {
	const open = [];
	let next = root;
	const value = (offset) => {
		const parent = open.at(-1);
		if (parent?.items !== void 0) next = parent.spot?.members.get(String(parent.items++));
		if (next) next.value = offset;
		return next;
	};
	visit(text, {
		onObjectBegin: (offset) => void open.push({ spot: value(offset) }),
		onArrayBegin: (offset) => void open.push({
			spot: value(offset),
			items: 0
		}),
		onObjectEnd: () => void open.pop(),
		onArrayEnd: () => void open.pop(),
		onLiteralValue: (_, offset) => void value(offset),
		onObjectProperty(key, offset) {
			next = open.at(-1)?.spot?.members.get(key);
			if (next) next.key = offset;
		}
	});
}
function duplicateKeys(text) {
	const faults = [];
	const objects = [];
	visit(text, {
		onObjectBegin: () => void objects.push(new Map()),
		onObjectEnd: () => void objects.pop(),
		onObjectProperty(key, offset, _length, line, _column, parent) {
			const first = objects.at(-1)?.get(key);
			if (first === void 0) objects.at(-1)?.set(key, line + 1);
			else if (faults.length <= 1e3) {
				const message = `The key ${redacted(key)} is already given on line ${first}. Readers silently keep only one of them.`;
				faults.push({
					...error("evidence/duplicate-key", [...parent(), key].reduce(require_index.pointerTo, ""), message),
					offset
				});
			}
		}
	});
	return faults;
}
// src/evidence/findings.ts
function findingsIn(file, text, faults) {
	const source = new require_duration.SourceText(file, text);
	const keyOf = ({ code, pointer, offset, message }) => [
		code,
		pointer,
		offset,
		message
	].join("\n");
	const ranked = [...new Map(faults.map((fault) => [keyOf(fault), fault])).values()].toSorted((a, b) => Number(b.level === "error") - Number(a.level === "error"));
	const kept = ranked.slice(0, MOST_FAULTS);
	const offsets = offsetsOf(text, kept);
	const secretive = ({ code, message }) => code === "evidence/possible-secret" || message.includes("(withheld: it may be a secret)");
	const quotable = !faults.some(secretive) && !maybeSecretJson(text);
	const findings = kept.map((fault, index) => ({
		...fault,
		offset: offsets[index] ?? 0
	})).sort((a, b) => a.offset - b.offset).map(({ level, code, message, pointer, offset }) => {
		const excerpt = quotable && text.trim() !== "" ? source.excerpt(offset) : void 0;
		return {
			level,
			code,
			message,
			...source.place(offset),
			pointer: pointer && safe(pointer),
			excerpt
		};
	});
	const level = ranked[MOST_FAULTS]?.level;
	if (level === void 0) return findings;
	const message = `Only the first ${require_read.formatNumber(MOST_FAULTS)} findings in this file are shown.`;
	return [...findings, {
		level,
		code: "limit/findings",
		message,
		...source.place(0)
	}];
}
function safe(pointer) {
	const steps = require_index.stepsOf(pointer);
	const secret = steps.findIndex(maybeSecret);
	return secret < 0 ? pointer : steps.slice(0, secret).reduce(require_index.pointerTo, "");
}
// src/evidence/json/numbers.ts
function decimalOf(written) {
	const [mantissa = "", power = "0"] = written.split(/e/i);
	const [whole = "", fraction = ""] = mantissa.split(".");
	let end = fraction.length;
	while (fraction[end - 1] === "0") end -= 1;
	return {
		digits: BigInt(whole + fraction.slice(0, end)),
		exponent: Number(power) - end
	};
}
function isLong(value) {
	return Math.abs(value) > Number.MAX_SAFE_INTEGER && Number.isFinite(value);
}
function holdsLong(value) {
	if (typeof value === "number") return isLong(value);
	return typeof value === "object" && value !== null && Object.values(value).some(holdsLong);
}
function exactValue(text, parsed) {
	const build = ({ type, value, children = [], offset, length }) => {
		if (type === "array") return children.map(build);
		if (type === "object") return Object.fromEntries(children.map((member) => member.children?.map(build) ?? []));
		if (type !== "number" || !isLong(value)) return value;
		const { digits, exponent } = decimalOf(text.slice(offset, offset + length));
		const scale = 10n ** BigInt(Math.abs(exponent));
		if (exponent >= 0) return digits * scale;
		return digits % scale === 0n ? digits / scale : value;
	};
	const tree = holdsLong(parsed) ? parseTree(text) : void 0;
	return tree ? build(tree) : parsed;
}
function* roundedIn(exact, pointer = "") {
	if (typeof exact === "bigint") {
		const { digits, exponent } = decimalOf(String(Number(exact)));
		if (digits * 10n ** BigInt(exponent) !== exact) yield pointer;
	} else if (typeof exact === "object" && exact !== null) for (const [key, member] of Object.entries(exact)) yield* roundedIn(member, require_index.pointerTo(pointer, key));
}
function isMultiple(value, step) {
	if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return Number(value) % Number(step) === 0;
	if (!Number.isFinite(Number(value)) || !Number.isFinite(Number(step))) return value === 0;
	const [a, b] = [decimalOf(String(value)), decimalOf(String(step))];
	const least = Math.min(a.exponent, b.exponent);
	const scaled = ({ digits, exponent }) => digits * 10n ** BigInt(exponent - least);
	return scaled(a) % scaled(b) === 0n;
}
function canonicalText(value) {
	if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`;
	if (!require_read.isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
	return `{${Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonicalText(value[key])}`).join()}}`;
}
// src/evidence/json/limits.ts
const MOST_DEPTH = 256;
const MOST_VALUES = 1e6;
const LONGEST_POINTER = 8192;
const [QUOTE$1, COMMA, COLON, BACKSLASH] = [
	34,
	44,
	58,
	92
];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
	91,
	93,
	123,
	125
];
function excessIn(text) {
	if (text.length <= LONGEST_POINTER && occurrences(text, "{") + occurrences(text, "[") <= MOST_DEPTH) return void 0;
	const open = [];
	let [values, lastString, pointer] = [
		0,
		0,
		0
	];
	for (let at = 0; at < text.length; at += 1) {
		const unit = text.charCodeAt(at);
		if (unit === QUOTE$1) {
			const end = endOfString(text, at);
			lastString = end - at - 1;
			at = end;
		} else if (unit === COLON) {
			pointer = (open.at(-1) ?? 0) + lastString;
			if (pointer > LONGEST_POINTER) {
				const message = `The keys that lead here are longer than the limit of ${require_read.formatNumber(LONGEST_POINTER)} characters.`;
				return errorAt("limit/nesting", at, message);
			}
		} else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT) pointer = open.pop() ?? 0;
		else if (unit === COMMA || unit === OPEN_LIST || unit === OPEN_OBJECT) {
			if (unit !== COMMA && open.push(pointer) > MOST_DEPTH) return errorAt("limit/nesting", at, `The file nests deeper than the limit of ${MOST_DEPTH} levels.`);
			if ((values += 1) > MOST_VALUES) {
				const message = `The file holds more than the limit of ${require_read.formatNumber(MOST_VALUES)} values.`;
				return errorAt("limit/file-size", at, message);
			}
		}
	}
}
function occurrences(text, character) {
	let count = 0;
	for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count += 1;
	return count;
}
function endOfString(text, start) {
	for (let end = text.indexOf("\"", start + 1); end >= 0; end = text.indexOf("\"", end + 1)) {
		let before = end - 1;
		while (text.charCodeAt(before) === BACKSLASH) before -= 1;
		if ((end - before) % 2 === 1) return end;
	}
	return text.length;
}
// src/evidence/json/syntax.ts
const EXPECTED = {
	InvalidNumberFormat: "this number is malformed",
	UnexpectedEndOfNumber: "this number is unfinished",
	PropertyNameExpected: "a key in double quotes should stand here",
	ValueExpected: "a value should stand here",
	ColonExpected: "a `:` is missing before this",
	CommaExpected: "a `,` is missing before this",
	CloseBraceExpected: "a `}` is missing before this",
	CloseBracketExpected: "a `]` is missing before this",
	EndOfFileExpected: "more text follows the end of the value",
	InvalidCommentToken: "JSON has no comments",
	UnexpectedEndOfString: "this string is not closed on its line",
	InvalidUnicode: "this string has a `\\u` without four hex digits",
	InvalidEscapeCharacter: "this string has an unknown escape; write a backslash as `\\\\`",
	InvalidCharacter: "this string holds a raw tab or other control character; write it as an escape"
};
const CAUSES = [
	[/^-?(NaN|Infinity)\b/, "JSON has no `NaN` or `Infinity`"],
	[/^(<{7}|={7}|>{7})/, "a merge conflict is still marked here"],
	[/^[[<]?REDACTED/, "a redaction placeholder has replaced part of it"],
	[/^version https:\/\/git-lfs/, "it is a Git LFS pointer, not the file itself"],
	[/^['‘’“”]/, "JSON takes only straight double quotes"],
	[/^(True|False|None)\b/, "JSON writes `true`, `false` and `null`"],
	[/^#/, "JSON has no comments"],
	[/^.?\0/, "it holds NUL bytes, as UTF-16 does; save it as UTF-8"],
	[/^\ufeff/, "a byte-order mark stands here"],
	[/^[^\S \t\r\n]|^\p{Cf}/u, "a no-break space or another invisible character stands here"]
];
function syntaxFault(text) {
	const end = text.trimEnd().length;
	if (end === 0) return {
		offset: 0,
		reason: "it is empty"
	};
	const first = {
		offset: 0,
		length: 0,
		code: ""
	};
	try {
		const onError = (code, offset, length) => {
			throw Object.assign(first, {
				offset,
				length,
				code: printParseErrorCode(code)
			});
		};
		visit(text, { onError }, { disallowComments: true });
	} catch (thrown) {
		if (thrown !== first) throw thrown;
	}
	const { offset, length, code } = first;
	const unfinished = code.startsWith("UnexpectedEndOf") || code === "InvalidSymbol" && /^\s*[[{]/.test(text);
	const cause = CAUSES.find(([start]) => start.test(text.slice(offset, offset + 40)))?.[1];
	if (cause !== void 0) return {
		offset,
		reason: cause
	};
	if (offset >= end || unfinished && offset + length >= end) return {
		offset: Math.min(offset, end),
		reason: "it ends before its value does, as if cut short"
	};
	const before = text.slice(0, offset).trimEnd();
	if (before.endsWith(",") && /[\]}]/.test(text.charAt(offset))) return {
		offset: before.length - 1,
		reason: "JSON allows no comma after the last item"
	};
	return {
		offset,
		reason: EXPECTED[code] ?? "this is neither a value nor a key in double quotes"
	};
}
// src/evidence/json/parse.ts
const MOST_JSON_BYTES = 16 * 2 ** 20;
const QUOTE = 34;
function textOf(bytes) {
	return require_read.decoded(bytes) ?? new TextDecoder().decode(bytes);
}
function parseJson(bytes) {
	const text = require_read.decoded(bytes);
	if (text === void 0) {
		const lossy = textOf(bytes);
		return {
			state: "broken",
			text: lossy,
			fault: invalid({
				offset: Math.max(0, lossy.indexOf("�")),
				reason: "these bytes are not UTF-8; save it as UTF-8"
			})
		};
	}
	const fault = excessIn(text);
	if (fault) return {
		state: "broken",
		text,
		fault
	};
	try {
		return {
			state: "parsed",
			text,
			value: JSON.parse(text)
		};
	} catch {
		return {
			state: "broken",
			text
		};
	}
}
function parseFault({ text, fault }) {
	return fault ?? invalid(syntaxFault(text));
}
function invalid({ offset, reason }) {
	return errorAt("evidence/invalid-json", offset, `The file is not valid JSON: ${reason}.`);
}
function mostKeys(text) {
	let count = 0;
	for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) if (text.charCodeAt(at - 1) <= QUOTE) count += 1;
	return count;
}
function byteOrderMark(bytes) {
	const utf16 = require_read.encodingOf(bytes) !== "utf-8";
	if (!utf16 && !(bytes[0] === 239 && bytes[1] === 187 && bytes[2] === 191)) return [];
	return [errorAt("evidence/byte-order-mark", 0, `The file starts with a ${utf16 ? "UTF-16 " : ""}byte-order mark (BOM), which the readers of this format refuse. Save it as UTF-8 without one.`)];
}
// src/evidence/checks/manifest.ts
const REVIEWS = [["sensitive_content_review", "passed"], ["caption_review", "approved"]];
const ESCAPES = [
	[/\\/, "has a backslash"],
	[/^([a-z]:|\/)/i, "is absolute"],
	[/^([a-z][a-z\d+.-]*:\/|(blob|data|file|ftp|https?|javascript|mailto|urn):)/i, "is a URL"],
	[/(^|\/)\.\.(\/|$)/, "has a `..` segment"]
];
function escapeIn(path) {
	return ESCAPES.find(([pattern]) => pattern.test(path))?.[1];
}
function namesIn(path) {
	return path.split("/").filter((name) => name !== "" && name !== ".");
}
function badPath(index, file, why) {
	const message = `The path ${redacted(file)} ${why}, so it was not opened. Name an image inside the manifest's folder, with \`/\`.`;
	return error("evidence/bad-path", `/captures/${index}/file`, message);
}
function checkManifest(manifest) {
	const faults = [];
	const firsts = new Map();
	manifest.captures.forEach((capture, index) => {
		const repeats = (field, value, code) => {
			const first = firsts.get(`${field}:${value}`);
			if (first === void 0) firsts.set(`${field}:${value}`, index);
			else {
				const message = `\`captures[${first}]\` already has the \`${field}\` ${redacted(value)}.`;
				faults.push(error(code, `/captures/${index}/${field}`, message));
			}
			return first !== void 0;
		};
		repeats("id", capture.id, "evidence/duplicate-id");
		if (!repeats("file", namesIn(capture.file).join("/"), "evidence/duplicate-image")) repeats("sha256", capture.sha256, "evidence/duplicate-image");
		const escape = escapeIn(capture.file);
		if (escape !== void 0) faults.push(badPath(index, capture.file, escape));
		for (const [field, done] of REVIEWS) {
			if (capture[field] === done) continue;
			const message = `The capture ${redacted(capture.id)} needs the \`${field}\` \`${done}\`, but has ${redacted(capture[field])}.`;
			faults.push(error("evidence/unreviewed-capture", `/captures/${index}/${field}`, message));
		}
	});
	const companions = manifest.captures.filter(({ id }) => /[a-z]$/.test(id)).length;
	const counts = {
		canonical: manifest.captures.length - companions,
		companion: companions
	};
	for (const kind of ["canonical", "companion"]) {
		const said = manifest[`${kind}_count`];
		if (said === counts[kind]) continue;
		const message = `\`${kind}_count\` is ${said}, but the manifest lists ${require_read.counted(counts[kind], `${kind} capture`)}.`;
		faults.push(error("evidence/count-mismatch", `/${kind}_count`, message));
	}
	return faults;
}
function checkImages(captures, images) {
	const anyPresent = images.some((image) => image !== void 0 && image !== "absent" && image !== "outside");
	const faults = captures.flatMap(({ file, sha256 }, index) => {
		const image = images[index];
		const at = `/captures/${index}`;
		if (image === "outside") return [badPath(index, file, "leads out of the folder through a link")];
		if (image === "absent" && anyPresent) {
			const message = `The image ${redacted(file)} is missing, though others are present.`;
			return [error("evidence/missing-image", `${at}/file`, message)];
		}
		if (image === "lfs-pointer") {
			const message = `${redacted(file)} is a Git LFS pointer with no SHA-256, so its hash was not checked.`;
			return [warning("evidence/images-not-checked", `${at}/file`, message)];
		}
		if (typeof image !== "object" || image.sha256 === sha256) return [];
		const message = `The image ${redacted(file)} hashes to \`${image.sha256}\`, but the manifest says \`${sha256}\`.`;
		return [error("evidence/hash-mismatch", `${at}/sha256`, message)];
	});
	if (anyPresent || !images.includes("absent")) return faults;
	const message = `No image that the manifest lists is present, so ${require_read.counted(captures.length, "hash", "hashes")} went unchecked.`;
	return [...faults, warning("evidence/images-not-checked", "/captures", message)];
}
// src/evidence/run/cached-tree.ts
function isEntry(found) {
	return typeof found === "object" && !require_index.isFinding(found);
}
var CachedTree = class {
	source;
	#listings = new Map();
	#folders = new Map();
	constructor(source) {
		this.source = source;
	}
	get gaps() {
		return this.source.gaps;
	}
	locate(path) {
		return this.#folders.get(path) ?? this.source.locate(path);
	}
	child(folder, name, kind) {
		return this.source.child(folder, name, kind);
	}
	list(folder) {
		const known = this.#listings.get(folder.path);
		if (known) return known;
		const listing = this.source.list(folder);
		this.#listings.set(folder.path, listing);
		this.#folders.set(folder.path, folder);
		return listing;
	}
	within(folder, relative) {
		if (escapeIn(relative) !== void 0) return void 0;
		const home = this.locate(folder);
		if (require_index.isFinding(home)) return home;
		let at = home;
		for (const name of namesIn(relative)) {
			const listing = at.kind === "folder" ? this.list(at) : void 0;
			if (listing && require_index.isFinding(listing)) return listing;
			const kind = listing?.get(name);
			if (kind === void 0) return "absent";
			const next = this.child(at, name, kind);
			if (require_index.isFinding(next)) {
				if (next.code === "setup/missing-path") return "absent";
				return next.code === "setup/outside-repository" ? "outside" : next;
			}
			if (kind === "link" && !require_index.isUnder(next.real, home.real)) return "outside";
			at = next;
		}
		return at;
	}
	listing(folder) {
		const home = this.locate(folder);
		const listing = require_index.isFinding(home) ? home : this.list(home);
		return require_index.isFinding(listing) ? new Map() : listing;
	}
};
// node_modules/ajv/dist/runtime/ucs2length.js
var require_ucs2length = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function ucs2length(str) {
		const len = str.length;
		let length = 0;
		let pos = 0;
		let value;
		while (pos < len) {
			length++;
			value = str.charCodeAt(pos++);
			if (value >= 55296 && value <= 56319 && pos < len) {
				value = str.charCodeAt(pos);
				if ((value & 64512) === 56320) pos++;
			}
		}
		return length;
	}
	exports.default = ucs2length;
	ucs2length.code = "require(\"ajv/dist/runtime/ucs2length\").default";
}));
// build/generated/validators/baseline-run.cjs
var require_baseline_run = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "Baseline run",
		"description": "How the load for a baseline was started, watched and cleaned up.",
		"type": "object",
		"additionalProperties": false,
		"required": [
			"schema_version",
			"scenario",
			"source",
			"target",
			"requested_at",
			"observation",
			"summary_file",
			"cleanup"
		],
		"properties": {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.baseline-run/v1"
			},
			"scenario": {
				"description": "Always `baseline`.",
				"const": "baseline"
			},
			"source": {
				"description": "Where the load came from.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"namespace",
					"cronjob",
					"job",
					"pod"
				],
				"properties": {
					"namespace": {
						"description": "The namespace of the load generator.",
						"const": "url-shortener-staging"
					},
					"cronjob": {
						"description": "The CronJob that the Job was made from.",
						"const": "loadgen"
					},
					"job": {
						"description": "The Job.",
						"title": "`baseline-manual-` and 14 digits",
						"type": "string",
						"pattern": "^baseline-manual-[0-9]{14}$"
					},
					"pod": {
						"description": "The Job's Pod.",
						"type": "string",
						"minLength": 1
					}
				}
			},
			"target": {
				"description": "What took the load.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"namespace",
					"deployment",
					"base_url",
					"traffic"
				],
				"properties": {
					"namespace": {
						"description": "Its namespace.",
						"const": "url-shortener-dev"
					},
					"deployment": {
						"description": "Its Deployment.",
						"const": "url-shortener-dev"
					},
					"base_url": {
						"description": "Its address in the cluster.",
						"const": "http://url-shortener-dev.url-shortener-dev.svc.cluster.local"
					},
					"traffic": {
						"description": "The requests that were sent.",
						"const": "unpaid GET / only"
					}
				}
			},
			"requested_at": {
				"description": "When the run was asked for, by the operator's clock.",
				"$ref": "#/$defs/time"
			},
			"observation": {
				"description": "The load itself, by the cluster's clock.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"started_at",
					"ended_at",
					"configured_duration_seconds",
					"job_active_deadline_seconds"
				],
				"properties": {
					"started_at": {
						"description": "When the Pod started.",
						"$ref": "#/$defs/time"
					},
					"ended_at": {
						"description": "When the load generator exited.",
						"$ref": "#/$defs/time"
					},
					"configured_duration_seconds": {
						"description": "How long the load was meant to last.",
						"type": "integer",
						"minimum": 1,
						"maximum": 90
					},
					"job_active_deadline_seconds": {
						"description": "The Job's deadline.",
						"const": 150
					}
				}
			},
			"summary_file": {
				"description": "The load summary beside this file: the Job's name and `-summary.json`.",
				"type": "string",
				"minLength": 1
			},
			"summary_capture": {
				"description": "How the summary was obtained. Older records omit it.",
				"const": "pod-log-sentinel"
			},
			"cleanup": {
				"description": "The removal of the Job.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"strategy",
					"verified_absent",
					"completed_at"
				],
				"properties": {
					"strategy": {
						"description": "How it was removed.",
						"const": "exact-job-delete"
					},
					"verified_absent": {
						"description": "The Job was seen to be gone.",
						"const": true
					},
					"completed_at": {
						"description": "When it was gone, by the operator's clock.",
						"$ref": "#/$defs/time"
					}
				}
			}
		},
		"$defs": { "time": {
			"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
			"type": "string",
			"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
		} }
	};
	const schema32 = {
		"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
		"type": "string",
		"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
	};
	const func1 = Object.prototype.hasOwnProperty;
	const func2 = require_ucs2length().default;
	const pattern4 = new RegExp("^baseline-manual-[0-9]{14}$", "u");
	const pattern5 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema_version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "schema_version" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.scenario === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scenario" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.source === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "source" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.target === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "target" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.requested_at === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "requested_at" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.observation === void 0) {
				const err5 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "observation" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
			if (data.summary_file === void 0) {
				const err6 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "summary_file" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			if (data.cleanup === void 0) {
				const err7 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "cleanup" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
			for (const key0 in data) if (!func1.call(schema31.properties, key0)) {
				const err8 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					schema: false,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
			if (data.schema_version !== void 0) {
				let data0 = data.schema_version;
				if ("resilience-gate.baseline-run/v1" !== data0) {
					const err9 = {
						instancePath: instancePath + "/schema_version",
						schemaPath: "#/properties/schema_version/const",
						keyword: "const",
						params: { allowedValue: "resilience-gate.baseline-run/v1" },
						schema: "resilience-gate.baseline-run/v1",
						parentSchema: schema31.properties.schema_version,
						data: data0
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.scenario !== void 0) {
				let data1 = data.scenario;
				if ("baseline" !== data1) {
					const err10 = {
						instancePath: instancePath + "/scenario",
						schemaPath: "#/properties/scenario/const",
						keyword: "const",
						params: { allowedValue: "baseline" },
						schema: "baseline",
						parentSchema: schema31.properties.scenario,
						data: data1
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.source !== void 0) {
				let data2 = data.source;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					if (data2.namespace === void 0) {
						const err11 = {
							instancePath: instancePath + "/source",
							schemaPath: "#/properties/source/required",
							keyword: "required",
							params: { missingProperty: "namespace" },
							schema: schema31.properties.source.required,
							parentSchema: schema31.properties.source,
							data: data2
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					if (data2.cronjob === void 0) {
						const err12 = {
							instancePath: instancePath + "/source",
							schemaPath: "#/properties/source/required",
							keyword: "required",
							params: { missingProperty: "cronjob" },
							schema: schema31.properties.source.required,
							parentSchema: schema31.properties.source,
							data: data2
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data2.job === void 0) {
						const err13 = {
							instancePath: instancePath + "/source",
							schemaPath: "#/properties/source/required",
							keyword: "required",
							params: { missingProperty: "job" },
							schema: schema31.properties.source.required,
							parentSchema: schema31.properties.source,
							data: data2
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
					if (data2.pod === void 0) {
						const err14 = {
							instancePath: instancePath + "/source",
							schemaPath: "#/properties/source/required",
							keyword: "required",
							params: { missingProperty: "pod" },
							schema: schema31.properties.source.required,
							parentSchema: schema31.properties.source,
							data: data2
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					for (const key1 in data2) if (!(key1 === "namespace" || key1 === "cronjob" || key1 === "job" || key1 === "pod")) {
						const err15 = {
							instancePath: instancePath + "/source",
							schemaPath: "#/properties/source/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							schema: false,
							parentSchema: schema31.properties.source,
							data: data2
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					if (data2.namespace !== void 0) {
						let data3 = data2.namespace;
						if ("url-shortener-staging" !== data3) {
							const err16 = {
								instancePath: instancePath + "/source/namespace",
								schemaPath: "#/properties/source/properties/namespace/const",
								keyword: "const",
								params: { allowedValue: "url-shortener-staging" },
								schema: "url-shortener-staging",
								parentSchema: schema31.properties.source.properties.namespace,
								data: data3
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
						}
					}
					if (data2.cronjob !== void 0) {
						let data4 = data2.cronjob;
						if ("loadgen" !== data4) {
							const err17 = {
								instancePath: instancePath + "/source/cronjob",
								schemaPath: "#/properties/source/properties/cronjob/const",
								keyword: "const",
								params: { allowedValue: "loadgen" },
								schema: "loadgen",
								parentSchema: schema31.properties.source.properties.cronjob,
								data: data4
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
					}
					if (data2.job !== void 0) {
						let data5 = data2.job;
						if (typeof data5 === "string") {
							if (!pattern4.test(data5)) {
								const err18 = {
									instancePath: instancePath + "/source/job",
									schemaPath: "#/properties/source/properties/job/pattern",
									keyword: "pattern",
									params: { pattern: "^baseline-manual-[0-9]{14}$" },
									schema: "^baseline-manual-[0-9]{14}$",
									parentSchema: schema31.properties.source.properties.job,
									data: data5
								};
								if (vErrors === null) vErrors = [err18];
								else vErrors.push(err18);
								errors++;
							}
						} else {
							const err19 = {
								instancePath: instancePath + "/source/job",
								schemaPath: "#/properties/source/properties/job/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema31.properties.source.properties.job.type,
								parentSchema: schema31.properties.source.properties.job,
								data: data5
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
					}
					if (data2.pod !== void 0) {
						let data6 = data2.pod;
						if (typeof data6 === "string") {
							if (func2(data6) < 1) {
								const err20 = {
									instancePath: instancePath + "/source/pod",
									schemaPath: "#/properties/source/properties/pod/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									schema: 1,
									parentSchema: schema31.properties.source.properties.pod,
									data: data6
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						} else {
							const err21 = {
								instancePath: instancePath + "/source/pod",
								schemaPath: "#/properties/source/properties/pod/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema31.properties.source.properties.pod.type,
								parentSchema: schema31.properties.source.properties.pod,
								data: data6
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/source",
						schemaPath: "#/properties/source/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.source.type,
						parentSchema: schema31.properties.source,
						data: data2
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.target !== void 0) {
				let data7 = data.target;
				if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
					if (data7.namespace === void 0) {
						const err23 = {
							instancePath: instancePath + "/target",
							schemaPath: "#/properties/target/required",
							keyword: "required",
							params: { missingProperty: "namespace" },
							schema: schema31.properties.target.required,
							parentSchema: schema31.properties.target,
							data: data7
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					if (data7.deployment === void 0) {
						const err24 = {
							instancePath: instancePath + "/target",
							schemaPath: "#/properties/target/required",
							keyword: "required",
							params: { missingProperty: "deployment" },
							schema: schema31.properties.target.required,
							parentSchema: schema31.properties.target,
							data: data7
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					if (data7.base_url === void 0) {
						const err25 = {
							instancePath: instancePath + "/target",
							schemaPath: "#/properties/target/required",
							keyword: "required",
							params: { missingProperty: "base_url" },
							schema: schema31.properties.target.required,
							parentSchema: schema31.properties.target,
							data: data7
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
					if (data7.traffic === void 0) {
						const err26 = {
							instancePath: instancePath + "/target",
							schemaPath: "#/properties/target/required",
							keyword: "required",
							params: { missingProperty: "traffic" },
							schema: schema31.properties.target.required,
							parentSchema: schema31.properties.target,
							data: data7
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					for (const key2 in data7) if (!(key2 === "namespace" || key2 === "deployment" || key2 === "base_url" || key2 === "traffic")) {
						const err27 = {
							instancePath: instancePath + "/target",
							schemaPath: "#/properties/target/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							schema: false,
							parentSchema: schema31.properties.target,
							data: data7
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					if (data7.namespace !== void 0) {
						let data8 = data7.namespace;
						if ("url-shortener-dev" !== data8) {
							const err28 = {
								instancePath: instancePath + "/target/namespace",
								schemaPath: "#/properties/target/properties/namespace/const",
								keyword: "const",
								params: { allowedValue: "url-shortener-dev" },
								schema: "url-shortener-dev",
								parentSchema: schema31.properties.target.properties.namespace,
								data: data8
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
					}
					if (data7.deployment !== void 0) {
						let data9 = data7.deployment;
						if ("url-shortener-dev" !== data9) {
							const err29 = {
								instancePath: instancePath + "/target/deployment",
								schemaPath: "#/properties/target/properties/deployment/const",
								keyword: "const",
								params: { allowedValue: "url-shortener-dev" },
								schema: "url-shortener-dev",
								parentSchema: schema31.properties.target.properties.deployment,
								data: data9
							};
							if (vErrors === null) vErrors = [err29];
							else vErrors.push(err29);
							errors++;
						}
					}
					if (data7.base_url !== void 0) {
						let data10 = data7.base_url;
						if ("http://url-shortener-dev.url-shortener-dev.svc.cluster.local" !== data10) {
							const err30 = {
								instancePath: instancePath + "/target/base_url",
								schemaPath: "#/properties/target/properties/base_url/const",
								keyword: "const",
								params: { allowedValue: "http://url-shortener-dev.url-shortener-dev.svc.cluster.local" },
								schema: "http://url-shortener-dev.url-shortener-dev.svc.cluster.local",
								parentSchema: schema31.properties.target.properties.base_url,
								data: data10
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
					if (data7.traffic !== void 0) {
						let data11 = data7.traffic;
						if ("unpaid GET / only" !== data11) {
							const err31 = {
								instancePath: instancePath + "/target/traffic",
								schemaPath: "#/properties/target/properties/traffic/const",
								keyword: "const",
								params: { allowedValue: "unpaid GET / only" },
								schema: "unpaid GET / only",
								parentSchema: schema31.properties.target.properties.traffic,
								data: data11
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					}
				} else {
					const err32 = {
						instancePath: instancePath + "/target",
						schemaPath: "#/properties/target/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.target.type,
						parentSchema: schema31.properties.target,
						data: data7
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.requested_at !== void 0) {
				let data12 = data.requested_at;
				if (typeof data12 === "string") {
					if (!pattern5.test(data12)) {
						const err33 = {
							instancePath: instancePath + "/requested_at",
							schemaPath: "#/$defs/time/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
							schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
							parentSchema: schema32,
							data: data12
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				} else {
					const err34 = {
						instancePath: instancePath + "/requested_at",
						schemaPath: "#/$defs/time/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data12
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
			}
			if (data.observation !== void 0) {
				let data13 = data.observation;
				if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
					if (data13.started_at === void 0) {
						const err35 = {
							instancePath: instancePath + "/observation",
							schemaPath: "#/properties/observation/required",
							keyword: "required",
							params: { missingProperty: "started_at" },
							schema: schema31.properties.observation.required,
							parentSchema: schema31.properties.observation,
							data: data13
						};
						if (vErrors === null) vErrors = [err35];
						else vErrors.push(err35);
						errors++;
					}
					if (data13.ended_at === void 0) {
						const err36 = {
							instancePath: instancePath + "/observation",
							schemaPath: "#/properties/observation/required",
							keyword: "required",
							params: { missingProperty: "ended_at" },
							schema: schema31.properties.observation.required,
							parentSchema: schema31.properties.observation,
							data: data13
						};
						if (vErrors === null) vErrors = [err36];
						else vErrors.push(err36);
						errors++;
					}
					if (data13.configured_duration_seconds === void 0) {
						const err37 = {
							instancePath: instancePath + "/observation",
							schemaPath: "#/properties/observation/required",
							keyword: "required",
							params: { missingProperty: "configured_duration_seconds" },
							schema: schema31.properties.observation.required,
							parentSchema: schema31.properties.observation,
							data: data13
						};
						if (vErrors === null) vErrors = [err37];
						else vErrors.push(err37);
						errors++;
					}
					if (data13.job_active_deadline_seconds === void 0) {
						const err38 = {
							instancePath: instancePath + "/observation",
							schemaPath: "#/properties/observation/required",
							keyword: "required",
							params: { missingProperty: "job_active_deadline_seconds" },
							schema: schema31.properties.observation.required,
							parentSchema: schema31.properties.observation,
							data: data13
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
					for (const key3 in data13) if (!(key3 === "started_at" || key3 === "ended_at" || key3 === "configured_duration_seconds" || key3 === "job_active_deadline_seconds")) {
						const err39 = {
							instancePath: instancePath + "/observation",
							schemaPath: "#/properties/observation/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key3 },
							schema: false,
							parentSchema: schema31.properties.observation,
							data: data13
						};
						if (vErrors === null) vErrors = [err39];
						else vErrors.push(err39);
						errors++;
					}
					if (data13.started_at !== void 0) {
						let data14 = data13.started_at;
						if (typeof data14 === "string") {
							if (!pattern5.test(data14)) {
								const err40 = {
									instancePath: instancePath + "/observation/started_at",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data14
								};
								if (vErrors === null) vErrors = [err40];
								else vErrors.push(err40);
								errors++;
							}
						} else {
							const err41 = {
								instancePath: instancePath + "/observation/started_at",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data14
							};
							if (vErrors === null) vErrors = [err41];
							else vErrors.push(err41);
							errors++;
						}
					}
					if (data13.ended_at !== void 0) {
						let data15 = data13.ended_at;
						if (typeof data15 === "string") {
							if (!pattern5.test(data15)) {
								const err42 = {
									instancePath: instancePath + "/observation/ended_at",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data15
								};
								if (vErrors === null) vErrors = [err42];
								else vErrors.push(err42);
								errors++;
							}
						} else {
							const err43 = {
								instancePath: instancePath + "/observation/ended_at",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data15
							};
							if (vErrors === null) vErrors = [err43];
							else vErrors.push(err43);
							errors++;
						}
					}
					if (data13.configured_duration_seconds !== void 0) {
						let data16 = data13.configured_duration_seconds;
						if (!(typeof data16 == "number" && !(data16 % 1) && !isNaN(data16) && isFinite(data16))) {
							const err44 = {
								instancePath: instancePath + "/observation/configured_duration_seconds",
								schemaPath: "#/properties/observation/properties/configured_duration_seconds/type",
								keyword: "type",
								params: { type: "integer" },
								schema: schema31.properties.observation.properties.configured_duration_seconds.type,
								parentSchema: schema31.properties.observation.properties.configured_duration_seconds,
								data: data16
							};
							if (vErrors === null) vErrors = [err44];
							else vErrors.push(err44);
							errors++;
						}
						if (typeof data16 == "number" && isFinite(data16)) {
							if (data16 > 90 || isNaN(data16)) {
								const err45 = {
									instancePath: instancePath + "/observation/configured_duration_seconds",
									schemaPath: "#/properties/observation/properties/configured_duration_seconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 90
									},
									schema: 90,
									parentSchema: schema31.properties.observation.properties.configured_duration_seconds,
									data: data16
								};
								if (vErrors === null) vErrors = [err45];
								else vErrors.push(err45);
								errors++;
							}
							if (data16 < 1 || isNaN(data16)) {
								const err46 = {
									instancePath: instancePath + "/observation/configured_duration_seconds",
									schemaPath: "#/properties/observation/properties/configured_duration_seconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									schema: 1,
									parentSchema: schema31.properties.observation.properties.configured_duration_seconds,
									data: data16
								};
								if (vErrors === null) vErrors = [err46];
								else vErrors.push(err46);
								errors++;
							}
						}
					}
					if (data13.job_active_deadline_seconds !== void 0) {
						let data17 = data13.job_active_deadline_seconds;
						if (150 !== data17) {
							const err47 = {
								instancePath: instancePath + "/observation/job_active_deadline_seconds",
								schemaPath: "#/properties/observation/properties/job_active_deadline_seconds/const",
								keyword: "const",
								params: { allowedValue: 150 },
								schema: 150,
								parentSchema: schema31.properties.observation.properties.job_active_deadline_seconds,
								data: data17
							};
							if (vErrors === null) vErrors = [err47];
							else vErrors.push(err47);
							errors++;
						}
					}
				} else {
					const err48 = {
						instancePath: instancePath + "/observation",
						schemaPath: "#/properties/observation/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.observation.type,
						parentSchema: schema31.properties.observation,
						data: data13
					};
					if (vErrors === null) vErrors = [err48];
					else vErrors.push(err48);
					errors++;
				}
			}
			if (data.summary_file !== void 0) {
				let data18 = data.summary_file;
				if (typeof data18 === "string") {
					if (func2(data18) < 1) {
						const err49 = {
							instancePath: instancePath + "/summary_file",
							schemaPath: "#/properties/summary_file/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema31.properties.summary_file,
							data: data18
						};
						if (vErrors === null) vErrors = [err49];
						else vErrors.push(err49);
						errors++;
					}
				} else {
					const err50 = {
						instancePath: instancePath + "/summary_file",
						schemaPath: "#/properties/summary_file/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.summary_file.type,
						parentSchema: schema31.properties.summary_file,
						data: data18
					};
					if (vErrors === null) vErrors = [err50];
					else vErrors.push(err50);
					errors++;
				}
			}
			if (data.summary_capture !== void 0) {
				let data19 = data.summary_capture;
				if ("pod-log-sentinel" !== data19) {
					const err51 = {
						instancePath: instancePath + "/summary_capture",
						schemaPath: "#/properties/summary_capture/const",
						keyword: "const",
						params: { allowedValue: "pod-log-sentinel" },
						schema: "pod-log-sentinel",
						parentSchema: schema31.properties.summary_capture,
						data: data19
					};
					if (vErrors === null) vErrors = [err51];
					else vErrors.push(err51);
					errors++;
				}
			}
			if (data.cleanup !== void 0) {
				let data20 = data.cleanup;
				if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
					if (data20.strategy === void 0) {
						const err52 = {
							instancePath: instancePath + "/cleanup",
							schemaPath: "#/properties/cleanup/required",
							keyword: "required",
							params: { missingProperty: "strategy" },
							schema: schema31.properties.cleanup.required,
							parentSchema: schema31.properties.cleanup,
							data: data20
						};
						if (vErrors === null) vErrors = [err52];
						else vErrors.push(err52);
						errors++;
					}
					if (data20.verified_absent === void 0) {
						const err53 = {
							instancePath: instancePath + "/cleanup",
							schemaPath: "#/properties/cleanup/required",
							keyword: "required",
							params: { missingProperty: "verified_absent" },
							schema: schema31.properties.cleanup.required,
							parentSchema: schema31.properties.cleanup,
							data: data20
						};
						if (vErrors === null) vErrors = [err53];
						else vErrors.push(err53);
						errors++;
					}
					if (data20.completed_at === void 0) {
						const err54 = {
							instancePath: instancePath + "/cleanup",
							schemaPath: "#/properties/cleanup/required",
							keyword: "required",
							params: { missingProperty: "completed_at" },
							schema: schema31.properties.cleanup.required,
							parentSchema: schema31.properties.cleanup,
							data: data20
						};
						if (vErrors === null) vErrors = [err54];
						else vErrors.push(err54);
						errors++;
					}
					for (const key4 in data20) if (!(key4 === "strategy" || key4 === "verified_absent" || key4 === "completed_at")) {
						const err55 = {
							instancePath: instancePath + "/cleanup",
							schemaPath: "#/properties/cleanup/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key4 },
							schema: false,
							parentSchema: schema31.properties.cleanup,
							data: data20
						};
						if (vErrors === null) vErrors = [err55];
						else vErrors.push(err55);
						errors++;
					}
					if (data20.strategy !== void 0) {
						let data21 = data20.strategy;
						if ("exact-job-delete" !== data21) {
							const err56 = {
								instancePath: instancePath + "/cleanup/strategy",
								schemaPath: "#/properties/cleanup/properties/strategy/const",
								keyword: "const",
								params: { allowedValue: "exact-job-delete" },
								schema: "exact-job-delete",
								parentSchema: schema31.properties.cleanup.properties.strategy,
								data: data21
							};
							if (vErrors === null) vErrors = [err56];
							else vErrors.push(err56);
							errors++;
						}
					}
					if (data20.verified_absent !== void 0) {
						let data22 = data20.verified_absent;
						if (true !== data22) {
							const err57 = {
								instancePath: instancePath + "/cleanup/verified_absent",
								schemaPath: "#/properties/cleanup/properties/verified_absent/const",
								keyword: "const",
								params: { allowedValue: true },
								schema: true,
								parentSchema: schema31.properties.cleanup.properties.verified_absent,
								data: data22
							};
							if (vErrors === null) vErrors = [err57];
							else vErrors.push(err57);
							errors++;
						}
					}
					if (data20.completed_at !== void 0) {
						let data23 = data20.completed_at;
						if (typeof data23 === "string") {
							if (!pattern5.test(data23)) {
								const err58 = {
									instancePath: instancePath + "/cleanup/completed_at",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data23
								};
								if (vErrors === null) vErrors = [err58];
								else vErrors.push(err58);
								errors++;
							}
						} else {
							const err59 = {
								instancePath: instancePath + "/cleanup/completed_at",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data23
							};
							if (vErrors === null) vErrors = [err59];
							else vErrors.push(err59);
							errors++;
						}
					}
				} else {
					const err60 = {
						instancePath: instancePath + "/cleanup",
						schemaPath: "#/properties/cleanup/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.cleanup.type,
						parentSchema: schema31.properties.cleanup,
						data: data20
					};
					if (vErrors === null) vErrors = [err60];
					else vErrors.push(err60);
					errors++;
				}
			}
		} else {
			const err61 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err61];
			else vErrors.push(err61);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
}));
// build/generated/validators/baseline-scorecard.cjs
var require_baseline_scorecard = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "Baseline scorecard",
		"description": "How the application fared under load with no fault.",
		"type": "object",
		"additionalProperties": false,
		"required": [
			"schema_version",
			"scenario",
			"verdict",
			"generated_at",
			"release",
			"window",
			"checks"
		],
		"properties": {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.baseline-scorecard/v1"
			},
			"scenario": {
				"description": "Always `baseline`.",
				"const": "baseline"
			},
			"verdict": {
				"description": "`pass` exactly when every check passes.",
				"enum": ["pass", "fail"]
			},
			"generated_at": {
				"description": "When the scorecard was written.",
				"$ref": "#/$defs/time"
			},
			"release": {
				"description": "What was tested. A field is null when the scorer was not told.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"revision",
					"image_digest",
					"run_id"
				],
				"properties": {
					"revision": {
						"description": "The source revision.",
						"title": "7 to 64 characters of `0-9a-f`, or null",
						"type": ["string", "null"],
						"pattern": "^[0-9a-f]{7,64}$"
					},
					"image_digest": {
						"description": "The application image.",
						"title": "`sha256:` and 64 characters of `0-9a-f`, or null",
						"type": ["string", "null"],
						"pattern": "^sha256:[0-9a-f]{64}$"
					},
					"run_id": {
						"description": "The name of the workflow that ran the test.",
						"title": "1 to 128 letters, digits and `._:-` starting with a letter or digit, or null",
						"type": ["string", "null"],
						"pattern": "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"
					}
				}
			},
			"window": {
				"description": "The span that was scored. Null when the scorer was called wrongly.",
				"type": ["object", "null"],
				"additionalProperties": false,
				"required": [
					"started_at",
					"ended_at",
					"duration_seconds"
				],
				"properties": {
					"started_at": {
						"description": "When the load began.",
						"$ref": "#/$defs/time"
					},
					"ended_at": {
						"description": "When the load ended.",
						"$ref": "#/$defs/time"
					},
					"duration_seconds": {
						"description": "`ended_at` less `started_at`.",
						"type": "integer",
						"minimum": 60,
						"maximum": 150
					}
				}
			},
			"checks": {
				"description": "The checks, in any order.",
				"type": "array",
				"minItems": 1,
				"items": {
					"$ref": "#/$defs/check",
					"errorLimit": 4e3
				}
			}
		},
		"$defs": {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"check": {
				"description": "One measurement against a bound, or one test of the scorer's own input.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"id",
					"name",
					"expression",
					"verdict",
					"observed",
					"operator",
					"threshold",
					"unit",
					"query_kind",
					"sample_count",
					"reason",
					"evidence_error"
				],
				"properties": {
					"id": {
						"description": "Names the check. Unique in a scorecard.",
						"type": "string",
						"minLength": 1
					},
					"name": {
						"description": "The check in words.",
						"type": "string",
						"minLength": 1
					},
					"expression": {
						"description": "The query that was run.",
						"type": "string",
						"minLength": 1
					},
					"verdict": {
						"description": "Whether the bound was met.",
						"enum": ["pass", "fail"]
					},
					"observed": {
						"description": "The measured value. Null when nothing was measured.",
						"type": ["number", "null"]
					},
					"operator": {
						"description": "How `observed` is compared with `threshold`.",
						"enum": [
							"<",
							"<=",
							">",
							">=",
							"=="
						]
					},
					"threshold": {
						"description": "The bound.",
						"type": "number"
					},
					"unit": {
						"description": "The unit of both numbers, or `metadata`.",
						"type": "string"
					},
					"query_kind": {
						"description": "Whether the query gives one sample or a series.",
						"enum": ["instant", "range"]
					},
					"sample_count": {
						"description": "How many samples `observed` rests on.",
						"type": "integer",
						"minimum": 0
					},
					"reason": {
						"description": "Why the check failed.",
						"type": ["string", "null"]
					},
					"evidence_error": {
						"description": "A code that says why nothing was measured.",
						"type": ["string", "null"]
					}
				}
			}
		}
	};
	const schema32 = {
		"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
		"type": "string",
		"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
	};
	const schema35 = {
		"description": "One measurement against a bound, or one test of the scorer's own input.",
		"type": "object",
		"additionalProperties": false,
		"required": [
			"id",
			"name",
			"expression",
			"verdict",
			"observed",
			"operator",
			"threshold",
			"unit",
			"query_kind",
			"sample_count",
			"reason",
			"evidence_error"
		],
		"properties": {
			"id": {
				"description": "Names the check. Unique in a scorecard.",
				"type": "string",
				"minLength": 1
			},
			"name": {
				"description": "The check in words.",
				"type": "string",
				"minLength": 1
			},
			"expression": {
				"description": "The query that was run.",
				"type": "string",
				"minLength": 1
			},
			"verdict": {
				"description": "Whether the bound was met.",
				"enum": ["pass", "fail"]
			},
			"observed": {
				"description": "The measured value. Null when nothing was measured.",
				"type": ["number", "null"]
			},
			"operator": {
				"description": "How `observed` is compared with `threshold`.",
				"enum": [
					"<",
					"<=",
					">",
					">=",
					"=="
				]
			},
			"threshold": {
				"description": "The bound.",
				"type": "number"
			},
			"unit": {
				"description": "The unit of both numbers, or `metadata`.",
				"type": "string"
			},
			"query_kind": {
				"description": "Whether the query gives one sample or a series.",
				"enum": ["instant", "range"]
			},
			"sample_count": {
				"description": "How many samples `observed` rests on.",
				"type": "integer",
				"minimum": 0
			},
			"reason": {
				"description": "Why the check failed.",
				"type": ["string", "null"]
			},
			"evidence_error": {
				"description": "A code that says why nothing was measured.",
				"type": ["string", "null"]
			}
		}
	};
	const pattern4 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");
	const pattern5 = new RegExp("^[0-9a-f]{7,64}$", "u");
	const pattern6 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
	const pattern7 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$", "u");
	const func1 = Object.prototype.hasOwnProperty;
	const func2 = require_ucs2length().default;
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema_version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "schema_version" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.scenario === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scenario" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.verdict === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "verdict" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.generated_at === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "generated_at" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.release === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "release" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.window === void 0) {
				const err5 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "window" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
			if (data.checks === void 0) {
				const err6 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "checks" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "schema_version" || key0 === "scenario" || key0 === "verdict" || key0 === "generated_at" || key0 === "release" || key0 === "window" || key0 === "checks")) {
				const err7 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					schema: false,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
			if (data.schema_version !== void 0) {
				let data0 = data.schema_version;
				if ("resilience-gate.baseline-scorecard/v1" !== data0) {
					const err8 = {
						instancePath: instancePath + "/schema_version",
						schemaPath: "#/properties/schema_version/const",
						keyword: "const",
						params: { allowedValue: "resilience-gate.baseline-scorecard/v1" },
						schema: "resilience-gate.baseline-scorecard/v1",
						parentSchema: schema31.properties.schema_version,
						data: data0
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.scenario !== void 0) {
				let data1 = data.scenario;
				if ("baseline" !== data1) {
					const err9 = {
						instancePath: instancePath + "/scenario",
						schemaPath: "#/properties/scenario/const",
						keyword: "const",
						params: { allowedValue: "baseline" },
						schema: "baseline",
						parentSchema: schema31.properties.scenario,
						data: data1
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.verdict !== void 0) {
				let data2 = data.verdict;
				if (!(data2 === "pass" || data2 === "fail")) {
					const err10 = {
						instancePath: instancePath + "/verdict",
						schemaPath: "#/properties/verdict/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.verdict.enum },
						schema: schema31.properties.verdict.enum,
						parentSchema: schema31.properties.verdict,
						data: data2
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.generated_at !== void 0) {
				let data3 = data.generated_at;
				if (typeof data3 === "string") {
					if (!pattern4.test(data3)) {
						const err11 = {
							instancePath: instancePath + "/generated_at",
							schemaPath: "#/$defs/time/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
							schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
							parentSchema: schema32,
							data: data3
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/generated_at",
						schemaPath: "#/$defs/time/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data3
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.release !== void 0) {
				let data4 = data.release;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					if (data4.revision === void 0) {
						const err13 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/required",
							keyword: "required",
							params: { missingProperty: "revision" },
							schema: schema31.properties.release.required,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
					if (data4.image_digest === void 0) {
						const err14 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/required",
							keyword: "required",
							params: { missingProperty: "image_digest" },
							schema: schema31.properties.release.required,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (data4.run_id === void 0) {
						const err15 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/required",
							keyword: "required",
							params: { missingProperty: "run_id" },
							schema: schema31.properties.release.required,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					for (const key1 in data4) if (!(key1 === "revision" || key1 === "image_digest" || key1 === "run_id")) {
						const err16 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							schema: false,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
					if (data4.revision !== void 0) {
						let data5 = data4.revision;
						if (typeof data5 !== "string" && data5 !== null) {
							const err17 = {
								instancePath: instancePath + "/release/revision",
								schemaPath: "#/properties/release/properties/revision/type",
								keyword: "type",
								params: { type: schema31.properties.release.properties.revision.type },
								schema: schema31.properties.release.properties.revision.type,
								parentSchema: schema31.properties.release.properties.revision,
								data: data5
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
						if (typeof data5 === "string") {
							if (!pattern5.test(data5)) {
								const err18 = {
									instancePath: instancePath + "/release/revision",
									schemaPath: "#/properties/release/properties/revision/pattern",
									keyword: "pattern",
									params: { pattern: "^[0-9a-f]{7,64}$" },
									schema: "^[0-9a-f]{7,64}$",
									parentSchema: schema31.properties.release.properties.revision,
									data: data5
								};
								if (vErrors === null) vErrors = [err18];
								else vErrors.push(err18);
								errors++;
							}
						}
					}
					if (data4.image_digest !== void 0) {
						let data6 = data4.image_digest;
						if (typeof data6 !== "string" && data6 !== null) {
							const err19 = {
								instancePath: instancePath + "/release/image_digest",
								schemaPath: "#/properties/release/properties/image_digest/type",
								keyword: "type",
								params: { type: schema31.properties.release.properties.image_digest.type },
								schema: schema31.properties.release.properties.image_digest.type,
								parentSchema: schema31.properties.release.properties.image_digest,
								data: data6
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
						if (typeof data6 === "string") {
							if (!pattern6.test(data6)) {
								const err20 = {
									instancePath: instancePath + "/release/image_digest",
									schemaPath: "#/properties/release/properties/image_digest/pattern",
									keyword: "pattern",
									params: { pattern: "^sha256:[0-9a-f]{64}$" },
									schema: "^sha256:[0-9a-f]{64}$",
									parentSchema: schema31.properties.release.properties.image_digest,
									data: data6
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						}
					}
					if (data4.run_id !== void 0) {
						let data7 = data4.run_id;
						if (typeof data7 !== "string" && data7 !== null) {
							const err21 = {
								instancePath: instancePath + "/release/run_id",
								schemaPath: "#/properties/release/properties/run_id/type",
								keyword: "type",
								params: { type: schema31.properties.release.properties.run_id.type },
								schema: schema31.properties.release.properties.run_id.type,
								parentSchema: schema31.properties.release.properties.run_id,
								data: data7
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
						if (typeof data7 === "string") {
							if (!pattern7.test(data7)) {
								const err22 = {
									instancePath: instancePath + "/release/run_id",
									schemaPath: "#/properties/release/properties/run_id/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$" },
									schema: "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$",
									parentSchema: schema31.properties.release.properties.run_id,
									data: data7
								};
								if (vErrors === null) vErrors = [err22];
								else vErrors.push(err22);
								errors++;
							}
						}
					}
				} else {
					const err23 = {
						instancePath: instancePath + "/release",
						schemaPath: "#/properties/release/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.release.type,
						parentSchema: schema31.properties.release,
						data: data4
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.window !== void 0) {
				let data8 = data.window;
				if (!(data8 && typeof data8 == "object" && !Array.isArray(data8)) && data8 !== null) {
					const err24 = {
						instancePath: instancePath + "/window",
						schemaPath: "#/properties/window/type",
						keyword: "type",
						params: { type: schema31.properties.window.type },
						schema: schema31.properties.window.type,
						parentSchema: schema31.properties.window,
						data: data8
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
				if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
					if (data8.started_at === void 0) {
						const err25 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "started_at" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
					if (data8.ended_at === void 0) {
						const err26 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "ended_at" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (data8.duration_seconds === void 0) {
						const err27 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "duration_seconds" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					for (const key2 in data8) if (!(key2 === "started_at" || key2 === "ended_at" || key2 === "duration_seconds")) {
						const err28 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							schema: false,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
					if (data8.started_at !== void 0) {
						let data9 = data8.started_at;
						if (typeof data9 === "string") {
							if (!pattern4.test(data9)) {
								const err29 = {
									instancePath: instancePath + "/window/started_at",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data9
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						} else {
							const err30 = {
								instancePath: instancePath + "/window/started_at",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data9
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
					if (data8.ended_at !== void 0) {
						let data10 = data8.ended_at;
						if (typeof data10 === "string") {
							if (!pattern4.test(data10)) {
								const err31 = {
									instancePath: instancePath + "/window/ended_at",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data10
								};
								if (vErrors === null) vErrors = [err31];
								else vErrors.push(err31);
								errors++;
							}
						} else {
							const err32 = {
								instancePath: instancePath + "/window/ended_at",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data10
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
					}
					if (data8.duration_seconds !== void 0) {
						let data11 = data8.duration_seconds;
						if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
							const err33 = {
								instancePath: instancePath + "/window/duration_seconds",
								schemaPath: "#/properties/window/properties/duration_seconds/type",
								keyword: "type",
								params: { type: "integer" },
								schema: schema31.properties.window.properties.duration_seconds.type,
								parentSchema: schema31.properties.window.properties.duration_seconds,
								data: data11
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
						if (typeof data11 == "number" && isFinite(data11)) {
							if (data11 > 150 || isNaN(data11)) {
								const err34 = {
									instancePath: instancePath + "/window/duration_seconds",
									schemaPath: "#/properties/window/properties/duration_seconds/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 150
									},
									schema: 150,
									parentSchema: schema31.properties.window.properties.duration_seconds,
									data: data11
								};
								if (vErrors === null) vErrors = [err34];
								else vErrors.push(err34);
								errors++;
							}
							if (data11 < 60 || isNaN(data11)) {
								const err35 = {
									instancePath: instancePath + "/window/duration_seconds",
									schemaPath: "#/properties/window/properties/duration_seconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 60
									},
									schema: 60,
									parentSchema: schema31.properties.window.properties.duration_seconds,
									data: data11
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						}
					}
				}
			}
			if (data.checks !== void 0) {
				let data12 = data.checks;
				if (Array.isArray(data12)) {
					if (data12.length < 1) {
						const err36 = {
							instancePath: instancePath + "/checks",
							schemaPath: "#/properties/checks/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema31.properties.checks,
							data: data12
						};
						if (vErrors === null) vErrors = [err36];
						else vErrors.push(err36);
						errors++;
					}
					const len0 = data12.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data13 = data12[i0];
						if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
							if (data13.id === void 0) {
								const err37 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "id" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err37];
								else vErrors.push(err37);
								errors++;
							}
							if (data13.name === void 0) {
								const err38 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "name" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err38];
								else vErrors.push(err38);
								errors++;
							}
							if (data13.expression === void 0) {
								const err39 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "expression" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err39];
								else vErrors.push(err39);
								errors++;
							}
							if (data13.verdict === void 0) {
								const err40 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "verdict" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err40];
								else vErrors.push(err40);
								errors++;
							}
							if (data13.observed === void 0) {
								const err41 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "observed" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err41];
								else vErrors.push(err41);
								errors++;
							}
							if (data13.operator === void 0) {
								const err42 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "operator" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err42];
								else vErrors.push(err42);
								errors++;
							}
							if (data13.threshold === void 0) {
								const err43 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "threshold" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err43];
								else vErrors.push(err43);
								errors++;
							}
							if (data13.unit === void 0) {
								const err44 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "unit" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err44];
								else vErrors.push(err44);
								errors++;
							}
							if (data13.query_kind === void 0) {
								const err45 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "query_kind" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err45];
								else vErrors.push(err45);
								errors++;
							}
							if (data13.sample_count === void 0) {
								const err46 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "sample_count" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err46];
								else vErrors.push(err46);
								errors++;
							}
							if (data13.reason === void 0) {
								const err47 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "reason" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err47];
								else vErrors.push(err47);
								errors++;
							}
							if (data13.evidence_error === void 0) {
								const err48 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "evidence_error" },
									schema: schema35.required,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err48];
								else vErrors.push(err48);
								errors++;
							}
							for (const key3 in data13) if (!func1.call(schema35.properties, key3)) {
								const err49 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key3 },
									schema: false,
									parentSchema: schema35,
									data: data13
								};
								if (vErrors === null) vErrors = [err49];
								else vErrors.push(err49);
								errors++;
							}
							if (data13.id !== void 0) {
								let data14 = data13.id;
								if (typeof data14 === "string") {
									if (func2(data14) < 1) {
										const err50 = {
											instancePath: instancePath + "/checks/" + i0 + "/id",
											schemaPath: "#/$defs/check/properties/id/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											schema: 1,
											parentSchema: schema35.properties.id,
											data: data14
										};
										if (vErrors === null) vErrors = [err50];
										else vErrors.push(err50);
										errors++;
									}
								} else {
									const err51 = {
										instancePath: instancePath + "/checks/" + i0 + "/id",
										schemaPath: "#/$defs/check/properties/id/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema35.properties.id.type,
										parentSchema: schema35.properties.id,
										data: data14
									};
									if (vErrors === null) vErrors = [err51];
									else vErrors.push(err51);
									errors++;
								}
							}
							if (data13.name !== void 0) {
								let data15 = data13.name;
								if (typeof data15 === "string") {
									if (func2(data15) < 1) {
										const err52 = {
											instancePath: instancePath + "/checks/" + i0 + "/name",
											schemaPath: "#/$defs/check/properties/name/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											schema: 1,
											parentSchema: schema35.properties.name,
											data: data15
										};
										if (vErrors === null) vErrors = [err52];
										else vErrors.push(err52);
										errors++;
									}
								} else {
									const err53 = {
										instancePath: instancePath + "/checks/" + i0 + "/name",
										schemaPath: "#/$defs/check/properties/name/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema35.properties.name.type,
										parentSchema: schema35.properties.name,
										data: data15
									};
									if (vErrors === null) vErrors = [err53];
									else vErrors.push(err53);
									errors++;
								}
							}
							if (data13.expression !== void 0) {
								let data16 = data13.expression;
								if (typeof data16 === "string") {
									if (func2(data16) < 1) {
										const err54 = {
											instancePath: instancePath + "/checks/" + i0 + "/expression",
											schemaPath: "#/$defs/check/properties/expression/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											schema: 1,
											parentSchema: schema35.properties.expression,
											data: data16
										};
										if (vErrors === null) vErrors = [err54];
										else vErrors.push(err54);
										errors++;
									}
								} else {
									const err55 = {
										instancePath: instancePath + "/checks/" + i0 + "/expression",
										schemaPath: "#/$defs/check/properties/expression/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema35.properties.expression.type,
										parentSchema: schema35.properties.expression,
										data: data16
									};
									if (vErrors === null) vErrors = [err55];
									else vErrors.push(err55);
									errors++;
								}
							}
							if (data13.verdict !== void 0) {
								let data17 = data13.verdict;
								if (!(data17 === "pass" || data17 === "fail")) {
									const err56 = {
										instancePath: instancePath + "/checks/" + i0 + "/verdict",
										schemaPath: "#/$defs/check/properties/verdict/enum",
										keyword: "enum",
										params: { allowedValues: schema35.properties.verdict.enum },
										schema: schema35.properties.verdict.enum,
										parentSchema: schema35.properties.verdict,
										data: data17
									};
									if (vErrors === null) vErrors = [err56];
									else vErrors.push(err56);
									errors++;
								}
							}
							if (data13.observed !== void 0) {
								let data18 = data13.observed;
								if (!(typeof data18 == "number" && isFinite(data18)) && data18 !== null) {
									const err57 = {
										instancePath: instancePath + "/checks/" + i0 + "/observed",
										schemaPath: "#/$defs/check/properties/observed/type",
										keyword: "type",
										params: { type: schema35.properties.observed.type },
										schema: schema35.properties.observed.type,
										parentSchema: schema35.properties.observed,
										data: data18
									};
									if (vErrors === null) vErrors = [err57];
									else vErrors.push(err57);
									errors++;
								}
							}
							if (data13.operator !== void 0) {
								let data19 = data13.operator;
								if (!(data19 === "<" || data19 === "<=" || data19 === ">" || data19 === ">=" || data19 === "==")) {
									const err58 = {
										instancePath: instancePath + "/checks/" + i0 + "/operator",
										schemaPath: "#/$defs/check/properties/operator/enum",
										keyword: "enum",
										params: { allowedValues: schema35.properties.operator.enum },
										schema: schema35.properties.operator.enum,
										parentSchema: schema35.properties.operator,
										data: data19
									};
									if (vErrors === null) vErrors = [err58];
									else vErrors.push(err58);
									errors++;
								}
							}
							if (data13.threshold !== void 0) {
								let data20 = data13.threshold;
								if (!(typeof data20 == "number" && isFinite(data20))) {
									const err59 = {
										instancePath: instancePath + "/checks/" + i0 + "/threshold",
										schemaPath: "#/$defs/check/properties/threshold/type",
										keyword: "type",
										params: { type: "number" },
										schema: schema35.properties.threshold.type,
										parentSchema: schema35.properties.threshold,
										data: data20
									};
									if (vErrors === null) vErrors = [err59];
									else vErrors.push(err59);
									errors++;
								}
							}
							if (data13.unit !== void 0) {
								let data21 = data13.unit;
								if (typeof data21 !== "string") {
									const err60 = {
										instancePath: instancePath + "/checks/" + i0 + "/unit",
										schemaPath: "#/$defs/check/properties/unit/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema35.properties.unit.type,
										parentSchema: schema35.properties.unit,
										data: data21
									};
									if (vErrors === null) vErrors = [err60];
									else vErrors.push(err60);
									errors++;
								}
							}
							if (data13.query_kind !== void 0) {
								let data22 = data13.query_kind;
								if (!(data22 === "instant" || data22 === "range")) {
									const err61 = {
										instancePath: instancePath + "/checks/" + i0 + "/query_kind",
										schemaPath: "#/$defs/check/properties/query_kind/enum",
										keyword: "enum",
										params: { allowedValues: schema35.properties.query_kind.enum },
										schema: schema35.properties.query_kind.enum,
										parentSchema: schema35.properties.query_kind,
										data: data22
									};
									if (vErrors === null) vErrors = [err61];
									else vErrors.push(err61);
									errors++;
								}
							}
							if (data13.sample_count !== void 0) {
								let data23 = data13.sample_count;
								if (!(typeof data23 == "number" && !(data23 % 1) && !isNaN(data23) && isFinite(data23))) {
									const err62 = {
										instancePath: instancePath + "/checks/" + i0 + "/sample_count",
										schemaPath: "#/$defs/check/properties/sample_count/type",
										keyword: "type",
										params: { type: "integer" },
										schema: schema35.properties.sample_count.type,
										parentSchema: schema35.properties.sample_count,
										data: data23
									};
									if (vErrors === null) vErrors = [err62];
									else vErrors.push(err62);
									errors++;
								}
								if (typeof data23 == "number" && isFinite(data23)) {
									if (data23 < 0 || isNaN(data23)) {
										const err63 = {
											instancePath: instancePath + "/checks/" + i0 + "/sample_count",
											schemaPath: "#/$defs/check/properties/sample_count/minimum",
											keyword: "minimum",
											params: {
												comparison: ">=",
												limit: 0
											},
											schema: 0,
											parentSchema: schema35.properties.sample_count,
											data: data23
										};
										if (vErrors === null) vErrors = [err63];
										else vErrors.push(err63);
										errors++;
									}
								}
							}
							if (data13.reason !== void 0) {
								let data24 = data13.reason;
								if (typeof data24 !== "string" && data24 !== null) {
									const err64 = {
										instancePath: instancePath + "/checks/" + i0 + "/reason",
										schemaPath: "#/$defs/check/properties/reason/type",
										keyword: "type",
										params: { type: schema35.properties.reason.type },
										schema: schema35.properties.reason.type,
										parentSchema: schema35.properties.reason,
										data: data24
									};
									if (vErrors === null) vErrors = [err64];
									else vErrors.push(err64);
									errors++;
								}
							}
							if (data13.evidence_error !== void 0) {
								let data25 = data13.evidence_error;
								if (typeof data25 !== "string" && data25 !== null) {
									const err65 = {
										instancePath: instancePath + "/checks/" + i0 + "/evidence_error",
										schemaPath: "#/$defs/check/properties/evidence_error/type",
										keyword: "type",
										params: { type: schema35.properties.evidence_error.type },
										schema: schema35.properties.evidence_error.type,
										parentSchema: schema35.properties.evidence_error,
										data: data25
									};
									if (vErrors === null) vErrors = [err65];
									else vErrors.push(err65);
									errors++;
								}
							}
						} else {
							const err66 = {
								instancePath: instancePath + "/checks/" + i0,
								schemaPath: "#/$defs/check/type",
								keyword: "type",
								params: { type: "object" },
								schema: schema35.type,
								parentSchema: schema35,
								data: data13
							};
							if (vErrors === null) vErrors = [err66];
							else vErrors.push(err66);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err67 = {
						instancePath: instancePath + "/checks",
						schemaPath: "#/properties/checks/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.checks.type,
						parentSchema: schema31.properties.checks,
						data: data12
					};
					if (vErrors === null) vErrors = [err67];
					else vErrors.push(err67);
					errors++;
				}
			}
		} else {
			const err68 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err68];
			else vErrors.push(err68);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
}));
// build/generated/validators/chaos-scorecard.cjs
var require_chaos_scorecard = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "Chaos scorecard",
		"description": "How the application fared during one injected fault.",
		"type": "object",
		"additionalProperties": false,
		"required": [
			"schema_version",
			"experiment",
			"verdict",
			"generated_at",
			"release",
			"window",
			"checks"
		],
		"properties": {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.scorecard/v1"
			},
			"experiment": {
				"description": "The fault that was injected.",
				"enum": [
					"postgres-pod-failure",
					"redis-pod-failure",
					"signer-pod-failure"
				]
			},
			"verdict": {
				"description": "`pass` exactly when every check passes.",
				"enum": ["pass", "fail"]
			},
			"generated_at": {
				"description": "When the scorecard was written.",
				"$ref": "#/$defs/time"
			},
			"release": {
				"description": "What was tested. A field is null when the scorer was not told.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"revision",
					"image_digest",
					"run_id"
				],
				"properties": {
					"revision": {
						"description": "The source revision.",
						"type": ["string", "null"],
						"minLength": 1,
						"maxLength": 256
					},
					"image_digest": {
						"description": "The application image.",
						"title": "`sha256:` and 64 characters of `0-9a-f`, or null",
						"type": ["string", "null"],
						"pattern": "^sha256:[0-9a-f]{64}$"
					},
					"run_id": {
						"description": "The name of the workflow that ran the test.",
						"title": "1 to 128 letters, digits and `._:-` starting with a letter or digit, or null",
						"type": ["string", "null"],
						"pattern": "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"
					}
				}
			},
			"window": {
				"description": "The span that was scored. Null when the scorer was called wrongly.",
				"type": ["object", "null"],
				"additionalProperties": false,
				"required": [
					"inject_at",
					"start",
					"end",
					"duration_seconds",
					"settle_seconds"
				],
				"properties": {
					"inject_at": {
						"description": "When the fault began.",
						"$ref": "#/$defs/time"
					},
					"start": {
						"description": "The start of the span, at or before `inject_at`.",
						"$ref": "#/$defs/time"
					},
					"end": {
						"description": "`inject_at` plus both durations.",
						"$ref": "#/$defs/time"
					},
					"duration_seconds": {
						"description": "How long the fault lasted.",
						"type": "integer",
						"minimum": 1
					},
					"settle_seconds": {
						"description": "How long recovery was watched.",
						"type": "integer",
						"minimum": 0
					}
				}
			},
			"checks": {
				"description": "The checks, in any order.",
				"type": "array",
				"minItems": 1,
				"items": {
					"$ref": "#/$defs/check",
					"errorLimit": 4e3
				}
			}
		},
		"$defs": {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"check": {
				"description": "One measurement against a bound, or one test of the scorer's own input.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"id",
					"name",
					"expression",
					"verdict",
					"observed",
					"operator",
					"threshold",
					"unit",
					"query_kind",
					"sample_count",
					"reason",
					"evidence_error"
				],
				"properties": {
					"id": {
						"description": "Names the check. Unique in a scorecard.",
						"type": "string",
						"minLength": 1
					},
					"name": {
						"description": "The check in words.",
						"type": "string",
						"minLength": 1
					},
					"expression": {
						"description": "The query that was run.",
						"type": "string",
						"minLength": 1
					},
					"verdict": {
						"description": "Whether the bound was met.",
						"enum": ["pass", "fail"]
					},
					"observed": {
						"description": "The measured value. Null when nothing was measured.",
						"type": ["number", "null"]
					},
					"operator": {
						"description": "How `observed` is compared with `threshold`.",
						"enum": [
							"<",
							"<=",
							">",
							">=",
							"=="
						]
					},
					"threshold": {
						"description": "The bound.",
						"type": "number"
					},
					"unit": {
						"description": "The unit of both numbers, or `metadata`.",
						"type": "string"
					},
					"query_kind": {
						"description": "Whether the query gives one sample or a series.",
						"enum": ["instant", "range"]
					},
					"sample_count": {
						"description": "How many samples `observed` rests on.",
						"type": "integer",
						"minimum": 0
					},
					"reason": {
						"description": "Why the check failed.",
						"type": ["string", "null"]
					},
					"evidence_error": {
						"description": "A code that says why nothing was measured.",
						"type": ["string", "null"]
					}
				}
			}
		}
	};
	const schema32 = {
		"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
		"type": "string",
		"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
	};
	const schema36 = {
		"description": "One measurement against a bound, or one test of the scorer's own input.",
		"type": "object",
		"additionalProperties": false,
		"required": [
			"id",
			"name",
			"expression",
			"verdict",
			"observed",
			"operator",
			"threshold",
			"unit",
			"query_kind",
			"sample_count",
			"reason",
			"evidence_error"
		],
		"properties": {
			"id": {
				"description": "Names the check. Unique in a scorecard.",
				"type": "string",
				"minLength": 1
			},
			"name": {
				"description": "The check in words.",
				"type": "string",
				"minLength": 1
			},
			"expression": {
				"description": "The query that was run.",
				"type": "string",
				"minLength": 1
			},
			"verdict": {
				"description": "Whether the bound was met.",
				"enum": ["pass", "fail"]
			},
			"observed": {
				"description": "The measured value. Null when nothing was measured.",
				"type": ["number", "null"]
			},
			"operator": {
				"description": "How `observed` is compared with `threshold`.",
				"enum": [
					"<",
					"<=",
					">",
					">=",
					"=="
				]
			},
			"threshold": {
				"description": "The bound.",
				"type": "number"
			},
			"unit": {
				"description": "The unit of both numbers, or `metadata`.",
				"type": "string"
			},
			"query_kind": {
				"description": "Whether the query gives one sample or a series.",
				"enum": ["instant", "range"]
			},
			"sample_count": {
				"description": "How many samples `observed` rests on.",
				"type": "integer",
				"minimum": 0
			},
			"reason": {
				"description": "Why the check failed.",
				"type": ["string", "null"]
			},
			"evidence_error": {
				"description": "A code that says why nothing was measured.",
				"type": ["string", "null"]
			}
		}
	};
	const pattern4 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");
	const pattern5 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
	const pattern6 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$", "u");
	const func1 = require_ucs2length().default;
	const func3 = Object.prototype.hasOwnProperty;
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema_version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "schema_version" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.experiment === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "experiment" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.verdict === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "verdict" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.generated_at === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "generated_at" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.release === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "release" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.window === void 0) {
				const err5 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "window" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
			if (data.checks === void 0) {
				const err6 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "checks" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "schema_version" || key0 === "experiment" || key0 === "verdict" || key0 === "generated_at" || key0 === "release" || key0 === "window" || key0 === "checks")) {
				const err7 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					schema: false,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
			if (data.schema_version !== void 0) {
				let data0 = data.schema_version;
				if ("resilience-gate.scorecard/v1" !== data0) {
					const err8 = {
						instancePath: instancePath + "/schema_version",
						schemaPath: "#/properties/schema_version/const",
						keyword: "const",
						params: { allowedValue: "resilience-gate.scorecard/v1" },
						schema: "resilience-gate.scorecard/v1",
						parentSchema: schema31.properties.schema_version,
						data: data0
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.experiment !== void 0) {
				let data1 = data.experiment;
				if (!(data1 === "postgres-pod-failure" || data1 === "redis-pod-failure" || data1 === "signer-pod-failure")) {
					const err9 = {
						instancePath: instancePath + "/experiment",
						schemaPath: "#/properties/experiment/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.experiment.enum },
						schema: schema31.properties.experiment.enum,
						parentSchema: schema31.properties.experiment,
						data: data1
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.verdict !== void 0) {
				let data2 = data.verdict;
				if (!(data2 === "pass" || data2 === "fail")) {
					const err10 = {
						instancePath: instancePath + "/verdict",
						schemaPath: "#/properties/verdict/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.verdict.enum },
						schema: schema31.properties.verdict.enum,
						parentSchema: schema31.properties.verdict,
						data: data2
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.generated_at !== void 0) {
				let data3 = data.generated_at;
				if (typeof data3 === "string") {
					if (!pattern4.test(data3)) {
						const err11 = {
							instancePath: instancePath + "/generated_at",
							schemaPath: "#/$defs/time/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
							schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
							parentSchema: schema32,
							data: data3
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/generated_at",
						schemaPath: "#/$defs/time/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data3
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.release !== void 0) {
				let data4 = data.release;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					if (data4.revision === void 0) {
						const err13 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/required",
							keyword: "required",
							params: { missingProperty: "revision" },
							schema: schema31.properties.release.required,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
					if (data4.image_digest === void 0) {
						const err14 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/required",
							keyword: "required",
							params: { missingProperty: "image_digest" },
							schema: schema31.properties.release.required,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (data4.run_id === void 0) {
						const err15 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/required",
							keyword: "required",
							params: { missingProperty: "run_id" },
							schema: schema31.properties.release.required,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
					for (const key1 in data4) if (!(key1 === "revision" || key1 === "image_digest" || key1 === "run_id")) {
						const err16 = {
							instancePath: instancePath + "/release",
							schemaPath: "#/properties/release/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							schema: false,
							parentSchema: schema31.properties.release,
							data: data4
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
					if (data4.revision !== void 0) {
						let data5 = data4.revision;
						if (typeof data5 !== "string" && data5 !== null) {
							const err17 = {
								instancePath: instancePath + "/release/revision",
								schemaPath: "#/properties/release/properties/revision/type",
								keyword: "type",
								params: { type: schema31.properties.release.properties.revision.type },
								schema: schema31.properties.release.properties.revision.type,
								parentSchema: schema31.properties.release.properties.revision,
								data: data5
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
						}
						if (typeof data5 === "string") {
							if (func1(data5) > 256) {
								const err18 = {
									instancePath: instancePath + "/release/revision",
									schemaPath: "#/properties/release/properties/revision/maxLength",
									keyword: "maxLength",
									params: { limit: 256 },
									schema: 256,
									parentSchema: schema31.properties.release.properties.revision,
									data: data5
								};
								if (vErrors === null) vErrors = [err18];
								else vErrors.push(err18);
								errors++;
							}
							if (func1(data5) < 1) {
								const err19 = {
									instancePath: instancePath + "/release/revision",
									schemaPath: "#/properties/release/properties/revision/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									schema: 1,
									parentSchema: schema31.properties.release.properties.revision,
									data: data5
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
						}
					}
					if (data4.image_digest !== void 0) {
						let data6 = data4.image_digest;
						if (typeof data6 !== "string" && data6 !== null) {
							const err20 = {
								instancePath: instancePath + "/release/image_digest",
								schemaPath: "#/properties/release/properties/image_digest/type",
								keyword: "type",
								params: { type: schema31.properties.release.properties.image_digest.type },
								schema: schema31.properties.release.properties.image_digest.type,
								parentSchema: schema31.properties.release.properties.image_digest,
								data: data6
							};
							if (vErrors === null) vErrors = [err20];
							else vErrors.push(err20);
							errors++;
						}
						if (typeof data6 === "string") {
							if (!pattern5.test(data6)) {
								const err21 = {
									instancePath: instancePath + "/release/image_digest",
									schemaPath: "#/properties/release/properties/image_digest/pattern",
									keyword: "pattern",
									params: { pattern: "^sha256:[0-9a-f]{64}$" },
									schema: "^sha256:[0-9a-f]{64}$",
									parentSchema: schema31.properties.release.properties.image_digest,
									data: data6
								};
								if (vErrors === null) vErrors = [err21];
								else vErrors.push(err21);
								errors++;
							}
						}
					}
					if (data4.run_id !== void 0) {
						let data7 = data4.run_id;
						if (typeof data7 !== "string" && data7 !== null) {
							const err22 = {
								instancePath: instancePath + "/release/run_id",
								schemaPath: "#/properties/release/properties/run_id/type",
								keyword: "type",
								params: { type: schema31.properties.release.properties.run_id.type },
								schema: schema31.properties.release.properties.run_id.type,
								parentSchema: schema31.properties.release.properties.run_id,
								data: data7
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						if (typeof data7 === "string") {
							if (!pattern6.test(data7)) {
								const err23 = {
									instancePath: instancePath + "/release/run_id",
									schemaPath: "#/properties/release/properties/run_id/pattern",
									keyword: "pattern",
									params: { pattern: "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$" },
									schema: "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$",
									parentSchema: schema31.properties.release.properties.run_id,
									data: data7
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					}
				} else {
					const err24 = {
						instancePath: instancePath + "/release",
						schemaPath: "#/properties/release/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.release.type,
						parentSchema: schema31.properties.release,
						data: data4
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
			if (data.window !== void 0) {
				let data8 = data.window;
				if (!(data8 && typeof data8 == "object" && !Array.isArray(data8)) && data8 !== null) {
					const err25 = {
						instancePath: instancePath + "/window",
						schemaPath: "#/properties/window/type",
						keyword: "type",
						params: { type: schema31.properties.window.type },
						schema: schema31.properties.window.type,
						parentSchema: schema31.properties.window,
						data: data8
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
				if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
					if (data8.inject_at === void 0) {
						const err26 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "inject_at" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (data8.start === void 0) {
						const err27 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "start" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					if (data8.end === void 0) {
						const err28 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "end" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
					if (data8.duration_seconds === void 0) {
						const err29 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "duration_seconds" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					if (data8.settle_seconds === void 0) {
						const err30 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/required",
							keyword: "required",
							params: { missingProperty: "settle_seconds" },
							schema: schema31.properties.window.required,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
					for (const key2 in data8) if (!(key2 === "inject_at" || key2 === "start" || key2 === "end" || key2 === "duration_seconds" || key2 === "settle_seconds")) {
						const err31 = {
							instancePath: instancePath + "/window",
							schemaPath: "#/properties/window/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							schema: false,
							parentSchema: schema31.properties.window,
							data: data8
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
					if (data8.inject_at !== void 0) {
						let data9 = data8.inject_at;
						if (typeof data9 === "string") {
							if (!pattern4.test(data9)) {
								const err32 = {
									instancePath: instancePath + "/window/inject_at",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data9
								};
								if (vErrors === null) vErrors = [err32];
								else vErrors.push(err32);
								errors++;
							}
						} else {
							const err33 = {
								instancePath: instancePath + "/window/inject_at",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data9
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
					}
					if (data8.start !== void 0) {
						let data10 = data8.start;
						if (typeof data10 === "string") {
							if (!pattern4.test(data10)) {
								const err34 = {
									instancePath: instancePath + "/window/start",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data10
								};
								if (vErrors === null) vErrors = [err34];
								else vErrors.push(err34);
								errors++;
							}
						} else {
							const err35 = {
								instancePath: instancePath + "/window/start",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data10
							};
							if (vErrors === null) vErrors = [err35];
							else vErrors.push(err35);
							errors++;
						}
					}
					if (data8.end !== void 0) {
						let data11 = data8.end;
						if (typeof data11 === "string") {
							if (!pattern4.test(data11)) {
								const err36 = {
									instancePath: instancePath + "/window/end",
									schemaPath: "#/$defs/time/pattern",
									keyword: "pattern",
									params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
									schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
									parentSchema: schema32,
									data: data11
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
						} else {
							const err37 = {
								instancePath: instancePath + "/window/end",
								schemaPath: "#/$defs/time/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data11
							};
							if (vErrors === null) vErrors = [err37];
							else vErrors.push(err37);
							errors++;
						}
					}
					if (data8.duration_seconds !== void 0) {
						let data12 = data8.duration_seconds;
						if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
							const err38 = {
								instancePath: instancePath + "/window/duration_seconds",
								schemaPath: "#/properties/window/properties/duration_seconds/type",
								keyword: "type",
								params: { type: "integer" },
								schema: schema31.properties.window.properties.duration_seconds.type,
								parentSchema: schema31.properties.window.properties.duration_seconds,
								data: data12
							};
							if (vErrors === null) vErrors = [err38];
							else vErrors.push(err38);
							errors++;
						}
						if (typeof data12 == "number" && isFinite(data12)) {
							if (data12 < 1 || isNaN(data12)) {
								const err39 = {
									instancePath: instancePath + "/window/duration_seconds",
									schemaPath: "#/properties/window/properties/duration_seconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 1
									},
									schema: 1,
									parentSchema: schema31.properties.window.properties.duration_seconds,
									data: data12
								};
								if (vErrors === null) vErrors = [err39];
								else vErrors.push(err39);
								errors++;
							}
						}
					}
					if (data8.settle_seconds !== void 0) {
						let data13 = data8.settle_seconds;
						if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13) && isFinite(data13))) {
							const err40 = {
								instancePath: instancePath + "/window/settle_seconds",
								schemaPath: "#/properties/window/properties/settle_seconds/type",
								keyword: "type",
								params: { type: "integer" },
								schema: schema31.properties.window.properties.settle_seconds.type,
								parentSchema: schema31.properties.window.properties.settle_seconds,
								data: data13
							};
							if (vErrors === null) vErrors = [err40];
							else vErrors.push(err40);
							errors++;
						}
						if (typeof data13 == "number" && isFinite(data13)) {
							if (data13 < 0 || isNaN(data13)) {
								const err41 = {
									instancePath: instancePath + "/window/settle_seconds",
									schemaPath: "#/properties/window/properties/settle_seconds/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 0
									},
									schema: 0,
									parentSchema: schema31.properties.window.properties.settle_seconds,
									data: data13
								};
								if (vErrors === null) vErrors = [err41];
								else vErrors.push(err41);
								errors++;
							}
						}
					}
				}
			}
			if (data.checks !== void 0) {
				let data14 = data.checks;
				if (Array.isArray(data14)) {
					if (data14.length < 1) {
						const err42 = {
							instancePath: instancePath + "/checks",
							schemaPath: "#/properties/checks/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema31.properties.checks,
							data: data14
						};
						if (vErrors === null) vErrors = [err42];
						else vErrors.push(err42);
						errors++;
					}
					const len0 = data14.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data15 = data14[i0];
						if (data15 && typeof data15 == "object" && !Array.isArray(data15)) {
							if (data15.id === void 0) {
								const err43 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "id" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err43];
								else vErrors.push(err43);
								errors++;
							}
							if (data15.name === void 0) {
								const err44 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "name" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err44];
								else vErrors.push(err44);
								errors++;
							}
							if (data15.expression === void 0) {
								const err45 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "expression" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err45];
								else vErrors.push(err45);
								errors++;
							}
							if (data15.verdict === void 0) {
								const err46 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "verdict" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err46];
								else vErrors.push(err46);
								errors++;
							}
							if (data15.observed === void 0) {
								const err47 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "observed" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err47];
								else vErrors.push(err47);
								errors++;
							}
							if (data15.operator === void 0) {
								const err48 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "operator" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err48];
								else vErrors.push(err48);
								errors++;
							}
							if (data15.threshold === void 0) {
								const err49 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "threshold" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err49];
								else vErrors.push(err49);
								errors++;
							}
							if (data15.unit === void 0) {
								const err50 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "unit" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err50];
								else vErrors.push(err50);
								errors++;
							}
							if (data15.query_kind === void 0) {
								const err51 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "query_kind" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err51];
								else vErrors.push(err51);
								errors++;
							}
							if (data15.sample_count === void 0) {
								const err52 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "sample_count" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err52];
								else vErrors.push(err52);
								errors++;
							}
							if (data15.reason === void 0) {
								const err53 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "reason" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err53];
								else vErrors.push(err53);
								errors++;
							}
							if (data15.evidence_error === void 0) {
								const err54 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/required",
									keyword: "required",
									params: { missingProperty: "evidence_error" },
									schema: schema36.required,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err54];
								else vErrors.push(err54);
								errors++;
							}
							for (const key3 in data15) if (!func3.call(schema36.properties, key3)) {
								const err55 = {
									instancePath: instancePath + "/checks/" + i0,
									schemaPath: "#/$defs/check/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key3 },
									schema: false,
									parentSchema: schema36,
									data: data15
								};
								if (vErrors === null) vErrors = [err55];
								else vErrors.push(err55);
								errors++;
							}
							if (data15.id !== void 0) {
								let data16 = data15.id;
								if (typeof data16 === "string") {
									if (func1(data16) < 1) {
										const err56 = {
											instancePath: instancePath + "/checks/" + i0 + "/id",
											schemaPath: "#/$defs/check/properties/id/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											schema: 1,
											parentSchema: schema36.properties.id,
											data: data16
										};
										if (vErrors === null) vErrors = [err56];
										else vErrors.push(err56);
										errors++;
									}
								} else {
									const err57 = {
										instancePath: instancePath + "/checks/" + i0 + "/id",
										schemaPath: "#/$defs/check/properties/id/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema36.properties.id.type,
										parentSchema: schema36.properties.id,
										data: data16
									};
									if (vErrors === null) vErrors = [err57];
									else vErrors.push(err57);
									errors++;
								}
							}
							if (data15.name !== void 0) {
								let data17 = data15.name;
								if (typeof data17 === "string") {
									if (func1(data17) < 1) {
										const err58 = {
											instancePath: instancePath + "/checks/" + i0 + "/name",
											schemaPath: "#/$defs/check/properties/name/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											schema: 1,
											parentSchema: schema36.properties.name,
											data: data17
										};
										if (vErrors === null) vErrors = [err58];
										else vErrors.push(err58);
										errors++;
									}
								} else {
									const err59 = {
										instancePath: instancePath + "/checks/" + i0 + "/name",
										schemaPath: "#/$defs/check/properties/name/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema36.properties.name.type,
										parentSchema: schema36.properties.name,
										data: data17
									};
									if (vErrors === null) vErrors = [err59];
									else vErrors.push(err59);
									errors++;
								}
							}
							if (data15.expression !== void 0) {
								let data18 = data15.expression;
								if (typeof data18 === "string") {
									if (func1(data18) < 1) {
										const err60 = {
											instancePath: instancePath + "/checks/" + i0 + "/expression",
											schemaPath: "#/$defs/check/properties/expression/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											schema: 1,
											parentSchema: schema36.properties.expression,
											data: data18
										};
										if (vErrors === null) vErrors = [err60];
										else vErrors.push(err60);
										errors++;
									}
								} else {
									const err61 = {
										instancePath: instancePath + "/checks/" + i0 + "/expression",
										schemaPath: "#/$defs/check/properties/expression/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema36.properties.expression.type,
										parentSchema: schema36.properties.expression,
										data: data18
									};
									if (vErrors === null) vErrors = [err61];
									else vErrors.push(err61);
									errors++;
								}
							}
							if (data15.verdict !== void 0) {
								let data19 = data15.verdict;
								if (!(data19 === "pass" || data19 === "fail")) {
									const err62 = {
										instancePath: instancePath + "/checks/" + i0 + "/verdict",
										schemaPath: "#/$defs/check/properties/verdict/enum",
										keyword: "enum",
										params: { allowedValues: schema36.properties.verdict.enum },
										schema: schema36.properties.verdict.enum,
										parentSchema: schema36.properties.verdict,
										data: data19
									};
									if (vErrors === null) vErrors = [err62];
									else vErrors.push(err62);
									errors++;
								}
							}
							if (data15.observed !== void 0) {
								let data20 = data15.observed;
								if (!(typeof data20 == "number" && isFinite(data20)) && data20 !== null) {
									const err63 = {
										instancePath: instancePath + "/checks/" + i0 + "/observed",
										schemaPath: "#/$defs/check/properties/observed/type",
										keyword: "type",
										params: { type: schema36.properties.observed.type },
										schema: schema36.properties.observed.type,
										parentSchema: schema36.properties.observed,
										data: data20
									};
									if (vErrors === null) vErrors = [err63];
									else vErrors.push(err63);
									errors++;
								}
							}
							if (data15.operator !== void 0) {
								let data21 = data15.operator;
								if (!(data21 === "<" || data21 === "<=" || data21 === ">" || data21 === ">=" || data21 === "==")) {
									const err64 = {
										instancePath: instancePath + "/checks/" + i0 + "/operator",
										schemaPath: "#/$defs/check/properties/operator/enum",
										keyword: "enum",
										params: { allowedValues: schema36.properties.operator.enum },
										schema: schema36.properties.operator.enum,
										parentSchema: schema36.properties.operator,
										data: data21
									};
									if (vErrors === null) vErrors = [err64];
									else vErrors.push(err64);
									errors++;
								}
							}
							if (data15.threshold !== void 0) {
								let data22 = data15.threshold;
								if (!(typeof data22 == "number" && isFinite(data22))) {
									const err65 = {
										instancePath: instancePath + "/checks/" + i0 + "/threshold",
										schemaPath: "#/$defs/check/properties/threshold/type",
										keyword: "type",
										params: { type: "number" },
										schema: schema36.properties.threshold.type,
										parentSchema: schema36.properties.threshold,
										data: data22
									};
									if (vErrors === null) vErrors = [err65];
									else vErrors.push(err65);
									errors++;
								}
							}
							if (data15.unit !== void 0) {
								let data23 = data15.unit;
								if (typeof data23 !== "string") {
									const err66 = {
										instancePath: instancePath + "/checks/" + i0 + "/unit",
										schemaPath: "#/$defs/check/properties/unit/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema36.properties.unit.type,
										parentSchema: schema36.properties.unit,
										data: data23
									};
									if (vErrors === null) vErrors = [err66];
									else vErrors.push(err66);
									errors++;
								}
							}
							if (data15.query_kind !== void 0) {
								let data24 = data15.query_kind;
								if (!(data24 === "instant" || data24 === "range")) {
									const err67 = {
										instancePath: instancePath + "/checks/" + i0 + "/query_kind",
										schemaPath: "#/$defs/check/properties/query_kind/enum",
										keyword: "enum",
										params: { allowedValues: schema36.properties.query_kind.enum },
										schema: schema36.properties.query_kind.enum,
										parentSchema: schema36.properties.query_kind,
										data: data24
									};
									if (vErrors === null) vErrors = [err67];
									else vErrors.push(err67);
									errors++;
								}
							}
							if (data15.sample_count !== void 0) {
								let data25 = data15.sample_count;
								if (!(typeof data25 == "number" && !(data25 % 1) && !isNaN(data25) && isFinite(data25))) {
									const err68 = {
										instancePath: instancePath + "/checks/" + i0 + "/sample_count",
										schemaPath: "#/$defs/check/properties/sample_count/type",
										keyword: "type",
										params: { type: "integer" },
										schema: schema36.properties.sample_count.type,
										parentSchema: schema36.properties.sample_count,
										data: data25
									};
									if (vErrors === null) vErrors = [err68];
									else vErrors.push(err68);
									errors++;
								}
								if (typeof data25 == "number" && isFinite(data25)) {
									if (data25 < 0 || isNaN(data25)) {
										const err69 = {
											instancePath: instancePath + "/checks/" + i0 + "/sample_count",
											schemaPath: "#/$defs/check/properties/sample_count/minimum",
											keyword: "minimum",
											params: {
												comparison: ">=",
												limit: 0
											},
											schema: 0,
											parentSchema: schema36.properties.sample_count,
											data: data25
										};
										if (vErrors === null) vErrors = [err69];
										else vErrors.push(err69);
										errors++;
									}
								}
							}
							if (data15.reason !== void 0) {
								let data26 = data15.reason;
								if (typeof data26 !== "string" && data26 !== null) {
									const err70 = {
										instancePath: instancePath + "/checks/" + i0 + "/reason",
										schemaPath: "#/$defs/check/properties/reason/type",
										keyword: "type",
										params: { type: schema36.properties.reason.type },
										schema: schema36.properties.reason.type,
										parentSchema: schema36.properties.reason,
										data: data26
									};
									if (vErrors === null) vErrors = [err70];
									else vErrors.push(err70);
									errors++;
								}
							}
							if (data15.evidence_error !== void 0) {
								let data27 = data15.evidence_error;
								if (typeof data27 !== "string" && data27 !== null) {
									const err71 = {
										instancePath: instancePath + "/checks/" + i0 + "/evidence_error",
										schemaPath: "#/$defs/check/properties/evidence_error/type",
										keyword: "type",
										params: { type: schema36.properties.evidence_error.type },
										schema: schema36.properties.evidence_error.type,
										parentSchema: schema36.properties.evidence_error,
										data: data27
									};
									if (vErrors === null) vErrors = [err71];
									else vErrors.push(err71);
									errors++;
								}
							}
						} else {
							const err72 = {
								instancePath: instancePath + "/checks/" + i0,
								schemaPath: "#/$defs/check/type",
								keyword: "type",
								params: { type: "object" },
								schema: schema36.type,
								parentSchema: schema36,
								data: data15
							};
							if (vErrors === null) vErrors = [err72];
							else vErrors.push(err72);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err73 = {
						instancePath: instancePath + "/checks",
						schemaPath: "#/properties/checks/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.checks.type,
						parentSchema: schema31.properties.checks,
						data: data14
					};
					if (vErrors === null) vErrors = [err73];
					else vErrors.push(err73);
					errors++;
				}
			}
		} else {
			const err74 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err74];
			else vErrors.push(err74);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
}));
// build/generated/validators/load-summary.cjs
var require_load_summary = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "Load summary",
		"description": "The metrics of one k6 run. It takes no other field, which keeps options, environment and headers out.",
		"type": "object",
		"additionalProperties": false,
		"required": [
			"schema_version",
			"traffic_mode",
			"metrics"
		],
		"properties": {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.loadgen-summary/v1"
			},
			"traffic_mode": {
				"description": "The kind of traffic that was sent.",
				"enum": ["paid", "unpaid-baseline"]
			},
			"metrics": {
				"description": "The metrics, by name.",
				"type": "object",
				"minProperties": 1,
				"additionalProperties": {
					"description": "One metric.",
					"type": "object",
					"additionalProperties": false,
					"required": [
						"type",
						"values",
						"thresholds"
					],
					"properties": {
						"type": {
							"description": "The kind of metric, such as `counter` or `trend`.",
							"type": "string"
						},
						"values": {
							"description": "Statistics by name, such as `p(95)`.",
							"type": "object",
							"additionalProperties": {
								"type": "number",
								"errorLimit": 4e3
							}
						},
						"thresholds": {
							"description": "Results by expression, such as `rate<0.05`.",
							"type": "object",
							"additionalProperties": {
								"description": "The result of one threshold.",
								"type": "object",
								"additionalProperties": false,
								"required": ["ok"],
								"properties": { "ok": {
									"description": "Whether it was met.",
									"type": "boolean"
								} },
								"errorLimit": 4e3
							}
						}
					},
					"errorLimit": 4e3
				}
			}
		}
	};
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema_version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "schema_version" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.traffic_mode === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "traffic_mode" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.metrics === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "metrics" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "schema_version" || key0 === "traffic_mode" || key0 === "metrics")) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					schema: false,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.schema_version !== void 0) {
				let data0 = data.schema_version;
				if ("resilience-gate.loadgen-summary/v1" !== data0) {
					const err4 = {
						instancePath: instancePath + "/schema_version",
						schemaPath: "#/properties/schema_version/const",
						keyword: "const",
						params: { allowedValue: "resilience-gate.loadgen-summary/v1" },
						schema: "resilience-gate.loadgen-summary/v1",
						parentSchema: schema31.properties.schema_version,
						data: data0
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.traffic_mode !== void 0) {
				let data1 = data.traffic_mode;
				if (!(data1 === "paid" || data1 === "unpaid-baseline")) {
					const err5 = {
						instancePath: instancePath + "/traffic_mode",
						schemaPath: "#/properties/traffic_mode/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.traffic_mode.enum },
						schema: schema31.properties.traffic_mode.enum,
						parentSchema: schema31.properties.traffic_mode,
						data: data1
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.metrics !== void 0) {
				let data2 = data.metrics;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					if (Object.keys(data2).length < 1) {
						const err6 = {
							instancePath: instancePath + "/metrics",
							schemaPath: "#/properties/metrics/minProperties",
							keyword: "minProperties",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema31.properties.metrics,
							data: data2
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					for (const key1 in data2) {
						let data3 = data2[key1];
						if (errors > 4e3) throw vErrors;
						if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
							if (data3.type === void 0) {
								const err7 = {
									instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/metrics/additionalProperties/required",
									keyword: "required",
									params: { missingProperty: "type" },
									schema: schema31.properties.metrics.additionalProperties.required,
									parentSchema: schema31.properties.metrics.additionalProperties,
									data: data3
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
							if (data3.values === void 0) {
								const err8 = {
									instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/metrics/additionalProperties/required",
									keyword: "required",
									params: { missingProperty: "values" },
									schema: schema31.properties.metrics.additionalProperties.required,
									parentSchema: schema31.properties.metrics.additionalProperties,
									data: data3
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
							if (data3.thresholds === void 0) {
								const err9 = {
									instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/metrics/additionalProperties/required",
									keyword: "required",
									params: { missingProperty: "thresholds" },
									schema: schema31.properties.metrics.additionalProperties.required,
									parentSchema: schema31.properties.metrics.additionalProperties,
									data: data3
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
							for (const key2 in data3) if (!(key2 === "type" || key2 === "values" || key2 === "thresholds")) {
								const err10 = {
									instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/metrics/additionalProperties/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key2 },
									schema: false,
									parentSchema: schema31.properties.metrics.additionalProperties,
									data: data3
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
							if (data3.type !== void 0) {
								let data4 = data3.type;
								if (typeof data4 !== "string") {
									const err11 = {
										instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/type",
										schemaPath: "#/properties/metrics/additionalProperties/properties/type/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema31.properties.metrics.additionalProperties.properties.type.type,
										parentSchema: schema31.properties.metrics.additionalProperties.properties.type,
										data: data4
									};
									if (vErrors === null) vErrors = [err11];
									else vErrors.push(err11);
									errors++;
								}
							}
							if (data3.values !== void 0) {
								let data5 = data3.values;
								if (data5 && typeof data5 == "object" && !Array.isArray(data5)) for (const key3 in data5) {
									let data6 = data5[key3];
									if (!(typeof data6 == "number" && isFinite(data6))) {
										const err12 = {
											instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/values/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
											schemaPath: "#/properties/metrics/additionalProperties/properties/values/additionalProperties/type",
											keyword: "type",
											params: { type: "number" },
											schema: schema31.properties.metrics.additionalProperties.properties.values.additionalProperties.type,
											parentSchema: schema31.properties.metrics.additionalProperties.properties.values.additionalProperties,
											data: data6
										};
										if (vErrors === null) vErrors = [err12];
										else vErrors.push(err12);
										errors++;
									}
									if (errors > 4e3) throw vErrors;
								}
								else {
									const err13 = {
										instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/values",
										schemaPath: "#/properties/metrics/additionalProperties/properties/values/type",
										keyword: "type",
										params: { type: "object" },
										schema: schema31.properties.metrics.additionalProperties.properties.values.type,
										parentSchema: schema31.properties.metrics.additionalProperties.properties.values,
										data: data5
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							}
							if (data3.thresholds !== void 0) {
								let data7 = data3.thresholds;
								if (data7 && typeof data7 == "object" && !Array.isArray(data7)) for (const key4 in data7) {
									let data8 = data7[key4];
									if (errors > 4e3) throw vErrors;
									if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
										if (data8.ok === void 0) {
											const err14 = {
												instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
												schemaPath: "#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/required",
												keyword: "required",
												params: { missingProperty: "ok" },
												schema: schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.required,
												parentSchema: schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties,
												data: data8
											};
											if (vErrors === null) vErrors = [err14];
											else vErrors.push(err14);
											errors++;
										}
										for (const key5 in data8) if (!(key5 === "ok")) {
											const err15 = {
												instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
												schemaPath: "#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/additionalProperties",
												keyword: "additionalProperties",
												params: { additionalProperty: key5 },
												schema: false,
												parentSchema: schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties,
												data: data8
											};
											if (vErrors === null) vErrors = [err15];
											else vErrors.push(err15);
											errors++;
										}
										if (data8.ok !== void 0) {
											let data9 = data8.ok;
											if (typeof data9 !== "boolean") {
												const err16 = {
													instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/ok",
													schemaPath: "#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/properties/ok/type",
													keyword: "type",
													params: { type: "boolean" },
													schema: schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.properties.ok.type,
													parentSchema: schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.properties.ok,
													data: data9
												};
												if (vErrors === null) vErrors = [err16];
												else vErrors.push(err16);
												errors++;
											}
										}
									} else {
										const err17 = {
											instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
											schemaPath: "#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/type",
											keyword: "type",
											params: { type: "object" },
											schema: schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.type,
											parentSchema: schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties,
											data: data8
										};
										if (vErrors === null) vErrors = [err17];
										else vErrors.push(err17);
										errors++;
									}
								}
								else {
									const err18 = {
										instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/thresholds",
										schemaPath: "#/properties/metrics/additionalProperties/properties/thresholds/type",
										keyword: "type",
										params: { type: "object" },
										schema: schema31.properties.metrics.additionalProperties.properties.thresholds.type,
										parentSchema: schema31.properties.metrics.additionalProperties.properties.thresholds,
										data: data7
									};
									if (vErrors === null) vErrors = [err18];
									else vErrors.push(err18);
									errors++;
								}
							}
						} else {
							const err19 = {
								instancePath: instancePath + "/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/metrics/additionalProperties/type",
								keyword: "type",
								params: { type: "object" },
								schema: schema31.properties.metrics.additionalProperties.type,
								parentSchema: schema31.properties.metrics.additionalProperties,
								data: data3
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
					}
				} else {
					const err20 = {
						instancePath: instancePath + "/metrics",
						schemaPath: "#/properties/metrics/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.metrics.type,
						parentSchema: schema31.properties.metrics,
						data: data2
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
		} else {
			const err21 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err21];
			else vErrors.push(err21);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
}));
// build/generated/validators/run-metadata.cjs
var require_run_metadata = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "Run metadata",
		"description": "What one release test was run against, how it ended, and which files were collected for it.",
		"type": "object",
		"additionalProperties": false,
		"required": [
			"schema_version",
			"run_id",
			"scenario",
			"status",
			"collected_at",
			"repository_revision",
			"chart_revision",
			"release_image_digest",
			"gate_runner_image_digest",
			"signer_image_digest",
			"loadgen_image_digest",
			"namespace",
			"cluster_context",
			"evidence"
		],
		"properties": {
			"schema_version": {
				"description": "The version of this format.",
				"const": "1.0"
			},
			"run_id": {
				"description": "The operator's label for the run, and usually the name of its folder.",
				"title": "1 to 81 letters, digits and `._-`, starting with a letter or digit",
				"type": "string",
				"pattern": "^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$"
			},
			"scenario": true,
			"status": {
				"description": "How the run ended. A record of a failed run is valid evidence.",
				"enum": [
					"pass",
					"fail",
					"blocked",
					"unavailable"
				]
			},
			"collected_at": {
				"description": "When the files were collected.",
				"$ref": "#/$defs/time"
			},
			"repository_revision": {
				"description": "The source commit that the gate was given.",
				"$ref": "#/$defs/revision"
			},
			"chart_revision": {
				"description": "The commit of the rendered environment branch.",
				"$ref": "#/$defs/revision"
			},
			"release_image_digest": {
				"description": "The application image under test.",
				"$ref": "#/$defs/digest"
			},
			"gate_runner_image_digest": {
				"description": "The image that ran the gate.",
				"$ref": "#/$defs/digest"
			},
			"signer_image_digest": {
				"description": "The image of the signer.",
				"$ref": "#/$defs/digest"
			},
			"loadgen_image_digest": {
				"description": "The image of the load generator.",
				"$ref": "#/$defs/digest"
			},
			"namespace": true,
			"cluster_context": {
				"description": "The Kubernetes context that was used.",
				"title": "one line of 1 to 200 characters",
				"type": "string",
				"pattern": "^[^\\n]+$",
				"maxLength": 200
			},
			"evidence": {
				"description": "The index of the collected bundle.",
				"type": "object",
				"additionalProperties": false,
				"required": ["files", "redactions"],
				"properties": {
					"files": {
						"description": "The collected files, relative to this file's folder. They need not be in Git.",
						"type": "array",
						"minItems": 1,
						"uniqueItems": true,
						"items": {
							"title": "a relative path of letters, digits and `._/-` that starts with a letter or digit and has no `..` segment",
							"type": "string",
							"pattern": "^[A-Za-z0-9][A-Za-z0-9._/-]*$",
							"not": { "pattern": "/\\.\\.(/|$)" },
							"errorLimit": 4e3
						}
					},
					"redactions": {
						"description": "What was removed from the files, or `none` alone.",
						"type": "array",
						"minItems": 1,
						"uniqueItems": true,
						"items": {
							"type": "string",
							"enum": [
								"credentials",
								"secret-data",
								"wallet-keys",
								"authorization-headers",
								"none"
							],
							"errorLimit": 4e3
						}
					}
				}
			}
		},
		"$defs": {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"revision": {
				"title": "7 to 64 characters of `0-9a-f`, or `unavailable`",
				"type": "string",
				"pattern": "^([0-9a-f]{7,64}|unavailable)$",
				"examples": ["unavailable"]
			},
			"digest": {
				"title": "`sha256:` and 64 characters of `0-9a-f`, or `unavailable`",
				"type": "string",
				"pattern": "^(sha256:[0-9a-f]{64}|unavailable)$",
				"examples": ["unavailable"]
			}
		}
	};
	const schema32 = {
		"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
		"type": "string",
		"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
	};
	const schema33 = {
		"title": "7 to 64 characters of `0-9a-f`, or `unavailable`",
		"type": "string",
		"pattern": "^([0-9a-f]{7,64}|unavailable)$",
		"examples": ["unavailable"]
	};
	const schema35 = {
		"title": "`sha256:` and 64 characters of `0-9a-f`, or `unavailable`",
		"type": "string",
		"pattern": "^(sha256:[0-9a-f]{64}|unavailable)$",
		"examples": ["unavailable"]
	};
	const func1 = Object.prototype.hasOwnProperty;
	const func2 = require_ucs2length().default;
	const pattern4 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$", "u");
	const pattern5 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");
	const pattern6 = new RegExp("^([0-9a-f]{7,64}|unavailable)$", "u");
	const pattern8 = new RegExp("^(sha256:[0-9a-f]{64}|unavailable)$", "u");
	const pattern12 = new RegExp("^[^\\n]+$", "u");
	const pattern13 = new RegExp("/\\.\\.(/|$)", "u");
	const pattern14 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._/-]*$", "u");
	const emptyObj0 = Object.create(null);
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema_version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "schema_version" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.run_id === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "run_id" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.scenario === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scenario" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.status === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "status" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.collected_at === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "collected_at" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.repository_revision === void 0) {
				const err5 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "repository_revision" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
			if (data.chart_revision === void 0) {
				const err6 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "chart_revision" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			if (data.release_image_digest === void 0) {
				const err7 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "release_image_digest" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
			if (data.gate_runner_image_digest === void 0) {
				const err8 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "gate_runner_image_digest" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
			if (data.signer_image_digest === void 0) {
				const err9 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "signer_image_digest" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
			if (data.loadgen_image_digest === void 0) {
				const err10 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "loadgen_image_digest" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
			if (data.namespace === void 0) {
				const err11 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "namespace" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
			if (data.cluster_context === void 0) {
				const err12 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "cluster_context" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
			if (data.evidence === void 0) {
				const err13 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "evidence" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
			for (const key0 in data) if (!func1.call(schema31.properties, key0)) {
				const err14 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					schema: false,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err14];
				else vErrors.push(err14);
				errors++;
			}
			if (data.schema_version !== void 0) {
				let data0 = data.schema_version;
				if ("1.0" !== data0) {
					const err15 = {
						instancePath: instancePath + "/schema_version",
						schemaPath: "#/properties/schema_version/const",
						keyword: "const",
						params: { allowedValue: "1.0" },
						schema: "1.0",
						parentSchema: schema31.properties.schema_version,
						data: data0
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.run_id !== void 0) {
				let data1 = data.run_id;
				if (typeof data1 === "string") {
					if (!pattern4.test(data1)) {
						const err16 = {
							instancePath: instancePath + "/run_id",
							schemaPath: "#/properties/run_id/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$" },
							schema: "^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$",
							parentSchema: schema31.properties.run_id,
							data: data1
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/run_id",
						schemaPath: "#/properties/run_id/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.run_id.type,
						parentSchema: schema31.properties.run_id,
						data: data1
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.status !== void 0) {
				let data2 = data.status;
				if (!(data2 === "pass" || data2 === "fail" || data2 === "blocked" || data2 === "unavailable")) {
					const err18 = {
						instancePath: instancePath + "/status",
						schemaPath: "#/properties/status/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.status.enum },
						schema: schema31.properties.status.enum,
						parentSchema: schema31.properties.status,
						data: data2
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.collected_at !== void 0) {
				let data3 = data.collected_at;
				if (typeof data3 === "string") {
					if (!pattern5.test(data3)) {
						const err19 = {
							instancePath: instancePath + "/collected_at",
							schemaPath: "#/$defs/time/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
							schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
							parentSchema: schema32,
							data: data3
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				} else {
					const err20 = {
						instancePath: instancePath + "/collected_at",
						schemaPath: "#/$defs/time/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data3
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.repository_revision !== void 0) {
				let data4 = data.repository_revision;
				if (typeof data4 === "string") {
					if (!pattern6.test(data4)) {
						const err21 = {
							instancePath: instancePath + "/repository_revision",
							schemaPath: "#/$defs/revision/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9a-f]{7,64}|unavailable)$" },
							schema: "^([0-9a-f]{7,64}|unavailable)$",
							parentSchema: schema33,
							data: data4
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/repository_revision",
						schemaPath: "#/$defs/revision/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema33.type,
						parentSchema: schema33,
						data: data4
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.chart_revision !== void 0) {
				let data5 = data.chart_revision;
				if (typeof data5 === "string") {
					if (!pattern6.test(data5)) {
						const err23 = {
							instancePath: instancePath + "/chart_revision",
							schemaPath: "#/$defs/revision/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9a-f]{7,64}|unavailable)$" },
							schema: "^([0-9a-f]{7,64}|unavailable)$",
							parentSchema: schema33,
							data: data5
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
				} else {
					const err24 = {
						instancePath: instancePath + "/chart_revision",
						schemaPath: "#/$defs/revision/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema33.type,
						parentSchema: schema33,
						data: data5
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
			if (data.release_image_digest !== void 0) {
				let data6 = data.release_image_digest;
				if (typeof data6 === "string") {
					if (!pattern8.test(data6)) {
						const err25 = {
							instancePath: instancePath + "/release_image_digest",
							schemaPath: "#/$defs/digest/pattern",
							keyword: "pattern",
							params: { pattern: "^(sha256:[0-9a-f]{64}|unavailable)$" },
							schema: "^(sha256:[0-9a-f]{64}|unavailable)$",
							parentSchema: schema35,
							data: data6
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/release_image_digest",
						schemaPath: "#/$defs/digest/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema35.type,
						parentSchema: schema35,
						data: data6
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.gate_runner_image_digest !== void 0) {
				let data7 = data.gate_runner_image_digest;
				if (typeof data7 === "string") {
					if (!pattern8.test(data7)) {
						const err27 = {
							instancePath: instancePath + "/gate_runner_image_digest",
							schemaPath: "#/$defs/digest/pattern",
							keyword: "pattern",
							params: { pattern: "^(sha256:[0-9a-f]{64}|unavailable)$" },
							schema: "^(sha256:[0-9a-f]{64}|unavailable)$",
							parentSchema: schema35,
							data: data7
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
				} else {
					const err28 = {
						instancePath: instancePath + "/gate_runner_image_digest",
						schemaPath: "#/$defs/digest/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema35.type,
						parentSchema: schema35,
						data: data7
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
			}
			if (data.signer_image_digest !== void 0) {
				let data8 = data.signer_image_digest;
				if (typeof data8 === "string") {
					if (!pattern8.test(data8)) {
						const err29 = {
							instancePath: instancePath + "/signer_image_digest",
							schemaPath: "#/$defs/digest/pattern",
							keyword: "pattern",
							params: { pattern: "^(sha256:[0-9a-f]{64}|unavailable)$" },
							schema: "^(sha256:[0-9a-f]{64}|unavailable)$",
							parentSchema: schema35,
							data: data8
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
				} else {
					const err30 = {
						instancePath: instancePath + "/signer_image_digest",
						schemaPath: "#/$defs/digest/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema35.type,
						parentSchema: schema35,
						data: data8
					};
					if (vErrors === null) vErrors = [err30];
					else vErrors.push(err30);
					errors++;
				}
			}
			if (data.loadgen_image_digest !== void 0) {
				let data9 = data.loadgen_image_digest;
				if (typeof data9 === "string") {
					if (!pattern8.test(data9)) {
						const err31 = {
							instancePath: instancePath + "/loadgen_image_digest",
							schemaPath: "#/$defs/digest/pattern",
							keyword: "pattern",
							params: { pattern: "^(sha256:[0-9a-f]{64}|unavailable)$" },
							schema: "^(sha256:[0-9a-f]{64}|unavailable)$",
							parentSchema: schema35,
							data: data9
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
				} else {
					const err32 = {
						instancePath: instancePath + "/loadgen_image_digest",
						schemaPath: "#/$defs/digest/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema35.type,
						parentSchema: schema35,
						data: data9
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.cluster_context !== void 0) {
				let data10 = data.cluster_context;
				if (typeof data10 === "string") {
					if (func2(data10) > 200) {
						const err33 = {
							instancePath: instancePath + "/cluster_context",
							schemaPath: "#/properties/cluster_context/maxLength",
							keyword: "maxLength",
							params: { limit: 200 },
							schema: 200,
							parentSchema: schema31.properties.cluster_context,
							data: data10
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
					if (!pattern12.test(data10)) {
						const err34 = {
							instancePath: instancePath + "/cluster_context",
							schemaPath: "#/properties/cluster_context/pattern",
							keyword: "pattern",
							params: { pattern: "^[^\\n]+$" },
							schema: "^[^\\n]+$",
							parentSchema: schema31.properties.cluster_context,
							data: data10
						};
						if (vErrors === null) vErrors = [err34];
						else vErrors.push(err34);
						errors++;
					}
				} else {
					const err35 = {
						instancePath: instancePath + "/cluster_context",
						schemaPath: "#/properties/cluster_context/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.cluster_context.type,
						parentSchema: schema31.properties.cluster_context,
						data: data10
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
			}
			if (data.evidence !== void 0) {
				let data11 = data.evidence;
				if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
					if (data11.files === void 0) {
						const err36 = {
							instancePath: instancePath + "/evidence",
							schemaPath: "#/properties/evidence/required",
							keyword: "required",
							params: { missingProperty: "files" },
							schema: schema31.properties.evidence.required,
							parentSchema: schema31.properties.evidence,
							data: data11
						};
						if (vErrors === null) vErrors = [err36];
						else vErrors.push(err36);
						errors++;
					}
					if (data11.redactions === void 0) {
						const err37 = {
							instancePath: instancePath + "/evidence",
							schemaPath: "#/properties/evidence/required",
							keyword: "required",
							params: { missingProperty: "redactions" },
							schema: schema31.properties.evidence.required,
							parentSchema: schema31.properties.evidence,
							data: data11
						};
						if (vErrors === null) vErrors = [err37];
						else vErrors.push(err37);
						errors++;
					}
					for (const key1 in data11) if (!(key1 === "files" || key1 === "redactions")) {
						const err38 = {
							instancePath: instancePath + "/evidence",
							schemaPath: "#/properties/evidence/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							schema: false,
							parentSchema: schema31.properties.evidence,
							data: data11
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
					if (data11.files !== void 0) {
						let data12 = data11.files;
						if (Array.isArray(data12)) {
							if (data12.length < 1) {
								const err39 = {
									instancePath: instancePath + "/evidence/files",
									schemaPath: "#/properties/evidence/properties/files/minItems",
									keyword: "minItems",
									params: { limit: 1 },
									schema: 1,
									parentSchema: schema31.properties.evidence.properties.files,
									data: data12
								};
								if (vErrors === null) vErrors = [err39];
								else vErrors.push(err39);
								errors++;
							}
							const len0 = data12.length;
							for (let i0 = 0; i0 < len0; i0++) {
								let data13 = data12[i0];
								const _errs36 = errors;
								const _errs37 = errors;
								if (typeof data13 === "string") {
									if (!pattern13.test(data13)) {
										const err40 = {};
										if (vErrors === null) vErrors = [err40];
										else vErrors.push(err40);
										errors++;
									}
								}
								if (_errs37 === errors) {
									const err41 = {
										instancePath: instancePath + "/evidence/files/" + i0,
										schemaPath: "#/properties/evidence/properties/files/items/not",
										keyword: "not",
										params: {},
										schema: schema31.properties.evidence.properties.files.items.not,
										parentSchema: schema31.properties.evidence.properties.files.items,
										data: data13
									};
									if (vErrors === null) vErrors = [err41];
									else vErrors.push(err41);
									errors++;
								} else {
									errors = _errs36;
									if (vErrors !== null) {
										if (_errs36) vErrors.length = _errs36;
										else vErrors = null;
									}
								}
								if (errors > 4e3) throw vErrors;
								if (typeof data13 === "string") {
									if (!pattern14.test(data13)) {
										const err42 = {
											instancePath: instancePath + "/evidence/files/" + i0,
											schemaPath: "#/properties/evidence/properties/files/items/pattern",
											keyword: "pattern",
											params: { pattern: "^[A-Za-z0-9][A-Za-z0-9._/-]*$" },
											schema: "^[A-Za-z0-9][A-Za-z0-9._/-]*$",
											parentSchema: schema31.properties.evidence.properties.files.items,
											data: data13
										};
										if (vErrors === null) vErrors = [err42];
										else vErrors.push(err42);
										errors++;
									}
								} else {
									const err43 = {
										instancePath: instancePath + "/evidence/files/" + i0,
										schemaPath: "#/properties/evidence/properties/files/items/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema31.properties.evidence.properties.files.items.type,
										parentSchema: schema31.properties.evidence.properties.files.items,
										data: data13
									};
									if (vErrors === null) vErrors = [err43];
									else vErrors.push(err43);
									errors++;
								}
							}
							let i1 = data12.length;
							let j0;
							if (i1 > 1) {
								const indices0 = Object.create(emptyObj0);
								for (; i1--;) {
									let item0 = data12[i1];
									if (typeof item0 !== "string") continue;
									if (typeof indices0[item0] == "number") {
										j0 = indices0[item0];
										const err44 = {
											instancePath: instancePath + "/evidence/files",
											schemaPath: "#/properties/evidence/properties/files/uniqueItems",
											keyword: "uniqueItems",
											params: {
												i: i1,
												j: j0
											},
											schema: true,
											parentSchema: schema31.properties.evidence.properties.files,
											data: data12
										};
										if (vErrors === null) vErrors = [err44];
										else vErrors.push(err44);
										errors++;
										break;
									}
									indices0[item0] = i1;
								}
							}
						} else {
							const err45 = {
								instancePath: instancePath + "/evidence/files",
								schemaPath: "#/properties/evidence/properties/files/type",
								keyword: "type",
								params: { type: "array" },
								schema: schema31.properties.evidence.properties.files.type,
								parentSchema: schema31.properties.evidence.properties.files,
								data: data12
							};
							if (vErrors === null) vErrors = [err45];
							else vErrors.push(err45);
							errors++;
						}
					}
					if (data11.redactions !== void 0) {
						let data14 = data11.redactions;
						if (Array.isArray(data14)) {
							if (data14.length < 1) {
								const err46 = {
									instancePath: instancePath + "/evidence/redactions",
									schemaPath: "#/properties/evidence/properties/redactions/minItems",
									keyword: "minItems",
									params: { limit: 1 },
									schema: 1,
									parentSchema: schema31.properties.evidence.properties.redactions,
									data: data14
								};
								if (vErrors === null) vErrors = [err46];
								else vErrors.push(err46);
								errors++;
							}
							const len1 = data14.length;
							for (let i2 = 0; i2 < len1; i2++) {
								let data15 = data14[i2];
								if (typeof data15 !== "string") {
									const err47 = {
										instancePath: instancePath + "/evidence/redactions/" + i2,
										schemaPath: "#/properties/evidence/properties/redactions/items/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema31.properties.evidence.properties.redactions.items.type,
										parentSchema: schema31.properties.evidence.properties.redactions.items,
										data: data15
									};
									if (vErrors === null) vErrors = [err47];
									else vErrors.push(err47);
									errors++;
								}
								if (!(data15 === "credentials" || data15 === "secret-data" || data15 === "wallet-keys" || data15 === "authorization-headers" || data15 === "none")) {
									const err48 = {
										instancePath: instancePath + "/evidence/redactions/" + i2,
										schemaPath: "#/properties/evidence/properties/redactions/items/enum",
										keyword: "enum",
										params: { allowedValues: schema31.properties.evidence.properties.redactions.items.enum },
										schema: schema31.properties.evidence.properties.redactions.items.enum,
										parentSchema: schema31.properties.evidence.properties.redactions.items,
										data: data15
									};
									if (vErrors === null) vErrors = [err48];
									else vErrors.push(err48);
									errors++;
								}
								if (errors > 4e3) throw vErrors;
							}
							let i3 = data14.length;
							let j1;
							if (i3 > 1) {
								const indices1 = Object.create(emptyObj0);
								for (; i3--;) {
									let item1 = data14[i3];
									if (typeof item1 !== "string") continue;
									if (typeof indices1[item1] == "number") {
										j1 = indices1[item1];
										const err49 = {
											instancePath: instancePath + "/evidence/redactions",
											schemaPath: "#/properties/evidence/properties/redactions/uniqueItems",
											keyword: "uniqueItems",
											params: {
												i: i3,
												j: j1
											},
											schema: true,
											parentSchema: schema31.properties.evidence.properties.redactions,
											data: data14
										};
										if (vErrors === null) vErrors = [err49];
										else vErrors.push(err49);
										errors++;
										break;
									}
									indices1[item1] = i3;
								}
							}
						} else {
							const err50 = {
								instancePath: instancePath + "/evidence/redactions",
								schemaPath: "#/properties/evidence/properties/redactions/type",
								keyword: "type",
								params: { type: "array" },
								schema: schema31.properties.evidence.properties.redactions.type,
								parentSchema: schema31.properties.evidence.properties.redactions,
								data: data14
							};
							if (vErrors === null) vErrors = [err50];
							else vErrors.push(err50);
							errors++;
						}
					}
				} else {
					const err51 = {
						instancePath: instancePath + "/evidence",
						schemaPath: "#/properties/evidence/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.type,
						parentSchema: schema31.properties.evidence,
						data: data11
					};
					if (vErrors === null) vErrors = [err51];
					else vErrors.push(err51);
					errors++;
				}
			}
		} else {
			const err52 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err52];
			else vErrors.push(err52);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
}));
// build/generated/validators/screenshot-manifest.cjs
var require_screenshot_manifest = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "Screenshot manifest",
		"description": "The reviewed screenshots in a folder, each with its hash. Further fields are allowed.",
		"type": "object",
		"required": [
			"manifest_version",
			"canonical_count",
			"companion_count",
			"captures"
		],
		"properties": {
			"manifest_version": {
				"description": "The version of this format.",
				"const": 1
			},
			"canonical_count": {
				"description": "How many captures have an id of digits alone.",
				"type": "integer",
				"minimum": 0
			},
			"companion_count": {
				"description": "How many captures have an id that ends in a letter.",
				"type": "integer",
				"minimum": 0
			},
			"captures": {
				"description": "The screenshots, in any order.",
				"type": "array",
				"minItems": 1,
				"items": {
					"$ref": "#/$defs/capture",
					"errorLimit": 4e3
				}
			},
			"title": {
				"description": "The name of the gallery.",
				"type": "string"
			},
			"scope": {
				"description": "What the gallery covers.",
				"type": "string"
			},
			"interpretation": {
				"description": "How the gallery is to be read.",
				"type": "string"
			},
			"privacy": {
				"description": "What was kept out of the images.",
				"type": "string"
			},
			"reviewed_at_utc": {
				"description": "When the gallery was reviewed.",
				"$ref": "#/$defs/time"
			},
			"fresh_alignment": {
				"description": "The identities of the newest release that is shown.",
				"type": "object",
				"additionalProperties": {
					"type": "string",
					"errorLimit": 4e3
				}
			}
		},
		"$defs": {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"capture": {
				"description": "One screenshot.",
				"type": "object",
				"required": [
					"id",
					"file",
					"sha256",
					"captured_at_utc",
					"surface",
					"evidence_role",
					"scenario",
					"visible_proof",
					"sensitive_content_review",
					"caption_review"
				],
				"properties": {
					"id": {
						"description": "Digits for a canonical capture; digits and a letter for its companion.",
						"title": "a string of two or more digits and at most one lower-case letter, such as `04` or `04b`",
						"type": "string",
						"pattern": "^[0-9]{2,}[a-z]?$"
					},
					"file": {
						"description": "The image, relative to this file's folder.",
						"type": "string",
						"minLength": 1
					},
					"sha256": {
						"description": "The hash of the image's bytes.",
						"title": "64 characters of `0-9a-f`, with no prefix",
						"type": "string",
						"pattern": "^[0-9a-f]{64}$"
					},
					"captured_at_utc": {
						"description": "When it was taken.",
						"$ref": "#/$defs/time"
					},
					"surface": {
						"description": "The program that is shown.",
						"type": "string",
						"minLength": 1
					},
					"evidence_role": {
						"description": "What the image is for.",
						"type": "string",
						"minLength": 1
					},
					"scenario": {
						"description": "The situation that is shown, in free words.",
						"type": "string",
						"minLength": 1
					},
					"visible_proof": {
						"description": "What can be seen in it.",
						"type": "string",
						"minLength": 1
					},
					"sensitive_content_review": {
						"description": "`passed`, once it has been searched for sensitive content.",
						"type": "string",
						"minLength": 1
					},
					"caption_review": {
						"description": "`approved`, once its caption has been reviewed.",
						"type": "string",
						"minLength": 1
					},
					"source_identity": {
						"description": "The source that is shown. Free text.",
						"type": ["string", "null"]
					},
					"freight": {
						"description": "The promoted bundle that is shown. Free text.",
						"type": ["string", "null"]
					},
					"oci_identity": {
						"description": "The image that is shown. Free text.",
						"type": ["string", "null"]
					},
					"rendered_revision": {
						"description": "The rendered revision that is shown. Free text.",
						"type": ["string", "null"]
					},
					"analysis_run": {
						"description": "The analysis that is shown. Free text.",
						"type": ["string", "null"]
					},
					"gate_job": {
						"description": "The gate Job that is shown. Free text.",
						"type": ["string", "null"]
					},
					"load_job": {
						"description": "The load Job that is shown. Free text.",
						"type": ["string", "null"]
					},
					"observed_window": {
						"description": "The span of time that is shown. Free text.",
						"type": ["string", "null"]
					}
				}
			}
		}
	};
	const schema33 = {
		"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
		"type": "string",
		"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
	};
	const schema32 = {
		"description": "One screenshot.",
		"type": "object",
		"required": [
			"id",
			"file",
			"sha256",
			"captured_at_utc",
			"surface",
			"evidence_role",
			"scenario",
			"visible_proof",
			"sensitive_content_review",
			"caption_review"
		],
		"properties": {
			"id": {
				"description": "Digits for a canonical capture; digits and a letter for its companion.",
				"title": "a string of two or more digits and at most one lower-case letter, such as `04` or `04b`",
				"type": "string",
				"pattern": "^[0-9]{2,}[a-z]?$"
			},
			"file": {
				"description": "The image, relative to this file's folder.",
				"type": "string",
				"minLength": 1
			},
			"sha256": {
				"description": "The hash of the image's bytes.",
				"title": "64 characters of `0-9a-f`, with no prefix",
				"type": "string",
				"pattern": "^[0-9a-f]{64}$"
			},
			"captured_at_utc": {
				"description": "When it was taken.",
				"$ref": "#/$defs/time"
			},
			"surface": {
				"description": "The program that is shown.",
				"type": "string",
				"minLength": 1
			},
			"evidence_role": {
				"description": "What the image is for.",
				"type": "string",
				"minLength": 1
			},
			"scenario": {
				"description": "The situation that is shown, in free words.",
				"type": "string",
				"minLength": 1
			},
			"visible_proof": {
				"description": "What can be seen in it.",
				"type": "string",
				"minLength": 1
			},
			"sensitive_content_review": {
				"description": "`passed`, once it has been searched for sensitive content.",
				"type": "string",
				"minLength": 1
			},
			"caption_review": {
				"description": "`approved`, once its caption has been reviewed.",
				"type": "string",
				"minLength": 1
			},
			"source_identity": {
				"description": "The source that is shown. Free text.",
				"type": ["string", "null"]
			},
			"freight": {
				"description": "The promoted bundle that is shown. Free text.",
				"type": ["string", "null"]
			},
			"oci_identity": {
				"description": "The image that is shown. Free text.",
				"type": ["string", "null"]
			},
			"rendered_revision": {
				"description": "The rendered revision that is shown. Free text.",
				"type": ["string", "null"]
			},
			"analysis_run": {
				"description": "The analysis that is shown. Free text.",
				"type": ["string", "null"]
			},
			"gate_job": {
				"description": "The gate Job that is shown. Free text.",
				"type": ["string", "null"]
			},
			"load_job": {
				"description": "The load Job that is shown. Free text.",
				"type": ["string", "null"]
			},
			"observed_window": {
				"description": "The span of time that is shown. Free text.",
				"type": ["string", "null"]
			}
		}
	};
	const pattern4 = new RegExp("^[0-9]{2,}[a-z]?$", "u");
	const pattern5 = new RegExp("^[0-9a-f]{64}$", "u");
	const pattern6 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");
	const func1 = require_ucs2length().default;
	const emptyObj0 = Object.create(null);
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate21.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.id === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "id" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.file === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "file" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.sha256 === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "sha256" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.captured_at_utc === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "captured_at_utc" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.surface === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "surface" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.evidence_role === void 0) {
				const err5 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "evidence_role" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
			if (data.scenario === void 0) {
				const err6 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scenario" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			if (data.visible_proof === void 0) {
				const err7 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "visible_proof" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
			if (data.sensitive_content_review === void 0) {
				const err8 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "sensitive_content_review" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
			if (data.caption_review === void 0) {
				const err9 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "caption_review" },
					schema: schema32.required,
					parentSchema: schema32,
					data
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
			if (data.id !== void 0) {
				let data0 = data.id;
				if (typeof data0 === "string") {
					if (!pattern4.test(data0)) {
						const err10 = {
							instancePath: instancePath + "/id",
							schemaPath: "#/properties/id/pattern",
							keyword: "pattern",
							params: { pattern: "^[0-9]{2,}[a-z]?$" },
							schema: "^[0-9]{2,}[a-z]?$",
							parentSchema: schema32.properties.id,
							data: data0
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/id",
						schemaPath: "#/properties/id/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.id.type,
						parentSchema: schema32.properties.id,
						data: data0
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.file !== void 0) {
				let data1 = data.file;
				if (typeof data1 === "string") {
					if (func1(data1) < 1) {
						const err12 = {
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema32.properties.file,
							data: data1
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/file",
						schemaPath: "#/properties/file/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.file.type,
						parentSchema: schema32.properties.file,
						data: data1
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.sha256 !== void 0) {
				let data2 = data.sha256;
				if (typeof data2 === "string") {
					if (!pattern5.test(data2)) {
						const err14 = {
							instancePath: instancePath + "/sha256",
							schemaPath: "#/properties/sha256/pattern",
							keyword: "pattern",
							params: { pattern: "^[0-9a-f]{64}$" },
							schema: "^[0-9a-f]{64}$",
							parentSchema: schema32.properties.sha256,
							data: data2
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/sha256",
						schemaPath: "#/properties/sha256/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.sha256.type,
						parentSchema: schema32.properties.sha256,
						data: data2
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.captured_at_utc !== void 0) {
				let data3 = data.captured_at_utc;
				if (typeof data3 === "string") {
					if (!pattern6.test(data3)) {
						const err16 = {
							instancePath: instancePath + "/captured_at_utc",
							schemaPath: "#/$defs/time/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
							schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
							parentSchema: schema33,
							data: data3
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/captured_at_utc",
						schemaPath: "#/$defs/time/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema33.type,
						parentSchema: schema33,
						data: data3
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.surface !== void 0) {
				let data4 = data.surface;
				if (typeof data4 === "string") {
					if (func1(data4) < 1) {
						const err18 = {
							instancePath: instancePath + "/surface",
							schemaPath: "#/properties/surface/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema32.properties.surface,
							data: data4
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/surface",
						schemaPath: "#/properties/surface/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.surface.type,
						parentSchema: schema32.properties.surface,
						data: data4
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.evidence_role !== void 0) {
				let data5 = data.evidence_role;
				if (typeof data5 === "string") {
					if (func1(data5) < 1) {
						const err20 = {
							instancePath: instancePath + "/evidence_role",
							schemaPath: "#/properties/evidence_role/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema32.properties.evidence_role,
							data: data5
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/evidence_role",
						schemaPath: "#/properties/evidence_role/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.evidence_role.type,
						parentSchema: schema32.properties.evidence_role,
						data: data5
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.scenario !== void 0) {
				let data6 = data.scenario;
				if (typeof data6 === "string") {
					if (func1(data6) < 1) {
						const err22 = {
							instancePath: instancePath + "/scenario",
							schemaPath: "#/properties/scenario/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema32.properties.scenario,
							data: data6
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				} else {
					const err23 = {
						instancePath: instancePath + "/scenario",
						schemaPath: "#/properties/scenario/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.scenario.type,
						parentSchema: schema32.properties.scenario,
						data: data6
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.visible_proof !== void 0) {
				let data7 = data.visible_proof;
				if (typeof data7 === "string") {
					if (func1(data7) < 1) {
						const err24 = {
							instancePath: instancePath + "/visible_proof",
							schemaPath: "#/properties/visible_proof/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema32.properties.visible_proof,
							data: data7
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/visible_proof",
						schemaPath: "#/properties/visible_proof/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.visible_proof.type,
						parentSchema: schema32.properties.visible_proof,
						data: data7
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.sensitive_content_review !== void 0) {
				let data8 = data.sensitive_content_review;
				if (typeof data8 === "string") {
					if (func1(data8) < 1) {
						const err26 = {
							instancePath: instancePath + "/sensitive_content_review",
							schemaPath: "#/properties/sensitive_content_review/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema32.properties.sensitive_content_review,
							data: data8
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
				} else {
					const err27 = {
						instancePath: instancePath + "/sensitive_content_review",
						schemaPath: "#/properties/sensitive_content_review/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.sensitive_content_review.type,
						parentSchema: schema32.properties.sensitive_content_review,
						data: data8
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
			if (data.caption_review !== void 0) {
				let data9 = data.caption_review;
				if (typeof data9 === "string") {
					if (func1(data9) < 1) {
						const err28 = {
							instancePath: instancePath + "/caption_review",
							schemaPath: "#/properties/caption_review/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema32.properties.caption_review,
							data: data9
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				} else {
					const err29 = {
						instancePath: instancePath + "/caption_review",
						schemaPath: "#/properties/caption_review/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.properties.caption_review.type,
						parentSchema: schema32.properties.caption_review,
						data: data9
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				}
			}
			if (data.source_identity !== void 0) {
				let data10 = data.source_identity;
				if (typeof data10 !== "string" && data10 !== null) {
					const err30 = {
						instancePath: instancePath + "/source_identity",
						schemaPath: "#/properties/source_identity/type",
						keyword: "type",
						params: { type: schema32.properties.source_identity.type },
						schema: schema32.properties.source_identity.type,
						parentSchema: schema32.properties.source_identity,
						data: data10
					};
					if (vErrors === null) vErrors = [err30];
					else vErrors.push(err30);
					errors++;
				}
			}
			if (data.freight !== void 0) {
				let data11 = data.freight;
				if (typeof data11 !== "string" && data11 !== null) {
					const err31 = {
						instancePath: instancePath + "/freight",
						schemaPath: "#/properties/freight/type",
						keyword: "type",
						params: { type: schema32.properties.freight.type },
						schema: schema32.properties.freight.type,
						parentSchema: schema32.properties.freight,
						data: data11
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.oci_identity !== void 0) {
				let data12 = data.oci_identity;
				if (typeof data12 !== "string" && data12 !== null) {
					const err32 = {
						instancePath: instancePath + "/oci_identity",
						schemaPath: "#/properties/oci_identity/type",
						keyword: "type",
						params: { type: schema32.properties.oci_identity.type },
						schema: schema32.properties.oci_identity.type,
						parentSchema: schema32.properties.oci_identity,
						data: data12
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.rendered_revision !== void 0) {
				let data13 = data.rendered_revision;
				if (typeof data13 !== "string" && data13 !== null) {
					const err33 = {
						instancePath: instancePath + "/rendered_revision",
						schemaPath: "#/properties/rendered_revision/type",
						keyword: "type",
						params: { type: schema32.properties.rendered_revision.type },
						schema: schema32.properties.rendered_revision.type,
						parentSchema: schema32.properties.rendered_revision,
						data: data13
					};
					if (vErrors === null) vErrors = [err33];
					else vErrors.push(err33);
					errors++;
				}
			}
			if (data.analysis_run !== void 0) {
				let data14 = data.analysis_run;
				if (typeof data14 !== "string" && data14 !== null) {
					const err34 = {
						instancePath: instancePath + "/analysis_run",
						schemaPath: "#/properties/analysis_run/type",
						keyword: "type",
						params: { type: schema32.properties.analysis_run.type },
						schema: schema32.properties.analysis_run.type,
						parentSchema: schema32.properties.analysis_run,
						data: data14
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
			}
			if (data.gate_job !== void 0) {
				let data15 = data.gate_job;
				if (typeof data15 !== "string" && data15 !== null) {
					const err35 = {
						instancePath: instancePath + "/gate_job",
						schemaPath: "#/properties/gate_job/type",
						keyword: "type",
						params: { type: schema32.properties.gate_job.type },
						schema: schema32.properties.gate_job.type,
						parentSchema: schema32.properties.gate_job,
						data: data15
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
			}
			if (data.load_job !== void 0) {
				let data16 = data.load_job;
				if (typeof data16 !== "string" && data16 !== null) {
					const err36 = {
						instancePath: instancePath + "/load_job",
						schemaPath: "#/properties/load_job/type",
						keyword: "type",
						params: { type: schema32.properties.load_job.type },
						schema: schema32.properties.load_job.type,
						parentSchema: schema32.properties.load_job,
						data: data16
					};
					if (vErrors === null) vErrors = [err36];
					else vErrors.push(err36);
					errors++;
				}
			}
			if (data.observed_window !== void 0) {
				let data17 = data.observed_window;
				if (typeof data17 !== "string" && data17 !== null) {
					const err37 = {
						instancePath: instancePath + "/observed_window",
						schemaPath: "#/properties/observed_window/type",
						keyword: "type",
						params: { type: schema32.properties.observed_window.type },
						schema: schema32.properties.observed_window.type,
						parentSchema: schema32.properties.observed_window,
						data: data17
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
			}
		} else {
			const err38 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema32.type,
				parentSchema: schema32,
				data
			};
			if (vErrors === null) vErrors = [err38];
			else vErrors.push(err38);
			errors++;
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
	validate21.evaluated = Object.assign({
		"dynamicProps": false,
		"dynamicItems": false
	}, { props: Object.assign(Object.create(emptyObj0), {
		"id": true,
		"file": true,
		"sha256": true,
		"captured_at_utc": true,
		"surface": true,
		"evidence_role": true,
		"scenario": true,
		"visible_proof": true,
		"sensitive_content_review": true,
		"caption_review": true,
		"source_identity": true,
		"freight": true,
		"oci_identity": true,
		"rendered_revision": true,
		"analysis_run": true,
		"gate_job": true,
		"load_job": true,
		"observed_window": true
	}) });
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.manifest_version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "manifest_version" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.canonical_count === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "canonical_count" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.companion_count === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "companion_count" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.captures === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "captures" },
					schema: schema31.required,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.manifest_version !== void 0) {
				let data0 = data.manifest_version;
				if (1 !== data0) {
					const err4 = {
						instancePath: instancePath + "/manifest_version",
						schemaPath: "#/properties/manifest_version/const",
						keyword: "const",
						params: { allowedValue: 1 },
						schema: 1,
						parentSchema: schema31.properties.manifest_version,
						data: data0
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.canonical_count !== void 0) {
				let data1 = data.canonical_count;
				if (!(typeof data1 == "number" && !(data1 % 1) && !isNaN(data1) && isFinite(data1))) {
					const err5 = {
						instancePath: instancePath + "/canonical_count",
						schemaPath: "#/properties/canonical_count/type",
						keyword: "type",
						params: { type: "integer" },
						schema: schema31.properties.canonical_count.type,
						parentSchema: schema31.properties.canonical_count,
						data: data1
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (typeof data1 == "number" && isFinite(data1)) {
					if (data1 < 0 || isNaN(data1)) {
						const err6 = {
							instancePath: instancePath + "/canonical_count",
							schemaPath: "#/properties/canonical_count/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							schema: 0,
							parentSchema: schema31.properties.canonical_count,
							data: data1
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			}
			if (data.companion_count !== void 0) {
				let data2 = data.companion_count;
				if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
					const err7 = {
						instancePath: instancePath + "/companion_count",
						schemaPath: "#/properties/companion_count/type",
						keyword: "type",
						params: { type: "integer" },
						schema: schema31.properties.companion_count.type,
						parentSchema: schema31.properties.companion_count,
						data: data2
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (typeof data2 == "number" && isFinite(data2)) {
					if (data2 < 0 || isNaN(data2)) {
						const err8 = {
							instancePath: instancePath + "/companion_count",
							schemaPath: "#/properties/companion_count/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							schema: 0,
							parentSchema: schema31.properties.companion_count,
							data: data2
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			}
			if (data.captures !== void 0) {
				let data3 = data.captures;
				if (Array.isArray(data3)) {
					if (data3.length < 1) {
						const err9 = {
							instancePath: instancePath + "/captures",
							schemaPath: "#/properties/captures/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							schema: 1,
							parentSchema: schema31.properties.captures,
							data: data3
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					const len0 = data3.length;
					for (let i0 = 0; i0 < len0; i0++) {
						if (!validate21(data3[i0], {
							instancePath: instancePath + "/captures/" + i0,
							parentData: data3,
							parentDataProperty: i0,
							rootData,
							dynamicAnchors
						})) {
							vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);
							errors = vErrors.length;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/captures",
						schemaPath: "#/properties/captures/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.captures.type,
						parentSchema: schema31.properties.captures,
						data: data3
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.title !== void 0) {
				let data5 = data.title;
				if (typeof data5 !== "string") {
					const err11 = {
						instancePath: instancePath + "/title",
						schemaPath: "#/properties/title/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.title.type,
						parentSchema: schema31.properties.title,
						data: data5
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.scope !== void 0) {
				let data6 = data.scope;
				if (typeof data6 !== "string") {
					const err12 = {
						instancePath: instancePath + "/scope",
						schemaPath: "#/properties/scope/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.scope.type,
						parentSchema: schema31.properties.scope,
						data: data6
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.interpretation !== void 0) {
				let data7 = data.interpretation;
				if (typeof data7 !== "string") {
					const err13 = {
						instancePath: instancePath + "/interpretation",
						schemaPath: "#/properties/interpretation/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.interpretation.type,
						parentSchema: schema31.properties.interpretation,
						data: data7
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.privacy !== void 0) {
				let data8 = data.privacy;
				if (typeof data8 !== "string") {
					const err14 = {
						instancePath: instancePath + "/privacy",
						schemaPath: "#/properties/privacy/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.privacy.type,
						parentSchema: schema31.properties.privacy,
						data: data8
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.reviewed_at_utc !== void 0) {
				let data9 = data.reviewed_at_utc;
				if (typeof data9 === "string") {
					if (!pattern6.test(data9)) {
						const err15 = {
							instancePath: instancePath + "/reviewed_at_utc",
							schemaPath: "#/$defs/time/pattern",
							keyword: "pattern",
							params: { pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$" },
							schema: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",
							parentSchema: schema33,
							data: data9
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/reviewed_at_utc",
						schemaPath: "#/$defs/time/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema33.type,
						parentSchema: schema33,
						data: data9
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.fresh_alignment !== void 0) {
				let data10 = data.fresh_alignment;
				if (data10 && typeof data10 == "object" && !Array.isArray(data10)) for (const key0 in data10) {
					let data11 = data10[key0];
					if (typeof data11 !== "string") {
						const err17 = {
							instancePath: instancePath + "/fresh_alignment/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/fresh_alignment/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema31.properties.fresh_alignment.additionalProperties.type,
							parentSchema: schema31.properties.fresh_alignment.additionalProperties,
							data: data11
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
				else {
					const err18 = {
						instancePath: instancePath + "/fresh_alignment",
						schemaPath: "#/properties/fresh_alignment/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.fresh_alignment.type,
						parentSchema: schema31.properties.fresh_alignment,
						data: data10
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
		} else {
			const err19 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err19];
			else vErrors.push(err19);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = Object.assign({
		"dynamicProps": false,
		"dynamicItems": false
	}, { props: Object.assign(Object.create(emptyObj0), {
		"manifest_version": true,
		"canonical_count": true,
		"companion_count": true,
		"captures": true,
		"title": true,
		"scope": true,
		"interpretation": true,
		"privacy": true,
		"reviewed_at_utc": true,
		"fresh_alignment": true
	}) });
}));
// src/evidence/checks/clock.ts
var import_baseline_run = require_rolldown_runtime.__toESM(require_baseline_run(), 1);
var import_baseline_scorecard = require_rolldown_runtime.__toESM(require_baseline_scorecard(), 1);
var import_chaos_scorecard = require_rolldown_runtime.__toESM(require_chaos_scorecard(), 1);
var import_load_summary = require_rolldown_runtime.__toESM(require_load_summary(), 1);
var import_run_metadata = require_rolldown_runtime.__toESM(require_run_metadata(), 1);
var import_screenshot_manifest = require_rolldown_runtime.__toESM(require_screenshot_manifest(), 1);
const SKEW_MS = 6e5;
const UTC = /(?:z|[+-]00:00)$/i;
const YESTERDAY = new Date(Date.now() - 864e5).toISOString().slice(0, 10);
function isFuture(time) {
	return time >= YESTERDAY && Date.parse(time) > Date.now() + SKEW_MS;
}
function checkPast(times) {
	for (const pointer in times) {
		const time = times[pointer];
		if (time === void 0 || !isFuture(time)) continue;
		return [warning("evidence/future-time", pointer, `The time \`${time}\` is in the future. Check the clock that wrote it.`)];
	}
	return [];
}
function checkUtc(pointer, window) {
	for (const key in window) {
		const time = window[key];
		if (typeof time !== "string" || time.endsWith("Z") || UTC.test(time)) continue;
		const message = `The window is not in UTC: \`${key}\` is \`${time}\`. Write the same instant with \`Z\`.`;
		return [warning("evidence/not-utc", `${pointer}/${key}`, message)];
	}
	return [];
}
// schemas/evidence-profile.json
var evidence_profile_default = {
	description: "The fixed names of the default evidence profile. This is data, not a schema: see docs/evidence.md.",
	versionPrefix: "resilience-gate.",
	versions: {
		"resilience-gate.scorecard/v1": "chaos-scorecard",
		"resilience-gate.baseline-scorecard/v1": "baseline-scorecard",
		"resilience-gate.baseline-run/v1": "baseline-run",
		"resilience-gate.loadgen-summary/v1": "load-summary"
	},
	usualNames: {
		"run-metadata": "run-metadata\\.json",
		"baseline-run": "baseline-manual-[0-9]{14}-run\\.json",
		"load-summary": "(baseline|loadgen)-manual-[0-9]{14}-summary\\.json",
		"screenshot-manifest": "screenshots/manifest\\.json"
	},
	namespaces: {
		"baseline": "url-shortener-dev",
		"chaos-gate": "url-shortener-staging",
		"regression-blocked": "url-shortener-staging",
		"recovery": "url-shortener-staging",
		"prod-smoke": "url-shortener-prod"
	},
	chaosScenarios: [
		"chaos-gate",
		"regression-blocked",
		"recovery"
	],
	experiments: [
		"postgres-pod-failure",
		"redis-pod-failure",
		"signer-pod-failure"
	],
	scorecardFolder: "scorecards",
	passNeeds: {
		"any": {
			"identities": [
				"repository_revision",
				"chart_revision",
				"release_image_digest"
			],
			"files": ["analysis/analysisrun-<name>.yaml"]
		},
		"chaos": {
			"identities": [
				"gate_runner_image_digest",
				"signer_image_digest",
				"loadgen_image_digest"
			],
			"files": ["gate/pod-<name>.yaml", "gate/pod-<name>.log"]
		}
	},
	identityCheck: "release-identity",
	metadataCheck: {
		"operator": "==",
		"threshold": 1,
		"unit": "metadata",
		"query_kind": "instant"
	},
	cards: {
		"postgres-pod-failure": {
			"invocation": "scorer-invocation",
			"telemetry": [
				"meaningful-traffic",
				"app-restarts",
				"postgres-outage-observed",
				"postgres-recovered",
				"postgres-clean-degradation"
			]
		},
		"redis-pod-failure": {
			"invocation": "scorer-invocation",
			"telemetry": [
				"meaningful-traffic",
				"app-restarts",
				"redis-outage-observed",
				"redis-recovered",
				"redis-fallback-observed",
				"redirect-latency"
			]
		},
		"signer-pod-failure": {
			"invocation": "scorer-invocation",
			"telemetry": [
				"app-restarts",
				"signer-outage-observed",
				"signer-recovered",
				"app-5xx",
				"payment-replays"
			]
		},
		"baseline": {
			"invocation": "baseline-invocation",
			"telemetry": [
				"root-get-traffic",
				"application-5xx",
				"root-get-p95-latency",
				"postgres-ready",
				"redis-ready"
			]
		}
	},
	telemetry: {
		"meaningful-traffic": {
			"operator": ">",
			"threshold": 50,
			"unit": "requests",
			"query_kind": "instant"
		},
		"app-restarts": {
			"operator": "<",
			"threshold": .5,
			"unit": "restarts",
			"query_kind": "instant"
		},
		"postgres-outage-observed": {
			"operator": "==",
			"threshold": 0,
			"unit": "state",
			"query_kind": "range"
		},
		"postgres-recovered": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"redis-outage-observed": {
			"operator": "==",
			"threshold": 0,
			"unit": "state",
			"query_kind": "range"
		},
		"redis-recovered": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"signer-outage-observed": {
			"operator": "==",
			"threshold": 0,
			"unit": "state",
			"query_kind": "range"
		},
		"signer-recovered": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"postgres-clean-degradation": {
			"operator": "<",
			"threshold": .5,
			"unit": "responses",
			"query_kind": "instant"
		},
		"redis-fallback-observed": {
			"operator": ">",
			"threshold": 0,
			"unit": "fallbacks",
			"query_kind": "instant"
		},
		"redirect-latency": {
			"operator": "<",
			"threshold": 1.2,
			"unit": "seconds",
			"query_kind": "range"
		},
		"app-5xx": {
			"operator": "<",
			"threshold": .5,
			"unit": "responses",
			"query_kind": "instant"
		},
		"payment-replays": {
			"operator": "<",
			"threshold": .5,
			"unit": "replays",
			"query_kind": "instant"
		},
		"root-get-traffic": {
			"operator": ">",
			"threshold": 20,
			"unit": "requests",
			"query_kind": "instant"
		},
		"application-5xx": {
			"operator": "<",
			"threshold": .5,
			"unit": "responses",
			"query_kind": "instant"
		},
		"root-get-p95-latency": {
			"operator": "<",
			"threshold": 1,
			"unit": "seconds",
			"query_kind": "instant"
		},
		"postgres-ready": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"redis-ready": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		}
	},
	baselineTrafficMode: "unpaid-baseline"
};
// src/evidence/profile.ts
const PROFILE = evidence_profile_default;
const CARD_PATHS = new Map(evidence_profile_default.experiments.map((experiment) => [`${evidence_profile_default.scorecardFolder}/${experiment}.json`, experiment]));
// src/evidence/checks/indexed.ts
const NAMESPACE = /\bnamespace\s*=~?\s*["'`]([\w-]+)["'`]/g;
function cardFacts({ verdict, generated_at, release, checks }, experiment) {
	return {
		experiment,
		verdict,
		generated_at,
		release,
		queries: checks.some(({ expression }) => expression.includes("namespace")) ? checks.map(({ expression }) => expression) : []
	};
}
function checkIndexedCards(run, faults, present) {
	const own = `namespace="${run.namespace}"`;
	const foreignIn = (query) => {
		if (query.includes(own)) return void 0;
		const names = [...query.matchAll(NAMESPACE)].map(([, name]) => name);
		return names.includes(run.namespace) ? void 0 : names[0];
	};
	present.forEach((member, path) => {
		const card = member.facts?.card;
		if (!card) return;
		if (run.status === "pass" && card.verdict === "fail" && !CARD_PATHS.has(path)) {
			const message = `The status is \`pass\`, but the run indexes the failed scorecard ${redacted(path)}. Check that it is of an earlier attempt.`;
			faults.push(warning("evidence/pass-over-failure", "/status", message));
		}
		const index = card.queries.findIndex(foreignIn);
		if (index < 0) return;
		const message = `This query reads the namespace ${redacted(foreignIn(card.queries[index] ?? "") ?? "")}, but its run is in ${redacted(run.namespace)}.`;
		member.faults.push(warning("evidence/query-namespace", `/checks/${index}/expression`, message));
	});
}
// src/evidence/checks/load.ts
const THRESHOLD = /^([a-z]+|p\(([\d.]+)\))(<=?|>=?|===?|!=)([-+]?[\d.]+(?:e[-+]?\d+)?)$/i;
function holds$1(value, operator, bound) {
	if (operator === "!=") return value !== bound;
	return value === bound ? operator.includes("=") : operator.startsWith(value < bound ? "<" : ">");
}
function checkThresholds({ metrics }) {
	const faults = [];
	for (const [metric, { values, thresholds }] of Object.entries(metrics)) for (const [expression, { ok }] of Object.entries(thresholds)) {
		const [, written = "", percentile, operator = "", bound] = THRESHOLD.exec(expression.replace(/\s/g, "")) ?? [];
		const statistic = percentile === void 0 ? written : `p(${Number(percentile)})`;
		const value = values[written] ?? values[statistic];
		if (!ok || typeof value !== "number" || Number.isNaN(Number(bound))) continue;
		if (holds$1(value, operator, Number(bound))) continue;
		const message = `The threshold ${redacted(expression)} of ${redacted(metric)} is marked ok, but \`${statistic}\` is ${value}.`;
		const pointer = [
			"metrics",
			metric,
			"thresholds",
			expression,
			"ok"
		].reduce(require_index.pointerTo, "");
		faults.push(error("evidence/threshold-mismatch", pointer, message));
	}
	return faults;
}
// src/evidence/checks/metadata.ts
const UNAVAILABLE = "unavailable";
const { any, chaos } = PROFILE.passNeeds;
const ANY_PASS = {
	identities: any.identities,
	files: any.files.map(withPattern)
};
const CHAOS_PASS = {
	identities: [...any.identities, ...chaos.identities],
	files: [
		...any.files,
		...chaos.files,
		...CARD_PATHS.keys()
	].map(withPattern)
};
function withPattern(file) {
	return {
		file,
		pattern: new RegExp(`^${file.replaceAll(".", "\\.").replace("<name>", "[^/\\n]+")}$`, "m")
	};
}
function checkMetadata(run, namespaces) {
	const faults = run.status === "pass" ? checkPass(run) : [];
	const { files, redactions } = run.evidence;
	const home = namespaces.get(run.scenario) ?? "";
	if (run.namespace !== home) {
		const message = `The scenario ${redacted(run.scenario)} runs in ${redacted(home)}, but this record says ${redacted(run.namespace)}.`;
		faults.push(error("evidence/namespace-mismatch", "/namespace", message));
	}
	if (redactions.length > 1 && redactions.includes("none")) {
		const message = `\`none\` says that nothing was redacted, but it stands beside ${require_read.listed(redactions.filter((category) => category !== "none").map(require_read.inBackticks))}.`;
		faults.push(error("evidence/redaction-conflict", "/evidence/redactions", message));
	}
	files.forEach((file, index) => {
		if (!file.includes("//") || faults.length > 1e3) return;
		faults.push(error("evidence/bad-path", `/evidence/files/${index}`, `The path ${redacted(file)} has a doubled slash.`));
	});
	return faults;
}
function checkPass(run) {
	const needs = PROFILE.chaosScenarios.includes(run.scenario) ? CHAOS_PASS : ANY_PASS;
	const subject = () => `A ${redacted(run.scenario)} run with status \`pass\``;
	const faults = needs.identities.filter((field) => run[field] === UNAVAILABLE).map((field) => {
		const message = `${subject()} must say what it tested, but ${require_read.inBackticks(field)} is \`unavailable\`.`;
		return error("evidence/pass-without-identity", `/${field}`, message);
	});
	const index = run.evidence.files.join("\n");
	const lacking = needs.files.filter(({ pattern }) => !pattern.test(index));
	if (lacking.length > 0) {
		const message = `${subject()} must index ${require_read.listed(lacking.map(({ file }) => require_read.inBackticks(file)))}, but this one does not.`;
		faults.push(error("evidence/pass-without-files", "/evidence/files", message));
	}
	return faults;
}
// src/evidence/checks/check.ts
const TOLERANCE = 1e-9;
const FEWEST_RANGE_SAMPLES = 3;
function holds(observed, { operator, threshold }) {
	if (operator === "<") return observed < threshold;
	if (operator === "<=") return observed <= threshold;
	if (operator === ">") return observed > threshold;
	return operator === ">=" ? observed >= threshold : Math.abs(observed - threshold) <= TOLERANCE;
}
function checkState(check, index, faults) {
	const { observed, verdict, evidence_error: code, sample_count: samples } = check;
	const add = (name, field, says) => {
		faults.push(error(name, `/checks/${index}/${field}`, `The check ${redacted(check.id)} ${says}.`));
	};
	const passes = verdict === "pass";
	if (observed !== null && holds(observed, check) !== passes) add("evidence/check-verdict-mismatch", "verdict", `says \`${verdict}\`, but ${`\`${observed} ${check.operator} ${check.threshold}\``} is ${!passes}`);
	if (observed === null && passes && !isMetadata(check)) add("evidence/pass-without-value", "observed", "passes with nothing observed, which only a metadata check may do");
	if (code !== null && (passes || observed !== null)) add("evidence/error-code-mismatch", "evidence_error", `${passes ? "passes" : "has a measured value"}, so its \`evidence_error\` must be null, not ${redacted(code)}`);
	else if (!code && !passes && observed === null) add("evidence/error-code-mismatch", "evidence_error", "fails with nothing observed, so its `evidence_error` must say why");
	const needed = samplesNeeded(check);
	if (needed !== void 0) add("evidence/sample-count-mismatch", "sample_count", `counts ${require_read.counted(samples, "sample")}, but ${needed}`);
}
function isMetadata({ id, unit }) {
	return unit === PROFILE.metadataCheck.unit && !Object.hasOwn(PROFILE.telemetry, id);
}
function samplesNeeded({ observed, query_kind: kind, sample_count: samples }) {
	if (observed === null) return samples === 0 ? void 0 : "a check that observed nothing has 0";
	if (kind === "instant") return samples === 1 ? void 0 : "an instant query gives exactly 1";
	return samples >= FEWEST_RANGE_SAMPLES ? void 0 : `a range query needs at least ${FEWEST_RANGE_SAMPLES}`;
}
// src/evidence/checks/scorecard.ts
const IDENTITY = PROFILE.identityCheck;
const BOUND_FIELDS = [
	"operator",
	"threshold",
	"unit",
	"query_kind"
];
const TELEMETRY = PROFILE.telemetry;
const TABLES = new Map(Object.entries(PROFILE.cards).map(([name, card]) => {
	const ids = [
		...card.telemetry,
		IDENTITY,
		card.invocation
	];
	return [name, {
		name,
		...card,
		bounds: new Map(ids.map((id) => [id, TELEMETRY[id] ?? PROFILE.metadataCheck]))
	}];
}));
function checkScorecard(card, name) {
	const table = TABLES.get(name);
	if (!table) throw new Error(`the evidence profile has no checks for ${name}`);
	const faults = [];
	const indexes = new Map();
	card.checks.forEach((check, index) => {
		const first = indexes.get(check.id);
		if (first === void 0) indexes.set(check.id, index);
		else {
			const message = `The check ${redacted(check.id)} is already listed, as \`checks[${first}]\`.`;
			faults.push(error("evidence/duplicate-id", `/checks/${index}/id`, message));
		}
		checkState(check, index, faults);
		compareWithTable(check, index, table, faults);
	});
	checkVerdict(card, faults);
	checkIdentity(card, indexes.get(IDENTITY) ?? -1, faults);
	checkInvocation(card, table, faults);
	const missing = (card.window ? [...table.telemetry, IDENTITY] : [IDENTITY]).filter((id) => !indexes.has(id));
	if (missing.length > 0) {
		const message = `A ${require_read.inBackticks(name)} scorecard must check ${require_read.listed(missing.map(require_read.inBackticks))}, but this one does not.`;
		faults.push(error("evidence/missing-check", "/checks", message));
	}
	return faults;
}
function checkVerdict({ verdict, checks }, faults) {
	const failed = checks.filter((check) => check.verdict === "fail").map(({ id }) => id);
	if (verdict === "pass" === (failed.length === 0)) return;
	const fact = failed.length === 0 ? "every check passes" : `${require_faults.choiceOf(failed.map(redacted), "and")} failed`;
	faults.push(error("evidence/verdict-mismatch", "/verdict", `The verdict is \`${verdict}\`, but ${fact}.`));
}
function checkIdentity({ release, checks }, index, faults) {
	const verdict = checks[index]?.verdict;
	const lacking = [
		"revision",
		"image_digest",
		"run_id"
	].filter((field) => !release[field]?.trim());
	if (verdict === "fail" && lacking.length === 0) {
		const message = `The check ${require_read.inBackticks(IDENTITY)} fails, but \`release\` is complete.`;
		faults.push(error("evidence/identity-mismatch", `/checks/${index}/verdict`, message));
	}
	for (const field of verdict === "pass" ? lacking : []) {
		const message = `The check ${require_read.inBackticks(IDENTITY)} passes, but \`release.${field}\` is ${release[field] ? "blank" : "null"}.`;
		faults.push(error("evidence/identity-mismatch", `/release/${field}`, message));
	}
}
function checkInvocation({ window, checks }, { invocation }, faults) {
	const invoked = checks.filter(({ id }) => id === invocation);
	if (window ? invoked.length === 0 : invoked.some(({ verdict }) => verdict === "fail")) return;
	const message = window ? `The check ${require_read.inBackticks(invocation)} is written only when nothing could be scored, so \`window\` must be null.` : `\`window\` is null, but no failed ${require_read.inBackticks(invocation)} check says why nothing was scored.`;
	faults.push(error("evidence/window-mismatch", "/window", message));
}
function compareWithTable(check, index, { name, bounds }, faults) {
	const usual = bounds.get(check.id);
	if (!usual) {
		const message = `A ${require_read.inBackticks(name)} scorecard usually has no check ${redacted(check.id)}.${require_read.didYouMean(check.id, bounds.keys())}`;
		faults.push(warning("evidence/unusual-check", `/checks/${index}/id`, message));
		return;
	}
	for (const field of BOUND_FIELDS) {
		if (check[field] === usual[field]) continue;
		const message = `The check ${require_read.inBackticks(check.id)} usually has the \`${field}\` \`${usual[field]}\`, not ${redacted(String(check[field]))}.`;
		faults.push(warning("evidence/unusual-check", `/checks/${index}/${field}`, message));
	}
}
// src/evidence/checks/time.ts
const PLAIN = 20;
const FRACTION = /\.\d+/;
function secondsBetween(from, to) {
	if (from.length === PLAIN && to.length === PLAIN) return (Date.parse(to) - Date.parse(from)) / 1e3;
	const [[fromWhole, fromFraction], [toWhole, toFraction]] = [split(from), split(to)];
	return toWhole - fromWhole + (toFraction - fromFraction);
}
function secondsPast(limit, time) {
	return limit.length === PLAIN && time.length === PLAIN && time <= limit ? 0 : Math.max(0, secondsBetween(limit, time));
}
function split(time) {
	return [Date.parse(time.replace(FRACTION, "")) / 1e3, Number(FRACTION.exec(time)?.[0] ?? 0)];
}
function spanOf(seconds) {
	return `${Number(Math.abs(seconds).toFixed(9))} s`;
}
// src/evidence/checks/windows.ts
function checkChaosWindow({ window, generated_at: generated }) {
	if (!window) return [];
	const { inject_at: inject, duration_seconds: duration, settle_seconds: settle } = window;
	const faults = checkWritten(window.end, generated);
	const span = secondsBetween(inject, window.end);
	if (span !== duration + settle) {
		const message = `The window must end ${duration + settle} s after \`inject_at\` (${duration} s of fault and ${settle} s to settle), but \`end\` is ${spanOf(span)} ${span < 0 ? "before" : "after"} it.`;
		faults.push(error("evidence/window-mismatch", "/window/end", message));
	}
	const late = secondsPast(inject, window.start);
	if (late > 0) {
		const message = `The window starts ${spanOf(late)} after \`inject_at\`, so it misses the start of the fault.`;
		faults.push(error("evidence/window-mismatch", "/window/start", message));
	}
	return faults;
}
function checkBaselineWindow({ window, generated_at: generated }) {
	if (!window) return [];
	const faults = checkWritten(window.ended_at, generated);
	const span = secondsBetween(window.started_at, window.ended_at);
	if (span !== window.duration_seconds) {
		const message = `\`duration_seconds\` is ${window.duration_seconds}, but \`ended_at\` is ${spanOf(span)} ${span < 0 ? "before" : "after"} \`started_at\`.`;
		faults.push(error("evidence/window-mismatch", "/window/duration_seconds", message));
	}
	return faults;
}
function checkWritten(end, generated) {
	const early = secondsPast(generated, end);
	if (early === 0) return [];
	return [warning("evidence/generated-early", "/generated_at", `The scorecard was generated ${spanOf(early)} before the end of the window that it scores.`)];
}
function checkBaselineRun(run) {
	const faults = [];
	const summary = `${run.source.job}-summary.json`;
	if (run.summary_file !== summary) {
		const message = `The summary of this Job is ${redacted(summary)}, but this record says ${redacted(run.summary_file)}.`;
		faults.push(error("evidence/summary-mismatch", "/summary_file", message));
	}
	const load = secondsBetween(run.observation.started_at, run.observation.ended_at);
	if (load < 0) {
		const message = `The load ends ${spanOf(load)} before its \`started_at\`.`;
		faults.push(error("evidence/time-order", "/observation/ended_at", message));
	}
	const whole = secondsBetween(run.requested_at, run.cleanup.completed_at);
	if (whole < 0) {
		const message = `The cleanup is completed ${spanOf(whole)} before \`requested_at\`.`;
		faults.push(error("evidence/time-order", "/cleanup/completed_at", message));
	}
	return faults;
}
// src/evidence/formats.ts
const FORMATS = {
	"run-metadata": {
		validate: import_run_metadata.default,
		check: (run, namespaces) => ({
			faults: checkMetadata(run, namespaces).concat(checkPast({ "/collected_at": run.collected_at })),
			facts: { metadata: run }
		})
	},
	"chaos-scorecard": {
		validate: import_chaos_scorecard.default,
		check(card) {
			return {
				faults: checkScorecard(card, card.experiment).concat(checkChaosWindow(card), checkCardTimes(card)),
				facts: { card: cardFacts(card, card.experiment) }
			};
		}
	},
	"baseline-scorecard": {
		validate: import_baseline_scorecard.default,
		check: (card) => ({
			faults: checkScorecard(card, "baseline").concat(checkBaselineWindow(card), checkCardTimes(card)),
			facts: { card: cardFacts(card, "baseline") }
		})
	},
	"baseline-run": {
		validate: import_baseline_run.default,
		check: (run) => ({
			faults: checkBaselineRun(run).concat(checkUtc("/observation", run.observation), checkPast({
				"/requested_at": run.requested_at,
				"/observation/ended_at": run.observation.ended_at,
				"/cleanup/completed_at": run.cleanup.completed_at
			})),
			facts: { summaryFile: run.summary_file }
		})
	},
	"load-summary": {
		validate: import_load_summary.default,
		check: (summary) => ({
			faults: checkThresholds(summary),
			facts: { trafficMode: summary.traffic_mode }
		})
	},
	"screenshot-manifest": {
		validate: import_screenshot_manifest.default,
		check: (manifest) => ({
			faults: checkManifest(manifest).concat(checkPast({
				"/reviewed_at_utc": manifest.reviewed_at_utc,
				...Object.fromEntries(manifest.captures.map((capture, index) => [`/captures/${index}/captured_at_utc`, capture.captured_at_utc]))
			})),
			facts: { captures: manifest.captures }
		})
	}
};
function checkCardTimes({ window, generated_at }) {
	return checkUtc("/window", window).concat(checkPast({ "/generated_at": generated_at }));
}
function checkShape(format, value, namespaces) {
	const fields = require_read.isObject(value) ? value : {};
	if (format === "unknown") {
		const errors = require_faults.enumErrors("/schema_version", fields.schema_version, Object.keys(PROFILE.versions));
		return require_faults.shapeFaults(RECORD_STYLE, errors).map((fault) => ({
			...asFault(fault),
			code: "evidence/unknown-version"
		}));
	}
	const { errors } = require_faults.errorsOf(FORMATS[format].validate, value);
	if (format === "run-metadata") errors.push(...require_faults.enumErrors("/scenario", fields.scenario, [...namespaces.keys()]), ...require_faults.enumErrors("/namespace", fields.namespace, [...namespaces.values()]));
	return errors.length === 0 ? [] : require_faults.shapeFaults(RECORD_STYLE, errors).map(asFault);
}
const CARDS = [...CARD_PATHS.keys()];
function relatedPathsOf(format, value) {
	if (format === "chaos-scorecard") return [];
	const { evidence, captures, summary_file: summary } = require_read.isObject(value) ? value : {};
	if (format === "run-metadata") {
		const files = require_read.isObject(evidence) ? evidence.files : void 0;
		return Array.isArray(files) ? files.filter((path) => typeof path === "string" && /\.json$/i.test(path)) : CARDS;
	}
	const images = format === "screenshot-manifest" && Array.isArray(captures) ? captures.filter(require_read.isObject) : [];
	return (format === "baseline-run" ? [summary] : images.map(({ file }) => file)).filter((path) => typeof path === "string");
}
// src/evidence/recognise.ts
const VERSIONS = new Map(Object.entries(PROFILE.versions));
const NAMES = Object.entries(PROFILE.usualNames).map(([format, name]) => [format, new RegExp(`(^|/)${name}$`)]);
function byContent(value) {
	if (!require_read.isObject(value)) return void 0;
	const version = value.schema_version;
	if (typeof version === "string" && version.startsWith(PROFILE.versionPrefix)) return VERSIONS.get(version) ?? "unknown";
	if ("run_id" in value && "scenario" in value && "evidence" in value) return "run-metadata";
	return "manifest_version" in value && "captures" in value ? "screenshot-manifest" : void 0;
}
function byName(file) {
	if (CARD_PATHS.has(file.split("/").slice(-2).join("/"))) return "chaos-scorecard";
	return NAMES.find(([, name]) => name.test(file))?.[0];
}
function byVersionString(text) {
	if (!text.includes(`"${PROFILE.versionPrefix}`)) return void 0;
	return [...VERSIONS].find(([version]) => text.includes(`"${version}"`))?.[1] ?? "unknown";
}
// src/evidence/scan.ts
const MOST_REMEMBERED = 5e3;
const LONGEST_REMEMBERED = 1e3;
const SHORTEST_SIGN = 5;
var ValueScanner = class {
	#cleanKeys = new Set();
	#cleanStrings = new Set();
	#steps = [];
	scan(value) {
		const scan = {
			keys: 0,
			long: false,
			overflows: [],
			secrets: []
		};
		this.#visit(value, scan);
		return scan;
	}
	#visit(value, scan) {
		if (typeof value === "string") {
			if (value.length < SHORTEST_SIGN || this.#cleanStrings.has(value)) return;
			const sign = signIn(value, "", this.#cleanStrings);
			const isHash = sign && /^0x[\da-f]{64}$/i.test(value) && endsWithHashName(String(this.#steps.at(-1)));
			if (sign && !isHash) this.#addSecret(sign, scan);
		} else if (typeof value === "number") {
			scan.long ||= isLong(value);
			if (Number.isFinite(value) || scan.overflows.length > 1e3) return;
			const pointer = this.#steps.reduce(require_index.pointerTo, "");
			const message = `${require_faults.placeOf(RECORD_STYLE, pointer)} is a number too large for a double, so it reads as infinity.`;
			scan.overflows.push(error("evidence/number-overflow", pointer, message));
		} else if (Array.isArray(value)) for (let index = 0; index < value.length; index += 1) {
			this.#steps.push(index);
			this.#visit(value[index], scan);
			this.#steps.pop();
		}
		else if (typeof value === "object") for (const key in value) {
			const member = value[key];
			scan.keys += 1;
			this.#steps.push(key);
			const sign = this.#cleanKeys.has(key) ? void 0 : signIn(key, "\":", this.#cleanKeys);
			if (sign && !(holdsNoSecret(member, sign) && signsIn(key).length === 0)) this.#addSecret(sign, scan, true);
			this.#visit(member, scan);
			this.#steps.pop();
		}
	}
	#addSecret(sign, { secrets }, atKey) {
		if (secrets.length > 1e3) return;
		const pointer = this.#steps.reduce(require_index.pointerTo, "");
		if (secrets.at(-1)?.pointer === pointer) return;
		secrets.push({
			...secretWarning(require_faults.placeOf(RECORD_STYLE, pointer), sign),
			pointer,
			atKey
		});
	}
};
function roundedIntegers(text, value) {
	const faults = [];
	for (const pointer of roundedIn(exactValue(text, value))) {
		const message = `${require_faults.placeOf(RECORD_STYLE, pointer)} has more digits than a double holds, so it cannot be compared exactly. Round it, or use a larger unit.`;
		if (faults.push(error("evidence/number-overflow", pointer, message)) > 1e3) break;
	}
	return faults;
}
function signIn(text, suffix, clean) {
	const sign = signsIn(text + suffix)[0];
	if (clean.size >= MOST_REMEMBERED) clean.clear();
	if (!sign && text.length <= LONGEST_REMEMBERED) clean.add(text);
	return sign;
}
// src/evidence/examine.ts
function recognised(file, json, claimed) {
	const format = byContent(json.value);
	if (format !== void 0 || claimed) return format;
	return json.state === "parsed" ? byName(file) : byVersionString(json.text) ?? byName(file);
}
function examine(file, namespaces, scanner) {
	const { path, bytes, json, claimed } = file;
	const format = recognised(path, json, claimed);
	const marks = format ? byteOrderMark(bytes) : [];
	const relatedPaths = format ? relatedPathsOf(format, json.value) : [];
	if (json.state !== "parsed") {
		const secrets = format || claimed ? secretsInText(json.text) : [];
		return {
			format,
			relatedPaths,
			faults: [
				parseFault(json),
				...marks,
				...secrets
			]
		};
	}
	if (!format && !claimed) return {
		relatedPaths,
		faults: []
	};
	const { value, text } = json;
	const { keys, long, overflows, secrets } = scanner.scan(value);
	if (format && long) overflows.push(...roundedIntegers(text, value));
	const duplicates = keys === mostKeys(text) ? [] : duplicateKeys(text);
	const misshapen = (format ? checkShape(format, value, namespaces) : []).filter(({ pointer }) => !overflows.some((overflow) => overflow.pointer === pointer));
	const malformed = marks.concat(duplicates, overflows, misshapen);
	const checked = format && format !== "unknown" && malformed.length === 0 ? FORMATS[format].check(value, namespaces) : void 0;
	return {
		format,
		relatedPaths,
		long,
		facts: checked?.facts,
		faults: (checked?.faults ?? malformed).concat(secrets)
	};
}
function secretsInText(text) {
	const source = new require_duration.SourceText("", text);
	const signs = signsIn(text, 1001);
	return signs.filter(({ offset }, index) => index === 0 || source.line(offset) !== source.line(signs[index - 1]?.offset ?? 0)).map((sign) => ({
		...secretWarning("This line", sign),
		offset: sign.offset
	}));
}
// src/evidence/run/reader.ts
const BATCH_BYTES = 2 ** 19;
function isRecord({ format, schema, formerly }) {
	return (format ?? schema ?? formerly) !== void 0;
}
function isValid({ facts, faults }) {
	return facts !== void 0 && faults.every(({ level }) => level !== "error");
}
function readEvidenceFiles(entries, context) {
	const { tree, scope, namespaces, claims, custom, scanner } = context;
	const items = [];
	const tasks = [];
	let waiting = 0;
	tree.prefetch(entries);
	for (const entry of entries) {
		const { path } = entry;
		const folder = require_index.folderOf(path);
		const inScope = scope.covers(path, entry);
		const bytes = tree.read(entry, MOST_JSON_BYTES);
		if (require_index.isFinding(bytes)) {
			items.push({
				entry,
				folder,
				inScope,
				relatedPaths: [],
				faults: [],
				refusal: bytes
			});
			continue;
		}
		const json = parseJson(bytes);
		const schemaFiles = claims.get(path);
		const examined = examine({
			path,
			bytes,
			json,
			claimed: !!schemaFiles
		}, namespaces, scanner);
		const { format, faults } = examined;
		items.push({
			entry,
			folder,
			inScope,
			schema: schemaFiles?.[0],
			run: void 0,
			...examined
		});
		if (!custom || json.state !== "parsed" || !(inScope || format) || !scope.selects(path)) continue;
		const exact = schemaFiles && examined.long ? exactValue(json.text, json.value) : json.value;
		for (const schemaFile of schemaFiles ?? []) {
			const schema = custom.compiled.get(schemaFile);
			if (!schema) continue;
			tasks.push({
				schemaFile,
				schema,
				value: json.value,
				exact,
				size: bytes.length,
				faults
			});
			waiting += bytes.length;
		}
		if (waiting < BATCH_BYTES) continue;
		custom.runner.apply(tasks.splice(0));
		waiting = 0;
	}
	custom?.runner.apply(tasks);
	return items;
}
// src/evidence/run/claim.ts
function isJson(path) {
	return /\.json$/i.test(path);
}
function claimedBy(glob) {
	const last = node_path.posix.basename(glob);
	const endings = new Set(/\.\{?([\w,]+)\}?$/.exec(last)?.[1]?.split(","));
	const names = new Set(/^\{(.*)\}$/.exec(last)?.[1]?.split(",") ?? [last]);
	return (path) => isJson(path) || endings.has(node_path.posix.extname(path).slice(1)) || names.has(node_path.posix.basename(path));
}
function literalsOf(glob) {
	const [plain = ""] = require_index.tidy(glob).split(/[[{(\\+@!]/);
	return plain.split(/[*?/]/).filter((text) => text !== "" && text !== ".");
}
function narrowedTo(glob, tree) {
	const literals = literalsOf(glob);
	return {
		locate: (path) => tree.locate(path),
		gaps: tree.gaps,
		child: (folder, name, kind) => tree.child(folder, name, kind),
		list(folder) {
			const listing = tree.list(folder);
			const needed = literals.filter((text) => !folder.path.includes(text));
			if (require_index.isFinding(listing) || needed.length === 0) return listing;
			const kept = new Map();
			listing.forEach((kind, name) => {
				if (kind === "folder" || needed.every((text) => name.includes(text))) kept.set(name, kind);
			});
			return kept;
		}
	};
}
// src/evidence/run/discover.ts
const SKIP = ["node_modules"];
async function discover(run, tree, schemaFiles) {
	const { paths, schemas, exclude } = run.settings.evidence;
	const typed = run.only === "evidence" && run.overrides?.evidence !== void 0;
	const claimTests = Object.keys(schemas).map(claimedBy);
	const wanted = (path) => isJson(path) || typed && claimTests.some((fits) => fits(path));
	const byPath = new Map();
	for (const path of paths) byPath.set(path, await require_index.findFiles(tree, {
		paths: [path],
		wanted,
		exclude,
		skip: SKIP
	}));
	const searches = [...byPath.values()];
	const inPaths = searches.flatMap(({ files }) => files.map(({ path }) => path));
	const claims = new Map();
	const problems = searches.flatMap((found) => found.problems);
	for (const [glob, schema] of Object.entries(schemas)) {
		if (problems.some(({ code }) => code === "limit/pattern")) break;
		const [fits, literals] = [claimedBy(glob), literalsOf(glob)];
		let matched;
		if (typed) matched = await require_index.selected(glob, inPaths.filter((path) => literals.every((text) => path.includes(text))));
		else {
			const found = await require_index.findFiles(narrowedTo(glob, tree), {
				paths: [glob],
				wanted: fits,
				exclude,
				skip: SKIP
			});
			matched = found.files.map(({ path }) => path);
			searches.push(found);
			byPath.set(glob, found);
			problems.push(...found.problems);
		}
		if (require_index.isFinding(matched)) problems.push(matched);
		for (const path of require_index.isFinding(matched) ? [] : matched) if (!schemaFiles.has(path) && (path === glob || fits(path))) require_read.pushTo(claims, path, schema);
	}
	const files = new Map();
	for (const file of searches.flatMap((found) => found.files)) if (isJson(file.path) || claims.has(file.path) || paths.includes(file.path)) files.set(file.path, file);
	const refused = new Map(searches.flatMap((found) => found.refused).map((finding) => [finding.message, finding]));
	return {
		files: [...files.values()],
		claims,
		byPath,
		refused: [...refused.values()],
		problems
	};
}
// src/evidence/checks/bundle.ts
const SHORTEST_REVISION = 7;
function checkBundle(run, faults, present) {
	const cards = [];
	for (const [path, experiment] of CARD_PATHS) {
		const index = run.evidence.files.indexOf(path);
		const member = present.get(path);
		const card = member && cardOf(member, experiment);
		if (card) cards.push(card);
		if (index >= 0 && !member && run.status === "pass") {
			const message = `The run passed, but its scorecard ${require_read.inBackticks(path)} is not here to show it.`;
			faults.push(warning("evidence/missing-scorecard", `/evidence/files/${index}`, message));
		}
	}
	checkWorkflow(cards);
	for (const card of cards) compareRelease(run, card);
	const failed = cards.filter(({ card }) => card.verdict === "fail").map(({ card }) => require_read.inBackticks(card.experiment));
	if (run.status === "pass" && failed.length > 0) {
		const message = `The status is \`pass\`, but the verdict is \`fail\` for ${failed.join(" and ")}.`;
		faults.push(error("evidence/status-mismatch", "/status", message));
	}
}
function cardOf({ format, schema, facts, faults }, experiment) {
	const indexed = `The run indexes this file as its ${require_read.inBackticks(experiment)} scorecard`;
	if (format !== void 0 && format !== "chaos-scorecard" && format !== "unknown") faults.push(error("evidence/wrong-scorecard", "/schema_version", `${indexed}, but its format is \`${format}\`.`));
	if (format === void 0 && schema !== void 0 && faults.every(({ level }) => level !== "error")) faults.push(error("evidence/wrong-scorecard", "/schema_version", `${indexed}, but it is no chaos scorecard.`));
	if (!facts?.card || format !== "chaos-scorecard") return void 0;
	if (facts.card.experiment === experiment) return {
		card: facts.card,
		faults
	};
	const message = `${indexed}, but it scores ${require_read.inBackticks(facts.card.experiment)}.`;
	faults.push(error("evidence/wrong-scorecard", "/experiment", message));
}
function checkWorkflow(cards) {
	const ids = cards.map(({ card }) => card.release.run_id);
	if (ids.every((id) => id === ids[0])) return;
	const votes = ids.map((id) => ids.filter((other) => other !== null && other === id).length);
	const winner = cards[votes.indexOf(Math.max(...votes))]?.card;
	for (const { card, faults } of cards) {
		const [own, theirs] = [card.release.run_id, winner?.release.run_id];
		if (!winner || !own || !theirs || own === theirs) continue;
		const message = `This scorecard comes from the workflow ${redacted(own)}, but that of ${require_read.inBackticks(winner.experiment)} in the same run comes from ${redacted(theirs)}.`;
		faults.push(error("evidence/release-mismatch", "/release/run_id", message));
	}
}
function compareRelease(run, { card, faults }) {
	const { release, generated_at: generated } = card;
	const compare = (field, other) => {
		const own = release[field];
		const theirs = run[other];
		if (own === null || own === "unavailable" || theirs === "unavailable" || agree(own, theirs)) return;
		const message = `This scorecard tested ${redacted(own)}, but the \`${other}\` of its run is ${redacted(theirs)}.`;
		faults.push(error("evidence/release-mismatch", `/release/${field}`, message));
	};
	compare("revision", "repository_revision");
	compare("image_digest", "release_image_digest");
	const late = secondsPast(run.collected_at, generated);
	if (late > 0) {
		const message = `The scorecard was generated ${spanOf(late)} after the \`collected_at\` of its run.`;
		faults.push(warning("evidence/generated-late", "/generated_at", message));
	}
}
function agree(a, b) {
	return a === b || Math.min(a.length, b.length) >= SHORTEST_REVISION && (a.startsWith(b) || b.startsWith(a));
}
function checkSummary({ facts, faults }) {
	const mode = facts?.trafficMode;
	if (mode === void 0 || mode === PROFILE.baselineTrafficMode) return;
	const message = `A baseline run names this summary, so its traffic must be \`${PROFILE.baselineTrafficMode}\`, not ${redacted(mode)}.`;
	faults.push(error("evidence/summary-mismatch", "/traffic_mode", message));
}
function checkFolderName({ run_id: id }, folder) {
	if (folder === id) return [];
	return [warning("evidence/folder-mismatch", "/run_id", `The run is ${redacted(id)}, but its folder is named ${redacted(folder)}.`)];
}
function duplicateRun({ run_id: id }, otherFile) {
	return warning("evidence/duplicate-run", "/run_id", `The run id ${redacted(id)} is also that of ${redacted(otherFile)}.`);
}
// src/evidence/run/groups.ts
function checkGroups(items, tree, context) {
	const groups = [];
	const unread = new Map();
	items.forEach((owner) => {
		if (owner.relatedPaths.length === 0) return;
		const related = new Map();
		for (const relative of owner.relatedPaths) {
			const found = tree.within(owner.folder, relative);
			const entry = isEntry(found) ? found : void 0;
			if (entry) related.set(relative, entry);
			owner.inScope ||= found !== void 0 && context.scope.covers(require_index.tidy(require_index.joined(owner.folder, relative)), entry);
		}
		if (!owner.inScope || owner.format === "screenshot-manifest") return;
		groups.push({
			owner,
			related
		});
		for (const entry of related.values()) if (!items.has(entry.path) && isJson(entry.path)) unread.set(entry.path, entry);
	});
	for (const item of readEvidenceFiles([...unread.values()], context)) items.set(item.entry.path, item);
	for (const group of groups) compare(group, items);
}
function compare({ owner, related }, items) {
	const { facts, faults } = owner;
	const members = new Map();
	related.forEach(({ path }, relative) => {
		const member = items.get(path);
		if (!member) return;
		members.set(relative, member);
		member.inScope = true;
	});
	if (facts?.metadata) {
		checkBundle(facts.metadata, faults, members);
		checkIndexedCards(facts.metadata, faults, members);
		owner.invalidCards = [...members.values()].some((member) => member.format && !isValid(member));
	}
	if (facts?.summaryFile !== void 0) members.forEach(checkSummary);
}
function checkRuns(items, root) {
	const firsts = new Map();
	const byFolder = new Map();
	for (const item of unchangedFirst(items)) {
		const metadata = item.facts?.metadata;
		if (!metadata) continue;
		const { folder } = item;
		const name = node_path.posix.basename(folder === "" || folder.endsWith("..") ? node_path.posix.join(root.replaceAll("\\", "/"), folder) : folder);
		item.faults.push(...checkFolderName(metadata, name));
		const first = firsts.get(metadata.run_id);
		if (!first) firsts.set(metadata.run_id, item);
		else if (first.entry.real !== item.entry.real) item.faults.push(duplicateRun(metadata, first.entry.path));
		if (!maybeSecret(metadata.run_id)) byFolder.set(folder, item.run = metadata.run_id);
	}
	for (const item of items) item.run ??= byFolder.get(item.folder) ?? byFolder.get(require_index.folderOf(item.folder));
}
function checkReuse(items) {
	const firsts = new Map();
	for (const { run, facts, faults } of unchangedFirst(items)) {
		const card = facts?.card;
		if (!card || run === void 0) continue;
		const key = `${card.experiment} ${card.generated_at} ${card.release.run_id} ${card.release.image_digest}`;
		const first = firsts.get(key) ?? run;
		firsts.set(key, first);
		if (first === run) continue;
		const message = `The run ${redacted(first)} holds the same scorecard: its experiment, workflow, image and time agree. A scorecard is evidence of one run.`;
		faults.push(warning("evidence/scorecard-reused", "/generated_at", message));
	}
}
function unchangedFirst(items) {
	return items.filter(({ inScope }) => !inScope).concat(items.filter(({ inScope }) => inScope));
}
// src/evidence/run/former.ts
function checkFormerRecords(base, items, context) {
	const { tree, scope, claims } = context;
	const all = [...items.values()];
	const isNew = ({ entry }) => base.changed.has(entry.path) && !isEntry(base.tree.locate(entry.path));
	const unrecognised = all.filter(({ entry, format, schema, refusal }) => !format && !refusal && !(schema && scope.reconfigured) && scope.differs(entry.path, entry));
	const added = unrecognised.filter((item) => !item.schema && isNew(item));
	const folders = new Set(scope.all ? [] : all.flatMap(({ folder }) => [folder, require_index.folderOf(folder)]));
	const matters = (path) => added.length > 0 || folders.has(require_index.folderOf(path));
	const gone = [...base.changed].filter((path) => isJson(path) && !items.has(path) && matters(path));
	const removed = new Map();
	const candidates = [...gone, ...unrecognised.map(({ entry }) => entry.path)];
	for (const { path, format, json } of recordsAt(base, candidates, claims)) {
		for (const relative of relatedPathsOf(format, json.value)) {
			const related = items.get(require_index.joined(require_index.folderOf(path), relative));
			if (related) related.inScope = true;
		}
		const item = items.get(path);
		if (item) markUnrecognised(item, format, `At the base this file was a \`${format}\` record.`);
		else if (!isEntry(tree.locate(path))) {
			const known = removed.get(format) ?? {
				path,
				keys: keysIn(json.text),
				count: 0
			};
			removed.set(format, {
				...known,
				count: known.count + 1
			});
		}
	}
	for (const [format, { count }] of removed) if (all.filter((item) => item.format === format && isNew(item)).length >= count) removed.delete(format);
	for (const item of removed.size > 0 ? added : []) {
		const bytes = tree.read(item.entry, MOST_JSON_BYTES);
		const keys = keysIn(require_index.isFinding(bytes) ? "" : textOf(bytes));
		const [format, known] = [...removed].find(([, each]) => alike(each.keys, keys)) ?? [];
		if (!format || !known) continue;
		markUnrecognised(item, format, `This file looks like a \`${format}\` record that the change takes away, such as ${redacted(known.path)}.`);
	}
}
function markUnrecognised(item, format, was) {
	item.formerly = format;
	if (item.faults.some(({ level }) => level === "error")) return;
	const message = `${was} It is no longer recognised, so that format's checks would not run. Restore the fields that identify it, or delete it.`;
	item.faults.push(error("evidence/no-longer-recognised", "", message));
}
function* recordsAt({ tree }, paths, claims) {
	const entries = paths.map((path) => tree.locate(path)).filter(isEntry);
	tree.prefetch(entries);
	for (const entry of entries) {
		const { path } = entry;
		const bytes = tree.read(entry, MOST_JSON_BYTES);
		const json = require_index.isFinding(bytes) ? void 0 : parseJson(bytes);
		const format = json && recognised(path, json, claims.has(path));
		if (json && format) yield {
			path,
			format,
			json
		};
	}
}
function keysIn(text) {
	return new Set(text.match(/"\w{1,64}(?="\s{0,64}:)/g));
}
function alike(one, other) {
	return 2 * [...other].filter((key) => one.has(key)).length > Math.max(one.size, other.size);
}
// src/evidence/run/texts.ts
const BINARY = /\.(png|jpe?g|gif|webp|avif|pdf|zip|gz|tgz|tar|zst|mp4|webm|mov)$/i;
function searchTexts(items, tree, scope) {
	const texts = textsAround(items, tree, scope);
	tree.source.prefetch(texts);
	return texts.flatMap((entry) => {
		const bytes = tree.source.read(entry, MOST_JSON_BYTES);
		if (require_index.isFinding(bytes)) return [{
			...bytes,
			level: "warning",
			message: `${bytes.message} It was not searched for secrets.`
		}];
		const text = textOf(bytes);
		const faults = text.includes("\0") ? [] : secretsInText(text);
		return faults.length > 0 ? findingsIn(entry.path, text, faults) : [];
	});
}
function textsAround(items, tree, scope) {
	const texts = new Map();
	const consider = (folder, relative, inScope) => {
		const item = items.get(require_index.joined(folder, relative));
		if (item ? isRecord(item) || item.refusal : BINARY.test(relative)) return;
		const found = tree.within(folder, relative);
		if (!isEntry(found) || found.kind !== "file" || !scope.selects(found.path)) return;
		if (inScope || scope.covers(found.path, found)) texts.set(found.path, found);
	};
	const folders = new Map();
	const withOtherJson = new Set();
	for (const { folder, format, facts, inScope } of items.values()) {
		if (!format) {
			withOtherJson.add(folder);
			continue;
		}
		folders.set(folder, inScope || folders.get(folder) === true);
		if (!facts?.metadata) continue;
		const listing = tree.listing(folder);
		for (const indexed of facts.metadata.evidence.files) {
			const slash = indexed.indexOf("/");
			if (listing.has(slash < 0 ? indexed : indexed.slice(0, slash))) consider(folder, indexed, inScope);
		}
	}
	for (const [folder, inScope] of folders) tree.listing(folder).forEach((kind, name) => {
		if (kind !== "folder" && (!isJson(name) || withOtherJson.has(folder) && items.has(require_index.joined(folder, name)))) consider(folder, name, inScope);
	});
	return [...texts.values()];
}
// src/evidence/run/images.ts
const MOST_IMAGE_BYTES = 64 * 2 ** 20;
function imagesOf([manifest, captures], tree) {
	return captures.map(({ file }) => tree.within(require_index.folderOf(manifest), file));
}
function prefetchImages(manifests, tree) {
	tree.source.prefetch(manifests.flatMap((listing) => imagesOf(listing, tree).filter(isEntry)));
}
function imageFaults(manifest, captures, tree) {
	const found = imagesOf([manifest, captures], tree);
	const unread = [];
	const known = new Map();
	return checkImages(captures, found.map((neighbour, index) => {
		if (typeof neighbour !== "object") return neighbour;
		const image = require_index.isFinding(neighbour) ? neighbour : known.get(neighbour.real) ?? hashed(neighbour);
		if (typeof image === "string" || !require_index.isFinding(image)) return image;
		unread.push(error(image.code, `/captures/${index}/file`, `The image ${image.message}`));
		return "unread";
	})).concat(unread);
	function hashed(entry) {
		const bytes = tree.source.read(entry, MOST_IMAGE_BYTES);
		if (require_index.isFinding(bytes)) return bytes;
		const image = imageOf(bytes);
		known.set(entry.real, image);
		return image;
	}
}
function imageOf(bytes) {
	const start = String.fromCharCode(...bytes.subarray(0, require_lfs.MOST_POINTER_BYTES));
	if (!require_lfs.LFS_POINTER.test(start)) return { sha256: require_read.sha256(bytes) };
	const oid = require_lfs.oidIn(start);
	return oid === void 0 ? "lfs-pointer" : { sha256: oid };
}
// src/evidence/run/outcomes.ts
function outcomesOf(items) {
	const outcomes = [];
	for (const item of items) {
		const metadata = item.facts?.metadata;
		if (!metadata) continue;
		const { scenario, status, repository_revision: revision, release_image_digest: digest } = metadata;
		const { collected_at: time } = metadata;
		const date = /T[\d:]{8}Z$/.test(time) ? time : new Date(time).toISOString().replace(".000", "");
		const valid = isValid(item) && !item.invalidCards;
		outcomes.push({
			run: item.run,
			file: item.entry.path,
			scenario,
			status,
			date,
			release: {
				revision,
				digest
			},
			valid
		});
	}
	return outcomes.map((outcome) => ({
		outcome,
		time: Date.parse(outcome.date)
	})).sort((a, b) => b.time - a.time).map(({ outcome }) => outcome);
}
function newestPasses(outcomes, scenarios) {
	const newest = new Map(scenarios.map((scenario) => [scenario, null]));
	for (const outcome of outcomes) {
		const { scenario, status, valid, date } = outcome;
		if (!newest.get(scenario)) newest.set(scenario, status === "pass" && valid && !isFuture(date) ? outcome : null);
	}
	return Object.fromEntries(newest);
}
function stalePasses(run, newest, namespaces) {
	const level = run.base ? "warning" : "error";
	return Object.entries(run.settings.evidence.max_age).flatMap(([scenario, age]) => {
		const pass = newest[scenario];
		if (pass && Date.now() - Date.parse(pass.date) <= require_duration.parseAge(age)) return [];
		const name = require_read.inBackticks(scenario);
		const fact = pass ? `The newest pass of ${name} is dated ${pass.date}` : `No valid record shows a pass of ${name}`;
		const cure = namespaces.has(scenario) ? "Run the scenario, and add its evidence." : `No scenario has that name.${require_read.didYouMean(scenario, namespaces.keys())}`;
		const message = `${fact}, and \`evidence.max_age\` asks for one within ${require_read.inBackticks(age)}. ${cure}`;
		return [{
			level,
			code: "evidence/stale",
			message
		}];
	});
}
function seesAllRuns({ only, settings: { evidence } }) {
	const covered = (path) => evidence.paths.some((typed) => require_index.isUnder(path, typed));
	return only !== "evidence" || (evidence.writtenPaths ?? []).every(covered);
}
// src/evidence/run/scope.ts
var Scope = class {
	run;
	all;
	reconfigured;
	constructor(run, schemaFiles) {
		this.run = run;
		const { base, settings, baseSettings, evidenceScope } = run;
		this.reconfigured = !base || !(0, node_util.isDeepStrictEqual)(settings, baseSettings) || [...schemaFiles].some((file) => this.differs(file)) || workflowAddsPath(run, base);
		this.all = this.reconfigured || evidenceScope === "all";
	}
	covers(path, found) {
		return this.all || this.differs(path, found);
	}
	selects(path) {
		return this.run.filter === void 0 || path.toLowerCase().includes(this.run.filter.toLowerCase());
	}
	differs(path, found) {
		const { base, tree } = this.run;
		if (!base || base.changed.has(path)) return true;
		const [now, before] = [found ?? tree.locate(path), base.tree.locate(path)];
		const destination = (end) => require_index.isFinding(end) ? `\0${end.code}` : end.real;
		return destination(now) !== destination(before) || base.changed.has(destination(now));
	}
};
function workflowAddsPath({ tree, config, overrides }, base) {
	const paths = [...overrides?.evidence ?? [], ...config === void 0 ? [] : [config]];
	const workflows = [...base.changed].filter((file) => paths.length > 0 && file.startsWith(".github/workflows/"));
	const wordsOf = (side, file) => {
		const bytes = side.open(file, MOST_JSON_BYTES);
		return (require_index.isFinding(bytes) ? [] : textOf(bytes).split(/\n|: /)).map((word) => word.replace(/\s#.*/s, "").trim().replace(/^["']?(\.\/)?|\/?["']?$/g, ""));
	};
	return workflows.some((file) => {
		const [now, before] = [wordsOf(tree, file), wordsOf(base.tree, file)];
		return paths.some((path) => now.includes(path) && !before.includes(path));
	});
}
// src/evidence/run/check.ts
const MOST_SCHEMA_BYTES = 2 * 2 ** 20;
const NO_PATHS = {
	level: "error",
	code: "setup/no-evidence",
	message: `No evidence was checked. Name a folder, as in \`rulegate evidence docs/evidence\`, or set \`evidence.paths\` in ${require_index.SETTINGS_FILE}.`
};
async function checkEvidence(run) {
	const { base, settings } = run;
	const custom = await customSchemas(run);
	const schemaFiles = custom?.files ?? new Set();
	const scope = new Scope(run, schemaFiles);
	const tree = new CachedTree(run.tree);
	const found = await discover(run, tree, schemaFiles);
	const namespaces = new Map(Object.entries(settings.evidence.namespaces ?? PROFILE.namespaces));
	const scanner = new ValueScanner();
	const context = {
		tree: run.tree,
		scope,
		namespaces,
		scanner,
		claims: found.claims,
		custom
	};
	const items = new Map(readEvidenceFiles(found.files, context).map((item) => [item.entry.path, item]));
	if (base) checkFormerRecords(base, items, context);
	checkGroups(items, tree, context);
	checkRuns([...items.values()], run.tree.root);
	checkReuse([...items.values()]);
	const changes = base && await (await Promise.resolve().then(() => require("./changes.js"))).checkChanges(run, base, items, context);
	const inScope = [...items.values()].filter((item) => item.inScope && scope.selects(item.entry.path));
	const findings = [
		found.byPath.size === 0 ? [NO_PATHS] : emptyPaths(found, items),
		found.problems,
		custom?.findings.filter(({ level }) => scope.all || level === "error") ?? [],
		found.refused.filter(({ file }) => file === void 0 || scope.covers(file) && scope.selects(file))
	];
	prefetchImages(inScope.map(({ entry, facts }) => [entry.path, facts?.captures ?? []]), tree);
	for (const item of inScope) {
		const { entry, facts, refusal } = item;
		const images = facts?.captures && imageFaults(entry.path, facts.captures, tree);
		const faults = isRecord(item) ? item.faults.concat(images ?? []) : item.faults.map(asSkipped);
		if (refusal) findings.push([refusal]);
		if (faults.length > 0) findings.push(placed(run.tree, item, faults));
	}
	findings.push(await lessExcluded(searchTexts(items, tree, scope), settings.evidence.exclude), changes?.findings ?? []);
	const outcomes = outcomesOf(items.values());
	const runs = outcomes.filter(({ file }) => items.get(file)?.inScope && scope.selects(file));
	const whole = run.filter === void 0 && seesAllRuns(run);
	const newest = whole ? newestPasses(outcomes, Object.keys(settings.evidence.max_age)) : {};
	if (whole) findings.push(stalePasses(run, newest, namespaces));
	const files = inScope.filter(isRecord).map(listing);
	const skipped = inScope.filter((item) => !isRecord(item) && !item.refusal).length;
	return {
		findings: findings.flat(),
		report: {
			files,
			scope: scope.all ? "all" : "changed",
			skipped,
			runs,
			newestPasses: newest,
			changes: changes?.report
		}
	};
}
async function lessExcluded(findings, exclude) {
	const files = findings.flatMap(({ file }) => file ?? []);
	const matches = await Promise.all(exclude.map((glob) => require_index.selected(glob, files)));
	const excluded = new Set(matches.flat());
	return findings.filter(({ file }) => !excluded.has(file));
}
async function customSchemas({ tree, settings }) {
	const roots = Object.values(settings.evidence.schemas);
	if (roots.length === 0) return void 0;
	const { compileSchemas } = await Promise.resolve().then(() => require("./compile.js"));
	return compileSchemas(roots, (file) => {
		const entry = roots.includes(file) || roots.some((root) => tree.isPrivate(root)) ? tree.locate(file) : tree.locatePublic(file);
		return require_index.isFinding(entry) ? entry : tree.read(entry, MOST_SCHEMA_BYTES);
	});
}
function emptyPaths({ byPath }, items) {
	const holdsRecord = (item) => item !== void 0 && (isRecord(item) || !!item.refusal);
	return [...byPath].filter(([, { problems, refused }]) => problems.length + refused.length === 0).filter(([, { files }]) => !files.some(({ path }) => holdsRecord(items.get(path)))).map(([path, { files }]) => {
		const others = files.length > 0 ? `, only ${require_read.counted(files.length, "other file")}` : "";
		return {
			level: "error",
			code: "setup/no-evidence",
			message: `${require_read.inBackticks(path || ".")} holds no evidence record${others}. Correct the path, or give the files a schema under \`evidence.schemas\`.`
		};
	});
}
function asSkipped(fault) {
	if (fault.code !== "evidence/invalid-json") return fault;
	const message = `${fault.message} It does not look like evidence, and was skipped.`;
	return {
		...fault,
		level: "warning",
		code: "evidence/skipped-file",
		message
	};
}
function placed(tree, { entry }, faults) {
	const bytes = tree.read(entry, MOST_JSON_BYTES);
	return require_index.isFinding(bytes) ? [bytes] : findingsIn(entry.path, textOf(bytes), faults);
}
function listing({ entry, format, schema, formerly, run }) {
	return {
		file: entry.path,
		format: format ?? schema ?? formerly ?? "",
		run
	};
}
exports.BINARY = BINARY;
exports.CARD_PATHS = CARD_PATHS;
exports.CachedTree = CachedTree;
exports.MOST_JSON_BYTES = MOST_JSON_BYTES;
exports.PROFILE = PROFILE;
exports.RECORD_STYLE = RECORD_STYLE;
exports.alike = alike;
exports.asFault = asFault;
exports.canonicalText = canonicalText;
exports.checkEvidence = checkEvidence;
exports.checkGroups = checkGroups;
exports.checkRuns = checkRuns;
exports.discover = discover;
exports.duplicateKeys = duplicateKeys;
exports.error = error;
exports.exactValue = exactValue;
exports.findingsIn = findingsIn;
exports.isEntry = isEntry;
exports.isJson = isJson;
exports.isLong = isLong;
exports.isMultiple = isMultiple;
exports.isRecord = isRecord;
exports.isValid = isValid;
exports.keysIn = keysIn;
exports.maybeSecret = maybeSecret;
exports.parseFault = parseFault;
exports.parseJson = parseJson;
exports.readEvidenceFiles = readEvidenceFiles;
exports.recognised = recognised;
exports.redacted = redacted;
exports.warning = warning;
