"use strict";
exports.id = 844;
exports.ids = [844];
exports.modules = {

/***/ 8844:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loosenedSettings: function() { return /* binding */ loosenedSettings; }
/* harmony export */ });
/* harmony import */ var _rules_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6017);
/* harmony import */ var _source_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1532);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6307);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(374);
/* harmony import */ var _text_source_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3570);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1256);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(852);
/* harmony import */ var _settings_yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6254);








function rising(valueOf, looseness = Number) {
    return (before, after) => {
        const [was, is] = [valueOf(before), valueOf(after)];
        return looseness(is) > looseness(was) ? `goes from ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .ticked */ .bn)(String(was))} to ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .ticked */ .bn)(String(is))}` : undefined;
    };
}
function naming(verb, items) {
    const shown = items.slice(0, 10).map(_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .ticked */ .bn);
    return items.length > 0 ? `${verb} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(items.length > shown.length ? [...shown, 'more'] : shown)}` : undefined;
}
/** A path that has moved along with its files is not dropped. */
function dropping(pathsOf) {
    return (before, after, tree) => {
        const kept = pathsOf(after);
        const dropped = pathsOf(before).filter((path) => !kept.some((other) => (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(path, other)));
        const emptied = kept.length === 0 && !before.defaultRules;
        return naming('no longer covers', dropped.filter((path) => emptied || (0,_source_find_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(path) || !(0,_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .isAbsent */ .W0)(tree, path)));
    };
}
function lacking(one = {}, other = {}) {
    return Object.entries(one).flatMap(([key, value]) => (other[key] === value ? [] : [`${key}: ${value}`]));
}
const LOOSENINGS = {
    rules: dropping(({ rules }) => rules),
    exclude: (before, after) => naming('now leaves out', after.exclude.filter((glob) => !before.exclude.includes(glob))),
    contract: (before, after) => naming('replaces the built-in contract, and its checks, with', !before.contract && after.contract ? [after.contract] : []),
    untested: rising(({ untested }) => untested, (value) => ['fail', 'fail-changed', 'report'].indexOf(value)),
    mutation: rising(({ mutation }) => mutation, (value) => ['all', 'changed', 'off'].indexOf(value)),
    timelines: (before, after) => after.timelines && !before.timelines
        ? 'is now on, so the gate passes files that the engine loads only after `rulegate export`'
        : undefined,
    'engine.window': rising(({ engine }) => engine.window, (value) => Number((0,_rules_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)(value))),
    'engine.observations': rising(({ engine }) => engine.observations),
    'engine.sole_reader': rising(({ engine }) => engine.sole_reader),
    'evidence.paths': dropping(({ evidence }) => evidence.paths),
    'evidence.namespaces': (before, after) => naming('now allows', lacking(after.evidence.namespaces, before.evidence.namespaces)),
    'evidence.schemas': (before, after) => naming('drops', lacking(before.evidence.schemas, after.evidence.schemas)),
};
function loosenedSettings({ tree, config = _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_FILE */ .tP, settings }, before) {
    const bytes = tree.open(config, _settings_js__WEBPACK_IMPORTED_MODULE_6__/* .MOST_SETTINGS_BYTES */ .gK);
    const source = (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(bytes) ? undefined : new _text_source_text_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceText */ .D(config, (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .decoded */ .DH)(bytes) ?? '');
    const keys = source && (0,_settings_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .readSettingsYaml */ .X)(source.text).keys;
    return Object.entries(LOOSENINGS).flatMap(([name, loosening]) => {
        const how = loosening(before, settings, tree);
        if (how === undefined)
            return [];
        const message = `This change loosens rulegate's own settings: \`${name}\` ${how}. Check that this is meant.`;
        const place = source?.place(keys?.get(`/${name.replace('.', '/')}`) ?? 0);
        return [{ level: 'warning', code: 'change/settings-loosened', message, ...place }];
    });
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