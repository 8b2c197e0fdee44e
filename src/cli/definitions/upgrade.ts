import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { parseSelector } from '../../inventory/selector';
import { CI_FORMATS } from '../../output/formats';
import { MINUTE } from '../../util/time';
import {
  deadline,
  deepOptions,
  DEFAULT_UPGRADE_TIMEOUT,
  dryRunOption,
  durationOption,
  noLogsOption,
  outputOption,
  ownWorkloadLoginOptions,
  recordOption,
  scopeOptions,
  stuckAfterOption,
} from '../options';
import type { CommandDefinition, Parsed } from './definition';
import { preflightOptions } from './preflight';

function concurrency(input: string): number {
  if (!/^[1-9]\d{0,5}$/.test(input)) throw new InvalidArgumentError('Write a whole number, 1 or more.');
  return Number(input);
}

function failureBudget(input: string): string {
  if (!/^(\d{1,6}|(100|\d\d?)%)$/.test(input)) {
    throw new InvalidArgumentError('Write a number or a percentage, such as 2 or 10%.');
  }
  return input;
}

function addWave(selector: string, earlier: string[] = []): string[] {
  if (!parseSelector(selector).length) throw new InvalidArgumentError('The selector is empty.');
  return [...earlier, selector];
}

export const waveOption = () =>
  new Option('--wave <selector>', 'the Clusters of the next wave, by label; repeatable').argParser(addWave);

const options = () =>
  [
    new Option(
      '--to <target>',
      'a class, "latest", a minor (1.32) or a version (v1.32.3); without it, list the targets',
    ),
    ...scopeOptions(),
    ...preflightOptions(),
    new Option('--emit', 'write nothing, and print the first hop as a YAML patch for Git').conflicts([
      'record',
      'wait',
      'reapply',
      'verify',
      'notAfter',
      'output',
    ]),
    new Option(
      '--api-version <version>',
      'with --emit: the API version of your manifests, if the Cluster does not show it',
    ).choices(['v1beta1', 'v1beta2']),
    new Option('--no-wait', 'return once the upgrade has started'),
    new Option('--no-fix', 'do not apply known repairs while waiting'),
    new Option('--reapply', 'after each hop, rewrite the objects of a single-stage addon, which the operator skips'),
    new Option('--no-workload', 'do not look inside the workload cluster, and read no Secret').conflicts([
      'workloadKubeconfig',
      'workloadContext',
      'charts',
      'releases',
      'deep',
    ]),
    // So that a script can pass the same flags to every command.
    new Option('--workload').default<boolean>(true).hideHelp(),
    ...ownWorkloadLoginOptions(),
    ...deepOptions(),
    noLogsOption(),
    waveOption(),
    new Option('--concurrency <number>', 'how many clusters upgrade at once').argParser(concurrency).default(1),
    durationOption('--soak <duration>', 'how long to wait after the canary and each wave, before a health check', 0),
    new Option('--max-failures <number>', 'how many clusters may fail without a halt, as N or N%')
      .argParser(failureBudget)
      .default('0', '0'),
    new Option(
      '--not-after <time>',
      'start no hop after this time, such as 2026-03-01T04:00:00Z, or this long from now',
    ).argParser(deadline),
    new Option(
      '--verify <command>',
      'a smoke test for each cluster, run in a shell after its last hop and after the soak',
    ),
    durationOption('--verify-timeout <duration>', 'how long that command may take, or 0 for no limit', 10 * MINUTE),
    stuckAfterOption(),
    recordOption(),
    outputOption(CI_FORMATS),
    dryRunOption(),
    new Option('-y, --yes', 'do not ask'),
    durationOption('--timeout <duration>', 'how long each hop may take, or 0 for no limit', DEFAULT_UPGRADE_TIMEOUT),
  ] as const;
export type UpgradeOptions = Parsed<typeof options>;

export const upgradeCommand: CommandDefinition<UpgradeOptions> = {
  name: 'upgrade',
  argument: ['[cluster]', 'a workload cluster; for a fleet, give -A or -l instead'],
  summary: 'check, start and follow an upgrade, of one cluster or of a fleet in waves',
  options,
  examples: [
    ['Upgrade one cluster to the newest release of 1.32', 'web -n team-a --to 1.32 --deep'],
    ['List its targets', 'web -n team-a'],
    ['A fleet: staging first, two at a time', '-A --to latest --wave env=staging --concurrency 2 --soak 10m'],
    ['Under GitOps: print the change for Git', 'web -n team-a --to latest --emit'],
  ],
  load: () => import('../commands/upgrade'),
};
