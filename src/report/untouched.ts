// With a base, what concerns only the rules that the change leaves alone shrinks to a line.
import { groupBy } from '../text/collections.js';
import { counted, formatNumber, inBackticks, listed, upTo } from '../text/words.js';
import { ruleName } from './describe.js';
import type { Finding } from './finding.js';
import type { RulesReport } from './report.js';

const MOST_NAMED = 5;
/** These come of the change, whichever rule they name. */
const OF_THE_CHANGE = /^(change|replay|setup|ignore)\//;

export class Untouched {
  /** One sentence for each thing that was set aside, with users' text in backticks. */
  readonly notes: string[] = [];
  readonly #touched?: ReadonlySet<string>;

  constructor(private readonly rules: RulesReport | undefined) {
    const comparison = rules?.comparison;
    // A rule of a file that could not be compared may have changed.
    if (comparison?.skipped.length === 0)
      this.#touched = new Set([...comparison.rules, ...comparison.cases].map(({ rule }) => rule));
  }

  has(rule: string | undefined): boolean {
    return rule !== undefined && this.#touched?.has(rule) === false;
  }

  /** The touched ones among `ids`. The others get a note, under the `title` of their table. */
  setAsideRules(title: string, ids: readonly string[] = []): string[] {
    const aside = ids.filter((id) => this.has(id)).map((id) => inBackticks(ruleName(this.rules, id)));
    const names = listed(upTo(aside, MOST_NAMED, (omitted) => `${formatNumber(omitted)} more`));
    if (aside.length > 0) this.notes.push(`${title} (${formatNumber(aside.length)}): ${names}`);
    return ids.filter((id) => !this.has(id));
  }

  /** The findings to show in full, which every error is. The others get a note. */
  setAsideFindings(findings: readonly Finding[]): Finding[] {
    const isAside = ({ level, rule, code }: Finding): boolean =>
      level !== 'error' && this.has(rule) && !OF_THE_CHANGE.test(code);
    const aside = findings.filter(isAside);
    const codes = [...groupBy(aside, ({ code }) => code)].map(
      ([code, all]) => `${formatNumber(all.length)} \`${code}\``,
    );
    if (aside.length > 0)
      this.notes.push(`${counted(aside.length, 'finding')}, which the JSON report has in full: ${listed(codes)}`);
    return findings.filter((finding) => !isAside(finding));
  }
}
