"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_schema = require("./schema.js");
const require_index = require("./index.js");
// src/cli/commands/schema.ts
async function run(call) {
	const text = await require_schema.editorSchemaText(await require_index.prepare(require_index.requestOf(call)));
	if (call.values.output === void 0) await require_index.print(text);
	else require_index.writeOutput(call.values.output, text);
	return 0;
}
exports.run = run;
