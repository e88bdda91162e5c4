"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_contract = require("./contract.js");
// schemas/contract.json
var message = "seagull.event.v1.Event";
var classes = { "authentication": 1 };
var fields = [
	{
		"path": "event_id",
		"kind": "text",
		"description": "The event's id, unique for its agent.",
		"live": {
			"longest": 64,
			"required": true,
			"shortest": 8
		}
	},
	{
		"path": "schema_version",
		"kind": "number",
		"min": 0,
		"max": 0xffffffff,
		"description": "The version of the event contract.",
		"live": { "required": true }
	},
	{
		"path": "event_class",
		"kind": "choice",
		"choices": ["unspecified", "authentication"],
		"description": "What kind of event this is.",
		"live": { "required": true }
	},
	{
		"path": "origin.tenant_id",
		"kind": "text",
		"description": "The tenant that the event belongs to.",
		"live": {
			"longest": 64,
			"required": true
		}
	},
	{
		"path": "origin.agent_id",
		"kind": "text",
		"description": "The agent that sent the event.",
		"live": {
			"longest": 64,
			"required": true
		}
	},
	{
		"path": "origin.host.hostname",
		"kind": "text",
		"description": "The name of the agent's host.",
		"live": {
			"longest": 255,
			"form": "hostname"
		}
	},
	{
		"path": "origin.host.ip",
		"kind": "text",
		"description": "The address of the agent's host.",
		"live": {
			"longest": 45,
			"form": "address"
		}
	},
	{
		"path": "origin.host.os",
		"kind": "text",
		"description": "The host's operating system.",
		"live": {
			"longest": 128,
			"form": "lower"
		}
	},
	{
		"path": "origin.host.architecture",
		"kind": "text",
		"description": "The host's processor architecture.",
		"live": {
			"longest": 32,
			"form": "lower"
		}
	},
	{
		"path": "collection.collector",
		"kind": "text",
		"description": "The collector that read the record.",
		"live": {
			"longest": 64,
			"form": "lower",
			"required": true
		}
	},
	{
		"path": "collection.source",
		"kind": "text",
		"description": "Where the collector read it, such as a log file.",
		"live": { "longest": 512 }
	},
	{
		"path": "collection.sequence",
		"kind": "number",
		"min": 0,
		"max": 0x20000000000000,
		"description": "The record's position in that source."
	},
	{
		"path": "reception.gateway",
		"kind": "text",
		"description": "The gateway that received the event.",
		"live": { "longest": 64 }
	},
	{
		"path": "reception.batch_id",
		"kind": "text",
		"description": "The batch that it arrived in.",
		"live": { "longest": 64 }
	},
	{
		"path": "authentication.activity",
		"kind": "choice",
		"choices": [
			"unspecified",
			"logon",
			"logoff"
		],
		"description": "Whether a session was being opened or closed.",
		"live": { "required": true },
		"class": "authentication"
	},
	{
		"path": "authentication.outcome",
		"kind": "choice",
		"choices": [
			"unspecified",
			"success",
			"failure"
		],
		"description": "Whether the attempt succeeded.",
		"live": { "required": true },
		"class": "authentication"
	},
	{
		"path": "authentication.outcome_reason",
		"kind": "text",
		"description": "Why it ended that way.",
		"live": { "longest": 64 },
		"class": "authentication"
	},
	{
		"path": "authentication.method",
		"kind": "text",
		"description": "How the user authenticated, such as password or publickey.",
		"live": {
			"longest": 32,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.user.name",
		"kind": "text",
		"description": "The account's name.",
		"live": {
			"longest": 256,
			"form": "trimmed"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.user.domain",
		"kind": "text",
		"description": "The account's domain.",
		"live": {
			"longest": 255,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.user.uid",
		"kind": "text",
		"description": "The account's id.",
		"live": {
			"longest": 64,
			"form": "trimmed"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.service.name",
		"kind": "text",
		"description": "The service that was asked, such as sshd.",
		"live": {
			"longest": 64,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.service.protocol",
		"kind": "text",
		"description": "Its protocol, such as ssh or rdp.",
		"live": {
			"longest": 32,
			"form": "lower"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.network.source.ip",
		"kind": "text",
		"description": "The address that the attempt came from.",
		"live": {
			"longest": 45,
			"form": "address"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.network.source.port",
		"kind": "number",
		"min": 0,
		"max": 0xffffffff,
		"description": "The port that it came from.",
		"live": { "max": 65535 },
		"class": "authentication"
	},
	{
		"path": "authentication.network.destination.ip",
		"kind": "text",
		"description": "The address that it went to.",
		"live": {
			"longest": 45,
			"form": "address"
		},
		"class": "authentication"
	},
	{
		"path": "authentication.network.destination.port",
		"kind": "number",
		"min": 0,
		"max": 0xffffffff,
		"description": "The port that it went to.",
		"live": { "max": 65535 },
		"class": "authentication"
	},
	{
		"path": "authentication.network.transport",
		"kind": "choice",
		"choices": [
			"unspecified",
			"tcp",
			"udp"
		],
		"description": "The transport protocol.",
		"class": "authentication"
	},
	{
		"path": "authentication.raw_record",
		"kind": "text",
		"description": "The log record as it was collected.",
		"live": { "longest": 4096 },
		"class": "authentication"
	}
];
// src/seagull/contract/built-in.ts
var built_in_exports = require_rolldown_runtime.__exportAll({ BUILT_IN_CONTRACT: () => BUILT_IN_CONTRACT });
const BUILT_IN_CONTRACT = {
	message,
	builtIn: true,
	unreadable: new Map(),
	declared: fields.length,
	classes: new Map(Object.entries(classes)),
	fields: new Map(fields.map((facts) => [facts.path, require_contract.contractField(facts)]))
};
Object.defineProperty(exports, "BUILT_IN_CONTRACT", {
	enumerable: true,
	get: function() {
		return BUILT_IN_CONTRACT;
	}
});
Object.defineProperty(exports, "built_in_exports", {
	enumerable: true,
	get: function() {
		return built_in_exports;
	}
});
