import { Command } from 'commander';
import type { ExitCode } from '../contract/common';
import { widthOf } from '../output/text/width';
import { VERSION } from '../util/version';
import { COMMANDS } from './definitions';
import type { CommandDefinition } from './definitions/definition';
import { inHelpGroups } from './help-groups';
import { connectionOptions, FindingsOption } from './options';
import { notice } from './terminal/print';

const EXIT_CODES = `Exit codes:
  0 fine or complete   1 problems, stuck, held or refused   2 wrong usage
  3 could not tell     4 not complete yet, and not stuck`;

function examplesOf({ name, examples }: CommandDefinition, most = Infinity): string[] {
  return examples.slice(0, most).map(([comment, args]) => `  # ${comment}\n  kubectl cso ${name} ${args}`.trimEnd());
}

const epilogue = (examples: string[]) => `\nExamples:\n${examples.join('\n')}\n\n${EXIT_CODES}`;

/** Commander quotes an unknown flag whole, and its value may be a token. */
function printUsageError(text: string): void {
  for (const line of text.trimEnd().split('\n')) notice(line.replace(/(unknown option '[^=']*)=.*'/, "$1'"));
}

export function buildProgram(onExit: (code: ExitCode) => void): Command {
  const program = new Command('kubectl cso')
    .description('Tells why a Cluster API upgrade with the Cluster Stack Operator is stuck, and repairs it.')
    .version(VERSION, '--version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the help of a command')
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({
      outputError: printUsageError,
      getOutHelpWidth: () => widthOf(process.stdout),
      getOutHasColors: () => false,
      stripColor: (text) => text,
    })
    .addHelpText('after', () => epilogue(COMMANDS.slice(0, 3).flatMap((definition) => examplesOf(definition, 1))));
  for (const definition of COMMANDS) {
    const command = program
      .command(definition.name)
      .description(definition.summary)
      .addHelpText('after', () => epilogue(examplesOf(definition)));
    if (definition.argument) command.argument(...definition.argument);
    for (const option of inHelpGroups(definition.options())) command.addOption(option);
    // `explain` works offline. It takes the flags all the same, for a shell alias that always adds them.
    for (const option of connectionOptions()) {
      command.addOption(option.helpGroup('Connection, as for kubectl:').hideHelp(definition.name === 'explain'));
    }
    command.action(async () => {
      for (const option of command.options) {
        const words = command.getOptionValue(option.attributeName()) as string[] | undefined;
        if (option instanceof FindingsOption) await option.check(words);
      }
      const { run } = await definition.load();
      onExit(await run(command.args[0] as never, command.opts<never>()));
    });
  }
  return program;
}
