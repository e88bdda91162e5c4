import type { ErrorObject } from 'ajv';
import { isWithin, stepsOf } from './pointer.js';

/** The errors of a value under one part of a schema, taken alone. */
export type BranchErrors = (schema: unknown, value: unknown) => readonly ErrorObject[];

/** One fault: a single error, or several at one place of which it is enough to mend one. */
export type ErrorAlternatives = readonly [ErrorObject, ...ErrorObject[]];

const WRONG_KIND = new Set(['type', 'const', 'enum', 'false schema']);

/**
 * Ajv lists the errors of every branch that it tried, and then the keyword that holds the branches. This keeps only
 * the branch that the author most likely meant.
 */
export function withoutBranches(errors: readonly ErrorObject[], branchErrors: BranchErrors): ErrorAlternatives[] {
  const branching = errors.filter(({ keyword }) => ['anyOf', 'oneOf', 'if'].includes(keyword));
  const unsettled = new Set(branching.map((error) => error.instancePath));
  const faults: ErrorAlternatives[][] = [];
  const left = [...errors];
  for (let error = left.pop(); error; error = left.pop()) {
    const { keyword, instancePath } = error;
    // A failed branch evaluates none of its keys, which does not make them unknown.
    if (keyword === 'if' || (keyword.startsWith('unevaluated') && unsettled.has(instancePath))) continue;
    const tried = triedFor(error, branchErrors);
    for (let count = tried.flat().length; count > 0; count -= 1) {
      if (isWithin(left.at(-1)?.instancePath ?? '', instancePath)) left.pop();
    }
    const chooses = (keyword === 'anyOf' || keyword === 'oneOf') && tried.every((branch) => branch.length > 0);
    const branches = chooses ? tried.map((branch) => withoutBranches(rebased(branch, instancePath), branchErrors)) : [];
    faults.push(likeliest(branches, instancePath) ?? [[error]]);
  }
  return faults.reverse().flat();
}

/** The errors of each attempt that Ajv made for a keyword, up to where it stopped. */
function triedFor(error: ErrorObject, branchErrors: BranchErrors): (readonly ErrorObject[])[] {
  const { keyword, schema, data, params } = error;
  if (keyword === 'propertyNames') return [branchErrors(schema, params.propertyName)];
  if (keyword === 'anyOf' || keyword === 'oneOf') {
    const last: number = params.passingSchemas?.[1] ?? Infinity;
    return (schema as unknown[]).slice(0, last + 1).map((branch) => branchErrors(branch, data));
  }
  if (keyword !== 'contains') return [];
  let matches = 0;
  const tried = (data as unknown[]).map((item) => branchErrors(schema, item));
  return tried.filter((errors) => (errors.length === 0 ? (matches += 1) : matches) <= (params.maxContains ?? Infinity));
}

function rebased(errors: readonly ErrorObject[], pointer: string): ErrorObject[] {
  return errors.map((error) => ({ ...error, instancePath: pointer + error.instancePath }));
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
