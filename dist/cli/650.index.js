"use strict";
exports.id = 650;
exports.ids = [650];
exports.modules = {

/***/ 2647:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GJ: function() { return /* binding */ contractFor; },
  WH: function() { return /* binding */ requiredContract; }
});

// UNUSED EXPORTS: MOST_PROTO_BYTES

// EXTERNAL MODULE: ./build/lib/src/report/describe.js
var describe = __webpack_require__(7043);
;// CONCATENATED MODULE: ./build/lib/schemas/contract.json
var contract_namespaceObject = /*#__PURE__*/JSON.parse('{"iU":"seagull.event.v1.Event","Ly":{"authentication":1},"OA":[{"path":"event_id","kind":"text","description":"The event\'s id, unique for its agent.","live":{"longest":64,"required":true,"shortest":8}},{"path":"schema_version","kind":"number","min":0,"max":4294967295,"description":"The version of the event contract.","live":{"required":true}},{"path":"event_class","kind":"choice","choices":["unspecified","authentication"],"description":"What kind of event this is.","live":{"required":true}},{"path":"origin.tenant_id","kind":"text","description":"The tenant that the event belongs to.","live":{"longest":64,"required":true}},{"path":"origin.agent_id","kind":"text","description":"The agent that sent the event.","live":{"longest":64,"required":true}},{"path":"origin.host.hostname","kind":"text","description":"The name of the agent\'s host.","live":{"longest":255,"form":"hostname"}},{"path":"origin.host.ip","kind":"text","description":"The address of the agent\'s host.","live":{"longest":45,"form":"address"}},{"path":"origin.host.os","kind":"text","description":"The host\'s operating system.","live":{"longest":128,"form":"lower"}},{"path":"origin.host.architecture","kind":"text","description":"The host\'s processor architecture.","live":{"longest":32,"form":"lower"}},{"path":"collection.collector","kind":"text","description":"The collector that read the record.","live":{"longest":64,"form":"lower","required":true}},{"path":"collection.source","kind":"text","description":"Where the collector read it, such as a log file.","live":{"longest":512}},{"path":"collection.sequence","kind":"number","min":0,"max":9007199254740992,"description":"The record\'s position in that source."},{"path":"reception.gateway","kind":"text","description":"The gateway that received the event.","live":{"longest":64}},{"path":"reception.batch_id","kind":"text","description":"The batch that it arrived in.","live":{"longest":64}},{"path":"authentication.activity","kind":"choice","choices":["unspecified","logon","logoff"],"description":"Whether a session was being opened or closed.","live":{"required":true},"class":"authentication"},{"path":"authentication.outcome","kind":"choice","choices":["unspecified","success","failure"],"description":"Whether the attempt succeeded.","live":{"required":true},"class":"authentication"},{"path":"authentication.outcome_reason","kind":"text","description":"Why it ended that way.","live":{"longest":64},"class":"authentication"},{"path":"authentication.method","kind":"text","description":"How the user authenticated, such as password or publickey.","live":{"longest":32,"form":"lower"},"class":"authentication"},{"path":"authentication.user.name","kind":"text","description":"The account\'s name.","live":{"longest":256,"form":"trimmed"},"class":"authentication"},{"path":"authentication.user.domain","kind":"text","description":"The account\'s domain.","live":{"longest":255,"form":"lower"},"class":"authentication"},{"path":"authentication.user.uid","kind":"text","description":"The account\'s id.","live":{"longest":64,"form":"trimmed"},"class":"authentication"},{"path":"authentication.service.name","kind":"text","description":"The service that was asked, such as sshd.","live":{"longest":64,"form":"lower"},"class":"authentication"},{"path":"authentication.service.protocol","kind":"text","description":"Its protocol, such as ssh or rdp.","live":{"longest":32,"form":"lower"},"class":"authentication"},{"path":"authentication.network.source.ip","kind":"text","description":"The address that the attempt came from.","live":{"longest":45,"form":"address"},"class":"authentication"},{"path":"authentication.network.source.port","kind":"number","min":0,"max":4294967295,"description":"The port that it came from.","live":{"max":65535},"class":"authentication"},{"path":"authentication.network.destination.ip","kind":"text","description":"The address that it went to.","live":{"longest":45,"form":"address"},"class":"authentication"},{"path":"authentication.network.destination.port","kind":"number","min":0,"max":4294967295,"description":"The port that it went to.","live":{"max":65535},"class":"authentication"},{"path":"authentication.network.transport","kind":"choice","choices":["unspecified","tcp","udp"],"description":"The transport protocol.","class":"authentication"},{"path":"authentication.raw_record","kind":"text","description":"The log record as it was collected.","live":{"longest":4096},"class":"authentication"}]}');
;// CONCATENATED MODULE: ./build/lib/src/rules/contract/built-in.js

const BUILT_IN_CONTRACT = {
    message: contract_namespaceObject.iU,
    builtIn: true,
    classes: new Map(Object.entries(contract_namespaceObject.Ly)),
    fields: new Map(contract_namespaceObject.OA.map((field) => [field.path, field])),
};

// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var source_tree = __webpack_require__(6307);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var text_bytes = __webpack_require__(374);
// EXTERNAL MODULE: ./build/lib/src/gate/usage.js
var usage = __webpack_require__(6918);
;// CONCATENATED MODULE: ./build/lib/src/gate/contract.js





const MOST_PROTO_BYTES = 2 * 2 ** 20;
/** The contract that the settings name, or the errors that keep it from loading. */
async function contractFor({ tree, settings }) {
    if (settings.contract === undefined)
        return BUILT_IN_CONTRACT;
    const main = protoAt(tree, settings.contract);
    if ((0,source_tree/* isFinding */.qd)(main))
        return [{ ...main, message: `The contract ${main.message}` }];
    const { readContract } = await Promise.all(/* import() */[__webpack_require__.e(535), __webpack_require__.e(964)]).then(__webpack_require__.bind(__webpack_require__, 964));
    return readContract(main, settings.contract_message, (path) => {
        const found = protoAt(tree, path);
        if (!(0,source_tree/* isFinding */.qd)(found))
            return found;
        // An import is looked for in several folders, and those above a contract that lies elsewhere are closed.
        const closed = found.code === 'setup/outside-repository' && !(0,source_tree/* isUnder */.Jo)(path, '');
        return closed || found.code === 'setup/missing-path' ? undefined : found;
    });
}
/** For a command that gives no report. Throws a `UsageError` when the contract does not load. */
async function requiredContract(run) {
    const contract = await contractFor(run);
    if (!Array.isArray(contract))
        return contract;
    const faults = contract.map((fault) => [(0,describe/* placeOf */.$t)(fault), fault.message].filter(Boolean).join('  '));
    throw new usage/* UsageError */.e(['The contract does not load.', ...faults].join('\n'));
}
/** Like `protoc`, it minds no bytes in a comment. */
function protoAt(tree, path) {
    const file = tree.locate(path);
    if ((0,source_tree/* isFinding */.qd)(file))
        return file;
    const bytes = tree.read(file, MOST_PROTO_BYTES);
    return (0,source_tree/* isFinding */.qd)(bytes) ? bytes : { path: file.real, text: new TextDecoder((0,text_bytes/* encodingOf */.P$)(bytes)).decode(bytes) };
}


/***/ }),

/***/ 7043:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: function() { return /* binding */ placeOf; },
/* harmony export */   CI: function() { return /* binding */ partsOf; },
/* harmony export */   EN: function() { return /* binding */ bodyOf; },
/* harmony export */   Gg: function() { return /* binding */ titleOf; },
/* harmony export */   Vj: function() { return /* binding */ verdictOf; },
/* harmony export */   gD: function() { return /* binding */ headlineOf; },
/* harmony export */   nV: function() { return /* binding */ mutantTotals; },
/* harmony export */   uw: function() { return /* binding */ scoreOf; },
/* harmony export */   vA: function() { return /* binding */ totalsOf; },
/* harmony export */   vV: function() { return /* binding */ suggestionLabel; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8752);


/** `rule › case`, as far as the finding has them; else its code. */
function titleOf(finding) {
    const { rule, case: name, code } = finding;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(rule && name ? `${rule} › ${name}` : rule || name || code);
}
/** `file:line:column`, as far as the finding has them. */
function placeOf({ file, line, column }) {
    if (file === undefined)
        return '';
    return line ? `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(file)}:${line}${column ? `:${column}` : ''}` : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(file);
}
function partsOf(finding) {
    const detail = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLines */ .wi)(finding.message);
    const point = detail.shift() ?? '';
    if (finding.excerpt)
        detail.push(...excerptLines(finding.excerpt, finding.line));
    if (finding.pointer)
        detail.push((0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`at ${finding.pointer}`));
    return { point, detail, suggestion: finding.suggestion?.replace(/\n$/, '').split('\n').map(_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertYaml */ .E3) ?? [] };
}
function suggestionLabel(finding) {
    return finding.code.startsWith('mutant/') ? 'Case to paste:' : 'Write instead:';
}
/** The message, the excerpt and the suggestion, as plain text. */
function bodyOf(finding) {
    const { point, detail, suggestion } = partsOf(finding);
    const lines = [point].concat(detail, suggestion.length > 0 ? suggestionLabel(finding) : [], suggestion);
    return lines.join('\n');
}
function excerptLines({ text, caret }, line) {
    const number = String(line ?? '');
    const before = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`| ${[...text].slice(0, caret).join('')}`);
    return [(0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`${number} | ${text}`), `${' '.repeat(number.length)} |${' '.repeat([...before].length - 1)}^`];
}
/** The verdict and the totals, on one line. */
function headlineOf(report) {
    const partial = report.filter === undefined ? '' : ` (partial: only what matches ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(report.filter)})`;
    return (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`${verdictOf(report)}${partial}: ${totalsOf(report).join('; ')}`);
}
function verdictOf(report) {
    return report.verdict === 'pass' ? 'Passed' : 'Failed';
}
/** One phrase for each thing that the run did. None holds users' text. */
function totalsOf({ rules, evidence, findings }) {
    const levels = ['error', 'warning'].flatMap((level) => {
        const count = findings.filter((finding) => finding.level === level).length;
        return count > 0 ? [(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, level)] : [];
    });
    const totals = [
        rules && ruleTotals(rules),
        rules?.mutation && mutantTotals(rules.mutation),
        evidence && evidenceTotals(evidence),
        levels.join(', '),
    ].filter((phrase) => Boolean(phrase));
    return totals.length > 0 ? totals : ['nothing was checked'];
}
function ruleTotals({ cases, ruleCount, fileCount, untested }) {
    const failed = cases.filter((result) => !result.pass).length;
    return [
        `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(ruleCount, 'rule')} in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(fileCount, 'file')}`,
        `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(cases.length - failed, 'case')} passed`,
        ...(failed > 0 ? [`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(failed)} failed`] : []),
        ...(untested.length > 0 ? [`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(untested.length, 'rule')} untested`] : []),
    ].join(', ');
}
/** The per cent of decided mutants that a case caught. It is rounded down, so 100 means all. */
function scoreOf({ caught, survived }) {
    return survived === 0 ? 100 : Math.floor((100 * caught) / (caught + survived));
}
function mutantTotals(counts) {
    const { caught, survived, undecided } = counts;
    const rest = undecided > 0 ? `, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(undecided)} undecided` : '';
    if (caught + survived === 0)
        return `no mutant was told from its rule${rest}`;
    return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(caught)} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(caught + survived, 'mutant')} caught (${scoreOf(counts)}%)${rest}`;
}
function evidenceTotals({ files, scope, skipped }) {
    if (scope === 'changed' && files.length === 0)
        return 'nothing changed in the evidence';
    const checked = `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.length, 'evidence record')} checked${scope === 'changed' ? ' (what changed)' : ''}`;
    return skipped > 0 ? `${checked}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(skipped, 'other JSON file')} skipped` : checked;
}


/***/ }),

/***/ 4784:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O6: function() { return /* binding */ reaches; },
/* harmony export */   RR: function() { return /* binding */ ID_FIELD; },
/* harmony export */   YJ: function() { return /* binding */ CLASS_FIELD; },
/* harmony export */   c: function() { return /* binding */ zeroOf; },
/* harmony export */   oi: function() { return /* binding */ TENANT_FIELD; },
/* harmony export */   rn: function() { return /* binding */ AGENT_FIELD; }
/* harmony export */ });
const CLASS_FIELD = 'event_class';
const ID_FIELD = 'event_id';
const TENANT_FIELD = 'origin.tenant_id';
const AGENT_FIELD = 'origin.agent_id';
/** The value that the engine cannot tell from a missing field. */
function zeroOf(field) {
    if (field.kind === 'text')
        return '';
    if (field.kind === 'choice')
        return field.choices?.[0] ?? '';
    return field.kind === 'number' ? 0 : false;
}
function reaches(ruleClass, field) {
    return field.class === undefined || field.class === ruleClass;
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

/***/ 8992:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KR: function() { return /* binding */ OPERATOR_NAMES; },
/* harmony export */   Nw: function() { return /* binding */ operatorsFor; },
/* harmony export */   we: function() { return /* binding */ OPERATORS; }
/* harmony export */ });
function onText(meaning, holds) {
    return { suits: ['text'], operand: 'literal', meaning, holds: (v, all) => holds(v, all[0]) };
}
function onNumber(meaning, holds) {
    return { suits: ['number'], operand: 'literal', meaning, holds: (v, all) => holds(v, all[0]) };
}
const SHORT_LIST = 16;
const indexes = new WeakMap();
function among(value, operands) {
    if (operands.length <= SHORT_LIST)
        return operands.includes(value);
    let index = indexes.get(operands);
    if (!index)
        indexes.set(operands, (index = new Set(operands)));
    return index.has(value);
}
const OPERATORS = {
    equals: {
        suits: ['text', 'number', 'choice', 'truth'],
        operand: 'literal',
        meaning: 'The field is exactly this value.',
        holds: among,
    },
    one_of: {
        suits: ['text', 'number', 'choice'],
        operand: 'list',
        meaning: 'The field is exactly one of these values.',
        holds: among,
    },
    contains: onText('The field has this text somewhere in it.', (value, text) => value.includes(text)),
    starts_with: onText('The field starts with this text.', (value, text) => value.startsWith(text)),
    ends_with: onText('The field ends with this text.', (value, text) => value.endsWith(text)),
    above: onNumber('The field is greater than this number.', (value, bound) => value > bound),
    at_least: onNumber('The field is this number or greater.', (value, bound) => value >= bound),
    below: onNumber('The field is less than this number.', (value, bound) => value < bound),
    at_most: onNumber('The field is this number or less.', (value, bound) => value <= bound),
    present: {
        suits: ['text', 'number', 'choice', 'truth'],
        operand: 'true',
        meaning: 'The event has the field, with a value other than its zero value.',
        holds: () => true,
    },
};
const OPERATOR_NAMES = Object.keys(OPERATORS);
function operatorsFor(kind) {
    return OPERATOR_NAMES.filter((name) => OPERATORS[name].suits.includes(kind));
}


/***/ }),

/***/ 150:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: function() { return /* binding */ filled; },
/* harmony export */   Cv: function() { return /* binding */ identifier; },
/* harmony export */   Si: function() { return /* binding */ every; },
/* harmony export */   Tu: function() { return /* binding */ atMost; },
/* harmony export */   cS: function() { return /* binding */ IDENTIFIER; },
/* harmony export */   lq: function() { return /* binding */ optional; },
/* harmony export */   no: function() { return /* binding */ among; },
/* harmony export */   to: function() { return /* binding */ LONGEST_IDENTIFIER; },
/* harmony export */   wC: function() { return /* binding */ matching; },
/* harmony export */   z3: function() { return /* binding */ isBlank; }
/* harmony export */ });
/* unused harmony export SPACE */
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5415);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1256);



/** Go's white space, which is not JavaScript's: U+0085 is in it and U+FEFF is not. */
const SPACE = '\\t-\\r \\u0085\\u00a0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000';
const NOT_SPACE = new RegExp(`[^${SPACE}]`);
const IDENTIFIER = /^[a-z][a-z0-9]*([._][a-z0-9]+)*$/;
const LONGEST_IDENTIFIER = 120;
function isBlank(text) {
    return !NOT_SPACE.test(text);
}
function every(...constraints) {
    return (text) => {
        for (const constraint of constraints) {
            const fault = constraint(text);
            if (fault !== undefined)
                return fault;
        }
        return undefined;
    };
}
const filled = (text) => (isBlank(text) ? `is ${text === '' ? 'missing' : 'blank'}.` : undefined);
function atMost(bytes) {
    return (text) => text.length * 3 <= bytes || (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byteLength */ .dp)(text) <= bytes
        ? undefined
        : `is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)((0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byteLength */ .dp)(text))} bytes long, and the engine allows ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(bytes)}. Shorten it.`;
}
function optional(constraint) {
    return (text) => (text === '' ? undefined : constraint(text));
}
function among(words) {
    return (text) => {
        if (words.includes(text))
            return undefined;
        const accepted = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(words.map(_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .ticked */ .bn), 'or');
        return text === ''
            ? `is missing. Write ${accepted}.`
            : `takes ${accepted}, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .ticked */ .bn)(text)}.${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(text, words)}`;
    };
}
function matching(pattern, form) {
    return (text) => (pattern.test(text) ? undefined : `must be ${form}, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(text)}.`);
}
const identifier = every(filled, atMost(LONGEST_IDENTIFIER), (text) => {
    if (IDENTIFIER.test(text))
        return undefined;
    const mended = (text.toLowerCase().match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? []).join('_');
    const cure = IDENTIFIER.test(mended) ? ` Write ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .ticked */ .bn)(mended)}.` : '';
    return `must start with a letter, and be lower-case letters and digits joined by \`.\` or \`_\`, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(text)}.${cure}`;
});


