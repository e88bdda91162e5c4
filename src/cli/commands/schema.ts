import { editorSchemaText } from '../../commands/schema.js';
import { prepare } from '../../gate/gate.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { writeOutput } from '../deliver.js';
import { requestOf } from '../request.js';
import { print } from '../terminal.js';

export async function run(call: Call): Promise<ExitCode> {
  const text = await editorSchemaText(await prepare(requestOf(call)));
  if (call.values.output === undefined) await print(text);
  else writeOutput(call.values.output, text);
  return 0;
}
