// Flags are grouped by their purpose, in the same way for every command.
import type { Option } from 'commander';

const GROUPS = {
  'Which clusters:': 'all-namespaces selector filename recursive at',
  'What to upgrade to:': 'to proposed set unset expect-version expect-class',
  'A fleet:': 'wave concurrency max-failures',
  'While it runs:': 'wait no-wait fix no-fix reapply soak verify verify-timeout not-after timeout',
  'What else to read:':
    'deep workload no-workload workload-kubeconfig workload-context charts releases cloud os-cloud logs no-logs',
  'Before it writes:': 'accept dry-run yes',
  'Under GitOps:': 'emit api-version',
  'The report:': 'output record stuck-after ignore fail-on strict',
};
const OTHER = 'Options:';
const ORDER = [OTHER, ...Object.keys(GROUPS)];

const GROUP_OF = new Map(
  Object.entries(GROUPS).flatMap(([group, names]) => names.split(' ').map((name) => [name, group] as const)),
);

const groupOf = (option: Option) => GROUP_OF.get(option.name()) ?? OTHER;

export const inHelpGroups = (options: readonly Option[]): Option[] =>
  options
    .toSorted((a, b) => ORDER.indexOf(groupOf(a)) - ORDER.indexOf(groupOf(b)))
    .map((option) => option.helpGroup(groupOf(option)));
