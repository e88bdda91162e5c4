"use strict";
exports.id = 260;
exports.ids = [260];
exports.modules = {

/***/ 6260:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSettingsFile: function() { return /* binding */ readSettingsFile; }
});

// UNUSED EXPORTS: settingsFaults

// EXTERNAL MODULE: ./build/lib/build/generated/validators/settings.js
var settings = __webpack_require__(9375);
;// CONCATENATED MODULE: ./build/lib/schemas/settings.schema.json
var settings_schema_namespaceObject = /*#__PURE__*/JSON.parse('{"$schema":"https://json-schema.org/draft/2020-12/schema","title":"rulegate settings","description":"The file .github/rulegate.yml. Paths and globs start at the repository root. A flag or an action input beats a setting.","type":"object","additionalProperties":false,"properties":{"rules":{"description":"The folders, files and globs that together make one ruleset. [] for none.","type":"array","items":{"$ref":"#/$defs/path"},"default":["rules"]},"exclude":{"description":"Globs for YAML among the rule files that is not deployed.","type":"array","items":{"$ref":"#/$defs/path"},"default":[]},"contract":{"description":"A .proto file that describes the events. Without it, the built-in contract is used.","$ref":"#/$defs/path"},"contract_message":{"description":"The message of the contract that is the event.","title":"the name of a message","type":"string","pattern":"\\\\S","default":"Event"},"untested":{"description":"What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.","enum":["report","fail-changed","fail"],"default":"report"},"timelines":{"description":"Allows cases with `events`. The engine refuses them, so deploy the copy that `rulegate export` writes.","type":"boolean","default":false},"mutation":{"description":"In which rules the gate looks for conditions that no case pins.","enum":["off","changed","all"],"default":"changed"},"engine":{"description":"How the production engine is set up.","type":"object","additionalProperties":false,"default":{},"properties":{"window":{"description":"The engine\'s state window: a duration from 1m to 24h.","title":"a duration from `1m` to `24h`","type":"string","pattern":"\\\\S","default":"1h"},"observations":{"description":"How many events the engine keeps in one window.","type":"integer","minimum":2,"maximum":4096,"default":128},"sole_reader":{"description":"Whether one engine reads all events, so that a rule need not group by agent.","type":"boolean","default":false}}},"evidence":{"description":"The JSON records of release tests.","type":"object","additionalProperties":false,"default":{},"properties":{"paths":{"description":"The folders, files and globs that hold records. With none, and no `schemas`, evidence is not checked.","type":"array","items":{"$ref":"#/$defs/path"},"default":[]},"namespaces":{"description":"The namespace that each scenario runs in. Replaces the default mapping.","type":"object","minProperties":1,"additionalProperties":{"title":"the name of a namespace","type":"string","pattern":"\\\\S"}},"schemas":{"description":"Maps a glob to a JSON Schema of the repository\'s own.","type":"object","additionalProperties":{"$ref":"#/$defs/path"},"default":{}}}}},"$defs":{"path":{"title":"a path or a glob","type":"string","pattern":"\\\\S"}}}');
// EXTERNAL MODULE: ./build/lib/src/rules/duration.js
var duration = __webpack_require__(6017);
// EXTERNAL MODULE: ./build/lib/src/shape/faults.js + 3 modules
var faults = __webpack_require__(3718);
// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var pointer = __webpack_require__(4150);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var voice = __webpack_require__(7273);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var text_bytes = __webpack_require__(374);
// EXTERNAL MODULE: ./build/lib/src/text/source-text.js
var source_text = __webpack_require__(3570);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/gate/settings-yaml.js
var settings_yaml = __webpack_require__(6254);
// EXTERNAL MODULE: ./build/lib/src/gate/usage.js
var usage = __webpack_require__(6918);
;// CONCATENATED MODULE: ./build/lib/src/gate/settings-file.js











const VOICE = { root: 'The file', object: 'a mapping', titled: true };
const MOST_SHOWN = 50;
const SHORTEST_WINDOW = duration/* MINUTE */.pY;
const LONGEST_WINDOW = 24n * duration/* HOUR */.dp;
/** The settings as written, once they have passed their schema. Throws a `UsageError` that lists every fault. */
function readSettingsFile(file, bytes) {
    const text = (0,text_bytes/* decoded */.DH)(bytes);
    if (text === undefined)
        throw new usage/* UsageError */.e(`${(0,words/* visible */.RK)(file)} is not UTF-8 text. Save it as UTF-8.`);
    // YAML ends a line at a lone CR, but the `yaml` package does not.
    const { value, keys, values, faults } = (0,settings_yaml/* readSettingsYaml */.X)(text.replace(/\r(?!\n)/g, '\n'));
    if (faults.length > 0)
        throw refusal(new source_text/* SourceText */.D(file, text), faults);
    const written = withoutEmptyKeys(value ?? {}, settings_schema_namespaceObject);
    const wrong = settingsFaults(written);
    if (wrong.length === 0)
        return written;
    const offsetOf = (pointer) => values.get(pointer) ??
        keys.get(pointer) ??
        (pointer === '' ? 0 : offsetOf(pointer.slice(0, pointer.lastIndexOf('/'))));
    const placed = wrong.map(({ kind, pointer, message }) => ({
        offset: (kind === 'unknown-key' ? keys.get(pointer) : undefined) ?? offsetOf(pointer),
        message,
    }));
    throw refusal(new source_text/* SourceText */.D(file, text), placed);
}
function settingsFaults(written) {
    const { errors } = (0,faults/* errorsOf */.Bp)(settings/* default */.A, structuredClone(written));
    return [...(0,faults/* shapeFaults */.Pm)(VOICE, errors).map((fault) => advised(fault, errors)), ...windowFaults(written)];
}
function refusal(source, faults) {
    const inOrder = faults.toSorted((a, b) => a.offset - b.offset);
    const lines = [
        ...new Set(inOrder.map(({ offset, message }) => `${(0,words/* visible */.RK)(source.file)}, line ${source.line(offset)}: ${message}`)),
    ];
    const rest = lines.length > MOST_SHOWN ? [`Only the first ${MOST_SHOWN} faults are shown.`] : [];
    return new usage/* UsageError */.e([...lines.slice(0, MOST_SHOWN), ...rest].join('\n'));
}
/** A setting that is left empty means its default. An unknown key stays, to be reported. */
function withoutEmptyKeys(value, { properties }) {
    if (!(0,pointer/* isObject */.Gv)(value) || !properties)
        return value;
    const kept = Object.entries(value).filter(([key, member]) => member !== null || !Object.hasOwn(properties, key));
    return Object.fromEntries(kept.map(([key, member]) => [key, withoutEmptyKeys(member, properties[key] ?? {})]));
}
function windowFaults(written) {
    const window = (0,pointer/* isObject */.Gv)(written) && (0,pointer/* isObject */.Gv)(written.engine) ? written.engine.window : undefined;
    if (typeof window !== 'string' || window.trim() === '')
        return [];
    const span = (0,duration/* parseDuration */.E9)(window) ?? 0n;
    if (span >= SHORTEST_WINDOW && span <= LONGEST_WINDOW)
        return [];
    const takes = settings_schema_namespaceObject.properties.engine.properties.window.title;
    const message = `\`engine.window\` takes ${takes}, not ${(0,voice/* valueOf */.RP)(VOICE, window, '')}.`;
    return [{ kind: 'wrong-value', pointer: '/engine/window', message }];
}
/** Adds the cure for the slips that a schema cannot see: a list written bare, or a key in the wrong section. */
function advised(fault, errors) {
    const key = (0,pointer/* stepsOf */.B_)(fault.pointer).at(-1) ?? '';
    const { data, params } = errors.find(({ instancePath }) => instancePath === fault.pointer) ?? {};
    const sections = [['', settings_schema_namespaceObject], ...Object.entries(settings_schema_namespaceObject.properties)];
    const [home] = sections.find(([, { properties = {} }]) => Object.hasOwn(properties, key)) ?? [];
    let advice = '';
    if (fault.kind === 'unknown-key' && home !== undefined) {
        advice = ` ${(0,words/* ticked */.bn)(key)} belongs ${home === '' ? 'at the top level' : `under ${(0,words/* ticked */.bn)(home)}`}.`;
    }
    else if (fault.pointer === '/evidence' && (typeof data === 'string' || Array.isArray(data))) {
        advice = ` Write ${(0,words/* ticked */.bn)(`evidence: { paths: ${JSON.stringify([data].flat())} }`)}.`;
    }
    else if (params?.type === 'array' && typeof data === 'string') {
        advice = ` Write ${(0,words/* ticked */.bn)(`[${JSON.stringify(data)}]`)}.`;
    }
    return { ...fault, message: fault.message + advice };
}


/***/ }),

/***/ 6254:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ readSettingsYaml; }
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6348);
/* harmony import */ var _shape_pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4150);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);



const MOST_DEPTH = 32;
const MOST_VALUES = 50_000;
const MOST_LEXEMES = 200_000;
const LONGEST_KEY = 1024;
const OPTIONS = { schema: 'core', resolveKnownTags: false, merge: false, uniqueKeys: false };
const QUOTE_GLOB = 'Put a glob that starts with `*` in quotes.';
function readSettingsYaml(text) {
    const reader = new Reader();
    const tokens = tokensOf(text);
    if (!Array.isArray(tokens))
        return { ...reader, value: undefined, faults: [tokens] };
    const [document, ...others] = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk(OPTIONS).compose(tokens, true, text.length);
    // After its first fault the parser mostly reports what follows from it.
    const syntax = [...(document?.errors ?? []), ...(document?.warnings ?? [])].sort((a, b) => a.pos[0] - b.pos[0]);
    const faults = syntax.slice(0, 1).map(({ pos: [offset], code, message }) => {
        const hint = code === 'BAD_ALIAS' ? ` ${QUOTE_GLOB}` : '';
        return { offset, message: `This is not valid YAML: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(message, 200))}.${hint}` };
    });
    const second = others.find(({ contents }) => contents !== null && !((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(contents) && contents.value === null));
    if (second)
        faults.push({ offset: second.range[0], message: 'A second YAML document starts here. Settings take one.' });
    const value = faults.length > 0 ? undefined : reader.read(document?.contents ?? null, '');
    return { ...reader, value, faults: faults.concat(reader.faults) };
}
/** Stops at once where the text nests too deep or runs too long, before the parser has spent memory on it. */
function tokensOf(text) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX();
    const tokens = [];
    let lexemes = 0;
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        tokens.push(...parser.next(lexeme));
        const { offset, stack } = parser;
        if (stack.length > MOST_DEPTH)
            return { offset, message: `The file nests deeper than the limit of ${MOST_DEPTH} levels.` };
        if ((lexemes += 1) > MOST_LEXEMES)
            return { offset, message: `The file has more than the limit of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(MOST_LEXEMES)} YAML tokens.` };
    }
    return [...tokens, ...parser.end()];
}
class Reader {
    keys = new Map();
    values = new Map();
    faults = [];
    #anchors = new Map();
    /** How many values there would be with every alias written out. */
    #size = 0;
    read(node, pointer) {
        if (node === null)
            return null;
        const [offset] = node.range;
        this.values.set(pointer, offset);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            return this.#alias(node.source, offset);
        const before = this.#size++;
        const value = this.#plain(node, pointer);
        if (node.anchor)
            this.#anchors.set(node.anchor, { value, size: this.#size - before });
        return value;
    }
    #plain(node, pointer) {
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            return node.items.map((item, index) => this.read(item, (0,_shape_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerTo */ .xH)(pointer, index)));
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
            return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? node.value : null;
        const members = new Map();
        for (const { key, value } of node.items) {
            const [offset] = key.range;
            const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.source : undefined;
            if (name === undefined || name.length > LONGEST_KEY) {
                this.faults.push({
                    offset,
                    message: `A key takes a name of up to ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(LONGEST_KEY)} characters. ${QUOTE_GLOB}`,
                });
                continue;
            }
            if (members.has(name))
                this.faults.push({ offset, message: `The key ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(name)} is given twice.` });
            this.keys.set((0,_shape_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerTo */ .xH)(pointer, name), offset);
            members.set(name, this.read(value, (0,_shape_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerTo */ .xH)(pointer, name)));
        }
        return Object.fromEntries(members);
    }
    #alias(name, offset) {
        const anchor = this.#anchors.get(name);
        if (!anchor) {
            this.faults.push({
                offset,
                message: `YAML reads ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(`*${name}`)} as an alias, and no anchor has that name. ${QUOTE_GLOB}`,
            });
            return null;
        }
        if (this.#size <= MOST_VALUES && (this.#size += anchor.size) > MOST_VALUES) {
            this.faults.push({
                offset,
                message: `The aliases expand to more than the limit of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(MOST_VALUES)} values.`,
            });
        }
        return anchor.value;
    }
}


