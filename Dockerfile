FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --system twinboard \
    && install -d -o twinboard -m 700 /data

USER twinboard
ENV TWINBOARD_HOST=0.0.0.0 TWINBOARD_PORT=8765 TWINBOARD_DATA=/data
VOLUME /data
EXPOSE 8765
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(os.path.expandvars('http://127.0.0.1:$TWINBOARD_PORT/healthz'))"]
ENTRYPOINT ["twinboard"]
CMD ["serve"]
