import type { NewCase } from '../../rules/mutate/mutant.js';
import { type RuleFile, yamlOf } from '../../rules/ruleset.js';
import { IN_FLOW_STYLE, inserted, type Insertion, ListAppender } from '../../yaml/append.js';
import { entryOf, type Mapping } from '../../yaml/node.js';
import { EXEMPLARS_KEY, exemplarsOwner } from '../cases/exemplars.js';
import type { SigmaRule } from '../rule.js';
import { caseLines, hasExemplars } from './case-text.js';

/** The text of a file that loads, with the cases appended to each rule's exemplars, if it has any, or else its `tests`. */
export function withCases(
  file: RuleFile,
  cases: ReadonlyMap<SigmaRule, readonly NewCase[]>,
): { text: string; refused: Map<SigmaRule, string> } {
  const yaml = yamlOf(file);
  const lists = yaml.documents.flatMap((document) => (document.kind === 'mapping' ? document.entries : []));
  const model = lists.find(({ value }) => value.kind === 'list' && !value.flow);
  const appender = new ListAppender(file.source.text, yaml, model);
  const insertions: Insertion[] = [];
  const refused = new Map<SigmaRule, string>();
  for (const [rule, added] of cases) {
    const document = yaml.documents.findLast(({ at }) => at <= rule.at.id) as Mapping;

    const key = hasExemplars(rule) ? EXEMPLARS_KEY : 'tests';
    const owner = (key === EXEMPLARS_KEY && exemplarsOwner(document)) || document;
    const inherited = rule.cases.some(({ part }) => part.includes(`${key}[`)) && !entryOf(owner, key);
    const insertion = inherited
      ? 'its cases come from another document, which other rules share'
      : owner.flow
        ? `the rule ${IN_FLOW_STYLE}`
        : appender.append(owner, key, (indentation) => added.map((test) => caseLines(test, rule, indentation)));
    if (typeof insertion === 'string') refused.set(rule, insertion);
    else insertions.push(insertion);
  }
  return { text: inserted(file.source.text, insertions), refused };
}
