"use strict";
let node_vm = require("node:vm");
// src/text/deadline.ts
let runner;
let context;
function withDeadline(milliseconds, work) {
	runner ??= new node_vm.Script("work()");
	context ??= (0, node_vm.createContext)();
	context.work = work;
	try {
		return { value: runner.runInContext(context, { timeout: milliseconds }) };
	} catch (error) {
		if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return void 0;
		throw error;
	} finally {
		context.work = void 0;
	}
}
Object.defineProperty(exports, "withDeadline", {
	enumerable: true,
	get: function() {
		return withDeadline;
	}
});
