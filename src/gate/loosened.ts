// A pull request can edit the settings that judge it, so reviewers are told when it asks for less.
import { CODES } from '../report/codes/index.js';
import type { Code, Finding } from '../report/finding.js';
import { familyOf, isFixed, LEVEL_SETTINGS, levelSetFor, usualLevel } from '../report/levels.js';
import type { Run } from '../settings/request.js';
import { isAbsent, MOST_SETTINGS_BYTES, type Settings, SETTINGS_FILE } from '../settings/settings.js';
import { readSettingsYaml } from '../settings/yaml.js';
import { globBase, isGlob } from '../source/find.js';
import { isFinding, isUnder, type Tree } from '../source/tree.js';
import { decoded } from '../text/bytes.js';
import { parseAge, parseDuration } from '../text/duration.js';
import { SourceText } from '../text/source-text.js';
import { inBackticks, someNames } from '../text/words.js';

/** Says how a setting was loosened, as the rest of a sentence that starts with its name. */
type Loosening = (before: Settings, after: Settings, tree: Tree, changed: readonly string[]) => string | undefined;

/** `order` lists a setting's words from the strictest on. Without it, a greater number or duration is looser. */
function rising(valueOf: (settings: Settings) => string | number | boolean, order?: readonly string[]): Loosening {
  const looseness = (text: string): number => order?.indexOf(text) ?? Number(parseDuration(text) ?? text);
  return (before, after) => {
    const [was, is] = [String(valueOf(before)), String(valueOf(after))];
    return looseness(is) > looseness(was) ? `goes from ${inBackticks(was)} to ${inBackticks(is)}` : undefined;
  };
}

function naming(verb: string, items: readonly string[]): string | undefined {
  return items.length > 0 ? `${verb} ${someNames(items, 10)}` : undefined;
}

type Paths = (settings: Settings) => readonly string[];

/** A path that has moved along with its files is not dropped, nor is one that is now among the `stricter` ones. */
function dropping(pathsOf: Paths, stricter: Paths = () => []): Loosening {
  return (before, after, tree, changed) => {
    const kept = [...pathsOf(after), ...stricter(after)];
    const dropped = pathsOf(before).filter((path) => !kept.some((other) => isUnder(path, other)));
    const emptied = kept.length === 0 && !before.defaultRules;
    const nameOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1);
    const movedOut = (path: string): boolean => {
      const names = new Set(changed.filter((file) => isUnder(file, path)).map(nameOf));
      const arrived = changed.filter((file) => names.has(nameOf(file)) && !isAbsent(tree, file));
      return arrived.length > 0 && !kept.some((other) => arrived.some((file) => isUnder(file, globBase(other))));
    };
    const left = dropped.filter((path) => emptied || isGlob(path) || !isAbsent(tree, path) || movedOut(path));
    return naming('no longer covers', left);
  };
}

/** Recordings have no default that could lapse, so dropping the last one always counts. */
function droppingRecordings(pathsOf: Paths, stricter?: Paths): Loosening {
  const loosening = dropping(pathsOf, stricter);
  return (before, ...rest) => loosening({ ...before, defaultRules: false }, ...rest);
}

type Items = readonly string[] | Readonly<Record<string, string>>;

/** The items of a list, or the pairs of a mapping, that the other does not have. */
function lacking(one: Items = [], other: Items = []): string[] {
  const textsOf = (items: Items): string[] =>
    Array.isArray(items) ? items : Object.entries(items).map((pair) => pair.join(': '));
  const known = new Set(textsOf(other));
  return textsOf(one).filter((text) => !known.has(text));
}

function lowering(before: Settings, after: Settings): string | undefined {
  const rank = ({ levels }: Settings, code: Code): number => {
    const usual = code === 'untested/no-cases' && before.untested !== 'report' ? 'error' : usualLevel(code);
    return LEVEL_SETTINGS.indexOf(levelSetFor(levels, code) ?? usual);
  };
  const lowered = (Object.keys(CODES) as Code[]).filter(
    (code) => !isFixed(code) && rank(after, code) > rank(before, code),
  );
  const asWritten = (code: Code): string => (code in before.levels || code in after.levels ? code : familyOf(code));
  return naming('lowers', [...new Set(lowered.map(asWritten))]);
}

const LOOSENINGS: Readonly<Record<string, Loosening>> = {
  rules: dropping(({ rules }) => rules),
  exclude: (before, { exclude }) => naming('now leaves out', lacking(exclude, before.exclude)),
  contract: (before, { contract }) =>
    contract && !before.contract
      ? naming('replaces the built-in contract, and its checks, with', [contract])
      : undefined,
  contract_forms: ({ contract_forms: before }, { contract_forms: after }) => {
    const formOf = (forms: typeof before, path: string): string | undefined =>
      Object.hasOwn(forms, path) ? forms[path] : undefined;
    const paths = Object.keys({ ...before, ...after }).filter((path) => formOf(before, path) !== 'none');
    return naming(
      'no longer checks the form of',
      paths.filter((path) => (formOf(after, path) ?? 'none') === 'none'),
    );
  },
  untested: rising(({ untested }) => untested, ['fail', 'fail-changed', 'report']),
  levels: lowering,
  mutation: rising(({ mutation }) => mutation, ['all', 'changed', 'off']),
  timelines: (before, after) =>
    after.timelines && !before.timelines
      ? 'is now on, so the gate passes files that the engine loads only after `rulegate export`'
      : undefined,
  'engine.window': rising(({ engine }) => engine.window),
  'engine.observations': rising(({ engine }) => engine.observations),
  'engine.sole_reader': rising(({ engine }) => engine.sole_reader, ['false', 'true']),
  pipelines: (before, after) =>
    naming('changes what rules read in the recordings, by', [
      ...lacking(before.pipelines, after.pipelines),
      ...(before.recordings.benign.length > 0 ? lacking(after.pipelines, before.pipelines) : []),
    ]),
  'recordings.events': droppingRecordings(
    ({ recordings }) => recordings.events,
    ({ recordings }) => recordings.benign,
  ),
  'recordings.benign': droppingRecordings(({ recordings }) => recordings.benign),
  'recordings.logsource': ({ recordings: { logsource } }, after) =>
    logsource && logsource !== after.recordings.logsource ? naming('is no longer', [logsource]) : undefined,
  'evidence.paths': dropping(({ evidence }) => evidence.paths),
  'evidence.exclude': (before, after) =>
    naming('now leaves out', lacking(after.evidence.exclude, before.evidence.exclude)),
  'evidence.max_age': (before, after) => {
    const ages = new Map(Object.entries(after.evidence.max_age).map(([scenario, age]) => [scenario, parseAge(age)]));
    const raised = Object.entries(before.evidence.max_age).filter(
      ([scenario, age]) => (ages.get(scenario) ?? Infinity) > parseAge(age),
    );
    return naming(
      'allows an older pass of',
      raised.map(([scenario]) => scenario),
    );
  },
  'evidence.namespaces': (before, after) =>
    naming('now allows', lacking(after.evidence.namespaces, before.evidence.namespaces)),
  'evidence.schemas': (before, after) => naming('drops', lacking(before.evidence.schemas, after.evidence.schemas)),
};

export function loosenedSettings({ tree, config = SETTINGS_FILE, settings, base }: Run, before: Settings): Finding[] {
  const bytes = tree.open(config, MOST_SETTINGS_BYTES);
  const source = isFinding(bytes) ? undefined : new SourceText(config, decoded(bytes) ?? '');
  const keys = source && readSettingsYaml(source.text).keys;
  return Object.entries(LOOSENINGS).flatMap(([name, loosening]): Finding[] => {
    const how = loosening(before, settings, tree, [...(base?.changed ?? [])]);
    if (how === undefined) return [];
    const message = `This change loosens rulegate's own settings: \`${name}\` ${how}. Check that this is meant.`;
    const place = source?.place(keys?.get(`/${name.replace('.', '/')}`) ?? 0);
    return [{ level: 'warning', code: 'change/settings-loosened', message, ...place }];
  });
}
