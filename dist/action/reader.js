"use strict";
const require_index = require("./index.js");
const require_duration = require("./duration.js");
// src/yaml/append.ts
const USUAL_INDENTATION = {
	dash: "- ",
	nested: "  ",
	listed: "  "
};
const IN_FLOW_STYLE = "is written in flow style, with brackets";
const NEXT_LINE = /(?:\r\n|\r|\n)([^\r\n]*)/y;
var ListAppender = class {
	text;
	yaml;
	model;
	#aliased;
	constructor(text, yaml, model) {
		this.text = text;
		this.yaml = yaml;
		this.model = model;
		this.#aliased = new Set(yaml.aliases.map(({ target }) => target));
	}
	append(mapping, key, write) {
		const pair = require_index.entryOf(mapping, key);
		const obstacle = pair && this.#obstacle(pair);
		if (obstacle) return `its \`${key}\` ${obstacle}`;
		const column = this.#column((mapping.entries[0] ?? mapping).at);
		const items = require_index.itemsOf(pair?.value);
		const last = items.at(-1);
		const nested = mapping.entries.find(({ value }) => value.kind === "mapping");
		const indentation = {
			dash: /^ *(- +(?=\w))/.exec(this.#lineOf((last ?? mapping).at))?.[1] ?? USUAL_INDENTATION.dash,
			nested: this.#indentOf(nested) || USUAL_INDENTATION.nested,
			listed: this.#indentOf(last ? pair : this.model)
		};
		const margin = " ".repeat(column) + indentation.listed;
		const spaced = items.length > 1 && last !== void 0 && this.#lineOf(this.#lineStart(last.at) - 1).trim() === "";
		const lines = write(indentation).flatMap((item) => [...spaced ? [""] : [], ...item.map((line) => margin + line)]);
		if (!pair) lines.unshift(`${" ".repeat(column)}${key}:`);
		const { at, inText } = this.#lastLineEnd((pair ?? mapping).end, column);
		const start = this.#lineStart(at - 1);
		const lineBreak = /\r\n$|[\r\n]$/.exec(this.text.slice(Math.max(0, start - 2), start))?.[0] ?? "\n";
		return {
			at,
			text: lines.slice(inText && spaced ? 1 : 0).reduce((text, line) => text + lineBreak + line, "")
		};
	}
	#obstacle({ key, at, value, valueAt }) {
		if (value.at < at) return "is an alias, which other rules share";
		const written = value.tag !== void 0 || (value.kind === "scalar" ? value.text !== "" : value.flow);
		if (written && require_index.itemsOf(value).length === 0 && this.#lineStart(valueAt) <= at) return `has a value that would have to go. Leave only \`${key}:\` on that line`;
		if (!require_index.isNull(value) && (written || value.kind !== "list")) return `${IN_FLOW_STYLE}, or has a tag`;
		return this.#aliased.has(value) ? "has an anchor, through which other rules share it" : void 0;
	}
	#lastLineEnd(end, column) {
		let keeps = this.yaml.blockScalars.get(end)?.includes("+") ?? false;
		let last = {
			at: this.#lineStart(end) + this.#lineOf(end).length,
			inText: keeps
		};
		NEXT_LINE.lastIndex = last.at;
		for (let line; (line = NEXT_LINE.exec(this.text)?.[1]) !== void 0;) {
			const indent = line.search(/\S/);
			if (indent >= 0 && line[indent] !== "#") break;
			keeps &&= indent < 0;
			const at = NEXT_LINE.lastIndex;
			if (indent > column || keeps && at < this.text.length) last = {
				at,
				inText: keeps
			};
		}
		return last;
	}
	#indentOf(pair) {
		const value = pair?.value;
		const first = value?.kind === "mapping" ? value.entries[0] : require_index.itemsOf(value)[0];
		const at = value?.kind === "list" && !value.flow ? value.indicators[0] : first?.at;
		if (!pair || at === void 0 || this.#lineStart(at) <= pair.at) return USUAL_INDENTATION.nested;
		return " ".repeat(Math.max(0, this.#lineOf(at).search(/[^ ]/) - this.#column(pair.at)));
	}
	#lineStart(offset) {
		let start = this.text[offset] === "\n" && this.text[offset - 1] === "\r" ? offset - 1 : offset;
		while (start > 0 && !"\r\n".includes(this.text.charAt(start - 1))) start -= 1;
		return start;
	}
	#column(offset) {
		return offset - this.#lineStart(offset);
	}
	#lineOf(offset) {
		const line = /[^\r\n]*/y;
		line.lastIndex = this.#lineStart(offset);
		return line.exec(this.text)?.[0] ?? "";
	}
};
function itemLines(lines, { dash }) {
	return lines.map((line, index) => (index === 0 ? dash : " ".repeat(dash.length)) + line);
}
function inserted(text, insertions) {
	return insertions.map(({ at, text: added }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + added).join("") + text.slice(insertions.at(-1)?.at ?? 0);
}
// src/rules/mutate/case-text.ts
function expectsMatch(witness) {
	return witness.kind === "event" ? witness.matched : witness.firesOn.length > 0;
}
function testLines({ name, witness }, spelling, style) {
	const lines = [`name: ${spelling.value(name)}`, `expect: ${expectsMatch(witness) ? "match" : "no_match"}`];
	if (witness.kind === "event") return itemLines([
		...lines,
		"event:",
		...fieldLines(witness.event, spelling, style)
	], style);
	const shared = witness.bursts[0]?.event ?? {};
	if (expectsMatch(witness)) lines.push(`fires_on: [${witness.firesOn.join(", ")}]`);
	lines.push("shared:", ...fieldLines(shared, spelling, style), "events:");
	for (const burst of witness.bursts) for (const line of itemLines(stepLines(burst, shared, spelling), style)) lines.push(style.listed + line);
	return itemLines(lines, style);
}
function fieldLines(event, { key, value }, { nested }) {
	return Object.entries(event).flatMap(([path, held]) => held === void 0 ? [] : `${nested}${key(path)}: ${value(held)}`);
}
function stepLines({ event, time, repeat, every }, shared, { key, value }) {
	const timing = [`at: ${require_duration.shortDuration(time)}`, ...repeat > 1 ? [`repeat: ${repeat}`, `every: ${require_duration.shortDuration(every)}`] : []];
	const own = Object.keys({
		...shared,
		...event
	}).filter((path) => event[path] !== shared[path]);
	if (own.length === 0) return [`{ ${timing.join(", ")} }`];
	return [...timing, ...own.map((path) => `${key(path)}: ${value(event[path] ?? null)}`)];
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
		const message = `${require_index.inBackticks(entry.key)} is written twice in one mapping. Keep one, or start a new item with \`- \`.`;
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
		const meant = this.reader.exhausted ? void 0 : require_index.nearest(key, known);
		if (meant !== void 0) (this.#misspelt ??= []).push(meant);
		if (key === "<<") this.#misspelt = [...known];
		const cure = meant ? `Did you mean ${require_index.inBackticks(meant)}?` : `It takes ${require_index.listed(known.map(require_index.inBackticks))}.`;
		const message = key === "<<" ? MERGE_ADVICE : `${subject} has no key ${require_index.inBackticks(key)}. ${cure}`;
		this.reader.refuse("refused/unknown-key", at, subpart(this.part, key), message);
	}
	entry(key) {
		for (const entry of this.entries) if (entry.key === key) return entry;
	}
	get(key) {
		const value = this.entry(key)?.value;
		return value && !require_index.isNull(value) ? value : void 0;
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
		return this.reader.refuse(code, this.offset(key), subpart(this.part, key), `${require_index.inBackticks(key)} ${fault}`);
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
		return require_duration.parseDuration(node.text) ?? this.refuse(key, `must be a duration, not ${require_index.inBackticks(node.text)}. ${durationAdvice(node.text)}`);
	}
	list(key, most = 1e400) {
		const node = this.get(key);
		if (!node) return this.isMisspelt(key) ? void 0 : [];
		if (node.kind !== "list") return this.reader.wrongShape(node, subpart(this.part, key), "a list");
		const { length } = node.items;
		if (length > most) this.refuse(key, `has ${require_index.formatNumber(length)} items, and the engine allows ${most}.`, "refused/too-many");
		return node.items;
	}
	eachText(key, most, each) {
		for (const [index, item] of (this.list(key, most) ?? []).entries()) {
			const part = `${subpart(this.part, key)}[${index}]`;
			if (isText(item)) each(item, part);
			else this.reader.wrongShape(item, part, "text", `An item of ${require_index.inBackticks(key)}`);
		}
	}
	texts(key, most, constraint) {
		const texts = new Set();
		this.eachText(key, most, ({ text, at }, part) => {
			const fault = texts.has(text) ? `repeats ${require_index.inBackticks(text)}. Delete it.` : constraint(text);
			if (fault) this.reader.refuse("refused/invalid-value", at, part, `An item of ${require_index.inBackticks(key)} ${fault}`);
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
		return `There is no unit \`d\`: ${require_index.inBackticks(written)} is ${require_index.inBackticks(require_duration.shortDuration(time))}.`;
	}
	const mended = /^\d+$/.test(text) ? `${text}s` : text.replace(/([hms])(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)/g, "$1");
	if (require_duration.parseDuration(mended) !== void 0) return `Did you mean ${require_index.inBackticks(mended)}?`;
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
		return this.findings.length > require_index.MOST_FAULTS;
	}
	refuse(code, at, part, message) {
		this.refusals += 1;
		const key = `${at} ${this.rule} ${message}`;
		if (this.exhausted || this.#reported.has(key)) return void 0;
		this.#reported.add(key);
		this.findings.push({
			level: "error",
			code,
			message: require_index.visible(message),
			...this.file.place(at),
			rule: this.rule || void 0,
			part: part || void 0,
			excerpt: this.file.excerpt(at)
		});
		if (this.exhausted) {
			const more = `This file has more than ${require_index.formatNumber(require_index.MOST_FAULTS)} faults. Mend these to see the rest.`;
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
	return require_index.inBackticks(part.slice(part.lastIndexOf(".") + 1));
}
function describe(node) {
	if (node.kind !== "scalar") return `a ${node.kind}`;
	const written = require_index.inBackticks(node.text);
	return {
		null: "empty",
		boolean: `the truth value ${written}`,
		integer: `the number ${written}`,
		float: `the number ${written}`,
		text: `the text ${require_index.quoted(node.text, 60)}`,
		timestamp: `the date ${written}`,
		merge: "the merge key `<<`",
		other: "a value with this tag"
	}[node.type];
}
function adviceFor(node, wanted) {
	if (node.kind === "mapping" && wanted === "a list") return " Start each item with `- `.";
	if (node.kind === "mapping" && wanted.includes("text")) return " Put text that holds `: ` or `?` in quotes.";
	if (node.kind !== "scalar" || node.text === "" || node.type === "other") return "";
	if (wanted === "a list") return ` Write ${require_index.inBackticks(`[${node.text}]`)}.`;
	if (wanted.includes("text")) return ` Write ${require_index.quoted(node.text, 60)}, in quotes.`;
	return wanted.includes("number") && node.type === "text" && /^\d+$/.test(node.text) ? " Drop the quotes." : "";
}
Object.defineProperty(exports, "IN_FLOW_STYLE", {
	enumerable: true,
	get: function() {
		return IN_FLOW_STYLE;
	}
});
Object.defineProperty(exports, "Keys", {
	enumerable: true,
	get: function() {
		return Keys;
	}
});
Object.defineProperty(exports, "ListAppender", {
	enumerable: true,
	get: function() {
		return ListAppender;
	}
});
Object.defineProperty(exports, "MERGE_ADVICE", {
	enumerable: true,
	get: function() {
		return MERGE_ADVICE;
	}
});
Object.defineProperty(exports, "Reader", {
	enumerable: true,
	get: function() {
		return Reader;
	}
});
Object.defineProperty(exports, "USUAL_INDENTATION", {
	enumerable: true,
	get: function() {
		return USUAL_INDENTATION;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf;
	}
});
Object.defineProperty(exports, "expectsMatch", {
	enumerable: true,
	get: function() {
		return expectsMatch;
	}
});
Object.defineProperty(exports, "fieldLines", {
	enumerable: true,
	get: function() {
		return fieldLines;
	}
});
Object.defineProperty(exports, "inserted", {
	enumerable: true,
	get: function() {
		return inserted;
	}
});
Object.defineProperty(exports, "isText", {
	enumerable: true,
	get: function() {
		return isText;
	}
});
Object.defineProperty(exports, "itemLines", {
	enumerable: true,
	get: function() {
		return itemLines;
	}
});
Object.defineProperty(exports, "subpart", {
	enumerable: true,
	get: function() {
		return subpart;
	}
});
Object.defineProperty(exports, "testLines", {
	enumerable: true,
	get: function() {
		return testLines;
	}
});
