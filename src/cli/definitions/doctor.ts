import { FORMATS } from '../../output/formats';
import { deepOptions, noLogsOption, readOptions, workloadOptions } from '../options';
import { ANY_CLUSTER, type CommandDefinition } from './definition';

export const doctorCommand: CommandDefinition = {
  name: 'doctor',
  argument: ANY_CLUSTER,
  summary: 'tell why an upgrade is stuck',
  options: () => [...readOptions(FORMATS), ...workloadOptions(), ...deepOptions(), noLogsOption()],
  examples: [
    ['One cluster', 'web -n team-a'],
    ['Every cluster, the stuck ones first', '-A'],
    ['Objects from a bug report', '-f objects.yaml'],
  ],
  load: () => import('../commands/doctor'),
};
