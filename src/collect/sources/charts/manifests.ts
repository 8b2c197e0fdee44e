// From helm's output to the objects that the operator sends.
import yaml from 'js-yaml';
import type { AddonObject } from '../../../inventory/charts';
import { at, isRecord, record, text, type Fields } from '../../../inventory/fields';
import { groupOf } from '../../../inventory/kinds';
import { WORKLOAD_LABEL } from '../../../inventory/workload';
import { MAX_DEPTH } from '../../../kube/yaml';
import { RenderFailure } from './helm';

export interface Manifest extends AddonObject {
  content: Fields;
}

function scalar(name: string, pattern: RegExp, construct: (word: string) => unknown): yaml.Type {
  const resolve = (word: string | null) => pattern.test(word ?? '');
  return new yaml.Type(`tag:yaml.org,2002:${name}`, { kind: 'scalar', resolve, construct });
}

function integerOf(word: string): number {
  const digits = word.replace(/^[-+]|_/g, '').replace(/^0(?=[0-7]+$)/, '0o');
  return word.startsWith('-') ? -Number(digits) : Number(digits);
}

/** Go's YAML, in which `defaultMode: 0400` is octal and `yes` is true. */
const GO_SCHEMA = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar('null', /^(~|null|Null|NULL|)$/, () => null),
    scalar('bool', /^([yYnN]|[yY]es|YES|[nN]o|NO|[tT]rue|TRUE|[fF]alse|FALSE|[oO]n|ON|[oO]ff|OFF)$/, (word) =>
      /^(y|t|on)/i.test(word),
    ),
    scalar('int', /^[-+]?(\d[\d_]*|0x[\da-fA-F_]+|0o[0-7_]+|0b[01_]+)$/, integerOf),
    scalar('float', /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d{1,2})?$/, Number),
    scalar('merge', /^<<$/, (word) => word),
  ],
});

/** Of a repeated key the last one counts, as in Kubernetes. */
const OPTIONS = { schema: GO_SCHEMA, json: true, maxDepth: MAX_DEPTH };

export function parseDocuments(content: string, origin: string): unknown[] {
  try {
    return yaml.loadAll(content, null, OPTIONS).filter((document) => document !== null && document !== undefined);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    // The parser's message quotes the text around the error, which may hold a secret.
    throw new RenderFailure(`${origin} is not valid YAML: ${error.reason.replace(/ ["!].*/s, '')}`);
  }
}

const HAS_POD_TEMPLATE = ['apps Deployment', 'apps DaemonSet', 'apps StatefulSet', 'apps ReplicaSet', 'batch Job'];

function labelled(holder: Fields): Fields {
  const labels = { ...record(holder, 'metadata.labels'), [WORKLOAD_LABEL.addon]: 'owned' };
  return { ...holder, metadata: { ...record(holder, 'metadata'), labels } };
}

function manifestOf(document: unknown, stage: string): Manifest {
  const [apiVersion, kind, name] = ['apiVersion', 'kind', 'metadata.name'].map((field) => text(document, field));
  if (!isRecord(document) || !apiVersion || !kind || !name) {
    throw new RenderFailure(`the chart renders ${kind ? `a ${kind}` : 'an object'} without apiVersion, kind or name`);
  }
  const content = labelled(document);
  const template = at(content, 'spec.template');
  if (HAS_POD_TEMPLATE.includes(`${groupOf(apiVersion)} ${kind}`) && isRecord(template)) {
    content.spec = { ...record(content, 'spec'), template: labelled(template) };
  }
  return {
    apiVersion,
    kind,
    namespace: text(document, 'metadata.namespace'),
    name,
    stage: stage || undefined,
    content,
  };
}

export const parseManifests = (rendering: string, stage: string): Manifest[] =>
  parseDocuments(rendering, "the chart's output").map((document) => manifestOf(document, stage));
