apiVersion: v1
kind: Service
metadata:
  annotations:
    poolsmith.dev/worker: lab
  name: machines
  namespace: lab-machines
spec:
  clusterIP: None
  ports:
    - port: 10250
      protocol: TCP
      targetPort: 10250
  selector:
    app: machine
    machine-provider: local
  type: ClusterIP
