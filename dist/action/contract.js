"use strict";
const require_read = require("./read.js");
const UNREADABLE = {
	repeated: "is repeated, and rules cannot read repeated fields: a condition compares one value. Have the producer put what you need in a single field.",
	map: "is a map, and rules cannot read maps: a path names only declared fields. Have the producer put the entry in a field of its own.",
	wrapper: "is a wrapper, and rules cannot read `google.protobuf` messages. A plain `optional` field also tells zero from absent.",
	"well-known": "is a `google.protobuf` message, and rules cannot read those. Have the producer put what you need in a plain field.",
	bytes: "holds bytes, and rules cannot read those: no operator compares them. Have the producer add it as text.",
	"too-deep": `is a message, and rules cannot read its fields: a path has at most 8 names.`
};
const VALUE_TYPES = {
	text: "string",
	choice: "string",
	number: "number",
	truth: "boolean"
};
const CLASS_FIELD = "event_class";
const ID_FIELD = "event_id";
const TENANT_FIELD = "origin.tenant_id";
const AGENT_FIELD = "origin.agent_id";
function contractField(facts) {
	const { path, kind, choices } = facts;
	const type = VALUE_TYPES[kind];
	const zero = facts.optional ? void 0 : {
		text: "",
		choice: choices?.[0] ?? "",
		number: 0,
		truth: false
	}[kind];
	const read = (event) => {
		const value = event[path];
		return typeof value === type && value !== zero ? value : void 0;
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
function unreadableAt({ unreadable }, path) {
	const steps = path.split(/[.[]/, 8);
	const field = steps.map((_, last) => unreadable.get(steps.slice(0, last + 1).join("."))).find(Boolean);
	return field && `${require_read.inBackticks(field.path)} ${UNREADABLE[field.reason]}`;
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
Object.defineProperty(exports, "VALUE_TYPES", {
	enumerable: true,
	get: function() {
		return VALUE_TYPES;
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
Object.defineProperty(exports, "unreadableAt", {
	enumerable: true,
	get: function() {
		return unreadableAt;
	}
});
