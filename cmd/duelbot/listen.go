package main

import (
	"net"
	"net/http"
	"strconv"
	"time"
)

// listen serves HTTP in the background, and returns the address that it got.
func listen(address string, handler http.Handler) (bound string, stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return "", nil, err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // Serve returns only when stop closes the server.
	return listener.Addr().String(), func() { _ = server.Close() }, nil
}

func isHostPort(address string) bool {
	_, port, err := net.SplitHostPort(address)
	if err != nil {
		return false
	}
	_, err = strconv.ParseUint(port, 10, 16)
	return err == nil
}
