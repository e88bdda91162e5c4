"use strict";
const require_bytes = require("./bytes.js");
const require_faults = require("./faults.js");
// src/rules/read/reader.ts
var Reader = class {
	file;
	findings = [];
	refusals = 0;
	rule;
	#reported = new Set();
	constructor(file) {
		this.file = file;
	}
	get exhausted() {
		return this.findings.length > require_faults.MOST_FAULTS;
	}
	refuse(code, at, part, message) {
		this.refusals += 1;
		const key = `${at} ${this.rule} ${message}`;
		if (this.exhausted || this.#reported.has(key)) return void 0;
		this.#reported.add(key);
		this.findings.push({
			level: "error",
			code,
			message: require_bytes.visible(message),
			...this.file.place(at),
			rule: this.rule || void 0,
			part: part || void 0,
			excerpt: this.file.excerpt(at)
		});
		if (this.exhausted) {
			const more = `This file has more than ${require_bytes.formatNumber(require_faults.MOST_FAULTS)} faults. Mend these to see the rest.`;
			this.findings.push({
				level: "error",
				code: "limit/findings",
				message: more,
				file: this.file.file,
				line: 1
			});
		}
	}
	wrongShape(node, part, wanted, subject = lastName(part)) {
		const message = `${subject} must be ${wanted}, not ${describe(node)}.${adviceFor(node, wanted)}`;
		return this.refuse("refused/wrong-type", node.at, part, message);
	}
};
function lastName(part) {
	return require_bytes.inBackticks(part.slice(part.lastIndexOf(".") + 1));
}
function describe(node) {
	if (node.kind !== "scalar") return `a ${node.kind}`;
	const written = require_bytes.inBackticks(node.text);
	return {
		null: "empty",
		boolean: `the truth value ${written}`,
		integer: `the number ${written}`,
		float: `the number ${written}`,
		text: `the text ${require_bytes.quoted(node.text, 60)}`,
		timestamp: `the date ${written}`,
		merge: "the merge key `<<`",
		other: "a value with this tag"
	}[node.type];
}
function adviceFor(node, wanted) {
	if (node.kind === "mapping" && wanted === "a list") return " Start each item with `- `.";
	if (node.kind === "mapping" && wanted.includes("text")) return " Put text that holds `: ` or `?` in quotes.";
	if (node.kind !== "scalar" || node.text === "" || node.type === "other") return "";
	if (wanted === "a list") return ` Write ${require_bytes.inBackticks(`[${node.text}]`)}.`;
	if (wanted.includes("text")) return ` Write ${require_bytes.quoted(node.text, 60)}, in quotes.`;
	return wanted.includes("number") && node.type === "text" && /^\d+$/.test(node.text) ? " Drop the quotes." : "";
}
Object.defineProperty(exports, "Reader", {
	enumerable: true,
	get: function() {
		return Reader;
	}
});
