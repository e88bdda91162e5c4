import { inert } from '../report/inert.js';
import { jsonText } from '../report/json.js';
import { vocabularyLines, vocabularyOf } from '../rules/contract/vocabulary.js';
import { requiredContract } from './contract.js';
import type { Run } from './request.js';

/** The vocabulary of the contract in use. Throws a `UsageError` when that does not load. */
export async function fieldsText(run: Run, json: boolean): Promise<string> {
  const vocabulary = vocabularyOf(await requiredContract(run));
  return json ? jsonText(vocabulary) : `${vocabularyLines(vocabulary).map(inert).join('\n')}\n`;
}
