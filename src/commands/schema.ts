import { requiredContract } from '../gate/language.js';
import { jsonText } from '../report/json.js';
import { editorSchema } from '../seagull/editor/schema.js';
import type { Run } from '../settings/request.js';

/** The schema of rule files under the contract in use. Throws a `UsageError` when that does not load. */
export async function editorSchemaText(run: Run): Promise<string> {
  return jsonText(editorSchema(await requiredContract(run)));
}
