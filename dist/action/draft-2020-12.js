"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_compile = require("./compile.js");
require("./lib.js");
const require_dynamicRef = require("./dynamicRef.js");
// node_modules/@hyperjump/json-schema/draft-2020-12/schema.js
var schema_default = {
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$id": "https://json-schema.org/draft/2020-12/schema",
	"$vocabulary": {
		"https://json-schema.org/draft/2020-12/vocab/core": true,
		"https://json-schema.org/draft/2020-12/vocab/applicator": true,
		"https://json-schema.org/draft/2020-12/vocab/unevaluated": true,
		"https://json-schema.org/draft/2020-12/vocab/validation": true,
		"https://json-schema.org/draft/2020-12/vocab/meta-data": true,
		"https://json-schema.org/draft/2020-12/vocab/format-annotation": true,
		"https://json-schema.org/draft/2020-12/vocab/content": true
	},
	"$dynamicAnchor": "meta",
	"title": "Core and Validation specifications meta-schema",
	"allOf": [
		{ "$ref": "meta/core" },
		{ "$ref": "meta/applicator" },
		{ "$ref": "meta/unevaluated" },
		{ "$ref": "meta/validation" },
		{ "$ref": "meta/meta-data" },
		{ "$ref": "meta/format-annotation" },
		{ "$ref": "meta/content" }
	],
	"type": ["object", "boolean"],
	"properties": {
		"definitions": {
			"$comment": "While no longer an official keyword as it is replaced by $defs, this keyword is retained in the meta-schema to prevent incompatible extensions as it remains in common use.",
			"type": "object",
			"additionalProperties": { "$dynamicRef": "#meta" },
			"default": {}
		},
		"dependencies": {
			"$comment": "\"dependencies\" is no longer a keyword, but schema authors should avoid redefining it to facilitate a smooth transition to \"dependentSchemas\" and \"dependentRequired\"",
			"type": "object",
			"additionalProperties": { "anyOf": [{ "$dynamicRef": "#meta" }, { "$ref": "meta/validation#/$defs/stringArray" }] }
		}
	}
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/core.js
var core_default = {
	"$id": "https://json-schema.org/draft/2020-12/meta/core",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Core vocabulary meta-schema",
	"type": ["object", "boolean"],
	"properties": {
		"$id": {
			"type": "string",
			"format": "uri-reference",
			"$comment": "Non-empty fragments not allowed.",
			"pattern": "^[^#]*#?$"
		},
		"$schema": {
			"type": "string",
			"format": "uri"
		},
		"$anchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$ref": {
			"type": "string",
			"format": "uri-reference"
		},
		"$dynamicRef": {
			"type": "string",
			"format": "uri-reference"
		},
		"$dynamicAnchor": {
			"type": "string",
			"pattern": "^[A-Za-z_][-A-Za-z0-9._]*$"
		},
		"$vocabulary": {
			"type": "object",
			"propertyNames": {
				"type": "string",
				"format": "uri"
			},
			"additionalProperties": { "type": "boolean" }
		},
		"$comment": { "type": "string" },
		"$defs": {
			"type": "object",
			"additionalProperties": { "$dynamicRef": "#meta" },
			"default": {}
		}
	}
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/applicator.js
var applicator_default = {
	"$id": "https://json-schema.org/draft/2020-12/meta/applicator",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Applicator vocabulary meta-schema",
	"type": ["object", "boolean"],
	"properties": {
		"prefixItems": { "$ref": "#/$defs/schemaArray" },
		"items": { "$dynamicRef": "#meta" },
		"contains": { "$dynamicRef": "#meta" },
		"additionalProperties": { "$dynamicRef": "#meta" },
		"properties": {
			"type": "object",
			"additionalProperties": { "$dynamicRef": "#meta" },
			"default": {}
		},
		"patternProperties": {
			"type": "object",
			"additionalProperties": { "$dynamicRef": "#meta" },
			"propertyNames": { "format": "regex" },
			"default": {}
		},
		"dependentSchemas": {
			"type": "object",
			"additionalProperties": { "$dynamicRef": "#meta" }
		},
		"propertyNames": { "$dynamicRef": "#meta" },
		"if": { "$dynamicRef": "#meta" },
		"then": { "$dynamicRef": "#meta" },
		"else": { "$dynamicRef": "#meta" },
		"allOf": { "$ref": "#/$defs/schemaArray" },
		"anyOf": { "$ref": "#/$defs/schemaArray" },
		"oneOf": { "$ref": "#/$defs/schemaArray" },
		"not": { "$dynamicRef": "#meta" }
	},
	"$defs": { "schemaArray": {
		"type": "array",
		"minItems": 1,
		"items": { "$dynamicRef": "#meta" }
	} }
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/validation.js
var validation_default = {
	"$id": "https://json-schema.org/draft/2020-12/meta/validation",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Validation vocabulary meta-schema",
	"type": ["object", "boolean"],
	"properties": {
		"multipleOf": {
			"type": "number",
			"exclusiveMinimum": 0
		},
		"maximum": { "type": "number" },
		"exclusiveMaximum": { "type": "number" },
		"minimum": { "type": "number" },
		"exclusiveMinimum": { "type": "number" },
		"maxLength": { "$ref": "#/$defs/nonNegativeInteger" },
		"minLength": { "$ref": "#/$defs/nonNegativeIntegerDefault0" },
		"pattern": {
			"type": "string",
			"format": "regex"
		},
		"maxItems": { "$ref": "#/$defs/nonNegativeInteger" },
		"minItems": { "$ref": "#/$defs/nonNegativeIntegerDefault0" },
		"uniqueItems": {
			"type": "boolean",
			"default": false
		},
		"maxContains": { "$ref": "#/$defs/nonNegativeInteger" },
		"minContains": {
			"$ref": "#/$defs/nonNegativeInteger",
			"default": 1
		},
		"maxProperties": { "$ref": "#/$defs/nonNegativeInteger" },
		"minProperties": { "$ref": "#/$defs/nonNegativeIntegerDefault0" },
		"required": { "$ref": "#/$defs/stringArray" },
		"dependentRequired": {
			"type": "object",
			"additionalProperties": { "$ref": "#/$defs/stringArray" }
		},
		"const": true,
		"enum": {
			"type": "array",
			"items": true
		},
		"type": { "anyOf": [{ "$ref": "#/$defs/simpleTypes" }, {
			"type": "array",
			"items": { "$ref": "#/$defs/simpleTypes" },
			"minItems": 1,
			"uniqueItems": true
		}] }
	},
	"$defs": {
		"nonNegativeInteger": {
			"type": "integer",
			"minimum": 0
		},
		"nonNegativeIntegerDefault0": {
			"$ref": "#/$defs/nonNegativeInteger",
			"default": 0
		},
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
	}
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/meta-data.js
var meta_data_default = {
	"$id": "https://json-schema.org/draft/2020-12/meta/meta-data",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Meta-data vocabulary meta-schema",
	"type": ["object", "boolean"],
	"properties": {
		"title": { "type": "string" },
		"description": { "type": "string" },
		"default": true,
		"deprecated": {
			"type": "boolean",
			"default": false
		},
		"readOnly": {
			"type": "boolean",
			"default": false
		},
		"writeOnly": {
			"type": "boolean",
			"default": false
		},
		"examples": {
			"type": "array",
			"items": true
		}
	}
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/format-annotation.js
var format_annotation_default = {
	"$id": "https://json-schema.org/draft/2020-12/meta/format-annotation",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Format vocabulary meta-schema for annotation results",
	"type": ["object", "boolean"],
	"properties": { "format": { "type": "string" } }
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/format-assertion.js
var format_assertion_default$1 = {
	"$id": "https://json-schema.org/draft/2020-12/meta/format-assertion",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Format vocabulary meta-schema for assertion results",
	"type": ["object", "boolean"],
	"properties": { "format": { "type": "string" } }
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/content.js
var content_default = {
	"$id": "https://json-schema.org/draft/2020-12/meta/content",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Content vocabulary meta-schema",
	"type": ["object", "boolean"],
	"properties": {
		"contentMediaType": { "type": "string" },
		"contentEncoding": { "type": "string" },
		"contentSchema": { "$dynamicRef": "#meta" }
	}
};
// node_modules/@hyperjump/json-schema/draft-2020-12/meta/unevaluated.js
var unevaluated_default = {
	"$id": "https://json-schema.org/draft/2020-12/meta/unevaluated",
	"$schema": "https://json-schema.org/draft/2020-12/schema",
	"$dynamicAnchor": "meta",
	"title": "Unevaluated applicator vocabulary meta-schema",
	"type": ["object", "boolean"],
	"properties": {
		"unevaluatedItems": { "$dynamicRef": "#meta" },
		"unevaluatedProperties": { "$dynamicRef": "#meta" }
	}
};
// node_modules/@hyperjump/json-schema/draft-2020-12/dynamicAnchor.js
var dynamicAnchor_default = { id: "https://json-schema.org/keyword/draft-2020-12/dynamicAnchor" };
// node_modules/@hyperjump/json-schema/draft-2020-12/format.js
const id$1 = "https://json-schema.org/keyword/draft-2020-12/format";
const compile$1 = (schema) => require_compile.value$1(schema);
const interpret$1 = (format, instance) => {
	if (!require_compile.getShouldValidateFormat()) return true;
	return require_compile.getFormatHandler(formats$1[format])?.(require_compile.value(instance)) ?? true;
};
const annotation$1 = (format) => format;
const formats$1 = {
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
	id: id$1,
	compile: compile$1,
	interpret: interpret$1,
	annotation: annotation$1,
	formats: formats$1
};
// node_modules/@hyperjump/json-schema/draft-2020-12/format-assertion.js
const id = "https://json-schema.org/keyword/draft-2020-12/format-assertion";
const compile = (schema) => require_compile.value$1(schema);
const interpret = (format, instance) => {
	const handler = require_compile.getFormatHandler(formats[format]);
	if (!handler) throw Error(`The '${format}' format is not supported.`);
	return handler(require_compile.value(instance));
};
const annotation = (format) => format;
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
var format_assertion_default = {
	id,
	compile,
	interpret,
	annotation,
	formats
};
// node_modules/@hyperjump/json-schema/draft-2020-12/index.js
require_compile.addKeyword(require_dynamicRef.dynamicRef_default);
require_compile.addKeyword(dynamicAnchor_default);
require_compile.addKeyword(format_default);
require_compile.addKeyword(format_assertion_default);
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/core", {
	"$anchor": "https://json-schema.org/keyword/anchor",
	"$comment": "https://json-schema.org/keyword/comment",
	"$defs": "https://json-schema.org/keyword/definitions",
	"$dynamicAnchor": "https://json-schema.org/keyword/draft-2020-12/dynamicAnchor",
	"$dynamicRef": "https://json-schema.org/keyword/draft-2020-12/dynamicRef",
	"$id": "https://json-schema.org/keyword/id",
	"$ref": "https://json-schema.org/keyword/ref",
	"$vocabulary": "https://json-schema.org/keyword/vocabulary"
});
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/applicator", {
	"additionalProperties": "https://json-schema.org/keyword/additionalProperties",
	"allOf": "https://json-schema.org/keyword/allOf",
	"anyOf": "https://json-schema.org/keyword/anyOf",
	"contains": "https://json-schema.org/keyword/contains",
	"dependentSchemas": "https://json-schema.org/keyword/dependentSchemas",
	"if": "https://json-schema.org/keyword/if",
	"then": "https://json-schema.org/keyword/then",
	"else": "https://json-schema.org/keyword/else",
	"items": "https://json-schema.org/keyword/items",
	"not": "https://json-schema.org/keyword/not",
	"oneOf": "https://json-schema.org/keyword/oneOf",
	"patternProperties": "https://json-schema.org/keyword/patternProperties",
	"prefixItems": "https://json-schema.org/keyword/prefixItems",
	"properties": "https://json-schema.org/keyword/properties",
	"propertyNames": "https://json-schema.org/keyword/propertyNames"
});
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/validation", {
	"const": "https://json-schema.org/keyword/const",
	"dependentRequired": "https://json-schema.org/keyword/dependentRequired",
	"enum": "https://json-schema.org/keyword/enum",
	"exclusiveMaximum": "https://json-schema.org/keyword/exclusiveMaximum",
	"exclusiveMinimum": "https://json-schema.org/keyword/exclusiveMinimum",
	"maxContains": "https://json-schema.org/keyword/maxContains",
	"maxItems": "https://json-schema.org/keyword/maxItems",
	"maxLength": "https://json-schema.org/keyword/maxLength",
	"maxProperties": "https://json-schema.org/keyword/maxProperties",
	"maximum": "https://json-schema.org/keyword/maximum",
	"minContains": "https://json-schema.org/keyword/minContains",
	"minItems": "https://json-schema.org/keyword/minItems",
	"minLength": "https://json-schema.org/keyword/minLength",
	"minProperties": "https://json-schema.org/keyword/minProperties",
	"minimum": "https://json-schema.org/keyword/minimum",
	"multipleOf": "https://json-schema.org/keyword/multipleOf",
	"pattern": "https://json-schema.org/keyword/pattern",
	"required": "https://json-schema.org/keyword/required",
	"type": "https://json-schema.org/keyword/type",
	"uniqueItems": "https://json-schema.org/keyword/uniqueItems"
});
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/meta-data", {
	"default": "https://json-schema.org/keyword/default",
	"deprecated": "https://json-schema.org/keyword/deprecated",
	"description": "https://json-schema.org/keyword/description",
	"examples": "https://json-schema.org/keyword/examples",
	"readOnly": "https://json-schema.org/keyword/readOnly",
	"title": "https://json-schema.org/keyword/title",
	"writeOnly": "https://json-schema.org/keyword/writeOnly"
});
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/format-annotation", { "format": "https://json-schema.org/keyword/draft-2020-12/format" });
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/format-assertion", { "format": "https://json-schema.org/keyword/draft-2020-12/format-assertion" });
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/content", {
	"contentEncoding": "https://json-schema.org/keyword/contentEncoding",
	"contentMediaType": "https://json-schema.org/keyword/contentMediaType",
	"contentSchema": "https://json-schema.org/keyword/contentSchema"
});
require_compile.defineVocabulary("https://json-schema.org/draft/2020-12/vocab/unevaluated", {
	"unevaluatedItems": "https://json-schema.org/keyword/unevaluatedItems",
	"unevaluatedProperties": "https://json-schema.org/keyword/unevaluatedProperties"
});
require_compile.loadDialect("https://json-schema.org/draft/2020-12/schema", {
	"https://json-schema.org/draft/2020-12/vocab/core": true,
	"https://json-schema.org/draft/2020-12/vocab/applicator": true,
	"https://json-schema.org/draft/2020-12/vocab/validation": true,
	"https://json-schema.org/draft/2020-12/vocab/meta-data": true,
	"https://json-schema.org/draft/2020-12/vocab/format-annotation": true,
	"https://json-schema.org/draft/2020-12/vocab/content": true,
	"https://json-schema.org/draft/2020-12/vocab/unevaluated": true
}, true);
require_compile.registerSchema(schema_default);
require_compile.registerSchema(core_default);
require_compile.registerSchema(applicator_default);
require_compile.registerSchema(validation_default);
require_compile.registerSchema(meta_data_default);
require_compile.registerSchema(format_annotation_default);
require_compile.registerSchema(format_assertion_default$1);
require_compile.registerSchema(content_default);
require_compile.registerSchema(unevaluated_default);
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
