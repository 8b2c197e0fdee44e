FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN node scripts/standalone.mjs /out

# --charts renders with helm. This is the version in the operator's image.
FROM node:24-bookworm AS helm
ARG TARGETARCH
ARG HELM=helm-v3.19.0-linux-$TARGETARCH.tar.gz
WORKDIR /helm
RUN curl --fail --silent --show-error --remote-name-all "https://get.helm.sh/$HELM" "https://get.helm.sh/$HELM.sha256sum" \
  && sha256sum --check "$HELM.sha256sum" \
  && tar --extract --strip-components=1 --file "$HELM"

# The CronJob in docs/examples/monitoring.yaml pipes the metrics into curl, so the image has it and a shell.
FROM debian:bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates curl \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /out/kubectl-cso /usr/local/bin/
COPY --from=build /out/LICENSE /out/THIRD-PARTY-LICENSES /out/packages.cdx.json /usr/share/doc/kubectl-cso/
COPY --from=helm /helm/helm /usr/local/bin/
COPY --from=helm /helm/LICENSE /usr/share/doc/helm/
# The user has no home, and both programs keep a cache.
ENV XDG_CACHE_HOME=/tmp/cache
USER 65532:65532
ENTRYPOINT ["kubectl-cso"]
