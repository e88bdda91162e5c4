"use strict";
exports.id = 978;
exports.ids = [978];
exports.modules = {

/***/ 4978:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   COMMAND_EXTENT: function() { return /* binding */ COMMAND_EXTENT; },
/* harmony export */   GATE_EXTENT: function() { return /* binding */ GATE_EXTENT; },
/* harmony export */   mutationFindings: function() { return /* binding */ mutationFindings; },
/* harmony export */   passes: function() { return /* binding */ passes; }
/* harmony export */ });
/* harmony import */ var _rules_mutate_allowance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7818);
/* harmony import */ var _rules_mutate_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9808);
/* harmony import */ var _rules_mutate_mutate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5371);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1256);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7175);





/** A pull request is untrusted, and its author wants the few findings that matter. */
const GATE_EXTENT = { findings: 3, steps: _rules_mutate_mutate_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_RULE_STEPS */ .X$ };
const COMMAND_EXTENT = { findings: Infinity, steps: 5 * _rules_mutate_mutate_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_RULE_STEPS */ .X$, whole: true };
/** A rule whose file has not changed is the same object, so watching mutates it once. */
const known = new WeakMap();
function passes(rule, policy) {
    return (0,_assess_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .sG)(rule, policy).cases.every(({ pass }) => pass);
}
/** Warnings about the changes to these rules that no case would notice. A rule with a failing case is skipped. */
function mutationFindings(rules, policy, extent = GATE_EXTENT) {
    const key = `${policy.timelines} ${policy.engine.observations} ${extent.findings}`;
    const sound = rules.filter((rule) => passes(rule, policy));
    const findings = [];
    const report = { caught: 0, survived: 0, undecided: 0, rules: [] };
    const allowance = new _rules_mutate_allowance_js__WEBPACK_IMPORTED_MODULE_4__/* .Allowance */ .b(extent.steps);
    for (const rule of sound) {
        if (allowance.spent) {
            findings.push(leftOut(rule, sound.length - report.rules.length - 1, extent));
            break;
        }
        let result = known.get(rule);
        if (result?.key !== key)
            known.set(rule, (result = resultOf(rule, policy, extent, key)));
        const { caught, survived, undecided } = result;
        for (const finding of result.findings)
            findings.push(finding);
        report.rules.push({ rule: rule.id, file: rule.file.file, caught, survived, undecided });
        report.caught += caught;
        report.survived += survived;
        report.undecided += undecided;
        allowance.charge(result.steps);
        extent.progress?.(report.rules.length, sound.length);
    }
    return { findings, report };
}
function resultOf(rule, policy, extent, key) {
    const mutation = (0,_rules_mutate_mutate_js__WEBPACK_IMPORTED_MODULE_1__/* .mutate */ .Tk)(rule, policy);
    const { caught, survived, undecided, steps } = mutation;
    const findings = (0,_rules_mutate_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .gapFindings */ .J)(rule, mutation.gaps, extent.findings);
    if (mutation.cutShort) {
        const left = `This rule is too large to mutate whole, which left ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(undecided, 'mutant')} undecided.`;
        findings.push(cutShort(rule, left));
    }
    return { key, findings, caught, survived, undecided, steps };
}
function leftOut(rule, others, { whole }) {
    const left = others === 0 ? 'This rule was' : `This rule and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(others, 'other')} were`;
    const cure = whole ? 'Name fewer files, or use `--filter`.' : 'Run `rulegate mutate`.';
    const finding = cutShort(rule, `${left} not mutated, since the limit on that work in one run was reached. ${cure}`);
    return whole ? { ...finding, level: 'error', code: 'limit/mutation' } : finding;
}
function cutShort(rule, message) {
    return { level: 'notice', code: 'mutant/cut-short', message, ...rule.file.place(rule.at.id), rule: rule.id };
}


/***/ }),

/***/ 7818:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ Allowance; }
/* harmony export */ });
/** Several times what an ordinary rule takes, so that no catalogue is refused for its number of rules alone. */
const STEPS_PER_RULE = 20_000;
/** The work that one run may do on all its rules together. It is asked between rules, so the last may overdraw it. */
class Allowance {
    left;
    constructor(left) {
        this.left = left;
    }
    get spent() {
        return this.left < 0;
    }
    charge(stepsOfRule) {
        this.left -= stepsOfRule - STEPS_PER_RULE;
    }
}


/***/ }),

/***/ 9436:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ caseLines; },
/* harmony export */   v: function() { return /* binding */ USUAL_STYLE; }
/* harmony export */ });
/* harmony import */ var _compile_canonical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6849);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6017);
/* harmony import */ var _yaml_scalar_type_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7878);
// A case as YAML that the engine's reader gives back unchanged.



const USUAL_STYLE = { dash: '- ', nested: '  ', listed: '  ' };
const PLAIN = /^[\w/][\w ./@,+=()$'-]*(?<! )$/;
/** Text to the engine, but a truth value or a number to editors and linters. */
const LOOKS_TYPED = /^(y|n|yes|no|on|off|0x[\da-f]+|[\d.]+e[-+]?\d+)$/i;
function scalar(value) {
    if (typeof value !== 'string')
        return String(value);
    return PLAIN.test(value) && (0,_yaml_scalar_type_js__WEBPACK_IMPORTED_MODULE_1__/* .plainType */ .F9)(value) === 'text' && !LOOKS_TYPED.test(value) ? value : (0,_compile_canonical_js__WEBPACK_IMPORTED_MODULE_2__/* .goQuoted */ .NN)(value);
}
/** The lines of one item of `tests`, starting at the margin. */
function caseLines({ name, probe }, style = USUAL_STYLE) {
    const matches = probe.kind === 'event' ? probe.matched : probe.firesOn.length > 0;
    const lines = [`name: ${scalar(name)}`, `expect: ${matches ? 'match' : 'no_match'}`];
    if (probe.kind === 'event')
        return item([...lines, 'event:', ...fieldLines(probe.event, style.nested)], style);
    const shared = probe.bursts[0]?.event ?? {};
    if (matches)
        lines.push(`fires_on: [${probe.firesOn.join(', ')}]`);
    lines.push('shared:', ...fieldLines(shared, style.nested), 'events:');
    for (const burst of probe.bursts)
        for (const line of item(stepLines(burst, shared), style))
            lines.push(style.listed + line);
    return item(lines, style);
}
function item(lines, { dash }) {
    const margin = ' '.repeat(dash.length);
    return lines.map((line, index) => (index === 0 ? dash : margin) + line);
}
function fieldLines(event, indent) {
    const lines = [];
    for (const path in event) {
        const value = event[path];
        if (value !== undefined)
            lines.push(`${indent}${path}: ${scalar(value)}`);
    }
    return lines;
}
function stepLines({ event, time, repeat, every }, shared) {
    const timing = [
        `at: ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .shortDuration */ .TV)(time)}`,
        ...(repeat > 1 ? [`repeat: ${repeat}`, `every: ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .shortDuration */ .TV)(every)}`] : []),
    ];
    const own = Object.keys({ ...shared, ...event }).filter((path) => event[path] !== shared[path]);
    if (own.length === 0)
        return [`{ ${timing.join(', ')} }`];
    return [...timing, ...own.map((path) => `${path}: ${event[path] === undefined ? 'null' : scalar(event[path])}`)];
}


/***/ }),

/***/ 9808:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ gapFindings; },
/* harmony export */   n: function() { return /* binding */ byUse; }
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1256);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6017);
/* harmony import */ var _judge_explain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6222);
/* harmony import */ var _read_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8272);
/* harmony import */ var _case_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9436);
/* harmony import */ var _mutant_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8793);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9856);







/** A list with more unpinned values than this gets one finding for them all. */
const MOST_UNFOLDED = 3;
const MOST_OTHERS = 3;
/** From the change that matters most to the one that matters least. */
const CODES = {
    silence: 'mutant/never-matches',
    drop: 'mutant/condition-deleted',
    'drop-value': 'mutant/value-deleted',
    threshold: 'mutant/threshold',
    window: 'mutant/window',
    'drop-group': 'mutant/group',
    'drop-stage': 'mutant/stage',
    'swap-stages': 'mutant/stage',
    'drop-not': 'mutant/negation',
    swap: 'mutant/all-any',
    bound: 'mutant/bound',
    tighten: 'mutant/operator',
    loosen: 'mutant/operator',
    'add-not': 'mutant/negation',
};
const RANKS = Object.keys(CODES);
function rankOf({ change }) {
    return RANKS.indexOf(change);
}
/** Of the survivors at the condition that the case was made for, the one that matters most. */
function leadOf({ origin, mutants }) {
    const subject = origin.site && (0,_mutant_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(origin);
    let lead = origin;
    for (const mutant of mutants) {
        if (rankOf(mutant) < rankOf(lead) && (mutant.site && (0,_mutant_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(mutant)) === subject)
            lead = mutant;
    }
    return lead;
}
function topicsOf(gaps) {
    const topics = [];
    const lists = new Map();
    for (const gap of gaps) {
        if (gap.origin.change !== 'drop-value')
            topics.push({ lead: leadOf(gap), gaps: [gap] });
        else if (!lists.get(gap.origin.site)?.push(gap))
            lists.set(gap.origin.site, [gap]);
    }
    for (const list of lists.values()) {
        if (list.length > MOST_UNFOLDED)
            topics.push({ lead: list[0].origin, gaps: list });
        else
            for (const gap of list)
                topics.push({ lead: leadOf(gap), gaps: [gap] });
    }
    return topics.sort((a, b) => rankOf(a.lead) - rankOf(b.lead));
}
/** Every gap, in the order of the findings. The rest of each folded list comes last. */
function byUse(gaps) {
    const topics = topicsOf(gaps);
    return [...topics.map((topic) => topic.gaps[0]), ...topics.flatMap((topic) => topic.gaps.slice(1))];
}
/** Warnings for the `most` that matter most. The last of them says how many were left out. */
function gapFindings(rule, gaps, most) {
    const all = topicsOf(gaps);
    const topics = all.slice(0, most);
    const cases = (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .newCases */ .S)(rule, topics.map((topic) => topic.gaps[0]));
    return cases.map((test, index) => {
        const topic = topics[index];
        const { at, part } = placeOf(rule, topic.lead);
        const lines = [pointOf(rule, topic), ...othersOf(rule, topic)];
        if (rule.cases.length >= _read_case_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_CASES */ .C6)
            lines.push(`The rule has the ${_read_case_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_CASES */ .C6} cases that the engine allows, so one must make room.`);
        if (index === most - 1 && all.length > most) {
            lines.push(`\`rulegate mutate\` finds ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(all.length - most)} more in this rule.`);
        }
        const { file, line, column } = rule.file.place(at);
        const [message, suggestion] = [lines.join('\n'), `${(0,_case_text_js__WEBPACK_IMPORTED_MODULE_4__/* .caseLines */ .m)(test).join('\n')}\n`];
        return {
            level: 'warning',
            code: CODES[topic.lead.change],
            message,
            file,
            line,
            column,
            rule: rule.id,
            part,
            suggestion,
        };
    });
}
function pointOf(rule, { lead, gaps }) {
    if (lead.change === 'silence')
        return `No case fails if ${changeOf(rule, lead)}: none expects it to match.`;
    const term = lead.site && (0,_mutant_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(lead);
    if (gaps.length === 1 || term?.kind !== 'predicate') {
        return `No case fails if ${changeOf(rule, lead)}${term?.kind === 'predicate' ? `: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)((0,_judge_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPredicate */ .fI)(term))}` : ''}.`;
    }
    const values = gaps.slice(0, MOST_UNFOLDED).map(({ origin }) => (origin.site ? droppedValue(origin) : ''));
    const which = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)([...values, `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(gaps.length - values.length)} more`]);
    const share = `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(gaps.length)} of the ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(term.values.length)} values`;
    return `No case fails if any of ${share} for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(term.field.path)} is deleted: ${which}. Each needs a case like this one.`;
}
/** A `not` that nobody would miss adds nothing to a finding about something else. */
function othersOf(rule, { lead, gaps: [{ mutants }] }) {
    if (mutants.length === 1)
        return [];
    const others = mutants
        .filter((mutant) => mutant !== lead && mutant.change !== 'add-not')
        .sort((a, b) => rankOf(a) - rankOf(b));
    const lines = others.slice(0, MOST_OTHERS).map((mutant) => {
        return `line ${rule.file.line(placeOf(rule, mutant).at)}  nor if ${changeOf(rule, mutant)}`;
    });
    return others.length > MOST_OTHERS
        ? [...lines, `… and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(others.length - MOST_OTHERS)} more that this case would catch`]
        : lines;
}
function placeOf(rule, mutant) {
    if (mutant.site)
        return (0,_mutant_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(mutant);
    const { change, index } = mutant;
    const { at } = rule.window ?? {};
    if (change === 'threshold')
        return { at: at?.atLeast ?? 0, part: 'count.at_least' };
    if (change === 'window')
        return { at: at?.within ?? 0, part: `${rule.kind}.within` };
    if (change === 'drop-group')
        return { at: at?.groupBy ?? 0, part: `${rule.kind}.group_by[${index}]` };
    return { at: rule.stages[index]?.at ?? 0, part: `sequence.stages[${index}]` };
}
function changeOf(rule, mutant) {
    return mutant.site ? conditionChange(rule, mutant) : windowChange(rule, mutant);
}
function droppedValue({ differs }) {
    return differs.kind === 'predicate' ? (0,_judge_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .shownValue */ .JJ)(differs.field, differs.values[0] ?? '') : '';
}
function conditionChange(rule, mutant) {
    const { change, site, replacement } = mutant;
    const { term, negated, parent } = site;
    if (change === 'silence')
        return `this ${rule.kind === 'sequence' ? 'stage' : 'rule'} never matches`;
    if (change === 'drop-value')
        return `${droppedValue(mutant)} is deleted from this list`;
    if (change === 'drop-not')
        return 'this `not` is deleted';
    if (change === 'add-not')
        return 'this condition is put under `not`';
    if (change === 'swap')
        return `this \`${term.kind}\` becomes \`${replacement.kind}\``;
    if (term.kind === 'predicate' && replacement.kind === 'predicate') {
        if (change === 'bound')
            return `the bound moves from ${term.values[0]} to ${replacement.values[0]}`;
        return `\`${term.operator}\` becomes \`${replacement.operator}\``;
    }
    const alternative = parent?.term.kind === 'any';
    const excludes = negated ? alternative : term.kind === 'not' && !alternative;
    return `this ${excludes ? 'exclusion' : alternative ? 'alternative' : 'condition'} is deleted`;
}
function windowChange({ window, stages }, { change, index, logic }) {
    const stage = (at) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(stages[at]?.name ?? '');
    if (change === 'threshold')
        return `the threshold moves from ${window?.atLeast} to ${logic.window?.atLeast}`;
    if (change === 'drop-group')
        return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ticked */ .bn)(window?.groupBy[index]?.path ?? '')} is deleted from \`group_by\``;
    if (change === 'drop-stage')
        return `the stage ${stage(index)} is deleted`;
    if (change === 'swap-stages')
        return `the stages ${stage(index)} and ${stage(index + 1)} change places`;
    return `the window changes from ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .shortDuration */ .TV)(window?.within ?? 0n)} to ${(0,_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .shortDuration */ .TV)(logic.window?.within ?? 0n)}`;
}


