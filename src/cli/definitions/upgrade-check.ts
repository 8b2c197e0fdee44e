import { Option } from '@commander-js/extra-typings';
import { CI_FORMATS } from '../../output/formats';
import {
  deepOptions,
  DEFAULT_UPGRADE_TIMEOUT,
  durationOption,
  noLogsOption,
  readOptions,
  recordOption,
  workloadOptions,
} from '../options';
import { ANY_CLUSTER, type CommandDefinition, type Parsed } from './definition';
import { preflightOptions, proposedOption } from './preflight';
import { waveOption } from './upgrade';

const options = () =>
  [
    new Option(
      '--to <target>',
      'check an upgrade without starting it: a class, "latest", a minor or a version',
    ).conflicts(['wait', 'expectVersion', 'expectClass']),
    ...preflightOptions(),
    proposedOption(),
    waveOption(),
    new Option('--wait', 'wait until the upgrade is complete or stuck').conflicts('filename'),
    durationOption('--timeout <duration>', 'with --wait: when to give up, or 0 for never', DEFAULT_UPGRADE_TIMEOUT),
    new Option('--expect-version <version>', 'not complete before the Cluster asks for this version'),
    new Option('--expect-class <class>', 'not complete before the Cluster asks for this class'),
    new Option('--fix', "with --wait and --yes: repair known faults of the cluster's own objects"),
    new Option('-y, --yes', 'agree to the repairs of --fix'),
    recordOption(),
    ...readOptions(CI_FORMATS),
    ...workloadOptions(),
    ...deepOptions(),
    noLogsOption(),
  ] as const;
export type UpgradeCheckOptions = Parsed<typeof options>;

export const upgradeCheckCommand: CommandDefinition<UpgradeCheckOptions> = {
  name: 'upgrade-check',
  argument: ANY_CLUSTER,
  summary: 'tell whether an upgrade is really over, or would go through',
  options,
  examples: [
    ['Would the newest release go through?', 'web -n team-a --to latest'],
    ['Is it over?', 'web -n team-a'],
    ['In CI: wait, and repair what is known', 'web -n team-a --wait --fix --yes'],
  ],
  load: () => import('../commands/upgrade-check'),
};
