apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: movekeeper
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: movekeeper
