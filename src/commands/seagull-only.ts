import { languageNameFor } from '../gate/language.js';
import type { Run } from '../settings/request.js';
import { UsageError } from '../settings/usage.js';

/** Throws a `UsageError` if the rules are Sigma. `instead` is a sentence. */
export async function refuseSigma(run: Run, what: string, instead: string): Promise<void> {
  if ((await languageNameFor(run)) === 'sigma') throw new UsageError(`${what} means nothing for Sigma. ${instead}`);
}
