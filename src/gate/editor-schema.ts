import { placeOf } from '../report/describe.js';
import { jsonText } from '../report/json.js';
import { editorSchema } from '../rules/editor/schema.js';
import { contractFor } from './contract.js';
import type { Run } from './request.js';
import { UsageError } from './usage.js';

/** The schema of rule files under the contract in use. Throws a `UsageError` when that does not load. */
export async function editorSchemaText(run: Run): Promise<string> {
  const contract = await contractFor(run);
  if (!Array.isArray(contract)) return jsonText(editorSchema(contract));
  const faults = contract.map((fault) => [placeOf(fault), fault.message].filter(Boolean).join('  '));
  throw new UsageError(['The contract does not load.', ...faults].join('\n'));
}
