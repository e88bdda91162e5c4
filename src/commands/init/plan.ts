import { prepare } from '../../gate/gate.js';
import { isAbsent, type Settings, SETTINGS_FILE } from '../../settings/settings.js';
import { isGlob } from '../../source/find.js';
import { isFinding, isUnder, joined, type Tree } from '../../source/tree.js';
import { inBackticks, someNames } from '../../text/words.js';
import { editorSchemaText } from '../schema.js';
import { findContract } from './contract.js';
import { hintSteps, isStale, SCHEMA_FILE, schemaFrom } from './editor.js';
import { type Survey, surveyOf } from './survey.js';
import {
  contractLines,
  editorHint,
  firstRuleText,
  firstSigmaRuleText,
  settingsText,
  workflowText,
} from './templates.js';

const WORKFLOW_FILE = '.github/workflows/rulegate.yml';

const FRESH_FOLDERS = ['rules', 'detections', 'rulegate-rules'];

const OLD_FAULTS =
  'If old rules fail, mend them. To put off a `quiet/…` finding, write `# rulegate-ignore CODE: reason` above its line, or lower the code under `levels` in the settings.';

export interface PlannedFile {
  readonly path: string;
  readonly purpose: string;
  readonly text: string;
}

/** What `init` should do. Whoever writes the files leaves alone any that exists. */
export interface Plan {
  /** What was noticed, in sentences. */
  readonly found: readonly string[];
  readonly files: readonly PlannedFile[];
  readonly steps: readonly string[];
}

/** Settings that exist decide where the rules are. Throws a `UsageError` when they are wrong. */
export async function planInit(tree: Tree, chosen?: string): Promise<Plan> {
  const run = await prepare({ tree, overrides: { language: chosen } });
  const survey = await surveyOf(tree, run.settings.language);
  const { language } = survey;
  const hasSettings = !isAbsent(tree, SETTINGS_FILE);
  const { choice, note } =
    language === 'seagull' && run.settings.contract === undefined ? await findContract(run, survey) : {};
  const settings = hasSettings ? run.settings : { ...run.settings, ...choice };
  const fresh = freshFolder(tree, survey, hasSettings ? run.settings : undefined);
  const rules = hasSettings ? run.settings.rules : fresh === undefined ? survey.rules : [fresh];
  const evidence = hasSettings ? run.settings.evidence.paths : survey.evidence;
  const exclude = hasSettings ? [] : survey.sideFiles.filter((file) => rules.some((folder) => isUnder(file, folder)));
  const workflow = survey.workflow ?? WORKFLOW_FILE;

  const files: PlannedFile[] = [
    { path: SETTINGS_FILE, purpose: 'the settings', text: settingsText(language, rules, exclude, evidence, choice) },
    { path: workflow, purpose: 'the workflow', text: workflowText(survey.defaultBranch, evidence.length > 0) },
  ];
  const program = isAbsent(tree, 'node_modules/rulegate') ? 'rulegate' : 'npx --no -- rulegate';
  const steps = [`Run \`${program}\`. While you edit, \`${program} --watch\` checks every save.`];
  if (!hasSettings && survey.rules.length > 0) steps.push(OLD_FAULTS);
  if (survey.commitsModules) steps.push('Add `node_modules` to .gitignore.');
  const renew = `\`${program} schema --output ${SCHEMA_FILE}\``;
  if (choice && hasSettings)
    steps.unshift(`Add this to ${SETTINGS_FILE}, and then run ${renew}:\n${contractLines(choice)}`);
  if (rules.length > 0) {
    const text = await editorSchemaText({ ...run, settings }, language);
    const stale = isStale(tree, text);
    files.push({ path: SCHEMA_FILE, purpose: `completion in editors${stale ? ', but it is stale' : ''}`, text });
    if (stale) steps.unshift(`The editor schema is stale: it is for another contract or release. Run ${renew}.`);
  }
  if (fresh !== undefined && settings.contract !== undefined) {
    steps.unshift(
      `Write a first rule in ${inBackticks(fresh)}. \`${program} fields\` lists what it can read. Start its file with this line:\n${editorHint(schemaFrom(fresh))}`,
    );
  } else if (fresh !== undefined) {
    const text = (language === 'sigma' ? firstSigmaRuleText : firstRuleText)(schemaFrom(fresh));
    files.push({ path: joined(fresh, 'first.yml'), purpose: 'a first rule', text });
  } else if (language === 'sigma' && rules.length > 0) {
    steps.push(`For completion, point your editor's \`yaml.schemas\` setting at ${SCHEMA_FILE} for the rule files.`);
  } else steps.push(...hintSteps(survey.ruleFiles));
  if (isAbsent(tree, workflow)) {
    steps.push(
      `In ${workflow}, replace OWNER with the account that holds rulegate.`,
      'Commit, open a pull request, and make `gate` a required status check.',
    );
  }
  const contract = choice ? `Found the contract ${inBackticks(choice.contract)}.` : note;
  return { found: [...noticed(survey, rules, exclude), ...(contract ? [contract] : [])], files, steps };
}

/** Where a first rule can go: nowhere, if there are rules. */
function freshFolder(tree: Tree, survey: Survey, settings: Settings | undefined): string | undefined {
  if (survey.rules.length > 0) return undefined;
  return (settings?.rules ?? FRESH_FOLDERS).find((folder) => {
    if (isGlob(folder) || /\.ya?ml$/.test(folder)) return false;
    const found = tree.locate(folder);
    const usable = isFinding(found) ? isAbsent(tree, folder) : found.kind === 'folder';
    return usable && !survey.otherYaml.some((file) => isUnder(file, folder));
  });
}

function noticed(survey: Survey, rules: readonly string[], exclude: readonly string[]): string[] {
  const strays = survey.otherYaml.filter(
    (file) => !exclude.includes(file) && rules.some((folder) => isUnder(file, folder)),
  );

  return [
    ...(survey.rules.length > 0
      ? [`Found ${survey.language === 'sigma' ? 'Sigma ' : ''}rules in ${someNames(survey.rules, 5)}.`]
      : []),
    ...(survey.retired.length > 0 ? [`Left out ${someNames(survey.retired, 5)}, as rules that are not run.`] : []),
    ...(survey.evidence.length > 0 ? [`Found evidence in ${someNames(survey.evidence, 5)}.`] : []),
    ...(strays.length > 0
      ? [
          `Found other YAML among the rules: ${someNames(strays, 5)}. Move it out, or \`exclude\` it if it is not deployed.`,
        ]
      : []),
  ];
}
