/** One file of a release. */
export interface Asset {
  name: string;
  size: number;
  /** As `sha256:HEX`, where the source states one. */
  digest?: string;
  download(): Promise<Buffer>;
}

/** Where cluster stack releases are published. What cannot be read is thrown as `Unreadable`. */
export interface ReleaseSource {
  /** As `--releases` would name it. */
  name: string;
  list(): Promise<string[]>;
  /** Undefined if there is no such release. */
  assetsOf(release: string): Promise<Asset[] | undefined>;
}

const MIB = 2 ** 20;

export const LARGEST = { index: 16 * MIB, asset: 64 * MIB, unpacked: 256 * MIB, rendering: 64 * MIB };

export const inMiB = (bytes: number): string => `${bytes / MIB} MiB`;

export const OTHER_SOURCE = '--releases can name another copy, in a mirror or a folder';
