"use strict";
exports.id = 183;
exports.ids = [183];
exports.modules = {

/***/ 2183:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareWithBase: function() { return /* binding */ compareWithBase; }
});

// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/rules/compile/ruleset-id.js
var ruleset_id = __webpack_require__(3095);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/failure.js + 2 modules
var failure = __webpack_require__(1642);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/judge.js
var judge = __webpack_require__(3826);
// EXTERNAL MODULE: ./build/lib/src/rules/timeline/play.js + 1 modules
var play = __webpack_require__(4055);
;// CONCATENATED MODULE: ./build/lib/src/rules/compare/cases.js




function fieldsOf(event) {
    const entries = Object.entries(event).filter(([, value]) => value !== undefined);
    return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}
/** What a case feeds the rule and whether it should fire, whatever its wording or the order of its keys. */
function behaviourOf(test) {
    if (test.kind === 'event')
        return JSON.stringify([test.expect, fieldsOf(test.event)]);
    const bursts = (0,play/* burstsOf */.tZ)(test).map(({ event, time, repeat, every }) => [
        fieldsOf(event),
        `${time} ${repeat} ${every}`,
    ]);
    return JSON.stringify([test.expect, test.firesOn, test.detections, bursts]);
}
function sameCases(old, rule) {
    const essence = ({ cases }) => {
        const each = cases.map((test) => `${behaviourOf(test)} ${test.severity} ${[...new Set(test.evidence)].sort().join()}`);
        return each.sort().join('\n');
    };
    return essence(old) === essence(rule);
}
const SHIFTS = {
    not_matched: 'used to match, no longer does',
    matched: 'used not to match, now does',
};
/** A case that the head still has is left out: it fails there, as an error. */
function replayCases(old, rule, engine) {
    const kept = new Set(rule.cases.map(behaviourOf));
    return old.cases.flatMap((written) => {
        const test = { ...written, severity: undefined, evidence: [] };
        const why = kept.has(behaviourOf(test)) || (0,judge/* judge */.S)(old, test, engine) ? null : (0,judge/* judge */.S)(rule, test, engine);
        if (!why)
            return [];
        const successor = rule.cases.find(({ name }) => name === test.name);
        const [, ...reasons] = (0,failure/* explainFailure */.S)(rule, test, why, engine);
        const fate = successor ? 'edited' : 'deleted or renamed';
        const point = `The base's case ${(0,words/* ticked */.bn)(test.name)} ${SHIFTS[why] ?? 'now fires differently'}. It was ${fate} along with the rule.`;
        const place = rule.file.place(successor?.at ?? rule.at.id);
        const message = [point, ...reasons].join('\n');
        return [{ level: 'warning', code: 'change/behaviour', message, ...place, rule: rule.id, case: test.name }];
    });
}

// EXTERNAL MODULE: ./build/lib/src/rules/compile/canonical.js
var canonical = __webpack_require__(6849);
// EXTERNAL MODULE: ./build/lib/src/rules/duration.js
var duration = __webpack_require__(6017);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/explain.js
var explain = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/lib/src/rules/rule.js
var rule = __webpack_require__(6483);
;// CONCATENATED MODULE: ./build/lib/src/rules/compare/differences.js
// What changed in a rule, in words.





const MOST_NAMED = 3;
/** Shown as before and after, where both rules have one. */
const VALUES = {
    kind: (rule) => rule.kind,
    class: (rule) => rule.class,
    threshold: ({ kind, window }) => (kind === 'count' ? String(window?.atLeast) : undefined),
    window: ({ window }) => window && (0,duration/* shortDuration */.TV)(window.within),
    grouping: ({ window }) => window && `[${window.groupBy.map((field) => field.path).join(', ')}]`,
    stages: ({ kind, stages }) => (kind === 'sequence' ? `[${stages.map(({ name }) => name).join(', ')}]` : undefined),
    severity: (rule) => rule.severity,
    status: (rule) => rule.status,
};
/** Only named. */
const TEXTS = {
    name: (rule) => rule.name,
    description: (rule) => rule.description,
    'false positives': (rule) => rule.falsePositives,
    response: (rule) => rule.response,
    technique: (rule) => rule.technique,
    source: (rule) => rule.source,
    tags: (rule) => rule.tags.toSorted(),
    references: (rule) => rule.references,
    "the class's number in the contract": (rule) => rule.classNumber,
};
function differences(before, after) {
    const values = Object.entries(VALUES).flatMap(([name, valueOf]) => {
        const [was, is] = [valueOf(before), valueOf(after)];
        return was === is || was === undefined || is === undefined ? [] : [`${name} ${was} → ${is}`];
    });
    const texts = Object.entries(TEXTS)
        .filter(([, textOf]) => JSON.stringify(textOf(before)) !== JSON.stringify(textOf(after)))
        .map(([name]) => name);
    return [
        ...conditionDifferences(before, after),
        ...values,
        ...(texts.length > 0 ? [`${(0,words/* listed */.KE)(texts)} edited`] : []),
        ...(before.revision === after.revision ? [] : [`revision ${before.revision} → ${after.revision}`]),
    ];
}
function conditionsOf({ stages }) {
    const conditions = new Map();
    for (const stage of stages) {
        (0,rule/* visit */.YR)(stage.term, (predicate, negated) => {
            const not = negated ? 'not ' : '';
            if (predicate.kind === 'predicate')
                conditions.set(not + (0,canonical/* canonicalPredicate */.C1)(predicate), { predicate, not });
        });
    }
    return conditions;
}
function conditionDifferences(before, after) {
    const unnamed = (rule) => (0,canonical/* canonicalExpression */.H)({ ...rule, stages: rule.stages.map((stage) => ({ ...stage, name: '' })) });
    if (unnamed(before) === unnamed(after))
        return [];
    const [was, is] = [conditionsOf(before), conditionsOf(after)];
    const gone = [...was].filter(([text]) => !is.has(text)).map(([, condition]) => condition);
    const come = [...is].filter(([text]) => !was.has(text)).map(([, condition]) => condition);
    const total = gone.length + come.length;
    if (total === 0)
        return ['conditions regrouped or reordered'];
    if (total > 2 * MOST_NAMED)
        return [`conditions: ${gone.length} removed and ${come.length} added`];
    const changes = gone.map((old) => {
        const index = come.findIndex(({ predicate }) => predicate.field.path === old.predicate.field.path);
        const [successor] = index < 0 ? [] : come.splice(index, 1);
        return successor ? edited(old, successor) : `removed ${shown(old)}`;
    });
    return [`conditions: ${[...changes, ...come.map((condition) => `added ${shown(condition)}`)].join(', ')}`];
}
function shown({ predicate, not }) {
    return not + (0,explain/* shownPredicate */.fI)(predicate);
}
function edited(before, after) {
    const [was, is] = [before.predicate, after.predicate];
    if (was.operator !== 'one_of' || is.operator !== 'one_of' || before.not !== after.not) {
        return `${shown(before)} → ${before.not === after.not ? (0,explain/* shownPredicate */.fI)(is).slice(is.field.path.length + 1) : shown(after)}`;
    }
    const only = (verb, one, other) => {
        const known = new Set(other.values);
        const values = one.values.filter((value) => !known.has(value));
        const texts = values.slice(0, MOST_NAMED).map((value) => (0,explain/* shownValue */.JJ)(one.field, value));
        if (values.length === 0)
            return [];
        return [`${verb} ${values.length > MOST_NAMED ? (0,words/* counted */.hS)(values.length, 'value') : (0,words/* listed */.KE)(texts)}`];
    };
    const changes = [...only('loses', was, is), ...only('gains', is, was)];
    return `${after.not}${is.field.path} one_of ${changes.length > 0 ? (0,words/* listed */.KE)(changes) : 'reordered'}`;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/compare/compare.js




/** One side of a comparison: what is known there of each id. */
class Side {
    skipped = new Set();
    #rules = new Map();
    #refused = new Set();
    /** The paths of files that could not be read at all, and every word in those that could not be read as rules. */
    #obscure = new Set();
    constructor({ files, findings }) {
        for (const file of files)
            this.#add(file);
        const read = new Set(files.map(({ source }) => source.file));
        for (const { level, file } of findings) {
            if (level !== 'error' || file === undefined)
                continue;
            this.skipped.add(file);
            if (!read.has(file))
                this.#obscure.add(file);
        }
    }
    #add({ source, items, broken }) {
        if (broken || items.some(({ id }) => id === '')) {
            // Without NULs, the words of UTF-16 text show too.
            for (const [word] of source.text.replaceAll('\0', '').matchAll(/[\w.]+/g))
                this.#obscure.add(word);
        }
        for (const { id, rule } of broken ? [] : items) {
            if (!rule)
                this.#refused.add(id);
            else if (!this.#rules.get(id)?.push(rule))
                this.#rules.set(id, [rule]);
        }
    }
    /** The rule's counterpart here; `unknown` when it may be among what did not load, or is there twice. */
    counterpart(rule) {
        const rules = this.#rules.get(rule.id) ?? [];
        const same = rules.find((other) => other === rule || (0,ruleset_id/* contentOf */.$)(other).equals((0,ruleset_id/* contentOf */.$)(rule)));
        if (same)
            return same;
        if (rules.length > 1 || this.#refused.has(rule.id))
            return 'unknown';
        return rules[0] ?? (this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file) ? 'unknown' : 'none');
    }
}
/** Rules are matched by id, so moving one is no change. */
function compare(base, head, engine) {
    const [before, after] = [new Side(base), new Side(head)];
    const findings = [];
    const changes = [];
    const changed = new Set();
    const touched = new Set();
    for (const rule of head.rules) {
        const old = before.counterpart(rule);
        if (old === rule)
            continue;
        const about = { rule: rule.id, file: rule.file.file };
        if (old === 'none') {
            changes.push({ ...about, change: 'added', what: [`${rule.status}, severity ${rule.severity}`] });
            changed.add(rule);
        }
        else if (old !== 'unknown' && !(0,ruleset_id/* contentOf */.$)(old).equals((0,ruleset_id/* contentOf */.$)(rule))) {
            const what = differences(old, rule);
            changes.push({ ...about, change: 'changed', what });
            changed.add(rule);
            findings.push(...revisionFindings(old, rule, what), ...replayCases(old, rule, engine));
        }
        if (typeof old === 'object' && losesCases(old, rule))
            changed.add(rule);
        if (typeof old === 'object' && old.status === 'active')
            findings.push(...weakenings(old, rule));
        if (typeof old !== 'object' || changed.has(rule) || !sameCases(old, rule))
            touched.add(rule);
    }
    for (const rule of base.rules) {
        if (after.counterpart(rule) !== 'none')
            continue;
        changes.push({ rule: rule.id, file: rule.file.file, change: 'removed', what: [`was ${rule.status}`] });
        if (rule.status !== 'active')
            continue;
        const message = `This active rule is removed from ${(0,words/* ticked */.bn)(rule.file.file)}, so production will stop detecting what it found.`;
        const remains = head.files.some(({ source }) => source.file === rule.file.file);
        const place = remains ? { file: rule.file.file, line: 1 } : {};
        findings.push({ level: 'warning', code: 'change/rule-removed', message, ...place, rule: rule.id });
    }
    return { findings, changes, skipped: [...new Set([...before.skipped, ...after.skipped])], changed, touched };
}
function revisionFindings(old, rule, what) {
    if (rule.revision > old.revision)
        return [];
    const next = old.revision + 1n;
    const at = rule.at.revision;
    const about = { ...rule.file.place(at), rule: rule.id, part: 'revision', suggestion: `revision: ${next}\n` };
    if (rule.revision < old.revision) {
        const message = `The revision goes down from ${old.revision} to ${rule.revision}. Production takes it only if it never published that revision with other content; ${next} is safe.`;
        return [{ level: 'warning', code: 'change/revision-lowered', message, ...about }];
    }
    const point = `The rule has changed but is still revision ${rule.revision}, and production refuses to publish that. Raise it to ${next}.`;
    return [
        { level: 'error', code: 'change/same-revision', message: [point, ...what.map(words/* visible */.RK)].join('\n'), ...about },
    ];
}
function losesCases(old, rule) {
    return old.cases.length > 0 && rule.cases.length === 0;
}
function weakenings(old, rule) {
    const findings = [];
    if (rule.status !== 'active') {
        const message = `This rule was active and is now ${rule.status}, so production will stop running it.`;
        const place = { ...rule.file.place(rule.at.status), rule: rule.id, part: 'status' };
        findings.push({ level: 'warning', code: 'change/rule-disabled', message, ...place });
    }
    if (losesCases(old, rule)) {
        const message = 'This rule loses all its cases, so nothing would notice if it stopped firing.';
        findings.push({
            level: 'warning',
            code: 'change/cases-removed',
            message,
            ...rule.file.place(rule.at.id),
            rule: rule.id,
        });
    }
    return findings;
}

// EXTERNAL MODULE: ./build/lib/src/rules/read/file.js + 5 modules
var file = __webpack_require__(8089);
// EXTERNAL MODULE: ./build/lib/src/gate/contract.js + 2 modules
var gate_contract = __webpack_require__(2647);
// EXTERNAL MODULE: ./build/lib/src/gate/rule-files.js
var rule_files = __webpack_require__(9189);
// EXTERNAL MODULE: ./build/lib/src/gate/settings.js
var gate_settings = __webpack_require__(852);
;// CONCATENATED MODULE: ./build/lib/src/gate/comparison.js






/** Loads the base under its own settings, parsing only the files that differ from the head's, and compares the two. */
async function compareWithBase(run, base, head, policy) {
    const settings = run.baseSettings ?? run.settings;
    const own = await (0,gate_contract/* contractFor */.GJ)({ tree: base.tree, settings });
    const contract = Array.isArray(own) ? policy.contract : own;
    const sameLanguage = contract === policy.contract && settings.timelines === policy.timelines;
    const reals = new Map(head.entries.map(({ path, real }) => [path, real]));
    const files = new Map(head.catalogue.files.map((file) => [file.source.file, file]));
    const unchanged = ({ path, real }) => sameLanguage && reals.get(path) === real && !base.changed.has(real) ? files.get(path) : undefined;
    const load = async (rules) => (await (0,rule_files/* loadRuleFiles */.G)(base.tree, { ...settings, rules }, { contract, timelines: settings.timelines }, unchanged))
        .catalogue;
    let catalogue = await load(settings.rules);
    // The base's settings say where its rules were, but a flag or an input names only where they are now.
    if (run.overrides?.rules?.length && catalogue.findings.some(({ code }) => code === 'setup/missing-path')) {
        const gone = [...base.changed].filter((path) => (0,file/* isRuleFileName */.s0)(path) && (0,gate_settings/* isAbsent */.W0)(run.tree, path));
        const ids = new Set(head.catalogue.rules.map(({ id }) => id));
        const moved = (await load(gone)).files.filter(({ items }) => items.some(({ id }) => ids.has(id)));
        if (moved.length > 0)
            catalogue = await load([...settings.rules, ...moved.map(({ source }) => source.file)]);
    }
    // A base from before the first rule simply has none.
    const faults = catalogue.findings.filter(({ level, code }) => level === 'error' && code !== 'setup/missing-path');
    const compared = compare({ ...catalogue, findings: faults }, head.catalogue, policy.engine);
    const ruleset = faults.length === 0 && own === contract ? (0,ruleset_id/* rulesetId */.o)(catalogue.rules) : null;
    return { ...compared, report: { base: base.commit, ruleset, rules: compared.changes, skipped: compared.skipped } };
}


/***/ })

};
;