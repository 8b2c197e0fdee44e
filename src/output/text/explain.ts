import { AREAS, CODES, type KnownFinding } from '../../findings';
import { blocks, paragraph, type Style } from './style';

export function explanationLines({ code, title, cause, help, reasons }: KnownFinding, style: Style): string[] {
  const known = Object.entries(reasons).flatMap(([reason, meaning]) => [
    `  ${reason}`,
    ...paragraph(style, '    ', meaning),
  ]);
  return blocks(
    paragraph(style, '', `${code}: ${title}`),
    ['Cause', ...paragraph(style, '  ', cause)],
    ['What to do', ...paragraph(style, '  ', help)],
    known.length ? ['Reasons', ...known] : [],
  );
}

export function catalogLines(style: Style): string[] {
  const column = Math.max(...CODES.map((code) => code.length)) + 4;
  return blocks(
    ...Object.entries(AREAS).map(([area, specs]) => [
      area,
      ...specs.flatMap(({ code, title }) => paragraph(style, `  ${code}`.padEnd(column), title)),
    ]),
  );
}
