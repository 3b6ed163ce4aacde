apiVersion: v1
kind: Secret
metadata:
  annotations:
    argocd.argoproj.io/sync-options: PruneLast=true
    poolsmith.dev/worker: dev
  labels:
    gardener.cloud/purpose: machineclass
  name: dev-general-z1-5175c
  namespace: dev-machines
data:
  userData: IyEvYmluL3NoCmV4ZWMgL29wdC9qb2luIC0tdG9rZW4gJzw8Qk9PVFNUUkFQX1RPS0VOPj4nIC0tbmFtZSAnbWFjaGluZS08PE1BQ0hJTkVfTkFNRT4+Jwo=
type: Opaque
