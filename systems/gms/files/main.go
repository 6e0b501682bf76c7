// go-mysql-server is a library. This serves it with its own in-memory tables.
package main

import (
	"log"
	"os"
	"runtime/debug"
	"strings"

	gms "github.com/dolthub/go-mysql-server"
	"github.com/dolthub/go-mysql-server/memory"
	"github.com/dolthub/go-mysql-server/server"
	"github.com/dolthub/go-mysql-server/sql"
	"github.com/dolthub/go-mysql-server/sql/analyzer"
)

// The library's version. Without it, version() names only the MySQL that it imitates.
func release() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range build.Deps {
			if module.Path == "github.com/dolthub/go-mysql-server" {
				return strings.TrimPrefix(module.Version, "v")
			}
		}
	}
	return ""
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: gms HOST:PORT SOCKET")
	}
	databases := memory.NewDBProvider()
	engine := gms.New(analyzer.NewDefault(databases), &gms.Config{VersionPostfix: release()})
	config := server.Config{Protocol: "tcp", Address: os.Args[1], Socket: os.Args[2]}
	served, err := server.NewServer(config, engine, sql.NewContext, memory.NewSessionBuilder(databases), nil)
	if err == nil {
		err = served.Start()
	}
	if err != nil {
		log.Fatal(err)
	}
}
