// Command serve serves a directory on loopback.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"
)

func main() {
	port := flag.String("port", "8080", "TCP port; 0 selects a free port")
	flag.Parse()
	log.SetFlags(0)
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", *port))
	if err != nil {
		log.Fatalf("%v\nChoose another port with: make serve PORT=8081", err)
	}
	fmt.Printf("Chokepoint is at http://%s/\n", listener.Addr())
	files := http.FileServer(http.Dir(flag.Arg(0)))
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // a reload picks up a rebuild
		files.ServeHTTP(w, r)
	})}
	log.Fatal(server.Serve(listener))
}
