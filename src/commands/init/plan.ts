import { posix } from 'node:path';
import { prepare } from '../../gate/gate.js';
import { isAbsent, type Settings, SETTINGS_FILE } from '../../settings/settings.js';
import { isGlob } from '../../source/find.js';
import { isFinding, isUnder, joined, type Tree } from '../../source/tree.js';
import { inBackticks, someNames } from '../../text/words.js';
import { editorSchemaText } from '../schema.js';
import { type Survey, surveyOf } from './survey.js';
import { editorHint, firstRuleText, firstSigmaRuleText, settingsText, workflowText } from './templates.js';

const WORKFLOW_FILE = '.github/workflows/rulegate.yml';
const SCHEMA_FILE = '.github/rulegate.schema.json';
const FRESH_FOLDERS = ['rules', 'detections', 'rulegate-rules'];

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
  const fresh = freshFolder(tree, survey, hasSettings ? run.settings : undefined);
  const rules = hasSettings ? run.settings.rules : fresh === undefined ? survey.rules : [fresh];
  const evidence = hasSettings ? run.settings.evidence.paths : survey.evidence;
  const exclude = hasSettings ? [] : survey.sideFiles.filter((file) => rules.some((folder) => isUnder(file, folder)));
  const workflow = survey.workflow ?? WORKFLOW_FILE;

  const files: PlannedFile[] = [
    { path: SETTINGS_FILE, purpose: 'the settings', text: settingsText(language, rules, exclude, evidence) },
    { path: workflow, purpose: 'the workflow', text: workflowText(survey.defaultBranch, evidence.length > 0) },
  ];
  const program = isAbsent(tree, 'node_modules/rulegate') ? 'rulegate' : 'npx --no -- rulegate';
  const steps = [`Run \`${program}\`. While you edit, \`${program} --watch\` checks every save.`];
  if (rules.length > 0) {
    files.push({ path: SCHEMA_FILE, purpose: 'completion in editors', text: await editorSchemaText(run, language) });
  }
  if (fresh !== undefined) {
    const text = (language === 'sigma' ? firstSigmaRuleText : firstRuleText)(schemaFrom(fresh));
    files.push({ path: joined(fresh, 'first.yml'), purpose: 'a first rule', text });
  } else if (language === 'sigma' && rules.length > 0) {
    steps.push(`For completion, point your editor's \`yaml.schemas\` setting at ${SCHEMA_FILE} for the rule files.`);
  } else if (survey.rules[0] !== undefined) {
    const folder = /\.ya?ml$/.test(survey.rules[0]) ? '' : survey.rules[0];
    steps.push(
      `For completion, start each file in ${inBackticks(folder || '.')} with this line:\n${editorHint(schemaFrom(folder))}`,
    );
  }
  if (isAbsent(tree, workflow)) {
    steps.push(
      `In ${workflow}, replace OWNER with the account that holds rulegate.`,
      'Commit, open a pull request, and make `gate` a required status check.',
    );
  }
  return { found: noticed(survey, rules, exclude), files, steps };
}

function schemaFrom(folder: string): string {
  return posix.relative(`/${folder}`, `/${SCHEMA_FILE}`);
}

/** Where a first rule can go and pass: nowhere, if there are rules, or the contract is not the one it is written for. */
function freshFolder(tree: Tree, survey: Survey, settings: Settings | undefined): string | undefined {
  if (survey.rules.length > 0 || settings?.contract !== undefined) return undefined;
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
