apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    poolsmith.dev/worker: prod
  name: prod-bounds
  namespace: machines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: prod-bounds
subjects:
  - kind: ServiceAccount
    name: prod-bounds
    namespace: machines
