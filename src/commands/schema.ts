import { refuseContract, requiredContract } from '../gate/language.js';
import { jsonText } from '../report/json.js';
import { editorSchema } from '../seagull/editor/schema.js';
import type { Run } from '../settings/request.js';
import type { LanguageName } from '../settings/settings.js';
import { sigmaSchema } from '../sigma/editor/schema.js';
import { languageNameFor } from './language.js';

/** Nobody reads the schema of a contract with more fields, and indentation would double its size. */
const MOST_INDENTED = 1000;

/** The schema of rule files in the language and under the contract in use. Throws a `UsageError` when that does not load. */
export async function editorSchemaText(run: Run, language?: LanguageName): Promise<string> {
  const isSigma = (language ?? (await languageNameFor(run))) === 'sigma';
  if (isSigma) {
    refuseContract(run);
    return jsonText(sigmaSchema());
  }
  const contract = await requiredContract(run);
  return jsonText(editorSchema(contract), contract.fields.size > MOST_INDENTED ? 0 : 2);
}
