"use strict";
const require_compile = require("./compile.js");
// node_modules/@hyperjump/json-schema/draft-2020-12/dynamicRef.js
const id = "https://json-schema.org/keyword/draft-2020-12/dynamicRef";
const compile = async (dynamicRef, ast) => {
	const fragment = require_compile.uriFragment(require_compile.value$1(dynamicRef));
	const referencedSchema = await require_compile.get(require_compile.value$1(dynamicRef), dynamicRef);
	await require_compile.validation_default.compile(referencedSchema, ast);
	return [
		referencedSchema.document.baseUri,
		fragment,
		require_compile.canonicalUri(referencedSchema)
	];
};
const interpret = ([id, fragment, ref], instance, context) => {
	if (fragment in context.ast.metaData[id].dynamicAnchors) {
		context.dynamicAnchors = require_compile.addDynamicAnchors(context.ast.metaData[id].dynamicAnchors, context.dynamicAnchors);
		return require_compile.validation_default.interpret(context.dynamicAnchors[fragment], instance, context);
	} else return require_compile.validation_default.interpret(ref, instance, context);
};
var dynamicRef_default = {
	id,
	compile,
	interpret,
	simpleApplicator: true,
	plugin: {
		id: `${id}#plugin`,
		beforeSchema(url, _instance, context) {
			context.dynamicAnchors = require_compile.addDynamicAnchors(require_compile.resourceDynamicAnchors(url, context.ast), context.dynamicAnchors);
		},
		beforeKeyword(_url, _instance, context, schemaContext) {
			context.dynamicAnchors = schemaContext.dynamicAnchors;
		}
	}
};
Object.defineProperty(exports, "dynamicRef_default", {
	enumerable: true,
	get: function() {
		return dynamicRef_default;
	}
});
