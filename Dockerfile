FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN node scripts/standalone.mjs /out

# The CronJob in docs/examples/monitoring.yaml pipes the metrics into curl, so the image has it and a shell.
FROM debian:bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates curl \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /out/kubectl-cso /usr/local/bin/
COPY --from=build /out/LICENSE /out/THIRD-PARTY-LICENSES /out/packages.cdx.json /usr/share/doc/kubectl-cso/
USER 65532:65532
ENTRYPOINT ["kubectl-cso"]
