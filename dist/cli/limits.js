"use strict";
const require_bytes = require("./bytes.js");
const require_tokens = require("./tokens.js");
// src/yaml/node.ts
const CORE_TAGS = "tag:yaml.org,2002:";
function isNull(node) {
	return node.kind === "scalar" && node.type === "null";
}
function entryOf(node, key) {
	return node?.kind === "mapping" ? node.entries.find((entry) => entry.key === key) : void 0;
}
function itemsOf(node) {
	return node?.kind === "list" ? node.items : [];
}
// src/yaml/scalar-text.ts
const BACKSLASH_ADVICE = "Write the text in single quotes, where a backslash is an ordinary character.";
const UNCLOSED_QUOTE = "This quote is not closed. If the text goes on over several lines, indent them more than its key.";
function simpleText({ type, source }) {
	if (type === "scalar") return /^\w/.test(source) && !source.includes("\n") ? source : void 0;
	return type === "double-quoted-scalar" && /^"[ !#-[\]-~]*"$/.test(source) ? source.slice(1, -1) : void 0;
}
function scalarText(token, faults) {
	const bare = token.type === "block-scalar" ? token : {
		...token,
		end: void 0
	};
	return require_tokens.cst_exports.resolveAsScalar(bare, false, (at, code, message) => {
		if (code === "BAD_DQ_ESCAPE") faults.syntax(at, `${message}. ${BACKSLASH_ADVICE}`);
		else if (token.source.startsWith("```")) faults.syntax(at, "This is a Markdown code fence. Delete the line.");
		else if (code === "BAD_SCALAR_START") faults.syntax(at, `${message}. Put the text in quotes.`);
		else if (message.startsWith("Missing closing")) faults.syntax(token.offset, UNCLOSED_QUOTE);
		else faults.syntax(at, `${message}.`);
	}).value;
}
const MOST_TOKENS = 9e5;
const MOST_UNVERIFIED_TOKENS = 1e5;
const MIB = 2 ** 20;
const TOO_DEEP = `The file nests more than 200 levels deep. Is a bracket left open?`;
const RULE_FILE_LIMITS = {
	nesting: 200,
	tokens: MOST_TOKENS,
	expansion: (length) => Math.min(2 * MIB + 64 * length, 32 * MIB),
	tooDeep: (at) => ({
		code: "limit/nesting",
		at,
		message: TOO_DEEP
	}),
	tooLong() {
		return {
			code: "limit/file-size",
			at: 0,
			message: `The file holds more than ${require_bytes.formatNumber(MOST_TOKENS)} YAML tokens. Split it.`
		};
	}
};
Object.defineProperty(exports, "CORE_TAGS", {
	enumerable: true,
	get: function() {
		return CORE_TAGS;
	}
});
Object.defineProperty(exports, "MIB", {
	enumerable: true,
	get: function() {
		return MIB;
	}
});
Object.defineProperty(exports, "MOST_TOKENS", {
	enumerable: true,
	get: function() {
		return MOST_TOKENS;
	}
});
Object.defineProperty(exports, "MOST_UNVERIFIED_TOKENS", {
	enumerable: true,
	get: function() {
		return MOST_UNVERIFIED_TOKENS;
	}
});
Object.defineProperty(exports, "RULE_FILE_LIMITS", {
	enumerable: true,
	get: function() {
		return RULE_FILE_LIMITS;
	}
});
Object.defineProperty(exports, "entryOf", {
	enumerable: true,
	get: function() {
		return entryOf;
	}
});
Object.defineProperty(exports, "isNull", {
	enumerable: true,
	get: function() {
		return isNull;
	}
});
Object.defineProperty(exports, "itemsOf", {
	enumerable: true,
	get: function() {
		return itemsOf;
	}
});
Object.defineProperty(exports, "scalarText", {
	enumerable: true,
	get: function() {
		return scalarText;
	}
});
Object.defineProperty(exports, "simpleText", {
	enumerable: true,
	get: function() {
		return simpleText;
	}
});
