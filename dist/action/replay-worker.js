"use strict";
let node_worker_threads = require("node:worker_threads");
const require_scanner = require("./scanner.js");
const require_contract = require("./contract.js");
const require_event_class = require("./event-class.js");
const require_shapes = require("./shapes.js");
const require_pipeline = require("./pipeline.js");
const require_evtx = require("./evtx.js");
const require_shapes$1 = require("./shapes2.js");
// src/seagull/replay/thread.ts
function rebuiltSeagull(sent) {
	const contract = {
		...sent,
		fields: new Map(sent.fields.map((facts) => [facts.path, require_contract.contractField(facts)]))
	};
	return {
		reader: require_shapes.seagullEvents(contract),
		field: (path) => contract.fields.get(path),
		source: (name) => ({
			kind: "plain",
			stages: [],
			accepts: new require_event_class.EventClass(contract, String(name)).accepts
		})
	};
}
// src/sigma/replay/thread.ts
function rebuiltSigma(options) {
	return {
		reader: require_shapes$1.sigmaEvents(options),
		field: (path) => path === require_pipeline.KEYWORDS.path ? require_pipeline.KEYWORDS : require_pipeline.fieldAt(path),
		regex(key) {
			const end = key.lastIndexOf("/");
			const has = (flag) => key.includes(flag, end);
			return require_evtx.compileRegex(key.slice(1, end), {
				i: has("i"),
				m: has("m"),
				s: has("s")
			});
		},
		source: (logsource) => ({
			logsource,
			stages: []
		})
	};
}
// src/gate/replay/worker.ts
const port = node_worker_threads.parentPort;
port.once("message", ({ name, setup, options, questions, places }) => {
	const language = name === "sigma" ? rebuiltSigma(options) : rebuiltSeagull(setup);
	const scanner = new require_scanner.Scanner(require_scanner.rebuiltQuestions(questions, language), language.reader, places);
	port.on("message", (batch) => port.postMessage(scanner.scan(batch)));
	port.postMessage(void 0);
});
