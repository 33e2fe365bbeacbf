// Command serve serves the built site on this machine.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"switchback/web/host"
)

func main() {
	address := flag.String("addr", "127.0.0.1:8080", "the `host:port` to listen on; port 0 takes any that is free")
	site := flag.String("site", "dist/site", "the `folder` of the built site")
	flag.Parse()
	if err := serve(*address, *site); err != nil {
		fmt.Fprintln(os.Stderr, "serve:", err)
		os.Exit(1)
	}
}

func serve(address, site string) error {
	if _, err := os.Stat(filepath.Join(site, "index.html")); err != nil {
		return fmt.Errorf("%s is not a built site: run ./build.sh first", site)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	fmt.Printf("Switchback is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: host.Handler(os.DirFS(site)), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
