import { editorSchemaText } from '../../commands/schema.js';
import { prepare } from '../../gate/gate.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { outputAt } from '../deliver.js';
import { requestOf } from '../request.js';
import { print } from '../terminal.js';

export async function run(call: Call): Promise<ExitCode> {
  const output = outputAt(call.values.output);
  const text = await editorSchemaText(await prepare(requestOf(call)));
  await (output ? output.write(text) : print(text));
  return 0;
}
