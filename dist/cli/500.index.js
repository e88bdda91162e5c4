"use strict";
exports.id = 500;
exports.ids = [500,644];
exports.modules = {

/***/ 7500:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var _gate_editor_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7761);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3134);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6065);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6341);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9114);





async function run(call) {
    const text = await (0,_gate_editor_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .editorSchemaText */ .I)(await (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .prepare */ .iA)(await (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .requestOf */ .f)(call)));
    if (call.values.output === undefined)
        await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(text);
    else
        (0,_deliver_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOutput */ .zh)(call.values.output, text);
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

/***/ 7761:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: function() { return /* binding */ editorSchemaText; }
});

// EXTERNAL MODULE: ./build/lib/src/report/json.js
var json = __webpack_require__(644);
// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract_contract = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/lib/src/rules/read/constraints.js
var constraints = __webpack_require__(150);
// EXTERNAL MODULE: ./build/lib/src/rules/read/metadata.js + 1 modules
var metadata = __webpack_require__(7014);
// EXTERNAL MODULE: ./build/lib/src/rules/rule.js
var rule = __webpack_require__(6483);
;// CONCATENATED MODULE: ./build/lib/src/rules/editor/parts.js
// The schema may pass what the engine refuses, but must never mark what it loads. So it allows the null and empty
// values that the engine reads as missing, and its lengths count characters where the engine counts bytes.
function ref(name) {
    return { $ref: `#/definitions/${name}` };
}
/** Draft 07 ignores whatever stands beside a `$ref`. */
function described(description, schema) {
    return '$ref' in schema ? { description, allOf: [schema] } : { description, ...schema };
}
/** Accepts more than `schema`, without offering it: editors take no completions from under a `not`. */
function besides(schema, more) {
    const { description, ...rest } = schema;
    return { description, anyOf: [rest, { not: { not: more } }] };
}
function orNull(schema) {
    return besides(schema, { type: 'null' });
}
function orEmpty(schema) {
    return besides(schema, { enum: [null, ''] });
}
function mapping(description, properties, required = []) {
    return {
        description,
        type: 'object',
        ...(required.length > 0 && { required }),
        properties,
        additionalProperties: false,
    };
}
function list(description, items, maxItems) {
    return { description, type: 'array', items, maxItems };
}
function parts_text(description, maxLength, minLength = 1) {
    return { description, type: 'string', minLength, maxLength };
}
function choice(description, words) {
    // A schema with an empty `enum` is not valid, and an editor would drop all of it.
    return { description, type: 'string', ...(words.length > 0 && { enum: words }) };
}
function matching(description, pattern, form) {
    return { description, type: 'string', pattern, patternErrorMessage: `Write ${form}.` };
}
/** The engine reads `1_000`, `0b101` and `-0x1` as numbers, where YAML 1.2 sees text. */
const ENGINE_NUMBER = {
    type: 'string',
    pattern: '^([-+]?[0-9.][0-9a-fA-FxXoO.+-]*_[0-9a-fA-FxXoO._+-]*|[-+]?0[bBoOxX][-+]?[0-9a-fA-F]+)$',
};
function numeric(description, minimum, maximum, type = 'integer') {
    return besides({ description, type, minimum, maximum }, ENGINE_NUMBER);
}
function duration(description) {
    const pattern = '^[-+]?(0|(([0-9]+(\\.[0-9]*)?|\\.[0-9]+)(ns|us|\u00b5s|\u03bcs|ms|s|m|h))+)$';
    const form = 'a number and a unit, as in 90s or 1h30m; there is no unit d';
    return besides({ ...matching(description, pattern, form), examples: ['30s', '1m', '5m', '1h'] }, { enum: [null, 0] });
}

// EXTERNAL MODULE: ./build/lib/src/rules/operators.js
var rules_operators = __webpack_require__(8992);
;// CONCATENATED MODULE: ./build/lib/src/rules/editor/terms.js


