"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_compile = require("./compile.js");
require("./lib.js");
const require_items = require("./items.js");
const require_contains = require("./contains.js");
const require_ref = require("./ref.js");
// node_modules/@hyperjump/json-schema/draft-06/schema.js
var schema_default = {
	"$schema": "http://json-schema.org/draft-06/schema#",
	"$id": "http://json-schema.org/draft-06/schema#",
	"title": "Core schema meta-schema",
	"definitions": {
		"schemaArray": {
			"type": "array",
			"minItems": 1,
			"items": { "$ref": "#" }
		},
		"nonNegativeInteger": {
			"type": "integer",
			"minimum": 0
		},
		"nonNegativeIntegerDefault0": { "allOf": [{ "$ref": "#/definitions/nonNegativeInteger" }, { "default": 0 }] },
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
			"uniqueItems": true,
			"default": []
		}
	},
	"type": ["object", "boolean"],
	"properties": {
		"$id": {
			"type": "string",
			"format": "uri-reference"
		},
		"$schema": {
			"type": "string",
			"format": "uri"
		},
		"$ref": {
			"type": "string",
			"format": "uri-reference"
		},
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": {},
		"examples": {
			"type": "array",
			"items": {}
		},
		"multipleOf": {
			"type": "number",
			"exclusiveMinimum": 0
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": { "type": "number" },
		"minimum": { "type": "number" },
		"exclusiveMinimum": { "type": "number" },
		"maxLength": { "$ref": "#/definitions/nonNegativeInteger" },
		"minLength": { "$ref": "#/definitions/nonNegativeIntegerDefault0" },
		"pattern": {
			"type": "string",
			"format": "regex"
		},
		"additionalItems": { "$ref": "#" },
		"items": {
			"anyOf": [{ "$ref": "#" }, { "$ref": "#/definitions/schemaArray" }],
			"default": {}
		},
		"maxItems": { "$ref": "#/definitions/nonNegativeInteger" },
		"minItems": { "$ref": "#/definitions/nonNegativeIntegerDefault0" },
		"uniqueItems": {
			"type": "boolean",
			"default": false
		},
		"contains": { "$ref": "#" },
		"maxProperties": { "$ref": "#/definitions/nonNegativeInteger" },
		"minProperties": { "$ref": "#/definitions/nonNegativeIntegerDefault0" },
		"required": { "$ref": "#/definitions/stringArray" },
		"additionalProperties": { "$ref": "#" },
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
		"propertyNames": { "$ref": "#" },
		"const": {},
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
	"default": {}
};
// node_modules/@hyperjump/json-schema/draft-06/format.js
const id = "https://json-schema.org/keyword/draft-06/format";
const compile = (schema) => require_compile.value$1(schema);
const interpret = (format, instance) => {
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
	"uri": "https://json-schema.org/format/uri",
	"uri-reference": "https://json-schema.org/format/uri-reference",
	"uri-template": "https://json-schema.org/format/uri-template",
	"json-pointer": "https://json-schema.org/format/json-pointer"
};
var format_default = {
	id,
	compile,
	interpret,
	annotation,
	formats
};
// node_modules/@hyperjump/json-schema/draft-06/index.js
require_compile.addKeyword(require_items.additionalItems_default);
require_compile.addKeyword(require_ref.dependencies_default);
require_compile.addKeyword(require_contains.contains_default);
require_compile.addKeyword(require_ref.id_default);
require_compile.addKeyword(require_items.items_default);
require_compile.addKeyword(format_default);
require_compile.addKeyword(require_ref.ref_default);
const jsonSchemaVersion = "http://json-schema.org/draft-06/schema";
require_compile.defineVocabulary(jsonSchemaVersion, {
	"$id": "https://json-schema.org/keyword/draft-04/id",
	"$ref": "https://json-schema.org/keyword/draft-04/ref",
	"additionalItems": "https://json-schema.org/keyword/draft-04/additionalItems",
	"additionalProperties": "https://json-schema.org/keyword/additionalProperties",
	"allOf": "https://json-schema.org/keyword/allOf",
	"anyOf": "https://json-schema.org/keyword/anyOf",
	"const": "https://json-schema.org/keyword/const",
	"contains": "https://json-schema.org/keyword/draft-06/contains",
	"default": "https://json-schema.org/keyword/default",
	"definitions": "https://json-schema.org/keyword/definitions",
	"dependencies": "https://json-schema.org/keyword/draft-04/dependencies",
	"description": "https://json-schema.org/keyword/description",
	"enum": "https://json-schema.org/keyword/enum",
	"examples": "https://json-schema.org/keyword/examples",
	"exclusiveMaximum": "https://json-schema.org/keyword/exclusiveMaximum",
	"exclusiveMinimum": "https://json-schema.org/keyword/exclusiveMinimum",
	"format": "https://json-schema.org/keyword/draft-06/format",
	"items": "https://json-schema.org/keyword/draft-04/items",
	"maxItems": "https://json-schema.org/keyword/maxItems",
	"maxLength": "https://json-schema.org/keyword/maxLength",
	"maxProperties": "https://json-schema.org/keyword/maxProperties",
	"maximum": "https://json-schema.org/keyword/maximum",
	"minItems": "https://json-schema.org/keyword/minItems",
	"minLength": "https://json-schema.org/keyword/minLength",
	"minProperties": "https://json-schema.org/keyword/minProperties",
	"minimum": "https://json-schema.org/keyword/minimum",
	"multipleOf": "https://json-schema.org/keyword/multipleOf",
	"not": "https://json-schema.org/keyword/not",
	"oneOf": "https://json-schema.org/keyword/oneOf",
	"pattern": "https://json-schema.org/keyword/pattern",
	"patternProperties": "https://json-schema.org/keyword/patternProperties",
	"properties": "https://json-schema.org/keyword/properties",
	"propertyNames": "https://json-schema.org/keyword/propertyNames",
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
