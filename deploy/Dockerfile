# From the project's root: docker build -f deploy/Dockerfile -t minesweeper .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /installed/bin/minesweeper /usr/local/bin/
USER 10001:10001
ENV MINESWEEPER_LISTEN=0.0.0.0:8080 MINESWEEPER_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["minesweeper", "healthcheck"]
ENTRYPOINT ["minesweeper"]
