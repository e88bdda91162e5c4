"use strict";
const require_contract = require("./contract.js");
// src/seagull/contract/event-class.ts
var EventClass = class {
	contract;
	name;
	field;
	#caseFields;
	constructor(contract, name) {
		this.contract = contract;
		this.name = name;
		const field = contract.fields.get(require_contract.CLASS_FIELD);
		this.field = field && {
			...field,
			fixed: name,
			read: () => name
		};
	}
	accepts = (event) => (event["event_class"] ?? this.name) === this.name;
	get caseFields() {
		return this.#caseFields ??= new Map([...this.contract.fields].filter(([path, field]) => path !== "event_class" && require_contract.reaches(this.name, field)).sort(([, a], [, b]) => Number(!a.class) - Number(!b.class)));
	}
};
Object.defineProperty(exports, "EventClass", {
	enumerable: true,
	get: function() {
		return EventClass;
	}
});
