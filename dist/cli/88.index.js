"use strict";
exports.id = 88;
exports.ids = [88,644];
exports.modules = {

/***/ 88:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./build/lib/src/report/inert.js
var inert = __webpack_require__(8752);
// EXTERNAL MODULE: ./build/lib/src/report/json.js
var report_json = __webpack_require__(644);
// EXTERNAL MODULE: ./build/lib/src/rules/operators.js
var operators = __webpack_require__(8992);
;// CONCATENATED MODULE: ./build/lib/src/rules/contract/vocabulary.js

const WIDEST_PATH = 60;
function vocabularyOf({ message, classes, fields }) {
    const reached = [...fields.values()].filter((field) => field.class === undefined || classes.has(field.class));
    return {
        message,
        classes: [...classes].map(([name, number]) => ({ name, number })),
        operators: Object.fromEntries([...new Set(reached.map(({ kind }) => kind))].map((kind) => [kind, (0,operators/* operatorsFor */.Nw)(kind)])),
        fields: reached.map((field) => ({ ...field, live: undefined })),
    };
}
function vocabularyLines({ message, classes, operators, fields }) {
    const width = Math.min(WIDEST_PATH, fields.reduce((widest, { path }) => Math.max(widest, path.length), 0));
    const rows = new Map([
        [undefined, []],
        ...classes.map(({ name }) => [name, []]),
    ]);
    for (const field of fields) {
        rows.get(field.class)?.push(`  ${field.path.padEnd(width)}  ${field.kind.padEnd(6)}  ${valuesOf(field)}`.trimEnd());
    }
    return [
        `The fields of ${message}`,
        ...[...rows].flatMap(([name, lines]) => [
            '',
            name === undefined ? 'Every class' : `Class ${name}`,
            ...(lines.length > 0 ? lines : ['  no fields of its own']),
        ]),
        '',
        'Operators',
        ...Object.entries(operators).map(([kind, names]) => `  ${kind.padEnd(6)}  ${names.join(', ')}`),
    ];
}
function valuesOf({ kind, choices, min, max, fractional }) {
    if (choices)
        return choices.map((choice, index) => (index === 0 ? `${choice} (absent)` : choice)).join(', ');
    if (kind === 'number')
        return fractional ? 'fractions allowed' : `${min} to ${max}`;
    return kind === 'truth' ? 'false (absent), true' : '';
}

// EXTERNAL MODULE: ./build/lib/src/gate/contract.js + 2 modules
var contract = __webpack_require__(2647);
;// CONCATENATED MODULE: ./build/lib/src/gate/fields.js




/** The vocabulary of the contract in use. Throws a `UsageError` when that does not load. */
async function fieldsText(run, json) {
    const vocabulary = vocabularyOf(await (0,contract/* requiredContract */.WH)(run));
    return json ? (0,report_json.jsonText)(vocabulary) : `${vocabularyLines(vocabulary).map(inert/* inert */.tJ).join('\n')}\n`;
}

// EXTERNAL MODULE: ./build/lib/src/gate/gate.js
var gate = __webpack_require__(3134);
// EXTERNAL MODULE: ./build/lib/src/gate/usage.js
var usage = __webpack_require__(6918);
// EXTERNAL MODULE: ./build/lib/src/cli/deliver.js
var deliver = __webpack_require__(6065);
// EXTERNAL MODULE: ./build/lib/src/cli/request.js
var request = __webpack_require__(6341);
// EXTERNAL MODULE: ./build/lib/src/cli/terminal.js
var terminal = __webpack_require__(9114);
;// CONCATENATED MODULE: ./build/lib/src/cli/commands/fields.js






const FORMATS = ['pretty', 'text', 'json'];
async function run(call) {
    const { format: implied, output } = (0,deliver/* deliveryOf */.A9)({ ...call, values: { output: call.values.output } });
    const json = (0,usage/* oneOf */.y)('--format', call.values.format ?? (implied === 'json' ? 'json' : 'pretty'), FORMATS) === 'json';
    const text = await fieldsText(await (0,gate/* prepare */.iA)(await (0,request/* requestOf */.f)(call)), json);
    if (output === undefined)
        await (0,terminal/* print */.yy)(text);
    else
        (0,deliver/* writeOutput */.zh)(output, text);
    return 0;
}


/***/ }),

/***/ 6065:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: function() { return /* binding */ deliveryOf; },
/* harmony export */   FO: function() { return /* binding */ exitCodeOf; },
/* harmony export */   cK: function() { return /* binding */ deliver; },
/* harmony export */   gj: function() { return /* binding */ rendered; },
/* harmony export */   zh: function() { return /* binding */ writeOutput; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _gate_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6918);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1256);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9114);





