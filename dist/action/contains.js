"use strict";
const require_compile = require("./compile.js");
// node_modules/@hyperjump/json-schema/draft-06/contains.js
const id = "https://json-schema.org/keyword/draft-06/contains";
const compile = (schema, ast) => require_compile.validation_default.compile(schema, ast);
const interpret = (contains, instance, context) => {
	if (require_compile.typeOf(instance) !== "array") return true;
	for (const item of require_compile.iter(instance)) if (require_compile.validation_default.interpret(contains, item, context)) return true;
	return false;
};
var contains_default = {
	id,
	compile,
	interpret
};
Object.defineProperty(exports, "contains_default", {
	enumerable: true,
	get: function() {
		return contains_default;
	}
});
