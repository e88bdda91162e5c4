import type { ErrorObject, ValidateFunction } from 'ajv';
import { type Trial, withoutBranches } from './branches.js';
import type { Voice } from './voice.js';
import { type ShapeFault, worded } from './wording.js';

export type { ShapeFault };

/** A validator that has gathered too many errors throws them: see error-bound.json. */
export function errorsOf(validate: ValidateFunction, value: unknown): { errors: ErrorObject[]; cut: boolean } {
  try {
    return { errors: validate(value) ? [] : (validate.errors ?? []), cut: false };
  } catch (thrown) {
    if (Array.isArray(thrown)) return { errors: thrown, cut: true };
    throw thrown;
  }
}

/**
 * Ajv's errors, gathered under `allErrors` and `verbose`, as one sentence for each fault. A schema that has `anyOf`,
 * `oneOf`, `contains` or `propertyNames` needs a `trial`.
 */
export function shapeFaults(voice: Voice, errors: readonly ErrorObject[], trial: Trial = () => []): ShapeFault[] {
  const faults = withoutBranches(errors, trial).map((alternatives) => worded(voice, alternatives));
  const misspelt = new Set(faults.filter(({ kind }) => kind === 'unknown-key').map(({ lacks }) => lacks));
  const seen = new Set<string>();
  return faults.filter(({ kind, pointer, lacks }) => {
    if (kind === 'missing-key' && misspelt.has(lacks)) return false;
    const subject = `${kind}${kind === 'missing-key' ? lacks : pointer}`;
    return !seen.has(subject) && seen.add(subject);
  });
}

/** The error that Ajv would give for an `enum`, for a choice that is known only at run time. */
export function enumErrors(instancePath: string, data: unknown, allowed: readonly unknown[]): ErrorObject[] {
  if (data === undefined || allowed.includes(data)) return [];
  return [{ keyword: 'enum', instancePath, schemaPath: '', params: {}, data, parentSchema: { enum: allowed } }];
}
