# A practice game:  docker build -t lurcher . && docker run --rm lurcher
# docs/real-games.md shows how to join OpenBW from it, and docs/ladders.md how to make a bundle.

# Python 3.11, because a bundle's bytecode is compiled by the interpreter that makes it.
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE config.yaml ./
COPY openings openings
COPY plans plans
COPY bot bot
RUN python -m venv /opt/lurcher && /opt/lurcher/bin/pip install --no-cache-dir .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/lurcher /opt/lurcher
RUN useradd --uid 1000 --create-home lurcher
ENV PATH="/opt/lurcher/bin:$PATH"
USER 1000
WORKDIR /home/lurcher
ENTRYPOINT ["lurcher"]
CMD ["play"]
