"use strict";
const require_tokens = require("./tokens.js");
const require_pointer = require("./pointer.js");
const require_bytes = require("./bytes.js");
const require_faults = require("./faults.js");
const require_limits = require("./limits.js");
const require_read = require("./read.js");
// src/settings/yaml.ts
const MOST_DEPTH = 32;
const MOST_VALUES = 5e4;
const MOST_LEXEMES = 2e5;
const LONGEST_KEY = 1024;
const QUOTE_GLOB = "Put a glob that starts with `*` in quotes.";
const CORE_TYPES = [
	[/^(~|[Nn]ull|NULL|)$/, "null"],
	[/^([Tt]rue|TRUE|[Ff]alse|FALSE)$/, "boolean"],
	[/^([-+]?\d+|0o[0-7]+|0x[\da-fA-F]+)$/, "integer"],
	[/^([-+]?((\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|\.(inf|Inf|INF))|\.(nan|NaN|NAN))$/, "float"]
];
const YAML_1_2 = {
	typeOf(text, plain, tag) {
		return (tag === void 0 ? plain : tag !== "!" && tag !== `tag:yaml.org,2002:str`) && CORE_TYPES.find(([pattern]) => pattern.test(text))?.[1] || "text";
	},
	textOf: (token) => require_limits.scalarText(token, new require_faults.Faults()),
	verify,
	limits: {
		nesting: MOST_DEPTH,
		tokens: MOST_LEXEMES,
		expansion: () => 1e400,
		tooDeep: (at) => fault(at, `The file nests deeper than the limit of ${MOST_DEPTH} levels.`),
		tooLong: (at) => fault(at, `The file has more than the limit of ${require_bytes.formatNumber(MOST_LEXEMES)} YAML tokens.`)
	},
	refusals: { unknownAlias: (alias) => `YAML reads ${require_bytes.inBackticks(alias)} as an alias, and no anchor has that name. ${QUOTE_GLOB}` }
};
function fault(at, message) {
	return {
		code: "refused/syntax",
		at,
		message
	};
}
function verify(tokens) {
	const [document, ...others] = require_read.checker("core").compose(tokens, true);
	const faults = [...document?.errors ?? [], ...document?.warnings ?? []].sort((a, b) => a.pos[0] - b.pos[0]).slice(0, 1).map(({ pos, code, message }) => {
		const hint = code === "BAD_ALIAS" ? ` ${QUOTE_GLOB}` : "";
		return fault(pos[0] < 0 ? 1e400 : pos[0], `This is not valid YAML: ${require_bytes.visible(require_bytes.clipped(message, 200))}.${hint}`);
	});
	const second = others.find(({ value }) => !(value instanceof require_tokens.Scalar && value.value === null));
	if (second) faults.push(fault(second.range?.[0] ?? 0, "A second YAML document starts here. Settings take one."));
	return faults;
}
function readSettingsYaml(text) {
	const { documents, aliases, faults: found } = require_read.readYaml(text, YAML_1_2);
	const [keys, values, faults] = [
		new Map(),
		new Map(),
		[...found]
	];
	const aliasAt = new Map(aliases.map((alias) => [alias.at, alias]));
	const finished = new Map();
	let size = 0;
	function read(node, at, pointer) {
		values.set(pointer, at);
		const alias = aliasAt.get(at);
		if (!alias || alias.isKey) {
			const before = size++;
			const value = node.kind === "scalar" ? scalarValue(node) : members(node, pointer);
			finished.set(node, {
				value,
				size: size - before
			});
			return value;
		}
		const target = finished.get(alias.target);
		if (!target) faults.push(fault(at, YAML_1_2.refusals.unknownAlias(`*${alias.name}`, "")));
		else if (size <= MOST_VALUES && (size += target.size) > MOST_VALUES) faults.push(fault(at, `The aliases expand to more than the limit of ${require_bytes.formatNumber(MOST_VALUES)} values.`));
		return target?.value;
	}
	function members(node, pointer) {
		if (node.kind === "list") return node.items.map((item, index) => read(item, item.at, require_pointer.pointerTo(pointer, index)));
		const byKey = new Map();
		for (const { key, keyType, at, value, valueAt } of node.entries) {
			if (keyType === "other" || text[at] === "*" || key.length > LONGEST_KEY) {
				faults.push(fault(at, `A key takes a name of up to ${require_bytes.formatNumber(LONGEST_KEY)} characters. ${QUOTE_GLOB}`));
				continue;
			}
			if (byKey.has(key)) faults.push(fault(at, `The key ${require_bytes.inBackticks(key)} is given twice.`));
			keys.set(require_pointer.pointerTo(pointer, key), at);
			byKey.set(key, read(value, valueAt, require_pointer.pointerTo(pointer, key)));
		}
		return Object.fromEntries(byKey);
	}
	const [root] = documents;
	if (!root) return {
		value: null,
		keys,
		values,
		faults
	};
	return {
		value: read(root, root.at, ""),
		keys,
		values,
		faults: [...new Map(faults.map((one) => [one.at, one])).values()]
	};
}
function scalarValue({ type, text }) {
	if (type === "integer" || type === "float") return Number(text.replace(/\.inf$/i, "Infinity"));
	return type === "null" ? null : type === "boolean" ? text.toLowerCase() === "true" : text;
}
Object.defineProperty(exports, "readSettingsYaml", {
	enumerable: true,
	get: function() {
		return readSettingsYaml;
	}
});
