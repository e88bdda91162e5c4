"use strict";
exports.id = 450;
exports.ids = [450];
exports.modules = {

/***/ 3450:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findingsIn: function() { return /* binding */ findingsIn; }
});

// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var shape_pointer = __webpack_require__(4150);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var voice = __webpack_require__(7273);
// EXTERNAL MODULE: ./build/lib/src/text/source-text.js
var source_text = __webpack_require__(3570);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/evidence/fault.js
var fault = __webpack_require__(3371);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(9370);
;// CONCATENATED MODULE: ./build/lib/src/evidence/json/offsets.js


/** Where each fault lies in a text, found in one pass. A pointer that leads nowhere gives its nearest parent. */
function offsetsOf(text, faults) {
    const root = { members: new Map() };
    const trails = faults.map(({ pointer, offset }) => (offset === undefined ? trailTo(root, pointer ?? '') : []));
    if (faults.some(({ pointer, offset }) => pointer !== undefined && offset === undefined))
        mark(text, root);
    return faults.map(({ offset, atKey }, index) => {
        const spot = trails[index]?.findLast(({ value }) => value !== undefined);
        return offset ?? (atKey ? spot?.key : undefined) ?? spot?.value ?? 0;
    });
}
function trailTo(root, pointer) {
    const trail = [root];
    let spot = root;
    for (const step of (0,shape_pointer/* stepsOf */.B_)(pointer)) {
        const member = spot.members.get(step) ?? { members: new Map() };
        spot.members.set(step, member);
        trail.push((spot = member));
    }
    return trail;
}
/** Of a key that is given twice the last is marked, as that is the one which `JSON.parse` keeps. */
function mark(text, root) {
    const open = [];
    let next = root;
    const value = (offset) => {
        const parent = open.at(-1);
        if (parent?.items !== undefined)
            next = parent.spot?.members.get(String(parent.items++));
        if (next)
            next.value = offset;
        return next;
    };
    (0,main/* visit */.YR)(text, {
        onObjectBegin: (offset) => void open.push({ spot: value(offset) }),
        onArrayBegin: (offset) => void open.push({ spot: value(offset), items: 0 }),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: (_, offset) => void value(offset),
        onObjectProperty(key, offset) {
            next = open.at(-1)?.spot?.members.get(key);
            if (next)
                next.key = offset;
        },
    });
}

// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
;// CONCATENATED MODULE: ./build/lib/src/evidence/findings.js







/** A file's faults as findings: each once, on its line, in the order of the file. */
function findingsIn(file, text, faults) {
    const source = new source_text/* SourceText */.D(file, text);
    const keyOf = ({ code, pointer, offset, message }) => [code, pointer, offset, message].join('\n');
    const distinct = [...new Map(faults.map((fault) => [keyOf(fault), fault])).values()];
    const ranked = distinct.toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
    const kept = ranked.slice(0, fault/* MOST_FAULTS */.ws);
    const offsets = offsetsOf(text, kept);
    // A secret may span lines, or stand on the line after its name, so a file that may hold one is never quoted.
    const secretive = ({ code, message }) => code === 'evidence/possible-secret' || message.includes(voice/* WITHHELD */.iz);
    const quotable = !faults.some(secretive) && !(0,secrets/* maybeSecretJson */.Dn)(text);
    const placed = kept.map((fault, index) => ({ ...fault, offset: offsets[index] ?? 0 }));
    const findings = placed
        .sort((a, b) => a.offset - b.offset)
        .map(({ level, code, message, pointer, offset }) => {
        const excerpt = quotable && text.trim() !== '' ? source.excerpt(offset) : undefined;
        return { level, code, message, ...source.place(offset), pointer: pointer && safe(pointer), excerpt };
    });
    const level = ranked[fault/* MOST_FAULTS */.ws]?.level;
    if (level === undefined)
        return findings;
    const message = `Only the first ${(0,words/* grouped */.zD)(fault/* MOST_FAULTS */.ws)} findings in this file are shown.`;
    return [...findings, { level, code: 'limit/findings', message, ...source.place(0) }];
}
/** A pointer stops short of a key that may itself be a secret. */
function safe(pointer) {
    const steps = (0,shape_pointer/* stepsOf */.B_)(pointer);
    const secret = steps.findIndex(secrets/* maybeSecret */.dn);
    return secret < 0 ? pointer : steps.slice(0, secret).reduce(shape_pointer/* pointerTo */.xH, '');
}


/***/ })

};
;