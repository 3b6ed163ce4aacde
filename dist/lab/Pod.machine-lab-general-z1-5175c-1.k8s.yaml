apiVersion: v1
kind: Pod
metadata:
  annotations:
    argocd.argoproj.io/sync-options: PruneLast=true
    poolsmith.dev/machine: lab-general-z1-5175c-1
    poolsmith.dev/worker: lab
  labels:
    app: machine
    machine-provider: local
    networking.gardener.cloud/to-dns: allowed
    networking.gardener.cloud/to-private-networks: allowed
    networking.gardener.cloud/to-public-networks: allowed
    networking.gardener.cloud/to-runtime-apiserver: allowed
    networking.gardener.cloud/to-shoot-networks: allowed
    networking.resources.gardener.cloud/to-kube-apiserver-tcp-443: allowed
  name: machine-lab-general-z1-5175c-1
  namespace: lab-machines
spec:
  containers:
    - env:
        - name: NODE_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
      image: registry.example.com/node:v1.34.1
      imagePullPolicy: IfNotPresent
      name: node
      ports:
        - containerPort: 30123
          name: vpn-shoot
          protocol: TCP
      readinessProbe:
        exec:
          command:
            - sh
            - -c
            - /usr/bin/kubectl --kubeconfig /var/lib/kubelet/kubeconfig-real get no $NODE_NAME
      securityContext:
        privileged: true
      volumeMounts:
        - mountPath: /etc/machine
          name: userdata
        - mountPath: /var/lib/containerd
          name: containerd
        - mountPath: /lib/modules
          name: modules
          readOnly: true
  volumes:
    - name: userdata
      secret:
        defaultMode: 511
        secretName: machine-lab-general-z1-5175c-1-userdata
    - emptyDir: {}
      name: containerd
    - hostPath:
        path: /lib/modules
      name: modules
