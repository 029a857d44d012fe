# The Secret `movekeeper` must hold MOVEKEEPER_DATABASE_URL and MOVEKEEPER_API_KEYS.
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
