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
# release.sh explains these flags.
RUN CGO_ENABLED=1 go build -trimpath -tags netgo,osusergo,sqlite_omit_load_extension \
    -ldflags "-s -w -X main.release=$VERSION -linkmode external -extldflags -static" -o /duelbot ./cmd/duelbot
RUN mkdir /empty && mkdir -m 700 /empty/data && mkdir -m 1777 /empty/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /duelbot /usr/local/bin/duelbot
COPY --from=build --chown=10001:10001 /empty /
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/duelbot"]
CMD ["serve"]
