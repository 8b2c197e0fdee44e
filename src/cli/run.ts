import { CommanderError } from 'commander';
import type { ExitCode } from '../contract/common';
import { EXIT, messageOf, UserError } from '../util/errors';
import { normalizeArguments } from './arguments';
import { complete } from './completion';
import { buildProgram } from './program';
import { notice } from './terminal/print';
import { handleSignals } from './terminal/signals';
import { guardStreams } from './terminal/streams';

function report(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  if (!(error instanceof UserError)) {
    notice(`error: the plugin failed unexpectedly: ${messageOf(error)}`);
    notice('This is a bug. Please report it, with a file from `kubectl cso bundle` if you can.');
    return EXIT.unknown;
  }
  notice(`error: ${error.message}`);
  if (error.hint) notice(error.hint);
  return error.exitCode;
}

export async function run(args: string[]): Promise<ExitCode> {
  // Node's own handler would print a stack trace, and exit with the code that means "problems found".
  process.on('uncaughtException', (error) => process.exit(report(error)));
  guardStreams();
  handleSignals();
  let exitCode: ExitCode = EXIT.ok;
  const program = buildProgram((code) => (exitCode = code));
  try {
    if (args[0] === '__complete') await complete(program, args.slice(1));
    else await program.parseAsync(normalizeArguments(args.length ? args : ['--help'], program), { from: 'user' });
    return exitCode;
  } catch (error) {
    return report(error);
  }
}
