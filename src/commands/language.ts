import { RuleCache } from '../gate/cache.js';
import { languageIn } from '../gate/language.js';
import { openRules } from '../gate/rule-files.js';
import type { Run } from '../settings/request.js';
import type { LanguageName } from '../settings/settings.js';
import { UsageError } from '../settings/usage.js';

export async function languageNameFor({ tree, settings }: Run): Promise<LanguageName> {
  return settings.language ?? languageIn((await openRules(tree, settings, new RuleCache())).texts);
}

/** Throws a `UsageError` if the rules are Sigma. `instead` is a sentence. */
export async function refuseSigma(run: Run, what: string, instead: string): Promise<void> {
  if ((await languageNameFor(run)) === 'sigma') throw new UsageError(`${what} means nothing for Sigma. ${instead}`);
}
