// Reduces an object to the fields that its kind declares.
import { COMMON_FIELDS } from '../../inventory/field-patterns';
import { at, isRecord, record, stringMap, type Fields } from '../../inventory/fields';
import { KINDS, specOf } from '../../inventory/kinds';
import { hasStatus, kindOf, type KubeObject } from '../../inventory/object';
import { variablesIn } from '../../model/cluster/template-variables';
import { featureGates, managerOf } from '../../model/platform/providers';
import { certificatesIn, expiryOf } from '../../util/certificates';
import { mapStrings } from '../../util/collections';
import { redactMessage } from '../../util/redact';
import { keptAnnotations, type LabelFilter } from './metadata';
import { pick, shapeOf, type Shape } from './pick';

interface Reduction {
  site: 'management' | 'workload';
  keptLabels: LabelFilter;
  now: number;
}

/** What manifests carry until the CA is injected. */
const CA_PLACEHOLDER = 'Cg==';

function put(target: Fields, path: string, value: unknown): void {
  const [step = '', ...rest] = path.split('.');
  if (rest.length) put((target[step] = record(target, step)), rest.join('.'), value);
  else target[step] = value;
}

/** Only an expired CA is evidence. Of any other, it is enough that there is one. */
function reduceCaBundle(caBundle: string, now: number): string {
  if (caBundle.length <= CA_PLACEHOLDER.length) return caBundle;
  const isExpired = (expiryOf(caBundle) ?? Infinity) <= now;
  return Buffer.from(isExpired ? certificatesIn(caBundle).join('\n') : 'left out').toString('base64');
}

function reduceText(value: string, key: string, now: number): string {
  if (key === 'caBundle') return reduceCaBundle(value, now);
  // A webhook's URL can carry a token in its path.
  if (key === 'url') return value.replace(/^(\w+:\/\/)(?:[^/]*@)?([^/?]*).*$/s, '$1$2');
  // Of a class patch's template, the diagnosis reads only which variables it uses.
  if (key === 'template') {
    const actions = variablesIn(value).map((name) => `{{ .${name} }}`);
    return actions.join('');
  }
  return redactMessage(value);
}

/** Of a provider's arguments, only the feature gates are kept. */
function putFeatureGates(copy: Fields, deployment: KubeObject): void {
  const manager = managerOf(at(copy, 'spec.template.spec'));
  const gates = featureGates(deployment);
  const setting = gates ? [...gates].map((gate) => gate.join('=')).join() : '$(UNKNOWN)';
  if (isRecord(manager) && setting) manager.args = [`--feature-gates=${setting}`];
}

export function reduceObjects(objects: KubeObject[], { site, keptLabels, now }: Reduction): object[] {
  const shapes = new Map<string, Shape>();

  function shapeFor(object: KubeObject): Shape {
    const key = `${object.apiVersion} ${object.kind}`;
    const { keep = [], keepWhole = [] } = specOf(kindOf(object))?.[site] ?? {};
    const shape = shapes.get(key) ?? shapeOf([...COMMON_FIELDS, ...keep], keepWhole);
    shapes.set(key, shape);
    return shape;
  }

  return objects.map((object) => {
    const picked = record(pick(object, shapeFor(object)), '');
    const copy = mapStrings(picked, (value, key) => reduceText(value, key, now));
    put(copy, 'metadata.labels', keptLabels(object.metadata.labels));
    put(copy, 'metadata.annotations', keptAnnotations(object));
    // Whether there is a status at all is a finding's signature.
    if (hasStatus(object) && !Object.keys(record(copy, 'status')).length) copy.status = { redacted: true };
    const templateLabels = keptLabels(stringMap(object, 'spec.template.metadata.labels'));
    if (Object.keys(templateLabels).length) put(copy, 'spec.template.metadata.labels', templateLabels);
    if (site === 'management' && object.kind === KINDS.Deployment.kind) putFeatureGates(copy, object);
    return copy;
  });
}
