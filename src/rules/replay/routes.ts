// The questions that the events of each feed are asked.
import { groupBy } from '../../text/collections.js';
import { LiteralIndex } from './index/literal-index.js';
import { type Need, needOf } from './index/needs.js';
import type { Question } from './plan.js';
import type { Feed, View } from './shapes/shape.js';

export interface Route {
  /** The positions in the job of the rules that its events reach. */
  readonly reached: readonly number[];
  /** The questions that read events under the same names. The index gives positions in `questions`. */
  readonly parts: readonly {
    readonly view?: View;
    readonly questions: readonly number[];
    readonly index: LiteralIndex;
  }[];
  /** For its user to count in. */
  events: number;
}

export class Routes {
  readonly #byFeed = new WeakMap<Feed, Route>();
  /** Most event ids of a channel reach the same rules. */
  readonly #byQuestions = new Map<string, Route>();
  readonly #views = new Map<View | undefined, number>();
  readonly #needs = new Map<number, Need>();

  constructor(private readonly questions: readonly Question[]) {}

  of(feed: Feed): Route {
    let route = this.#byFeed.get(feed);
    if (!route) this.#byFeed.set(feed, (route = this.#routeOf(feed)));
    return route;
  }

  #routeOf(feed: Feed): Route {
    const question = (number: number): Question => this.questions[number] as Question;
    const asked = [...this.questions.keys()].filter((number) => feed.reaches(question(number).source));
    const byView = [...groupBy(asked, (number) => feed.viewFor(question(number).source))];
    for (const [view] of byView) if (!this.#views.has(view)) this.#views.set(view, this.#views.size);
    const key = byView.map(([view, numbers]) => `${this.#views.get(view)}:${numbers.join()}`).join(' ');
    const route = this.#byQuestions.get(key) ?? {
      reached: [...new Set(asked.map(question).flatMap(({ rule, counts }) => (counts ? rule : [])))],
      parts: byView.map(([view, questions]) => ({
        view,
        questions,
        index: new LiteralIndex(questions.map((number) => this.#needOf(number))),
      })),
      events: 0,
    };
    this.#byQuestions.set(key, route);
    return route;
  }

  #needOf(number: number): Need {
    const need = this.#needs.get(number) ?? needOf((this.questions[number] as Question).term);
    this.#needs.set(number, need);
    return need;
  }
}
