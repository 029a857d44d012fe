# The Secret `movekeeper` must hold MOVEKEEPER_DATABASE_URL, MOVEKEEPER_API_KEYS and
# MOVEKEEPER_WEBHOOK_KEYS. Make each key with `openssl rand -hex 24`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - migration.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
images:
  # Add a `newName`: the image as you pushed it.
  - name: movekeeper
    newTag: 0.1.0
