"use strict";
exports.id = 242;
exports.ids = [242];
exports.modules = {

/***/ 6214:
/***/ (function(__unused_webpack_module, exports) {


Object.defineProperty(exports, "__esModule", ({ value: true }));
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports["default"] = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 5256:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: function() { return /* binding */ checkImages; },
/* harmony export */   K7: function() { return /* binding */ checkManifest; },
/* harmony export */   Vs: function() { return /* binding */ escapeIn; },
/* harmony export */   wX: function() { return /* binding */ namesIn; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3371);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4630);



const REVIEWS = [
    ['sensitive_content_review', 'passed'],
    ['caption_review', 'approved'],
];
const ESCAPES = [
    [/\\/, 'has a backslash'],
    [/^([a-z]:|\/)/i, 'is absolute'],
    // A colon alone makes no URL: an image may be named for a time of day.
    [/^([a-z][a-z\d+.-]*:\/|(blob|data|file|ftp|https?|javascript|mailto|urn):)/i, 'is a URL'],
    [/(^|\/)\.\.(\/|$)/, 'has a `..` segment'],
];
/** Why a path in a record may not be opened; nothing when it may. */
function escapeIn(path) {
    return ESCAPES.find(([pattern]) => pattern.test(path))?.[1];
}
/** The names along a relative path. */
function namesIn(path) {
    return path.split('/').filter((name) => name !== '' && name !== '.');
}
function badPath(index, file, why) {
    const message = `The path ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} ${why}, so it was not opened. Name an image inside the manifest's folder, with \`/\`.`;
    return (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/bad-path', `/captures/${index}/file`, message);
}
function checkManifest(manifest) {
    const faults = [];
    const firsts = new Map();
    manifest.captures.forEach((capture, index) => {
        const repeats = (field, value, code) => {
            const first = firsts.get(`${field}:${value}`);
            if (first === undefined)
                firsts.set(`${field}:${value}`, index);
            else
                faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)(code, `/captures/${index}/${field}`, `\`captures[${first}]\` already has the \`${field}\` ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(value)}.`));
            return first !== undefined;
        };
        repeats('id', capture.id, 'evidence/duplicate-id');
        if (!repeats('file', namesIn(capture.file).join('/'), 'evidence/duplicate-image')) {
            repeats('sha256', capture.sha256, 'evidence/duplicate-image');
        }
        const escape = escapeIn(capture.file);
        if (escape !== undefined)
            faults.push(badPath(index, capture.file, escape));
        for (const [field, done] of REVIEWS) {
            if (capture[field] === done)
                continue;
            const message = `The capture ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(capture.id)} needs the \`${field}\` \`${done}\`, but has ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(capture[field])}.`;
            faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/unreviewed-capture', `/captures/${index}/${field}`, message));
        }
    });
    const companions = manifest.captures.filter(({ id }) => /[a-z]$/.test(id)).length;
    const counts = { canonical: manifest.captures.length - companions, companion: companions };
    for (const kind of ['canonical', 'companion']) {
        const said = manifest[`${kind}_count`];
        if (said === counts[kind])
            continue;
        const message = `\`${kind}_count\` is ${said}, but the manifest lists ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(counts[kind], `${kind} capture`)}.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/count-mismatch', `/${kind}_count`, message));
    }
    return faults;
}
/** `images` has an item for each capture, and is undefined where the path may not be opened. */
function checkImages(captures, images) {
    const anyPresent = images.some((image) => image !== undefined && image !== 'absent' && image !== 'outside');
    const faults = captures.flatMap(({ file, sha256 }, index) => {
        const image = images[index];
        const at = `/captures/${index}`;
        if (image === 'outside')
            return [badPath(index, file, 'leads out of the folder through a link')];
        if (image === 'absent' && anyPresent) {
            return [
                (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/missing-image', `${at}/file`, `The image ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} is missing, though others are present.`),
            ];
        }
        if (image === 'lfs-pointer') {
            const message = `${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} is a Git LFS pointer, so its hash was not checked.`;
            return [(0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('evidence/images-not-checked', `${at}/file`, message)];
        }
        if (typeof image !== 'object' || image.sha256 === sha256)
            return [];
        const message = `The image ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} hashes to \`${image.sha256}\`, but the manifest says \`${sha256}\`.`;
        return [(0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/hash-mismatch', `${at}/sha256`, message)];
    });
    if (anyPresent || !images.includes('absent'))
        return faults;
    const message = `No image that the manifest lists is present, so ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(captures.length, 'hash', 'hashes')} went unchecked.`;
    return [...faults, (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('evidence/images-not-checked', '/captures', message)];
}


/***/ }),

/***/ 4404:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ UNAVAILABLE; },
/* harmony export */   s: function() { return /* binding */ checkMetadata; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3371);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(880);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4630);




const UNAVAILABLE = 'unavailable';
/** Each pattern finds its file among the lines of an index. */
function needsOf(identities, files) {
    const source = (file) => `^${file.replaceAll('.', '\\.').replace('<name>', '[^/\\n]+')}$`;
    return { identities, files: files.map((file) => ({ file, pattern: new RegExp(source(file), 'm') })) };
}
const { any, chaos } = _profile_js__WEBPACK_IMPORTED_MODULE_1__/* .PROFILE */ .C.passNeeds;
const ANY_PASS = needsOf(any.identities, any.files);
const CHAOS_PASS = needsOf([...any.identities, ...chaos.identities], [...any.files, ...chaos.files, ..._profile_js__WEBPACK_IMPORTED_MODULE_1__/* .CARD_PATHS */ .s.keys()]);
function checkMetadata(run, namespaces) {
    const faults = run.status === 'pass' ? checkPass(run) : [];
    const { files, redactions } = run.evidence;
    const home = namespaces.get(run.scenario) ?? '';
    if (run.namespace !== home) {
        const message = `The scenario ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(run.scenario)} runs in ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(home)}, but this record says ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(run.namespace)}.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/namespace-mismatch', '/namespace', message));
    }
    if (redactions.length > 1 && redactions.includes('none')) {
        const others = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(redactions.filter((category) => category !== 'none').map(_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn));
        const message = `\`none\` says that nothing was redacted, but it stands beside ${others}.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/redaction-conflict', '/evidence/redactions', message));
    }
    files.forEach((file, index) => {
        if (!file.includes('//') || faults.length > _fault_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_FAULTS */ .ws)
            return;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/bad-path', `/evidence/files/${index}`, `The path ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(file)} has a doubled slash.`));
    });
    return faults;
}
function checkPass(run) {
    const needs = _profile_js__WEBPACK_IMPORTED_MODULE_1__/* .PROFILE */ .C.chaosScenarios.includes(run.scenario) ? CHAOS_PASS : ANY_PASS;
    const subject = () => `A ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(run.scenario)} run with status \`pass\``;
    const faults = needs.identities
        .filter((field) => run[field] === UNAVAILABLE)
        .map((field) => {
        const message = `${subject()} must say what it tested, but ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(field)} is \`unavailable\`.`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/pass-without-identity', `/${field}`, message);
    });
    const index = run.evidence.files.join('\n');
    const lacking = needs.files.filter(({ pattern }) => !pattern.test(index));
    if (lacking.length > 0) {
        const message = `${subject()} must index ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(lacking.map(({ file }) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(file)))}, but this one does not.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/pass-without-files', '/evidence/files', message));
    }
    return faults;
}


/***/ }),

/***/ 5816:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O1: function() { return /* binding */ secondsBetween; },
/* harmony export */   Ob: function() { return /* binding */ secondsPast; },
/* harmony export */   ee: function() { return /* binding */ spanOf; }
/* harmony export */ });
const PLAIN = '2026-03-14T09:30:00Z'.length;
const FRACTION = /\.\d+/;
/** From one valid time to another. Fractions are subtracted apart, since a `Date` keeps only milliseconds. */
function secondsBetween(from, to) {
    if (from.length === PLAIN && to.length === PLAIN)
        return (Date.parse(to) - Date.parse(from)) / 1000;
    return wholeSeconds(to) - wholeSeconds(from) + (fraction(to) - fraction(from));
}
/** How long after `limit` a time is; 0 when it is not. Times in the plain form sort as text, which spares parsing. */
function secondsPast(limit, time) {
    return limit.length === PLAIN && time.length === PLAIN && time <= limit
        ? 0
        : Math.max(0, secondsBetween(limit, time));
}
function wholeSeconds(time) {
    return Date.parse(time.replace(FRACTION, '')) / 1000;
}
function fraction(time) {
    return Number(FRACTION.exec(time)?.[0] ?? 0);
}
/** A span, as it stands in a message. */
function spanOf(seconds) {
    return `${Number(Math.abs(seconds).toFixed(9))} s`;
}


/***/ }),

/***/ 4593:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sb: function() { return /* binding */ examine; },
  en: function() { return /* binding */ recognised; },
  Sd: function() { return /* binding */ secretsInText; }
});

// EXTERNAL MODULE: ./build/lib/src/text/source-text.js
var source_text = __webpack_require__(3570);
// EXTERNAL MODULE: ./build/lib/src/evidence/fault.js
var fault = __webpack_require__(3371);
// EXTERNAL MODULE: ./build/lib/src/evidence/formats.js + 9 modules
var formats = __webpack_require__(2202);
// EXTERNAL MODULE: ./build/lib/src/evidence/json/parse.js
var parse = __webpack_require__(6965);
// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var shape_pointer = __webpack_require__(4150);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var voice = __webpack_require__(7273);
// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
;// CONCATENATED MODULE: ./build/lib/src/evidence/json/survey.js




/** A member may give two hits, and warnings must leave room for the errors. */
const MOST_SECRETS = 2 * (fault/* MOST_FAULTS */.ws + 1);
const MOST_HITS = MOST_SECRETS + fault/* MOST_FAULTS */.ws + 1;
const MOST_REMEMBERED = 5000;
const LONGEST_REMEMBERED = 1000;
const SHORTEST_SIGN = 'data:'.length;
/** Records repeat most of their keys and strings, so each is searched once. */
const cleanKeys = new Set();
const cleanStrings = new Set();
function signIn(text, suffix, clean) {
    const sign = (0,secrets/* signsIn */.go)(text + suffix)[0];
    if (clean.size >= MOST_REMEMBERED)
        clean.clear();
    if (!sign && text.length <= LONGEST_REMEMBERED)
        clean.add(text);
    return sign;
}
/** One pass over a parsed value: it counts the keys, and finds overflowed numbers and signs of secrets. */
function survey(value) {
    const hits = [];
    const found = { keys: visit(value, hits), overflows: [], secrets: [] };
    for (const { steps, sign, atKey } of hits) {
        const pointer = steps.reduceRight(shape_pointer/* pointerTo */.xH, '');
        const place = (0,voice/* placeOf */.$t)(secrets/* RECORD_VOICE */.fJ, pointer);
        if (!sign) {
            const message = `${place} is a number too large for a double, so it reads as infinity.`;
            found.overflows.push((0,fault/* error */.z3)('evidence/number-overflow', pointer, message));
        }
        else if (found.secrets.at(-1)?.pointer !== pointer) {
            found.secrets.push({ ...(0,fault/* warning */.$e)('evidence/possible-secret', pointer, (0,secrets/* secretMessage */.O)(place, sign)), atKey });
        }
    }
    return found;
}
function visit(value, hits) {
    if (typeof value !== 'object') {
        visitScalar(value, hits);
        return 0;
    }
    let keys = 0;
    if (Array.isArray(value)) {
        for (let index = 0; index < value.length; index += 1) {
            const before = hits.length;
            keys += visit(value[index], hits);
            if (hits.length > before)
                addStep(hits, before, index);
        }
        return keys;
    }
    for (const key in value) {
        const member = value[key];
        const before = hits.length;
        if (!cleanKeys.has(key))
            visitKey(key, member, hits);
        keys += 1 + visit(member, hits);
        if (hits.length > before)
            addStep(hits, before, key);
    }
    return keys;
}
function visitScalar(value, hits) {
    if (typeof value === 'string') {
        const sign = value.length < SHORTEST_SIGN || cleanStrings.has(value) ? undefined : signIn(value, '', cleanStrings);
        if (sign && hits.length < MOST_SECRETS)
            hits.push({ steps: [], sign });
    }
    else if (typeof value === 'number' && !Number.isFinite(value) && hits.length < MOST_HITS)
        hits.push({ steps: [] });
}
function visitKey(key, member, hits) {
    // With its quote, a key that is just `data` is not taken for a line of YAML.
    const sign = signIn(key, '":', cleanKeys);
    if (!sign || hits.length >= MOST_SECRETS || ((0,secrets/* isPlaceholder */.wK)(member) && (0,secrets/* signsIn */.go)(key).length === 0))
        return;
    hits.push({ steps: [], sign, atKey: true });
}
function addStep(hits, from, step) {
    for (const { steps } of hits.slice(from))
        steps.push(step);
}

// EXTERNAL MODULE: ./build/lib/src/evidence/recognise.js
var recognise = __webpack_require__(6502);
;// CONCATENATED MODULE: ./build/lib/src/evidence/examine.js







/** A claimed file is taken for a built-in format only on its content. */
function recognised(file, json, claimed) {
    const format = json.state === 'parsed' ? (0,recognise/* byContent */.V_)(json.value) : undefined;
    if (format !== undefined || claimed)
        return format;
    return json.state === 'parsed' ? (0,recognise/* byName */.nG)(file) : ((0,recognise/* byVersionString */.ZW)(json.text) ?? (0,recognise/* byName */.nG)(file));
}
/** It answers at once for a well-formed file. What places and words the faults of another is loaded when one comes. */
function examine(file, namespaces) {
    const { path, bytes, json, claimed } = file;
    const format = recognised(path, json, claimed);
    const marks = format ? (0,parse/* byteOrderMark */.y2)(bytes) : [];
    if (json.state !== 'parsed') {
        const secrets = format || claimed ? secretsInText(json.text) : [];
        const ties = format ? (0,formats/* tiesOf */.P)(format, undefined) : [];
        return (0,parse/* parseFault */.Gm)(json).then((fault) => ({ format, ties, faults: [fault, ...marks, ...secrets] }));
    }
    if (!format && !claimed)
        return { ties: [], faults: [] };
    const { value, text } = json;
    const { keys, overflows, secrets } = survey(value);
    const finish = (malformed) => {
        const sound = format && format !== 'unknown' && malformed.length === 0;
        const checked = sound ? formats/* READERS */.H[format].check(value, namespaces) : undefined;
        const ties = format ? (0,formats/* tiesOf */.P)(format, value) : [];
        return { format, ties, facts: checked?.facts, faults: (checked?.faults ?? malformed).concat(secrets) };
    };
    const repeats = keys !== (0,parse/* mostKeys */._X)(text);
    const passes = !format || (format !== 'unknown' && formats/* READERS */.H[format].passes(value, namespaces));
    if (passes && !repeats)
        return finish(marks.concat(overflows));
    return Promise.all([
        repeats ? Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(203)]).then(__webpack_require__.bind(__webpack_require__, 6203)).then(({ duplicateKeys }) => duplicateKeys(text)) : [],
        format && !passes ? __webpack_require__.e(/* import() */ 244).then(__webpack_require__.bind(__webpack_require__, 5244)).then(({ checkShape }) => checkShape(format, value, namespaces)) : [],
    ]).then(([duplicates, shape]) => {
        const misshapen = shape.filter(({ pointer }) => !overflows.some((overflow) => overflow.pointer === pointer));
        return finish(marks.concat(duplicates, overflows, misshapen));
    });
}
/** One warning for each line of a text that has a sign of a secret. */
function secretsInText(text) {
    const source = new source_text/* SourceText */.D('', text);
    const signs = (0,secrets/* signsIn */.go)(text, fault/* MOST_FAULTS */.ws + 1);
    return signs
        .filter(({ offset }, index) => index === 0 || source.line(offset) !== source.line(signs[index - 1]?.offset ?? 0))
        .map((sign) => ({
        level: 'warning',
        code: 'evidence/possible-secret',
        offset: sign.offset,
        message: (0,secrets/* secretMessage */.O)('This line', sign),
    }));
}


/***/ }),

/***/ 3371:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: function() { return /* binding */ warning; },
/* harmony export */   Ps: function() { return /* binding */ asFault; },
/* harmony export */   ws: function() { return /* binding */ MOST_FAULTS; },
/* harmony export */   z3: function() { return /* binding */ error; }
/* harmony export */ });
/** How many findings one file may have. A search may stop once it has more. */
const MOST_FAULTS = 1000;
function error(code, pointer, message) {
    return { level: 'error', code, pointer, message };
}
function warning(code, pointer, message) {
    return { level: 'warning', code, pointer, message };
}
function asFault({ kind, pointer, message }) {
    return { level: 'error', code: `evidence/${kind}`, pointer, message, atKey: kind === 'unknown-key' };
}


/***/ }),

/***/ 2202:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: function() { return /* binding */ READERS; },
  P: function() { return /* binding */ tiesOf; }
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(6214);
;// CONCATENATED MODULE: ./build/lib/build/generated/validators/baseline-run.quick.js

"use strict";const validate = (/* unused pure expression or super */ null && (validate20));/* harmony default export */ var baseline_run_quick = (validate20);const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","type":"object","additionalProperties":false,"required":["schema_version","scenario","source","target","requested_at","observation","summary_file","cleanup"],"properties":{"schema_version":{"const":"resilience-gate.baseline-run/v1"},"scenario":{"const":"baseline"},"source":{"type":"object","required":["namespace","cronjob","job","pod"],"properties":{"namespace":{"const":"url-shortener-staging"},"cronjob":{"const":"loadgen"},"job":{"type":"string","pattern":"^baseline-manual-[0-9]{14}$"},"pod":{"type":"string","minLength":1}},"maxProperties":4},"target":{"type":"object","required":["namespace","deployment","base_url","traffic"],"properties":{"namespace":{"const":"url-shortener-dev"},"deployment":{"const":"url-shortener-dev"},"base_url":{"const":"http://url-shortener-dev.url-shortener-dev.svc.cluster.local"},"traffic":{"const":"unpaid GET / only"}},"maxProperties":4},"requested_at":{"$ref":"#/$defs/time"},"observation":{"type":"object","required":["started_at","ended_at","configured_duration_seconds","job_active_deadline_seconds"],"properties":{"started_at":{"$ref":"#/$defs/time"},"ended_at":{"$ref":"#/$defs/time"},"configured_duration_seconds":{"type":"integer","minimum":1,"maximum":90},"job_active_deadline_seconds":{"const":150}},"maxProperties":4},"summary_file":{"type":"string","minLength":1},"summary_capture":{"const":"pod-log-sentinel"},"cleanup":{"type":"object","required":["strategy","verified_absent","completed_at"],"properties":{"strategy":{"const":"exact-job-delete"},"verified_absent":{"const":true},"completed_at":{"$ref":"#/$defs/time"}},"maxProperties":3}},"$defs":{"time":{"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"}}};const schema32 = {"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const func1 = Object.prototype.hasOwnProperty;const func2 = (ucs2length["default"] ?? ucs2length);const pattern4 = new RegExp("^baseline-manual-[0-9]{14}$", "u");const pattern5 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if(((((((((data.schema_version === undefined) && (missing0 = "schema_version")) || ((data.scenario === undefined) && (missing0 = "scenario"))) || ((data.source === undefined) && (missing0 = "source"))) || ((data.target === undefined) && (missing0 = "target"))) || ((data.requested_at === undefined) && (missing0 = "requested_at"))) || ((data.observation === undefined) && (missing0 = "observation"))) || ((data.summary_file === undefined) && (missing0 = "summary_file"))) || ((data.cleanup === undefined) && (missing0 = "cleanup"))){validate20.errors = [{}];return false;}else {const _errs1 = errors;for(const key0 in data){if(!(func1.call(schema31.properties, key0))){validate20.errors = [{}];return false;break;}}if(_errs1 === errors){if(data.schema_version !== undefined){const _errs2 = errors;if("resilience-gate.baseline-run/v1" !== data.schema_version){validate20.errors = [{}];return false;}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.scenario !== undefined){const _errs3 = errors;if("baseline" !== data.scenario){validate20.errors = [{}];return false;}var valid0 = _errs3 === errors;}else {var valid0 = true;}if(valid0){if(data.source !== undefined){let data2 = data.source;const _errs4 = errors;if(errors === _errs4){if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(Object.keys(data2).length > 4){validate20.errors = [{}];return false;}else {let missing1;if(((((data2.namespace === undefined) && (missing1 = "namespace")) || ((data2.cronjob === undefined) && (missing1 = "cronjob"))) || ((data2.job === undefined) && (missing1 = "job"))) || ((data2.pod === undefined) && (missing1 = "pod"))){validate20.errors = [{}];return false;}else {if(data2.namespace !== undefined){const _errs6 = errors;if("url-shortener-staging" !== data2.namespace){validate20.errors = [{}];return false;}var valid1 = _errs6 === errors;}else {var valid1 = true;}if(valid1){if(data2.cronjob !== undefined){const _errs7 = errors;if("loadgen" !== data2.cronjob){validate20.errors = [{}];return false;}var valid1 = _errs7 === errors;}else {var valid1 = true;}if(valid1){if(data2.job !== undefined){let data5 = data2.job;const _errs8 = errors;if(errors === _errs8){if(typeof data5 === "string"){if(!pattern4.test(data5)){validate20.errors = [{}];return false;}}else {validate20.errors = [{}];return false;}}var valid1 = _errs8 === errors;}else {var valid1 = true;}if(valid1){if(data2.pod !== undefined){let data6 = data2.pod;const _errs10 = errors;if(errors === _errs10){if(typeof data6 === "string"){if(data6 === ""){validate20.errors = [{}];return false;}}else {validate20.errors = [{}];return false;}}var valid1 = _errs10 === errors;}else {var valid1 = true;}}}}}}}else {validate20.errors = [{}];return false;}}var valid0 = _errs4 === errors;}else {var valid0 = true;}if(valid0){if(data.target !== undefined){let data7 = data.target;const _errs12 = errors;if(errors === _errs12){if(data7 && typeof data7 == "object" && !Array.isArray(data7)){if(Object.keys(data7).length > 4){validate20.errors = [{}];return false;}else {let missing2;if(((((data7.namespace === undefined) && (missing2 = "namespace")) || ((data7.deployment === undefined) && (missing2 = "deployment"))) || ((data7.base_url === undefined) && (missing2 = "base_url"))) || ((data7.traffic === undefined) && (missing2 = "traffic"))){validate20.errors = [{}];return false;}else {if(data7.namespace !== undefined){const _errs14 = errors;if("url-shortener-dev" !== data7.namespace){validate20.errors = [{}];return false;}var valid2 = _errs14 === errors;}else {var valid2 = true;}if(valid2){if(data7.deployment !== undefined){const _errs15 = errors;if("url-shortener-dev" !== data7.deployment){validate20.errors = [{}];return false;}var valid2 = _errs15 === errors;}else {var valid2 = true;}if(valid2){if(data7.base_url !== undefined){const _errs16 = errors;if("http://url-shortener-dev.url-shortener-dev.svc.cluster.local" !== data7.base_url){validate20.errors = [{}];return false;}var valid2 = _errs16 === errors;}else {var valid2 = true;}if(valid2){if(data7.traffic !== undefined){const _errs17 = errors;if("unpaid GET / only" !== data7.traffic){validate20.errors = [{}];return false;}var valid2 = _errs17 === errors;}else {var valid2 = true;}}}}}}}else {validate20.errors = [{}];return false;}}var valid0 = _errs12 === errors;}else {var valid0 = true;}if(valid0){if(data.requested_at !== undefined){let data12 = data.requested_at;const _errs18 = errors;const _errs19 = errors;if(errors === _errs19){if(typeof data12 === "string"){if(!pattern5.test(data12)){validate20.errors = [{}];return false;}}else {validate20.errors = [{}];return false;}}var valid0 = _errs18 === errors;}else {var valid0 = true;}if(valid0){if(data.observation !== undefined){let data13 = data.observation;const _errs21 = errors;if(errors === _errs21){if(data13 && typeof data13 == "object" && !Array.isArray(data13)){if(Object.keys(data13).length > 4){validate20.errors = [{}];return false;}else {let missing3;if(((((data13.started_at === undefined) && (missing3 = "started_at")) || ((data13.ended_at === undefined) && (missing3 = "ended_at"))) || ((data13.configured_duration_seconds === undefined) && (missing3 = "configured_duration_seconds"))) || ((data13.job_active_deadline_seconds === undefined) && (missing3 = "job_active_deadline_seconds"))){validate20.errors = [{}];return false;}else {if(data13.started_at !== undefined){let data14 = data13.started_at;const _errs23 = errors;const _errs24 = errors;if(errors === _errs24){if(typeof data14 === "string"){if(!pattern5.test(data14)){validate20.errors = [{}];return false;}}else {validate20.errors = [{}];return false;}}var valid4 = _errs23 === errors;}else {var valid4 = true;}if(valid4){if(data13.ended_at !== undefined){let data15 = data13.ended_at;const _errs26 = errors;const _errs27 = errors;if(errors === _errs27){if(typeof data15 === "string"){if(!pattern5.test(data15)){validate20.errors = [{}];return false;}}else {validate20.errors = [{}];return false;}}var valid4 = _errs26 === errors;}else {var valid4 = true;}if(valid4){if(data13.configured_duration_seconds !== undefined){let data16 = data13.configured_duration_seconds;const _errs29 = errors;if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){validate20.errors = [{}];return false;}if(errors === _errs29){if((typeof data16 == "number") && (isFinite(data16))){if(data16 > 90 || isNaN(data16)){validate20.errors = [{}];return false;}else {if(data16 < 1 || isNaN(data16)){validate20.errors = [{}];return false;}}}}var valid4 = _errs29 === errors;}else {var valid4 = true;}if(valid4){if(data13.job_active_deadline_seconds !== undefined){const _errs31 = errors;if(150 !== data13.job_active_deadline_seconds){validate20.errors = [{}];return false;}var valid4 = _errs31 === errors;}else {var valid4 = true;}}}}}}}else {validate20.errors = [{}];return false;}}var valid0 = _errs21 === errors;}else {var valid0 = true;}if(valid0){if(data.summary_file !== undefined){let data18 = data.summary_file;const _errs32 = errors;if(errors === _errs32){if(typeof data18 === "string"){if(data18 === ""){validate20.errors = [{}];return false;}}else {validate20.errors = [{}];return false;}}var valid0 = _errs32 === errors;}else {var valid0 = true;}if(valid0){if(data.summary_capture !== undefined){const _errs34 = errors;if("pod-log-sentinel" !== data.summary_capture){validate20.errors = [{}];return false;}var valid0 = _errs34 === errors;}else {var valid0 = true;}if(valid0){if(data.cleanup !== undefined){let data20 = data.cleanup;const _errs35 = errors;if(errors === _errs35){if(data20 && typeof data20 == "object" && !Array.isArray(data20)){if(Object.keys(data20).length > 3){validate20.errors = [{}];return false;}else {let missing4;if((((data20.strategy === undefined) && (missing4 = "strategy")) || ((data20.verified_absent === undefined) && (missing4 = "verified_absent"))) || ((data20.completed_at === undefined) && (missing4 = "completed_at"))){validate20.errors = [{}];return false;}else {if(data20.strategy !== undefined){const _errs37 = errors;if("exact-job-delete" !== data20.strategy){validate20.errors = [{}];return false;}var valid7 = _errs37 === errors;}else {var valid7 = true;}if(valid7){if(data20.verified_absent !== undefined){const _errs38 = errors;if(true !== data20.verified_absent){validate20.errors = [{}];return false;}var valid7 = _errs38 === errors;}else {var valid7 = true;}if(valid7){if(data20.completed_at !== undefined){let data23 = data20.completed_at;const _errs39 = errors;const _errs40 = errors;if(errors === _errs40){if(typeof data23 === "string"){if(!pattern5.test(data23)){validate20.errors = [{}];return false;}}else {validate20.errors = [{}];return false;}}var valid7 = _errs39 === errors;}else {var valid7 = true;}}}}}}else {validate20.errors = [{}];return false;}}var valid0 = _errs35 === errors;}else {var valid0 = true;}}}}}}}}}}}}else {validate20.errors = [{}];return false;}}validate20.errors = vErrors;return errors === 0;}validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
;// CONCATENATED MODULE: ./build/lib/build/generated/validators/baseline-scorecard.quick.js

"use strict";const baseline_scorecard_quick_validate = (/* unused pure expression or super */ null && (baseline_scorecard_quick_validate20));/* harmony default export */ var baseline_scorecard_quick = (baseline_scorecard_quick_validate20);const baseline_scorecard_quick_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","type":"object","required":["schema_version","scenario","verdict","generated_at","release","window","checks"],"properties":{"schema_version":{"const":"resilience-gate.baseline-scorecard/v1"},"scenario":{"const":"baseline"},"verdict":{"enum":["pass","fail"]},"generated_at":{"$ref":"#/$defs/time"},"release":{"type":"object","required":["revision","image_digest","run_id"],"properties":{"revision":{"type":["string","null"],"pattern":"^[0-9a-f]{7,64}$"},"image_digest":{"type":["string","null"],"pattern":"^sha256:[0-9a-f]{64}$"},"run_id":{"type":["string","null"],"pattern":"^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"}},"maxProperties":3},"window":{"type":["object","null"],"required":["started_at","ended_at","duration_seconds"],"properties":{"started_at":{"$ref":"#/$defs/time"},"ended_at":{"$ref":"#/$defs/time"},"duration_seconds":{"type":"integer","minimum":60,"maximum":150}},"maxProperties":3},"checks":{"type":"array","minItems":1,"items":{"$ref":"#/$defs/check"}}},"$defs":{"time":{"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"check":{"type":"object","required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"type":"string","minLength":1},"name":{"type":"string","minLength":1},"expression":{"type":"string","minLength":1},"verdict":{"enum":["pass","fail"]},"observed":{"type":["number","null"]},"operator":{"enum":["<","<=",">",">=","=="]},"threshold":{"type":"number"},"unit":{"type":"string"},"query_kind":{"enum":["instant","range"]},"sample_count":{"type":"integer","minimum":0},"reason":{"type":["string","null"]},"evidence_error":{"type":["string","null"]}},"maxProperties":12}},"maxProperties":7};const baseline_scorecard_quick_schema32 = {"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const schema35 = {"type":"object","required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"type":"string","minLength":1},"name":{"type":"string","minLength":1},"expression":{"type":"string","minLength":1},"verdict":{"enum":["pass","fail"]},"observed":{"type":["number","null"]},"operator":{"enum":["<","<=",">",">=","=="]},"threshold":{"type":"number"},"unit":{"type":"string"},"query_kind":{"enum":["instant","range"]},"sample_count":{"type":"integer","minimum":0},"reason":{"type":["string","null"]},"evidence_error":{"type":["string","null"]}},"maxProperties":12};const baseline_scorecard_quick_pattern4 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const baseline_scorecard_quick_pattern5 = new RegExp("^[0-9a-f]{7,64}$", "u");const pattern6 = new RegExp("^sha256:[0-9a-f]{64}$", "u");const pattern7 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$", "u");const baseline_scorecard_quick_func1 = (ucs2length["default"] ?? ucs2length);const emptyObj0 = Object.create(null);function baseline_scorecard_quick_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = baseline_scorecard_quick_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){if(Object.keys(data).length > 7){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {let missing0;if((((((((data.schema_version === undefined) && (missing0 = "schema_version")) || ((data.scenario === undefined) && (missing0 = "scenario"))) || ((data.verdict === undefined) && (missing0 = "verdict"))) || ((data.generated_at === undefined) && (missing0 = "generated_at"))) || ((data.release === undefined) && (missing0 = "release"))) || ((data.window === undefined) && (missing0 = "window"))) || ((data.checks === undefined) && (missing0 = "checks"))){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {if(data.schema_version !== undefined){const _errs1 = errors;if("resilience-gate.baseline-scorecard/v1" !== data.schema_version){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid0 = _errs1 === errors;}else {var valid0 = true;}if(valid0){if(data.scenario !== undefined){const _errs2 = errors;if("baseline" !== data.scenario){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.verdict !== undefined){let data2 = data.verdict;const _errs3 = errors;if(!((data2 === "pass") || (data2 === "fail"))){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid0 = _errs3 === errors;}else {var valid0 = true;}if(valid0){if(data.generated_at !== undefined){let data3 = data.generated_at;const _errs4 = errors;const _errs5 = errors;if(errors === _errs5){if(typeof data3 === "string"){if(!baseline_scorecard_quick_pattern4.test(data3)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid0 = _errs4 === errors;}else {var valid0 = true;}if(valid0){if(data.release !== undefined){let data4 = data.release;const _errs7 = errors;if(errors === _errs7){if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(Object.keys(data4).length > 3){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {let missing1;if((((data4.revision === undefined) && (missing1 = "revision")) || ((data4.image_digest === undefined) && (missing1 = "image_digest"))) || ((data4.run_id === undefined) && (missing1 = "run_id"))){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {if(data4.revision !== undefined){let data5 = data4.revision;const _errs9 = errors;if((typeof data5 !== "string") && (data5 !== null)){baseline_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs9){if(typeof data5 === "string"){if(!baseline_scorecard_quick_pattern5.test(data5)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}}var valid2 = _errs9 === errors;}else {var valid2 = true;}if(valid2){if(data4.image_digest !== undefined){let data6 = data4.image_digest;const _errs11 = errors;if((typeof data6 !== "string") && (data6 !== null)){baseline_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs11){if(typeof data6 === "string"){if(!pattern6.test(data6)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}}var valid2 = _errs11 === errors;}else {var valid2 = true;}if(valid2){if(data4.run_id !== undefined){let data7 = data4.run_id;const _errs13 = errors;if((typeof data7 !== "string") && (data7 !== null)){baseline_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs13){if(typeof data7 === "string"){if(!pattern7.test(data7)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}}var valid2 = _errs13 === errors;}else {var valid2 = true;}}}}}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid0 = _errs7 === errors;}else {var valid0 = true;}if(valid0){if(data.window !== undefined){let data8 = data.window;const _errs15 = errors;if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){baseline_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs15){if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(Object.keys(data8).length > 3){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {let missing2;if((((data8.started_at === undefined) && (missing2 = "started_at")) || ((data8.ended_at === undefined) && (missing2 = "ended_at"))) || ((data8.duration_seconds === undefined) && (missing2 = "duration_seconds"))){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {if(data8.started_at !== undefined){let data9 = data8.started_at;const _errs17 = errors;const _errs18 = errors;if(errors === _errs18){if(typeof data9 === "string"){if(!baseline_scorecard_quick_pattern4.test(data9)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid3 = _errs17 === errors;}else {var valid3 = true;}if(valid3){if(data8.ended_at !== undefined){let data10 = data8.ended_at;const _errs20 = errors;const _errs21 = errors;if(errors === _errs21){if(typeof data10 === "string"){if(!baseline_scorecard_quick_pattern4.test(data10)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid3 = _errs20 === errors;}else {var valid3 = true;}if(valid3){if(data8.duration_seconds !== undefined){let data11 = data8.duration_seconds;const _errs23 = errors;if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){baseline_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs23){if((typeof data11 == "number") && (isFinite(data11))){if(data11 > 150 || isNaN(data11)){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {if(data11 < 60 || isNaN(data11)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}}}var valid3 = _errs23 === errors;}else {var valid3 = true;}}}}}}}var valid0 = _errs15 === errors;}else {var valid0 = true;}if(valid0){if(data.checks !== undefined){let data12 = data.checks;const _errs25 = errors;if(errors === _errs25){if(Array.isArray(data12)){if(data12.length < 1){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {var valid6 = true;const len0 = data12.length;for(let i0=0; i0<len0; i0++){let data13 = data12[i0];const _errs27 = errors;const _errs28 = errors;if(errors === _errs28){if(data13 && typeof data13 == "object" && !Array.isArray(data13)){if(Object.keys(data13).length > 12){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {let missing3;if(((((((((((((data13.id === undefined) && (missing3 = "id")) || ((data13.name === undefined) && (missing3 = "name"))) || ((data13.expression === undefined) && (missing3 = "expression"))) || ((data13.verdict === undefined) && (missing3 = "verdict"))) || ((data13.observed === undefined) && (missing3 = "observed"))) || ((data13.operator === undefined) && (missing3 = "operator"))) || ((data13.threshold === undefined) && (missing3 = "threshold"))) || ((data13.unit === undefined) && (missing3 = "unit"))) || ((data13.query_kind === undefined) && (missing3 = "query_kind"))) || ((data13.sample_count === undefined) && (missing3 = "sample_count"))) || ((data13.reason === undefined) && (missing3 = "reason"))) || ((data13.evidence_error === undefined) && (missing3 = "evidence_error"))){baseline_scorecard_quick_validate20.errors = [{}];return false;}else {if(data13.id !== undefined){let data14 = data13.id;const _errs30 = errors;if(errors === _errs30){if(typeof data14 === "string"){if(data14 === ""){baseline_scorecard_quick_validate20.errors = [{}];return false;}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid8 = _errs30 === errors;}else {var valid8 = true;}if(valid8){if(data13.name !== undefined){let data15 = data13.name;const _errs32 = errors;if(errors === _errs32){if(typeof data15 === "string"){if(data15 === ""){baseline_scorecard_quick_validate20.errors = [{}];return false;}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid8 = _errs32 === errors;}else {var valid8 = true;}if(valid8){if(data13.expression !== undefined){let data16 = data13.expression;const _errs34 = errors;if(errors === _errs34){if(typeof data16 === "string"){if(data16 === ""){baseline_scorecard_quick_validate20.errors = [{}];return false;}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid8 = _errs34 === errors;}else {var valid8 = true;}if(valid8){if(data13.verdict !== undefined){let data17 = data13.verdict;const _errs36 = errors;if(!((data17 === "pass") || (data17 === "fail"))){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs36 === errors;}else {var valid8 = true;}if(valid8){if(data13.observed !== undefined){let data18 = data13.observed;const _errs37 = errors;if((!((typeof data18 == "number") && (isFinite(data18)))) && (data18 !== null)){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs37 === errors;}else {var valid8 = true;}if(valid8){if(data13.operator !== undefined){let data19 = data13.operator;const _errs39 = errors;if(!(((((data19 === "<") || (data19 === "<=")) || (data19 === ">")) || (data19 === ">=")) || (data19 === "=="))){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs39 === errors;}else {var valid8 = true;}if(valid8){if(data13.threshold !== undefined){let data20 = data13.threshold;const _errs40 = errors;if(!((typeof data20 == "number") && (isFinite(data20)))){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs40 === errors;}else {var valid8 = true;}if(valid8){if(data13.unit !== undefined){const _errs42 = errors;if(typeof data13.unit !== "string"){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs42 === errors;}else {var valid8 = true;}if(valid8){if(data13.query_kind !== undefined){let data22 = data13.query_kind;const _errs44 = errors;if(!((data22 === "instant") || (data22 === "range"))){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs44 === errors;}else {var valid8 = true;}if(valid8){if(data13.sample_count !== undefined){let data23 = data13.sample_count;const _errs45 = errors;if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){baseline_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs45){if((typeof data23 == "number") && (isFinite(data23))){if(data23 < 0 || isNaN(data23)){baseline_scorecard_quick_validate20.errors = [{}];return false;}}}var valid8 = _errs45 === errors;}else {var valid8 = true;}if(valid8){if(data13.reason !== undefined){let data24 = data13.reason;const _errs47 = errors;if((typeof data24 !== "string") && (data24 !== null)){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs47 === errors;}else {var valid8 = true;}if(valid8){if(data13.evidence_error !== undefined){let data25 = data13.evidence_error;const _errs49 = errors;if((typeof data25 !== "string") && (data25 !== null)){baseline_scorecard_quick_validate20.errors = [{}];return false;}var valid8 = _errs49 === errors;}else {var valid8 = true;}}}}}}}}}}}}}}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid6 = _errs27 === errors;if(!valid6){break;}}}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}var valid0 = _errs25 === errors;}else {var valid0 = true;}}}}}}}}}}else {baseline_scorecard_quick_validate20.errors = [{}];return false;}}baseline_scorecard_quick_validate20.errors = vErrors;return errors === 0;}baseline_scorecard_quick_validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"schema_version":true,"scenario":true,"verdict":true,"generated_at":true,"release":true,"window":true,"checks":true})});
;// CONCATENATED MODULE: ./build/lib/build/generated/validators/chaos-scorecard.quick.js

"use strict";const chaos_scorecard_quick_validate = (/* unused pure expression or super */ null && (chaos_scorecard_quick_validate20));/* harmony default export */ var chaos_scorecard_quick = (chaos_scorecard_quick_validate20);const chaos_scorecard_quick_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","type":"object","required":["schema_version","experiment","verdict","generated_at","release","window","checks"],"properties":{"schema_version":{"const":"resilience-gate.scorecard/v1"},"experiment":{"enum":["postgres-pod-failure","redis-pod-failure","signer-pod-failure"]},"verdict":{"enum":["pass","fail"]},"generated_at":{"$ref":"#/$defs/time"},"release":{"type":"object","required":["revision","image_digest","run_id"],"properties":{"revision":{"type":["string","null"],"minLength":1,"maxLength":256},"image_digest":{"type":["string","null"],"pattern":"^sha256:[0-9a-f]{64}$"},"run_id":{"type":["string","null"],"pattern":"^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"}},"maxProperties":3},"window":{"type":["object","null"],"required":["inject_at","start","end","duration_seconds","settle_seconds"],"properties":{"inject_at":{"$ref":"#/$defs/time"},"start":{"$ref":"#/$defs/time"},"end":{"$ref":"#/$defs/time"},"duration_seconds":{"type":"integer","minimum":1},"settle_seconds":{"type":"integer","minimum":0}},"maxProperties":5},"checks":{"type":"array","minItems":1,"items":{"$ref":"#/$defs/check"}}},"$defs":{"time":{"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"check":{"type":"object","required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"type":"string","minLength":1},"name":{"type":"string","minLength":1},"expression":{"type":"string","minLength":1},"verdict":{"enum":["pass","fail"]},"observed":{"type":["number","null"]},"operator":{"enum":["<","<=",">",">=","=="]},"threshold":{"type":"number"},"unit":{"type":"string"},"query_kind":{"enum":["instant","range"]},"sample_count":{"type":"integer","minimum":0},"reason":{"type":["string","null"]},"evidence_error":{"type":["string","null"]}},"maxProperties":12}},"maxProperties":7};const chaos_scorecard_quick_schema32 = {"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const schema36 = {"type":"object","required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"type":"string","minLength":1},"name":{"type":"string","minLength":1},"expression":{"type":"string","minLength":1},"verdict":{"enum":["pass","fail"]},"observed":{"type":["number","null"]},"operator":{"enum":["<","<=",">",">=","=="]},"threshold":{"type":"number"},"unit":{"type":"string"},"query_kind":{"enum":["instant","range"]},"sample_count":{"type":"integer","minimum":0},"reason":{"type":["string","null"]},"evidence_error":{"type":["string","null"]}},"maxProperties":12};const chaos_scorecard_quick_pattern4 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const chaos_scorecard_quick_pattern5 = new RegExp("^sha256:[0-9a-f]{64}$", "u");const chaos_scorecard_quick_pattern6 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$", "u");const chaos_scorecard_quick_func1 = (ucs2length["default"] ?? ucs2length);const chaos_scorecard_quick_emptyObj0 = Object.create(null);function chaos_scorecard_quick_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = chaos_scorecard_quick_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){if(Object.keys(data).length > 7){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {let missing0;if((((((((data.schema_version === undefined) && (missing0 = "schema_version")) || ((data.experiment === undefined) && (missing0 = "experiment"))) || ((data.verdict === undefined) && (missing0 = "verdict"))) || ((data.generated_at === undefined) && (missing0 = "generated_at"))) || ((data.release === undefined) && (missing0 = "release"))) || ((data.window === undefined) && (missing0 = "window"))) || ((data.checks === undefined) && (missing0 = "checks"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {if(data.schema_version !== undefined){const _errs1 = errors;if("resilience-gate.scorecard/v1" !== data.schema_version){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid0 = _errs1 === errors;}else {var valid0 = true;}if(valid0){if(data.experiment !== undefined){let data1 = data.experiment;const _errs2 = errors;if(!(((data1 === "postgres-pod-failure") || (data1 === "redis-pod-failure")) || (data1 === "signer-pod-failure"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.verdict !== undefined){let data2 = data.verdict;const _errs3 = errors;if(!((data2 === "pass") || (data2 === "fail"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid0 = _errs3 === errors;}else {var valid0 = true;}if(valid0){if(data.generated_at !== undefined){let data3 = data.generated_at;const _errs4 = errors;const _errs5 = errors;if(errors === _errs5){if(typeof data3 === "string"){if(!chaos_scorecard_quick_pattern4.test(data3)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid0 = _errs4 === errors;}else {var valid0 = true;}if(valid0){if(data.release !== undefined){let data4 = data.release;const _errs7 = errors;if(errors === _errs7){if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(Object.keys(data4).length > 3){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {let missing1;if((((data4.revision === undefined) && (missing1 = "revision")) || ((data4.image_digest === undefined) && (missing1 = "image_digest"))) || ((data4.run_id === undefined) && (missing1 = "run_id"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {if(data4.revision !== undefined){let data5 = data4.revision;const _errs9 = errors;if((typeof data5 !== "string") && (data5 !== null)){chaos_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs9){if(typeof data5 === "string"){if(chaos_scorecard_quick_func1(data5) > 256){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {if(data5 === ""){chaos_scorecard_quick_validate20.errors = [{}];return false;}}}}var valid2 = _errs9 === errors;}else {var valid2 = true;}if(valid2){if(data4.image_digest !== undefined){let data6 = data4.image_digest;const _errs11 = errors;if((typeof data6 !== "string") && (data6 !== null)){chaos_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs11){if(typeof data6 === "string"){if(!chaos_scorecard_quick_pattern5.test(data6)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}}var valid2 = _errs11 === errors;}else {var valid2 = true;}if(valid2){if(data4.run_id !== undefined){let data7 = data4.run_id;const _errs13 = errors;if((typeof data7 !== "string") && (data7 !== null)){chaos_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs13){if(typeof data7 === "string"){if(!chaos_scorecard_quick_pattern6.test(data7)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}}var valid2 = _errs13 === errors;}else {var valid2 = true;}}}}}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid0 = _errs7 === errors;}else {var valid0 = true;}if(valid0){if(data.window !== undefined){let data8 = data.window;const _errs15 = errors;if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){chaos_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs15){if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(Object.keys(data8).length > 5){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {let missing2;if((((((data8.inject_at === undefined) && (missing2 = "inject_at")) || ((data8.start === undefined) && (missing2 = "start"))) || ((data8.end === undefined) && (missing2 = "end"))) || ((data8.duration_seconds === undefined) && (missing2 = "duration_seconds"))) || ((data8.settle_seconds === undefined) && (missing2 = "settle_seconds"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {if(data8.inject_at !== undefined){let data9 = data8.inject_at;const _errs17 = errors;const _errs18 = errors;if(errors === _errs18){if(typeof data9 === "string"){if(!chaos_scorecard_quick_pattern4.test(data9)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid3 = _errs17 === errors;}else {var valid3 = true;}if(valid3){if(data8.start !== undefined){let data10 = data8.start;const _errs20 = errors;const _errs21 = errors;if(errors === _errs21){if(typeof data10 === "string"){if(!chaos_scorecard_quick_pattern4.test(data10)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid3 = _errs20 === errors;}else {var valid3 = true;}if(valid3){if(data8.end !== undefined){let data11 = data8.end;const _errs23 = errors;const _errs24 = errors;if(errors === _errs24){if(typeof data11 === "string"){if(!chaos_scorecard_quick_pattern4.test(data11)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid3 = _errs23 === errors;}else {var valid3 = true;}if(valid3){if(data8.duration_seconds !== undefined){let data12 = data8.duration_seconds;const _errs26 = errors;if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){chaos_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs26){if((typeof data12 == "number") && (isFinite(data12))){if(data12 < 1 || isNaN(data12)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}}var valid3 = _errs26 === errors;}else {var valid3 = true;}if(valid3){if(data8.settle_seconds !== undefined){let data13 = data8.settle_seconds;const _errs28 = errors;if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){chaos_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs28){if((typeof data13 == "number") && (isFinite(data13))){if(data13 < 0 || isNaN(data13)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}}var valid3 = _errs28 === errors;}else {var valid3 = true;}}}}}}}}}var valid0 = _errs15 === errors;}else {var valid0 = true;}if(valid0){if(data.checks !== undefined){let data14 = data.checks;const _errs30 = errors;if(errors === _errs30){if(Array.isArray(data14)){if(data14.length < 1){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {var valid7 = true;const len0 = data14.length;for(let i0=0; i0<len0; i0++){let data15 = data14[i0];const _errs32 = errors;const _errs33 = errors;if(errors === _errs33){if(data15 && typeof data15 == "object" && !Array.isArray(data15)){if(Object.keys(data15).length > 12){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {let missing3;if(((((((((((((data15.id === undefined) && (missing3 = "id")) || ((data15.name === undefined) && (missing3 = "name"))) || ((data15.expression === undefined) && (missing3 = "expression"))) || ((data15.verdict === undefined) && (missing3 = "verdict"))) || ((data15.observed === undefined) && (missing3 = "observed"))) || ((data15.operator === undefined) && (missing3 = "operator"))) || ((data15.threshold === undefined) && (missing3 = "threshold"))) || ((data15.unit === undefined) && (missing3 = "unit"))) || ((data15.query_kind === undefined) && (missing3 = "query_kind"))) || ((data15.sample_count === undefined) && (missing3 = "sample_count"))) || ((data15.reason === undefined) && (missing3 = "reason"))) || ((data15.evidence_error === undefined) && (missing3 = "evidence_error"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}else {if(data15.id !== undefined){let data16 = data15.id;const _errs35 = errors;if(errors === _errs35){if(typeof data16 === "string"){if(data16 === ""){chaos_scorecard_quick_validate20.errors = [{}];return false;}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid9 = _errs35 === errors;}else {var valid9 = true;}if(valid9){if(data15.name !== undefined){let data17 = data15.name;const _errs37 = errors;if(errors === _errs37){if(typeof data17 === "string"){if(data17 === ""){chaos_scorecard_quick_validate20.errors = [{}];return false;}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid9 = _errs37 === errors;}else {var valid9 = true;}if(valid9){if(data15.expression !== undefined){let data18 = data15.expression;const _errs39 = errors;if(errors === _errs39){if(typeof data18 === "string"){if(data18 === ""){chaos_scorecard_quick_validate20.errors = [{}];return false;}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid9 = _errs39 === errors;}else {var valid9 = true;}if(valid9){if(data15.verdict !== undefined){let data19 = data15.verdict;const _errs41 = errors;if(!((data19 === "pass") || (data19 === "fail"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs41 === errors;}else {var valid9 = true;}if(valid9){if(data15.observed !== undefined){let data20 = data15.observed;const _errs42 = errors;if((!((typeof data20 == "number") && (isFinite(data20)))) && (data20 !== null)){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs42 === errors;}else {var valid9 = true;}if(valid9){if(data15.operator !== undefined){let data21 = data15.operator;const _errs44 = errors;if(!(((((data21 === "<") || (data21 === "<=")) || (data21 === ">")) || (data21 === ">=")) || (data21 === "=="))){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs44 === errors;}else {var valid9 = true;}if(valid9){if(data15.threshold !== undefined){let data22 = data15.threshold;const _errs45 = errors;if(!((typeof data22 == "number") && (isFinite(data22)))){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs45 === errors;}else {var valid9 = true;}if(valid9){if(data15.unit !== undefined){const _errs47 = errors;if(typeof data15.unit !== "string"){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs47 === errors;}else {var valid9 = true;}if(valid9){if(data15.query_kind !== undefined){let data24 = data15.query_kind;const _errs49 = errors;if(!((data24 === "instant") || (data24 === "range"))){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs49 === errors;}else {var valid9 = true;}if(valid9){if(data15.sample_count !== undefined){let data25 = data15.sample_count;const _errs50 = errors;if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){chaos_scorecard_quick_validate20.errors = [{}];return false;}if(errors === _errs50){if((typeof data25 == "number") && (isFinite(data25))){if(data25 < 0 || isNaN(data25)){chaos_scorecard_quick_validate20.errors = [{}];return false;}}}var valid9 = _errs50 === errors;}else {var valid9 = true;}if(valid9){if(data15.reason !== undefined){let data26 = data15.reason;const _errs52 = errors;if((typeof data26 !== "string") && (data26 !== null)){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs52 === errors;}else {var valid9 = true;}if(valid9){if(data15.evidence_error !== undefined){let data27 = data15.evidence_error;const _errs54 = errors;if((typeof data27 !== "string") && (data27 !== null)){chaos_scorecard_quick_validate20.errors = [{}];return false;}var valid9 = _errs54 === errors;}else {var valid9 = true;}}}}}}}}}}}}}}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid7 = _errs32 === errors;if(!valid7){break;}}}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}var valid0 = _errs30 === errors;}else {var valid0 = true;}}}}}}}}}}else {chaos_scorecard_quick_validate20.errors = [{}];return false;}}chaos_scorecard_quick_validate20.errors = vErrors;return errors === 0;}chaos_scorecard_quick_validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(chaos_scorecard_quick_emptyObj0), {"schema_version":true,"experiment":true,"verdict":true,"generated_at":true,"release":true,"window":true,"checks":true})});
;// CONCATENATED MODULE: ./build/lib/build/generated/validators/load-summary.quick.js
const load_summary_quick_validate = (/* unused pure expression or super */ null && (load_summary_quick_validate20));/* harmony default export */ var load_summary_quick = (load_summary_quick_validate20);const load_summary_quick_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","type":"object","required":["schema_version","traffic_mode","metrics"],"properties":{"schema_version":{"const":"resilience-gate.loadgen-summary/v1"},"traffic_mode":{"enum":["paid","unpaid-baseline"]},"metrics":{"type":"object","minProperties":1,"additionalProperties":{"type":"object","required":["type","values","thresholds"],"properties":{"type":{"type":"string"},"values":{"type":"object","additionalProperties":{"type":"number"}},"thresholds":{"type":"object","additionalProperties":{"type":"object","required":["ok"],"properties":{"ok":{"type":"boolean"}},"maxProperties":1}}},"maxProperties":3}}},"maxProperties":3};const load_summary_quick_emptyObj0 = Object.create(null);function load_summary_quick_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = load_summary_quick_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){if(Object.keys(data).length > 3){load_summary_quick_validate20.errors = [{}];return false;}else {let missing0;if((((data.schema_version === undefined) && (missing0 = "schema_version")) || ((data.traffic_mode === undefined) && (missing0 = "traffic_mode"))) || ((data.metrics === undefined) && (missing0 = "metrics"))){load_summary_quick_validate20.errors = [{}];return false;}else {if(data.schema_version !== undefined){const _errs1 = errors;if("resilience-gate.loadgen-summary/v1" !== data.schema_version){load_summary_quick_validate20.errors = [{}];return false;}var valid0 = _errs1 === errors;}else {var valid0 = true;}if(valid0){if(data.traffic_mode !== undefined){let data1 = data.traffic_mode;const _errs2 = errors;if(!((data1 === "paid") || (data1 === "unpaid-baseline"))){load_summary_quick_validate20.errors = [{}];return false;}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.metrics !== undefined){let data2 = data.metrics;const _errs3 = errors;if(errors === _errs3){if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(Object.keys(data2).length < 1){load_summary_quick_validate20.errors = [{}];return false;}else {for(const key0 in data2){let data3 = data2[key0];const _errs6 = errors;if(errors === _errs6){if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(Object.keys(data3).length > 3){load_summary_quick_validate20.errors = [{}];return false;}else {let missing1;if((((data3.type === undefined) && (missing1 = "type")) || ((data3.values === undefined) && (missing1 = "values"))) || ((data3.thresholds === undefined) && (missing1 = "thresholds"))){load_summary_quick_validate20.errors = [{}];return false;}else {if(data3.type !== undefined){const _errs8 = errors;if(typeof data3.type !== "string"){load_summary_quick_validate20.errors = [{}];return false;}var valid2 = _errs8 === errors;}else {var valid2 = true;}if(valid2){if(data3.values !== undefined){let data5 = data3.values;const _errs10 = errors;if(errors === _errs10){if(data5 && typeof data5 == "object" && !Array.isArray(data5)){for(const key1 in data5){let data6 = data5[key1];const _errs13 = errors;if(!((typeof data6 == "number") && (isFinite(data6)))){load_summary_quick_validate20.errors = [{}];return false;}var valid3 = _errs13 === errors;if(!valid3){break;}}}else {load_summary_quick_validate20.errors = [{}];return false;}}var valid2 = _errs10 === errors;}else {var valid2 = true;}if(valid2){if(data3.thresholds !== undefined){let data7 = data3.thresholds;const _errs15 = errors;if(errors === _errs15){if(data7 && typeof data7 == "object" && !Array.isArray(data7)){for(const key2 in data7){let data8 = data7[key2];const _errs18 = errors;if(errors === _errs18){if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(Object.keys(data8).length > 1){load_summary_quick_validate20.errors = [{}];return false;}else {let missing2;if((data8.ok === undefined) && (missing2 = "ok")){load_summary_quick_validate20.errors = [{}];return false;}else {if(data8.ok !== undefined){if(typeof data8.ok !== "boolean"){load_summary_quick_validate20.errors = [{}];return false;}}}}}else {load_summary_quick_validate20.errors = [{}];return false;}}var valid4 = _errs18 === errors;if(!valid4){break;}}}else {load_summary_quick_validate20.errors = [{}];return false;}}var valid2 = _errs15 === errors;}else {var valid2 = true;}}}}}}else {load_summary_quick_validate20.errors = [{}];return false;}}var valid1 = _errs6 === errors;if(!valid1){break;}}}}else {load_summary_quick_validate20.errors = [{}];return false;}}var valid0 = _errs3 === errors;}else {var valid0 = true;}}}}}}else {load_summary_quick_validate20.errors = [{}];return false;}}load_summary_quick_validate20.errors = vErrors;return errors === 0;}load_summary_quick_validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(load_summary_quick_emptyObj0), {"schema_version":true,"traffic_mode":true,"metrics":true})});
;// CONCATENATED MODULE: ./build/lib/build/generated/validators/run-metadata.quick.js

"use strict";const run_metadata_quick_validate = (/* unused pure expression or super */ null && (run_metadata_quick_validate20));/* harmony default export */ var run_metadata_quick = (run_metadata_quick_validate20);const run_metadata_quick_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","type":"object","required":["schema_version","run_id","scenario","status","collected_at","repository_revision","chart_revision","release_image_digest","gate_runner_image_digest","signer_image_digest","loadgen_image_digest","namespace","cluster_context","evidence"],"properties":{"schema_version":{"const":"1.0"},"run_id":{"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$"},"scenario":true,"status":{"enum":["pass","fail","blocked","unavailable"]},"collected_at":{"$ref":"#/$defs/time"},"repository_revision":{"$ref":"#/$defs/revision"},"chart_revision":{"$ref":"#/$defs/revision"},"release_image_digest":{"$ref":"#/$defs/digest"},"gate_runner_image_digest":{"$ref":"#/$defs/digest"},"signer_image_digest":{"$ref":"#/$defs/digest"},"loadgen_image_digest":{"$ref":"#/$defs/digest"},"namespace":true,"cluster_context":{"type":"string","pattern":"^[^\\n]+$","maxLength":200},"evidence":{"type":"object","required":["files","redactions"],"properties":{"files":{"type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._/-]*$","not":{"pattern":"/\\.\\.(/|$)"}}},"redactions":{"type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string","enum":["credentials","secret-data","wallet-keys","authorization-headers","none"]}}},"maxProperties":2}},"$defs":{"time":{"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"revision":{"type":"string","pattern":"^([0-9a-f]{7,64}|unavailable)$","examples":["unavailable"]},"digest":{"type":"string","pattern":"^(sha256:[0-9a-f]{64}|unavailable)$","examples":["unavailable"]}},"maxProperties":14};const run_metadata_quick_schema32 = {"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const schema33 = {"type":"string","pattern":"^([0-9a-f]{7,64}|unavailable)$","examples":["unavailable"]};const run_metadata_quick_schema35 = {"type":"string","pattern":"^(sha256:[0-9a-f]{64}|unavailable)$","examples":["unavailable"]};const run_metadata_quick_pattern4 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$", "u");const run_metadata_quick_pattern5 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const run_metadata_quick_pattern6 = new RegExp("^([0-9a-f]{7,64}|unavailable)$", "u");const pattern8 = new RegExp("^(sha256:[0-9a-f]{64}|unavailable)$", "u");const pattern12 = new RegExp("^[^\\n]+$", "u");const pattern13 = new RegExp("/\\.\\.(/|$)", "u");const pattern14 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._/-]*$", "u");const run_metadata_quick_func1 = (ucs2length["default"] ?? ucs2length);const run_metadata_quick_emptyObj0 = Object.create(null);function run_metadata_quick_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = run_metadata_quick_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){if(Object.keys(data).length > 14){run_metadata_quick_validate20.errors = [{}];return false;}else {let missing0;if(((((((((((((((data.schema_version === undefined) && (missing0 = "schema_version")) || ((data.run_id === undefined) && (missing0 = "run_id"))) || ((data.scenario === undefined) && (missing0 = "scenario"))) || ((data.status === undefined) && (missing0 = "status"))) || ((data.collected_at === undefined) && (missing0 = "collected_at"))) || ((data.repository_revision === undefined) && (missing0 = "repository_revision"))) || ((data.chart_revision === undefined) && (missing0 = "chart_revision"))) || ((data.release_image_digest === undefined) && (missing0 = "release_image_digest"))) || ((data.gate_runner_image_digest === undefined) && (missing0 = "gate_runner_image_digest"))) || ((data.signer_image_digest === undefined) && (missing0 = "signer_image_digest"))) || ((data.loadgen_image_digest === undefined) && (missing0 = "loadgen_image_digest"))) || ((data.namespace === undefined) && (missing0 = "namespace"))) || ((data.cluster_context === undefined) && (missing0 = "cluster_context"))) || ((data.evidence === undefined) && (missing0 = "evidence"))){run_metadata_quick_validate20.errors = [{}];return false;}else {if(data.schema_version !== undefined){const _errs1 = errors;if("1.0" !== data.schema_version){run_metadata_quick_validate20.errors = [{}];return false;}var valid0 = _errs1 === errors;}else {var valid0 = true;}if(valid0){if(data.run_id !== undefined){let data1 = data.run_id;const _errs2 = errors;if(errors === _errs2){if(typeof data1 === "string"){if(!run_metadata_quick_pattern4.test(data1)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.status !== undefined){let data2 = data.status;const _errs4 = errors;if(!((((data2 === "pass") || (data2 === "fail")) || (data2 === "blocked")) || (data2 === "unavailable"))){run_metadata_quick_validate20.errors = [{}];return false;}var valid0 = _errs4 === errors;}else {var valid0 = true;}if(valid0){if(data.collected_at !== undefined){let data3 = data.collected_at;const _errs5 = errors;const _errs6 = errors;if(errors === _errs6){if(typeof data3 === "string"){if(!run_metadata_quick_pattern5.test(data3)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs5 === errors;}else {var valid0 = true;}if(valid0){if(data.repository_revision !== undefined){let data4 = data.repository_revision;const _errs8 = errors;const _errs9 = errors;if(errors === _errs9){if(typeof data4 === "string"){if(!run_metadata_quick_pattern6.test(data4)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs8 === errors;}else {var valid0 = true;}if(valid0){if(data.chart_revision !== undefined){let data5 = data.chart_revision;const _errs11 = errors;const _errs12 = errors;if(errors === _errs12){if(typeof data5 === "string"){if(!run_metadata_quick_pattern6.test(data5)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs11 === errors;}else {var valid0 = true;}if(valid0){if(data.release_image_digest !== undefined){let data6 = data.release_image_digest;const _errs14 = errors;const _errs15 = errors;if(errors === _errs15){if(typeof data6 === "string"){if(!pattern8.test(data6)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs14 === errors;}else {var valid0 = true;}if(valid0){if(data.gate_runner_image_digest !== undefined){let data7 = data.gate_runner_image_digest;const _errs17 = errors;const _errs18 = errors;if(errors === _errs18){if(typeof data7 === "string"){if(!pattern8.test(data7)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs17 === errors;}else {var valid0 = true;}if(valid0){if(data.signer_image_digest !== undefined){let data8 = data.signer_image_digest;const _errs20 = errors;const _errs21 = errors;if(errors === _errs21){if(typeof data8 === "string"){if(!pattern8.test(data8)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs20 === errors;}else {var valid0 = true;}if(valid0){if(data.loadgen_image_digest !== undefined){let data9 = data.loadgen_image_digest;const _errs23 = errors;const _errs24 = errors;if(errors === _errs24){if(typeof data9 === "string"){if(!pattern8.test(data9)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs23 === errors;}else {var valid0 = true;}if(valid0){if(data.cluster_context !== undefined){let data10 = data.cluster_context;const _errs26 = errors;if(errors === _errs26){if(typeof data10 === "string"){if(run_metadata_quick_func1(data10) > 200){run_metadata_quick_validate20.errors = [{}];return false;}else {if(!pattern12.test(data10)){run_metadata_quick_validate20.errors = [{}];return false;}}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs26 === errors;}else {var valid0 = true;}if(valid0){if(data.evidence !== undefined){let data11 = data.evidence;const _errs28 = errors;if(errors === _errs28){if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(Object.keys(data11).length > 2){run_metadata_quick_validate20.errors = [{}];return false;}else {let missing1;if(((data11.files === undefined) && (missing1 = "files")) || ((data11.redactions === undefined) && (missing1 = "redactions"))){run_metadata_quick_validate20.errors = [{}];return false;}else {if(data11.files !== undefined){let data12 = data11.files;const _errs30 = errors;if(errors === _errs30){if(Array.isArray(data12)){if(data12.length < 1){run_metadata_quick_validate20.errors = [{}];return false;}else {var valid9 = true;const len0 = data12.length;for(let i0=0; i0<len0; i0++){let data13 = data12[i0];const _errs32 = errors;const _errs34 = errors;const _errs35 = errors;if(typeof data13 === "string"){if(!pattern13.test(data13)){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}var valid10 = _errs35 === errors;if(valid10){run_metadata_quick_validate20.errors = [{}];return false;}else {errors = _errs34;if(vErrors !== null){if(_errs34){vErrors.length = _errs34;}else {vErrors = null;}}}if(errors === _errs32){if(typeof data13 === "string"){if(!pattern14.test(data13)){run_metadata_quick_validate20.errors = [{}];return false;}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid9 = _errs32 === errors;if(!valid9){break;}}if(valid9){let i1 = data12.length;let j0;if(i1 > 1){const indices0 = Object.create(run_metadata_quick_emptyObj0);for(;i1--;){let item0 = data12[i1];if(typeof item0 !== "string"){continue;}if(typeof indices0[item0] == "number"){j0 = indices0[item0];run_metadata_quick_validate20.errors = [{}];return false;break;}indices0[item0] = i1;}}}}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid8 = _errs30 === errors;}else {var valid8 = true;}if(valid8){if(data11.redactions !== undefined){let data14 = data11.redactions;const _errs36 = errors;if(errors === _errs36){if(Array.isArray(data14)){if(data14.length < 1){run_metadata_quick_validate20.errors = [{}];return false;}else {var valid12 = true;const len1 = data14.length;for(let i2=0; i2<len1; i2++){let data15 = data14[i2];const _errs38 = errors;if(typeof data15 !== "string"){run_metadata_quick_validate20.errors = [{}];return false;}if(!(((((data15 === "credentials") || (data15 === "secret-data")) || (data15 === "wallet-keys")) || (data15 === "authorization-headers")) || (data15 === "none"))){run_metadata_quick_validate20.errors = [{}];return false;}var valid12 = _errs38 === errors;if(!valid12){break;}}if(valid12){let i3 = data14.length;let j1;if(i3 > 1){const indices1 = Object.create(run_metadata_quick_emptyObj0);for(;i3--;){let item1 = data14[i3];if(typeof item1 !== "string"){continue;}if(typeof indices1[item1] == "number"){j1 = indices1[item1];run_metadata_quick_validate20.errors = [{}];return false;break;}indices1[item1] = i3;}}}}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid8 = _errs36 === errors;}else {var valid8 = true;}}}}}else {run_metadata_quick_validate20.errors = [{}];return false;}}var valid0 = _errs28 === errors;}else {var valid0 = true;}}}}}}}}}}}}}}}else {run_metadata_quick_validate20.errors = [{}];return false;}}run_metadata_quick_validate20.errors = vErrors;return errors === 0;}run_metadata_quick_validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(run_metadata_quick_emptyObj0), {"schema_version":true,"run_id":true,"scenario":true,"status":true,"collected_at":true,"repository_revision":true,"chart_revision":true,"release_image_digest":true,"gate_runner_image_digest":true,"signer_image_digest":true,"loadgen_image_digest":true,"namespace":true,"cluster_context":true,"evidence":true})});
;// CONCATENATED MODULE: ./build/lib/build/generated/validators/screenshot-manifest.quick.js

"use strict";const screenshot_manifest_quick_validate = (/* unused pure expression or super */ null && (screenshot_manifest_quick_validate20));/* harmony default export */ var screenshot_manifest_quick = (screenshot_manifest_quick_validate20);const screenshot_manifest_quick_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","type":"object","required":["manifest_version","canonical_count","companion_count","captures"],"properties":{"manifest_version":{"const":1},"canonical_count":{"type":"integer","minimum":0},"companion_count":{"type":"integer","minimum":0},"captures":{"type":"array","minItems":1,"items":{"$ref":"#/$defs/capture"}},"title":{"type":"string"},"scope":{"type":"string"},"interpretation":{"type":"string"},"privacy":{"type":"string"},"reviewed_at_utc":{"$ref":"#/$defs/time"},"fresh_alignment":{"type":"object","additionalProperties":{"type":"string"}}},"$defs":{"time":{"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"capture":{"type":"object","required":["id","file","sha256","captured_at_utc","surface","evidence_role","scenario","visible_proof","sensitive_content_review","caption_review"],"properties":{"id":{"type":"string","pattern":"^[0-9]{2,}[a-z]?$"},"file":{"type":"string","minLength":1},"sha256":{"type":"string","pattern":"^[0-9a-f]{64}$"},"captured_at_utc":{"$ref":"#/$defs/time"},"surface":{"type":"string","minLength":1},"evidence_role":{"type":"string","minLength":1},"scenario":{"type":"string","minLength":1},"visible_proof":{"type":"string","minLength":1},"sensitive_content_review":{"type":"string","minLength":1},"caption_review":{"type":"string","minLength":1},"source_identity":{"type":["string","null"]},"freight":{"type":["string","null"]},"oci_identity":{"type":["string","null"]},"rendered_revision":{"type":["string","null"]},"analysis_run":{"type":["string","null"]},"gate_job":{"type":["string","null"]},"load_job":{"type":["string","null"]},"observed_window":{"type":["string","null"]}}}}};const screenshot_manifest_quick_schema33 = {"type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const screenshot_manifest_quick_schema32 = {"type":"object","required":["id","file","sha256","captured_at_utc","surface","evidence_role","scenario","visible_proof","sensitive_content_review","caption_review"],"properties":{"id":{"type":"string","pattern":"^[0-9]{2,}[a-z]?$"},"file":{"type":"string","minLength":1},"sha256":{"type":"string","pattern":"^[0-9a-f]{64}$"},"captured_at_utc":{"$ref":"#/$defs/time"},"surface":{"type":"string","minLength":1},"evidence_role":{"type":"string","minLength":1},"scenario":{"type":"string","minLength":1},"visible_proof":{"type":"string","minLength":1},"sensitive_content_review":{"type":"string","minLength":1},"caption_review":{"type":"string","minLength":1},"source_identity":{"type":["string","null"]},"freight":{"type":["string","null"]},"oci_identity":{"type":["string","null"]},"rendered_revision":{"type":["string","null"]},"analysis_run":{"type":["string","null"]},"gate_job":{"type":["string","null"]},"load_job":{"type":["string","null"]},"observed_window":{"type":["string","null"]}}};const screenshot_manifest_quick_pattern4 = new RegExp("^[0-9]{2,}[a-z]?$", "u");const screenshot_manifest_quick_pattern5 = new RegExp("^[0-9a-f]{64}$", "u");const screenshot_manifest_quick_pattern6 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const screenshot_manifest_quick_func1 = (ucs2length["default"] ?? ucs2length);const screenshot_manifest_quick_emptyObj0 = Object.create(null);function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate21.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if(((((((((((data.id === undefined) && (missing0 = "id")) || ((data.file === undefined) && (missing0 = "file"))) || ((data.sha256 === undefined) && (missing0 = "sha256"))) || ((data.captured_at_utc === undefined) && (missing0 = "captured_at_utc"))) || ((data.surface === undefined) && (missing0 = "surface"))) || ((data.evidence_role === undefined) && (missing0 = "evidence_role"))) || ((data.scenario === undefined) && (missing0 = "scenario"))) || ((data.visible_proof === undefined) && (missing0 = "visible_proof"))) || ((data.sensitive_content_review === undefined) && (missing0 = "sensitive_content_review"))) || ((data.caption_review === undefined) && (missing0 = "caption_review"))){validate21.errors = [{}];return false;}else {if(data.id !== undefined){let data0 = data.id;const _errs1 = errors;if(errors === _errs1){if(typeof data0 === "string"){if(!screenshot_manifest_quick_pattern4.test(data0)){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs1 === errors;}else {var valid0 = true;}if(valid0){if(data.file !== undefined){let data1 = data.file;const _errs3 = errors;if(errors === _errs3){if(typeof data1 === "string"){if(data1 === ""){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs3 === errors;}else {var valid0 = true;}if(valid0){if(data.sha256 !== undefined){let data2 = data.sha256;const _errs5 = errors;if(errors === _errs5){if(typeof data2 === "string"){if(!screenshot_manifest_quick_pattern5.test(data2)){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs5 === errors;}else {var valid0 = true;}if(valid0){if(data.captured_at_utc !== undefined){let data3 = data.captured_at_utc;const _errs7 = errors;const _errs8 = errors;if(errors === _errs8){if(typeof data3 === "string"){if(!screenshot_manifest_quick_pattern6.test(data3)){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs7 === errors;}else {var valid0 = true;}if(valid0){if(data.surface !== undefined){let data4 = data.surface;const _errs10 = errors;if(errors === _errs10){if(typeof data4 === "string"){if(data4 === ""){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs10 === errors;}else {var valid0 = true;}if(valid0){if(data.evidence_role !== undefined){let data5 = data.evidence_role;const _errs12 = errors;if(errors === _errs12){if(typeof data5 === "string"){if(data5 === ""){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs12 === errors;}else {var valid0 = true;}if(valid0){if(data.scenario !== undefined){let data6 = data.scenario;const _errs14 = errors;if(errors === _errs14){if(typeof data6 === "string"){if(data6 === ""){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs14 === errors;}else {var valid0 = true;}if(valid0){if(data.visible_proof !== undefined){let data7 = data.visible_proof;const _errs16 = errors;if(errors === _errs16){if(typeof data7 === "string"){if(data7 === ""){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs16 === errors;}else {var valid0 = true;}if(valid0){if(data.sensitive_content_review !== undefined){let data8 = data.sensitive_content_review;const _errs18 = errors;if(errors === _errs18){if(typeof data8 === "string"){if(data8 === ""){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs18 === errors;}else {var valid0 = true;}if(valid0){if(data.caption_review !== undefined){let data9 = data.caption_review;const _errs20 = errors;if(errors === _errs20){if(typeof data9 === "string"){if(data9 === ""){validate21.errors = [{}];return false;}}else {validate21.errors = [{}];return false;}}var valid0 = _errs20 === errors;}else {var valid0 = true;}if(valid0){if(data.source_identity !== undefined){let data10 = data.source_identity;const _errs22 = errors;if((typeof data10 !== "string") && (data10 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs22 === errors;}else {var valid0 = true;}if(valid0){if(data.freight !== undefined){let data11 = data.freight;const _errs24 = errors;if((typeof data11 !== "string") && (data11 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs24 === errors;}else {var valid0 = true;}if(valid0){if(data.oci_identity !== undefined){let data12 = data.oci_identity;const _errs26 = errors;if((typeof data12 !== "string") && (data12 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs26 === errors;}else {var valid0 = true;}if(valid0){if(data.rendered_revision !== undefined){let data13 = data.rendered_revision;const _errs28 = errors;if((typeof data13 !== "string") && (data13 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs28 === errors;}else {var valid0 = true;}if(valid0){if(data.analysis_run !== undefined){let data14 = data.analysis_run;const _errs30 = errors;if((typeof data14 !== "string") && (data14 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs30 === errors;}else {var valid0 = true;}if(valid0){if(data.gate_job !== undefined){let data15 = data.gate_job;const _errs32 = errors;if((typeof data15 !== "string") && (data15 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs32 === errors;}else {var valid0 = true;}if(valid0){if(data.load_job !== undefined){let data16 = data.load_job;const _errs34 = errors;if((typeof data16 !== "string") && (data16 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs34 === errors;}else {var valid0 = true;}if(valid0){if(data.observed_window !== undefined){let data17 = data.observed_window;const _errs36 = errors;if((typeof data17 !== "string") && (data17 !== null)){validate21.errors = [{}];return false;}var valid0 = _errs36 === errors;}else {var valid0 = true;}}}}}}}}}}}}}}}}}}}}else {validate21.errors = [{}];return false;}}validate21.errors = vErrors;return errors === 0;}validate21.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(screenshot_manifest_quick_emptyObj0), {"id":true,"file":true,"sha256":true,"captured_at_utc":true,"surface":true,"evidence_role":true,"scenario":true,"visible_proof":true,"sensitive_content_review":true,"caption_review":true,"source_identity":true,"freight":true,"oci_identity":true,"rendered_revision":true,"analysis_run":true,"gate_job":true,"load_job":true,"observed_window":true})});function screenshot_manifest_quick_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = screenshot_manifest_quick_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if(((((data.manifest_version === undefined) && (missing0 = "manifest_version")) || ((data.canonical_count === undefined) && (missing0 = "canonical_count"))) || ((data.companion_count === undefined) && (missing0 = "companion_count"))) || ((data.captures === undefined) && (missing0 = "captures"))){screenshot_manifest_quick_validate20.errors = [{}];return false;}else {if(data.manifest_version !== undefined){const _errs1 = errors;if(1 !== data.manifest_version){screenshot_manifest_quick_validate20.errors = [{}];return false;}var valid0 = _errs1 === errors;}else {var valid0 = true;}if(valid0){if(data.canonical_count !== undefined){let data1 = data.canonical_count;const _errs2 = errors;if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){screenshot_manifest_quick_validate20.errors = [{}];return false;}if(errors === _errs2){if((typeof data1 == "number") && (isFinite(data1))){if(data1 < 0 || isNaN(data1)){screenshot_manifest_quick_validate20.errors = [{}];return false;}}}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.companion_count !== undefined){let data2 = data.companion_count;const _errs4 = errors;if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){screenshot_manifest_quick_validate20.errors = [{}];return false;}if(errors === _errs4){if((typeof data2 == "number") && (isFinite(data2))){if(data2 < 0 || isNaN(data2)){screenshot_manifest_quick_validate20.errors = [{}];return false;}}}var valid0 = _errs4 === errors;}else {var valid0 = true;}if(valid0){if(data.captures !== undefined){let data3 = data.captures;const _errs6 = errors;if(errors === _errs6){if(Array.isArray(data3)){if(data3.length < 1){screenshot_manifest_quick_validate20.errors = [{}];return false;}else {var valid1 = true;const len0 = data3.length;for(let i0=0; i0<len0; i0++){const _errs8 = errors;if(!(validate21(data3[i0], {instancePath:instancePath+"/captures/" + i0,parentData:data3,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);errors = vErrors.length;}var valid1 = _errs8 === errors;if(!valid1){break;}}}}else {screenshot_manifest_quick_validate20.errors = [{}];return false;}}var valid0 = _errs6 === errors;}else {var valid0 = true;}if(valid0){if(data.title !== undefined){const _errs9 = errors;if(typeof data.title !== "string"){screenshot_manifest_quick_validate20.errors = [{}];return false;}var valid0 = _errs9 === errors;}else {var valid0 = true;}if(valid0){if(data.scope !== undefined){const _errs11 = errors;if(typeof data.scope !== "string"){screenshot_manifest_quick_validate20.errors = [{}];return false;}var valid0 = _errs11 === errors;}else {var valid0 = true;}if(valid0){if(data.interpretation !== undefined){const _errs13 = errors;if(typeof data.interpretation !== "string"){screenshot_manifest_quick_validate20.errors = [{}];return false;}var valid0 = _errs13 === errors;}else {var valid0 = true;}if(valid0){if(data.privacy !== undefined){const _errs15 = errors;if(typeof data.privacy !== "string"){screenshot_manifest_quick_validate20.errors = [{}];return false;}var valid0 = _errs15 === errors;}else {var valid0 = true;}if(valid0){if(data.reviewed_at_utc !== undefined){let data9 = data.reviewed_at_utc;const _errs17 = errors;const _errs18 = errors;if(errors === _errs18){if(typeof data9 === "string"){if(!screenshot_manifest_quick_pattern6.test(data9)){screenshot_manifest_quick_validate20.errors = [{}];return false;}}else {screenshot_manifest_quick_validate20.errors = [{}];return false;}}var valid0 = _errs17 === errors;}else {var valid0 = true;}if(valid0){if(data.fresh_alignment !== undefined){let data10 = data.fresh_alignment;const _errs20 = errors;if(errors === _errs20){if(data10 && typeof data10 == "object" && !Array.isArray(data10)){for(const key0 in data10){const _errs23 = errors;if(typeof data10[key0] !== "string"){screenshot_manifest_quick_validate20.errors = [{}];return false;}var valid3 = _errs23 === errors;if(!valid3){break;}}}else {screenshot_manifest_quick_validate20.errors = [{}];return false;}}var valid0 = _errs20 === errors;}else {var valid0 = true;}}}}}}}}}}}}else {screenshot_manifest_quick_validate20.errors = [{}];return false;}}screenshot_manifest_quick_validate20.errors = vErrors;return errors === 0;}screenshot_manifest_quick_validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(screenshot_manifest_quick_emptyObj0), {"manifest_version":true,"canonical_count":true,"companion_count":true,"captures":true,"title":true,"scope":true,"interpretation":true,"privacy":true,"reviewed_at_utc":true,"fresh_alignment":true})});
// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var pointer = __webpack_require__(4150);
// EXTERNAL MODULE: ./build/lib/src/evidence/checks/manifest.js
var checks_manifest = __webpack_require__(5256);
// EXTERNAL MODULE: ./build/lib/src/evidence/checks/metadata.js
var checks_metadata = __webpack_require__(4404);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var voice = __webpack_require__(7273);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/evidence/fault.js
var fault = __webpack_require__(3371);
// EXTERNAL MODULE: ./build/lib/src/evidence/profile.js + 1 modules
var profile = __webpack_require__(880);
// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/check.js




const TOLERANCE = 1e-9;
const FEWEST_RANGE_SAMPLES = 3;
function holds(observed, { operator, threshold }) {
    if (operator === '<')
        return observed < threshold;
    if (operator === '<=')
        return observed <= threshold;
    if (operator === '>')
        return observed > threshold;
    return operator === '>=' ? observed >= threshold : Math.abs(observed - threshold) <= TOLERANCE;
}
/** Adds what contradicts itself in one check of a scorecard. */
function checkState(check, index, faults) {
    const { observed, verdict, evidence_error: code, sample_count: samples } = check;
    const add = (name, field, says) => {
        faults.push((0,fault/* error */.z3)(name, `/checks/${index}/${field}`, `The check ${(0,secrets/* shown */.SP)(check.id)} ${says}.`));
    };
    const passes = verdict === 'pass';
    if (observed !== null && holds(observed, check) !== passes) {
        const comparison = `\`${observed} ${check.operator} ${check.threshold}\``;
        add('evidence/check-verdict-mismatch', 'verdict', `says \`${verdict}\`, but ${comparison} is ${!passes}`);
    }
    if (observed === null && passes && !isMetadata(check)) {
        add('evidence/pass-without-value', 'observed', 'passes with nothing observed, which only a metadata check may do');
    }
    if (code !== null && (passes || observed !== null)) {
        const clash = passes ? 'passes' : 'has a measured value';
        add('evidence/error-code-mismatch', 'evidence_error', `${clash}, so its \`evidence_error\` must be null, not ${(0,secrets/* shown */.SP)(code)}`);
    }
    if (!code && !passes && observed === null) {
        add('evidence/error-code-mismatch', 'evidence_error', 'fails with nothing observed, so its `evidence_error` must say why');
    }
    const needed = samplesNeeded(check);
    if (needed !== undefined) {
        add('evidence/sample-count-mismatch', 'sample_count', `counts ${(0,words/* counted */.hS)(samples, 'sample')}, but ${needed}`);
    }
}
function isMetadata({ id, unit }) {
    return unit === profile/* PROFILE */.C.metadataCheck.unit && !Object.hasOwn(profile/* PROFILE */.C.telemetry, id);
}
/** Nothing when the count fits. */
function samplesNeeded({ observed, query_kind: kind, sample_count: samples }) {
    if (observed === null)
        return samples === 0 ? undefined : 'a check that observed nothing has 0';
    if (kind === 'instant')
        return samples === 1 ? undefined : 'an instant query gives exactly 1';
    return samples >= FEWEST_RANGE_SAMPLES ? undefined : `a range query needs at least ${FEWEST_RANGE_SAMPLES}`;
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/scorecard.js







const IDENTITY = profile/* PROFILE */.C.identityCheck;
const BOUND_FIELDS = ['operator', 'threshold', 'unit', 'query_kind'];
const TELEMETRY = profile/* PROFILE */.C.telemetry;
const TABLES = new Map(Object.entries(profile/* PROFILE */.C.cards).map(([name, card]) => {
    const ids = [...card.telemetry, IDENTITY, card.invocation];
    return [name, { name, ...card, bounds: new Map(ids.map((id) => [id, TELEMETRY[id] ?? profile/* PROFILE */.C.metadataCheck])) }];
}));
/** What both kinds of scorecard must keep to. `name` is the experiment, or `baseline`. */
function checkScorecard(card, name) {
    const table = TABLES.get(name);
    if (!table)
        throw new Error(`the evidence profile has no checks for ${name}`);
    const faults = [];
    const indexes = new Map();
    card.checks.forEach((check, index) => {
        const first = indexes.get(check.id);
        if (first === undefined)
            indexes.set(check.id, index);
        else {
            const message = `The check ${(0,secrets/* shown */.SP)(check.id)} is already listed, as \`checks[${first}]\`.`;
            faults.push((0,fault/* error */.z3)('evidence/duplicate-id', `/checks/${index}/id`, message));
        }
        checkState(check, index, faults);
        compareWithTable(check, index, table, faults);
    });
    checkVerdict(card, faults);
    checkIdentity(card, indexes.get(IDENTITY) ?? -1, faults);
    checkInvocation(card, table, faults);
    const missing = (card.window ? [...table.telemetry, IDENTITY] : [IDENTITY]).filter((id) => !indexes.has(id));
    if (missing.length > 0) {
        const message = `A ${(0,words/* ticked */.bn)(name)} scorecard must check ${(0,words/* listed */.KE)(missing.map(words/* ticked */.bn))}, but this one does not.`;
        faults.push((0,fault/* error */.z3)('evidence/missing-check', '/checks', message));
    }
    return faults;
}
function checkVerdict({ verdict, checks }, faults) {
    const failed = checks.filter((check) => check.verdict === 'fail');
    if ((verdict === 'pass') === (failed.length === 0))
        return;
    const fact = failed.length === 0
        ? 'every check passes'
        : `${(0,voice/* choiceOf */.FH)(failed.map(({ id }) => (0,secrets/* shown */.SP)(id)), 'and')} failed`;
    faults.push((0,fault/* error */.z3)('evidence/verdict-mismatch', '/verdict', `The verdict is \`${verdict}\`, but ${fact}.`));
}
function checkIdentity({ release, checks }, index, faults) {
    const verdict = checks[index]?.verdict;
    const lacking = ['revision', 'image_digest', 'run_id'].filter((field) => !release[field]?.trim());
    if (verdict === 'fail' && lacking.length === 0) {
        const message = `The check ${(0,words/* ticked */.bn)(IDENTITY)} fails, but \`release\` is complete.`;
        faults.push((0,fault/* error */.z3)('evidence/identity-mismatch', `/checks/${index}/verdict`, message));
    }
    for (const field of verdict === 'pass' ? lacking : []) {
        const message = `The check ${(0,words/* ticked */.bn)(IDENTITY)} passes, but \`release.${field}\` is ${release[field] ? 'blank' : 'null'}.`;
        faults.push((0,fault/* error */.z3)('evidence/identity-mismatch', `/release/${field}`, message));
    }
}
function checkInvocation({ window, checks }, { invocation }, faults) {
    const invoked = checks.filter(({ id }) => id === invocation);
    if (window ? invoked.length === 0 : invoked.some(({ verdict }) => verdict === 'fail'))
        return;
    const message = window
        ? `The check ${(0,words/* ticked */.bn)(invocation)} is written only when nothing could be scored, so \`window\` must be null.`
        : `\`window\` is null, but no failed ${(0,words/* ticked */.bn)(invocation)} check says why nothing was scored.`;
    faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window', message));
}
function compareWithTable(check, index, { name, bounds }, faults) {
    const usual = bounds.get(check.id);
    if (!usual) {
        const message = `A ${(0,words/* ticked */.bn)(name)} scorecard usually has no check ${(0,secrets/* shown */.SP)(check.id)}.${(0,nearest/* didYouMean */.a)(check.id, bounds.keys())}`;
        faults.push((0,fault/* warning */.$e)('evidence/unusual-check', `/checks/${index}/id`, message));
        return;
    }
    for (const field of BOUND_FIELDS) {
        if (check[field] === usual[field])
            continue;
        const message = `The check ${(0,words/* ticked */.bn)(check.id)} usually has the \`${field}\` \`${usual[field]}\`, not ${(0,secrets/* shown */.SP)(String(check[field]))}.`;
        faults.push((0,fault/* warning */.$e)('evidence/unusual-check', `/checks/${index}/${field}`, message));
    }
}

// EXTERNAL MODULE: ./build/lib/src/evidence/checks/time.js
var time = __webpack_require__(5816);
;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/windows.js



function checkChaosWindow({ window, generated_at: generated }) {
    if (!window)
        return [];
    const { inject_at: inject, duration_seconds: duration, settle_seconds: settle } = window;
    const faults = checkWritten(window.end, generated);
    const span = (0,time/* secondsBetween */.O1)(inject, window.end);
    if (span !== duration + settle) {
        const message = `The window must end ${duration + settle} s after \`inject_at\` (${duration} s of fault and ${settle} s to settle), ` +
            `but \`end\` is ${(0,time/* spanOf */.ee)(span)} ${span < 0 ? 'before' : 'after'} it.`;
        faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window/end', message));
    }
    const late = (0,time/* secondsPast */.Ob)(inject, window.start);
    if (late > 0) {
        const message = `The window starts ${(0,time/* spanOf */.ee)(late)} after \`inject_at\`, so it misses the start of the fault.`;
        faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window/start', message));
    }
    return faults;
}
function checkBaselineWindow({ window, generated_at: generated }) {
    if (!window)
        return [];
    const faults = checkWritten(window.ended_at, generated);
    const span = (0,time/* secondsBetween */.O1)(window.started_at, window.ended_at);
    if (span !== window.duration_seconds) {
        const message = `\`duration_seconds\` is ${window.duration_seconds}, ` +
            `but \`ended_at\` is ${(0,time/* spanOf */.ee)(span)} ${span < 0 ? 'before' : 'after'} \`started_at\`.`;
        faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window/duration_seconds', message));
    }
    return faults;
}
function checkWritten(end, generated) {
    const early = (0,time/* secondsPast */.Ob)(generated, end);
    if (early === 0)
        return [];
    const message = `The scorecard was generated ${(0,time/* spanOf */.ee)(early)} before the end of the window that it scores.`;
    return [(0,fault/* warning */.$e)('evidence/generated-early', '/generated_at', message)];
}
function checkBaselineRun(run) {
    const faults = [];
    const summary = `${run.source.job}-summary.json`;
    if (run.summary_file !== summary) {
        const message = `The summary of this Job is ${(0,secrets/* shown */.SP)(summary)}, but this record says ${(0,secrets/* shown */.SP)(run.summary_file)}.`;
        faults.push((0,fault/* error */.z3)('evidence/summary-mismatch', '/summary_file', message));
    }
    const load = (0,time/* secondsBetween */.O1)(run.observation.started_at, run.observation.ended_at);
    if (load < 0) {
        const message = `The load ends ${(0,time/* spanOf */.ee)(load)} before its \`started_at\`.`;
        faults.push((0,fault/* error */.z3)('evidence/time-order', '/observation/ended_at', message));
    }
    const whole = (0,time/* secondsBetween */.O1)(run.requested_at, run.cleanup.completed_at);
    if (whole < 0) {
        const message = `The cleanup is completed ${(0,time/* spanOf */.ee)(whole)} before \`requested_at\`.`;
        faults.push((0,fault/* error */.z3)('evidence/time-order', '/cleanup/completed_at', message));
    }
    return faults;
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/formats.js












const READERS = {
    'run-metadata': {
        passes: (metadata, namespaces) => run_metadata_quick(metadata) && namespaces.get(metadata.scenario) === metadata.namespace,
        check: (metadata, namespaces) => ({
            faults: (0,checks_metadata/* checkMetadata */.s)(metadata, namespaces),
            facts: { metadata },
        }),
    },
    'chaos-scorecard': {
        passes: (value) => chaos_scorecard_quick(value),
        check(card) {
            const { experiment, verdict, generated_at, release } = card;
            const faults = checkScorecard(card, experiment).concat(checkChaosWindow(card));
            return { faults, facts: { card: { experiment, verdict, generated_at, release } } };
        },
    },
    'baseline-scorecard': {
        passes: (value) => baseline_scorecard_quick(value),
        check: (card) => ({
            faults: checkScorecard(card, 'baseline').concat(checkBaselineWindow(card)),
            facts: {},
        }),
    },
    'baseline-run': {
        passes: (value) => baseline_run_quick(value),
        check: (run) => ({ faults: checkBaselineRun(run), facts: { summaryFile: run.summary_file } }),
    },
    'load-summary': {
        passes: (value) => load_summary_quick(value),
        check: (summary) => ({ faults: [], facts: { trafficMode: summary.traffic_mode } }),
    },
    'screenshot-manifest': {
        passes: (value) => screenshot_manifest_quick(value),
        check: (manifest) => ({
            faults: (0,checks_manifest/* checkManifest */.K7)(manifest),
            facts: { captures: manifest.captures },
        }),
    },
};
const CARDS = [...profile/* CARD_PATHS */.s.keys()];
/** The files that a record is compared with, relative to its folder, as far as a faulty one still says. */
function tiesOf(format, value) {
    if (format === 'chaos-scorecard')
        return [];
    const { evidence, captures, summary_file: summary } = (0,pointer/* isObject */.Gv)(value) ? value : {};
    if (format === 'run-metadata') {
        const files = (0,pointer/* isObject */.Gv)(evidence) ? evidence.files : undefined;
        return CARDS.filter((path) => !Array.isArray(files) || files.includes(path));
    }
    const images = format === 'screenshot-manifest' && Array.isArray(captures) ? captures.filter(pointer/* isObject */.Gv) : [];
    const named = format === 'baseline-run' ? [summary] : images.map(({ file }) => file);
    return named.filter((path) => typeof path === 'string');
}


/***/ }),

/***/ 8600:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ MOST_JSON_BYTES; },
/* harmony export */   l: function() { return /* binding */ excessIn; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);

const MOST_JSON_BYTES = 16 * 2 ** 20;
const MOST_DEPTH = 256;
const MOST_VALUES = 1_000_000;
/** Every fault carries its pointer, so long keys would multiply. */
const LONGEST_POINTER = 8192;
const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
/** The first limit that a text is past, found without building its value. */
function excessIn(text) {
    if (text.length <= LONGEST_POINTER && occurrences(text, '{') + occurrences(text, '[') <= MOST_DEPTH)
        return undefined;
    /** For each open bracket, the length of the keys that lead to it. */
    const open = [];
    let [values, lastString, pointer] = [0, 0, 0];
    for (let at = 0; at < text.length; at += 1) {
        const unit = text.charCodeAt(at);
        if (unit === QUOTE) {
            const end = endOfString(text, at);
            lastString = end - at - 1;
            at = end;
        }
        else if (unit === COLON) {
            pointer = (open.at(-1) ?? 0) + lastString;
            if (pointer > LONGEST_POINTER) {
                return past('limit/nesting', at, `The keys that lead here are longer than the limit of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(LONGEST_POINTER)} characters.`);
            }
        }
        else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT)
            pointer = open.pop() ?? 0;
        else if (unit === COMMA || unit === OPEN_LIST || unit === OPEN_OBJECT) {
            if (unit !== COMMA && open.push(pointer) > MOST_DEPTH) {
                return past('limit/nesting', at, `The file nests deeper than the limit of ${MOST_DEPTH} levels.`);
            }
            if ((values += 1) > MOST_VALUES) {
                return past('limit/file-size', at, `The file holds more than the limit of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(MOST_VALUES)} values.`);
            }
        }
    }
    return undefined;
}
function past(code, offset, message) {
    return { level: 'error', code, offset, message };
}
function occurrences(text, character) {
    let count = 0;
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1))
        count += 1;
    return count;
}
function endOfString(text, start) {
    for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
        let before = end - 1;
        while (text.charCodeAt(before) === BACKSLASH)
            before -= 1;
        if ((end - before) % 2 === 1)
            return end;
    }
    return text.length;
}


