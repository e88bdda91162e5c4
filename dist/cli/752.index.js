"use strict";
exports.id = 752;
exports.ids = [752,644];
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


/***/ }),

/***/ 6371:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSarif: function() { return /* binding */ renderSarif; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/lib/package.json
var lib_package = __webpack_require__(8537);
;// CONCATENATED MODULE: ./build/lib/src/report/codes/change.js
const CHANGE_CODES = {
    'change/same-revision': {
        cause: "A rule's content differs from the base's under the same `revision`. Production refuses to publish it.",
        cure: 'Raise `revision`. Any edit but one to cases, comments or style needs that.',
    },
    'change/revision-lowered': {
        cause: "A rule's `revision` is lower than the base's.",
        cure: "Use the number after the base's, unless this restores a published revision exactly.",
    },
    'change/behaviour': {
        cause: 'A case of the base no longer holds for the new rule, and was edited or deleted with it.',
        cure: 'Check that the rule is meant to answer differently now.',
    },
    'change/rule-removed': {
        cause: 'An active rule is gone.',
        cure: 'Check that this is meant. A new id counts as removal.',
    },
    'change/rule-disabled': { cause: 'An active rule has another status now.', cure: 'Check that this is meant.' },
    'change/cases-removed': { cause: 'An active rule has lost all its cases.', cure: 'Restore them, or write new ones.' },
    'change/settings-loosened': {
        cause: "rulegate's settings ask for less than the base's do.",
        cure: 'Check that this is meant, and that `engine` still describes production.',
    },
};

;// CONCATENATED MODULE: ./build/lib/src/report/codes/evidence.js
const EVIDENCE_CODES = {
    'evidence/invalid-json': {
        cause: 'A record is not strict UTF-8 JSON: empty, cut short, or with a comment, a trailing comma or `NaN`.',
        cure: 'Restore it from its producer, or mend the place that is named.',
    },
    'evidence/byte-order-mark': {
        cause: 'A record of a built-in format starts with a byte-order mark, which its own readers refuse.',
        cure: 'Save it as UTF-8 without one.',
    },
    'evidence/duplicate-key': {
        cause: 'One object has a key twice, so readers may disagree on its value.',
        cure: 'Keep one.',
    },
    'evidence/number-overflow': {
        cause: 'A number is too large for a double.',
        cure: 'Write the value that was measured.',
    },
    'evidence/unknown-version': {
        cause: '`schema_version` belongs to the built-in family, but names none of its formats.',
        cure: 'Correct it, or update rulegate.',
    },
    'evidence/missing-key': {
        cause: 'An object lacks a key that its schema requires.',
        cure: 'Add it.',
    },
    'evidence/unknown-key': {
        cause: 'An object has a key that its schema does not take.',
        cure: 'Correct its spelling, or remove it.',
    },
    'evidence/wrong-value': {
        cause: 'A value is not of the type, form or range that its schema asks for.',
        cure: 'Write what the message asks for.',
    },
    'evidence/namespace-mismatch': {
        cause: "A run's namespace is not that of its scenario.",
        cure: 'Correct the record, or map your own scenarios in `evidence.namespaces`.',
    },
    'evidence/redaction-conflict': {
        cause: '`redactions` has `none` beside another category.',
        cure: 'Keep either `none` or the categories.',
    },
    'evidence/bad-path': {
        cause: "A path in a record has a doubled slash, or could lead out of the record's folder.",
        cure: 'Write it relative to the record, with single `/`.',
    },
    'evidence/pass-without-identity': {
        cause: 'A run has the status `pass`, but a revision or digest that it needs is `unavailable`.',
        cure: 'Record the identity, or the status that the run really had.',
    },
    'evidence/pass-without-files': {
        cause: 'A run has the status `pass`, but does not index the files that a pass is collected with.',
        cure: 'Collect the run again, or record the status that it really had.',
    },
    'evidence/verdict-mismatch': {
        cause: "A scorecard's verdict does not follow from its checks.",
        cure: 'Score the run again.',
    },
    'evidence/check-verdict-mismatch': {
        cause: "A check's verdict contradicts its own numbers.",
        cure: 'Score the run again.',
    },
    'evidence/pass-without-value': {
        cause: 'A telemetry check passes though nothing was observed.',
        cure: 'Score the run again: with no value, the check fails.',
    },
    'evidence/error-code-mismatch': {
        cause: '`evidence_error` is set on a check that passed or measured, or is missing on one that did neither.',
        cure: 'Score the run again.',
    },
    'evidence/sample-count-mismatch': {
        cause: '`sample_count` does not fit the kind of query and what was observed.',
        cure: 'Score the run again.',
    },
    'evidence/identity-mismatch': {
        cause: 'The `release-identity` check disagrees with the `release` fields.',
        cure: 'Score the run again with the whole identity.',
    },
    'evidence/missing-check': {
        cause: 'A scorecard lacks one of the checks that its kind always has.',
        cure: 'Score the run again.',
    },
    'evidence/duplicate-id': {
        cause: 'Two checks of a scorecard, or two captures of a manifest, have one id.',
        cure: 'Remove or rename the later one.',
    },
    'evidence/window-mismatch': {
        cause: "A window's times and durations do not add up, or it disagrees with the invocation check.",
        cure: 'Score the run again.',
    },
    'evidence/time-order': {
        cause: 'A baseline run ends before it starts.',
        cure: 'Restore the times that the runner wrote.',
    },
    'evidence/summary-mismatch': {
        cause: "A baseline run names another Job's summary, or a summary of paid traffic.",
        cure: 'Keep the summary that the run produced beside it.',
    },
    'evidence/count-mismatch': {
        cause: "A manifest's count differs from the captures that it lists.",
        cure: 'Update the count.',
    },
    'evidence/duplicate-image': {
        cause: 'Two captures have the same file or the same hash.',
        cure: 'Remove one, or list the image that was meant.',
    },
    'evidence/hash-mismatch': {
        cause: "An image's bytes do not hash to what the manifest says.",
        cure: 'Restore the image, or review the new one and record its hash.',
    },
    'evidence/missing-image': {
        cause: 'A listed image is absent while others are present.',
        cure: 'Commit it, or remove its capture.',
    },
    'evidence/unreviewed-capture': {
        cause: 'A capture has not passed both of its reviews.',
        cure: 'Review it before it is committed.',
    },
    'evidence/wrong-scorecard': {
        cause: 'A file that a run indexes as a scorecard is of another format or experiment.',
        cure: 'Put each scorecard under the name of its experiment.',
    },
    'evidence/release-mismatch': {
        cause: 'A scorecard names another workflow than its siblings, or another revision or image than its run.',
        cure: 'Use the scorecards that this run produced.',
    },
    'evidence/status-mismatch': {
        cause: 'A run has the status `pass` over a scorecard that failed.',
        cure: 'Record the status `fail`: a failed run is valid evidence.',
    },
    'evidence/no-longer-recognised': {
        cause: 'A file was a record at the base, and would now be skipped as other JSON.',
        cure: 'Restore the fields that identify its format, or delete it.',
    },
    'evidence/broken-schema': {
        cause: "One of the repository's own schemas is not valid, or has a `$ref` that cannot be followed.",
        cure: 'Mend the schema at the place that is named.',
    },
    'evidence/ignored-keyword': {
        cause: "One of the repository's own schemas has a keyword or format that checks nothing.",
        cure: 'Correct its spelling or the draft. Start a keyword of your own with `x-`.',
    },
    'evidence/skipped-file': {
        cause: 'A JSON file does not parse, and nothing says that it is evidence.',
        cure: 'Mend it, or move it out of the evidence paths.',
    },
    'evidence/possible-secret': {
        cause: 'A record, or a text file beside it, has a sign of an unredacted secret.',
        cure: 'If it is one, revoke it and replace it with `[REDACTED]`.',
    },
    'evidence/images-not-checked': {
        cause: 'No listed image is present, or an image is a Git LFS pointer, so hashes went unchecked.',
        cure: 'Check where the images are present.',
    },
    'evidence/missing-scorecard': {
        cause: 'A run passed, but a scorecard that it indexes is absent.',
        cure: 'Commit the scorecard.',
    },
    'evidence/generated-early': {
        cause: 'A scorecard was generated before its window ended.',
        cure: 'Look at the clocks, or score the run again.',
    },
    'evidence/generated-late': {
        cause: 'A scorecard was generated after its run was collected.',
        cure: 'Make sure that it belongs to this run.',
    },
    'evidence/unusual-check': {
        cause: 'A check is not one that its scorecard usually has, or has another bound, unit or kind.',
        cure: 'Make sure that the change to the scorer was meant.',
    },
    'evidence/folder-mismatch': {
        cause: "A run's folder is not named after its `run_id`.",
        cure: 'Rename the folder.',
    },
    'evidence/duplicate-run': {
        cause: 'Two runs have one `run_id`.',
        cure: 'Give each run its own.',
    },
    'setup/no-evidence': {
        cause: 'Evidence was asked for, but no path is set, or a path holds no record.',
        cure: 'Point `evidence.paths` at the records, or give them a schema in `evidence.schemas`.',
    },
    'limit/findings': {
        cause: 'One file has more findings than rulegate lists.',
        cure: 'Mend those that are shown, and run it again.',
    },
};

;// CONCATENATED MODULE: ./build/lib/src/report/codes/mutant.js
const PASTE = 'Read the suggested case, and add it if the rule is right to answer so.';
const MUTANT_CODES = {
    'mutant/never-matches': { cause: 'No case would fail if a rule, or one of its stages, never matched.', cure: PASTE },
    'mutant/condition-deleted': {
        cause: 'No case would fail if a condition, an alternative or an exclusion were deleted.',
        cure: PASTE,
    },
    'mutant/value-deleted': { cause: 'No case would fail if a value were deleted from a `one_of`.', cure: PASTE },
    'mutant/negation': { cause: 'No case would fail if a `not` were deleted or added.', cure: PASTE },
    'mutant/all-any': { cause: 'No case would fail if `all` became `any`, or the reverse.', cure: PASTE },
    'mutant/operator': { cause: 'No case would fail if a text operator were made looser or stricter.', cure: PASTE },
    'mutant/bound': { cause: 'No case would fail if a bound moved by one.', cure: PASTE },
    'mutant/threshold': { cause: 'No case would fail if `at_least` moved by one.', cure: PASTE },
    'mutant/window': { cause: 'No case would fail if `within` were shorter or longer.', cure: PASTE },
    'mutant/group': { cause: 'No case would fail if a field were deleted from `group_by`.', cure: PASTE },
    'mutant/stage': { cause: 'No case would fail if a stage were deleted, or two changed places.', cure: PASTE },
    'mutant/cut-short': {
        cause: 'Mutation reached its limit on work, for one rule or for the whole gate.',
        cure: 'Split a very large rule. For rules that the gate left out, run `rulegate mutate`.',
    },
    'limit/mutation': {
        cause: '`rulegate mutate` reached its limit on work before it came to every rule.',
        cure: 'Name fewer files, or choose rules with `--filter`.',
    },
    'mutant/low-score': {
        cause: 'The cases catch a smaller share of the mutants than `--min-score` asks for.',
        cure: 'Add the suggested cases, by hand or with `rulegate mutate --write`.',
    },
    'mutant/written': {
        cause: '`rulegate mutate --write` added cases to a file.',
        cure: 'Read them: they record what the rule does today, which may not be what it should do.',
    },
    'mutant/not-written': {
        cause: '`rulegate mutate --write` left a rule or a file as it was, for the reason in the message.',
        cure: 'Remove the cause, or paste the cases that are printed.',
    },
};

;// CONCATENATED MODULE: ./build/lib/src/report/codes/quiet.js
const QUIET_CODES = {
    'quiet/dead-condition': {
        cause: 'No live event can meet a value: production normalises it away, reads it as absent, or never carries it.',
        cure: 'Write the value that the message gives, in the rule and in its cases.',
    },
    'quiet/dead-alternative': {
        cause: 'No live event can meet a value, but its right form stands beside it.',
        cure: 'Delete it.',
    },
    'quiet/never-true': {
        cause: 'Conditions rule each other out, in a way that the engine lets through.',
        cure: 'Change a value, or swap `all` and `any`.',
    },
    'quiet/case-value': {
        cause: 'A case holds a value that production never carries, so it says nothing about live events.',
        cure: 'Write the value as production would.',
    },
    'quiet/window-too-long': {
        cause: "`within` is longer than the engine's state window. The engine would reject the whole ruleset.",
        cure: "Shorten it, or set `engine.window` to production's value.",
    },
    'quiet/threshold-too-high': {
        cause: 'A rule needs more events than the engine keeps in a window. The engine would reject the whole ruleset.',
        cure: "Lower it, or set `engine.observations` to production's value.",
    },
    'quiet/not-grouped-by-agent': {
        cause: '`group_by` lacks `origin.agent_id`. An engine that is not the sole reader would reject the whole ruleset.',
        cure: 'Add the field, or set `engine.sole_reader` if that is true of production.',
    },
    'quiet/too-large-to-publish': {
        cause: 'The files exceed 1 MiB, or the encoded ruleset, by estimate, 983,040 bytes.',
        cure: 'Remove rules, cases or long texts. Cases count, and aliases count in full.',
    },
    'quiet/skipped-file': {
        cause: 'A file looks like a rule file, but its name does not end in lower-case `.yml` or `.yaml`.',
        cure: 'Rename it.',
    },
    'quiet/ignored-text': {
        cause: 'Text follows a `...` marker, and the engine passes over it.',
        cure: 'Delete the marker, or the text.',
    },
};

;// CONCATENATED MODULE: ./build/lib/src/report/codes/rules.js
const RULE_CODES = {
    'refused/unreadable': {
        cause: 'A rule file cannot be read: a link that dangles or leads to a folder, a pipe, or no permission.',
        cure: 'Mend or remove it.',
    },
    'refused/encoding': {
        cause: 'A rule file is neither UTF-8, nor UTF-16 with a byte-order mark.',
        cure: 'Save it as UTF-8.',
    },
    'refused/syntax': {
        cause: 'The file is not valid YAML, or uses syntax that the engine does not read.',
        cure: 'Follow the message. Quoting the text mends most.',
    },
    'refused/second-document': {
        cause: 'A `---` starts a second YAML document.',
        cure: 'Delete it, or split the file.',
    },
    'refused/not-a-rule-file': {
        cause: 'Other YAML, such as a Sigma rule, lies among the rule files.',
        cure: 'Move it out. If it is not deployed, list it under `exclude`.',
    },
    'refused/unknown-key': {
        cause: 'A mapping has a key that the language does not. `<<` is one: the engine does not merge.',
        cure: 'Correct or delete the key.',
    },
    'refused/duplicate-key': { cause: 'A mapping has the same key twice.', cure: 'Keep one.' },
    'refused/missing-key': { cause: 'A required key is missing or empty.', cure: 'Add it.' },
    'refused/wrong-type': {
        cause: 'A value has the wrong shape, such as a number or a date where text belongs.',
        cure: 'Write the shape that the message names. Quotes make text.',
    },
    'refused/invalid-value': {
        cause: 'A value has the right shape, but the engine does not allow it.',
        cure: 'Write what the message suggests.',
    },
    'refused/unknown-field': {
        cause: "A path is not in the event contract, or is out of reach of the rule's class.",
        cure: 'Use the suggested field. `rulegate fields` lists them all.',
    },
    'refused/operator': {
        cause: 'A condition has no operator, several, an unknown one, or one that does not suit its field.',
        cure: 'Give it exactly one of those that the message lists.',
    },
    'refused/too-many': {
        cause: 'A list is longer, or conditions nest deeper, than the engine allows.',
        cure: 'Split the list or the rule.',
    },
    'refused/contradiction': {
        cause: 'An `all` can never be true, or an `any` always is.',
        cure: 'Delete one of the conditions named, or swap `all` and `any`.',
    },
    'refused/too-heavy': {
        cause: 'A detection of this rule could be larger than the engine can send.',
        cure: 'Use fewer different operators on long text fields, or split the rule.',
    },
    'refused/duplicate-id': { cause: 'Two rules in the ruleset have one id.', cure: 'Rename or delete one.' },
    'refused/timeline': {
        cause: 'A case has timeline keys, which the engine rejects, and `timelines` is off.',
        cure: 'Set `timelines: true` and deploy the copy that `rulegate export` writes, or give the case one `event`.',
    },
    'case/matched': {
        cause: 'A case expects no match, and the rule matches.',
        cure: 'Mend the condition shown, or the case if the change is meant.',
    },
    'case/not_matched': {
        cause: 'A case expects a match, and the rule does not match.',
        cure: 'Mend the condition shown, or the case if the change is meant.',
    },
    'case/severity': { cause: "A case expects another severity than the rule's.", cure: 'Make them agree.' },
    'case/evidence': {
        cause: 'The match does not rest on exactly the fields that the case lists.',
        cure: 'Check that the rule matches for the intended reason, then update `evidence`.',
    },
    'case/fires_on': {
        cause: 'A timeline fires on other events than `fires_on` lists.',
        cure: 'Read the timeline from the marked event, and mend the rule or the case.',
    },
    'case/detections': {
        cause: 'A timeline gives another number of detections than the case expects.',
        cure: 'Read the timeline from the marked event, and mend the rule or the case.',
    },
    'untested/no-cases': {
        cause: 'A rule has no cases. The `untested` setting decides whether that fails the gate.',
        cure: 'Add cases under `tests`. `rulegate mutate --write` drafts them.',
    },
};

;// CONCATENATED MODULE: ./build/lib/src/report/codes/setup.js
const SETUP_CODES = {
    'setup/nothing-to-check': {
        cause: 'The settings ask for neither rules nor evidence.',
        cure: 'Set `rules` or `evidence.paths`.',
    },
    'setup/no-rules': {
        cause: 'The rule paths hold no rule, so a green run would prove nothing.',
        cure: 'Point `rules` at the folder that is deployed, or set `rules: []` in a repository with evidence only.',
    },
    'setup/nothing-selected': {
        cause: '`--filter` selects no rule, case or file.',
        cure: 'Correct the text. It is compared with rule ids, case names and paths.',
    },
    'setup/missing-path': {
        cause: 'A path does not exist, or a pattern matches nothing.',
        cure: 'Correct it. Paths in settings and inputs start at the repository root.',
    },
    'setup/outside-repository': {
        cause: 'A link or a configured path leads outside the repository or into `.git`. It was not read.',
        cure: 'Move the file into the repository.',
    },
    'setup/untracked-file': {
        cause: 'In the action, a link or a configured path leads to a file that git does not track. It was not read.',
        cure: "Commit the file. If an earlier step generates it, name its folder in the action's input.",
    },
    'setup/unreadable': {
        cause: 'A path cannot be read: no permission, a link loop, or not a regular file.',
        cure: 'Mend or remove it.',
    },
    'setup/no-base': {
        cause: 'The run should have a base to compare with, and git could not supply it.',
        cure: 'Follow the message: usually, fetch the base or give the token `contents: read`.',
    },
    'setup/checkout': {
        cause: 'The action could not fetch the commit under test, or could not read the checkout in the workspace.',
        cure: 'Give the job `contents: read`, and run it where git 2.31 or later is installed.',
    },
    'setup/missing-submodule': {
        cause: 'In the action, a searched folder is a submodule whose files are not there, so none of them was checked.',
        cure: 'Run `actions/checkout` with `submodules: recursive`, then rulegate as a step.',
    },
    'setup/wrong-settings': {
        cause: "The settings file or one of the action's inputs is wrong, so nothing was checked.",
        cure: 'Follow the message: it names the key and what it accepts.',
    },
    'setup/wrong-event': {
        cause: 'The action was started by `pull_request_target`, where it would test the default branch and pass.',
        cure: 'Use `pull_request`, which works for forks too.',
    },
    'setup/deleted-ref': {
        cause: 'The push deleted a branch or a tag, so the action has no commit to check.',
        cure: 'None is needed.',
    },
    'setup/contract': {
        cause: 'The `.proto` file that `contract` names does not load, or has no event message or no classes.',
        cure: 'Mend the line shown. No rule is checked until the contract loads.',
    },
    'setup/export': {
        cause: '`rulegate export` read its own output back, and found that removing the timeline cases changed something else.',
        cure: "Write that file's `tests` with no tags and no aliases.",
    },
    'setup/internal-error': {
        cause: 'rulegate could not finish.',
        cure: 'Report it, with the message.',
    },
    'limit/file-size': {
        cause: 'A file is larger than rulegate reads.',
        cure: 'Split it, or move it out of the checked paths.',
    },
    'limit/nesting': {
        cause: 'A file nests deeper than rulegate reads.',
        cure: 'Flatten it. Look for a bracket that is never closed.',
    },
    'limit/aliases': {
        cause: 'The aliases of a YAML file expand to more than rulegate reads.',
        cure: 'Split the file, or nest fewer aliases.',
    },
    'limit/timelines': {
        cause: 'The timeline cases of one file, taken together, ask for more than rulegate plays.',
        cure: 'Split the file, or shorten its timelines.',
    },
    'limit/contract': {
        cause: 'A contract has more files, text or field paths than rulegate reads.',
        cure: 'Import less, and look for messages that hold each other many times over.',
    },
    'limit/findings': {
        cause: 'A file has more faults than rulegate lists.',
        cure: 'Mend those shown, and run again.',
    },
    'limit/pattern': {
        cause: 'A glob or a regular expression takes too long to match.',
        cure: 'Write it with fewer wildcards or nested repeats.',
    },
};

;// CONCATENATED MODULE: ./build/lib/src/report/codes/index.js






/** Every code that a finding can carry, with its cause and cure. */
const CODES = {
    ...RULE_CODES,
    ...QUIET_CODES,
    ...CHANGE_CODES,
    ...MUTANT_CODES,
    ...EVIDENCE_CODES,
    ...SETUP_CODES,
};

// EXTERNAL MODULE: ./build/lib/src/report/describe.js
var describe = __webpack_require__(7043);
// EXTERNAL MODULE: ./build/lib/src/report/inert.js
var inert = __webpack_require__(8752);
// EXTERNAL MODULE: ./build/lib/src/report/json.js
var json = __webpack_require__(644);
;// CONCATENATED MODULE: ./build/lib/src/report/sarif.js






const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/** Code scanning needs a place for every result. A finding about the whole run is mended in the settings. */
const WHOLE_RUN = '.github/rulegate.yml';
/** SARIF 2.1.0: a rule for every code, and a result for every finding. */
function renderSarif(report) {
    const { verdict, filter, findings } = report;
    const indexes = new Map(Object.keys(CODES).map((code, index) => [code, index]));
    const fingerprintOf = fingerprinter();
    const results = findings.map((finding) => ({
        ruleId: finding.code,
        ruleIndex: indexes.get(finding.code),
        level: LEVELS[finding.level],
        message: message(finding.rule ? `${(0,inert/* inert */.tJ)((0,describe/* titleOf */.Gg)(finding))}: ${(0,describe/* bodyOf */.EN)(finding)}` : (0,describe/* bodyOf */.EN)(finding)),
        locations: [locationOf(finding)],
        partialFingerprints: { 'rulegateFinding/v1': fingerprintOf(finding) },
        ...(finding.suggestion !== undefined && { properties: { suggestion: finding.suggestion } }),
    }));
    const invocation = {
        executionSuccessful: !findings.some((finding) => finding.code === 'setup/internal-error'),
        exitCode: verdict === 'pass' ? 0 : 1,
        ...(filter !== undefined && {
            toolExecutionNotifications: [{ level: 'warning', message: message((0,describe/* headlineOf */.gD)(report)) }],
        }),
    };
    const run = {
        tool: { driver: { name: 'rulegate', version: lib_package/* version */.rE, rules: describedRules() } },
        columnKind: 'unicodeCodePoints',
        invocations: [invocation],
        results,
        properties: { verdict, ruleset: report.rules?.ruleset, filter },
    };
    return (0,json.jsonText)({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, 0);
}
function describedRules() {
    return Object.entries(CODES).map(([id, { cause, cure }]) => ({
        id,
        name: id.replace(/(?:^|[/_-])(\w)/g, (_, letter) => letter.toUpperCase()),
        shortDescription: message(cause),
        fullDescription: message(`${cause} ${cure}`),
        help: message(cure),
    }));
}
/** In a SARIF message, braces are written twice, and `[text](target)` would be a link. */
function message(text) {
    return { text: text.replace(/[{}]/g, '$&$&').replaceAll('](', ']\\u0028') };
}
function locationOf({ file = WHOLE_RUN, line = 1, column }) {
    const uri = encodeURIComponent(file.replace(/\p{Cs}/gu, '\ufffd')).replaceAll('%2F', '/');
    return {
        physicalLocation: {
            artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
            region: { startLine: line || 1, startColumn: column || undefined },
        },
    };
}
/** A fingerprint says what a finding is about and not where it is, so it survives edits elsewhere in the file. */
function fingerprinter() {
    const seen = new Map();
    return (finding) => {
        const { code, file, rule, part, pointer, excerpt } = finding;
        const subject = JSON.stringify([code, rule || file, finding.case ?? part ?? pointer ?? excerpt?.text.trim()]);
        const nth = (seen.get(subject) ?? 0) + 1;
        seen.set(subject, nth);
        return `${(0,external_node_crypto_.hash)('sha256', subject).slice(0, 32)}:${nth}`;
    };
}


/***/ })

};
;