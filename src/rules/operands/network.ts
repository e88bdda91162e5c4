import { isIP } from 'node:net';

/** The addresses from `first` to `last`. The two families never mix, not even through a mapped address. */
export interface Network {
  readonly family: 4 | 6;
  readonly first: bigint;
  readonly last: bigint;
}

/** The network of one address, in any spelling; nothing for other text. */
export function parseAddress(text: string): Network | undefined {
  const family = isIP(text);
  if (family !== 4 && family !== 6) return undefined;
  const first = family === 4 ? BigInt(ipv4Number(text)) : ipv6Number(text.replace(/%.*/s, ''));
  return { family, first, last: first };
}

/** `address/bits`, an IPv4 `address/mask`, or a bare address. Nothing when it is none, or has host bits set. */
export function parseNetwork(text: string): Network | undefined {
  const [written = '', length, ...rest] = text.split('/');
  const address = parseAddress(written);
  if (!address || length === undefined || rest.length > 0) return rest.length > 0 ? undefined : address;
  const width = address.family === 4 ? 32 : 128;
  const mask = address.family === 4 && isIP(length) === 4 ? ipv4Number(length) : undefined;
  if (mask === undefined && !(/^\d{1,3}$/.test(length) && Number(length) <= width)) return undefined;
  // A mask may also be written inverted, as in `0.0.0.255`.
  const inverted = mask !== undefined && mask > 0 && mask < 2 ** 31;
  const hosts =
    mask === undefined ? (1n << BigInt(width - Number(length))) - 1n : BigInt(inverted ? mask : 2 ** 32 - 1 - mask);
  const sound = (hosts & (hosts + 1n)) === 0n && (address.first & hosts) === 0n;
  return sound ? { ...address, last: address.first | hosts } : undefined;
}

export function addressText(family: Network['family'], address: bigint): string {
  if (family === 4) return [24n, 16n, 8n, 0n].map((shift) => (address >> shift) & 255n).join('.');
  const groups = address
    .toString(16)
    .padStart(32, '0')
    .replace(/(.{4})(?!$)/g, '$1:');
  return new URL(`http://[${groups}]`).hostname.slice(1, -1);
}

function ipv4Number(text: string): number {
  return text.split('.').reduce((number, octet) => number * 256 + Number(octet), 0);
}

function ipv6Number(text: string): bigint {
  const [head = '', tail] = new URL(`http://[${text}]`).hostname.slice(1, -1).split('::');
  const hex = (groups: string): string => groups.replace(/\w+:?/g, (group) => group.replace(':', '').padStart(4, '0'));
  return BigInt(`0x${hex(head).padEnd(32 - hex(tail ?? '').length, '0')}${hex(tail ?? '')}`);
}
