import type { Diagnosis } from '../diagnosis/diagnose';
import { dueTasks } from './due';
import type { Session } from './engine/session';

export const findTasks = (diagnosis: Diagnosis, _: object, session: Session) =>
  dueTasks(diagnosis, session).filter(({ cluster }) => cluster !== null);