/***/ }),

/***/ 4356:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: function() { return /* binding */ Keys; },
/* harmony export */   KH: function() { return /* binding */ isText; },
/* harmony export */   Mc: function() { return /* binding */ entriesOf; },
/* harmony export */   cZ: function() { return /* binding */ MERGE_ADVICE; },
/* harmony export */   of: function() { return /* binding */ subpart; }
/* harmony export */ });
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5415);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6017);
/* harmony import */ var _yaml_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7745);
/* harmony import */ var _yaml_scalar_type_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7878);





const MERGE_ADVICE = 'The engine does not merge `<<`. Write the keys out, or alias a whole value.';
function subpart(part, key) {
    return part === '' ? key : `${part}.${key}`;
}
/** A mapping's entries, less any that repeat a key; nothing when the node is no mapping. Both faults are refused. */
function entriesOf(reader, node, part, subject) {
    if (node.kind !== 'mapping')
        return reader.wrongShape(node, part, 'a mapping of keys', subject);
    if (!hasRepeat(node))
        return node.entries;
    const firsts = new Map();
    for (const entry of node.entries) {
        const first = firsts.get(entry.key);
        if (first) {
            const message = `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(entry.key)} is written twice in one mapping. Keep one, or start a new item with \`- \`.`;
            reader.refuse('refused/duplicate-key', entry.at, part, message);
        }
        else {
            firsts.set(entry.key, entry);
        }
    }
    return [...firsts.values()];
}
function hasRepeat({ entries }) {
    if (entries.length > 24)
        return new Set(entries.map((entry) => entry.key)).size < entries.length;
    for (let later = 1; later < entries.length; later += 1) {
        for (let earlier = 0; earlier < later; earlier += 1)
            if (entries[earlier]?.key === entries[later]?.key)
                return true;
    }
    return false;
}
/**
 * A mapping with known keys. As in the engine, a key that is missing or null reads as empty text, 0 or an empty list.
 * A getter gives nothing when the fault has been refused already, so that one mistake makes one finding.
 */
class Keys {
    reader;
    entries;
    at;
    part;
    /** Known keys that seem to be written under a wrong name. */
    #misspelt;
    constructor(reader, entries, at, part) {
        this.reader = reader;
        this.entries = entries;
        this.at = at;
        this.part = part;
    }
    /** `subject` names the mapping in messages, such as `A rule`. */
    static of(reader, node, part, known, subject) {
        const entries = entriesOf(reader, node, part, subject);
        if (!entries)
            return undefined;
        const keys = new Keys(reader, entries, node.at, part);
        for (const entry of entries)
            if (!known.includes(entry.key))
                keys.#unknown(entry, known, subject);
        return keys;
    }
    /** For a mapping that also has keys of another sort, which the caller reads. */
    static over(reader, entries, at, part) {
        return new Keys(reader, entries, at, part);
    }
    #unknown({ key, at }, known, subject) {
        const meant = this.reader.exhausted ? undefined : (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(key, known);
        if (meant !== undefined)
            (this.#misspelt ??= []).push(meant);
        if (key === '<<')
            this.#misspelt = [...known];
        const cure = meant ? `Did you mean ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(meant)}?` : `It takes ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(known.map(_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn))}.`;
        const message = key === '<<' ? MERGE_ADVICE : `${subject} has no key ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(key)}. ${cure}`;
        this.reader.refuse('refused/unknown-key', at, subpart(this.part, key), message);
    }
    entry(key) {
        for (const entry of this.entries)
            if (entry.key === key)
                return entry;
        return undefined;
    }
    get(key) {
        const value = this.entry(key)?.value;
        return value && !(0,_yaml_node_js__WEBPACK_IMPORTED_MODULE_4__/* .isNull */ .k)(value) ? value : undefined;
    }
    isMisspelt(key) {
        return this.#misspelt !== undefined && this.#misspelt.includes(key) && !this.get(key);
    }
    /** The key's value, or else the mapping that lacks it. */
    offset(key) {
        return this.entry(key)?.value.at ?? this.at;
    }
    /** `fault` is the rest of a sentence that starts with the key. */
    refuse(key, fault, code = this.get(key) ? 'refused/invalid-value' : 'refused/missing-key') {
        return this.reader.refuse(code, this.offset(key), subpart(this.part, key), `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(key)} ${fault}`);
    }
    text(key, constraint) {
        const node = this.get(key);
        if (node && !isText(node))
            return this.reader.wrongShape(node, subpart(this.part, key), 'text');
        if (this.isMisspelt(key))
            return undefined;
        const text = node?.text ?? '';
        const fault = constraint?.(text);
        return fault === undefined ? text : this.refuse(key, fault);
    }
    whole(key) {
        const node = this.get(key);
        if (!node)
            return this.isMisspelt(key) ? undefined : 0n;
        const value = node.kind === 'scalar' && node.type === 'integer' ? (0,_yaml_scalar_type_js__WEBPACK_IMPORTED_MODULE_3__/* .integerOf */ .cP)(node.text) : undefined;
        if (value === undefined)
            return this.reader.wrongShape(node, subpart(this.part, key), 'a whole number');
        return value < 2n ** 63n ? value : this.refuse(key, 'is too large.');
    }
    /** In nanoseconds. */
    duration(key) {
        const node = this.get(key);
        if (!node)
            return this.isMisspelt(key) ? undefined : 0n;
        if (node.kind !== 'scalar')
            return this.reader.wrongShape(node, subpart(this.part, key), 'a duration');
        const time = (0,_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(node.text);
        return time ?? this.refuse(key, `must be a duration, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(node.text)}. ${durationAdvice(node.text)}`);
    }
    list(key, most = Infinity) {
        const node = this.get(key);
        if (!node)
            return this.isMisspelt(key) ? undefined : [];
        if (node.kind !== 'list')
            return this.reader.wrongShape(node, subpart(this.part, key), 'a list');
        const { length } = node.items;
        if (length > most)
            this.refuse(key, `has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(length)} items, and the engine allows ${most}.`, 'refused/too-many');
        return node.items;
    }
    /** Gives the items that are text, as nodes, to `each`. */
    eachText(key, most, each) {
        for (const [index, item] of (this.list(key, most) ?? []).entries()) {
            const part = `${subpart(this.part, key)}[${index}]`;
            if (isText(item))
                each(item, part);
            else
                this.reader.wrongShape(item, part, 'text', `An item of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(key)}`);
        }
    }
    /** A list of different texts. */
    texts(key, most, constraint) {
        const texts = new Set();
        this.eachText(key, most, ({ text, at }, part) => {
            const fault = texts.has(text) ? `repeats ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(text)}. Delete it.` : constraint(text);
            if (fault)
                this.reader.refuse('refused/invalid-value', at, part, `An item of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(key)} ${fault}`);
            texts.add(text);
        });
        return [...texts];
    }
    mapping(key, known) {
        const node = this.get(key);
        return node && Keys.of(this.reader, node, subpart(this.part, key), known, `\`${key}\``);
    }
}
function isText(node) {
    return node.kind === 'scalar' && node.type === 'text';
}
function durationAdvice(written) {
    const text = written.slice(0, 40).toLowerCase().replaceAll(' ', '');
    const [, days, rest = ''] = /^(\d+(?:\.\d+)?)d(?:ays?)?(.*)$/.exec(text) ?? [];
    if (days !== undefined) {
        const time = ((0,_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(`${days}h`) ?? _duration_js__WEBPACK_IMPORTED_MODULE_2__/* .HOUR */ .dp) * 24n + ((0,_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(rest) ?? 0n);
        return `There is no unit \`d\`: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(written)} is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)((0,_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .shortDuration */ .TV)(time))}.`;
    }
    const mended = /^\d+$/.test(text)
        ? `${text}s`
        : text.replace(/([hms])(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)/g, '$1');
    if ((0,_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(mended) !== undefined)
        return `Did you mean ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(mended)}?`;
    return 'Write a number and a unit (`ms`, `s`, `m` or `h`), as in `90s` or `1h30m`.';
}


/***/ }),

/***/ 7014:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: function() { return /* binding */ TACTICS; },
  _: function() { return /* binding */ readMetadata; }
});

// EXTERNAL MODULE: ./build/lib/src/rules/rule.js
var rule = __webpack_require__(6483);
// EXTERNAL MODULE: ./build/lib/src/rules/read/constraints.js
var constraints = __webpack_require__(150);
// EXTERNAL MODULE: ./build/lib/src/rules/read/keys.js
var read_keys = __webpack_require__(4356);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
;// CONCATENATED MODULE: ./build/lib/src/rules/read/link.js
// Which links the engine takes. It uses Go's URL parser, and `new URL()` gives other answers.

const PARTS = /^https?:\/\/(?:([^/?]*)@)?([^/?]*)([^?]*)/is;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[\w\-.:~!$&'()*+,;=%@]*$/;
const HOST_CHARACTER = String.raw `[\w\-.~!$&'()*+,;=:\]<>"]`;
const HOST = new RegExp(String.raw `^(${HOST_CHARACTER}|[^\0-\x7f]|%25|%[89a-f][\da-f])+$`, 'i');
const ZONE = new RegExp(String.raw `^(${HOST_CHARACTER}|[^\0-\x7f]|%[\da-f]{2})+$`, 'i');
const ZONE_ESCAPE = new RegExp(String.raw `${HOST_CHARACTER}|[ %[]`);
const link_link = (text) => {
    const fault = faultIn(text);
    return fault && `must be a link, and ${(0,words/* quoted */.TL)(text)} ${fault}.`;
};
function faultIn(text) {
    const hash = text.includes('#') ? text.indexOf('#') : text.length;
    const address = text.slice(0, hash);
    const [whole, user = '', host = '', path = ''] = PARTS.exec(address) ?? [];
    if (whole === undefined)
        return 'does not start with `https://` or `http://`';
    if (/[^ -~\x80-\uffff]/.test(address))
        return 'holds a control character or a line break';
    if ([user, path, text.slice(hash)].some((part) => BAD_ESCAPE.test(part)))
        return 'has a bare `%`: write `%25`';
    if (!USER.test(user))
        return 'has a character before its `@` that must be escaped';
    const valid = host.startsWith('[') ? isBracketed(host) : HOST.test(host) && /^[^:]*$|:\d*$/.test(host);
    return valid ? undefined : 'has no valid host and port';
}
function isBracketed(host) {
    const [, address, zone] = /^\[([\da-f:.]+)(?:%25(.*))?\](?::\d*)?$/is.exec(host) ?? [];
    if (address === undefined || !URL.canParse(`http://[${address}]`))
        return false;
    if (zone === undefined)
        return true;
    const escaped = Array.from(zone.matchAll(/%(..)/g), ([, hex = '']) => String.fromCharCode(parseInt(hex, 16)));
    return ZONE.test(zone) && escaped.every((character) => ZONE_ESCAPE.test(character));
}

;// CONCATENATED MODULE: ./build/lib/src/rules/read/metadata.js




const TACTICS = [
    'reconnaissance',
    'resource_development',
    'initial_access',
    'execution',
    'persistence',
    'privilege_escalation',
    'defense_evasion',
    'credential_access',
    'discovery',
    'lateral_movement',
    'collection',
    'command_and_control',
    'exfiltration',
    'impact',
];
const unversioned = (id) => /[._]v\d+$/.test(id) ? 'may not end in a version. Drop the ending, and raise `revision` instead.' : undefined;
const title = (0,constraints/* every */.Si)(constraints/* filled */.Bq, (0,constraints/* atMost */.Tu)(200));
const TEXTS = {
    id: (0,constraints/* every */.Si)(constraints/* identifier */.Cv, unversioned),
    name: title,
    description: (0,constraints/* every */.Si)(constraints/* filled */.Bq, (0,constraints/* atMost */.Tu)(2000)),
    false_positives: (0,constraints/* atMost */.Tu)(2000),
    response: (0,constraints/* atMost */.Tu)(2000),
    severity: (0,constraints/* among */.no)(rule/* SEVERITIES */.oC),
    status: (0,constraints/* among */.no)(rule/* STATUSES */.f),
};
const TECHNIQUE = {
    tactic: (0,constraints/* among */.no)(TACTICS),
    id: (0,constraints/* matching */.wC)(/^T\d{4}(\.\d{3})?$/, 'an ATT&CK id such as `T1110` or `T1110.001`'),
    name: title,
};
const SOURCE = { catalogue: constraints/* identifier */.Cv, identifier: title };
const REFERENCE = (0,constraints/* every */.Si)((0,constraints/* atMost */.Tu)(500), link_link);
/** What is refused reads as empty here: the caller drops the whole rule. */
function readMetadata(reader, keys) {
    const text = (key) => keys.text(key, TEXTS[key]) ?? '';
    const id = text('id');
    const revision = keys.whole('revision');
    if (revision !== undefined && revision < 1n)
        keys.refuse('revision', 'must be 1 or more. A new rule has `revision: 1`.');
    return {
        id,
        revision: revision ?? 0n,
        name: text('name'),
        description: text('description'),
        falsePositives: text('false_positives'),
        response: text('response'),
        severity: text('severity'),
        status: text('status'),
        technique: allOrNone(reader, keys, 'technique', TECHNIQUE),
        source: allOrNone(reader, keys, 'source', SOURCE),
        tags: keys.texts('tags', 32, constraints/* identifier */.Cv),
        references: keys.texts('references', 16, REFERENCE),
    };
}
/** A mapping whose texts are all given, or all empty. */
function allOrNone(reader, rule, name, constraints) {
    const names = Object.keys(constraints);
    const keys = rule.mapping(name, names);
    const lacking = names.filter((key) => {
        const node = keys?.get(key);
        return node ? (0,read_keys/* isText */.KH)(node) && node.text === '' : !keys?.isMisspelt(key);
    });
    if (keys && lacking.length > 0 && lacking.length < names.length) {
        const message = `\`${name}\` lacks \`${lacking.join('` and `')}\`. Give all of its keys, or leave it out.`;
        reader.refuse('refused/missing-key', keys.at, name, message);
    }
    const texts = {};
    for (const key of names)
        texts[key] = lacking.includes(key) ? '' : (keys?.text(key, constraints[key]) ?? '');
    return texts;
}


/***/ }),

