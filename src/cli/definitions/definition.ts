import type { Option } from 'commander';
import type { ExitCode } from '../../contract/common';

export interface CommandDefinition {
  name: string;
  argument?: [syntax: string, description: string];
  summary: string;
  options: () => Option[];
  examples: [comment: string, args: string][];
  // Commander has parsed the options by the list above, which types cannot follow.
  load: () => Promise<{ run: (argument: never, options: never) => ExitCode | Promise<ExitCode> }>;
}

export const ANY_CLUSTER: [string, string] = ['[cluster]', 'a workload cluster; without one, all in scope'];
