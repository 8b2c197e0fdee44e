import { Option } from '@commander-js/extra-typings';
import { CI_FORMATS } from '../../output/formats';
import { findingNamesOption, noLogsOption, readOptions } from '../options';
import type { CommandDefinition, Parsed } from './definition';

const options = () =>
  [
    new Option(
      '--to <name:version>',
      'check an upgrade of cluster-api, openstack or cluster-stack-operator; repeatable',
    ).argParser((target, earlier?: string[]) => [...(earlier ?? []), target]),
    findingNamesOption('--accept <code>', 'go ahead despite a finding, given as CODE or CODE/REASON; repeatable'),
    // The providers serve every cluster, so no selector narrows the answer, and -A changes nothing.
    ...readOptions(CI_FORMATS).filter(({ long }) => long !== '--selector'),
    noLogsOption(),
  ] as const;
export type ProvidersOptions = Parsed<typeof options>;

export const providersCommand: CommandDefinition<ProvidersOptions> = {
  name: 'providers',
  summary: 'list the providers, and tell whether upgrading them would break anything',
  options,
  examples: [
    ['Each provider, and how far it can go', ''],
    ['Check an upgrade, and print its command', '--to cluster-api:v1.12.11 --to openstack:v0.14.7'],
  ],
  load: () => import('../commands/providers'),
};
