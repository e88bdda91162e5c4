import type { NewCase } from '../../rules/mutate/mutant.js';
import { type RuleFile, yamlOf } from '../../rules/ruleset.js';
import { IN_FLOW_STYLE, inserted, type Insertion, ListAppender } from '../../yaml/append.js';
import { entryOf, itemsOf } from '../../yaml/node.js';
import type { SeagullRule } from '../rule.js';
import { caseLines } from './case-text.js';

/** The text of a file that loads, with the cases appended to each rule's `tests`. `cases` are in the file's order. */
export function withCases(
  file: RuleFile,
  cases: ReadonlyMap<SeagullRule, readonly NewCase[]>,
): { text: string; refused: Map<SeagullRule, string> } {
  const yaml = yamlOf(file);
  const rules = entryOf(yaml.documents[0], 'rules');
  const appender = new ListAppender(file.source.text, yaml, rules);
  const insertions: Insertion[] = [];
  const refused = new Map<SeagullRule, string>();
  for (const [rule, added] of cases) {
    const node = itemsOf(rules?.value)[rule.index];
    const insertion =
      node?.kind === 'mapping' && !node.flow
        ? appender.append(node, 'tests', (indentation) => added.map((test) => caseLines(test, indentation)))
        : `the rule ${IN_FLOW_STYLE}`;
    if (typeof insertion === 'string') refused.set(rule, insertion);
    else insertions.push(insertion);
  }
  return { text: inserted(file.source.text, insertions), refused };
}
