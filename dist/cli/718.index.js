"use strict";
exports.id = 718;
exports.ids = [718,644];
exports.modules = {

/***/ 4718:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/lib/src/source/find.js
var find = __webpack_require__(1532);
// EXTERNAL MODULE: ./build/lib/src/source/tree.js
var source_tree = __webpack_require__(6307);
// EXTERNAL MODULE: ./build/lib/src/text/words.js
var words = __webpack_require__(1256);
// EXTERNAL MODULE: ./build/lib/src/gate/editor-schema.js + 4 modules
var editor_schema = __webpack_require__(7761);
// EXTERNAL MODULE: ./build/lib/src/gate/gate.js
var gate = __webpack_require__(3134);
// EXTERNAL MODULE: ./build/lib/src/gate/settings.js
var gate_settings = __webpack_require__(852);
// EXTERNAL MODULE: ./build/lib/src/evidence/recognise.js
var recognise = __webpack_require__(6502);
// EXTERNAL MODULE: ./build/lib/src/source/git.js
var source_git = __webpack_require__(4683);
// EXTERNAL MODULE: ./build/lib/src/text/bytes.js
var text_bytes = __webpack_require__(374);
;// CONCATENATED MODULE: ./build/lib/src/gate/init/survey.js






const MOST_BYTES = 16 * 2 ** 20;
const NOT_THEIRS = /(^|\/)(node_modules|\.github)\//;
/** The two keys are looked for as text, so that a rule file with a syntax error is noticed too. */
const RULE_KEYS = [/(^|[{,]) *["']?schema_version["']? *:/m, /(^|[{,]) *["']?rules["']? *:/m];
async function surveyOf(tree) {
    const git = (0,source_git/* gitIn */.uM)(tree.root);
    const ignored = (0,source_git/* records */.V0)(ask(git, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory')).map(source_tree/* tidy */.DZ);
    const skip = new Set([...ignored, 'node_modules']);
    const wanted = (path) => /\.(ya?ml|json)$/.test(path) && !skip.has(path);
    const { files } = await (0,find/* findFiles */.lY)(tree, { paths: [''], wanted, skip: [...skip] });
    const textOf = (file) => {
        const bytes = tree.read(file, MOST_BYTES);
        return (!(0,source_tree/* isFinding */.qd)(bytes) && (0,text_bytes/* decoded */.DH)(bytes)) || '';
    };
    const [ruleFiles, recordFiles, otherYaml] = [[], [], []];
    for (const file of files.filter(({ path }) => !NOT_THEIRS.test(path))) {
        const text = textOf(file);
        if (!file.path.endsWith('.json'))
            (RULE_KEYS.every((key) => key.test(text)) ? ruleFiles : otherYaml).push(file.path);
        else if (isRecord(text))
            recordFiles.push(file.path);
    }
    const workflows = files.filter(({ path }) => (0,source_tree/* isUnder */.Jo)(path, '.github/workflows'));
    return {
        rules: outermost(ruleFiles.map((file) => ruleFolder(file, otherYaml))),
        evidence: outermost(recordFiles.map(evidenceFolder)),
        otherYaml,
        workflow: workflows.find((file) => /^[ -]*uses: *["']?[\w.-]+\/rulegate[@/]/m.test(textOf(file)))?.path,
        defaultBranch: defaultBranch(git),
    };
}
/** Git only refines the survey: with no git or no repository, the answer is empty. */
function ask(git, ...args) {
    try {
        return git(args);
    }
    catch (error) {
        if (error instanceof source_git/* GitError */.XS)
            return Buffer.alloc(0);
        throw error;
    }
}
function defaultBranch(git) {
    const first = (...args) => ask(git, ...args)
        .toString()
        .split('\n')[0];
    return (first('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '') ||
        first('for-each-ref', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master') ||
        first('symbolic-ref', '--short', 'HEAD') ||
        'main');
}
function isRecord(text) {
    try {
        return (0,recognise/* byContent */.V_)(JSON.parse(text)) !== undefined;
    }
    catch {
        return false;
    }
}
/** The folders above a file, outermost first, less the root. */
function foldersOf(file) {
    const names = file.split('/');
    return names.slice(1).map((_, index) => names.slice(0, index + 1).join('/'));
}
/** As wide as is safe, so that the next rule file is checked too. */
function ruleFolder(file, otherYaml) {
    const folders = foldersOf(file);
    return (folders.find((folder) => /^(rules|detections)$/.test(external_node_path_.posix.basename(folder))) ??
        folders.find((folder) => !otherYaml.some((other) => other.startsWith(`${folder}/`))) ??
        folders.at(-1) ??
        file);
}
/** Never the folder of one run, since the next run gets its own. */
function evidenceFolder(file) {
    const folders = foldersOf(file);
    return folders.find((folder) => /evidence|screenshots/i.test(external_node_path_.posix.basename(folder))) ?? folders[0] ?? file;
}
function outermost(paths) {
    const all = new Set(paths);
    return [...all].filter((path) => !foldersOf(path).some((folder) => all.has(folder)));
}

// EXTERNAL MODULE: ./build/lib/package.json
var lib_package = __webpack_require__(8537);
;// CONCATENATED MODULE: ./build/lib/src/gate/init/templates.js


const PLAIN = /^(?!(?:true|false|null)$)[a-z][\w./-]*$/i;
function flowList(items) {
    return `[${items.map((item) => (PLAIN.test(item) ? item : (0,words/* quoted */.TL)(item, Infinity))).join(', ')}]`;
}
function settingsText(rules, evidence) {
    const evidenceLines = evidence.length > 0 ? `evidence:\n  paths: ${flowList(evidence)}` : '# evidence:\n#   paths: [docs/evidence]';
    return `# Settings for rulegate, on a laptop and in CI. Paths start at the repository root.

# The folders, files and globs that are deployed together as one ruleset.
rules: ${flowList(rules)}

# A rule with no cases: \`report\` lists it, \`fail-changed\` fails it when it is new or changed, \`fail\` always does.
untested: fail-changed

# Allows cases with \`events\`, which test thresholds, windows and order.
# \`rulegate mutate --write\` drafts them.
# The engine refuses such cases, so with this on, deploy the copy that \`rulegate export\` writes.
timelines: false

# Where the JSON records of release tests are kept.
${evidenceLines}
`;
}
function workflowText(defaultBranch, scheduled) {
    const schedule = `  # A pull request answers only for the evidence that it touches. This run checks all of it.
  schedule:
    - cron: '17 5 * * 1'
`;
    return `name: rulegate

# Add no \`paths:\` filter: a skipped workflow leaves a required check pending.
on:
  pull_request:
  merge_group:
  push:
    branches: ${flowList([defaultBranch.replace(/[+!]/g, '\\$&')])}
${scheduled ? schedule : ''}  workflow_dispatch:

permissions: {}

jobs:
  # This job's name is the status check to require.
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read # to check out the rules
      checks: write # to annotate every finding
    steps:
      # Replace OWNER with the account that holds rulegate. The action checks out what it needs.
      - uses: OWNER/rulegate@v${lib_package/* version */.rE.split('.')[0]}
`;
}
function editorHint(schema) {
    return `# yaml-language-server: $schema=${schema}`;
}
/** Its cases pin every condition, so that `mutate` starts at 100%. */
function firstRuleText(schema) {
    const event = (outcome, user) => `        event:
          authentication.outcome: ${outcome}
          authentication.user.name: ${user}`;
    return `${editorHint(schema)}
schema_version: 1

rules:
  - id: login.root_succeeded
    revision: 1 # raise it whenever you change anything but the cases
    name: Somebody logged in as root
    description: People log in as themselves, so a direct root login is worth a look.
    class: authentication
    severity: high
    status: draft # only an active rule sees production events
    match:
      all:
        - field: authentication.outcome
          equals: success
        - field: authentication.user.name
          equals: root
    tests:
      - name: root logs in
        expect: match
${event('success', 'root')}

      - name: root gives the wrong password
        expect: no_match
${event('failure', 'root')}

      - name: an account whose name only starts with root
        expect: no_match
${event('success', 'rootless')}
`;
}

;// CONCATENATED MODULE: ./build/lib/src/gate/init/plan.js









const WORKFLOW_FILE = '.github/workflows/rulegate.yml';
const SCHEMA_FILE = '.github/rulegate.schema.json';
const FRESH_FOLDERS = ['rules', 'detections', 'rulegate-rules'];
/** Settings that exist decide where the rules are. Throws a `UsageError` when they are wrong. */
async function planInit(tree) {
    const run = await (0,gate/* prepare */.iA)({ tree });
    const survey = await surveyOf(tree);
    const hasSettings = !(0,gate_settings/* isAbsent */.W0)(tree, gate_settings/* SETTINGS_FILE */.tP);
    const fresh = freshFolder(tree, survey, hasSettings ? run.settings : undefined);
    const rules = hasSettings ? run.settings.rules : fresh === undefined ? survey.rules : [fresh];
    const evidence = hasSettings ? run.settings.evidence.paths : survey.evidence;
    const workflow = survey.workflow ?? WORKFLOW_FILE;
    const files = [
        { path: gate_settings/* SETTINGS_FILE */.tP, purpose: 'the settings', text: settingsText(rules, evidence) },
        { path: workflow, purpose: 'the workflow', text: workflowText(survey.defaultBranch, evidence.length > 0) },
    ];
    const program = (0,gate_settings/* isAbsent */.W0)(tree, 'node_modules/rulegate') ? 'rulegate' : 'npx rulegate';
    const steps = [`Run \`${program}\`. While you edit, \`${program} --watch\` checks every save.`];
    if (rules.length > 0) {
        files.push({ path: SCHEMA_FILE, purpose: 'completion in editors', text: await (0,editor_schema/* editorSchemaText */.I)(run) });
    }
    if (fresh !== undefined) {
        files.push({ path: (0,source_tree/* joined */.oR)(fresh, 'first.yml'), purpose: 'a first rule', text: firstRuleText(schemaFrom(fresh)) });
    }
    else if (survey.rules[0] !== undefined) {
        const folder = /\.ya?ml$/.test(survey.rules[0]) ? '' : survey.rules[0];
        steps.push(`For completion, start each file in ${(0,words/* ticked */.bn)(folder || '.')} with this line:\n${editorHint(schemaFrom(folder))}`);
    }
    if ((0,gate_settings/* isAbsent */.W0)(tree, workflow)) {
        steps.push(`In ${workflow}, replace OWNER with the account that holds rulegate.`, 'Commit, open a pull request, and make `gate` a required status check.');
    }
    return { found: noticed(survey, rules), files, steps };
}
function schemaFrom(folder) {
    return external_node_path_.posix.relative(`/${folder}`, `/${SCHEMA_FILE}`);
}
/** Where a first rule can go and pass: nowhere, if there are rules, or the contract is not the one it is written for. */
function freshFolder(tree, survey, settings) {
    if (survey.rules.length > 0 || settings?.contract !== undefined)
        return undefined;
    return (settings?.rules ?? FRESH_FOLDERS).find((folder) => {
        if ((0,find/* isGlob */.fg)(folder) || /\.ya?ml$/.test(folder))
            return false;
        const found = tree.locate(folder);
        const usable = (0,source_tree/* isFinding */.qd)(found) ? (0,gate_settings/* isAbsent */.W0)(tree, folder) : found.kind === 'folder';
        return usable && !survey.otherYaml.some((file) => (0,source_tree/* isUnder */.Jo)(file, folder));
    });
}
function noticed(survey, rules) {
    const strays = survey.otherYaml.filter((file) => rules.some((folder) => (0,source_tree/* isUnder */.Jo)(file, folder)));
    const some = (paths) => (0,words/* listed */.KE)([...paths.slice(0, 5).map(words/* ticked */.bn), ...(paths.length > 5 ? ['more'] : [])]);
    return [
        ...(survey.rules.length > 0 ? [`Found rules in ${some(survey.rules)}.`] : []),
        ...(survey.evidence.length > 0 ? [`Found evidence in ${some(survey.evidence)}.`] : []),
        ...(strays.length > 0
            ? [`Found other YAML among the rules: ${some(strays)}. Move it out, or \`exclude\` it if it is not deployed.`]
            : []),
    ];
}

// EXTERNAL MODULE: ./build/lib/src/gate/usage.js
var usage = __webpack_require__(6918);
// EXTERNAL MODULE: ./build/lib/src/source/typed.js
var typed = __webpack_require__(807);
// EXTERNAL MODULE: ./build/lib/src/cli/terminal.js
var terminal = __webpack_require__(9114);
;// CONCATENATED MODULE: ./build/lib/src/cli/commands/init.js









async function run() {
    const tree = (0,typed/* treeAround */.w)('.');
    const { found, files, steps } = await planInit(tree);
    for (const file of files)
        checkFolder(tree, external_node_path_.posix.dirname(file.path));
    if (tree.root !== external_node_fs_.realpathSync.native('.'))
        await (0,terminal/* say */.cv)(`In the repository at ${(0,words/* visible */.RK)(tree.root)}:`);
    await (0,terminal/* say */.cv)(...found);
    const width = Math.max(...files.map((file) => file.path.length));
    for (const file of files) {
        await (0,terminal/* say */.cv)(`${created(tree, file) ? 'Wrote' : 'Kept '} ${(0,words/* visible */.RK)(file.path).padEnd(width)}  ${file.purpose}`);
    }
    await (0,terminal/* say */.cv)('', 'Next:', ...steps.map((step, index) => `  ${index + 1}. ${step.replaceAll('\n', '\n     ')}`));
    return 0;
}
/** Nothing is written through a link that leaves the repository. */
function checkFolder(tree, folder) {
    const found = tree.locate(folder);
    if ((0,source_tree/* isFinding */.qd)(found) && !(0,gate_settings/* isAbsent */.W0)(tree, folder))
        throw new usage/* UsageError */.e(`Nothing was written: ${found.message}`);
}
function created(tree, { path: file, text }) {
    const target = external_node_path_.join(tree.root, file);
    try {
        external_node_fs_.mkdirSync(external_node_path_.dirname(target), { recursive: true });
        if (external_node_fs_.lstatSync(target, { throwIfNoEntry: false }))
            return false;
        external_node_fs_.writeFileSync(target, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        throw new Error(`${(0,words/* ticked */.bn)(file)} cannot be written: ${(0,words/* reasonOf */.A3)(error)}`, { cause: error });
    }
}


/***/ }),

/***/ 880:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: function() { return /* binding */ CARD_PATHS; },
  C: function() { return /* binding */ PROFILE; }
});

;// CONCATENATED MODULE: ./build/lib/schemas/evidence-profile.json
var evidence_profile_namespaceObject = /*#__PURE__*/JSON.parse('{"description":"The fixed names of the default evidence profile. This is data, not a schema: see docs/evidence.md.","versionPrefix":"resilience-gate.","versions":{"resilience-gate.scorecard/v1":"chaos-scorecard","resilience-gate.baseline-scorecard/v1":"baseline-scorecard","resilience-gate.baseline-run/v1":"baseline-run","resilience-gate.loadgen-summary/v1":"load-summary"},"usualNames":{"run-metadata":"run-metadata\\\\.json","baseline-run":"baseline-manual-[0-9]{14}-run\\\\.json","load-summary":"(baseline|loadgen)-manual-[0-9]{14}-summary\\\\.json","screenshot-manifest":"screenshots/manifest\\\\.json"},"namespaces":{"baseline":"url-shortener-dev","chaos-gate":"url-shortener-staging","regression-blocked":"url-shortener-staging","recovery":"url-shortener-staging","prod-smoke":"url-shortener-prod"},"chaosScenarios":["chaos-gate","regression-blocked","recovery"],"experiments":["postgres-pod-failure","redis-pod-failure","signer-pod-failure"],"scorecardFolder":"scorecards","passNeeds":{"any":{"identities":["repository_revision","chart_revision","release_image_digest"],"files":["analysis/analysisrun-<name>.yaml"]},"chaos":{"identities":["gate_runner_image_digest","signer_image_digest","loadgen_image_digest"],"files":["gate/pod-<name>.yaml","gate/pod-<name>.log"]}},"identityCheck":"release-identity","metadataCheck":{"operator":"==","threshold":1,"unit":"metadata","query_kind":"instant"},"cards":{"postgres-pod-failure":{"invocation":"scorer-invocation","telemetry":["meaningful-traffic","app-restarts","postgres-outage-observed","postgres-recovered","postgres-clean-degradation"]},"redis-pod-failure":{"invocation":"scorer-invocation","telemetry":["meaningful-traffic","app-restarts","redis-outage-observed","redis-recovered","redis-fallback-observed","redirect-latency"]},"signer-pod-failure":{"invocation":"scorer-invocation","telemetry":["app-restarts","signer-outage-observed","signer-recovered","app-5xx","payment-replays"]},"baseline":{"invocation":"baseline-invocation","telemetry":["root-get-traffic","application-5xx","root-get-p95-latency","postgres-ready","redis-ready"]}},"telemetry":{"meaningful-traffic":{"operator":">","threshold":50,"unit":"requests","query_kind":"instant"},"app-restarts":{"operator":"<","threshold":0.5,"unit":"restarts","query_kind":"instant"},"postgres-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"postgres-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"redis-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"redis-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"signer-outage-observed":{"operator":"==","threshold":0,"unit":"state","query_kind":"range"},"signer-recovered":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"postgres-clean-degradation":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"redis-fallback-observed":{"operator":">","threshold":0,"unit":"fallbacks","query_kind":"instant"},"redirect-latency":{"operator":"<","threshold":1.2,"unit":"seconds","query_kind":"range"},"app-5xx":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"payment-replays":{"operator":"<","threshold":0.5,"unit":"replays","query_kind":"instant"},"root-get-traffic":{"operator":">","threshold":20,"unit":"requests","query_kind":"instant"},"application-5xx":{"operator":"<","threshold":0.5,"unit":"responses","query_kind":"instant"},"root-get-p95-latency":{"operator":"<","threshold":1,"unit":"seconds","query_kind":"instant"},"postgres-ready":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"},"redis-ready":{"operator":"==","threshold":1,"unit":"state","query_kind":"range"}},"baselineTrafficMode":"unpaid-baseline"}');
;// CONCATENATED MODULE: ./build/lib/src/evidence/profile.js

const PROFILE = evidence_profile_namespaceObject;
/** The path at which a run indexes each scorecard, with its experiment, in the order in which the faults are run. */
const CARD_PATHS = new Map(evidence_profile_namespaceObject.experiments.map((experiment) => [`${evidence_profile_namespaceObject.scorecardFolder}/${experiment}.json`, experiment]));


/***/ }),

/***/ 6502:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V_: function() { return /* binding */ byContent; },
/* harmony export */   ZW: function() { return /* binding */ byVersionString; },
/* harmony export */   nG: function() { return /* binding */ byName; }
/* harmony export */ });
/* harmony import */ var _shape_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4150);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(880);


const VERSIONS = new Map(Object.entries(_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.versions));
const NAMES = Object.entries(_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.usualNames).map(([format, name]) => [format, new RegExp(`(^|/)${name}$`)]);
function byContent(value) {
    if (!(0,_shape_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return undefined;
    const version = value.schema_version;
    if (typeof version === 'string' && version.startsWith(_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.versionPrefix))
        return VERSIONS.get(version) ?? 'unknown';
    if ('run_id' in value && 'scenario' in value && 'evidence' in value)
        return 'run-metadata';
    return 'manifest_version' in value && 'captures' in value ? 'screenshot-manifest' : undefined;
}
function byName(file) {
    if (_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .CARD_PATHS */ .s.has(file.split('/').slice(-2).join('/')))
        return 'chaos-scorecard';
    return NAMES.find(([, name]) => name.test(file))?.[0];
}
/** For text that does not parse. */
function byVersionString(text) {
    if (!text.includes(`"${_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE */ .C.versionPrefix}`))
        return undefined;
    return [...VERSIONS].find(([version]) => text.includes(`"${version}"`))?.[1] ?? 'unknown';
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


/***/ }),

/***/ 4150:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: function() { return /* binding */ stepsOf; },
/* harmony export */   Gv: function() { return /* binding */ isObject; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   xH: function() { return /* binding */ pointerTo; }
/* harmony export */ });
// `replaceAll` would build each result from small pieces, which for a long key costs many times its length.
/** The JSON Pointer (RFC 6901) of a member. */
function pointerTo(parent, step) {
    return `${parent}/${String(step).split('~').join('~0').split('/').join('~1')}`;
}
function stepsOf(pointer) {
    const steps = pointer.split('/').slice(1);
    return steps.map((step) => step.split('~1').join('/').split('~0').join('~'));
}
function isWithin(pointer, parent) {
    return pointer === parent || pointer.startsWith(`${parent}/`);
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 1532:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: function() { return /* binding */ globBase; },
/* harmony export */   fg: function() { return /* binding */ isGlob; },
/* harmony export */   lY: function() { return /* binding */ findFiles; },
/* harmony export */   wH: function() { return /* binding */ selected; }
/* harmony export */ });
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(374);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6307);



const WILDCARD = /[*?[{]|[+@!]\(/;
function isGlob(path) {
    return WILDCARD.test(path);
}
/** The folder in which all of a glob's matches lie. */
function globBase(glob) {
    const names = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .tidy */ .DZ)(glob).split('/');
    const first = names.findIndex(isGlob);
    return (first < 0 ? names : names.slice(0, first)).join('/');
}
/** Which of `paths` a glob selects. The matcher is loaded only when there is one. */
async function selected(glob, paths) {
    return (await __webpack_require__.e(/* import() */ 885).then(__webpack_require__.bind(__webpack_require__, 5885))).selectedBy(glob, paths);
}
async function findFiles(tree, search) {
    const candidates = new Map();
    const problems = [];
    for (const path of search.paths) {
        for (const [file, entry] of await expand(tree, path, search, problems))
            candidates.set(file, entry);
    }
    const excluded = [];
    for (const glob of search.exclude ?? []) {
        const files = await selected(glob, [...candidates.keys()]);
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(files)) {
            problems.push(files);
            break;
        }
        for (const file of files)
            if (candidates.delete(file))
                excluded.push(file);
    }
    const files = [];
    const refused = [];
    for (const entry of candidates.values()) {
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(entry))
            refused.push(entry);
        else
            files.push(entry);
    }
    return { files, excluded, refused, problems };
}
async function expand(tree, path, search, problems) {
    const found = new Map();
    const named = tree.locate(path);
    if (!(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(named)) {
        if (named.kind === 'folder')
            walk(tree, named, search, found, problems);
        else
            found.set(named.path, named);
        return found;
    }
    if (!isGlob(path) || problems.some((problem) => problem.code === 'limit/pattern')) {
        problems.push(named);
        return found;
    }
    const base = tree.locate(globBase(path));
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(base)) {
        problems.push(base);
        return found;
    }
    if (base.kind === 'folder')
        walk(tree, base, search, found, problems);
    const matches = await selected(path, [...found.keys()]);
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(matches)) {
        problems.push(matches);
        return new Map();
    }
    if (matches.length === 0) {
        problems.push({ level: 'error', code: 'setup/missing-path', message: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ticked */ .bn)(path)} matches no file.` });
    }
    const kept = new Set(matches);
    return new Map([...found].filter(([file]) => kept.has(file)));
}
/** A link is never entered: if its name is wanted, it is read as a file. */
function walk(tree, folder, search, found, problems) {
    const listing = tree.list(folder);
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(listing)) {
        problems.push(listing);
        return;
    }
    for (const [name, kind] of [...listing].sort((a, b) => (0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .byBytes */ .bg)(a[0], b[0]))) {
        const path = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(folder.path, name);
        if (kind !== 'folder') {
            if (search.wanted(path))
                found.set(path, tree.child(folder, name, kind));
        }
        else if (name !== '.git' && !search.skip?.includes((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(folder.real, name))) {
            const child = tree.child(folder, name, kind);
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinding */ .qd)(child))
                problems.push(child);
            else
                walk(tree, child, search, found, problems);
        }
    }
}


/***/ }),

/***/ 4683:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V0: function() { return /* binding */ records; },
/* harmony export */   XS: function() { return /* binding */ GitError; },
/* harmony export */   uM: function() { return /* binding */ gitIn; }
/* harmony export */ });
/* unused harmony exports lineOf, attempt, withConfig */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1256);


class GitError extends Error {
}
const TIMEOUT_MS = 300_000;
function gitIn(root, env = {}) {
    return (args, input) => {
        const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, {
            cwd: root,
            input,
            env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', ...env },
            maxBuffer: Infinity,
            timeout: TIMEOUT_MS,
            windowsHide: true,
        });
        if (status === 0)
            return stdout;
        if (error?.code === 'ENOENT') {
            throw new GitError('git is not installed, or is not on the PATH');
        }
        const said = stderr?.toString().trim().split('\n').slice(0, 3).join(' ') || (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(error ?? `exit ${status}`);
        throw new GitError(`git ${args[0]} failed: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(said).replace(/\.$/, '')}`);
    };
}
/** The records of output that git wrote under `-z`. */
function records(output) {
    return output.toString().split('\0').slice(0, -1);
}
/** Output of one line, less its line break. */
function lineOf(output) {
    return output.toString().trimEnd();
}
/** Gives nothing where git fails. Only for a question to which failure is an answer. */
function attempt(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof GitError)
            return undefined;
        throw error;
    }
}
/** The environment that gives git these settings, after any it has already, without a file or a command line. */
function withConfig(settings) {
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const env = { GIT_CONFIG_COUNT: String(inherited + settings.length) };
    settings.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
        env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
    });
    return env;
}


/***/ })

};
;