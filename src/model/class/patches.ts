// Applies the inline patches of a ClusterClass to one of its templates.
import jsonPatch, { type Operation } from 'fast-json-patch';
import { CORE_SCHEMA, load, YAMLException } from 'js-yaml';
import { at, flag, isRecord, list, text, texts, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { renderGoTemplate } from './go-template/evaluate';
import { member, sortedEntries } from './go-template/functions';
import { UnsupportedTemplate } from './go-template/parse';
import { unknownValue } from './unknown-value';

/** Where a template is used, in the terms of a patch's `matchResources`. */
export type TemplateUse =
  | { resource: 'infrastructureCluster' | 'controlPlane' }
  | { resource: 'machineDeploymentClass' | 'machinePoolClass'; workerClass: string };

export interface PatchTarget {
  apiVersion: string;
  kind: string;
  use: TemplateUse;
  /** For `enabledIf`, which sees no overrides. */
  clusterVariables: Fields;
  variables: Fields;
}

/** The built-in variables that depend on objects which do not exist before the upgrade, or that are not modelled. */
const UNMODELLED_BUILTIN =
  /builtin\.(cluster\.network\.ipFamily|\w+\.(machineTemplate|infrastructureRef|bootstrap)|(controlPlane|machine\w+)\.metadata)/;

function matchesName(pattern: string, name: string): boolean {
  if (pattern.startsWith('*')) return name.endsWith(pattern.slice(1));
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name;
}

function selectsTemplate(selector: unknown, { apiVersion, kind, use }: PatchTarget): boolean {
  if (text(selector, 'kind') !== kind || text(selector, 'apiVersion') !== apiVersion) return false;
  const path = `matchResources.${use.resource}`;
  if (!('workerClass' in use)) return flag(selector, path);
  return texts(selector, `${path}.names`).some((pattern) => matchesName(pattern, use.workerClass));
}

function templateValue(source: string, variables: Fields): unknown {
  if (UNMODELLED_BUILTIN.test(source)) throw new UnsupportedTemplate('a built-in variable is not known');
  return load(renderGoTemplate(source, variables), { schema: CORE_SCHEMA, json: true }) ?? null;
}

/** `path` is like `network.subnets[0].cidr`. */
function variableValue(path: string, variables: Fields): unknown {
  const steps = [...path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([name, index]) => (index ? Number(index) : name));
  const value = steps.reduce<unknown>(member, variables);
  if (value === undefined) throw new UnsupportedTemplate(`variable ${path} is not set`);
  return value;
}

function stepValue(step: unknown, variables: Fields): unknown {
  const template = text(step, 'valueFrom.template');
  if (template) return templateValue(template, variables);
  const variable = text(step, 'valueFrom.variable');
  return structuredClone(variable ? variableValue(variable, variables) : at(step, 'value'));
}

/** Undefined where the outcome cannot be told. */
function attempt<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    // fast-json-patch answers a path through __proto__ with a TypeError.
    const expected = [UnsupportedTemplate, YAMLException, jsonPatch.JsonPatchError, TypeError, RangeError];
    if (expected.some((type) => error instanceof type)) return undefined;
    throw error;
  }
}

/** The values of the variables that these expressions name. */
function inputsOf(expressions: string, variables: Fields): unknown[] {
  const { builtin, ...own } = variables;
  const builtins = [...expressions.matchAll(/builtin((?:\.\w+)*)/g)].map(([, path = '']) => at(builtin, path.slice(1)));
  const passesAll = /[\s({][.$][\s)}]/.test(expressions);
  const named = sortedEntries(own).filter(([name]) => passesAll || expressions.includes(name));
  return [...named, ...builtins];
}

/** Marks the field at the pointer, or the nearest one above it that a path can reach. */
function markUnknown(document: Fields, pointer: string, inputs: unknown[]): void {
  const steps = pointer.split('/').slice(1);
  let owner = document;
  for (const [index, key] of steps.entries()) {
    const value = member(owner, key);
    if (index === steps.length - 1 || !isRecord(value)) {
      Object.defineProperty(owner, key, {
        value: unknownValue(value, ...inputs),
        enumerable: true,
        writable: true,
        configurable: true,
      });
      return;
    }
    owner = value;
  }
}

function applyStep(document: Fields, step: unknown, variables: Fields): true {
  const operation = { op: text(step, 'op'), path: text(step, 'path'), value: stepValue(step, variables) ?? null };
  jsonPatch.applyOperation(document, operation as Operation, true);
  return true;
}

/** The template's `spec.template.spec` after the patches. A field that cannot be computed holds an unknown value. */
export function patchedSpec(spec: Fields, clusterClass: KubeObject, target: PatchTarget): Fields {
  const document = { spec: { template: { spec: structuredClone(spec) } } };
  for (const patch of list(clusterClass, 'spec.patches')) {
    const steps = list(patch, 'definitions')
      .filter((definition) => selectsTemplate(at(definition, 'selector'), target))
      .flatMap((definition) => list(definition, 'jsonPatches'));
    if (!steps.length) continue;
    const condition = text(patch, 'enabledIf');
    const isEnabled = !condition || attempt(() => templateValue(condition, target.clusterVariables) === true);
    if (isEnabled === false) continue;
    for (const step of steps) {
      if (isEnabled && attempt(() => applyStep(document, step, target.variables))) continue;
      const expressions = JSON.stringify([isEnabled ?? condition, step]);
      markUnknown(document, text(step, 'path') ?? '/spec', [expressions, inputsOf(expressions, target.variables)]);
    }
  }
  const patched = at(document, 'spec.template.spec');
  return isRecord(patched) ? patched : { spec: unknownValue(document) };
}
