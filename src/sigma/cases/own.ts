import type { Finding } from '../../report/finding.js';
import { readCases } from '../../rules/read/case.js';
import { filled } from '../../rules/read/constraints.js';
import { Keys } from '../../rules/read/keys.js';
import type { Case } from '../../rules/rule.js';
import type { Written } from '../../rules/term.js';
import { inBackticks } from '../../text/words.js';
import { entryOf, itemsOf, type Mapping } from '../../yaml/node.js';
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
const KEYS = ['tests', EXEMPLARS_KEY, 'custom_attributes', 'regression_tests_path'];

/** `rule` is the name that findings know the rule by. */
export function readOwnCases(
  reader: SigmaCaseReader,
  document: Mapping,
  rule: string,
  kind: SigmaDocument['kind'],
): OwnCases {
  const misspelt = document.entries.find(
    ({ key, value }) => /^(test|Tests?|test_?cases|cases)$/.test(key) && entryOf(itemsOf(value)[0], 'expect'),
  );
  if (!misspelt && !document.entries.some(({ key }) => KEYS.includes(key))) return NONE;
  const known = reader.findings.length;
  reader.rule = rule;
  const keys = new Keys(reader, document.entries, document.at, '');
  if (misspelt)
    reader.refuse(
      'refused/unknown-key',
      misspelt.at,
      misspelt.key,
      `These cases would never run. Write \`tests\`, not ${inBackticks(misspelt.key)}.`,
    );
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
