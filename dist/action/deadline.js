"use strict";
let node_vm = require("node:vm");
// src/text/deadline.ts
let runner;
function withDeadline(milliseconds, work) {
	runner ??= new node_vm.Script("work()");
	try {
		return { value: runner.runInNewContext({ work }, { timeout: milliseconds }) };
	} catch (error) {
		if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return void 0;
		throw error;
	}
}
Object.defineProperty(exports, "withDeadline", {
	enumerable: true,
	get: function() {
		return withDeadline;
	}
});
