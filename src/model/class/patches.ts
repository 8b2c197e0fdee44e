// Applies the inline patches of a ClusterClass to one of its templates.
import jsonPatch, { type Operation } from 'fast-json-patch';
import { at, flag, isRecord, list, text, texts, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { Budget, known, STEPS } from './budget';
import { cannotEvaluate, CannotEvaluate, fail, OverLimit, RenderFailure } from './errors';
import { misfitsIn } from './field-types';
import { renderGoTemplate } from './go-template/evaluate';
import { sortedEntries, valueAt } from './go-template/values';
import { parseGoYaml } from './go-yaml';
import { unknownValue } from './unknown-value';

/** Where a template is used, in the terms of a patch's `matchResources`. */
export type TemplateUse =
  | { resource: 'infrastructureCluster' | 'controlPlane' }
  | { resource: 'machineDeploymentClass' | 'machinePoolClass'; workerClass: string };

export interface PatchTarget {
  apiVersion: string;
  kind: string;
  use: TemplateUse;
  /** With the group's overrides and built-in variables. */
  variables: Fields;
  /** The template was read in another API version than the patches address, so it may lack a path that they use. */
  isConverted: boolean;
}

export interface PatchProblem {
  patch: string;
  /**
   * `fails`: Cluster API fails on it too, or the API server refuses its result. `no-value`: it prints a variable that is
   * not set, which Go writes as "<no value>". Otherwise, only its result is not known.
   */
  outcome: 'fails' | 'no-value' | 'over-limit' | 'not-evaluated';
  /** Which part of the patch, and what is wrong with it. It holds no variable's value. */
  why: string;
}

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

const templateValue = (source: string, variables: Fields, budget: Budget): unknown =>
  parseGoYaml(renderGoTemplate(source, variables, budget), budget);

/** `path` is like `network.subnets[0].cidr`. */
function variableValue(path: string, variables: Fields): unknown {
  let value: unknown = variables;
  for (const [name, index] of path.matchAll(/\[(\d+)\]|[^.[]+/g)) {
    if (index) value = Array.isArray(value) ? value[Number(index)] : undefined;
    else value = isRecord(value) ? known(valueAt(value, name)) : undefined;
  }
  return value === undefined ? fail(`variable ${path} is not set`) : value;
}

function stepValue(step: unknown, variables: Fields, budget: Budget): unknown {
  if (text(step, 'op') === 'remove') return undefined;
  const template = text(step, 'valueFrom.template');
  if (template) return templateValue(template, variables, budget);
  const variable = text(step, 'valueFrom.variable');
  const value = variable ? variableValue(variable, variables) : (at(step, 'value') ?? null);
  budget.spendOn(value);
  return structuredClone(value);
}

/** The values of the variables that these expressions name. */
function inputsOf(expressions: string, variables: Fields): unknown[] {
  const { builtin, ...own } = variables;
  const builtins = [...expressions.matchAll(/builtin((?:\.\w+)*)/g)].map(([, path = '']) => at(builtin, path.slice(1)));
  const passesAll = /[\s({][.$][\s)}]/.test(expressions);
  const named = sortedEntries(own).filter(([name]) => passesAll || expressions.includes(name));
  return [...named, ...builtins];
}

class Patching {
  readonly document: Fields;
  readonly problems: PatchProblem[] = [];
  /** The places whose content is not known. A path that is missing in one of them may be there for Cluster API. */
  private readonly uncertain: string[];
  private readonly writes: { patch: string; path: string }[] = [];

  constructor(
    spec: Fields,
    private readonly target: PatchTarget,
    private readonly budget: Budget,
  ) {
    this.document = { spec: structuredClone(spec) };
    this.uncertain = target.isConverted ? [''] : [];
  }

  apply(patch: unknown): void {
    if (at(patch, 'external.generatePatchesExtension') ?? at(patch, 'external.generateExtension')) {
      this.uncertain.push('');
    }
    const steps = list(patch, 'definitions')
      .filter((definition) => selectsTemplate(at(definition, 'selector'), this.target))
      .flatMap((definition) => list(definition, 'jsonPatches'));
    if (!steps.length) return;
    const { variables } = this.target;
    const condition = text(patch, 'enabledIf');
    const isEnabled =
      !condition || this.attempt(patch, 'enabledIf', (budget) => templateValue(condition, variables, budget) === true);
    if (isEnabled === false) return;
    for (const step of steps) {
      const path = text(step, 'path') ?? '/spec';
      const part = `${text(step, 'op') ?? ''} ${path}`;
      if (isEnabled && this.attempt(patch, part, (budget) => this.applyStep(patch, step, path, budget))) continue;
      const expressions = JSON.stringify([isEnabled ?? condition, step]);
      this.markUnknown(path, [expressions, inputsOf(expressions, variables)]);
    }
  }

  /** Blames the last patch that wrote each field which the API server would refuse. */
  checkTypes(spec: Fields): void {
    for (const { pointer, why } of misfitsIn(spec, this.target.kind)) {
      const place = `/spec/template/spec${pointer}/`;
      const writer = this.writes.findLast(({ path }) => place.startsWith(`${path}/`));
      if (writer) this.problems.push({ patch: writer.patch, outcome: 'fails', why: `${pointer.slice(1)} ${why}` });
    }
  }

  private attempt(patch: unknown, part: string, compute: (budget: Budget) => boolean): boolean | undefined {
    try {
      return compute(new Budget(STEPS.one, this.budget));
    } catch (error) {
      if (!(error instanceof RenderFailure || error instanceof CannotEvaluate)) throw error;
      const unknown = error instanceof OverLimit ? 'over-limit' : 'not-evaluated';
      const outcome = error instanceof RenderFailure ? 'fails' : unknown;
      this.problems.push({ patch: text(patch, 'name') ?? '', outcome, why: `${part}: ${error.message}` });
      return undefined;
    }
  }

  private applyStep(patch: unknown, step: unknown, path: string, budget: Budget): true {
    const operation = { op: text(step, 'op'), path, value: stepValue(step, this.target.variables, budget) };
    if (/\/(__proto__|constructor)(\/|$)/.test(path)) cannotEvaluate('its path has a name that JavaScript reserves');
    try {
      jsonPatch.applyOperation(this.document, operation as Operation, true);
      const name = text(patch, 'name') ?? '';
      this.writes.push({ patch: name, path: this.resolved(path) });
      if (JSON.stringify(operation).includes('<no value>')) {
        this.problems.push({ patch: name, outcome: 'no-value', why: `${path} gets the text "<no value>"` });
      }
      return true;
    } catch (error) {
      // A path through a null or a string gives a TypeError. The library's own message prints the whole document.
      if (!(error instanceof jsonPatch.JsonPatchError || error instanceof TypeError)) throw error;
      const isUncertain = this.uncertain.some((place) => `${path}/`.startsWith(`${place}/`));
      return isUncertain ? cannotEvaluate('what is at that path is not known') : fail('the template has no such path');
    }
  }

  /** `/files/-` stands for the item that has just been appended. */
  private resolved(path: string): string {
    if (!path.endsWith('/-')) return path;
    const items: unknown = jsonPatch.getValueByPointer(this.document, path.slice(0, -2));
    return Array.isArray(items) ? `${path.slice(0, -1)}${items.length - 1}` : path;
  }

  /** Marks the field at the pointer, or the nearest one above it that a path can reach. */
  private markUnknown(pointer: string, inputs: unknown[]): void {
    const steps = pointer.split('/').slice(1);
    let owner = this.document;
    for (const [index, step] of steps.entries()) {
      const key = jsonPatch.unescapePathComponent(step);
      const value = valueAt(owner, key);
      if (index === steps.length - 1 || !isRecord(value)) {
        const marker = unknownValue(value, ...inputs);
        Object.defineProperty(owner, key, { value: marker, enumerable: true, writable: true, configurable: true });
        this.uncertain.push(['', ...steps.slice(0, index + 1)].join('/'));
        return;
      }
      owner = value;
    }
  }
}

/** Patches a template's `spec`, and returns its `template.spec`. A field that cannot be computed holds an unknown value. */
export function patchedSpec(
  templateSpec: Fields,
  clusterClass: KubeObject,
  target: PatchTarget,
  budget: Budget,
): { spec: Fields; problems: PatchProblem[] } {
  const patching = new Patching(templateSpec, target, budget);
  for (const patch of list(clusterClass, 'spec.patches')) patching.apply(patch);
  const { document, problems } = patching;
  const patched = at(document, 'spec.template.spec') ?? (isRecord(at(document, 'spec.template')) ? {} : undefined);
  if (isRecord(patched)) patching.checkTypes(patched);
  return { spec: isRecord(patched) ? patched : { spec: unknownValue(document) }, problems };
}
