export const id = 215;
export const ids = [215];
export const modules = {

/***/ 6214:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports["default"] = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 5256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ checkImages),
/* harmony export */   K7: () => (/* binding */ checkManifest),
/* harmony export */   Vs: () => (/* binding */ escapeIn),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3371);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4630);



const REVIEWS = [
    ['sensitive_content_review', 'passed'],
    ['caption_review', 'approved'],
];
const ESCAPES = [
    [/\\/, 'has a backslash'],
    [/^([a-z]:)?\//i, 'is absolute'],
    [/^[a-z][a-z\d+.-]*:/i, 'is a URL'],
    [/(^|\/)\.\.(\/|$)/, 'has a `..` segment'],
];
/** Why a path in a record may not be opened; nothing when it may. */
function escapeIn(path) {
    return ESCAPES.find(([pattern]) => pattern.test(path))?.[1];
}
/** The names along a relative path. */
function namesIn(path) {
    return path.split('/').filter((name) => name !== '' && name !== '.');
}
function badPath(index, file, why) {
    const message = `The path ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} ${why}, so it was not opened. Name an image inside the manifest's folder, with \`/\`.`;
    return (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/bad-path', `/captures/${index}/file`, message);
}
function checkManifest(manifest) {
    const faults = [];
    const firsts = new Map();
    manifest.captures.forEach((capture, index) => {
        const repeats = (field, value, code) => {
            const first = firsts.get(`${field}:${value}`);
            if (first === undefined)
                firsts.set(`${field}:${value}`, index);
            else
                faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)(code, `/captures/${index}/${field}`, `\`captures[${first}]\` already has the \`${field}\` ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(value)}.`));
            return first !== undefined;
        };
        repeats('id', capture.id, 'evidence/duplicate-id');
        if (!repeats('file', namesIn(capture.file).join('/'), 'evidence/duplicate-image')) {
            repeats('sha256', capture.sha256, 'evidence/duplicate-image');
        }
        const escape = escapeIn(capture.file);
        if (escape !== undefined)
            faults.push(badPath(index, capture.file, escape));
        for (const [field, done] of REVIEWS) {
            if (capture[field] === done)
                continue;
            const message = `The capture ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(capture.id)} needs the \`${field}\` \`${done}\`, but has ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(capture[field])}.`;
            faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/unreviewed-capture', `/captures/${index}/${field}`, message));
        }
    });
    const companions = manifest.captures.filter(({ id }) => /[a-z]$/.test(id)).length;
    const counts = { canonical: manifest.captures.length - companions, companion: companions };
    for (const kind of ['canonical', 'companion']) {
        const said = manifest[`${kind}_count`];
        if (said === counts[kind])
            continue;
        const message = `\`${kind}_count\` is ${said}, but the manifest lists ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(counts[kind], `${kind} capture`)}.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/count-mismatch', `/${kind}_count`, message));
    }
    return faults;
}
/** `images` has an item for each capture, and is undefined where the path may not be opened. */
function checkImages(captures, images) {
    const anyPresent = images.some((image) => image !== undefined && image !== 'absent' && image !== 'outside');
    const faults = captures.flatMap(({ file, sha256 }, index) => {
        const image = images[index];
        const at = `/captures/${index}`;
        if (image === 'outside')
            return [badPath(index, file, 'leads out of the folder through a link')];
        if (image === 'absent' && anyPresent) {
            return [
                (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/missing-image', `${at}/file`, `The image ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} is missing, though others are present.`),
            ];
        }
        if (image === 'lfs-pointer') {
            const message = `${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} is a Git LFS pointer, so its hash was not checked.`;
            return [(0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('evidence/images-not-checked', `${at}/file`, message)];
        }
        if (typeof image !== 'object' || image.sha256 === sha256)
            return [];
        const message = `The image ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file)} hashes to \`${image.sha256}\`, but the manifest says \`${sha256}\`.`;
        return [(0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('evidence/hash-mismatch', `${at}/sha256`, message)];
    });
    if (anyPresent || !images.includes('absent'))
        return faults;
    const message = `No image that the manifest lists is present, so ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(captures.length, 'hash', 'hashes')} went unchecked.`;
    return [...faults, (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('evidence/images-not-checked', '/captures', message)];
}


/***/ }),

/***/ 4404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ UNAVAILABLE),
/* harmony export */   s: () => (/* binding */ checkMetadata)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3371);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(880);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4630);




const UNAVAILABLE = 'unavailable';
function needsOf(identities, files) {
    const pattern = (file) => new RegExp(`^${file.replaceAll('.', '\\.').replace('<name>', '[^/]+')}$`);
    return { identities, files: files.map((file) => [file, pattern(file)]) };
}
const { any, chaos } = _profile_js__WEBPACK_IMPORTED_MODULE_1__/* .PROFILE */ .C.passNeeds;
const ANY_PASS = needsOf(any.identities, any.files);
const CHAOS_PASS = needsOf([...any.identities, ...chaos.identities], [...any.files, ...chaos.files, ..._profile_js__WEBPACK_IMPORTED_MODULE_1__/* .CARD_PATHS */ .s.keys()]);
function checkMetadata(run, namespaces) {
    const faults = run.status === 'pass' ? checkPass(run) : [];
    const { files, redactions } = run.evidence;
    const home = namespaces.get(run.scenario) ?? '';
    if (run.namespace !== home) {
        const message = `The scenario ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(run.scenario)} runs in ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(home)}, but this record says ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(run.namespace)}.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/namespace-mismatch', '/namespace', message));
    }
    if (redactions.length > 1 && redactions.includes('none')) {
        const others = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(redactions.filter((category) => category !== 'none').map(_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn));
        const message = `\`none\` says that nothing was redacted, but it stands beside ${others}.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/redaction-conflict', '/evidence/redactions', message));
    }
    files.forEach((file, index) => {
        if (!file.includes('//') || faults.length > _fault_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_FAULTS */ .ws)
            return;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/bad-path', `/evidence/files/${index}`, `The path ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(file)} has a doubled slash.`));
    });
    return faults;
}
function checkPass(run) {
    const needs = _profile_js__WEBPACK_IMPORTED_MODULE_1__/* .PROFILE */ .C.chaosScenarios.includes(run.scenario) ? CHAOS_PASS : ANY_PASS;
    const subject = () => `A ${(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(run.scenario)} run with status \`pass\``;
    const faults = needs.identities
        .filter((field) => run[field] === UNAVAILABLE)
        .map((field) => {
        const message = `${subject()} must say what it tested, but ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(field)} is \`unavailable\`.`;
        return (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/pass-without-identity', `/${field}`, message);
    });
    const lacking = needs.files.filter(([, pattern]) => !run.evidence.files.some((file) => pattern.test(file)));
    if (lacking.length > 0) {
        const message = `${subject()} must index ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(lacking.map(([file]) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(file)))}, but this one does not.`;
        faults.push((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)('evidence/pass-without-files', '/evidence/files', message));
    }
    return faults;
}


/***/ }),

/***/ 5816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ secondsBetween),
/* harmony export */   e: () => (/* binding */ spanOf)
/* harmony export */ });
const PLAIN = '2026-03-14T09:30:00Z'.length;
const FRACTION = /\.\d+/;
/** From one valid time to another. Fractions are subtracted apart, since a `Date` keeps only milliseconds. */
function secondsBetween(from, to) {
    if (from.length === PLAIN && to.length === PLAIN)
        return (Date.parse(to) - Date.parse(from)) / 1000;
    return wholeSeconds(to) - wholeSeconds(from) + (fraction(to) - fraction(from));
}
function wholeSeconds(time) {
    return Date.parse(time.replace(FRACTION, '')) / 1000;
}
function fraction(time) {
    return Number(FRACTION.exec(time)?.[0] ?? 0);
}
/** A span, as it stands in a message. */
function spanOf(seconds) {
    return `${Number(Math.abs(seconds).toFixed(9))} s`;
}


/***/ }),

/***/ 3371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   ws: () => (/* binding */ MOST_FAULTS),
/* harmony export */   z3: () => (/* binding */ error)
/* harmony export */ });
/** How many findings one file may have. A search may stop once it has more. */
const MOST_FAULTS = 1000;
function error(code, pointer, message) {
    return { level: 'error', code, pointer, message };
}
function warning(code, pointer, message) {
    return { level: 'warning', code, pointer, message };
}


/***/ }),

/***/ 9845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hk: () => (/* binding */ READERS),
  Ps: () => (/* binding */ asFault),
  eA: () => (/* binding */ checkShape),
  gQ: () => (/* binding */ tiesOf)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/runtime/ucs2length.js
var ucs2length = __webpack_require__(6214);
;// CONCATENATED MODULE: ./build/lib/build/validators/baseline-run.js

"use strict";const validate = (/* unused pure expression or super */ null && (validate20));/* harmony default export */ const baseline_run = (validate20);const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Baseline run","description":"How the load for a baseline was started, watched and cleaned up.","type":"object","additionalProperties":false,"required":["schema_version","scenario","source","target","requested_at","observation","summary_file","cleanup"],"properties":{"schema_version":{"description":"Names the format and its version.","const":"resilience-gate.baseline-run/v1"},"scenario":{"description":"Always `baseline`.","const":"baseline"},"source":{"description":"Where the load came from.","type":"object","additionalProperties":false,"required":["namespace","cronjob","job","pod"],"properties":{"namespace":{"description":"The namespace of the load generator.","const":"url-shortener-staging"},"cronjob":{"description":"The CronJob that the Job was made from.","const":"loadgen"},"job":{"description":"The Job.","title":"`baseline-manual-` and 14 digits","type":"string","pattern":"^baseline-manual-[0-9]{14}$"},"pod":{"description":"The Job's Pod.","type":"string","minLength":1}}},"target":{"description":"What took the load.","type":"object","additionalProperties":false,"required":["namespace","deployment","base_url","traffic"],"properties":{"namespace":{"description":"Its namespace.","const":"url-shortener-dev"},"deployment":{"description":"Its Deployment.","const":"url-shortener-dev"},"base_url":{"description":"Its address in the cluster.","const":"http://url-shortener-dev.url-shortener-dev.svc.cluster.local"},"traffic":{"description":"The requests that were sent.","const":"unpaid GET / only"}}},"requested_at":{"description":"When the run was asked for, by the operator's clock.","$ref":"#/$defs/time"},"observation":{"description":"The load itself, by the cluster's clock.","type":"object","additionalProperties":false,"required":["started_at","ended_at","configured_duration_seconds","job_active_deadline_seconds"],"properties":{"started_at":{"description":"When the Pod started.","$ref":"#/$defs/time"},"ended_at":{"description":"When the load generator exited.","$ref":"#/$defs/time"},"configured_duration_seconds":{"description":"How long the load was meant to last.","type":"integer","minimum":1,"maximum":90},"job_active_deadline_seconds":{"description":"The Job's deadline.","const":150}}},"summary_file":{"description":"The load summary beside this file: the Job's name and `-summary.json`.","type":"string","minLength":1},"summary_capture":{"description":"How the summary was obtained. Older records omit it.","const":"pod-log-sentinel"},"cleanup":{"description":"The removal of the Job.","type":"object","additionalProperties":false,"required":["strategy","verified_absent","completed_at"],"properties":{"strategy":{"description":"How it was removed.","const":"exact-job-delete"},"verified_absent":{"description":"The Job was seen to be gone.","const":true},"completed_at":{"description":"When it was gone, by the operator's clock.","$ref":"#/$defs/time"}}}},"$defs":{"time":{"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"}}};const schema32 = {"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const func1 = Object.prototype.hasOwnProperty;const func2 = (ucs2length["default"] ?? ucs2length);const pattern4 = new RegExp("^baseline-manual-[0-9]{14}$", "u");const pattern5 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema_version === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "schema_version"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.scenario === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "scenario"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.source === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "source"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.target === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.requested_at === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "requested_at"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.observation === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observation"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.summary_file === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "summary_file"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.cleanup === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "cleanup"},schema:schema31.required,parentSchema:schema31,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key0 in data){if(!(func1.call(schema31.properties, key0))){const err8 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema31,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.schema_version !== undefined){let data0 = data.schema_version;if("resilience-gate.baseline-run/v1" !== data0){const err9 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/const",keyword:"const",params:{allowedValue: "resilience-gate.baseline-run/v1"},schema:"resilience-gate.baseline-run/v1",parentSchema:schema31.properties.schema_version,data:data0};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.scenario !== undefined){let data1 = data.scenario;if("baseline" !== data1){const err10 = {instancePath:instancePath+"/scenario",schemaPath:"#/properties/scenario/const",keyword:"const",params:{allowedValue: "baseline"},schema:"baseline",parentSchema:schema31.properties.scenario,data:data1};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.source !== undefined){let data2 = data.source;if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.namespace === undefined){const err11 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "namespace"},schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data2};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data2.cronjob === undefined){const err12 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "cronjob"},schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data2};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data2.job === undefined){const err13 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "job"},schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data2};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data2.pod === undefined){const err14 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/required",keyword:"required",params:{missingProperty: "pod"},schema:schema31.properties.source.required,parentSchema:schema31.properties.source,data:data2};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key1 in data2){if(!((((key1 === "namespace") || (key1 === "cronjob")) || (key1 === "job")) || (key1 === "pod"))){const err15 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema31.properties.source,data:data2};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data2.namespace !== undefined){let data3 = data2.namespace;if("url-shortener-staging" !== data3){const err16 = {instancePath:instancePath+"/source/namespace",schemaPath:"#/properties/source/properties/namespace/const",keyword:"const",params:{allowedValue: "url-shortener-staging"},schema:"url-shortener-staging",parentSchema:schema31.properties.source.properties.namespace,data:data3};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data2.cronjob !== undefined){let data4 = data2.cronjob;if("loadgen" !== data4){const err17 = {instancePath:instancePath+"/source/cronjob",schemaPath:"#/properties/source/properties/cronjob/const",keyword:"const",params:{allowedValue: "loadgen"},schema:"loadgen",parentSchema:schema31.properties.source.properties.cronjob,data:data4};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data2.job !== undefined){let data5 = data2.job;if(typeof data5 === "string"){if(!pattern4.test(data5)){const err18 = {instancePath:instancePath+"/source/job",schemaPath:"#/properties/source/properties/job/pattern",keyword:"pattern",params:{pattern: "^baseline-manual-[0-9]{14}$"},schema:"^baseline-manual-[0-9]{14}$",parentSchema:schema31.properties.source.properties.job,data:data5};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err19 = {instancePath:instancePath+"/source/job",schemaPath:"#/properties/source/properties/job/type",keyword:"type",params:{type: "string"},schema:schema31.properties.source.properties.job.type,parentSchema:schema31.properties.source.properties.job,data:data5};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data2.pod !== undefined){let data6 = data2.pod;if(typeof data6 === "string"){if(data6 === ""){const err20 = {instancePath:instancePath+"/source/pod",schemaPath:"#/properties/source/properties/pod/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema31.properties.source.properties.pod,data:data6};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err21 = {instancePath:instancePath+"/source/pod",schemaPath:"#/properties/source/properties/pod/type",keyword:"type",params:{type: "string"},schema:schema31.properties.source.properties.pod.type,parentSchema:schema31.properties.source.properties.pod,data:data6};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err22 = {instancePath:instancePath+"/source",schemaPath:"#/properties/source/type",keyword:"type",params:{type: "object"},schema:schema31.properties.source.type,parentSchema:schema31.properties.source,data:data2};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.target !== undefined){let data7 = data.target;if(data7 && typeof data7 == "object" && !Array.isArray(data7)){if(data7.namespace === undefined){const err23 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/required",keyword:"required",params:{missingProperty: "namespace"},schema:schema31.properties.target.required,parentSchema:schema31.properties.target,data:data7};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data7.deployment === undefined){const err24 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/required",keyword:"required",params:{missingProperty: "deployment"},schema:schema31.properties.target.required,parentSchema:schema31.properties.target,data:data7};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data7.base_url === undefined){const err25 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/required",keyword:"required",params:{missingProperty: "base_url"},schema:schema31.properties.target.required,parentSchema:schema31.properties.target,data:data7};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data7.traffic === undefined){const err26 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/required",keyword:"required",params:{missingProperty: "traffic"},schema:schema31.properties.target.required,parentSchema:schema31.properties.target,data:data7};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key2 in data7){if(!((((key2 === "namespace") || (key2 === "deployment")) || (key2 === "base_url")) || (key2 === "traffic"))){const err27 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema31.properties.target,data:data7};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data7.namespace !== undefined){let data8 = data7.namespace;if("url-shortener-dev" !== data8){const err28 = {instancePath:instancePath+"/target/namespace",schemaPath:"#/properties/target/properties/namespace/const",keyword:"const",params:{allowedValue: "url-shortener-dev"},schema:"url-shortener-dev",parentSchema:schema31.properties.target.properties.namespace,data:data8};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data7.deployment !== undefined){let data9 = data7.deployment;if("url-shortener-dev" !== data9){const err29 = {instancePath:instancePath+"/target/deployment",schemaPath:"#/properties/target/properties/deployment/const",keyword:"const",params:{allowedValue: "url-shortener-dev"},schema:"url-shortener-dev",parentSchema:schema31.properties.target.properties.deployment,data:data9};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data7.base_url !== undefined){let data10 = data7.base_url;if("http://url-shortener-dev.url-shortener-dev.svc.cluster.local" !== data10){const err30 = {instancePath:instancePath+"/target/base_url",schemaPath:"#/properties/target/properties/base_url/const",keyword:"const",params:{allowedValue: "http://url-shortener-dev.url-shortener-dev.svc.cluster.local"},schema:"http://url-shortener-dev.url-shortener-dev.svc.cluster.local",parentSchema:schema31.properties.target.properties.base_url,data:data10};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data7.traffic !== undefined){let data11 = data7.traffic;if("unpaid GET / only" !== data11){const err31 = {instancePath:instancePath+"/target/traffic",schemaPath:"#/properties/target/properties/traffic/const",keyword:"const",params:{allowedValue: "unpaid GET / only"},schema:"unpaid GET / only",parentSchema:schema31.properties.target.properties.traffic,data:data11};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err32 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/type",keyword:"type",params:{type: "object"},schema:schema31.properties.target.type,parentSchema:schema31.properties.target,data:data7};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.requested_at !== undefined){let data12 = data.requested_at;if(typeof data12 === "string"){if(!pattern5.test(data12)){const err33 = {instancePath:instancePath+"/requested_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:schema32,data:data12};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err34 = {instancePath:instancePath+"/requested_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data12};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.observation !== undefined){let data13 = data.observation;if(data13 && typeof data13 == "object" && !Array.isArray(data13)){if(data13.started_at === undefined){const err35 = {instancePath:instancePath+"/observation",schemaPath:"#/properties/observation/required",keyword:"required",params:{missingProperty: "started_at"},schema:schema31.properties.observation.required,parentSchema:schema31.properties.observation,data:data13};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.ended_at === undefined){const err36 = {instancePath:instancePath+"/observation",schemaPath:"#/properties/observation/required",keyword:"required",params:{missingProperty: "ended_at"},schema:schema31.properties.observation.required,parentSchema:schema31.properties.observation,data:data13};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.configured_duration_seconds === undefined){const err37 = {instancePath:instancePath+"/observation",schemaPath:"#/properties/observation/required",keyword:"required",params:{missingProperty: "configured_duration_seconds"},schema:schema31.properties.observation.required,parentSchema:schema31.properties.observation,data:data13};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.job_active_deadline_seconds === undefined){const err38 = {instancePath:instancePath+"/observation",schemaPath:"#/properties/observation/required",keyword:"required",params:{missingProperty: "job_active_deadline_seconds"},schema:schema31.properties.observation.required,parentSchema:schema31.properties.observation,data:data13};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key3 in data13){if(!((((key3 === "started_at") || (key3 === "ended_at")) || (key3 === "configured_duration_seconds")) || (key3 === "job_active_deadline_seconds"))){const err39 = {instancePath:instancePath+"/observation",schemaPath:"#/properties/observation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema31.properties.observation,data:data13};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.started_at !== undefined){let data14 = data13.started_at;if(typeof data14 === "string"){if(!pattern5.test(data14)){const err40 = {instancePath:instancePath+"/observation/started_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:schema32,data:data14};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err41 = {instancePath:instancePath+"/observation/started_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data14};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.ended_at !== undefined){let data15 = data13.ended_at;if(typeof data15 === "string"){if(!pattern5.test(data15)){const err42 = {instancePath:instancePath+"/observation/ended_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:schema32,data:data15};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err43 = {instancePath:instancePath+"/observation/ended_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data15};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.configured_duration_seconds !== undefined){let data16 = data13.configured_duration_seconds;if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){const err44 = {instancePath:instancePath+"/observation/configured_duration_seconds",schemaPath:"#/properties/observation/properties/configured_duration_seconds/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.observation.properties.configured_duration_seconds.type,parentSchema:schema31.properties.observation.properties.configured_duration_seconds,data:data16};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data16 == "number") && (isFinite(data16))){if(data16 > 90 || isNaN(data16)){const err45 = {instancePath:instancePath+"/observation/configured_duration_seconds",schemaPath:"#/properties/observation/properties/configured_duration_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 90},schema:90,parentSchema:schema31.properties.observation.properties.configured_duration_seconds,data:data16};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data16 < 1 || isNaN(data16)){const err46 = {instancePath:instancePath+"/observation/configured_duration_seconds",schemaPath:"#/properties/observation/properties/configured_duration_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema31.properties.observation.properties.configured_duration_seconds,data:data16};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data13.job_active_deadline_seconds !== undefined){let data17 = data13.job_active_deadline_seconds;if(150 !== data17){const err47 = {instancePath:instancePath+"/observation/job_active_deadline_seconds",schemaPath:"#/properties/observation/properties/job_active_deadline_seconds/const",keyword:"const",params:{allowedValue: 150},schema:150,parentSchema:schema31.properties.observation.properties.job_active_deadline_seconds,data:data17};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err48 = {instancePath:instancePath+"/observation",schemaPath:"#/properties/observation/type",keyword:"type",params:{type: "object"},schema:schema31.properties.observation.type,parentSchema:schema31.properties.observation,data:data13};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.summary_file !== undefined){let data18 = data.summary_file;if(typeof data18 === "string"){if(data18 === ""){const err49 = {instancePath:instancePath+"/summary_file",schemaPath:"#/properties/summary_file/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema31.properties.summary_file,data:data18};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err50 = {instancePath:instancePath+"/summary_file",schemaPath:"#/properties/summary_file/type",keyword:"type",params:{type: "string"},schema:schema31.properties.summary_file.type,parentSchema:schema31.properties.summary_file,data:data18};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.summary_capture !== undefined){let data19 = data.summary_capture;if("pod-log-sentinel" !== data19){const err51 = {instancePath:instancePath+"/summary_capture",schemaPath:"#/properties/summary_capture/const",keyword:"const",params:{allowedValue: "pod-log-sentinel"},schema:"pod-log-sentinel",parentSchema:schema31.properties.summary_capture,data:data19};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.cleanup !== undefined){let data20 = data.cleanup;if(data20 && typeof data20 == "object" && !Array.isArray(data20)){if(data20.strategy === undefined){const err52 = {instancePath:instancePath+"/cleanup",schemaPath:"#/properties/cleanup/required",keyword:"required",params:{missingProperty: "strategy"},schema:schema31.properties.cleanup.required,parentSchema:schema31.properties.cleanup,data:data20};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data20.verified_absent === undefined){const err53 = {instancePath:instancePath+"/cleanup",schemaPath:"#/properties/cleanup/required",keyword:"required",params:{missingProperty: "verified_absent"},schema:schema31.properties.cleanup.required,parentSchema:schema31.properties.cleanup,data:data20};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data20.completed_at === undefined){const err54 = {instancePath:instancePath+"/cleanup",schemaPath:"#/properties/cleanup/required",keyword:"required",params:{missingProperty: "completed_at"},schema:schema31.properties.cleanup.required,parentSchema:schema31.properties.cleanup,data:data20};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key4 in data20){if(!(((key4 === "strategy") || (key4 === "verified_absent")) || (key4 === "completed_at"))){const err55 = {instancePath:instancePath+"/cleanup",schemaPath:"#/properties/cleanup/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema31.properties.cleanup,data:data20};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data20.strategy !== undefined){let data21 = data20.strategy;if("exact-job-delete" !== data21){const err56 = {instancePath:instancePath+"/cleanup/strategy",schemaPath:"#/properties/cleanup/properties/strategy/const",keyword:"const",params:{allowedValue: "exact-job-delete"},schema:"exact-job-delete",parentSchema:schema31.properties.cleanup.properties.strategy,data:data21};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data20.verified_absent !== undefined){let data22 = data20.verified_absent;if(true !== data22){const err57 = {instancePath:instancePath+"/cleanup/verified_absent",schemaPath:"#/properties/cleanup/properties/verified_absent/const",keyword:"const",params:{allowedValue: true},schema:true,parentSchema:schema31.properties.cleanup.properties.verified_absent,data:data22};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data20.completed_at !== undefined){let data23 = data20.completed_at;if(typeof data23 === "string"){if(!pattern5.test(data23)){const err58 = {instancePath:instancePath+"/cleanup/completed_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:schema32,data:data23};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err59 = {instancePath:instancePath+"/cleanup/completed_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data23};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err60 = {instancePath:instancePath+"/cleanup",schemaPath:"#/properties/cleanup/type",keyword:"type",params:{type: "object"},schema:schema31.properties.cleanup.type,parentSchema:schema31.properties.cleanup,data:data20};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err61 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema31.type,parentSchema:schema31,data};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}validate20.errors = vErrors;return errors === 0;}validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
;// CONCATENATED MODULE: ./build/lib/build/validators/baseline-scorecard.js

"use strict";const baseline_scorecard_validate = (/* unused pure expression or super */ null && (baseline_scorecard_validate20));/* harmony default export */ const baseline_scorecard = (baseline_scorecard_validate20);const baseline_scorecard_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Baseline scorecard","description":"How the application fared under load with no fault.","type":"object","additionalProperties":false,"required":["schema_version","scenario","verdict","generated_at","release","window","checks"],"properties":{"schema_version":{"description":"Names the format and its version.","const":"resilience-gate.baseline-scorecard/v1"},"scenario":{"description":"Always `baseline`.","const":"baseline"},"verdict":{"description":"`pass` exactly when every check passes.","enum":["pass","fail"]},"generated_at":{"description":"When the scorecard was written.","$ref":"#/$defs/time"},"release":{"description":"What was tested. A field is null when the scorer was not told.","type":"object","additionalProperties":false,"required":["revision","image_digest","run_id"],"properties":{"revision":{"description":"The source revision.","title":"7 to 64 characters of `0-9a-f`, or null","type":["string","null"],"pattern":"^[0-9a-f]{7,64}$"},"image_digest":{"description":"The application image.","title":"`sha256:` and 64 characters of `0-9a-f`, or null","type":["string","null"],"pattern":"^sha256:[0-9a-f]{64}$"},"run_id":{"description":"The name of the workflow that ran the test.","title":"1 to 128 letters, digits and `._:-` starting with a letter or digit, or null","type":["string","null"],"pattern":"^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"}}},"window":{"description":"The span that was scored. Null when the scorer was called wrongly.","type":["object","null"],"additionalProperties":false,"required":["started_at","ended_at","duration_seconds"],"properties":{"started_at":{"description":"When the load began.","$ref":"#/$defs/time"},"ended_at":{"description":"When the load ended.","$ref":"#/$defs/time"},"duration_seconds":{"description":"`ended_at` less `started_at`.","type":"integer","minimum":60,"maximum":150}}},"checks":{"description":"The checks, in any order.","type":"array","minItems":1,"items":{"$ref":"#/$defs/check"}}},"$defs":{"time":{"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"check":{"description":"One measurement against a bound, or one test of the scorer's own input.","type":"object","additionalProperties":false,"required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"description":"Names the check. Unique in a scorecard.","type":"string","minLength":1},"name":{"description":"The check in words.","type":"string","minLength":1},"expression":{"description":"The query that was run.","type":"string","minLength":1},"verdict":{"description":"Whether the bound was met.","enum":["pass","fail"]},"observed":{"description":"The measured value. Null when nothing was measured.","type":["number","null"]},"operator":{"description":"How `observed` is compared with `threshold`.","enum":["<","<=",">",">=","=="]},"threshold":{"description":"The bound.","type":"number"},"unit":{"description":"The unit of both numbers, or `metadata`.","type":"string"},"query_kind":{"description":"Whether the query gives one sample or a series.","enum":["instant","range"]},"sample_count":{"description":"How many samples `observed` rests on.","type":"integer","minimum":0},"reason":{"description":"Why the check failed.","type":["string","null"]},"evidence_error":{"description":"A code that says why nothing was measured.","type":["string","null"]}}}}};const baseline_scorecard_schema32 = {"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const schema35 = {"description":"One measurement against a bound, or one test of the scorer's own input.","type":"object","additionalProperties":false,"required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"description":"Names the check. Unique in a scorecard.","type":"string","minLength":1},"name":{"description":"The check in words.","type":"string","minLength":1},"expression":{"description":"The query that was run.","type":"string","minLength":1},"verdict":{"description":"Whether the bound was met.","enum":["pass","fail"]},"observed":{"description":"The measured value. Null when nothing was measured.","type":["number","null"]},"operator":{"description":"How `observed` is compared with `threshold`.","enum":["<","<=",">",">=","=="]},"threshold":{"description":"The bound.","type":"number"},"unit":{"description":"The unit of both numbers, or `metadata`.","type":"string"},"query_kind":{"description":"Whether the query gives one sample or a series.","enum":["instant","range"]},"sample_count":{"description":"How many samples `observed` rests on.","type":"integer","minimum":0},"reason":{"description":"Why the check failed.","type":["string","null"]},"evidence_error":{"description":"A code that says why nothing was measured.","type":["string","null"]}}};const baseline_scorecard_pattern4 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const baseline_scorecard_pattern5 = new RegExp("^[0-9a-f]{7,64}$", "u");const pattern6 = new RegExp("^sha256:[0-9a-f]{64}$", "u");const pattern7 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$", "u");const baseline_scorecard_func1 = Object.prototype.hasOwnProperty;const baseline_scorecard_func2 = (ucs2length["default"] ?? ucs2length);function baseline_scorecard_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = baseline_scorecard_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema_version === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "schema_version"},schema:baseline_scorecard_schema31.required,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.scenario === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "scenario"},schema:baseline_scorecard_schema31.required,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.verdict === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "verdict"},schema:baseline_scorecard_schema31.required,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.generated_at === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "generated_at"},schema:baseline_scorecard_schema31.required,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.release === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "release"},schema:baseline_scorecard_schema31.required,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.window === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "window"},schema:baseline_scorecard_schema31.required,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.checks === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "checks"},schema:baseline_scorecard_schema31.required,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key0 in data){if(!(((((((key0 === "schema_version") || (key0 === "scenario")) || (key0 === "verdict")) || (key0 === "generated_at")) || (key0 === "release")) || (key0 === "window")) || (key0 === "checks"))){const err7 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.schema_version !== undefined){let data0 = data.schema_version;if("resilience-gate.baseline-scorecard/v1" !== data0){const err8 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/const",keyword:"const",params:{allowedValue: "resilience-gate.baseline-scorecard/v1"},schema:"resilience-gate.baseline-scorecard/v1",parentSchema:baseline_scorecard_schema31.properties.schema_version,data:data0};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.scenario !== undefined){let data1 = data.scenario;if("baseline" !== data1){const err9 = {instancePath:instancePath+"/scenario",schemaPath:"#/properties/scenario/const",keyword:"const",params:{allowedValue: "baseline"},schema:"baseline",parentSchema:baseline_scorecard_schema31.properties.scenario,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.verdict !== undefined){let data2 = data.verdict;if(!((data2 === "pass") || (data2 === "fail"))){const err10 = {instancePath:instancePath+"/verdict",schemaPath:"#/properties/verdict/enum",keyword:"enum",params:{allowedValues: baseline_scorecard_schema31.properties.verdict.enum},schema:baseline_scorecard_schema31.properties.verdict.enum,parentSchema:baseline_scorecard_schema31.properties.verdict,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.generated_at !== undefined){let data3 = data.generated_at;if(typeof data3 === "string"){if(!baseline_scorecard_pattern4.test(data3)){const err11 = {instancePath:instancePath+"/generated_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:baseline_scorecard_schema32,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err12 = {instancePath:instancePath+"/generated_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:baseline_scorecard_schema32.type,parentSchema:baseline_scorecard_schema32,data:data3};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.release !== undefined){let data4 = data.release;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.revision === undefined){const err13 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/required",keyword:"required",params:{missingProperty: "revision"},schema:baseline_scorecard_schema31.properties.release.required,parentSchema:baseline_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data4.image_digest === undefined){const err14 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/required",keyword:"required",params:{missingProperty: "image_digest"},schema:baseline_scorecard_schema31.properties.release.required,parentSchema:baseline_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data4.run_id === undefined){const err15 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/required",keyword:"required",params:{missingProperty: "run_id"},schema:baseline_scorecard_schema31.properties.release.required,parentSchema:baseline_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key1 in data4){if(!(((key1 === "revision") || (key1 === "image_digest")) || (key1 === "run_id"))){const err16 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:baseline_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data4.revision !== undefined){let data5 = data4.revision;if((typeof data5 !== "string") && (data5 !== null)){const err17 = {instancePath:instancePath+"/release/revision",schemaPath:"#/properties/release/properties/revision/type",keyword:"type",params:{type: baseline_scorecard_schema31.properties.release.properties.revision.type},schema:baseline_scorecard_schema31.properties.release.properties.revision.type,parentSchema:baseline_scorecard_schema31.properties.release.properties.revision,data:data5};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(typeof data5 === "string"){if(!baseline_scorecard_pattern5.test(data5)){const err18 = {instancePath:instancePath+"/release/revision",schemaPath:"#/properties/release/properties/revision/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{7,64}$"},schema:"^[0-9a-f]{7,64}$",parentSchema:baseline_scorecard_schema31.properties.release.properties.revision,data:data5};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data4.image_digest !== undefined){let data6 = data4.image_digest;if((typeof data6 !== "string") && (data6 !== null)){const err19 = {instancePath:instancePath+"/release/image_digest",schemaPath:"#/properties/release/properties/image_digest/type",keyword:"type",params:{type: baseline_scorecard_schema31.properties.release.properties.image_digest.type},schema:baseline_scorecard_schema31.properties.release.properties.image_digest.type,parentSchema:baseline_scorecard_schema31.properties.release.properties.image_digest,data:data6};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(typeof data6 === "string"){if(!pattern6.test(data6)){const err20 = {instancePath:instancePath+"/release/image_digest",schemaPath:"#/properties/release/properties/image_digest/pattern",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},schema:"^sha256:[0-9a-f]{64}$",parentSchema:baseline_scorecard_schema31.properties.release.properties.image_digest,data:data6};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data4.run_id !== undefined){let data7 = data4.run_id;if((typeof data7 !== "string") && (data7 !== null)){const err21 = {instancePath:instancePath+"/release/run_id",schemaPath:"#/properties/release/properties/run_id/type",keyword:"type",params:{type: baseline_scorecard_schema31.properties.release.properties.run_id.type},schema:baseline_scorecard_schema31.properties.release.properties.run_id.type,parentSchema:baseline_scorecard_schema31.properties.release.properties.run_id,data:data7};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(typeof data7 === "string"){if(!pattern7.test(data7)){const err22 = {instancePath:instancePath+"/release/run_id",schemaPath:"#/properties/release/properties/run_id/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"},schema:"^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$",parentSchema:baseline_scorecard_schema31.properties.release.properties.run_id,data:data7};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}}else {const err23 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/type",keyword:"type",params:{type: "object"},schema:baseline_scorecard_schema31.properties.release.type,parentSchema:baseline_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.window !== undefined){let data8 = data.window;if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){const err24 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type: baseline_scorecard_schema31.properties.window.type},schema:baseline_scorecard_schema31.properties.window.type,parentSchema:baseline_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.started_at === undefined){const err25 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "started_at"},schema:baseline_scorecard_schema31.properties.window.required,parentSchema:baseline_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8.ended_at === undefined){const err26 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "ended_at"},schema:baseline_scorecard_schema31.properties.window.required,parentSchema:baseline_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8.duration_seconds === undefined){const err27 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "duration_seconds"},schema:baseline_scorecard_schema31.properties.window.required,parentSchema:baseline_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key2 in data8){if(!(((key2 === "started_at") || (key2 === "ended_at")) || (key2 === "duration_seconds"))){const err28 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:baseline_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.started_at !== undefined){let data9 = data8.started_at;if(typeof data9 === "string"){if(!baseline_scorecard_pattern4.test(data9)){const err29 = {instancePath:instancePath+"/window/started_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:baseline_scorecard_schema32,data:data9};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err30 = {instancePath:instancePath+"/window/started_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:baseline_scorecard_schema32.type,parentSchema:baseline_scorecard_schema32,data:data9};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.ended_at !== undefined){let data10 = data8.ended_at;if(typeof data10 === "string"){if(!baseline_scorecard_pattern4.test(data10)){const err31 = {instancePath:instancePath+"/window/ended_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:baseline_scorecard_schema32,data:data10};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err32 = {instancePath:instancePath+"/window/ended_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:baseline_scorecard_schema32.type,parentSchema:baseline_scorecard_schema32,data:data10};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.duration_seconds !== undefined){let data11 = data8.duration_seconds;if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){const err33 = {instancePath:instancePath+"/window/duration_seconds",schemaPath:"#/properties/window/properties/duration_seconds/type",keyword:"type",params:{type: "integer"},schema:baseline_scorecard_schema31.properties.window.properties.duration_seconds.type,parentSchema:baseline_scorecard_schema31.properties.window.properties.duration_seconds,data:data11};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data11 == "number") && (isFinite(data11))){if(data11 > 150 || isNaN(data11)){const err34 = {instancePath:instancePath+"/window/duration_seconds",schemaPath:"#/properties/window/properties/duration_seconds/maximum",keyword:"maximum",params:{comparison: "<=", limit: 150},schema:150,parentSchema:baseline_scorecard_schema31.properties.window.properties.duration_seconds,data:data11};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data11 < 60 || isNaN(data11)){const err35 = {instancePath:instancePath+"/window/duration_seconds",schemaPath:"#/properties/window/properties/duration_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 60},schema:60,parentSchema:baseline_scorecard_schema31.properties.window.properties.duration_seconds,data:data11};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}}}if(data.checks !== undefined){let data12 = data.checks;if(Array.isArray(data12)){if(data12.length < 1){const err36 = {instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:baseline_scorecard_schema31.properties.checks,data:data12};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}const len0 = data12.length;for(let i0=0; i0<len0; i0++){let data13 = data12[i0];if(data13 && typeof data13 == "object" && !Array.isArray(data13)){if(data13.id === undefined){const err37 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "id"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.name === undefined){const err38 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "name"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.expression === undefined){const err39 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "expression"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.verdict === undefined){const err40 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "verdict"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.observed === undefined){const err41 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "observed"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.operator === undefined){const err42 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "operator"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.threshold === undefined){const err43 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "threshold"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.unit === undefined){const err44 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "unit"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.query_kind === undefined){const err45 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "query_kind"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.sample_count === undefined){const err46 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "sample_count"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.reason === undefined){const err47 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "reason"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.evidence_error === undefined){const err48 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "evidence_error"},schema:schema35.required,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key3 in data13){if(!(baseline_scorecard_func1.call(schema35.properties, key3))){const err49 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.id !== undefined){let data14 = data13.id;if(typeof data14 === "string"){if(data14 === ""){const err50 = {instancePath:instancePath+"/checks/" + i0+"/id",schemaPath:"#/$defs/check/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema35.properties.id,data:data14};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err51 = {instancePath:instancePath+"/checks/" + i0+"/id",schemaPath:"#/$defs/check/properties/id/type",keyword:"type",params:{type: "string"},schema:schema35.properties.id.type,parentSchema:schema35.properties.id,data:data14};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.name !== undefined){let data15 = data13.name;if(typeof data15 === "string"){if(data15 === ""){const err52 = {instancePath:instancePath+"/checks/" + i0+"/name",schemaPath:"#/$defs/check/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema35.properties.name,data:data15};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err53 = {instancePath:instancePath+"/checks/" + i0+"/name",schemaPath:"#/$defs/check/properties/name/type",keyword:"type",params:{type: "string"},schema:schema35.properties.name.type,parentSchema:schema35.properties.name,data:data15};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.expression !== undefined){let data16 = data13.expression;if(typeof data16 === "string"){if(data16 === ""){const err54 = {instancePath:instancePath+"/checks/" + i0+"/expression",schemaPath:"#/$defs/check/properties/expression/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema35.properties.expression,data:data16};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err55 = {instancePath:instancePath+"/checks/" + i0+"/expression",schemaPath:"#/$defs/check/properties/expression/type",keyword:"type",params:{type: "string"},schema:schema35.properties.expression.type,parentSchema:schema35.properties.expression,data:data16};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.verdict !== undefined){let data17 = data13.verdict;if(!((data17 === "pass") || (data17 === "fail"))){const err56 = {instancePath:instancePath+"/checks/" + i0+"/verdict",schemaPath:"#/$defs/check/properties/verdict/enum",keyword:"enum",params:{allowedValues: schema35.properties.verdict.enum},schema:schema35.properties.verdict.enum,parentSchema:schema35.properties.verdict,data:data17};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.observed !== undefined){let data18 = data13.observed;if((!((typeof data18 == "number") && (isFinite(data18)))) && (data18 !== null)){const err57 = {instancePath:instancePath+"/checks/" + i0+"/observed",schemaPath:"#/$defs/check/properties/observed/type",keyword:"type",params:{type: schema35.properties.observed.type},schema:schema35.properties.observed.type,parentSchema:schema35.properties.observed,data:data18};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.operator !== undefined){let data19 = data13.operator;if(!(((((data19 === "<") || (data19 === "<=")) || (data19 === ">")) || (data19 === ">=")) || (data19 === "=="))){const err58 = {instancePath:instancePath+"/checks/" + i0+"/operator",schemaPath:"#/$defs/check/properties/operator/enum",keyword:"enum",params:{allowedValues: schema35.properties.operator.enum},schema:schema35.properties.operator.enum,parentSchema:schema35.properties.operator,data:data19};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.threshold !== undefined){let data20 = data13.threshold;if(!((typeof data20 == "number") && (isFinite(data20)))){const err59 = {instancePath:instancePath+"/checks/" + i0+"/threshold",schemaPath:"#/$defs/check/properties/threshold/type",keyword:"type",params:{type: "number"},schema:schema35.properties.threshold.type,parentSchema:schema35.properties.threshold,data:data20};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.unit !== undefined){let data21 = data13.unit;if(typeof data21 !== "string"){const err60 = {instancePath:instancePath+"/checks/" + i0+"/unit",schemaPath:"#/$defs/check/properties/unit/type",keyword:"type",params:{type: "string"},schema:schema35.properties.unit.type,parentSchema:schema35.properties.unit,data:data21};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.query_kind !== undefined){let data22 = data13.query_kind;if(!((data22 === "instant") || (data22 === "range"))){const err61 = {instancePath:instancePath+"/checks/" + i0+"/query_kind",schemaPath:"#/$defs/check/properties/query_kind/enum",keyword:"enum",params:{allowedValues: schema35.properties.query_kind.enum},schema:schema35.properties.query_kind.enum,parentSchema:schema35.properties.query_kind,data:data22};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.sample_count !== undefined){let data23 = data13.sample_count;if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){const err62 = {instancePath:instancePath+"/checks/" + i0+"/sample_count",schemaPath:"#/$defs/check/properties/sample_count/type",keyword:"type",params:{type: "integer"},schema:schema35.properties.sample_count.type,parentSchema:schema35.properties.sample_count,data:data23};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data23 == "number") && (isFinite(data23))){if(data23 < 0 || isNaN(data23)){const err63 = {instancePath:instancePath+"/checks/" + i0+"/sample_count",schemaPath:"#/$defs/check/properties/sample_count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema35.properties.sample_count,data:data23};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data13.reason !== undefined){let data24 = data13.reason;if((typeof data24 !== "string") && (data24 !== null)){const err64 = {instancePath:instancePath+"/checks/" + i0+"/reason",schemaPath:"#/$defs/check/properties/reason/type",keyword:"type",params:{type: schema35.properties.reason.type},schema:schema35.properties.reason.type,parentSchema:schema35.properties.reason,data:data24};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data13.evidence_error !== undefined){let data25 = data13.evidence_error;if((typeof data25 !== "string") && (data25 !== null)){const err65 = {instancePath:instancePath+"/checks/" + i0+"/evidence_error",schemaPath:"#/$defs/check/properties/evidence_error/type",keyword:"type",params:{type: schema35.properties.evidence_error.type},schema:schema35.properties.evidence_error.type,parentSchema:schema35.properties.evidence_error,data:data25};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err66 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/type",keyword:"type",params:{type: "object"},schema:schema35.type,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err67 = {instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"type",params:{type: "array"},schema:baseline_scorecard_schema31.properties.checks.type,parentSchema:baseline_scorecard_schema31.properties.checks,data:data12};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err68 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:baseline_scorecard_schema31.type,parentSchema:baseline_scorecard_schema31,data};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}baseline_scorecard_validate20.errors = vErrors;return errors === 0;}baseline_scorecard_validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
;// CONCATENATED MODULE: ./build/lib/build/validators/chaos-scorecard.js

"use strict";const chaos_scorecard_validate = (/* unused pure expression or super */ null && (chaos_scorecard_validate20));/* harmony default export */ const chaos_scorecard = (chaos_scorecard_validate20);const chaos_scorecard_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Chaos scorecard","description":"How the application fared during one injected fault.","type":"object","additionalProperties":false,"required":["schema_version","experiment","verdict","generated_at","release","window","checks"],"properties":{"schema_version":{"description":"Names the format and its version.","const":"resilience-gate.scorecard/v1"},"experiment":{"description":"The fault that was injected.","enum":["postgres-pod-failure","redis-pod-failure","signer-pod-failure"]},"verdict":{"description":"`pass` exactly when every check passes.","enum":["pass","fail"]},"generated_at":{"description":"When the scorecard was written.","$ref":"#/$defs/time"},"release":{"description":"What was tested. A field is null when the scorer was not told.","type":"object","additionalProperties":false,"required":["revision","image_digest","run_id"],"properties":{"revision":{"description":"The source revision.","type":["string","null"],"minLength":1,"maxLength":256},"image_digest":{"description":"The application image.","title":"`sha256:` and 64 characters of `0-9a-f`, or null","type":["string","null"],"pattern":"^sha256:[0-9a-f]{64}$"},"run_id":{"description":"The name of the workflow that ran the test.","title":"1 to 128 letters, digits and `._:-` starting with a letter or digit, or null","type":["string","null"],"pattern":"^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"}}},"window":{"description":"The span that was scored. Null when the scorer was called wrongly.","type":["object","null"],"additionalProperties":false,"required":["inject_at","start","end","duration_seconds","settle_seconds"],"properties":{"inject_at":{"description":"When the fault began.","$ref":"#/$defs/time"},"start":{"description":"The start of the span, at or before `inject_at`.","$ref":"#/$defs/time"},"end":{"description":"`inject_at` plus both durations.","$ref":"#/$defs/time"},"duration_seconds":{"description":"How long the fault lasted.","type":"integer","minimum":1},"settle_seconds":{"description":"How long recovery was watched.","type":"integer","minimum":0}}},"checks":{"description":"The checks, in any order.","type":"array","minItems":1,"items":{"$ref":"#/$defs/check"}}},"$defs":{"time":{"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"check":{"description":"One measurement against a bound, or one test of the scorer's own input.","type":"object","additionalProperties":false,"required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"description":"Names the check. Unique in a scorecard.","type":"string","minLength":1},"name":{"description":"The check in words.","type":"string","minLength":1},"expression":{"description":"The query that was run.","type":"string","minLength":1},"verdict":{"description":"Whether the bound was met.","enum":["pass","fail"]},"observed":{"description":"The measured value. Null when nothing was measured.","type":["number","null"]},"operator":{"description":"How `observed` is compared with `threshold`.","enum":["<","<=",">",">=","=="]},"threshold":{"description":"The bound.","type":"number"},"unit":{"description":"The unit of both numbers, or `metadata`.","type":"string"},"query_kind":{"description":"Whether the query gives one sample or a series.","enum":["instant","range"]},"sample_count":{"description":"How many samples `observed` rests on.","type":"integer","minimum":0},"reason":{"description":"Why the check failed.","type":["string","null"]},"evidence_error":{"description":"A code that says why nothing was measured.","type":["string","null"]}}}}};const chaos_scorecard_schema32 = {"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const schema36 = {"description":"One measurement against a bound, or one test of the scorer's own input.","type":"object","additionalProperties":false,"required":["id","name","expression","verdict","observed","operator","threshold","unit","query_kind","sample_count","reason","evidence_error"],"properties":{"id":{"description":"Names the check. Unique in a scorecard.","type":"string","minLength":1},"name":{"description":"The check in words.","type":"string","minLength":1},"expression":{"description":"The query that was run.","type":"string","minLength":1},"verdict":{"description":"Whether the bound was met.","enum":["pass","fail"]},"observed":{"description":"The measured value. Null when nothing was measured.","type":["number","null"]},"operator":{"description":"How `observed` is compared with `threshold`.","enum":["<","<=",">",">=","=="]},"threshold":{"description":"The bound.","type":"number"},"unit":{"description":"The unit of both numbers, or `metadata`.","type":"string"},"query_kind":{"description":"Whether the query gives one sample or a series.","enum":["instant","range"]},"sample_count":{"description":"How many samples `observed` rests on.","type":"integer","minimum":0},"reason":{"description":"Why the check failed.","type":["string","null"]},"evidence_error":{"description":"A code that says why nothing was measured.","type":["string","null"]}}};const chaos_scorecard_pattern4 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const chaos_scorecard_pattern5 = new RegExp("^sha256:[0-9a-f]{64}$", "u");const chaos_scorecard_pattern6 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$", "u");const chaos_scorecard_func1 = (ucs2length["default"] ?? ucs2length);const func3 = Object.prototype.hasOwnProperty;function chaos_scorecard_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = chaos_scorecard_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema_version === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "schema_version"},schema:chaos_scorecard_schema31.required,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.experiment === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "experiment"},schema:chaos_scorecard_schema31.required,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.verdict === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "verdict"},schema:chaos_scorecard_schema31.required,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.generated_at === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "generated_at"},schema:chaos_scorecard_schema31.required,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.release === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "release"},schema:chaos_scorecard_schema31.required,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.window === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "window"},schema:chaos_scorecard_schema31.required,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.checks === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "checks"},schema:chaos_scorecard_schema31.required,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key0 in data){if(!(((((((key0 === "schema_version") || (key0 === "experiment")) || (key0 === "verdict")) || (key0 === "generated_at")) || (key0 === "release")) || (key0 === "window")) || (key0 === "checks"))){const err7 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.schema_version !== undefined){let data0 = data.schema_version;if("resilience-gate.scorecard/v1" !== data0){const err8 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/const",keyword:"const",params:{allowedValue: "resilience-gate.scorecard/v1"},schema:"resilience-gate.scorecard/v1",parentSchema:chaos_scorecard_schema31.properties.schema_version,data:data0};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.experiment !== undefined){let data1 = data.experiment;if(!(((data1 === "postgres-pod-failure") || (data1 === "redis-pod-failure")) || (data1 === "signer-pod-failure"))){const err9 = {instancePath:instancePath+"/experiment",schemaPath:"#/properties/experiment/enum",keyword:"enum",params:{allowedValues: chaos_scorecard_schema31.properties.experiment.enum},schema:chaos_scorecard_schema31.properties.experiment.enum,parentSchema:chaos_scorecard_schema31.properties.experiment,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.verdict !== undefined){let data2 = data.verdict;if(!((data2 === "pass") || (data2 === "fail"))){const err10 = {instancePath:instancePath+"/verdict",schemaPath:"#/properties/verdict/enum",keyword:"enum",params:{allowedValues: chaos_scorecard_schema31.properties.verdict.enum},schema:chaos_scorecard_schema31.properties.verdict.enum,parentSchema:chaos_scorecard_schema31.properties.verdict,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.generated_at !== undefined){let data3 = data.generated_at;if(typeof data3 === "string"){if(!chaos_scorecard_pattern4.test(data3)){const err11 = {instancePath:instancePath+"/generated_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:chaos_scorecard_schema32,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err12 = {instancePath:instancePath+"/generated_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:chaos_scorecard_schema32.type,parentSchema:chaos_scorecard_schema32,data:data3};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.release !== undefined){let data4 = data.release;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.revision === undefined){const err13 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/required",keyword:"required",params:{missingProperty: "revision"},schema:chaos_scorecard_schema31.properties.release.required,parentSchema:chaos_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data4.image_digest === undefined){const err14 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/required",keyword:"required",params:{missingProperty: "image_digest"},schema:chaos_scorecard_schema31.properties.release.required,parentSchema:chaos_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data4.run_id === undefined){const err15 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/required",keyword:"required",params:{missingProperty: "run_id"},schema:chaos_scorecard_schema31.properties.release.required,parentSchema:chaos_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key1 in data4){if(!(((key1 === "revision") || (key1 === "image_digest")) || (key1 === "run_id"))){const err16 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:chaos_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data4.revision !== undefined){let data5 = data4.revision;if((typeof data5 !== "string") && (data5 !== null)){const err17 = {instancePath:instancePath+"/release/revision",schemaPath:"#/properties/release/properties/revision/type",keyword:"type",params:{type: chaos_scorecard_schema31.properties.release.properties.revision.type},schema:chaos_scorecard_schema31.properties.release.properties.revision.type,parentSchema:chaos_scorecard_schema31.properties.release.properties.revision,data:data5};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(typeof data5 === "string"){if(chaos_scorecard_func1(data5) > 256){const err18 = {instancePath:instancePath+"/release/revision",schemaPath:"#/properties/release/properties/revision/maxLength",keyword:"maxLength",params:{limit: 256},schema:256,parentSchema:chaos_scorecard_schema31.properties.release.properties.revision,data:data5};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data5 === ""){const err19 = {instancePath:instancePath+"/release/revision",schemaPath:"#/properties/release/properties/revision/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:chaos_scorecard_schema31.properties.release.properties.revision,data:data5};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data4.image_digest !== undefined){let data6 = data4.image_digest;if((typeof data6 !== "string") && (data6 !== null)){const err20 = {instancePath:instancePath+"/release/image_digest",schemaPath:"#/properties/release/properties/image_digest/type",keyword:"type",params:{type: chaos_scorecard_schema31.properties.release.properties.image_digest.type},schema:chaos_scorecard_schema31.properties.release.properties.image_digest.type,parentSchema:chaos_scorecard_schema31.properties.release.properties.image_digest,data:data6};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(typeof data6 === "string"){if(!chaos_scorecard_pattern5.test(data6)){const err21 = {instancePath:instancePath+"/release/image_digest",schemaPath:"#/properties/release/properties/image_digest/pattern",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},schema:"^sha256:[0-9a-f]{64}$",parentSchema:chaos_scorecard_schema31.properties.release.properties.image_digest,data:data6};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data4.run_id !== undefined){let data7 = data4.run_id;if((typeof data7 !== "string") && (data7 !== null)){const err22 = {instancePath:instancePath+"/release/run_id",schemaPath:"#/properties/release/properties/run_id/type",keyword:"type",params:{type: chaos_scorecard_schema31.properties.release.properties.run_id.type},schema:chaos_scorecard_schema31.properties.release.properties.run_id.type,parentSchema:chaos_scorecard_schema31.properties.release.properties.run_id,data:data7};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(typeof data7 === "string"){if(!chaos_scorecard_pattern6.test(data7)){const err23 = {instancePath:instancePath+"/release/run_id",schemaPath:"#/properties/release/properties/run_id/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$"},schema:"^[A-Za-z0-9][A-Za-z0-9._:-]{0,127}$",parentSchema:chaos_scorecard_schema31.properties.release.properties.run_id,data:data7};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}}else {const err24 = {instancePath:instancePath+"/release",schemaPath:"#/properties/release/type",keyword:"type",params:{type: "object"},schema:chaos_scorecard_schema31.properties.release.type,parentSchema:chaos_scorecard_schema31.properties.release,data:data4};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.window !== undefined){let data8 = data.window;if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){const err25 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/type",keyword:"type",params:{type: chaos_scorecard_schema31.properties.window.type},schema:chaos_scorecard_schema31.properties.window.type,parentSchema:chaos_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.inject_at === undefined){const err26 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "inject_at"},schema:chaos_scorecard_schema31.properties.window.required,parentSchema:chaos_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8.start === undefined){const err27 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "start"},schema:chaos_scorecard_schema31.properties.window.required,parentSchema:chaos_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8.end === undefined){const err28 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "end"},schema:chaos_scorecard_schema31.properties.window.required,parentSchema:chaos_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8.duration_seconds === undefined){const err29 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "duration_seconds"},schema:chaos_scorecard_schema31.properties.window.required,parentSchema:chaos_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data8.settle_seconds === undefined){const err30 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/required",keyword:"required",params:{missingProperty: "settle_seconds"},schema:chaos_scorecard_schema31.properties.window.required,parentSchema:chaos_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key2 in data8){if(!(((((key2 === "inject_at") || (key2 === "start")) || (key2 === "end")) || (key2 === "duration_seconds")) || (key2 === "settle_seconds"))){const err31 = {instancePath:instancePath+"/window",schemaPath:"#/properties/window/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:chaos_scorecard_schema31.properties.window,data:data8};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.inject_at !== undefined){let data9 = data8.inject_at;if(typeof data9 === "string"){if(!chaos_scorecard_pattern4.test(data9)){const err32 = {instancePath:instancePath+"/window/inject_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:chaos_scorecard_schema32,data:data9};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err33 = {instancePath:instancePath+"/window/inject_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:chaos_scorecard_schema32.type,parentSchema:chaos_scorecard_schema32,data:data9};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.start !== undefined){let data10 = data8.start;if(typeof data10 === "string"){if(!chaos_scorecard_pattern4.test(data10)){const err34 = {instancePath:instancePath+"/window/start",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:chaos_scorecard_schema32,data:data10};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err35 = {instancePath:instancePath+"/window/start",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:chaos_scorecard_schema32.type,parentSchema:chaos_scorecard_schema32,data:data10};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.end !== undefined){let data11 = data8.end;if(typeof data11 === "string"){if(!chaos_scorecard_pattern4.test(data11)){const err36 = {instancePath:instancePath+"/window/end",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:chaos_scorecard_schema32,data:data11};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err37 = {instancePath:instancePath+"/window/end",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:chaos_scorecard_schema32.type,parentSchema:chaos_scorecard_schema32,data:data11};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.duration_seconds !== undefined){let data12 = data8.duration_seconds;if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){const err38 = {instancePath:instancePath+"/window/duration_seconds",schemaPath:"#/properties/window/properties/duration_seconds/type",keyword:"type",params:{type: "integer"},schema:chaos_scorecard_schema31.properties.window.properties.duration_seconds.type,parentSchema:chaos_scorecard_schema31.properties.window.properties.duration_seconds,data:data12};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data12 == "number") && (isFinite(data12))){if(data12 < 1 || isNaN(data12)){const err39 = {instancePath:instancePath+"/window/duration_seconds",schemaPath:"#/properties/window/properties/duration_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:chaos_scorecard_schema31.properties.window.properties.duration_seconds,data:data12};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data8.settle_seconds !== undefined){let data13 = data8.settle_seconds;if(!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))){const err40 = {instancePath:instancePath+"/window/settle_seconds",schemaPath:"#/properties/window/properties/settle_seconds/type",keyword:"type",params:{type: "integer"},schema:chaos_scorecard_schema31.properties.window.properties.settle_seconds.type,parentSchema:chaos_scorecard_schema31.properties.window.properties.settle_seconds,data:data13};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data13 == "number") && (isFinite(data13))){if(data13 < 0 || isNaN(data13)){const err41 = {instancePath:instancePath+"/window/settle_seconds",schemaPath:"#/properties/window/properties/settle_seconds/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:chaos_scorecard_schema31.properties.window.properties.settle_seconds,data:data13};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}}}if(data.checks !== undefined){let data14 = data.checks;if(Array.isArray(data14)){if(data14.length < 1){const err42 = {instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:chaos_scorecard_schema31.properties.checks,data:data14};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}const len0 = data14.length;for(let i0=0; i0<len0; i0++){let data15 = data14[i0];if(data15 && typeof data15 == "object" && !Array.isArray(data15)){if(data15.id === undefined){const err43 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "id"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.name === undefined){const err44 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "name"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.expression === undefined){const err45 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "expression"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.verdict === undefined){const err46 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "verdict"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.observed === undefined){const err47 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "observed"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.operator === undefined){const err48 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "operator"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.threshold === undefined){const err49 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "threshold"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.unit === undefined){const err50 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "unit"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.query_kind === undefined){const err51 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "query_kind"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.sample_count === undefined){const err52 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "sample_count"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.reason === undefined){const err53 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "reason"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data15.evidence_error === undefined){const err54 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/required",keyword:"required",params:{missingProperty: "evidence_error"},schema:schema36.required,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key3 in data15){if(!(func3.call(schema36.properties, key3))){const err55 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.id !== undefined){let data16 = data15.id;if(typeof data16 === "string"){if(data16 === ""){const err56 = {instancePath:instancePath+"/checks/" + i0+"/id",schemaPath:"#/$defs/check/properties/id/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema36.properties.id,data:data16};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err57 = {instancePath:instancePath+"/checks/" + i0+"/id",schemaPath:"#/$defs/check/properties/id/type",keyword:"type",params:{type: "string"},schema:schema36.properties.id.type,parentSchema:schema36.properties.id,data:data16};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.name !== undefined){let data17 = data15.name;if(typeof data17 === "string"){if(data17 === ""){const err58 = {instancePath:instancePath+"/checks/" + i0+"/name",schemaPath:"#/$defs/check/properties/name/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema36.properties.name,data:data17};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err59 = {instancePath:instancePath+"/checks/" + i0+"/name",schemaPath:"#/$defs/check/properties/name/type",keyword:"type",params:{type: "string"},schema:schema36.properties.name.type,parentSchema:schema36.properties.name,data:data17};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.expression !== undefined){let data18 = data15.expression;if(typeof data18 === "string"){if(data18 === ""){const err60 = {instancePath:instancePath+"/checks/" + i0+"/expression",schemaPath:"#/$defs/check/properties/expression/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:schema36.properties.expression,data:data18};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err61 = {instancePath:instancePath+"/checks/" + i0+"/expression",schemaPath:"#/$defs/check/properties/expression/type",keyword:"type",params:{type: "string"},schema:schema36.properties.expression.type,parentSchema:schema36.properties.expression,data:data18};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.verdict !== undefined){let data19 = data15.verdict;if(!((data19 === "pass") || (data19 === "fail"))){const err62 = {instancePath:instancePath+"/checks/" + i0+"/verdict",schemaPath:"#/$defs/check/properties/verdict/enum",keyword:"enum",params:{allowedValues: schema36.properties.verdict.enum},schema:schema36.properties.verdict.enum,parentSchema:schema36.properties.verdict,data:data19};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.observed !== undefined){let data20 = data15.observed;if((!((typeof data20 == "number") && (isFinite(data20)))) && (data20 !== null)){const err63 = {instancePath:instancePath+"/checks/" + i0+"/observed",schemaPath:"#/$defs/check/properties/observed/type",keyword:"type",params:{type: schema36.properties.observed.type},schema:schema36.properties.observed.type,parentSchema:schema36.properties.observed,data:data20};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.operator !== undefined){let data21 = data15.operator;if(!(((((data21 === "<") || (data21 === "<=")) || (data21 === ">")) || (data21 === ">=")) || (data21 === "=="))){const err64 = {instancePath:instancePath+"/checks/" + i0+"/operator",schemaPath:"#/$defs/check/properties/operator/enum",keyword:"enum",params:{allowedValues: schema36.properties.operator.enum},schema:schema36.properties.operator.enum,parentSchema:schema36.properties.operator,data:data21};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.threshold !== undefined){let data22 = data15.threshold;if(!((typeof data22 == "number") && (isFinite(data22)))){const err65 = {instancePath:instancePath+"/checks/" + i0+"/threshold",schemaPath:"#/$defs/check/properties/threshold/type",keyword:"type",params:{type: "number"},schema:schema36.properties.threshold.type,parentSchema:schema36.properties.threshold,data:data22};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.unit !== undefined){let data23 = data15.unit;if(typeof data23 !== "string"){const err66 = {instancePath:instancePath+"/checks/" + i0+"/unit",schemaPath:"#/$defs/check/properties/unit/type",keyword:"type",params:{type: "string"},schema:schema36.properties.unit.type,parentSchema:schema36.properties.unit,data:data23};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.query_kind !== undefined){let data24 = data15.query_kind;if(!((data24 === "instant") || (data24 === "range"))){const err67 = {instancePath:instancePath+"/checks/" + i0+"/query_kind",schemaPath:"#/$defs/check/properties/query_kind/enum",keyword:"enum",params:{allowedValues: schema36.properties.query_kind.enum},schema:schema36.properties.query_kind.enum,parentSchema:schema36.properties.query_kind,data:data24};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.sample_count !== undefined){let data25 = data15.sample_count;if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){const err68 = {instancePath:instancePath+"/checks/" + i0+"/sample_count",schemaPath:"#/$defs/check/properties/sample_count/type",keyword:"type",params:{type: "integer"},schema:schema36.properties.sample_count.type,parentSchema:schema36.properties.sample_count,data:data25};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data25 == "number") && (isFinite(data25))){if(data25 < 0 || isNaN(data25)){const err69 = {instancePath:instancePath+"/checks/" + i0+"/sample_count",schemaPath:"#/$defs/check/properties/sample_count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema36.properties.sample_count,data:data25};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data15.reason !== undefined){let data26 = data15.reason;if((typeof data26 !== "string") && (data26 !== null)){const err70 = {instancePath:instancePath+"/checks/" + i0+"/reason",schemaPath:"#/$defs/check/properties/reason/type",keyword:"type",params:{type: schema36.properties.reason.type},schema:schema36.properties.reason.type,parentSchema:schema36.properties.reason,data:data26};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data15.evidence_error !== undefined){let data27 = data15.evidence_error;if((typeof data27 !== "string") && (data27 !== null)){const err71 = {instancePath:instancePath+"/checks/" + i0+"/evidence_error",schemaPath:"#/$defs/check/properties/evidence_error/type",keyword:"type",params:{type: schema36.properties.evidence_error.type},schema:schema36.properties.evidence_error.type,parentSchema:schema36.properties.evidence_error,data:data27};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err72 = {instancePath:instancePath+"/checks/" + i0,schemaPath:"#/$defs/check/type",keyword:"type",params:{type: "object"},schema:schema36.type,parentSchema:schema36,data:data15};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err73 = {instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"type",params:{type: "array"},schema:chaos_scorecard_schema31.properties.checks.type,parentSchema:chaos_scorecard_schema31.properties.checks,data:data14};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err74 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:chaos_scorecard_schema31.type,parentSchema:chaos_scorecard_schema31,data};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}chaos_scorecard_validate20.errors = vErrors;return errors === 0;}chaos_scorecard_validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
;// CONCATENATED MODULE: ./build/lib/build/validators/load-summary.js
const load_summary_validate = (/* unused pure expression or super */ null && (load_summary_validate20));/* harmony default export */ const load_summary = (load_summary_validate20);const load_summary_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Load summary","description":"The metrics of one k6 run. It takes no other field, which keeps options, environment and headers out.","type":"object","additionalProperties":false,"required":["schema_version","traffic_mode","metrics"],"properties":{"schema_version":{"description":"Names the format and its version.","const":"resilience-gate.loadgen-summary/v1"},"traffic_mode":{"description":"The kind of traffic that was sent.","enum":["paid","unpaid-baseline"]},"metrics":{"description":"The metrics, by name.","type":"object","minProperties":1,"additionalProperties":{"description":"One metric.","type":"object","additionalProperties":false,"required":["type","values","thresholds"],"properties":{"type":{"description":"The kind of metric, such as `counter` or `trend`.","type":"string"},"values":{"description":"Statistics by name, such as `p(95)`.","type":"object","additionalProperties":{"type":"number"}},"thresholds":{"description":"Results by expression, such as `rate<0.05`.","type":"object","additionalProperties":{"description":"The result of one threshold.","type":"object","additionalProperties":false,"required":["ok"],"properties":{"ok":{"description":"Whether it was met.","type":"boolean"}}}}}}}}};function load_summary_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = load_summary_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema_version === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "schema_version"},schema:load_summary_schema31.required,parentSchema:load_summary_schema31,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.traffic_mode === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "traffic_mode"},schema:load_summary_schema31.required,parentSchema:load_summary_schema31,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.metrics === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "metrics"},schema:load_summary_schema31.required,parentSchema:load_summary_schema31,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key0 in data){if(!(((key0 === "schema_version") || (key0 === "traffic_mode")) || (key0 === "metrics"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:load_summary_schema31,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.schema_version !== undefined){let data0 = data.schema_version;if("resilience-gate.loadgen-summary/v1" !== data0){const err4 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/const",keyword:"const",params:{allowedValue: "resilience-gate.loadgen-summary/v1"},schema:"resilience-gate.loadgen-summary/v1",parentSchema:load_summary_schema31.properties.schema_version,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.traffic_mode !== undefined){let data1 = data.traffic_mode;if(!((data1 === "paid") || (data1 === "unpaid-baseline"))){const err5 = {instancePath:instancePath+"/traffic_mode",schemaPath:"#/properties/traffic_mode/enum",keyword:"enum",params:{allowedValues: load_summary_schema31.properties.traffic_mode.enum},schema:load_summary_schema31.properties.traffic_mode.enum,parentSchema:load_summary_schema31.properties.traffic_mode,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.metrics !== undefined){let data2 = data.metrics;if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(Object.keys(data2).length < 1){const err6 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/minProperties",keyword:"minProperties",params:{limit: 1},schema:1,parentSchema:load_summary_schema31.properties.metrics,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key1 in data2){let data3 = data2[key1];if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(data3.type === undefined){const err7 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/required",keyword:"required",params:{missingProperty: "type"},schema:load_summary_schema31.properties.metrics.additionalProperties.required,parentSchema:load_summary_schema31.properties.metrics.additionalProperties,data:data3};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data3.values === undefined){const err8 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/required",keyword:"required",params:{missingProperty: "values"},schema:load_summary_schema31.properties.metrics.additionalProperties.required,parentSchema:load_summary_schema31.properties.metrics.additionalProperties,data:data3};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data3.thresholds === undefined){const err9 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/required",keyword:"required",params:{missingProperty: "thresholds"},schema:load_summary_schema31.properties.metrics.additionalProperties.required,parentSchema:load_summary_schema31.properties.metrics.additionalProperties,data:data3};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key2 in data3){if(!(((key2 === "type") || (key2 === "values")) || (key2 === "thresholds"))){const err10 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:load_summary_schema31.properties.metrics.additionalProperties,data:data3};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data3.type !== undefined){let data4 = data3.type;if(typeof data4 !== "string"){const err11 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/type",schemaPath:"#/properties/metrics/additionalProperties/properties/type/type",keyword:"type",params:{type: "string"},schema:load_summary_schema31.properties.metrics.additionalProperties.properties.type.type,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.type,data:data4};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data3.values !== undefined){let data5 = data3.values;if(data5 && typeof data5 == "object" && !Array.isArray(data5)){for(const key3 in data5){let data6 = data5[key3];if(!((typeof data6 == "number") && (isFinite(data6)))){const err12 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/values/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/properties/values/additionalProperties/type",keyword:"type",params:{type: "number"},schema:load_summary_schema31.properties.metrics.additionalProperties.properties.values.additionalProperties.type,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.values.additionalProperties,data:data6};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err13 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/values",schemaPath:"#/properties/metrics/additionalProperties/properties/values/type",keyword:"type",params:{type: "object"},schema:load_summary_schema31.properties.metrics.additionalProperties.properties.values.type,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.values,data:data5};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data3.thresholds !== undefined){let data7 = data3.thresholds;if(data7 && typeof data7 == "object" && !Array.isArray(data7)){for(const key4 in data7){let data8 = data7[key4];if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.ok === undefined){const err14 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/required",keyword:"required",params:{missingProperty: "ok"},schema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.required,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties,data:data8};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key5 in data8){if(!(key5 === "ok")){const err15 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},schema:false,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties,data:data8};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data8.ok !== undefined){let data9 = data8.ok;if(typeof data9 !== "boolean"){const err16 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1")+"/ok",schemaPath:"#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/properties/ok/type",keyword:"type",params:{type: "boolean"},schema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.properties.ok.type,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.properties.ok,data:data9};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err17 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/thresholds/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/properties/thresholds/additionalProperties/type",keyword:"type",params:{type: "object"},schema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties.type,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.additionalProperties,data:data8};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err18 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/thresholds",schemaPath:"#/properties/metrics/additionalProperties/properties/thresholds/type",keyword:"type",params:{type: "object"},schema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds.type,parentSchema:load_summary_schema31.properties.metrics.additionalProperties.properties.thresholds,data:data7};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err19 = {instancePath:instancePath+"/metrics/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/type",keyword:"type",params:{type: "object"},schema:load_summary_schema31.properties.metrics.additionalProperties.type,parentSchema:load_summary_schema31.properties.metrics.additionalProperties,data:data3};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err20 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type: "object"},schema:load_summary_schema31.properties.metrics.type,parentSchema:load_summary_schema31.properties.metrics,data:data2};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err21 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:load_summary_schema31.type,parentSchema:load_summary_schema31,data};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}load_summary_validate20.errors = vErrors;return errors === 0;}load_summary_validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
;// CONCATENATED MODULE: ./build/lib/build/validators/run-metadata.js

"use strict";const run_metadata_validate = (/* unused pure expression or super */ null && (run_metadata_validate20));/* harmony default export */ const run_metadata = (run_metadata_validate20);const run_metadata_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Run metadata","description":"What one release test was run against, how it ended, and which files were collected for it.","type":"object","additionalProperties":false,"required":["schema_version","run_id","scenario","status","collected_at","repository_revision","chart_revision","release_image_digest","gate_runner_image_digest","signer_image_digest","loadgen_image_digest","namespace","cluster_context","evidence"],"properties":{"schema_version":{"description":"The version of this format.","const":"1.0"},"run_id":{"description":"The operator's label for the run, and usually the name of its folder.","title":"1 to 81 letters, digits and `._-`, starting with a letter or digit","type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$"},"scenario":true,"status":{"description":"How the run ended. A record of a failed run is valid evidence.","enum":["pass","fail","blocked","unavailable"]},"collected_at":{"description":"When the files were collected.","$ref":"#/$defs/time"},"repository_revision":{"description":"The source commit that the gate was given.","$ref":"#/$defs/revision"},"chart_revision":{"description":"The commit of the rendered environment branch.","$ref":"#/$defs/revision"},"release_image_digest":{"description":"The application image under test.","$ref":"#/$defs/digest"},"gate_runner_image_digest":{"description":"The image that ran the gate.","$ref":"#/$defs/digest"},"signer_image_digest":{"description":"The image of the signer.","$ref":"#/$defs/digest"},"loadgen_image_digest":{"description":"The image of the load generator.","$ref":"#/$defs/digest"},"namespace":true,"cluster_context":{"description":"The Kubernetes context that was used.","title":"one line of 1 to 200 characters","type":"string","pattern":"^[^\\n]+$","maxLength":200},"evidence":{"description":"The index of the collected bundle.","type":"object","additionalProperties":false,"required":["files","redactions"],"properties":{"files":{"description":"The collected files, relative to this file's folder. They need not be in Git.","type":"array","minItems":1,"uniqueItems":true,"items":{"title":"a relative path of letters, digits and `._/-` that starts with a letter or digit and has no `..` segment","type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._/-]*$","not":{"pattern":"/\\.\\.(/|$)"}}},"redactions":{"description":"What was removed from the files, or `none` alone.","type":"array","minItems":1,"uniqueItems":true,"items":{"type":"string","enum":["credentials","secret-data","wallet-keys","authorization-headers","none"]}}}}},"$defs":{"time":{"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"revision":{"title":"7 to 64 characters of `0-9a-f`, or `unavailable`","type":"string","pattern":"^([0-9a-f]{7,64}|unavailable)$","examples":["unavailable"]},"digest":{"title":"`sha256:` and 64 characters of `0-9a-f`, or `unavailable`","type":"string","pattern":"^(sha256:[0-9a-f]{64}|unavailable)$","examples":["unavailable"]}}};const run_metadata_schema32 = {"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const schema33 = {"title":"7 to 64 characters of `0-9a-f`, or `unavailable`","type":"string","pattern":"^([0-9a-f]{7,64}|unavailable)$","examples":["unavailable"]};const run_metadata_schema35 = {"title":"`sha256:` and 64 characters of `0-9a-f`, or `unavailable`","type":"string","pattern":"^(sha256:[0-9a-f]{64}|unavailable)$","examples":["unavailable"]};const run_metadata_func1 = Object.prototype.hasOwnProperty;const run_metadata_func2 = (ucs2length["default"] ?? ucs2length);const run_metadata_pattern4 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$", "u");const run_metadata_pattern5 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const run_metadata_pattern6 = new RegExp("^([0-9a-f]{7,64}|unavailable)$", "u");const pattern8 = new RegExp("^(sha256:[0-9a-f]{64}|unavailable)$", "u");const pattern12 = new RegExp("^[^\\n]+$", "u");const pattern13 = new RegExp("/\\.\\.(/|$)", "u");const pattern14 = new RegExp("^[A-Za-z0-9][A-Za-z0-9._/-]*$", "u");const emptyObj0 = Object.create(null);function run_metadata_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = run_metadata_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.schema_version === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "schema_version"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.run_id === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.scenario === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "scenario"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.status === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "status"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.collected_at === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "collected_at"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.repository_revision === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "repository_revision"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.chart_revision === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "chart_revision"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.release_image_digest === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "release_image_digest"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.gate_runner_image_digest === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "gate_runner_image_digest"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.signer_image_digest === undefined){const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "signer_image_digest"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.loadgen_image_digest === undefined){const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "loadgen_image_digest"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.namespace === undefined){const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "namespace"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.cluster_context === undefined){const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "cluster_context"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.evidence === undefined){const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence"},schema:run_metadata_schema31.required,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key0 in data){if(!(run_metadata_func1.call(run_metadata_schema31.properties, key0))){const err14 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.schema_version !== undefined){let data0 = data.schema_version;if("1.0" !== data0){const err15 = {instancePath:instancePath+"/schema_version",schemaPath:"#/properties/schema_version/const",keyword:"const",params:{allowedValue: "1.0"},schema:"1.0",parentSchema:run_metadata_schema31.properties.schema_version,data:data0};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.run_id !== undefined){let data1 = data.run_id;if(typeof data1 === "string"){if(!run_metadata_pattern4.test(data1)){const err16 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$"},schema:"^[A-Za-z0-9][A-Za-z0-9._-]{0,80}$",parentSchema:run_metadata_schema31.properties.run_id,data:data1};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err17 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema31.properties.run_id.type,parentSchema:run_metadata_schema31.properties.run_id,data:data1};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.status !== undefined){let data2 = data.status;if(!((((data2 === "pass") || (data2 === "fail")) || (data2 === "blocked")) || (data2 === "unavailable"))){const err18 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: run_metadata_schema31.properties.status.enum},schema:run_metadata_schema31.properties.status.enum,parentSchema:run_metadata_schema31.properties.status,data:data2};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.collected_at !== undefined){let data3 = data.collected_at;if(typeof data3 === "string"){if(!run_metadata_pattern5.test(data3)){const err19 = {instancePath:instancePath+"/collected_at",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:run_metadata_schema32,data:data3};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err20 = {instancePath:instancePath+"/collected_at",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema32.type,parentSchema:run_metadata_schema32,data:data3};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.repository_revision !== undefined){let data4 = data.repository_revision;if(typeof data4 === "string"){if(!run_metadata_pattern6.test(data4)){const err21 = {instancePath:instancePath+"/repository_revision",schemaPath:"#/$defs/revision/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{7,64}|unavailable)$"},schema:"^([0-9a-f]{7,64}|unavailable)$",parentSchema:schema33,data:data4};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err22 = {instancePath:instancePath+"/repository_revision",schemaPath:"#/$defs/revision/type",keyword:"type",params:{type: "string"},schema:schema33.type,parentSchema:schema33,data:data4};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.chart_revision !== undefined){let data5 = data.chart_revision;if(typeof data5 === "string"){if(!run_metadata_pattern6.test(data5)){const err23 = {instancePath:instancePath+"/chart_revision",schemaPath:"#/$defs/revision/pattern",keyword:"pattern",params:{pattern: "^([0-9a-f]{7,64}|unavailable)$"},schema:"^([0-9a-f]{7,64}|unavailable)$",parentSchema:schema33,data:data5};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err24 = {instancePath:instancePath+"/chart_revision",schemaPath:"#/$defs/revision/type",keyword:"type",params:{type: "string"},schema:schema33.type,parentSchema:schema33,data:data5};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.release_image_digest !== undefined){let data6 = data.release_image_digest;if(typeof data6 === "string"){if(!pattern8.test(data6)){const err25 = {instancePath:instancePath+"/release_image_digest",schemaPath:"#/$defs/digest/pattern",keyword:"pattern",params:{pattern: "^(sha256:[0-9a-f]{64}|unavailable)$"},schema:"^(sha256:[0-9a-f]{64}|unavailable)$",parentSchema:run_metadata_schema35,data:data6};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err26 = {instancePath:instancePath+"/release_image_digest",schemaPath:"#/$defs/digest/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema35.type,parentSchema:run_metadata_schema35,data:data6};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.gate_runner_image_digest !== undefined){let data7 = data.gate_runner_image_digest;if(typeof data7 === "string"){if(!pattern8.test(data7)){const err27 = {instancePath:instancePath+"/gate_runner_image_digest",schemaPath:"#/$defs/digest/pattern",keyword:"pattern",params:{pattern: "^(sha256:[0-9a-f]{64}|unavailable)$"},schema:"^(sha256:[0-9a-f]{64}|unavailable)$",parentSchema:run_metadata_schema35,data:data7};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err28 = {instancePath:instancePath+"/gate_runner_image_digest",schemaPath:"#/$defs/digest/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema35.type,parentSchema:run_metadata_schema35,data:data7};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.signer_image_digest !== undefined){let data8 = data.signer_image_digest;if(typeof data8 === "string"){if(!pattern8.test(data8)){const err29 = {instancePath:instancePath+"/signer_image_digest",schemaPath:"#/$defs/digest/pattern",keyword:"pattern",params:{pattern: "^(sha256:[0-9a-f]{64}|unavailable)$"},schema:"^(sha256:[0-9a-f]{64}|unavailable)$",parentSchema:run_metadata_schema35,data:data8};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err30 = {instancePath:instancePath+"/signer_image_digest",schemaPath:"#/$defs/digest/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema35.type,parentSchema:run_metadata_schema35,data:data8};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.loadgen_image_digest !== undefined){let data9 = data.loadgen_image_digest;if(typeof data9 === "string"){if(!pattern8.test(data9)){const err31 = {instancePath:instancePath+"/loadgen_image_digest",schemaPath:"#/$defs/digest/pattern",keyword:"pattern",params:{pattern: "^(sha256:[0-9a-f]{64}|unavailable)$"},schema:"^(sha256:[0-9a-f]{64}|unavailable)$",parentSchema:run_metadata_schema35,data:data9};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err32 = {instancePath:instancePath+"/loadgen_image_digest",schemaPath:"#/$defs/digest/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema35.type,parentSchema:run_metadata_schema35,data:data9};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.cluster_context !== undefined){let data10 = data.cluster_context;if(typeof data10 === "string"){if(run_metadata_func2(data10) > 200){const err33 = {instancePath:instancePath+"/cluster_context",schemaPath:"#/properties/cluster_context/maxLength",keyword:"maxLength",params:{limit: 200},schema:200,parentSchema:run_metadata_schema31.properties.cluster_context,data:data10};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(!pattern12.test(data10)){const err34 = {instancePath:instancePath+"/cluster_context",schemaPath:"#/properties/cluster_context/pattern",keyword:"pattern",params:{pattern: "^[^\\n]+$"},schema:"^[^\\n]+$",parentSchema:run_metadata_schema31.properties.cluster_context,data:data10};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err35 = {instancePath:instancePath+"/cluster_context",schemaPath:"#/properties/cluster_context/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema31.properties.cluster_context.type,parentSchema:run_metadata_schema31.properties.cluster_context,data:data10};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.evidence !== undefined){let data11 = data.evidence;if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.files === undefined){const err36 = {instancePath:instancePath+"/evidence",schemaPath:"#/properties/evidence/required",keyword:"required",params:{missingProperty: "files"},schema:run_metadata_schema31.properties.evidence.required,parentSchema:run_metadata_schema31.properties.evidence,data:data11};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data11.redactions === undefined){const err37 = {instancePath:instancePath+"/evidence",schemaPath:"#/properties/evidence/required",keyword:"required",params:{missingProperty: "redactions"},schema:run_metadata_schema31.properties.evidence.required,parentSchema:run_metadata_schema31.properties.evidence,data:data11};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key1 in data11){if(!((key1 === "files") || (key1 === "redactions"))){const err38 = {instancePath:instancePath+"/evidence",schemaPath:"#/properties/evidence/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:run_metadata_schema31.properties.evidence,data:data11};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data11.files !== undefined){let data12 = data11.files;if(Array.isArray(data12)){if(data12.length < 1){const err39 = {instancePath:instancePath+"/evidence/files",schemaPath:"#/properties/evidence/properties/files/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:run_metadata_schema31.properties.evidence.properties.files,data:data12};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}const len0 = data12.length;for(let i0=0; i0<len0; i0++){let data13 = data12[i0];const _errs36 = errors;const _errs37 = errors;if(typeof data13 === "string"){if(!pattern13.test(data13)){const err40 = {};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}var valid11 = _errs37 === errors;if(valid11){const err41 = {instancePath:instancePath+"/evidence/files/" + i0,schemaPath:"#/properties/evidence/properties/files/items/not",keyword:"not",params:{},schema:run_metadata_schema31.properties.evidence.properties.files.items.not,parentSchema:run_metadata_schema31.properties.evidence.properties.files.items,data:data13};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}else {errors = _errs36;if(vErrors !== null){if(_errs36){vErrors.length = _errs36;}else {vErrors = null;}}}if(typeof data13 === "string"){if(!pattern14.test(data13)){const err42 = {instancePath:instancePath+"/evidence/files/" + i0,schemaPath:"#/properties/evidence/properties/files/items/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9][A-Za-z0-9._/-]*$"},schema:"^[A-Za-z0-9][A-Za-z0-9._/-]*$",parentSchema:run_metadata_schema31.properties.evidence.properties.files.items,data:data13};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err43 = {instancePath:instancePath+"/evidence/files/" + i0,schemaPath:"#/properties/evidence/properties/files/items/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema31.properties.evidence.properties.files.items.type,parentSchema:run_metadata_schema31.properties.evidence.properties.files.items,data:data13};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let i1 = data12.length;let j0;if(i1 > 1){const indices0 = Object.create(emptyObj0);for(;i1--;){let item0 = data12[i1];if(typeof item0 !== "string"){continue;}if(typeof indices0[item0] == "number"){j0 = indices0[item0];const err44 = {instancePath:instancePath+"/evidence/files",schemaPath:"#/properties/evidence/properties/files/uniqueItems",keyword:"uniqueItems",params:{i: i1, j: j0},schema:true,parentSchema:run_metadata_schema31.properties.evidence.properties.files,data:data12};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;break;}indices0[item0] = i1;}}}else {const err45 = {instancePath:instancePath+"/evidence/files",schemaPath:"#/properties/evidence/properties/files/type",keyword:"type",params:{type: "array"},schema:run_metadata_schema31.properties.evidence.properties.files.type,parentSchema:run_metadata_schema31.properties.evidence.properties.files,data:data12};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data11.redactions !== undefined){let data14 = data11.redactions;if(Array.isArray(data14)){if(data14.length < 1){const err46 = {instancePath:instancePath+"/evidence/redactions",schemaPath:"#/properties/evidence/properties/redactions/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:run_metadata_schema31.properties.evidence.properties.redactions,data:data14};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}const len1 = data14.length;for(let i2=0; i2<len1; i2++){let data15 = data14[i2];if(typeof data15 !== "string"){const err47 = {instancePath:instancePath+"/evidence/redactions/" + i2,schemaPath:"#/properties/evidence/properties/redactions/items/type",keyword:"type",params:{type: "string"},schema:run_metadata_schema31.properties.evidence.properties.redactions.items.type,parentSchema:run_metadata_schema31.properties.evidence.properties.redactions.items,data:data15};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(!(((((data15 === "credentials") || (data15 === "secret-data")) || (data15 === "wallet-keys")) || (data15 === "authorization-headers")) || (data15 === "none"))){const err48 = {instancePath:instancePath+"/evidence/redactions/" + i2,schemaPath:"#/properties/evidence/properties/redactions/items/enum",keyword:"enum",params:{allowedValues: run_metadata_schema31.properties.evidence.properties.redactions.items.enum},schema:run_metadata_schema31.properties.evidence.properties.redactions.items.enum,parentSchema:run_metadata_schema31.properties.evidence.properties.redactions.items,data:data15};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let i3 = data14.length;let j1;if(i3 > 1){const indices1 = Object.create(emptyObj0);for(;i3--;){let item1 = data14[i3];if(typeof item1 !== "string"){continue;}if(typeof indices1[item1] == "number"){j1 = indices1[item1];const err49 = {instancePath:instancePath+"/evidence/redactions",schemaPath:"#/properties/evidence/properties/redactions/uniqueItems",keyword:"uniqueItems",params:{i: i3, j: j1},schema:true,parentSchema:run_metadata_schema31.properties.evidence.properties.redactions,data:data14};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;break;}indices1[item1] = i3;}}}else {const err50 = {instancePath:instancePath+"/evidence/redactions",schemaPath:"#/properties/evidence/properties/redactions/type",keyword:"type",params:{type: "array"},schema:run_metadata_schema31.properties.evidence.properties.redactions.type,parentSchema:run_metadata_schema31.properties.evidence.properties.redactions,data:data14};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err51 = {instancePath:instancePath+"/evidence",schemaPath:"#/properties/evidence/type",keyword:"type",params:{type: "object"},schema:run_metadata_schema31.properties.evidence.type,parentSchema:run_metadata_schema31.properties.evidence,data:data11};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err52 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:run_metadata_schema31.type,parentSchema:run_metadata_schema31,data};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}run_metadata_validate20.errors = vErrors;return errors === 0;}run_metadata_validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
;// CONCATENATED MODULE: ./build/lib/build/validators/screenshot-manifest.js

"use strict";const screenshot_manifest_validate = (/* unused pure expression or super */ null && (screenshot_manifest_validate20));/* harmony default export */ const screenshot_manifest = (screenshot_manifest_validate20);const screenshot_manifest_schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"Screenshot manifest","description":"The reviewed screenshots in a folder, each with its hash. Further fields are allowed.","type":"object","required":["manifest_version","canonical_count","companion_count","captures"],"properties":{"manifest_version":{"description":"The version of this format.","const":1},"canonical_count":{"description":"How many captures have an id of digits alone.","type":"integer","minimum":0},"companion_count":{"description":"How many captures have an id that ends in a letter.","type":"integer","minimum":0},"captures":{"description":"The screenshots, in any order.","type":"array","minItems":1,"items":{"$ref":"#/$defs/capture"}},"title":{"description":"The name of the gallery.","type":"string"},"scope":{"description":"What the gallery covers.","type":"string"},"interpretation":{"description":"How the gallery is to be read.","type":"string"},"privacy":{"description":"What was kept out of the images.","type":"string"},"reviewed_at_utc":{"description":"When the gallery was reviewed.","$ref":"#/$defs/time"},"fresh_alignment":{"description":"The identities of the newest release that is shown.","type":"object","additionalProperties":{"type":"string"}}},"$defs":{"time":{"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},"capture":{"description":"One screenshot.","type":"object","required":["id","file","sha256","captured_at_utc","surface","evidence_role","scenario","visible_proof","sensitive_content_review","caption_review"],"properties":{"id":{"description":"Digits for a canonical capture; digits and a letter for its companion.","title":"a string of two or more digits and at most one lower-case letter, such as `04` or `04b`","type":"string","pattern":"^[0-9]{2,}[a-z]?$"},"file":{"description":"The image, relative to this file's folder.","type":"string","minLength":1},"sha256":{"description":"The hash of the image's bytes.","title":"64 characters of `0-9a-f`, with no prefix","type":"string","pattern":"^[0-9a-f]{64}$"},"captured_at_utc":{"description":"When it was taken.","$ref":"#/$defs/time"},"surface":{"description":"The program that is shown.","type":"string","minLength":1},"evidence_role":{"description":"What the image is for.","type":"string","minLength":1},"scenario":{"description":"The situation that is shown, in free words.","type":"string","minLength":1},"visible_proof":{"description":"What can be seen in it.","type":"string","minLength":1},"sensitive_content_review":{"description":"`passed`, once it has been searched for sensitive content.","type":"string","minLength":1},"caption_review":{"description":"`approved`, once its caption has been reviewed.","type":"string","minLength":1},"source_identity":{"description":"The source that is shown. Free text.","type":["string","null"]},"freight":{"description":"The promoted bundle that is shown. Free text.","type":["string","null"]},"oci_identity":{"description":"The image that is shown. Free text.","type":["string","null"]},"rendered_revision":{"description":"The rendered revision that is shown. Free text.","type":["string","null"]},"analysis_run":{"description":"The analysis that is shown. Free text.","type":["string","null"]},"gate_job":{"description":"The gate Job that is shown. Free text.","type":["string","null"]},"load_job":{"description":"The load Job that is shown. Free text.","type":["string","null"]},"observed_window":{"description":"The span of time that is shown. Free text.","type":["string","null"]}}}}};const screenshot_manifest_schema33 = {"title":"an RFC 3339 time on a real day, with a `T` and a zone, such as `2026-03-14T09:30:00Z`","type":"string","pattern":"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"};const screenshot_manifest_schema32 = {"description":"One screenshot.","type":"object","required":["id","file","sha256","captured_at_utc","surface","evidence_role","scenario","visible_proof","sensitive_content_review","caption_review"],"properties":{"id":{"description":"Digits for a canonical capture; digits and a letter for its companion.","title":"a string of two or more digits and at most one lower-case letter, such as `04` or `04b`","type":"string","pattern":"^[0-9]{2,}[a-z]?$"},"file":{"description":"The image, relative to this file's folder.","type":"string","minLength":1},"sha256":{"description":"The hash of the image's bytes.","title":"64 characters of `0-9a-f`, with no prefix","type":"string","pattern":"^[0-9a-f]{64}$"},"captured_at_utc":{"description":"When it was taken.","$ref":"#/$defs/time"},"surface":{"description":"The program that is shown.","type":"string","minLength":1},"evidence_role":{"description":"What the image is for.","type":"string","minLength":1},"scenario":{"description":"The situation that is shown, in free words.","type":"string","minLength":1},"visible_proof":{"description":"What can be seen in it.","type":"string","minLength":1},"sensitive_content_review":{"description":"`passed`, once it has been searched for sensitive content.","type":"string","minLength":1},"caption_review":{"description":"`approved`, once its caption has been reviewed.","type":"string","minLength":1},"source_identity":{"description":"The source that is shown. Free text.","type":["string","null"]},"freight":{"description":"The promoted bundle that is shown. Free text.","type":["string","null"]},"oci_identity":{"description":"The image that is shown. Free text.","type":["string","null"]},"rendered_revision":{"description":"The rendered revision that is shown. Free text.","type":["string","null"]},"analysis_run":{"description":"The analysis that is shown. Free text.","type":["string","null"]},"gate_job":{"description":"The gate Job that is shown. Free text.","type":["string","null"]},"load_job":{"description":"The load Job that is shown. Free text.","type":["string","null"]},"observed_window":{"description":"The span of time that is shown. Free text.","type":["string","null"]}}};const screenshot_manifest_pattern4 = new RegExp("^[0-9]{2,}[a-z]?$", "u");const screenshot_manifest_pattern5 = new RegExp("^[0-9a-f]{64}$", "u");const screenshot_manifest_pattern6 = new RegExp("^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$", "u");const screenshot_manifest_func1 = (ucs2length["default"] ?? ucs2length);const screenshot_manifest_emptyObj0 = Object.create(null);function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate21.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.file === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "file"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.sha256 === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha256"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.captured_at_utc === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "captured_at_utc"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.surface === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "surface"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.evidence_role === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence_role"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.scenario === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "scenario"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.visible_proof === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "visible_proof"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.sensitive_content_review === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sensitive_content_review"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.caption_review === undefined){const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "caption_review"},schema:screenshot_manifest_schema32.required,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.id !== undefined){let data0 = data.id;if(typeof data0 === "string"){if(!screenshot_manifest_pattern4.test(data0)){const err10 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^[0-9]{2,}[a-z]?$"},schema:"^[0-9]{2,}[a-z]?$",parentSchema:screenshot_manifest_schema32.properties.id,data:data0};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err11 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.id.type,parentSchema:screenshot_manifest_schema32.properties.id,data:data0};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.file !== undefined){let data1 = data.file;if(typeof data1 === "string"){if(data1 === ""){const err12 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema32.properties.file,data:data1};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err13 = {instancePath:instancePath+"/file",schemaPath:"#/properties/file/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.file.type,parentSchema:screenshot_manifest_schema32.properties.file,data:data1};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.sha256 !== undefined){let data2 = data.sha256;if(typeof data2 === "string"){if(!screenshot_manifest_pattern5.test(data2)){const err14 = {instancePath:instancePath+"/sha256",schemaPath:"#/properties/sha256/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:screenshot_manifest_schema32.properties.sha256,data:data2};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err15 = {instancePath:instancePath+"/sha256",schemaPath:"#/properties/sha256/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.sha256.type,parentSchema:screenshot_manifest_schema32.properties.sha256,data:data2};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.captured_at_utc !== undefined){let data3 = data.captured_at_utc;if(typeof data3 === "string"){if(!screenshot_manifest_pattern6.test(data3)){const err16 = {instancePath:instancePath+"/captured_at_utc",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:screenshot_manifest_schema33,data:data3};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err17 = {instancePath:instancePath+"/captured_at_utc",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema33.type,parentSchema:screenshot_manifest_schema33,data:data3};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.surface !== undefined){let data4 = data.surface;if(typeof data4 === "string"){if(data4 === ""){const err18 = {instancePath:instancePath+"/surface",schemaPath:"#/properties/surface/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema32.properties.surface,data:data4};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err19 = {instancePath:instancePath+"/surface",schemaPath:"#/properties/surface/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.surface.type,parentSchema:screenshot_manifest_schema32.properties.surface,data:data4};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.evidence_role !== undefined){let data5 = data.evidence_role;if(typeof data5 === "string"){if(data5 === ""){const err20 = {instancePath:instancePath+"/evidence_role",schemaPath:"#/properties/evidence_role/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema32.properties.evidence_role,data:data5};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err21 = {instancePath:instancePath+"/evidence_role",schemaPath:"#/properties/evidence_role/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.evidence_role.type,parentSchema:screenshot_manifest_schema32.properties.evidence_role,data:data5};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.scenario !== undefined){let data6 = data.scenario;if(typeof data6 === "string"){if(data6 === ""){const err22 = {instancePath:instancePath+"/scenario",schemaPath:"#/properties/scenario/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema32.properties.scenario,data:data6};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err23 = {instancePath:instancePath+"/scenario",schemaPath:"#/properties/scenario/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.scenario.type,parentSchema:screenshot_manifest_schema32.properties.scenario,data:data6};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.visible_proof !== undefined){let data7 = data.visible_proof;if(typeof data7 === "string"){if(data7 === ""){const err24 = {instancePath:instancePath+"/visible_proof",schemaPath:"#/properties/visible_proof/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema32.properties.visible_proof,data:data7};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err25 = {instancePath:instancePath+"/visible_proof",schemaPath:"#/properties/visible_proof/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.visible_proof.type,parentSchema:screenshot_manifest_schema32.properties.visible_proof,data:data7};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.sensitive_content_review !== undefined){let data8 = data.sensitive_content_review;if(typeof data8 === "string"){if(data8 === ""){const err26 = {instancePath:instancePath+"/sensitive_content_review",schemaPath:"#/properties/sensitive_content_review/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema32.properties.sensitive_content_review,data:data8};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err27 = {instancePath:instancePath+"/sensitive_content_review",schemaPath:"#/properties/sensitive_content_review/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.sensitive_content_review.type,parentSchema:screenshot_manifest_schema32.properties.sensitive_content_review,data:data8};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.caption_review !== undefined){let data9 = data.caption_review;if(typeof data9 === "string"){if(data9 === ""){const err28 = {instancePath:instancePath+"/caption_review",schemaPath:"#/properties/caption_review/minLength",keyword:"minLength",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema32.properties.caption_review,data:data9};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err29 = {instancePath:instancePath+"/caption_review",schemaPath:"#/properties/caption_review/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema32.properties.caption_review.type,parentSchema:screenshot_manifest_schema32.properties.caption_review,data:data9};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.source_identity !== undefined){let data10 = data.source_identity;if((typeof data10 !== "string") && (data10 !== null)){const err30 = {instancePath:instancePath+"/source_identity",schemaPath:"#/properties/source_identity/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.source_identity.type},schema:screenshot_manifest_schema32.properties.source_identity.type,parentSchema:screenshot_manifest_schema32.properties.source_identity,data:data10};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.freight !== undefined){let data11 = data.freight;if((typeof data11 !== "string") && (data11 !== null)){const err31 = {instancePath:instancePath+"/freight",schemaPath:"#/properties/freight/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.freight.type},schema:screenshot_manifest_schema32.properties.freight.type,parentSchema:screenshot_manifest_schema32.properties.freight,data:data11};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.oci_identity !== undefined){let data12 = data.oci_identity;if((typeof data12 !== "string") && (data12 !== null)){const err32 = {instancePath:instancePath+"/oci_identity",schemaPath:"#/properties/oci_identity/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.oci_identity.type},schema:screenshot_manifest_schema32.properties.oci_identity.type,parentSchema:screenshot_manifest_schema32.properties.oci_identity,data:data12};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.rendered_revision !== undefined){let data13 = data.rendered_revision;if((typeof data13 !== "string") && (data13 !== null)){const err33 = {instancePath:instancePath+"/rendered_revision",schemaPath:"#/properties/rendered_revision/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.rendered_revision.type},schema:screenshot_manifest_schema32.properties.rendered_revision.type,parentSchema:screenshot_manifest_schema32.properties.rendered_revision,data:data13};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.analysis_run !== undefined){let data14 = data.analysis_run;if((typeof data14 !== "string") && (data14 !== null)){const err34 = {instancePath:instancePath+"/analysis_run",schemaPath:"#/properties/analysis_run/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.analysis_run.type},schema:screenshot_manifest_schema32.properties.analysis_run.type,parentSchema:screenshot_manifest_schema32.properties.analysis_run,data:data14};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.gate_job !== undefined){let data15 = data.gate_job;if((typeof data15 !== "string") && (data15 !== null)){const err35 = {instancePath:instancePath+"/gate_job",schemaPath:"#/properties/gate_job/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.gate_job.type},schema:screenshot_manifest_schema32.properties.gate_job.type,parentSchema:screenshot_manifest_schema32.properties.gate_job,data:data15};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.load_job !== undefined){let data16 = data.load_job;if((typeof data16 !== "string") && (data16 !== null)){const err36 = {instancePath:instancePath+"/load_job",schemaPath:"#/properties/load_job/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.load_job.type},schema:screenshot_manifest_schema32.properties.load_job.type,parentSchema:screenshot_manifest_schema32.properties.load_job,data:data16};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.observed_window !== undefined){let data17 = data.observed_window;if((typeof data17 !== "string") && (data17 !== null)){const err37 = {instancePath:instancePath+"/observed_window",schemaPath:"#/properties/observed_window/type",keyword:"type",params:{type: screenshot_manifest_schema32.properties.observed_window.type},schema:screenshot_manifest_schema32.properties.observed_window.type,parentSchema:screenshot_manifest_schema32.properties.observed_window,data:data17};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err38 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:screenshot_manifest_schema32.type,parentSchema:screenshot_manifest_schema32,data};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}validate21.errors = vErrors;return errors === 0;}validate21.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(screenshot_manifest_emptyObj0), {"id":true,"file":true,"sha256":true,"captured_at_utc":true,"surface":true,"evidence_role":true,"scenario":true,"visible_proof":true,"sensitive_content_review":true,"caption_review":true,"source_identity":true,"freight":true,"oci_identity":true,"rendered_revision":true,"analysis_run":true,"gate_job":true,"load_job":true,"observed_window":true})});function screenshot_manifest_validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = screenshot_manifest_validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.manifest_version === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "manifest_version"},schema:screenshot_manifest_schema31.required,parentSchema:screenshot_manifest_schema31,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.canonical_count === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "canonical_count"},schema:screenshot_manifest_schema31.required,parentSchema:screenshot_manifest_schema31,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.companion_count === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "companion_count"},schema:screenshot_manifest_schema31.required,parentSchema:screenshot_manifest_schema31,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.captures === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "captures"},schema:screenshot_manifest_schema31.required,parentSchema:screenshot_manifest_schema31,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.manifest_version !== undefined){let data0 = data.manifest_version;if(1 !== data0){const err4 = {instancePath:instancePath+"/manifest_version",schemaPath:"#/properties/manifest_version/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:screenshot_manifest_schema31.properties.manifest_version,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.canonical_count !== undefined){let data1 = data.canonical_count;if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){const err5 = {instancePath:instancePath+"/canonical_count",schemaPath:"#/properties/canonical_count/type",keyword:"type",params:{type: "integer"},schema:screenshot_manifest_schema31.properties.canonical_count.type,parentSchema:screenshot_manifest_schema31.properties.canonical_count,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data1 == "number") && (isFinite(data1))){if(data1 < 0 || isNaN(data1)){const err6 = {instancePath:instancePath+"/canonical_count",schemaPath:"#/properties/canonical_count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:screenshot_manifest_schema31.properties.canonical_count,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data.companion_count !== undefined){let data2 = data.companion_count;if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){const err7 = {instancePath:instancePath+"/companion_count",schemaPath:"#/properties/companion_count/type",keyword:"type",params:{type: "integer"},schema:screenshot_manifest_schema31.properties.companion_count.type,parentSchema:screenshot_manifest_schema31.properties.companion_count,data:data2};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data2 == "number") && (isFinite(data2))){if(data2 < 0 || isNaN(data2)){const err8 = {instancePath:instancePath+"/companion_count",schemaPath:"#/properties/companion_count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:screenshot_manifest_schema31.properties.companion_count,data:data2};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}if(data.captures !== undefined){let data3 = data.captures;if(Array.isArray(data3)){if(data3.length < 1){const err9 = {instancePath:instancePath+"/captures",schemaPath:"#/properties/captures/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:screenshot_manifest_schema31.properties.captures,data:data3};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}const len0 = data3.length;for(let i0=0; i0<len0; i0++){if(!(validate21(data3[i0], {instancePath:instancePath+"/captures/" + i0,parentData:data3,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);errors = vErrors.length;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err10 = {instancePath:instancePath+"/captures",schemaPath:"#/properties/captures/type",keyword:"type",params:{type: "array"},schema:screenshot_manifest_schema31.properties.captures.type,parentSchema:screenshot_manifest_schema31.properties.captures,data:data3};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.title !== undefined){let data5 = data.title;if(typeof data5 !== "string"){const err11 = {instancePath:instancePath+"/title",schemaPath:"#/properties/title/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema31.properties.title.type,parentSchema:screenshot_manifest_schema31.properties.title,data:data5};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.scope !== undefined){let data6 = data.scope;if(typeof data6 !== "string"){const err12 = {instancePath:instancePath+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema31.properties.scope.type,parentSchema:screenshot_manifest_schema31.properties.scope,data:data6};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.interpretation !== undefined){let data7 = data.interpretation;if(typeof data7 !== "string"){const err13 = {instancePath:instancePath+"/interpretation",schemaPath:"#/properties/interpretation/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema31.properties.interpretation.type,parentSchema:screenshot_manifest_schema31.properties.interpretation,data:data7};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.privacy !== undefined){let data8 = data.privacy;if(typeof data8 !== "string"){const err14 = {instancePath:instancePath+"/privacy",schemaPath:"#/properties/privacy/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema31.properties.privacy.type,parentSchema:screenshot_manifest_schema31.properties.privacy,data:data8};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.reviewed_at_utc !== undefined){let data9 = data.reviewed_at_utc;if(typeof data9 === "string"){if(!screenshot_manifest_pattern6.test(data9)){const err15 = {instancePath:instancePath+"/reviewed_at_utc",schemaPath:"#/$defs/time/pattern",keyword:"pattern",params:{pattern: "^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$"},schema:"^([0-9]{4}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)|([0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)[Tt]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$",parentSchema:screenshot_manifest_schema33,data:data9};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err16 = {instancePath:instancePath+"/reviewed_at_utc",schemaPath:"#/$defs/time/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema33.type,parentSchema:screenshot_manifest_schema33,data:data9};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}if(data.fresh_alignment !== undefined){let data10 = data.fresh_alignment;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){for(const key0 in data10){let data11 = data10[key0];if(typeof data11 !== "string"){const err17 = {instancePath:instancePath+"/fresh_alignment/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/fresh_alignment/additionalProperties/type",keyword:"type",params:{type: "string"},schema:screenshot_manifest_schema31.properties.fresh_alignment.additionalProperties.type,parentSchema:screenshot_manifest_schema31.properties.fresh_alignment.additionalProperties,data:data11};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err18 = {instancePath:instancePath+"/fresh_alignment",schemaPath:"#/properties/fresh_alignment/type",keyword:"type",params:{type: "object"},schema:screenshot_manifest_schema31.properties.fresh_alignment.type,parentSchema:screenshot_manifest_schema31.properties.fresh_alignment,data:data10};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err19 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:screenshot_manifest_schema31.type,parentSchema:screenshot_manifest_schema31,data};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}screenshot_manifest_validate20.errors = vErrors;return errors === 0;}screenshot_manifest_validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(screenshot_manifest_emptyObj0), {"manifest_version":true,"canonical_count":true,"companion_count":true,"captures":true,"title":true,"scope":true,"interpretation":true,"privacy":true,"reviewed_at_utc":true,"fresh_alignment":true})});
// EXTERNAL MODULE: ./build/lib/src/shape/faults.js + 3 modules
var shape_faults = __webpack_require__(3718);
// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var pointer = __webpack_require__(4150);
// EXTERNAL MODULE: ./build/lib/src/evidence/checks/manifest.js
var checks_manifest = __webpack_require__(5256);
// EXTERNAL MODULE: ./build/lib/src/evidence/checks/metadata.js
var checks_metadata = __webpack_require__(4404);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var voice = __webpack_require__(7273);
// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/evidence/fault.js
var fault = __webpack_require__(3371);
// EXTERNAL MODULE: ./build/lib/src/evidence/profile.js + 1 modules
var profile = __webpack_require__(880);
// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/check.js




const TOLERANCE = 1e-9;
const FEWEST_RANGE_SAMPLES = 3;
function holds(observed, { operator, threshold }) {
    if (operator === '<')
        return observed < threshold;
    if (operator === '<=')
        return observed <= threshold;
    if (operator === '>')
        return observed > threshold;
    return operator === '>=' ? observed >= threshold : Math.abs(observed - threshold) <= TOLERANCE;
}
/** Adds what contradicts itself in one check of a scorecard. */
function checkState(check, index, faults) {
    const { observed, verdict, evidence_error: code, sample_count: samples } = check;
    const add = (name, field, says) => {
        faults.push((0,fault/* error */.z3)(name, `/checks/${index}/${field}`, `The check ${(0,secrets/* shown */.SP)(check.id)} ${says}.`));
    };
    const passes = verdict === 'pass';
    if (observed !== null && holds(observed, check) !== passes) {
        const comparison = `\`${observed} ${check.operator} ${check.threshold}\``;
        add('evidence/check-verdict-mismatch', 'verdict', `says \`${verdict}\`, but ${comparison} is ${!passes}`);
    }
    if (observed === null && passes && !isMetadata(check)) {
        add('evidence/pass-without-value', 'observed', 'passes with nothing observed, which only a metadata check may do');
    }
    if (code !== null && (passes || observed !== null)) {
        const clash = passes ? 'passes' : 'has a measured value';
        add('evidence/error-code-mismatch', 'evidence_error', `${clash}, so its \`evidence_error\` must be null, not ${(0,secrets/* shown */.SP)(code)}`);
    }
    if (!code && !passes && observed === null) {
        add('evidence/error-code-mismatch', 'evidence_error', 'fails with nothing observed, so its `evidence_error` must say why');
    }
    const needed = samplesNeeded(check);
    if (needed !== undefined) {
        add('evidence/sample-count-mismatch', 'sample_count', `counts ${(0,words/* counted */.hS)(samples, 'sample')}, but ${needed}`);
    }
}
function isMetadata({ id, unit }) {
    return unit === profile/* PROFILE */.C.metadataCheck.unit && !Object.hasOwn(profile/* PROFILE */.C.telemetry, id);
}
/** Nothing when the count fits. */
function samplesNeeded({ observed, query_kind: kind, sample_count: samples }) {
    if (observed === null)
        return samples === 0 ? undefined : 'a check that observed nothing has 0';
    if (kind === 'instant')
        return samples === 1 ? undefined : 'an instant query gives exactly 1';
    return samples >= FEWEST_RANGE_SAMPLES ? undefined : `a range query needs at least ${FEWEST_RANGE_SAMPLES}`;
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/scorecard.js







const IDENTITY = profile/* PROFILE */.C.identityCheck;
const BOUND_FIELDS = ['operator', 'threshold', 'unit', 'query_kind'];
const TELEMETRY = profile/* PROFILE */.C.telemetry;
const TABLES = new Map(Object.entries(profile/* PROFILE */.C.cards).map(([name, card]) => {
    const ids = [...card.telemetry, IDENTITY, card.invocation];
    return [name, { name, ...card, bounds: new Map(ids.map((id) => [id, TELEMETRY[id] ?? profile/* PROFILE */.C.metadataCheck])) }];
}));
/** What both kinds of scorecard must keep to. `name` is the experiment, or `baseline`. */
function checkScorecard(card, name) {
    const table = TABLES.get(name);
    if (!table)
        throw new Error(`the evidence profile has no checks for ${name}`);
    const faults = [];
    const indexes = new Map();
    card.checks.forEach((check, index) => {
        const first = indexes.get(check.id);
        if (first === undefined)
            indexes.set(check.id, index);
        else {
            const message = `The check ${(0,secrets/* shown */.SP)(check.id)} is already listed, as \`checks[${first}]\`.`;
            faults.push((0,fault/* error */.z3)('evidence/duplicate-id', `/checks/${index}/id`, message));
        }
        checkState(check, index, faults);
        compareWithTable(check, index, table, faults);
    });
    checkVerdict(card, faults);
    checkIdentity(card, indexes.get(IDENTITY) ?? -1, faults);
    checkInvocation(card, table, faults);
    const missing = (card.window ? [...table.telemetry, IDENTITY] : [IDENTITY]).filter((id) => !indexes.has(id));
    if (missing.length > 0) {
        const message = `A ${(0,words/* ticked */.bn)(name)} scorecard must check ${(0,words/* listed */.KE)(missing.map(words/* ticked */.bn))}, but this one does not.`;
        faults.push((0,fault/* error */.z3)('evidence/missing-check', '/checks', message));
    }
    return faults;
}
function checkVerdict({ verdict, checks }, faults) {
    const failed = checks.filter((check) => check.verdict === 'fail');
    if ((verdict === 'pass') === (failed.length === 0))
        return;
    const fact = failed.length === 0
        ? 'every check passes'
        : `${(0,voice/* choiceOf */.FH)(failed.map(({ id }) => (0,secrets/* shown */.SP)(id)), 'and')} failed`;
    faults.push((0,fault/* error */.z3)('evidence/verdict-mismatch', '/verdict', `The verdict is \`${verdict}\`, but ${fact}.`));
}
function checkIdentity({ release, checks }, index, faults) {
    const verdict = checks[index]?.verdict;
    const lacking = ['revision', 'image_digest', 'run_id'].filter((field) => !release[field]?.trim());
    if (verdict === 'fail' && lacking.length === 0) {
        const message = `The check ${(0,words/* ticked */.bn)(IDENTITY)} fails, but \`release\` is complete.`;
        faults.push((0,fault/* error */.z3)('evidence/identity-mismatch', `/checks/${index}/verdict`, message));
    }
    for (const field of verdict === 'pass' ? lacking : []) {
        const message = `The check ${(0,words/* ticked */.bn)(IDENTITY)} passes, but \`release.${field}\` is ${release[field] ? 'blank' : 'null'}.`;
        faults.push((0,fault/* error */.z3)('evidence/identity-mismatch', `/release/${field}`, message));
    }
}
function checkInvocation({ window, checks }, { invocation }, faults) {
    const invoked = checks.filter(({ id }) => id === invocation);
    if (window ? invoked.length === 0 : invoked.some(({ verdict }) => verdict === 'fail'))
        return;
    const message = window
        ? `The check ${(0,words/* ticked */.bn)(invocation)} is written only when nothing could be scored, so \`window\` must be null.`
        : `\`window\` is null, but no failed ${(0,words/* ticked */.bn)(invocation)} check says why nothing was scored.`;
    faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window', message));
}
function compareWithTable(check, index, { name, bounds }, faults) {
    const usual = bounds.get(check.id);
    if (!usual) {
        const message = `A ${(0,words/* ticked */.bn)(name)} scorecard usually has no check ${(0,secrets/* shown */.SP)(check.id)}.${(0,nearest/* didYouMean */.a)(check.id, bounds.keys())}`;
        faults.push((0,fault/* warning */.$e)('evidence/unusual-check', `/checks/${index}/id`, message));
        return;
    }
    for (const field of BOUND_FIELDS) {
        if (check[field] === usual[field])
            continue;
        const message = `The check ${(0,words/* ticked */.bn)(check.id)} usually has the \`${field}\` \`${usual[field]}\`, not ${(0,secrets/* shown */.SP)(String(check[field]))}.`;
        faults.push((0,fault/* warning */.$e)('evidence/unusual-check', `/checks/${index}/${field}`, message));
    }
}

// EXTERNAL MODULE: ./build/lib/src/evidence/checks/time.js
var time = __webpack_require__(5816);
;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/windows.js



function checkChaosWindow({ window, generated_at: generated }) {
    if (!window)
        return [];
    const { inject_at: inject, duration_seconds: duration, settle_seconds: settle } = window;
    const faults = checkWritten(window.end, generated);
    const span = (0,time/* secondsBetween */.O)(inject, window.end);
    if (span !== duration + settle) {
        const message = `The window must end ${duration + settle} s after \`inject_at\` (${duration} s of fault and ${settle} s to settle), ` +
            `but \`end\` is ${(0,time/* spanOf */.e)(span)} ${span < 0 ? 'before' : 'after'} it.`;
        faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window/end', message));
    }
    const late = (0,time/* secondsBetween */.O)(inject, window.start);
    if (late > 0) {
        const message = `The window starts ${(0,time/* spanOf */.e)(late)} after \`inject_at\`, so it misses the start of the fault.`;
        faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window/start', message));
    }
    return faults;
}
function checkBaselineWindow({ window, generated_at: generated }) {
    if (!window)
        return [];
    const faults = checkWritten(window.ended_at, generated);
    const span = (0,time/* secondsBetween */.O)(window.started_at, window.ended_at);
    if (span !== window.duration_seconds) {
        const message = `\`duration_seconds\` is ${window.duration_seconds}, ` +
            `but \`ended_at\` is ${(0,time/* spanOf */.e)(span)} ${span < 0 ? 'before' : 'after'} \`started_at\`.`;
        faults.push((0,fault/* error */.z3)('evidence/window-mismatch', '/window/duration_seconds', message));
    }
    return faults;
}
function checkWritten(end, generated) {
    const early = (0,time/* secondsBetween */.O)(generated, end);
    if (early <= 0)
        return [];
    const message = `The scorecard was generated ${(0,time/* spanOf */.e)(early)} before the end of the window that it scores.`;
    return [(0,fault/* warning */.$e)('evidence/generated-early', '/generated_at', message)];
}
function checkBaselineRun(run) {
    const faults = [];
    const summary = `${run.source.job}-summary.json`;
    if (run.summary_file !== summary) {
        const message = `The summary of this Job is ${(0,secrets/* shown */.SP)(summary)}, but this record says ${(0,secrets/* shown */.SP)(run.summary_file)}.`;
        faults.push((0,fault/* error */.z3)('evidence/summary-mismatch', '/summary_file', message));
    }
    const load = (0,time/* secondsBetween */.O)(run.observation.started_at, run.observation.ended_at);
    if (load < 0) {
        const message = `The load ends ${(0,time/* spanOf */.e)(load)} before its \`started_at\`.`;
        faults.push((0,fault/* error */.z3)('evidence/time-order', '/observation/ended_at', message));
    }
    const whole = (0,time/* secondsBetween */.O)(run.requested_at, run.cleanup.completed_at);
    if (whole < 0) {
        const message = `The cleanup is completed ${(0,time/* spanOf */.e)(whole)} before \`requested_at\`.`;
        faults.push((0,fault/* error */.z3)('evidence/time-order', '/cleanup/completed_at', message));
    }
    return faults;
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/formats.js














const READERS = {
    'run-metadata': {
        validate: run_metadata,
        check: (metadata, namespaces) => ({
            faults: (0,checks_metadata/* checkMetadata */.s)(metadata, namespaces),
            facts: { metadata },
        }),
    },
    'chaos-scorecard': {
        validate: chaos_scorecard,
        check(card) {
            const { experiment, verdict, generated_at, release } = card;
            const faults = checkScorecard(card, experiment).concat(checkChaosWindow(card));
            return { faults, facts: { card: { experiment, verdict, generated_at, release } } };
        },
    },
    'baseline-scorecard': {
        validate: baseline_scorecard,
        check: (card) => ({
            faults: checkScorecard(card, 'baseline').concat(checkBaselineWindow(card)),
            facts: {},
        }),
    },
    'baseline-run': {
        validate: baseline_run,
        check: (run) => ({ faults: checkBaselineRun(run), facts: { summaryFile: run.summary_file } }),
    },
    'load-summary': {
        validate: load_summary,
        check: (summary) => ({ faults: [], facts: { trafficMode: summary.traffic_mode } }),
    },
    'screenshot-manifest': {
        validate: screenshot_manifest,
        check: (manifest) => ({
            faults: (0,checks_manifest/* checkManifest */.K7)(manifest),
            facts: { captures: manifest.captures },
        }),
    },
};
function asFault({ kind, pointer, message }) {
    return { level: 'error', code: `evidence/${kind}`, pointer, message, atKey: kind === 'unknown-key' };
}
/** Where a value breaks the schema of its format. */
function checkShape(format, value, namespaces) {
    const fields = (0,pointer/* isObject */.Gv)(value) ? value : {};
    const worded = (errors) => errors.length === 0 ? [] : (0,shape_faults/* shapeFaults */.Pm)(secrets/* RECORD_VOICE */.fJ, errors).map(asFault);
    if (format === 'unknown') {
        const faults = worded((0,shape_faults/* enumErrors */.$0)('/schema_version', fields.schema_version, Object.keys(profile/* PROFILE */.C.versions)));
        return faults.map((fault) => ({ ...fault, code: 'evidence/unknown-version' }));
    }
    const { errors } = (0,shape_faults/* errorsOf */.Bp)(READERS[format].validate, value);
    if (format !== 'run-metadata')
        return worded(errors);
    return worded([
        ...errors,
        ...(0,shape_faults/* enumErrors */.$0)('/scenario', fields.scenario, [...namespaces.keys()]),
        ...(0,shape_faults/* enumErrors */.$0)('/namespace', fields.namespace, [...namespaces.values()]),
    ]);
}
/** The files that a record is compared with, relative to its folder, as far as a faulty one still says. */
function tiesOf(format, value) {
    const { evidence, captures, summary_file: summary } = (0,pointer/* isObject */.Gv)(value) ? value : {};
    if (format === 'run-metadata') {
        const files = (0,pointer/* isObject */.Gv)(evidence) ? evidence.files : undefined;
        return [...profile/* CARD_PATHS */.s.keys()].filter((path) => !Array.isArray(files) || files.includes(path));
    }
    const images = format === 'screenshot-manifest' && Array.isArray(captures) ? captures.filter(pointer/* isObject */.Gv) : [];
    const named = format === 'baseline-run' ? [summary] : images.map(({ file }) => file);
    return named.filter((path) => typeof path === 'string');
}


/***/ }),

/***/ 8600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ MOST_JSON_BYTES),
/* harmony export */   l: () => (/* binding */ excessIn)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);

const MOST_JSON_BYTES = 16 * 2 ** 20;
const MOST_DEPTH = 256;
const MOST_VALUES = 1_000_000;
/** Every fault carries its pointer, so long keys would multiply. */
const LONGEST_POINTER = 8192;
const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
/** The first limit that a text is past, found without building its value. */
function excessIn(text) {
    if (text.length <= LONGEST_POINTER && occurrences(text, '{') + occurrences(text, '[') <= MOST_DEPTH)
        return undefined;
    /** For each open bracket, the length of the keys that lead to it. */
    const open = [];
    let [values, lastString, pointer] = [0, 0, 0];
    for (let at = 0; at < text.length; at += 1) {
        const unit = text.charCodeAt(at);
        if (unit === QUOTE) {
            const end = endOfString(text, at);
            lastString = end - at - 1;
            at = end;
        }
        else if (unit === COLON) {
            pointer = (open.at(-1) ?? 0) + lastString;
            if (pointer > LONGEST_POINTER) {
                return past('limit/nesting', at, `The keys that lead here are longer than the limit of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(LONGEST_POINTER)} characters.`);
            }
        }
        else if (unit === CLOSE_LIST || unit === CLOSE_OBJECT)
            pointer = open.pop() ?? 0;
        else if (unit === COMMA || unit === OPEN_LIST || unit === OPEN_OBJECT) {
            if (unit !== COMMA && open.push(pointer) > MOST_DEPTH) {
                return past('limit/nesting', at, `The file nests deeper than the limit of ${MOST_DEPTH} levels.`);
            }
            if ((values += 1) > MOST_VALUES) {
                return past('limit/file-size', at, `The file holds more than the limit of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(MOST_VALUES)} values.`);
            }
        }
    }
    return undefined;
}
function past(code, offset, message) {
    return { level: 'error', code, offset, message };
}
function occurrences(text, character) {
    let count = 0;
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1))
        count += 1;
    return count;
}
function endOfString(text, start) {
    for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
        let before = end - 1;
        while (text.charCodeAt(before) === BACKSLASH)
            before -= 1;
        if ((end - before) % 2 === 1)
            return end;
    }
    return text.length;
}


/***/ }),

/***/ 6965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ parseFault),
/* harmony export */   _X: () => (/* binding */ mostKeys),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   y2: () => (/* binding */ byteOrderMark)
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8600);


const QUOTE = 0x22;
/** The text that offsets refer to: without a byte-order mark, and with U+FFFD for bytes that are not UTF-8. */
function textOf(bytes) {
    return (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .decoded */ .DH)(bytes) ?? new TextDecoder().decode(bytes);
}
function parseJson(bytes) {
    const text = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .decoded */ .DH)(bytes);
    if (text === undefined) {
        const lossy = textOf(bytes);
        const offset = Math.max(0, lossy.indexOf('\ufffd'));
        return {
            state: 'broken',
            text: lossy,
            fault: invalid({ offset, reason: 'these bytes are not UTF-8; save it as UTF-8' }),
        };
    }
    const fault = (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .excessIn */ .l)(text);
    if (fault)
        return { state: 'broken', text, fault };
    try {
        return { state: 'parsed', text, value: JSON.parse(text) };
    }
    catch {
        return { state: 'broken', text };
    }
}
async function parseFault({ text, fault }) {
    return fault ?? invalid((await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(203)]).then(__webpack_require__.bind(__webpack_require__, 6203))).syntaxFault(text));
}
function invalid({ offset, reason }) {
    return { level: 'error', code: 'evidence/invalid-json', offset, message: `The file is not valid JSON: ${reason}.` };
}
/** At least as many as there are keys in a text, so a value that has this many had none twice. */
function mostKeys(text) {
    let count = 0;
    for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) {
        // Only a quote or white space can precede the colon of a key.
        if (text.charCodeAt(at - 1) <= QUOTE)
            count += 1;
    }
    return count;
}
function byteOrderMark(bytes) {
    const utf16 = (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(bytes) !== 'utf-8';
    if (!utf16 && !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf))
        return [];
    const message = `The file starts with a ${utf16 ? 'UTF-16 ' : ''}byte-order mark (BOM), which the readers of this format refuse. ` +
        'Save it as UTF-8 without one.';
    return [{ level: 'error', code: 'evidence/byte-order-mark', offset: 0, message }];
}


/***/ }),

/***/ 880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ CARD_PATHS),
  C: () => (/* binding */ PROFILE)
});

;// CONCATENATED MODULE: ./build/lib/schemas/evidence-profile.json
const evidence_profile_namespaceObject = /*#__PURE__*/JSON.parse('{"description":"The fixed names of the default evidence profile. This is data, not a schema: see docs/evidence.md.","versionPrefix":"resilience-gate.","versions":{"resilience-gate.scorecard/v1":"chaos-scorecard","resilience-gate.baseline-scorecard/v1":"baseline-scorecard","resilience-gate.baseline-run/v1":"baseline-run","resilience-gate.loadgen-summary/v1":"load-summary"},"usualNames":{"run-metadata":"run-metadata\\\\.json","baseline-run":"baseline-manual-[0-9]{14}-run\\\\.json","load-summary":"(baseline|loadgen)-manual-[0-9]{14}-summary\\\\.json","screenshot-manifest":"screenshots/manifest\\\\.json"},"namespaces":{"baseline":"url-shortener-dev","chaos-gate":"url-shortener-staging","regression-blocked":"url-shortener-staging","recovery":"url-shortener-staging","prod-smoke":"url-shortener-prod"},"chaosScenarios":["chaos-gate","regression-blocked","recovery"],"experiments":["postgres-pod-failure","redis-pod-failure","signer-pod-failure"],"scorecardFolder":"scorecards","passNeeds":{"any":{"identities":["repository_revision","chart_revision","release_image_digest"],"files":["analysis/analysisrun-<name>.yaml"]},"chaos":{"identities":["gate_runner_image_digest","signer_image_digest","loadgen_image_digest"],"files":["gate/pod-<name>.yaml","gate/pod-<name>.log"]}},"identityCheck":"release-identity","metadataCheck":{"operator":"==","threshold":1,"unit":"metadata","query_kind":"instant"},"cards":{"postgres-pod-failure":{"invocation":"scorer-invocation","telemetry":["meaningful-traffic","app-restarts","postgres-outage-observed","postgres-recovered","postgres-clean-degradation"]},"redis-pod-failure":{"invocation":"scorer-invocation","telemetry":["meaningful-traffic","app-restarts","redis-outage-observed","redis-recovered","redis-fallback-observed","redirect-latency"]},"signer-pod-failure":{"invocation":"scorer-invocation","telemetry":["app-restarts","signer-outage-observed","signer-recovered","app-5xx","payment-replays"]},"baseline":{"invocation":"baseline-invocation","telemetry":["root-get-traffic","application-5xx","root-get-p95-latency","postgres-ready","redis-ready"]}},"telemetry":{"meaningful-traffic":{"operator":">","threshold":50,"unit":"requests","query_kind":"instant"},"app-restarts":{"operator":"<","threshold":0.5,"unit":"restarts","query_kind":"instant"},"postgres-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"postgres-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"redis-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"redis-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"signer-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"signer-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"postgres-clean-degradation":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"redis-fallback-observed":{"operator":">","threshold":0,"unit":"fallbacks","query_kind":"instant"},"redirect-latency":{"operator":"<","threshold":1.2,"unit":"seconds","query_kind":"range"},"app-5xx":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"payment-replays":{"operator":"<","threshold":0.5,"unit":"replays","query_kind":"instant"},"root-get-traffic":{"operator":">","threshold":20,"unit":"requests","query_kind":"instant"},"application-5xx":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"root-get-p95-latency":{"operator":"<","threshold":1,"unit":"seconds","query_kind":"instant"},"postgres-ready":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"redis-ready":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"}},"baselineTrafficMode":"unpaid-baseline"}');
;// CONCATENATED MODULE: ./build/lib/src/evidence/profile.js

const PROFILE = evidence_profile_namespaceObject;
/** The path at which a run indexes each scorecard, with its experiment, in the order in which the faults are run. */
const CARD_PATHS = new Map(evidence_profile_namespaceObject.experiments.map((experiment) => [`${evidence_profile_namespaceObject.scorecardFolder}/${experiment}.json`, experiment]));


/***/ }),

/***/ 4630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ secretMessage),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   dn: () => (/* binding */ maybeSecret),
/* harmony export */   fJ: () => (/* binding */ RECORD_VOICE),
/* harmony export */   go: () => (/* binding */ signsIn),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _shape_voice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7273);

const WORDS = [
    ['authorization-headers', 'authorization|cookie|x-payment|payment[-_ ]?signature'],
    ['wallet-keys', 'mnemonic|private[-_ ]?key|wallet[-_ ]?(?:key|seed)'],
    ['credentials', 'password|passwd|token|credential|(?:api|access)[-_ ]?key|client[-_ ]?secret'],
    ['secret-data', 'secret'],
];
const ANY_WORD = WORDS.map(([, words]) => words).join('|');
const WORD_CATEGORIES = WORDS.map(([category, words]) => [category, new RegExp(`^(?:${words})`, 'i')]);
/** A sanitiser's placeholder is overwritten with as many of these, so that offsets stay as they are. */
const BLANK = '\ue000';
const PLACEHOLDER = /[[<]REDACTED[^\]>\n"]{0,120}[\]>]?/g;
const BLANK_FOLLOWS = `[ \\t]*\\\\?["']?(?:(?:bearer|basic) +)?${BLANK}`;
const SIGNS = [
    {
        pattern: new RegExp(`(?<![a-z0-9])(?:${ANY_WORD})(?:\\\\?["'])?[ \\t]*[:=](?!${BLANK_FOLLOWS})`, 'gi'),
        what: 'a sensitive name that is given a value',
    },
    { pattern: /\b(?:bearer|basic)[ \t]+[\w.~+/=-]/gi, what: 'an HTTP credential', category: 'authorization-headers' },
    { pattern: /:\/\/[^\s/:@]*:[^\s/@\ue000]+@/g, what: 'a URL with a password', category: 'credentials' },
    { pattern: /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY/g, what: 'a private key', category: 'credentials' },
    { pattern: /(?<![\da-fA-F])0x[\da-fA-F]{64}(?![\da-fA-F])/g, what: 'a 32-byte hex number', category: 'wallet-keys' },
    { pattern: /(?<![A-Za-z\d+/])[A-Za-z\d+/]{80}/g, what: 'a long encoded run', category: 'secret-data' },
    {
        pattern: /^[ \t-]*(?:kind:[ \t]*["']?secret["']?|(?:string)?data:(?:[ \t]*\{.*)?)[ \t]*(?:#.*)?$/gim,
        what: 'a Kubernetes Secret or its data',
        category: 'secret-data',
    },
];
/** One quick test that every sign passes and nearly all other text fails. */
const ANY_SIGN = new RegExp(SIGNS.map(({ pattern }) => pattern.source).join('|'), 'im');
/** Up to `most` signs of each kind, in the order of the text. */
function signsIn(written, most = 1) {
    if (!ANY_SIGN.test(written))
        return [];
    const text = written.includes('REDACTED') ? written.replace(PLACEHOLDER, (all) => BLANK.repeat(all.length)) : written;
    const signs = [];
    for (const { pattern, what, category } of SIGNS) {
        pattern.lastIndex = 0;
        for (let count = 0, match; count < most && (match = pattern.exec(text)); count += 1) {
            signs.push({ what, offset: match.index, category: category ?? categoryOf(match[0]) });
        }
    }
    return signs.sort((a, b) => a.offset - b.offset);
}
function categoryOf(word) {
    return WORD_CATEGORIES.find(([, words]) => words.test(word))?.[0] ?? 'credentials';
}
function isPlaceholder(value) {
    return typeof value === 'string' && /^((bearer|basic) +)?[[<]REDACTED/i.test(value);
}
function secretMessage(place, { what, category }) {
    return `${place} may hold an unredacted secret (\`${category}\`): it looks like ${what}. If it is one, revoke and remove it.`;
}
// Withholding a harmless value costs little, so these are wider than the signs that raise a warning.
const SENSITIVE_NAME = new RegExp(`${ANY_WORD}|passphrase|pwd`, 'i');
const SENSITIVE_PAIR = new RegExp(`(?:${SENSITIVE_NAME.source})[\\w-]{0,40}\\\\?["']?\\s*[:=]`, 'i');
const KNOWN_TOKEN = /\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_]|npm_|AKIA|ASIA|AIza|eyJ)[\w-]{12}/;
function maybeSecret(text) {
    return SENSITIVE_PAIR.test(text) || KNOWN_TOKEN.test(text) || signsIn(text).length > 0;
}
const RECORD_VOICE = {
    root: 'The record',
    object: 'an object',
    titled: true,
    hides: (text, pointer) => SENSITIVE_NAME.test(pointer) || maybeSecret(text),
};
/** Text from a record, as it stands in a message. */
function shown(text) {
    return (0,_shape_voice_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(RECORD_VOICE, text);
}


/***/ }),

/***/ 3215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkEvidence: () => (/* binding */ checkEvidence)
});

// EXTERNAL MODULE: ./build/lib/src/evidence/json/limits.js
var limits = __webpack_require__(8600);
// EXTERNAL MODULE: ./build/lib/src/evidence/json/parse.js
var parse = __webpack_require__(6965);
// EXTERNAL MODULE: ./build/lib/src/evidence/profile.js + 1 modules
var profile = __webpack_require__(880);
// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var source_tree = __webpack_require__(6307);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/lib/src/source/find.js
var find = __webpack_require__(1532);
;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/discover.js



const SKIP = ['node_modules'];
function isJson(path) {
    return /\.json$/i.test(path);
}
/** A schema's glob is searched in its own right, unless paths were typed after `rulegate evidence`. */
async function discover(run, shelf, schemaFiles) {
    const { paths, schemas } = run.settings.evidence;
    const typed = run.only === 'evidence' && run.overrides?.evidence !== undefined;
    const fits = (glob, path) => isJson(path) || endings(glob).includes(external_node_path_.posix.extname(path));
    const globs = Object.keys(schemas);
    const wanted = (path) => isJson(path) || (typed && globs.some((glob) => fits(glob, path)));
    const byPath = new Map();
    for (const path of paths)
        byPath.set(path, await (0,find/* findFiles */.lY)(shelf, { paths: [path], wanted, skip: SKIP }));
    const searches = [...byPath.values()];
    const inPaths = searches.flatMap(({ files }) => files.map(({ path }) => path));
    const claims = new Map();
    const problems = searches.flatMap((found) => found.problems);
    for (const [glob, schema] of Object.entries(schemas)) {
        if (problems.some(({ code }) => code === 'limit/pattern'))
            break;
        const found = typed
            ? undefined
            : await (0,find/* findFiles */.lY)(shelf, { paths: [glob], wanted: (path) => fits(glob, path), skip: SKIP });
        const matched = found ? found.files.map(({ path }) => path) : await (0,find/* selected */.wH)(glob, inPaths);
        if (found) {
            searches.push(found);
            byPath.set(glob, found);
            problems.push(...found.problems);
        }
        if ((0,source_tree/* isFinding */.qd)(matched))
            problems.push(matched);
        for (const path of (0,source_tree/* isFinding */.qd)(matched) ? [] : matched) {
            if (!schemaFiles.has(path) && (path === glob || fits(glob, path)))
                claims.set(path, [...(claims.get(path) ?? []), schema]);
        }
    }
    const files = new Map();
    for (const file of searches.flatMap((found) => found.files)) {
        if (isJson(file.path) || claims.has(file.path) || paths.includes(file.path))
            files.set(file.path, file);
    }
    const refused = new Map(searches.flatMap((found) => found.refused).map((finding) => [finding.message, finding]));
    return { files: [...files.values()], claims, byPath, refused: [...refused.values()], problems };
}
/** The file endings that a glob spells out, as in `*.sarif` or `*.{json,sarif}`. */
function endings(glob) {
    const [, written = ''] = /\.\{?([\w,]+)\}?$/.exec(glob) ?? [];
    return written === '' ? [] : written.split(',').map((ending) => `.${ending}`);
}

// EXTERNAL MODULE: ./build/lib/src/text/source-text.js
var source_text = __webpack_require__(3570);
// EXTERNAL MODULE: ./build/lib/src/evidence/fault.js
var fault = __webpack_require__(3371);
// EXTERNAL MODULE: ./build/lib/src/evidence/formats.js + 9 modules
var formats = __webpack_require__(9845);
// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var shape_pointer = __webpack_require__(4150);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var voice = __webpack_require__(7273);
// EXTERNAL MODULE: ./build/lib/src/evidence/secrets.js
var secrets = __webpack_require__(4630);
;// CONCATENATED MODULE: ./build/lib/src/evidence/json/survey.js




/** A member may give two hits, and warnings must leave room for the errors. */
const MOST_SECRETS = 2 * (fault/* MOST_FAULTS */.ws + 1);
const MOST_HITS = MOST_SECRETS + fault/* MOST_FAULTS */.ws + 1;
const MOST_REMEMBERED = 5000;
const LONGEST_REMEMBERED = 1000;
const SHORTEST_SIGN = 'data:'.length;
/** Records repeat most of their keys and strings, so each is searched once. */
const cleanKeys = new Set();
const cleanStrings = new Set();
function signIn(text, suffix, clean) {
    const sign = (0,secrets/* signsIn */.go)(text + suffix)[0];
    if (clean.size >= MOST_REMEMBERED)
        clean.clear();
    if (!sign && text.length <= LONGEST_REMEMBERED)
        clean.add(text);
    return sign;
}
/** One pass over a parsed value: it counts the keys, and finds overflowed numbers and signs of secrets. */
function survey(value) {
    const hits = [];
    const found = { keys: visit(value, hits), overflows: [], secrets: [] };
    for (const { steps, sign, atKey } of hits) {
        const pointer = steps.reduceRight(shape_pointer/* pointerTo */.xH, '');
        const place = (0,voice/* placeOf */.$t)(secrets/* RECORD_VOICE */.fJ, pointer);
        if (!sign) {
            const message = `${place} is a number too large for a double, so it reads as infinity.`;
            found.overflows.push((0,fault/* error */.z3)('evidence/number-overflow', pointer, message));
        }
        else if (found.secrets.at(-1)?.pointer !== pointer) {
            found.secrets.push({ ...(0,fault/* warning */.$e)('evidence/possible-secret', pointer, (0,secrets/* secretMessage */.O)(place, sign)), atKey });
        }
    }
    return found;
}
function visit(value, hits) {
    if (typeof value !== 'object') {
        visitScalar(value, hits);
        return 0;
    }
    let keys = 0;
    if (Array.isArray(value)) {
        for (let index = 0; index < value.length; index += 1) {
            const before = hits.length;
            keys += visit(value[index], hits);
            if (hits.length > before)
                addStep(hits, before, index);
        }
        return keys;
    }
    for (const key in value) {
        const member = value[key];
        const before = hits.length;
        if (!cleanKeys.has(key))
            visitKey(key, member, hits);
        keys += 1 + visit(member, hits);
        if (hits.length > before)
            addStep(hits, before, key);
    }
    return keys;
}
function visitScalar(value, hits) {
    if (typeof value === 'string') {
        const sign = value.length < SHORTEST_SIGN || cleanStrings.has(value) ? undefined : signIn(value, '', cleanStrings);
        if (sign && hits.length < MOST_SECRETS)
            hits.push({ steps: [], sign });
    }
    else if (typeof value === 'number' && !Number.isFinite(value) && hits.length < MOST_HITS)
        hits.push({ steps: [] });
}
function visitKey(key, member, hits) {
    // With its quote, a key that is just `data` is not taken for a line of YAML.
    const sign = signIn(key, '":', cleanKeys);
    if (!sign || hits.length >= MOST_SECRETS || ((0,secrets/* isPlaceholder */.wK)(member) && (0,secrets/* signsIn */.go)(key).length === 0))
        return;
    hits.push({ steps: [], sign, atKey: true });
}
function addStep(hits, from, step) {
    for (const { steps } of hits.slice(from))
        steps.push(step);
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/recognise.js


const VERSIONS = new Map(Object.entries(profile/* PROFILE */.C.versions));
const NAMES = Object.entries(profile/* PROFILE */.C.usualNames).map(([format, name]) => [format, new RegExp(`(^|/)${name}$`)]);
function byContent(value) {
    if (!(0,shape_pointer/* isObject */.Gv)(value))
        return undefined;
    const version = value.schema_version;
    if (typeof version === 'string' && version.startsWith(profile/* PROFILE */.C.versionPrefix))
        return VERSIONS.get(version) ?? 'unknown';
    if ('run_id' in value && 'scenario' in value && 'evidence' in value)
        return 'run-metadata';
    return 'manifest_version' in value && 'captures' in value ? 'screenshot-manifest' : undefined;
}
function byName(file) {
    if (profile/* CARD_PATHS */.s.has(file.split('/').slice(-2).join('/')))
        return 'chaos-scorecard';
    return NAMES.find(([, name]) => name.test(file))?.[0];
}
/** For text that does not parse. */
function byVersionString(text) {
    if (!text.includes(`"${profile/* PROFILE */.C.versionPrefix}`))
        return undefined;
    return [...VERSIONS].find(([version]) => text.includes(`"${version}"`))?.[1] ?? 'unknown';
}

;// CONCATENATED MODULE: ./build/lib/src/evidence/examine.js







/** A claimed file is taken for a built-in format only on its content. */
function recognised(file, json, claimed) {
    const format = json.state === 'parsed' ? byContent(json.value) : undefined;
    if (format !== undefined || claimed)
        return format;
    return json.state === 'parsed' ? byName(file) : (byVersionString(json.text) ?? byName(file));
}
/** It answers at once unless it has to load the parser that knows positions, which a sound record does not need. */
function examine(file, namespaces) {
    const { path, bytes, json, claimed } = file;
    const format = recognised(path, json, claimed);
    if (json.state !== 'parsed') {
        const others = [...(format ? (0,parse/* byteOrderMark */.y2)(bytes) : []), ...(format || claimed ? secretsInText(json.text) : [])];
        const ties = format ? (0,formats/* tiesOf */.gQ)(format, undefined) : [];
        return (0,parse/* parseFault */.Gm)(json).then((fault) => ({ format, ties, faults: [fault, ...others] }));
    }
    if (!format && !claimed)
        return { ties: [], faults: [] };
    const { value, text } = json;
    const { keys, overflows, secrets } = survey(value);
    const finish = (duplicates) => {
        if (!format)
            return { ties: [], faults: duplicates.concat(overflows, secrets) };
        const shape = (0,formats/* checkShape */.eA)(format, value, namespaces);
        const misshapen = shape.filter(({ pointer }) => !overflows.some((overflow) => overflow.pointer === pointer));
        const faults = (0,parse/* byteOrderMark */.y2)(bytes).concat(duplicates, overflows, misshapen);
        const checked = format === 'unknown' || faults.length > 0 ? undefined : formats/* READERS */.Hk[format].check(value, namespaces);
        return {
            format,
            ties: (0,formats/* tiesOf */.gQ)(format, value),
            facts: checked?.facts,
            faults: (checked?.faults ?? faults).concat(secrets),
        };
    };
    if (keys === (0,parse/* mostKeys */._X)(text))
        return finish([]);
    return Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(203)]).then(__webpack_require__.bind(__webpack_require__, 6203)).then(({ duplicateKeys }) => finish(duplicateKeys(text)));
}
/** One warning for each line of a text that has a sign of a secret. */
function secretsInText(text) {
    const source = new source_text/* SourceText */.D('', text);
    const signs = (0,secrets/* signsIn */.go)(text, fault/* MOST_FAULTS */.ws + 1);
    return signs
        .filter(({ offset }, index) => index === 0 || source.line(offset) !== source.line(signs[index - 1]?.offset ?? 0))
        .map((sign) => ({
        level: 'warning',
        code: 'evidence/possible-secret',
        offset: sign.offset,
        message: (0,secrets/* secretMessage */.O)('This line', sign),
    }));
}

// EXTERNAL MODULE: ./build/lib/src/gate/evidence/shelf.js
var evidence_shelf = __webpack_require__(9487);
;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/reader.js





/** How much text waits, parsed, for the team's schemas. */
const BATCH_BYTES = 2 ** 20;
function isRecord({ format, schema }) {
    return format !== undefined || schema !== undefined;
}
/** Checks each file on its own. */
async function readItems(entries, reading) {
    const { tree, scope, namespaces, claims, own } = reading;
    const items = [];
    const jobs = [];
    let waiting = 0;
    tree.expect(entries);
    for (const entry of entries) {
        const { path } = entry;
        const folder = (0,evidence_shelf/* folderOf */.yS)(path);
        const due = scope.covers(path, entry);
        const bytes = tree.read(entry, limits/* MOST_JSON_BYTES */.V);
        if ((0,source_tree/* isFinding */.qd)(bytes)) {
            items.push({ entry, folder, due, ties: [], faults: [], refusal: bytes });
            continue;
        }
        const json = (0,parse/* parseJson */.qF)(bytes);
        const schemaFiles = claims.get(path);
        const examined = examine({ path, bytes, json, claimed: !!schemaFiles }, namespaces);
        const { format, facts, ties, faults } = examined instanceof Promise ? await examined : examined;
        items.push({ entry, folder, due, format, facts, ties, faults, schema: schemaFiles?.[0], run: undefined });
        // A record of a built-in format may yet fall due through its ties.
        if (!own || json.state !== 'parsed' || !(due || format) || !scope.selects(path))
            continue;
        for (const schemaFile of schemaFiles ?? []) {
            const schema = own.compiled.get(schemaFile);
            if (!schema)
                continue;
            jobs.push({ schemaFile, schema, value: json.value, size: bytes.length, faults });
            waiting += bytes.length;
        }
        if (waiting < BATCH_BYTES)
            continue;
        own.applier.apply(jobs.splice(0));
        waiting = 0;
    }
    own?.applier.apply(jobs);
    return items;
}

;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/former.js








/**
 * Looks at what the base had where there is now no record. A file that has stopped being one gets an error, and what
 * a former record was tied to falls due. Gives the paths that were records.
 */
function recallFormerRecords(base, items, scope) {
    const all = [...items.values()];
    const folders = new Set(all.flatMap(({ folder }) => [folder, (0,evidence_shelf/* folderOf */.yS)(folder)]));
    const gone = [...base.changed].filter((path) => isJson(path) && !items.has(path) && folders.has((0,evidence_shelf/* folderOf */.yS)(path)));
    const strangers = all.filter((item) => !isRecord(item) && !item.refusal && scope.differs(item.entry.path, item.entry));
    const paths = [...(scope.all ? [] : gone), ...strangers.map(({ entry }) => entry.path)];
    const entries = paths.map((path) => base.tree.locate(path)).filter(evidence_shelf/* isEntry */.Tk);
    const former = new Set();
    base.tree.expect(entries);
    for (const entry of entries) {
        const bytes = base.tree.read(entry, limits/* MOST_JSON_BYTES */.V);
        const json = (0,source_tree/* isFinding */.qd)(bytes) ? undefined : (0,parse/* parseJson */.qF)(bytes);
        const format = json && recognised(entry.path, json, false);
        if (!json || !format)
            continue;
        former.add(entry.path);
        for (const tie of (0,formats/* tiesOf */.gQ)(format, json.state === 'parsed' ? json.value : undefined)) {
            const tied = items.get((0,source_tree/* joined */.oR)((0,evidence_shelf/* folderOf */.yS)(entry.path), tie));
            if (tied)
                tied.due = true;
        }
        const faults = items.get(entry.path)?.faults;
        if (faults?.length !== 0)
            continue;
        const message = `At the base this file was a \`${format}\` record. It is no longer recognised, so nothing would check it. ` +
            'Restore the fields that identify it, or delete it.';
        faults.push({ level: 'error', code: 'evidence/no-longer-recognised', pointer: '', message });
    }
    return former;
}

// EXTERNAL MODULE: ./build/lib/src/evidence/checks/metadata.js
var metadata = __webpack_require__(4404);
// EXTERNAL MODULE: ./build/lib/src/evidence/checks/time.js
var time = __webpack_require__(5816);
;// CONCATENATED MODULE: ./build/lib/src/evidence/checks/bundle.js






const SHORTEST_REVISION = 7;
/** Compares a run's metadata with its scorecards. `present` holds the indexed files that exist, by indexed path. */
function checkBundle(run, faults, present) {
    const cards = [];
    for (const [path, experiment] of profile/* CARD_PATHS */.s) {
        const index = run.evidence.files.indexOf(path);
        const member = present.get(path);
        const card = member && cardOf(member, experiment);
        if (card)
            cards.push(card);
        if (index >= 0 && !member && run.status === 'pass') {
            const message = `The run passed, but its scorecard ${(0,words/* ticked */.bn)(path)} is not here to show it.`;
            faults.push((0,fault/* warning */.$e)('evidence/missing-scorecard', `/evidence/files/${index}`, message));
        }
    }
    checkWorkflow(cards);
    for (const card of cards)
        compareRelease(run, card);
    const failed = cards.filter(({ card }) => card.verdict === 'fail').map(({ card }) => (0,words/* ticked */.bn)(card.experiment));
    if (run.status === 'pass' && failed.length > 0) {
        const message = `The status is \`pass\`, but the verdict is \`fail\` for ${failed.join(' and ')}.`;
        faults.push((0,fault/* error */.z3)('evidence/status-mismatch', '/status', message));
    }
}
function cardOf({ format, facts, faults }, experiment) {
    const indexed = `The run indexes this file as its ${(0,words/* ticked */.bn)(experiment)} scorecard`;
    if (format !== undefined && format !== 'chaos-scorecard' && format !== 'unknown') {
        faults.push((0,fault/* error */.z3)('evidence/wrong-scorecard', '/schema_version', `${indexed}, but its format is \`${format}\`.`));
    }
    if (!facts?.card)
        return undefined;
    if (facts.card.experiment === experiment)
        return { card: facts.card, faults };
    const message = `${indexed}, but it scores ${(0,words/* ticked */.bn)(facts.card.experiment)}.`;
    faults.push((0,fault/* error */.z3)('evidence/wrong-scorecard', '/experiment', message));
    return undefined;
}
/** The workflow that most cards name is taken as the run's; on a tie, that of the earliest card. */
function checkWorkflow(cards) {
    const ids = cards.map(({ card }) => card.release.run_id);
    if (ids.every((id) => id === ids[0]))
        return;
    const votes = ids.map((id) => ids.filter((other) => other !== null && other === id).length);
    const winner = cards[votes.indexOf(Math.max(...votes))]?.card;
    for (const { card, faults } of cards) {
        const [own, theirs] = [card.release.run_id, winner?.release.run_id];
        if (!winner || !own || !theirs || own === theirs)
            continue;
        const message = `This scorecard comes from the workflow ${(0,secrets/* shown */.SP)(own)}, ` +
            `but that of ${(0,words/* ticked */.bn)(winner.experiment)} in the same run comes from ${(0,secrets/* shown */.SP)(theirs)}.`;
        faults.push((0,fault/* error */.z3)('evidence/release-mismatch', '/release/run_id', message));
    }
}
function compareRelease(run, { card, faults }) {
    const { release, generated_at: generated } = card;
    const compare = (field, other) => {
        const own = release[field];
        const theirs = run[other];
        if (own === null || own === metadata/* UNAVAILABLE */.H || theirs === metadata/* UNAVAILABLE */.H || agree(own, theirs))
            return;
        const message = `This scorecard tested ${(0,secrets/* shown */.SP)(own)}, but the \`${other}\` of its run is ${(0,secrets/* shown */.SP)(theirs)}.`;
        faults.push((0,fault/* error */.z3)('evidence/release-mismatch', `/release/${field}`, message));
    };
    compare('revision', 'repository_revision');
    compare('image_digest', 'release_image_digest');
    const late = (0,time/* secondsBetween */.O)(run.collected_at, generated);
    if (late > 0) {
        const message = `The scorecard was generated ${(0,time/* spanOf */.e)(late)} after the \`collected_at\` of its run.`;
        faults.push((0,fault/* warning */.$e)('evidence/generated-late', '/generated_at', message));
    }
}
/** A revision may be abbreviated. Digests all have one length, so they agree only when equal. */
function agree(a, b) {
    return a === b || (Math.min(a.length, b.length) >= SHORTEST_REVISION && (a.startsWith(b) || b.startsWith(a)));
}
/** Checks the load summary that a baseline run names. */
function checkSummary({ facts, faults }) {
    const mode = facts?.trafficMode;
    if (mode === undefined || mode === profile/* PROFILE */.C.baselineTrafficMode)
        return;
    const message = `A baseline run names this summary, so its traffic must be \`${profile/* PROFILE */.C.baselineTrafficMode}\`, not ${(0,secrets/* shown */.SP)(mode)}.`;
    faults.push((0,fault/* error */.z3)('evidence/summary-mismatch', '/traffic_mode', message));
}
function checkFolderName({ run_id: id }, folder) {
    if (folder === id)
        return [];
    const message = `The run is ${(0,secrets/* shown */.SP)(id)}, but its folder is named ${(0,secrets/* shown */.SP)(folder)}.`;
    return [(0,fault/* warning */.$e)('evidence/folder-mismatch', '/run_id', message)];
}
function duplicateRun({ run_id: id }, otherFile) {
    return (0,fault/* warning */.$e)('evidence/duplicate-run', '/run_id', `The run id ${(0,secrets/* shown */.SP)(id)} is also that of ${(0,secrets/* shown */.SP)(otherFile)}.`);
}

;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/groups.js







/**
 * Runs the checks that compare records. A change to any file of a group makes all of it due, and a tied record that
 * the evidence paths did not reach is added to `items`.
 */
async function checkGroups(items, shelf, reading) {
    const groups = [];
    for (const owner of items.values()) {
        if (owner.ties.length === 0)
            continue;
        const { folder } = owner;
        const tied = new Map(owner.ties.map((tie) => [tie, shelf.within(folder, tie)]));
        const touched = ([tie, found]) => found !== undefined && reading.scope.covers((0,source_tree/* tidy */.DZ)((0,source_tree/* joined */.oR)(folder, tie)), (0,evidence_shelf/* isEntry */.Tk)(found) ? found : undefined);
        owner.due ||= [...tied].some(touched);
        if (owner.due && owner.format !== 'screenshot-manifest')
            groups.push({ owner, tied });
    }
    const entries = groups.flatMap(({ tied }) => [...tied.values()].filter(evidence_shelf/* isEntry */.Tk));
    const unread = new Map(entries.filter(({ path }) => !items.has(path) && isJson(path)).map((entry) => [entry.path, entry]));
    for (const item of await readItems([...unread.values()], reading))
        items.set(item.entry.path, item);
    for (const { owner, tied } of groups) {
        const members = new Map();
        for (const [tie, found] of tied) {
            const member = (0,evidence_shelf/* isEntry */.Tk)(found) ? items.get(found.path) : undefined;
            if (!member)
                continue;
            members.set(tie, member);
            member.due = true;
        }
        if (owner.facts?.metadata)
            checkBundle(owner.facts.metadata, owner.faults, members);
        if (owner.facts?.summaryFile !== undefined)
            members.forEach(checkSummary);
    }
}
/** Checks each run's id against its folder and the other runs, and gives it to the records in that folder. */
function checkRuns(items, root) {
    const firsts = new Map();
    const byFolder = new Map();
    // Of two runs with one id, the one that a change brings in is the duplicate.
    for (const item of [...items.filter(({ due }) => !due), ...items.filter(({ due }) => due)]) {
        const metadata = item.facts?.metadata;
        if (!metadata)
            continue;
        const { folder } = item;
        const name = external_node_path_.posix.basename(folder === '' || folder.endsWith('..') ? external_node_path_.posix.join(root.replaceAll('\\', '/'), folder) : folder);
        item.faults.push(...checkFolderName(metadata, name));
        const first = firsts.get(metadata.run_id);
        if (!first)
            firsts.set(metadata.run_id, item);
        else if (first.entry.real !== item.entry.real)
            item.faults.push(duplicateRun(metadata, first.entry.path));
        if (!(0,secrets/* maybeSecret */.dn)(metadata.run_id))
            byFolder.set(folder, (item.run = metadata.run_id));
    }
    for (const item of items) {
        const { folder } = item;
        item.run ??= byFolder.get(folder) ?? byFolder.get((0,evidence_shelf/* folderOf */.yS)(folder));
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/scope.js




/** What a run answers for. */
class Scope {
    run;
    all;
    constructor(run, schemaFiles) {
        this.run = run;
        const { base, settings, baseSettings, evidenceScope } = run;
        this.all =
            !base ||
                evidenceScope === 'all' ||
                !(0,external_node_util_.isDeepStrictEqual)(settings, baseSettings) ||
                [...schemaFiles].some((file) => this.differs(file)) ||
                workflowAddsPath(run, base);
    }
    covers(path, found) {
        return this.all || this.differs(path, found);
    }
    /** Whether `--filter` keeps a file. */
    selects(path) {
        return this.run.filter === undefined || path.includes(this.run.filter);
    }
    /** A path also differs when a link on its way was moved, and when git does not see its file at all. */
    differs(path, found) {
        const { base, tree } = this.run;
        if (!base || base.changed.has(path))
            return true;
        const [now, before] = [found ?? tree.locate(path), base.tree.locate(path)];
        const destination = (end) => ((0,source_tree/* isFinding */.qd)(end) ? `\0${end.code}` : end.real);
        return destination(now) !== destination(before) || base.changed.has(destination(now));
    }
}
/** The action's `evidence` input is a setting too, though it stands in a workflow, where the base's is not read. */
function workflowAddsPath({ tree, overrides }, base) {
    const paths = overrides?.evidence ?? [];
    const workflows = [...base.changed].filter((file) => paths.length > 0 && file.startsWith('.github/workflows/'));
    const wordsOf = (side, file) => {
        const bytes = side.open(file, limits/* MOST_JSON_BYTES */.V);
        const words = (0,source_tree/* isFinding */.qd)(bytes) ? [] : (0,parse/* textOf */.b6)(bytes).split(/\n|: /);
        return words.map((word) => word
            .replace(/\s#.*/s, '')
            .trim()
            .replace(/^["']?(\.\/)?|\/?["']?$/g, ''));
    };
    return workflows.some((file) => {
        const [now, before] = [wordsOf(tree, file), wordsOf(base.tree, file)];
        return paths.some((path) => now.includes(path) && !before.includes(path));
    });
}

;// CONCATENATED MODULE: ./build/lib/src/gate/evidence/texts.js







/** Spares reading what is plainly not text. Anything else is text unless it holds a NUL. */
const BINARY = /\.(png|jpe?g|gif|webp|avif|pdf|zip|gz|tgz|tar|zst|mp4|webm|mov)$/i;
/** Searches the text files that lie beside a record, or that a run indexes, for signs of secrets. */
async function searchTexts(items, shelf, scope) {
    const texts = textsAround(items, shelf, scope);
    shelf.tree.expect(texts);
    const findings = [];
    for (const entry of texts) {
        const bytes = shelf.tree.read(entry, limits/* MOST_JSON_BYTES */.V);
        if ((0,source_tree/* isFinding */.qd)(bytes)) {
            findings.push([{ ...bytes, level: 'warning', message: `${bytes.message} It was not searched for secrets.` }]);
            continue;
        }
        const text = (0,parse/* textOf */.b6)(bytes);
        const faults = text.includes('\0') ? [] : secretsInText(text);
        if (faults.length > 0)
            findings.push((await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(450)]).then(__webpack_require__.bind(__webpack_require__, 3450))).findingsIn(entry.path, text, faults));
    }
    return findings.flat();
}
function textsAround(items, shelf, scope) {
    const texts = new Map();
    const consider = (folder, relative, due) => {
        const item = items.get((0,source_tree/* joined */.oR)(folder, relative));
        if (item ? isRecord(item) || item.refusal : BINARY.test(relative))
            return;
        const found = shelf.within(folder, relative);
        if (!(0,evidence_shelf/* isEntry */.Tk)(found) || found.kind !== 'file' || !scope.selects(found.path))
            return;
        if (due || scope.covers(found.path, found))
            texts.set(found.path, found);
    };
    const folders = new Map();
    const strays = new Set();
    for (const { folder, format, facts, due } of items.values()) {
        if (!format) {
            strays.add(folder);
            continue;
        }
        folders.set(folder, due || folders.get(folder) === true);
        if (!facts?.metadata)
            continue;
        const listing = shelf.listing(folder);
        for (const indexed of facts.metadata.evidence.files) {
            if (listing.has(indexed.split('/', 1)[0] ?? ''))
                consider(folder, indexed, due);
        }
    }
    for (const [folder, due] of folders) {
        shelf.listing(folder).forEach((kind, name) => {
            // JSON that the evidence paths left out is most likely other records.
            if (kind !== 'folder' && (!isJson(name) || (strays.has(folder) && items.has((0,source_tree/* joined */.oR)(folder, name)))))
                consider(folder, name, due);
        });
    }
    return [...texts.values()];
}

// EXTERNAL MODULE: ./build/lib/src/gate/settings.js
var settings = __webpack_require__(852);
;// CONCATENATED MODULE: ./build/lib/src/gate/evidence.js













const MOST_SCHEMA_BYTES = 2 * 2 ** 20;
const NO_PATHS = {
    level: 'error',
    code: 'setup/no-evidence',
    message: `No evidence was checked. Name a folder, as in \`rulegate evidence docs/evidence\`, or set \`evidence.paths\` in ${settings/* SETTINGS_FILE */.tP}.`,
};
/** Every record is read, since ties and run ids may lead anywhere; only those that are due are answered for. */
async function checkEvidence(run) {
    const { tree, base, settings } = run;
    const own = await ownSchemas(run);
    const schemaFiles = own?.files ?? new Set();
    const scope = new Scope(run, schemaFiles);
    const shelf = new evidence_shelf/* Shelf */.$o(tree);
    const found = await discover(run, shelf, schemaFiles);
    const namespaces = new Map(Object.entries(settings.evidence.namespaces ?? profile/* PROFILE */.C.namespaces));
    const reading = { tree, scope, namespaces, claims: found.claims, own };
    const items = new Map((await readItems(found.files, reading)).map((item) => [item.entry.path, item]));
    const former = base ? recallFormerRecords(base, items, scope) : new Set();
    await checkGroups(items, shelf, reading);
    checkRuns([...items.values()], tree.root);
    const due = [...items.values()].filter((item) => item.due && scope.selects(item.entry.path));
    const findings = [
        found.byPath.size === 0 ? [NO_PATHS] : emptyPaths(found, items),
        found.problems,
        own?.findings.filter(({ level }) => scope.all || level === 'error') ?? [],
        found.refused.filter(({ file }) => file === undefined || (scope.covers(file) && scope.selects(file))),
    ];
    for (const item of due) {
        const { entry, facts, refusal } = item;
        const images = facts?.captures && (await __webpack_require__.e(/* import() */ 793).then(__webpack_require__.bind(__webpack_require__, 5793))).imageFaults(entry.path, facts.captures, shelf);
        const faults = isRecord(item) || former.has(entry.path) ? item.faults.concat(images ?? []) : item.faults.map(asStray);
        if (refusal)
            findings.push([refusal]);
        if (faults.length > 0)
            findings.push(await placed(tree, item, faults));
    }
    findings.push(await searchTexts(items, shelf, scope));
    const files = due.filter(isRecord).map(listing);
    const skipped = due.filter((item) => !isRecord(item) && !item.refusal).length;
    return { findings: findings.flat(), report: { files, scope: scope.all ? 'all' : 'changed', skipped } };
}
/** Ajv's compiler is loaded only for a team that has schemas of its own. */
async function ownSchemas({ tree, settings }) {
    const roots = Object.values(settings.evidence.schemas);
    if (roots.length === 0)
        return undefined;
    const { compileSchemas, Applier } = await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(745), __webpack_require__.e(747)]).then(__webpack_require__.bind(__webpack_require__, 7747));
    return { ...(await compileSchemas(roots, (file) => tree.open(file, MOST_SCHEMA_BYTES))), applier: new Applier() };
}
/** A path that already has an error of its own gets no second one. */
function emptyPaths({ byPath }, items) {
    const holdsRecord = (item) => item !== undefined && (isRecord(item) || !!item.refusal);
    return [...byPath]
        .filter(([, { problems, refused }]) => problems.length + refused.length === 0)
        .filter(([, { files }]) => !files.some(({ path }) => holdsRecord(items.get(path))))
        .map(([path, { files }]) => {
        const others = files.length > 0 ? `, only ${(0,words/* counted */.hS)(files.length, 'other file')}` : '';
        const message = `${(0,words/* ticked */.bn)(path || '.')} holds no evidence record${others}. Correct the path, or give the files a schema under \`evidence.schemas\`.`;
        return { level: 'error', code: 'setup/no-evidence', message };
    });
}
/** Nothing says that this file is evidence, so it may be JSON with comments, such as a tsconfig. */
function asStray(fault) {
    if (fault.code !== 'evidence/invalid-json')
        return fault;
    const message = `${fault.message} It does not look like evidence, and was skipped.`;
    return { ...fault, level: 'warning', code: 'evidence/skipped-file', message };
}
async function placed(tree, { entry }, faults) {
    const bytes = tree.read(entry, limits/* MOST_JSON_BYTES */.V);
    return (0,source_tree/* isFinding */.qd)(bytes)
        ? [bytes]
        : (await Promise.all(/* import() */[__webpack_require__.e(370), __webpack_require__.e(450)]).then(__webpack_require__.bind(__webpack_require__, 3450))).findingsIn(entry.path, (0,parse/* textOf */.b6)(bytes), faults);
}
function listing({ entry, format, schema, run }) {
    return { file: entry.path, format: format ?? schema ?? '', run };
}


/***/ }),

/***/ 9487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ Shelf),
/* harmony export */   Tk: () => (/* binding */ isEntry),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var _evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5256);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6307);


function isEntry(found) {
    return typeof found === 'object' && !(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(found);
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** A tree that lists each folder once, and that finds a record's neighbours without leaving its folder. */
class Shelf {
    tree;
    #listings = new Map();
    #folders = new Map();
    constructor(tree) {
        this.tree = tree;
    }
    locate(path) {
        return this.#folders.get(path) ?? this.tree.locate(path);
    }
    child(folder, name, kind) {
        return this.tree.child(folder, name, kind);
    }
    list(folder) {
        const known = this.#listings.get(folder.path);
        if (known)
            return known;
        const listing = this.tree.list(folder);
        this.#listings.set(folder.path, listing);
        this.#folders.set(folder.path, folder);
        return listing;
    }
    /** Nothing for a path that is refused as written. */
    within(folder, relative) {
        if ((0,_evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeIn */ .Vs)(relative) !== undefined)
            return undefined;
        const home = this.locate(folder);
        if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(home))
            return home;
        let at = home;
        for (const name of (0,_evidence_checks_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .namesIn */ .wX)(relative)) {
            const listing = at.kind === 'folder' ? this.list(at) : undefined;
            if (listing && (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(listing))
                return listing;
            const kind = listing?.get(name);
            if (kind === undefined)
                return 'absent';
            const next = this.child(at, name, kind);
            if ((0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(next)) {
                if (next.code === 'setup/missing-path')
                    return 'absent';
                return next.code === 'setup/outside-repository' ? 'outside' : next;
            }
            if (kind === 'link' && !(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(next.real, home.real))
                return 'outside';
            at = next;
        }
        return at;
    }
    /** Empty for a folder that cannot be listed, which the search has already reported. */
    listing(folder) {
        const home = this.locate(folder);
        const listing = (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(home) ? home : this.list(home);
        return (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(listing) ? new Map() : listing;
    }
}


/***/ }),

/***/ 3718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $0: () => (/* binding */ enumErrors),
  Bp: () => (/* binding */ errorsOf),
  Pm: () => (/* binding */ shapeFaults)
});

// EXTERNAL MODULE: ./build/lib/src/shape/pointer.js
var shape_pointer = __webpack_require__(4150);
;// CONCATENATED MODULE: ./build/lib/src/shape/branches.js

const WRONG_KIND = new Set(['type', 'const', 'enum', 'false schema']);
/**
 * Ajv lists the errors of every branch that it tried, and then the keyword that holds the branches. This keeps only
 * the branch that the author most likely meant.
 */
function withoutBranches(errors, trial) {
    const branching = errors.filter(({ keyword }) => ['anyOf', 'oneOf', 'if'].includes(keyword));
    const unsettled = new Set(branching.map((error) => error.instancePath));
    const faults = [];
    const left = [...errors];
    for (let error = left.pop(); error; error = left.pop()) {
        const { keyword, instancePath } = error;
        // A failed branch evaluates none of its keys, which does not make them unknown.
        if (keyword === 'if' || (keyword.startsWith('unevaluated') && unsettled.has(instancePath)))
            continue;
        const tried = triedFor(error, trial);
        for (let count = tried.flat().length; count > 0; count -= 1) {
            if ((0,shape_pointer/* isWithin */.UO)(left.at(-1)?.instancePath ?? '', instancePath))
                left.pop();
        }
        const chooses = (keyword === 'anyOf' || keyword === 'oneOf') && tried.every((branch) => branch.length > 0);
        const branches = chooses ? tried.map((branch) => withoutBranches(rebased(branch, instancePath), trial)) : [];
        faults.push(likeliest(branches, instancePath) ?? [[error]]);
    }
    return faults.reverse().flat();
}
/** The errors of each attempt that Ajv made for a keyword, up to where it stopped. */
function triedFor({ keyword, schema, data, params }, trial) {
    if (keyword === 'propertyNames')
        return [trial(schema, params.propertyName)];
    if (keyword === 'anyOf' || keyword === 'oneOf') {
        const last = params.passingSchemas?.[1] ?? Infinity;
        return schema.slice(0, last + 1).map((branch) => trial(branch, data));
    }
    if (keyword !== 'contains')
        return [];
    let matches = 0;
    const tried = data.map((item) => trial(schema, item));
    return tried.filter((errors) => (errors.length === 0 ? (matches += 1) : matches) <= (params.maxContains ?? Infinity));
}
function rebased(errors, pointer) {
    return errors.map((error) => ({ ...error, instancePath: pointer + error.instancePath }));
}
function likeliest(branches, pointer) {
    const depth = (0,shape_pointer/* stepsOf */.B_)(pointer).length;
    const wrongKind = ([error]) => error.instancePath === pointer && WRONG_KIND.has(error.keyword);
    const wrongTag = ([error]) => ['const', 'enum'].includes(error.keyword) && (0,shape_pointer/* stepsOf */.B_)(error.instancePath).length === depth + 1;
    const ofKind = branches.filter((branch) => !branch.some(wrongKind));
    if (ofKind.length === 0)
        return merged(branches.map((branch) => branch.find(wrongKind)));
    const tags = ofKind.map((branch) => branch.find(wrongTag));
    const tagged = ofKind.filter((_, index) => !tags[index]);
    const noTagFits = ofKind.length > 1 ? merged(tags) : undefined;
    if (noTagFits)
        return noTagFits;
    const ranked = (tagged.length > 0 ? tagged : ofKind).toSorted((a, b) => a.length - b.length);
    const single = ranked.filter((branch) => branch.length === 1);
    return merged(single.map(([fault]) => fault)) ?? ranked[0];
}
/** One fault out of one from each branch, if they all concern the same thing. */
function merged(faults) {
    const [first, ...others] = faults.flatMap((fault) => fault ?? []);
    if (!first || faults.includes(undefined))
        return undefined;
    const alike = (error) => error.instancePath === first.instancePath && (error.keyword === 'required') === (first.keyword === 'required');
    return others.every(alike) ? [[first, ...others]] : undefined;
}

// EXTERNAL MODULE: ./build/lib/src/text/nearest.js
var nearest = __webpack_require__(5415);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/shape/voice.js
var shape_voice = __webpack_require__(7273);
;// CONCATENATED MODULE: ./build/lib/src/shape/expected.js



const TYPES = {
    array: 'a list',
    boolean: '`true` or `false`',
    integer: 'a whole number',
    null: 'null',
    number: 'a number',
    string: 'a string',
};
const FORMATS = {
    date: 'a real date such as `2026-03-14`',
    'date-time': 'a real date and time with a zone, such as `2026-03-14T09:30:00Z`',
    duration: 'a duration such as `PT90S`',
    email: 'an email address',
    hostname: 'a host name',
    ipv4: 'an IPv4 address',
    ipv6: 'an IPv6 address',
    regex: 'a regular expression',
    time: 'a time of day with a zone, such as `09:30:00Z`',
    uri: 'a URI with a scheme',
    uuid: 'a UUID',
};
const BOUNDS = {
    '>=': 'of at least',
    '<=': 'of at most',
    '>': 'above',
    '<': 'below',
};
/** The words that a schema names outright, to suggest from. */
function namedValues({ parentSchema: schema }) {
    if (!(0,shape_pointer/* isObject */.Gv)(schema))
        return [];
    if (Array.isArray(schema.enum))
        return schema.enum;
    if ('const' in schema)
        return [schema.const];
    return Array.isArray(schema.examples) ? schema.examples : [];
}
/** What a value should have been, as alternatives. Empty for an error that is not about the value as a whole. */
function expected(voice, error) {
    const { keyword, params } = error;
    const schema = (0,shape_pointer/* isObject */.Gv)(error.parentSchema) ? error.parentSchema : {};
    if (voice.titled && typeof schema.title === 'string' && 'pattern' in schema)
        return [schema.title];
    if (['type', 'enum', 'const'].includes(keyword) && ('enum' in schema || 'const' in schema)) {
        return namedValues(error).map((value) => (0,shape_voice/* allowedOf */.mr)(voice, value));
    }
    switch (keyword) {
        case 'type':
            return [params.type].flat().map((type) => TYPES[type] ?? voice.object);
        case 'pattern':
            return [`a string that matches ${(0,words/* ticked */.bn)(params.pattern)}`];
        case 'format':
            return [FORMATS[params.format] ?? `a value in the format ${(0,words/* ticked */.bn)(params.format)}`];
        case 'minLength':
        case 'maxLength':
            return [`a string of ${keyword === 'minLength' ? 'at least' : 'at most'} ${(0,words/* counted */.hS)(params.limit, 'character')}`];
        case 'multipleOf':
            return [`a multiple of ${schema.multipleOf}`];
    }
    if (!('comparison' in params))
        return [];
    const noun = schema.type === 'integer' ? 'a whole number' : 'a number';
    if (keyword.startsWith('format'))
        return [`a value ${BOUNDS[params.comparison]} ${(0,words/* ticked */.bn)(String(params.limit))}`];
    if ('minimum' in schema && 'maximum' in schema)
        return [`${noun} from ${schema.minimum} to ${schema.maximum}`];
    return [`${noun} ${BOUNDS[params.comparison]} ${params.limit}`];
}

;// CONCATENATED MODULE: ./build/lib/src/shape/wording.js





function worded(voice, errors) {
    const [error] = errors;
    const { instancePath: pointer, params, data } = error;
    const place = (0,shape_voice/* placeOf */.$t)(voice, pointer);
    const unknown = params.additionalProperty ?? params.unevaluatedProperty;
    if (unknown !== undefined)
        return unknownKey(voice, error, unknown);
    if (error.keyword === 'propertyNames') {
        const message = `${place} takes no key named ${(0,shape_voice/* nameOf */.Vb)(voice, params.propertyName)}.${keyRule(error.schema)}`;
        return { kind: 'unknown-key', pointer: (0,shape_pointer/* pointerTo */.xH)(pointer, params.propertyName), message };
    }
    if ('missingProperty' in params) {
        const names = (0,shape_voice/* choiceOf */.FH)(errors.map((each) => (0,shape_voice/* nameOf */.Vb)(voice, each.params.missingProperty ?? params.missingProperty)));
        const why = 'property' in params ? `, which ${(0,shape_voice/* nameOf */.Vb)(voice, params.property)} needs beside it` : '';
        const lacks = (0,shape_pointer/* pointerTo */.xH)(pointer, params.missingProperty);
        return { kind: 'missing-key', pointer, lacks, message: `${place} lacks the key ${names}${why}.` };
    }
    const wanted = errors.flatMap((each) => expected(voice, each));
    const named = errors.flatMap(namedValues);
    const hint = wanted.length === 1 && !error.parentSchema?.examples ? '' : (0,shape_voice/* suggestion */.h)(voice, data, named);
    const says = wanted.length > 0 ? `takes ${(0,shape_voice/* choiceOf */.FH)(wanted)}, not ${(0,shape_voice/* valueOf */.RP)(voice, data, pointer)}` : broken(voice, error);
    return { kind: 'wrong-value', pointer, message: `${place} ${says}.${hint}` };
}
function unknownKey(voice, { instancePath, parentSchema, data }, key) {
    const known = Object.keys(parentSchema?.properties ?? {});
    const required = Array.isArray(parentSchema?.required) ? parentSchema.required : [];
    const absent = [...new Set([...known, ...required])].filter((name) => !Object.hasOwn(data, name));
    const meant = (0,nearest/* nearest */.p)(key, absent) ?? (0,nearest/* nearest */.p)(key, known);
    const patterns = Object.keys(parentSchema?.patternProperties ?? {}).map((each) => `keys that match ${(0,words/* ticked */.bn)(each)}`);
    const takes = [...known.map((name) => (0,shape_voice/* nameOf */.Vb)(voice, name)), ...patterns];
    const complete = takes.length > 0 && parentSchema?.additionalProperties === false;
    const rule = complete ? ` It takes ${(0,shape_voice/* choiceOf */.FH)(takes, 'and')}.` : '';
    const hint = meant === undefined ? '' : ` Did you mean ${(0,shape_voice/* nameOf */.Vb)(voice, meant)}?`;
    return {
        kind: 'unknown-key',
        pointer: (0,shape_pointer/* pointerTo */.xH)(instancePath, key),
        message: `${(0,shape_voice/* placeOf */.$t)(voice, instancePath)} has an unknown key ${(0,shape_voice/* nameOf */.Vb)(voice, key)}.${hint}${rule}`,
        lacks: meant === undefined ? undefined : (0,shape_pointer/* pointerTo */.xH)(instancePath, meant),
    };
}
function keyRule(schema) {
    if (!(0,shape_pointer/* isObject */.Gv)(schema))
        return '';
    if (typeof schema.pattern === 'string')
        return ` Its keys must match ${(0,words/* ticked */.bn)(schema.pattern)}.`;
    return Array.isArray(schema.enum) ? ` It takes ${(0,shape_voice/* choiceOf */.FH)(schema.enum.map(String).map(words/* ticked */.bn), 'and')}.` : '';
}
/** What is wrong with a value that is of the right kind. */
function broken(voice, { keyword, params, data, schema, instancePath }) {
    const bound = keyword.startsWith('min') ? 'needs at least' : 'takes at most';
    switch (keyword) {
        case 'minItems':
        case 'maxItems':
        case 'items':
        case 'additionalItems':
        case 'unevaluatedItems':
            return `${bound} ${(0,words/* counted */.hS)(params.limit, 'item')}, but has ${(0,words/* grouped */.zD)(data.length)}`;
        case 'minProperties':
        case 'maxProperties':
            return `${bound} ${(0,words/* counted */.hS)(params.limit, 'key')}, but has ${(0,words/* grouped */.zD)(Object.keys(data).length)}`;
        case 'uniqueItems': {
            const [first, second] = [Math.min(params.i, params.j), Math.max(params.i, params.j)];
            const item = (0,shape_voice/* valueOf */.RP)(voice, data[first], instancePath);
            return `lists ${item} twice, at [${first}] and [${second}]`;
        }
        case 'contains': {
            const most = params.maxContains === undefined ? '' : ` and at most ${params.maxContains}`;
            return `needs at least ${params.minContains}${most} of the items that its schema describes under \`contains\``;
        }
        case 'oneOf':
        case 'anyOf':
            return params.passingSchemas
                ? 'fits more than one of the forms that its schema allows, and must fit exactly one'
                : 'fits none of the forms that its schema allows';
        case 'not': {
            const keys = (0,shape_pointer/* isObject */.Gv)(schema) && Object.keys(schema).length === 1 ? schema.required : undefined;
            if (!Array.isArray(keys))
                return `is ${(0,shape_voice/* valueOf */.RP)(voice, data, instancePath)}, which its schema rules out under \`not\``;
            return `must not have ${(0,shape_voice/* choiceOf */.FH)(keys.map((key) => (0,shape_voice/* nameOf */.Vb)(voice, key)), 'and')}${keys.length > 1 ? ' together' : ''}`;
        }
        case 'false schema':
            return 'is not allowed here';
        default:
            return `breaks the ${(0,words/* ticked */.bn)(keyword)} of its schema`;
    }
}

;// CONCATENATED MODULE: ./build/lib/src/shape/faults.js


/** More than any caller shows, even when each two of them turn out to be one misspelt key. */
const MOST_WORDED = 2002;
/** A validator that has gathered too many errors throws them: see error-bound.json. */
function errorsOf(validate, value) {
    try {
        return { errors: validate(value) ? [] : (validate.errors ?? []), cut: false };
    }
    catch (thrown) {
        if (Array.isArray(thrown))
            return { errors: thrown, cut: true };
        throw thrown;
    }
}
/**
 * Ajv's errors, gathered under `allErrors` and `verbose`, as one sentence for each fault. A schema that has `anyOf`,
 * `oneOf`, `contains` or `propertyNames` needs a `trial`.
 */
function shapeFaults(voice, errors, trial = () => []) {
    const bySubject = new Map();
    for (const alternatives of withoutBranches(errors, trial)) {
        const fault = worded(voice, alternatives);
        const subject = fault.kind + (fault.kind === 'missing-key' ? fault.lacks : fault.pointer);
        if (!bySubject.has(subject) && bySubject.set(subject, fault).size >= MOST_WORDED)
            break;
    }
    const faults = [...bySubject.values()];
    const misspelt = new Set(faults.filter(({ kind }) => kind === 'unknown-key').map(({ lacks }) => lacks));
    return faults.filter(({ kind, lacks }) => kind !== 'missing-key' || !misspelt.has(lacks));
}
/** The error that Ajv would give for an `enum`, for a choice that is known only at run time. */
function enumErrors(instancePath, data, allowed) {
    if (data === undefined || allowed.includes(data))
        return [];
    return [{ keyword: 'enum', instancePath, schemaPath: '', params: {}, data, parentSchema: { enum: allowed } }];
}


/***/ }),

/***/ 4150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   xH: () => (/* binding */ pointerTo)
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

/***/ 7273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   FH: () => (/* binding */ choiceOf),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   mr: () => (/* binding */ allowedOf)
/* harmony export */ });
/* unused harmony export WITHHELD */
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5415);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4150);



const WITHHELD = '(withheld: it may be a secret)';
const MOST_CHOICES = 16;
const LOOKS_UNQUOTED = /^(-?[\d.]+|true|false|null)$/;
/** A key, or a word that a schema allows. */
function nameOf(voice, name) {
    if (name === '')
        return '""';
    return voice.hides?.(name, '') ? WITHHELD : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(name);
}
/** A place as people write it, such as `checks[2].verdict`. */
function placeOf(voice, pointer) {
    if (pointer === '')
        return voice.root;
    const steps = (0,_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsOf */ .B_)(pointer).map((step) => {
        if (voice.hides?.(step, ''))
            return '[…]';
        if (/^\d+$/.test(step))
            return `[${step}]`;
        return /^[\p{L}\d_$-]+$/u.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
    });
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(steps.join('').replace(/^\./, ''));
}
/** A value that was found. Only a scalar is repeated. */
function valueOf(voice, value, pointer) {
    if (Array.isArray(value))
        return 'a list';
    if ((0,_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return voice.object;
    if (typeof value !== 'string' && typeof value !== 'number')
        return String(value);
    if (value === '')
        return 'an empty string';
    if (voice.hides?.(String(value), pointer))
        return `this ${typeof value} ${WITHHELD}`;
    if (typeof value === 'number')
        return `the number ${value}`;
    return LOOKS_UNQUOTED.test(value) ? `the string ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)}` : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value);
}
/** A value that a schema allows. */
function allowedOf(voice, value) {
    if (typeof value !== 'string')
        return nameOf(voice, JSON.stringify(value));
    return LOOKS_UNQUOTED.test(value) ? `the string ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(value)}` : nameOf(voice, value);
}
function choiceOf(choices, joint = 'or') {
    const distinct = [...new Set(choices)];
    const left = distinct.length - MOST_CHOICES;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(left > 1 ? [...distinct.slice(0, MOST_CHOICES), `${left} others`] : distinct, joint);
}
/** A sentence to append, with its leading space; empty when nothing is close. */
function suggestion(voice, written, choices) {
    const names = choices.filter((choice) => typeof choice === 'string');
    const name = typeof written === 'string' ? (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(written, names) : undefined;
    return name === undefined ? '' : ` Did you mean ${nameOf(voice, name)}?`;
}


/***/ }),

/***/ 3570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ SourceText)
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
    place(offset) {
        const line = this.line(offset);
        const start = this.#lineStarts()[line - 1] ?? 0;
        const astral = (this.#astral ??= offsetsAfter(this.text, /[\u{10000}-\u{10ffff}]/gu));
        const pairs = countUpTo(astral, offset) - countUpTo(astral, start);
        return { file: this.file, line, column: Math.min(offset, this.text.length) - start - pairs + 1 };
    }
    excerpt(offset) {
        const start = this.#lineStarts()[this.line(offset) - 1] ?? 0;
        const from = Math.max(start, offset - EXCERPT_BEFORE);
        const before = (from > start ? '…' : '') + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(this.text.slice(from, offset));
        const [rest = ''] = this.text.slice(offset, offset + EXCERPT_AFTER + 1).split(/[\r\n]/, 1);
        return { text: before + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clipped */ .cz)(rest, EXCERPT_AFTER)), caret: [...before].length };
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
