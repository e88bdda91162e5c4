"use strict";
// src/seagull/operators.ts
const ANY_KIND = [
	"text",
	"number",
	"choice",
	"truth"
];
function taking(suits, meaning, operand = "literal") {
	return {
		suits,
		operand,
		meaning
	};
}
const SYNTAX = {
	equals: taking(ANY_KIND, "The field is exactly this value."),
	one_of: taking([
		"text",
		"number",
		"choice"
	], "The field is exactly one of these values.", "list"),
	contains: taking(["text"], "The field has this text somewhere in it."),
	starts_with: taking(["text"], "The field starts with this text."),
	ends_with: taking(["text"], "The field ends with this text."),
	above: taking(["number"], "The field is greater than this number."),
	at_least: taking(["number"], "The field is this number or greater."),
	below: taking(["number"], "The field is less than this number."),
	at_most: taking(["number"], "The field is this number or less."),
	present: taking(ANY_KIND, "The event has the field, with a value other than its zero value.", "true")
};
const OPERATOR_NAMES = Object.keys(SYNTAX);
function operatorsFor(kind) {
	return OPERATOR_NAMES.filter((name) => SYNTAX[name].suits.includes(kind));
}
Object.defineProperty(exports, "OPERATOR_NAMES", {
	enumerable: true,
	get: function() {
		return OPERATOR_NAMES;
	}
});
Object.defineProperty(exports, "SYNTAX", {
	enumerable: true,
	get: function() {
		return SYNTAX;
	}
});
Object.defineProperty(exports, "operatorsFor", {
	enumerable: true,
	get: function() {
		return operatorsFor;
	}
});
