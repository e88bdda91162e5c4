// Which links the engine takes. It uses Go's URL parser, and `new URL()` gives other answers.
import type { Constraint } from '../../rules/read/constraints.js';
import { quoted } from '../../text/words.js';

const PARTS = /^https?:\/\/(?:([^/?]*)@)?([^/?]*)([^?]*)/is;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[\w\-.:~!$&'()*+,;=%@]*$/;
const HOST_CHARACTER = String.raw`[\w\-.~!$&'()*+,;=:\]<>"]`;
const HOST = new RegExp(String.raw`^(${HOST_CHARACTER}|[^\0-\x7f]|%25|%[89a-f][\da-f])+$`, 'i');
const ZONE = new RegExp(String.raw`^(${HOST_CHARACTER}|[^\0-\x7f]|%[\da-f]{2})+$`, 'i');
const ZONE_ESCAPE = new RegExp(String.raw`${HOST_CHARACTER}|[ %[]`);

export const link: Constraint = (text) => {
  const fault = faultIn(text);
  return fault && `must be a link, and ${quoted(text)} ${fault}.`;
};

function faultIn(text: string): string | undefined {
  const hash = text.includes('#') ? text.indexOf('#') : text.length;
  const address = text.slice(0, hash);
  const [whole, user = '', host = '', path = ''] = PARTS.exec(address) ?? [];
  if (whole === undefined) return 'does not start with `https://` or `http://`';
  if (/[^ -~\x80-\uffff]/.test(address)) return 'holds a control character or a line break';
  if ([user, path, text.slice(hash)].some((part) => BAD_ESCAPE.test(part))) return 'has a bare `%`: write `%25`';
  if (!USER.test(user)) return 'has a character before its `@` that must be escaped';
  const valid = host.startsWith('[') ? isBracketed(host) : HOST.test(host) && /^[^:]*$|:\d*$/.test(host);
  return valid ? undefined : 'has no valid host and port';
}

function isBracketed(host: string): boolean {
  const [, address, zone] = /^\[([\da-f:.]+)(?:%25(.*))?\](?::\d*)?$/is.exec(host) ?? [];
  if (address === undefined || !URL.canParse(`http://[${address}]`)) return false;
  if (zone === undefined) return true;
  const escaped = Array.from(zone.matchAll(/%(..)/g), ([, hex = '']) => String.fromCharCode(parseInt(hex, 16)));
  return ZONE.test(zone) && escaped.every((character) => ZONE_ESCAPE.test(character));
}
