import { fieldsOf } from '../../rules/term.js';
import type { Logsource, SigmaRule } from '../rule.js';

/**
 * The log source by which events are sent to a rule. One that names only `product: windows` meets every Windows event,
 * unless it has keywords: those would be sought in every value of every channel. It gets a category that no channel has.
 */
export function routedLogsource({ logsource, stages }: Pick<SigmaRule, 'logsource' | 'stages'>): Logsource {
  const { product, category, service } = logsource;
  if (product?.toLowerCase() !== 'windows' || category || service) return logsource;
  return fieldsOf(stages.map(({ term }) => term)).has('') ? { product, category: 'keywords' } : logsource;
}
