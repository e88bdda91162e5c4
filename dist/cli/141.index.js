"use strict";
exports.id = 141;
exports.ids = [141];
exports.modules = {

/***/ 1141:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helpFor: function() { return /* binding */ helpFor; }
/* harmony export */ });
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3754);
/* harmony import */ var _command_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7388);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7195);



const INTRODUCTION = 'rulegate runs the cases of detection rules as the engine would, and validates release evidence.';
const EXIT_CODES = 'Exit code: 0 passed, 1 the gate failed, 2 wrong call or wrong settings.';
function helpFor({ name, command }) {
    const flags = Object.entries({ ...command.flags, ..._flags_js__WEBPACK_IMPORTED_MODULE_2__/* .GENERAL_FLAGS */ .N5 }).map(([flag, { short, value, help }]) => [`${short ? `-${short}, ` : ''}--${flag}${value ? ` ${value}` : ''}`, help]);
    const opening = name === undefined
        ? [INTRODUCTION, `Usage:\n${columns(commandRows())}`]
        : [`Usage: ${usageOf(name, command)} [FLAGS]`, [`${command.summary}.`, command.about].filter(Boolean).join('\n')];
    const closing = name === undefined ? `Each command has its own help: rulegate test --help\n${EXIT_CODES}` : EXIT_CODES;
    return `${[...opening, `Flags:\n${columns(flags)}`, closing].join('\n\n')}\n`;
}
function commandRows() {
    return [[undefined, _command_table_js__WEBPACK_IMPORTED_MODULE_1__/* .BARE */ .v], ...Object.entries(_command_table_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMANDS */ .L)].map(([name, command]) => [
        usageOf(name, command),
        command.summary,
    ]);
}
function usageOf(name, { operands }) {
    return operands ? `${(0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .invocation */ .H)(name)} ${operands}` : (0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .invocation */ .H)(name);
}
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}


/***/ })

};
;