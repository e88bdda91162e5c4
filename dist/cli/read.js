"use strict";
const require_tokens = require("./tokens.js");
const require_bytes = require("./bytes.js");
const require_limits = require("./limits.js");
const require_faults = require("./faults.js");
// src/yaml/compose.ts
const NONE = [];
const NODE_SIZE = 8;
const LONGEST_KEY = 1024;
var Composition = class {
	text;
	dialect;
	fullTag;
	faults;
	unverifiedTokens = 0;
	size = 0;
	aliasSize = 0;
	aliases = [];
	blockScalars = new Map();
	#anchors = new Map();
	constructor(text, dialect, fullTag, faults) {
		this.text = text;
		this.dialect = dialect;
		this.fullTag = fullTag;
		this.faults = faults;
	}
	document({ start, value, end, offset }) {
		const marked = offsetOf(start, "doc-start") !== void 0;
		if (marked) this.#anchors.clear();
		this.#expectOnly(start, marked ? "doc-start" : void 0);
		this.#expectOnly(end);
		this.#expect(!marked || start.findLast((token) => token.type !== "space")?.type === "newline");
		return this.#node(value, start, offset, false);
	}
	#expect(usual) {
		if (!usual) this.unverifiedTokens += 1;
	}
	#expectOnly(tokens = NONE, indicator) {
		if (!only(tokens, indicator)) this.unverifiedTokens += withoutSpaces(tokens).length || 1;
	}
	#node(token, before, emptyAt, inFlow, isKey = false) {
		let at = token?.offset ?? emptyAt;
		let end = at;
		let anchor;
		let tag;
		for (const property of before) {
			if (!isProperty(property)) continue;
			const { type, source, offset } = property;
			if (type === "tag") tag = this.#tag(source, offset);
			else if (this.#anchors.has(anchor = this.#anchorName(source, offset))) this.faults.syntax(offset, this.dialect.refusals.repeatedAnchor?.(source));
			at = Math.min(at, offset);
			end = offset + source.length;
		}
		if (token?.type === "alias") return this.#alias(token, isKey);
		const { size, unverifiedTokens } = this;
		const node = this.#start(token, at, end, tag, inFlow);
		const anchored = anchor === void 0 ? void 0 : {
			node,
			size: NODE_SIZE
		};
		if (anchored && anchor !== void 0) this.#anchors.set(anchor, anchored);
		this.size += NODE_SIZE + (node.kind === "scalar" ? node.text.length : 0);
		if (token && "items" in token) {
			const filled = node.kind === "scalar" ? collection(token, at, tag) : node;
			if (token.type === "flow-collection") this.#flow(token, filled);
			else if (filled.kind === "list") this.#blockList(token.items, filled);
			else this.#blockMap(token, filled);
			if (filled.kind === "mapping") this.dialect.merge?.(filled, this.faults);
			node.end = filled.end;
			if (this.unverifiedTokens === unverifiedTokens) token.items = [];
		}
		if (anchored) anchored.size = this.size - size;
		return node;
	}
	#start(token, at, end, tag, inFlow) {
		switch (token?.type) {
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar":
			case "block-scalar": return this.#scalar(token, at, tag, inFlow);
			case "block-map":
			case "block-seq":
			case "flow-collection":
				this.#expect(!inFlow || token.type === "flow-collection");
				return tag === `tag:yaml.org,2002:null` ? this.#empty(at, end, tag) : collection(token, at, tag);
			default:
				this.#expect(!token);
				return this.#empty(at, end, tag);
		}
	}
	#empty(at, end, tag) {
		return {
			kind: "scalar",
			at,
			end,
			tag,
			text: "",
			type: this.dialect.typeOf("", true, tag)
		};
	}
	#scalar(token, at, tag, inFlow) {
		const { dialect } = this;
		const text = require_limits.simpleText(token) ?? (dialect.textOf ?? require_limits.scalarText)(token, this.faults);
		const plain = token.type === "scalar";
		const end = token.type === "block-scalar" ? this.#blockScalarEnd(token) : endOf(token);
		if (token.type !== "block-scalar") this.#expectOnly(token.end);
		if (plain && inFlow && /^:|.\?/s.test(text)) this.faults.syntax(token.offset, dialect.refusals.flowText?.(text));
		else if (plain && inFlow && text.startsWith("?") && dialect.refusals.questionMark) return lonePair({
			key: text.slice(1),
			keyType: "text",
			at,
			end,
			value: this.#empty(at, end),
			valueAt: at
		});
		return {
			kind: "scalar",
			at,
			end,
			tag,
			text,
			type: dialect.typeOf(text, plain, tag)
		};
	}
	#blockScalarEnd({ source, props }) {
		const [header, last] = [props[0], props.at(-1)];
		const { length } = source.trimEnd();
		const end = length === 0 ? endOf(header) : endOf(last) + length;
		this.blockScalars.set(end, header.source);
		return end;
	}
	#tag(source, at) {
		if (source.includes("#") || /[^ \t\r\n]/.test(this.text.charAt(at + source.length))) this.faults.syntax(at, this.dialect.refusals.tag?.(source));
		return this.fullTag(source);
	}
	#anchorName(source, at) {
		if (!/^.[\w-]+$/.test(source) || /[[{]/.test(this.text.charAt(at + source.length))) this.faults.syntax(at, this.dialect.refusals.anchorName?.(source));
		return source.slice(1);
	}
	#alias(token, isKey) {
		const { source, offset: at } = token;
		this.#expectOnly(token.end);
		const known = this.faults.list.length;
		const name = this.#anchorName(source, at);
		const anchored = this.#anchors.get(name);
		if (anchored) {
			this.size += anchored.size;
			this.aliasSize += anchored.size;
			this.aliases.push({
				at,
				end: endOf(token),
				name,
				target: anchored.node,
				isKey
			});
			return anchored.node;
		}
		if (this.faults.list.length === known) {
			const hint = known < 100 ? require_bytes.didYouMean(name, this.#anchors.keys()) : "";
			this.faults.syntax(at, this.dialect.refusals.unknownAlias(source, hint));
		}
		return {
			kind: "scalar",
			at,
			end: endOf(token),
			tag: void 0,
			text: source,
			type: "text"
		};
	}
	#item(token, before, inFlow) {
		const node = this.#node(token, before, token?.offset ?? after(before, "seq-item-ind"), inFlow);
		return token?.type === "alias" ? {
			...node,
			at: token.offset,
			end: endOf(token)
		} : node;
	}
	#blockList(items, list) {
		for (const { start, value } of items) {
			if (!value && only(start)) continue;
			this.#expectOnly(start, "seq-item-ind");
			const item = this.#item(value, start, false);
			list.items.push(item);
			list.indicators.push(offsetOf(start, "seq-item-ind") ?? item.at);
			list.end = item.end;
		}
	}
	#blockMap({ items, indent }, mapping) {
		for (const item of items) {
			const { start, key, sep, value } = item;
			if (!sep && !value && only(start)) continue;
			this.#expectOnly(start);
			this.#expectOnly(sep, "map-value-ind");
			this.#expect(key?.type === "scalar" || key?.type === "double-quoted-scalar");
			this.#expect(key !== null && key !== void 0 && "indent" in key && key.indent === indent);
			this.#expect(value?.type !== "block-map" || offsetOf(sep, "newline") !== void 0);
			const pair = this.#pair(item, false);
			mapping.entries.push(pair);
			mapping.end = pair.end;
		}
	}
	#pair({ start, key, sep = [], value }, inFlow) {
		const { dialect, faults } = this;
		const colon = offsetOf(sep, "map-value-ind");
		const name = this.#node(key, start, colon ?? after(start, "explicit-key-ind"), inFlow, true);
		const at = key?.type === "alias" ? key.offset : name.at;
		const text = name.kind === "scalar" ? name.text : "";
		const usual = key?.type === "scalar" && key.source === text && colon === at + text.length;
		if (!dialect.verify && colon !== void 0 && offsetOf(start, "explicit-key-ind") === void 0) {
			if (at >= colon) faults.syntax(at, "This `:` has no key before it. If it belongs to a value, put that in quotes.");
			else if (colon - at > LONGEST_KEY || !usual && /[\n\u0085\u2028\u2029]/.test(this.text.slice(at, colon))) faults.syntax(colon, "A key and its `:` must stand on one line. Is a `:` or a `,` missing above?");
		}
		if (!dialect.verify && value && colon === void 0) faults.syntax(value.offset, "This value has no `:` before it. Check the lines above.");
		else if (inFlow && value?.type === "scalar" && value.source.startsWith("?")) faults.syntax(value.offset, dialect.refusals.questionMark);
		const node = this.#node(value, sep, (colon ?? at) + 1, inFlow);
		return {
			key: key?.type === "alias" && dialect.aliasKeyIsName ? key.source.slice(1) : text,
			keyType: name.kind === "scalar" ? name.type : "other",
			at,
			end: value?.type === "alias" ? endOf(value) : Math.max(node.end, name.end),
			value: node,
			valueAt: value?.offset ?? node.at
		};
	}
	#flow({ start, items, end }, node) {
		const isList = node.kind === "list";
		this.#expect(end[0]?.source === (isList ? "]" : "}"));
		this.#expectOnly(end.slice(1));
		node.end = endOf(end[0] ?? start);
		for (const [index, written] of items.entries()) {
			const item = this.#withColonAsText(written);
			const separator = index > 0 ? "comma" : void 0;
			const comma = offsetOf(item.start, "comma");
			if (isList && comma !== void 0) node.indicators.push(comma);
			if (!item.sep && !item.value && !item.key && (only(item.start) || only(item.start, "comma"))) {
				this.#expect(only(item.start, separator) && index === items.length - 1);
				continue;
			}
			this.#expectOnly(item.start, separator);
			if (isList && !item.sep && offsetOf(item.start, "explicit-key-ind") === void 0) {
				node.items.push(this.#item(item.value ?? item.key ?? void 0, item.start, true));
				continue;
			}
			this.#expect(!isList);
			this.#expectOnly(item.sep, "map-value-ind");
			if (isList) node.items.push(lonePair(this.#pair(item, true)));
			else node.entries.push(this.#pair(item, true));
		}
	}
	#withColonAsText(item) {
		const { start, key, sep } = item;
		const { tightColon } = this.dialect.refusals;
		const colon = tightColon ? offsetOf(sep, "map-value-ind") : void 0;
		if (colon === void 0 || key?.type !== "scalar" || /[ \t\r\n]/.test(this.text.charAt(colon + 1))) return item;
		this.unverifiedTokens += 1;
		if (!item.value || item.value.type === "scalar" && item.value.source === "") return {
			start,
			key: {
				...key,
				source: this.text.slice(key.offset, colon + 1)
			}
		};
		this.faults.syntax(colon, tightColon);
		return item;
	}
};
function collection(token, at, tag) {
	const flow = token.type === "flow-collection";
	return (flow ? token.start.source === "[" : token.type === "block-seq") ? {
		kind: "list",
		at,
		end: at,
		tag,
		flow,
		items: [],
		indicators: []
	} : {
		kind: "mapping",
		at,
		end: at,
		tag,
		flow,
		entries: []
	};
}
function lonePair(pair) {
	return {
		kind: "mapping",
		at: pair.at,
		end: pair.end,
		tag: void 0,
		flow: true,
		entries: [pair]
	};
}
function isSpace({ type }) {
	return type === "space" || type === "newline" || type === "comment";
}
function withoutSpaces(tokens) {
	return tokens.filter(({ type }, index) => type !== "space" || isProperty(tokens[index - 1]));
}
function isProperty(token) {
	return token?.type === "anchor" || token?.type === "tag";
}
function only(tokens, indicator) {
	let found = 0;
	for (const token of tokens) if (token.type === indicator) found += 1;
	else if (!isSpace(token)) return false;
	return found === (indicator ? 1 : 0);
}
function offsetOf(tokens, type) {
	for (const token of tokens ?? NONE) if (token.type === type) return token.offset;
}
function after(tokens, indicator) {
	return (offsetOf(tokens, indicator) ?? tokens.at(-1)?.offset ?? 0) + 1;
}
function endOf({ offset, source }) {
	return offset + source.length;
}
// src/yaml/read.ts
function readYaml(written, dialect) {
	const faults = new require_faults.Faults();
	try {
		const lines = written.replace(/\r(?!\n)/g, "\n");
		const text = dialect.prepare?.(lines, faults) ?? lines;
		return faults.list.length > 0 ? broken(text, faults.list) : parsed(text, dialect, faults);
	} catch (error) {
		if (error instanceof require_faults.PastLimit) return broken(written, faults.list);
		throw error;
	}
}
function broken(text, faults) {
	return {
		text,
		documents: [],
		faults,
		aliases: [],
		aliasSize: 0,
		blockScalars: new Map()
	};
}
function parsed(text, dialect, faults) {
	const { refusals, limits } = dialect;
	const tokens = require_tokens.tokensOf(text, dialect, faults);
	const refused = dialect.verify?.(tokens);
	if (refused?.length) return broken(text, refused);
	const composition = new Composition(text, dialect, readDirectives(tokens, refusals, faults), faults);
	const written = tokens.filter((token) => token.type === "document");
	const [first, second] = written;
	const documents = written.slice(0, refusals.secondDocument ? 1 : void 0).map((one) => composition.document(one));
	if (first && !first.value && first.start.every(isSpace)) faults.syntax(first.offset, refusals.earlyEnd);
	let marker;
	if (second && refusals.secondDocument) {
		marker = second.start.find((token) => token.type === "doc-start");
		if (marker) faults.list.push({
			code: "refused/second-document",
			at: marker.offset,
			message: refusals.secondDocument
		});
		else composition.document(second);
	}
	const { unverifiedTokens, size, aliases, aliasSize, blockScalars } = composition;
	if (!dialect.verify && (unverifiedTokens > 0 || tokens.some((token) => token !== first && !isSpace(token)))) {
		if (unverifiedTokens > 1e5) {
			const message = `The file holds more than ${require_bytes.formatNumber(require_limits.MOST_UNVERIFIED_TOKENS)} anchors, tags and stray tokens. Split it.`;
			faults.stop({
				code: "limit/file-size",
				at: 0,
				message
			});
		}
		if (!text.includes("	")) tokens.forEach(dropIndentation);
		const error = firstError(tokens, marker?.offset ?? 1e400);
		if (error) return broken(text, upTo(explained(error, refusals), faults.list));
	}
	if (size > limits.expansion(text.length)) {
		const message = `The aliases in this file expand to more than ${Math.floor(limits.expansion(text.length) / require_limits.MIB)} MiB. Nest fewer of them, or split the file.`;
		faults.stop({
			code: "limit/aliases",
			at: 0,
			message
		});
	}
	const ignoredAt = refusals.secondDocument && !marker ? second?.value?.offset : void 0;
	return {
		text,
		documents,
		faults: faults.list,
		aliases,
		aliasSize,
		blockScalars,
		ignoredAt
	};
}
function readDirectives(tokens, refusals, faults) {
	const declared = new Map();
	for (const token of tokens) {
		if (token.type === "byte-order-mark" && token.offset > 0) faults.syntax(token.offset, refusals.byteOrderMark);
		if (token.type !== "directive") continue;
		const [name, handle = "", prefix = ""] = token.source.split(/\s+/);
		if ((name === "%YAML" ? handle === "1.1" : name === "%TAG" && /^!([\w-]*!)?$/.test(handle)) && !declared.has(handle)) declared.set(handle, prefix);
		else faults.syntax(token.offset, refusals.directive?.(token.source));
	}
	return (tag) => {
		if (tag.startsWith("!<")) return tag.slice(2, -1);
		const handle = tag.slice(0, tag.lastIndexOf("!") + 1);
		return tag === "!" ? tag : (declared.get(handle) ?? (handle === "!!" ? "tag:yaml.org,2002:" : handle)) + tag.slice(handle.length);
	};
}
function dropIndentation(part) {
	for (const [name, member] of Object.entries(part ?? {})) if (name === "key" || name === "value") dropIndentation(member);
	else if (name === "items") member.forEach(dropIndentation);
	else if (part && Array.isArray(member) && name !== "props") Object.assign(part, { [name]: withoutSpaces(member) });
}
function checker(schema) {
	return new require_tokens.Composer({
		schema,
		resolveKnownTags: false,
		merge: false,
		mapKey: (key) => key instanceof require_tokens.Pair
	});
}
function firstError(tokens, end) {
	return checker("failsafe").compose(tokens, true).flatMap((document) => document.errors).filter(({ code, pos }) => code !== "BAD_DQ_ESCAPE" && code !== "KEY_OVER_1024_CHARS" && pos[0] < end).sort((a, b) => a.pos[0] - b.pos[0])[0];
}
const ADVICE = [
	[/^Nested mappings/, "Text that holds `: ` needs quotes. If this is a key, indent it like the keys beside it."],
	[/^Implicit (map )?keys/, "This line is no `key: value`. Check its indentation, and that a space follows the `:`."],
	[/^Flow .* must/, "A bracket is not closed. If it goes on over several lines, indent them more than its key."],
	[/^All .* same column|without - indicator/, "This line is indented differently from the ones beside it."]
];
function explained({ message, pos }, { tabAsIndent }) {
	const advice = (message.startsWith("Tabs") ? tabAsIndent : ADVICE.find(([pattern]) => pattern.test(message))?.[1]) ?? `${message.slice(0, 200)}.`;
	return {
		code: "refused/syntax",
		at: Math.max(0, pos[0]),
		message: `This is not valid YAML. ${advice}`
	};
}
function upTo(error, faults) {
	const earlier = faults.filter((fault) => fault.at <= error.at);
	return earlier.length > 0 ? earlier : [error];
}
Object.defineProperty(exports, "checker", {
	enumerable: true,
	get: function() {
		return checker;
	}
});
Object.defineProperty(exports, "readYaml", {
	enumerable: true,
	get: function() {
		return readYaml;
	}
});
