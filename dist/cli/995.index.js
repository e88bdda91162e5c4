"use strict";
exports.id = 995;
exports.ids = [995];
exports.modules = {

/***/ 995:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/lib/src/report/report.js
var report_report = __webpack_require__(1756);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var text_bytes = __webpack_require__(374);
// EXTERNAL MODULE: ./build/lib/src/rules/compile/ruleset-id.js
var ruleset_id = __webpack_require__(3095);
// EXTERNAL MODULE: ./build/lib/src/rules/read/file.js + 5 modules
var read_file = __webpack_require__(8089);
// EXTERNAL MODULE: ./build/lib/src/rules/compile/canonical.js
var canonical = __webpack_require__(6849);
// EXTERNAL MODULE: ./build/lib/src/rules/read/timeline.js + 1 modules
var timeline = __webpack_require__(4966);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/node.js
var yaml_node = __webpack_require__(7745);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/faults.js
var faults = __webpack_require__(2332);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/parse.js + 2 modules
var parse = __webpack_require__(6040);
// EXTERNAL MODULE: ./build/lib/src/rules/yaml/tokens.js
var tokens = __webpack_require__(4139);
;// CONCATENATED MODULE: ./build/lib/src/rules/export/layout.js
class Layout {
    lists = [];
    /** In written order. */
    aliases = [];
    /** Where the text of each `|` or `>` scalar ends, less its white space. */
    blockScalarEnds = new Set();
    #anchors = new Map();
    constructor(document) {
        this.#node(document.value, document.start);
    }
    /** A node with no text at all ends at 0. */
    #node(token, props, isKey = false) {
        const marks = props.filter(({ type }) => type === 'anchor' || type === 'tag');
        const from = marks[0]?.offset ?? token?.offset ?? 0;
        const name = marks.find(({ type }) => type === 'anchor')?.source.slice(1);
        if (name !== undefined)
            this.#anchors.set(name, { name, at: from });
        return { from, to: Math.max(endOf(marks.at(-1)), token ? this.#content(token, isKey) : 0) };
    }
    #content(token, isKey) {
        if (token.type === 'block-scalar') {
            const body = token.source.trimEnd();
            const to = body === '' ? endOf(token.props[0]) : endOf(token.props.at(-1)) + body.length;
            this.blockScalarEnds.add(to);
            return to;
        }
        if (token.type === 'alias') {
            const anchor = this.#anchors.get(token.source.slice(1));
            if (anchor)
                this.aliases.push({ from: token.offset, to: endOf(token), anchor, isKey });
        }
        if (!('items' in token))
            return endOf(token);
        const isFlow = token.type === 'flow-collection';
        const isList = isFlow ? token.start.type === 'flow-seq-start' : token.type === 'block-seq';
        const to = isList ? this.#list(token.items) : this.#mapping(token.items);
        return isFlow ? endOf(token.end[0]) : to;
    }
    #list(written) {
        const items = [];
        let lastComma;
        for (const { start, key, value } of written) {
            const [dash, comma] = [offsetOf(start, 'seq-item-ind'), offsetOf(start, 'comma')];
            const { from, to } = this.#node(value ?? key, start);
            if (to > 0)
                items.push({ from, to, dash, comma });
            else
                lastComma = comma;
        }
        this.lists.push({ items, lastComma });
        return items.at(-1)?.to ?? 0;
    }
    #mapping(entries) {
        let to = 0;
        for (const { start, key, sep = [], value } of entries) {
            const colon = offsetOf(sep, 'map-value-ind') ?? -1;
            to = Math.max(to, this.#node(key, start, true).to, colon + 1, this.#node(value, sep).to);
        }
        return to;
    }
}
function offsetOf(props, type) {
    return props.find((token) => token.type === type)?.offset;
}
function endOf(token) {
    return token && 'source' in token ? token.offset + token.source.length : 0;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/export/strip.js







/**
 * The text of a rule file that loads, less its timeline cases. Every other line stays as it is, except that a value
 * anchored in such a case moves to the first alias that still names it.
 */
function withoutTimelines(written) {
    const text = (0,parse/* withEngineLines */.Ch)(written, new faults/* Faults */.CG());
    const { root } = (0,parse/* parseYaml */.hN)(written);
    const document = (0,tokens/* tokensOf */.k8)(text, new faults/* Faults */.CG()).find((token) => token.type === 'document');
    if (!root || !document)
        return written;
    const cases = itemsUnder(root, 'rules').flatMap((rule) => itemsUnder(rule, 'tests'));
    const doomed = new Set(cases.filter(timeline/* timelineKeyOf */.I1).map(({ at }) => at));
    const layout = new Layout(document);
    const cuts = layout.lists.flatMap((list) => cutsIn(list, doomed, text, layout)).sort(byStart);
    let result = '';
    let done = 0;
    for (const edit of [...cuts, ...relocations(layout, cuts, root)].sort(byStart)) {
        result += written.slice(done, Math.max(done, edit.from)) + (edit.text ?? '');
        done = Math.max(done, edit.to);
    }
    return result + written.slice(done);
}
function byStart(a, b) {
    return a.from - b.from;
}
function itemsUnder(node, name) {
    const value = (0,yaml_node/* entryOf */.M)(node, name)?.value;
    return value?.kind === 'list' ? value.items : [];
}
function cutsIn({ items, lastComma }, doomed, text, layout) {
    const cuts = [];
    const lastKept = items.findLastIndex(({ from }) => !doomed.has(from));
    let kept;
    for (const [index, item] of items.entries()) {
        const comma = items[index + 1]?.comma ?? lastComma;
        const needsComma = lastComma !== undefined || index !== lastKept;
        if (!doomed.has(item.from)) {
            kept = item;
            if (comma !== undefined && !needsComma)
                cuts.push({ from: comma, to: comma + 1 });
        }
        else if (item.dash !== undefined) {
            cuts.push(blockCut(text, item.dash, item.to, kept !== undefined && layout.blockScalarEnds.has(kept.to)));
        }
        else if (comma === undefined || text.slice(item.to, comma).trim() === '') {
            cuts.push(flowCut(text, item.from, comma === undefined ? item.to : comma + 1));
        }
        else {
            cuts.push(flowCut(text, item.from, item.to), { from: comma, to: comma + 1 });
        }
    }
    return cuts;
}
function matchEnd(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : undefined;
}
function indentStart(text, at) {
    let start = at;
    while (text[start - 1] === ' ' || text[start - 1] === '\t')
        start -= 1;
    return start;
}
/** Whole lines. `afterBlockScalar`: blank lines and indented comments that follow would join that scalar, so they go too. */
function blockCut(text, dash, end, afterBlockScalar) {
    const from = indentStart(text, dash);
    let to = matchEnd(/[^\n]*\n?/y, text, end) ?? end;
    const joining = new RegExp(` *\r?\n| {${dash - from + 2},}#[^\n]*\n?`, 'y');
    while (afterBlockScalar && matchEnd(joining, text, to) !== undefined)
        to = joining.lastIndex;
    return { from, to };
}
/** Whole lines too, if nothing else stands on them. */
function flowCut(text, from, to) {
    const start = indentStart(text, from);
    const lineEnd = matchEnd(/[ \t]*(#[^\n]*)?\r?\n/y, text, to);
    if (text[start - 1] === '\n' && lineEnd !== undefined)
        return { from: start, to: lineEnd };
    return { from, to: lineEnd === undefined ? (matchEnd(/ */y, text, to) ?? to) : to };
}
/** `cuts` are in order. */
function relocations({ aliases }, cuts, root) {
    const anchors = new Set(aliases.map(({ anchor }) => anchor).sort((a, b) => a.at - b.at));
    const anchorIsCut = coveredBy(cuts);
    const lost = new Set([...anchors].filter(({ at }) => anchorIsCut(at)));
    const nodes = nodesByPlace(root, new Map());
    const aliasIsCut = coveredBy(cuts);
    return aliases.flatMap(({ from, to, anchor, isKey }) => {
        const node = nodes.get(anchor.at);
        if (!lost.has(anchor) || aliasIsCut(from) || !node)
            return [];
        // The engine names a key that is an alias after its anchor.
        if (isKey)
            return [{ from, to, text: anchor.name }];
        lost.delete(anchor);
        return [{ from, to, text: `&${anchor.name} ${inline(node)}` }];
    });
}
/** The test must be given offsets in ascending order. */
function coveredBy(spans) {
    let next = 0;
    return (offset) => {
        while ((spans[next]?.to ?? Infinity) <= offset)
            next += 1;
        return (spans[next]?.from ?? Infinity) <= offset;
    };
}
function nodesByPlace(node, nodes) {
    if (nodes.get(node.at) === node)
        return nodes;
    nodes.set(node.at, node);
    if (node.kind === 'list')
        for (const item of node.items)
            nodesByPlace(item, nodes);
    if (node.kind !== 'mapping')
        return nodes;
    for (const { key, at, value } of node.entries) {
        if (!nodes.has(at))
            nodes.set(at, { kind: 'scalar', at, text: key, type: 'text' });
        nodesByPlace(value, nodes);
    }
    return nodes;
}
/** On one line, in a form that means the same inside brackets and outside. */
function inline(node) {
    if (node.kind === 'list')
        return `[${node.items.map(inline).join(', ')}]`;
    if (node.kind === 'mapping')
        return `{ ${node.entries.map(({ key, value }) => `${key}: ${inline(value)}`).join(', ')} }`;
    return node.type === 'text' ? (0,canonical/* goQuoted */.NN)(node.text) : node.type === 'null' ? 'null' : node.text;
}

;// CONCATENATED MODULE: ./build/lib/src/rules/export/deployable.js




function timelineCount(file) {
    return file.items.flatMap(({ rule }) => rule?.cases ?? []).filter(({ kind }) => kind === 'timeline').length;
}
/**
 * The text that was checked, less its timeline cases, in the encoding of `bytes`. It is read back as the engine would
 * read it, and must give the same rules and the same other cases.
 */
function deployable(file, bytes, contract) {
    const { text } = file.source;
    if (timelineCount(file) === 0)
        return (0,text_bytes/* encodedLike */.GD)(bytes, text);
    const stripped = (0,text_bytes/* encodedLike */.GD)(bytes, withoutTimelines(text));
    const fault = stripped.length > read_file/* MOST_FILE_BYTES */.XR ? 'it would be too large' : departure(file, stripped, contract);
    if (fault === undefined)
        return stripped;
    const message = `The timeline cases cannot be removed from this file, so nothing was written: ${fault}. Write its \`tests\` with no tags and no aliases.`;
    return { level: 'error', code: 'setup/export', message, file: file.source.file, line: 1 };
}
function departure(file, stripped, contract) {
    const copy = (0,read_file/* readRuleFile */.RQ)(file.source.file, stripped, { contract, timelines: false });
    if (copy.findings.some(({ level }) => level === 'error'))
        return 'the engine would refuse what is left';
    const same = copy.items.length === file.items.length &&
        file.items.every(({ rule }, index) => {
            const other = copy.items[index]?.rule;
            return rule && other && (0,ruleset_id/* contentOf */.$)(rule).equals((0,ruleset_id/* contentOf */.$)(other)) && eventCases(rule) === eventCases(other);
        });
    return same ? undefined : 'a rule or another case would change';
}
function eventCases({ cases }) {
    const kept = cases.filter((test) => test.kind === 'event');
    return JSON.stringify(kept.map((test) => ({ ...test, at: undefined, part: undefined, eventAt: undefined })));
}

// EXTERNAL MODULE: ./build/lib/src/source/disk.js
var disk = __webpack_require__(8938);
// EXTERNAL MODULE: ./build/lib/src/source/find.js
var find = __webpack_require__(1532);
// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var source_tree = __webpack_require__(6307);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./build/lib/src/source/write-tree.js


/** Where a path leads once its links are followed, whether or not all of it exists. */
function realPlace(absolute) {
    if (external_node_fs_.existsSync(absolute) || absolute === external_node_path_.dirname(absolute))
        return external_node_fs_.realpathSync.native(absolute);
    return external_node_path_.join(realPlace(external_node_path_.dirname(absolute)), external_node_path_.basename(absolute));
}
/** All that a folder holds at any depth, by relative path with `/`. No link is followed. */
function contentsOf(folder, prefix = '') {
    return external_node_fs_.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
        const name = prefix + entry.name;
        const inside = entry.isDirectory() && entry.name !== '.git';
        return [[name, entry], ...(inside ? contentsOf(external_node_path_.join(folder, entry.name), `${name}/`) : [])];
    });
}
/**
 * Writes files under a folder. Everything is first written to a staging folder, so a full disk changes nothing. A new
 * folder then appears in one step; in one that exists, each file is replaced in one step.
 */
function writeTree(folder, files) {
    const exists = external_node_fs_.existsSync(folder);
    external_node_fs_.mkdirSync(external_node_path_.dirname(folder), { recursive: true });
    const scratch = external_node_fs_.mkdtempSync(external_node_path_.join(exists ? folder : external_node_path_.dirname(folder), '.rulegate-'));
    try {
        // A kill leaves the staged files behind. Under these names, no reader of the folder takes them for its own.
        const staged = [];
        for (const [name, bytes] of files) {
            const file = external_node_path_.join(scratch, `${staged.length}.tmp`);
            external_node_fs_.writeFileSync(file, bytes);
            staged.push([file, name]);
        }
        const home = exists ? folder : external_node_path_.join(scratch, 'tree');
        for (const parent of new Set(['.', ...staged.map(([, name]) => external_node_path_.dirname(name))])) {
            external_node_fs_.mkdirSync(external_node_path_.join(home, parent), { recursive: true });
        }
        for (const [file, name] of staged)
            external_node_fs_.renameSync(file, external_node_path_.join(home, name));
        if (!exists)
            external_node_fs_.renameSync(home, folder);
    }
    finally {
        external_node_fs_.rmSync(scratch, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/gate/assess.js + 9 modules
var assess = __webpack_require__(7175);
// EXTERNAL MODULE: ./build/lib/src/gate/contract.js + 2 modules
var gate_contract = __webpack_require__(2647);
// EXTERNAL MODULE: ./build/lib/src/gate/policy.js
var gate_policy = __webpack_require__(6835);
// EXTERNAL MODULE: ./build/lib/src/gate/rule-files.js
var rule_files = __webpack_require__(9189);
// EXTERNAL MODULE: ./build/lib/src/gate/usage.js
var usage = __webpack_require__(6918);
;// CONCATENATED MODULE: ./build/lib/src/gate/export/destination.js








/** The folder that `--out` names. Each check throws a `UsageError`. */
class Destination {
    typed;
    folder;
    constructor(typed) {
        this.typed = typed;
        this.folder = realPlace(external_node_path_.resolve(typed));
    }
    /** `sources` are the real, absolute paths of the files and folders that are exported. */
    checkApartFrom(sources) {
        for (const source of sources) {
            if ((0,source_tree/* isUnder */.Jo)((0,disk/* relativeTo */.Mf)(this.folder, source), ''))
                this.#refuse('holds what is exported, which is never overwritten');
            if ((0,source_tree/* isUnder */.Jo)((0,disk/* relativeTo */.Mf)(source, this.folder), '')) {
                this.#refuse('lies inside what is exported, where every rule would then be read twice');
            }
        }
    }
    /** `names` are the files about to be written. Nothing that is already there is ever deleted. */
    checkRoomFor(names) {
        if (!external_node_fs_.existsSync(this.folder))
            return;
        if (!external_node_fs_.statSync(this.folder).isDirectory())
            this.#refuse('is not a folder');
        const folders = new Set([...names].flatMap((name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))));
        const strays = [];
        for (const [name, entry] of contentsOf(this.folder)) {
            const isFolder = entry.isDirectory();
            if (isFolder ? names.has(name) : folders.has(name)) {
                this.#refuse(`holds ${(0,words/* ticked */.bn)(name)}, where the export has a ${isFolder ? 'file' : 'folder'}`);
            }
            if (!isFolder && (0,read_file/* isRuleFileName */.s0)(name) && !names.has(name))
                strays.push(name);
        }
        if (strays[0] === undefined)
            return;
        const which = (0,words/* ticked */.bn)(strays[0]) + (strays.length > 1 ? ` and ${(0,words/* counted */.hS)(strays.length - 1, 'more file')}` : '');
        this.#refuse(`holds ${which}, which the engine would load along with the export`, 'Empty it, or choose another.');
    }
    #refuse(fault, cure = 'Choose another folder.') {
        throw new usage/* UsageError */.e(`Nothing was written: ${(0,words/* ticked */.bn)(this.typed)} ${fault}. ${cure}`);
    }
}

;// CONCATENATED MODULE: ./build/lib/src/gate/export/export.js















/** What keeps a tree from being deployed, as against the team's own policy. */
const BLOCKING = /^(refused|case|setup|limit)\//;
/**
 * Writes the tree that the engine can load into `out`. Gives a failing report, and writes nothing, when a file is
 * refused or a case fails. Throws a `UsageError` when the folder will not do.
 */
async function exportRules(run, out) {
    const { tree, settings } = run;
    const destination = new Destination(out);
    const named = settings.rules.map((written) => namedBy(tree, written)).filter((entry) => entry !== undefined);
    const realPaths = (entries) => entries.map(({ real }) => external_node_path_.resolve(tree.root, real));
    destination.checkApartFrom(realPaths(named));
    const contract = await (0,gate_contract/* contractFor */.GJ)(run);
    if (Array.isArray(contract))
        return (0,report_report/* reportOf */.E)(contract, { rules: report_report/* NOTHING_LOADED */.W });
    const policy = (0,gate_policy/* policyFor */.K)(settings, contract);
    const { catalogue, entries } = await (0,rule_files/* loadRuleFiles */.G)(tree, settings, policy);
    const { findings, report } = (0,assess/* assess */.no)(catalogue, policy);
    const faults = findings.filter(({ level, code }) => level === 'error' && BLOCKING.test(code));
    if (faults.length > 0 || report.ruleset === null)
        return (0,report_report/* reportOf */.E)(faults, { rules: report });
    const nameOf = namesUnder(tree, named);
    const copies = new Map();
    for (const [index, entry] of entries.entries()) {
        const bytes = tree.read(entry, read_file/* MOST_FILE_BYTES */.XR);
        const copy = (0,source_tree/* isFinding */.qd)(bytes) ? bytes : deployable(catalogue.files[index], bytes, contract);
        if ((0,source_tree/* isFinding */.qd)(copy))
            faults.push(copy);
        else
            copies.set(nameOf(entry), copy);
    }
    if (faults.length > 0)
        return (0,report_report/* reportOf */.E)(faults, { rules: report });
    const wanted = (file) => !file.startsWith('.github/') && external_node_path_.posix.basename(file) !== '.git';
    const all = await (0,find/* findFiles */.lY)(tree, { paths: settings.rules, exclude: settings.exclude, wanted, skip: ['.github'] });
    const others = all.files.filter((entry) => !(0,read_file/* isRuleFileName */.s0)(entry.path));
    destination.checkApartFrom(realPaths(all.files));
    const uncopied = all.refused.map(({ message }) => message);
    let otherFiles = 0;
    function* files() {
        yield* copies;
        for (const entry of others) {
            const bytes = tree.read(entry, read_file/* MOST_FILE_BYTES */.XR);
            if ((0,source_tree/* isFinding */.qd)(bytes))
                uncopied.push(bytes.message);
            else
                yield [nameOf(entry), bytes];
            otherFiles += (0,source_tree/* isFinding */.qd)(bytes) ? 0 : 1;
        }
    }
    try {
        destination.checkRoomFor(new Set([...copies.keys(), ...others.map(nameOf)]));
        writeTree(destination.folder, files());
    }
    catch (error) {
        throw error instanceof usage/* UsageError */.e
            ? error
            : new usage/* UsageError */.e(`\`--out\` cannot write ${(0,words/* ticked */.bn)(out)}: ${(0,words/* reasonOf */.A3)(error)}`);
    }
    const removedCases = catalogue.files.reduce((sum, file) => sum + timelineCount(file), 0);
    return {
        ruleset: report.ruleset,
        ruleFiles: copies.size,
        otherFiles,
        removedCases,
        excluded: all.excluded.length,
        uncopied,
    };
}
/** The file or folder that a path names, or the folder that a glob searches. */
function namedBy(tree, written) {
    return [tree.locate(written), tree.locate((0,find/* globBase */.EI)(written))].find((found) => !(0,source_tree/* isFinding */.qd)(found));
}
/** Files keep their paths below the deepest folder that holds everything that was named. */
function namesUnder(tree, named) {
    const absolute = (entry) => external_node_path_.resolve(tree.root, entry.path);
    const folders = named.map((entry) => (entry.kind === 'folder' ? absolute(entry) : external_node_path_.dirname(absolute(entry))));
    let top = folders[0] ?? tree.root;
    const holdsAll = () => folders.every((folder) => (0,source_tree/* isUnder */.Jo)((0,disk/* relativeTo */.Mf)(top, folder), ''));
    while (!holdsAll() && top !== external_node_path_.dirname(top))
        top = external_node_path_.dirname(top);
    return (file) => (0,disk/* relativeTo */.Mf)(top, absolute(file));
}

// EXTERNAL MODULE: ./build/lib/src/gate/gate.js
var gate = __webpack_require__(3134);
// EXTERNAL MODULE: ./build/lib/src/cli/deliver.js
var deliver = __webpack_require__(6065);
// EXTERNAL MODULE: ./build/lib/src/cli/request.js
var request = __webpack_require__(6341);
// EXTERNAL MODULE: ./build/lib/src/cli/terminal.js
var terminal = __webpack_require__(9114);
;// CONCATENATED MODULE: ./build/lib/src/cli/commands/export.js







async function run(call) {
    const { out } = call.values;
    if (out === undefined)
        throw new usage/* UsageError */.e('`rulegate export` needs `--out DIR`, the folder to write.');
    const result = await exportRules(await (0,gate/* prepare */.iA)(await (0,request/* requestOf */.f)(call, 'rules')), out);
    if ('verdict' in result) {
        const code = await (0,deliver/* deliver */.cK)(result, { format: 'pretty' });
        (0,terminal/* warn */.R8)('Nothing was exported.');
        return code;
    }
    const { ruleset, ruleFiles, otherFiles, removedCases, excluded, uncopied } = result;
    const written = (0,words/* counted */.hS)(ruleFiles, 'rule file') + (otherFiles > 0 ? ` and ${(0,words/* counted */.hS)(otherFiles, 'other file')}` : '');
    const removed = (0,words/* counted */.hS)(removedCases, 'timeline case') + (excluded > 0 ? ` and ${(0,words/* counted */.hS)(excluded, 'excluded file')}` : '');
    (0,terminal/* warn */.R8)(...uncopied.map((why) => `Not copied: ${why}`));
    await (0,terminal/* say */.cv)(`Wrote ${written} to ${(0,words/* ticked */.bn)(out)}, with ${removed} removed.`, `Ruleset ${ruleset}`);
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


/***/ })

};
;