"use strict";
const require_duration = require("./duration.js");
const require_bytes = require("./bytes.js");
const require_node = require("./node.js");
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
		return value && !require_node.isNull(value) ? value : void 0;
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
Object.defineProperty(exports, "subpart", {
	enumerable: true,
	get: function() {
		return subpart;
	}
});
