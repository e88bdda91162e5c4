import validate from '#validators/settings';
import type { Levels } from '../report/levels.js';
import { isFinding, tidy, type Tree } from '../source/tree.js';
import { inBackticks } from '../text/words.js';
import { oneOf, UsageError } from './usage.js';

export const SETTINGS_FILE = '.github/rulegate.yml';
export const MOST_SETTINGS_BYTES = 2 ** 20;
const LANGUAGES = ['seagull', 'sigma'] as const;
export type LanguageName = (typeof LANGUAGES)[number];
const UNTESTED = ['report', 'fail-changed', 'fail'] as const;

/** The settings file with every default filled in: see schemas/settings.schema.json. Paths are tidy, with `/`. */
export interface Settings {
  readonly language?: LanguageName;
  readonly rules: readonly string[];
  readonly exclude: readonly string[];
  readonly contract?: string;
  readonly contract_message: string;
  readonly contract_roots: readonly string[];
  readonly contract_forms: Readonly<Record<string, 'address' | 'lower' | 'hostname' | 'trimmed' | 'none'>>;
  readonly untested: (typeof UNTESTED)[number];
  readonly levels: Levels;
  readonly timelines: boolean;
  readonly mutation: 'off' | 'changed' | 'all';
  readonly engine: { readonly window: string; readonly observations: number; readonly sole_reader: boolean };
  readonly pipelines: readonly string[];
  readonly recordings: {
    readonly events: readonly string[];
    readonly benign: readonly string[];
    readonly logsource?: string;
  };
  readonly evidence: {
    readonly paths: readonly string[];
    /** The file's own `paths`, when a flag or an input replaces them. */
    readonly writtenPaths?: readonly string[];
    readonly exclude: readonly string[];
    readonly max_age: Readonly<Record<string, string>>;
    readonly namespaces?: Readonly<Record<string, string>>;
    readonly schemas: Readonly<Record<string, string>>;
  };
  /** Nobody named the rule paths, so `rules` is the default. */
  readonly defaultRules: boolean;
}

/** Flags and inputs. One that is absent falls to the settings. */
export interface Overrides {
  readonly language?: string;
  readonly rules?: readonly string[];
  readonly exclude?: readonly string[];
  readonly evidence?: readonly string[];
  readonly contract?: string;
  readonly contract_message?: string;
  readonly untested?: string;
  readonly recordings?: readonly string[];
  readonly benign?: readonly string[];
  readonly logsource?: string;
}

/** Throws a `UsageError`. Only the default file may be absent. */
export async function loadSettings(tree: Tree, config: string | undefined, overrides: Overrides): Promise<Settings> {
  const file = config ?? SETTINGS_FILE;
  const bytes = tree.open(file, MOST_SETTINGS_BYTES);
  if (!isFinding(bytes)) {
    const { readSettingsFile } = await import('./file.js');
    return overridden(withDefaults(readSettingsFile(file, bytes)), overrides);
  }
  if (config !== undefined || !isAbsent(tree, file)) throw new UsageError(`The settings file ${bytes.message}`);
  if (tree.gaps.leftOut().includes(file)) {
    throw new UsageError(
      `The sparse checkout leaves out ${inBackticks(file)}. Run \`git sparse-checkout add .github\`.`,
    );
  }
  const misnamed = file.replace(/yml$/, 'yaml');
  if (!isAbsent(tree, misnamed)) throw new UsageError(`Rename ${inBackticks(misnamed)} to ${inBackticks(file)}.`);
  return overridden(defaultSettings(), overrides);
}

export function defaultSettings(): Settings {
  return withDefaults({});
}

export function isAbsent(tree: Tree, file: string): boolean {
  const found = tree.locate(file);
  return isFinding(found) && found.code === 'setup/missing-path';
}

export function withDefaults(written: object): Settings {
  const defaultRules = !('rules' in written);
  const filled = structuredClone(written);
  validate(filled);
  return { ...(filled as Omit<Settings, 'defaultRules'>), defaultRules };
}

function overridden(settings: Settings, overrides: Overrides): Settings {
  const { evidence, recordings } = settings;
  const contract = overrides.contract ?? (settings.contract && portable(settings.contract));
  const schemas = Object.entries(evidence.schemas).map(([glob, file]) => [portable(glob), portable(file)] as const);
  return {
    ...settings,
    rules: overrides.rules ?? settings.rules.map(portable),
    defaultRules: settings.defaultRules && overrides.rules === undefined,
    exclude: overrides.exclude ?? settings.exclude.map(portable),
    contract,
    contract_message: overrides.contract_message ?? settings.contract_message,
    contract_roots: settings.contract_roots.map(portable),
    language: overrides.language === undefined ? settings.language : oneOf('language', overrides.language, LANGUAGES),
    untested: oneOf('untested', overrides.untested ?? settings.untested, UNTESTED),
    pipelines: settings.pipelines.map(portable),
    recordings: {
      events: overrides.recordings ?? recordings.events.map(portable),
      benign: overrides.benign ?? recordings.benign.map(portable),
      logsource: overrides.logsource ?? recordings.logsource,
    },
    evidence: {
      ...evidence,
      paths: overrides.evidence ?? evidence.paths.map(portable),
      ...(overrides.evidence && { writtenPaths: evidence.paths.map(portable) }),
      exclude: evidence.exclude.map(portable),
      schemas: Object.fromEntries(schemas),
    },
  };
}

/** A path from a setting or an input, which may have been typed on Windows. */
export function portable(path: string): string {
  return tidy(path.trim().replaceAll('\\', '/'));
}
