"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_version_1_1 = require("./version-1-1.js");
const require_read = require("./read.js");
const require_rule = require("./rule.js");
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
}).map(([name, type]) => [require_read.CORE_TAGS + name, type]));
const PYYAML = {
	typeOf: (text, plain, tag) => tag && tag !== "!" ? TAGGED.get(tag) ?? "other" : plain ? plainType(text) : "text",
	textOf: (token, faults) => require_version_1_1.scalarText11(token, faults),
	prepare: (text, faults) => require_version_1_1.withLines11(text, faults, "pySigma"),
	merge,
	limits: require_read.RULE_FILE_LIMITS,
	refusals: {
		tab: "pySigma takes no tab here. Indent with spaces.",
		tabAsIndent: "YAML takes no tab here. Indent with spaces.",
		earlyEnd: "A `...` cannot stand before the first document. Delete it.",
		flowText: (text) => `${require_read.inBackticks(text)} needs quotes: inside brackets, bare text cannot start with \`:\` or hold a \`?\`.`,
		anchorName: (written) => `${require_read.inBackticks(written)} is no anchor name, which has only letters, digits, \`_\` and \`-\`. If it is meant as text, put it in quotes.`,
		repeatedAnchor: (written) => `The anchor ${require_read.inBackticks(written)} is defined twice. Rename one.`,
		unknownAlias: (written, hint) => `${require_read.inBackticks(written)} names no anchor above it.${hint || " If it is meant as text, put it in quotes."}`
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
	if (node.tag && node.tag !== "!" && !TAGGED.has(node.tag) && !/^tag:yaml\.org,2002:(?:map|seq|set|omap|pairs|binary)$/.test(node.tag)) faults.syntax(node.at, `pySigma knows no tag ${require_read.inBackticks(node.tag)}. If it is meant as text, put it in quotes.`);
	else if (node.kind === "scalar" && node.type !== "text") {
		const { type, text, tag } = node;
		if (type === "merge" || type === "other" && !tag) faults.syntax(node.at, `${require_read.inBackticks(text)} needs quotes as a value.`);
		else if (type === "timestamp" && !dayOf(text)) faults.syntax(node.at, `${require_read.inBackticks(text)} is no real day.`);
	}
}
function merge({ entries }, faults) {
	let merges = false;
	for (const { keyType, value } of entries) {
		merges ||= keyType === "merge";
		checkValue(value, faults);
		for (const item of require_read.itemsOf(value)) checkValue(item, faults);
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
var SigmaReader = class extends require_version_1_1.Reader {
	#values = 0;
	integerOf(text) {
		return integerOf(text);
	}
	affords(values, at) {
		if (!this.overspent && (this.#values += values) > MOST_FILE_VALUES) this.refuse("limit/file-size", at, "", `Written out, this file holds more than ${require_read.formatNumber(MOST_FILE_VALUES)} values. Split it.`);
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
	const { documents, faults } = require_read.readYaml(source.text, PYYAML);
	for (const { code, at, message } of faults) reader.refuse(code, at, "", message);
	const [document] = documents;
	if (faults.length > 0) return { reader };
	if (!document) return {
		reader,
		root: reader.refuse("refused/missing-key", 0, "", `${subject} cannot be an empty file.`)
	};
	const entries = require_version_1_1.entriesOf(reader, document, "", subject);
	return {
		reader,
		root: entries && new require_version_1_1.Keys(reader, entries, document.at, "")
	};
}
// src/sigma/pipeline.ts
var pipeline_exports = require_rolldown_runtime.__exportAll({ readPipeline: () => readPipeline });
const MOST_ALTERNATIVES = 64;
function readPipeline(source) {
	const { reader, root } = sideDocument(source, "A pipeline");
	if (!root) return reader.findings;
	const priority = Number(root.whole("priority") ?? 0n);
	if (!root.get("transformations")) root.refuse("transformations", "is missing. Is this file a pipeline?");
	const mappings = (root.list("transformations") ?? []).flatMap((node, index) => {
		const part = `transformations[${index}]`;
		const entries = require_version_1_1.entriesOf(reader, node, part, "A transformation");
		const keys = entries && new require_version_1_1.Keys(reader, entries, node.at, part).text("type", only("field_name_mapping", "transformation")) ? require_version_1_1.Keys.of(reader, node, part, [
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
	return (text) => text === kind ? void 0 : `is ${require_read.inBackticks(text)}, and the only ${noun} that rulegate applies is ${require_read.inBackticks(kind)}.`;
}
function readFields(reader, transformation) {
	const node = transformation.get("mapping") ?? transformation.refuse("mapping", "is missing.");
	const part = `${transformation.part}.mapping`;
	const entries = (node && require_version_1_1.entriesOf(reader, node, part)) ?? [];
	return new Map(entries.map(({ key, value }) => {
		return [key, (value.kind === "list" ? value.items : [value]).flatMap((item) => require_version_1_1.isText(item) ? item.text : reader.wrongShape(item, part, "text", "A field's name") ?? [])];
	}));
}
function readConditions(reader, transformation) {
	return (transformation.list("rule_conditions") ?? []).flatMap((node, index) => {
		const part = `${transformation.part}.rule_conditions[${index}]`;
		const entries = require_version_1_1.entriesOf(reader, node, part, "A condition");
		const keys = entries && new require_version_1_1.Keys(reader, entries, node.at, part).text("type", only("logsource", "condition")) ? require_version_1_1.Keys.of(reader, node, part, ["type", ...require_rule.LOGSOURCE_KEYS], "A condition") : void 0;
		return keys ? [Object.fromEntries(require_rule.LOGSOURCE_KEYS.flatMap((key) => keys.get(key) ? [[key, keys.text(key)]] : []))] : [];
	});
}
function mappedFields(pipelines, source) {
	const applies = (wanted) => require_rule.coversLogsource(wanted, source);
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
Object.defineProperty(exports, "SigmaReader", {
	enumerable: true,
	get: function() {
		return SigmaReader;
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
Object.defineProperty(exports, "mappedFields", {
	enumerable: true,
	get: function() {
		return mappedFields;
	}
});
Object.defineProperty(exports, "pipeline_exports", {
	enumerable: true,
	get: function() {
		return pipeline_exports;
	}
});
Object.defineProperty(exports, "readPipeline", {
	enumerable: true,
	get: function() {
		return readPipeline;
	}
});
Object.defineProperty(exports, "sideDocument", {
	enumerable: true,
	get: function() {
		return sideDocument;
	}
});
Object.defineProperty(exports, "withMappedFields", {
	enumerable: true,
	get: function() {
		return withMappedFields;
	}
});
