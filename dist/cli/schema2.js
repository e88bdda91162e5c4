"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_schema = require("./schema.js");
const require_index = require("./index.js");
// src/cli/commands/schema.ts
async function run(call) {
	const output = require_index.outputAt(call.values.output);
	const text = await require_schema.editorSchemaText(await require_index.prepare(require_index.requestOf(call)));
	await (output ? output.write(text) : require_index.print(text));
	return 0;
}
exports.run = run;
