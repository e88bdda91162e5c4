"use strict";
exports.id = 644;
exports.ids = [644];
exports.modules = {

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


/***/ })

};
;