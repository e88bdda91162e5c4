"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_faults = require("./faults2.js");
const require_bytes = require("./bytes.js");
const require_check = require("./check.js");
const require_pointer = require("./pointer.js");
let node_querystring = require("node:querystring");
let node_path = require("node:path");
const require_deadline = require("./deadline.js");
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_url = require("node:url");
let node_process = require("node:process");
let node_perf_hooks = require("node:perf_hooks");
// node_modules/@hyperjump/uri/lib/index.js
const hexdig = `[a-fA-F0-9]`;
const unreserved = `[a-zA-Z0-9-._~]`;
const subDelims = `[!$&'()*+,;=]`;
const pctEncoded = `%${hexdig}${hexdig}`;
const decOctet = `(?:\\d|[1-9]\\d|1\\d\\d|2[0-4]\\d|25[0-5])`;
const ipV4Address = `${decOctet}\\.${decOctet}\\.${decOctet}\\.${decOctet}`;
const h16 = `${hexdig}{1,4}`;
const ls32 = `(?:${h16}:${h16}|${ipV4Address})`;
const ipLiteral = `\\[(?:${`(?:(?:${h16}:){6}${ls32}|::(?:${h16}:){5}${ls32}|(?:${h16})?::(?:${h16}:){4}${ls32}|(?:(?:${h16}:){0,1}${h16})?::(?:${h16}:){3}${ls32}|(?:(?:${h16}:){0,2}${h16})?::(?:${h16}:){2}${ls32}|(?:(?:${h16}:){0,3}${h16})?::(?:${h16}:){1}${ls32}|(?:(?:${h16}:){0,4}${h16})?::${ls32}|(?:(?:${h16}:){0,5}${h16})?::${h16}|(?:(?:${h16}:){0,6}${h16})?::)`}|(?<ipVFuture>${`[vV]${hexdig}+\\.(?:${unreserved}|${subDelims}|:)+`}))\\]`;
const scheme = `[a-zA-Z][a-zA-Z0-9-+.]*`;
const port = `:(?<port>\\d*)`;
const host = `(?<host>${ipLiteral}|${ipV4Address}|${`(?:${unreserved}|${pctEncoded}|${subDelims})*`})`;
const userinfo = `(?<userinfo>(?:${unreserved}|${pctEncoded}|${subDelims}|:)*)`;
const pchar = `(?:${unreserved}|${pctEncoded}|${subDelims}|:|@)`;
const segment = `${pchar}*`;
const segmentNz = `${pchar}+`;
const segmentNzNc = `(?:${unreserved}|${pctEncoded}|${subDelims}|@)+`;
const pathAbEmpty = `(?:/${segment})*`;
const authority = `(?<authority>(?:${userinfo}@)?${host}(?:${port})?)`;
const path = `(?<path>${pathAbEmpty})`;
const pathWithoutAuthority = `(?<path2>(?!//)(?:(?:(?<=${scheme}:)${segmentNz}|${segmentNzNc})${pathAbEmpty}|${pathAbEmpty}))`;
const query = `(?:\\?(?<query>(?:${pchar}|/|\\?)*))?`;
const fragment = `(?:#(?<fragment>(?:${pchar}|/|\\?)*))?`;
const uri$1 = `^(?<scheme>${scheme}):(?://${authority}${path}|${pathWithoutAuthority})${query}${fragment}$`;
const uriReference = `^(?:(?<scheme>${scheme}):|)(?://${authority}${path}|${pathWithoutAuthority})${query}${fragment}$`;
const absoluteUri$1 = `^(?<scheme>${scheme}):(?://${authority}${path}|${pathWithoutAuthority})${query}$`;
const iunreserved = `[a-zA-Z0-9\\-._~\\u{A0}-\\u{D7FF}\\u{F900}-\\u{FDCF}\\u{FDF0}-\\u{FFEF}\\u{10000}-\\u{1FFFD}\\u{20000}-\\u{2FFFD}\\u{30000}-\\u{3FFFD}\\u{40000}-\\u{4FFFD}\\u{50000}-\\u{5FFFD}\\u{60000}-\\u{6FFFD}\\u{70000}-\\u{7FFFD}\\u{80000}-\\u{8FFFD}\\u{90000}-\\u{9FFFD}\\u{A0000}-\\u{AFFFD}\\u{B0000}-\\u{BFFFD}\\u{C0000}-\\u{CFFFD}\\u{D0000}-\\u{DFFFD}\\u{E1000}-\\u{EFFFD}]`;
const iprivate = `[\\u{E000}-\\u{F8FF}\\u{F0000}-\\u{FFFFD}\\u{100000}-\\u{10FFFD}]`;
const ihost = `(?<host>${ipLiteral}|${ipV4Address}|${`(?:${iunreserved}|${pctEncoded}|${subDelims})*`})`;
const iuserinfo = `(?<userinfo>(?:${iunreserved}|${pctEncoded}|${subDelims}|:)*)`;
const ipchar = `(?:${iunreserved}|${pctEncoded}|${subDelims}|:|@)`;
const isegment = `${ipchar}*`;
const isegmentNz = `${ipchar}+`;
const isegmentNzNc = `(?:${iunreserved}|${pctEncoded}|${subDelims}|@)+`;
const ipathAbEmpty = `(?:/${isegment})*`;
const iauthority = `(?<authority>(?:${iuserinfo}@)?${ihost}(?:${port})?)`;
const ipath = `(?<path>${ipathAbEmpty})`;
const ipathWithoutAuthority = `(?<path2>(?!//)(?:(?:(?<=${scheme}:)${isegmentNz}|${isegmentNzNc})${ipathAbEmpty}|${ipathAbEmpty}))`;
const iquery = `(?:\\?(?<query>(?:${ipchar}|${iprivate}|/|\\?)*))?`;
const ifragment = `(?:#(?<fragment>(?:${ipchar}|/|\\?)*))?`;
const iri = `^(?<scheme>${scheme}):(?://${iauthority}${ipath}|${ipathWithoutAuthority})${iquery}${ifragment}$`;
const iriReference = `^(?:(?<scheme>${scheme}):|)(?://${iauthority}${ipath}|${ipathWithoutAuthority})${iquery}${ifragment}$`;
const absoluteIri = `^(?<scheme>${scheme}):(?://${iauthority}${ipath}|${ipathWithoutAuthority})${iquery}$`;
const resolveReference = (strategy) => (reference, base) => {
	const resolvedComponents = strategy.parseReference(reference);
	if (resolvedComponents.scheme === void 0) {
		const baseComponents = strategy.parseAbsolute(base);
		resolvedComponents.scheme = baseComponents.scheme;
		if (resolvedComponents.authority === void 0) {
			resolvedComponents.authority = baseComponents.authority;
			resolvedComponents.userinfo = baseComponents.userinfo;
			resolvedComponents.host = baseComponents.host;
			resolvedComponents.port = baseComponents.port;
			if (resolvedComponents.path === "") {
				resolvedComponents.path = baseComponents.path;
				resolvedComponents.query ??= baseComponents.query;
			} else if (!resolvedComponents.path.startsWith("/")) resolvedComponents.path = mergePaths(resolvedComponents.path, baseComponents);
		}
	}
	return composeIdentifier(strategy, resolvedComponents);
};
const mergePaths = (path, base) => {
	if (base.authority !== void 0 && base.path === "") return "/" + path;
	else {
		const position = base.path.lastIndexOf("/");
		return position === -1 ? path : base.path.slice(0, position + 1) + path;
	}
};
const noOpSegment = /^\.\.?(?:\/|$)/;
const slashDotSegment = /^\/\.(?:\/|$)/;
const upSegment = /^\/\.\.(?:\/|$)/;
const firstSegment = /^\/?[^/]*/;
const removeDotSegments = (path) => {
	let output = "";
	while (path.length > 0) if (noOpSegment.test(path)) path = path.replace(noOpSegment, "");
	else if (slashDotSegment.test(path)) path = path.replace(slashDotSegment, "/");
	else if (upSegment.test(path)) {
		path = path.replace(upSegment, "/");
		output = output.slice(0, Math.max(output.lastIndexOf("/"), 0));
	} else {
		const segment = firstSegment.exec(path)[0];
		path = path.slice(segment.length);
		output += segment;
	}
	return output;
};
const composeIdentifier = (strategy, components) => {
	let resolved = components.scheme.toLowerCase() + ":";
	resolved += components.authority === void 0 ? "" : "//" + (components.userinfo === void 0 ? "" : components.userinfo + "@") + components.host.toLowerCase() + (components.port === void 0 ? "" : ":" + components.port);
	const path = strategy.normalizePath(components.path);
	resolved += components.authority === void 0 && path.startsWith("//") ? "/." + path : path;
	resolved += components.query === void 0 ? "" : "?" + strategy.normalizeQuery(components.query);
	resolved += components.fragment === void 0 ? "" : "#" + strategy.normalizeFragment(components.fragment);
	return resolved;
};
const percentEncoded = new RegExp(`(?:${pctEncoded})+`, "g");
const utf8Decoder = new TextDecoder("utf-8", { fatal: true });
const utf8SequenceLength = (octet) => {
	if (octet < 128) return 1;
	else if (octet >= 194 && octet <= 223) return 2;
	else if (octet >= 224 && octet <= 239) return 3;
	else if (octet >= 240 && octet <= 244) return 4;
	else return 0;
};
const decodeUtf8 = (octets) => {
	try {
		return utf8Decoder.decode(new Uint8Array(octets));
	} catch {
		return;
	}
};
const encodeOctets = (octets) => octets.map((octet) => "%" + octet.toString(16).toUpperCase().padStart(2, "0")).join("");
const percentEncodedToChar = (isAllowed) => (match) => {
	const octets = match.slice(1).split("%").map((hex) => parseInt(hex, 16));
	let result = "";
	let position = 0;
	while (position < octets.length) {
		const length = utf8SequenceLength(octets[position]);
		const sequence = octets.slice(position, position + length);
		const char = length > 0 && sequence.length === length ? decodeUtf8(sequence) : void 0;
		if (char === void 0) {
			result += encodeOctets([octets[position]]);
			position += 1;
		} else {
			result += isAllowed(char) ? char : encodeOctets(sequence);
			position += length;
		}
	}
	return result;
};
const isAllowedUnescapedInPath = RegExp.prototype.test.bind(new RegExp(`${unreserved}|${subDelims}|[:@]`));
const isAllowedUnescapedInIPath = RegExp.prototype.test.bind(new RegExp(`${iunreserved}|${subDelims}|[:@]`, "u"));
const hasDotSegment = /(?:^|\/)\.\.?(?:\/|$)/;
const normalizePath = (isAllowed) => {
	const replacer = percentEncodedToChar(isAllowed);
	return (segment) => {
		if (segment.includes("%")) segment = segment.replaceAll(percentEncoded, replacer);
		return hasDotSegment.test(segment) ? removeDotSegments(segment) : segment;
	};
};
const isAllowedUnescapedInQuery = RegExp.prototype.test.bind(new RegExp(`${unreserved}|${subDelims}|[:@/?]`));
const isAllowedUnescapedInIQuery = RegExp.prototype.test.bind(new RegExp(`${iunreserved}|${subDelims}|[:@/?]`, "u"));
const normalizeQuery = (isAllowed) => {
	const replacer = percentEncodedToChar(isAllowed);
	return (query) => query.includes("%") ? query.replaceAll(percentEncoded, replacer) : query;
};
new TextEncoder();
new RegExp(`^(?:${unreserved}|${subDelims}|[:@/?])*$`);
new RegExp(`^(?:${iunreserved}|${subDelims}|[:@/?])*$`, "u");
const throwOnUnsupportedIpVersion = (match) => {
	const { ipVFuture } = match.groups;
	if (ipVFuture !== void 0) throw Error(`Unsupported IP version in host: ${ipVFuture}`);
};
const createValidator = (pattern) => (value) => {
	const match = pattern.exec(value);
	if (match === null) return false;
	throwOnUnsupportedIpVersion(match);
	return true;
};
const isUri = createValidator(new RegExp(uri$1));
const isUriReference = createValidator(new RegExp(uriReference));
new RegExp(absoluteUri$1);
const isIri = createValidator(new RegExp(iri, "u"));
const isIriReference = createValidator(new RegExp(iriReference, "u"));
new RegExp(absoluteIri, "u");
const createParser = (pattern, type) => (value) => {
	const match = pattern.exec(value);
	if (match === null) throw Error(`Invalid ${type}: ${value}`);
	const groups = match.groups;
	if (groups.authority === void 0) groups.path = groups.path2;
	delete groups.path2;
	delete groups.ipVFuture;
	return groups;
};
const parseUri = createParser(new RegExp(uri$1), "URI");
const parseUriReference = createParser(new RegExp(uriReference), "URI-reference");
const parseAbsoluteUri = createParser(new RegExp(absoluteUri$1), "absolute-URI");
const parseIri = createParser(new RegExp(iri, "u"), "IRI");
const parseIriReference = createParser(new RegExp(iriReference, "u"), "IRI-reference");
const parseAbsoluteIri = createParser(new RegExp(absoluteIri, "u"), "absolute-IRI");
const strategies = {
	uri: {
		parseAbsolute: parseAbsoluteUri,
		parseReference: parseUriReference,
		parse: parseUri,
		normalizePath: normalizePath(isAllowedUnescapedInPath),
		normalizeQuery: normalizeQuery(isAllowedUnescapedInQuery),
		normalizeFragment: normalizeQuery(isAllowedUnescapedInQuery)
	},
	iri: {
		parseAbsolute: parseAbsoluteIri,
		parseReference: parseIriReference,
		parse: parseIri,
		normalizePath: normalizePath(isAllowedUnescapedInIPath),
		normalizeQuery: normalizeQuery(isAllowedUnescapedInIQuery),
		normalizeFragment: normalizeQuery(isAllowedUnescapedInIQuery)
	}
};
const toAbsolute = (strategy) => (identifier) => {
	const components = strategy.parse(identifier);
	delete components.fragment;
	return composeIdentifier(strategy, components);
};
strategies.uri;
const toAbsoluteIri = toAbsolute(strategies.iri);
const normalize = (strategy) => (identifier) => {
	const components = strategy.parse(identifier);
	return composeIdentifier(strategy, components);
};
strategies.uri;
const normalizeIri = normalize(strategies.iri);
strategies.uri;
const resolveIri = resolveReference(strategies.iri);
strategies.uri;
strategies.iri;
const pointerSegments = function* (pointer) {
	const hasEscapes = validatePointer(pointer);
	let segmentStart = 1;
	let segmentEnd = 0;
	while (segmentEnd < pointer.length) {
		const position = pointer.indexOf("/", segmentStart);
		segmentEnd = position === -1 ? pointer.length : position;
		const segment = pointer.slice(segmentStart, segmentEnd);
		segmentStart = segmentEnd + 1;
		yield hasEscapes ? unescape$2(segment) : segment;
	}
};
const parse$1 = (pointer) => {
	const hasEscapes = validatePointer(pointer);
	const segments = [];
	let segmentStart = 1;
	let segmentEnd = 0;
	while (segmentEnd < pointer.length) {
		const position = pointer.indexOf("/", segmentStart);
		segmentEnd = position === -1 ? pointer.length : position;
		const segment = pointer.slice(segmentStart, segmentEnd);
		segmentStart = segmentEnd + 1;
		segments.push(hasEscapes ? unescape$2(segment) : segment);
	}
	return segments;
};
const validatePointer = (pointer) => {
	if (pointer.length > 0 && !pointer.startsWith("/")) throw Error("Invalid JSON Pointer");
	const hasEscapes = pointer.includes("~");
	if (hasEscapes && /~(?![01])/.test(pointer)) throw Error("Invalid JSON Pointer");
	return hasEscapes;
};
const cursorAt = (segments, index) => {
	let cursor = "";
	for (let segmentIndex = 0; segmentIndex < index; segmentIndex++) cursor = append(segments[segmentIndex], cursor);
	return cursor;
};
const get$1 = (pointer, subject = void 0) => {
	const segments = parse$1(pointer);
	if (subject === void 0) return (subject) => _get(segments, subject);
	else return _get(segments, subject);
};
const _get = (segments, subject) => {
	for (let index = 0; index < segments.length; index++) subject = child(container(segments, index, subject), segments[index]);
	return subject;
};
const append = (segment, pointer) => pointer + "/" + escape(segment);
const escape = (segment) => {
	segment = segment.toString();
	return segment.includes("~") || segment.includes("/") ? segment.replace(/~/g, "~0").replace(/\//g, "~1") : segment;
};
const unescape$2 = (segment) => {
	return segment.includes("~") ? segment.replace(/~1/g, "/").replace(/~0/g, "~") : segment;
};
const container = (segments, index, value) => {
	if (typeof value !== "object" || value === null) throw notAContainerError(value, segments[index], cursorAt(segments, index));
	return value;
};
const child = (parent, segment) => {
	const key = readKey(parent, segment);
	return key !== void 0 && Object.hasOwn(parent, key) ? parent[key] : void 0;
};
const readKey = (parent, segment) => {
	if (!Array.isArray(parent)) return segment;
	return isIndex(segment) ? Number(segment) : void 0;
};
const MAX_INDEX = 2 ** 32 - 2;
const isIndex = (segment) => {
	const length = segment.length;
	if (length === 0 || length > 10 || segment.charCodeAt(0) === 48 && length > 1) return false;
	for (let index = 0; index < length; index++) {
		const code = segment.charCodeAt(index);
		if (code < 48 || code > 57) return false;
	}
	return length < 10 || Number(segment) <= MAX_INDEX;
};
const notAContainerError = (value, segment, cursor) => {
	if (value === void 0) return TypeError(`Value at '${cursor}' is undefined and does not have property '${segment}'`);
	else if (value === null) return TypeError(`Value at '${cursor}' is null and does not have property '${segment}'`);
	else return TypeError(`Value at '${cursor}' is a ${typeof value} and does not have property '${segment}'`);
};
// node_modules/@hyperjump/json-schema/lib/common.js
const resourceDynamicAnchorsCache = new WeakMap();
const resourceDynamicAnchors = (url, ast) => {
	let cache = resourceDynamicAnchorsCache.get(ast);
	if (cache === void 0) {
		cache = new Map();
		resourceDynamicAnchorsCache.set(ast, cache);
	}
	let anchors = cache.get(url);
	if (anchors === void 0) {
		anchors = ast.metaData[toAbsoluteUri(url)].dynamicAnchors;
		cache.set(url, anchors);
	}
	return anchors;
};
const addDynamicAnchors = (resourceAnchors, dynamicAnchors) => {
	if (dynamicAnchors === void 0) return resourceAnchors;
	for (const anchor in resourceAnchors) if (!Object.hasOwn(dynamicAnchors, anchor)) return {
		...resourceAnchors,
		...dynamicAnchors
	};
	return dynamicAnchors;
};
const jsonTypeOf = (value) => {
	const jsType = typeof value;
	switch (jsType) {
		case "number":
		case "string":
		case "boolean":
		case "undefined": return jsType;
		case "object": if (Array.isArray(value)) return "array";
		else if (value === null) return "null";
		else if (Object.getPrototypeOf(value) === Object.prototype) return "object";
		default: {
			const type = jsType === "object" ? Object.getPrototypeOf(value).constructor.name || "anonymous" : jsType;
			throw Error(`Not a JSON compatible type: ${type}`);
		}
	}
};
const toAbsoluteUri = (uri) => {
	const position = uri.indexOf("#");
	const end = position === -1 ? uri.length : position;
	return uri.slice(0, end);
};
const uriFragment = (uri) => decodeURIComponent(parseIriReference(uri).fragment || "");
const toRelativeIri = (from, to) => {
	const fromUri = parseAbsoluteIri(from);
	const toUri = parseAbsoluteIri(to);
	if (toUri.scheme !== fromUri.scheme) return to;
	if (toUri.authority !== fromUri.authority) return to;
	if (from === to) return "";
	const fromSegments = fromUri.path.split("/");
	const toSegments = toUri.path.split("/");
	let position = 0;
	while (fromSegments[position] === toSegments[position] && position < fromSegments.length - 1 && position < toSegments.length - 1) position++;
	const segments = [];
	for (let index = position + 1; index < fromSegments.length; index++) segments.push("..");
	for (let index = position; index < toSegments.length; index++) segments.push(toSegments[index]);
	return segments.join("/");
};
const deterministicStringify = (value) => {
	if (typeof value?.toJSON === "function") value = value.toJSON();
	if (typeof value !== "object" || value === null) return JSON.stringify(value);
	else if (Array.isArray(value)) {
		let result = "[";
		for (let index = 0; index < value.length; index++) {
			if (index > 0) result += ",";
			result += deterministicStringify(value[index]) ?? "null";
		}
		return result + "]";
	} else {
		let result = "{";
		for (const key of Object.keys(value).sort()) {
			const stringifiedValue = deterministicStringify(value[key]);
			if (stringifiedValue !== void 0) {
				if (result.length > 1) result += ",";
				result += JSON.stringify(key) + ":" + stringifiedValue;
			}
		}
		return result + "}";
	}
};
const defaultReplacer = (_key, value) => value;
const jsonStringify = (value, replacer = defaultReplacer, space = "") => {
	return stringifyValue(value, replacer, space, "", "", 1);
};
const stringifyValue = (value, replacer, space, key, pointer, depth) => {
	value = replacer(key, value, pointer);
	let result;
	if (Array.isArray(value)) result = stringifyArray(value, replacer, space, pointer, depth);
	else if (typeof value === "object" && value !== null) result = stringifyObject(value, replacer, space, pointer, depth);
	else result = JSON.stringify(value);
	return result;
};
const stringifyArray = (value, replacer, space, pointer, depth) => {
	if (value.length === 0) return "[]";
	const padding = space ? `\n${space.repeat(depth - 1)}` : "";
	let result = "[" + padding + space;
	for (let index = 0; index < value.length; index++) {
		const indexPointer = append(index, pointer);
		const stringifiedValue = stringifyValue(value[index], replacer, space, String(index), indexPointer, depth + 1);
		result += stringifiedValue === void 0 ? "null" : stringifiedValue;
		if (index + 1 < value.length) result += `,${padding}${space}`;
	}
	return result + padding + "]";
};
const stringifyObject = (value, replacer, space, pointer, depth) => {
	const entries = Object.entries(value);
	if (entries.length === 0) return "{}";
	const padding = space ? `\n${space.repeat(depth - 1)}` : "";
	const colonSpacing = space ? " " : "";
	let result = "{" + padding + space;
	let first = true;
	for (const [key, value] of entries) {
		const keyPointer = append(key, pointer);
		const stringifiedValue = stringifyValue(value, replacer, space, key, keyPointer, depth + 1);
		if (stringifiedValue !== void 0) {
			if (!first) result += `,${padding}${space}`;
			first = false;
			result += JSON.stringify(key) + ":" + colonSpacing + stringifiedValue;
		}
	}
	return first ? "{}" : result + padding + "}";
};
// node_modules/@hyperjump/json-schema/lib/keywords.js
const _keywords = {};
const keywordCache = new Map();
const getKeyword = (id) => {
	let keyword = keywordCache.get(id);
	if (keyword === void 0) {
		if (id.indexOf("#") !== -1) {
			const absoluteId = toAbsoluteUri(id);
			keyword = {
				..._keywords[absoluteId],
				id
			};
		} else keyword = _keywords[id];
		if (keyword !== void 0) keywordCache.set(id, keyword);
	}
	return keyword;
};
const getKeywordByName = (keyword, dialectId) => {
	const keywordId = getKeywordId(keyword, dialectId);
	if (!keywordId) throw Error(`Encountered unknown keyword '${keyword}'`);
	const keywordHandler = getKeyword(keywordId);
	if (!keywordHandler) throw Error(`Encountered unsupported keyword ${keyword}. You can provide an implementation for the '${keywordId}' keyword using the 'addKeyword' function.`);
	return keywordHandler;
};
const addKeyword = (keywordHandler) => {
	_keywords[keywordHandler.id] = keywordHandler;
	keywordCache.clear();
};
const _vocabularies = {};
const defineVocabulary = (id, keywords) => {
	_vocabularies[id] = keywords;
};
const _formats = {};
const getFormatHandler = (formatUri) => {
	return _formats[formatUri];
};
const _dialects = {};
const getKeywordId = (keyword, dialectId) => {
	const dialect = getDialect(dialectId);
	return dialect.keywords[keyword] ?? (dialect.allowUnknownKeywords || keyword.startsWith("x-") ? `https://json-schema.org/keyword/unknown#${keyword}` : void 0);
};
const getKeywordName = (dialectId, keywordId) => {
	return getDialect(dialectId).keywordNames.get(keywordId);
};
const getDialect = (dialectId) => {
	const dialect = _dialects[dialectId];
	if (dialect === void 0) throw Error(`Encountered unknown dialect '${dialectId}'`);
	return dialect;
};
const loadDialect = (dialectId, dialect, allowUnknownKeywords = false, isPersistent = true) => {
	_dialects[dialectId] = {
		keywords: {},
		keywordNames: new Map(),
		allowUnknownKeywords,
		persistentDialects: _dialects[dialectId]?.persistentDialects || isPersistent
	};
	for (const vocabularyId in dialect) if (vocabularyId in _vocabularies) for (const keyword in _vocabularies[vocabularyId]) {
		let keywordId = _vocabularies[vocabularyId][keyword];
		if (!dialect[vocabularyId]) {
			if (vocabularyId === "https://json-schema.org/draft/2019-09/vocab/format") keywordId = "https://json-schema.org/keyword/draft-2019-09/format";
			else if (!(keywordId in _keywords)) keywordId = `https://json-schema.org/keyword/unknown#${keyword}`;
		}
		_dialects[dialectId].keywords[keyword] = keywordId;
	}
	else if (!allowUnknownKeywords || dialect[vocabularyId]) {
		delete _dialects[dialectId];
		throw Error(`Unrecognized vocabulary: ${vocabularyId}. You can define this vocabulary with the 'defineVocabulary' function.`);
	}
	const { keywords, keywordNames } = _dialects[dialectId];
	for (const keyword in keywords) if (!keywordNames.has(keywords[keyword])) keywordNames.set(keywords[keyword], keyword);
};
const unloadDialect = (dialectId) => {
	if (!_dialects[dialectId]?.persistentDialects) delete _dialects[dialectId];
};
// node_modules/@hyperjump/browser/lib/media-types/media-types.js
var import_content_type$1 = require_rolldown_runtime.__commonJSMin(((exports) => {
	var PARAM_REGEXP = /; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g;
	var QESC_REGEXP = /\\([\u000b\u0020-\u00ff])/g;
	var TYPE_REGEXP = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
	exports.parse = parse;
	function parse(string) {
		if (!string) throw new TypeError("argument string is required");
		var header = typeof string === "object" ? getcontenttype(string) : string;
		if (typeof header !== "string") throw new TypeError("argument string is required to be a string");
		var index = header.indexOf(";");
		var type = index !== -1 ? header.slice(0, index).trim() : header.trim();
		if (!TYPE_REGEXP.test(type)) throw new TypeError("invalid media type");
		var obj = new ContentType(type.toLowerCase());
		if (index !== -1) {
			var key;
			var match;
			var value;
			PARAM_REGEXP.lastIndex = index;
			while (match = PARAM_REGEXP.exec(header)) {
				if (match.index !== index) throw new TypeError("invalid parameter format");
				index += match[0].length;
				key = match[1].toLowerCase();
				value = match[2];
				if (value.charCodeAt(0) === 34) {
					value = value.slice(1, -1);
					if (value.indexOf("\\") !== -1) value = value.replace(QESC_REGEXP, "$1");
				}
				obj.parameters[key] = value;
			}
			if (index !== header.length) throw new TypeError("invalid parameter format");
		}
		return obj;
	}
	function getcontenttype(obj) {
		var header;
		if (typeof obj.getHeader === "function") header = obj.getHeader("content-type");
		else if (typeof obj.headers === "object") header = obj.headers && obj.headers["content-type"];
		if (typeof header !== "string") throw new TypeError("content-type header is missing from object");
		return header;
	}
	function ContentType(type) {
		this.parameters = Object.create(null);
		this.type = type;
	}
}))();
const mediaTypePlugins = {};
const addMediaTypePlugin = (contentType, plugin) => {
	mediaTypePlugins[contentType] = plugin;
};
const parseResponse = (response) => {
	const contentTypeText = response.headers.get("content-type");
	if (contentTypeText === null) throw new UnknownMediaTypeError("The media type of the response could not be determined. Make sure the response includes a 'Content-Type' header.", { cause: response });
	const contentType = import_content_type$1.parse(contentTypeText);
	for (const pattern in mediaTypePlugins) if (mimeMatch(pattern, contentType.type)) return mediaTypePlugins[pattern].parse(response);
	throw new UnsupportedMediaTypeError(contentType.type, `'${contentType.type}' is not supported. Use the 'addMediaTypePlugin' function to add support for this media type.`, { cause: response });
};
const token = `[!#$%&'*\\-_.^\`|~\\dA-Za-z]+`;
const mediaRange = `(?<type>${token})/(?<subType>${token}(?:\\+(?<suffix>${token}))?)`;
const mediaRangePattern = new RegExp(mediaRange);
const mimeMatch = (expected, actual) => {
	if (expected === actual) return true;
	const expectedMatches = mediaRangePattern.exec(expected)?.groups;
	if (!expectedMatches) throw Error(`Unable to parse media-range: ${expected}`);
	const actualMatches = mediaRangePattern.exec(actual)?.groups;
	if (!actualMatches) throw Error(`Unable to parse media-type: ${actual}`);
	if (expectedMatches.type === actualMatches.type || expectedMatches.type === "*") {
		if (expectedMatches.subType === actualMatches.subType || expectedMatches.subType === "*") return true;
		if (expectedMatches.subType === actualMatches.suffix) return true;
	}
	return false;
};
const getFileMediaType = async (path) => {
	for (const contentType in mediaTypePlugins) if (await mediaTypePlugins[contentType].fileMatcher(path)) return contentType;
	throw new UnknownMediaTypeError(`The media type of the file at '${path}' could not be determined. Use the 'addMediaTypePlugin' function to add support for this media type.`);
};
const acceptableMediaTypes = () => {
	let accept = "";
	for (const contentType in mediaTypePlugins) accept = addAcceptableMediaType(accept, contentType, mediaTypePlugins[contentType].quality);
	return addAcceptableMediaType(accept, "*/*", "0.001");
};
const addAcceptableMediaType = (accept, contentType, quality) => {
	if (accept.length > 0) accept += ", ";
	accept += contentType;
	if (quality) accept += `; q=${quality}`;
	return accept;
};
var UnsupportedMediaTypeError = class extends Error {
	constructor(mediaType, message = void 0) {
		super(message);
		this.name = this.constructor.name;
		this.mediaType = mediaType;
	}
};
var UnknownMediaTypeError = class extends Error {
	constructor(message = void 0) {
		super(message);
		this.name = this.constructor.name;
	}
};
// node_modules/@hyperjump/browser/lib/jref/index.js
const parse = (jref, reviver = void 0) => {
	return JSON.parse(jref, (key, value) => {
		const newValue = value !== null && typeof value.$ref === "string" ? new Reference(value.$ref) : value;
		return reviver ? reviver(key, newValue) : newValue;
	});
};
var Reference = class {
	#href;
	#value;
	constructor(href, value = void 0) {
		this.#href = href;
		this.#value = value ?? { $ref: href };
	}
	get href() {
		return this.#href;
	}
	toJSON() {
		return this.#value;
	}
};
const jrefTypeOf = (value) => {
	const jsType = typeof value;
	switch (jsType) {
		case "bigint": return "number";
		case "number":
		case "string":
		case "boolean":
		case "undefined": return jsType;
		case "object": if (value instanceof Reference) return "reference";
		else if (Array.isArray(value)) return "array";
		else if (value === null) return "null";
		else if (Object.getPrototypeOf(value) === Object.prototype || Object.getPrototypeOf(value) === null) return "object";
		default: {
			const type = jsType === "object" ? Object.getPrototypeOf(value).constructor.name || "anonymous" : jsType;
			throw Error(`Not a JRef compatible type: ${type}`);
		}
	}
};
// node_modules/@hyperjump/browser/lib/media-types/jref-media-type-plugin.js
const jrefMediaTypePlugin = {
	parse: async (response) => {
		return {
			baseUri: response.url,
			root: parse(await response.text()),
			anchorLocation
		};
	},
	fileMatcher: (path) => /[^/]\.jref$/.test(path)
};
const anchorLocation = (fragment) => decodeURI(fragment || "");
// node_modules/@hyperjump/browser/lib/uri-schemes/uri-schemes.js
const uriSchemePlugins = {};
const addUriSchemePlugin = (scheme, plugin) => {
	uriSchemePlugins[scheme] = plugin;
};
const removeUriSchemePlugin = (scheme) => {
	delete uriSchemePlugins[scheme];
};
const retrieve$2 = (uri, baseUri) => {
	uri = resolveIri(uri, baseUri);
	const { scheme } = parseIri(uri);
	if (!(scheme in uriSchemePlugins)) throw new UnsupportedUriSchemeError(scheme, `The '${scheme}:' URI scheme is not supported. Use the 'addUriSchemePlugin' function to add support for '${scheme}:' URIs.`);
	return uriSchemePlugins[scheme].retrieve(uri, baseUri);
};
var UnsupportedUriSchemeError = class extends Error {
	constructor(scheme, message = void 0) {
		super(message);
		this.name = this.constructor.name;
		this.scheme = scheme;
	}
};
// node_modules/@hyperjump/browser/lib/uri-schemes/http-scheme-plugin.js
const successStatus = new Set([200, 203]);
const retrieve$1 = async (uri) => {
	const response = await fetch(uri, { headers: { Accept: acceptableMediaTypes() } });
	if (response.status >= 400) throw new HttpError(response, `Failed to retrieve '${uri}'`);
	if (!successStatus.has(response.status)) throw new HttpError(response, "Unsupported HTTP response status code");
	return response;
};
const httpSchemePlugin = { retrieve: retrieve$1 };
var HttpError = class extends Error {
	constructor(response, message = void 0) {
		super(`${response.status} ${response.statusText}${message ? ` -- ${message}` : ""}`);
		this.name = this.constructor.name;
		this.response = response;
	}
};
// node_modules/@hyperjump/browser/lib/uri-schemes/file-scheme-plugin.js
const retrieve = async (uri, baseUri) => {
	const { scheme } = parseIri(baseUri);
	if (baseUri) {
		if (scheme !== "file") throw Error(`Accessing a file (${uri}) from a non-filesystem document (${baseUri}) is not allowed`);
	}
	let responseUri = toAbsoluteIri(uri);
	const filePath = (0, node_url.fileURLToPath)(uri);
	if ((await (0, node_fs_promises.lstat)(filePath)).isSymbolicLink()) responseUri = (0, node_url.pathToFileURL)(await (0, node_fs_promises.readlink)(filePath)).toString();
	const contentType = await getFileMediaType(responseUri);
	const stream = (0, node_fs.createReadStream)(filePath);
	const response = new Response(stream, { headers: { "Content-Type": contentType } });
	Object.defineProperty(response, "url", { value: responseUri });
	return response;
};
const fileSchemePlugin = { retrieve };
// node_modules/just-curry-it/index.mjs
var functionCurry = curry$1;
function curry$1(fn, arity) {
	return function curried() {
		if (arity == null) arity = fn.length;
		var args = [].slice.call(arguments);
		if (args.length >= arity) return fn.apply(this, args);
		else return function() {
			return curried.apply(this, args.concat([].slice.call(arguments)));
		};
	};
}
// node_modules/@hyperjump/browser/lib/browser/context-uri.js
const contextUri = () => (0, node_url.pathToFileURL)((0, node_process.cwd)()) + "/";
// node_modules/@hyperjump/browser/lib/browser/browser.js
const get = async (uri, browser = { _cache: {} }) => {
	const baseUri = browser.document?.baseUri ?? contextUri();
	uri = resolveIri(uri, baseUri);
	const id = toAbsoluteIri(uri);
	const { fragment } = parseIri(uri);
	const cachedDocument = browser._cache[id] ?? browser.document?.embedded?.[id];
	if (cachedDocument) {
		browser.document = cachedDocument;
		browser.uri = uri;
		browser.cursor = browser.document.anchorLocation(fragment);
	} else {
		try {
			const response = await retrieve$2(uri, baseUri);
			browser.document = await parseResponse(response);
			browser.uri = response.url + (fragment === void 0 ? "" : `#${fragment}`);
			browser.cursor = browser.document.anchorLocation(fragment);
		} catch (error) {
			const referencedMessage = browser.uri ? ` Referenced from '${browser.uri}'.` : "";
			throw new RetrievalError(`Unable to load resource '${uri}'.${referencedMessage}`, error);
		}
		browser._cache[id] = browser.document;
	}
	browser._value = get$1(browser.cursor, browser.document.root);
	return followReferences(browser);
};
const followReferences = (browser) => jrefTypeOf(value$1(browser)) === "reference" ? get(value$1(browser).href, browser) : browser;
const value$1 = (browser) => browser._value;
const typeOf$1 = (browser) => jrefTypeOf(browser._value);
const has$1 = (key, browser) => key in browser._value;
const length$1 = (browser) => browser._value.length;
const step = functionCurry((key, browser) => {
	return followReferences({
		...browser,
		cursor: append(`${key}`, browser.cursor),
		_value: browser._value[key]
	});
});
const iter$1 = async function* (browser) {
	for (let index = 0; index < value$1(browser).length; index++) yield step(index, browser);
};
const keys$1 = function* (browser) {
	for (const key in value$1(browser)) yield key;
};
const values = async function* (browser) {
	for (const key in value$1(browser)) yield step(key, browser);
};
const entries$1 = async function* (browser) {
	for (const key in value$1(browser)) yield [key, await step(key, browser)];
};
var RetrievalError = class extends Error {
	constructor(message, cause) {
		super(message, { cause });
		this.name = this.constructor.name;
	}
};
// node_modules/@hyperjump/browser/lib/index.js
addMediaTypePlugin("application/reference+json", jrefMediaTypePlugin);
addUriSchemePlugin("http", httpSchemePlugin);
addUriSchemePlugin("https", httpSchemePlugin);
addUriSchemePlugin("file", fileSchemePlugin);
// node_modules/@hyperjump/json-schema/node_modules/content-type/index.js
var require_content_type = require_rolldown_runtime.__commonJSMin(((exports) => {
	var PARAM_REGEXP = /; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g;
	var QESC_REGEXP = /\\([\u000b\u0020-\u00ff])/g;
	var TYPE_REGEXP = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
	exports.parse = parse;
	function parse(string) {
		if (!string) throw new TypeError("argument string is required");
		var header = typeof string === "object" ? getcontenttype(string) : string;
		if (typeof header !== "string") throw new TypeError("argument string is required to be a string");
		var index = header.indexOf(";");
		var type = index !== -1 ? header.slice(0, index).trim() : header.trim();
		if (!TYPE_REGEXP.test(type)) throw new TypeError("invalid media type");
		var obj = new ContentType(type.toLowerCase());
		if (index !== -1) {
			var key;
			var match;
			var value;
			PARAM_REGEXP.lastIndex = index;
			while (match = PARAM_REGEXP.exec(header)) {
				if (match.index !== index) throw new TypeError("invalid parameter format");
				index += match[0].length;
				key = match[1].toLowerCase();
				value = match[2];
				if (value.charCodeAt(0) === 34) {
					value = value.slice(1, -1);
					if (value.indexOf("\\") !== -1) value = value.replace(QESC_REGEXP, "$1");
				}
				obj.parameters[key] = value;
			}
			if (index !== header.length) throw new TypeError("invalid parameter format");
		}
		return obj;
	}
	function getcontenttype(obj) {
		var header;
		if (typeof obj.getHeader === "function") header = obj.getHeader("content-type");
		else if (typeof obj.headers === "object") header = obj.headers && obj.headers["content-type"];
		if (typeof header !== "string") throw new TypeError("content-type header is missing from object");
		return header;
	}
	function ContentType(type) {
		this.parameters = Object.create(null);
		this.type = type;
	}
}));
// node_modules/@hyperjump/json-schema/lib/schema.js
var import_content_type = require_rolldown_runtime.__toESM(require_content_type(), 1);
const schemaPlugin = {
	parse: async (response) => {
		const contentType = import_content_type.default.parse(response.headers.get("content-type") ?? "");
		const contextDialectId = contentType.parameters.schema ?? contentType.parameters.profile;
		return buildSchemaDocument(await response.json(), response.url, contextDialectId);
	},
	fileMatcher: async (path) => /(\.|\/)schema\.json$/.test(path)
};
const schemaRegistry = {};
const getSchema = async (uri, browser = void 0) => {
	if (!browser) browser = { _cache: {} };
	for (const uri in schemaRegistry) if (!(uri in browser._cache)) browser._cache[uri] = schemaRegistry[uri];
	const schema = await get(uri, { ...browser });
	if (typeof schema.document.dialectId !== "string") throw Error(`The document at ${schema.document.baseUri} is not a schema.`);
	return schema;
};
const registerSchema = (schema, retrievalUri, contextDialectId) => {
	const document = buildSchemaDocument(schema, retrievalUri, contextDialectId);
	if (document.baseUri in schemaRegistry) throw Error(`A schema has already been registered for '${document.baseUri}. You can use 'unregisterSchema' to remove the old schema before registering the new one.`);
	if (document.baseUri.startsWith("file:")) throw Error(`Registering a schema with a 'file:' URI scheme is not allowed: ${document.baseUri}`);
	schemaRegistry[retrievalUri ? toAbsoluteIri(retrievalUri) : document.baseUri] = document;
};
const unregisterSchema$1 = (uri) => {
	const normalizedUri = toAbsoluteIri(uri);
	unloadDialect(normalizedUri);
	delete schemaRegistry[normalizedUri];
};
const getAllRegisteredSchemaUris = () => Object.keys(schemaRegistry);
const hasSchema = (uri) => uri in schemaRegistry;
const buildSchemaDocument = (schema, id, dialectId, embedded = {}) => {
	schema = toPlainJson(schema);
	if (typeof schema === "object" && schema !== null && !Array.isArray(schema)) schema = { ...schema };
	if (typeof schema.$schema === "string") {
		dialectId = schema.$schema;
		delete schema.$schema;
	}
	if (!dialectId) throw Error("Unable to determine a dialect for the schema. The dialect can be declared in a number of ways, but the recommended way is to use the '$schema' keyword in your schema.");
	dialectId = normalizeDialectId(dialectId);
	const legacyIdToken = getKeywordName(dialectId, "https://json-schema.org/keyword/draft-04/id");
	const idToken = getKeywordName(dialectId, "https://json-schema.org/keyword/id") || legacyIdToken;
	if (!schema[idToken] && !id) throw Error(`Unable to determine an identifier for the schema. Use the '${idToken}' keyword or pass a retrievalUri when loading the schema.`);
	const resolvedId = resolveIri(schema[idToken] ?? "", id ?? "");
	id = toAbsoluteIri(resolvedId);
	if (legacyIdToken && resolvedId.length > id.length) schema[idToken] = "#" + uriFragment(resolvedId);
	else delete schema[idToken];
	const vocabularyToken = getKeywordName(dialectId, "https://json-schema.org/keyword/vocabulary");
	if (jsonTypeOf(schema[vocabularyToken]) === "object") {
		const allowUnknownKeywords = schema[vocabularyToken]["https://json-schema.org/draft/2019-09/vocab/core"] || schema[vocabularyToken]["https://json-schema.org/draft/2020-12/vocab/core"];
		loadDialect(id, schema[vocabularyToken], allowUnknownKeywords, false);
		delete schema[vocabularyToken];
	}
	const anchors = { "": "" };
	const dynamicAnchors = {};
	const recursiveAnchorToken = getKeywordName(dialectId, "https://json-schema.org/keyword/draft-2019-09/recursiveAnchor");
	if (schema[recursiveAnchorToken] === true) dynamicAnchors[""] = `${id}#`;
	delete schema[recursiveAnchorToken];
	embedded[id] = {
		baseUri: id,
		dialectId,
		root: processSchema(schema, id, dialectId, "", embedded, anchors, dynamicAnchors),
		anchorLocation: (fragment) => {
			if (fragment === void 0) return "";
			fragment = decodeURI(fragment);
			if (fragment[0] === "/") return fragment;
			else if (!(fragment in anchors)) throw Error(`No such anchor '${id}#${encodeURI(fragment)}'`);
			else return anchors[fragment];
		},
		anchors,
		dynamicAnchors,
		embedded
	};
	return embedded[id];
};
const normalizedDialectIds = new Map();
const normalizeDialectId = (dialectId) => {
	let normalizedDialectId = normalizedDialectIds.get(dialectId);
	if (normalizedDialectId === void 0) {
		normalizedDialectId = toAbsoluteIri(dialectId);
		normalizedDialectIds.set(dialectId, normalizedDialectId);
	}
	return normalizedDialectId;
};
const toPlainJson = (value) => {
	return typeof value === "object" && value !== null && !Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype ? structuredClone(value) : value;
};
const isScalar = (value) => typeof value !== "object" || value === null;
const processSchema = (json, id, dialectId, cursor, embedded, anchors, dynamicAnchors) => {
	json = toPlainJson(json);
	const jsonType = jsonTypeOf(json);
	if (jsonType === "object") {
		const embeddedDialectId = typeof json.$schema === "string" ? normalizeDialectId(json.$schema) : dialectId;
		const idToken = getKeywordName(embeddedDialectId, "https://json-schema.org/keyword/id");
		if (typeof json[idToken] === "string") {
			const embeddedId = toAbsoluteIri(resolveIri(json[idToken], id));
			embedded[embeddedId] = buildSchemaDocument({
				...json,
				[idToken]: embeddedId
			}, embeddedId, embeddedDialectId, embedded);
			return new Reference(embeddedId, {});
		}
		const omittedKeywords = new Set();
		const legacyIdToken = getKeywordName(embeddedDialectId, "https://json-schema.org/keyword/draft-04/id");
		if (typeof json[legacyIdToken] === "string") {
			if (json[legacyIdToken][0] === "#") {
				const anchor = decodeURIComponent(json[legacyIdToken].slice(1));
				anchors[anchor] = cursor;
				omittedKeywords.add(legacyIdToken);
			} else {
				const embeddedId = toAbsoluteIri(resolveIri(json[legacyIdToken], id));
				embedded[embeddedId] = buildSchemaDocument({
					...json,
					[legacyIdToken]: embeddedId
				}, embeddedId, embeddedDialectId, embedded);
				return new Reference(embeddedId, {});
			}
		}
		const jrefToken = getKeywordName(dialectId, "https://json-schema.org/keyword/draft-04/ref");
		if (typeof json[jrefToken] === "string") {
			const referenceValue = Object.values(json).every(isScalar) ? { ...json } : structuredClone(json);
			if (omittedKeywords.has(legacyIdToken)) delete referenceValue[legacyIdToken];
			return new Reference(json[jrefToken], referenceValue);
		}
		const anchorToken = getKeywordName(dialectId, "https://json-schema.org/keyword/anchor");
		if (typeof json[anchorToken] === "string") {
			anchors[json[anchorToken]] = cursor;
			omittedKeywords.add(anchorToken);
		}
		const dynamicAnchorToken = getKeywordName(dialectId, "https://json-schema.org/keyword/dynamicAnchor");
		if (typeof json[dynamicAnchorToken] === "string") {
			dynamicAnchors[json[dynamicAnchorToken]] = `${id}#${encodeURI(cursor)}`;
			omittedKeywords.add(dynamicAnchorToken);
		}
		const legacyDynamicAnchorToken = getKeywordName(dialectId, "https://json-schema.org/keyword/draft-2020-12/dynamicAnchor");
		if (typeof json[legacyDynamicAnchorToken] === "string") {
			dynamicAnchors[json[legacyDynamicAnchorToken]] = `${id}#${encodeURI(cursor)}`;
			anchors[json[legacyDynamicAnchorToken]] = cursor;
			omittedKeywords.add(legacyDynamicAnchorToken);
		}
		const referenceToken = getKeywordName(dialectId, "https://json-schema.org/keyword/ref");
		const result = {};
		for (const key of Object.keys(json)) {
			if (omittedKeywords.has(key)) continue;
			const value = key === referenceToken && typeof json[key] === "string" ? new Reference(json[key], json[key]) : processSchema(json[key], id, dialectId, append(key, cursor), embedded, anchors, dynamicAnchors);
			if (key === "__proto__") Object.defineProperty(result, key, {
				value,
				enumerable: true,
				configurable: true,
				writable: true
			});
			else result[key] = value;
		}
		return result;
	} else if (jsonType === "array") {
		const result = new Array(json.length);
		for (let index = 0; index < json.length; index++) result[index] = processSchema(json[index], id, dialectId, append(index, cursor), embedded, anchors, dynamicAnchors);
		return result;
	} else return json;
};
const canonicalUri = (browser) => `${browser.document.baseUri}#${encodeURI(browser.cursor)}`;
const toSchema = (browser, options = {}) => {
	if (!options.contextUri && browser.document.baseUri.startsWith("file:")) options.contextUri = browser.document.baseUri;
	const anchors = {};
	for (const anchor in browser.document.anchors) if (anchor !== "" && !browser.document.dynamicAnchors[anchor]) anchors[browser.document.anchors[anchor]] = anchor;
	const dynamicAnchors = {};
	for (const anchor in browser.document.dynamicAnchors) {
		const pointer = uriFragment(browser.document.dynamicAnchors[anchor]);
		dynamicAnchors[pointer] = anchor;
	}
	const legacyIdToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/draft-04/id");
	const idToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/id") || legacyIdToken;
	const anchorToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/anchor");
	const legacyAnchorToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/draft-04/id");
	const dynamicAnchorToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/dynamicAnchor");
	const legacyDynamicAnchorToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/draft-2020-12/dynamicAnchor");
	const recursiveAnchorToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/draft-2019-09/recursiveAnchor");
	const refToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/ref");
	const legacyRefToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/draft-04/ref");
	let schema = JSON.parse(jsonStringify(browser.document.root, (key, value, pointer) => {
		if (value instanceof Reference) {
			if (key === refToken) return value.href;
			else if (legacyIdToken) {
				if (JSON.stringify(value.toJSON()) === "{}") return toSchema({ document: browser.document.embedded[toAbsoluteIri(value.href)] }, {
					...options,
					contextDialectId: browser.document.dialectId
				});
				else return { [legacyRefToken]: value.href };
			} else if (options.includeEmbedded ?? true) return toSchema({ document: browser.document.embedded[toAbsoluteIri(value.href)] }, {
				...options,
				contextDialectId: browser.document.dialectId
			});
			else return;
		}
		if (jsonTypeOf(value) === "object") {
			value = { ...value };
			if (pointer in anchors) {
				if (anchorToken) value[anchorToken] = anchors[pointer];
				if (legacyAnchorToken) value[legacyAnchorToken] = `#${anchors[pointer]}`;
			}
			if (pointer in dynamicAnchors) {
				if (dynamicAnchorToken) value[dynamicAnchorToken] = dynamicAnchors[pointer];
				if (legacyDynamicAnchorToken) value[legacyDynamicAnchorToken] = dynamicAnchors[pointer];
				if (recursiveAnchorToken) value[recursiveAnchorToken] = true;
			}
		}
		return value;
	}));
	const definitionsToken = getKeywordName(browser.document.dialectId, "https://json-schema.org/keyword/definitions");
	if (Reflect.ownKeys(schema[definitionsToken] ?? {}).length === 0) delete schema[definitionsToken];
	if (options.contextUri) {
		const relativeUri = toRelativeIri(normalizeIri(options.contextUri), browser.document.baseUri);
		if (relativeUri !== "") {
			const id = schema[idToken] ? `${relativeUri}${schema[idToken]}` : relativeUri;
			delete schema[idToken];
			schema = {
				[idToken]: id,
				...schema
			};
		}
	} else if (!browser.document.baseUri.startsWith("file:")) {
		const id = schema[idToken] ? `${browser.document.baseUri}${schema[idToken]}` : browser.document.baseUri;
		delete schema[idToken];
		schema = {
			[idToken]: id,
			...schema
		};
	}
	switch (options.includeDialect ?? "auto") {
		case "auto": if (browser.document.dialectId === options.contextDialectId) break;
		case "always":
			schema = {
				$schema: browser.document.dialectId,
				...schema
			};
			if (legacyIdToken) schema.$schema += "#";
			break;
		case "never": break;
		default: throw Error(`Unsupported value ToSchemaOptions.includeDialect: '${options.includeDialect}'`);
	}
	return schema;
};
// node_modules/@hyperjump/pact/src/curry.js
const curry = ((fn) => (...args) => {
	const firstApplication = fn.length === 1 ? fn(args[0]) : fn(args[0], args[1]);
	const iterable = args[fn.length];
	return iterable === void 0 ? firstApplication : firstApplication(iterable);
});
// node_modules/@hyperjump/pact/src/index.js
const map = curry((fn) => function* (iter) {
	for (const n of iter) yield fn(n);
});
const asyncMap = curry((fn) => async function* (iter) {
	for await (const n of iter) yield fn(n);
});
const head = (iter) => {
	const result = getIterator(iter).next();
	return result.done ? void 0 : result.value;
};
const empty = function* () {};
const concat = function* (...iters) {
	for (const iter of iters) yield* iter;
};
const reduce = curry(((fn, acc) => (iter) => {
	for (const item of iter) acc = fn(acc, item);
	return acc;
}));
const asyncCollectArray = async (iter) => {
	const result = [];
	for await (const item of iter) result.push(item);
	return result;
};
const collectSet = (iter) => {
	const result = new Set();
	for (const item of iter) result.add(item);
	return result;
};
const asyncCollectObject = async (iter) => {
	const result = Object.create(null);
	for await (const [key, value] of iter) result[key] = value;
	return result;
};
const join = curry((separator) => (iter) => {
	let result = head(iter) ?? "";
	for (const n of iter) result += separator + n;
	return result;
});
const getIterator = (iter) => {
	if (typeof iter?.[Symbol.iterator] === "function") return iter[Symbol.iterator]();
	else throw TypeError("`iter` is not iterable");
};
const pipe = ((acc, ...fns) => {
	return reduce((acc, fn) => fn(acc), acc, fns);
});
// node_modules/@hyperjump/json-schema/lib/instance.js
const fromJs = (value, uri = "", pointer = "", parent = void 0) => {
	return buildFromJs(value, uri ? toAbsoluteIri(uri) : "", pointer, parent, void 0);
};
const buildFromJs = (value, baseUri, pointer, parent, index) => {
	const jsType = typeof value;
	switch (jsType) {
		case "number":
		case "string":
		case "boolean": return new JsonNode(baseUri, pointer, value, jsType, noChildren, parent, index);
		case "object": if (value === null) return new JsonNode(baseUri, pointer, value, "null", noChildren, parent, index);
		else if (Array.isArray(value)) {
			const children = new Array(value.length);
			const arrayNode = new JsonNode(baseUri, pointer, value, "array", children, parent, index);
			for (let itemIndex = 0; itemIndex < value.length; itemIndex++) children[itemIndex] = buildFromJs(value[itemIndex], baseUri, void 0, arrayNode, itemIndex);
			return arrayNode;
		} else if (Object.getPrototypeOf(value) === Object.prototype || Object.getPrototypeOf(value) === null) {
			const propertyNames = Object.keys(value);
			const children = new Array(propertyNames.length);
			const objectNode = new JsonNode(baseUri, pointer, value, "object", children, parent, index);
			for (let propertyIndex = 0; propertyIndex < propertyNames.length; propertyIndex++) {
				const propertyName = propertyNames[propertyIndex];
				const propertyChildren = [void 0, void 0];
				const propertyNode = new JsonNode(baseUri, void 0, void 0, "property", propertyChildren, objectNode);
				propertyChildren[0] = new JsonNode(baseUri, void 0, propertyName, "string", noChildren, propertyNode);
				propertyChildren[1] = buildFromJs(value[propertyName], baseUri, void 0, propertyNode, void 0);
				children[propertyIndex] = propertyNode;
			}
			return objectNode;
		} else if (value instanceof Reference) return buildFromJs(value.toJSON(), baseUri, pointer, parent, index);
		default: {
			const type = jsType === "object" ? Object.getPrototypeOf(value).constructor.name || "anonymous" : jsType;
			throw Error(`Not a JSON compatible type: ${type}`);
		}
	}
};
const cons = (baseUri, pointer, value, type, children, parent, offset = void 0, length = void 0, colonOffset = void 0) => {
	baseUri = baseUri ? toAbsoluteIri(baseUri) : "";
	if (offset === void 0 && length === void 0 && colonOffset === void 0) return new JsonNode(baseUri, pointer, value, type, children, parent);
	else {
		const node = new JsonSourceNode(baseUri, value, type, children, parent, void 0, offset, length);
		node.pointer = pointer;
		node.colonOffset = colonOffset;
		return node;
	}
};
const noChildren = Object.freeze([]);
const annotations = new WeakMap();
var JsonNode = class {
	#pointerOrIndex;
	constructor(baseUri, pointer, value, type, children, parent, index = void 0) {
		this.baseUri = baseUri;
		this.#pointerOrIndex = pointer ?? index;
		this.value = value;
		this.type = type;
		this.children = children;
		this.parent = parent;
	}
	get pointer() {
		if (typeof this.#pointerOrIndex !== "string") this.#pointerOrIndex = computePointer(this, this.#pointerOrIndex);
		return this.#pointerOrIndex;
	}
	set pointer(pointer) {
		this.#pointerOrIndex = pointer;
	}
	get root() {
		return this.parent === void 0 ? this : this.parent.root;
	}
	get annotations() {
		let nodeAnnotations = annotations.get(this);
		if (nodeAnnotations === void 0) {
			nodeAnnotations = {};
			annotations.set(this, nodeAnnotations);
		}
		return nodeAnnotations;
	}
	set annotations(nodeAnnotations) {
		annotations.set(this, nodeAnnotations);
	}
};
var JsonSourceNode = class extends JsonNode {
	constructor(baseUri, value, type, children, parent, index, offset, length = void 0) {
		super(baseUri, void 0, value, type, children, parent, index);
		this.offset = offset;
		this.length = length;
		this.colonOffset = void 0;
	}
};
const computePointer = (node, index) => {
	const parent = node.parent;
	if (parent === void 0) return "";
	else if (node.type === "property") return append(node.children[0].value, parent.pointer);
	else if (parent.type === "property") return parent.children[0] === node ? "*" + parent.pointer : parent.pointer;
	else return append(index, parent.pointer);
};
const uri = (node) => `${node.baseUri}#${encodeURI(node.pointer)}`;
const value = (node) => node.value;
const typeOf = (node) => node.type;
const has = (key, node) => Object.hasOwn(node.value, key);
const iter = (node) => node.type === "array" ? node.children.values() : noChildren.values();
const keys = (node) => {
	return node.type === "object" ? node.children.map((property) => property.children[0]).values() : noChildren.values();
};
const entries = (node) => {
	if (node.type !== "object") return noChildren.values();
	const result = [];
	for (const property of node.children) if (property.children.length === 2) result.push(property.children);
	return result.values();
};
const length = (node) => {
	if (node.type !== "array") return;
	return node.children.length;
};
// node_modules/@hyperjump/json-schema/lib/pubsub.js
const subscriptions = {};
let uid = 0;
const subscribe = (message, fn) => {
	if (!(message in subscriptions)) subscriptions[message] = {};
	const subscriptionId = `pubsub_subscription_${uid++}`;
	subscriptions[message][subscriptionId] = fn;
	return subscriptionId;
};
const publishAsync = async (message, data) => {
	const promises = [];
	if (message in subscriptions) for (const subscriptionId in subscriptions[message]) promises.push(subscriptions[message][subscriptionId](message, data));
	await Promise.all(promises);
};
// node_modules/@hyperjump/json-schema/lib/configuration.js
let metaSchemaOutputFormat;
const getMetaSchemaOutputFormat = () => metaSchemaOutputFormat;
const setMetaSchemaOutputFormat = (format) => {
	metaSchemaOutputFormat = format;
};
let shouldValidateSchema = true;
const getShouldValidateSchema = () => shouldValidateSchema;
const setShouldValidateSchema = (isEnabled) => {
	shouldValidateSchema = isEnabled;
};
let shouldValidateFormat;
const getShouldValidateFormat = () => shouldValidateFormat;
const setShouldValidateFormat = (isEnabled) => {
	shouldValidateFormat = isEnabled;
};
// node_modules/@hyperjump/json-schema/lib/invalid-schema-error.js
var InvalidSchemaError = class extends Error {
	constructor(output) {
		super("Invalid Schema");
		this.name = this.constructor.name;
		this.output = output;
	}
};
// node_modules/@hyperjump/json-schema/lib/keywords/validation.js
const id = "https://json-schema.org/evaluation/validate";
const compile$2 = async (schema, ast) => {
	await publishAsync("validate.metaValidate", schema);
	if (!(schema.document.baseUri in ast.metaData)) ast.metaData[schema.document.baseUri] = { dynamicAnchors: schema.document.dynamicAnchors };
	const url = canonicalUri(schema);
	if (!(url in ast)) {
		ast[url] = false;
		const schemaValue = value$1(schema);
		if (!["object", "boolean"].includes(typeof schemaValue)) throw Error(`No schema found at '${url}'`);
		if (typeof schemaValue === "boolean") ast[url] = schemaValue;
		else {
			const keywords = [];
			for await (const [keyword, keywordSchema] of entries$1(schema)) {
				const keywordHandler = getKeywordByName(keyword, schema.document.dialectId);
				if (keywordHandler.plugin) ast.plugins.add(keywordHandler.plugin);
				const keywordAst = await keywordHandler.compile(keywordSchema, ast, schema);
				keywords.push([
					keywordHandler.id,
					append(keyword, url),
					keywordAst
				]);
			}
			ast[url] = keywords;
			ast[url].sort(keywordComparator);
		}
	}
	return url;
};
const lastKeywords = new Set(["https://json-schema.org/keyword/unevaluatedProperties", "https://json-schema.org/keyword/unevaluatedItems"]);
const keywordComparator = (a, b) => lastKeywords.has(a[0]) - lastKeywords.has(b[0]);
const interpret$1 = (url, instance, context) => {
	return (context.plugins.length ?? context.plugins.size) === 0 ? interpretWithoutPlugins(url, instance, context) : interpretWithPlugins(url, instance, context, pluginHooks(context));
};
const interpretWithoutPlugins = (url, instance, context) => {
	const schemaAst = context.ast[url];
	if (typeof schemaAst === "boolean") return schemaAst;
	let valid = true;
	for (const node of schemaAst) {
		const keywordContext = {
			ast: context.ast,
			plugins: context.plugins
		};
		if (!getKeyword(node[0]).interpret(node[2], instance, keywordContext)) valid = false;
	}
	return valid;
};
const interpretWithPlugins = (url, instance, context, hooks) => {
	let valid = true;
	for (const plugin of hooks.beforeSchema) plugin.beforeSchema(url, instance, context);
	const schemaAst = context.ast[url];
	if (typeof schemaAst === "boolean") valid = schemaAst;
	else for (const node of schemaAst) {
		const keyword = getKeyword(node[0]);
		const keywordContext = {
			ast: context.ast,
			plugins: context.plugins,
			pluginHooks: hooks
		};
		for (const plugin of hooks.beforeKeyword) plugin.beforeKeyword(node, instance, keywordContext, context, keyword);
		const isKeywordValid = keyword.interpret(node[2], instance, keywordContext);
		if (!isKeywordValid) valid = false;
		for (const plugin of hooks.afterKeyword) plugin.afterKeyword(node, instance, keywordContext, isKeywordValid, context, keyword);
	}
	for (const plugin of hooks.afterSchema) plugin.afterSchema(url, instance, context, valid);
	return valid;
};
const pluginHooks = (context) => {
	const plugins = context.plugins;
	const pluginCount = plugins.length ?? plugins.size;
	let hooks = context.pluginHooks;
	if (hooks === void 0 || hooks.plugins !== plugins || hooks.pluginCount !== pluginCount) {
		const pluginArray = [...plugins];
		hooks = {
			plugins,
			pluginCount,
			beforeSchema: pluginArray.filter((plugin) => plugin.beforeSchema),
			beforeKeyword: pluginArray.filter((plugin) => plugin.beforeKeyword),
			afterKeyword: pluginArray.filter((plugin) => plugin.afterKeyword),
			afterSchema: pluginArray.filter((plugin) => plugin.afterSchema)
		};
		context.pluginHooks = hooks;
	}
	return hooks;
};
var validation_default = {
	id,
	compile: compile$2,
	interpret: interpret$1
};
// node_modules/@hyperjump/json-schema/lib/evaluation-plugins/basic-output.js
var BasicOutputPlugin = class {
	id = "https://json-schema.hyperjump.io/plugins/basic-output";
	#errors = [];
	#flattenedErrors;
	afterKeyword(node, instance, context, valid, schemaContext, keyword) {
		if (!valid) {
			schemaContext.errors ??= [];
			if (!keyword.simpleApplicator) {
				const [keywordId, schemaUri] = node;
				schemaContext.errors.push({
					keyword: keywordId,
					absoluteKeywordLocation: schemaUri,
					instanceLocation: uri(instance)
				});
			}
			if (context.errors !== void 0) schemaContext.errors.push(context.errors);
		}
	}
	afterSchema(url, instance, context, valid) {
		if (typeof context.ast[url] === "boolean" && !valid) {
			context.errors ??= [];
			context.errors.push({
				keyword: validation_default.id,
				absoluteKeywordLocation: url,
				instanceLocation: uri(instance)
			});
		}
		this.#errors = context.errors ?? [];
		this.#flattenedErrors = void 0;
	}
	get errors() {
		this.#flattenedErrors ??= flatten(this.#errors, []);
		return this.#flattenedErrors;
	}
};
const flatten = (errors, result) => {
	for (const error of errors) if (Array.isArray(error)) flatten(error, result);
	else result.push(error);
	return result;
};
// node_modules/@hyperjump/json-schema/lib/evaluation-plugins/detailed-output.js
var DetailedOutputPlugin = class {
	id = "https://json-schema.hyperjump.io/plugins/detailed-output";
	afterKeyword(node, instance, context, valid, schemaContext) {
		if (!valid) {
			const [keywordId, schemaUri] = node;
			const outputUnit = {
				keyword: keywordId,
				absoluteKeywordLocation: schemaUri,
				instanceLocation: uri(instance)
			};
			schemaContext.errors ??= [];
			schemaContext.errors.push(outputUnit);
			if (context.errors?.length > 0) outputUnit.errors = context.errors;
		}
	}
	afterSchema(url, instance, context, valid) {
		if (typeof context.ast[url] === "boolean" && !valid) {
			context.errors ??= [];
			context.errors.push({
				keyword: validation_default.id,
				absoluteKeywordLocation: url,
				instanceLocation: uri(instance)
			});
		}
		this.errors = context.errors ?? [];
	}
};
// node_modules/@hyperjump/json-schema/lib/compiled-schema-serialization.js
const REGEXP_MARKER = "a6d8f3e1-9b2c-4f7a-8d5b-1c2e3f4a5b6c";
const serialize = (compiledSchema) => {
	const plugins = [];
	for (const plugin of compiledSchema.ast.plugins) {
		if (!plugin.id) throw Error("Cannot serialize plugin without id");
		plugins.push(plugin.id);
	}
	const toSerialize = {
		...compiledSchema,
		ast: {
			...compiledSchema.ast,
			plugins
		}
	};
	return JSON.stringify(toSerialize, (_key, value) => {
		if (value instanceof RegExp) return { [REGEXP_MARKER]: {
			source: value.source,
			flags: value.flags
		} };
		return value;
	});
};
const deserialize = (serialized) => {
	const parsed = JSON.parse(serialized, (_key, value) => {
		if (value?.[REGEXP_MARKER]) return new RegExp(value[REGEXP_MARKER].source, value[REGEXP_MARKER].flags);
		return value;
	});
	parsed.ast.plugins = pipe(parsed.ast.plugins, map((pluginUri) => resolvePlugin(pluginUri)), collectSet);
	return parsed;
};
const resolvePlugin = (pluginUri) => {
	const keyword = getKeyword(pluginUri);
	if (keyword?.plugin?.id === pluginUri) return keyword.plugin;
	throw Error(`Plugin with id '${pluginUri}' is not found`);
};
// node_modules/@hyperjump/json-schema/lib/core.js
const FLAG = "FLAG", BASIC = "BASIC", DETAILED = "DETAILED";
setMetaSchemaOutputFormat(FLAG);
const outputFormats = {};
const setOutputFormat = (outputFormat, outputFormatHandler) => {
	outputFormats[outputFormat] = outputFormatHandler;
};
setOutputFormat(FLAG, () => ({}));
setOutputFormat(BASIC, () => {
	const plugin = new BasicOutputPlugin();
	return {
		plugin,
		getErrors: () => plugin.errors
	};
});
setOutputFormat(DETAILED, () => {
	const plugin = new DetailedOutputPlugin();
	return {
		plugin,
		getErrors: () => plugin.errors
	};
});
const validate = async (url, value = void 0, options = void 0) => {
	const schema = await getSchema(url);
	const compiled = await compile$1(schema);
	const interpretAst = (value, options) => interpretCompiled(compiled, fromJs(value), options);
	interpretAst.serialize = () => serialize(compiled);
	return value === void 0 ? interpretAst : interpretAst(value, options);
};
const restoreValidator = (json) => {
	const compiled = deserialize(json);
	const interpretAst = (value, options) => interpretCompiled(compiled, fromJs(value), options);
	interpretAst.serialize = () => serialize(compiled);
	return interpretAst;
};
const compile$1 = async (schema) => {
	const ast = {
		metaData: {},
		plugins: new Set()
	};
	return {
		ast,
		schemaUri: await validation_default.compile(schema, ast)
	};
};
const interpretCompiled = ({ ast, schemaUri }, instance, options = FLAG) => {
	const validationOptions = typeof options === "string" ? { outputFormat: options } : options;
	const outputFormat = validationOptions.outputFormat ?? "FLAG";
	const plugins = validationOptions.plugins ?? [];
	if (!(outputFormat in outputFormats)) throw Error(`Unsupported output format '${outputFormat}'`);
	const output = outputFormats[outputFormat](validationOptions);
	const context = {
		ast,
		plugins: [...ast.plugins, ...plugins]
	};
	if (output.plugin) context.plugins.push(output.plugin);
	const valid = validation_default.interpret(schemaUri, instance, context);
	return !valid && output.getErrors ? {
		valid,
		errors: output.getErrors(instance, context)
	} : { valid };
};
const interpret = functionCurry(interpretCompiled);
const metaValidators$1 = {};
subscribe("validate.metaValidate", async (_message, schema) => {
	if (getShouldValidateSchema() && !schema.document.validated) {
		schema.document.validated = true;
		if (!(schema.document.dialectId in metaValidators$1)) {
			const metaSchema = await getSchema(schema.document.dialectId, schema);
			const compiledSchema = await compile$1(metaSchema);
			metaValidators$1[schema.document.dialectId] = interpret(compiledSchema);
		}
		const schemaInstance = fromJs(schema.document.root, schema.document.baseUri);
		const metaResults = metaValidators$1[schema.document.dialectId](schemaInstance, getMetaSchemaOutputFormat());
		if (!metaResults.valid) throw new InvalidSchemaError(metaResults);
	}
});
const addSchema = (schema, retrievalUri = void 0, contextDialectId = void 0) => {
	const dialectId = typeof schema.$schema === "string" ? toAbsoluteIri(schema.$schema) : contextDialectId;
	const idToken = getKeywordName(dialectId, "https://json-schema.org/keyword/id") || getKeywordName(dialectId, "https://json-schema.org/keyword/draft-04/id");
	const id = typeof schema[idToken] === "string" ? resolveIri(schema[idToken], retrievalUri) : retrievalUri;
	if (id) unregisterSchema(id);
	registerSchema(schema, retrievalUri, contextDialectId);
};
const unregisterSchema = (uri) => {
	unregisterSchema$1(uri);
	delete metaValidators$1[uri];
};
// src/evidence/custom-schemas/drafts.ts
const DRAFTS = [
	{
		name: "2020-12",
		order: 9,
		uri: "https://json-schema.org/draft/2020-12/schema",
		load: () => Promise.resolve().then(() => require("./draft-2020-12.js"))
	},
	{
		name: "2019-09",
		order: 8,
		uri: "https://json-schema.org/draft/2019-09/schema",
		load: () => Promise.resolve().then(() => require("./draft-2019-09.js"))
	},
	{
		name: "07",
		order: 7,
		uri: "http://json-schema.org/draft-07/schema",
		load: () => Promise.resolve().then(() => require("./draft-07.js"))
	},
	{
		name: "06",
		order: 6,
		uri: "http://json-schema.org/draft-06/schema",
		load: () => Promise.resolve().then(() => require("./draft-06.js"))
	},
	{
		name: "04",
		order: 4,
		uri: "http://json-schema.org/draft-04/schema",
		load: () => Promise.resolve().then(() => require("./draft-04.js"))
	}
];
const KEYWORDS = new Map([
	[
		"schemas",
		4,
		9,
		"allOf anyOf oneOf not items additionalProperties"
	],
	[
		"schemas",
		4,
		8,
		"additionalItems"
	],
	[
		"schemas",
		6,
		9,
		"contains propertyNames"
	],
	[
		"schemas",
		7,
		9,
		"if then else"
	],
	[
		"schemas",
		8,
		9,
		"unevaluatedItems unevaluatedProperties"
	],
	[
		"schemas",
		9,
		9,
		"prefixItems"
	],
	[
		"named",
		4,
		9,
		"properties patternProperties"
	],
	[
		"named",
		4,
		7,
		"dependencies"
	],
	[
		"named",
		8,
		9,
		"dependentSchemas"
	],
	[
		"reference",
		4,
		9,
		"$ref"
	],
	[
		"reference",
		8,
		8,
		"$recursiveRef"
	],
	[
		"reference",
		9,
		9,
		"$dynamicRef"
	],
	[
		"data",
		4,
		9,
		"type enum format pattern required uniqueItems multipleOf exclusiveMinimum exclusiveMaximum"
	],
	[
		"data",
		4,
		9,
		"minimum maximum minLength maxLength minItems maxItems minProperties maxProperties"
	],
	[
		"data",
		6,
		9,
		"const"
	],
	[
		"data",
		8,
		9,
		"dependentRequired minContains maxContains"
	]
].flatMap(([holds, first, last, names]) => names.split(" ").map((name) => [name, {
	holds,
	first,
	last
}])));
function hasKeyword({ order }, keyword) {
	const rule = KEYWORDS.get(keyword);
	return rule !== void 0 && rule.first <= order && order <= rule.last;
}
function isOnlyReference(draft, schema) {
	return draft.order <= 7 && typeof schema.$ref === "string";
}
function draftNamed(named) {
	const bare = (uri) => uri.replace(/^https?:|#$/g, "");
	return typeof named === "string" ? DRAFTS.find(({ uri }) => bare(uri) === bare(named)) : void 0;
}
// src/evidence/custom-schemas/parts.ts
const HOLD_DATA = new Set([
	"default",
	"examples",
	"$vocabulary"
]);
function resourceAt(uri, draft, root, pointer = "") {
	return {
		uri,
		draft,
		root,
		pointer,
		anchors: new Map(),
		dynamicAnchors: new Map()
	};
}
function splitReference(written) {
	const [address = "", ...rest] = written.split("#");
	return {
		address,
		fragment: (0, node_querystring.unescape)(rest.join("#"))
	};
}
function absoluteUri(address, base) {
	if (address === "") return base;
	return URL.canParse(address, base) ? new URL(address, base).href : void 0;
}
function partsOf(root, within, start = "") {
	const parts = [];
	const visit = (schema, pointer, above, certain) => {
		if (Array.isArray(schema)) schema.forEach((item, index) => visit(item, require_pointer.pointerTo(pointer, index), above, certain));
		if (!require_bytes.isObject(schema)) return;
		const resource = identify(schema, pointer, above, certain);
		const { draft } = resource;
		parts.push({
			schema,
			pointer,
			resource,
			certain
		});
		for (const [keyword, value] of Object.entries(schema)) {
			const defines = keyword === "definitions" || keyword === "$defs";
			const holds = defines ? "named" : KEYWORDS.get(keyword)?.holds;
			if (typeof value !== "object" || holds === "data" || HOLD_DATA.has(keyword)) continue;
			const at = require_pointer.pointerTo(pointer, keyword);
			const known = certain && (defines || hasKeyword(draft, keyword));
			if (holds !== "named" || !require_bytes.isObject(value)) visit(value, at, resource, known);
			else for (const [name, member] of Object.entries(value)) visit(member, require_pointer.pointerTo(at, name), resource, known);
		}
	};
	visit(root, start, within, start === "");
	return parts;
}
function identify(schema, pointer, above, certain) {
	const draft = draftNamed(schema.$schema) ?? above.draft;
	const id = pointer !== "" && isOnlyReference(draft, schema) ? "" : schema[draft.order === 4 ? "id" : "$id"];
	const { address, fragment } = splitReference(typeof id === "string" ? id : "");
	const uri = absoluteUri(address, above.uri) ?? above.uri;
	const resource = uri === above.uri ? above : resourceAt(uri, draft, schema, pointer);
	const name = (anchors, anchor) => {
		if (typeof anchor === "string" && (certain || !anchors.has(anchor))) anchors.set(anchor, schema);
	};
	name(resource.anchors, fragment || schema.$anchor);
	if (draft.order === 9) {
		name(resource.anchors, schema.$dynamicAnchor);
		if (certain) name(resource.dynamicAnchors, schema.$dynamicAnchor);
	}
	if (draft.order === 8 && schema.$recursiveAnchor === true && schema === resource.root) name(resource.dynamicAnchors, "");
	return resource;
}
// src/evidence/custom-schemas/link.ts
async function link(root, home, resolver) {
	const linker = new Linker(resolver);
	const address = linker.addressOf(root, home);
	const failed = await linker.finish();
	for (const { from, keyword, reason } of failed) {
		const message = `The \`${keyword}\` ${require_check.redacted(String(from.schema[keyword]))} cannot be followed: ${reason}.`;
		const fault = require_check.error("evidence/broken-schema", require_pointer.pointerTo(from.pointer, keyword), message);
		if (reason !== "") from.source.faults.push(fault);
	}
	const { documents, parts, targets } = linker;
	return failed.length > 0 ? void 0 : {
		root: address,
		documents,
		parts,
		targets
	};
}
var Linker = class {
	resolver;
	documents = {};
	parts = new Map();
	targets = new Map();
	#byResource = new Map();
	#addresses = new Map();
	#uncopied = [];
	#pending = [];
	constructor(resolver) {
		this.resolver = resolver;
	}
	addressOf(schema, within) {
		const part = this.resolver.partOf(schema);
		const { baseUri, root } = this.#documentOf(part?.resource ?? within);
		const known = this.#addresses.get(schema);
		if (known) return known;
		const copy = {};
		const address = `${baseUri}#/${root.push(part ? copy : schema) - 1}`;
		if (part) {
			this.#addresses.set(schema, address);
			this.parts.set(address, part);
			this.#uncopied.push([part, copy]);
		}
		return address;
	}
	async finish() {
		for (;;) {
			for (let next = this.#uncopied.pop(); next; next = this.#uncopied.pop()) this.#fill(...next);
			const tried = this.#pending.splice(0);
			for (const reference of tried) await this.#follow(reference);
			if (this.#pending.length === tried.length) return this.#pending;
		}
	}
	#documentOf(resource) {
		const known = this.#byResource.get(resource);
		if (known) return known;
		const dynamicAnchors = {};
		const document = {
			baseUri: `urn:resource:${this.#byResource.size}`,
			dialectId: resource.draft.uri,
			root: [],
			anchors: {},
			dynamicAnchors,
			anchorLocation: (fragment = "") => dynamicAnchors[fragment]?.split("#")[1] ?? fragment,
			embedded: this.documents
		};
		this.#byResource.set(resource, document);
		this.documents[document.baseUri] = document;
		for (const [name, schema] of resource.dynamicAnchors) dynamicAnchors[`dynamic-${name}`] = this.addressOf(schema, resource);
		return document;
	}
	#fill(from, copy) {
		const { schema, resource, source } = from;
		const linked = (value) => {
			if (Array.isArray(value)) return value.map(linked);
			return typeof value === "string" ? value : new Reference(this.addressOf(value, resource));
		};
		for (const keyword of isOnlyReference(resource.draft, schema) ? ["$ref"] : Object.keys(schema)) {
			if (!hasKeyword(resource.draft, keyword) || keyword === "format" && source.file === void 0) continue;
			const [value, holds] = [schema[keyword], KEYWORDS.get(keyword)?.holds];
			if (holds === "reference") this.#pending.push({
				from,
				keyword,
				copy
			});
			else if (holds === "named" && require_bytes.isObject(value)) copy[keyword] = Object.fromEntries(Object.entries(value).map(([name, member]) => [name, linked(member)]));
			else copy[keyword] = holds === "data" ? value : linked(value);
		}
	}
	async #follow(reference) {
		const { from, keyword, copy } = reference;
		const written = String(from.schema[keyword]);
		const target = await this.resolver.follow(from, written);
		if (typeof target === "string") return void this.#pending.push({
			...reference,
			reason: target
		});
		const { schema, resource } = typeof target === "boolean" ? {
			schema: target,
			resource: from.resource
		} : target;
		const address = this.addressOf(schema, resource);
		if (keyword !== "$ref") {
			const { fragment } = splitReference(written);
			copy[keyword] = resource.dynamicAnchors.get(fragment) === schema ? `${this.#documentOf(resource).baseUri}#dynamic-${fragment}` : address;
			return;
		}
		if (typeof target !== "boolean") this.targets.set(from.schema, target);
		if (isOnlyReference(from.resource.draft, from.schema)) copy.allOf = [new Reference(address)];
		else copy.$ref = new Reference(address);
	}
};
// src/evidence/custom-schemas/references.ts
const NOTHING = "nothing stands at that place";
function uriOf(file) {
	return new URL(`file:///${file.split("/").map(encodeURIComponent).join("/")}`).href;
}
var ReferenceResolver = class {
	loader;
	#parts = new Map();
	#byUri = new Map();
	#bySource = new Map();
	constructor(loader) {
		this.loader = loader;
	}
	partOf(schema) {
		return this.#parts.get(schema);
	}
	add(source, uri) {
		let known = this.#bySource.get(source);
		if (!known) {
			const outer = resourceAt(uri, source.draft, source.value);
			const parts = partsOf(source.value, outer);
			known = {
				root: parts[0]?.resource ?? outer,
				byUri: new Map()
			};
			this.#bySource.set(source, known);
			for (const part of parts) {
				const { schema, resource, certain } = part;
				this.#parts.set(schema, {
					...part,
					source
				});
				if (schema !== resource.root || !certain && known.byUri.has(resource.uri)) continue;
				known.byUri.set(resource.uri, resource);
				if (!this.#byUri.has(resource.uri)) this.#byUri.set(resource.uri, {
					source,
					resource
				});
			}
		}
		const whole = {
			source,
			resource: known.root
		};
		if (!this.#byUri.has(uri)) this.#byUri.set(uri, whole);
		return whole;
	}
	async follow(from, written) {
		const { address, fragment } = splitReference(written);
		const found = address === "" ? from : await this.#resourceFor(from, address);
		if (typeof found === "string") return found;
		const { resource, source } = found;
		if (fragment !== "" && !fragment.startsWith("/")) return this.partOf(resource.anchors.get(fragment)) ?? NOTHING;
		let [value, within] = [resource.root, resource];
		for (const step of require_pointer.stepsOf(fragment)) {
			within = this.partOf(value)?.resource ?? within;
			if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return NOTHING;
			value = value[step];
		}
		if (typeof value === "boolean") return value;
		if (!require_bytes.isObject(value)) return "what stands at that place is not a schema";
		for (const part of this.#parts.has(value) ? [] : partsOf(value, within, resource.pointer + fragment)) this.#parts.set(part.schema, {
			...part,
			source
		});
		return this.partOf(value) ?? NOTHING;
	}
	async #resourceFor({ source, resource }, address) {
		const uri = absoluteUri(address, resource.uri);
		if (uri !== void 0) {
			const own = this.#bySource.get(source)?.byUri.get(uri);
			const known = own ? {
				source,
				resource: own
			} : this.#byUri.get(uri);
			if (known) return known;
			const published = await this.loader.published(uri);
			if (published) return this.add(published, uri);
		}
		const [, host, folder = "/"] = /^(https?:\/\/[^/]+)(.*\/)?/.exec(resource.uri) ?? [];
		const relative = host !== void 0 && address.startsWith(`${host}/`) ? node_path.posix.relative(folder, address.slice(host.length)) : address;
		if (source.file === void 0 || /^([a-z][a-z\d+.-]*:|\/)/i.test(relative)) return "rulegate fetches nothing. Commit a copy, and refer to it by a relative path";
		const file = node_path.posix.join(node_path.posix.dirname(source.file), (0, node_querystring.unescape)(relative));
		const loaded = await this.loader.file(file, resource.draft);
		return typeof loaded === "string" ? loaded : this.add(loaded, uri ?? uriOf(file));
	}
};
// src/evidence/custom-schemas/instance.ts
const exactValues = new WeakMap();
function instanceOf(parsed, exact) {
	const root = fromJs(parsed);
	if (exact !== parsed) remember(root, exact);
	return root;
}
const NEED_MEMBERS = [
	"unevaluatedProperties",
	"propertyNames",
	"minProperties",
	"maxProperties"
];
const NO_NODES = [];
function outlineOf(parsed) {
	const json = parsed;
	if (Array.isArray(json)) return cons("", "", json, "array", json.map(outlineOf));
	return cons("", "", json, json === null ? "null" : typeof json, NO_NODES);
}
function remember(node, exact) {
	if (exact === value(node)) return;
	exactValues.set(node, exact);
	if (typeOf(node) === "array") [...iter(node)].forEach((item, index) => remember(item, exact[index]));
	if (typeOf(node) !== "object") return;
	for (const [key, member] of entries(node)) remember(member, exact[value(key)]);
}
function exactOf(node) {
	const parsed = value(node);
	return (typeof parsed === "number" ? require_check.isLong(parsed) : typeof parsed === "object") ? exactValues.get(node) ?? parsed : parsed;
}
// src/evidence/custom-schemas/patterns.ts
function patternOf(source) {
	try {
		return new RegExp(source, "u");
	} catch {
		return new RegExp(source);
	}
}
const PATTERN_BUDGET_MS = 4e3;
const [FREE_MS, FREE_CHARACTERS_A_MS] = [.005, 1e4];
var PatternBudgetSpent = class extends Error {};
var PatternBudget = class {
	matching;
	slowest = {
		source: "",
		ms: 0
	};
	#spentMs = 0;
	test(source, pattern, text) {
		if (this.#spentMs > 4e3) throw new PatternBudgetSpent();
		this.matching = source;
		const start = node_perf_hooks.performance.now();
		const matches = pattern.test(text);
		this.charge(node_perf_hooks.performance.now() - start - FREE_MS - text.length / FREE_CHARACTERS_A_MS);
		return matches;
	}
	charge(ms) {
		if (this.matching === void 0) return;
		this.#spentMs += ms;
		if (ms > this.slowest.ms) this.slowest = {
			source: this.matching,
			ms
		};
		this.matching = void 0;
	}
};
// src/evidence/custom-schemas/keywords.ts
const current = { budget: new PatternBudget() };
const BASE = "https://json-schema.org/keyword/";
const FORMAT_KEYWORDS = [
	"04/format",
	"06/format",
	"07/format",
	"2019-09/format",
	"2019-09/format-assertion",
	"2020-12/format"
];
function matcher(source) {
	const pattern = patternOf(source);
	return (text) => current.budget.test(source, pattern, text);
}
function assertion(name, type, build) {
	addKeyword({
		id: BASE + name,
		compile: async (given, _, schema) => build(value$1(given), value$1(schema)),
		interpret: (test, node) => type !== void 0 && typeOf(node) !== type || test(exactOf(node))
	});
}
function among(allowed) {
	const isScalar = (item) => typeof item !== "object" || item === null;
	const scalars = new Set(allowed.filter(isScalar));
	const others = new Set(allowed.filter((item) => !isScalar(item)).map(require_check.canonicalText));
	return (item) => isScalar(item) ? scalars.has(item) : others.size > 0 && others.has(require_check.canonicalText(item));
}
const [MOST_REMEMBERED, LONGEST_REMEMBERED] = [64, 1e3];
function memberSchema(address) {
	return {
		address,
		passed: new Set()
	};
}
function passes({ address, passed }, member, context, node) {
	const plain = (typeof member === "string" ? member.length <= LONGEST_REMEMBERED : typeof member !== "object") && !node && context.plugins.length === 0;
	if (plain && passed.has(member)) return true;
	const valid = validation_default.interpret(address, node ?? outlineOf(member), context);
	if (valid && plain && passed.size < MOST_REMEMBERED) passed.add(member);
	return valid;
}
function memberKeyword(name, compile) {
	const interpret = (schemasOf, node, context) => {
		if (typeOf(node) !== "object") return true;
		let valid = true;
		const object = value(node);
		let index = 0;
		for (const key in object) {
			const property = node.children[index++];
			const schemas = schemasOf(key);
			if (!schemas) continue;
			for (const schema of schemas) {
				if (!passes(schema, object[key], context, property?.children[1])) valid = false;
				context.evaluatedProperties?.add(key);
			}
		}
		return valid;
	};
	addKeyword({
		id: BASE + name,
		compile,
		interpret,
		simpleApplicator: true
	});
}
async function compileNamed(...[given, ast, parent]) {
	const named = [];
	for await (const [name, schema] of entries$1(given)) named.push([name, memberSchema(await validation_default.compile(schema, ast, parent))]);
	return named;
}
function replaceKeywords() {
	assertion("enum", void 0, among);
	assertion("const", void 0, (only) => among([only]));
	assertion("uniqueItems", "array", (unique) => (items) => {
		return !unique || new Set(items.map(require_check.canonicalText)).size === items.length;
	});
	assertion("multipleOf", "number", (step) => (number) => require_check.isMultiple(number, step));
	assertion("exclusiveMinimum", "number", (limit) => (number) => number > limit);
	assertion("exclusiveMaximum", "number", (limit) => (number) => number < limit);
	for (const draft of ["", "draft-04/"]) {
		assertion(`${draft}minimum`, "number", (limit, { exclusiveMinimum }) => (number) => {
			return exclusiveMinimum === true ? number > limit : number >= limit;
		});
		assertion(`${draft}maximum`, "number", (limit, { exclusiveMaximum }) => (number) => {
			return exclusiveMaximum === true ? number < limit : number <= limit;
		});
	}
	assertion("minLength", "string", (limit) => (text) => text.length / 2 >= limit || [...text].length >= limit);
	assertion("maxLength", "string", (limit) => (text) => text.length <= limit || [...text].length <= limit);
	assertion("pattern", "string", matcher);
	for (const name of FORMAT_KEYWORDS) assertion(`draft-${name}`, void 0, async (format) => {
		return (await Promise.resolve().then(() => require("./value-formats.js"))).VALUE_FORMATS.get(format) ?? (() => true);
	});
	addKeyword({
		id: `${BASE}if`,
		compile: validation_default.compile,
		interpret(address, node, context) {
			if (context.ast.plugins.size > 0) validation_default.interpret(address, node, context);
			return true;
		}
	});
	memberKeyword("properties", async (...place) => {
		const byKey = new Map((await compileNamed(...place)).map(([key, schema]) => [key, [schema]]));
		return (key) => byKey.get(key);
	});
	memberKeyword("patternProperties", async (...place) => {
		const rules = (await compileNamed(...place)).map(([source, schema]) => ({
			matches: matcher(source),
			schema
		}));
		return (key) => rules.filter(({ matches }) => matches(key)).map(({ schema }) => schema);
	});
	memberKeyword("additionalProperties", async (given, ast, parent) => {
		const { properties, patternProperties } = value$1(parent);
		const named = new Set(Object.keys(properties ?? {}));
		const patterns = Object.keys(patternProperties ?? {}).map(matcher);
		const schemas = [memberSchema(await validation_default.compile(given, ast, parent))];
		return (key) => named.has(key) || patterns.some((matches) => matches(key)) ? void 0 : schemas;
	});
}
// src/evidence/custom-schemas/runner.ts
const DEADLINE_MS = 1500;
const BYTES_A_MS = 2e3;
const MOST_TIMEOUTS = 2;
const SLICE_MS = 20;
var SchemaRunner = class {
	#timeouts = new Map();
	#budget = new PatternBudget();
	apply(tasks) {
		const extraMs = Math.ceil(tasks.reduce((most, { size }) => Math.max(most, size), 0) / BYTES_A_MS);
		let done = 0;
		const slice = () => {
			const end = performance.now() + SLICE_MS;
			for (let task = tasks[done]; task && performance.now() < end; task = tasks[done += 1]) for (const fault of this.#faults(task)) task.faults.push(fault);
		};
		while (done < tasks.length) {
			current.budget = this.#budget;
			const slow = require_deadline.withDeadline(DEADLINE_MS + extraMs, slice) ? void 0 : tasks[done++];
			if (slow) this.#reportTimeout(slow);
		}
	}
	#faults({ schema, schemaFile, value, exact, faults }) {
		const name = require_bytes.inBackticks(schemaFile);
		if ((this.#timeouts.get(schemaFile) ?? 0) >= MOST_TIMEOUTS) return [{
			level: "error",
			code: "limit/pattern",
			message: `This file was not checked, because ${name} ran out of time on ${MOST_TIMEOUTS} others.`
		}];
		try {
			const found = schema(value, exact);
			const known = new Set(found.length > 0 ? faults.map(subjectOf) : []);
			return found.filter((fault) => !known.has(subjectOf(fault)));
		} catch (thrown) {
			this.#budget.charge(0);
			if (thrown instanceof PatternBudgetSpent) return [{
				level: "error",
				code: "limit/pattern",
				message: `This file was not checked, because patterns have taken the ${PATTERN_BUDGET_MS / 1e3} s that a run allows them. The slowest is ${require_check.redacted(this.#budget.slowest.source)}. Write it without nested repeats.`
			}];
			if (!(thrown instanceof RangeError)) throw thrown;
			return [{
				level: "error",
				code: "evidence/broken-schema",
				message: `This file cannot be checked, because ${name} recurses without end. Look for a \`$ref\` that leads back to itself.`
			}];
		}
	}
	#reportTimeout({ schemaFile, faults }) {
		this.#timeouts.set(schemaFile, (this.#timeouts.get(schemaFile) ?? 0) + 1);
		const pattern = this.#budget.matching;
		this.#budget.charge(DEADLINE_MS);
		const message = pattern === void 0 ? `The schema ${require_bytes.inBackticks(schemaFile)} takes too long on this file. Give it fewer nested branches.` : `The pattern ${require_check.redacted(pattern)} of ${require_bytes.inBackticks(schemaFile)} takes too long on this file. Write it without nested repeats.`;
		faults.push({
			level: "error",
			code: "limit/pattern",
			message
		});
	}
};
function subjectOf({ code, pointer, message }) {
	return `${code} ${pointer} ${code === "evidence/missing-key" ? message : ""}`;
}
// src/evidence/custom-schemas/ignored.ts
const IGNORED = "evidence/ignored-keyword";
const ANNOTATIONS = new Set("$schema $id id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $comment $defs definitions title description default example examples deprecated readOnly writeOnly contentSchema contentEncoding contentMediaType".split(" "));
const NAMES = [...KEYWORDS.keys(), ...ANNOTATIONS];
const FOREIGN = /^(nullable|\$async|format(Exclusive)?(Min|Max)imum)$/;
async function ignoredIn(parts) {
	const faults = [];
	for (const part of parts) {
		const { schema, pointer } = part;
		for (const keyword of Object.keys(schema)) {
			const message = whyIgnored(keyword, part);
			if (message) faults.push({
				...require_check.warning(IGNORED, require_pointer.pointerTo(pointer, keyword), message),
				atKey: true
			});
		}
		const { format } = schema;
		if (typeof format !== "string") continue;
		const { VALUE_FORMATS } = await Promise.resolve().then(() => require("./value-formats.js"));
		if (VALUE_FORMATS.has(format)) continue;
		const hint = require_faults.suggestion(require_check.RECORD_STYLE, format, [...VALUE_FORMATS.keys()]);
		const message = `The format ${require_check.redacted(format)} is unknown, so it checks nothing.${hint}`;
		faults.push(require_check.warning(IGNORED, `${pointer}/format`, message));
	}
	return faults;
}
function whyIgnored(keyword, { schema, resource: { draft } }) {
	if (keyword === "$ref" || ANNOTATIONS.has(keyword) || keyword.startsWith("x-")) return void 0;
	if (hasKeyword(draft, keyword)) {
		if (!isOnlyReference(draft, schema)) return void 0;
		return `Draft ${draft.name} ignores \`${keyword}\` beside \`$ref\`, so it checks nothing. Move the \`$ref\` into an \`allOf\`.`;
	}
	const hint = hintFor(keyword);
	return hint && `Draft ${draft.name} has no keyword ${require_check.redacted(keyword)}, so it checks nothing. ${hint}`;
}
function hintFor(keyword) {
	if (keyword === "nullable") return "To allow null, add `\"null\"` to `type`.";
	if (FOREIGN.test(keyword)) return "It is not part of JSON Schema.";
	const other = DRAFTS.find((draft) => hasKeyword(draft, keyword));
	if (other) return `It belongs to draft ${other.name}.`;
	const meant = keyword.length > 3 ? require_bytes.nearest(keyword, NAMES) : void 0;
	return meant && `Did you mean \`${meant}\`?`;
}
// src/evidence/custom-schemas/errors.ts
const MOST_ERRORS = 4e3;
const COMPARISONS = {
	minimum: ">=",
	maximum: "<=",
	exclusiveMinimum: ">",
	exclusiveMaximum: "<"
};
var ErrorCollector = class {
	linked;
	#schemas = [];
	#keywords = [{
		attempts: [],
		errors: 0
	}];
	constructor(linked) {
		this.linked = linked;
	}
	get errors() {
		return this.#keywords[0]?.attempts[0]?.errors ?? [];
	}
	beforeSchema(address, node) {
		this.#schemas.push({
			address,
			node,
			errors: []
		});
	}
	beforeKeyword() {
		this.#keywords.push({
			attempts: [],
			errors: 0
		});
	}
	afterKeyword([, location], node, _, valid) {
		const attempts = this.#keywords.pop()?.attempts ?? [];
		const attempt = this.#schemas.at(-1);
		if (valid || !attempt || (this.#keywords.at(-1)?.errors ?? 0) >= MOST_ERRORS) return;
		const keyword = location.slice(attempt.address.length + 1);
		if (attempt.unsettled && keyword.startsWith("unevaluated")) return;
		attempt.unsettled ||= attempts.some((each) => each.node === node && each.errors.length > 0);
		const schema = this.linked.parts.get(attempt.address)?.schema ?? {};
		attempt.errors = attempt.errors.concat(this.#errorsOf(keyword, schema, node, attempts)).slice(0, MOST_ERRORS);
	}
	afterSchema(_, node, __, valid) {
		const [attempt, keyword] = [this.#schemas.pop(), this.#keywords.at(-1)];
		if (!attempt || !keyword || keyword.errors >= MOST_ERRORS) return;
		if (!valid && attempt.errors.length === 0) attempt.errors.push(errorAt(node, "false schema"));
		keyword.errors += attempt.errors.length;
		if (!valid || node === this.#schemas.at(-1)?.node) keyword.attempts.push(attempt);
	}
	#expanded(schema, seen = new Set()) {
		if (!require_bytes.isObject(schema)) return schema;
		if (seen.has(schema)) return {};
		seen.add(schema);
		const target = this.linked.targets.get(schema);
		if (target && isOnlyReference(target.resource.draft, schema)) return this.#expanded(target.schema, seen);
		const beside = [schema.allOf ?? [], target?.schema ?? []].flat();
		return beside.length === 0 ? schema : {
			...schema,
			allOf: beside.map((each) => this.#expanded(each, seen))
		};
	}
	#errorsOf(keyword, schema, node, attempts) {
		const [given, data] = [schema[keyword], exactOf(node)];
		const own = (params, more) => ({
			...errorAt(node, keyword),
			params,
			schema: given,
			parentSchema: schema,
			...more
		});
		const missing = (keys) => Array.isArray(keys) ? keys.filter((key) => !Object.hasOwn(data, key)) : [];
		const isRefusal = ({ address }) => !this.linked.parts.has(address);
		const keyOf = (attempt) => require_pointer.stepsOf(attempt.node.pointer).at(-1) ?? "";
		const inner = attempts.flatMap(({ errors }) => errors);
		switch (keyword) {
			case "required": return missing(given).map((missingProperty) => own({ missingProperty }));
			case "dependencies":
			case "dependentRequired": return Object.entries(given).filter(([property]) => Object.hasOwn(data, property)).flatMap(([property, keys]) => missing(keys).map((missingProperty) => own({
				property,
				missingProperty
			}))).concat(inner);
			case "additionalProperties":
			case "unevaluatedProperties": {
				if (!attempts.every(isRefusal)) return inner;
				const parentSchema = this.#expanded(schema);
				return attempts.map((each) => own({ additionalProperty: keyOf(each) }, { parentSchema }));
			}
			case "items":
			case "additionalItems":
			case "unevaluatedItems": {
				const limit = attempts[0] ? Number(keyOf(attempts[0])) : 0;
				const allTheRest = keyword !== "unevaluatedItems" || limit + attempts.length === data.length;
				return given === false && allTheRest && !("contains" in schema) ? [own({ limit })] : inner;
			}
			case "propertyNames": return attempts.map((each) => own({ propertyName: exactOf(each.node) }));
			case "contains": return [own({
				minContains: schema.minContains ?? 1,
				maxContains: schema.maxContains
			})];
			case "not": return [own({}, { schema: this.#expanded(given) })];
			case "anyOf":
			case "oneOf": {
				const passingSchemas = attempts.flatMap(({ errors }, index) => errors.length === 0 ? [index] : []);
				if (passingSchemas.length === 0) return [own({}, { branches: attempts.map(({ errors }) => errors) })];
				return [own({ passingSchemas }, { schema: given.map((each) => this.#expanded(each)) })];
			}
			case "uniqueItems": return [own(firstRepeat(data))];
		}
		if (inner.length > 0) return inner;
		const comparison = COMPARISONS[keyword];
		if (!comparison) return [own({
			[keyword]: given,
			limit: given
		})];
		return [own({
			comparison: schema[keyword === "minimum" ? "exclusiveMinimum" : "exclusiveMaximum"] === true ? comparison[0] : comparison,
			limit: given
		})];
	}
};
function errorAt(node, keyword) {
	return {
		keyword,
		instancePath: node.pointer,
		schemaPath: "",
		params: {},
		data: exactOf(node)
	};
}
function firstRepeat(items) {
	const seen = new Map();
	for (const [j, item] of items.entries()) {
		const text = require_check.canonicalText(item);
		if (seen.has(text)) return {
			i: seen.get(text),
			j
		};
		seen.set(text, j);
	}
	return {};
}
// src/evidence/custom-schemas/validator.ts
for (const scheme of [
	"http",
	"https",
	"file"
]) removeUriSchemePlugin(scheme);
const loads = new Map();
const metaValidators = new Map();
function loadDraft(draft) {
	const loading = loads.get(draft) ?? draft.load().then((module) => {
		module.setShouldValidateSchema(false);
		replaceKeywords();
	});
	loads.set(draft, loading);
	return loading;
}
async function publishedSchema(uri) {
	const whole = draftNamed(uri);
	const draft = whole ?? DRAFTS.find((each) => uri.startsWith(each.uri.replace(/schema$/, "meta/")));
	if (!draft) return void 0;
	await loadDraft(draft);
	const schema = await getSchema(whole?.uri ?? uri).catch(() => void 0);
	return schema && {
		value: toSchema(schema),
		draft,
		faults: []
	};
}
async function validatorOf(linked, draft) {
	for (const used of new Set([...linked.parts.values()].map(({ resource }) => resource.draft)).add(draft)) await loadDraft(used);
	const documents = Object.values(linked.documents);
	const start = await getSchema(draft.uri);
	const within = {
		...start,
		document: documents[0] ?? start.document
	};
	const root = await getSchema(linked.root, within);
	const compiled = await compile$1(root);
	for (const address of documents.flatMap(({ dynamicAnchors }) => Object.values(dynamicAnchors))) await validation_default.compile(await getSchema(address, within), compiled.ast, root);
	const needsMembers = [...linked.parts.values()].some(({ schema }) => NEED_MEMBERS.some((keyword) => keyword in schema));
	return (parsed, exact = parsed) => {
		const whole = needsMembers || exact !== parsed ? instanceOf(parsed, exact) : void 0;
		if (interpret(compiled, whole ?? outlineOf(parsed)).valid) return [];
		const collector = new ErrorCollector(linked);
		interpret(compiled, whole ?? instanceOf(parsed, exact), { plugins: [collector] });
		return collector.errors;
	};
}
function metaValidator(draft) {
	const build = async () => {
		const resolver = new ReferenceResolver({
			published: publishedSchema,
			file: async () => ""
		});
		const source = await publishedSchema(draft.uri);
		const linked = source && await link(source.value, resolver.add(source, draft.uri).resource, resolver);
		if (!linked) throw new Error(`The schema of draft ${draft.name} is not in the bundle`);
		const validate = await validatorOf(linked, draft);
		return (parsed, exact) => {
			current.budget = new PatternBudget();
			return validate(parsed, exact);
		};
	};
	const validator = metaValidators.get(draft) ?? build();
	metaValidators.set(draft, validator);
	return validator;
}
// src/evidence/custom-schemas/schema-file.ts
const STYLE$1 = {
	root: "A schema",
	object: "an object",
	titled: false,
	hides: require_check.maybeSecret
};
const BROKEN = "evidence/broken-schema";
function schemaError(pointer, message) {
	return require_check.error(BROKEN, pointer, message);
}
async function readSchemaFile(file, bytes, usual) {
	const json = require_check.parseJson(bytes);
	const broken = (faults) => ({
		file,
		text: json.text,
		value: void 0,
		draft: usual,
		faults: faults.map((fault) => fault.code.startsWith("limit/") ? fault : {
			...fault,
			code: BROKEN
		})
	});
	if (json.state !== "parsed") return broken([require_check.parseFault(json)]);
	const { text } = json;
	const value = require_check.exactValue(text, json.value);
	const named = require_bytes.isObject(value) ? value.$schema : void 0;
	const draft = named === void 0 ? usual : draftNamed(named);
	if (!draft) {
		const uris = DRAFTS.map(({ uri }) => `\`${uri}\``);
		return broken([schemaError("/$schema", `\`$schema\` names a draft that rulegate does not read. It takes ${require_bytes.listed(uris, "or")}.`)]);
	}
	const parts = partsOf(value, resourceAt(uriOf(file), draft, value)).filter(({ certain }) => certain);
	const faults = [
		...require_check.duplicateKeys(text),
		...await draftFaults(value, "", draft),
		...parts.flatMap(patternFaults)
	];
	return faults.length > 0 ? broken(faults) : {
		file,
		text,
		value,
		draft,
		faults: await ignoredIn(parts)
	};
}
async function draftFaults(schema, start, draft) {
	const foreign = new Map();
	for (const part of partsOf(schema, resourceAt("file:///", draft, schema))) if (part.certain && part.schema === part.resource.root && part.resource.draft !== draft) foreign.set(part.schema, part);
	const inOthers = [];
	const met = [];
	const copy = (value, long) => {
		const part = foreign.get(value);
		if (part && !met.includes(part)) met.push(part);
		if (part) return {};
		if (Array.isArray(value)) return value.map((item) => copy(item, long));
		if (!require_bytes.isObject(value)) return typeof value === "bigint" ? long(value) : value;
		return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, copy(member, long)]));
	};
	const errors = (await metaValidator(draft))(copy(schema, Number), copy(schema, BigInt));
	for (const part of met) inOthers.push(await draftFaults(part.schema, start + part.pointer, part.resource.draft));
	return require_faults.shapeFaults(STYLE$1, errors).map(({ pointer, message }) => schemaError(start + pointer, `This is not a valid draft ${draft.name} schema. ${message}`)).concat(inOthers.flat());
}
function patternFaults({ schema, pointer }) {
	const keys = Object.keys(require_bytes.isObject(schema.patternProperties) ? schema.patternProperties : {});
	const sources = new Map(keys.map((source) => [require_pointer.pointerTo("/patternProperties", source), source]));
	if (typeof schema.pattern === "string") sources.set("/pattern", schema.pattern);
	return [...sources].flatMap(([at, source]) => {
		try {
			patternOf(source);
			return [];
		} catch (thrown) {
			const reason = require_bytes.visible(require_bytes.reasonOf(thrown).split(": ").at(-1) ?? "").toLowerCase();
			return [schemaError(pointer + at, `${require_check.redacted(source)} is not a regular expression: ${reason}.`)];
		}
	});
}
// src/evidence/custom-schemas/compile.ts
const STYLE = {
	...require_check.RECORD_STYLE,
	titled: false
};
async function compileSchemas(roots, open) {
	const read = new Map();
	const load = async (file, draft) => {
		const known = read.get(file);
		if (known) return known;
		const bytes = open(file);
		const schema = "code" in bytes ? bytes : await readSchemaFile(file, bytes, draft);
		read.set(file, schema);
		return schema;
	};
	const loader = {
		published: publishedSchema,
		async file(file, draft) {
			const schema = await load(file, draft);
			if ("code" in schema) return schema.message.replace(/\.$/, "");
			return schema.value === void 0 ? "" : schema;
		}
	};
	const compiled = new Map();
	const findings = [];
	for (const file of new Set(roots)) {
		const root = await load(file, DRAFTS[0]);
		if ("code" in root) findings.push({
			...root,
			message: `The schema ${root.message}`
		});
		const schema = "code" in root || root.value === void 0 ? void 0 : await compile(root, loader);
		if (schema) compiled.set(file, schema);
	}
	const inFiles = [...read.values()].flatMap((schema) => "code" in schema ? [] : require_check.findingsIn(schema.file, schema.text, distinct(schema.faults)));
	return {
		compiled,
		files: new Set(read.keys()),
		findings: findings.concat(inFiles),
		runner: new SchemaRunner()
	};
}
function distinct(faults) {
	return [...new Map(faults.map((fault) => [`${fault.pointer} ${fault.offset} ${fault.message}`, fault])).values()];
}
async function compile(root, loader) {
	try {
		const resolver = new ReferenceResolver(loader);
		const linked = await link(root.value, resolver.add(root, uriOf(root.file)).resource, resolver);
		if (!linked || !await hasSoundTargets(linked)) return void 0;
		const validate = await validatorOf(linked, root.draft);
		return (parsed, exact) => {
			const errors = validate(parsed, exact);
			return errors.length === 0 ? [] : require_faults.shapeFaults(STYLE, errors).map(require_check.asFault);
		};
	} catch (thrown) {
		const reason = require_bytes.reasonOf(thrown);
		const shown = require_check.maybeSecret(reason) ? "" : `: ${require_bytes.visible(require_bytes.clipped(reason, 200))}`;
		root.faults.push(schemaError("", `The schema cannot be compiled${shown}.`));
		return;
	}
}
async function hasSoundTargets({ targets, parts }) {
	let sound = true;
	const unchecked = new Set(targets.values());
	for (const part of parts.values()) {
		const { schema, pointer, resource, source, certain } = part;
		if (certain && !(resource.draft.order <= 7 && pointer.includes("/$defs/"))) continue;
		const faults = unchecked.has(part) ? await draftFaults(schema, pointer, resource.draft) : [];
		for (const fault of faults.concat(patternFaults(part))) {
			source.faults.push(fault);
			sound = false;
		}
	}
	return sound;
}
exports.FLAG = FLAG;
exports.InvalidSchemaError = InvalidSchemaError;
exports.Reference = Reference;
exports.addDynamicAnchors = addDynamicAnchors;
exports.addKeyword = addKeyword;
exports.addMediaTypePlugin = addMediaTypePlugin;
exports.addSchema = addSchema;
exports.asyncCollectArray = asyncCollectArray;
exports.asyncCollectObject = asyncCollectObject;
exports.asyncMap = asyncMap;
exports.canonicalUri = canonicalUri;
exports.compileSchemas = compileSchemas;
exports.concat = concat;
exports.defineVocabulary = defineVocabulary;
exports.deterministicStringify = deterministicStringify;
exports.empty = empty;
exports.entries = entries;
exports.entries$1 = entries$1;
exports.get = get;
exports.getAllRegisteredSchemaUris = getAllRegisteredSchemaUris;
exports.getFormatHandler = getFormatHandler;
exports.getKeywordName = getKeywordName;
exports.getMetaSchemaOutputFormat = getMetaSchemaOutputFormat;
exports.getShouldValidateFormat = getShouldValidateFormat;
exports.getShouldValidateSchema = getShouldValidateSchema;
exports.has = has;
exports.has$1 = has$1;
exports.hasSchema = hasSchema;
exports.isIri = isIri;
exports.isIriReference = isIriReference;
exports.isUri = isUri;
exports.isUriReference = isUriReference;
exports.iter = iter;
exports.iter$1 = iter$1;
exports.join = join;
exports.keys = keys;
exports.keys$1 = keys$1;
exports.length = length;
exports.length$1 = length$1;
exports.loadDialect = loadDialect;
exports.map = map;
exports.pipe = pipe;
exports.pointerSegments = pointerSegments;
exports.registerSchema = registerSchema;
exports.resourceDynamicAnchors = resourceDynamicAnchors;
exports.restoreValidator = restoreValidator;
exports.schemaPlugin = schemaPlugin;
exports.setMetaSchemaOutputFormat = setMetaSchemaOutputFormat;
exports.setShouldValidateFormat = setShouldValidateFormat;
exports.setShouldValidateSchema = setShouldValidateSchema;
exports.step = step;
exports.typeOf = typeOf;
exports.typeOf$1 = typeOf$1;
exports.unregisterSchema = unregisterSchema;
exports.uriFragment = uriFragment;
exports.validate = validate;
exports.validation_default = validation_default;
exports.value = value;
exports.value$1 = value$1;
exports.values = values;
