apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    poolsmith.dev/worker: dev
  labels:
    app.kubernetes.io/name: dev-bounds
  name: dev-bounds
  namespace: dev-machines
automountServiceAccountToken: false
