import { CATALOG, CODES, parseCode, type Code } from '../../catalog/codes';
import { EXIT, type ExitCode } from '../../common/errors';
import { toJson } from '../../output/escape';
import { catalogLines, codeLines } from '../../output/text/explain';
import { outputWidth, printAtOnce } from '../terminal/streams';

export function run(word: string | undefined, { output }: { output: 'text' | 'json' }): ExitCode {
  const code = word === undefined ? undefined : parseCode(word);
  const entry = (name: Code) => ({ code: name, ...CATALOG[name] });
  if (output === 'json') printAtOnce(toJson(code ? entry(code) : CODES.map(entry)));
  else printAtOnce(`${(code ? codeLines(code, outputWidth()) : catalogLines(outputWidth())).join('\n')}\n`);
  return EXIT.ok;
}
