apiVersion: apps/v1
kind: Deployment
metadata:
  name: movekeeper
spec:
  replicas: 3
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      app.kubernetes.io/name: movekeeper
  template:
    metadata:
      labels:
        app.kubernetes.io/name: movekeeper
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      # Otherwise the Service `movekeeper` would set MOVEKEEPER_PORT to a URL.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      # The pause before stopping, then MOVEKEEPER_WRITE_DEADLINE, and some to spare.
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: movekeeper
      containers:
        - name: movekeeper
          image: movekeeper
          args: [serve]
          ports:
            - {name: http, containerPort: 8000}
          env:
            # Narrow this to the addresses of your ingress controller.
            - name: MOVEKEEPER_TRUSTED_PROXIES
              value: 10.0.0.0/8
            # Named here so that no pod starts without it, and stores webhooks unencrypted.
            - name: MOVEKEEPER_WEBHOOK_KEYS
              valueFrom:
                secretKeyRef: {name: movekeeper, key: MOVEKEEPER_WEBHOOK_KEYS}
          envFrom:
            - secretRef:
                name: movekeeper
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            # Room for the campaigns in the cache, and for the longest game files compiled.
            limits: {memory: 2Gi}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Requests keep coming until every proxy has heard that this pod is leaving.
            preStop:
              exec:
                command: [sleep, "5"]
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        # Room for two imports and two forks of the largest size.
        - name: tmp
          emptyDir: {sizeLimit: 10Gi}
