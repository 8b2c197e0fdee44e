import compare from 'semver/functions/compare.js';
import { unique } from '../util/collections';

export interface Version {
  major: number;
  minor: number;
  patch: number;
}

/** The three numbers of a version. A vendor's suffix, as in v1.31.6+rke2r1 or v1.31.6-eks-1, is left out. */
export function parseVersion(version: string | undefined): Version | undefined {
  const match = /^v?(\d{1,6})\.(\d{1,6})\.(\d{1,6})(?:[-+].*)?$/.exec(version ?? '');
  return match ? { major: Number(match[1]), minor: Number(match[2]), patch: Number(match[3]) } : undefined;
}

const plain = ({ major, minor, patch }: Version) => `${major}.${minor}.${patch}`;

/** Negative if `a` is older; undefined if either is no version. */
export function compareVersions(a: string | undefined, b: string | undefined): number | undefined {
  const first = parseVersion(a);
  const second = parseVersion(b);
  return first && second && compare(plain(first), plain(second));
}

export const sameVersion = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && (a === b || compareVersions(a, b) === 0);

/** Both are false for a version that is not known. */
export const isAtLeast = (version: string | undefined, floor: string) => (compareVersions(version, floor) ?? -1) >= 0;
export const isBelow = (version: string | undefined, limit: string) => (compareVersions(version, limit) ?? 0) < 0;

export function lowestVersion(versions: (string | undefined)[]): string | undefined {
  const known = unique(versions).filter((version) => parseVersion(version));
  return known.sort((a, b) => compareVersions(a, b) ?? 0)[0];
}