/***/ }),

/***/ 8793:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: function() { return /* binding */ not; },
/* harmony export */   GH: function() { return /* binding */ goalsOf; },
/* harmony export */   Os: function() { return /* binding */ group; },
/* harmony export */   et: function() { return /* binding */ subjectOf; },
/* harmony export */   qI: function() { return /* binding */ ALWAYS; },
/* harmony export */   qk: function() { return /* binding */ logicOf; },
/* harmony export */   se: function() { return /* binding */ predicate; },
/* harmony export */   tm: function() { return /* binding */ NEVER; }
/* harmony export */ });
function predicate(field, operator, ...values) {
    return { kind: 'predicate', at: 0, part: '', field, operator, values, valuesAt: [] };
}
function group(kind, ...terms) {
    return { kind, at: 0, part: '', terms };
}
function not(term) {
    return { kind: 'not', at: 0, part: '', term };
}
const ALWAYS = group('all');
const NEVER = group('any');
/** The changed rule. It shares every term that is not on the way to the change. */
function logicOf(rule, mutant) {
    if (!mutant.site)
        return mutant.logic;
    let term = mutant.replacement;
    for (let site = mutant.site; site.parent; site = site.parent) {
        const outer = site.parent.term;
        if (outer.kind === 'not')
            term = { ...outer, term };
        else if (outer.kind !== 'predicate')
            term = { ...outer, terms: outer.terms.with(site.index, term) };
    }
    const stages = rule.stages.map((stage, index) => (index === mutant.site.stage ? { ...stage, term } : stage));
    return { kind: rule.kind, class: rule.class, window: rule.window, stages };
}
/** What an event must meet for the change to alter its stage's answer: no term beside it may decide first. */
function goalsOf({ site, differs }) {
    const goals = [{ term: differs, wanted: true }];
    for (let inner = site; inner.parent; inner = inner.parent) {
        const outer = inner.parent.term;
        if (outer.kind === 'not' || outer.kind === 'predicate')
            continue;
        for (const term of outer.terms.toSpliced(inner.index, 1))
            goals.push({ term, wanted: outer.kind === 'all' });
    }
    return goals;
}
/** The condition that a mutant is about. Deleting `not` with one condition under it is about that condition. */
function subjectOf({ change, site: { term } }) {
    return change === 'drop' && term.kind === 'not' && term.term.kind === 'predicate' ? term.term : term;
}


/***/ }),

/***/ 5371:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X$: function() { return /* binding */ MOST_RULE_STEPS; },
  Tk: function() { return /* binding */ mutate; }
});

// UNUSED EXPORTS: MOST_MUTANTS

// EXTERNAL MODULE: ./build/lib/src/rules/contract/live.js
var contract_live = __webpack_require__(252);
// EXTERNAL MODULE: ./build/lib/src/rules/mutate/mutant.js
var mutate_mutant = __webpack_require__(8793);
;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/conditions.js

/**
 * Nearest first. A case that tells `equals` from `starts_with` also tells it from `contains`, so the second step
 * matters only where the first changes no answer.
 */
const STEPS = {
    equals: { loosen: ['starts_with', 'contains'] },
    starts_with: { tighten: ['equals'], loosen: ['contains'] },
    ends_with: { tighten: ['equals'], loosen: ['contains'] },
    contains: { tighten: ['starts_with', 'equals'] },
};
/** Slight changes come first, since the case for one of them often catches the gross changes too. */
const ORDER = ['silence', 'tighten', 'loosen', 'bound', 'drop-value', 'drop', 'drop-not', 'swap', 'add-not'];
/** Holds on to no more than `most`, and says how many there are in all. */
function conditionMutants({ stages }, most) {
    let total = 0;
    const byChange = ORDER.map(() => []);
    const walk = (site) => {
        const { term, stage, negated } = site;
        if (term.kind === 'not')
            walk({ term: term.term, stage, parent: site, index: 0, negated: !negated });
        else if (term.kind !== 'predicate') {
            term.terms.forEach((inner, index) => walk({ term: inner, stage, parent: site, index, negated }));
        }
        mutateAt(site, (change, replacement, differs, further) => {
            if ((total += 1) <= most)
                byChange[ORDER.indexOf(change)]?.push({ change, site, replacement, differs, further });
        });
    };
    stages.forEach(({ term }, stage) => walk({ term, stage, index: 0, negated: false }));
    return { mutants: [].concat(...byChange), total };
}
function mutateAt({ term, parent }, add) {
    const outer = parent?.term;
    if (!outer)
        add('silence', mutate_mutant/* NEVER */.tm, term);
    // An item that changes no answer of its group is the same as no item.
    if (outer?.kind === 'all' && outer.terms.length > 1)
        add('drop', mutate_mutant/* ALWAYS */.qI, (0,mutate_mutant/* not */.AU)(term));
    if (outer?.kind === 'any' && outer.terms.length > 1)
        add('drop', mutate_mutant/* NEVER */.tm, term);
    if (term.kind === 'not')
        return add('drop-not', term.term, mutate_mutant/* ALWAYS */.qI);
    if (outer?.kind !== 'not')
        add('add-not', (0,mutate_mutant/* not */.AU)(term), mutate_mutant/* ALWAYS */.qI);
    if (term.kind === 'predicate')
        return mutatePredicate(term, add);
    if (term.terms.length === 1)
        return;
    const swapped = { ...term, kind: term.kind === 'all' ? 'any' : 'all' };
    add('swap', swapped, term.kind === 'all' ? onlyFirst(swapped, term) : onlyFirst(term, swapped));
}
function onlyFirst(wide, narrow) {
    return (0,mutate_mutant/* group */.Os)('all', wide, (0,mutate_mutant/* not */.AU)(narrow));
}
function mutatePredicate(term, add) {
    const { field, operator, values } = term;
    if (operator === 'one_of') {
        // Excluding the value gives the same answers and evidence as deleting it, without a copy of the list for each.
        for (const value of values.length > 1 ? writtenOnce(values) : []) {
            const isValue = (0,mutate_mutant/* predicate */.se)(field, 'equals', value);
            add('drop-value', (0,mutate_mutant/* group */.Os)('all', term, (0,mutate_mutant/* not */.AU)(isValue)), isValue);
        }
    }
    else if (field.kind === 'text') {
        for (const change of ['loosen', 'tighten']) {
            const [near, far] = (STEPS[operator]?.[change] ?? []).map((other) => {
                const replacement = { ...term, operator: other };
                return {
                    replacement,
                    differs: change === 'loosen' ? onlyFirst(replacement, term) : onlyFirst(term, replacement),
                };
            });
            if (near)
                add(change, near.replacement, near.differs, far);
        }
    }
    else if (operator !== 'equals' && operator !== 'present') {
        const { min = -Infinity, max = Infinity } = field;
        const bound = Number(values[0]);
        const widening = operator === 'above' || operator === 'at_least' ? -1 : 1;
        for (const step of [-widening, widening]) {
            if (bound + step < min || bound + step > max || bound + step === bound)
                continue;
            const moved = { ...term, values: [bound + step] };
            add('bound', moved, step === widening ? onlyFirst(moved, term) : onlyFirst(term, moved));
        }
    }
}
/** Deleting one copy of a repeated value changes nothing. */
function writtenOnce(values) {
    const single = new Map();
    for (const value of values)
        single.set(value, !single.has(value));
    return values.filter((value) => single.get(value));
}

// EXTERNAL MODULE: ./build/lib/src/rules/contract/contract.js
var contract_contract = __webpack_require__(4784);
// EXTERNAL MODULE: ./build/lib/src/rules/read/case.js
var read_case = __webpack_require__(8272);
// EXTERNAL MODULE: ./build/lib/src/rules/read/event.js
var read_event = __webpack_require__(9982);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var bytes = __webpack_require__(374);
;// CONCATENATED MODULE: ./build/lib/src/rules/solve/samples.js
const ADDRESSES = ['203.0.113.10', '198.51.100.7', '192.0.2.33', '10.0.0.5', '172.16.4.9', '2001:db8::1'];
const TEXTS = [
    [/(^|[._])(ip|addr|address)$/, ADDRESSES],
    [/host(name)?$/, ['web-01', 'db-02']],
    [/(^|[._])os$/, ['linux', 'windows']],
    [/architecture$/, ['amd64', 'arm64']],
    [/collector$/, ['journald', 'syslog']],
    [/^collection\.source$|path$|file$/, ['/var/log/auth.log', '/var/log/secure']],
    [/gateway$/, ['gateway-1', 'gateway-2']],
    [/reason$/, ['bad_password', 'account_locked']],
    [/^authentication\.method$/, ['password', 'publickey']],
    [/user([._]?name)?$/, ['alice', 'bob']],
    [/domain$/, ['example.com', 'example.org']],
    [/uid$/, ['1000', '1001']],
    [/(service|process)[._]name$/, ['sshd', 'sudo']],
    [/protocol$/, ['ssh', 'rdp']],
    [/raw_record$|message$/, ['session opened for user alice', 'session closed for user bob']],
    [/^event_id$/, ['event-0001', 'event-0002']],
];
const known = new WeakMap();
function sampleTexts(field) {
    let samples = known.get(field);
    if (!samples) {
        const owner = /(\w+)_id$/.exec(field.path)?.[1];
        const fallback = owner ? [`${owner}-1`, `${owner}-2`] : ['example', 'other'];
        known.set(field, (samples = TEXTS.find(([pattern]) => pattern.test(field.path))?.[1] ?? fallback));
    }
    return samples;
}
function sampleNumbers({ path }) {
    if (!path.endsWith('port'))
        return [1, 2];
    return path.includes('source') ? [50022, 50023] : [22, 443];
}

;// CONCATENATED MODULE: ./build/lib/src/rules/solve/addresses.js
// Texts that may be addresses, built around the pieces that conditions ask for.

/** By the number of dots in them. Those that end in a digit make the piece's first number a longer one. */
const HEADS = [
    ['', '1', '2'],
    ['203.', '203.1', '203.2'],
    ['203.0.', '203.0.1', '203.0.2'],
    ['203.0.113.', '203.0.113.1'],
];
const FILLERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '77', '200'];
const JOINTS = ['', '.', '0.', '.0', '0', '.0.', '0.0', '0.0.', '.0.0', '.0.0.', '0.0.0'];
const V6_HEADS = ['2001:db8::', '2001:db8:', '2001:db8', '2001:db8::1', '', '2'];
const V6_TAILS = [':1', '::1', '1', '', ':2', '::2', '2', '0::1', '00::1', '000::1'];
const V6_JOINTS = ['', ':', '::', '1', '1::', '::1'];
const NUMBERS = Array.from({ length: 256 }, (_, index) => String((index + 1) % 256));
/** Every IPv4 address with the pieces, when one of them has all three dots and so leaves only the outer numbers open. */
function everyAddress({ start, middle, end }) {
    const piece = [start, ...middle, end].find((text) => /^\d*(\.\d*){3}$/.test(text));
    return piece === undefined ? undefined : widened(piece.split('.'));
}
function* widened([first = '', second, third, last = '']) {
    const lasts = NUMBERS.filter((number) => number.startsWith(last));
    for (const head of NUMBERS)
        if (head.endsWith(first))
            for (const tail of lasts)
                yield `${head}.${second}.${third}.${tail}`;
}
function* addressesAround({ start, middle, end }) {
    const pieces = [start, ...middle, end].filter(Boolean);
    if (pieces.length === 0) {
        yield* ADDRESSES;
        for (let number = 1; number < 224; number += 1)
            yield `${number}.${number}.${number}.${number}`;
        return;
    }
    const cores = (joints) => new Set(joints.map((joint) => pieces.join(joint)));
    if (/^[\d.]+$/.test(pieces.join(''))) {
        for (const filler of FILLERS)
            for (const core of cores(JOINTS))
                yield* completed(core, !start, !end, filler);
    }
    for (const core of cores(V6_JOINTS)) {
        for (const head of start ? [''] : V6_HEADS)
            for (const tail of end ? [''] : V6_TAILS)
                yield head + core + tail;
    }
}
/** The ways of bringing `core` to four numbers. Those that put it in the middle come first. */
function* completed(core, openStart, openEnd, filler) {
    const missing = 4 - core.split('.').length;
    for (const before of openStart ? [1, 2, 3, 0] : [0]) {
        const after = missing - before;
        if (after < 0 || (after > 0 && !openEnd))
            continue;
        const last = filler === '0' ? '1' : filler;
        const rest = after === 0 ? '' : `${`.${filler}`.repeat(after - 1)}.${last}`;
        for (const head of openStart ? (HEADS[before] ?? []) : ['']) {
            const front = core.startsWith('.') && head.endsWith('.') ? `${head}0` : head;
            if (!core.endsWith('.'))
                yield front + core + rest;
            if (openEnd)
                yield front + core + (after === 0 ? last : filler) + rest;
        }
    }
}

// EXTERNAL MODULE: ./build/lib/src/rules/solve/values.js
var solve_values = __webpack_require__(3019);
;// CONCATENATED MODULE: ./build/lib/src/rules/solve/lifelike.js
// Choosing values that production could carry, and that a reviewer would believe.





/** For when the believable texts are all ruled out. */
const PADDING = ['', 'x', '0', 'q', '_', 'z', '7'];
/**
 * Keeps a value that fits. Otherwise it gives a value where it can, and leaves the field out where it must.
 * With `fill`, a field that has no value yet is given one even though it fits.
 */
