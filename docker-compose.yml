# docker compose up
#     serves http://localhost:8080
# DOMAIN=mines.example.com docker compose --profile https up
#     serves https://mines.example.com
#
# Nothing here needs editing. Variables can also go in a file named .env; see docs/hosting.md.
name: minefield

services:
  minefield:
    # With no image named, Compose builds this folder.
    image: ${MINEFIELD_IMAGE:-}
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      # With a domain, the way in is Caddy, so that only Caddy can say who is asking.
      - "${DOMAIN:+127.0.0.1:}${MINEFIELD_PORT:-8080}:8080"
    environment:
      DATABASE_URL: postgres://minefield@postgres/minefield
      PGPASSWORD: ${POSTGRES_PASSWORD:-minefield}
      MINEFIELD_ACCESS: ${MINEFIELD_ACCESS:-open}
      MINEFIELD_OIDC_ISSUER: ${MINEFIELD_OIDC_ISSUER:-}
      MINEFIELD_OIDC_CLIENT_ID: ${MINEFIELD_OIDC_CLIENT_ID:-}
      MINEFIELD_OIDC_CLIENT_SECRET: ${MINEFIELD_OIDC_CLIENT_SECRET:-}
      MINEFIELD_OIDC_EMAIL_DOMAINS: ${MINEFIELD_OIDC_EMAIL_DOMAINS:-}
      MINEFIELD_OIDC_GROUPS: ${MINEFIELD_OIDC_GROUPS:-}
      MINEFIELD_OIDC_GROUPS_CLAIM: ${MINEFIELD_OIDC_GROUPS_CLAIM:-}
      MINEFIELD_PUBLIC_URL: ${MINEFIELD_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      MINEFIELD_TRUSTED_PROXIES: ${MINEFIELD_TRUSTED_PROXIES:-${DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
      MINEFIELD_ALLOWED_ORIGINS: ${MINEFIELD_ALLOWED_ORIGINS:-}
      MINEFIELD_WEBHOOK_ALLOW: ${MINEFIELD_WEBHOOK_ALLOW:-}
      MINEFIELD_TIME_ZONE: ${MINEFIELD_TIME_ZONE:-UTC}
      MINEFIELD_LOG_FORMAT: ${MINEFIELD_LOG_FORMAT:-text}
      MINEFIELD_MAX_SOCKETS: ${MINEFIELD_MAX_SOCKETS:-20000}
      MINEFIELD_MAX_ROOMS: ${MINEFIELD_MAX_ROOMS:-20000}
    healthcheck:
      test: [CMD, /usr/local/bin/minefield, health]
      interval: 5s
      timeout: 8s
      start_period: 30s
    networks: [default, database, proxy]
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: local

  postgres:
    image: docker.io/library/postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: minefield
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-minefield}
    healthcheck:
      # Over TCP, because the server that sets up a new database listens only on a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=minefield]
      interval: 2s
      retries: 5
      start_period: 60s
    networks: [database]
    volumes:
      - postgres:/var/lib/postgresql/data
    logging: *logging

  caddy:
    image: docker.io/library/caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    depends_on:
      minefield:
        condition: service_healthy
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:2019/config/"]
      interval: 30s
    networks: [public, proxy]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - caddy:/data
    logging: *logging

networks:
  database:
    internal: true
  proxy:
    internal: true
  # Only Caddy is on this. Without IPv6 here, all IPv6 visitors would reach it from one address,
  # Docker's gateway, and share that address's limits.
  public:
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        - subnet: fd6d:696e:6573::/64

volumes:
  data:
  postgres:
  caddy:
