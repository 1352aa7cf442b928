services:
  database:
    image: pgvector/pgvector:0.8.4-pg18
    restart: unless-stopped
    shm_size: 1gb
    environment:
      POSTGRES_USER: shopgraph
      # The database publishes no port, so only the API's container can use this.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-shopgraph}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the image's first-run server listens on its socket only.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=shopgraph"]
      interval: 2s
      retries: 30

  api:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 25s
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgresql://shopgraph@database/shopgraph
      PGPASSWORD: ${POSTGRES_PASSWORD:-shopgraph}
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
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health')"]
      interval: 10s
      timeout: 5s
      start_period: 120s

volumes:
  database:
  home:
