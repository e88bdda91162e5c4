// A change may narrow the gate in its workflow, as well as in the settings.
import { isDeepStrictEqual } from 'node:util';
import { MOST_SETTINGS_BYTES, type Overrides } from '../settings/settings.js';
import { readSettingsYaml } from '../settings/yaml.js';
import type { Base } from '../source/base.js';
import { isFinding, type Tree } from '../source/tree.js';
import { decoded } from '../text/bytes.js';
import { pathsIn } from './inputs.js';

type RuleInputs = Pick<Overrides, 'rules' | 'exclude' | 'recordings' | 'benign'>;
type Place = (written: string) => string;

/**
 * The paths of rules and recordings that the base's workflow gave this step, where the change edits them. The step is known by
 * its present inputs, and its former self by its job and its position there. An expression cannot be worked out.
 */
export function formerInputs(
  tree: Tree,
  base: Base,
  { rules, exclude, recordings, benign }: RuleInputs,
  place: Place,
): RuleInputs | undefined {
  const isThis = (inputs: RuleInputs | undefined): boolean =>
    isDeepStrictEqual(inputs, { rules, exclude, recordings, benign });
  const former = [...base.changed]
    .filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file))
    .flatMap((file) => {
      const before = callsIn(base.tree, file, place);
      return [...callsIn(tree, file, place)].filter(([, inputs]) => isThis(inputs)).map(([key]) => before.get(key));
    });
  return former.some(isThis) ? undefined : former.find((inputs) => inputs !== undefined);
}

function callsIn(tree: Tree, file: string, place: Place): Map<string, RuleInputs | undefined> {
  const bytes = tree.open(file, MOST_SETTINGS_BYTES);
  const workflow = isFinding(bytes) ? undefined : readSettingsYaml(decoded(bytes) ?? '').value;
  const calls = new Map<string, RuleInputs | undefined>();
  for (const [id, job] of Object.entries(member(workflow, 'jobs') ?? {})) {
    const steps = [job, member(job, 'steps')].flat().filter((step) => /rulegate/i.test(textOf(step, 'uses')));
    steps.forEach((step, index) => {
      const texts = ['rules', 'exclude', 'recordings', 'benign-recordings'].map((name) =>
        textOf(member(step, 'with'), name),
      );
      const [rules, exclude, recordings, benign] = texts.map((text) => pathsIn(text, place));
      const inputs = { rules, exclude, recordings, benign };
      calls.set(`${id} ${index} of ${steps.length}`, texts.join().includes('${{') ? undefined : inputs);
    });
  }
  return calls;
}

function member(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[key];
}

function textOf(value: unknown, key: string): string {
  const text = member(value, key);
  return typeof text === 'string' ? text.trim() : '';
}
