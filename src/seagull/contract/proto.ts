import protobuf from 'protobufjs';
import type { Finding } from '../../report/finding.js';
import { didYouMean } from '../../text/nearest.js';
import { inBackticks, someNames } from '../../text/words.js';
import type { Contract } from './contract.js';
import { contractOf } from './proto-fields.js';
import { withBuiltInForms } from './forms.js';
import { type IncludeRoots, type OpenProto, ProtoSet, type ProtoText } from './proto-set.js';

const MOST_REMEMBERED = 4;

/** Caches and the comparison with the base tell contracts apart by identity, so equal texts give one object. */
let recent: readonly { readonly texts: readonly string[]; readonly contract: Contract }[] = [];

/** The contract whose event is the message named `root`, or the errors that keep it from loading. */
export function readContract(
  main: ProtoText,
  root: string,
  open: OpenProto,
  findRoots: () => IncludeRoots,
): Contract | Finding[] {
  const set = new ProtoSet(main, open, findRoots);
  if (set.faults.length > 0) return set.faults;

  const texts = [root, ...set.files.map(({ source }) => source.text)];
  const known = recent.find(
    (other) => other.texts.length === texts.length && other.texts.every((text, at) => text === texts[at]),
  );
  const event = eventIn(set, main.path, root.trim());
  const read = known?.contract ?? ('code' in event ? event : contractOf(set, event));
  if ('code' in read) return [read];
  const contract = known ? read : withBuiltInForms(read);
  recent = [{ texts, contract }, ...recent.filter((other) => other !== known)].slice(0, MOST_REMEMBERED);
  return contract;
}

/** A name may leave out its package. One in the contract's own file then beats one that is imported. */
function eventIn(set: ProtoSet, file: string, name: string): protobuf.Type | Finding {
  const suffix = name.startsWith('.') ? name : `.${name}`;
  const messages = [...set.definitions.values()].flatMap(({ definition, file: home }) =>
    home && definition instanceof protobuf.Type ? [{ definition, own: home === set.files[0] }] : [],
  );
  const named = messages.filter(({ definition }) => definition.fullName.endsWith(suffix));
  const outermost = named.filter(({ definition }) => !(definition.parent instanceof protobuf.Type));
  const exact = named.filter(({ definition }) => definition.fullName === suffix);
  const tiers = [outermost.filter(({ own }) => own), exact, outermost, named];
  const [event] = tiers.find(({ length }) => length === 1) ?? [];
  if (event) return event.definition;

  const names = (named.length > 0 ? named : messages).map(({ definition }) => definition.fullName.slice(1));
  const slip = didYouMean(name, [...names, ...messages.map(({ definition }) => definition.name)]);
  const some = names.length > 0 ? ` It has ${someNames(names, 8)}.` : '';
  const message =
    named.length > 0
      ? `The contract has several messages named ${inBackticks(name)}.${some} Set \`contract_message\` to the full name.`
      : `The contract has no message ${inBackticks(name)}.${slip || some} Name the event with the setting \`contract_message\`, or \`--contract-message\`.`;
  return { level: 'error', code: 'setup/contract', message, file, line: 1 };
}
