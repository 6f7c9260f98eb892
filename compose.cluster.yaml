# docker compose -f compose.cluster.yaml up
#     serves http://localhost:8080 from three nodes behind a round-robin balancer
#
# See docs/scaling.md.
name: minefield-cluster

x-logging: &logging
  # Unlike the default driver, this one rotates its files.
  driver: local

x-node: &node
  # With no image named, Compose builds this folder.
  image: ${MINEFIELD_IMAGE:-}
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_healthy
  environment:
    DATABASE_URL: postgres://minefield@postgres/minefield
    PGPASSWORD: ${POSTGRES_PASSWORD:-minefield}
    MINEFIELD_NATS_URL: nats://minefield@nats:4222
    MINEFIELD_NATS_PASSWORD: ${NATS_PASSWORD:-minefield}
    MINEFIELD_ACCESS: ${MINEFIELD_ACCESS:-open}
    MINEFIELD_OIDC_ISSUER: ${MINEFIELD_OIDC_ISSUER:-}
    MINEFIELD_OIDC_CLIENT_ID: ${MINEFIELD_OIDC_CLIENT_ID:-}
    MINEFIELD_OIDC_CLIENT_SECRET: ${MINEFIELD_OIDC_CLIENT_SECRET:-}
    MINEFIELD_OIDC_EMAIL_DOMAINS: ${MINEFIELD_OIDC_EMAIL_DOMAINS:-}
    MINEFIELD_OIDC_GROUPS: ${MINEFIELD_OIDC_GROUPS:-}
    MINEFIELD_OIDC_GROUPS_CLAIM: ${MINEFIELD_OIDC_GROUPS_CLAIM:-}
    MINEFIELD_PUBLIC_URL: ${MINEFIELD_PUBLIC_URL:-}
    MINEFIELD_TIME_ZONE: ${MINEFIELD_TIME_ZONE:-UTC}
    MINEFIELD_WEBHOOK_ALLOW: ${MINEFIELD_WEBHOOK_ALLOW:-}
    # Only the balancer can reach a node.
    MINEFIELD_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  healthcheck:
    test: [CMD, /usr/local/bin/minefield, health]
    interval: 5s
    timeout: 8s
    start_period: 30s
  # The default network is the way out, to a sign-in provider for one.
  networks: [default, inside]
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *logging

services:
  node1: *node
  node2: *node
  node3: *node

  balancer:
    image: docker.io/library/caddy:2-alpine
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    ports: ["${MINEFIELD_PORT:-8080}:8080"]
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8080/healthz"]
      interval: 10s
    networks: [default, inside]
    volumes:
      - ./deploy/Caddyfile.cluster:/etc/caddy/Caddyfile:ro,z
    logging: *logging

  nats:
    image: docker.io/library/nats:2-alpine
    restart: unless-stopped
    command: [--http_port, "8222", --user, minefield, --pass, "${NATS_PASSWORD:-minefield}"]
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 2s
    networks: [inside]
    logging: *logging

  postgres:
    image: docker.io/library/postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: minefield
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-minefield}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=minefield]
      interval: 2s
      retries: 5
      start_period: 60s
    networks: [inside]
    volumes:
      - postgres:/var/lib/postgresql/data
    logging: *logging

networks:
  inside:
    internal: true

volumes:
  postgres:
