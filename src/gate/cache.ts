import type { Finding } from '../report/finding.js';
import type { CaseResult } from '../report/report.js';
import type { Mutation } from '../rules/mutate/mutate.js';
import type { Rule } from '../rules/rule.js';
import type { RuleFile, RuleItem } from '../rules/ruleset.js';
import type { SourceText } from '../text/source-text.js';

/** One result for each subject, kept while the subject lives and its other inputs stay the same. */
class Memo<Subject extends object, Result> {
  readonly #known = new WeakMap<Subject, { readonly inputs: readonly unknown[]; readonly result: Result }>();

  get(subject: Subject, inputs: readonly unknown[], work: () => Result): Result {
    const known = this.#known.get(subject);
    if (known?.inputs.length === inputs.length && known.inputs.every((input, at) => input === inputs[at])) {
      return known.result;
    }
    const result = work();
    this.#known.set(subject, { inputs, result });
    return result;
  }
}

export interface RuleResults {
  readonly cases: readonly CaseResult[];
  readonly findings: readonly Finding[];
  /** For a rule with no cases. */
  readonly untested?: Finding;
}

/**
 * What has been worked out so far, stage by stage. Each stage is keyed on the object that the one before it gave, so
 * new bytes in any file renew all that rests on them. A run has its own, and a watch keeps one for all its runs.
 */
export class RuleCache {
  readonly texts = new Memo<Uint8Array, SourceText>();
  readonly files = new Memo<SourceText, RuleFile>();
  readonly rules = new Memo<RuleItem, Rule>();
  readonly results = new Memo<Rule, RuleResults>();
  readonly mutations = new Memo<Rule, Mutation>();
}
