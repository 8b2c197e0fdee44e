groups:
  - name: kubectl-cso
    rules:
      - alert: ClusterUpgradeStuck
        expr: (kubectl_cso_cluster_state{state="stuck"} == 1) * on (namespace, cluster) group_left (root_cause) kubectl_cso_cluster_info
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.namespace }}/{{ $labels.cluster }} is stuck on {{ $labels.root_cause }}'
          description: 'Run: kubectl cso doctor {{ $labels.cluster }} -n {{ $labels.namespace }}'
      - alert: ClusterUpgradesNotWatched
        expr: kubectl_cso_exit_code == 3 or time() - kubectl_cso_report_timestamp_seconds > 1800 or absent(kubectl_cso_exit_code)
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: kubectl cso cannot tell the state of the clusters, or does not run
