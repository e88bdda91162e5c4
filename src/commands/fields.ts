import { requiredContract } from '../gate/language.js';
import { escapeForLog } from '../report/escape.js';
import { jsonText } from '../report/json.js';
import { vocabularyLines, vocabularyOf } from '../seagull/contract/vocabulary.js';
import type { Run } from '../settings/request.js';
import { refuseSigma } from './language.js';

/** The vocabulary of the contract in use. Throws a `UsageError` when that does not load. */
export async function fieldsText(run: Run, json: boolean): Promise<string> {
  await refuseSigma(run, '`rulegate fields`', 'A Sigma rule can read any field of an event.');
  const vocabulary = vocabularyOf(await requiredContract(run));
  return json ? jsonText(vocabulary) : `${vocabularyLines(vocabulary).map(escapeForLog).join('\n')}\n`;
}
