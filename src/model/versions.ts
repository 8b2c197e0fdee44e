import semverCompareBuild from 'semver/functions/compare-build.js';
import parse from 'semver/functions/parse.js';
import { memoized, unique } from '../util/collections';

export interface Version {
  major: number;
  minor: number;
  patch: number;
}

const parseOnce = memoized((version) => parse(version));
const semverParse = (version: string | undefined) => (version === undefined ? null : parseOnce(version));

/** A whole version with or without its `v`, such as v1.31.6, v1.32.0-rc.1 or v1.31.6+rke2r1. */
export const parseVersion = (version: string | undefined): Version | undefined => semverParse(version) ?? undefined;

/** `1.31` for v1.31.6. */
export function minorOf(version: string | undefined): string | undefined {
  const parsed = parseVersion(version);
  return parsed && `${parsed.major}.${parsed.minor}`;
}

/** Compares the three numbers only. Negative if `a` is older; undefined if either is not a version. */
export function compareVersions(a: string | undefined, b: string | undefined): number | undefined {
  const first = parseVersion(a);
  const second = parseVersion(b);
  return first && second && (first.major - second.major || first.minor - second.minor || first.patch - second.patch);
}

/** Compares versions as a spec has them: v1.31.6-rc.1 is older than v1.31.6, and +rke2r1 is older than +rke2r2. */
export function compareExactly(a: string | undefined, b: string | undefined): number | undefined {
  const first = semverParse(a);
  const second = semverParse(b);
  return first && second ? semverCompareBuild(first, second) : undefined;
}

/** For what a kubelet reports, which may carry a vendor's suffix (v1.31.6-eks-1) that the spec lacks. */
export const sameVersion = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && (a === b || compareVersions(a, b) === 0);

/** For two specs, or a spec and what the user expects. Only the leading `v` is optional. */
export const sameExactVersion = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && (a === b || compareExactly(a, b) === 0);

/** Both ignore suffixes, and both are false for an unknown version. */
export const isAtLeast = (version: string | undefined, floor: string) => (compareVersions(version, floor) ?? -1) >= 0;
export const isBelow = (version: string | undefined, limit: string) => (compareVersions(version, limit) ?? 0) < 0;

export function lowestVersion(versions: (string | undefined)[]): string | undefined {
  const known = unique(versions).filter((version) => parseVersion(version));
  return known.sort((a, b) => compareExactly(a, b) ?? 0)[0];
}
