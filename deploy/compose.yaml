# The game behind Caddy, which fetches a certificate for DOMAIN. In an unpacked archive:
#   echo DOMAIN=mines.example.org > deploy/.env
#   docker compose -f deploy/compose.yaml up -d --build
# In the project's source, add BINARY=source to deploy/.env.
name: minesweeper

services:
  game:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        BINARY: ${BINARY:-archive}
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    env_file:
      - path: .env
        required: false
    environment:
      MINESWEEPER_BASE_URL: https://${DOMAIN:?set DOMAIN to the name of your site}
      MINESWEEPER_TRUSTED_PROXIES: 172.30.0.0/24
      MINESWEEPER_BACKUP_DIR: /data/backups
    volumes:
      - data:/data

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      GAME: game:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.0.0/24

volumes:
  data:
  certificates:
