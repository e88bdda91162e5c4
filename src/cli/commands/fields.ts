import { fieldsText } from '../../commands/fields.js';
import { prepare } from '../../gate/gate.js';
import { oneOf } from '../../settings/usage.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { deliveryOf } from '../deliver.js';
import { requestOf } from '../request.js';
import { print } from '../terminal.js';

const FORMATS = ['pretty', 'text', 'json'] as const;

export async function run(call: Call): Promise<ExitCode> {
  const { format: implied, output } = deliveryOf({ ...call, values: { output: call.values.output } });
  const json = oneOf('--format', call.values.format ?? (implied === 'json' ? 'json' : 'pretty'), FORMATS) === 'json';
  const text = await fieldsText(await prepare(requestOf(call)), json);
  await (output ? output.write(text) : print(text));
  return 0;
}
