"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_version_1_1 = require("./version-1-1.js");
const require_bytes = require("./bytes.js");
const require_yaml = require("./yaml.js");
const require_rule = require("./rule.js");
const require_read = require("./read.js");
const require_reader = require("./reader.js");
// src/sigma/read/reader.ts
const MOST_FILE_VALUES = 1e6;
var SigmaReader = class extends require_reader.Reader {
	#values = 0;
	integerOf(text) {
		return require_yaml.integerOf(text);
	}
	affords(values, at) {
		if (!this.overspent && (this.#values += values) > MOST_FILE_VALUES) this.refuse("limit/file-size", at, "", `Written out, this file holds more than ${require_bytes.formatNumber(MOST_FILE_VALUES)} values. Split it.`);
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
	const { documents, faults } = require_read.readYaml(source.text, require_yaml.PYYAML);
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
	return (text) => text === kind ? void 0 : `is ${require_bytes.inBackticks(text)}, and the only ${noun} that rulegate applies is ${require_bytes.inBackticks(kind)}.`;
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
	return new Map(steps.flatMap(({ fields }) => [...fields.keys()]).map((path) => [path, renamed(path).map(require_yaml.fieldAt)]));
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
Object.defineProperty(exports, "SigmaReader", {
	enumerable: true,
	get: function() {
		return SigmaReader;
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
