# Needs rbac-read.yaml, a Prometheus Pushgateway, and the image of the plugin: see ../monitoring.md.
apiVersion: v1
kind: ServiceAccount
metadata: { name: kubectl-cso, namespace: monitoring }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: kubectl-cso-read-clusters }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kubectl-cso-read-clusters }
subjects: [{ kind: ServiceAccount, name: kubectl-cso, namespace: monitoring }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: kubectl-cso-read-platform }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kubectl-cso-read-platform }
subjects: [{ kind: ServiceAccount, name: kubectl-cso, namespace: monitoring }]
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: kubectl-cso, namespace: monitoring }
spec:
  schedule: '*/5 * * * *'
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 240
      template:
        spec:
          serviceAccountName: kubectl-cso
          restartPolicy: Never
          containers:
            - name: doctor
              image: registry.example/kubectl-cso:latest
              command: [sh, -c]
              # The exit code travels as a metric, so the Job fails only if the push does.
              args:
                - kubectl-cso doctor -A -o prometheus |
                  curl -fsS -X PUT --data-binary @- http://pushgateway.monitoring:9091/metrics/job/kubectl-cso
              resources:
                requests: { cpu: 100m, memory: 256Mi }
                limits: { memory: 512Mi }