const RENDERERS = {
    pretty: async (report, shown) => (await __webpack_require__.e(/* import() */ 698).then(__webpack_require__.bind(__webpack_require__, 8698))).renderPretty(report, shown),
    json: async (report) => (await __webpack_require__.e(/* import() */ 644).then(__webpack_require__.bind(__webpack_require__, 644))).renderJson(report),
    junit: async (report) => (await __webpack_require__.e(/* import() */ 961).then(__webpack_require__.bind(__webpack_require__, 6961))).renderJunit(report),
    sarif: async (report) => (await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.bind(__webpack_require__, 6371))).renderSarif(report),
    markdown: async (report) => (await __webpack_require__.e(/* import() */ 946).then(__webpack_require__.bind(__webpack_require__, 5946))).renderMarkdown(report),
};
const EXTENSIONS = {
    '.json': 'json',
    '.xml': 'junit',
    '.sarif': 'sarif',
    '.md': 'markdown',
};
/** Reads `--format` and `--output`. Call it before the work, so that a slip costs no wait and changes no file. */
function deliveryOf({ values: { format, output } }) {
    const chosen = format ?? EXTENSIONS[node_path__WEBPACK_IMPORTED_MODULE_1__.extname(output ?? '').toLowerCase()] ?? 'pretty';
    return {
        format: (0,_gate_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .y)('--format', chosen, Object.keys(RENDERERS)),
        output: output === '-' ? undefined : output,
    };
}
/** Prints a report, writes it where `--output` says, and gives the exit code of its verdict. */
async function deliver(report, { format, output }) {
    try {
        if (output !== undefined)
            writeOutput(output, await rendered(report, format));
    }
    finally {
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(await rendered(report, output === undefined ? format : 'pretty', (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .screen */ .nj)()));
    }
    return exitCodeOf(report);
}
function exitCodeOf(report) {
    return report.verdict === 'pass' ? 0 : 1;
}
function rendered(report, format, shown) {
    return RENDERERS[format](report, shown);
}
/** Writes the file that `--output` names, and makes its folder. */
function writeOutput(file, text) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(file, text);
    }
    catch (error) {
        throw new _gate_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`\`--output\` cannot write ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ticked */ .bn)(file)}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(error)}`);
    }
}


/***/ }),

/***/ 6341:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: function() { return /* binding */ requestOf; }
/* harmony export */ });
/* harmony import */ var _gate_usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6918);
/* harmony import */ var _source_typed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(807);


/** What a call asks of the gate. Its paths name rule files, unless `only` is `evidence`. */
async function requestOf({ paths, values, lists }, only, tree = (0,_source_typed_js__WEBPACK_IMPORTED_MODULE_1__/* .treeAround */ .w)('.')) {
    const inTree = (typed) => (0,_source_typed_js__WEBPACK_IMPORTED_MODULE_1__/* .typedPath */ .o)(tree, '.', typed);
    const scope = values['evidence-scope'];
    return {
        tree,
        only,
        config: values.config && inTree(values.config),
        overrides: {
            ...(paths.length > 0 && { [only ?? 'rules']: paths.map(inTree) }),
            exclude: lists.exclude?.map(inTree),
            contract: values.contract && inTree(values.contract),
            untested: values.untested,
        },
        evidenceScope: scope === undefined ? undefined : (0,_gate_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .y)('--evidence-scope', scope, ['auto', 'all']),
        filter: values.filter,
        base: values.base ? (await __webpack_require__.e(/* import() */ 785).then(__webpack_require__.bind(__webpack_require__, 1785))).mergeBase(tree.root, values.base) : undefined,
    };
}


/***/ }),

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

/***/ 644:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonText: function() { return /* binding */ jsonText; },
/* harmony export */   renderJson: function() { return /* binding */ renderJson; }
/* harmony export */ });
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8752);

/** What `JSON.stringify` leaves as it is, and a terminal or a CI runner would act on. It occurs only in strings. */
const ACTIVE = /[[\u007f-\u009f\u2028-\u202e\u2066-\u2069](?<=[^[]|##(?:vso)?\[)/g;
/** JSON that is safe to print in a log. */
function jsonText(value, indent = 2) {
    return `${JSON.stringify(value, null, indent).replace(ACTIVE, _inert_js__WEBPACK_IMPORTED_MODULE_0__/* .escapedUnits */ .bF)}\n`;
}
function renderJson(report) {
    return jsonText(report);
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