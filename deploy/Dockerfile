# From the repository's root: docker build --file deploy/Dockerfile --tag movekeeper:0.1.0 .
FROM python:3.13-slim-bookworm AS build
WORKDIR /src
# For tracing, pass --build-arg REQUIREMENTS=requirements-otel.txt.
# For the Discord bot, pass --build-arg REQUIREMENTS=requirements-discord.txt.
ARG REQUIREMENTS=requirements.txt
COPY requirements.txt requirements-discord.txt requirements-otel.txt ./
RUN python -m venv --without-pip /opt/movekeeper \
    && pip --python /opt/movekeeper/bin/python install --no-cache-dir --only-binary :all: \
        --requirement requirements.txt --requirement "$REQUIREMENTS"
COPY LICENSE README.md pyproject.toml ./
COPY service service
RUN pip --python /opt/movekeeper/bin/python install --no-cache-dir --no-deps .

FROM python:3.13-slim-bookworm
COPY --from=build /opt/movekeeper /opt/movekeeper
RUN install --directory --owner 10001 --group 10001 /data
# Imports are spooled to TMPDIR. With no database URL, SQLite's file goes in /data.
ENV PATH=/opt/movekeeper/bin:$PATH \
    TMPDIR=/tmp \
    XDG_DATA_HOME=/data \
    MOVEKEEPER_HOST=0.0.0.0 \
    MOVEKEEPER_LOG_FORMAT=json
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % os.getenv('MOVEKEEPER_PORT', 8000))"]
ENTRYPOINT ["movekeeper"]
CMD ["serve"]
