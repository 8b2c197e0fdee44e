/** Escapes markup, and breaks up what GitHub would turn into a link or a mention. */
export const inline = (text: string): string => text.replace(/[\\`*_[\]<>|&~#!$@]|:(?=\/\/|:)|(?<=www)\./g, '\\$&');

export function fenced(command: string, language = 'sh'): string[] {
  const fence = '`'.repeat(Math.max(2, ...(command.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return [`${fence}${language}`, command, fence];
}

export const bullets = (items: string[]): string[] => items.map((item) => `- ${inline(item)}`);

const row = (cells: string[]) => `| ${cells.map(inline).join(' | ')} |`;

export function markdownTable(head: string[], rows: string[][]): string[] {
  return rows.length ? [head, head.map(() => '---'), ...rows].map(row) : [];
}

/** A heading and its content, or nothing if there is no content. */
export const section = (heading: string, content: string[]): string[] =>
  content.length ? [heading, '', ...content] : [];
