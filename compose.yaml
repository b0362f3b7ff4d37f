# Two nodes on PostgreSQL, behind Caddy. See docs/hosting.md.
#   POSTGRES_PASSWORD=... docker compose up --build
# With SITE=cards.example.org as well, Caddy gets a certificate and serves HTTPS.
name: onecard

x-node: &node
  build: .
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
  environment:
    ONECARD_DATABASE: postgres://onecard@database/onecard?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    ONECARD_PASSWORD: ${ONECARD_PASSWORD:-}
    ONECARD_TRUST_PROXY: "true"
    ONECARD_DRAIN_SECONDS: "5"
    # Only the other containers can reach it.
    ONECARD_METRICS_HOST: 0.0.0.0
    ONECARD_METRICS_PORT: "9100"
  stop_grace_period: 20s

services:
  node-a: *node
  node-b: *node

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: onecard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username onecard
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

  proxy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [node-a, node-b]
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${SITE:-:80} {
        reverse_proxy node-a:3000 node-b:3000 {
          lb_policy least_conn
          lb_try_duration 5s
          health_uri /readyz
          health_interval 2s
        }
      }

volumes:
  database:
  certificates:
