import type { ExitCode } from '../../contract/common';
import { findingNamed, FINDINGS, type KnownFinding } from '../../findings';
import { toJson } from '../../output/escape';
import { catalogLines, explanationLines } from '../../output/text/explain';
import { styleFor } from '../../output/text/style';
import { EXIT } from '../../util/errors';
import { printLines } from '../terminal/print';

export function run(word: string | undefined, { output }: { output: 'text' | 'json' }): ExitCode {
  const spec = word === undefined ? undefined : findingNamed(word);
  const entry = ({ code, title, cause, help, reasons }: KnownFinding) => ({
    code,
    title,
    cause,
    remedy: help,
    reasons,
  });
  if (output === 'json') process.stdout.write(toJson(spec ? entry(spec) : FINDINGS.map(entry)));
  else printLines(spec ? explanationLines(spec, styleFor(process.stdout)) : catalogLines(styleFor(process.stdout)));
  return EXIT.ok;
}
