import { regoFiles } from '../generate/rego.js';
import { rulesOf } from '../generate/rules.js';
import { yamlFiles } from '../generate/yaml.js';
import { rulegate, verdictOn } from './entrants.js';
import { PEERS } from './programs.js';
import { timed } from './race.js';
import { folder } from './scratch.js';

/** Writes a catalogue. `test` is the entrant that runs it, and `opa()` gives the one that runs it in Rego. */
export function catalogue(count, { perFile, failing = 0, ...shape } = {}) {
  const rules = rulesOf(count, { failing, ...shape });
  const dir = folder(yamlFiles(rules, perFile));
  const cases = rules.flatMap((rule) => rule.cases).length;
  const totals = failing ? `FAIL: ${cases * failing}/${cases}` : `PASS: ${cases}/${cases}`;
  return {
    rules,
    dir,
    test: rulegate(dir, ['test'], verdictOn(rules, failing)),
    opa() {
      if (!PEERS.opa) return undefined;
      const cwd = folder(regoFiles(rules, perFile));
      const expected = { status: failing ? 2 : 0, prints: [new RegExp(`^${totals}$`, 'm')] };
      return () => timed([PEERS.opa.file, 'test', 'rego'], { cwd, ...expected });
    },
  };
}
