"use strict";
const require_pointer = require("./pointer.js");
const require_bytes = require("./bytes.js");
// src/json-schema/branches.ts
const WRONG_KIND = new Set([
	"type",
	"const",
	"enum",
	"false schema"
]);
function withoutBranches(errors) {
	return errors.flatMap((error) => {
		if (error.keyword === "if") return [];
		return (error.branches && likeliest(error.branches.map(withoutBranches), error.instancePath)) ?? [[error]];
	});
}
function likeliest(branches, pointer) {
	const depth = require_pointer.stepsOf(pointer).length;
	const wrongKind = ([error]) => error.instancePath === pointer && WRONG_KIND.has(error.keyword);
	const wrongTag = ([error]) => ["const", "enum"].includes(error.keyword) && require_pointer.stepsOf(error.instancePath).length === depth + 1;
	const ofKind = branches.filter((branch) => !branch.some(wrongKind));
	if (ofKind.length === 0) return merged(branches.map((branch) => branch.find(wrongKind)));
	const tags = ofKind.map((branch) => branch.find(wrongTag));
	const tagged = ofKind.filter((_, index) => !tags[index]);
	const noTagFits = ofKind.length > 1 ? merged(tags) : void 0;
	if (noTagFits) return noTagFits;
	const ranked = (tagged.length > 0 ? tagged : ofKind).toSorted((a, b) => a.length - b.length);
	return merged(ranked.filter((branch) => branch.length === 1).map(([fault]) => fault)) ?? ranked[0];
}
function merged(faults) {
	const [first, ...others] = faults.flatMap((fault) => fault ?? []);
	if (!first || faults.includes(void 0)) return void 0;
	const alike = (error) => error.instancePath === first.instancePath && error.keyword === "required" === (first.keyword === "required");
	return others.every(alike) ? [[first, ...others]] : void 0;
}
// src/json-schema/message-style.ts
const WITHHELD = "(withheld: it may be a secret)";
const MOST_CHOICES = 16;
const LOOKS_UNQUOTED = /^(-?[\d.]+|true|false|null)$/;
function nameOf(style, name) {
	if (name === "") return "\"\"";
	return style.hides?.(name, "") ? WITHHELD : require_bytes.inBackticks(name);
}
function placeOf(style, pointer) {
	if (pointer === "") return style.root;
	const steps = require_pointer.stepsOf(pointer).map((step) => {
		if (style.hides?.(step, "")) return "[…]";
		if (/^\d+$/.test(step)) return `[${step}]`;
		return /^[\p{L}\d_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
	});
	return require_bytes.inBackticks(steps.join("").replace(/^\./, ""));
}
function valueOf(style, value, pointer) {
	if (Array.isArray(value)) return "a list";
	if (require_bytes.isObject(value)) return style.object;
	if (typeof value !== "string" && typeof value !== "number" && typeof value !== "bigint") return String(value);
	if (value === "") return "an empty string";
	if (style.hides?.(String(value), pointer)) return `this ${typeof value === "string" ? "string" : "number"} ${WITHHELD}`;
	if (typeof value !== "string") return `the number ${value}`;
	return LOOKS_UNQUOTED.test(value) ? `the string ${require_bytes.quoted(value)}` : require_bytes.quoted(value);
}
function allowedOf(style, value) {
	if (typeof value !== "string") return nameOf(style, jsonOf(value));
	return LOOKS_UNQUOTED.test(value) ? `the string ${require_bytes.quoted(value)}` : nameOf(style, value);
}
function jsonOf(value) {
	if (Array.isArray(value)) return `[${value.map(jsonOf).join()}]`;
	if (!require_bytes.isObject(value)) return typeof value === "bigint" ? String(value) : JSON.stringify(value);
	return `{${Object.entries(value).map(([key, member]) => `${jsonOf(key)}:${jsonOf(member)}`).join()}}`;
}
function choiceOf(choices, joint = "or") {
	const distinct = [...new Set(choices)];
	const left = distinct.length - MOST_CHOICES;
	return require_bytes.listed(left > 1 ? [...distinct.slice(0, MOST_CHOICES), `${left} others`] : distinct, joint);
}
function suggestion(style, written, choices) {
	const names = choices.filter((choice) => typeof choice === "string");
	const name = typeof written === "string" ? require_bytes.nearest(written, names) : void 0;
	return name === void 0 ? "" : ` Did you mean ${nameOf(style, name)}?`;
}
// src/json-schema/clashes.ts
function inPlace(schema) {
	if (!require_bytes.isObject(schema)) return [];
	return [schema, ...[
		schema.allOf,
		schema.anyOf,
		schema.oneOf
	].flat().flatMap(inPlace)];
}
function keysNamed(schema, data) {
	const parts = inPlace(schema);
	const present = (keys) => [...new Set(keys)].filter((key) => require_bytes.isObject(data) && Object.hasOwn(data, key));
	return {
		required: present(parts.flatMap(({ required }) => Array.isArray(required) ? required : [])),
		described: present(parts.flatMap(({ properties }) => Object.keys(properties ?? {})))
	};
}
function ruledOut(style, schema, data, pointer) {
	const { required, described } = keysNamed(schema, data);
	const keys = [...new Set([...required, ...described])];
	if (keys.length === 0 || !require_bytes.isObject(data)) return `is ${valueOf(style, data, pointer)}, which its schema rules out under \`not\``;
	const names = keys.map((key) => {
		const name = nameOf(style, key);
		return described.includes(key) ? `${name} set to ${valueOf(style, data[key], require_pointer.pointerTo(pointer, key))}` : name;
	});
	if (inPlace(schema).some(({ anyOf, oneOf }) => anyOf ?? oneOf)) return `has ${choiceOf(names, "and")}, which its schema rules out under \`not\``;
	return `must not have ${choiceOf(names, "and")}${keys.length > 1 ? " together" : ""}`;
}
function ambiguous(style, branches, data) {
	const sentence = "fits more than one of the forms that its schema allows, and must fit exactly one";
	const named = branches.map((branch) => keysNamed(branch, data));
	const distinctive = (lists) => {
		const sets = lists.map((list) => new Set(list));
		return [...new Set(lists.flat())].filter((key) => !sets.every((set) => set.has(key)));
	};
	const required = distinctive(named.map((each) => each.required));
	const keys = required.length > 1 ? required : distinctive(named.map((each) => [...each.required, ...each.described]));
	if (keys.length === 0) return sentence;
	return `has ${choiceOf(keys.map((key) => nameOf(style, key)), "and")}${keys.length > 1 ? " together" : ""}, so it ${sentence}`;
}
// src/json-schema/expected.ts
const TYPES = {
	array: "a list",
	boolean: "`true` or `false`",
	integer: "a whole number",
	null: "null",
	number: "a number",
	string: "a string"
};
const FORMATS = {
	date: "a real date such as `2026-03-14`",
	"date-time": "a real date and time with a zone, such as `2026-03-14T09:30:00Z`",
	duration: "a duration such as `PT90S`",
	email: "an email address",
	hostname: "a host name",
	ipv4: "an IPv4 address",
	ipv6: "an IPv6 address",
	regex: "a regular expression",
	time: "a time of day with a zone, such as `09:30:00Z`",
	uri: "a URI with a scheme",
	uuid: "a UUID"
};
const BOUNDS = {
	">=": "of at least",
	"<=": "of at most",
	">": "above",
	"<": "below"
};
const [MOST_NAMED, FIRST_NAMED] = [64, 16];
function namedValues({ parentSchema: schema }) {
	if (!require_bytes.isObject(schema)) return [];
	if (Array.isArray(schema.enum)) return schema.enum;
	if ("const" in schema) return [schema.const];
	return Array.isArray(schema.examples) ? schema.examples : [];
}
function expected(style, error) {
	const { keyword, params } = error;
	const schema = require_bytes.isObject(error.parentSchema) ? error.parentSchema : {};
	if (style.titled && typeof schema.title === "string" && "pattern" in schema) return [schema.title];
	if ([
		"type",
		"enum",
		"const"
	].includes(keyword) && ("enum" in schema || "const" in schema)) {
		const values = namedValues(error);
		const shown = values.slice(0, values.length > MOST_NAMED ? FIRST_NAMED : void 0).map((value) => allowedOf(style, value));
		return shown.length < values.length ? [...shown, `${values.length - shown.length} others`] : shown;
	}
	switch (keyword) {
		case "type": return [params.type].flat().map((type) => TYPES[type] ?? style.object);
		case "pattern": return [`a string that matches ${require_bytes.inBackticks(params.pattern)}`];
		case "format": return [FORMATS[params.format] ?? `a value in the format ${require_bytes.inBackticks(params.format)}`];
		case "minLength":
		case "maxLength": return [`a string of ${keyword === "minLength" ? "at least" : "at most"} ${require_bytes.counted(params.limit, "character")}`];
		case "multipleOf": return [`a multiple of ${schema.multipleOf}`];
	}
	if (!("comparison" in params)) return [];
	const noun = schema.type === "integer" ? "a whole number" : "a number";
	if (!schema.exclusiveMinimum && !schema.exclusiveMaximum && params.comparison.endsWith("=") && "minimum" in schema && "maximum" in schema) return [`${noun} from ${schema.minimum} to ${schema.maximum}`];
	return [`${noun} ${BOUNDS[params.comparison]} ${params.limit}`];
}
// src/json-schema/wording.ts
const MOST_COMPARED = 200;
const MOST_SUGGESTED = 2e3;
function worded(style, errors) {
	const [error] = errors;
	const { instancePath: pointer, params, data } = error;
	const place = placeOf(style, pointer);
	const unknown = params.additionalProperty ?? params.unevaluatedProperty;
	if (unknown !== void 0) return unknownKey(style, error, unknown);
	if (error.keyword === "propertyNames") {
		const message = `${place} takes no key named ${nameOf(style, params.propertyName)}.${keyRule(error.schema)}`;
		return {
			kind: "unknown-key",
			pointer: require_pointer.pointerTo(pointer, params.propertyName),
			message
		};
	}
	if ("missingProperty" in params) {
		const names = choiceOf(errors.map((each) => nameOf(style, each.params.missingProperty ?? params.missingProperty)));
		const why = "property" in params ? `, which ${nameOf(style, params.property)} needs beside it` : "";
		return {
			kind: "missing-key",
			pointer,
			lacks: require_pointer.pointerTo(pointer, params.missingProperty),
			message: `${place} lacks the key ${names}${why}.${misspellingHint(style, error)}`
		};
	}
	const wanted = errors.flatMap((each) => expected(style, each));
	const named = errors.map(namedValues).filter(({ length }) => length <= MOST_SUGGESTED).flat();
	const hint = wanted.length === 1 && !error.parentSchema?.examples ? "" : suggestion(style, data, named);
	return {
		kind: "wrong-value",
		pointer,
		message: `${place} ${wanted.length > 0 ? `takes ${choiceOf(wanted)}, not ${valueOf(style, data, pointer)}` : broken(style, error)}.${hint}`
	};
}
function misspellingHint(style, { params, parentSchema, data }) {
	const known = keysOf(parentSchema);
	if (parentSchema?.additionalProperties === false || !known.includes(params.missingProperty)) return "";
	const others = Object.keys(data).slice(0, MOST_COMPARED).filter((key) => !known.includes(key));
	const slip = require_bytes.nearest(params.missingProperty, others);
	return slip === void 0 ? "" : ` Is ${nameOf(style, slip)} a slip for it?`;
}
function keysOf(schema) {
	if (!require_bytes.isObject(schema)) return [];
	const inParts = Array.isArray(schema.allOf) ? schema.allOf.flatMap(keysOf) : [];
	return [...Object.keys(schema.properties ?? {}), ...inParts];
}
function unknownKey(style, error, key) {
	const { keyword, instancePath, parentSchema, data } = error;
	const known = keyword === "unevaluatedProperties" ? keysOf(parentSchema) : Object.keys(parentSchema?.properties ?? {});
	const required = Array.isArray(parentSchema?.required) ? parentSchema.required : [];
	const absent = [...new Set([...known, ...required])].filter((name) => !Object.hasOwn(data, name));
	const meant = require_bytes.nearest(key, absent) ?? require_bytes.nearest(key, known);
	const patterns = Object.keys(parentSchema?.patternProperties ?? {}).map((each) => `keys that match ${require_bytes.inBackticks(each)}`);
	const takes = [...known.map((name) => nameOf(style, name)), ...patterns];
	const rule = takes.length > 0 && parentSchema?.additionalProperties === false ? ` It takes ${choiceOf(takes, "and")}.` : "";
	const hint = meant === void 0 ? "" : ` Did you mean ${nameOf(style, meant)}?`;
	return {
		kind: "unknown-key",
		pointer: require_pointer.pointerTo(instancePath, key),
		message: `${placeOf(style, instancePath)} has an unknown key ${nameOf(style, key)}.${hint}${rule}`,
		lacks: meant === void 0 ? void 0 : require_pointer.pointerTo(instancePath, meant)
	};
}
function keyRule(schema) {
	if (!require_bytes.isObject(schema)) return "";
	if (typeof schema.pattern === "string") return ` Its keys must match ${require_bytes.inBackticks(schema.pattern)}.`;
	return Array.isArray(schema.enum) ? ` It takes ${choiceOf(schema.enum.map(String).map(require_bytes.inBackticks), "and")}.` : "";
}
function broken(style, { keyword, params, data, schema, instancePath }) {
	const bound = keyword.startsWith("min") ? "needs at least" : "takes at most";
	switch (keyword) {
		case "minItems":
		case "maxItems":
		case "items":
		case "additionalItems":
		case "unevaluatedItems": return `${bound} ${require_bytes.counted(params.limit, "item")}, but has ${require_bytes.formatNumber(data.length)}`;
		case "minProperties":
		case "maxProperties": return `${bound} ${require_bytes.counted(params.limit, "key")}, but has ${require_bytes.formatNumber(Object.keys(data).length)}`;
		case "uniqueItems": {
			const [first, second] = [Math.min(params.i, params.j), Math.max(params.i, params.j)];
			return `lists ${valueOf(style, data[first], instancePath)} twice, at [${first}] and [${second}]`;
		}
		case "contains": {
			const most = params.maxContains === void 0 ? "" : ` and at most ${params.maxContains}`;
			return `needs at least ${params.minContains}${most} of the items that its schema describes under \`contains\``;
		}
		case "oneOf":
		case "anyOf":
			if (!params.passingSchemas) return "fits none of the forms that its schema allows";
			return ambiguous(style, params.passingSchemas.map((index) => schema[index]), data);
		case "not": return ruledOut(style, schema, data, instancePath);
		case "enum":
		case "false schema": return "is not allowed here";
		default: return `breaks the ${require_bytes.inBackticks(keyword)} of its schema`;
	}
}
// src/json-schema/faults.ts
const MOST_WORDED = 2002;
function errorsOf(validate, value) {
	try {
		return {
			errors: validate(value) ? [] : validate.errors ?? [],
			cut: false
		};
	} catch (thrown) {
		if (Array.isArray(thrown)) return {
			errors: thrown,
			cut: true
		};
		throw thrown;
	}
}
function shapeFaults(style, errors) {
	const bySubject = new Map();
	for (const alternatives of withoutBranches(errors)) {
		const fault = worded(style, alternatives);
		const subject = fault.kind + (fault.kind === "missing-key" ? fault.lacks : fault.pointer);
		if (!bySubject.has(subject) && bySubject.set(subject, fault).size >= MOST_WORDED) break;
	}
	const faults = [...bySubject.values()];
	const misspelt = new Set(faults.filter(({ kind }) => kind === "unknown-key").map(({ lacks }) => lacks));
	return faults.filter(({ kind, lacks }) => kind !== "missing-key" || !misspelt.has(lacks));
}
function enumErrors(instancePath, data, allowed) {
	if (data === void 0 || allowed.includes(data)) return [];
	return [{
		keyword: "enum",
		instancePath,
		schemaPath: "",
		params: {},
		data,
		parentSchema: { enum: allowed }
	}];
}
Object.defineProperty(exports, "WITHHELD", {
	enumerable: true,
	get: function() {
		return WITHHELD;
	}
});
Object.defineProperty(exports, "choiceOf", {
	enumerable: true,
	get: function() {
		return choiceOf;
	}
});
Object.defineProperty(exports, "enumErrors", {
	enumerable: true,
	get: function() {
		return enumErrors;
	}
});
Object.defineProperty(exports, "errorsOf", {
	enumerable: true,
	get: function() {
		return errorsOf;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf;
	}
});
Object.defineProperty(exports, "shapeFaults", {
	enumerable: true,
	get: function() {
		return shapeFaults;
	}
});
Object.defineProperty(exports, "suggestion", {
	enumerable: true,
	get: function() {
		return suggestion;
	}
});
Object.defineProperty(exports, "valueOf", {
	enumerable: true,
	get: function() {
		return valueOf;
	}
});
