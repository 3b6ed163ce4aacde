apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    poolsmith.dev/worker: prod
  labels:
    app.kubernetes.io/name: prod-bounds
  name: prod-bounds
  namespace: machines
automountServiceAccountToken: false
