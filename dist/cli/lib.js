"use strict";
const require_compile = require("./compile.js");
// node_modules/@hyperjump/json-schema/lib/keywords/additionalProperties.js
const id$56 = "https://json-schema.org/keyword/additionalProperties";
const compile$56 = async (schema, ast, parentSchema) => {
	const propertiesKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/properties");
	const propertiesSchema = await require_compile.step(propertiesKeyword, parentSchema);
	const propertyPatterns = require_compile.typeOf$1(propertiesSchema) === "object" ? require_compile.map((propertyName) => "^" + regexEscape(propertyName) + "$", require_compile.keys$1(propertiesSchema)) : require_compile.empty();
	const patternPropertiesKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/patternProperties");
	const patternProperties = await require_compile.step(patternPropertiesKeyword, parentSchema);
	const patternPropertyPatterns = require_compile.typeOf$1(patternProperties) === "object" ? require_compile.keys$1(patternProperties) : require_compile.empty();
	const pattern = require_compile.pipe(require_compile.concat(propertyPatterns, patternPropertyPatterns), require_compile.join("|")) || "(?!)";
	return [new RegExp(pattern, "u"), await require_compile.validation_default.compile(schema, ast)];
};
const regexEscape = (string) => string.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&").replace(/-/g, "\\x2d");
const interpret$56 = ([isDefinedProperty, additionalProperties], instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	for (const [propertyNameNode, property] of require_compile.entries(instance)) {
		const propertyName = require_compile.value(propertyNameNode);
		if (isDefinedProperty.test(propertyName)) continue;
		if (!require_compile.validation_default.interpret(additionalProperties, property, context)) isValid = false;
		context.evaluatedProperties?.add(propertyName);
	}
	return isValid;
};
var additionalProperties_default = {
	id: id$56,
	compile: compile$56,
	interpret: interpret$56,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/allOf.js
const id$55 = "https://json-schema.org/keyword/allOf";
const compile$55 = (schema, ast) => require_compile.pipe(require_compile.iter$1(schema), require_compile.asyncMap((itemSchema) => require_compile.validation_default.compile(itemSchema, ast)), require_compile.asyncCollectArray);
const interpret$55 = (allOf, instance, context) => {
	let isValid = true;
	for (const schemaUri of allOf) if (!require_compile.validation_default.interpret(schemaUri, instance, context)) isValid = false;
	return isValid;
};
var allOf_default = {
	id: id$55,
	compile: compile$55,
	interpret: interpret$55,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/anchor.js
var anchor_default = { id: "https://json-schema.org/keyword/anchor" };
// node_modules/@hyperjump/json-schema/lib/keywords/anyOf.js
const id$54 = "https://json-schema.org/keyword/anyOf";
const compile$54 = (schema, ast) => require_compile.pipe(require_compile.iter$1(schema), require_compile.asyncMap((itemSchema) => require_compile.validation_default.compile(itemSchema, ast)), require_compile.asyncCollectArray);
const interpret$54 = (anyOf, instance, context) => {
	let isValid = false;
	for (const schemaUrl of anyOf) if (require_compile.validation_default.interpret(schemaUrl, instance, context)) isValid = true;
	return isValid;
};
var anyOf_default = {
	id: id$54,
	compile: compile$54,
	interpret: interpret$54
};
// node_modules/@hyperjump/json-schema/lib/keywords/conditional.js
const id$53 = "https://json-schema.org/keyword/conditional";
const compile$53 = (schema, ast) => require_compile.pipe(require_compile.iter$1(schema), schemaFlatten, require_compile.asyncMap((subSchema) => require_compile.validation_default.compile(subSchema, ast)), require_compile.asyncCollectArray);
const interpret$53 = (conditional, instance, context) => {
	for (let index = 0; index < conditional.length; index += 2) {
		const isValid = require_compile.validation_default.interpret(conditional[index], instance, context);
		if (index + 1 === conditional.length) return isValid;
		else if (isValid) return require_compile.validation_default.interpret(conditional[index + 1], instance, context);
	}
	return true;
};
const schemaFlatten = async function* (iter$2, depth = 1) {
	for await (const n of iter$2) if (depth > 0 && require_compile.typeOf$1(n) === "array") yield* schemaFlatten(require_compile.iter$1(n), depth - 1);
	else yield n;
};
var conditional_default = {
	id: id$53,
	compile: compile$53,
	interpret: interpret$53
};
// node_modules/@hyperjump/json-schema/lib/keywords/const.js
const id$52 = "https://json-schema.org/keyword/const";
const compile$52 = (schema, _ast, parentSchema) => {
	const constKeywordName = require_compile.getKeywordName(schema.document.dialectId, id$52);
	const value = require_compile.value$1(parentSchema)[constKeywordName];
	return require_compile.deterministicStringify(value instanceof require_compile.Reference ? value.toJSON() : value);
};
const interpret$52 = (const_, instance) => require_compile.deterministicStringify(require_compile.value(instance)) === const_;
var const_default = {
	id: id$52,
	compile: compile$52,
	interpret: interpret$52
};
// node_modules/@hyperjump/json-schema/lib/keywords/contains.js
const id$51 = "https://json-schema.org/keyword/contains";
const compile$51 = async (schema, ast, parentSchema) => {
	const contains = await require_compile.validation_default.compile(schema, ast);
	const minContainsKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/minContains");
	const minContainsSchema = await require_compile.step(minContainsKeyword, parentSchema);
	const minContains = require_compile.typeOf$1(minContainsSchema) === "number" ? require_compile.value$1(minContainsSchema) : 1;
	const maxContainsKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/maxContains");
	const maxContainsSchema = await require_compile.step(maxContainsKeyword, parentSchema);
	return {
		contains,
		minContains,
		maxContains: require_compile.typeOf$1(maxContainsSchema) === "number" ? require_compile.value$1(maxContainsSchema) : Number.MAX_SAFE_INTEGER
	};
};
const interpret$51 = ({ contains, minContains, maxContains }, instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	let matches = 0;
	let index = 0;
	for (const item of require_compile.iter(instance)) {
		if (require_compile.validation_default.interpret(contains, item, context)) {
			matches++;
			context.evaluatedItems?.add(index);
		}
		index++;
	}
	return matches >= minContains && matches <= maxContains;
};
var contains_default = {
	id: id$51,
	compile: compile$51,
	interpret: interpret$51
};
// node_modules/@hyperjump/json-schema/lib/keywords/comment.js
const id$50 = "https://json-schema.org/keyword/comment";
const compile$50 = () => void 0;
const interpret$50 = () => true;
var comment_default = {
	id: id$50,
	compile: compile$50,
	interpret: interpret$50
};
// node_modules/@hyperjump/json-schema/lib/keywords/contentEncoding.js
const id$49 = "https://json-schema.org/keyword/contentEncoding";
const compile$49 = (schema) => require_compile.value$1(schema);
const interpret$49 = () => true;
const annotation$11 = (contentEncoding, instance) => {
	if (require_compile.typeOf(instance) !== "string") return;
	return contentEncoding;
};
var contentEncoding_default = {
	id: id$49,
	compile: compile$49,
	interpret: interpret$49,
	annotation: annotation$11
};
// node_modules/@hyperjump/json-schema/lib/keywords/contentMediaType.js
const id$48 = "https://json-schema.org/keyword/contentMediaType";
const compile$48 = (schema) => require_compile.value$1(schema);
const interpret$48 = () => true;
const annotation$10 = (contentMediaType, instance) => {
	if (require_compile.typeOf(instance) !== "string") return;
	return contentMediaType;
};
var contentMediaType_default = {
	id: id$48,
	compile: compile$48,
	interpret: interpret$48,
	annotation: annotation$10
};
// node_modules/@hyperjump/json-schema/lib/keywords/contentSchema.js
const id$47 = "https://json-schema.org/keyword/contentSchema";
const compile$47 = async (contentSchema, _ast, parentSchema) => {
	const contentMediaTypeKeyword = require_compile.getKeywordName(contentSchema.document.dialectId, "https://json-schema.org/keyword/contentMediaType");
	const contentMediaType = await require_compile.step(contentMediaTypeKeyword, parentSchema);
	if (require_compile.value$1(contentMediaType) === void 0) return;
	return require_compile.value$1(contentSchema);
};
const interpret$47 = () => true;
const annotation$9 = (contentSchema, instance) => {
	if (!contentSchema || require_compile.typeOf(instance) !== "string") return;
	return contentSchema;
};
var contentSchema_default = {
	id: id$47,
	compile: compile$47,
	interpret: interpret$47,
	annotation: annotation$9
};
// node_modules/@hyperjump/json-schema/lib/keywords/default.js
const id$46 = "https://json-schema.org/keyword/default";
const compile$46 = (schema) => require_compile.value$1(schema);
const interpret$46 = () => true;
const annotation$8 = (value) => value;
var default_default = {
	id: id$46,
	compile: compile$46,
	interpret: interpret$46,
	annotation: annotation$8
};
// node_modules/@hyperjump/json-schema/lib/keywords/definitions.js
const id$45 = "https://json-schema.org/keyword/definitions";
const compile$45 = (schema, ast) => require_compile.pipe(require_compile.values(schema), require_compile.asyncMap((definitionSchema) => require_compile.validation_default.compile(definitionSchema, ast)), require_compile.asyncCollectArray);
const interpret$45 = () => true;
var definitions_default = {
	id: id$45,
	compile: compile$45,
	interpret: interpret$45
};
// node_modules/@hyperjump/json-schema/lib/keywords/dependentRequired.js
const id$44 = "https://json-schema.org/keyword/dependentRequired";
const compile$44 = (schema) => require_compile.pipe(require_compile.entries$1(schema), require_compile.asyncMap(([key, dependentRequired]) => [key, require_compile.value$1(dependentRequired)]), require_compile.asyncCollectArray);
const interpret$44 = (dependentRequired, instance) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	for (const [propertyName, required] of dependentRequired) if (require_compile.has(propertyName, instance) && !required.every((key) => require_compile.has(key, instance))) isValid = false;
	return isValid;
};
var dependentRequired_default = {
	id: id$44,
	compile: compile$44,
	interpret: interpret$44
};
// node_modules/@hyperjump/json-schema/lib/keywords/dependentSchemas.js
const id$43 = "https://json-schema.org/keyword/dependentSchemas";
const compile$43 = (schema, ast) => require_compile.pipe(require_compile.entries$1(schema), require_compile.asyncMap(async ([key, dependentSchema]) => [key, await require_compile.validation_default.compile(dependentSchema, ast)]), require_compile.asyncCollectArray);
const interpret$43 = (dependentSchemas, instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	for (const [propertyName, dependentSchema] of dependentSchemas) if (require_compile.has(propertyName, instance) && !require_compile.validation_default.interpret(dependentSchema, instance, context)) isValid = false;
	return isValid;
};
var dependentSchemas_default = {
	id: id$43,
	compile: compile$43,
	interpret: interpret$43,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/deprecated.js
const id$42 = "https://json-schema.org/keyword/deprecated";
const compile$42 = (schema) => require_compile.value$1(schema);
const interpret$42 = () => true;
const annotation$7 = (deprecated) => deprecated;
var deprecated_default = {
	id: id$42,
	compile: compile$42,
	interpret: interpret$42,
	annotation: annotation$7
};
// node_modules/@hyperjump/json-schema/lib/keywords/description.js
const id$41 = "https://json-schema.org/keyword/description";
const compile$41 = (schema) => require_compile.value$1(schema);
const interpret$41 = () => true;
const annotation$6 = (description) => description;
var description_default = {
	id: id$41,
	compile: compile$41,
	interpret: interpret$41,
	annotation: annotation$6
};
// node_modules/@hyperjump/json-schema/lib/keywords/dynamicAnchor.js
var dynamicAnchor_default = { id: "https://json-schema.org/keyword/dynamicAnchor" };
// node_modules/@hyperjump/json-schema/lib/keywords/dynamicRef.js
const id$40 = "https://json-schema.org/keyword/dynamicRef";
const compile$40 = async (schema, ast) => {
	const reference = require_compile.value$1(schema);
	const self = await require_compile.get(schema.document.baseUri, schema);
	await require_compile.validation_default.compile(self, ast);
	return reference.startsWith("#") ? reference.slice(1) : reference;
};
const interpret$40 = (fragment, instance, context) => {
	if (!(fragment in context.dynamicAnchors)) throw Error(`No dynamic anchor found for "${fragment}"`);
	return require_compile.validation_default.interpret(context.dynamicAnchors[fragment], instance, context);
};
var dynamicRef_default = {
	id: id$40,
	compile: compile$40,
	interpret: interpret$40,
	simpleApplicator: true,
	plugin: {
		id: `${id$40}#plugin`,
		beforeSchema(url, _instance, context) {
			context.dynamicAnchors = require_compile.addDynamicAnchors(require_compile.resourceDynamicAnchors(url, context.ast), context.dynamicAnchors);
		},
		beforeKeyword(_url, _instance, context, schemaContext) {
			context.dynamicAnchors = schemaContext.dynamicAnchors;
		}
	}
};
// node_modules/@hyperjump/json-schema/lib/keywords/else.js
const id$39 = "https://json-schema.org/keyword/else";
const compile$39 = async (schema, ast, parentSchema) => {
	const ifKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/if");
	if (require_compile.has$1(ifKeyword, parentSchema)) {
		const ifSchema = await require_compile.step(ifKeyword, parentSchema);
		return [await require_compile.validation_default.compile(ifSchema, ast), await require_compile.validation_default.compile(schema, ast)];
	} else return [];
};
const interpret$39 = ([ifSchema, elseSchema], instance, context) => {
	return ifSchema === void 0 || require_compile.validation_default.interpret(ifSchema, instance, {
		...context,
		plugins: context.ast.plugins
	}) || require_compile.validation_default.interpret(elseSchema, instance, context);
};
var else_default = {
	id: id$39,
	compile: compile$39,
	interpret: interpret$39,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/enum.js
const id$38 = "https://json-schema.org/keyword/enum";
const compile$38 = (schema) => {
	return require_compile.value$1(schema).map((value) => {
		return require_compile.deterministicStringify(value instanceof require_compile.Reference ? value.toJSON() : value);
	});
};
const interpret$38 = (enum_, instance) => enum_.includes(require_compile.deterministicStringify(require_compile.value(instance)));
var enum_default = {
	id: id$38,
	compile: compile$38,
	interpret: interpret$38
};
// node_modules/@hyperjump/json-schema/lib/keywords/examples.js
const id$37 = "https://json-schema.org/keyword/examples";
const compile$37 = (schema) => require_compile.value$1(schema);
const interpret$37 = () => true;
const annotation$5 = (examples) => examples;
var examples_default = {
	id: id$37,
	compile: compile$37,
	interpret: interpret$37,
	annotation: annotation$5
};
// node_modules/@hyperjump/json-schema/lib/keywords/exclusiveMaximum.js
const id$36 = "https://json-schema.org/keyword/exclusiveMaximum";
const compile$36 = (schema) => require_compile.value$1(schema);
const interpret$36 = (exclusiveMaximum, instance) => require_compile.typeOf(instance) !== "number" || require_compile.value(instance) < exclusiveMaximum;
var exclusiveMaximum_default = {
	id: id$36,
	compile: compile$36,
	interpret: interpret$36
};
// node_modules/@hyperjump/json-schema/lib/keywords/exclusiveMinimum.js
const id$35 = "https://json-schema.org/keyword/exclusiveMinimum";
const compile$35 = (schema) => require_compile.value$1(schema);
const interpret$35 = (exclusiveMinimum, instance) => require_compile.typeOf(instance) !== "number" || require_compile.value(instance) > exclusiveMinimum;
var exclusiveMinimum_default = {
	id: id$35,
	compile: compile$35,
	interpret: interpret$35
};
// node_modules/@hyperjump/json-schema/lib/keywords/format.js
const id$34 = "https://json-schema.org/keyword/format";
const compile$34 = (schema) => require_compile.value$1(schema);
const interpret$34 = (format, instance) => {
	const handler = require_compile.getFormatHandler(formats[format]);
	if (!handler) throw Error(`The '${format}' format is not supported.`);
	return handler(require_compile.value(instance));
};
const annotation$4 = (format) => format;
const formats = {
	"date-time": "https://json-schema.org/format/date-time",
	"date": "https://json-schema.org/format/date",
	"time": "https://json-schema.org/format/time",
	"duration": "https://json-schema.org/format/duration",
	"email": "https://json-schema.org/format/email",
	"idn-email": "https://json-schema.org/format/idn-email",
	"hostname": "https://json-schema.org/format/hostname",
	"idn-hostname": "https://json-schema.org/format/idn-hostname",
	"ipv4": "https://json-schema.org/format/ipv4",
	"ipv6": "https://json-schema.org/format/ipv6",
	"uri": "https://json-schema.org/format/uri",
	"uri-reference": "https://json-schema.org/format/uri-reference",
	"iri": "https://json-schema.org/format/iri",
	"iri-reference": "https://json-schema.org/format/iri-reference",
	"uuid": "https://json-schema.org/format/uuid",
	"uri-template": "https://json-schema.org/format/uri-template",
	"json-pointer": "https://json-schema.org/format/json-pointer",
	"relative-json-pointer": "https://json-schema.org/format/relative-json-pointer",
	"regex": "https://json-schema.org/format/regex"
};
var format_default = {
	id: id$34,
	compile: compile$34,
	interpret: interpret$34,
	annotation: annotation$4,
	formats
};
// node_modules/@hyperjump/json-schema/lib/keywords/id.js
var id_default = { id: "https://json-schema.org/keyword/id" };
// node_modules/@hyperjump/json-schema/lib/keywords/if.js
const id$33 = "https://json-schema.org/keyword/if";
const compile$33 = (schema, ast) => require_compile.validation_default.compile(schema, ast);
const interpret$33 = (ifSchema, instance, context) => {
	require_compile.validation_default.interpret(ifSchema, instance, context);
	return true;
};
var if_default = {
	id: id$33,
	compile: compile$33,
	interpret: interpret$33
};
// node_modules/@hyperjump/json-schema/lib/nfa.js
const fromEpsilon = () => {
	const start = createState(false);
	const end = createState(true);
	addEpsilonTransition(start, end);
	return {
		start,
		end
	};
};
const fromSchema = (schema) => {
	const start = createState(false);
	const end = createState(true);
	addTransition(start, end, schema);
	return {
		start,
		end
	};
};
const concat = (first, second) => {
	if (first === void 0) return second;
	addEpsilonTransition(first.end, second.start);
	first.end.isEnd = false;
	return {
		start: first.start,
		end: second.end
	};
};
const union = (first, second) => {
	const start = createState(false);
	addEpsilonTransition(start, first.start);
	addEpsilonTransition(start, second.start);
	const end = createState(true);
	addEpsilonTransition(first.end, end);
	first.end.isEnd = false;
	addEpsilonTransition(second.end, end);
	second.end.isEnd = false;
	return {
		start,
		end
	};
};
const closure = (nfa) => {
	const start = createState(false);
	const end = createState(true);
	addEpsilonTransition(start, end);
	addEpsilonTransition(start, nfa.start);
	addEpsilonTransition(nfa.end, end);
	addEpsilonTransition(nfa.end, nfa.start);
	nfa.end.isEnd = false;
	return {
		start,
		end
	};
};
const zeroOrOne = (nfa) => {
	const start = createState(false);
	const end = createState(true);
	addEpsilonTransition(start, end);
	addEpsilonTransition(start, nfa.start);
	addEpsilonTransition(nfa.end, end);
	nfa.end.isEnd = false;
	return {
		start,
		end
	};
};
const oneOrMore = (nfa) => {
	const start = createState(false);
	const end = createState(true);
	addEpsilonTransition(start, nfa.start);
	addEpsilonTransition(nfa.end, end);
	addEpsilonTransition(nfa.end, nfa.start);
	nfa.end.isEnd = false;
	return {
		start,
		end
	};
};
const addEpsilonTransition = (from, to) => {
	from.epsilonTransitions.push(to);
};
const addTransition = (from, to, symbol) => {
	from.transition[symbol] = to;
};
const createState = (isEnd) => {
	return {
		isEnd,
		transition: {},
		epsilonTransitions: []
	};
};
// node_modules/@hyperjump/json-schema/lib/keywords/itemPattern.js
const id$32 = "https://json-schema.org/keyword/itemPattern";
const compile$32 = async (schema, ast) => {
	const groups = [[]];
	let group = groups[0];
	for await (const rule of require_compile.iter$1(schema)) if (require_compile.typeOf$1(rule) === "string") {
		const operator = require_compile.value$1(rule);
		if (operator === "*") group.push(closure(group.pop()));
		else if (operator === "?") group.push(zeroOrOne(group.pop()));
		else if (operator === "+") group.push(oneOrMore(group.pop()));
		else if (operator === "|") {
			group = [];
			groups.push(group);
		} else throw Error(`Unsupported pattern syntax: ${operator}`);
	} else {
		const node = require_compile.typeOf$1(rule) === "array" ? compile$32(rule, ast) : fromSchema(await require_compile.validation_default.compile(rule, ast));
		group.push(await node);
	}
	return require_compile.length$1(schema) === 0 ? fromEpsilon() : groups.map((group) => group.reduce(concat)).reduce(union);
};
const interpret$32 = (nfa, instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	let currentStates = [];
	addNextState(nfa.start, currentStates, []);
	for (const item of require_compile.iter(instance)) {
		const nextStates = [];
		for (const state of currentStates) {
			const nextState = transition(state.transition, item, context);
			if (nextState) addNextState(nextState, nextStates, []);
		}
		currentStates = nextStates;
	}
	return Boolean(currentStates.find((s) => s.isEnd));
};
const addNextState = (state, nextStates, visited) => {
	if (state.epsilonTransitions.length) {
		for (const epsilonState of state.epsilonTransitions) if (!visited.find((visited) => visited === epsilonState)) {
			visited.push(epsilonState);
			addNextState(epsilonState, nextStates, visited);
		}
	} else nextStates.push(state);
};
const transition = (transitions, instance, context) => {
	for (const schema in transitions) if (require_compile.validation_default.interpret(schema, instance, context)) return transitions[schema];
};
var itemPattern_default = {
	id: id$32,
	compile: compile$32,
	interpret: interpret$32
};
// node_modules/@hyperjump/json-schema/lib/keywords/items.js
const id$31 = "https://json-schema.org/keyword/items";
const compile$31 = async (schema, ast, parentSchema) => {
	const prefixItemKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/prefixItems");
	const prefixItems = await require_compile.step(prefixItemKeyword, parentSchema);
	return [require_compile.typeOf$1(prefixItems) === "array" ? require_compile.length$1(prefixItems) : 0, await require_compile.validation_default.compile(schema, ast)];
};
const interpret$31 = ([numberOfPrefixItems, items], instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	let isValid = true;
	let index = 0;
	for (const item of require_compile.iter(instance)) {
		if (index >= numberOfPrefixItems) {
			if (!require_compile.validation_default.interpret(items, item, context)) isValid = false;
			context.evaluatedItems?.add(index);
		}
		index++;
	}
	return isValid;
};
var items_default = {
	id: id$31,
	compile: compile$31,
	interpret: interpret$31,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/maxContains.js
const id$30 = "https://json-schema.org/keyword/maxContains";
const compile$30 = (schema) => require_compile.value$1(schema);
const interpret$30 = () => true;
var maxContains_default = {
	id: id$30,
	compile: compile$30,
	interpret: interpret$30
};
// node_modules/@hyperjump/json-schema/lib/keywords/maxItems.js
const id$29 = "https://json-schema.org/keyword/maxItems";
const compile$29 = (schema) => require_compile.value$1(schema);
const interpret$29 = (maxItems, instance) => {
	return require_compile.typeOf(instance) !== "array" || require_compile.length(instance) <= maxItems;
};
var maxItems_default = {
	id: id$29,
	compile: compile$29,
	interpret: interpret$29
};
// node_modules/@hyperjump/json-schema/lib/keywords/maxLength.js
const id$28 = "https://json-schema.org/keyword/maxLength";
const compile$28 = (schema) => require_compile.value$1(schema);
const interpret$28 = (maxLength, instance) => {
	return require_compile.typeOf(instance) !== "string" || [...require_compile.value(instance)].length <= maxLength;
};
var maxLength_default = {
	id: id$28,
	compile: compile$28,
	interpret: interpret$28
};
// node_modules/@hyperjump/json-schema/lib/keywords/maxProperties.js
const id$27 = "https://json-schema.org/keyword/maxProperties";
const compile$27 = (schema) => require_compile.value$1(schema);
const interpret$27 = (maxProperties, instance) => {
	return require_compile.typeOf(instance) !== "object" || [...require_compile.keys(instance)].length <= maxProperties;
};
var maxProperties_default = {
	id: id$27,
	compile: compile$27,
	interpret: interpret$27
};
// node_modules/@hyperjump/json-schema/lib/keywords/maximum.js
const id$26 = "https://json-schema.org/keyword/maximum";
const compile$26 = (schema) => require_compile.value$1(schema);
const interpret$26 = (maximum, instance) => require_compile.typeOf(instance) !== "number" || require_compile.value(instance) <= maximum;
var maximum_default = {
	id: id$26,
	compile: compile$26,
	interpret: interpret$26
};
// node_modules/@hyperjump/json-schema/lib/keywords/minContains.js
const id$25 = "https://json-schema.org/keyword/minContains";
const compile$25 = (schema) => require_compile.value$1(schema);
const interpret$25 = () => true;
var minContains_default = {
	id: id$25,
	compile: compile$25,
	interpret: interpret$25
};
// node_modules/@hyperjump/json-schema/lib/keywords/minItems.js
const id$24 = "https://json-schema.org/keyword/minItems";
const compile$24 = (schema) => require_compile.value$1(schema);
const interpret$24 = (minItems, instance) => {
	return require_compile.typeOf(instance) !== "array" || require_compile.length(instance) >= minItems;
};
var minItems_default = {
	id: id$24,
	compile: compile$24,
	interpret: interpret$24
};
// node_modules/@hyperjump/json-schema/lib/keywords/minLength.js
const id$23 = "https://json-schema.org/keyword/minLength";
const compile$23 = (schema) => require_compile.value$1(schema);
const interpret$23 = (minLength, instance) => {
	return require_compile.typeOf(instance) !== "string" || [...require_compile.value(instance)].length >= minLength;
};
var minLength_default = {
	id: id$23,
	compile: compile$23,
	interpret: interpret$23
};
// node_modules/@hyperjump/json-schema/lib/keywords/minProperties.js
const id$22 = "https://json-schema.org/keyword/minProperties";
const compile$22 = (schema) => require_compile.value$1(schema);
const interpret$22 = (minProperties, instance) => {
	return require_compile.typeOf(instance) !== "object" || [...require_compile.keys(instance)].length >= minProperties;
};
var minProperties_default = {
	id: id$22,
	compile: compile$22,
	interpret: interpret$22
};
// node_modules/@hyperjump/json-schema/lib/keywords/minimum.js
const id$21 = "https://json-schema.org/keyword/minimum";
const compile$21 = (schema) => require_compile.value$1(schema);
const interpret$21 = (minimum, instance) => require_compile.typeOf(instance) !== "number" || require_compile.value(instance) >= minimum;
var minimum_default = {
	id: id$21,
	compile: compile$21,
	interpret: interpret$21
};
// node_modules/@hyperjump/json-schema/lib/keywords/multipleOf.js
const id$20 = "https://json-schema.org/keyword/multipleOf";
const compile$20 = (schema) => require_compile.value$1(schema);
const interpret$20 = (multipleOf, instance) => {
	if (require_compile.typeOf(instance) !== "number") return true;
	const remainder = require_compile.value(instance) % multipleOf;
	return numberEqual(0, remainder) || numberEqual(multipleOf, remainder);
};
const numberEqual = (a, b) => Math.abs(a - b) < 1.1920929e-7;
var multipleOf_default = {
	id: id$20,
	compile: compile$20,
	interpret: interpret$20
};
// node_modules/@hyperjump/json-schema/lib/keywords/not.js
const id$19 = "https://json-schema.org/keyword/not";
const compile$19 = (...args) => require_compile.validation_default.compile(...args);
const interpret$19 = (...args) => !require_compile.validation_default.interpret(...args);
var not_default = {
	id: id$19,
	compile: compile$19,
	interpret: interpret$19
};
// node_modules/@hyperjump/json-schema/lib/keywords/oneOf.js
const id$18 = "https://json-schema.org/keyword/oneOf";
const compile$18 = (schema, ast) => require_compile.pipe(require_compile.iter$1(schema), require_compile.asyncMap((itemSchema) => require_compile.validation_default.compile(itemSchema, ast)), require_compile.asyncCollectArray);
const interpret$18 = (oneOf, instance, context) => {
	let validCount = 0;
	for (const schemaUrl of oneOf) if (require_compile.validation_default.interpret(schemaUrl, instance, context)) validCount++;
	return validCount === 1;
};
var oneOf_default = {
	id: id$18,
	compile: compile$18,
	interpret: interpret$18
};
// node_modules/@hyperjump/json-schema/lib/keywords/pattern.js
const id$17 = "https://json-schema.org/keyword/pattern";
const compile$17 = (schema) => new RegExp(require_compile.value$1(schema), "u");
const interpret$17 = (pattern, instance) => {
	return require_compile.typeOf(instance) !== "string" || pattern.test(require_compile.value(instance));
};
var pattern_default = {
	id: id$17,
	compile: compile$17,
	interpret: interpret$17
};
// node_modules/@hyperjump/json-schema/lib/keywords/patternProperties.js
const id$16 = "https://json-schema.org/keyword/patternProperties";
const compile$16 = (schema, ast) => require_compile.pipe(require_compile.entries$1(schema), require_compile.asyncMap(async ([pattern, propertySchema]) => [new RegExp(pattern, "u"), await require_compile.validation_default.compile(propertySchema, ast)]), require_compile.asyncCollectArray);
const interpret$16 = (patternProperties, instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	for (const [pattern, schemaUri] of patternProperties) for (const [propertyNameNode, propertyValue] of require_compile.entries(instance)) {
		const propertyName = require_compile.value(propertyNameNode);
		if (pattern.test(propertyName)) {
			if (!require_compile.validation_default.interpret(schemaUri, propertyValue, context)) isValid = false;
			context.evaluatedProperties?.add(propertyName);
		}
	}
	return isValid;
};
var patternProperties_default = {
	id: id$16,
	compile: compile$16,
	interpret: interpret$16,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/prefixItems.js
const id$15 = "https://json-schema.org/keyword/prefixItems";
const compile$15 = (schema, ast) => require_compile.pipe(require_compile.iter$1(schema), require_compile.asyncMap((itemSchema) => require_compile.validation_default.compile(itemSchema, ast)), require_compile.asyncCollectArray);
const interpret$15 = (prefixItems, instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	let isValid = true;
	let index = 0;
	for (const item of require_compile.iter(instance)) {
		if (index >= prefixItems.length) break;
		if (!require_compile.validation_default.interpret(prefixItems[index], item, context)) isValid = false;
		context.evaluatedItems?.add(index);
		index++;
	}
	return isValid;
};
var prefixItems_default = {
	id: id$15,
	compile: compile$15,
	interpret: interpret$15,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/properties.js
const id$14 = "https://json-schema.org/keyword/properties";
const compile$14 = (schema, ast) => require_compile.pipe(require_compile.entries$1(schema), require_compile.asyncMap(async ([propertyName, propertySchema]) => [propertyName, await require_compile.validation_default.compile(propertySchema, ast)]), require_compile.asyncCollectObject);
const interpret$14 = (properties, instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	for (const [propertyNameNode, property] of require_compile.entries(instance)) {
		const propertyName = require_compile.value(propertyNameNode);
		if (propertyName in properties) {
			if (!require_compile.validation_default.interpret(properties[propertyName], property, context)) isValid = false;
			context.evaluatedProperties?.add(propertyName);
		}
	}
	return isValid;
};
var properties_default = {
	id: id$14,
	compile: compile$14,
	interpret: interpret$14,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/propertyDependencies.js
const id$13 = "https://json-schema.org/keyword/propertyDependencies";
const compile$13 = (schema, ast) => {
	return require_compile.pipe(require_compile.entries$1(schema), require_compile.asyncMap(async ([propertyName, valueMappings]) => {
		return [propertyName, await require_compile.pipe(require_compile.entries$1(valueMappings), require_compile.asyncMap(async ([propertyValue, conditionalSchema]) => [propertyValue, await require_compile.validation_default.compile(conditionalSchema, ast)]), require_compile.asyncCollectObject)];
	}), require_compile.asyncCollectObject);
};
const interpret$13 = (propertyDependencies, instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	const instanceValue = require_compile.value(instance);
	for (const [propertyName, valueMappings] of Object.entries(propertyDependencies)) {
		const propertyValue = instanceValue[propertyName];
		if (require_compile.has(propertyName, instance) && propertyValue in valueMappings && !require_compile.validation_default.interpret(valueMappings[propertyValue], instance, context)) isValid = false;
	}
	return isValid;
};
var propertyDependencies_default = {
	id: id$13,
	compile: compile$13,
	interpret: interpret$13,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/propertyNames.js
const id$12 = "https://json-schema.org/keyword/propertyNames";
const compile$12 = (schema, ast) => require_compile.validation_default.compile(schema, ast);
const interpret$12 = (propertyNames, instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	for (const key of require_compile.keys(instance)) if (!require_compile.validation_default.interpret(propertyNames, key, context)) isValid = false;
	return isValid;
};
var propertyNames_default = {
	id: id$12,
	compile: compile$12,
	interpret: interpret$12,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/readOnly.js
const id$11 = "https://json-schema.org/keyword/readOnly";
const compile$11 = (schema) => require_compile.value$1(schema);
const interpret$11 = () => true;
const annotation$3 = (readOnly) => readOnly;
var readOnly_default = {
	id: id$11,
	compile: compile$11,
	interpret: interpret$11,
	annotation: annotation$3
};
// node_modules/@hyperjump/json-schema/lib/keywords/ref.js
const id$10 = "https://json-schema.org/keyword/ref";
const compile$10 = (...args) => require_compile.validation_default.compile(...args);
const interpret$10 = (...args) => require_compile.validation_default.interpret(...args);
var ref_default = {
	id: id$10,
	compile: compile$10,
	interpret: interpret$10,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/requireAllExcept.js
const id$9 = "https://json-schema.org/keyword/requireAllExcept";
const compile$9 = async (schema, _ast, parentSchema) => {
	const requireAllExcept = await require_compile.value$1(schema);
	const propertiesKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/properties");
	const propertiesSchema = await require_compile.step(propertiesKeyword, parentSchema);
	const propertyNames = require_compile.typeOf$1(propertiesSchema) === "object" ? require_compile.keys$1(propertiesSchema) : [];
	const required = new Set(propertyNames);
	requireAllExcept.forEach((propertyName) => required.delete(propertyName));
	return [...required];
};
const interpret$9 = (required, instance) => {
	return require_compile.typeOf(instance) !== "object" || required.every((propertyName) => Object.hasOwn(require_compile.value(instance), propertyName));
};
var requireAllExcept_default = {
	id: id$9,
	compile: compile$9,
	interpret: interpret$9
};
// node_modules/@hyperjump/json-schema/lib/keywords/required.js
const id$8 = "https://json-schema.org/keyword/required";
const compile$8 = (schema) => require_compile.value$1(schema);
const interpret$8 = (required, instance) => {
	return require_compile.typeOf(instance) !== "object" || required.every((propertyName) => Object.hasOwn(require_compile.value(instance), propertyName));
};
var required_default = {
	id: id$8,
	compile: compile$8,
	interpret: interpret$8
};
// node_modules/@hyperjump/json-schema/lib/keywords/title.js
const id$7 = "https://json-schema.org/keyword/title";
const compile$7 = (schema) => require_compile.value$1(schema);
const interpret$7 = () => true;
const annotation$2 = (title) => title;
var title_default = {
	id: id$7,
	compile: compile$7,
	interpret: interpret$7,
	annotation: annotation$2
};
// node_modules/@hyperjump/json-schema/lib/keywords/then.js
const id$6 = "https://json-schema.org/keyword/then";
const compile$6 = async (schema, ast, parentSchema) => {
	const ifKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/if");
	if (require_compile.has$1(ifKeyword, parentSchema)) {
		const ifSchema = await require_compile.step(ifKeyword, parentSchema);
		return [await require_compile.validation_default.compile(ifSchema, ast), await require_compile.validation_default.compile(schema, ast)];
	} else return [];
};
const interpret$6 = ([ifSchema, thenSchema], instance, context) => {
	return ifSchema === void 0 || !require_compile.validation_default.interpret(ifSchema, instance, {
		...context,
		plugins: context.ast.plugins
	}) || require_compile.validation_default.interpret(thenSchema, instance, context);
};
var then_default = {
	id: id$6,
	compile: compile$6,
	interpret: interpret$6,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/lib/keywords/type.js
const id$5 = "https://json-schema.org/keyword/type";
const compile$5 = (schema) => require_compile.value$1(schema);
const interpret$5 = (type, instance) => typeof type === "string" ? isTypeOf(instance)(type) : type.some(isTypeOf(instance));
const isTypeOf = (instance) => (type) => type === "integer" ? require_compile.typeOf(instance) === "number" && Number.isInteger(require_compile.value(instance)) : require_compile.typeOf(instance) === type;
var type_default = {
	id: id$5,
	compile: compile$5,
	interpret: interpret$5
};
// node_modules/@hyperjump/json-schema/lib/keywords/unevaluatedItems.js
const id$4 = "https://json-schema.org/keyword/unevaluatedItems";
const compile$4 = (schema, ast) => require_compile.validation_default.compile(schema, ast);
const interpret$4 = (unevaluatedItems, instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	const evaluatedItems = context.schemaEvaluatedItems;
	let isValid = true;
	let index = 0;
	for (const item of require_compile.iter(instance)) {
		if (!evaluatedItems.has(index)) {
			if (!require_compile.validation_default.interpret(unevaluatedItems, item, context)) isValid = false;
			context.evaluatedItems?.add(index);
		}
		index++;
	}
	return isValid;
};
var unevaluatedItems_default = {
	id: id$4,
	compile: compile$4,
	interpret: interpret$4,
	simpleApplicator: true,
	plugin: {
		id: `${id$4}#plugin`,
		beforeSchema(_url, instance, context) {
			context.evaluatedItems ??= new Set();
			context.schemaEvaluatedItems = new Set();
			context.instanceNode ??= instance;
		},
		beforeKeyword(_node, instance, context, schemaContext) {
			context.evaluatedItems = schemaContext.schemaEvaluatedItems;
			context.schemaEvaluatedItems = schemaContext.schemaEvaluatedItems;
			context.instanceNode = instance;
		},
		afterSchema(_node, instance, context, valid) {
			if (valid && instance === context.instanceNode) for (const property of context.schemaEvaluatedItems) context.evaluatedItems.add(property);
		}
	}
};
// node_modules/@hyperjump/json-schema/lib/keywords/unevaluatedProperties.js
const id$3 = "https://json-schema.org/keyword/unevaluatedProperties";
const compile$3 = (schema, ast) => require_compile.validation_default.compile(schema, ast);
const interpret$3 = (unevaluatedProperties, instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	const evaluatedProperties = context.schemaEvaluatedProperties;
	let isValid = true;
	for (const [propertyNameNode, property] of require_compile.entries(instance)) {
		const propertyName = require_compile.value(propertyNameNode);
		if (evaluatedProperties.has(propertyName)) continue;
		if (!require_compile.validation_default.interpret(unevaluatedProperties, property, context)) isValid = false;
		context.evaluatedProperties?.add(propertyName);
	}
	return isValid;
};
var unevaluatedProperties_default = {
	id: id$3,
	compile: compile$3,
	interpret: interpret$3,
	simpleApplicator: true,
	plugin: {
		id: `${id$3}#plugin`,
		beforeSchema(_url, instance, context) {
			context.evaluatedProperties ??= new Set();
			context.schemaEvaluatedProperties = new Set();
			context.instanceNode ??= instance;
		},
		beforeKeyword(_node, instance, context, schemaContext) {
			context.evaluatedProperties = schemaContext.schemaEvaluatedProperties;
			context.schemaEvaluatedProperties = schemaContext.schemaEvaluatedProperties;
			context.instanceNode = instance;
		},
		afterSchema(_node, instance, context, valid) {
			if (valid && instance === context.instanceNode) for (const property of context.schemaEvaluatedProperties) context.evaluatedProperties.add(property);
		}
	}
};
// node_modules/@hyperjump/json-schema/lib/keywords/uniqueItems.js
const id$2 = "https://json-schema.org/keyword/uniqueItems";
const compile$2 = (schema) => require_compile.value$1(schema);
const interpret$2 = (uniqueItems, instance) => {
	if (require_compile.typeOf(instance) !== "array" || uniqueItems === false) return true;
	const normalizedItems = require_compile.value(instance).map(require_compile.deterministicStringify);
	return new Set(normalizedItems).size === normalizedItems.length;
};
var uniqueItems_default = {
	id: id$2,
	compile: compile$2,
	interpret: interpret$2
};
// node_modules/@hyperjump/json-schema/lib/keywords/unknown.js
const id$1 = "https://json-schema.org/keyword/unknown";
const compile$1 = (schema) => {
	return [[...require_compile.pointerSegments(schema.cursor)].pop(), require_compile.value$1(schema)];
};
const interpret$1 = () => true;
const annotation$1 = ([, value]) => value;
var unknown_default = {
	id: id$1,
	compile: compile$1,
	interpret: interpret$1,
	annotation: annotation$1
};
// node_modules/@hyperjump/json-schema/lib/keywords/vocabulary.js
var vocabulary_default = { id: "https://json-schema.org/keyword/vocabulary" };
// node_modules/@hyperjump/json-schema/lib/keywords/writeOnly.js
const id = "https://json-schema.org/keyword/writeOnly";
const compile = (schema) => require_compile.value$1(schema);
const interpret = () => true;
const annotation = (writeOnly) => writeOnly;
var writeOnly_default = {
	id,
	compile,
	interpret,
	annotation
};
// node_modules/@hyperjump/json-schema/lib/index.js
require_compile.addMediaTypePlugin("application/schema+json", require_compile.schemaPlugin);
require_compile.addKeyword(additionalProperties_default);
require_compile.addKeyword(allOf_default);
require_compile.addKeyword(anchor_default);
require_compile.addKeyword(anyOf_default);
require_compile.addKeyword(conditional_default);
require_compile.addKeyword(const_default);
require_compile.addKeyword(contains_default);
require_compile.addKeyword(comment_default);
require_compile.addKeyword(contentEncoding_default);
require_compile.addKeyword(contentMediaType_default);
require_compile.addKeyword(contentSchema_default);
require_compile.addKeyword(default_default);
require_compile.addKeyword(definitions_default);
require_compile.addKeyword(dependentRequired_default);
require_compile.addKeyword(dependentSchemas_default);
require_compile.addKeyword(deprecated_default);
require_compile.addKeyword(description_default);
require_compile.addKeyword(dynamicAnchor_default);
require_compile.addKeyword(dynamicRef_default);
require_compile.addKeyword(else_default);
require_compile.addKeyword(enum_default);
require_compile.addKeyword(examples_default);
require_compile.addKeyword(exclusiveMaximum_default);
require_compile.addKeyword(exclusiveMinimum_default);
require_compile.addKeyword(format_default);
require_compile.addKeyword(id_default);
require_compile.addKeyword(if_default);
require_compile.addKeyword(itemPattern_default);
require_compile.addKeyword(items_default);
require_compile.addKeyword(maxContains_default);
require_compile.addKeyword(maxItems_default);
require_compile.addKeyword(maxLength_default);
require_compile.addKeyword(maxProperties_default);
require_compile.addKeyword(maximum_default);
require_compile.addKeyword(minContains_default);
require_compile.addKeyword(minItems_default);
require_compile.addKeyword(minLength_default);
require_compile.addKeyword(minProperties_default);
require_compile.addKeyword(minimum_default);
require_compile.addKeyword(multipleOf_default);
require_compile.addKeyword(not_default);
require_compile.addKeyword(oneOf_default);
require_compile.addKeyword(pattern_default);
require_compile.addKeyword(patternProperties_default);
require_compile.addKeyword(prefixItems_default);
require_compile.addKeyword(properties_default);
require_compile.addKeyword(propertyDependencies_default);
require_compile.addKeyword(propertyNames_default);
require_compile.addKeyword(readOnly_default);
require_compile.addKeyword(ref_default);
require_compile.addKeyword(requireAllExcept_default);
require_compile.addKeyword(required_default);
require_compile.addKeyword(title_default);
require_compile.addKeyword(then_default);
require_compile.addKeyword(type_default);
require_compile.addKeyword(unevaluatedItems_default);
require_compile.addKeyword(unevaluatedProperties_default);
require_compile.addKeyword(uniqueItems_default);
require_compile.addKeyword(unknown_default);
require_compile.addKeyword(vocabulary_default);
require_compile.addKeyword(writeOnly_default);
