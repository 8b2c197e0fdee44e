import { ADDON } from './addon';
import { CHARTS, CHARTS_PREFLIGHT } from './charts';
import { CLOUD, CLOUD_PREFLIGHT } from './cloud';
import { HOOK } from './hook';
import { LEFTOVER } from './leftover';
import { PLATFORM } from './platform';
import { PREFLIGHT } from './preflight';
import { ROLLOUT } from './rollout';
import { STACK } from './stack';
import { WORKLOAD } from './workload';

/** Every state that `doctor` is tested on. Other tests run over them too. */
export const DOCTOR_CASES = [
  ...HOOK,
  ...ADDON,
  ...STACK,
  ...PLATFORM,
  ...ROLLOUT,
  ...WORKLOAD,
  ...LEFTOVER,
  ...CHARTS,
  ...CLOUD,
];

/** Every upgrade that the preflight is tested on. */
export const PREFLIGHT_CASES = [...PREFLIGHT, ...CHARTS_PREFLIGHT, ...CLOUD_PREFLIGHT];
