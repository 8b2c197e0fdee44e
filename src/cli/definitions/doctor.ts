import { FORMATS } from '../../output/formats';
import { deepOptions, noLogsOption, readOptions, workloadOptions } from '../options';
import { ANY_CLUSTER, type CommandDefinition, type Parsed } from './definition';

const options = () => [...readOptions(FORMATS), ...workloadOptions(), ...deepOptions(), noLogsOption()] as const;
export type DoctorOptions = Parsed<typeof options>;

export const doctorCommand: CommandDefinition<DoctorOptions> = {
  name: 'doctor',
  argument: ANY_CLUSTER,
  summary: 'tell why an upgrade is stuck',
  options,
  examples: [
    ['One cluster', 'web -n team-a'],
    ['Every cluster, the stuck ones first', '-A'],
    ['Objects from a bug report', '-f objects.yaml'],
  ],
  load: () => import('../commands/doctor'),
};