function lifelike(budget, fill) {
    return (field, demands, held, fits) => {
        const required = field.live?.required === true;
        const kept = fits && (held !== undefined || !fill);
        if (kept && (held !== undefined || !required))
            return { value: held };
        const choice = liveValue(field, demands, budget);
        // A case may leave out what every live event carries, as long as some value would give the same answers.
        if (typeof choice !== 'string')
            return kept ? { value: held } : choice;
        return !required && demands.every(({ wanted }) => !wanted) ? { value: undefined } : choice;
    };
}
function liveValue(field, demands, budget) {
    if (demands.some(({ term, wanted }) => term.operator === 'present' && !wanted))
        return 'none';
    const among = (values) => (0,solve_values/* firstFitting */.ei)(field, values, demands, budget, (value) => (0,contract_live/* liveForm */.b9)(field, value) === value);
    const decisive = (0,solve_values/* decisiveValues */.fb)(field, demands);
    if (decisive) {
        const free = field.kind === 'number' && demands.every(({ term, wanted }) => term.operator === (wanted ? 'present' : 'equals'));
        const sample = free ? among(sampleNumbers(field)) : 'none';
        return sample === 'none' ? among(decisive) : sample;
    }
    if ((0,solve_values/* anyValue */.mh)(field, demands, budget) === 'none')
        return 'none';
    const pieces = (0,solve_values/* piecesOf */.Xe)(demands);
    if (isNeverLive(field, pieces))
        return 'none';
    const address = field.live?.form === 'address';
    if (address || sampleTexts(field) === ADDRESSES) {
        const every = everyAddress(pieces);
        const choice = among(every ?? addressesAround(pieces));
        if (typeof choice !== 'string')
            return choice;
        if (address)
            return every ? choice : 'unsure';
    }
    const choice = among(textsAround(field, pieces));
    return choice === 'none' ? 'unsure' : choice;
}
function isNeverLive({ live }, { start, middle, end }) {
    const { form, longest = Infinity } = live ?? {};
    const pieces = [start, ...middle, end];
    if (pieces.some((piece) => (0,bytes/* byteLength */.dp)(piece) > longest))
        return true;
    if (form === undefined)
        return false;
    if ((0,contract_live/* trimmedStart */.$G)(start) !== start || (0,contract_live/* trimmedEnd */.Ee)(end) !== end)
        return true;
    if (form === 'address')
        return /[^\da-f:.]/.test(start.replace(/%.*/s, ''));
    if (form === 'hostname' && end.endsWith('.'))
        return true;
    return form !== 'trimmed' && pieces.some((piece) => (0,contract_live/* lowered */.DM)(piece) !== piece);
}
/** Text on each open side comes first, since such a value also tells the operator from a stricter one. */
function* textsAround(field, { start, middle, end }) {
    const samples = sampleTexts(field);
    const [sample = ''] = samples;
    const shortest = field.live?.shortest ?? 1;
    const pieces = [start, ...middle, end].filter(Boolean);
    if (pieces.length === 0) {
        yield* samples;
        for (let number = 2; number < 100; number += 1)
            yield `${sample}${number}`;
        for (const character of PADDING)
            yield character.repeat(shortest);
        return;
    }
    const { joint, head, tail } = fillersFor(field, sample, pieces);
    for (const core of new Set([joint, ...PADDING].map((filler) => pieces.join(filler)))) {
        for (const before of start ? [''] : [head, ...PADDING]) {
            for (const after of end ? [''] : [tail, ...PADDING]) {
                const text = before + core + after;
                yield end ? text.padStart(start ? 0 : shortest, '0') : text.padEnd(shortest, '0');
            }
        }
    }
}
/** What looks natural between, before and after the pieces: `dc-` and `.corp` make `dc-01.corp`. */
function fillersFor(field, sample, pieces) {
    const [first = '', second = '', last = first] = [pieces[0], pieces[1], pieces.at(-1)];
    const opens = (piece) => /[-_./\\@:= ]$/.test(piece);
    const closes = (piece) => !/^[\p{L}\p{N}]/u.test(piece);
    const word = /^[\w-]+$/.test(sample) ? sample : 'example';
    const prose = sample.includes(' ') || pieces.some((piece) => piece.includes(' '));
    const [before, after] = field.path.endsWith('raw_record') ? ['sshd[812]: ', ' [preauth]'] : ['the ', ' again'];
    return {
        joint: opens(first) && closes(second) ? '01' : opens(first) || closes(second) ? '' : prose ? ' ' : '-',
        head: first.startsWith('/') ? '/srv' : closes(first) ? word : prose ? before : 'old-',
        tail: opens(last) ? word : prose ? after : '2',
    };
}

// EXTERNAL MODULE: ./build/lib/src/rules/solve/search.js
var search = __webpack_require__(6833);
;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/events.js
// Finding the event that meets some goals and is nearest to a case that the rule already has.







/** One search may take this many steps, and more for each condition of the rule. */
const SEARCH_STEPS = 20_000;
const SEARCH_STEPS_PER_CONDITION = 300;
/** A step of a search takes about as long as this many steps of running a case. */
const SEARCH_COST = 5;
class EventFinder {
    trial;
    contract;
    #starts;
    constructor(trial, contract) {
        this.trial = trial;
        this.contract = contract;
    }
    /** The events of the rule's cases, as production would carry them. */
    get starts() {
        return (this.#starts ??= this.trial
            .events()
            .slice(0, read_case/* MOST_CASES */.C6)
            .map((event) => this.#live(event)));
    }
    /** With no event to start from, every field that the goals read is given a value if it can have one. */
    nearest(goals, starts = this.starts) {
        let best = this.#search(goals, starts[0], Infinity);
        for (const start of starts) {
            while (best !== 'none' && (best === 'unsure' || best.changes > 1)) {
                const found = this.#search(goals, start, best === 'unsure' ? 2 : best.changes - 1);
                if (typeof found === 'string')
                    break;
                best = found;
            }
        }
        return typeof best === 'string' ? best : this.#writable(best.event, goals);
    }
    #search(goals, from, mostChanges) {
        const { rule, size, budget: whole } = this.trial;
        const allowed = Math.min(whole.left / SEARCH_COST, SEARCH_STEPS + SEARCH_STEPS_PER_CONDITION * size);
        const budget = { left: allowed };
        const choose = lifelike(budget, from === undefined);
        const found = (0,search/* findEvent */.M)(goals, { ruleClass: rule.class, budget, choose, from, mostChanges });
        whole.left -= Math.ceil(SEARCH_COST * (allowed - budget.left));
        return found;
    }
    /** The engine takes a case with 1 to 64 fields. */
    #writable(event, goals) {
        let count = 0;
        for (const path in event)
            if (event[path] !== undefined)
                count += 1;
        if (count > 0 && count <= read_event/* MOST_FIELDS */.a3)
            return event;
        const fields = [...this.contract.fields.values()].filter((field) => {
            return field.path !== contract_contract/* CLASS_FIELD */.YJ && (0,contract_contract/* reaches */.O6)(this.trial.rule.class, field);
        });
        const ranked = fields.sort((a, b) => Number(!a.class) - Number(!b.class));
        const some = (0,mutate_mutant/* group */.Os)('any', ...ranked.map((field) => (0,mutate_mutant/* predicate */.se)(field, 'present')));
        const found = this.#search([...goals, { term: some, wanted: true }], {}, read_event/* MOST_FIELDS */.a3);
        return typeof found === 'string' ? 'unsure' : found.event;
    }
    #live(event) {
        const live = {};
        for (const path in event) {
            const [field, written] = [this.contract.fields.get(path), event[path]];
            const value = field && written !== undefined ? (0,contract_live/* liveForm */.b9)(field, written) : undefined;
            if (value !== undefined)
                live[path] = value;
        }
        return live;
    }
}

;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/gaps.js
// The missing cases of one rule, kept as few as will catch the survivors.


/** A condition has no more changes than this, apart from those to the values of a list. */
const MOST_PER_CONDITION = 4;
class Gaps {
    trial;
    #all = [];
    #byCondition = new Map();
    constructor(trial) {
        this.trial = trial;
    }
    get last() {
        return this.#all.at(-1);
    }
    open(origin, probe) {
        const gap = { probe, origin, mutants: [origin] };
        this.#all.push(gap);
        if (!origin.site)
            return;
        const near = this.#byCondition.get((0,mutate_mutant/* subjectOf */.et)(origin));
        if (!near)
            this.#byCondition.set((0,mutate_mutant/* subjectOf */.et)(origin), [gap]);
        else if (near.length < MOST_PER_CONDITION)
            near.push(gap);
    }
    /** Whether a case that is already planned catches the mutant. Those for the same condition are tried first. */
    absorb(mutant) {
        const near = (mutant.site && this.#byCondition.get((0,mutate_mutant/* subjectOf */.et)(mutant))) ?? [];
        return this.#join([mutant], near, 0) || this.#join([mutant], this.#all, 0);
    }
    /** Leaves out each case whose work a later one does. The plain match of a rule that has none always stays. */
    fewest() {
        return this.#all.filter(({ origin, mutants }, index) => {
            return origin.change === 'silence' || this.trial.budget.left < 0 || !this.#join(mutants, this.#all, index + 1);
        });
    }
    /** Tries no more gaps than a rule can have cases, so that the work does not grow with the square of their number. */
    #join(mutants, gaps, from) {
        for (let index = from; index < gaps.length && index < read_case/* MOST_CASES */.C6; index += 1) {
            const gap = gaps[index];
            let caught = 0;
            while (caught < mutants.length && this.trial.tellsApart(gap.probe, mutants[caught]))
                caught += 1;
            if (caught < mutants.length)
                continue;
            for (const mutant of mutants)
                gap.mutants.push(mutant);
            return true;
        }
        return false;
    }
}

