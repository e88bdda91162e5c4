"use strict";
exports.id = 793;
exports.ids = [793];
exports.modules = {

/***/ 5793:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MOST_IMAGE_BYTES: function() { return /* binding */ MOST_IMAGE_BYTES; },
/* harmony export */   imageFaults: function() { return /* binding */ imageFaults; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5256);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6307);
/* harmony import */ var _shelf_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9487);




const MOST_IMAGE_BYTES = 64 * 2 ** 20;
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
/** Hashes the images that a manifest lists, and compares. */
function imageFaults(manifest, captures, shelf) {
    const found = captures.map(({ file }) => shelf.within((0,_shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest), file));
    shelf.tree.expect(found.filter(_shelf_js__WEBPACK_IMPORTED_MODULE_3__/* .isEntry */ .Tk));
    const unread = [];
    const known = new Map();
    const images = found.map((neighbour, index) => {
        if (typeof neighbour !== 'object')
            return neighbour;
        const image = (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(neighbour) ? neighbour : (known.get(neighbour.real) ?? hashed(neighbour));
        if (typeof image === 'string' || !(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(image))
            return image;
        unread.push({
            level: 'error',
            code: image.code,
            pointer: `/captures/${index}/file`,
            message: `The image ${image.message}`,
        });
        return 'unread';
    });
    return (0,_evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .checkImages */ .B6)(captures, images).concat(unread);
    function hashed(entry) {
        const bytes = shelf.tree.read(entry, MOST_IMAGE_BYTES);
        if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(bytes))
            return bytes;
        const pointer = LFS_POINTER.test(String.fromCharCode(...bytes.subarray(0, 64)));
        const image = pointer ? 'lfs-pointer' : { sha256: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex') };
        known.set(entry.real, image);
        return image;
    }
}


/***/ })

};
;