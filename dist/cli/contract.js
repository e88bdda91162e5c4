"use strict";
// src/seagull/contract/contract.ts
const CLASS_FIELD = "event_class";
const ID_FIELD = "event_id";
const TENANT_FIELD = "origin.tenant_id";
const AGENT_FIELD = "origin.agent_id";
function contractField(facts) {
	const { path, kind, choices } = facts;
	const zero = {
		text: "",
		choice: choices?.[0] ?? "",
		number: 0,
		truth: false
	}[kind];
	const read = (event) => {
		const value = event[path];
		return typeof value === typeof zero && value !== zero ? value : void 0;
	};
	return {
		...facts,
		zero,
		read
	};
}
function reaches(ruleClass, field) {
	return field.class === void 0 || field.class === ruleClass;
}
Object.defineProperty(exports, "AGENT_FIELD", {
	enumerable: true,
	get: function() {
		return AGENT_FIELD;
	}
});
Object.defineProperty(exports, "CLASS_FIELD", {
	enumerable: true,
	get: function() {
		return CLASS_FIELD;
	}
});
Object.defineProperty(exports, "ID_FIELD", {
	enumerable: true,
	get: function() {
		return ID_FIELD;
	}
});
Object.defineProperty(exports, "TENANT_FIELD", {
	enumerable: true,
	get: function() {
		return TENANT_FIELD;
	}
});
Object.defineProperty(exports, "contractField", {
	enumerable: true,
	get: function() {
		return contractField;
	}
});
Object.defineProperty(exports, "reaches", {
	enumerable: true,
	get: function() {
		return reaches;
	}
});
