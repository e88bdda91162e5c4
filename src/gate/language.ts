import { placeOf } from '../report/describe.js';
import type { Finding } from '../report/finding.js';
import { reportOf } from '../report/report.js';
import type { Language } from '../rules/language.js';
import type { Contract } from '../seagull/contract/contract.js';
import type { OpenProto, ProtoText } from '../seagull/contract/proto-set.js';
import type { Run } from '../settings/request.js';
import type { Settings } from '../settings/settings.js';
import { UsageError } from '../settings/usage.js';
import { isFinding, isUnder, type Tree } from '../source/tree.js';
import { encodingOf } from '../text/bytes.js';
import { memoised } from '../text/collections.js';
import type { SourceText } from '../text/source-text.js';
import { withheldFrom } from './withhold.js';

export const MOST_PROTO_BYTES = 2 * 2 ** 20;

/** The contract that the settings name, or the errors that keep it from loading. */
export async function contractFor({ tree, settings }: Pick<Run, 'tree' | 'settings'>): Promise<Contract | Finding[]> {
  const { contract: file, contract_forms: forms } = settings;
  const contract =
    file === undefined
      ? (await import('../seagull/contract/built-in.js')).BUILT_IN_CONTRACT
      : await ownContract(tree, file, settings);
  if (Array.isArray(contract) || Object.keys(forms).length === 0) return contract;
  return (await import('../seagull/contract/forms.js')).withDeclaredForms(contract, forms);
}

async function ownContract(tree: Tree, file: string, settings: Settings): Promise<Contract | Finding[]> {
  const main = protoAt(tree, file);
  if (isFinding(main)) return [{ ...main, message: `The contract ${main.message}` }];
  const lost = settings.contract_roots.map((root) => tree.locate(root)).filter(isFinding);
  if (lost.length > 0) return lost.map((fault) => ({ ...fault, message: `The include root ${fault.message}` }));

  const open: OpenProto = (path) => {
    const found = protoAt(tree, path);
    if (!isFinding(found)) return found;
    // An import is looked for in several folders, and those above a contract that lies elsewhere are closed.
    const closed = found.code === 'setup/outside-repository' && !isUnder(path, '');
    return closed || found.code === 'setup/missing-path' ? undefined : found;
  };
  const { readContract } = await import('../seagull/contract/proto.js');
  const { includeRoots } = await import('./include-roots.js');
  return readContract(main, settings.contract_message, open, () =>
    includeRoots(main.path, settings.contract_roots, open),
  );
}

/** For a command that gives no report. Throws a `UsageError` when the contract does not load. */
export async function requiredContract(run: Pick<Run, 'tree' | 'settings'>): Promise<Contract> {
  const contract = await contractFor(run);
  if (!Array.isArray(contract)) return contract;
  const faults = withheldFrom(reportOf(contract), run.tree).findings.map((fault) =>
    [placeOf(fault), fault.message].filter(Boolean).join('  '),
  );
  throw new UsageError(['The contract does not load.', ...faults].join('\n'));
}

/** Like `protoc`, it minds no bytes in a comment. */
function protoAt(tree: Tree, path: string): ProtoText | Finding {
  const file = tree.locate(path);
  if (isFinding(file)) return file;
  const bytes = tree.read(file, MOST_PROTO_BYTES);
  return isFinding(bytes) ? bytes : { path: file.real, text: new TextDecoder(encodingOf(bytes)).decode(bytes) };
}

/** For a run on Sigma. Throws a `UsageError` if a contract is set, since nothing would be held to it. */
export function refuseContract({ settings }: Pick<Run, 'settings'>): void {
  const name =
    settings.contract !== undefined ? 'contract' : Object.keys(settings.contract_forms).length > 0 && 'contract_forms';
  if (name) throw new UsageError(`\`${name}\` means nothing for Sigma, whose events have any fields. Remove it.`);
}

const SIGMA_KEYS = 'detection|logsource|correlation';
const atMargin = (keys: string): RegExp => new RegExp(`^["']?(?:${keys})["']? *:`, 'm');
const anywhere = (keys: string): RegExp => new RegExp(`(?:^|[{,])[ \\t]*["']?(?:${keys})["']? *:`, 'm');

/** The keys that tell a file's language, surest first. The last two find files that are indented or written as JSON. */
const SIGNS: readonly (readonly [Language['name'], readonly RegExp[]])[] = [
  ['seagull', [atMargin('schema_version'), atMargin('rules')]],
  ['sigma', [atMargin(SIGMA_KEYS)]],
  ['seagull', [anywhere('schema_version'), anywhere('rules')]],
  ['sigma', [anywhere(SIGMA_KEYS), anywhere('title')]],
];

const signOf = memoised(
  ({ text }: SourceText) => SIGNS.find(([, keys]) => keys.every((key) => key.test(text)))?.[0] ?? 'neither',
);

/** Sigma, if the files hold Sigma and no Seagull file. */
export function languageIn(texts: readonly SourceText[]): Language['name'] {
  const names = texts.map(signOf);
  return names.includes('sigma') && !names.includes('seagull') ? 'sigma' : 'seagull';
}

/** The language that a tree's rules are read in, or the errors that keep it from being set up. */
export async function languageFor(
  run: Pick<Run, 'tree' | 'settings'>,
  texts: readonly SourceText[],
  keepYaml = false,
): Promise<Language | Finding[]> {
  if ((run.settings.language ?? languageIn(texts)) === 'sigma')
    return (await import('../sigma/language.js')).sigma(keepYaml);
  const contract = await contractFor(run);
  return Array.isArray(contract)
    ? contract
    : (await import('../seagull/language.js')).seagull(contract, run.settings, keepYaml);
}
