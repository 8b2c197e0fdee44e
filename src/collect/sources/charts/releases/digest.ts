import { createHash } from 'node:crypto';

export const digestOf = (content: Buffer | string, algorithm = 'sha256'): string =>
  `${algorithm}:${createHash(algorithm).update(content).digest('hex')}`;

/** Only such a digest may become part of an address or of a file's name. */
export const isDigest = (word: string): boolean => /^(sha256:[\da-f]{64}|sha512:[\da-f]{128})$/.test(word);

export const hasDigest = (content: Buffer, digest: string): boolean =>
  isDigest(digest) && digestOf(content, digest.split(':')[0]) === digest;
