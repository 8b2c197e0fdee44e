import { Help, type Option } from 'commander';
import { COMMANDS } from '../src/cli/definitions';
import type { CommandDefinition } from '../src/cli/definitions/definition';
import { inHelpGroups } from '../src/cli/help-groups';
import { connectionOptions } from '../src/cli/options';
import { unique } from '../src/util/collections';

const rowOf = (option: Option) =>
  `| \`${option.flags}\` | ${new Help().optionDescription(option).replaceAll('"', '`')} |`;
const table = (rows: string[]) => ['| Flag | Meaning |', '| --- | --- |', ...rows].join('\n');
const shownOf = ({ options }: CommandDefinition) => inHelpGroups(options()).filter(({ hidden }) => !hidden);

const ALL = COMMANDS.flatMap(shownOf);
const isShared = (option: Option) => ALL.filter((other) => rowOf(other) === rowOf(option)).length > 1;

function section(command: CommandDefinition): string {
  const { name, argument, summary, examples } = command;
  const own = shownOf(command).filter((option) => !isShared(option));
  const shared = shownOf(command).filter(isShared);
  const lines = examples.map(([comment, args]) => `# ${comment}\nkubectl cso ${name} ${args}`.trimEnd());
  return [
    `## ${name}`,
    `\`kubectl cso ${name}${argument ? ` ${argument[0]}` : ''}\`: ${summary}.${argument ? ` The argument is ${argument[1]}.` : ''}`,
    ['```sh', ...lines, '```'].join('\n'),
    own.length > 0 && table(own.map(rowOf)),
    shared.length > 0 && `[Shared flags](#shared-flags): ${shared.map(({ long = '' }) => `\`${long}\``).join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function commandsPage(): string {
  const parts = [
    '<!-- Written by `npm run docs` from src/cli. -->',
    '# Commands',
    '`doctor`, `stacks`, `providers`, `bundle`, `explain`, and `upgrade-check` without `--fix`, never change anything. [Reading a report](reports.md) has the exit codes.',
    ...COMMANDS.map(section),
    '## Shared flags',
    table(unique(inHelpGroups(ALL.filter(isShared)).map(rowOf))),
    '## Connection flags',
    'Every command takes these. [Connection](connection.md) has the details.',
    table(connectionOptions().map(rowOf)),
  ];
  return `${parts.join('\n\n')}\n`;
}
