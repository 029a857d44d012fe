apiVersion: batch/v1
kind: Job
metadata:
  name: movekeeper-migration
  labels:
    app.kubernetes.io/name: movekeeper-migration
spec:
  backoffLimit: 3
  # A Job cannot be changed, so it must be gone before the next release is applied.
  ttlSecondsAfterFinished: 300
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      # Otherwise the Service `movekeeper` would set MOVEKEEPER_PORT to a URL.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: migrate
          image: movekeeper
          args: [migrate]
          envFrom:
            - secretRef:
                name: movekeeper
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
