export const CLOUD_FINDINGS = [] as never[];
