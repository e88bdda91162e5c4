"use strict";
exports.id = 961;
exports.ids = [961];
exports.modules = {

/***/ 7043:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: function() { return /* binding */ placeOf; },
/* harmony export */   CI: function() { return /* binding */ partsOf; },
/* harmony export */   EN: function() { return /* binding */ bodyOf; },
/* harmony export */   Gg: function() { return /* binding */ titleOf; },
/* harmony export */   Vj: function() { return /* binding */ verdictOf; },
/* harmony export */   gD: function() { return /* binding */ headlineOf; },
/* harmony export */   nV: function() { return /* binding */ mutantTotals; },
/* harmony export */   uw: function() { return /* binding */ scoreOf; },
/* harmony export */   vA: function() { return /* binding */ totalsOf; },
/* harmony export */   vV: function() { return /* binding */ suggestionLabel; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8752);


/** `rule › case`, as far as the finding has them; else its code. */
function titleOf(finding) {
    const { rule, case: name, code } = finding;
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(rule && name ? `${rule} › ${name}` : rule || name || code);
}
/** `file:line:column`, as far as the finding has them. */
function placeOf({ file, line, column }) {
    if (file === undefined)
        return '';
    return line ? `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(file)}:${line}${column ? `:${column}` : ''}` : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(file);
}
function partsOf(finding) {
    const detail = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLines */ .wi)(finding.message);
    const point = detail.shift() ?? '';
    if (finding.excerpt)
        detail.push(...excerptLines(finding.excerpt, finding.line));
    if (finding.pointer)
        detail.push((0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`at ${finding.pointer}`));
    return { point, detail, suggestion: finding.suggestion?.replace(/\n$/, '').split('\n').map(_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertYaml */ .E3) ?? [] };
}
function suggestionLabel(finding) {
    return finding.code.startsWith('mutant/') ? 'Case to paste:' : 'Write instead:';
}
/** The message, the excerpt and the suggestion, as plain text. */
function bodyOf(finding) {
    const { point, detail, suggestion } = partsOf(finding);
    const lines = [point].concat(detail, suggestion.length > 0 ? suggestionLabel(finding) : [], suggestion);
    return lines.join('\n');
}
function excerptLines({ text, caret }, line) {
    const number = String(line ?? '');
    const before = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`| ${[...text].slice(0, caret).join('')}`);
    return [(0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`${number} | ${text}`), `${' '.repeat(number.length)} |${' '.repeat([...before].length - 1)}^`];
}
/** The verdict and the totals, on one line. */
function headlineOf(report) {
    const partial = report.filter === undefined ? '' : ` (partial: only what matches ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(report.filter)})`;
    return (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(`${verdictOf(report)}${partial}: ${totalsOf(report).join('; ')}`);
}
function verdictOf(report) {
    return report.verdict === 'pass' ? 'Passed' : 'Failed';
}
/** One phrase for each thing that the run did. None holds users' text. */
function totalsOf({ rules, evidence, findings }) {
    const levels = ['error', 'warning'].flatMap((level) => {
        const count = findings.filter((finding) => finding.level === level).length;
        return count > 0 ? [(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, level)] : [];
    });
    const totals = [
        rules && ruleTotals(rules),
        rules?.mutation && mutantTotals(rules.mutation),
        evidence && evidenceTotals(evidence),
        levels.join(', '),
    ].filter((phrase) => Boolean(phrase));
    return totals.length > 0 ? totals : ['nothing was checked'];
}
function ruleTotals({ cases, ruleCount, fileCount, untested }) {
    const failed = cases.filter((result) => !result.pass).length;
    return [
        `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(ruleCount, 'rule')} in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(fileCount, 'file')}`,
        `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(cases.length - failed, 'case')} passed`,
        ...(failed > 0 ? [`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(failed)} failed`] : []),
        ...(untested.length > 0 ? [`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(untested.length, 'rule')} untested`] : []),
    ].join(', ');
}
/** The per cent of decided mutants that a case caught. It is rounded down, so 100 means all. */
function scoreOf({ caught, survived }) {
    return survived === 0 ? 100 : Math.floor((100 * caught) / (caught + survived));
}
function mutantTotals(counts) {
    const { caught, survived, undecided } = counts;
    const rest = undecided > 0 ? `, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(undecided)} undecided` : '';
    if (caught + survived === 0)
        return `no mutant was told from its rule${rest}`;
    return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(caught)} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(caught + survived, 'mutant')} caught (${scoreOf(counts)}%)${rest}`;
}
function evidenceTotals({ files, scope, skipped }) {
    if (scope === 'changed' && files.length === 0)
        return 'nothing changed in the evidence';
    const checked = `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.length, 'evidence record')} checked${scope === 'changed' ? ' (what changed)' : ''}`;
    return skipped > 0 ? `${checked}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(skipped, 'other JSON file')} skipped` : checked;
}


/***/ }),

/***/ 6961:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderJunit: function() { return /* binding */ renderJunit; }
});

// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/report/describe.js
var describe = __webpack_require__(7043);
// EXTERNAL MODULE: ./build/lib/src/report/inert.js
var inert = __webpack_require__(8752);
// EXTERNAL MODULE: ./build/lib/src/report/overview.js
var overview = __webpack_require__(41);
;// CONCATENATED MODULE: ./build/lib/src/report/test-cases.js


const WHOLE_RUN = 'rulegate';
/** Every error fails exactly one of these, so that they are red when the gate is. */
function testsOf(report) {
    const { rules, evidence, findings } = report;
    const errors = findings.filter((finding) => finding.level === 'error');
    const claimed = new Set();
    /** Hands out the errors of one family by a key, each only once. */
    const family = (prefix, keyOf) => {
        const groups = new Map();
        for (const error of errors.filter(({ code }) => code.startsWith(prefix))) {
            const key = keyOf(error);
            if (!groups.get(key)?.push(error))
                groups.set(key, [error]);
        }
        return (key) => {
            const group = groups.get(key) ?? [];
            groups.delete(key);
            for (const error of group)
                claimed.add(error);
            return group;
        };
    };
    const caseKey = (about) => `${about.file}\0${about.rule}\0${about.case}`;
    const ofCase = family('case/', caseKey);
    const ofUntested = family('untested/', (finding) => finding.rule);
    const ofRecord = family('evidence/', (finding) => finding.file);
    const untested = (0,overview/* untestedFindings */.NE)(report);
    const tests = [
        ...(rules?.cases ?? []).map((result) => {
            const { rule, file, line } = result;
            return { classname: rule, name: result.case, file, line, errors: result.pass ? [] : ofCase(caseKey(result)) };
        }),
        ...(rules?.untested ?? []).map((rule) => {
            const { file, line } = untested.get(rule) ?? {};
            return {
                classname: rule,
                name: 'has no cases',
                file,
                line,
                errors: ofUntested(rule),
                skipped: 'The rule is untested.',
            };
        }),
        ...(evidence?.files ?? []).map(({ file, format }) => ({
            classname: format,
            name: file,
            file,
            errors: ofRecord(file),
        })),
        ...testsOfErrors(errors.filter((error) => !claimed.has(error))),
    ];
    // Jenkins fails a build whose report holds no test case.
    return tests.length > 0 ? tests : [{ classname: WHOLE_RUN, name: 'gate', errors: [], skipped: (0,describe/* headlineOf */.gD)(report) }];
}
/** GitLab shows only one of the test cases that share a name, so each gets its own. */
function testsOfErrors(errors) {
    const seen = new Map();
    return errors.map((error) => {
        const name = error.file ? `${error.code} at ${(0,describe/* placeOf */.$t)(error)}` : error.code;
        const nth = (seen.get(name) ?? 0) + 1;
        seen.set(name, nth);
        const { rule, file, line } = error;
        return { classname: rule || WHOLE_RUN, name: nth > 1 ? `${name} (${nth})` : name, file, line, errors: [error] };
    });
}

;// CONCATENATED MODULE: ./build/lib/src/report/junit.js




const PLAIN = /^[\w ,./-]*$/;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** JUnit XML, with a suite for each file. */
function renderJunit(report) {
    const tests = testsOf(report);
    const suites = new Map();
    const suiteOf = (file = WHOLE_RUN) => {
        let suite = suites.get(file);
        if (!suite)
            suites.set(file, (suite = { tests: [], remarks: [] }));
        return suite;
    };
    for (const test of tests)
        suiteOf(test.file).tests.push(test);
    for (const finding of report.findings)
        if (finding.level !== 'error')
            suiteOf(finding.file).remarks.push(finding);
    const partial = report.filter === undefined ? undefined : `partial: only what matches ${report.filter}`;
    const lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites${attributes({ name: partial ? `rulegate (${partial})` : 'rulegate', ...countsOf(tests) })}>`,
        ...[...suites].map(([name, suite]) => suiteElement(name, suite, partial)),
        '</testsuites>',
    ];
    return `${lines.join('\n')}\n`;
}
function countsOf(tests) {
    const failures = tests.filter((test) => test.errors.length > 0).length;
    const skipped = tests.filter((test) => test.errors.length === 0 && test.skipped).length;
    return { tests: tests.length, failures, errors: 0, skipped };
}
function suiteElement(name, { tests, remarks }, partial) {
    return [
        `  <testsuite${attributes({ name, ...countsOf(tests) })}>`,
        ...(partial ? [`    <properties><property${attributes({ name: 'filter', value: partial })}/></properties>`] : []),
        ...tests.map(testElement),
        ...(remarks.length > 0 ? [`    <system-out>${textOf(remarks)}</system-out>`] : []),
        '  </testsuite>',
    ].join('\n');
}
function testElement({ classname, name, file, line, errors, skipped }) {
    const start = `    <testcase${attributes({ classname, name, file, line })}`;
    const [first] = errors;
    if (first) {
        const about = attributes({ message: first.message.split('\n', 1)[0], type: first.code });
        return `${start}>\n      <failure${about}>${textOf(errors)}</failure>\n    </testcase>`;
    }
    return skipped ? `${start}>\n      <skipped${attributes({ message: skipped })}/>\n    </testcase>` : `${start}/>`;
}
function textOf(findings) {
    const block = (finding) => {
        const heading = [finding.level, (0,describe/* placeOf */.$t)(finding), (0,describe/* titleOf */.Gg)(finding)].filter(Boolean).join('  ');
        return `${(0,inert/* defused */.t0)(heading)}\n${(0,describe/* bodyOf */.EN)(finding)}`;
    };
    return escaped(findings.map(block).join('\n\n'), /[&<>]/g);
}
function attributes(values) {
    let text = '';
    for (const name in values) {
        const value = values[name];
        if (value === undefined)
            continue;
        text += ` ${name}="${typeof value === 'number' || PLAIN.test(value) ? value : (0,inert/* defused */.t0)(escaped((0,words/* visible */.RK)(value), /[&<>"]/g), reference)}"`;
    }
    return text;
}
function escaped(text, special) {
    return text.replace(special, (character) => ENTITIES[character] ?? character);
}
function reference(character) {
    return `&#${character.charCodeAt(0)};`;
}


/***/ }),

/***/ 41:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: function() { return /* binding */ untestedFindings; },
/* harmony export */   bq: function() { return /* binding */ overviewOf; },
/* harmony export */   ig: function() { return /* binding */ leftOut; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7043);


const RULE = { title: 'Rule', name: true };
const FILE = { title: 'File', name: true };
const UNTIMED = 'Rules whose threshold, window or order is not in the score without `timelines: true`';
/** The finding that says where an untested rule is, by the rule's id. */
function untestedFindings({ findings, rules }) {
    const untested = new Set(rules?.untested);
    const found = findings.filter((finding) => finding.code.startsWith('untested/') && untested.has(finding.rule));
    return new Map(found.map((finding) => [finding.rule, finding]));
}
function overviewOf(report) {
    const { findings, rules, evidence } = report;
    const places = untestedFindings(report);
    const listings = [...(rules ? ruleListings(rules, places) : []), ...(evidence ? [evidenceListing(evidence)] : [])];
    return {
        findings: findings.filter((finding) => finding.level === 'error' || places.get(finding.rule) !== finding),
        listings: listings.filter((listing) => listing.rows.length > 0),
        ruleset: rules && rulesetSentence(rules),
    };
}
function rulesetSentence({ ruleset, comparison }) {
    const now = ruleset === null ? 'No ruleset id, since not every file loaded' : `Ruleset \`${ruleset}\``;
    if (!comparison)
        return now;
    const base = `the base \`${comparison.base.slice(0, 12)}\``;
    if (comparison.ruleset === null)
        return `${now}; ${base} does not load, and has no id`;
    if (comparison.ruleset === ruleset)
        return `${now}: the ruleset is unchanged since ${base}`;
    return `${now}; it was \`${comparison.ruleset}\` at ${base}`;
}
function ruleListings(rules, places) {
    const { untested, lacking, excluded, comparison, mutation } = rules;
    const names = (title, column, items = []) => ({
        title,
        columns: [column],
        rows: items.map((item) => [item]),
    });
    return [
        {
            title: 'Untested rules',
            columns: [RULE, FILE],
            rows: untested.map((rule) => [rule, (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ ...places.get(rule), column: undefined })]),
        },
        {
            title: 'Rules changed since the base',
            columns: [RULE, { title: 'Change' }, { title: 'What' }],
            rows: comparison?.rules.map(({ rule, change, what }) => [rule, change, what.join('; ')]) ?? [],
        },
        names('Files that could not be compared with the base', FILE, comparison?.skipped),
        {
            title: 'Mutants by rule',
            columns: [RULE, { title: 'Result' }],
            rows: mutation?.rules.map((counts) => [counts.rule, (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .mutantTotals */ .nV)(counts)]) ?? [],
        },
        { ...names(UNTIMED, RULE, mutation?.untimed), minor: true },
        { ...names('Rules with no `match` case', RULE, lacking.match), minor: true },
        { ...names('Rules with no `no_match` case', RULE, lacking.no_match), minor: true },
        { ...names('Count and sequence rules with no timeline case', RULE, lacking.timeline), minor: true },
        names('Files left out by `exclude`', FILE, excluded),
    ];
}
function evidenceListing({ files }) {
    const runs = new Map();
    for (const { run = '', format } of files) {
        const formats = runs.get(run) ?? new Map();
        runs.set(run, formats.set(format, (formats.get(format) ?? 0) + 1));
    }
    const rows = [...runs].map(([run, formats]) => [
        run || '(no run)',
        [...formats].map(([format, count]) => `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(count)} ${format}`).join(', '),
    ]);
    return {
        title: 'Evidence checked, by run',
        columns: [{ title: 'Run', name: true }, { title: 'Records' }],
        rows,
        minor: true,
    };
}
function leftOut(count, noun) {
    return `… and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, `more ${noun}`)}, left out here. The JSON report has everything.`;
}


/***/ })

};
;