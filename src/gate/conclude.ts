// The one place where a team's ignores and `levels` are applied. No I/O here.
import type { Finding } from '../report/finding.js';
import { familyOf, LEVEL_SETTINGS, type Levels, levelSetFor } from '../report/levels.js';
import { type NewIgnore, type Report, reportOf } from '../report/report.js';
import type { Ignore } from '../rules/ignores.js';

import { groupBy } from '../text/collections.js';
import { silence, unusedIgnore } from './silence.js';

export interface Leniency {
  readonly levels: Levels;
  readonly baseLevels?: Levels;
  readonly ignores?: readonly Ignore[];
  /** The base's, to tell which ignores are new. */
  readonly baseIgnores?: readonly Ignore[];
  /** Such a file is no part of the change, and its text stays out of the report. */
  readonly isPrivate?: (file: string) => boolean;
}

const LOOSENED = 'change/settings-loosened';

type Parts = Omit<Report, 'version' | 'verdict' | 'findings'>;

/** The report on all that a run found, as the team wants it judged. */
export function conclude(
  found: readonly Finding[],
  { levels, ignores = [], baseIgnores, baseLevels = levels, isPrivate }: Leniency,
  parts: Parts = {},
): Report {
  // A change that lowers this one must not hide the report of that, so the stricter of the two settings holds.
  const both = [levels, baseLevels].map((side) => levelSetFor(side, LOOSENED) ?? 'warning');
  const loosenedLevel = LEVEL_SETTINGS.find((level) => both.includes(level));

  const { left, used } = silence(found, ignores);
  const unused =
    ignores.length > used.size ? ignores.filter(wasLookedFor(found, parts)).filter((one) => !used.has(one)) : [];
  const all = [...left, ...unused.map(unusedIgnore)];
  const findings =
    Object.keys({ ...levels, ...baseLevels }).length === 0
      ? all
      : all.flatMap((finding) => {
          const level = finding.code === LOOSENED ? loosenedLevel : levelSetFor(levels, finding.code);
          return level === 'off' ? [] : level ? { ...finding, level } : finding;
        });
  const { rules } = parts;
  const added =
    baseIgnores && ignores.length > 0
      ? newIgnores(
          ignores.filter(({ place }) => !isPrivate?.(place.file)),
          baseIgnores,
        )
      : [];
  if (!rules?.comparison || added.length === 0) return reportOf(findings, parts);
  return reportOf(findings, { ...parts, rules: { ...rules, comparison: { ...rules.comparison, ignores: added } } });
}

/** An ignore is called unused only by a run that would have made its finding. */
function wasLookedFor(found: readonly Finding[], parts: Parts): (ignore: Ignore) => boolean {
  const { filter, rules } = parts;
  const refused = new Set(found.filter(({ code }) => familyOf(code) === 'refused').map(({ file }) => file));
  const shown = groupBy(
    found.filter(({ code }) => familyOf(code) === 'mutant'),
    ({ rule }) => rule,
  );
  const fullyShown = rules?.mutation?.rules.filter(({ rule, survived }) => survived <= (shown.get(rule)?.length ?? 0));
  const mutated = new Set(fullyShown?.map(({ rule }) => rule));
  return ({ code, rule, place, fault }) => {
    if (filter !== undefined) return false;
    if (fault !== undefined) return true;
    // The gate that does check the file must not ask for the other gate's ignore to be deleted.
    if (refused.has(place.file) || code === 'change/rule-unchecked') return false;
    if (familyOf(code) === 'change') return rules?.comparison !== undefined;
    if (familyOf(code) === 'mutant') return mutated.has(rule);
    return familyOf(code) !== 'replay' || parts.replay?.rules.some((run) => run.rule === rule) === true;
  };
}

/** One that only moves with its rule is not new. */
function newIgnores(ignores: readonly Ignore[], before: readonly Ignore[]): NewIgnore[] {
  const keyOf = ({ rule, code, reason }: Ignore): string => JSON.stringify([rule, code, reason]);
  const known = groupBy(before, keyOf);
  return ignores
    .filter((ignore) => ignore.fault === undefined && !known.get(keyOf(ignore))?.pop())
    .map(({ place: { file, line }, code, reason }) => ({ file, line, code, reason }));
}
