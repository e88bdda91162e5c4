import type { Finding } from '../report/finding.js';
import type { Language } from '../rules/language.js';
import { seagull } from '../seagull/language.js';
import type { Run } from '../settings/request.js';
import { contractFor } from './contract.js';

/** The language that a tree's rules are read in, or the errors that keep it from being set up. */
export async function languageFor(run: Pick<Run, 'tree' | 'settings'>, keepYaml = false): Promise<Language | Finding[]> {
  const contract = await contractFor(run);
  return Array.isArray(contract) ? contract : seagull(contract, run.settings, keepYaml);
}
