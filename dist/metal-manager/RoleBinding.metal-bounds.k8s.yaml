apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    poolsmith.dev/worker: metal
  name: metal-bounds
  namespace: metal-machines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: metal-bounds
subjects:
  - kind: ServiceAccount
    name: metal-bounds
    namespace: metal-machines
