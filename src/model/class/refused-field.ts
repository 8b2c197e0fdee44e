// Traces a field that the API server refused back to the patches of the class, and to their variables.
import { list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { present, unique } from '../../util/collections';
import type { Cluster } from '../cluster/cluster';
import { variablesIn } from '../cluster/template-variables';

export interface RefusedField {
  kind: string;
  /** As the API server spells it: `spec.files[3].content`. */
  path: string;
}

export interface ClassPatch {
  name: string;
  variables: string[];
  /** The variables that decide whether it applies. */
  switches: string[];
}

/** The first field that a validation error names. */
export function refusedField(error: string): RefusedField | undefined {
  const [, kind, path] =
    /\b([A-Z]\w+)(?:\.[\w.-]+)? "[^"]*" is invalid: \[?((?:spec|metadata)[^\s:]*):/.exec(error) ?? [];
  return kind && path ? { kind, path } : undefined;
}

/** Patches apply to templates, in which the spec of the generated object lies under spec.template. */
function inTemplate({ kind, path }: RefusedField): { kind: string; steps: string[] } {
  const steps = present(path.split(/[.[\]]/));
  return kind.endsWith('Template')
    ? { kind, steps }
    : { kind: `${kind}Template`, steps: ['spec', 'template', ...steps] };
}

/** Whether one path leads into the other. Any item of a list counts, since other patches shift the indexes. */
function overlaps(pointer: string, steps: string[]): boolean {
  const isIndex = (step: string) => /^(\d+|-)$/.test(step);
  return present(pointer.split('/')).every((step, index) => {
    const other = steps[index];
    return other === undefined || other === step || (isIndex(other) && isIndex(step));
  });
}

function variablesOf(jsonPatch: unknown): string[] {
  const variable = text(jsonPatch, 'valueFrom.variable')?.split(/[.[]/)[0];
  const template = text(jsonPatch, 'valueFrom.template');
  return present([variable, ...(template ? variablesIn(template) : [])]).filter((name) => name !== 'builtin');
}

type Selects = (place: { patch: unknown; definition: unknown; jsonPatch: unknown }) => boolean;

function patchesWith(clusterClass: KubeObject, selects: Selects): ClassPatch[] {
  return list(clusterClass, 'spec.patches').flatMap((patch) => {
    const name = text(patch, 'name');
    const jsonPatches = list(patch, 'definitions').flatMap((definition) =>
      list(definition, 'jsonPatches').filter((jsonPatch) => selects({ patch, definition, jsonPatch })),
    );
    const switches = variablesIn(text(patch, 'enabledIf') ?? '').filter((variable) => variable !== 'builtin');
    return name && jsonPatches.length ? [{ name, variables: unique(jsonPatches.flatMap(variablesOf)), switches }] : [];
  });
}

export function patchesWriting(field: RefusedField, clusterClass: KubeObject): ClassPatch[] {
  const { kind, steps } = inTemplate(field);
  return patchesWith(clusterClass, ({ definition, jsonPatch }) => {
    const pointer = text(jsonPatch, 'path');
    return text(definition, 'selector.kind') === kind && pointer !== undefined && overlaps(pointer, steps);
  });
}

export const patchNamed = (name: string, clusterClass: KubeObject): ClassPatch | undefined =>
  patchesWith(clusterClass, ({ patch }) => text(patch, 'name') === name)[0];

/** The OpenStackCluster, if Cluster API reports that CAPO refuses a change of it without naming a field. */
export function refusedInfrastructure({ topology, infra }: Cluster): KubeObject | undefined {
  const field = topology.error?.includes('cannot be modified') ? refusedField(topology.error) : undefined;
  return field?.kind === KINDS.OpenStackCluster.kind && field.path === 'spec' ? infra : undefined;
}
