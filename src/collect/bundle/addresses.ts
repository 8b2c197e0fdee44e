import net from 'node:net';

const IPV4 = /(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\w|\.\d)/g;
const IPV6 = /(?<![\w:])(?:[\da-f]{0,4}:){2,7}[\da-f]{0,4}(?![\w.]|:[\da-f])/gi;

/** Gives each IP address a stand-in from a reserved range, the same one every time that it appears. */
export function addressMasker(): (text: string) => string {
  const seen = new Map<string, number>();
  const numberOf = (address: string) => {
    if (!seen.has(address)) seen.set(address, seen.size + 1);
    return seen.get(address) ?? 0;
  };
  const v4 = (n: number) => `198.${18 + (n >> 16)}.${(n >> 8) & 255}.${n & 255}`;
  return (text) =>
    text
      .replace(IPV4, (found) => (net.isIPv4(found) ? v4(numberOf(found)) : found))
      .replace(IPV6, (found) =>
        net.isIPv6(found) && /\d/.test(found) ? `2001:db8::${numberOf(found.toLowerCase()).toString(16)}` : found,
      );
}
