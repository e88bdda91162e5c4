// Which of a repository's `.proto` files is the contract, if any is.
import { contractFor, MOST_PROTO_BYTES } from '../../gate/language.js';
import { BUILT_IN_CONTRACT } from '../../seagull/contract/built-in.js';
import type { Contract } from '../../seagull/contract/contract.js';
import type { Run } from '../../settings/request.js';
import { type Entry, isFinding } from '../../source/tree.js';
import { decoded } from '../../text/bytes.js';
import { inBackticks, someNames } from '../../text/words.js';
import type { Survey } from './survey.js';

const MOST_TRIED = 20;

/** The two settings that name a contract. */
export interface ContractChoice {
  readonly contract: string;
  readonly contract_message: string;
}

/** With no `choice`, the built-in contract stays. `note` is a sentence about files that could have been one. */
export interface FoundContract {
  readonly choice?: ContractChoice;
  readonly note?: string;
}

/**
 * With rules, it is the message that has the most of their fields, and more than the built-in contract has. With none,
 * it is the only `Event` that has classes: any program may have a message of that name.
 */
export async function findContract({ tree, settings }: Run, { protos, fields }: Survey): Promise<FoundContract> {
  const known = (contract: Contract): number => fields.filter((path) => contract.fields.has(path)).length;
  const lacking = fields.filter((path) => !BUILT_IN_CONTRACT.fields.has(path));
  if (fields.length > 0 && lacking.length === 0) return {};
  const wanted = new Set(lacking.map((path) => path.split('.')[0]));
  const textOf = (file: Entry): string => {
    const bytes = tree.read(file, MOST_PROTO_BYTES);
    return (!isFinding(bytes) && decoded(bytes)) || '';
  };
  const candidates = protos
    .flatMap((file) => messagesIn(textOf(file)).map((message) => ({ file: file.path, ...message })))
    .map((message) => ({ ...message, hits: message.members.filter((name) => wanted.has(name)).length }))
    .filter(({ hits, isEvent }) => (fields.length > 0 ? hits > 0 : isEvent))
    .sort((a, b) => Number(b.isEvent) - Number(a.isEvent) || b.hits - a.hits)
    .slice(0, MOST_TRIED);

  const loaded: { readonly choice: ContractChoice; readonly score: number; readonly isEvent: boolean }[] = [];
  let note: string | undefined;
  for (const { file, name, isEvent } of candidates) {
    const choice = { contract: file, contract_message: name };
    const contract = await contractFor({ tree, settings: { ...settings, ...choice, contract_forms: {} } });
    if (Array.isArray(contract))
      note ??= `${inBackticks(file)} may be the contract, but it does not load. ${contract[0]?.message}`;
    else if (fields.length === 0 || known(contract) > known(BUILT_IN_CONTRACT))
      loaded.push({ choice, score: known(contract), isEvent });
  }
  const [best] = loaded.sort((a, b) => b.score - a.score);
  const tied = loaded.filter(({ score, isEvent }) => score === best?.score && isEvent === best.isEvent);
  if (tied.length <= 1) return best ? { choice: best.choice } : { note };
  const names = tied.map(({ choice }) => `${choice.contract_message} in ${choice.contract}`);
  return { note: `The event could be ${someNames(names, 5)}. Choose one with \`contract\` and \`contract_message\`.` };
}

/** A first look, by text, so that few files have to be loaded. A message's `members` include those of the ones in it. */
function messagesIn(text: string): { name: string; members: string[]; isEvent: boolean }[] {
  const hasClasses = /\b(EventClass|event_class)\b/.test(text);
  const messages: ReturnType<typeof messagesIn> = [];
  let depth = 0;
  for (const [token, name, member] of text.matchAll(/\/\/.*|\bmessage\s+(\w+)|\b(\w+)\s*=|[{}]/g)) {
    if (name !== undefined && depth === 0)
      messages.push({ name, members: [], isEvent: hasClasses && name === 'Event' });
    else if (member !== undefined && depth > 0) messages.at(-1)?.members.push(member);
    else depth += Number(token === '{') - Number(token === '}');
  }
  return messages;
}
