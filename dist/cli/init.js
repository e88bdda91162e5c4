"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_index = require("./index.js");
const require_bytes = require("./bytes.js");
const require_schema = require("./schema.js");
const require_rule_files = require("./rule-files.js");
const require_built_in = require("./built-in.js");
let node_util = require("node:util");
const require_recognise = require("./recognise.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/commands/init/contract.ts
const MOST_TRIED = 20;
async function findContract({ tree, settings }, { protos, fields }) {
	const known = (contract) => fields.filter((path) => contract.fields.has(path)).length;
	const lacking = fields.filter((path) => !require_built_in.BUILT_IN_CONTRACT.fields.has(path));
	if (fields.length > 0 && lacking.length === 0) return {};
	const wanted = new Set(lacking.map((path) => path.split(".")[0]));
	const textOf = (file) => {
		const bytes = tree.read(file, require_rule_files.MOST_PROTO_BYTES);
		return !require_index.isFinding(bytes) && require_bytes.decoded(bytes) || "";
	};
	const candidates = protos.flatMap((file) => messagesIn(textOf(file)).map((message) => ({
		file: file.path,
		...message
	}))).map((message) => ({
		...message,
		hits: message.members.filter((name) => wanted.has(name)).length
	})).filter(({ hits, isEvent }) => fields.length > 0 ? hits > 0 : isEvent).sort((a, b) => Number(b.isEvent) - Number(a.isEvent) || b.hits - a.hits).slice(0, MOST_TRIED);
	const loaded = [];
	let note;
	for (const { file, name, isEvent } of candidates) {
		const choice = {
			contract: file,
			contract_message: name
		};
		const contract = await require_rule_files.contractFor({
			tree,
			settings: {
				...settings,
				...choice,
				contract_forms: {}
			}
		});
		if (Array.isArray(contract)) note ??= `${require_bytes.inBackticks(file)} may be the contract, but it does not load. ${contract[0]?.message}`;
		else if (fields.length === 0 || known(contract) > known(require_built_in.BUILT_IN_CONTRACT)) loaded.push({
			choice,
			score: known(contract),
			isEvent
		});
	}
	const [best] = loaded.sort((a, b) => b.score - a.score);
	const tied = loaded.filter(({ score, isEvent }) => score === best?.score && isEvent === best.isEvent);
	if (tied.length <= 1) return best ? { choice: best.choice } : { note };
	const names = tied.map(({ choice }) => `${choice.contract_message} in ${choice.contract}`);
	return { note: `The event could be ${require_bytes.someNames(names, 5)}. Choose one with \`contract\` and \`contract_message\`.` };
}
function messagesIn(text) {
	const hasClasses = /\b(EventClass|event_class)\b/.test(text);
	const messages = [];
	let depth = 0;
	for (const [token, name, member] of text.matchAll(/\/\/.*|\bmessage\s+(\w+)|\b(\w+)\s*=|[{}]/g)) if (name !== void 0 && depth === 0) messages.push({
		name,
		members: [],
		isEvent: hasClasses && name === "Event"
	});
	else if (member !== void 0 && depth > 0) messages.at(-1)?.members.push(member);
	else depth += Number(token === "{") - Number(token === "}");
	return messages;
}
// src/commands/init/templates.ts
const PLAIN = /^(?!(?:true|false|null)$)[a-z][\w./-]*$/i;
function scalar(text) {
	return PLAIN.test(text) ? text : require_bytes.quoted(text, 1e400);
}
function flowList(items) {
	return `[${items.map(scalar).join(", ")}]`;
}
function contractLines({ contract, contract_message: message }) {
	return `contract: ${scalar(contract)}${message === "Event" ? "" : `\ncontract_message: ${scalar(message)}`}`;
}
const TIMELINES = `# Allows cases with \`events\`, which test thresholds, windows and order.
# \`rulegate mutate --write\` drafts them.
# The engine refuses such cases, so with this on, deploy the copy that \`rulegate export\` writes.
timelines: false`;
const SIGMA = `# The language of the rules: \`sigma\` or \`seagull\`.
language: sigma`;
function settingsText(language, rules, exclude, evidence, contract) {
	const seagull = `# The .proto file that describes your events. Without it, the built-in contract is used.
${contract ? contractLines(contract) : "# contract: proto/event.proto"}

${TIMELINES}`;
	const excludeLines = exclude.length > 0 ? `\n# YAML among the rules that is no rule.\nexclude: ${flowList(exclude)}\n` : "";
	const evidenceLines = evidence.length > 0 ? `evidence:\n  paths: ${flowList(evidence)}` : "# evidence:\n#   paths: [docs/evidence]";
	return `# Settings for rulegate, on a laptop and in CI. Paths start at the repository root.

# The folders, files and globs that are deployed together as one ruleset.
rules: ${flowList(rules)}
${excludeLines}
# A rule with no cases: \`report\` lists it, \`fail-changed\` fails it when it is new or changed, \`fail\` always does.
untested: fail-changed

# Another level for a code: \`error\`, \`warning\`, \`notice\` or \`off\`.
# levels: { quiet/dead-condition: warning }

${language === "sigma" ? SIGMA : seagull}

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
// src/commands/init/editor.ts
const SCHEMA_FILE = ".github/rulegate.schema.json";
const MOST_SCHEMA_BYTES = 128 * 2 ** 20;
function schemaFrom(folder) {
	return node_path.posix.relative(`/${folder}`, `/${SCHEMA_FILE}`);
}
function hintSteps(ruleFiles) {
	const lines = [...require_bytes.groupBy(new Set(ruleFiles.map(require_index.folderOf)), schemaFrom)].map(([schema, folders], index) => {
		const names = require_bytes.someNames(folders.map((folder) => folder || "."), 3);
		return `${index === 0 ? "For completion, start each" : "And each"} file directly in ${names} with this line:\n${editorHint(schema)}`;
	});
	return lines.length > 0 ? [lines.join("\n")] : [];
}
function isStale(tree, current) {
	const bytes = tree.open(SCHEMA_FILE, MOST_SCHEMA_BYTES);
	if (require_index.isFinding(bytes)) return bytes.code === "limit/file-size";
	try {
		return !(0, node_util.isDeepStrictEqual)(JSON.parse(require_bytes.decoded(bytes) ?? ""), JSON.parse(current));
	} catch {
		return true;
	}
}
// src/commands/init/survey.ts
const MOST_BYTES = 16 * 2 ** 20;
const NOT_THEIRS = /(^|\/)(node_modules|\.github)\//;
const FIXTURES = /(^|\/)(_*(test[-_]?)?(fixtures?|mocks?|snapshots)_*|test[-_]?data|_*(tests?|specs?)_*(?!.*evidence.*\/))\//i;
const RULE_KEYS = [/(^|[{,]) *["']?schema_version["']? *:/m, /(^|[{,]) *["']?rules["']? *:/m];
const FIELD = /\bfield["']? *: *["']?([\w.]+)/g;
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
	const wanted = (path) => /\.(ya?ml|json|proto)$/.test(path) && !skip.has(path);
	const { files } = await require_index.findFiles(tree, {
		paths: [""],
		wanted,
		skip: [...skip]
	});
	const textOf = (file) => {
		const bytes = tree.read(file, MOST_BYTES);
		return !require_index.isFinding(bytes) && require_bytes.decoded(bytes) || "";
	};
	const [seagull, sigma, sideFiles, yaml, recordFiles] = [
		[],
		[],
		[],
		[],
		[]
	];
	const theirs = files.filter(({ path }) => !NOT_THEIRS.test(path));
	const isProto = ({ path }) => path.endsWith(".proto");
	const fields = new Set();
	for (const file of theirs.filter((other) => !isProto(other))) {
		const text = textOf(file);
		if (file.path.endsWith(".json")) {
			if (!FIXTURES.test(file.path) && isRecord(text)) recordFiles.push(file.path);
			continue;
		}
		yaml.push(file.path);
		if (RULE_KEYS.every((key) => key.test(text))) {
			seagull.push(file.path);
			for (const [, path = ""] of text.matchAll(FIELD)) fields.add(path);
		} else if (SIGMA_KEYS.every((key) => key.test(text))) sigma.push(file.path);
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
		ruleFiles: [...ruleFiles],
		fields: [...fields],
		protos: theirs.filter((file) => isProto(file) && !FIXTURES.test(file.path)),
		evidence: outermost(recordFiles.map(evidenceFolder)),
		otherYaml,
		sideFiles: language === "sigma" ? sideFiles : [],
		retired,
		workflow: workflows.find((file) => /^[ -]*uses: *["']?[\w.-]+\/rulegate[@/]/m.test(textOf(file)))?.path,
		defaultBranch: defaultBranch(git),
		commitsModules: Boolean(require_index.attempt(() => git([
			"ls-files",
			"--others",
			"--exclude-standard",
			"--directory",
			"--no-empty-directory",
			"node_modules"
		]).length))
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
// src/commands/init/plan.ts
const WORKFLOW_FILE = ".github/workflows/rulegate.yml";
const FRESH_FOLDERS = [
	"rules",
	"detections",
	"rulegate-rules"
];
const OLD_FAULTS = "If old rules fail, mend them. To put off a `quiet/…` finding, write `# rulegate-ignore CODE: reason` above its line, or lower the code under `levels` in the settings.";
async function planInit(tree, chosen) {
	const run = await require_index.prepare({
		tree,
		overrides: { language: chosen }
	});
	const survey = await surveyOf(tree, run.settings.language);
	const { language } = survey;
	const hasSettings = !require_index.isAbsent(tree, require_index.SETTINGS_FILE);
	const { choice, note } = language === "seagull" && run.settings.contract === void 0 ? await findContract(run, survey) : {};
	const settings = hasSettings ? run.settings : {
		...run.settings,
		...choice
	};
	const fresh = freshFolder(tree, survey, hasSettings ? run.settings : void 0);
	const rules = hasSettings ? run.settings.rules : fresh === void 0 ? survey.rules : [fresh];
	const evidence = hasSettings ? run.settings.evidence.paths : survey.evidence;
	const exclude = hasSettings ? [] : survey.sideFiles.filter((file) => rules.some((folder) => require_index.isUnder(file, folder)));
	const workflow = survey.workflow ?? WORKFLOW_FILE;
	const files = [{
		path: require_index.SETTINGS_FILE,
		purpose: "the settings",
		text: settingsText(language, rules, exclude, evidence, choice)
	}, {
		path: workflow,
		purpose: "the workflow",
		text: workflowText(survey.defaultBranch, evidence.length > 0)
	}];
	const program = require_index.isAbsent(tree, "node_modules/rulegate") ? "rulegate" : "npx --no -- rulegate";
	const steps = [`Run \`${program}\`. While you edit, \`${program} --watch\` checks every save.`];
	if (!hasSettings && survey.rules.length > 0) steps.push(OLD_FAULTS);
	if (survey.commitsModules) steps.push("Add `node_modules` to .gitignore.");
	const renew = `\`${program} schema --output ${SCHEMA_FILE}\``;
	if (choice && hasSettings) steps.unshift(`Add this to ${require_index.SETTINGS_FILE}, and then run ${renew}:\n${contractLines(choice)}`);
	if (rules.length > 0) {
		const text = await require_schema.editorSchemaText({
			...run,
			settings
		}, language);
		const stale = isStale(tree, text);
		files.push({
			path: SCHEMA_FILE,
			purpose: `completion in editors${stale ? ", but it is stale" : ""}`,
			text
		});
		if (stale) steps.unshift(`The editor schema is stale: it is for another contract or release. Run ${renew}.`);
	}
	if (fresh !== void 0 && settings.contract !== void 0) steps.unshift(`Write a first rule in ${require_bytes.inBackticks(fresh)}. \`${program} fields\` lists what it can read. Start its file with this line:\n${editorHint(schemaFrom(fresh))}`);
	else if (fresh !== void 0) {
		const text = (language === "sigma" ? firstSigmaRuleText : firstRuleText)(schemaFrom(fresh));
		files.push({
			path: require_index.joined(fresh, "first.yml"),
			purpose: "a first rule",
			text
		});
	} else if (language === "sigma" && rules.length > 0) steps.push(`For completion, point your editor's \`yaml.schemas\` setting at ${SCHEMA_FILE} for the rule files.`);
	else steps.push(...hintSteps(survey.ruleFiles));
	if (require_index.isAbsent(tree, workflow)) steps.push(`In ${workflow}, replace OWNER with the account that holds rulegate.`, "Commit, open a pull request, and make `gate` a required status check.");
	const contract = choice ? `Found the contract ${require_bytes.inBackticks(choice.contract)}.` : note;
	return {
		found: [...noticed(survey, rules, exclude), ...contract ? [contract] : []],
		files,
		steps
	};
}
function freshFolder(tree, survey, settings) {
	if (survey.rules.length > 0) return void 0;
	return (settings?.rules ?? FRESH_FOLDERS).find((folder) => {
		if (require_index.isGlob(folder) || /\.ya?ml$/.test(folder)) return false;
		const found = tree.locate(folder);
		return (require_index.isFinding(found) ? require_index.isAbsent(tree, folder) : found.kind === "folder") && !survey.otherYaml.some((file) => require_index.isUnder(file, folder));
	});
}
function noticed(survey, rules, exclude) {
	const strays = survey.otherYaml.filter((file) => !exclude.includes(file) && rules.some((folder) => require_index.isUnder(file, folder)));
	return [
		...survey.rules.length > 0 ? [`Found ${survey.language === "sigma" ? "Sigma " : ""}rules in ${require_bytes.someNames(survey.rules, 5)}.`] : [],
		...survey.retired.length > 0 ? [`Left out ${require_bytes.someNames(survey.retired, 5)}, as rules that are not run.`] : [],
		...survey.evidence.length > 0 ? [`Found evidence in ${require_bytes.someNames(survey.evidence, 5)}.`] : [],
		...strays.length > 0 ? [`Found other YAML among the rules: ${require_bytes.someNames(strays, 5)}. Move it out, or \`exclude\` it if it is not deployed.`] : []
	];
}
// src/cli/commands/init.ts
async function run(call) {
	const tree = require_index.treeAround(".");
	const { found, files, steps } = await planInit(tree, call.values.language);
	for (const file of files) checkFolder(tree, node_path.default.posix.dirname(file.path));
	if (tree.root !== node_fs.default.realpathSync.native(".")) await require_index.say(`In the repository at ${require_bytes.visible(tree.root)}:`);
	await require_index.say(...found);
	const written = create(tree, files);
	const width = Math.max(...files.map((file) => file.path.length));
	for (const file of files) await require_index.say(`${written.includes(file) ? "Wrote" : "Kept "} ${require_bytes.visible(file.path).padEnd(width)}  ${file.purpose}`);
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
		throw new Error(`the files cannot be written: ${require_bytes.reasonOf(error)}`, { cause: error });
	}
}
exports.run = run;
