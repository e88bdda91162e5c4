"use strict";
const require_language = require("./language.js");
const require_index = require("./index.js");
// src/seagull/editor/parts.ts
function ref(name) {
	return { $ref: `#/definitions/${name}` };
}
function described(description, schema) {
	return "$ref" in schema ? {
		description,
		allOf: [schema]
	} : {
		description,
		...schema
	};
}
function besides(schema, more) {
	const { description, ...rest } = schema;
	return {
		description,
		anyOf: [rest, { not: { not: more } }]
	};
}
function orNull(schema) {
	return besides(schema, { type: "null" });
}
function orEmpty(schema) {
	return besides(schema, { enum: [null, ""] });
}
function mapping(description, properties, required = []) {
	return {
		description,
		type: "object",
		...required.length > 0 && { required },
		properties,
		additionalProperties: false
	};
}
function list(description, items, maxItems) {
	return {
		description,
		type: "array",
		items,
		maxItems
	};
}
function text(description, maxLength, minLength = 1) {
	return {
		description,
		type: "string",
		minLength,
		maxLength
	};
}
function choice(description, words) {
	return {
		description,
		type: "string",
		...words.length > 0 && { enum: words }
	};
}
function matching(description, pattern, form) {
	return {
		description,
		type: "string",
		pattern,
		patternErrorMessage: `Write ${form}.`
	};
}
const ENGINE_NUMBER = {
	type: "string",
	pattern: "^([-+]?[0-9.][0-9a-fA-FxXoO.+-]*_[0-9a-fA-FxXoO._+-]*|[-+]?0[bBoOxX][-+]?[0-9a-fA-F]+)$"
};
function numeric(description, minimum, maximum, type = "integer") {
	return besides({
		description,
		type,
		minimum,
		maximum
	}, ENGINE_NUMBER);
}
function duration(description) {
	return besides({
		...matching(description, "^[-+]?(0|(([0-9]+(\\.[0-9]*)?|\\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)$", "a number and a unit, as in 90s or 1h30m; there is no unit d"),
		examples: [
			"30s",
			"1m",
			"5m",
			"1h"
		]
	}, { enum: [null, 0] });
}
// src/seagull/editor/terms.ts
function hoverOf({ description, kind, class: onlyIn }) {
	const facts = `A ${kind} field${onlyIn === void 0 ? "" : ` of the class ${onlyIn}`}.`;
	return description ? `${description} ${facts}` : facts;
}
function fieldChoice(description, fields) {
	return {
		...choice(description, fields.map((field) => field.path)),
		enumDescriptions: fields.map(hoverOf)
	};
}
function literalOf(field) {
	if (field.kind === "text") return {
		type: "string",
		minLength: 1
	};
	if (field.kind === "truth") return { type: "boolean" };
	if (field.kind === "choice") return choice(void 0, field.choices ?? []);
	return numeric(void 0, field.min, field.max, field.fractional ? "number" : "integer");
}
function operandOf(name, field) {
	const { operand, meaning } = require_language.SYNTAX[name];
	if (operand === "true") return {
		description: meaning,
		const: true
	};
	if (operand === "list") return {
		...list(meaning, literalOf(field), 4096),
		minItems: 1
	};
	return described(meaning, literalOf(field));
}
function operatorBranches(contract) {
	return [...require_index.groupBy(contract.fields.values(), (field) => JSON.stringify(literalOf(field))).values()].map((fields) => {
		const first = fields[0];
		const operators = require_language.operatorsFor(first.kind).map((name) => [name, operandOf(name, first)]);
		return {
			if: { properties: { field: {
				type: "string",
				pattern: `^(${fields.map((field) => field.path.replaceAll(".", "\\.")).join("|")})$`
			} } },
			then: {
				properties: {
					field: {},
					...Object.fromEntries(operators)
				},
				additionalProperties: false
			}
		};
	});
}
function termSchema(contract) {
	const field = described("The field of the event to ask about. Follow it with one operator.", ref("field"));
	const group = (description) => ({
		...list(description, ref("term")),
		minItems: 1
	});
	const forms = {
		field,
		all: group("Holds when every condition in the list does."),
		any: group("Holds when at least one condition in the list does."),
		not: described("Holds when the condition under it does not, as when its field is absent.", ref("term"))
	};
	return {
		type: "object",
		if: {
			type: "object",
			required: ["field"]
		},
		then: {
			properties: { field },
			minProperties: 2,
			maxProperties: 2,
			allOf: operatorBranches(contract)
		},
		else: {
			properties: forms,
			additionalProperties: false,
			allOf: [{
				minProperties: 1,
				maxProperties: 1
			}]
		}
	};
}
// src/seagull/editor/schema.ts
const REQUIRED = [
	"id",
	"revision",
	"name",
	"description",
	"class",
	"severity",
	"status"
];
const TIMELINE = "For a timeline case, which needs the setting `timelines: true`.";
function editorSchema(contract) {
	const fields = [...contract.fields.values()];
	const groupable = fields.filter(({ path }) => !require_language.UNGROUPABLE.has(path));
	const top = {
		schema_version: {
			description: "The version of the rule language.",
			const: 1
		},
		rules: list("The rules of this file.", ref("rule"))
	};
	return {
		$schema: "http://json-schema.org/draft-07/schema#",
		title: "rulegate rule file",
		...mapping(`Detection rules with their cases, for events of type ${contract.message}. Written by \`rulegate schema\`.`, top, Object.keys(top)),
		type: ["object", "null"],
		definitions: {
			rule: ruleSchema(contract),
			term: termSchema(contract),
			case: caseSchema(contract),
			event: eventSchema(contract),
			field: fieldChoice("A field of the event.", fields),
			groupField: fieldChoice("A field to group events by.", groupable)
		}
	};
}
function ruleSchema(contract) {
	return {
		...mapping("A detection rule.", {
			id: identifier("The rule's lasting name, unique in the ruleset and with no version at its end."),
			revision: numeric("Raise it whenever anything but the cases changes, or production refuses the rule.", 1),
			name: text("The title of a detection.", 200),
			description: text("What the rule finds.", 2e3),
			class: choice("The class of events that the rule sees.", [...contract.classes.keys()]),
			severity: choice("How urgent a detection is.", require_language.SEVERITIES),
			status: choice("Only an active rule sees production events. Cases run whatever the status.", require_language.STATUSES),
			...logic(),
			tests: orNull(list("The cases that the rule was written for.", ref("case"), 64)),
			...background()
		}, REQUIRED),
		if: { required: ["sequence"] },
		else: { required: ["match"] }
	};
}
function logic() {
	const window = {
		within: duration("The length of the window, up to 24h."),
		group_by: orNull(list("Events are taken together only when they agree in these fields.", ref("groupField"), 8))
	};
	const stage = {
		name: text("What happens at this stage.", 80),
		match: described("The condition for this stage.", ref("term"))
	};
	return {
		match: orNull(described("The condition that an event must meet. A sequence has none of its own.", ref("term"))),
		count: orNull(mapping("Fires only when enough matching events fall in one window.", {
			at_least: orNull(numeric("How many matching events it takes, from 2 to 4096.", 0, 4096)),
			...window
		})),
		sequence: orNull(mapping("Fires when its stages happen in order, in one window.", {
			stages: orNull(list("From 2 to 8 stages.", mapping("A stage.", stage, Object.keys(stage)), 8)),
			...window
		}))
	};
}
function background() {
	const link = matching("A link.", "^[hH][tT][tT][pP][sS]?://", "a link that starts with http:// or https://");
	return {
		technique: orNull(mapping("The MITRE ATT&CK technique. Give all three keys, or none.", {
			tactic: orEmpty(choice("The technique's tactic.", require_language.TACTICS)),
			id: orEmpty(matching("The technique's id.", "^T[0-9]{4}(\\.[0-9]{3})?$", "an id such as T1110 or T1110.001")),
			name: orEmpty(text("The technique's name.", 200))
		})),
		source: orNull(mapping("Where the rule was taken from. Give both keys, or none.", {
			catalogue: orEmpty(identifier("The catalogue that it came from.")),
			identifier: orEmpty(text("Its id in that catalogue.", 200))
		})),
		tags: orNull({
			...list("Words to find the rule by.", identifier("A tag."), 32),
			uniqueItems: true
		}),
		references: orNull({
			...list("Links to further reading.", link, 16),
			uniqueItems: true
		}),
		false_positives: orNull(text("Harmless things that also match.", 2e3, 0)),
		response: orNull(text("What to do about a detection.", 2e3, 0))
	};
}
function identifier(description) {
	return {
		...matching(description, require_language.IDENTIFIER.source, "lower-case letters and digits joined by . or _, starting with a letter"),
		maxLength: 120
	};
}
function valueOf(field) {
	const literal = field.kind === "truth" ? { const: true } : literalOf({
		...field,
		choices: field.choices?.slice(1)
	});
	return described(hoverOf(field), literal);
}
function eventFields(contract, schemaOf) {
	const fields = [...contract.fields.values()].filter((field) => field.path !== require_language.CLASS_FIELD);
	return Object.fromEntries(fields.map((field) => [field.path, schemaOf(field)]));
}
function eventSchema(contract) {
	return mapping("Fields by their whole dotted path. Any that is not named is absent.", eventFields(contract, valueOf));
}
function stepSchema(contract) {
	return mapping("One event, or a run of them. A field overrides `shared`, and null removes it.", {
		at: duration("The time since the start of the case."),
		after: duration("The time since the event before."),
		repeat: orNull(numeric("How many events this step stands for. Goes with `every`.", 1)),
		every: duration("The time between repeated events."),
		...eventFields(contract, ({ path }) => orNull(ref(`event/properties/${path}`)))
	});
}
function caseSchema(contract) {
	return {
		...mapping("A case: an event, and what the rule should say of it.", {
			name: text("What the case shows. No two cases of a rule share a name.", 200),
			description: orNull(text("Why the case is here.", 2e3, 0)),
			expect: choice("Whether the rule should match.", ["match", "no_match"]),
			severity: orEmpty(choice("The severity that the match must have.", require_language.SEVERITIES)),
			evidence: orNull(list("Exactly the fields that the match must rest on.", ref("field"))),
			event: orNull(described("The one event that the rule is asked about.", ref("event"))),
			events: orNull(list(`Events in the order that they arrive. ${TIMELINE}`, stepSchema(contract))),
			shared: orNull(described(`Fields that every event starts with. ${TIMELINE}`, ref("event"))),
			fires_on: orNull(list(`Exactly the events that fire. ${TIMELINE}`, numeric("The first event is 1.", 1))),
			detections: orNull(numeric(`How many detections there are. ${TIMELINE}`, 0))
		}, ["name", "expect"]),
		if: { required: ["events"] },
		else: { required: ["event"] }
	};
}
// src/commands/schema.ts
async function editorSchemaText(run) {
	return require_index.jsonText(editorSchema(await require_language.requiredContract(run)));
}
Object.defineProperty(exports, "editorSchemaText", {
	enumerable: true,
	get: function() {
		return editorSchemaText;
	}
});
