"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_schema = require("./schema.js");
const require_recognise = require("./recognise.js");
node_fs = require_index.__toESM(node_fs, 1);
node_path = require_index.__toESM(node_path, 1);
// src/commands/init/survey.ts
const MOST_BYTES = 16 * 2 ** 20;
const NOT_THEIRS = /(^|\/)(node_modules|\.github)\//;
const FIXTURES = /(^|\/)(_*(test[-_]?)?(fixtures?|mocks?|snapshots)_*|test[-_]?data|_*(tests?|specs?)_*(?!.*evidence.*\/))\//i;
const RULE_KEYS = [/(^|[{,]) *["']?schema_version["']? *:/m, /(^|[{,]) *["']?rules["']? *:/m];
const SIGMA_KEYS = [/^["']?(title|action)["']? *:/m, /^["']?(detection|correlation|filter)["']? *:/m];
const SIDE_FILE_KEY = /^(transformations|regression_tests_info) *:/m;
const RETIRED = /^(deprecated|unsupported)$/;
async function surveyOf(tree, chosen) {
	const git = require_index.gitIn(tree.root);
	const ignored = require_index.attempt(() => require_index.records(git([
		"ls-files",
		"-z",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory"
	])));
	const skip = new Set([...(ignored ?? []).map(require_index.tidy), "node_modules"]);
	const wanted = (path) => /\.(ya?ml|json)$/.test(path) && !skip.has(path);
	const { files } = await require_index.findFiles(tree, {
		paths: [""],
		wanted,
		skip: [...skip]
	});
	const textOf = (file) => {
		const bytes = tree.read(file, MOST_BYTES);
		return !require_index.isFinding(bytes) && require_index.decoded(bytes) || "";
	};
	const [seagull, sigma, sideFiles, yaml, recordFiles] = [
		[],
		[],
		[],
		[],
		[]
	];
	for (const file of files.filter(({ path }) => !NOT_THEIRS.test(path))) {
		const text = textOf(file);
		if (file.path.endsWith(".json")) {
			if (!FIXTURES.test(file.path) && isRecord(text)) recordFiles.push(file.path);
			continue;
		}
		yaml.push(file.path);
		if (RULE_KEYS.every((key) => key.test(text))) seagull.push(file.path);
		else if (SIGMA_KEYS.every((key) => key.test(text))) sigma.push(file.path);
		else if (SIDE_FILE_KEY.test(text)) sideFiles.push(file.path);
	}
	const language = chosen ?? (seagull.length === 0 && sigma.length > 0 ? "sigma" : "seagull");
	const ruleFiles = new Set({
		seagull,
		sigma
	}[language]);
	const otherYaml = yaml.filter((file) => !ruleFiles.has(file));
	const mixedFolders = new Set(otherYaml.flatMap(foldersOf));
	const folders = outermost([...ruleFiles].map((file) => ruleFolder(file, mixedFolders)));
	const retired = folders.filter((folder) => language === "sigma" && RETIRED.test(node_path.posix.basename(folder)));
	const workflows = files.filter(({ path }) => require_index.isUnder(path, ".github/workflows"));
	return {
		language,
		rules: folders.filter((folder) => !retired.includes(folder)),
		evidence: outermost(recordFiles.map(evidenceFolder)),
		otherYaml,
		sideFiles: language === "sigma" ? sideFiles : [],
		retired,
		workflow: workflows.find((file) => /^[ -]*uses: *["']?[\w.-]+\/rulegate[@/]/m.test(textOf(file)))?.path,
		defaultBranch: defaultBranch(git)
	};
}
function defaultBranch(git) {
	const first = (...args) => require_index.attempt(() => git(args).toString().split("\n")[0]);
	return first("symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") || first("for-each-ref", "--format=%(refname:short)", "refs/heads/main", "refs/heads/master") || first("symbolic-ref", "--short", "HEAD") || "main";
}
function isRecord(text) {
	try {
		return require_recognise.byContent(JSON.parse(text)) !== void 0;
	} catch {
		return false;
	}
}
function foldersOf(file) {
	const names = file.split("/");
	return names.slice(1).map((_, index) => names.slice(0, index + 1).join("/"));
}
function ruleFolder(file, mixedFolders) {
	const folders = foldersOf(file);
	return folders.find((folder) => /^(rules(-.+)?|detections)$/.test(node_path.posix.basename(folder))) ?? folders.find((folder) => !mixedFolders.has(folder)) ?? folders.at(-1) ?? file;
}
function evidenceFolder(file) {
	const folders = foldersOf(file);
	return folders.find((folder) => /evidence|screenshots/i.test(node_path.posix.basename(folder))) ?? folders[0] ?? file;
}
function outermost(paths) {
	const all = new Set(paths);
	return [...all].filter((path) => !foldersOf(path).some((folder) => all.has(folder)));
}
// src/commands/init/templates.ts
const PLAIN = /^(?!(?:true|false|null)$)[a-z][\w./-]*$/i;
function flowList(items) {
	return `[${items.map((item) => PLAIN.test(item) ? item : require_index.quoted(item, 1e400)).join(", ")}]`;
}
const TIMELINES = `# Allows cases with \`events\`, which test thresholds, windows and order.
# \`rulegate mutate --write\` drafts them.
# The engine refuses such cases, so with this on, deploy the copy that \`rulegate export\` writes.
timelines: false`;
const SIGMA = `# The language of the rules: \`sigma\` or \`seagull\`.
language: sigma`;
function settingsText(language, rules, exclude, evidence) {
	const excludeLines = exclude.length > 0 ? `\n# YAML among the rules that is no rule.\nexclude: ${flowList(exclude)}\n` : "";
	const evidenceLines = evidence.length > 0 ? `evidence:\n  paths: ${flowList(evidence)}` : "# evidence:\n#   paths: [docs/evidence]";
	return `# Settings for rulegate, on a laptop and in CI. Paths start at the repository root.

# The folders, files and globs that are deployed together as one ruleset.
rules: ${flowList(rules)}
${excludeLines}
# A rule with no cases: \`report\` lists it, \`fail-changed\` fails it when it is new or changed, \`fail\` always does.
untested: fail-changed

${language === "sigma" ? SIGMA : TIMELINES}

# Where the JSON records of release tests are kept.
${evidenceLines}
`;
}
function workflowText(defaultBranch, scheduled) {
	return `name: rulegate

# Add no \`paths:\` filter: a skipped workflow leaves a required check pending.
on:
  pull_request:
  merge_group:
  push:
    branches: ${flowList([defaultBranch.replace(/[+!]/g, "\\$&")])}
${scheduled ? `  # A pull request answers only for the evidence that it touches. This run checks all of it.
  schedule:
    - cron: '17 5 * * 1'
` : ""}  workflow_dispatch:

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
      - uses: OWNER/rulegate@v${require_index.version.split(".")[0]}
`;
}
function editorHint(schema) {
	return `# yaml-language-server: $schema=${schema}`;
}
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
${event("success", "root")}

      - name: root gives the wrong password
        expect: no_match
${event("failure", "root")}

      - name: an account whose name only starts with root
        expect: no_match
${event("success", "rootless")}
`;
}
function firstSigmaRuleText(schema) {
	const test = (name, expect, outcome, user) => `  - name: ${name}
    expect: ${expect}
    event: { event.outcome: ${outcome}, user.name: ${user} }`;
	return `${editorHint(schema)}
title: Somebody logged in as root
name: root_login
status: experimental
description: People log in as themselves, so a direct root login is worth a look.
logsource:
  product: linux
  service: sshd
detection:
  selection:
    event.outcome: success
    user.name: root
  condition: selection
level: high
tests:
${test("root logs in", "match", "success", "root")}
${test("root gives the wrong password", "no_match", "failure", "root")}
${test("an account whose name only starts with root", "no_match", "success", "rootless")}
`;
}
// src/commands/init/plan.ts
const WORKFLOW_FILE = ".github/workflows/rulegate.yml";
const SCHEMA_FILE = ".github/rulegate.schema.json";
const FRESH_FOLDERS = [
	"rules",
	"detections",
	"rulegate-rules"
];
async function planInit(tree, chosen) {
	const run = await require_index.prepare({
		tree,
		overrides: { language: chosen }
	});
	const survey = await surveyOf(tree, run.settings.language);
	const { language } = survey;
	const hasSettings = !require_index.isAbsent(tree, require_index.SETTINGS_FILE);
	const fresh = freshFolder(tree, survey, hasSettings ? run.settings : void 0);
	const rules = hasSettings ? run.settings.rules : fresh === void 0 ? survey.rules : [fresh];
	const evidence = hasSettings ? run.settings.evidence.paths : survey.evidence;
	const exclude = hasSettings ? [] : survey.sideFiles.filter((file) => rules.some((folder) => require_index.isUnder(file, folder)));
	const workflow = survey.workflow ?? WORKFLOW_FILE;
	const files = [{
		path: require_index.SETTINGS_FILE,
		purpose: "the settings",
		text: settingsText(language, rules, exclude, evidence)
	}, {
		path: workflow,
		purpose: "the workflow",
		text: workflowText(survey.defaultBranch, evidence.length > 0)
	}];
	const program = require_index.isAbsent(tree, "node_modules/rulegate") ? "rulegate" : "npx --no -- rulegate";
	const steps = [`Run \`${program}\`. While you edit, \`${program} --watch\` checks every save.`];
	if (rules.length > 0) files.push({
		path: SCHEMA_FILE,
		purpose: "completion in editors",
		text: await require_schema.editorSchemaText(run, language)
	});
	if (fresh !== void 0) {
		const text = (language === "sigma" ? firstSigmaRuleText : firstRuleText)(schemaFrom(fresh));
		files.push({
			path: require_index.joined(fresh, "first.yml"),
			purpose: "a first rule",
			text
		});
	} else if (language === "sigma" && rules.length > 0) steps.push(`For completion, point your editor's \`yaml.schemas\` setting at ${SCHEMA_FILE} for the rule files.`);
	else if (survey.rules[0] !== void 0) {
		const folder = /\.ya?ml$/.test(survey.rules[0]) ? "" : survey.rules[0];
		steps.push(`For completion, start each file in ${require_index.inBackticks(folder || ".")} with this line:\n${editorHint(schemaFrom(folder))}`);
	}
	if (require_index.isAbsent(tree, workflow)) steps.push(`In ${workflow}, replace OWNER with the account that holds rulegate.`, "Commit, open a pull request, and make `gate` a required status check.");
	return {
		found: noticed(survey, rules, exclude),
		files,
		steps
	};
}
function schemaFrom(folder) {
	return node_path.posix.relative(`/${folder}`, `/${SCHEMA_FILE}`);
}
function freshFolder(tree, survey, settings) {
	if (survey.rules.length > 0 || settings?.contract !== void 0) return void 0;
	return (settings?.rules ?? FRESH_FOLDERS).find((folder) => {
		if (require_index.isGlob(folder) || /\.ya?ml$/.test(folder)) return false;
		const found = tree.locate(folder);
		return (require_index.isFinding(found) ? require_index.isAbsent(tree, folder) : found.kind === "folder") && !survey.otherYaml.some((file) => require_index.isUnder(file, folder));
	});
}
function noticed(survey, rules, exclude) {
	const strays = survey.otherYaml.filter((file) => !exclude.includes(file) && rules.some((folder) => require_index.isUnder(file, folder)));
	return [
		...survey.rules.length > 0 ? [`Found ${survey.language === "sigma" ? "Sigma " : ""}rules in ${require_index.someNames(survey.rules, 5)}.`] : [],
		...survey.retired.length > 0 ? [`Left out ${require_index.someNames(survey.retired, 5)}, as rules that are not run.`] : [],
		...survey.evidence.length > 0 ? [`Found evidence in ${require_index.someNames(survey.evidence, 5)}.`] : [],
		...strays.length > 0 ? [`Found other YAML among the rules: ${require_index.someNames(strays, 5)}. Move it out, or \`exclude\` it if it is not deployed.`] : []
	];
}
// src/cli/commands/init.ts
async function run(call) {
	const tree = require_index.treeAround(".");
	const { found, files, steps } = await planInit(tree, call.values.language);
	for (const file of files) checkFolder(tree, node_path.default.posix.dirname(file.path));
	if (tree.root !== node_fs.default.realpathSync.native(".")) await require_index.say(`In the repository at ${require_index.visible(tree.root)}:`);
	await require_index.say(...found);
	const written = create(tree, files);
	const width = Math.max(...files.map((file) => file.path.length));
	for (const file of files) await require_index.say(`${written.includes(file) ? "Wrote" : "Kept "} ${require_index.visible(file.path).padEnd(width)}  ${file.purpose}`);
	await require_index.say("", "Next:", ...steps.map((step, index) => `  ${index + 1}. ${step.replaceAll("\n", "\n     ")}`));
	return 0;
}
function checkFolder(tree, folder) {
	const found = tree.locate(folder);
	if (require_index.isFinding(found) && !require_index.isAbsent(tree, folder)) throw new require_index.UsageError(`Nothing was written: ${found.message}`);
}
function create(tree, files) {
	try {
		const absent = files.filter((file) => !node_fs.default.lstatSync(node_path.default.join(tree.root, file.path), { throwIfNoEntry: false }));
		if (absent.length > 0) require_index.writeTree(tree.root, absent.map((file) => [file.path, file.text]));
		return absent;
	} catch (error) {
		throw new Error(`the files cannot be written: ${require_index.reasonOf(error)}`, { cause: error });
	}
}
exports.run = run;
