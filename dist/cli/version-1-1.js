"use strict";
const require_bytes = require("./bytes.js");
const require_read = require("./read.js");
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
		return this.findings.length > require_bytes.MOST_FAULTS;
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
			const more = `This file has more than ${require_bytes.formatNumber(require_bytes.MOST_FAULTS)} faults. Mend these to see the rest.`;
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
// src/yaml/version-1-1.ts
const FORBIDDEN = /[^\t\n\r -~\u0085\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const ODD_BREAKS = /[\u0085\u2028\u2029]/g;
const ESCAPE = /\\(?:\r?\n((?:[ \t]*\r?\n)+)|(\/|u[dD][89a-fA-F]|U0000[dD][89a-fA-F])|.)/gs;
function withLines11(text, faults, reader) {
	if (!/[^\t\n\r -~]/.test(text)) return text;
	const forbidden = FORBIDDEN.exec(text);
	if (forbidden) {
		const name = `U+${forbidden[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
		const cure = forbidden[0] === "\0" ? "Is this UTF-16 with no byte-order mark? Save the file as UTF-8." : "Delete it.";
		faults.syntax(forbidden.index, `${reader} takes no character ${name} in a file. ${cure}`);
	}
	if (forbidden || text.search(ODD_BREAKS) < 0) return text;
	let [at, count] = [0, 0];
	return require_bytes.lexemesOf(text, faults).map((lexeme, index, all) => {
		if (require_bytes.isMark(lexeme)) return "";
		if (/^[^\s#]/.test(lexeme) && (count += 1) > 9e5) faults.stop(require_read.RULE_FILE_LIMITS.tooLong(at));
		const inScalar = all[index - 1] === require_bytes.cst_exports.SCALAR;
		const separator = inScalar ? lexeme.search(/[\u2028\u2029](?!$)/) : -1;
		if (separator >= 0) faults.syntax(at + separator, LINE_SEPARATOR);
		at += lexeme.length;
		return !inScalar && /^["']/.test(lexeme) ? lexeme : lexeme.replace(ODD_BREAKS, "\n");
	}).join("");
}
function scalarText11(token, faults, goYaml = false) {
	if (token.type === "block-scalar") return blockText(token, faults);
	const escaped = token.type === "double-quoted-scalar" ? withEscapes(token, faults, goYaml) : token.source;
	return require_read.scalarText({
		...token,
		source: withBreaks(escaped, token.offset, faults)
	}, faults);
}
function withEscapes({ source, offset }, faults, goYaml) {
	return source.replace(ESCAPE, (escape, emptyLines, refused, at) => {
		if (goYaml && refused !== void 0) {
			const cure = refused === "/" ? "Write a plain `/`." : "Write the character itself, or `\\U` and eight digits.";
			const written = refused === "/" ? escape : source.slice(at, at + (refused[0] === "u" ? 6 : 10));
			faults.syntax(offset + at, `The engine does not know the escape ${require_bytes.inBackticks(written)}. ${cure}`);
		}
		if (emptyLines !== void 0) return `${"\\n".repeat(emptyLines.split("\n").length - 1)}\\\n`;
		return goYaml && escape === "\\'" ? "'" : escape;
	});
}
function withBreaks(source, at, faults) {
	const text = source.replaceAll("", "\n");
	if (!/[\u2028\u2029]/.test(text)) return text;
	const tight = text.replace(/(?<![ \t])[ \t]+(?=[\u2028\u2029])|(?<=[\u2028\u2029])[ \t]+/g, "");
	if (/[\n\\][\u2028\u2029]|[\u2028\u2029](\r?\n|---|\.\.\.)/.test(tight)) faults.syntax(at, LINE_SEPARATOR);
	return tight;
}
const LINE_SEPARATOR = "This text holds an invisible line separator (U+2028 or U+2029), which YAML 1.1 reads as a line break. Delete it.";
function blockText(token, faults) {
	const { source, props, offset } = token;
	if (!/\d/.test(props[0].source) && /^[ \r\n]*\t/.test(source)) faults.syntax(offset, "A block of text cannot start with a tab. Indent with spaces.");
	const text = require_read.scalarText(token, faults);
	const lastLine = source.slice(source.lastIndexOf("\n") + 1);
	return (lastLine.trim() !== "" || lastLine !== "" && text.endsWith(" \n")) && text.endsWith("\n") ? text.slice(0, -1) : text;
}
Object.defineProperty(exports, "Reader", {
	enumerable: true,
	get: function() {
		return Reader;
	}
});
Object.defineProperty(exports, "scalarText11", {
	enumerable: true,
	get: function() {
		return scalarText11;
	}
});
Object.defineProperty(exports, "withLines11", {
	enumerable: true,
	get: function() {
		return withLines11;
	}
});
