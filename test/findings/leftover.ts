import { OVERRIDE } from '../fixtures/ways-out';
import { fires, IDLE_WARNING, silent } from './cases';

export const LEFTOVER = [
  fires('version-check-disabled', 'abort-upgrade was killed', (w) => w.annotate(w.cluster, OVERRIDE, 'kubectl-cso'), {
    ...IDLE_WARNING,
    says: ['abort-upgrade'],
  }),
  silent('version-check-disabled', 'the user set the annotation', (w) => w.annotate(w.cluster, OVERRIDE)),
];
