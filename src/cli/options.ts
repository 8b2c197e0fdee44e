import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import type { Code } from '../findings';
import type { DataFormat, Format } from '../output/formats';
import { MINUTE, parseDuration } from '../util/time';
import type { Flags } from './flags';

export type ConnectionOptions = Flags<typeof connectionOptions>;

type ScopeFlags = Flags<
  | typeof scopeOptions
  | typeof stuckAfterOption
  | typeof ignoreOption
  | typeof ownWorkloadLoginOptions
  | typeof deepOptions
>;

/** What a connection and an inspection are made from. Each command has some of these. */
export interface ScopeOptions extends ConnectionOptions, Partial<ScopeFlags> {
  workload?: boolean;
  /** Set by `providers`. */
  fieldManagers?: boolean;
  only?: Code[];
  /** `all`: also the logs that no finding needs. */
  logs?: boolean | 'all';
}

export type SourceOptions = ScopeOptions & Flags<typeof sourceOptions>;
export type ReadOptions = SourceOptions & Flags<typeof readOptions>;
export type WriteOptions = ScopeOptions & Flags<typeof writeOptions>;

export const DEFAULT_STUCK_AFTER = 20 * MINUTE;
export const DEFAULT_UPGRADE_TIMEOUT = 60 * MINUTE;
export const DEFAULT_REPAIR_TIMEOUT = 10 * MINUTE;
/** Node's timers overflow beyond 24 days. */
const LONGEST_REQUEST = 2 ** 31 - 1;

function duration(input: string): number {
  const ms = parseDuration(input);
  if (ms === undefined) throw new InvalidArgumentError('Write a duration such as 90s, 20m or 1h30m.');
  return ms;
}

function instant(input: string): number {
  const ms = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/.test(input) ? Date.parse(input) : NaN;
  if (Number.isNaN(ms)) throw new InvalidArgumentError('Write a time with its zone, such as 2026-03-01T14:30:00Z.');
  // Date.parse would turn 30 February into a day in March.
  const day = input.slice(0, 10);
  if (!new Date(day).toISOString().startsWith(day)) throw new InvalidArgumentError('That month has no such day.');
  return ms;
}

/** A time, or a duration from the start of the command. Returns the time, given that start. */
export function deadline(input: string): (start: number) => number {
  const ms = parseDuration(input);
  if (ms !== undefined) return (start) => start + ms;
  if (!/^\d{4}-/.test(input)) {
    throw new InvalidArgumentError(
      'Write a time with its zone, such as 2026-03-01T04:00:00Z, or a duration such as 4h.',
    );
  }
  const time = instant(input);
  return () => time;
}

const repeatable = <Usage extends string>(flags: Usage, description: string) =>
  new Option(flags, description).argParser((value, all?: string[]) => [...(all ?? []), value]);

/** Takes findings. They are checked after parsing, so that `--help` need not load them. */
export class FindingsOption<Usage extends string, Name> extends Option<Usage, undefined, undefined, Name[]> {
  constructor(
    flags: Usage,
    description: string,
    private readonly parser: 'parseCode' | 'parseFindingName',
  ) {
    super(flags, description);
    this.argParser((value, all?: string[]) => [...(all ?? []), ...value.split(',')]);
  }

  async check(words: string[] = []): Promise<void> {
    for (const word of words) (await import('../findings'))[this.parser](word);
  }
}

export const codesOption = <Usage extends string>(flags: Usage, description: string) =>
  new FindingsOption<Usage, Code>(flags, description, 'parseCode');

export const durationOption = <Usage extends string>(flags: Usage, description: string, fallback: number) =>
  new Option(flags, description).argParser(duration).default(fallback, `${fallback / MINUTE}m`);

export const outputOption = <const Name extends Format>(formats: readonly Name[]) =>
  new Option('-o, --output <format>', 'output format').choices(formats).default('text');

