// kubectl's completion protocol: one candidate a line, and then a directive.
import type { Command, Option } from 'commander';
import { printable } from '../output/escape';
import { findOption, normalizeArguments } from './arguments';
import type { ScopeOptions } from './options';

const DIRECTIVE = { files: 0, noFiles: 4 };

export type Candidate = [word: string, description?: string];

async function codes(): Promise<Candidate[]> {
  const { FINDINGS } = await import('../findings');
  return FINDINGS.map(({ code, title }) => [code, title]);
}

async function lookUp(what: string, command: Command, words: string[], program: Command): Promise<Candidate[]> {
  try {
    command.configureOutput({ outputError: () => undefined }).parseOptions(normalizeArguments(words, program).slice(1));
    return await (await import('./completion-lookup')).lookUp(what, command.opts<ScopeOptions>());
  } catch {
    // A shell has no place for an error.
    return [];
  }
}

/** Undefined asks the shell for file names. */
async function valuesOf(
  option: Option,
  find: (what: string) => Promise<Candidate[]>,
): Promise<Candidate[] | undefined> {
  if (option.argChoices) return option.argChoices.map((choice) => [choice]);
  if (option.flags.endsWith('<path>')) return undefined;
  if (option.flags.endsWith('<code>')) return codes();
  if (option.flags.endsWith('<name:version>')) {
    return (await import('../model/platform/provider-upgrade')).knownTargets().map((target) => [target]);
  }
  if (option.long === '--to') return [['latest'], ...(await find('classes'))];
  return ['--namespace', '--context'].includes(option.long ?? '') ? find(`${option.name()}s`) : [];
}

async function candidatesFor(program: Command, before: string[], partial: string): Promise<Candidate[] | undefined> {
  const takesValue = (word = '') =>
    word !== '--dry-run' && findOption(word, [program, ...program.commands])?.required === true;
  const [name, ...operands] = before.filter((word, index) => !word.startsWith('-') && !takesValue(before[index - 1]));
  const command = program.commands.find((candidate) => candidate.name() === name);
  if (!command) {
    if (partial.startsWith('-')) return [['--help'], ['--version']];
    return name === undefined || name === 'help'
      ? program.commands.map((known) => [known.name(), known.description()])
      : [];
  }
  const afterFlag = takesValue(before.at(-1));
  const find = (what: string) => lookUp(what, command, afterFlag ? before.slice(0, -1) : before, program);
  const option = findOption(afterFlag ? (before.at(-1) ?? '') : (/^(-[\w-]+)=/.exec(partial)?.[1] ?? ''), [command]);
  if (option) return valuesOf(option, find);
  if (partial.startsWith('-')) {
    return command.options.filter(({ hidden }) => !hidden).map(({ long = '', description }) => [long, description]);
  }
  const argument = operands.length ? undefined : command.registeredArguments[0]?.name();
  return argument === 'code' ? codes() : argument ? find(`${argument}s`) : [];
}

export async function complete(program: Command, words: string[]): Promise<void> {
  const partial = words.at(-1) ?? '';
  const candidates = await candidatesFor(program, words.slice(0, -1), partial);
  // After `--flag=`, the shell wants the value alone.
  const prefix = partial.replace(/^-[\w-]+=/, '');
  const lines = (candidates ?? [])
    .filter(([word]) => word.startsWith(prefix))
    .map((parts) => parts.map((part = '') => printable(part)).join('\t'));
  process.stdout.write(`${[...lines, `:${candidates ? DIRECTIVE.noFiles : DIRECTIVE.files}`].join('\n')}\n`);
}
