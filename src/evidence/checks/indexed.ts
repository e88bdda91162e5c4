import { type Fault, warning } from '../fault.js';
import { CARD_PATHS } from '../profile.js';
import type { CardFacts, Facts, RunMetadata, Scorecard } from '../records.js';
import { redacted } from '../secrets.js';

const NAMESPACE = /\bnamespace\s*=~?\s*["'`]([\w-]+)["'`]/g;

export function cardFacts({ verdict, generated_at, release, checks }: Scorecard, experiment: string): CardFacts {
  const named = checks.some(({ expression }) => expression.includes('namespace'));
  const queries = named ? checks.map(({ expression }) => expression) : [];
  return { experiment, verdict, generated_at, release, queries };
}

/** Compares a run with every scorecard that it indexes, of either kind and under any path. */
export function checkIndexedCards(
  run: RunMetadata,
  faults: Fault[],
  present: ReadonlyMap<string, { readonly facts?: Facts; readonly faults: Fault[] }>,
): void {
  const own = `namespace="${run.namespace}"`;
  const foreignIn = (query: string): string | undefined => {
    if (query.includes(own)) return undefined;
    const names = [...query.matchAll(NAMESPACE)].map(([, name]) => name);
    return names.includes(run.namespace) ? undefined : names[0];
  };
  present.forEach((member, path) => {
    const card = member.facts?.card;
    if (!card) return;
    if (run.status === 'pass' && card.verdict === 'fail' && !CARD_PATHS.has(path)) {
      const message = `The status is \`pass\`, but the run indexes the failed scorecard ${redacted(path)}. Check that it is of an earlier attempt.`;
      faults.push(warning('evidence/pass-over-failure', '/status', message));
    }
    const index = card.queries.findIndex(foreignIn);
    if (index < 0) return;
    const message = `This query reads the namespace ${redacted(foreignIn(card.queries[index] ?? '') ?? '')}, but its run is in ${redacted(run.namespace)}.`;
    member.faults.push(warning('evidence/query-namespace', `/checks/${index}/expression`, message));
  });
}