export const connectionOptions = () =>
  [
    new Option('-n, --namespace <name>', 'namespace of the workload clusters'),
    new Option('--kubeconfig <path>', 'kubeconfig of the management cluster'),
    new Option('--context <name>', 'kubeconfig context'),
    new Option('--cluster <name>', 'kubeconfig cluster entry; not the workload cluster'),
    new Option('--user <name>', 'kubeconfig user entry'),
    new Option('-s, --server <url>', 'address of the API server'),
    new Option('--token <token>', 'bearer token'),
    new Option('--certificate-authority <path>', "CA of the server's certificate"),
    new Option('--client-certificate <path>', 'client certificate'),
    new Option('--client-key <path>', 'key of the client certificate'),
    new Option('--insecure-skip-tls-verify', "do not check the server's certificate"),
    new Option('--tls-server-name <name>', "name that the server's certificate must match"),
    new Option('--as <user>', 'user to impersonate'),
    new Option('--as-uid <uid>', 'uid to impersonate'),
    repeatable('--as-group <group>', 'group to impersonate; repeatable'),
    repeatable('--as-user-extra <key=value>', 'user extra to impersonate; repeatable'),
    new Option('--request-timeout <duration>', 'limit for one request, or 0 for none').argParser((input) =>
      Math.min(duration(input), LONGEST_REQUEST),
    ),
    new Option('--cache-dir <path>', "where to keep the providers' CRDs between runs"),
    new Option('--disable-compression', 'do not ask for compressed answers'),
    new Option('-v, --verbose', 'log each request on stderr'),
  ] as const;

export const scopeOptions = () =>
  [
    new Option('-A, --all-namespaces', 'look in all namespaces'),
    new Option('-l, --selector <selector>', 'only Clusters with these labels'),
  ] as const;

export const sourceOptions = () =>
  [
    ...scopeOptions(),
    repeatable('-f, --filename <path>', 'read a file, folder, bundle or - instead of a cluster; repeatable'),
    new Option('-R, --recursive', 'with -f: also read the subfolders of a folder'),
    new Option('--at <time>', 'with -f: the present time, such as 2026-03-01T14:30:00Z').argParser(instant),
  ] as const;

export const stuckAfterOption = () =>
  durationOption('--stuck-after <duration>', 'how long a normal wait may last', DEFAULT_STUCK_AFTER);

export const findingNamesOption = <Usage extends string>(flags: Usage, description: string) =>
  new FindingsOption<Usage, string>(flags, description, 'parseFindingName');

export const ownWorkloadLoginOptions = () =>
  [
    new Option(
      '--workload-kubeconfig <path>',
      'look inside one workload cluster with this kubeconfig, and read no Secret',
    ),
    new Option('--workload-context <name>', 'look inside one workload cluster with this context, and read no Secret'),
  ] as const;

export const workloadOptions = () =>
  [
    new Option('--workload', 'also look inside each workload cluster, with the Secret CLUSTER-kubeconfig'),
    ...ownWorkloadLoginOptions(),
  ] as const;

export const chartOptions = () =>
  [
    new Option('--charts', "also compare the addons with their release's charts; needs helm, and implies --workload"),
    new Option(
      '--releases <source>',
      "as --charts, but get releases from oci://HOST/REPOSITORY, github:OWNER/REPOSITORY or a folder, and do not read the operator's Secret",
    ),
  ] as const;

export const deepOptions = () =>
  [
    ...chartOptions(),
    new Option('--cloud', "also ask OpenStack, with each cluster's own credential"),
    new Option('--os-cloud <name>', 'as --cloud, but log in with this entry of your clouds.yaml, and read no Secret'),
    new Option('--deep', 'the same as --workload --charts --cloud'),
  ] as const;

export const recordOption = () =>
  new Option('--record <path>', 'add a record for a change ticket to this Markdown file, or continue one');

export const noLogsOption = () => new Option('--no-logs', "do not read the providers' logs to find a cause");

const ignoreOption = () =>
  findingNamesOption('--ignore <code>', 'leave out a finding, given as CODE or CODE/REASON; repeatable');

export const readOptions = (formats: readonly Format[]) =>
  [
    ...sourceOptions(),
    outputOption(formats),
    stuckAfterOption(),
    ignoreOption(),
    new Option('--fail-on <severity>', 'least severity that exits with 1')
      .choices(['error', 'warning', 'never'])
      .default('error'),
    new Option('--strict', 'exit with 3 if anything is unchecked, or any input was not read').default(false),
  ] as const;

export const dryRunOption = () =>
  new Option('--dry-run <mode>', 'only show the plan; write --dry-run, or --dry-run=server')
    .choices(['none', 'client', 'server'])
    .default('none');

export const writeOptions = (formats: readonly DataFormat[], timeout = DEFAULT_REPAIR_TIMEOUT) =>
  [
    outputOption(formats),
    dryRunOption(),
    new Option('-y, --yes', 'do not ask'),
    durationOption('--timeout <duration>', 'how long to wait for the outcome, or 0 for no limit', timeout),
  ] as const;
