FROM rust:1.95-slim-bookworm AS build
WORKDIR /build

# The dependencies alone, around an empty program, so that this layer outlives changes to the code.
COPY Cargo.toml Cargo.lock ./
RUN mkdir src build benches benches/discord benches/peers \
 && echo 'fn main() {}' | tee src/main.rs build/main.rs benches/peers/main.rs benches/picture.rs benches/scale.rs benches/discord/main.rs \
 && cargo build --release --locked

COPY build build
COPY config config
COPY sprites sprites
COPY src src
# COPY keeps the files' times, which may be older than the empty program's.
RUN touch src/main.rs build/main.rs && cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 machi && install -d -o machi /data
COPY --from=build /build/target/release/machi /usr/local/bin/machi
COPY LICENSE /usr/share/doc/machi/LICENSE
USER machi
WORKDIR /data
ENV MACHI_DATA_DIR=/data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["machi", "health"]
ENTRYPOINT ["machi"]
CMD ["serve"]
