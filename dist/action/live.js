"use strict";
const require_read = require("./read.js");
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
	const length = field.kind === "text" && field.live ? require_read.byteLength(live) : shortest;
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
Object.defineProperty(exports, "OCTET", {
	enumerable: true,
	get: function() {
		return OCTET;
	}
});
Object.defineProperty(exports, "isBlank", {
	enumerable: true,
	get: function() {
		return isBlank;
	}
});
Object.defineProperty(exports, "liveForm", {
	enumerable: true,
	get: function() {
		return liveForm;
	}
});
Object.defineProperty(exports, "lowered", {
	enumerable: true,
	get: function() {
		return lowered;
	}
});
Object.defineProperty(exports, "normalised", {
	enumerable: true,
	get: function() {
		return normalised;
	}
});
Object.defineProperty(exports, "standardAddress", {
	enumerable: true,
	get: function() {
		return standardAddress;
	}
});
Object.defineProperty(exports, "trimmedEnd", {
	enumerable: true,
	get: function() {
		return trimmedEnd;
	}
});
Object.defineProperty(exports, "trimmedStart", {
	enumerable: true,
	get: function() {
		return trimmedStart;
	}
});
