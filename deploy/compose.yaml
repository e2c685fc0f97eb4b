# Two servers on PostgreSQL, behind Caddy for HTTPS. docs/hosting.md says how to start it.
name: bornes

services:
  bornes:
    build: ..
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      BORNES_DATABASE: postgres://bornes:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/bornes
      BORNES_PUBLIC_URL: https://${DOMAIN:?set it in deploy/.env}
      BORNES_TRUSTED_PROXY: 172.28.106.0/24
      BORNES_METRICS: 0.0.0.0:9106
    stop_grace_period: 15s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bornes
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bornes]
      interval: 2s
      retries: 30

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN}
      SERVERS: bornes
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.106.0/24

volumes:
  games:
  certificates:
