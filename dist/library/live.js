import { m as inBackticks, o as byteLength } from "./collections.js";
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
	return field && `${inBackticks(field.path)} ${UNREADABLE[field.reason]}`;
}
// src/rules/address.ts
const OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const IPV4 = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/;
const STANDARD_IPV4 = new RegExp(`^(?:${OCTET}(?:\\.(?!$)|$)){4}$`);
const IPV6 = /^([\da-f:.]+)(%.+)?$/i;
const MAPPED = /^::ffff:([\da-f]+):([\da-f]+)$/;
function standardAddress(text) {
	if (STANDARD_IPV4.test(text)) return text;
	const octets = IPV4.exec(text)?.slice(1).map(Number);
	if (octets) return octets.every((octet) => octet <= 255) ? octets.join(".") : void 0;
	const [, address, zone = ""] = IPV6.exec(text) ?? [];
	if (address === void 0 || !URL.canParse(`http://[${address}]`)) return void 0;
	const short = new URL(`http://[${address}]`).hostname.slice(1, -1);
	const halves = MAPPED.exec(short)?.slice(1).map((half) => parseInt(half, 16));
	return halves ? halves.flatMap((half) => [half >> 8, half & 255]).join(".") : short + zone;
}
// src/rules/live.ts
const NOT_SPACE = /[^\t-\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;
function isBlank(text) {
	return !NOT_SPACE.test(text);
}
function liveForm(field, value) {
	const { form, shortest = 0, longest = 1e400, max = 1e400 } = field.live ?? {};
	const live = typeof value === "string" && form ? normalised(value, form) : value;
	if (live === void 0 || live === field.zero) return void 0;
	if (typeof live !== "string") return Number(live) > max ? void 0 : live;
	const length = field.kind === "text" && field.live ? byteLength(live) : shortest;
	return length < shortest || length > longest ? void 0 : live;
}
function normalised(text, form) {
	const trimmed = trimmedEnd(trimmedStart(text));
	if (form === "trimmed") return trimmed;
	if (form === "address") return standardAddress(trimmed);
	return form === "hostname" ? lowered(trimmed).replace(/\.$/, "") : lowered(trimmed);
}
function trimmedStart(text) {
	let start = 0;
	while (start < text.length && isBlank(text.charAt(start))) start += 1;
	return text.slice(start);
}
function trimmedEnd(text) {
	let end = text.length;
	while (end > 0 && isBlank(text.charAt(end - 1))) end -= 1;
	return text.slice(0, end);
}
function lowered(text) {
	return text.replaceAll("İ", "i").replaceAll("Σ", "σ").toLowerCase();
}
export { trimmedEnd as a, standardAddress as c, ID_FIELD as d, TENANT_FIELD as f, unreadableAt as g, reaches as h, normalised as i, AGENT_FIELD as l, contractField as m, liveForm as n, trimmedStart as o, VALUE_TYPES as p, lowered as r, OCTET as s, isBlank as t, CLASS_FIELD as u };
