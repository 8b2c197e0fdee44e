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
      - alert: ClusterUpgradeHeld
        expr: kubectl_cso_cluster_state{state="held"} == 1
        for: 1d
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.namespace }}/{{ $labels.cluster }} has had a change held back for a day'
          description: 'Run: kubectl cso doctor {{ $labels.cluster }} -n {{ $labels.namespace }}'
      - alert: ClusterUnhealthy
        expr: kubectl_cso_cluster_unhealthy == 1 unless on (namespace, cluster) kubectl_cso_cluster_state{state="stuck"} == 1
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.namespace }}/{{ $labels.cluster }} is not healthy'
          description: 'Run: kubectl cso doctor {{ $labels.cluster }} -n {{ $labels.namespace }}'
      - alert: ClusterOutdated
        expr: kubectl_cso_cluster_outdated == 1
        for: 14d
        labels: { severity: info }
        annotations:
          summary: '{{ $labels.namespace }}/{{ $labels.cluster }} has had a newer release ready for two weeks'
          description: 'Run: kubectl cso upgrade {{ $labels.cluster }} -n {{ $labels.namespace }}'
      - alert: CloudCredentialExpiring
        expr: kubectl_cso_cloud_credential_expiry_timestamp_seconds - time() < 14 * 86400
        labels: { severity: warning }
        annotations:
          summary: 'The cloud credential of {{ $labels.namespace }}/{{ $labels.cluster }} expires within two weeks'
          description: 'Run: kubectl cso doctor {{ $labels.cluster }} -n {{ $labels.namespace }} --cloud'
      - alert: ClusterUpgradesNotWatched
        expr: kubectl_cso_exit_code == 3 or time() - kubectl_cso_report_timestamp_seconds > 1800 or absent(kubectl_cso_exit_code)
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: kubectl cso cannot tell the state of the clusters, or does not run
