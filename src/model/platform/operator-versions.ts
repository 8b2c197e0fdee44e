import gt from 'semver/functions/gt.js';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';

/** The versions of the Cluster Stack Operator that the plugin's rules were checked against. */
export const VERIFIED_OPERATORS = { first: 'v0.1.0-alpha.8', last: 'v0.2.0-alpha.1' };

export function isVerifiedOperator(version: string | undefined): boolean {
  const { first, last } = VERIFIED_OPERATORS;
  return version !== undefined && satisfies(version, `>=${first} <=${last}`, { includePrerelease: true });
}

export function isNewerOperator(version: string | undefined): boolean {
  const parsed = valid(version);
  return parsed !== null && gt(parsed, VERIFIED_OPERATORS.last);
}
