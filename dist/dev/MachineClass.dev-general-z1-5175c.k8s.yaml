apiVersion: machine.sapcloud.io/v1alpha1
kind: MachineClass
metadata:
  annotations:
    argocd.argoproj.io/sync-options: PruneLast=true
    poolsmith.dev/hashed: '{"kubernetesVersion":"1.34","machineImage.name":"node","machineImage.version":"1.34.1","machineType":"local"}'
    poolsmith.dev/worker: dev
  name: dev-general-z1-5175c
  namespace: dev-machines
provider: local
providerSpec:
  image: registry.example.com/node:v1.34.1
secretRef:
  name: dev-general-z1-5175c
  namespace: dev-machines
