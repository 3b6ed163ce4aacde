apiVersion: machine.sapcloud.io/v1alpha1
kind: Machine
metadata:
  annotations:
    poolsmith.dev/deployment: lab-general-z1
    poolsmith.dev/pool: general
    poolsmith.dev/worker: lab
    poolsmith.dev/zone: local
  labels:
    name: lab-general-z1
  name: lab-general-z1-5175c-2
  namespace: lab-machines
spec:
  class:
    kind: MachineClass
    name: lab-general-z1-5175c
