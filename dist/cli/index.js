#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_module = require("node:module");
const require_bytes = require("./bytes.js");
let node_util = require("node:util");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_buffer = require("node:buffer");
let node_timers_promises = require("node:timers/promises");
node_module = require_rolldown_runtime.__toESM(node_module, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
// package.json
var version = "0.1.0";
// src/settings/usage.ts
var UsageError = class extends Error {
	file;
	constructor(message, file) {
		super(message);
		this.file = file;
	}
};
function oneOf(name, value, words) {
	const word = words.find((known) => known === value);
	if (word !== void 0) return word;
	const accepted = require_bytes.listed(words.map(require_bytes.inBackticks), "or");
	throw new UsageError(`${require_bytes.inBackticks(name)} takes ${accepted}, not ${require_bytes.inBackticks(value)}.${require_bytes.didYouMean(value, words)}`);
}
// src/cli/flags.ts
const GENERAL_FLAGS = {
	help: {
		short: "h",
		help: "Show this help"
	},
	version: {
		short: "v",
		help: "Show the version"
	}
};
const CONFIG_FLAG = { config: {
	value: "FILE",
	help: "Read these settings instead of .github/rulegate.yml"
} };
const LANGUAGE_FLAG = { language: {
	value: "NAME",
	help: "Read the rules as seagull or sigma, whatever they look like"
} };
const CONTRACT_FLAGS = {
	...CONFIG_FLAG,
	...LANGUAGE_FLAG,
	contract: {
		value: "FILE",
		help: "Take the fields from this .proto file instead of the built-in contract"
	},
	"contract-message": {
		value: "NAME",
		help: "The message of that contract that is the event"
	}
};
const RULE_FLAGS = {
	...CONTRACT_FLAGS,
	exclude: {
		value: "GLOB",
		repeats: true,
		help: "Leave out YAML that is not deployed; may be repeated"
	}
};
const REPORT_FLAGS = {
	format: {
		value: "FORMAT",
		help: "pretty (the default), json, junit, sarif or markdown"
	},
	output: {
		value: "FILE",
		help: "Write the report to this file, and show the readable one as well"
	}
};
const FILTER_FLAG = { filter: {
	value: "TEXT",
	help: "Check only what has this text in its rule id, case name or file"
} };
const BASE_FLAG = { base: {
	value: "REF",
	help: "Compare with the commit where HEAD and this git ref parted"
} };
const GATE_FLAGS = {
	...FILTER_FLAG,
	watch: {
		short: "w",
		help: "Check again on every save"
	},
	...BASE_FLAG,
	...REPORT_FLAGS
};
const UNTESTED_FLAG = { untested: {
	value: "MODE",
	help: "What a rule with no cases does: report, fail-changed or fail"
} };
const SCOPE_FLAG = { "evidence-scope": {
	value: "SCOPE",
	help: "With --base: auto checks the records that changed, all checks every one"
} };
// src/cli/command-table.ts
const BARE = {
	summary: "Check everything that the settings ask for, as the action does",
	flags: {
		...GATE_FLAGS,
		...UNTESTED_FLAG,
		...SCOPE_FLAG,
		...RULE_FLAGS
	}
};
const COMMANDS = {
	test: {
		operands: "[PATH…]",
		summary: "Run the cases of every rule",
		about: "Each PATH is a folder, a file or a glob, and together they are one ruleset.\nWith none, the `rules` setting is used.",
		flags: {
			...GATE_FLAGS,
			...UNTESTED_FLAG,
			...RULE_FLAGS
		}
	},
	evidence: {
		operands: "[PATH…]",
		summary: "Validate evidence records",
		about: "Each PATH is a folder, a file or a glob. With none, the `evidence.paths` setting is used.",
		flags: {
			...GATE_FLAGS,
			...SCOPE_FLAG,
			...CONFIG_FLAG
		}
	},
	mutate: {
		operands: "[PATH…]",
		summary: "Find the conditions that no case pins, and offer the missing cases",
		about: "It breaks each rule in small ways, and reports the changes that no case notices.\nPaths are as for `test`.",
		flags: {
			write: { help: "Append the missing cases to the rule files" },
			base: {
				value: "REF",
				help: "Look only at what the branch touched; `--write` adds the cases that show it"
			},
			"min-score": {
				value: "N",
				help: "Fail unless the cases catch at least N per cent of the mutants"
			},
			...FILTER_FLAG,
			...REPORT_FLAGS,
			...RULE_FLAGS
		}
	},
	replay: {
		operands: "RECORDING…",
		summary: "Run the rules over recorded events",
		about: "Each RECORDING is a file of JSON events, gzipped or not, a folder, a glob, or - for\nstandard input. With none, the `recordings` setting is used. A detection is no failure.",
		flags: {
			rules: {
				value: "PATH",
				repeats: true,
				help: "Run these rules instead of the `rules` setting; may be repeated"
			},
			base: {
				value: "REF",
				help: "Run only the rules that differ, and show the detections gained and lost"
			},
			suggest: { help: "Print a gained and a lost detection of each rule as cases" },
			detections: {
				value: "FILE",
				help: "Write each detection to this file, as a line of JSON"
			},
			logsource: {
				value: "TEXT",
				repeats: true,
				help: "What events of no known shape are, as in product=linux,service=auditd"
			},
			filter: {
				value: "TEXT",
				help: "Run only the rules that have this text in their id, title or file"
			},
			...REPORT_FLAGS,
			...RULE_FLAGS
		}
	},
	export: {
		operands: "[PATH…] --out DIR",
		summary: "Write the copy that the engine can load, with no timeline cases",
		about: "It writes nothing unless the engine would take the rules and every case passes.\nWith no PATH, the `rules` setting is used.",
		flags: {
			out: {
				value: "DIR",
				help: "The folder to write; it must lie apart from the rules"
			},
			...RULE_FLAGS
		}
	},
	fields: {
		summary: "List the fields that rules can read, by class",
		flags: {
			format: {
				value: "FORMAT",
				help: "pretty (the default) or json"
			},
			output: {
				value: "FILE",
				help: "Write the list to this file"
			},
			...CONTRACT_FLAGS
		}
	},
	schema: {
		summary: "Print the JSON Schema that gives editors completion in rule files",
		flags: {
			output: {
				value: "FILE",
				help: "Write the schema to this file"
			},
			...CONTRACT_FLAGS
		}
	},
	init: {
		summary: "Write settings, a workflow and a first rule",
		about: "It notices the rules and evidence that are there, and never overwrites a file.",
		flags: LANGUAGE_FLAG
	}
};
// src/cli/call.ts
function parseCall(args) {
	const everyFlag = [
		BARE,
		...Object.values(COMMANDS),
		{ flags: GENERAL_FLAGS }
	].flatMap(({ flags }) => Object.entries(flags));
	const options = Object.fromEntries(everyFlag.map(([name, { value, short }]) => [name, {
		type: value ? "string" : "boolean",
		...short && { short }
	}]));
	const { tokens, positionals } = (0, node_util.parseArgs)({
		args: [...args],
		options,
		strict: false,
		tokens: true
	});
	const wantsHelp = positionals[0] === "help";
	const [word, ...paths] = positionals.slice(wantsHelp ? 1 : 0);
	const flags = tokens.filter((token) => token.kind === "option");
	if (!Object.hasOwn(COMMANDS, word ?? "")) {
		for (const given of flags) if (!Object.hasOwn(options, given.name)) flagOf(given, void 0, BARE);
	}
	const name = word === void 0 ? void 0 : commandName(word);
	const command = name ? COMMANDS[name] : BARE;
	const values = {};
	const lists = {};
	const switches = new Set(wantsHelp ? ["help"] : []);
	for (const given of flags) {
		const flag = flagOf(given, name, command);
		const value = valueOf(given, flag);
		if (value === void 0) switches.add(given.name);
		else if (flag.repeats) (lists[given.name] ??= []).push(value);
		else if ((values[given.name] ??= value) !== value) throw new UsageError(`${require_bytes.inBackticks(given.rawName)} is given twice.`);
	}
	if (paths[0] !== void 0 && !command.operands) throw new UsageError(`${require_bytes.inBackticks(invocation(name))} takes no path, but was given ${require_bytes.inBackticks(paths[0])}.`);
	if (paths.includes("")) throw new UsageError("A path is empty. Write `.` for the working folder.");
	return {
		name,
		command,
		paths,
		values,
		lists,
		switches
	};
}
function invocation(name) {
	return name === void 0 ? "rulegate" : `rulegate ${name}`;
}
function commandName(name) {
	if (Object.hasOwn(COMMANDS, name)) return name;
	const names = Object.keys(COMMANDS);
	const meant = require_bytes.inBackticks(invocation(require_bytes.nearest(name, names) ?? `test ${name}`));
	throw new UsageError(`${require_bytes.inBackticks(name)} is not a command. Did you mean ${meant}?\nThe commands are ${require_bytes.listed(names)}.`);
}
function flagOf(given, name, command) {
	const flags = new Map(Object.entries({
		...command.flags,
		...GENERAL_FLAGS
	}));
	const flag = flags.get(given.name);
	if (flag) return flag;
	const accepted = [...flags.keys()].map((known) => `--${known}`);
	const owners = Object.entries(COMMANDS).filter(([, other]) => Object.hasOwn(other.flags, given.name));
	const hint = owners.length > 0 ? ` It belongs to ${require_bytes.listed(owners.map(([owner]) => require_bytes.inBackticks(invocation(owner))))}.` : require_bytes.didYouMean(given.rawName, accepted);
	throw new UsageError(`${require_bytes.inBackticks(invocation(name))} has no flag ${require_bytes.inBackticks(given.rawName)}.${hint}\nIt takes ${require_bytes.listed(accepted)}.`);
}
function valueOf({ name, value, inlineValue }, flag) {
	if (flag.value === void 0) {
		if (value !== void 0) throw new UsageError(`\`--${name}\` takes no value.`);
		return;
	}
	const dashed = !inlineValue && /^-./.test(value ?? "");
	if (value && !dashed) return value;
	const advice = dashed ? `\nFor a value that starts with a dash, write \`--${name}=${flag.value}\`.` : "";
	throw new UsageError(`\`--${name}\` needs a value.\n  --${name} ${flag.value}  ${flag.help}${advice}`);
}
// src/gate/cache.ts
var Memo = class {
	#known = new WeakMap();
	get(subject, inputs, work) {
		const known = this.#known.get(subject);
		if (known?.inputs.length === inputs.length && known.inputs.every((input, at) => input === inputs[at])) return known.result;
		const result = work();
		this.#known.set(subject, {
			inputs,
			result
		});
		return result;
	}
};
var RuleCache = class {
	texts = new Memo();
	files = new Memo();
	rules = new Memo();
	results = new Memo();
	mutations = new Memo();
};
// src/text/detail.ts
function cite({ file, at }) {
	return {
		file: file.file,
		line: file.line(at)
	};
}
function indented(line, depth = 1) {
	return depth === 0 ? line : ["  ".repeat(depth), ...typeof line === "string" ? [line] : line];
}
function detailText(line, file) {
	if (typeof line === "string") return line;
	let text = "";
	for (const part of line) if (typeof part === "string") text += part;
	else text += part.file === file ? `line ${part.line}` : `${require_bytes.visible(part.file)}:${part.line}`;
	return text;
}
// src/report/finding.ts
function publicFinding({ detail, ...finding }) {
	if ("ruleTitle" in finding) delete finding.ruleTitle;
	if ("target" in finding) delete finding.target;
	for (const line of detail ?? []) finding.message += `\n${detailText(line, finding.file)}`;
	return finding;
}
// src/report/report.ts
const NOTHING_LOADED = {
	ruleset: null,
	fileCount: 0,
	ruleCount: 0,
	cases: [],
	untested: [],
	lacking: {
		match: [],
		no_match: [],
		timeline: []
	},
	excluded: []
};
const RANK = {
	error: 0,
	warning: 1,
	notice: 2
};
function reportOf(findings, parts = {}) {
	const ranked = findings.toSorted((a, b) => RANK[a.level] - RANK[b.level]);
	return {
		version: 1,
		verdict: ranked[0]?.level === "error" ? "fail" : "pass",
		findings: ranked,
		...parts
	};
}
function publicReport(report) {
	const rules = report.rules && { ...report.rules };
	delete rules?.titles;
	return {
		...report,
		findings: report.findings.map(publicFinding),
		...rules && { rules }
	};
}
// build/generated/validators/settings.cjs
var require_settings = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	const schema31 = {
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"title": "rulegate settings",
		"description": "The file .github/rulegate.yml. Paths and globs start at the repository root. A flag or an action input beats a setting.",
		"type": "object",
		"additionalProperties": false,
		"properties": {
			"rules": {
				"description": "The folders, files and globs that together make one ruleset. [] for none.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"default": ["rules"]
			},
			"exclude": {
				"description": "Globs for YAML among the rule files that is not deployed.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"default": []
			},
			"language": {
				"description": "The language of the rules. Without it: Sigma, if the rule files hold Sigma and no Seagull file.",
				"enum": ["seagull", "sigma"]
			},
			"contract": {
				"description": "A .proto file that describes the events. Without it, the built-in contract is used.",
				"$ref": "#/$defs/path"
			},
			"contract_message": {
				"description": "The message of the contract that is the event.",
				"title": "the name of a message",
				"type": "string",
				"pattern": "\\S",
				"default": "Event"
			},
			"contract_roots": {
				"description": "The folders that the contract's imports start from, as for protoc -I. Those of a buf.yaml are found without it.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"maxItems": 200,
				"default": []
			},
			"contract_forms": {
				"description": "What production makes of a text field before any rule sees it, by path or by an ending such as *.ip.",
				"type": "object",
				"additionalProperties": {
					"enum": [
						"address",
						"lower",
						"hostname",
						"trimmed",
						"none"
					],
					"errorLimit": 4e3
				},
				"default": {}
			},
			"untested": {
				"description": "What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.",
				"enum": [
					"report",
					"fail-changed",
					"fail"
				],
				"default": "report"
			},
			"levels": {
				"description": "Gives a code, or a family of codes, another level. refused, case, setup and limit cannot be lowered.",
				"type": "object",
				"additionalProperties": {
					"enum": [
						"error",
						"warning",
						"notice",
						"off"
					],
					"errorLimit": 4e3
				},
				"default": {}
			},
			"timelines": {
				"description": "Allows cases with `events`. The engine refuses them, so deploy the copy that `rulegate export` writes.",
				"type": "boolean",
				"default": false
			},
			"mutation": {
				"description": "In which rules the gate looks for conditions that no case pins.",
				"enum": [
					"off",
					"changed",
					"all"
				],
				"default": "changed"
			},
			"engine": {
				"description": "How the production engine is set up.",
				"type": "object",
				"additionalProperties": false,
				"default": {},
				"properties": {
					"window": {
						"description": "The engine's state window: a duration from 1m to 24h.",
						"title": "a duration from `1m` to `24h`",
						"type": "string",
						"pattern": "\\S",
						"default": "1h"
					},
					"observations": {
						"description": "How many events the engine keeps in one window.",
						"type": "integer",
						"minimum": 2,
						"maximum": 4096,
						"default": 128
					},
					"sole_reader": {
						"description": "Whether one engine reads all events, so that a rule need not group by agent.",
						"type": "boolean",
						"default": false
					}
				}
			},
			"pipelines": {
				"description": "Sigma processing pipelines that map the fields of rules to those of the recordings.",
				"type": "array",
				"items": {
					"$ref": "#/$defs/path",
					"errorLimit": 4e3
				},
				"default": []
			},
			"recordings": {
				"description": "Saved events, which are replayed through the rules that a change touches.",
				"type": "object",
				"additionalProperties": false,
				"default": {},
				"properties": {
					"events": {
						"description": "The folders, files and globs that hold recordings.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"benign": {
						"description": "Recordings with no attack in them. A detection that a change adds here is an error.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"logsource": {
						"description": "The Sigma log source of the events of no known shape.",
						"title": "a log source such as `product=linux,service=auditd`",
						"type": "string",
						"pattern": "\\S"
					}
				}
			},
			"evidence": {
				"description": "The JSON records of release tests.",
				"type": "object",
				"additionalProperties": false,
				"default": {},
				"properties": {
					"paths": {
						"description": "The folders, files and globs that hold records. With none, and no `schemas`, evidence is not checked.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"exclude": {
						"description": "Globs for files under the evidence paths that are not evidence.",
						"type": "array",
						"items": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": []
					},
					"max_age": {
						"description": "How old the newest pass of each scenario may be.",
						"type": "object",
						"additionalProperties": {
							"title": "a duration such as `30d` or `12h`",
							"type": "string",
							"pattern": "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$",
							"errorLimit": 4e3
						},
						"default": {}
					},
					"namespaces": {
						"description": "The namespace that each scenario runs in. Replaces the default mapping.",
						"type": "object",
						"minProperties": 1,
						"additionalProperties": {
							"title": "the name of a namespace",
							"type": "string",
							"pattern": "\\S",
							"errorLimit": 4e3
						}
					},
					"schemas": {
						"description": "Maps a glob to a JSON Schema of the repository's own.",
						"type": "object",
						"additionalProperties": {
							"$ref": "#/$defs/path",
							"errorLimit": 4e3
						},
						"default": {}
					}
				}
			}
		},
		"$defs": { "path": {
			"title": "a path or a glob",
			"type": "string",
			"pattern": "\\S"
		} }
	};
	const schema32 = {
		"title": "a path or a glob",
		"type": "string",
		"pattern": "\\S"
	};
	const func1 = Object.prototype.hasOwnProperty;
	const pattern4 = new RegExp("\\S", "u");
	const pattern16 = new RegExp("^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$", "u");
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.rules === void 0) data.rules = ["rules"];
			if (data.exclude === void 0) data.exclude = [];
			if (data.contract_message === void 0) data.contract_message = "Event";
			if (data.contract_roots === void 0) data.contract_roots = [];
			if (data.contract_forms === void 0) data.contract_forms = {};
			if (data.untested === void 0) data.untested = "report";
			if (data.levels === void 0) data.levels = {};
			if (data.timelines === void 0) data.timelines = false;
			if (data.mutation === void 0) data.mutation = "changed";
			if (data.engine === void 0) data.engine = {};
			if (data.pipelines === void 0) data.pipelines = [];
			if (data.recordings === void 0) data.recordings = {};
			if (data.evidence === void 0) data.evidence = {};
			for (const key0 in data) if (!func1.call(schema31.properties, key0)) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					schema: false,
					parentSchema: schema31,
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			let data0 = data.rules;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 === "string") {
						if (!pattern4.test(data1)) {
							const err1 = {
								instancePath: instancePath + "/rules/" + i0,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data1
							};
							if (vErrors === null) vErrors = [err1];
							else vErrors.push(err1);
							errors++;
						}
					} else {
						const err2 = {
							instancePath: instancePath + "/rules/" + i0,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/rules",
					schemaPath: "#/properties/rules/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.rules.type,
					parentSchema: schema31.properties.rules,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			let data2 = data.exclude;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 === "string") {
						if (!pattern4.test(data3)) {
							const err4 = {
								instancePath: instancePath + "/exclude/" + i1,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data3
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					} else {
						const err5 = {
							instancePath: instancePath + "/exclude/" + i1,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data3
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err6 = {
					instancePath: instancePath + "/exclude",
					schemaPath: "#/properties/exclude/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.exclude.type,
					parentSchema: schema31.properties.exclude,
					data: data2
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			if (data.language !== void 0) {
				let data4 = data.language;
				if (!(data4 === "seagull" || data4 === "sigma")) {
					const err7 = {
						instancePath: instancePath + "/language",
						schemaPath: "#/properties/language/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.language.enum },
						schema: schema31.properties.language.enum,
						parentSchema: schema31.properties.language,
						data: data4
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.contract !== void 0) {
				let data5 = data.contract;
				if (typeof data5 === "string") {
					if (!pattern4.test(data5)) {
						const err8 = {
							instancePath: instancePath + "/contract",
							schemaPath: "#/$defs/path/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema32,
							data: data5
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/contract",
						schemaPath: "#/$defs/path/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data5
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			let data6 = data.contract_message;
			if (typeof data6 === "string") {
				if (!pattern4.test(data6)) {
					const err10 = {
						instancePath: instancePath + "/contract_message",
						schemaPath: "#/properties/contract_message/pattern",
						keyword: "pattern",
						params: { pattern: "\\S" },
						schema: "\\S",
						parentSchema: schema31.properties.contract_message,
						data: data6
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/contract_message",
					schemaPath: "#/properties/contract_message/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema31.properties.contract_message.type,
					parentSchema: schema31.properties.contract_message,
					data: data6
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
			let data7 = data.contract_roots;
			if (Array.isArray(data7)) {
				if (data7.length > 200) {
					const err12 = {
						instancePath: instancePath + "/contract_roots",
						schemaPath: "#/properties/contract_roots/maxItems",
						keyword: "maxItems",
						params: { limit: 200 },
						schema: 200,
						parentSchema: schema31.properties.contract_roots,
						data: data7
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
				const len2 = data7.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data8 = data7[i2];
					if (typeof data8 === "string") {
						if (!pattern4.test(data8)) {
							const err13 = {
								instancePath: instancePath + "/contract_roots/" + i2,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data8
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					} else {
						const err14 = {
							instancePath: instancePath + "/contract_roots/" + i2,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data8
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err15 = {
					instancePath: instancePath + "/contract_roots",
					schemaPath: "#/properties/contract_roots/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.contract_roots.type,
					parentSchema: schema31.properties.contract_roots,
					data: data7
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
			let data9 = data.contract_forms;
			if (data9 && typeof data9 == "object" && !Array.isArray(data9)) for (const key1 in data9) {
				let data10 = data9[key1];
				if (!(data10 === "address" || data10 === "lower" || data10 === "hostname" || data10 === "trimmed" || data10 === "none")) {
					const err16 = {
						instancePath: instancePath + "/contract_forms/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/contract_forms/additionalProperties/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.contract_forms.additionalProperties.enum },
						schema: schema31.properties.contract_forms.additionalProperties.enum,
						parentSchema: schema31.properties.contract_forms.additionalProperties,
						data: data10
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (errors > 4e3) throw vErrors;
			}
			else {
				const err17 = {
					instancePath: instancePath + "/contract_forms",
					schemaPath: "#/properties/contract_forms/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.contract_forms.type,
					parentSchema: schema31.properties.contract_forms,
					data: data9
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
			let data11 = data.untested;
			if (!(data11 === "report" || data11 === "fail-changed" || data11 === "fail")) {
				const err18 = {
					instancePath: instancePath + "/untested",
					schemaPath: "#/properties/untested/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.untested.enum },
					schema: schema31.properties.untested.enum,
					parentSchema: schema31.properties.untested,
					data: data11
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
			let data12 = data.levels;
			if (data12 && typeof data12 == "object" && !Array.isArray(data12)) for (const key2 in data12) {
				let data13 = data12[key2];
				if (!(data13 === "error" || data13 === "warning" || data13 === "notice" || data13 === "off")) {
					const err19 = {
						instancePath: instancePath + "/levels/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/levels/additionalProperties/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.levels.additionalProperties.enum },
						schema: schema31.properties.levels.additionalProperties.enum,
						parentSchema: schema31.properties.levels.additionalProperties,
						data: data13
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
				if (errors > 4e3) throw vErrors;
			}
			else {
				const err20 = {
					instancePath: instancePath + "/levels",
					schemaPath: "#/properties/levels/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.levels.type,
					parentSchema: schema31.properties.levels,
					data: data12
				};
				if (vErrors === null) vErrors = [err20];
				else vErrors.push(err20);
				errors++;
			}
			let data14 = data.timelines;
			if (typeof data14 !== "boolean") {
				const err21 = {
					instancePath: instancePath + "/timelines",
					schemaPath: "#/properties/timelines/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema31.properties.timelines.type,
					parentSchema: schema31.properties.timelines,
					data: data14
				};
				if (vErrors === null) vErrors = [err21];
				else vErrors.push(err21);
				errors++;
			}
			let data15 = data.mutation;
			if (!(data15 === "off" || data15 === "changed" || data15 === "all")) {
				const err22 = {
					instancePath: instancePath + "/mutation",
					schemaPath: "#/properties/mutation/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.mutation.enum },
					schema: schema31.properties.mutation.enum,
					parentSchema: schema31.properties.mutation,
					data: data15
				};
				if (vErrors === null) vErrors = [err22];
				else vErrors.push(err22);
				errors++;
			}
			let data16 = data.engine;
			if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
				if (data16.window === void 0) data16.window = "1h";
				if (data16.observations === void 0) data16.observations = 128;
				if (data16.sole_reader === void 0) data16.sole_reader = false;
				for (const key3 in data16) if (!(key3 === "window" || key3 === "observations" || key3 === "sole_reader")) {
					const err23 = {
						instancePath: instancePath + "/engine",
						schemaPath: "#/properties/engine/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key3 },
						schema: false,
						parentSchema: schema31.properties.engine,
						data: data16
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
				let data17 = data16.window;
				if (typeof data17 === "string") {
					if (!pattern4.test(data17)) {
						const err24 = {
							instancePath: instancePath + "/engine/window",
							schemaPath: "#/properties/engine/properties/window/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema31.properties.engine.properties.window,
							data: data17
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/engine/window",
						schemaPath: "#/properties/engine/properties/window/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.engine.properties.window.type,
						parentSchema: schema31.properties.engine.properties.window,
						data: data17
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
				let data18 = data16.observations;
				if (!(typeof data18 == "number" && !(data18 % 1) && !isNaN(data18) && isFinite(data18))) {
					const err26 = {
						instancePath: instancePath + "/engine/observations",
						schemaPath: "#/properties/engine/properties/observations/type",
						keyword: "type",
						params: { type: "integer" },
						schema: schema31.properties.engine.properties.observations.type,
						parentSchema: schema31.properties.engine.properties.observations,
						data: data18
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
				if (typeof data18 == "number" && isFinite(data18)) {
					if (data18 > 4096 || isNaN(data18)) {
						const err27 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 4096
							},
							schema: 4096,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data18
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					if (data18 < 2 || isNaN(data18)) {
						const err28 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 2
							},
							schema: 2,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data18
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				}
				let data19 = data16.sole_reader;
				if (typeof data19 !== "boolean") {
					const err29 = {
						instancePath: instancePath + "/engine/sole_reader",
						schemaPath: "#/properties/engine/properties/sole_reader/type",
						keyword: "type",
						params: { type: "boolean" },
						schema: schema31.properties.engine.properties.sole_reader.type,
						parentSchema: schema31.properties.engine.properties.sole_reader,
						data: data19
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				}
			} else {
				const err30 = {
					instancePath: instancePath + "/engine",
					schemaPath: "#/properties/engine/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.engine.type,
					parentSchema: schema31.properties.engine,
					data: data16
				};
				if (vErrors === null) vErrors = [err30];
				else vErrors.push(err30);
				errors++;
			}
			let data20 = data.pipelines;
			if (Array.isArray(data20)) {
				const len3 = data20.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data21 = data20[i3];
					if (typeof data21 === "string") {
						if (!pattern4.test(data21)) {
							const err31 = {
								instancePath: instancePath + "/pipelines/" + i3,
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data21
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					} else {
						const err32 = {
							instancePath: instancePath + "/pipelines/" + i3,
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data21
						};
						if (vErrors === null) vErrors = [err32];
						else vErrors.push(err32);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
			} else {
				const err33 = {
					instancePath: instancePath + "/pipelines",
					schemaPath: "#/properties/pipelines/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema31.properties.pipelines.type,
					parentSchema: schema31.properties.pipelines,
					data: data20
				};
				if (vErrors === null) vErrors = [err33];
				else vErrors.push(err33);
				errors++;
			}
			let data22 = data.recordings;
			if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
				if (data22.events === void 0) data22.events = [];
				if (data22.benign === void 0) data22.benign = [];
				for (const key4 in data22) if (!(key4 === "events" || key4 === "benign" || key4 === "logsource")) {
					const err34 = {
						instancePath: instancePath + "/recordings",
						schemaPath: "#/properties/recordings/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key4 },
						schema: false,
						parentSchema: schema31.properties.recordings,
						data: data22
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
				let data23 = data22.events;
				if (Array.isArray(data23)) {
					const len4 = data23.length;
					for (let i4 = 0; i4 < len4; i4++) {
						let data24 = data23[i4];
						if (typeof data24 === "string") {
							if (!pattern4.test(data24)) {
								const err35 = {
									instancePath: instancePath + "/recordings/events/" + i4,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data24
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						} else {
							const err36 = {
								instancePath: instancePath + "/recordings/events/" + i4,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data24
							};
							if (vErrors === null) vErrors = [err36];
							else vErrors.push(err36);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err37 = {
						instancePath: instancePath + "/recordings/events",
						schemaPath: "#/properties/recordings/properties/events/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.recordings.properties.events.type,
						parentSchema: schema31.properties.recordings.properties.events,
						data: data23
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
				let data25 = data22.benign;
				if (Array.isArray(data25)) {
					const len5 = data25.length;
					for (let i5 = 0; i5 < len5; i5++) {
						let data26 = data25[i5];
						if (typeof data26 === "string") {
							if (!pattern4.test(data26)) {
								const err38 = {
									instancePath: instancePath + "/recordings/benign/" + i5,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data26
								};
								if (vErrors === null) vErrors = [err38];
								else vErrors.push(err38);
								errors++;
							}
						} else {
							const err39 = {
								instancePath: instancePath + "/recordings/benign/" + i5,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data26
							};
							if (vErrors === null) vErrors = [err39];
							else vErrors.push(err39);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err40 = {
						instancePath: instancePath + "/recordings/benign",
						schemaPath: "#/properties/recordings/properties/benign/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.recordings.properties.benign.type,
						parentSchema: schema31.properties.recordings.properties.benign,
						data: data25
					};
					if (vErrors === null) vErrors = [err40];
					else vErrors.push(err40);
					errors++;
				}
				if (data22.logsource !== void 0) {
					let data27 = data22.logsource;
					if (typeof data27 === "string") {
						if (!pattern4.test(data27)) {
							const err41 = {
								instancePath: instancePath + "/recordings/logsource",
								schemaPath: "#/properties/recordings/properties/logsource/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema31.properties.recordings.properties.logsource,
								data: data27
							};
							if (vErrors === null) vErrors = [err41];
							else vErrors.push(err41);
							errors++;
						}
					} else {
						const err42 = {
							instancePath: instancePath + "/recordings/logsource",
							schemaPath: "#/properties/recordings/properties/logsource/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema31.properties.recordings.properties.logsource.type,
							parentSchema: schema31.properties.recordings.properties.logsource,
							data: data27
						};
						if (vErrors === null) vErrors = [err42];
						else vErrors.push(err42);
						errors++;
					}
				}
			} else {
				const err43 = {
					instancePath: instancePath + "/recordings",
					schemaPath: "#/properties/recordings/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.recordings.type,
					parentSchema: schema31.properties.recordings,
					data: data22
				};
				if (vErrors === null) vErrors = [err43];
				else vErrors.push(err43);
				errors++;
			}
			let data28 = data.evidence;
			if (data28 && typeof data28 == "object" && !Array.isArray(data28)) {
				if (data28.paths === void 0) data28.paths = [];
				if (data28.exclude === void 0) data28.exclude = [];
				if (data28.max_age === void 0) data28.max_age = {};
				if (data28.schemas === void 0) data28.schemas = {};
				for (const key5 in data28) if (!(key5 === "paths" || key5 === "exclude" || key5 === "max_age" || key5 === "namespaces" || key5 === "schemas")) {
					const err44 = {
						instancePath: instancePath + "/evidence",
						schemaPath: "#/properties/evidence/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key5 },
						schema: false,
						parentSchema: schema31.properties.evidence,
						data: data28
					};
					if (vErrors === null) vErrors = [err44];
					else vErrors.push(err44);
					errors++;
				}
				let data29 = data28.paths;
				if (Array.isArray(data29)) {
					const len6 = data29.length;
					for (let i6 = 0; i6 < len6; i6++) {
						let data30 = data29[i6];
						if (typeof data30 === "string") {
							if (!pattern4.test(data30)) {
								const err45 = {
									instancePath: instancePath + "/evidence/paths/" + i6,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data30
								};
								if (vErrors === null) vErrors = [err45];
								else vErrors.push(err45);
								errors++;
							}
						} else {
							const err46 = {
								instancePath: instancePath + "/evidence/paths/" + i6,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data30
							};
							if (vErrors === null) vErrors = [err46];
							else vErrors.push(err46);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err47 = {
						instancePath: instancePath + "/evidence/paths",
						schemaPath: "#/properties/evidence/properties/paths/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.paths.type,
						parentSchema: schema31.properties.evidence.properties.paths,
						data: data29
					};
					if (vErrors === null) vErrors = [err47];
					else vErrors.push(err47);
					errors++;
				}
				let data31 = data28.exclude;
				if (Array.isArray(data31)) {
					const len7 = data31.length;
					for (let i7 = 0; i7 < len7; i7++) {
						let data32 = data31[i7];
						if (typeof data32 === "string") {
							if (!pattern4.test(data32)) {
								const err48 = {
									instancePath: instancePath + "/evidence/exclude/" + i7,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data32
								};
								if (vErrors === null) vErrors = [err48];
								else vErrors.push(err48);
								errors++;
							}
						} else {
							const err49 = {
								instancePath: instancePath + "/evidence/exclude/" + i7,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data32
							};
							if (vErrors === null) vErrors = [err49];
							else vErrors.push(err49);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err50 = {
						instancePath: instancePath + "/evidence/exclude",
						schemaPath: "#/properties/evidence/properties/exclude/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.exclude.type,
						parentSchema: schema31.properties.evidence.properties.exclude,
						data: data31
					};
					if (vErrors === null) vErrors = [err50];
					else vErrors.push(err50);
					errors++;
				}
				let data33 = data28.max_age;
				if (data33 && typeof data33 == "object" && !Array.isArray(data33)) for (const key6 in data33) {
					let data34 = data33[key6];
					if (errors > 4e3) throw vErrors;
					if (typeof data34 === "string") {
						if (!pattern16.test(data34)) {
							const err51 = {
								instancePath: instancePath + "/evidence/max_age/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/evidence/properties/max_age/additionalProperties/pattern",
								keyword: "pattern",
								params: { pattern: "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$" },
								schema: "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$",
								parentSchema: schema31.properties.evidence.properties.max_age.additionalProperties,
								data: data34
							};
							if (vErrors === null) vErrors = [err51];
							else vErrors.push(err51);
							errors++;
						}
					} else {
						const err52 = {
							instancePath: instancePath + "/evidence/max_age/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/evidence/properties/max_age/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema31.properties.evidence.properties.max_age.additionalProperties.type,
							parentSchema: schema31.properties.evidence.properties.max_age.additionalProperties,
							data: data34
						};
						if (vErrors === null) vErrors = [err52];
						else vErrors.push(err52);
						errors++;
					}
				}
				else {
					const err53 = {
						instancePath: instancePath + "/evidence/max_age",
						schemaPath: "#/properties/evidence/properties/max_age/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.max_age.type,
						parentSchema: schema31.properties.evidence.properties.max_age,
						data: data33
					};
					if (vErrors === null) vErrors = [err53];
					else vErrors.push(err53);
					errors++;
				}
				if (data28.namespaces !== void 0) {
					let data35 = data28.namespaces;
					if (data35 && typeof data35 == "object" && !Array.isArray(data35)) {
						if (Object.keys(data35).length < 1) {
							const err54 = {
								instancePath: instancePath + "/evidence/namespaces",
								schemaPath: "#/properties/evidence/properties/namespaces/minProperties",
								keyword: "minProperties",
								params: { limit: 1 },
								schema: 1,
								parentSchema: schema31.properties.evidence.properties.namespaces,
								data: data35
							};
							if (vErrors === null) vErrors = [err54];
							else vErrors.push(err54);
							errors++;
						}
						for (const key7 in data35) {
							let data36 = data35[key7];
							if (errors > 4e3) throw vErrors;
							if (typeof data36 === "string") {
								if (!pattern4.test(data36)) {
									const err55 = {
										instancePath: instancePath + "/evidence/namespaces/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/pattern",
										keyword: "pattern",
										params: { pattern: "\\S" },
										schema: "\\S",
										parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
										data: data36
									};
									if (vErrors === null) vErrors = [err55];
									else vErrors.push(err55);
									errors++;
								}
							} else {
								const err56 = {
									instancePath: instancePath + "/evidence/namespaces/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema31.properties.evidence.properties.namespaces.additionalProperties.type,
									parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
									data: data36
								};
								if (vErrors === null) vErrors = [err56];
								else vErrors.push(err56);
								errors++;
							}
						}
					} else {
						const err57 = {
							instancePath: instancePath + "/evidence/namespaces",
							schemaPath: "#/properties/evidence/properties/namespaces/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema31.properties.evidence.properties.namespaces.type,
							parentSchema: schema31.properties.evidence.properties.namespaces,
							data: data35
						};
						if (vErrors === null) vErrors = [err57];
						else vErrors.push(err57);
						errors++;
					}
				}
				let data37 = data28.schemas;
				if (data37 && typeof data37 == "object" && !Array.isArray(data37)) for (const key8 in data37) {
					let data38 = data37[key8];
					if (typeof data38 === "string") {
						if (!pattern4.test(data38)) {
							const err58 = {
								instancePath: instancePath + "/evidence/schemas/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data38
							};
							if (vErrors === null) vErrors = [err58];
							else vErrors.push(err58);
							errors++;
						}
					} else {
						const err59 = {
							instancePath: instancePath + "/evidence/schemas/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data38
						};
						if (vErrors === null) vErrors = [err59];
						else vErrors.push(err59);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
				else {
					const err60 = {
						instancePath: instancePath + "/evidence/schemas",
						schemaPath: "#/properties/evidence/properties/schemas/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.schemas.type,
						parentSchema: schema31.properties.evidence.properties.schemas,
						data: data37
					};
					if (vErrors === null) vErrors = [err60];
					else vErrors.push(err60);
					errors++;
				}
			} else {
				const err61 = {
					instancePath: instancePath + "/evidence",
					schemaPath: "#/properties/evidence/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.evidence.type,
					parentSchema: schema31.properties.evidence,
					data: data28
				};
				if (vErrors === null) vErrors = [err61];
				else vErrors.push(err61);
				errors++;
			}
		} else {
			const err62 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err62];
			else vErrors.push(err62);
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
// src/source/tree.ts
var import_settings = require_rolldown_runtime.__toESM(require_settings(), 1);
const MOST_LINKS = 40;
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:.*)?$/i;
function isFinding(result) {
	return "code" in result;
}
function isUnder(path, folder) {
	if (folder === "") return !/^\.\.(\/|$)/.test(path) && !node_path.win32.isAbsolute(path);
	return path === folder || path.startsWith(`${folder}/`) && isUnder(path.slice(folder.length + 1), "");
}
function tidy(path) {
	return node_path.posix.normalize(path).replace(/^\.\/?$|(?<=.)\/$/, "");
}
function joined(folder, name) {
	return folder === "" ? name : `${folder}/${name}`;
}
function folderOf(path) {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function fault(code, file, message) {
	const about = {
		level: "error",
		code,
		message: `${require_bytes.inBackticks(file || ".")} ${message}`
	};
	return isUnder(file, "") && file !== "" ? {
		...about,
		file
	} : about;
}
function unreadable(file, error) {
	return fault("setup/unreadable", file, `cannot be read: ${require_bytes.reasonOf(error).replace(/, \w+ '.*$/s, "")}.`);
}
var Tree = class Tree {
	root;
	store;
	options;
	#outsideFolders = [];
	#untrackedFolders = [];
	#typed = [];
	#named = new Set();
	#read = new Map();
	#folders = new Set();
	constructor(root, store, options = {}) {
		this.root = root;
		this.store = store;
		this.options = options;
	}
	get gaps() {
		return {
			isSubmodule: () => false,
			leftOut: () => [],
			...this.options.gaps
		};
	}
	copy() {
		const copy = new Tree(this.root, this.store, this.options);
		copy.#outsideFolders.push(...this.#outsideFolders);
		copy.#untrackedFolders.push(...this.#untrackedFolders);
		copy.#typed.push(...this.#typed);
		return copy;
	}
	allowOutside(folder) {
		this.#outsideFolders.push(folder);
	}
	allowUntracked(folder) {
		this.#untrackedFolders.push(folder);
	}
	allowIgnored(path) {
		this.#typed.push(path);
	}
	hasRead(path) {
		return this.#read.has(path);
	}
	targetOf(path) {
		const real = this.#read.get(path);
		return real === path ? void 0 : real;
	}
	isPrivate(path) {
		const { ignored } = this.options;
		if (ignored === void 0) return false;
		const asksFor = (typed) => typed === path || isUnder(path, typed) && (!this.#named.has(path) || ignored.has(typed));
		return !this.options.tracked?.(path) && !this.#typed.some(asksFor) && ignored.has(this.targetOf(path) ?? path);
	}
	get whyPrivate() {
		const fault = this.options.ignored?.fault;
		return fault === void 0 ? "git ignores" : `git may ignore (${fault})`;
	}
	locatePublic(written) {
		const entry = this.locate(written);
		if (isFinding(entry) || !this.isPrivate(entry.path)) return entry;
		return fault("setup/ignored-file", entry.path, `is a file that ${this.whyPrivate}, so it was not read.`);
	}
	locate(written) {
		const path = tidy(written);
		const start = isUnder(path, "") ? this.#knownFolderOf(path) : this.#outsideFolders.find((folder) => isUnder(path, folder));
		if (start === void 0) return fault("setup/outside-repository", path, "lies outside the repository.");
		this.#named.add(path);
		return this.#follow(path, start, path.slice(start.length).split("/"));
	}
	list(folder) {
		try {
			return this.store.list(folder.real);
		} catch (error) {
			return unreadable(folder.path, error);
		}
	}
	child(folder, name, kind) {
		const path = joined(folder.path, name);
		if (kind === "link" || GIT_FOLDER.test(name)) return this.#follow(path, folder.real, [name]);
		return this.#checked({
			path,
			real: joined(folder.real, name),
			kind
		});
	}
	prefetch(files) {
		this.store.prefetch?.(files.filter((file) => file.kind === "file").map((file) => file.real));
	}
	get prefetches() {
		return this.store.prefetch !== void 0;
	}
	read(file, limit) {
		if (file.kind !== "file") return fault("setup/unreadable", file.path, `is ${file.kind === "folder" ? "a folder" : "not a regular file"}.`);
		try {
			const bytes = this.store.read(file.real, limit);
			if (bytes) this.#read.set(file.path, file.real).set(file.real, file.real);
			return bytes ?? fault("limit/file-size", file.path, `is larger than the limit of ${limit / 2 ** 20} MiB.`);
		} catch (error) {
			return unreadable(file.path, error);
		}
	}
	diskPath(file) {
		return this.store.diskPath?.(file.real);
	}
	open(path, limit) {
		const file = this.locate(path);
		return isFinding(file) ? file : this.read(file, limit);
	}
	#knownFolderOf(path) {
		let folder = folderOf(path);
		while (folder !== "" && !this.#folders.has(folder)) folder = folderOf(folder);
		return folder;
	}
	#follow(path, start, names) {
		let real = start;
		let kind = "folder";
		let links = 0;
		try {
			for (let name = names.shift(); name !== void 0 && kind !== void 0; name = names.shift()) {
				if (name === "" || name === ".") continue;
				if (GIT_FOLDER.test(name)) return fault("setup/outside-repository", path, "leads into `.git`.");
				const next = name === ".." || real.startsWith("/") ? tidy(joined(real, name)) : joined(real, name);
				if (!this.#isAllowed(next)) return fault("setup/outside-repository", path, "leads outside the repository.");
				kind = kind === "folder" ? this.store.kind(next) : void 0;
				if (kind === "folder" && isUnder(next, "")) this.#folders.add(next);
				if (kind !== "link") {
					real = next;
					continue;
				}
				if ((links += 1) > MOST_LINKS) return fault("setup/unreadable", path, "leads into a loop of links.");
				const target = this.store.target(next);
				if (node_path.win32.isAbsolute(target)) return fault("setup/outside-repository", path, "leads outside the repository.");
				names.unshift(...target.split("/"));
				kind = "folder";
			}
		} catch (error) {
			return unreadable(path, error);
		}
		if (kind !== void 0) return this.#checked({
			path,
			real,
			kind
		});
		return fault("setup/missing-path", path, links > 0 ? "is a link that leads nowhere." : "does not exist.");
	}
	#isAllowed(real) {
		if (process.platform === "win32" && real.includes("\\")) return false;
		return isUnder(real, "") || this.#outsideFolders.some((folder) => isUnder(real, folder));
	}
	#checked(entry) {
		const { tracked, ignored } = this.options;
		if (!tracked && entry.path !== entry.real && ignored?.has(entry.real) && (ignored.fault || !ignored.has(entry.path))) return fault("setup/ignored-file", entry.path, `leads to a file that ${this.whyPrivate}, so it was not read.`);
		if (tracked === void 0 || entry.kind === "folder") return entry;
		if (entry.path === entry.real && this.#untrackedFolders.some((folder) => isUnder(entry.real, folder)) || tracked(entry.real)) return entry;
		return fault("setup/untracked-file", entry.path, "leads to a file that git does not track, so it was not read.");
	}
};
// src/settings/settings.ts
const SETTINGS_FILE = ".github/rulegate.yml";
const MOST_SETTINGS_BYTES = 2 ** 20;
const LANGUAGES = ["seagull", "sigma"];
const UNTESTED = [
	"report",
	"fail-changed",
	"fail"
];
async function loadSettings(tree, config, overrides) {
	const file = config ?? ".github/rulegate.yml";
	const bytes = tree.open(file, MOST_SETTINGS_BYTES);
	if (!isFinding(bytes)) {
		const { readSettingsFile } = await Promise.resolve().then(() => require("./file.js"));
		return overridden(withDefaults(readSettingsFile(file, bytes)), overrides);
	}
	if (config !== void 0 || !isAbsent(tree, file)) throw new UsageError(`The settings file ${bytes.message}`);
	if (tree.gaps.leftOut().includes(file)) throw new UsageError(`The sparse checkout leaves out ${require_bytes.inBackticks(file)}. Run \`git sparse-checkout add .github\`.`);
	const misnamed = file.replace(/yml$/, "yaml");
	if (!isAbsent(tree, misnamed)) throw new UsageError(`Rename ${require_bytes.inBackticks(misnamed)} to ${require_bytes.inBackticks(file)}.`);
	return overridden(defaultSettings(), overrides);
}
function defaultSettings() {
	return withDefaults({});
}
function isAbsent(tree, file) {
	const found = tree.locate(file);
	return isFinding(found) && found.code === "setup/missing-path";
}
function withDefaults(written) {
	const defaultRules = !("rules" in written);
	const filled = structuredClone(written);
	(0, import_settings.default)(filled);
	return {
		...filled,
		defaultRules
	};
}
function overridden(settings, overrides) {
	const { evidence, recordings } = settings;
	const contract = overrides.contract ?? (settings.contract && portable(settings.contract));
	const schemas = Object.entries(evidence.schemas).map(([glob, file]) => [portable(glob), portable(file)]);
	return {
		...settings,
		rules: overrides.rules ?? settings.rules.map(portable),
		defaultRules: settings.defaultRules && overrides.rules === void 0,
		exclude: overrides.exclude ?? settings.exclude.map(portable),
		contract,
		contract_message: overrides.contract_message ?? settings.contract_message,
		contract_roots: settings.contract_roots.map(portable),
		language: overrides.language === void 0 ? settings.language : oneOf("language", overrides.language, LANGUAGES),
		untested: oneOf("untested", overrides.untested ?? settings.untested, UNTESTED),
		pipelines: settings.pipelines.map(portable),
		recordings: {
			events: overrides.recordings ?? recordings.events.map(portable),
			benign: overrides.benign ?? recordings.benign.map(portable),
			logsource: overrides.logsource ?? recordings.logsource
		},
		evidence: {
			...evidence,
			paths: overrides.evidence ?? evidence.paths.map(portable),
			...overrides.evidence && { writtenPaths: evidence.paths.map(portable) },
			exclude: evidence.exclude.map(portable),
			schemas: Object.fromEntries(schemas)
		}
	};
}
function portable(path) {
	return tidy(path.trim().replaceAll("\\", "/"));
}
// src/report/levels.ts
const LEVEL_SETTINGS = [
	"error",
	"warning",
	"notice",
	"off"
];
const FIXED_FAMILIES = [
	"refused",
	"case",
	"setup",
	"limit"
];
const ASKED_FOR = [
	"mutant/low-score",
	"mutant/written",
	"replay/suggested"
];
function familyOf(code) {
	return code.replace(/\/.*/s, "");
}
function isFixed(name) {
	return FIXED_FAMILIES.includes(familyOf(name));
}
function levelSetFor(levels, code) {
	return levels[code] ?? (ASKED_FOR.includes(code) ? void 0 : levels[familyOf(code)]);
}
const USUAL_LEVELS = {
	notice: [
		"suspect/sample-count",
		"suspect/covered-value",
		"untested",
		"ignore",
		"mutant/cut-short",
		"mutant/written",
		"mutant/not-written",
		"replay/changed",
		"replay/suggested"
	],
	warning: [
		"evidence/run-removed",
		"evidence/record-removed",
		"evidence/pass-over-failure",
		"evidence/scorecard-reused",
		"evidence/query-namespace",
		"evidence/not-utc",
		"evidence/future-time",
		...["mutant", "suspect"],
		...[
			"not-reached",
			"unknown-shape",
			"unparsed",
			"dropped",
			"no-time",
			"undecided"
		].map((name) => `replay/${name}`),
		...[
			"behaviour",
			"revision-lowered",
			"rule-removed",
			"rule-renamed",
			"field-presence",
			"rule-disabled",
			"settings-loosened",
			"same-modified",
			"widened"
		].map((name) => `change/${name}`),
		...[
			"dead-alternative",
			"case-value",
			"skipped-file",
			"ignored-text",
			"sample-not-run"
		].map((name) => `quiet/${name}`),
		...[
			"duplicate-run",
			"folder-mismatch",
			"generated-early",
			"generated-late",
			"ignored-keyword",
			"images-not-checked",
			"missing-scorecard",
			"unusual-check",
			"possible-secret",
			"skipped-file"
		].map((name) => `evidence/${name}`)
	]
};
function usualLevel(code) {
	const isListed = (name) => name === code || name === familyOf(code) && !ASKED_FOR.includes(code);
	return USUAL_LEVELS.notice.some(isListed) ? "notice" : USUAL_LEVELS.warning.some(isListed) ? "warning" : "error";
}
// src/gate/silence.ts
function silence(findings, ignores) {
	if (ignores.length === 0) return {
		left: findings,
		used: new Set()
	};
	const byPlace = new Map();
	for (const ignore of ignores.filter(({ fault }) => fault === void 0)) {
		const { code, target, place } = ignore;
		byPlace.set(`${code} ${target} ${place.file}`, ignore).set(`${code} anywhere ${place.file}`, ignore);
	}
	const used = new Set();
	return {
		left: findings.filter(({ code, file, line = 1, column }) => {
			const aboutWholeFile = line === 1 && column === void 0;
			const ignore = file !== void 0 && byPlace.get(`${code} ${aboutWholeFile ? "anywhere" : line} ${file}`);
			if (ignore) used.add(ignore);
			return !ignore;
		}),
		used
	};
}
function unusedIgnore({ place, code, fault }) {
	return {
		level: "notice",
		code: "ignore/unused",
		message: `This ignore silences nothing. ${fault ?? `There is no \`${code}\` on its line. Delete it, or move it to the finding.`}`,
		...place
	};
}
// src/gate/conclude.ts
const LOOSENED = "change/settings-loosened";
function conclude(found, { levels, ignores = [], baseIgnores, baseLevels = levels, isPrivate }, parts = {}) {
	const both = [levels, baseLevels].map((side) => levelSetFor(side, LOOSENED) ?? "warning");
	const loosenedLevel = LEVEL_SETTINGS.find((level) => both.includes(level));
	const { left, used } = silence(found, ignores);
	const unused = ignores.length > used.size ? ignores.filter(wasLookedFor(found, parts)).filter((one) => !used.has(one)) : [];
	const all = [...left, ...unused.map(unusedIgnore)];
	const findings = Object.keys({
		...levels,
		...baseLevels
	}).length === 0 ? all : all.flatMap((finding) => {
		const level = finding.code === LOOSENED ? loosenedLevel : levelSetFor(levels, finding.code);
		return level === "off" ? [] : level ? {
			...finding,
			level
		} : finding;
	});
	const { rules } = parts;
	const added = baseIgnores && ignores.length > 0 ? newIgnores(ignores.filter(({ place }) => !isPrivate?.(place.file)), baseIgnores) : [];
	if (!rules?.comparison || added.length === 0) return reportOf(findings, parts);
	return reportOf(findings, {
		...parts,
		rules: {
			...rules,
			comparison: {
				...rules.comparison,
				ignores: added
			}
		}
	});
}
function wasLookedFor(found, parts) {
	const { filter, rules } = parts;
	const refused = new Set(found.filter(({ code }) => familyOf(code) === "refused").map(({ file }) => file));
	const shown = require_bytes.groupBy(found.filter(({ code }) => familyOf(code) === "mutant"), ({ rule }) => rule);
	const fullyShown = rules?.mutation?.rules.filter(({ rule, survived }) => survived <= (shown.get(rule)?.length ?? 0));
	const mutated = new Set(fullyShown?.map(({ rule }) => rule));
	return ({ code, rule, place, fault }) => {
		if (filter !== void 0) return false;
		if (fault !== void 0) return true;
		if (refused.has(place.file) || code === "change/rule-unchecked") return false;
		if (familyOf(code) === "change") return rules?.comparison !== void 0;
		if (familyOf(code) === "mutant") return mutated.has(rule);
		return familyOf(code) !== "replay" || parts.replay?.rules.some((run) => run.rule === rule) === true;
	};
}
function newIgnores(ignores, before) {
	const keyOf = ({ rule, code, reason }) => JSON.stringify([
		rule,
		code,
		reason
	]);
	const known = require_bytes.groupBy(before, keyOf);
	return ignores.filter((ignore) => ignore.fault === void 0 && !known.get(keyOf(ignore))?.pop()).map(({ place: { file, line }, code, reason }) => ({
		file,
		line,
		code,
		reason
	}));
}
// src/report/codes/change.ts
const CHANGE_CODES = {
	"change/narrowed": {
		cause: "An edit stops a rule from firing on some events, and no case shows that. An error if the rule is active and its own cases could.",
		cure: "If that is meant, run `rulegate mutate --base REF --write`."
	},
	"change/widened": {
		cause: "An edit makes a rule fire on more events, and no case shows that.",
		cure: "If that is meant, run `rulegate mutate --base REF --write`."
	},
	"change/field-presence": {
		cause: "The contract makes a field `optional`, or stops doing so, and a condition now answers differently for zero.",
		cure: "On an `optional` field, ask for zero with `equals: 0`."
	},
	"change/rule-renamed": {
		cause: "An active rule has another id than at the base.",
		cure: "Check that no suppression, dashboard or the like uses the old one."
	},
	"change/same-revision": {
		cause: "A rule's content differs from the base's under the same `revision`. Production refuses to publish it.",
		cure: "Raise the revision."
	},
	"change/same-modified": {
		cause: "A Sigma rule's detection has changed, and its `modified` has not.",
		cure: "Set it to the day of the change."
	},
	"change/language": {
		cause: "The rules are in another language than at the base, and no setting says so.",
		cure: "Set `language`, or restore the rules."
	},
	"change/revision-lowered": {
		cause: "A rule's `revision` is lower than the base's.",
		cure: "Raise it, unless this restores a published revision exactly."
	},
	"change/behaviour": {
		cause: "A case of the base no longer holds for the new rule, and was edited or deleted with it.",
		cure: "Check that the rule is meant to answer differently now."
	},
	"change/rule-removed": {
		cause: "An active rule is gone.",
		cure: "Check that this is meant. "
	},
	"change/rule-unchecked": {
		cause: "The change leaves an active rule in a file that is not read: moved out, renamed, excluded, or behind a link.",
		cure: "Move it back, disable, deprecate or delete it. If another gate checks it there, add an ignore to the file."
	},
	"change/no-active-rules": {
		cause: "The base had an active rule, and none is left.",
		cure: "Keep one active."
	},
	"change/no-cases-left": {
		cause: "The base had a case, and none is left.",
		cure: "Restore the cases, or write new ones."
	},
	"change/rule-disabled": {
		cause: "An active rule has another status now.",
		cure: "Check that this is meant."
	},
	"change/cases-removed": {
		cause: "An active rule has lost all its cases. It is an error if the rule changed too.",
		cure: "Restore them, or write new ones."
	},
	"change/settings-loosened": {
		cause: "rulegate's settings ask for less than the base's do.",
		cure: "Check that they still describe production."
	}
};
// src/report/codes/evidence.ts
const EVIDENCE_CODES = {
	"evidence/invalid-json": {
		cause: "A record is not strict UTF-8 JSON: empty, cut short, or with a comment, a trailing comma or `NaN`.",
		cure: "Restore it from its producer, or mend it."
	},
	"evidence/byte-order-mark": {
		cause: "A record of a built-in format starts with a byte-order mark, which its own readers refuse.",
		cure: "Save it as UTF-8 without one."
	},
	"evidence/duplicate-key": {
		cause: "One object has a key twice, so readers may disagree on its value.",
		cure: "Keep one."
	},
	"evidence/number-overflow": {
		cause: "A number is too large for a double, or a built-in format has an integer that a double rounds.",
		cure: "Round it, or use a larger unit."
	},
	"evidence/unknown-version": {
		cause: "`schema_version` belongs to the built-in family, but names none of its formats.",
		cure: "Correct it, or update rulegate."
	},
	"evidence/missing-key": {
		cause: "An object lacks a key that its schema requires.",
		cure: "Add it."
	},
	"evidence/unknown-key": {
		cause: "An object has a key that its schema does not take.",
		cure: "Correct its spelling, or remove it."
	},
	"evidence/wrong-value": {
		cause: "A value is not of the type, form or range that its schema asks for.",
		cure: "Write what the message asks for."
	},
	"evidence/namespace-mismatch": {
		cause: "A run's namespace is not that of its scenario.",
		cure: "Correct it, or set `evidence.namespaces`."
	},
	"evidence/redaction-conflict": {
		cause: "`redactions` has `none` beside another category.",
		cure: "Keep one or the other."
	},
	"evidence/bad-path": {
		cause: "A path in a record has a doubled slash, or could lead out of the record's folder.",
		cure: "Write it relative to the record, with single `/`."
	},
	"evidence/pass-without-identity": {
		cause: "A run passed, but a revision or digest that it needs is `unavailable`.",
		cure: "Record the identity, or the status that the run really had."
	},
	"evidence/pass-without-files": {
		cause: "A run passed, but does not index the files that a pass needs.",
		cure: "Collect the run again, or record its real status."
	},
	"evidence/verdict-mismatch": {
		cause: "A scorecard's verdict does not follow from its checks.",
		cure: "Score the run again."
	},
	"evidence/check-verdict-mismatch": {
		cause: "A check's verdict contradicts its own numbers.",
		cure: "Score the run again."
	},
	"evidence/pass-without-value": {
		cause: "A telemetry check passes though nothing was observed.",
		cure: "Score the run again."
	},
	"evidence/error-code-mismatch": {
		cause: "`evidence_error` is set on a check that passed or measured, or is missing on one that did neither.",
		cure: "Score the run again."
	},
	"evidence/sample-count-mismatch": {
		cause: "`sample_count` does not fit the kind of query and what was observed.",
		cure: "Score the run again."
	},
	"evidence/identity-mismatch": {
		cause: "The `release-identity` check disagrees with the `release` fields.",
		cure: "Score the run again."
	},
	"evidence/missing-check": {
		cause: "A scorecard lacks one of the checks that its kind always has.",
		cure: "Score the run again."
	},
	"evidence/duplicate-id": {
		cause: "Two checks of a scorecard, or two captures of a manifest, have one id.",
		cure: "Remove or rename the later one."
	},
	"evidence/window-mismatch": {
		cause: "A window's times and durations do not add up, or it disagrees with the invocation check.",
		cure: "Score the run again."
	},
	"evidence/time-order": {
		cause: "A load ends before it starts, or the cleanup precedes the request.",
		cure: "Restore the times that the runner wrote."
	},
	"evidence/summary-mismatch": {
		cause: "A baseline run names another Job's summary, or a summary of paid traffic.",
		cure: "Keep the summary that the run produced beside it."
	},
	"evidence/count-mismatch": {
		cause: "A manifest's count differs from the captures that it lists.",
		cure: "Update the count."
	},
	"evidence/duplicate-image": {
		cause: "Two captures have the same file or the same hash.",
		cure: "Remove one, or list the image that was meant."
	},
	"evidence/hash-mismatch": {
		cause: "An image's bytes do not hash to what the manifest says.",
		cure: "Restore the image, or review it and record its hash."
	},
	"evidence/missing-image": {
		cause: "A listed image is absent while others are present.",
		cure: "Commit it, or remove its capture."
	},
	"evidence/unreviewed-capture": {
		cause: "A review of a capture is not `passed` or `approved`.",
		cure: "Review it before it is committed."
	},
	"evidence/wrong-scorecard": {
		cause: "A file that a run indexes as a scorecard is of another format or experiment.",
		cure: "Put each scorecard under the name of its experiment."
	},
	"evidence/release-mismatch": {
		cause: "A scorecard names another workflow than its siblings, or another revision or image than its run.",
		cure: "Use the scorecards that this run produced."
	},
	"evidence/status-mismatch": {
		cause: "A run passed over a scorecard that failed.",
		cure: "Record the status `fail`: a failed run is valid evidence."
	},
	"evidence/no-longer-recognised": {
		cause: "A file was a record at the base, and is now skipped as other JSON, or moved to where nothing checks it.",
		cure: "Restore it, move it back, or delete it."
	},
	"evidence/nearly-a-record": {
		cause: "A new JSON file is empty, is a Git LFS pointer, or is nearly a record but is not recognised.",
		cure: "Mend it, or list it under `evidence.exclude`."
	},
	"evidence/rewritten": {
		cause: "A change alters the status, verdict, measurements, bounds or release of a record that was valid at the base.",
		cure: "Restore it. A new or corrected result is a new run, under a new id."
	},
	"evidence/threshold-mismatch": {
		cause: "A load threshold is marked ok against its own numbers.",
		cure: "Restore the summary from its producer."
	},
	"evidence/stale": {
		cause: "A scenario has no valid pass within its `evidence.max_age`. With a base it is a warning.",
		cure: "Run the scenario, and add its evidence."
	},
	"evidence/run-removed": {
		cause: "A change removes a run.",
		cure: "Restore it, unless that is meant."
	},
	"evidence/record-removed": {
		cause: "A change removes a record, other than with its whole run.",
		cure: "Restore it, unless that is meant."
	},
	"evidence/pass-over-failure": {
		cause: "A pass indexes a failed scorecard outside `scorecards/`.",
		cure: "Check that the scorecard is of an earlier attempt."
	},
	"evidence/scorecard-reused": {
		cause: "Two runs hold the same scorecard.",
		cure: "Give each run its own."
	},
	"evidence/query-namespace": {
		cause: "A scorecard's query reads another namespace than its run's.",
		cure: "Score the namespace that was tested."
	},
	"evidence/not-utc": {
		cause: "A window is not in UTC.",
		cure: "Write the same instants with `Z`."
	},
	"evidence/future-time": {
		cause: "A time is over 10 minutes in the future.",
		cure: "Check the clock that wrote it."
	},
	"evidence/broken-schema": {
		cause: "A schema of your own is not valid, or has a `$ref` that cannot be followed.",
		cure: "Mend the schema at the place that is named."
	},
	"evidence/ignored-keyword": {
		cause: "A schema of your own has a keyword or format that checks nothing.",
		cure: "Correct its spelling or the draft, or move a `$ref` beside it into an `allOf`. Start a keyword of your own with `x-`."
	},
	"evidence/skipped-file": {
		cause: "A JSON file does not parse, and nothing says that it is evidence.",
		cure: "Mend it, or move it out of the evidence paths."
	},
	"evidence/possible-secret": {
		cause: "A record, or a text file beside it, has a sign of an unredacted secret.",
		cure: "If it is one, revoke it and replace it with `[REDACTED]`."
	},
	"evidence/images-not-checked": {
		cause: "No listed image is present, or an image is a Git LFS pointer with no SHA-256, so hashes went unchecked.",
		cure: "Check where the images are present."
	},
	"evidence/missing-scorecard": {
		cause: "A run passed, but a scorecard that it indexes is absent.",
		cure: "Commit the scorecard."
	},
	"evidence/generated-early": {
		cause: "A scorecard was generated before its window ended.",
		cure: "Look at the clocks, or score the run again."
	},
	"evidence/generated-late": {
		cause: "A scorecard was generated after its run was collected.",
		cure: "Make sure that it belongs to this run."
	},
	"evidence/unusual-check": {
		cause: "A check is not one that its scorecard usually has, or has another bound, unit or kind.",
		cure: "Make sure that the change to the scorer was meant."
	},
	"evidence/folder-mismatch": {
		cause: "A run's folder is not named after its `run_id`.",
		cure: "Rename the folder."
	},
	"evidence/duplicate-run": {
		cause: "Two runs have one `run_id`.",
		cure: "Give each run its own."
	},
	"setup/no-evidence": {
		cause: "Evidence was asked for, but no path is set, or a path holds no record.",
		cure: "Set `evidence.paths` or `evidence.schemas`."
	}
};
// src/report/codes/ignore.ts
const IGNORE_CODES = { "ignore/unused": {
	cause: "A `# rulegate-ignore` comment silences nothing, or lacks a reason or a code that can be ignored.",
	cure: "Delete it, or write it as `# rulegate-ignore CODE: reason`."
} };
// src/report/codes/logic.ts
const LOGIC_CODES = {
	"quiet/always-true": {
		cause: "A group holds for every event, or one value of a list matches any text.",
		cure: "Swap `any` and `all`, or delete the value."
	},
	"suspect/contradiction": {
		cause: "Conditions on one Sigma field rule each other out, unless the log has a list there.",
		cure: "Change a value or the grouping, or ignore it."
	},
	"suspect/swallowed": {
		cause: "An exclusion covers a value or a branch, which so never makes the rule fire.",
		cure: "Narrow the exclusion, or delete what it covers."
	},
	"suspect/matches-anything": {
		cause: "A value that is empty, or only `?`, is compared with a part of the text.",
		cure: "Delete it, or write `\\?`."
	},
	"suspect/duplicate-value": {
		cause: "A list has a value twice.",
		cure: "Delete it, or write the value that was meant."
	},
	"suspect/covered-value": {
		cause: "Another value of the list matches all that this one does.",
		cure: "Delete it, or narrow the other."
	},
	"suspect/same-logic": {
		cause: "Two active rules have the same logic.",
		cure: "Delete or change one."
	},
	"suspect/unused-selection": {
		cause: "The condition of a Sigma rule never uses a selection.",
		cure: "Name it in the condition, or delete it."
	},
	"suspect/condition": {
		cause: "A Sigma condition mixes `and` and `or` with no brackets, or has `not all of` over its filters.",
		cure: "Add brackets, or write `not 1 of`."
	},
	"suspect/field": {
		cause: "A Windows log source has a field of nearly this name, or the field belongs to another source.",
		cure: "Write the suggested field, or correct the log source."
	},
	"suspect/file-name": {
		cause: "`OriginalFileName` holds a bare name, and the value has a backslash.",
		cure: "Delete the backslash."
	}
};
// src/report/codes/mutant.ts
const PASTE = "Read the suggested case, and add it if the rule is right to answer so.";
const MUTANT_CODES = {
	"mutant/never-matches": {
		cause: "No case fails if a rule or a stage never matches.",
		cure: PASTE
	},
	"mutant/condition-deleted": {
		cause: "No case fails if a condition, an alternative or an exclusion is deleted.",
		cure: PASTE
	},
	"mutant/value-deleted": {
		cause: "No case fails if a list loses a value.",
		cure: PASTE
	},
	"mutant/negation": {
		cause: "No case fails if a `not` is deleted or added.",
		cure: PASTE
	},
	"mutant/all-any": {
		cause: "No case fails if `all` becomes `any`, or the reverse.",
		cure: PASTE
	},
	"mutant/operator": {
		cause: "No case fails if a text operator compares the whole text.",
		cure: PASTE
	},
	"mutant/bound": {
		cause: "No case fails if a bound moves by one in its last digit.",
		cure: PASTE
	},
	"mutant/threshold": {
		cause: "No case fails if a threshold moves by one.",
		cure: PASTE
	},
	"mutant/window": {
		cause: "No case fails if a window is shorter or longer.",
		cure: PASTE
	},
	"mutant/group": {
		cause: "No case fails if the grouping loses a field.",
		cure: PASTE
	},
	"mutant/stage": {
		cause: "No case fails if a stage is deleted, or swapped with the next.",
		cure: PASTE
	},
	"mutant/cut-short": {
		cause: "Mutation reached its limit on work, for one rule or for the whole gate.",
		cure: "Split the rule, or run `rulegate mutate` for those left out."
	},
	"limit/mutation": {
		cause: "`rulegate mutate` reached its limit on work before it came to every rule.",
		cure: "Name fewer files, or choose rules with `--filter`."
	},
	"mutant/low-score": {
		cause: "The cases catch a smaller share of the mutants than `--min-score` asks for.",
		cure: "Run `rulegate mutate --write`."
	},
	"mutant/written": {
		cause: "`rulegate mutate --write` added cases to a file.",
		cure: "Check that they expect what the rule should do."
	},
	"mutant/not-written": {
		cause: "`rulegate mutate --write` left a rule or a file as it was, for the reason in the message.",
		cure: "Remove the cause, or paste the cases that are printed."
	}
};
// src/report/codes/quiet.ts
const QUIET_CODES = {
	"quiet/dead-condition": {
		cause: "No live event can meet a value: production normalises it away, reads it as absent, or never carries it.",
		cure: "Write the suggested value in the rule and its cases."
	},
	"quiet/dead-alternative": {
		cause: "No live event can meet a value, but its right form stands beside it.",
		cure: "Delete it."
	},
	"quiet/never-true": {
		cause: "Conditions rule each other out, or an exclusion covers the whole selection.",
		cure: "Change a value or the grouping, or narrow the exclusion."
	},
	"quiet/case-value": {
		cause: "A case holds a value that production never carries, so it says nothing about live events.",
		cure: "Write the value as production would."
	},
	"quiet/window-too-long": {
		cause: "`within` is longer than the engine's state window.",
		cure: "Shorten it, or set `engine.window` to production's value."
	},
	"quiet/threshold-too-high": {
		cause: "A rule needs more events than the engine keeps in a window.",
		cure: "Lower it, or set `engine.observations` to production's value."
	},
	"quiet/not-grouped-by-agent": {
		cause: "`group_by` lacks `origin.agent_id`.",
		cure: "Add the field, or set `engine.sole_reader` if that is true of production."
	},
	"quiet/too-large-to-publish": {
		cause: "The files exceed 1 MiB, or the encoded ruleset, by estimate, 983,040 bytes.",
		cure: "Remove rules, cases or long texts."
	},
	"quiet/skipped-file": {
		cause: "A file looks like a rule file, but does not end in lower-case `.yml` or `.yaml`, or lies in a linked folder.",
		cure: "Rename or move it."
	},
	"quiet/sample-not-run": {
		cause: "An `.evtx` sample has no `.json` twin, so it was not run and is no case.",
		cure: "Write the twin with `evtx_dump -o json`."
	},
	"quiet/ignored-text": {
		cause: "Text follows a `...` marker, and the engine passes over it.",
		cure: "Delete the marker, or the text."
	}
};
// src/report/codes/replay.ts
const REPLAY_CODES = {
	"replay/benign": {
		cause: "A rule fires on a benign recording. It is an error if the change adds the detection, and a warning with no base.",
		cure: "Narrow the rule, or add the case from `rulegate replay --suggest`."
	},
	"replay/changed": {
		cause: "A change makes a rule gain or lose detections on the recordings.",
		cure: "Review them with `rulegate replay --base REF --suggest`."
	},
	"replay/suggested": {
		cause: "`rulegate replay --suggest` made a case of a recorded event.",
		cure: "Take out what must not be committed, and paste it."
	},
	"replay/no-events": {
		cause: "A recording holds no event that could be read.",
		cure: "Export it as JSON, or give its log source."
	},
	"replay/nothing-reached": {
		cause: "`rulegate replay` has no active rule for the log source of any event.",
		cure: "Name rules and recordings of the same log source."
	},
	"replay/unreadable": {
		cause: "A recording is a Git LFS pointer, a cut gzip file, or otherwise cannot be read to its end.",
		cure: "Fetch or export the whole file."
	},
	"replay/not-reached": {
		cause: "No event is of the log source of some rules, so the replay says nothing of them.",
		cure: "Add a recording of that log source."
	},
	"replay/unknown-shape": {
		cause: "Some events are of no known shape, so no rule saw them.",
		cure: "Give their log source with `--logsource` or `recordings.logsource`, and their field names with `pipelines`."
	},
	"replay/unparsed": {
		cause: "Some lines of a recording are not JSON.",
		cure: "Export it again as JSON, in UTF-8."
	},
	"replay/dropped": {
		cause: "Some events are of an unknown class or break the contract, so the engine would drop them.",
		cure: "Export whole events, and check `contract`."
	},
	"replay/out-of-order": {
		cause: "By their `log_offset` or `ingest_time`, Seagull's events are not in the order in which they arrived.",
		cure: "Export them in that order, and name the oldest recording first."
	},
	"replay/no-time": {
		cause: "Some events state no time, so no count, sequence or correlation saw them.",
		cure: "Export the time with each event."
	},
	"replay/undecided": {
		cause: "A rule has no answer for some events, since it holds a placeholder or a pattern that takes too long.",
		cure: "Fill in the placeholder, or nest fewer repeats."
	},
	"limit/replay": {
		cause: "A record is too long, or a rule holds too many events in its windows.",
		cure: "Export one event a line, or replay a shorter span."
	}
};
// src/report/codes/rules.ts
const RULE_CODES = {
	"refused/unreadable": {
		cause: "A rule file cannot be read: a link that dangles or leads to a folder, a pipe, or no permission.",
		cure: "Mend or remove it."
	},
	"refused/encoding": {
		cause: "A rule file is neither UTF-8, nor UTF-16 with a byte-order mark.",
		cure: "Save it as UTF-8."
	},
	"refused/syntax": {
		cause: "The file is not valid YAML, or uses syntax that rule files may not have.",
		cure: "Put the text in quotes, or follow the message."
	},
	"refused/second-document": {
		cause: "A `---` starts a second YAML document.",
		cure: "Delete it, or split the file."
	},
	"refused/not-a-rule-file": {
		cause: "Other YAML, such as a Sigma rule, lies among the rule files.",
		cure: "Move it out, or `exclude` it if it is not deployed."
	},
	"refused/unknown-key": {
		cause: "A mapping has a key that the language does not. In Seagull, `<<` is one: it does not merge.",
		cure: "Correct or delete the key."
	},
	"refused/duplicate-key": {
		cause: "A mapping has the same key twice.",
		cure: "Keep one."
	},
	"refused/missing-key": {
		cause: "A required key is missing or empty.",
		cure: "Add it."
	},
	"refused/wrong-type": {
		cause: "A value has the wrong shape, such as a number or a date where text belongs.",
		cure: "Write the shape that the message names."
	},
	"refused/invalid-value": {
		cause: "A value has the right shape, but the language does not allow it.",
		cure: "Write what the message suggests."
	},
	"refused/unknown-field": {
		cause: "A path is not in the event contract, or is out of reach of the rule's class.",
		cure: "Use one that `rulegate fields` lists."
	},
	"refused/operator": {
		cause: "A condition has no operator, several, an unknown one, or one that does not suit its field.",
		cure: "Give it exactly one of those that the message lists."
	},
	"refused/condition": {
		cause: "A Sigma condition breaks the grammar, or names no selection.",
		cure: "Write what the message suggests."
	},
	"suspect/duplicate-id": {
		cause: "Two Sigma rules have one `id`.",
		cure: "Give one a new id."
	},
	"suspect/readers-differ": {
		cause: "pySigma reads this otherwise than it looks, or than other readers of Sigma do.",
		cure: "Write it as the message says, which all read alike."
	},
	"suspect/idle-filter": {
		cause: "A Sigma filter names no known rule, or its `logsource` keeps it from a rule that it is meant for.",
		cure: "Correct the rules or the log source that it names."
	},
	"suspect/sample-count": {
		cause: "A rule matches more events of a sample than its `match_count` says.",
		cure: "Raise the count, or narrow the rule."
	},
	"suspect/case-event": {
		cause: "A case's channel or event id contradicts `logsource`, or a field's name differs only in case from the rule's.",
		cure: "Write the event as the log has it."
	},
	"refused/too-many": {
		cause: "A list is longer, or conditions nest deeper, than the language allows.",
		cure: "Split the list or the rule."
	},
	"refused/contradiction": {
		cause: "An `all` can never be true, or an `any` always is.",
		cure: "Delete a condition, or swap the two."
	},
	"refused/too-heavy": {
		cause: "A detection of this rule could be larger than the engine can send.",
		cure: "Use fewer different operators on long text fields, or split the rule."
	},
	"refused/duplicate-id": {
		cause: "Two rules in the ruleset have one id.",
		cure: "Rename or delete one."
	},
	"refused/timeline": {
		cause: "A case has timeline keys, which the engine rejects, and `timelines` is off.",
		cure: "Turn it on, and deploy what `rulegate export` writes."
	},
	"case/matched": {
		cause: "A case expects no match, and the rule matches.",
		cure: "Mend the condition shown or, if it is right, the case."
	},
	"case/not_matched": {
		cause: "A case expects a match, and the rule does not match.",
		cure: "Mend the condition shown or, if it is right, the case."
	},
	"case/severity": {
		cause: "A case expects another severity than the rule's.",
		cure: "Make them agree."
	},
	"case/evidence": {
		cause: "The match does not rest on exactly the fields that the case lists.",
		cure: "If the rule matches for the right reason, update the list."
	},
	"case/fires_on": {
		cause: "A timeline fires on other events than `fires_on` lists.",
		cure: "Mend the rule or the case, from the marked event on."
	},
	"case/detections": {
		cause: "A timeline gives another number of detections than the case expects.",
		cure: "Mend the rule or the case, from the marked event on."
	},
	"case/undecided": {
		cause: "A case needs a condition that has no answer: an unfilled placeholder, or a regular expression that runs too long.",
		cure: "Fill in the placeholder, or let other conditions decide the case."
	},
	"untested/no-cases": {
		cause: "A rule has no cases. The `untested` setting can make that an error.",
		cure: "`rulegate mutate --write` drafts them."
	}
};
// src/report/codes/setup.ts
const SETUP_CODES = {
	"setup/nothing-to-check": {
		cause: "The settings ask for neither rules nor evidence.",
		cure: "Set `rules` or `evidence.paths`."
	},
	"setup/no-rules": {
		cause: "The rule paths hold no rule, so a green run would prove nothing.",
		cure: "Set `rules` to the deployed folder, or to `[]` for evidence only."
	},
	"setup/nothing-selected": {
		cause: "`--filter` selects no rule, case or file.",
		cure: "Give part of a rule id, case name or path."
	},
	"setup/missing-path": {
		cause: "A path does not exist, or a pattern matches nothing.",
		cure: "Correct it, starting from the repository root."
	},
	"setup/outside-repository": {
		cause: "A link or a configured path leads outside the repository or into `.git`. It was not read.",
		cure: "Move the file into the repository."
	},
	"setup/untracked-file": {
		cause: "In the action, a link or a configured path leads to a file that git does not track. It was not read.",
		cure: "Commit the file. If an earlier step generates it, name its folder in the action's input."
	},
	"setup/ignored-file": {
		cause: "A link, or a path in a rule or a schema, leads to a file that git ignores. It may hold secrets, so it was not read.",
		cure: "Commit the file, or remove the link. Name generated files in the settings or on the command line."
	},
	"setup/unreadable": {
		cause: "A path cannot be read: no permission, a link loop, or not a regular file.",
		cure: "Mend or remove it."
	},
	"setup/no-base": {
		cause: "The run should have a base to compare with, and git could not supply it.",
		cure: "Fetch it, or give the token `contents: read`."
	},
	"setup/checkout": {
		cause: "The action could not fetch the commit under test, or could not read the checkout in the workspace.",
		cure: "Give the job `contents: read`, and git 2.31 or later."
	},
	"setup/missing-submodule": {
		cause: "A searched folder is a submodule whose files are not there, so none of them was checked.",
		cure: "Check it out (in a workflow, with `submodules: recursive`), or exclude it."
	},
	"setup/sparse-checkout": {
		cause: "A sparse checkout leaves out files that would be checked.",
		cure: "Widen it with `git sparse-checkout add`."
	},
	"setup/unused-exclude": {
		cause: "A glob under `exclude` matches no file.",
		cure: "Delete it, or correct it, starting from the repository root."
	},
	"setup/wrong-settings": {
		cause: "The settings file or one of the action's inputs is wrong, so nothing was checked.",
		cure: "Give the key a value that the message lists."
	},
	"setup/wrong-event": {
		cause: "The action was started by `pull_request_target`, where it would test the default branch and pass.",
		cure: "Use `pull_request`, which works for forks too."
	},
	"setup/deleted-ref": {
		cause: "The push deleted a branch or a tag, so the action has no commit to check.",
		cure: "None is needed."
	},
	"setup/contract": {
		cause: "The `.proto` file that `contract` names does not load or has no event message, or `contract_forms` names no text field of it.",
		cure: "Mend the line shown, so that rules can be checked."
	},
	"setup/export": {
		cause: "`rulegate export` read its own output back, and found that removing the timeline cases changed something else.",
		cure: "Write that file's `tests` with no tags and no aliases."
	},
	"setup/internal-error": {
		cause: "rulegate could not finish.",
		cure: "Report it, with the message."
	},
	"limit/file-size": {
		cause: "A file is larger than rulegate reads.",
		cure: "Split it, or move it out of the checked paths."
	},
	"limit/nesting": {
		cause: "A file nests deeper than rulegate reads.",
		cure: "Flatten it, or close an open bracket."
	},
	"limit/aliases": {
		cause: "The aliases of a YAML file, or of all rule files together, expand to more than rulegate reads.",
		cure: "Nest fewer aliases, or split the file."
	},
	"limit/timelines": {
		cause: "The timeline cases of one file, taken together, ask for more than rulegate plays.",
		cure: "Split the file, or shorten its timelines."
	},
	"limit/contract": {
		cause: "A contract has more files, text or field paths than rulegate reads.",
		cure: "Import less, and look for messages that hold each other many times over."
	},
	"limit/findings": {
		cause: "A file has more faults than rulegate lists.",
		cure: "Mend those shown, and run again."
	},
	"limit/pattern": {
		cause: "A glob or a regular expression takes too long to match.",
		cure: "Write it with fewer wildcards or nested repeats."
	}
};
// src/report/codes/values.ts
const AS_GIVEN = "Write the suggested value in the rule and its cases.";
const VALUE_CODES = {
	"suspect/joined-values": {
		cause: "List items read as one value, since a comma, a dash or a space is missing.",
		cure: "Add it, or put the one value in quotes."
	},
	"suspect/cut-value": {
		cause: "A `#` with no space after it ends an unquoted value.",
		cure: "Put the value in quotes, or add the space."
	},
	"suspect/quote": {
		cause: "A value holds a curly quote, or a closing quote that nothing opens.",
		cure: AS_GIVEN
	},
	"suspect/white-space": {
		cause: "A value has white space where the text must start or end, or keeps the line break of a block.",
		cure: AS_GIVEN
	},
	"suspect/invisible-character": {
		cause: "A value holds a character that cannot be seen, or a special space.",
		cure: "Delete it, or write it as an escape in double quotes."
	},
	"suspect/lookalike": {
		cause: "A dash or a letter in a value only looks like the ASCII one.",
		cure: AS_GIVEN
	},
	"suspect/backslash": {
		cause: "Backslashes are doubled, make a control character, escape a path's wildcard, or are too few for a network path.",
		cure: AS_GIVEN
	},
	"suspect/wildcard": {
		cause: "A value has the `^` or `$` of a regular expression, or in Seagull a `*`. They are ordinary characters there.",
		cure: "Take them out, and choose the operator that says where the text must stand."
	},
	"suspect/number": {
		cause: "A leading zero makes a number in a Seagull rule octal.",
		cure: "Delete the zero."
	}
};
// src/report/codes/index.ts
const CODES = {
	...RULE_CODES,
	...QUIET_CODES,
	...LOGIC_CODES,
	...VALUE_CODES,
	...CHANGE_CODES,
	...MUTANT_CODES,
	...REPLAY_CODES,
	...IGNORE_CODES,
	...EVIDENCE_CODES,
	...SETUP_CODES
};
// src/gate/withhold.ts
const UNLOADED = /^(refused|limit|setup)\//;
function withheldFrom(report, tree) {
	const files = new Set(report.findings.flatMap(filesOf));
	const hidden = new Set([...files].filter((file) => tree.hasRead(file) && tree.isPrivate(file)));
	const cases = hidden.size > 0 && report.rules?.cases || [];
	const nameOf = ({ line }) => `the case on line ${line}`;
	const keyOf = (about) => `${about.rule}\0${about.case}`;
	const names = new Map(cases.filter(({ file }) => hidden.has(file)).map((result) => [keyOf(result), nameOf(result)]));
	const findings = report.findings.map((finding) => {
		const { level, code, file, line, column, rule } = finding;
		const target = file === void 0 ? void 0 : tree.targetOf(file);
		if (hidden.size === 0 || !filesOf(finding).some((name) => hidden.has(name))) return target === void 0 ? finding : {
			...finding,
			target
		};
		const message = `${CODES[code].cause} No text is shown from a file that ${tree.whyPrivate}. To see it, name its path on the command line, or in the action's input.`;
		const name = file !== void 0 && hidden.has(file) ? names.get(keyOf(finding)) : finding.case;
		return {
			level,
			code,
			message,
			file,
			line,
			column,
			target,
			...!UNLOADED.test(code) && {
				rule,
				case: name
			}
		};
	});
	if (hidden.size === 0) return {
		...report,
		findings
	};
	const { rules, evidence } = report;
	const renamed = cases.map((result) => hidden.has(result.file) ? {
		...result,
		case: nameOf(result)
	} : result);
	const records = evidence?.files.map((record) => hidden.has(record.file) ? {
		...record,
		run: void 0
	} : record);
	return {
		...report,
		findings,
		rules: rules && {
			...rules,
			cases: renamed
		},
		evidence: records && evidence && {
			...evidence,
			files: records,
			runs: evidence.runs.filter(({ file }) => !hidden.has(file)),
			newestPasses: Object.fromEntries(Object.entries(evidence.newestPasses).filter(([, pass]) => !pass || !hidden.has(pass.file))),
			changes: evidence.changes?.map((change) => hidden.has(change.file) ? {
				...change,
				run: void 0
			} : change)
		}
	};
}
function filesOf({ file, detail = [] }) {
	const cited = detail.flat().flatMap((part) => typeof part === "string" ? [] : part.file);
	return file === void 0 ? cited : [file, ...cited];
}
// src/gate/gate.ts
const NOTHING_TO_CHECK = {
	level: "error",
	code: "setup/nothing-to-check",
	message: `Nothing was checked. Set \`rules\` or \`evidence.paths\` in ${SETTINGS_FILE}.`
};
async function runGate(request, cache = new RuleCache()) {
	try {
		const run = await prepare(request);
		const rules = wantsRules(run) ? await (await Promise.resolve().then(() => require("./rules.js"))).checkRules(run, cache) : void 0;
		const dropped = !rules && dropsRules(run) ? await (await Promise.resolve().then(() => require("./rules.js"))).checkRules(run, cache) : void 0;
		const evidence = wantsEvidence(run) ? await (await Promise.resolve().then(() => require("./check.js"))).checkEvidence(run) : void 0;
		return withheldFrom(conclude([
			...request.base && isFinding(request.base) ? [request.base] : [],
			...[run.base?.lost?.() ?? []].flat(),
			...rules || evidence ? [] : [NOTHING_TO_CHECK],
			...request.filter !== void 0 && !rules?.report.ruleCount && !evidence?.report.files.length ? [nothingSelected(request.filter)] : [],
			...await loosenings(run),
			...rules?.findings ?? dropped?.findings.filter(({ code }) => code.startsWith("change/")) ?? [],
			...evidence?.findings ?? []
		], {
			levels: run.settings.levels,
			baseLevels: run.baseSettings?.levels,
			ignores: (rules ?? dropped)?.ignores,
			baseIgnores: rules?.baseIgnores,
			isPrivate: (file) => run.tree.isPrivate(file)
		}, {
			filter: request.filter,
			rules: rules?.report,
			evidence: evidence?.report,
			replay: rules?.replay
		}), request.tree);
	} catch (error) {
		if (error instanceof UsageError) throw error;
		return reportOf([internalError(error)]);
	}
}
function nothingSelected(filter) {
	return {
		level: "error",
		code: "setup/nothing-selected",
		message: `The filter ${require_bytes.quoted(filter)} selects no rule, case or file, so nothing was checked.`
	};
}
function internalError(error) {
	return {
		level: "error",
		code: "setup/internal-error",
		message: `rulegate could not finish, so nothing is proved: ${require_bytes.visible(require_bytes.reasonOf(error))}`
	};
}
async function prepare(request) {
	const { tree, config, overrides = {} } = request;
	const settings = await loadSettings(tree, config, overrides);
	const base = request.base && !isFinding(request.base) ? request.base : void 0;
	if (!base) return {
		...request,
		settings,
		base
	};
	const file = tree.locate(config ?? ".github/rulegate.yml");
	if (!isFinding(file) && !base.changed.has(file.path) && !base.changed.has(file.real) && !request.baseOverrides) return {
		...request,
		settings,
		base,
		baseSettings: settings
	};
	let baseSettings;
	try {
		const named = config && !isAbsent(base.tree, config) ? config : void 0;
		baseSettings = await loadSettings(base.tree, named, {
			...overrides,
			...request.baseOverrides
		});
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
	}
	return {
		...request,
		settings,
		base,
		baseSettings
	};
}
async function loosenings(run) {
	const { settings, baseSettings } = run;
	if (!baseSettings || JSON.stringify(baseSettings) === JSON.stringify(settings)) return [];
	return (await Promise.resolve().then(() => require("./loosened.js"))).loosenedSettings(run, baseSettings);
}
function wantsEvidence({ only, settings: { evidence } }) {
	return only ? only === "evidence" : evidence.paths.length > 0 || Object.keys(evidence.schemas).length > 0;
}
function wantsRules(run) {
	const { only, settings, tree, base } = run;
	if (only) return only === "rules";
	if (!settings.defaultRules || !wantsEvidence(run)) return settings.rules.length > 0;
	const leftOut = (folder) => tree.gaps.leftOut().some((file) => isUnder(file, folder));
	return settings.rules.some((folder) => !isAbsent(tree, folder) || leftOut(folder) || base && !isAbsent(base.tree, folder));
}
function dropsRules({ only, settings, baseSettings }) {
	return !only && settings.rules.length === 0 && Boolean(baseSettings?.rules.length);
}
// src/source/names.ts
const OFFSET = 61184;
const STAND_IN = /[\uef80-\uefff]/;
const DOUBTFUL = /[\ufffd\uef80-\uefff]/;
function mayBeMisread(text) {
	return DOUBTFUL.test(text);
}
function nameOf(bytes) {
	return bytes.toString("latin1").split("/").map((raw) => {
		const name = Buffer.from(raw, "latin1");
		if ((0, node_buffer.isUtf8)(name) && !STAND_IN.test(name.toString())) return name.toString();
		return raw.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(OFFSET + byte.charCodeAt(0)));
	}).join("/");
}
function onDisk(path) {
	if (!STAND_IN.test(path)) return path;
	return Buffer.concat([...path].map((char) => STAND_IN.test(char) ? Buffer.of(char.charCodeAt(0) - OFFSET) : Buffer.from(char)));
}
// src/source/disk.ts
function repositoryRoot(folder) {
	for (let at = node_fs.default.realpathSync.native(folder);; at = node_path.default.dirname(at)) {
		if (node_fs.default.existsSync(node_path.default.join(at, ".git"))) return at;
		if (at === node_path.default.dirname(at)) return void 0;
	}
}
function relativeTo(root, absolute) {
	return node_path.default.relative(root, absolute).replaceAll(node_path.default.sep, "/");
}
function kindOf(entry) {
	if (entry.isFile()) return "file";
	if (entry.isDirectory()) return "folder";
	return entry.isSymbolicLink() ? "link" : "other";
}
const SMALL = 2 ** 16;
let slab = {
	bytes: new Uint8Array(0),
	used: 0
};
var DiskStore = class {
	root;
	constructor(root) {
		this.root = root;
	}
	kind(file) {
		const stats = node_fs.default.lstatSync(this.#absolute(file), { throwIfNoEntry: false });
		return stats && kindOf(stats);
	}
	list(folder) {
		const entries = node_fs.default.readdirSync(this.#absolute(folder), { withFileTypes: true });
		if (!entries.some(({ name }) => mayBeMisread(name))) return new Map(entries.map((entry) => [entry.name, kindOf(entry)]));
		const raw = node_fs.default.readdirSync(this.#absolute(folder), {
			withFileTypes: true,
			encoding: "buffer"
		});
		return new Map(raw.map((entry) => [nameOf(entry.name), kindOf(entry)]));
	}
	target(link) {
		const absolute = node_path.default.resolve(this.root, link);
		const target = nameOf(node_fs.default.readlinkSync(onDisk(absolute), "buffer"));
		return node_path.default.isAbsolute(target) ? relativeTo(node_path.default.dirname(absolute), target) : target.replaceAll(node_path.default.sep, "/");
	}
	read(file, limit) {
		const descriptor = node_fs.default.openSync(this.#absolute(file), "r");
		try {
			if (slab.bytes.length - slab.used <= SMALL) slab = {
				bytes: new Uint8Array(8 * SMALL),
				used: 0
			};
			const { bytes, used } = slab;
			const length = node_fs.default.readSync(descriptor, bytes, used, SMALL, 0);
			const whole = length < SMALL && node_fs.default.readSync(descriptor, bytes, used + length, 1, length) === 0;
			if ((whole ? length : node_fs.default.fstatSync(descriptor).size) > limit) return void 0;
			return whole ? bytes.subarray(used, slab.used += length) : node_fs.default.readFileSync(descriptor);
		} finally {
			node_fs.default.closeSync(descriptor);
		}
	}
	diskPath(file) {
		return node_path.default.resolve(this.root, file);
	}
	#absolute(file) {
		return onDisk(node_path.default.isAbsolute(file) ? file : `${this.root}/${file}`);
	}
};
// src/source/find.ts
const UNKNOWN_FILE = "\0";
const WILDCARD = /[*?[{]|[+@!]\(/;
function isGlob(path) {
	return WILDCARD.test(path);
}
function globBase(glob) {
	const names = tidy(glob).split("/");
	const first = names.findIndex(isGlob);
	return (first < 0 ? names : names.slice(0, first)).join("/");
}
async function selected(glob, paths) {
	if (!isGlob(glob) && !glob.includes("\\")) {
		const folder = tidy(glob);
		return paths.filter((path) => isUnder(path, folder));
	}
	return (await Promise.resolve().then(() => require("./glob.js"))).selectedBy(glob, paths);
}
async function findFiles(tree, query) {
	const { candidates, passedOver, absent, problems } = emptySearch([]);
	for (const path of query.paths) {
		const found = await expand(tree, path, query, problems);
		for (const [file, entry] of found.candidates) candidates.set(file, entry);
		for (const [file, kind] of found.passedOver) passedOver.set(file, kind);
		for (const file of found.absent) absent.add(file);
	}
	const excluded = [];
	const idleExcludes = [];
	const seen = query.exclude?.length ? [
		...candidates.keys(),
		...passedOver.keys(),
		...absent
	] : [];
	for (const glob of query.exclude ?? []) {
		const files = await selected(glob, seen);
		if (isFinding(files)) {
			problems.push(files);
			break;
		}
		if (files.length === 0) idleExcludes.push(glob);
		for (const file of files) {
			if (candidates.delete(file)) excluded.push(file);
			passedOver.delete(file);
			absent.delete(file);
		}
	}
	const files = [];
	const refused = [];
	for (const entry of candidates.values()) if (isFinding(entry)) refused.push(entry);
	else files.push(entry);
	return {
		files,
		excluded,
		idleExcludes,
		passedOver,
		refused,
		problems: [...problems, ...absences([...absent])]
	};
}
function emptySearch(problems) {
	return {
		candidates: new Map(),
		passedOver: new Map(),
		absent: new Set(),
		problems
	};
}
function absences(paths) {
	const findings = paths.filter(isInSubmodule).map((path) => {
		return {
			level: "error",
			code: "setup/missing-submodule",
			message: `${require_bytes.inBackticks(folderOf(path))} is a submodule that is not checked out, so nothing in it was checked. Run \`git submodule update --init --recursive\`, or in a workflow \`actions/checkout\` with \`submodules: recursive\` and then rulegate as a step. If it has nothing to check, exclude it.`
		};
	});
	const files = paths.filter((path) => !isInSubmodule(path));
	if (files.length === 0) return findings;
	const message = `The sparse checkout leaves ${require_bytes.someNames(files, 5)} unchecked. Widen it with \`git sparse-checkout add\`.`;
	return [...findings, {
		level: "error",
		code: "setup/sparse-checkout",
		message
	}];
}
function isInSubmodule(path) {
	return path.endsWith(`/${UNKNOWN_FILE}`);
}
async function expand(tree, path, query, problems) {
	const found = emptySearch(problems);
	const searchIn = (folder) => {
		const skip = query.skip?.filter((name) => !path.includes(name)) ?? [];
		walk(tree, folder, {
			...query,
			skip
		}, found);
		for (const real of tree.gaps.leftOut()) {
			if (!isUnder(real, folder.real) || skip.some((name) => isUnder(real, name))) continue;
			const file = tidy(joined(folder.path, real.slice(folder.real.length).replace(/^\//, "")));
			if (real.endsWith("/")) found.absent.add(joined(file, UNKNOWN_FILE));
			else if (query.wanted(file)) found.absent.add(file);
		}
	};
	const named = tree.locate(path);
	if (!isFinding(named)) {
		if (named.kind === "folder") searchIn(named);
		else found.candidates.set(named.path, named);
		return found;
	}
	const base = isGlob(path) && !problems.some((problem) => problem.code === "limit/pattern") ? tree.locate(globBase(path)) : named;
	if (isFinding(base)) {
		problems.push(base);
		return found;
	}
	if (base.kind === "folder") searchIn(base);
	const { selectedBy } = await Promise.resolve().then(() => require("./glob.js"));
	const submodules = [...found.absent].filter(isInSubmodule).map(folderOf);
	const matches = selectedBy(path, [...found.candidates.keys(), ...found.absent], submodules);
	if (isFinding(matches)) {
		problems.push(matches);
		return emptySearch(problems);
	}
	if (matches.length === 0) problems.push({
		level: "error",
		code: "setup/missing-path",
		message: `${require_bytes.inBackticks(path)} matches no file.`
	});
	const kept = new Set(matches);
	return {
		...found,
		candidates: new Map([...found.candidates].filter(([file]) => kept.has(file))),
		absent: new Set([...found.absent].filter((file) => kept.has(isInSubmodule(file) ? folderOf(file) : file)))
	};
}
function walk(tree, folder, query, found) {
	const listing = tree.list(folder);
	if (isFinding(listing)) {
		found.problems.push(listing);
		return;
	}
	if (listing.size === 0 && folder.real !== "" && tree.gaps.isSubmodule(folder.real)) found.absent.add(joined(folder.path, UNKNOWN_FILE));
	for (const [name, kind] of [...listing].sort((a, b) => require_bytes.byBytes(a[0], b[0]))) {
		const path = joined(folder.path, name);
		if (kind !== "folder") {
			if (query.wanted(path)) found.candidates.set(path, tree.child(folder, name, kind));
			else found.passedOver.set(path, kind);
		} else if (name === ".git") {
			const inside = folder.real === "" ? [] : yamlIn(tree, {
				path,
				real: joined(folder.real, name),
				kind
			});
			for (const file of inside.filter(query.wanted)) found.candidates.set(file, tree.locate(file));
		} else if (query.skip?.includes(joined(folder.real, name))) found.passedOver.set(path, kind);
		else {
			const child = tree.child(folder, name, kind);
			if (isFinding(child)) found.problems.push(child);
			else walk(tree, child, query, found);
		}
	}
}
function yamlIn(tree, folder) {
	const listing = tree.list(folder);
	return [...isFinding(listing) ? [] : listing].flatMap(([name, kind]) => {
		const path = joined(folder.path, name);
		if (kind === "folder") return yamlIn(tree, {
			path,
			real: joined(folder.real, name),
			kind
		});
		return /\.ya?ml$/.test(name) ? [path] : [];
	});
}
// src/source/git.ts
var GitError = class extends Error {};
const OTHER_REPOSITORY = {
	GIT_DIR: void 0,
	GIT_WORK_TREE: void 0,
	GIT_INDEX_FILE: void 0
};
const TIMEOUT_MS = 3e5;
const LONGEST_MESSAGE = 2e3;
const NOT_INSTALLED = "git is not installed, or is not on the PATH";
let program;
function gitProgram() {
	program ??= (process.env.PATH ?? "").split(node_path.default.delimiter).map((folder) => node_path.default.join(folder.replace(/^"(.*)"$/, "$1"), process.platform === "win32" ? "git.exe" : "git")).find((file) => node_path.default.isAbsolute(file) && node_fs.default.existsSync(file) && node_fs.default.statSync(file).isFile());
	if (program === void 0) throw new GitError(NOT_INSTALLED);
	return program;
}
function gitIn(root, env = {}) {
	return (args, input) => {
		const { spawnSync } = process.getBuiltinModule("node:child_process");
		const { error, status, stdout, stderr } = spawnSync(gitProgram(), args, {
			cwd: root,
			input,
			env: {
				...process.env,
				GIT_TERMINAL_PROMPT: "0",
				GIT_OPTIONAL_LOCKS: "0",
				GIT_LITERAL_PATHSPECS: "1",
				...env
			},
			maxBuffer: 1e400,
			timeout: TIMEOUT_MS,
			windowsHide: true
		});
		if (status === 0) return stdout;
		if (error?.code === "ENOENT") throw new GitError(NOT_INSTALLED);
		const said = stderr?.toString().trim().replace(/\s*\n\s*/g, " ") || require_bytes.reasonOf(error ?? `exit ${status}`);
		throw new GitError(`git ${args[0]} failed: ${require_bytes.visible(require_bytes.clipped(said, LONGEST_MESSAGE)).replace(/\.$/, "")}`);
	};
}
function records(output) {
	const text = output.toString();
	if (!mayBeMisread(text)) return text.split("\0").slice(0, -1);
	return output.toString("latin1").split("\0").slice(0, -1).map((record) => nameOf(Buffer.from(record, "latin1")));
}
function lineOf(output) {
	return output.toString().trimEnd();
}
function attempt(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof GitError) return void 0;
		throw error;
	}
}
// src/source/ignored.ts
const FOLDS_CASE = process.platform === "darwin" || process.platform === "win32";
const keyOf = (name) => FOLDS_CASE ? name.normalize().toLowerCase() : name;
var IgnoredFiles = class {
	root;
	git;
	fault;
	#lists = new Map();
	#folders = new Map();
	constructor(root, git = gitIn(root)) {
		this.root = root;
		this.git = git;
	}
	has(file) {
		return file !== "" && this.#isIgnoredIn(this.#folder(folderOf(file)), file);
	}
	#isIgnoredIn({ ignored, repository }, file) {
		if (ignored || repository === void 0 || node_path.posix.basename(file) === "..") return ignored;
		return this.#listOf(repository)?.has(keyOf(file)) ?? this.#holds(folderOf(file), ".gitignore");
	}
	#folder(name) {
		let folder = this.#folders.get(name);
		if (folder) return folder;
		const above = name === "" ? void 0 : this.#folder(folderOf(name));
		const inherited = node_path.posix.basename(name) === ".." ? void 0 : above?.repository;
		folder = {
			ignored: above !== void 0 && this.#isIgnoredIn(above, name),
			repository: this.#holds(name, ".git") ? name : inherited
		};
		this.#folders.set(name, folder);
		return folder;
	}
	#holds(folder, name) {
		return node_fs.default.existsSync(node_path.default.resolve(this.root, folder, name)) && node_fs.default.lstatSync(node_path.default.resolve(this.root, folder)).isDirectory();
	}
	#listOf(repository) {
		if (this.#lists.has(repository)) return this.#lists.get(repository);
		let list;
		try {
			const names = records((repository === "" ? this.git : gitIn(node_path.default.resolve(this.root, repository), OTHER_REPOSITORY))([
				"ls-files",
				"-z",
				"--others",
				"--ignored",
				"--exclude-standard",
				"--directory"
			]));
			list = new Set(names.map((name) => keyOf(joined(repository, name.replace(/\/$/, "")))));
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			this.fault = error.message;
		}
		this.#lists.set(repository, list);
		return list;
	}
};
// src/source/partial.ts
const GITLINK = "160000";
function gapsOnDisk(root) {
	const indexes = new Map();
	const indexOf = (repository) => {
		const git = gitIn(repository, repository === root ? {} : OTHER_REPOSITORY);
		const index = indexes.get(repository) ?? attempt(() => records(git([
			"ls-files",
			"-z",
			"-t",
			"--stage"
		]))) ?? [];
		indexes.set(repository, index);
		return index;
	};
	let leftOut;
	return {
		isSubmodule(real) {
			const folder = node_path.default.resolve(root, real);
			const repository = node_fs.default.existsSync(folder) ? repositoryRoot(folder) : void 0;
			if (repository === void 0) return false;
			const name = relativeTo(repository, folder);
			return indexOf(repository).some((record) => record.startsWith(GITLINK, 2) && pathOf(record) === name);
		},
		leftOut: () => leftOut ??= leftOutOf(root, gitIn(root), mayBeSparse(root) ? indexOf(root) : [])
	};
}
function leftOutOf(root, git, index = []) {
	const isSkipped = (record) => record.startsWith("S");
	const own = index.filter(isSkipped).map((record) => pathOf(record) + (record.startsWith(GITLINK, 2) ? "/" : ""));
	const listed = (...options) => (attempt(() => records(git([
		"ls-files",
		"-z",
		"-t",
		...options
	]))) ?? []).filter(isSkipped);
	const all = node_fs.default.existsSync(node_path.default.join(root, ".gitmodules")) ? listed("--recurse-submodules") : [];
	const outer = new Set(all.length > 0 ? listed() : []);
	const inner = all.filter((record) => !outer.has(record)).map((record) => record.slice(2));
	return [...own, ...inner].filter((file) => !node_fs.default.existsSync(onDisk(node_path.default.join(root, file))));
}
function pathOf(record) {
	return record.slice(record.indexOf("	") + 1);
}
function mayBeSparse(root) {
	const git = node_path.default.join(root, ".git");
	const folder = node_fs.default.statSync(git, { throwIfNoEntry: false })?.isFile() ? node_path.default.resolve(root, node_fs.default.readFileSync(git, "utf8").replace("gitdir:", "").trim()) : git;
	return node_fs.default.existsSync(node_path.default.join(folder, "info/sparse-checkout"));
}
// src/source/typed.ts
function treeAround(folder, storeAt = (root) => new DiskStore(root)) {
	const root = repositoryRoot(folder) ?? node_fs.default.realpathSync.native(folder);
	return new Tree(root, storeAt(root), {
		ignored: new IgnoredFiles(root),
		gaps: gapsOnDisk(root)
	});
}
function typedPath(tree, folder, typed) {
	const absolute = node_path.default.resolve(node_fs.default.realpathSync.native(folder), typed);
	const relative = relativeTo(tree.root, absolute);
	if (isUnder(relative, "")) return relative;
	let existing = absolute;
	while (!node_fs.default.existsSync(existing) && existing !== node_path.default.dirname(existing)) existing = node_path.default.dirname(existing);
	if (!node_fs.default.existsSync(existing)) return relative;
	const real = node_fs.default.realpathSync.native(existing);
	const home = node_fs.default.statSync(real).isDirectory() ? real : node_path.default.dirname(real);
	tree.allowOutside(relativeTo(tree.root, repositoryRoot(home) ?? home));
	return tidy(joined(relativeTo(tree.root, real), relativeTo(existing, absolute)));
}
function typedInput(tree, folder, typed) {
	const name = typedPath(tree, folder, typed);
	tree.allowIgnored(node_fs.default.existsSync(node_path.default.resolve(folder, typed)) ? name : globBase(name));
	return name;
}
// src/report/escape.ts
const COMMAND = /(?<=##(?:vso)?)\[|(?<=^\s*):(?=:)/g;
const SUSPECT = /##|::/;
const UNUSUAL = /[^ -~›]|##|::/;
function escapedUnits(text) {
	return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function defused(line, escape = escapedUnits) {
	return SUSPECT.test(line) ? line.replace(COMMAND, escape) : line;
}
function escapeForLog(line) {
	return UNUSUAL.test(line) ? defused(require_bytes.visible(line)) : line;
}
function escapeLines(text) {
	const lines = text.split("\n");
	return /[^\n -~]/.test(text) || text.includes("##") || text.includes("::") ? lines.map(escapeForLog) : lines;
}
const KEY_AND_VALUE = /^( *(?:- )*(?:[\w.]+: +)?)(.*)$/s;
const QUOTED = /"(?:[^"\\]|\\.)*"|'((?:[^']|'')*)'/gs;
function escapeYaml(line) {
	if (escapeForLog(line) === line) return line;
	const [, key = "", value = ""] = KEY_AND_VALUE.exec(line) ?? [];
	return escapeForLog(key + (/^["'[{#]/.test(value) ? value.replace(QUOTED, (scalar, single) => single === void 0 ? scalar : JSON.stringify(single.replaceAll("''", "'"))) : JSON.stringify(value)));
}
// src/report/json.ts
const ACTIVE = /[[\u007f-\u009f\u2028-\u202e\u2066-\u2069](?<=[^[]|##(?:vso)?\[)/g;
function jsonText(value, indent = 2) {
	return `${JSON.stringify(value, null, indent).replace(ACTIVE, escapedUnits)}\n`;
}
function renderJson(report) {
	return jsonText(publicReport(report));
}
// src/report/replay-text.ts
function recordingPlaceText({ file, line, record }) {
	return `${file === "-" ? "standard input" : require_bytes.visible(file)}:${line}${record > line ? ` (record ${record})` : ""}`;
}
function recordingPlacesText(places, of) {
	return [...places.map((place, index) => {
		const text = recordingPlaceText(place);
		return place.file === places[index - 1]?.file ? text.slice(text.lastIndexOf(":")) : text;
	}), ...of > places.length && places.length > 0 ? ["…"] : []].join(", ");
}
function replayedText({ reached, detections, gained, lost = 0 }) {
	if (reached === 0 && lost === 0) return "no recorded event reaches it";
	const among = `in ${require_bytes.counted(reached, "recorded event")}`;
	if (gained === void 0) return `${require_bytes.counted(detections, "detection")} ${among}`;
	return `${require_bytes.counted(gained, "detection")} gained and ${require_bytes.formatNumber(lost)} lost ${among}`;
}
function changePlaces({ gained, lost, firstGained = [], firstLost = [] }) {
	return [...gained ? [`gained at ${recordingPlacesText(firstGained, gained)}`] : [], ...lost ? [`lost at ${recordingPlacesText(firstLost, lost)}`] : []];
}
function replayedLines(rule) {
	const places = changePlaces(rule);
	return [
		replayedText(rule),
		...places,
		...places.length > 0 ? creditLines(rule.author) : []
	];
}
function creditLines(author) {
	return author ? [`The rule is by ${require_bytes.visible(author)}.`] : [];
}
function replayTotals({ events, recordings, rules }) {
	if (rules.length === 0 && events === 0) return "no rule was replayed";
	const sum = (key) => rules.reduce((total, rule) => total + (rule[key] ?? 0), 0);
	const firing = rules.filter(({ detections }) => detections > 0).length;
	const found = rules.some(({ gained }) => gained !== void 0) ? `${require_bytes.counted(sum("gained"), "detection")} gained and ${require_bytes.formatNumber(sum("lost"))} lost` : firing === 0 ? "no detection" : `${require_bytes.counted(sum("detections"), "detection")} from ${require_bytes.counted(firing, "rule")}`;
	return `${require_bytes.counted(events, "event")} of ${require_bytes.counted(recordings, "recording")} replayed through ${require_bytes.counted(rules.length, "rule")}, ${found}`;
}
function creditedName({ rule, title = rule, author }) {
	return author ? `${title}, by ${author}` : title;
}
function replayListings({ rules }) {
	const weight = ({ detections, gained, lost = 0 }) => (gained ?? detections) + lost;
	const where = (rule) => rule.gained === void 0 ? recordingPlacesText(rule.first, rule.detections) : changePlaces(rule).join("; ");
	const compared = rules.some(({ gained }) => gained !== void 0);
	const columns = [{ title: "Result" }, { title: "Rule" }];
	return [{
		title: compared ? "Rules that gain or lose detections" : "Rules with detections",
		columns: [...columns, {
			title: "First",
			name: true
		}],
		rows: rules.filter(weight).sort((a, b) => weight(b) - weight(a)).map((rule) => [
			replayedText(rule),
			creditedName(rule),
			where(rule)
		])
	}, {
		title: compared ? "Rules whose detections stay the same" : "Rules with no detection",
		columns,
		rows: rules.filter((rule) => rule.reached > 0 && weight(rule) === 0).map((rule) => [replayedText({
			...rule,
			gained: void 0
		}), creditedName(rule)]),
		minor: true
	}];
}
// src/report/describe.ts
function titleOf(finding) {
	const { ruleTitle, case: name, code } = finding;
	const rule = ruleTitle || finding.rule;
	return require_bytes.visible(rule && name ? `${rule} › ${name}` : rule || name || code);
}
function ruleName(rules, id) {
	return rules?.titles?.get(id) ?? id;
}
function placeOf({ file, line, column }) {
	if (file === void 0) return "";
	return line ? `${require_bytes.visible(file)}:${line}${column ? `:${column}` : ""}` : require_bytes.visible(file);
}
function partsOf$1(finding) {
	const detail = escapeLines(publicFinding(finding).message);
	const point = detail.shift() ?? "";
	if (finding.excerpt) detail.push(...excerptLines(finding.excerpt, finding.line));
	if (finding.pointer) detail.push(escapeForLog(`at ${finding.pointer}`));
	return {
		point,
		detail,
		suggestion: finding.suggestion?.replace(/\n$/, "").split("\n").map(escapeYaml) ?? []
	};
}
function suggestionLabel(finding) {
	if (finding.code === "change/narrowed") return "For example, it no longer matches:";
	if (finding.code === "change/widened") return "For example, it now matches:";
	return /^(mutant|replay)\//.test(finding.code) ? "Case to paste:" : "Write instead:";
}
function bodyOf(finding) {
	const { point, detail, suggestion } = partsOf$1(finding);
	return [point].concat(detail, suggestion.length > 0 ? suggestionLabel(finding) : [], suggestion).join("\n");
}
function excerptLines({ text, caret }, line) {
	const number = String(line ?? "");
	const before = escapeForLog(`| ${[...text].slice(0, caret).join("")}`);
	return [escapeForLog(`${number} | ${text}`), `${" ".repeat(number.length)} |${" ".repeat([...before].length - 1)}^`];
}
function headlineOf(report) {
	const partial = report.filter === void 0 ? "" : ` (partial: only what matches ${require_bytes.quoted(report.filter)})`;
	return escapeForLog(`${verdictOf(report)}${partial}: ${totalsOf(report).join("; ")}`);
}
function verdictOf(report) {
	return report.verdict === "pass" ? "Passed" : "Failed";
}
function totalsOf({ rules, evidence, replay, findings }) {
	const levels = ["error", "warning"].flatMap((level) => {
		const count = findings.filter((finding) => finding.level === level).length;
		return count > 0 ? [require_bytes.counted(count, level)] : [];
	});
	const totals = [
		rules && ruleTotals(rules),
		rules?.mutation && mutantTotals(rules.mutation, rules.mutation.untimed?.length),
		replay && replayTotals(replay),
		evidence && evidenceTotals(evidence),
		levels.join(", ")
	].filter((phrase) => Boolean(phrase));
	return totals.length > 0 ? totals : ["nothing was checked"];
}
function ruleTotals({ cases, ruleCount, fileCount, untested }) {
	const failed = cases.filter((result) => !result.pass).length;
	return [
		`${require_bytes.counted(ruleCount, "rule")} in ${require_bytes.counted(fileCount, "file")}`,
		`${require_bytes.counted(cases.length - failed, "case")} passed`,
		...failed > 0 ? [`${require_bytes.formatNumber(failed)} failed`] : [],
		...untested.length > 0 ? [`${require_bytes.counted(untested.length, "rule")} untested`] : []
	].join(", ");
}
function scoreOf({ caught, survived }) {
	return survived === 0 ? 100 : Math.floor(100 * caught / (caught + survived));
}
function besideScore({ undecided, unpinned = 0, flagged = 0 }, untimed = 0) {
	const whose = untimed > 1 ? ` of ${require_bytes.counted(untimed, "rule")}` : "";
	return [
		undecided > 0 ? `, ${require_bytes.formatNumber(undecided)} undecided` : "",
		unpinned > 0 ? `, ${require_bytes.counted(unpinned, "value")} of long lists left unpinned` : "",
		flagged > 0 ? `, ${require_bytes.counted(flagged, "suspect value")} left out of the drafted cases` : "",
		untimed > 0 ? `; the threshold, window or order${whose} is not in the score` : ""
	].join("");
}
function mutantTotals(counts, untimed = 0) {
	const { caught, survived } = counts;
	const rest = besideScore(counts, untimed);
	if (caught + survived === 0) return `no mutant was told from its rule${rest}`;
	return `${require_bytes.formatNumber(caught)} of ${require_bytes.counted(caught + survived, "mutant")} caught (${scoreOf(counts)}%)${rest}`;
}
function evidenceTotals({ files, scope, skipped, changes = [] }) {
	if (scope === "changed" && files.length + skipped + changes.length === 0) return "nothing changed in the evidence";
	const tally = [
		"added",
		"changed",
		"removed"
	].flatMap((kind) => {
		const count = changes.filter(({ change }) => change === kind).length;
		return count > 0 ? `${require_bytes.counted(count, "file")} ${kind}` : [];
	});
	return [
		`${require_bytes.counted(files.length, "evidence record")} checked${scope === "changed" ? " (what changed)" : ""}`,
		...skipped > 0 ? [`${require_bytes.counted(skipped, "other JSON file")} skipped`] : [],
		...tally
	].join(", ");
}
// src/report/untested.ts
const MOST_NAMED$1 = 100;
const FEWEST_NAMED = 10;
function untestedFindings({ findings, rules }) {
	const untested = new Set(rules?.untested);
	const found = findings.filter((finding) => finding.code.startsWith("untested/") && untested.has(finding.rule));
	return new Map(found.map((finding) => [finding.rule, finding]));
}
function namedUntested(report) {
	const all = report.rules?.untested ?? [];
	const changed = new Set(report.rules?.comparison?.rules.map(({ rule }) => rule));
	const places = untestedFindings(report);
	const urgent = new Set([...all.filter((rule) => changed.has(rule)), ...all.filter((rule) => places.get(rule)?.level === "error")]);
	const count = all.length <= MOST_NAMED$1 ? all.length : Math.min(MOST_NAMED$1, Math.max(FEWEST_NAMED, urgent.size));
	return [...new Set([...urgent, ...all])].slice(0, count);
}
// src/report/test-cases.ts
const WHOLE_RUN$1 = "rulegate";
function testsOf(report) {
	const { rules, evidence, replay, findings } = report;
	const errors = findings.filter((finding) => finding.level === "error");
	const claimed = new Set();
	const family = (prefix, keyOf) => {
		const inFamily = errors.filter(({ code }) => code.startsWith(prefix));
		const groups = require_bytes.groupBy(inFamily, keyOf);
		return (key) => {
			const group = groups.get(key) ?? [];
			groups.delete(key);
			for (const error of group) claimed.add(error);
			return group;
		};
	};
	const caseKey = (about) => `${about.file}\0${about.rule}\0${about.case}`;
	const ofCase = family("case/", caseKey);
	const ofUntested = family("untested/", (finding) => finding.rule);
	const ofRecord = family("evidence/", (finding) => finding.file);
	const ofReplay = family("replay/", ({ file, rule }) => `${file}\0${rule}`);
	const untested = untestedFindings(report);
	const records = evidence?.files ?? [];
	const tests = [
		...(rules?.cases ?? []).map((result) => {
			const { rule, file, line } = result;
			return {
				classname: ruleName(rules, rule),
				name: result.case,
				file,
				line,
				errors: result.pass ? [] : ofCase(caseKey(result))
			};
		}),
		...(rules?.untested ?? []).map((rule) => {
			const { file, line } = untested.get(rule) ?? {};
			return {
				classname: ruleName(rules, rule),
				name: "has no cases",
				file,
				line,
				errors: ofUntested(rule),
				skipped: "The rule is untested."
			};
		}),
		...(replay?.rules ?? []).map((replayed) => {
			const { rule, file, reached } = replayed;
			const said = `${creditedName(replayed)}: ${replayedText(replayed)}`;
			return {
				classname: rule,
				name: "on the recordings",
				file,
				errors: ofReplay(`${file}\0${rule}`),
				...reached > 0 ? { output: said } : { skipped: said }
			};
		}),
		...records.map(({ file, format }) => ({
			classname: format,
			name: file,
			file,
			errors: ofRecord(file)
		})),
		...testsOfErrors(errors.filter((error) => !claimed.has(error)))
	];
	return tests.length > 0 ? tests : [{
		classname: WHOLE_RUN$1,
		name: "gate",
		errors: [],
		skipped: headlineOf(report)
	}];
}
function testsOfErrors(errors) {
	const seen = new Map();
	return errors.map((error) => {
		const name = error.file ? `${error.code} at ${placeOf(error)}` : error.code;
		const nth = (seen.get(name) ?? 0) + 1;
		seen.set(name, nth);
		const { rule, file, line } = error;
		return {
			classname: error.ruleTitle || rule || "rulegate",
			name: nth > 1 ? `${name} (${nth})` : name,
			file,
			line,
			errors: [error]
		};
	});
}
// src/report/junit.ts
const TIME = 0;
const PLAIN = /^[\w ,./-]*$/;
const ENTITIES = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;"
};
function renderJunit(report) {
	const tests = testsOf(report);
	const suites = new Map();
	const suiteOf = (file = WHOLE_RUN$1) => {
		let suite = suites.get(file);
		if (!suite) suites.set(file, suite = {
			tests: [],
			remarks: []
		});
		return suite;
	};
	for (const test of tests) suiteOf(test.file).tests.push(test);
	for (const finding of report.findings) if (finding.level !== "error") suiteOf(finding.file).remarks.push(finding);
	const partial = report.filter === void 0 ? void 0 : `partial: only what matches ${report.filter}`;
	return `${[
		"<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
		`<testsuites${attributes({
			name: partial ? `rulegate (${partial})` : "rulegate",
			...countsOf(tests)
		})}>`,
		...[...suites].map(([name, suite]) => suiteElement(name, suite, partial)),
		"</testsuites>"
	].join("\n")}\n`;
}
function countsOf(tests) {
	const failures = tests.filter((test) => test.errors.length > 0).length;
	const skipped = tests.filter((test) => test.errors.length === 0 && test.skipped).length;
	return {
		tests: tests.length,
		failures,
		errors: 0,
		skipped,
		time: TIME
	};
}
function suiteElement(name, { tests, remarks }, partial) {
	return [
		`  <testsuite${attributes({
			name,
			...countsOf(tests)
		})}>`,
		...partial ? [`    <properties><property${attributes({
			name: "filter",
			value: partial
		})}/></properties>`] : [],
		...tests.map(testElement),
		...remarks.length > 0 ? [`    <system-out>${textOf(remarks)}</system-out>`] : [],
		"  </testsuite>"
	].join("\n");
}
function testElement({ classname, name, file, line, errors, skipped, output }) {
	const start = `    <testcase${attributes({
		classname,
		name,
		file,
		line,
		time: TIME
	})}`;
	const [first] = errors;
	if (first) return `${start}>\n      <failure${attributes({
		message: first.message.split("\n", 1)[0],
		type: first.code
	})}>${textOf(errors)}</failure>\n    </testcase>`;
	if (output) return `${start}>\n      <system-out>${escaped(escapeForLog(output), /[&<>]/g)}</system-out>\n    </testcase>`;
	return skipped ? `${start}>\n      <skipped${attributes({ message: skipped })}/>\n    </testcase>` : `${start}/>`;
}
function textOf(findings) {
	const block = (finding) => {
		return `${defused([
			finding.level,
			placeOf(finding),
			titleOf(finding)
		].filter(Boolean).join("  "))}\n${bodyOf(finding)}`;
	};
	return escaped(findings.map(block).join("\n\n"), /[&<>]/g);
}
function attributes(values) {
	let text = "";
	for (const name in values) {
		const value = values[name];
		if (value === void 0) continue;
		text += ` ${name}="${typeof value === "number" || PLAIN.test(value) ? value : defused(escaped(require_bytes.visible(value), /[&<>"]/g), reference)}"`;
	}
	return text;
}
function escaped(text, special) {
	return text.replace(special, (character) => ENTITIES[character] ?? character);
}
function reference(character) {
	return `&#${character.charCodeAt(0)};`;
}
// src/report/markup.ts
const LONGEST_PROSE = 4e3;
const TOKEN = /(?:`[^`]*`|"(?:[^"\\]|\\.)*"|[^ ])+/g;
const PLAIN_WORD = /^\(?(?!.*gh-\d|[\da-f]{7})[\p{L}\d]+(?:[',-][\p{L}\d]+)*%?[),.;:?]*$|^[→›…]$/iu;
const TICKED = /^(\(?)`([^`]+)`([),.;:?]*)$/;
function ticksAround(text, fewest) {
	return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}
function codeSpan(text) {
	const safe = escapeForLog(text);
	if (safe === "") return "";
	const ticks = ticksAround(safe, 1);
	const pad = /^[` ]|[` ]$/.test(safe) ? " " : "";
	return ticks + pad + safe + pad + ticks;
}
function codeBlock(lines, language) {
	const text = lines.join("\n");
	const fence = ticksAround(text, 3);
	return `${fence}${language}\n${text}\n${fence}`;
}
function prose(sentence) {
	return escapeForLog(require_bytes.clipped(sentence, LONGEST_PROSE)).replace(TOKEN, (token) => {
		if (PLAIN_WORD.test(token)) return token;
		const [, before = "", name = "", after = ""] = TICKED.exec(token) ?? /^()(.+?)([,.;:]?)$/.exec(token) ?? [];
		return before + codeSpan(name) + after;
	});
}
function tableRow(cells) {
	return `| ${cells.map((cell) => cell.replaceAll("\\|", "\\\\u007c").replaceAll("|", "\\|")).join(" | ")} |`;
}
// src/report/changes.ts
const OUTCOMES = [
	"narrower",
	"narrower and wider",
	"narrower, and perhaps wider",
	"wider, and perhaps narrower",
	"removed",
	"effect not known",
	"wider",
	"renamed",
	"changed",
	"added",
	"matches the same events",
	"only cases changed"
];
const MOST_EXAMPLES = 3;
const MOST_CASES = 20;
const LONGEST_LINE = 4e3;
const FIELD_RENAME = /^the contract renames /;
function changesOf(rules, replay) {
	if (!rules?.comparison) return {
		entries: [],
		notes: []
	};
	const { comparison } = rules;
	const cases = new Map(comparison.cases.map((each) => [each.rule, each]));
	const replayed = new Map(replay?.rules.map((each) => [each.rule, each]));
	const changed = new Set(comparison.rules.map(({ rule }) => rule));
	const listed = comparison.rules.filter((change) => cases.has(change.rule) || !onlyFollowsContract(change));
	const entries = [...listed.map((change) => ({
		name: ruleName(rules, change.rule),
		file: change.file,
		outcome: outcomeOf(change),
		edits: change.what.map((edit) => require_bytes.clipped(edit, LONGEST_LINE)),
		parts: partsOf(change, cases.get(change.rule), replayed.get(change.rule))
	})), ...comparison.cases.filter(({ rule }) => !changed.has(rule)).map((each) => ({
		name: ruleName(rules, each.rule),
		file: each.file,
		outcome: "only cases changed",
		edits: [],
		parts: partsOf(void 0, each)
	}))].sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome));
	return {
		entries,
		notes: [...tally(entries), ...renameNote(comparison, comparison.rules.length - listed.length)]
	};
}
function partsOf(change, cases, replayed) {
	return [
		{
			label: "No longer fires on, for example",
			lines: exampleLines(change?.behaviour?.lost)
		},
		{
			label: "Now fires on, for example",
			lines: exampleLines(change?.behaviour?.gained)
		},
		{
			label: "On the recordings",
			lines: replayed ? replayedLines(replayed) : []
		},
		{
			label: "Cases",
			lines: caseLines(cases)
		}
	].filter(({ lines }) => lines.length > 0);
}
function outcomeOf({ change, formerly, behaviour }) {
	if (!behaviour) return formerly === void 0 ? change : "renamed";
	const { lost, gained, proved } = behaviour;
	if (lost.length > 0 && gained.length > 0) return "narrower and wider";
	if (lost.length > 0) return proved ? "narrower" : "narrower, and perhaps wider";
	if (gained.length > 0) return proved ? "wider" : "wider, and perhaps narrower";
	return proved ? "matches the same events" : "effect not known";
}
function onlyFollowsContract({ what, behaviour }) {
	const rest = what.filter((edit) => !FIELD_RENAME.test(edit));
	return !behaviour && rest.length < what.length && rest.every((edit) => /^revision \d+ → \d+$/.test(edit));
}
function renameNote({ renamedFields }, followers) {
	if (renamedFields.length === 0) return [];
	const pairs = renamedFields.map(({ from, to }) => `${require_bytes.inBackticks(from)} to ${require_bytes.inBackticks(to)}`);
	const rest = followers > 0 ? ` That is the only change to ${require_bytes.counted(followers, "rule")}.` : "";
	return [`The contract renames ${pairs.join(", ")}.${rest}`];
}
function tally(entries) {
	const counts = OUTCOMES.flatMap((outcome) => {
		const count = entries.filter((entry) => entry.outcome === outcome).length;
		return count > 0 ? `${outcome}: ${require_bytes.formatNumber(count)}` : [];
	});
	return entries.length > 1 ? [`In all, ${counts.join("; ")}.`] : [];
}
function caseLines(cases) {
	return [
		"deleted",
		"edited",
		"added"
	].flatMap((kind) => require_bytes.upTo(cases?.[kind] ?? [], MOST_CASES, more).map((name) => `${kind}: ${require_bytes.clipped(name, LONGEST_LINE)}`));
}
function exampleLines(examples = []) {
	const texts = [...new Set(examples.map(exampleText))];
	return require_bytes.upTo(texts, MOST_EXAMPLES, more).map((text) => require_bytes.clipped(text, LONGEST_LINE));
}
function exampleText(example) {
	if (!Array.isArray(example)) return JSON.stringify(example);
	const runs = [];
	for (const step of example) {
		const [event, last] = [JSON.stringify(step.event), runs.at(-1)];
		if (last?.event === event) Object.assign(last, {
			to: step.at,
			count: last.count + 1
		});
		else runs.push({
			event,
			from: step.at,
			to: step.at,
			count: 1
		});
	}
	return runs.map(({ event, from, to, count }) => {
		return `${require_bytes.counted(count, "event")} ${from === to ? `at ${from}` : `from ${from} to ${to}`}: ${event}`;
	}).join(", then ");
}
function more(omitted) {
	return `… and ${require_bytes.formatNumber(omitted)} more`;
}
// src/report/evidence-listings.ts
const NO_RUN = "(no run)";
const named = (title) => ({
	title,
	name: true
});
function evidenceListings(evidence) {
	const { changes = [], newestPasses } = evidence;
	const kindOf = (file) => /\.json$/i.test(file) ? "skipped: not a record" : "other file";
	return [
		{
			title: "Evidence changed since the base",
			columns: [
				named("Run"),
				{ title: "Change" },
				named("File"),
				{ title: "What" }
			],
			rows: [...require_bytes.groupBy(changes, ({ run }) => run ?? NO_RUN)].flatMap(([run, files]) => files.map(({ change, file, from, format }) => [
				run,
				change,
				from ? `${from} → ${file}` : file,
				format ?? kindOf(file)
			]))
		},
		runListing(evidence),
		{
			title: "Newest recorded pass, by scenario",
			columns: [
				named("Scenario"),
				named("Date"),
				named("Run"),
				named("Release")
			],
			rows: Object.entries(evidence.scope === "all" || evidence.runs.length > 0 ? newestPasses : {}).map(([scenario, pass]) => pass ? [
				scenario,
				pass.date,
				pass.run ?? NO_RUN,
				releaseOf(pass)
			] : [
				scenario,
				"none",
				"",
				""
			])
		}
	];
}
function releaseOf({ release }) {
	return release.revision.slice(0, 12);
}
function runListing({ files, runs }) {
	const byRun = require_bytes.groupBy(files, ({ run }) => run || NO_RUN);
	const recordsOf = (run) => [...require_bytes.groupBy(byRun.get(run) ?? [], ({ format }) => format)].map(([format, { length }]) => `${require_bytes.formatNumber(length)} ${format}`).join(", ");
	const rows = [];
	for (const outcome of runs) {
		const { run = NO_RUN, scenario, status, valid, date } = outcome;
		rows.push([
			run,
			scenario,
			valid ? status : `${status} (invalid)`,
			date,
			releaseOf(outcome),
			recordsOf(run)
		]);
		byRun.delete(run);
	}
	for (const run of byRun.keys()) rows.push([
		run,
		"",
		"",
		"",
		"",
		recordsOf(run)
	]);
	return {
		title: "Evidence checked, by run",
		columns: [
			named("Run"),
			named("Scenario"),
			{ title: "Status" },
			named("Date"),
			named("Release"),
			{ title: "Records" }
		],
		rows,
		minor: true
	};
}
// src/report/grouping.ts
function groupIdentical(findings) {
	return [...require_bytes.groupBy(findings, (one) => JSON.stringify([
		one.level,
		one.code,
		one.case,
		bodyOf(one)
	])).values()];
}
// src/report/shown.ts
const MOST_SUSPECT_NOTICES = 10;
function listedNotices({ findings, rules }) {
	const changed = new Set(rules?.comparison?.rules.map(({ rule }) => rule));
	const notices = findings.filter(({ level, code, rule }) => level === "notice" && code.startsWith("suspect/") && !changed.has(rule));
	return notices.length > MOST_SUSPECT_NOTICES ? notices : [];
}
function shownFindings(report) {
	const named = new Set(namedUntested(report));
	const places = untestedFindings(report);
	const listed = new Set(listedNotices(report));
	return report.findings.filter((finding) => !listed.has(finding) && (named.has(finding.rule) || places.get(finding.rule) !== finding));
}
// src/report/untouched.ts
const MOST_NAMED = 5;
const OF_THE_CHANGE = /^(change|replay|setup|ignore)\//;
var Untouched = class {
	rules;
	notes = [];
	#touched;
	constructor(rules) {
		this.rules = rules;
		const comparison = rules?.comparison;
		if (comparison?.skipped.length === 0) this.#touched = new Set([...comparison.rules, ...comparison.cases].map(({ rule }) => rule));
	}
	has(rule) {
		return rule !== void 0 && this.#touched?.has(rule) === false;
	}
	setAsideRules(title, ids = []) {
		const aside = ids.filter((id) => this.has(id)).map((id) => require_bytes.inBackticks(ruleName(this.rules, id)));
		const names = require_bytes.listed(require_bytes.upTo(aside, MOST_NAMED, (omitted) => `${require_bytes.formatNumber(omitted)} more`));
		if (aside.length > 0) this.notes.push(`${title} (${require_bytes.formatNumber(aside.length)}): ${names}`);
		return ids.filter((id) => !this.has(id));
	}
	setAsideFindings(findings) {
		const isAside = ({ level, rule, code }) => level !== "error" && this.has(rule) && !OF_THE_CHANGE.test(code);
		const aside = findings.filter(isAside);
		const codes = [...require_bytes.groupBy(aside, ({ code }) => code)].map(([code, all]) => `${require_bytes.formatNumber(all.length)} \`${code}\``);
		if (aside.length > 0) this.notes.push(`${require_bytes.counted(aside.length, "finding")}, which the JSON report has in full: ${require_bytes.listed(codes)}`);
		return findings.filter((finding) => !isAside(finding));
	}
};
// src/report/overview.ts
const CHANGES_TITLE = "Rules changed since the base";
const UNTOUCHED_TITLE = "In rules that this change does not touch";
const RULE = {
	title: "Rule",
	name: true
};
const FILE = {
	title: "File",
	name: true
};
const UNTIMED = "Rules whose threshold, window or order is not in the score without `timelines: true`";
function overviewOf(report) {
	const { rules, evidence } = report;
	const places = untestedFindings(report);
	const untouched = new Untouched(rules);
	const notices = new Set(listedNotices(report));
	const listings = [
		...rules ? [untestedListing(report, places, untouched), ...ruleListings(rules, untouched)] : [],
		noticeListing([...notices].filter(({ rule }) => !untouched.has(rule))),
		...report.replay && !rules?.comparison ? replayListings(report.replay) : [],
		...evidence ? evidenceListings(evidence) : []
	];
	const shown = shownFindings(report).filter((finding) => finding.level !== "notice" || places.get(finding.rule) !== finding);
	const findings = untouched.setAsideFindings([...shown, ...notices]).filter((finding) => !notices.has(finding));
	return {
		changes: changesOf(rules, report.replay),
		findings: groupIdentical(findings),
		untouched: untouched.notes,
		listings: listings.filter((listing) => listing.rows.length > 0),
		ruleset: rules && rulesetSentence(rules)
	};
}
function rulesetSentence({ ruleset, comparison }) {
	const now = ruleset === null ? "No ruleset id, since not every file loaded" : `Ruleset \`${ruleset}\``;
	if (!comparison) return now;
	const base = `the base \`${comparison.base.slice(0, 12)}\``;
	if (comparison.ruleset === null) return `${now}; ${base} does not load, and has no id`;
	if (comparison.ruleset === ruleset) return `${now}: the ruleset is unchanged since ${base}`;
	return `${now}; it was \`${comparison.ruleset}\` at ${base}`;
}
function untestedListing(report, places, untouched) {
	const title = "Untested rules";
	const total = untouched.setAsideRules(title, report.rules?.untested).length;
	const rows = namedUntested(report).filter((rule) => !untouched.has(rule)).map((rule) => [places.get(rule)?.ruleTitle || rule, placeOf({
		...places.get(rule),
		column: void 0
	})]);
	return {
		title,
		columns: [RULE, FILE],
		rows,
		total
	};
}
function noticeListing(notices) {
	const rows = notices.map((notice) => [placeOf({
		...notice,
		column: void 0
	}), notice.code]);
	return {
		title: "Places with a notice",
		columns: [FILE, {
			title: "Code",
			name: true
		}],
		rows,
		minor: true
	};
}
function ruleListings(rules, untouched) {
	const { lacking, excluded, comparison, mutation } = rules;
	const untimed = new Set(mutation?.untimed);
	const names = (title, column, items = []) => ({
		title,
		columns: [column],
		rows: items.map((item) => [item])
	});
	const ruleNames = (title, ids) => ({
		...names(title, RULE, untouched.setAsideRules(title, ids).map((id) => ruleName(rules, id))),
		minor: true
	});
	const mutated = new Set(untouched.setAsideRules("Mutated rules", mutation?.rules.map(({ rule }) => rule)));
	return [
		{
			title: "New ignores",
			columns: [
				FILE,
				{
					title: "Code",
					name: true
				},
				{
					title: "Reason",
					name: true
				}
			],
			rows: comparison?.ignores?.map(({ file, line, code, reason }) => [
				placeOf({
					file,
					line
				}),
				code,
				require_bytes.visible(reason)
			]) ?? []
		},
		names("Files that could not be compared with the base", FILE, comparison?.skipped),
		{
			title: "Mutants by rule",
			columns: [RULE, { title: "Result" }],
			rows: mutation?.rules.filter(({ rule }) => mutated.has(rule)).map((counts) => [ruleName(rules, counts.rule), mutantTotals(counts, Number(untimed.has(counts.rule)))]) ?? []
		},
		ruleNames(UNTIMED, mutation?.untimed),
		ruleNames("Rules with no `match` case", lacking.match),
		ruleNames("Rules with no `no_match` case", lacking.no_match),
		ruleNames("Count and sequence rules with no timeline case", lacking.timeline),
		names("Files left out by `exclude`", FILE, excluded)
	];
}
function leftOut(count, noun) {
	return `… and ${require_bytes.counted(count, `more ${noun}`)}, left out here. The JSON report has everything.`;
}
// src/report/markdown.ts
const LONGEST_NAME = 500;
const MOST_PLACES = 50;
const LEVELS$1 = [
	["error", "Failures"],
	["warning", "Warnings"],
	["notice", "Notices"]
];
var SummarySection = class {
	head;
	noun;
	count;
	row;
	total;
	weight;
	#kept = [];
	#next = 0;
	#shown = 0;
	constructor(head, noun, count, row, total = count, weight = () => 1) {
		this.head = head;
		this.noun = noun;
		this.count = count;
		this.row = row;
		this.total = total;
		this.weight = weight;
	}
	fill(room, largest) {
		let used = 0;
		for (; this.#next < this.count; this.#next += 1) {
			const row = this.row(this.#next);
			const size = require_bytes.byteLength(row);
			if (size > largest) continue;
			if (used + size > room) break;
			used += size;
			this.#kept.push(row);
			this.#shown += this.weight(this.#next);
		}
		return used;
	}
	toString() {
		const missing = this.total - this.#shown;
		return this.head + this.#kept.join("") + (missing > 0 ? `\n${leftOut(missing, this.noun)}\n` : "");
	}
};
function renderMarkdown(report, { maxBytes = 1e400 } = {}) {
	const { changes, findings, listings, untouched, ruleset } = overviewOf(report);
	const head = headOf(report, ruleset);
	const opening = changeSection(changes);
	const [failures = [], ...remarks] = LEVELS$1.map((level) => findingSection(level, findings));
	const rest = [
		...remarks.flat(),
		...listings.map(listingSection),
		...untouchedSection(untouched)
	];
	const sections = [
		...opening,
		...failures,
		...rest
	];
	const whole = maxBytes - require_bytes.byteLength(head + sections.join(""));
	let room = whole;
	for (const section of sections) room -= section.fill(whole / 2 / sections.length, whole / 2);
	for (const section of [
		...failures,
		...opening,
		...rest
	]) room -= section.fill(room, whole / 2);
	return head + sections.join("");
}
function headOf(report, ruleset) {
	const { filter, verdict } = report;
	const facts = [
		...filter === void 0 ? [] : [`**This report is partial:** it has only what matches ${codeSpan(require_bytes.quoted(filter))}`],
		...totalsOf(report).map((phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1)),
		...ruleset ? [prose(ruleset)] : []
	];
	return `${`## ${verdict === "pass" ? "✅" : "❌"} rulegate: ${verdictOf(report)}`}\n\n${facts.map((fact) => `- ${fact}\n`).join("")}`;
}
function changeSection({ entries, notes }) {
	const rows = notes.length + entries.length;
	const row = (index) => index < notes.length ? `\n${prose(notes[index] ?? "")}\n` : changeRow(entries[index - notes.length]);
	const head = `\n### ${CHANGES_TITLE}${entries.length > 0 ? ` (${require_bytes.formatNumber(entries.length)})` : ""}\n`;
	const weight = (index) => Number(index >= notes.length);
	return rows > 0 ? [new SummarySection(head, "rule", rows, row, entries.length, weight)] : [];
}
function changeRow({ name: rule, file, outcome, edits, parts }) {
	const block = (lines) => codeBlock(lines.map(escapeForLog), "text");
	return `\n${[
		`#### ${name(rule)}: ${outcome}`,
		`In ${name(file)}`,
		...edits.length > 0 ? [block(edits)] : [],
		...parts.flatMap(({ label, lines }) => [`${label}:`, block(lines)])
	].join("\n\n")}\n`;
}
function untouchedSection(notes) {
	const row = (index) => `- ${prose(notes[index] ?? "")}\n`;
	return notes.length > 0 ? [new SummarySection(`\n### ${UNTOUCHED_TITLE}\n\n`, "line", notes.length, row)] : [];
}
function findingSection([level, title], all) {
	const groups = all.filter(([first]) => first.level === level);
	const total = groups.reduce((sum, group) => sum + group.length, 0);
	const row = (index) => findingRow(groups[index]);
	const head = `\n### ${title} (${require_bytes.formatNumber(total)})\n`;
	const weight = (index) => groups[index]?.length ?? 0;
	return total > 0 ? [new SummarySection(head, "finding", groups.length, row, total, weight)] : [];
}
function placeItem(finding) {
	return `- ${name(titleOf(finding))}${finding.file ? ` at ${name(placeOf(finding))}` : ""}`;
}
function findingRow([finding, ...others]) {
	const { point, detail, suggestion } = partsOf$1(finding);
	const title = titleOf(finding);
	const place = finding.file ? name(placeOf(finding)) : "";
	const lead = (place ? `At ${place}` : "In this run") + (title === finding.code ? "" : ` (${codeSpan(finding.code)})`);
	const blocks = [`#### ${name(title)}`, `${lead}: ${prose(point)}`];
	if (detail.length > 0) blocks.push(codeBlock(detail, "text"));
	if (suggestion.length > 0) blocks.push(suggestionLabel(finding), codeBlock(suggestion, "yaml"));
	const places = require_bytes.upTo(others.map(placeItem), MOST_PLACES, (omitted) => `- ${leftOut(omitted, "place")}`);
	if (others.length > 0) blocks.push("The same for:", places.join("\n"));
	return `\n${blocks.join("\n\n")}\n`;
}
function listingSection({ title, columns, rows, total = rows.length }) {
	const header = [columns.map((column) => column.title), columns.map(() => "---")].map(tableRow);
	const row = (index) => `${tableRow(columns.map((column, at) => (column.name ? name : prose)(rows[index]?.[at] ?? "")))}\n`;
	return new SummarySection(`\n### ${title} (${require_bytes.formatNumber(total)})\n\n${header.join("\n")}\n`, "row", rows.length, row, total);
}
function name(text) {
	return codeSpan(require_bytes.clipped(text, LONGEST_NAME));
}
// src/report/pretty.ts
const STYLES = {
	bold: "1",
	dim: "2",
	red: "1;31",
	green: "1;32",
	yellow: "1;33",
	blue: "1;34",
	cyan: "36"
};
const LABELS = {
	error: ["red", "FAIL"],
	warning: ["yellow", "WARN"],
	notice: ["blue", "NOTE"]
};
const MOST_MINOR_ROWS = 20;
const WIDEST_COLUMN = 60;
const NARROWEST = 40;
function renderPretty(report, { colour = false, columns } = {}) {
	const paint = (style, text) => colour && text !== "" ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;
	const { changes, findings, listings, untouched, ruleset } = overviewOf(report);
	const closing = [...ruleset ? [escapeForLog(ruleset.replaceAll("`", ""))] : [], paint(report.verdict === "pass" ? "green" : "red", headlineOf(report))];
	return `${[
		...changeBlock(changes, paint),
		...findings.map((group) => findingBlock(group, paint, columns)),
		...listings.map((listing) => listingBlock(listing, paint)),
		...untouched.length > 0 ? [[paint("bold", UNTOUCHED_TITLE), ...untouched.map(escapeForLog)].join("\n  ")] : [],
		closing.join("\n")
	].join("\n\n")}\n`;
}
function folded(sentence, columns = 0) {
	if (columns < NARROWEST || sentence.length <= columns - 2) return [sentence];
	return (sentence.match(new RegExp(`\\S.{0,${columns - 3}}(?= |$)|\\S+`, "gu")) ?? []).map(escapeForLog);
}
function changeBlock({ entries, notes }, paint) {
	const title = CHANGES_TITLE + (entries.length > 0 ? ` (${require_bytes.formatNumber(entries.length)})` : "");
	const lines = [...notes.map(escapeForLog), ...entries.flatMap((entry) => changeLines(entry, paint))];
	return lines.length > 0 ? [[paint("bold", title), ...lines].join("\n  ")] : [];
}
function changeLines({ name, file, outcome, edits, parts }, paint) {
	return [
		`${paint("bold", escapeForLog(`${name}: ${outcome}`))}  ${paint("cyan", escapeForLog(file))}`,
		...edits.map((edit) => `  ${escapeForLog(edit)}`),
		...parts.flatMap(({ label, lines }) => [`  ${paint("dim", `${label}:`)}`, ...lines.map((line) => `    ${escapeForLog(line)}`)])
	];
}
function findingBlock([finding, ...others], paint, columns) {
	const { point, detail, suggestion } = partsOf$1(finding);
	const [style, label] = LABELS[finding.level];
	const title = titleOf(finding);
	const names = [
		paint("cyan", escapeForLog(placeOf(finding))),
		title === finding.code ? "" : paint("bold", escapeForLog(title)),
		paint("dim", `(${finding.code})`)
	];
	const lines = [...folded(point, columns), ...detail];
	if (suggestion.length > 0) lines.push(paint("dim", suggestionLabel(finding)), ...suggestion.map((line) => `  ${line}`));
	if (others.length > 0) lines.push(paint("dim", "The same for:"));
	for (const other of others) lines.push(`  ${escapeForLog(`${placeOf(other)}  ${titleOf(other)}`.trim())}`);
	return `${paint(style, label)} ${names.filter(Boolean).join("  ")}\n  ${lines.join("\n  ")}`;
}
function listingBlock({ title, columns, rows, total = rows.length, minor }, paint) {
	const cells = (minor ? rows.slice(0, MOST_MINOR_ROWS) : rows).map((row) => row.map(require_bytes.visible));
	const widths = columns.map((_, index) => cells.reduce((width, row) => Math.min(WIDEST_COLUMN, Math.max(width, row[index]?.length ?? 0)), 0));
	const lines = cells.map((row) => escapeForLog(row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ")).trimEnd());
	if (cells.length < total) lines.push(paint("dim", leftOut(total - cells.length, "row")));
	return `${paint("bold", `${title} (${require_bytes.formatNumber(total)})`)}\n  ${lines.join("\n  ")}`;
}
// src/report/sarif.ts
const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
const WHOLE_RUN = ".github/rulegate.yml";
const MOST_RESULTS = 25e3;
function renderSarif(report) {
	const { verdict, filter, findings } = report;
	const indexes = new Map(Object.keys(CODES).map((code, index) => [code, index]));
	const fingerprintsOf = fingerprinter();
	const results = findings.slice(0, MOST_RESULTS).map((finding) => ({
		ruleId: finding.code,
		ruleIndex: indexes.get(finding.code),
		level: LEVELS[finding.level],
		message: message(finding.rule ? `${escapeForLog(titleOf(finding))}: ${bodyOf(finding)}` : bodyOf(finding)),
		locations: [locationOf(finding)],
		partialFingerprints: fingerprintsOf(finding),
		...finding.suggestion !== void 0 && { properties: { suggestion: finding.suggestion } }
	}));
	const cut = `Only the first ${require_bytes.formatNumber(MOST_RESULTS)} of ${require_bytes.formatNumber(findings.length)} findings are listed, errors first.`;
	const notes = [...filter === void 0 ? [] : [headlineOf(report)], ...findings.length > MOST_RESULTS ? [cut] : []];
	const invocation = {
		executionSuccessful: !findings.some((finding) => finding.code === "setup/internal-error"),
		exitCode: verdict === "pass" ? 0 : 1,
		...notes.length > 0 && { toolExecutionNotifications: notes.map((note) => ({
			level: "warning",
			message: message(note)
		})) }
	};
	const run = {
		tool: { driver: {
			name: "rulegate",
			version,
			rules: describedRules()
		} },
		columnKind: "unicodeCodePoints",
		invocations: [invocation],
		results,
		properties: {
			verdict,
			ruleset: report.rules?.ruleset,
			filter,
			replay: report.replay
		}
	};
	return jsonText({
		$schema: SCHEMA,
		version: "2.1.0",
		runs: [run]
	}, 0);
}
function describedRules() {
	return Object.entries(CODES).map(([id, { cause, cure }]) => ({
		id,
		name: id.replace(/(?:^|[/_-])(\w)/g, (_, letter) => letter.toUpperCase()),
		shortDescription: message(cause),
		fullDescription: message(`${cause} ${cure}`),
		help: message(cure)
	}));
}
function message(text) {
	return { text: text.replace(/[{}]/g, "$&$&").replaceAll("](", "]\\u0028") };
}
function locationOf({ file = WHOLE_RUN, target = file, line = 1, column }) {
	return { physicalLocation: {
		artifactLocation: {
			uri: encodeURIComponent(target.replace(/\p{Cs}/gu, "�")).replaceAll("%2F", "/"),
			uriBaseId: "%SRCROOT%"
		},
		region: {
			startLine: line || 1,
			startColumn: column || void 0
		}
	} };
}
function fingerprinter() {
	const seen = new Map();
	return (finding) => {
		const { code, file, rule, part, pointer, excerpt } = finding;
		const subject = JSON.stringify([
			code,
			rule || file,
			finding.case ?? part ?? pointer ?? excerpt?.text.trim()
		]);
		const nth = (seen.get(subject) ?? 0) + 1;
		seen.set(subject, nth);
		const fingerprint = `${require_bytes.sha256(subject).slice(0, 32)}:${nth}`;
		return {
			"rulegateFinding/v1": fingerprint,
			primaryLocationLineHash: fingerprint
		};
	};
}
// src/source/write.ts
function makeFolder(folder) {
	if (!node_fs.default.existsSync(onDisk(folder))) node_fs.default.mkdirSync(onDisk(folder), { recursive: true });
}
var StagedFile = class {
	file;
	#temporary;
	#descriptor;
	constructor(file, staging = node_path.default.dirname(file)) {
		this.file = file;
		makeFolder(staging);
		this.#temporary = node_path.default.join(staging, `.rulegate-${crypto.randomUUID()}.tmp`);
		const old = node_fs.default.lstatSync(onDisk(file), { throwIfNoEntry: false });
		this.#descriptor = node_fs.default.openSync(this.#temporary, "wx", old?.isFile() ? old.mode : void 0);
		if (old?.isFile() && node_fs.default.fstatSync(this.#descriptor).mode !== old.mode) node_fs.default.fchmodSync(this.#descriptor, old.mode);
	}
	write(content) {
		node_fs.default.writeFileSync(this.#open(), content);
	}
	setOwner({ uid, gid }) {
		const made = node_fs.default.fstatSync(this.#open());
		if (made.uid !== uid || made.gid !== gid) node_fs.default.fchownSync(this.#open(), uid, gid);
	}
	close(flush = true) {
		const descriptor = this.#descriptor;
		if (descriptor === void 0) return;
		this.#descriptor = void 0;
		try {
			if (flush) node_fs.default.fsyncSync(descriptor);
		} finally {
			node_fs.default.closeSync(descriptor);
		}
	}
	commit() {
		this.close();
		makeFolder(node_path.default.dirname(this.file));
		node_fs.default.renameSync(this.#temporary, onDisk(this.file));
	}
	discard() {
		this.close(false);
		node_fs.default.rmSync(this.#temporary, { force: true });
	}
	#open() {
		if (this.#descriptor === void 0) throw new Error("the file is closed");
		return this.#descriptor;
	}
};
function replaceFile(file, before, after) {
	const old = node_fs.default.statSync(onDisk(file));
	if (old.nlink > 1) throw new Error("it has hard links, which replacing it would break");
	node_fs.default.accessSync(onDisk(file), node_fs.default.constants.W_OK);
	const staged = new StagedFile(file);
	try {
		staged.write(after);
		staged.setOwner(old);
		staged.close();
		if (!node_fs.default.readFileSync(onDisk(file)).equals(before)) throw new Error("it was changed in the meantime");
		staged.commit();
	} finally {
		staged.discard();
	}
}
function writeTree(folder, files) {
	const exists = node_fs.default.existsSync(folder);
	makeFolder(node_path.default.dirname(folder));
	const scratch = node_fs.default.mkdtempSync(node_path.default.join(exists ? folder : node_path.default.dirname(folder), ".rulegate-"));
	const home = exists ? folder : node_path.default.join(scratch, "tree");
	const staged = [];
	try {
		makeFolder(home);
		for (const [name, content] of files) {
			const file = new StagedFile(node_path.default.join(home, name), scratch);
			staged.push(file);
			file.write(content);
			file.close(false);
		}
		for (const file of staged) file.commit();
		if (!exists) node_fs.default.renameSync(home, folder);
	} finally {
		staged.at(-1)?.discard();
		node_fs.default.rmSync(scratch, {
			recursive: true,
			force: true
		});
	}
}
// src/cli/output.ts
const STREAM = /^\/(dev\/(null|tty|stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$|^\\\\\.\\/;
const INPUT_ENDING = /\.(ya?ml|proto)$/i;
const SAMPLE_BYTES = 4096;
var Output = class {
	flag;
	file;
	isEarlier;
	constructor(flag, file, isEarlier) {
		this.flag = flag;
		this.file = file;
		this.isEarlier = isEarlier;
		this.#attempt(() => this.#check());
	}
	async write(content, inputs) {
		await this.stream(async (write) => write(content), inputs);
	}
	async stream(work, inputs) {
		if (this.#attempt(() => this.#isStream())) {
			const descriptor = this.#attempt(() => node_fs.default.openSync(this.file, "a"));
			const write = (piece) => this.#attempt(() => node_fs.default.writeFileSync(descriptor, piece));
			return work(write).finally(() => node_fs.default.closeSync(descriptor));
		}
		const staged = this.#attempt(() => new StagedFile(this.file));
		try {
			const result = await work((piece) => this.#attempt(() => staged.write(piece)));
			this.#attempt(() => {
				this.#check(inputs);
				staged.commit();
			});
			return result;
		} finally {
			staged.discard();
		}
	}
	#isStream() {
		if (STREAM.test(node_path.default.resolve(this.file))) return true;
		const found = node_fs.default.lstatSync(this.file, { throwIfNoEntry: false });
		return found !== void 0 && (found.isFIFO() || found.isCharacterDevice());
	}
	#check(inputs) {
		if (this.#isStream()) return;
		if (node_path.default.resolve(this.file).endsWith(node_path.default.normalize(`/.github/rulegate.yml`))) throw new Error("it is the settings file.");
		const found = node_fs.default.lstatSync(this.file, { throwIfNoEntry: false });
		if (!found) return;
		if (found.isSymbolicLink()) throw new Error("it is a link. Delete it, or name the file itself.");
		if (!found.isFile()) throw new Error(`it is ${found.isDirectory() ? "a folder" : "not a regular file"}.`);
		const wasRead = inputs?.hasRead(relativeTo(inputs.root, node_fs.default.realpathSync.native(this.file)));
		if (found.size > 0 ? !this.isEarlier(...endsOf(this.file, found.size)) : wasRead || INPUT_ENDING.test(this.file)) throw new Error("it is no earlier output of rulegate, so it was kept. Name another file, or delete this one.");
		node_fs.default.accessSync(this.file, node_fs.default.constants.W_OK);
	}
	#attempt(step) {
		try {
			return step();
		} catch (error) {
			throw new UsageError(`${require_bytes.inBackticks(this.flag)} cannot write ${require_bytes.inBackticks(this.file)}: ${require_bytes.reasonOf(error)}`);
		}
	}
};
function endsOf(file, size) {
	const descriptor = node_fs.default.openSync(file, "r");
	const sample = Buffer.alloc(SAMPLE_BYTES);
	const textAt = (at) => sample.toString("utf8", 0, node_fs.default.readSync(descriptor, sample, 0, SAMPLE_BYTES, at));
	try {
		return [textAt(0), textAt(Math.max(0, size - SAMPLE_BYTES))];
	} finally {
		node_fs.default.closeSync(descriptor);
	}
}
// src/cli/terminal.ts
function screen() {
	const { isTTY, columns } = process.stdout;
	return isTTY ? {
		colour: !process.env.NO_COLOR && process.env.TERM !== "dumb",
		columns
	} : {};
}
function print(text) {
	return new Promise((resolve, reject) => {
		process.stdout.write(text, (error) => {
			if (!error || error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve();
			else reject(new Error(`the output cannot be written: ${require_bytes.reasonOf(error)}`));
		});
	});
}
function say(...lines) {
	return print(safely(lines));
}
function warn(...lines) {
	process.stderr.write(safely(lines));
}
function safely(lines) {
	return lines.flatMap((text) => text.split("\n").map((line) => `${escapeForLog(line)}\n`)).join("");
}
// src/cli/deliver.ts
const RENDERERS = {
	pretty: renderPretty,
	json: renderJson,
	junit: renderJunit,
	sarif: renderSarif,
	markdown: (report) => renderMarkdown(report)
};
const EXTENSIONS = {
	".json": "json",
	".xml": "junit",
	".sarif": "sarif",
	".md": "markdown"
};
const STARTS = [
	/^\{\s*"version": 1,\s*"verdict": "/,
	/^<\?xml [^>]*>\s*<testsuites name="rulegate/,
	/^\{"\$schema":"[^"]*","version":"2\.1\.0","runs":\[\{"tool":\{"driver":\{"name":"rulegate"/,
	/^## \S+ rulegate: (Passed|Failed)/,
	/^The fields of \S+\r?\n/,
	/^\{\s*"message": "[\w.]+",\s*"classes": \[/,
	/^\{\s*"\$schema": "[^"]*",\s*"title": "rulegate rule file"/
];
const HEADLINE = /(^|\n)(Passed|Failed)( \(partial: .*\))?: (\d|nothing ).*\r?\n$/;
function deliveryOf({ values: { format, output } }) {
	return {
		format: oneOf("--format", format ?? EXTENSIONS[node_path.default.extname(output ?? "").toLowerCase()] ?? "pretty", Object.keys(RENDERERS)),
		output: outputAt(output)
	};
}
async function deliver(report, { format, output }, inputs) {
	try {
		await output?.write(rendered(report, format), inputs);
	} finally {
		await print(rendered(report, output === void 0 ? format : "pretty", screen()));
	}
	return exitCodeOf(report);
}
function exitCodeOf(report) {
	return report.verdict === "pass" ? 0 : 1;
}
function rendered(report, format, terminal) {
	return RENDERERS[format](report, terminal);
}
function outputAt(file) {
	if (file === void 0 || file === "-") return void 0;
	return new Output("--output", file, (start, end) => STARTS.some((mark) => mark.test(start)) || HEADLINE.test(end));
}
// src/source/blobs.ts
const BATCH_BYTES = 8 * 2 ** 20;
const MOST_KEPT_BYTES = 4 * BATCH_BYTES;
var Blobs = class {
	git;
	fetch;
	#order = [];
	#known = new Map();
	#kept = new Map();
	#keptBytes = 0;
	constructor(git, fetch) {
		this.git = git;
		this.fetch = fetch;
	}
	announce(ids) {
		let missing = this.#measure([...new Set(ids)].filter((id) => !this.#known.has(id)));
		if (missing.length > 0 && this.fetch) {
			this.fetch(missing);
			missing = this.#measure(missing);
		}
		if (missing.length > 0) throw new GitError(`git has lost the object ${missing[0]}`);
	}
	read(id, limit) {
		this.announce([id]);
		if (this.#size(id) > limit) return void 0;
		if (!this.#kept.has(id)) this.#load(this.#batchFrom(id));
		return this.#kept.get(id);
	}
	#size(id) {
		return this.#known.get(id)?.size ?? 0;
	}
	#measure(ids) {
		if (ids.length === 0) return [];
		const output = this.git(["cat-file", "--batch-check"], `${ids.join("\n")}\n`).toString();
		for (const [, id = "", size] of output.matchAll(/^(\w+) blob (\d+)$/gm)) this.#known.set(id, {
			size: Number(size),
			index: this.#order.push(id) - 1
		});
		return ids.filter((id) => !this.#known.has(id));
	}
	#batchFrom(first) {
		const batch = [first];
		let bytes = this.#size(first);
		for (const id of this.#order.slice((this.#known.get(first)?.index ?? 0) + 1)) {
			if (this.#kept.has(id) || (bytes += this.#size(id)) > BATCH_BYTES) break;
			batch.push(id);
		}
		return batch;
	}
	#load(ids) {
		const output = this.git([
			"cat-file",
			"--batch",
			"--buffer"
		], `${ids.join("\n")}\n`);
		if ((this.#keptBytes += output.length) > MOST_KEPT_BYTES) {
			this.#kept.clear();
			this.#keptBytes = output.length;
		}
		let at = 0;
		for (const id of ids) {
			const start = output.indexOf("\n", at) + 1;
			const end = start + this.#size(id);
			this.#kept.set(id, output.subarray(start, end));
			at = end + 1;
		}
	}
};
// src/source/gitmodules.ts
function declared(git, blob, folder) {
	const settings = attempt(() => records(git([
		"config",
		"--no-includes",
		"-z",
		"--list",
		"--blob",
		blob
	]))) ?? [];
	const name = settings.map((line) => /^submodule\.(.*)\.path\n(.*)$/.exec(line)).find((m) => m?.[2] === folder)?.[1];
	const key = `submodule.${name}.url\n`;
	return {
		name,
		url: settings.find((line) => line.startsWith(key))?.slice(key.length)
	};
}
// src/source/commit.ts
const SUBMODULE = "160000";
const KINDS = {
	"040000": "folder",
	[SUBMODULE]: "folder",
	"120000": "link"
};
const MOST_LINK_BYTES = 2 ** 20;
var CommitStore = class {
	source;
	commit;
	#folders = new Map();
	#files = new Map();
	#submodules = new Map();
	#links = [];
	#listed = false;
	#fault;
	constructor(source, commit) {
		this.source = source;
		this.commit = commit;
	}
	get fault() {
		return this.#fault;
	}
	kind(path) {
		return path === "" ? "folder" : this.list(folderOf(path)).get(nameIn(path));
	}
	list(folder) {
		this.#listRoot();
		if (this.#submodules.has(folder)) this.#guarded(() => this.#open(folder));
		return this.#folders.get(folder) ?? new Map();
	}
	target(link) {
		this.prefetch(this.#links.splice(0));
		const target = this.read(link, MOST_LINK_BYTES);
		if (target === void 0) throw new Error("the link is too long");
		return nameOf(target);
	}
	read(file, limit) {
		const { id, repository } = this.#object(file);
		return this.#guarded(() => repository.blobs.read(id, limit));
	}
	prefetch(files) {
		const objects = files.map((file) => this.#object(file));
		for (const [{ blobs }, held] of require_bytes.groupBy(objects, ({ repository }) => repository)) this.#guarded(() => blobs.announce(held.map(({ id }) => id)));
	}
	pinnedFiles(folder) {
		this.#listRoot();
		if (!this.#submodules.has(folder)) return new Map();
		for (const path of this.#submodules.keys()) if (isUnder(path, folder)) attempt(() => this.#open(path));
		return new Map([...this.#files].filter(([file]) => isUnder(file, folder)).map(([file, { id }]) => [file, id]));
	}
	#guarded(work) {
		if (this.#fault) throw this.#fault;
		try {
			return work();
		} catch (error) {
			if (error instanceof GitError) this.#fault = error;
			throw error;
		}
	}
	#object(file) {
		this.#listRoot();
		const object = this.#files.get(file);
		if (object === void 0) throw new GitError(`${file} is not in commit ${this.commit}`);
		return object;
	}
	#listRoot() {
		if (!this.#listed) this.#guarded(() => this.#add(this.source, this.commit, ""));
		this.#listed = true;
	}
	#open(path) {
		const pin = this.#submodules.get(path);
		if (pin instanceof GitError) throw pin;
		if (pin === true || pin === void 0) return;
		const { source, folder, blobs } = pin.repository;
		try {
			const modules = source.submodule && this.#files.get(joined(folder, ".gitmodules"))?.id;
			if (modules) blobs.announce([modules]);
			const entry = modules ? declared(source.git, modules, path.slice(folder ? folder.length + 1 : 0)) : {};
			const inner = source.submodule?.({
				...entry,
				path,
				commit: pin.id
			});
			if (inner) this.#add(inner, pin.id, path);
			this.#submodules.set(path, true);
		} catch (error) {
			if (!(error instanceof GitError)) throw error;
			const fault = new GitError(`the submodule ${require_bytes.inBackticks(path)} lacks commit ${pin.id} (${error.message})`);
			this.#submodules.set(path, fault);
			throw fault;
		}
	}
	#add(source, commit, folder) {
		const repository = {
			source,
			folder,
			blobs: new Blobs(source.git, source.fetch?.bind(source))
		};
		for (const record of records(source.git([
			"ls-tree",
			"-r",
			"-t",
			"-z",
			"--full-tree",
			commit
		]))) {
			const tab = record.indexOf("	");
			const [mode, path] = [record.slice(0, 6), joined(folder, record.slice(tab + 1))];
			const kind = KINDS[mode] ?? "file";
			const listing = this.#folders.get(folderOf(path)) ?? new Map();
			this.#folders.set(folderOf(path), listing.set(nameIn(path), kind));
			const object = {
				id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
				repository
			};
			if (mode === SUBMODULE) this.#submodules.set(path, object);
			if (kind !== "folder") this.#files.set(path, object);
			if (kind === "link") this.#links.push(path);
		}
	}
};
function nameIn(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
// src/source/submodules.ts
function checkedOutIn(root, gitFor) {
	return (folder) => node_fs.default.existsSync(node_path.default.join(root, folder, ".git")) ? gitFor(node_path.default.join(root, folder)) : void 0;
}
function isEmptyFolder(tree, folder) {
	const entry = tree.locate(folder);
	const listing = isFinding(entry) || entry.kind !== "folder" ? void 0 : tree.list(entry);
	return listing !== void 0 && !isFinding(listing) && listing.size === 0;
}
function withSubmoduleFiles(changed, base, checkedOut) {
	const all = new Set(changed);
	for (const folder of [...all].filter((name) => !name.endsWith("/"))) {
		const before = base.pinnedFiles(folder);
		const now = new Map(workingFiles(folder, checkedOut));
		for (const file of [...before.keys(), ...now.keys()]) if (before.get(file) !== now.get(file)) all.add(file);
	}
	return all;
}
function* workingFiles(folder, checkedOut) {
	const git = checkedOut(folder);
	if (!git) return;
	for (const record of records(git([
		"ls-files",
		"-z",
		"--stage"
	]))) {
		const [mode, id = ""] = record.split(" ", 2);
		const file = joined(folder, record.slice(record.indexOf("	") + 1));
		if (mode === "160000") yield* workingFiles(file, checkedOut);
		else yield [file, id];
	}
	for (const file of records(git([
		"ls-files",
		"-z",
		"--modified",
		"--others",
		"--exclude-standard"
	]))) yield [joined(folder, file), ""];
}
// src/source/base.ts
function noBase(error, cure) {
	if (!(error instanceof GitError)) throw error;
	return {
		level: "error",
		code: "setup/no-base",
		message: `There is no base to compare with, so everything was checked: ${error.message}. ${cure}`
	};
}
function workingBase(root, git, commit) {
	const edited = records(git([
		"diff",
		...[
			"--name-only",
			"-z",
			"--no-renames",
			"--no-ext-diff",
			"--ignore-submodules=none"
		],
		commit,
		"--"
	]));
	const added = records(git([
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	]));
	const checkedOut = checkedOutIn(root, (folder) => gitIn(folder, OTHER_REPOSITORY));
	const store = new CommitStore(localObjects(new Tree(root, new DiskStore(root)), git, checkedOut), commit);
	return {
		commit,
		tree: new Tree(root, store),
		changed: withSubmoduleFiles([...edited, ...added], store, checkedOut),
		lost: () => store.fault && {
			level: "error",
			code: "setup/no-base",
			message: `Part of the base could not be compared: ${store.fault.message}. Fetch it with \`git fetch\`, in the submodule if one is named.`
		}
	};
}
function localObjects(head, git, checkedOut) {
	const kept = (name) => {
		if (name === void 0 || !isUnder(node_path.default.posix.normalize(name), "")) throw new GitError("it is not checked out");
		const folder = node_path.default.join(lineOf(git(["rev-parse", "--absolute-git-dir"])), "modules", name);
		return gitIn(head.root, {
			...OTHER_REPOSITORY,
			GIT_DIR: folder,
			GIT_WORK_TREE: head.root
		});
	};
	return {
		git,
		submodule: ({ path: folder, name }) => isEmptyFolder(head, folder) ? void 0 : localObjects(head, checkedOut(folder) ?? kept(name), checkedOut)
	};
}
function mergeBase(root, ref) {
	const git = gitIn(root);
	try {
		return {
			...workingBase(root, git, git([
				"merge-base",
				"--end-of-options",
				ref,
				"HEAD"
			]).toString().trim()),
			name: ref
		};
	} catch (error) {
		return noBase(error, `Check that ${require_bytes.inBackticks(ref)} exists here and shares history with HEAD; a shallow clone may not.`);
	}
}
// src/cli/request.ts
function requestOf({ paths, values, lists }, only, tree = treeAround(".")) {
	const inTree = (typed) => typedInput(tree, ".", typed);
	const scope = values["evidence-scope"];
	return {
		tree,
		only,
		config: values.config && inTree(values.config),
		overrides: {
			...paths.length > 0 && { [only ?? "rules"]: paths.map(inTree) },
			exclude: lists.exclude?.map((glob) => typedPath(tree, ".", glob)),
			contract: values.contract && inTree(values.contract),
			contract_message: values["contract-message"],
			language: values.language,
			untested: values.untested
		},
		evidenceScope: scope === void 0 ? void 0 : oneOf("--evidence-scope", scope, ["auto", "all"]),
		filter: values.filter,
		base: values.base ? mergeBase(tree.root, values.base) : void 0
	};
}
// src/cli/watch/screen.ts
const CLEAR = "\x1B[H\x1B[2J\x1B[3J";
function fitted(text, status, { rows, columns }) {
	const heightOf = (line) => Math.max(1, Math.ceil((0, node_util.stripVTControlCharacters)(line).length / columns));
	const lines = text.trimEnd().split("\n");
	const verdict = lines.pop() ?? "";
	const moreOf = (count) => `… ${require_bytes.counted(count, "more line")}`;
	let room = rows - heightOf(verdict) - heightOf(status) - heightOf(moreOf(lines.length));
	const overflow = lines.findIndex((line) => (room -= heightOf(line)) < 0);
	return [
		...overflow < 0 ? lines : [...lines.slice(0, overflow), moreOf(lines.length - overflow)],
		verdict,
		status
	].join("\n");
}
// src/cli/watch/watched-store.ts
var WatchedStore = class {
	root;
	onChange;
	#disk;
	#folders = new Map();
	constructor(root, onChange) {
		this.root = root;
		this.onChange = onChange;
		this.#disk = new DiskStore(root);
	}
	kind(file) {
		if (file === "" || node_path.default.posix.basename(file) === "..") return this.#disk.kind(file);
		const item = this.#item(file);
		if (item.kind === void 0) item.kind = this.#disk.kind(file) ?? null;
		return item.kind ?? void 0;
	}
	list(folder) {
		if (folder !== "") this.#item(folder);
		return this.#folder(folder).listing ??= this.#disk.list(folder);
	}
	target(link) {
		this.#item(link);
		return this.#disk.target(link);
	}
	read(file, limit) {
		const bytes = this.#item(file).bytes ??= this.#disk.read(file, limit);
		return bytes && bytes.length <= limit ? bytes : void 0;
	}
	diskPath(file) {
		this.#item(file);
		return this.#disk.diskPath(file);
	}
	close() {
		for (const folder of [...this.#folders.keys()]) this.#drop(folder);
	}
	#item(file) {
		const { items } = this.#folder(folderOf(file));
		const name = node_path.default.posix.basename(file);
		const item = items.get(name) ?? {};
		items.set(name, item);
		return item;
	}
	#folder(folder) {
		const known = this.#folders.get(folder);
		if (known) return known;
		const watcher = node_fs.default.watch(node_path.default.resolve(this.root, folder), (_, name) => this.#changed(folder, name));
		watcher.on("error", () => this.#changed(folder, null));
		const fresh = {
			watcher,
			items: new Map()
		};
		this.#folders.set(folder, fresh);
		return fresh;
	}
	#changed(folder, name) {
		const known = this.#folders.get(folder);
		if (!known) return;
		const file = name === null ? folder : joined(folder, name);
		const wasRead = name === null || known.items.delete(name) || this.#folders.has(file);
		const relisted = name !== null && known.listing !== void 0 && known.listing.get(name) !== this.#kindNow(file);
		if (relisted) known.listing = void 0;
		if (this.#folders.has(file)) this.#drop(file);
		if (wasRead || relisted) this.onChange(wasRead ? "content" : "listing");
	}
	#kindNow(file) {
		try {
			return this.#disk.kind(file);
		} catch {
			return;
		}
	}
	#drop(top) {
		for (const [folder, { watcher }] of this.#folders) {
			if (top !== "" && folder !== top && !folder.startsWith(`${top}/`)) continue;
			watcher.close();
			this.#folders.delete(folder);
		}
	}
};
// src/cli/watch/watch.ts
const SETTLE_MS = 5;
async function watch(check, delivery) {
	const pending = new Set();
	let wake = () => {};
	const note = (change) => {
		pending.add(change);
		wake();
	};
	const store = new WatchedStore(treeAround(".").root, note);
	const readable = delivery.output !== void 0 || delivery.format === "pretty";
	const onScreen = readable && process.stdout.isTTY && process.env.TERM !== "dumb";
	let written;
	const look = async () => {
		const tree = treeAround(store.root, () => store);
		const report = await check(tree);
		if (delivery.output !== void 0) {
			const output = rendered(report, delivery.format);
			if (output !== written) await delivery.output.write(output, tree);
			written = output;
		}
		return {
			text: readable ? renderPretty(report, screen()) : rendered(report, delivery.format),
			exitCode: exitCodeOf(report)
		};
	};
	const show = ({ text }) => {
		const status = `Watching for changes; last checked at ${new Date().toTimeString().slice(0, 8)}. Ctrl-C ends.`;
		if (!onScreen) return print(readable ? `${text}${status}\n\n` : text);
		return print(CLEAR + fitted(text, status, {
			rows: process.stdout.rows || 24,
			columns: process.stdout.columns || 80
		}));
	};
	process.stdout.on("error", () => note("closed"));
	process.stdout.on("resize", () => note("content"));
	try {
		let view = await look();
		await show(view);
		for (;;) {
			if (pending.size === 0) await new Promise((resolve) => wake = resolve);
			await (0, node_timers_promises.setTimeout)(SETTLE_MS);
			if (pending.has("closed")) return view.exitCode;
			const saved = pending.has("content");
			pending.clear();
			const before = view;
			view = await look().catch(wrongSettings);
			if (saved || view.text !== before.text) await show(view);
		}
	} finally {
		store.close();
	}
}
function wrongSettings(error) {
	if (!(error instanceof UsageError)) throw error;
	return {
		text: `${error.message.split("\n").map(escapeForLog).join("\n")}\n\nFailed: nothing was checked\n`,
		exitCode: 1
	};
}
// src/cli/commands/check.ts
var check_exports = require_rolldown_runtime.__exportAll({ run: () => run });
async function run(call) {
	const delivery = deliveryOf(call);
	const only = call.name === void 0 ? void 0 : call.name === "test" ? "rules" : "evidence";
	const cache = new RuleCache();
	const check = async (tree) => runGate(requestOf(call, only, tree), cache);
	if (call.switches.has("watch")) return watch(check, delivery);
	const tree = treeAround(".");
	return deliver(await check(tree), delivery, tree);
}
// src/cli/help.ts
const INTRODUCTION = "rulegate runs the cases of detection rules as the engine would, and validates release evidence.";
const EXIT_CODES = "Exit code: 0 passed, 1 the gate failed, 2 wrong call or wrong settings.";
function helpFor({ name, command }) {
	const flags = Object.entries({
		...command.flags,
		...GENERAL_FLAGS
	}).map(([flag, { short, value, help }]) => [`${short ? `-${short}, ` : ""}--${flag}${value ? ` ${value}` : ""}`, help]);
	const opening = name === void 0 ? [INTRODUCTION, `Usage:\n${columns(commandRows())}`] : [`Usage: ${usageOf(name, command)} [FLAGS]`, [`${command.summary}.`, command.about].filter(Boolean).join("\n")];
	const closing = name === void 0 ? `Each command has its own help: rulegate test --help\n${EXIT_CODES}` : EXIT_CODES;
	return `${[
		...opening,
		`Flags:\n${columns(flags)}`,
		closing
	].join("\n\n")}\n`;
}
function commandRows() {
	return [[void 0, BARE], ...Object.entries(COMMANDS)].map(([name, command]) => [usageOf(name, command), command.summary]);
}
function usageOf(name, { operands }) {
	return operands ? `${invocation(name)} ${operands}` : invocation(name);
}
function columns(rows) {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
// src/cli/main.ts
const RUNNERS = {
	test: async () => check_exports,
	evidence: async () => check_exports,
	mutate: () => Promise.resolve().then(() => require("./mutate.js")),
	replay: () => Promise.resolve().then(() => require("./replay.js")),
	export: () => Promise.resolve().then(() => require("./export.js")),
	fields: () => Promise.resolve().then(() => require("./fields.js")),
	schema: () => Promise.resolve().then(() => require("./schema2.js")),
	init: () => Promise.resolve().then(() => require("./init.js"))
};
async function main() {
	const call = parseCall(process.argv.slice(2));
	if (call.switches.has("help")) await print(helpFor(call));
	else if (call.switches.has("version")) await print(`${version}\n`);
	else return (await RUNNERS[call.name ?? "test"]()).run(call);
	return 0;
}
function explain(error) {
	const wrongCall = error instanceof UsageError;
	warn(wrongCall ? `rulegate: ${error.message}` : `rulegate could not finish, so nothing is proved: ${require_bytes.reasonOf(error)}`);
	return wrongCall ? 2 : 1;
}
node_module.default.enableCompileCache?.();
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", (error) => process.exit(explain(error)));
main().catch(explain).then((code) => process.exitCode = code);
exports.CODES = CODES;
exports.LEVEL_SETTINGS = LEVEL_SETTINGS;
exports.MOST_SETTINGS_BYTES = MOST_SETTINGS_BYTES;
exports.NOTHING_LOADED = NOTHING_LOADED;
exports.Output = Output;
exports.RuleCache = RuleCache;
exports.SETTINGS_FILE = SETTINGS_FILE;
exports.UsageError = UsageError;
exports.attempt = attempt;
exports.besideScore = besideScore;
exports.cite = cite;
exports.conclude = conclude;
exports.creditLines = creditLines;
exports.deliver = deliver;
exports.deliveryOf = deliveryOf;
exports.escapeForLog = escapeForLog;
exports.familyOf = familyOf;
exports.findFiles = findFiles;
exports.folderOf = folderOf;
exports.gitIn = gitIn;
exports.globBase = globBase;
exports.indented = indented;
exports.isAbsent = isAbsent;
exports.isFinding = isFinding;
exports.isFixed = isFixed;
exports.isGlob = isGlob;
exports.isUnder = isUnder;
exports.joined = joined;
exports.jsonText = jsonText;
exports.levelSetFor = levelSetFor;
exports.loadSettings = loadSettings;
exports.nothingSelected = nothingSelected;
exports.onDisk = onDisk;
exports.oneOf = oneOf;
exports.outputAt = outputAt;
exports.placeOf = placeOf;
exports.prepare = prepare;
exports.print = print;
exports.recordingPlaceText = recordingPlaceText;
exports.recordingPlacesText = recordingPlacesText;
exports.records = records;
exports.relativeTo = relativeTo;
exports.replaceFile = replaceFile;
exports.replayedLines = replayedLines;
exports.reportOf = reportOf;
exports.requestOf = requestOf;
Object.defineProperty(exports, "require_settings", {
	enumerable: true,
	get: function() {
		return require_settings;
	}
});
exports.say = say;
exports.scoreOf = scoreOf;
exports.selected = selected;
exports.tidy = tidy;
exports.treeAround = treeAround;
exports.typedInput = typedInput;
exports.unreadable = unreadable;
exports.usualLevel = usualLevel;
Object.defineProperty(exports, "version", {
	enumerable: true,
	get: function() {
		return version;
	}
});
exports.warn = warn;
exports.withheldFrom = withheldFrom;
exports.writeTree = writeTree;
