import { times } from './random.js';

const TEAMS = ['billing', 'search', 'mail', 'build', 'store', 'ledger', 'media', 'portal'];

function equals(field, values) {
  return (random) => {
    const [hit, miss] = random.take(values, 2);
    return { field, operator: 'equals', value: hit, hit, miss };
  };
}

function oneOf(field, values) {
  return (random) => {
    const [miss, ...value] = random.take(values, random.between(3, 4));
    return { field, operator: 'one_of', value, hit: random.pick(value), miss };
  };
}

function subnet(field) {
  return (random) => {
    const value = `10.${random.below(256)}.`;
    const host = random.between(1, 254);
    return { field, operator: 'starts_with', value, hit: `${value}4.${host}`, miss: `203.0.113.${host}` };
  };
}

function port(field, operator) {
  return (random) => {
    const value = random.between(1024, 49151);
    return { field, operator, value, hit: value, miss: operator === 'at_least' ? value - 1 : value + 1 };
  };
}

function hostname(random) {
  const value = `.${random.pick(TEAMS)}.example.com`;
  const host = `app${random.below(100)}`;
  return { field: 'origin.host.hostname', operator: 'ends_with', value, hit: host + value, miss: `${host}.test` };
}

function rawRecord(random) {
  const value = `code=${random.between(4000, 4999)}`;
  return { field: 'authentication.raw_record', operator: 'contains', value, hit: `deny ${value} x`, miss: 'allow' };
}

/** Each makes a condition on a field of its own, with a value that meets it (`hit`) and one that does not (`miss`). */
export const CONDITIONS = [
  equals('authentication.outcome', ['success', 'failure']),
  equals('authentication.activity', ['logon', 'logoff']),
  equals('authentication.service.protocol', ['ssh', 'rdp', 'ldap', 'smb', 'https', 'imap']),
  equals('authentication.service.name', TEAMS),
  equals('authentication.user.domain', ['corp', 'lab', 'partner', 'guest']),
  equals('origin.host.os', ['linux', 'windows', 'darwin', 'freebsd']),
  oneOf('authentication.method', ['password', 'publickey', 'kerberos', 'ntlm', 'totp', 'webauthn']),
  oneOf('authentication.outcome_reason', ['bad_password', 'locked', 'expired', 'unknown_user', 'disabled']),
  subnet('authentication.network.source.ip'),
  subnet('origin.host.ip'),
  port('authentication.network.source.port', 'at_least'),
  port('authentication.network.destination.port', 'at_most'),
  hostname,
  rawRecord,
];

/** A watch list of `length` accounts. */
export function accountList(random, length) {
  const value = times(length, (index) => `${random.pick(TEAMS)}-${index}`);
  return { field: 'authentication.user.name', operator: 'one_of', value, hit: random.pick(value), miss: 'nobody' };
}
