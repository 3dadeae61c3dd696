# From the project's source:   docker build -f deploy/Dockerfile -t minesweeper .
# From an unpacked archive:    docker build -f deploy/Dockerfile -t minesweeper --build-arg BINARY=archive .
ARG BINARY=source

FROM docker.io/library/rust:1.95-bookworm AS source
WORKDIR /source
COPY . .
RUN .ci/release "$(uname -m)" && cp target/dist/*/minesweeper /minesweeper

FROM scratch AS archive
COPY minesweeper /minesweeper

FROM ${BINARY} AS binary

# An image with no shell can get a folder only by copying one.
FROM scratch AS folder
COPY LICENSE /licence/
WORKDIR /empty/data

FROM scratch
COPY --from=binary /minesweeper /usr/local/bin/
COPY --from=folder /licence/ /
COPY --from=folder --chown=10001:10001 /empty/ /
USER 10001:10001
ENV PATH=/usr/local/bin MINESWEEPER_LISTEN=0.0.0.0:8080 MINESWEEPER_DATA_DIR=/data SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["minesweeper", "healthcheck"]
ENTRYPOINT ["minesweeper"]
