// Finding a text for a field of no known kind, given patterns and regular expressions that it must and must not meet.
//
// Each predicate that must hold offers alternatives. Those that an unwanted pattern covers are dropped, and the rest
// are tried in combination. For a combination, believable texts are built around its pieces and put to the evaluator.
// Only if all of those fail do the automata decide, with the unwanted forms added one at a time as a text runs into them.
import type { Field } from '../field.js';
import { ANY_RUN, foldCase, type Pattern } from '../operands/pattern.js';
import { findText } from './automaton.js';
import { believableTexts } from './believable.js';
import { type Budget, type Choice, type Demand, firstFitting } from './demands.js';
import { accepts, coveredTest, formsOf, samplePatterns, type TextForm, treeOf } from './text-forms.js';

const MOST_ROUNDS = 40;
/** One text is not asked to meet more predicates than this. */
const MOST_WANTED = 500;
/** Comparing this many patterns is one step. */
const PATTERNS_PER_STEP = 16;

/** `none` is certain, even though demands that are not about text count only in judging the candidates. It starts from `near`. */
export function chooseText(field: Field, demands: readonly Demand[], budget: Budget, near?: string): Choice {
  const forms = (wanted: boolean): ReadonlyMap<string, TextForm>[] =>
    demands.flatMap((demand) => (demand.wanted === wanted && formsOf(demand.term)) || []);
  return new TextSearch(field, demands, forms(false), budget, near).among(forms(true).sort((a, b) => a.size - b.size));
}

class TextSearch {
  readonly #live = new Map<TextForm, boolean>();
  /** No demand tells one case of a text from another. */
  readonly #caseBlind: boolean;

  constructor(
    private readonly field: Field,
    private readonly demands: readonly Demand[],
    private readonly unwanted: readonly ReadonlyMap<string, TextForm>[],
    private readonly budget: Budget,
    private readonly near?: string,
  ) {
    this.#caseBlind = demands.every(
      ({ term: { operands } }) => !operands?.cased && !operands?.regex && !operands?.timePart,
    );
  }

  among(wanted: readonly ReadonlyMap<string, TextForm>[]): Choice {
    if (wanted.length > MOST_WANTED) return 'unsure';
    const lists = wanted.map((forms) => [...forms.values()]);
    return lists.every((forms) => forms.some((form) => this.#isLive(form))) ? this.#combine(lists, []) : 'none';
  }

  #isLive(form: TextForm): boolean {
    let live = this.#live.get(form);
    if (live === undefined) {
      live =
        !this.unwanted.some((forms) => forms.has(form.key)) &&
        (this.budget.left < 0 || !this.#firstUnwanted(coveredTest(form)));
      this.#live.set(form, live);
    }
    return live;
  }

  #firstUnwanted(test: (form: TextForm) => boolean): TextForm | undefined {
    for (const forms of this.unwanted) {
      this.budget.left -= forms.size / PATTERNS_PER_STEP;
      for (const form of forms.values()) if (test(form)) return form;
    }
    return undefined;
  }

  #combine(lists: readonly (readonly TextForm[])[], chosen: readonly TextForm[]): Choice {
    const last = chosen.at(-1);
    if (last?.pattern?.every((part) => typeof part === 'string') && (last.cased || this.#caseBlind)) {
      return this.#firstOf([last.pattern.join('')]);
    }
    const forms = lists[chosen.length];
    if (!forms) return this.#textFor(chosen);
    // An alternative that was chosen for another predicate asks for nothing more, so it comes first.
    const again = forms.filter(({ key }) => chosen.some((other) => other.key === key));
    let failure: Choice = 'none';
    for (const form of again.length > 0 ? again.slice(0, 1) : forms) {
      if ((this.budget.left -= 1 / PATTERNS_PER_STEP) < 0) return 'unsure';
      if (chosen.some((other) => endsClash(form, other)) || !this.#isLive(form)) continue;
      const choice = this.#combine(lists, [...chosen, form]);
      if (typeof choice !== 'string') return choice;
      if (choice === 'unsure') failure = choice;
    }
    return failure;
  }

  #textFor(chosen: readonly TextForm[]): Choice {
    const samples = chosen.map(samplePatterns);
    const plain = samples.map(([first = [ANY_RUN]]) => first as Pattern);
    const varied = samples.flatMap((patterns, index) => patterns.slice(1).map((pattern) => plain.with(index, pattern)));
    for (const patterns of [plain, ...varied]) {
      const choice = this.#firstOf(believableTexts(this.field, patterns, this.demands, this.near));
      if (choice !== 'none') return choice;
    }

    const goals = chosen.flatMap((form) => treeOf(form) ?? []).map((tree) => ({ tree, wanted: true }));
    for (let round = 0; round < MOST_ROUNDS; round += 1) {
      const found = findText(goals, this.budget);
      if (typeof found === 'string') return found;
      const choice = this.#firstOf([found.text]);
      if (choice !== 'none') return choice;
      const hit = this.#firstUnwanted((form) => accepts(form, found.text) && treeOf(form) !== undefined);
      const tree = hit && treeOf(hit);
      if (!tree) break;
      goals.push({ tree, wanted: false });
    }
    return 'unsure';
  }

  #firstOf(texts: Iterable<string>): Choice {
    return firstFitting(this.field, texts, this.demands, this.budget);
  }
}

/** Whether two patterns ask for different starts or different ends. */
function endsClash({ compared: one }: TextForm, { compared: other }: TextForm): boolean {
  const differ = (index: number, method: 'startsWith' | 'endsWith'): boolean => {
    const [a, b] = [one?.at(index), other?.at(index)];
    if (typeof a !== 'string' || typeof b !== 'string') return false;
    return !foldCase(a)[method](foldCase(b)) && !foldCase(b)[method](foldCase(a));
  };
  return differ(0, 'startsWith') || differ(-1, 'endsWith');
}
