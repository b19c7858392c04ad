FROM python:3.13-slim-trixie AS build
COPY . /source
# requirements.txt pins the tests' tools too. As constraints, it installs only what the bot needs.
RUN python -m venv /opt/polemos \
    && /opt/polemos/bin/pip install --no-cache-dir --constraint /source/requirements.txt /source

FROM python:3.13-slim-trixie
RUN useradd --uid 10001 polemos \
    && install --directory --owner polemos --mode 700 /data
COPY --from=build /opt/polemos /opt/polemos
ENV PATH=/opt/polemos/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    POLEMOS_DATABASE=/data/polemos.db \
    POLEMOS_HEALTH_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["python", "-c", \
    "import os, urllib.request; urllib.request.urlopen('http://127.0.0.1:%s/health' % os.environ['POLEMOS_HEALTH_PORT'])"]
# With no shell around it, the bot gets SIGTERM itself, and finishes the moves in flight.
ENTRYPOINT ["polemos"]
CMD ["run"]
