FROM python:3.12-slim AS build
ARG EXTRAS=
WORKDIR /source
COPY . .
RUN python -m venv /opt/shopgraph \
    && /opt/shopgraph/bin/pip install --no-cache-dir --constraint constraints.txt ".${EXTRAS:+[$EXTRAS]}"

FROM python:3.12-slim
RUN useradd --create-home --uid 1000 shopgraph
COPY --from=build /opt/shopgraph /opt/shopgraph
ENV PATH=/opt/shopgraph/bin:$PATH PYTHONUNBUFFERED=1
USER shopgraph
WORKDIR /home/shopgraph
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health')"]
CMD ["shopgraph", "serve", "--host", "0.0.0.0"]
