"use strict";
exports.id = 698;
exports.ids = [698];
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


/***/ }),

/***/ 8698:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderPretty: function() { return /* binding */ renderPretty; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7043);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8752);
/* harmony import */ var _overview_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41);




const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33', blue: '1;34', cyan: '36' };
const LABELS = { error: ['red', 'FAIL'], warning: ['yellow', 'WARN'], notice: ['blue', 'NOTE'] };
const MOST_MINOR_ROWS = 20;
const WIDEST_COLUMN = 60;
const NARROWEST = 40;
/** The report for a terminal or a log: findings, then listings, and the verdict on the last line. */
function renderPretty(report, { colour = false, columns } = {}) {
    const paint = (style, text) => (colour && text !== '' ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
    const { findings, listings, ruleset } = (0,_overview_js__WEBPACK_IMPORTED_MODULE_3__/* .overviewOf */ .bq)(report);
    const closing = [
        ...(ruleset ? [(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(ruleset.replaceAll('`', ''))] : []),
        paint(report.verdict === 'pass' ? 'green' : 'red', (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .headlineOf */ .gD)(report)),
    ];
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, paint, columns)),
        ...listings.map((listing) => listingBlock(listing, paint)),
        closing.join('\n'),
    ];
    return `${blocks.join('\n\n')}\n`;
}
function folded(sentence, columns = 0) {
    if (columns < NARROWEST || sentence.length <= columns - 2)
        return [sentence];
    return (sentence.match(new RegExp(`\\S.{0,${columns - 3}}(?= |$)|\\S+`, 'gu')) ?? []).map(_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ);
}
function findingBlock(finding, paint, columns) {
    const { point, detail, suggestion } = (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(finding);
    const [style, label] = LABELS[finding.level];
    const title = (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .titleOf */ .Gg)(finding);
    const names = [
        paint('cyan', (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)((0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding))),
        title === finding.code ? '' : paint('bold', (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(title)),
        paint('dim', `(${finding.code})`),
    ];
    const lines = [...folded(point, columns), ...detail];
    if (suggestion.length > 0)
        lines.push(paint('dim', (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestionLabel */ .vV)(finding)), ...suggestion.map((line) => `  ${line}`));
    return `${paint(style, label)} ${names.filter(Boolean).join('  ')}\n  ${lines.join('\n  ')}`;
}
function listingBlock({ title, columns, rows, minor }, paint) {
    const shown = (minor ? rows.slice(0, MOST_MINOR_ROWS) : rows).map((row) => row.map(_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK));
    const widths = columns.map((_, index) => shown.reduce((width, row) => Math.min(WIDEST_COLUMN, Math.max(width, row[index]?.length ?? 0)), 0));
    const lines = shown.map((row) => (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)(row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')).trimEnd());
    if (shown.length < rows.length)
        lines.push(paint('dim', (0,_overview_js__WEBPACK_IMPORTED_MODULE_3__/* .leftOut */ .ig)(rows.length - shown.length, 'row')));
    return `${paint('bold', `${title} (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(rows.length)})`)}\n  ${lines.join('\n  ')}`;
}


/***/ })

};
;