"use strict";
exports.id = 420;
exports.ids = [420];
exports.modules = {

/***/ 9375:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* unused harmony export validate */
const validate = (/* unused pure expression or super */ null && (validate20));/* harmony default export */ __webpack_exports__.A = (validate20);const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"rulegate settings","description":"The file .github/rulegate.yml. Paths and globs start at the repository root. A flag or an action input beats a setting.","type":"object","additionalProperties":false,"properties":{"rules":{"description":"The folders, files and globs that together make one ruleset. [] for none.","type":"array","items":{"$ref":"#/$defs/path"},"default":["rules"]},"exclude":{"description":"Globs for YAML among the rule files that is not deployed.","type":"array","items":{"$ref":"#/$defs/path"},"default":[]},"contract":{"description":"A .proto file that describes the events. Without it, the built-in contract is used.","$ref":"#/$defs/path"},"contract_message":{"description":"The message of the contract that is the event.","title":"the name of a message","type":"string","pattern":"\\S","default":"Event"},"untested":{"description":"What a rule with no cases does: it is listed, it fails the gate when new or changed, or it always fails the gate.","enum":["report","fail-changed","fail"],"default":"report"},"timelines":{"description":"Allows cases with `events`. The engine refuses them, so deploy the copy that `rulegate export` writes.","type":"boolean","default":false},"mutation":{"description":"In which rules the gate looks for conditions that no case pins.","enum":["off","changed","all"],"default":"changed"},"engine":{"description":"How the production engine is set up.","type":"object","additionalProperties":false,"default":{},"properties":{"window":{"description":"The engine's state window: a duration from 1m to 24h.","title":"a duration from `1m` to `24h`","type":"string","pattern":"\\S","default":"1h"},"observations":{"description":"How many events the engine keeps in one window.","type":"integer","minimum":2,"maximum":4096,"default":128},"sole_reader":{"description":"Whether one engine reads all events, so that a rule need not group by agent.","type":"boolean","default":false}}},"evidence":{"description":"The JSON records of release tests.","type":"object","additionalProperties":false,"default":{},"properties":{"paths":{"description":"The folders, files and globs that hold records. With none, and no `schemas`, evidence is not checked.","type":"array","items":{"$ref":"#/$defs/path"},"default":[]},"namespaces":{"description":"The namespace that each scenario runs in. Replaces the default mapping.","type":"object","minProperties":1,"additionalProperties":{"title":"the name of a namespace","type":"string","pattern":"\\S"}},"schemas":{"description":"Maps a glob to a JSON Schema of the repository's own.","type":"object","additionalProperties":{"$ref":"#/$defs/path"},"default":{}}}}},"$defs":{"path":{"title":"a path or a glob","type":"string","pattern":"\\S"}}};const schema32 = {"title":"a path or a glob","type":"string","pattern":"\\S"};const func1 = Object.prototype.hasOwnProperty;const pattern4 = new RegExp("\\S", "u");function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate20.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.rules === undefined){data.rules = ["rules"];}if(data.exclude === undefined){data.exclude = [];}if(data.contract_message === undefined){data.contract_message = "Event";}if(data.untested === undefined){data.untested = "report";}if(data.timelines === undefined){data.timelines = false;}if(data.mutation === undefined){data.mutation = "changed";}if(data.engine === undefined){data.engine = {};}if(data.evidence === undefined){data.evidence = {};}for(const key0 in data){if(!(func1.call(schema31.properties, key0))){const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema31,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let data0 = data.rules;if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){let data1 = data0[i0];if(typeof data1 === "string"){if(!pattern4.test(data1)){const err1 = {instancePath:instancePath+"/rules/" + i0,schemaPath:"#/$defs/path/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema32,data:data1};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err2 = {instancePath:instancePath+"/rules/" + i0,schemaPath:"#/$defs/path/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data1};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err3 = {instancePath:instancePath+"/rules",schemaPath:"#/properties/rules/type",keyword:"type",params:{type: "array"},schema:schema31.properties.rules.type,parentSchema:schema31.properties.rules,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}let data2 = data.exclude;if(Array.isArray(data2)){const len1 = data2.length;for(let i1=0; i1<len1; i1++){let data3 = data2[i1];if(typeof data3 === "string"){if(!pattern4.test(data3)){const err4 = {instancePath:instancePath+"/exclude/" + i1,schemaPath:"#/$defs/path/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema32,data:data3};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err5 = {instancePath:instancePath+"/exclude/" + i1,schemaPath:"#/$defs/path/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data3};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err6 = {instancePath:instancePath+"/exclude",schemaPath:"#/properties/exclude/type",keyword:"type",params:{type: "array"},schema:schema31.properties.exclude.type,parentSchema:schema31.properties.exclude,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data.contract !== undefined){let data4 = data.contract;if(typeof data4 === "string"){if(!pattern4.test(data4)){const err7 = {instancePath:instancePath+"/contract",schemaPath:"#/$defs/path/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema32,data:data4};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err8 = {instancePath:instancePath+"/contract",schemaPath:"#/$defs/path/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data4};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let data5 = data.contract_message;if(typeof data5 === "string"){if(!pattern4.test(data5)){const err9 = {instancePath:instancePath+"/contract_message",schemaPath:"#/properties/contract_message/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema31.properties.contract_message,data:data5};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err10 = {instancePath:instancePath+"/contract_message",schemaPath:"#/properties/contract_message/type",keyword:"type",params:{type: "string"},schema:schema31.properties.contract_message.type,parentSchema:schema31.properties.contract_message,data:data5};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}let data6 = data.untested;if(!(((data6 === "report") || (data6 === "fail-changed")) || (data6 === "fail"))){const err11 = {instancePath:instancePath+"/untested",schemaPath:"#/properties/untested/enum",keyword:"enum",params:{allowedValues: schema31.properties.untested.enum},schema:schema31.properties.untested.enum,parentSchema:schema31.properties.untested,data:data6};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}let data7 = data.timelines;if(typeof data7 !== "boolean"){const err12 = {instancePath:instancePath+"/timelines",schemaPath:"#/properties/timelines/type",keyword:"type",params:{type: "boolean"},schema:schema31.properties.timelines.type,parentSchema:schema31.properties.timelines,data:data7};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}let data8 = data.mutation;if(!(((data8 === "off") || (data8 === "changed")) || (data8 === "all"))){const err13 = {instancePath:instancePath+"/mutation",schemaPath:"#/properties/mutation/enum",keyword:"enum",params:{allowedValues: schema31.properties.mutation.enum},schema:schema31.properties.mutation.enum,parentSchema:schema31.properties.mutation,data:data8};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}let data9 = data.engine;if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9.window === undefined){data9.window = "1h";}if(data9.observations === undefined){data9.observations = 128;}if(data9.sole_reader === undefined){data9.sole_reader = false;}for(const key1 in data9){if(!(((key1 === "window") || (key1 === "observations")) || (key1 === "sole_reader"))){const err14 = {instancePath:instancePath+"/engine",schemaPath:"#/properties/engine/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema31.properties.engine,data:data9};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let data10 = data9.window;if(typeof data10 === "string"){if(!pattern4.test(data10)){const err15 = {instancePath:instancePath+"/engine/window",schemaPath:"#/properties/engine/properties/window/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema31.properties.engine.properties.window,data:data10};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err16 = {instancePath:instancePath+"/engine/window",schemaPath:"#/properties/engine/properties/window/type",keyword:"type",params:{type: "string"},schema:schema31.properties.engine.properties.window.type,parentSchema:schema31.properties.engine.properties.window,data:data10};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}let data11 = data9.observations;if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){const err17 = {instancePath:instancePath+"/engine/observations",schemaPath:"#/properties/engine/properties/observations/type",keyword:"type",params:{type: "integer"},schema:schema31.properties.engine.properties.observations.type,parentSchema:schema31.properties.engine.properties.observations,data:data11};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if((typeof data11 == "number") && (isFinite(data11))){if(data11 > 4096 || isNaN(data11)){const err18 = {instancePath:instancePath+"/engine/observations",schemaPath:"#/properties/engine/properties/observations/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4096},schema:4096,parentSchema:schema31.properties.engine.properties.observations,data:data11};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data11 < 2 || isNaN(data11)){const err19 = {instancePath:instancePath+"/engine/observations",schemaPath:"#/properties/engine/properties/observations/minimum",keyword:"minimum",params:{comparison: ">=", limit: 2},schema:2,parentSchema:schema31.properties.engine.properties.observations,data:data11};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let data12 = data9.sole_reader;if(typeof data12 !== "boolean"){const err20 = {instancePath:instancePath+"/engine/sole_reader",schemaPath:"#/properties/engine/properties/sole_reader/type",keyword:"type",params:{type: "boolean"},schema:schema31.properties.engine.properties.sole_reader.type,parentSchema:schema31.properties.engine.properties.sole_reader,data:data12};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err21 = {instancePath:instancePath+"/engine",schemaPath:"#/properties/engine/type",keyword:"type",params:{type: "object"},schema:schema31.properties.engine.type,parentSchema:schema31.properties.engine,data:data9};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}let data13 = data.evidence;if(data13 && typeof data13 == "object" && !Array.isArray(data13)){if(data13.paths === undefined){data13.paths = [];}if(data13.schemas === undefined){data13.schemas = {};}for(const key2 in data13){if(!(((key2 === "paths") || (key2 === "namespaces")) || (key2 === "schemas"))){const err22 = {instancePath:instancePath+"/evidence",schemaPath:"#/properties/evidence/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema31.properties.evidence,data:data13};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let data14 = data13.paths;if(Array.isArray(data14)){const len2 = data14.length;for(let i2=0; i2<len2; i2++){let data15 = data14[i2];if(typeof data15 === "string"){if(!pattern4.test(data15)){const err23 = {instancePath:instancePath+"/evidence/paths/" + i2,schemaPath:"#/$defs/path/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema32,data:data15};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err24 = {instancePath:instancePath+"/evidence/paths/" + i2,schemaPath:"#/$defs/path/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data15};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err25 = {instancePath:instancePath+"/evidence/paths",schemaPath:"#/properties/evidence/properties/paths/type",keyword:"type",params:{type: "array"},schema:schema31.properties.evidence.properties.paths.type,parentSchema:schema31.properties.evidence.properties.paths,data:data14};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}if(data13.namespaces !== undefined){let data16 = data13.namespaces;if(data16 && typeof data16 == "object" && !Array.isArray(data16)){if(Object.keys(data16).length < 1){const err26 = {instancePath:instancePath+"/evidence/namespaces",schemaPath:"#/properties/evidence/properties/namespaces/minProperties",keyword:"minProperties",params:{limit: 1},schema:1,parentSchema:schema31.properties.evidence.properties.namespaces,data:data16};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}for(const key3 in data16){let data17 = data16[key3];if(typeof data17 === "string"){if(!pattern4.test(data17)){const err27 = {instancePath:instancePath+"/evidence/namespaces/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/evidence/properties/namespaces/additionalProperties/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema31.properties.evidence.properties.namespaces.additionalProperties,data:data17};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err28 = {instancePath:instancePath+"/evidence/namespaces/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/evidence/properties/namespaces/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema31.properties.evidence.properties.namespaces.additionalProperties.type,parentSchema:schema31.properties.evidence.properties.namespaces.additionalProperties,data:data17};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err29 = {instancePath:instancePath+"/evidence/namespaces",schemaPath:"#/properties/evidence/properties/namespaces/type",keyword:"type",params:{type: "object"},schema:schema31.properties.evidence.properties.namespaces.type,parentSchema:schema31.properties.evidence.properties.namespaces,data:data16};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}let data18 = data13.schemas;if(data18 && typeof data18 == "object" && !Array.isArray(data18)){for(const key4 in data18){let data19 = data18[key4];if(typeof data19 === "string"){if(!pattern4.test(data19)){const err30 = {instancePath:instancePath+"/evidence/schemas/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/path/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema32,data:data19};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err31 = {instancePath:instancePath+"/evidence/schemas/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/path/type",keyword:"type",params:{type: "string"},schema:schema32.type,parentSchema:schema32,data:data19};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}}else {const err32 = {instancePath:instancePath+"/evidence/schemas",schemaPath:"#/properties/evidence/properties/schemas/type",keyword:"type",params:{type: "object"},schema:schema31.properties.evidence.properties.schemas.type,parentSchema:schema31.properties.evidence.properties.schemas,data:data18};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err33 = {instancePath:instancePath+"/evidence",schemaPath:"#/properties/evidence/type",keyword:"type",params:{type: "object"},schema:schema31.properties.evidence.type,parentSchema:schema31.properties.evidence,data:data13};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}}else {const err34 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema31.type,parentSchema:schema31,data};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;vErrors[errors-1]?.instancePath?.charCodeAt(0);if(errors>4000)throw vErrors;}validate20.errors = vErrors;return errors === 0;}validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

/***/ }),

/***/ 3134:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: function() { return /* binding */ nothingSelected; },
/* harmony export */   Rg: function() { return /* binding */ runGate; },
/* harmony export */   iA: function() { return /* binding */ prepare; }
/* harmony export */ });
/* unused harmony export internalError */
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1756);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6307);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1256);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(852);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6918);





const NOTHING_TO_CHECK = {
    level: 'error',
    code: 'setup/nothing-to-check',
    message: `Nothing was checked. Set \`rules\` or \`evidence.paths\` in ${_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS_FILE */ .tP}.`,
};
/** Settings in, report out. Throws only a `UsageError`; any other fault gives a failing report. */
async function runGate(request) {
    try {
        const run = await prepare(request);
        const rules = wantsRules(run) ? await (await Promise.all(/* import() */[__webpack_require__.e(348), __webpack_require__.e(650), __webpack_require__.e(697), __webpack_require__.e(846)]).then(__webpack_require__.bind(__webpack_require__, 4846))).checkRules(run) : undefined;
        const evidence = wantsEvidence(run) ? await (await __webpack_require__.e(/* import() */ 242).then(__webpack_require__.bind(__webpack_require__, 1242))).checkEvidence(run) : undefined;
        const findings = [
            ...(request.base && (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(request.base) ? [request.base] : []),
            ...(rules || evidence ? [] : [NOTHING_TO_CHECK]),
            ...(request.filter !== undefined && !rules?.report.ruleCount && !evidence?.report.files.length
                ? [nothingSelected(request.filter)]
                : []),
            ...(await loosenings(run)),
            ...(rules?.findings ?? []),
            ...(evidence?.findings ?? []),
        ];
        return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .reportOf */ .E)(findings, { filter: request.filter, rules: rules?.report, evidence: evidence?.report });
    }
    catch (error) {
        if (error instanceof _usage_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e)
            throw error;
        return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .reportOf */ .E)([internalError(error)]);
    }
}
function nothingSelected(filter) {
    const message = `The filter ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(filter)} selects no rule, case or file, so nothing was checked.`;
    return { level: 'error', code: 'setup/nothing-selected', message };
}
function internalError(error) {
    const message = `rulegate could not finish, so nothing is proved: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(error))}`;
    return { level: 'error', code: 'setup/internal-error', message };
}
/** Reads the settings of head and base. Throws a `UsageError` when the head's are wrong. */
async function prepare(request) {
    const { tree, config, overrides = {} } = request;
    const settings = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSettings */ .M5)(tree, config, overrides);
    const base = request.base && !(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(request.base) ? request.base : undefined;
    if (!base)
        return { ...request, settings, base };
    const file = tree.locate(config ?? _settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS_FILE */ .tP);
    const untouched = !(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(file) && !base.changed.has(file.path) && !base.changed.has(file.real);
    if (untouched)
        return { ...request, settings, base, baseSettings: settings };
    let baseSettings;
    try {
        baseSettings = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .loadSettings */ .M5)(base.tree, config && !(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(base.tree, config) ? config : undefined, overrides);
    }
    catch (error) {
        // Wrong settings in the base must not block the pull request that mends them.
        if (!(error instanceof _usage_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e))
            throw error;
    }
    return { ...request, settings, base, baseSettings };
}
async function loosenings(run) {
    const { settings, baseSettings } = run;
    if (!baseSettings || JSON.stringify(baseSettings) === JSON.stringify(settings))
        return [];
    return (await Promise.all(/* import() */[__webpack_require__.e(348), __webpack_require__.e(844)]).then(__webpack_require__.bind(__webpack_require__, 8844))).loosenedSettings(run, baseSettings);
}
function wantsEvidence({ only, settings: { evidence } }) {
    return only ? only === 'evidence' : evidence.paths.length > 0 || Object.keys(evidence.schemas).length > 0;
}
/** The default rule folder lapses only in a repository that has evidence, and has not just lost that folder. */
function wantsRules(run) {
    const { only, settings, tree, base } = run;
    if (only)
        return only === 'rules';
    if (!settings.defaultRules || !wantsEvidence(run))
        return settings.rules.length > 0;
    return settings.rules.some((folder) => !(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(tree, folder) || (base && !(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(base.tree, folder)));
}


/***/ }),

/***/ 852:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: function() { return /* binding */ loadSettings; },
/* harmony export */   W0: function() { return /* binding */ isAbsent; },
/* harmony export */   gK: function() { return /* binding */ MOST_SETTINGS_BYTES; },
/* harmony export */   tP: function() { return /* binding */ SETTINGS_FILE; }
/* harmony export */ });
/* unused harmony exports defaultSettings, portable */
/* harmony import */ var _validators_settings__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9375);
/* harmony import */ var _source_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6307);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1256);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6918);




const SETTINGS_FILE = '.github/rulegate.yml';
const MOST_SETTINGS_BYTES = 2 ** 20;
const UNTESTED = ['report', 'fail-changed', 'fail'];
/** Throws a `UsageError`. Only the default file may be absent. */
async function loadSettings(tree, config, overrides) {
    const file = config ?? SETTINGS_FILE;
    const bytes = tree.open(file, MOST_SETTINGS_BYTES);
    if (!(0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(bytes)) {
        const { readSettingsFile } = await Promise.all(/* import() */[__webpack_require__.e(348), __webpack_require__.e(260)]).then(__webpack_require__.bind(__webpack_require__, 6260));
        return overridden(withDefaults(readSettingsFile(file, bytes)), overrides);
    }
    if (config !== undefined || !isAbsent(tree, file))
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`The settings file ${bytes.message}`);
    const misnamed = file.replace(/yml$/, 'yaml');
    if (!isAbsent(tree, misnamed))
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`Rename ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .ticked */ .bn)(misnamed)} to ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .ticked */ .bn)(file)}.`);
    return overridden(defaultSettings(), overrides);
}
function defaultSettings() {
    return withDefaults({});
}
function isAbsent(tree, file) {
    const found = tree.locate(file);
    return (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isFinding */ .qd)(found) && found.code === 'setup/missing-path';
}
function withDefaults(written) {
    const defaultRules = !('rules' in written);
    const filled = structuredClone(written);
    (0,_validators_settings__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(filled);
    return { ...filled, defaultRules };
}
function overridden(settings, overrides) {
    const { evidence } = settings;
    const contract = overrides.contract ?? (settings.contract && portable(settings.contract));
    const schemas = Object.entries(evidence.schemas).map(([glob, file]) => [portable(glob), portable(file)]);
    return {
        ...settings,
        rules: overrides.rules ?? settings.rules.map(portable),
        defaultRules: settings.defaultRules && overrides.rules === undefined,
        exclude: overrides.exclude ?? settings.exclude.map(portable),
        contract,
        untested: (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .y)('untested', overrides.untested ?? settings.untested, UNTESTED),
        evidence: {
            ...evidence,
            paths: overrides.evidence ?? evidence.paths.map(portable),
            schemas: Object.fromEntries(schemas),
        },
    };
}
/** A path from a setting or an input, which may have been typed on Windows. */
function portable(path) {
    return (0,_source_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .tidy */ .DZ)(path.trim().replaceAll('\\', '/'));
}


/***/ }),

/***/ 1756:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ reportOf; },
/* harmony export */   W: function() { return /* binding */ NOTHING_LOADED; }
/* harmony export */ });
/** For a run whose contract does not load. */
const NOTHING_LOADED = {
    ruleset: null,
    fileCount: 0,
    ruleCount: 0,
    cases: [],
    untested: [],
    lacking: { match: [], no_match: [], timeline: [] },
    excluded: [],
};
const RANK = { error: 0, warning: 1, notice: 2 };
/** The one place where a verdict is reached. */
function reportOf(findings, parts = {}) {
    const ranked = findings.toSorted((a, b) => RANK[a.level] - RANK[b.level]);
    return { version: 1, verdict: ranked[0]?.level === 'error' ? 'fail' : 'pass', findings: ranked, ...parts };
}


/***/ }),

/***/ 8938:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: function() { return /* binding */ repositoryRoot; },
/* harmony export */   Mf: function() { return /* binding */ relativeTo; },
/* harmony export */   ZI: function() { return /* binding */ DiskStore; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/** The real path of the nearest folder, at or above `folder`, that is a git checkout. */
function repositoryRoot(folder) {
    for (let at = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder);; at = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(at)) {
        if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(at, '.git')))
            return at;
        if (at === node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(at))
            return undefined;
    }
}
function relativeTo(root, absolute) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.relative(root, absolute).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
function kindOf(entry) {
    if (entry.isFile())
        return 'file';
    if (entry.isDirectory())
        return 'folder';
    return entry.isSymbolicLink() ? 'link' : 'other';
}
/** Most files fit in here, and asking for the size of a small file costs as much as reading it. */
const SMALL = 2 ** 16;
/** Small files are read end to end into a slab, which spares each a buffer of its own and a copy. */
let slab = { bytes: new Uint8Array(0), used: 0 };
class DiskStore {
    root;
    constructor(root) {
        this.root = root;
    }
    kind(file) {
        const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(this.#absolute(file), { throwIfNoEntry: false });
        return stats && kindOf(stats);
    }
    list(folder) {
        const entries = node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(this.#absolute(folder), { withFileTypes: true });
        return new Map(entries.map((entry) => [entry.name, kindOf(entry)]));
    }
    target(link) {
        const absolute = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.root, link);
        const target = node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync(absolute);
        return node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(target) ? relativeTo(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(absolute), target) : target.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
    }
    read(file, limit) {
        const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(this.#absolute(file), 'r');
        try {
            if (slab.bytes.length - slab.used <= SMALL)
                slab = { bytes: new Uint8Array(8 * SMALL), used: 0 };
            const { bytes, used } = slab;
            const length = node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, bytes, used, SMALL, 0);
            const whole = length < SMALL && node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, bytes, used + length, 1, length) === 0;
            if ((whole ? length : node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync(descriptor).size) > limit)
                return undefined;
            return whole ? bytes.subarray(used, (slab.used += length)) : node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(descriptor);
        }
        finally {
            node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
        }
    }
    /** The root is a real path and `file` a tidy one, so there is nothing for `path.resolve` to do but cost time. */
    #absolute(file) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(file) ? file : `${this.root}/${file}`;
    }
}


/***/ }),

/***/ 6307:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: function() { return /* binding */ tidy; },
/* harmony export */   Jo: function() { return /* binding */ isUnder; },
/* harmony export */   PH: function() { return /* binding */ Tree; },
/* harmony export */   oR: function() { return /* binding */ joined; },
/* harmony export */   qd: function() { return /* binding */ isFinding; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);


const MOST_LINKS = 40;
/** Case, and on Windows a short name, trailing dots or a stream name, all lead to the same folder. */
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:.*)?$/i;
function isFinding(result) {
    return 'code' in result;
}
function isUnder(path, folder) {
    if (folder === '')
        return !/^\.\.(\/|$)/.test(path) && !node_path__WEBPACK_IMPORTED_MODULE_0__.win32.isAbsolute(path);
    return path === folder || (path.startsWith(`${folder}/`) && isUnder(path.slice(folder.length + 1), ''));
}
/** `./a//b/` as `a/b`, and `.` as the empty path. */
function tidy(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/^\.\/?$|(?<=.)\/$/, '');
}
function joined(folder, name) {
    return folder === '' ? name : `${folder}/${name}`;
}
function fault(code, file, message) {
    const about = { level: 'error', code, message: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(file || '.')} ${message}` };
    return isUnder(file, '') && file !== '' ? { ...about, file } : about;
}
function unreadable(file, error) {
    const reason = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error).replace(/, \w+ '.*$/s, '');
    return fault('setup/unreadable', file, `cannot be read: ${reason}.`);
}
/**
 * The one door to a repository's files. Excerpts end up in public logs, so nothing is opened that leads outside the
 * root or into `.git`. A fault comes back as a finding.
 */
class Tree {
    root;
    store;
    options;
    #admitted = [];
    #vouched = [];
    /** `root` is the real, absolute path that all other paths start from. */
    constructor(root, store, options = {}) {
        this.root = root;
        this.store = store;
        this.options = options;
    }
    /** Opens a folder outside the root, given by its real path relative to the root, for a path that a person typed. */
    admit(folder) {
        this.#admitted.push(folder);
    }
    /** Lets the untracked files in a folder be read, though never through a link. */
    vouch(folder) {
        this.#vouched.push(folder);
    }
    /** Follows the links in a path. One that leads nowhere gives `setup/missing-path`. */
    locate(written) {
        const path = tidy(written);
        const start = isUnder(path, '') ? '' : this.#admitted.find((folder) => isUnder(path, folder));
        if (start === undefined)
            return fault('setup/outside-repository', path, 'lies outside the repository.');
        return this.#follow(path, start, path.slice(start.length).split('/'));
    }
    list(folder) {
        try {
            const listing = this.store.list(folder.real);
            if (listing.size === 0)
                this.options.onEmpty?.(folder.real);
            return listing;
        }
        catch (error) {
            return unreadable(folder.path, error);
        }
    }
    /** An item of a listing, without the cost of locating its folder again. */
    child(folder, name, kind) {
        const path = joined(folder.path, name);
        if (kind === 'link' || GIT_FOLDER.test(name))
            return this.#follow(path, folder.real, [name]);
        return this.#checked({ path, real: joined(folder.real, name), kind });
    }
    /** Announces files about to be read. */
    expect(files) {
        this.store.expect?.(files.filter((file) => file.kind === 'file').map((file) => file.real));
    }
    read(file, limit) {
        if (file.kind !== 'file') {
            return fault('setup/unreadable', file.path, `is ${file.kind === 'folder' ? 'a folder' : 'not a regular file'}.`);
        }
        try {
            const bytes = this.store.read(file.real, limit);
            return bytes ?? fault('limit/file-size', file.path, `is larger than the limit of ${limit / 2 ** 20} MiB.`);
        }
        catch (error) {
            return unreadable(file.path, error);
        }
    }
    /** Locates and reads. */
    open(path, limit) {
        const file = this.locate(path);
        return isFinding(file) ? file : this.read(file, limit);
    }
    #follow(path, start, names) {
        let real = start;
        let kind = 'folder';
        let links = 0;
        try {
            for (let name = names.shift(); name !== undefined && kind !== undefined; name = names.shift()) {
                if (name === '' || name === '.')
                    continue;
                if (GIT_FOLDER.test(name))
                    return fault('setup/outside-repository', path, 'leads into `.git`.');
                const next = tidy(joined(real, name));
                if (!this.#isOpen(next))
                    return fault('setup/outside-repository', path, 'leads outside the repository.');
                kind = kind === 'folder' ? this.store.kind(next) : undefined;
                if (kind !== 'link') {
                    real = next;
                    continue;
                }
                if ((links += 1) > MOST_LINKS)
                    return fault('setup/unreadable', path, 'leads into a loop of links.');
                const target = this.store.target(next);
                if (node_path__WEBPACK_IMPORTED_MODULE_0__.win32.isAbsolute(target))
                    return fault('setup/outside-repository', path, 'leads outside the repository.');
                names.unshift(...target.split('/'));
                kind = 'folder';
            }
        }
        catch (error) {
            return unreadable(path, error);
        }
        if (kind !== undefined)
            return this.#checked({ path, real, kind });
        return fault('setup/missing-path', path, links > 0 ? 'is a link that leads nowhere.' : 'does not exist.');
    }
    #isOpen(real) {
        // Windows would read a backslash as a further separator, and so skip these checks.
        if (process.platform === 'win32' && real.includes('\\'))
            return false;
        return isUnder(real, '') || this.#admitted.some((folder) => isUnder(real, folder));
    }
    #checked(entry) {
        const { tracked } = this.options;
        if (tracked === undefined || entry.kind === 'folder')
            return entry;
        const vouched = entry.path === entry.real && this.#vouched.some((folder) => isUnder(entry.real, folder));
        if (vouched || tracked(entry.real))
            return entry;
        return fault('setup/untracked-file', entry.path, 'leads to a file that git does not track, so it was not read.');
    }
}


/***/ }),

/***/ 807:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ typedPath; },
/* harmony export */   w: function() { return /* binding */ treeAround; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8938);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6307);




/** The tree that a working folder belongs to: its repository, or else the folder itself. */
function treeAround(folder, storeAt = (root) => new _disk_js__WEBPACK_IMPORTED_MODULE_2__/* .DiskStore */ .ZI(root)) {
    const root = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryRoot */ .Hn)(folder) ?? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder);
    return new _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH(root, storeAt(root));
}
/**
 * The tree's name for a path or glob typed on the command line. One that lies outside the tree opens its own
 * repository, or else its folder, for reading.
 */
function typedPath(tree, folder, typed) {
    const absolute = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder), typed);
    const relative = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(tree.root, absolute);
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnder */ .Jo)(relative, ''))
        return relative;
    let existing = absolute;
    while (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(existing) && existing !== node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(existing))
        existing = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(existing);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(existing))
        return relative;
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(existing);
    const home = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(real).isDirectory() ? real : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(real);
    tree.admit((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(tree.root, (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryRoot */ .Hn)(home) ?? home));
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .tidy */ .DZ)((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)((0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(tree.root, real), (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(existing, absolute)));
}


/***/ })

};
;