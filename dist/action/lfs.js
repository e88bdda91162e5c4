"use strict";
// src/text/lfs.ts
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
const MOST_POINTER_BYTES = 1024;
function oidIn(pointer) {
	return /^ext-0-\S+ sha256:([\da-f]{64})\r?$/m.exec(pointer)?.[1] ?? /^oid sha256:([\da-f]{64})\r?$/m.exec(pointer)?.[1];
}
Object.defineProperty(exports, "LFS_POINTER", {
	enumerable: true,
	get: function() {
		return LFS_POINTER;
	}
});
Object.defineProperty(exports, "MOST_POINTER_BYTES", {
	enumerable: true,
	get: function() {
		return MOST_POINTER_BYTES;
	}
});
Object.defineProperty(exports, "oidIn", {
	enumerable: true,
	get: function() {
		return oidIn;
	}
});
