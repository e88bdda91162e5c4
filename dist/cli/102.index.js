"use strict";
exports.id = 102;
exports.ids = [102];
exports.modules = {

/***/ 3102:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recallFormerRecords: function() { return /* binding */ recallFormerRecords; }
/* harmony export */ });
/* harmony import */ var _evidence_examine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4593);
/* harmony import */ var _evidence_fault_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3371);
/* harmony import */ var _evidence_formats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2202);
/* harmony import */ var _evidence_json_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8600);
/* harmony import */ var _evidence_json_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6965);
/* harmony import */ var _evidence_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4630);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6307);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(256);
/* harmony import */ var _shelf_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9487);









/**
 * Looks at what the base had where there is now no record. A file that has stopped being one gets an error, under its
 * old name or a new one, and what a former record was tied to falls due.
 */
function recallFormerRecords(base, items, reading) {
    const { tree, scope, claims } = reading;
    const all = [...items.values()];
    const isNew = ({ entry }) => base.changed.has(entry.path) && !(0,_shelf_js__WEBPACK_IMPORTED_MODULE_7__/* .isEntry */ .Tk)(base.tree.locate(entry.path));
    // A change of settings or schemas may hand a record over to a team's own schema.
    const strangers = all.filter(({ entry, format, schema, refusal }) => !format && !refusal && !(schema && scope.reconfigured) && scope.differs(entry.path, entry));
    const newcomers = strangers.filter((item) => !item.schema && isNew(item));
    const folders = new Set(scope.all ? [] : all.flatMap(({ folder }) => [folder, (0,_shelf_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(folder)]));
    const matters = (path) => newcomers.length > 0 || folders.has((0,_shelf_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path));
    const gone = [...base.changed].filter((path) => (0,_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .isJson */ .F)(path) && !items.has(path) && matters(path));
    const departed = new Map();
    for (const { path, format, json } of recordsAt(base, [...gone, ...strangers.map(({ entry }) => entry.path)], claims)) {
        for (const tie of (0,_evidence_formats_js__WEBPACK_IMPORTED_MODULE_1__/* .tiesOf */ .P)(format, json.state === 'parsed' ? json.value : undefined)) {
            const tied = items.get((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .joined */ .oR)((0,_shelf_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path), tie));
            if (tied)
                tied.due = true;
        }
        const item = items.get(path);
        if (item)
            lapse(item, format, `At the base this file was a \`${format}\` record.`);
        else if (!(0,_shelf_js__WEBPACK_IMPORTED_MODULE_7__/* .isEntry */ .Tk)(tree.locate(path))) {
            const known = departed.get(format) ?? { path, keys: keysIn(json.text), count: 0 };
            departed.set(format, { ...known, count: known.count + 1 });
        }
    }
    // A record that came back under another name is accounted for.
    for (const [format, { count }] of departed) {
        if (all.filter((item) => item.format === format && isNew(item)).length >= count)
            departed.delete(format);
    }
    for (const item of departed.size > 0 ? newcomers : []) {
        const bytes = tree.read(item.entry, _evidence_json_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_JSON_BYTES */ .V);
        const keys = keysIn((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isFinding */ .qd)(bytes) ? '' : (0,_evidence_json_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(bytes));
        const [format, known] = [...departed].find(([, each]) => alike(each.keys, keys)) ?? [];
        if (format && known)
            lapse(item, format, `This file looks like a \`${format}\` record that the change takes away, such as ${(0,_evidence_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .shown */ .SP)(known.path)}.`);
    }
}
function lapse(item, format, was) {
    item.formerly = format;
    if (item.faults.some(({ level }) => level === 'error'))
        return;
    const message = `${was} It is no longer recognised, so that format's checks would not run. Restore the fields that identify it, or delete it.`;
    item.faults.push((0,_evidence_fault_js__WEBPACK_IMPORTED_MODULE_8__/* .error */ .z3)('evidence/no-longer-recognised', '', message));
}
function* recordsAt({ tree }, paths, claims) {
    const entries = paths.map((path) => tree.locate(path)).filter(_shelf_js__WEBPACK_IMPORTED_MODULE_7__/* .isEntry */ .Tk);
    tree.expect(entries);
    for (const entry of entries) {
        const { path } = entry;
        const bytes = tree.read(entry, _evidence_json_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_JSON_BYTES */ .V);
        const json = (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isFinding */ .qd)(bytes) ? undefined : (0,_evidence_json_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(bytes);
        const format = json && (0,_evidence_examine_js__WEBPACK_IMPORTED_MODULE_0__/* .recognised */ .en)(path, json, claims.has(path));
        if (json && format)
            yield { path, format, json };
    }
}
/** Read from the text, which need not parse. */
function keysIn(text) {
    return new Set(text.match(/"\w{1,64}(?="\s{0,64}:)/g));
}
/** As git finds a rename: the two have more than half in common. */
function alike(one, other) {
    return 2 * [...other].filter((key) => one.has(key)).length > Math.max(one.size, other.size);
}


/***/ })

};
;