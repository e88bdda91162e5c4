export const id = 747;
export const ids = [747,450,203];
export const modules = {

/***/ 3450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findingsIn: () => (/* binding */ findingsIn)
});

// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var shape_pointer = __webpack_require__(4150);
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
    const quotable = !faults.some(({ code }) => code === 'evidence/possible-secret') && !(0,secrets/* maybeSecret */.dn)(text);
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   duplicateKeys: () => (/* binding */ duplicateKeys),
/* harmony export */   syntaxFault: () => (/* binding */ syntaxFault)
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

/***/ 7747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Applier: () => (/* reexport */ Applier),
  compileSchemas: () => (/* reexport */ compileSchemas)
});

// EXTERNAL MODULE: ./build/lib/src/text/deadline.js
var deadline = __webpack_require__(9441);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var dist_ajv = __webpack_require__(4844);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/index.js
var dist = __webpack_require__(2815);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2019.js
var _2019 = __webpack_require__(878);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(2210);
;// CONCATENATED MODULE: ./build/lib/src/shape/error-bound.json
const error_bound_namespaceObject = /*#__PURE__*/JSON.parse('{"I6":"\\"(?:[^\\"\\\\\\\\]|\\\\\\\\.)*\\"|(errors\\\\+\\\\+;|errors = vErrors\\\\.length;)","BC":"vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;"}');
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
    dist["default"](ajv);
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
            const finished = (0,deadline/* withDeadline */.N)((this.#anyTimeout ? LATER_DEADLINE_MS : DEADLINE_MS) + allowance, slice);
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
    #blame({ schemaFile, faults }) {
        this.#anyTimeout = true;
        this.#timeouts.set(schemaFile, (this.#timeouts.get(schemaFile) ?? 0) + 1);
        const { pattern } = matching;
        const message = pattern === undefined
            ? `The schema ${(0,words/* ticked */.bn)(schemaFile)} takes too long on this file. Give it fewer nested branches.`
            : `The pattern ${(0,secrets/* shown */.SP)(pattern)} of ${(0,words/* ticked */.bn)(schemaFile)} takes too long on this file. Write it without nested repeats.`;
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
// EXTERNAL MODULE: ./build/lib/src/evidence/formats.js + 9 modules
var formats = __webpack_require__(9845);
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
    const parts = partsOf(value);
    const certain = parts.filter((part) => part.certain);
    const faults = [...(0,syntax.duplicateKeys)(text), ...misshapen, ...certain.flatMap(unusable)];
    if (faults.length > 0)
        return broken(faults);
    return { file, text, value, draft, parts, faults: certain.flatMap((part) => ignored(part, draft)) };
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
    const rootUri = `file:///${root.file.split('/').map(encodeURIComponent).join('/')}`;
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
        const start = from.parts?.[0]?.ids.length ? '' : uri;
        for (const { schema, pointer, ids } of from.parts ?? []) {
            const written = schema.$ref;
            if (typeof written !== 'string')
                continue;
            const base = ids.reduce(resolve, start);
            if (resolve(base, written) === missing)
                return { from, pointer: `${pointer}/$ref`, written, base };
        }
    }
    return undefined;
}
/** The local file that a reference means, or why there is none. A URL is local when it lies beside the `$id`. */
async function follow({ from, written, base }, load) {
    const home = /^https?:\/\/.*\//.exec(base)?.[0];
    const relative = home !== undefined && written.startsWith(home) ? written.slice(home.length) : written;
    if (/^([a-z][a-z\d+.-]*:|\/)/i.test(relative)) {
        return 'rulegate fetches nothing. Commit a copy, and refer to it by a relative path';
    }
    const target = await load(external_node_path_.posix.join(external_node_path_.posix.dirname(from.file), (0,external_node_querystring_.unescape)(relative.replace(/#.*/s, ''))), from.draft);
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
        return (0,shape_faults/* shapeFaults */.Pm)(compile_VOICE, errors, trial).map(formats/* asFault */.Ps);
    };
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/own/index.js




/***/ }),

/***/ 9441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withDeadline)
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
