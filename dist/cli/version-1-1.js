"use strict";
const require_bytes = require("./bytes.js");
const require_duration = require("./duration.js");
const require_limits = require("./limits.js");
const require_tokens = require("./tokens.js");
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
		const message = `${require_bytes.inBackticks(entry.key)} is written twice in one mapping. Keep one, or start a new item with \`- \`.`;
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
		const meant = this.reader.exhausted ? void 0 : require_bytes.nearest(key, known);
		if (meant !== void 0) (this.#misspelt ??= []).push(meant);
		if (key === "<<") this.#misspelt = [...known];
		const cure = meant ? `Did you mean ${require_bytes.inBackticks(meant)}?` : `It takes ${require_bytes.listed(known.map(require_bytes.inBackticks))}.`;
		const message = key === "<<" ? MERGE_ADVICE : `${subject} has no key ${require_bytes.inBackticks(key)}. ${cure}`;
		this.reader.refuse("refused/unknown-key", at, subpart(this.part, key), message);
	}
	entry(key) {
		for (const entry of this.entries) if (entry.key === key) return entry;
	}
	get(key) {
		const value = this.entry(key)?.value;
		return value && !require_limits.isNull(value) ? value : void 0;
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
		return this.reader.refuse(code, this.offset(key), subpart(this.part, key), `${require_bytes.inBackticks(key)} ${fault}`);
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
		return require_duration.parseDuration(node.text) ?? this.refuse(key, `must be a duration, not ${require_bytes.inBackticks(node.text)}. ${durationAdvice(node.text)}`);
	}
	list(key, most = 1e400) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : [];
		if (node.kind !== "list") return this.reader.wrongShape(node, subpart(this.part, key), "a list");
		const { length } = node.items;
		if (length > most) this.refuse(key, `has ${require_bytes.formatNumber(length)} items, and the engine allows ${most}.`, "refused/too-many");
		return node.items;
	}
	eachText(key, most, each) {
		for (const [index, item] of (this.list(key, most) ?? []).entries()) {
			const part = `${subpart(this.part, key)}[${index}]`;
			if (isText(item)) each(item, part);
			else this.reader.wrongShape(item, part, "text", `An item of ${require_bytes.inBackticks(key)}`);
		}
	}
	texts(key, most, constraint) {
		const texts = new Set();
		this.eachText(key, most, ({ text, at }, part) => {
			const fault = texts.has(text) ? `repeats ${require_bytes.inBackticks(text)}. Delete it.` : constraint(text);
			if (fault) this.reader.refuse("refused/invalid-value", at, part, `An item of ${require_bytes.inBackticks(key)} ${fault}`);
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
		const time = (require_duration.parseDuration(`${days}h`) ?? require_duration.HOUR) * 24n + (require_duration.parseDuration(rest) ?? 0n);
		return `There is no unit \`d\`: ${require_bytes.inBackticks(written)} is ${require_bytes.inBackticks(require_duration.shortDuration(time))}.`;
	}
	const mended = /^\d+$/.test(text) ? `${text}s` : text.replace(/([hms])(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)/g, "$1");
	if (require_duration.parseDuration(mended) !== void 0) return `Did you mean ${require_bytes.inBackticks(mended)}?`;
	return "Write a number and a unit (`ms`, `s`, `m` or `h`), as in `90s` or `1h30m`.";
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
	return require_tokens.lexemesOf(text, faults).map((lexeme, index, all) => {
		if (require_tokens.isMark(lexeme)) return "";
		if (/^[^\s#]/.test(lexeme) && (count += 1) > 9e5) faults.stop(require_limits.RULE_FILE_LIMITS.tooLong(at));
		const inScalar = all[index - 1] === require_tokens.cst_exports.SCALAR;
		const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
		if (separator >= 0) faults.syntax(at + separator, LINE_SEPARATOR);
		at += lexeme.length;
		return !inScalar && /^["']/.test(lexeme) ? lexeme : lexeme.replace(ODD_BREAKS, "\n");
	}).join("");
}
function scalarText11(token, faults, goYaml = false) {
	if (token.type === "block-scalar") return blockText(token, faults);
	const escaped = token.type === "double-quoted-scalar" ? withEscapes(token, faults, goYaml) : token.source;
	return require_limits.scalarText({
		...token,
		source: withBreaks(escaped, token.offset, faults)
	}, faults);
}
function withEscapes({ source, offset }, faults, goYaml) {
	return source.replace(ESCAPE, (escape, emptyLines, refused, at) => {
		if (goYaml && refused !== void 0) {
			const cure = refused === "/" ? "Write a plain `/`." : "Write the character itself, or `\\U` and eight digits.";
			const written = refused === "/" ? escape : source.slice(at, at + (refused[0] === "u" ? 6 : 10));
			faults.syntax(offset + at, `The engine does not know the escape ${require_bytes.inBackticks(written)}. ${cure}`);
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
	const text = require_limits.scalarText(token, faults);
	const lastLine = source.slice(source.lastIndexOf("\n") + 1);
	return (lastLine.trim() !== "" || lastLine !== "" && text.endsWith(" \n")) && text.endsWith("\n") ? text.slice(0, -1) : text;
}
Object.defineProperty(exports, "Keys", {
	enumerable: true,
	get: function() {
		return Keys;
	}
});
Object.defineProperty(exports, "MERGE_ADVICE", {
	enumerable: true,
	get: function() {
		return MERGE_ADVICE;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf;
	}
});
Object.defineProperty(exports, "isText", {
	enumerable: true,
	get: function() {
		return isText;
	}
});
Object.defineProperty(exports, "scalarText11", {
	enumerable: true,
	get: function() {
		return scalarText11;
	}
});
Object.defineProperty(exports, "subpart", {
	enumerable: true,
	get: function() {
		return subpart;
	}
});
Object.defineProperty(exports, "withLines11", {
	enumerable: true,
	get: function() {
		return withLines11;
	}
});
