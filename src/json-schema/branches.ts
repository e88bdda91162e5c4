import type { ErrorObject } from 'ajv';
import { stepsOf } from './pointer.js';

/** An error in Ajv's form. That of an `anyOf` or `oneOf` that nothing fits may hold the errors of each branch. */
export type SchemaError = ErrorObject & { readonly branches?: readonly (readonly SchemaError[])[] };

/** One fault: a single error, or several at one place of which it is enough to mend one. */
export type ErrorAlternatives = readonly [ErrorObject, ...ErrorObject[]];

const WRONG_KIND = new Set(['type', 'const', 'enum', 'false schema']);

/** Of the branches that a value fails, keeps only the one that the author most likely meant. */
export function withoutBranches(errors: readonly SchemaError[]): ErrorAlternatives[] {
  return errors.flatMap((error): ErrorAlternatives[] => {
    // Ajv adds this to the errors of a `then` or an `else`.
    if (error.keyword === 'if') return [];
    return (error.branches && likeliest(error.branches.map(withoutBranches), error.instancePath)) ?? [[error]];
  });
}

function likeliest(branches: readonly ErrorAlternatives[][], pointer: string): ErrorAlternatives[] | undefined {
  const depth = stepsOf(pointer).length;
  const wrongKind = ([error]: ErrorAlternatives): boolean =>
    error.instancePath === pointer && WRONG_KIND.has(error.keyword);
  const wrongTag = ([error]: ErrorAlternatives): boolean =>
    ['const', 'enum'].includes(error.keyword) && stepsOf(error.instancePath).length === depth + 1;

  const ofKind = branches.filter((branch) => !branch.some(wrongKind));
  if (ofKind.length === 0) return merged(branches.map((branch) => branch.find(wrongKind)));

  const tags = ofKind.map((branch) => branch.find(wrongTag));
  const tagged = ofKind.filter((_, index) => !tags[index]);
  const noTagFits = ofKind.length > 1 ? merged(tags) : undefined;
  if (noTagFits) return noTagFits;

  const ranked = (tagged.length > 0 ? tagged : ofKind).toSorted((a, b) => a.length - b.length);
  const single = ranked.filter((branch) => branch.length === 1);
  return merged(single.map(([fault]) => fault)) ?? ranked[0];
}

/** One fault out of one from each branch, if they all concern the same thing. */
function merged(faults: readonly (ErrorAlternatives | undefined)[]): ErrorAlternatives[] | undefined {
  const [first, ...others] = faults.flatMap((fault) => fault ?? []);
  if (!first || faults.includes(undefined)) return undefined;
  const alike = (error: ErrorObject): boolean =>
    error.instancePath === first.instancePath && (error.keyword === 'required') === (first.keyword === 'required');
  return others.every(alike) ? [[first, ...others]] : undefined;
}
