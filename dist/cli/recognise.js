"use strict";
const require_bytes = require("./bytes.js");
// schemas/evidence-profile.json
var evidence_profile_default = {
	description: "The fixed names of the default evidence profile. This is data, not a schema: see docs/evidence.md.",
	versionPrefix: "resilience-gate.",
	versions: {
		"resilience-gate.scorecard/v1": "chaos-scorecard",
		"resilience-gate.baseline-scorecard/v1": "baseline-scorecard",
		"resilience-gate.baseline-run/v1": "baseline-run",
		"resilience-gate.loadgen-summary/v1": "load-summary"
	},
	usualNames: {
		"run-metadata": "run-metadata\\.json",
		"baseline-run": "baseline-manual-[0-9]{14}-run\\.json",
		"load-summary": "(baseline|loadgen)-manual-[0-9]{14}-summary\\.json",
		"screenshot-manifest": "screenshots/manifest\\.json"
	},
	namespaces: {
		"baseline": "url-shortener-dev",
		"chaos-gate": "url-shortener-staging",
		"regression-blocked": "url-shortener-staging",
		"recovery": "url-shortener-staging",
		"prod-smoke": "url-shortener-prod"
	},
	chaosScenarios: [
		"chaos-gate",
		"regression-blocked",
		"recovery"
	],
	experiments: [
		"postgres-pod-failure",
		"redis-pod-failure",
		"signer-pod-failure"
	],
	scorecardFolder: "scorecards",
	passNeeds: {
		"any": {
			"identities": [
				"repository_revision",
				"chart_revision",
				"release_image_digest"
			],
			"files": ["analysis/analysisrun-<name>.yaml"]
		},
		"chaos": {
			"identities": [
				"gate_runner_image_digest",
				"signer_image_digest",
				"loadgen_image_digest"
			],
			"files": ["gate/pod-<name>.yaml", "gate/pod-<name>.log"]
		}
	},
	identityCheck: "release-identity",
	metadataCheck: {
		"operator": "==",
		"threshold": 1,
		"unit": "metadata",
		"query_kind": "instant"
	},
	cards: {
		"postgres-pod-failure": {
			"invocation": "scorer-invocation",
			"telemetry": [
				"meaningful-traffic",
				"app-restarts",
				"postgres-outage-observed",
				"postgres-recovered",
				"postgres-clean-degradation"
			]
		},
		"redis-pod-failure": {
			"invocation": "scorer-invocation",
			"telemetry": [
				"meaningful-traffic",
				"app-restarts",
				"redis-outage-observed",
				"redis-recovered",
				"redis-fallback-observed",
				"redirect-latency"
			]
		},
		"signer-pod-failure": {
			"invocation": "scorer-invocation",
			"telemetry": [
				"app-restarts",
				"signer-outage-observed",
				"signer-recovered",
				"app-5xx",
				"payment-replays"
			]
		},
		"baseline": {
			"invocation": "baseline-invocation",
			"telemetry": [
				"root-get-traffic",
				"application-5xx",
				"root-get-p95-latency",
				"postgres-ready",
				"redis-ready"
			]
		}
	},
	telemetry: {
		"meaningful-traffic": {
			"operator": ">",
			"threshold": 50,
			"unit": "requests",
			"query_kind": "instant"
		},
		"app-restarts": {
			"operator": "<",
			"threshold": .5,
			"unit": "restarts",
			"query_kind": "instant"
		},
		"postgres-outage-observed": {
			"operator": "==",
			"threshold": 0,
			"unit": "state",
			"query_kind": "range"
		},
		"postgres-recovered": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"redis-outage-observed": {
			"operator": "==",
			"threshold": 0,
			"unit": "state",
			"query_kind": "range"
		},
		"redis-recovered": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"signer-outage-observed": {
			"operator": "==",
			"threshold": 0,
			"unit": "state",
			"query_kind": "range"
		},
		"signer-recovered": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"postgres-clean-degradation": {
			"operator": "<",
			"threshold": .5,
			"unit": "responses",
			"query_kind": "instant"
		},
		"redis-fallback-observed": {
			"operator": ">",
			"threshold": 0,
			"unit": "fallbacks",
			"query_kind": "instant"
		},
		"redirect-latency": {
			"operator": "<",
			"threshold": 1.2,
			"unit": "seconds",
			"query_kind": "range"
		},
		"app-5xx": {
			"operator": "<",
			"threshold": .5,
			"unit": "responses",
			"query_kind": "instant"
		},
		"payment-replays": {
			"operator": "<",
			"threshold": .5,
			"unit": "replays",
			"query_kind": "instant"
		},
		"root-get-traffic": {
			"operator": ">",
			"threshold": 20,
			"unit": "requests",
			"query_kind": "instant"
		},
		"application-5xx": {
			"operator": "<",
			"threshold": .5,
			"unit": "responses",
			"query_kind": "instant"
		},
		"root-get-p95-latency": {
			"operator": "<",
			"threshold": 1,
			"unit": "seconds",
			"query_kind": "instant"
		},
		"postgres-ready": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		},
		"redis-ready": {
			"operator": "==",
			"threshold": 1,
			"unit": "state",
			"query_kind": "range"
		}
	},
	baselineTrafficMode: "unpaid-baseline"
};
// src/evidence/profile.ts
const PROFILE = evidence_profile_default;
const CARD_PATHS = new Map(evidence_profile_default.experiments.map((experiment) => [`${evidence_profile_default.scorecardFolder}/${experiment}.json`, experiment]));
// src/evidence/recognise.ts
const VERSIONS = new Map(Object.entries(PROFILE.versions));
const NAMES = Object.entries(PROFILE.usualNames).map(([format, name]) => [format, new RegExp(`(^|/)${name}$`)]);
function byContent(value) {
	if (!require_bytes.isObject(value)) return void 0;
	const version = value.schema_version;
	if (typeof version === "string" && version.startsWith(PROFILE.versionPrefix)) return VERSIONS.get(version) ?? "unknown";
	if ("run_id" in value && "scenario" in value && "evidence" in value) return "run-metadata";
	return "manifest_version" in value && "captures" in value ? "screenshot-manifest" : void 0;
}
function byName(file) {
	if (CARD_PATHS.has(file.split("/").slice(-2).join("/"))) return "chaos-scorecard";
	return NAMES.find(([, name]) => name.test(file))?.[0];
}
function byVersionString(text) {
	if (!text.includes(`"${PROFILE.versionPrefix}`)) return void 0;
	return [...VERSIONS].find(([version]) => text.includes(`"${version}"`))?.[1] ?? "unknown";
}
Object.defineProperty(exports, "CARD_PATHS", {
	enumerable: true,
	get: function() {
		return CARD_PATHS;
	}
});
Object.defineProperty(exports, "PROFILE", {
	enumerable: true,
	get: function() {
		return PROFILE;
	}
});
Object.defineProperty(exports, "byContent", {
	enumerable: true,
	get: function() {
		return byContent;
	}
});
Object.defineProperty(exports, "byName", {
	enumerable: true,
	get: function() {
		return byName;
	}
});
Object.defineProperty(exports, "byVersionString", {
	enumerable: true,
	get: function() {
		return byVersionString;
	}
});
