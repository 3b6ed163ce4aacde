apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    poolsmith.dev/worker: dev
  name: dev-bounds
  namespace: dev-machines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: dev-bounds
subjects:
  - kind: ServiceAccount
    name: dev-bounds
    namespace: dev-machines