function hoverOf({ description, kind, class: onlyIn }) {
    const facts = `A ${kind} field${onlyIn === undefined ? '' : ` of the class ${onlyIn}`}.`;
    return description ? `${description} ${facts}` : facts;
}
function fieldChoice(description, fields) {
    const paths = fields.map((field) => field.path);
    return { ...choice(description, paths), enumDescriptions: fields.map(hoverOf) };
}
/** A value that a field can be compared with. */
function literalOf(field) {
    if (field.kind === 'text')
        return { type: 'string', minLength: 1 };
    if (field.kind === 'truth')
        return { type: 'boolean' };
    if (field.kind === 'choice')
        return choice(undefined, field.choices ?? []);
    return numeric(undefined, field.min, field.max, field.fractional ? 'number' : 'integer');
}
function operandOf(name, field) {
    const { operand, meaning } = rules_operators/* OPERATORS */.we[name];
    if (operand === 'true')
        return { description: meaning, const: true };
    if (operand === 'list')
        return { ...list(meaning, literalOf(field), 4096), minItems: 1 };
    return described(meaning, literalOf(field));
}
/** One branch for each set of fields that take the same operators and values. An editor offers only the one that fits. */
function operatorBranches(contract) {
    const alike = new Map();
    for (const field of contract.fields.values()) {
        const key = JSON.stringify(literalOf(field));
        if (!alike.get(key)?.push(field))
            alike.set(key, [field]);
    }
    return [...alike.values()].map((fields) => {
        const operators = (0,rules_operators/* operatorsFor */.Nw)(fields[0].kind).map((name) => [name, operandOf(name, fields[0])]);
        // Not an `enum`: while completing, yaml-language-server lets `outcome` pass for `outcome_reason` there.
        const paths = fields.map((field) => field.path.replaceAll('.', '\\.'));
        return {
            if: { properties: { field: { type: 'string', pattern: `^(${paths.join('|')})$` } } },
            then: { properties: { field: {}, ...Object.fromEntries(operators) }, additionalProperties: false },
        };
    });
}
function termSchema(contract) {
    const field = described('The field of the event to ask about. Follow it with one operator.', ref('field'));
    const group = (description) => ({ ...list(description, ref('term')), minItems: 1 });
    const forms = {
        field,
        all: group('Holds when every condition in the list does.'),
        any: group('Holds when at least one condition in the list does.'),
        not: described('Holds when the condition under it does not, as when its field is absent.', ref('term')),
    };
    return {
        type: 'object',
        if: { type: 'object', required: ['field'] },
        then: { properties: { field }, minProperties: 2, maxProperties: 2, allOf: operatorBranches(contract) },
        // Directly beside `properties`, the count would stop yaml-language-server from offering them on an empty line.
        else: { properties: forms, additionalProperties: false, allOf: [{ minProperties: 1, maxProperties: 1 }] },
    };
}

;// CONCATENATED MODULE: ./build/lib/src/rules/editor/cases.js




const TIMELINE = 'For a timeline case, which needs the setting `timelines: true`.';
/** A case cannot hold a zero value, since that reads as absent. */
function cases_valueOf(field) {
    const literal = field.kind === 'truth' ? { const: true } : literalOf({ ...field, choices: field.choices?.slice(1) });
    return described(hoverOf(field), literal);
}
function eventFields(contract, schemaOf) {
    const fields = [...contract.fields.values()].filter((field) => field.path !== contract_contract/* CLASS_FIELD */.YJ);
    return Object.fromEntries(fields.map((field) => [field.path, schemaOf(field)]));
}
function eventSchema(contract) {
    return mapping('Fields by their whole dotted path. Any that is not named is absent.', eventFields(contract, cases_valueOf));
}
function stepSchema(contract) {
    return mapping('One event, or a run of them. A field overrides `shared`, and null removes it.', {
        at: duration('The time since the start of the case.'),
        after: duration('The time since the event before.'),
        repeat: orNull(numeric('How many events this step stands for. Goes with `every`.', 1)),
        every: duration('The time between repeated events.'),
        ...eventFields(contract, ({ path }) => orNull(ref(`event/properties/${path}`))),
    });
}
function caseSchema(contract) {
    const properties = {
        name: parts_text('What the case shows. No two cases of a rule share a name.', 200),
        description: orNull(parts_text('Why the case is here.', 2000, 0)),
        expect: choice('Whether the rule should match.', ['match', 'no_match']),
        severity: orEmpty(choice('The severity that the match must have.', rule/* SEVERITIES */.oC)),
        evidence: orNull(list('Exactly the fields that the match must rest on.', ref('field'))),
        event: orNull(described('The one event that the rule is asked about.', ref('event'))),
        events: orNull(list(`Events in the order that they arrive. ${TIMELINE}`, stepSchema(contract))),
        shared: orNull(described(`Fields that every event starts with. ${TIMELINE}`, ref('event'))),
        fires_on: orNull(list(`Exactly the events that fire. ${TIMELINE}`, numeric('The first event is 1.', 1))),
        detections: orNull(numeric(`How many detections there are. ${TIMELINE}`, 0)),
    };
    return {
        ...mapping('A case: an event, and what the rule should say of it.', properties, ['name', 'expect']),
        if: { required: ['events'] },
        else: { required: ['event'] },
    };
}

;// CONCATENATED MODULE: ./build/lib/src/rules/editor/schema.js







const REQUIRED = ['id', 'revision', 'name', 'description', 'class', 'severity', 'status'];
/** The JSON Schema of a rule file that is written against `contract`. */
function editorSchema(contract) {
    const fields = [...contract.fields.values()];
    const groupable = fields.filter(({ path }) => ![contract_contract/* CLASS_FIELD */.YJ, contract_contract/* ID_FIELD */.RR, contract_contract/* TENANT_FIELD */.oi].includes(path));
    const top = {
        schema_version: { description: 'The version of the rule language.', const: 1 },
        rules: list('The rules of this file.', ref('rule')),
    };
    const about = `Detection rules with their cases, for events of type ${contract.message}. Written by \`rulegate schema\`.`;
    return {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: 'rulegate rule file',
        ...mapping(about, top, Object.keys(top)),
        // A file with only comments loads.
        type: ['object', 'null'],
        definitions: {
            rule: ruleSchema(contract),
            term: termSchema(contract),
            case: caseSchema(contract),
            event: eventSchema(contract),
            field: fieldChoice('A field of the event.', fields),
            groupField: fieldChoice('A field to group events by.', groupable),
        },
    };
}
function ruleSchema(contract) {
    const properties = {
        id: identifier("The rule's lasting name, unique in the ruleset and with no version at its end."),
        revision: numeric('Raise it whenever anything but the cases changes, or production refuses the rule.', 1),
        name: parts_text('The title of a detection.', 200),
        description: parts_text('What the rule finds.', 2000),
        class: choice('The class of events that the rule sees.', [...contract.classes.keys()]),
        severity: choice('How urgent a detection is.', rule/* SEVERITIES */.oC),
        status: choice('Only an active rule sees production events. Cases run whatever the status.', rule/* STATUSES */.f),
        ...logic(),
        tests: orNull(list('The cases that the rule was written for.', ref('case'), 64)),
        ...background(),
    };
    return {
        ...mapping('A detection rule.', properties, REQUIRED),
        if: { required: ['sequence'] },
        else: { required: ['match'] },
    };
}
function logic() {
    const window = {
        within: duration('The length of the window, up to 24h.'),
        group_by: orNull(list('Events are taken together only when they agree in these fields.', ref('groupField'), 8)),
    };
    const stage = {
        name: parts_text('What happens at this stage.', 80),
        match: described('The condition for this stage.', ref('term')),
    };
    return {
        match: orNull(described('The condition that an event must meet. A sequence has none of its own.', ref('term'))),
        count: orNull(mapping('Fires only when enough matching events fall in one window.', {
            at_least: orNull(numeric('How many matching events it takes, from 2 to 4096.', 0, 4096)),
            ...window,
        })),
        sequence: orNull(mapping('Fires when its stages happen in order, in one window.', {
            stages: orNull(list('From 2 to 8 stages.', mapping('A stage.', stage, Object.keys(stage)), 8)),
            ...window,
        })),
    };
}
function background() {
    const link = matching('A link.', '^[hH][tT][tT][pP][sS]?://', 'a link that starts with http:// or https://');
    return {
        technique: orNull(mapping('The MITRE ATT&CK technique. Give all three keys, or none.', {
            tactic: orEmpty(choice("The technique's tactic.", metadata/* TACTICS */.U)),
            id: orEmpty(matching("The technique's id.", '^T[0-9]{4}(\\.[0-9]{3})?$', 'an id such as T1110 or T1110.001')),
            name: orEmpty(parts_text("The technique's name.", 200)),
        })),
        source: orNull(mapping('Where the rule was taken from. Give both keys, or none.', {
            catalogue: orEmpty(identifier('The catalogue that it came from.')),
            identifier: orEmpty(parts_text('Its id in that catalogue.', 200)),
        })),
        tags: orNull({ ...list('Words to find the rule by.', identifier('A tag.'), 32), uniqueItems: true }),
        references: orNull({ ...list('Links to further reading.', link, 16), uniqueItems: true }),
        false_positives: orNull(parts_text('Harmless things that also match.', 2000, 0)),
        response: orNull(parts_text('What to do about a detection.', 2000, 0)),
    };
}
function identifier(description) {
    const form = 'lower-case letters and digits joined by . or _, starting with a letter';
    return { ...matching(description, constraints/* IDENTIFIER */.cS.source, form), maxLength: constraints/* LONGEST_IDENTIFIER */.to };
}

// EXTERNAL MODULE: ./build/lib/src/gate/contract.js + 2 modules
var contract = __webpack_require__(2647);
;// CONCATENATED MODULE: ./build/lib/src/gate/editor-schema.js



/** The schema of rule files under the contract in use. Throws a `UsageError` when that does not load. */
async function editorSchemaText(run) {
    return (0,json.jsonText)(editorSchema(await (0,contract/* requiredContract */.WH)(run)));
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


/***/ })

};
;