"use strict";
const require_compile = require("./compile.js");
// node_modules/@hyperjump/json-schema/draft-04/dependencies.js
const id = "https://json-schema.org/keyword/draft-04/dependencies";
const compile = (schema, ast) => require_compile.pipe(require_compile.entries$1(schema), require_compile.asyncMap(async ([key, dependency]) => [key, require_compile.typeOf$1(dependency) === "array" ? require_compile.value$1(dependency) : await require_compile.validation_default.compile(dependency, ast)]), require_compile.asyncCollectArray);
const interpret = (dependencies, instance, context) => {
	if (require_compile.typeOf(instance) !== "object") return true;
	let isValid = true;
	for (const [propertyName, dependency] of dependencies) {
		if (!require_compile.has(propertyName, instance)) continue;
		if (Array.isArray(dependency)) isValid &&= dependency.every((key) => require_compile.has(key, instance));
		else {
			const isSchemaValid = require_compile.validation_default.interpret(dependency, instance, context);
			isValid &&= isSchemaValid;
		}
	}
	return isValid;
};
var dependencies_default = {
	id,
	compile,
	interpret
};
// node_modules/@hyperjump/json-schema/draft-04/id.js
var id_default = { id: "https://json-schema.org/keyword/draft-04/id" };
// node_modules/@hyperjump/json-schema/draft-04/ref.js
var ref_default = { id: "https://json-schema.org/keyword/draft-04/ref" };
Object.defineProperty(exports, "dependencies_default", {
	enumerable: true,
	get: function() {
		return dependencies_default;
	}
});
Object.defineProperty(exports, "id_default", {
	enumerable: true,
	get: function() {
		return id_default;
	}
});
Object.defineProperty(exports, "ref_default", {
	enumerable: true,
	get: function() {
		return ref_default;
	}
});
