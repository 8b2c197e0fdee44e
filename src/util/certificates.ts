import { X509Certificate } from 'node:crypto';
import { memoized } from './collections';
import { latest } from './time';

/** The certificates of a base64 CA bundle, in PEM. */
export function certificatesIn(caBundle: string): string[] {
  return (
    Buffer.from(caBundle, 'base64')
      .toString()
      .match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
  );
}

function endOf(pem: string): number | undefined {
  try {
    return Date.parse(new X509Certificate(pem).validTo);
  } catch {
    return undefined;
  }
}

/** When the last certificate of a bundle ends; undefined if it holds none that can be read. */
export const expiryOf = memoized((caBundle) => latest(certificatesIn(caBundle).map(endOf)), 100);
