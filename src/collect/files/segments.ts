// Cuts what people paste into the documents that kubectl printed, and keeps their line numbers.
import { stripVTControlCharacters } from 'node:util';

export interface Segment {
  file: string;
  line: number;
  text: string;
}

const FENCE = /^\s*(```|~~~)[\w -]*$/;
const KEY = /^["']?([A-Za-z][\w.-]*)["']?:(\s|$)/;
const SEPARATOR = /^(---|\.\.\.)(\s*#.*|\s*)$/;
const PROMPT = /^[$%>❯➜λ]( |$)|[$#%>❯➜λ]\s*$|(^|[$#%>❯➜λ] .*)\b(kubectl|k|oc|clusterctl|cat) /;
const KUBECTL_NOISE = /^(Warning: |Error from server|error: |No resources found|[EWI]\d{4} \d\d:\d\d)/;

function dedent(lines: string[]): string[] {
  let indent = Infinity;
  for (const line of lines) if (line.trim()) indent = Math.min(indent, line.search(/\S/));
  return indent > 0 && indent < Infinity ? lines.map((line) => line.slice(indent)) : lines;
}

/** Of Markdown, keeps only what stands between fences. A fence inside a YAML string is indented, and is none. */
function unfence(lines: string[]): string[] {
  const hasBareDocument = lines.some((line) => /^(apiVersion|kind):/.test(line));
  const fences = lines.flatMap((line, index) =>
    FENCE.test(line) && !(hasBareDocument && /^\s/.test(line)) ? [index] : [],
  );
  if (!fences.length) return dedent(lines);
  const kept = lines.map(() => '---');
  for (let pair = 0; pair < fences.length; pair += 2) {
    const start = (fences[pair] ?? 0) + 1;
    dedent(lines.slice(start, fences[pair + 1])).forEach((line, offset) => (kept[start + offset] = line));
  }
  // An object outside the fences must not be lost in silence.
  const isLost = lines.some((line, index) => line.startsWith('apiVersion:') && kept[index] !== line);
  return isLost ? lines.map((line, index) => (fences.includes(index) ? '---' : line)) : kept;
}

function isShellLine(line: string): boolean {
  return (
    KUBECTL_NOISE.test(line) || (!/^([\s#{}\]"-]|\[\s*([{"]|$))/.test(line) && !KEY.test(line) && PROMPT.test(line))
  );
}

export function splitSegments(file: string, text: string): Segment[] {
  const lines = unfence((text.includes('\u001b') ? stripVTControlCharacters(text) : text).split('\n'));
  const segments: Segment[] = [];
  let start = 0;
  let keys = new Set<string>();
  const cut = (end: number, next: number) => {
    const body = lines.slice(start, end).join('\n');
    if (body.trim()) segments.push({ file, line: start + 1, text: `${body}\n` });
    start = next;
    keys = new Set();
  };
  lines.forEach((line, index) => {
    if (line === '' || line.startsWith(' ') || line.startsWith('- ')) return;
    if (SEPARATOR.test(line) || isShellLine(line) || line.startsWith('%YAML')) {
      cut(index, index + 1);
      return;
    }
    const key = KEY.exec(line)?.[1];
    // Outputs that were appended without a separator: each begins as the last one did.
    if (key && keys.has(key) && (key === 'apiVersion' || key === [...keys][0])) cut(index, index);
    if (key) keys.add(key);
  });
  cut(lines.length, lines.length);
  return segments;
}
