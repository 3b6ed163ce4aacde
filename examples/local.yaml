# Nodes that are Pods, made by poolsmith's driver beside MCM.
apiVersion: poolsmith.dev/v1
kind: Worker
metadata: { name: dev, namespace: dev-machines }
spec:
  kubernetesVersion: "1.34.1"
  runtimeImage: registry.example.com/poolsmith:0.1.0
  manager: {}
  userData: |
    #!/bin/sh
    exec /opt/join --token '<<BOOTSTRAP_TOKEN>>' --name 'machine-<<MACHINE_NAME>>'
  local:
    images:
      - { name: node, version: "1.34.1", image: "registry.example.com/node:v1.34.1" }
  pools:
    - name: general
      machineImage: { name: node, version: "1.34.1" }
      minimum: 2
      maximum: 5
      labels: { example.com/role: general }
