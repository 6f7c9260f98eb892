# The web client is committed ready-built, so Rust is all that the build needs.
ARG BUILD_IMAGE=docker.io/library/rust:1-slim-trixie
ARG RUN_IMAGE=gcr.io/distroless/cc-debian13

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
# The caches outlive a build, so after a change only Minefield's own crates are compiled again.
RUN --mount=type=cache,id=minefield-registry,target=/usr/local/cargo/registry \
    --mount=type=cache,id=minefield-target,target=/src/target \
    CARGO_PROFILE_RELEASE_STRIP=true cargo build --release --locked --bin minefield \
    && mkdir -p /out/data \
    && cp target/release/minefield /out/

FROM ${RUN_IMAGE}
COPY --from=build /out/minefield /usr/local/bin/minefield
# A new volume takes this folder's owner, and the default database is made in it.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV MINEFIELD_NO_LAN_ADDRESSES=true
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s CMD ["/usr/local/bin/minefield", "health"]
ENTRYPOINT ["/usr/local/bin/minefield"]
