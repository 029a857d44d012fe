apiVersion: v1
kind: Service
metadata:
  name: movekeeper
spec:
  selector:
    app.kubernetes.io/name: movekeeper
  ports:
    - {name: http, port: 80, targetPort: http}
