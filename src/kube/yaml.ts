import yaml from 'js-yaml';
import { usageError } from '../util/errors';

export const MAX_DEPTH = 100;

/** A piece of a file, and the line at which it starts. */
export interface Segment {
  file: string;
  line: number;
  text: string;
}

// The default schema would turn timestamps into Dates. Merge keys are supported, as in kubectl.
const MERGE = new yaml.Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (data) => data === '<<' });
const OPTIONS = { schema: yaml.CORE_SCHEMA.extend({ implicit: [MERGE] }), maxDepth: MAX_DEPTH };

export const looksLikeJson = (text: string): boolean => /^\s*(\{\s*["}]|\[\s*[[{"\]])/.test(text);

export const tooDeep = (place: string) => usageError(`${place}: it is nested more than ${MAX_DEPTH} levels deep`);

/** The documents of a YAML text, read as Kubernetes reads them. */
export function parseYaml({ file, line, text }: Segment): unknown[] {
  try {
    return yaml.loadAll(text, null, OPTIONS);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const lastLine = text.trimEnd().split('\n').length - 1;
    const place = `${file}:${line + Math.min((error.mark as yaml.Mark | undefined)?.line ?? 0, lastLine)}`;
    if (error.reason.includes('maxDepth')) throw tooDeep(place);
    // The parser's message quotes the text around the error, which may hold a secret.
    const reason = error.reason.replace(/ ["!].*/s, '');
    const hint = /^\s*\{\{/m.test(text)
      ? 'It looks like a Helm template. Pass objects read from a cluster.'
      : undefined;
    throw usageError(`${place}: not valid ${looksLikeJson(text) ? 'JSON' : 'YAML'}: ${reason}`, hint);
  }
}
