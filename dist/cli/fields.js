"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rule_files = require("./rule-files.js");
const require_index = require("./index.js");
const require_operators = require("./operators.js");
const require_language = require("./language2.js");
// src/seagull/contract/vocabulary.ts
const WIDEST_PATH = 60;
function vocabularyOf({ message, classes, fields, unreadable }) {
	const reached = [...fields.values()].filter((field) => field.class === void 0 || classes.has(field.class));
	return {
		message,
		classes: [...classes].map(([name, number]) => ({
			name,
			number
		})),
		operators: Object.fromEntries([...new Set(reached.map(({ kind }) => kind))].map((kind) => [kind, require_operators.operatorsFor(kind)])),
		fields: reached.map((field) => ({
			...field,
			form: field.live?.form,
			live: void 0,
			zero: void 0,
			number: void 0
		})),
		unreadable: [...unreadable.values()]
	};
}
function vocabularyLines({ message, classes, operators, fields, unreadable }) {
	const longest = [...fields, ...unreadable].reduce((most, { path }) => Math.max(most, path.length), 0);
	const width = Math.min(WIDEST_PATH, longest);
	const rows = new Map([[void 0, []], ...classes.map(({ name }) => [name, []])]);
	for (const field of fields) rows.get(field.class)?.push(`  ${field.path.padEnd(width)}  ${field.kind.padEnd(6)}  ${valuesOf(field)}`.trimEnd());
	return [
		`The fields of ${message}`,
		...[...rows].flatMap(([name, lines]) => [
			"",
			name === void 0 ? "Every class" : `Class ${name}`,
			...lines.length > 0 ? lines : ["  no fields of its own"]
		]),
		...unreadable.length > 0 ? ["", "In the event, but no rule can read them"] : [],
		...unreadable.map(({ path, reason }) => `  ${path.padEnd(width)}  ${reason}`),
		"",
		"Operators",
		...Object.entries(operators).map(([kind, names]) => `  ${kind.padEnd(6)}  ${names.join(", ")}`)
	];
}
function valuesOf({ kind, choices, min, max, fractional, optional, form }) {
	const named = kind === "truth" ? ["false", "true"] : choices;
	const range = kind === "number" && (fractional ? "fractions allowed" : `${min} to ${max}`);
	return [
		named?.map((name, index) => index === 0 && !optional ? `${name} (absent)` : name).join(", "),
		range,
		form && `form: ${form}`,
		optional && "optional"
	].filter(Boolean).join("; ");
}
// src/commands/fields.ts
async function fieldsText(run, json) {
	await require_language.refuseSigma(run, "`rulegate fields`", "A Sigma rule can read any field of an event.");
	const vocabulary = vocabularyOf(await require_rule_files.requiredContract(run));
	return json ? require_index.jsonText(vocabulary) : `${vocabularyLines(vocabulary).map(require_index.escapeForLog).join("\n")}\n`;
}
// src/cli/commands/fields.ts
const FORMATS = [
	"pretty",
	"text",
	"json"
];
async function run(call) {
	const { format: implied, output } = require_index.deliveryOf({
		...call,
		values: { output: call.values.output }
	});
	const json = require_index.oneOf("--format", call.values.format ?? (implied === "json" ? "json" : "pretty"), FORMATS) === "json";
	const text = await fieldsText(await require_index.prepare(require_index.requestOf(call)), json);
	await (output ? output.write(text) : require_index.print(text));
	return 0;
}
exports.run = run;
