"use strict";
const require_compile = require("./compile.js");
// node_modules/@hyperjump/json-schema/draft-04/additionalItems.js
const id$1 = "https://json-schema.org/keyword/draft-04/additionalItems";
const compile$1 = async (schema, ast, parentSchema) => {
	const itemsKeywordName = require_compile.getKeywordName(schema.document.dialectId, "https://json-schema.org/keyword/draft-04/items");
	const items = await require_compile.step(itemsKeywordName, parentSchema);
	return [require_compile.typeOf$1(items) === "array" ? require_compile.length$1(items) : Number.MAX_SAFE_INTEGER, await require_compile.validation_default.compile(schema, ast)];
};
const interpret$1 = ([numberOfItems, additionalItems], instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	let isValid = true;
	let index = 0;
	for (const item of require_compile.iter(instance)) {
		if (index >= numberOfItems) {
			if (!require_compile.validation_default.interpret(additionalItems, item, context)) isValid = false;
			context.evaluatedItems?.add(index);
		}
		index++;
	}
	return isValid;
};
var additionalItems_default = {
	id: id$1,
	compile: compile$1,
	interpret: interpret$1,
	simpleApplicator: true
};
// node_modules/@hyperjump/json-schema/draft-04/items.js
const id = "https://json-schema.org/keyword/draft-04/items";
const compile = (schema, ast) => {
	if (require_compile.typeOf$1(schema) === "array") return require_compile.pipe(require_compile.iter$1(schema), require_compile.asyncMap((itemSchema) => require_compile.validation_default.compile(itemSchema, ast)), require_compile.asyncCollectArray);
	else return require_compile.validation_default.compile(schema, ast);
};
const interpret = (items, instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	let isValid = true;
	let index = 0;
	if (typeof items === "string") for (const item of require_compile.iter(instance)) {
		if (!require_compile.validation_default.interpret(items, item, context)) isValid = false;
		context.evaluatedItems?.add(index++);
	}
	else for (const item of require_compile.iter(instance)) {
		if (index >= items.length) break;
		if (!require_compile.validation_default.interpret(items[index], item, context)) isValid = false;
		context.evaluatedItems?.add(index);
		index++;
	}
	return isValid;
};
var items_default = {
	id,
	compile,
	interpret,
	simpleApplicator: true
};
Object.defineProperty(exports, "additionalItems_default", {
	enumerable: true,
	get: function() {
		return additionalItems_default;
	}
});
Object.defineProperty(exports, "items_default", {
	enumerable: true,
	get: function() {
		return items_default;
	}
});
