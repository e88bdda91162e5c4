"use strict";
exports.id = 219;
exports.ids = [219];
exports.modules = {

/***/ 1219:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3134);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6065);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6341);



/** Bare `rulegate`, `test` and `evidence`. */
async function run(call) {
    const delivery = (0,_deliver_js__WEBPACK_IMPORTED_MODULE_1__/* .deliveryOf */ .A9)(call);
    const only = call.name === undefined ? undefined : call.name === 'test' ? 'rules' : 'evidence';
    const check = async (tree) => (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .runGate */ .Rg)(await (0,_request_js__WEBPACK_IMPORTED_MODULE_2__/* .requestOf */ .f)(call, only, tree));
    if (call.switches.has('watch'))
        return (await __webpack_require__.e(/* import() */ 405).then(__webpack_require__.bind(__webpack_require__, 5405))).watch(check, delivery);
    return (0,_deliver_js__WEBPACK_IMPORTED_MODULE_1__/* .deliver */ .cK)(await check(), delivery);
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