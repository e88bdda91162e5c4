"use strict";
exports.id = 946;
exports.ids = [946];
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

/***/ 5946:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderMarkdown: function() { return /* binding */ renderMarkdown; }
});

// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var bytes = __webpack_require__(374);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/report/describe.js
var describe = __webpack_require__(7043);
// EXTERNAL MODULE: ./build/lib/src/report/inert.js
var inert = __webpack_require__(8752);
;// CONCATENATED MODULE: ./build/lib/src/report/markup.js
// GitHub finds links, mentions and emoji in any text outside code, however it is escaped. So users' text goes in code.


const LONGEST_PROSE = 4000;
const TOKEN = /(?:`[^`]*`|"(?:[^"\\]|\\.)*"|[^ ])+/g;
const PLAIN_WORD = /^\(?(?!.*gh-\d|[\da-f]{7})[\p{L}\d]+(?:[',-][\p{L}\d]+)*%?[),.;:?]*$|^[→›…]$/iu;
const TICKED = /^(\(?)`([^`]+)`([),.;:?]*)$/;
function ticksAround(text, fewest) {
    return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}
function codeSpan(text) {
    const safe = (0,inert/* inert */.tJ)(text);
    if (safe === '')
        return '';
    const ticks = ticksAround(safe, 1);
    const pad = /^[` ]|[` ]$/.test(safe) ? ' ' : '';
    return ticks + pad + safe + pad + ticks;
}
/** `lines` are already inert. */
function codeBlock(lines, language) {
    const text = lines.join('\n');
    const fence = ticksAround(text, 3);
    return `${fence}${language}\n${text}\n${fence}`;
}
/** A sentence that may hold users' text anywhere: all but its plain words become code. Never start a line with it. */
function prose(sentence) {
    return (0,inert/* inert */.tJ)((0,words/* clipped */.cz)(sentence, LONGEST_PROSE)).replace(TOKEN, (token) => {
        if (PLAIN_WORD.test(token))
            return token;
        const [, before = '', name = '', after = ''] = TICKED.exec(token) ?? /^()(.+?)([,.;:]?)$/.exec(token) ?? [];
        return before + codeSpan(name) + after;
    });
}
/** Readers disagree on whether a backslash before an escaped bar ends the cell, so that pair is never written. */
function tableRow(cells) {
    return `| ${cells.map((cell) => cell.replaceAll('\\|', '\\\\u007c').replaceAll('|', '\\|')).join(' | ')} |`;
}

// EXTERNAL MODULE: ./build/lib/src/report/overview.js
var overview = __webpack_require__(41);
;// CONCATENATED MODULE: ./build/lib/src/report/markdown.js





const LONGEST_NAME = 500;
const LEVELS = [
    ['error', 'Failures'],
    ['warning', 'Warnings'],
    ['notice', 'Notices'],
];
/** A heading and the rows under it, of which as many are kept as there is room for. */
class Section {
    head;
    noun;
    count;
    row;
    #kept = [];
    #next = 0;
    constructor(head, noun, count, row) {
        this.head = head;
        this.noun = noun;
        this.count = count;
        this.row = row;
    }
    /** Keeps further rows within `room` bytes and says how many it used. A row above `largest` is passed over. */
    fill(room, largest) {
        let used = 0;
        for (; this.#next < this.count; this.#next += 1) {
            const row = this.row(this.#next);
            const size = (0,bytes/* byteLength */.dp)(row);
            if (size > largest)
                continue;
            if (used + size > room)
                break;
            used += size;
            this.#kept.push(row);
        }
        return used;
    }
    toString() {
        const missing = this.count - this.#kept.length;
        return this.head + this.#kept.join('') + (missing > 0 ? `\n${(0,overview/* leftOut */.ig)(missing, this.noun)}\n` : '');
    }
}
/** GitHub-flavoured Markdown, totals first. `maxBytes` must leave room for the totals and headings: 4 KB does. */
function renderMarkdown(report, { maxBytes = Infinity } = {}) {
    const { findings, listings, ruleset } = (0,overview/* overviewOf */.bq)(report);
    const head = headOf(report, ruleset);
    const sections = [
        ...LEVELS.flatMap(([level, title]) => findingSection(title, findings.filter((finding) => finding.level === level))),
        ...listings.map(listingSection),
    ];
    // Each section has a share of half the room, so that none crowds out another. The rest goes to the first comers.
    const whole = maxBytes - (0,bytes/* byteLength */.dp)(head + sections.join(''));
    let room = whole;
    for (const section of sections)
        room -= section.fill(whole / 2 / sections.length, whole / 2);
    for (const section of sections)
        room -= section.fill(room, whole / 2);
    return head + sections.join('');
}
function headOf(report, ruleset) {
    const { filter, verdict } = report;
    const facts = [
        ...(filter === undefined
            ? []
            : [`**This report is partial:** it has only what matches ${codeSpan((0,words/* quoted */.TL)(filter))}`]),
        ...(0,describe/* totalsOf */.vA)(report).map((phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1)),
        ...(ruleset ? [prose(ruleset)] : []),
    ];
    const title = `## ${verdict === 'pass' ? '✅' : '❌'} rulegate: ${(0,describe/* verdictOf */.Vj)(report)}`;
    return `${title}\n\n${facts.map((fact) => `- ${fact}\n`).join('')}`;
}
function findingSection(title, findings) {
    const row = (index) => findingRow(findings[index]);
    const head = `\n### ${title} (${(0,words/* grouped */.zD)(findings.length)})\n`;
    return findings.length > 0 ? [new Section(head, 'finding', findings.length, row)] : [];
}
function findingRow(finding) {
    const { point, detail, suggestion } = (0,describe/* partsOf */.CI)(finding);
    const title = (0,describe/* titleOf */.Gg)(finding);
    const place = finding.file ? markdown_name((0,describe/* placeOf */.$t)(finding)) : '';
    const lead = place && title !== finding.code ? `${place} (${codeSpan(finding.code)})` : place;
    const blocks = [`#### ${markdown_name(title)}`, `${lead ? `At ${lead}` : 'In this run'}: ${prose(point)}`];
    if (detail.length > 0)
        blocks.push(codeBlock(detail, 'text'));
    if (suggestion.length > 0)
        blocks.push((0,describe/* suggestionLabel */.vV)(finding), codeBlock(suggestion, 'yaml'));
    return `\n${blocks.join('\n\n')}\n`;
}
function listingSection({ title, columns, rows }) {
    const header = [columns.map((column) => column.title), columns.map(() => '---')].map(tableRow);
    const row = (index) => `${tableRow(columns.map((column, at) => (column.name ? markdown_name : prose)(rows[index]?.[at] ?? '')))}\n`;
    return new Section(`\n### ${title} (${(0,words/* grouped */.zD)(rows.length)})\n\n${header.join('\n')}\n`, 'row', rows.length, row);
}
function markdown_name(text) {
    return codeSpan((0,words/* clipped */.cz)(text, LONGEST_NAME));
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

/***/ 374:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: function() { return /* binding */ decoded; },
/* harmony export */   GD: function() { return /* binding */ encodedLike; },
/* harmony export */   P$: function() { return /* binding */ encodingOf; },
/* harmony export */   bg: function() { return /* binding */ byBytes; },
/* harmony export */   dp: function() { return /* binding */ byteLength; }
/* harmony export */ });
const UTF8 = new TextDecoder('utf-8', { fatal: true });
function byteLength(text) {
    return Buffer.byteLength(text, 'utf8');
}
/** Orders text by its UTF-8 bytes. JavaScript's own order differs above U+FFFF. */
function byBytes(a, b) {
    const shared = Math.min(a.length, b.length);
    for (let index = 0; index < shared; index += 1) {
        if (a.charCodeAt(index) !== b.charCodeAt(index))
            return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
    }
    return a.length - b.length;
}
/** The encoding that a byte-order mark announces; UTF-8 without one. */
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'utf-16le';
    return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}
/** The text of a file, less its byte-order mark, or nothing when the bytes are not valid in their encoding. */
function decoded(bytes) {
    try {
        const encoding = encodingOf(bytes);
        return (encoding === 'utf-8' ? UTF8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
    }
    catch {
        return undefined;
    }
}
/** Text in the encoding of `model`, with a byte-order mark if that has one. */
function encodedLike(model, text) {
    const encoding = encodingOf(model);
    const marked = encoding !== 'utf-8' || Buffer.from('\ufeff').equals(model.subarray(0, 3));
    const bytes = Buffer.from(marked ? `\ufeff${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}


/***/ })

};
;