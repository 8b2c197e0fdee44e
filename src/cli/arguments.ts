import type { Command, Option } from 'commander';

export function findOption(word: string, commands: readonly Command[]): Option | undefined {
  return commands.flatMap(({ options }) => options).find(({ short, long }) => word === short || word === long);
}

/** Rewrites the spellings that kubectl takes and commander does not, and moves the command before its flags. */
export function normalizeArguments(args: string[], program: Command): string[] {
  const everywhere = [program, ...program.commands];
  const words: string[] = [];
  let command: string | undefined;
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (word === '--') {
      words.push(...args.slice(index));
      break;
    }
    const [, name = word, value] = /^(--?[\w-]+)=(.*)$/s.exec(word) ?? [];
    const option = findOption(name, everywhere);
    if (/^--?v(=?\d+)?$/.test(word)) {
      // kubectl's log levels.
      const level = /\d+/.exec(word)?.[0] ?? (/^\d+$/.test(args[index + 1] ?? '') ? args[++index] : undefined);
      if (level !== '0') words.push('--verbose');
    } else if (word === '--dry-run') words.push('--dry-run=client');
    else if (option?.required) words.push(name, ...(value === undefined ? args.slice(++index, index + 1) : [value]));
    else if (option && (value === 'true' || value === 'false')) words.push(...(value === 'true' ? [name] : []));
    else if (command === undefined && !word.startsWith('-')) command = word;
    else words.push(word);
  }
  return command === undefined ? words : [command, ...words];
}
