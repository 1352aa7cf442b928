# Settings go in a file named .env beside this one.
services:
  database:
    image: pgvector/pgvector:0.8.4-pg18
    restart: unless-stopped
    shm_size: 1gb
    # Only the socket leads here, and it needs no password. The image insists on one, so it gets
    # a random one that nobody keeps.
    network_mode: none
    command:
      - sh
      - -c
      - POSTGRES_PASSWORD="$$(head -c 30 /dev/urandom | base64)" exec docker-entrypoint.sh postgres
    environment:
      POSTGRES_USER: shopgraph
    volumes:
      - database:/var/lib/postgresql
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP, since the image's first-run server listens on its socket only.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=shopgraph"]
      interval: 2s
      retries: 30

  api:
    build:
      context: .
      args:
        EXTRAS: ${EXTRAS:-}
    restart: unless-stopped
    init: true
    stop_grace_period: 25s
    depends_on:
      database:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: ${DATABASE_URL:-host=/var/run/postgresql user=shopgraph dbname=shopgraph}
      # A proxy on the host arrives from this network's gateway. Strangers cannot, as long as the
      # port is published on loopback only.
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-${SHOPGRAPH_SUBNET:-10.213.47.0/24}}
      SHOPGRAPH_ADMIN_KEY: ${SHOPGRAPH_ADMIN_KEY:-}
      SHOPGRAPH_DEMO: ${SHOPGRAPH_DEMO:-true}
      SHOPGRAPH_MODEL: ${SHOPGRAPH_MODEL:-}
      SHOPGRAPH_VISION_MODEL: ${SHOPGRAPH_VISION_MODEL:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    ports:
      - "127.0.0.1:${SHOPGRAPH_PORT:-8000}:8000"
    volumes:
      - home:/home/shopgraph
      - socket:/var/run/postgresql

networks:
  default:
    ipam:
      config:
        - subnet: ${SHOPGRAPH_SUBNET:-10.213.47.0/24}

volumes:
  database:
  home:
  socket:
