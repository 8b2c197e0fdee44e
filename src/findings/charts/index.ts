import { addonDrifted } from './addon-drifted';
import { addonWillFail } from './addon-will-fail';

export const CHART_FINDINGS = [addonDrifted, addonWillFail];
