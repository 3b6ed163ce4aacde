apiVersion: v1
kind: Secret
metadata:
  annotations:
    argocd.argoproj.io/sync-options: PruneLast=true
    poolsmith.dev/machine: lab-general-z1-5175c-2
    poolsmith.dev/worker: lab
  name: machine-lab-general-z1-5175c-2-userdata
  namespace: lab-machines
data:
  userdata: IyEvYmluL3NoCmV4ZWMgL29wdC9qb2luIC0tbmFtZSAnbWFjaGluZS1sYWItZ2VuZXJhbC16MS01MTc1Yy0yJwo=
