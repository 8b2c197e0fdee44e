import { Help, type Option } from 'commander';
import { COMMANDS } from '../src/cli/definitions';
import type { CommandDefinition } from '../src/cli/definitions/definition';
import { connectionOptions } from '../src/cli/options';

function flagTable(options: Option[]): string {
  const rows = options.map(
    (option) => `| \`${option.flags}\` | ${new Help().optionDescription(option).replaceAll('"', '`')} |`,
  );
  return ['| Flag | Meaning |', '| --- | --- |', ...rows].join('\n');
}

function section({ name, argument, summary, options, examples }: CommandDefinition): string {
  const lines = examples.map(([comment, args]) => `# ${comment}\nkubectl cso ${name} ${args}`.trimEnd());
  return [
    `## ${name}`,
    `\`kubectl cso ${name}${argument ? ` ${argument[0]}` : ''}\`: ${summary}.${argument ? ` The argument is ${argument[1]}.` : ''}`,
    ['```sh', ...lines, '```'].join('\n'),
    flagTable(options().filter(({ hidden }) => !hidden)),
  ].join('\n\n');
}

export function commandsPage(): string {
  const parts = [
    '<!-- Written by `npm run docs` from src/cli. -->',
    '# Commands',
    '`doctor`, `stacks`, `bundle`, `explain`, and `upgrade-check` without `--fix`, never change anything. [Reading a report](reports.md) has the exit codes.',
    ...COMMANDS.map(section),
    '## Connection flags',
    'Every command takes these. [Connection](connection.md) has the details.',
    flagTable(connectionOptions()),
  ];
  return `${parts.join('\n\n')}\n`;
}
