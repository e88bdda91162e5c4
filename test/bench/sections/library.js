import { inputOf, regoFiles } from '../generate/rego.js';
import { rulesOf } from '../generate/rules.js';
import { yamlOf } from '../generate/yaml.js';
import { selfTimed } from '../measure/entrants.js';
import { PEERS } from '../measure/programs.js';
import { race, timed } from '../measure/race.js';
import { folder } from '../measure/scratch.js';
import { faster } from '../rows.js';

export async function* measure(runs) {
  const rule = rulesOf(50).find(({ kind, term }) => kind === 'plain' && term.all?.length === 3);
  const { event } = rule.cases.find(({ expectsMatch }) => expectsMatch);
  const cwd = folder({
    'rule.yml': yamlOf([rule]),
    'input.json': JSON.stringify(inputOf(event)),
    ...regoFiles([{ ...rule, cases: [] }]),
  });

  // It fails when the query is undefined, which is what a rule that does not match is.
  const opa = async () => {
    const query = `data.${rule.topic}.${rule.key}.${rule.key}`;
    const flags = ['--data=rego', '--input=input.json', '--format=json', '--metrics=false', '--fail'];
    const { output } = await timed([PEERS.opa.file, 'bench', ...flags, query], { cwd });
    const { T: nanoseconds, N: calls } = JSON.parse(output);
    return { seconds: nanoseconds / calls / 1e9 };
  };
  const decide = selfTimed('decide', ['rule.yml', JSON.stringify(event)], { cwd });
  const result = await race({ decide, opa: PEERS.opa && opa }, runs.long);
  yield faster('`decide`, for each event', result.decide, '`opa bench`', result.opa, 10);
}