/***/ 6483:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YR: function() { return /* binding */ visit; },
/* harmony export */   Yw: function() { return /* binding */ EXPECTATIONS; },
/* harmony export */   f: function() { return /* binding */ STATUSES; },
/* harmony export */   oC: function() { return /* binding */ SEVERITIES; }
/* harmony export */ });
const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const STATUSES = ['draft', 'active', 'disabled', 'deprecated'];
const EXPECTATIONS = ['match', 'no_match'];
/** Visits a term and all within it, parents first. `negated`: under an odd number of `not`. */
function visit(term, visitor, negated = false) {
    visitor(term, negated);
    if (term.kind === 'not')
        visit(term.term, visitor, !negated);
    else if (term.kind !== 'predicate')
        for (const inner of term.terms)
            visit(inner, visitor, negated);
}


/***/ }),

/***/ 7745:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: function() { return /* binding */ entryOf; },
/* harmony export */   k: function() { return /* binding */ isNull; }
/* harmony export */ });
function isNull(node) {
    return node.kind === 'scalar' && node.type === 'null';
}
/** The first entry with this key; nothing when the node is no mapping. */
function entryOf(node, key) {
    return node?.kind === 'mapping' ? node.entries.find((entry) => entry.key === key) : undefined;
}


/***/ }),