// EXTERNAL MODULE: ./build/lib/src/rules/decide.js
var decide = __webpack_require__(9881);
// EXTERNAL MODULE: ./build/lib/src/rules/duration.js
var duration = __webpack_require__(6017);
;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/timelines.js
// Timelines that tell a mutant from a rule that counts or orders.




const PACES = [duration/* SECOND */.Z2, duration/* SECOND */.Z2 / 1000n];
class TimelineFinder {
    trial;
    window;
    events;
    #rule;
    /** The fields that put events in one window. */
    #tied;
    constructor(trial, window, events, contract) {
        this.trial = trial;
        this.window = window;
        this.events = events;
        this.#rule = trial.rule;
        const tenant = contract.fields.get(contract_contract/* TENANT_FIELD */.oi);
        this.#tied = tenant ? [...window.groupBy, tenant] : window.groupBy;
    }
    find(mutant) {
        const roles = this.#rule.stages.map((_, stage) => this.#role(stage));
        if (mutant.site) {
            const goals = (0,mutate_mutant/* goalsOf */.GH)(mutant);
            if (this.events.nearest(goals) === 'none')
                return 'none';
            roles[mutant.site.stage] = [goals];
        }
        // Which event picks the group's values decides whether the others can share them.
        for (let first = 0; first < roles.length; first += 1) {
            const cast = this.#cast(roles, first);
            if (cast === 'none' && !mutant.site && mutant.change !== 'drop-stage')
                return cast;
            if (typeof cast === 'string')
                continue;
            for (const bursts of mutant.site ? [this.#spread(cast)] : this.#candidates(mutant, cast)) {
                const probe = this.trial.timelineProbe(bursts);
                if (this.trial.tellsApart(probe, mutant))
                    return probe;
            }
            if (!mutant.site && this.#isSame(mutant, cast))
                return 'none';
        }
        return 'unsure';
    }
    /** An event that fills no other stage makes the clearest timeline, and the most telling. */
    #role(stage) {
        const { stages } = this.#rule;
        const only = (wanted) => stages.flatMap(({ term }, index) => (index === stage || wanted(index) ? { term, wanted: index === stage } : []));
        const others = [() => true, (index) => index === stage + 1, (index) => index === stage - 1];
        return [...(stages.length > 1 ? others : []), () => false].map(only);
    }
    /** An event for each role, all in one window. `none` only when the first role cannot be played at all. */
    #cast(roles, first) {
        const named = this.window.groupBy.map((field) => ({ term: (0,mutate_mutant/* predicate */.se)(field, 'present'), wanted: true }));
        const role = roles[first] ?? [];
        const starts = this.events.starts.map((event) => ({ ...event, [contract_contract/* ID_FIELD */.RR]: undefined }));
        const lead = this.#play([...role.map((goals) => [...goals, ...named]), ...role], [], starts);
        if (typeof lead === 'string')
            return lead;
        const ties = this.#ties(lead);
        const cast = roles.map((other) => (other === role ? lead : this.#play(other, ties, [lead])));
        return cast.every((event) => typeof event !== 'string') ? cast : 'unsure';
    }
    #play(role, more, starts) {
        let found = 'none';
        for (const goals of role) {
            found = this.events.nearest([...goals, ...more], starts);
            if (typeof found !== 'string')
                break;
        }
        return found;
    }
    /** The goals of sharing a window with `event`, or of differing from it only in the field `apart`. */
    #ties(event, apart) {
        // No live event lacks a required field, so that cannot be asked for. It stays out unless a condition needs it.
        const askable = this.#tied.filter((field) => !field.live?.required || event[field.path] !== undefined);
        return askable.map((field) => ({ ...this.#like(event, field), wanted: field !== apart }));
    }
    /** The goal of holding in `field` what `event` holds. */
    #like(event, field) {
        const value = (0,decide/* valueIn */.xm)(event, field, this.#rule.class);
        const term = value === undefined ? (0,mutate_mutant/* not */.AU)((0,mutate_mutant/* predicate */.se)(field, 'present')) : (0,mutate_mutant/* predicate */.se)(field, 'equals', value);
        return { term, wanted: true };
    }
    *#candidates({ change, index, logic }, cast) {
        const { within, atLeast, groupBy } = this.window;
        if (change === 'window') {
            const changed = logic.window?.within ?? within;
            yield this.#spread(cast, changed > within ? changed : within);
        }
        else if (change === 'threshold') {
            yield this.#spread(cast, undefined, Math.min(atLeast, logic.window?.atLeast ?? atLeast));
        }
        else if (change === 'drop-group') {
            for (const [stage, event] of [...cast.entries()].reverse()) {
                const ties = this.#ties(event, groupBy[index]);
                const stranger = this.#play(this.#role(stage), ties, [event]);
                if (typeof stranger !== 'string')
                    yield this.#spread(cast.length > 1 ? cast.with(stage, stranger) : [event, stranger]);
            }
        }
        else if (change === 'swap-stages') {
            yield this.#spread(cast.toSpliced(index, 2, ...cast.slice(index, index + 2).reverse()));
        }
        else {
            yield this.#spread(cast.toSpliced(index, 1));
        }
    }
    /** Whether it is certain that no timeline could tell. */
    #isSame({ change, index }, [event = {}]) {
        const terms = this.#rule.stages.map(({ term }) => term);
        const field = this.window.groupBy[index];
        const impossible = (...goals) => this.events.nearest(goals) === 'none';
        if (change === 'drop-group' && field) {
            return impossible({ term: (0,mutate_mutant/* group */.Os)('any', ...terms), wanted: true }, { ...this.#like(event, field), wanted: false });
        }
        const pair = terms.slice(index, index + 2);
        const onlyOne = (0,mutate_mutant/* group */.Os)('all', (0,mutate_mutant/* group */.Os)('any', ...pair), (0,mutate_mutant/* not */.AU)((0,mutate_mutant/* group */.Os)('all', ...pair)));
        return change === 'swap-stages' && impossible({ term: onlyOne, wanted: true });
    }
    /**
     * The events at an easy pace, with the last one at `end` if that is given. A count repeats its first event until
     * there are `total`.
     */
    #spread(cast, end, total = this.window.atLeast) {
        const counts = this.#rule.kind === 'count';
        const gaps = BigInt((counts ? total : cast.length) - 1);
        const pace = PACES.find((unit) => unit * gaps <= this.window.within) ?? 0n;
        const burst = (event, time, repeat = 1) => ({ event, time, repeat, every: pace });
        const [first = {}, last = first] = cast;
        if (!counts)
            return cast.map((event, index) => burst(event, (index === cast.length - 1 && end) || BigInt(index) * pace));
        if (last === first && end === undefined)
            return [burst(first, 0n, total)];
        return [burst(first, 0n, total - 1), burst(last, end ?? gaps * pace)];
    }
}

// EXTERNAL MODULE: ./build/lib/src/rules/judge/judge.js
var judge = __webpack_require__(3826);
// EXTERNAL MODULE: ./build/lib/src/rules/rule.js
var rules_rule = __webpack_require__(6483);
// EXTERNAL MODULE: ./build/lib/src/rules/timeline/play.js + 1 modules
var play = __webpack_require__(4055);
;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/trial.js






/** Taking an event into a window costs about as much as asking this many conditions. */
const STEPS_PER_EVENT = 8;
/** Each step counts once more for this many characters in the longest text that it might have to read. */
const TEXT_PER_STEP = 256;
/** Changes that leave a condition reading the same field, so that evidence moves only when an answer does. */
const SAME_FIELD = new Set(['drop-value', 'loosen', 'tighten', 'bound']);
class Trial {
    rule;
    engine;
    mostSteps;
    /** How many conditions the rule has. */
    size;
    budget;
    #weight;
    #cases;
    constructor(rule, engine, mostSteps) {
        this.rule = rule;
        this.engine = engine;
        this.mostSteps = mostSteps;
        this.size = rule.stages.reduce((sum, { term }) => sum + (0,search/* sizeOf */.$)(term), 0);
        this.#cases = rule.cases.map((test) => ({
            test,
            bursts: test.kind === 'event' ? [{ event: test.event, time: 0n, repeat: 1, every: 0n }] : (0,play/* burstsOf */.tZ)(test),
        }));
        let longest = 0;
        const measure = (value) => {
            if (typeof value === 'string' && value.length > longest)
                longest = value.length;
        };
        for (const { bursts } of this.#cases)
            for (const { event } of bursts)
                for (const path in event)
                    measure(event[path]);
        for (const stage of rule.stages)
            (0,rules_rule/* visit */.YR)(stage.term, (term) => term.kind === 'predicate' && term.values.forEach(measure));
        this.#weight = 1 + Math.floor(longest / TEXT_PER_STEP);
        this.budget = { left: Math.floor(mostSteps / this.#weight) };
    }
    get spent() {
        return this.mostSteps - this.budget.left * this.#weight;
    }
    /** The events of the rule's cases. Those of cases that expect a match come first. */
    events() {
        const of = (expect) => this.#cases.flatMap(({ test, bursts }) => (test.expect === expect ? bursts.map(({ event }) => event) : []));
        return [...new Set([...of('match'), ...of('no_match')])];
    }
    /** Whether one of the rule's cases fails on the mutant. A case that the change cannot touch is not run. */
    catches(mutant) {
        const movesEvidence = !SAME_FIELD.has(mutant.change);
        let changed;
        for (const { test, bursts } of this.#cases) {
            if (!(movesEvidence && test.evidence.length > 0) && !this.#touches(mutant, bursts))
                continue;
            if (!changed) {
                const { kind, stages, window } = (0,mutate_mutant/* logicOf */.qk)(this.rule, mutant);
                changed = { kind, stages, window, class: this.rule.class, severity: this.rule.severity };
            }
            this.#charge(bursts);
            if ((0,judge/* judge */.S)(changed, test, this.engine))
                return true;
        }
        return false;
    }
    eventProbe(event) {
        this.budget.left -= this.size;
        return { kind: 'event', event, matched: (0,decide/* decide */.LD)(this.rule, event).matched };
    }
    timelineProbe(bursts) {
        return { kind: 'timeline', bursts, firesOn: this.#firings(this.rule, bursts) };
    }
    /** Whether the mutant answers otherwise than the rule did. */
    tellsApart(probe, mutant) {
        if (probe.kind === 'timeline') {
            if (!this.#touches(mutant, probe.bursts))
                return false;
            return this.#firings((0,mutate_mutant/* logicOf */.qk)(this.rule, mutant), probe.bursts).join() !== probe.firesOn.join();
        }
        if (!this.#reaches(mutant, probe.event))
            return false;
        this.budget.left -= this.size;
        return (0,decide/* decide */.LD)((0,mutate_mutant/* logicOf */.qk)(this.rule, mutant), probe.event).matched !== probe.matched;
    }
    #touches(mutant, bursts) {
        for (const { event } of bursts)
            if (this.#reaches(mutant, event))
                return true;
        return false;
    }
    #reaches(mutant, event) {
        if (!mutant.site)
            return true;
        this.budget.left -= mutant.differs.kind === 'predicate' ? 1 : (0,search/* sizeOf */.$)(mutant.differs);
        return (0,decide/* holds */.v9)(mutant.differs, event, this.rule.class);
    }
    #firings(logic, bursts) {
        this.#charge(bursts);
        const played = (0,play/* play */.ZH)(logic, bursts, this.engine.observations);
        return played.filter(({ fate }) => fate === 'fired').map(({ number }) => number);
    }
    #charge(bursts) {
        for (const { repeat } of bursts)
            this.budget.left -= this.size + STEPS_PER_EVENT * repeat;
    }
}

// EXTERNAL MODULE: ./build/lib/src/rules/read/logic.js + 1 modules
var logic = __webpack_require__(2429);
;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/windows.js
// The ways in which people break a `count` or a `sequence`.


const windows_STEPS = [duration/* SECOND */.Z2, duration/* SECOND */.Z2 / 1000n, 1000n, 1n];
function windowMutants({ kind, class: ruleClass, stages, window }) {
    if (!window)
        return [];
    const mutants = [];
    const add = (change, index, changed, order = stages) => {
        mutants.push({
            change,
            index,
            logic: { kind, class: ruleClass, stages: order, window: { ...window, ...changed } },
        });
    };
    const step = windows_STEPS.find((unit) => window.within > unit && window.within % unit === 0n) ?? 1n;
    for (const within of [window.within - step, window.within + step]) {
        if (within > 0n && within <= logic/* LONGEST_WINDOW */.SF)
            add('window', 0, { within });
    }
    for (const atLeast of kind === 'count' ? [window.atLeast + 1, window.atLeast - 1] : []) {
        if (atLeast >= logic/* THRESHOLDS */.Rm.least && atLeast <= logic/* THRESHOLDS */.Rm.most)
            add('threshold', 0, { atLeast });
    }
    window.groupBy.forEach((_, index) => add('drop-group', index, { groupBy: window.groupBy.toSpliced(index, 1) }));
    if (kind !== 'sequence')
        return mutants;
    stages.forEach((stage, index) => {
        const next = stages[index + 1];
        if (next)
            add('swap-stages', index, {}, stages.toSpliced(index, 2, next, stage));
        add('drop-stage', index, { atLeast: stages.length - 1 }, stages.toSpliced(index, 1));
    });
    return mutants;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/mutate.js








/** A step is about one condition asked of one event. */
const MOST_RULE_STEPS = 20_000_000;
const MOST_MUTANTS = 100_000;
const STEPS_PER_MUTANT = 20;
/** The rule's own cases must pass. A mutant that no live event could tell from the rule is in no count. */
function mutate(rule, { contract, timelines, engine }) {
    const trial = new Trial(rule, engine, MOST_RULE_STEPS);
    const { budget } = trial;
    const events = new EventFinder(trial, contract);
    const played = timelines && rule.window ? new TimelineFinder(trial, rule.window, events, contract) : undefined;
    const gaps = new Gaps(trial);
    const fateOf = (mutant) => {
        if (budget.left < 0)
            return 'undecided';
        if (trial.catches(mutant))
            return 'caught';
        if (gaps.absorb(mutant))
            return 'survived';
        let probe = mutant.site ? eventProof(trial, events, mutant, gaps.last) : 'none';
        // A change to one stage that another stage hides from a single event still shows in a timeline.
        if (probe === 'none' && played && (!mutant.site || rule.kind === 'sequence'))
            probe = played.find(mutant);
        if (probe === 'none' && mutant.site && mutant.further)
            return fateOf({ ...mutant, ...mutant.further, further: undefined });
        if (typeof probe === 'string')
            return probe === 'none' ? 'same' : 'undecided';
        gaps.open(mutant, probe);
        if (mutant.change === 'silence' && probe.kind === 'event')
            events.starts.unshift(probe.event);
        return 'survived';
    };
    const { mutants, total } = conditionMutants(rule, MOST_MUTANTS);
    const counts = { caught: 0, survived: 0, undecided: total - mutants.length, same: 0 };
    for (const mutant of mutants)
        counts[fateOf(mutant)] += 1;
    for (const mutant of timelines ? windowMutants(rule) : [])
        counts[fateOf(mutant)] += 1;
    const { caught, survived, undecided } = counts;
    const cutShort = undecided > 0 && (budget.left < 0 || total > mutants.length);
    return { caught, survived, undecided, cutShort, gaps: gaps.fewest(), steps: trial.spent + STEPS_PER_MUTANT * total };
}
function eventProof(trial, events, mutant, previous) {
    const { site, differs } = mutant;
    // Down a long list, the case for one value nearly always serves for the next.
    const inList = mutant.change === 'drop-value' && previous?.origin.site === site;
    if (inList && previous.probe.kind === 'event' && differs.kind === 'predicate') {
        const [value = ''] = differs.values;
        if ((0,contract_live/* liveForm */.b9)(differs.field, value) !== value)
            return 'none';
        const probe = trial.eventProbe({ ...previous.probe.event, [differs.field.path]: value });
        if (trial.tellsApart(probe, mutant))
            return probe;
    }
    const goals = (0,mutate_mutant/* goalsOf */.GH)(mutant);
    for (const [stage, { term }] of trial.rule.stages.entries())
        if (stage !== site.stage)
            goals.push({ term, wanted: false });
    const event = events.nearest(goals);
    if (typeof event === 'string')
        return event;
    const probe = trial.eventProbe(event);
    return trial.tellsApart(probe, mutant) ? probe : 'unsure';
}


/***/ }),

/***/ 9856:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ newCases; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _contract_contract_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4784);
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9881);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6017);
/* harmony import */ var _read_case_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8272);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6483);
/* harmony import */ var _mutant_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8793);
// Names that say what a new case pins.








const MOST_FIELDS_NAMED = 3;
/** Leaves room for the number that tells two names apart. */
const LONGEST_STEM = _read_case_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_CASE_NAME */ .wj - 8;
/** When the condition holds, and when it does not. */
const REASONS = {
    equals: ['', 'is not'],
    one_of: ['is in the list', 'is not in the list'],
    contains: ['contains', 'does not contain'],
    starts_with: ['starts with', 'does not start with'],
    ends_with: ['ends with', 'does not end with'],
    above: ['is above', 'is not above'],
    at_least: ['is at least', 'is below'],
    below: ['is below', 'is not below'],
    at_most: ['is at most', 'is above'],
    present: ['', ''],
};
/** Gives each gap a name that neither an earlier gap nor a case of the rule has. */
function newCases(rule, gaps) {
    const taken = new Set(rule.cases.map(({ name }) => name));
    return gaps.map(({ origin, probe }) => {
        let stem = origin.site ? conditionName(rule, origin, probe) : windowName(rule, origin, probe);
        while ((0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byteLength */ .dp)(stem) > LONGEST_STEM)
            stem = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(stem, stem.length - 1);
        let name = stem;
        for (let number = 2; taken.has(name); number += 1)
            name = `${stem} (${number})`;
        taken.add(name);
        return { name, probe };
    });
}
/** `source ip` for `authentication.network.source.ip`. */
function spoken({ path, class: owner }) {
    const names = path.split('.');
    const inner = names.length > 1 && (owner !== undefined || names[0] === 'origin') ? names.slice(1) : names;
    return inner.slice(-2).join(' ').replaceAll('_', ' ').replace('host hostname', 'hostname');
}
function said(value) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(String(value), 48));
}
function holding(field, value) {
    return value === undefined ? `no ${spoken(field)}` : `${spoken(field)} ${said(value)}`;
}
function conditionName(rule, mutant, probe) {
    const { site, change } = mutant;
    const event = probe.kind === 'event' ? probe.event : (probe.bursts[site.stage]?.event ?? {});
    const stage = rule.stages[site.stage];
    const subject = (0,_mutant_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(mutant);
    const matched = stage !== undefined && (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(stage.term, event, rule.class);
    const excluded = !matched && site.negated !== (subject !== site.term);
    const verdict = excluded && rule.kind !== 'sequence' ? 'is excluded' : verdictOf(rule, stage?.name ?? '', matched);
    if (subject.kind === 'predicate' && change !== 'silence') {
        const value = (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .valueIn */ .xm)(event, subject.field, rule.class);
        const about = holding(subject.field, value);
        return value === undefined
            ? `an event with ${about} ${verdict}`
            : `${about} ${verdict}${reason(subject, event, rule)}`;
    }
    const fields = new Set();
    (0,_rule_js__WEBPACK_IMPORTED_MODULE_6__/* .visit */ .YR)(subject, (term) => void (term.kind === 'predicate' && term.field.path !== _contract_contract_js__WEBPACK_IMPORTED_MODULE_7__/* .CLASS_FIELD */ .YJ && fields.add(term.field)));
    if (change === 'silence' && fields.size > MOST_FIELDS_NAMED)
        return `a typical event ${verdict}`;
    const held = [...fields]
        .slice(0, MOST_FIELDS_NAMED)
        .map((field) => holding(field, (0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .valueIn */ .xm)(event, field, rule.class)));
    return `an event ${held.length > 0 ? `with ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(held)} ` : ''}${verdict}`;
}
function verdictOf({ kind }, stage, matched) {
    if (kind === 'sequence')
        return `${matched ? 'fills' : 'does not fill'} the stage '${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(stage)}'`;
    if (kind === 'count')
        return matched ? 'is counted' : 'is not counted';
    return matched ? 'matches' : 'does not match';
}
function reason(term, event, rule) {
    const verb = REASONS[term.operator][(0,_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(term, event, rule.class) ? 0 : 1];
    if (verb === '')
        return '';
    return term.operator === 'one_of' ? `, as it ${verb}` : `, as it ${verb} ${said(term.values[0] ?? '')}`;
}
function windowName(rule, { change, index }, probe) {
    const bursts = probe.kind === 'timeline' ? probe.bursts : [];
    const fires = probe.kind === 'timeline' && probe.firesOn.length > 0;
    const total = bursts.reduce((sum, { repeat }) => sum + repeat, 0);
    const events = rule.kind === 'count' ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total, 'event') : 'stages';
    const stage = (at) => `the stage '${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(rule.stages[at]?.name ?? '')}'`;
    const field = rule.window?.groupBy[index];
    if (change === 'window') {
        const span = (0,_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .shortDuration */ .TV)(bursts.at(-1)?.time ?? 0n);
        return `${events} spread over ${span} ${fires ? 'still fire' : 'do not fire'}`;
    }
    if (change === 'threshold')
        return `${events} ${total === 1 ? 'is' : 'are'} ${fires ? 'enough' : 'too few'} to fire`;
    if (change === 'drop-group' && field)
        return `events that differ in ${spoken(field)} are kept apart`;
    return change === 'swap-stages'
        ? `${stage(index)} must come before ${stage(index + 1)}`
        : `${stage(index)} is needed`;
}


/***/ })

};
;