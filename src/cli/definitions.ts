// The commands and their flags.
import { Option } from 'commander';
import type { ExitCode } from '../common/errors';
import { MINUTE } from '../common/time';
import { CI_FORMATS, DATA_FORMATS, FORMATS } from '../output/formats';
import { run as explain } from './commands/explain';
import {
  codesOption,
  durationOption,
  outputOption,
  readOptions,
  scopeOptions,
  sourceOptions,
  writeOptions,
} from './options';

export interface CommandDefinition {
  name: string;
  argument?: [syntax: string, description: string];
  summary: string;
  options: () => Option[];
  examples: [comment: string, args: string][];
  // Commander has parsed the options by the list above, which types cannot follow.
  load: () => Promise<(argument: never, options: never) => ExitCode | Promise<ExitCode>>;
}

const ANY_CLUSTER: [string, string] = ['[cluster]', 'a workload cluster; without one, all in scope'];

export const COMMANDS: CommandDefinition[] = [
  {
    name: 'doctor',
    argument: ANY_CLUSTER,
    summary: 'tell why an upgrade is stuck',
    options: () => readOptions(FORMATS),
    examples: [
      ['One cluster', 'web -n team-a'],
      ['Every cluster, the stuck ones first', '-A'],
      ['Objects from a bug report', '-f objects.yaml'],
    ],
    load: async () => (await import('./engine')).doctor,
  },
  {
    name: 'upgrade-check',
    argument: ANY_CLUSTER,
    summary: 'tell whether an upgrade is really over, or would go through',
    options: () => [
      new Option('--to <class>', 'check an upgrade to this class, or to "latest", without starting it').conflicts([
        'wait',
        'expectVersion',
      ]),
      new Option('--wait', 'wait until the upgrade is complete or stuck').conflicts('filename'),
      durationOption('--timeout <duration>', 'with --wait: when to give up', 60 * MINUTE),
      new Option('--expect-version <version>', 'not complete before the Cluster asks for this version'),
      new Option('--fix', "with --wait and --yes: repair known faults of the cluster's own objects"),
      new Option('-y, --yes', 'agree to the repairs of --fix'),
      ...readOptions(CI_FORMATS),
    ],
    examples: [
      ['Would the newest release go through?', 'web -n team-a --to latest'],
      ['Is it over?', 'web -n team-a'],
      ['In CI: wait, and repair what is known', 'web -n team-a --wait --fix --yes'],
    ],
    load: async () => (await import('./engine')).upgradeCheck,
  },
  {
    name: 'retrigger-addon',
    argument: ['<cluster>', 'a workload cluster'],
    summary: 'make the operator run the addon step again',
    options: () => [
      new Option('--reapply', 'rewrite every object of the addon, also of a healthy one'),
      ...writeOptions(DATA_FORMATS),
    ],
    examples: [
      ['See what it would do', 'web -n team-a --dry-run'],
      ['Repair a blocked hook', 'web -n team-a'],
    ],
    load: async () => (await import('./engine')).retriggerAddon,
  },
  {
    name: 'fix',
    argument: ANY_CLUSTER,
    summary: 'plan and apply every known repair',
    options: () => [
      ...scopeOptions(),
      codesOption('--only <code>', 'repair only this finding; repeatable'),
      new Option('--keep-going', 'go on after a repair has failed'),
      ...writeOptions(DATA_FORMATS),
    ],
    examples: [
      ['See the plan for all clusters', '-A --dry-run'],
      ["Remove CAPO's left-over webhooks", '--only webhook-stale'],
    ],
    load: async () => (await import('./engine')).fix,
  },
  {
    name: 'undo',
    argument: ['[id]', 'a journal entry; without one, list them'],
    summary: 'reverse a repair',
    options: () => writeOptions(DATA_FORMATS),
    examples: [
      ['List the journal', ''],
      ['Reverse one entry', '20260301-143000-5fa3c1'],
    ],
    load: async () => (await import('./engine')).undo,
  },
  {
    name: 'stacks',
    summary: 'list the usable releases, who runs on each, and the open upgrades',
    options: () => readOptions(DATA_FORMATS),
    examples: [['The stacks of a namespace', '-n team-a']],
    load: async () => (await import('./engine')).stacks,
  },
  {
    name: 'bundle',
    argument: ANY_CLUSTER,
    summary: 'save a redacted snapshot for a bug report',
    options: () => [
      ...sourceOptions(),
      new Option('--out <path>', 'file to write, or - for stdout'),
      new Option('--force', 'overwrite that file'),
      new Option('--logs', "add the providers' log lines about these clusters").conflicts('filename'),
    ],
    examples: [['One cluster, with logs', 'web -n team-a --logs --out web.json']],
    load: async () => (await import('./engine')).bundle,
  },
  {
    name: 'explain',
    argument: ['[code]', 'a finding; without one, list them'],
    summary: 'show the manual page of a finding',
    options: () => [outputOption(['text', 'json'])],
    examples: [
      ['List the findings', ''],
      ['Read about one', 'addon-hook-lost'],
    ],
    load: () => Promise.resolve(explain),
  },
];
