import { REF } from '../field-patterns';
import type { KindSpec } from '../kind';

export const Event: KindSpec = {
  kind: 'Event',
  group: '',
  version: 'v1',
  resource: 'events',
  namespaced: true,
  management: {
    read: 'warnings',
    keep: [
      `{type,reason,message,count,firstTimestamp,lastTimestamp,series.{count,lastObservedTime},involvedObject.${REF}}`,
    ],
  },
};
