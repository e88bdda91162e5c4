"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_index = require("./index.js");
const require_faults = require("./faults2.js");
const require_pointer = require("./pointer.js");
const require_bytes = require("./bytes.js");
const require_duration = require("./duration.js");
const require_source_text = require("./source-text.js");
const require_yaml = require("./yaml2.js");
// schemas/settings.schema.json
var settings_schema_default = {
	$schema: "https://json-schema.org/draft/2020-12/schema",
	title: "rulegate settings",
	description: "The file .github/rulegate.yml. Paths and globs start at the repository root. A flag or an action input beats a setting.",
	type: "object",
	additionalProperties: false,
	properties: {
		"rules": {
			"description": "The folders, files and globs that together make one ruleset. [] for none.",
			"type": "array",
			"items": { "$ref": "#/$defs/path" },
			"default": ["rules"]
		},
		"exclude": {
			"description": "Globs for YAML among the rule files that is not deployed.",
			"type": "array",
			"items": { "$ref": "#/$defs/path" },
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
			"items": { "$ref": "#/$defs/path" },
			"maxItems": 200,
			"default": []
		},
		"contract_forms": {
			"description": "What production makes of a text field before any rule sees it, by path or by an ending such as *.ip.",
			"type": "object",
			"additionalProperties": { "enum": [
				"address",
				"lower",
				"hostname",
				"trimmed",
				"none"
			] },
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
			"additionalProperties": { "enum": [
				"error",
				"warning",
				"notice",
				"off"
			] },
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
			"items": { "$ref": "#/$defs/path" },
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
					"items": { "$ref": "#/$defs/path" },
					"default": []
				},
				"benign": {
					"description": "Recordings with no attack in them. A detection that a change adds here is an error.",
					"type": "array",
					"items": { "$ref": "#/$defs/path" },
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
					"items": { "$ref": "#/$defs/path" },
					"default": []
				},
				"exclude": {
					"description": "Globs for files under the evidence paths that are not evidence.",
					"type": "array",
					"items": { "$ref": "#/$defs/path" },
					"default": []
				},
				"max_age": {
					"description": "How old the newest pass of each scenario may be.",
					"type": "object",
					"additionalProperties": {
						"title": "a duration such as `30d` or `12h`",
						"type": "string",
						"pattern": "^(?=.)(\\d{1,5}(\\.\\d+)?d)?(\\d{1,6}(\\.\\d+)?h)?(\\d{1,7}m)?(\\d{1,9}s)?$"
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
						"pattern": "\\S"
					}
				},
				"schemas": {
					"description": "Maps a glob to a JSON Schema of the repository's own.",
					"type": "object",
					"additionalProperties": { "$ref": "#/$defs/path" },
					"default": {}
				}
			}
		}
	},
	$defs: { "path": {
		"title": "a path or a glob",
		"type": "string",
		"pattern": "\\S"
	} }
};
// src/settings/levels.ts
var import_settings = require_rolldown_runtime.__toESM(require_index.require_settings(), 1);
function levelFaults(written) {
	if (!require_bytes.isObject(written) || !require_bytes.isObject(written.levels)) return [];
	const names = new Set(Object.keys(require_index.CODES).flatMap((code) => [code, require_index.familyOf(code)]));
	return Object.entries(written.levels).flatMap(([name, level]) => {
		const pointer = require_pointer.pointerTo("/levels", name);
		if (!names.has(name)) return [{
			kind: "unknown-key",
			pointer,
			message: `\`levels\` names ${require_bytes.inBackticks(name)}, which is no code or family.${require_bytes.didYouMean(name, names)}`
		}];
		if (!require_index.isFixed(name) || level === "error") return [];
		return [{
			kind: "wrong-value",
			pointer,
			message: `\`levels\` cannot lower ${require_bytes.inBackticks(name)}: a run with such a finding has not proved the rules.`
		}];
	});
}
// src/settings/file.ts
const VOICE = {
	root: "The file",
	object: "a mapping",
	titled: true
};
const MOST_SHOWN = 50;
const SHORTEST_WINDOW = require_duration.MINUTE;
const LONGEST_WINDOW = 24n * require_duration.HOUR;
function readSettingsFile(file, bytes) {
	const text = require_bytes.decoded(bytes);
	if (text === void 0) throw new require_index.UsageError(`${require_bytes.visible(file)} is not UTF-8 text. Save it as UTF-8.`, file);
	const { value, keys, values, faults } = require_yaml.readSettingsYaml(text);
	if (faults.length > 0) throw refusal(new require_source_text.SourceText(file, text), faults);
	const written = withoutEmptyKeys(value ?? {}, settings_schema_default);
	const wrong = settingsFaults(written);
	if (wrong.length === 0) return written;
	const offsetOf = (pointer) => values.get(pointer) ?? keys.get(pointer) ?? (pointer === "" ? 0 : offsetOf(pointer.slice(0, pointer.lastIndexOf("/"))));
	const placed = wrong.map(({ kind, pointer, message }) => ({
		at: (kind === "unknown-key" ? keys.get(pointer) : void 0) ?? offsetOf(pointer),
		message
	}));
	throw refusal(new require_source_text.SourceText(file, text), placed);
}
function settingsFaults(written) {
	const { errors } = require_faults.errorsOf(import_settings.default, structuredClone(written));
	return [
		...require_faults.shapeFaults(VOICE, errors).map((fault) => advised(fault, errors)),
		...windowFaults(written),
		...levelFaults(written)
	];
}
function refusal(source, faults) {
	const located = faults.toSorted((a, b) => a.at - b.at).map(({ at, message }) => `${require_bytes.visible(source.file)}, line ${source.line(at)}: ${message}`);
	const lines = [...new Set(located)];
	const rest = lines.length > MOST_SHOWN ? [`Only the first ${MOST_SHOWN} faults are shown.`] : [];
	return new require_index.UsageError([...lines.slice(0, MOST_SHOWN), ...rest].join("\n"), source.file);
}
function withoutEmptyKeys(value, { properties }) {
	if (!require_bytes.isObject(value) || !properties) return value;
	const kept = Object.entries(value).filter(([key, member]) => member !== null || !Object.hasOwn(properties, key));
	return Object.fromEntries(kept.map(([key, member]) => [key, withoutEmptyKeys(member, properties[key] ?? {})]));
}
function windowFaults(written) {
	const window = require_bytes.isObject(written) && require_bytes.isObject(written.engine) ? written.engine.window : void 0;
	if (typeof window !== "string" || window.trim() === "") return [];
	const span = require_duration.parseDuration(window) ?? 0n;
	if (span >= SHORTEST_WINDOW && span <= LONGEST_WINDOW) return [];
	return [{
		kind: "wrong-value",
		pointer: "/engine/window",
		message: `\`engine.window\` takes ${settings_schema_default.properties.engine.properties.window.title}, not ${require_faults.valueOf(VOICE, window, "")}.`
	}];
}
function advised(fault, errors) {
	const key = require_pointer.stepsOf(fault.pointer).at(-1) ?? "";
	const { data, params } = errors.find(({ instancePath }) => instancePath === fault.pointer) ?? {};
	const [home] = [["", settings_schema_default], ...Object.entries(settings_schema_default.properties)].find(([, { properties = {} }]) => Object.hasOwn(properties, key)) ?? [];
	let advice = "";
	if (fault.kind === "unknown-key" && home !== void 0) advice = ` ${require_bytes.inBackticks(key)} belongs ${home === "" ? "at the top level" : `under ${require_bytes.inBackticks(home)}`}.`;
	else if (fault.pointer === "/evidence" && (typeof data === "string" || Array.isArray(data))) advice = ` Write ${require_bytes.inBackticks(`evidence: { paths: ${JSON.stringify([data].flat())} }`)}.`;
	else if (fault.pointer === "/recordings" && (typeof data === "string" || Array.isArray(data))) advice = ` Write ${require_bytes.inBackticks(`recordings: { events: ${JSON.stringify([data].flat())} }`)}.`;
	else if (params?.type === "array" && typeof data === "string") advice = ` Write ${require_bytes.inBackticks(`[${JSON.stringify(data)}]`)}.`;
	return {
		...fault,
		message: fault.message + advice
	};
}
exports.readSettingsFile = readSettingsFile;
