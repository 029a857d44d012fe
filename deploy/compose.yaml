# Set POSTGRES_PASSWORD, MOVEKEEPER_API_KEYS and MOVEKEEPER_WEBHOOK_KEYS, as in deploy/.env. Then:
# docker compose --file deploy/compose.yaml up
# For the Discord bot, also set MOVEKEEPER_DISCORD_TOKEN, and put --profile discord before `up`.
name: movekeeper

services:
  movekeeper:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      MOVEKEEPER_DATABASE_URL: postgresql://movekeeper@postgres/movekeeper
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
      MOVEKEEPER_API_KEYS: ${MOVEKEEPER_API_KEYS:?Choose a key that may create campaigns}
      # Keep a copy, apart from the database's backups: stored webhooks cannot be read without it.
      MOVEKEEPER_WEBHOOK_KEYS: ${MOVEKEEPER_WEBHOOK_KEYS:?Choose a key that encrypts stored webhooks, as with openssl rand -hex 24}
      MOVEKEEPER_WORKERS: ${MOVEKEEPER_WORKERS:-2}
      MOVEKEEPER_CORS_ORIGINS: ${MOVEKEEPER_CORS_ORIGINS:-}
      # A proxy on the host arrives from the gateway of this project's network.
      MOVEKEEPER_TRUSTED_PROXIES: ${MOVEKEEPER_TRUSTED_PROXIES:-}
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    volumes:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    restart: unless-stopped

  discord:
    profiles: [discord]
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        REQUIREMENTS: requirements-discord.txt
    command: [discord]
    environment:
      MOVEKEEPER_SERVER: http://movekeeper:8000
      MOVEKEEPER_API_KEYS: ${MOVEKEEPER_API_KEYS:?Choose a key that may create campaigns}
      MOVEKEEPER_DISCORD_TOKEN: ${MOVEKEEPER_DISCORD_TOKEN:-}
      MOVEKEEPER_PUBLIC_URL: ${MOVEKEEPER_PUBLIC_URL:-}
    depends_on:
      movekeeper:
        condition: service_healthy
    healthcheck:
      # The image's own check is of a server, and the bot listens on no port.
      disable: true
    read_only: true
    volumes:
      - discord:/data
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: movekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first, temporary server listens only on a Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, movekeeper]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
  discord:
