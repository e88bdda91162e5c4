import type { Finding } from '../../report/finding.js';
import { readCases } from '../../rules/read/case.js';
import { filled } from '../../rules/read/constraints.js';
import { Keys } from '../../rules/read/keys.js';
import type { Case } from '../../rules/rule.js';
import type { Written } from '../../rules/term.js';
import { nearest } from '../../text/nearest.js';
import { inBackticks } from '../../text/words.js';
import { entryOf, itemsOf, type Mapping, type Pair } from '../../yaml/node.js';
import type { SigmaDocument } from '../read/documents.js';
import { EXEMPLARS_KEY, exemplarsOwner, readExemplars } from './exemplars.js';
import type { SigmaCaseReader } from './reader.js';

/** The cases that a rule's own document has. */
export interface OwnCases {
  readonly cases: readonly Case[];
  /** What is wrong with them. A rule loads whatever these are. */
  readonly faults: readonly Finding[];
  /** Its `regression_tests_path`. */
  readonly samples?: Written & { readonly path: string };
}

const NONE: OwnCases = { cases: [], faults: [] };
const NESTING_KEYS = ['logsource', 'correlation', 'custom_attributes', 'rsigma'];
const KEYS = ['tests', EXEMPLARS_KEY, 'custom_attributes', 'regression_tests_path'];

/** `rule` is the name that findings know the rule by. */
export function readOwnCases(
  reader: SigmaCaseReader,
  document: Mapping,
  rule: string,
  kind: SigmaDocument['kind'],
): OwnCases {
  const strays = strayCases(document);
  if (strays.length === 0 && !document.entries.some(({ key }) => KEYS.includes(key))) return NONE;
  const known = reader.findings.length;
  reader.rule = rule;
  const keys = new Keys(reader, document.entries, document.at, '');
  for (const [{ at, key }, cure] of strays)
    reader.refuse('refused/unknown-key', at, key, `These cases would never run. ${cure}`);
  if (kind === 'filter') {
    const list = entryOf(document, 'tests') ?? entryOf(exemplarsOwner(document), EXEMPLARS_KEY);
    if (list)
      reader.refuse(
        'refused/unknown-key',
        list.at,
        list.key,
        'A filter has no cases of its own. Put them on a rule that it applies to.',
      );
    return { cases: [], faults: reader.findings.slice(known) };
  }

  const written = readCases(reader, keys.list('tests') ?? []);
  const refused = new Set(reader.findings.slice(known).map(({ part }) => part?.split('.')[0]));
  const tests = written.filter((test) => {
    if (refused.has(test.part)) return false;
    if (kind === 'rule' || test.kind === 'timeline') return true;
    const message =
      'A correlation is tested with a timeline. Write `events`, as in `events: [{ repeat: 3, every: 1s }]`, and put these fields under `shared`.';
    return reader.refuse('refused/missing-key', test.at, test.part, message);
  });
  const cases = [...tests, ...readExemplars(reader, document, kind === 'correlation')];
  const path = keys.get('regression_tests_path') && keys.text('regression_tests_path', filled);
  if (path && kind === 'correlation')
    keys.refuse('regression_tests_path', 'is for a detection rule. Give a correlation timelines, under `tests`.');
  const samples = path && kind === 'rule' ? { ...keys.written('regression_tests_path'), path } : undefined;
  return { cases, faults: reader.findings.slice(known), samples };
}

/** Keys that hold cases under a wrong name or in a wrong place, each with its cure. */
function strayCases(document: Mapping): (readonly [Pair, string])[] {
  const holdsCases = ({ value }: Pair): boolean => entryOf(itemsOf(value)[0], 'expect') !== undefined;
  const meantFor = (entry: Pair): string | undefined => {
    if (/^regr.*path$/.test(entry.key)) return nearest(entry.key, ['regression_tests_path']);
    if (!holdsCases(entry)) return undefined;
    if (/^rsigma|^ex[ae]mplars$/.test(entry.key)) return EXEMPLARS_KEY;
    return /^(tests?|test[-_]?cases|cases)$/i.test(entry.key) ? 'tests' : nearest(entry.key, ['tests']);
  };
  return document.entries.flatMap((entry) => {
    const meant = meantFor(entry);
    if (meant && meant !== entry.key) return [[entry, `Write ${inBackticks(meant)}, not ${inBackticks(entry.key)}.`]];
    if (entry.value.kind !== 'mapping' || !NESTING_KEYS.includes(entry.key)) return [];
    return entry.value.entries.flatMap((inner): (readonly [Pair, string])[] => {
      const key = meantFor(inner);
      const isRead = inner.key === EXEMPLARS_KEY && entry.key === 'custom_attributes';
      return key && !isRead ? [[inner, `Write ${inBackticks(key)} at the top level of the rule.`]] : [];
    });
  });
}
