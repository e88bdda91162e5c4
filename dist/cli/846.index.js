"use strict";
exports.id = 846;
exports.ids = [846];
exports.modules = {

/***/ 4846:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkRules: function() { return /* binding */ checkRules; }
/* harmony export */ });
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1756);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7175);
/* harmony import */ var _contract_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2647);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6835);
/* harmony import */ var _rule_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9189);





/** The rules half of the gate. */
async function checkRules(run) {
    const { tree, settings, base, filter } = run;
    const contract = await (0,_contract_js__WEBPACK_IMPORTED_MODULE_2__/* .contractFor */ .GJ)(run);
    if (Array.isArray(contract))
        return { findings: contract, report: _report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTHING_LOADED */ .W };
    const policy = (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .policyFor */ .K)(settings, contract, filter);
    const head = await (0,_rule_files_js__WEBPACK_IMPORTED_MODULE_4__/* .loadRuleFiles */ .G)(tree, settings, policy);
    const compared = base && (await (await __webpack_require__.e(/* import() */ 183).then(__webpack_require__.bind(__webpack_require__, 2183))).compareWithBase(run, base, head, policy));
    const mustHaveCases = (rule) => settings.untested === 'fail' || (settings.untested === 'fail-changed' && compared?.changed.has(rule) === true);
    const assessed = (0,_assess_js__WEBPACK_IMPORTED_MODULE_1__/* .assess */ .no)(head.catalogue, { ...policy, mustHaveCases });
    const changes = compared?.findings.filter((found) => (0,_assess_js__WEBPACK_IMPORTED_MODULE_1__/* .passesFilter */ .Sn)(filter, found.rule, found.case, found.file)) ?? [];
    const candidates = { off: [], changed: [...(compared?.touched ?? [])], all: head.catalogue.rules }[settings.mutation];
    const chosen = candidates.filter((rule) => (0,_assess_js__WEBPACK_IMPORTED_MODULE_1__/* .passesFilter */ .Sn)(filter, rule.id, rule.file.file));
    const mutated = chosen.length > 0 ? (await __webpack_require__.e(/* import() */ 978).then(__webpack_require__.bind(__webpack_require__, 4978))).mutationFindings(chosen, policy) : undefined;
    const mutation = mutated?.report.rules.length ? mutated.report : undefined;
    return {
        findings: [...assessed.findings, ...changes, ...(mutated?.findings ?? [])],
        report: { ...assessed.report, excluded: head.excluded, comparison: compared?.report, mutation },
    };
}


/***/ })

};
;