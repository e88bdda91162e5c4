#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp$1 = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll$1 = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp$1(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp$1(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp$1(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp$1(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
let node_module = require("node:module");
let node_util = require("node:util");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_buffer = require("node:buffer");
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
	const pattern11 = new RegExp("^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$", "u");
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
			if (data.levels === void 0) data.levels = {};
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
			let data7 = data.untested;
			if (!(data7 === "report" || data7 === "fail-changed" || data7 === "fail")) {
				const err12 = {
					instancePath: instancePath + "/untested",
					schemaPath: "#/properties/untested/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.untested.enum },
					schema: schema31.properties.untested.enum,
					parentSchema: schema31.properties.untested,
					data: data7
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
			let data8 = data.levels;
			if (data8 && typeof data8 == "object" && !Array.isArray(data8)) for (const key1 in data8) {
				let data9 = data8[key1];
				if (!(data9 === "error" || data9 === "warning" || data9 === "notice" || data9 === "off")) {
					const err13 = {
						instancePath: instancePath + "/levels/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/levels/additionalProperties/enum",
						keyword: "enum",
						params: { allowedValues: schema31.properties.levels.additionalProperties.enum },
						schema: schema31.properties.levels.additionalProperties.enum,
						parentSchema: schema31.properties.levels.additionalProperties,
						data: data9
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				if (errors > 4e3) throw vErrors;
			}
			else {
				const err14 = {
					instancePath: instancePath + "/levels",
					schemaPath: "#/properties/levels/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.levels.type,
					parentSchema: schema31.properties.levels,
					data: data8
				};
				if (vErrors === null) vErrors = [err14];
				else vErrors.push(err14);
				errors++;
			}
			let data10 = data.timelines;
			if (typeof data10 !== "boolean") {
				const err15 = {
					instancePath: instancePath + "/timelines",
					schemaPath: "#/properties/timelines/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema31.properties.timelines.type,
					parentSchema: schema31.properties.timelines,
					data: data10
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
			let data11 = data.mutation;
			if (!(data11 === "off" || data11 === "changed" || data11 === "all")) {
				const err16 = {
					instancePath: instancePath + "/mutation",
					schemaPath: "#/properties/mutation/enum",
					keyword: "enum",
					params: { allowedValues: schema31.properties.mutation.enum },
					schema: schema31.properties.mutation.enum,
					parentSchema: schema31.properties.mutation,
					data: data11
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
			let data12 = data.engine;
			if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
				if (data12.window === void 0) data12.window = "1h";
				if (data12.observations === void 0) data12.observations = 128;
				if (data12.sole_reader === void 0) data12.sole_reader = false;
				for (const key2 in data12) if (!(key2 === "window" || key2 === "observations" || key2 === "sole_reader")) {
					const err17 = {
						instancePath: instancePath + "/engine",
						schemaPath: "#/properties/engine/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						schema: false,
						parentSchema: schema31.properties.engine,
						data: data12
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				let data13 = data12.window;
				if (typeof data13 === "string") {
					if (!pattern4.test(data13)) {
						const err18 = {
							instancePath: instancePath + "/engine/window",
							schemaPath: "#/properties/engine/properties/window/pattern",
							keyword: "pattern",
							params: { pattern: "\\S" },
							schema: "\\S",
							parentSchema: schema31.properties.engine.properties.window,
							data: data13
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/engine/window",
						schemaPath: "#/properties/engine/properties/window/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema31.properties.engine.properties.window.type,
						parentSchema: schema31.properties.engine.properties.window,
						data: data13
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
				let data14 = data12.observations;
				if (!(typeof data14 == "number" && !(data14 % 1) && !isNaN(data14) && isFinite(data14))) {
					const err20 = {
						instancePath: instancePath + "/engine/observations",
						schemaPath: "#/properties/engine/properties/observations/type",
						keyword: "type",
						params: { type: "integer" },
						schema: schema31.properties.engine.properties.observations.type,
						parentSchema: schema31.properties.engine.properties.observations,
						data: data14
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (typeof data14 == "number" && isFinite(data14)) {
					if (data14 > 4096 || isNaN(data14)) {
						const err21 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 4096
							},
							schema: 4096,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data14
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (data14 < 2 || isNaN(data14)) {
						const err22 = {
							instancePath: instancePath + "/engine/observations",
							schemaPath: "#/properties/engine/properties/observations/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 2
							},
							schema: 2,
							parentSchema: schema31.properties.engine.properties.observations,
							data: data14
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				}
				let data15 = data12.sole_reader;
				if (typeof data15 !== "boolean") {
					const err23 = {
						instancePath: instancePath + "/engine/sole_reader",
						schemaPath: "#/properties/engine/properties/sole_reader/type",
						keyword: "type",
						params: { type: "boolean" },
						schema: schema31.properties.engine.properties.sole_reader.type,
						parentSchema: schema31.properties.engine.properties.sole_reader,
						data: data15
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			} else {
				const err24 = {
					instancePath: instancePath + "/engine",
					schemaPath: "#/properties/engine/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.engine.type,
					parentSchema: schema31.properties.engine,
					data: data12
				};
				if (vErrors === null) vErrors = [err24];
				else vErrors.push(err24);
				errors++;
			}
			let data16 = data.evidence;
			if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
				if (data16.paths === void 0) data16.paths = [];
				if (data16.exclude === void 0) data16.exclude = [];
				if (data16.max_age === void 0) data16.max_age = {};
				if (data16.schemas === void 0) data16.schemas = {};
				for (const key3 in data16) if (!(key3 === "paths" || key3 === "exclude" || key3 === "max_age" || key3 === "namespaces" || key3 === "schemas")) {
					const err25 = {
						instancePath: instancePath + "/evidence",
						schemaPath: "#/properties/evidence/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key3 },
						schema: false,
						parentSchema: schema31.properties.evidence,
						data: data16
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
				let data17 = data16.paths;
				if (Array.isArray(data17)) {
					const len2 = data17.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data18 = data17[i2];
						if (typeof data18 === "string") {
							if (!pattern4.test(data18)) {
								const err26 = {
									instancePath: instancePath + "/evidence/paths/" + i2,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data18
								};
								if (vErrors === null) vErrors = [err26];
								else vErrors.push(err26);
								errors++;
							}
						} else {
							const err27 = {
								instancePath: instancePath + "/evidence/paths/" + i2,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data18
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err28 = {
						instancePath: instancePath + "/evidence/paths",
						schemaPath: "#/properties/evidence/properties/paths/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.paths.type,
						parentSchema: schema31.properties.evidence.properties.paths,
						data: data17
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
				let data19 = data16.exclude;
				if (Array.isArray(data19)) {
					const len3 = data19.length;
					for (let i3 = 0; i3 < len3; i3++) {
						let data20 = data19[i3];
						if (typeof data20 === "string") {
							if (!pattern4.test(data20)) {
								const err29 = {
									instancePath: instancePath + "/evidence/exclude/" + i3,
									schemaPath: "#/$defs/path/pattern",
									keyword: "pattern",
									params: { pattern: "\\S" },
									schema: "\\S",
									parentSchema: schema32,
									data: data20
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						} else {
							const err30 = {
								instancePath: instancePath + "/evidence/exclude/" + i3,
								schemaPath: "#/$defs/path/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema32.type,
								parentSchema: schema32,
								data: data20
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
						if (errors > 4e3) throw vErrors;
					}
				} else {
					const err31 = {
						instancePath: instancePath + "/evidence/exclude",
						schemaPath: "#/properties/evidence/properties/exclude/type",
						keyword: "type",
						params: { type: "array" },
						schema: schema31.properties.evidence.properties.exclude.type,
						parentSchema: schema31.properties.evidence.properties.exclude,
						data: data19
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
				let data21 = data16.max_age;
				if (data21 && typeof data21 == "object" && !Array.isArray(data21)) for (const key4 in data21) {
					let data22 = data21[key4];
					if (errors > 4e3) throw vErrors;
					if (typeof data22 === "string") {
						if (!pattern11.test(data22)) {
							const err32 = {
								instancePath: instancePath + "/evidence/max_age/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/evidence/properties/max_age/additionalProperties/pattern",
								keyword: "pattern",
								params: { pattern: "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$" },
								schema: "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$",
								parentSchema: schema31.properties.evidence.properties.max_age.additionalProperties,
								data: data22
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
					} else {
						const err33 = {
							instancePath: instancePath + "/evidence/max_age/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/evidence/properties/max_age/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema31.properties.evidence.properties.max_age.additionalProperties.type,
							parentSchema: schema31.properties.evidence.properties.max_age.additionalProperties,
							data: data22
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				}
				else {
					const err34 = {
						instancePath: instancePath + "/evidence/max_age",
						schemaPath: "#/properties/evidence/properties/max_age/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.max_age.type,
						parentSchema: schema31.properties.evidence.properties.max_age,
						data: data21
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
				if (data16.namespaces !== void 0) {
					let data23 = data16.namespaces;
					if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
						if (Object.keys(data23).length < 1) {
							const err35 = {
								instancePath: instancePath + "/evidence/namespaces",
								schemaPath: "#/properties/evidence/properties/namespaces/minProperties",
								keyword: "minProperties",
								params: { limit: 1 },
								schema: 1,
								parentSchema: schema31.properties.evidence.properties.namespaces,
								data: data23
							};
							if (vErrors === null) vErrors = [err35];
							else vErrors.push(err35);
							errors++;
						}
						for (const key5 in data23) {
							let data24 = data23[key5];
							if (errors > 4e3) throw vErrors;
							if (typeof data24 === "string") {
								if (!pattern4.test(data24)) {
									const err36 = {
										instancePath: instancePath + "/evidence/namespaces/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/pattern",
										keyword: "pattern",
										params: { pattern: "\\S" },
										schema: "\\S",
										parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
										data: data24
									};
									if (vErrors === null) vErrors = [err36];
									else vErrors.push(err36);
									errors++;
								}
							} else {
								const err37 = {
									instancePath: instancePath + "/evidence/namespaces/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/properties/evidence/properties/namespaces/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema31.properties.evidence.properties.namespaces.additionalProperties.type,
									parentSchema: schema31.properties.evidence.properties.namespaces.additionalProperties,
									data: data24
								};
								if (vErrors === null) vErrors = [err37];
								else vErrors.push(err37);
								errors++;
							}
						}
					} else {
						const err38 = {
							instancePath: instancePath + "/evidence/namespaces",
							schemaPath: "#/properties/evidence/properties/namespaces/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema31.properties.evidence.properties.namespaces.type,
							parentSchema: schema31.properties.evidence.properties.namespaces,
							data: data23
						};
						if (vErrors === null) vErrors = [err38];
						else vErrors.push(err38);
						errors++;
					}
				}
				let data25 = data16.schemas;
				if (data25 && typeof data25 == "object" && !Array.isArray(data25)) for (const key6 in data25) {
					let data26 = data25[key6];
					if (typeof data26 === "string") {
						if (!pattern4.test(data26)) {
							const err39 = {
								instancePath: instancePath + "/evidence/schemas/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/$defs/path/pattern",
								keyword: "pattern",
								params: { pattern: "\\S" },
								schema: "\\S",
								parentSchema: schema32,
								data: data26
							};
							if (vErrors === null) vErrors = [err39];
							else vErrors.push(err39);
							errors++;
						}
					} else {
						const err40 = {
							instancePath: instancePath + "/evidence/schemas/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/path/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema32.type,
							parentSchema: schema32,
							data: data26
						};
						if (vErrors === null) vErrors = [err40];
						else vErrors.push(err40);
						errors++;
					}
					if (errors > 4e3) throw vErrors;
				}
				else {
					const err41 = {
						instancePath: instancePath + "/evidence/schemas",
						schemaPath: "#/properties/evidence/properties/schemas/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema31.properties.evidence.properties.schemas.type,
						parentSchema: schema31.properties.evidence.properties.schemas,
						data: data25
					};
					if (vErrors === null) vErrors = [err41];
					else vErrors.push(err41);
					errors++;
				}
			} else {
				const err42 = {
					instancePath: instancePath + "/evidence",
					schemaPath: "#/properties/evidence/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema31.properties.evidence.type,
					parentSchema: schema31.properties.evidence,
					data: data16
				};
				if (vErrors === null) vErrors = [err42];
				else vErrors.push(err42);
				errors++;
			}
		} else {
			const err43 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				schema: schema31.type,
				parentSchema: schema31,
				data
			};
			if (vErrors === null) vErrors = [err43];
			else vErrors.push(err43);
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
	#typed = [];
	#named = new Set();
	#read = new Map();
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
		const start = isUnder(path, "") ? "" : this.#outsideFolders.find((folder) => isUnder(path, folder));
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
	if (tree.gaps.leftOut().includes(file)) throw new UsageError(`The sparse checkout leaves out ${inBackticks(file)}. Run \`git sparse-checkout add .github\`.`);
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
		language: overrides.language === void 0 ? settings.language : oneOf("language", overrides.language, LANGUAGES),
		untested: oneOf("untested", overrides.untested ?? settings.untested, UNTESTED),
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
const ASKED_FOR = ["mutant/low-score", "mutant/written"];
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
		"untested",
		"ignore",
		"mutant/cut-short",
		"mutant/written",
		"mutant/not-written"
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
			"behaviour",
			"revision-lowered",
			"rule-removed",
			"rule-renamed",
			"rule-disabled",
			"settings-loosened",
			"widened"
		].map((name) => `change/${name}`),
		...[
			"dead-alternative",
			"case-value",
			"skipped-file",
			"ignored-text"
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
// src/report/codes/change.ts
const CHANGE_CODES = {
	"change/narrowed": {
		cause: "An edit stops a rule from firing on some events, and no case shows that. An error if the rule is active and has cases of its own that could.",
		cure: "Undo the edit or, if it is meant, add the suggested case. `rulegate mutate --base REF --write` does."
	},
	"change/widened": {
		cause: "An edit makes a rule fire on more events, and no case shows that.",
		cure: "Undo the edit or, if it is meant, add the suggested case. `rulegate mutate --base REF --write` does."
	},
	"change/rule-renamed": {
		cause: "An active rule has another id than at the base.",
		cure: "Check that nothing else, such as a suppression or a dashboard, knows it by the old one."
	},
	"change/same-revision": {
		cause: "A rule's content differs from the base's under the same `revision`. Production refuses to publish it.",
		cure: "Raise `revision`. Any edit but one to cases, comments or style needs that."
	},
	"change/same-modified": {
		cause: "A Sigma rule's detection has changed, and its `modified` has not.",
		cure: "Set `modified` to the day of the change."
	},
	"change/language": {
		cause: "The rules are in another language than at the base, and no setting says so.",
		cure: "Set `language`, or restore the rules."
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
		cause: "A number is too large for a double, or a built-in format has an integer that a double rounds.",
		cure: "Write the value that was measured, rounded or in a larger unit."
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
		cause: "A file was a record at the base, and is now skipped as other JSON, or moved to where nothing checks it.",
		cure: "Restore the fields that identify its format, move it back, or delete it."
	},
	"evidence/nearly-a-record": {
		cause: "A new JSON file is empty, is a Git LFS pointer, or has most of a format but is not recognised.",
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
		cause: "One of the repository's own schemas is not valid, or has a `$ref` that cannot be followed.",
		cure: "Mend the schema at the place that is named."
	},
	"evidence/ignored-keyword": {
		cause: "One of the repository's own schemas has a keyword or format that checks nothing.",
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
		cure: "Point `evidence.paths` at the records, or give them a schema in `evidence.schemas`."
	}
};
// src/report/codes/ignore.ts
const IGNORE_CODES = { "ignore/unused": {
	cause: "A `# rulegate-ignore` comment silences nothing, or lacks a reason or a code that can be ignored.",
	cure: "Delete it, or write `# rulegate-ignore CODE: reason` on the line of the finding or alone above it."
} };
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
		cause: "No case would fail if a value were deleted from a list.",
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
		cause: "No case would fail if a text operator compared the whole text, and not a part.",
		cure: PASTE
	},
	"mutant/bound": {
		cause: "No case would fail if a bound moved by one in its last digit.",
		cure: PASTE
	},
	"mutant/threshold": {
		cause: "No case would fail if a threshold moved by one.",
		cure: PASTE
	},
	"mutant/window": {
		cause: "No case would fail if a window were shorter or longer.",
		cure: PASTE
	},
	"mutant/group": {
		cause: "No case would fail if a field were deleted from `group_by` or `group-by`.",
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
		cause: "A file looks like a rule file, but does not end in lower-case `.yml` or `.yaml`, or lies in a linked folder.",
		cure: "Rename or move it."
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
	"suspect/case-event": {
		cause: "A case's channel or event id contradicts `logsource`, or a field's name differs only in case from the rule's.",
		cure: "Write the event as the log has it."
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
		cure: "Follow the message: usually, fetch the base or give the token `contents: read`."
	},
	"setup/checkout": {
		cause: "The action could not fetch the commit under test, or could not read the checkout in the workspace.",
		cure: "Give the job `contents: read`, and run it where git 2.31 or later is installed."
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
		cure: "Correct or delete it. Paths start at the repository root."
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
		cause: "The aliases of a YAML file, or of all rule files together, expand to more than rulegate reads.",
		cure: "Nest fewer aliases. If one file alone is past the limit, split it."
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
	...IGNORE_CODES,
	...EVIDENCE_CODES,
	...SETUP_CODES
};
// node_modules/yaml/dist/directives-DqP9ea45.js
var Scalar = class {
	static BLOCK_FOLDED = "BLOCK_FOLDED";
	static BLOCK_LITERAL = "BLOCK_LITERAL";
	static PLAIN = "PLAIN";
	static QUOTE_DOUBLE = "QUOTE_DOUBLE";
	static QUOTE_SINGLE = "QUOTE_SINGLE";
	value;
	constructor(value) {
		this.value = value;
	}
	clone() {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (this.range) copy.range = [...this.range];
		return copy;
	}
	toJS(_doc, ctx) {
		if (ctx && this.anchor) ctx.anchors.set(this, {
			aliasCount: 0,
			count: 1,
			res: this.value
		});
		return this.value;
	}
	toString() {
		return String(this.value);
	}
};
const FOLD_FLOW = "flow";
const FOLD_BLOCK = "block";
const FOLD_QUOTED = "quoted";
function foldFlowLines(text, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
	if (!lineWidth || lineWidth < 0) return text;
	if (lineWidth < minContentWidth) minContentWidth = 0;
	const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
	if (text.length <= endStep) return text;
	const folds = [];
	const escapedFolds = {};
	let end = lineWidth - indent.length;
	if (typeof indentAtStart === "number") {
		if (indentAtStart > lineWidth - Math.max(2, minContentWidth)) folds.push(0);
		else end = lineWidth - indentAtStart;
	}
	let split = void 0;
	let prev = void 0;
	let overflow = false;
	let i = -1;
	let escStart = -1;
	let escEnd = -1;
	if (mode === "block") {
		i = consumeMoreIndentedLines(text, i, indent.length);
		if (i !== -1) end = i + endStep;
	}
	for (let ch; ch = text[i += 1];) {
		if (mode === "quoted" && ch === "\\") {
			escStart = i;
			switch (text[i + 1]) {
				case "x":
					i += 3;
					break;
				case "u":
					i += 5;
					break;
				case "U":
					i += 9;
					break;
				default: i += 1;
			}
			escEnd = i;
		}
		if (ch === "\n") {
			if (mode === "block") i = consumeMoreIndentedLines(text, i, indent.length);
			end = i + indent.length + endStep;
			split = void 0;
		} else {
			if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
				const next = text[i + 1];
				if (next && next !== " " && next !== "\n" && next !== "	") split = i;
			}
			if (i >= end) {
				if (split) {
					folds.push(split);
					end = split + endStep;
					split = void 0;
				} else if (mode === "quoted") {
					while (prev === " " || prev === "	") {
						prev = ch;
						ch = text[i += 1];
						overflow = true;
					}
					const j = i > escEnd + 1 ? i - 2 : escStart - 1;
					if (escapedFolds[j]) return text;
					folds.push(j);
					escapedFolds[j] = true;
					end = j + endStep;
					split = void 0;
				} else overflow = true;
			}
		}
		prev = ch;
	}
	if (overflow && onOverflow) onOverflow();
	if (folds.length === 0) return text;
	if (onFold) onFold();
	let res = text.slice(0, folds[0]);
	for (let i = 0; i < folds.length; ++i) {
		const fold = folds[i];
		const end = folds[i + 1] || text.length;
		if (fold === 0) res = `\n${indent}${text.slice(0, end)}`;
		else {
			if (mode === "quoted" && escapedFolds[fold]) res += `${text[fold]}\\`;
			res += `\n${indent}${text.slice(fold + 1, end)}`;
		}
	}
	return res;
}
function consumeMoreIndentedLines(text, i, indent) {
	let end = i;
	let start = i + 1;
	let ch = text[start];
	while (ch === " " || ch === "	") if (i < start + indent) ch = text[++i];
	else {
		do
			ch = text[++i];
		while (ch && ch !== "\n");
		end = i;
		start = i + 1;
		ch = text[start];
	}
	return end;
}
const getFoldOptions = (ctx, isBlock) => ({
	indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
	lineWidth: ctx.options.lineWidth,
	minContentWidth: ctx.options.minContentWidth
});
const containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
	if (!lineWidth || lineWidth < 0) return false;
	const limit = lineWidth - indentLength;
	const strLen = str.length;
	if (strLen <= limit) return false;
	for (let i = 0, start = 0; i < strLen; ++i) if (str[i] === "\n") {
		if (i - start > limit) return true;
		start = i + 1;
		if (strLen - start <= limit) return false;
	}
	return true;
}
function doubleQuotedString(value, ctx) {
	const json = JSON.stringify(value);
	if (ctx.options.doubleQuotedAsJSON) return json;
	const { implicitKey } = ctx;
	const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	let str = "";
	let start = 0;
	for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
		if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
			str += json.slice(start, i) + "\\ ";
			i += 1;
			start = i;
			ch = "\\";
		}
		if (ch === "\\") switch (json[i + 1]) {
			case "u":
				{
					str += json.slice(start, i);
					const code = json.substr(i + 2, 4);
					switch (code) {
						case "0000":
							str += "\\0";
							break;
						case "0007":
							str += "\\a";
							break;
						case "000b":
							str += "\\v";
							break;
						case "001b":
							str += "\\e";
							break;
						case "0085":
							str += "\\N";
							break;
						case "00a0":
							str += "\\_";
							break;
						case "2028":
							str += "\\L";
							break;
						case "2029":
							str += "\\P";
							break;
						default: if (code.substr(0, 2) === "00") str += "\\x" + code.substr(2);
						else str += json.substr(i, 6);
					}
					i += 5;
					start = i + 1;
				}
				break;
			case "n":
				if (implicitKey || json[i + 2] === "\"" || json.length < minMultiLineLength) i += 1;
				else {
					str += json.slice(start, i) + "\n\n";
					while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== "\"") {
						str += "\n";
						i += 2;
					}
					str += indent;
					if (json[i + 2] === " ") str += "\\";
					i += 1;
					start = i + 1;
				}
				break;
			default: i += 1;
		}
	}
	str = start ? str + json.slice(start) : json;
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
	if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value)) return doubleQuotedString(value, ctx);
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&\n${indent}`) + "'";
	return ctx.implicitKey ? res : foldFlowLines(res, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
	const { singleQuote } = ctx.options;
	let qs;
	if (singleQuote === false) qs = doubleQuotedString;
	else {
		const hasDouble = value.includes("\"");
		const hasSingle = value.includes("'");
		if (hasDouble && !hasSingle) qs = singleQuotedString;
		else if (hasSingle && !hasDouble) qs = doubleQuotedString;
		else qs = singleQuote ? singleQuotedString : doubleQuotedString;
	}
	return qs(value, ctx);
}
let blockEndNewlines;
try {
	blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
} catch {
	blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
	const { blockQuote, commentString, lineWidth } = ctx.options;
	if (!blockQuote || /\n[\t ]+$/.test(value)) return quotedString(value, ctx);
	const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
	const literal = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.BLOCK_FOLDED ? false : type === Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
	if (!value) return literal ? "|\n" : ">\n";
	let chomp;
	let endStart;
	for (endStart = value.length; endStart > 0; --endStart) {
		const ch = value[endStart - 1];
		if (ch !== "\n" && ch !== "	" && ch !== " ") break;
	}
	let end = value.substring(endStart);
	const endNlPos = end.indexOf("\n");
	if (endNlPos === -1) chomp = "-";
	else if (value === end || endNlPos !== end.length - 1) {
		chomp = "+";
		if (onChompKeep) onChompKeep();
	} else chomp = "";
	if (end) {
		value = value.slice(0, -end.length);
		if (end[end.length - 1] === "\n") end = end.slice(0, -1);
		end = end.replace(blockEndNewlines, `$&${indent}`);
	}
	let startWithSpace = false;
	let startEnd;
	let startNlPos = -1;
	for (startEnd = 0; startEnd < value.length; ++startEnd) {
		const ch = value[startEnd];
		if (ch === " ") startWithSpace = true;
		else if (ch === "\n") startNlPos = startEnd;
		else break;
	}
	let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
	if (start) {
		value = value.substring(start.length);
		start = start.replace(/\n+/g, `$&${indent}`);
	}
	let header = (startWithSpace ? indent ? "2" : "1" : "") + chomp;
	if (comment) {
		header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
		if (onComment) onComment();
	}
	if (!literal) {
		const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
		let literalFallback = false;
		const foldOptions = getFoldOptions(ctx, true);
		if (blockQuote !== "folded" && type !== Scalar.BLOCK_FOLDED) foldOptions.onOverflow = () => {
			literalFallback = true;
		};
		const body = foldFlowLines(`${start}${foldedValue}${end}`, indent, FOLD_BLOCK, foldOptions);
		if (!literalFallback) return `>${header}\n${indent}${body}`;
	}
	value = value.replace(/\n+/g, `$&${indent}`);
	return `|${header}\n${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
	const { type, value } = item;
	const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
	if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) return quotedString(value, ctx);
	if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
	if (!implicitKey && !inFlow && type !== Scalar.PLAIN && value.includes("\n")) return blockString(item, ctx, onComment, onChompKeep);
	if (containsDocumentMarker(value)) {
		if (indent === "") {
			ctx.forceBlockIndent = true;
			return blockString(item, ctx, onComment, onChompKeep);
		} else if (implicitKey && indent === indentStep) return quotedString(value, ctx);
	}
	const str = value.replace(/\n+/g, `$&\n${indent}`);
	if (actualString) {
		const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.(str);
		const { compat, tags } = ctx.doc.schema;
		if (tags.some(test) || compat?.some(test)) return quotedString(value, ctx);
	}
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
	const { implicitKey, inFlow } = ctx;
	const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
	let { type } = item;
	if (type !== Scalar.QUOTE_DOUBLE) {
		if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value)) type = Scalar.QUOTE_DOUBLE;
	}
	const _stringify = (_type) => {
		switch (_type) {
			case Scalar.BLOCK_FOLDED:
			case Scalar.BLOCK_LITERAL: return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
			case Scalar.QUOTE_DOUBLE: return doubleQuotedString(ss.value, ctx);
			case Scalar.QUOTE_SINGLE: return singleQuotedString(ss.value, ctx);
			case Scalar.PLAIN: return plainString(ss, ctx, onComment, onChompKeep);
			default: return null;
		}
	};
	let res = _stringify(type);
	if (res === null) {
		const { defaultKeyType, defaultStringType } = ctx.options;
		const t = implicitKey && defaultKeyType || defaultStringType;
		res = _stringify(t);
		if (res === null) throw new Error(`Unsupported default string type ${t}`);
	}
	return res;
}
function anchorIsValid(anchor) {
	if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
		const msg = `Anchor must not contain whitespace or control characters: ${JSON.stringify(anchor)}`;
		throw new Error(msg);
	}
	return true;
}
function anchorNames(root) {
	const anchors = new Set();
	visit$1(root, { Value(_key, node) {
		if (node.anchor) anchors.add(node.anchor);
	} });
	return anchors;
}
function findNewAnchor(prefix, exclude) {
	for (let i = 1;; ++i) {
		const name = `${prefix}${i}`;
		if (!exclude.has(name)) return name;
	}
}
const defaultTagPrefix = "tag:yaml.org,2002:";
var NodeCreator = class {
	keepUndefined;
	replacer;
	schema;
	#anchorPrefix;
	#aliasObjects = [];
	#doc;
	#flow;
	#onTagObj;
	#prevAnchors = null;
	#sourceObjects = new Map();
	constructor(docOrSchema, options = {}, replacer) {
		this.keepUndefined = options.keepUndefined ?? false;
		this.replacer = replacer;
		this.#flow = options.flow ?? false;
		this.#onTagObj = options.onTagObj;
		this.#anchorPrefix = options.anchorPrefix || "a";
		if (docOrSchema instanceof Document) {
			if (options.aliasDuplicateObjects ?? true) this.#doc = docOrSchema;
			this.schema = docOrSchema.schema;
		} else this.schema = docOrSchema;
	}
	create(value, tagName) {
		if (value instanceof Document) value = value.value;
		if (isNode(value)) return value;
		if (value instanceof Pair) return this.schema.map.createNode(this, null).set(value);
		if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) value = value.valueOf();
		let ref = void 0;
		if (this.#doc && value && typeof value === "object") {
			ref = this.#sourceObjects.get(value);
			if (ref) {
				if (!ref.anchor) {
					this.#aliasObjects.push(value);
					this.#prevAnchors ??= anchorNames(this.#doc);
					ref.anchor = findNewAnchor(this.#anchorPrefix, this.#prevAnchors);
					this.#prevAnchors.add(ref.anchor);
				}
				return new Alias(ref.anchor);
			} else {
				ref = {
					anchor: null,
					node: null
				};
				this.#sourceObjects.set(value, ref);
			}
		}
		let tagObj;
		if (tagName) {
			if (tagName.startsWith("!!")) tagName = defaultTagPrefix + tagName.slice(2);
			const match = this.schema.tags.filter((t) => t.tag === tagName);
			tagObj = match.find((t) => !t.format) ?? match[0];
			if (!tagObj) throw new Error(`Tag ${tagName} not found`);
		} else tagObj = this.schema.tags.find((t) => t.identify?.(value) && !t.format);
		if (!tagObj) {
			if (value && typeof value.toJSON === "function") value = value.toJSON();
			if (!value || typeof value !== "object") {
				const node = new Scalar(value);
				if (ref) ref.node = node;
				return node;
			}
			tagObj = value instanceof Map ? this.schema.map : Symbol.iterator in Object(value) ? this.schema.seq : this.schema.map;
		}
		if (this.#onTagObj) {
			this.#onTagObj(tagObj);
			this.#onTagObj = void 0;
		}
		const node = tagObj?.createNode?.(this, value) ?? new Scalar(value);
		if (tagName) node.tag = tagName;
		else if (!tagObj.default) node.tag = tagObj.tag;
		if (ref) ref.node = node;
		if (this.#flow && isCollection$1(node)) node.flow = true;
		return node;
	}
	createPair(key, value) {
		return new Pair(this.create(key), value == null ? null : this.create(value));
	}
	setAnchors() {
		for (const source of this.#aliasObjects) {
			const ref = this.#sourceObjects.get(source);
			if (typeof ref === "object" && ref.anchor && (ref.node instanceof Scalar || isCollection$1(ref.node))) ref.node.anchor = ref.anchor;
			else throw Object.assign(new Error("Failed to resolve repeated object (this should not happen)"), { source });
		}
	}
};
const stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
function indentComment(comment, indent) {
	if (/^\n+$/.test(comment)) return comment.substring(1);
	return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
const lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
function warn$1(logLevel, warning) {
	if (logLevel === "debug" || logLevel === "warn") {
		if (typeof process !== "undefined" && typeof process.emitWarning === "function") process.emitWarning(warning);
		else console.warn(warning);
	}
}
const MERGE_KEY = "<<";
const merge = {
	identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
	default: "key",
	tag: "tag:yaml.org,2002:merge",
	test: (str) => str === MERGE_KEY,
	resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), { addToJSMap: addMergeToJSMap }),
	stringify: () => MERGE_KEY
};
const isMergeKey = (doc, key) => (merge.identify(key) || key instanceof Scalar && (!key.type || key.type === Scalar.PLAIN) && merge.identify(key.value)) && Boolean(doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default));
function addMergeToJSMap(doc, ctx, map, value, isPlainObject) {
	const source = getMergeSource(doc, ctx, value);
	if (Array.isArray(source)) for (const it of source) mergeValue(doc, ctx, map, it, isPlainObject);
	else mergeValue(doc, ctx, map, value, isPlainObject);
}
function mergeValue(doc, ctx, map, value, isPlainObject) {
	const srcMap = getMergeSource(doc, ctx, value).toJS(doc, ctx, Map);
	if (!(srcMap instanceof Map)) throw new Error("Merge sources must be maps or map aliases");
	for (const [key, value] of srcMap) if (map instanceof Map) {
		if (!map.has(key)) map.set(key, value);
	} else if (map instanceof Set) map.add(key);
	else if (!Object.prototype.hasOwnProperty.call(map, key)) {
		if (!isPlainObject || key === "__proto__" || key === "constructor") Object.defineProperty(map, key, {
			value,
			writable: true,
			enumerable: true,
			configurable: true
		});
		else map[key] = value;
	}
	return map;
}
function getMergeSource(doc, ctx, value) {
	if (!(value instanceof Alias)) return value;
	const source = value.resolve(doc, ctx);
	if (!source) {
		const msg = `Unresolved alias (the anchor must be set before the alias): ${value.source}`;
		throw new ReferenceError(msg);
	}
	ctx.resolveAlias(doc, source);
	return source;
}
const defaultStringifyOptions = {
	blockQuote: true,
	commentString: stringifyComment,
	defaultKeyType: null,
	defaultStringType: "PLAIN",
	directives: null,
	doubleQuotedAsJSON: false,
	doubleQuotedMinMultiLineLength: 40,
	falseStr: "false",
	flowCollectionPadding: true,
	indentSeq: true,
	lineWidth: 80,
	minContentWidth: 20,
	nullStr: "null",
	simpleKeys: false,
	singleQuote: null,
	sortMapEntries: false,
	trailingComma: false,
	trueStr: "true",
	verifyAliasOrder: true
};
const resolvedCache = new WeakMap();
function getResolvedOptions(schema) {
	const key = schema.toStringOptions ?? defaultStringifyOptions;
	let resolved = resolvedCache.get(key);
	if (!resolved) {
		resolved = schema.toStringOptions ? {
			...defaultStringifyOptions,
			...schema.toStringOptions
		} : defaultStringifyOptions;
		resolvedCache.set(key, resolved);
	}
	return resolved;
}
const sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
function createStringifyContext(doc, options) {
	const resolved = getResolvedOptions(doc.schema);
	const opt = options ? {
		...resolved,
		...options
	} : resolved;
	let inFlow;
	switch (opt.collectionStyle) {
		case "block":
			inFlow = false;
			break;
		case "flow":
			inFlow = true;
			break;
		default: inFlow = null;
	}
	const sortMapEntries = typeof opt.sortMapEntries === "function" ? opt.sortMapEntries : opt.sortMapEntries === true ? sortMapEntriesByKey : null;
	return {
		anchors: new Set(),
		doc,
		flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
		indent: "",
		indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
		inFlow,
		options: opt,
		sortMapEntries
	};
}
function getTagObject(tags, item) {
	if (item.tag) {
		const match = tags.filter((t) => t.tag === item.tag);
		if (match.length > 0) return match.find((t) => t.format === item.format) ?? match[0];
	}
	let tagObj;
	let obj;
	if (item instanceof Scalar) {
		obj = item.value;
		let match = tags.filter((t) => t.identify?.(obj));
		if (match.length > 1) {
			const testMatch = match.filter((t) => t.test);
			if (testMatch.length > 0) match = testMatch;
		}
		tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
	} else {
		obj = item;
		tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
	}
	if (!tagObj) {
		const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
		throw new Error(`Tag not resolved for ${name} value`);
	}
	return tagObj;
}
function stringifyProps(node, tagObj, { anchors, doc }) {
	if (!doc.directives) return "";
	const props = [];
	const anchor = node.anchor;
	if (anchor && anchorIsValid(anchor)) {
		anchors.add(anchor);
		props.push(`&${anchor}`);
	}
	const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
	if (tag) props.push(doc.directives.tagString(tag));
	return props.join(" ");
}
function stringify$1(node, ctx, onComment, onChompKeep) {
	if (node instanceof Pair) return node.toString(ctx, onComment, onChompKeep);
	if (node instanceof Alias) {
		if (ctx.doc.directives) return node.toString(ctx);
		if (ctx.resolvedAliases?.has(node)) throw new TypeError("Cannot stringify circular structure without alias nodes");
		if (ctx.resolvedAliases) ctx.resolvedAliases.add(node);
		else ctx.resolvedAliases = new Set([node]);
		node = node.resolve(ctx.doc) ?? null;
	}
	let tagObj = void 0;
	node ??= ctx.doc.createNode(null, { onTagObj: (o) => tagObj = o });
	tagObj ??= getTagObject(ctx.doc.schema.tags, node);
	const props = stringifyProps(node, tagObj, ctx);
	if (props.length > 0) ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
	const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : node instanceof Scalar ? stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
	if (!props) return str;
	return node instanceof Scalar || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}\n${ctx.indent}${str}`;
}
function addPairToJSMap(doc, ctx, map, { key, value }, isPlainObject) {
	if ("addToJSMap" in key) key.addToJSMap?.(doc, ctx, map, value, isPlainObject);
	else if (isMergeKey(doc, key)) addMergeToJSMap(doc, ctx, map, value, isPlainObject);
	else {
		const jsKey = key.toJS(doc, ctx);
		if (map instanceof Map) map.set(jsKey, value ? value.toJS(doc, ctx) : value);
		else if (map instanceof Set) map.add(jsKey);
		else {
			const stringKey = stringifyKey(doc, ctx, key, jsKey);
			const jsValue = value ? value.toJS(doc, ctx) : value;
			if (!isPlainObject && stringKey in map || stringKey === "__proto__" || stringKey === "constructor") Object.defineProperty(map, stringKey, {
				value: jsValue,
				writable: true,
				enumerable: true,
				configurable: true
			});
			else map[stringKey] = jsValue;
		}
	}
	return map;
}
function stringifyKey(doc, ctx, key, jsKey) {
	if (jsKey === null) return "";
	if (typeof jsKey !== "object") return String(jsKey);
	const strCtx = createStringifyContext(doc, void 0);
	for (const node of ctx.anchors.keys()) strCtx.anchors.add(node.anchor);
	strCtx.inFlow = true;
	strCtx.inStringifyKey = true;
	const strKey = key.toString(strCtx);
	if (!ctx.mapKeyWarned) {
		let jsonStr = JSON.stringify(strKey);
		if (jsonStr.length > 40) jsonStr = jsonStr.substring(0, 36) + "...\"";
		const msg = `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use a Map instead.`;
		warn$1(doc.options.logLevel, msg);
		ctx.mapKeyWarned = true;
	}
	return strKey;
}
function cloneMapOrSet(coll, schema) {
	schema ??= coll.schema;
	const copy = new coll.constructor(schema);
	for (const [key, value] of coll.values) copy.values.set(key, value.clone(schema));
	if (coll.range) copy.range = [...coll.range];
	const propDesc = Object.getOwnPropertyDescriptors(coll);
	for (const [name, prop] of Object.entries(propDesc)) if (!(name in copy)) Object.defineProperty(copy, name, prop);
	return copy;
}
var YAMLMap = class {
	static tagName = "tag:yaml.org,2002:map";
	values = new Map();
	static create(nc, obj) {
		const { replacer } = nc;
		const map = new this(nc.schema);
		if (obj && typeof obj === "object") {
			const iter = obj instanceof Map ? obj : Object.entries(obj);
			for (let [key, value] of iter) {
				if (replacer) {
					if (typeof replacer === "function") value = replacer.call(obj, key, value);
					else if (Array.isArray(replacer) && !replacer.includes(key)) continue;
				}
				if (value !== void 0 || nc.keepUndefined) {
					const mk = nc.schema.mapKey(key);
					const pair = nc.createPair(key, value);
					map.values.set(mk, pair);
				}
			}
		}
		return map;
	}
	constructor(schema, elements) {
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
		this.values = new Map(elements?.map((pair) => [this.schema.mapKey(pair), pair]));
	}
	get size() {
		return this.values.size;
	}
	clone(schema) {
		return cloneMapOrSet(this, schema);
	}
	delete(key) {
		let mk = this.schema.mapKey(key);
		if (this.values.delete(mk)) return true;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const [k, p] of this.values) if (p.key === mk) return this.values.delete(k);
		}
		return false;
	}
	get(key) {
		return this.getPair(key)?.value;
	}
	getPair(key) {
		let mk = this.schema.mapKey(key);
		const pair = this.values.get(mk);
		if (pair) return pair;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const p of this.values.values()) if (p.key === mk) return p;
		}
	}
	has(key) {
		let mk = this.schema.mapKey(key);
		if (this.values.has(mk)) return true;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const p of this.values.values()) if (p.key === mk) return true;
		}
		return false;
	}
	keyOf(key, allowMissing = false) {
		let mk = this.schema.mapKey(key);
		if (allowMissing || this.values.has(mk)) return mk;
		mk = key instanceof Pair ? key.key : isNode(key) ? key : null;
		if (mk) {
			for (const [k, v] of this.values) if (v.key === mk) return k;
		}
	}
	pairs() {
		return this.values.values();
	}
	set(keyOrPair, value, options) {
		const mk = this.schema.mapKey(keyOrPair);
		let pair;
		if (keyOrPair instanceof Pair) pair = keyOrPair;
		else if (isNode(keyOrPair) && (value == null || isNode(value))) pair = new Pair(keyOrPair, value ?? null);
		else pair = new NodeCreator(this.schema, options).createPair(keyOrPair, value);
		if (pair.value instanceof Scalar) {
			const prev = this.values.get(mk);
			if (prev) {
				if (!prev.value) {
					prev.value = pair.value;
					return this;
				}
				if (prev.value instanceof Scalar) {
					Object.assign(prev.value, pair.value);
					return this;
				}
			}
		}
		this.values.set(mk, pair);
		return this;
	}
	toJS(doc, ctx, Type) {
		ctx ??= new ToJSContext();
		let map;
		let isPlainObject = false;
		if (Type) map = new Type();
		else if (ctx.mapAsMap) map = new Map();
		else {
			map = {};
			isPlainObject = true;
		}
		if (this.anchor) ctx.setAnchor(this, map);
		for (const pair of this.values.values()) addPairToJSMap(doc, ctx, map, pair, isPlainObject);
		return map;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		let pairs = this.values.values();
		if (ctx.sortMapEntries) pairs = Array.from(pairs).sort(ctx.sortMapEntries);
		return ctx.inFlow ?? this.flow ? this.#stringifyFlowMap(ctx, pairs) : this.#stringifyBlockMap(ctx, pairs, onComment, onChompKeep);
	}
	#stringifyBlockMap(ctx, pairs, onComment, onChompKeep) {
		const { indent, options: { commentString } } = ctx;
		let chompKeep = false;
		const lines = [];
		for (const pair of pairs) {
			let comment = null;
			if (!chompKeep && pair.key.spaceBefore) lines.push("");
			let cb = pair.key.commentBefore;
			if (cb && chompKeep) cb = cb.replace(/^\n+/, "");
			if (cb) {
				const ic = indentComment(commentString(cb), indent).trimStart();
				lines.push(ic);
			}
			chompKeep = false;
			let str = stringifyPair(pair, ctx, () => comment = null, () => chompKeep = true);
			if (comment) str += lineComment(str, indent, commentString(comment));
			if (chompKeep && comment) chompKeep = false;
			lines.push(str);
		}
		let str;
		if (lines.length === 0) str = "{}";
		else {
			str = lines[0];
			for (let i = 1; i < lines.length; ++i) {
				const line = lines[i];
				str += line ? `\n${indent}${line}` : "\n";
			}
		}
		if (this.comment) {
			str += "\n" + indentComment(commentString(this.comment), indent);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return str;
	}
	#stringifyFlowMap(ctx, pairs) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString, lineWidth, trailingComma } } = ctx;
		const itemIndent = indent + indentStep;
		const itemCtx = {
			...ctx,
			indent: itemIndent,
			inFlow: true
		};
		let reqNewline = false;
		let linesAtValue = 0;
		const lines = [];
		let itemsLeft = this.values.size;
		for (const pair of pairs) {
			itemsLeft -= 1;
			let comment = null;
			const ik = pair.key;
			if (ik.spaceBefore) {
				lines.push("");
				reqNewline = true;
			}
			if (ik.commentBefore) {
				const ic = indentComment(commentString(ik.commentBefore), indent);
				lines.push(ic.trimStart());
				reqNewline = true;
			}
			if (ik.comment) reqNewline = true;
			const iv = pair.value;
			if (iv) {
				if (iv.comment) comment = iv.comment;
				if (iv.commentBefore) reqNewline = true;
			} else if (ik?.comment) comment = ik.comment;
			if (comment) reqNewline = true;
			let str = stringifyPair(pair, itemCtx, () => comment = null);
			reqNewline ||= lines.length > linesAtValue || str.includes("\n");
			if (itemsLeft > 0) str += ",";
			else if (trailingComma) {
				if (!reqNewline && lineWidth > 0) reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > lineWidth;
				if (reqNewline) str += ",";
			}
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			lines.push(str);
			linesAtValue = lines.length;
		}
		if (lines.length === 0) return "{}";
		if (!reqNewline) {
			const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
			reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
		}
		if (reqNewline) {
			let str = "{";
			for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
			return `${str}\n${indent}}`;
		}
		return `{${fcPadding}${lines.join(" ")}${fcPadding}}`;
	}
};
const isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var YAMLSeq = class extends Array {
	static get tagName() {
		return "tag:yaml.org,2002:seq";
	}
	static create(nc, obj) {
		const seq = new this(nc.schema);
		if (obj && Symbol.iterator in Object(obj)) {
			let i = 0;
			for (let it of obj) {
				if (typeof nc.replacer === "function") {
					const key = obj instanceof Set ? it : String(i++);
					it = nc.replacer.call(obj, key, it);
				}
				seq.push(nc.create(it));
			}
		}
		return seq;
	}
	constructor(schema, elements = []) {
		super(...nodeValues(schema, elements));
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
	}
	get size() {
		return this.length;
	}
	clone(schema) {
		const copy = this.constructor.from(this, (it) => it.clone(schema));
		if (this.range) copy.range = [...this.range];
		const propDesc = Object.getOwnPropertyDescriptors(this);
		for (const [name, prop] of Object.entries(propDesc)) if (!(name in copy)) Object.defineProperty(copy, name, prop);
		if (schema) copy.schema = schema;
		return copy;
	}
	fill(value, start, end) {
		return super.fill(nodeValue(this.schema, value), start, end);
	}
	_push(item) {
		super.push(item);
	}
	push(...values) {
		return super.push(...nodeValues(this.schema, values));
	}
	set(idx, value, options) {
		if (!Number.isInteger(idx)) throw new TypeError(`Expected an integer, not ${JSON.stringify(idx)}.`);
		const prev = this.at(idx);
		if (prev instanceof Scalar && isScalarValue(value)) prev.value = value;
		else {
			if (idx < 0) {
				if (idx < -this.length) throw new RangeError(`Invalid index ${idx}`);
				idx += this.length;
			}
			this[idx] = nodeValue(this.schema, value, options);
		}
	}
	splice(start, deleteCount, ...values) {
		const nv = nodeValues(this.schema, values);
		return arguments.length < 2 ? super.splice(start) : super.splice(start, Number(deleteCount), ...nv);
	}
	unshift(...values) {
		return super.unshift(...nodeValues(this.schema, values));
	}
	toJS(doc, ctx) {
		ctx ??= new ToJSContext();
		if (this.anchor) {
			const res = [];
			if (this.anchor) ctx.setAnchor(this, res);
			for (const item of this) res.push(item.toJS(doc, ctx));
			return res;
		}
		return Array.from(this, (item) => item.toJS(doc, ctx));
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		return ctx.inFlow ?? this.flow ? this.#stringifyFlowSeq(ctx) : this.#stringifyBlockSeq(ctx, onComment, onChompKeep);
	}
	#stringifyBlockSeq(ctx, onComment, onChompKeep) {
		const { indent, options: { commentString } } = ctx;
		const itemIndent = indent + "  ";
		const itemCtx = {
			...ctx,
			indent: itemIndent
		};
		let chompKeep = false;
		const lines = [];
		for (let i = 0; i < this.length; ++i) {
			const item = this[i];
			let comment = null;
			if (item instanceof Pair) {
				if (!chompKeep && item.key.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.key.commentBefore, chompKeep);
			} else if (item) {
				if (!chompKeep && item.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
				if (item.comment) comment = item.comment;
			}
			chompKeep = false;
			let str = stringify$1(item, itemCtx, () => comment = null, () => chompKeep = true);
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			if (chompKeep && comment) chompKeep = false;
			lines.push(`- ${str}`);
		}
		let str;
		if (lines.length === 0) str = "[]";
		else {
			str = lines[0];
			for (let i = 1; i < lines.length; ++i) {
				const line = lines[i];
				str += line ? `\n${indent}${line}` : "\n";
			}
		}
		if (this.comment) {
			str += "\n" + indentComment(commentString(this.comment), indent);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return str;
	}
	#stringifyFlowSeq(ctx) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
		const itemIndent = indent + "  " + indentStep;
		const itemCtx = {
			...ctx,
			indent: itemIndent,
			inFlow: true
		};
		let reqNewline = false;
		let linesAtValue = 0;
		const lines = [];
		for (let i = 0; i < this.length; ++i) {
			const item = this[i];
			let comment = null;
			if (item instanceof Pair) {
				const ik = item.key;
				if (ik.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, ik.commentBefore, false);
				if (ik.comment) reqNewline = true;
				const iv = item.value;
				if (iv) {
					if (iv.comment) comment = iv.comment;
					if (iv.commentBefore) reqNewline = true;
				} else if (ik?.comment) comment = ik.comment;
			} else if (item) {
				if (item.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, item.commentBefore, false);
				if (item.comment) comment = item.comment;
			}
			if (comment) reqNewline = true;
			let str = stringify$1(item, itemCtx, () => comment = null);
			reqNewline ||= lines.length > linesAtValue || str.includes("\n");
			if (i < this.length - 1) str += ",";
			else if (ctx.options.trailingComma) {
				if (ctx.options.lineWidth > 0) reqNewline ||= lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth;
				if (reqNewline) str += ",";
			}
			if (comment) str += lineComment(str, itemIndent, commentString(comment));
			lines.push(str);
			linesAtValue = lines.length;
		}
		if (lines.length === 0) return "[]";
		if (!reqNewline) {
			const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
			reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
		}
		if (reqNewline) {
			let str = "[";
			for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
			return `${str}\n${indent}]`;
		}
		return `[${fcPadding}${lines.join(" ")}${fcPadding}]`;
	}
};
function nodeValue(schema, value, options) {
	if (isNode(value) || value instanceof Pair) return value;
	return new NodeCreator(schema, options).create(value);
}
function nodeValues(schema, values) {
	let nc;
	return values.map((value) => {
		if (isNode(value) || value instanceof Pair) return value;
		nc ??= new NodeCreator(schema);
		return nc.create(value);
	});
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
	if (comment && chompKeep) comment = comment.replace(/^\n+/, "");
	if (comment) {
		const ic = indentComment(commentString(comment), indent);
		lines.push(ic.trimStart());
	}
}
var YAMLSet = class {
	static tagName = "tag:yaml.org,2002:set";
	tag = "tag:yaml.org,2002:set";
	values = new Map();
	constructor(schema) {
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
	}
	get size() {
		return this.values.size;
	}
	add(value, options) {
		if (this.has(value)) return this;
		const mk = this.schema.mapKey(value);
		const node = isNode(value) ? value : new NodeCreator(this.schema, options).create(value);
		this.values.set(mk, node);
		return this;
	}
	clone(schema) {
		return cloneMapOrSet(this, schema);
	}
	delete(value) {
		const mk = this.schema.mapKey(value);
		if (this.values.delete(mk)) return true;
		if (isNode(value)) {
			for (const [k, v] of this.values) if (v === value) return this.values.delete(k);
		}
		return false;
	}
	get(value) {
		const mk = this.schema.mapKey(value);
		const node = this.values.get(mk);
		if (node) return node;
		if (isNode(value)) {
			for (const v of this.values.values()) if (v === value) return v;
		}
	}
	has(value) {
		const mk = this.schema.mapKey(value);
		if (this.values.has(mk)) return true;
		if (isNode(value)) {
			for (const v of this.values.values()) if (v === value) return true;
		}
		return false;
	}
	keyOf(value, allowMissing = false) {
		const mk = this.schema.mapKey(value);
		if (allowMissing || this.values.has(mk)) return mk;
		if (isNode(value)) {
			for (const [k, v] of this.values) if (v === value) return k;
		}
	}
	toJS(doc, ctx) {
		ctx ??= new ToJSContext();
		const set = new Set();
		if (this.anchor) ctx.setAnchor(this, set);
		for (const item of this.values.values()) set.add(item.toJS(doc, ctx));
		return set;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		let items = this.values.values();
		if (ctx.sortMapEntries) items = Array.from(items, (item) => new Pair(item)).sort(ctx.sortMapEntries).map((pair) => pair.key);
		if (ctx.inFlow ?? this.flow) return this.#stringifyFlowSet(ctx, items);
		else return this.#stringifyBlockSet(ctx, items, onComment, onChompKeep);
	}
	#stringifyBlockSet(ctx, items, onComment, onChompKeep) {
		const { indent, indentStep, options: { commentString } } = ctx;
		const itemCtx = {
			...ctx,
			implicitKey: false,
			indent: indent + indentStep
		};
		let chompKeep = false;
		let res = null;
		for (const item of items) {
			if (!chompKeep && item.spaceBefore) {
				if (typeof res === "string") res += "\n";
				else res = "";
			}
			let cb = item.commentBefore;
			if (cb && chompKeep) cb = cb.replace(/^\n+/, "");
			if (cb) {
				const ic = indentComment(commentString(cb), indent).trimStart();
				if (typeof res === "string") res += `\n${indent}${ic}`;
				else res = ic;
			}
			chompKeep = false;
			let comment = item.comment;
			let str = stringify$1(item, itemCtx, () => comment = null, () => chompKeep = true);
			str = str ? `? ${str}` : "?";
			if (comment) {
				str += lineComment(str, itemCtx.indent, commentString(comment));
				chompKeep = false;
			}
			if (typeof res === "string") res += `\n${indent}${str}`;
			else res = str;
		}
		if (this.comment) {
			const cs = commentString(this.comment);
			if (typeof res === "string") res += "\n" + indentComment(cs, indent);
			else res = "{}" + lineComment("", indent, cs);
			onComment?.();
		} else if (chompKeep) onChompKeep?.();
		return res ?? "{}";
	}
	#stringifyFlowSet(ctx, items) {
		const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString, lineWidth, trailingComma } } = ctx;
		const itemCtx = {
			...ctx,
			indent: indent + indentStep + indentStep,
			inFlow: true
		};
		let reqNewline = false;
		const lines = [];
		let itemsLeft = this.values.size;
		let singleLineWidth = 2 * fcPadding.length;
		for (const item of items) {
			itemsLeft -= 1;
			if (item.spaceBefore) {
				lines.push("");
				reqNewline = true;
			}
			if (item.commentBefore) {
				const ic = indentComment(commentString(item.commentBefore), indent);
				lines.push(ic.trimStart());
				reqNewline = true;
			}
			let comment = item.comment;
			if (comment) reqNewline = true;
			itemCtx.implicitKey = !isCollection$1(item);
			let str = stringify$1(item, itemCtx, () => comment = null) || "?";
			if (isCollection$1(item)) str = `? ${str}`;
			reqNewline ||= str.includes("\n");
			if (!reqNewline && lineWidth > 0) {
				singleLineWidth += str.length + 2;
				if (singleLineWidth > lineWidth) reqNewline = true;
			}
			if (itemsLeft > 0 || trailingComma && reqNewline) str += ",";
			if (comment) str += lineComment(str, indent + indentStep, commentString(comment));
			lines.push(str);
		}
		if (lines.length === 0) return "{}";
		if (!reqNewline) return `{${fcPadding}${lines.join(" ")}${fcPadding}}`;
		let str = "{";
		for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
		return `${str}\n${indent}}`;
	}
};
const isCollection$1 = (node) => node instanceof YAMLMap || node instanceof YAMLSeq || node instanceof YAMLSet;
const isNode = (node) => node instanceof Scalar || node instanceof Alias || node instanceof YAMLMap || node instanceof YAMLSeq || node instanceof YAMLSet;
function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
	const { indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
	if (simpleKeys) {
		if (key.comment) throw new Error("With simple keys, key nodes cannot have comments");
		if (isCollection$1(key)) throw new Error("With simple keys, collection cannot be used as a key value");
	}
	let explicitKey = !simpleKeys && (!(key instanceof Scalar) || key.type === Scalar.BLOCK_FOLDED || key.type === Scalar.BLOCK_LITERAL);
	ctx = {
		...ctx,
		implicitKey: !explicitKey,
		indent: indent + indentStep
	};
	let keyComment = key.comment;
	let keyCommentDone = false;
	let chompKeep = false;
	let str = stringify$1(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
	if (!explicitKey && !ctx.inFlow && str.length > 1024) {
		if (simpleKeys) throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
		explicitKey = true;
	}
	if (ctx.inFlow) {
		if (value == null) {
			if (keyCommentDone && onComment) onComment();
			return str === "" ? "?" : explicitKey ? `? ${str}` : `${str}:`;
		}
	} else if (value == null && explicitKey) {
		str = `? ${str}`;
		if (keyComment && !keyCommentDone) str += lineComment(str, ctx.indent, commentString(keyComment));
		else if (chompKeep && onChompKeep) onChompKeep();
		return str;
	}
	if (keyCommentDone) keyComment = null;
	if (explicitKey) {
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
		str = `? ${str}\n${indent}:`;
	} else {
		str = `${str}:`;
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
	}
	let vsb, vcb, valueComment;
	if (value) {
		vsb = !!value.spaceBefore;
		vcb = value.commentBefore;
		valueComment = value.comment;
	} else {
		vsb = false;
		vcb = null;
		valueComment = null;
	}
	ctx.implicitKey = false;
	if (!explicitKey && !keyComment && value instanceof Scalar) ctx.indentAtStart = str.length + 1;
	chompKeep = false;
	if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && value instanceof YAMLSeq && !value.flow && !value.tag && !value.anchor) ctx.indent = ctx.indent.substring(2);
	let valueCommentDone = false;
	const valueStr = stringify$1(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
	let ws = " ";
	if (keyComment || vsb || vcb) {
		ws = vsb ? "\n" : "";
		if (vcb) {
			const cs = commentString(vcb);
			ws += `\n${indentComment(cs, ctx.indent)}`;
		}
		if (valueStr === "" && !ctx.inFlow) {
			if (ws === "\n" && valueComment) ws = "\n\n";
		} else ws += `\n${ctx.indent}`;
	} else if (!explicitKey && isCollection$1(value)) {
		const vs0 = valueStr[0];
		const nl0 = valueStr.indexOf("\n");
		const hasNewline = nl0 !== -1;
		const flow = ctx.inFlow ?? value.flow ?? value.size === 0;
		if (hasNewline || !flow) {
			let hasPropsLine = false;
			if (hasNewline && (vs0 === "&" || vs0 === "!")) {
				let sp0 = valueStr.indexOf(" ");
				if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") sp0 = valueStr.indexOf(" ", sp0 + 1);
				if (sp0 === -1 || nl0 < sp0) hasPropsLine = true;
			}
			if (!hasPropsLine) ws = `\n${ctx.indent}`;
		}
	} else if (valueStr === "" || valueStr[0] === "\n") ws = "";
	str += ws + valueStr;
	if (ctx.inFlow) {
		if (valueCommentDone && onComment) onComment();
	} else if (valueComment && !valueCommentDone) str += lineComment(str, ctx.indent, commentString(valueComment));
	else if (chompKeep && onChompKeep) onChompKeep();
	return str;
}
var Pair = class Pair {
	key;
	value;
	constructor(key, value = null) {
		this.key = key;
		this.value = value;
	}
	clone(schema) {
		const key = this.key.clone(schema);
		const value = this.value?.clone(schema) ?? null;
		return new Pair(key, value);
	}
	toJS(doc, ctx) {
		return addPairToJSMap(doc, ctx, ctx.mapAsMap ? new Map() : {}, this, true);
	}
	toString(ctx, onComment, onChompKeep) {
		return ctx?.doc ? stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
	}
};
var ToJSContext = class {
	anchors = new Map();
	aliasResolveCache;
	mapAsMap;
	mapKeyWarned = false;
	maxAliasCount;
	constructor(opt) {
		this.mapAsMap = opt?.mapAsMap === true;
		this.maxAliasCount = opt?.maxAliasCount ?? 100;
	}
	setAnchor(node, res) {
		const anchor = this.anchors.get(node);
		if (anchor) anchor.res = res;
		else this.anchors.set(node, {
			aliasCount: 0,
			count: 1,
			res
		});
	}
	resolveAlias(doc, source) {
		let data = this.anchors.get(source);
		if (!data) {
			source.toJS(doc, this);
			data = this.anchors.get(source);
		}
		if (data?.res === void 0) throw new ReferenceError("This should not happen: Alias anchor was not resolved?");
		if (this.maxAliasCount >= 0) {
			data.count += 1;
			data.aliasCount ||= this.#getAliasCount(doc, source);
			if (data.count * data.aliasCount > this.maxAliasCount) throw new ReferenceError("Excessive alias count indicates a resource exhaustion attack");
		}
		return data.res;
	}
	#getAliasCount(doc, node) {
		if (node instanceof Alias) {
			const source = node.resolve(doc, this);
			const anchor = source && this.anchors.get(source);
			return anchor ? anchor.count * anchor.aliasCount : 0;
		} else if (node instanceof Pair) {
			const kc = this.#getAliasCount(doc, node.key);
			const vc = this.#getAliasCount(doc, node.value);
			return Math.max(kc, vc);
		} else if (Array.isArray(node)) {
			let count = 0;
			for (const item of node) {
				const c = this.#getAliasCount(doc, item);
				if (c > count) count = c;
			}
			return count;
		}
		return 1;
	}
};
var Alias = class Alias {
	source;
	constructor(source) {
		this.source = source;
		Object.defineProperty(this, "tag", { set() {
			throw new Error("Alias nodes cannot have tags");
		} });
	}
	clone() {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (this.range) copy.range = [...this.range];
		return copy;
	}
	resolve(doc, ctx) {
		if (ctx?.maxAliasCount === 0) throw new ReferenceError("Alias resolution is disabled");
		let nodes;
		if (ctx?.aliasResolveCache) nodes = ctx.aliasResolveCache;
		else {
			nodes = [];
			visit$1(doc, { Node: (_key, node) => {
				if (node instanceof Alias || node.anchor) nodes.push(node);
			} });
			if (ctx) ctx.aliasResolveCache = nodes;
		}
		let found = void 0;
		for (const node of nodes) {
			if (node === this) break;
			if (node.anchor === this.source) found = node;
		}
		return found;
	}
	toJS(doc, ctx) {
		if (!doc?.schema) throw new TypeError("A document argument is required");
		ctx ??= new ToJSContext();
		const source = this.resolve(doc, ctx);
		if (!source) {
			const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
			throw new ReferenceError(msg);
		}
		return ctx.resolveAlias(doc, source);
	}
	toString(ctx, _onComment, _onChompKeep) {
		const src = `*${this.source}`;
		if (ctx) {
			anchorIsValid(this.source);
			if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
				const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
				throw new Error(msg);
			}
			if (ctx.implicitKey) return `${src} `;
		}
		return src;
	}
};
const map = {
	collection: "map",
	default: true,
	nodeClass: YAMLMap,
	tag: "tag:yaml.org,2002:map",
	createNode(nc, obj) {
		return YAMLMap.create(nc, obj);
	},
	resolve(map, onError) {
		if (!(map instanceof YAMLMap)) onError("Expected a mapping for this tag");
		return map;
	}
};
const seq = {
	collection: "seq",
	default: true,
	nodeClass: YAMLSeq,
	tag: "tag:yaml.org,2002:seq",
	createNode(nc, obj) {
		return YAMLSeq.create(nc, obj);
	},
	resolve(seq, onError) {
		if (!(seq instanceof YAMLSeq)) onError("Expected a sequence for this tag");
		return seq;
	}
};
const string = {
	identify: (value) => typeof value === "string",
	default: true,
	tag: "tag:yaml.org,2002:str",
	resolve: (str) => str,
	stringify(item, ctx, onComment, onChompKeep) {
		ctx = Object.assign({ actualString: true }, ctx);
		return stringifyString(item, ctx, onComment, onChompKeep);
	}
};
const nullValues = new Set([
	"",
	"~",
	"null",
	"Null",
	"NULL"
]);
const nullTag = {
	identify: (value) => value == null,
	createNode: () => new Scalar(null),
	default: true,
	tag: "tag:yaml.org,2002:null",
	test: (value) => nullValues.has(value),
	resolve: () => new Scalar(null),
	stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test(source) ? source : ctx.options.nullStr
};
const boolValues = new Set([
	"true",
	"True",
	"TRUE",
	"false",
	"False",
	"FALSE"
]);
const boolTag = {
	identify: (value) => typeof value === "boolean",
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (value) => boolValues.has(value),
	resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"),
	stringify({ source, value }, ctx) {
		if (source && boolTag.test(source)) {
			if (value === (source[0] === "t" || source[0] === "T")) return source;
		}
		return value ? ctx.options.trueStr : ctx.options.falseStr;
	}
};
function stringifyNumber({ format, minFractionDigits, source, tag, value }, version = "1.2") {
	if (typeof value === "bigint") return String(value);
	const num = typeof value === "number" ? value : Number(value);
	if (!isFinite(num)) {
		if (typeof value === "number" && source) {
			const source_ = version === "1.1" ? source.replace(/_/g, "") : source;
			if (parseFloat(source_) === num) return source;
		}
		return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
	}
	let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
	if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
		let i = n.indexOf(".");
		if (i < 0) {
			i = n.length;
			n += ".";
		}
		let d = minFractionDigits - (n.length - i - 1);
		while (d-- > 0) n += "0";
	}
	return n;
}
const floatNaNValues = new Set([
	".nan",
	".NaN",
	".NAN",
	".inf",
	".Inf",
	".INF",
	"+.inf",
	"+.Inf",
	"+.INF",
	"-.inf",
	"-.Inf",
	"-.INF"
]);
function couldBeFloat(value) {
	const c = value.charCodeAt(0);
	return c >= 48 && c <= 57 || c === 43 || c === 45 || c === 46;
}
const floatExpRe = /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/;
const floatRe = /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/;
const floatNaN$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (value) => floatNaNValues.has(value),
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: (node) => stringifyNumber(node)
};
const floatExp$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: (value) => couldBeFloat(value) && floatExpRe.test(value),
	resolve: (str) => parseFloat(str),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node);
	}
};
const float$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (value) => couldBeFloat(value) && floatRe.test(value),
	resolve(str) {
		const node = new Scalar(parseFloat(str));
		const dot = str.indexOf(".");
		if (dot !== -1 && str[str.length - 1] === "0") node.minFractionDigits = str.length - dot - 1;
		return node;
	},
	stringify: (node) => stringifyNumber(node)
};
const intIdentify$2 = (value) => typeof value === "bigint" || Number.isInteger(value);
const intResolve$1 = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify$1(node, radix, prefix) {
	const { value } = node;
	if (intIdentify$2(value) && value >= 0) return prefix + value.toString(radix);
	return stringifyNumber(node);
}
function isOctInt(value) {
	if (value.length < 3 || value[0] !== "0" || value[1] !== "o") return false;
	for (let i = 2; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (c < 48 || c > 55) return false;
	}
	return true;
}
function isInt(value) {
	let i = 0;
	if (value.length === 0) return false;
	if (value.charCodeAt(0) === 43 || value.charCodeAt(0) === 45) i = 1;
	if (i === value.length) return false;
	for (; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (c < 48 || c > 57) return false;
	}
	return true;
}
function isHexInt(value) {
	if (value.length < 3 || value[0] !== "0" || value[1] !== "x") return false;
	for (let i = 2; i < value.length; i++) {
		const c = value.charCodeAt(i);
		if (!(c >= 48 && c <= 57) && !(c >= 65 && c <= 70) && !(c >= 97 && c <= 102)) return false;
	}
	return true;
}
const intOct$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: isOctInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 8, opt),
	stringify: (node) => intStringify$1(node, 8, "0o")
};
const int$1 = {
	identify: intIdentify$2,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: isInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 0, 10, opt),
	stringify: (node) => stringifyNumber(node)
};
const intHex$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: isHexInt,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 16, opt),
	stringify: (node) => intStringify$1(node, 16, "0x")
};
const schema$2 = [
	map,
	seq,
	string,
	nullTag,
	boolTag,
	intOct$1,
	int$1,
	intHex$1,
	floatNaN$1,
	floatExp$1,
	float$1
];
function intIdentify$1(value) {
	return typeof value === "bigint" || Number.isInteger(value);
}
const stringifyJSON = ({ value }) => JSON.stringify(value);
const jsonScalars = [
	{
		identify: (value) => typeof value === "string",
		default: true,
		tag: "tag:yaml.org,2002:str",
		resolve: (str) => str,
		stringify: stringifyJSON
	},
	{
		identify: (value) => value == null,
		createNode: () => new Scalar(null),
		default: true,
		tag: "tag:yaml.org,2002:null",
		test: (str) => str === "null",
		resolve: () => null,
		stringify: stringifyJSON
	},
	{
		identify: (value) => typeof value === "boolean",
		default: true,
		tag: "tag:yaml.org,2002:bool",
		test: (str) => str === "true" || str === "false",
		resolve: (str) => str === "true",
		stringify: stringifyJSON
	},
	{
		identify: intIdentify$1,
		default: true,
		tag: "tag:yaml.org,2002:int",
		test: (str) => /^-?(?:0|[1-9][0-9]*)$/.test(str),
		resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
		stringify: ({ value }) => intIdentify$1(value) ? value.toString() : JSON.stringify(value)
	},
	{
		identify: (value) => typeof value === "number",
		default: true,
		tag: "tag:yaml.org,2002:float",
		test: (str) => /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/.test(str),
		resolve: (str) => parseFloat(str),
		stringify: stringifyJSON
	}
];
const jsonError = {
	default: true,
	tag: "",
	test: () => true,
	resolve(str, onError) {
		onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
		return str;
	}
};
const schema$1 = [
	map,
	seq,
	...jsonScalars,
	jsonError
];
const binary = {
	identify: (value) => value instanceof Uint8Array,
	default: false,
	tag: "tag:yaml.org,2002:binary",
	resolve(src, onError) {
		if (typeof Buffer === "function") return Buffer.from(src, "base64");
		else if (typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(src);
		else if (typeof atob === "function") {
			const str = atob(src.replace(/[\n\r]/g, ""));
			const buffer = new Uint8Array(str.length);
			for (let i = 0; i < str.length; ++i) buffer[i] = str.charCodeAt(i);
			return buffer;
		} else {
			onError("This environment does not support reading binary tags; either Buffer or atob is required");
			return src;
		}
	},
	stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
		if (!value) return "";
		const buf = value;
		let str;
		if (typeof buf.toBase64 === "function") str = buf.toBase64();
		else if (typeof Buffer === "function") str = buf instanceof Buffer ? buf.toString("base64") : Buffer.from(buf.buffer).toString("base64");
		else if (typeof btoa === "function") {
			let s = "";
			for (let i = 0; i < buf.length; ++i) s += String.fromCharCode(buf[i]);
			str = btoa(s);
		} else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
		type ??= Scalar.BLOCK_LITERAL;
		if (type !== Scalar.QUOTE_DOUBLE) {
			const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
			const n = Math.ceil(str.length / lineWidth);
			const lines = new Array(n);
			for (let i = 0, o = 0; i < n; ++i, o += lineWidth) lines[i] = str.substr(o, lineWidth);
			str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
		}
		return stringifyString({
			comment,
			type,
			value: str
		}, ctx, onComment, onChompKeep);
	}
};
function resolvePairs(seq, onError) {
	if (seq instanceof YAMLSeq) for (let i = 0; i < seq.length; ++i) {
		const item = seq[i];
		if (item instanceof Pair) continue;
		if (item instanceof YAMLMap) {
			if (item.size > 1) onError("Each pair must have its own sequence indicator");
			const pair = item.values.values().next().value ?? new Pair(new Scalar(null));
			if (item.commentBefore) pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}\n${pair.key.commentBefore}` : item.commentBefore;
			if (item.comment) {
				const cn = pair.value ?? pair.key;
				cn.comment = cn.comment ? `${item.comment}\n${cn.comment}` : item.comment;
			}
			seq[i] = pair;
		} else seq[i] = new Pair(item, null);
	}
	else onError("Expected a sequence for this tag");
	return seq;
}
function createPairs(nc, iterable) {
	const pairs = new YAMLSeq(nc.schema);
	pairs.tag = "tag:yaml.org,2002:pairs";
	let i = 0;
	if (iterable && Symbol.iterator in Object(iterable)) for (let it of iterable) {
		if (typeof nc.replacer === "function") it = nc.replacer.call(iterable, String(i++), it);
		let key, value;
		if (Array.isArray(it)) {
			if (it.length === 2) {
				key = it[0];
				value = it[1];
			} else throw new TypeError(`Expected [key, value] tuple: ${it}`);
		} else if (it && it instanceof Object) {
			const keys = Object.keys(it);
			if (keys.length === 1) {
				key = keys[0];
				value = it[key];
			} else throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
		} else key = it;
		pairs.push(nc.createPair(key, value));
	}
	return pairs;
}
const pairs = {
	collection: "seq",
	default: false,
	tag: "tag:yaml.org,2002:pairs",
	resolve: resolvePairs,
	createNode: createPairs
};
var YAMLOMap = class extends YAMLSeq {
	constructor(schema, elements) {
		super(schema, elements);
		this.tag = omap.tag;
	}
	push(...pairs) {
		for (const pair of pairs) if (pair instanceof Pair) super.push(pair);
		else throw new Error("Omap only supports Pair values");
		return this.length;
	}
	set(idx, pair) {
		if (!Number.isInteger(idx)) throw new TypeError(`Expected an integer, not ${JSON.stringify(idx)}.`);
		if (idx < 0) {
			if (idx < -this.length) throw new RangeError(`Invalid index ${idx}`);
			idx += this.length;
		}
		this[idx] = pair;
	}
	toJS(doc, ctx) {
		if (!ctx) return super.toJS(doc);
		const map = new Map();
		if (this.anchor) ctx.anchors.set(this, {
			aliasCount: 0,
			count: 1,
			res: map
		});
		for (const pair of this) {
			const key = pair.key.toJS(doc, ctx);
			const value = pair.value ? pair.value.toJS(doc, ctx) : null;
			if (map.has(key)) throw new Error("Ordered maps must not include duplicate keys");
			map.set(key, value);
		}
		return map;
	}
	toString(ctx, onComment, onChompKeep) {
		const keys = new Set();
		for (const pair of this) {
			const key = this.schema.mapKey(pair);
			if (keys.has(key)) throw new Error("Ordered maps must not include duplicate keys");
			keys.add(key);
		}
		return super.toString(ctx, onComment, onChompKeep);
	}
};
const omap = {
	collection: "seq",
	identify: (value) => value instanceof Map,
	nodeClass: YAMLOMap,
	default: false,
	tag: "tag:yaml.org,2002:omap",
	createNode(nc, iterable) {
		const pairs = createPairs(nc, iterable);
		return new YAMLOMap(nc.schema, pairs);
	},
	resolve(seq, onError) {
		const pairs = resolvePairs(seq, onError);
		const seenKeys = [];
		for (const { key } of pairs) if (key instanceof Scalar) {
			if (seenKeys.includes(key.value)) onError(`Ordered maps must not include duplicate keys: ${key.value}`);
			else seenKeys.push(key.value);
		}
		return Object.assign(new YAMLOMap(seq.schema), pairs);
	}
};
function boolStringify({ value, source }, ctx) {
	if (source && (value ? trueTag : falseTag).test(source)) return source;
	return value ? ctx.options.trueStr : ctx.options.falseStr;
}
const trueTag = {
	identify: (value) => value === true,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (str) => /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/.test(str),
	resolve: () => new Scalar(true),
	stringify: boolStringify
};
const falseTag = {
	identify: (value) => value === false,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: (str) => /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/.test(str),
	resolve: () => new Scalar(false),
	stringify: boolStringify
};
const floatNaN = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (str) => /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/.test(str),
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: (node) => stringifyNumber(node, "1.1")
};
const floatExp = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: (str) => /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/.test(str),
	resolve: (str) => parseFloat(str.replace(/_/g, "")),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node, "1.1");
	}
};
const float = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: (str) => /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/.test(str),
	resolve(str) {
		const node = new Scalar(parseFloat(str.replace(/_/g, "")));
		const dot = str.indexOf(".");
		if (dot !== -1) {
			const f = str.substring(dot + 1).replace(/_/g, "");
			if (f[f.length - 1] === "0") node.minFractionDigits = f.length;
		}
		return node;
	},
	stringify: (node) => stringifyNumber(node, "1.1")
};
const intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve(str, offset, radix, { intAsBigInt }) {
	const sign = str[0];
	if (sign === "-" || sign === "+") offset += 1;
	str = str.substring(offset).replace(/_/g, "");
	if (intAsBigInt) {
		switch (radix) {
			case 2:
				str = `0b${str}`;
				break;
			case 8:
				str = `0o${str}`;
				break;
			case 16: str = `0x${str}`;
		}
		const n = BigInt(str);
		return sign === "-" ? BigInt(-1) * n : n;
	}
	const n = parseInt(str, radix);
	return sign === "-" ? -1 * n : n;
}
function intStringify(node, radix, prefix) {
	const { value } = node;
	if (intIdentify(value)) {
		const str = value.toString(radix);
		return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
	}
	return stringifyNumber(node);
}
const intBin = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "BIN",
	test: (str) => /^[-+]?0b[0-1_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
	stringify: (node) => intStringify(node, 2, "0b")
};
const intOct = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: (str) => /^[-+]?0[0-7_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
	stringify: (node) => intStringify(node, 8, "0")
};
const int = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: (str) => /^[-+]?[0-9][0-9_]*$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
	stringify: (node) => stringifyNumber(node, "1.1")
};
const intHex = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: (str) => /^[-+]?0x[0-9a-fA-F_]+$/.test(str),
	resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
	stringify: (node) => intStringify(node, 16, "0x")
};
const set = {
	collection: "map",
	identify: (value) => value instanceof Set,
	nodeClass: YAMLSet,
	default: false,
	tag: "tag:yaml.org,2002:set",
	createNode(nc, iterable) {
		const set = new YAMLSet(nc.schema);
		if (iterable && Symbol.iterator in Object(iterable)) for (let value of iterable) {
			if (typeof nc.replacer === "function") value = nc.replacer.call(iterable, value, value);
			const mk = nc.schema.mapKey(value);
			set.values.set(mk, nc.create(value));
		}
		return set;
	},
	resolve(set, onError) {
		if (!(set instanceof YAMLSet)) onError("Expected a set for this tag");
		return set;
	}
};
function parseSexagesimal(str, asBigInt) {
	const sign = str[0];
	const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
	const num = (n) => asBigInt ? BigInt(n) : Number(n);
	const res = parts.replace(/_/g, "").split(":").reduce((res, p) => res * num(60) + num(p), num(0));
	return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node) {
	let { value } = node;
	let num = (n) => n;
	if (typeof value === "bigint") num = (n) => BigInt(n);
	else if (isNaN(value) || !isFinite(value)) return stringifyNumber(node);
	let sign = "";
	if (value < 0) {
		sign = "-";
		value *= num(-1);
	}
	const _60 = num(60);
	const parts = [value % _60];
	if (value < 60) parts.unshift(0);
	else {
		value = (value - parts[0]) / _60;
		parts.unshift(value % _60);
		if (value >= 60) {
			value = (value - parts[0]) / _60;
			parts.unshift(value);
		}
	}
	return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
const intTime = {
	identify: (value) => typeof value === "bigint" || Number.isInteger(value),
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "TIME",
	test: (str) => /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/.test(str),
	resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
	stringify: stringifySexagesimal
};
const floatTime = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "TIME",
	test: (str) => /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/.test(str),
	resolve: (str) => parseSexagesimal(str, false),
	stringify: stringifySexagesimal
};
const timestampRe = RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$");
const timestamp = {
	identify: (value) => value instanceof Date,
	default: true,
	tag: "tag:yaml.org,2002:timestamp",
	test: (str) => timestampRe.test(str),
	resolve(str) {
		const match = str.match(timestampRe);
		if (!match) throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
		const [, year, month, day, hour, minute, second] = match.map(Number);
		const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
		let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
		const tz = match[8];
		if (tz && tz !== "Z") {
			let d = parseSexagesimal(tz, false);
			if (Math.abs(d) < 30) d *= 60;
			date -= 6e4 * d;
		}
		return new Date(date);
	},
	stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
};
const schema = [
	map,
	seq,
	string,
	nullTag,
	trueTag,
	falseTag,
	intBin,
	intOct,
	int,
	intHex,
	floatNaN,
	floatExp,
	float,
	binary,
	merge,
	omap,
	pairs,
	set,
	intTime,
	floatTime,
	timestamp
];
const schemas = new Map([
	["core", schema$2],
	["failsafe", [
		map,
		seq,
		string
	]],
	["json", schema$1],
	["yaml11", schema],
	["yaml-1.1", schema]
]);
const tagsByName = {
	binary,
	bool: boolTag,
	float: float$1,
	floatExp: floatExp$1,
	floatNaN: floatNaN$1,
	floatTime,
	int: int$1,
	intHex: intHex$1,
	intOct: intOct$1,
	intTime,
	map,
	merge,
	null: nullTag,
	omap,
	pairs,
	seq,
	set,
	timestamp
};
const coreKnownTags = {
	"tag:yaml.org,2002:binary": binary,
	"tag:yaml.org,2002:merge": merge,
	"tag:yaml.org,2002:omap": omap,
	"tag:yaml.org,2002:pairs": pairs,
	"tag:yaml.org,2002:set": set,
	"tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
	const schemaTags = schemas.get(schemaName);
	if (schemaTags && !customTags) return addMergeTag && !schemaTags.includes(merge) ? [...schemaTags, merge] : schemaTags.slice();
	let tags = schemaTags;
	if (!tags) {
		if (Array.isArray(customTags)) tags = [];
		else {
			const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
		}
	}
	if (Array.isArray(customTags)) for (const tag of customTags) tags = tags.concat(tag);
	else if (typeof customTags === "function") tags = customTags(tags.slice());
	if (addMergeTag) tags = [...tags, merge];
	return tags.reduce((tags, tag) => {
		const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
		if (!tagObj) {
			const tagName = JSON.stringify(tag);
			const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
		}
		if (!tags.includes(tagObj)) tags.push(tagObj);
		return tags;
	}, []);
}
var Schema = class Schema {
	compat;
	knownTags;
	mapKey;
	name;
	tags;
	toStringOptions;
	constructor({ compat, customTags, mapKey, merge, resolveKnownTags, schema, toStringDefaults }) {
		this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
		this.mapKey = mapKey ?? defaultMapKey;
		this.name = typeof schema === "string" && schema || "core";
		this.knownTags = resolveKnownTags ? coreKnownTags : {};
		this.tags = getTags(customTags, this.name, merge);
		this.toStringOptions = toStringDefaults ?? null;
		Object.defineProperty(this, "map", { value: map });
		Object.defineProperty(this, "scalar", { value: string });
		Object.defineProperty(this, "seq", { value: seq });
	}
	clone() {
		const copy = Object.create(Schema.prototype, Object.getOwnPropertyDescriptors(this));
		copy.tags = this.tags.slice();
		return copy;
	}
};
function defaultMapKey(value) {
	if (value instanceof Pair) value = value.key;
	if (value instanceof Scalar) value = value.value;
	return value ?? null;
}
function stringifyDocument(doc, options) {
	const lines = [];
	let hasDirectives = options.directives === true;
	if (options.directives !== false && doc.directives) {
		const dir = doc.directives.toString(doc);
		if (dir) {
			lines.push(dir);
			hasDirectives = true;
		} else if (doc.directives.docStart) hasDirectives = true;
	}
	if (hasDirectives) lines.push("---");
	const ctx = createStringifyContext(doc, options);
	const { commentString } = ctx.options;
	if (doc.commentBefore) {
		if (lines.length !== 1) lines.unshift("");
		const cs = commentString(doc.commentBefore);
		lines.unshift(indentComment(cs, ""));
	}
	let chompKeep = false;
	if (doc.value.spaceBefore && hasDirectives) lines.push("");
	if (doc.value.commentBefore) {
		const cs = commentString(doc.value.commentBefore);
		lines.push(indentComment(cs, ""));
	}
	ctx.forceBlockIndent = !!doc.comment;
	let contentComment = doc.value.comment;
	const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
	let body = stringify$1(doc.value, ctx, () => contentComment = null, onChompKeep);
	if (contentComment) body += lineComment(body, "", commentString(contentComment));
	if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") lines[lines.length - 1] = `--- ${body}`;
	else lines.push(body);
	if (doc.directives?.docEnd) {
		if (doc.comment) {
			const cs = commentString(doc.comment);
			if (cs.includes("\n")) {
				lines.push("...");
				lines.push(indentComment(cs, ""));
			} else lines.push(`... ${cs}`);
		} else lines.push("...");
	} else {
		let dc = doc.comment;
		if (dc && chompKeep) dc = dc.replace(/^\n+/, "");
		if (dc) {
			if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "") lines.push("");
			lines.push(indentComment(commentString(dc), ""));
		}
	}
	return lines.join("\n") + "\n";
}
function applyReviver(reviver, obj, key, val) {
	if (val && typeof val === "object") {
		if (Array.isArray(val)) for (let i = 0, len = val.length; i < len; ++i) {
			const v0 = val[i];
			const v1 = applyReviver(reviver, val, String(i), v0);
			if (v1 === void 0) delete val[i];
			else if (v1 !== v0) val[i] = v1;
		}
		else if (val instanceof Map) for (const k of Array.from(val.keys())) {
			const v0 = val.get(k);
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) val.delete(k);
			else if (v1 !== v0) val.set(k, v1);
		}
		else if (val instanceof Set) for (const v0 of Array.from(val)) {
			const v1 = applyReviver(reviver, val, v0, v0);
			if (v1 === void 0) val.delete(v0);
			else if (v1 !== v0) {
				val.delete(v0);
				val.add(v1);
			}
		}
		else for (const [k, v0] of Object.entries(val)) {
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) delete val[k];
			else if (v1 !== v0) val[k] = v1;
		}
	}
	return reviver.call(obj, key, val);
}
var Document = class Document {
	commentBefore = null;
	comment = null;
	value;
	directives;
	errors = [];
	options;
	warnings = [];
	constructor(value, replacerOrOptions, options) {
		let replacer = null;
		if (typeof replacerOrOptions === "function" || Array.isArray(replacerOrOptions)) replacer = replacerOrOptions;
		else if (options === void 0 && replacerOrOptions) options = replacerOrOptions;
		const opt = Object.assign({
			intAsBigInt: false,
			keepSourceTokens: false,
			logLevel: "warn",
			prettyErrors: true,
			strict: true,
			stringKeys: false,
			version: "1.2"
		}, options);
		this.options = opt;
		let { version } = opt;
		if (options?._directives) {
			this.directives = options._directives.atDocument();
			if (this.directives.yaml.explicit) version = this.directives.yaml.version;
		} else this.directives = new Directives({ version });
		this.setSchema(version, options);
		this.value = this.createNode(value, replacer, options);
	}
	clone() {
		const copy = Object.create(Document.prototype);
		copy.commentBefore = this.commentBefore;
		copy.comment = this.comment;
		copy.errors = this.errors.slice();
		copy.warnings = this.warnings.slice();
		copy.options = Object.assign({}, this.options);
		if (this.directives) copy.directives = this.directives.clone();
		copy.schema = this.schema.clone();
		copy.value = this.value.clone(copy.schema);
		if (this.range) copy.range = this.range.slice();
		return copy;
	}
	createAlias(node, name) {
		if (!node.anchor) {
			const prev = anchorNames(this);
			node.anchor = !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
		}
		return new Alias(node.anchor);
	}
	createNode(value, replacer, options) {
		let nc;
		if (typeof replacer === "function") {
			value = replacer.call({ "": value }, "", value);
			nc = new NodeCreator(this, options, replacer);
		} else if (Array.isArray(replacer)) {
			const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
			const asStr = replacer.filter(keyToStr).map(String);
			if (asStr.length > 0) replacer = [...replacer, ...asStr];
			nc = new NodeCreator(this, options, replacer);
		} else {
			options ??= replacer ?? void 0;
			nc = new NodeCreator(this, options);
		}
		const node = nc.create(value, options?.tag);
		nc.setAnchors();
		return node;
	}
	createPair(key, value, options = {}) {
		const nc = new NodeCreator(this, options);
		const pair = nc.createPair(key, value);
		nc.setAnchors();
		return pair;
	}
	get(key) {
		if (this.value instanceof YAMLMap || this.value instanceof YAMLSet) return this.value.get(key);
		if (this.value instanceof YAMLSeq) {
			if (Number.isInteger(key)) return this.value.at(key);
			throw new TypeError(`Expected an integer, not ${JSON.stringify(key)}.`);
		}
	}
	getPair(key) {
		if (this.value instanceof YAMLMap) return this.value.getPair(key);
		if (this.value instanceof YAMLSeq) {
			if (!Number.isInteger(key)) throw new TypeError(`Expected an integer, not ${JSON.stringify(key)}.`);
			const pair = this.value.at(key);
			if (pair instanceof Pair) return pair;
			throw new TypeError(`Value at ${key} is not a Pair`);
		}
	}
	set(key, value) {
		if (this.value instanceof YAMLSet) this.value.add(key);
		else if (this.value instanceof YAMLMap || this.value instanceof YAMLSeq) this.value.set(key, value);
		else throw new Error("Expected a YAML collection as document value");
	}
	setSchema(version, options = {}) {
		if (typeof version === "number") version = String(version);
		let opt;
		switch (version) {
			case "1.1":
				if (this.directives) this.directives.yaml.version = "1.1";
				else this.directives = new Directives({ version: "1.1" });
				opt = {
					resolveKnownTags: false,
					schema: "yaml-1.1"
				};
				break;
			case "1.2":
			case "next":
				if (this.directives) this.directives.yaml.version = version;
				else this.directives = new Directives({ version });
				opt = {
					resolveKnownTags: true,
					schema: "core"
				};
				break;
			case null:
				if (this.directives) delete this.directives;
				opt = null;
				break;
			default: {
				const sv = JSON.stringify(version);
				throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
			}
		}
		if (options.schema instanceof Object) this.schema = options.schema;
		else if (opt) this.schema = new Schema(Object.assign(opt, options));
		else throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
	}
	toJS(opt = {}) {
		const { onAnchor, reviver } = opt;
		const ctx = new ToJSContext(opt);
		const res = this.value.toJS(this, ctx);
		if (typeof onAnchor === "function") for (const { count, res } of ctx.anchors.values()) onAnchor(res, count);
		return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
	}
	toJSON() {
		return this.toJS({ mapAsMap: false });
	}
	toString(options = {}) {
		if (this.errors.length > 0) throw new Error("Document with errors cannot be stringified");
		if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
			const s = JSON.stringify(options.indent);
			throw new Error(`"indent" option must be a positive integer, not ${s}`);
		}
		return stringifyDocument(this, options);
	}
};
const BREAK$1 = Symbol("break visit");
const SKIP$1 = Symbol("skip children");
const REMOVE$1 = Symbol("remove node");
const visit$1 = function visit(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (node instanceof Document) {
		if (visit_(null, node.value, visitor_, [node]) === REMOVE$1) node.value = new Scalar(null);
	} else visit_(null, node, visitor_, []);
};
visit$1.BREAK = BREAK$1;
visit$1.SKIP = SKIP$1;
visit$1.REMOVE = REMOVE$1;
function visit_(key, node, visitor, path) {
	const ctrl = callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || ctrl instanceof Pair) {
		replaceNode(key, path, ctrl);
		return visit_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (node instanceof YAMLSeq) {
			path = [...path, node];
			for (let i = 0; i < node.length; ++i) {
				const ci = visit_(i, node[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.splice(i, 1);
					i -= 1;
				}
			}
		} else if (node instanceof YAMLMap || node instanceof YAMLSet) {
			path = [...path, node];
			const entries = Array.from(node.values);
			const delKeys = [];
			for (let i = 0; i < entries.length; ++i) {
				const ci = visit_(i, entries[i][1], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) delKeys.push(entries[i][0]);
			}
			for (const dk of delKeys) node.values.delete(dk);
		} else if (node instanceof Pair) {
			path = [...path, node];
			const ck = visit_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = new Scalar(null);
			const cv = visit_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
const visitAsync = async function visitAsync(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (node instanceof Document) {
		if (await visitAsync_(null, node.value, visitor_, [node]) === REMOVE$1) node.value = new Scalar(null);
	} else await visitAsync_(null, node, visitor_, []);
};
visitAsync.BREAK = BREAK$1;
visitAsync.SKIP = SKIP$1;
visitAsync.REMOVE = REMOVE$1;
async function visitAsync_(key, node, visitor, path) {
	const ctrl = await callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || ctrl instanceof Pair) {
		replaceNode(key, path, ctrl);
		return visitAsync_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (node instanceof YAMLSeq) {
			path = [...path, node];
			for (let i = 0; i < node.length; ++i) {
				const ci = await visitAsync_(i, node[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.splice(i, 1);
					i -= 1;
				}
			}
		} else if (node instanceof YAMLMap || node instanceof YAMLSet) {
			path = [...path, node];
			const entries = Array.from(node.values);
			const delKeys = [];
			for (let i = 0; i < entries.length; ++i) {
				const ci = await visitAsync_(i, entries[i][1], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) delKeys.push(entries[i][0]);
			}
			for (const dk of delKeys) node.values.delete(dk);
		} else if (node instanceof Pair) {
			path = [...path, node];
			const ck = await visitAsync_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = new Scalar(null);
			const cv = await visitAsync_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
function initVisitor(visitor) {
	if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) return Object.assign({
		Alias: visitor.Node,
		Map: visitor.Node,
		Scalar: visitor.Node,
		Seq: visitor.Node
	}, visitor.Value && {
		Map: visitor.Value,
		Scalar: visitor.Value,
		Seq: visitor.Value
	}, visitor.Collection && {
		Map: visitor.Collection,
		Seq: visitor.Collection
	}, visitor);
	return visitor;
}
function callVisitor(key, node, visitor, path) {
	if (typeof visitor === "function") return visitor(key, node, path);
	if (node instanceof YAMLMap || node instanceof YAMLSet) return visitor.Map?.(key, node, path);
	if (node instanceof YAMLSeq) return visitor.Seq?.(key, node, path);
	if (node instanceof Pair) return visitor.Pair?.(key, node, path);
	if (node instanceof Scalar) return visitor.Scalar?.(key, node, path);
	if (node instanceof Alias) return visitor.Alias?.(key, node, path);
}
function replaceNode(key, path, node) {
	const parent = path[path.length - 1];
	if (parent instanceof YAMLSeq) parent[key] = node;
	else if (parent instanceof YAMLMap) {
		if (node instanceof Pair) {
			const entries = Array.from(parent.values);
			entries[key] = [parent.keyOf(node, true), node];
			parent.values = new Map(entries);
		} else throw new Error("Cannot replace map pair with non-pair value");
	} else if (parent instanceof YAMLSet) {
		if (isNode(node)) {
			const entries = Array.from(parent.values);
			entries[key] = [parent.keyOf(node, true), node];
			parent.values = new Map(entries);
		} else throw new Error("Cannot replace set value with non-node value");
	} else if (parent instanceof Pair) {
		if (isNode(node)) {
			if (key === "key") parent.key = node;
			else parent.value = node;
		} else throw new Error(`Cannot replace pair ${key} with non-node value`);
	} else if (parent instanceof Document) {
		if (node instanceof Scalar || isCollection$1(node)) parent.value = node;
		else throw new Error("Cannot replace Document value with non-node value");
	} else {
		const pt = parent instanceof Alias ? "alias" : "scalar";
		throw new Error(`Cannot replace node with ${pt} parent`);
	}
}
const escapeChars = {
	"!": "%21",
	",": "%2C",
	"[": "%5B",
	"]": "%5D",
	"{": "%7B",
	"}": "%7D"
};
const escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class Directives {
	static defaultYaml = {
		explicit: false,
		version: "1.2"
	};
	static defaultTags = { "!!": "tag:yaml.org,2002:" };
	yaml;
	tags;
	docStart = null;
	docEnd = false;
	atNextDocument;
	constructor(yaml, tags) {
		this.yaml = Object.assign({}, Directives.defaultYaml, yaml);
		this.tags = Object.assign({}, Directives.defaultTags, tags);
	}
	clone() {
		const copy = new Directives(this.yaml, this.tags);
		copy.docStart = this.docStart;
		return copy;
	}
	atDocument() {
		const res = new Directives(this.yaml, this.tags);
		switch (this.yaml.version) {
			case "1.1":
				this.atNextDocument = true;
				break;
			case "1.2":
				this.atNextDocument = false;
				this.yaml = {
					explicit: Directives.defaultYaml.explicit,
					version: "1.2"
				};
				this.tags = Object.assign({}, Directives.defaultTags);
		}
		return res;
	}
	add(line, onError) {
		if (this.atNextDocument) {
			this.yaml = {
				explicit: Directives.defaultYaml.explicit,
				version: "1.1"
			};
			this.tags = Object.assign({}, Directives.defaultTags);
			this.atNextDocument = false;
		}
		const parts = line.trim().split(/[ \t]+/);
		const name = parts.shift();
		switch (name) {
			case "%TAG": {
				if (parts.length !== 2) {
					onError(0, "%TAG directive should contain exactly two parts");
					if (parts.length < 2) return false;
				}
				const [handle, prefix] = parts;
				this.tags[handle] = prefix;
				return true;
			}
			case "%YAML": {
				this.yaml.explicit = true;
				if (parts.length !== 1) {
					onError(0, "%YAML directive should contain exactly one part");
					return false;
				}
				const [version] = parts;
				if (version === "1.1" || version === "1.2") {
					this.yaml.version = version;
					return true;
				} else {
					const isValid = /^\d+\.\d+$/.test(version);
					onError(6, `Unsupported YAML version ${version}`, isValid);
					return false;
				}
			}
			default:
				onError(0, `Unknown directive ${name}`, true);
				return false;
		}
	}
	tagName(source, onError) {
		if (source === "!") return "!";
		if (source[0] !== "!") {
			onError(`Not a valid tag: ${source}`);
			return null;
		}
		if (source[1] === "<") {
			const verbatim = source.slice(2, -1);
			if (verbatim === "!" || verbatim === "!!") {
				onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
				return null;
			}
			if (source[source.length - 1] !== ">") onError("Verbatim tags must end with a >");
			return verbatim;
		}
		const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
		if (!suffix) onError(`The ${source} tag has no suffix`);
		const prefix = this.tags[handle];
		if (prefix) try {
			return prefix + decodeURIComponent(suffix);
		} catch (error) {
			onError(String(error));
			return null;
		}
		if (handle === "!") return source;
		onError(`Could not resolve tag: ${source}`);
		return null;
	}
	tagString(tag) {
		for (const [handle, prefix] of Object.entries(this.tags)) if (tag.startsWith(prefix)) return handle + escapeTagName(tag.substring(prefix.length));
		return tag[0] === "!" ? tag : `!<${tag}>`;
	}
	toString(doc) {
		const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
		const tagEntries = Object.entries(this.tags);
		let tagNames;
		if (doc && tagEntries.length > 0) {
			const tags = {};
			visit$1(doc.value, (_key, node) => {
				if (node?.tag) tags[node.tag] = true;
			});
			tagNames = Object.keys(tags);
		} else tagNames = [];
		for (const [handle, prefix] of tagEntries) {
			if (handle === "!!" && prefix === "tag:yaml.org,2002:") continue;
			if (!doc || tagNames.some((tn) => tn.startsWith(prefix))) lines.push(`%TAG ${handle} ${prefix}`);
		}
		return lines.join("\n");
	}
};
// node_modules/yaml/dist/rolldown-runtime-D7D4PA-g.js
var __defProp = Object.defineProperty;
var __exportAll = (all, no_symbols) => {
	let target = {};
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!no_symbols) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return target;
};
// node_modules/yaml/dist/line-counter-B2FjSv3E.js
function resolveBlockScalar(ctx, scalar, onError) {
	const start = scalar.offset;
	const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
	if (!header) return {
		value: "",
		type: null,
		comment: "",
		range: [
			start,
			start,
			start
		]
	};
	const type = header.mode === ">" ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
	const lines = scalar.source ? splitLines(scalar.source) : [];
	let chompStart = lines.length;
	for (let i = lines.length - 1; i >= 0; --i) {
		const content = lines[i][1];
		if (content === "" || content === "\r") chompStart = i;
		else break;
	}
	if (chompStart === 0) {
		const value = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
		let end = start + header.length;
		if (scalar.source) end += scalar.source.length;
		return {
			value,
			type,
			comment: header.comment,
			range: [
				start,
				end,
				end
			]
		};
	}
	let trimIndent = scalar.indent + header.indent;
	let offset = scalar.offset + header.length;
	let contentStart = 0;
	for (let i = 0; i < chompStart; ++i) {
		const [indent, content] = lines[i];
		if (content === "" || content === "\r") {
			if (header.indent === 0 && indent.length > trimIndent) trimIndent = indent.length;
		} else {
			if (indent.length < trimIndent) onError(offset + indent.length, "MISSING_CHAR", "Block scalars with more-indented leading empty lines must use an explicit indentation indicator");
			if (header.indent === 0) trimIndent = indent.length;
			contentStart = i;
			if (trimIndent === 0 && !ctx.atRoot) onError(offset, "BAD_INDENT", "Block scalar values in collections must be indented");
			break;
		}
		offset += indent.length + content.length + 1;
	}
	for (let i = lines.length - 1; i >= chompStart; --i) if (lines[i][0].length > trimIndent) chompStart = i + 1;
	let value = "";
	let sep = "";
	let prevMoreIndented = false;
	for (let i = 0; i < contentStart; ++i) value += lines[i][0].slice(trimIndent) + "\n";
	for (let i = contentStart; i < chompStart; ++i) {
		let [indent, content] = lines[i];
		offset += indent.length + content.length + 1;
		const crlf = content[content.length - 1] === "\r";
		if (crlf) content = content.slice(0, -1);
		if (content && indent.length < trimIndent) {
			const message = `Block scalar lines must not be less indented than their ${header.indent ? "explicit indentation indicator" : "first line"}`;
			onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
			indent = "";
		}
		if (type === Scalar.BLOCK_LITERAL) {
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
		} else if (indent.length > trimIndent || content[0] === "	") {
			if (sep === " ") sep = "\n";
			else if (!prevMoreIndented && sep === "\n") sep = "\n\n";
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
			prevMoreIndented = true;
		} else if (content === "") {
			if (sep === "\n") value += "\n";
			else sep = "\n";
		} else {
			value += sep + content;
			sep = " ";
			prevMoreIndented = false;
		}
	}
	switch (header.chomp) {
		case "-": break;
		case "+":
			for (let i = chompStart; i < lines.length; ++i) value += "\n" + lines[i][0].slice(trimIndent);
			if (value[value.length - 1] !== "\n") value += "\n";
			break;
		default: value += "\n";
	}
	const end = start + header.length + scalar.source.length;
	return {
		value,
		type,
		comment: header.comment,
		range: [
			start,
			end,
			end
		]
	};
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
	if (props[0].type !== "block-scalar-header") {
		onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
		return null;
	}
	const { source } = props[0];
	const mode = source[0];
	let indent = 0;
	let chomp = "";
	let error = -1;
	for (let i = 1; i < source.length; ++i) {
		const ch = source[i];
		if (!chomp && (ch === "-" || ch === "+")) chomp = ch;
		else {
			const n = Number(ch);
			if (!indent && n) indent = n;
			else if (error === -1) error = offset + i;
		}
	}
	if (error !== -1) onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
	let hasSpace = false;
	let comment = "";
	let length = source.length;
	for (let i = 1; i < props.length; ++i) {
		const token = props[i];
		switch (token.type) {
			case "space": hasSpace = true;
			case "newline":
				length += token.source.length;
				break;
			case "comment":
				if (strict && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				length += token.source.length;
				comment = token.source.substring(1);
				break;
			case "error":
				onError(token, "UNEXPECTED_TOKEN", token.message);
				length += token.source.length;
				break;
			default: {
				onError(token, "UNEXPECTED_TOKEN", `Unexpected token in block scalar header: ${token.type}`);
				const ts = token.source;
				if (ts && typeof ts === "string") length += ts.length;
			}
		}
	}
	return {
		mode,
		indent,
		chomp,
		comment,
		length
	};
}
function splitLines(source) {
	const split = source.split(/\n( *)/);
	const first = split[0];
	const m = first.match(/^( *)/);
	const lines = [m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first]];
	for (let i = 1; i < split.length; i += 2) lines.push([split[i], split[i + 1]]);
	return lines;
}
function resolveEnd(end, offset, reqSpace, onError) {
	let comment = "";
	if (end) {
		let hasSpace = false;
		let sep = "";
		for (const token of end) {
			const { source, type } = token;
			switch (type) {
				case "space":
					hasSpace = true;
					break;
				case "comment": {
					if (reqSpace && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
					const cb = source.substring(1) || " ";
					if (!comment) comment = cb;
					else comment += sep + cb;
					sep = "";
					break;
				}
				case "newline":
					if (comment) sep += source;
					hasSpace = true;
					break;
				default: onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
			}
			offset += source.length;
		}
	}
	return {
		comment,
		offset
	};
}
function resolveFlowScalar(scalar, strict, onError) {
	const { offset, type, source, end } = scalar;
	let _type;
	let value;
	const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
	switch (type) {
		case "scalar":
			_type = Scalar.PLAIN;
			value = plainValue(source, _onError);
			break;
		case "single-quoted-scalar":
			_type = Scalar.QUOTE_SINGLE;
			value = singleQuotedValue(source, _onError);
			break;
		case "double-quoted-scalar":
			_type = Scalar.QUOTE_DOUBLE;
			value = doubleQuotedValue(source, _onError);
			break;
		default:
			onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
			return {
				value: "",
				type: null,
				comment: "",
				range: [
					offset,
					offset + source.length,
					offset + source.length
				]
			};
	}
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, strict, onError);
	return {
		value,
		type: _type,
		comment: re.comment,
		range: [
			offset,
			valueEnd,
			re.offset
		]
	};
}
function plainValue(source, onError) {
	let badChar = "";
	switch (source[0]) {
		case "	":
			badChar = "a tab character";
			break;
		case ",":
			badChar = "flow indicator character ,";
			break;
		case "%":
			badChar = "directive indicator character %";
			break;
		case "|":
		case ">":
			badChar = `block scalar indicator ${source[0]}`;
			break;
		case "@":
		case "`": badChar = `reserved character ${source[0]}`;
	}
	if (badChar) onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
	return foldLines(source);
}
function singleQuotedValue(source, onError) {
	if (source[source.length - 1] !== "'" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
	return foldLines(source.slice(1, -1)).replace(/''/g, "'");
}
const CHAR_CR$1 = 13;
const CHAR_SPACE$1 = 32;
const CHAR_TAB$1 = 9;
function foldLines(source) {
	let newLineIndex = source.indexOf("\n");
	if (newLineIndex === -1) return source;
	let end = newLineIndex;
	let cc = source.charCodeAt(end - 1);
	if (cc === CHAR_CR$1) cc = source.charCodeAt(--end - 1);
	while (end > 0 && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(--end - 1);
	let res = source.slice(0, end);
	let sep = " ";
	let pos = newLineIndex + 1;
	while ((newLineIndex = source.indexOf("\n", pos)) !== -1) {
		let start = pos;
		cc = source.charCodeAt(start);
		while (start < newLineIndex && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(++start);
		end = newLineIndex;
		cc = source.charCodeAt(end - 1);
		if (cc === CHAR_CR$1) cc = source.charCodeAt(--end - 1);
		while (end > start && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(--end - 1);
		if (start === end) {
			if (sep === "\n") res += sep;
			else sep = "\n";
		} else {
			res += sep + source.slice(start, end);
			sep = " ";
		}
		pos = newLineIndex + 1;
	}
	let start = pos;
	cc = source.charCodeAt(start);
	while (start < source.length && (cc === CHAR_SPACE$1 || cc === CHAR_TAB$1)) cc = source.charCodeAt(++start);
	return res + sep + source.slice(start);
}
function doubleQuotedValue(source, onError) {
	let res = "";
	for (let i = 1; i < source.length - 1; ++i) {
		const ch = source[i];
		if (ch === "\r" && source[i + 1] === "\n") continue;
		if (ch === "\n") {
			const { fold, offset } = foldNewline(source, i);
			res += fold;
			i = offset;
		} else if (ch === "\\") {
			let next = source[++i];
			const cc = escapeCodes[next];
			if (cc) res += cc;
			else if (next === "\n") {
				next = source[i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "\r" && source[i + 1] === "\n") {
				next = source[++i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "x" || next === "u" || next === "U") {
				const length = next === "x" ? 2 : next === "u" ? 4 : 8;
				res += parseCharCode(source, i + 1, length, onError);
				i += length;
			} else {
				const raw = source.substr(i - 1, 2);
				onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
				res += raw;
			}
		} else if (ch === " " || ch === "	") {
			const wsStart = i;
			let next = source[i + 1];
			while (next === " " || next === "	") next = source[++i + 1];
			if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n")) res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
		} else res += ch;
	}
	if (source[source.length - 1] !== "\"" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing \"quote");
	return res;
}
function foldNewline(source, offset) {
	let fold = "";
	let ch = source[offset + 1];
	while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
		if (ch === "\r" && source[offset + 2] !== "\n") break;
		if (ch === "\n") fold += "\n";
		offset += 1;
		ch = source[offset + 1];
	}
	if (!fold) fold = " ";
	return {
		fold,
		offset
	};
}
const escapeCodes = {
	"0": "\0",
	a: "\x07",
	b: "\b",
	e: "\x1B",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v",
	N: "",
	_: "\xA0",
	L: "\u2028",
	P: "\u2029",
	" ": " ",
	"\"": "\"",
	"/": "/",
	"\\": "\\",
	"	": "	"
};
function parseCharCode(source, offset, length, onError) {
	const cc = source.substr(offset, length);
	const code = cc.length === length && /^[0-9a-fA-F]+$/.test(cc) ? parseInt(cc, 16) : NaN;
	try {
		return String.fromCodePoint(code);
	} catch {
		const raw = source.substr(offset - 2, length + 2);
		onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
		return raw;
	}
}
var YAMLError = class extends Error {
	name;
	code;
	message;
	pos;
	linePos;
	constructor(name, pos, code, message) {
		super();
		this.name = name;
		this.code = code;
		this.message = message;
		this.pos = pos;
	}
};
var YAMLParseError = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLParseError", pos, code, message);
	}
};
var YAMLWarning = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLWarning", pos, code, message);
	}
};
function resolveAsScalar(token, strict = true, onError) {
	if (token) {
		const _onError = (pos, code, message) => {
			const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
			if (onError) onError(offset, code, message);
			else throw new YAMLParseError([offset, offset + 1], code, message);
		};
		switch (token.type) {
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return resolveFlowScalar(token, strict, _onError);
			case "block-scalar": return resolveBlockScalar({ options: { strict } }, token, _onError);
		}
	}
	return null;
}
function createScalarToken(value, context) {
	const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
	const source = stringifyString({
		type,
		value
	}, {
		implicitKey,
		indent: indent > 0 ? " ".repeat(indent) : "",
		inFlow,
		options: {
			blockQuote: true,
			lineWidth: -1
		}
	});
	const end = context.end ?? [{
		type: "newline",
		offset: -1,
		indent,
		source: "\n"
	}];
	switch (source[0]) {
		case "|":
		case ">": {
			const he = source.indexOf("\n");
			const head = source.substring(0, he);
			const body = source.substring(he + 1) + "\n";
			const props = [{
				type: "block-scalar-header",
				offset,
				indent,
				source: head
			}];
			if (!addEndtoBlockProps(props, end)) props.push({
				type: "newline",
				offset: -1,
				indent,
				source: "\n"
			});
			return {
				type: "block-scalar",
				offset,
				indent,
				props,
				source: body
			};
		}
		case "\"": return {
			type: "double-quoted-scalar",
			offset,
			indent,
			source,
			end
		};
		case "'": return {
			type: "single-quoted-scalar",
			offset,
			indent,
			source,
			end
		};
		default: return {
			type: "scalar",
			offset,
			indent,
			source,
			end
		};
	}
}
function setScalarValue(token, value, context = {}) {
	let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
	let indent = "indent" in token ? token.indent : null;
	if (afterKey && typeof indent === "number") indent += 2;
	if (!type) switch (token.type) {
		case "single-quoted-scalar":
			type = "QUOTE_SINGLE";
			break;
		case "double-quoted-scalar":
			type = "QUOTE_DOUBLE";
			break;
		case "block-scalar": {
			const header = token.props[0];
			if (header.type !== "block-scalar-header") throw new Error("Invalid block scalar header");
			type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
			break;
		}
		default: type = "PLAIN";
	}
	const source = stringifyString({
		type,
		value
	}, {
		implicitKey: implicitKey || indent === null,
		indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
		inFlow,
		options: {
			blockQuote: true,
			lineWidth: -1
		}
	});
	switch (source[0]) {
		case "|":
		case ">":
			setBlockScalarValue(token, source);
			break;
		case "\"":
			setFlowScalarValue(token, source, "double-quoted-scalar");
			break;
		case "'":
			setFlowScalarValue(token, source, "single-quoted-scalar");
			break;
		default: setFlowScalarValue(token, source, "scalar");
	}
}
function setBlockScalarValue(token, source) {
	const he = source.indexOf("\n");
	const head = source.substring(0, he);
	const body = source.substring(he + 1) + "\n";
	if (token.type === "block-scalar") {
		const header = token.props[0];
		if (header.type !== "block-scalar-header") throw new Error("Invalid block scalar header");
		header.source = head;
		token.source = body;
	} else {
		const { offset } = token;
		const indent = "indent" in token ? token.indent : -1;
		const props = [{
			type: "block-scalar-header",
			offset,
			indent,
			source: head
		}];
		if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0)) props.push({
			type: "newline",
			offset: -1,
			indent,
			source: "\n"
		});
		for (const key of Object.keys(token)) if (key !== "type" && key !== "offset") delete token[key];
		Object.assign(token, {
			type: "block-scalar",
			indent,
			props,
			source: body
		});
	}
}
function addEndtoBlockProps(props, end) {
	if (end) for (const st of end) switch (st.type) {
		case "space":
		case "comment":
			props.push(st);
			break;
		case "newline":
			props.push(st);
			return true;
	}
	return false;
}
function setFlowScalarValue(token, source, type) {
	switch (token.type) {
		case "scalar":
		case "double-quoted-scalar":
		case "single-quoted-scalar":
			token.type = type;
			token.source = source;
			break;
		case "block-scalar": {
			const end = token.props.slice(1);
			let oa = source.length;
			if (token.props[0].type === "block-scalar-header") oa -= token.props[0].source.length;
			for (const tok of end) tok.offset += oa;
			delete token.props;
			Object.assign(token, {
				type,
				source,
				end
			});
			break;
		}
		case "block-map":
		case "block-seq": {
			const nl = {
				type: "newline",
				offset: token.offset + source.length,
				indent: token.indent,
				source: "\n"
			};
			delete token.items;
			Object.assign(token, {
				type,
				source,
				end: [nl]
			});
			break;
		}
		default: {
			const indent = "indent" in token ? token.indent : -1;
			const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
			for (const key of Object.keys(token)) if (key !== "type" && key !== "offset") delete token[key];
			Object.assign(token, {
				type,
				indent,
				source,
				end
			});
		}
	}
}
const stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
function stringifyToken(token) {
	switch (token.type) {
		case "block-scalar": {
			let res = "";
			for (const tok of token.props) res += stringifyToken(tok);
			return res + token.source;
		}
		case "block-map":
		case "block-seq": {
			let res = "";
			for (const item of token.items) res += stringifyItem(item);
			return res;
		}
		case "flow-collection": {
			let res = token.start.source;
			for (const item of token.items) res += stringifyItem(item);
			for (const st of token.end) res += st.source;
			return res;
		}
		case "document": {
			let res = stringifyItem(token);
			if (token.end) for (const st of token.end) res += st.source;
			return res;
		}
		default: {
			let res = token.source;
			if ("end" in token && token.end) for (const st of token.end) res += st.source;
			return res;
		}
	}
}
function stringifyItem({ start, key, sep, value }) {
	let res = "";
	for (const st of start) res += st.source;
	if (key) res += stringifyToken(key);
	if (sep) for (const st of sep) res += st.source;
	if (value) res += stringifyToken(value);
	return res;
}
const BREAK = Symbol("break visit");
const SKIP = Symbol("skip children");
const REMOVE = Symbol("remove item");
const visit = function visit(cst, visitor) {
	if ("type" in cst && cst.type === "document") cst = {
		start: cst.start,
		value: cst.value
	};
	_visit([], cst, visitor);
};
visit.BREAK = BREAK;
visit.SKIP = SKIP;
visit.REMOVE = REMOVE;
visit.itemAtPath = (cst, path) => {
	let item = cst;
	for (const [field, index] of path) {
		const tok = item?.[field];
		if (tok && "items" in tok) item = tok.items[index];
		else return void 0;
	}
	return item;
};
visit.parentCollection = (cst, path) => {
	const parent = visit.itemAtPath(cst, path.slice(0, -1));
	const field = path[path.length - 1][0];
	const coll = parent?.[field];
	if (coll && "items" in coll) return coll;
	throw new Error("Parent collection not found");
};
function _visit(path, item, visitor) {
	let ctrl = visitor(item, path);
	if (typeof ctrl === "symbol") return ctrl;
	for (const field of ["key", "value"]) {
		const token = item[field];
		if (token && "items" in token) {
			for (let i = 0; i < token.items.length; ++i) {
				const ci = _visit([...path, [field, i]], token.items[i], visitor);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK) return BREAK;
				else if (ci === REMOVE) {
					token.items.splice(i, 1);
					i -= 1;
				}
			}
			if (typeof ctrl === "function" && field === "key") ctrl = ctrl(item, path);
		}
	}
	return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
}
var cst_exports = __exportAll({
	BOM: () => "﻿",
	DOCUMENT: () => "",
	FLOW_END: () => "",
	SCALAR: () => "",
	createScalarToken: () => createScalarToken,
	isCollection: () => isCollection,
	isScalar: () => isScalar,
	prettyToken: () => prettyToken,
	resolveAsScalar: () => resolveAsScalar,
	setScalarValue: () => setScalarValue,
	stringify: () => stringify,
	tokenType: () => tokenType,
	visit: () => visit
});
const isCollection = (token) => !!token && "items" in token;
const isScalar = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
function prettyToken(token) {
	switch (token) {
		case "﻿": return "<BOM>";
		case "": return "<DOC>";
		case "": return "<FLOW_END>";
		case "": return "<SCALAR>";
		default: return JSON.stringify(token);
	}
}
function tokenType(source) {
	switch (source) {
		case "﻿": return "byte-order-mark";
		case "": return "doc-mode";
		case "": return "flow-error-end";
		case "": return "scalar";
		case "---": return "doc-start";
		case "...": return "doc-end";
		case "":
		case "\n":
		case "\r\n": return "newline";
		case "-": return "seq-item-ind";
		case "?": return "explicit-key-ind";
		case ":": return "map-value-ind";
		case "{": return "flow-map-start";
		case "}": return "flow-map-end";
		case "[": return "flow-seq-start";
		case "]": return "flow-seq-end";
		case ",": return "comma";
	}
	switch (source[0]) {
		case " ":
		case "	": return "space";
		case "#": return "comment";
		case "%": return "directive-line";
		case "*": return "alias";
		case "&": return "anchor";
		case "!": return "tag";
		case "'": return "single-quoted-scalar";
		case "\"": return "double-quoted-scalar";
		case "|":
		case ">": return "block-scalar-header";
	}
	return null;
}
function isEmpty(ch) {
	switch (ch) {
		case void 0:
		case " ":
		case "\n":
		case "\r":
		case "	": return true;
		default: return false;
	}
}
const CHAR_TAB = 9;
const CHAR_LF = 10;
const CHAR_CR = 13;
const CHAR_SPACE = 32;
const CHAR_HASH = 35;
const CHAR_COLON = 58;
function isEmptyChar(ch) {
	return Number.isNaN(ch) || ch === CHAR_SPACE || ch === CHAR_LF || ch === CHAR_CR || ch === CHAR_TAB;
}
const flowIndicatorCharCodes = new Set([
	44,
	91,
	93,
	123,
	125
]);
const invalidAnchorChars = new Set(" ,[]{}\n\r	");
const isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
const blockScalarHeader = /([|>][^\s#]*)([ \t]*)((?:.|\r(?!\n))*)$/my;
const directiveLine = /(%(?:[^ \t\n\r]|[ \t](?![\n\r#]))*)([ \t]*)(#.*)?$/my;
const docMarker = /[-.]{3}(?=[ \n\r\t]|$)(?:([ \t]+)(#.*)?)?/y;
const emptyLineOrComment = /([ \t]*)(#.*)?$/my;
const indicator = /(?:(&[^\s,[\]{}]*|!<[^\s>]*>?|!(?:[0-9a-z-#;/?:@&=+$_.!~*'()]|%[0-9a-f]{2})*)|([-?:])(?=[ \n\r\t]|$)|([-?:])(?=[,[\]{}]|$))([ \t]*)/iy;
function lex(source) {
	if (typeof source !== "string") throw TypeError("source is not a string");
	const lexer = new Lexer(source);
	const end = source.length;
	let state = "stream";
	while (lexer.pos < end) switch (state) {
		case "stream":
			state = lexer.stream();
			break;
		case "document":
			state = lexer.document();
			break;
		case "flow": state = lexer.flow();
	}
	return lexer.tokens;
}
var Lexer = class {
	source = "";
	flowKey = false;
	flowLevel = 0;
	indentNext = 0;
	indentValue = 0;
	pos = 0;
	tokens = [];
	constructor(source) {
		this.source = source;
	}
	charAt(n) {
		const i = this.pos + n;
		return i < this.source.length ? this.source[i] : void 0;
	}
	continueScalar(offset) {
		if (this.indentNext > 0) {
			const len = this.source.length;
			let indent = 0;
			while (offset + indent < len && this.source.charCodeAt(offset + indent) === CHAR_SPACE) ++indent;
			const cc = offset + indent < len ? this.source.charCodeAt(offset + indent) : NaN;
			if (cc === CHAR_CR) {
				if (this.source.charCodeAt(indent + offset + 1) === CHAR_LF) return offset + indent + 1;
			}
			return cc === CHAR_LF || indent >= this.indentNext ? offset + indent : -1;
		}
		docMarker.lastIndex = offset;
		return docMarker.test(this.source) ? -1 : offset;
	}
	stream() {
		if (this.charAt(0) === "﻿") {
			this.count(1);
			return "stream";
		}
		directiveLine.lastIndex = this.pos;
		let m = directiveLine.exec(this.source);
		if (m) {
			const [line, directive, spaces, comment] = m;
			this.tokens.push(directive);
			if (spaces) this.tokens.push(spaces);
			if (comment) this.tokens.push(comment);
			this.pos += line.length;
			this.newline();
			return "stream";
		}
		emptyLineOrComment.lastIndex = this.pos;
		m = emptyLineOrComment.exec(this.source);
		if (m) {
			const [line, spaces, comment] = m;
			if (spaces) this.tokens.push(spaces);
			if (comment) this.tokens.push(comment);
			this.pos += line.length;
			this.newline();
			return "stream";
		}
		this.tokens.push("");
		return this.lineStart();
	}
	lineStart() {
		docMarker.lastIndex = this.pos;
		const dmm = docMarker.exec(this.source);
		if (dmm) {
			const [line, spaces, comment] = dmm;
			this.count(3);
			if (spaces) {
				this.tokens.push(spaces);
				this.pos += spaces.length;
			}
			if (comment) {
				this.tokens.push(comment);
				this.pos += comment.length;
			}
			this.newline();
			this.indentValue = 0;
			this.indentNext = 0;
			return line.startsWith("-") ? this.lineStart() : "stream";
		}
		this.indentValue = this.spaces(false);
		if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1))) this.indentNext = this.indentValue;
		while (true) {
			const ch = this.source[this.pos];
			if (ch !== "-" && ch !== "?" && ch !== ":") break;
			const next = this.source[this.pos + 1];
			if (next !== void 0 && next !== " " && next !== "\n" && next !== "\r" && next !== "	") break;
			this.tokens.push(ch);
			const start = this.pos;
			this.pos += 1;
			let sc = this.source.charCodeAt(this.pos);
			while (sc === CHAR_SPACE || sc === CHAR_TAB) sc = this.source.charCodeAt(++this.pos);
			if (this.pos > start + 1) this.tokens.push(this.source.slice(start + 1, this.pos));
			this.indentNext = this.indentValue + 1;
			this.indentValue += this.pos - start;
		}
		return "document";
	}
	document() {
		this.spaces(true);
		this.indicators();
		const ch = this.charAt(0);
		switch (ch) {
			case "#": this.toLineEnd();
			case "\n":
			case void 0:
				this.newline();
				return this.lineStart();
			case "{":
			case "[":
				this.count(1);
				this.flowKey = false;
				this.flowLevel = 1;
				return "flow";
			case "}":
			case "]":
				this.count(1);
				return "document";
			case "*":
				this.until(isNotAnchorChar);
				return "document";
			case "\"":
			case "'":
				this.quotedScalar(ch);
				return "document";
			case "|":
			case ">":
				this.blockScalar();
				return this.lineStart();
			case "\r": if (this.charAt(1) === "\n") {
				this.count(2);
				return this.lineStart();
			}
			default:
				this.plainScalar();
				return "document";
		}
	}
	flow() {
		let nl, sp;
		let indent = -1;
		do {
			nl = this.newline();
			if (nl > 0) {
				sp = this.spaces(false);
				this.indentValue = indent = sp;
			} else sp = 0;
			sp += this.spaces(true);
		} while (nl + sp > 0);
		let ch = this.charAt(0);
		if (indent !== -1 && indent < this.indentNext && ch !== "#" && !(indent === this.indentNext - 1 && this.flowLevel === 1 && (ch === "]" || ch === "}"))) {
			this.flowLevel = 0;
			this.tokens.push("");
			return this.lineStart();
		}
		if (indent === 0) {
			docMarker.lastIndex = this.pos;
			if (docMarker.test(this.source)) {
				this.flowLevel = 0;
				this.tokens.push("");
				return this.lineStart();
			}
		}
		while (ch === ",") {
			this.count(1);
			this.spaces(true);
			this.flowKey = false;
			ch = this.charAt(0);
		}
		if (this.indicators()) ch = this.charAt(0);
		switch (ch) {
			case "\n":
			case void 0: break;
			case "#":
				this.toLineEnd();
				break;
			case "{":
			case "[":
				this.count(1);
				this.flowKey = false;
				this.flowLevel += 1;
				break;
			case "}":
			case "]":
				this.count(1);
				this.flowKey = true;
				this.flowLevel -= 1;
				return this.flowLevel ? "flow" : "document";
			case "*":
				this.until(isNotAnchorChar);
				break;
			case "\"":
			case "'":
				this.flowKey = true;
				this.quotedScalar(ch);
				break;
			case ":":
				if (this.flowKey) {
					this.flowKey = false;
					this.count(1);
					this.spaces(true);
				} else {
					const next = this.charAt(1);
					if (isEmpty(next) || next === ",") {
						this.count(1);
						this.spaces(true);
					} else this.plainScalar();
				}
				break;
			case "\r": if (this.charAt(1) === "\n") break;
			default:
				this.flowKey = false;
				this.plainScalar();
		}
		return "flow";
	}
	indicators() {
		let hasIndicators = false;
		indicator.lastIndex = this.pos;
		let m;
		while (m = indicator.exec(this.source)) {
			hasIndicators ||= true;
			const [fm, tagOrAnchor, bsEmpty, bsInFlow, spaces] = m;
			if (tagOrAnchor) this.tokens.push(tagOrAnchor);
			else if (this.flowLevel > 0) {
				this.tokens.push(bsEmpty ?? bsInFlow);
				this.flowKey &&= false;
			} else if (bsEmpty) {
				this.tokens.push(bsEmpty);
				this.indentNext = this.indentValue + 1;
			} else break;
			if (spaces) this.tokens.push(spaces);
			this.pos += fm.length;
		}
		return hasIndicators;
	}
	quotedScalar(quote) {
		let end = this.source.indexOf(quote, this.pos + 1);
		if (quote === "'") while (end !== -1 && this.source[end + 1] === "'") end = this.source.indexOf("'", end + 2);
		else while (end !== -1) {
			let n = 0;
			while (this.source[end - 1 - n] === "\\") n += 1;
			if (n % 2 === 0) break;
			end = this.source.indexOf("\"", end + 1);
		}
		const qb = this.source.substring(0, end);
		let nl = qb.indexOf("\n", this.pos);
		if (nl !== -1) {
			while (nl !== -1) {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = qb.indexOf("\n", cs);
			}
			if (nl !== -1) end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
		}
		if (end === -1) end = this.source.length;
		this.toIndex(end + 1, false);
	}
	blockScalar() {
		let bsIndent = -1;
		let bsKeep = false;
		blockScalarHeader.lastIndex = this.pos;
		const [line, header, spaces, comment] = blockScalarHeader.exec(this.source);
		for (const ch of header) if (ch === "+") bsKeep = true;
		else if (ch > "0" && ch <= "9") bsIndent = Number(ch) - 1;
		this.tokens.push(header);
		if (spaces) this.tokens.push(spaces);
		if (comment) this.tokens.push(comment);
		this.pos += line.length;
		this.newline();
		let nl = this.pos - 1;
		let indent = 0;
		let cc;
		loop: for (let i = this.pos; cc = this.source.charCodeAt(i); ++i) switch (cc) {
			case CHAR_SPACE:
				indent += 1;
				break;
			case CHAR_LF:
				nl = i;
				indent = 0;
				break;
			case CHAR_CR: if (this.source.charCodeAt(i + 1) === CHAR_LF) break;
			default: break loop;
		}
		if (indent >= this.indentNext) {
			if (bsIndent === -1) this.indentNext = indent;
			else this.indentNext = bsIndent + (this.indentNext === 0 ? 1 : this.indentNext);
			do {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = this.source.indexOf("\n", cs);
			} while (nl !== -1);
			if (nl === -1) nl = this.source.length;
		}
		let i = nl + 1;
		cc = this.source.charCodeAt(i);
		while (cc === CHAR_SPACE) cc = this.source.charCodeAt(++i);
		if (cc === CHAR_TAB) {
			while (cc === CHAR_TAB || cc === CHAR_SPACE || cc === CHAR_CR || cc === CHAR_LF) cc = this.source.charCodeAt(++i);
			nl = i - 1;
		} else if (!bsKeep) do {
			let i = nl - 1;
			let cc = this.source.charCodeAt(i);
			if (cc === CHAR_CR) cc = this.source.charCodeAt(--i);
			const lastChar = i;
			while (cc === CHAR_SPACE) cc = this.source.charCodeAt(--i);
			if (cc === CHAR_LF && i >= this.pos && i + 1 + indent > lastChar) nl = i;
			else break;
		} while (true);
		this.tokens.push("");
		this.toIndex(nl + 1, true);
	}
	plainScalar() {
		const inFlow = this.flowLevel > 0;
		let end = this.pos - 1;
		let i = this.pos - 1;
		let cc;
		const len = this.source.length;
		while (++i < len) {
			cc = this.source.charCodeAt(i);
			if (cc === CHAR_COLON) {
				const next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
				if (isEmptyChar(next) || inFlow && flowIndicatorCharCodes.has(next)) break;
				end = i;
			} else if (isEmptyChar(cc)) {
				let next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
				if (cc === CHAR_CR) {
					if (next === CHAR_LF) {
						i += 1;
						cc = CHAR_LF;
						next = i + 1 < len ? this.source.charCodeAt(i + 1) : NaN;
					} else end = i;
				}
				if (next === CHAR_HASH || inFlow && flowIndicatorCharCodes.has(next)) break;
				if (cc === CHAR_LF) {
					const cs = this.continueScalar(i + 1);
					if (cs === -1) break;
					i = Math.max(i, cs - 2);
				}
			} else {
				if (inFlow && flowIndicatorCharCodes.has(cc)) break;
				end = i;
			}
		}
		this.tokens.push("");
		this.toIndex(end + 1, true);
	}
	count(n) {
		if (n > 0) {
			const s = this.source.substr(this.pos, n);
			this.tokens.push(s);
			this.pos += n;
			return n;
		}
		return 0;
	}
	toIndex(i, allowEmpty) {
		const s = this.source.slice(this.pos, i);
		if (s) {
			this.tokens.push(s);
			this.pos += s.length;
		} else if (allowEmpty) this.tokens.push("");
		return s.length;
	}
	toLineEnd() {
		let i = this.pos;
		let ch = this.source.charCodeAt(i);
		while (ch && ch !== CHAR_LF) ch = this.source.charCodeAt(++i);
		if (this.source.charCodeAt(i - 1) === CHAR_CR) --i;
		return this.toIndex(i, false);
	}
	newline() {
		const ch = this.source[this.pos];
		if (ch === "\n") return this.count(1);
		else if (ch === "\r" && this.charAt(1) === "\n") return this.count(2);
		else return 0;
	}
	spaces(allowTabs) {
		let i = this.pos;
		const len = this.source.length;
		while (i < len) {
			const cc = this.source.charCodeAt(i);
			if (cc !== CHAR_SPACE && !(allowTabs && cc === CHAR_TAB)) break;
			++i;
		}
		const n = i - this.pos;
		if (n > 0) {
			const s = this.source.substr(this.pos, n);
			this.tokens.push(s);
			this.pos = i;
		}
		return n;
	}
	until(test) {
		let i = this.pos;
		let ch = this.source[i];
		while (!test(ch)) ch = this.source[++i];
		return this.toIndex(i, false);
	}
};
function includesToken(list, type) {
	for (let i = 0; i < list.length; ++i) if (list[i].type === type) return true;
	return false;
}
const logToken$1 = typeof process !== "undefined" && process.env?.LOG_TOKENS ? (token) => console.log("|", prettyToken(token)) : () => {};
function findNonEmptyIndex(list) {
	for (let i = 0; i < list.length; ++i) switch (list[i].type) {
		case "space":
		case "comment":
		case "newline": break;
		default: return i;
	}
	return -1;
}
function isFlowToken(token) {
	switch (token?.type) {
		case "alias":
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "flow-collection": return true;
		default: return false;
	}
}
function getPrevProps(parent) {
	switch (parent.type) {
		case "document": return parent.start;
		case "block-map": {
			const it = parent.items[parent.items.length - 1];
			return it.sep ?? it.start;
		}
		case "block-seq": return parent.items[parent.items.length - 1].start;
		default: return [];
	}
}
function getFirstKeyStartProps(prev) {
	if (prev.length === 0) return [];
	let i = prev.length;
	loop: while (--i >= 0) switch (prev[i].type) {
		case "doc-start":
		case "explicit-key-ind":
		case "map-value-ind":
		case "seq-item-ind":
		case "newline": break loop;
	}
	while (prev[++i]?.type === "space");
	return prev.splice(i, prev.length);
}
function fixFlowSeqItems(fc) {
	if (fc.start.type === "flow-seq-start") {
		for (const it of fc.items) if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
			if (it.key) it.value = it.key;
			delete it.key;
			if (isFlowToken(it.value)) {
				if (it.value.end) Array.prototype.push.apply(it.value.end, it.sep);
				else it.value.end = it.sep;
			} else Array.prototype.push.apply(it.start, it.sep);
			delete it.sep;
		}
	}
}
var Parser = class {
	onNewLine;
	atNewLine = true;
	atScalar = false;
	indent = 0;
	offset = 0;
	onKeyLine = false;
	stack = [];
	source = "";
	type = "";
	tokens = [];
	constructor(onNewLine) {
		this.onNewLine = onNewLine;
	}
	parse(source) {
		if (this.onNewLine && this.offset === 0) this.onNewLine(0);
		for (const lexeme of lex(source)) this.next(lexeme);
		return this.end();
	}
	next(source) {
		this.source = source;
		logToken$1(source);
		if (this.atScalar) {
			this.atScalar = false;
			this.step();
			this.offset += source.length;
			return;
		}
		const type = tokenType(source);
		if (!type) {
			const message = `Not a YAML token: ${source}`;
			this.pop({
				type: "error",
				offset: this.offset,
				message,
				source
			});
			this.offset += source.length;
		} else if (type === "scalar") {
			this.atNewLine = false;
			this.atScalar = true;
			this.type = "scalar";
		} else {
			this.type = type;
			this.step();
			switch (type) {
				case "newline":
					this.atNewLine = true;
					this.indent = 0;
					if (this.onNewLine) this.onNewLine(this.offset + source.length);
					break;
				case "space":
					if (this.atNewLine && source[0] === " ") this.indent += source.length;
					break;
				case "explicit-key-ind":
				case "map-value-ind":
				case "seq-item-ind":
					if (this.atNewLine) this.indent += source.length;
					break;
				case "doc-mode":
				case "flow-error-end": return;
				default: this.atNewLine = false;
			}
			this.offset += source.length;
		}
	}
	end() {
		while (this.stack.length > 0) this.pop();
		return this.tokens;
	}
	get sourceToken() {
		return {
			type: this.type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	step() {
		const top = this.peek(1);
		if (this.type === "doc-end" && top?.type !== "doc-end") {
			while (this.stack.length > 0) this.pop();
			this.stack.push({
				type: "doc-end",
				offset: this.offset,
				source: this.source
			});
			return;
		}
		if (!top) {
			const token = this.stream();
			if (token) this.tokens.push(token);
			return;
		}
		switch (top.type) {
			case "document": return this.document(top);
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return this.scalar(top);
			case "block-scalar": return this.blockScalar(top);
			case "block-map": return this.blockMap(top);
			case "block-seq": return this.blockSequence(top);
			case "flow-collection": return this.flowCollection(top);
			case "doc-end": return this.documentEnd(top);
		}
		this.pop();
	}
	peek(n) {
		return this.stack[this.stack.length - n];
	}
	pop(error) {
		const token = error ?? this.stack.pop();
		if (!token) this.tokens.push({
			type: "error",
			offset: this.offset,
			source: "",
			message: "Tried to pop an empty stack"
		});
		else if (this.stack.length === 0) this.tokens.push(token);
		else {
			const top = this.peek(1);
			if (token.type === "block-scalar") token.indent = "indent" in top ? top.indent : 0;
			else if (token.type === "flow-collection" && top.type === "document") token.indent = 0;
			if (token.type === "flow-collection") fixFlowSeqItems(token);
			switch (top.type) {
				case "document":
					top.value = token;
					break;
				case "block-scalar":
					top.props.push(token);
					break;
				case "block-map": {
					const it = top.items[top.items.length - 1];
					if (it.value) {
						top.items.push({
							start: [],
							key: token,
							sep: []
						});
						this.onKeyLine = true;
						return;
					} else if (it.sep) it.value = token;
					else {
						const item = it;
						item.key = token;
						item.sep = [];
						this.onKeyLine = !item.explicitKey;
						return;
					}
					break;
				}
				case "block-seq": {
					const it = top.items[top.items.length - 1];
					if (it.value) top.items.push({
						start: [],
						value: token
					});
					else it.value = token;
					break;
				}
				case "flow-collection": {
					const it = top.items[top.items.length - 1];
					if (!it || it.value) top.items.push({
						start: [],
						key: token,
						sep: []
					});
					else if (it.sep) it.value = token;
					else {
						it.key = token;
						it.sep = [];
					}
					return;
				}
				default:
					this.pop();
					this.pop(token);
			}
			if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
				const last = token.items[token.items.length - 1];
				if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
					if (top.type === "document") top.end = last.start;
					else top.items.push({ start: last.start });
					token.items.splice(-1, 1);
				}
			}
		}
	}
	stream() {
		switch (this.type) {
			case "directive-line": return {
				type: "directive",
				offset: this.offset,
				source: this.source
			};
			case "byte-order-mark":
			case "space":
			case "comment":
			case "newline": return this.sourceToken;
			case "doc-mode":
			case "doc-start": {
				const doc = {
					type: "document",
					offset: this.offset,
					start: []
				};
				if (this.type === "doc-start") doc.start.push(this.sourceToken);
				this.stack.push(doc);
				return null;
			}
		}
		return {
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML stream`,
			source: this.source
		};
	}
	document(doc) {
		if (doc.value) return this.lineEnd(doc);
		switch (this.type) {
			case "doc-start":
				if (findNonEmptyIndex(doc.start) !== -1) {
					this.pop();
					this.step();
				} else doc.start.push(this.sourceToken);
				return;
			case "anchor":
			case "tag":
			case "space":
			case "comment":
			case "newline":
				doc.start.push(this.sourceToken);
				return;
		}
		const bv = this.startBlockValue(doc);
		if (bv) this.stack.push(bv);
		else this.tokens.push({
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML document`,
			source: this.source
		});
	}
	scalar(scalar) {
		if (this.type === "map-value-ind") {
			const start = getFirstKeyStartProps(getPrevProps(this.peek(2)));
			let sep;
			if (scalar.end) {
				sep = scalar.end;
				sep.push(this.sourceToken);
				delete scalar.end;
			} else sep = [this.sourceToken];
			const map = {
				type: "block-map",
				offset: scalar.offset,
				indent: scalar.indent,
				items: [{
					start,
					key: scalar,
					sep
				}]
			};
			this.onKeyLine = true;
			this.stack[this.stack.length - 1] = map;
		} else this.lineEnd(scalar);
	}
	blockScalar(scalar) {
		switch (this.type) {
			case "space":
			case "comment":
			case "newline":
				scalar.props.push(this.sourceToken);
				return;
			case "scalar":
				scalar.source = this.source;
				this.atNewLine = true;
				this.indent = 0;
				if (this.onNewLine) {
					let nl = this.source.indexOf("\n") + 1;
					while (nl !== 0) {
						this.onNewLine(this.offset + nl);
						nl = this.source.indexOf("\n", nl) + 1;
					}
				}
				this.pop();
				break;
			default:
				this.pop();
				this.step();
		}
	}
	blockMap(map) {
		const it = map.items[map.items.length - 1];
		switch (this.type) {
			case "newline":
				this.onKeyLine = false;
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else map.items.push({ start: [this.sourceToken] });
				} else if (it.sep) it.sep.push(this.sourceToken);
				else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) map.items.push({ start: [this.sourceToken] });
				else if (it.sep) it.sep.push(this.sourceToken);
				else {
					if (this.atIndentedComment(it.start, map.indent)) {
						const end = (map.items[map.items.length - 2]?.value)?.end;
						if (Array.isArray(end)) {
							Array.prototype.push.apply(end, it.start);
							end.push(this.sourceToken);
							map.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
		}
		if (this.indent >= map.indent) {
			const atMapIndent = !this.onKeyLine && this.indent === map.indent;
			const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
			let start = [];
			if (atNextItem && it.sep && !it.value) {
				const nl = [];
				for (let i = 0; i < it.sep.length; ++i) {
					const st = it.sep[i];
					switch (st.type) {
						case "newline":
							nl.push(i);
							break;
						case "space": break;
						case "comment":
							if (st.indent > map.indent) nl.length = 0;
							break;
						default: nl.length = 0;
					}
				}
				if (nl.length >= 2) start = it.sep.splice(nl[1]);
			}
			switch (this.type) {
				case "anchor":
				case "tag":
					if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({ start });
						this.onKeyLine = true;
					} else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "explicit-key-ind":
					if (!it.sep && !it.explicitKey) {
						it.start.push(this.sourceToken);
						it.explicitKey = true;
					} else if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({
							start,
							explicitKey: true
						});
					} else this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [this.sourceToken],
							explicitKey: true
						}]
					});
					this.onKeyLine = true;
					return;
				case "map-value-ind":
					if (it.explicitKey) {
						if (!it.sep) {
							if (includesToken(it.start, "newline")) {
								const item = it;
								item.key = null;
								item.sep = [this.sourceToken];
							} else {
								const start = getFirstKeyStartProps(it.start);
								this.stack.push({
									type: "block-map",
									offset: this.offset,
									indent: this.indent,
									items: [{
										start,
										key: null,
										sep: [this.sourceToken]
									}]
								});
							}
						} else if (it.value) map.items.push({
							start: [],
							key: null,
							sep: [this.sourceToken]
						});
						else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
							type: "block-map",
							offset: this.offset,
							indent: this.indent,
							items: [{
								start,
								key: null,
								sep: [this.sourceToken]
							}]
						});
						else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
							const start = getFirstKeyStartProps(it.start);
							const key = it.key;
							const sep = it.sep;
							sep.push(this.sourceToken);
							delete it.key;
							delete it.sep;
							this.stack.push({
								type: "block-map",
								offset: this.offset,
								indent: this.indent,
								items: [{
									start,
									key,
									sep
								}]
							});
						} else if (start.length > 0) it.sep = [
							...it.sep,
							...start,
							this.sourceToken
						];
						else it.sep.push(this.sourceToken);
					} else if (!it.sep) {
						const item = it;
						item.key = null;
						item.sep = [this.sourceToken];
					} else if (it.value || atNextItem) map.items.push({
						start,
						key: null,
						sep: [this.sourceToken]
					});
					else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [],
							key: null,
							sep: [this.sourceToken]
						}]
					});
					else it.sep.push(this.sourceToken);
					this.onKeyLine = true;
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (atNextItem || it.value) {
						map.items.push({
							start,
							key: fs,
							sep: []
						});
						this.onKeyLine = true;
					} else if (it.sep) this.stack.push(fs);
					else {
						const item = it;
						item.key = fs;
						item.sep = [];
						this.onKeyLine = true;
					}
					return;
				}
				default: {
					const bv = this.startBlockValue(map);
					if (bv) {
						if (bv.type === "block-seq") {
							if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
								this.pop({
									type: "error",
									offset: this.offset,
									message: "Unexpected block-seq-ind on same line with key",
									source: this.source
								});
								return;
							}
						} else if (atMapIndent && (it.sep || it.explicitKey || start.length > 0)) map.items.push({ start });
						this.stack.push(bv);
						return;
					}
				}
			}
		}
		this.pop();
		this.step();
	}
	blockSequence(seq) {
		const it = seq.items[seq.items.length - 1];
		switch (this.type) {
			case "newline":
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else seq.items.push({ start: [this.sourceToken] });
				} else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) seq.items.push({ start: [this.sourceToken] });
				else {
					if (this.atIndentedComment(it.start, seq.indent)) {
						const end = (seq.items[seq.items.length - 2]?.value)?.end;
						if (Array.isArray(end)) {
							Array.prototype.push.apply(end, it.start);
							end.push(this.sourceToken);
							seq.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
			case "anchor":
			case "tag":
				if (it.value || this.indent <= seq.indent) break;
				it.start.push(this.sourceToken);
				return;
			case "seq-item-ind":
				if (this.indent !== seq.indent) break;
				if (it.value || includesToken(it.start, "seq-item-ind")) seq.items.push({ start: [this.sourceToken] });
				else it.start.push(this.sourceToken);
				return;
		}
		if (this.indent > seq.indent) {
			const bv = this.startBlockValue(seq);
			if (bv) {
				this.stack.push(bv);
				return;
			}
		}
		this.pop();
		this.step();
	}
	flowCollection(fc) {
		const it = fc.items[fc.items.length - 1];
		if (this.type === "flow-error-end") {
			let top;
			do {
				this.pop();
				top = this.peek(1);
			} while (top?.type === "flow-collection");
		} else if (fc.end.length === 0) {
			switch (this.type) {
				case "comma":
				case "explicit-key-ind":
					if (!it || it.sep) fc.items.push({ start: [this.sourceToken] });
					else it.start.push(this.sourceToken);
					return;
				case "map-value-ind":
					if (!it || it.value) fc.items.push({
						start: [],
						key: null,
						sep: [this.sourceToken]
					});
					else if (it.sep) it.sep.push(this.sourceToken);
					else {
						it.key = null;
						it.sep = [this.sourceToken];
					}
					return;
				case "space":
				case "comment":
				case "newline":
				case "anchor":
				case "tag":
					if (!it || it.value) fc.items.push({ start: [this.sourceToken] });
					else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (!it || it.value) fc.items.push({
						start: [],
						key: fs,
						sep: []
					});
					else if (it.sep) this.stack.push(fs);
					else {
						it.key = fs;
						it.sep = [];
					}
					return;
				}
				case "flow-map-end":
				case "flow-seq-end":
					fc.end.push(this.sourceToken);
					return;
			}
			const bv = this.startBlockValue(fc);
			if (bv) this.stack.push(bv);
			else {
				this.pop();
				this.step();
			}
		} else {
			const parent = this.peek(2);
			if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
				this.pop();
				this.step();
			} else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
				const start = getFirstKeyStartProps(getPrevProps(parent));
				fixFlowSeqItems(fc);
				const sep = fc.end.splice(1, fc.end.length);
				sep.push(this.sourceToken);
				const map = {
					type: "block-map",
					offset: fc.offset,
					indent: fc.indent,
					items: [{
						start,
						key: fc,
						sep
					}]
				};
				this.onKeyLine = true;
				this.stack[this.stack.length - 1] = map;
			} else this.lineEnd(fc);
		}
	}
	flowScalar(type) {
		if (this.onNewLine) {
			let nl = this.source.indexOf("\n") + 1;
			while (nl !== 0) {
				this.onNewLine(this.offset + nl);
				nl = this.source.indexOf("\n", nl) + 1;
			}
		}
		return {
			type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	startBlockValue(parent) {
		switch (this.type) {
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return this.flowScalar(this.type);
			case "block-scalar-header": return {
				type: "block-scalar",
				offset: this.offset,
				indent: this.indent,
				props: [this.sourceToken],
				source: ""
			};
			case "flow-map-start":
			case "flow-seq-start": return {
				type: "flow-collection",
				offset: this.offset,
				indent: this.indent,
				start: this.sourceToken,
				items: [],
				end: []
			};
			case "seq-item-ind": return {
				type: "block-seq",
				offset: this.offset,
				indent: this.indent,
				items: [{ start: [this.sourceToken] }]
			};
			case "explicit-key-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				start.push(this.sourceToken);
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						explicitKey: true
					}]
				};
			}
			case "map-value-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						key: null,
						sep: [this.sourceToken]
					}]
				};
			}
		}
		return null;
	}
	atIndentedComment(start, indent) {
		if (this.type !== "comment") return false;
		if (this.indent <= indent) return false;
		return start.every((st) => st.type === "newline" || st.type === "space");
	}
	documentEnd(docEnd) {
		if (this.type !== "doc-mode") {
			if (docEnd.end) docEnd.end.push(this.sourceToken);
			else docEnd.end = [this.sourceToken];
			if (this.type === "newline") this.pop();
		}
	}
	lineEnd(token) {
		switch (this.type) {
			case "comma":
			case "doc-start":
			case "doc-end":
			case "flow-seq-end":
			case "flow-map-end":
			case "map-value-ind":
				this.pop();
				this.step();
				break;
			case "newline": this.onKeyLine = false;
			default:
				if (token.end) token.end.push(this.sourceToken);
				else token.end = [this.sourceToken];
				if (this.type === "newline") this.pop();
		}
	}
};
function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
	let spaceBefore = false;
	let atNewline = startOnNewline;
	let hasSpace = startOnNewline;
	let comment = "";
	let commentSep = "";
	let hasNewline = false;
	let reqSpace = false;
	let tab = null;
	let anchor = null;
	let tag = null;
	let newlineAfterProp = null;
	let comma = null;
	let found = null;
	let start = null;
	let token;
	for (token of tokens) {
		if (reqSpace) {
			if (token.type !== "space" && token.type !== "newline" && token.type !== "comma") onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
			reqSpace = false;
		}
		if (tab) {
			if (atNewline && token.type !== "comment" && token.type !== "newline") onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
			tab = null;
		}
		switch (token.type) {
			case "space":
				if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) tab = token;
				hasSpace = true;
				break;
			case "comment": {
				if (!hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				const cb = token.source.substring(1) || " ";
				if (!comment) comment = cb;
				else comment += commentSep + cb;
				commentSep = "";
				atNewline = false;
				break;
			}
			case "newline":
				if (atNewline) {
					if (comment) comment += token.source;
					else if (!found || indicator !== "seq-item-ind") spaceBefore = true;
				} else commentSep += token.source;
				atNewline = true;
				hasNewline = true;
				if (anchor || tag) newlineAfterProp = token;
				hasSpace = true;
				break;
			case "anchor":
				if (anchor) onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
				if (token.source.endsWith(":")) onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
				anchor = token;
				start ??= token.offset;
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case "tag":
				if (tag) onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
				tag = token;
				start ??= token.offset;
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case indicator:
				if (anchor || tag) onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
				if (found) onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
				found = token;
				atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
				hasSpace = false;
				break;
			case "comma": if (flow) {
				if (comma) onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
				comma = token;
				atNewline = false;
				hasSpace = false;
				break;
			}
			default:
				onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
				atNewline = false;
				hasSpace = false;
		}
	}
	const end = token ? token.offset + token.source.length : offset;
	if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
	if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq")) onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
	return {
		comma,
		found,
		spaceBefore,
		comment,
		hasNewline,
		anchor,
		tag,
		newlineAfterProp,
		end,
		start: start ?? end
	};
}
function containsNewline(key) {
	if (!key) return null;
	switch (key.type) {
		case "alias":
		case "scalar":
		case "double-quoted-scalar":
		case "single-quoted-scalar":
			if (key.source.includes("\n")) return true;
			if (key.end) {
				for (const st of key.end) if (st.type === "newline") return true;
			}
			return false;
		case "flow-collection":
			for (const it of key.items) {
				for (const st of it.start) if (st.type === "newline") return true;
				if (it.sep) {
					for (const st of it.sep) if (st.type === "newline") return true;
				}
				if (containsNewline(it.key) || containsNewline(it.value)) return true;
			}
			return false;
		default: return true;
	}
}
function flowIndentCheck(indent, fc, onError) {
	if (fc?.type === "flow-collection") {
		const end = fc.end[0];
		if (end.indent === indent && (end.source === "]" || end.source === "}") && containsNewline(fc)) onError(end, "BAD_INDENT", "Flow end indicator should be more indented than parent", true);
	}
}
const startColMsg = "All mapping items must start at the same column";
function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
	const map = new ((tag?.nodeClass) ?? YAMLMap)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	let offset = bm.offset;
	let commentEnd = null;
	for (const collItem of bm.items) {
		const { start, key, sep, value } = collItem;
		const keyProps = resolveProps(start, {
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: bm.indent,
			startOnNewline: true
		});
		const implicitKey = !keyProps.found;
		if (implicitKey) {
			if (key) {
				if (key.type === "block-seq") onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
				else if ("indent" in key && key.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
			}
			if (!keyProps.anchor && !keyProps.tag && !sep) {
				commentEnd = keyProps.end;
				if (keyProps.comment) {
					if (map.comment) map.comment += "\n" + keyProps.comment;
					else map.comment = keyProps.comment;
				}
				continue;
			}
			if (keyProps.newlineAfterProp || containsNewline(key)) onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
		} else if (keyProps.found?.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
		ctx.atKey = true;
		const keyStart = keyProps.end;
		const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
		if (ctx.schema.compat) flowIndentCheck(bm.indent, key, onError);
		ctx.atKey = false;
		if (map.has(keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
		const valueProps = resolveProps(sep ?? [], {
			indicator: "map-value-ind",
			next: value,
			offset: keyNode.range[2],
			onError,
			parentIndent: bm.indent,
			startOnNewline: !key || key.type === "block-scalar"
		});
		offset = valueProps.end;
		if (valueProps.found) {
			if (implicitKey) {
				if (value?.type === "block-map" && !valueProps.hasNewline) onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
				if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024) onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
			if (ctx.schema.compat) flowIndentCheck(bm.indent, value, onError);
			offset = valueNode.range[2];
			if (map instanceof YAMLSet) {
				if (value || valueProps.anchor || valueProps.tag) onError(valueNode.range, "BAD_COLLECTION_TYPE", "Set items must not have non-empty values");
				if (valueProps.comment) {
					if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
					else keyNode.comment = valueProps.comment;
					keyNode.range[2] = valueProps.end;
				}
				map.add(keyNode);
			} else {
				const pair = new Pair(keyNode, valueNode);
				if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
				map.set(pair);
			}
		} else {
			if (implicitKey) onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
			if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			if (map instanceof YAMLSet) map.add(keyNode);
			else {
				const pair = new Pair(keyNode);
				if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
				map.set(pair);
			}
		}
	}
	if (commentEnd && commentEnd < offset) onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
	map.range = [
		bm.offset,
		offset,
		commentEnd ?? offset
	];
	return map;
}
function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
	const seq = new ((tag?.nodeClass) ?? YAMLSeq)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = bs.offset;
	let commentEnd = null;
	for (const { start, value } of bs.items) {
		const props = resolveProps(start, {
			indicator: "seq-item-ind",
			next: value,
			offset,
			onError,
			parentIndent: bs.indent,
			startOnNewline: true
		});
		if (!props.found) {
			if (props.anchor || props.tag || value) {
				if (value?.type === "block-seq") onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
				else onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
			} else {
				commentEnd = props.end;
				if (props.comment) seq.comment = props.comment;
				continue;
			}
		}
		const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
		if (ctx.schema.compat) flowIndentCheck(bs.indent, value, onError);
		offset = node.range[2];
		seq._push(node);
	}
	seq.range = [
		bs.offset,
		offset,
		commentEnd ?? offset
	];
	return seq;
}
const blockMsg = "Block collections are not allowed within flow collections";
const isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
	const isMap = fc.start.source === "{";
	const fcName = isMap ? "flow map" : "flow sequence";
	let coll;
	if (tag?.nodeClass) coll = new tag.nodeClass(ctx.schema);
	else coll = isMap ? new YAMLMap(ctx.schema) : new YAMLSeq(ctx.schema);
	coll.flow = true;
	const atRoot = ctx.atRoot;
	if (atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = fc.offset + fc.start.source.length;
	for (let i = 0; i < fc.items.length; ++i) {
		const collItem = fc.items[i];
		const { start, key, sep, value } = collItem;
		const props = resolveProps(start, {
			flow: fcName,
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: fc.indent,
			startOnNewline: false
		});
		if (!props.found) {
			if (!props.anchor && !props.tag && !sep && !value) {
				if (i === 0 && props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
				else if (i < fc.items.length - 1) onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
				if (props.comment) {
					if (coll.comment) coll.comment += "\n" + props.comment;
					else coll.comment = props.comment;
				}
				offset = props.end;
				continue;
			}
			if (!isMap && ctx.options.strict && containsNewline(key)) onError(key, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
		}
		if (i === 0) {
			if (props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
		} else {
			if (!props.comma) onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
			if (props.comment) {
				let prevItemComment = "";
				loop: for (const st of start) switch (st.type) {
					case "comma":
					case "space": break;
					case "comment":
						prevItemComment = st.source.substring(1);
						break loop;
					default: break loop;
				}
				if (prevItemComment) {
					let prev;
					if (Array.isArray(coll)) prev = coll[coll.length - 1];
					else for (const prev_ of coll.values.values()) prev = prev_;
					if (prev instanceof Pair) prev = prev.value ?? prev.key;
					if (prev.comment) prev.comment += "\n" + prevItemComment;
					else prev.comment = prevItemComment;
					props.comment = props.comment.substring(prevItemComment.length + 1);
				}
			}
		}
		if (!isMap && !sep && !props.found) {
			const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
			coll._push(valueNode);
			offset = valueNode.range[2];
			if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
		} else {
			ctx.atKey = true;
			const keyStart = props.end;
			const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
			if (isBlock(key)) onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
			ctx.atKey = false;
			const valueProps = resolveProps(sep ?? [], {
				flow: fcName,
				indicator: "map-value-ind",
				next: value,
				offset: keyNode.range[2],
				onError,
				parentIndent: fc.indent,
				startOnNewline: false
			});
			if (valueProps.found) {
				if (!isMap && !props.found && ctx.options.strict) {
					if (sep) for (const st of sep) {
						if (st === valueProps.found) break;
						if (st.type === "newline") {
							onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
							break;
						}
					}
					if (props.start < valueProps.found.offset - 1024) onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
				}
			} else if (value) {
				if ("source" in value && value.source?.[0] === ":") onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
				else onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
			if (valueNode) {
				if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
			} else if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			const pair = new Pair(keyNode, valueNode);
			if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
			if (isMap) {
				const map = coll;
				if (map.has(keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
				if (map instanceof YAMLSet) map.add(keyNode);
				else map.set(pair);
			} else {
				const map = new YAMLMap(ctx.schema);
				map.flow = true;
				map.set(pair);
				const endRange = (valueNode ?? keyNode).range;
				map.range = [
					keyNode.range[0],
					endRange[1],
					endRange[2]
				];
				coll._push(map);
			}
			offset = valueNode ? valueNode.range[2] : valueProps.end;
		}
	}
	const expectedEnd = isMap ? "}" : "]";
	const [ce, ...ee] = fc.end;
	let cePos = offset;
	if (ce?.source === expectedEnd) cePos = ce.offset + ce.source.length;
	else {
		const name = fcName[0].toUpperCase() + fcName.substring(1);
		const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
		onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
		if (ce && ce.source.length !== 1) ee.unshift(ce);
	}
	if (ee.length > 0) {
		const end = resolveEnd(ee, cePos, ctx.options.strict, onError);
		if (end.comment) {
			if (coll.comment) coll.comment += "\n" + end.comment;
			else coll.comment = end.comment;
		}
		coll.range = [
			fc.offset,
			cePos,
			end.offset
		];
	} else coll.range = [
		fc.offset,
		cePos,
		cePos
	];
	return coll;
}
function resolveCollection(CN, ctx, token, onError, tagName, tag) {
	const coll = token.type === "block-map" ? resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection(CN, ctx, token, onError, tag);
	const Coll = coll.constructor;
	if (tagName === "!" || tagName === Coll.tagName) {
		coll.tag = Coll.tagName;
		return coll;
	}
	if (tagName) coll.tag = tagName;
	return coll;
}
function composeCollection(CN, ctx, token, props, onError) {
	const tagToken = props.tag;
	const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
	if (token.type === "block-seq") {
		const { anchor, newlineAfterProp: nl } = props;
		const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
		if (lastProp && (!nl || nl.offset < lastProp.offset)) onError(lastProp, "MISSING_CHAR", "Missing newline after block sequence props");
	}
	const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
	if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.tagName && expType === "seq") return resolveCollection(CN, ctx, token, onError, tagName);
	let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
	if (!tag) {
		const kt = ctx.schema.knownTags[tagName];
		if (kt?.collection === expType) {
			ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
			tag = kt;
		} else {
			if (kt) onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
			else onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
			return resolveCollection(CN, ctx, token, onError, tagName);
		}
	}
	const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
	const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
	const node = isNode(res) ? res : new Scalar(res);
	node.range = coll.range;
	node.tag = tagName;
	if (tag?.format) node.format = tag.format;
	return node;
}
function composeScalar(ctx, token, tagToken, onError) {
	const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar(ctx, token, onError) : resolveFlowScalar(token, ctx.options.strict, onError);
	const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
	let tag;
	if (ctx.options.stringKeys && ctx.atKey) tag = ctx.schema.scalar;
	else if (tagName) tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
	else if (token.type === "scalar") tag = findScalarTagByTest(ctx, value, token, onError);
	else tag = ctx.schema.scalar;
	let scalar;
	try {
		const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
		scalar = res instanceof Scalar ? res : new Scalar(res);
	} catch (error) {
		const msg = error instanceof Error ? error.message : String(error);
		onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
		scalar = new Scalar(value);
	}
	scalar.range = range;
	scalar.source = value;
	if (type) scalar.type = type;
	if (tagName) scalar.tag = tagName;
	if (tag.format) scalar.format = tag.format;
	if (comment) scalar.comment = comment;
	return scalar;
}
function findScalarTagByName(schema, value, tagName, tagToken, onError) {
	if (tagName === "!") return schema.scalar;
	const matchWithTest = [];
	for (const tag of schema.tags) if (!tag.collection && tag.tag === tagName) {
		if (tag.default && tag.test) matchWithTest.push(tag);
		else return tag;
	}
	for (const tag of matchWithTest) if (tag.test?.(value)) return tag;
	const kt = schema.knownTags[tagName];
	if (kt && !kt.collection) {
		schema.tags.push(Object.assign({}, kt, {
			default: false,
			test: void 0
		}));
		return kt;
	}
	onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
	return schema.scalar;
}
const schemaTagsWithTest = new WeakMap();
function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
	let schemaTags = schemaTagsWithTest.get(schema);
	if (!schemaTags) {
		schemaTags = schema.tags.filter((t) => t.test !== void 0 && (t.default === true || t.default === "key"));
		schemaTagsWithTest.set(schema, schemaTags);
	}
	const tag = schemaTags.find((t) => (t.default === true || atKey && t.default === "key") && t.test?.(value)) ?? schema.scalar;
	if (schema.compat) {
		const compat = schema.compat.find((tag) => tag.default && tag.test?.(value)) ?? schema.scalar;
		if (tag.tag !== compat.tag) onError(token, "TAG_RESOLVE_FAILED", `Value may be parsed as either ${directives.tagString(tag.tag)} or ${directives.tagString(compat.tag)}`, true);
	}
	return tag;
}
function emptyScalarPosition(offset, before, pos) {
	if (before) {
		pos ??= before.length;
		for (let i = pos - 1; i >= 0; --i) {
			let st = before[i];
			switch (st.type) {
				case "space":
				case "comment":
				case "newline":
					offset -= st.source.length;
					continue;
			}
			st = before[++i];
			while (st?.type === "space") {
				offset += st.source.length;
				st = before[++i];
			}
			break;
		}
	}
	return offset;
}
const CN = {
	composeNode,
	composeEmptyNode
};
function composeNode(ctx, token, props, onError) {
	const atKey = ctx.atKey;
	const { spaceBefore, comment, anchor, tag } = props;
	let node;
	let isSrcToken = true;
	switch (token.type) {
		case "alias":
			node = composeAlias(ctx, token, onError);
			if (anchor || tag) onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
			break;
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "block-scalar":
			node = composeScalar(ctx, token, tag, onError);
			if (anchor) node.anchor = anchor.source.substring(1);
			break;
		case "block-map":
		case "block-seq":
		case "flow-collection":
			try {
				node = composeCollection(CN, ctx, token, props, onError);
				if (anchor) node.anchor = anchor.source.substring(1);
			} catch (error) {
				onError(token, "RESOURCE_EXHAUSTION", error instanceof Error ? error.message : String(error));
			}
			break;
		default:
			onError(token, "UNEXPECTED_TOKEN", token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`);
			isSrcToken = false;
	}
	node ??= composeEmptyNode(ctx, token.offset, void 0, null, props, onError);
	if (anchor && node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	if (atKey && ctx.options.stringKeys && (!(node instanceof Scalar) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) onError(tag ?? token, "NON_STRING_KEY", "With stringKeys, all keys must be strings");
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		if (token.type === "scalar" && token.source === "") node.comment = comment;
		else node.commentBefore = comment;
	}
	if (ctx.options.keepSourceTokens && isSrcToken) node.srcToken = token;
	return node;
}
function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
	const node = composeScalar(ctx, {
		type: "scalar",
		offset: emptyScalarPosition(offset, before, pos),
		indent: -1,
		source: ""
	}, tag, onError);
	if (anchor) {
		node.anchor = anchor.source.substring(1);
		if (node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	}
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		node.comment = comment;
		node.range[2] = end;
	}
	return node;
}
function composeAlias({ options }, { offset, source, end }, onError) {
	const alias = new Alias(source.substring(1));
	if (alias.source === "") onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
	if (alias.source.endsWith(":")) onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, options.strict, onError);
	alias.range = [
		offset,
		valueEnd,
		re.offset
	];
	if (re.comment) alias.comment = re.comment;
	return alias;
}
function composeDoc(options, directives, { offset, start, value, end }, onError) {
	const doc = new Document(void 0, Object.assign({ _directives: directives }, options));
	const ctx = {
		atKey: false,
		atRoot: true,
		directives: doc.directives,
		options: doc.options,
		schema: doc.schema
	};
	const props = resolveProps(start, {
		indicator: "doc-start",
		next: value ?? end?.[0],
		offset,
		onError,
		parentIndent: 0,
		startOnNewline: true
	});
	if (props.found) {
		doc.directives.docStart = true;
		if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline) onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
	}
	doc.value = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
	const contentEnd = doc.value.range[2];
	const re = resolveEnd(end, contentEnd, false, onError);
	if (re.comment) doc.comment = re.comment;
	doc.range = [
		offset,
		contentEnd,
		re.offset
	];
	return doc;
}
function getErrorPos(src) {
	if (typeof src === "number") return [src, src + 1];
	if (Array.isArray(src)) return src.length === 2 ? src : [src[0], src[1]];
	const { offset, source } = src;
	return [offset, offset + (typeof source === "string" ? source.length : 1)];
}
const logToken = typeof process !== "undefined" && process.env?.LOG_STREAM ? (token) => console.dir(token, { depth: null }) : () => {};
function parsePrelude(prelude) {
	let comment = "";
	let atComment = false;
	let afterEmptyLine = false;
	for (let i = 0; i < prelude.length; ++i) {
		const source = prelude[i];
		switch (source[0]) {
			case "#":
				comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
				atComment = true;
				afterEmptyLine = false;
				break;
			case "%":
				if (prelude[i + 1]?.[0] !== "#") i += 1;
				atComment = false;
				break;
			default:
				if (!atComment) afterEmptyLine = true;
				atComment = false;
		}
	}
	return {
		comment,
		afterEmptyLine
	};
}
var Composer = class {
	directives;
	doc = null;
	docs = [];
	options;
	atDirectives = false;
	prelude = [];
	errors = [];
	warnings = [];
	constructor(options = {}) {
		this.directives = new Directives({ version: options.version || "1.2" });
		this.options = options;
	}
	onError = (source, code, message, warning) => {
		const pos = getErrorPos(source);
		if (warning) this.warnings.push(new YAMLWarning(pos, code, message));
		else this.errors.push(new YAMLParseError(pos, code, message));
	};
	decorate(doc, afterDoc) {
		const { comment, afterEmptyLine } = parsePrelude(this.prelude);
		if (comment) {
			const dc = doc.value;
			if (afterDoc) doc.comment = doc.comment ? `${doc.comment}\n${comment}` : comment;
			else if (afterEmptyLine || doc.directives.docStart) doc.commentBefore = comment;
			else if (isCollection$1(dc) && !dc.flow && dc.size > 0) {
				let it = Array.isArray(dc) ? dc[0] : dc.values.values().next().value;
				if (it instanceof Pair) it = it.key;
				const cb = it.commentBefore;
				it.commentBefore = cb ? `${comment}\n${cb}` : comment;
			} else {
				const cb = dc.commentBefore;
				dc.commentBefore = cb ? `${comment}\n${cb}` : comment;
			}
		}
		if (afterDoc) {
			Array.prototype.push.apply(doc.errors, this.errors);
			Array.prototype.push.apply(doc.warnings, this.warnings);
		} else {
			doc.errors = this.errors;
			doc.warnings = this.warnings;
		}
		this.prelude = [];
		this.errors = [];
		this.warnings = [];
	}
	streamInfo() {
		return {
			comment: parsePrelude(this.prelude).comment,
			directives: this.directives,
			errors: this.errors,
			warnings: this.warnings
		};
	}
	compose(tokens, forceDoc = false, endOffset = -1) {
		this.docs = [];
		for (const token of tokens) this.next(token);
		return this.end(forceDoc, endOffset);
	}
	next(token) {
		logToken(token);
		switch (token.type) {
			case "directive":
				this.directives.add(token.source, (offset, message, warning) => {
					const pos = getErrorPos(token);
					pos[0] += offset;
					this.onError(pos, "BAD_DIRECTIVE", message, warning);
				});
				this.prelude.push(token.source);
				this.atDirectives = true;
				break;
			case "document": {
				const doc = composeDoc(this.options, this.directives, token, this.onError);
				if (this.atDirectives && !doc.directives.docStart) this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
				this.decorate(doc, false);
				if (this.doc) this.docs.push(this.doc);
				this.doc = doc;
				this.atDirectives = false;
				break;
			}
			case "byte-order-mark":
			case "space": break;
			case "comment":
			case "newline":
				this.prelude.push(token.source);
				break;
			case "error": {
				const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
				const error = new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
				if (this.atDirectives || !this.doc) this.errors.push(error);
				else this.doc.errors.push(error);
				break;
			}
			case "doc-end": {
				if (!this.doc) {
					this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", "Unexpected doc-end without preceding document"));
					break;
				}
				this.doc.directives.docEnd = true;
				const end = resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
				this.decorate(this.doc, true);
				if (end.comment) {
					const dc = this.doc.comment;
					this.doc.comment = dc ? `${dc}\n${end.comment}` : end.comment;
				}
				this.doc.range[2] = end.offset;
				break;
			}
			default: this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
		}
	}
	end(forceDoc = false, endOffset = -1) {
		if (this.doc) {
			this.decorate(this.doc, true);
			this.docs.push(this.doc);
			this.doc = null;
		} else if (forceDoc) {
			const doc = new Document(void 0, Object.assign({ _directives: this.directives }, this.options));
			if (this.atDirectives) this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
			doc.range = [
				0,
				endOffset,
				endOffset
			];
			this.decorate(doc, false);
			this.docs.push(doc);
		}
		return this.docs;
	}
};
// src/yaml/faults.ts
const MOST_FAULTS = 2e3;
var PastLimit = class extends Error {};
var Faults = class {
	list = [];
	syntax(at, message) {
		if (message === void 0) return;
		if (this.list.length >= 2e3) {
			const tooMany = `This file has more than ${formatNumber(MOST_FAULTS)} faults. Is it YAML at all?`;
			this.stop({
				code: "limit/findings",
				at,
				message: tooMany
			});
		}
		this.list.push({
			code: "refused/syntax",
			at,
			message
		});
	}
	stop(fault) {
		this.list.unshift(fault);
		throw new PastLimit();
	}
};
// src/yaml/tokens.ts
const [TAB, LF, CR, SPACE, HASH, COMMA, DASH] = [
	9,
	10,
	13,
	32,
	35,
	44,
	45
];
const [BANG, AMPERSAND, COLON, QUESTION_MARK] = [
	33,
	38,
	58,
	63
];
const [SCALAR, DOCUMENT, FLOW_END] = [
	cst_exports.SCALAR,
	cst_exports.DOCUMENT,
	cst_exports.FLOW_END
].map((mark) => mark.charCodeAt(0));
const MISREAD = /[^\S \t\r\n\ufeff]|\0/g;
function lexemesOf(text, faults) {
	try {
		if (text.search(MISREAD) < 0) return lex(text);
		let at = 0;
		return lex(text.replace(MISREAD, "�")).map((lexeme, index, all) => isMark(lexeme) && all[index - 1] !== cst_exports.SCALAR ? lexeme : text.slice(at, at += lexeme.length));
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return faults.stop({
			code: "limit/file-size",
			at: 0,
			message: "The file has thousands of `---` in a row, or megabytes in a tag or after a `|`. Delete them."
		});
	}
}
function isMark(lexeme) {
	return lexeme === cst_exports.SCALAR || lexeme === cst_exports.DOCUMENT || lexeme === cst_exports.FLOW_END;
}
function tokensOf(text, { limits, refusals, verify }, faults) {
	const parser = new Parser();
	const { tokens, stack } = parser;
	const hasTabs = text.includes("	");
	let [atScalar, atLineStart, inIndent, afterPlain, afterProperty] = [
		false,
		false,
		true,
		false,
		false
	];
	let [count, seen, documents] = [
		0,
		0,
		0
	];
	for (const lexeme of lexemesOf(text, faults)) {
		const first = atScalar ? 0 : lexeme.charCodeAt(0);
		const isBreak = first === LF || first === CR;
		const isSpace = first === SPACE || first === TAB;
		const inBlockScalar = atScalar && stack[stack.length - 1]?.type === "block-scalar";
		if (hasTabs && !isBreak) {
			const tab = isSpace ? lexeme.indexOf("	") : -1;
			if (!isSpace) afterPlain = atScalar && !inBlockScalar;
			if (tab >= 0 && couldStartKey(text, parser.offset + tab, stack, afterPlain)) faults.syntax(parser.offset + tab, refusals.tab);
		}
		const blank = atLineStart && (isBreak || isSpace && endsLine(text, parser.offset + lexeme.length));
		if (!verify && (first === HASH || blank || isSpace && !inIndent && !hasTabs && !afterProperty)) {
			parser.offset += lexeme.length;
			continue;
		}
		parser.next(lexeme);
		const isIndicator = lexeme.length === 1 && (first === DASH || first === COLON || first === QUESTION_MARK);
		if (!isSpace && !isIndicator && first !== DOCUMENT && first !== FLOW_END) inIndent = isBreak || inBlockScalar;
		afterProperty = first === AMPERSAND || first === BANG;
		atLineStart = isBreak;
		atScalar = first === SCALAR;
		if (stack.length > limits.nesting) faults.stop(limits.tooDeep(parser.offset - 1));
		count += verify ? 1 : isBreak || isSpace || atScalar ? 0 : first === DASH || first === COMMA ? 2 : 1;
		if (count > limits.tokens) faults.stop(limits.tooLong(parser.offset));
		for (; !verify && seen < tokens.length; seen += 1) {
			const type = tokens[seen]?.type;
			if (type === "error" || type === "document" && (documents += 1) === 2 && refusals.secondDocument) return parser.end();
		}
	}
	return parser.end();
}
function endsLine(text, from) {
	let at = from;
	let next = text.charCodeAt(at);
	while (next === SPACE || next === TAB) next = text.charCodeAt(at += 1);
	return next === LF || next === CR || next === HASH;
}
function couldStartKey(text, at, stack, afterPlain) {
	let start = at;
	while (start > 0 && " -?:".includes(text.charAt(start - 1))) start -= 1;
	if (start > 0 && text[start - 1] !== "\n" || /\S\S/.test(text.slice(start, at))) return false;
	if (!afterPlain) return !stack.some((token) => token.type === "flow-collection" && token.end.length === 0);
	const block = stack.findLast((token) => token.type === "block-map" || token.type === "block-seq");
	return at - start <= (block?.indent ?? -1);
}
// src/yaml/comments.ts
function commentsOf(written) {
	const comments = [];
	let [at, inScalar, alone] = [
		0,
		false,
		true
	];
	for (const lexeme of lexemesWithinLimits(written.replace(/\r(?!\n)/g, "\n"))) {
		if (inScalar || !isMark(lexeme)) {
			if (!inScalar && lexeme.startsWith("#")) comments.push({
				at,
				text: lexeme,
				alone
			});
			alone = lexeme.endsWith("\n") || alone && lexeme.trim() === "";
			at += lexeme.length;
		}
		inScalar = !inScalar && lexeme === cst_exports.SCALAR;
	}
	return comments;
}
function lexemesWithinLimits(text) {
	try {
		return lexemesOf(text, new Faults());
	} catch (error) {
		if (error instanceof PastLimit) return [];
		throw error;
	}
}
// src/gate/ignores.ts
const IGNORE = /#[ \t]*rulegate-ignore(?![\w-])[ \t:]*([^\s:]*)[ \t]*(?::(.*))?/s;
function ignoresIn({ source, items }) {
	const written = commentsOf(source.text).flatMap(({ at, text, alone }) => {
		const [found, code = "", reason = ""] = IGNORE.exec(text) ?? [];
		return found ? [{
			place: source.place(at),
			code,
			reason: reason.trim(),
			alone
		}] : [];
	});
	const starts = items.map(({ id, at }) => ({
		id,
		line: source.line(at)
	}));
	const ignores = [];
	for (const { place, code, reason, alone } of written.reverse()) {
		const below = ignores.at(-1);
		const target = !alone ? place.line : below?.place.line === place.line + 1 ? below.target : place.line + 1;
		while ((starts.at(-1)?.line ?? 0) > target) starts.pop();
		ignores.push({
			place,
			code,
			reason,
			target,
			rule: starts.at(-1)?.id ?? "",
			fault: faultOf(code, reason)
		});
	}
	return ignores.reverse();
}
function faultOf(code, reason) {
	const name = inBackticks(clipped(code, 100));
	if (code === "") return "It names no code. Write `# rulegate-ignore CODE: reason`.";
	if (isFixed(code)) return `${name} cannot be ignored. Mend the finding.`;
	if (!Object.hasOwn(CODES, code)) return `${name} is no code.${didYouMean(code, Object.keys(CODES))}`;
	return reason === "" ? `It gives no reason. Write \`# rulegate-ignore ${code}: reason\`.` : void 0;
}
function silence(findings, ignores) {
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
function conclude(found, { levels, files = [], baseFiles, baseLevels = levels, isPrivate }, parts = {}) {
	const both = [levels, baseLevels].map((side) => levelSetFor(side, LOOSENED) ?? "warning");
	const loosenedLevel = LEVEL_SETTINGS.find((level) => both.includes(level));
	const ignores = ignoresOf(files);
	const { left, used } = silence(found, ignores);
	const unused = ignores.length > used.size ? ignores.filter(wasLookedFor(found, parts)).filter((one) => !used.has(one)) : [];
	const findings = [...left, ...unused.map(unusedIgnore)].flatMap((finding) => {
		const level = finding.code === LOOSENED ? loosenedLevel : levelSetFor(levels, finding.code);
		return level === "off" ? [] : level ? {
			...finding,
			level
		} : finding;
	});
	const { rules } = parts;
	const added = baseFiles && ignores.length > 0 ? newIgnores(ignores.filter(({ place }) => !isPrivate?.(place.file)), ignoresOf(baseFiles)) : [];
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
function ignoresOf(files) {
	return files.filter(({ source }) => source.text.includes("rulegate-ignore")).flatMap(ignoresIn);
}
function wasLookedFor(found, parts) {
	const { filter, rules } = parts;
	const refused = new Set(found.filter(({ code }) => familyOf(code) === "refused").map(({ file }) => file));
	const shown = groupBy(found.filter(({ code }) => familyOf(code) === "mutant"), ({ rule }) => rule);
	const fullyShown = rules?.mutation?.rules.filter(({ rule, survived }) => survived <= (shown.get(rule)?.length ?? 0));
	const mutated = new Set(fullyShown?.map(({ rule }) => rule));
	return ({ code, rule, place, fault }) => {
		if (filter !== void 0) return false;
		if (fault !== void 0) return true;
		if (refused.has(place.file) || code === "change/rule-unchecked") return false;
		if (familyOf(code) === "change") return rules?.comparison !== void 0;
		if (familyOf(code) === "mutant") return mutated.has(rule);
		return familyOf(code) !== "replay" || "replay" in parts && parts.replay !== void 0;
	};
}
function newIgnores(ignores, before) {
	const keyOf = ({ rule, code, reason }) => JSON.stringify([
		rule,
		code,
		reason
	]);
	const known = groupBy(before, keyOf);
	return ignores.filter((ignore) => ignore.fault === void 0 && !known.get(keyOf(ignore))?.pop()).map(({ place: { file, line }, code, reason }) => ({
		file,
		line,
		code,
		reason
	}));
}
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
			files: (rules ?? dropped)?.files,
			baseFiles: rules?.baseFiles,
			isPrivate: (file) => run.tree.isPrivate(file)
		}, {
			filter: request.filter,
			rules: rules?.report,
			evidence: evidence?.report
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
	#absolute(file) {
		return onDisk(node_path.default.isAbsolute(file) ? file : `${this.root}/${file}`);
	}
};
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
			message: `${inBackticks(folderOf(path))} is a submodule that is not checked out, so nothing in it was checked. Run \`git submodule update --init --recursive\`, or in a workflow \`actions/checkout\` with \`submodules: recursive\` and then rulegate as a step. If it has nothing to check, exclude it.`
		};
	});
	const files = paths.filter((path) => !isInSubmodule(path));
	if (files.length === 0) return findings;
	const message = `The sparse checkout leaves ${someNames(files, 5)} unchecked. Widen it with \`git sparse-checkout add\`.`;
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
		message: `${inBackticks(path)} matches no file.`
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
	for (const [name, kind] of [...listing].sort((a, b) => byBytes(a[0], b[0]))) {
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
		const said = stderr?.toString().trim().replace(/\s*\n\s*/g, " ") || reasonOf(error ?? `exit ${status}`);
		throw new GitError(`git ${args[0]} failed: ${visible(clipped(said, LONGEST_MESSAGE)).replace(/\.$/, "")}`);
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
	#exists = new Map();
	constructor(root, git = gitIn(root)) {
		this.root = root;
		this.git = git;
	}
	has(file) {
		if (file === "") return false;
		let [at, repository] = ["", void 0];
		for (const name of file.split("/")) {
			if (this.#holds(at, ".git")) repository = at;
			if (name === "..") repository = void 0;
			const next = joined(at, name);
			if (repository !== void 0) {
				const list = this.#listOf(repository);
				if (list ? list.has(keyOf(next)) : this.#holds(at, ".gitignore")) return true;
			}
			at = next;
		}
		return false;
	}
	#holds(folder, name) {
		const file = joined(folder, name);
		let exists = this.#exists.get(file);
		if (exists === void 0) {
			exists = node_fs.default.existsSync(node_path.default.resolve(this.root, file)) && node_fs.default.lstatSync(node_path.default.resolve(this.root, folder)).isDirectory();
			this.#exists.set(file, exists);
		}
		return exists;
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
	const pathOf = (record) => record.slice(record.indexOf("	") + 1);
	let leftOut;
	return {
		isSubmodule(real) {
			const folder = node_path.default.resolve(root, real);
			const repository = node_fs.default.existsSync(folder) ? repositoryRoot(folder) : void 0;
			if (repository === void 0) return false;
			const name = relativeTo(repository, folder);
			return indexOf(repository).some((record) => record.startsWith(GITLINK, 2) && pathOf(record) === name);
		},
		leftOut: () => leftOut ??= (mayBeSparse(root) ? indexOf(root) : []).filter((record) => record.startsWith("S")).map((record) => pathOf(record) + (record.startsWith(GITLINK, 2) ? "/" : "")).filter((file) => !node_fs.default.existsSync(onDisk(node_path.default.join(root, file))))
	};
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
	const { ruleTitle, case: name, code } = finding;
	const rule = ruleTitle || finding.rule;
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
	if (finding.code === "change/narrowed") return "For example, it no longer matches:";
	if (finding.code === "change/widened") return "For example, it now matches:";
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
		rules?.mutation && mutantTotals(rules.mutation, rules.mutation.untimed?.length),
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
function besideScore({ undecided, unpinned = 0 }, untimed = 0) {
	const whose = untimed > 1 ? ` of ${counted(untimed, "rule")}` : "";
	return [
		undecided > 0 ? `, ${formatNumber(undecided)} undecided` : "",
		unpinned > 0 ? `, ${counted(unpinned, "value")} of long lists left unpinned` : "",
		untimed > 0 ? `; the threshold, window or order${whose} is not in the score` : ""
	].join("");
}
function mutantTotals(counts, untimed = 0) {
	const { caught, survived } = counts;
	const rest = besideScore(counts, untimed);
	if (caught + survived === 0) return `no mutant was told from its rule${rest}`;
	return `${formatNumber(caught)} of ${counted(caught + survived, "mutant")} caught (${scoreOf(counts)}%)${rest}`;
}
function evidenceTotals({ files, scope, skipped, changes = [] }) {
	if (scope === "changed" && files.length + skipped + changes.length === 0) return "nothing changed in the evidence";
	const tally = [
		"added",
		"changed",
		"removed"
	].flatMap((kind) => {
		const count = changes.filter(({ change }) => change === kind).length;
		return count > 0 ? `${counted(count, "file")} ${kind}` : [];
	});
	return [
		`${counted(files.length, "evidence record")} checked${scope === "changed" ? " (what changed)" : ""}`,
		...skipped > 0 ? [`${counted(skipped, "other JSON file")} skipped`] : [],
		...tally
	].join(", ");
}
// src/report/untested.ts
const MOST_NAMED = 100;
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
	const count = all.length <= MOST_NAMED ? all.length : Math.min(MOST_NAMED, Math.max(FEWEST_NAMED, urgent.size));
	return [...new Set([...urgent, ...all])].slice(0, count);
}
function shownFindings(report) {
	const named = new Set(namedUntested(report));
	const places = untestedFindings(report);
	return report.findings.filter((finding) => named.has(finding.rule) || places.get(finding.rule) !== finding);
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
function testElement({ classname, name, file, line, errors, skipped }) {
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
			rows: [...groupBy(changes, ({ run }) => run ?? NO_RUN)].flatMap(([run, files]) => files.map(({ change, file, from, format }) => [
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
	const byRun = groupBy(files, ({ run }) => run || NO_RUN);
	const recordsOf = (run) => [...groupBy(byRun.get(run) ?? [], ({ format }) => format)].map(([format, { length }]) => `${formatNumber(length)} ${format}`).join(", ");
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
function overviewOf(report) {
	const { rules, evidence } = report;
	const places = untestedFindings(report);
	const listings = [...rules ? [untestedListing(report, places), ...ruleListings(rules)] : [], ...evidence ? evidenceListings(evidence) : []];
	return {
		findings: shownFindings(report).filter((finding) => finding.level !== "notice" || places.get(finding.rule) !== finding),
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
function untestedListing(report, places) {
	const rows = namedUntested(report).map((rule) => [places.get(rule)?.ruleTitle || rule, placeOf({
		...places.get(rule),
		column: void 0
	})]);
	return {
		title: "Untested rules",
		columns: [RULE, FILE],
		rows,
		total: report.rules?.untested.length
	};
}
function ruleListings(rules) {
	const { lacking, excluded, comparison, mutation } = rules;
	const untimed = new Set(mutation?.untimed);
	const names = (title, column, items = []) => ({
		title,
		columns: [column],
		rows: items.map((item) => [item])
	});
	return [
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
				visible(reason)
			]) ?? []
		},
		names("Files that could not be compared with the base", FILE, comparison?.skipped),
		{
			title: "Mutants by rule",
			columns: [RULE, { title: "Result" }],
			rows: mutation?.rules.map((counts) => [counts.rule, mutantTotals(counts, Number(untimed.has(counts.rule)))]) ?? []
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
function leftOut(count, noun) {
	return `… and ${counted(count, `more ${noun}`)}, left out here. The JSON report has everything.`;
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
	total;
	#kept = [];
	#next = 0;
	constructor(head, noun, count, row, total = count) {
		this.head = head;
		this.noun = noun;
		this.count = count;
		this.row = row;
		this.total = total;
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
		const missing = this.total - this.#kept.length;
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
	const lead = (place ? `At ${place}` : "In this run") + (title === finding.code ? "" : ` (${codeSpan(finding.code)})`);
	const blocks = [`#### ${name(title)}`, `${lead}: ${prose(point)}`];
	if (detail.length > 0) blocks.push(codeBlock(detail, "text"));
	if (suggestion.length > 0) blocks.push(suggestionLabel(finding), codeBlock(suggestion, "yaml"));
	return `\n${blocks.join("\n\n")}\n`;
}
function listingSection({ title, columns, rows, total = rows.length }) {
	const header = [columns.map((column) => column.title), columns.map(() => "---")].map(tableRow);
	const row = (index) => `${tableRow(columns.map((column, at) => (column.name ? name : prose)(rows[index]?.[at] ?? "")))}\n`;
	return new SummarySection(`\n### ${title} (${formatNumber(total)})\n\n${header.join("\n")}\n`, "row", rows.length, row, total);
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
function listingBlock({ title, columns, rows, total = rows.length, minor }, paint) {
	const cells = (minor ? rows.slice(0, MOST_MINOR_ROWS) : rows).map((row) => row.map(visible));
	const widths = columns.map((_, index) => cells.reduce((width, row) => Math.min(WIDEST_COLUMN, Math.max(width, row[index]?.length ?? 0)), 0));
	const lines = cells.map((row) => escapeForLog(row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ")).trimEnd());
	if (cells.length < total) lines.push(paint("dim", leftOut(total - cells.length, "row")));
	return `${paint("bold", `${title} (${formatNumber(total)})`)}\n  ${lines.join("\n  ")}`;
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
	const cut = `Only the first ${formatNumber(MOST_RESULTS)} of ${formatNumber(findings.length)} findings are listed, errors first.`;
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
		const fingerprint = `${sha256(subject).slice(0, 32)}:${nth}`;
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
			throw new UsageError(`${inBackticks(this.flag)} cannot write ${inBackticks(this.file)}: ${reasonOf(error)}`);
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
		for (const [{ blobs }, held] of groupBy(objects, ({ repository }) => repository)) this.#guarded(() => blobs.announce(held.map(({ id }) => id)));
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
			const fault = new GitError(`the submodule ${inBackticks(path)} lacks commit ${pin.id} (${error.message})`);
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
		return noBase(error, `Check that ${inBackticks(ref)} exists here and shares history with HEAD; a shallow clone may not.`);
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
var check_exports = __exportAll$1({ run: () => run });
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
exports.CODES = CODES;
exports.Composer = Composer;
exports.Faults = Faults;
exports.LEVEL_SETTINGS = LEVEL_SETTINGS;
exports.MOST_FAULTS = MOST_FAULTS;
exports.MOST_SETTINGS_BYTES = MOST_SETTINGS_BYTES;
exports.NOTHING_LOADED = NOTHING_LOADED;
exports.Pair = Pair;
exports.PastLimit = PastLimit;
exports.RuleCache = RuleCache;
exports.SETTINGS_FILE = SETTINGS_FILE;
exports.Scalar = Scalar;
exports.UsageError = UsageError;
exports.__commonJSMin = __commonJSMin;
exports.__exportAll = __exportAll$1;
exports.__toESM = __toESM;
exports.attempt = attempt;
exports.besideScore = besideScore;
exports.byBytes = byBytes;
exports.byteLength = byteLength;
exports.cite = cite;
exports.clipped = clipped;
exports.conclude = conclude;
exports.counted = counted;
exports.cst_exports = cst_exports;
exports.decoded = decoded;
exports.deliver = deliver;
exports.deliveryOf = deliveryOf;
exports.didYouMean = didYouMean;
exports.encodedLike = encodedLike;
exports.encodingOf = encodingOf;
exports.escapeForLog = escapeForLog;
exports.familyOf = familyOf;
exports.findFiles = findFiles;
exports.folderOf = folderOf;
exports.formatNumber = formatNumber;
exports.gitIn = gitIn;
exports.globBase = globBase;
exports.groupBy = groupBy;
exports.inBackticks = inBackticks;
exports.indented = indented;
exports.isAbsent = isAbsent;
exports.isFinding = isFinding;
exports.isFixed = isFixed;
exports.isGlob = isGlob;
exports.isMark = isMark;
exports.isUnder = isUnder;
exports.joined = joined;
exports.jsonText = jsonText;
exports.levelSetFor = levelSetFor;
exports.lexemesOf = lexemesOf;
exports.listed = listed;
exports.loadSettings = loadSettings;
exports.nearest = nearest;
exports.nothingSelected = nothingSelected;
exports.oneOf = oneOf;
exports.outputAt = outputAt;
exports.placeOf = placeOf;
exports.prepare = prepare;
exports.print = print;
exports.pushTo = pushTo;
exports.quoted = quoted;
exports.reasonOf = reasonOf;
exports.records = records;
exports.relativeTo = relativeTo;
exports.replaceFile = replaceFile;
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
exports.sha256 = sha256;
exports.someNames = someNames;
exports.tidy = tidy;
exports.tokensOf = tokensOf;
exports.treeAround = treeAround;
exports.upTo = upTo;
exports.usualLevel = usualLevel;
Object.defineProperty(exports, "version", {
	enumerable: true,
	get: function() {
		return version;
	}
});
exports.visible = visible;
exports.warn = warn;
exports.withheldFrom = withheldFrom;
exports.writeTree = writeTree;
