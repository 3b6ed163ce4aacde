apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    poolsmith.dev/worker: metal
  labels:
    app.kubernetes.io/name: metal-bounds
  name: metal-bounds
  namespace: metal-machines
automountServiceAccountToken: false
