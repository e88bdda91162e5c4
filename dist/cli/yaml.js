"use strict";
const require_bytes = require("./bytes.js");
const require_limits = require("./limits.js");
const require_version_1_1 = require("./version-1-1.js");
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
}).map(([name, type]) => [require_limits.CORE_TAGS + name, type]));
const PYYAML = {
	typeOf: (text, plain, tag) => tag && tag !== "!" ? TAGGED.get(tag) ?? "other" : plain ? plainType(text) : "text",
	textOf: (token, faults) => require_version_1_1.scalarText11(token, faults),
	prepare: (text, faults) => require_version_1_1.withLines11(text, faults, "pySigma"),
	merge,
	limits: require_limits.RULE_FILE_LIMITS,
	refusals: {
		tab: "pySigma takes no tab here. Indent with spaces.",
		tabAsIndent: "YAML takes no tab here. Indent with spaces.",
		earlyEnd: "A `...` cannot stand before the first document. Delete it.",
		flowText: (text) => `${require_bytes.inBackticks(text)} needs quotes: inside brackets, bare text cannot start with \`:\` or hold a \`?\`.`,
		anchorName: (written) => `${require_bytes.inBackticks(written)} is no anchor name, which has only letters, digits, \`_\` and \`-\`. If it is meant as text, put it in quotes.`,
		repeatedAnchor: (written) => `The anchor ${require_bytes.inBackticks(written)} is defined twice. Rename one.`,
		unknownAlias: (written, hint) => `${require_bytes.inBackticks(written)} names no anchor above it.${hint || " If it is meant as text, put it in quotes."}`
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
	if (node.tag && node.tag !== "!" && !TAGGED.has(node.tag) && !/^tag:yaml\.org,2002:(?:map|seq|set|omap|pairs|binary)$/.test(node.tag)) faults.syntax(node.at, `pySigma knows no tag ${require_bytes.inBackticks(node.tag)}. If it is meant as text, put it in quotes.`);
	else if (node.kind === "scalar" && node.type !== "text") {
		const { type, text, tag } = node;
		if (type === "merge" || type === "other" && !tag) faults.syntax(node.at, `${require_bytes.inBackticks(text)} needs quotes as a value.`);
		else if (type === "timestamp" && !dayOf(text)) faults.syntax(node.at, `${require_bytes.inBackticks(text)} is no real day.`);
	}
}
function merge({ entries }, faults) {
	let merges = false;
	for (const { keyType, value } of entries) {
		merges ||= keyType === "merge";
		checkValue(value, faults);
		for (const item of require_limits.itemsOf(value)) checkValue(item, faults);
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
Object.defineProperty(exports, "KEYWORDS", {
	enumerable: true,
	get: function() {
		return KEYWORDS;
	}
});
Object.defineProperty(exports, "PYYAML", {
	enumerable: true,
	get: function() {
		return PYYAML;
	}
});
Object.defineProperty(exports, "dayOf", {
	enumerable: true,
	get: function() {
		return dayOf;
	}
});
Object.defineProperty(exports, "fieldAt", {
	enumerable: true,
	get: function() {
		return fieldAt;
	}
});
Object.defineProperty(exports, "integerOf", {
	enumerable: true,
	get: function() {
		return integerOf;
	}
});
Object.defineProperty(exports, "literalOf", {
	enumerable: true,
	get: function() {
		return literalOf;
	}
});
