import { AREAS, CATALOG, CODES, type Code } from '../../catalog/codes';
import { blocks, paragraph, type Style } from './style';

export function codeLines(code: Code, style: Style): string[] {
  const { title, cause, remedy } = CATALOG[code];
  const { bold } = style.color;
  return blocks(
    paragraph(style, '', `${bold(code)}: ${title}`),
    [bold('Cause'), ...paragraph(style, '  ', cause)],
    [bold('Way out'), ...paragraph(style, '  ', remedy)],
  );
}

export function catalogLines(style: Style): string[] {
  const column = Math.max(...CODES.map((code) => code.length)) + 4;
  return blocks(
    ...Object.entries(AREAS).map(([area, entries]) => [
      style.color.bold(area),
      ...Object.entries(entries).flatMap(([code, { title }]: [string, { title: string }]) =>
        paragraph(style, `  ${code}`.padEnd(column), title),
      ),
    ]),
  );
}
