/** The pattern of one part of an IPv4 address in standard form. */
export const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})$/;
const STANDARD_IPV4 = new RegExp(`^(?:${OCTET}(?:\\.(?!$)|$)){4}$`);
const IPV6 = /^([\da-f:.]+)(%.+)?$/i;
const MAPPED = /^::ffff:([\da-f]+):([\da-f]+)$/;

/** An address as production writes it: IPv6 in its shortest form, IPv4 even when mapped. Nothing for any other text. */
export function standardAddress(text: string): string | undefined {
  if (STANDARD_IPV4.test(text)) return text;
  const octets = IPV4.exec(text)?.slice(1).map(Number);
  if (octets) return octets.every((octet) => octet <= 255) ? octets.join('.') : undefined;

  const [, address, zone = ''] = IPV6.exec(text) ?? [];
  if (address === undefined || !URL.canParse(`http://[${address}]`)) return undefined;
  const short = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const halves = MAPPED.exec(short)
    ?.slice(1)
    .map((half) => parseInt(half, 16));
  return halves ? halves.flatMap((half) => [half >> 8, half & 255]).join('.') : short + zone;
}
