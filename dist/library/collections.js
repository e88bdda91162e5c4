// src/text/words.ts
function counted(count, one, many = `${one}s`) {
	return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
function formatNumber(count) {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function listed(items, joint = "and") {
	return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}
function upTo(items, most, more) {
	return items.length > most ? [...items.slice(0, most), more(items.length - most)] : [...items];
}
function someNames(names, most) {
	return listed(upTo(names.map(inBackticks), most, () => "more"));
}
function clipped(text, most) {
	return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu;
const NAMED_ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
function visible(text) {
	if (!/[^ -~›]/.test(text)) return text;
	return text.replace(UNSEEN, (character) => {
		const hex = (character.codePointAt(0) ?? 0).toString(16);
		return NAMED_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
	});
}
function inBackticks(text) {
	return `\`${visible(clipped(text, 120))}\``;
}
function quoted(text, most = 120) {
	return `"${visible(clipped(text, most).replace(/["\\]/g, "\\$&"))}"`;
}
function reasonOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/rules/field.ts
function isValue(held) {
	return typeof held === "string" || typeof held === "number" || typeof held === "boolean";
}
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
function decimalOf(value) {
	return typeof value === "number" || typeof value === "string" && DECIMAL.test(value) ? Number(value) : NaN;
}
// src/text/bytes.ts
const UTF8 = new TextDecoder("utf-8", { fatal: true });
function byteLength(text) {
	return Buffer.byteLength(text, "utf8");
}
function byBytes(a, b) {
	const shared = Math.min(a.length, b.length);
	for (let index = 0; index < shared; index += 1) if (a.charCodeAt(index) !== b.charCodeAt(index)) return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
	return a.length - b.length;
}
function encodingOf(bytes) {
	if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
	return bytes[0] === 254 && bytes[1] === 255 ? "utf-16be" : "utf-8";
}
function decoded(bytes) {
	try {
		const encoding = encodingOf(bytes);
		return (encoding === "utf-8" ? UTF8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
	} catch {
		return;
	}
}
function sha256(data) {
	return process.getBuiltinModule("node:crypto").createHash("sha256").update(data).digest("hex");
}
// src/text/collections.ts
function pushTo(map, key, item) {
	const list = map.get(key);
	if (list) list.push(item);
	else map.set(key, [item]);
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) pushTo(groups, keyOf(item), item);
	return groups;
}
function memoised(work) {
	const known = new WeakMap();
	return (subject) => {
		let result = known.get(subject);
		if (result === void 0) known.set(subject, result = work(subject));
		return result;
	};
}
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
export { reasonOf as _, byBytes as a, visible as b, sha256 as c, clipped as d, counted as f, quoted as g, listed as h, pushTo as i, decimalOf as l, inBackticks as m, isObject as n, byteLength as o, formatNumber as p, memoised as r, decoded as s, groupBy as t, isValue as u, someNames as v, upTo as y };
