// A pull request can edit the settings that judge it, so reviewers are told when it asks for less.
import type { Finding } from '../report/finding.js';
import type { Run } from '../settings/request.js';
import { isAbsent, MOST_SETTINGS_BYTES, type Settings, SETTINGS_FILE } from '../settings/settings.js';
import { readSettingsYaml } from '../settings/yaml.js';
import { isGlob } from '../source/find.js';
import { isFinding, isUnder, type Tree } from '../source/tree.js';
import { decoded } from '../text/bytes.js';
import { parseDuration } from '../text/duration.js';
import { SourceText } from '../text/source-text.js';
import { inBackticks, someNames } from '../text/words.js';

/** Says how a setting was loosened, as the rest of a sentence that starts with its name. */
type Loosening = (before: Settings, after: Settings, tree: Tree) => string | undefined;

function rising<Value>(
  valueOf: (settings: Settings) => Value,
  looseness: (value: Value) => number = Number,
): Loosening {
  return (before, after) => {
    const [was, is] = [valueOf(before), valueOf(after)];
    return looseness(is) > looseness(was)
      ? `goes from ${inBackticks(String(was))} to ${inBackticks(String(is))}`
      : undefined;
  };
}

function naming(verb: string, items: readonly string[]): string | undefined {
  return items.length > 0 ? `${verb} ${someNames(items, 10)}` : undefined;
}

/** A path that has moved along with its files is not dropped. */
function dropping(pathsOf: (settings: Settings) => readonly string[]): Loosening {
  return (before, after, tree) => {
    const kept = pathsOf(after);
    const dropped = pathsOf(before).filter((path) => !kept.some((other) => isUnder(path, other)));
    const emptied = kept.length === 0 && !before.defaultRules;
    return naming(
      'no longer covers',
      dropped.filter((path) => emptied || isGlob(path) || !isAbsent(tree, path)),
    );
  };
}

function lacking(one: Readonly<Record<string, string>> = {}, other: Readonly<Record<string, string>> = {}): string[] {
  return Object.entries(one).flatMap(([key, value]) => (other[key] === value ? [] : [`${key}: ${value}`]));
}

const LOOSENINGS: Readonly<Record<string, Loosening>> = {
  rules: dropping(({ rules }) => rules),
  exclude: (before, after) =>
    naming(
      'now leaves out',
      after.exclude.filter((glob) => !before.exclude.includes(glob)),
    ),
  contract: (before, after) =>
    naming(
      'replaces the built-in contract, and its checks, with',
      !before.contract && after.contract ? [after.contract] : [],
    ),
  untested: rising(
    ({ untested }) => untested,
    (value) => ['fail', 'fail-changed', 'report'].indexOf(value),
  ),
  mutation: rising(
    ({ mutation }) => mutation,
    (value) => ['all', 'changed', 'off'].indexOf(value),
  ),
  timelines: (before, after) =>
    after.timelines && !before.timelines
      ? 'is now on, so the gate passes files that the engine loads only after `rulegate export`'
      : undefined,
  'engine.window': rising(
    ({ engine }) => engine.window,
    (value) => Number(parseDuration(value)),
  ),
  'engine.observations': rising(({ engine }) => engine.observations),
  'engine.sole_reader': rising(({ engine }) => engine.sole_reader),
  'evidence.paths': dropping(({ evidence }) => evidence.paths),
  'evidence.namespaces': (before, after) =>
    naming('now allows', lacking(after.evidence.namespaces, before.evidence.namespaces)),
  'evidence.schemas': (before, after) => naming('drops', lacking(before.evidence.schemas, after.evidence.schemas)),
};

export function loosenedSettings({ tree, config = SETTINGS_FILE, settings }: Run, before: Settings): Finding[] {
  const bytes = tree.open(config, MOST_SETTINGS_BYTES);
  const source = isFinding(bytes) ? undefined : new SourceText(config, decoded(bytes) ?? '');
  const keys = source && readSettingsYaml(source.text).keys;
  return Object.entries(LOOSENINGS).flatMap(([name, loosening]): Finding[] => {
    const how = loosening(before, settings, tree);
    if (how === undefined) return [];
    const message = `This change loosens rulegate's own settings: \`${name}\` ${how}. Check that this is meant.`;
    const place = source?.place(keys?.get(`/${name.replace('.', '/')}`) ?? 0);
    return [{ level: 'warning', code: 'change/settings-loosened', message, ...place }];
  });
}
