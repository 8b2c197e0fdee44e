# What release 0.1.0 promised. Never edit this file: add one for each later release.
commands:
  doctor:
    - '-A, --all-namespaces'
    - '-l, --selector='
    - '-f, --filename='
    - '--at='
    - '-o, --output=text|json|yaml|junit|github|markdown|prometheus'
    - '--stuck-after='
    - '--ignore='
    - '--fail-on=error|warning|never'
    - '--strict'
  upgrade-check:
    - '--to='
    - '--wait'
    - '--timeout='
    - '--expect-version='
    - '--fix'
    - '-y, --yes'
    - '-A, --all-namespaces'
    - '-l, --selector='
    - '-f, --filename='
    - '--at='
    - '-o, --output=text|json|yaml|junit|github|markdown'
    - '--stuck-after='
    - '--ignore='
    - '--fail-on=error|warning|never'
    - '--strict'
  retrigger-addon:
    - '--reapply'
    - '-o, --output=text|json|yaml'
    - '--dry-run=none|client|server'
    - '-y, --yes'
    - '--timeout='
  fix:
    - '-A, --all-namespaces'
    - '-l, --selector='
    - '--only='
    - '--keep-going'
    - '-o, --output=text|json|yaml'
    - '--dry-run=none|client|server'
    - '-y, --yes'
    - '--timeout='
  undo:
    - '-o, --output=text|json|yaml'
    - '--dry-run=none|client|server'
    - '-y, --yes'
    - '--timeout='
  stacks:
    - '-A, --all-namespaces'
    - '-l, --selector='
    - '-f, --filename='
    - '--at='
    - '-o, --output=text|json|yaml'
    - '--stuck-after='
    - '--ignore='
    - '--fail-on=error|warning|never'
    - '--strict'
  bundle:
    - '-A, --all-namespaces'
    - '-l, --selector='
    - '-f, --filename='
    - '--at='
    - '--out='
    - '--force'
    - '--logs'
  explain:
    - '-o, --output=text|json'
connectionFlags:
  - '-n, --namespace='
  - '--kubeconfig='
  - '--context='
  - '--cluster='
  - '--user='
  - '-s, --server='
  - '--token='
  - '--certificate-authority='
  - '--client-certificate='
  - '--client-key='
  - '--insecure-skip-tls-verify'
  - '--tls-server-name='
  - '--as='
  - '--as-uid='
  - '--as-group='
  - '--as-user-extra='
  - '--request-timeout='
  - '--cache-dir='
  - '--disable-compression'
  - '-v, --verbose'
exitCodes:
  ok: 0
  problems: 1
  usage: 2
  unknown: 3
  incomplete: 4
  interrupted: 130
codes:
  - hook-unreachable
  - hook-not-registered
  - hook-blocking
  - addon-applied-condition-lost
  - addon-hook-lost
  - addon-behind-stack
  - addon-apply-failed
  - addon-stage-waiting
  - addon-template-failed
  - addon-release-unavailable
  - addon-config-invalid
  - addon-spec-invalid
  - addon-missing
  - workload-unreachable
  - stack-status-wrong
  - stack-duplicate
  - release-not-ready
  - class-missing
  - class-not-a-stack
  - controller-down
  - webhook-stale
  - webhook-unreachable
  - crd-missing
  - crd-stored-version
  - feature-gate-off
  - version-unsupported
  - operator-unverified
  - cluster-paused
  - server-not-resumed
  - topology-failed
  - workers-deferred
  - control-plane-unhealthy
  - machine-not-provisioned
  - node-not-joined
  - node-not-ready
  - drain-blocked
  - machine-delete-blocked
  - kubelet-version-mismatch
  - upgrade-stalled
  - target-not-found
  - target-not-ready
  - target-incompatible
  - target-immutable-change
  - variable-missing
  - upgrade-in-progress
  - upgrade-refused
  - addon-may-block
explainFields:
  - code
  - title
  - cause
  - remedy
states:
  - stuck
  - held
  - unknown
  - upgrading
  - creating
  - deleting
  - settled
reportFields:
  - schemaVersion
  - command
  - exitCode
  - time
  - clock
  - clusters
  - clusters.namespace
  - clusters.name
  - clusters.state
  - clusters.class
  - clusters.desiredVersion
  - clusters.runningVersion
  - clusters.rootCause
  - clusters.since
  - clusters.complete
  - clusters.left
  - clusters.steps
  - clusters.steps.name
  - clusters.steps.status
  - clusters.steps.detail
  - clusters.steps.done
  - clusters.steps.total
  - findings
  - findings.code
  - findings.severity
  - findings.cluster
  - findings.object
  - findings.object.kind
  - findings.object.namespace
  - findings.object.name
  - findings.summary
  - findings.help
  - findings.evidence
  - findings.evidence.object
  - findings.evidence.object.kind
  - findings.evidence.object.namespace
  - findings.evidence.object.name
  - findings.evidence.field
  - findings.evidence.value
  - findings.causedBy
  - findings.repair
  - findings.inspect
  - findings.since
  - findings.affects
  - ignored
  - unchecked
  - unchecked.resource
  - unchecked.reason
  - unchecked.codes
  - unchecked.permission
  - unchecked.message
  - providers
  - providers.name
  - providers.version
  - providers.namespace
  - providers.deployment
  - stacks
  - stacks.namespace
  - stacks.name
  - stacks.usable
  - stacks.latest
  - stacks.claimed
  - stacks.claimed.usable
  - stacks.claimed.latest
  - stacks.releases
  - stacks.releases.name
  - stacks.releases.version
  - stacks.releases.kubernetesVersion
  - stacks.releases.ready
  - stacks.releases.whyNotReady
  - stacks.releases.clusters
  - stacks.releases.clusters.name
  - stacks.releases.clusters.upgrades
  - target
  - target.class
  - target.version
  - target.patch
  - error
  - error.message
  - error.hint
repairFields:
  - schemaVersion
  - command
  - context
  - server
  - dryRun
  - exitCode
  - left
  - left.code
  - error.message
  - error.hint
  - steps.code
  - steps.cluster
  - steps.outcome
  - steps.message
  - steps.help
  - steps.journalId
  - steps.seconds
  - steps.plan.title
  - steps.plan.verb
  - steps.plan.target.apiVersion
  - steps.plan.target.kind
  - steps.plan.target.namespace
  - steps.plan.target.name
  - steps.plan.target.uid
  - steps.plan.target.resourceVersion
  - steps.plan.changes.field
  - steps.plan.changes.before
  - steps.plan.changes.after
  - steps.plan.consequences
  - steps.plan.irreversible
  - steps.plan.nudge
journalListFields:
  - schemaVersion
  - entries.id
  - entries.time
  - entries.server
  - entries.context
  - entries.state
  - entries.code
  - entries.cluster
  - entries.title
  - entries.target
  - entries.changes
metrics:
  kubectl_cso_cluster_state:
    - namespace
    - cluster
    - state
  kubectl_cso_cluster_info:
    - namespace
    - cluster
    - class
    - desired_version
    - root_cause
  kubectl_cso_findings:
    - namespace
    - cluster
    - code
    - severity
  kubectl_cso_unchecked:
    - resource
    - reason
  kubectl_cso_ignored_findings: []
  kubectl_cso_exit_code: []
  kubectl_cso_report_timestamp_seconds: []
