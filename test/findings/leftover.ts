import { request, upgraded } from '../fixtures/upgrade';
import { OVERRIDE } from '../fixtures/ways-out';
import { V2 } from '../fixtures/world';
import { both, fires, IDLE_ERROR, IDLE_WARNING, silent } from './cases';

const reapply = (state) => (w) => w.annotate(w.cluster, 'kubectl-cso/reapply', state);

export const LEFTOVER = [
  fires('version-check-disabled', 'abort-upgrade was killed', (w) => w.annotate(w.cluster, OVERRIDE, 'kubectl-cso'), {
    ...IDLE_WARNING,
    says: ['abort-upgrade'],
  }),
  silent('version-check-disabled', 'the user set the annotation', (w) => w.annotate(w.cluster, OVERRIDE)),
  fires(
    'addon-reapply-due',
    'upgrade --reapply was killed after the machines had rolled',
    both(upgraded, reapply('due')),
    IDLE_ERROR,
  ),
  silent('addon-reapply-due', 'the addons have been applied again', both(upgraded, reapply(V2)), { notEvenInfo: true }),
  silent('addon-reapply-due', 'the upgrade has just been started', both(request, reapply('due')), {
    state: 'upgrading',
  }),
];
