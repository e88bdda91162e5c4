import { getInput } from '@actions/core';
import type { GateRequest } from '../settings/request.js';
import { oneOf } from '../settings/usage.js';

const CHECK_NAME = 'rulegate findings';
const SCOPES = ['auto', 'all'] as const;

/** What the inputs ask of the gate. */
export type GateInputs = Pick<GateRequest, 'config' | 'overrides' | 'evidenceScope'>;

/** An empty input falls to the settings. `place` turns a written path into the tree's. Throws a `UsageError`. */
export function readInputs(place: (written: string) => string): GateInputs {
  const path = (name: string): string | undefined => (getInput(name) ? place(getInput(name)) : undefined);
  const paths = (name: string): string[] | undefined => pathsIn(getInput(name), place);
  return {
    config: path('config'),
    evidenceScope: oneOf('evidence-scope', getInput('evidence-scope') || 'auto', SCOPES),
    overrides: {
      rules: paths('rules'),
      language: getInput('language') || undefined,
      exclude: paths('exclude'),
      evidence: paths('evidence'),
      recordings: paths('recordings'),
      benign: paths('benign-recordings'),
      contract: path('contract'),
      untested: getInput('untested') || undefined,
    },
  };
}

export function pathsIn(input: string, place: (written: string) => string): string[] | undefined {
  if (input === '') return undefined;
  return input === '[]' ? [] : input.split(/\s*[\r\n]\s*/).map(place);
}

export function checkName(): string {
  return getInput('check-name') || CHECK_NAME;
}

/** Takes the token out of the environment, so that no child process inherits it. */
export function takeToken(): string {
  const token = getInput('token');
  delete process.env.INPUT_TOKEN;
  return token;
}