/***/ }),

/***/ 6017:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: function() { return /* binding */ canonicalDuration; },
/* harmony export */   E9: function() { return /* binding */ parseDuration; },
/* harmony export */   TV: function() { return /* binding */ shortDuration; },
/* harmony export */   Z2: function() { return /* binding */ SECOND; },
/* harmony export */   dp: function() { return /* binding */ HOUR; },
/* harmony export */   pY: function() { return /* binding */ MINUTE; }
/* harmony export */ });
const SECOND = 1000000000n;
const MINUTE = 60n * SECOND;
const HOUR = 60n * MINUTE;
const UNITS = {
    ns: 1n,
    us: 1000n,
    '\u00b5s': 1000n,
    '\u03bcs': 1000n,
    ms: 1000000n,
    s: SECOND,
    m: MINUTE,
    h: HOUR,
};
const LIMIT = 2n ** 63n;
const PAIR = /(?=\.?\d)0*(?!0)(\d{0,19})(?:\.(\d*))?(ns|us|\u00b5s|\u03bcs|ms|s|m|h)/y;
/** A Go duration such as `1m30s`, in nanoseconds; nothing when the syntax is wrong or it overflows 64 bits. */
function parseDuration(text) {
    const negative = text.startsWith('-');
    const body = negative || text.startsWith('+') ? text.slice(1) : text;
    if (body === '0')
        return 0n;
    let total = 0n;
    PAIR.lastIndex = 0;
    do {
        const [, whole = '', fraction = '', name = ''] = PAIR.exec(body) ?? [];
        const unit = UNITS[name];
        if (unit === undefined)
            return undefined;
        total += BigInt(whole) * unit + fractionOf(fraction, unit);
    } while (PAIR.lastIndex < body.length);
    if (total > (negative ? LIMIT : LIMIT - 1n))
        return undefined;
    return negative ? -total : total;
}
/** Go drops the digits that would overflow, and multiplies in doubles. */
function fractionOf(digits, unit) {
    let value = 0n;
    let scale = 1;
    for (const digit of digits) {
        const next = value * 10n + BigInt(digit);
        if (next > LIMIT)
            break;
        value = next;
        scale *= 10;
    }
    return BigInt(Math.trunc(Number(value) * (Number(unit) / scale)));
}
/** A duration of zero or more as Go prints it, which is what the ruleset id covers: `1m0s`. */
function canonicalDuration(time) {
    if (time === 0n)
        return '0s';
    if (time < 1000n)
        return `${time}ns`;
    if (time < 1000000n)
        return `${decimal(time, 3)}\u00b5s`;
    if (time < SECOND)
        return `${decimal(time, 6)}ms`;
    const hours = time >= HOUR ? `${time / HOUR}h` : '';
    const minutes = time >= MINUTE ? `${(time % HOUR) / MINUTE}m` : '';
    return `${hours}${minutes}${decimal(time % MINUTE, 9)}s`;
}
/** The same as people write it: `1m`, `2h`, `1h30m`. */
function shortDuration(time) {
    return canonicalDuration(time).replace(/(?<=[hm])0[ms]/g, '');
}
function decimal(value, places) {
    const digits = String(value).padStart(places + 1, '0');
    return `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, '');
}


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