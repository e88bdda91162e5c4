// Everyday values for a field, guessed from its name. Addresses and domains are those set aside for documentation.
import type { Field } from '../field.js';

export const ADDRESSES = ['203.0.113.10', '198.51.100.7', '192.0.2.33', '10.0.0.5', '172.16.4.9', '2001:db8::1'];

const TEXTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/(^|[._])(ip|addr|address)$/, ADDRESSES],
  [/host(name)?$/, ['web-01', 'db-02']],
  [/(^|[._])os$/, ['linux', 'windows']],
  [/architecture$/, ['amd64', 'arm64']],
  [/collector$/, ['journald', 'syslog']],
  [/^collection\.source$|path$|file$/, ['/var/log/auth.log', '/var/log/secure']],
  [/gateway$/, ['gateway-1', 'gateway-2']],
  [/reason$/, ['bad_password', 'account_locked']],
  [/^authentication\.method$/, ['password', 'publickey']],
  [/user([._]?name)?$/, ['alice', 'bob']],
  [/domain$/, ['example.com', 'example.org']],
  [/uid$/, ['1000', '1001']],
  [/(service|process)[._]name$/, ['sshd', 'sudo']],
  [/protocol$/, ['ssh', 'rdp']],
  [/raw_record$|message$/, ['session opened for user alice', 'session closed for user bob']],
  [/^event_id$/, ['event-0001', 'event-0002']],
];

const known = new WeakMap<Field, readonly string[]>();

export function sampleTexts(field: Field): readonly string[] {
  let samples = known.get(field);
  if (!samples) {
    const owner = /(\w+)_id$/.exec(field.path)?.[1];
    const fallback = owner ? [`${owner}-1`, `${owner}-2`] : ['example', 'other'];
    known.set(field, (samples = TEXTS.find(([pattern]) => pattern.test(field.path))?.[1] ?? fallback));
  }
  return samples;
}

export function sampleNumbers({ path }: Field): readonly number[] {
  if (!path.endsWith('port')) return [1, 2];
  return path.includes('source') ? [50022, 50023] : [22, 443];
}
