"use strict";
const require_rule_files = require("./rule-files.js");
const require_index = require("./index.js");
const require_metadata = require("./metadata.js");
const require_bytes = require("./bytes.js");
const require_contract = require("./contract.js");
const require_operators = require("./operators.js");
const require_modifiers = require("./modifiers.js");
const require_rule = require("./rule.js");
const require_rule$1 = require("./rule2.js");
const require_language = require("./language2.js");
// src/rules/schema-parts.ts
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
// src/seagull/editor/parts.ts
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
// src/seagull/editor/fields.ts
const EXTRA_PATHS = 2e3;
function schemaFields(contract) {
	const { listed, pattern } = listedFields(contract);
	const alike = alikeFields(listed);
	const definitions = {};
	const event = new Map();
	const step = new Map();
	const names = new Map();
	for (const [index, fields] of alike.entries()) {
		definitions[`value${index}`] = valueOf(fields[0]);
		const byHover = new Map();
		for (const field of fields) {
			const hover = hoverOf(field);
			const name = byHover.get(hover) ?? `value${index}_${byHover.size}`;
			definitions[name] ??= described(hover, ref(`value${index}`));
			definitions[`${name}_orNull`] ??= orNull(ref(name));
			byHover.set(hover, name);
			names.set(field, name);
		}
	}
	for (const field of listed.filter(({ path }) => path !== require_contract.CLASS_FIELD)) {
		event.set(field.path, ref(`${names.get(field)}`));
		step.set(field.path, ref(`${names.get(field)}_orNull`));
	}
	const groupable = pathChoices(listed.filter(({ path }) => !require_metadata.UNGROUPABLE.has(path)));
	const others = pathChoices(listed.filter(({ path }) => require_metadata.UNGROUPABLE.has(path)));
	return {
		alike,
		definitions: {
			field: {
				description: "A field of the event.",
				anyOf: [ref("groupable"), ...others]
			},
			groupField: described("A field to group events by.", ref("groupable")),
			groupable: pattern ? { anyOf: [...groupable, {
				type: "string",
				pattern
			}] } : groupable[0] ?? { type: "string" },
			...definitions
		},
		event: Object.fromEntries(event),
		step: Object.fromEntries(step),
		unlisted: pattern ? { patternProperties: { [pattern]: {} } } : {}
	};
}
function listedFields({ fields, declared }) {
	const most = declared + EXTRA_PATHS;
	if (fields.size <= most) return { listed: [...fields.values()] };
	const byDepth = [...fields.values()].map((field) => ({
		field,
		steps: field.path.split(".")
	}));
	const rest = byDepth.sort((a, b) => a.steps.length - b.steps.length).splice(most);
	const among = (names) => `(?:${[...new Set(names)].join("|")})`;
	const parents = among(rest.flatMap(({ steps }) => steps.slice(0, -1)));
	const leaves = among(rest.flatMap(({ steps }) => steps.slice(-1)));
	const pattern = `^(?:${parents}\\.){${(rest[0]?.steps.length ?? 1) - 1},}${leaves}$`;
	return {
		listed: byDepth.map(({ field }) => field),
		pattern
	};
}
function alikeFields(fields) {
	return [...require_bytes.groupBy(fields, ({ choices }) => choices).values()].flatMap((some) => [...require_bytes.groupBy(some, ({ kind, min, max, optional }) => `${kind} ${min} ${max} ${optional}`).values()]);
}
function hoverOf({ description, kind, optional, class: onlyIn }) {
	const facts = `${optional ? "An optional" : "A"} ${kind} field${onlyIn === void 0 ? "" : ` of the class ${onlyIn}`}.`;
	return description ? `${description} ${facts}` : facts;
}
function pathChoices(fields) {
	const paths = fields.map((field) => field.path);
	return paths.length > 0 ? [{
		...choice(void 0, paths),
		enumDescriptions: fields.map(hoverOf)
	}] : [];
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
function valueOf(field) {
	if (field.optional) return field.kind === "text" ? { type: "string" } : literalOf(field);
	return field.kind === "truth" ? { const: true } : literalOf({
		...field,
		choices: field.choices?.slice(1)
	});
}
// src/seagull/editor/terms.ts
function operandOf(name, field) {
	const { operand, meaning } = require_operators.SYNTAX[name];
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
function operatorBranches({ alike }) {
	return alike.map((fields) => {
		const first = fields[0];
		const operators = require_operators.operatorsFor(first.kind).map((name) => [name, operandOf(name, first)]);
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
function termSchema(fields) {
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
			allOf: operatorBranches(fields)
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
	const fields = schemaFields(contract);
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
			term: termSchema(fields),
			case: caseSchema$1(fields),
			event: eventSchema(fields),
			...fields.definitions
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
			severity: choice("How urgent a detection is.", require_metadata.SEVERITIES),
			status: choice("Only an active rule sees production events. Cases run whatever the status.", require_metadata.STATUSES),
			...logic(),
			tests: orNull(list("The cases that the rule was written for.", ref("case"), 64)),
			...background$1()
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
function background$1() {
	const link = matching("A link.", "^[hH][tT][tT][pP][sS]?://", "a link that starts with http:// or https://");
	return {
		technique: orNull(mapping("The MITRE ATT&CK technique. Give all three keys, or none.", {
			tactic: orEmpty(choice("The technique's tactic.", require_metadata.TACTICS)),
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
		...matching(description, require_metadata.IDENTIFIER.source, "lower-case letters and digits joined by . or _, starting with a letter"),
		maxLength: 120
	};
}
function eventSchema({ event, unlisted }) {
	return {
		...mapping("Fields by their whole dotted path. Any that is not named is absent.", event),
		...unlisted
	};
}
function stepSchema({ step, unlisted }) {
	return {
		...mapping("One event, or a run of them. A field overrides `shared`, and null removes it.", {
			at: duration("The time since the start of the case."),
			after: duration("The time since the event before."),
			repeat: orNull(numeric("How many events this step stands for. Goes with `every`.", 1)),
			every: duration("The time between repeated events."),
			...step
		}),
		...unlisted
	};
}
function caseSchema$1(fields) {
	return {
		...mapping("A case: an event, and what the rule should say of it.", {
			name: text("What the case shows. No two cases of a rule share a name.", 200),
			description: orNull(text("Why the case is here.", 2e3, 0)),
			expect: choice("Whether the rule should match.", ["match", "no_match"]),
			severity: orEmpty(choice("The severity that the match must have.", require_metadata.SEVERITIES)),
			evidence: orNull(list("Exactly the fields that the match must rest on.", ref("field"))),
			event: orNull(described("The one event that the rule is asked about.", ref("event"))),
			events: orNull(list(`Events in the order that they arrive. ${TIMELINE}`, stepSchema(fields))),
			shared: orNull(described(`Fields that every event starts with. ${TIMELINE}`, ref("event"))),
			fires_on: orNull(list(`Exactly the events that fire. ${TIMELINE}`, numeric("The first event is 1.", 1))),
			detections: orNull(numeric(`How many detections there are. ${TIMELINE}`, 0))
		}, ["name", "expect"]),
		if: { required: ["events"] },
		else: { required: ["event"] }
	};
}
// src/sigma/editor/cases.ts
const EVENT = { type: "object" };
const words$1 = (description) => ({
	description,
	type: "string"
});
const whole = (description, minimum) => orNull({
	description,
	type: "integer",
	minimum
});
const time = (description) => besides({
	...words$1(description),
	examples: [
		"0s",
		"30s",
		"5m",
		"1h"
	]
}, { enum: [null, 0] });
function caseSchema(level) {
	const step = {
		description: "One event, or a run of them. Any other key is a field, which overrides `shared`.",
		type: "object",
		properties: {
			at: time("The time since the start of the case."),
			after: time("The time since the event before."),
			repeat: whole("How many events this step stands for. Goes with `every`.", 1),
			every: time("The time between repeated events.")
		}
	};
	return {
		...mapping("A case: an event, and what the rule should say of it.", {
			name: words$1("What the case shows. No two cases of a rule share a name."),
			description: orNull(words$1("Why the case is here.")),
			expect: choice("Whether the rule should match.", require_rule$1.EXPECTATIONS),
			severity: {
				...level,
				description: "The `level` that the match must have."
			},
			evidence: orNull(list("Exactly the fields that the match must rest on.", words$1("A field."))),
			event: orNull(described("The one event that the rule is asked about, flat or nested.", EVENT)),
			events: orNull(list("For a correlation: events in the order that they arrive.", step)),
			shared: orNull(described("Fields that each of `events` starts with.", EVENT)),
			fires_on: orNull(list("Exactly the events that fire.", whole("The first event is 1.", 1))),
			detections: whole("How many detections there are.", 0)
		}, ["name", "expect"]),
		if: { required: ["events"] },
		else: { required: ["event"] }
	};
}
function exemplarsSchema() {
	const step = {
		offset: time("The time since the start."),
		event: EVENT
	};
	return list("Cases in rsigma's form.", mapping("A case.", {
		name: words$1("What the case shows."),
		expect: choice("Whether the rule should match.", ["match", "no-match"]),
		event: described("For a detection rule: the event, flat or nested.", EVENT),
		events: list("For a correlation: its events in order.", mapping("An event and its time.", step, Object.keys(step)))
	}, ["expect"]));
}
// src/sigma/editor/schema.ts
const MODIFIER_NAMES = [...require_modifiers.MODIFIERS.keys()];
const words = (description) => orNull({
	description,
	type: "string"
});
const anyList = (description) => orNull(list(description, {}));
const oneOrMore = (description) => ({
	description,
	type: [
		"string",
		"array",
		"null"
	]
});
function sigmaSchema() {
	const level = inAnyCase("How urgent a detection is.", require_rule.LEVELS);
	const exemplars = { "rsigma.exemplars": ref("exemplars") };
	return {
		$schema: "http://json-schema.org/draft-07/schema#",
		title: "Sigma rule with cases",
		...open("A Sigma rule, correlation or filter. Written by `rulegate schema`.", {
			...background(),
			level,
			logsource: open("The events that the rule is run on.", {
				category: words("The sort of event, such as `process_creation`."),
				product: words("What writes the log, such as `windows`."),
				service: words("One log of that product, such as `security`."),
				definition: words("What must be set up for these events to be logged.")
			}),
			detection: selections("Named selections, and the condition that joins them.", { condition: oneOrMore("Selections joined by `and`, `or`, `not`, `1 of` and `all of`.") }),
			filter: selections("A further condition for other rules.", {
				rules: oneOrMore("The ids or names of the rules, or `any`."),
				condition: words("It is added with `and`, so an exclusion starts with `not`.")
			}),
			correlation: correlation(),
			tests: orNull(list("The cases that the rule was written for.", ref("case"))),
			regression_tests_path: words("The `info.yml` that lists the rule's recorded samples."),
			custom_attributes: {
				description: "Keys for other tools.",
				properties: exemplars
			},
			...exemplars
		}),
		definitions: {
			selection: selection(),
			case: caseSchema(level),
			exemplars: exemplarsSchema()
		}
	};
}
function open(description, properties) {
	return {
		description,
		type: ["object", "null"],
		properties
	};
}
function inAnyCase(description, names) {
	const spelt = names.join("|").replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
	return besides(choice(description, names), {
		type: ["string", "null"],
		pattern: `^(${spelt})$`
	});
}
function background() {
	return {
		title: {
			...words("What people see of the rule."),
			maxLength: 256
		},
		id: words("A UUID that stays with the rule."),
		name: words("A name by which correlations and filters can refer to the rule."),
		status: inAnyCase("A rule is active unless it is `deprecated` or `unsupported`.", require_rule.STATUSES),
		description: words("What the rule finds."),
		author: words("Who wrote the rule."),
		license: words("The rule's licence."),
		taxonomy: words("The scheme of field names that the rule uses."),
		date: words("The day on which the rule was written, as YYYY-MM-DD."),
		modified: words("The day on which its detection last changed, as YYYY-MM-DD."),
		tags: orNull(list("Words to find the rule by.", matching("A tag.", "\\.", "a tag with a dot, such as attack.t1110"))),
		related: anyList("Rules that this one comes from or resembles, each with `id` and `type`."),
		references: anyList("Links to further reading."),
		fields: anyList("Fields that help to judge a detection."),
		falsepositives: anyList("Harmless things that also match."),
		scope: anyList("The sorts of machine that the rule is meant for.")
	};
}
function selections(description, properties) {
	return {
		...open(description, properties),
		additionalProperties: ref("selection")
	};
}
function selection() {
	const form = `the field, then each modifier after a |. They are ${MODIFIER_NAMES.join(", ")}`;
	return described("A mapping, all of whose fields must hold, or a list, any of whose members must.", {
		propertyNames: matching("A field with its modifiers.", `^[^|]*(\\|(${MODIFIER_NAMES.join("|")}))*$`, form),
		items: ref("selection")
	});
}
function correlation() {
	const bounds = require_modifiers.COMPARISONS.map((name) => [name, { type: ["number", "string"] }]);
	const condition = {
		description: "When it fires: a bound on the measure or, for the temporal types, rule names joined by `and`, `or` and `not`.",
		type: [
			"object",
			"string",
			"null"
		],
		properties: {
			...Object.fromEntries(bounds),
			field: oneOrMore("The field whose values are measured."),
			percentile: { description: "For `value_percentile`. The default is 50." }
		},
		additionalProperties: false
	};
	return open("Fires on what other rules match within a window.", {
		type: inAnyCase("What is measured.", require_modifiers.CORRELATION_TYPES),
		rules: oneOrMore("The ids or names of the rules."),
		"group-by": oneOrMore("Events are taken together only when they agree in these fields."),
		timespan: {
			...words("The length of the window: a whole number and one unit."),
			examples: [
				"30s",
				"5m",
				"1h",
				"1d"
			]
		},
		condition,
		aliases: open("For each name in `group-by`, the field that stands for it in each rule.", {}),
		generate: { description: "Whether those rules also alert by themselves." }
	});
}
// src/commands/schema.ts
const MOST_INDENTED = 1e3;
async function editorSchemaText(run, language) {
	if ((language ?? await require_language.languageNameFor(run)) === "sigma") {
		require_rule_files.refuseContract(run);
		return require_index.jsonText(sigmaSchema());
	}
	const contract = await require_rule_files.requiredContract(run);
	return require_index.jsonText(editorSchema(contract), contract.fields.size > MOST_INDENTED ? 0 : 2);
}
Object.defineProperty(exports, "editorSchemaText", {
	enumerable: true,
	get: function() {
		return editorSchemaText;
	}
});
