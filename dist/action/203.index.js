"use strict";
exports.id = 203;
exports.ids = [203];
exports.modules = {

/***/ 6203:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   duplicateKeys: function() { return /* binding */ duplicateKeys; },
/* harmony export */   syntaxFault: function() { return /* binding */ syntaxFault; }
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9370);
/* harmony import */ var _shape_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4150);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3371);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4630);




const EXPECTED = {
    InvalidNumberFormat: 'this number is malformed',
    UnexpectedEndOfNumber: 'this number is unfinished',
    PropertyNameExpected: 'a key in double quotes should stand here',
    ValueExpected: 'a value should stand here',
    ColonExpected: 'a `:` is missing before this',
    CommaExpected: 'a `,` is missing before this',
    CloseBraceExpected: 'a `}` is missing before this',
    CloseBracketExpected: 'a `]` is missing before this',
    EndOfFileExpected: 'more text follows the end of the value',
    InvalidCommentToken: 'JSON has no comments',
    UnexpectedEndOfString: 'this string is not closed on its line',
    InvalidUnicode: 'this string has a `\\u` without four hex digits',
    InvalidEscapeCharacter: 'this string has an unknown escape; write a backslash as `\\\\`',
    InvalidCharacter: 'this string holds a raw tab or other control character; write it as an escape',
};
/** What the text at a fault starts with, when that says more than the parser does. */
const CAUSES = [
    [/^-?(NaN|Infinity)\b/, 'JSON has no `NaN` or `Infinity`'],
    [/^(<{7}|={7}|>{7})/, 'a merge conflict is still marked here'],
    [/^[[<]?REDACTED/, 'a redaction placeholder has replaced part of it'],
    [/^version https:\/\/git-lfs/, 'it is a Git LFS pointer, not the file itself'],
    [/^['‘’“”]/, 'JSON takes only straight double quotes'],
    [/^(True|False|None)\b/, 'JSON writes `true`, `false` and `null`'],
    [/^#/, 'JSON has no comments'],
    [/^.?\0/, 'it holds NUL bytes, as UTF-16 does; save it as UTF-8'],
    [/^\ufeff/, 'a byte-order mark stands here'],
    [/^[^\S \t\r\n]|^\p{Cf}/u, 'a no-break space or another invisible character stands here'],
];
/** The first reason why `JSON.parse` refused a text. Its own message has no position, and quotes the text. */
function syntaxFault(text) {
    const end = text.trimEnd().length;
    if (end === 0)
        return { offset: 0, reason: 'it is empty' };
    const first = { offset: 0, length: 0, code: '' };
    try {
        const onError = (code, offset, length) => {
            throw Object.assign(first, { offset, length, code: (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .printParseErrorCode */ ._n)(code) });
        };
        (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(text, { onError }, { disallowComments: true });
    }
    catch (thrown) {
        if (thrown !== first)
            throw thrown;
    }
    const { offset, length, code } = first;
    const unfinished = code.startsWith('UnexpectedEndOf') || (code === 'InvalidSymbol' && /^\s*[[{]/.test(text));
    const cause = CAUSES.find(([start]) => start.test(text.slice(offset, offset + 40)))?.[1];
    if (cause !== undefined)
        return { offset, reason: cause };
    if (offset >= end || (unfinished && offset + length >= end)) {
        return { offset: Math.min(offset, end), reason: 'it ends before its value does, as if cut short' };
    }
    const before = text.slice(0, offset).trimEnd();
    if (before.endsWith(',') && /[\]}]/.test(text.charAt(offset))) {
        return { offset: before.length - 1, reason: 'JSON allows no comma after the last item' };
    }
    return { offset, reason: EXPECTED[code] ?? 'this is neither a value nor a key in double quotes' };
}
/** Each key that its object already has, in a text that parses. */
function duplicateKeys(text) {
    const faults = [];
    const objects = [];
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(text, {
        onObjectBegin: () => void objects.push(new Map()),
        onObjectEnd: () => void objects.pop(),
        onObjectProperty(key, offset, _length, line, _column, parent) {
            const first = objects.at(-1)?.get(key);
            if (first === undefined)
                objects.at(-1)?.set(key, line + 1);
            else if (faults.length <= _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_FAULTS */ .ws) {
                const message = `The key ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(key)} is already given on line ${first}. Readers silently keep only one of them.`;
                faults.push({ ...(0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/duplicate-key', [...parent(), key].reduce(_shape_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH, ''), message), offset });
            }
        },
    });
    return faults;
}


/***/ })

};
;