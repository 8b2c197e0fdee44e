import { request } from '../fixtures/upgrade';
import { inside } from '../fixtures/workload';
import { V2 } from '../fixtures/world';
import { both, fires, silent } from './cases';
import { ADDON_HEALTH_CASES } from './workload-addon';
import { DRAIN_CASES } from './workload-drain';
import { WEBHOOK_CASES } from './workload-webhook';

export const usesApiRemovedIn = (removedIn) => (w) => {
  const api = { group: 'flowcontrol.apiserver.k8s.io', version: 'v1beta3', resource: 'flowschemas', subresource: '' };
  inside(w).deprecatedApis.used.push({ ...api, removedIn });
};

const nextMinor = (w) => request(w, V2, 'v1.32.1');

const API_CASES = [
  fires('api-removed', 'the upgrade that has just begun removes it', both(nextMinor, usesApiRemovedIn('1.32')), {
    severity: 'warning',
    state: 'upgrading',
    says: ['flowcontrol.apiserver.k8s.io/v1beta3 flowschemas', 'names no client'],
  }),
  silent('api-removed', 'a later minor removes it', both(nextMinor, usesApiRemovedIn('1.33'))),
  silent('api-removed', 'no upgrade is under way', usesApiRemovedIn('1.32')),
];

export const WORKLOAD = [...DRAIN_CASES, ...WEBHOOK_CASES, ...ADDON_HEALTH_CASES, ...API_CASES];
