# PostgreSQL, two servers and nginx. TLS is a folder with fullchain.pem and privkey.pem, and DB_PASSWORD has only
# letters and digits, since it goes into an address. Run:
#   DOMAIN=poker.example.com KEY=choose-a-phrase DB_PASSWORD=… TLS=/etc/ssl/twinboard \
#     docker compose -f deploy/failover/compose.yaml up -d --build
name: twinboard-failover

x-server: &server
  build: ../..
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    TWINBOARD_DATABASE: postgresql://twinboard:${DB_PASSWORD:?Set DB_PASSWORD to letters and digits}@postgres/twinboard
    TWINBOARD_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to a name that points at this computer}
    TWINBOARD_CREATE_KEY: ${KEY:?Set KEY to a phrase, which starting a club will take}
    TWINBOARD_TRUSTED_PROXY: 172.30.87.0/24

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: twinboard
      POSTGRES_PASSWORD: ${DB_PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username twinboard
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

  # Their addresses are fixed, because nginx looks a name up only as it starts, and fails if that server is down.
  first:
    <<: *server
    networks:
      default:
        ipv4_address: 172.30.87.11

  second:
    <<: *server
    networks:
      default:
        ipv4_address: 172.30.87.12

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: servers
        target: /etc/nginx/twinboard-servers.conf
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ${TLS:?Set TLS to the folder of the certificate}:/etc/ssl/twinboard:ro

configs:
  servers:
    content: |
      server 172.30.87.11:8765 max_fails=0;
      server 172.30.87.12:8765 max_fails=0;

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.87.0/24
          ip_range: 172.30.87.128/25

volumes:
  database:
