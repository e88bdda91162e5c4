"use strict";
exports.id = 405;
exports.ids = [405,698];
exports.modules = {

/***/ 5405:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  watch: function() { return /* binding */ watch; }
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/lib/src/gate/usage.js
var usage = __webpack_require__(6918);
// EXTERNAL MODULE: ./build/lib/src/report/inert.js
var inert = __webpack_require__(8752);
// EXTERNAL MODULE: ./build/lib/src/report/pretty.js
var pretty = __webpack_require__(8698);
// EXTERNAL MODULE: ./build/lib/src/source/typed.js
var typed = __webpack_require__(807);
// EXTERNAL MODULE: ./build/lib/src/cli/deliver.js
var deliver = __webpack_require__(6065);
// EXTERNAL MODULE: ./build/lib/src/cli/terminal.js
var terminal = __webpack_require__(9114);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
;// CONCATENATED MODULE: ./build/lib/src/cli/watch/screen.js


const CLEAR = '\u001b[H\u001b[2J\u001b[3J';
/**
 * Cuts a rendering so that its start, which is the first failure, does not scroll away. Its last line is the verdict,
 * and stays.
 */
function fitted(text, status, { rows, columns }) {
    const heightOf = (line) => Math.max(1, Math.ceil((0,external_node_util_.stripVTControlCharacters)(line).length / columns));
    const lines = text.trimEnd().split('\n');
    const verdict = lines.pop() ?? '';
    const moreOf = (count) => `… ${(0,words/* counted */.hS)(count, 'more line')}`;
    let room = rows - heightOf(verdict) - heightOf(status) - heightOf(moreOf(lines.length));
    const overflow = lines.findIndex((line) => (room -= heightOf(line)) < 0);
    const shown = overflow < 0 ? lines : [...lines.slice(0, overflow), moreOf(lines.length - overflow)];
    return [...shown, verdict, status].join('\n');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/lib/src/source/disk.js
var disk = __webpack_require__(8938);
// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var tree = __webpack_require__(6307);
;// CONCATENATED MODULE: ./build/lib/src/cli/watch/watched-store.js




/**
 * The disk, remembered until a file event says otherwise. An unchanged file gives the very same array each time, by
 * which the gate knows that its earlier work on it still stands. Folders are watched and never files, because an
 * editor that saves by renaming replaces the file.
 */
class WatchedStore {
    root;
    onChange;
    #disk;
    #folders = new Map();
    constructor(root, onChange) {
        this.root = root;
        this.onChange = onChange;
        this.#disk = new disk/* DiskStore */.ZI(root);
    }
    kind(file) {
        if (file === '' || external_node_path_.posix.basename(file) === '..')
            return this.#disk.kind(file);
        const item = this.#item(file);
        if (item.kind === undefined)
            item.kind = this.#disk.kind(file) ?? null;
        return item.kind ?? undefined;
    }
    list(folder) {
        if (folder !== '')
            this.#item(folder);
        return (this.#folder(folder).listing ??= this.#disk.list(folder));
    }
    target(link) {
        this.#item(link);
        return this.#disk.target(link);
    }
    read(file, limit) {
        const bytes = (this.#item(file).bytes ??= this.#disk.read(file, limit));
        return bytes && bytes.length <= limit ? bytes : undefined;
    }
    close() {
        for (const folder of [...this.#folders.keys()])
            this.#drop(folder);
    }
    #item(file) {
        const cut = file.lastIndexOf('/');
        const { items } = this.#folder(file.slice(0, Math.max(0, cut)));
        const name = file.slice(cut + 1);
        const item = items.get(name) ?? {};
        items.set(name, item);
        return item;
    }
    /** The watch starts before anything in the folder is read, so that no change falls between the two. */
    #folder(folder) {
        const known = this.#folders.get(folder);
        if (known)
            return known;
        const watcher = external_node_fs_.watch(external_node_path_.resolve(this.root, folder), (_, name) => this.#changed(folder, name));
        watcher.on('error', () => this.#changed(folder, null));
        const fresh = { watcher, items: new Map() };
        this.#folders.set(folder, fresh);
        return fresh;
    }
    /** With no name, anything in the folder may have changed. */
    #changed(folder, name) {
        const known = this.#folders.get(folder);
        if (!known)
            return;
        const file = name === null ? folder : (0,tree/* joined */.oR)(folder, name);
        const wasRead = name === null || known.items.delete(name) || this.#folders.has(file);
        const relisted = name !== null && known.listing !== undefined && known.listing.get(name) !== this.#kindNow(file);
        if (relisted)
            known.listing = undefined;
        if (this.#folders.has(file))
            this.#drop(file);
        if (wasRead || relisted)
            this.onChange(wasRead ? 'content' : 'listing');
    }
    #kindNow(file) {
        try {
            return this.#disk.kind(file);
        }
        catch {
            return undefined;
        }
    }
    #drop(top) {
        for (const [folder, { watcher }] of this.#folders) {
            if (top !== '' && folder !== top && !folder.startsWith(`${top}/`))
                continue;
            watcher.close();
            this.#folders.delete(folder);
        }
    }
}

;// CONCATENATED MODULE: ./build/lib/src/cli/watch/watch.js









/** Long enough for the several file events of one save to arrive together. */
const SETTLE_MS = 5;
/** Checks again after every change to what the last check read, until interrupted or nobody reads the output. */
async function watch(check, delivery) {
    const pending = new Set();
    let wake = () => { };
    const note = (change) => {
        pending.add(change);
        wake();
    };
    const store = new WatchedStore((0,typed/* treeAround */.w)('.').root, note);
    const readable = delivery.output !== undefined || delivery.format === 'pretty';
    const onScreen = readable && process.stdout.isTTY && process.env.TERM !== 'dumb';
    let written;
    const look = async () => {
        const report = await check((0,typed/* treeAround */.w)(store.root, () => store));
        if (delivery.output !== undefined) {
            // The file may lie in a watched folder, where writing it every time would never let the watch rest.
            const output = await (0,deliver/* rendered */.gj)(report, delivery.format);
            if (output !== written)
                (0,deliver/* writeOutput */.zh)(delivery.output, output);
            written = output;
        }
        const text = readable ? (0,pretty.renderPretty)(report, (0,terminal/* screen */.nj)()) : await (0,deliver/* rendered */.gj)(report, delivery.format);
        return { text, exitCode: (0,deliver/* exitCodeOf */.FO)(report) };
    };
    const show = ({ text }) => {
        const status = `Watching for changes; last checked at ${new Date().toTimeString().slice(0, 8)}. Ctrl-C ends.`;
        if (!onScreen)
            return (0,terminal/* print */.yy)(readable ? `${text}${status}\n\n` : text);
        return (0,terminal/* print */.yy)(CLEAR + fitted(text, status, { rows: process.stdout.rows || 24, columns: process.stdout.columns || 80 }));
    };
    process.stdout.on('error', () => note('closed'));
    process.stdout.on('resize', () => note('content'));
    try {
        let view = await look();
        await show(view);
        for (;;) {
            if (pending.size === 0)
                await new Promise((resolve) => (wake = resolve));
            await (0,promises_.setTimeout)(SETTLE_MS);
            if (pending.has('closed'))
                return view.exitCode;
            const saved = pending.has('content');
            pending.clear();
            const before = view;
            view = await look().catch(wrongSettings);
            // An editor's swap files come and go in a listing without changing anything.
            if (saved || view.text !== before.text)
                await show(view);
        }
    }
    finally {
        store.close();
    }
}
/** Settings that go wrong during a watch are probably still being typed. */
function wrongSettings(error) {
    if (!(error instanceof usage/* UsageError */.e))
        throw error;
    return { text: `${error.message.split('\n').map(inert/* inert */.tJ).join('\n')}\n\nFailed: nothing was checked\n`, exitCode: 1 };
}


/***/ }),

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