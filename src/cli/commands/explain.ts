import { CATALOG, CODES, parseCode, type Code } from '../../catalog/codes';
import { EXIT, type ExitCode } from '../../common/errors';
import { toJson } from '../../output/escape';
import { catalogLines, codeLines } from '../../output/text/explain';
import { styleFor } from '../../output/text/style';
import { printLines } from '../print';

export function run(word: string | undefined, { output }: { output: 'text' | 'json' }): ExitCode {
  const code = word === undefined ? undefined : parseCode(word);
  const entry = (name: Code) => ({ code: name, ...CATALOG[name] });
  if (output === 'json') process.stdout.write(toJson(code ? entry(code) : CODES.map(entry)));
  else printLines(code ? codeLines(code, styleFor(process.stdout)) : catalogLines(styleFor(process.stdout)));
  return EXIT.ok;
}
