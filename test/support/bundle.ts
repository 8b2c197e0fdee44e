// Makes a bundle of a world and diagnoses it again, without a process or a server.
import { createBundle } from '../../src/collect/bundle/create';
import { openBundle } from '../../src/collect/bundle/format';
import { diagnose } from '../../src/diagnosis/diagnose';
import { Snapshot } from '../../src/inventory/snapshot';
import { buildModel } from '../../src/model/model';
import { diagnosisOf, SETTINGS } from './judge';

/** The bundle as its file holds it. */
export function bundleOf(w, options = {}) {
  const { model, findings } = diagnosisOf(w, options);
  return JSON.parse(JSON.stringify(createBundle(model, findings)));
}

export function diagnosisOfBundle(bundle) {
  const opened = openBundle(bundle, 'the bundle');
  const snapshot = new Snapshot({ ...opened, source: 'bundle', now: opened.capturedAt });
  return diagnose(buildModel(snapshot, { namespace: opened.namespace }), SETTINGS);
}
