FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
# For a PostgreSQL that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/bornes /usr/local/bin/
RUN useradd --system --uid 10106 bornes && install -d -o bornes -m 700 /data
USER 10106
ENV BORNES_LISTEN=0.0.0.0:8106 BORNES_DATA=/data
VOLUME /data
EXPOSE 8106
ENTRYPOINT ["bornes"]
CMD ["serve"]
