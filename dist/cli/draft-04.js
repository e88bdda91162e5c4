"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_compile = require("./compile.js");
require("./lib.js");
const require_items = require("./items.js");
const require_ref = require("./ref.js");
// node_modules/@hyperjump/json-schema/draft-04/schema.js
var schema_default = {
	"id": "http://json-schema.org/draft-04/schema#",
	"$schema": "http://json-schema.org/draft-04/schema#",
	"description": "Core schema meta-schema",
	"definitions": {
		"schemaArray": {
			"type": "array",
			"minItems": 1,
			"items": { "$ref": "#" }
		},
		"positiveInteger": {
			"type": "integer",
			"minimum": 0
		},
		"positiveIntegerDefault0": { "allOf": [{ "$ref": "#/definitions/positiveInteger" }, { "default": 0 }] },
		"simpleTypes": { "enum": [
			"array",
			"boolean",
			"integer",
			"null",
			"number",
			"object",
			"string"
		] },
		"stringArray": {
			"type": "array",
			"items": { "type": "string" },
			"minItems": 1,
			"uniqueItems": true
		}
	},
	"type": "object",
	"properties": {
		"id": { "type": "string" },
		"$schema": { "type": "string" },
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": {},
		"multipleOf": {
			"type": "number",
			"minimum": 0,
			"exclusiveMinimum": true
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": {
			"type": "boolean",
			"default": false
		},
		"minimum": { "type": "number" },
		"exclusiveMinimum": {
			"type": "boolean",
			"default": false
		},
		"maxLength": { "$ref": "#/definitions/positiveInteger" },
		"minLength": { "$ref": "#/definitions/positiveIntegerDefault0" },
		"pattern": {
			"type": "string",
			"format": "regex"
		},
		"additionalItems": {
			"anyOf": [{ "type": "boolean" }, { "$ref": "#" }],
			"default": {}
		},
		"items": {
			"anyOf": [{ "$ref": "#" }, { "$ref": "#/definitions/schemaArray" }],
			"default": {}
		},
		"maxItems": { "$ref": "#/definitions/positiveInteger" },
		"minItems": { "$ref": "#/definitions/positiveIntegerDefault0" },
		"uniqueItems": {
			"type": "boolean",
			"default": false
		},
		"maxProperties": { "$ref": "#/definitions/positiveInteger" },
		"minProperties": { "$ref": "#/definitions/positiveIntegerDefault0" },
		"required": { "$ref": "#/definitions/stringArray" },
		"additionalProperties": {
			"anyOf": [{ "type": "boolean" }, { "$ref": "#" }],
			"default": {}
		},
		"definitions": {
			"type": "object",
			"additionalProperties": { "$ref": "#" },
			"default": {}
		},
		"properties": {
			"type": "object",
			"additionalProperties": { "$ref": "#" },
			"default": {}
		},
		"patternProperties": {
			"type": "object",
			"additionalProperties": { "$ref": "#" },
			"default": {}
		},
		"dependencies": {
			"type": "object",
			"additionalProperties": { "anyOf": [{ "$ref": "#" }, { "$ref": "#/definitions/stringArray" }] }
		},
		"enum": {
			"type": "array",
			"minItems": 1,
			"uniqueItems": true
		},
		"type": { "anyOf": [{ "$ref": "#/definitions/simpleTypes" }, {
			"type": "array",
			"items": { "$ref": "#/definitions/simpleTypes" },
			"minItems": 1,
			"uniqueItems": true
		}] },
		"format": { "type": "string" },
		"allOf": { "$ref": "#/definitions/schemaArray" },
		"anyOf": { "$ref": "#/definitions/schemaArray" },
		"oneOf": { "$ref": "#/definitions/schemaArray" },
		"not": { "$ref": "#" }
	},
	"dependencies": {
		"exclusiveMaximum": ["maximum"],
		"exclusiveMinimum": ["minimum"]
	},
	"default": {}
};
// node_modules/@hyperjump/json-schema/draft-04/exclusiveMaximum.js
const id$4 = "https://json-schema.org/keyword/draft-04/exclusiveMaximum";
const compile$4 = (schema) => require_compile.value$1(schema);
const interpret$4 = () => true;
var exclusiveMaximum_default = {
	id: id$4,
	compile: compile$4,
	interpret: interpret$4
};
// node_modules/@hyperjump/json-schema/draft-04/exclusiveMinimum.js
const id$3 = "https://json-schema.org/keyword/draft-04/exclusiveMinimum";
const compile$3 = (schema) => require_compile.value$1(schema);
const interpret$3 = () => true;
var exclusiveMinimum_default = {
	id: id$3,
	compile: compile$3,
	interpret: interpret$3
};
// node_modules/@hyperjump/json-schema/draft-04/format.js
const id$2 = "https://json-schema.org/keyword/draft-04/format";
const compile$2 = (schema) => require_compile.value$1(schema);
const interpret$2 = (format, instance) => {
	if (require_compile.getShouldValidateFormat() === false) return true;
	return require_compile.getFormatHandler(formats[format])?.(require_compile.value(instance)) ?? true;
};
const annotation = (format) => format;
const formats = {
	"date-time": "https://json-schema.org/format/date-time",
	"email": "https://json-schema.org/format/email",
	"hostname": "https://json-schema.org/format/draft-04/hostname",
	"ipv4": "https://json-schema.org/format/ipv4",
	"ipv6": "https://json-schema.org/format/ipv6",
	"uri": "https://json-schema.org/format/uri"
};
var format_default = {
	id: id$2,
	compile: compile$2,
	interpret: interpret$2,
	annotation,
	formats
};
// node_modules/@hyperjump/json-schema/draft-04/maximum.js
const id$1 = "https://json-schema.org/keyword/draft-04/maximum";
const compile$1 = async (schema, _ast, parentSchema) => {
	const exclusiveMaximumKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/draft-04/exclusiveMaximum");
	const exclusiveMaximum = await require_compile.step(exclusiveMaximumKeyword, parentSchema);
	const isExclusive = require_compile.value$1(exclusiveMaximum);
	return [require_compile.value$1(schema), isExclusive];
};
const interpret$1 = ([maximum, isExclusive], instance) => {
	if (require_compile.typeOf(instance) !== "number") return true;
	const value = require_compile.value(instance);
	return isExclusive ? value < maximum : value <= maximum;
};
var maximum_default = {
	id: id$1,
	compile: compile$1,
	interpret: interpret$1
};
// node_modules/@hyperjump/json-schema/draft-04/minimum.js
const id = "https://json-schema.org/keyword/draft-04/minimum";
const compile = async (schema, _ast, parentSchema) => {
	const exclusiveMinimumKeyword = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/draft-04/exclusiveMinimum");
	const exclusiveMinimum = await require_compile.step(exclusiveMinimumKeyword, parentSchema);
	const isExclusive = require_compile.value$1(exclusiveMinimum);
	return [require_compile.value$1(schema), isExclusive];
};
const interpret = ([minimum, isExclusive], instance) => {
	if (require_compile.typeOf(instance) !== "number") return true;
	const value = require_compile.value(instance);
	return isExclusive ? value > minimum : value >= minimum;
};
var minimum_default = {
	id,
	compile,
	interpret
};
// node_modules/@hyperjump/json-schema/draft-04/index.js
require_compile.addKeyword(require_items.additionalItems_default);
require_compile.addKeyword(require_ref.dependencies_default);
require_compile.addKeyword(exclusiveMaximum_default);
require_compile.addKeyword(exclusiveMinimum_default);
require_compile.addKeyword(maximum_default);
require_compile.addKeyword(minimum_default);
require_compile.addKeyword(require_ref.id_default);
require_compile.addKeyword(require_items.items_default);
require_compile.addKeyword(format_default);
require_compile.addKeyword(require_ref.ref_default);
const jsonSchemaVersion = "http://json-schema.org/draft-04/schema";
require_compile.defineVocabulary(jsonSchemaVersion, {
	"id": "https://json-schema.org/keyword/draft-04/id",
	"$ref": "https://json-schema.org/keyword/draft-04/ref",
	"additionalItems": "https://json-schema.org/keyword/draft-04/additionalItems",
	"additionalProperties": "https://json-schema.org/keyword/additionalProperties",
	"allOf": "https://json-schema.org/keyword/allOf",
	"anyOf": "https://json-schema.org/keyword/anyOf",
	"default": "https://json-schema.org/keyword/default",
	"definitions": "https://json-schema.org/keyword/definitions",
	"dependencies": "https://json-schema.org/keyword/draft-04/dependencies",
	"description": "https://json-schema.org/keyword/description",
	"enum": "https://json-schema.org/keyword/enum",
	"exclusiveMaximum": "https://json-schema.org/keyword/draft-04/exclusiveMaximum",
	"exclusiveMinimum": "https://json-schema.org/keyword/draft-04/exclusiveMinimum",
	"format": "https://json-schema.org/keyword/draft-04/format",
	"items": "https://json-schema.org/keyword/draft-04/items",
	"maxItems": "https://json-schema.org/keyword/maxItems",
	"maxLength": "https://json-schema.org/keyword/maxLength",
	"maxProperties": "https://json-schema.org/keyword/maxProperties",
	"maximum": "https://json-schema.org/keyword/draft-04/maximum",
	"minItems": "https://json-schema.org/keyword/minItems",
	"minLength": "https://json-schema.org/keyword/minLength",
	"minProperties": "https://json-schema.org/keyword/minProperties",
	"minimum": "https://json-schema.org/keyword/draft-04/minimum",
	"multipleOf": "https://json-schema.org/keyword/multipleOf",
	"not": "https://json-schema.org/keyword/not",
	"oneOf": "https://json-schema.org/keyword/oneOf",
	"pattern": "https://json-schema.org/keyword/pattern",
	"patternProperties": "https://json-schema.org/keyword/patternProperties",
	"properties": "https://json-schema.org/keyword/properties",
	"required": "https://json-schema.org/keyword/required",
	"title": "https://json-schema.org/keyword/title",
	"type": "https://json-schema.org/keyword/type",
	"uniqueItems": "https://json-schema.org/keyword/uniqueItems"
});
require_compile.loadDialect(jsonSchemaVersion, { [jsonSchemaVersion]: true }, true);
require_compile.registerSchema(schema_default);
exports.FLAG = require_compile.FLAG;
exports.InvalidSchemaError = require_compile.InvalidSchemaError;
exports.addSchema = require_compile.addSchema;
exports.getAllRegisteredSchemaUris = require_compile.getAllRegisteredSchemaUris;
exports.getMetaSchemaOutputFormat = require_compile.getMetaSchemaOutputFormat;
exports.getShouldValidateFormat = require_compile.getShouldValidateFormat;
exports.getShouldValidateSchema = require_compile.getShouldValidateSchema;
exports.hasSchema = require_compile.hasSchema;
exports.registerSchema = require_compile.registerSchema;
exports.restoreValidator = require_compile.restoreValidator;
exports.setMetaSchemaOutputFormat = require_compile.setMetaSchemaOutputFormat;
exports.setShouldValidateFormat = require_compile.setShouldValidateFormat;
exports.setShouldValidateSchema = require_compile.setShouldValidateSchema;
exports.unregisterSchema = require_compile.unregisterSchema;
exports.validate = require_compile.validate;
