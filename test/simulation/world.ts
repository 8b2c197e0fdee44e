// A management cluster in memory: its sites, the objects that show them, and the rules of its API server.
import { isDeepStrictEqual } from 'node:util';
import { toKubeObject } from '../../src/inventory/object';
import { ApiError } from '../../src/kube/api/errors';
import { Clock, SECOND, START } from './clock';
import { objectsOf, providerObjects, releaseObjects } from './objects';
import { Catalog } from './releases';
import { Site } from './site';

export const TICK = 15 * SECOND;

const merged = (present, patch) =>
  Object.fromEntries(Object.entries({ ...present, ...patch }).filter(([, value]) => value !== null));

export class World {
  clock = new Clock();
  sites = new Map();
  log = [];
  /** Called after every change. */
  observers = [];
  /** For each namespace, what the API has shown of it, the newest last. */
  #views = new Map();
  revision = 0;

  constructor({ core, minor, flaw }) {
    this.core = core;
    this.catalog = new Catalog(minor, flaw);
    this.providers = providerObjects(core).map((object) => toKubeObject(object));
  }

  say(text) {
    this.log.push(`${String(Math.round((this.clock.now - START) / SECOND)).padStart(5)}s  ${text}`);
  }

  add(description, life) {
    const site = new Site(this, description, life);
    this.sites.set(site.namespace, site);
    this.publishReleases(site);
    return site;
  }

  publishReleases(site) {
    site.releases = releaseObjects(site, this.catalog).map((object) => toKubeObject(object));
    this.publish(site);
  }

  /** Shows the site's state in the API. Only an object that has changed, or is named in `touched`, gets a new resourceVersion. */
  publish(site, touched?) {
    const views = this.#views.get(site.namespace) ?? [];
    const before = views.at(-1)?.stored ?? [];
    const stored = objectsOf(site).map((raw) => {
      const json = JSON.stringify(raw);
      const same = raw.kind !== touched && before.find((old) => old.json === json);
      if (same) return same;
      const copy = JSON.parse(json);
      copy.metadata.resourceVersion = String(++this.revision);
      return { json, object: toKubeObject(copy) };
    });
    const objects = [...stored.map(({ object }) => object), ...site.releases];
    this.#views.set(site.namespace, [...views.slice(-12), { at: this.clock.now, stored, byKind: byKind(objects) }]);
    for (const observer of this.observers) observer();
  }

  /** The objects of a kind, as they were `lag(namespace, kind)` ms ago. */
  list(kind, namespace, lag?) {
    const namespaces = namespace ? [namespace] : [...this.#views.keys()];
    const own = namespaces.flatMap((name) => {
      const views = this.#views.get(name) ?? [];
      const asOf = this.clock.now - (lag?.(name, kind) ?? 0);
      return (views.findLast(({ at }) => at <= asOf) ?? views[0])?.byKind[kind] ?? [];
    });
    return own.length ? own : this.providers.filter((object) => object.kind === kind);
  }

  runControllers() {
    this.clock.at(this.clock.now + TICK, () => {
      for (const site of this.sites.values()) {
        const isIdle =
          site.hasArrived &&
          site.topology.status === 'True' &&
          site.seenGeneration === site.generation &&
          site.addon.applied?.status !== 'False' &&
          site.addon.version === 'v1';
        if (isIdle) continue;
        site.reconcile();
        this.publish(site);
      }
      this.runControllers();
    });
  }

  /** Checks a write as the API server does, and returns the function that stores it. */
  admit({ verb, kind, namespace, name, subresource, body, preconditions }) {
    const site = this.sites.get(namespace);
    const object = this.list(kind, namespace).find(({ metadata }) => metadata.name === name);
    if (!object) throw new ApiError(404, `${kind} ${name} not found`);
    for (const field of ['uid', 'resourceVersion']) {
      const expected = preconditions?.[field];
      if (expected && expected !== object.metadata[field]) throw new ApiError(409, 'the object has been modified');
    }
    const store = verb === 'delete' ? this.#deletion(site, name) : this.#patchOf(site, kind, body, subresource);
    return () => (store(), this.publish(site));
  }

  #deletion(site, name) {
    return () =>
      Object.assign(
        site.machines.find((machine) => machine.name === name),
        { stage: 'deleting', since: this.clock.now },
      );
  }

  #patchOf(site, kind, { metadata, spec, status }, subresource) {
    const { addon } = site;
    if (kind === 'KubeadmControlPlane') return () => (site.controlPlane.version = spec.version);
    if (kind === 'ClusterAddon' && !subresource) {
      return () => Object.assign(addon, spec, { annotations: merged(addon.annotations, metadata.annotations) });
    }
    if (kind === 'ClusterAddon') {
      const applied = status.conditions?.find(({ type }) => type === 'HelmChartApplied');
      return () => {
        if (status.stages === null) addon.stages = undefined;
        if (applied) addon.applied = { status: applied.status, reason: applied.reason, since: this.clock.now };
        if (status.resources) addon.synced = false;
      };
    }
    const { classRef, version = site.spec.version, variables = site.spec.variables } = spec?.topology ?? {};
    const asked = { className: classRef?.name ?? site.spec.className, version, variables: variables ?? [] };
    const annotations = merged(site.annotations, metadata?.annotations);
    const objection = site.objectionTo(asked, annotations);
    if (objection) throw new ApiError(422, `admission webhook denied the request: ${objection}`);
    return () => {
      site.annotations = annotations;
      if (!isDeepStrictEqual(asked, site.spec)) site.edit(asked);
    };
  }
}

function byKind(objects) {
  const groups = {};
  for (const object of objects) (groups[object.kind] ??= []).push(object);
  return groups;
}
