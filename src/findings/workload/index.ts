export const WORKLOAD_FINDINGS: never[] = [];
