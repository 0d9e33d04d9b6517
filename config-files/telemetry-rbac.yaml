# All that `autonome telemetry`, or an operator's Kubernetes source, needs: to list and watch the pods of one namespace.
# Repeat the Role and the RoleBinding for each further namespace. Run the server's pod under this ServiceAccount.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: autonome-telemetry
  namespace: agents
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: autonome-telemetry
  namespace: agents
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: autonome-telemetry
  namespace: agents
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: autonome-telemetry
subjects:
  - kind: ServiceAccount
    name: autonome-telemetry
    namespace: agents
