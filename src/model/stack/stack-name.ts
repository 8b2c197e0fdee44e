import { compareText } from '../../util/collections';
import { compareVersions } from '../versions';

export interface StackName {
  provider: string;
  name: string;
  /** The Kubernetes minor, as "1.31". */
  minor: string;
  /** In the class's spelling: v3, or v0-sha.abc1234. */
  version: string;
  number: number;
  channel: string;
  patch: string;
  className: string;
  releaseName: string;
}

const NAME = /^([^-]+)-(.+?)-(\d+)-(\d+)-v(\d+)(?:-(\w+)[.-](\w+))?$/;

/** Reads the name of a class or of a release. They differ in one character: …-v0-sha.abc and …-v0-sha-abc. */
export function parseStackName(full: string | undefined): StackName | undefined {
  const [, provider, name, major, minor, number, channel, patch = ''] = NAME.exec(full ?? '') ?? [];
  if (!provider || !name || !major || !minor || !number) return undefined;
  const version = channel ? `v${number}-${channel}.${patch}` : `v${number}`;
  const prefix = `${provider}-${name}-${major}-${minor}`;
  return {
    provider,
    name,
    minor: `${major}.${minor}`,
    version,
    number: Number(number),
    channel: channel ?? 'stable',
    patch,
    className: `${prefix}-${version}`,
    releaseName: `${prefix}-${version.replace('.', '-')}`,
  };
}

export const classSpelling = (name: string): string => parseStackName(name)?.className ?? name;

type Family = Pick<StackName, 'provider' | 'name'>;

/** The same stack, at whatever Kubernetes minor. */
export const sameFamily = (a: Family, b: Family): boolean => a.provider === b.provider && a.name === b.name;

export const minorsBetween = (from: StackName, to: StackName): number =>
  Number(to.minor.split('.')[1]) - Number(from.minor.split('.')[1]);

export const compareMinors = (a: string, b: string): number => compareVersions(`${a}.0`, `${b}.0`) ?? 0;

/** Whether `a` follows `b`. Channels do not compare, and hashes have no order. */
export function isNewer(a: StackName, b: StackName): boolean {
  if (a.channel !== b.channel || a.channel === 'sha') return false;
  return a.number === b.number ? Number(a.patch) > Number(b.patch) : a.number > b.number;
}

/** An order for display, which also places the versions that have none of their own. */
export function displayOrder(a: StackName, b: StackName): number {
  return (
    compareText(a.minor, b.minor) ||
    a.number - b.number ||
    compareText(a.channel, b.channel) ||
    Number(isNewer(a, b)) - Number(isNewer(b, a)) ||
    compareText(a.patch, b.patch)
  );
}
