apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    poolsmith.dev/worker: metal
  name: kubeadm-join.metal-machines
rules:
  - apiGroups:
      - ""
    resources:
      - nodes
    verbs:
      - get
