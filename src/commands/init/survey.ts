import { posix } from 'node:path';
import { byContent } from '../../evidence/recognise.js';
import { findFiles } from '../../source/find.js';
import { attempt, type Git, gitIn, records } from '../../source/git.js';
import type { LanguageName } from '../../settings/settings.js';
import { type Entry, isFinding, isUnder, tidy, type Tree } from '../../source/tree.js';
import { decoded } from '../../text/bytes.js';

/** What a repository already has. */
export interface Survey {
  /** Of `rules`. */
  readonly language: LanguageName;
  /** The folders that hold rule files. A file at the root stands for itself. */
  readonly rules: readonly string[];
  readonly ruleFiles: readonly string[];
  /** The paths that the conditions of Seagull rules name. */
  readonly fields: readonly string[];
  readonly protos: readonly Entry[];
  readonly evidence: readonly string[];
  /** YAML that is no rule file. */
  readonly otherYaml: readonly string[];
  /** Those of `otherYaml` that Sigma rules keep beside them: pipelines, and lists of samples. */
  readonly sideFiles: readonly string[];
  /** Folders of Sigma rules that are kept but not run, and so are not in `rules`. */
  readonly retired: readonly string[];
  /** A workflow that runs rulegate. */
  readonly workflow?: string;
  readonly defaultBranch: string;
  /** `git add --all` would take in `node_modules`. */
  readonly commitsModules: boolean;
}

const MOST_BYTES = 16 * 2 ** 20;
const NOT_THEIRS = /(^|\/)(node_modules|\.github)\//;
/** Records here are inputs of tests, and often invalid on purpose. `tests/evidence` may well be real. */
const FIXTURES =
  /(^|\/)(_*(test[-_]?)?(fixtures?|mocks?|snapshots)_*|test[-_]?data|_*(tests?|specs?)_*(?!.*evidence.*\/))\//i;
/** The two keys are looked for as text, so that a rule file with a syntax error is noticed too. */
const RULE_KEYS = [/(^|[{,]) *["']?schema_version["']? *:/m, /(^|[{,]) *["']?rules["']? *:/m];

const FIELD = /\bfield["']? *: *["']?([\w.]+)/g;

const SIGMA_KEYS = [/^["']?(title|action)["']? *:/m, /^["']?(detection|correlation|filter)["']? *:/m];
const SIDE_FILE_KEY = /^(transformations|regression_tests_info) *:/m;
const RETIRED = /^(deprecated|unsupported)$/;

/** Unless `chosen` says otherwise, the rules are the Seagull files if there are any, and else the Sigma files. */
export async function surveyOf(tree: Tree, chosen?: LanguageName): Promise<Survey> {
  const git = gitIn(tree.root);
  // Git only refines the survey, which also works with no git or no repository.
  const ignored = attempt(() =>
    records(git(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'])),
  );
  const skip = new Set([...(ignored ?? []).map(tidy), 'node_modules']);
  const wanted = (path: string): boolean => /\.(ya?ml|json|proto)$/.test(path) && !skip.has(path);
  const { files } = await findFiles(tree, { paths: [''], wanted, skip: [...skip] });
  const textOf = (file: Entry): string => {
    const bytes = tree.read(file, MOST_BYTES);
    return (!isFinding(bytes) && decoded(bytes)) || '';
  };

  const [seagull, sigma, sideFiles, yaml, recordFiles]: [string[], string[], string[], string[], string[]] = [
    [],
    [],
    [],
    [],
    [],
  ];
  const theirs = files.filter(({ path }) => !NOT_THEIRS.test(path));
  const isProto = ({ path }: Entry): boolean => path.endsWith('.proto');
  const fields = new Set<string>();
  for (const file of theirs.filter((other) => !isProto(other))) {
    const text = textOf(file);
    if (file.path.endsWith('.json')) {
      if (!FIXTURES.test(file.path) && isRecord(text)) recordFiles.push(file.path);
      continue;
    }
    yaml.push(file.path);
    if (RULE_KEYS.every((key) => key.test(text))) {
      seagull.push(file.path);
      for (const [, path = ''] of text.matchAll(FIELD)) fields.add(path);
    } else if (SIGMA_KEYS.every((key) => key.test(text))) sigma.push(file.path);
    else if (SIDE_FILE_KEY.test(text)) sideFiles.push(file.path);
  }
  const language = chosen ?? (seagull.length === 0 && sigma.length > 0 ? 'sigma' : 'seagull');
  const ruleFiles = new Set({ seagull, sigma }[language]);
  const otherYaml = yaml.filter((file) => !ruleFiles.has(file));
  const mixedFolders = new Set(otherYaml.flatMap(foldersOf));
  const folders = outermost([...ruleFiles].map((file) => ruleFolder(file, mixedFolders)));
  const retired = folders.filter((folder) => language === 'sigma' && RETIRED.test(posix.basename(folder)));
  const workflows = files.filter(({ path }) => isUnder(path, '.github/workflows'));
  return {
    language,
    rules: folders.filter((folder) => !retired.includes(folder)),
    ruleFiles: [...ruleFiles],
    fields: [...fields],
    protos: theirs.filter((file) => isProto(file) && !FIXTURES.test(file.path)),
    evidence: outermost(recordFiles.map(evidenceFolder)),
    otherYaml,
    sideFiles: language === 'sigma' ? sideFiles : [],
    retired,
    workflow: workflows.find((file) => /^[ -]*uses: *["']?[\w.-]+\/rulegate[@/]/m.test(textOf(file)))?.path,
    defaultBranch: defaultBranch(git),
    commitsModules: Boolean(
      attempt(
        () =>
          git(['ls-files', '--others', '--exclude-standard', '--directory', '--no-empty-directory', 'node_modules'])
            .length,
      ),
    ),
  };
}

function defaultBranch(git: Git): string {
  const first = (...args: string[]): string | undefined => attempt(() => git(args).toString().split('\n')[0]);
  return (
    first('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '') ||
    first('for-each-ref', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master') ||
    first('symbolic-ref', '--short', 'HEAD') ||
    'main'
  );
}

function isRecord(text: string): boolean {
  try {
    return byContent(JSON.parse(text)) !== undefined;
  } catch {
    return false;
  }
}

/** The folders above a file, outermost first, less the root. */
function foldersOf(file: string): string[] {
  const names = file.split('/');
  return names.slice(1).map((_, index) => names.slice(0, index + 1).join('/'));
}

/** As wide as is safe, so that the next rule file is checked too. */
function ruleFolder(file: string, mixedFolders: ReadonlySet<string>): string {
  const folders = foldersOf(file);
  return (
    folders.find((folder) => /^(rules(-.+)?|detections)$/.test(posix.basename(folder))) ??
    folders.find((folder) => !mixedFolders.has(folder)) ??
    folders.at(-1) ??
    file
  );
}

/** Never the folder of one run, since the next run gets its own. */
function evidenceFolder(file: string): string {
  const folders = foldersOf(file);
  return folders.find((folder) => /evidence|screenshots/i.test(posix.basename(folder))) ?? folders[0] ?? file;
}

function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !foldersOf(path).some((folder) => all.has(folder)));
}
