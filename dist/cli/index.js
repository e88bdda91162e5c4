#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_module = require("node:module");
let node_util = require("node:util");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
node_module = __toESM(node_module, 1);
node_path = __toESM(node_path, 1);
node_fs = __toESM(node_fs, 1);
// package.json
var version = "0.1.0";
// src/text/words.ts
var import_fastest_levenshtein = __commonJSMin(((exports) => {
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
}))();
function counted(count, one, many = `${one}s`) {
	return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
function formatNumber(count) {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function listed(items, joint = "and") {
	return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}
function upTo(items, most, more) {
	return items.length > most ? [...items.slice(0, most), more(items.length - most)] : [...items];
}
function someNames(names, most) {
	return listed(upTo(names.map(inBackticks), most, () => "more"));
}
function clipped(text, most) {
	return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;
const NAMED_ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
function visible(text) {
	if (!/[^ -~›]/.test(text)) return text;
	return text.replace(UNSEEN, (character) => {
		const hex = (character.codePointAt(0) ?? 0).toString(16);
		return NAMED_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
	});
}
function inBackticks(text) {
	return `\`${visible(clipped(text, 120))}\``;
}
function quoted(text, most = 120) {
	return `"${visible(clipped(text, most).replace(/["\\]/g, "\\$&"))}"`;
}
function reasonOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/text/nearest.ts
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
// src/settings/usage.ts
var UsageError = class extends Error {};
function oneOf(name, value, words) {
	const word = words.find((known) => known === value);
	if (word !== void 0) return word;
	const accepted = listed(words.map(inBackticks), "or");
	throw new UsageError(`${inBackticks(name)} takes ${accepted}, not ${inBackticks(value)}.${didYouMean(value, words)}`);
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
const CONTRACT_FLAGS = {
	...CONFIG_FLAG,
	contract: {
		value: "FILE",
		help: "Take the fields from this .proto file instead of the built-in contract"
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
			"min-score": {
				value: "N",
				help: "Fail unless the cases catch at least N per cent of the mutants"
			},
			...FILTER_FLAG,
			...REPORT_FLAGS,
			...RULE_FLAGS
		}
	},
	export: {
		operands: "[PATH…] --out DIR",
		summary: "Write the copy that the engine can load, with no timeline cases",
		about: "It writes nothing unless every file loads and every case passes. With no PATH, the `rules` setting is used.",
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
		flags: {}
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
		else if ((values[given.name] ??= value) !== value) throw new UsageError(`${inBackticks(given.rawName)} is given twice.`);
	}
	if (paths[0] !== void 0 && !command.operands) throw new UsageError(`${inBackticks(invocation(name))} takes no path, but was given ${inBackticks(paths[0])}.`);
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
	const meant = inBackticks(invocation(nearest(name, names) ?? `test ${name}`));
	throw new UsageError(`${inBackticks(name)} is not a command. Did you mean ${meant}?\nThe commands are ${listed(names)}.`);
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
	const hint = owners.length > 0 ? ` It belongs to ${listed(owners.map(([owner]) => inBackticks(invocation(owner))))}.` : didYouMean(given.rawName, accepted);
	throw new UsageError(`${inBackticks(invocation(name))} has no flag ${inBackticks(given.rawName)}.${hint}\nIt takes ${listed(accepted)}.`);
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
	else text += part.file === file ? `line ${part.line}` : `${visible(part.file)}:${part.line}`;
	return text;
}
// src/report/finding.ts
function publicFinding({ detail, ...finding }) {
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
	return {
		...report,
		findings: report.findings.map(publicFinding)
	};
}
// build/generated/validators/settings.cjs
var require_settings = __commonJSMin(((exports, module) => {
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
			"untested": {
				"description": "What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.",
				"enum": [
					"report",
					"fail-changed",
					"fail"
				],
				"default": "report"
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
			if (data.untested === void 0) data.untested = "report";
			if (data.timelines === void 0) data.timelines = false;
			if (data.mutation === void 0) data.mutation = "changed";
			if (data.engine === void 0) data.engine = {};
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
			if (data.contract !== void 0) {
				let data4 = data.contract;
				if (typeof data4 === "string") {
					if (!pattern4.test(data4)) {
						const err7 = {
							instancePath: instancePath + "/contract",
							schemaPath: "#/$defs/path/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema32,
							data: data4
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/contract",
						schemaPath: "#/$defs/path/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema32.type,
						parentSchema: schema32,
						data: data4
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			let data5 = data.contract_message;
			if (typeof data5 === "string") {
				if (!pattern4.test(data5)) {
					const err9 = {
						instancePath: instancePath + "/contract_message",
						schemaPath: "#/properties/contract_message/pattern",
						keyword: "pattern",
						params: { pattern: "\\S" },
						schema: "\\S",
						parentSchema: schema31.properties.contract_message,
						data: data5
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			} else {
				const err10 = {
					instancePath: instancePath + "/contract_message",
					schemaPath: "#/properties/contract_message/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema31.properties.contract_message.type,
					parentSchema: schema31.properties.contract_message,
					data: data5
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
			let data6 = data.untested;
			if (!(data6 === "report" || data6 === "fail-changed" || data6 === "fail")) {
				const err11 = {
					instancePath: instancePath + "/untested",
					schemaPath: "#/properties/untested/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.untested.enum },
					schema: schema31.properties.untested.enum,
					parentSchema: schema31.properties.untested,
					data: data6
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
			let data7 = data.timelines;
			if (typeof data7 !== "boolean") {
				const err12 = {
					instancePath: instancePath + "/timelines",
					schemaPath: "#/properties/timelines/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema31.properties.timelines.type,
					parentSchema: schema31.properties.timelines,
					data: data7
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
			let data8 = data.mutation;
			if (!(data8 === "off" || data8 === "changed" || data8 === "all")) {
				const err13 = {
					instancePath: instancePath + "/mutation",
					schemaPath: "#/properties/mutation/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.mutation.enum },
					schema: schema31.properties.mutation.enum,
					parentSchema: schema31.properties.mutation,
					data: data8
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
			let data9 = data.engine;
			if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
				if (data9.window === void 0) data9.window = "1h";
				if (data9.observations === void 0) data9.observations = 128;
				if (data9.sole_reader === void 0) data9.sole_reader = false;
				for (const key1 in data9) if (!(key1 === "window" || key1 === "observations" || key1 === "sole_reader")) {
					const err14 = {
						instancePath: instancePath + "/engine",
						schemaPath: "#/properties/engine/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						schema: false,
						parentSchema: schema31.properties.engine,
						data: data9
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				let data10 = data9.window;
				if (typeof data10 === "string") {
					if (!pattern4.test(data10)) {
						const err15 = {
							instancePath: instancePath + "/engine/window",
							schemaPath: "#/properties/engine/properties/window/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema31.properties.engine.properties.window,
							data: data10
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				} else {
					const err16 = {
						instancePath: instancePath + "/engine/window",
						schemaPath: "#/properties/engine/properties/window/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.engine.properties.window.type,
						parentSchema: schema31.properties.engine.properties.window,
						data: data10
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				let data11 = data9.observations;
				if (!(typeof data11 == "number" && !(data11 % 1) && !isNaN(data11) && isFinite(data11))) {
					const err17 = {
						instancePath: instancePath + "/engine/observations",
						schemaPath: "#/properties/engine/properties/observations/type",
						keyword: "type",
						params: { type: "integer" },
						schema: schema31.properties.engine.properties.observations.type,
						parentSchema: schema31.properties.engine.properties.observations,
						data: data11
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (typeof data11 == "number" && isFinite(data11)) {
					if (data11 > 4096 || isNaN(data11)) {
						const err18 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 4096
							},
							schema: 4096,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data11
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (data11 < 2 || isNaN(data11)) {
						const err19 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 2
							},
							schema: 2,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data11
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				let data12 = data9.sole_reader;
				if (typeof data12 !== "boolean") {
					const err20 = {
						instancePath: instancePath + "/engine/sole_reader",
						schemaPath: "#/properties/engine/properties/sole_reader/type",
						keyword: "type",
						params: { type: "boolean" },
						schema: schema31.properties.engine.properties.sole_reader.type,
						parentSchema: schema31.properties.engine.properties.sole_reader,
						data: data12
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			} else {
				const err21 = {
					instancePath: instancePath + "/engine",
					schemaPath: "#/properties/engine/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.engine.type,
					parentSchema: schema31.properties.engine,
					data: data9
				};
				if (vErrors === null) vErrors = [err21];
				else vErrors.push(err21);
				errors++;
			}
			let data13 = data.evidence;
			if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
				if (data13.paths === void 0) data13.paths = [];
				if (data13.schemas === void 0) data13.schemas = {};
				for (const key2 in data13) if (!(key2 === "paths" || key2 === "namespaces" || key2 === "schemas")) {
					const err22 = {
						instancePath: instancePath + "/evidence",
						schemaPath: "#/properties/evidence/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						schema: false,
						parentSchema: schema31.properties.evidence,
						data: data13
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
				let data14 = data13.paths;
				if (Array.isArray(data14)) {
					const len2 = data14.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data15 = data14[i2];
						if (typeof data15 === "string") {
							if (!pattern4.test(data15)) {
								const err23 = {
									instancePath: instancePath + "/evidence/paths/" + i2,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data15
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						} else {
							const err24 = {
								instancePath: instancePath + "/evidence/paths/" + i2,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data15
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/evidence/paths",
						schemaPath: "#/properties/evidence/properties/paths/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.paths.type,
						parentSchema: schema31.properties.evidence.properties.paths,
						data: data14
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
				if (data13.namespaces !== void 0) {
					let data16 = data13.namespaces;
					if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
						if (Object.keys(data16).length < 1) {
							const err26 = {
								instancePath: instancePath + "/evidence/namespaces",
								schemaPath: "#/properties/evidence/properties/namespaces/minProperties",
								keyword: "minProperties",
								params: { limit: 1 },
								schema: 1,
								parentSchema: schema31.properties.evidence.properties.namespaces,
								data: data16
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
						for (const key3 in data16) {
							let data17 = data16[key3];
							if (errors > 4e3) throw vErrors;
							if (typeof data17 === "string") {
								if (!pattern4.test(data17)) {
									const err27 = {
										instancePath: instancePath + "/evidence/namespaces/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/pattern",
										keyword: "pattern",
										params: { pattern: "\\S" },
										schema: "\\S",
										parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
										data: data17
									};
									if (vErrors === null) vErrors = [err27];
									else vErrors.push(err27);
									errors++;
								}
							} else {
								const err28 = {
									instancePath: instancePath + "/evidence/namespaces/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema31.properties.evidence.properties.namespaces.additionalProperties.type,
									parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
									data: data17
								};
								if (vErrors === null) vErrors = [err28];
								else vErrors.push(err28);
								errors++;
							}
						}
					} else {
						const err29 = {
							instancePath: instancePath + "/evidence/namespaces",
							schemaPath: "#/properties/evidence/properties/namespaces/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema31.properties.evidence.properties.namespaces.type,
							parentSchema: schema31.properties.evidence.properties.namespaces,
							data: data16
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
				}
				let data18 = data13.schemas;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) for (const key4 in data18) {
					let data19 = data18[key4];
					if (typeof data19 === "string") {
						if (!pattern4.test(data19)) {
							const err30 = {
								instancePath: instancePath + "/evidence/schemas/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data19
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					} else {
						const err31 = {
							instancePath: instancePath + "/evidence/schemas/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data19
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
				else {
					const err32 = {
						instancePath: instancePath + "/evidence/schemas",
						schemaPath: "#/properties/evidence/properties/schemas/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.schemas.type,
						parentSchema: schema31.properties.evidence.properties.schemas,
						data: data18
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			} else {
				const err33 = {
					instancePath: instancePath + "/evidence",
					schemaPath: "#/properties/evidence/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.evidence.type,
					parentSchema: schema31.properties.evidence,
					data: data13
				};
				if (vErrors === null) vErrors = [err33];
				else vErrors.push(err33);
				errors++;
			}
		} else {
			const err34 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err34];
			else vErrors.push(err34);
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
var import_settings = __toESM(require_settings(), 1);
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
		message: `${inBackticks(file || ".")} ${message}`
	};
	return isUnder(file, "") && file !== "" ? {
		...about,
		file
	} : about;
}
function unreadable(file, error) {
	return fault("setup/unreadable", file, `cannot be read: ${reasonOf(error).replace(/, \w+ '.*$/s, "")}.`);
}
var Tree = class {
	root;
	store;
	options;
	#outsideFolders = [];
	#untrackedFolders = [];
	constructor(root, store, options = {}) {
		this.root = root;
		this.store = store;
		this.options = options;
	}
	allowOutside(folder) {
		this.#outsideFolders.push(folder);
	}
	allowUntracked(folder) {
		this.#untrackedFolders.push(folder);
	}
	locate(written) {
		const path = tidy(written);
		const start = isUnder(path, "") ? "" : this.#outsideFolders.find((folder) => isUnder(path, folder));
		if (start === void 0) return fault("setup/outside-repository", path, "lies outside the repository.");
		return this.#follow(path, start, path.slice(start.length).split("/"));
	}
	list(folder) {
		try {
			const listing = this.store.list(folder.real);
			if (listing.size === 0) this.options.onEmpty?.(folder.real);
			return listing;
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
	read(file, limit) {
		if (file.kind !== "file") return fault("setup/unreadable", file.path, `is ${file.kind === "folder" ? "a folder" : "not a regular file"}.`);
		try {
			return this.store.read(file.real, limit) ?? fault("limit/file-size", file.path, `is larger than the limit of ${limit / 2 ** 20} MiB.`);
		} catch (error) {
			return unreadable(file.path, error);
		}
	}
	open(path, limit) {
		const file = this.locate(path);
		return isFinding(file) ? file : this.read(file, limit);
	}
	#follow(path, start, names) {
		let real = start;
		let kind = "folder";
		let links = 0;
		try {
			for (let name = names.shift(); name !== void 0 && kind !== void 0; name = names.shift()) {
				if (name === "" || name === ".") continue;
				if (GIT_FOLDER.test(name)) return fault("setup/outside-repository", path, "leads into `.git`.");
				const next = tidy(joined(real, name));
				if (!this.#isAllowed(next)) return fault("setup/outside-repository", path, "leads outside the repository.");
				kind = kind === "folder" ? this.store.kind(next) : void 0;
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
		const { tracked } = this.options;
		if (tracked === void 0 || entry.kind === "folder") return entry;
		if (entry.path === entry.real && this.#untrackedFolders.some((folder) => isUnder(entry.real, folder)) || tracked(entry.real)) return entry;
		return fault("setup/untracked-file", entry.path, "leads to a file that git does not track, so it was not read.");
	}
};
// src/settings/settings.ts
const SETTINGS_FILE = ".github/rulegate.yml";
const MOST_SETTINGS_BYTES = 2 ** 20;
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
	const misnamed = file.replace(/yml$/, "yaml");
	if (!isAbsent(tree, misnamed)) throw new UsageError(`Rename ${inBackticks(misnamed)} to ${inBackticks(file)}.`);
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
	const { evidence } = settings;
	const contract = overrides.contract ?? (settings.contract && portable(settings.contract));
	const schemas = Object.entries(evidence.schemas).map(([glob, file]) => [portable(glob), portable(file)]);
	return {
		...settings,
		rules: overrides.rules ?? settings.rules.map(portable),
		defaultRules: settings.defaultRules && overrides.rules === void 0,
		exclude: overrides.exclude ?? settings.exclude.map(portable),
		contract,
		untested: oneOf("untested", overrides.untested ?? settings.untested, UNTESTED),
		evidence: {
			...evidence,
			paths: overrides.evidence ?? evidence.paths.map(portable),
			schemas: Object.fromEntries(schemas)
		}
	};
}
function portable(path) {
	return tidy(path.trim().replaceAll("\\", "/"));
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
		const evidence = wantsEvidence(run) ? await (await Promise.resolve().then(() => require("./check.js"))).checkEvidence(run) : void 0;
		return reportOf([
			...request.base && isFinding(request.base) ? [request.base] : [],
			...rules || evidence ? [] : [NOTHING_TO_CHECK],
			...request.filter !== void 0 && !rules?.report.ruleCount && !evidence?.report.files.length ? [nothingSelected(request.filter)] : [],
			...await loosenings(run),
			...rules?.findings ?? [],
			...evidence?.findings ?? []
		], {
			filter: request.filter,
			rules: rules?.report,
			evidence: evidence?.report
		});
	} catch (error) {
		if (error instanceof UsageError) throw error;
		return reportOf([internalError(error)]);
	}
}
function nothingSelected(filter) {
	return {
		level: "error",
		code: "setup/nothing-selected",
		message: `The filter ${quoted(filter)} selects no rule, case or file, so nothing was checked.`
	};
}
function internalError(error) {
	return {
		level: "error",
		code: "setup/internal-error",
		message: `rulegate could not finish, so nothing is proved: ${visible(reasonOf(error))}`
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
	if (!isFinding(file) && !base.changed.has(file.path) && !base.changed.has(file.real)) return {
		...request,
		settings,
		base,
		baseSettings: settings
	};
	let baseSettings;
	try {
		const named = config && !isAbsent(base.tree, config) ? config : void 0;
		baseSettings = await loadSettings(base.tree, named, overrides);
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
	return settings.rules.some((folder) => !isAbsent(tree, folder) || base && !isAbsent(base.tree, folder));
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
	return UNUSUAL.test(line) ? defused(visible(line)) : line;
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
// src/report/describe.ts
function titleOf(finding) {
	const { rule, case: name, code } = finding;
	return visible(rule && name ? `${rule} › ${name}` : rule || name || code);
}
function placeOf({ file, line, column }) {
	if (file === void 0) return "";
	return line ? `${visible(file)}:${line}${column ? `:${column}` : ""}` : visible(file);
}
function partsOf(finding) {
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
	return finding.code.startsWith("mutant/") ? "Case to paste:" : "Write instead:";
}
function bodyOf(finding) {
	const { point, detail, suggestion } = partsOf(finding);
	return [point].concat(detail, suggestion.length > 0 ? suggestionLabel(finding) : [], suggestion).join("\n");
}
function excerptLines({ text, caret }, line) {
	const number = String(line ?? "");
	const before = escapeForLog(`| ${[...text].slice(0, caret).join("")}`);
	return [escapeForLog(`${number} | ${text}`), `${" ".repeat(number.length)} |${" ".repeat([...before].length - 1)}^`];
}
function headlineOf(report) {
	const partial = report.filter === void 0 ? "" : ` (partial: only what matches ${quoted(report.filter)})`;
	return escapeForLog(`${verdictOf(report)}${partial}: ${totalsOf(report).join("; ")}`);
}
function verdictOf(report) {
	return report.verdict === "pass" ? "Passed" : "Failed";
}
function totalsOf({ rules, evidence, findings }) {
	const levels = ["error", "warning"].flatMap((level) => {
		const count = findings.filter((finding) => finding.level === level).length;
		return count > 0 ? [counted(count, level)] : [];
	});
	const totals = [
		rules && ruleTotals(rules),
		rules?.mutation && mutantTotals(rules.mutation),
		evidence && evidenceTotals(evidence),
		levels.join(", ")
	].filter((phrase) => Boolean(phrase));
	return totals.length > 0 ? totals : ["nothing was checked"];
}
function ruleTotals({ cases, ruleCount, fileCount, untested }) {
	const failed = cases.filter((result) => !result.pass).length;
	return [
		`${counted(ruleCount, "rule")} in ${counted(fileCount, "file")}`,
		`${counted(cases.length - failed, "case")} passed`,
		...failed > 0 ? [`${formatNumber(failed)} failed`] : [],
		...untested.length > 0 ? [`${counted(untested.length, "rule")} untested`] : []
	].join(", ");
}
function scoreOf({ caught, survived }) {
	return survived === 0 ? 100 : Math.floor(100 * caught / (caught + survived));
}
function mutantTotals(counts) {
	const { caught, survived, undecided } = counts;
	const rest = undecided > 0 ? `, ${formatNumber(undecided)} undecided` : "";
	if (caught + survived === 0) return `no mutant was told from its rule${rest}`;
	return `${formatNumber(caught)} of ${counted(caught + survived, "mutant")} caught (${scoreOf(counts)}%)${rest}`;
}
function evidenceTotals({ files, scope, skipped }) {
	if (scope === "changed" && files.length === 0) return "nothing changed in the evidence";
	const checked = `${counted(files.length, "evidence record")} checked${scope === "changed" ? " (what changed)" : ""}`;
	return skipped > 0 ? `${checked}, ${counted(skipped, "other JSON file")} skipped` : checked;
}
// src/text/collections.ts
function pushTo(map, key, item) {
	const list = map.get(key);
	if (list) list.push(item);
	else map.set(key, [item]);
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) pushTo(groups, keyOf(item), item);
	return groups;
}
// src/report/overview.ts
const RULE = {
	title: "Rule",
	name: true
};
const FILE = {
	title: "File",
	name: true
};
const UNTIMED = "Rules whose threshold, window or order is not in the score without `timelines: true`";
function untestedFindings({ findings, rules }) {
	const untested = new Set(rules?.untested);
	const found = findings.filter((finding) => finding.code.startsWith("untested/") && untested.has(finding.rule));
	return new Map(found.map((finding) => [finding.rule, finding]));
}
function overviewOf(report) {
	const { findings, rules, evidence } = report;
	const places = untestedFindings(report);
	const listings = [...rules ? ruleListings(rules, places) : [], ...evidence ? [evidenceListing(evidence)] : []];
	return {
		findings: findings.filter((finding) => finding.level === "error" || places.get(finding.rule) !== finding),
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
function ruleListings(rules, places) {
	const { untested, lacking, excluded, comparison, mutation } = rules;
	const names = (title, column, items = []) => ({
		title,
		columns: [column],
		rows: items.map((item) => [item])
	});
	return [
		{
			title: "Untested rules",
			columns: [RULE, FILE],
			rows: untested.map((rule) => [rule, placeOf({
				...places.get(rule),
				column: void 0
			})])
		},
		{
			title: "Rules changed since the base",
			columns: [
				RULE,
				{ title: "Change" },
				{ title: "What" }
			],
			rows: comparison?.rules.map(({ rule, change, what }) => [
				rule,
				change,
				what.join("; ")
			]) ?? []
		},
		names("Files that could not be compared with the base", FILE, comparison?.skipped),
		{
			title: "Mutants by rule",
			columns: [RULE, { title: "Result" }],
			rows: mutation?.rules.map((counts) => [counts.rule, mutantTotals(counts)]) ?? []
		},
		{
			...names(UNTIMED, RULE, mutation?.untimed),
			minor: true
		},
		{
			...names("Rules with no `match` case", RULE, lacking.match),
			minor: true
		},
		{
			...names("Rules with no `no_match` case", RULE, lacking.no_match),
			minor: true
		},
		{
			...names("Count and sequence rules with no timeline case", RULE, lacking.timeline),
			minor: true
		},
		names("Files left out by `exclude`", FILE, excluded)
	];
}
function evidenceListing({ files }) {
	return {
		title: "Evidence checked, by run",
		columns: [{
			title: "Run",
			name: true
		}, { title: "Records" }],
		rows: [...groupBy(files, ({ run }) => run || "(no run)")].map(([run, records]) => [run, [...groupBy(records, ({ format }) => format)].map(([format, { length }]) => `${formatNumber(length)} ${format}`).join(", ")]),
		minor: true
	};
}
function leftOut(count, noun) {
	return `… and ${counted(count, `more ${noun}`)}, left out here. The JSON report has everything.`;
}
// src/report/test-cases.ts
const WHOLE_RUN$1 = "rulegate";
function testsOf(report) {
	const { rules, evidence, findings } = report;
	const errors = findings.filter((finding) => finding.level === "error");
	const claimed = new Set();
	const family = (prefix, keyOf) => {
		const groups = groupBy(errors.filter(({ code }) => code.startsWith(prefix)), keyOf);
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
	const untested = untestedFindings(report);
	const records = evidence?.files ?? [];
	const tests = [
		...(rules?.cases ?? []).map((result) => {
			const { rule, file, line } = result;
			return {
				classname: rule,
				name: result.case,
				file,
				line,
				errors: result.pass ? [] : ofCase(caseKey(result))
			};
		}),
		...(rules?.untested ?? []).map((rule) => {
			const { file, line } = untested.get(rule) ?? {};
			return {
				classname: rule,
				name: "has no cases",
				file,
				line,
				errors: ofUntested(rule),
				skipped: "The rule is untested."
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
			classname: rule || "rulegate",
			name: nth > 1 ? `${name} (${nth})` : name,
			file,
			line,
			errors: [error]
		};
	});
}
// src/report/junit.ts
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
		skipped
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
function testElement({ classname, name, file, line, errors, skipped }) {
	const start = `    <testcase${attributes({
		classname,
		name,
		file,
		line
	})}`;
	const [first] = errors;
	if (first) return `${start}>\n      <failure${attributes({
		message: first.message.split("\n", 1)[0],
		type: first.code
	})}>${textOf(errors)}</failure>\n    </testcase>`;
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
		text += ` ${name}="${typeof value === "number" || PLAIN.test(value) ? value : defused(escaped(visible(value), /[&<>"]/g), reference)}"`;
	}
	return text;
}
function escaped(text, special) {
	return text.replace(special, (character) => ENTITIES[character] ?? character);
}
function reference(character) {
	return `&#${character.charCodeAt(0)};`;
}
// src/text/bytes.ts
const UTF8 = new TextDecoder("utf-8", { fatal: true });
function byteLength(text) {
	return Buffer.byteLength(text, "utf8");
}
function byBytes(a, b) {
	const shared = Math.min(a.length, b.length);
	for (let index = 0; index < shared; index += 1) if (a.charCodeAt(index) !== b.charCodeAt(index)) return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
	return a.length - b.length;
}
function encodingOf(bytes) {
	if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
	return bytes[0] === 254 && bytes[1] === 255 ? "utf-16be" : "utf-8";
}
function decoded(bytes) {
	try {
		const encoding = encodingOf(bytes);
		return (encoding === "utf-8" ? UTF8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
	} catch {
		return;
	}
}
function encodedLike(model, text) {
	const encoding = encodingOf(model);
	const marked = encoding !== "utf-8" || Buffer.from("﻿").equals(model.subarray(0, 3));
	const bytes = Buffer.from(marked ? `\ufeff${text}` : text, encoding === "utf-8" ? "utf8" : "utf16le");
	return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
function sha256(data) {
	return process.getBuiltinModule("node:crypto").createHash("sha256").update(data).digest("hex");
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
	return escapeForLog(clipped(sentence, LONGEST_PROSE)).replace(TOKEN, (token) => {
		if (PLAIN_WORD.test(token)) return token;
		const [, before = "", name = "", after = ""] = TICKED.exec(token) ?? /^()(.+?)([,.;:]?)$/.exec(token) ?? [];
		return before + codeSpan(name) + after;
	});
}
function tableRow(cells) {
	return `| ${cells.map((cell) => cell.replaceAll("\\|", "\\\\u007c").replaceAll("|", "\\|")).join(" | ")} |`;
}
// src/report/markdown.ts
const LONGEST_NAME = 500;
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
	#kept = [];
	#next = 0;
	constructor(head, noun, count, row) {
		this.head = head;
		this.noun = noun;
		this.count = count;
		this.row = row;
	}
	fill(room, largest) {
		let used = 0;
		for (; this.#next < this.count; this.#next += 1) {
			const row = this.row(this.#next);
			const size = byteLength(row);
			if (size > largest) continue;
			if (used + size > room) break;
			used += size;
			this.#kept.push(row);
		}
		return used;
	}
	toString() {
		const missing = this.count - this.#kept.length;
		return this.head + this.#kept.join("") + (missing > 0 ? `\n${leftOut(missing, this.noun)}\n` : "");
	}
};
function renderMarkdown(report, { maxBytes = 1e400 } = {}) {
	const { findings, listings, ruleset } = overviewOf(report);
	const head = headOf(report, ruleset);
	const sections = [...LEVELS$1.flatMap((level) => findingSection(level, findings)), ...listings.map(listingSection)];
	const whole = maxBytes - byteLength(head + sections.join(""));
	let room = whole;
	for (const section of sections) room -= section.fill(whole / 2 / sections.length, whole / 2);
	for (const section of sections) room -= section.fill(room, whole / 2);
	return head + sections.join("");
}
function headOf(report, ruleset) {
	const { filter, verdict } = report;
	const facts = [
		...filter === void 0 ? [] : [`**This report is partial:** it has only what matches ${codeSpan(quoted(filter))}`],
		...totalsOf(report).map((phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1)),
		...ruleset ? [prose(ruleset)] : []
	];
	return `${`## ${verdict === "pass" ? "✅" : "❌"} rulegate: ${verdictOf(report)}`}\n\n${facts.map((fact) => `- ${fact}\n`).join("")}`;
}
function findingSection([level, title], all) {
	const findings = all.filter((finding) => finding.level === level);
	const row = (index) => findingRow(findings[index]);
	const head = `\n### ${title} (${formatNumber(findings.length)})\n`;
	return findings.length > 0 ? [new SummarySection(head, "finding", findings.length, row)] : [];
}
function findingRow(finding) {
	const { point, detail, suggestion } = partsOf(finding);
	const title = titleOf(finding);
	const place = finding.file ? name(placeOf(finding)) : "";
	const lead = place && title !== finding.code ? `${place} (${codeSpan(finding.code)})` : place;
	const blocks = [`#### ${name(title)}`, `${lead ? `At ${lead}` : "In this run"}: ${prose(point)}`];
	if (detail.length > 0) blocks.push(codeBlock(detail, "text"));
	if (suggestion.length > 0) blocks.push(suggestionLabel(finding), codeBlock(suggestion, "yaml"));
	return `\n${blocks.join("\n\n")}\n`;
}
function listingSection({ title, columns, rows }) {
	const header = [columns.map((column) => column.title), columns.map(() => "---")].map(tableRow);
	const row = (index) => `${tableRow(columns.map((column, at) => (column.name ? name : prose)(rows[index]?.[at] ?? "")))}\n`;
	return new SummarySection(`\n### ${title} (${formatNumber(rows.length)})\n\n${header.join("\n")}\n`, "row", rows.length, row);
}
function name(text) {
	return codeSpan(clipped(text, LONGEST_NAME));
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
	const { findings, listings, ruleset } = overviewOf(report);
	const closing = [...ruleset ? [escapeForLog(ruleset.replaceAll("`", ""))] : [], paint(report.verdict === "pass" ? "green" : "red", headlineOf(report))];
	return `${[
		...findings.map((finding) => findingBlock(finding, paint, columns)),
		...listings.map((listing) => listingBlock(listing, paint)),
		closing.join("\n")
	].join("\n\n")}\n`;
}
function folded(sentence, columns = 0) {
	if (columns < NARROWEST || sentence.length <= columns - 2) return [sentence];
	return (sentence.match(new RegExp(`\\S.{0,${columns - 3}}(?= |$)|\\S+`, "gu")) ?? []).map(escapeForLog);
}
function findingBlock(finding, paint, columns) {
	const { point, detail, suggestion } = partsOf(finding);
	const [style, label] = LABELS[finding.level];
	const title = titleOf(finding);
	const names = [
		paint("cyan", escapeForLog(placeOf(finding))),
		title === finding.code ? "" : paint("bold", escapeForLog(title)),
		paint("dim", `(${finding.code})`)
	];
	const lines = [...folded(point, columns), ...detail];
	if (suggestion.length > 0) lines.push(paint("dim", suggestionLabel(finding)), ...suggestion.map((line) => `  ${line}`));
	return `${paint(style, label)} ${names.filter(Boolean).join("  ")}\n  ${lines.join("\n  ")}`;
}
function listingBlock({ title, columns, rows, minor }, paint) {
	const cells = (minor ? rows.slice(0, MOST_MINOR_ROWS) : rows).map((row) => row.map(visible));
	const widths = columns.map((_, index) => cells.reduce((width, row) => Math.min(WIDEST_COLUMN, Math.max(width, row[index]?.length ?? 0)), 0));
	const lines = cells.map((row) => escapeForLog(row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ")).trimEnd());
	if (cells.length < rows.length) lines.push(paint("dim", leftOut(rows.length - cells.length, "row")));
	return `${paint("bold", `${title} (${formatNumber(rows.length)})`)}\n  ${lines.join("\n  ")}`;
}
// src/report/codes/change.ts
const CHANGE_CODES = {
	"change/same-revision": {
		cause: "A rule's content differs from the base's under the same `revision`. Production refuses to publish it.",
		cure: "Raise `revision`. Any edit but one to cases, comments or style needs that."
	},
	"change/revision-lowered": {
		cause: "A rule's `revision` is lower than the base's.",
		cure: "Use the number after the base's, unless this restores a published revision exactly."
	},
	"change/behaviour": {
		cause: "A case of the base no longer holds for the new rule, and was edited or deleted with it.",
		cure: "Check that the rule is meant to answer differently now."
	},
	"change/rule-removed": {
		cause: "An active rule is gone.",
		cure: "Check that this is meant. A new id counts as removal."
	},
	"change/rule-disabled": {
		cause: "An active rule has another status now.",
		cure: "Check that this is meant."
	},
	"change/cases-removed": {
		cause: "An active rule has lost all its cases.",
		cure: "Restore them, or write new ones."
	},
	"change/settings-loosened": {
		cause: "rulegate's settings ask for less than the base's do.",
		cure: "Check that this is meant, and that `engine` still describes production."
	}
};
// src/report/codes/evidence.ts
const EVIDENCE_CODES = {
	"evidence/invalid-json": {
		cause: "A record is not strict UTF-8 JSON: empty, cut short, or with a comment, a trailing comma or `NaN`.",
		cure: "Restore it from its producer, or mend the place that is named."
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
		cause: "A number is too large for a double.",
		cure: "Write the value that was measured."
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
		cure: "Correct the record, or map your own scenarios in `evidence.namespaces`."
	},
	"evidence/redaction-conflict": {
		cause: "`redactions` has `none` beside another category.",
		cure: "Keep either `none` or the categories."
	},
	"evidence/bad-path": {
		cause: "A path in a record has a doubled slash, or could lead out of the record's folder.",
		cure: "Write it relative to the record, with single `/`."
	},
	"evidence/pass-without-identity": {
		cause: "A run has the status `pass`, but a revision or digest that it needs is `unavailable`.",
		cure: "Record the identity, or the status that the run really had."
	},
	"evidence/pass-without-files": {
		cause: "A run has the status `pass`, but does not index the files that a pass is collected with.",
		cure: "Collect the run again, or record the status that it really had."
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
		cure: "Score the run again: with no value, the check fails."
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
		cure: "Score the run again with the whole identity."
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
		cause: "A baseline run ends before it starts.",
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
		cure: "Restore the image, or review the new one and record its hash."
	},
	"evidence/missing-image": {
		cause: "A listed image is absent while others are present.",
		cure: "Commit it, or remove its capture."
	},
	"evidence/unreviewed-capture": {
		cause: "A capture has not passed both of its reviews.",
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
		cause: "A run has the status `pass` over a scorecard that failed.",
		cure: "Record the status `fail`: a failed run is valid evidence."
	},
	"evidence/no-longer-recognised": {
		cause: "A file was a record at the base, and would now be skipped as other JSON.",
		cure: "Restore the fields that identify its format, or delete it."
	},
	"evidence/broken-schema": {
		cause: "One of the repository's own schemas is not valid, or has a `$ref` that cannot be followed.",
		cure: "Mend the schema at the place that is named."
	},
	"evidence/ignored-keyword": {
		cause: "One of the repository's own schemas has a keyword or format that checks nothing.",
		cure: "Correct its spelling or the draft. Start a keyword of your own with `x-`."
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
		cause: "No listed image is present, or an image is a Git LFS pointer, so hashes went unchecked.",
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
		cure: "Point `evidence.paths` at the records, or give them a schema in `evidence.schemas`."
	}
};
// src/report/codes/mutant.ts
const PASTE = "Read the suggested case, and add it if the rule is right to answer so.";
const MUTANT_CODES = {
	"mutant/never-matches": {
		cause: "No case would fail if a rule, or one of its stages, never matched.",
		cure: PASTE
	},
	"mutant/condition-deleted": {
		cause: "No case would fail if a condition, an alternative or an exclusion were deleted.",
		cure: PASTE
	},
	"mutant/value-deleted": {
		cause: "No case would fail if a value were deleted from a `one_of`.",
		cure: PASTE
	},
	"mutant/negation": {
		cause: "No case would fail if a `not` were deleted or added.",
		cure: PASTE
	},
	"mutant/all-any": {
		cause: "No case would fail if `all` became `any`, or the reverse.",
		cure: PASTE
	},
	"mutant/operator": {
		cause: "No case would fail if a text operator were made looser or stricter.",
		cure: PASTE
	},
	"mutant/bound": {
		cause: "No case would fail if a bound moved by one.",
		cure: PASTE
	},
	"mutant/threshold": {
		cause: "No case would fail if `at_least` moved by one.",
		cure: PASTE
	},
	"mutant/window": {
		cause: "No case would fail if `within` were shorter or longer.",
		cure: PASTE
	},
	"mutant/group": {
		cause: "No case would fail if a field were deleted from `group_by`.",
		cure: PASTE
	},
	"mutant/stage": {
		cause: "No case would fail if a stage were deleted, or two changed places.",
		cure: PASTE
	},
	"mutant/cut-short": {
		cause: "Mutation reached its limit on work, for one rule or for the whole gate.",
		cure: "Split a very large rule. For rules that the gate left out, run `rulegate mutate`."
	},
	"limit/mutation": {
		cause: "`rulegate mutate` reached its limit on work before it came to every rule.",
		cure: "Name fewer files, or choose rules with `--filter`."
	},
	"mutant/low-score": {
		cause: "The cases catch a smaller share of the mutants than `--min-score` asks for.",
		cure: "Add the suggested cases, by hand or with `rulegate mutate --write`."
	},
	"mutant/written": {
		cause: "`rulegate mutate --write` added cases to a file.",
		cure: "Read them: they record what the rule does today, which may not be what it should do."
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
		cure: "Write the value that the message gives, in the rule and in its cases."
	},
	"quiet/dead-alternative": {
		cause: "No live event can meet a value, but its right form stands beside it.",
		cure: "Delete it."
	},
	"quiet/never-true": {
		cause: "Conditions rule each other out, in a way that the engine lets through.",
		cure: "Change a value, or swap `all` and `any`."
	},
	"quiet/case-value": {
		cause: "A case holds a value that production never carries, so it says nothing about live events.",
		cure: "Write the value as production would."
	},
	"quiet/window-too-long": {
		cause: "`within` is longer than the engine's state window. The engine would reject the whole ruleset.",
		cure: "Shorten it, or set `engine.window` to production's value."
	},
	"quiet/threshold-too-high": {
		cause: "A rule needs more events than the engine keeps in a window. The engine would reject the whole ruleset.",
		cure: "Lower it, or set `engine.observations` to production's value."
	},
	"quiet/not-grouped-by-agent": {
		cause: "`group_by` lacks `origin.agent_id`. An engine that is not the sole reader would reject the whole ruleset.",
		cure: "Add the field, or set `engine.sole_reader` if that is true of production."
	},
	"quiet/too-large-to-publish": {
		cause: "The files exceed 1 MiB, or the encoded ruleset, by estimate, 983,040 bytes.",
		cure: "Remove rules, cases or long texts. Cases count, and aliases count in full."
	},
	"quiet/skipped-file": {
		cause: "A file looks like a rule file, but its name does not end in lower-case `.yml` or `.yaml`.",
		cure: "Rename it."
	},
	"quiet/ignored-text": {
		cause: "Text follows a `...` marker, and the engine passes over it.",
		cure: "Delete the marker, or the text."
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
		cause: "The file is not valid YAML, or uses syntax that the engine does not read.",
		cure: "Follow the message. Quoting the text mends most."
	},
	"refused/second-document": {
		cause: "A `---` starts a second YAML document.",
		cure: "Delete it, or split the file."
	},
	"refused/not-a-rule-file": {
		cause: "Other YAML, such as a Sigma rule, lies among the rule files.",
		cure: "Move it out. If it is not deployed, list it under `exclude`."
	},
	"refused/unknown-key": {
		cause: "A mapping has a key that the language does not. `<<` is one: the engine does not merge.",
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
		cure: "Write the shape that the message names. Quotes make text."
	},
	"refused/invalid-value": {
		cause: "A value has the right shape, but the engine does not allow it.",
		cure: "Write what the message suggests."
	},
	"refused/unknown-field": {
		cause: "A path is not in the event contract, or is out of reach of the rule's class.",
		cure: "Use the suggested field. `rulegate fields` lists them all."
	},
	"refused/operator": {
		cause: "A condition has no operator, several, an unknown one, or one that does not suit its field.",
		cure: "Give it exactly one of those that the message lists."
	},
	"refused/too-many": {
		cause: "A list is longer, or conditions nest deeper, than the engine allows.",
		cure: "Split the list or the rule."
	},
	"refused/contradiction": {
		cause: "An `all` can never be true, or an `any` always is.",
		cure: "Delete one of the conditions named, or swap `all` and `any`."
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
		cure: "Set `timelines: true` and deploy the copy that `rulegate export` writes, or give the case one `event`."
	},
	"case/matched": {
		cause: "A case expects no match, and the rule matches.",
		cure: "Mend the condition shown, or the case if the change is meant."
	},
	"case/not_matched": {
		cause: "A case expects a match, and the rule does not match.",
		cure: "Mend the condition shown, or the case if the change is meant."
	},
	"case/severity": {
		cause: "A case expects another severity than the rule's.",
		cure: "Make them agree."
	},
	"case/evidence": {
		cause: "The match does not rest on exactly the fields that the case lists.",
		cure: "Check that the rule matches for the intended reason, then update `evidence`."
	},
	"case/fires_on": {
		cause: "A timeline fires on other events than `fires_on` lists.",
		cure: "Read the timeline from the marked event, and mend the rule or the case."
	},
	"case/detections": {
		cause: "A timeline gives another number of detections than the case expects.",
		cure: "Read the timeline from the marked event, and mend the rule or the case."
	},
	"untested/no-cases": {
		cause: "A rule has no cases. The `untested` setting decides whether that fails the gate.",
		cure: "Add cases under `tests`. `rulegate mutate --write` drafts them."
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
		cure: "Point `rules` at the folder that is deployed, or set `rules: []` in a repository with evidence only."
	},
	"setup/nothing-selected": {
		cause: "`--filter` selects no rule, case or file.",
		cure: "Correct the text. It is compared with rule ids, case names and paths."
	},
	"setup/missing-path": {
		cause: "A path does not exist, or a pattern matches nothing.",
		cure: "Correct it. Paths in settings and inputs start at the repository root."
	},
	"setup/outside-repository": {
		cause: "A link or a configured path leads outside the repository or into `.git`. It was not read.",
		cure: "Move the file into the repository."
	},
	"setup/untracked-file": {
		cause: "In the action, a link or a configured path leads to a file that git does not track. It was not read.",
		cure: "Commit the file. If an earlier step generates it, name its folder in the action's input."
	},
	"setup/unreadable": {
		cause: "A path cannot be read: no permission, a link loop, or not a regular file.",
		cure: "Mend or remove it."
	},
	"setup/no-base": {
		cause: "The run should have a base to compare with, and git could not supply it.",
		cure: "Follow the message: usually, fetch the base or give the token `contents: read`."
	},
	"setup/checkout": {
		cause: "The action could not fetch the commit under test, or could not read the checkout in the workspace.",
		cure: "Give the job `contents: read`, and run it where git 2.31 or later is installed."
	},
	"setup/missing-submodule": {
		cause: "In the action, a searched folder is a submodule whose files are not there, so none of them was checked.",
		cure: "Run `actions/checkout` with `submodules: recursive`, then rulegate as a step."
	},
	"setup/wrong-settings": {
		cause: "The settings file or one of the action's inputs is wrong, so nothing was checked.",
		cure: "Follow the message: it names the key and what it accepts."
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
		cause: "The `.proto` file that `contract` names does not load, or has no event message or no classes.",
		cure: "Mend the line shown. No rule is checked until the contract loads."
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
		cure: "Flatten it. Look for a bracket that is never closed."
	},
	"limit/aliases": {
		cause: "The aliases of a YAML file expand to more than rulegate reads.",
		cure: "Split the file, or nest fewer aliases."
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
// src/report/codes/index.ts
const CODES = {
	...RULE_CODES,
	...QUIET_CODES,
	...CHANGE_CODES,
	...MUTANT_CODES,
	...EVIDENCE_CODES,
	...SETUP_CODES
};
// src/report/sarif.ts
const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
const WHOLE_RUN = ".github/rulegate.yml";
function renderSarif(report) {
	const { verdict, filter, findings } = report;
	const indexes = new Map(Object.keys(CODES).map((code, index) => [code, index]));
	const fingerprintOf = fingerprinter();
	const results = findings.map((finding) => ({
		ruleId: finding.code,
		ruleIndex: indexes.get(finding.code),
		level: LEVELS[finding.level],
		message: message(finding.rule ? `${escapeForLog(titleOf(finding))}: ${bodyOf(finding)}` : bodyOf(finding)),
		locations: [locationOf(finding)],
		partialFingerprints: { "rulegateFinding/v1": fingerprintOf(finding) },
		...finding.suggestion !== void 0 && { properties: { suggestion: finding.suggestion } }
	}));
	const invocation = {
		executionSuccessful: !findings.some((finding) => finding.code === "setup/internal-error"),
		exitCode: verdict === "pass" ? 0 : 1,
		...filter !== void 0 && { toolExecutionNotifications: [{
			level: "warning",
			message: message(headlineOf(report))
		}] }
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
			filter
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
function locationOf({ file = WHOLE_RUN, line = 1, column }) {
	return { physicalLocation: {
		artifactLocation: {
			uri: encodeURIComponent(file.replace(/\p{Cs}/gu, "�")).replaceAll("%2F", "/"),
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
		return `${sha256(subject).slice(0, 32)}:${nth}`;
	};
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
			else reject(new Error(`the output cannot be written: ${reasonOf(error)}`));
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
function deliveryOf({ values: { format, output } }) {
	return {
		format: oneOf("--format", format ?? EXTENSIONS[node_path.default.extname(output ?? "").toLowerCase()] ?? "pretty", Object.keys(RENDERERS)),
		output: output === "-" ? void 0 : output
	};
}
async function deliver(report, { format, output }) {
	try {
		if (output !== void 0) writeOutput(output, rendered(report, format));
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
function writeOutput(file, text) {
	try {
		node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
		node_fs.default.writeFileSync(file, text);
	} catch (error) {
		throw new UsageError(`\`--output\` cannot write ${inBackticks(file)}: ${reasonOf(error)}`);
	}
}
// src/source/git.ts
var GitError = class extends Error {};
const TIMEOUT_MS = 3e5;
function gitIn(root, env = {}) {
	return (args, input) => {
		const { spawnSync } = process.getBuiltinModule("node:child_process");
		const { error, status, stdout, stderr } = spawnSync("git", args, {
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
		if (error?.code === "ENOENT") throw new GitError("git is not installed, or is not on the PATH");
		const said = stderr?.toString().trim().split("\n").slice(0, 3).join(" ") || reasonOf(error ?? `exit ${status}`);
		throw new GitError(`git ${args[0]} failed: ${visible(said).replace(/\.$/, "")}`);
	};
}
function records(output) {
	return output.toString().split("\0").slice(0, -1);
}
function attempt(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof GitError) return void 0;
		throw error;
	}
}
// src/source/commit.ts
const KINDS = {
	"040000": "folder",
	"160000": "folder",
	"120000": "link"
};
const MOST_KEPT_BYTES = 2 ** 20;
var CommitStore = class {
	git;
	commit;
	fetch;
	#blobs = new Map();
	#sizes = new Map();
	#links = [];
	#folders;
	#fault;
	constructor(git, commit, fetch) {
		this.git = git;
		this.commit = commit;
		this.fetch = fetch;
	}
	get fault() {
		return this.#fault;
	}
	kind(path) {
		if (path === "") return "folder";
		const [folder, name] = split(path);
		return this.list(folder).get(name);
	}
	list(folder) {
		return this.#listings().get(folder)?.kinds ?? new Map();
	}
	target(link) {
		this.prefetch(this.#links.splice(0));
		const target = this.read(link, MOST_KEPT_BYTES);
		if (target === void 0) throw new Error("the link is too long");
		return target.toString();
	}
	read(file, limit) {
		this.prefetch([file]);
		const id = this.#object(file);
		if ((this.#sizes.get(id) ?? 0) > limit) return void 0;
		return this.#blobs.get(id) ?? this.#guarded(() => this.git([
			"cat-file",
			"blob",
			id
		]));
	}
	prefetch(files) {
		const objects = [...new Set(files.map((file) => this.#object(file)))].filter((id) => !this.#sizes.has(id));
		if (objects.length === 0) return;
		this.#guarded(() => {
			let missing = this.#measure(objects);
			if (missing.length > 0 && this.fetch) {
				this.fetch(missing);
				missing = this.#measure(missing);
			}
			if (missing.length > 0) throw new GitError(`git has lost the object ${missing[0]}`);
			this.#keep(objects.filter((id) => (this.#sizes.get(id) ?? 0) <= MOST_KEPT_BYTES));
		});
	}
	#measure(objects) {
		const output = this.git(["cat-file", "--batch-check"], `${objects.join("\n")}\n`).toString();
		for (const [, id = "", size] of output.matchAll(/^(\w+) blob (\d+)$/gm)) this.#sizes.set(id, Number(size));
		return objects.filter((id) => !this.#sizes.has(id));
	}
	#keep(objects) {
		if (objects.length === 0) return;
		const output = this.git(["cat-file", "--batch"], `${objects.join("\n")}\n`);
		let at = 0;
		for (const id of objects) {
			const start = output.indexOf("\n", at) + 1;
			const end = start + (this.#sizes.get(id) ?? 0);
			this.#blobs.set(id, output.subarray(start, end));
			at = end + 1;
		}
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
		const [folder, name] = split(file);
		const id = this.#listings().get(folder)?.objects.get(name);
		if (id === void 0) throw new GitError(`${file} is not in commit ${this.commit}`);
		return id;
	}
	#listings() {
		if (this.#folders) return this.#folders;
		const folders = new Map();
		const output = this.#guarded(() => this.git([
			"ls-tree",
			"-r",
			"-t",
			"-z",
			"--full-tree",
			this.commit
		]));
		for (const record of records(output)) {
			const tab = record.indexOf("	");
			const [folder, name] = split(record.slice(tab + 1));
			let listing = folders.get(folder);
			if (!listing) folders.set(folder, listing = {
				kinds: new Map(),
				objects: new Map()
			});
			listing.kinds.set(name, KINDS[record.slice(0, 6)] ?? "file");
			if (listing.kinds.get(name) === "link") this.#links.push(record.slice(tab + 1));
			listing.objects.set(name, record.slice(record.lastIndexOf(" ", tab) + 1, tab));
		}
		return this.#folders = folders;
	}
};
function split(path) {
	return [folderOf(path), path.slice(path.lastIndexOf("/") + 1)];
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
function workingBase(root, git, commit, store = new CommitStore(git, commit)) {
	const edited = records(git([
		"diff",
		"--name-only",
		"-z",
		"--no-renames",
		"--no-ext-diff",
		commit,
		"--"
	]));
	const added = records(git([
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	]));
	return {
		commit,
		tree: new Tree(root, store),
		changed: new Set([...edited, ...added])
	};
}
function mergeBase(root, ref) {
	const git = gitIn(root);
	try {
		return workingBase(root, git, git([
			"merge-base",
			"--end-of-options",
			ref,
			"HEAD"
		]).toString().trim());
	} catch (error) {
		return noBase(error, `Check that ${inBackticks(ref)} exists here and shares history with HEAD; a shallow clone may not.`);
	}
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
		return new Map(entries.map((entry) => [entry.name, kindOf(entry)]));
	}
	target(link) {
		const absolute = node_path.default.resolve(this.root, link);
		const target = node_fs.default.readlinkSync(absolute);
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
	#absolute(file) {
		return node_path.default.isAbsolute(file) ? file : `${this.root}/${file}`;
	}
};
// src/source/typed.ts
function treeAround(folder, storeAt = (root) => new DiskStore(root)) {
	const root = repositoryRoot(folder) ?? node_fs.default.realpathSync.native(folder);
	return new Tree(root, storeAt(root));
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
// src/cli/request.ts
function requestOf({ paths, values, lists }, only, tree = treeAround(".")) {
	const inTree = (typed) => typedPath(tree, ".", typed);
	const scope = values["evidence-scope"];
	return {
		tree,
		only,
		config: values.config && inTree(values.config),
		overrides: {
			...paths.length > 0 && { [only ?? "rules"]: paths.map(inTree) },
			exclude: lists.exclude?.map(inTree),
			contract: values.contract && inTree(values.contract),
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
	const moreOf = (count) => `… ${counted(count, "more line")}`;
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
		const report = await check(treeAround(store.root, () => store));
		if (delivery.output !== void 0) {
			const output = rendered(report, delivery.format);
			if (output !== written) writeOutput(delivery.output, output);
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
var check_exports = __exportAll({ run: () => run });
async function run(call) {
	const delivery = deliveryOf(call);
	const only = call.name === void 0 ? void 0 : call.name === "test" ? "rules" : "evidence";
	const cache = new RuleCache();
	const check = async (tree) => runGate(requestOf(call, only, tree), cache);
	if (call.switches.has("watch")) return watch(check, delivery);
	return deliver(await check(), delivery);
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
	warn(wrongCall ? `rulegate: ${error.message}` : `rulegate could not finish, so nothing is proved: ${reasonOf(error)}`);
	return wrongCall ? 2 : 1;
}
node_module.default.enableCompileCache?.();
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", (error) => process.exit(explain(error)));
main().catch(explain).then((code) => process.exitCode = code);
exports.MOST_SETTINGS_BYTES = MOST_SETTINGS_BYTES;
exports.NOTHING_LOADED = NOTHING_LOADED;
exports.RuleCache = RuleCache;
exports.SETTINGS_FILE = SETTINGS_FILE;
exports.UsageError = UsageError;
exports.__commonJSMin = __commonJSMin;
exports.__exportAll = __exportAll;
exports.__toESM = __toESM;
exports.attempt = attempt;
exports.byBytes = byBytes;
exports.byteLength = byteLength;
exports.cite = cite;
exports.clipped = clipped;
exports.counted = counted;
exports.decoded = decoded;
exports.deliver = deliver;
exports.deliveryOf = deliveryOf;
exports.didYouMean = didYouMean;
exports.encodedLike = encodedLike;
exports.encodingOf = encodingOf;
exports.escapeForLog = escapeForLog;
exports.folderOf = folderOf;
exports.formatNumber = formatNumber;
exports.gitIn = gitIn;
exports.groupBy = groupBy;
exports.inBackticks = inBackticks;
exports.indented = indented;
exports.isAbsent = isAbsent;
exports.isFinding = isFinding;
exports.isUnder = isUnder;
exports.joined = joined;
exports.jsonText = jsonText;
exports.listed = listed;
exports.nearest = nearest;
exports.nothingSelected = nothingSelected;
exports.oneOf = oneOf;
exports.placeOf = placeOf;
exports.prepare = prepare;
exports.print = print;
exports.pushTo = pushTo;
exports.quoted = quoted;
exports.reasonOf = reasonOf;
exports.records = records;
exports.relativeTo = relativeTo;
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
exports.sha256 = sha256;
exports.someNames = someNames;
exports.tidy = tidy;
exports.treeAround = treeAround;
Object.defineProperty(exports, "version", {
	enumerable: true,
	get: function() {
		return version;
	}
});
exports.visible = visible;
exports.warn = warn;
exports.writeOutput = writeOutput;
