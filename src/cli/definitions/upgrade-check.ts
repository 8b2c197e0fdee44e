import { Option } from 'commander';
import { CI_FORMATS } from '../../output/formats';
import { MINUTE } from '../../util/time';
import { durationOption, noLogsOption, readOptions, recordOption, workloadOptions } from '../options';
import { ANY_CLUSTER, type CommandDefinition } from './definition';

export const upgradeCheckCommand: CommandDefinition = {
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
    new Option('--expect-class <class>', 'not complete before the Cluster asks for this class'),
    new Option('--fix', "with --wait and --yes: repair known faults of the cluster's own objects"),
    new Option('-y, --yes', 'agree to the repairs of --fix'),
    recordOption(),
    ...readOptions(CI_FORMATS),
    ...workloadOptions(),
    noLogsOption(),
  ],
  examples: [
    ['Would the newest release go through?', 'web -n team-a --to latest'],
    ['Is it over?', 'web -n team-a'],
    ['In CI: wait, and repair what is known', 'web -n team-a --wait --fix --yes'],
  ],
  load: () => import('../commands/upgrade-check'),
};
