import type { ClusterReading } from './cluster-reading';

export type CloudReading = ClusterReading;
