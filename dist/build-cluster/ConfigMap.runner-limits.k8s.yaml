apiVersion: v1
kind: ConfigMap
metadata:
  name: runner-limits
  namespace: build-machines
data:
  runners-4xlarge: "5"
  runners-xlarge: "20"
immutable: false
