"use strict";
exports.id = 214;
exports.ids = [214,450,203];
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


/***/ }),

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


/***/ }),

/***/ 2214:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Applier: function() { return /* reexport */ Applier; },
  compileSchemas: function() { return /* reexport */ compileSchemas; }
});

// EXTERNAL MODULE: ./build/lib/src/text/deadline.js
var deadline = __webpack_require__(9441);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var dist_ajv = __webpack_require__(4844);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2019.js
var _2019 = __webpack_require__(878);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(2210);
;// CONCATENATED MODULE: ./build/lib/src/shape/error-bound.json
var error_bound_namespaceObject = /*#__PURE__*/JSON.parse('{"I6":"\\"(?:[^\\"\\\\\\\\]|\\\\\\\\.)*\\"|(errors\\\\+\\\\+;|errors = vErrors\\\\.length;)","BC":"vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;"}');
// EXTERNAL MODULE: ./build/lib/src/shape/faults.js + 3 modules
var shape_faults = __webpack_require__(3718);
// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var shape_pointer = __webpack_require__(4150);
;// CONCATENATED MODULE: ./build/lib/src/evidence/own/parts.js

const parts_words = (text) => new Set(text.split(' '));
const HOLD_DATA = parts_words('const enum default examples dependentRequired $vocabulary');
const HOLD_NAMED = parts_words('properties patternProperties dependentSchemas dependencies $defs definitions');
const HOLD_SCHEMAS = parts_words('allOf anyOf oneOf not if then else items prefixItems additionalItems unevaluatedItems contains ' +
    'additionalProperties unevaluatedProperties propertyNames contentSchema');