/***/ }),

/***/ 6965:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: function() { return /* binding */ parseFault; },
/* harmony export */   _X: function() { return /* binding */ mostKeys; },
/* harmony export */   b6: function() { return /* binding */ textOf; },
/* harmony export */   qF: function() { return /* binding */ parseJson; },
/* harmony export */   y2: function() { return /* binding */ byteOrderMark; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8600);


const QUOTE = 0x22;
/** The text that offsets refer to: without a byte-order mark, and with U+FFFD for bytes that are not UTF-8. */
function textOf(bytes) {
    return (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .decoded */ .DH)(bytes) ?? new TextDecoder().decode(bytes);
}
function parseJson(bytes) {
    const text = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .decoded */ .DH)(bytes);
    if (text === undefined) {
        const lossy = textOf(bytes);
        const offset = Math.max(0, lossy.indexOf('\ufffd'));
        return {
            state: 'broken',
            text: lossy,
            fault: invalid({ offset, reason: 'these bytes are not UTF-8; save it as UTF-8' }),
        };
    }
    const fault = (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .excessIn */ .l)(text);
    if (fault)
        return { state: 'broken', text, fault };
    try {
        return { state: 'parsed', text, value: JSON.parse(text) };
    }
    catch {
        return { state: 'broken', text };
    }
}
async function parseFault({ text, fault }) {
    return fault ?? invalid((await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(203)]).then(__webpack_require__.bind(__webpack_require__, 6203))).syntaxFault(text));
}
function invalid({ offset, reason }) {
    return { level: 'error', code: 'evidence/invalid-json', offset, message: `The file is not valid JSON: ${reason}.` };
}
/** At least as many as there are keys in a text, so a value that has this many had none twice. */
function mostKeys(text) {
    let count = 0;
    for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) {
        // Only a quote or white space can precede the colon of a key.
        if (text.charCodeAt(at - 1) <= QUOTE)
            count += 1;
    }
    return count;
}
function byteOrderMark(bytes) {
    const utf16 = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(bytes) !== 'utf-8';
    if (!utf16 && !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf))
        return [];
    const message = `The file starts with a ${utf16 ? 'UTF-16 ' : ''}byte-order mark (BOM), which the readers of this format refuse. ` +
        'Save it as UTF-8 without one.';
    return [{ level: 'error', code: 'evidence/byte-order-mark', offset: 0, message }];
}


/***/ }),

/***/ 880:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: function() { return /* binding */ CARD_PATHS; },
  C: function() { return /* binding */ PROFILE; }
});

;// CONCATENATED MODULE: ./build/lib/schemas/evidence-profile.json
var evidence_profile_namespaceObject = /*#__PURE__*/JSON.parse('{"description":"The fixed names of the default evidence profile. This is data, not a schema: see docs/evidence.md.","versionPrefix":"resilience-gate.","versions":{"resilience-gate.scorecard/v1":"chaos-scorecard","resilience-gate.baseline-scorecard/v1":"baseline-scorecard","resilience-gate.baseline-run/v1":"baseline-run","resilience-gate.loadgen-summary/v1":"load-summary"},"usualNames":{"run-metadata":"run-metadata\\\\.json","baseline-run":"baseline-manual-[0-9]{14}-run\\\\.json","load-summary":"(baseline|loadgen)-manual-[0-9]{14}-summary\\\\.json","screenshot-manifest":"screenshots/manifest\\\\.json"},"namespaces":{"baseline":"url-shortener-dev","chaos-gate":"url-shortener-staging","regression-blocked":"url-shortener-staging","recovery":"url-shortener-staging","prod-smoke":"url-shortener-prod"},"chaosScenarios":["chaos-gate","regression-blocked","recovery"],"experiments":["postgres-pod-failure","redis-pod-failure","signer-pod-failure"],"scorecardFolder":"scorecards","passNeeds":{"any":{"identities":["repository_revision","chart_revision","release_image_digest"],"files":["analysis/analysisrun-<name>.yaml"]},"chaos":{"identities":["gate_runner_image_digest","signer_image_digest","loadgen_image_digest"],"files":["gate/pod-<name>.yaml","gate/pod-<name>.log"]}},"identityCheck":"release-identity","metadataCheck":{"operator":"==","threshold":1,"unit":"metadata","query_kind":"instant"},"cards":{"postgres-pod-failure":{"invocation":"scorer-invocation","telemetry":["meaningful-traffic","app-restarts","postgres-outage-observed","postgres-recovered","postgres-clean-degradation"]},"redis-pod-failure":{"invocation":"scorer-invocation","telemetry":["meaningful-traffic","app-restarts","redis-outage-observed","redis-recovered","redis-fallback-observed","redirect-latency"]},"signer-pod-failure":{"invocation":"scorer-invocation","telemetry":["app-restarts","signer-outage-observed","signer-recovered","app-5xx","payment-replays"]},"baseline":{"invocation":"baseline-invocation","telemetry":["root-get-traffic","application-5xx","root-get-p95-latency","postgres-ready","redis-ready"]}},"telemetry":{"meaningful-traffic":{"operator":">","threshold":50,"unit":"requests","query_kind":"instant"},"app-restarts":{"operator":"<","threshold":0.5,"unit":"restarts","query_kind":"instant"},"postgres-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"postgres-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"redis-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"redis-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"signer-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"signer-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"postgres-clean-degradation":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"redis-fallback-observed":{"operator":">","threshold":0,"unit":"fallbacks","query_kind":"instant"},"redirect-latency":{"operator":"<","threshold":1.2,"unit":"seconds","query_kind":"range"},"app-5xx":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"payment-replays":{"operator":"<","threshold":0.5,"unit":"replays","query_kind":"instant"},"root-get-traffic":{"operator":">","threshold":20,"unit":"requests","query_kind":"instant"},"application-5xx":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"root-get-p95-latency":{"operator":"<","threshold":1,"unit":"seconds","query_kind":"instant"},"postgres-ready":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"redis-ready":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"}},"baselineTrafficMode":"unpaid-baseline"}');
;// CONCATENATED MODULE: ./build/lib/src/evidence/profile.js

const PROFILE = evidence_profile_namespaceObject;
/** The path at which a run indexes each scorecard, with its experiment, in the order in which the faults are run. */
const CARD_PATHS = new Map(evidence_profile_namespaceObject.experiments.map((experiment) => [`${evidence_profile_namespaceObject.scorecardFolder}/${experiment}.json`, experiment]));


/***/ }),

/***/ 6502:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V_: function() { return /* binding */ byContent; },
/* harmony export */   ZW: function() { return /* binding */ byVersionString; },
/* harmony export */   nG: function() { return /* binding */ byName; }
/* harmony export */ });
/* harmony import */ var _shape_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4150);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(880);


const VERSIONS = new Map(Object.entries(_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.versions));
const NAMES = Object.entries(_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.usualNames).map(([format, name]) => [format, new RegExp(`(^|/)${name}$`)]);
function byContent(value) {
    if (!(0,_shape_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return undefined;
    const version = value.schema_version;
    if (typeof version === 'string' && version.startsWith(_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.versionPrefix))
        return VERSIONS.get(version) ?? 'unknown';
    if ('run_id' in value && 'scenario' in value && 'evidence' in value)
        return 'run-metadata';
    return 'manifest_version' in value && 'captures' in value ? 'screenshot-manifest' : undefined;
}
function byName(file) {
    if (_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .CARD_PATHS */ .s.has(file.split('/').slice(-2).join('/')))
        return 'chaos-scorecard';
    return NAMES.find(([, name]) => name.test(file))?.[0];
}
/** For text that does not parse. */
function byVersionString(text) {
    if (!text.includes(`"${_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.versionPrefix}`))
        return undefined;
    return [...VERSIONS].find(([version]) => text.includes(`"${version}"`))?.[1] ?? 'unknown';
}


/***/ }),

/***/ 4630:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: function() { return /* binding */ maybeSecretJson; },
/* harmony export */   O: function() { return /* binding */ secretMessage; },
/* harmony export */   SP: function() { return /* binding */ shown; },
/* harmony export */   dn: function() { return /* binding */ maybeSecret; },
/* harmony export */   fJ: function() { return /* binding */ RECORD_VOICE; },
/* harmony export */   go: function() { return /* binding */ signsIn; },
/* harmony export */   wK: function() { return /* binding */ isPlaceholder; }
/* harmony export */ });
/* harmony import */ var _shape_voice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7273);

const WORDS = [
    ['authorization-headers', 'authorization|cookie|x-payment|payment[-_ ]?signature'],
    ['wallet-keys', 'mnemonic|private[-_ ]?key|wallet[-_ ]?(?:key|seed)'],
    ['credentials', 'password|passwd|token|credential|(?:api|access)[-_ ]?key|client[-_ ]?secret'],
    ['secret-data', 'secret'],
];
const ANY_WORD = WORDS.map(([, words]) => words).join('|');
const WORD_CATEGORIES = WORDS.map(([category, words]) => [category, new RegExp(`^(?:${words})`, 'i')]);
/** A sanitiser's placeholder is overwritten with as many of these, so that offsets stay as they are. */
const BLANK = '\ue000';
const PLACEHOLDER = /[[<]REDACTED[^\]>\n"]{0,120}[\]>]?/g;
const BLANK_FOLLOWS = `[ \\t]*\\\\?["']?(?:(?:bearer|basic) +)?${BLANK}`;
const SIGNS = [
    {
        pattern: new RegExp(`(?<![a-z0-9])(?:${ANY_WORD})(?:\\\\?["'])?[ \\t]*[:=](?!${BLANK_FOLLOWS})`, 'gi'),
        what: 'a sensitive name that is given a value',
    },
    { pattern: /\b(?:bearer|basic)\s+[\w.~+/=-]/gi, what: 'an HTTP credential', category: 'authorization-headers' },
    { pattern: /:\/\/[^\s/:@]*:[^\s/@\ue000]+@/g, what: 'a URL with a password', category: 'credentials' },
    { pattern: /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY/g, what: 'a private key', category: 'credentials' },
    { pattern: /(?<![\da-fA-F])0x[\da-fA-F]{64}(?![\da-fA-F])/g, what: 'a 32-byte hex number', category: 'wallet-keys' },
    { pattern: /(?<![A-Za-z\d+/])[A-Za-z\d+/]{80}/g, what: 'a long encoded run', category: 'secret-data' },
    {
        pattern: /^[ \t-]*(?:kind:[ \t]*["']?secret["']?|(?:string)?data:(?:[ \t]*\{.*)?)[ \t]*(?:#.*)?$/gim,
        what: 'a Kubernetes Secret or its data',
        category: 'secret-data',
    },
];
/** One quick test that every sign passes and nearly all other text fails. */
const ANY_SIGN = new RegExp(SIGNS.map(({ pattern }) => pattern.source).join('|'), 'im');
/** Up to `most` signs of each kind, in the order of the text. */
function signsIn(written, most = 1) {
    if (!ANY_SIGN.test(written))
        return [];
    const text = written.includes('REDACTED') ? written.replace(PLACEHOLDER, (all) => BLANK.repeat(all.length)) : written;
    const signs = [];
    for (const { pattern, what, category } of SIGNS) {
        pattern.lastIndex = 0;
        for (let count = 0, match; count < most && (match = pattern.exec(text)); count += 1) {
            signs.push({ what, offset: match.index, category: category ?? categoryOf(match[0]) });
        }
    }
    return signs.sort((a, b) => a.offset - b.offset);
}
function categoryOf(word) {
    return WORD_CATEGORIES.find(([, words]) => words.test(word))?.[0] ?? 'credentials';
}
function isPlaceholder(value) {
    return typeof value === 'string' && /^((bearer|basic) +)?[[<]REDACTED/i.test(value);
}
function secretMessage(place, { what, category }) {
    return `${place} may hold an unredacted secret (\`${category}\`): it looks like ${what}. If it is one, revoke and remove it.`;
}
// Withholding a harmless value costs little, so these are wider than the signs that raise a warning.
const SENSITIVE_NAME = new RegExp(`${ANY_WORD}|passphrase|pwd`, 'i');
const SENSITIVE_PAIR = new RegExp(`(?:${SENSITIVE_NAME.source})(?:[\\w-]{0,40}\\\\?'?|[^"\\n]{0,80}")\\s*[:=]`, 'i');
const KNOWN_TOKEN = /(?<![a-zA-Z\d])(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_]|npm_|AKIA|ASIA|AIza|eyJ)[\w-]{12}/;
/** A longer text is withheld without the search, which would be slow. */
const LONGEST_CLEARED = 2 ** 20;
function maybeSecret(text) {
    return (text.length > LONGEST_CLEARED || SENSITIVE_PAIR.test(text) || KNOWN_TOKEN.test(text) || signsIn(text).length > 0);
}
/** The same of JSON as it is written, where an escape may stand in or just before a sign. */
function maybeSecretJson(text) {
    const unescaped = (escape) => JSON.parse(`"${escape}"`);
    return (maybeSecret(text) ||
        (text.includes('\\') && maybeSecret(text.replace(/\\(?:u[\da-fA-F]{4}|[\\/bfnrt])/g, unescaped))));
}
const RECORD_VOICE = {
    root: 'The record',
    object: 'an object',
    titled: true,
    hides: (text, pointer) => SENSITIVE_NAME.test(pointer) || maybeSecret(text),
};
/** Text from a record, as it stands in a message. */
function shown(text) {
    return (0,_shape_voice_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(RECORD_VOICE, text);
}


/***/ }),

/***/ 1242:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkEvidence: function() { return /* binding */ checkEvidence; }
});

// EXTERNAL MODULE: ./build/lib/src/evidence/json/limits.js
var limits = __webpack_require__(8600);
// EXTERNAL MODULE: ./build/lib/src/evidence/json/parse.js
var parse = __webpack_require__(6965);
// EXTERNAL MODULE: ./build/lib/src/evidence/profile.js + 1 modules
var profile = __webpack_require__(880);
// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var source_tree = __webpack_require__(6307);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/gate/evidence/discover.js
var discover = __webpack_require__(256);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/lib/src/evidence/fault.js
var fault = __webpack_require__(3371);
// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
// EXTERNAL MODULE: ./build/lib/src/evidence/checks/metadata.js
var metadata = __webpack_require__(4404);
// EXTERNAL MODULE: ./build/lib/src/evidence/checks/time.js
var time = __webpack_require__(5816);
;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/bundle.js






const SHORTEST_REVISION = 7;
/** Compares a run's metadata with its scorecards. `present` holds the indexed files that exist, by indexed path. */
function checkBundle(run, faults, present) {
    const cards = [];
    for (const [path, experiment] of profile/* CARD_PATHS */.s) {
        const index = run.evidence.files.indexOf(path);
        const member = present.get(path);
        const card = member && cardOf(member, experiment);
        if (card)
            cards.push(card);
        if (index >= 0 && !member && run.status === 'pass') {
            const message = `The run passed, but its scorecard ${(0,words/* ticked */.bn)(path)} is not here to show it.`;
            faults.push((0,fault/* warning */.$e)('evidence/missing-scorecard', `/evidence/files/${index}`, message));
        }
    }
    checkWorkflow(cards);
    for (const card of cards)
        compareRelease(run, card);
    const failed = cards.filter(({ card }) => card.verdict === 'fail').map(({ card }) => (0,words/* ticked */.bn)(card.experiment));
    if (run.status === 'pass' && failed.length > 0) {
        const message = `The status is \`pass\`, but the verdict is \`fail\` for ${failed.join(' and ')}.`;
        faults.push((0,fault/* error */.z3)('evidence/status-mismatch', '/status', message));
    }
}
function cardOf({ format, schema, facts, faults }, experiment) {
    const indexed = `The run indexes this file as its ${(0,words/* ticked */.bn)(experiment)} scorecard`;
    if (format !== undefined && format !== 'chaos-scorecard' && format !== 'unknown') {
        faults.push((0,fault/* error */.z3)('evidence/wrong-scorecard', '/schema_version', `${indexed}, but its format is \`${format}\`.`));
    }
    // Only a file that a team's schema claims can stand under a scorecard's name and have no format.
    if (format === undefined && schema !== undefined && faults.every(({ level }) => level !== 'error')) {
        faults.push((0,fault/* error */.z3)('evidence/wrong-scorecard', '/schema_version', `${indexed}, but it is no chaos scorecard.`));
    }
    if (!facts?.card)
        return undefined;
    if (facts.card.experiment === experiment)
        return { card: facts.card, faults };
    const message = `${indexed}, but it scores ${(0,words/* ticked */.bn)(facts.card.experiment)}.`;
    faults.push((0,fault/* error */.z3)('evidence/wrong-scorecard', '/experiment', message));
    return undefined;
}
/** The workflow that most cards name is taken as the run's; on a tie, that of the earliest card. */
function checkWorkflow(cards) {
    const ids = cards.map(({ card }) => card.release.run_id);
    if (ids.every((id) => id === ids[0]))
        return;
    const votes = ids.map((id) => ids.filter((other) => other !== null && other === id).length);
    const winner = cards[votes.indexOf(Math.max(...votes))]?.card;
    for (const { card, faults } of cards) {
        const [own, theirs] = [card.release.run_id, winner?.release.run_id];
        if (!winner || !own || !theirs || own === theirs)
            continue;
        const message = `This scorecard comes from the workflow ${(0,secrets/* shown */.SP)(own)}, ` +
            `but that of ${(0,words/* ticked */.bn)(winner.experiment)} in the same run comes from ${(0,secrets/* shown */.SP)(theirs)}.`;
        faults.push((0,fault/* error */.z3)('evidence/release-mismatch', '/release/run_id', message));
    }
}
function compareRelease(run, { card, faults }) {
    const { release, generated_at: generated } = card;
    const compare = (field, other) => {
        const own = release[field];
        const theirs = run[other];
        if (own === null || own === metadata/* UNAVAILABLE */.H || theirs === metadata/* UNAVAILABLE */.H || agree(own, theirs))
            return;
        const message = `This scorecard tested ${(0,secrets/* shown */.SP)(own)}, but the \`${other}\` of its run is ${(0,secrets/* shown */.SP)(theirs)}.`;
        faults.push((0,fault/* error */.z3)('evidence/release-mismatch', `/release/${field}`, message));
    };
    compare('revision', 'repository_revision');
    compare('image_digest', 'release_image_digest');
    const late = (0,time/* secondsPast */.Ob)(run.collected_at, generated);
    if (late > 0) {
        const message = `The scorecard was generated ${(0,time/* spanOf */.ee)(late)} after the \`collected_at\` of its run.`;
        faults.push((0,fault/* warning */.$e)('evidence/generated-late', '/generated_at', message));
    }
}
/** A revision may be abbreviated. Digests all have one length, so they agree only when equal. */
function agree(a, b) {
    return a === b || (Math.min(a.length, b.length) >= SHORTEST_REVISION && (a.startsWith(b) || b.startsWith(a)));
}
/** Checks the load summary that a baseline run names. */
function checkSummary({ facts, faults }) {
    const mode = facts?.trafficMode;
    if (mode === undefined || mode === profile/* PROFILE */.C.baselineTrafficMode)
        return;
    const message = `A baseline run names this summary, so its traffic must be \`${profile/* PROFILE */.C.baselineTrafficMode}\`, not ${(0,secrets/* shown */.SP)(mode)}.`;
    faults.push((0,fault/* error */.z3)('evidence/summary-mismatch', '/traffic_mode', message));
}
function checkFolderName({ run_id: id }, folder) {
    if (folder === id)
        return [];
    const message = `The run is ${(0,secrets/* shown */.SP)(id)}, but its folder is named ${(0,secrets/* shown */.SP)(folder)}.`;
    return [(0,fault/* warning */.$e)('evidence/folder-mismatch', '/run_id', message)];
}
function duplicateRun({ run_id: id }, otherFile) {
    return (0,fault/* warning */.$e)('evidence/duplicate-run', '/run_id', `The run id ${(0,secrets/* shown */.SP)(id)} is also that of ${(0,secrets/* shown */.SP)(otherFile)}.`);
}

// EXTERNAL MODULE: ./build/lib/src/evidence/examine.js + 1 modules
var examine = __webpack_require__(4593);
// EXTERNAL MODULE: ./build/lib/src/gate/evidence/shelf.js
var evidence_shelf = __webpack_require__(9487);
;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/reader.js





/** How much text waits, parsed, for the team's schemas. */
const BATCH_BYTES = 2 ** 20;
function isRecord({ format, schema, formerly }) {
    return (format ?? schema ?? formerly) !== undefined;
}
/** Checks each file on its own. */
async function readItems(entries, reading) {
    const { tree, scope, namespaces, claims, own } = reading;
    const items = [];
    const jobs = [];
    let waiting = 0;
    tree.expect(entries);
    for (const entry of entries) {
        const { path } = entry;
        const folder = (0,evidence_shelf/* folderOf */.yS)(path);
        const due = scope.covers(path, entry);
        const bytes = tree.read(entry, limits/* MOST_JSON_BYTES */.V);
        if ((0,source_tree/* isFinding */.qd)(bytes)) {
            items.push({ entry, folder, due, ties: [], faults: [], refusal: bytes });
            continue;
        }
        const json = (0,parse/* parseJson */.qF)(bytes);
        const schemaFiles = claims.get(path);
        const examined = (0,examine/* examine */.sb)({ path, bytes, json, claimed: !!schemaFiles }, namespaces);
        const { format, facts, ties, faults } = examined instanceof Promise ? await examined : examined;
        items.push({ entry, folder, due, format, facts, ties, faults, schema: schemaFiles?.[0], run: undefined });
        // A record of a built-in format may yet fall due through its ties.
        if (!own || json.state !== 'parsed' || !(due || format) || !scope.selects(path))
            continue;
        for (const schemaFile of schemaFiles ?? []) {
            const schema = own.compiled.get(schemaFile);
            if (!schema)
                continue;
            jobs.push({ schemaFile, schema, value: json.value, size: bytes.length, faults });
            waiting += bytes.length;
        }
        if (waiting < BATCH_BYTES)
            continue;
        own.applier.apply(jobs.splice(0));
        waiting = 0;
    }
    own?.applier.apply(jobs);
    return items;
}

;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/groups.js







/**
 * Runs the checks that compare records. A change to any file of a group makes all of it due, and a tied record that
 * the evidence paths did not reach is added to `items`.
 */
async function checkGroups(items, shelf, reading) {
    const groups = [];
    const unread = new Map();
    items.forEach((owner) => {
        if (owner.ties.length === 0)
            return;
        const tied = new Map();
        for (const tie of owner.ties) {
            const found = shelf.within(owner.folder, tie);
            const entry = (0,evidence_shelf/* isEntry */.Tk)(found) ? found : undefined;
            if (entry)
                tied.set(tie, entry);
            owner.due ||= found !== undefined && reading.scope.covers((0,source_tree/* tidy */.DZ)((0,source_tree/* joined */.oR)(owner.folder, tie)), entry);
        }
        if (!owner.due || owner.format === 'screenshot-manifest')
            return;
        groups.push({ owner, tied });
        for (const entry of tied.values())
            if (!items.has(entry.path) && (0,discover/* isJson */.F)(entry.path))
                unread.set(entry.path, entry);
    });
    for (const item of await readItems([...unread.values()], reading))
        items.set(item.entry.path, item);
    for (const group of groups)
        compare(group, items);
}
function compare({ owner: { facts, faults }, tied }, items) {
    const members = new Map();
    tied.forEach(({ path }, tie) => {
        const member = items.get(path);
        if (!member)
            return;
        members.set(tie, member);
        member.due = true;
    });
    if (facts?.metadata)
        checkBundle(facts.metadata, faults, members);
    if (facts?.summaryFile !== undefined)
        members.forEach(checkSummary);
}
/** Checks each run's id against its folder and the other runs, and gives it to the records in that folder. */
function checkRuns(items, root) {
    const firsts = new Map();
    const byFolder = new Map();
    // Of two runs with one id, the one that a change brings in is the duplicate.
    for (const item of [...items.filter(({ due }) => !due), ...items.filter(({ due }) => due)]) {
        const metadata = item.facts?.metadata;
        if (!metadata)
            continue;
        const { folder } = item;
        const name = external_node_path_.posix.basename(folder === '' || folder.endsWith('..') ? external_node_path_.posix.join(root.replaceAll('\\', '/'), folder) : folder);
        item.faults.push(...checkFolderName(metadata, name));
        const first = firsts.get(metadata.run_id);
        if (!first)
            firsts.set(metadata.run_id, item);
        else if (first.entry.real !== item.entry.real)
            item.faults.push(duplicateRun(metadata, first.entry.path));
        if (!(0,secrets/* maybeSecret */.dn)(metadata.run_id))
            byFolder.set(folder, (item.run = metadata.run_id));
    }
    for (const item of items) {
        const { folder } = item;
        item.run ??= byFolder.get(folder) ?? byFolder.get((0,evidence_shelf/* folderOf */.yS)(folder));
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/scope.js




/** What a run answers for. */
class Scope {
    run;
    all;
    /** The base, if there is one, was checked under other settings or schemas. */
    reconfigured;
    constructor(run, schemaFiles) {
        this.run = run;
        const { base, settings, baseSettings, evidenceScope } = run;
        this.reconfigured =
            !base ||
                !(0,external_node_util_.isDeepStrictEqual)(settings, baseSettings) ||
                [...schemaFiles].some((file) => this.differs(file)) ||
                workflowAddsPath(run, base);
        this.all = this.reconfigured || evidenceScope === 'all';
    }
    covers(path, found) {
        return this.all || this.differs(path, found);
    }
    /** Whether `--filter` keeps a file. */
    selects(path) {
        return this.run.filter === undefined || path.includes(this.run.filter);
    }
    /** A path also differs when a link on its way was moved, and when git does not see its file at all. */
    differs(path, found) {
        const { base, tree } = this.run;
        if (!base || base.changed.has(path))
            return true;
        const [now, before] = [found ?? tree.locate(path), base.tree.locate(path)];
        const destination = (end) => ((0,source_tree/* isFinding */.qd)(end) ? `\0${end.code}` : end.real);
        return destination(now) !== destination(before) || base.changed.has(destination(now));
    }
}
/** The action's `evidence` and `config` inputs are settings too, though they stand in a workflow. */
function workflowAddsPath({ tree, config, overrides }, base) {
    const paths = [...(overrides?.evidence ?? []), ...(config === undefined ? [] : [config])];
    const workflows = [...base.changed].filter((file) => paths.length > 0 && file.startsWith('.github/workflows/'));
    const wordsOf = (side, file) => {
        const bytes = side.open(file, limits/* MOST_JSON_BYTES */.V);
        const words = (0,source_tree/* isFinding */.qd)(bytes) ? [] : (0,parse/* textOf */.b6)(bytes).split(/\n|: /);
        return words.map((word) => word
            .replace(/\s#.*/s, '')
            .trim()
            .replace(/^["']?(\.\/)?|\/?["']?$/g, ''));
    };
    return workflows.some((file) => {
        const [now, before] = [wordsOf(tree, file), wordsOf(base.tree, file)];
        return paths.some((path) => now.includes(path) && !before.includes(path));
    });
}

;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/texts.js







/** Spares reading what is plainly not text. Anything else is text unless it holds a NUL. */
const BINARY = /\.(png|jpe?g|gif|webp|avif|pdf|zip|gz|tgz|tar|zst|mp4|webm|mov)$/i;
/** Searches the text files that lie beside a record, or that a run indexes, for signs of secrets. */
async function searchTexts(items, shelf, scope) {
    const texts = textsAround(items, shelf, scope);
    shelf.tree.expect(texts);
    const findings = [];
    for (const entry of texts) {
        const bytes = shelf.tree.read(entry, limits/* MOST_JSON_BYTES */.V);
        if ((0,source_tree/* isFinding */.qd)(bytes)) {
            findings.push([{ ...bytes, level: 'warning', message: `${bytes.message} It was not searched for secrets.` }]);
            continue;
        }
        const text = (0,parse/* textOf */.b6)(bytes);
        const faults = text.includes('\0') ? [] : (0,examine/* secretsInText */.Sd)(text);
        if (faults.length > 0)
            findings.push((await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(450)]).then(__webpack_require__.bind(__webpack_require__, 3450))).findingsIn(entry.path, text, faults));
    }
    return findings.flat();
}
function textsAround(items, shelf, scope) {
    const texts = new Map();
    const consider = (folder, relative, due) => {
        const item = items.get((0,source_tree/* joined */.oR)(folder, relative));
        if (item ? isRecord(item) || item.refusal : BINARY.test(relative))
            return;
        const found = shelf.within(folder, relative);
        if (!(0,evidence_shelf/* isEntry */.Tk)(found) || found.kind !== 'file' || !scope.selects(found.path))
            return;
        if (due || scope.covers(found.path, found))
            texts.set(found.path, found);
    };
    const folders = new Map();
    const strays = new Set();
    for (const { folder, format, facts, due } of items.values()) {
        if (!format) {
            strays.add(folder);
            continue;
        }
        folders.set(folder, due || folders.get(folder) === true);
        if (!facts?.metadata)
            continue;
        const listing = shelf.listing(folder);
        for (const indexed of facts.metadata.evidence.files) {
            const slash = indexed.indexOf('/');
            if (listing.has(slash < 0 ? indexed : indexed.slice(0, slash)))
                consider(folder, indexed, due);
        }
    }
    for (const [folder, due] of folders) {
        shelf.listing(folder).forEach((kind, name) => {
            // JSON that the evidence paths left out is most likely other records.
            if (kind !== 'folder' && (!(0,discover/* isJson */.F)(name) || (strays.has(folder) && items.has((0,source_tree/* joined */.oR)(folder, name)))))
                consider(folder, name, due);
        });
    }
    return [...texts.values()];
}

// EXTERNAL MODULE: ./build/lib/src/gate/settings.js
var settings = __webpack_require__(852);
;// CONCATENATED MODULE: ./build/lib/src/gate/evidence.js












const MOST_SCHEMA_BYTES = 2 * 2 ** 20;
const NO_PATHS = {
    level: 'error',
    code: 'setup/no-evidence',
    message: `No evidence was checked. Name a folder, as in \`rulegate evidence docs/evidence\`, or set \`evidence.paths\` in ${settings/* SETTINGS_FILE */.tP}.`,
};
/** Every record is read, since ties and run ids may lead anywhere; only those that are due are answered for. */
async function checkEvidence(run) {
    const { tree, base, settings } = run;
    const own = await ownSchemas(run);
    const schemaFiles = own?.files ?? new Set();
    const scope = new Scope(run, schemaFiles);
    const shelf = new evidence_shelf/* Shelf */.$o(tree);
    const found = await (0,discover/* discover */.k)(run, shelf, schemaFiles);
    const namespaces = new Map(Object.entries(settings.evidence.namespaces ?? profile/* PROFILE */.C.namespaces));
    const reading = { tree, scope, namespaces, claims: found.claims, own };
    const items = new Map((await readItems(found.files, reading)).map((item) => [item.entry.path, item]));
    if (base)
        (await __webpack_require__.e(/* import() */ 102).then(__webpack_require__.bind(__webpack_require__, 3102))).recallFormerRecords(base, items, reading);
    await checkGroups(items, shelf, reading);
    checkRuns([...items.values()], tree.root);
    const due = [...items.values()].filter((item) => item.due && scope.selects(item.entry.path));
    const findings = [
        found.byPath.size === 0 ? [NO_PATHS] : emptyPaths(found, items),
        found.problems,
        own?.findings.filter(({ level }) => scope.all || level === 'error') ?? [],
        found.refused.filter(({ file }) => file === undefined || (scope.covers(file) && scope.selects(file))),
    ];
    for (const item of due) {
        const { entry, facts, refusal } = item;
        const images = facts?.captures && (await __webpack_require__.e(/* import() */ 793).then(__webpack_require__.bind(__webpack_require__, 5793))).imageFaults(entry.path, facts.captures, shelf);
        const faults = isRecord(item) ? item.faults.concat(images ?? []) : item.faults.map(asStray);
        if (refusal)
            findings.push([refusal]);
        if (faults.length > 0)
            findings.push(await placed(tree, item, faults));
    }
    findings.push(await searchTexts(items, shelf, scope));
    const files = due.filter(isRecord).map(listing);
    const skipped = due.filter((item) => !isRecord(item) && !item.refusal).length;
    return { findings: findings.flat(), report: { files, scope: scope.all ? 'all' : 'changed', skipped } };
}
/** Ajv's compiler is loaded only for a team that has schemas of its own. */
async function ownSchemas({ tree, settings }) {
    const roots = Object.values(settings.evidence.schemas);
    if (roots.length === 0)
        return undefined;
    const { compileSchemas, Applier } = await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(745), __webpack_require__.e(214)]).then(__webpack_require__.bind(__webpack_require__, 2214));
    return { ...(await compileSchemas(roots, (file) => tree.open(file, MOST_SCHEMA_BYTES))), applier: new Applier() };
}
/** A path that already has an error of its own gets no second one. */
function emptyPaths({ byPath }, items) {
    const holdsRecord = (item) => item !== undefined && (isRecord(item) || !!item.refusal);
    return [...byPath]
        .filter(([, { problems, refused }]) => problems.length + refused.length === 0)
        .filter(([, { files }]) => !files.some(({ path }) => holdsRecord(items.get(path))))
        .map(([path, { files }]) => {
        const others = files.length > 0 ? `, only ${(0,words/* counted */.hS)(files.length, 'other file')}` : '';
        const message = `${(0,words/* ticked */.bn)(path || '.')} holds no evidence record${others}. Correct the path, or give the files a schema under \`evidence.schemas\`.`;
        return { level: 'error', code: 'setup/no-evidence', message };
    });
}
/** Nothing says that this file is evidence, so it may be JSON with comments, such as a tsconfig. */
function asStray(fault) {
    if (fault.code !== 'evidence/invalid-json')
        return fault;
    const message = `${fault.message} It does not look like evidence, and was skipped.`;
    return { ...fault, level: 'warning', code: 'evidence/skipped-file', message };
}
async function placed(tree, { entry }, faults) {
    const bytes = tree.read(entry, limits/* MOST_JSON_BYTES */.V);
    return (0,source_tree/* isFinding */.qd)(bytes)
        ? [bytes]
        : (await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(450)]).then(__webpack_require__.bind(__webpack_require__, 3450))).findingsIn(entry.path, (0,parse/* textOf */.b6)(bytes), faults);
}
function listing({ entry, format, schema, formerly, run }) {
    return { file: entry.path, format: format ?? schema ?? formerly ?? '', run };
}


