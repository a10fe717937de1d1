# From the repository's root:
#   docker build -f cmd/duelbot/deploy/Dockerfile --build-arg VERSION=1.0.0 -t duelbot .
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY bot bot
COPY rules rules
COPY store store
ARG VERSION=dev
RUN CGO_ENABLED=1 go build -trimpath -ldflags "-s -w -X main.release=$VERSION" -o /duelbot ./cmd/duelbot

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /duelbot /usr/local/bin/duelbot
RUN useradd --system --uid 10001 duelbot && install -d -o duelbot -m 700 /data
USER duelbot
WORKDIR /data
VOLUME /data
ENTRYPOINT ["duelbot"]
CMD ["serve"]
