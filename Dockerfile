FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/cluepeg \
    && /opt/cluepeg/bin/pip install --no-cache-dir -c constraints.txt '.[asyncpg]'

FROM python:3.13-slim
# A new named volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --user-group --create-home cluepeg \
    && install -d -o cluepeg -g cluepeg /data
COPY --from=build /opt/cluepeg /opt/cluepeg
ENV PATH=/opt/cluepeg/bin:$PATH \
    DATA_DIR=/data \
    PYTHONUNBUFFERED=1
USER cluepeg
WORKDIR /data
VOLUME /data
CMD ["cluepeg", "run"]
