import type { Option } from 'commander';
import type { ExitCode } from '../../contract/common';
import type { Flags } from '../flags';
import type { ConnectionOptions } from '../options';

/** All options of a command. */
export type Parsed<Declare extends () => unknown> = Flags<Declare> & ConnectionOptions;

export interface CommandDefinition<Options = never> {
  name: string;
  argument?: [syntax: string, description: string];
  summary: string;
  options: () => readonly Option[];
  examples: [comment: string, args: string][];
  load: () => Promise<{ run: (argument: never, options: Options) => ExitCode | Promise<ExitCode> }>;
}

export const ANY_CLUSTER: [string, string] = ['[cluster]', 'a workload cluster; without one, all in scope'];
