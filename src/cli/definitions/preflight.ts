import { Option } from '@commander-js/extra-typings';
import type { VariableEdits } from '../../model/upgrade/variables';
import { usageError } from '../../util/errors';
import type { Flags } from '../flags';
import { findingNamesOption } from '../options';

export type PreflightOptions = Flags<typeof preflightOptions>;

function addAssignment(assignment: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name, value] = assignment.split(/=(.*)/s);
  // Commander's own error would repeat the argument, which may be a secret.
  if (!name || value === undefined) throw usageError('--set takes NAME=VALUE');
  return { ...earlier, [name]: value };
}

function addName(name: string, earlier: string[] = []): string[] {
  if (!name || name.includes('=')) throw usageError('--unset takes the name of a variable');
  return [...earlier, name];
}

/** --set, --unset and --accept. */
export const preflightOptions = () =>
  [
    new Option('--set <name=value>', 'set a topology variable in the same patch; repeatable').argParser(addAssignment),
    new Option('--unset <name>', 'remove a topology variable in the same patch; repeatable').argParser(addName),
    findingNamesOption('--accept <code>', 'go ahead despite a finding, given as CODE or CODE/REASON; repeatable'),
  ] as const;

export const proposedOption = () =>
  new Option(
    '--proposed <path>',
    'check the Cluster manifests in a file, folder or - before they are applied; repeatable',
  )
    .argParser((path, earlier?: string[]) => [...(earlier ?? []), path])
    .conflicts(['to', 'wait', 'set', 'unset', 'expectVersion', 'expectClass', 'selector']);

export function variableEdits({ set = {}, unset = [] }: PreflightOptions): VariableEdits {
  const both = unset.find((name) => Object.hasOwn(set, name));
  if (both) throw usageError(`variable ${both} is given to both --set and --unset`);
  return { set, unset };
}