function partsOf(root) {
    const parts = [];
    const visit = (schema, pointer, above, certain) => {
        if (Array.isArray(schema))
            schema.forEach((item, index) => visit(item, (0,shape_pointer/* pointerTo */.xH)(pointer, index), above, certain));
        if (!(0,shape_pointer/* isObject */.Gv)(schema))
            return;
        const ids = typeof schema.$id === 'string' ? [...above, schema.$id] : above;
        parts.push({ schema, pointer, ids, certain });
        for (const [keyword, value] of Object.entries(schema)) {
            const at = (0,shape_pointer/* pointerTo */.xH)(pointer, keyword);
            if (HOLD_NAMED.has(keyword) && (0,shape_pointer/* isObject */.Gv)(value)) {
                for (const [name, member] of Object.entries(value))
                    visit(member, (0,shape_pointer/* pointerTo */.xH)(at, name), ids, certain);
            }
            else if (!HOLD_DATA.has(keyword))
                visit(value, at, ids, certain && HOLD_SCHEMAS.has(keyword));
        }
    };
    visit(root, '', [], true);
    return parts;
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/index.js
var dist = __webpack_require__(2815);
;// CONCATENATED MODULE: ./build/lib/src/evidence/own/string-formats.js


const formats = dist["default"];
const BEYOND_ASCII = /[^\0-\x9f]/gu;
/** ajv-formats also takes a space for the `T`, and zones such as `+05` and `+0530`. RFC 3339's grammar does not. */
const STRICT_TIME = /^\S+(z|[+-]\d\d:\d\d)$/i;
function testOf(name) {
    const format = formats.get(name);
    const test = typeof format === 'object' && 'validate' in format ? format.validate : format;
    return test instanceof RegExp ? (text) => test.test(text) : test;
}
/** The formats of the drafts that ajv-formats lacks, each as its ASCII kin. */
const INTERNATIONAL = {
    iri: ['uri', (text) => text.replace(BEYOND_ASCII, '%20')],
    'iri-reference': ['uri-reference', (text) => text.replace(BEYOND_ASCII, '%20')],
    'idn-hostname': ['hostname', (text) => (/[/\\?#%]/.test(text) ? '' : (0,external_node_url_.domainToASCII)(text))],
    'idn-email': ['email', (text) => text.replace(BEYOND_ASCII, 'a')],
};
function addFormats(ajv) {
    formats(ajv);
    for (const name of ['date-time', 'time']) {
        const test = testOf(name);
        const lenient = formats.get(name);
        ajv.addFormat(name, { ...lenient, validate: (text) => STRICT_TIME.test(text) && test(text) });
    }
    for (const [name, [kin, inAscii]] of Object.entries(INTERNATIONAL)) {
        const test = testOf(kin);
        ajv.addFormat(name, (text) => test(inAscii(text)));
    }
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/own/engine.js








const DRAFTS = [
    { name: '2020-12', uri: 'https://json-schema.org/draft/2020-12/schema', Engine: _2020.Ajv2020 },
    { name: '2019-09', uri: 'https://json-schema.org/draft/2019-09/schema', Engine: _2019.Ajv2019 },
    { name: '07', uri: 'http://json-schema.org/draft-07/schema', Engine: dist_ajv.Ajv },
];
/** The pattern that is being matched. After an interruption, it is the one that took too long. */
const matching = {};
/** Many schemas in use have escapes, such as `\-`, that only the older syntax allows. Throws when neither does. */
function patternOf(source) {
    try {
        return new RegExp(source, 'u');
    }
    catch {
        return new RegExp(source);
    }
}
function watchedPattern(source) {
    const pattern = patternOf(source);
    return {
        toString: () => String(pattern),
        test(text) {
            matching.pattern = source;
            const matches = pattern.test(text);
            matching.pattern = undefined;
            return matches;
        },
    };
}
/** Ajv's own compares every pair of items. */
const uniqueItems = (unique, items) => {
    const sorted = (_, value) => (0,shape_pointer/* isObject */.Gv)(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
    const seen = new Map();
    const repeated = (item, index) => {
        const text = JSON.stringify(item, sorted);
        const first = seen.get(text);
        if (first === undefined)
            seen.set(text, index);
        else
            uniqueItems.errors = [{ keyword: 'uniqueItems', params: { i: first, j: index } }];
        return first !== undefined;
    };
    return !unique || !items.some(repeated);
};
/** By Ajv's own, 0.07 is no multiple of 0.01. */
function multipleOf(step, value) {
    if (Number.isInteger(step))
        return value % step === 0;
    const times = value / step;
    return Math.abs(times - Math.round(times)) <= Math.abs(times) * 4 * Number.EPSILON;
}
const OPTIONS = {
    verbose: true,
    messages: false,
    strict: false,
    logger: false,
    ownProperties: true,
    validateSchema: false,
    // Inlining copies a definition to each of its uses, so the code could be the square of the schema.
    inlineRefs: false,
};
function engineFor({ Engine }, allErrors) {
    const regExp = Object.assign(watchedPattern, { code: '' });
    const bounded = (code) => code.replace(new RegExp(error_bound_namespaceObject.I6, 'g'), (all, counted) => (counted ? all + error_bound_namespaceObject.BC : all));
    const ajv = new Engine({
        ...OPTIONS,
        allErrors,
        code: { regExp, optimize: false, process: allErrors ? bounded : undefined },
    });
    addFormats(ajv);
    ajv.removeKeyword('id').removeKeyword('uniqueItems').removeKeyword('multipleOf');
    ajv.addKeyword({ keyword: 'multipleOf', type: 'number', validate: multipleOf, errors: false });
    return ajv.addKeyword({ keyword: 'uniqueItems', type: 'array', validate: uniqueItems });
}
/** Tries a value on any part of the schemas that an engine holds. */
function trialOn(ajv) {
    let addresses;
    const refusal = { keyword: 'false schema', instancePath: '', schemaPath: '', params: {} };
    return (schema, data) => {
        if (typeof schema === 'boolean')
            return schema ? [] : [{ ...refusal, data }];
        addresses ??= new Map(Object.entries(ajv.schemas).flatMap(([key, held]) => partsOf(held?.schema).map(({ schema, pointer }) => {
            const fragment = pointer.split('/').map(encodeURIComponent).join('/');
            return [schema, `${key}#${fragment}`];
        })));
        const address = addresses.get(schema);
        const validate = address === undefined ? undefined : ajv.getSchema(address);
        return validate ? (0,shape_faults/* errorsOf */.Bp)(validate, data).errors : [];
    };
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/own/apply.js




const DEADLINE_MS = 1500;
const BYTES_A_MS = 10_000;
/** Once a schema has run out of time the gate has failed, and the files that remain get less patience. */
const LATER_DEADLINE_MS = 100;
const MOST_TIMEOUTS = 10;
/** A deadline is dear, so one covers as many jobs as start within this time. */
const SLICE_MS = 20;
/** Applies teams' schemas, whose patterns may backtrack without end. One instance serves a whole run. */
class Applier {
    #timeouts = new Map();
    #anyTimeout = false;
    apply(jobs) {
        const allowance = Math.ceil(jobs.reduce((most, { size }) => Math.max(most, size), 0) / BYTES_A_MS);
        let done = 0;
        const slice = () => {
            const end = performance.now() + SLICE_MS;
            for (let job = jobs[done]; job && performance.now() < end; job = jobs[(done += 1)]) {
                for (const fault of this.#faults(job))
                    job.faults.push(fault);
            }
        };
        while (done < jobs.length) {
            matching.pattern = undefined;
            const finished = (0,deadline/* withDeadline */.N)(this.#anyTimeout ? LATER_DEADLINE_MS : DEADLINE_MS + allowance, slice);
            const slow = finished ? undefined : jobs[done++];
            if (slow)
                this.#blame(slow);
        }
    }
    #faults({ schema, schemaFile, value, faults }) {
        const name = (0,words/* ticked */.bn)(schemaFile);
        if ((this.#timeouts.get(schemaFile) ?? 0) >= MOST_TIMEOUTS) {
            const message = `This file was not checked, because ${name} ran out of time on ${MOST_TIMEOUTS} others.`;
            return [{ level: 'error', code: 'limit/pattern', message }];
        }
        try {
            const found = schema(value);
            const known = new Set(found.length > 0 ? faults.map(subjectOf) : []);
            return found.filter((fault) => !known.has(subjectOf(fault)));
        }
        catch (thrown) {
            if (!(thrown instanceof RangeError))
                throw thrown;
            const message = `This file cannot be checked, because ${name} recurses without end. Look for a \`$ref\` that leads back to itself.`;
            return [{ level: 'error', code: 'evidence/broken-schema', message }];
        }
    }
    #blame({ schemaFile, size, faults }) {
        const hurried = this.#anyTimeout && size > LATER_DEADLINE_MS * BYTES_A_MS;
        this.#anyTimeout = true;
        this.#timeouts.set(schemaFile, (this.#timeouts.get(schemaFile) ?? 0) + 1);
        const { pattern } = matching;
        const cause = pattern === undefined
            ? `The schema ${(0,words/* ticked */.bn)(schemaFile)} takes too long on this file. Give it fewer nested branches.`
            : `The pattern ${(0,secrets/* shown */.SP)(pattern)} of ${(0,words/* ticked */.bn)(schemaFile)} takes too long on this file. Write it without nested repeats.`;
        const message = hurried ? 'This file was not checked: it is large, and another has used up the time.' : cause;
        faults.push({ level: 'error', code: 'limit/pattern', message });
    }
}
/** Two schemas that refuse the same key or value have found one fault. */
function subjectOf({ code, pointer, message }) {
    return `${code} ${pointer} ${code === 'evidence/missing-key' ? message : ''}`;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ./build/lib/src/evidence/fault.js
var fault = __webpack_require__(3371);
// EXTERNAL MODULE: ./build/lib/src/evidence/findings.js + 1 modules
var evidence_findings = __webpack_require__(3450);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var voice = __webpack_require__(7273);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/evidence/json/parse.js
var parse = __webpack_require__(6965);
// EXTERNAL MODULE: ./build/lib/src/evidence/json/syntax.js
var syntax = __webpack_require__(6203);
;// CONCATENATED MODULE: ./build/lib/src/evidence/own/schema-file.js











const VOICE = { root: 'A schema', object: 'an object', titled: false, hides: secrets/* maybeSecret */.dn };
const BROKEN = 'evidence/broken-schema';
const IGNORED = 'evidence/ignored-keyword';
/** These assert nothing, so it does no harm when a draft does not know one. */
const ANNOTATIONS = new Set(['example', 'deprecated', '$anchor', '$vocabulary', 'contentSchema']);
const plainEngines = new Map();
/** An engine that holds nothing but its draft. */
function plainEngine(draft) {
    const ajv = plainEngines.get(draft) ?? engineFor(draft, true);
    plainEngines.set(draft, ajv);
    return ajv;
}
function uriOf(file) {
    return `file:///${file.split('/').map(encodeURIComponent).join('/')}`;
}
/** Ajv takes a relative `$id` as it stands, so that files of one name in two folders would be the same schema. */
function withFullId(value, file, { opts }) {
    if (!(0,shape_pointer/* isObject */.Gv)(value) || typeof value.$id !== 'string')
        return value;
    return { ...value, $id: opts.uriResolver.resolve(uriOf(file), value.$id) };
}
/** A file that names no draft has that of the file that refers to it. */
async function readSchemaFile(file, bytes, usual) {
    const json = (0,parse/* parseJson */.qF)(bytes);
    const broken = (faults) => ({
        file,
        text: json.text,
        draft: usual,
        faults: faults.map((fault) => (fault.code.startsWith('limit/') ? fault : { ...fault, code: BROKEN })),
    });
    if (json.state !== 'parsed')
        return broken([await (0,parse/* parseFault */.Gm)(json)]);
    const { value, text } = json;
    const named = (0,shape_pointer/* isObject */.Gv)(value) ? value.$schema : undefined;
    const bare = (uri) => (typeof uri === 'string' ? uri.replace(/^https?:|#$/g, '') : '');
    const draft = named === undefined ? usual : DRAFTS.find(({ uri }) => bare(uri) === bare(named));
    if (!draft) {
        const drafts = (0,words/* listed */.KE)(DRAFTS.map(({ uri }) => `\`${uri}\``), 'or');
        return broken([
            (0,fault/* error */.z3)(BROKEN, '/$schema', `\`$schema\` names a draft that rulegate does not read. It takes ${drafts}.`),
        ]);
    }
    const ajv = plainEngine(draft);
    const { errors } = (0,shape_faults/* errorsOf */.Bp)(ajv.getSchema(draft.uri), value);
    const misshapen = (0,shape_faults/* shapeFaults */.Pm)(VOICE, errors, trialOn(ajv)).map(({ pointer, message }) => (0,fault/* error */.z3)(BROKEN, pointer, `This is not a valid draft ${draft.name} schema. ${message}`));
    const placed = withFullId(value, file, ajv);
    const parts = partsOf(placed);
    const certain = parts.filter((part) => part.certain);
    const faults = [...(0,syntax.duplicateKeys)(text), ...misshapen, ...certain.flatMap(unusable)];
    if (faults.length > 0)
        return broken(faults);
    return { file, text, value: placed, draft, parts, faults: certain.flatMap((part) => ignored(part, draft)) };
}
function unusable({ schema, pointer }) {
    const patterns = Object.keys((0,shape_pointer/* isObject */.Gv)(schema.patternProperties) ? schema.patternProperties : {}).map((source) => [(0,shape_pointer/* pointerTo */.xH)(`${pointer}/patternProperties`, source), source]);
    if (typeof schema.pattern === 'string')
        patterns.push([`${pointer}/pattern`, schema.pattern]);
    const faults = patterns.flatMap(([at, source]) => {
        try {
            patternOf(source);
            return [];
        }
        catch (thrown) {
            const reason = (0,words/* visible */.RK)((0,words/* reasonOf */.A3)(thrown).split(': ').at(-1) ?? '').toLowerCase();
            return [(0,fault/* error */.z3)(BROKEN, at, `${(0,secrets/* shown */.SP)(source)} is not a regular expression: ${reason}.`)];
        }
    });
    if ('nullable' in schema && !('type' in schema)) {
        faults.push((0,fault/* error */.z3)(BROKEN, `${pointer}/nullable`, '`nullable` needs a `type` beside it. Allow `"null"` as a type instead.'));
    }
    if (Array.isArray(schema.enum) && schema.enum.length === 0) {
        faults.push((0,fault/* error */.z3)(BROKEN, `${pointer}/enum`, '`enum` lists no value. Write `false` for a schema that takes none.'));
    }
    // Ajv would answer with a promise, which reads as a pass.
    if (schema.$async)
        faults.push((0,fault/* error */.z3)(BROKEN, `${pointer}/$async`, '`$async` is not part of JSON Schema. Remove it.'));
    return faults;
}
/** What the author meant as a check, and is none. */
function ignored({ schema, pointer }, draft) {
    const ajv = plainEngine(draft);
    const known = ajv.RULES.keywords;
    const faults = Object.keys(schema).flatMap((keyword) => {
        if (Object.hasOwn(known, keyword) || ANNOTATIONS.has(keyword) || keyword.startsWith('x-'))
            return [];
        const other = DRAFTS.find((each) => Object.hasOwn(plainEngine(each).RULES.keywords, keyword));
        const meant = keyword.length > 3 ? (0,nearest/* nearest */.p)(keyword, Object.keys(known)) : undefined;
        if (!other && meant === undefined)
            return [];
        const hint = other ? `It belongs to draft ${other.name}.` : `Did you mean \`${meant}\`?`;
        const message = `Draft ${draft.name} has no keyword ${(0,secrets/* shown */.SP)(keyword)}, so it checks nothing. ${hint}`;
        return [{ ...(0,fault/* warning */.$e)(IGNORED, (0,shape_pointer/* pointerTo */.xH)(pointer, keyword), message), atKey: true }];
    });
    const { format } = schema;
    if (typeof format !== 'string' || Object.hasOwn(ajv.formats, format))
        return faults;
    const message = `The format ${(0,secrets/* shown */.SP)(format)} is unknown, so it checks nothing.${(0,voice/* suggestion */.h)(VOICE, format, Object.keys(ajv.formats))}`;
    return [...faults, (0,fault/* warning */.$e)(IGNORED, `${pointer}/format`, message)];
}
/** One engine reads a schema and all that it refers to, so a keyword that only another draft has would be lost. */
function lostUnder(root, { draft, parts = [] }) {
    if (draft === root)
        return [];
    const [own, shared] = [plainEngine(draft), plainEngine(root)];
    const lost = (keyword, value) => (own.getKeyword(keyword) !== false &&
        shared.getKeyword(keyword) === false &&
        Object.hasOwn(own.RULES.keywords, keyword)) ||
        (keyword === 'items' && Array.isArray(value) && root.name === '2020-12');
    return parts.flatMap(({ schema, pointer, certain }) => Object.keys(schema)
        .filter((keyword) => certain && lost(keyword, schema[keyword]))
        .map((keyword) => {
        const message = `A draft ${root.name} schema refers to this file, and cannot read its draft ${draft.name} ${(0,secrets/* shown */.SP)(keyword)}. Give both one draft.`;
        return (0,fault/* error */.z3)(BROKEN, (0,shape_pointer/* pointerTo */.xH)(pointer, keyword), message);
    }));
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/own/compile.js











const compile_BROKEN = 'evidence/broken-schema';
const COMPILE_MS = 3000;
const compile_VOICE = { ...secrets/* RECORD_VOICE */.fJ, titled: false };
async function compileSchemas(roots, open) {
    const read = new Map();
    const load = async (file, draft) => {
        const known = read.get(file);
        if (known)
            return known;
        const bytes = open(file);
        const schema = 'code' in bytes ? bytes : await readSchemaFile(file, bytes, draft);
        read.set(file, schema);
        return schema;
    };
    const compiled = new Map();
    const findings = [];
    for (const file of new Set(roots)) {
        const root = await load(file, DRAFTS[0]);
        if ('code' in root)
            findings.push({ ...root, message: `The schema ${root.message}` });
        const schema = 'code' in root ? undefined : await compile(root, load);
        if (schema)
            compiled.set(file, schema);
    }
    const inFiles = [...read.values()].flatMap((schema) => 'code' in schema ? [] : (0,evidence_findings.findingsIn)(schema.file, schema.text, schema.faults));
    return { compiled, files: new Set(read.keys()), findings: findings.concat(inFiles) };
}
/** Ajv names one missing reference at a time, so only the files that are really used get read. */
async function compile(root, load) {
    const rootUri = uriOf(root.file);
    const loaded = new Map();
    const ajv = engineFor(root.draft, true);
    for (let [uri, schema] = [rootUri, root];;) {
        const lost = lostUnder(root.draft, schema);
        for (const fault of lost)
            schema.faults.push(fault);
        if (!schema.parts || lost.length > 0)
            return undefined;
        loaded.set(uri, schema);
        const outcome = attempt(ajv, schema, uri, rootUri);
        if (typeof outcome === 'function')
            return checker(ajv, outcome, () => firstErrorOnly(root.draft, loaded, rootUri));
        if (!(outcome instanceof dist_ajv.MissingRefError))
            return void schema.faults.push(outcome);
        const reference = referenceTo(outcome.missingRef, loaded, ajv);
        if (!reference)
            return void schema.faults.push(uncompiled(outcome));
        uri = outcome.missingSchema;
        const known = Object.hasOwn(ajv.schemas, uri) || Object.hasOwn(ajv.refs, uri);
        const target = known ? 'nothing stands at that place' : await follow(reference, load);
        if (typeof target === 'string') {
            const message = `The \`$ref\` ${(0,secrets/* shown */.SP)(reference.written)} cannot be followed: ${target}.`;
            return void reference.from.faults.push((0,fault/* error */.z3)(compile_BROKEN, reference.pointer, message));
        }
        schema = target;
    }
}
/** Adds one more file, and tries to compile the whole. */
function attempt(ajv, { value }, uri, rootUri) {
    try {
        const done = (0,deadline/* withDeadline */.N)(COMPILE_MS, () => ajv.addSchema(value, uri).getSchema(rootUri));
        const message = `The schema takes longer than the limit of ${COMPILE_MS / 1000} s to compile. Split it by kind of file.`;
        return done?.value ?? (0,fault/* error */.z3)('limit/file-size', '', message);
    }
    catch (thrown) {
        return thrown instanceof dist_ajv.MissingRefError ? thrown : uncompiled(thrown);
    }
}
function uncompiled(thrown) {
    const reason = (0,words/* reasonOf */.A3)(thrown);
    return (0,fault/* error */.z3)(compile_BROKEN, '', `The schema cannot be compiled${(0,secrets/* maybeSecret */.dn)(reason) ? '' : `: ${(0,words/* visible */.RK)((0,words/* clipped */.cz)(reason, 200))}`}.`);
}
function referenceTo(missing, loaded, { opts: { uriResolver } }) {
    const resolve = (base, uri) => uriResolver.resolve(base, uri.replace(/#\/?$/, ''));
    for (const [uri, from] of loaded) {
        for (const { schema, pointer, ids } of from.parts ?? []) {
            const written = schema.$ref;
            if (typeof written !== 'string')
                continue;
            const base = ids.reduce(resolve, uri);
            if (resolve(base, written) === missing)
                return { from, pointer: `${pointer}/$ref`, written, base };
        }
    }
    return undefined;
}
/** The local file that a reference means, or why there is none. A URL on the host of the `$id` is local. */
async function follow({ from, written, base }, load) {
    const [, host, folder = '/'] = /^(https?:\/\/[^/]+)(.*\/)?/.exec(base) ?? [];
    const address = written.replace(/#.*/s, '');
    const onHost = host !== undefined && address.startsWith(`${host}/`);
    const relative = onHost ? external_node_path_.posix.relative(folder, address.slice(host.length)) : address;
    if (/^([a-z][a-z\d+.-]*:|\/)/i.test(relative)) {
        return 'rulegate fetches nothing. Commit a copy, and refer to it by a relative path';
    }
    const target = await load(external_node_path_.posix.join(external_node_path_.posix.dirname(from.file), (0,external_node_querystring_.unescape)(relative)), from.draft);
    return 'code' in target ? target.message.replace(/\.$/, '') : target;
}
function firstErrorOnly(draft, loaded, rootUri) {
    const ajv = engineFor(draft, false);
    for (const [uri, { value }] of loaded)
        ajv.addSchema(value, uri);
    return ajv.getSchema(rootUri);
}
/** Errors that were cut short may all belong to a branch that did not matter, so `decider` then has the last word. */
function checker(ajv, validate, decider) {
    const trial = trialOn(ajv);
    let decide;
    return (value) => {
        const { errors, cut } = (0,shape_faults/* errorsOf */.Bp)(validate, value);
        if (errors.length === 0 || (cut && (decide ??= decider())(value)))
            return [];
        return (0,shape_faults/* shapeFaults */.Pm)(compile_VOICE, errors, trial).map(fault/* asFault */.Ps);
    };
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/own/index.js




/***/ }),

/***/ 3718:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $0: function() { return /* binding */ enumErrors; },
  Bp: function() { return /* binding */ errorsOf; },
  Pm: function() { return /* binding */ shapeFaults; }
});

// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var shape_pointer = __webpack_require__(4150);
;// CONCATENATED MODULE: ./build/lib/src/shape/branches.js

const WRONG_KIND = new Set(['type', 'const', 'enum', 'false schema']);
/**
 * Ajv lists the errors of every branch that it tried, and then the keyword that holds the branches. This keeps only
 * the branch that the author most likely meant.
 */
function withoutBranches(errors, trial) {
    const branching = errors.filter(({ keyword }) => ['anyOf', 'oneOf', 'if'].includes(keyword));
    const unsettled = new Set(branching.map((error) => error.instancePath));
    const faults = [];
    const left = [...errors];
    for (let error = left.pop(); error; error = left.pop()) {
        const { keyword, instancePath } = error;
        // A failed branch evaluates none of its keys, which does not make them unknown.
        if (keyword === 'if' || (keyword.startsWith('unevaluated') && unsettled.has(instancePath)))
            continue;
        const tried = triedFor(error, trial);
        for (let count = tried.flat().length; count > 0; count -= 1) {
            if ((0,shape_pointer/* isWithin */.UO)(left.at(-1)?.instancePath ?? '', instancePath))
                left.pop();
        }
        const chooses = (keyword === 'anyOf' || keyword === 'oneOf') && tried.every((branch) => branch.length > 0);
        const branches = chooses ? tried.map((branch) => withoutBranches(rebased(branch, instancePath), trial)) : [];
        faults.push(likeliest(branches, instancePath) ?? [[error]]);
    }
    return faults.reverse().flat();
}
/** The errors of each attempt that Ajv made for a keyword, up to where it stopped. */
function triedFor({ keyword, schema, data, params }, trial) {
    if (keyword === 'propertyNames')
        return [trial(schema, params.propertyName)];
    if (keyword === 'anyOf' || keyword === 'oneOf') {
        const last = params.passingSchemas?.[1] ?? Infinity;
        return schema.slice(0, last + 1).map((branch) => trial(branch, data));
    }
    if (keyword !== 'contains')
        return [];
    let matches = 0;
    const tried = data.map((item) => trial(schema, item));
    return tried.filter((errors) => (errors.length === 0 ? (matches += 1) : matches) <= (params.maxContains ?? Infinity));
}
function rebased(errors, pointer) {
    return errors.map((error) => ({ ...error, instancePath: pointer + error.instancePath }));
}
function likeliest(branches, pointer) {
    const depth = (0,shape_pointer/* stepsOf */.B_)(pointer).length;
    const wrongKind = ([error]) => error.instancePath === pointer && WRONG_KIND.has(error.keyword);
    const wrongTag = ([error]) => ['const', 'enum'].includes(error.keyword) && (0,shape_pointer/* stepsOf */.B_)(error.instancePath).length === depth + 1;
    const ofKind = branches.filter((branch) => !branch.some(wrongKind));
    if (ofKind.length === 0)
        return merged(branches.map((branch) => branch.find(wrongKind)));
    const tags = ofKind.map((branch) => branch.find(wrongTag));
    const tagged = ofKind.filter((_, index) => !tags[index]);
    const noTagFits = ofKind.length > 1 ? merged(tags) : undefined;
    if (noTagFits)
        return noTagFits;
    const ranked = (tagged.length > 0 ? tagged : ofKind).toSorted((a, b) => a.length - b.length);
    const single = ranked.filter((branch) => branch.length === 1);
    return merged(single.map(([fault]) => fault)) ?? ranked[0];
}
/** One fault out of one from each branch, if they all concern the same thing. */
function merged(faults) {
    const [first, ...others] = faults.flatMap((fault) => fault ?? []);
    if (!first || faults.includes(undefined))
        return undefined;
    const alike = (error) => error.instancePath === first.instancePath && (error.keyword === 'required') === (first.keyword === 'required');
    return others.every(alike) ? [[first, ...others]] : undefined;
}

// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var shape_voice = __webpack_require__(7273);
;// CONCATENATED MODULE: ./build/lib/src/shape/expected.js



const TYPES = {
    array: 'a list',
    boolean: '`true` or `false`',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    string: 'a string',
};
const FORMATS = {
    date: 'a real date such as `2026-03-14`',
    'date-time': 'a real date and time with a zone, such as `2026-03-14T09:30:00Z`',
    duration: 'a duration such as `PT90S`',
    email: 'an email address',
    hostname: 'a host name',
    ipv4: 'an IPv4 address',
    ipv6: 'an IPv6 address',
    regex: 'a regular expression',
    time: 'a time of day with a zone, such as `09:30:00Z`',
    uri: 'a URI with a scheme',
    uuid: 'a UUID',
};
const BOUNDS = {
    '>=': 'of at least',
    '<=': 'of at most',
    '>': 'above',
    '<': 'below',
};
/** The words that a schema names outright, to suggest from. */
function namedValues({ parentSchema: schema }) {
    if (!(0,shape_pointer/* isObject */.Gv)(schema))
        return [];
    if (Array.isArray(schema.enum))
        return schema.enum;
    if ('const' in schema)
        return [schema.const];
    return Array.isArray(schema.examples) ? schema.examples : [];
}
/** What a value should have been, as alternatives. Empty for an error that is not about the value as a whole. */
function expected(voice, error) {
    const { keyword, params } = error;
    const schema = (0,shape_pointer/* isObject */.Gv)(error.parentSchema) ? error.parentSchema : {};
    if (voice.titled && typeof schema.title === 'string' && 'pattern' in schema)
        return [schema.title];
    if (['type', 'enum', 'const'].includes(keyword) && ('enum' in schema || 'const' in schema)) {
        return namedValues(error).map((value) => (0,shape_voice/* allowedOf */.mr)(voice, value));
    }
    switch (keyword) {
        case 'type':
            return [params.type].flat().map((type) => TYPES[type] ?? voice.object);
        case 'pattern':
            return [`a string that matches ${(0,words/* ticked */.bn)(params.pattern)}`];
        case 'format':
            return [FORMATS[params.format] ?? `a value in the format ${(0,words/* ticked */.bn)(params.format)}`];
        case 'minLength':
        case 'maxLength':
            return [`a string of ${keyword === 'minLength' ? 'at least' : 'at most'} ${(0,words/* counted */.hS)(params.limit, 'character')}`];
        case 'multipleOf':
            return [`a multiple of ${schema.multipleOf}`];
    }
    if (!('comparison' in params))
        return [];
    const noun = schema.type === 'integer' ? 'a whole number' : 'a number';
    if (keyword.startsWith('format'))
        return [`a value ${BOUNDS[params.comparison]} ${(0,words/* ticked */.bn)(String(params.limit))}`];
    if ('minimum' in schema && 'maximum' in schema)
        return [`${noun} from ${schema.minimum} to ${schema.maximum}`];
    return [`${noun} ${BOUNDS[params.comparison]} ${params.limit}`];
}

;// CONCATENATED MODULE: ./build/lib/src/shape/wording.js





const MOST_COMPARED = 200;
function worded(voice, errors) {
    const [error] = errors;
    const { instancePath: pointer, params, data } = error;
    const place = (0,shape_voice/* placeOf */.$t)(voice, pointer);
    const unknown = params.additionalProperty ?? params.unevaluatedProperty;
    if (unknown !== undefined)
        return unknownKey(voice, error, unknown);
    if (error.keyword === 'propertyNames') {
        const message = `${place} takes no key named ${(0,shape_voice/* nameOf */.Vb)(voice, params.propertyName)}.${keyRule(error.schema)}`;
        return { kind: 'unknown-key', pointer: (0,shape_pointer/* pointerTo */.xH)(pointer, params.propertyName), message };
    }
    if ('missingProperty' in params) {
        const names = (0,shape_voice/* choiceOf */.FH)(errors.map((each) => (0,shape_voice/* nameOf */.Vb)(voice, each.params.missingProperty ?? params.missingProperty)));
        const why = 'property' in params ? `, which ${(0,shape_voice/* nameOf */.Vb)(voice, params.property)} needs beside it` : '';
        const lacks = (0,shape_pointer/* pointerTo */.xH)(pointer, params.missingProperty);
        return {
            kind: 'missing-key',
            pointer,
            lacks,
            message: `${place} lacks the key ${names}${why}.${slipFor(voice, error)}`,
        };
    }
    const wanted = errors.flatMap((each) => expected(voice, each));
    const named = errors.flatMap(namedValues);
    const hint = wanted.length === 1 && !error.parentSchema?.examples ? '' : (0,shape_voice/* suggestion */.h)(voice, data, named);
    const says = wanted.length > 0 ? `takes ${(0,shape_voice/* choiceOf */.FH)(wanted)}, not ${(0,shape_voice/* valueOf */.RP)(voice, data, pointer)}` : broken(voice, error);
    return { kind: 'wrong-value', pointer, message: `${place} ${says}.${hint}` };
}
/** An open object takes a misspelt key as a further one, so only the key that is then missing can name it. */
function slipFor(voice, { params, parentSchema, data }) {
    const known = keysOf(parentSchema);
    if (parentSchema?.additionalProperties === false || !known.includes(params.missingProperty))
        return '';
    const slip = (0,nearest/* nearest */.p)(params.missingProperty, Object.keys(data)
        .slice(0, MOST_COMPARED)
        .filter((key) => !known.includes(key)));
    return slip === undefined ? '' : ` Is ${(0,shape_voice/* nameOf */.Vb)(voice, slip)} a slip for it?`;
}
/** The keys that a schema describes, itself or in the parts of its `allOf`. */
function keysOf(schema) {
    if (!(0,shape_pointer/* isObject */.Gv)(schema))
        return [];
    return [
        ...Object.keys(schema.properties ?? {}),
        ...(Array.isArray(schema.allOf) ? schema.allOf.flatMap(keysOf) : []),
    ];
}
function unknownKey(voice, { keyword, instancePath, parentSchema, data }, key) {
    const known = keyword === 'unevaluatedProperties' ? keysOf(parentSchema) : Object.keys(parentSchema?.properties ?? {});
    const required = Array.isArray(parentSchema?.required) ? parentSchema.required : [];
    const absent = [...new Set([...known, ...required])].filter((name) => !Object.hasOwn(data, name));
    const meant = (0,nearest/* nearest */.p)(key, absent) ?? (0,nearest/* nearest */.p)(key, known);
    const patterns = Object.keys(parentSchema?.patternProperties ?? {}).map((each) => `keys that match ${(0,words/* ticked */.bn)(each)}`);
    const takes = [...known.map((name) => (0,shape_voice/* nameOf */.Vb)(voice, name)), ...patterns];
    const complete = takes.length > 0 && parentSchema?.additionalProperties === false;
    const rule = complete ? ` It takes ${(0,shape_voice/* choiceOf */.FH)(takes, 'and')}.` : '';
    const hint = meant === undefined ? '' : ` Did you mean ${(0,shape_voice/* nameOf */.Vb)(voice, meant)}?`;
    return {
        kind: 'unknown-key',
        pointer: (0,shape_pointer/* pointerTo */.xH)(instancePath, key),
        message: `${(0,shape_voice/* placeOf */.$t)(voice, instancePath)} has an unknown key ${(0,shape_voice/* nameOf */.Vb)(voice, key)}.${hint}${rule}`,
        lacks: meant === undefined ? undefined : (0,shape_pointer/* pointerTo */.xH)(instancePath, meant),
    };
}
function keyRule(schema) {
    if (!(0,shape_pointer/* isObject */.Gv)(schema))
        return '';
    if (typeof schema.pattern === 'string')
        return ` Its keys must match ${(0,words/* ticked */.bn)(schema.pattern)}.`;
    return Array.isArray(schema.enum) ? ` It takes ${(0,shape_voice/* choiceOf */.FH)(schema.enum.map(String).map(words/* ticked */.bn), 'and')}.` : '';
}
/** What is wrong with a value that is of the right kind. */
function broken(voice, { keyword, params, data, schema, instancePath }) {
    const bound = keyword.startsWith('min') ? 'needs at least' : 'takes at most';
    switch (keyword) {
        case 'minItems':
        case 'maxItems':
        case 'items':
        case 'additionalItems':
        case 'unevaluatedItems':
            return `${bound} ${(0,words/* counted */.hS)(params.limit, 'item')}, but has ${(0,words/* grouped */.zD)(data.length)}`;
        case 'minProperties':
        case 'maxProperties':
            return `${bound} ${(0,words/* counted */.hS)(params.limit, 'key')}, but has ${(0,words/* grouped */.zD)(Object.keys(data).length)}`;
        case 'uniqueItems': {
            const [first, second] = [Math.min(params.i, params.j), Math.max(params.i, params.j)];
            const item = (0,shape_voice/* valueOf */.RP)(voice, data[first], instancePath);
            return `lists ${item} twice, at [${first}] and [${second}]`;
        }
        case 'contains': {
            const most = params.maxContains === undefined ? '' : ` and at most ${params.maxContains}`;
            return `needs at least ${params.minContains}${most} of the items that its schema describes under \`contains\``;
        }
        case 'oneOf':
        case 'anyOf':
            return params.passingSchemas
                ? 'fits more than one of the forms that its schema allows, and must fit exactly one'
                : 'fits none of the forms that its schema allows';
        case 'not': {
            const keys = (0,shape_pointer/* isObject */.Gv)(schema) && Object.keys(schema).length === 1 ? schema.required : undefined;
            if (!Array.isArray(keys))
                return `is ${(0,shape_voice/* valueOf */.RP)(voice, data, instancePath)}, which its schema rules out under \`not\``;
            return `must not have ${(0,shape_voice/* choiceOf */.FH)(keys.map((key) => (0,shape_voice/* nameOf */.Vb)(voice, key)), 'and')}${keys.length > 1 ? ' together' : ''}`;
        }
        case 'false schema':
            return 'is not allowed here';
        default:
            return `breaks the ${(0,words/* ticked */.bn)(keyword)} of its schema`;
    }
}

;// CONCATENATED MODULE: ./build/lib/src/shape/faults.js


/** More than any caller shows, even when each two of them turn out to be one misspelt key. */
const MOST_WORDED = 2002;
/** A validator that has gathered too many errors throws them: see error-bound.json. */
function errorsOf(validate, value) {
    try {
        return { errors: validate(value) ? [] : (validate.errors ?? []), cut: false };
    }
    catch (thrown) {
        if (Array.isArray(thrown))
            return { errors: thrown, cut: true };
        throw thrown;
    }
}
/**
 * Ajv's errors, gathered under `allErrors` and `verbose`, as one sentence for each fault. A schema that has `anyOf`,
 * `oneOf`, `contains` or `propertyNames` needs a `trial`.
 */
function shapeFaults(voice, errors, trial = () => []) {
    const bySubject = new Map();
    for (const alternatives of withoutBranches(errors, trial)) {
        const fault = worded(voice, alternatives);
        const subject = fault.kind + (fault.kind === 'missing-key' ? fault.lacks : fault.pointer);
        if (!bySubject.has(subject) && bySubject.set(subject, fault).size >= MOST_WORDED)
            break;
    }
    const faults = [...bySubject.values()];
    const misspelt = new Set(faults.filter(({ kind }) => kind === 'unknown-key').map(({ lacks }) => lacks));
    return faults.filter(({ kind, lacks }) => kind !== 'missing-key' || !misspelt.has(lacks));
}
/** The error that Ajv would give for an `enum`, for a choice that is known only at run time. */
function enumErrors(instancePath, data, allowed) {
    if (data === undefined || allowed.includes(data))
        return [];
    return [{ keyword: 'enum', instancePath, schemaPath: '', params: {}, data, parentSchema: { enum: allowed } }];
}


/***/ }),

/***/ 9441:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ withDeadline; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);

let runner;
/**
 * Runs work that holds a user's pattern, which may backtrack without end. Gives nothing if the time runs out.
 * Each call starts a watchdog thread, so wrap a batch of work and not each match.
 */
function withDeadline(milliseconds, work) {
    runner ??= new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()');
    try {
        return { value: runner.runInNewContext({ work }, { timeout: milliseconds }) };
    }
    catch (error) {
        if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            return undefined;
        throw error;
    }
}


/***/ })

};
;