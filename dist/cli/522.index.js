"use strict";
exports.id = 522;
exports.ids = [522];
exports.modules = {

/***/ 4141:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeCases: function() { return /* binding */ writeCases; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/lib/src/rules/mutate/allowance.js
var mutate_allowance = __webpack_require__(7818);
// EXTERNAL MODULE: ./build/lib/src/rules/compile/ruleset-id.js
var ruleset_id = __webpack_require__(3095);
// EXTERNAL MODULE: ./build/lib/src/rules/judge/judge.js
var judge = __webpack_require__(3826);
// EXTERNAL MODULE: ./build/lib/src/rules/read/case.js
var read_case = __webpack_require__(8272);
// EXTERNAL MODULE: ./build/lib/src/rules/read/file.js + 5 modules
var read_file = __webpack_require__(8089);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/node.js
var node = __webpack_require__(7745);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/parse.js + 2 modules
var parse = __webpack_require__(6040);
// EXTERNAL MODULE: ./build/lib/src/rules/mutate/case-text.js
var case_text = __webpack_require__(9436);
;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/append.js
// Adding cases to a rule file by inserting whole lines, so that all else stays as it was typed.



const LINE = /(\r\n|\r|\n)([^\r\n]*)/y;
/** What follows a key whose value is a block, or is missing. It may name an anchor. */
const BARE_KEY = /^["']?tests["']?[ \t]*:(?:[ \t]+&([\w-]+))?(?:[ \t]+#.*|[ \t]*)$/;
const KEEPS_BLANK_LINES = /[|>]\d?\+/;
const FLOW = 'is written in flow style, with brackets';
class RuleText {
    text;
    #rules;
    #listed;
    #aliases;
    /** The file must load. */
    constructor(text) {
        this.text = text;
        const { root } = (0,parse/* parseYaml */.hN)(text);
        const rules = (0,node/* entryOf */.M)(root, 'rules');
        this.#rules = rules?.value.kind === 'list' ? rules.value.items : [];
        this.#listed = rules ? this.#indentOf(rules) : case_text/* USUAL_STYLE */.v.listed;
    }
    /** How to append cases to the rule at this index, or why that is not safe, as the end of a sentence. */
    insertion(index, cases) {
        const rule = this.#rules[index];
        const first = rule?.kind === 'mapping' ? rule.entries[0] : undefined;
        if (rule?.kind !== 'mapping' || !first || this.text.slice(rule.at, first.at).includes('{'))
            return `the rule ${FLOW}`;
        const tests = (0,node/* entryOf */.M)(rule, 'tests');
        const fault = tests && this.#fault(tests);
        if (fault)
            return `its \`tests\` ${fault}`;
        const column = this.#column(first.at);
        const items = tests?.value.kind === 'list' ? tests.value.items : [];
        const last = items.at(-1);
        const opening = /^( *)(- +(?=\w))?/.exec(this.#lineOf(last?.at ?? rule.at));
        const listed = tests && last ? this.#indentOf(tests) : this.#listed;
        const nested = rule.entries.find(({ key, value }) => key !== 'tests' && value.kind === 'mapping');
        const style = {
            dash: opening?.[2] ?? case_text/* USUAL_STYLE */.v.dash,
            nested: (nested && this.#indentOf(nested)) || case_text/* USUAL_STYLE */.v.nested,
            listed,
        };
        const margin = ' '.repeat(column) + listed;
        const spaced = items.length > 1 && last !== undefined && this.#lineOf(this.#lineStart(last.at) - 1).trim() === '';
        const lines = cases.flatMap((test) => [
            ...(spaced ? [''] : []),
            ...(0,case_text/* caseLines */.m)(test, style).map((line) => margin + line),
        ]);
        if (!tests)
            lines.unshift(`${' '.repeat(column)}tests:`);
        const { at, lineBreak, keeps } = this.#endOf((tests ?? first).at, column, tests !== undefined);
        return { at, text: lines.slice(keeps && spaced ? 1 : 0).reduce((text, line) => text + lineBreak + line, '') };
    }
    #fault({ at, value }) {
        const written = this.#lineOf(at).slice(this.#column(at));
        const bare = BARE_KEY.exec(written);
        if (value.at < at)
            return 'is an alias, which other rules share';
        if (!bare && ((0,node/* isNull */.k)(value) || (value.kind === 'list' && value.items.length === 0))) {
            return 'has a value that would have to go. Leave only `tests:` on that line';
        }
        const start = (0,node/* isNull */.k)(value)
            ? '-'
            : /^(?:&[\w-]+(?:\s|#.*)+)?(.)/.exec(this.text.slice(value.at, value.at + 1000))?.[1];
        if (!bare || start !== '-')
            return `${FLOW}, or has a tag`;
        const anchor = bare[1] ?? /^&([\w-]+)/.exec(this.text.slice(value.at, value.at + 1000))?.[1];
        if (anchor === undefined)
            return undefined;
        this.#aliases ??= new Set(this.text.match(/(?<=\*)[\w-]+/g));
        return this.#aliases.has(anchor) ? 'has an anchor, through which other rules share it' : undefined;
    }
    /**
     * The end of the last line that belongs to the key at `from`, or to its whole mapping. Comments that follow at the
     * key's depth or less are taken to be about what comes next.
     */
    #endOf(from, column, keyOnly) {
        const start = this.#lineStart(from);
        let at = start + this.#lineOf(from).length;
        let lineBreak = /\r\n|\r|\n/.exec(this.text.slice(Math.max(0, start - 2), start))?.[0] ?? '\n';
        /** The indentation of the key of a block of text that ends in its blank lines. */
        let keeping;
        let keeps = false;
        LINE.lastIndex = at;
        for (let found = LINE.exec(this.text); found; found = LINE.exec(this.text)) {
            const [, before = '', line = ''] = found;
            const indent = line.search(/[^ ]/);
            const blank = indent < 0 || line.trim() === '';
            if (!blank && indent <= (keeping ?? -1))
                keeping = undefined;
            if (blank ? keeping === undefined || LINE.lastIndex === this.text.length : line[indent] === '#' && indent <= column)
                continue;
            const sibling = indent === column && keyOnly && !/^-(\s|$)/.test(line.slice(indent));
            if (!blank && (indent < column || sibling))
                break;
            if (keeping === undefined && KEEPS_BLANK_LINES.test(line))
                keeping = line.search(/[^ -]/);
            [at, lineBreak, keeps] = [LINE.lastIndex, before, keeping !== undefined];
        }
        return { at, lineBreak, keeps };
    }
    /** How much deeper than its key a block starts. */
    #indentOf({ at, value }) {
        const inner = value.kind === 'mapping' ? value.entries[0]?.at : value.kind === 'list' ? value.items[0]?.at : undefined;
        if (inner === undefined || this.#lineStart(inner) <= at)
            return case_text/* USUAL_STYLE */.v.nested;
        const own = this.text[value.at] === '-' ? value.at : inner;
        return ' '.repeat(Math.max(0, this.#lineOf(own).search(/[^ ]/) - this.#column(at)));
    }
    #lineStart(offset) {
        let start = this.text[offset] === '\n' && this.text[offset - 1] === '\r' ? offset - 1 : offset;
        while (start > 0 && !'\r\n'.includes(this.text.charAt(start - 1)))
            start -= 1;
        return start;
    }
    #column(offset) {
        return offset - this.#lineStart(offset);
    }
    #lineOf(offset) {
        const line = /[^\r\n]*/y;
        line.lastIndex = this.#lineStart(offset);
        return line.exec(this.text)?.[0] ?? '';
    }
}
/** `insertions` are in the order of the text. */
function inserted(text, insertions) {
    const parts = insertions.map(({ at, text: added }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + added);
    return parts.join('') + text.slice(insertions.at(-1)?.at ?? 0);
}

// EXTERNAL MODULE: ./build/lib/src/rules/mutate/findings.js
var findings = __webpack_require__(9808);
// EXTERNAL MODULE: ./build/lib/src/rules/mutate/mutate.js + 9 modules
var mutate = __webpack_require__(5371);
// EXTERNAL MODULE: ./build/lib/src/rules/mutate/names.js
var names = __webpack_require__(9856);
;// CONCATENATED MODULE: ./build/lib/src/rules/mutate/complete.js
// A rule file with its missing cases added, and proved to be otherwise the same.








const FULL = `it has the ${read_case/* MOST_CASES */.C6} cases that the engine allows`;
const SPENT = 'the limit on work in one run was reached. Name fewer files, or use `--filter`';
const ALTERED = 'adding lines after it would change how the file reads. Does the file end without a line break?';
/**
 * `ids` name rules whose cases pass, in a file that loads. It goes on until nothing is left to add, since a new case
 * can settle a search that gave up.
 */
function completed(original, ids, setup, allowance) {
    const left = new Map();
    let file = original;
    for (let open = ids; open.size > 0;) {
        const additions = additionsTo(file, open, setup, allowance, left);
        let next;
        while (additions.size > 0 && !next) {
            const text = inserted(file.source.text, [...additions.values()]);
            const reread = (0,read_file/* readRuleFile */.RQ)(file.source.file, text, setup);
            const harmed = rulesOf(file).filter((rule) => !isIntact(rule, reread, additions.get(rule.id)?.count ?? 0, setup));
            if (harmed.length === 0 && reread.findings.length === file.findings.length)
                next = reread;
            else {
                const to = harmed.filter(({ id }) => additions.has(id)).map(({ id }) => id);
                for (const id of to.length > 0 ? to : [...additions.keys()])
                    if (additions.delete(id))
                        left.set(id, ALTERED);
            }
        }
        file = next ?? file;
        open = new Set(additions.keys());
    }
    return { file, left };
}
function rulesOf({ items }) {
    return items.flatMap(({ rule }) => rule ?? []);
}
function additionsTo(file, ids, setup, allowance, left) {
    const additions = new Map();
    let layout;
    for (const rule of rulesOf(file)) {
        if (!ids.has(rule.id))
            continue;
        if (allowance.spent) {
            left.set(rule.id, SPENT);
            continue;
        }
        const mutation = (0,mutate/* mutate */.Tk)(rule, setup);
        allowance.charge(mutation.steps);
        const gaps = (0,findings/* byUse */.n)(mutation.gaps);
        if (gaps.length === 0)
            continue;
        const cases = (0,names/* newCases */.S)(rule, gaps.slice(0, read_case/* MOST_CASES */.C6 - rule.cases.length));
        const insertion = cases.length === 0 ? FULL : (layout ??= new RuleText(file.source.text)).insertion(rule.index, cases);
        if (typeof insertion === 'string')
            left.set(rule.id, insertion);
        else
            additions.set(rule.id, { ...insertion, count: cases.length });
    }
    return additions;
}
function isIntact(before, file, added, { engine }) {
    const after = file.items[before.index]?.rule;
    if (!after || after.cases.length !== before.cases.length + added || (0,ruleset_id/* rulesetId */.o)([after]) !== (0,ruleset_id/* rulesetId */.o)([before]))
        return false;
    return after.cases.every((test, index) => {
        const old = before.cases[index];
        return old ? meaningOf(old) === meaningOf(test) : (0,judge/* judge */.S)(after, test, engine) === null;
    });
}
/** All of a case but where it is written. */
function meaningOf(test) {
    return JSON.stringify(test, (key, value) => {
        return key === 'at' || key === 'eventAt' ? undefined : typeof value === 'bigint' ? String(value) : value;
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./build/lib/src/source/replace.js



/**
 * Gives a file new bytes in one step, keeping its mode and owner, so that a kill or a full disk leaves the old ones.
 * `file` is no link. Throws, with the file untouched, when it no longer holds `before` or cannot be replaced so.
 *
 * The usual library for this, write-file-atomic, takes a short write for a whole one, and that is how a disk fills up.
 */
function replaceFile(file, before, after) {
    const { nlink, mode, uid, gid } = external_node_fs_.statSync(file);
    if (nlink > 1)
        throw new Error('it has hard links, which replacing it would break');
    external_node_fs_.accessSync(file, external_node_fs_.constants.W_OK);
    // If a kill leaves this behind, its name keeps the engine from reading it.
    const temporary = external_node_path_.join(external_node_path_.dirname(file), `.rulegate-${(0,external_node_crypto_.randomUUID)()}.tmp`);
    try {
        external_node_fs_.writeFileSync(temporary, after, { flag: 'wx', mode: 0o600, flush: true });
        const made = external_node_fs_.statSync(temporary);
        if (made.uid !== uid || made.gid !== gid)
            external_node_fs_.chownSync(temporary, uid, gid);
        external_node_fs_.chmodSync(temporary, mode);
        if (!external_node_fs_.readFileSync(file).equals(before))
            throw new Error('it was changed in the meantime');
        external_node_fs_.renameSync(temporary, file);
    }
    finally {
        external_node_fs_.rmSync(temporary, { force: true });
    }
}

// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var source_tree = __webpack_require__(6307);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var text_bytes = __webpack_require__(374);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
;// CONCATENATED MODULE: ./build/lib/src/gate/mutation-write.js
// `mutate --write`: the missing cases go into the rule files.








const MOST_NAMES = 20;
/** Every file must load, and the cases of `rules` must pass. */
function writeCases(tree, files, rules, policy, { steps, progress }) {
    const ids = new Set(rules.map(({ id }) => id));
    const findings = [];
    const allowance = new mutate_allowance/* Allowance */.b(steps);
    const now = files.map((before, index) => {
        progress?.(index, files.length);
        const { file, left } = completed(before, ids, policy, allowance);
        const fault = file === before ? undefined : save(tree, before, file);
        if (fault !== undefined) {
            const message = `No case was written to ${(0,words/* ticked */.bn)(file.source.file)}, which is as it was: ${(0,words/* visible */.RK)(fault)}.`;
            findings.push({ level: 'error', code: 'mutant/not-written', message, file: file.source.file, line: 1 });
            return before;
        }
        for (const rule of rulesOf(file)) {
            const added = rule.cases.slice(before.items[rule.index]?.rule?.cases.length);
            if (added.length > 0)
                findings.push(writtenFinding(rule, added));
            const reason = left.get(rule.id);
            if (reason !== undefined)
                findings.push(leftFinding(rule, reason));
        }
        return file;
    });
    return { files: now, findings };
}
/** Says why it could not. */
function save(tree, before, after) {
    const entry = tree.locate(before.source.file);
    const bytes = (0,source_tree/* isFinding */.qd)(entry) ? entry : tree.read(entry, read_file/* MOST_FILE_BYTES */.XR);
    if ((0,source_tree/* isFinding */.qd)(entry) || (0,source_tree/* isFinding */.qd)(bytes) || (0,text_bytes/* decoded */.DH)(bytes) !== before.source.text)
        return 'it was changed in the meantime';
    const content = (0,text_bytes/* encodedLike */.GD)(bytes, after.source.text);
    if (content.length > read_file/* MOST_FILE_BYTES */.XR)
        return `it would pass the limit of ${read_file/* MOST_FILE_BYTES */.XR / 2 ** 20} MiB. Split it`;
    try {
        replaceFile(external_node_path_.resolve(tree.root, entry.real), bytes, content);
        return undefined;
    }
    catch (error) {
        return (0,words/* reasonOf */.A3)(error).replace(/, \w+( '.*)?$/s, '');
    }
}
function writtenFinding(rule, added) {
    const [them, record] = added.length === 1 ? ['it', 'it records'] : ['them', 'they record'];
    const lines = [
        `Wrote ${(0,words/* counted */.hS)(added.length, 'case')}. Read ${them}: ${record} what the rule does today, which may not be what it should do.`,
        ...added.slice(0, MOST_NAMES).map(({ at, name }) => `line ${rule.file.line(at)}  ${(0,words/* visible */.RK)(name)}`),
        ...(added.length > MOST_NAMES ? [`… and ${added.length - MOST_NAMES} more`] : []),
    ];
    const place = rule.file.place(added[0]?.at ?? rule.at.id);
    return { level: 'notice', code: 'mutant/written', message: lines.join('\n'), ...place, rule: rule.id };
}
function leftFinding(rule, reason) {
    const message = `The cases that this rule still lacks were not written, since ${reason}${reason.endsWith('?') ? '' : '.'}`;
    return { level: 'notice', code: 'mutant/not-written', message, ...rule.file.place(rule.at.id), rule: rule.id };
}


/***/ })

};
;