/***/ 7878:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: function() { return /* binding */ CORE_TAGS; },
/* harmony export */   F9: function() { return /* binding */ plainType; },
/* harmony export */   Zc: function() { return /* binding */ literalOf; },
/* harmony export */   cP: function() { return /* binding */ integerOf; },
/* harmony export */   pG: function() { return /* binding */ taggedType; }
/* harmony export */ });
const CORE_TAGS = 'tag:yaml.org,2002:';
const WORDS = new Map([
    ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, 'null']),
    ...['true', 'True', 'TRUE', 'false', 'False', 'FALSE'].map((word) => [word, 'boolean']),
    ...['.nan', '.NaN', '.NAN'].map((word) => [word, 'float']),
    ...['.inf', '.Inf', '.INF'].flatMap((word) => ['', '+', '-'].map((sign) => [sign + word, 'float'])),
    ['<<', 'merge'],
]);
const LONGEST_WORD = 5;
/** Nearly every number that people write, and exact as a double. */
const SMALL_DECIMAL = /^[1-9]\d{0,14}$/;
const BARE_FRACTION = /^\.\d+(_\d+)*([eE][-+]?\d+(_\d+)*)?$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
const INTEGER = /^([-+]?)(?:(0x0*[\da-f]{1,16}|0o0*[0-7]{1,22}|0b0*[01]{1,64}|[1-9]\d{0,19}|0)|0+([0-7]{1,22}))$/i;
const SIGN_AFTER_BASE = /^(0b|0o)([-+])(\d+)$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d(?:[.,]\d+)?(Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))?)?$/;
function plainType(text, timestamps = true) {
    const word = text.length <= LONGEST_WORD ? WORDS.get(text) : undefined;
    if (word)
        return word;
    const first = text.charAt(0);
    if (first === '.')
        return BARE_FRACTION.test(text) && Number.isFinite(floatOf(text)) ? 'float' : 'text';
    if (!(first >= '0' && first <= '9') && first !== '+' && first !== '-')
        return 'text';
    if (SMALL_DECIMAL.test(text))
        return 'integer';
    if (timestamps && isTimestamp(text))
        return 'timestamp';
    if (integerOf(text) !== undefined)
        return 'integer';
    return FLOAT.test(text.replaceAll('_', '')) && Number.isFinite(floatOf(text)) ? 'float' : 'text';
}
function taggedType(tag, text) {
    const name = tag.startsWith(CORE_TAGS) ? tag.slice(CORE_TAGS.length) : undefined;
    if (name === 'str')
        return 'text';
    if (name === 'null')
        return 'null';
    const type = plainType(text, false);
    if (name === 'float' && type === 'integer')
        return (integerOf(text) ?? 0n) < 2n ** 63n ? 'float' : 'other';
    const wanted = name === 'int' ? 'integer' : name === 'bool' ? 'boolean' : name === 'float' && name;
    return type === wanted ? type : 'other';
}
function integerOf(written) {
    const text = written.replaceAll('_', '');
    const late = SIGN_AFTER_BASE.exec(text);
    const [, sign, digits, octal] = INTEGER.exec(late ? `${late[2]}${late[1]}${late[3]}` : text) ?? [];
    if (sign === undefined)
        return undefined;
    const size = BigInt(digits ?? `0o${octal}`);
    if (sign === '-')
        return size <= 2n ** 63n ? -size : undefined;
    return size < (sign === '+' ? 2n ** 63n : 2n ** 64n) ? size : undefined;
}
/** A scalar as the operand of a condition or the value of a field; nothing when its type can be neither. */
function literalOf({ type, text }) {
    if (type === 'text')
        return text;
    if (type === 'boolean')
        return text.toLowerCase() === 'true';
    if (type === 'integer' && SMALL_DECIMAL.test(text))
        return Number(text);
    // Adding zero turns −0 into 0.
    return type === 'integer' || type === 'float' ? Number(integerOf(text) ?? floatOf(text)) + 0 : undefined;
}
function floatOf(text) {
    return Number(text.replaceAll('_', '').replace(/\.inf$/i, 'Infinity'));
}
function isTimestamp(text) {
    const [, year, month, day, separator, zone] = TIMESTAMP.exec(text) ?? [];
    if (year === undefined || /t/i.test(separator ?? '') !== (zone !== undefined))
        return false;
    const date = new Date(0);
    date.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
    return date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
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


/***/ })

};
;