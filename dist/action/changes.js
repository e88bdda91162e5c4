"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_index = require("./index.js");
const require_read = require("./read.js");
const require_check = require("./check.js");
const require_lfs = require("./lfs.js");
// src/evidence/history/base-files.ts
function foldersAbove(path) {
	const folder = require_index.folderOf(path);
	return folder === "" || folder === path ? [] : [folder, ...foldersAbove(folder)];
}
async function filesAtBase(run, base, context) {
	const settings = run.baseSettings ?? run.settings;
	const tree = new require_check.CachedTree(base.tree);
	const { files, claims } = await require_check.discover({
		...run,
		settings
	}, tree, context.custom?.files ?? new Set());
	const touched = new Set(["", ...[...base.changed].flatMap(foldersAbove)]);
	const near = files.filter(({ path }) => touched.has(require_index.folderOf(path)) || context.scope.differs(path));
	const namespaces = new Map(Object.entries(settings.evidence.namespaces ?? require_check.PROFILE.namespaces));
	const then = {
		...context,
		tree: base.tree,
		claims,
		namespaces,
		custom: void 0
	};
	const items = new Map(require_check.readEvidenceFiles(near, then).map((item) => [item.entry.path, item]));
	items.forEach((item) => item.inScope = true);
	require_check.checkGroups(items, tree, then);
	require_check.checkRuns([...items.values()], base.tree.root);
	return items;
}
function jsonAt(tree, path) {
	const bytes = tree.open(path, require_check.MOST_JSON_BYTES);
	return require_index.isFinding(bytes) ? void 0 : require_check.parseJson(bytes);
}
// src/evidence/history/hidden.ts
const NEARLY_JSON = /\.(json|jsn|josn|jsno)(\.txt|\s+)?$/i;
async function misnamedRecords({ tree, settings }, base, items, known) {
	const reported = new Set(known.map(({ file }) => file));
	const isMisnamed = (path) => NEARLY_JSON.test(path) && !require_check.isJson(path) && !items.has(path);
	const added = new Set([...base.changed].filter((path) => isMisnamed(path) && !reported.has(path) && !require_check.isEntry(base.tree.locate(path))));
	if (added.size === 0) return [];
	const { paths, exclude } = settings.evidence;
	const { files } = await require_index.findFiles(tree, {
		paths,
		exclude,
		wanted: (path) => added.has(path)
	});
	return files.flatMap(({ path: file }) => {
		const json = added.has(file) ? jsonAt(tree, file) : void 0;
		if (!(json && require_check.recognised(file, json, false))) return [];
		return [{
			level: "error",
			code: "evidence/nearly-a-record",
			message: "This new file holds a record, but only names that end in `.json` are checked. Rename it, or list it under `evidence.exclude`.",
			file,
			line: 1,
			column: 1
		}];
	});
}
function pairsIn(text) {
	return new Set(text.replace(/\s+/g, "").match(/"\w{1,64}":[^,{}[\]]{1,200}/g));
}
function hiddenRecords(removed, items, tree, base) {
	if (removed.length === 0) return [];
	const unchecked = [...base.changed].filter((path) => {
		const item = items.get(path);
		return !(item && require_check.isRecord(item)) && !require_check.BINARY.test(path) && !require_check.isEntry(base.tree.locate(path));
	});
	tree.prefetch(unchecked.map((path) => tree.locate(path)).filter(require_check.isEntry));
	const textOf = ({ entry }) => jsonAt(base.tree, entry.path)?.text ?? "";
	const byPath = new Map(removed.map((record) => [record.entry.path.toLowerCase(), record]));
	const byText = new Map(removed.map((record) => [textOf(record), record]));
	const samples = [...new Map(removed.map((record) => [record.format ?? record.schema, record])).values()].map((record) => ({
		record,
		pairs: pairsIn(textOf(record))
	}));
	return unchecked.flatMap((file) => {
		const text = jsonAt(tree, file)?.text;
		if (!text) return [];
		const name = file.toLowerCase();
		const pairs = pairsIn(/^\s*[[{]/.test(text) ? text : "");
		const record = byPath.get(name) ?? byPath.get(name.slice(0, name.length - node_path.posix.extname(name).length)) ?? byText.get(text) ?? samples.find((sample) => require_check.alike(sample.pairs, pairs))?.record;
		if (!record) return [];
		return [{
			level: "error",
			code: "evidence/no-longer-recognised",
			message: `This file looks like the record ${require_read.inBackticks(record.entry.path)}, renamed or moved to where nothing checks it. Move it back, add it to the evidence settings, or delete it.`,
			file,
			line: 1,
			column: 1
		}];
	});
}
// src/evidence/history/lost-proofs.ts
function checkLostProofs(items, removed, tree, base) {
	const against = new Set(removed.filter((item) => item.facts?.card?.verdict === "fail" || !require_check.isValid(item)).map(({ entry }) => entry.path));
	for (const { folder, facts, faults, inScope } of items.values()) {
		if (!inScope) continue;
		const pathOf = (file) => require_index.tidy(require_index.joined(folder, file));
		for (const [card] of facts?.metadata?.status === "pass" ? require_check.CARD_PATHS : []) {
			if (!against.has(pathOf(card))) continue;
			const message = `The status is \`pass\`, but this change deletes the failed or invalid scorecard ${require_read.inBackticks(card)}. Restore it, and record the status that it shows.`;
			faults.push(require_check.error("evidence/status-mismatch", "/status", message));
		}
		const images = facts?.captures?.map(({ file }) => pathOf(file)) ?? [];
		const wasThere = (image) => base.changed.has(image) && require_check.isEntry(base.tree.locate(image));
		if (images.some(wasThere) && !images.some((image) => require_check.isEntry(tree.locate(image)))) faults.push(require_check.error("evidence/missing-image", "/captures", "This change deletes every image that the manifest lists. Restore them, or delete the manifest too."));
	}
}
// src/evidence/history/nearly.ts
const REQUIRED = Object.entries({
	"run-metadata": {
		$schema: "https://json-schema.org/draft/2020-12/schema",
		title: "Run metadata",
		description: "What one release test was run against, how it ended, and which files were collected for it.",
		type: "object",
		additionalProperties: false,
		required: [
			"schema_version",
			"run_id",
			"scenario",
			"status",
			"collected_at",
			"repository_revision",
			"chart_revision",
			"release_image_digest",
			"gate_runner_image_digest",
			"signer_image_digest",
			"loadgen_image_digest",
			"namespace",
			"cluster_context",
			"evidence"
		],
		properties: {
			"schema_version": {
				"description": "The version of this format.",
				"const": "1.0"
			},
			"run_id": {
				"description": "The operator's label for the run, and usually the name of its folder.",
				"title": "1 to 81 letters, digits and `._-`, starting with a letter or digit",
				"type": "string",
				"pattern": "^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$"
			},
			"scenario": {
				"description": "Which test was run.",
				"enum": [
					"baseline",
					"chaos-gate",
					"regression-blocked",
					"recovery",
					"prod-smoke"
				]
			},
			"status": {
				"description": "How the run ended. A record of a failed run is valid evidence.",
				"enum": [
					"pass",
					"fail",
					"blocked",
					"unavailable"
				]
			},
			"collected_at": {
				"description": "When the files were collected.",
				"$ref": "#/$defs/time"
			},
			"repository_revision": {
				"description": "The source commit that the gate was given.",
				"$ref": "#/$defs/revision"
			},
			"chart_revision": {
				"description": "The commit of the rendered environment branch.",
				"$ref": "#/$defs/revision"
			},
			"release_image_digest": {
				"description": "The application image under test.",
				"$ref": "#/$defs/digest"
			},
			"gate_runner_image_digest": {
				"description": "The image that ran the gate.",
				"$ref": "#/$defs/digest"
			},
			"signer_image_digest": {
				"description": "The image of the signer.",
				"$ref": "#/$defs/digest"
			},
			"loadgen_image_digest": {
				"description": "The image of the load generator.",
				"$ref": "#/$defs/digest"
			},
			"namespace": {
				"description": "Where the run took place. Each scenario has one namespace.",
				"enum": [
					"url-shortener-dev",
					"url-shortener-staging",
					"url-shortener-prod"
				]
			},
			"cluster_context": {
				"description": "The Kubernetes context that was used.",
				"title": "one line of 1 to 200 characters",
				"type": "string",
				"pattern": "^[^\\n]+$",
				"maxLength": 200
			},
			"evidence": {
				"description": "The index of the collected bundle.",
				"type": "object",
				"additionalProperties": false,
				"required": ["files", "redactions"],
				"properties": {
					"files": {
						"description": "The collected files, relative to this file's folder. They need not be in Git.",
						"type": "array",
						"minItems": 1,
						"uniqueItems": true,
						"items": {
							"title": "a relative path of letters, digits and `._/-` that starts with a letter or digit and has no `..` segment",
							"type": "string",
							"pattern": "^[A-Za-z0-9][A-Za-z0-9._/-]*$",
							"not": { "pattern": "/\\.\\.(/|$)" }
						}
					},
					"redactions": {
						"description": "What was removed from the files, or `none` alone.",
						"type": "array",
						"minItems": 1,
						"uniqueItems": true,
						"items": {
							"type": "string",
							"enum": [
								"credentials",
								"secret-data",
								"wallet-keys",
								"authorization-headers",
								"none"
							]
						}
					}
				}
			}
		},
		allOf: [
			{
				"if": {
					"required": ["scenario"],
					"properties": { "scenario": { "enum": ["baseline"] } }
				},
				"then": { "properties": { "namespace": { "const": "url-shortener-dev" } } }
			},
			{
				"if": {
					"required": ["scenario"],
					"properties": { "scenario": { "enum": [
						"chaos-gate",
						"regression-blocked",
						"recovery"
					] } }
				},
				"then": { "properties": { "namespace": { "const": "url-shortener-staging" } } }
			},
			{
				"if": {
					"required": ["scenario"],
					"properties": { "scenario": { "enum": ["prod-smoke"] } }
				},
				"then": { "properties": { "namespace": { "const": "url-shortener-prod" } } }
			}
		],
		$defs: {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"revision": {
				"title": "7 to 64 characters of `0-9a-f`, or `unavailable`",
				"type": "string",
				"pattern": "^([0-9a-f]{7,64}|unavailable)$",
				"examples": ["unavailable"]
			},
			"digest": {
				"title": "`sha256:` and 64 characters of `0-9a-f`, or `unavailable`",
				"type": "string",
				"pattern": "^(sha256:[0-9a-f]{64}|unavailable)$",
				"examples": ["unavailable"]
			}
		}
	},
	"chaos-scorecard": {
		$schema: "https://json-schema.org/draft/2020-12/schema",
		title: "Chaos scorecard",
		description: "How the application fared during one injected fault.",
		type: "object",
		additionalProperties: false,
		required: [
			"schema_version",
			"experiment",
			"verdict",
			"generated_at",
			"release",
			"window",
			"checks"
		],
		properties: {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.scorecard/v1"
			},
			"experiment": {
				"description": "The fault that was injected.",
				"enum": [
					"postgres-pod-failure",
					"redis-pod-failure",
					"signer-pod-failure"
				]
			},
			"verdict": {
				"description": "`pass` exactly when every check passes.",
				"enum": ["pass", "fail"]
			},
			"generated_at": {
				"description": "When the scorecard was written.",
				"$ref": "#/$defs/time"
			},
			"release": {
				"description": "What was tested. A field is null when the scorer was not told.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"revision",
					"image_digest",
					"run_id"
				],
				"properties": {
					"revision": {
						"description": "The source revision.",
						"type": ["string", "null"],
						"minLength": 1,
						"maxLength": 256
					},
					"image_digest": {
						"description": "The application image.",
						"title": "`sha256:` and 64 characters of `0-9a-f`, or null",
						"type": ["string", "null"],
						"pattern": "^sha256:[0-9a-f]{64}$"
					},
					"run_id": {
						"description": "The name of the workflow that ran the test.",
						"title": "1 to 128 letters, digits and `._:-` starting with a letter or digit, or null",
						"type": ["string", "null"],
						"pattern": "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"
					}
				}
			},
			"window": {
				"description": "The span that was scored. Null when the scorer was called wrongly.",
				"type": ["object", "null"],
				"additionalProperties": false,
				"required": [
					"inject_at",
					"start",
					"end",
					"duration_seconds",
					"settle_seconds"
				],
				"properties": {
					"inject_at": {
						"description": "When the fault began.",
						"$ref": "#/$defs/time"
					},
					"start": {
						"description": "The start of the span, at or before `inject_at`.",
						"$ref": "#/$defs/time"
					},
					"end": {
						"description": "`inject_at` plus both durations.",
						"$ref": "#/$defs/time"
					},
					"duration_seconds": {
						"description": "How long the fault lasted.",
						"type": "integer",
						"minimum": 1
					},
					"settle_seconds": {
						"description": "How long recovery was watched.",
						"type": "integer",
						"minimum": 0
					}
				}
			},
			"checks": {
				"description": "The checks, in any order.",
				"type": "array",
				"minItems": 1,
				"items": { "$ref": "#/$defs/check" }
			}
		},
		$defs: {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"check": {
				"description": "One measurement against a bound, or one test of the scorer's own input.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"id",
					"name",
					"expression",
					"verdict",
					"observed",
					"operator",
					"threshold",
					"unit",
					"query_kind",
					"sample_count",
					"reason",
					"evidence_error"
				],
				"properties": {
					"id": {
						"description": "Names the check. Unique in a scorecard.",
						"type": "string",
						"minLength": 1
					},
					"name": {
						"description": "The check in words.",
						"type": "string",
						"minLength": 1
					},
					"expression": {
						"description": "The query that was run.",
						"type": "string",
						"minLength": 1
					},
					"verdict": {
						"description": "Whether the bound was met.",
						"enum": ["pass", "fail"]
					},
					"observed": {
						"description": "The measured value. Null when nothing was measured.",
						"type": ["number", "null"]
					},
					"operator": {
						"description": "How `observed` is compared with `threshold`.",
						"enum": [
							"<",
							"<=",
							">",
							">=",
							"=="
						]
					},
					"threshold": {
						"description": "The bound.",
						"type": "number"
					},
					"unit": {
						"description": "The unit of both numbers, or `metadata`.",
						"type": "string"
					},
					"query_kind": {
						"description": "Whether the query gives one sample or a series.",
						"enum": ["instant", "range"]
					},
					"sample_count": {
						"description": "How many samples `observed` rests on.",
						"type": "integer",
						"minimum": 0
					},
					"reason": {
						"description": "Why the check failed.",
						"type": ["string", "null"]
					},
					"evidence_error": {
						"description": "A code that says why nothing was measured.",
						"type": ["string", "null"]
					}
				}
			}
		}
	},
	"baseline-scorecard": {
		$schema: "https://json-schema.org/draft/2020-12/schema",
		title: "Baseline scorecard",
		description: "How the application fared under load with no fault.",
		type: "object",
		additionalProperties: false,
		required: [
			"schema_version",
			"scenario",
			"verdict",
			"generated_at",
			"release",
			"window",
			"checks"
		],
		properties: {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.baseline-scorecard/v1"
			},
			"scenario": {
				"description": "Always `baseline`.",
				"const": "baseline"
			},
			"verdict": {
				"description": "`pass` exactly when every check passes.",
				"enum": ["pass", "fail"]
			},
			"generated_at": {
				"description": "When the scorecard was written.",
				"$ref": "#/$defs/time"
			},
			"release": {
				"description": "What was tested. A field is null when the scorer was not told.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"revision",
					"image_digest",
					"run_id"
				],
				"properties": {
					"revision": {
						"description": "The source revision.",
						"title": "7 to 64 characters of `0-9a-f`, or null",
						"type": ["string", "null"],
						"pattern": "^[0-9a-f]{7,64}$"
					},
					"image_digest": {
						"description": "The application image.",
						"title": "`sha256:` and 64 characters of `0-9a-f`, or null",
						"type": ["string", "null"],
						"pattern": "^sha256:[0-9a-f]{64}$"
					},
					"run_id": {
						"description": "The name of the workflow that ran the test.",
						"title": "1 to 128 letters, digits and `._:-` starting with a letter or digit, or null",
						"type": ["string", "null"],
						"pattern": "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"
					}
				}
			},
			"window": {
				"description": "The span that was scored. Null when the scorer was called wrongly.",
				"type": ["object", "null"],
				"additionalProperties": false,
				"required": [
					"started_at",
					"ended_at",
					"duration_seconds"
				],
				"properties": {
					"started_at": {
						"description": "When the load began.",
						"$ref": "#/$defs/time"
					},
					"ended_at": {
						"description": "When the load ended.",
						"$ref": "#/$defs/time"
					},
					"duration_seconds": {
						"description": "`ended_at` less `started_at`.",
						"type": "integer",
						"minimum": 60,
						"maximum": 150
					}
				}
			},
			"checks": {
				"description": "The checks, in any order.",
				"type": "array",
				"minItems": 1,
				"items": { "$ref": "#/$defs/check" }
			}
		},
		$defs: {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"check": {
				"description": "One measurement against a bound, or one test of the scorer's own input.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"id",
					"name",
					"expression",
					"verdict",
					"observed",
					"operator",
					"threshold",
					"unit",
					"query_kind",
					"sample_count",
					"reason",
					"evidence_error"
				],
				"properties": {
					"id": {
						"description": "Names the check. Unique in a scorecard.",
						"type": "string",
						"minLength": 1
					},
					"name": {
						"description": "The check in words.",
						"type": "string",
						"minLength": 1
					},
					"expression": {
						"description": "The query that was run.",
						"type": "string",
						"minLength": 1
					},
					"verdict": {
						"description": "Whether the bound was met.",
						"enum": ["pass", "fail"]
					},
					"observed": {
						"description": "The measured value. Null when nothing was measured.",
						"type": ["number", "null"]
					},
					"operator": {
						"description": "How `observed` is compared with `threshold`.",
						"enum": [
							"<",
							"<=",
							">",
							">=",
							"=="
						]
					},
					"threshold": {
						"description": "The bound.",
						"type": "number"
					},
					"unit": {
						"description": "The unit of both numbers, or `metadata`.",
						"type": "string"
					},
					"query_kind": {
						"description": "Whether the query gives one sample or a series.",
						"enum": ["instant", "range"]
					},
					"sample_count": {
						"description": "How many samples `observed` rests on.",
						"type": "integer",
						"minimum": 0
					},
					"reason": {
						"description": "Why the check failed.",
						"type": ["string", "null"]
					},
					"evidence_error": {
						"description": "A code that says why nothing was measured.",
						"type": ["string", "null"]
					}
				}
			}
		}
	},
	"baseline-run": {
		$schema: "https://json-schema.org/draft/2020-12/schema",
		title: "Baseline run",
		description: "How the load for a baseline was started, watched and cleaned up.",
		type: "object",
		additionalProperties: false,
		required: [
			"schema_version",
			"scenario",
			"source",
			"target",
			"requested_at",
			"observation",
			"summary_file",
			"cleanup"
		],
		properties: {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.baseline-run/v1"
			},
			"scenario": {
				"description": "Always `baseline`.",
				"const": "baseline"
			},
			"source": {
				"description": "Where the load came from.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"namespace",
					"cronjob",
					"job",
					"pod"
				],
				"properties": {
					"namespace": {
						"description": "The namespace of the load generator.",
						"const": "url-shortener-staging"
					},
					"cronjob": {
						"description": "The CronJob that the Job was made from.",
						"const": "loadgen"
					},
					"job": {
						"description": "The Job.",
						"title": "`baseline-manual-` and 14 digits",
						"type": "string",
						"pattern": "^baseline-manual-[0-9]{14}$"
					},
					"pod": {
						"description": "The Job's Pod.",
						"type": "string",
						"minLength": 1
					}
				}
			},
			"target": {
				"description": "What took the load.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"namespace",
					"deployment",
					"base_url",
					"traffic"
				],
				"properties": {
					"namespace": {
						"description": "Its namespace.",
						"const": "url-shortener-dev"
					},
					"deployment": {
						"description": "Its Deployment.",
						"const": "url-shortener-dev"
					},
					"base_url": {
						"description": "Its address in the cluster.",
						"const": "http://url-shortener-dev.url-shortener-dev.svc.cluster.local"
					},
					"traffic": {
						"description": "The requests that were sent.",
						"const": "unpaid GET / only"
					}
				}
			},
			"requested_at": {
				"description": "When the run was asked for, by the operator's clock.",
				"$ref": "#/$defs/time"
			},
			"observation": {
				"description": "The load itself, by the cluster's clock.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"started_at",
					"ended_at",
					"configured_duration_seconds",
					"job_active_deadline_seconds"
				],
				"properties": {
					"started_at": {
						"description": "When the Pod started.",
						"$ref": "#/$defs/time"
					},
					"ended_at": {
						"description": "When the load generator exited.",
						"$ref": "#/$defs/time"
					},
					"configured_duration_seconds": {
						"description": "How long the load was meant to last.",
						"type": "integer",
						"minimum": 1,
						"maximum": 90
					},
					"job_active_deadline_seconds": {
						"description": "The Job's deadline.",
						"const": 150
					}
				}
			},
			"summary_file": {
				"description": "The load summary beside this file: the Job's name and `-summary.json`.",
				"type": "string",
				"minLength": 1
			},
			"summary_capture": {
				"description": "How the summary was obtained. Older records omit it.",
				"const": "pod-log-sentinel"
			},
			"cleanup": {
				"description": "The removal of the Job.",
				"type": "object",
				"additionalProperties": false,
				"required": [
					"strategy",
					"verified_absent",
					"completed_at"
				],
				"properties": {
					"strategy": {
						"description": "How it was removed.",
						"const": "exact-job-delete"
					},
					"verified_absent": {
						"description": "The Job was seen to be gone.",
						"const": true
					},
					"completed_at": {
						"description": "When it was gone, by the operator's clock.",
						"$ref": "#/$defs/time"
					}
				}
			}
		},
		$defs: { "time": {
			"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
			"type": "string",
			"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
		} }
	},
	"load-summary": {
		$schema: "https://json-schema.org/draft/2020-12/schema",
		title: "Load summary",
		description: "The metrics of one k6 run. It takes no other field, which keeps options, environment and headers out.",
		type: "object",
		additionalProperties: false,
		required: [
			"schema_version",
			"traffic_mode",
			"metrics"
		],
		properties: {
			"schema_version": {
				"description": "Names the format and its version.",
				"const": "resilience-gate.loadgen-summary/v1"
			},
			"traffic_mode": {
				"description": "The kind of traffic that was sent.",
				"enum": ["paid", "unpaid-baseline"]
			},
			"metrics": {
				"description": "The metrics, by name.",
				"type": "object",
				"minProperties": 1,
				"additionalProperties": {
					"description": "One metric.",
					"type": "object",
					"additionalProperties": false,
					"required": [
						"type",
						"values",
						"thresholds"
					],
					"properties": {
						"type": {
							"description": "The kind of metric, such as `counter` or `trend`.",
							"type": "string"
						},
						"values": {
							"description": "Statistics by name, such as `p(95)`.",
							"type": "object",
							"additionalProperties": { "type": "number" }
						},
						"thresholds": {
							"description": "Results by expression, such as `rate<0.05`.",
							"type": "object",
							"additionalProperties": {
								"description": "The result of one threshold.",
								"type": "object",
								"additionalProperties": false,
								"required": ["ok"],
								"properties": { "ok": {
									"description": "Whether it was met.",
									"type": "boolean"
								} }
							}
						}
					}
				}
			}
		}
	},
	"screenshot-manifest": {
		$schema: "https://json-schema.org/draft/2020-12/schema",
		title: "Screenshot manifest",
		description: "The reviewed screenshots in a folder, each with its hash. Further fields are allowed.",
		type: "object",
		required: [
			"manifest_version",
			"canonical_count",
			"companion_count",
			"captures"
		],
		properties: {
			"manifest_version": {
				"description": "The version of this format.",
				"const": 1
			},
			"canonical_count": {
				"description": "How many captures have an id of digits alone.",
				"type": "integer",
				"minimum": 0
			},
			"companion_count": {
				"description": "How many captures have an id that ends in a letter.",
				"type": "integer",
				"minimum": 0
			},
			"captures": {
				"description": "The screenshots, in any order.",
				"type": "array",
				"minItems": 1,
				"items": { "$ref": "#/$defs/capture" }
			},
			"title": {
				"description": "The name of the gallery.",
				"type": "string"
			},
			"scope": {
				"description": "What the gallery covers.",
				"type": "string"
			},
			"interpretation": {
				"description": "How the gallery is to be read.",
				"type": "string"
			},
			"privacy": {
				"description": "What was kept out of the images.",
				"type": "string"
			},
			"reviewed_at_utc": {
				"description": "When the gallery was reviewed.",
				"$ref": "#/$defs/time"
			},
			"fresh_alignment": {
				"description": "The identities of the newest release that is shown.",
				"type": "object",
				"additionalProperties": { "type": "string" }
			}
		},
		$defs: {
			"time": {
				"title": "an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`",
				"type": "string",
				"pattern": "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"
			},
			"capture": {
				"description": "One screenshot.",
				"type": "object",
				"required": [
					"id",
					"file",
					"sha256",
					"captured_at_utc",
					"surface",
					"evidence_role",
					"scenario",
					"visible_proof",
					"sensitive_content_review",
					"caption_review"
				],
				"properties": {
					"id": {
						"description": "Digits for a canonical capture; digits and a letter for its companion.",
						"title": "a string of two or more digits and at most one lower-case letter, such as `04` or `04b`",
						"type": "string",
						"pattern": "^[0-9]{2,}[a-z]?$"
					},
					"file": {
						"description": "The image, relative to this file's folder.",
						"type": "string",
						"minLength": 1
					},
					"sha256": {
						"description": "The hash of the image's bytes.",
						"title": "64 characters of `0-9a-f`, with no prefix",
						"type": "string",
						"pattern": "^[0-9a-f]{64}$"
					},
					"captured_at_utc": {
						"description": "When it was taken.",
						"$ref": "#/$defs/time"
					},
					"surface": {
						"description": "The program that is shown.",
						"type": "string",
						"minLength": 1
					},
					"evidence_role": {
						"description": "What the image is for.",
						"type": "string",
						"minLength": 1
					},
					"scenario": {
						"description": "The situation that is shown, in free words.",
						"type": "string",
						"minLength": 1
					},
					"visible_proof": {
						"description": "What can be seen in it.",
						"type": "string",
						"minLength": 1
					},
					"sensitive_content_review": {
						"description": "`passed`, once it has been searched for sensitive content.",
						"type": "string",
						"minLength": 1
					},
					"caption_review": {
						"description": "`approved`, once its caption has been reviewed.",
						"type": "string",
						"minLength": 1
					},
					"source_identity": {
						"description": "The source that is shown. Free text.",
						"type": ["string", "null"]
					},
					"freight": {
						"description": "The promoted bundle that is shown. Free text.",
						"type": ["string", "null"]
					},
					"oci_identity": {
						"description": "The image that is shown. Free text.",
						"type": ["string", "null"]
					},
					"rendered_revision": {
						"description": "The rendered revision that is shown. Free text.",
						"type": ["string", "null"]
					},
					"analysis_run": {
						"description": "The analysis that is shown. Free text.",
						"type": ["string", "null"]
					},
					"gate_job": {
						"description": "The gate Job that is shown. Free text.",
						"type": ["string", "null"]
					},
					"load_job": {
						"description": "The load Job that is shown. Free text.",
						"type": ["string", "null"]
					},
					"observed_window": {
						"description": "The span of time that is shown. Free text.",
						"type": ["string", "null"]
					}
				}
			}
		}
	}
}).map(([format, { required }]) => ({
	format,
	keys: required.filter((key) => key !== "schema_version")
}));
const ENOUGH = .75;
function nearlyARecord({ text, value }) {
	const fault = (what, pointer = "") => require_check.error("evidence/nearly-a-record", pointer, `${what} If it is no evidence, list it under \`evidence.exclude\`.`);
	if (text.trim() === "") return fault("This new file is empty. Write the record again.");
	if (require_lfs.LFS_POINTER.test(text)) return fault("This new file is a Git LFS pointer. Commit the record itself.");
	if (value === void 0) {
		const written = require_check.keysIn(text);
		const meant = REQUIRED.find(({ keys }) => keys.filter((key) => written.has(`"${key}`)).length >= ENOUGH * keys.length);
		return meant && fault(`This new file is nearly a \`${meant.format}\` record, but is not valid JSON. Write the record again.`);
	}
	const record = Array.isArray(value) ? value[0] : value;
	if (!require_read.isObject(record)) return void 0;
	const { schema_version: written } = record;
	const shares = REQUIRED.map(({ keys }) => keys.filter((key) => key in record).length / keys.length);
	const best = Math.max(...shares);
	const versions = new Map(Object.entries(require_check.PROFILE.versions));
	const { versionPrefix: prefix } = require_check.PROFILE;
	const misspelt = typeof written === "string" && require_read.nearest(written.slice(0, prefix.length), [prefix]) ? require_read.nearest(written, versions.keys()) : void 0;
	const format = best >= ENOUGH ? REQUIRED[shares.indexOf(best)]?.format : misspelt && versions.get(misspelt);
	if (!format) return void 0;
	const nearly = `This new file is nearly a \`${format}\` record, but is not recognised, so nothing in it was checked.`;
	if (record !== value) return fault(`${nearly} Give each record a file of its own, with no list around it.`);
	const [version] = [...versions].find(([, each]) => each === format) ?? [];
	if (version) return fault(`${nearly} Set \`schema_version\` to \`${version}\`.`, written === void 0 ? "" : "/schema_version");
	return fault(`${nearly} It lacks \`${(REQUIRED[shares.indexOf(best)]?.keys.filter((key) => !(key in record)) ?? []).join("`, `")}\`.`);
}
// src/evidence/history/results.ts
const CHECK_FIELDS = [
	"verdict",
	"observed",
	"operator",
	"threshold",
	"unit",
	"sample_count"
];
const REDACTED = /[[<]REDACTED/;
const MOST_NAMED = 5;
function at(steps, value, name = steps.join(".")) {
	return {
		name,
		pointer: steps.reduce(require_index.pointerTo, ""),
		value
	};
}
function resultsOf({ format, value: record }) {
	if (format === "run-metadata") return Object.entries(record).filter(([key]) => /^status$|_revision$|_digest$/.test(key)).map(([key, value]) => at([key], value));
	if (format === "load-summary") return Object.entries(record.metrics).flatMap(([metric, { values, thresholds }]) => [...Object.entries(values).map(([key, value]) => at([
		"metrics",
		metric,
		"values",
		key
	], value)), ...Object.entries(thresholds).map(([key, { ok }]) => at([
		"metrics",
		metric,
		"thresholds",
		key
	], ok))]);
	if (format !== "chaos-scorecard" && format !== "baseline-scorecard") return [];
	const { verdict, release, checks } = record;
	return [
		at(["verdict"], verdict),
		...Object.entries(release).map(([key, value]) => at(["release", key], value)),
		...checks.flatMap((check, index) => CHECK_FIELDS.map((key) => at([
			"checks",
			index,
			key
		], check[key], `${check.id}.${key}`)))
	];
}
function dating({ value }) {
	const { scenario, collected_at: time } = value;
	return [at(["scenario"], scenario), at(["collected_at"], new Date(time).toISOString().replace(".000", ""))];
}
function rewrites(before, after, aged) {
	const [then = [], now = []] = [before, after].map((version) => resultsOf(version).concat(aged && version.format === "run-metadata" ? dating(version) : []));
	const old = new Map(then.map((result) => [result.name, result]));
	const shown = (value) => require_check.redacted(String(value));
	const differences = [];
	const underRedactedNames = new Set();
	for (const { name, pointer, value } of now) {
		const was = old.get(name);
		old.delete(name);
		if (was?.value === value || REDACTED.test(String(value))) continue;
		if (!was && REDACTED.test(name)) underRedactedNames.add(value);
		else {
			const how = was ? `goes from ${shown(was.value)} to ${shown(value)}` : "is added";
			differences.push({
				pointer,
				text: `${require_check.redacted(name)} ${how}`
			});
		}
	}
	for (const { name, value } of old.values()) if (!underRedactedNames.has(value)) differences.push({
		pointer: "",
		text: `${require_check.redacted(name)} is removed`
	});
	const [first] = differences;
	if (!first) return [];
	const named = differences.slice(0, MOST_NAMED).map(({ text }) => text);
	if (differences.length > MOST_NAMED) named.push(`${differences.length - MOST_NAMED} more differ`);
	const message = `This change rewrites a published record: ${named.join("; ")}. Restore it. A new or corrected result is a new run, under a new id.`;
	return [require_check.error("evidence/rewritten", first.pointer, message)];
}
// src/evidence/history/changes.ts
async function checkChanges(run, base, items, context) {
	const { tree, scope } = context;
	if (base.changed.size === 0) return {
		findings: [],
		report: []
	};
	const before = await filesAtBase(run, base, context);
	const differing = (files) => [...files.values()].filter(({ entry }) => scope.differs(entry.path));
	const current = differing(items);
	const added = current.filter(({ entry }) => !require_check.isEntry(base.tree.locate(entry.path)));
	const gone = differing(before).filter((item) => require_check.isRecord(item) && !require_check.isEntry(tree.locate(item.entry.path)));
	const origins = originsOf(added.filter(require_check.isRecord), gone, tree, base.tree);
	const moved = new Set(origins.values());
	const removed = gone.filter((item) => !moved.has(item));
	const hidden = hiddenRecords(removed, items, tree, base);
	for (const item of added.filter((each) => !require_check.isRecord(each) && !each.refusal)) {
		const json = jsonAt(tree, item.entry.path);
		const fault = json && nearlyARecord(json);
		if (!fault) continue;
		item.formerly = "unknown";
		item.faults.splice(0, 1e400, fault);
	}
	for (const item of current) {
		const old = origins.get(item) ?? before.get(item.entry.path);
		if (!old?.format || !require_check.isValid(old) || !item.format || !item.facts) continue;
		if (old.run !== void 0 && item.run !== void 0 && old.run !== item.run) continue;
		const { metadata } = item.facts;
		const aged = metadata?.status === "pass" && Object.hasOwn(run.settings.evidence.max_age, metadata.scenario);
		const [was, is] = [jsonAt(base.tree, old.entry.path)?.value, jsonAt(tree, item.entry.path)?.value];
		if (was && is) item.faults.push(...rewrites({
			format: old.format,
			value: was
		}, {
			format: item.format,
			value: is
		}, aged));
	}
	checkLostProofs(items, removed, tree, base);
	const misnamed = await misnamedRecords(run, base, items, hidden);
	const isNew = new Set(added);
	const changes = [...current.map((item) => {
		const from = origins.get(item)?.entry.path;
		return {
			...described(item),
			change: isNew.has(item) && !from ? "added" : "changed",
			from
		};
	}), ...removed.map((item) => ({
		...described(item),
		change: "removed"
	}))];
	changes.push(...otherChanges(changes, items, before, tree, base));
	const spoilt = new Set(added.map(({ formerly }) => formerly));
	const lost = removed.filter(({ format }) => !format || !spoilt.has(format));
	return {
		findings: [
			...hidden,
			...misnamed,
			...removals(before, items, lost)
		].filter(({ file = "" }) => scope.selects(file)),
		report: changes.filter(({ file }) => scope.selects(file))
	};
}
function described({ entry, run, format, schema, formerly }) {
	return {
		file: entry.path,
		run,
		format: format ?? schema ?? formerly
	};
}
function originsOf(added, gone, tree, baseTree) {
	const signs = [
		({ entry }, side) => jsonAt(side, entry.path)?.value,
		({ run, format, entry, facts }) => run && [
			run,
			format,
			facts?.metadata ? "" : node_path.posix.basename(entry.path)
		],
		({ run, facts }) => facts?.card && [
			run,
			facts.card.experiment,
			facts.card.generated_at
		]
	];
	const origins = new Map();
	for (const sign of gone.length > 0 ? signs : []) {
		const taken = new Set(origins.values());
		const waiting = require_read.groupBy(gone.filter((item) => !taken.has(item)), (item) => JSON.stringify(sign(item, baseTree) ?? null));
		waiting.delete("null");
		for (const item of added.filter((each) => !origins.has(each))) {
			const origin = waiting.get(JSON.stringify(sign(item, tree) ?? null))?.pop();
			if (origin) origins.set(item, origin);
		}
	}
	return origins;
}
function otherChanges(known, items, before, tree, base) {
	const listed = new Set(known.flatMap(({ file, from }) => [file, from]));
	const records = [...before.values(), ...items.values()].filter(require_check.isRecord);
	const homes = new Map(records.map(({ folder, run }) => [folder, run]));
	return [...base.changed].flatMap((file) => {
		const home = foldersAbove(file).find((folder) => homes.has(folder));
		if (listed.has(file) || home === void 0 && !before.has(file)) return [];
		const change = !require_check.isEntry(tree.locate(file)) ? "removed" : require_check.isEntry(base.tree.locate(file)) ? "changed" : "added";
		return [{
			file,
			run: homes.get(home ?? require_index.folderOf(file)),
			change
		}];
	});
}
function removals(before, items, removed) {
	const kept = new Set([...items.values()].map(({ facts }) => facts?.metadata?.run_id));
	const deleted = new Set(removed);
	const lostRuns = new Set();
	const findings = [];
	const cure = "Check that this is meant: the record of a failure is evidence too.";
	for (const item of before.values()) {
		const run = item.facts?.metadata;
		const file = item.entry.path;
		if (!run || kept.has(run.run_id) || !(deleted.has(item) || items.get(file)?.facts)) continue;
		lostRuns.add(run.run_id);
		const message = `This change removes the run ${require_check.redacted(run.run_id)}, of ${require_check.redacted(run.scenario)} with the status \`${run.status}\`. ${cure}`;
		findings.push({
			level: "warning",
			code: "evidence/run-removed",
			message,
			file
		});
	}
	for (const { entry, run, facts } of removed) {
		if (lostRuns.has(run ?? facts?.metadata?.run_id)) continue;
		const message = `This change removes a record${run ? ` of the run ${require_check.redacted(run)}` : ""}. ${cure}`;
		findings.push({
			level: "warning",
			code: "evidence/record-removed",
			message,
			file: entry.path
		});
	}
	return findings;
}
exports.checkChanges = checkChanges;
