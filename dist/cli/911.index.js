"use strict";
exports.id = 911;
exports.ids = [911];
exports.modules = {

/***/ 1911:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./build/lib/src/report/describe.js
var describe = __webpack_require__(7043);
// EXTERNAL MODULE: ./build/lib/src/report/report.js
var report = __webpack_require__(1756);
// EXTERNAL MODULE: ./build/lib/src/rules/catalogue.js
var rules_catalogue = __webpack_require__(648);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/gate/assess.js + 9 modules
var assess = __webpack_require__(7175);
// EXTERNAL MODULE: ./build/lib/src/gate/contract.js + 2 modules
var gate_contract = __webpack_require__(2647);
// EXTERNAL MODULE: ./build/lib/src/gate/gate.js
var gate = __webpack_require__(3134);
// EXTERNAL MODULE: ./build/lib/src/gate/mutation.js
var gate_mutation = __webpack_require__(4978);
// EXTERNAL MODULE: ./build/lib/src/gate/rule-files.js
var rule_files = __webpack_require__(9189);
// EXTERNAL MODULE: ./build/lib/src/gate/policy.js
var gate_policy = __webpack_require__(6835);
;// CONCATENATED MODULE: ./build/lib/src/gate/mutate.js
// `rulegate mutate`: the cases, and then every mutant of every rule.










const NOT_LOADED = {
    level: 'notice',
    code: 'mutant/not-written',
    message: 'No case was written, since not every file loads. Mend those first.',
};
/** Throws a `UsageError` when the settings are wrong. After `write`, the report is on the files as they now stand. */
async function runMutate(request, { write, minScore, progress }) {
    const run = await (0,gate/* prepare */.iA)(request);
    const { tree, settings, filter } = run;
    const contract = await (0,gate_contract/* contractFor */.GJ)(run);
    if (Array.isArray(contract))
        return (0,report/* reportOf */.E)(contract);
    const policy = (0,gate_policy/* policyFor */.K)(settings, contract, filter);
    const loaded = await (0,rule_files/* loadRuleFiles */.G)(tree, settings, policy);
    const extent = { ...gate_mutation.COMMAND_EXTENT, progress };
    let { catalogue } = loaded;
    let written = write ? [NOT_LOADED] : [];
    if (write && catalogue.accepted) {
        const { writeCases } = await __webpack_require__.e(/* import() */ 522).then(__webpack_require__.bind(__webpack_require__, 4141));
        const { files, findings } = writeCases(tree, catalogue.files, chosen(catalogue, policy), policy, extent);
        catalogue = (0,rules_catalogue/* catalogueOf */.v)(files, loaded.findings);
        written = findings;
    }
    const assessed = (0,assess/* assess */.no)(catalogue, policy);
    const rules = chosen(catalogue, policy);
    const mutated = (0,gate_mutation.mutationFindings)(rules, policy, extent);
    const untimed = settings.timelines ? [] : rules.filter(({ window }) => window).map(({ id }) => id);
    const mutation = mutated.report.rules.length > 0 ? { ...mutated.report, untimed } : undefined;
    const findings = [
        ...(filter !== undefined && assessed.report.ruleCount === 0 ? [(0,gate/* nothingSelected */.Pq)(filter)] : []),
        ...assessed.findings.map(softened),
        ...(mutation && minScore !== undefined ? scoreFindings(mutation, minScore, mutated.findings) : []),
        ...mutated.findings,
        ...written,
    ];
    return (0,report/* reportOf */.E)(findings, { filter, rules: { ...assessed.report, excluded: loaded.excluded, mutation } });
}
/** The filter picks whole rules, since a score means nothing for a part of a rule's cases. */
function chosen({ rules }, policy) {
    const { filter } = policy;
    const picked = (rule) => (0,assess/* passesFilter */.Sn)(filter, rule.id, rule.file.file, ...rule.cases.map(({ name }) => name));
    return rules.filter((rule) => (filter === undefined || picked(rule)) && (0,gate_mutation.passes)(rule, policy));
}
/** Whether a rule can work in production is for `test` to fail. Here it only explains a score. */
function softened(finding) {
    return finding.level === 'error' && finding.code.startsWith('quiet/') ? { ...finding, level: 'warning' } : finding;
}
/** Where the work was cut short, the mutants that it never came to must not pass for caught. */
function scoreFindings(report, minScore, findings) {
    const cut = new Set(findings.filter(({ code }) => code === 'mutant/cut-short').map(({ rule }) => rule));
    const untried = report.rules.reduce((sum, { rule, undecided }) => sum + (cut.has(rule) ? undecided : 0), 0);
    const counts = { ...report, survived: report.survived + untried };
    const total = counts.caught + counts.survived;
    if (minScore === 0 || (total > 0 && 100 * counts.caught >= minScore * total))
        return [];
    const score = `The cases are known to catch ${(0,words/* grouped */.zD)(counts.caught)} of ${(0,words/* counted */.hS)(total, 'mutant')} (${(0,describe/* scoreOf */.uw)(counts)}%)`;
    const message = `${total > 0 ? score : 'No mutant could be told from its rule'}, and \`--min-score\` asks for ${minScore}%.`;
    return [{ level: 'error', code: 'mutant/low-score', message }];
}

// EXTERNAL MODULE: ./build/lib/src/gate/usage.js
var usage = __webpack_require__(6918);
// EXTERNAL MODULE: ./build/lib/src/cli/deliver.js
var deliver = __webpack_require__(6065);
// EXTERNAL MODULE: ./build/lib/src/cli/request.js
var request = __webpack_require__(6341);
// EXTERNAL MODULE: ./build/lib/src/cli/terminal.js
var terminal = __webpack_require__(9114);
;// CONCATENATED MODULE: ./build/lib/src/cli/commands/mutate.js






/** In milliseconds: how long the work runs before progress shows, and how often that is redrawn. */
const PATIENCE = 500;
const REDRAW = 100;
const CLEAR_LINE = '\r\u001b[K';
async function run(call) {
    const delivery = (0,deliver/* deliveryOf */.A9)(call);
    const minScore = percentOf(call.values['min-score']);
    const shows = process.stderr.isTTY && process.env.TERM !== 'dumb';
    let due = PATIENCE;
    const progress = (done, total) => {
        if (performance.now() < due)
            return;
        due = performance.now() + REDRAW;
        process.stderr.write(`${CLEAR_LINE}Mutating… ${Math.floor((100 * done) / total)}%`);
    };
    const options = { write: call.switches.has('write'), minScore, progress: shows ? progress : undefined };
    const report = await runMutate(await (0,request/* requestOf */.f)(call, 'rules'), options).finally(() => {
        if (due > PATIENCE)
            process.stderr.write(CLEAR_LINE);
    });
    const exitCode = await (0,deliver/* deliver */.cK)(report, delivery);
    if (shows && !options.write && report.rules?.mutation?.survived)
        (0,terminal/* warn */.R8)('To add the missing cases, run it with `--write`.');
    return exitCode;
}
function percentOf(typed) {
    if (typed === undefined)
        return undefined;
    const percent = /^\d+(\.\d+)?%?$/.test(typed) ? parseFloat(typed) : NaN;
    if (percent <= 100)
        return percent;
    throw new usage/* UsageError */.e(`\`--min-score\` takes a number from 0 to 100, not ${(0,words/* ticked */.bn)(typed)}.`);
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


/***/ })

};
;