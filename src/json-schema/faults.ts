import type { ErrorObject, ValidateFunction } from 'ajv';
import { type SchemaError, withoutBranches } from './branches.js';
import type { MessageStyle } from './message-style.js';
import { type ShapeFault, worded } from './wording.js';

export type { ShapeFault };

/** Over twice what any caller shows, since a misspelt key gives two faults that are then merged. */
const MOST_WORDED = 2002;

/** A validator that has gathered too many errors throws them: see `errorLimit` in scripts/compile-validators.js. */
export function errorsOf(validate: ValidateFunction, value: unknown): { errors: ErrorObject[]; cut: boolean } {
  try {
    return { errors: validate(value) ? [] : (validate.errors ?? []), cut: false };
  } catch (thrown) {
    if (Array.isArray(thrown)) return { errors: thrown, cut: true };
    throw thrown;
  }
}

/** Errors as Ajv gathers them under `allErrors` and `verbose`, as one sentence for each fault. */
export function shapeFaults(style: MessageStyle, errors: readonly SchemaError[]): ShapeFault[] {
  const bySubject = new Map<string, ShapeFault>();
  for (const alternatives of withoutBranches(errors)) {
    const fault = worded(style, alternatives);
    const subject = fault.kind + (fault.kind === 'missing-key' ? fault.lacks : fault.pointer);
    if (!bySubject.has(subject) && bySubject.set(subject, fault).size >= MOST_WORDED) break;
  }
  const faults = [...bySubject.values()];
  const misspelt = new Set(faults.filter(({ kind }) => kind === 'unknown-key').map(({ lacks }) => lacks));
  return faults.filter(({ kind, lacks }) => kind !== 'missing-key' || !misspelt.has(lacks));
}

/** The error that Ajv would give for an `enum`, for a choice that is known only at run time. */
export function enumErrors(instancePath: string, data: unknown, allowed: readonly unknown[]): ErrorObject[] {
  if (data === undefined || allowed.includes(data)) return [];
  return [{ keyword: 'enum', instancePath, schemaPath: '', params: {}, data, parentSchema: { enum: allowed } }];
}