/***/ }),

/***/ 256:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ isJson; },
/* harmony export */   k: function() { return /* binding */ discover; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _source_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1532);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6307);



const SKIP = ['node_modules'];
function isJson(path) {
    return /\.json$/i.test(path);
}
/** A schema's glob is searched in its own right, unless paths were typed after `rulegate evidence`. */
async function discover(run, shelf, schemaFiles) {
    const { paths, schemas } = run.settings.evidence;
    const typed = run.only === 'evidence' && run.overrides?.evidence !== undefined;
    const fits = (glob, path) => isJson(path) || endings(glob).includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
    const globs = Object.keys(schemas);
    const wanted = (path) => isJson(path) || (typed && globs.some((glob) => fits(glob, path)));
    const byPath = new Map();
    for (const path of paths)
        byPath.set(path, await (0,_source_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .lY)(shelf, { paths: [path], wanted, skip: SKIP }));
    const searches = [...byPath.values()];
    const inPaths = searches.flatMap(({ files }) => files.map(({ path }) => path));
    const claims = new Map();
    const problems = searches.flatMap((found) => found.problems);
    for (const [glob, schema] of Object.entries(schemas)) {
        if (problems.some(({ code }) => code === 'limit/pattern'))
            break;
        const found = typed
            ? undefined
            : await (0,_source_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .lY)(shelf, { paths: [glob], wanted: (path) => fits(glob, path), skip: SKIP });
        const matched = found ? found.files.map(({ path }) => path) : await (0,_source_find_js__WEBPACK_IMPORTED_MODULE_1__/* .selected */ .wH)(glob, inPaths);
        if (found) {
            searches.push(found);
            byPath.set(glob, found);
            problems.push(...found.problems);
        }
        if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(matched))
            problems.push(matched);
        for (const path of (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(matched) ? [] : matched) {
            if (!schemaFiles.has(path) && (path === glob || fits(glob, path)))
                claims.set(path, [...(claims.get(path) ?? []), schema]);
        }
    }
    const files = new Map();
    for (const file of searches.flatMap((found) => found.files)) {
        if (isJson(file.path) || claims.has(file.path) || paths.includes(file.path))
            files.set(file.path, file);
    }
    const refused = new Map(searches.flatMap((found) => found.refused).map((finding) => [finding.message, finding]));
    return { files: [...files.values()], claims, byPath, refused: [...refused.values()], problems };
}
/** The file endings that a glob spells out, as in `*.sarif` or `*.{json,sarif}`. */
function endings(glob) {
    const [, written = ''] = /\.\{?([\w,]+)\}?$/.exec(glob) ?? [];
    return written === '' ? [] : written.split(',').map((ending) => `.${ending}`);
}


/***/ }),

/***/ 9487:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: function() { return /* binding */ Shelf; },
/* harmony export */   Tk: function() { return /* binding */ isEntry; },
/* harmony export */   yS: function() { return /* binding */ folderOf; }
/* harmony export */ });
/* harmony import */ var _evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5256);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6307);


function isEntry(found) {
    return typeof found === 'object' && !(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(found);
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** A tree that lists each folder once, and that finds a record's neighbours without leaving its folder. */
class Shelf {
    tree;
    #listings = new Map();
    #folders = new Map();
    constructor(tree) {
        this.tree = tree;
    }
    locate(path) {
        return this.#folders.get(path) ?? this.tree.locate(path);
    }
    child(folder, name, kind) {
        return this.tree.child(folder, name, kind);
    }
    list(folder) {
        const known = this.#listings.get(folder.path);
        if (known)
            return known;
        const listing = this.tree.list(folder);
        this.#listings.set(folder.path, listing);
        this.#folders.set(folder.path, folder);
        return listing;
    }
    /** Nothing for a path that is refused as written. */
    within(folder, relative) {
        if ((0,_evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeIn */ .Vs)(relative) !== undefined)
            return undefined;
        const home = this.locate(folder);
        if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(home))
            return home;
        let at = home;
        for (const name of (0,_evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .namesIn */ .wX)(relative)) {
            const listing = at.kind === 'folder' ? this.list(at) : undefined;
            if (listing && (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(listing))
                return listing;
            const kind = listing?.get(name);
            if (kind === undefined)
                return 'absent';
            const next = this.child(at, name, kind);
            if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(next)) {
                if (next.code === 'setup/missing-path')
                    return 'absent';
                return next.code === 'setup/outside-repository' ? 'outside' : next;
            }
            if (kind === 'link' && !(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(next.real, home.real))
                return 'outside';
            at = next;
        }
        return at;
    }
    /** Empty for a folder that cannot be listed, which the search has already reported. */
    listing(folder) {
        const home = this.locate(folder);
        const listing = (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(home) ? home : this.list(home);
        return (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(listing) ? new Map() : listing;
    }
}


/***/ }),

/***/ 4150:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: function() { return /* binding */ stepsOf; },
/* harmony export */   Gv: function() { return /* binding */ isObject; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   xH: function() { return /* binding */ pointerTo; }
/* harmony export */ });
// `replaceAll` would build each result from small pieces, which for a long key costs many times its length.
/** The JSON Pointer (RFC 6901) of a member. */
function pointerTo(parent, step) {
    return `${parent}/${String(step).split('~').join('~0').split('/').join('~1')}`;
}
function stepsOf(pointer) {
    const steps = pointer.split('/').slice(1);
    return steps.map((step) => step.split('~1').join('/').split('~0').join('~'));
}
function isWithin(pointer, parent) {
    return pointer === parent || pointer.startsWith(`${parent}/`);
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 7273:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: function() { return /* binding */ placeOf; },
/* harmony export */   FH: function() { return /* binding */ choiceOf; },
/* harmony export */   RP: function() { return /* binding */ valueOf; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   h: function() { return /* binding */ suggestion; },
/* harmony export */   iz: function() { return /* binding */ WITHHELD; },
/* harmony export */   mr: function() { return /* binding */ allowedOf; }
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5415);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4150);



const WITHHELD = '(withheld: it may be a secret)';
const MOST_CHOICES = 16;
const LOOKS_UNQUOTED = /^(-?[\d.]+|true|false|null)$/;
/** A key, or a word that a schema allows. */
function nameOf(voice, name) {
    if (name === '')
        return '""';
    return voice.hides?.(name, '') ? WITHHELD : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(name);
}
/** A place as people write it, such as `checks[2].verdict`. */
function placeOf(voice, pointer) {
    if (pointer === '')
        return voice.root;
    const steps = (0,_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(pointer).map((step) => {
        if (voice.hides?.(step, ''))
            return '[…]';
        if (/^\d+$/.test(step))
            return `[${step}]`;
        return /^[\p{L}\d_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
    });
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(steps.join('').replace(/^\./, ''));
}
/** A value that was found. Only a scalar is repeated. */
function valueOf(voice, value, pointer) {
    if (Array.isArray(value))
        return 'a list';
    if ((0,_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return voice.object;
    if (typeof value !== 'string' && typeof value !== 'number')
        return String(value);
    if (value === '')
        return 'an empty string';
    if (voice.hides?.(String(value), pointer))
        return `this ${typeof value} ${WITHHELD}`;
    if (typeof value === 'number')
        return `the number ${value}`;
    return LOOKS_UNQUOTED.test(value) ? `the string ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)}` : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value);
}
/** A value that a schema allows. */
function allowedOf(voice, value) {
    if (typeof value !== 'string')
        return nameOf(voice, JSON.stringify(value));
    return LOOKS_UNQUOTED.test(value) ? `the string ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)}` : nameOf(voice, value);
}
function choiceOf(choices, joint = 'or') {
    const distinct = [...new Set(choices)];
    const left = distinct.length - MOST_CHOICES;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(left > 1 ? [...distinct.slice(0, MOST_CHOICES), `${left} others`] : distinct, joint);
}
/** A sentence to append, with its leading space; empty when nothing is close. */
function suggestion(voice, written, choices) {
    const names = choices.filter((choice) => typeof choice === 'string');
    const name = typeof written === 'string' ? (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(written, names) : undefined;
    return name === undefined ? '' : ` Did you mean ${nameOf(voice, name)}?`;
}


/***/ }),

/***/ 1532:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: function() { return /* binding */ globBase; },
/* harmony export */   fg: function() { return /* binding */ isGlob; },
/* harmony export */   lY: function() { return /* binding */ findFiles; },
/* harmony export */   wH: function() { return /* binding */ selected; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6307);



const WILDCARD = /[*?[{]|[+@!]\(/;
function isGlob(path) {
    return WILDCARD.test(path);
}
/** The folder in which all of a glob's matches lie. */
function globBase(glob) {
    const names = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .tidy */ .DZ)(glob).split('/');
    const first = names.findIndex(isGlob);
    return (first < 0 ? names : names.slice(0, first)).join('/');
}
/** Which of `paths` a glob selects. The matcher is loaded only when there is one. */
async function selected(glob, paths) {
    return (await __webpack_require__.e(/* import() */ 885).then(__webpack_require__.bind(__webpack_require__, 5885))).selectedBy(glob, paths);
}
async function findFiles(tree, search) {
    const candidates = new Map();
    const problems = [];
    for (const path of search.paths) {
        for (const [file, entry] of await expand(tree, path, search, problems))
            candidates.set(file, entry);
    }
    const excluded = [];
    for (const glob of search.exclude ?? []) {
        const files = await selected(glob, [...candidates.keys()]);
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(files)) {
            problems.push(files);
            break;
        }
        for (const file of files)
            if (candidates.delete(file))
                excluded.push(file);
    }
    const files = [];
    const refused = [];
    for (const entry of candidates.values()) {
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(entry))
            refused.push(entry);
        else
            files.push(entry);
    }
    return { files, excluded, refused, problems };
}
async function expand(tree, path, search, problems) {
    const found = new Map();
    const named = tree.locate(path);
    if (!(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(named)) {
        if (named.kind === 'folder')
            walk(tree, named, search, found, problems);
        else
            found.set(named.path, named);
        return found;
    }
    if (!isGlob(path) || problems.some((problem) => problem.code === 'limit/pattern')) {
        problems.push(named);
        return found;
    }
    const base = tree.locate(globBase(path));
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(base)) {
        problems.push(base);
        return found;
    }
    if (base.kind === 'folder')
        walk(tree, base, search, found, problems);
    const matches = await selected(path, [...found.keys()]);
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(matches)) {
        problems.push(matches);
        return new Map();
    }
    if (matches.length === 0) {
        problems.push({ level: 'error', code: 'setup/missing-path', message: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(path)} matches no file.` });
    }
    const kept = new Set(matches);
    return new Map([...found].filter(([file]) => kept.has(file)));
}
/** A link is never entered: if its name is wanted, it is read as a file. */
function walk(tree, folder, search, found, problems) {
    const listing = tree.list(folder);
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(listing)) {
        problems.push(listing);
        return;
    }
    for (const [name, kind] of [...listing].sort((a, b) => (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byBytes */ .bg)(a[0], b[0]))) {
        const path = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(folder.path, name);
        if (kind !== 'folder') {
            if (search.wanted(path))
                found.set(path, tree.child(folder, name, kind));
        }
        else if (name !== '.git' && !search.skip?.includes((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(folder.real, name))) {
            const child = tree.child(folder, name, kind);
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(child))
                problems.push(child);
            else
                walk(tree, child, search, found, problems);
        }
    }
}


/***/ }),

/***/ 374:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: function() { return /* binding */ decoded; },
/* harmony export */   GD: function() { return /* binding */ encodedLike; },
/* harmony export */   P$: function() { return /* binding */ encodingOf; },
/* harmony export */   bg: function() { return /* binding */ byBytes; },
/* harmony export */   dp: function() { return /* binding */ byteLength; }
/* harmony export */ });
const UTF8 = new TextDecoder('utf-8', { fatal: true });
function byteLength(text) {
    return Buffer.byteLength(text, 'utf8');
}
/** Orders text by its UTF-8 bytes. JavaScript's own order differs above U+FFFF. */
function byBytes(a, b) {
    const shared = Math.min(a.length, b.length);
    for (let index = 0; index < shared; index += 1) {
        if (a.charCodeAt(index) !== b.charCodeAt(index))
            return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
    }
    return a.length - b.length;
}
/** The encoding that a byte-order mark announces; UTF-8 without one. */
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'utf-16le';
    return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}
/** The text of a file, less its byte-order mark, or nothing when the bytes are not valid in their encoding. */
function decoded(bytes) {
    try {
        const encoding = encodingOf(bytes);
        return (encoding === 'utf-8' ? UTF8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
    }
    catch {
        return undefined;
    }
}
/** Text in the encoding of `model`, with a byte-order mark if that has one. */
function encodedLike(model, text) {
    const encoding = encodingOf(model);
    const marked = encoding !== 'utf-8' || Buffer.from('\ufeff').equals(model.subarray(0, 3));
    const bytes = Buffer.from(marked ? `\ufeff${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}


/***/ }),

/***/ 3570:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ SourceText; }
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);

const EXCERPT_BEFORE = 80;
const EXCERPT_AFTER = 60;
/** A file's text. Everything else keeps offsets into it; lines are worked out when first asked for. */
class SourceText {
    file;
    text;
    #starts;
    #astral;
    constructor(file, text) {
        this.file = file;
        this.text = text;
    }
    line(offset) {
        return countUpTo(this.#lineStarts(), offset);
    }
    place(at) {
        const offset = this.#inside(at);
        const line = this.line(offset);
        const start = this.#lineStarts()[line - 1] ?? 0;
        const astral = (this.#astral ??= offsetsAfter(this.text, /[\u{10000}-\u{10ffff}]/gu));
        const pairs = countUpTo(astral, offset) - countUpTo(astral, start);
        return { file: this.file, line, column: offset - start - pairs + 1 };
    }
    excerpt(at) {
        const offset = this.#inside(at);
        const start = this.#lineStarts()[this.line(offset) - 1] ?? 0;
        const from = Math.max(start, offset - EXCERPT_BEFORE);
        const before = (from > start ? '…' : '') + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(this.text.slice(from, offset));
        const [rest = ''] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
        return { text: before + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(rest, EXCERPT_AFTER)), caret: [...before].length };
    }
    /** The end of the file is the end of its last line. */
    #inside(offset) {
        return Math.min(offset, this.text.length - (/\r?\n$|\r$/.exec(this.text.slice(-2))?.[0].length ?? 0));
    }
    /** A final line break starts no line, so that every place lies inside the file. */
    #lineStarts() {
        return (this.#starts ??= [0, ...offsetsAfter(this.text, /(?:\r\n|\r(?!\n)|\n)(?!$)/g)]);
    }
}
function offsetsAfter(text, pattern) {
    const offsets = [];
    while (pattern.test(text))
        offsets.push(pattern.lastIndex);
    return offsets;
}
/** How many of the ascending `values` are at most `limit`. */
function countUpTo(values, limit) {
    let [low, high] = [0, values.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((values[middle] ?? 0) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ })

};
;