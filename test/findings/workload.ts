export const WORKLOAD = [];
